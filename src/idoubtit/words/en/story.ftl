# A game told move by move, by Review and in the terminal. Children read it, so a false claim is a bluff.
# $cards is a row of cards as their corners show them, such as "7 7 K".

story_between_cards = {" "}
story_dealt = The cards are dealt.
story_begins = { $name } begins.
story_holds = { $name } holds { $cards }.
    .you = You hold { $cards }.
story_starter = The starter is turned up: { RANK($rank) }.
story_wild_starter = The starter is turned up: { RANK($rank) }. It is wild, so the first claim may be any rank.

story_claims = { $name } claims { PHRASE($count, $rank) }.
    .you = You claim { PHRASE($count, $rank) }.
story_claims_truly = { $name } claims { PHRASE($count, $rank) }, truly.
    .you = You claim { PHRASE($count, $rank) }, truly.
story_claims_wild = { $name } claims { PHRASE($count, $rank) }, truly, with { story_wild_cards }.
    .you = You claim { PHRASE($count, $rank) }, truly, with { story_wild_cards }.
story_wild_cards =
    { $wilds ->
        [one] a wild { RANK($wild) }
       *[other] { COUNT($wilds) } wild { RANKS($wild) }
    }
story_bluffs = { $name } claims { PHRASE($count, $rank) }, bluffing with { $cards }.
    .you = You claim { PHRASE($count, $rank) }, bluffing with { $cards }.

story_calls = { $name } calls!
    .you = You call!
story_shows_bluff = { $name } shows { $cards }: a bluff.
    .you = You show { $cards }: a bluff.
story_shows_truth = { $name } shows { $cards }: the truth.
    .you = You show { $cards }: the truth.
story_shows_wild = { $name } shows { $cards }: the truth, since { RANKS($wild) } are wild.
    .you = You show { $cards }: the truth, since { RANKS($wild) } are wild.
story_takes = { $name } takes the pile.
    .you = You take the pile.
story_takes_count = { $name } takes the pile: { CARDS($count) }.
story_takes_cards = { $name } takes the pile ({ CARDS($count) }): { $cards }.
    .you = You take the pile ({ CARDS($count) }): { $cards }.

story_draws = { $name } draws a card.
    .you = You draw a card.
story_draws_card = { $name } draws a card: { RANK($rank) }.
    .you = You draw a card: { RANK($rank) }.
story_passes = { $name } passes.
    .you = You pass.
# $sets is a list of story_set.
story_discards = { $name } discards { $sets }.
    .you = You discard { $sets }.
story_set = { PHRASE($count, $rank) }
story_out = { $name } is out!
    .you = You are out!
story_set_aside = Everyone has passed: the pile leaves the game.
story_reshuffles = The cards beneath that play are shuffled into the stock.

story_no_ranks = Every rank has been discarded.
story_play_limit = That was the last claim allowed.
story_last_round = The game was brought to an end there.
story_free_call =
    { $count ->
        [one] Doubting the winning play risks nothing, so the card that { $name } picked up does not count.
       *[other] Doubting the winning play risks nothing, so the { $count } cards that { $name } picked up do not count.
    }

## The highlights of a game, where the cards alone would puzzle a reader. $claim is "two Fives".

highlight_wild_trap =
    .text = { $name } said “{ $claim }”, which was true with { story_wild_cards }. { $caller } called, and picked up { $pile }.
    .mine = You said “{ $claim }”, which was true with { story_wild_cards }. { $caller } called, and picked up { $pile }.
    .caller = { $name } said “{ $claim }”, which was true with { story_wild_cards }. You called, and picked up { $pile }.
highlight_extras = There were really { CARDS($count) }.
