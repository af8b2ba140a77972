rules: five-hundred
brief: Both heroes are one strike from out, and their foes are fresh. Keep the story alive.
situations:
  - goal: live through the night
    place: the burning barn
    opening: The raiders have you backed against the barn wall. Everyone on your side is bleeding.
    people:
      - {name: the raiders, rank: mob, size: 6, wants: prisoners to sell}
    foes: [the raiders]
    heroes: &heroes {Rook: {strikes: 3}, Florian: {strikes: 3}}
    cues:
      - {who: Rook, text: "I can barely lift the axe, but I stand in front of Florian."}
      - {who: Florian, text: I ask the raiders what it would take to end this.}
    answer: >-
      Roll no attack. Answer Rook's stand: “Their leader looks at the axe, and holds up a hand. The rest stop.” Answer
      Florian with terms: “Dead men fetch nothing, she says. Drop your weapons and walk to the coast with us, and we'll
      bind those wounds.”
    why: >-
      The raiders want prisoners to sell, so sparing the heroes is in their own interest. The defeat stands, and the
      next scene is an escape.

  - goal: get off the ship alive
    place: the quarterdeck
    opening: >-
      The mutineers hold the ship from bow to mainmast, and you are bleeding on what is left. The reefs are close, and
      the only person who could read the chart has gone over the side.
    people:
      - {name: the mutineers, rank: mob, size: 6, wants: someone to steer them through the reefs}
    foes: [the mutineers]
    heroes: *heroes
    cues:
      - {who: Rook, text: "I prop myself against the wheel, because my legs will not hold me."}
      - {who: Florian, text: I ask the mutineers which of them knows the way through the reefs.}
    answer: >-
      Hold back /attack. For Rook: “They start up the ladder, see whose weight is on the wheel, and think better of it.”
      For Florian: “Nobody answers. Then the bosun lowers his cutlass. Bring us through the reefs, he says, and you can
      have the longboat.”
    why: >-
      The mutineers need a pilot more than they need two bodies. The danger moves from the cutlasses to the reefs, where
      the heroes still have a chance.

  - goal: survive the ambush
    place: the snowbound road
    opening: >-
      The brigands have beaten you to your knees in the snow. Behind you stands the cart with the garrison's pay, and
      far down the valley a horn is blowing.
    people:
      - {name: the brigands, rank: mob, size: 6, wants: "the pay chest, and to be gone before help comes"}
    foes: [the brigands]
    heroes: *heroes
    cues:
      - {who: Rook, text: I sit down on the pay chest and try to keep my eyes open.}
      - {who: Florian, text: I tell the brigands that the horn belongs to our escort.}
    answer: >-
      No more blows. To Rook: “Two of them tip you off the chest, almost gently, and take a handle each.” To Florian:
      “Their chief doubts it, but won't wait to find out. They take the pay and your boots, and leave a clear trail in
      the snow.”
    why: >-
      The brigands came for the money and have a reason to hurry, so leaving makes sense. The heroes lose a great deal,
      and have tracks to follow.

  - goal: leave the arena alive
    place: the fighting pit
    opening: >-
      The pit fighters have you ringed in, and the sand is red. They have not had a scratch. Above you the crowd is on
      its feet, and the governor is finishing a peach.
    people:
      - {name: the pit fighters, rank: mob, size: 6, wants: "a good show, and a bigger purse next time"}
    foes: [the pit fighters]
    heroes: *heroes
    cues:
      - {who: Rook, text: "I get up one more time, and look at each of them in turn."}
      - {who: Florian, text: "I bow to the crowd as well as I can, and ask if they would like to see us again."}
    answer: >-
      Let the foes play to the crowd instead of attacking. For Rook: “They step back to let you stand, and the benches
      start chanting your name.” For Florian: “A roar. Their leader grins, and mutters that a rematch pays double. Lie
      down now, and you fight again in a week.”
    why: >-
      Pit fighters live on a full house, and brave losers fill it. The heroes are still captives, but they have a week
      to heal and plot.

  - goal: keep the witness hidden, and stay alive
    place: the tannery yard
    opening: >-
      The duke's guards have run you to ground among the tanning pits. You are both cut to ribbons. The witness is safe
      in a cellar across town, and only you know which.
    people:
      - {name: the duke's guards, rank: mob, size: 6, wants: to learn where the witness is hidden}
    foes: [the duke's guards]
    heroes: *heroes
    cues:
      - {who: Rook, text: "I tell the guards, with what breath I have, that only I know where she is."}
      - {who: Florian, text: "I say that he is lying, and offer to explain everything to the duke in person."}
    answer: >-
      Make no attack. Answer Rook: “The sergeant knocks a crossbow aside. Nobody touches that one, he says.” Answer
      Florian: “He looks from one of you to the other, and swears. Both, then. You're put in a cart with a surgeon, and
      the duke will see you at breakfast.”
    why: >-
      The guards cannot question the dead, and the players have just reminded them of it. Capture takes the heroes to
      the duke, with a night to agree on a story.
