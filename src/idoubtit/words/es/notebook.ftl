notebook_title = Cuaderno
notebook_lead = Lo que dijo cada rival y lo que resultaron ser sus cartas.
notebook_how = Una partida terminada añade todas las jugadas de los rivales. Una sin terminar, solo las que se destaparon. Las rondas de práctica y los segundos intentos no añaden nada.
notebook_blank = Las páginas siguen en blanco. Juega contra los rivales y aquí se anotará cada jugada que salga a la luz.
notebook_meet = Conoce a los rivales
notebook_not_met = aún no os conocéis
notebook_whole = Abrir todo el cuaderno
notebook_piles = Tamaño del montón
    .any = Cualquier montón
    .small = Menos de { $count } cartas
    .big = { $count } o más
notebook_said = Comentario
notebook_bluff = Farol
notebook_truth = Verdad
notebook_silence = En silencio
notebook_now = ahora
notebook_seen =
    { $count ->
        [one] 1 jugada. Faroles: { $share }.
       *[other] { $count } jugadas. Faroles: { $share }.
    }
notebook_none_yet = Aún no hay nada anotado.
notebook_none_such = Aún no hay nada con un montón así.
