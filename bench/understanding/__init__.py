"""How well requests in players' own words are understood."""
