# German, model-translated. The comments in en/ say where each message is used.
#
# The reader is "du", and no player is given a gender. claim: Ansage; call: anzweifeln; let it go: glauben; pile: Stapel;
# stock: Talon; rank: Wert; wild: Joker; discard: ablegen; tracker: Zähler; Review: Analyse; record: Protokoll.
# The cases are "accusative", "dative" and, for one rank, "definite" (das Ass, die Dame).
# COUNT's gender "card" is for a rank that is not named, and so may be of any gender.

locale = de
language_name = Deutsch
language_choice = Sprache
verbatim = { $text }
sentence = { CAPITAL($text) }.
between_sentences = { " " }
labelled = { $label }: { $text }
quoted = „{ $text }“
game = Mogeln
    .kids = Glaub ich nicht
nav_main = Seiten
nav_more = Weitere Seiten
nav_ladder = Leiter
nav_games = Spiele
nav_family = Familie
nav_tracker = Zähler
nav_rules = Regeln
nav_review = Analyse
skip = Zum Inhalt springen
close = Schließen
cancel = Abbrechen
undo = Rückgängig
try_again = Noch einmal
you = Du
bot = Bot
missing_title = Diese Seite gibt es nicht
missing_text = Unter dieser Adresse ist nichts zu finden.
offline_title = Keine Verbindung
offline_text = Diese Seite braucht den Server. Deine Tische sind dort gespeichert und bleiben, wie du sie verlassen hast. Die anderen Seiten öffnen sich auch ohne ihn.
no_server = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.
no_storage = Dieser Browser ist so eingestellt, dass er nichts speichert, und kann sich deinen Platz nicht merken. Erlaube Websitedaten und versuch es noch einmal.
needs_script = Diese Seite braucht JavaScript.
old_browser = Dieser Browser ist zu alt, deshalb funktionieren Teile der Seite nicht. Nötig ist Safari 16.4, Firefox 128, Chrome 111 oder neuer.
cards =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }

## Cards

rank =
    { $case ->
        [definite]
            { $rank ->
                [1] das
                [11] der
                [13] der
                [14] der
               *[other] die
            } { RANK($rank) }
       *[other]
            { $rank ->
                [1] Ass
                [2] Zwei
                [3] Drei
                [4] Vier
                [5] Fünf
                [6] Sechs
                [7] Sieben
                [8] Acht
                [9] Neun
                [10] Zehn
                [11]
                    { $case ->
                        [accusative] Buben
                        [dative] Buben
                       *[other] Bube
                    }
                [12] Dame
                [13] König
               *[14] Joker
            }
    }
card_index =
    { $rank ->
        [1] A
        [11] B
        [12] D
        [13] K
        [14] ★
       *[other] { $rank }
    }
ranks =
    { $case ->
        [dative]
            { $rank ->
                [1] Assen
                [13] Königen
                [14] Jokern
               *[other] { RANKS($rank) }
            }
       *[other]
            { $rank ->
                [1] Asse
                [2] Zweien
                [3] Dreien
                [4] Vieren
                [5] Fünfen
                [6] Sechsen
                [7] Siebenen
                [8] Achten
                [9] Neunen
                [10] Zehnen
                [11] Buben
                [12] Damen
                [13] Könige
               *[14] Joker
            }
    }
count =
    { $count ->
        [0] null
        [1]
            { $gender ->
                [card] eine solche Karte
               *[other] eins
            }
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $count }
    }
phrase =
    { $count ->
        [0] keine { RANKS($rank) }
        [1]
            { $case ->
                [accusative]
                    { $rank ->
                        [1] ein
                        [11] einen
                        [13] einen
                        [14] einen
                       *[other] eine
                    } { RANK($rank, case: "accusative") }
                [dative]
                    { $rank ->
                        [1] einem
                        [11] einem
                        [13] einem
                        [14] einem
                       *[other] einer
                    } { RANK($rank, case: "dative") }
               *[other]
                    { $rank ->
                        [1] ein
                        [11] ein
                        [13] ein
                        [14] ein
                       *[other] eine
                    } { RANK($rank) }
            }
       *[other]
            { $case ->
                [dative] { COUNT($count) } { RANKS($rank, case: "dative") }
               *[other] { COUNT($count) } { RANKS($rank) }
            }
    }
card_name =
    { $suit ->
        [S] Pik-{ RANK($rank) }
        [H] Herz-{ RANK($rank) }
        [C] Kreuz-{ RANK($rank) }
        [D] Karo-{ RANK($rank) }
       *[none] { RANK($rank) }
    }
place = { $place }.

## Animals

animal_fox = Fuchs
animal_owl = Eule
animal_cat = Katze
animal_dog = Hund
animal_panda = Panda
animal_frog = Frosch
animal_lion = Löwe
animal_rabbit = Hase
animal_penguin = Pinguin
animal_octopus = Krake
animal_unicorn = Einhorn
animal_turtle = Schildkröte
animal_monkey = Affe
animal_koala = Koala
animal_tiger = Tiger
animal_whale = Wal
