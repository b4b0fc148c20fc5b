preset_classic = Classique
    .pitch = Les as, puis les deux, puis les trois : posez la valeur suivante, ou faites semblant.
preset_classic_origin = « Cheat » en Grande-Bretagne, « I Doubt It » en Amérique
    .kids = « I Doubt It », de Grande-Bretagne et d’Amérique
preset_adjacent = Voisines
    .pitch = Montez d’une valeur, descendez ou restez : on a toujours le choix.
preset_adjacent_origin = « Cheat », « BS » ou « Liar » en Grande-Bretagne et en Amérique
    .kids = « Bluff », de Grande-Bretagne et d’Amérique
preset_dynamic = Bluff dynamique
    .pitch = Sept cartes chacun, on peut piocher au lieu de jouer, et le dernier coup est à découvert.
preset_dynamic_origin = Une variante moderne avec pioche
preset_same-rank = Même valeur
    .pitch = Tout le monde annonce la même valeur ou passe, jusqu’à ce que quelqu’un conteste.
preset_same-rank_origin = « Bluff » en Inde, et l’autre « I Doubt It » américain
preset_verish = Verish’ ne verish’
    .pitch = Ajoutez au tas, ou doutez du joueur précédent. Les carrés sont défaussés, et le dernier en jeu perd.
preset_verish_origin = « Tu y crois ou pas » en Russie
preset_mentiroso = El Mentiroso
    .pitch = Quarante cartes, et les 2 servent de jokers. Ajoutez au tas ou doutez, et défaussez chaque carré.
preset_mentiroso_origin = « Le Menteur » espagnol
    .kids = Un jeu venu d’Espagne
rules_sentence = { $clauses }.
rules_opener = { $order }{ $opening } ; { $most }
between_clauses = { " ; " }
first_because_ace-of-spades = { $name } a reçu l’as de pique.
    .you = Vous avez reçu l’as de pique.
first_because_no-ace = Personne n’a l’as de pique, et le sort a désigné { $name }.
    .you = Personne n’a l’as de pique, et le sort est tombé sur vous.

rule_group_cards = Les cartes
rule_group_claims = Les annonces
rule_group_calls = Les contestations
rule_group_ending = La fin
rule_decks = Paquets
    .help = Avec plus de paquets, les parties durent plus et il est plus dur de douter d’une grosse annonce.
rule_decks_auto = Selon la table
rule_decks_number = { $count }
    .clause =
        { $count ->
            [1] un paquet
           *[other] { COUNT($count) } paquets
        }
rule_second-deck-from = Second paquet dès
    .help = Quand les paquets sont choisis selon la table, on en prend deux à partir de ce nombre de joueurs.
rule_second-deck-from_number = { $count } joueurs

rule_order = Valeur suivante
    .help = La valeur qu’il faut annoncer, à partir de la dernière annoncée.
rule_order_up = Au-dessus
    .clause = Les valeurs montent
rule_order_down = Au-dessous
    .clause = Les valeurs descendent
rule_order_up-down = Au-dessus ou au-dessous
    .clause = Les valeurs montent ou descendent d’un cran
rule_order_up-down-same = Dessus, dessous ou la même
    .clause = Les valeurs montent, descendent ou se répètent
rule_order_same = La même
    .clause = Tout le monde annonce la même valeur
rule_opening = Première annonce
    .help = Le point de départ des valeurs.
rule_opening_ace = Les as
    .clause = { " " }à partir de l’as
rule_opening_any = Valeur libre
    .clause = { "" }
rule_opening_starter = Une carte retournée
    .clause = , à partir d’une carte retournée
rule_max-cards = Maximum par coup
    .help = La plus grosse annonce permise.
rule_max-cards_any = Sans limite
    .clause = autant de cartes qu’on veut
rule_max-cards_number = { $count }
    .clause =
        { $count ->
            [1] une carte par coup
           *[other] 1 à { $count } cartes par coup
        }
rule_callers = Qui peut contester
    .help = Tout le monde peut douter d’une annonce, ou seulement le joueur suivant.
rule_callers_anyone = Tout le monde
rule_callers_next = Le joueur suivant
    .clause = seul le joueur suivant peut contester
rule_next-after-call = Qui joue après une contestation
    .help = Qui ouvre le nouveau tas, une fois que quelqu’un a ramassé.
rule_next-after-call_left = Le joueur suivant
rule_next-after-call_caller-if-right = Qui a contesté à raison
    .clause = qui conteste à raison joue ensuite
rule_next-after-call_winner = Le gagnant
    .clause = qui gagne une contestation joue ensuite
rule_next-after-call_loser = Le perdant
    .clause = qui ramasse le tas joue ensuite
rule_next-after-call_after-loser = Le joueur après le perdant
    .clause = le voisin de celui qui ramasse joue ensuite
rule_rank-after-call = Valeur après une contestation
    .help = Le nouveau tas suit l’ordre des valeurs, ou part d’où veut celui qui l’ouvre.
rule_rank-after-call_continue = L’ordre continue
rule_rank-after-call_any = Valeur libre
    .clause = valeur libre après une contestation
rule_passing = Au lieu de jouer
    .help = Une issue pour qui préfère ne pas bluffer.
rule_passing_no = Rien
rule_passing_draw = Piocher une carte
    .clause = on peut piocher
rule_passing_free = Passer
    .clause = on peut passer
rule_last-play = Dernier coup
    .help = À découvert, personne ne peut finir sur un bluff.
rule_last-play_face-down = Face cachée
rule_last-play_face-up = À découvert
    .clause = le dernier coup est à découvert
rule_hand-size = Cartes par joueur
    .help = Les cartes non distribuées restent cachées, ce qui complique le comptage.
rule_hand-size_all = Tout distribuer
rule_hand-size_all-but-one = Toutes sauf une
    .clause = une carte est écartée
rule_hand-size_number = { $count }
    .clause = { CARDS($count) } par joueur
rule_places = Fin de la partie
    .help = On s’arrête au premier qui finit, ou on continue pour les autres places.
rule_places_number =
    { $count ->
        [1] Un joueur a fini
        [9] Il n’en reste qu’un
       *[other] { CAPITAL(COUNT($count)) } ont fini
    }
    .clause =
        { $count ->
            [1] le premier à finir gagne
           *[other] on joue jusqu’à ce que { COUNT($count) } joueurs aient fini
        }
rule_hidden-extras = Cartes glissées en plus
    .help = Posez plus de cartes que vous n’en annoncez. Si l’on conteste, c’est un bluff.
rule_hidden-extras_number =
    { $count ->
        [0] Aucune
       *[other] Jusqu’à { COUNT($count, gender: "feminine") }
    }
    .clause =
        { $count ->
            [one] on peut glisser une carte en plus
           *[other] on peut glisser { COUNT($count) } cartes en plus
        }
rule_play-limit = Limite d’annonces
    .help = La partie s’arrête à ce nombre, et celui qui a le moins de cartes gagne.
rule_play-limit_none = Aucune
rule_play-limit_number = { $count }
    .clause = la partie s’arrête à la { PLACE($count, gender: "feminine") } annonce
rule_pack = Paquet
    .help = Un petit paquet a moins de valeurs, donc chacune revient plus vite.
rule_pack_number =
    { $count ->
        [40] 40 cartes : ni 8, ni 9, ni 10
        [36] 36 cartes : du six à l’as
        [32] 32 cartes : du sept à l’as
       *[other] { $count } cartes
    }
    .clause = un jeu de { $count } cartes
rule_wild = Jokers
    .help = Un joker compte pour la valeur annoncée, quelle qu’elle soit.
rule_wild_none = Aucun
rule_wild_jokers = Deux jokers par paquet
    .clause = avec jokers
rule_wild_twos = Les 2
    .clause = les 2 servent de jokers
rule_discard = Carrés
    .help = Quatre cartes de même valeur sont montrées à tous, et quittent le jeu.
rule_discard_none = Restent en main
rule_discard_fours = Sont défaussés
    .clause = les carrés sont défaussés
rule_last-call = Douter du coup gagnant
    .help = Si c’est sans risque, contester à tort le coup qui finit la partie ne vous coûte aucune place.
rule_last-call_counts = On risque le tas
rule_last-call_free = Sans risque
    .clause = douter du coup gagnant est sans risque
