"""Written by `bench/good_player.py --write`."""

GAMES = 3
PERCENT: dict[str, dict[int, tuple[int | None, ...]]] = {
    "classic": {
        2: (7, None, 12, None, None),
        3: (15, None, 34, None, None),
        4: (26, None, 27, None, None),
        5: (None, None, 23, None, None),
        6: (24, None, 36, 72, None),
    },
    "adjacent": {
        2: (83, 84, 88, 66, 97),
        3: (62, 81, 52, 80, None),
        4: (67, None, 40, None, None),
        5: (67, 87, 30, 84, None),
        6: (77, 86, 37, 77, None),
    },
    "dynamic": {
        2: (33, None, 87, 59, None),
        3: (None, None, 55, None, None),
        4: (None, None, 46, None, None),
        5: (None, None, 39, None, None),
        6: (None, None, 44, None, None),
    },
    "same-rank": {
        2: (37, None, 54, 81, None),
        3: (None, None, 69, None, None),
        4: (28, None, 56, None, None),
        5: (34, None, 39, 80, None),
        6: (None, None, 52, 73, None),
    },
    "verish": {
        2: (51, None, 37, None, None),
        3: (None, None, 42, None, None),
        4: (69, 56, 15, None, None),
        5: (None, None, 12, None, None),
        6: (53, None, 9, None, None),
    },
    "mentiroso": {
        2: (None, None, 40, None, None),
        3: (None, None, 35, None, None),
        4: (None, None, 15, None, None),
        5: (None, None, 13, None, None),
        6: (None, None, 11, None, None),
    },
}
"""By preset and players: bluffs, through, calling, calls, proofs."""
