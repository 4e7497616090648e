"""From a request in a player's own words to the game's offers and questions. docs/understanding.md describes it."""
