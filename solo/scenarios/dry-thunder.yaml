title: Dry Thunder
genre: western in a drought-struck territory
blurb: Haul a wagon of old dynamite across dry country to give a town its river back.
goal: blow the rock dam at Widow's Gate before the town signs away its land at sundown
opening: >
  It has thundered every day for a month over Little Mercy, and has not rained a drop. In spring
  Augusta Rusk dropped a cliff into the river at Widow's Gate and turned it onto her own range. At
  sundown she will buy the town, at a dollar a lot, from people too thirsty to argue. You have another
  idea, and it is packed in sawdust in the back of a wagon: six cases of dynamite, old and sweating.
  The sun is just up, the mules are hitched in the livery yard, and the dam is twenty miles off.

clock:
  name: The sun crosses over
  signs:
    - A mirror flashes on a ridge, and another winks back from farther on.
    - Your shadow has crawled in under your boots. Half of the day is gone.
    - A long plume of dust has appeared behind you, and it turns when you turn.
    - The light is going yellow. Back in town they will be setting out the table and the ink.
    - The sun is on the rim of the world, and the first family has signed.

obstacles:
  - text: get the load over the worst of the road
    at: [the trestle, the salt flat]
  - text: get past those who know what you carry
    at: [the stage station, the Lucky Strike mine]
  - text: find a way over Mrs Rusk's land
    at: [the Lund homestead, the Ladder range]
  - get past Sabbath, and light the fuse

plans:
  - name: Buy the town early
    owner: Augusta Rusk
    steps:
      - Word comes that Mrs Rusk has parked a water cart on Main Street, with a pen tied to the tap.
      - A rider says that the town well has brought up its first bucket of plain sand.
      - A wagon goes by, piled with furniture. That family did not wait for sundown.
      - A third of Little Mercy has sold up, and is on the road east.
  - name: Lay for the wagon
    owner: Lyle Sabbath
    steps:
      - One horse has been following your ruts, and keeping its distance.
      - Somebody has been along ahead of you, and has shot holes in every water barrel.
      - Sabbath has put a price on your head, out of his own fee.

people:
  - name: Lyle Sabbath
    role: Mrs Rusk's hired gun, who has never needed a second shot
    wants: one last fee before anyone finds out about his eyes
    attitude: hostile
    will_not: walk away from a fee
    rank: major
    good_at: [shooting, hearing]
    bad_at: [seeing far]
    beaten_by: get the sun behind you and make no sound, for he is nearly blind and shoots by ear
    says:
      - Speak up. I like to know who I am dealing with.
      - It is nothing personal. I have not had anything personal in years.
  - name: Augusta Rusk
    role: the owner of the Ladder ranch, and now of the river
    wants: never to watch her cattle die again
    attitude: hostile
    will_not: give the river back for nothing
    rank: major
    good_at: [bargaining, riding]
    bad_at: [telling a lie]
    beaten_by: remind her in front of her hands that the town shared its last well with her
    says:
      - I did not make the drought. I only got up earlier than you.
      - A dollar a lot is a dollar more than it will fetch next week.
  - name: the Ladder riders
    role: Mrs Rusk's cowhands, the only washed men in the county
    wants: thirty a month and no explosions
    attitude: wary
    will_not: go near lit dynamite
    rank: mob
    good_at: [riding, roping]
    bad_at: [walking]
  - name: the Purvis brothers
    role: road agents, down to one horse
    wants: whatever is in the wagon
    attitude: hostile
    rank: mob
    good_at: [ambushes]
    bad_at: [reading, agreeing]
  - name: Deputy Coy
    role: the law in Little Mercy, on loan from Mrs Rusk
    wants: to be sheriff of something
    attitude: wary
    will_not: cross Mrs Rusk openly
  - name: the toll keeper
    role: an old soldier with a shotgun and a tariff
    wants: two bits an axle
    will_not: waive the toll
  - name: Inez Barragan
    role: keeper of the stage station
    wants: to see her peach trees through one more summer
    attitude: friendly
    will_not: leave her trees
    says:
      - Beans are free. Water is a conversation.
      - That gunman ate here Tuesday. He salted his coffee, and drank it rather than say so.
  - name: Three-Finger Dunne
    role: the powder man who built the dam, and was never paid
    wants: to hear it go up
    will_not: handle powder again
    says:
      - If it sweats, do not wipe it. If it hums, do not stay.
      - There is a crack at the foot of the big red boulder. I left it there out of spite.
  - name: Hattie Lund
    role: a homesteader with her stove already on the cart
    wants: one good reason to unpack
    attitude: wary
    will_not: put her children in danger
    says:
      - My youngest is four, and she thinks that rain is a story.
      - In the last dry year Augusta Rusk stood in line at our well, with a bucket, like anybody.

places:
  - name: the livery yard
    look: The livery yard is grey with dust, and so are the mules. Someone has painted CANNED PEACHES on the cases.
    details:
      - The horse trough has a padlock on it, and a lizard in it.
      - A back gate gives onto the alley behind the undertaker's.
      - An empty coffin leans on the fence, waiting for a customer.
      - Blankets have been stuffed round the load, and one is a wedding quilt.
    threats:
      - setup: Deputy Coy is propped in the front gateway, looking into every cart that leaves town.
        danger: Deputy Coy strolls over, says that he is partial to peaches, and raises his gun butt to open a case.
        goal: get the wagon out of town unsearched
        cost: he wires the ranch about your load
        foe: Deputy Coy
        tries:
          - I tell him that the peaches are a present for Mrs Rusk.
          - I catch his arm and shut him in the coffin.
          - I send him after a noise out front, and slip off by the alley.
        success: The last house goes by, and the telegraph wire above you has nothing to say.
        failure: He gets one look under the lid and leaves at a run, and you roll out of town with no secret left.
      - setup: The thunder is starting early. The near mule has laid back her ears and begun to shake.
        danger: The sky cracks right overhead, and the team bolts for the gate with the load bouncing.
        goal: stop the team
        cost: you are dragged the length of Main Street
        harm: true
        tries:
          - I jump for the seat and stand on the brake.
          - I step in front and talk the mules down.
          - I throw a loop over the leader and snub it round a post.
        success: The wagon rocks to a halt, and one by one the townspeople come out from behind things.
        failure: They stop by themselves at the edge of town, and everyone for a mile knows that you have started.

  - name: the stage station
    look: The stage station is one adobe room and a row of dying peach trees. Inez Barragan is watering them with a spoon.
    people: [Inez Barragan]
    details:
      - The well rope has been lengthened three times, with three kinds of rope.
      - A brush arbor out back is just deep enough to take a wagon.
      - A dinner triangle hangs by the door, with its iron.
      - A newspaper has been left on the porch, beside a very strong magnifying glass.
    threats:
      - setup: A man in a clean black coat sits on the porch with his eyes shut. It is Lyle Sabbath, and he is not asleep.
        danger: Lyle Sabbath tilts his head, remarks that your wagon sounds heavy for peaches, and stands up.
        goal: get clear of Sabbath
        cost: a bullet clips your shoulder
        harm: true
        foe: Lyle Sabbath
        tries:
          - I set the dinner triangle ringing and leave under the noise.
          - I put on an accent and claim to be hauling gravestones.
          - I kick the porch post out and bring the awning down on him.
        success: The station shrinks behind you. He is still facing the place where you were.
        failure: He lets you go, saying that he is paid to do it at the dam, and whistles for his horse.
      - setup: The Ladder riders have tied up at the well, and are hauling out the last of it for their horses.
        danger: The Ladder riders drop the bucket, and come across the yard shaking out their ropes.
        goal: run the Ladder riders off
        cost: they rope you and tow you through the cactus
        harm: true
        foe: the Ladder riders
        fight: true
        tries:
          - I wade into them with the well bucket.
          - I shoot through their picket line and scatter the horses.
          - I hold up a stick of dynamite and ask who has a match.
        success: They leave in poor order, some of them on foot. Inez gives each of your mules a hatful of water.
        failure: They ride off to tell the ranch, not one of them being willing to touch the wagon.

  - name: the trestle
    look: The road crosses Buzzard Gorge on a timber trestle. It was built for less than it cost, and looks it.
    details:
      - A sign gives the weight limit, and has been revised downwards twice.
      - Spare planks are stacked behind the toll hut.
      - A goat track winds into the gorge and up the other side.
      - Far below lies a wagon very like yours.
    threats:
      - setup: A pole is down across the road. The toll keeper sits beside it, under a new notice about strangers.
        danger: The toll keeper cocks both barrels, and points them carelessly at your cargo.
        goal: get the wagon past the toll pole
        cost: he holds you up for an hour and takes your spare water
        foe: the toll keeper
        tries:
          - I explain, gently, what he is aiming at.
          - I grab the barrels and twist the gun away.
          - I sneak round the hut and cut the pole's rope.
        success: The pole goes up, and the old man finds that he has business a good way off.
        failure: He writes out a receipt for the water, one letter at a time, before he waves you over.
      - setup: Halfway across, the planks have shrunk in the heat. You can see a good deal of gorge between them.
        danger: A plank snaps, a back wheel drops through, and the cases start sliding towards the tailgate.
        goal: get the wagon off the trestle
        cost: the wheel comes down on your hand
        harm: true
        tries:
          - I get my back under the axle and lift.
          - I rig a lever from the spare planks.
          - I crack the whip and drive straight on.
        success: All four wheels reach rock. Behind you the trestle sheds a beam, thoughtfully.
        failure: One case goes over the edge as the wagon lurches free, and the echo tells the whole county.

  - name: the salt flat
    look: The salt flat is six miles wide and as white as a plate. A lake shines on the far side, and is not there.
    details:
      - Earlier travellers have marked the way with furniture.
      - The ruts swing wide of a patch where the crust is grey.
      - A wagon sheet, still sound, flaps from the ribs of a wreck.
      - Clear beads are standing on the outside of the top case.
    threats:
      - setup: The north has turned brown from the ground up, and the brown is getting taller.
        danger: The dust storm arrives all at once, and the mules vanish from the ends of the reins.
        goal: hold your course through the dust
        cost: you lose two hours going in a circle
        tries:
          - I blindfold the mules and lead them on foot.
          - I feel for the old ruts and follow them.
          - I whip up the team and race for the edge of it.
        success: The air clears on sagebrush and rising ground, exactly where they ought to be.
        failure: When you can see again, you are beside a parlour organ that you have passed before.
      - setup: There is no shade for miles, and the cases are getting too hot to touch.
        danger: Oil runs out of the top case, and starts to drip towards the iron rim of the wheel.
        goal: make the load safe
        cost: a spilled drop goes off and knocks you flat
        harm: true
        tries:
          - I lift out the bad sticks with very steady hands.
          - I rig a wet sheet over the load and pack the leak with sawdust.
          - I snatch the leaking bundle and hurl it as far as I can.
        success: The dripping has stopped, and the wagon is still in one piece. So, on inspection, are the mules.
        failure: The rest of the load holds, for no good reason, but you must cover the next miles at a creep.

  - name: the Lucky Strike mine
    look: The road runs through the yard of the Lucky Strike, which was neither. Three-Finger Dunne smells your load and comes out smiling.
    people: [Three-Finger Dunne]
    details:
      - An ore cart stands at the top of a steep run of rail.
      - A plan of the dam is drawn on the shack door in charcoal.
      - A tunnel goes right through the hill, with a dot of daylight at the end.
      - Coils of fuse hang on a line, like washing.
    threats:
      - setup: Three hats show above the slag heap. The Purvis brothers are arguing about whose turn it is to say it.
        danger: The Purvis brothers stand up shooting, under the impression that you are the payroll.
        goal: get the wagon out of their fire
        cost: a ricochet furrows your leg
        harm: true
        foe: the Purvis brothers
        tries:
          - I knock the chock from the ore cart and send it at them.
          - I ask which of them gets the biggest share.
          - I shoot back and keep their heads down.
        success: The shooting turns into a family matter, and you leave them to it.
        failure: You get round the hill with daylight through the sideboards, and the water barrel drained to the bung.
      - setup: The tunnel would save four miles. Its props tick and trickle whenever the thunder rolls.
        danger: A thunderclap shakes the hill, and the roof of the cut begins coming down around the wagon.
        goal: get through to the far side of the hill
        cost: the fall blocks the way, and you must go round
        tries:
          - I lash the mules and make for the daylight.
          - I set my shoulder to the worst prop and hold it.
          - I read the timbers and steer under the sound ones.
        success: You come out coughing into the sun, and the hill closes its mouth behind you.
        failure: Dunne helps you back the team out, and shows you the long road with what fingers he has.

  - name: the Lund homestead
    look: The Lund place is a sod house in forty acres of dead corn. Hattie Lund is roping a rocking chair onto a cart.
    people: [Hattie Lund]
    details:
      - A rowing boat lies upside down beside a bed of cracked mud.
      - Children's heights are cut in the doorpost, which is being left behind.
      - A plough stands in the furrow, just where it was unhitched.
      - Neighbours' carts are drawn up along the fence, all pointing east.
    threats:
      - setup: A buggy with a fringed top is turning in at the gate. Augusta Rusk is making her calls, with two hands riding behind.
        danger: Augusta Rusk reins in across your path, and offers Hattie a full barrel of water to say what you are hauling.
        goal: keep Mrs Rusk from finding out your plan
        cost: she doubles the guard at the dam
        foe: Augusta Rusk
        tries:
          - I remind her, before her own hands, who shared their last well with her.
          - I act like one more beaten settler, moving out.
          - I ease the wagon in among the neighbours' carts.
        success: The buggy goes off with its barrel unsold. Hattie unties the rocking chair.
        failure: Nobody says a word, but a child looks at the wagon, and Mrs Rusk sends a rider north at a gallop.
      - setup: Lightning is walking along the ridge. A thread of smoke stands up at the far end of the corn.
        danger: The dead corn goes up with a thump, and the fire comes down the rows at the wagon.
        goal: keep the fire from the load
        cost: the flames blister your arms
        harm: true
        tries:
          - I hitch up the plough and cut a firebreak.
          - I drive for the bare mud of the riverbed.
          - I rally the neighbours to beat it out with sacks.
        success: The fire dies a few yards short of anything that matters, and the Lunds wave you on your way.
        failure: You pull clear with the tailgate smoking, under a black column that can be seen from the ranch.

  - name: the Ladder range
    look: Beyond a new wire fence the grass is green. It is the first that you have seen since spring, and the mules have seen it too.
    details:
      - A ditch runs brim full along the inside of the wire.
      - Two thousand longhorns are standing about, looking well.
      - Slickers with the Ladder brand hang outside an empty line shack.
      - Behind the shack is an old heap of cattle bones, as high as its roof.
    threats:
      - setup: The herd lies across the trail. Blue sparks are playing on the tips of the horns.
        danger: One steer bawls, and then the whole herd is up and coming your way.
        goal: get the wagon out of the stampede
        cost: a horn rakes your side
        harm: true
        tries:
          - I fire over the leaders' heads to turn them.
          - I swing the wagon in behind the line shack.
          - I drive along with them and edge out at the flank.
        success: The herd goes by like a long train, and takes a mile of Mrs Rusk's fence with it.
        failure: The wagon is carried off like a cork, and set down upright a long way from the trail.
      - setup: There is one gate in the wire. The Ladder riders are boiling coffee next to it.
        danger: The Ladder riders swing into their saddles, and one calls out to ask whose outfit you are with.
        goal: get across the Ladder range
        cost: they turn you back, and you must follow the fence round
        foe: the Ladder riders
        tries:
          - I pull on a Ladder slicker and say that I am the new cook.
          - I cut the wire in a hollow and creep through.
          - I charge the gate and dare them to shoot at this load.
        success: The far fence goes by with nobody on your tail, and you can smell the river.
        failure: The way round is all rocks, and a rider keeps pace on the green side, eating an apple.

climax:
  name: Widow's Gate
  look: The canyon is plugged with broken rock, forty feet high, and a whole river leans on the other side. The low sun shines straight up the dry bed from behind you.
  details:
    - A crack at the foot of a big red boulder is weeping a little water.
    - The sand here is deep and soft, and takes a footstep without a sound.
  threats:
    - danger: The Ladder riders come down both banks, and close across the riverbed between you and the dam.
      goal: get the dynamite to the foot of the dam
      cost: a rope jerks you off your feet
      harm: true
      foe: the Ladder riders
      tries:
        - I light a length of bare fuse and drive straight at them.
        - I ask whether thirty a month covers being blown up.
        - I leave the wagon as a decoy and carry a case up through the rocks.
      success: The charge is in the crack and the fuse is laid. The riders have all remembered other work.
      failure: The charge gets there in the scuffle, but half of your fuse does not.
    - danger: Lyle Sabbath walks out of the shadow of the dam, puts his boot on the fuse, and invites you to say something.
      goal: put Sabbath down and light the fuse
      cost: his bullet spins you into the sand
      harm: true
      foe: Lyle Sabbath
      fight: true
      tries:
        - I keep the sun behind me and close on him without a sound.
        - I stand square and draw.
        - I call out that I know about his eyes, to shake his nerve.
      success: Sabbath's gun lies in the sand, and he lets himself be led up the bank. Then the fuse runs out, and for once the thunder has water in it.
      failure: He pulls the fuse out like a weed, and the shadow of the canyon wall slides over you both.

dangers:
  - danger: A rattlesnake has been riding under the wagon seat, and now it wants to get down.
    goal: get rid of the snake
    cost: it sinks one fang through your boot
    harm: true
    tries:
      - I flip it out with the whip handle.
      - I keep dead still and let it leave.
    success: It pours itself off into the rocks, complaining.
    failure: It goes in the end, and you lose a good while with a knife and a bandanna.
  - danger: The Purvis brothers ride up, all on one horse, and demand your mules.
    goal: keep the team
    cost: they make off with a mule
    foe: the Purvis brothers
    tries:
      - I warn them that the mules have glanders.
      - I slap their horse on the rump.
    success: They depart faster than they meant to, and the hindmost drops off at the bend.
    failure: The wagon goes on with a gap in the traces, at a sadder pace.
  - danger: The Ladder riders top a rise close by, spread out and studying the ground.
    goal: lose the search party
    cost: they cut your trail
    foe: the Ladder riders
    tries:
      - I pull into a wash and brush out the tracks.
      - I lay a false trail towards the railroad.
    success: Their dust drifts off to the south and settles there.
    failure: One of them gets down, touches a wheel rut, and fires twice in the air.
  - danger: The road tips downhill, and the brake block comes away in splinters.
    goal: bring the wagon down gently
    cost: a wheel splits, and has to be bound with rawhide
    tries:
      - I jam a pole through the back spokes.
      - I steer for the deep sand.
    success: The wagon sighs to a stop at the bottom, and the cases settle with a small click.
    failure: The mending is slow, and afterwards the wheel announces you at every turn.

secrets:
  - An eye doctor's bill is caught in the brush, made out to L. Sabbath. It advises him to keep out of low sun, and says that nothing more can be done.
  - Twelve years ago the Ladder ran dry, and Little Mercy shared its last well. Mrs Rusk's hands have never been told.
  - A surveyor's stake carries a railroad tag. The line is coming through town, and each dollar lot will be worth a thousand.
  - Sabbath always gets a man talking before he draws. The only one who ever walked away from him had lost his voice.

complications:
  - text: the water keg springs a slow leak
    returns:
      danger: The keg gives its last drop, and the mules stop dead and look at you.
      goal: get the mules moving
      cost: they stand until the heat eases
      tries: [I dig for a seep under the nearest cottonwood., I walk ahead and coax them with a wet hat.]
      success: They lean into the collars again, as a personal favour.
      failure: They start when they are ready, and not for any reason of yours.
  - text: you crack a rib against the wagon box
    harm: true
    returns:
      danger: A boulder has to be shifted off the road, and your cracked rib has views on it.
      goal: clear the road
      cost: you have to unload and carry every case past
      tries: [I strap my chest tight and heave., I put a chain on it and let the mules pull.]
      success: It rolls off into the brush, and your breath comes back by instalments.
      failure: The job takes six trips on tiptoe, while the shadows move.
  - text: a peddler gets a good look under the wagon sheet
    returns:
      danger: The peddler who saw your load is back, wondering aloud what Mrs Rusk would pay to hear of it.
      goal: buy or scare the peddler off
      cost: he takes his news to the ranch
      tries: [I offer him the first store lot on the new riverfront., I hand him a sweating stick to hold while we talk.]
      success: He recalls an appointment in another territory.
      failure: His pans go clattering away up the ranch road.
  - text: the tin of blasting caps works loose
    returns:
      danger: The loose tin of caps hops off the tailgate, and rolls towards a badger hole.
      goal: save the caps
      cost: you are left with one cap, and that one dented
      tries: [I dive and catch it softly., I skim my hat over the hole.]
      success: The tin rides inside your shirt from here on.
      failure: There is a muffled pop, and a badger leaves by another door.
  - text: a boy from town turns out to be stowed under the blankets
    returns:
      danger: The boy who stowed away has found a cigar, and is sitting on the load looking for a match.
      goal: get the boy off the wagon
      cost: you lose time finding someone to take him home
      tries: [I swear him in as a scout and send him back with a message., I lift him down by the braces.]
      success: He sets off for town at a trot, feeling important.
      failure: A passing sheepherder agrees to have him, after long negotiation.

setbacks:
  - Mrs Rusk has parked a water cart on Main Street, with a pen tied to the tap.
  - The town well has brought up its first bucket of plain sand.
  - The judge has signed a paper calling the dam a natural feature.
  - Sabbath has been pacing out the canyon, and learning its echoes.

endings:
  triumph: >
    The river reaches Little Mercy at dusk, pushing a line of tumbleweeds, and carries off the table
    with the deeds on it. People stand in it with their boots on. Augusta Rusk gets the same share as
    anybody, and comes for it herself. The next day, naturally, it rains.
  costly: >
    The river comes back, but by then half of the town has signed, and the lawyers will drink deeper
    than the cattle. There is a poster out with your description on it. In Little Mercy it hangs in
    every window, and nobody has ever seen you, and your money is no good at the bar.
  defeat: >
    The dam stands, and the carts go east in a long line. By fall Little Mercy is a place where Ladder
    cattle scratch themselves on the church. But a red boulder up the canyon is still weeping, and
    there is one dry stick of dynamite under the wagon seat.

heroes:
  - name: Josephine
    concept: a freight driver who has never broken an egg
    looks: sun-creased, in a dead husband's hat
    temperament: saves her conversation for the mules
    style: steady
    characteristics: {Mule driving: 5, Bullwhip: 4, Weather eye: 4, Hard bargaining: 3, Telling lies: 2}
    insight: 1
    specialties: [driving, handling animals]
    weaknesses: [deceit]
  - name: Cass
    concept: a bronc rider fired from the Ladder
    looks: bow-legged, with a gap in his grin
    temperament: jumps first and enjoys the view
    style: reckless
    characteristics: {Riding: 5, Fists: 4, Roping: 4, Six-gun: 3, Keeping quiet: 2}
    specialties: [fighting, athletics]
    weaknesses: [stealth]
  - name: Eusebio
    concept: a well digger with nothing left to dig for
    looks: grey and wiry, with clay in every seam
    temperament: measures twice and speaks once
    style: quiet
    characteristics: {Steady hands: 5, Reading the ground: 4, Soft step: 4, Rifle: 3, Speeches: 2}
    specialties: [stealth, explosives]
    weaknesses: [persuasion]
  - name: Lavinia
    concept: a travelling rainmaker who owes the town a refund
    looks: a plum silk coat and an unused umbrella
    temperament: at her best when cornered
    style: showy
    characteristics: {Sales talk: 5, Sleight of hand: 4, Chemistry: 3, Derringer: 3, Honest toil: 2}
    specialties: [persuasion, deceit]
    weaknesses: [athletics]
