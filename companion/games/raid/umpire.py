"""Helpers for the raid's rules."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec.structs import replace

from companion.events import Rolled
from companion.games import umpire
from companion.games.raid.options import Options
from companion.games.raid.state import WARRIORS, Figure, Kind, Phase, Raid
from companion.inputs import Command

_KINDS = {"guard": WARRIORS, "sleeper": tuple(Kind)}


class RaidUmpire(umpire.Umpire[Raid, Options]):
    @property
    def modifier(self) -> int:
        return int(self.args.get("modifier", 0))

    def check_spaces(self) -> None:
        """A command may have been recognised just as another manor was loaded."""
        if {self.args.get("space"), self.args.get("to")} - {None, *self.state.manor.spaces}:
            self.refuse("no_space")

    def note_turn(self, **changes: Any) -> None:
        self.note(this_turn=replace(self.state.this_turn, **changes))

    def note_figure(self, index: int, **changes: Any) -> Figure:
        figures = self.state.figures
        changed = replace(figures[index], **changes)
        self.note(figures=(*figures[:index], changed, *figures[index + 1 :]))
        return changed

    def count_step(self) -> None:
        self.note(steps=self.state.steps + 1)

    def show(self, rolled: Rolled) -> Rolled:
        first = not any(isinstance(each, Rolled) for each in self.happenings)
        rolled = replace(rolled, own=first and "faces" in self.args)
        self.count_step()
        self.tell(rolled)
        return rolled

    def secret_dice(self, purpose: str) -> Random:
        """Secret dice. Each purpose has its own generator, so that one room's contents never affect another's rolls."""
        return Random(f"{self.state.seed} {self.state.steps} {purpose}")

    def reach(self, phase: Phase) -> None:
        """Move on to the phase that an action belongs to."""
        order = list(Phase)
        if self.state.under_way and order.index(phase) > order.index(self.state.this_turn.phase):
            self.note_turn(phase=phase)

    def make_noise(self, space: str | None) -> None:
        """The roll for it is the defender's choice, so it is only offered."""
        if self.state.under_way:
            self.note_turn(noisy=True)
            spaces = self.state.manor.spaces
            where = space or self.state.scene or max(spaces, key=lambda name: spaces[name].outside)
            roll = Command("noise", {"space": where}, f"noise in the {where}", by="defender")
            self.tell(self.asking("confirm_noise" if space else "confirm_noise_somewhere", roll, space=where))

    def reveal_figures(self, space: str) -> None:
        """Number the figures there, which puts them in view for good."""
        for index, figure in enumerate(self.state.figures):
            if figure.space == space and not figure.seen:
                taken = {each.number for each in self.state.figures if each.kind is figure.kind}
                self.note_figure(index, number=min(set(range(1, len(taken) + 2)) - taken))

    def named(
        self, kind: str = "", *, fallen_too: bool = False, prefer: Callable[[Figure], object] = lambda _: False
    ) -> int:
        """The index of the figure in sight that the command names. With no number, the likeliest is meant."""
        kind, number, space = kind or self.args["kind"], self.args.get("number"), self.args.get("space")
        found = {
            index: figure
            for index, figure in self.state.in_sight().items()
            if figure.kind in _KINDS.get(kind, (kind,))
            and (figure.active or fallen_too)
            and (kind != "sleeper" or figure.asleep)
            and (figure.number == number if number else space in (None, figure.space))
            and not (number and kind == "guard" and figure.kind is Kind.CAPTAIN)
        }
        if not found:
            blinded = space and self.state.blinded(space)
            self.refuse("blinded" if blinded else "no_sleeper" if kind == "sleeper" else "not_in_sight")
        found = {index: figure for index, figure in found.items() if figure.space == self.state.scene} or found
        if len({figure.space for figure in found.values()}) > 1:
            self.refuse("which_one")
        return max(found, key=lambda index: (bool(prefer(found[index])), found[index].active))

    def ninja_for(self, space: str | None) -> int:
        """The index of the ninja that the command numbers, or else of the one best placed to be in that space."""
        ninjas = {index: each for index, each in self.state.in_sight().items() if each.kind is Kind.NINJA}
        able = [i for i, each in ninjas.items() if each.active and self.args.get("number") in (None, each.number)]
        if not able:
            self.refuse("no_ninja")
        steps = self.state.manor.distances(space) if space else {}
        # One from beyond the walls is likelier than one who would have to cross a space.
        return min(able, key=lambda i: (steps.get(ninjas[i].space or "", 1.5), ninjas[i].space != self.state.scene))
