"""What a rehearsal left out of its notes, and where it left them, going by words alone."""

from solo.coach import secrets
from solo.core.english import keywords
from solo.seats.oracle import journeys
from solo.story.review import Played, Review
from solo.story.scenario import Scenario


def by_words(played: Played, outline: Scenario) -> Review:
    """A person has come up if any word of the name was told, and a place if half of its words."""
    told = [keywords(line.text) for line in played.lines if line.speaker == "storyteller"]
    everything, written = frozenset().union(*told), keywords(" ".join(played.notes))
    fates = secrets.by_words(played, outline.secrets)
    clues = (each.secret for each in fates if each.fate == "kept")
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
        remarks=(),
        secrets=fates,
        missed=(*clues, *people, *places),
        strayed=tuple(dict.fromkeys(strayed)),
    )
