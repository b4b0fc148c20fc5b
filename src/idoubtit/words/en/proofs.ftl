# The tracker's reasons. Children read these, so nobody is called names.
# The tracker's page says the counting ones by itself when it has no connection.

## Counting: a list of facts, and what follows. A fact's attribute "again" is for a rank that has just been named.

proof_you_hold = you hold { PHRASE($count, $rank) }
    .again = you hold { COUNT($count) }
proof_you_hold_at_least = you hold at least { PHRASE($count, $rank) }
    .again = you hold at least { COUNT($count) }
proof_you_hold_all =
    { $count ->
        [2] you hold both { RANKS($rank) }
       *[other] you hold all { PHRASE($count, $rank) }
    }
proof_saw_in_pile = you saw { PHRASE($count, $rank) } go into this pile
    .again = you saw { COUNT($count) } go into this pile
proof_saw_go_to = you saw { PHRASE($count, $rank) } go to { $name }
    .again = you saw { COUNT($count) } go to { $name }
proof_saw_discarded = you saw { PHRASE($count, $rank) } discarded
    .again = you saw { COUNT($count) } discarded
proof_must_be = { PHRASE($count, $rank) } must be { $where }
    .again = { COUNT($count) } must be { $where }
    .more = { COUNT($count) } more must be { $where }
proof_must_be_either =
    { $count ->
        [1] one { RANK($rank) } or { RANK($wild) } must be { $where }
       *[other] { COUNT($count) } { RANKS($rank) } or { RANKS($wild) } must be { $where }
    }
    .more =
        { $count ->
            [1] one more { RANK($rank) } or { RANK($wild) } must be { $where }
           *[other] { COUNT($count) } more { RANKS($rank) } or { RANKS($wild) } must be { $where }
        }

proof_so_at_most =
    { $most ->
        [0] { CAPITAL($facts) }, so { $name } can have none.
       *[other] { CAPITAL($facts) }, so { $name } can have { COUNT($most) } at most.
    }
    .wild =
        { $most ->
            [0] { CAPITAL($facts) }, so { $name } can have no { RANK($rank) } and no { RANK($wild) }.
            [1] { CAPITAL($facts) }, so { $name } can have one { RANK($rank) } or { RANK($wild) } at most.
           *[other] { CAPITAL($facts) }, so { $name } can have { COUNT($most) } { RANKS($rank) } or { RANKS($wild) } at most.
        }
proof_only_so_many = There are only { PHRASE($count, $rank) } in the game.
    .wild = There are only { PHRASE($count, $rank) } and { PHRASE($wilds, $wild) } in the game.
proof_would_discard = { $name } would have discarded four { RANKS($rank) }, so can have three at most.
    .wild = { $name } would have discarded four { RANKS($rank) } and there are only { PHRASE($wilds, $wild) }, so { $name } can have { COUNT($most) } { RANKS($rank) } or { RANKS($wild) } at most.
    .fact = { $name } would have discarded four { RANKS($rank) }

## Where cards must be

proof_with_you = with you
proof_with = with { $name }
proof_in_pile = in this pile
proof_aside = among the cards set aside
proof_in_stock = in the stock
proof_discarded = among the discards
proof_elsewhere = elsewhere

## Deeper proofs

proof_crowded =
    { $room ->
        [0] { $name } had { $size } and must have held { $cards }, which leaves room for no { RANK($rank) }.
       *[other] { $name } had { $size } and must have held { $cards }, which leaves room for only { PHRASE($room, $rank) }.
    }
    .wild =
        { $room ->
            [0] { $name } had { $size } and must have held { $cards }, which leaves room for no { RANK($rank) } and no { RANK($wild) }.
            [1] { $name } had { $size } and must have held { $cards }, which leaves room for only one { RANK($rank) } or { RANK($wild) }.
           *[other] { $name } had { $size } and must have held { $cards }, which leaves room for only { COUNT($room) } { RANKS($rank) } or { RANKS($wild) }.
        }
proof_at_most_cards = at most { CARDS($count) }
proof_last_saw = You last saw { PHRASE($count, $rank) } go to { $name }.
proof_from_piles = That follows from who has taken which pile.
    .discards = That follows from who has taken which pile, and what they then did or did not discard.

## Claims that are not proved false

proof_had_them = { $name } had { PHRASE($count, $rank) } to play, but may have laid other cards.
    .wild = With { RANKS($wild) } wild, { $name } had { PHRASE($count, $rank) } to play, but may have laid other cards.
proof_could_still = { CAPITAL($facts) }, and { $name } could still have had { PHRASE($count, $rank) }.
    .wild = { CAPITAL($facts) }, and with { RANKS($wild) } wild { $name } could still have had { PHRASE($count, $rank) }.
proof_not_ruled_out = Nothing you have seen rules out { PHRASE($count, $rank) }.
proof_certain = From the cards you have seen, { $name } had nothing but { RANKS($rank) } left to play.
    .wild = From the cards you have seen, { $name } had nothing but { RANKS($rank) } or { RANKS($wild) } left to play.
proof_paused = Nothing is proved while the entries contradict each other.
proof_withdrawn = A later correction shows that an entry was wrong, so nothing is proved about this claim.

## Before a claim

proof_next =
    { $most ->
        [0] { RANKS($rank) } next: no claim of them can be true.
       *[other] { RANKS($rank) } next: more than { COUNT($most) } cannot be true.
    }
proof_next_several = Next, these cannot be true: { $limits }.
proof_next_limit =
    { $most ->
        [0] any { RANKS($rank) }
       *[other] more than { PHRASE($most, $rank) }
    }

## Notes

proof_if_discarded = This holds unless a discard was forgotten.
proof_pile_bluff = { CAPITAL(PHRASE($claimed, $rank)) } have been claimed in this pile, and there are { COUNT($count) }: somebody bluffed, but that does not prove that { $name } did this time.
    .wild = { CAPITAL(PHRASE($claimed, $rank)) } have been claimed in this pile, and there are { COUNT($count) } with the { RANKS($wild) }: somebody bluffed, but that does not prove that { $name } did this time.
proof_others_bluff = The others have claimed { PHRASE($claimed, $rank) } in this pile, and you had { COUNT($mine) }: somebody bluffed, but that does not prove that { $name } did this time.
    .wild = The others have claimed { PHRASE($claimed, $rank) } in this pile, and you had { COUNT($mine) } of the { COUNT($count) } { RANKS($rank) } and { RANKS($wild) }: somebody bluffed, but that does not prove that { $name } did this time.

## Entries that do not fit

misfit_too_many = That makes { PHRASE($count, $rank) }, and there are { COUNT($copies) }.
misfit_pile_size = The pile had { CARDS($size) } by the claims entered, not { $count }.
misfit_dealt = Your hand has { CARDS($count) }, and the deal gives you { $due }.
misfit_hands = The hands do not add up to the cards in the game.
misfit_taken = The cards picked up do not fit what was laid in that pile.
misfit_shown = What { $name } showed does not fit the cards entered before.
misfit_shown_and_held = { $name } showed { PHRASE($count, $rank) } and { $facts }, but there are only { COUNT($copies) }.
misfit_laid = { $name } cannot have had these cards, by the entries before.
misfit_discarded = { $name } cannot have had four { RANKS($rank) } to discard, by the entries before.
misfit_hand = This hand does not fit the cards entered before.
misfit_count = { $name } cannot have { CARDS($count) }, by the entries before.
misfit_stock = That card cannot have been in the stock, by the entries before.
misfit_kept_four = By the entries, { $name } has kept four { RANKS($rank) }.
    .somebody = By the entries, somebody has kept four of a rank.
misfit_other = This does not fit the entries before.

misfit_fix = Correct or undo the wrong entry, or enter your hand again to start afresh.
misfit_fix_deal = Enter your hand again or, if the deal fell otherwise, say how many cards the others have.
misfit_fix_discard = Enter the discard if it is missing, or correct the wrong entry. Meanwhile no proof relies on fours being discarded.
misfit_fix_count = Proofs go on from your hand alone. Correct the wrong entry to get the others back.
