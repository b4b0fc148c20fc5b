"""A hand-written player that remembers and plans. Its strategy is in `reasoning.judgement`."""

from idoubtit.bots.basics import is_last_play
from idoubtit.bots.lawful import Lawful
from idoubtit.bots.reasoning.follower import Follower, move_of
from idoubtit.bots.reasoning.judgement import best_option, worth_calling
from idoubtit.bots.reasoning.memory import Memory
from idoubtit.bots.reasoning.plans import Plan, list_options
from idoubtit.game import Move, View


class Sharp(Lawful):
    """Follows where cards go and each rival's habits, and plans its ranks so as to finish on a truth."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._follower = Follower()

    def wish(self, view: View) -> Move:
        memory, plan = self._follower.follow(view), Plan()
        list_options(memory, plan, view.legal.skip is not None)
        best = best_option(memory, plan, self.random.random()) if plan.options > 1 else 0
        return move_of(view, plan.ranks[best], plan.laid[best], plan.counts[best])

    def call(self, view: View) -> bool:
        memory = self._follower.follow(view)
        if not is_last_play(view):
            return self._calls(view, memory)
        # A wrong call costs nothing if the game would have ended anyway.
        return view.places_left <= 1 or memory.doubt > (0.3 if view.out else 0.05)

    def lie_chance(self, view: View) -> float:
        """The chance that another player's open claim is false."""
        return self._follower.follow(view).doubt

    def _calls(self, view: View, memory: Memory) -> bool:
        return worth_calling(memory, Plan(), self.random.random())
