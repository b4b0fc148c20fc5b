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

## The drills that Review links to

drill_claim = Zählen
drill_bluff = Endspiel
drill_call = Zweifeln
drill_set = Große Sätze
drill_last = Letzter Zug
drill_truth = Wahr oder Bluff
drill_shed = Wie viele
drill_size = Bluffgröße
drill_nerve = Mut
puzzle_call = Anzweifeln oder glauben?
puzzle_call_how = Zweifle einen letzten Zug an, oder eine Ansage, die nicht stimmen kann. Nichts sonst ist diesen Stapel wert.
puzzle_call_it = Anzweifeln
puzzle_let_go = Glauben
puzzle_answer = Die Lösung: { $choice }.
puzzle_nothing_to_lose = Wenn du es glaubst, verlierst du ohnehin, also kostet ein Zweifel nichts.
puzzle_they_take = Wenn du zweifelst, bekommt { $name } { CARDS($count) }.
puzzle_you_would_take = Ein Zweifel hätte dich { CARDS($count) } gekostet.
puzzle_play = Welcher Zug ist der beste?
puzzle_play_how = Werde im Schnitt möglichst viele Karten los. Die übrigen sind zufällig verteilt. Gezweifelt wird, wenn jemandes Hand den Bluff beweist, und sonst in einem von { $count } Fällen.
puzzle_lay_truly = { CAPITAL(PHRASE($count, $rank)) }, ehrlich
puzzle_bluff_with = Bluff: „{ PHRASE($count, $rank) }“
puzzle_draw = Eine Karte ziehen
puzzle_caught = Der Bluff „{ PHRASE($count, $rank) }“ fliegt in { $percent } % der Fälle auf.
puzzle_stake =
    { $count ->
        [0] Der Stapel ist leer, also bekommst du schlimmstenfalls deine Karten zurück.
       *[other] Wirst du ertappt, bekommst du deine Karten zurück und { CARDS($count) } dazu.
    }
puzzle_best_truth = Am besten ist also die Wahrheit: { PHRASE($count, $rank) }, ohne Risiko.
puzzle_best_bluff = Am besten ist also der Bluff „{ PHRASE($count, $rank) }“.
puzzle_best_draw = Selbst ein kleiner Bluff kostet also mehr als die eine Karte, die du ziehst.
