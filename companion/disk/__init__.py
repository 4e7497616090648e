"""Where files are, and how their text is read."""
