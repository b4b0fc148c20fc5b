## The file

record_not_text = das ist kein lesbarer Text: speichere ihn als UTF-8
record_too_large = ein Protokoll hat höchstens { $most } MB
record_too_many_lines = ein Protokoll hat höchstens { $most } Zeilen
record_line_too_long = eine Zeile hat höchstens { $most } Zeichen

## The header

record_not_a_header_line = { $given } ist keine Kopfzeile wie 'players: Ann, Ben'; ein Kommentar beginnt mit #
record_not_a_key = { $given } ist kein Schlüssel der Kopfzeilen: es gibt { $keys }
record_key_twice = { $key } kommt zweimal vor: es steht schon in Zeile { $line }
record_other_format = diese Version liest Format { $format }, nicht { $given }
record_no_header = das Protokoll ist leer oder hat keinen Kopf: beginne mit 'players: Ann, Ben, Cy'
record_no_players = vor den Zügen muss eine Zeile wie 'players: Ann, Ben, Cy' stehen
record_not_a_player = { $given } spielt nicht mit: es spielen { $players }
record_needs_commas = Namen dürfen Leerzeichen enthalten, also trenne sie mit Kommas
record_header_too_late = Kopfzeilen stehen vor den Zügen, aber hier steht { $given }

## Cards, ranks and counts

record_count_or_card = { $given } könnte eine Anzahl oder eine Karte sein: schreib Karten als A, 2 bis 10, J, Q oder K
record_count_or_two_cards = '{ $given }' könnte eine Anzahl oder zwei Karten sein: schreib eine Karte pro Wort, etwa 3 3
record_count_or_rank = { $given } allein lässt Anzahl oder Wert offen: schreib beides, wie in two Aces
record_comment_in_line = ein Kommentar braucht eine eigene Zeile
record_not_a_card = { $given } ist keine Karte: schreib eine Karte pro Wort, etwa A 7 10 K
record_no_cards = die Karten fehlen: schreib eine Karte pro Wort, etwa A 7 10 K
record_not_one_card = hierher gehört eine Karte, nicht { $count }
record_not_a_rank = { $given } ist kein Wert: schreib ihn wie Aces, Sevens oder 10s
record_not_a_count = { $given } ist keine Anzahl: schreib sie wie two oder 2

## Moves

record_not_a_line = { $given } ist kein Zug: auf einen Namen folgt { $verbs }
record_not_a_move = { $given } ist kein Zug: nimm claims, draws oder passes
record_not_a_claim = eine Ansage besteht aus Anzahl und Wert, wie in 'claims two Aces with A 7'
record_no_cards_laid = die gelegten Karten fehlen, wie in 'claims two Aces with A 7'
record_bad_has = auf 'has' folgt eine Kartenzahl; eine Hand schreibt man mit 'holds'
record_bad_resumes = 'resumes' steht allein oder nennt einen Wert, wie in 'Ben resumes on Nines'
record_nothing_follows = auf '{ $verb }' folgt nichts, aber hier steht { $given }

## A full record

record_one_seat = das ist das Protokoll eines Platzes, nötig ist ein vollständiges: versuch idoubtit track
record_hand_twice = die Hand von { $name } kommt zweimal vor
record_hands_missing = ein vollständiges Protokoll nennt jede Hand, und für { $names } fehlt sie
record_no_starter = die Startkarte fehlt: ergänze eine Zeile wie 'starter 7'
record_deal_too_late = in einem vollständigen Protokoll steht das Geben vor den Zügen
record_gap = ein vollständiges Protokoll hat keine Lücken: nur dem eines Platzes dürfen Züge fehlen
record_cards_left_out = ein vollständiges Protokoll nennt die Karten, wie in '{ $example }'
record_wrong_size = { $name } hat { CARDS($size) }, nicht { $given }
record_taken_once = der Stapel wird einmal genommen, nach einem Zweifel oder einem falschen offenen letzten Zug
record_other_player =
    { $verb ->
        [shows] die Karten zeigt { $name }, nicht { $other }
       *[takes] die Karten nimmt { $name }, nicht { $other }
    }
record_other_cards =
    { $verb ->
        [shows] { $name } zeigt { $cards }, nicht { $given }
       *[takes] { $name } nimmt { $cards }, nicht { $given }
    }
record_other_verdict = { $name } zeigt { $cards }, und das sagt etwas anderes

## A seat's record

record_whose = das Protokoll eines Platzes sagt, wem es gehört, mit einer Zeile wie 'me: Ann'
