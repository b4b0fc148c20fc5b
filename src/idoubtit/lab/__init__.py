"""The arena. With the `sim` extra, `lab.sim` is a compiled simulator and `lab.training` trains the expert."""

from idoubtit.lab.standings import Results, Standing
from idoubtit.lab.tournament import arena

__all__ = ["Results", "Standing", "arena"]
