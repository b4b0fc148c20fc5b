"""The trained player, its network and its weights."""
