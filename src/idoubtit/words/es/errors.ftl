a_number_from = un número de { $least } a { $most }
not_a_preset = { $given } no es una variante: usa { $presets }
not_a_setting = { $given } no es un ajuste: existen { $settings }
not_a_value = { $setting } es { $values }, no { $given }
not_a_rank = { $given } no es un valor: usa A, de 2 a 10, J, Q o K
not_a_player = { $given } no está en esta mesa: juegan { $players }
player_count = el juego admite de { $least } a { $most } jugadores, no { $count }
name_too_long = un nombre tiene como máximo { $most } caracteres: { $given }
name_controls = un nombre no puede llevar caracteres de control: { $given }
name_empty = un nombre no puede estar vacío
name_marks = un nombre no puede llevar coma ni dos puntos, ni empezar por #: { $given }
name_twice = dos jugadores se llaman { $name }: los nombres deben distinguirse por algo más que las mayúsculas
clash_rank_never_changes = order: same necesita rank-after-call: any o passing: free, o el valor no cambiaría nunca
    .form = Con el mismo valor cada vez, el valor no cambiaría nunca.
    .choice = el valor no cambiaría nunca
clash_no_wild = wild: { $wild } necesita una baraja con { RANKS($rank) }, y pack: { $pack } no tiene
    .form = Una baraja de { $pack } cartas no tiene { RANKS($rank) } que hagan de comodín.
    .choice = no hay { RANKS($rank) } para comodín
clash_too_few_cards = hand-size: { $each } para { $players } jugadores necesita { $dealt } cartas, y hay { $total }: reparte menos o añade una baraja
    .form = Dar { $each } cartas a { $players } jugadores requiere { $dealt } cartas, y hay { $total }.
    .choice = faltan cartas
clash_no_starter = opening: starter necesita un mazo, pero { $because }
    .form = Para empezar con una carta descubierta, tiene que sobrar una tras el reparto.
    .choice = no queda carta que descubrir
clash_no_stock = passing: draw necesita un mazo, pero { $because }
    .form = Para robar, tienen que sobrar cartas tras el reparto.
    .choice = no quedan cartas que robar
clash_all_dealt = hand-size: all reparte todas las cartas
clash_none_left = { $players } manos de { $each } agotan las cartas
dealt_wrong_size = el reparto da a { $name } { CARDS($size) }, no { $count }
dealt_too_many = en el reparto hay más de { PHRASE($count, $rank) }
not_in_deck = en esta baraja no hay { RANKS($rank) }
no_starter = con estas reglas no se descubre carta inicial (opening: { $value })
starter_once = la carta inicial se descubre una vez, y solo con opening: starter
starter_first = primero hay que descubrir la carta inicial: añade una línea 'starter CARD'
game_has_ended = la partida ha terminado, y tras el final no hay jugadas
out_of_turn = le toca a { $name }, no a { $other }
claim_still_open = el último anuncio sigue abierto: primero hay que desafiarlo o darlo por bueno
wrong_rank = hay que anunciar { $ranks }, no { RANKS($rank) } ({ $setting }: { $value })
claims_wild = { RANKS($rank, case: "definite") } son comodines, así que nunca se anuncian ni se descartan
all_discarded = ya no quedan { RANKS($rank) } sin descartar
claims_nothing = un anuncio es de una carta como mínimo
claims_too_many = un anuncio es de { CARDS($most) } como máximo, no de { $count } (max-cards)
lays_too_few = menos cartas puestas que anunciadas: { $laid } para un anuncio de { $count }
lays_too_many = más cartas puestas que anunciadas: { $laid } para un anuncio de { $count } (hidden-extras: { $extras })
not_in_hand = { $name } pone cartas que no tiene: { $cards }
not_in_my_hand = { not_in_hand } (corrige esta línea, o la mano con una línea '{ $name } holds …' antes de ella)
has_too_few = { $name } solo tiene { CARDS($most) }, no { $count }
no_open_claim = no hay ningún anuncio abierto
already_turned_over = no hay ningún anuncio abierto: el último ya se ha destapado
calls_own_claim = { $name } no puede desafiar su propio anuncio
calls_when_out = { $name } ya ha terminado y no puede desafiar
calls_face_up = la última jugada se enseña, no se desafía (last-play: face-up)
calls_not_next = solo puede desafiar quien va después, { $name } (callers: next)
must_show_first = primero hay que enseñar las cartas de { $name }: añade una línea '{ $name } shows …'
shown_once = las cartas se enseñan una vez, tras un desafío o como última jugada boca arriba
wrong_shower = es { $name } quien enseña las cartas recién puestas
taken_too_soon = el montón solo se recoge después de enseñar las cartas
wrong_taker =
    { $lie ->
        [yes] el anuncio era falso, así que { $name } se lleva el montón
       *[no] el anuncio era verdad, así que { $name } se lleva el montón
    }
no_passing =
    { $kind ->
        [draw] con estas reglas no se puede robar (passing: { $value })
       *[free] con estas reglas no se puede pasar (passing: { $value })
    }
passes_free_choice = quien puede elegir cualquier valor no puede pasar
stock_empty = el mazo está vacío, así que no hay carta que robar
not_in_stock = en el mazo no hay { RANK($rank, case: "none") }
no_discards = con estas reglas no se descarta (discard: none)
discard_is_four = un descarte son cuatro cartas del mismo valor, como en 'discards 7 7 7 7'
no_such_discard = { $name } no tiene aquí cuatro { RANKS($rank) } que descartar
discards_not_held = { $name } no tiene cuatro { RANKS($rank) } (corrige esta línea, o la mano con una línea '{ $name } holds …' antes de ella)
must_discard = { $name } tiene cuatro { RANKS($rank) }, que debe descartar primero: añade una línea '{ $name } discards { $cards }'
only_my_hand = el registro de un solo jugador da únicamente la mano de { $name }
resumes_when_out = { $name } ya ha terminado, así que el juego no puede seguir en su turno
