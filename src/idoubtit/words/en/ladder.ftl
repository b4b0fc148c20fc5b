# The ladder and the daily deal. A rung's goal is declared in tables/ladder/rungs.py.

ladder_title = The ladder
ladder_pitch = Twelve rivals, twelve lessons, and every rule set.
ladder_lead = Each rung is one short game that teaches one thing.
ladder_climbed = { $count } of { $of } rungs won
ladder_top = You have won every rung.
ladder_my_rating = Your rating: { $rating }
ladder_rung = Rung { $number }
ladder_encore = Encore
ladder_play = Play this rung
ladder_again = Play again
ladder_carry_on = Carry on
ladder_shut = Win the rungs before it first.
ladder_beaten = Won
ladder_notes_on = Your notes on { $name }
ladder_won = Rung won!
ladder_lost = Not this time
ladder_try_again = Try again
ladder_go_on = Next: { $name }
ladder_see = See the ladder
ladder_game_won = Won: { $name }
ladder_game_lost = Missed: { $name }
ladder_barred_helped = This match does not count for the ladder, because the coach was on or cards were face up.
ladder_barred_stand_in = This match does not count for the ladder, because a bot played for you.
ladder_barred_rules = This match does not count for the ladder, because its rules or players were changed.

## The lessons

rung_pip = Listen, then call
    .lesson = Pip nearly always giggles when she bluffs, and seldom when she does not. Call when she giggles, and let the rest go.
rung_dozy = Bluff by choice
    .lesson = Dozy sleeps through most claims, so do not wait until you have to bluff. Slip a stray card into each play. Only your last play must be true.
rung_dumpling = Plan your last card
    .lesson = Last cards are always turned over. The ranks that will come to you are shown above the table: keep those, and bluff with the card that you need last.
rung_rex = Count to four
    .lesson = There are only four of each rank, and Rex bluffs big. If he claims three Nines and you hold two, that makes five. Call only when the sum is over four.
rung_hopper = Dare with the truth
    .lesson = Whoever calls a true claim takes the pile, and Hopper and Rex hate to refuse a dare. Before a big true play, tap “{ add_remark }” and choose “{ remark_call-it }”
rung_biscuit = Watch the short hand
    .lesson = Bluffs come when the end is near. Biscuit plays straight until he is down to five cards. From then on, call him when he lays two or more.
rung_bongo = Call, or be called
    .lesson = With none of the rank in your hand, you must bluff or call. Bongo, just before you, is usually bluffing too. Call him, and you begin the next pile with a rank that you hold.
rung_duchess = Add up the pile
    .lesson = Add up all that the others have claimed in this pile, and the cards of that rank that you hold or laid. Once that is over four, call Duchess. The further over, the surer.
rung_pebble = Bluff with cover
    .lesson = Nobody can count the cards that you hold. Name a rank that you have two or more of, keep the real ones, and lay two others in their place.
rung_mabel = Save your wild card
    .lesson = You are dealt one Two, which counts as any rank. Do not spend it to dodge a bluff. Keep it to the end, and your last play is true whatever the rank.
rung_vesper = Proof, not hunches
    .lesson = Vesper lives on wrong calls. Remember the cards that you lay and who picks them up, count them with your own, and call only what you can prove. Plan your last card too.
rung_athena = Take the lead
    .lesson = Athena has no tell, so beat her by the rules. Whoever wins a call chooses the next rank. Call as soon as a pile adds up to more than four, and lead with your biggest set.
rung_experts = Three experts
    .lesson = There is nothing left to teach. The hands are short and luck counts, so plan your last card and take your chance.

## The rules, in brief

ladder_rules_classic = Lay cards face down and claim the next rank: Aces, then Twos, and so on. If a claim is called, whoever was wrong takes the pile.
ladder_rules_adjacent = You choose the rank: the same as the last claim, one higher or one lower. Whoever catches a bluff plays next.
ladder_rules_dynamic = Seven cards each. Claim the same rank, one higher or one lower, or draw a card instead. Your last play is face up.
ladder_rules_same-rank = Whoever begins a pile chooses its rank. Everyone then claims that rank or passes. The winner of a call begins the next pile.
ladder_rules_verish = One rank for the whole pile, up to three cards at a time, and no passing. Only the next player may call. Four of a kind is discarded.
ladder_rules_mentiroso = Forty cards, and Twos are wild. One rank for the whole pile, and only the next player may call. Four of a kind is discarded.

## Goals. Every $count of a deed is two or more.

goal_title = Goal
goal_lesson = Lesson and goal
goal_begin = Got it
goal_rules = Rules
goal_new_rules = New rules
goal_all_rules = The rules in full
goal_needs_talk = This rung needs table talk, which you have turned off.
goal_talk_on = Turn it on
goal_catch = Catch { $name } bluffing { $count } times
    .met = You caught { $name } bluffing { $count } times.
goal_bait = Get { $count } true claims called
    .met = They called { $count } of your true claims, and took the pile each time.
goal_row = Win with { $count } bluffs in a row
    .met = You got { $count } bluffs in a row through, and went out first.
goal_shed = Get { $count } false cards through
    .met = You got { $count } false cards past the whole table.
goal_truth = Go out first, on a truth
    .met = Your last play was true, and you were the first out.
goal_wild = Go out first, on a wild Two
    .met = Your wild Two made your last play true.
goal_win = Go out first
    .met = You were the first out.
goal_limit_calls =
    { $count ->
        [1] One wrong call ends the try.
       *[other] { $count } wrong calls end the try.
    }
goal_limit_bluffs =
    { $count ->
        [1] The try ends if you are caught.
       *[other] The try ends if you are caught { $count } times.
    }
goal_limit_plays = You have { $count } plays.
goal_so_far = { $count } of { $of }
goal_slips_calls = Wrong calls: { $count }/{ $of }
goal_slips_bluffs = Caught: { $count }/{ $of }
goal_plays_left = Plays left: { $count }
goal_race = You: { $mine } · best rival: { $best }
goal_coming = Your ranks: { $ranks }
goal_missed_calls =
    { $count ->
        [1] You called a true claim.
       *[other] You called { $count } true claims.
    }
goal_missed_bluffs =
    { $count ->
        [1] You were caught bluffing.
       *[other] You were caught bluffing { $count } times.
    }
goal_missed_plays = It could no longer be done in { $count } plays.
goal_missed_beaten = First place went to { $names }.
goal_missed_too-soon = You went out first, but before you had met the goal.
goal_missed_wrong-finish = You came first, but not with the last play that the goal asks for.
goal_reached = You reached { $count } of { $of }.

## The daily deal

deal_title = Daily deal
deal_pitch = The same cards and rivals for everybody, once a day.
deal_lead = Everybody gets the same cards and the same rivals today. Your first try counts, and your rating is not at stake.
deal_waiting = Today’s cards are waiting
deal_under_way = Under way
deal_placed = { PLACE($place) } of { $of }
deal_missed = not played
deal_week = The last seven days
deal_play = Play today’s deal
deal_carry_on = Carry on with the deal
deal_finish = Finish the deal of { $date }
deal_again = Replay for practice
deal_share = Share my result
deal_shared = idoubtit daily deal, { $date }
deal_plays = Plays: { $count }
deal_bluffs = Bluffs that got through: { $count }/{ $of }
deal_calls = Right calls: { $count }/{ $of }
deal_copied = Your result is copied. It gives no cards away.
