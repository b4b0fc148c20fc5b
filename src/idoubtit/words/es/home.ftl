## Home

home_title = idoubtit: juega al Mentiroso
headline = Dos reinas. Palabra.
also_known = También llamado Desconfío, Lo Dudo o Cheat.
lead = El Mentiroso, el juego de la cara de póquer. Pon cartas boca abajo, di cuáles son y confía en que nadie lo dude. Gratis y sin cuenta.
lead_short = El Mentiroso, el juego de la cara de póquer. Gratis y sin cuenta.
play_now = Jugar ya
choice =
    { $count ->
        [one] { $rules }, contra un bot de nivel { $level }.
       *[other] { $rules }, contra { $count } bots de nivel { $level }.
    }
choice_of_rivals = { $rules }, contra { $names }.
choice_near_rating = { $rules }, contra { $names }, a la medida de tus { $rating } puntos.
bots_of_level =
    { $count ->
        [one] un bot de nivel { $level }
       *[other] { $count } bots de nivel { $level }
    }
with_house_rules = { $preset } con reglas de la casa
change = Cambiar
play_friends = Jugar con amigos
new_here = ¿Primera vez?
learn = Aprende con una ronda de práctica
learn_face_up = Juega con cartas a la vista
resume = Continuar
resume_solo = Tu partida contra bots
resume_friends = Mesa { $code }
resume_party = Fiesta { $code }
resume_family = Tu partida en familia
table_with_solo = Contra { $names }
table_with_friends = Con { $names }
table_with_family = { $names }
not_dealt = sin repartir
game_going =
    { $count ->
        [one] en juego
       *[other] en la partida { $count }
    }
game_over =
    { $count ->
        [one] 1 partida jugada
       *[other] { $count } partidas jugadas
    }
just_now = ahora mismo
more_tables =
    { $count ->
        [one] 1 mesa más
       *[other] { $count } mesas más
    }
forget_table = Quitar de esta lista: { $name }
table_forgotten = Quitada de esta lista.
have_code = ¿Tienes el código de una mesa?
go_join = Entrar
not_a_code = Eso no es el código de una mesa ni un enlace de este sitio. Un código tiene nueve cifras.
away_from_a_desk = En una misma mesa
family_table = Mesa familiar
family_pitch = Todos con una tableta, niños incluidos.
tracker_pitch = ¿Con baraja? Detecta lo imposible.
your_game = Prepara tu partida
your_game_pitch = Reglas, jugadores, rivales y ritmo
players = Jugadores
bots_level = Contra
the_rivals = Rivales
plain_bots = Bots sin más
meet_rivals = Elige a tus rivales
meet_rivals_lead = De la más inocente a la experta. Si no marcas a nadie, se eligen según tu puntuación.
choose_for_me = Elige por mí
habits_untaught = { $rating } puntos. Lo demás se aprende en el torneo.
most_rivals = La mesa está llena. Desmarca antes a un rival.
fewest_rivals = Necesitas al menos un rival.
play_bots = Jugar contra bots
invite_friends = Invitar a amigos
level_easy = Fácil
    .adjective = fácil
level_casual = Normal
    .adjective = normal
level_sharp = Astuto
    .adjective = astuto
level_expert = Experto
    .adjective = experto
who = ¿Quién eres?
your_name = Tu nombre
your_animal = Tu animal
open_table = Abrir la mesa

## Rules and settings

rule_set = Reglas
house_rules = Reglas de la casa
table_settings = Ajustes de la mesa
set_for_two = Reglas para dos
with_rules_for_two = { $rules } con las reglas para dos
for_two_deal = { $count } cartas por persona.
for_two_lead = Quien gana un desafío sale con cualquier valor.
for_two_limit = Tras { $count } jugadas, gana quien tenga menos cartas.
for_two_dealt = { $rules }
    .untick = Desmarca para el reparto completo.
for_two_played = { $rules }
    .untick = Desmarca para las reglas de siempre.
for_two_endless = Sin ellas, dos jugadores prudentes pueden no acabar nunca.
for_two_advice = Entre dos se juega mejor si pones esto en «Reglas de la casa».
not_offered = { $choice } ({ $why })
rules_saved = Guardadas como «{ $name }», al principio de las reglas.
rules_not_saved = Este navegador está configurado para no guardar nada, así que no puede conservarlas. El enlace sí funciona.
rules_name = Guardar estas reglas como
rules_name_example = Las de mi casa
saved_rules = Guardadas en este dispositivo
shared_rules = Compartidas contigo
based_on = A partir de { $preset }
rules_link = Enlace a estas reglas
forget_rules = Borrar estas reglas
too_many_rule_sets = Caben { $most } juegos de reglas. Borra { $count } primero.
rules_name_in_use = Ya hay otras reglas llamadas «{ $name }», y se conservan.
replace_rules = Mejor sustituir «{ $name }»
rules_forgotten = Se ha borrado «{ $name }».
link_brought = Tu enlace ha elegido { $preset }.
link_brought_changes = Tu enlace ha elegido { $preset }, con estas reglas de la casa. { $changes }.
link_faulty = Esta parte de tu enlace no se entiende y queda fuera: { $given }.
no_house_rules = Sin reglas de la casa
change_name = Cambiar el nombre
set_window = Tiempo para desafiar
set_window_0 = Hasta que respondan todos
seconds = { $count } segundos
set_turn_clock = Reloj de turno
none = No
set_pace = Ritmo
pace_relaxed = Tranquilo
pace_normal = Normal
pace_fast = Rápido
set_first = Quién empieza
first_random = Al azar
first_rotate = Por turnos
first_winner = Quien ganó la última
first_loser = Quien perdió la última
first_ace-of-spades = El as de picas
set_match = Encuentro
single_games = Partidas sueltas
set_shout = El grito
set_face_up = Cartas boca arriba
set_face_up_hint = Partidas enteras con todas las manos a la vista
set_coach = Entrenador
set_coach_hint = Cuenta las cartas y da pistas a todos
set_kids = Modo infantil
set_kids_hint = Palabras amables y un premio para cada cual
set_practice = Primero, una ronda de práctica
set_practice_hint = Todas las manos a la vista y cada paso explicado

## Family set-up

family_title = Una tableta y juegan todos
family_lead = Las cartas se tapan entre turno y turno, y cada cual tiene su propio botón para desafiar.
family_who = ¿Quién juega?
player_name = Nombre del jugador { $count }
change_animal = Cambiar el animal del jugador { $count }
remove_player = Quitar al jugador { $count }
add_player = Añadir jugador
add_bot = Añadir un bot
bot_player = Un bot
family_size = Lo mejor es de tres a cinco jugadores. Para dos hay reglas propias, y con seis la espera se hace larga.
short_deal = Reparto corto
short_deal_hint = { $count } cartas por persona, para manos pequeñas
more_rules = Otras reglas
start = Empezar
pact_title = Un trato
pact = Los faroles son parte del juego. Espiar las cartas, no.
pact_practice = La primera ronda es de práctica, con todas las manos a la vista.
pact_face_up = Todas las manos estarán a la vista.
we_agree = ¡Trato hecho!
i_agree = De acuerdo
agreed = de acuerdo
