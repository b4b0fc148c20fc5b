## Counting

proof_you_hold = tienes { PHRASE($count, $rank) }
    .again =
        { $count ->
            [1] tienes otra carta igual
           *[other] tienes { COUNT($count) }
        }
proof_you_hold_at_least = tienes al menos { PHRASE($count, $rank) }
    .again =
        { $count ->
            [1] tienes al menos otra carta igual
           *[other] tienes al menos { COUNT($count) }
        }
proof_you_hold_all =
    tienes { $rank ->
        [11] las
        [12] las
       *[other] los
    } { PHRASE($count, $rank) }
proof_saw_in_pile = viste caer { PHRASE($count, $rank) } en este montón
    .again =
        { $count ->
            [1] viste caer otra carta igual en este montón
           *[other] viste caer { COUNT($count) } en este montón
        }
proof_saw_go_to = viste a { $name } llevarse { PHRASE($count, $rank) }
    .again =
        { $count ->
            [1] viste a { $name } llevarse otra carta igual
           *[other] viste a { $name } llevarse { COUNT($count) }
        }
proof_saw_discarded = viste descartar { PHRASE($count, $rank) }
    .again =
        { $count ->
            [1] viste descartar otra carta igual
           *[other] viste descartar { COUNT($count) }
        }
proof_must_be = tiene que haber { PHRASE($count, $rank) } { $where }
    .again =
        { $count ->
            [1] tiene que haber otra carta igual { $where }
           *[other] tiene que haber { COUNT($count) } { $where }
        }
    .more =
        { $count ->
            [1] tiene que haber una carta más { $where }
           *[other] tiene que haber { COUNT($count) } más { $where }
        }
proof_must_be_either =
    { $count ->
        [1] tiene que haber { PHRASE(1, $rank) } o { PHRASE(1, $wild) } { $where }
       *[other] tiene que haber { COUNT($count) } { RANKS($rank) } o { RANKS($wild) } { $where }
    }
    .more =
        { $count ->
            [1] tiene que haber { PHRASE(1, $rank) } o { PHRASE(1, $wild) } más { $where }
           *[other] tiene que haber { COUNT($count) } { RANKS($rank) } o { RANKS($wild) } más { $where }
        }
proof_so_at_most =
    { $most ->
        [0] { CAPITAL($facts) }, así que { $name } no puede tener ninguna carta de ese valor.
        [1] { CAPITAL($facts) }, así que { $name } puede tener como mucho una carta de ese valor.
       *[other] { CAPITAL($facts) }, así que { $name } puede tener { COUNT($most) } como mucho.
    }
    .wild =
        { $most ->
            [0] { CAPITAL($facts) }, así que { $name } no puede tener { RANK($rank, case: "none") } ni { RANK($wild, case: "none") }.
            [1] { CAPITAL($facts) }, así que { $name } puede tener como mucho { PHRASE(1, $rank) } o { PHRASE(1, $wild) }.
           *[other] { CAPITAL($facts) }, así que { $name } puede tener como mucho { COUNT($most) } { RANKS($rank) } o { RANKS($wild) }.
        }
proof_only_so_many = Solo hay { PHRASE($count, $rank) } en el juego.
    .wild = Solo hay { PHRASE($count, $rank) } y { PHRASE($wilds, $wild) } en el juego.
proof_would_discard = { $name } habría descartado cuatro { RANKS($rank) }, así que puede tener tres como mucho.
    .wild = { $name } habría descartado cuatro { RANKS($rank) } y solo hay { PHRASE($wilds, $wild) }, así que puede tener como mucho { COUNT($most) } { RANKS($rank) } o { RANKS($wild) }.
    .fact = { $name } habría descartado cuatro { RANKS($rank) }

## Where cards must be

proof_with_you = en tu mano
proof_with = en la mano de { $name }
proof_in_pile = en este montón
proof_aside = entre las cartas apartadas
proof_in_stock = en el mazo
proof_discarded = entre los descartes
proof_elsewhere = en otro sitio

## Deeper proofs

proof_crowded =
    { $room ->
        [0] { $name } tenía { $size } y entre ellas por fuerza { $cards }, así que no cabe { RANK($rank, case: "none") }.
       *[other] { $name } tenía { $size } y entre ellas por fuerza { $cards }, así que solo hay sitio para { PHRASE($room, $rank) }.
    }
    .wild =
        { $room ->
            [0] { $name } tenía { $size } y entre ellas por fuerza { $cards }, así que no cabe { RANK($rank, case: "none") } ni { RANK($wild, case: "none") }.
            [1] { $name } tenía { $size } y entre ellas por fuerza { $cards }, así que solo hay sitio para { PHRASE(1, $rank) } o { PHRASE(1, $wild) }.
           *[other] { $name } tenía { $size } y entre ellas por fuerza { $cards }, así que solo hay sitio para { COUNT($room) } { RANKS($rank) } o { RANKS($wild) }.
        }
proof_at_most_cards = como mucho { CARDS($count) }
proof_last_saw = Lo último que viste es que { $name } se llevó { PHRASE($count, $rank) }.
proof_from_piles = Se deduce de quién se ha llevado cada montón.
    .discards = Se deduce de quién se ha llevado cada montón, y de lo que luego descartó o no.

## Claims that are not proved false

proof_had_them = { $name } tenía { PHRASE($count, $rank) } para jugar, pero puede haber puesto otras cartas.
    .wild = Con { RANKS($wild, case: "definite") } de comodín, { $name } tenía { PHRASE($count, $rank) } para jugar, pero puede haber puesto otras cartas.
proof_could_still = { CAPITAL($facts) }, y aun así { $name } podía tener { PHRASE($count, $rank) }.
    .wild = { CAPITAL($facts) }, y con { RANKS($wild, case: "definite") } de comodín { $name } aún podía tener { PHRASE($count, $rank) }.
proof_not_ruled_out = Nada de lo que has visto impide que tuviera { PHRASE($count, $rank) }.
proof_certain = Por las cartas que has visto, a { $name } solo le quedaban { RANKS($rank) }.
    .wild = Por las cartas que has visto, a { $name } solo le quedaban { RANKS($rank) } o { RANKS($wild) }.
proof_paused = No se demuestra nada mientras los apuntes se contradigan.
proof_withdrawn = Una corrección posterior muestra que un apunte estaba mal, así que no se demuestra nada sobre esta jugada.

## Before a claim

proof_next =
    { $most ->
        [0] Tocan { RANKS($rank) }: ninguna jugada puede ser verdad.
       *[other] Tocan { RANKS($rank) }: más de { PHRASE($most, $rank) } no puede ser verdad.
    }
proof_next_several = Ahora no puede ser verdad: { $limits }.
proof_next_limit =
    { $most ->
        [0] cualquier número de { RANKS($rank) }
       *[other] más de { PHRASE($most, $rank) }
    }

## Notes

proof_if_discarded = Esto vale si no se ha olvidado ningún descarte.
proof_pile_bluff = En este montón se han anunciado { PHRASE($claimed, $rank) }, y hay { COUNT($count) }: alguien fue de farol, pero eso no demuestra que sea { $name } esta vez.
    .wild = En este montón se han anunciado { PHRASE($claimed, $rank) }, y hay { COUNT($count) } contando { RANKS($wild, case: "definite") }: alguien fue de farol, pero eso no demuestra que sea { $name } esta vez.
proof_others_bluff = Los demás han anunciado { PHRASE($claimed, $rank) } en este montón, y tú tenías { PHRASE($mine, $rank) }: alguien fue de farol, pero eso no demuestra que sea { $name } esta vez.
    .wild = Los demás han anunciado { PHRASE($claimed, $rank) } en este montón, y tú tenías { COUNT($mine, gender: "feminine") } de las { COUNT($count) } cartas que suman { RANKS($rank) } y { RANKS($wild) }: alguien fue de farol, pero eso no demuestra que sea { $name } esta vez.

## Entries that do not fit

misfit_too_many = Con eso serían { PHRASE($count, $rank) }, y hay { COUNT($copies) }.
misfit_pile_size = Según las jugadas apuntadas, el montón tenía { CARDS($size) }, no { $count }.
misfit_dealt = Tu mano tiene { CARDS($count) }, y el reparto te da { $due }.
misfit_hands = Las manos no suman las cartas que hay en el juego.
misfit_taken = Las cartas recogidas no cuadran con lo que se puso en ese montón.
misfit_shown = Lo que enseñó { $name } no cuadra con las cartas apuntadas antes.
misfit_shown_and_held = { $name } enseñó { PHRASE($count, $rank) } y { $facts }, pero solo hay { COUNT($copies) }.
misfit_laid = Según los apuntes anteriores, { $name } no podía tener estas cartas.
misfit_discarded = Según los apuntes anteriores, { $name } no podía tener cuatro { RANKS($rank) } que descartar.
misfit_hand = Esta mano no cuadra con las cartas apuntadas antes.
misfit_count = Según los apuntes anteriores, { $name } no puede tener { CARDS($count) }.
misfit_stock = Según los apuntes anteriores, esa carta no podía estar en el mazo.
misfit_kept_four = Según los apuntes, { $name } se ha quedado con cuatro { RANKS($rank) }.
    .somebody = Según los apuntes, alguien se ha quedado con cuatro iguales.
misfit_other = Esto no cuadra con los apuntes anteriores.
misfit_fix = Corrige o deshaz el apunte equivocado, o vuelve a apuntar tu mano para empezar de cero.
misfit_fix_deal = Vuelve a apuntar tu mano o, si el reparto fue distinto, di cuántas cartas tienen los demás.
misfit_fix_discard = Apunta el descarte si falta, o corrige el apunte equivocado. Mientras tanto, ninguna prueba da por hecho que se descartan las cuatro iguales.
misfit_fix_count = Las pruebas siguen solo con tu mano. Corrige el apunte equivocado para recuperar las demás.
