# The English catalogue, in Fluent (projectfluent.org). This file has the words that all the others build on.
#
# A message may have the attributes "you", used when the player is the reader, "kids", used in children's mode,
# where nobody is called a cheat or a liar, and "kids-you". A rank is a number: Ace is 1, King 13 and Joker 14.
# PHRASE, RANK, RANKS, COUNT, CARDS and PLACE call the messages of those names; CAPITAL begins with a capital.
# Those six may be given a case or a gender to choose by, as in PHRASE($count, $rank, case: "accusative").

locale = en-GB
language_name = English
language_choice = Language
verbatim = { $text }
sentence = { CAPITAL($text) }.
between_sentences = {" "}
labelled = { $label }: { $text }
quoted = “{ $text }”

game = Cheat
    .kids = I Doubt It
nav_main = Pages
nav_more = More pages
nav_ladder = Ladder
nav_games = Games
nav_family = Family
nav_tracker = Tracker
nav_rules = Rules
nav_review = Review
skip = Skip to the content
close = Close
cancel = Cancel
undo = Undo
try_again = Try again
you = You
bot = bot
missing_title = No such page
missing_text = There is nothing at this address.
offline_title = No connection
offline_text = This page needs the server. Your tables are saved there, and will be as you left them. The other pages open without it.
no_server = The server cannot be reached. Check your connection and try again.
no_storage = This browser is set to store nothing, so it cannot keep your seat. Allow site data and try again.
needs_script = This page needs JavaScript.
old_browser = This browser is too old for this page, so parts of it will not work. It needs Safari 16.4, Firefox 128, Chrome 111 or later.

cards =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }

## Cards

rank =
    { $rank ->
        [1] Ace
        [2] Two
        [3] Three
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
        [8] Eight
        [9] Nine
        [10] Ten
        [11] Jack
        [12] Queen
        [13] King
       *[14] Joker
    }
# As printed in a card's corner.
card_index =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
        [14] ★
       *[other] { $rank }
    }
ranks =
    { $rank ->
        [1] Aces
        [2] Twos
        [3] Threes
        [4] Fours
        [5] Fives
        [6] Sixes
        [7] Sevens
        [8] Eights
        [9] Nines
        [10] Tens
        [11] Jacks
        [12] Queens
        [13] Kings
       *[14] Jokers
    }
count =
    { $count ->
        [0] zero
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $count }
    }
phrase =
    { $count ->
        [1] one { RANK($rank) }
       *[other] { COUNT($count) } { RANKS($rank) }
    }
card_name =
    { $suit ->
        [S] { RANK($rank) } of Spades
        [H] { RANK($rank) } of Hearts
        [C] { RANK($rank) } of Clubs
        [D] { RANK($rank) } of Diamonds
       *[none] { RANK($rank) }
    }
place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }

## Animals

animal_fox = Fox
animal_owl = Owl
animal_cat = Cat
animal_dog = Dog
animal_panda = Panda
animal_frog = Frog
animal_lion = Lion
animal_rabbit = Rabbit
animal_penguin = Penguin
animal_octopus = Octopus
animal_unicorn = Unicorn
animal_turtle = Turtle
animal_monkey = Monkey
animal_koala = Koala
animal_tiger = Tiger
animal_whale = Whale
