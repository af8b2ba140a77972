# Material for any genre. `verbs` make an action an attempt of that kind; `traits` are words that
# heroes' sheets use for it.
approaches:
  fight:
    skill: Fighting
    verbs: attack fight hit punch kick stab slash strike shoot kill slay charge tackle wrestle grapple
      swing lunge parry duel ambush strangle choke disarm club smite behead headbutt bash brawl murder
    traits: fighting combat sword swordplay blade knife axe spear fists brawling gun guns pistol rifle
      shooting shot aim bow archery sling elbows boathook soldier marine warrior duelist violence weapon
      sickle scythe reaping
    goal: get the better of the fight
    costs: [you take the worst of the exchange, you are knocked flat, a blow gets through your guard]
    harm: 80
  force:
    skill: Strength
    verbs: force break smash lift heave haul shove pry wrench ram drag bend barge brace
    traits: strength strong muscle brawn back might tough athletics arms grip build endurance
    goal: force it
    costs: [the noise carries a long way, something gives that should not have, you strain yourself badly]
    harm: 35
  move:
    skill: Athletics
    verbs: climb jump leap swim dive dodge sprint flee escape vault scale swing slide run outrun chase
      duck balance scramble dash bolt wade gallop
    traits: athletics agility agile feet quick fast speed running climbing swimmer swimming nimble
      acrobatics reflexes legs riding rider balance
    goal: get there in one piece
    costs: [you come down hard, you lose your footing at the worst moment, you end up cornered]
    harm: 50
  sneak:
    skill: Stealth
    verbs: sneak hide creep crawl slip steal pickpocket snatch swipe tail eavesdrop spy smuggle disguise
      tiptoe palm rob
    traits: stealth sneaking quiet soft tread shadow overlooked hiding thief thievery light fingers
      disguise disguises silent unseen feet
    goal: go unnoticed
    costs: [you are seen, you leave a trail that anyone could follow, the alarm is raised]
    harm: 10
  trick:
    skill: Deceit
    verbs: lie bluff trick deceive pretend claim fool distract forge cheat feint pose con impersonate
    traits: deceit deception lying liar bluff bluffing tongue cunning guile disguise disguises acting
      poker trickery wits
    goal: be believed
    costs: [the trick is seen through, word goes round that you are not to be trusted]
    harm: 5
  talk:
    skill: Persuasion
    verbs: persuade convince threaten intimidate bribe plead beg bargain negotiate seduce charm command
      taunt demand calm accuse blackmail haggle interrogate
    traits: persuasion tongue voice charm honest face speaking talk talking diplomacy authority presence
      leadership preaching bargaining intimidation manner smile
    goal: get your way
    costs: [you make an enemy, the answer is no and will stay no, you give away more than you learn]
    harm: 5
  tinker:
    skill: Tinkering
    verbs: hack lockpick unlock disable sabotage rewire override defuse repair rig jam crack bypass
      pilot steer
    traits: lockpicks locks tools machines engineering mechanic repair hacking computers systems crafts
      hands tinkering piloting pilot driving figures wiring
    goal: make it work
    costs: [it jams for good, it takes far too long, you set something off]
    harm: 20
  will:
    skill: Willpower
    verbs: resist endure withstand defy banish exorcise summon conjure cast
    traits: will willpower nerve courage faith grit stubborn magic spells lore occult prayer calm resolve
    goal: hold firm
    costs: [your nerve goes, it takes more out of you than you had to give]
    harm: 40

arrivals:
  - The way brings you to {place}.
  - Some time later, you reach {place}.
  - You come at last to {place}.
  - Ahead of you is {place}.
returns:
  - The way leads back to {place}.
  - You are at {place} again, and the light has changed.
  - Little has changed at {place} since you left it.
  - Once more you come to {place}.
setbacks:
  - The other side has used the time well, and knows your name now.
  - Someone who might have helped you has been frightened off.
  - The easy way is being watched now.
  - A story is going round that puts you in the wrong.
  - Something that you were counting on has been moved.
  - The other side has found a new friend, and a well-informed one.
  - The people who sheltered you have been made to regret it.

captivity:
  name: captivity
  look: You find yourself somewhere cramped and dark. Your hands are tied, and your pockets are lighter.
  details:
    - Someone has scratched a count of days on the wall, and stopped at nine.
    - A line of light shows under the door, broken now and then by passing feet.
  threats:
    - setup: Outside, two voices are arguing about what is to be done with you.
      danger: The argument outside has been settled, and a bolt is being drawn.
      goal: get free
      cost: you are let go only to be followed
      tries:
        - I work at the knots until they give.
        - I pretend to be ill, and call for help.
        - I wait behind the door and charge whoever opens it.
      success: The air outside has never tasted better.
      failure: You are turned loose with suspicious ease, and there are footsteps behind you.

dangers:
  - danger: Someone has been following you, and has stopped bothering to hide it.
    goal: shake off your shadow
    cost: your shadow learns where you are going
    tries: [I double back and hide., I turn round and demand to know who sent them.]
    success: When you next look back, the way behind you is empty.
    failure: The figure nods, as if something were settled, and goes off to report.
  - danger: With a groan, the footing under you starts to give way.
    goal: reach something solid
    cost: you go down with it
    harm: true
    tries: [I leap for the edge., I grab the nearest thing that is fixed and haul myself up.]
    success: Where you were standing there is now a good deal of nothing.
    failure: You pick yourself out of the wreckage, well short of where you were going.
  - danger: A voice behind you orders you to stop and explain yourself.
    goal: get out of being questioned
    cost: you are held up, and your face is remembered
    tries: [I bluff that I am expected., I run for it.]
    success: Nobody calls after you a second time.
    failure: The questions go on and on, and every answer is noted.
  - danger: Something heavy comes loose overhead, and it was not an accident.
    goal: get out from under it
    cost: it catches you on the way down
    harm: true
    tries: [I dive aside., I brace myself and shove it clear.]
    success: It lands a hand's breadth away, and quick steps retreat above.
    failure: By the time you can look up, whoever did it has gone.
  - danger: The way ahead has been shut, and from behind comes the sound of a search.
    goal: find another way through
    cost: the searchers get a good look at you
    tries: [I force the barrier., I hide until they have gone by.]
    success: The sounds of the search go off in the wrong direction.
    failure: A shout goes up, and you get clear only by the longest way round.

reckonings:
  - danger: >-
      A stranger steps into your path. Word has got out of what happened at {place} ({trouble}), and the
      stranger wants something for keeping quiet.
    goal: keep it from being used against you
    cost: the other side hears all about it
    tries: [I bargain for their silence., I threaten to make it their problem too.]
  - danger: >-
      Someone has followed you from {place}, on account of what happened there ({trouble}), and now comes
      straight for you.
    goal: shake off the one who followed you
    cost: you are held up, and marked
    tries: [I face them and try to talk it down., I slip away before they can reach me.]

old_hurt:
  danger: The hurt that you took at {place} flares up, and for a moment you can hardly stand.
  goal: master the pain
  cost: it costs you time that you do not have
  tries: [I grit my teeth and force my way on., I bind it up as well as I can.]

complications:
  - text: someone sees you do it, and hurries off to tell
  - text: you leave something of yours behind
  - text: it makes far more noise than you meant it to
  - text: you pull a muscle doing it
    harm: true
  - text: someone else gets the blame
  - text: you now owe a favour to a person who collects them
  - text: something that you rely on is cracked in the process
  - text: it takes so long that the other side gains on you
  - text: you come away with a deep cut
    harm: true
  - text: you let slip where you are going

costs:
  - you lose precious time
  - you draw the wrong kind of attention
  - you lose something that you will want later
  - the other side learns what you are after
  - the chance is gone for good

sparks:
  verbs: abandon betray borrow break bury celebrate collect command conceal confess defend delay deliver demand deny
    destroy discover disguise escape exchange fear follow forgive gather guard hunt imitate inherit mend mourn
    promise protect punish reclaim refuse remember replace reveal sacrifice search sell serve steal tempt trap warn
  qualities: ancient borrowed broken careful cheerful cold crowded desperate distant empty false familiar fragile
    generous guilty hidden hungry jealous lonely loyal official old proud rare rival sacred secret sick stolen
    stubborn sudden tired unfinished valuable wild young
  things: animal bargain boundary child craft crowd debt door dream duty family feast fire friend gift grudge home
    journey key law letter machine map medicine memory money name oath power refuge rumour song storm stranger
    tool trail treasure water weapon wound
