# The reasons that come with hints. Each is one short sentence that a child can follow, and calls nobody a liar.
# The attribute "extras" is for a size that hidden extras leave uncertain, of which $count is a bound.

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
hint_free_call = This is the last claim of the game, and a wrong call will not count against you.
hint_looks_false = Going by the cards so far, this looks like a bluff.

## Why to call what is likelier to be true. Each names something that the player can check on the table.

hint_need_what_you_laid =
    { $turns ->
        [1] True or not, take the pile: you need { RANKS($rank) } next turn, and you put { PHRASE($count, $rank) } in it.
        [2] True or not, take the pile: you need { RANKS($rank) } in two turns, and you put { PHRASE($count, $rank) } in it.
       *[other] True or not, take the pile: you need { RANKS($rank) } in three turns, and you put { PHRASE($count, $rank) } in it.
    }
hint_need_what_was_claimed =
    { $turns ->
        [1] True or not, take the pile: you need { RANKS($rank) } next turn, and it is said to hold { PHRASE($count, $rank) }.
        [2] True or not, take the pile: you need { RANKS($rank) } in two turns, and it is said to hold { PHRASE($count, $rank) }.
       *[other] True or not, take the pile: you need { RANKS($rank) } in three turns, and it is said to hold { PHRASE($count, $rank) }.
    }
hint_completes_a_set = True or not, take the pile: you hold { PHRASE($count, $rank) }, and it should have the rest of that set.
hint_or_you_must_bluff = You have no { RANKS($rank) }, so if you let this go you will have to bluff next.
hint_win_the_turn =
    { $free ->
        [yes] It is probably true, but a right call would win you the lead, with any rank you like.
       *[no] It is probably true, but a right call would win you the next turn.
    }
hint_stop_them = It is probably true, but they have only { CARDS($count) } left, so try to stop them.
    .extras = It is probably true, but they have at most { CARDS($count) } left, so try to stop them.
hint_small_pile = It is probably true, but a wrong call costs you only { CARDS($count) }.
    .extras = It is probably true, but a wrong call costs you { CARDS($count) } at most.

## Why to let it go. $sure is "yes" where the bluff is proved.

hint_proved_true = This must be true, so a call would take the whole pile.
hint_looks_true = This looks true, and a wrong call takes the whole pile.
hint_too_risky = This looks like a bluff, but it is not sure, and a wrong call takes { CARDS($count) }.
    .extras = This looks like a bluff, but it is not sure, and a wrong call takes at least { CARDS($count) }.
hint_not_the_leader =
    { $sure ->
        [yes] This must be a bluff, but with { CARDS($count) } they are not the nearest to going out.
       *[no] This looks like a bluff, but with { CARDS($count) } they are not the nearest to going out.
    }
    .extras =
        { $sure ->
            [yes] This must be a bluff, but with at least { CARDS($count) } they are not the nearest to going out.
           *[no] This looks like a bluff, but with at least { CARDS($count) } they are not the nearest to going out.
        }
hint_little_to_take =
    { $sure ->
        [yes] This must be a bluff, but a call would make them take only { CARDS($count) }.
       *[no] This looks like a bluff, but a call would make them take only { CARDS($count) }.
    }
    .extras =
        { $sure ->
            [yes] This must be a bluff, but a call would make them take { CARDS($count) } at most.
           *[no] This looks like a bluff, but a call would make them take { CARDS($count) } at most.
        }

## Why to make a move

hint_draw_saves = Drawing a card saves your cards for a better moment.
hint_pass_saves = Passing saves your cards for a better moment.
hint_draw_safer = You have no card that fits, and drawing a card is safer than a bluff.
hint_pass_safer = You have no card that fits, and passing is safer than a bluff.
hint_last_cards = These are your last cards and they are true, so nobody can stop you.
hint_really_have = You really have { PHRASE($count, $rank) }, so nobody can catch you out.
hint_keep_some = Lay just { PHRASE($count, $rank) }, which is true, and save the rest of them for later.
hint_wild_counts = Wild cards count as { RANKS($rank) }, so nobody can catch you out.
hint_hide_among = Try a bluff: hide what you can spare among your real { RANKS($rank) }.
hint_save_real = Try a bluff, and save your real { RANKS($rank) } for later.
hint_save_wild =
    { $count ->
        [1] Try a bluff, and save your wild card for later.
       *[other] Try a bluff, and save your wild cards for later.
    }
hint_save_other = You could play { RANKS($rank) }, but try a bluff and save them for later.
hint_change_the_rank = You could claim { RANKS($rank) }, but this bluff changes which rank comes next.
hint_hide_by_wild = Try a bluff: lay what you can spare along with a wild card.
hint_slip_in_more = Try a bluff: slip in { CARDS($count) } more than you say.
hint_last_bluff = Try a bluff with all that you have left, and you are out if nobody calls.
hint_last_bluff_shown = A last play is shown, so this bluff takes the pile and gives you new cards to use.
hint_nothing_fits = You have no card that fits, so try a bluff with what you can best spare.
hint_bluff = You have no { RANKS($rank) }, so try a bluff with what you can best spare.
