review_title = Repasar una partida
review_lead = Encuentra los momentos clave de una partida de { $game } y recórrela con todas las cartas boca arriba. Las que jugaste aquí están en «{ games_title }».
review_file = Abrir un registro
review_file_hint = El archivo que descargaste tras una partida. También puedes soltarlo en esta página.
review_paste = O pega uno
review_open = Repasar
review_example = Probar un ejemplo
review_to_table = Volver a la mesa
review_another = Abrir otra
review_working = Destapando todas las cartas…
review_empty = Primero elige un archivo o pega un registro.
review_too_large = Es demasiado grande: aquí un registro ocupa como máximo { $size } MB.
review_unreadable = No se puede leer ese archivo.
review_too_long = un repaso tiene como máximo { $most } pasos: prueba idoubtit replay
review_line = Línea { $line }: { $cause }.
review_quote = Dice: «{ $quote }»
review_mend = Ir a la línea { $line }
review_one_seat = Este registro es de un solo jugador, y el repaso necesita todas las manos. El contador puede abrirlo.
review_to_tracker = Abrirlo en el contador
review_heading = { $game }: { $title }
review_steps = Paso a paso
review_step = Paso
review_at = Paso { $at } de { $last }
review_deal = El reparto
review_first = Ir al reparto
review_back = Paso anterior
review_next = Paso siguiente
review_last = Ir al final
review_next_bluff = Siguiente farol
review_pile = Montón: { CARDS($count) }
review_beneath = Montón, bajo esta jugada: { CARDS($count) }
review_nothing_beneath = Esta jugada abre el montón
review_pile_empty = El montón está vacío
review_in_stock = Mazo: { CARDS($count) }
review_in_aside = Aparte: { CARDS($count) }
review_in_discards = Descartes: { CARDS($count) }
review_wild = { PHRASE($count, $rank) }, de comodín
review_discarded = Descartes
review_true = Verdad
review_bluff = Farol
review_stands = Nadie desafió.
review_could = { $name } podía haberlo demostrado:
review_no_cards = Sin cartas
review_over = La partida ha terminado.
review_stops = El registro acaba aquí, antes del final.
review_chart = Cartas en mano
review_chart_hint = Del reparto al final, todo a la misma escala. Elige un punto para ir a él.
review_lane = { $name }: { CARDS($first) } en el reparto, { $most } como máximo y { $last } al final.
review_peak = máx. { $most }
review_mark_away = Farol que coló
review_mark_caught = Farol pillado
review_mark_right = Desafío acertado
review_mark_wrong = Desafío fallido
review_scores = Cómo jugó cada cual
review_player = Jugador
review_bluffs = Faroles
review_calls = Desafíos
review_tried = Total
review_away = Colaron
review_caught = Pillados
review_right = Bien
review_wrong = Mal
review_let_go = Dejó pasar
review_proofs = Faroles que se podían demostrar
review_proofs_hint = Por las cartas que habían visto, estas jugadas no podían ser verdad, y las dejaron pasar.
review_proofs_of =
    { $count ->
        [one] { $name }: dejó pasar 1 farol
       *[other] { $name }: dejó pasar { $count } faroles
    }
review_proof = Paso { $at }: { PHRASE($count, $rank) } de { $name }
review_proofs_more = Ver más
review_no_proofs = Ninguno. Nadie dejó pasar un farol que pudiera demostrar.
review_proved_to = La partida es demasiado larga para comprobarla entera: las pruebas llegan hasta el paso { $at }.

## The story, and the turning points

review_whose = Partida de
review_won =
    { $count ->
        [one] Victoria de { $names } en 1 jugada.
       *[other] Victoria de { $names } en { $count } jugadas.
    }
    .you =
        { $count ->
            [one] Ganaste en 1 jugada.
           *[other] Ganaste en { $count } jugadas.
        }
review_my_place = Quedaste en { $place }.ª posición.
review_unfinished = Esta partida no se jugó hasta el final.
review_points = Tus momentos clave
review_points_hint = Primero van los más caros. Cada uno se juzga por lo que sabías entonces, no por cómo salió.
review_cost_hint = El coste son las cartas que pierdes de media, y un montón del que se libra uno de tres rivales cuenta un tercio.
review_well_played = ¡Bien jugado! El experto no encuentra ningún error serio en tu partida.
review_thinking = El experto está repasando tu partida…
review_nothing_decided = En este registro no tuviste nada que decidir, así que no hay nada que juzgar.
review_judged_to = La partida es demasiado larga para juzgarla entera: el experto llegó hasta la jugada { $number }.
review_proving = Comprobando cada jugada…
review_stood_in = Un bot jugó en este puesto durante parte de la partida, así que puede que algunas jugadas no sean tuyas.
review_best_moments = Estos fueron tus mejores momentos.
review_not_mine = Esa partida no está entre las guardadas en este navegador.
review_to_games = Tus partidas
point_at = Jugada { $number }
point_mistake = Se podía mejorar
point_good = Bien jugado
point_cost = Coste: más o menos { CARDS($count) }
point_cost_game = La partida estaba en juego
point_proved = Demostrado
point_guess = Opinión del experto
point_look = Ver todas las cartas
point_again_hint = «Reintentar» sigue desde ahí contra bots, sin que puntúe.
point_call =
    .did = Desafiaste a { $name }, que dijo «{ PHRASE($count, $rank) }».
    .better = Mejor: desafiar.
point_let_go =
    .did = Creíste a { $name }, que dijo «{ PHRASE($count, $rank) }».
    .better = Mejor: no desafiar.
point_truth =
    .did = Pusiste { PHRASE($count, $rank) }, de verdad.
    .better = Mejor: poner { PHRASE($count, $rank) }, de verdad.
point_wild =
    .did = Pusiste { PHRASE($count, $rank) }, de verdad, con { story_wild_cards }.
    .better = Mejor: poner { PHRASE($count, $rank) }, de verdad, con { story_wild_cards }.
point_bluff =
    .did =
        { $count ->
            [1] Dijiste «{ PHRASE($count, $rank) }» y pusiste tu { $cards }.
           *[other] Dijiste «{ PHRASE($count, $rank) }» y pusiste { $cards }.
        }
    .better =
        { $count ->
            [1] Mejor: decir «{ PHRASE($count, $rank) }» y poner tu { $cards }.
           *[other] Mejor: decir «{ PHRASE($count, $rank) }» y poner { $cards }.
        }
point_draw =
    .did = Robaste una carta.
    .better = Mejor: robar una carta.
point_pass =
    .did = Pasaste.
    .better = Mejor: pasar.
point_chance = La probabilidad de farol rondaba el { $percent } %.
point_finished = Guardaste las cartas justas para el final, y nadie puede parar una última jugada verdadera.
point_could_finish = Eran tus últimas cartas, y nadie puede parar una última jugada verdadera.
point_sound_bluff = Con { CARDS($count) } en el montón hacía falta valor, y el experto habría hecho lo mismo.
    .extras = Con al menos { CARDS($count) } en el montón hacía falta valor, y el experto habría hecho lo mismo.
flaw_unbelievable = Nadie puede tener { PHRASE($count, $rank) }, así que toda la mesa lo sabía.
flaw_last_bluff = Un farol con tus últimas cartas casi siempre se destapa.
flaw_needed_soon =
    { $turns ->
        [1] Te quedaste sin { RANKS($rank) }, que era lo que te tocaba en el turno siguiente.
       *[other] Te quedaste sin { RANKS($rank) }, que era lo que te tocaba dos turnos después.
    }
flaw_needless_risk = Un desafío te habría costado { CARDS($count) }.
    .extras = Un desafío te habría costado al menos { CARDS($count) }.
flaw_big_bluff = Cuanto mayor es un farol, más fácil es que la mano de alguien lo desmienta.
flaw_slow =
    { $count ->
        [one] Podías haberte librado de una carta más.
       *[other] Podías haberte librado de { COUNT($count) } cartas más.
    }

## A position

position_claim = { $name } dice «{ $claim }»
position_turn = Tu turno: { $ranks }
position_free_turn = Tu turno: cualquier valor
