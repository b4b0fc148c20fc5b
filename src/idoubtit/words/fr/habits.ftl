# The lesson that Review leads with. Children read it, so a false claim is a bluff.

habit_heading = À travailler
habit_this_game = Cette partie
habit_game_of = Cette partie, telle que { $name } l’a jouée
habit_recent = Vos { $count } dernières parties
habit_recent_few = Sur plusieurs parties
habit_play_more = Jouez une autre partie, et nous chercherons une habitude qui revient.
habit_reading = Examen de vos parties : { $done } sur { $count }…
habit_none = Aucune mauvaise habitude
habit_none_here = Dans cette partie, aucune erreur n’est assez fréquente pour parler d’habitude.
habit_none_recent = Aucune erreur ne revient sans cesse.
habit_same = La même habitude
habit_practise = S’entraîner aux énigmes
habit_practise_this = Les énigmes pour celle-ci

## The habits. $times is at least two, unless a choice says otherwise. Evidence with no full stop is the $did of
## habit_cost or habit_burnt.

habit_calls = Vous contestez trop
    .evidence = { $wrong } de vos { $calls } contestations étaient fausses, et les { $times } faites contre les probabilités vous ont fait ramasser { CARDS($count) }.
    .advice = Contestez quand vos cartes démentent l’annonce, et soyez plus exigeant quand le tas grossit.
habit_sets = Vous doutez de vraies séries
    .evidence =
        { $fours ->
            [yes] { $times } de vos { $wrong } contestations ratées visaient de vrais carrés, et vous ont fait ramasser { CARDS($count) }.
           *[no] { $times } de vos { $wrong } contestations ratées visaient de vraies séries de trois ou plus, et vous ont fait ramasser { CARDS($count) }.
        }
    .advice = Un gros bluff se voit vite, donc une grosse annonce est souvent vraie. Contestez-la si vos cartes la démentent.
habit_timid = Vous ne contestez presque jamais
    .evidence =
        { $calls ->
            [0] Vous n’avez jamais contesté, et avez laissé passer { $times } annonces qui le méritaient
            [one] Vous n’avez contesté qu’une fois, et avez laissé passer { $times } annonces qui le méritaient
           *[other] Vous n’avez contesté que { $calls } fois, et avez laissé passer { $times } annonces qui le méritaient
        }
    .advice = Si personne ne conteste, bluffer est gratuit. Comparez chaque annonce à votre main, et contestez le dernier coup.
habit_proofs = Vous laissez passer des bluffs sûrs
    .evidence = Vous avez laissé passer { $times } bluffs que les cartes vues suffisaient à prouver
    .advice = Ajoutez l’annonce aux cartes de cette valeur que vous avez ou avez vues. S’il y en a trop, contestez.
habit_last_call = Vous laissez passer le dernier coup
    .evidence =
        { $times ->
            [one] Vous avez laissé passer un dernier coup, et ce joueur a fini en tête.
           *[other] Vous avez laissé passer { $times } fois un dernier coup, et ce joueur a fini en tête.
        }
    .advice = Contestez un dernier coup, même s’il semble vrai. Sinon, ce joueur finit de toute façon.
habit_big_bluffs = Vos bluffs sont trop gros
    .evidence = Vous avez bluffé { $times } fois avec plusieurs fausses cartes sans que le risque en vaille la peine
    .advice = Plus le bluff est gros, plus une main risque de le démentir. Sur un gros tas, bluffez avec une seule carte.
habit_needless = Vous bluffez avec la vérité en main
    .evidence = Vous avez risqué { $times } fois un bluff alors que vous pouviez dire vrai
    .advice = La vérité ne se fait jamais prendre. Ne glissez une carte de plus que sur un petit tas.
habit_last_bluff = Vous finissez sur un bluff
    .evidence =
        { $times ->
            [one] Vous avez voulu finir sur un bluff, on l’a vu, et vous avez ramassé { CARDS($count) }.
           *[other] Vous avez voulu { $times } fois finir sur un bluff, on l’a vu, et vous avez ramassé { CARDS($count) }.
        }
    .advice = Le dernier coup est presque toujours retourné. Bluffez plus tôt, et gardez de vraies cartes pour la fin.
habit_slow = Vous retenez de vraies cartes
    .evidence = Vous avez gardé { $times } fois de vraies cartes que vous pouviez poser
    .advice = Quand vous avez la valeur, posez tout. Ces cartes partent sans aucun risque.
habit_shy = Vous n’osez pas bluffer
    .evidence = Vous avez pioché ou passé { $times } fois alors qu’un bluff valait mieux
    .advice = Un petit bluff sur un petit tas risque peu, et vous rapproche de la fin.
habit_wrong_card = Vous gaspillez des cartes utiles
    .evidence = Vous avez bluffé { $times } fois avec une carte demandée à l’un de vos deux tours suivants
    .advice = Calculez les valeurs qui vont vous revenir, et bluffez avec celle qui vient en dernier.
habit_cost = { $did }, ce qui vous a coûté environ { CARDS($count) }.
habit_burnt =
    { $times ->
        [one] { $did } ; on l’a vu une fois, et vous avez ramassé { CARDS($count) }.
       *[other] { $did } ; on l’a vu { $times } fois, et vous avez ramassé { CARDS($count) }.
    }
habit_wins = La victoire elle-même était aussi en jeu.

## My figures beside a good player’s

good_title = Face à un bon joueur
good_figure = Mesure
good_here = Cette partie
good_alike = Mêmes règles, { $count } parties
good_player = Bon joueur
good_of = { $count } sur { $of }
good_bluffs = Coups bluffés
good_through = Bluffs passés
good_calling = Annonces contestées
good_calls = Contestations justes
good_proofs = Bluffs flagrants pris
good_measured = Le bon joueur est l’expert, mesuré sur { $games } parties à { $count } joueurs contre les rivaux habituels, avec les règles « { $rules } ».
good_other_size = Une table de { $count } n’a pas été mesurée : c’est la taille la plus proche.
good_house_rules = Vos règles maison n’ont pas été mesurées, et peuvent changer ce qui est bon.
good_roughly = Une partie ne dit pas grand-chose, et d’autres rivaux demandent un autre jeu.
good_tile = Bon joueur : { $share }
good_tiles = Le bon joueur est l’expert, avec votre mélange de règles et de tailles de table. Il a été mesuré de deux à six joueurs, sans règles maison.
