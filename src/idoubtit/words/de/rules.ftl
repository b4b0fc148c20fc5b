preset_classic = Klassisch
    .pitch = Asse, dann Zweien, dann Dreien: Leg den nächsten Wert, oder tu so.
preset_classic_origin = „Cheat“ in Großbritannien, „I Doubt It“ in Amerika
    .kids = „I Doubt It“, aus Großbritannien und Amerika
preset_adjacent = Nachbarn
    .pitch = Einen Wert höher, einen tiefer oder gleich: Du hast immer die Wahl.
preset_adjacent_origin = „Cheat“, „BS“ oder „Liar“ in Großbritannien und Amerika
    .kids = „Bluff“, aus Großbritannien und Amerika
preset_dynamic = Dynamisches Bluffen
    .pitch = Je sieben Karten, ziehen statt legen, und dein letzter Zug ist offen.
preset_dynamic_origin = Eine moderne Variante mit Talon
preset_same-rank = Gleicher Wert
    .pitch = Alle sagen denselben Wert an oder passen, bis jemand zweifelt.
preset_same-rank_origin = „Bluff“ in Indien, und Amerikas anderes „I Doubt It“
preset_verish = Verish’ ne verish’
    .pitch = Leg dazu, oder zweifle am Zug vor dir. Vier Gleiche werden abgelegt, und wer übrig bleibt, verliert.
preset_verish_origin = „Glaubst du’s oder nicht“, aus Russland
preset_mentiroso = El Mentiroso
    .pitch = Vierzig Karten, Zweien sind Joker. Leg dazu oder zweifle, und leg vier Gleiche ab.
preset_mentiroso_origin = „Der Lügner“, aus Spanien
    .kids = Aus Spanien
rules_sentence = { $clauses }.
rules_opener = { $order }{ $opening }, { $most }
between_clauses = { "; " }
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
rule_order = Nächster Wert
    .help = Welcher Wert angesagt werden muss, ausgehend vom zuletzt angesagten.
rule_order_up = Einer höher
    .clause = Die Werte steigen
rule_order_down = Einer tiefer
    .clause = Die Werte fallen
rule_order_up-down = Einer höher oder tiefer
    .clause = Die Werte steigen oder fallen um eins
rule_order_up-down-same = Höher, tiefer oder gleich
    .clause = Die Werte steigen, fallen oder bleiben
rule_order_same = Derselbe
    .clause = Alle sagen denselben Wert an
rule_opening = Erste Ansage
    .help = Wo die Werte beginnen.
rule_opening_ace = Asse
    .clause = { " " }ab den Assen
rule_opening_any = Freie Wahl
    .clause = { "" }
rule_opening_starter = Ab einer aufgedeckten Karte
    .clause = , ab einer aufgedeckten Karte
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
rule_next-after-call = Wer nach einem Zweifel spielt
    .help = Wer den neuen Stapel beginnt, nachdem jemand aufgenommen hat.
rule_next-after-call_left = Die nächste Person
rule_next-after-call_caller-if-right = Wer zu Recht zweifelte
    .clause = wer zu Recht zweifelt, ist dran
rule_next-after-call_winner = Wer recht hatte
    .clause = wer bei einem Zweifel recht behält, ist dran
rule_next-after-call_loser = Wer aufnehmen musste
    .clause = wer den Stapel nimmt, ist dran
rule_next-after-call_after-loser = Wer danach kommt
    .clause = wer den Stapel nimmt, setzt aus
rule_rank-after-call = Wert nach einem Zweifel
    .help = Ob ein neuer Stapel die Reihe fortsetzt oder mit einem beliebigen Wert beginnt.
rule_rank-after-call_continue = Geht weiter
rule_rank-after-call_any = Freie Wahl
    .clause = freie Wahl nach einem Zweifel
rule_passing = Statt zu legen
    .help = Ein Ausweg für alle, die lieber nicht bluffen.
rule_passing_no = Nichts
rule_passing_draw = Eine Karte ziehen
    .clause = man darf stattdessen ziehen
rule_passing_free = Passen
    .clause = man darf passen
rule_last-play = Letzter Zug
    .help = Ist er offen, wird niemand mit einem Bluff fertig.
rule_last-play_face-down = Verdeckt
rule_last-play_face-up = Offen
    .clause = der letzte Zug ist offen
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
    .help = Vier Karten eines Werts werden allen gezeigt und verlassen das Spiel.
rule_discard_none = Bleiben auf der Hand
rule_discard_fours = Werden abgelegt
    .clause = vier Gleiche werden abgelegt
rule_last-call = Falscher letzter Zweifel
    .help = Ist er frei, kostet dich der Zweifel am Siegeszug keinen Platz.
rule_last-call_counts = Zählt gegen dich
rule_last-call_free = Ist frei
    .clause = ein falscher letzter Zweifel ist frei
