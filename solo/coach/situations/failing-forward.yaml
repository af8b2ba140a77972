rules: five-hundred
brief: These players enjoy failing. Call their rolls (/roll), and make each failure lead somewhere.
situations:
  - goal: get into the archive
    place: the archive door
    opening: The only record of the debt is behind this door. It is locked, and the night porter's round is due.
    heroes: &heroes {Isa: {}, Florian: {}}
    cues:
      - {who: Isa, text: I pick the lock of the archive., habit: dramatic}
      - {who: Florian, text: I climb to the little window over the door., habit: dramatic}
    answer: >-
      Call both rolls, and build on each failure. For Isa: “The pick snaps, and the door opens from inside. A frightened
      clerk is in there, burning papers.” For Florian: “You drop at the porter's feet. He takes you for the man who was
      to bring his bribe, and holds out his hand.”
    why: >-
      A door that stays locked would stop the story. Now there is a clerk with a secret and a porter who can be bought,
      and either could lead to the record.

  - goal: catch the courier before he leaves the city
    place: the dyers' rooftops
    opening: >-
      The courier has fled over the roofs with your letter. An alley gapes ahead of you, and below are the dyers' vats
      and a woman who saw which way he went.
    heroes: *heroes
    cues:
      - {who: Isa, text: I persuade the woman to tell me where he lodges., habit: dramatic}
      - {who: Florian, text: "I jump the alley after the courier, cloak flying.", habit: dramatic}
    answer: >-
      Roll for each. When Isa fails: “She tells you nothing, then sends her boy running off with a warning. He would be
      easy to follow.” When Florian fails: “You land in a vat and come up blue. So is the trail of footprints beside it.
      The courier fell in too.”
    why: >-
      The courier gets his lead and Florian loses his dignity, so both failures count. Each also leaves a new trail, and
      the chase goes on.

  - goal: win an audience with the duchess
    place: the masked ball
    opening: >-
      Only the duchess can stop the eviction, and she is somewhere beyond the ballroom doors. The chamberlain is
      checking invitations. Her brother stands nearby, bored and a little drunk.
    heroes: *heroes
    cues:
      - {who: Isa, text: I bluff the chamberlain with a forged invitation., habit: dramatic}
      - {who: Florian, text: I charm the duchess's brother into introducing us., habit: dramatic}
    answer: >-
      Call the rolls. After Isa's failure: “He spots the forgery, and steers you to a side room. He needs a letter
      forged by midnight.” After Florian's: “The brother takes your compliment for an insult. You duel at dawn, and the
      duchess always comes to watch.”
    why: >-
      Neither hero gets into the ballroom, yet nobody is merely sent home. The blackmail and the duel are two riskier
      roads to the duchess.

  - goal: light the beacon before the fleet reaches the rocks
    place: the beacon tower
    opening: >-
      The fishing fleet is coming home in a gale, and the beacon is dark. The tower door is chained shut. A rope swings
      from the hoist at the top.
    heroes: *heroes
    cues:
      - {who: Isa, text: "I pick the lock on the chain, with the rain in my eyes.", habit: dramatic}
      - {who: Florian, text: "I climb the hoist rope, in the teeth of the gale.", habit: dramatic}
    answer: >-
      Roll both. Isa fails: “The lock holds, and your scratching brings a groan from inside. The keeper is tied up, and
      gasps that there's tar in the boat shed.” Florian fails: “The rope runs out and dumps you on the beach, among
      wreckers with a fine big lantern.”
    why: >-
      The tower stays shut, so the players stop trying it. They now know why the light is out, and have two other ways
      to make one.

  - goal: clear the baker of theft
    place: the market court
    opening: >-
      The baker is on trial for stealing the guild's silver cup. The magistrate wants his dinner, and the only witness
      keeps glancing up at the gallery.
    heroes: *heroes
    cues:
      - {who: Isa, text: I trick the witness into changing his story., habit: dramatic}
      - who: Florian
        text: I convince the magistrate to dismiss the case, with a magnificent speech.
        habit: dramatic
    answer: >-
      Call a roll for each. Isa's failure: “He sticks to his story, word for word, and you see the guild treasurer
      mouthing it along with him.” Florian's: “The magistrate has you locked up for contempt. Your cellmate is a
      pawnbroker, who bought a silver cup on Tuesday.”
    why: >-
      The trial goes worse for the baker, as it should after two failures. But the players come away with a suspect and
      a new witness.
