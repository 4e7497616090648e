"""The guided first session, and a character by question and answer."""

from companion.games.lesson import End, Lesson, Question, Steps, Tell, one_of
from companion.games.shinobigami.ninja import CLAN_SKILLS, PLAYER_COLOURS, SKILLS_EACH
from companion.games.shinobigami.skills import CLAN_TITLES, ROWS, SKILLS, Clan, titled
from companion.games.shinobigami.tables import CONVICTIONS
from companion.games.shinobigami.view import Card, View
from companion.words import listed

_CLANS = {f"{lead}{titled(clan)}": titled(clan) for clan in Clan for lead in ("", "the ")}


def first_game(first: View, now: View) -> Steps:
    yield Tell(
        "One of you is the game master. The rest are ninjas of rival clans, each with a Mission that all know, "
        "and a Secret that only they do. Three cycles of scenes lead to a Climax."
    )
    if not first.ninjas:
        yield from _character(now)
    name = next((card.name for card in now.ninjas.values() if not card.game_master), "Red")
    yield Tell(
        "A check is two dice against five, plus the steps from your nearest skill. I count the steps. "
        f"Say my name and then: {name} checks Climbing.",
        awaits=("check",),
    )
    yield Tell(
        f"There are {now.cycles} cycles, each with a scene for every player. In yours, seek a Secret or a Location, "
        "form an Emobond, or pick a fight. Say my name and then: next scene.",
        awaits=("next_scene", "scene"),
    )
    yield Tell("In a fight, each hides a die as their Plot. A high Plot acts first, but fumbles on that roll or less.")
    yield End(
        "For a fight, tell me: start combat. After the last cycle, everyone fights in the Climax. "
        "For another character, tell me: help us set up."
    )


def character(first: View, now: View) -> Steps:
    yield from _character(now)
    yield End("That ninja can play. A cover, a Mission, a Secret and Ninpo can be typed, or written on the page.")


def _character(view: View) -> Steps:
    keys = {titled(colour): colour for colour in PLAYER_COLOURS} | {card.name: who for who, card in view.ninjas.items()}
    name = yield Question("Let us make a ninja. Which colour is it for?", one_of(keys))
    if name is None:
        return
    clans = listed(map(titled, CLAN_TITLES), "or")
    yield Question(f"Which clan: {clans}?", _CLANS, f"{name} joins {{}}", awaits=("join",))
    card = view.ninjas.get(keys[name])
    if card is None:
        return
    unlearned = one_of(titled(skill) for skill in SKILLS if skill not in card.skills)
    for had in range(len(card.skills), SKILLS_EACH):
        if not (yield Question(_for_skill(card, had), unlearned, f"{name} learns {{}}", turn=had)):
            break
    if own := one_of(map(titled, card.skills)):
        yield Question("Which of your skills do you fight with?", own, f"{name} fights with {{}}", ("fights_with",))
        yield Question("And which is your Ohgi's?", own, f"{name} has an Ohgi with {{}}", ("ohgi_skill",))
    beliefs = one_of(map(titled, CONVICTIONS))
    yield Question(f"Your conviction: {listed(beliefs, 'or')}?", beliefs, f"{name} believes in {{}}", ("conviction",))


def _for_skill(card: Card, had: int) -> str:
    if had == 0 and card.clan:
        skills = listed((titled(row[card.clan.column]) for row in ROWS), "or")
        return f"Take three skills from {titled(card.clan.category)}: {skills}. The first?"
    if had == CLAN_SKILLS:
        return "Now three from any other category, such as Climbing, Disguise, Bluff, Tactics or Illusion. The first?"
    return "The third?" if had % CLAN_SKILLS == 2 else "The second?"


LESSONS: dict[str, Lesson] = {"teach": first_game, "set_up": character}
