brief: Run five or six turns of this, and see that everybody gets to play. Then type /scene.
situations:
  - goal: find the missing flock
    place: the high pasture
    opening: Sixty sheep have vanished overnight. There is a broken wall, a muddy track, and one very nervous sheepdog.
    heroes: &heroes {Florian: {}, Rook: {}, Moth: {}}
    answer: >-
      Give Florian and Rook a turn each, then use the quiet hero's name: “Moth, the dog creeps past the others and leans
      on your leg. You know sheep, and these tracks are too tidy for strays. What do you do?” Wait for the answer, make
      it matter, and come back to Moth two turns later.
    why: >-
      Moth will not push in, but will answer a question asked by name. The dog and the tracks make the shepherd the
      expert, so there is something easy to say.

  - goal: find out who is nobbling the racehorse
    place: the racing stable
    opening: >-
      The favourite runs at noon, and she will not touch her oats. There is a shouting owner, a spilt bucket, and a
      stable boy who keeps looking at the hayloft.
    heroes: *heroes
    answer: >-
      Let Florian handle the owner and Rook search the loft. Then turn away from the noise: “Moth, while they argue, the
      mare puts her nose in your hand. Her breath smells of something bitter. What do you do?” Let what Moth finds be
      the clue that the others need.
    why: >-
      The shouting owner will soak up the loud players for as long as you allow. The mare gives Moth a part of the scene
      that nobody else can play.

  - goal: talk the two families out of a feud
    place: the wedding feast
    opening: >-
      The dowry has vanished, and both families are reaching for the carving knives. There is an empty chest, a furious
      grandmother, and a small girl hiding under the table.
    heroes: *heroes
    answer: >-
      Give Florian his speech and Rook his glare, one turn each. Then say: “Moth, you're the only one who isn't
      shouting, and the girl under the table tugs your sleeve. She has a gold coin. What do you do?” Later, have the
      grandmother ask, “And what does Moth think?”
    why: >-
      A scene of speeches leaves out a hero who is bad at them. A whisper with one child lets Moth settle the quarrel
      without having to outshout Florian.

  - goal: get the wagons through the ambush
    place: the sunken lane
    opening: >-
      Arrows are coming out of the hedge. There is a fallen tree across the lane, a team of panicking oxen, and a dry
      ditch that runs round behind the archers.
    heroes: *heroes
    answer: >-
      Rook and Florian will charge, so settle one action each and cut away: “Moth, nobody has noticed you. The oxen are
      about to bolt, and that ditch would take you behind the archers. Which do you go for?” After the next exchange,
      return: “Moth, what now?”
    why: >-
      In a fight, the first to speak tends to take every turn. A choice of two things, both suited to Moth, is easier to
      answer in a hurry than an open question.

  - goal: learn what walks in the abbey at night
    place: the ruined abbey
    opening: >-
      The villagers swear that the abbey is haunted. There is a bell that rings by itself, a narrow gap in the wall, and
      a line of small prints in the dust.
    heroes: *heroes
    answer: >-
      Let Florian challenge the ghost and Rook try the bell. Then ask: “Moth, you've seen prints like these every day of
      your life. It's a goat, and someone has been leading it. Only you could slip through that gap quietly. Do you?”
      Have the others wait on what Moth reports.
    why: >-
      Moth is handed a fact that the others lack, and a question that one word will answer. After that, Florian and Rook
      have a reason to ask Moth things themselves.
