"""Games with a goal, for one person against rivals: the rungs of the ladder, and the daily deal."""
