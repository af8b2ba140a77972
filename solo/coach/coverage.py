"""What a rehearsal left out of its notes, and where it left them, going by words alone."""

from solo.core.english import keywords
from solo.seats.oracle import journeys
from solo.story.review import Played, Review
from solo.story.scenario import Scenario


def by_words(played: Played, outline: Scenario) -> Review:
    """Review by keyword overlap. A clue has come up if one turn had half its keywords.

    A person needs any word of the name to have been told, and a place half of its words.
    """
    told = [keywords(line.text) for line in played.lines if line.speaker == "storyteller"]
    everything, written = frozenset().union(*told), keywords(" ".join(played.notes))
    clues = (
        clue
        for clue in outline.secrets
        if all(2 * len(keywords(clue) & turn) < len(keywords(clue)) for turn in told)
    )
    people = (each.name for each in outline.people if not keywords(each.name) & everything)
    places = (
        each.name
        for each in outline.places
        if keywords(each.name) <= written
        if 2 * len(keywords(each.name) & everything) < len(keywords(each.name))
    )
    said = (line.text for line in played.lines if line.speaker == "player")
    went = (journeys.destination(text) for text in said)
    strayed = (place for place in went if not keywords(place) <= written)
    return Review(
        remarks=(), missed=(*clues, *people, *places), strayed=tuple(dict.fromkeys(strayed))
    )
