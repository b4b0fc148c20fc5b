ladder_title = Die Leiter
ladder_pitch = Zwölf Rivalen, zwölf Lektionen und alle Varianten.
ladder_lead = Jede Sprosse ist ein kurzes Spiel, das genau eine Sache lehrt.
ladder_climbed = { $count } von { $of } Sprossen
ladder_top = Du hast jede Sprosse geschafft.
ladder_my_rating = Deine Wertung: { $rating }
ladder_rung = Sprosse { $number }
ladder_encore = Zugabe
ladder_play = Diese Sprosse spielen
ladder_again = Noch einmal spielen
ladder_carry_on = Weiterspielen
ladder_shut = Schaff zuerst die Sprossen davor.
ladder_beaten = Geschafft
ladder_notes_on = Deine Notizen zu { $name }
ladder_won = Sprosse geschafft!
ladder_lost = Diesmal nicht
ladder_try_again = Noch ein Versuch
ladder_go_on = Weiter: { $name }
ladder_see = Zur Leiter
ladder_game_won = Geschafft: { $name }
ladder_game_lost = Verfehlt: { $name }
ladder_barred_helped = Dieses Match zählt nicht für die Leiter, weil der Trainer an war oder die Karten offen lagen.
ladder_barred_stand_in = Dieses Match zählt nicht für die Leiter, weil ein Bot für dich gespielt hat.
ladder_barred_rules = Dieses Match zählt nicht für die Leiter, weil Regeln oder Mitspieler geändert wurden.

rung_pip = Hinhören, dann zweifeln
    .lesson = Pip kichert fast immer, wenn sie blufft, und sonst nur selten. Zweifle, wenn sie kichert, und lass den Rest durch.
rung_dozy = Freiwillig bluffen
    .lesson = Dozy verschläft die meisten Ansagen, also warte nicht, bis du bluffen musst. Schieb in jeden Zug eine falsche Karte. Nur dein letzter Zug muss stimmen.
rung_dumpling = Plane die letzte Karte
    .lesson = Letzte Karten werden immer aufgedeckt. Über dem Tisch stehen die Werte, die auf dich zukommen: Behalte sie, und bluffe mit der Karte, die du zuletzt brauchst.
rung_rex = Zähl bis vier
    .lesson = Jeden Wert gibt es nur viermal, und Rex blufft groß. Sagt er drei Neunen an und du hast zwei, macht das fünf. Zweifle nur, wenn die Summe über vier liegt.
rung_hopper = Reize mit der Wahrheit
    .lesson = Wer die Wahrheit anzweifelt, nimmt den Stapel, und Hopper und Rex lassen sich gern reizen. Tipp vor einem großen ehrlichen Zug auf „{ add_remark }“ und wähle „{ remark_call-it }“
rung_biscuit = Achte auf kleine Hände
    .lesson = Kurz vor dem Ziel wird geblufft. Biscuit spielt ehrlich, bis er nur noch fünf Karten hat. Zweifle von da an, wenn er zwei oder mehr legt.
rung_bongo = Zweifeln statt bluffen
    .lesson = Fehlt dir der Wert, musst du bluffen oder zweifeln. Bongo, direkt vor dir, blufft meist auch. Zweifle, und du beginnst den nächsten Stapel mit einem Wert, den du hast.
rung_duchess = Zähl den Stapel mit
    .lesson = Zähl zusammen, was die anderen in diesem Stapel angesagt haben und was du von dem Wert hältst oder gelegt hast. Sind es über vier, zweifle bei Duchess. Je mehr, desto sicherer.
rung_pebble = Bluffe mit Deckung
    .lesson = Was du auf der Hand hast, kann niemand zählen. Sag einen Wert an, den du mindestens zweimal hast, behalte die echten Karten und leg dafür zwei andere.
rung_mabel = Spar den Joker auf
    .lesson = Du bekommst eine Zwei, die für jeden Wert steht. Gib sie nicht her, um einen Bluff zu vermeiden. Behalte sie bis zum Schluss, dann stimmt dein letzter Zug immer.
rung_vesper = Beweis statt Gefühl
    .lesson = Vesper lebt von falschen Zweifeln. Merk dir, was du legst und wer es aufnimmt, zähl es zu deinen Karten, und zweifle nur mit Beweis. Plane auch deine letzte Karte.
rung_athena = Hol dir das Ausspiel
    .lesson = Athena verrät nichts, also schlag sie mit den Regeln. Wer beim Aufdecken recht hat, wählt den nächsten Wert. Zweifle, sobald der Stapel über vier kommt, und spiel deinen größten Satz aus.
rung_experts = Drei Profis
    .lesson = Es gibt nichts mehr zu lernen. Die Hände sind klein und das Glück spielt mit, also plane deine letzte Karte und nutze deine Chance.

ladder_rules_classic = Leg Karten verdeckt und sag den nächsten Wert an: Asse, dann Zweien und so weiter. Wird gezweifelt, nimmt den Stapel, wer unrecht hat.
ladder_rules_adjacent = Du wählst den Wert: denselben wie zuletzt, einen höher oder einen tiefer. Wer einen Bluff aufdeckt, ist als Nächstes dran.
ladder_rules_dynamic = Je sieben Karten. Sag denselben Wert an, einen höher oder einen tiefer, oder zieh eine Karte. Dein letzter Zug liegt offen.
ladder_rules_same-rank = Wer einen Stapel beginnt, wählt seinen Wert. Alle sagen dann diesen Wert an oder passen. Wer beim Aufdecken recht hat, beginnt den nächsten.
ladder_rules_verish = Ein Wert pro Stapel, höchstens drei Karten auf einmal, kein Passen. Nur wer als Nächstes dran ist, darf zweifeln. Vier Gleiche werden abgelegt.
ladder_rules_mentiroso = Vierzig Karten, Zweien sind Joker. Ein Wert pro Stapel, und nur wer als Nächstes dran ist, darf zweifeln. Vier Gleiche werden abgelegt.

goal_title = Ziel
goal_lesson = Lektion und Ziel
goal_begin = Verstanden
goal_rules = Regeln
goal_new_rules = Neue Regeln
goal_all_rules = Alle Regeln
goal_needs_talk = Diese Sprosse braucht die Plaudereien, und die hast du ausgeschaltet.
goal_talk_on = Einschalten
goal_catch = Ertappe { $name } { $count }-mal
    .met = Du hast { $name } { $count }-mal beim Bluffen ertappt.
goal_bait = Lass { $count } wahre Ansagen anzweifeln
    .met = Sie haben { $count } deiner wahren Ansagen angezweifelt und jedes Mal den Stapel genommen.
goal_row = Gewinne mit { $count } Bluffs in Folge
    .met = Du hast { $count } Bluffs in Folge durchgebracht und warst zuerst fertig.
goal_shed = Bring { $count } falsche Karten durch
    .met = Du hast { $count } falsche Karten an allen vorbeigebracht.
goal_truth = Gewinne mit ehrlichem Schluss
    .met = Dein letzter Zug stimmte, und du warst zuerst fertig.
goal_wild = Gewinne mit dem Joker zum Schluss
    .met = Dein Joker hat deinen letzten Zug wahr gemacht.
goal_win = Werde zuerst fertig
    .met = Du warst zuerst fertig.
goal_limit_calls =
    { $count ->
        [1] Ein falscher Zweifel beendet den Versuch.
       *[other] { $count } falsche Zweifel beenden den Versuch.
    }
goal_limit_bluffs =
    { $count ->
        [1] Wirst du ertappt, endet der Versuch.
       *[other] Wirst du { $count }-mal ertappt, endet der Versuch.
    }
goal_limit_plays = Du hast { $count } Züge.
goal_so_far = { $count } von { $of }
goal_slips_calls = Irrtümer: { $count }/{ $of }
goal_slips_bluffs = Ertappt: { $count }/{ $of }
goal_plays_left = Züge übrig: { $count }
goal_race = Du: { $mine } · bester Rivale: { $best }
goal_coming = Deine Werte: { $ranks }
goal_missed_calls =
    { $count ->
        [1] Du hast eine wahre Ansage angezweifelt.
       *[other] Du hast { $count } wahre Ansagen angezweifelt.
    }
goal_missed_bluffs =
    { $count ->
        [1] Du wurdest beim Bluffen ertappt.
       *[other] Du wurdest { $count }-mal beim Bluffen ertappt.
    }
goal_missed_plays = In { $count } Zügen war es nicht mehr zu schaffen.
goal_missed_beaten = Der erste Platz ging an { $names }.
goal_missed_too-soon = Du warst zuerst fertig, aber bevor du das Ziel erreicht hattest.
goal_missed_wrong-finish = Du hast gewonnen, aber nicht mit dem letzten Zug, den das Ziel verlangt.
goal_reached = Du hast { $count } von { $of } geschafft.

deal_title = Spiel des Tages
deal_pitch = Dieselben Karten und Rivalen für alle, einmal am Tag.
deal_lead = Heute bekommen alle dieselben Karten und dieselben Rivalen. Dein erster Versuch zählt, und deine Wertung bleibt, wie sie ist.
deal_waiting = Die Karten von heute warten
deal_under_way = Läuft
deal_placed = Platz { $place } von { $of }
deal_missed = nicht gespielt
deal_week = Die letzten sieben Tage
deal_play = Spiel des Tages starten
deal_carry_on = Spiel des Tages fortsetzen
deal_finish = Spiel vom { $date } beenden
deal_again = Zum Üben wiederholen
deal_share = Mein Ergebnis teilen
deal_shared = idoubtit, Spiel des Tages vom { $date }
deal_plays = Züge: { $count }
deal_bluffs = Bluffs durchgebracht: { $count }/{ $of }
deal_calls = Richtig gezweifelt: { $count }/{ $of }
deal_copied = Dein Ergebnis ist kopiert. Es verrät keine Karten.
