"""What a player's line amounts to in this scene: its kind, its target and its aim."""

import re
from dataclasses import dataclass
from functools import cached_property

from solo.core.english import is_question, keywords, stem
from solo.core.events import Acted, Appeared, Settled
from solo.core.text import first_word, last_word, words
from solo.seats.oracle import aims, journeys, reading
from solo.seats.oracle.speech import Speech, speech
from solo.table.state import State

_ANYONE = "man woman person stranger figure fellow"
_PURPOSE = r"\bto (\w+)"
_WATCHING = (
    r"(?i)^(?:i |we )?(?:look|listen|watch|check|study|examine|glance)\b"
    r"(?:(?!, (?:then|i)\b)[^.])*\.?$"
)


@dataclass(frozen=True)
class Deed:
    state: State
    acted: Acted

    @cached_property
    def action(self) -> str:
        return reading.affirmed(reading.without_table_talk(self.acted.text))

    @cached_property
    def speech(self) -> Speech | None:
        return speech(self.state, self.action)

    @cached_property
    def approach(self) -> str:
        """That of what the hero does. Asking who stole it is not stealing."""
        return reading.approach(self.speech.deed if self.speech else self.action)

    @cached_property
    def heading(self) -> str:
        return journeys.heading(self.state, self.action)

    @property
    def asks(self) -> bool:
        """Whether it is a question to the storyteller."""
        return is_question(self.action) and not (self.speech and not self.speech.deed)

    @property
    def watches(self) -> bool:
        return bool(re.match(_WATCHING, self.action)) and not self.approach

    @property
    def own_aim(self) -> str:
        """The aim, if the player's words plainly give one."""
        escape = f"get away to {self.heading}" if self.heading else ""
        return self.acted.aim or escape or aims.stated_aim(self.action)

    @property
    def planned(self) -> bool:
        """Whether it is much like a way of meeting the threat that the scenario foresaw."""
        threat, said = self.state.story.scene.threat, keywords(self.action)
        ways = (*threat.tries, threat.goal) if threat else ()
        return any(len(said & keywords(way)) >= max(2, len(keywords(way)) / 2) for way in ways)

    @property
    def bears_on_the_danger(self) -> int:
        """The words that it shares with the danger on stage, if one is what that is about."""
        threat, said = self.state.story.scene.threat, keywords(self.action)
        talks = self.speech and (self.speech.listener.called or "?" in self.action)
        if not threat or talks or self.asks or self.watches or reading.prepares(self.action):
            return 0
        about = keywords(f"{threat.setup or threat.danger} {threat.goal}")
        return len(said & keywords(threat.wording)) if said & about else 0

    @property
    def goes_for_the_goal(self) -> bool:
        """Whether it says again, with the goal's own verb, what the whole story is for."""
        story = self.state.story
        settled = story.scene.climax or self.state.human_storyteller
        if self.speech or self.asks or self.planned or settled:
            return False
        verb, rest = first_word(story.goal), words(story.goal)[1:]
        verbs = (aims.plain_goal(self.action).partition(" ")[0], *re.findall(_PURPOSE, self.action))
        same_verb = stem(verb) in keywords(" ".join(verbs))
        return same_verb and bool(keywords(" ".join(rest[:5])) & keywords(self.action))

    @property
    def bears_on_the_goal(self) -> bool:
        """Whether it names two or more of the things that the story's goal names."""
        goal = self.state.story.world.goal
        about = keywords(" ".join((goal.text, *(each.text for each in goal.obstacles[-1:]))))
        return not self.asks and len(about & keywords(self.action)) > 1

    @property
    def opposed(self) -> bool:
        """Whether it is said to a foe, or to whoever the danger on stage comes from."""
        scene = self.state.story.scene
        if not self.speech:
            return False
        listener = self.speech.listener
        if listener.person and listener.person.name in scene.foes:
            return True
        if not scene.threat or (listener.person and listener.called == listener.person.name):
            return False
        stranger = listener.found == "stranger"
        return not stranger or stem(last_word(listener.called)) in keywords(
            f"{scene.threat.wording} {_ANYONE}"
        )

    @property
    def aimed(self) -> bool:
        """Whether it deals with the danger on stage."""
        scene = self.state.story.scene
        if not scene.threat or self.aids:
            return False
        if self.planned or (scene.climax and self.bears_on_the_goal):
            return True
        if self.opposed and self.speech:
            person = self.speech.listener.person
            return not person or person.name == scene.threat.foe or person.name not in scene.foes
        if self.speech and self.approach in ("", "talk", "trick"):
            return False
        if scene.pressing:
            return True
        other = reading.named_in(self.action, (*scene.foes, *scene.people))
        if other and other != scene.threat.foe:
            return False
        related = keywords(self.action) & keywords(scene.threat.wording)
        return bool(related) or self.approach not in ("", "tinker")

    @property
    def foe(self) -> str:
        story, fights = self.state.story, self.approach == "fight"
        scene = story.scene
        if self.aimed and scene.threat and scene.threat.foe:
            return scene.threat.foe
        # In a rehearsal, someone who has been spoken of need not be here. /foe says who is.
        people = () if self.state.human_storyteller and self.state.setup.notes else scene.people
        named = reading.named_in(self.action, (*scene.foes, *people))
        if named in scene.foes or (named and (fights or story.person(named).rank == "major")):
            return named
        return "".join(scene.foes[-1:]) if fights else ""

    @property
    def aids(self) -> str:
        others = [name for name in self.state.present if name != self.acted.who]
        return reading.named_in(self.action, others) if reading.helps(self.action) else ""

    @property
    def follows_another(self) -> bool:
        actors = [line.who for line in self.state.story.log.lines if line.who]
        return len(set(actors[-2:])) > 1

    @property
    def repeats(self) -> bool:
        said = [line for line in self.state.story.log.lines if line.who == self.acted.who]
        now = keywords(self.action)
        if len(said) < 2 or not self.state.story.scene.tempo.propositions:
            return False
        again = "again" in self.action.lower() and now <= said[-2].keywords
        return again or len(now & said[-2].keywords) > 0.7 * len(now | said[-2].keywords)

    @property
    def retries(self) -> bool:
        """Whether it is much like an attempt that failed, with no success or new foe since."""
        now, kind = keywords(self.action), reading.approach(self.action)
        for event in (each.event for each in reversed(self.state.happened)):
            if isinstance(event, Appeared):
                break
            if isinstance(event, Settled):
                # A fight that goes on has not been lost yet, and a last stand is a new thing.
                danger = self.state.story.scene.danger
                if not event.over or event.won or (danger and danger.final):
                    break
                then = keywords(event.proposition.action)
                about = {word for word in now if not reading.approach(word)}
                alike = kind == reading.approach(event.proposition.action) and (
                    len(now & then) > 1 or bool(kind and (about & then or not about))
                )
                if now and (now <= then or then <= now or alike):
                    return not self.state.setup.company.no_human_hero
        return False
