play_people = Online spielen
people_waiting =
    { $count ->
        [one] 1 wartet
       *[other] { $count } warten
    }
people_looking = Wir suchen Mitspielende …
people_others =
    { $count ->
        [0] Sonst wartet noch niemand.
        [one] 1 weitere Person wartet.
       *[other] { $count } weitere Personen warten.
    }
people_fill = In { $count } s nehmen Bots die freien Plätze ein.
people_empty_seat = Freier Platz
people_how = Alle heißen wie ein Tier und reden in festen Sätzen. Ein Zug dauert { $count } Sekunden.
people_stop = Suche beenden
people_not_waiting = Du hast an diesem Tisch keinen Platz.
people_again = Noch einmal online spielen
people_bots_filled = Es kamen zu wenige, darum sind das Bots: { $names }.
people_dealt = Die Karten sind verteilt!
people_leave_sure = Endgültig gehen? Ein Bot spielt für dich zu Ende.
refused_no_people = Dieser Server bietet keine Spiele mit Fremden an.
refused_among_strangers = Das geht an einem Tisch mit Fremden nicht.

set_wait_for_away = Auf Abwesende warten
set_wait_for_away_hint = Ein Bot springt nur ein, wenn die Regie es will.
waiting_for_away = Wir warten, bis { $name } zurück ist.
cover_for = Bot für { $name } spielen lassen
away_next_waits = Weg, das Spiel würde warten: { $names }.
refused_not_away = Diese Person ist zurück, oder ein Bot spielt schon für sie.
tab_asked = Glaubst du das?
wins_by_bot = { $count } durch einen Bot
rules_changed = Die Regeln wurden geändert
rules_changed_later = Neue Regeln gelten ab dem nächsten Spiel.
setting_on = an
setting_off = aus
got_it = Verstanden
