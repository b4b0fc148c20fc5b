"""A live table: seats, the call window and deadlines. It is given the time and never reads it. Internal."""
