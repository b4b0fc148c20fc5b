"""The two ends of a WebSocket's upkeep: writing to it, and noticing that it has died."""
