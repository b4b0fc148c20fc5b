# A party's pages.

## Setting up

stage_home = Una fiesta o una clase: hasta 200 personas
stage_party = Fiesta
stage_setup_title = Un código para toda la sala
stage_step_join = Hasta 200 personas entran con su móvil.
stage_step_deal = Un toque las reparte en mesas pequeñas.
stage_step_final = Los mejores se juegan el podio en la final.
stage_rounds = Rondas
stage_rounds_count = { $count } + final
stage_limit = Tiempo por ronda
stage_minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
stage_size = Jugadores por mesa
stage_i_play = Yo también juego
stage_i_play_hint = Si no, solo diriges la fiesta
stage_open = Abrir la fiesta
stage_plan =
    { $count ->
        [one] Una ronda y la final. Tiempo por ronda: { $limit }.
       *[other] { $count } rondas y la final. Tiempo por ronda: { $limit }.
    }

## Points

stage_how_points = Cómo se puntúa
stage_how_short = En cualquier mesa, el primer puesto da 100 y el último 0. La final vale el doble.
stage_how_game = Una partida da 100 puntos al primer puesto y 0 al último, con escalones iguales entre ambos: 100, 67, 33 y 0 en una mesa de cuatro. La media es 50 en cualquier mesa, así que su tamaño no influye. Quienes empatan se reparten los puntos de sus puestos.
stage_how_final = Cada ronda te sienta con gente cercana en la clasificación. Los cuatro a seis mejores juegan la final, que vale el doble, y el resto la mira. Si sois seis o menos, la jugáis todos.
stage_how_level = A igualdad de puntos decide la mejor final y, después, quién sacó más cartas de ventaja en sus mesas.
stage_how_bot = Al acabarse el tiempo, cada cual juega más o menos una vez más y gana quien tenga menos cartas. Una partida en la que un bot jugó más de la mitad de tus turnos no te da puntos.

## Joining

stage_type_code = Escribe el código de la fiesta
stage_finding = Buscando la fiesta…
stage_gone = Esta fiesta ya no existe. Puedes abrir otra desde el inicio.
stage_invited = Únete a nuestra fiesta de «{ game }»
    .kids = Únete a nuestra fiesta de «{ game.kids }»
stage_here =
    { $count ->
        [one] Hay { $count } persona
       *[other] Hay { $count } personas
    }
stage_here_now = { stage_here }.
stage_nobody = Aún no hay nadie
stage_join = Unirme
stage_agree_and_join = De acuerdo: unirme
stage_only_host = Solo dirigir
stage_join_late = Hay una ronda en juego. Puedes mirarla, y entras en la siguiente.
stage_join_final = Solo queda la final, que puedes mirar.
stage_join_again = Te fuiste. Vuelve a unirte para recuperar tus puntos.
stage_invitation = Invitación
stage_link = Enlace a esta fiesta
stage_qr = Código QR del enlace a esta fiesta
stage_show_tv = Mostrar en una tele o proyector
stage_tv_elsewhere = En otro dispositivo, abre { $address }

## How things stand

stage_welcome = ¡Ya estás dentro, { $name }!
stage_stay = Deja esta página abierta: te llevará a tu mesa.
stage_onlooking = Podrás mirar cualquier mesa cuando empiece una ronda.
stage_is_open = Tu fiesta está abierta
stage_locked = La fiesta está bloqueada
stage_host_lead = Enseña el código y empieza cuando estén todos.
stage_round = Ronda { $round }
stage_round_of = Ronda { $round } de { $rounds }
stage_final = La final
stage_time_up = ¡Tiempo!
stage_minute_left = Queda un minuto de esta ronda.
stage_brief = { PLACE($place) } · { $points }
    .kids = { $points } pts
stage_my_standing = Puesto { $place } de { $people }, con { points }
    .kids =
        { $count ->
            [0] ¡Bien jugado!
           *[other] ¡Bien jugado! Tienes { points }
        }
stage_my_table = Estás en la mesa { $number }
stage_my_final = ¡Estás en la final!
stage_still_playing =
    { $count ->
        [one] { $count } mesa sigue jugando
       *[other] { $count } mesas siguen jugando
    }
stage_paused = El anfitrión ha pausado la fiesta.
stage_paused_host = Todas las mesas y el reloj te esperan.
stage_final_on = La final está en juego
stage_next_round = Entras en la próxima ronda
stage_watch_meanwhile = Mientras tanto, toca una mesa para mirarla.
stage_round_over = Fin de la ronda { $round }
stage_reseated = La próxima ronda tiene mesas nuevas.
stage_final_next =
    { $count ->
        [one] Ahora viene la final, para quien va en cabeza.
       *[other] Ahora viene la final, para los { $count } mejores.
    }
stage_starts_itself = El anfitrión no está, así que empezará cuando se agote el reloj.
stage_over = La fiesta ha terminado
stage_winner = ¡{ $name } gana la fiesta!
    .you = ¡Has ganado la fiesta!
stage_podium = El podio
stage_standings = Clasificación
stage_range = { $first }–{ $last } de { $count }
stage_this_round = Puntos de esta ronda
stage_has_left = se fue
stage_waiting = entra en la próxima ronda

## The tables

stage_tables_done = Mesas terminadas: { $done } de { $count }
stage_table = Mesa { $number }
stage_final_table = Mesa final
stage_mine = la tuya
stage_finished = Terminada
stage_stalled = No hay nadie
stage_to_party = Clasificación y mesas de la fiesta
stage_watch = Mirar una mesa
stage_watch_other = Mirar otra mesa
stage_watch_final = Mirar la final
stage_to_standings = Ver la clasificación
stage_to_podium = Ver el podio
stage_earned = Esta partida te da { points }.
    .kids =
        { $count ->
            [0] ¡Bien jugado!
           *[other] ¡Bien jugado! Esta partida te da { points }.
        }
stage_no_points = Un bot jugó la mayoría de tus turnos, así que esta partida no da puntos.

## Leaving

stage_leave = Dejar la fiesta
stage_stop_playing = Dejar de jugar
stage_leave_game = Un bot terminará tu partida.
stage_leave_sure = Conservas tus puntos, y puedes volver con el mismo enlace.

## The host

stage_hosting = Dirigir la fiesta
stage_start = Empezar la ronda { $round }
stage_start_final = Empezar la final
stage_why_nobody = Aún no se ha unido nadie.
stage_end_round = Terminar la ronda
stage_finish = Terminar ya la fiesta
stage_finish_sure = No habrá más rondas ni final. El podio sigue la clasificación actual.
stage_show_code = Mostrar el código
stage_change = Rondas y reglas
stage_from_next = Los cambios valen desde la próxima ronda.
stage_lock = Bloquear la fiesta
stage_send_away = Echar teles y espectadores ({ $count })
stage_save = Guardar la clasificación (CSV)
stage_again = Otra fiesta
stage_edit = Renombrar o quitar a { $name }
stage_edit_hint = Toca a alguien para cambiarle el nombre o quitarlo.
stage_name = Nombre
stage_name_hint = No podrá cambiar el nombre que le pongas.
stage_remove_sure = { $name } sale de la clasificación, y un bot termina su partida. Podrás readmitir a esa persona. Solo el bloqueo impide que entre desde otro dispositivo.
stage_removed_list = Quitados. Toca a alguien para readmitirlo.
stage_readmit = Readmitir a { $name }
stage_somebody = Alguien
