"""A wiring picture for a pin map: python -m companion.panel.wiring MAP > wiring.svg"""

import sys
from pathlib import Path

from jinja2 import Template

from companion.errors import UserError
from companion.panel.pinmap import TOTAL_MA, PinMap, load_pin_map

# The 40-pin header, two places a row. A number is a GPIO.
HEADER: tuple[int | str, ...] = (
    *("3.3 V", "5 V", 2, "5 V", 3, "GND", 4, 14, "GND", 15, 17, 18, 27, "GND", 22, 23, "3.3 V", 24, 10, "GND"),
    *(9, 25, 11, 8, "GND", 7, 0, 1, 5, "GND", 6, 12, 13, "GND", 19, 16, 26, 20, "GND", 21),
)


def wiring_svg(pin_map: PinMap) -> str:
    template: Template = Template(
        Path(__file__).with_suffix(".svg.jinja").read_text("utf-8"), autoescape=True, trim_blocks=True
    )
    return template.render(map=pin_map, parts=pin_map.parts(), header=HEADER, allowed_ma=TOTAL_MA) + "\n"


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(wiring_svg(load_pin_map(sys.argv[1] if sys.argv[1:] else "full")).encode())
    except UserError as error:
        sys.exit(str(error))
