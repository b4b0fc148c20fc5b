# The puzzles. Children do them, so a false claim is a bluff.

puzzles_title = Puzzles
puzzles_pitch = Can that claim be true? Five new ones every day, and as many more as you like.
puzzles_daily = Today’s five
puzzles_practice = Endless
puzzles_loading = Playing out a game…
puzzle_of = Puzzle { $number } of { $count }
puzzle_level = Level { $level } of 5
puzzle_next = Next puzzle
puzzle_right = Right!
puzzle_wrong = Not this time.
puzzle_offline = There is no connection, so this is one of the puzzles that this device keeps.
puzzle_daily_offline = Today’s five need a connection. The endless puzzles work without one.
puzzle_not_kept = That answer could not be saved. { $why }

## Can this claim be true?

puzzle_claim = Can this claim be true?
puzzle_yes = It can be true
puzzle_no = It cannot
puzzle_answer_yes = It can be true.
puzzle_answer_no = It cannot be true.
puzzle_history = What you have seen
puzzle_pile_number = Pile { $number }
puzzle_this_pile = This pile
puzzle_you_held =
    { $count ->
        [0] Before these piles you held no { RANKS($rank) }.
       *[other] Before these piles you held { PHRASE($count, $rank) }.
    }
puzzle_laid_seen = { $name } showed { PHRASE($count, $rank) }.
    .you = You laid { PHRASE($count, $rank) }.
# $players is a list of puzzle_some.
puzzle_laid_unseen = Laid unseen: { $players }.
puzzle_some = { $count } by { $name }
puzzle_you_took =
    { $count ->
        [0] You take the pile, and find no { RANKS($rank) } in it.
       *[other] You take the pile, and find { PHRASE($count, $rank) } in it.
    }
puzzle_took_a_pile = { $name } took a pile, and with it any { RANKS($rank) } that were there.
puzzle_saw_go_to = In pile 1 you saw { PHRASE($count, $rank) } go to { $name }.
puzzle_took_none = { $name } has taken no pile since.
puzzle_from_piles = Follow who laid how many cards in each pile, and who took it.
puzzle_really_held = In this game { $name } really held { PHRASE($count, $rank) }.

## Which card do you bluff with? $ranks is a list such as "Sixes, Tens and Aces".

puzzle_bluff = Which card do you bluff with, to finish on a truth?
puzzle_bluff_how = Lay one card now. Every play after it must be true, and nobody calls or goes out.
puzzle_order_up = There are { COUNT($count) } players, and the ranks go up.
puzzle_order_down = There are { COUNT($count) } players, and the ranks go down.
puzzle_ranks_ahead = Your next turns ask for { $ranks }.
puzzle_spare_card =
    { $count ->
        [1] Your next turn asks for { $ranks }, so the card that you can spare is the { RANK($rank) }.
       *[other] Your next { COUNT($count) } turns ask for { $ranks }, so the card that you can spare is the { RANK($rank) }.
    }

## The daily set

daily_score = { $right } of { $count } right today
daily_streak =
    { $count ->
        [one] A streak of 1 day
       *[other] A streak of { $count } days
    }
daily_tomorrow = There are five more tomorrow.
daily_so_far = { $done } of today’s { $count } are done.
daily_waiting = Today’s five are ready.
daily_more = More puzzles
daily_share = Share the result
daily_shared = idoubtit puzzles, { $day }: { $right } of { $count }
daily_copied = The result is copied.
daily_mark_right = Right
daily_mark_wrong = Wrong
daily_mark_open = Not answered yet
daily_see_result = See the result

## The drills that Review links to

drill_claim = Counting
drill_bluff = Endings
drill_call = Calling
drill_set = Big sets
drill_last = Last plays
drill_truth = Truth or bluff
drill_shed = How many
drill_size = Bluff size
drill_nerve = Nerve
puzzle_call = Call it, or let it go?
puzzle_call_how = Call a last play, or a claim that cannot be true. Nothing else is worth this pile.
puzzle_call_it = Call it
puzzle_let_go = Let it go
puzzle_answer = The answer: { $choice }.
puzzle_nothing_to_lose = If you let it go you lose anyway, so a call risks nothing.
puzzle_they_take = A call makes { $name } pick up { CARDS($count) }.
puzzle_you_would_take = A call would have cost you { CARDS($count) }.
puzzle_play = Which play is best?
puzzle_play_how = Get rid of the most cards, on average. The other cards are spread at random. You are called if somebody’s own hand proves a bluff, and otherwise one time in { $count }.
puzzle_lay_truly = { CAPITAL(PHRASE($count, $rank)) }, truly
puzzle_bluff_with = Bluff “{ PHRASE($count, $rank) }”
puzzle_draw = Draw a card
puzzle_caught = A bluff of “{ PHRASE($count, $rank) }” is caught { $percent }% of the time.
puzzle_stake =
    { $count ->
        [0] The pile is empty, so being caught only gives you your own cards back.
       *[other] Being caught gives you your own cards back, and { CARDS($count) } more.
    }
puzzle_best_truth = So the truth does best: { PHRASE($count, $rank) }, at no risk.
puzzle_best_bluff = So a bluff of “{ PHRASE($count, $rank) }” does best.
puzzle_best_draw = So even a small bluff loses more than the one card that you would draw.
