# Why a record cannot be read. Each is part of a sentence, so it has no capital and no full stop.
# Examples between 'single quotes', cards such as A 7 10 K and words after "as in" are the notation, which is always English.

## The file

record_not_text = this is not text that can be read: save it as UTF-8
record_too_large = a record is at most { $most } MB
record_too_many_lines = a record has at most { $most } lines
record_line_too_long = a line has at most { $most } characters

## The header

record_not_a_header_line = { $given } is not a header line like 'players: Ann, Ben'; a comment begins with #
record_not_a_key = { $given } is not a header key: there are { $keys }
record_key_twice = { $key } is given twice: it already stands on line { $line }
record_other_format = this release reads format { $format }, not { $given }
record_no_header = the record is empty or has no header: begin with 'players: Ann, Ben, Cy'
record_no_players = a line such as 'players: Ann, Ben, Cy' must come before the moves
record_not_a_player = { $given } is not one of the players: { $players }
record_needs_commas = names may hold spaces, so put commas between the players
record_header_too_late = header lines stand before the moves, but here is { $given }

## Cards, ranks and counts

record_count_or_card = { $given } could be a count or a card: write cards as A, 2 to 10, J, Q or K
record_count_or_two_cards = '{ $given }' could be a count or two cards: write one card a word, such as 3 3
record_count_or_rank = { $given } alone leaves the count or the rank open: write both, as in two Aces
record_comment_in_line = a comment needs a line of its own
record_not_a_card = { $given } is not a card: write one card a word, such as A 7 10 K
record_no_cards = the cards are missing: write one card a word, such as A 7 10 K
record_not_one_card = one card belongs here, not { $count }
record_not_a_rank = { $given } is not a rank: write it as in Aces, Sevens or 10s
record_not_a_count = { $given } is not a count: write it as in two or 2

## Moves

record_not_a_line = { $given } is not a move: a name is followed by { $verbs }
record_not_a_move = { $given } is not a move: use claims, draws or passes
record_not_a_claim = a claim is a count and a rank, as in 'claims two Aces with A 7'
record_no_cards_laid = the cards laid are missing, as in 'claims two Aces with A 7'
record_bad_has = 'has' takes a number of cards; a hand is written with 'holds'
record_bad_resumes = 'resumes' stands alone or names a rank, as in 'Ben resumes on Nines'
record_nothing_follows = nothing follows '{ $verb }', but here is { $given }

## A full record

record_one_seat = this is one seat's record, and a full one is needed: try idoubtit track
record_hand_twice = { $name }'s hand is given twice
record_hands_missing = a full record gives every hand, and none is given for { $names }
record_no_starter = the starter is missing: add a line such as 'starter 7'
record_deal_too_late = in a full record the deal stands before the moves
record_gap = a full record has no gaps: only a seat's record may miss moves
record_cards_left_out = a full record gives the cards, as in '{ $example }'
record_wrong_size = { $name } has { CARDS($size) }, not { $given }
record_taken_once = the pile is taken once, after a call or a false face-up last play
record_other_player =
    { $verb ->
        [shows] it is { $name } who shows the cards, not { $other }
       *[takes] it is { $name } who takes the cards, not { $other }
    }
record_other_cards =
    { $verb ->
        [shows] { $name } shows { $cards }, not { $given }
       *[takes] { $name } takes { $cards }, not { $given }
    }
record_other_verdict = { $name } shows { $cards }, which says otherwise

## A seat's record

record_whose = a seat's record says whose it is, with a line such as 'me: Ann'
