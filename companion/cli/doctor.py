"""`companion doctor`."""

import sys
import textwrap
from collections.abc import Iterable
from typing import Annotated

from typer import Exit, Option, confirm

from companion.appliance.doctor.findings import Finding, Verdict
from companion.cli import options
from companion.disk import paths
from companion.play.request import Request
from companion.terminal.lines import printable

WIDTH = 100
MARGIN = 21


class _TerminalUser:
    def tell(self, request: str) -> None:
        print(f"\n> {request}", flush=True)

    def ask(self, question: str) -> bool:
        return confirm(f"\n> {question}", default=True)


def doctor(
    report: Annotated[bool, Option("--report", help="Ask nothing, and print a report for a bug ticket.")] = False,
    panel: Annotated[bool, Option(help="Check the buttons and LEDs.")] = True,
    model: options.Model = None,
    recover: Annotated[
        bool, Option("--recover", help="Only get back the games of a journal that was set aside.")
    ] = False,
) -> None:
    """Check the model, the sound, the buttons, the lights and the storage."""
    from companion.appliance.doctor.checkup import check_up, describe_machine
    from companion.appliance.doctor.storage import recover_games

    if recover:
        raise Exit(bool(_print_all(recover_games(paths.home()))))
    person = _TerminalUser() if sys.stdin and sys.stdin.isatty() and not report else None
    if person is None:
        print(*map(printable, describe_machine()), "", sep="\n")
    failed = _print_all(check_up(paths.home(), Request(model=model).chosen_model, person, panel=panel))
    print(f"\nTo put right: {', '.join(failed)}." if failed else "\nNo check failed.")
    raise Exit(bool(failed))


def _print_all(findings: Iterable[Finding]) -> list[str]:
    """Gives the parts that failed."""
    failed = []
    for finding in findings:
        _print(finding)
        if finding.verdict is Verdict.FAIL:
            failed.append(finding.part)
    return failed


def _print(finding: Finding) -> None:
    lead = f"{finding.verdict:<5} {finding.part} "
    for text in filter(None, (finding.text, finding.cure)):
        wrapper = textwrap.TextWrapper(
            WIDTH, lead.ljust(MARGIN), " " * MARGIN, break_long_words=False, break_on_hyphens=False
        )
        print(wrapper.fill(printable(text)), flush=True)
        lead = ""
