"""The `[shinobishonen]` table of the settings."""

from typing import Annotated

from msgspec import Meta, Struct


class Options(Struct, frozen=True):
    minutes: Annotated[float, Meta(ge=0, le=1440)] = 0.0
