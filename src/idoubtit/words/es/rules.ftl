preset_classic = Clásico
    .pitch = Ases, luego doses, luego treses: pon el valor siguiente, o finge que lo tienes.
preset_classic_origin = «Cheat» en Gran Bretaña, «I Doubt It» en Estados Unidos
    .kids = «I Doubt It», de Gran Bretaña y Estados Unidos
preset_adjacent = Vecinos
    .pitch = Sube un valor, baja uno o repite: siempre puedes elegir.
preset_adjacent_origin = «Cheat», «BS» o «Liar» en Gran Bretaña y Estados Unidos
    .kids = «Bluff», de Gran Bretaña y Estados Unidos
preset_dynamic = Engaño dinámico
    .pitch = Siete cartas cada uno, puedes robar en vez de jugar, y tu última jugada va boca arriba.
preset_dynamic_origin = Una variante moderna con mazo
preset_same-rank = Mismo valor
    .pitch = Todos anuncian el mismo valor o pasan, hasta que alguien desafía.
preset_same-rank_origin = «Bluff» en la India, y el otro «I Doubt It» estadounidense
preset_verish = Verish’ ne verish’
    .pitch = Añade al montón o duda del anterior. Cuatro iguales se descartan, y pierde el último que quede.
preset_verish_origin = «¿Lo crees o no?», de Rusia
preset_mentiroso = A la española
    .pitch = Cuarenta cartas, con los doses de comodín. Añade al montón o duda, y si juntas cuatro iguales, descártalas.
preset_mentiroso_origin = El Mentiroso, como se juega en España
    .kids = De España
rules_sentence = { $clauses }.
rules_opener = { $order }{ $opening }, { $most }
between_clauses = { "; " }
first_because_ace-of-spades = A { $name } le ha tocado el as de picas.
    .you = Te ha tocado el as de picas.
first_because_no-ace = Nadie tiene el as de picas: por sorteo, empieza { $name }.
    .you = Nadie tiene el as de picas: por sorteo, empiezas tú.

rule_group_cards = Las cartas
rule_group_claims = Jugadas
rule_group_calls = Desafíos
rule_group_ending = El final
rule_decks = Barajas
    .help = Con más barajas, las partidas duran más y cuesta más dudar de una jugada grande.
rule_decks_auto = Según la mesa
rule_decks_number = { $count }
    .clause =
        { $count ->
            [1] una baraja
           *[other] { COUNT($count) } barajas
        }
rule_second-deck-from = Segunda baraja desde
    .help = Si las barajas van según la mesa, con tantos jugadores o más se usan dos.
rule_second-deck-from_number = { $count } jugadores

rule_order = Valor siguiente
    .help = Qué valor hay que anunciar, contando desde el último anunciado.
rule_order_up = Uno más
    .clause = Los valores suben
rule_order_down = Uno menos
    .clause = Los valores bajan
rule_order_up-down = Uno más o uno menos
    .clause = Los valores suben o bajan uno
rule_order_up-down-same = Más, menos o el mismo
    .clause = Los valores suben uno, bajan uno o se repiten
rule_order_same = El mismo
    .clause = Todos anuncian el mismo valor
rule_opening = Valor inicial
    .help = Con qué valor empieza la partida.
rule_opening_ace = Ases
    .clause = { " " }desde los ases
rule_opening_any = Cualquier valor
    .clause = { "" }
rule_opening_starter = Una carta descubierta
    .clause = , a partir de una carta descubierta
rule_max-cards = Máximo por jugada
    .help = Cuántas cartas se pueden anunciar de una vez.
rule_max-cards_any = Sin límite
    .clause = sin límite de cartas por jugada
rule_max-cards_number = { $count }
    .clause =
        { $count ->
            [1] una carta por jugada
           *[other] hasta { COUNT($count) } cartas por jugada
        }
rule_callers = Quién puede desafiar
    .help = Si cualquiera puede dudar de una jugada, o solo quien va después.
rule_callers_anyone = Cualquiera
rule_callers_next = El siguiente
    .clause = solo puede desafiar el siguiente
rule_next-after-call = Quién juega tras un desafío
    .help = Quién abre el nuevo montón cuando alguien ha recogido.
rule_next-after-call_left = El siguiente
rule_next-after-call_caller-if-right = Quien desafió, si acierta
    .clause = quien acierta un desafío juega después
rule_next-after-call_winner = Quien lo ganó
    .clause = quien gana un desafío juega después
rule_next-after-call_loser = Quien lo perdió
    .clause = quien se lleva el montón juega después
rule_next-after-call_after-loser = El siguiente a quien perdió
    .clause = juega el siguiente a quien se lleva el montón
rule_rank-after-call = Valor tras un desafío
    .help = Si el nuevo montón sigue el orden de los valores o empieza donde quiera quien lo abre.
rule_rank-after-call_continue = Sigue el orden
rule_rank-after-call_any = Cualquier valor
    .clause = cualquier valor tras un desafío
rule_passing = En vez de jugar
    .help = Una salida para quien prefiere no ir de farol.
rule_passing_no = Nada
rule_passing_draw = Robar una carta
    .clause = se puede robar en vez de jugar
rule_passing_free = Pasar
    .clause = se puede pasar
rule_last-play = Última jugada
    .help = Boca arriba, nadie puede terminar con un farol.
rule_last-play_face-down = Boca abajo
rule_last-play_face-up = Boca arriba
    .clause = la última jugada va boca arriba
rule_hand-size = Cartas por jugador
    .help = Las cartas sin repartir no se ven, así que contar cartas sirve de menos.
rule_hand-size_all = Repartirlas todas
rule_hand-size_all-but-one = Todas menos una
    .clause = se aparta una carta
rule_hand-size_number = { $count }
    .clause = manos de { COUNT($count, gender: "feminine") }
rule_places = Jugar hasta que
    .help = Parar cuando termine el primero, o seguir por los demás puestos.
rule_places_number =
    { $count ->
        [1] Termine uno
        [9] Quede uno
       *[other] Terminen { COUNT($count) }
    }
    .clause =
        { $count ->
            [1] gana quien termina primero
           *[other] se sigue hasta que terminen { COUNT($count) }
        }
rule_hidden-extras = Cartas coladas
    .help = Pon más cartas de las que dices. Si te desafían, es un farol.
rule_hidden-extras_number =
    { $count ->
        [0] Ninguna
       *[other] Hasta { COUNT($count, gender: "feminine") }
    }
    .clause =
        { $count ->
            [one] se puede colar una carta de más
           *[other] se pueden colar { COUNT($count) } cartas de más
        }
rule_play-limit = Límite de jugadas
    .help = La partida acaba al llegar a este número, y gana quien tenga menos cartas.
rule_play-limit_none = Ninguno
rule_play-limit_number = { $count }
    .clause = la partida acaba en la jugada { $count }
rule_pack = Baraja
    .help = Una baraja corta tiene menos valores, así que cada uno vuelve antes.
rule_pack_number =
    { $count ->
        [40] 40 cartas: sin 8, 9 ni 10
        [36] 36 cartas: del seis al as
        [32] 32 cartas: del siete al as
       *[other] { $count } cartas
    }
    .clause = baraja de { $count }
rule_wild = Comodines
    .help = Un comodín cuenta como el valor que se anuncie.
rule_wild_none = Ninguno
rule_wild_jokers = Dos jókeres por baraja
    .clause = los jókeres son comodines
rule_wild_twos = Los doses
    .clause = los doses son comodines
rule_discard = Cuatro iguales
    .help = Cuatro cartas del mismo valor se enseñan a todos y salen del juego.
rule_discard_none = Se quedan en la mano
rule_discard_fours = Se descartan
    .clause = cuatro iguales se descartan
rule_last-call = Dudar de la jugada ganadora
    .help = Si es sin riesgo, fallar al desafiar la jugada que acaba la partida no te cuesta ningún puesto.
rule_last-call_counts = Arriesga el montón
rule_last-call_free = Sin riesgo
    .clause = dudar de la jugada ganadora no tiene riesgo
