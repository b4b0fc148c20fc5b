track_title = Kartenzähler

## Setting up

track_lead = Für den echten Tisch: Tippe einmal pro Ansage, und der Zähler sagt dir, wann sie nicht stimmen kann.
track_no_reload = Unter dieser Adresse läuft der Zähler ohne Verbindung weiter, lässt sich dann aber nicht neu laden. Dein Spiel bleibt gespeichert.
track_resume = Zurück zu deinem Spiel
track_earlier = Frühere Spiele
    .kept = Dieser Browser behält die letzten { $count }.
track_earlier_game =
    { $count ->
        [one] { $when } · { $count } Ansage
       *[other] { $when } · { $count } Ansagen
    }
track_remove_for_good = Endgültig entfernen
track_first = Wer beginnt
    .why = Deine Hand bleibt, und die eingetragenen Züge folgen der Änderung.
track_names = Namen
track_name_of =
    { $count ->
        [0] Du
        [1] Links von dir
       *[other] { $count } Plätze links von dir
    }
track_replaces = Dein bisheriges Spiel bleibt bei den früheren Spielen.
track_start = Mitzählen
track_keep_entries = Dieses Spiel ändern
track_unlisted = Diese Regeln enthalten eine Zahl, die nicht in den Listen steht und sich gerade nicht prüfen lässt.
track_name_marks = Ein Name darf kein Komma, keinen Doppelpunkt und kein unsichtbares Zeichen enthalten und nicht mit # beginnen.
track_seat_me = Ich
track_seat_across = Gegenüber
track_seat_left =
    { $count ->
        [1] Links
       *[other] Links { $count }
    }
    .short = L{ $count }
track_seat_right =
    { $count ->
        [1] Rechts
       *[other] Rechts { $count }
    }
    .short = R{ $count }

## The board

track_source_untried = Verbinden…
track_source_answering = Alle Beweise
track_source_busy = Nur Zählen
track_source_offline = Offline: nur Zählen
track_source_loading =
    { $percent ->
        [0] Vorerst nur Zählen
       *[other] Nur Zählen: Beweise { $percent } %
    }
track_loading =
    { $percent ->
        [0] Du kannst schon anfangen. Alle Beweise kommen dazu, sobald sie geladen sind.
       *[other] Du kannst schon anfangen. Die Beweise sind zu { $percent } % geladen.
    }
track_hide_hand = Hand verdecken
track_show_hand = Hand zeigen
track_more = Mehr
track_seats = Karten pro Person
track_seat_out = fertig
track_ranks = Die Werte
track_row_claimed = Angesagt
    .full = In diesem Stapel angesagt
track_row_hand = Meine
    .full = Auf meiner Hand
track_row_at_least = Meine, mind.
    .full = Mindestens auf meiner Hand
track_row_elsewhere = Woanders
    .full = Sicher woanders
track_hidden = verdeckt
track_wild = Joker
track_gone = weg
track_cards_of = { $count } von { CARDS($expected) }
track_cards_over = { CARDS($count) }, du hast aber { $expected }

## The word on the last claim

track_last_claim = Die letzte Ansage
track_verdict_impossible = Unmöglich
track_verdict_possible = Möglich
track_verdict_certain = Sicher wahr
track_not_counted_out = Deine eigenen Karten schließen { PHRASE($count, $rank, case: "accusative") } nicht aus.
track_guess = Geschätzt, nicht bewiesen:
    .chance = zu { $percent } % ein Bluff
track_reason_hidden = Solange deine Hand verdeckt ist, nutzt sie kein Beweis.
track_sure_cards_only = Gezählt werden nur Karten, die du sicher hast.
track_was_bluff = Es war ein Bluff
track_was_true = Es stimmte
track_drew = { $name } hat gezogen
    .you = Du hast gezogen
track_passed = { $name } hat gepasst
    .you = Du hast gepasst
track_out = Fertig: { $names }.
track_ready = Bereit
track_carry_on = Weiter
track_how_to_claim = Tippe bei jeder Ansage auf die Zahl der Karten, und auf den Wert, wenn es eine Wahl gibt.
track_who_discards = Wer legt ab?
track_how_to_discard = Tippe auf die Person mit vier Gleichen.
track_discarded = Abgelegt: { $ranks }.
track_striped_fours = Nach deiner Zählung kann sonst niemand vier von einem gestreiften Wert haben.
track_after_gap = Was vor der Lücke bekannt war, wird verworfen, kein Beweis stützt sich darauf.
    .hand = Was vor der Lücke bekannt war, wird verworfen, auch deine Hand. Kein Beweis stützt sich darauf.
track_gap_discards = Tippe auf alle, die inzwischen abgelegt haben.
track_misfit = Diese Einträge passen nicht
track_misfit_count = Deine Hand wurde mit mehr als { CARDS($count) } eingetragen.
track_miscounted = Die Zahlen weichen um { CARDS($count) } ab, wie nach einem verpassten Zweifel. Die mit ~ sind geschätzt.
track_change_entry = Diesen Eintrag ändern
track_add_call_of = Zweifel dazu nachtragen
track_insert = Davor einen Zug nachtragen
    .heading = Zug vor diesem nachtragen
track_followed = Die späteren Einträge folgen der Änderung.
track_shift_later = Spätere Werte mitverschieben
track_cut_later =
    { $count ->
        [one] Diesen Eintrag entfernen
       *[other] Die letzten { $count } Einträge entfernen
    }
track_hand_differs = Deine Hand ist anders als eingetragen
    .why = Mehrere Einträge könnten den Unterschied erklären. Bist du nicht sicher, gilt keiner davon.
track_unsaved = Dieser Browser speichert das Spiel nicht. Exportiere es, bevor du gehst.
track_do_not_reload = Lade nicht neu, bis du wieder verbunden bist.
track_line_refused = „{ $line }“: { $why }.
track_undone = Zurückgenommen: { $entry }
    .change = Zurückgenommen: die Änderung an „{ $entry }“
    .set-up = Zurückgenommen: die Änderung an Spielern oder Regeln

## What can still be filled in

track_add_shown = Gezeigte Karten eintragen
track_add_laid = Meine Karten eintragen
track_add_pile =
    { $place ->
        [0] Meinen Stapel eintragen
       *[other] Meinen { PLACE($place) } Stapel eintragen
    }
track_add_drawn =
    { $place ->
        [0] Gezogene Karte eintragen
       *[other] { PLACE($place) } gezogene Karte eintragen
    }
track_discards = { $name } legt vier ab
    .you = Ich lege vier ab
    .spoken = { " " }(Ablegen)
track_enter_hand = Meine Hand eintragen
track_check_hand = Meine Hand prüfen
track_see_entries = Einträge ansehen
track_change_first = Wer beginnt ändern

## The keys, and the line above them

track_on_turn = { $name } · { CAPITAL($text) }
track_next = Jetzt { $ranks }
    .striped = Jetzt { $ranks }: Gestreiftes ist unmöglich
    .most =
        { $most ->
            [0] Jetzt { $ranks }: Nichts kann stimmen
           *[other] Jetzt { $ranks }: höchstens { $most } möglich
        }
track_any_next = Freie Wahl: Tippe erst auf den Wert
    .striped = Freie Wahl: Gestreiftes ist unmöglich
track_key_rank =
    { $count ->
        [one] { RANK($rank) }
       *[other] { RANKS($rank) }
    }
track_ruled_out = unmöglich
    .rank = { RANKS($rank) }, unmöglich
track_how_many = Wie viele { RANKS($rank) }?
track_who_called = Wer hat gezweifelt?
track_no_callers = Das konnte niemand anzweifeln.
track_who_discarded = Wer hat vier Gleiche abgelegt?
track_did = { $name }
    .you = Ich
track_which_four = Welche vier hat { $name } abgelegt?
    .you = Welche vier hast du abgelegt?
track_turned_over =
    { $count ->
        [one] Aufgedeckt: War es { PHRASE($count, $rank) }?
       *[other] Aufgedeckt: Waren es { PHRASE($count, $rank) }?
    }
track_true = Wahr
track_wild_counts = { RANKS($wild) } zählen mit
track_bluff = Ein Bluff
track_over = Das Spiel ist aus.
track_over_unless_called = Wenn niemand zweifelt, ist das Spiel aus.
track_cards_left = Es sind Karten übrig
track_new_game = Neues Spiel
track_pick_hand = Tippe alle deine Karten ein
    .fours = Tippe alle Karten ein, auch vier Gleiche
    .edit = Oben tippen entfernt eine Karte, eine Taste fügt eine hinzu
    .laid = Entferne, was du gelegt hast ({ CARDS($count) }), und ergänze, was fehlt
track_pick_starter = Welche Karte wurde aufgedeckt?
track_pick_drawn = Welche Karte hast du gezogen?
track_pick_shown = Welche Karten wurden gezeigt?
track_pick_laid = Was hast du als „{ PHRASE($count, $rank) }“ gelegt?
track_pick_pile = Tippe den Stapel ein, den du nach { PHRASE($count, $rank, case: "dative") } nahmst
    .rest = Tippe den Rest des Stapels ein, den du nach { PHRASE($count, $rank, case: "dative") } nahmst
track_no_bluff = Diese Karten sind kein Bluff. Versuch es noch einmal, oder geh zurück und ändere den Zweifel.
track_not_held = Diese Karte ist nicht auf deiner eingetragenen Hand.
track_show_to_enter = Mit verdeckter Hand lassen sich diese Karten nicht eintragen.
track_other_size = Nach den Einträgen hast du { CARDS($size) }, nicht { $count }.
track_keep_hand = Diese Hand stimmt
track_keep_pile = Dieser Stapel stimmt
track_why_too_few = Nach den Einträgen hat { $name } nur { CARDS($count) }.
    .you = Nach den Einträgen hast du nur { CARDS($count) }.
track_why_limit = Diese Regeln erlauben höchstens { CARDS($count) }.
track_why_gone = Nach den Einträgen sind alle { RANKS($rank) } abgelegt.
track_why_not_true = Mit { PHRASE(1, $rank, case: "dative") } wäre es nicht wahr gewesen.
track_why_laid_since = Du hast nur { CARDS($count) }. Entferne die, die du gelegt hast.
track_why_more_cards = Tippe erst noch { CARDS($count) } ein.
track_why_no_more = Mehr Karten können es nicht sein.
track_why_no_erase = Es gibt keine Karte zum Löschen.
track_why_no_undo = Es gibt nichts zurückzunehmen.
track_why_no_redo = Es wurde nichts zurückgenommen.
track_why_no_claim = Es ist keine Ansage offen. Trag sie zuerst ein.
track_why_no_call = Ein Zweifel passt nur zu einer nicht aufgedeckten Ansage.
track_not_changed = Nicht geändert: „{ $entry }“ würde danach nicht mehr passen.
track_remove_to_change = Um diesen Eintrag zu ändern, entferne ihn und trag ihn neu ein.
track_which_entry = Welcher Eintrag war falsch?
track_slip_holds = Meine eingetragene Hand
track_slip_takes = Mein genommener Stapel
track_slip_draws = Meine gezogene Karte
track_slip_claims = Mein Zug: { PHRASE($count, $rank) }
track_claims_ago =
    { $count ->
        [0] gerade eben
        [one] vor { $count } Ansage
       *[other] vor { $count } Ansagen
    }
track_call = Zweifel
track_add_call = Zweifel dazu
track_redo = Vorwärts
track_back = Zurück
track_remove = Entfernen
track_erase = Löschen
track_skip = Auslassen
track_done = Fertig
track_not_sure = Weiß nicht
track_the_truth = Die Wahrheit
track_none_wild = Ohne Joker
track_no_stock = Talon leer
    .why = Nach den Einträgen ist der Talon leer.
track_must_lead = muss legen
    .why = Wer einen Stapel beginnt, darf nicht passen.

## The entries

track_entries = Die Einträge
track_entries_how = Die neuesten zuerst. Wähle einen, um ihn zu ändern.
track_no_entries = Noch keine.
track_does_not_fit = passt nicht
track_entry_starter = { CAPITAL(RANK($rank, case: "definite")) } wird aufgedeckt
track_entry_holds = { $name } trägt eine Hand ein
    .you = Du trägst deine Hand ein
track_entry_holds_cards = { $name } hat { $cards }
    .you = Du hast { $cards }
track_entry_claims = { $name } sagt { PHRASE($count, $rank, case: "accusative") } an
    .you = Du sagst { PHRASE($count, $rank, case: "accusative") } an
track_entry_claims_cards = { $name } sagt { PHRASE($count, $rank, case: "accusative") } an, mit { $cards }
    .you = Du sagst { PHRASE($count, $rank, case: "accusative") } an, mit { $cards }
track_entry_calls = { $name } zweifelt
    .you = Du zweifelst
track_entry_shows =
    { $lie ->
        [yes] { $name } zeigt einen Bluff
       *[no] { $name } zeigt die Wahrheit
    }
    .you =
        { $lie ->
            [yes] Du zeigst einen Bluff
           *[no] Du zeigst die Wahrheit
        }
track_entry_shows_cards = { $name } zeigt { $cards }
    .you = Du zeigst { $cards }
track_entry_takes = { $name } nimmt den Stapel
    .you = Du nimmst den Stapel
track_entry_takes_cards = { $name } nimmt { $cards }
    .you = Du nimmst { $cards }
track_entry_draws = { $name } zieht
    .you = Du ziehst
track_entry_draws_cards = { $name } zieht { $cards }
    .you = Du ziehst { $cards }
track_entry_passes = { $name } passt
    .you = Du passt
track_entry_discards = { $name } legt { PHRASE($count, $rank, case: "accusative") } ab
    .you = Du legst { PHRASE($count, $rank, case: "accusative") } ab
track_entry_has = { $name } hat { CARDS($count) }
    .you = Du hast { CARDS($count) }
track_entry_jumps =
    { $rank ->
        [0] Das Spiel springt zur freien Wahl
       *[other] Das Spiel springt zu { RANKS($rank, case: "dative") }
    }
track_entry_missed =
    { $rank ->
        [0] Einige Züge fehlen
       *[other] Es geht mit { RANKS($rank, case: "dative") } weiter
    }
track_entry_resumes =
    { $rank ->
        [0] { $name } macht weiter
       *[other] { $name } macht mit { RANKS($rank, case: "dative") } weiter
    }
    .you =
        { $rank ->
            [0] Du machst weiter
           *[other] Du machst mit { RANKS($rank, case: "dative") } weiter
        }

## The menu and its dialogs

track_missed = Ich habe etwas verpasst
track_other_rank = Wir sind bei einem anderen Wert
track_edit_hand = Meine Hand ändern
track_count_hand = Eine Hand zählen
track_correct_set_up = Spieler oder Regeln ändern
track_add_discard = Verpasstes Ablegen nachtragen
track_export = Protokoll exportieren
track_new_or_import = Neues Spiel oder Import
track_about_proofs = „Unmöglich“ ist ein Beweis aus deinen Einträgen. Mit allen Beweisen nutzt der Zähler jede Karte, die du gesehen hast. Bis dahin zählt er deine Hand, die Ablage und die Karten, die du in diesen Stapel hast wandern sehen.
track_home = idoubtit-Startseite
track_which_rank = Bei welchem Wert seid ihr?
track_starter_first = Der Wert folgt aus der aufgedeckten Karte. Trag sie zuerst ein.
track_gap_rank = Nächste Ansage
track_any = Frei
track_gap_seat = Als Nächstes dran ist
track_gap_missed = Es fehlen auch Züge
    .hint = Sonst ändert sich nur der Wert.
track_gap_same = Meine Hand ist noch wie eingetragen
track_gap_same_hint = Nur wenn du seitdem nicht gelegt, gezogen oder aufgenommen hast.
track_count_how = Trag 0 ein, wenn jemand die letzte Karte gelegt hat. Zeigt die Zählung, dass ein Eintrag falsch war, beginnen die Beweise neu bei deiner Hand; änderst du stattdessen diesen Eintrag, bleiben alle erhalten.
track_count_whose = Wessen Hand
track_count_cards = Kartenzahl
track_count_digits = Gib die Zahl der Karten in Ziffern ein.
track_count_too_many = Neben den gesehenen und eben gezählten Karten bleiben höchstens { CARDS($count) }.
track_count_is_not_mine = So viele Karten hat deine eingetragene Hand nicht.
track_count_enter = Zahl eintragen
track_no_emptying_play = Trag zuerst den Zug ein, der diese Hand geleert hat: { $name } hat seit den letzten neuen Karten keinen gemacht.
track_out_too_soon = Wenn { $name } da fertig wurde, kann es die späteren Züge nicht gegeben haben. Nimm sie zuerst zurück.
track_import = Importieren
track_import_title = Ein Protokoll importieren
track_paste = Füge das Protokoll eines Platzes ein
track_choose_file = Datei wählen
track_paste_first = Füge zuerst ein Protokoll ein oder wähle eine Datei.
track_not_imported = Nicht importiert.
track_import_line = Zeile { $line }: { $why }.
track_import_offline = Zum Lesen eines Protokolls ist der Server nötig, und er ist gerade nicht erreichbar.
