ladder_title = El torneo
ladder_pitch = Doce rivales, doce lecciones y todas las variantes.
ladder_lead = Cada etapa es una partida corta que enseña una sola cosa.
ladder_climbed = Etapas: { $count } de { $of }
ladder_top = Has superado todas las etapas.
ladder_my_rating = Tu puntuación: { $rating }
ladder_rung = Etapa { $number }
ladder_encore = Propina
ladder_play = Jugar esta etapa
ladder_again = Jugar otra vez
ladder_carry_on = Continuar
ladder_shut = Supera antes las etapas anteriores.
ladder_beaten = Superada
ladder_notes_on = Tus notas sobre { $name }
ladder_won = ¡Etapa superada!
ladder_lost = Esta vez no
ladder_try_again = Intentarlo de nuevo
ladder_go_on = Siguiente: { $name }
ladder_see = Ver el torneo
ladder_game_won = Superada: { $name }
ladder_game_lost = Fallada: { $name }
ladder_barred_helped = Este encuentro no cuenta para el torneo, porque se jugó con entrenador o con las cartas boca arriba.
ladder_barred_stand_in = Este encuentro no cuenta para el torneo, porque un bot jugó por ti.
ladder_barred_rules = Este encuentro no cuenta para el torneo, porque se cambiaron las reglas o los jugadores.

rung_pip = Escucha y desafía
    .lesson = A Pip casi siempre se le escapa la risa cuando va de farol, y casi nunca cuando no. Desafía cuando se ría, y deja pasar lo demás.
rung_dozy = Farolea porque sí
    .lesson = Dozy se duerme en casi todas las jugadas, así que no esperes a que te obliguen a farolear. Cuela una carta de más en cada jugada. Solo la última tiene que ser verdad.
rung_dumpling = Planea tu última carta
    .lesson = Las últimas cartas siempre se destapan. Sobre la mesa ves los valores que te van a tocar: guárdalos, y farolea con la carta que más tardarás en necesitar.
rung_rex = Cuenta hasta cuatro
    .lesson = Solo hay cuatro cartas de cada valor, y Rex farolea a lo grande. Si anuncia tres nueves y tú tienes dos, suman cinco. Desafía solo cuando la suma pase de cuatro.
rung_hopper = Provoca con la verdad
    .lesson = Quien desafía una verdad se lleva el montón, y Hopper y Rex no soportan que los provoquen. Antes de una jugada grande y sincera, toca «{ add_remark }» y elige «{ remark_call-it }»
rung_biscuit = Vigila al que acaba
    .lesson = Los faroles llegan cuando se acerca el final. Biscuit juega limpio hasta que le quedan cinco cartas. Desde entonces, desafíalo cuando ponga dos o más.
rung_bongo = Duda antes de farolear
    .lesson = Si no tienes ese valor, te toca farolear o desafiar. Bongo, justo antes que tú, también suele ir de farol. Desafíalo, y abrirás el siguiente montón con un valor que sí tengas.
rung_duchess = Suma el montón
    .lesson = Suma todo lo que los demás han anunciado en este montón y las cartas de ese valor que tienes o has puesto. Cuando pase de cuatro, desafía a Duchess. Cuanto más se pase, más seguro.
rung_pebble = Farolea a cubierto
    .lesson = Nadie puede contar las cartas que tienes tú. Anuncia un valor del que tengas dos o más, quédate con las buenas y pon otras dos en su lugar.
rung_mabel = Guarda el comodín
    .lesson = Te toca un dos, que vale por cualquier valor. No lo gastes para evitar un farol. Guárdalo hasta el final, y tu última jugada será verdad toque lo que toque.
rung_vesper = Pruebas, no pálpitos
    .lesson = Vesper vive de los desafíos fallidos. Recuerda qué cartas pones y quién se las lleva, súmalas a las tuyas y desafía solo lo que puedas probar. Planea también tu última carta.
rung_athena = Toma la iniciativa
    .lesson = A Athena nada la delata, así que gánale con las reglas. Quien gana un desafío elige el siguiente valor. Desafía en cuanto el montón sume más de cuatro, y abre con tu grupo más grande.
rung_experts = Tres expertos
    .lesson = Ya no queda nada que enseñarte. Las manos son cortas y la suerte cuenta: planea tu última carta y aprovecha la ocasión.

ladder_rules_classic = Pon cartas boca abajo y anuncia el valor siguiente: ases, luego doses, etcétera. Si hay desafío, quien se equivoca se lleva el montón.
ladder_rules_adjacent = Tú eliges el valor: el mismo que el último, uno más o uno menos. Quien pilla un farol juega a continuación.
ladder_rules_dynamic = Siete cartas cada uno. Anuncia el mismo valor, uno más o uno menos, o roba una carta. Tu última jugada va boca arriba.
ladder_rules_same-rank = Quien abre un montón elige su valor. Después, todos anuncian ese valor o pasan. Quien gana un desafío abre el siguiente montón.
ladder_rules_verish = Un solo valor por montón, hasta tres cartas cada vez, y no se pasa. Solo desafía el siguiente jugador. Cuatro iguales se descartan.
ladder_rules_mentiroso = Cuarenta cartas, con los doses de comodín. Un solo valor por montón, y solo desafía el siguiente jugador. Cuatro iguales se descartan.

goal_title = Objetivo
goal_lesson = Lección y objetivo
goal_begin = Entendido
goal_rules = Reglas
goal_new_rules = Reglas nuevas
goal_all_rules = Las reglas completas
goal_needs_talk = Esta etapa necesita la charla de mesa, y la tienes desactivada.
goal_talk_on = Activarla
goal_catch = Pilla { $count } faroles de { $name }
    .met = Has pillado { $count } faroles de { $name }.
goal_bait = Haz que te desafíen { $count } verdades
    .met = Te han desafiado { $count } verdades, y cada vez se han llevado el montón.
goal_row = Gana con { $count } faroles seguidos
    .met = Has colado { $count } faroles seguidos y has terminado antes que nadie.
goal_shed = Cuela { $count } cartas falsas
    .met = Has colado { $count } cartas falsas a toda la mesa.
goal_truth = Gana terminando con una verdad
    .met = Tu última jugada era verdad, y has terminado antes que nadie.
goal_wild = Gana terminando con un comodín
    .met = Tu comodín ha hecho verdad tu última jugada.
goal_win = Termina antes que nadie
    .met = Has terminado antes que nadie.
goal_limit_calls =
    { $count ->
        [1] Un desafío fallido acaba con el intento.
       *[other] { $count } desafíos fallidos acaban con el intento.
    }
goal_limit_bluffs =
    { $count ->
        [1] El intento acaba si te pillan.
       *[other] El intento acaba si te pillan { $count } veces.
    }
goal_limit_plays = Tienes { $count } jugadas.
goal_so_far = { $count } de { $of }
goal_slips_calls = Fallos: { $count }/{ $of }
goal_slips_bluffs = Te pillan: { $count }/{ $of }
goal_plays_left = Jugadas: { $count }
goal_race = Tú: { $mine } · mejor rival: { $best }
goal_coming = Te tocan: { $ranks }
goal_missed_calls =
    { $count ->
        [1] Has desafiado una verdad.
       *[other] Has desafiado { $count } verdades.
    }
goal_missed_bluffs =
    { $count ->
        [1] Te han pillado un farol.
       *[other] Te han pillado { $count } faroles.
    }
goal_missed_plays = Ya no se podía lograr en { $count } jugadas.
goal_missed_beaten = El primer puesto ha sido para { $names }.
goal_missed_too-soon = Has terminado antes que nadie, pero sin cumplir el objetivo.
goal_missed_wrong-finish = Has ganado, pero no con la última jugada que pide el objetivo.
goal_reached = Has llegado a { $count } de { $of }.

deal_title = Reparto del día
deal_pitch = Las mismas cartas y rivales para todos, una vez al día.
deal_lead = Hoy todos reciben las mismas cartas y los mismos rivales. Cuenta tu primer intento, y tu puntuación no está en juego.
deal_waiting = Las cartas de hoy te esperan
deal_under_way = En juego
deal_placed = { PLACE($place) } de { $of }
deal_missed = sin jugar
deal_week = Los últimos siete días
deal_play = Jugar el reparto de hoy
deal_carry_on = Seguir con el reparto
deal_finish = Terminar el reparto del { $date }
deal_again = Repetir para practicar
deal_share = Compartir mi resultado
deal_shared = Reparto del día de idoubtit, { $date }
deal_plays = Jugadas: { $count }
deal_bluffs = Faroles colados: { $count }/{ $of }
deal_calls = Desafíos acertados: { $count }/{ $of }
deal_copied = Resultado copiado. No revela ninguna carta.
