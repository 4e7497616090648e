"""Reads what is said to the box."""
