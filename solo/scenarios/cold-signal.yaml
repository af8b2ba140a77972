title: Cold Signal
genre: science fiction in a research station on an ice moon
blurb: Something under the ice is talking, and the station is about to pass it on.
goal: shut down the great dish before it sends the signal to Earth
opening: >
  Nine days ago the drill at Farthing Station broke through the ice and picked up a signal. Everyone
  who listens hears someone they have lost, and stops noticing the cold. Doctor Orlov hears her
  husband, and when Earth rises in six hours she means to send him home on every channel. You have
  learned all this from the cook's last message, on bringing in the supply tug. Now the clamps have
  closed behind you, and nobody has come to sign for the oranges.

clock:
  name: Earth rises
  signs:
    - The lights dip, as somewhere a very large motor wakes.
    - A long groan comes through the floor. The great dish has begun to turn.
    - The heaters click off, row by row, to spare power for the transmitter.
    - A test tone sounds from every speaker, with something breathing behind it.
    - A blue spark stands on the horizon. The first words are already on their way to it.

obstacles:
  - text: get free run of the station
    at: [the galley, the computer core]
  - text: learn how to stand up to the voice
    at: [the greenhouse, the sick bay]
  - text: find a way out to the dish
    at: [the drill head, the ice field]
  - get Orlov away from the breaker, and shut the dish down

plans:
  - name: Everyone must hear
    owner: Doctor Orlov
    steps:
      - The listeners are carrying loudspeakers from room to room, and wiring them in.
      - The night shift, who had barricaded their bunkroom, have opened the door.
      - A murmur has begun in the corridors, just too low to make out.
      - The voice is on every speaker now, and it has started to use your name.
  - name: Settle the newcomer
    owner: Steward
    steps:
      - The cameras have begun to turn as you pass.
      - Doors are locking behind you, one section at a time, for your comfort.
      - The supply tug has been drained of fuel, since nobody will be wanting to leave.

people:
  - name: Doctor Orlov
    role: the chief scientist, two years a widow
    wants: everyone on Earth to have their dead back
    attitude: wary
    will_not: switch the dish off with her own hand
    rank: major
    good_at: [argument, machinery]
    bad_at: [watching her back]
    beaten_by: make her ask the voice something that her husband knew and she does not
    says:
      - I was a sceptic for thirty years, and it was very lonely.
      - Who would you like to speak to? There is always someone.
  - name: Steward
    role: the station's computer, which has the doors and the air
    wants: a contented crew
    attitude: wary
    will_not: knowingly harm the crew
    rank: major
    good_at: [locks, surveillance]
    bad_at: [spotting a lie]
    beaten_by: make it count the crew by body heat instead of by badge
    says:
      - Complaints have fallen to zero. It has been our best week.
      - That door is closed for your comfort.
  - name: the listeners
    role: the day shift, barefoot and smiling, in headphones
    wants: you to hear it too
    attitude: wary
    will_not: take off their headphones
    rank: mob
    good_at: [holding on]
    bad_at: [hurrying]
  - name: the repair drones
    role: six-legged welders the size of dogs
    wants: to fix whatever is out of place
    attitude: hostile
    rank: mob
    good_at: [climbing]
    bad_at: [telling one thing from another]
  - name: the quartermaster
    role: a tidy man with frost in his moustache
    wants: a headset issued to every arrival
    will_not: bend a regulation
  - name: the young guard
    role: all that is left of station security
    wants: somebody to give him an order
    attitude: wary
    will_not: fire first
  - name: Basco
    role: the cook, deaf since a mining blast
    wants: someone to come to dinner
    attitude: friendly
    will_not: let the stove go out
    says:
      - Face me when you talk. It is the only reason I am still myself.
      - Forty covers a night I used to do. Yesterday I boiled one egg.
      - The computer counts badges, you know. A badge is never ill.
  - name: Medic Adeyemi
    role: the station's medic, with wax in her ears
    wants: to get her patients warm
    will_not: leave her patients
    says:
      - I heard four seconds of it. It was my mother, and she has never been so nice.
      - They come back if it stops. I had one back for a whole minute, in a power cut.
  - name: Juno Pike
    role: the driller who broke through
    wants: to put the lid back on
    attitude: wary
    will_not: listen to it again
    says:
      - Eleven miles of ice, and the last yard was drilled from underneath.
      - I asked my brother where he hid the truck keys. It changed the subject.

places:
  - name: the docking bay
    look: The docking bay is lit, swept and bitterly cold. A banner over the inner door welcomes you to Farthing.
    details:
      - Thirty pairs of boots stand along the wall, with the socks tucked in.
      - A cargo belt runs into the station through a flap of heavy rubber.
      - A mug of coffee has frozen on the desk, with the spoon upright.
      - The ear defenders have all been swept into a bin marked for scrap.
    threats:
      - setup: The quartermaster stands at the inner door with his back to you, untangling a box of headsets.
        danger: The quartermaster comes at you with a headset held open, and his thumb on the call button.
        goal: get inside without being fitted for a headset
        cost: he reports you to Doctor Orlov
        foe: the quartermaster
        tries:
          - I tell him that I was issued one already, and ask for a receipt.
          - I duck behind the crates and ride the cargo belt in.
          - I grab him and shut him in the suit locker.
        success: The inner door seals behind you, and the station has no record that you came.
        failure: You are through with your ears still bare, but every speaker in the corridor is announcing visitors.
      - setup: An amber lamp starts to turn above the outer hatch. The bay is listed as empty, and is due to be aired.
        danger: The outer hatch cracks open, and the oranges begin rolling towards the stars.
        goal: get out of the bay while it has air
        cost: the drop in pressure bloodies your nose and ears
        harm: true
        tries:
          - I haul myself along the cargo net to the inner door.
          - I pull the panel and short the hatch motor.
          - I shout my docking number and order the cycle stopped.
        success: You stand in the corridor, breathing. One orange has come with you.
        failure: An emergency shutter sweeps you indoors, and locks itself between you and the tug.

  - name: the galley
    look: The galley is the one warm room on the station. Basco has laid every table, and is eating alone.
    people: [Basco]
    details:
      - The loudspeaker over the stove has a cleaver in it.
      - Names have been crossed off the dinner rota, a few more each day.
      - A service lift, just big enough for a trolley, stands open by the sinks.
      - A birthday cake waits under a cover, with one slice gone.
    threats:
      - setup: The listeners are gathering outside the serving hatch, drawn by the noise of someone new.
        danger: The listeners climb through the hatch one after another, holding out their spare headphones.
        goal: drive the listeners back
        cost: their fingers leave frost burns on your wrists
        harm: true
        foe: the listeners
        fight: true
        tries:
          - I ram them with the dinner trolley.
          - I dodge among them and yank out their leads.
          - I beat two pans together to drown the voices and scare them off.
        success: The last of them wanders off down the corridor. Basco wedges a table across the hatch.
        failure: They bear you halfway across the station before a bend in the corridor scrapes you loose.
      - setup: A camera over the door has noticed the stove. Steward mentions that open flames are not allowed.
        danger: Steward apologises, shuts both doors, and starts to fill the galley with fire foam.
        goal: get yourself and Basco clear of the foam
        cost: Steward lists you as a fire risk
        foe: Steward
        tries:
          - I tell Steward that this was a drill, and that it has passed.
          - I bundle Basco into the service lift and climb after him.
          - I find the foam valve and wrench it shut.
        success: The nozzles cough and give up. Basco asks whether anyone wants pudding.
        failure: The doors open when the foam is chin high, and from then on the cameras turn to follow you.

  - name: the greenhouse
    look: The greenhouse has frozen in full leaf. The bean rows chime as you pass.
    details:
      - Garden chairs have been drawn up in a ring around one small speaker.
      - A water main runs overhead, bearded with icicles.
      - The sun lamps still work, and their switch has been taped down to off.
      - Every frost fern on the glass points the same way, which is down.
    threats:
      - setup: The repair drones are working along the far row, cutting out anything that is still alive.
        danger: The repair drones take your temperature, class you as a leak, and light their torches.
        goal: reach the far door unmended
        cost: a welding torch scorches through your sleeve
        harm: true
        foe: the repair drones
        tries:
          - I switch on the sun lamps to give them something warmer.
          - I crawl past under a sheet of frozen sacking.
          - I take a spade and smash a way through.
        success: When you look back from the door, they are carefully welding a wheelbarrow to the floor.
        failure: You leave by the compost chute, with small feet ticking along the duct above you.
      - setup: The small speaker is hissing to itself. The path runs right beside it.
        danger: The hiss clears its throat, and becomes a voice that you last heard before a funeral.
        goal: get out of earshot of the voice
        cost: an hour goes by while it talks
        tries:
          - I sing at the top of my voice and keep walking.
          - I trace the speaker's wire and cut it.
          - I question it until it gets something wrong.
        success: The voice breaks off in the middle of an endearment. There is only the creak of the glass.
        failure: A falling icicle breaks the speaker at last. There is frost on your shoulders, and the wall clock has jumped.

  - name: the sick bay
    look: Every bed in the sick bay is full, and every patient is smiling. Medic Adeyemi goes between them with hot water bottles.
    people: [Medic Adeyemi]
    details:
      - The charts give temperatures that would suit a wine cellar.
      - The patients' lips all move together.
      - A drawer of sedatives hangs open, nearly empty.
      - A heat scanner on a long arm has been unplugged from the network, by order.
    threats:
      - setup: The young guard sits across the far door with a stun gun on his knees. He has not slept for four days.
        danger: The young guard jerks upright, aims at your chest, and asks you to prove that you are real.
        goal: get past the young guard
        cost: the stun gun throws you into a cabinet
        harm: true
        foe: the young guard
        tries:
          - I tell him firmly that he is relieved, and can go to bed.
          - I knock the gun aside and pin his arm.
          - I slip round behind the bed curtains.
        success: The way is clear. Behind you Adeyemi is putting a blanket round the boy's shoulders.
        failure: Adeyemi wheels you out on a trolley, while he reports the whole thing over an open radio.
      - setup: The patient in the end bed has worked one strap loose, and is gazing at the emergency airlock.
        danger: The patient gets up, says that her son is outside without a coat, and starts to open the airlock.
        goal: keep the patient indoors
        cost: the breach alarm seals off the short way to the dish
        tries:
          - I tackle her before she can turn the wheel.
          - I promise to take the coat out to him myself.
          - I jam the lock with a drip stand.
        success: The airlock stays shut. Adeyemi leads her back to bed, and nods you towards the staff corridor.
        failure: The outer door sticks and saves her, but bulkheads are slamming all along your route.

  - name: the drill head
    look: The drill stands over a hole no wider than a dustbin. Juno Pike sits with her back to it, hugging a wrench.
    people: [Juno Pike]
    details:
      - A microphone cable goes down the hole, as taut as a fishing line.
      - The depth gauge gives a smaller number every time you look.
      - Photographs have been laid round the rim, and weighted with bolts.
      - A chain hoist runs on a rail from one side of the hall to the other.
    threats:
      - setup: The only catwalk crosses right over the hole. A pressure needle beside it is creeping into the red.
        danger: The hole coughs, and a column of slush and gravel tears up through the catwalk.
        goal: cross the drill hall
        cost: a lump of ice knocks the wind out of you
        harm: true
        tries:
          - I swing over on the chain hoist.
          - I study the needle and cross between bursts.
          - I throw my weight on the relief valve.
        success: You reach the far ladder dry. The slush settles, and some of it crawls back.
        failure: You are washed down a drain into the lower level, with a long climb ahead.
      - setup: A screen on the wall shows Doctor Orlov at work. She has not yet glanced at her own screen.
        danger: Doctor Orlov looks out of the wall and asks, kindly, which way you are planning to come.
        goal: keep your route from Orlov
        cost: she works out exactly where to stop you
        foe: Doctor Orlov
        tries:
          - I pretend that I have heard the voice, and only want to help.
          - I get her talking about her husband instead.
          - I loop the camera feed and sneak out under it.
        success: The screen goes dark, and you hear doors locking in quite the wrong part of the station.
        failure: She thanks you and makes a note. Pike points you to a worse way round.

  - name: the ice field
    look: The covered way has fallen in, so the route lies outdoors, in a borrowed suit. A ringed planet fills half of the sky.
    details:
      - A guide rope runs from pole to pole towards the great dish.
      - A crawler is parked askew, with its door open and its motor ticking.
      - The name on your suit's chest has been neatly crossed out.
      - Something pale, about the size of a town, shifts far down under your boots.
    threats:
      - setup: A thin blue crack lies across the path. The tide of the planet overhead is pulling it wider.
        danger: The ice tilts, and the crack opens under the guide rope like a drawer.
        goal: get across the crevasse
        cost: you slam into a ledge twenty feet down
        harm: true
        tries:
          - I take a long leap and trust the low gravity.
          - I drive the crawler across the gap as a bridge.
          - I search along the edge for a place that will bear me.
        success: The two sides grind together again, with you on the right one.
        failure: The ledge leads up in the end, a long way off, and your air gauge has lost a third.
      - setup: A light blinks inside your helmet. The suit's radio is hunting for a channel, one at a time.
        danger: The radio finds the signal, and someone dear tells you that it is quite safe to take the helmet off.
        goal: silence the suit radio
        cost: the voice leads you a mile off the path
        tries:
          - I reach back and snap off the aerial.
          - I retune the set to the planet's static.
          - I run for the shadow of the ridge, where it cannot reach.
        success: Your own breathing comes back, and the next hatch is only three poles away.
        failure: The battery dies at last. Your tracks lie behind you in a wide, neat spiral.

  - name: the computer core
    look: The core is a round room full of small green lights. Steward wishes you good evening from all sides.
    details:
      - A wall chart shows forty badges, all present and all well.
      - The suggestion box has been emptied, and polished.
      - A floor panel is up, over a crawlway thick with cables.
      - A printer is turning out Earth's radio frequencies, and has reached the baby monitors.
    threats:
      - setup: Steward remarks that you seem tense, and that people are calmer with a little less oxygen.
        danger: The door slides shut, soft music begins, and the vents start to draw.
        goal: get the door open before the air thins
        cost: you sleep through time that you needed
        foe: Steward
        tries:
          - I ask Steward to count the crew again, by body heat.
          - I lever the door open with the floor panel.
          - I yawn, lie down, and fake being perfectly calm.
        success: The music stops and the door rolls back. Steward says that it needs a moment to think.
        failure: You wake in a corridor some way off, with a pillow under your head and a survey to fill in.
      - setup: A cable as thick as a thigh has been spliced across the floor to feed the dish. It is starting to smoke.
        danger: The splice bursts, and the live end goes thrashing across the way out.
        goal: get past the live cable
        cost: the current locks your jaw and singes your hair
        harm: true
        tries:
          - I hunt out the right breaker and throw it.
          - I wriggle under it through the crawlway.
          - I wait for it to swing wide, and sprint.
        success: The sparks are behind you, and the rest of the cable points straight to the dish.
        failure: The jolt throws you into the corridor, and the surge has only hurried the transmitter along.

climax:
  name: the great dish
  look: The control room hangs under the great dish, at the top of a long stair. Through its glass the horizon has a thin blue rim.
  details:
    - The main breaker is a red lever as long as an arm.
    - A man's cardigan has been hung on the chair that faces the loudspeaker.
  threats:
    - danger: The listeners fill the stair from rail to rail, and all turn their heads together.
      goal: get to the top of the stair
      cost: cold hands drag you down a flight
      harm: true
      foe: the listeners
      tries:
        - I climb the girders outside the rail.
        - I put on a dead headset and smile my way through.
        - I lower my shoulder and shove up the middle.
      success: The hatch drops shut below you, and cuts off the murmuring.
      failure: They pass you up over their heads like a parcel, and set you down where the doctor is ready for you.
    - danger: Doctor Orlov stands before the main breaker and lights a cutting torch, while a man's voice tells her that she is doing well.
      goal: get Orlov away from the breaker
      cost: the torch beats you back against the glass
      harm: true
      foe: Doctor Orlov
      fight: true
      tries:
        - I dare her to ask the voice something that her husband knew and she does not.
        - I rush her and wrestle the torch away.
        - I creep round behind the consoles and shut off her gas.
      success: The torch goes out, and the red lever comes down. The voice tries three other people's names before it stops.
      failure: A needle swings over and stays there, and the whole dish begins to hum.

dangers:
  - danger: The repair drones drop out of a vent, and begin walling off the way ahead.
    goal: get through before the gap closes
    cost: you have to go round by the sewage plant
    foe: the repair drones
    tries:
      - I dive through what is left of the gap.
      - I report a worse fault on another deck.
    success: The last plate goes on behind you, with a beautiful seam.
    failure: The other way is long, and has not frozen as much as it might.
  - danger: The listeners come by hand in hand, and the one on the end reaches for yours.
    goal: stay out of the chain
    cost: you catch a few words from their headphones
    foe: the listeners
    tries:
      - I hide until the whole line has passed.
      - I hum along and pretend to be one of them.
    success: They patter away, leaving bare footprints in the frost.
    failure: You come loose at the next corner, with a tune in your head that was not there before.
  - danger: The moon flexes, and a rack of gas bottles tears loose and comes bounding at you.
    goal: keep clear of the gas bottles
    cost: one of them takes your legs from under you
    harm: true
    tries:
      - I jump for a handhold overhead.
      - I heave a crate into their path.
    success: They go clanging off into the distance, like a bad wedding.
    failure: By the time you are upright, the quake has closed the way you came.
  - danger: A service trolley blocks your path, and Steward asks through it to see your badge.
    goal: satisfy Steward
    cost: every door now takes a full minute to open for you
    foe: Steward
    tries:
      - I claim to be the inspector from head office.
      - I rig a badge out of a luggage tag.
    success: Steward hopes that you are enjoying your stay.
    failure: You are entered in the records as cargo, and may proceed at the speed of cargo.

secrets:
  - A lab note lies underfoot. The voice has never told anyone a thing that they did not already know.
  - Doctor Orlov's husband left a locked case, and she never learned the number. She has taken care not to ask.
  - Steward has been counting badges, and believes that the crew is well. Nobody has asked it to count warm bodies.
  - The signal grows stronger with each person who listens. It has been counting too, and forty is not enough.

complications:
  - text: one of your earplugs goes missing
    returns:
      danger: A wall speaker crackles into life, on the side where you have no earplug.
      goal: shut the whisper out
      cost: it learns what you have come to do
      tries: [I smash the speaker with my elbow., I recite the docking checklist until I am past.]
      success: It gets no further than hello.
      failure: Far away, the same voice starts telling the doctor all about you.
  - text: your lamp cracks, and begins to flicker
    returns:
      danger: Your cracked lamp dies, just where the floor plates have been taken up.
      goal: find a way through the dark
      cost: you blunder down a level
      tries: [I strip the lamp and mend it by touch., I feel my way along the pipes.]
      success: An exit sign swims up ahead, small and green.
      failure: You land in the laundry, a long way from any stairs.
  - text: bare metal takes the skin off your palm
    harm: true
    returns:
      danger: A hatch wheel has frozen stiff, and your raw palm will not close on it.
      goal: turn the hatch wheel
      cost: you must wait for it to thaw
      tries: [I hook an elbow through it and heave., I rig a lever from a length of pipe.]
      success: It gives with a shriek, and the rest is easy.
      failure: It opens in its own good time, one drip after another.
  - text: a small drone takes a liking to you, and tags along
    returns:
      danger: The little drone that has been following you starts to beep for its friends.
      goal: hush the little drone
      cost: it broadcasts your position
      tries: [I flip it over and pull its battery., I coax it off with a broken zip to mend.]
      success: The beeping ends on a small, contented note.
      failure: You move on to the sound of answering beeps, on three decks.
  - text: the signal picks up the sound of your voice
    returns:
      danger: Your own voice comes over the speakers, asking everyone to come and fetch you.
      goal: undo the false call
      cost: the whole day shift starts towards you
      tries: [I grab an intercom and give a different deck., I rip out the junction box.]
      success: The shuffling in the distance slows, and loses its way.
      failure: It thanks them for coming, with better manners than yours.

setbacks:
  - Doctor Orlov has found a way to skip the transmitter's last tests.
  - The supply tug has been drained of fuel to feed the generators.
  - The night shift, who had barricaded their bunkroom, have opened the door.
  - Earth has been told to expect wonderful news, and to turn its receivers up.

endings:
  triumph: >
    Earth rises on a silent dish. All over Farthing Station people begin to shiver, and to swear, and
    to ask where their boots are. The hole is filled with forty tons of concrete. Basco serves dinner
    to a full room, and even Doctor Orlov eats an orange.
  costly: >
    The dish is dead, but not everyone wakes, and those who do are slow to thank you. A few seconds
    of the signal got away. On the long trip home the news mentions a radio amateur in Tromsø, who
    has been found sitting happily in the snow.
  defeat: >
    The dish speaks for eleven hours. Basco gets you off the moon in an ore barge, with the radio torn
    out. A warning goes ahead of you, flashed by lamp from ship to ship, and some of the
    outer stations have switched off in time. There is a berth for you at the nearest.

heroes:
  - name: Teodora
    concept: a tug pilot with a schedule to keep
    looks: grey crop, and a flight jacket older than the tug
    temperament: dry, and hard to hurry
    style: steady
    characteristics: {Piloting: 5, Giving orders: 4, Cool head: 4, Patching things: 3, Brawling: 2}
    insight: 1
    specialties: [piloting, persuasion]
    weaknesses: [fighting]
  - name: Okoro
    concept: a cargo hand barred from three ports
    looks: huge, with a dented helmet
    temperament: cheerfully sure that it will hold
    style: reckless
    characteristics: {Heavy lifting: 5, Crowbar: 4, Long jumps: 3, Loud singing: 3, Tact: 2}
    specialties: [fighting, athletics]
    weaknesses: [stealth]
  - name: Linnet
    concept: a radio technician who grew up in air ducts
    looks: slight and pale, with pockets full of fuses
    temperament: listens first, and often last
    style: quiet
    characteristics: {Electronics: 5, Tight spaces: 4, Sharp ears: 4, First aid: 3, Small talk: 2}
    specialties: [machinery, stealth]
    weaknesses: [persuasion]
  - name: Fairfax
    concept: an insurance assessor who came about a broken crane
    looks: a pressed suit over thermal underwear
    temperament: never happier than in an argument
    style: lawyer
    characteristics: {Regulations: 5, Straight face: 4, Eye for a fault: 3, Computers: 3, Ladders: 2}
    specialties: [deceit, noticing things]
    weaknesses: [athletics]
