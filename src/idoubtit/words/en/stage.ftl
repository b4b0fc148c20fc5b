# A party's pages.

## Setting up

stage_home = A party or a class: up to 200 people
stage_party = Party
stage_setup_title = One code for the whole room
stage_step_join = Up to 200 people join on their own phones.
stage_step_deal = One tap seats everybody at small tables.
stage_step_final = The best meet in a final, for the podium.
stage_rounds = Rounds
stage_rounds_count = { $count } + final
stage_limit = Time for each
stage_minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
stage_size = Players at a table
stage_i_play = I play too
stage_i_play_hint = Otherwise you only run the party
stage_open = Open the party
stage_plan =
    { $count ->
        [one] One round and a final. Time for each: { $limit }.
       *[other] { $count } rounds and a final. Time for each: { $limit }.
    }

## Points

stage_how_points = How points work
stage_how_short = First at a table gets 100 and last gets 0, whatever its size. The final counts double.
stage_how_game = A game gives you 100 points for first place and 0 for last, in even steps between: 100, 67, 33 and 0 at a table of four. The average is 50 at any table, so its size makes no difference. Players who tie share their places' points.
stage_how_final = Each round seats you with people near you in the standings. The best four to six play the final, which counts double, and the rest watch. A party of six or fewer all play it.
stage_how_level = Between equal totals, the better final decides, and then who finished further ahead of their tables in cards.
stage_how_bot = When time is up, everybody gets about one more play, and the fewest cards wins. A game in which a bot took more than half of your turns gives you no points.

## Joining

stage_type_code = Type the party's code
stage_finding = Finding the party…
stage_gone = This party is gone. You can open a new one from the home page.
stage_invited = Join our { game } party
    .kids = Join our { game.kids } party
stage_here =
    { $count ->
        [one] { $count } person is here
       *[other] { $count } people are here
    }
stage_here_now = { stage_here }.
stage_nobody = Nobody is here yet
stage_join = Join the party
stage_agree_and_join = I agree: join
stage_only_host = Only host
stage_join_late = A round is under way. You can watch it, and you are in from the next.
stage_join_final = Only the final is left, which you can watch.
stage_join_again = You left. Join again to get your points back.
stage_invitation = Invitation
stage_link = Link to this party
stage_qr = QR code for this party's link
stage_show_tv = Show on a TV or projector
stage_tv_elsewhere = On another device, open { $address }

## How things stand

stage_welcome = You are in, { $name }!
stage_stay = Keep this page open: it takes you to your table.
stage_onlooking = You can watch any table once a round starts.
stage_is_open = Your party is open
stage_locked = The party is locked
stage_host_lead = Show everybody the code, and start when they are here.
stage_round = Round { $round }
stage_round_of = Round { $round } of { $rounds }
stage_final = The final
stage_time_up = Time!
stage_minute_left = One minute is left in this round.
stage_brief = { PLACE($place) } · { $points }
    .kids = { $points } pts
stage_my_standing = You are { PLACE($place) } of { $people }, with { points }
    .kids =
        { $count ->
            [0] Well played!
           *[other] Well played! You have { points }
        }
stage_my_table = You are at table { $number }
stage_my_final = You are in the final!
stage_still_playing =
    { $count ->
        [one] { $count } table is still playing
       *[other] { $count } tables are still playing
    }
stage_paused = The host has paused the party.
stage_paused_host = Every table and the clock wait for you.
stage_final_on = The final is on
stage_next_round = You are in from the next round
stage_watch_meanwhile = Meanwhile, tap any table to watch it.
stage_round_over = Round { $round } is over
stage_reseated = The next round has new tables.
stage_final_next =
    { $count ->
        [one] The final is next, for the leader.
       *[other] The final is next, for the best { $count }.
    }
stage_starts_itself = The host is away, so it starts when the clock runs out.
stage_over = The party is over
stage_winner = { $name } wins the party!
    .you = You win the party!
stage_podium = The podium
stage_standings = Standings
stage_range = { $first }–{ $last } of { $count }
stage_this_round = Points in this round
stage_has_left = left
stage_waiting = in from the next round

## The tables

stage_tables_done = Tables finished: { $done } of { $count }
stage_table = Table { $number }
stage_final_table = Final table
stage_mine = yours
stage_finished = Finished
stage_stalled = Nobody is there
stage_to_party = The party's standings and tables
stage_watch = Watch a table
stage_watch_other = Watch another table
stage_watch_final = Watch the final
stage_to_standings = See the standings
stage_to_podium = See the podium
stage_earned = This game gives you { points }.
    .kids =
        { $count ->
            [0] Well played!
           *[other] Well played! This game gives you { points }.
        }
stage_no_points = A bot took most of your turns, so this game gives no points.

## Leaving

stage_leave = Leave the party
stage_stop_playing = Stop playing
stage_leave_game = A bot will finish your game.
stage_leave_sure = You keep your points, and can join again with the same link.

## The host

stage_hosting = Running the party
stage_start = Start round { $round }
stage_start_final = Start the final
stage_why_nobody = Nobody has joined yet.
stage_end_round = End the round
stage_finish = End the party now
stage_finish_sure = There will be no more rounds and no final. The podium follows the standings as they are.
stage_show_code = Show the code
stage_change = Rounds and rules
stage_from_next = Changes apply from the next round.
stage_lock = Lock the party
stage_send_away = Send away TVs and watchers ({ $count })
stage_save = Save the standings (CSV)
stage_again = New party
stage_edit = Rename or remove { $name }
stage_edit_hint = Tap somebody to rename or remove them.
stage_name = Name
stage_name_hint = They cannot change a name that you give them.
stage_remove_sure = { $name } leaves the standings, and a bot finishes any game. You can let them back in. Only the lock stops them from joining on another device.
stage_removed_list = Removed. Tap somebody to let them back in.
stage_readmit = Let { $name } back in
stage_somebody = Somebody
