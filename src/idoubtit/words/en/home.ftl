# The home and family pages, and the forms that set a table up.

## Home

home_title = idoubtit: play Cheat (I Doubt It)
headline = Two Queens. Honest.
also_known = Also known as I Doubt It, BS, Bluff and Liar.
lead = Cheat, the card game of straight faces. Lay cards face down, say what they are, and hope nobody doubts it. Free, with no account.
lead_short = Cheat, or I Doubt It: the card game of straight faces. Free, with no account.
play_now = Play now
choice =
    { $count ->
        [one] { $rules }, against one { $level } bot.
       *[other] { $rules }, against { $count } { $level } bots.
    }
choice_of_rivals = { $rules }, against { $names }.
choice_near_rating = { $rules }, against { $names }, chosen for your rating of { $rating }.
bots_of_level =
    { $count ->
        [one] one { $level } bot
       *[other] { $count } { $level } bots
    }
with_house_rules = { $preset } with house rules
change = Change
play_friends = Play with friends
new_here = New here?
learn = Learn in a practice round
learn_face_up = Play a whole game face up
resume = Carry on
resume_solo = Your game against bots
resume_friends = Table { $code }
resume_party = Party { $code }
resume_family = Your family game
table_with_solo = Against { $names }
table_with_friends = With { $names }
table_with_family = { $names }
not_dealt = not dealt yet
game_going =
    { $count ->
        [one] under way
       *[other] in game { $count }
    }
game_over =
    { $count ->
        [one] 1 game played
       *[other] { $count } games played
    }
just_now = just now
more_tables =
    { $count ->
        [one] 1 more table
       *[other] { $count } more tables
    }
forget_table = Take off this list: { $name }
table_forgotten = Taken off this list.
have_code = Got a table's code?
go_join = Join
not_a_code = That is not a table’s code or a link to this site. A code has nine digits.
away_from_a_desk = Round one table
family_table = Family table
family_pitch = Everybody round one tablet, children too.
tracker_pitch = Real cards? Spot what cannot be true.
your_game = Set up your own game
your_game_pitch = Rules, players, rivals and pace
players = Players
bots_level = Against
the_rivals = Rivals
plain_bots = Plain bots
meet_rivals = Choose your rivals
meet_rivals_lead = From the gentlest to the expert. Unless you tick some, they follow your rating.
choose_for_me = Choose for me
habits_untaught = Rated { $rating }. The ladder teaches the rest.
most_rivals = The table is full. Untick a rival first.
fewest_rivals = You need at least one rival.
play_bots = Play against bots
invite_friends = Invite friends
level_easy = Easy
    .adjective = easy
level_casual = Casual
    .adjective = casual
level_sharp = Sharp
    .adjective = sharp
level_expert = Expert
    .adjective = expert
who = Who are you?
your_name = Your name
your_animal = Your animal
open_table = Open the table

## Rules and settings

rule_set = Rules
house_rules = House rules
table_settings = Table settings
set_for_two = Rules for two
with_rules_for_two = { $rules } with the rules for two
for_two_deal = { $count } cards each.
for_two_lead = Whoever wins a call leads any rank.
for_two_limit = After { $count } claims, the fewest cards wins.
for_two_dealt = { $rules }
    .untick = Untick for the full deal.
for_two_played = { $rules }
    .untick = Untick for the usual rules.
for_two_endless = Without these, two careful players can go on for ever.
for_two_advice = For a better game for two, set these under House rules.
not_offered = { $choice } ({ $why })
rules_saved = Saved as “{ $name }”, at the top of the rules.
rules_not_saved = This browser is set to store nothing, so it cannot keep them. The link still works.
rules_name = Keep these rules as
rules_name_example = Our house rules
saved_rules = Saved on this device
shared_rules = Shared with you
based_on = Based on { $preset }
rules_link = Link to these rules
forget_rules = Forget these rules
too_many_rule_sets = There is room for { $most } sets of rules. Forget { $count } first.
rules_name_in_use = Other rules are already called “{ $name }”, and are kept.
replace_rules = Replace “{ $name }” instead
rules_forgotten = “{ $name }” is forgotten.
link_brought = Your link has chosen { $preset }.
link_brought_changes = Your link has chosen { $preset }, with these house rules. { $changes }.
link_faulty = This part of your link was not understood, and is left out: { $given }.
no_house_rules = No house rules
change_name = Change the name
set_window = Time to call
set_window_0 = Until everyone answers
seconds = { $count } seconds
set_turn_clock = Turn clock
none = None
set_pace = Pace
pace_relaxed = Relaxed
pace_normal = Normal
pace_fast = Fast
set_first = Who goes first
first_random = At random
first_rotate = Each in turn
first_winner = The last winner
first_loser = Whoever came last
first_ace-of-spades = The Ace of Spades
set_match = Match
single_games = Single games
set_shout = The call
set_face_up = Cards face up
set_face_up_hint = Whole games with every hand showing
set_coach = Coach
set_coach_hint = Counts cards and gives hints, for everyone
set_kids = Children's mode
set_kids_hint = Kind words, and an award for everyone
set_practice = Practice round first
set_practice_hint = Every hand face up, each step explained

## Family set-up

family_title = One tablet, everyone plays
family_lead = Hands stay hidden behind a cover, and everybody gets a call button of their own.
family_who = Who is playing?
player_name = Name of player { $count }
change_animal = Change the animal of player { $count }
remove_player = Remove player { $count }
add_player = Add a player
add_bot = Add a bot
bot_player = A bot
family_size = Three to five players is best. Two get rules of their own, and with six the wait is long.
short_deal = Short deal
short_deal_hint = { $count } cards each, to suit small hands
more_rules = Other rules
start = Start
pact_title = One agreement
pact = Bluffing is part of the game. Peeking is not.
pact_practice = The first round is practice, with every hand face up.
pact_face_up = Every hand will be face up.
we_agree = We all agree
i_agree = I agree
agreed = agreed
