# Spanish, model-translated. The comments in en/ say where each message is used.
#
# The reader is "tú", and no player is given a gender. claim: anunciar; call: desafiar; let it go: creérselo; bluff: farol;
# pile: montón; stock: mazo; rank: valor; wild: comodín; tracker: contador; Review: repaso; record: registro.
# "Anuncio" alone reads as an advert, so a label says "jugada". The ladder is "torneo", since "escalera" is a run of cards.
# A rank's cases are "definite" (el as, la jota) and "none" (ningún as).

locale = es
language_name = Español
language_choice = Idioma
verbatim = { $text }
sentence = { CAPITAL($text) }.
between_sentences = { " " }
labelled = { $label }: { $text }
quoted = «{ $text }»
game = El Mentiroso
    .kids = Lo Dudo
nav_main = Páginas
nav_more = Más páginas
nav_ladder = Torneo
nav_games = Partidas
nav_family = Familia
nav_tracker = Contador
nav_rules = Reglas
nav_review = Repaso
skip = Ir al contenido
close = Cerrar
cancel = Cancelar
undo = Deshacer
try_again = Reintentar
you = Tú
bot = bot
missing_title = Esta página no existe
missing_text = No hay nada en esta dirección.
offline_title = Sin conexión
offline_text = Esta página necesita el servidor. Tus mesas están guardadas allí y seguirán como las dejaste. Las demás páginas se abren sin él.
no_server = No se puede contactar con el servidor. Comprueba tu conexión y vuelve a intentarlo.
no_storage = Este navegador está configurado para no guardar nada, así que no puede conservar tu lugar en la mesa. Permite que esta web guarde datos y vuelve a intentarlo.
needs_script = Esta página necesita JavaScript.
old_browser = Este navegador es demasiado antiguo y algunas partes de la página no funcionarán. Hace falta Safari 16.4, Firefox 128, Chrome 111 o posterior.
cards =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }

## Cards

rank =
    { $case ->
        [definite]
            { $rank ->
                [11] la
                [12] la
               *[other] el
            } { RANK($rank) }
        [none]
            { $rank ->
                [11] ninguna
                [12] ninguna
               *[other] ningún
            } { RANK($rank) }
       *[other]
            { $rank ->
                [1] as
                [2] dos
                [3] tres
                [4] cuatro
                [5] cinco
                [6] seis
                [7] siete
                [8] ocho
                [9] nueve
                [10] diez
                [11] jota
                [12] reina
                [13] rey
               *[14] jóker
            }
    }
card_index =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
        [14] ★
       *[other] { $rank }
    }
ranks =
    { $case ->
        [definite]
            { $rank ->
                [11] las
                [12] las
               *[other] los
            } { RANKS($rank) }
       *[other]
            { $rank ->
                [1] ases
                [2] doses
                [3] treses
                [4] cuatros
                [5] cincos
                [6] seises
                [7] sietes
                [8] ochos
                [9] nueves
                [10] dieces
                [11] jotas
                [12] reinas
                [13] reyes
               *[14] jókeres
            }
    }
count =
    { $count ->
        [0] cero
        [1]
            { $gender ->
                [feminine] una
               *[other] uno
            }
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
       *[other] { $count }
    }
phrase =
    { $count ->
        [1]
            { $rank ->
                [11] una
                [12] una
               *[other] un
            } { RANK($rank) }
       *[other] { COUNT($count) } { RANKS($rank) }
    }
card_name =
    { $suit ->
        [S] { RANK($rank) } de picas
        [H] { RANK($rank) } de corazones
        [C] { RANK($rank) } de tréboles
        [D] { RANK($rank) } de diamantes
       *[none] { RANK($rank) }
    }
place = { $place }.º

## Animals

animal_fox = Zorro
animal_owl = Búho
animal_cat = Gato
animal_dog = Perro
animal_panda = Panda
animal_frog = Rana
animal_lion = León
animal_rabbit = Conejo
animal_penguin = Pingüino
animal_octopus = Pulpo
animal_unicorn = Unicornio
animal_turtle = Tortuga
animal_monkey = Mono
animal_koala = Koala
animal_tiger = Tigre
animal_whale = Ballena
