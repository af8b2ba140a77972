"""Between chapters, a capable model brings the record up to date, and says what might come next."""

from typing import Annotated, Literal

from solo.core.characters import Attitude
from solo.core.errors import Refusal
from solo.core.text import as_clause, as_sentence, listed
from solo.core.topics import touches, without_topics
from solo.core.values import ANY_CASE, Asked, Name, Phrase, Text
from solo.model.request import Request
from solo.seats.open import wording
from solo.seats.open.asking import ArrivingReply, admitted
from solo.seats.open.briefing import Briefing
from solo.seats.open.memory import first
from solo.seats.open.prose import plain
from solo.seats.open.schema import Each, Id, bare_id
from solo.story import carry, naming
from solo.story.entries import AnyEntry, Fact, LooseEnd, Member, Plan, Thing
from solo.story.story import Story
from solo.story.world import World


class PersonNow(Asked):
    id: Name
    role: Text = ""
    wants: Text = ""
    will_not: Text = ""
    attitude: Annotated[Literal["same"] | Attitude, ANY_CASE] = "same"


class Reworded(Asked):
    id: Name
    text: Phrase


class HeroNow(Asked):
    name: Name
    concept: Phrase
    """Who they now are, in a phrase"""
    looks: Text = ""


class NextGoal(Asked):
    goal: Phrase
    """A short verb phrase"""
    why: Phrase
    """One sentence, as the heroes know it"""
    grows_from: Id = ""
    """An id"""


class TimePassed(Asked):
    telling: Text = ""
    heroes: Each[HeroNow] = ()
    people: Each[PersonNow] = ()
    reworded: Each[Reworded] = ()
    over: Each[Name] = ()
    """Ids"""
    goals: Each[NextGoal] = ()


def interval(briefing: Briefing, story: Story, world: World) -> carry.Interval | None:
    avoid, names = story.taste.avoid, [hero.name for hero in story.heroes]

    def request() -> Request:
        record = map(wording.entry, carry.most_needed_first(world))
        values = {
            "heroes": [
                f"{hero.name}: {hero.concept}. Looks: {hero.looks}" for hero in story.heroes
            ],
            "chapter": "\n".join(carry.how_it_ended(story))[-briefing.room // 2 :],
            "record": "\n".join(first(record, briefing.room // 2)),
            "tone": story.taste.tone,
            "avoid": listed(avoid),
        }
        return Request("open/interval", values, briefing.reply, 0.7)

    def admit(reply: ArrivingReply[TimePassed]) -> carry.Interval:
        given = reply.value()
        goals = [g for g in given.goals if g and not touches(f"{g.goal} {g.why}", avoid)][:3]
        if len(goals) < 2:
            raise Refusal("Give two or three `goals`.")
        prospects = (
            carry.Prospect(as_clause(g.goal), as_sentence(g.why), g.grows_from) for g in goals
        )
        return carry.Interval(
            _updated(world, given),
            tuple(prospects),
            without_topics(plain(given.telling), avoid),
            {naming.same(h.name, names): as_clause(h.concept) for h in given.heroes if h},
            {naming.same(h.name, names): h.looks for h in given.heroes if h and h.looks},
        )

    briefing.connection.wake()
    return admitted(briefing.connection, request, TimePassed, admit)


def _updated(world: World, given: TimePassed) -> World:
    """What a die has said, or the player has asked to be remembered, stays as it is."""

    def open_to_change(key: str) -> AnyEntry | None:
        entry = world.get(bare_id(key))
        return None if isinstance(entry, Fact) and (entry.rolled or entry.pinned) else entry

    changed: list[AnyEntry] = []
    for now in filter(None, given.people):
        if isinstance(member := open_to_change(now.id), Member) and member.fate != "dead":
            new = {key: as_clause(getattr(now, key)) for key in ("role", "wants", "will_not")}
            new["attitude"] = "" if now.attitude == "same" else now.attitude
            person = member.person.but(**{key: value for key, value in new.items() if value})
            changed.append(member.but(person=person, fate=""))
    for each in filter(None, given.reworded):
        match entry := open_to_change(each.id):
            case Fact():
                changed.append(entry.but(text=as_sentence(each.text)))
            case LooseEnd():
                changed.append(entry.but(text=as_clause(each.text)))
            case Thing() if len(each.text) <= 80:
                changed.append(entry.but(name=as_clause(each.text)))
    over = map(open_to_change, filter(None, given.over))
    gone = [each.id for each in over if isinstance(each, Fact | LooseEnd | Plan | Thing)]
    return world.having(*changed).without(gone)
