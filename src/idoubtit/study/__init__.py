"""The coach and Review: pure functions of a seat's view or a whole game. Internal."""
