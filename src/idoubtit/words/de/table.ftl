## Lobby

connecting = Dein Tisch wird gesucht…
lobby_title = Lade deine Freunde ein
say_code = Sag den Code, schick den Link oder zeig den QR-Code.
copy_link = Link kopieren
share_link = Link teilen
copied = Link kopiert.
copy_by_hand = Markiere den Link und kopiere ihn.
link = Link zu diesem Tisch
qr = QR-Code für den Link zu diesem Tisch
watch_link = Ansicht für den Fernseher
at_table = Am Tisch
you_tag = du
level_bot = Bot · { $level }
host = Regie
away = weg
covered = Bot spielt
move_up = { $name } nach oben
remove = { $name } entfernen
remove_sure = Ein Bot spielt für { $name } zu Ende. Wenn du den Tisch nicht sperrst, kann sich die Person wieder setzen und behält ihre Punkte.
remove_guest_sure = Ein Bot spielt für { $name } zu Ende. Fügst du denselben Namen wieder hinzu, bleiben die Punkte erhalten.
remove_yes = Entfernen
bot_level = Der nächste Bot
change_rules = Regeln ändern
change_me = Meinen Namen ändern
save = Speichern
lock = Tisch sperren
lock_hint = Niemand Neues kann mitspielen oder zuschauen
is_locked = Der Tisch ist gesperrt.
watchers = Publikum
watcher = ein Gast
watcher_tv = ein Fernseher
watcher_left = hat den Tisch verlassen
watcher_removed = wurde vom Tisch entfernt
strangers =
    { $count ->
        [one] 1 Gast ohne Platz
       *[other] { $count } Gäste ohne Platz
    }
send_away = Wegschicken: { $who }
send_away_hint = Wen du wegschickst, der bleibt nur draußen, wenn der Tisch gesperrt ist.
deal = Karten geben
agree_and_deal = Einverstanden: geben
back_to_game = Zurück zum Spiel
waiting_deal = { $name } gibt, sobald alle da sind.
join_title = Nimm Platz
invited = Du bist zu einer Runde „{ game }“ eingeladen
    .kids = Du bist zu einer Runde „{ game.kids }“ eingeladen
invited_what = Leg Karten verdeckt und sag sie an, ehrlich oder nicht. Wer beim Bluffen erwischt wird, nimmt den Stapel. Wer zuerst alle Karten los ist, gewinnt.
invited_free = Kostenlos und ohne Konto.
invited_picture = Tiere spielen an einem grünen Tisch Karten.
join_late = Ein Spiel läuft gerade. Du kannst zuschauen und bist im nächsten dabei.
former_left = Du hast diesen Tisch verlassen. Setz dich wieder, dann bekommst du Platz und Punkte zurück.
former_removed = Du wurdest von diesem Tisch entfernt. Setz dich wieder, dann bekommst du Platz und Punkte zurück.
let_in_later = Lass diese Seite offen, dann kommst du hinein, sobald es geht.
table_gone = Diesen Tisch gibt es nicht mehr, deshalb geht es mit Spiel und Punkten nicht weiter. Auf der Startseite kannst du einen neuen eröffnen.
join = Hinsetzen
just_watch = Nur zuschauen
next_game_rules = Tempo, Trainer und Zeitlimits gelten sofort, alles andere ab dem nächsten Spiel.
go_home = Zur Startseite

## Table

table = Der Tisch
menu = Menü
history = Verlauf
history_earlier = Frühere Züge zeigen
in_pile = Ansagen in diesem Stapel
pile = Stapel
stock = Talon
discard_pile = Ablage
stock_size = Talon { $count }
your_hand = Deine Hand
stack = { $cards }, { $count } gewählt
let_go = Glaub ich
let_all_go = Glauben, bis ich dran bin
skip_to_results = Weiter zum Ergebnis
seconds_left =
    { $count ->
        [one] Noch 1 Sekunde
       *[other] Noch { $count } Sekunden
    }
play = Legen
play_as = Legen: { $claim }
pick_cards = Karten wählen
is_true = die Wahrheit
is_bluff = ein Bluff
not_yet = wenn du dran bist
sending = Wird gesendet…
draw = Ziehen
pass = Passen
rank_to_claim = Wert der Ansage
rank_open = Wert steht noch nicht fest
rank_fixed = als { $ranks }
choose_rank = Wähle einen Wert
extras = Heimlich: { $count }
with_extras = und { $count } heimlich
pick_more =
    { $count ->
        [one] Wähle noch 1 Karte
       *[other] Wähle noch { $count } Karten
    }
too_many =
    { $count ->
        [one] Du darfst nur eine Karte legen.
       *[other] Du darfst höchstens { $count } Karten legen.
    }
next_rank = Gleich für dich: { $ranks }
next_unknown = Dein Wert hängt von den Zügen vor dir ab
now_rank = Deine Ansage: { $ranks }
any_rank = freie Wahl
you_are_out = Du bist fertig. Gut gespielt!
watching = Du schaust zu.
watching_next = Du schaust zu und hast im nächsten Spiel einen Platz.
turn = { $name } ist dran
    .you = Du bist dran
says = { $name } sagt
    .you = Du sagst
last_cards = Letzte Karten!
waiting_for = Warten auf { $names }
answer_soon = Anzweifeln oder glauben?
you_let_go = Du glaubst es
you_called = Du zweifelst…
paused = Angehalten
pause = Pause
unpause = Weiter
last_round = Letzte Runde
last_round_sure = Alle sind noch etwa einmal dran, dann gewinnt, wer die wenigsten Karten hat.
claims_left =
    { $count ->
        [one] Letzter Zug
       *[other] Noch { $count } Züge
    }
face_up_title = Letzte Karten liegen offen
face_up_warning = Das sind deine letzten Karten, sie werden also sofort aufgedeckt. „{ $claim }“ stimmt nicht, du bekämst also den ganzen Stapel.
play_anyway = Trotzdem legen
think_again = Noch mal überlegen
offline = Verbindung verloren. Neuer Versuch…
not_connected = Keine Verbindung, deshalb hat das nicht geklappt.
answer_lost = Die Verbindung brach vor der Antwort ab. Sobald sie wieder steht, prüfe, ob es geklappt hat.
nudge_turn = Du bist dran: zurück zum Spiel
nudge_claim = { $name } sagt „{ $claim }“: zurück zum Spiel
why_paused = Das Spiel ist angehalten.
why_sending = Dein Zug ist unterwegs.
why_answered = Du hast schon geantwortet.
why_reveal = Die Karten werden noch aufgedeckt.
why_not_turn = Du bist nicht dran.
why_my_turn = Du bist jetzt dran.
why_no_cards = Wähle zuerst mindestens eine Karte.
why_count =
    { $count ->
        [one] Nach den Regeln darfst du jetzt nicht nur eine Karte ansagen.
       *[other] Nach den Regeln darfst du jetzt nicht { $count } Karten ansagen.
    }
why_no_extras = Wähl eine heimliche Karte zusätzlich zu denen, die du ansagst.
why_extras_fixed = So viele Karten kannst du nicht ansagen, deshalb legst du den Rest heimlich.
why_no_stock = Der Talon ist leer, du musst also legen.
why_leading = Du beginnst den Stapel und kannst deshalb nicht passen.
why_no_claim = Gerade wartet keine Ansage auf Antwort.
why_own_claim = Die Ansage stammt von { $name }, und die eigene kann man nicht anzweifeln.
    .you = Deine eigene Ansage kannst du nicht anzweifeln.
why_next_calls = Nach diesen Regeln darf nur die nächste Person zweifeln.
why_doubted = Jemand hat gezweifelt. Deckt die Karten auf oder nehmt den Zweifel zurück.
why_lesson = Nicht in diesem Schritt der Probe.
why_clash = Ändere erst Regeln oder Personenzahl.
call_too_late = Zum Anzweifeln war es schon zu spät.
taken_back = Dein Zug wurde zurückgenommen. { $message }
recap = Während du weg warst: { $story }
players_and_rules = Tisch und Regeln
sounds = Töne
buzz = Vibrieren, wenn ich dran bin
hear_talk = Plaudereien
hear_talk_hint = Sprüche und Reaktionen, auch die der Rivalen
read_aloud = Vorlesen
no_voice = Dieses Gerät hat keine eigene Stimme in dieser Sprache
screen_may_sleep = Die Seite kann den Bildschirm nicht anlassen: Dazu braucht es eine https-Adresse und einen neueren Browser. Stell am Gerät eine längere Zeit bis zur Sperre ein.
leave = Tisch verlassen
leave_sure = Deinen Platz aufgeben?
leave_game_sure = Deinen Platz aufgeben? Ein Bot spielt für dich zu Ende.
leave_yes = Verlassen
shortcut =
    .play = L
    .call = Z
    .let_go = G
    .let_all_go = W
    .draw = N
shortcuts = Tasten: A, 2 bis 9, 0, B, D, K und * wählen Karten; L legt; Z zweifelt; G glaubt; W glaubt weiter, bis du dran bist; N zieht nach oder passt; Esc steckt Karten zurück.
shortcuts_shared = Tasten: A, 2 bis 9, 0, B, D, K und * wählen Karten; L legt; N zieht nach oder passt. Dann zweifeln alle mit der Zahl auf ihrem Knopf; Z deckt die Karten auf; G heißt „{ $button }“.

## What happened

claims = { $name } sagt an: { $claim }.
    .you = Du sagst an: { $claim }.
timed_out = Die Zeit ist um, deshalb hat ein Bot für { $name } gespielt.
    .you = Deine Zeit ist um, deshalb hat ein Bot für dich gespielt.
stand_in = Der Ersatz-Bot für { $name }
    .you = Dein Ersatz-Bot
bot_played = Ein Bot hat für { $name } gespielt.
    .you = Ein Bot hat für dich gespielt.
calls = { $name } ruft „{ $shout }“
    .you = Du rufst „{ $shout }“
    .kids = { $name } sagt „{ $shout }“
    .kids-you = Du sagst „{ $shout }“
tied = Zweifel auch von { $names }. Vorrang hat, wer links am nächsten sitzt.
face_up = Letzter Zug von { $name }, offen
    .you = Dein letzter Zug, offen
shows_lie = Gelogen: { $cards }.
    .kids = Ein Bluff: { $cards }.
shows_truth = Stimmt: { $cards }.
shows_wild = Stimmt, denn { RANKS($wild) } gelten als jeder Wert: { $cards }.
are_wild = { CAPITAL(RANKS($wild)) } gelten als jeder Wert.
was_lie = Erwischt!
    .kids = Ein Bluff!
was_true = Stimmt!
praise_catch = { "" }
    .kids = Gut aufgepasst, { $caller }! Und mutig versucht, { $name }!
praise_truth = { "" }
    .kids = Mit der Wahrheit reingelegt, { $name }! Mutig gezweifelt, { $caller }!
praise_try = { "" }
    .kids = Mutig versucht, { $name }!
praise_bluff = { "" }
    .kids = Toller Bluff! Alle haben es geglaubt.
takes = { $name } nimmt den Stapel.
    .you = Du nimmst den Stapel.
the_pile = den Stapel
takes_count = { $name } nimmt { $cards }
    .you = Du nimmst { $cards }
    .kids = { $name } schnappt sich { $cards }
    .kids-you = Du schnappst dir { $cards }
draws = { $name } zieht.
    .you = Du ziehst.
passes = { $name } passt.
    .you = Du passt.
out = { $name } ist fertig!
    .you = Du bist fertig!
discards = { $name } legt { $sets } ab.
    .you = Du legst { $sets } ab.
discarding = { $name } legt ab
    .you = Du legst ab
starter = Startkarte: { $card }.
set_aside = Alle haben gepasst, der Stapel kommt beiseite.
reshuffles = Der Stapel wird in den Talon gemischt.
has_left = { $name } hat den Tisch verlassen.
is_back = { $name } ist wieder da.
is_back_as = { $other } ist wieder da und heißt jetzt { $name }.
was_removed = { $name } wurde vom Tisch entfernt.
is_watching = Neu im Publikum: { $names }.
replaces_bot = { $name } übernimmt den Platz des Bots { $bot }.
    .you = Du übernimmst den Platz des Bots { $bot }.
new_host = { $name } leitet jetzt den Tisch.
    .you = Du leitest jetzt den Tisch.
ends = Das Spiel ist aus.

## One device

pass_to = Weiter an { $name }
others_look_away = Alle anderen schauen weg.
show_hand = Ich bin { $name }: Karten zeigen
hide_hand = Verdecken
hand_of = Ansage für { $name }: { $ranks }
anyone_doubt = Zweifelt jemand?
doubting = Tippen nimmt es zurück
nobody_doubts = Niemand zweifelt
    .kids = Glauben wir
turn_over = Aufdecken

## Results

wins = { $name } gewinnt!
    .you = Du gewinnst!
bot_wins = Ein Bot gewinnt für { $name }!
    .you = Ein Bot gewinnt für dich!
shared_win = { $names } gewinnen gemeinsam!
practice_over = Die Probe ist vorbei!
free_last_call = Den entscheidenden Zug anzuzweifeln ist ohne Risiko: Der Stapel zählt nicht.
went_out = fertig
cards_left =
    { $count ->
        [one] noch 1 Karte
       *[other] noch { $count } Karten
    }
score =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
points =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
match_won = { $name } gewinnt das Match!
    .you = Du gewinnst das Match!
match_shared = { $names } teilen sich das Match!
match_to =
    { $count ->
        [one] Auf 1 Sieg
       *[other] Auf { $count } Siege
    }
match_so_far =
    Auf { $wins } Siege (nach { $count ->
        [one] einem Spiel
       *[other] { COUNT($count) } Spielen
    }).
match_score = { $count } von { $wins } Siegen
match_point = Matchball für { $names }.
next_game = Nächstes Spiel
new_match = Neues Match
hide_cards = Mit verdeckten Karten spielen
how_it_went = So lief es
highlight_bluff = Frechster Bluff
    .text = { $name } sagte „{ $claim }“ und kam damit durch.
    .mine = Du bist mit „{ $claim }“ durchgekommen.
highlight_catch = Volltreffer
    .text = { $caller } erwischte { $name } bei „{ $claim }“: { CARDS($pile) } Strafe.
    .mine = { $caller } erwischte dich bei „{ $claim }“: { CARDS($pile) } Strafe.
    .caller = Du hast { $name } bei „{ $claim }“ erwischt: { CARDS($pile) } Strafe.
highlight_trap = Schönste Falle
    .text = { $name } sagte ehrlich „{ $claim }“. { $caller } zweifelte und bekam { CARDS($pile) }.
    .mine = Du hast ehrlich „{ $claim }“ gesagt. { $caller } zweifelte und bekam { CARDS($pile) }.
    .caller = { $name } sagte ehrlich „{ $claim }“. Dein Zweifel kostete dich { CARDS($pile) }.
share_picture = Teilen
picture_saved = Das Bild liegt in deinen Downloads.
points_note = Ein Punkt für jede Person, die du hinter dir lässt.
joining = Im nächsten Spiel: { $names }.
away_next = Nicht da, ein Bot würde einspringen: { $names }.
rematch = Revanche
real_game = Jetzt im Ernst
waiting_rematch = { $name } startet die Revanche.
review = Analyse
download = Protokoll
award_got_away =
    { $count ->
        [one] Pokerface: Ein Bluff kam durch
       *[other] Pokerface: { $count } Bluffs kamen durch
    }
award_calls_right =
    { $count ->
        [one] Spürnase: einen Bluff entdeckt
       *[other] Spürnase: { $count } Bluffs entdeckt
    }
award_doubted_wrongly =
    { $count ->
        [one] Überraschung! Angezweifelt und doch ehrlich
       *[other] Überraschung! { $count }-mal angezweifelt und doch ehrlich
    }
award_biggest_bluff = Zauberei: Ein Bluff mit { CARDS($count) } kam durch
award_truths =
    { $count ->
        [one] Ehrliche Haut: ein wahrer Zug
       *[other] Ehrliche Haut: { $count } wahre Züge
    }
award_biggest_pile = Starke Arme: { CARDS($count) } auf einmal gestemmt
award_caught =
    { $count ->
        [one] Wagemut: einmal geblufft
       *[other] Wagemut: { $count }-mal erwischt und weitergespielt
    }
award_calls_wrong =
    { $count ->
        [one] Löwenherz: mutig gezweifelt
       *[other] Löwenherz: { $count }-mal gezweifelt
    }
award_cards_played =
    { $count ->
        [one] Fleißige Biene: eine Karte gelegt
       *[other] Fleißige Biene: { $count } Karten gelegt
    }
award_took_part = Sportsgeist: bis zuletzt dabei
