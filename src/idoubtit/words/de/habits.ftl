# The lesson that Review leads with. Children read it, so a false claim is a bluff.

habit_heading = Daran kannst du arbeiten
habit_this_game = Dieses Spiel
habit_game_of = Dieses Spiel, wie { $name } es gespielt hat
habit_recent = Deine letzten { $count } Spiele
habit_recent_few = Über mehrere Spiele
habit_play_more = Spiel noch einmal, dann suchen wir nach einer Gewohnheit, die wiederkehrt.
habit_reading = Deine Spiele werden durchgesehen: { $done } von { $count }…
habit_none = Keine schlechte Gewohnheit
habit_none_here = In diesem Spiel ging nichts so oft schief, dass es eine Gewohnheit wäre.
habit_none_recent = Kein Fehler kehrt immer wieder.
habit_same = Dieselbe Gewohnheit
habit_practise = Mit Rätseln üben
habit_practise_this = Rätsel dazu

## The habits. $times is at least two, unless a choice says otherwise. Evidence with no full stop is the $did of
## habit_cost or habit_burnt.

habit_calls = Du zweifelst zu oft
    .evidence = { $wrong } deiner { $calls } Zweifel waren falsch, und die { $times } gegen die Wahrscheinlichkeit brachten dir { CARDS($count) } ein.
    .advice = Zweifle, wenn deine Karten gegen die Ansage sprechen, und sei umso strenger, je größer der Stapel ist.
habit_sets = Du zweifelst echte Sätze an
    .evidence =
        { $fours ->
            [yes] { $times } deiner { $wrong } falschen Zweifel galten echten Vierern, und sie brachten dir { CARDS($count) } ein.
           *[no] { $times } deiner { $wrong } falschen Zweifel galten echten Sätzen ab drei Karten, und sie brachten dir { CARDS($count) } ein.
        }
    .advice = Ein großer Bluff fliegt leicht auf, also stimmen große Ansagen meist. Zweifle, wenn deine Karten sie widerlegen.
habit_timid = Du zweifelst fast nie
    .evidence =
        { $calls ->
            [0] Du hast nie gezweifelt und { $times } Ansagen geglaubt, die einen Zweifel wert waren
            [one] Du hast nur einmal gezweifelt und { $times } Ansagen geglaubt, die einen Zweifel wert waren
           *[other] Du hast nur { $calls }-mal gezweifelt und { $times } Ansagen geglaubt, die einen Zweifel wert waren
        }
    .advice = Wenn niemand zweifelt, ist Bluffen umsonst. Vergleiche jede Ansage mit deiner Hand, und zweifle am letzten Zug.
habit_proofs = Du lässt sichere Bluffs durch
    .evidence = Du hast { $times } Bluffs durchgelassen, die du mit den gesehenen Karten beweisen konntest
    .advice = Zähl die Ansage zu den Karten dieses Werts, die du hast oder gesehen hast. Sind es zu viele, zweifle.
habit_last_call = Du lässt letzte Züge durch
    .evidence =
        { $times ->
            [one] Du hast einen letzten Zug nicht angezweifelt, und dein Gegenüber war zuerst fertig.
           *[other] Du hast { $times }-mal einen letzten Zug nicht angezweifelt, und dein Gegenüber war zuerst fertig.
        }
    .advice = Zweifle einen letzten Zug an, auch wenn er echt aussieht. Sonst ist dein Gegenüber ohnehin fertig.
habit_big_bluffs = Deine Bluffs sind zu groß
    .evidence = Du hast { $times }-mal mit mehreren falschen Karten geblufft, ohne dass es das Risiko wert war
    .advice = Je größer der Bluff, desto eher widerlegt ihn eine Hand. Bluffe bei einem großen Stapel mit nur einer Karte.
habit_needless = Du bluffst ohne Not
    .evidence = Du hast { $times }-mal einen Bluff riskiert, obwohl du ehrlich legen konntest
    .advice = Bei der Wahrheit ertappt dich niemand. Schmuggle eine Karte nur dazu, solange der Stapel klein ist.
habit_last_bluff = Du endest mit einem Bluff
    .evidence =
        { $times ->
            [one] Du wolltest mit einem Bluff fertig werden, wurdest ertappt und hast { CARDS($count) } bekommen.
           *[other] Du wolltest { $times }-mal mit einem Bluff fertig werden, wurdest ertappt und hast { CARDS($count) } bekommen.
        }
    .advice = Der letzte Zug wird fast immer aufgedeckt. Bluffe früher, und heb echte Karten für den Schluss auf.
habit_slow = Du hältst echte Karten zurück
    .evidence = Du hast { $times }-mal echte Karten behalten, die du hättest legen können
    .advice = Wenn du den Wert hast, leg alle. Diese Karten wirst du ohne Risiko los.
habit_shy = Du traust dich nicht zu bluffen
    .evidence = Du hast { $times }-mal gezogen oder gepasst, obwohl ein Bluff besser war
    .advice = Ein kleiner Bluff auf einen kleinen Stapel riskiert wenig und bringt dich dem Ziel näher.
habit_wrong_card = Du verbluffst wichtige Karten
    .evidence = Du hast { $times }-mal mit einer Karte geblufft, die in einem deiner nächsten zwei Züge dran war
    .advice = Rechne aus, welche Werte zu dir kommen, und bluffe mit dem, der zuletzt kommt.
habit_cost = { $did }, und das hat dich etwa { CARDS($count) } gekostet.
habit_burnt =
    { $times ->
        [one] { $did }; einmal wurdest du ertappt und hast { CARDS($count) } bekommen.
       *[other] { $did }; { $times }-mal wurdest du ertappt und hast { CARDS($count) } bekommen.
    }
habit_wins = Auch der Sieg selbst stand dabei auf dem Spiel.

## My figures beside a good player’s

good_title = Im Vergleich zu gutem Spiel
good_figure = Wert
good_here = Dieses Spiel
good_alike = Gleiche Regeln, { $count } Spiele
good_player = Gutes Spiel
good_of = { $count } von { $of }
good_bluffs = Züge mit Bluff
good_through = Unentdeckte Bluffs
good_calling = Angezweifelte Ansagen
good_calls = Richtige Zweifel
good_proofs = Beweisbare Bluffs erwischt
good_measured = Für gutes Spiel steht der Profi, gemessen in { $games } Spielen nach den Regeln „{ $rules }“ mit { $count } Personen gegen die üblichen Rivalen.
good_other_size = Ein Tisch mit { $count } Personen wurde nicht gemessen, dies ist die nächste Größe.
good_house_rules = Deine Hausregeln wurden nicht gemessen und können ändern, was gut ist.
good_roughly = Ein Spiel sagt wenig, und andere Rivalen verlangen ein anderes Spiel.
good_tile = Gutes Spiel: { $share }
good_tiles = Für gutes Spiel steht der Profi, mit deiner Mischung aus Regeln und Tischgrößen. Gemessen wurde mit zwei bis sechs Personen und ohne Hausregeln.
