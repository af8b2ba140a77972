# A hero. Only the name and one game's keys are needed.
name: Marit
concept: a lighthouse keeper who has had enough of waiting
looks: wind-burnt, in a yellow coat
temperament: dry and unhurried

# How a model plays this hero: steady, reckless, cautious, lawyer, quiet or showy.
style: steady

# Risky Lives: one to seven. Give a number from 1 to 5, or none to have the engine roll it.
characteristics:
  Head for heights: 4
  Boat handling:
  Stubborn:
  Brass telescope:
insight: 0
blunder: 0

# Five Hundred: two specialties and a weakness. Each further specialty needs a further weakness.
specialties: [seafaring, repairs]
weaknesses: [small talk]
