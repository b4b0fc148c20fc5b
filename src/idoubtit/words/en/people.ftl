# Playing strangers.

play_people = Play people
people_waiting = { $count } waiting
people_looking = Looking for people…
people_others =
    { $count ->
        [0] Nobody else is waiting yet.
        [one] 1 other person is waiting.
       *[other] { $count } other people are waiting.
    }
people_fill = Bots take the empty seats in { $count } s.
people_empty_seat = Empty seat
people_how = Everybody goes by an animal and talks in set phrases. A turn lasts { $count } seconds.
people_stop = Stop looking
people_not_waiting = You have no seat at this table.
people_again = Play people again
people_bots_filled = Too few people came, so these are bots: { $names }.
people_dealt = The cards are dealt!
people_leave_sure = Leave for good? A bot will finish your game.
refused_no_people = This server does not offer games with strangers.
refused_among_strangers = That cannot be done at a table of strangers.

# Friends who step away.

set_wait_for_away = Wait for friends who step away
set_wait_for_away_hint = No bot takes their seat unless the host says so.
waiting_for_away = Waiting for { $name } to come back.
cover_for = Let a bot play for { $name }
away_next_waits = Away, so the game would wait for them: { $names }.
refused_not_away = That player is back, or a bot already has the seat.
tab_asked = Your call
wins_by_bot = { $count } by a bot
rules_changed = The rules have changed
rules_changed_later = New rules apply from the next deal.
setting_on = on
setting_off = off
got_it = Got it
