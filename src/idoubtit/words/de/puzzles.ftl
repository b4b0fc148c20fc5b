puzzles_title = Rätsel
puzzles_pitch = Kann diese Ansage stimmen? Jeden Tag fünf neue Rätsel und so viele weitere, wie du magst.
puzzles_daily = Fünf für heute
puzzles_practice = Endlos
puzzles_loading = Ein Spiel wird durchgespielt…
puzzle_of = Rätsel { $number } von { $count }
puzzle_level = Stufe { $level } von 5
puzzle_next = Nächstes Rätsel
puzzle_right = Richtig!
puzzle_wrong = Leider falsch.
puzzle_offline = Keine Verbindung: Dieses Rätsel war auf dem Gerät gespeichert.
puzzle_daily_offline = Die fünf für heute brauchen eine Verbindung. Die endlosen Rätsel gehen auch ohne.
puzzle_not_kept = Die Antwort konnte nicht gespeichert werden. { $why }

## Can this claim be true?

puzzle_claim = Kann diese Ansage stimmen?
puzzle_yes = Kann stimmen
puzzle_no = Unmöglich
puzzle_answer_yes = Das kann stimmen.
puzzle_answer_no = Das kann nicht stimmen.
puzzle_history = Was du gesehen hast
puzzle_pile_number = Stapel { $number }
puzzle_this_pile = Dieser Stapel
puzzle_you_held =
    { $count ->
        [0] Vor diesen Stapeln hattest du keine { RANKS($rank) }.
       *[other] Vor diesen Stapeln hattest du { PHRASE($count, $rank, case: "accusative") }.
    }
puzzle_laid_seen = { $name } hat { PHRASE($count, $rank, case: "accusative") } gezeigt.
    .you = Du hast { PHRASE($count, $rank, case: "accusative") } gelegt.
puzzle_laid_unseen = Ungesehen gelegt: { $players }.
puzzle_some = { $count } von { $name }
puzzle_you_took =
    { $count ->
        [0] Du nimmst den Stapel und findest darin keine { RANKS($rank) }.
       *[other] Du nimmst den Stapel und findest darin { PHRASE($count, $rank, case: "accusative") }.
    }
puzzle_took_a_pile = { $name } hat einen Stapel genommen, und damit alle { RANKS($rank) }, die darin lagen.
puzzle_saw_go_to = In Stapel 1 hast du { PHRASE($count, $rank, case: "accusative") } zu { $name } wandern sehen.
puzzle_took_none = Seitdem hat { $name } keinen Stapel genommen.
puzzle_from_piles = Verfolge, wer wie viele Karten in jeden Stapel gelegt und wer ihn genommen hat.
puzzle_really_held = In diesem Spiel hatte { $name } in Wahrheit { PHRASE($count, $rank, case: "accusative") }.

## Which card do you bluff with?

puzzle_bluff = Mit welcher Karte bluffst du, damit der Rest aufgeht?
puzzle_bluff_how = Leg jetzt eine Karte. Jeder Zug danach muss stimmen, und niemand zweifelt oder wird fertig.
puzzle_order_up = Es spielen { COUNT($count) } Personen, und die Werte steigen.
puzzle_order_down = Es spielen { COUNT($count) } Personen, und die Werte fallen.
puzzle_ranks_ahead = Deine nächsten Züge verlangen { $ranks }.
puzzle_spare_card =
    { $count ->
        [1] Dein nächster Zug verlangt { $ranks }, übrig bleibt also { RANK($rank, case: "definite") }.
       *[other] Deine nächsten { COUNT($count) } Züge verlangen { $ranks }, übrig bleibt also { RANK($rank, case: "definite") }.
    }

## The daily set

daily_score = Heute { $right } von { $count } richtig
daily_streak =
    { $count ->
        [one] 1 Tag in Folge
       *[other] { $count } Tage in Folge
    }
daily_tomorrow = Morgen gibt es fünf neue.
daily_so_far = Heute geschafft: { $done } von { $count }.
daily_waiting = Die fünf für heute warten.
daily_more = Mehr Rätsel
daily_share = Ergebnis teilen
daily_shared = idoubtit-Rätsel, { $day }: { $right } von { $count }
daily_copied = Das Ergebnis ist kopiert.
daily_mark_right = Richtig
daily_mark_wrong = Falsch
daily_mark_open = Noch nicht beantwortet
daily_see_result = Ergebnis ansehen
