# A scenario. Only title, goal, opening and one place are needed. Write to the heroes as "you".
title: The Last Train
genre: a snowbound mystery
blurb: Find the missing driver before the pass closes.
goal: get the train moving before the pass closes
opening: The night train has stopped in deep snow, miles from anywhere, and the driver has vanished.

# The deadline. Time that is lost or spent brings the next sign, and the last is the thing feared.
clock:
  name: The snow deepens
  signs:
    - The snow has reached the footboards.
    - The lamps are starting to dim.
    - The wind has risen to a howl, and the pass has closed.

# rank is minor (the default), mob (with a size) or major (with beaten_by).
# attitude is hostile, wary, neutral (the default), friendly or loyal.
# Two to four. The last is the climax. Leave them out, and fair ones are made.
obstacles:
  - text: get through to the front of the train
    at: [the dining car]                        # where the oracle puts it; anywhere, if left out
  - take the engine back

# Up to three: what others do meanwhile, in three or four steps that the heroes could notice.
plans:
  - name: Strand the train
    owner: Madame Orsk
    steps:
      - The telegraph wire is hanging loose from its pole.
      - Someone has been shovelling the coal out into the snow.
      - The rear carriages have been uncoupled, with the food in them.

people:
  - name: the conductor
    role: an old hand on this line
    wants: to keep everyone calm
    says: [He has never once left his engine.]
  - name: Madame Orsk
    role: a passenger with a great deal of luggage
    wants: the train never to reach the border
    attitude: hostile
    will_not: open her trunk
    rank: major
    good_at: [lying]
    bad_at: [running]
    beaten_by: open her trunk in front of the passengers

# The story opens in the first place. The others come in an order that the seed draws.
places:
  - name: the dining car
    look: The soup has stopped swaying in its bowls.
    people: [the conductor]
    details:
      - One table is laid for a guest who never came.
    threats:
      - setup: The door to the front of the train has been wedged shut.   # while it can wait
        danger: Smoke begins to curl in under the wedged door.            # when it presses
        goal: get the door open                                           # follows "You try to"
        cost: you get a lungful of smoke                                  # follows "If you fail:"
        harm: true
        tries: [I force the door with my shoulder., I climb out and go over the roof.]
        success: The corridor beyond is empty, and very cold.
        failure: The conductor finds an axe at last, and time has been lost.
  - name: the luggage van
    look: Trunks are piled to the roof, and one of them is breathing.

# The last scene. Its threats come in order; with "fight: true", only beating the foe will do.
climax:
  name: the engine
  look: The fire is nearly out.
  threats:
    - danger: Madame Orsk is standing at the brake, with a small pistol.
      goal: get her away from the brake
      cost: she holds you off
      foe: Madame Orsk
      fight: true

# Threats that can turn up anywhere.
dangers:
  - danger: The carriage lurches, and starts to roll backwards.
    goal: reach the handbrake
    cost: you are thrown down the corridor

# Told in order, after successes.
secrets:
  - The driver's footprints go along the train, not away from it.

# Prices for a bought success. Each can come back as a threat.
complications:
  - text: you lose a glove in the snow
    returns:
      danger: Your bare hand has gone white and numb.

# What the other side gains while no hero is in the scene.
setbacks:
  - Someone has cut the telegraph wire.

endings:
  triumph: The train pulls into the border station at dawn, with everyone aboard.
  costly: The train gets through, a day late and a carriage short.
  defeat: The snow plough finds you three days later. Madame Orsk is not among you.

# With true, nobody comes to harm, and the oracle adds no dangers of its own.
peaceful: false

# Ready-made heroes, with the same keys as a hero's own file.
heroes:
  - name: Anselm
    concept: a travelling locksmith
    characteristics: {Locks: 5, Polite: 3, Strong arms: 3}
    specialties: [locks, persuasion]
    weaknesses: [fighting]
