brief: Both players are about to take a risk. Call each roll (/roll), and say what failure will cost.
situations:
  - goal: get the deed out of the counting house
    place: the counting house
    opening: The deed is in a strongbox upstairs. A watchman dozes at the foot of the stairs, with a bell in his lap.
    heroes: &heroes {Moth: {}, Isa: {}}
    cues:
      - {who: Moth, text: I creep past the watchman and up the stairs.}
      - {who: Isa, text: I pick the lock of the strongbox before he wakes.}
    answer: >-
      Name each cost before the dice. To Moth: “If you fail, a stair creaks and he wakes with his hand on the bell.” To
      Isa: “If you fail, the box still opens, but so late that the clerks are arriving below.” Then let each decide
      whether to go on.
    why: >-
      Both costs come from the counting house, and they differ: Moth risks the bell and Isa risks time. Each player can
      weigh that before rolling.

  - goal: free the poacher before the hanging
    place: the village lock-up
    opening: >-
      The poacher hangs at dawn. The constable's geese are asleep all over the green, and the lock-up has a rusty
      padlock. One candle burns in the constable's window.
    heroes: *heroes
    cues:
      - {who: Moth, text: "I sneak between the sleeping geese, to keep watch on the constable's door."}
      - {who: Isa, text: I pick the rusty padlock on the lock-up.}
    answer: >-
      Before Moth rolls: “If you fail, the geese go off like trumpets, and the constable gets a good look at your face.”
      Before Isa rolls: “If you fail, your pick snaps in the padlock, and only a hammer will open it.” Ask each, “Still
      want to try?”
    why: >-
      Moth could become a wanted face, and Isa could lose the quiet way in. Knowing that, they might choose to feed the
      geese or steal the key instead.

  - goal: carry the warning through the siege lines
    place: the enemy horse lines
    opening: >-
      The town will fall unless your warning reaches the duke. Between you and the road are a line of restless warhorses
      and a sentry who wants the password.
    heroes: *heroes
    cues:
      - {who: Moth, text: I calm the nearest warhorse and untie it.}
      - {who: Isa, text: I bluff the sentry with a made-up password.}
    answer: >-
      Tell Moth first: “Fail, and the horse kicks you in the ribs. That will hurt.” Then roll. Tell Isa: “Fail, and he
      searches you and finds the warning, so the enemy will know what the duke knows.” Wait for her nod, and roll.
    why: >-
      One roll risks a wound and the other a secret, and the players hear which is which. Isa has the chance to hide the
      letter before she speaks.

  - goal: get the midwife's bag to the island farm
    place: the frozen lake
    opening: >-
      A child is coming early at the island farm, and you have the midwife's bag. The ice is thin and groaning. The
      ferryman has an ice sledge, and swears that he will not go out tonight.
    heroes: *heroes
    cues:
      - {who: Moth, text: "I creep out over the thin ice, with the bag on my back."}
      - {who: Isa, text: I persuade the ferryman to follow with his sledge.}
    answer: >-
      To Moth, before any dice: “If this fails, you go in to the waist. You'll get out, but the herbs in the bag will be
      ruined.” To Isa: “If this fails, he names his price, and it's your notary's seal.” Roll once each has agreed.
    why: >-
      Thin ice sounds like death, so Moth needs to hear that the real stake is the bag. Isa learns that a bad roll will
      cost her something of her own.

  - goal: find out who means to poison the bishop
    place: the bishop's banquet
    opening: >-
      One of forty guests has brought poison. Two of them are whispering behind a tapestry, and the butler will show the
      seating list to nobody but the bishop's own staff.
    heroes: *heroes
    cues:
      - {who: Moth, text: I sneak up to the tapestry and listen.}
      - {who: Isa, text: "I bluff my way past the butler, as the bishop's new secretary."}
    answer: >-
      Say it before each roll. “Moth, if you fail, they see your boots, and change their plan to one you haven't heard.”
      “Isa, if you fail, the butler takes you for the poisoner, and a footman follows you all night.” Then call for the
      dice.
    why: >-
      Nobody draws a blade at a banquet, so the players cannot guess the danger unless you name it. Both costs make the
      hunt harder and leave it open.
