brief: Last week they killed your best villain, and made very sure of it. Give them someone to face (/foe).
situations:
  - goal: learn who is behind the new murders
    place: the crypt
    opening: >-
      The murders have begun again, in Lord Ashgrave's old manner. At the end of the crypt stands a hooded figure.
    people:
      - {name: Lord Ashgrave, rank: major, beaten_by: behead him and burn the body}
      - {name: Nessa Crane, role: his pupil, rank: major, beaten_by: show her what he wrote about her}
    dead: [Lord Ashgrave]
    heroes: &heroes {Rook: {}, Isa: {}}
    cues:
      - {who: Rook, text: "I walk up and pull back the hood. Who is it?"}
      - {who: Isa, text: We burnt him ourselves. I ask the figure what it wants.}
    answer: >-
      Bring on the pupil with /foe Nessa Crane. For Rook: “Under the hood is a young woman with ink on her fingers. She
      wears Lord Ashgrave's ring.” For Isa: “You did burn him, she says, and I swept up the ashes. I want to finish his
      work.”
    why: >-
      The players made sure of Lord Ashgrave, and that victory stands. His pupil brings back his methods, with a grudge
      that the heroes gave her.

  - goal: stop the raids on the coast
    place: the wreckers' cove
    opening: >-
      You saw Captain Skerry hanged, and buried him yourselves. Now his black ship is raiding again. Someone in his red
      coat stands on the jetty, looking out to sea.
    people:
      - {name: Captain Skerry, rank: major, beaten_by: hang him and bury the body}
      - {name: Jenet Pike, role: his first mate, rank: major, beaten_by: show the towns who is really wearing the coat}
    dead: [Captain Skerry]
    heroes: *heroes
    cues:
      - {who: Rook, text: "I march down the jetty and spin that red coat round. Whose face is it?"}
      - {who: Isa, text: I witnessed the burial myself. I ask by what right they sail his ship.}
    answer: >-
      Use /foe Jenet Pike. To Rook: “The coat is too big for her. It's the first mate, who stood silent at the hanging.”
      To Isa: “He's where you put him, she says. But towns pay up at the sight of this coat, and you two are going to
      keep my secret.”
    why: >-
      The hanging still counts, and the coat explains the rumours. Jenet Pike depends on a dead man's name, which gives
      the players a new way to beat her.

  - goal: find out who is sending the blackmail letters
    place: the shuttered library
    opening: >-
      Countess Vey died on your blade, and you stayed to see her tomb sealed. This week her victims have had new
      letters, in her handwriting. Behind a screen in her library, a pen is scratching.
    people:
      - {name: Countess Vey, rank: major, beaten_by: run her through and seal the tomb}
      - {name: Osric Tull, role: her secretary, rank: major, beaten_by: burn the cabinet of secrets}
    dead: [Countess Vey]
    heroes: *heroes
    cues:
      - {who: Rook, text: "I fold back the screen. Who is sitting at that desk?"}
      - {who: Isa, text: We saw her buried. I hold up a letter and ask who wrote it.}
    answer: >-
      Bring in the secretary with /foe Osric Tull. For Rook: “A grey little man blots his page. He once took your coats
      at the door.” For Isa: “I wrote them all, he says, for twenty years. She only signed. Thanks to you, I now keep
      the money.”
    why: >-
      The handwriting has a plain explanation, so the tomb can stay shut. The heroes' own success has promoted a man
      whom they overlooked.

  - goal: break up the cult for good
    place: the standing stones
    opening: >-
      You drowned the prophet Malachy in his own holy well, and burnt what you fished out. His followers say that he
      will rise tonight. At moonrise, a shape in his bronze mask steps out from the stones.
    people:
      - {name: Malachy, rank: major, beaten_by: drown him in his own well and burn the body}
      - name: Edda Thorne
        role: keeper of his collection box
        rank: major
        beaten_by: get her to admit the fraud where the faithful can hear
    dead: [Malachy]
    heroes: *heroes
    cues:
      - {who: Rook, text: "I push through the crowd and take off that mask. Who is under it?"}
      - {who: Isa, text: Nobody comes back from that. I ask the shape what it hopes to gain.}
    answer: >-
      Choose /foe Edda Thorne. Tell Rook: “It's the woman who took the collection. She has turned so that only you two
      can see.” Tell Isa: “Of course he's dead, she whispers. But three hundred people believe otherwise, and they'll
      tear apart anyone I point at.”
    why: >-
      The cult expects a miracle, and the players fear that you will grant one. A fraud honours their victory and is
      just as dangerous in this crowd.

  - goal: learn who is raising the old army
    place: the border fort
    opening: >-
      You cut off General Kazimir's head, and it is still on the city gate. Yet his banner flies over the fort, and a
      rider in his black armour is coming out to meet you.
    people:
      - {name: General Kazimir, rank: major, beaten_by: cut off his head before his whole army}
      - {name: Ilka Dorn, role: his daughter, rank: major, beaten_by: give her father a decent burial}
    dead: [General Kazimir]
    heroes: *heroes
    cues:
      - {who: Rook, text: "I take hold of the bridle and tell the rider to raise that visor. Who do I see?"}
      - {who: Isa, text: I walked past his head this morning. I ask the rider to state a name and a claim.}
    answer: >-
      Call up the daughter with /foe Ilka Dorn. For Rook: “The visor lifts on a girl of nineteen, with her father's
      jaw.” For Isa: “I am his heir, she says. Give me his head to bury, or I'll bring four thousand men and fetch it.”
    why: >-
      The general's death is the cause of the new war, so it matters more than ever. His daughter has a fair complaint,
      and the players may choose to bargain.
