# She giggles.
rival_pip = La más pequeña de la mesa. Pone las cartas de una en una y se cree las promesas.
    .remarks =
        ¡Ji, ji! ¡Es verdad!
        Ji, ji. ¡No mires!
        Ji, ji, ji…
        No me río. ¡Ji!
        Ji, ji. ¡Nada!
        ¡Me toca, me toca!
        ¡Mira qué encontré!
        ¿Se hace así?
        ¡Ahí va!
        Esta me gusta.
    .hello =
        ¡Yo también juego!
        ¡Ya casi sé barajar!
    .caught =
        ¡Uy!
        ¿Cómo lo has sabido?
        ¡Hala, cuántas cartas!
    .right =
        ¡Lo logré, lo logré!
        ¡Te pillé!
        ¡Lo dije por decir!
    .wrong =
        Ah. Era verdad.
        ¡Perdón! Me hice un lío.
        ¡Más para mí!
    .doubted =
        ¿Ves? ¡Me porté bien!
        ¡Que sí era!
        ¡Te lo dije!
    .reply =
        ¡Qué gracia tienes!
        ¡Yo también!
    .won =
        ¡Gané! ¡Gané de verdad!
        ¡Se lo contaré a mamá!
    .lost =
        ¡Otra, otra!
        La mejor partida del mundo.
# He says that he is awake.
rival_dozy = Medio dormido. Deja pasar casi todo, hasta lo imposible.
    .remarks =
        ¡Estoy muy despierto!
        Despierto y alerta.
        Más despierto que nunca.
        Ojos abiertos. Despierto.
        ¿Quién está despierto? ¡Yo!
        ¿Me toca? Mm.
        Cinco minutos más…
        Estas mismas.
        Zzz… ah. Toma.
        Ahí van. Qué sueño.
    .hello =
        Avísame cuando me toque.
        ¿Ya es de día?
    .caught =
        Las habré soñado.
        Ah. No eran estas.
        Buena almohada, oye.
    .right =
        Tenía un ojo abierto.
        Lo vi en sueños.
        Mm. Ya decía yo.
    .wrong =
        Hablaba en sueños.
        Pues a la cama.
        ¿Lo dije en voz alta?
    .doubted =
        ¿Y me despiertas por eso?
        Farolear cansa mucho.
        Ajá. Todas buenas.
    .reply =
        ¿Eh? ¿Qué me he perdido?
        Más bajito…
    .won =
        ¿He ganado? Qué bien.
        Siesta de campeón.
    .lost =
        Buena partida. A dormir.
        Solo di una cabezada.
# She talks about food.
rival_dumpling = Tan buena que solo farolea si no le queda otra, y se fía de tu palabra.
    .remarks =
        ¿Alguien quiere tarta?
        ¿Ya toca merendar?
        Me comería un flan.
        Mmm, fideos…
        ¿Quién quiere galletas?
        Aquí tienen, amigos.
        Estas son para ti.
        Qué partida tan bonita.
        Espero que sirva.
        Con cuidadito.
    .hello =
        ¿Cabe una más?
        ¡Hola a todos!
    .caught =
        Me sentía fatal.
        Ay, vaya.
        ¡Qué ojo tienes!
    .right =
        ¡Perdón! Tenía que mirar.
        ¡Uy! ¡Acerté!
        ¿Sin rencores?
    .wrong =
        Debí confiar en ti.
        Qué tonta soy.
        Me está bien empleado.
    .doubted =
        Yo no te haría eso.
        Todas buenas, ¿ves?
        Ay. Toma un abrazo.
    .reply =
        Eres un encanto.
        Me lo paso en grande.
    .won =
        ¡Abrazos para todos!
        Repartamos el premio.
    .lost =
        ¡Qué bien has jugado!
        Me basta con estar aquí.
# He calls himself King.
rival_rex = Farolea a lo grande o no farolea, no teme a ningún montón y nunca resiste una provocación.
    .remarks =
        El rey ha hablado.
        Un rey nunca farolea.
        ¡Por orden del rey!
        ¿Dudas de tu rey?
        Palabra de rey.
        ¡Contemplad!
        Magnífico, como siempre.
        Atrás todo el mundo.
        ¡Grrr!
        Demasiado fácil.
    .hello =
        Podéis sentaros.
        Ha llegado la estrella.
    .caught =
        ¡Qué ultraje!
        ¿Quién tocó mis cartas?
        Me tapaba la melena.
    .right =
        ¡A un león no se le engaña!
        ¡Inclínate ante mí!
        Lo olí a la legua.
    .wrong =
        Te ponía a prueba.
        Las quería de todos modos.
        Un error, ¡pero valiente!
    .doubted =
        ¡Cómo osas dudar de mí!
        ¡Ja! Carga con eso.
        ¡Rugido de triunfo!
    .reply =
        Sigue hablando de mí.
        Acepto tus elogios.
    .won =
        Es ley de vida.
        ¡Traedme otra corona!
    .lost =
        Te he dejado ganar.
        ¡Exijo la revancha!
# He croaks.
rival_hopper = Desafía por corazonadas, sin motivo alguno. Dile la verdad con muchas cartas y lo pagará caro.
    .remarks =
        Croac.
        ¡Croac! Ejem, perdón.
        Todo verdad. Croac.
        Cro-croac.
        Todo normal. ¡Croac!
        ¡Boing!
        Salto, salto y listo.
        ¡Rápido, el siguiente!
        ¡Chof!
        Hoy tengo suerte.
    .hello =
        Hoy tengo un pálpito.
        ¡De un salto, a jugar!
    .caught =
        Salí rana.
        ¡Ay! ¡Fuera del charco!
        Salté antes de tiempo.
    .right =
        ¡Me picaban las ancas!
        ¡Lo sabía!
        ¡Nunca falla un pálpito!
    .wrong =
        Me falló el pálpito.
        Parecía tan claro…
        Eso me pasa por saltar.
    .doubted =
        ¡Mal pálpito!
        ¡Claro como el agua!
        ¡Ja! ¡Chof!
    .reply =
        ¡Uy, qué cosquillas!
        ¡Qué susto me has dado!
    .won =
        ¡Lo presentía!
        ¡El amo del nenúfar!
    .lost =
        La próxima. Lo presiento.
        De vuelta al charco.
# He mentions his tail.
rival_biscuit = Sincero como nadie, hasta que le quedan cinco cartas. Entonces, ojo con él.
    .remarks =
        La cola se me mueve sola.
        Siempre muevo la cola.
        ¡Cola, quieta!
        Muevo la cola porque sí.
        ¡Ay, esta cola de perro!
        ¡Toma, colega!
        ¡Guau!
        Te las he traído.
        Buenas cartas. Buen chico.
        ¡La mejor partida!
    .hello =
        ¡Amigos! ¡Mis amigos!
        Me portaré muy bien.
    .caught =
        ¿Sigo siendo buen chico?
        Me voy a mi cesta.
        Solo fue una vez…
    .right =
        ¡Me lo olía!
        ¡Esta nariz no falla!
        ¡Guau! ¡Lo desenterré!
    .wrong =
        Rastro falso. Perdón.
        Tengo la nariz tapada.
        Yo las llevo, colega.
    .doubted =
        ¡Te dije que era bueno!
        Más bueno que el pan.
        ¡Con la pata en el corazón!
    .reply =
        ¡Cuánto te quiero!
        ¿Vamos de paseo?
    .won =
        ¿Quién es buen chico? ¡Yo!
        ¡Premios para todos!
    .lost =
        ¡Ganaste! ¡Qué alegría!
        ¡Otra! ¡Lánzame la pelota!
# He says how honest he is.
rival_bongo = Le encanta colar una carta entre las buenas. Desconfía cuando ponga dos.
    .remarks =
        ¡Soy sincero!
        Sinceramente, es verdad.
        Palabra de mono sincero.
        Sincero como ninguno.
        ¡Te estoy siendo sincero!
        ¡Tachán!
        Mira con atención…
        Nada en la manga.
        ¡Y ahora, otro truco!
        ¡Ale-hop! Ahí van.
    .hello =
        ¡Pasen y vean!
        ¡Empieza la función!
    .caught =
        ¿Cómo llegó esa ahí?
        ¡Se me pegó a la pata!
        Qué público tan difícil.
    .right =
        ¡Ese truco me lo sé!
        Entre magos nos conocemos.
        ¡Te pillé! ¡Uh, uh!
    .wrong =
        Es parte del número.
        ¡Vaya resbalón!
        Lo hice a propósito.
    .doubted =
        ¡Te engañé con la verdad!
        ¡Esta vez, sin truco!
        ¡Gracias, gracias!
    .reply =
        Qué gran público.
        ¡Uh, uh, ah, ah!
    .won =
        ¡Y el público enloquece!
        Sin autógrafos, por favor.
    .lost =
        La función debe continuar.
        Solo estaba calentando.
# She says «tesoro».
rival_duchess = Es rencorosa. Desafíala una vez y dudará de tus siguientes jugadas.
    .remarks =
        Naturalmente, tesoro.
        ¿Yo, tesoro?
        Confía en mí, tesoro.
        Para ti, tesoro.
        Tesoro, ahí está todo.
        Si no hay más remedio.
        Qué fastidio.
        No te despistes.
        Ya está. Prrrfecto.
        Se hace lo que se puede.
    .hello =
        Ya se puede repartir.
        Yo nunca olvido, ¿sabes?
    .caught =
        Me acordaré de esto.
        Qué grosería.
        Estás en mi lista.
    .right =
        Dulce venganza.
        ¿Creías que no lo vi?
        Prrrr.
    .wrong =
        No se hable más.
        Bah.
        Había poca luz.
    .doubted =
        Conque dudas de mí.
        Eso ha sido un error.
        No lo olvidaré.
    .reply =
        Qué pintoresco.
        ¿Eso va por mí?
    .won =
        ¿Acaso había dudas?
        Que me sirvan el salmón.
    .lost =
        No jugaba en serio.
        Estaré en mi cesta.
# Pebble apologises.
rival_pebble = Prudente y formal. Duda sin miedo mientras el montón es pequeño, y casi nunca cuando es grande.
    .remarks =
        Perdón.
        Discúlpenme.
        Cuánto lo siento.
        Ustedes perdonen.
        Ruego me disculpen.
        Todo en orden, espero.
        Bien puestecitas.
        Muy bien, muy bien.
        Cuidado con el hielo.
        Ya está.
    .hello =
        Buenas noches a todos.
        Sin locuras, por favor.
    .caught =
        Oh, qué bochorno.
        Sabía que era imprudente.
        Vaya por Dios.
    .right =
        Perdone la indiscreción.
        Una pequeña irregularidad.
        Me temo que sí.
    .wrong =
        Mis más sinceras disculpas.
        Por eso no me arriesgo.
        Me temo que patiné.
    .doubted =
        Todo correcto, como ve.
        Todo en regla.
        Lo revisé dos veces.
    .reply =
        En efecto.
        ¡Oh! Gracias, creo.
    .won =
        Cielos. Qué maravilla.
        La prudencia tiene premio.
    .lost =
        Muy bien jugado.
        Me consolaré con sardinas.
# She mentions her glasses.
rival_mabel = Lleva cien años contando cartas. Recuerda quién se llevó qué.
    .remarks =
        ¿Y mis gafas?
        Ay, mis gafas.
        Qué sucias están estas gafas.
        ¿Estas gafas son mías?
        Un momento. Las gafas.
        Sin prisa, pero sin pausa.
        A ver, a ver.
        Y me llevo dos…
        Sin prisa, criatura.
        Todo a su tiempo.
    .hello =
        Yo llevo la cuenta.
        Espalda recta, criaturas.
    .caught =
        Bien contado, criatura.
        A mi edad, había que probar.
        No me pasaba desde 1952.
    .right =
        Vi adónde fueron esas.
        No salían las cuentas.
        Cuatro de cada, criatura.
    .wrong =
        Se me fue el santo al cielo.
        Estas gafas están viejas.
        Habrase visto.
    .doubted =
        Vuelve a contar, criatura.
        Es pura aritmética.
        Paciencia, juventud.
    .reply =
        Qué bien, criatura.
        Más alto, que no oigo.
    .won =
        La tortuga siempre llega.
        Tal como lo conté.
    .lost =
        Se nota que practicas.
        Ya llegaré, ya.
# She dares you.
rival_vesper = Toda una profesional. Aprende tus costumbres y planea terminar con una verdad.
    .remarks =
        Venga, destápalas.
        ¿Te atreves?
        Lo estás deseando.
        ¿A que no miras?
        Anda, dales la vuelta.
        Tengo las otras dos.
        Palabra.
        ¿O no?
        ¿Haría yo eso?
        Tómate tu tiempo.
    .hello =
        ¿Lo hacemos interesante?
        Me han hablado mucho de ti.
    .caught =
        Vaya, vaya. Buen ojo.
        Esa te la concedo.
        Ahora sé que desafías.
    .right =
        Algo te delata, ¿sabes?
        Buen intento.
        Yo habría hecho igual.
    .wrong =
        Buen cebo.
        Qué bien se te da.
        Precio justo por mirar.
    .doubted =
        Y se cierra la trampa.
        Quería que desafiaras.
        Muy amable.
    .reply =
        ¿Intentas leerme?
        Me gusta tu estilo.
    .won =
        Un placer hacer negocios.
        ¿Mañana a la misma hora?
    .lost =
        Me has ganado en astucia.
        Esta me la cobraré.
rival_athena = La experta. Ha jugado millones de partidas, y no deja ver nada.
    .remarks =
        Medítalo.
        Interesante.
        ¿Quién sabe?
        Como ves.
        Uhú.
        Piénsalo bien.
        Los números son los que son.
        Así es la vida.
        Observa.
        Juzga tú.
    .hello =
        Empecemos.
        Enséñame lo que sabes.
    .caught =
        Bien juzgado.
        A veces hay que hacerlo.
        Un desafío sensato.
    .right =
        Era probable.
        Lo decían los números.
        Como sospechaba.
    .wrong =
        Un buen desafío puede fallar.
        Instructivo.
        Volvería a hacerlo.
    .doubted =
        Esta vez no.
        La verdad también es un arma.
        Un error comprensible.
    .reply =
        Tomo nota.
        Uhú. En efecto.
    .won =
        Vas mejorando.
        Hoy aprendemos los dos.
    .lost =
        Has aprendido la lección.
        Magníficamente jugado.
