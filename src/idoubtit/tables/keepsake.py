"""Until its last reader imports `idoubtit.api.keepsake`."""

from idoubtit.api.keepsake import Keepsake, keepsake

__all__ = ["Keepsake", "keepsake"]
