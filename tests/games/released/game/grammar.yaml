# Rooftops
commands:
  leap:
    say: ["(leap|jump) [<rolled> <d6>]"]
    examples: [leap, jump I rolled four]
    help: roll for the next roof; a 1 is a fall
  hide:
    say: ["hide"]
    examples: [hide]
    help: stop, and score the roofs crossed
    kind: grave
