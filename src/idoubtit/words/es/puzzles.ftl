puzzles_title = Retos
puzzles_pitch = ¿Puede ser verdad lo que dice? Cinco retos nuevos al día, y luego todos los que quieras.
puzzles_daily = Los cinco de hoy
puzzles_practice = Sin fin
puzzles_loading = Preparando un reto…
puzzle_of = Reto { $number } de { $count }
puzzle_level = Nivel { $level } de 5
puzzle_next = Siguiente reto
puzzle_right = ¡Correcto!
puzzle_wrong = No acertaste.
puzzle_offline = No hay conexión, así que este es uno de los retos que guarda este dispositivo.
puzzle_daily_offline = Los cinco de hoy necesitan conexión. Los retos sin fin funcionan sin ella.
puzzle_not_kept = No se ha podido guardar esa respuesta. { $why }

## Can this claim be true?

puzzle_claim = ¿Puede ser verdad lo que dice?
puzzle_yes = Puede ser
puzzle_no = Imposible
puzzle_answer_yes = Puede ser verdad.
puzzle_answer_no = No puede ser verdad.
puzzle_history = Lo que has visto
puzzle_pile_number = Montón { $number }
puzzle_this_pile = Este montón
puzzle_you_held =
    { $count ->
        [0] Antes de estos montones no tenías { RANKS($rank) }.
       *[other] Antes de estos montones tenías { PHRASE($count, $rank) }.
    }
puzzle_laid_seen = { $name } enseñó { PHRASE($count, $rank) }.
    .you = Pusiste { PHRASE($count, $rank) }.
puzzle_laid_unseen = Cartas que no viste: { $players }.
puzzle_some = { $count } de { $name }
puzzle_you_took =
    { $count ->
        [0] Te llevas el montón, y en él no hay { RANKS($rank) }.
       *[other] Te llevas el montón, y en él hay { PHRASE($count, $rank) }.
    }
puzzle_took_a_pile = { $name } se llevó un montón, con { RANKS($rank, case: "definite") } que hubiera en él.
puzzle_saw_go_to = En el montón 1 viste a { $name } llevarse { PHRASE($count, $rank) }.
puzzle_took_none = Desde entonces, { $name } no se ha llevado ningún montón.
puzzle_from_piles = Fíjate en cuántas cartas puso cada cual en cada montón, y en quién se lo llevó.
puzzle_really_held = En esta partida, { $name } tenía en realidad { PHRASE($count, $rank) }.

## Which card do you bluff with?

puzzle_bluff = ¿Con qué carta vas de farol para terminar con una verdad?
puzzle_bluff_how = Pon ahora una carta. Todas tus jugadas siguientes deben ser verdad, y nadie desafía ni termina.
puzzle_order_up = Hay { COUNT($count) } jugadores, y los valores suben.
puzzle_order_down = Hay { COUNT($count) } jugadores, y los valores bajan.
puzzle_ranks_ahead = En tus próximos turnos tocan { $ranks }.
puzzle_spare_card =
    { $count ->
        [1] En tu próximo turno tocan { $ranks }, así que la carta que te sobra es { RANK($rank, case: "definite") }.
       *[other] En tus próximos { COUNT($count) } turnos tocan { $ranks }, así que la carta que te sobra es { RANK($rank, case: "definite") }.
    }

## The daily set

daily_score = Aciertos de hoy: { $right } de { $count }
daily_streak =
    { $count ->
        [one] Racha de 1 día
       *[other] Racha de { $count } días
    }
daily_tomorrow = Mañana habrá otros cinco.
daily_so_far = Llevas { $done } de los { $count } de hoy.
daily_waiting = Los cinco de hoy están listos.
daily_more = Más retos
daily_share = Compartir el resultado
daily_shared = Retos de idoubtit, { $day }: { $right } de { $count }
daily_copied = Resultado copiado.
daily_mark_right = Acierto
daily_mark_wrong = Fallo
daily_mark_open = Sin responder
daily_see_result = Ver el resultado

## The drills that Review links to

drill_claim = Contar
drill_bluff = Finales
drill_call = Desafiar
drill_set = Grupos grandes
drill_last = Última jugada
drill_truth = Verdad o farol
drill_shed = Cuántas
drill_size = Tamaño del farol
drill_nerve = Valor
puzzle_call = ¿Desafías o te lo crees?
puzzle_call_how = Desafía una última jugada, o lo que no puede ser verdad. Por nada más vale la pena arriesgar este montón.
puzzle_call_it = Desafío
puzzle_let_go = Me lo creo
puzzle_answer = La respuesta: { $choice }.
puzzle_nothing_to_lose = Si te lo crees pierdes igual, así que desafiar no cuesta nada.
puzzle_they_take = Si desafías, { $name } se lleva { CARDS($count) }.
puzzle_you_would_take = Desafiar te habría costado { CARDS($count) }.
puzzle_play = ¿Qué jugada es mejor?
puzzle_play_how = Quítate el mayor número de cartas, de media. Las demás están repartidas al azar. Te desafían si la mano de alguien demuestra el farol y, si no, una de cada { $count } veces.
puzzle_lay_truly = { CAPITAL(PHRASE($count, $rank)) }, de verdad
puzzle_bluff_with = Farol: «{ PHRASE($count, $rank) }»
puzzle_draw = Robar una carta
puzzle_caught = Un farol de «{ PHRASE($count, $rank) }» se pilla el { $percent } % de las veces.
puzzle_stake =
    { $count ->
        [0] El montón está vacío, así que si te pillan solo recuperas tus cartas.
       *[other] Si te pillan, recuperas tus cartas y te llevas { CARDS($count) } más.
    }
puzzle_best_truth = Así que lo mejor es la verdad: { PHRASE($count, $rank) }, sin riesgo.
puzzle_best_bluff = Así que lo mejor es un farol de «{ PHRASE($count, $rank) }».
puzzle_best_draw = Así que hasta un farol pequeño cuesta más que la carta que robarías.
