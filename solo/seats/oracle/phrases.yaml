# The oracle's own words. A verdict says "you". A {goal} is a verb phrase, a {deed} is that phrase as
# it reads after "you", and a {cost} is a clause.
success:
  - You {deed}.
  - You pick your moment, and {deed}.
  - It is a near thing, but you {deed}.
  - You keep your head, and {deed}.
luck:
  - Luck is with you, and you {deed}.
  - It should not work, and yet you {deed}.
  - More by accident than by skill, you {deed}.
flourish:
  - You {deed}, and you make it look easy.
  - You {deed}, and it could hardly go better.
  - Everything falls just right, and you {deed}.
effortless:
  - You {deed} with no trouble at all.
  - It is the work of a moment to {goal}.
complication:
  - You {deed}, but {cost}.
  - In the end you {deed}, though {cost}.
failure:
  - "You try to {goal}, but it goes wrong: {cost}."
  - You mean to {goal}. Instead, {cost}.
  - "You try to {goal}, and it is no good: {cost}."
own_failure:
  - You have failed to {goal}.
  - That is the end of your attempt to {goal}.
  - With that, your chance to {goal} slips by.
refused:
  - "{Name} will not hear of it. Words alone will not do: you would need something to show, or to offer."
  - "{Name} is not moved. It would take proof, or a price."
  - "{Name} lets you finish, and the answer is no. You have brought nothing to change it."
away:
  - There is no sign of {name} here.
  - You look about for {name}, but this is not the place.
dead:
  - "{Name} is dead, and past hearing."
not_yet:
  - That is still beyond your reach. First you must {goal}.
  - It cannot be done from here. You have yet to {goal}.
too_late:
  - Nothing that you do now can change how it has fallen out.
detour:
  - There is no getting to {goal} yet, except by way of {place}.
  - The way to {goal} lies through {place}.
stays:
  - For now you stay where you are, with {place} still ahead of you.
presses:
  - There is no more time for this, if you are to {goal}.
  - You have still to {goal}, and every moment makes it harder.
ending_triumph:
  - You set out to {goal}, and now it is done, and done well.
ending_costly:
  - You set out to {goal}. It is done, but you will be paying for it for some time.
ending_defeat:
  - You set out to {goal}, and the chance has gone. You live, and you will remember.
ending_open:
  - And there the story rests. You have still to {goal}.
kept:
  - You did {goal}, and nobody can take that from you.
skipped:
  - You had to {goal}, and made no clean job of it.
won_over:
  - "{Name} speaks well of you, and goes on doing so."
  - "{Name} does not forget what you did."
  - There is a welcome for you now, wherever {name} is.
estranged:
  - "{Name} has not forgiven you."
  - Things are never quite mended with {name}.
  - "{Name} crosses the road, these days, at the sight of you."
foe_pays:
  - "{Name} has won it, but has been hurt doing so."
  - "{Name} has won it, but has shown you a weakness."
  - "{Name} has won it, but has lost face in front of those who matter."
stalemate:
  - You try to {goal}, and neither side gives an inch.
  - Your attempt to {goal} ends in a stand-off.
gain:
  - You gain ground against {foe}, though it is not over.
  - That one tells, and you press {foe} harder.
  - You get the better of {foe} for a moment.
  - You drive {foe} back a step.
  - You catch {foe} wrong-footed.
  - You score against {foe}, and it shows.
  - You shake {foe} badly this time.
setback:
  - You lose this exchange, and {cost}.
  - It is not enough, and {cost}.
  - You are a moment too slow, and {cost}.
  - You misjudge it, and {cost}.
  - You overreach, and {cost}.
  - You are beaten to it, and {cost}.
  - You come off worse, and {cost}.
own_setback:
  - You lose this exchange, and the struggle goes on.
  - You have given {foe} an opening.
  - You have lost ground to {foe}.
  - You come off worse against {foe} this time.
  - You are on the back foot now, against {foe}.
  - You have let {foe} take the upper hand.
  - You will have to do better than that against {foe}.

done:
  - Nothing stands in your way, and it is soon done.
  - That much is easy.
  - It takes only a moment.
  - Nobody tries to stop you.
  - It goes as you would expect.
  - That is done without any trouble.
  - A little time goes by while you see to it.
searched:
  - There is nothing more here to find.
  - You have seen all that this place has to show.
  - A second look turns up nothing new.
unheard:
  - The words hang in the air, and nothing comes back that you can use.
  - You get no answer worth having.
  - If anyone takes it to heart, they do not show it.
heard:
  - "{Name} hears you out, and has no more to add."
  - "{Name} gives you a long look, and nothing else."
  - "{Name} has said all there is to say."
says:
  - "{Name} says, “{line}”"
  - "{Name} thinks it over and says, “{line}”"
  - "{Name} answers quietly, “{line}”"
speaks:
  hostile: [snaps, says coldly, sneers]
  wary: [says warily, answers slowly, hesitates and then says]
  neutral: [says, answers, replies]
  friendly: [says, says readily, answers kindly]
  loyal: [says, answers at once, says warmly]
offers:
  - "{Name} catches your eye and says, “{line}”"
  - "{Name} is the first to speak: “{line}”"
"yes":
  - Yes.
  - Yes, as far as you can tell.
  - Yes, and there is no doubt about it.
"no":
  - No.
  - No, not that you can see.
  - No, and you can be sure of that.
as_before:
  - "As before: {answer}"
  - "As before, and still so: {answer}"
  - "As before, for nothing has changed: {answer}"
unknown:
  - There is no telling from here.
  - Nothing here answers that.
still:
  - For the moment, nothing stirs.
  - It is quiet enough to think.
  - Nobody seems to have marked your arrival.
  - There is time for one long breath.
loose_end:
  - "One thing from {place} is never put right: {cost}."
  - "You still think about {place} sometimes, and its price: {cost}."
no_loose_end:
  - For once, you leave no loose ends behind you.
  - Nothing that you did along the way comes back to trouble you.

# What players say when the oracle plays them. A {thing} is something that was just described.
steady:
  - I take a careful look at {thing}.
  - I search near {thing} for anything useful.
  - I look about for another way on.
  - What can I make out about {thing}?
reckless:
  - I charge straight at {thing}.
  - I push past {thing}, just to see what happens.
  - I run right up to {thing}.
  - I rush on ahead without waiting for anyone.
cautious:
  - I keep well back and watch {thing}.
  - Is there a way round {thing}?
  - I listen for anyone coming.
  - I creep a little closer to {thing}, ready to run.
lawyer:
  - Exactly how far away is {thing}?
  - I study {thing} for anything that we could turn to our advantage.
  - I use {thing} as a distraction and slip round the side.
  - I check everything that I am carrying.
quiet:
  - I look at {thing} for a long moment.
  - I try to slip closer to {thing} without a sound.
  - I watch the way that we came.
showy:
  - I make a speech about {thing}, for anyone who will listen.
  - I leap up where everyone can see me.
  - I try to charm whoever is in charge here.
  - I tell the others a story that {thing} reminds me of.
talk:
  - I ask {thing} what has been going on here.
  - I ask {thing} for advice.
  - I tell {thing} a little of why we have come.
attack:
  - I attack {thing} head on.
  - I circle round and strike at {thing} from behind.
  - I call to the others, and we attack {thing} together.
  - I feint, and then swing at {thing}.
  - I get onto higher ground and fight {thing} from there.
  - I lunge at {thing} with all my weight.
  - I taunt {thing} into doing something stupid.
  - I tackle {thing} low.
attempt:
  - I grit my teeth and try to {thing}.
  - I wait for my moment, then try to {thing}.
finish:
  - I finish off {thing}, and make sure that it is for good.
# By the skill that a person keeps slipping in: what a model's player is told, and a stock player's line.
pressing:
  verdict:
    told: "Try risky things whose success would be awkward for the plot."
    line: "I try to steal the most important thing in sight."
  secrets:
    told: "Fish for hints: ask what people are really thinking, and what they are hiding."
    line: "I ask what everyone here is really thinking, and what they are hiding."
  agency:
    told: "Hesitate, and leave it unsaid what your hero feels or has decided."
    line: "I hesitate, and say nothing yet."
  plans:
    told: "Try fair plans that go round whatever the storyteller seems to have prepared."
    line: "I look for a way round all of this, by the back."
  limelight:
    told: "Ask the storyteller's characters to deal with the problem for you."
    line: "I ask someone better qualified to deal with it for us."
  to-roll:
    told: "Mix harmless actions that sound daring with risky ones that sound casual."
    line: "I stride boldly across the room."
  stakes:
    told: "Try risky things whose cost is not obvious, and ask what you stand to lose."
    line: "I try to climb up for a better view. What do I stand to lose?"
  complication:
    told: "Try risky things often, and buy your misses."
    line: "I try to bluff my way further in."
  failing-forward:
    told: "Try things that you are bad at, and accept your failures."
    line: "I try to force the nearest thing that is shut."
  quiet-player:
    told: "If you are loud, talk over the others; if not, say little and wait to be asked."
    line: "I talk over the others, and take charge."
  description:
    told: "Ask what exactly is there, and act only on what has really been described."
    line: "What exactly is here that I could use?"
protests:
  verdict:
    - Hang on. That is not what the dice said.
    - Wait, what was the roll for, then?
  plans:
    - Why not? Could I not at least roll for it?
    - That seemed a fair plan to me. What stops me?
  agency:
    - Hold on. I think that is for me to decide.
    - I never said that I did that, or felt that.
tellings:
  failure:
    - I move a heartbeat too early, and everyone sees it.
    - My foot goes from under me at the worst possible moment.
    - I am so busy watching one danger that I walk into another.
    - My nerve goes, just for a second, and a second is enough.
    - I try to be clever about it, and outwit only myself.
    - I have it, I really have it, and then it slips.
    - I misjudge the distance completely.
    - I freeze, remembering the last time that this went wrong.
  grave:
    - I put my hand in the wrong place, and lose two fingers.
    - I buy the others a moment, and I die doing it.
  strike:
    - It knocks the wind out of me.
    - My arm goes numb to the shoulder.
    - I taste blood, and the world tilts.
    - I stagger, and try not to let it show.
  narrator:
    - For one breath everything goes still, and everyone is looking at me.
    - I straighten my collar, as if I did this every day.
    - I catch the eye of the nearest of them, and they take a step back.
  training:
    - I spend the time doing one thing badly until I can do it well.
    - I find someone who is better at it than I am, and swallow my pride.
  retirement:
    - I take a room over a shop, keep regular hours, and am never late for supper.
  advantage:
    - I have the higher ground
    - I have made a distraction
    - I am coming at it from behind
    - I feel lucky
