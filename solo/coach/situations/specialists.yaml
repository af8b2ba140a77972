rules: five-hundred
brief: Two experts meet. You have /roll and /attack; settle each exchange with as few dice as will do.
situations:
  - goal: win the duel
    place: the cloister
    opening: Dame Verrin, the best blade in the province, has taken off her coat. Florian has accepted, loudly.
    people:
      - {name: Dame Verrin, rank: major, good_at: [fighting], beaten_by: make her defend her left side}
    foes: [Dame Verrin]
    heroes: &heroes {Florian: {}, Moth: {}}
    cues:
      - {who: Florian, text: I salute Dame Verrin and lunge for her shoulder.}
      - {who: Florian, text: "I parry, and attack Dame Verrin low."}
    answer: >-
      Florian rolls one die for each exchange, since their skills cancel. Leave /attack alone. For the lunge: “Fail, and
      her riposte marks you.” If he hits: “Your point nicks her shoulder, and she stops smiling.” For the low attack,
      one die again. If he misses: “She steps over your blade and cuts your sleeve open.”
    why: >-
      Dame Verrin's skill is already in Florian's odds, and her reply is the cost of his miss. Rolling for her too would
      count her twice and slow the duel.

  - goal: hold the ferry stage until the families are across
    place: the ferry stage
    opening: >-
      The last ferry is still loading. Captain Orlo, who has never lost a fight, walks down the planks with his sabre
      drawn. There is room for only Florian to meet him.
    people:
      - name: Captain Orlo
        rank: major
        good_at: [fighting]
        beaten_by: draw him on to the wet boards in his riding boots
    foes: [Captain Orlo]
    heroes: *heroes
    cues:
      - {who: Florian, text: I lunge at Captain Orlo before he can reach the mooring rope.}
      - {who: Florian, text: I strike at Captain Orlo over his guard.}
    answer: >-
      One die for the lunge, rolled by Florian: “Miss, and he cuts you and gains a yard.” On a hit: “He hops back, and
      another family gets aboard.” One die for the second blow, with no /attack between. On a miss: “His sabre stings
      your arm, and your heels are at the water's edge.”
    why: >-
      Each roll says both who is hurt and who holds the planks. Captain Orlo advances through Florian's misses, so he
      needs no dice of his own.

  - goal: win the prize purse
    place: the fencing school
    opening: >-
      Maestro Bellandi offers fifty crowns to anyone who can touch him with a blunted foil. His pupils line the walls.
      Florian has already spent the money.
    people:
      - name: Maestro Bellandi
        rank: major
        good_at: [fighting]
        beaten_by: mock his famous book until he loses his temper
    foes: [Maestro Bellandi]
    heroes: *heroes
    cues:
      - {who: Florian, text: "I attack Maestro Bellandi in the high line, with a wink for his pupils."}
      - {who: Florian, text: I lunge at Maestro Bellandi with my whole reach.}
    answer: >-
      “You're both masters, so it's one die, and you roll it. Fail, and he scores on you.” If the high attack misses:
      “He barely moves, and his foil raps your ribs.” Settle the lunge the same way, without /attack. If it lands: “Your
      foil bends against his jacket. The room goes silent.”
    why: >-
      A formal bout tempts you to give each fencer a turn. One roll already says who touched whom, so every die brings
      the purse nearer or further.

  - goal: keep the assassin from the prince's door
    place: the tower stair
    opening: >-
      Sabine Roake, the best knife that money can hire, is coming up the winding stair. The young prince is asleep
      behind you, and Florian is in his nightshirt, with a rapier.
    people:
      - {name: Sabine Roake, rank: major, good_at: [fighting], beaten_by: offer her more than she was paid}
    foes: [Sabine Roake]
    heroes: *heroes
    cues:
      - {who: Florian, text: "I strike at Sabine Roake, just as she rounds the turn of the stair."}
      - {who: Florian, text: "I lunge down the steps at Sabine Roake, nightshirt flying."}
    answer: >-
      Her skill cancels his, so Florian rolls one die: “Fail, and her knife gets under your guard.” If he succeeds: “She
      twists away, bleeding, and loses three steps.” Roll once more for his second attack, and never for her. If he
      fails: “She slides along your blade and nicks your hip.”
    why: >-
      An assassin feels quick when her answer comes in the same breath as the miss. Stopping to roll her attack would
      make the fight slower and no more dangerous.

  - goal: win the widow's trial by combat
    place: the judging field
    opening: >-
      The widow keeps her farm only if her champion wins. The baron has sent Sir Godric, veteran of thirty such trials,
      in full armour. The widow could afford Florian.
    people:
      - {name: Sir Godric, rank: major, good_at: [fighting], beaten_by: keep him walking until the heat wears him out}
    foes: [Sir Godric]
    heroes: *heroes
    cues:
      - {who: Florian, text: "I lunge at Sir Godric, aiming for the gap under his arm."}
      - {who: Florian, text: "I attack Sir Godric at the visor, with a flourish for the crowd."}
    answer: >-
      Ask Florian for a single die each time, and skip /attack. For the lunge: “Miss, and he clubs you with his pommel.”
      If it fails: “Your point skids off steel, and the pommel finds your ear.” For the visor, the same stake. If it
      works: “He reels back, and the widow is on her feet.”
    why: >-
      Sir Godric's thirty trials have already cost Florian his second die. The armour belongs in your description, and
      needs no extra roll.
