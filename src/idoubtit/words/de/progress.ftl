next_up = Wie es weitergeht
daily_score_of = { $right } von { $count } richtig am { $day }
daily_play_today = Die fünf für heute spielen
puzzle_answered_before =
    { $right ->
        [yes] Du hattest dieses Rätsel schon richtig beantwortet, und diese Antwort zählt.
       *[no] Du hattest dieses Rätsel schon falsch beantwortet, und diese Antwort zählt.
    }

## My games

games_title = Deine Spiele
games_pitch = Alle deine Partien, und wie gut du bluffst und anzweifelst.
games_none = Jedes Spiel, das du beendest, wird hier aufbewahrt, mit einer Analyse deiner Wendepunkte.
games_play = Jetzt spielen
games_count =
    { $count ->
        [one] 1 Spiel
       *[other] { $count } Spiele
    }
games_won = Sieg gegen { $names }
games_placed = { PLACE($place) } Platz gegen { $names }
games_family = Ein Familienspiel, gewonnen von { $names }
games_more = Mehr zeigen
games_delete = Spiel vom { $when } löschen
games_deleted = Das Spiel ist gelöscht.
games_stand_in = von einem Bot für dich gespielt
form_title = So spielst du
form_rules = Regeln
form_played = Spiele
form_too_few = Nach ein paar weiteren Spielen zeigt sich ein Trend.
form_rating = Wertung
    .detail =
        { $count ->
            [one] aus 1 Spiel gegen Bots, ohne Hilfe
           *[other] aus { $count } Spielen gegen Bots, ohne Hilfe
        }
form_won = Gewonnen
    .detail =
        { $of ->
            [one] { $count } von { $of } Spiel
           *[other] { $count } von { $of } Spielen
        }
form_bluffs = Geblufft
    .detail =
        { $of ->
            [one] { $count } von { $of } Zug
           *[other] { $count } von { $of } Zügen
        }
form_through = Unentdeckt
    .detail =
        { $of ->
            [one] { $count } von { $of } Bluff
           *[other] { $count } von { $of } Bluffs
        }
form_calls = Recht gehabt
    .detail = beim Anzweifeln: { $count } von { $of }
form_proofs = Bewiesen und erwischt
    .detail =
        { $of ->
            [one] { $count } von { $of } beweisbarem Bluff
           *[other] { $count } von { $of } beweisbaren Bluffs
        }

## Storage

keeping_title = Wo das gespeichert ist
keeping_where = Deine Spiele, deine Leiter, dein Notizbuch und deine Rätsel liegen in diesem Browser, und dieser Server hat eine Kopie davon, samt Name, Tier, Hausregeln und Plätzen. Ein Konto gibt es nicht: Die Kopie ist mit einem zufälligen Schlüssel versiegelt, der hier in einem Cookie liegt.
storage_full = Dieser Browser hat keinen Platz mehr. Schaff Platz auf dem Gerät oder lösche alte Spiele.
storage_refused = Dieser Browser weigert sich, etwas zu speichern. Erlaube Websitedaten oder verlass den privaten Modus.
storage_newer = Hier war eine neuere Version dieser Seite geöffnet. Lade die Seite neu.
export = In Datei speichern
export_done = Die Datei liegt in deinen Downloads.
import = Datei laden
import_done =
    { $games ->
        [one] 1 Spiel wurde hinzugefügt.
       *[other] { $games } Spiele wurden hinzugefügt.
    } Sprossen und Spiele des Tages: { $ladder }. Rätsel: { $answers }. Was schon da war, bleibt unverändert.
import_too_large = Die Datei ist zu groß: Erlaubt sind höchstens { $size } MB.
import_unreadable = Das ist keine vollständige Datei aus „{ export }“. Für das Protokoll eines Spiels nimm „{ review_file }“.
import_newer = Die Datei stammt aus einer neueren Version dieser Seite, deshalb wurde nichts geladen.
import_damaged = Die Datei ist bei Eintrag { $number } von „{ $list }“ beschädigt, deshalb wurde nichts geladen.
import_cut_short = Die Datei bricht in Zeile { $line } ab, deshalb wurde nichts geladen.
import_mistyped = Die Datei hat in Zeile { $line } bei Zeichen { $column } oder kurz davor einen Fehler, deshalb wurde nichts geladen.
import_no_version = Der Wert „version“ in der Datei stammt nicht von dieser Seite, deshalb wurde nichts geladen.
import_lacks = In der Datei fehlt die Liste „{ $list }“, deshalb wurde nichts geladen.
delete_all = Alles löschen
delete_sure = Das löscht deine Spiele, Wertung, Leiter, Notizbuch und Rätsel endgültig: hier, in der Kopie auf dem Server und auf den Geräten, die sie teilen. Name, Hausregeln und Plätze an Tischen behältst du.
delete_done = Alles ist gelöscht.
delete_done_here = Alles, was dieser Browser hatte, ist gelöscht. Die Kopie auf dem Server folgt, sobald er erreichbar ist, behält aber, was deine anderen Geräte inzwischen hinzugefügt haben.

## After a game

kept_game = In deinen Spielen gespeichert
kept_rating = Wertung { $rating } ({ $change })
kept_not = Dieses Spiel ist noch nicht gespeichert. { $why } Beim nächsten Besuch wird es wieder versucht, und das Protokoll kannst du schon jetzt herunterladen.
kept_deleted = Du hast dieses Spiel aus deinen Spielen gelöscht.
second_try = Zweiter Versuch
second_try_over = Das war ein zweiter Versuch und zählt deshalb nicht.

## Moving a seat

move_seat = Auf anderes Gerät wechseln
move_how = Scanne den Code mit dem anderen Gerät oder öffne den Link im anderen Browser. Er gilt { $minutes } Minuten lang und nur einmal. Wer ihn öffnet, bekommt deinen Platz und deine Karten.
move_link = Der Link zu deinem Platz
move_square = Ein QR-Code dieses Links
move_expired = Der Link ist abgelaufen.
move_new_link = Neuen Link erstellen
move_here = Hier als { $name } spielen?
move_here_family = Das Familienspiel hier spielen?
move_here_how = Auf dem anderen Gerät geht es dann nicht mehr weiter.
move_yes = Hierher holen
move_go_on = Zum Tisch
