"""Compares what was heard with a recording's labels."""

import statistics
from collections import Counter

from bench.hearing.repertoire import INVENTED
from bench.hearing.tables import Labels
from companion.inputs import Command

LATE_S = 2.0
"""A call that is decided later than this after its end is both a miss and a false call."""


class Score:
    def __init__(self) -> None:
        self._count: Counter = Counter()
        self._delays: list[float] = []

    def add(self, labels: Labels, heard: list[tuple[float, Command]], thrown: int | None = None) -> list[float | None]:
        """Give the time at which each call was caught. `thrown` is the team's score at the end."""
        count, unclaimed, caught_at = self._count, list(heard), []
        for said in labels["calls"]:
            kind = _kind(said)
            count[kind] += 1
            catch = next((each for each in unclaimed if _catches(*each, said)), None)
            caught_at.append(catch[0] if catch else None)
            if catch is None:
                continue
            unclaimed.remove(catch)
            count[kind, "right"] += 1
            self._delays.append(catch[0] - said["end"])
            if said["call"] in ("point", "problem"):
                count["thrower"] += 1
                count["thrower", "right"] += catch[1].by == said["by"]
        repeated = [said for said in labels["calls"] if "repeated_until" in said]
        count["counted_twice"] += sum(any(_catches(*each, said) for said in repeated) for each in unclaimed)
        count["false_passes"] += sum(command.call == "pass" for _, command in unclaimed)
        asked = sum(command.call == "unclear" for _, command in unclaimed)
        count["interruptions"] += asked
        count["false"] += len(unclaimed) - asked
        count["false_commands"] += sum(command.shout is None for _, command in unclaimed) - asked
        count["seconds"] += labels["seconds"]
        for at, _ in unclaimed:
            under = [said["kind"] for said in labels["talk"] if said["start"] < at < said["end"] + 0.7]
            count["near", "right"] += under[-1:] == ["near"]
        count["near"] += sum(said["kind"] == "near" for said in labels["talk"])
        if thrown is not None and "end" in labels:
            count["stars"] += sum(labels["end"]["thrown"].values())
            count["stars", "right"] += abs(thrown - sum(labels["end"]["thrown"].values()))
        return caught_at

    def figures(self) -> dict[str, float]:
        count = self._count
        shares = {
            kind: kind for kind in ("clear", "over_talk", "whispered", "roll_call", "invented", "explained", "thrower")
        }
        shares |= {"near": "near_words_taken", "stars": "team_score_error"}
        out = {name: round(count[kind, "right"] / count[kind], 3) for kind, name in shares.items() if count[kind]}
        out["false_per_hour"] = round(3600 * count["false"] / count["seconds"], 1)
        out |= {
            key: count[key] for key in ("false", "false_passes", "false_commands", "counted_twice", "interruptions")
        }
        if len(self._delays) > 1:
            out["delay_median_s"] = round(statistics.median(self._delays), 2)
            out["delay_p95_s"] = round(statistics.quantiles(self._delays, n=20)[-1], 2)
        return out | {
            "clear_calls": count["clear"],
            "calls_over_talk": count["over_talk"],
            "near_words": count["near"],
            "minutes": round(count["seconds"] / 60),
        }


def _kind(said: Labels) -> str:
    if said["call"] == "join":
        return "roll_call"
    if said["overlap"]:
        return "over_talk"
    if said.get("explained"):
        return "explained"
    return "whispered" if said["style"] == "whisper" else "invented" if said["call"] in INVENTED else "clear"


def _catches(at: float, command: Command, said: Labels) -> bool:
    meaning = command.args.get("role", command.call), command.args.get("who")
    end = said.get("repeated_until", said["end"])
    return meaning == (said["call"], said.get("who")) and said["start"] <= at <= end + LATE_S
