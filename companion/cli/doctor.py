"""`companion doctor`."""

import sys
import textwrap
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from typer import Exit, Option, confirm

from companion.appliance.doctor.findings import Finding, Verdict
from companion.cli import options
from companion.disk import paths
from companion.play.request import Request
from companion.terminal.lines import printable, warn

REPORT = Path("sensei-report.txt")
WIDTH = 100
MARGIN = 21


class _TerminalUser:
    def tell(self, request: str) -> None:
        print(f"\n> {request}", flush=True)

    def ask(self, question: str) -> bool:
        return confirm(f"\n> {question}", default=True)


def doctor(
    report: Annotated[bool, Option("--report", help=f"Ask nothing, and write {REPORT} for a bug report.")] = False,
    panel: Annotated[bool, Option(help="Check the buttons and LEDs.")] = True,
    model: options.Model = None,
    recover: Annotated[
        bool, Option("--recover", help="Only get back the games of a journal that was set aside.")
    ] = False,
) -> None:
    """Check the model, the sound, the buttons, the lights and the storage."""
    from companion.appliance.doctor.checkup import check_up, describe_machine
    from companion.appliance.doctor.storage import recover_games

    output = _Output()
    if recover:
        raise Exit(bool(output.findings(recover_games(paths.home()))))
    person = _TerminalUser() if sys.stdin and sys.stdin.isatty() and not report else None
    if person is None:
        output.print(*describe_machine(), "")
    failed = output.findings(check_up(paths.home(), Request(model=model).chosen_model, person, panel=panel))
    output.print("", f"To put right: {', '.join(dict.fromkeys(failed))}." if failed else "No check failed.")
    if report:
        try:
            REPORT.write_text("".join(f"{line}\n" for line in output.lines), encoding="utf-8")
            print(f"Attach {printable(str(REPORT.absolute()))} to your bug report. It holds no audio, Secret or note.")
        except OSError as error:
            warn(f"{REPORT} cannot be written here ({error.strerror}). Run this again in a folder of yours.")
    raise Exit(bool(failed))


class _Output:
    """Prints lines, and keeps them for the report."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def print(self, *lines: str) -> None:
        self.lines += map(printable, lines)
        print(*map(printable, lines), sep="\n", flush=True)

    def findings(self, findings: Iterable[Finding]) -> list[str]:
        """Print each as it comes, and give the parts that failed."""
        failed = []
        for finding in findings:
            for lead, text in ((f"{finding.verdict:<5} {finding.part} ", finding.text), ("", finding.cure)):
                indents = lead.ljust(MARGIN), " " * MARGIN
                wrapper = textwrap.TextWrapper(WIDTH, *indents, break_long_words=False, break_on_hyphens=False)
                if text:
                    self.print(*wrapper.wrap(text))
            if finding.verdict is Verdict.FAIL:
                failed.append(finding.part)
        return failed
