"""What one seat can count and prove. No hidden cards and no probabilities."""

from idoubtit.tracker.reading import track
from idoubtit.tracker.results import Contradiction, Judgement, RankCount, Verdict
from idoubtit.tracker.tracker import Tracker

__all__ = ["Contradiction", "Judgement", "RankCount", "Tracker", "Verdict", "track"]
