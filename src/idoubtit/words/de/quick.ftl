quick_title = Schnellzähler
quick_lead = Für flotte Runden am echten Tisch: ohne Spieler und Züge. Tippe jede Ansage und sieh, wann sie unmöglich ist.
quick_full = Voller Zähler
quick_full_is = Der volle Zähler verfolgt jeden Platz und beweist mehr. Beide behalten ihr eigenes Spiel.
quick_start = Zählen starten
quick_rules = Neues Spiel, Regeln
quick_unsaved = Dieser Browser speichert den Stand nicht. Lade also nicht neu.

quick_hand = Meine Hand
quick_my_play = Mein Zug
    .how = Tippe deine Ansage und dann die Karten, die du wirklich legst.
quick_was_me = Das war ich
quick_took = Ich nehme
quick_new_pile = Neuer Stapel
    .after = Hast du den letzten genommen? Dann nimm das zurück und tippe „Ich nehme“.
quick_add = + Hinzufügen
    .how = Tippe einen Wert einmal pro Karte
quick_remove = − Entfernen
    .how = Tippe einen Wert, um eine Karte zu entfernen
quick_rank_and_number = Tippe Anzahl und Wert der Ansage
quick_which_rank = Tippe jetzt den Wert
quick_why_wild = Joker werden nie angesagt.
quick_why_no_truth = Diese Karten sind nicht in deiner eingetragenen Hand.
quick_undone =
    .play = Zurückgenommen: dein Zug
    .add = Zurückgenommen: eine Änderung deiner Hand
    .pile = Zurückgenommen: der neue Stapel
    .took = Zurückgenommen: das Aufnehmen
    .deal = Zurückgenommen: das neue Spiel
    .rules = Zurückgenommen: die Regeländerung

quick_how = Tippe jede Ansage der anderen. Für deine eigene tippe zuerst „Mein Zug“.
quick_hand_how = Tippe deine Karten ein. Fehlt eine, kostet dich das nur Beweise.
quick_to_enter = Tippe den Rest des Stapels: laut Ansagen noch { $count }.
quick_held = Du hast jetzt { CARDS($count) }.
quick_you_laid = du hast { PHRASE($count, $rank, case: "accusative") } in diesen Stapel gelegt
quick_so_at_most =
    { $most ->
        [0] { CAPITAL($facts) }, also hat sonst niemand welche.
       *[other] { CAPITAL($facts) }, also haben die anderen höchstens { COUNT($most, gender: "card") }.
    }
quick_of_the_wild = Von den { $count } { RANKS($rank, case: "dative") } und { RANKS($wild, case: "dative") } hast du { $mine } auf der Hand oder gelegt. Rest: { $most }.
quick_somebody = Die anderen haben { PHRASE($count, $rank, case: "accusative") } angesagt und hatten höchstens { $most }. Jemand hat geblufft, aber vielleicht nicht diesmal.
    .wild = Diese Ansagen brauchen mehr Joker, als die anderen hatten. Jemand hat geblufft, aber vielleicht nicht diesmal.
quick_overfull = Das sind mehr Karten, als es im Spiel gibt. Tippe „Neuer Stapel“, sobald jemand aufnimmt.

quick_tally = { RANKS($rank) }: { $claimed } angesagt, { $held } auf meiner Hand
    .hidden = { RANKS($rank) }: { $claimed } angesagt
quick_claim =
    .other = { $claim }
    .mine = { $claim }, von mir
    .impossible = { $claim }, unmöglich
quick_typing = Mit der Tastatur
    .claim = Die Anzahl und dann der Wert, falls keiner leuchtet. Eine Karte tippst du so, wie sie in der Ecke steht.
    .rank = Ein anderer Wert
    .signs = Karten hinzufügen oder entfernen
    .enter = Fertig, oder die Wahrheit
