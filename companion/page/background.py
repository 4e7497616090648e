"""The phrase card, the list of games and the table's past games."""

from collections.abc import Mapping

from companion.grammar import Phrase
from companion.page.chronicle import final_chart
from companion.page.messages import Background, CardSection, History, PastGame
from companion.table.buttons import MEANINGS
from companion.table.window import Window

PAST_GAMES = 12
HISTORY_GAMES = 60


def background(table: Window) -> Background:
    grammar, sittings = table.grammar(), table.past_sittings(PAST_GAMES)
    common = {call: phrase for call, phrase in grammar.common_phrases.items() if call not in grammar.game_phrases}
    card = [
        CardSection("Just shout", _rows(grammar.shout_phrases)),
        CardSection("Say “Sensei”, then", _rows(grammar.game_phrases)),
        CardSection("In every game, after “Sensei”", _rows(common)),
        CardSection("Buttons and lights", [*table.setup.games[table.position.game].panel.items(), *MEANINGS.items()]),
    ]
    return Background(
        games=[(name, game.title, game.names[0]) for name, game in table.setup.games.items()],
        card=[section for section in card if section.rows],
        past=[
            PastGame(sitting.began, sitting.record.with_names(), sitting.id) for sitting in sittings if sitting.record
        ],
        history={game: _history(table, game) for game in table.setup.games},
        chart=final_chart(table),
        records=table.records(),
    )


def _history(table: Window, game: str) -> History:
    sittings, best_score = table.history(game, HISTORY_GAMES)
    return History(
        [PastGame(each.began, each.record.with_names(), each.id) for each in sittings if each.record], best_score
    )


def _rows(phrases: Mapping[str, Phrase]) -> list[tuple[str, str]]:
    return [(phrase.examples[0], phrase.help) for phrase in phrases.values() if phrase.card and not phrase.typed]
