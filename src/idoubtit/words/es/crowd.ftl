# El público de una mesa y su tele.

vote_ask = ¿Verdad o farol?
    .kids = ¿De verdad o con truco?
vote_truth = Verdad
    .kids = De verdad
vote_bluff = Farol
    .kids = Con truco
vote_wait = Vota en la próxima jugada
    .kids = Adivina en la próxima jugada
vote_cast = Aún puedes cambiar tu voto
    .kids = Aún puedes cambiar de idea
vote_secret = Los votos son secretos hasta que se destapan las cartas.
    .kids = Lo que elijas es secreto hasta que se destapan las cartas.
vote_stood = Nadie dudó: nunca lo sabremos
    .kids = Nadie dudó: queda en secreto
vote_right = ¡Has acertado!
    .kids = ¡Buen ojo!
vote_wrong = ¡Te la han colado!
    .kids = ¡Esa era difícil!
vote_score = Aciertos: { $right } de { $count }
vote_place = N.º { $place } de { $count } en el público
    .kids = ¡Sigue adivinando!
crowd_said = El público dijo
    .kids = El público pensaba
crowd_score = Aciertos del público: { $right } de { $count }
    .kids = El público ha adivinado: { $right } de { $count }
crowd_held = Los jugadores lo verán cuando se resuelva esta jugada.
hear_crowd = El público
hear_crowd_hint = Reacciones y votos de quienes miran o ya han terminado

refused_vote_late = Esa jugada ya está resuelta, así que el voto no ha contado.
refused_vote_face_up = Las cartas están boca arriba, así que no hay nada que votar.
refused_vote_playing = Solo votan quienes miran o ya han terminado.
refused_crowd_full = Participa demasiada gente a la vez. Prueba en la próxima jugada.
refused_crowd_hoarse = El público ha agotado las reacciones de esta mesa. Los votos siguen contando.

tv_scan = Escanea para jugar
tv_go_to = O entra en
tv_type_code = y escribe el código
tv_join_in = Juega o vota
    .kids = Juega o adivina
tv_score = Marcador
tv_free_seat = Sitio libre
