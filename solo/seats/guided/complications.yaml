# How a complication starts: someone sees, a debt is owed, a way closes. A model says who or what.
# Each opening costs something whatever it adds, and none can take the success back; given a free
# hand, a small model takes it back more often than not. `suits` names approaches. Where there are
# `endings`, it chooses among them.
- opening: you are seen by
  suits: [sneak, tinker, force, move, fight, will, ""]
- opening: the noise draws
  suits: [fight, force, move, tinker]
- opening: the way back is now blocked by
  suits: [move, force, sneak, tinker, will, ""]
- opening: you are followed by
  suits: [move, sneak]
- opening: you leave behind a clue that will be found by
  suits: [sneak, tinker]
- opening: you are overheard by
  suits: [talk, trick]
- opening: you arouse the suspicion of
  suits: [trick, sneak]
- opening: word of it will soon reach
  suits: [talk, trick, fight, ""]
- opening: you make a lasting enemy of
  suits: [talk, trick, fight, will]
- opening: you now owe a large favour to
  suits: [talk]
- opening: in return you must promise to
  suits: [talk]
- opening: you gash your
  suits: [fight, force, move, sneak, tinker, will, ""]
  endings: [hand, palm, arm, leg, shoulder, cheek, forehead, side, thigh]
  harm: true
- opening: you wrench your
  suits: [fight, force, move]
  endings: [ankle, wrist, knee, shoulder, back, neck]
  harm: true
