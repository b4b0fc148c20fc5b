# The tracker's page. Its proofs are in proofs.ftl. A rank of 0 is none in particular.

track_title = Claim tracker

## Setting up

track_lead = For a real table: one tap a claim, and it says when one cannot be true.
track_no_reload = At this address the tracker goes on without a connection, but a reload without one will fail. Your game stays saved.
track_resume = Back to your game
track_earlier = Earlier games
    .kept = This browser keeps the last { $count }.
track_earlier_game =
    { $count ->
        [one] { $when } · { $count } claim
       *[other] { $when } · { $count } claims
    }
track_remove_for_good = Remove for good
track_first = Who starts
    .why = Your hand is kept, and the moves entered so far follow the change.
track_names = Names
track_name_of =
    { $count ->
        [0] You
        [1] On your left
       *[other] { $count } seats to your left
    }
track_replaces = The game that you are tracking is kept among the earlier games.
track_start = Start tracking
track_keep_entries = Change this game
track_unlisted = These rules have a number that is not in the lists, which cannot be checked just now.
track_name_marks = A name cannot hold a comma, a colon or a hidden character, or begin with #.

# The players' names until others are typed. They must all differ, and hold no comma or colon.
track_seat_me = Me
track_seat_across = Across
track_seat_left =
    { $count ->
        [1] Left
       *[other] Left { $count }
    }
    .short = L{ $count }
track_seat_right =
    { $count ->
        [1] Right
       *[other] Right { $count }
    }
    .short = R{ $count }

## The board

track_source_untried = Connecting…
track_source_answering = Full proofs
track_source_busy = Counting only
track_source_offline = Offline: counting only
track_source_loading =
    { $percent ->
        [0] Counting only, for now
       *[other] Counting only: proofs { $percent }%
    }
track_loading =
    { $percent ->
        [0] You can start now. The full proofs join in when they have loaded.
       *[other] You can start now. The full proofs are { $percent }% loaded.
    }
track_hide_hand = Hide my hand
track_show_hand = Show my hand
track_more = More
track_seats = Cards in each hand
track_seat_out = out
track_ranks = The ranks
track_row_claimed = Claimed
    .full = Claimed in this pile
track_row_hand = My hand
    .full = In my hand
track_row_at_least = Mine, at least
    .full = In my hand, at least
track_row_elsewhere = Elsewhere
    .full = Known to be elsewhere
track_hidden = hidden
track_wild = wild
track_gone = gone
track_cards_of =
    { $expected ->
        [one] { $count } of { $expected } card
       *[other] { $count } of { $expected } cards
    }
track_cards_over = { CARDS($count) }, and you hold { $expected }

## The word on the last claim

track_last_claim = The last claim
track_verdict_impossible = Cannot be true
track_verdict_possible = Possible
track_verdict_certain = Certainly true
track_not_counted_out = Counting your own cards does not rule out { PHRASE($count, $rank) }.
track_guess = A guess, not a proof:
    .chance = { $percent }% a bluff
track_reason_hidden = While your hand is hidden, no proof uses it.
track_sure_cards_only = Only the cards that you are sure to hold are counted.
track_was_bluff = It was a bluff
track_was_true = It was true
track_drew = { $name } drew
    .you = You drew
track_passed = { $name } passed
    .you = You passed
track_out = Out: { $names }.
track_ready = Ready
track_carry_on = Carry on
track_how_to_claim = For each claim, tap how many cards were claimed, and their rank where there is a choice.
track_who_discards = Who discards?
track_how_to_discard = Tap whoever has four of a kind.
track_discarded = Discarded: { $ranks }.
track_striped_fours = By your count, nobody else can hold four of a striped rank.
track_after_gap = What was known before the gap is dropped, so no proof rests on it.
    .hand = What was known before the gap is dropped, your hand too, so no proof rests on it.
track_gap_discards = Tap whoever discarded in the meantime.
track_misfit = These entries do not fit
track_misfit_count = Your hand was entered with more than { CARDS($count) }.
track_miscounted = The sizes are out by { CARDS($count) }, as after a missed call. Those marked ~ are estimates.
track_change_entry = Change this entry
track_add_call_of = Add a call of this claim
track_insert = Add a missed move before it
    .heading = Add a move before this one
track_followed = The later entries follow the change.
track_shift_later = Shift the later ranks too
track_cut_later =
    { $count ->
        [one] Remove that entry
       *[other] Remove the last { $count } entries
    }
track_hand_differs = Your hand is not as entered
    .why = More than one entry could explain the difference. If you are not sure, none of them is relied on.
track_unsaved = This browser is not saving the game. Export it before you leave.
track_do_not_reload = Do not reload until you are connected again.
track_line_refused = “{ $line }”: { $why }.
track_undone = Undone: { $entry }
    .change = Undone: the change to “{ $entry }”
    .set-up = Undone: the change of players or rules

## What can still be filled in. The place is 0 where there is only one.

track_add_shown = Add the cards shown
track_add_laid = Add the cards I laid
track_add_pile =
    { $place ->
        [0] Add the pile I took
       *[other] Add the { PLACE($place) } pile I took
    }
track_add_drawn =
    { $place ->
        [0] Add the card I drew
       *[other] Add the { PLACE($place) } card I drew
    }
track_discards = { $name } discards four
    .you = I discard four
    .spoken = {" "}(a discard)
track_enter_hand = Enter my hand
track_check_hand = Check my hand
track_see_entries = See the entries
track_change_first = Change who starts

## The keys, and the line above them

track_on_turn = { $name } · { CAPITAL($text) }
track_next = { $ranks } next
    .striped = { $ranks } next: the striped keys cannot be true
    .most =
        { $most ->
            [0] { $ranks } next: none can be true
           *[other] { $ranks } next: more than { COUNT($most) } cannot be true
        }
track_any_next = Any rank next: tap the rank first
    .striped = Any rank next: the striped ones cannot be true
# Under a key's number.
track_key_rank =
    { $count ->
        [one] { RANK($rank) }
       *[other] { RANKS($rank) }
    }
track_ruled_out = cannot be true
    .rank = { RANKS($rank) }, cannot be true
track_how_many = How many { RANKS($rank) }?
track_who_called = Who called?
track_no_callers = Nobody could call that.
track_who_discarded = Who discarded four of a kind?
track_did = { $name }
    .you = I did
track_which_four = Which four did { $name } discard?
    .you = Which four did you discard?
track_turned_over =
    { $count ->
        [one] Turned over: was it { PHRASE($count, $rank) }?
       *[other] Turned over: were they { PHRASE($count, $rank) }?
    }
track_true = True
track_wild_counts = { RANKS($wild) } count too
track_bluff = A bluff
track_over = The game is over.
track_over_unless_called = Unless it is called, the game is over.
track_cards_left = Cards are left
track_new_game = New game

track_pick_hand = Tap each card in your hand
    .fours = Tap each card you were dealt, fours of a kind too
    .edit = Tap a card above to remove it, or a key to add one
    .laid = Remove the { CARDS($count) } that you have laid, and add any missing
track_pick_starter = Which card was turned up?
track_pick_drawn = Which card did you draw?
track_pick_shown = Which cards were shown?
track_pick_laid = What did you lay as { PHRASE($count, $rank) }?
track_pick_pile = Tap the pile you took after { PHRASE($count, $rank) }
    .rest = Tap the rest of the pile you took after { PHRASE($count, $rank) }
track_no_bluff = Those cards are no bluff. Try again, or go back and change the call.
track_not_held = That card is not in your hand as it was entered.
track_show_to_enter = These cards cannot be entered while your hand is hidden.
track_other_size = By the entries you hold { CARDS($size) }, not { $count }.
track_keep_hand = This hand is right
track_keep_pile = This pile is right

# Why a key cannot be pressed. There is room for two short lines.
track_why_too_few = By the entries, { $name } has only { CARDS($count) }.
    .you = By the entries, you have only { CARDS($count) }.
track_why_limit = These rules allow { CARDS($count) } at most.
track_why_gone = By the entries, the { RANKS($rank) } have all been discarded.
track_why_not_true = With { PHRASE(1, $rank) } it would have been a bluff.
track_why_laid_since = You hold only { CARDS($count) }. Remove those that you have laid.
track_why_more_cards =
    { $count ->
        [one] Tap { $count } more card first.
       *[other] Tap { $count } more cards first.
    }
track_why_no_more = There can be no more cards than these.
track_why_no_erase = There is no card to erase.
track_why_no_undo = There is nothing to undo.
track_why_no_redo = Nothing has been undone.
track_why_no_claim = There is no open claim to call. Enter the claim first.
track_why_no_call = A call can be added only to a claim that was not turned over.

track_not_changed = Not changed: “{ $entry }” could not follow.
track_remove_to_change = To change this entry, remove it and enter it again.

track_which_entry = Which entry was wrong?
track_slip_holds = The hand I entered
track_slip_takes = The pile I took
track_slip_draws = The card I drew
track_slip_claims = My play of { PHRASE($count, $rank) }
track_claims_ago =
    { $count ->
        [0] just now
        [one] { $count } claim ago
       *[other] { $count } claims ago
    }

track_call = Call
track_add_call = Add a call
track_redo = Redo
track_back = Back
track_remove = Remove
track_erase = Erase
track_skip = Skip
track_done = Done
track_not_sure = Not sure
track_the_truth = The truth
track_none_wild = None wild
track_no_stock = no stock
    .why = By the entries, the stock is empty.
track_must_lead = must lead
    .why = Whoever begins a pile cannot pass.

## The entries

track_entries = The entries
track_entries_how = Newest first. Choose one to change it.
track_no_entries = None yet.
track_does_not_fit = does not fit
track_entry_starter = The { RANK($rank) } is turned up
track_entry_holds = { $name } enters a hand
    .you = You enter your hand
track_entry_holds_cards = { $name } holds { $cards }
    .you = You hold { $cards }
track_entry_claims = { $name } claims { PHRASE($count, $rank) }
    .you = You claim { PHRASE($count, $rank) }
track_entry_claims_cards = { $name } claims { PHRASE($count, $rank) } with { $cards }
    .you = You claim { PHRASE($count, $rank) } with { $cards }
track_entry_calls = { $name } calls
    .you = You call
track_entry_shows =
    { $lie ->
        [yes] { $name } shows a bluff
       *[no] { $name } shows the truth
    }
    .you =
        { $lie ->
            [yes] You show a bluff
           *[no] You show the truth
        }
track_entry_shows_cards = { $name } shows { $cards }
    .you = You show { $cards }
track_entry_takes = { $name } takes the pile
    .you = You take the pile
track_entry_takes_cards = { $name } takes { $cards }
    .you = You take { $cards }
track_entry_draws = { $name } draws
    .you = You draw
track_entry_draws_cards = { $name } draws { $cards }
    .you = You draw { $cards }
track_entry_passes = { $name } passes
    .you = You pass
track_entry_discards = { $name } discards { PHRASE($count, $rank) }
    .you = You discard { PHRASE($count, $rank) }
track_entry_has = { $name } has { CARDS($count) }
    .you = You have { CARDS($count) }
track_entry_jumps =
    { $rank ->
        [0] Play jumps to any rank
       *[other] Play jumps to { RANKS($rank) }
    }
track_entry_missed =
    { $rank ->
        [0] Some moves were missed
       *[other] Play resumes on { RANKS($rank) }
    }
track_entry_resumes =
    { $rank ->
        [0] { $name } resumes
       *[other] { $name } resumes on { RANKS($rank) }
    }
    .you =
        { $rank ->
            [0] You resume
           *[other] You resume on { RANKS($rank) }
        }

## The menu and its dialogs

track_missed = I missed some
track_other_rank = We are on another rank
track_edit_hand = Edit my hand
track_count_hand = Count a hand
track_correct_set_up = Change the players or rules
track_add_discard = Add a discard that I missed
track_export = Export the record
track_new_or_import = New game or import
track_about_proofs = “Cannot be true” is a proof from what you entered. Full proofs use every card you have seen. Until they are there, it counts your hand, any discards and the cards you saw go into this pile.
track_home = idoubtit home

track_which_rank = Which rank are you on?
track_starter_first = The rank follows from the card turned up, so enter that first.
track_gap_rank = The next claim is of
track_any = Any
track_gap_seat = The next player is
track_gap_missed = Moves were missed too
    .hint = Otherwise only the rank changes.
track_gap_same = My hand is still as entered
track_gap_same_hint = Only if you have not played, drawn or picked up since.

track_count_how = Enter 0 for a player who has laid their last card. If the count shows that an entry was wrong, proofs start again from your hand; changing that entry instead keeps them all.
track_count_whose = Whose hand
track_count_cards = Cards in it
track_count_digits = Enter the number of cards in digits.
track_count_too_many = The cards seen or just counted elsewhere leave { CARDS($count) } at most.
track_count_is_not_mine = That is not the number of cards in your hand as it was entered.
track_count_enter = Enter the count
track_no_emptying_play = Enter the play that emptied that hand first: { $name } has made none since getting cards.
track_out_too_soon = If { $name } went out then, the later moves cannot have happened. Undo them first.

track_import = Import
track_import_title = Import a record
track_paste = Paste one seat’s record
track_choose_file = Choose a file
track_paste_first = Paste a record first, or choose a file.
track_not_imported = Not imported.
track_import_line = Line { $line }: { $why }.
track_import_offline = Reading a record needs the server, which cannot be reached just now.
