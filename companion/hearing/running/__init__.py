"""Runs hearing, live or on a recording, with the recognizer in a process of its own."""
