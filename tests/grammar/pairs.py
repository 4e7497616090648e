def word_pairs(graph):
    """Every two words that can be neighbours. None stands for a sentence's start or end."""
    pairs = {(None, arc.word) for arc in graph.arcs[graph.start]}
    for word, node in {(arc.word, arc.target) for arc in graph.reachable_arcs()}:
        pairs.update((word, arc.word) for arc in graph.arcs[node])
        if node in graph.calls:
            pairs.add((word, None))
    return pairs
