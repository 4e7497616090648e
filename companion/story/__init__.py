"""The table's story: ideas to start one from, and the chronicle and the recap of one that was played."""
