# The Review page. Children read it, so a false claim is a bluff.

review_title = Review a game
review_lead = Find the turning points of a game of { $game }, and step through it with every card face up. Games played here open from “{ games_title }”.
review_file = Open a record
review_file_hint = The file that you downloaded after a game. You can also drop it on this page.
review_paste = Or paste one
review_open = Review it
review_example = Try an example
review_to_table = Back to the table
review_another = Open another
review_working = Turning every card over…
review_empty = Choose a file or paste a record first.
review_too_large = That is too large: a record here is at most { $size } MB.
review_unreadable = That file cannot be read.
review_too_long = a review has at most { $most } steps: try idoubtit replay
review_line = Line { $line }: { $cause }.
review_quote = It reads: “{ $quote }”
review_mend = Go to line { $line }
review_one_seat = This record is from one seat, and Review needs every hand. The tracker can open it.
review_to_tracker = Open it in the tracker
review_heading = { $game }: { $title }

review_steps = Step by step
review_step = Step
review_at = Step { $at } of { $last }
review_deal = The deal
review_first = Go to the deal
review_back = Back a step
review_next = Next step
review_last = Go to the end
review_next_bluff = Next bluff
review_pile = Pile: { CARDS($count) }
review_beneath = Pile, beneath this play: { CARDS($count) }
review_nothing_beneath = This play begins the pile
review_pile_empty = The pile is empty
review_in_stock = Stock: { CARDS($count) }
review_in_aside = Set aside: { CARDS($count) }
review_in_discards = Discarded: { CARDS($count) }
review_wild = { PHRASE($count, $rank) }, wild
review_discarded = Discarded
review_true = True
review_bluff = Bluff
review_stands = Nobody called.
review_could = { $name } could have proved it:
review_no_cards = No cards
review_over = The game is over.
review_stops = The record stops here, before the end.

review_chart = Cards in hand
review_chart_hint = From the deal to the end, all to one scale. Pick a point to go there.
review_lane = { $name }: { CARDS($first) } at the deal, { $most } at most and { $last } at the end.
review_peak = peak { $most }
review_mark_away = Bluff got away
review_mark_caught = Bluff caught
review_mark_right = Right call
review_mark_wrong = Wrong call

review_scores = How everyone played
review_player = Player
review_bluffs = Bluffs
review_calls = Calls
review_tried = Tried
review_away = Got away
review_caught = Caught
review_right = Right
review_wrong = Wrong
review_let_go = Let go

review_proofs = Bluffs they could have proved
review_proofs_hint = From the cards they had seen, these claims could not be true, and they let them go.
review_proofs_of =
    { $count ->
        [one] { $name }: 1 bluff let go
       *[other] { $name }: { $count } bluffs let go
    }
review_proof = Step { $at }: { $name }’s { PHRASE($count, $rank) }
review_proofs_more = Show more
review_no_proofs = None. Nobody let go a bluff that they could have proved.
review_proved_to = This game is too long to check to the end: proofs stop at step { $at }.

## The story, and the turning points. "You" is whoever's game is being reviewed. $cards is a list of cards.

review_whose = Whose game
review_won =
    { $count ->
        [one] { $names } won, after 1 move.
       *[other] { $names } won, after { $count } moves.
    }
    .you =
        { $count ->
            [one] You won, after 1 move.
           *[other] You won, after { $count } moves.
        }
review_my_place = You came { PLACE($place) }.
review_unfinished = This game was not played to its end.
review_points = Your turning points
review_points_hint = The costliest come first. Each is judged by what you knew at the time, and not by how it turned out.
review_cost_hint = A cost is the cards that you lose on average, and a pile that one of three rivals escapes counts a third.
review_well_played = Well played! The expert finds no real mistake in your game.
review_thinking = The expert is going through your game…
review_nothing_decided = You had nothing to decide in this record, so there is nothing to judge.
review_judged_to = This game is too long to judge to the end: the expert stopped at move { $number }.
review_proving = Checking every claim…
review_stood_in = A bot played this seat for part of the game, so some of these moves may not be yours.
review_best_moments = These were your best moments.
review_not_mine = That game is not among those kept in this browser.
review_to_games = Your games

point_at = Move { $number }
point_mistake = A better move
point_good = Well played
point_cost = Cost: about { CARDS($count) }
point_cost_game = The game was at stake
point_proved = Proved
point_guess = The expert’s guess
point_look = See all the cards
point_again_hint = “Try again” plays on from there against bots, and counts for nothing.
point_call =
    .did = You called { $name }’s { PHRASE($count, $rank) }.
    .better = Better: call it.
point_let_go =
    .did = You let { $name }’s { PHRASE($count, $rank) } go.
    .better = Better: let it go.
point_truth =
    .did = You laid { PHRASE($count, $rank) }, truly.
    .better = Better: lay { PHRASE($count, $rank) }, truly.
point_wild =
    .did = You laid { PHRASE($count, $rank) }, truly, with { story_wild_cards }.
    .better = Better: lay { PHRASE($count, $rank) }, truly, with { story_wild_cards }.
point_bluff =
    .did = You said “{ PHRASE($count, $rank) }” and laid { $cards }.
    .better = Better: say “{ PHRASE($count, $rank) }” and lay { $cards }.
point_draw =
    .did = You drew a card.
    .better = Better: draw a card.
point_pass =
    .did = You passed.
    .better = Better: pass.
point_chance = The chance of a bluff was about { $percent }%.
point_finished = You kept the right cards for the end, and nobody can stop a true last play.
point_could_finish = Those were your last cards, and nobody can stop a true last play.
point_sound_bluff = With { CARDS($count) } in the pile that took nerve, and the expert would do the same.
    .extras = With at least { CARDS($count) } in the pile that took nerve, and the expert would do the same.

flaw_unbelievable = Nobody can have { PHRASE($count, $rank) }, so the whole table knew.
flaw_last_bluff = A bluff with your last cards is nearly always turned over.
flaw_needed_soon =
    { $turns ->
        [1] That left you no { RANK($rank) }, which your next turn was due to ask for.
       *[other] That left you no { RANK($rank) }, which your turn after next was due to ask for.
    }
flaw_needless_risk = One call would have cost you { CARDS($count) }.
    .extras = One call would have cost you at least { CARDS($count) }.
flaw_big_bluff = The bigger a bluff is, the likelier that somebody’s own hand disproves it.
flaw_slow =
    { $count ->
        [one] You could have been rid of one more card.
       *[other] You could have been rid of { COUNT($count) } more cards.
    }

## A position, here and in the puzzles

position_claim = { $name } says “{ $claim }”
position_turn = Your turn: { $ranks }
position_free_turn = Your turn: any rank
