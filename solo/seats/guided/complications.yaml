# How a complication starts. Each opening costs something whatever a model adds, and none can take
# the success back. `suits` names approaches. Left to itself a small model has heroes lose their
# chance or their cover, so it chooses among the `endings`, where there are any.
- opening: you make a lasting enemy of
  suits: &social [talk, trick]
- opening: you now owe a large favour to
  suits: [talk]
- opening: from now on you are distrusted by
  suits: *social
- opening: you leave behind a clue that will be found by
  suits: [sneak]
- opening: you drop and lose your
  suits: &bodily [fight, force, move, sneak, tinker, will, ""]
  endings: &belongings [knife, purse, wallet, map, compass, lantern, torch, rope, canteen, rations,
    pack, satchel, cloak, coat, watch, radio, notebook, papers, keys, tools, medicine,
    money, supplies, spectacles, binoculars, ring, lucky charm, spare ammunition, first-aid kit]
- opening: in your haste you leave behind your
  suits: [move, sneak]
  endings: *belongings
- opening: you ruin your
  suits: [fight, force, move, tinker, ""]
  endings: [boots, coat, cloak, tools, supplies, rations, map, papers, pack, radio, watch]
- opening: you badly bruise your
  suits: [fight, force, move, sneak, ""]
  endings: [ribs, shoulder, hip, knee, shin, elbow, jaw, back, hand]
  harm: true
- opening: you gash your
  suits: *bodily
  endings: [hand, palm, arm, leg, shoulder, cheek, forehead, side, thigh]
  harm: true
- opening: you wrench your
  suits: [fight, force, move, ""]
  endings: [ankle, wrist, knee, shoulder, back, neck]
  harm: true
