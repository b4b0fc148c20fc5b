a_number_from = eine Zahl von { $least } bis { $most }
not_a_preset = { $given } ist keine Variante: nimm { $presets }
not_a_setting = { $given } ist keine Einstellung: es gibt { $settings }
not_a_value = { $setting } ist { $values }, nicht { $given }
not_a_rank = { $given } ist kein Wert: nimm A, 2 bis 10, J, Q oder K
not_a_player = { $given } sitzt nicht an diesem Tisch: es spielen { $players }
player_count = das Spiel ist für { $least } bis { $most } Personen, nicht für { $count }
name_too_long = ein Name hat höchstens { $most } Zeichen: { $given }
name_controls = ein Name darf keine Steuerzeichen enthalten: { $given }
name_empty = ein Name darf nicht leer sein
name_marks = ein Name darf weder Komma noch Doppelpunkt enthalten und nicht mit # beginnen: { $given }
name_twice = zwei Personen heißen { $name }: Groß- und Kleinschreibung genügt nicht als Unterschied
clash_rank_never_changes = order: same braucht rank-after-call: any oder passing: free, sonst würde sich der Wert nie ändern
    .form = Mit diesen Regeln bliebe es für immer beim selben Wert.
    .choice = der Wert bliebe immer gleich
clash_no_wild = wild: { $wild } braucht ein Blatt mit { RANKS($rank, case: "dative") }, und pack: { $pack } hat keine
    .form = Ein Blatt mit { $pack } Karten hat keine { RANKS($rank) }, die als Joker dienen könnten.
    .choice = keine { RANKS($rank) } als Joker
clash_too_few_cards = hand-size: { $each } für { $players } Personen braucht { $dealt } Karten, es gibt aber nur { $total }: gib weniger oder nimm ein Kartenspiel dazu
    .form = Je { $each } Karten für { $players } Personen sind { $dealt } Karten, es gibt aber nur { $total }.
    .choice = zu wenige Karten
clash_no_starter = opening: starter braucht einen Talon, aber { $because }
    .form = Um mit einer aufgedeckten Karte zu beginnen, muss nach dem Geben eine übrig sein.
    .choice = keine Karte zum Aufdecken
clash_no_stock = passing: draw braucht einen Talon, aber { $because }
    .form = Zum Ziehen müssen nach dem Geben Karten übrig sein.
    .choice = keine Karten zum Ziehen
clash_all_dealt = hand-size: all verteilt alle Karten
clash_none_left = { $players } Hände zu je { $each } brauchen alle Karten
dealt_wrong_size = beim Geben bekommt { $name } { CARDS($size) }, nicht { $count }
dealt_too_many = es wurden mehr als { PHRASE($count, $rank) } gegeben
not_in_deck = in diesem Blatt gibt es keine { RANKS($rank) }
no_starter = nach diesen Regeln wird keine Startkarte aufgedeckt (opening: { $value })
starter_once = die Startkarte wird einmal aufgedeckt, und nur bei opening: starter
starter_first = zuerst muss die Startkarte aufgedeckt werden: ergänze eine Zeile 'starter CARD'
game_has_ended = das Spiel ist aus, und nach dem Ende folgt kein Zug
out_of_turn = { $name } ist dran, nicht { $other }
claim_still_open = die letzte Ansage ist noch offen: sie muss erst angezweifelt oder geglaubt werden
wrong_rank = angesagt werden müssen { $ranks }, nicht { RANKS($rank) } ({ $setting }: { $value })
claims_wild = { RANKS($rank) } gelten als jede Karte und werden daher nie angesagt oder abgelegt
all_discarded = alle { RANKS($rank) } sind abgelegt
claims_nothing = eine Ansage umfasst mindestens eine Karte
claims_too_many = eine Ansage umfasst höchstens { CARDS($most) }, nicht { $count } (max-cards)
lays_too_few = weniger Karten gelegt als angesagt: { $laid } bei einer Ansage von { $count }
lays_too_many = mehr Karten gelegt als angesagt: { $laid } bei einer Ansage von { $count } (hidden-extras: { $extras })
not_in_hand = { $name } legt Karten, die nicht auf der Hand sind: { $cards }
not_in_my_hand = { not_in_hand } (korrigiere diese Zeile, oder die Hand mit einer Zeile '{ $name } holds …' davor)
has_too_few = { $name } hat nur { CARDS($most) }, nicht { $count }
no_open_claim = es ist keine Ansage offen
already_turned_over = es ist keine Ansage offen: die letzte wurde aufgedeckt
calls_own_claim = { $name } kann die eigene Ansage nicht anzweifeln
calls_when_out = { $name } ist fertig und kann nicht anzweifeln
calls_face_up = ein letzter Zug wird gezeigt, nicht angezweifelt (last-play: face-up)
calls_not_next = anzweifeln darf nur, wer als Nächstes dran ist, also { $name } (callers: next)
must_show_first = zuerst muss { $name } die Karten zeigen: ergänze eine Zeile '{ $name } shows …'
shown_once = Karten werden einmal gezeigt, nach einem Zweifel oder als offener letzter Zug
wrong_shower = die eben gelegten Karten zeigt { $name }
taken_too_soon = der Stapel wird erst genommen, wenn die Karten gezeigt sind
wrong_taker =
    { $lie ->
        [yes] die Ansage war falsch, also nimmt { $name } den Stapel
       *[no] die Ansage war wahr, also nimmt { $name } den Stapel
    }
no_passing =
    { $kind ->
        [draw] nach diesen Regeln darf niemand ziehen (passing: { $value })
       *[free] nach diesen Regeln darf niemand passen (passing: { $value })
    }
passes_free_choice = wer den Wert frei wählen darf, kann nicht passen
stock_empty = der Talon ist leer, es gibt also nichts zu ziehen
not_in_stock = im Talon sind keine { RANKS($rank) }
no_discards = nach diesen Regeln darf niemand ablegen (discard: none)
discard_is_four = abgelegt werden vier Karten eines Werts, wie in 'discards 7 7 7 7'
no_such_discard = { $name } hat hier keine vier { RANKS($rank) } zum Ablegen
discards_not_held = { $name } hat keine vier { RANKS($rank) } (korrigiere diese Zeile, oder die Hand mit einer Zeile '{ $name } holds …' davor)
must_discard = { $name } hat vier { RANKS($rank) }, die zuerst abgelegt werden müssen: ergänze eine Zeile '{ $name } discards { $cards }'
only_my_hand = das Protokoll eines Platzes nennt nur die Hand von { $name }
resumes_when_out = { $name } ist fertig, dort kann das Spiel also nicht weitergehen
