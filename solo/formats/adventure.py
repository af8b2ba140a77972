"""A scenario from someone's notes, for a storyteller that cannot read them.

Notes are written for the storyteller's eyes, so a part is used only if its heading or label says
that it is for the players. Whatever stands under any other heading is never read out.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from solo.core.characters import Person
from solo.core.english import mentions
from solo.core.text import as_clause, sentences, words
from solo.formats.blocks import Block, blocks
from solo.seats.oracle.stock import strangers
from solo.story.scenario import NO_GOAL, Place, Scenario

_LABELS = {
    "hook": r"(?:(?:adventure|story|plot) )?hook|strong start|opening(?: scene)?|read aloud|"
    r"boxed text|players?'? (?:intro|introduction|briefing)|for the players",
    "introduction": r"intro|introduction|premise|set ?up|start|beginning|getting started",
    "goal": r"(?:(?:party|players?|pcs?|heroes|main)(?:'s)? )?(?:goal|objective|mission|quest)",
    "secret": r"(?:gm |dm )?(?:secrets?|clues?)(?: (?:and )?(?:secrets|clues))?",
    "place": r"(?:(?:key|main|important|fantastic|potential) )?(?:scene|place|location|room|area)s",
    "person": r"(?:(?:key|main|important) )?(?:npcs?|people|characters|cast|villains?|foes)",
}
"""What a whole heading or label must be. `Next session's hook` is no hook."""
_HIDDEN = r"(?i)\(.*\b(?:secret|hidden|[gd]m)\b|\b(?:secret|hidden) (?:door|room|passage|lair)"
_FOR_THE_STORYTELLER = re.compile(
    r"(?i)\b(?:secretly|in secret|unbeknown\w*|unknown to|in (?:truth|reality|fact)|"
    r"actually|really|the truth|spoiler|"
    r"(?:gm|dm|referee)s?|dc ?\d+|"
    r"(?:if|when|once|should) the (?:players|pcs|party))\b"
)


@dataclass
class _Section:
    heading: str
    level: int
    own: list[Block] = field(default_factory=list)
    within: list["_Section"] = field(default_factory=list)


def outline(notes: str) -> Scenario:
    title, top = _titled(_sections(blocks(notes)))
    found: dict[str, list[_Section]] = {kind: [] for kind in _LABELS}
    for kind, section in _labelled(top):
        found[kind].append(section)
    taken = {hero.name.casefold() for hero in strangers()}
    people = [name for name in _named(found["person"], ",") if name.casefold() not in taken]
    places = [
        Place(
            name=name,
            details=tuple(sentences(about)),
            people=tuple(person for person in people if mentions(f"{name} {about}", person)),
        )
        for name, about in _named(found["place"]).items()
    ]
    openings = (
        *(_read_aloud(each) or _told(each.own) for each in found["hook"][:1]),
        *map(_read_aloud, found["introduction"]),
    )
    goals = (as_clause(_told(each.own)) for each in found["goal"])
    return Scenario(
        title=title,
        goal=next(filter(words, goals), NO_GOAL),
        opening=next(filter(words, openings), f"{title} begins."),
        places=tuple(places) or (Place(name="the beginning"),),
        people=tuple(Person(name=name) for name in people),
        secrets=tuple(b.text for each in found["secret"] for b in each.own if words(b.text)),
        heroes=strangers(),
    )


def _sections(found: Iterator[Block]) -> _Section:
    path = [_Section("", 0)]
    for block in found:
        if block.kind != "heading":
            path[-1].own.append(block)
            continue
        while path[-1].level >= block.level:
            path.pop()
        path[-1].within.append(section := _Section(block.text, block.level))
        path.append(section)
    return path[0]


def _titled(root: _Section) -> tuple[str, _Section]:
    """The title, and the notes as they would be with no line for it."""
    if root.own and _is_a_name(root.own[0]) and not _kind(root.own[0].text):
        return _name(root.own[0].text), _Section("", 0, root.own[1:], root.within)
    if (
        not root.within
        or _kind((first := root.within[0]).heading)
        or len(words(first.heading)) > 12
    ):
        return "Your adventure", root
    top = _Section("", 0, [*root.own, *first.own], [*first.within, *root.within[1:]])
    return _name(first.heading) or "Your adventure", top


def _labelled(section: _Section) -> Iterator[tuple[str, _Section]]:
    """The parts of the top level that have a label. A `Goal:` further in is someone else's."""
    for at, block in enumerate(section.own):
        if _is_a_name(block):
            if not (kind := _kind(block.text)):
                break
            rest = takewhile(lambda each: not _kind(each.text), section.own[at + 1 :])
            yield kind, _Section(block.text, 0, list(rest))
        label, _, text = block.text.partition(": ")
        if text and block.level <= 1 and (kind := _kind(label)):
            yield kind, _Section(label, 0, [Block("paragraph", text)])
    for each in section.within:
        if kind := _kind(each.heading):
            yield kind, each
        if kind in ("hook", "introduction"):
            yield from (pair for pair in _labelled(each) if pair[0] != "hook" or kind != "hook")


def _kind(label: str) -> str:
    plain = " ".join(word for word in words(label) if word != "the" and not word.isdecimal())
    return next((kind for kind, labels in _LABELS.items() if re.fullmatch(labels, plain)), "")


def _is_a_name(block: Block) -> bool:
    """A short line that is no sentence. What follows it is about that."""
    unmarked = not re.search(r"[.!?]$|: ", block.text)
    return block.kind == "paragraph" and unmarked and 0 < len(words(block.text)) <= 12


def _read_aloud(section: _Section) -> str:
    """Its first boxed text, which by custom is what the players hear."""
    return _told([block for block in section.own if block.kind == "quotation"])


def _told(found: Sequence[Block]) -> str:
    """The first block, as far as any word to the storyteller, and less any aside in brackets."""
    text = "".join(block.text for block in found[:1] if block.level <= 1)
    parts = sentences(re.sub(r"\s*(?:\([^()]*\)|\[[^\[\]]*\])", "", text))
    return " ".join(takewhile(lambda part: not _FOR_THE_STORYTELLER.search(part), parts))


def _named(sections: Sequence[_Section], also_ends_a_name: str = "") -> dict[str, str]:
    """Each item of these sections by its name, with what can be told of it."""
    items: list[tuple[str, str]] = []
    for section in sections:
        listed = [block.text for block in section.own if (block.kind, block.level) == ("item", 1)]
        lines = (block.text for block in section.own if block.kind == "paragraph")
        bare = [part for line in lines for part in line.split(" / ") if len(words(_name(part))) < 5]
        for text in listed or ([] if section.within else bare):
            about = text[len(_name(text, also_ends_a_name)) :].lstrip(" .:,-–—")
            items.append((text, _told([Block("paragraph", about)])))
        items += [(each.heading, _read_aloud(each)) for each in section.within]
    named: dict[str, tuple[str, str]] = {}
    for text, about in items:
        name = _name(re.sub(r"^\w?\d+\w?[.):]? ", "", text), also_ends_a_name)
        hidden = re.search(_HIDDEN, text[: text.find(")") + 1] if f"{name} (" in text else name)
        if words(name) and not (hidden or _kind(name)):
            named.setdefault(name.casefold(), (name, about))
    return dict(named.values())


def _name(text: str, also_ends_it: str = "") -> str:
    end = rf"[:({also_ends_it}]|(?<!\bDr)(?<!\bMr)(?<!\bMrs)(?<!\bSt)\.(?: |$)| [-–—] "
    return re.split(end, text)[0].strip()[:80]
