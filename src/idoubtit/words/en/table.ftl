# A table's page: the lobby, the game and the results.

## Lobby

connecting = Finding your table…
lobby_title = Invite your friends
say_code = Say the code, send the link or show the square.
copy_link = Copy link
share_link = Share link
copied = Link copied.
copy_by_hand = Select the link and copy it.
link = Link to this table
qr = QR code for this table's link
watch_link = Watch view for a TV
at_table = At the table
you_tag = you
level_bot = { $level } bot
host = host
away = away
covered = bot playing
move_up = Move { $name } up
remove = Remove { $name }
remove_sure = A bot finishes any game that { $name } is in. Unless you lock the table, they can sit down again and keep their score.
remove_guest_sure = A bot finishes any game that { $name } is in. Add them again under the same name, and they keep their score.
remove_yes = Remove
bot_level = The next bot
change_rules = Change rules
change_me = Change my name
save = Save
lock = Lock the table
lock_hint = Nobody new can join or watch
is_locked = The table is locked.
watchers = Watching
watcher = a visitor
watcher_tv = a TV
watcher_left = left the table
watcher_removed = was taken off the table
strangers =
    { $count ->
        [one] 1 visitor who has not sat down
       *[other] { $count } visitors who have not sat down
    }
send_away = Send away: { $who }
send_away_hint = Only the lock keeps out somebody whom you send away.
deal = Deal
agree_and_deal = I agree: deal
back_to_game = Back to the game
waiting_deal = { $name } will deal when everyone is here.
join_title = Take a seat
invited = You are invited to a game of { game }
    .kids = You are invited to a game of { game.kids }
invited_what = Lay cards face down and say what they are, truly or not. Call a bluff, and the bluffer takes the pile. The first with no cards wins.
invited_free = Free, with no account.
invited_picture = Animals playing cards round a green table.
join_late = A game is under way. You can watch it, and you are in the next.
former_left = You left this table. Sit down again to get your seat and score back.
former_removed = You were taken off this table. Sit down again to get your seat and score back.
let_in_later = Keep this page open, and it will let you in as soon as it can.
table_gone = This table is gone, so its game and score cannot go on. You can open a new one from the home page.
join = Sit down
just_watch = Just watch
next_game_rules = The pace, the coach and any clock change at once. The rest applies from the next deal.
go_home = Go to the home page

## Table

table = The table
menu = Menu
history = History
history_earlier = Show earlier moves
in_pile = Claims in this pile
pile = Pile
stock = Stock
discard_pile = Discarded
stock_size = Stock { $count }
your_hand = Your hand
stack = { $cards }, { $count } chosen
let_go = Let it go
let_all_go = Let them go until my turn
skip_to_results = Skip to the results
seconds_left =
    { $count ->
        [one] 1 second left
       *[other] { $count } seconds left
    }
play = Play
play_as = Play { $claim }
pick_cards = Pick cards
is_true = the truth
is_bluff = a bluff
not_yet = when your turn comes
sending = Sending…
draw = Draw
pass = Pass
rank_to_claim = Rank to claim
rank_open = Rank not known yet
rank_fixed = as { $ranks }
choose_rank = Choose a rank
extras = Hide extra: { $count }
with_extras = and { $count } hidden
pick_more =
    { $count ->
        [one] Pick 1 more card
       *[other] Pick { $count } more cards
    }
too_many =
    { $count ->
        [one] You can lay only one card.
       *[other] You can lay at most { $count } cards.
    }
next_rank = You need { $ranks } next
next_unknown = Your rank depends on the plays before you
now_rank = Lay cards as { $ranks }
any_rank = any rank
you_are_out = You are out. Well played!
watching = You are watching.
watching_next = You are watching, and have a seat in the next game.
turn = { $name }'s turn
    .you = Your turn
says = { $name } says
    .you = You say
last_cards = Last cards!
waiting_for = Waiting for { $names }
answer_soon = Call, or let it go to move on
you_let_go = You let it go
you_called = You called…
paused = Paused
pause = Pause
unpause = Carry on
last_round = Last round
last_round_sure = Everyone gets about one more play, and then the fewest cards wins.
claims_left =
    { $count ->
        [one] Last play
       *[other] { $count } plays left
    }
face_up_title = Your last play is face up
face_up_warning = These are your last cards, so they are turned over at once. They are not { $claim }, so you would take the whole pile.
play_anyway = Play them anyway
think_again = Think again
offline = Connection lost. Reconnecting…
not_connected = There is no connection, so that was not done.
answer_lost = The connection dropped before the answer came. Check whether that was done once it is back.
nudge_turn = Your turn: back to the game
nudge_claim = { $name } says “{ $claim }”: back to the game
why_paused = The game is paused.
why_sending = Your move is on its way.
why_answered = You have already answered.
why_reveal = The cards are still being turned over.
why_not_turn = It is not your turn.
why_my_turn = It is your turn now.
why_no_cards = Pick at least one card first.
why_count =
    { $count ->
        [one] The rules do not let you claim just one card now.
       *[other] The rules do not let you claim { $count } cards now.
    }
why_no_extras = To hide a card, pick it as well as those that you claim.
why_extras_fixed = You cannot claim so many cards, so the rest are hidden.
why_no_stock = The stock is empty, so you must play.
why_leading = You start the pile, so you cannot pass.
why_no_claim = There is no claim to answer just now.
why_own_claim = { $name } made this claim, and so cannot call it.
    .you = You cannot call your own claim.
why_next_calls = Under these rules only the next player may call.
why_doubted = Somebody has called. Turn the cards over, or take the call back.
why_lesson = Not in this step of the practice.
why_clash = Change the rules or the players first.
call_too_late = Your call came too late for that claim.
taken_back = Your move was taken back. { $message }
recap = While you were away: { $story }
players_and_rules = Players and rules
sounds = Sounds
buzz = Buzz on my turn
hear_talk = Table talk
hear_talk_hint = Remarks, reactions and the rivals' chatter
read_aloud = Read aloud
no_voice = This device has no voice of its own in this language
screen_may_sleep = The page cannot keep this screen on: that needs an https address and a recent browser. Set a longer screen timeout on the device.
leave = Leave the table
leave_sure = Give up your seat?
leave_game_sure = Give up your seat? A bot will finish your game.
leave_yes = Leave
# A card's key is its index. These letters must differ from the indices and from each other.
shortcut =
    .play = P
    .call = C
    .let_go = L
    .let_all_go = U
    .draw = D
shortcuts = Keys: A, 2 to 9, 0, J, Q, K and * pick cards; P plays; C calls; L lets it go; U lets them go until your turn; D draws or passes; Esc puts cards back.
shortcuts_shared = Keys: A, 2 to 9, 0, J, Q, K and * pick cards; P plays; D draws or passes. Then each player calls with the number on their button; C turns the cards over; L is “{ $button }”.

## What happened

claims = { $name } claims { $claim }.
    .you = You claim { $claim }.
timed_out = Time ran out, so a bot moved for { $name }.
    .you = Your time ran out, so a bot moved for you.
# It stands for a player's name at the start of a sentence, as in "claims" and "calls".
stand_in = The bot playing for { $name }
    .you = The bot playing for you
bot_played = A bot played for { $name }.
    .you = A bot played for you.
calls = { $name } calls “{ $shout }”
    .you = You call “{ $shout }”
    .kids = { $name } says “{ $shout }”
    .kids-you = You say “{ $shout }”
tied = { $names } called too. The nearest on the left gets the call.
face_up = { $name }'s last play, face up
    .you = Your last play, face up
shows_lie = A lie: { $cards }.
    .kids = A bluff: { $cards }.
shows_truth = True: { $cards }.
shows_wild = True, since { RANKS($wild) } are wild: { $cards }.
are_wild = { CAPITAL(RANKS($wild)) } are wild.
was_lie = A lie!
    .kids = A bluff!
was_true = True!
praise_catch = {""}
    .kids = Great spot, { $caller }! And a brave try, { $name }!
praise_truth = {""}
    .kids = You fooled them with the truth, { $name }! A brave call, { $caller }!
praise_try = {""}
    .kids = A brave try, { $name }!
praise_bluff = {""}
    .kids = Great bluff! It got past everyone.
takes = { $name } takes the pile.
    .you = You take the pile.
the_pile = the pile
takes_count = { $name } takes { $cards }
    .you = You take { $cards }
    .kids = { $name } scoops up { $cards }
    .kids-you = You scoop up { $cards }
draws = { $name } draws.
    .you = You draw.
passes = { $name } passes.
    .you = You pass.
out = { $name } is out!
    .you = You are out!
discards = { $name } discards { $sets }.
    .you = You discard { $sets }.
discarding = { $name } discards
    .you = You discard
starter = The starter is the { $card }.
set_aside = Everyone passed, so the pile is set aside.
reshuffles = The pile is shuffled into the stock.
has_left = { $name } has left the table.
is_back = { $name } is back.
is_back_as = { $other } is back, as { $name }.
was_removed = { $name } was taken off the table.
is_watching = Now watching: { $names }.
replaces_bot = { $name } takes the seat of the bot { $bot }.
    .you = You take the seat of the bot { $bot }.
new_host = { $name } is now the host.
    .you = You are now the host.
ends = The game is over.

## One device

pass_to = Pass to { $name }
others_look_away = Everyone else, look away.
show_hand = I am { $name }: show my cards
hide_hand = Hide
hand_of = { $name }: lay cards as { $ranks }
anyone_doubt = Does anyone doubt it?
doubting = Tap again to take it back
nobody_doubts = Nobody calls
    .kids = We believe it
turn_over = Turn them over

## Results

wins = { $name } wins!
    .you = You win!
bot_wins = A bot wins for { $name }!
    .you = A bot wins for you!
shared_win = { $names } share the win!
practice_over = Practice is over!
free_last_call = Doubting the winning play risks nothing, so its pile does not count.
went_out = went out
cards_left =
    { $count ->
        [one] 1 card left
       *[other] { $count } cards left
    }
score =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
match_won = { $name } wins the match!
    .you = You win the match!
match_shared = { $names } share the match!
match_to =
    { $count ->
        [one] First to 1 win
       *[other] First to { $count } wins
    }
match_so_far =
    First to { $wins }, after { $count ->
        [one] one game
       *[other] { COUNT($count) } games
    }.
match_score = { $count } of { $wins } wins
match_point = Match point for { $names }.
next_game = Next game
new_match = New match
hide_cards = Play with hidden cards
how_it_went = How it went
highlight_bluff = Boldest bluff
    .text = { $name } said “{ $claim }” and got away with it.
    .mine = You said “{ $claim }” and got away with it.
highlight_catch = Best catch
    .text = { $caller } caught { $name } saying “{ $claim }”, for a pile of { $pile }.
    .mine = { $caller } caught you saying “{ $claim }”, for a pile of { $pile }.
    .caller = You caught { $name } saying “{ $claim }”, for a pile of { $pile }.
highlight_trap = Sweetest truth
    .text = { $name } really had { $claim }. { $caller } called, and picked up { $pile }.
    .mine = You really had { $claim }. { $caller } called, and picked up { $pile }.
    .caller = { $name } really had { $claim }. You called, and picked up { $pile }.
share_picture = Share
picture_saved = The picture is in your downloads.
points_note = A point for each player you finish ahead of.
joining = In the next game: { $names }.
away_next = Away, so a bot would stand in: { $names }.
rematch = Rematch
real_game = Play for real
waiting_rematch = { $name } starts the rematch.
review = Review
download = Record
award_got_away =
    { $count ->
        [one] Poker face: a bluff got through
       *[other] Poker face: { $count } bluffs got through
    }
award_calls_right =
    { $count ->
        [one] Detective: spotted a bluff
       *[other] Detective: spotted { $count } bluffs
    }
award_doubted_wrongly =
    { $count ->
        [one] Surprise! Doubted while telling the truth
       *[other] Surprise! Doubted { $count } times while telling the truth
    }
award_biggest_bluff = Magician: got a { $count }-card bluff through
award_truths =
    { $count ->
        [one] True blue: a true play
       *[other] True blue: { $count } true plays
    }
award_biggest_pile = Strong arms: lifted a pile of { $count }
award_caught =
    { $count ->
        [one] Daredevil: dared to bluff
       *[other] Daredevil: caught { $count } times and played on
    }
award_calls_wrong =
    { $count ->
        [one] Brave heart: dared to call
       *[other] Brave heart: dared { $count } calls
    }
award_cards_played =
    { $count ->
        [one] Busy bee: laid a card
       *[other] Busy bee: laid { $count } cards
    }
award_took_part = Good sport: stayed to the end
