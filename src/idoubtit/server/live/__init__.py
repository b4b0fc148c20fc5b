"""Tables in memory: who is connected, what is committed, and what everyone is told."""
