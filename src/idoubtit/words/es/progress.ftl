next_up = Qué viene ahora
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
keeping_where = Tus partidas, tu torneo, tu cuaderno y tus retos se guardan en este navegador, y este servidor guarda una copia, junto con tu nombre, tu animal, tus reglas de la casa y tus sitios. No hay cuenta: la copia está cifrada con una clave aleatoria que se guarda aquí en una cookie.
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
    } Etapas y repartos del día: { $ladder }. Retos: { $answers }. Lo que ya había no cambia.
import_too_large = El archivo es demasiado grande: el máximo es { $size } MB.
import_unreadable = No es un archivo completo de «{ export }». Para el registro de una partida, usa «{ review_file }».
import_newer = El archivo es de una versión más reciente de esta web, así que no se ha cargado nada.
import_damaged = El archivo está dañado en la entrada { $number } de «{ $list }», así que no se ha cargado nada.
import_cut_short = El archivo se corta en la línea { $line }, así que no se ha cargado nada.
import_mistyped = El archivo tiene un error en la línea { $line }, carácter { $column }, o justo antes, así que no se ha cargado nada.
import_no_version = El valor de «version» del archivo no es de esta web, así que no se ha cargado nada.
import_lacks = Al archivo le falta la lista «{ $list }», así que no se ha cargado nada.
delete_all = Borrarlo todo
delete_sure = Esto borra para siempre tus partidas, tu puntuación, tu torneo, tu cuaderno y tus retos: aquí, en la copia del servidor y en los dispositivos que la comparten. Conservas tu nombre, tus reglas de la casa y tus sitios en las mesas.
delete_done = Se ha borrado todo.
delete_done_here = Se ha borrado todo lo que tenía este navegador. La copia del servidor hará lo mismo cuando haya conexión, pero conservará lo que tus otros dispositivos hayan añadido entretanto.

## After a game

kept_game = Guardada en tus partidas
kept_rating = Puntuación { $rating } ({ $change })
kept_not = Esta partida aún no se ha guardado. { $why } Se intentará de nuevo en la próxima visita, y ya puedes descargar su registro.
kept_deleted = Borraste esta partida de tus partidas.
second_try = Segundo intento
second_try_over = Era un segundo intento, así que no cuenta.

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
