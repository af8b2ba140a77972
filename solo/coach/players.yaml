# The heroes of every drill.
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
