track_title = Contador de cartas

## Setting up

track_lead = Para jugar con baraja: apunta cada jugada con un toque y te avisa si no puede ser verdad.
track_no_reload = En esta dirección el contador funciona sin conexión, pero no se podrá recargar sin ella. Tu partida queda guardada.
track_resume = Volver a tu partida
track_earlier = Partidas anteriores
    .kept = Este navegador guarda las { $count } últimas.
track_earlier_game =
    { $count ->
        [one] { $when } · { $count } jugada
       *[other] { $when } · { $count } jugadas
    }
track_remove_for_good = Quitar del todo
track_first = Quién empieza
    .why = Tu mano se conserva, y las jugadas apuntadas siguen el cambio.
track_names = Nombres
track_name_of =
    { $count ->
        [0] Tú
        [1] A tu izquierda
       *[other] { $count } sitios a tu izquierda
    }
track_replaces = La partida que sigues se guarda entre las anteriores.
track_start = Empezar a contar
track_keep_entries = Cambiar esta partida
track_unlisted = Estas reglas tienen un número que no está en las listas, y ahora no se puede comprobar.
track_name_marks = Un nombre no puede llevar coma, dos puntos ni caracteres ocultos, ni empezar por #.
track_seat_me = Yo
track_seat_across = Enfrente
track_seat_left =
    { $count ->
        [1] Izquierda
       *[other] Izquierda { $count }
    }
    .short = I{ $count }
track_seat_right =
    { $count ->
        [1] Derecha
       *[other] Derecha { $count }
    }
    .short = D{ $count }

## The board

track_source_untried = Conectando…
track_source_answering = Cálculo completo
track_source_busy = Solo recuento
track_source_offline = Sin red: solo recuento
track_source_loading =
    { $percent ->
        [0] Solo recuento, por ahora
       *[other] Solo recuento: cargando { $percent } %
    }
track_loading =
    { $percent ->
        [0] Ya puedes empezar. El cálculo completo se suma en cuanto cargue.
       *[other] Ya puedes empezar. El cálculo completo va por el { $percent } %.
    }
track_hide_hand = Ocultar mi mano
track_show_hand = Ver mi mano
track_more = Más
track_seats = Cartas en cada mano
track_seat_out = fuera
track_ranks = Los valores
track_row_claimed = Dichas
    .full = Anunciadas en este montón
track_row_hand = Mi mano
    .full = En mi mano
track_row_at_least = Mías, mín.
    .full = En mi mano, como mínimo
track_row_elsewhere = Vistas
    .full = Se sabe que están en otro sitio
track_hidden = oculta
track_wild = comodín
track_gone = fuera
track_cards_of = { $count } de { CARDS($expected) }
track_cards_over = { CARDS($count) }, y tienes { $expected }

## The word on the last claim

track_last_claim = La última jugada
track_verdict_impossible = Imposible
track_verdict_possible = Posible
track_verdict_certain = Verdad segura
track_not_counted_out = Contando tus propias cartas, puede que tuviera { PHRASE($count, $rank) }.
track_guess = Es solo una estimación:
    .chance = { $percent } % de farol
track_reason_hidden = Con tu mano oculta, ninguna prueba la usa.
track_sure_cards_only = Solo se cuentan las cartas que tienes con seguridad.
track_was_bluff = Era un farol
track_was_true = Era verdad
track_drew = { $name } ha robado
    .you = Has robado
track_passed = { $name } ha pasado
    .you = Has pasado
track_out = Sin cartas: { $names }.
track_ready = Listo
track_carry_on = Continúa
track_how_to_claim = En cada jugada, marca cuántas cartas se han dicho, y su valor si se puede elegir.
track_who_discards = ¿Quién descarta?
track_how_to_discard = Elige a quien tenga cuatro iguales.
track_discarded = Descartes: { $ranks }.
track_striped_fours = Según tu cuenta, nadie más puede tener cuatro de un valor rayado.
track_after_gap = Lo que se sabía antes del hueco se olvida, y ninguna prueba se basa en ello.
    .hand = Lo que se sabía antes del hueco se olvida, tu mano también, y ninguna prueba se basa en ello.
track_gap_discards = Elige a quien haya descartado entretanto.
track_misfit = Estos apuntes no cuadran
track_misfit_count = Tu mano se apuntó con más de { CARDS($count) }.
track_miscounted = Las cuentas fallan en { CARDS($count) }, como si faltara un desafío. Las marcadas con ~ son estimaciones.
track_change_entry = Cambiar este apunte
track_add_call_of = Añadir un desafío a esta jugada
track_insert = Añadir antes una jugada que falta
    .heading = Añadir una jugada antes de esta
track_followed = Los apuntes posteriores siguen el cambio.
track_shift_later = Mover también los valores siguientes
track_cut_later =
    { $count ->
        [one] Quitar ese apunte
       *[other] Quitar los { $count } últimos apuntes
    }
track_hand_differs = Tu mano no es la apuntada
    .why = Más de un apunte podría explicar la diferencia. Si no lo sabes seguro, no se usará ninguno.
track_unsaved = Este navegador no está guardando la partida. Expórtala antes de salir.
track_do_not_reload = No recargues hasta que vuelva la conexión.
track_line_refused = «{ $line }»: { $why }.
track_undone = Deshecho: { $entry }
    .change = Deshecho: el cambio en «{ $entry }»
    .set-up = Deshecho: el cambio de jugadores o reglas

## What can still be filled in

track_add_shown = Añadir las cartas vistas
track_add_laid = Añadir las que puse
track_add_pile =
    { $place ->
        [0] Añadir el montón que recogí
       *[other] Añadir el montón n.º { $place } que recogí
    }
track_add_drawn =
    { $place ->
        [0] Añadir la carta que robé
       *[other] Añadir la { $place }.ª carta que robé
    }
track_discards = { $name } descarta cuatro
    .you = Descarto cuatro
    .spoken = { " " }(un descarte)
track_enter_hand = Apuntar mi mano
track_check_hand = Revisar mi mano
track_see_entries = Ver los apuntes
track_change_first = Cambiar quién empieza

## The keys, and the line above them

track_on_turn = { $name } · { CAPITAL($text) }
track_next = Tocan { $ranks }
    .striped = Tocan { $ranks }: las teclas rayadas son imposibles
    .most =
        { $most ->
            [0] Tocan { $ranks }: nada puede ser verdad
           *[other] Tocan { $ranks }: más de { $most } es imposible
        }
track_any_next = Cualquier valor: tócalo primero
    .striped = Cualquier valor: los rayados son imposibles
track_key_rank =
    { $count ->
        [one] { RANK($rank) }
       *[other] { RANKS($rank) }
    }
track_ruled_out = imposible
    .rank = { RANKS($rank) }, imposible
track_how_many =
    ¿{ $rank ->
        [11] Cuántas
        [12] Cuántas
       *[other] Cuántos
    } { RANKS($rank) }?
track_who_called = ¿Quién desafió?
track_no_callers = Nadie podía desafiar eso.
track_who_discarded = ¿Quién descartó cuatro iguales?
track_did = { $name }
    .you = Yo
track_which_four = ¿Qué valor descartó { $name }?
    .you = ¿Qué valor descartaste?
track_turned_over =
    { $count ->
        [one] Al destapar, ¿era { PHRASE($count, $rank) }?
       *[other] Al destapar, ¿eran { PHRASE($count, $rank) }?
    }
track_true = Verdad
track_wild_counts = { RANKS($wild, case: "definite") } también valen
track_bluff = Farol
track_over = La partida ha terminado.
track_over_unless_called = Si nadie desafía, la partida ha terminado.
track_cards_left = Quedan cartas
track_new_game = Nueva partida
track_pick_hand = Toca cada carta de tu mano
    .fours = Toca cada carta que te dieron, también las cuatro iguales
    .edit = Toca una carta de arriba para quitarla, o una tecla para añadir
    .laid = Quita lo que has puesto ({ CARDS($count) }) y añade lo que falte
track_pick_starter = ¿Qué carta se descubrió?
track_pick_drawn = ¿Qué carta robaste?
track_pick_shown = ¿Qué cartas se enseñaron?
track_pick_laid = ¿Qué pusiste como { PHRASE($count, $rank) }?
track_pick_pile = Marca las cartas del montón que recogiste tras { PHRASE($count, $rank) }
    .rest = Marca el resto del montón que recogiste tras { PHRASE($count, $rank) }
track_no_bluff = Esas cartas no son un farol. Prueba otra vez, o vuelve y cambia el desafío.
track_not_held = Esa carta no está en tu mano, según lo apuntado.
track_show_to_enter = Estas cartas no se pueden apuntar con tu mano oculta.
track_other_size = Según los apuntes tienes { CARDS($size) }, no { $count }.
track_keep_hand = Esta mano es correcta
track_keep_pile = Este montón es correcto
track_why_too_few = Según los apuntes, { $name } solo tiene { CARDS($count) }.
    .you = Según los apuntes, solo tienes { CARDS($count) }.
track_why_limit = Estas reglas permiten { CARDS($count) } como mucho.
track_why_gone = Según los apuntes, ya no quedan { RANKS($rank) } sin descartar.
track_why_not_true = Con { PHRASE(1, $rank) } no habría sido verdad.
track_why_laid_since = Solo tienes { CARDS($count) }. Quita las que has puesto.
track_why_more_cards = Toca antes { CARDS($count) } más.
track_why_no_more = No puede haber más cartas que estas.
track_why_no_erase = No hay ninguna carta que borrar.
track_why_no_undo = No hay nada que deshacer.
track_why_no_redo = No se ha deshecho nada.
track_why_no_claim = No hay jugada que desafiar. Apúntala primero.
track_why_no_call = Solo se puede añadir un desafío a una jugada sin descubrir.
track_not_changed = Sin cambios: «{ $entry }» no podría ir después.
track_remove_to_change = Para cambiar este apunte, quítalo y vuelve a apuntarlo.
track_which_entry = ¿Qué apunte estaba mal?
track_slip_holds = La mano que apunté
track_slip_takes = El montón que recogí
track_slip_draws = La carta que robé
track_slip_claims = Mi jugada de { PHRASE($count, $rank) }
track_claims_ago =
    { $count ->
        [0] ahora mismo
        [one] hace { $count } jugada
       *[other] hace { $count } jugadas
    }
track_call = Desafío
track_add_call = Añadir desafío
track_redo = Rehacer
track_back = Atrás
track_remove = Quitar
track_erase = Borrar
track_skip = Omitir
track_done = Hecho
track_not_sure = No lo sé
track_the_truth = La verdad
track_none_wild = Sin comodín
track_no_stock = sin mazo
    .why = Según los apuntes, no queda mazo.
track_must_lead = debe abrir
    .why = Quien abre un montón no puede pasar.

## The entries

track_entries = Los apuntes
track_entries_how = Primero los más recientes. Elige uno para cambiarlo.
track_no_entries = Aún no hay ninguno.
track_does_not_fit = no cuadra
track_entry_starter = Se descubre { PHRASE(1, $rank) }
track_entry_holds = { $name } apunta una mano
    .you = Apuntas tu mano
track_entry_holds_cards = { $name } tiene { $cards }
    .you = Tienes { $cards }
track_entry_claims = { $name } anuncia { PHRASE($count, $rank) }
    .you = Anuncias { PHRASE($count, $rank) }
track_entry_claims_cards = { $name } anuncia { PHRASE($count, $rank) } con { $cards }
    .you = Anuncias { PHRASE($count, $rank) } con { $cards }
track_entry_calls = { $name } desafía
    .you = Desafías
track_entry_shows =
    { $lie ->
        [yes] { $name } iba de farol
       *[no] { $name } decía la verdad
    }
    .you =
        { $lie ->
            [yes] Ibas de farol
           *[no] Decías la verdad
        }
track_entry_shows_cards = { $name } enseña «{ $cards }»
    .you = Enseñas «{ $cards }»
track_entry_takes = { $name } se lleva el montón
    .you = Te llevas el montón
track_entry_takes_cards = { $name } se lleva { $cards }
    .you = Te llevas { $cards }
track_entry_draws = { $name } roba
    .you = Robas
track_entry_draws_cards = { $name } roba { $cards }
    .you = Robas { $cards }
track_entry_passes = { $name } pasa
    .you = Pasas
track_entry_discards = { $name } descarta { PHRASE($count, $rank) }
    .you = Descartas { PHRASE($count, $rank) }
track_entry_has = { $name } tiene { CARDS($count) }
    .you = Tienes { CARDS($count) }
track_entry_jumps =
    { $rank ->
        [0] El juego salta a cualquier valor
       *[other] El juego salta a { RANKS($rank) }
    }
track_entry_missed =
    { $rank ->
        [0] Faltan algunas jugadas
       *[other] El juego sigue con { RANKS($rank) }
    }
track_entry_resumes =
    { $rank ->
        [0] Sigue { $name }
       *[other] Sigue { $name }, con { RANKS($rank) }
    }
    .you =
        { $rank ->
            [0] Sigues tú
           *[other] Sigues tú, con { RANKS($rank) }
        }

## The menu and its dialogs

track_missed = Me he perdido jugadas
track_other_rank = Vamos por otro valor
track_edit_hand = Corregir mi mano
track_count_hand = Contar una mano
track_correct_set_up = Cambiar jugadores o reglas
track_add_discard = Añadir un descarte olvidado
track_export = Exportar el registro
track_new_or_import = Nueva partida o importar
track_about_proofs = «Imposible» es una prueba basada en lo que has apuntado. El cálculo completo usa todas las cartas que has visto. Mientras falta, se cuentan tu mano, los descartes y las cartas que viste caer en este montón.
track_home = Inicio de idoubtit
track_which_rank = ¿Por qué valor va la partida?
track_starter_first = El valor depende de la carta descubierta: apúntala primero.
track_gap_rank = La próxima jugada es de
track_any = Cualquiera
track_gap_seat = Ahora le toca a
track_gap_missed = También faltan jugadas
    .hint = Si no, solo cambia el valor.
track_gap_same = Mi mano sigue como la apunté
track_gap_same_hint = Solo si desde entonces no has jugado, robado ni recogido.
track_count_how = Pon 0 para quien haya puesto su última carta. Si el recuento muestra que un apunte estaba mal, las pruebas vuelven a empezar desde tu mano; si cambias ese apunte, se conservan todas.
track_count_whose = Mano de
track_count_cards = Cartas que tiene
track_count_digits = Escribe el número de cartas en cifras.
track_count_too_many = Las cartas vistas o recién contadas dejan { CARDS($count) } como mucho.
track_count_is_not_mine = Ese no es el número de cartas de tu mano, según lo apuntado.
track_count_enter = Apuntar el recuento
track_no_emptying_play = Apunta primero la jugada que vació esa mano: { $name } no ha hecho ninguna desde que recibió cartas.
track_out_too_soon = Si { $name } terminó entonces, las jugadas posteriores no pudieron ocurrir. Deshazlas primero.
track_import = Importar
track_import_title = Importar un registro
track_paste = Pega el registro de un jugador
track_choose_file = Elegir un archivo
track_paste_first = Primero pega un registro o elige un archivo.
track_not_imported = No se ha importado.
track_import_line = Línea { $line }: { $why }.
track_import_offline = Para leer un registro hace falta el servidor, y ahora no se puede contactar con él.
