# What a browser keeps: my games, and seats that move between devices. $rating is a number, already written out.

next_up = What is next
daily_score_of = { $right } of { $count } right for { $day }
daily_play_today = Play today’s five
puzzle_answered_before =
    { $right ->
        [yes] You had already answered this one rightly, and that answer counts.
       *[no] You had already answered this one wrongly, and that answer counts.
    }

## My games

games_title = Your games
games_pitch = Every game is kept, with how you bluff and how you call.
games_none = Each game that you finish is kept here, with a review of your turning points.
games_play = Play a game
games_count =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
games_won = Won against { $names }
games_placed = { PLACE($place) } against { $names }
games_family = A family game, won by { $names }
games_more = Show more
games_delete = Delete the game of { $when }
games_deleted = That game is deleted.
games_stand_in = played for you by a bot

form_title = How you play
form_rules = Rules
form_played = Games
form_too_few = A few more games will show a trend.
form_rating = Rating
    .detail =
        { $count ->
            [one] from 1 game against bots, with no help
           *[other] from { $count } games against bots, with no help
        }
form_won = Won
    .detail =
        { $of ->
            [one] { $count } of 1 game
           *[other] { $count } of { $of } games
        }
form_bluffs = Bluffing
    .detail =
        { $of ->
            [one] { $count } of 1 play
           *[other] { $count } of { $of } plays
        }
form_through = Got away
    .detail =
        { $of ->
            [one] { $count } of 1 bluff
           *[other] { $count } of { $of } bluffs
        }
form_calls = Right calls
    .detail =
        { $of ->
            [one] { $count } of 1 call
           *[other] { $count } of { $of } calls
        }
form_proofs = Proved and caught
    .detail =
        { $of ->
            [one] { $count } of 1 bluff that you could prove
           *[other] { $count } of { $of } bluffs that you could prove
        }

## Storage

keeping_title = Where this is kept
keeping_where = Your games, ladder, notebook and puzzles are kept in this browser, and this server keeps a copy of them, with your name, animal, saved house rules and seats. There is no account: the copy is sealed with a random key that is in a cookie here.
storage_full = This browser has no room left. Free some space on the device, or delete old games.
storage_refused = This browser is refusing to store anything. Allow site data, or leave private browsing.
storage_newer = A newer release of this site has been open here. Reload the page.
export = Save to a file
export_done = The file is in your downloads.
import = Load a file
import_done =
    { $games ->
        [one] 1 game was added.
       *[other] { $games } games were added.
    } Rungs and daily deals: { $ladder }. Puzzles: { $answers }. What was here already is unchanged.
import_too_large = That file is too large: the most is { $size } MB.
import_unreadable = That is not a whole file from “{ export }”. For the record of one game, use “{ review_file }”.
import_newer = That file is from a newer release of this site, so nothing was loaded.
import_damaged = That file is damaged at entry { $number } of “{ $list }”, so nothing was loaded.
import_cut_short = That file is cut short at line { $line }, so nothing was loaded.
import_mistyped = That file has a mistake at or just before line { $line }, character { $column }, so nothing was loaded.
import_no_version = That file’s “version” is not one that this site has used, so nothing was loaded.
import_lacks = That file has no list of “{ $list }”, so nothing was loaded.
delete_all = Delete everything
delete_sure = This deletes your games, rating, ladder, notebook and puzzles for good: here, in the server’s copy, and on the devices that share it. You keep your name, house rules and seats at tables.
delete_done = Everything is deleted.
delete_done_here = All that this browser had is deleted. The server’s copy follows once it can be reached, but keeps what your other devices have added meanwhile.

## After a game

kept_game = Kept in your games
kept_rating = Rating { $rating } ({ $change })
kept_not = This game has not been kept yet. { $why } The next visit tries again, and you can download its record now.
kept_deleted = You deleted this game from your games.
second_try = Second try
second_try_over = This was a second try, so it does not count.

## Moving a seat

move_seat = Move to another device
move_how = Scan the square with the other device, or open the link in the other browser. It works once, for { $minutes } minutes, and whoever opens it gets your seat and your cards.
move_link = The link for your seat
move_square = A QR code of that link
move_expired = That link has run out.
move_new_link = Make a new link
move_here = Play here as { $name }?
move_here_family = Play the family game here?
move_here_how = The seat leaves the other device.
move_yes = Move it here
move_go_on = Go to the table
