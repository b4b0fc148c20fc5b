"""Until its last reader imports `idoubtit.api.proposals`."""

from idoubtit.api.proposals import Proposal, try_proposal

__all__ = ["Proposal", "try_proposal"]
