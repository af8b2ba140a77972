title: The Salt Ledger
genre: fantasy intrigue in a rainy harbour town
blurb: Carry a stolen ledger across a harbour town before the judge sails.
goal: get the salt ledger to Judge Amaranth before her ship sails at dawn
opening: >
  It is past midnight in Gullhaven, and you have just stolen the salt ledger from the Customs House.
  Its pages prove that Reeve Corvane has been selling the town's winter stores. Judge Amaranth could
  ruin him with it, but her ship sails at dawn from the far side of the harbour. For now you are
  still in the records room, with the book under your coat and rain on the skylight.

clock:
  name: Dawn comes on
  signs:
    - The chapel clock strikes two, and a watch whistle answers it.
    - The bakers' chimneys have begun to smoke.
    - The tide has turned, and every boat in the harbour swings round to face the sea.
    - The first gulls are up, and across the water a capstan is clanking.
    - The sun comes up on an empty berth. The judge's ship has sailed.

obstacles:
  - text: get clear of those who are hunting you
    at: [the fish market, the rope walk roofs]
  - text: get the waterfront to believe you, or to look away
    at: [the Drowned Lamp, the Tide Chapel]
  - text: find a way across to the judge's quay
    at: [the ferry stairs, the winter granary]
  - get past Corvane, and put the ledger in the judge's hand

plans:
  - name: Discredit the thief
    owner: Reeve Corvane
    steps:
      - Word is going round that the thief robbed the grain fund, and people are believing it.
      - A scrivener has been fetched out of bed, and his lamp is burning in the reeve's house.
      - A forged ledger, very clean, is being rowed out to the judge's ship.
      - The judge has read the forgery, and has been told to expect a liar.
  - name: Close the harbour
    owner: Captain Hask
    steps:
      - The watch has begun going from door to door along the waterfront.
      - Every boat at the public stairs is being chained, and the ferrymen are being questioned.
      - The watch has taken in everyone who was seen to speak to you.

people:
  - name: Reeve Corvane
    role: the harbour reeve, who sold the winter stores
    wants: the ledger burnt before dawn
    attitude: hostile
    will_not: confess, or give up his office
    rank: major
    good_at: [lying, swordplay]
    bad_at: [keeping his temper]
    beaten_by: read the ledger's figures aloud where his own people can hear
    says:
      - Everyone in this town has eaten from my hand.
      - Name a price. I have never met anyone without one.
  - name: Captain Hask
    role: captain of the watch
    wants: to believe that she serves an honest man
    attitude: wary
    will_not: take a bribe
    rank: major
    good_at: [fighting, tracking]
    bad_at: [seeing through a bluff]
    beaten_by: show her the page where her own watchmen's rations were sold
    says:
      - I have orders. Give me a reason to doubt them.
  - name: the night clerk
    role: a frightened junior at the Customs House
    wants: to keep his post
    attitude: wary
    will_not: leave his post
  - name: the dock gang
    role: Corvane's hired muscle
    wants: the reward
    attitude: hostile
    rank: mob
    good_at: [brawling]
    bad_at: [thinking ahead]
  - name: the watchmen
    role: a wet and hungry patrol
    wants: to go home
    attitude: wary
    will_not: disobey Hask to her face
    rank: mob
    bad_at: [running]
  - name: Mother Wick
    role: keeper of the Drowned Lamp
    wants: bread for her street this winter
    attitude: friendly
    will_not: bring the watch down on her street
    says:
      - Flour has doubled since harvest, and nobody will tell me why.
      - Hask is stiff, but she is straight. Remember that.
      - I never saw you, and you never drank that.
  - name: Old Perrin
    role: a ferryman
    wants: to learn what became of his son's boat
    will_not: lend his boat to anyone
    says:
      - My boy took a cargo out for the reeve in autumn. He has not come back.
      - The judge's ship is the one with the green lamp.
      - The tide turns an hour before light, and it will not wait for you.
  - name: Sister Ode
    role: bell-keeper at the Tide Chapel
    wants: to stop burying children
    will_not: tell a lie
    says:
      - I keep a ledger too. Mine is of funerals.
      - Corvane prays here every week, always facing the door.
  - name: Judge Amaranth
    role: the circuit judge
    wants: proof, and no more rumours
    will_not: delay her ship for a rumour
    says:
      - I do not try men on gossip. What have you brought me?

places:
  - name: the Customs House
    look: The records room is all shelves and shadow, and it smells of wet wool and sealing wax.
    details:
      - A ladder on rails runs along the shelves, right under the skylight.
      - The grate is full of fresh ash. Someone has been burning receipts.
      - A clerk's grey coat hangs on a peg, with a brass pass in its pocket.
      - The window looks down on a yard, a cart, and a long drop.
    threats:
      - setup: A candle is coming up the only stair. The night clerk has heard something.
        danger: The night clerk steps through the door, sees the gap on the shelf, and reaches for the bell rope.
        goal: get out before the alarm is raised
        cost: the clerk rings the alarm bell
        foe: the night clerk
        tries:
          - I hide behind the door and slip out when he has gone by.
          - I tell him that the reeve sent me for the book, and that he is late.
          - I climb the ladder and go out by the skylight.
        success: The street door closes softly behind you, and the Customs House sleeps on.
        failure: You reach the street with the bell hammering overhead and shutters opening all around.
      - setup: Below, a key turns. The porter has locked the building for the night and loosed the yard dog.
        danger: Claws rattle on the stair, and the yard dog comes through the door with its head low.
        goal: get clear of the building
        cost: the dog gets its teeth into your leg
        harm: true
        tries:
          - I climb out of the window and drop onto the cart.
          - I crouch and calm the dog with the crust in my pocket.
          - I pick the lock of the side door.
        success: A moment later you are in the lane, with the rain on your face and the book still dry.
        failure: You get over the wall at last, leaving a good deal of cloth and a trail that anyone could follow.

  - name: the fish market
    look: The fish market stands empty under its tin roof, row after row of wet slabs.
    details:
      - A price board has been chalked over so often that it has gone white.
      - Eel barrels are stacked head-high beside the only lit doorway.
      - A family is asleep under one of the slabs, all in a row.
      - A drain as wide as a door runs under the floor towards the harbour.
    threats:
      - setup: Three of the dock gang are playing cards across the far gate, with boathooks in reach.
        danger: One of the dock gang looks up from his cards, and all three come off their crates at once.
        goal: get through the far gate
        cost: a boathook catches you across the ribs
        harm: true
        foe: the dock gang
        tries:
          - I kick the eel barrels over and charge them.
          - I crawl along under the slabs, out of their sight.
          - I shout that the thief has been seen at the north bridge.
        success: The gate swings shut behind you, and the swearing fades into the rain.
        failure: You tumble out by the offal chute, and they know now which way you are heading.
      - setup: A small girl is following you from slab to slab. She has seen the book, and she knows what a reward is.
        danger: The girl fills her lungs to shout for the watch.
        goal: keep the girl quiet
        cost: her shout brings a patrol running
        tries:
          - I kneel down and tell her the truth about where the bread went.
          - I offer her my last coin, and promise another.
          - I duck behind the barrels and lose her in the dark.
        success: The shout never comes. When you look back, she is pointing a watchman the wrong way.
        failure: You leave the market at a run, with boots ringing on the stones behind you.

  - name: the Drowned Lamp
    look: The Drowned Lamp is low, hot and crowded. Mother Wick sees you come in, and goes on wiping a cup.
    people: [Mother Wick]
    details:
      - The soup on every table is thin enough to read through.
      - Behind the bar, a trapdoor lets in the sound of water.
      - Someone has drawn the reeve on the wall, as a gull with a full crop.
      - A watch cloak is steaming by the fire, with nobody in it.
    threats:
      - setup: A thin man by the door has stopped drinking. He is comparing your face with a piece of paper.
        danger: The thin man folds his paper, stands, and starts for the street.
        goal: stop the informer from selling you
        cost: he carries your name to the reeve
        tries:
          - I sit down beside him and persuade him that he has the wrong face.
          - I steal the paper out of his hand as I pass.
          - I grab his collar and put him through the trapdoor.
        success: Nobody leaves the Drowned Lamp with news tonight. Mother Wick slides a heel of bread along the bar.
        failure: The door bangs, and Mother Wick starts taking the good bottles off the shelf.
      - setup: Through the window you see Captain Hask posting a man at each end of the lane.
        danger: Captain Hask ducks in under the lintel and asks everyone to open their coats.
        goal: get the ledger past the search
        cost: Hask gets a long look at you and the book
        foe: Captain Hask
        tries:
          - I tie on an apron and bluff that I work here.
          - I hide the ledger in the soup kettle's straw box.
          - I slip down through the trapdoor while her back is turned.
        success: The captain goes out into the rain again, frowning, with empty hands.
        failure: A bench goes over by no accident at all, and you are out at the back with Hask a room behind.

  - name: the rope walk roofs
    look: The roofs of the rope walk run for a quarter of a mile, steep and black and streaming.
    details:
      - From here you can see a green lamp at a masthead, far across the water.
      - A hoist beam juts over the alley, with its rope still rove.
      - Half of the slates are loose, and the gulls know which.
      - Down in the reeve's yard, men are loading sacks with no lantern lit.
    threats:
      - setup: Ahead, the roof stops. The next one is ten feet off, across an alley four floors deep.
        danger: The slates under you begin to slide, all together, towards the alley.
        goal: reach the far roof
        cost: you drop two floors onto an awning
        harm: true
        tries:
          - I take a run at it and jump.
          - I swing across on the hoist rope.
          - I rig a plank from the ridge and edge over.
        success: Behind you a slate takes a long time to reach the ground. The harbour is nearer now.
        failure: You are down in the streets again, where the lanterns are.
      - setup: A watchman with a crossbow is sheltering by the chimneys, facing the way you must go.
        danger: The crossbow swings round, and a voice tells you to stand very still.
        goal: get past the crossbow
        cost: a bolt opens your arm
        harm: true
        tries:
          - I creep along the gutter, below the ridge.
          - I throw a slate at the far chimney and run when he turns.
          - I ask him when the reeve last paid him, and try to win him over.
        success: The chimneys drop away behind you, and no bolt follows.
        failure: You roll through an attic window as he starts to wind the thing again.

  - name: the ferry stairs
    look: Green steps go down into the harbour. At the bottom Old Perrin sits in his boat, bailing.
    people: [Old Perrin]
    details:
      - A second pair of oars lies in the boat, with a boy's initials burnt into them.
      - The tide is making fast, and each wave takes another step.
      - A notice forbids all crossings tonight, by order of the reeve.
      - Fog lies on the middle of the harbour like a lid.
    threats:
      - setup: A guard boat is rowing up and down the crossing, with a lamp at its bow.
        danger: The guard boat's lamp finds you, and the watchmen lean on their oars.
        goal: cross the channel
        cost: they ram you, and the ledger gets a soaking
        foe: the watchmen
        tries:
          - I muffle the oars and steer into the fog.
          - I hail them and claim to be the harbour pilot.
          - I swim for it, with the book tied on my head.
        success: The far steps come out of the fog, and the lamp goes on searching empty water.
        failure: You crawl out a long way from where you meant to, and the last pages have run.
      - setup: The harbour chain has been raised across the channel. Its winch stands on a slimy ledge.
        danger: A swell sweeps the stairs, and drags you out towards the chain.
        goal: get past the harbour chain
        cost: the swell throws you against the iron
        harm: true
        tries:
          - I climb to the ledge and force the winch.
          - I study the swell and dive under at the slack.
          - I haul myself along the chain, hand over hand.
        success: The chain is behind you, and the water beyond it is almost calm.
        failure: Old Perrin gets a hook into your collar, and lands you on the wrong quay.

  - name: the Tide Chapel
    look: The Tide Chapel is lit by one candle for each person lost this year. Sister Ode is running out of shelf.
    people: [Sister Ode]
    details:
      - The newest candles are all very short ones.
      - The reeve's pew has a cushion, and a lock.
      - A stair behind the altar goes down to the sea caves.
      - The bell rope hangs within reach, worn smooth.
    threats:
      - setup: A crowd has gathered at the porch. They have been told that you robbed the grain fund.
        danger: The doors burst in, and the first cobblestone skips down the aisle.
        goal: get clear of the angry crowd
        cost: a stone finds its mark
        harm: true
        tries:
          - I stand on a pew and tell them what the ledger says.
          - I borrow a habit and sneak out among the sisters.
          - I bar the door and run for the stair.
        success: The shouting falters, and turns into people asking each other questions.
        failure: Sister Ode pulls you through the vestry, and the crowd goes to tell the reeve.
      - setup: The only way on is through the sea caves, and the water is already at the third step.
        danger: The sea comes up the crypt stair and puts out the lowest candles.
        goal: get through the caves ahead of the tide
        cost: the tide pins you in the dark for an hour
        tries:
          - I wade in and run for the far end.
          - I search the walls for the smugglers' marks.
          - I hold my breath and swim the low part.
        success: You come up through a grating, with the smell of tar and the sound of rigging close by.
        failure: When the water lets you go, the sky has a grey edge to it.

  - name: the winter granary
    look: The town granary should be full to the rafters. Your footsteps echo in it.
    details:
      - The front row of sacks is grain. The rest are sand.
      - Cart tracks lead from the loading door straight to the reeve's private quay.
      - Even the rats have left.
      - A tally stick lies in the dust, notched in the same hand as the ledger.
    threats:
      - setup: There is a reek of lamp oil. Someone means this place to burn before anyone counts the sacks.
        danger: Flame runs across the floor and stands up between you and the door.
        goal: get out ahead of the fire
        cost: the smoke gets deep into your chest
        harm: true
        tries:
          - I slash the sandbags and smother a path.
          - I climb to the hoist door and jump.
          - I search for the fuse and stamp it out.
        success: You stand outside in the good cold rain, with a sack label for evidence.
        failure: The roof goes in behind you, and by morning they will say that you lit it.
      - setup: The dock gang are here, carrying out the last real sacks.
        danger: The dock gang drop their sacks and spread out across the doorway.
        goal: break the dock gang
        cost: they get you down and use their boots
        harm: true
        foe: the dock gang
        fight: true
        tries:
          - I swing the hoist block at the nearest one.
          - I get up on the sacks and fight them from above.
          - I tell them whose families this grain was for, and dare them to go on.
        success: The last of them backs out into the rain, and leaves his sack where it fell.
        failure: They leave you among the sand, and go to tell Corvane where you are.

climax:
  name: the judge's quay
  look: The sky is turning grey. At the end of the long quay a ship with a green lamp is taking in her lines, and Judge Amaranth stands at the rail.
  people: [Judge Amaranth]
  details:
    - Half of the town has come down to see what the bells were for.
    - One mooring line is still fast.
  threats:
    - danger: The watchmen link arms across the quay, from one edge to the other.
      goal: get through the line
      cost: a truncheon cracks across your shoulder
      harm: true
      foe: the watchmen
      tries:
        - I run along the bollards, outside the end of the line.
        - I ask them when they last had a full ration, and order them aside.
        - I put my head down and charge the thinnest of them.
      success: There is nothing ahead of you now but wet stone and one well-dressed man.
      failure: The crowd surges, and you are spilled out on the far side, on your knees.
    - danger: Reeve Corvane steps onto the foot of the gangway, draws his sword, and calls you a thief for all to hear.
      goal: bring Corvane down before the judge
      cost: his blade drives you back from the gangway
      harm: true
      foe: Reeve Corvane
      fight: true
      tries:
        - I taunt him about the sand in the granary, to make him lose his temper.
        - I snatch up a boathook and go for his sword arm.
        - I open the ledger and read the figures aloud to his own people.
      success: Corvane looks round for someone to obey him, and finds nobody. Judge Amaranth holds out her hand for the book.
      failure: The last line splashes into the harbour, and the gap of water widens.

dangers:
  - danger: The watchmen come round the corner at a trot, with their lanterns up.
    goal: shake off the patrol
    cost: they get close enough to know you again
    foe: the watchmen
    tries:
      - I run for the nearest alley.
      - I flatten myself in a doorway and hide.
      - I wave them on and swear that the thief went east.
    success: Their lanterns bob away into somebody else's street.
    failure: You lose them in the end, but now they are hunting a face.
  - danger: A hand comes out of the dark and closes on the ledger. A cutpurse has taken it for a cash box.
    goal: keep hold of the ledger
    cost: a page tears away in his fist
    tries:
      - I twist his wrist until he lets go.
      - I threaten him with the name of the man who wants it.
    success: He goes off sucking his fingers, and the book is whole.
    failure: He is gone, and somewhere in Gullhaven is a page that you may need.
  - danger: A bloodhound bays close behind you. Captain Hask has given it your scent.
    goal: throw off the hound
    cost: Hask learns where you are making for
    foe: Captain Hask
    tries:
      - I wade up the gutter to break the trail.
      - I trick it with my scarf, tied to a passing cart.
    success: The baying swings away north and grows small.
    failure: The baying stops, which is worse. She has no more need of it.
  - danger: A runaway salt cart comes down the hill with nobody at the reins.
    goal: get out from under the cart
    cost: a wheel goes over your foot
    harm: true
    tries:
      - I dive clear.
      - I leap for the reins and haul.
    success: The cart fetches up against a wall. Its brake, you notice, has been cut.
    failure: The cart thunders on, and on the hill a man in the reeve's colours puts away a knife.

secrets:
  - A slip of paper falls from the ledger. The stores were sold in autumn, to a buyer who has not yet paid.
  - One column of the ledger is the watch's own winter ration. Captain Hask does not know.
  - The boat that carried the last cargo was sunk on purpose, so that its crew could not talk.
  - Corvane has no money left to pay his people. If they heard the figures read aloud, they would leave him.

complications:
  - text: you drop a glove with your name stitched in it
    returns:
      danger: A bailiff steps into your path, holding up the glove that you dropped.
      goal: explain away the glove
      cost: your name goes on a warrant
      tries: [I tell him that it was stolen from me last week., I snatch the glove and run.]
      success: The glove goes into the harbour, and your name with it.
      failure: He writes slowly, and spells it right.
  - text: a beggar sees everything, and will want paying
    returns:
      danger: The beggar who saw you is back, with his hand out and a watchman in hailing distance.
      goal: settle with the beggar
      cost: he sells what he knows
      tries: [I promise him a share of the first honest loaf., I threaten to name him as my partner.]
      success: He spits, nods, and forgets you.
      failure: He is already hobbling towards the lanterns.
  - text: you wrench your knee
    harm: true
    returns:
      danger: Your bad knee gives way at the top of a flight of steps.
      goal: stay on your feet
      cost: you lose a quarter of an hour at the bottom
      tries: [I grit my teeth and force it to bear me., I bind it tight with my scarf.]
      success: It holds, and after a while it even stops complaining.
      failure: You lie and listen to the chapel clock strike.
  - text: the ledger's clasp breaks, and the pages start to work loose
    returns:
      danger: A gust gets under the broken clasp, and the ledger's pages go up like gulls.
      goal: save the pages
      cost: the best of the evidence blows into the harbour
      tries: [I leap and grab for them., I throw my coat over the lot.]
      success: You count them twice, and they are all there.
      failure: What is left will need a very patient judge.
  - text: an innocent porter is seized in your place
    returns:
      danger: Two guards go by, dragging the porter who was taken for you. He sees your face.
      goal: get the porter loose
      cost: he points you out to save himself
      tries: [I bluff that I have orders to take him from here., I trip the nearer guard and tell him to run.]
      success: The porter runs, and does not stop to thank you.
      failure: You cannot blame him, and you do not stay to.

setbacks:
  - Corvane has bought the harbour pilot, and the judge's ship will leave early.
  - A forged ledger, very clean, has been sent aboard to the judge.
  - The reward has been doubled, and half of the waterfront is out looking.
  - The watch has boarded up the Drowned Lamp's cellar and questioned everyone in it.

endings:
  triumph: >
    Judge Amaranth reads for a long time, and then orders the lines made fast again. By noon Corvane
    is in his own cells, and his warehouses are open. That winter the bread in Gullhaven is coarse,
    and there is enough of it.
  costly: >
    Judge Amaranth takes Corvane south in irons, but the grain is long gone, and the town has not
    forgotten what it was told about you. It is a thin winter. Now and then a loaf is left at your
    door, by someone who does not knock.
  defeat: >
    The green lamp dwindles and goes out beyond the harbour wall. Corvane keeps his chain of office,
    and you keep to the cellars. But people have begun to ask what is in the granary, and the judge
    comes back in spring.

heroes:
  - name: Ilse
    concept: a sacked customs clerk turned burglar
    looks: ink-stained and narrow, in a coat too big for her
    temperament: polite until it stops working
    style: lawyer
    characteristics: {Quick tongue: 4, Light feet: 4, Lockpicks: 3, Head for figures: 5, Sharp elbows: 2}
    insight: 1
    specialties: [deceit, stealth]
    weaknesses: [fighting]
  - name: Bram
    concept: a docker with a hungry street to feed
    looks: broad as a door, with a broken nose
    temperament: slow to anger and slower to stop
    style: reckless
    characteristics: {Strong back: 5, Boathook: 4, Honest face: 3, Strong swimmer: 3, Soft tread: 2}
    specialties: [fighting, athletics]
    weaknesses: [deceit]
  - name: Wren
    concept: a chapel foundling who knows every roof
    looks: small, sooty and barefoot
    temperament: watchful, and sparing with words
    style: quiet
    characteristics: {Climbing: 5, Easily overlooked: 4, Sling: 3, Way with animals: 3, Speaking up: 2}
    specialties: [athletics, noticing things]
    weaknesses: [persuasion]
  - name: Dacey
    concept: an actor between engagements
    looks: a velvet cloak, mostly patches
    temperament: delighted by any audience
    style: showy
    characteristics: {Stage voice: 5, Disguises: 4, Prop sword: 3, Nerve: 3, Running away: 2}
    specialties: [persuasion, disguise]
    weaknesses: [stealth]
