"""Trains the spotter and the judge. `python -m bench.hearing.training --help` says how."""
