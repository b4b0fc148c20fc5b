"""Computer players. Each sees one seat's view and nothing else."""

from idoubtit.bots.base import Bot
from idoubtit.bots.registry import LEVELS, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
