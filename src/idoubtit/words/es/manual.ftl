manual_title = { $game }: cómo se juega
manual_description = { $game }: las reglas en medio minuto, { COUNT($ways, gender: "feminine") } formas de jugar, reglas de la casa, consejos para familias y tácticas.
manual_lead = Quédate sin cartas antes que nadie. Las pones boca abajo y dices cuáles son, y lo que dices no tiene por qué ser verdad.
manual_names = El mismo juego tiene muchos nombres: El Mentiroso o Desconfío en español, Cheat o I Doubt It en inglés, Menteur en Francia, Mogeln o Schummeln en Alemania y Verish’ ne verish’ en Rusia.
    .kids = El mismo juego tiene muchos nombres: Desconfío en español, I Doubt It o Bluff en inglés, Menteur en Francia, Mogeln en Alemania y Verish’ ne verish’ en Rusia.
manual_needs = De { $least } a { $most } jugadores, mejor con 3 o más. Sirve una baraja de póquer corriente, y los palos nunca importan.
manual_contents = En esta página
manual_doubt = «¡Lo dudo!»
manual_claim = «{ CAPITAL(PHRASE($count, $rank)) }».
manual_claimed = «{ PHRASE($count, $rank) }»

## The basics

manual_basics = El juego en medio minuto
manual_step_deal = Reparte todas las cartas
    .text = No enseñes las tuyas. El turno pasa hacia la izquierda.
    .picture = Una mano de cuatro cartas en abanico.
manual_step_claim = Pon y anuncia
    .text = Pon de una a cuatro cartas boca abajo. El primero dice ases, el siguiente doses, luego treses, y así. ¿No tienes? <b>Ve de farol.</b>
    .picture = Dos cartas boca abajo y las palabras: dos ases.
manual_step_call = Cualquiera puede desafiar
    .text = Destapa las cartas recién puestas. Si era un farol, quien las puso se lleva todo el montón. Si era verdad, se lo lleva quien desafió.
    .picture = Alguien dice: ¡lo dudo! Las dos cartas resultan ser un as y un nueve.
manual_step_out = Vacía tu mano
    .text = Ganas cuando tu última jugada cuela, o cuando la desafían y resulta ser verdad.
    .picture = Una última carta cae en el montón, con la palabra: ¡terminé!
    .says = «¡Terminé!»
manual_play_a_game = Jugar una partida
manual_family_table = Mesa familiar

## The presets

manual_ways = { CAPITAL(COUNT($count, gender: "feminine")) } formas de jugar
    .text = El juego de arriba es el Clásico. En todas estas formas, un desafío destapa las cartas recién puestas y quien no tenía razón se lleva el montón. El asterisco marca una decisión nuestra, donde las reglas publicadas callan o no coinciden.
manual_second_deck = Añade una segunda baraja a partir de { $players } jugadores.
manual_play = Jugar
    .label = Jugar: { $title }
manual_track = Seguir una partida real
    .label = Seguir una partida real: { $title }
manual_way_classic =
    Reparte todas las cartas. Primero se anuncian ases, y cada jugada sube un valor.
    Pon de una a cuatro cartas. No se puede pasar.
    Tras un desafío, sigue con el valor siguiente quien está a la izquierda de quien anunció.
    Gana quien termina primero.
    .picture = Reina, luego rey, luego as, luego dos.
manual_way_adjacent =
    Reparte todas las cartas. Se empieza con cualquier valor. Después, di el mismo valor, uno más o uno menos. El rey y el as son vecinos.
    Pon de una a cuatro cartas. No se puede pasar.
    Si quien desafía acierta, le toca; si no, sigue quien está a la izquierda de quien anunció. Se sigue a partir del último valor anunciado.*
    Gana quien termina primero.
    .picture = Tras un siete viene un seis, un siete o un ocho.
    .after = tras
    .choice = una de estas
manual_way_dynamic =
    Reparte siete a cada uno. El resto es el mazo: descubre una carta para empezar.
    Anuncia cuantas cartas quieras del mismo valor, uno más o uno menos. O roba una carta, mientras queden.
    Si quien desafía acierta, le toca; si no, sigue quien está a la izquierda de quien anunció. Tras cualquier desafío se elige el valor.*
    Tu última jugada va boca arriba. Si es falsa, te llevas el montón.*
    Cuando alguien termina, las cartas que hay bajo su última jugada se barajan con el mazo. Se sigue hasta que terminen tres o quede uno.
    .picture = Un mazo, una carta inicial boca arriba y una última jugada de dos dieces, boca arriba.
    .stock = mazo
    .starter = inicial
    .last = última jugada
manual_way_same-rank =
    Reparte todas las cartas. Quien abre un montón dice cualquier valor, y no puede pasar.
    Los demás añaden las cartas que quieran y dicen ese mismo valor, o pasan.
    Quien gana un desafío abre el siguiente montón.
    Si pasan todos seguidos, el montón se aparta sin mirarlo. El último en pasar abre otro.
    Gana quien termina primero.
    .picture = Un jugador anuncia dos jotas, el siguiente pasa y el siguiente anuncia otra jota.
    .first = dos jotas
    .says = «Paso».
    .more = ¿otra más?
manual_way_verish =
    Aparta una carta sin mirarla y reparte el resto.
    Abre un montón con una, dos o tres cartas, y di cualquier valor que siga en juego.
    Solo puede desafiar el siguiente. Si te cree, le toca añadir de una a tres cartas y decir el mismo valor.
    Quien se lleva el montón pierde el turno: abre quien está a su izquierda.
    Siempre que tengas cuatro iguales, enséñalas y descártalas.*
    Se sigue hasta que solo uno tenga cartas. Ese pierde.
    .picture = Se aparta una carta. Un jugador anuncia dos nueves, y el siguiente dice «Ne veriu!», que en ruso es «¡no me lo creo!».
    .left = apartada
    .says = «Ne veriu!»
manual_way_mentiroso =
    Quita los ochos, los nueves y los dieces, y reparte las cuarenta cartas.
    Los doses son comodines: cuentan como el valor que se anuncie.
    Abre un montón con cuantas cartas quieras, y di cualquier valor que siga en juego, salvo doses.
    Solo puede desafiar el siguiente. Si te cree, le toca añadir cartas y decir el mismo valor.
    Quien se lleva el montón pierde el turno: abre quien está a su izquierda.
    Siempre que tengas cuatro iguales, salvo doses, enséñalas y descártalas.*
    Gana quien termina primero.
    .picture = Dos reyes y un dos de comodín son tres reyes de verdad. Se han descartado cuatro sietes.
    .true = tres reyes de verdad
    .gone = descartados

## House rules that need a picture

manual_twists = Barajas, comodines y descartes
    .short = Barajas y comodines
    .text = Puedes añadir estas reglas de la casa a los juegos de arriba.
manual_try = Probar
    .label = Probar: { $title }
manual_dealt_here = Aquí se juega así, salvo que lo cambies.
manual_twist_pack = Barajas cortas
    .text = Quita algunos valores, como en las barajas española y rusa. Los demás se juntan, así que con cuarenta cartas las jotas siguen a los sietes. Cada valor vuelve antes y las manos son más pequeñas.
    .picture = Los valores de cada baraja. La de 52 los tiene todos, la de 40 no tiene ochos, nueves ni dieces, la de 36 tiene el as y del seis al rey, y la de 32 tiene el as y del siete al rey.
manual_twist_wild = Comodines
    .text = Añade dos jókeres a cada baraja, o usa los doses de comodín. Un comodín cuenta como el valor anunciado, así que cinco reinas pueden ser verdad. Los comodines nunca se anuncian por su nombre ni se descartan.
    .picture = Cuatro reinas y un jóker son cinco reinas de verdad.
    .true = cinco reinas de verdad
manual_twist_discard = Cuatro iguales, fuera
    .text = Tras repartir, recoger o robar, debes enseñar y descartar las cuatro cartas iguales que tengas.* Cuando un valor ha salido entero, nadie puede anunciarlo y el orden se lo salta. Si un descarte te deja sin cartas, has terminado.
    .picture = Los cuatro seises se han descartado, así que los sietes siguen a los cincos.
manual_twist_hand-size = Una carta apartada
    .text = Reparte todas las cartas menos una, que nadie ve. Así ni siquiera dos jugadores conocen con certeza la mano del otro. Con descartes y una baraja, nadie sabe qué trío no llegará nunca a cuatro.
    .picture = Tres ochos esperan al cuarto, pero hay una carta apartada, boca abajo.
    .three = ¿nunca cuatro?
    .left = apartada
manual_twist_next-after-call = Recoger y perder el turno
    .text = Tras un desafío, juega quien está a la izquierda de quien se llevó el montón. Así, acertar puede darte la salida, y fallar te cuesta el turno además del montón.
    .picture = Un jugador se lleva el montón, y quien está a su izquierda abre otro.
    .takes = recoge
    .next = abre otro
manual_twist_last-call = Último desafío gratis
    .text = Alguien tiene que dudar de la jugada que acabaría la partida, o ganaría cualquier farol. Con esta regla, quien desafía y falla solo cuenta las cartas que tenía antes de recoger.
    .picture = Tras fallar el último desafío, cuentan sus dos cartas y no el montón.
    .counts = cuentan
    .free = no cuentan

## The deal

manual_deal = Cómo quedan las cartas
    .short = El reparto
    .text = Reparte de una en una, empezando por el primer jugador. Si no salen justas, los primeros reciben una más. Así quedan las barajas completas de 52.
    .caption = Cartas por mano cuando se reparten todas
    .players = Jugadores
    .one = Una baraja
    .two = Dos barajas
    .note = Dos barajas tienen ocho cartas de cada valor, así que cuesta más dudar de una jugada grande. Cuándo añadir la segunda es decisión nuestra en Clásico y Engaño dinámico.
manual_deal_even = <b>{ $size }</b> cada uno
manual_deal_uneven = <span>{ COUNT($lucky) } con <b>{ $larger }</b>,</span> <span>{ COUNT($others) } con <b>{ $size }</b></span>

## The list of house rules

manual_settings = Todas las reglas de la casa
    .text = No hay un único juego oficial, así que conviene acordar las reglas antes de repartir. El Clásico es el que publica el fabricante de naipes Bicycle. La versión de la web Pagat no limita las cartas por jugada, y admite también valores que bajan, que suben o bajan, o que suben, bajan o se repiten. Nuestro Mismo valor es el otro juego que Pagat llama «I Doubt It».
    .key = Aquí puedes elegir cualquiera de ellas para una partida. La marca señala el Clásico tal como se reparte aquí, donde dudar de la jugada ganadora no tiene riesgo.
    .usual = como en el Clásico

## Advice

manual_families = Para familias
    .text = Un fabricante de naipes lo recomienda desde los 13 años, pero funciona desde los 8, más o menos: basta con saberse el orden de las cartas y disfrutar de un secreto.
    .table = La <a href="{ $family }">mesa familiar</a> tiene modo infantil, ronda de práctica y reparto corto.
manual_family_tips =
    <b>Primero, un trato.</b> Los faroles son parte del juego, y espiar las cartas no. Aquí es juego limpio porque todos saben que lo que se dice puede ser inventado.
    <b>Mejor de tres a cinco.</b> Con dos, cada uno deduce las cartas del otro. Con más de cinco, un niño espera mucho su turno.
    <b>Reparte pocas.</b> Tres jugadores reciben hasta { CARDS($most) } cada uno, demasiadas para manos pequeñas. Da siete y deja el resto boca abajo, fuera del juego.
    <b>Practica con las cartas boca arriba.</b> Sigue hasta que todos hayan tenido que ir de farol y hayan visto un desafío acertado y otro fallido.
    <b>Di «¡lo dudo!».</b> Se duda de las cartas, no de la persona. Celebra un buen farol tanto como un buen desafío, y ríete cuando te pillen a ti.
    <b>Decide cuándo parar.</b> Anuncia una última ronda, y que gane quien tenga menos cartas.
manual_tactics = Tácticas
    .dynamic = En Engaño dinámico
    .discards = Con descartes y comodines
manual_tactic_count = Cuenta hasta cuatro
    .text = Una baraja tiene cuatro cartas de cada valor. Si tienes tres nueves y no hay comodines, quien anuncie dos nueves va de farol. Cuenta también las que has puesto en este montón, y recuerda quién se llevó las que has visto.
    .picture = Tienes tres nueves, y alguien anuncia dos.
    .yours = tu mano
manual_tactic_coming = Prevé los valores que te tocan
    .text = En el Clásico sabes qué te va a tocar: con cuatro jugadores, de un turno tuyo al siguiente se suben cuatro valores. Guarda las cartas que necesitarás pronto y ve de farol con las que necesitarás al final.
    .picture = Al primero de cuatro jugadores le tocan estos valores, por orden: { $ranks }.
manual_tactic_cheap = Ve de farol cuando sale barato
    .text = Que te pillen con un montón pequeño cuesta poco. Cuela una carta entre las buenas: cuantas más tengas de un valor, menos tendrán los demás para descubrirte. Con un montón grande, di la verdad si puedes.
    .picture = Dos cincos y una jota, anunciados como tres cincos.
manual_tactic_calls = Elige tus desafíos
    .text = Fallar te cuesta el montón, y acertar ayuda a todos, así que reserva los desafíos para los faroles casi seguros y para quien va ganando. Desafía siempre la jugada que daría la victoria. Y procura que tu última jugada sea verdad.
    .picture = Una última carta sobre un montón grande, y alguien dice: ¡lo dudo!
manual_tactic_weigh = Sopesa el montón
    .text = Antes de desafiar, mira cuánto te costaría fallar. Con dos o tres cartas basta una corazonada, y aprendes cómo farolea ese jugador. Con veinte, espera a tenerlo casi seguro, o deja que se arriesgue otro.
    .picture = Un montón pequeño que merece un desafío, y uno grande que hay que pensar más.
    .small = vale la pena
    .big = asegúrate
manual_tactic_talk = Habla para despistar
    .text = Con los comentarios también se puede ir de farol. Titubea con una jugada buena para provocar un desafío, o menciona cartas que no tienes. Di lo mismo cuando vas de farol y cuando no, o tus palabras te delatarán.
    .picture = Dos cartas boca abajo y las palabras: venga, destápalas.
manual_tactic_calm = Mantén la calma
    .text = Una mirada fija o un «¿seguro?» no son un desafío, y suelen ser un tanteo. No des explicaciones, no te apresures ni mires el montón. Si te desafían, destapa las cartas con el mismo gesto, sean las que sean, y si te pillan, sonríe: en una mano más grande caben más verdades.
    .picture = Alguien pregunta: ¿seguro? La respuesta es una cara tranquila.
manual_tactic_claims = Suma lo anunciado
    .text = Los valores se repiten, así que suma lo anunciado en este montón y lo que tienes. Más de cuatro, con una baraja, significa que alguien fue de farol, aunque no siempre el último. Con solo siete cartas por mano, un trío es raro al principio.
    .picture = Tienes un seis. Se han anunciado dos seises, y ahora dos más.
    .yours = tuyo
manual_tactic_draw = Roba para tener opciones
    .text = Robar una carta sale más barato que un montón grande. Roba cuando un farol sea arriesgado: puede salirte una pareja o una vecina de lo que tienes. Tu última jugada tiene que ser verdad, así que busca una mano de un solo valor.
    .picture = Una carta robada del mazo se une a un cuatro y un seis.
manual_tactic_all = Junta todas las de un valor
    .text = Con todas las reinas en tu mano, quien anuncie reinas va de farol. Lleva el juego hacia ellas y espera. Acertar te da el turno y el valor que quieras, y las cuatro pueden ser tu última jugada.
    .picture = Las cuatro reinas.
manual_tactic_four = Nadie tiene cuatro
    .text = Cuatro iguales ya se habrían descartado, así que ninguna mano tiene más de tres de un valor que se pueda anunciar. Quien anuncia cuatro va de farol, salvo que las complete con un comodín.
    .picture = Alguien anuncia cuatro jotas, y el siguiente dice: ¡lo dudo!
manual_tactic_pile = Un montón puede ayudar
    .text = Si tienes tres reyes y el cuarto puede estar en un montón pequeño, fallar cuesta poco: lo recoges y descartas los cuatro. Piénsalo dos veces antes de poner una carta que complete el grupo de otro.
    .picture = Tienes tres reyes, y el cuarto puede estar en el montón.
    .yours = tuyos
    .pile = ¿en el montón?
manual_tactic_wild = Guarda un comodín para el final
    .text = Un comodín sirve para cualquier valor, así que con él nadie puede pillarte en la última jugada. Antes de desafiar, piensa en los comodines que no sabes dónde están.
    .picture = Se destapa una última carta, y es un dos de comodín.
manual_people = Leer a los demás sin que te lean
    .short = Leer a los demás
manual_people_watch = Fíjate en los cambios
    .list =
        Ninguna señal delata a todo el mundo. Aprende cómo actúa cada uno cuando dice la verdad, y fíjate en qué cambia.
        Observa de dónde sacan las cartas. Las que salen de sitios distintos de una mano ordenada rara vez son iguales.
        Recuerda las costumbres: quién farolea con una sola carta y quién cuela una falsa con una pareja.
        Mejor contar cartas que fiarse de una corazonada. Una sonrisa puede ser solo que alguien se divierte.
manual_people_vary = Varía tu juego
    .list =
        Elige las cartas antes de tu turno y juega al mismo ritmo, sean verdad o no.
        Ve de farol de vez en cuando sin necesidad, y guárdate alguna carta buena.
        Si te acaban de pillar, una jugada grande y verdadera puede provocar un desafío fallido.
        Farolea más en una mesa que desafía poco, y menos en una que desafía mucho.
manual_questions = Preguntas frecuentes
    .short = Preguntas
manual_ask_none = ¿Y si no tengo ninguna de ese valor?
    .answer = Vas de farol con las cartas que quieras, salvo que tengas un comodín. En Engaño dinámico puedes robar, y en Mismo valor puedes pasar.
manual_ask_needless = ¿Puedo ir de farol aunque pueda decir la verdad?
    .answer = Sí, en cualquier turno.
manual_ask_one = Solo una de las cartas era falsa. ¿Es un farol?
    .answer = Sí. Una jugada solo es verdad si todas las cartas son del valor dicho o comodines.
manual_ask_count = ¿Puedo engañar con el número de cartas que pongo?
    .answer = No, salvo que tu mesa permita colar cartas de más. Nunca puedes poner menos de las que dices.
manual_ask_kings = ¿Qué viene después de los reyes?
    .answer = Los ases, y vuelta a empezar. Sáltate los valores que sean comodín, no estén en tu baraja o se hayan descartado enteros.
manual_ask_time = ¿Cuánto tiempo tengo para desafiar?
    .answer = Con una baraja de verdad, hasta que juegue el siguiente, que debe esperar un momento. Aquí, hasta que todos respondan o se acabe el tiempo para desafiar de la mesa, y el siguiente no puede acortarlo. Con un solo dispositivo o con las cartas boca arriba no hay reloj, y cualquier mesa puede quitarlo.
manual_ask_tie = ¿Y si desafiamos dos a la vez?
    .answer = Solo cuenta un desafío. Aquí, en caso de empate, vale el de quien está más cerca por la izquierda de quien anunció.
manual_ask_look = ¿Puedo mirar el montón?
    .answer = Solo cuando lo hayas recogido. Un desafío destapa las cartas recién puestas, y ninguna más.
manual_ask_keep = ¿Puedo quedarme con cuatro iguales?
    .answer = En un juego con descartes, no. Muchas mesas lo dejan a elección, pero aquí salen siempre.
manual_ask_wild = ¿Un comodín puede completar cuatro iguales?
    .answer = No. Sirve para una jugada, pero un descarte son cuatro cartas auténticas del mismo valor.
manual_ask_win = ¿Puedo ganar con un farol?
    .answer = Sí, si nadie lo desafía, salvo cuando la última jugada va boca arriba.
manual_ask_first = ¿Quién empieza?
    .answer = Lo decide tu mesa: a suertes, por turnos, según el resultado de la última partida o quien reciba el as de picas. Con varias barajas empieza quien lo reciba primero, y si no le toca a nadie, se echa a suertes.
manual_ask_two = ¿Se puede jugar entre dos?
    .answer = Sí, pero si se reparten todas las cartas cada uno conoce la mano del otro. Reparte nueve a cada uno, y que quien gane un desafío salga con cualquier valor. Aquí una mesa de dos lo hace por ti.
manual_ask_end = La partida no se acaba. ¿Qué hacemos?
    .answer = Los jugadores prudentes pueden alargarla muchísimo. Pon un límite de jugadas: gana quien tenga menos cartas, y si hay empate se comparte la victoria.
