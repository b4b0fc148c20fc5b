"""The arena. With their extras, `lab.sim` is a compiled simulator and `lab.training` trains the expert."""

from idoubtit.lab.arena.run import arena
from idoubtit.lab.arena.standings import Results, Standing

__all__ = ["Results", "Standing", "arena"]
