play_people = Jugar con gente
people_waiting = { $count } esperando
people_looking = Buscando gente…
people_others =
    { $count ->
        [0] Aún no espera nadie más.
        [one] Hay 1 persona más esperando.
       *[other] Hay { $count } personas más esperando.
    }
people_fill = Los bots ocuparán los sitios libres en { $count } s.
people_empty_seat = Sitio libre
people_how = Cada cual lleva nombre de animal y habla con frases fijas. Un turno dura { $count } segundos.
people_stop = Dejar de buscar
people_not_waiting = No tienes sitio en esta mesa.
people_again = Jugar otra con gente
people_bots_filled = Faltaba gente, así que estos son bots: { $names }.
people_dealt = ¡Cartas repartidas!
people_leave_sure = ¿Salir del todo? Un bot terminará tu partida.
refused_no_people = Este servidor no ofrece partidas con desconocidos.
refused_among_strangers = Eso no se puede hacer en una mesa de desconocidos.

set_wait_for_away = Esperar a quien se ausente
set_wait_for_away_hint = Ningún bot ocupa su sitio, salvo que lo decida el anfitrión.
waiting_for_away = Esperando a que vuelva { $name }.
cover_for = Que juegue un bot por { $name }
away_next_waits = Ausentes, y la partida los esperaría: { $names }.
refused_not_away = Esa persona ha vuelto, o ya juega un bot en su sitio.
tab_asked = ¿Te lo crees?
wins_by_bot = { $count } de un bot
rules_changed = Las reglas han cambiado
rules_changed_later = Las reglas nuevas valen desde el próximo reparto.
setting_on = sí
setting_off = no
got_it = Entendido
