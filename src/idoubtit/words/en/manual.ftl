# The page of rules. Children read it, so a false claim is a bluff.
#
# The attribute "picture" describes a drawing to somebody who cannot see it, and the short attributes after it are the
# words inside that drawing, where there is little room. In a list, each line is one item. Keep any tags.

manual_title = How to play { $game }
manual_description = The rules of { $game } in half a minute, { COUNT($ways) } ways to play, house rules, advice for families, and tactics.
manual_lead = Get rid of your cards first. You play them face down and say what they are, and what you say need not be true.
manual_names = The same game goes by many names: Cheat, I Doubt It, BS, Bluff and Liar in English, Menteur in France, Mogeln or Schummeln in Germany, El Mentiroso in Spain and Verish’ ne verish’ in Russia.
    .kids = The same game goes by many names: I Doubt It and Bluff in English, Menteur in France, Mogeln in Germany, El Mentiroso in Spain and Verish’ ne verish’ in Russia.
manual_needs = For { $least } to { $most } players, and best with 3 or more. An ordinary deck will do, and suits never matter.
manual_contents = On this page
manual_doubt = “I doubt it!”
manual_claim = “{ CAPITAL(PHRASE($count, $rank)) }.”
manual_claimed = “{ PHRASE($count, $rank) }”

## The basics

manual_basics = The game in half a minute
manual_step_deal = Deal every card
    .text = Keep yours hidden. Turns go to the left.
    .picture = A fanned hand of four cards.
manual_step_claim = Play and claim
    .text = Lay one to four cards face down. The first player says Aces, the next Twos, then Threes, and so on. No such card? <b>Bluff.</b>
    .picture = Two cards face down, and the words: Two Aces.
manual_step_call = Anyone may call
    .text = Turn over the cards just played. If it was a bluff, the bluffer takes the whole pile. If it was true, the caller does.
    .picture = Someone says: I doubt it! The two cards turn out to be an Ace and a Nine.
manual_step_out = Empty your hand
    .text = You win once your last play gets past the others, or is called and turns out true.
    .picture = A last card lands on the pile, with the words: I’m out!
    .says = “I’m out!”
manual_play_a_game = Play a game
manual_family_table = Family table

## The presets

manual_ways = { CAPITAL(COUNT($count)) } ways to play
    .text = The game above is Classic. In every one of these, a call turns over the cards just played, and whoever was wrong takes the pile. A star marks our own ruling, where published rules are silent or disagree.
manual_second_deck = Add a second deck from { $players } players.
manual_play = Play
    .label = Play { $title }
manual_track = Track a real game
    .label = Track a real game of { $title }

manual_way_classic =
    Deal every card. The first claim is Aces, and each claim is one rank higher than the last.
    Play one to four cards. You may not pass.
    After a call, the player on the claimer’s left goes on with the next rank.
    The first player out wins.
    .picture = Queen, then King, then Ace, then Two.
manual_way_adjacent =
    Deal every card. The first claim is any rank. After that, name the same rank, one above or one below. King and Ace are neighbours.
    Play one to four cards. You may not pass.
    A caller who is right plays next; otherwise the claimer’s left does. The rank carries on from the last claim.*
    The first player out wins.
    .picture = After a Seven comes a Six, a Seven or an Eight.
    .after = after
    .choice = any of these
manual_way_dynamic =
    Deal seven each. The rest are the draw pile: turn one up to start.
    Claim any number of the same rank, one above or one below. Or draw a card instead, while any are left.
    A caller who is right plays next; otherwise the claimer’s left does. After any call, choose any rank.*
    Your last play is face up. If it is false, you take the pile.*
    When someone goes out, shuffle the cards under their last play into the draw pile. Play on until three are out, or one is left.
    .picture = A draw pile, a starter card face up, and a last play of two Tens, face up.
    .stock = draw pile
    .starter = starter
    .last = last play
manual_way_same-rank =
    Deal every card. Whoever starts a pile names any rank, and may not pass.
    The others add any number of cards as that same rank, or pass.
    Whoever wins a call starts the next pile.
    If everyone passes in a row, put the pile aside unseen. The last to pass starts a new one.
    The first player out wins.
    .picture = One player claims two Jacks, the next passes, and the next claims one more Jack.
    .first = two Jacks
    .says = “Pass.”
    .more = one more?
manual_way_verish =
    Leave one card out, unseen, and deal the rest.
    Start a pile with one to three cards, and name any rank still in play.
    Only the next player may call. One who believes you adds one to three cards as the same rank.
    Whoever takes the pile misses a turn: the player on their left starts the next.
    Whenever you hold four of a kind, show them and discard them.*
    Play on until one player is left holding cards. That player loses.
    .picture = One card is left out. A player claims two Nines, and the next says “Ne veryu!”, which is Russian for “I don’t believe it!”
    .left = left out
    .says = “Ne veryu!”
manual_way_mentiroso =
    Take out the Eights, Nines and Tens, and deal all forty cards.
    Twos are wild: each counts as whatever rank is claimed.
    Start a pile with any number of cards, and name any rank still in play but Twos.
    Only the next player may call. One who believes you adds cards as the same rank.
    Whoever takes the pile misses a turn: the player on their left starts the next.
    Whenever you hold four of a kind, Twos aside, show them and discard them.*
    The first player out wins.
    .picture = Two Kings and a wild Two make a true claim of three Kings. Four Sevens have been discarded.
    .true = three Kings, truly
    .gone = discarded

## House rules that need a picture

manual_twists = Packs, wild cards and discards
    .short = Packs and wild cards
    .text = You can add these house rules to the games above.
manual_try = Try it
    .label = Try it: { $title }
manual_dealt_here = Games here are played this way unless you change it.
manual_twist_pack = Short packs
    .text = Take out some ranks, as Spanish and Russian packs do. The rest close up, so with forty cards Jacks follow Sevens. Each rank comes round sooner, and hands are smaller.
    .picture = The ranks in each pack. A pack of 52 has them all, one of 40 has no Eights, Nines or Tens, one of 36 has Ace and Six to King, and one of 32 has Ace and Seven to King.
manual_twist_wild = Wild cards
    .text = Add two Jokers to each deck, or make the Twos wild. A wild card counts as the rank claimed, so five Queens can be true. Nobody ever claims wild cards by name, or discards them.
    .picture = Four Queens and a Joker make a true claim of five Queens.
    .true = five Queens, truly
manual_twist_discard = Four of a kind goes out
    .text = After the deal, a pick-up or a draw, you must show any four of a rank and discard them.* Once all of a rank have gone, nobody may claim it and the order skips it. If a discard empties your hand, you are out.
    .picture = The four Sixes have been discarded, so Sevens follow Fives.
manual_twist_hand-size = One card left out
    .text = Deal every card but one, which nobody sees. Even two players cannot then be sure of each other’s hands. With discards and one deck, nobody knows which three of a kind will never become four.
    .picture = Three Eights wait for a fourth, but one card is left out, face down.
    .three = never four?
    .left = left out
manual_twist_next-after-call = Pick up and miss a turn
    .text = After a call, the player on the left of whoever took the pile plays next. So a right call can win you the lead, and a wrong one costs you your turn as well as the pile.
    .picture = One player takes the pile, and the player on their left starts a new one.
    .takes = takes the pile
    .next = starts the next
manual_twist_last-call = A free last call
    .text = Somebody has to doubt a play that would end the game, or any bluff would win. With this rule a caller who turns out wrong is placed by the hand they held before picking up.
    .picture = After a wrong last call, the caller’s own two cards count and the pile does not.
    .counts = these count
    .free = these do not

## The deal

manual_deal = How the cards divide
    .short = The deal
    .text = Deal one card at a time, beginning with the first player. When the cards do not divide evenly, those dealt to first get one more. This is how full packs of 52 fall.
    .caption = Cards in each hand when every card is dealt
    .players = Players
    .one = One deck
    .two = Two decks
    .note = Two decks hold eight of each rank, so a big claim is harder to doubt. When to add the second deck is our own ruling for Classic and Dynamic Deception.
manual_deal_even = <b>{ $size }</b> each
manual_deal_uneven =
    <span>{ $lucky ->
        [one] one gets
       *[other] { COUNT($lucky) } get
    } <b>{ $larger }</b>,</span> <span>{ $others ->
        [one] one gets
       *[other] { COUNT($others) } get
    } <b>{ $size }</b></span>

## The list of house rules, whose own words are in rules.ftl

manual_settings = Every house rule
    .text = There is no single official game, so agree before you deal. Classic is the game as Bicycle publishes it. Pagat’s version sets no limit on the cards in a claim, and also lists ranks that go down, up or down, or up, down or the same. Our Same rank is the other game that Pagat calls “I Doubt It”.
    .key = You can set any of these for a game here. A tick marks Classic as it is dealt here, where doubting the winning play risks nothing.
    .usual = as in Classic

## Advice

manual_families = For families
    .text = One card maker suggests ages 13 and up, but the game works from about 8: a child needs to know the order of the ranks, and to enjoy a secret.
    .table = The <a href="{ $family }">family table</a> has a children’s mode, a practice round and a short deal.
manual_family_tips =
    <b>Agree on one thing first.</b> Bluffing is part of the game, and peeking is not. It is fair here because everyone knows that a claim may be made up.
    <b>Three to five players is best.</b> With two, you can work out each other’s cards. With more than five, a child waits a long time for a turn.
    <b>Deal short.</b> Three players get up to { CARDS($most) } each, too many for small hands. Deal seven and leave the rest face down, out of the game.
    <b>Practise with the cards face up.</b> Go round until everyone has had to bluff, and has seen a call go each way.
    <b>Say “I doubt it!”</b> It doubts the cards and not the person. Cheer a good bluff as loudly as a good catch, and laugh when you are caught yourself.
    <b>Decide when to stop.</b> Announce a last round, and let the fewest cards win.

manual_tactics = Tactics
    .dynamic = In Dynamic Deception
    .discards = With discards and wild cards
manual_tactic_count = Count to four
    .text = One deck has four of each rank. If you hold three Nines and nothing is wild, a claim of two cannot be true. Count the cards that you have laid in this pile too, and remember who picked up the ones that you have seen.
    .picture = You hold three Nines, and someone claims two.
    .yours = your hand
manual_tactic_coming = Know your coming ranks
    .text = In Classic your turns are fixed: with four players, each is four ranks after your last. Keep the cards that you will need soon, and bluff with those that you will need last.
    .picture = The first of four players needs these ranks in turn: { $ranks }.
manual_tactic_cheap = Bluff while it is cheap
    .text = Being caught on a small pile costs little. Tuck a stray card among true ones: the more of a rank you hold, the fewer the others can count against you. On a big pile, tell the truth if you can.
    .picture = Two Fives and a Jack, claimed as three Fives.
manual_tactic_calls = Choose your calls
    .text = A wrong call costs you the pile, while a right one helps everybody, so save calls for near-certain bluffs and for the leader. Always call a play that would win. And plan for your own last play to be true.
    .picture = A last card on a big pile, and someone says: I doubt it!
manual_tactic_weigh = Weigh the pile
    .text = Look at what a wrong call would cost before you make it. On two or three cards a hunch is enough, and you learn how that player bluffs. On twenty, wait until you are nearly sure, or let somebody else take the risk.
    .picture = A small pile that is worth a call, and a big one that needs more thought.
    .small = worth a try
    .big = be sure
manual_tactic_talk = Talk to mislead
    .text = What you say need be no truer than what you lay. Sound unsure of a true play to draw a call, or mention cards that you do not hold. Say the same things when you bluff as when you do not, or your words will give you away.
    .picture = Two cards face down, and the words: Go on, call it.
manual_tactic_calm = Stay calm when challenged
    .text = A hard stare or a “Really?” is not a call, and is often a test. Do not explain, hurry or look at the pile. If you are called, turn the cards over in the same way whatever they are, and if you are caught, smile: a bigger hand holds more true plays.
    .picture = Someone asks: Really? The answer is a calm face.
manual_tactic_claims = Count the claims
    .text = Ranks repeat, so add up what has been claimed in this pile and what you hold. More than four, with one deck, means that somebody bluffed, though not always the latest player. With only seven cards dealt, three of a kind is rare early on.
    .picture = You hold one Six. Two Sixes have been claimed, and now two more.
    .yours = yours
manual_tactic_draw = Draw for options
    .text = One more card is cheaper than a big pile. Draw when a bluff would be risky: you may get a pair, or a neighbour of what you hold. Your last play has to be true, so work towards a hand of one rank.
    .picture = A card drawn from the draw pile joins a Four and a Six.
manual_tactic_all = Hold all of a rank
    .text = With every Queen in your hand, anyone else who claims Queens is bluffing. Steer the rank towards them and wait. A right call gives you the turn and any rank you like, and all four can go down as your last play.
    .picture = All four Queens.
manual_tactic_four = Nobody holds four
    .text = Four of a kind would have been discarded, so no hand has more than three of a rank that can be claimed. A claim of four is a bluff, unless a wild card makes it up.
    .picture = Someone claims four Jacks, and the next player says: I doubt it!
manual_tactic_pile = A pile can help
    .text = If you hold three Kings and the fourth may be in a small pile, a wrong call costs little: you pick it up and discard all four. Think twice before you lay a card that completes somebody’s set.
    .picture = You hold three Kings, and the pile may hold the fourth.
    .yours = yours
    .pile = in the pile?
manual_tactic_wild = Keep a wild card for last
    .text = A wild card is true whatever the rank, so it makes a last play that nobody can catch. When you count against a claim, allow for every wild card that you cannot place.
    .picture = A last card is turned over, and it is a wild Two.

manual_people = Reading people, and being hard to read
    .short = Reading people
manual_people_watch = Watch for a change
    .list =
        No sign gives away everyone. Learn how each player acts when the cards turn out true, then notice what is different.
        Watch the hands. Cards from different parts of a sorted hand are seldom one rank.
        Remember habits: who bluffs with a single card, and who pads a pair.
        Trust counting over a hunch. A grin may only mean that someone is having fun.
manual_people_vary = Vary your own play
    .list =
        Choose your cards before your turn, and play at one pace whether they are true or not.
        Bluff now and then when you need not, and sometimes hold back a true card.
        If you have just been caught, a big true play may draw a wrong call.
        Bluff more at a table that seldom calls, and less at one that loves to.

manual_questions = Common questions
    .short = Questions
manual_ask_none = What if I have none of the rank?
    .answer = Then you bluff, with any cards you like, unless you have a wild card to lay. In Dynamic Deception you may draw instead, and in Same rank you may pass.
manual_ask_needless = May I bluff when I could tell the truth?
    .answer = Yes, on any turn.
manual_ask_one = Only one of the cards was wrong. Is that a bluff?
    .answer = Yes. A claim is true only if every card is of the rank named, or wild.
manual_ask_count = May I bluff about how many cards I play?
    .answer = No, unless your table lets extra cards be slipped in. You may never play fewer than you say.
manual_ask_kings = What comes after Kings?
    .answer = Aces, and round you go again. Skip any rank that is wild, not in your pack or all discarded.
manual_ask_time = How long do I have to call?
    .answer = With real cards, until the next player moves, so leave a moment. Here a claim stays open until everyone has answered or the table’s time to call runs out, and the next player cannot cut that short. There is no clock round one device or with the cards face up, and any table can turn it off.
manual_ask_tie = What if two of us call at once?
    .answer = Only one call counts. Here a tie goes to whoever sits nearest on the claimer’s left.
manual_ask_look = May I look through the pile?
    .answer = Only once you have picked it up. A call turns over the cards just played, and no others.
manual_ask_keep = May I keep four of a kind?
    .answer = Not in a game with discards. Many tables leave it to the player, but here they always go.
manual_ask_wild = Can a wild card complete four of a kind?
    .answer = No. It helps a claim, but a discard is four real cards of one rank.
manual_ask_win = Can I win with a bluff?
    .answer = Yes, if nobody calls it, except where the last play is face up.
manual_ask_first = Who goes first?
    .answer = Your table chooses: draw lots, take it in turns, go by the last game’s result, or let whoever is dealt the Ace of Spades begin. With several decks that is the first to be dealt one, and if nobody is, draw lots.
manual_ask_two = Can two people play?
    .answer = Yes, but with every card dealt you know each other’s hands. Deal nine cards each, and let whoever wins a call lead any rank. A table of two here does that for you.
manual_ask_end = Our game will not end. What now?
    .answer = Careful players can go on for a very long time. Set a limit on claims; the fewest cards then wins, and ties are shared.
