"""python -m companion.understanding GAME...: fetch the model and learn these games, into the cache."""

import sys

from companion.errors import UserError
from companion.understanding.interpreter import chosen, prepare

try:
    prepare(chosen(None), sys.argv[1:])
except UserError as error:
    sys.exit(str(error))
