# Why a table or the server says no. A cause is the database's own, and stays as the operator's log has it.

refused_worn_out = This table has seen all the play it can hold. Open a new one.
refused_take_a_seat = Take a seat first.
refused_rename_later = Names can change between games.
refused_one_reaction = One reaction at a time.
refused_not_host = Only the host can do that.
refused_no_token = Say hello with a token first: it is the key to your seat.
refused_already_here = You are already at this table.
refused_token_here = That token is already at this table.
refused_locked = The host has locked this table.
refused_cannot_remove = That is not somebody you can remove.
refused_not_watching = They are no longer watching.
refused_players_changed = The players have changed. Try again.
refused_stays_locked = A table on one shared device stays locked.
refused_no_game_on = No game is being played.
refused_dealt_already = That game has already been dealt.
refused_takes_two = It takes two to play. Invite a friend or add a bot.
refused_only_bots = Somebody has to play besides the bots.
refused_agreement = Waiting for { $names } to agree.
refused_ending_already = That game is already ending.
refused_people_still_in = The game cannot be skipped while a person is still in it.
refused_late = Too late: the game has moved on.
refused_paused = The game is paused.
refused_watching = You are watching this game, and have a seat in the next.
refused_not_your_turn = It is not your turn.
refused_not_your_card = { $card } is not in your hand.
refused_answered = You have already answered.
refused_nothing_to_call = There is nothing for you to call.
refused_whose_call = On a shared device a call names its seat.
refused_lesson_let_go = For this step of the practice, let it go.
refused_lesson_call = For this step of the practice, make the call and see what happens.
refused_long_name = A name has at most { $most } characters.
refused_name_taken = Somebody here is already called { $name }. Choose another name.
refused_full_but_watch = All { $count } seats are taken, but you can watch.
refused_no_such_bot = { $given } is not a bot: there are { $levels }.
refused_full = All { $count } seats are taken.
refused_who_opens = A table opens with one person, or with one or more on a shared device.
refused_alone = A rung or a daily deal is for one person alone, and brings its own rivals.
refused_no_rung = { $given } is not a rung: use { $rungs }.
refused_not_today = There is no daily deal for { $given }, since today is { $today }. Check the date on this device.
refused_set_terms = A rung or a daily deal keeps its own rules and players, and has no coach.
refused_dealt_once = A daily deal is dealt once at a table. Another try begins from the ladder.
refused_newer = This table was saved by a newer release, so this server cannot open it.
refused_newer_or_damaged = This table was saved by a newer release, or is damaged, so this server cannot open it.
refused_damaged = This table's saved game is damaged, so it cannot go on. Start a new table.
refused_restarting = The server is restarting. Your game is saved.
refused_reloading = The server is reloading this table.
refused_protocol = This server speaks protocol { $known }, not { $given }.
refused_trouble = The server cannot save just now ({ $cause }). Play is paused; nothing is lost.
refused_no_database = The server cannot use its database ({ $cause }). Try again in a moment.
refused_server_full = This server holds as many tables as it may. Try again later.
refused_deleted = This table was not used for a long time, and has been deleted.
refused_taken_off = You were taken off this table.
refused_sent_away = The host has asked you to stop watching.
refused_crowded = This table already has { $count } watchers.
refused_replaced = This seat is now open in another tab.
refused_removed = You are no longer at this table.
refused_not_saved = That could not be saved ({ $cause }). Try again in a moment.
refused_fault = The server could not do that.
refused_too_long = That is too long: the limit is { $count } lines.
refused_too_many_requests = Too many requests from this address. { refused_wait }
refused_wait =
    { $count ->
        [one] Try again in 1 second.
       *[other] Try again in { $count } seconds.
    }
refused_origin = This request came from another site's page.
refused_too_large = That is too large: the limit is { $size } kB.
refused_no_such_game = This table has no game { $number }.
refused_record_later = The record shows every card, so it is given once the game is over.
refused_record_locked = This table is locked, so its games are shown only to those who played in them.
refused_too_many_sockets = This address already has { $count } connections.
refused_too_many_messages = More than { $count } messages a second.
refused_no_hand = There is no hand for you to see just now.
refused_coach_off = The coach is off at this table.
refused_coach_busy = The coach is still thinking.
refused_no_table = There is no table with that code. Check it, or start a new one.
refused_wrong_codes = Too many wrong codes from this address. { refused_wait }
refused_shed_advice = The server is very busy, so the coach is resting. Your game goes on.
refused_shed_tables = The server is too busy for another table just now. Games that have begun go on. Try again in a minute.
refused_busy = The server is busy. Try again in a moment.
refused_out_of_time = The server could not work that out in time.
refused_lost_place = The server lost its place. Try again.
refused_lesson_play = For this step of the practice, lay one { RANK($card) } and say “{ PHRASE(1, $rank) }”.

## Moving a seat, and trying again

refused_moved = This seat has moved to another device.
refused_device_seated = This device already has a seat at this table.
refused_link_old = This link has run out: a link lasts { $minutes } minutes at most. Make a new one from the menu on the other device.
refused_link_used = The seat has already moved since this link was made. Make a new one from the menu on the device that has it now.
refused_link_left = Whoever made this link is no longer at the table.
refused_link_unknown = This table does not know this link. It may be incomplete, or not among the seat’s latest { $count }. Make a new one from the menu on the other device.
refused_no_such_point = That player has nothing to decide at that point of the game.
refused_too_far_in = That point is too far into a very long game to play on from.
