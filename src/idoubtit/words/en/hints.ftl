# The reasons that come with hints. Each is one short sentence that a child can follow, and calls nobody a liar.

hint_game_over = The game is over.
hint_nothing_to_decide = There is nothing to decide just now.
hint_needs_cards = A hint needs to know all your cards.

## Why to call. $with_wild is "yes" where the deck has wild cards.

hint_you_hold = You hold { PHRASE($count, $rank) }, so this must be a bluff.
hint_you_hold_both = You hold { PHRASE($count, $rank) } and { PHRASE($wild_count, $wild_rank) }, so this must be a bluff.
hint_not_that_many =
    { $with_wild ->
        [yes] There are not that many { RANKS($rank) } and wild cards, so this must be a bluff.
       *[no] There are not that many { RANKS($rank) }, so this must be a bluff.
    }
hint_no_hand_keeps_four =
    { $with_wild ->
        [yes] No hand keeps four { RANKS($rank) } and there are too few wild cards, so this must be a bluff.
       *[no] No hand keeps four { RANKS($rank) }, so this must be a bluff.
    }
hint_too_few_left =
    { $with_wild ->
        [yes] The discards leave them too few { RANKS($rank) } and wild cards, so this must be a bluff.
       *[no] The discards leave them too few { RANKS($rank) }, so this must be a bluff.
    }
hint_proved_false = This cannot be true, so a call is sure to be right.
hint_last_play = That is their last play, so they go out unless it is caught as a bluff.
hint_looks_false = Going by the cards so far, this looks like a bluff.
hint_small_pile = It may be true, but the pile is small, so a call risks little.
hint_worth_the_risk = It may be true, but a call looks worth the risk here.

## Why to let it go

hint_proved_true = This must be true, so a call would take the whole pile.
hint_helps_others = This must be a bluff, but calling it may help the others more than you.
hint_looks_true = This looks true, and a wrong call takes the whole pile.
hint_not_worth_it = This may be a bluff, but a call does not look worth it just now.

## Why to make a move

hint_draw_saves = Drawing a card saves your cards for a better moment.
hint_pass_saves = Passing saves your cards for a better moment.
hint_draw_safer = You have no card that fits, and drawing a card is safer than a bluff.
hint_pass_safer = You have no card that fits, and passing is safer than a bluff.
hint_last_cards = These are your last cards and they are true, so nobody can stop you.
hint_really_have = You really have { PHRASE($count, $rank) }, so nobody can catch you out.
hint_wild_counts = Wild cards count as { RANKS($rank) }, so nobody can catch you out.
hint_hide_among = Try a bluff: hide what you can spare among your real { RANKS($rank) }.
hint_save_real = Try a bluff, and save your real { RANKS($rank) } for later.
hint_save_wild =
    { $count ->
        [1] Try a bluff, and save your wild card for later.
       *[other] Try a bluff, and save your wild cards for later.
    }
hint_bluff_for_next_turns = You have no { RANKS($rank) }, so bluff with what you can best spare for your next turns.
hint_bluff = You have no { RANKS($rank) }, so try a bluff with what you can best spare.
