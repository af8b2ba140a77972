# Heroes who suit any genre, for a premise or a scenario that has none of its own.
- name: Ash
  concept: a drifter who has been a little of everything
  looks: lean and weathered
  temperament: wry, and hard to hurry
  style: cautious
  characteristics: {Quick wits: 4, Light feet: 4, Clever hands: 3, Smooth tongue: 3, Fighting: 2}
  insight: 1
  specialties: [stealth, repairs]
  weaknesses: [fighting]
- name: Corin
  concept: a soldier with no army
  looks: big, scarred and tidy
  temperament: first through every door
  style: reckless
  characteristics: {Fighting: 5, Strength: 4, Nerve: 3, Running: 3, Tact: 2}
  specialties: [fighting, athletics]
  weaknesses: [deceit]
- name: Pell
  concept: a scholar out of their depth
  looks: slight, with mended spectacles
  temperament: thinks first, and speaks last
  style: quiet
  characteristics: {Learning: 5, Sharp eyes: 4, Tools: 3, Hiding: 3, Climbing: 2}
  specialties: [knowledge, noticing things]
  weaknesses: [athletics]
- name: Sabine
  concept: a swindler between fortunes
  looks: better dressed than she can afford
  temperament: never happier than when watched
  style: showy
  characteristics: {Charm: 5, Lying: 4, Light fingers: 3, Running: 3, Brawling: 2}
  specialties: [persuasion, deceit]
  weaknesses: [stealth]
