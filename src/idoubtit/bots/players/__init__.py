"""Hand-written players: the lower levels, and the yardsticks and attackers that measure others."""
