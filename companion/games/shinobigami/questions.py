"""Answers about the session that need logic. Each function is named for its topic, and sees only the table's view."""

from companion.games.game import Subjects
from companion.games.shinobigami.skills import BASE_TARGET, steps
from companion.games.shinobigami.tables import Battlefield
from companion.games.shinobigami.view import View
from companion.words import counted


def distance(view: View, about: Subjects) -> str:
    skills, figures = about.get("skill+", ()), about.get("figure+", ())
    if len(skills) == 2:
        clan = view.ninjas[about["who"]].clan if about.get("who") in view.ninjas else None
        boxes, gaps = steps(skills[0], skills[1], clan), "" if clan else " A gap beside your clan's category is free."
        return f"That is {counted(boxes, 'box', 'boxes')}, so the target is {BASE_TARGET + boxes}.{gaps}"
    if len(figures) == 1:
        return f"The target is {BASE_TARGET + figures[0]}."
    return f"The target is {BASE_TARGET}, plus 1 for each box from your nearest skill."


def reach(view: View, about: Subjects) -> str:
    plots = view.combat.plots if view.combat else {}
    pair = [who for who in about.get("who+", ()) if who in plots]
    pair = pair if len(pair) == 2 else list(plots)
    if len(pair) != 2:
        return "A Ninpo reaches anyone whose Plot is within its range of yours."
    apart = abs(plots[pair[0]] - plots[pair[1]])
    needed = max(0, apart - (view.combat is not None and view.combat.battlefield is Battlefield.BAD_WEATHER))
    verdict = "".join(
        "Yes, in range. " if each >= needed else "No, out of range. " for each in about.get("figure+", ())[:1]
    )
    return f"{verdict}{view.names(pair)} are {apart} apart, which takes range {needed}."
