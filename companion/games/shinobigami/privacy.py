"""Secrets, Ohgi and Missions: writing them, and who still knows one that has changed."""

from difflib import SequenceMatcher

from msgspec.structs import replace

from companion.games.shinobigami.ninja import MAX_TEXT, Ninja, Ohgi
from companion.games.shinobigami.state import SCENARIO, Phase, Session
from companion.games.shinobigami.tables import Fact
from companion.games.shinobigami.umpire import SessionUmpire, adding, without

_LEAST_LIKENESS = 0.6
"""A correction that keeps less of the text than this is probably another Secret."""

# Commands


def write_secret(umpire: SessionUmpire) -> None:
    secret = umpire.written(MAX_TEXT)
    acknowledge(umpire, "Secret", umpire.ninja.secret, secret)
    umpire.note_ninja(umpire.who, secret=secret)


def fix_secret(umpire: SessionUmpire) -> None:
    """The same Secret in better words, so those who know it still do."""
    old, secret = umpire.ninja.secret, umpire.written(MAX_TEXT)
    if not old:
        umpire.refuse("no_secret", who=umpire.who)
    if SequenceMatcher(None, old.casefold(), secret.casefold(), autojunk=False).ratio() < _LEAST_LIKENESS:
        umpire.confirm("confirm_large_fix")
    umpire.note_ninja(umpire.who, secret=secret)
    umpire.tell("secret_fixed", who=umpire.who)


def clear_secret(umpire: SessionUmpire) -> None:
    umpire.note_ninja(umpire.who, secret="")
    umpire.tell("cleared", who=umpire.who, line="Secret")


def write_ohgi(umpire: SessionUmpire) -> None:
    line = {"ohgi_skill": "skill", "ohgi_effect": "effect"}.get(umpire.command.call, "name")
    ohgi = umpire.ninja.ohgi or Ohgi()
    text = umpire.args["skill"] if line == "skill" else umpire.written(MAX_TEXT, title=line == "name")
    acknowledge(umpire, f"Ohgi {line}", getattr(ohgi, line) or "", text)
    umpire.note_ninja(umpire.who, ohgi=replace(ohgi, **{line: text}))


def acknowledge(umpire: SessionUmpire, line: str, old: str, new: str) -> None:
    """Say which line took the text, and whether it had one before."""
    if old in ("", new):
        umpire.tell("stored" if "words" in umpire.args else "written", who=umpire.who, line=line)
    else:
        umpire.tell("replaced", who=umpire.who, line=line)


# After any command


def follow_changes(umpire: SessionUmpire, before: Session) -> None:
    """Whatever changed a text, be it a command or a file, the same things follow."""
    for who, ninja in umpire.state.ninjas.items():
        old = before.ninja(who)
        if ninja.secret != old.secret and umpire.command.call != "fix_secret":
            _make_unknown(umpire, before, Fact.SECRET, who)
        if _ohgi_text(ninja) != _ohgi_text(old):
            _make_unknown(umpire, before, Fact.OHGI, who)
        changed = [line for line in SCENARIO if getattr(ninja, line) != getattr(old, line)]
        prepared = adding(ninja.prepared, *changed) if umpire.state.phase is Phase.ENDED else ()
        if prepared != ninja.prepared:
            umpire.note_ninja(who, prepared=prepared)


def _make_unknown(umpire: SessionUmpire, before: Session, fact: Fact, of: str) -> None:
    """Only what was known before is lost, so a backup can bring a text together with those who know it."""
    knowers = [who for who in umpire.state.ninjas if fact in before.ninja(who).knows.get(of, ())]
    for who in knowers:
        umpire.note_knowledge(who, of, without(umpire.state.ninja(who).knows.get(of, ()), fact))
    was_out = fact is Fact.SECRET and before.ninja(of).exposed
    if was_out:
        umpire.note_ninja(of, exposed=False)
    if (knowers or was_out) and umpire.command.call != "clear_secret":
        umpire.tell("unknown_again", who=of, fact=fact.title())


def _ohgi_text(ninja: Ninja) -> tuple[str, str]:
    return (ninja.ohgi.name, ninja.ohgi.effect) if ninja.ohgi else ("", "")
