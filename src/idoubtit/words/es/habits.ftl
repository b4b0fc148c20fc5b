# The lesson that Review leads with. Children read it, so a false claim is a bluff.

habit_heading = Qué mejorar
habit_this_game = Esta partida
habit_game_of = Esta partida, como la jugó { $name }
habit_recent = Tus últimas { $count } partidas
habit_recent_few = En varias partidas
habit_play_more = Juega otra partida y buscaremos un hábito que se repita.
habit_reading = Repasando tus partidas: { $done } de { $count }…
habit_none = Ningún mal hábito
habit_none_here = En esta partida nada falló tantas veces como para llamarlo hábito.
habit_none_recent = No hay un error que se repita.
habit_same = El mismo hábito
habit_practise = Practicar con retos
habit_practise_this = Retos para este

## The habits. $times is at least two, unless a choice says otherwise. Evidence with no full stop is the $did of
## habit_cost or habit_burnt.

habit_calls = Desafías demasiado
    .evidence = Fallaste { $wrong } de tus { $calls } desafíos, y los { $times } que iban contra las probabilidades te hicieron llevarte { CARDS($count) }.
    .advice = Desafía cuando tus cartas contradigan lo dicho, y exige más cuanto mayor sea el montón.
habit_sets = Dudas de grupos que son verdad
    .evidence =
        { $fours ->
            [yes] { $times } de tus { $wrong } desafíos fallidos fueron a grupos de cuatro de verdad, y te hicieron llevarte { CARDS($count) }.
           *[no] { $times } de tus { $wrong } desafíos fallidos fueron a grupos de tres o más de verdad, y te hicieron llevarte { CARDS($count) }.
        }
    .advice = Un farol grande se pilla fácil, así que un grupo grande suele ser verdad. Desafíalo si tus cartas lo desmienten.
habit_timid = Casi nunca desafías
    .evidence =
        { $calls ->
            [0] No desafiaste nunca, y dejaste pasar { $times } jugadas que lo merecían
            [one] Solo desafiaste una vez, y dejaste pasar { $times } jugadas que lo merecían
           *[other] Solo desafiaste { $calls } veces, y dejaste pasar { $times } jugadas que lo merecían
        }
    .advice = Si nadie desafía, los faroles salen gratis. Compara cada jugada con tu mano, y desafía siempre la última.
habit_proofs = Dejas pasar faroles seguros
    .evidence = Dejaste pasar { $times } faroles que podías demostrar con las cartas que habías visto
    .advice = Suma lo dicho a las cartas de ese valor que tienes o has visto. Si salen demasiadas, desafía.
habit_last_call = Dejas pasar la última jugada
    .evidence =
        { $times ->
            [one] Dejaste pasar una última jugada sin desafiar, y ese jugador terminó primero.
           *[other] Dejaste pasar { $times } veces una última jugada sin desafiar, y ese jugador terminó primero.
        }
    .advice = Desafía la última jugada aunque parezca verdad. Si la dejas pasar, termina de todos modos.
habit_big_bluffs = Tus faroles son muy grandes
    .evidence = Fuiste de farol { $times } veces con varias cartas falsas sin que compensara el riesgo
    .advice = Cuanto mayor es el farol, más fácil es que una mano lo desmienta. Con un montón grande, usa una sola carta.
habit_needless = Vas de farol teniendo la verdad
    .evidence = Te arriesgaste { $times } veces a un farol cuando podías decir la verdad
    .advice = La verdad no se puede pillar. Cuela una carta de más solo si el montón es pequeño.
habit_last_bluff = Terminas con un farol
    .evidence =
        { $times ->
            [one] Intentaste terminar con un farol, te pillaron y te llevaste { CARDS($count) }.
           *[other] Intentaste terminar con un farol y te pillaron { $times } veces, y te llevaste { CARDS($count) }.
        }
    .advice = La última jugada casi siempre se destapa. Ve de farol antes, y guarda cartas de verdad para el final.
habit_slow = Te guardas cartas de verdad
    .evidence = Te guardaste { $times } veces cartas de verdad que podías haber puesto
    .advice = Si tienes el valor, ponlas todas. Esas cartas salen de tu mano sin riesgo.
habit_shy = No te atreves con los faroles
    .evidence = Robaste o pasaste { $times } veces cuando era mejor un farol
    .advice = Un farol pequeño con un montón pequeño arriesga poco, y te acerca al final.
habit_wrong_card = Gastas cartas que vas a necesitar
    .evidence = Fuiste de farol { $times } veces con una carta que te tocaba en uno de tus dos turnos siguientes
    .advice = Calcula qué valores te van a tocar, y ve de farol con el que llegue más tarde.
habit_cost = { $did }, lo que te costó más o menos { CARDS($count) }.
habit_burnt =
    { $times ->
        [one] { $did }; te pillaron una vez y te llevaste { CARDS($count) }.
       *[other] { $did }; te pillaron { $times } veces y te llevaste { CARDS($count) }.
    }
habit_wins = Además, puso en juego la victoria.

## My figures beside a good player’s

good_title = Junto a un buen jugador
good_figure = Dato
good_here = Esta partida
good_alike = Mismas reglas, { $count } partidas
good_player = Buen jugador
good_of = { $count } de { $of }
good_bluffs = Jugadas de farol
good_through = Faroles que colaron
good_calling = Jugadas desafiadas
good_calls = Desafíos acertados
good_proofs = Faroles seguros pillados
good_measured = El buen jugador es el experto, medido en { $games } partidas de { $rules } con { $count } jugadores contra los rivales de siempre.
good_other_size = No se midió una mesa de { $count }, así que este es el tamaño más cercano.
good_house_rules = Tus reglas de la casa no se midieron, y pueden cambiar lo que conviene.
good_roughly = Una partida dice poco, y otros rivales piden otro juego.
good_tile = Buen jugador: { $share }
good_tiles = El buen jugador es el experto, con tu mezcla de reglas y tamaños de mesa. Se midió con entre dos y seis jugadores y sin reglas de la casa.
