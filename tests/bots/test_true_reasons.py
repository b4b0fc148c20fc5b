"""Every statement in a hint is held against the view, the tracker and the game itself."""

import gc
import re
import weakref
from collections import Counter
from operator import ge, le
from random import Random
from types import SimpleNamespace

from idoubtit import Claim, Draw, Game, Pass, Rules
from idoubtit.bots.advice import hint, lie_chance
from idoubtit.bots.advice.moves import why_move
from idoubtit.bots.advice.wanting import why_want_the_pile
from idoubtit.bots.basics import largest_truth
from idoubtit.bots.playing import play_out
from idoubtit.bots.registry import built_in
from idoubtit.game.referee import cards_counted, facts
from idoubtit.game.rules import PRESETS
from idoubtit.game.secrets import Laid
from idoubtit.study.coach import advise
from idoubtit.tracker import Tracker
from idoubtit.words.catalogue import language
from tests.game.model import random_table


def likely_true(s):
    return s.verdict == "certain" if s.sure else s.verdict == "possible" and s.chance < 0.5


def likely_false(s):
    return s.verdict == "impossible" if s.sure else s.verdict == "possible" and s.chance >= 0.5


def disproved(s):
    return (
        s.calls and s.verdict == "impossible" and s.claim.count > largest_truth(s.view, s.claim.rank, s.hand)
    )


def wins_the_turn(s):
    """Tried on a game in which the claim is a lie, where the real one is."""
    game = s.game.copy()
    return not game.call(s.view.me) or game.over or game.turn == s.view.me or len(game.out) > len(s.game.out)


def bounds(s, size, side):
    """`count` is the real size or, where the hint says so, lies on that side of it."""
    return side(size, s.count) if s.bounded else size == s.count


def pile_if_wrong(s):
    """A true claim would have no extras."""
    laid = next(fact for fact in reversed(facts(s.game)) if isinstance(fact, Laid))
    return len(s.game.pile) - len(laid.cards) + laid.count


def theirs(s):
    return len(s.game.hand(s.claim.seat))


def costs_nothing(s):
    game = s.game.copy()
    return game.call(s.view.me) or (game.over and cards_counted(game)[s.view.me] == len(s.hand))


def worth_a_try(s):
    return s.calls and likely_true(s) and s.chance >= 0.2


def laid_by_me(s, laid):
    return laid.cards.count(s.rank) * (laid.seat == s.view.me)


def claimed_by_others(s, laid):
    return laid.count * (laid.seat != s.view.me and laid.rank == s.rank)


def on_this_pile(s, count):
    plays = [fact for fact in facts(s.game) if isinstance(fact, Laid)]
    return sum(count(s, laid) for laid in plays[-len(s.game.pile_claims) :])


def needs(s):
    """Going round the table, rank by rank, to that turn of mine."""
    seat, rank, turns = s.claim.seat, s.claim.rank, 0
    while turns < s.turns:
        seat, [rank] = s.game.left_of(seat), s.game.ranks_after(rank)
        turns += seat == s.view.me
    return s.calls and rank == s.rank and rank not in s.hand


def must_bluff(s):
    game = s.game.copy()
    game.settle()
    stuck = game.turn == s.view.me and game.may_claim == (s.rank,) and not game.may_pass and not game.may_draw
    return stuck and not game.deck.matching(s.rank, s.hand)


ABOUT_CALLS = {
    "free_call": lambda s: s.calls and costs_nothing(s),
    "you_hold": lambda s: disproved(s) and s.hand.count(s.rank) == s.count,
    "you_hold_both": lambda s: (
        disproved(s) and (s.hand.count(s.rank), s.hand.count(s.wild)) == (s.count, s.wild_count)
    ),
    "not_that_many": lambda s: (
        disproved(s) and s.claim.count > len(s.view.deck.matching(s.rank, s.view.deck.cards))
    ),
    "no_hand_keeps_four": lambda s: disproved(s) and s.claim.count >= 4 and s.view.rules.discard == "fours",
    "too_few_left": lambda s: disproved(s) and s.view.rules.discard == "fours",
    "proved_false": lambda s: s.calls and s.verdict == "impossible",
    "proved_true": lambda s: not s.calls and s.verdict == "certain",
    "last_play": lambda s: s.calls and s.verdict == "possible" and not s.game.hand(s.claim.seat),
    "looks_false": lambda s: s.calls and likely_false(s),
    "looks_true": lambda s: not s.calls and likely_true(s),
    "need_what_you_laid": lambda s: (
        needs(s) and on_this_pile(s, laid_by_me) == s.count <= s.game.pile.count(s.rank)
    ),
    "need_what_was_claimed": lambda s: needs(s) and on_this_pile(s, claimed_by_others) == s.count,
    "completes_a_set": lambda s: (
        s.calls
        and s.view.rules.discard == "fours"
        and s.hand.count(s.rank)
        == s.count
        >= 4 - on_this_pile(s, laid_by_me) - on_this_pile(s, claimed_by_others)
    ),
    "or_you_must_bluff": lambda s: s.calls and must_bluff(s),
    "win_the_turn": lambda s: worth_a_try(s) and wins_the_turn(s),
    "stop_them": lambda s: worth_a_try(s) and bounds(s, theirs(s), le) and s.count <= 5,
    "small_pile": lambda s: worth_a_try(s) and bounds(s, pile_if_wrong(s), le) and s.view.pile_size <= 4,
    "too_risky": lambda s: not s.calls and likely_false(s) and bounds(s, pile_if_wrong(s), ge),
    "not_the_leader": lambda s: (
        not s.calls
        and likely_false(s)
        and bounds(s, theirs(s), ge)
        and any(0 < len(s.game.hand(seat)) < s.count for seat in range(len(s.view.players)))
    ),
    "little_to_take": lambda s: (
        not s.calls and likely_false(s) and bounds(s, len(s.game.pile), le) and s.view.pile_size <= 6
    ),
}
ABOUT_MOVES = {
    "draw_saves": lambda s: s.move == Draw() and s.fits,
    "pass_saves": lambda s: s.move == Pass() and s.fits,
    "draw_safer": lambda s: s.move == Draw() and not s.fits,
    "pass_safer": lambda s: s.move == Pass() and not s.fits,
    "last_cards": lambda s: s.laid == s.hand,
    "really_have": lambda s: s.laid == (s.rank,) * s.count,
    "keep_some": lambda s: s.laid == (s.rank,) * s.count and s.hand.count(s.rank) > s.count,
    "wild_counts": lambda s: s.wild in s.laid,
    "hide_among": lambda s: s.rank == s.move.rank and s.rank in s.laid and set(s.laid) - {s.rank, s.wild},
    "save_real": lambda s: s.rank == s.move.rank and s.rank in s.hand and s.rank not in s.laid,
    "save_wild": lambda s: s.hand.count(s.wild) == s.count and s.wild not in s.laid,
    "save_other": lambda s: s.rank in s.view.may_claim and s.rank in s.hand and s.rank not in s.laid,
    "change_the_rank": lambda s: s.rank in s.view.may_claim and s.rank in s.hand and s.rank != s.move.rank,
    "hide_by_wild": lambda s: s.wild in s.laid and set(s.laid) - {s.move.rank, s.wild},
    "slip_in_more": lambda s: len(s.laid) - s.move.count == s.count > 0,
    "last_bluff": lambda s: s.laid == s.hand and s.view.rules.last_play == "face-down",
    "last_bluff_shown": lambda s: s.laid == s.hand and s.view.rules.last_play == "face-up",
    "nothing_fits": lambda s: not s.fits,
    "bluff": lambda s: not s.fits and s.view.may_claim == (s.rank,),
}


def scene(view, words, **more):
    values = dict(words.values)
    values["sure"] = values.get("sure") in (True, "yes")
    values["bounded"] = words.key.endswith(".extras")
    return SimpleNamespace(view=view, hand=view.hand, wild=view.deck.wild, **values, **more)


def check_wording(reason):
    assert not re.search(r"\b(cheat|liar|lie|lying|the others)", reason, re.IGNORECASE)
    assert len(reason) <= 100
    assert reason.count(".") == 1


def check_move(view, move, words):
    fits = any(view.deck.matching(rank, view.hand) for rank in view.may_claim)
    key = words.key.removeprefix("hint_")
    assert ABOUT_MOVES[key](scene(view, words, move=move, laid=getattr(move, "cards", ()), fits=fits)), key
    if isinstance(move, Claim):
        assert view.deck.is_lie(move.rank, move.count, move.cards) == ("bluff" in str(words))
    check_wording(str(words))
    return key


class Obedient:
    """Does as the hint says, once it has checked it."""

    def __init__(self, game, said):
        self.game, self.said, self.tracker = game, said, Tracker(game.view(0))

    def ask(self, view):
        advice = hint(view)
        assert advice.reason == str(advice.words) == advise(self.tracker).hint.reason
        check_wording(advice.reason)
        return advice

    def play(self, view):
        advice = self.ask(view)
        self.said[check_move(view, advice.move, advice.words)] += 1
        return advice.move

    def call(self, view):
        advice, verdict = self.ask(view), self.tracker.latest.verdict
        known = {"game": self.game, "claim": view.open_claim, "verdict": verdict, "chance": lie_chance(view)}
        key = advice.words.key.removeprefix("hint_").removesuffix(".extras")
        assert ABOUT_CALLS[key](scene(view, advice.words, calls=advice.call, **known)), key
        self.said[key] += 1
        return advice.call


def test_every_hint_is_legal_steady_and_true():
    said = Counter()
    tables = [(Rules(name), players) for name in PRESETS for players in (2, 4)]
    tables += [(Rules(name, hidden_extras=2), 3) for name in PRESETS]
    tables += [(Rules(last_call="free", play_limit=limit), 2) for limit in (3, 4)]
    for seed, table in enumerate(tables + [random_table(Random(seed)) for seed in range(8)]):
        game = Game(*table, seed=seed)
        rivals = Random(seed).choices(
            ("decoy", "sharp", "always-pads", "easy", "random"), k=len(game.players) - 1
        )
        list(play_out(game, [Obedient(game, said), *(built_in(name, seed) for name in rivals)], 40))
    assert len(said.keys() & ABOUT_CALLS) >= 10
    assert said["free_call"]


def test_each_reason_to_want_a_pile_is_on_the_table():
    said = set()
    tables = [Rules(), Rules(order="down"), Rules("verish"), Rules("mentiroso")]
    for seed, table in enumerate(
        [(rules, 4) for rules in tables] + [random_table(Random(n)) for n in range(20)]
    ):
        game = Game(*table, seed=seed)
        for _ in play_out(game, [built_in(("pip", "random")[seed % 2], seed) for _ in game.players], 25):
            for view in map(game.view, game.callers):
                if words := why_want_the_pile(view):
                    said.add(key := words.key.removeprefix("hint_"))
                    assert ABOUT_CALLS[key](
                        scene(view, words, calls=True, game=game, claim=view.open_claim)
                    ), key
                    check_wording(str(words))
    assert said >= {"need_what_was_claimed", "completes_a_set", "or_you_must_bluff"}


def test_a_card_that_i_bluffed_away_is_one_that_i_know_to_be_in_the_pile():
    game = Game(Rules(hand_size=3), 2, hands=["3 8 9", "2 4 6"])
    game.claim("A", "3")
    game.settle()
    game.claim("2", "2")
    view = game.view(0)
    words = why_want_the_pile(view)
    assert ABOUT_CALLS["need_what_you_laid"](scene(view, words, calls=True, game=game, claim=view.open_claim))
    assert str(words).endswith("you need Threes next turn, and you put one Three in it.")


def test_any_move_at_all_is_explained_truly():
    game = Game(Rules(hand_size=3, hidden_extras=1), 2, hands=["A A 5", "2 3 4"])
    rare = Claim("A", "A A", 1), Claim("A", "A")
    said = {check_move(game.view(0), move, why_move(game.view(0), move)) for move in rare}
    for seed in range(120):
        rules, players = random_table(Random(seed))
        short = Rules(rules.preset, **rules.changes() | {"hand-size": 3})
        game, bot = Game(short, players, seed=seed), built_in("random", seed)
        for _ in range(8):
            if game.turn is not None:
                view = game.view(game.turn)
                said.add(check_move(view, move := bot.play(view), why_move(view, move)))
                game.play(move)
                game.settle()
    assert said == ABOUT_MOVES.keys()


def test_no_reason_goes_unchecked():
    keys = set(re.findall(r"^hint_(\w+) =", "\n".join(language().sources.values()), re.MULTILINE))
    assert keys == {*ABOUT_CALLS, *ABOUT_MOVES, "game_over", "nothing_to_decide", "needs_cards"}


def test_asking_for_hints_keeps_no_game_alive():
    game = Game(seed=0)
    game.claim("A", game.hand(0)[:1])
    hint(game.view(1))
    view = weakref.ref(game.view(1))
    del game
    gc.collect()
    assert view() is None
