# Das Publikum eines Tisches und sein Fernseher.

vote_ask = Wahrheit oder Bluff?
    .kids = Echt oder geflunkert?
vote_truth = Wahrheit
    .kids = Echt
vote_bluff = Bluff
    .kids = Geflunkert
vote_wait = Stimm bei der nächsten Ansage ab
    .kids = Rate bei der nächsten Ansage mit
vote_cast = Du kannst noch wechseln
    .kids = Du kannst noch anders raten
vote_secret = Die Stimmen bleiben geheim, bis aufgedeckt wird.
    .kids = Die Tipps bleiben geheim, bis aufgedeckt wird.
vote_stood = Kein Zweifel: Wir erfahren es nie
    .kids = Kein Zweifel: Es bleibt geheim
vote_right = Du hattest recht!
    .kids = Gut aufgepasst!
vote_wrong = Reingefallen!
    .kids = Das war knifflig!
vote_score = Richtig: { $right } von { $count }
vote_place = Platz { $place } von { $count } im Publikum
    .kids = Rate weiter mit!
crowd_said = Das Publikum sagte
    .kids = Das Publikum hat geraten
crowd_score = Das Publikum lag richtig: { $right } von { $count }
    .kids = Das Publikum hat richtig geraten: { $right } von { $count }
crowd_held = Am Tisch sieht man es, sobald diese Ansage entschieden ist.
hear_crowd = Publikum
hear_crowd_hint = Reaktionen und Stimmen aller, die zuschauen oder fertig sind

refused_vote_late = Diese Ansage ist schon entschieden, die Stimme zählt also nicht.
refused_vote_face_up = Die Karten liegen offen, also gibt es nichts abzustimmen.
refused_vote_playing = Abstimmen kann nur, wer zuschaut oder fertig ist.
refused_crowd_full = Es machen zu viele auf einmal mit. Versuch es bei der nächsten Ansage.
refused_crowd_hoarse = Das Publikum hat die Reaktionen dieses Tisches aufgebraucht. Stimmen zählen weiter.

tv_scan = Scannen und mitspielen
tv_go_to = Oder öffne
tv_type_code = und gib den Code ein
tv_join_in = Mitspielen oder abstimmen
    .kids = Mitspielen oder mitraten
tv_score = Spielstand
tv_free_seat = Freier Platz
