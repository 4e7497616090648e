"""Sensei, an offline companion for ninja tabletop games."""
