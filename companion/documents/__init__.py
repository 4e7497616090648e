"""The TOML and JSON files that people bring: read forgivingly, and refused with the line and the cure."""

from companion.documents.convert import COMMA_SEPARATED, Key, fold, separated
from companion.documents.document import Document
from companion.documents.parse import parse_document, parse_game_file, read_document

__all__ = [
    "COMMA_SEPARATED",
    "Document",
    "Key",
    "fold",
    "parse_document",
    "parse_game_file",
    "read_document",
    "separated",
]
