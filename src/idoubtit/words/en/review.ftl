# The Review page. Children read it, so a false claim is a bluff.

review_title = Review a game
review_lead = Step through a game of { $game } with every card face up, and see who bluffed, who got away with it and who could have known.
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
review_me = { $name } (You)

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
