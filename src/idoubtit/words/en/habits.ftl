# The lesson that Review leads with. Children read it, so a false claim is a bluff.

habit_heading = What to work on
habit_this_game = This game
habit_game_of = This game, as { $name } played it
habit_recent = Your last { $count } games
habit_recent_few = Over several games
habit_play_more = Play another game, and Review will look for a habit across them.
habit_reading = Going through your games: { $done } of { $count }…
habit_none = No habit to name
habit_none_here = Nothing went wrong often enough in this game to call it a habit.
habit_none_recent = No one mistake keeps coming back.
habit_same = The same habit
habit_practise = Practise with puzzles
habit_practise_this = Puzzles for this one

## The habits. $times is at least two, unless a choice says otherwise. Evidence with no full stop is the $did of
## habit_cost or habit_burnt.

habit_calls = You call too freely
    .evidence = { $wrong } of your { $calls } calls were wrong, and the { $times } that went against the odds made you pick up { CARDS($count) }.
    .advice = Call when your own cards speak against the claim, and ask for more the bigger the pile is.
habit_sets = You doubt big sets that are true
    .evidence =
        { $fours ->
            [yes] { $times } of your { $wrong } wrong calls were on true sets of four, and they made you pick up { CARDS($count) }.
           *[no] { $times } of your { $wrong } wrong calls were on true sets of three or more, and they made you pick up { CARDS($count) }.
        }
    .advice = A big bluff is easy to catch, so big claims are mostly true. Call one when your own cards disprove it.
habit_timid = You hardly ever call
    .evidence =
        { $calls ->
            [0] You never called, and let go { $times } claims that were worth a call
            [one] You called only once, and let go { $times } claims that were worth a call
           *[other] You called only { $calls } times, and let go { $times } claims that were worth a call
        }
    .advice = If nobody calls, bluffs are free. Check each claim against your own hand, and always call a last play.
habit_proofs = You let proved bluffs go
    .evidence = You let go { $times } bluffs that the cards you had seen could prove
    .advice = Add the claim to the cards of that rank that you hold or have seen. If that makes too many, call.
habit_last_call = You let last plays go
    .evidence =
        { $times ->
            [one] You let a last play go without a call, and that player went out first.
           *[other] { $times } times you let a last play go without a call, and that player went out first.
        }
    .advice = Call a last play, however true it looks. If you let it go, they are out anyway.
habit_big_bluffs = Your bluffs are too big
    .evidence = { $times } times you bluffed with several false cards when it was not worth the risk
    .advice = The bigger the bluff, the likelier that somebody’s hand disproves it. On a big pile, bluff with one card.
habit_needless = You bluff with the truth in hand
    .evidence = { $times } times you took the risk of a bluff when you had a true play
    .advice = Nobody can catch the truth. Slip in an extra card only while the pile is small.
habit_last_bluff = You end on a bluff
    .evidence =
        { $times ->
            [one] You tried to go out on a bluff, were caught, and picked up { CARDS($count) }.
           *[other] { $times } times you tried to go out on a bluff and were caught, and you picked up { CARDS($count) }.
        }
    .advice = A last play is nearly always turned over. Bluff earlier, and keep true cards for the end.
habit_slow = You hold back true cards
    .evidence = { $times } times you kept true cards that you could have laid
    .advice = When you hold the rank, lay all of it. Those cards leave your hand at no risk.
habit_shy = You shy away from bluffing
    .evidence = { $times } times you drew or passed when a bluff was the better play
    .advice = A small bluff on a small pile risks little, and gets you nearer to going out.
habit_wrong_card = You bluff away cards that you need
    .evidence = { $times } times you bluffed with a card that one of your next two turns would ask for
    .advice = Work out which ranks are coming to you, and bluff with the one that comes last.
habit_cost = { $did }, which cost you about { CARDS($count) }.
habit_burnt =
    { $times ->
        [one] { $did }, and being caught once made you pick up { CARDS($count) }.
       *[other] { $did }, and being caught { $times } times made you pick up { CARDS($count) }.
    }
habit_wins = It also put the win itself at stake.

## My figures beside a good player’s

good_title = Beside a good player
good_figure = Figure
good_here = This game
good_alike = Same rules, { $count } games
good_player = Good player
good_of = { $count } of { $of }
good_bluffs = Plays that were bluffs
good_through = Bluffs that got away
good_calling = Claims called
good_calls = Calls that were right
good_proofs = Provable bluffs caught
good_measured = The good player is the expert, measured over { $games } games of { $rules } for { $count } players against the usual rivals.
good_other_size = A table of { $count } was not measured, so this is the nearest size.
good_house_rules = Your house rules were not measured, and they may change what is good.
good_roughly = One game says little, and other rivals call for other play.
good_tile = Good player: { $share }
good_tiles = The good player is the expert, with your mix of rule sets and table sizes. It was measured with two to six players and no house rules.
