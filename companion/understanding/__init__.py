"""From a request in a player's own words to a command or a question. See docs/developers/understanding.md."""
