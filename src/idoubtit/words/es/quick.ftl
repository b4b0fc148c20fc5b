quick_title = Cuenta rápida
quick_lead = Para una mesa real y veloz: sin jugadores ni turnos. Toca cada jugada y verás si es imposible.
quick_full = Contador completo
quick_full_is = El contador completo sigue a cada jugador y demuestra más. Cada uno guarda su partida.
quick_start = Empezar a contar
quick_rules = Otra partida o reglas
quick_unsaved = Este navegador no guarda la cuenta, así que no recargues.

quick_hand = Mi mano
quick_my_play = Mi jugada
    .how = Toca lo que anuncias y, después, las cartas que pones de verdad.
quick_was_me = He sido yo
quick_took = Recojo yo
quick_new_pile = Nuevo montón
    .after = Si el anterior lo recogiste tú, toca Deshacer y luego «Recojo yo».
quick_add = + Añadir
    .how = Toca un valor una vez por carta
quick_remove = − Quitar
    .how = Toca un valor para quitar una carta
quick_rank_and_number = Toca cuántas cartas y de qué valor
quick_which_rank = Ahora toca el valor
quick_why_wild = Los comodines nunca se anuncian.
quick_why_no_truth = Esas cartas no están en la mano que has apuntado.
quick_undone =
    .play = Deshecho: tu jugada
    .add = Deshecho: un cambio en tu mano
    .pile = Deshecho: el nuevo montón
    .took = Deshecho: recoger el montón
    .deal = Deshecho: la nueva partida
    .rules = Deshecho: el cambio de reglas

quick_how = Toca cada jugada de los demás. Para la tuya, toca antes «Mi jugada».
quick_hand_how = Toca las cartas que tienes. Si falta alguna, solo pierdes pruebas.
quick_to_enter = Toca el resto del montón. Por apuntar, según lo dicho: { $count }.
quick_held = Ahora tienes { CARDS($count) }.
quick_you_laid = pusiste { PHRASE($count, $rank) } en este montón
quick_so_at_most =
    { $most ->
        [0] { CAPITAL($facts) }, así que nadie más tiene ese valor.
       *[other] { CAPITAL($facts) }, así que los demás tienen { $most } como mucho.
    }
quick_of_the_wild = Entre { RANKS($rank) } y { RANKS($wild) } hay { $count }. Tienes o has puesto { $mine }, y eso deja { $most }.
quick_somebody = Los demás han anunciado { PHRASE($count, $rank) } y tenían { $most } como mucho. Alguien fue de farol, pero quizá no esta vez.
    .wild = Lo anunciado pide más comodines de los que tenían los demás. Alguien fue de farol, pero quizá no esta vez.
quick_overfull = Son más cartas de las que hay en el juego. Toca «Nuevo montón» cada vez que alguien lo recoja.

quick_tally = { RANKS($rank) }: { $claimed } en el montón según lo dicho, { $held } en mi mano
    .hidden = { RANKS($rank) }: { $claimed } en el montón según lo dicho
quick_claim =
    .other = { $claim }
    .mine = { $claim }, mi jugada
    .impossible = { $claim }, imposible
quick_typing = Con el teclado
    .claim = El número de cartas y, si no hay ninguno iluminado, el valor. Cada carta se escribe como en su esquina.
    .rank = Otro valor
    .signs = Añadir o quitar cartas
    .enter = Hecho, o la verdad
