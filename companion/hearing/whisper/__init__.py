"""Writes down free speech, with Whisper."""
