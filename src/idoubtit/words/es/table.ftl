## Lobby

connecting = Buscando tu mesa…
lobby_title = Invita a tus amigos
say_code = Di el código, envía el enlace o enseña el QR.
copy_link = Copiar enlace
share_link = Compartir
copied = Enlace copiado.
copy_by_hand = Selecciona el enlace y cópialo.
link = Enlace a esta mesa
qr = Código QR del enlace de esta mesa
watch_link = Vista para la tele
at_table = En la mesa
you_tag = tú
level_bot = bot · { $level }
host = anfitrión
away = ausente
covered = juega un bot
move_up = Subir a { $name }
remove = Quitar a { $name }
remove_sure = Un bot terminará la partida en la que esté { $name }. Si no bloqueas la mesa, podrá volver y conservar sus puntos.
remove_guest_sure = Un bot terminará la partida en la que esté { $name }. Si vuelves a añadir el mismo nombre, conserva sus puntos.
remove_yes = Quitar
bot_level = El próximo bot
change_rules = Cambiar reglas
change_me = Cambiar mi nombre
save = Guardar
lock = Bloquear mesa
lock_hint = Nadie más puede entrar ni mirar
is_locked = Mesa bloqueada.
watchers = Mirando
watcher = un visitante
watcher_tv = una tele
watcher_left = dejó la mesa
watcher_removed = se le quitó de la mesa
strangers =
    { $count ->
        [one] 1 visitante que no se ha sentado
       *[other] { $count } visitantes que no se han sentado
    }
send_away = Echar: { $who }
send_away_hint = Si no bloqueas la mesa, quien eches podrá volver.
deal = Repartir
agree_and_deal = De acuerdo: repartir
back_to_game = Volver a la partida
waiting_deal = { $name } repartirá cuando estén todos.
join_title = Toma asiento
invited = Te invitan a jugar al Mentiroso
    .kids = Te invitan a jugar a { game.kids }
invited_what = Pon cartas boca abajo y di cuáles son, sea verdad o no. Si pillas un farol, quien lo hizo se lleva el montón. Gana quien primero se queda sin cartas.
invited_free = Gratis y sin cuenta.
invited_picture = Animales jugando a las cartas en una mesa verde.
join_late = Hay una partida en juego. Puedes mirarla, y entras en la siguiente.
former_left = Dejaste esta mesa. Vuelve a sentarte para recuperar tu sitio y tus puntos.
former_removed = Te han quitado de esta mesa. Vuelve a sentarte para recuperar tu sitio y tus puntos.
let_in_later = Deja abierta esta página y entrarás en cuanto se pueda.
table_gone = Esta mesa ya no existe, así que su partida y sus puntos no pueden seguir. Puedes abrir otra desde el inicio.
join = Sentarme
just_watch = Solo mirar
next_game_rules = El ritmo, el entrenador y los relojes cambian al momento. Lo demás, desde el próximo reparto.
go_home = Ir al inicio

## Table

table = La mesa
menu = Menú
history = Historial
history_earlier = Ver jugadas anteriores
in_pile = Jugadas de este montón
pile = Montón
stock = Mazo
discard_pile = Descartes
stock_size = Mazo { $count }
your_hand = Tu mano
stack = { $cards }, eliges { $count }
let_go = Me lo creo
let_all_go = Me lo creo hasta mi turno
skip_to_results = Ir a los resultados
seconds_left =
    { $count ->
        [one] Queda 1 segundo
       *[other] Quedan { $count } segundos
    }
play = Poner
play_as = Poner { $claim }
pick_cards = Elige cartas
is_true = es verdad
is_bluff = es un farol
not_yet = cuando te toque
sending = Enviando…
draw = Robar
pass = Pasar
rank_to_claim = Valor que anuncias
rank_open = Aún no se sabe el valor
rank_fixed = como { $ranks }
choose_rank = Elige un valor
extras = Colar: { $count }
with_extras = y { $count } de más
pick_more =
    { $count ->
        [one] Elige 1 carta más
       *[other] Elige { $count } cartas más
    }
too_many =
    { $count ->
        [one] Solo puedes poner una carta.
       *[other] Puedes poner { $count } cartas como máximo.
    }
next_rank = Luego te tocan { $ranks }
next_unknown = Tu valor depende de las jugadas anteriores
now_rank = Te toca decir { $ranks }
any_rank = cualquier valor
you_are_out = Has terminado. ¡Bien jugado!
watching = Estás mirando.
watching_next = Estás mirando, y tienes sitio en la próxima partida.
turn = Turno de { $name }
    .you = Tu turno
says = { $name } dice
    .you = Dices
last_cards = ¡Últimas cartas!
waiting_for = Esperando a { $names }
answer_soon = ¿Lo dudas o te lo crees?
you_let_go = Te lo has creído
you_called = Has desafiado…
paused = En pausa
pause = Pausa
unpause = Continuar
last_round = Última ronda
last_round_sure = Todos juegan más o menos una vez más, y gana quien tenga menos cartas.
claims_left =
    { $count ->
        [one] Última jugada
       *[other] Quedan { $count } jugadas
    }
face_up_title = Tu última jugada va boca arriba
face_up_warning = Son tus últimas cartas, así que se destapan al momento. No son { $claim }, y te llevarías todo el montón.
play_anyway = Ponerlas igualmente
think_again = Pensarlo mejor
offline = Conexión perdida. Reconectando…
not_connected = No hay conexión, así que no se ha hecho.
answer_lost = La conexión se cortó antes de la respuesta. Cuando vuelva, comprueba si se hizo.
nudge_turn = Tu turno: vuelve a la partida
nudge_claim = { $name } dice «{ $claim }»: vuelve a la partida
why_paused = La partida está en pausa.
why_sending = Tu jugada va de camino.
why_answered = Ya has respondido.
why_reveal = Aún se están destapando las cartas.
why_not_turn = No es tu turno.
why_my_turn = Ahora te toca a ti.
why_no_cards = Primero elige al menos una carta.
why_count =
    { $count ->
        [one] Ahora las reglas no te dejan anunciar una sola carta.
       *[other] Ahora las reglas no te dejan anunciar { $count } cartas.
    }
why_no_extras = Para colar una carta, elígela además de las que anuncias.
why_extras_fixed = No puedes anunciar tantas cartas, así que las demás van coladas.
why_no_stock = El mazo está vacío, así que tienes que jugar.
why_leading = Abres tú el montón, así que no puedes pasar.
why_no_claim = Ahora no hay ninguna jugada que desafiar.
why_own_claim = Esta jugada es de { $name }, que no puede desafiarla.
    .you = No puedes desafiar tu propia jugada.
why_next_calls = Con estas reglas solo puede desafiar el siguiente.
why_doubted = Alguien ha desafiado. Destapa las cartas o retira el desafío.
why_lesson = En este paso de la práctica, no.
why_clash = Primero cambia las reglas o los jugadores.
call_too_late = Tu desafío llegó demasiado tarde.
taken_back = Se ha anulado tu jugada. { $message }
recap = Mientras no estabas: { $story }
players_and_rules = Jugadores y reglas
sounds = Sonidos
buzz = Vibrar en mi turno
hear_talk = Charla de mesa
hear_talk_hint = Comentarios, reacciones y lo que dicen los rivales
read_aloud = Leer en voz alta
no_voice = Este dispositivo no tiene voz propia en este idioma
screen_may_sleep = La página no puede mantener la pantalla encendida: hacen falta una dirección https y un navegador reciente. Alarga el tiempo de espera de la pantalla en el dispositivo.
leave = Dejar la mesa
leave_sure = ¿Dejar tu sitio?
leave_game_sure = ¿Dejar tu sitio? Un bot terminará tu partida.
leave_yes = Salir
shortcut =
    .play = P
    .call = M
    .let_go = C
    .let_all_go = H
    .draw = R
shortcuts = Teclas: A, de 2 a 9, 0, J, Q, K y * eligen cartas; P las pone; M desafía; C se lo cree; H se lo cree todo hasta tu turno; R roba o pasa; Esc devuelve las cartas.
shortcuts_shared = Teclas: A, de 2 a 9, 0, J, Q, K y * eligen cartas; P las pone; R roba o pasa. Luego cada cual desafía con el número de su botón; M destapa las cartas; C es «{ $button }».

## What happened

claims = { $name } anuncia { $claim }.
    .you = Anuncias { $claim }.
timed_out = Se acabó el tiempo, y un bot ha jugado por { $name }.
    .you = Se acabó tu tiempo, y un bot ha jugado por ti.
stand_in = El bot que juega por { $name }
    .you = El bot que juega por ti
bot_played = Un bot ha jugado por { $name }.
    .you = Un bot ha jugado por ti.
calls = { $name } grita «{ $shout }»
    .you = Gritas «{ $shout }»
    .kids = { $name } dice «{ $shout }»
    .kids-you = Dices «{ $shout }»
tied = También hubo desafío de { $names }. Vale el más cercano por la izquierda.
face_up = Última jugada de { $name }, boca arriba
    .you = Tu última jugada, boca arriba
shows_lie = Mentira: { $cards }.
    .kids = Un farol: { $cards }.
shows_truth = Verdad: { $cards }.
shows_wild = Verdad, porque { RANKS($wild, case: "definite") } son comodines: { $cards }.
are_wild = { CAPITAL(RANKS($wild, case: "definite")) } son comodines.
was_lie = ¡Era mentira!
    .kids = ¡Un farol!
was_true = ¡Era verdad!
praise_catch = { "" }
    .kids = ¡Buen ojo, { $caller }! ¡Y qué valiente, { $name }!
praise_truth = { "" }
    .kids = ¡Los despistaste con la verdad, { $name }! ¡Qué valiente, { $caller }!
praise_try = { "" }
    .kids = ¡Buen intento, { $name }!
praise_bluff = { "" }
    .kids = ¡Gran farol! Se lo han creído todos.
takes = { $name } se lleva el montón.
    .you = Te llevas el montón.
the_pile = el montón
takes_count = { $name } se lleva { $cards }
    .you = Te llevas { $cards }
    .kids = { $name } recoge { $cards }
    .kids-you = Recoges { $cards }
draws = { $name } roba.
    .you = Robas.
passes = { $name } pasa.
    .you = Pasas.
out = ¡{ $name } ha terminado!
    .you = ¡Has terminado!
discards = { $name } descarta { $sets }.
    .you = Descartas { $sets }.
discarding = { $name } descarta
    .you = Descartas
starter = Carta inicial: { $card }.
set_aside = Han pasado todos, así que el montón se aparta.
reshuffles = El montón se baraja con el mazo.
has_left = { $name } ha dejado la mesa.
is_back = { $name } ha vuelto.
is_back_as = { $other } ha vuelto, y ahora es { $name }.
was_removed = Han quitado de la mesa a { $name }.
is_watching = Ahora mirando: { $names }.
replaces_bot = { $name } ocupa el sitio del bot { $bot }.
    .you = Ocupas el sitio del bot { $bot }.
new_host = Ahora la mesa la lleva { $name }.
    .you = Ahora la mesa la llevas tú.
ends = La partida ha terminado.

## One device

pass_to = Pásaselo a { $name }
others_look_away = Los demás, sin mirar.
show_hand = Soy { $name }: ver mis cartas
hide_hand = Ocultar
hand_of = { $name }: te toca decir { $ranks }
anyone_doubt = ¿Alguien lo duda?
doubting = Toca otra vez para retirarlo
nobody_doubts = Nadie lo duda
    .kids = Nos lo creemos
turn_over = Destapar

## Results

wins = ¡Gana { $name }!
    .you = ¡Has ganado!
bot_wins = ¡Un bot gana por { $name }!
    .you = ¡Un bot gana por ti!
shared_win = ¡{ $names } comparten la victoria!
practice_over = ¡Se acabó la práctica!
free_last_call = Dudar de la jugada ganadora no tiene riesgo, así que su montón no cuenta.
went_out = terminó
cards_left =
    { $count ->
        [one] con 1 carta
       *[other] con { $count } cartas
    }
score =
    { $count ->
        [one] 1 victoria
       *[other] { $count } victorias
    }
points =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
match_won = ¡{ $name } gana el encuentro!
    .you = ¡Ganas el encuentro!
match_shared = ¡{ $names } comparten el encuentro!
match_to =
    { $count ->
        [one] A 1 victoria
       *[other] A { $count } victorias
    }
match_so_far =
    Gana quien llegue a { $wins }; { $count ->
        [one] va una partida
       *[other] van { COUNT($count) } partidas
    }.
match_score = { $count } de { $wins } victorias
match_point = A una victoria: { $names }.
next_game = Siguiente partida
new_match = Otro encuentro
hide_cards = Jugar con cartas ocultas
how_it_went = Cómo fue
highlight_bluff = El farol más atrevido
    .text = { $name } dijo «{ $claim }» y coló.
    .mine = Dijiste «{ $claim }» y coló.
highlight_catch = El mejor desafío
    .text = { $caller } pilló a { $name } diciendo «{ $claim }», con un montón de { $pile }.
    .mine = { $caller } te pilló diciendo «{ $claim }», con un montón de { $pile }.
    .caller = Pillaste a { $name } diciendo «{ $claim }», con un montón de { $pile }.
highlight_trap = La verdad más cara
    .text = { $name } tenía de verdad { $claim }. { $caller } desafió y se llevó { $pile }.
    .mine = Tenías de verdad { $claim }. { $caller } desafió y se llevó { $pile }.
    .caller = { $name } tenía de verdad { $claim }. Desafiaste y te llevaste { $pile }.
share_picture = Compartir
picture_saved = La imagen está en tus descargas.
points_note = Un punto por cada jugador al que superas.
joining = En la próxima partida: { $names }.
away_next = Ausentes (jugaría un bot): { $names }.
rematch = Revancha
real_game = Jugar en serio
waiting_rematch = { $name } empieza la revancha.
review = Repaso
download = Exportar
award_got_away =
    { $count ->
        [one] Cara de póquer: coló un farol
       *[other] Cara de póquer: coló { $count } faroles
    }
award_calls_right =
    { $count ->
        [one] Detective: descubrió un farol
       *[other] Detective: descubrió { $count } faroles
    }
award_doubted_wrongly =
    { $count ->
        [one] ¡Sorpresa! Dudaron cuando decía la verdad
       *[other] ¡Sorpresa! Dudaron { $count } veces cuando decía la verdad
    }
award_biggest_bluff = Pura magia: coló un farol de { CARDS($count) }
award_truths =
    { $count ->
        [one] De fiar: una jugada sincera
       *[other] De fiar: { $count } jugadas sinceras
    }
award_biggest_pile = Brazos fuertes: levantó un montón de { $count }
award_caught =
    { $count ->
        [one] Sin miedo: se atrevió con un farol
       *[other] Sin miedo: siguió tras { $count } faroles fallidos
    }
award_calls_wrong =
    { $count ->
        [one] Corazón valiente: se atrevió a desafiar
       *[other] Corazón valiente: se atrevió con { $count } desafíos
    }
award_cards_played =
    { $count ->
        [one] Hormiguita: puso una carta
       *[other] Hormiguita: puso { $count } cartas
    }
award_took_part = Juego limpio: se quedó hasta el final
