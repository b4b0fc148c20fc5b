# Why a rule set, a deal or a move is refused. Each is part of a sentence, so it has no capital and no full stop.
# Words such as "order: up" and "Ann shows" are the record's notation, which is always English.

a_number_from = a number from { $least } to { $most }
not_a_preset = { $given } is not a preset: use { $presets }
not_a_setting = { $given } is not a setting: there are { $settings }
not_a_value = { $setting } is { $values }, not { $given }
not_a_rank = { $given } is not a rank: use A, 2 to 10, J, Q or K
not_a_player = { $given } is not at this table: the players are { $players }
player_count = Cheat takes { $least } to { $most } players, not { $count }

name_too_long = a name has at most { $most } characters: { $given }
name_controls = a name cannot hold control characters: { $given }
name_empty = a name cannot be empty
name_marks = a name cannot hold a comma or a colon, or begin with #: { $given }
name_twice = two players are called { $name }: names must differ by more than case

# A form shows the attribute "form", which is a whole sentence, and puts "choice" beside a choice that it cannot offer.
clash_rank_never_changes = order: same needs rank-after-call: any or passing: free, or the rank would never change
    .form = With the same rank every time, the rank would never change.
    .choice = the rank would never change
clash_no_wild = wild: { $wild } needs a pack with { RANKS($rank) }, and pack: { $pack } has none
    .form = A pack of { $pack } cards has no { RANKS($rank) } to be wild.
    .choice = no { RANKS($rank) } to be wild
clash_too_few_cards = hand-size: { $each } for { $players } players needs { $dealt } cards, and there are { $total }: deal fewer or add a deck
    .form = { $each } cards each for { $players } players takes { $dealt } cards, and there are { $total }.
    .choice = not enough cards
clash_no_starter = opening: starter needs a stock, but { $because }
    .form = To start from a turned-up card, one must be left over after the deal.
    .choice = no card left to turn up
clash_no_stock = passing: draw needs a stock, but { $because }
    .form = To draw a card, some must be left over after the deal.
    .choice = no cards left to draw
clash_all_dealt = hand-size: all deals every card
clash_none_left = { $players } hands of { $each } use every card

dealt_wrong_size = the deal gives { $name } { CARDS($size) }, not { $count }
dealt_too_many = the deal has more than { COUNT($count) } { RANKS($rank) }
not_in_deck = there are no { RANKS($rank) } in this pack
no_starter = these rules turn up no starter (opening: { $value })
starter_once = a starter is turned up once, and only under opening: starter
starter_first = the starter must be turned up first: add a line 'starter CARD'

game_has_ended = the game is over, and no move follows the end
out_of_turn = it is { $name }'s turn, not { $other }'s
claim_still_open = the last claim is still open: it must be called or settled first
wrong_rank = the claim must be { $ranks }, not { RANKS($rank) } ({ $setting }: { $value })
claims_wild = { RANKS($rank) } are wild, so they are never claimed by name or discarded
all_discarded = all the { RANKS($rank) } have been discarded
claims_nothing = a claim is of at least one card
claims_too_many = a claim is of at most { CARDS($most) }, not { $count } (max-cards)
lays_too_few = fewer cards laid than claimed: { $laid } for a claim of { $count }
lays_too_many = more cards laid than claimed: { $laid } for a claim of { $count } (hidden-extras: { $extras })
not_in_hand = { $name } lays cards not in their hand: { $cards }
not_in_my_hand = { not_in_hand } (correct this line, or the hand with a line '{ $name } holds …' before it)
has_too_few = { $name } has only { CARDS($most) }, not { $count }

no_open_claim = there is no open claim
already_turned_over = there is no open claim: the last one has been turned over
calls_own_claim = { $name } cannot call their own claim
calls_when_out = { $name } is out and cannot call
calls_face_up = a last play is shown, not called (last-play: face-up)
calls_not_next = only the next player, { $name }, may call (callers: next)
must_show_first = { $name }'s cards must be shown first: add a line '{ $name } shows …'
shown_once = cards are shown once, after a call or as a face-up last play
wrong_shower = it is { $name } who shows the cards just laid
taken_too_soon = the pile is taken only after cards are shown
wrong_taker =
    { $lie ->
        [yes] the claim was a lie, so { $name } takes the pile
       *[no] the claim was true, so { $name } takes the pile
    }

no_passing =
    { $kind ->
        [draw] these rules let nobody draw (passing: { $value })
       *[free] these rules let nobody pass (passing: { $value })
    }
passes_free_choice = a player with a free choice of rank cannot pass
stock_empty = the stock is empty, so there is no card to draw
not_in_stock = there is no { RANK($rank) } in the stock

no_discards = these rules let nobody discard (discard: none)
discard_is_four = a discard is four cards of one rank, as in 'discards 7 7 7 7'
no_such_discard = { $name } has no four { RANKS($rank) } to discard here
discards_not_held = { $name } does not hold four { RANKS($rank) } (correct this line, or the hand with a line '{ $name } holds …' before it)
must_discard = { $name } holds four { RANKS($rank) }, which must be discarded first: add a line '{ $name } discards { $cards }'

only_my_hand = a seat's record gives only the hand of { $name }
resumes_when_out = { $name } is out, so play cannot resume with them
