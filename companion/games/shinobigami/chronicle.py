"""Shinobigami's part of the chronicle. It tells who learned a Secret, and never what the Secret is."""

from collections.abc import Iterator

from companion.games.chronicle import Chronicler, Fact
from companion.games.shinobigami import tables
from companion.games.shinobigami.state import Phase, Session
from companion.games.shinobigami.view import Card, View

_STANDINGS = {
    Phase.INTRODUCTION: "It is still the introduction.",
    Phase.CLIMAX: "The Climax is under way.",
    Phase.ENDED: "The session was played to its end.",
}


class SessionChronicler(Chronicler[Session, View]):
    chart_title = "Life Points"

    def players(self, view: View) -> list[str]:
        return [card.name for card in view.players]

    def standing(self, view: View) -> str:
        stage = _STANDINGS.get(view.phase, f"It is cycle {view.cycle} of {view.cycles}.")
        return f"{stage} A fight is in round {view.combat.round}." if view.combat else stage

    def chapter(self, view: View) -> str:
        return f"Cycle {view.cycle}" if view.phase is Phase.CYCLES else view.phase.capitalize()

    def facts(self, view: View) -> Iterator[Fact]:
        if view.victory:
            yield Fact(f"{view.names([view.victory.winner])} won a fight.", 3, lasting=False)
        if view.prize:
            yield Fact(f"{view.names([view.prize])} took the Prize.", 5, lasting=False)
        for card in view.ninjas.values():
            yield from _facts_about(card, view)

    def figures(self, view: View) -> dict[str, int]:
        return {who: card.life for who, card in view.ninjas.items()}

    def line_title(self, view: View, line: str) -> str:
        return view.names([line])


def _facts_about(card: Card, view: View) -> Iterator[Fact]:
    if card.exposed:
        yield Fact(f"{card.name}'s Secret came out.", 4)
    if not card.life:
        yield Fact(f"{card.name} lost every Life Point.", 4)
    for other, known in card.knows.items():
        if tables.Fact.SECRET in known:
            yield Fact(f"{card.name} learned {view.names([other])}'s Secret.", 3)
    for other, emotion in card.emobonds.items():
        yield Fact(f"{card.name} came to feel {emotion} for {view.names([other])}.", 2)
