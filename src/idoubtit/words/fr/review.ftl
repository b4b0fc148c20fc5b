review_title = Analyser une partie
review_lead = { $game }, cartes sur table : revoyez une partie coup par coup, avec ses moments clés. Les parties jouées ici s’ouvrent depuis « { games_title } ».
review_file = Ouvrir un relevé
review_file_hint = Le fichier téléchargé après une partie. Vous pouvez aussi le déposer sur cette page.
review_paste = Ou collez-le ici
review_open = Analyser
review_example = Essayer un exemple
review_to_table = Retour à la table
review_another = Autre partie
review_working = On retourne toutes les cartes…
review_empty = Choisissez d’abord un fichier ou collez un relevé.
review_too_large = Trop volumineux : un relevé fait ici { $size } Mo au plus.
review_unreadable = Ce fichier est illisible.
review_too_long = une analyse a { $most } étapes au plus : essayez idoubtit replay
review_line = Ligne { $line } : { $cause }.
review_quote = On y lit : « { $quote } »
review_mend = Aller à la ligne { $line }
review_one_seat = Ce relevé est celui d’un seul joueur, et l’analyse a besoin de toutes les mains. Le compteur peut l’ouvrir.
review_to_tracker = L’ouvrir dans le compteur
review_heading = { $game } : { $title }
review_steps = Pas à pas
review_step = Étape
review_at = Étape { $at } sur { $last }
review_deal = La donne
review_first = Aller à la donne
review_back = Étape précédente
review_next = Étape suivante
review_last = Aller à la fin
review_next_bluff = Bluff suivant
review_pile = Tas : { CARDS($count) }
review_beneath = Déjà dans le tas : { CARDS($count) }
review_nothing_beneath = Ce coup ouvre le tas
review_pile_empty = Le tas est vide
review_in_stock = Pioche : { CARDS($count) }
review_in_aside = À l’écart : { CARDS($count) }
review_in_discards = Défausse : { CARDS($count) }
review_wild = { PHRASE($count, $rank) }, valant toute carte
review_discarded = Défausse
review_true = Vrai
review_bluff = Bluff
review_stands = Personne n’a contesté.
review_could = { $name } aurait pu le prouver :
review_no_cards = Aucune carte
review_over = La partie est finie.
review_stops = Le relevé s’arrête ici, avant la fin.
review_chart = Cartes en main
review_chart_hint = De la donne à la fin, à la même échelle. Choisissez un point pour revoir ce moment.
review_lane = { $name } : { CARDS($first) } à la donne, { $most } au plus et { $last } à la fin.
review_peak = max. { $most }
review_mark_away = Bluff passé
review_mark_caught = Bluff démasqué
review_mark_right = Contesté à raison
review_mark_wrong = Contesté à tort
review_scores = Le jeu de chacun
review_player = Joueur
review_bluffs = Bluffs
review_calls = Contestations
review_tried = Tentés
review_away = Passés
review_caught = Pris
review_right = Justes
review_wrong = À tort
review_let_go = Laissés
review_proofs = Les bluffs qu’on pouvait prouver
review_proofs_hint = D’après les cartes vues, ces annonces ne pouvaient pas être vraies, et elles sont passées.
review_proofs_of =
    { $count ->
        [one] { $name } a laissé passer { $count } bluff
       *[other] { $name } a laissé passer { $count } bluffs
    }
review_proof = Étape { $at } : { $name }, { PHRASE($count, $rank) }
review_proofs_more = Voir plus
review_no_proofs = Aucun. Personne n’a laissé passer un bluff qu’il pouvait prouver.
review_proved_to = Cette partie est trop longue pour être vérifiée jusqu’au bout : les preuves s’arrêtent à l’étape { $at }.

## The story, and the turning points

review_whose = Point de vue
review_won =
    { $count ->
        [one] Victoire pour { $names }, en { $count } coup.
       *[other] Victoire pour { $names }, en { $count } coups.
    }
    .you =
        { $count ->
            [one] Vous avez gagné, en { $count } coup.
           *[other] Vous avez gagné, en { $count } coups.
        }
review_my_place = Vous finissez à la { PLACE($place, gender: "feminine") } place.
review_unfinished = Cette partie n’a pas été jouée jusqu’au bout.
review_points = Vos moments clés
review_points_hint = Les plus coûteux d’abord. Chacun est jugé d’après ce que vous saviez alors, et non d’après le résultat.
review_cost_hint = Le coût, ce sont les cartes perdues en moyenne ; un tas auquel échappe un rival sur trois compte pour un tiers.
review_well_played = Bien joué ! L’expert ne trouve aucune vraie erreur dans votre partie.
review_thinking = L’expert examine votre partie…
review_nothing_decided = Vous n’avez rien eu à décider dans cette partie, il n’y a donc rien à juger.
review_judged_to = Cette partie est trop longue pour être jugée jusqu’au bout, et l’expert s’est arrêté au coup { $number }.
review_proving = On vérifie chaque annonce…
review_stood_in = Un robot a tenu cette place pendant un moment, et certains de ces coups ne sont peut-être pas les vôtres.
review_best_moments = Voici vos meilleurs moments.
review_not_mine = Cette partie n’est pas de celles que garde ce navigateur.
review_to_games = Vos parties
point_at = Coup { $number }
point_mistake = Il y avait mieux
point_good = Bien joué
point_cost = Coût : environ { CARDS($count) }
point_cost_game = La partie était en jeu
point_proved = Prouvé
point_guess = L’avis de l’expert
point_look = Voir toutes les cartes
point_again_hint = « Réessayer » reprend la partie à cet endroit, contre des robots et pour du beurre.
point_call =
    .did = { $name } a dit « { PHRASE($count, $rank) } », et vous avez contesté.
    .better = Mieux valait contester.
point_let_go =
    .did = { $name } a dit « { PHRASE($count, $rank) } », et vous avez laissé passer.
    .better = Mieux valait laisser passer.
point_truth =
    .did = Vous avez posé { PHRASE($count, $rank) }, sans bluffer.
    .better = Mieux valait poser { PHRASE($count, $rank) }, sans bluffer.
point_wild =
    .did = Vous avez posé { PHRASE($count, $rank) }, sans bluffer, grâce à { story_wild_cards }.
    .better = Mieux valait poser { PHRASE($count, $rank) }, sans bluffer, grâce à { story_wild_cards }.
point_bluff =
    .did = Vous avez dit « { PHRASE($count, $rank) } » et posé ceci : { $cards }.
    .better = Mieux valait dire « { PHRASE($count, $rank) } » et poser ceci : { $cards }.
point_draw =
    .did = Vous avez pioché.
    .better = Mieux valait piocher.
point_pass =
    .did = Vous avez passé.
    .better = Mieux valait passer.
point_chance = La probabilité d’un bluff était d’environ { $percent } %.
point_finished = Vous avez gardé les bonnes cartes pour la fin, et rien n’arrête un dernier coup honnête.
point_could_finish = C’étaient vos dernières cartes, et rien n’arrête un dernier coup honnête.
point_sound_bluff = Avec { CARDS($count) } dans le tas, il fallait du cran, et l’expert aurait fait pareil.
    .extras = Avec au moins { CARDS($count) } dans le tas, il fallait du cran, et l’expert aurait fait pareil.
flaw_unbelievable = Personne ne peut avoir { PHRASE($count, $rank) }, donc toute la table savait.
flaw_last_bluff = Un bluff avec ses dernières cartes est presque toujours retourné.
flaw_needed_soon =
    { $turns ->
        [1] Il ne vous restait plus { RANK($rank, case: "none") }, alors qu’il en fallait au tour suivant.
       *[other] Il ne vous restait plus { RANK($rank, case: "none") }, alors qu’il en fallait deux tours plus tard.
    }
flaw_needless_risk = Une contestation vous aurait coûté { CARDS($count) }.
    .extras = Une contestation vous aurait coûté au moins { CARDS($count) }.
flaw_big_bluff = Plus un bluff est gros, plus la main de quelqu’un risque de le démentir.
flaw_slow =
    { $count ->
        [one] Vous auriez pu vous débarrasser d’une carte de plus.
       *[other] Vous auriez pu vous débarrasser de { COUNT($count) } cartes de plus.
    }

## A position

position_claim = { $name } dit « { $claim } »
position_turn = À vous : { $ranks }
position_free_turn = À vous : valeur libre
