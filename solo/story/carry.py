"""What the record of one story hands on to its sequel."""

from collections.abc import Collection

from solo.core.text import as_sentence
from solo.story.entries import HEROES, AnyEntry, Edge, Fact, Goal, LooseEnd, Member, Plan, Thing
from solo.story.story import Story

_ENDINGS = {"triumph": ", and did", "costly": ", and did, at a price", "defeat": ", in vain"}


def carried_over(story: Story, heroes: Collection[str]) -> tuple[AnyEntry, ...]:
    """Every entry that outlasts its story, under its id, and facts that sum up."""
    world = story.world
    recruited = {member.id: name for name, member in world.cast.items() if name in heroes}
    entries: list[AnyEntry] = []
    for entry in world:
        match entry:
            case Goal() | Plan() | Edge() | LooseEnd(state="shelved" | "resolved"):
                continue
            case Member() if entry.id in recruited:
                continue
            case Member():
                entries.append(entry.but(warmed_in=0))
            case LooseEnd():
                entries.append(entry.but(scene=0, bought=False))
            case Thing() if story.is_ours(entry) and entry.holder not in heroes:
                entries.append(entry.but(holder=HEROES))
            case Thing():
                entries.append(entry.but(holder=recruited.get(entry.holder, entry.holder)))
            case _:
                entries.append(entry)
    summed_up = world.having(*(Fact(text=as_sentence(text)) for text in _history(story)))
    return (*entries, *summed_up.since(world)[0])


def background(story: Story) -> tuple[str, ...]:
    """For a storyteller who is to make up what happens next."""
    world = story.world
    told = (*world.all(Member), *world.facts, *world.loose_ends)
    last_words = " ".join(line.text for line in story.log.lines[-20:] if not line.who)
    return (
        f"This is the sequel to {story.scenario.title}.",
        *_history(story),
        *(
            f"{'' if e.known else 'Secret, still unknown to the heroes: '}{e.description}"
            for e in told
        ),
        f"It ended so: {last_words}",
    )


def _history(story: Story) -> tuple[str, ...]:
    outcome = _ENDINGS.get(story.ending or "", "")
    return f"You once set out to {story.goal}{outcome}", *filter(None, story.log.summaries)
