preset_classic = Klassisch
    .pitch = Asse, dann Zweien, dann Dreien: Leg den nächsten Wert, oder tu nur so.
preset_classic_origin = „Cheat“ in Großbritannien, „I Doubt It“ in Amerika
    .kids = „I Doubt It“, aus Großbritannien und Amerika
preset_adjacent = Nachbarn
    .pitch = Einen Wert höher, einen tiefer oder gleich: Du hast immer die Wahl.
preset_adjacent_origin = „Cheat“, „BS“ oder „Liar“ in Großbritannien und Amerika
    .kids = „Bluff“, aus Großbritannien und Amerika
preset_dynamic = Dynamisches Bluffen
    .pitch = Je sieben Karten, ziehen statt legen, und dein letzter Zug liegt offen.
preset_dynamic_origin = Eine moderne Variante mit Talon
preset_same-rank = Gleicher Wert
    .pitch = Alle sagen denselben Wert an oder passen, bis jemand zweifelt.
preset_same-rank_origin = „Bluff“ in Indien, in Amerika auch „I Doubt It“ genannt
preset_verish = Werisch ne werisch
    .pitch = Leg dazu oder zweifle den Zug vor dir an. Vier Gleiche werden abgelegt, und wer übrig bleibt, verliert.
preset_verish_origin = „Glaubst du’s oder nicht“, aus Russland
preset_mentiroso = El Mentiroso
    .pitch = Vierzig Karten, Zweien sind Joker. Leg dazu oder zweifle, und leg vier Gleiche ab.
preset_mentiroso_origin = „Der Lügner“, aus Spanien
    .kids = Aus Spanien
rules_sentence = { $clauses }.
rules_opener = { $order }{ $opening }, { $most }
between_clauses = { "; " }
first_because_ace-of-spades = { $name } hat das Pik-Ass bekommen.
    .you = Du hast das Pik-Ass bekommen.
first_because_no-ace = Niemand hat das Pik-Ass, und das Los fiel auf { $name }.
    .you = Niemand hat das Pik-Ass, und das Los fiel auf dich.

rule_group_cards = Die Karten
rule_group_claims = Ansagen
rule_group_calls = Zweifeln
rule_group_ending = Das Ende
rule_decks = Kartenspiele
    .help = Mit mehr Kartenspielen dauert es länger, und große Ansagen sind schwerer anzuzweifeln.
rule_decks_auto = Passend zum Tisch
rule_decks_number = { $count }
    .clause =
        { $count ->
            [1] ein Kartenspiel
           *[other] { COUNT($count) } Kartenspiele
        }
rule_second-deck-from = Zweites Kartenspiel ab
    .help = Bei „Passend zum Tisch“ wird ab so vielen Personen mit zwei Kartenspielen gespielt.
rule_second-deck-from_number = { $count } Personen

rule_order = Nächster Wert
    .help = Welcher Wert angesagt werden muss, ausgehend vom zuletzt angesagten.
rule_order_up = Einer höher
    .clause = Die Werte steigen
rule_order_down = Einer tiefer
    .clause = Die Werte fallen
rule_order_up-down = Einer höher oder tiefer
    .clause = Die Werte steigen oder fallen um eins
rule_order_up-down-same = Höher, tiefer oder gleich
    .clause = Wert eins höher, tiefer oder gleich
rule_order_same = Derselbe
    .clause = Alle sagen denselben Wert an
rule_opening = Erste Ansage
    .help = Mit welchem Wert es losgeht.
rule_opening_ace = Asse
    .clause = , Asse zuerst
rule_opening_any = Freie Wahl
    .clause = { "" }
rule_opening_starter = Ab einer aufgedeckten Karte
    .clause = , mit offener Startkarte
rule_max-cards = Karten pro Zug
    .help = Die größte erlaubte Ansage.
rule_max-cards_any = Beliebig viele
    .clause = beliebig viele Karten pro Zug
rule_max-cards_number = { $count }
    .clause =
        { $count ->
            [1] eine Karte pro Zug
           *[other] bis zu { COUNT($count) } Karten pro Zug
        }
rule_callers = Wer zweifeln darf
    .help = Ob alle eine Ansage anzweifeln dürfen oder nur, wer als Nächstes dran ist.
rule_callers_anyone = Alle
rule_callers_next = Die nächste Person
    .clause = nur die nächste Person darf zweifeln
rule_next-after-call = Wer nach dem Anzweifeln legt
    .help = Wer den neuen Stapel beginnt, nachdem jemand aufgenommen hat.
rule_next-after-call_left = Die nächste Person
rule_next-after-call_caller-if-right = Wer zu Recht zweifelte
    .clause = wer zu Recht zweifelt, ist dran
rule_next-after-call_winner = Wer recht hatte
    .clause = wer beim Aufdecken recht behält, ist dran
rule_next-after-call_loser = Wer aufnehmen musste
    .clause = wer den Stapel nimmt, ist dran
rule_next-after-call_after-loser = Wer aufnimmt, setzt aus
    .clause = wer den Stapel nimmt, setzt aus
rule_rank-after-call = Wert nach dem Anzweifeln
    .help = Ob ein neuer Stapel die Reihe fortsetzt oder mit einem beliebigen Wert beginnt.
rule_rank-after-call_continue = Geht weiter
rule_rank-after-call_any = Freie Wahl
    .clause = freie Wahl nach dem Aufdecken
rule_passing = Statt zu legen
    .help = Ein Ausweg für alle, die lieber nicht bluffen.
rule_passing_no = Nichts
rule_passing_draw = Eine Karte ziehen
    .clause = Ziehen ist erlaubt
rule_passing_free = Passen
    .clause = man darf passen
rule_last-play = Letzter Zug
    .help = Liegt er offen, wird niemand mit einem Bluff fertig.
rule_last-play_face-down = Verdeckt
rule_last-play_face-up = Offen
    .clause = der letzte Zug liegt offen
rule_hand-size = Karten pro Person
    .help = Nicht verteilte Karten bleiben ungesehen, Zählen beweist dann weniger.
rule_hand-size_all = Alle verteilen
rule_hand-size_all-but-one = Alle bis auf eine
    .clause = eine Karte bleibt übrig
rule_hand-size_number = { $count }
    .clause = je { CARDS($count) }
rule_places = Spielende
    .help = Aufhören, sobald jemand fertig ist, oder um die weiteren Plätze spielen.
rule_places_number =
    { $count ->
        [1] Eine Person ist fertig
        [9] Eine Person ist übrig
       *[other] { CAPITAL(COUNT($count)) } sind fertig
    }
    .clause =
        { $count ->
            [1] wer zuerst fertig ist, gewinnt
           *[other] gespielt wird, bis { COUNT($count) } fertig sind
        }
rule_hidden-extras = Karten unterschieben
    .help = Leg mehr Karten, als du sagst. Wird gezweifelt, ist das ein Bluff.
rule_hidden-extras_number =
    { $count ->
        [0] Keine
       *[other] Bis zu { $count }
    }
    .clause =
        { $count ->
            [one] eine Karte darf untergeschoben werden
           *[other] { COUNT($count) } Karten dürfen untergeschoben werden
        }
rule_play-limit = Limit für Ansagen
    .help = Nach so vielen endet das Spiel, und wer die wenigsten Karten hat, gewinnt.
rule_play-limit_none = Keines
rule_play-limit_number = { $count }
    .clause = das Spiel endet mit Ansage { $count }
rule_pack = Blatt
    .help = Ein kurzes Blatt hat weniger Werte, jeder kommt also früher wieder.
rule_pack_number =
    { $count ->
        [40] 40 Karten: ohne 8, 9 und 10
        [36] 36 Karten: Sechs bis Ass
        [32] 32 Karten: Sieben bis Ass
       *[other] { $count } Karten
    }
    .clause = ein Blatt mit { $count } Karten
rule_wild = Joker
    .help = Ein Joker zählt als jeder Wert, der angesagt wird.
rule_wild_none = Keine
rule_wild_jokers = Zwei pro Kartenspiel
    .clause = mit Jokern
rule_wild_twos = Zweien
    .clause = Zweien sind Joker
rule_discard = Vier Gleiche
    .help = Vier Karten eines Werts werden allen gezeigt und kommen aus dem Spiel.
rule_discard_none = Bleiben auf der Hand
rule_discard_fours = Werden abgelegt
    .clause = vier Gleiche werden abgelegt
rule_last-call = Zweifel am letzten Zug
    .help = Ist er ohne Risiko, verlierst du keinen Platz, wenn du den entscheidenden Zug zu Unrecht anzweifelst.
rule_last-call_counts = Riskiert den Stapel
rule_last-call_free = Ohne Risiko
    .clause = den entscheidenden Zug anzuzweifeln ist ohne Risiko
