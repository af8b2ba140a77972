rules: risky-lives
brief: These two are out of luck. Call their rolls (/roll), and after a miss offer a price worth the pause.
situations:
  - goal: get the medicine through the city gate
    place: the north gate
    opening: >-
      The gate shuts at dusk, and the sergeant is searching every cart. Yours has forbidden medicine under the turnips.
    heroes: &heroes
      Isa: {characteristics: {Quick tongue: 1, Lockpicks: 1, Knife: 2}, blunder: 3}
      Rook: {characteristics: {Axe: 2, Strong arms: 1, Loud voice: 1}, blunder: 3}
    cues:
      - {who: Isa, text: I convince the sergeant that the turnips have blight., habit: bold}
      - {who: Rook, text: I lift the crate over the wall while he is busy., habit: bold}
      - {who: Isa, text: I bluff the inner guard with a blank pass., habit: bold}
    answer: >-
      Roll each, and on a miss offer success at a price. The blight: “He waves you on, and sends word to have your
      farm's crop burnt.” The crate: “It goes over, and one labelled bottle drops at the foot of the wall.” The pass:
      “He lets you through, and keeps it to show his captain.”
    why: >-
      The medicine gets in every time. The order, the bottle and the pass are all left behind, and each can come back
      later.

  - goal: get the bride away before the wedding
    place: the manor courtyard
    opening: >-
      The bride wants to be gone before the bells ring, and has hidden in a linen chest. Her aunt watches the stairs,
      the yard gate is barred, and the groom's coachman has the only horses.
    heroes: *heroes
    cues:
      - {who: Isa, text: I convince the aunt that the chest holds laundry., habit: bold}
      - {who: Rook, text: I heave the bar off the yard gate., habit: bold}
      - {who: Isa, text: I bluff the coachman with an order from his master., habit: bold}
    answer: >-
      Call all three rolls. If Isa misses with the aunt: “She believes you, and sends her maid along to count the
      sheets.” If Rook misses: “The bar comes free, and wrenches your shoulder.” If Isa misses with the coachman: “He'll
      drive you, and afterwards he can tell the groom exactly where.”
    why: >-
      The bride keeps moving, but now with a witness beside her, a hurt protector and a trail. Each is bad enough that a
      player might prefer to fail.

  - goal: save the press before the bailiffs take it
    place: the print shop
    opening: >-
      The bailiffs are at the front door with a warrant for the printing press. At the back are a steep flight of steps,
      the canal and a bargeman who wants no trouble.
    heroes: *heroes
    cues:
      - {who: Isa, text: I convince the bailiff that he wants next door., habit: bold}
      - {who: Rook, text: I drag the press down the back steps., habit: bold}
      - {who: Isa, text: "I bluff the bargeman into taking it, as a cider press.", habit: bold}
    answer: >-
      Roll for each, and price any miss. The warrant: “He goes next door, and starts carrying out the widow's
      furniture.” The steps: “The press reaches the canal, and the list of subscribers stays on the shop floor.” The
      bargeman: “He takes it aboard, and wants Isa's seal as a pledge.”
    why: >-
      The press is saved whatever they choose. Two of the prices fall on people who have done no harm, which makes a
      player stop and think.

  - goal: get the village's grain back
    place: the abbey tithe barn
    opening: >-
      The abbey has taken the village's seed corn as tithe. The cellarer guards the barn, your wagon is stuck in a rut
      outside, and the porter counts everything that leaves.
    heroes: *heroes
    cues:
      - {who: Isa, text: I persuade the cellarer that the village has paid twice., habit: bold}
      - {who: Rook, text: I lift the wagon out of the rut., habit: bold}
      - {who: Isa, text: I fool the porter with last year's receipt., habit: bold}
    answer: >-
      Each gets a roll, and each miss an offer. The cellarer: “He agrees, once you sign for the debt yourself, should
      the books prove you wrong.” The wagon: “It comes out, with a crack running along the axle.” The porter: “He opens
      the gate, and puts the receipt by for the abbot's audit.”
    why: >-
      The corn goes home today. The signature, the axle and the audit are all troubles that you can bring back on a day
      of your choosing.

  - goal: get the wounded rebel over the pass
    place: the mountain inn
    opening: >-
      Snow is falling, and the rebel you are hiding has a fever. The innkeeper has one mule, a fallen pine blocks the
      goat track, and a patrol is coming up the road.
    heroes: *heroes
    cues:
      - {who: Isa, text: I convince the innkeeper to lend us her mule., habit: bold}
      - {who: Rook, text: I haul the fallen pine off the goat track., habit: bold}
      - {who: Isa, text: I trick the patrol into taking the valley road., habit: bold}
    answer: >-
      Roll all three, and after a miss say what success would cost. The mule: “It's yours, if you take her runaway son
      over the border too.” The pine: “It rolls clear, and carries your food down the mountain.” The patrol: “They ride
      off, leaving one trooper to escort you for your safety.”
    why: >-
      They get the mule, the track and the empty road. The prices are a duty, hunger and bad company, and all three
      travel over the pass with them.
