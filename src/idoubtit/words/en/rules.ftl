# The presets and the house rules.

preset_classic = Classic
    .pitch = Aces, then Twos, then Threes: play the next rank, or pretend to.
preset_classic_origin = “Cheat” in Britain, “I Doubt It” in America
    .kids = “I Doubt It”, from Britain and America
preset_adjacent = Adjacent
    .pitch = Go one rank up, one down or stay put, so there is always a choice.
preset_adjacent_origin = “Cheat”, “BS” or “Liar” in Britain and America
    .kids = “Bluff”, from Britain and America
preset_dynamic = Dynamic Deception
    .pitch = Seven cards each, draw instead of playing, and your last play is face up.
preset_dynamic_origin = A modern variant with a stock
preset_same-rank = Same rank
    .pitch = Everyone claims the same rank or passes, until somebody calls.
preset_same-rank_origin = “Bluff” in India, and America’s other “I Doubt It”
preset_verish = Verish’ ne verish’
    .pitch = Add to the pile, or doubt the player before you. Four of a kind is discarded, and the last one left loses.
preset_verish_origin = “Believe it or not”, from Russia
preset_mentiroso = El Mentiroso
    .pitch = Forty cards, with Twos wild. Add to the pile or doubt it, and discard each four of a kind.
preset_mentiroso_origin = “The Liar”, from Spain
    .kids = From Spain

# The sentence that sums up a rule set is made from each choice's attribute "clause".
rules_sentence = { $clauses }.
rules_opener = { $order }{ $opening }, { $most }
between_clauses = {"; "}

first_because_ace-of-spades = { $name } was dealt the Ace of Spades.
    .you = You were dealt the Ace of Spades.
first_because_no-ace = Nobody has the Ace of Spades, so the lot fell on { $name }.
    .you = Nobody has the Ace of Spades, so the lot fell on you.

rule_group_cards = The cards
rule_group_claims = Claims
rule_group_calls = Calls
rule_group_ending = The end

rule_decks = Decks
    .help = More decks make longer games, and large claims harder to doubt.
rule_decks_auto = To suit the table
rule_decks_number = { $count }
    .clause = { COUNT($count) } decks

rule_second-deck-from = Second deck from
    .help = When the decks suit the table, this many players or more get two.
rule_second-deck-from_number = { $count } players

rule_order = Next rank
    .help = Which rank a player must claim, counting from the last one claimed.
rule_order_up = One up
    .clause = Ranks go up
rule_order_down = One down
    .clause = Ranks go down
rule_order_up-down = One up or down
    .clause = Ranks go one up or down
rule_order_up-down-same = Up, down or the same
    .clause = Ranks go one up, one down or stay
rule_order_same = The same
    .clause = Everyone claims the same rank

rule_opening = First claim
    .help = Where the ranks start.
rule_opening_ace = Aces
    .clause = {" "}from Aces
rule_opening_any = Any rank
    .clause = {""}
rule_opening_starter = From a turned-up card
    .clause = , starting from a turned-up card

rule_max-cards = Most cards a play
    .help = The largest claim that anybody may make.
rule_max-cards_any = Any number
    .clause = any number of cards a play
rule_max-cards_number = { $count }
    .clause =
        { $count ->
            [1] one card a play
           *[other] up to { COUNT($count) } cards a play
        }

rule_callers = Who may call
    .help = Whether anybody can doubt a claim, or only the player who comes next.
rule_callers_anyone = Anyone
rule_callers_next = The next player
    .clause = only the next player may call

rule_next-after-call = Who plays after a call
    .help = Who starts the new pile, once somebody has picked up.
rule_next-after-call_left = The next player
rule_next-after-call_caller-if-right = The caller, if right
    .clause = a right caller plays next
rule_next-after-call_winner = Whoever won it
    .clause = the winner of a call plays next
rule_next-after-call_loser = Whoever lost it
    .clause = whoever takes the pile plays next
rule_next-after-call_after-loser = The player after the loser
    .clause = the player after whoever takes the pile plays next

rule_rank-after-call = Rank after a call
    .help = Whether a new pile carries on the ranks, or starts wherever its player likes.
rule_rank-after-call_continue = Carries on
rule_rank-after-call_any = Any rank
    .clause = any rank after a call

rule_passing = Instead of playing
    .help = A way out for somebody who would rather not bluff.
rule_passing_no = Nothing
rule_passing_draw = Draw a card
    .clause = you may draw instead
rule_passing_free = Pass
    .clause = you may pass

rule_last-play = Last play
    .help = Face up, nobody can go out on a bluff.
rule_last-play_face-down = Face down
rule_last-play_face-up = Face up
    .clause = last plays are face up

rule_hand-size = Cards each
    .help = Cards that are not dealt stay unseen, so counting proves less.
rule_hand-size_all = Deal them all
rule_hand-size_all-but-one = All but one
    .clause = one card is left out
rule_hand-size_number = { $count }
    .clause = hands of { COUNT($count) }

rule_places = Play until
    .help = Stop at the first player out, or play on for the other places.
rule_places_number =
    { $count ->
        [1] One is out
        [9] One is left
       *[other] { CAPITAL(COUNT($count)) } are out
    }
    .clause =
        { $count ->
            [1] first out wins
           *[other] play on until { COUNT($count) } are out
        }

rule_hidden-extras = Extra cards slipped in
    .help = Lay more cards than you say. If you are called, that is a bluff.
rule_hidden-extras_number =
    { $count ->
        [0] None
       *[other] Up to { COUNT($count) }
    }
    .clause =
        { $count ->
            [one] one extra card may be slipped in
           *[other] { COUNT($count) } extra cards may be slipped in
        }

rule_play-limit = Limit on claims
    .help = The game stops after this many, and the fewest cards wins.
rule_play-limit_none = None
rule_play-limit_number = { $count }
    .clause = the game stops at claim { $count }

rule_pack = Pack
    .help = A short pack has fewer ranks, so each comes round sooner.
rule_pack_number =
    { $count ->
        [40] 40 cards: no 8, 9 or 10
        [36] 36 cards: Six to Ace
        [32] 32 cards: Seven to Ace
       *[other] { $count } cards
    }
    .clause = a pack of { $count }

rule_wild = Wild cards
    .help = A wild card counts as whatever rank is claimed.
rule_wild_none = None
rule_wild_jokers = Two Jokers a deck
    .clause = Jokers are wild
rule_wild_twos = Twos
    .clause = Twos are wild

rule_discard = Four of a kind
    .help = Four of one rank are shown to all, and leave the game.
rule_discard_none = Stays in the hand
rule_discard_fours = Is discarded
    .clause = four of a kind is discarded

rule_last-call = Doubting the winning play
    .help = If it risks nothing, a wrong call of the play that ends the game cannot cost you a place.
rule_last-call_counts = Risks the pile
rule_last-call_free = Risks nothing
    .clause = doubting the winning play risks nothing
