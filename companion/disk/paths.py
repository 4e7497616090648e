"""Where the companion's files are."""

import os
from pathlib import Path

import platformdirs

APP = "sensei-companion"

# As systemd/install lays them out.
SERVICE_UNIT = Path("/etc/systemd/system/sensei.service")
SERVICE_HOME = Path("/var/lib/sensei")
SERVICE_CACHE = Path("/var/cache/sensei")


def home() -> Path:
    """The folder of the settings and the journal. Where the service is installed, administrators get the service's."""
    if chosen := os.environ.get("COMPANION_HOME"):
        return Path(chosen).expanduser()
    if SERVICE_UNIT.exists() and os.access(SERVICE_HOME, os.R_OK | os.X_OK):
        return SERVICE_HOME
    return platformdirs.user_data_path(APP, appauthor=False)


def at_service() -> bool:
    return home() == SERVICE_HOME


def cache() -> Path:
    """The folder of what can be fetched or rendered again: models and spoken phrases."""
    return SERVICE_CACHE if at_service() else platformdirs.user_cache_path(APP, appauthor=False)


def bundled(folder: str) -> Path:
    """`grammars` or `hardware`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
    packed = package / "bundled" / folder
    return packed if packed.is_dir() else package.parent / folder
