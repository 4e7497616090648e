"""How each part of the box is doing, and what of that is news."""

from companion.inputs import Health


class HealthBook:
    """A part keeps one so as not to flood the queue, the table to speak of a fault once, and the doctor to wait."""

    def __init__(self) -> None:
        self.latest: dict[str, Health] = {}

    def note(self, health: Health) -> bool:
        """True for a part's first report, and when it stops or starts working. Changing symptoms are one outage."""
        news = self.working(health.part) != (not health.fault)
        self.latest[health.part] = health
        return news

    def working(self, part: str) -> bool | None:
        """None until it has reported."""
        return not self.latest[part].fault if part in self.latest else None

    @property
    def faults(self) -> list[Health]:
        """Those that matter: a part that is merely absent is left out."""
        return [health for health in self.latest.values() if health.fault and not health.optional]
