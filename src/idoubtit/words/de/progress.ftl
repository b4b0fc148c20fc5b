next_up = Wie es weitergeht
next_rival = Als Nächstes: { $name }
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
keeping_where = Deine Spiele, deine Leiter und deine Rätsel liegen in diesem Browser, und dieser Server hat eine Kopie davon, samt Name, Tier, Hausregeln und Plätzen. Ein Konto gibt es nicht: Die Kopie ist mit einem zufälligen Schlüssel versiegelt, der hier in einem Cookie liegt.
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
    } Sprossen der Leiter: { $ladder }. Rätsel: { $answers }. Was schon da war, bleibt unverändert.
import_too_large = Die Datei ist zu groß: Erlaubt sind höchstens { $size } MB.
import_unreadable = Das ist keine vollständige Datei aus „{ export }“. Für das Protokoll eines Spiels nimm „{ review_file }“.
import_newer = Die Datei stammt aus einer neueren Version dieser Seite, deshalb wurde nichts geladen.
import_damaged = Die Datei ist bei Eintrag { $number } von „{ $list }“ beschädigt, deshalb wurde nichts geladen.
import_cut_short = Die Datei bricht in Zeile { $line } ab, deshalb wurde nichts geladen.
import_mistyped = Die Datei hat in Zeile { $line } bei Zeichen { $column } oder kurz davor einen Fehler, deshalb wurde nichts geladen.
import_no_version = Der Wert „version“ in der Datei stammt nicht von dieser Seite, deshalb wurde nichts geladen.
import_lacks = In der Datei fehlt die Liste „{ $list }“, deshalb wurde nichts geladen.
delete_all = Alles löschen
delete_sure = Das löscht deine Spiele, Wertung, Leiter und Rätsel endgültig: hier, in der Kopie auf dem Server und auf den Geräten, die sie teilen. Name, Hausregeln und Plätze an Tischen behältst du.
delete_done = Alles ist gelöscht.
delete_done_here = Alles, was dieser Browser hatte, ist gelöscht. Die Kopie auf dem Server folgt, sobald er erreichbar ist, behält aber, was deine anderen Geräte inzwischen hinzugefügt haben.

## After a game

kept_game = In deinen Spielen gespeichert
kept_rating = Wertung { $rating } ({ $change })
kept_not = Dieses Spiel ist noch nicht gespeichert. { $why } Beim nächsten Besuch wird es wieder versucht, und das Protokoll kannst du schon jetzt herunterladen.
kept_deleted = Du hast dieses Spiel aus deinen Spielen gelöscht.
second_try = Zweiter Versuch
second_try_over = Das war ein zweiter Versuch und zählt deshalb nicht.

## The ladder

ladder_title = Die Leiter
ladder_pitch = Besiege zwölf Rivalen nacheinander und erfahre ihre Geheimnisse.
ladder_lead = Tritt der Reihe nach gegen die Rivalen an, klassisch, auf zwei Siege und ohne Trainer. Jedes gewonnene Match lüftet ein Geheimnis.
ladder_climbed = { $count } von { $of } besiegt
ladder_top = Du hast sie alle besiegt.
ladder_my_rating = Deine Wertung: { $rating }
ladder_rated = Wertung { $rating }
ladder_find_out = Sieh zu, wie { $name } spielt, und hör genau hin.
ladder_company = { $name } sitzt mit am Tisch.
ladder_experts = Die Profis
    .about = Sie sind zu dritt, und alle so gut wie Athena.
ladder_play = Match spielen
ladder_again = Noch einmal spielen
ladder_carry_on = Match fortsetzen
ladder_beaten = Besiegt.
ladder_won = Leiter: { $name } besiegt!
ladder_go_on = Als Nächstes: { $name }
ladder_see = Zur Leiter
ladder_barred_helped = Dieses Match zählt nicht für die Leiter, weil der Trainer an war oder die Karten offen lagen.
ladder_barred_stand_in = Dieses Match zählt nicht für die Leiter, weil ein Bot für dich gespielt hat.
ladder_barred_rules = Dieses Match zählt nicht für die Leiter, weil Regeln oder Mitspieler geändert wurden.
ladder_secret_pip = Sie legt immer nur eine Karte und glaubt jedes Versprechen. Wenn sie kichert, blufft sie.
ladder_secret_dozy = Er verschläft die meisten Ansagen, selbst unmögliche. Wenn er sagt, er sei wach, blufft er.
ladder_secret_dumpling = Sie blufft nur, wenn sie muss, und zweifelt nie lange an einem Versprechen. Wenn sie vom Essen redet, blufft sie.
ladder_secret_rex = Er blufft groß und zweifelt, sobald man ihn herausfordert. Tu das also, wenn du ehrlich legst. Wenn er sich König nennt, blufft er.
ladder_secret_hopper = Er zweifelt aus dem Bauch, also sag bei einem großen Stapel die Wahrheit und lass ihn aufnehmen. Wenn er quakt, blufft er.
ladder_secret_biscuit = Er ist ehrlich, bis er nur noch fünf Karten hat, dann schiebt er falsche dazu. Wenn er vom Wedeln redet, blufft er.
ladder_secret_bongo = Er schiebt eine falsche Karte unter die echten, seine Paare sind also einen Zweifel wert. Wenn er sagt, wie ehrlich er ist, blufft er.
ladder_secret_duchess = Glaubst du ihr einmal nicht, zweifelt sie deine nächsten drei Züge an, also bleib ehrlich. Wenn sie „Schätzchen“ sagt, blufft sie.
ladder_secret_pebble = Pebble zweifelt bei kleinen Stapeln gern und bei großen fast nie, also bluffe, wenn der Stapel groß ist.
ladder_secret_mabel = Sie merkt sich, wer was aufgenommen hat, und blufft fast nie freiwillig. Bluffe mit Werten, die sie nicht gesehen hat.
ladder_secret_vesper = Sie zählt, wie oft du bluffst und zweifelst, und plant ein ehrliches Ende. Ändere deine Gewohnheiten, dann hinkt sie hinterher.
ladder_secret_athena = Nichts verrät sie. Sie blufft und zweifelt gerade so oft, dass sich keine deiner Gewohnheiten lohnt.
ladder_secret_experts = Es gibt niemanden mehr zu besiegen. Bring das Spiel jemandem bei.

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
