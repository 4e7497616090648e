"""Finds the game's shouts, and the name, amid the story."""
