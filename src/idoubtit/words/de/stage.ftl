# A party's pages.

## Setting up

stage_home = Party oder Schulklasse: bis zu 200 Leute
stage_party = Party
stage_setup_title = Ein Code für den ganzen Raum
stage_step_join = Bis zu 200 Leute kommen mit dem eigenen Handy dazu.
stage_step_deal = Ein Tipp verteilt alle auf kleine Tische.
stage_step_final = Die Besten spielen im Finale ums Podest.
stage_rounds = Runden
stage_rounds_count = { $count } + Finale
stage_limit = Zeit pro Runde
stage_minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
stage_size = Personen pro Tisch
stage_i_play = Ich spiele mit
stage_i_play_hint = Sonst leitest du nur die Party
stage_open = Party eröffnen
stage_plan =
    { $count ->
        [one] Eine Runde und ein Finale. Zeit pro Runde: { $limit }.
       *[other] { $count } Runden und ein Finale. Zeit pro Runde: { $limit }.
    }

## Points

stage_how_points = So gibt es Punkte
stage_how_short = An jedem Tisch bringt der erste Platz 100 und der letzte 0. Das Finale zählt doppelt.
stage_how_game = Ein Spiel bringt 100 Punkte für den ersten Platz und 0 für den letzten, dazwischen in gleichen Stufen: 100, 67, 33 und 0 an einem Vierertisch. Der Schnitt ist an jedem Tisch 50, seine Größe spielt also keine Rolle. Bei Gleichstand werden die Punkte der Plätze geteilt.
stage_how_final = In jeder Runde sitzt du bei Leuten, die in der Rangliste in deiner Nähe stehen. Die besten vier bis sechs spielen das Finale, das doppelt zählt, und die anderen schauen zu. Bei höchstens sechs Leuten spielen alle mit.
stage_how_level = Bei gleicher Punktzahl entscheidet das bessere Finale und dann der größere Vorsprung an Karten an den eigenen Tischen.
stage_how_bot = Ist die Zeit um, legen alle noch etwa einmal, und die wenigsten Karten gewinnen. Ein Spiel, in dem ein Bot mehr als die Hälfte deiner Züge gemacht hat, bringt dir keine Punkte.

## Joining

stage_type_code = Gib den Code der Party ein
stage_finding = Die Party wird gesucht …
stage_gone = Diese Party gibt es nicht mehr. Auf der Startseite kannst du eine neue eröffnen.
stage_invited = Komm zu unserer Party: „{ game }“
    .kids = Komm zu unserer Party: „{ game.kids }“
stage_here =
    { $count ->
        [one] { $count } Person ist da
       *[other] { $count } Leute sind da
    }
stage_here_now = { stage_here }.
stage_nobody = Noch ist niemand da
stage_join = Mitmachen
stage_agree_and_join = Abgemacht: mitmachen
stage_only_host = Nur leiten
stage_join_late = Eine Runde läuft gerade. Du kannst zuschauen und bist ab der nächsten dabei.
stage_join_final = Es bleibt nur noch das Finale, bei dem du zuschauen kannst.
stage_join_again = Du bist gegangen. Mach wieder mit, dann hast du deine Punkte zurück.
stage_invitation = Einladung
stage_link = Link zu dieser Party
stage_qr = QR-Code für den Link zu dieser Party
stage_show_tv = Auf Fernseher oder Beamer zeigen
stage_tv_elsewhere = Öffne auf einem anderen Gerät { $address }

## How things stand

stage_welcome = Du bist dabei, { $name }!
stage_stay = Lass diese Seite offen: Sie bringt dich an deinen Tisch.
stage_onlooking = Sobald eine Runde beginnt, kannst du an jedem Tisch zuschauen.
stage_is_open = Deine Party ist eröffnet
stage_locked = Die Party ist gesperrt
stage_host_lead = Zeig allen den Code und starte, sobald sie da sind.
stage_round = Runde { $round }
stage_round_of = Runde { $round } von { $rounds }
stage_final = Das Finale
stage_time_up = Zeit um!
stage_minute_left = Noch eine Minute in dieser Runde.
stage_brief = { PLACE($place) } · { $points }
    .kids = { $points } Pkt.
stage_my_standing = Platz { $place } von { $people }: { points }
    .kids =
        { $count ->
            [0] Gut gespielt!
           *[other] Gut gespielt! Du hast { points }
        }
stage_my_table = Du sitzt an Tisch { $number }
stage_my_final = Du bist im Finale!
stage_still_playing =
    { $count ->
        [one] { $count } Tisch spielt noch
       *[other] { $count } Tische spielen noch
    }
stage_paused = Die Regie hat die Party angehalten.
stage_paused_host = Alle Tische und die Uhr warten auf dich.
stage_final_on = Das Finale läuft
stage_next_round = Ab der nächsten Runde bist du dabei
stage_watch_meanwhile = Tipp so lange auf einen Tisch, um zuzuschauen.
stage_round_over = Runde { $round } ist vorbei
stage_reseated = In der nächsten Runde gibt es neue Tische.
stage_final_next =
    { $count ->
        [one] Jetzt kommt das Finale, für Platz eins.
       *[other] Jetzt kommt das Finale, für die besten { $count }.
    }
stage_starts_itself = Die Regie ist weg, also geht es los, wenn die Uhr abläuft.
stage_over = Die Party ist vorbei
stage_winner = { $name } gewinnt die Party!
    .you = Du gewinnst die Party!
stage_podium = Das Podest
stage_standings = Rangliste
stage_range = { $first }–{ $last } von { $count }
stage_this_round = Punkte in dieser Runde
stage_has_left = gegangen
stage_waiting = ab der nächsten Runde

## The tables

stage_tables_done = Fertige Tische: { $done } von { $count }
stage_table = Tisch { $number }
stage_final_table = Finaltisch
stage_mine = deiner
stage_finished = Fertig
stage_stalled = Niemand da
stage_to_party = Rangliste und Tische der Party
stage_watch = An einem Tisch zuschauen
stage_watch_other = An einem anderen Tisch zuschauen
stage_watch_final = Beim Finale zuschauen
stage_to_standings = Zur Rangliste
stage_to_podium = Zum Podest
stage_earned = Dieses Spiel bringt dir { points }.
    .kids =
        { $count ->
            [0] Gut gespielt!
           *[other] Gut gespielt! Dieses Spiel bringt dir { points }.
        }
stage_no_points = Ein Bot hat die meisten deiner Züge gemacht, also bringt dieses Spiel keine Punkte.

## Leaving

stage_leave = Party verlassen
stage_stop_playing = Nicht mehr mitspielen
stage_leave_game = Ein Bot spielt für dich zu Ende.
stage_leave_sure = Du behältst deine Punkte und kannst mit demselben Link wiederkommen.

## The host

stage_hosting = Party leiten
stage_start = Runde { $round } starten
stage_start_final = Finale starten
stage_why_nobody = Noch macht niemand mit.
stage_end_round = Runde beenden
stage_finish = Party jetzt beenden
stage_finish_sure = Es gibt keine Runde und kein Finale mehr. Das Podest folgt der jetzigen Rangliste.
stage_show_code = Code zeigen
stage_change = Runden und Regeln
stage_from_next = Änderungen gelten ab der nächsten Runde.
stage_lock = Party sperren
stage_send_away = Fernseher und Publikum wegschicken ({ $count })
stage_save = Rangliste speichern (CSV)
stage_again = Neue Party
stage_edit = { $name } umbenennen oder entfernen
stage_edit_hint = Tipp auf eine Person, um sie umzubenennen oder zu entfernen.
stage_name = Name
stage_name_hint = Einen Namen, den du vergibst, kann die Person nicht mehr ändern.
stage_remove_sure = { $name } verschwindet aus der Rangliste, und ein Bot spielt zu Ende. Du kannst die Person wieder hereinlassen. Nur die Sperre verhindert, dass sie mit einem anderen Gerät wiederkommt.
stage_removed_list = Entfernt. Tipp auf eine Person, um sie wieder hereinzulassen.
stage_readmit = { $name } wieder hereinlassen
stage_somebody = Jemand
