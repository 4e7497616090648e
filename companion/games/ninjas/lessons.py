"""The guided first exam, and the custom start by question and answer."""

from companion.games.lesson import YES_OR_NO, End, Give, Lesson, Question, Steps, Tell, Until, one_of
from companion.games.ninjas.state import Phase
from companion.games.ninjas.view import View
from companion.words import number

_MINUTES = {number(minutes): str(minutes) for minutes in range(1, 91)}


def first_game(first: View, now: View) -> Steps:
    """It may have been asked for as a mere question, so nothing changes until the table goes on or calls the roll."""
    gist = "Front tells the story, and the others throw stars by shouting."
    if first.phase is Phase.PLAYING:
        asked = f"{gist} This exam is under way. Shall I save it, and teach you from game 1?"
        if (yield Question(asked, YES_OR_NO)) != "yes":
            yield End("Then play on.")
        yield Give("new game")
    elif now.phase is not Phase.PLAYING and (now.outcome, now.score) == (first.outcome, first.score):
        yield Tell(f"Three ninjas take their final exam. {gist} I will teach you with game 1.")
    yield Give("game one")
    if now.outcome:
        return
    yield Give("give us a mission")
    if now.phase is Phase.ROLL_CALL:
        yield Tell("That is your exam.")
        yield Until("Take a colour each, Red, Blue and Green, and shout it.")
    yield Tell(
        "Front tells what the team does, fast and with style. When you others like what you hear, shout Point.",
        awaits=("point",),
    )
    yield Tell("That threw Front a star. Now make trouble: shout Problem, and tell what goes wrong.", ("problem",))
    yield Tell("Front deals with it, then hands over by shouting a colour and Front, as in: Blue, Front.", ("front",))
    yield End(
        "That is the whole game. Keep the stars flying, and when the mission is done, Front shouts Pass. "
        "If you are stuck, ask me for an obstacle or a twist. If I mishear, say my name and then undo."
    )


def custom_start(first: View, now: View) -> Steps:
    if first.phase is Phase.PLAYING:
        yield End("This exam is under way. Ask me for a new game first.")
    if now.phase is Phase.PLAYING:
        return
    colours = [colour.title() for colour in now.stars]
    front = yield Question("Who will choose the Place, and start as Front?", one_of(colours))
    yield Tell("Where and when is the exam? Are there powers, or phones? Are you the good side? Or ask me for a place.")
    yield Tell("A second player makes up the Team: three ninjas, all unlike. That player picks last.")
    yield Tell("The third sets the Mission. The more there is to it, the longer you play. Or ask me for a mission.")
    if "timer" in now.rules:
        yield Question("How many minutes? Five to thirty is usual.", _MINUTES, "{} minutes", awaits=("minutes",))
    if "roles" in now.rules:
        goal = yield Question("Front hands out the Roles. Who is Goal?", one_of(colours), "{} is Goal", ("assign",))
        others = one_of(colour for colour in colours if colour != goal)
        yield Question("Who is Enemy? The one left is Cheat.", others, "{} is Enemy", ("assign",))
    yield Give(f"{front or colours[0]} is Front")


LESSONS: dict[str, Lesson] = {"teach": first_game, "set_up": custom_start}
