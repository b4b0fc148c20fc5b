## Claims that pass by themselves

brisk = Kleine Ansagen gehen von selbst durch
brisk_hint = Gegen Bots. Ein Tipp hält sie an.
go_brisk = Kleines laufen lassen
brisk_offer = Keine Lust, alles zu bestätigen? Tippe auf „{ go_brisk }“.
brisk_how = Kleine Ansagen gehen von selbst durch. Tippe auf den Tisch oder drücke eine Taste, um eine anzuhalten. Abschalten kannst du das im Menü.
touch_to_hold = Zum Nachdenken auf den Tisch tippen
held = In Ruhe: anzweifeln oder glauben?
why_passed = Diese Ansage ist schon durch. Ein Tipp auf den Tisch hält die nächste an.
plays_on = Wer jetzt legt, glaubt die Ansage
window_hint = Gegen Bots läuft keine Uhr, außer du änderst dies.

## While my claim is open, and afterwards

all_eyes = Alle Augen auf { $name }…
    .you = Alle Augen auf dich…
is_wavering = { $name } ist kurz davor zu zweifeln…
secret_bluff = Damit kommst du durch!
    .kids = Toller Bluff! Er ging durch.
secret_truth = Wahr, und geglaubt.
secret_mine = Das siehst nur du.
secret_bluffs = Schon { $count } in diesem Spiel.

## The last cards

point_match = Matchball
point_game = Spielball
point_one_card = { $name } hat nur noch eine Karte.
    .you = Du hast nur noch eine Karte.
point_why = { $name } gewinnt, wenn kein Bluff auffliegt.
    .you = Du gewinnst, wenn kein Bluff auffliegt.
point_out = { $name } ist fertig, wenn kein Bluff auffliegt.
    .you = Du bist fertig, wenn kein Bluff auffliegt.
showdown = Karten auf den Tisch!
showdown_why = Die letzten Karten werden immer aufgedeckt. Stimmen sie, gewinnt { $name }.
    .you = Die letzten Karten werden immer aufgedeckt. Stimmen sie, gewinnst du.
showdown_last_play = Der letzte Zug wird immer aufgedeckt. Wer blufft, nimmt den Stapel.

## What bots say of a person's claim

retorts =
    .waver =
        Hm. Ich weiß ja nicht…
        Augenblick mal…
        Soll ich, oder nicht?
    .dare =
        Reiz mich nicht.
        Ach, wirklich?
    .promise =
        Das sagen sie alle.
        Wenn du meinst…
        Ist das so?
    .relent =
        Nein. Diesmal nicht.
        Na gut, meinetwegen.
        Das lass ich durch.
        Nächstes Mal.
retorts_pip =
    .waver =
        Ui… soll ich? Soll ich?
        Ist das geflunkert?
    .dare =
        Eine Mutprobe? Huch!
        Mama sagt: keine Mutproben.
retorts_dozy =
    .waver =
        Moment… stimmt das?
        Davon werd ich fast wach.
    .dare =
        Eine Wette? Um diese Zeit?
        Muss ich dafür aufstehen?
retorts_dumpling =
    .waver =
        Hier riecht's angebrannt…
        Oje. Glaub ich das?
    .dare =
        Huch, wie scharf!
        Jetzt schmore ich aber.
retorts_rex =
    .waver =
        Meine Mähne sträubt sich…
        Soll ich brüllen?
    .dare =
        Du forderst MICH heraus?
        Niemand reizt einen Löwen!
retorts_hopper =
    .waver =
        Ich hab da so ein Gefühl…
        Springen? Oder nicht?
    .dare =
        Oh, reiz mich nicht!
        Mir zucken die Beine!
retorts_biscuit =
    .waver =
        Schnüff… schnüff, schnüff…
        Das tätest du nie. Oder?
    .dare =
        Ein Spiel? Ich liebe Spiele!
        Grr. Ich könnte, weißt du.
retorts_bongo =
    .waver =
        So würde ich's machen…
        Den Trick kenn ich. Glaub ich.
    .dare =
        He, das ist mein Spruch!
        Ganz schön frech. Gefällt mir.
retorts_duchess =
    .waver =
        Mein Schnurrhaar zuckt…
        Zuschlagen oder nicht?
    .dare =
        Wie überaus vorlaut.
        Vorsicht. Ich habe Krallen.
retorts_pebble =
    .waver =
        Ich rechne kurz nach…
        Dünnes Eis hier.
    .dare =
        Frechheit ist kein Beweis.
        Notiert. Ich prüfe das.
retorts_mabel =
    .waver =
        Wo waren die noch gleich…
        Langsam. Lass mich denken.
    .dare =
        Den Spruch kenne ich schon.
        Hetz mich nicht, Kindchen.
retorts_vesper =
    .waver =
        Interessant. Sehr interessant.
        Sieh mir in die Augen.
    .dare =
        Ein Köder. Nur welcher?
        Du willst es. Oder nicht?
retorts_athena =
    .waver =
        Eine knappe Frage.
        Das will erwogen sein.
    .dare =
        Worte wiegen nichts.
        Ich habe es gehört.
