"""The family of tricks: each dial of a `Style` that a search may turn, and the rule that it stands for."""

from typing import Any

from idoubtit.lab.training import scripts, tricks
from idoubtit.lab.training.scripts import NEVER, TRICK, Style

_MANNERS = {
    tricks.TRUTH: "tell the truth",
    tricks.KEEP_ONE: "tell the truth, but keep one back unless you hold them all",
    tricks.ONE_TRUE: "lay one true card",
    tricks.PAD: "add a junk card to the true ones",
    tricks.ONE_JUNK: "lay one junk card",
    tricks.DECOY: "name what you hold, and lay as much junk",
    tricks.MOST_JUNK: "lay as much junk as could be true",
    tricks.DECOY_FIRST: "lay junk the first time that you name a rank, and then the truth",
}
_TRUE_MANNERS = tricks.TRUTH, tricks.KEEP_ONE, tricks.ONE_TRUE
_FINISHES = {
    tricks.LEFTOVERS: "name your longest rank and lay the rest",
    tricks.SWAP: "name your shortest rank and lay the rest",
    tricks.CLEAR_OUT: "lay your true cards and all the junk but one rank",
}


def _each(sentence: str, words: dict[Any, str]) -> dict[float, str]:
    return {value: sentence.format(said) for value, said in words.items()}


def _numbers(sentence: str, off: float, *values: float) -> dict[float, str]:
    return {off: ""} | {value: sentence.format(value) for value in values}


def _switch(sentence: str) -> dict[float, str]:
    return {0: "", 1: sentence}


DIALS: dict[str, dict[float, str]] = {
    "chooses": _each(
        "Name the allowed rank {}.",
        {
            scripts.MOST: "of which you hold most",
            scripts.FEWEST: "of which you hold fewest, but some",
            scripts.PLANNED: "that leaves you the shortest way out",
        },
    ),
    "steers": {
        0: "",
        tricks.WHEN_STUCK: "If you hold none, move towards your longest rank.",
        tricks.ALWAYS: "But whenever you can move towards your longest rank, or stay on it, do that.",
        tricks.HOME: "But pick your longest rank at the start, and keep coming back to it.",
        tricks.NEAR_HOME: "But keep coming back to the first rank that you named.",
    },
    "leads": _each("With a free choice of rank, {}.", _MANNERS),
    "names_unseen": _switch("For junk with a free choice, name the rank of which you have seen least."),
    "follows": _each("With no free choice, {}.", _MANNERS | {tricks.SIT_OUT: "draw or pass if you may"}),
    "bluff_cards": _each("With no true card, bluff with {}.", {1: "one", 2: "two", 3: "three"}),
    "skips": _switch("Draw or pass instead, if you may."),
    "wilds_to_spend": _numbers("Lay a wild card instead, if you hold {} or more.", NEVER, 1, 2),
    "modest": _switch("Never claim more of a rank than you hold, or than one."),
    "discards": _each(
        "Junk is {}.",
        {
            scripts.PLANNED: "what you will need last",
            scripts.FEWEST: "what you hold fewest of",
            scripts.ANY: "any card of another rank",
        },
    ),
    "relents": _numbers("Relent for a turn whenever your caught bluffs go up by {}.", 0, 1, 2, 4, 8),
    "atones": _each("To relent, {}.", {manner: _MANNERS[manner] for manner in _TRUE_MANNERS}),
    "honest_from_pile": _numbers("Tell the truth on a pile of {} or more.", NEVER, 1, 3, 6, 12),
    "earns_trust": _numbers("Tell the truth until they have called {} of your truths.", 0, 1, 3, 6),
    "wavers": _numbers("Tell the truth {:.0%} of the time, by lot.", 0, 0.25, 0.5, 0.75),
    "finish_ranks": _numbers("The finish begins when you hold {} ranks or fewer.", 0, 2, 3, 4),
    "finish_cards": _numbers("The finish begins when you hold {} cards or fewer.", 0, 3, 5, 8),
    "finishes": _each("At the finish, {}.", _MANNERS | _FINISHES),
    "finish_wavers": _numbers("But then tell the truth {:.0%} of the time, by lot.", 0, 0.5),
    "counts": {
        scripts.NOTHING: "",
        scripts.MY_HAND: "Call what your hand disproves.",
        scripts.ALL_SEEN: "Call what the cards that you have seen disprove.",
    },
    "calls": _numbers("Call {:.0%} of claims, by lot.", 0, 0.25, 0.5) | {1: "Call everything."},
    "leader_size": {0: "Call a last play."}
    | {size: f"Call whoever is left with {size} or fewer." for size in (1, 2, 3, 4, 7)},
    "calls_singles": _switch("Call claims of one card."),
    "calls_from_count": _numbers("Call claims of {} or more.", NEVER, 2, 3),
    "calls_part": _switch("Call a claim of fewer than they could hold."),
    "calls_leads": _switch("Call a free choice of rank."),
    "calls_repeats": _switch("Call a rank that they have claimed already."),
    "calls_hearsay": _switch("Call when your hand and the claims in the pile come to too many."),
    "calls_small_pile": _switch("Call on a pile of 4 or fewer."),
    "wary_from_pile": _numbers("But on a pile of {} or more, call only what you can prove.", NEVER, 2, 4, 8),
    "trusts_from_hand": _numbers(
        "But while they hold {} or more, call only what you can prove.", NEVER, 5, 10
    ),
    "calls_stuck": _switch("Always call when you have no true card to follow with."),
    "calls_finishing": _numbers("Always call once you are down to {} of the ranks.", 0, 1, 2, 3),
}
"""The first setting of each is the plainest."""


def turned(trick: Style, **dials: Any) -> Style:
    return trick._replace(**dials)


PLAIN = turned(Style(TRICK, calls_leader=1), **{dial: next(iter(rules)) for dial, rules in DIALS.items()})
_COUNTING = turned(PLAIN, counts=scripts.ALL_SEEN, skips=1, wilds_to_spend=1)
_FINISHING = turned(_COUNTING, finish_ranks=2, finishes=tricks.LEFTOVERS)
_CAMPING = turned(_COUNTING, steers=tricks.HOME, relents=4, calls=1, modest=1)
_LEADING = turned(_FINISHING, calls_stuck=1, calls_leads=1)
_DUMPING = turned(
    PLAIN,
    chooses=scripts.FEWEST,
    leads=tricks.MOST_JUNK,
    follows=tricks.MOST_JUNK,
    bluff_cards=3,
    finish_ranks=3,
)
STARTS = (
    _COUNTING,
    turned(_COUNTING, calls_stuck=1, leader_size=2),
    turned(_COUNTING, leads=tricks.ONE_JUNK, follows=tricks.ONE_JUNK, finish_ranks=2),
    turned(_COUNTING, leads=tricks.DECOY_FIRST, follows=tricks.DECOY_FIRST),
    turned(_CAMPING, leads=tricks.DECOY, follows=tricks.DECOY, steers=tricks.ALWAYS),
    turned(_CAMPING, leads=tricks.DECOY, follows=tricks.DECOY),
    turned(_CAMPING, leads=tricks.ONE_JUNK, follows=tricks.ONE_JUNK, atones=tricks.ONE_TRUE),
    turned(_LEADING, leads=tricks.KEEP_ONE),
    turned(_LEADING, leads=tricks.ONE_TRUE),
    turned(_FINISHING, finish_ranks=3),
    turned(_DUMPING, calls_from_count=2, calls_hearsay=1, trusts_from_hand=10),
    turned(_FINISHING, chooses=scripts.PLANNED, steers=tricks.WHEN_STUCK, leader_size=4),
)
"""Ideas that people come to, and that have beaten an expert. A search begins with these."""


def in_words(trick: Style) -> list[str]:
    used = {"finishes": trick.finish_ranks or trick.finish_cards, "atones": trick.relents}
    said = (rules[getattr(trick, dial)] for dial, rules in DIALS.items() if used.get(dial, True))
    return [rule for rule in said if rule]
