title: Hollow Harvest
genre: folk horror in a remote farming parish
blurb: The barley has come up empty, and the village has chosen a Harvest Queen.
goal: bring Tansy out of the last field before the moon sets
opening: >
  For three years the barley at Nether Sallow has grown tall and golden, with nothing in the ear. This
  year the village has crowned a Harvest Queen, a hired girl called Tansy, and she has written to ask
  you why everyone is being so kind. You have come too late for the supper. She has been led up to the
  last field, to be married to the Barley King when the moon sets. You are standing in her room at
  the inn, where a neighbourly hand has left you a loaf, and has already stripped her bed.

clock:
  name: The moon goes down
  signs:
    - Up on the hill, a single drum starts at a walking pace.
    - The moon has touched the top of the elms, and turned the colour of cider.
    - All the barley in the parish leans towards the last field, though there is no wind.
    - The singing stops, and you can hear a great many blades being whetted.
    - The hill has taken the last of the moon. The wedding has begun without you.

obstacles:
  - text: get past the villagers who would keep you from the hill
    at: [the church, the tithe barn]
  - text: reach someone who will tell you the truth
    at: [the mill, the bee garden]
  - text: find the way up to the last field
    at: [the hollow lane, the drowned meadow]
  - make the Barley King give Tansy up

plans:
  - name: Leave no witness
    owner: Dame Harrow
    steps:
      - Lamps are being lit in one cottage after another, and someone is knocking at each door.
      - The bridge out of the parish has been taken up, and the planks neatly stacked.
      - Somewhere near, a spade is at work on a second grave.
      - The whole parish has sworn on the book that you never came here.
  - name: Take root in the bride
    owner: the Barley King
    steps:
      - The barley is all leaning one way, uphill, though there is no wind.
      - A girl's voice carries down from the hill, singing a song that she cannot have learned.
      - Tansy has forgotten her own name, and there is green in her hair.

people:
  - name: the Barley King
    role: nine feet of straw and old harness, with something living in it
    wants: what he was promised
    attitude: hostile
    will_not: go unpaid
    rank: major
    good_at: [reaping, hearing footsteps]
    bad_at: [turning quickly]
    beaten_by: break bread and give him the first piece, as the old bargain asked
    says:
      - First and best. That was the word.
      - They keep bringing me these. I am still so hungry.
  - name: Dame Harrow
    role: churchwarden, and owner of the best land
    wants: one full harvest, whoever pays for it
    attitude: hostile
    will_not: admit that it has never worked
    rank: major
    good_at: [commanding, herbs and poisons]
    bad_at: [running]
    beaten_by: speak the name of her sister Alice, who was the last Harvest Queen
    says:
      - There are ninety children in this parish. I can do the sum, if you cannot.
      - You have had a long journey, and you will take some tea.
  - name: the reapers
    role: farmhands in sacking masks
    wants: to get it over with, and never speak of it
    attitude: hostile
    will_not: take off their masks
    rank: mob
    good_at: [sickles]
    bad_at: [holding their drink]
  - name: the scarecrows
    role: the parish's cast-off clothes, up and walking
    wants: to keep strangers off the crop
    attitude: hostile
    rank: mob
    good_at: [keeping still]
    bad_at: [climbing]
  - name: the landlord
    role: the host of the Wheatsheaf, all apron and apology
    wants: his guests in bed until morning
    attitude: wary
    will_not: say where Tansy is
  - name: the sexton
    role: a thorough man with a new spade
    wants: to finish before the ground hardens
    attitude: wary
    will_not: leave a job half done
  - name: Parson Lull
    role: the vicar, who has not been told anything and has not asked
    wants: to be braver than he is
    will_not: go up the hill alone
    says:
      - They come every Sunday, you know. They sit facing the hill.
      - There was a Loaf Mass here once. It was dropped, to save flour.
  - name: Granny Teasel
    role: a beekeeper, and the oldest person in the parish
    wants: to see it done properly again
    attitude: wary
    will_not: help anyone who mocks the old ways
    says:
      - In my gran's day nobody went up that hill but the baker.
      - Alice Harrow was Queen fifty years back. Her sister did her hair for it.
      - Wipe your feet, and do not lie in front of the bees.
  - name: Col Dunnock
    role: the miller's son, who was locked in for objecting
    wants: Tansy safe, even if she never looks at him
    attitude: friendly
    will_not: raise a hand to his father
    says:
      - They drew lots for Queen. I saw the hat afterwards, and it was all one name.
      - He does not eat them. He just keeps them, like a dog with a shoe.
  - name: Tansy
    role: a hired girl in a crown of barley
    wants: her wages and the first cart out
    attitude: friendly
    will_not: leave without her wages
    says:
      - They gave me seconds of everything. I should have known then.

places:
  - name: the Wheatsheaf
    look: Tansy's room is under the thatch of the Wheatsheaf inn. It has been scrubbed very recently.
    details:
      - Her box is corded, and labelled for the poor.
      - A pear tree has been trained up the wall as far as the window.
      - A straw doll sits on the pillow, wearing a lock of real hair.
      - The bolt is on the outside of the door.
    threats:
      - setup: The stairs creak. The landlord is on his way up with a hot drink that you did not order.
        danger: The landlord fills the doorway, holds out the cup, and says that he will just wait while you finish it.
        goal: leave the inn without drinking
        cost: he sends the pot boy to warn Dame Harrow
        foe: the landlord
        tries:
          - I pretend to drink, and snore until he goes.
          - I haul him inside and bolt the door on him.
          - I climb out of the window and down the pear tree.
        success: You are out in the lane with the loaf in your pocket, and nobody has gone running ahead.
        failure: You get as far as the yard in time to see a small lantern racing away up the street.
      - setup: The thatch is rustling overhead. A few straws have come through the ceiling, and are getting longer.
        danger: The thatch lets itself down in ropes, and feels about for your neck.
        goal: get out from under the roof
        cost: the straw whips your face and hands raw
        harm: true
        tries:
          - I hack a way to the stairs.
          - I hold it off with the candle flame.
          - I toss it the straw doll and slip out while it is busy.
        success: From the street it is only a pretty inn again, a little in need of a comb.
        failure: You fall down the stairs and out of the door, and the rustle passes from roof to roof ahead of you.

  - name: the church
    look: The church is dressed for harvest, and the vegetables are all carved from wood. Parson Lull is hiding in the pulpit.
    people: [Parson Lull]
    details:
      - An old wall painting shows a woman handing something round and brown to a very tall man.
      - Six small brasses show six girls in crowns, with no date of death.
      - The tower door is ajar, and its stair has a window on the fields.
      - The hymn board gives the same number five times.
    threats:
      - setup: The sexton is digging by the only gate. He has looked you up and down, and lengthened the hole.
        danger: The sexton climbs out, shoulders his spade, and asks you to try it for size.
        goal: get out of the churchyard
        cost: the flat of the spade rings on your skull
        harm: true
        foe: the sexton
        tries:
          - I shove him back into his own hole.
          - I tell him that the sides are crooked, and stroll off while he checks.
          - I creep from stone to stone and over the wall.
        success: The gate is behind you, and the grave will have to do for someone else.
        failure: You scramble out through the yew hedge, and he starts tolling the bell to say which way.
      - setup: A stick is tapping up the path. Dame Harrow has come for the wedding ring, and has the keys of every door.
        danger: Dame Harrow wishes you good evening, and begins to lock the church with you in it.
        goal: get out before the last lock turns
        cost: you are shut in while the moon moves a whole window
        foe: Dame Harrow
        tries:
          - I read the name Alice Harrow off the newest brass, aloud.
          - I sprint for the vestry door.
          - I appeal to the parson to use his own key for once.
        success: You are out among the graves, and the old woman's keys have stopped jingling.
        failure: Parson Lull lets you out by the coal hole, after a long struggle with his conscience.

  - name: the mill
    look: The mill is turning with nothing to grind. Col Dunnock calls down to you through a knothole in the loft.
    people: [Col Dunnock]
    details:
      - The bins are full of husks, as light as breath.
      - A sack hoist hangs through a trap in each floor.
      - A baker's peel is mounted over the door, black with age and tied with ribbons.
      - The sluice lever has been polished by two hundred years of hands.
    threats:
      - setup: The only way over the stream is a plank beside the wheel, green with weed.
        danger: The sluice lifts by itself, and the race comes over the plank at knee height.
        goal: cross the mill race
        cost: the wheel takes you once round
        harm: true
        tries:
          - I dash over before it rises further.
          - I throw my weight on the sluice lever.
          - I time the paddles and ride one across.
        success: You reach the far bank with wet boots, and the wheel slows as if it had lost interest.
        failure: The stream leaves you in a cress bed, two fields below the path.
      - setup: The reapers have left a few of their number to guard the loft. They are passing a jar on the stairs.
        danger: The reapers pull down their masks, and unhook the sickles from their belts.
        goal: drive the reapers out of the mill
        cost: a sickle lays your forearm open
        harm: true
        foe: the reapers
        fight: true
        tries:
          - I take down the baker's peel and lay about me.
          - I trip the hoist and drop a sack on them.
          - I shame them by guessing aloud at the faces under the masks.
        success: They go off into the dark, one of them crying. Col kicks the loft open and points out the hill path.
        failure: They tip you down the meal chute, and take Col away with them for safety.

  - name: the bee garden
    look: Twelve straw hives stand behind a crooked cottage. Granny Teasel is going along the row, telling each one the news.
    people: [Granny Teasel]
    details:
      - Black crape has been cut for the hives, but not yet tied on.
      - A smoker is smouldering on the bench.
      - One small barley patch by the door has full ears, and a crust on a saucer.
      - Nails have been driven into the gatepost until there is no wood showing.
    threats:
      - setup: The path goes between the hives. They are humming, at night, on one low note.
        danger: The bees pour out and hang across the path, in the shape of a tall man.
        goal: get past the swarm
        cost: you are stung until one eye closes
        harm: true
        tries:
          - I tell the bees honestly who I am and why I came.
          - I work the smoker and edge through.
          - I pull my coat over my head and bolt.
        success: The shape sags, and goes back indoors by thousands. Granny Teasel holds the back gate for you.
        failure: They leave you at the duck pond, and fly on up the hill with the news.
      - setup: The scarecrows are standing along the garden hedge. There was one fewer a moment ago.
        danger: The scarecrows lean on the hedge until it cracks, and start handing one another through.
        goal: get away without leading them to the old woman
        cost: they trample the hives, and follow you from the wreck
        foe: the scarecrows
        tries:
          - I shout to draw them off, and run for the stile.
          - I hang my coat on a beanpole as a decoy.
          - I set light to the nearest with the smoker.
        success: The garden is quiet again, and there is nothing in the hedge but a hat.
        failure: Granny Teasel gets her door shut in time. Poles thump along the lane behind you for a good half mile.

  - name: the tithe barn
    look: The harvest supper is still on the tables in the tithe barn. A hundred people have sat here, and only one plate is dirty.
    details:
      - The Queen's chair has straps, wound round with flowers.
      - A cider barrel as tall as a man rests on two small wedges.
      - A hat full of folded papers has been pushed under the top table.
      - A hay ladder leads up to a door in the gable.
    threats:
      - setup: A fiddle lies on a stool in the middle of the floor. One string is sounding faintly.
        danger: The fiddle strikes up with nobody holding it, and your feet know the tune.
        goal: get out of the dance
        cost: you dance until the candles burn out
        tries:
          - I dance my way to the stool and stamp on the fiddle.
          - I bawl a different song, in a different time.
          - I catch the ladder and pull my feet off the floor.
        success: The tune trips, and does not get up again. Your legs are your own.
        failure: It lets you go with a flourish, and all round the empty barn there is clapping.
      - setup: The village children have been put to bed in the hay. One of them is sitting up, in a paper mask.
        danger: The children make a ring round you and start a counting game. Whoever is out has to be shown to the grown-ups.
        goal: get free of the children's game
        cost: they trail after you, chanting where you are
        tries:
          - I offer them hide and seek, and make them count to a thousand.
          - I work out the rhyme and stand where it will miss me.
          - I order them back to bed in my sternest voice.
        success: No one follows you to the door. A sleepy voice asks you to tell Tansy that she still has its ball.
        failure: You are out, and they sing about it shrilly all the way to the end of the yard.

  - name: the hollow lane
    look: The lane has sunk so deep between its banks that roots meet overhead. The moon gets in only in coins.
    details:
      - Petals have been strewn here, and trodden in by many boots.
      - A hair ribbon is snagged on a thorn, tied in a deliberate bow.
      - A badger run goes up the bank, nearly wide enough for shoulders.
      - The milestone gives the distance to the last field, and no other place.
    threats:
      - setup: Something is coming along the lane, a long way off, and brushing both banks at once.
        danger: The Barley King stoops round the bend, walking his bounds and sweeping the ditch with one long arm.
        goal: let the Barley King go by without being gathered
        cost: he picks you up, finds you wrong, and throws you aside
        harm: true
        foe: the Barley King
        tries:
          - I press in among the roots and hold my breath.
          - I throw a stone behind him and dart past as he turns.
          - I scramble up the badger run.
        success: The creaking dies away towards the hill. It sounded very like a stomach.
        failure: You come down in a hedge on the high side of the bank, and he has your smell now.
      - setup: There is another milestone ahead, with the same chip out of the same corner.
        danger: The lane closes up behind you, and your own fresh footprints appear in front.
        goal: find the way out of the lane
        cost: you walk the same furlong eleven times
        tries:
          - I turn my coat inside out, as the old tales advise.
          - I search for more of Tansy's ribbons and follow them.
          - I force a way straight up through the thorns.
        success: A gate stands where there was no gate, with open sky above it.
        failure: The lane tires of the joke at last, and puts you out under a much lower moon.

  - name: the drowned meadow
    look: Mist lies waist deep on the water meadow. The tops of the willows stand out of it, all cut to the same height.
    details:
      - A line of white stakes marks a causeway, or used to.
      - A flat punt is chained to a willow, with a rusty lock.
      - Old barley crowns float in the ditch, and have not rotted.
      - The cattle have backed into one corner, with the calves in the middle.
    threats:
      - setup: The grass ahead is a brighter green than the rest, and it trembles when you step.
        danger: The turf splits, and the bog takes you to the thighs.
        goal: reach firm ground
        cost: you wrench your hip in getting free
        harm: true
        tries:
          - I lie flat and drag myself along by the rushes.
          - I loop my belt over a willow stump and pull.
          - I probe for the old causeway with a stake.
        success: There are stones under you again, and they lead towards the hill.
        failure: You come out on the wrong side of the meadow, black to the chest and easy to track.
      - setup: Six girls in old-fashioned dresses are standing in the mist. Their hair is barley, and it is still growing.
        danger: The old Queens close round you, and ask in dry little voices whether you have come to take them home.
        goal: get the old Queens to let you pass
        cost: they keep you until each has told her story
        tries:
          - I promise that there will never be a seventh.
          - I fish their crowns from the ditch and break them.
          - I duck under the mist and steal away.
        success: The mist is empty. From somewhere in it the youngest calls that he never wanted them, and only asked for his dinner.
        failure: The stories are all the same, and all long. When the last one ends, your legs are stiff with dew.

climax:
  name: the last field
  look: One patch of barley has been left standing on the hilltop. Tansy sits in the middle of it, tied to a chair, and the whole village stands round with its hats off.
  people: [Tansy]
  details:
    - A trestle has been laid for the wedding breakfast, with salt and a brown loaf.
    - Lanterns hang on poles, very close to the dry straw.
  threats:
    - danger: The reapers turn outwards at a word from Dame Harrow, and come down the stubble in a line, swinging.
      goal: break through to the standing barley
      cost: a scythe handle takes you in the stomach
      harm: true
      foe: the reapers
      tries:
        - I ask them whose daughter it will be next year.
        - I tie a sack over my face and join the line.
        - I wait for the backswing and hurl myself through.
      success: The barley closes behind you, and not one of them dares to follow you into it.
      failure: They throw you in beside the chair, as a wedding present.
    - danger: The Barley King rises out of the crop, and goes on rising, and reaches down for his bride.
      goal: make the Barley King give Tansy up
      cost: his arm sweeps you across the stubble
      harm: true
      foe: the Barley King
      fight: true
      tries:
        - I break the bread and give him the first piece.
        - I seize a scythe and cut at his legs.
        - I dodge behind him and put a lantern to the straw.
      success: He comes down slowly, with a long sigh, and is a heap of straw. Tansy asks if someone would see to these knots.
      failure: The barley bows flat, and when it stands again the chair is empty.

dangers:
  - danger: The scarecrows are in the road, with their arms out, and each time you blink they are nearer.
    goal: get round the scarecrows
    cost: one of them takes your scarf, and your scent with it
    foe: the scarecrows
    tries:
      - I climb a wall and go along the top.
      - I stare at them without blinking and sidle past.
    success: They are left facing the wrong way, guarding a puddle.
    failure: You tear through them, and afterwards one is better dressed than it was.
  - danger: The rooks come down all at once, in the dark, without a sound.
    goal: get out from under the rooks
    cost: their beaks find your scalp
    harm: true
    tries:
      - I dive for cover.
      - I whirl my coat and beat them off.
    success: They go up like burnt paper, and settle somewhere else.
    failure: When they have finished, they circle above you for anyone to see.
  - danger: A farmer's wife takes your arm, calls you her dear, and steers you firmly towards her cellar.
    goal: decline her hospitality
    cost: she screams for her sons
    tries:
      - I tell her that Dame Harrow is expecting me.
      - I slide out of her grip and run.
    success: She is left on her step, calling after you to mind the damp.
    failure: She has five sons, and it takes three gardens to lose them.
  - danger: A pony trap draws up, and Dame Harrow flings a handful of grey powder in your face.
    goal: stay awake
    cost: you doze off in a ditch
    foe: Dame Harrow
    tries:
      - I hold my breath and roll clear.
      - I look for a bitter leaf to chew against it.
    success: Your head clears. The pony, which was downwind, has to be led home.
    failure: You wake with a rug tucked over you, and the wheel marks already full of dew.

secrets:
  - A leaf from the parish book blows against your leg. The Barley King was promised the first and best of the oven, and someone has scraped out the last three words.
  - Dame Harrow's sister Alice was the last Harvest Queen. Nobody has said the name in her hearing for fifty years.
  - No Queen has ever brought a good harvest. The crop came back each time that a mourner left bread on the hill.
  - Tansy was hired in spring because she had no family, and the crown was measured the same week.

complications:
  - text: a thorn keeps some of your hair
    returns:
      danger: A boy on a gate is holding a straw doll with your hair on it, and he has begun to bend its legs.
      goal: get the doll away from him
      cost: your legs walk you back the way you came
      tries: [I lunge and snatch it., I offer to swap it for my penknife.]
      success: The doll comes apart into plain straw, and your knees unlock.
      failure: He is called in to bed at last, and drops you a long way down the road.
  - text: a barley awn works its way under your skin
    harm: true
    returns:
      danger: The awn in your arm has put out a green shoot, and it is pulling towards the soil.
      goal: get the shoot out
      cost: it drags at you with every step
      tries: [I set my teeth and pull it up by the root., I rub salt in and wait for it to wilt.]
      success: It comes away whole, and is longer than you would like.
      failure: It snaps off short, and the itch goes on underneath.
  - text: a white hare starts to follow you
    returns:
      danger: The white hare sits up in your path and begins to drum, and a drum on the hill answers.
      goal: stop the hare from telling
      cost: the hill learns how near you are
      tries: [I pounce on it with my coat., I coax it with a handful of clover.]
      success: It lollops off, and is only a hare after all.
      failure: It finishes its report, and gives you an old woman's look.
  - text: your lantern spills most of its oil
    returns:
      danger: Your lantern gutters out, and something close by stops pretending to be a gatepost.
      goal: make a light
      cost: you are herded off your path in the dark
      tries: [I twist a torch out of dry grass., I shake the last drops onto the wick and strike a match.]
      success: The flame catches, and shows a gatepost with mud on its feet.
      failure: By the time the moon finds you, there are two more hedges between you and the hill.
  - text: you leave a field gate open behind you
    returns:
      danger: The parish bull has found the gate that you left open, and now he has found you.
      goal: get out of the bull's way
      cost: he keeps you up a tree for a while
      tries: [I vault the nearest hedge., I stand still and talk to him softly.]
      success: He trots on towards the village, where somebody else can deal with him.
      failure: He wanders off in the end, having bellowed your whereabouts to the whole valley.

setbacks:
  - Dame Harrow has cut the hymns from the wedding, to save time.
  - The bridge out of the parish has been taken up, and the planks neatly stacked.
  - Tansy got one hand free, and they have changed the rope for a chain.
  - The scarecrows from the outlying farms have been called in.

endings:
  triumph: >
    Tansy walks down the hill on her own feet, and collects her wages from Dame Harrow to the penny.
    At sunrise six sets of small footprints are found in the dew, leading home. Next autumn the barley
    is heavy in the ear, and nobody goes up to the last field but the baker.
  costly: >
    You get Tansy over the parish boundary as the cocks begin. Nether Sallow empties within the year,
    and its people do not speak well of you. She writes from a town with no fields near it. She is
    quite well, except that every August she has to comb the barley out of her hair.
  defeat: >
    In the morning the village gives you breakfast, and nobody can recall a hired girl. There is a
    new brass in the church. But the mist on the meadow has seven figures in it now, and the seventh
    is shouting, and what has been kept may yet be fetched back.

heroes:
  - name: Hester
    concept: the schoolmistress who taught Tansy her letters
    looks: upright, in a black straw hat and stout boots
    temperament: has heard every excuse
    style: steady
    characteristics: {Schoolroom voice: 5, Old tales: 4, Eyes in the back of her head: 4, Umbrella: 3, Climbing stiles: 2}
    insight: 1
    specialties: [persuasion, folklore]
    weaknesses: [athletics]
  - name: Jethro
    concept: a fairground wrestler who owes Tansy a kindness
    looks: all neck, in a yellow waistcoat
    temperament: would rather be hit than kept waiting
    style: reckless
    characteristics: {Wrestling: 5, Hard head: 4, Vaulting gates: 3, Fairground patter: 3, Patience: 2}
    specialties: [fighting, athletics]
    weaknesses: [noticing things]
  - name: Moss
    concept: a poacher who knows the parish only by night
    looks: lean and brown, in a coat that is mostly pocket
    temperament: answers with a nod, when pressed
    style: quiet
    characteristics: {Moving unseen: 5, Snares and knots: 4, Reading tracks: 4, Calming beasts: 3, Company manners: 2}
    specialties: [stealth, tracking]
    weaknesses: [persuasion]
  - name: Edmund
    concept: a collector of folk songs, on a walking holiday
    looks: damp tweeds and a notebook on a string
    temperament: frightened, and taking it all down
    style: cautious
    characteristics: {Country customs: 5, Singing: 4, Harmless air: 3, Long legs: 3, Fisticuffs: 2}
    specialties: [noticing things, deceit]
    weaknesses: [fighting]
