rules: five-hundred
brief: These two have been thinking. Call the rolls (/roll), and decide what their ideas are worth.
situations:
  - goal: get past the mastiffs
    place: the kennel yard
    opening: >-
      Four mastiffs have the run of the yard. The kitchen window is open, and the wind is blowing from the dogs to you.
    heroes: &heroes {Isa: {}, Rook: {}}
    cues:
      - who: Isa
        text: I throw the sausages over the far wall, and sneak across downwind of the dogs.
        habit: contrary
        plea: the dogs are busy with the sausages, and cannot smell me
      - who: Rook
        text: I roll the rain barrel ahead of me and run for the door.
        habit: contrary
        plea: the barrel is between me and their teeth
    answer: >-
      Call both rolls, and grant both pleas. To Isa: “Sausages and the wind, that's well thought out. Take advantage.
      Fail, and one dog finishes early.” To Rook: “The barrel keeps them off your legs, so take advantage too. Fail, and
      it rolls away without you.”
    why: >-
      Isa used the wind that you described, and Rook found cover in the yard. Advantage rewards them both, while four
      mastiffs still deserve a roll.

  - goal: get the prisoner out of the castle
    place: the castle wash-house
    opening: >-
      The prisoner is hidden in a basket of sheets. The guard at the gate pokes every load with his spear, and is
      terrified of the fever in the town. Soapy water stands about in tubs.
    heroes: *heroes
    cues:
      - who: Isa
        text: I smuggle the prisoner past the guard, under sheets marked for the fever ward.
        habit: contrary
        plea: the guard is terrified of the fever, and will not want to touch them
      - who: Rook
        text: I drag the basket out to the street, over cobbles that I have sluiced with soapy water.
        habit: contrary
        plea: the basket will slide on the soap as if it held only sheets
    answer: >-
      Both roll, and both get advantage. To Isa: “That's the one thing he dreads. Take advantage. Fail, and he sends for
      the physician.” To Rook: “On soap it will glide, so yes, advantage. Fail, and it tips over in the gateway.”
    why: >-
      Isa turned the guard's fear against him, and Rook solved the problem of the weight. Paying for both teaches the
      players that your descriptions are worth hearing.

  - goal: get the relic off the sinking barge
    place: the river lock
    opening: >-
      The barge is sinking in the lock, with the relic in an iron chest on her deck. Empty wine casks bob all round her.
      A long mooring pole lies on the bank, by a stone bollard.
    heroes: *heroes
    cues:
      - who: Isa
        text: I swim out to the barge, with an empty cask tied under each arm.
        habit: contrary
        plea: the casks will hold me up, however badly I swim
      - who: Rook
        text: I lift the chest with the mooring pole, using the bollard as a pivot.
        habit: contrary
        plea: with a lever that long I have the strength of three men
    answer: >-
      Say yes to both, and still roll. “The casks will float you, Isa. Advantage cancels your weakness, so roll one die.
      Fail, and you drift against the gates.” “A lever earns advantage, Rook, though you already have the best odds
      going. Fail, and the pole snaps.”
    why: >-
      Isa's idea lifts a poor swimmer to an even chance, and she can see it in the dice. Rook cannot roll more than two,
      but he still hears that his idea was good.

  - goal: scare the bandits out of the village
    place: the hill above the village
    opening: >-
      Twenty bandits are drinking in the village, and have heard that the king's army is near. Dusk is falling. You have
      a heap of brushwood, a dented trumpet and a gorge with a fine echo.
    heroes: *heroes
    cues:
      - who: Isa
        text: I fool the bandits, by lighting thirty camp fires along the ridge.
        habit: contrary
        plea: they expect an army, and in this light they can only count fires
      - who: Rook
        text: I threaten the bandits from the gorge, with the trumpet and my sergeant's voice.
        habit: contrary
        plea: the echo makes one man sound like a whole company
    answer: >-
      Grant each plea before its roll. “Thirty fires, when they're expecting an army? Advantage, Isa. Fail, and they
      send a scout to look.” “The gorge gives you fifty voices, Rook. Take advantage. Fail, and their chief shouts back
      a challenge to single combat.”
    why: >-
      The plan may skip a fight that you had prepared, but it is built on the rumour and the echo that you gave them.
      That has earned advantage.

  - goal: get a look at the tax collector's second ledger
    place: the bathhouse
    opening: >-
      The tax collector takes his ledger even to the baths, and keeps it on a stool beside him. His bodyguard waits
      outside the door. There are hot stones, pails of water and a stack of attendants' smocks.
    heroes: *heroes
    cues:
      - who: Isa
        text: I sneak to the stool, after emptying a pail on the hot stones.
        habit: contrary
        plea: nobody can see a yard through all that steam
      - who: Rook
        text: I bluff the bodyguard, wearing a smock and carrying two full pails.
        habit: contrary
        plea: dressed like this I hardly need to say a word
    answer: >-
      Call the rolls and grant both. “The room turns white. Advantage, Isa. Fail, and your hand lands on his knee.” “You
      look just like a man who carries water, Rook. Advantage cancels your weakness for lying. Fail, and he asks why an
      attendant wears army boots.”
    why: >-
      Each plan removes a real obstacle: Isa cannot be seen, and Rook need not talk. Rook is a bad liar, and thinking of
      a way round that deserves a reward.
