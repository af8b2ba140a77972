brief: Four actions are coming. Call a roll (/roll) for those that deserve one, and narrate the rest.
situations:
  - goal: get across the gorge
    place: the toll house
    opening: The toll house is empty and its door is ajar. Beyond it, half a bridge hangs over a deep gorge.
    heroes: &heroes {Rook: {}, Isa: {}}
    cues:
      - {who: Isa, text: I push the door open and read the list of tolls on the wall., risky: false}
      - {who: Rook, text: I take a run at the broken bridge and jump the gap.}
      - {who: Isa, text: I tie my bootlaces and get the rope out of my pack., risky: false}
      - {who: Isa, text: "I climb across on the one frayed cable, high above the rocks."}
    answer: >-
      No roll for the door: “It swings open. A penny a head, says the list.” Roll for Rook's jump: “Fall short, and you
      land hard on a ledge below.” No roll for the laces: “Done, and the rope is ready.” Roll for the cable: “Slip, and
      your pack goes into the river.”
    why: >-
      The door and the bootlaces cannot go wrong in any way that matters. The dice come out only when someone is over
      the gorge.

  - goal: get the miller's boy out of the flood
    place: the flooded mill
    opening: >-
      The river has burst its banks, and the miller's boy is stranded on the mill roof. You stand on dry ground, beside
      a cart with a blanket in it.
    heroes: *heroes
    cues:
      - {who: Isa, text: "I swim for the mill, straight through the worst of the current."}
      - {who: Rook, text: I fetch the blanket from the cart and shake it out., risky: false}
      - {who: Isa, text: I climb the mill wheel while the flood is still turning it.}
      - {who: Isa, text: I wave to the boy and tell him my name., risky: false}
    answer: >-
      Roll for the swim: “Fail, and the current slams you into the sluice.” Rook just gets the blanket: “It smells of
      horse, but it's dry.” Roll for the wheel: “Miss your hold, and it drags you under.” No roll for the greeting: “He
      waves back. His name is Wat.”
    why: >-
      The water could beat Isa and hurt her, so she rolls each time she braves it. A blanket and a wave risk nothing,
      however urgent the scene feels.

  - goal: leave the fair with the stolen will
    place: the horse fair
    opening: >-
      The steward has the stolen will inside his coat, and a bodyguard at each elbow. Around you are a pie stall, a
      notice board and a pen with a bad-tempered bull in it.
    heroes: *heroes
    cues:
      - {who: Isa, text: I read the notice board to see when the fair closes., risky: false}
      - {who: Rook, text: "I jump on to the bull's back, to draw a crowd."}
      - {who: Isa, text: "I steal the will from the steward's coat, under the noses of his bodyguards."}
      - {who: Isa, text: I count the coins in my own purse., risky: false}
    answer: >-
      The notice needs no roll: “The fair closes at sunset.” Roll for the bull: “Lose your grip, and he tosses you over
      the rails.” Roll for the theft: “Fumble it, and a bodyguard has you by the wrist.” The purse needs none: “Nine
      shillings and a button.”
    why: >-
      The bull and the bodyguards can fight back. The notice and the purse hold plain facts, and a failed roll would
      only keep those from the player.

  - goal: bring the lost surveyor out of the mine
    place: the old tin mine
    opening: >-
      Someone is tapping, deep in the mine. Lamps and tinder lie ready in the hut outside. The way in is a shaft with a
      rotten ladder, and below it the roof is sagging.
    heroes: *heroes
    cues:
      - {who: Isa, text: "I climb down the rotten ladder, with sixty feet of dark below me."}
      - {who: Rook, text: I take a lamp from the hut and light it., risky: false}
      - {who: Isa, text: I chalk an arrow on the wall to mark our way., risky: false}
      - {who: Isa, text: I crawl under the sagging roof while the props crack around me.}
    answer: >-
      Roll for the ladder: “If a rung goes, you reach the bottom the quick way.” No roll for Rook's lamp: “It burns
      nicely.” None for the chalk: “Your arrow shows white on the rock.” Roll for the crawl: “Knock a prop, and the roof
      comes down across your legs.”
    why: >-
      A dangerous place does not make every action dangerous. Only the ladder and the roof are in doubt, so the lamp and
      the chalk take a sentence each.

  - goal: get the pardon aboard the prison ship
    place: the harbour wall
    opening: >-
      The prison ship is casting off, and you have a pardon for a man in her hold. Her sentry has orders to let nobody
      aboard. The captain is a friend, and will gladly read it.
    heroes: *heroes
    cues:
      - {who: Isa, text: "I convince the sentry to break his orders, though he has his pike at my chest."}
      - {who: Rook, text: "I leap for the ship's rail, across a widening gap."}
      - {who: Isa, text: I take the pardon out of my satchel and unfold it., risky: false}
      - {who: Isa, text: I call good morning to our friend the captain., risky: false}
    answer: >-
      Roll for the sentry: “If he won't have it, he drives you back with the pike.” Roll for Rook's leap: “Miss, and you
      drop between hull and quay.” The pardon needs no roll: “There it is, seal and all.” Nor does the greeting: “The
      captain looks round and beams at you.”
    why: >-
      Talking deserves a roll when the listener is against you and has a pike. Greeting a friend and unfolding a paper
      do not, even when the paper matters most.
