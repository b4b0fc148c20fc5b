review_title = Ein Spiel analysieren
review_lead = Finde die Wendepunkte einer Partie „{ $game }“ und geh sie mit offenen Karten durch. Hier gespielte Partien öffnest du unter „{ games_title }“.
review_file = Protokoll öffnen
review_file_hint = Die Datei, die du nach einem Spiel heruntergeladen hast. Du kannst sie auch auf diese Seite ziehen.
review_paste = Oder hier einfügen
review_open = Analysieren
review_example = Beispiel ansehen
review_to_table = Zurück zum Tisch
review_another = Anderes Spiel
review_working = Alle Karten werden aufgedeckt…
review_empty = Wähle zuerst eine Datei oder füge ein Protokoll ein.
review_too_large = Das ist zu groß: Ein Protokoll hat hier höchstens { $size } MB.
review_unreadable = Diese Datei lässt sich nicht lesen.
review_too_long = eine Analyse hat höchstens { $most } Schritte: versuch idoubtit replay
review_line = Zeile { $line }: { $cause }.
review_quote = Dort steht: „{ $quote }“
review_mend = Zu Zeile { $line }
review_one_seat = Dieses Protokoll zeigt nur die Sicht eines Platzes, die Analyse braucht aber die Karten aller. Der Zähler kann es öffnen.
review_to_tracker = Im Zähler öffnen
review_heading = { $game }: { $title }
review_steps = Schritt für Schritt
review_step = Schritt
review_at = Schritt { $at } von { $last }
review_deal = Das Geben
review_first = Zum Anfang
review_back = Einen Schritt zurück
review_next = Nächster Schritt
review_last = Zum Ende
review_next_bluff = Nächster Bluff
review_pile = Stapel: { CARDS($count) }
review_beneath = Darunter im Stapel: { CARDS($count) }
review_nothing_beneath = Dieser Zug beginnt den Stapel
review_pile_empty = Der Stapel ist leer
review_in_stock = Talon: { CARDS($count) }
review_in_aside = Beiseite: { CARDS($count) }
review_in_discards = Abgelegt: { CARDS($count) }
review_wild = { PHRASE($count, $rank) }, für jeden Wert gültig
review_discarded = Abgelegt
review_true = Wahr
review_bluff = Bluff
review_stands = Niemand hat gezweifelt.
review_could = { $name } hätte es beweisen können:
review_no_cards = Keine Karten
review_over = Das Spiel ist aus.
review_stops = Das Protokoll bricht hier vor dem Ende ab.
review_chart = Karten auf der Hand
review_chart_hint = Vom Geben bis zum Ende, alle im selben Maßstab. Wähle eine Stelle, um dorthin zu springen.
review_lane = { $name }: { CARDS($first) } beim Geben, höchstens { $most } und am Ende { $last }.
review_peak = max. { $most }
review_mark_away = Bluff unentdeckt
review_mark_caught = Bluff erwischt
review_mark_right = Zu Recht gezweifelt
review_mark_wrong = Zu Unrecht gezweifelt
review_scores = So haben alle gespielt
review_player = Name
review_bluffs = Bluffs
review_calls = Zweifel
review_tried = Alle
review_away = Durch
review_caught = Ertappt
review_right = Richtig
review_wrong = Falsch
review_let_go = Verpasst
review_proofs = Beweisbare Bluffs
review_proofs_hint = Nach den gesehenen Karten konnten diese Ansagen nicht stimmen. Trotzdem gingen sie durch.
review_proofs_of =
    { $count ->
        [one] { $name }: 1 Bluff durchgelassen
       *[other] { $name }: { $count } Bluffs durchgelassen
    }
review_proof = Schritt { $at }: { PHRASE($count, $rank) } von { $name }
review_proofs_more = Mehr zeigen
review_no_proofs = Keine. Niemand hat einen beweisbaren Bluff durchgelassen.
review_proved_to = Dieses Spiel ist zu lang, um es ganz zu prüfen: Die Beweise enden bei Schritt { $at }.

## The story, and the turning points

review_whose = Aus Sicht von
review_won =
    { $count ->
        [one] Sieg für { $names } nach 1 Zug.
       *[other] Sieg für { $names } nach { $count } Zügen.
    }
    .you =
        { $count ->
            [one] Du hast nach 1 Zug gewonnen.
           *[other] Du hast nach { $count } Zügen gewonnen.
        }
review_my_place = Du kamst auf den { PLACE($place) } Platz.
review_unfinished = Dieses Spiel wurde nicht zu Ende gespielt.
review_points = Deine Wendepunkte
review_points_hint = Die teuersten stehen vorn. Es zählt, was du in dem Moment wissen konntest, nicht, wie es ausging.
review_cost_hint = Die Kosten sind die Karten, die du im Schnitt verlierst; ein Stapel, dem einer von drei Rivalen entgeht, zählt ein Drittel.
review_well_played = Gut gespielt! Der Profi findet in deinem Spiel keinen echten Fehler.
review_thinking = Der Profi geht dein Spiel durch…
review_nothing_decided = Du hattest hier nichts zu entscheiden, also gibt es nichts zu beurteilen.
review_judged_to = Dieses Spiel ist zu lang, um es ganz zu beurteilen: Der Profi kam bis Zug { $number }.
review_proving = Jede Ansage wird geprüft…
review_stood_in = Ein Bot hat zeitweise auf diesem Platz gespielt, deshalb sind vielleicht nicht alle Züge von dir.
review_best_moments = Das waren deine besten Momente.
review_not_mine = Dieses Spiel ist in diesem Browser nicht gespeichert.
review_to_games = Deine Spiele
point_at = Zug { $number }
point_mistake = Das geht besser
point_good = Gut gespielt
point_cost = Kosten: etwa { CARDS($count) }
point_cost_game = Es ging um den Sieg
point_proved = Bewiesen
point_guess = Schätzung des Profis
point_look = Alle Karten ansehen
point_again_hint = Mit „Noch einmal“ spielst du ab dort gegen Bots weiter, ohne Wertung.
point_call =
    .did = { $name } sagte „{ PHRASE($count, $rank) }“, und du hast gezweifelt.
    .better = Besser: anzweifeln.
point_let_go =
    .did = { $name } sagte „{ PHRASE($count, $rank) }“, und du hast es geglaubt.
    .better = Besser: glauben.
point_truth =
    .did = Du hast ehrlich { PHRASE($count, $rank, case: "accusative") } gelegt.
    .better = Besser: ehrlich { PHRASE($count, $rank, case: "accusative") } legen.
point_wild =
    .did = Du hast ehrlich { PHRASE($count, $rank, case: "accusative") } gelegt, dank { story_wild_cards }.
    .better = Besser: ehrlich { PHRASE($count, $rank, case: "accusative") } legen, dank { story_wild_cards }.
point_bluff =
    .did = Du hast „{ PHRASE($count, $rank) }“ gesagt und { $cards } gelegt.
    .better = Besser: „{ PHRASE($count, $rank) }“ sagen und dazu { $cards } legen.
point_draw =
    .did = Du hast eine Karte gezogen.
    .better = Besser: eine Karte ziehen.
point_pass =
    .did = Du hast gepasst.
    .better = Besser: passen.
point_chance = Die Wahrscheinlichkeit für einen Bluff lag bei etwa { $percent } %.
point_finished = Du hast die richtigen Karten für den Schluss behalten, und einen ehrlichen letzten Zug hält niemand auf.
point_could_finish = Das waren deine letzten Karten, und einen ehrlichen letzten Zug hält niemand auf.
point_sound_bluff = Bei { CARDS($count) } im Stapel gehörte Mut dazu, und der Profi hätte es genauso gemacht.
    .extras = Bei mindestens { CARDS($count) } im Stapel gehörte Mut dazu, und der Profi hätte es genauso gemacht.
flaw_unbelievable = Niemand kann { PHRASE($count, $rank, case: "accusative") } haben, also wusste es der ganze Tisch.
flaw_last_bluff = Ein Bluff mit den letzten Karten wird fast immer aufgedeckt.
flaw_needed_soon =
    { $turns ->
        [1] Danach hattest du keine { RANKS($rank) } mehr, die dein nächster Zug verlangt hätte.
       *[other] Danach hattest du keine { RANKS($rank) } mehr, die dein übernächster Zug verlangt hätte.
    }
flaw_needless_risk = Ein einziger Zweifel hätte dich { CARDS($count) } gekostet.
    .extras = Ein einziger Zweifel hätte dich mindestens { CARDS($count) } gekostet.
flaw_big_bluff = Je größer ein Bluff, desto eher widerlegt ihn die Hand eines anderen.
flaw_slow =
    { $count ->
        [one] Du hättest eine Karte mehr loswerden können.
       *[other] Du hättest { COUNT($count) } Karten mehr loswerden können.
    }

## A position

position_claim = { $name } sagt „{ $claim }“
position_turn = Du bist dran: { $ranks }
position_free_turn = Du bist dran: freie Wahl
