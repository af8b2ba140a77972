"""The words of a hero whom a small model plays. The oracle replaces any that fail the checks."""

import re
from dataclasses import dataclass

from solo.core.english import keywords
from solo.core.text import listed, sentences
from solo.model.request import Request
from solo.seats.guided import checks, recall
from solo.seats.guided.model import Model
from solo.seats.oracle.intentions import Intentions


@dataclass(frozen=True)
class WordedIntentions(Intentions):
    model: Model

    def own_words(self, kind: str, subject: str, plan: str = "") -> str:
        """One sentence for the hero, prefilled with the plan's first two words. "" if unusable."""
        state, connection = self.state, self.model.connection
        connection.enter(state)
        values = {
            "hero": recall.hero_card(state, self.hero),
            "story": recall.situation(state),
            "avoid": listed(state.story.taste.avoid),
            kind: subject,
        }
        lead = " ".join(plan.split()[:2]) or "I"
        seed = state.now.at(self.hero.name, kind).model_seed
        request = Request("hero", values, 40, 0.7, lead, True, seed=seed)
        if (reply := connection.ask(request)) is None:
            return ""
        text = checks.tidy(lead + reply.text if connection.client.quirks.prefill else reply.text)
        text = "".join(sentences(text)[:1])
        acting = kind in ("aim", "free", "advantage")
        whole = re.search(r"[.!?][\"”]?$", text)
        apt = (
            kind != "free"
            or not state.human_storyteller
            or keywords(text) & keywords(values["story"])
        )
        if whole and apt and checks.usable_intention(state, text, acting):
            return text
        connection.fell_back()
        return ""
