## Claims that pass by themselves

brisk = Las jugadas pequeñas pasan solas
brisk_hint = Contra bots. Un toque las detiene.
go_brisk = Dejar pasar las pequeñas
brisk_offer = ¿Te cansa responder a todas? Toca «{ go_brisk }».
brisk_how = Las jugadas pequeñas pasan solas. Toca la mesa o pulsa una tecla para detener una. Se desactiva en el menú.
touch_to_hold = Toca la mesa para pensarlo
held = Sin prisa: ¿lo dudas o te lo crees?
why_passed = Esa jugada ya ha pasado. Toca la mesa para detener la siguiente.
plays_on = Si juegas ya, te crees esta jugada
window_hint = Contra bots no hay reloj, salvo que cambies esto.

## While my claim is open, and afterwards

all_eyes = Todos miran a { $name }…
    .you = Todos te miran…
is_wavering = { $name } está a punto de desafiar…
secret_bluff = ¡Ha colado!
    .kids = ¡Gran farol! Ha colado.
secret_truth = Era verdad, y pasa.
secret_mine = Solo tú ves esto.
secret_bluffs = Van { $count } en esta partida.

## The last cards

point_match = Punto de partido
point_game = Punto de juego
point_one_card = A { $name } le queda una carta.
    .you = Te queda una carta.
point_why = { $name } gana, salvo que sea un farol y se descubra.
    .you = Ganas, salvo que sea un farol y se descubra.
point_out = { $name } termina, salvo que sea un farol y se descubra.
    .you = Terminas, salvo que sea un farol y se descubra.
showdown = ¡Cartas boca arriba!
showdown_why = Las últimas cartas siempre se destapan. Si es verdad, gana { $name }.
    .you = Las últimas cartas siempre se destapan. Si es verdad, ganas.
showdown_last_play = La última jugada siempre se destapa. Un farol se lleva el montón.

## What bots say of a person's claim

retorts =
    .waver =
        Mmm. No sé yo…
        Un momento…
        ¿Lo hago o no?
    .dare =
        No me tientes.
        ¿Ah, sí?
    .promise =
        Eso dicen todos.
        Si tú lo dices…
        ¿De verdad?
    .relent =
        No. Esta vez no.
        Bueno, vale.
        Esta la dejo pasar.
        A la próxima.
retorts_pip =
    .waver =
        Uy… ¿lo digo? ¿Lo digo?
        ¿Es una mentirijilla?
    .dare =
        ¿Un reto? ¡Qué miedo!
        Mamá no me deja hacer retos.
retorts_dozy =
    .waver =
        Espera… ¿he oído bien?
        Casi me despierta.
    .dare =
        ¿Un reto? ¿A estas horas?
        ¿Y tengo que levantarme?
retorts_dumpling =
    .waver =
        Aquí huele a quemado…
        Ay. ¿Me lo creo?
    .dare =
        ¡Huy, qué picante!
        Me tienes a fuego lento.
retorts_rex =
    .waver =
        Se me eriza la melena…
        ¿Rujo o no rujo?
    .dare =
        ¿Me retas A MÍ?
        ¡Nadie reta a un león!
retorts_hopper =
    .waver =
        Me viene una corazonada…
        ¿Salto? ¿No salto? ¿Salto?
    .dare =
        ¡Uy, no me tientes!
        ¡Se me van las ancas!
retorts_biscuit =
    .waver =
        Snif… snif, snif…
        Tú no harías eso. ¿O sí?
    .dare =
        ¿Es un juego? ¡Me encanta!
        Grr. Mira que lo hago.
retorts_bongo =
    .waver =
        Eso es lo que haría yo…
        Conozco ese truco. Creo.
    .dare =
        ¡Eh, esa frase es mía!
        Qué descaro. Me gusta.
retorts_duchess =
    .waver =
        Mis bigotes lo dudan…
        ¿Me abalanzo o no?
    .dare =
        Qué atrevimiento.
        Cuidado. Tengo uñas.
retorts_pebble =
    .waver =
        Deja que repase las cuentas…
        Aquí el hielo es fino.
    .dare =
        Un reto no es una prueba.
        Anotado. Lo estudiaré.
retorts_mabel =
    .waver =
        A ver, ¿dónde fueron a parar…?
        Despacio. Déjame pensar.
    .dare =
        Eso ya lo he oído antes.
        No me metas prisa, cielo.
retorts_vesper =
    .waver =
        Interesante. Muy interesante.
        Mírame a los ojos.
    .dare =
        Un cebo. Pero ¿de cuál?
        Quieres que lo haga. ¿O no?
retorts_athena =
    .waver =
        Cuestión reñida.
        Déjame sopesarlo.
    .dare =
        Las palabras no pesan.
        Te he oído perfectamente.
