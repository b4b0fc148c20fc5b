## The file

record_not_text = no es un texto legible: guárdalo como UTF-8
record_too_large = un registro ocupa como máximo { $most } MB
record_too_many_lines = un registro tiene como máximo { $most } líneas
record_line_too_long = una línea tiene como máximo { $most } caracteres

## The header

record_not_a_header_line = { $given } no es una línea de cabecera como 'players: Ann, Ben'; los comentarios empiezan por #
record_not_a_key = { $given } no es una clave de cabecera: existen { $keys }
record_key_twice = { $key } aparece dos veces: ya está en la línea { $line }
record_other_format = esta versión lee el formato { $format }, no { $given }
record_no_header = el registro está vacío o no tiene cabecera: empieza con 'players: Ann, Ben, Cy'
record_no_players = antes de las jugadas debe ir una línea como 'players: Ann, Ben, Cy'
record_not_a_player = { $given } no está entre los jugadores: { $players }
record_needs_commas = los nombres pueden llevar espacios, así que separa a los jugadores con comas
record_header_too_late = la cabecera va antes de las jugadas, pero aquí aparece { $given }

## Cards, ranks and counts

record_count_or_card = { $given } puede ser una cantidad o una carta: escribe las cartas como A, de 2 a 10, J, Q o K
record_count_or_two_cards = '{ $given }' puede ser una cantidad o dos cartas: escribe una carta por palabra, como 3 3
record_count_or_rank = con solo { $given } falta la cantidad o el valor: escribe ambos, como en two Aces
record_comment_in_line = un comentario necesita su propia línea
record_not_a_card = { $given } no es una carta: escribe una carta por palabra, como A 7 10 K
record_no_cards = faltan las cartas: escribe una carta por palabra, como A 7 10 K
record_not_one_card = aquí va una carta, no { $count }
record_not_a_rank = { $given } no es un valor: escríbelo como en Aces, Sevens o 10s
record_not_a_count = { $given } no es una cantidad: escríbela como en two o 2

## Moves

record_not_a_line = { $given } no es una jugada: tras un nombre va { $verbs }
record_not_a_move = { $given } no es una jugada: usa claims, draws o passes
record_not_a_claim = un anuncio es una cantidad y un valor, como en 'claims two Aces with A 7'
record_no_cards_laid = faltan las cartas puestas, como en 'claims two Aces with A 7'
record_bad_has = 'has' lleva un número de cartas; una mano se escribe con 'holds'
record_bad_resumes = 'resumes' va solo o con un valor, como en 'Ben resumes on Nines'
record_nothing_follows = tras '{ $verb }' no va nada, pero aquí aparece { $given }

## A full record

record_one_seat = es el registro de un solo jugador, y hace falta uno completo: prueba idoubtit track
record_hand_twice = la mano de { $name } aparece dos veces
record_hands_missing = un registro completo da todas las manos, y falta la de { $names }
record_no_starter = falta la carta inicial: añade una línea como 'starter 7'
record_deal_too_late = en un registro completo el reparto va antes de las jugadas
record_gap = un registro completo no tiene huecos: solo al de un jugador pueden faltarle jugadas
record_cards_left_out = un registro completo da las cartas, como en '{ $example }'
record_wrong_size = { $name } tiene { CARDS($size) }, no { $given }
record_taken_once = el montón se recoge una vez, tras un desafío o una última jugada falsa boca arriba
record_other_player =
    { $verb ->
        [shows] es { $name } quien enseña las cartas, no { $other }
       *[takes] es { $name } quien se lleva las cartas, no { $other }
    }
record_other_cards =
    { $verb ->
        [shows] { $name } enseña «{ $cards }», no «{ $given }»
       *[takes] { $name } se lleva { $cards }, no { $given }
    }
record_other_verdict = { $name } enseña «{ $cards }», que indica lo contrario

## A seat's record

record_whose = el registro de un jugador dice de quién es, con una línea como 'me: Ann'
