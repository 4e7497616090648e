"""Answers about the session that need logic. Each function is named for its topic, and sees only the table's view."""

from companion.games.game import Subjects
from companion.games.shinobigami.skills import BASE_TARGET, steps
from companion.games.shinobigami.state import Phase
from companion.games.shinobigami.tables import Battlefield
from companion.games.shinobigami.view import View
from companion.games.shinobigami.wording import stage
from companion.words import counted


def scene(view: View, _: Subjects) -> str:
    if view.phase is not Phase.CYCLES:
        return f"{stage(view)[0]}: nobody has a scene."
    playing = [view.scene.player] if view.scene else []
    waiting = [who for who, card in view.ninjas.items() if not card.game_master and who not in (*view.played, *playing)]
    now = f"It is {view.names(playing)}'s scene." if playing else "No scene has begun."
    return f"{now} Still to come: {view.names(waiting)}." if waiting else f"{now} It is the last of this cycle."


def order(view: View, about: Subjects) -> str:
    if (combat := view.combat) is None:
        return scene(view, about)
    if not combat.revealed:
        awaited = f" No Plot yet from {view.names(combat.awaited)}." if combat.awaited else ""
        return f"The Plots are still hidden.{awaited}"
    turns = (
        f"{view.names(who for who, each in combat.plots.items() if each == plot)} on {plot}"
        for plot in sorted(set(combat.plots.values()), reverse=True)
    )
    return f"{'. Then '.join(turns)}."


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
