"""Games to text and back."""

from idoubtit.record.errors import RecordError
from idoubtit.record.full import read_game
from idoubtit.record.seat import read_view
from idoubtit.record.writer import write

__all__ = ["RecordError", "read_game", "read_view", "write"]
