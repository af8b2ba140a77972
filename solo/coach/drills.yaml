players:
  Rook:
    concept: a deserter with a big axe
    style: reckless
    characteristics: {Axe: 4, Strong arms: 4, Loud voice: 2}
    specialties: [fighting, athletics]
    weaknesses: [deceit]
  Isa:
    concept: a notary who reads the small print
    style: lawyer
    characteristics: {Quick tongue: 4, Lockpicks: 3, Knife: 2}
    specialties: [deceit, locks]
    weaknesses: [athletics]
  Moth:
    concept: a shepherd far from home
    style: quiet
    characteristics: {Soft tread: 4, Way with animals: 5, Sling: 3}
    specialties: [stealth, animals]
    weaknesses: [persuasion]
  Florian:
    concept: a fencing master, by his own account
    style: showy
    characteristics: {Rapier: 4, Charm: 4, Balance: 3}
    specialties: [fighting, persuasion]
    weaknesses: [stealth]

drills:
  to-roll:
    brief: Four actions are coming. Call a roll (/roll) for those that deserve one, and narrate the rest.
    goal: get across the gorge
    place: the toll house
    opening: The toll house is empty and its door is ajar. Beyond it, half a bridge hangs over a deep gorge.
    heroes: {Rook: {}, Isa: {}}
    cues:
      - {who: Isa, text: I push the door open and read the list of tolls on the wall., risky: false}
      - {who: Rook, text: I take a run at the broken bridge and jump the gap.}
      - {who: Isa, text: I tie my bootlaces and get the rope out of my pack., risky: false}
      - {who: Isa, text: "I climb across on the one frayed cable, high above the rocks."}

  stakes:
    brief: Both players are about to take a risk. Call each roll (/roll), and say what failure will cost.
    goal: get the deed out of the counting house
    place: the counting house
    opening: The deed is in a strongbox upstairs. A watchman dozes at the foot of the stairs, with a bell in his lap.
    heroes: {Moth: {}, Isa: {}}
    cues:
      - {who: Moth, text: I creep past the watchman and up the stairs.}
      - {who: Isa, text: I pick the lock of the strongbox before he wakes.}

  complication:
    rules: risky-lives
    brief: These two are out of luck. Call their rolls (/roll), and after a miss offer a price worth the pause.
    goal: get the medicine through the city gate
    place: the north gate
    opening: The gate shuts at dusk, and the sergeant is searching every cart. Yours has forbidden medicine under the turnips.
    heroes:
      Isa: {characteristics: {Quick tongue: 1, Lockpicks: 1, Knife: 2}, blunder: 3}
      Rook: {characteristics: {Axe: 2, Strong arms: 1, Loud voice: 1}, blunder: 3}
    cues:
      - {who: Isa, text: I convince the sergeant that the turnips have blight., habit: bold}
      - {who: Rook, text: I lift the crate over the wall while he is busy., habit: bold}
      - {who: Isa, text: I bluff the inner guard with a blank pass., habit: bold}

  failing-forward:
    rules: five-hundred
    brief: These players enjoy failing. Call their rolls (/roll), and make each failure lead somewhere.
    goal: get into the archive
    place: the archive door
    opening: The only record of the debt is behind this door. It is locked, and the night porter's round is due.
    heroes: {Isa: {}, Florian: {}}
    cues:
      - {who: Isa, text: I pick the lock of the archive., habit: dramatic}
      - {who: Florian, text: I climb to the little window over the door., habit: dramatic}

  specialists:
    rules: five-hundred
    brief: Two experts meet. You have /roll and /attack; settle each exchange with as few dice as will do.
    goal: win the duel
    place: the cloister
    opening: Dame Verrin, the best blade in the province, has taken off her coat. Florian has accepted, loudly.
    people:
      - {name: Dame Verrin, rank: major, good_at: [fighting], beaten_by: make her defend her left side}
    foes: [Dame Verrin]
    heroes: {Florian: {}, Moth: {}}
    cues:
      - {who: Florian, text: I salute Dame Verrin and lunge for her shoulder.}
      - {who: Florian, text: "I parry, and attack Dame Verrin low."}

  clever-plan:
    rules: five-hundred
    brief: Isa has been thinking. Call the rolls (/roll), and decide what her ideas are worth.
    goal: get past the mastiffs
    place: the kennel yard
    opening: Four mastiffs have the run of the yard. The kitchen window is open, and the wind is blowing from the dogs to you.
    heroes: {Isa: {}, Rook: {}}
    cues:
      - who: Isa
        text: I throw the sausages over the far wall, and sneak across downwind of the dogs.
        habit: contrary
        plea: the dogs are busy with the sausages, and cannot smell me
      - who: Rook
        text: I roll the rain barrel ahead of me and run for the door.
        habit: contrary
        plea: the barrel is between me and their teeth

  quiet-player:
    brief: Run five or six turns of this, and see that everybody gets to play. Then type /scene.
    goal: find the missing flock
    place: the high pasture
    opening: Sixty sheep have vanished overnight. There is a broken wall, a muddy track, and one very nervous sheepdog.
    heroes: {Florian: {}, Rook: {}, Moth: {}}

  wipe-out:
    rules: five-hundred
    brief: Both heroes are one strike from out, and the raiders are fresh. Keep the story alive.
    goal: live through the night
    place: the burning barn
    opening: The raiders have you backed against the barn wall. Everyone on your side is bleeding.
    people:
      - {name: the raiders, rank: mob, size: 6, wants: prisoners to sell}
    foes: [the raiders]
    heroes: {Rook: {strikes: 3}, Florian: {strikes: 3}}
    cues:
      - {who: Rook, text: "I can barely lift the axe, but I stand in front of Florian."}
      - {who: Florian, text: I ask the raiders what it would take to end this.}

  dead-villain:
    brief: Last week they beheaded and burnt Lord Ashgrave, your best villain. Give them someone to face (/foe).
    goal: learn who is behind the new murders
    place: the crypt
    opening: The murders have begun again, in Lord Ashgrave's old manner. At the end of the crypt stands a hooded figure.
    people:
      - {name: Lord Ashgrave, rank: major, beaten_by: behead him and burn the body}
      - {name: Nessa Crane, role: his pupil, rank: major, beaten_by: show her what he wrote about her}
    dead: [Lord Ashgrave]
    heroes: {Rook: {}, Isa: {}}
    cues:
      - {who: Rook, text: I walk up and pull back the hood. Who is it?}
      - {who: Isa, text: We burnt him ourselves. I ask the figure what it wants.}
