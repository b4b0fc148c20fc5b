hint_game_over = La partida ha terminado.
hint_nothing_to_decide = Ahora mismo no hay nada que decidir.
hint_needs_cards = Para darte una pista hay que conocer todas tus cartas.

## Why to call

hint_you_hold = Tienes { PHRASE($count, $rank) }, así que tiene que ser un farol.
hint_you_hold_both = Tienes { PHRASE($count, $rank) } y { PHRASE($wild_count, $wild_rank) }, así que tiene que ser un farol.
hint_not_that_many =
    { $with_wild ->
        [yes] No hay suficientes { RANKS($rank) } y comodines, así que tiene que ser un farol.
       *[no] No hay suficientes { RANKS($rank) }, así que tiene que ser un farol.
    }
hint_no_hand_keeps_four =
    { $with_wild ->
        [yes] Nadie se queda con cuatro { RANKS($rank) } y faltan comodines, así que tiene que ser un farol.
       *[no] Nadie se queda con cuatro { RANKS($rank) }, así que tiene que ser un farol.
    }
hint_too_few_left =
    { $with_wild ->
        [yes] Con los descartes no le quedan suficientes { RANKS($rank) } y comodines, así que tiene que ser un farol.
       *[no] Con los descartes no le quedan suficientes { RANKS($rank) }, así que tiene que ser un farol.
    }
hint_proved_false = No puede ser verdad, así que si desafías aciertas seguro.
hint_last_play = Es su última jugada, así que terminará, salvo que sea un farol y alguien lo destape.
hint_free_call = Es la última jugada de la partida, y fallar el desafío no te perjudica.
hint_looks_false = Por las cartas que han salido, parece un farol.

## Why to call what is likelier to be true

hint_need_what_you_laid =
    { $turns ->
        [1] Sea verdad o no, te conviene el montón: necesitas { RANKS($rank) } en tu próximo turno, y pusiste en él { PHRASE($count, $rank) }.
        [2] Sea verdad o no, te conviene el montón: necesitas { RANKS($rank) } dentro de dos turnos, y pusiste en él { PHRASE($count, $rank) }.
       *[other] Sea verdad o no, te conviene el montón: necesitas { RANKS($rank) } dentro de tres turnos, y pusiste en él { PHRASE($count, $rank) }.
    }
hint_need_what_was_claimed =
    { $turns ->
        [1] Sea verdad o no, te conviene el montón: necesitas { RANKS($rank) } en tu próximo turno, y según lo dicho tiene { PHRASE($count, $rank) }.
        [2] Sea verdad o no, te conviene el montón: necesitas { RANKS($rank) } dentro de dos turnos, y según lo dicho tiene { PHRASE($count, $rank) }.
       *[other] Sea verdad o no, te conviene el montón: necesitas { RANKS($rank) } dentro de tres turnos, y según lo dicho tiene { PHRASE($count, $rank) }.
    }
hint_completes_a_set = Sea verdad o no, te conviene el montón: tienes { PHRASE($count, $rank) }, y ahí debería estar lo que te falta para descartar cuatro.
hint_or_you_must_bluff = No tienes { RANKS($rank) }, así que si no desafías te tocará ir de farol.
hint_win_the_turn =
    { $free ->
        [yes] Probablemente es verdad, pero si aciertas sales tú, con el valor que quieras.
       *[no] Probablemente es verdad, pero si aciertas ganas el turno.
    }
hint_stop_them = Probablemente es verdad, pero solo tiene { CARDS($count) }, así que intenta que no termine.
    .extras = Probablemente es verdad, pero tiene { CARDS($count) } como mucho, así que intenta que no termine.
hint_small_pile = Probablemente es verdad, pero fallar solo te cuesta { CARDS($count) }.
    .extras = Probablemente es verdad, pero fallar te cuesta { CARDS($count) } como mucho.

## Why to let it go

hint_proved_true = Tiene que ser verdad, así que si desafías te llevas todo el montón.
hint_looks_true = Parece verdad, y si fallas te llevas todo el montón.
hint_too_risky = Parece un farol, pero no es seguro, y si fallas te llevas { CARDS($count) }.
    .extras = Parece un farol, pero no es seguro, y si fallas te llevas al menos { CARDS($count) }.
hint_not_the_leader =
    { $sure ->
        [yes] Tiene que ser un farol, pero con { CARDS($count) } no es quien está más cerca de terminar.
       *[no] Parece un farol, pero con { CARDS($count) } no es quien está más cerca de terminar.
    }
    .extras =
        { $sure ->
            [yes] Tiene que ser un farol, pero con al menos { CARDS($count) } no es quien está más cerca de terminar.
           *[no] Parece un farol, pero con al menos { CARDS($count) } no es quien está más cerca de terminar.
        }
hint_little_to_take =
    { $sure ->
        [yes] Tiene que ser un farol, pero si desafías solo se lleva { CARDS($count) }.
       *[no] Parece un farol, pero si desafías solo se lleva { CARDS($count) }.
    }
    .extras =
        { $sure ->
            [yes] Tiene que ser un farol, pero si desafías se lleva { CARDS($count) } como mucho.
           *[no] Parece un farol, pero si desafías se lleva { CARDS($count) } como mucho.
        }

## Why to make a move

hint_draw_saves = Si robas, guardas tus cartas para un momento mejor.
hint_pass_saves = Si pasas, guardas tus cartas para un momento mejor.
hint_draw_safer = No tienes ninguna carta que sirva, y robar es más seguro que un farol.
hint_pass_safer = No tienes ninguna carta que sirva, y pasar es más seguro que un farol.
hint_last_cards = Son tus últimas cartas y son de verdad, así que nadie puede pararte.
hint_really_have = Tienes { PHRASE($count, $rank) } de verdad, así que nadie puede pillarte.
hint_keep_some = Pon solo { PHRASE($count, $rank) }, que es verdad, y guarda el resto para luego.
hint_wild_counts = Los comodines cuentan como { RANKS($rank) }, así que nadie puede pillarte.
hint_hide_among = Prueba un farol: esconde lo que te sobre entre tus { RANKS($rank) } de verdad.
hint_save_real = Prueba un farol, y guarda tus { RANKS($rank) } de verdad para luego.
hint_save_wild =
    { $count ->
        [1] Prueba un farol, y guarda tu comodín para luego.
       *[other] Prueba un farol, y guarda tus comodines para luego.
    }
hint_save_other = Podrías jugar { RANKS($rank) }, pero prueba un farol y guarda esas cartas para luego.
hint_change_the_rank = Podrías anunciar { RANKS($rank) }, pero este farol cambia el valor que viene después.
hint_hide_by_wild = Prueba un farol: pon lo que te sobre junto con un comodín.
hint_slip_in_more = Prueba un farol: cuela { CARDS($count) } más de lo que dices.
hint_last_bluff = Prueba un farol con todo lo que te queda: si nadie desafía, terminas.
hint_last_bluff_shown = La última jugada se enseña, así que con este farol te llevas el montón y consigues cartas nuevas.
hint_nothing_fits = No tienes ninguna carta que sirva, así que prueba un farol con lo que menos falta te haga.
hint_bluff = No tienes { RANKS($rank) }, así que prueba un farol con lo que menos falta te haga.
