"""Sensei, an offline companion for ninja tabletop games."""

from companion import moved

moved.install()
