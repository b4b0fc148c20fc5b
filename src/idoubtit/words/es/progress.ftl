next_up = Qué viene ahora
next_rival = Te espera: { $name }
daily_score_of = Aciertos del { $day }: { $right } de { $count }
daily_play_today = Jugar los cinco de hoy
puzzle_answered_before =
    { $right ->
        [yes] Ya habías acertado este reto, y esa respuesta es la que cuenta.
       *[no] Ya habías fallado este reto, y esa respuesta es la que cuenta.
    }

## My games

games_title = Tus partidas
games_pitch = Se guardan todas, con tu forma de farolear y de desafiar.
games_none = Cada partida que termines se guarda aquí, con un repaso de tus momentos clave.
games_play = Jugar una partida
games_count =
    { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }
games_won = Victoria contra { $names }
games_placed = { $place }.ª posición contra { $names }
games_family = Partida en familia, ganada por { $names }
games_more = Ver más
games_delete = Borrar la partida del { $when }
games_deleted = Partida borrada.
games_stand_in = jugada por un bot en tu lugar
form_title = Cómo juegas
form_rules = Reglas
form_played = Partidas
form_too_few = Con unas partidas más se verá la tendencia.
form_rating = Puntuación
    .detail =
        { $count ->
            [one] en 1 partida contra bots, sin ayuda
           *[other] en { $count } partidas contra bots, sin ayuda
        }
form_won = Ganadas
    .detail =
        { $of ->
            [one] { $count } de { $of } partida
           *[other] { $count } de { $of } partidas
        }
form_bluffs = Faroles
    .detail =
        { $of ->
            [one] { $count } de { $of } jugada
           *[other] { $count } de { $of } jugadas
        }
form_through = Colaron
    .detail =
        { $of ->
            [one] { $count } de { $of } farol
           *[other] { $count } de { $of } faroles
        }
form_calls = Aciertos
    .detail =
        { $of ->
            [one] { $count } de { $of } desafío
           *[other] { $count } de { $of } desafíos
        }
form_proofs = Pillados con prueba
    .detail =
        { $of ->
            [one] { $count } de { $of } farol que podías demostrar
           *[other] { $count } de { $of } faroles que podías demostrar
        }

## Storage

keeping_title = Dónde se guarda
keeping_where = Tus partidas, tu torneo y tus retos se guardan en este navegador, y este servidor guarda una copia, junto con tu nombre, tu animal, tus reglas de la casa y tus sitios. No hay cuenta: la copia está cifrada con una clave aleatoria que se guarda aquí en una cookie.
storage_full = A este navegador no le queda espacio. Libera espacio en el dispositivo o borra partidas antiguas.
storage_refused = Este navegador se niega a guardar nada. Permite que esta web guarde datos o sal de la navegación privada.
storage_newer = Aquí se ha abierto una versión más reciente de esta web. Recarga la página.
export = Guardar en un archivo
export_done = El archivo está en tus descargas.
import = Cargar un archivo
import_done =
    { $games ->
        [one] Se ha añadido 1 partida.
       *[other] Se han añadido { $games } partidas.
    } Rondas del torneo: { $ladder }. Retos: { $answers }. Lo que ya había no cambia.
import_too_large = El archivo es demasiado grande: el máximo es { $size } MB.
import_unreadable = No es un archivo completo de «{ export }». Para el registro de una partida, usa «{ review_file }».
import_newer = El archivo es de una versión más reciente de esta web, así que no se ha cargado nada.
import_damaged = El archivo está dañado en la entrada { $number } de «{ $list }», así que no se ha cargado nada.
import_cut_short = El archivo se corta en la línea { $line }, así que no se ha cargado nada.
import_mistyped = El archivo tiene un error en la línea { $line }, carácter { $column }, o justo antes, así que no se ha cargado nada.
import_no_version = El valor de «version» del archivo no es de esta web, así que no se ha cargado nada.
import_lacks = Al archivo le falta la lista «{ $list }», así que no se ha cargado nada.
delete_all = Borrarlo todo
delete_sure = Esto borra para siempre tus partidas, tu puntuación, tu torneo y tus retos: aquí, en la copia del servidor y en los dispositivos que la comparten. Conservas tu nombre, tus reglas de la casa y tus sitios en las mesas.
delete_done = Se ha borrado todo.
delete_done_here = Se ha borrado todo lo que tenía este navegador. La copia del servidor hará lo mismo cuando haya conexión, pero conservará lo que tus otros dispositivos hayan añadido entretanto.

## After a game

kept_game = Guardada en tus partidas
kept_rating = Puntuación { $rating } ({ $change })
kept_not = Esta partida aún no se ha guardado. { $why } Se intentará de nuevo en la próxima visita, y ya puedes descargar su registro.
kept_deleted = Borraste esta partida de tus partidas.
second_try = Segundo intento
second_try_over = Era un segundo intento, así que no cuenta.

## The ladder

ladder_title = El torneo
ladder_pitch = Vence a doce rivales, uno tras otro, y descubre sus secretos.
ladder_lead = Enfréntate a los rivales uno a uno, a dos victorias, con las reglas del Clásico y sin entrenador. Cuando ganes a uno, sabrás qué lo delata.
ladder_climbed = { $count } de { $of } superados
ladder_top = Los has vencido a todos.
ladder_my_rating = Tu puntuación: { $rating }
ladder_rated = { $rating } puntos
ladder_find_out = Mira cómo juega { $name }, y escucha.
ladder_company = { $name } completa la mesa.
ladder_experts = Los expertos
    .about = Son tres, y cada uno tan bueno como Athena.
ladder_play = Jugar el encuentro
ladder_again = Jugar otra vez
ladder_carry_on = Seguir con el encuentro
ladder_beaten = Superado.
ladder_won = Torneo: ¡victoria contra { $name }!
ladder_go_on = Te espera: { $name }
ladder_see = Ver el torneo
ladder_barred_helped = Este encuentro no cuenta para el torneo, porque se jugó con entrenador o con las cartas boca arriba.
ladder_barred_stand_in = Este encuentro no cuenta para el torneo, porque un bot jugó por ti.
ladder_barred_rules = Este encuentro no cuenta para el torneo, porque se cambiaron las reglas o los jugadores.
ladder_secret_pip = Pone las cartas de una en una y se cree cualquier promesa. Cuando se le escapa la risa, va de farol.
ladder_secret_dozy = Con el sueño que tiene, deja pasar casi todo, hasta lo imposible. Cuando dice que está despierto, va de farol.
ladder_secret_dumpling = Solo farolea si no le queda otra, y nunca duda mucho de una promesa. Cuando habla de comida, va de farol.
ladder_secret_rex = Sus faroles son grandes, y si lo provocas, desafía: provócalo cuando digas la verdad. Cuando se llama a sí mismo rey, va de farol.
ladder_secret_hopper = Desafía por corazonadas, así que di la verdad con un montón grande y deja que se lo lleve. Cuando croa, va de farol.
ladder_secret_biscuit = Es sincero hasta que le quedan cinco cartas, y entonces cuela cartas falsas. Cuando menciona su cola, va de farol.
ladder_secret_bongo = Cuela una carta entre las buenas, así que vale la pena desafiarlo cuando pone dos. Cuando presume de sincero, va de farol.
ladder_secret_duchess = Si la desafías, duda de tus tres jugadas siguientes, así que haz que sean verdad. Cuando dice «tesoro», va de farol.
ladder_secret_pebble = Pebble desafía sin miedo con un montón pequeño y casi nunca con uno grande, así que guarda tus faroles para los montones grandes.
ladder_secret_mabel = Recuerda quién se llevó qué, y casi nunca farolea por gusto. Ve de farol con valores que no haya visto.
ladder_secret_vesper = Cuenta cuánto faroleas y desafías, y planea terminar con una verdad. Cambia de costumbres e irá un paso por detrás.
ladder_secret_athena = Nada la delata. Farolea y desafía lo justo para que ningún truco te funcione.
ladder_secret_experts = Ya no queda nadie a quien ganar. Ve a enseñarle a un amigo.

## Moving a seat

move_seat = Pasar a otro dispositivo
move_how = Escanea el código con el otro dispositivo, o abre el enlace en el otro navegador. Sirve una sola vez, durante { $minutes } minutos, y quien lo abra se queda con tu sitio y tus cartas.
move_link = El enlace a tu lugar en la mesa
move_square = Un código QR de ese enlace
move_expired = Ese enlace ha caducado.
move_new_link = Crear otro enlace
move_here = ¿Jugar aquí como { $name }?
move_here_family = ¿Jugar aquí la partida en familia?
move_here_how = Dejarás de jugar en el otro dispositivo.
move_yes = Jugar aquí
move_go_on = Ir a la mesa
