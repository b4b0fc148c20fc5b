story_between_cards = { " " }
story_dealt = Se reparten las cartas.
story_begins = Empieza { $name }.
story_holds = { $name } tiene { $cards }.
    .you = Tienes { $cards }.
story_starter = Se descubre la carta inicial: { RANK($rank) }.
story_wild_starter = Se descubre la carta inicial: { RANK($rank) }. Es comodín, así que se puede empezar con cualquier valor.
story_claims = { $name } anuncia { PHRASE($count, $rank) }.
    .you = Anuncias { PHRASE($count, $rank) }.
story_claims_truly = { $name } anuncia { PHRASE($count, $rank) }, y es verdad.
    .you = Anuncias { PHRASE($count, $rank) }, y es verdad.
story_claims_wild = { $name } anuncia { PHRASE($count, $rank) }, y es verdad, con { story_wild_cards }.
    .you = Anuncias { PHRASE($count, $rank) }, y es verdad, con { story_wild_cards }.
story_wild_cards = { PHRASE($wilds, $wild) } de comodín
story_bluffs =
    { $count ->
        [1] { $name } anuncia { PHRASE($count, $rank) }, de farol con su { $cards }.
       *[other] { $name } anuncia { PHRASE($count, $rank) }, de farol con { $cards }.
    }
    .you =
        { $count ->
            [1] Anuncias { PHRASE($count, $rank) }, de farol con tu { $cards }.
           *[other] Anuncias { PHRASE($count, $rank) }, de farol con { $cards }.
        }
story_calls = ¡{ $name } desafía!
    .you = ¡Desafías!
story_shows_bluff = { $name } enseña «{ $cards }»: un farol.
    .you = Enseñas «{ $cards }»: un farol.
story_shows_truth = { $name } enseña «{ $cards }»: era verdad.
    .you = Enseñas «{ $cards }»: era verdad.
story_shows_wild = { $name } enseña «{ $cards }»: era verdad, porque { RANKS($wild, case: "definite") } son comodines.
    .you = Enseñas «{ $cards }»: era verdad, porque { RANKS($wild, case: "definite") } son comodines.
story_takes = { $name } se lleva el montón.
    .you = Te llevas el montón.
story_takes_count = { $name } se lleva el montón: { CARDS($count) }.
story_takes_cards = { $name } se lleva el montón ({ CARDS($count) }): { $cards }.
    .you = Te llevas el montón ({ CARDS($count) }): { $cards }.
story_draws = { $name } roba una carta.
    .you = Robas una carta.
story_draws_card = { $name } roba una carta: { RANK($rank) }.
    .you = Robas una carta: { RANK($rank) }.
story_passes = { $name } pasa.
    .you = Pasas.
story_discards = { $name } descarta { $sets }.
    .you = Descartas { $sets }.
story_set = { PHRASE($count, $rank) }
story_out = ¡{ $name } ha terminado!
    .you = ¡Has terminado!
story_set_aside = Han pasado todos: el montón sale del juego.
story_reshuffles = Las cartas que hay bajo esa jugada se barajan con el mazo.
story_no_ranks = Se han descartado todos los valores.
story_play_limit = Era la última jugada permitida.
story_last_round = La partida se dio por terminada ahí.
story_free_call =
    { $count ->
        [one] Desafiar la jugada ganadora no cuesta nada, así que la carta que recogió { $name } no cuenta.
       *[other] Desafiar la jugada ganadora no cuesta nada, así que las { $count } cartas que recogió { $name } no cuentan.
    }
highlight_wild_trap =
    .text = { $name } dijo «{ $claim }», y era verdad con { story_wild_cards }. { $caller } desafió y se llevó { $pile }.
    .mine = Dijiste «{ $claim }», y era verdad con { story_wild_cards }. { $caller } desafió y se llevó { $pile }.
    .caller = { $name } dijo «{ $claim }», y era verdad con { story_wild_cards }. Desafiaste y te llevaste { $pile }.
highlight_extras = En realidad había { CARDS($count) }.
