"""The cards as players see them, suits and all."""

from idoubtit.game.suits import RANK_OF, in_order, new_layout, pick, ranks_of, with_suits

__all__ = ["RANK_OF", "in_order", "new_layout", "pick", "ranks_of", "with_suits"]
