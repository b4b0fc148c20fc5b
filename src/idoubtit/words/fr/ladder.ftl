ladder_title = Le tournoi
ladder_pitch = Douze rivaux, douze leçons, et toutes les variantes.
ladder_lead = Chaque étape est une courte partie qui enseigne une seule chose.
ladder_climbed = Étapes : { $count } sur { $of }
ladder_top = Vous avez gagné toutes les étapes.
ladder_my_rating = Votre classement : { $rating }
ladder_rung = Étape { $number }
ladder_encore = Rappel
ladder_play = Jouer cette étape
ladder_again = Rejouer
ladder_carry_on = Reprendre
ladder_shut = Gagnez d’abord les étapes précédentes.
ladder_beaten = Gagnée
ladder_notes_on = Vos notes sur { $name }
ladder_won = Étape gagnée !
ladder_lost = Pas cette fois
ladder_try_again = Réessayer
ladder_go_on = À suivre : { $name }
ladder_see = Le tournoi
ladder_game_won = Gagnée : { $name }
ladder_game_lost = Manquée : { $name }
ladder_barred_helped = Ce match ne compte pas pour le tournoi, car il s’est joué avec le coach ou à découvert.
ladder_barred_stand_in = Ce match ne compte pas pour le tournoi, car un robot a joué à votre place.
ladder_barred_rules = Ce match ne compte pas pour le tournoi, car ses règles ou ses joueurs ont changé.

rung_pip = Écoutez, puis contestez
    .lesson = Pip pouffe presque toujours quand elle bluffe, et rarement sinon. Contestez quand elle pouffe, et laissez passer le reste.
rung_dozy = Bluffez par choix
    .lesson = Dozy dort pendant la plupart des annonces : n’attendez pas d’y être forcé pour bluffer. Glissez une intruse dans chaque coup. Seul le dernier doit être vrai.
rung_dumpling = Préparez la fin
    .lesson = Les dernières cartes sont toujours retournées. Vos prochaines valeurs s’affichent au-dessus de la table : gardez-les, et bluffez avec la carte qui servira le plus tard.
rung_rex = Comptez jusqu’à quatre
    .lesson = Il n’y a que quatre cartes par valeur, et Rex bluffe gros. S’il annonce trois neuf et que vous en avez deux, cela fait cinq. Ne contestez que si le total dépasse quatre.
rung_hopper = Défiez en disant vrai
    .lesson = Qui conteste une annonce vraie ramasse le tas, et Hopper et Rex résistent mal à un défi. Avant un gros coup honnête, touchez « { add_remark } » et choisissez « { remark_call-it } »
rung_biscuit = Guettez la fin de main
    .lesson = On bluffe quand la fin approche. Biscuit joue franc jeu jusqu’à ce qu’il lui reste cinq cartes. Ensuite, contestez dès qu’il en pose deux ou plus.
rung_bongo = Doutez au lieu de bluffer
    .lesson = Sans carte de la valeur, il faut bluffer ou contester. Bongo, juste avant vous, bluffe souvent lui aussi. Contestez, et vous ouvrirez le tas suivant avec une valeur que vous avez.
rung_duchess = Faites le total du tas
    .lesson = Additionnez ce que les autres ont annoncé dans ce tas et les cartes de cette valeur que vous avez ou avez posées. Au-delà de quatre, contestez Duchess. Plus le total dépasse, plus c’est sûr.
rung_pebble = Bluffez à couvert
    .lesson = Personne ne peut compter les cartes que vous tenez. Annoncez une valeur que vous avez au moins en double, gardez les vraies, et posez-en deux autres à la place.
rung_mabel = Gardez votre joker
    .lesson = Vous recevez un 2, qui remplace toute valeur. Ne le dépensez pas pour éviter un bluff. Gardez-le jusqu’au bout : votre dernier coup sera vrai, quelle que soit la valeur.
rung_vesper = Des preuves, pas du flair
    .lesson = Vesper vit des contestations ratées. Retenez les cartes que vous posez et qui les ramasse, comptez-les avec les vôtres, et ne contestez que preuve en main. Préparez aussi votre dernière carte.
rung_athena = Prenez la main
    .lesson = Rien ne trahit Athena : battez-la par les règles. Qui gagne une contestation choisit la valeur suivante. Contestez dès que le tas dépasse quatre, et ouvrez avec votre plus grosse série.
rung_experts = Trois experts
    .lesson = Il n’y a plus rien à vous apprendre. Les mains sont courtes et la chance compte : préparez votre dernière carte et saisissez l’occasion.

ladder_rules_classic = Posez des cartes face cachée et annoncez la valeur suivante : les as, puis les deux, etc. Si l’on conteste, celui qui a tort ramasse le tas.
ladder_rules_adjacent = Vous choisissez la valeur : la même que la dernière, une au-dessus ou une en dessous. Qui démasque un bluff joue ensuite.
ladder_rules_dynamic = Sept cartes chacun. Annoncez la même valeur, une au-dessus ou une en dessous, ou piochez. Le dernier coup est à découvert.
ladder_rules_same-rank = Qui ouvre un tas en choisit la valeur. Chacun annonce ensuite cette valeur ou passe. Qui gagne une contestation ouvre le tas suivant.
ladder_rules_verish = Une seule valeur par tas, trois cartes au plus à la fois, sans passer. Seul le joueur suivant peut contester. Les carrés sont défaussés.
ladder_rules_mentiroso = Quarante cartes, et les 2 servent de jokers. Une seule valeur par tas, et seul le joueur suivant peut contester. Les carrés sont défaussés.

goal_title = Objectif
goal_lesson = Leçon et objectif
goal_begin = Compris
goal_rules = Règles
goal_new_rules = Nouvelles règles
goal_all_rules = Les règles complètes
goal_needs_talk = Cette étape a besoin des bavardages, que vous avez désactivés.
goal_talk_on = Les activer
goal_catch = Démasquez { $name } { $count } fois
    .met = Vous avez démasqué { $name } { $count } fois.
goal_bait = Faites contester { $count } annonces vraies
    .met = Ils ont contesté { $count } de vos annonces vraies, et ramassé le tas à chaque fois.
goal_row = Gagnez avec { $count } bluffs de suite
    .met = Vous avez fait passer { $count } bluffs de suite, et fini en tête.
goal_shed = Faites passer { $count } fausses cartes
    .met = Vous avez fait passer { $count } fausses cartes sous leur nez.
goal_truth = Finissez en tête, sur une vérité
    .met = Votre dernier coup était vrai, et vous avez fini en tête.
goal_wild = Finissez en tête, sur un 2 joker
    .met = Votre joker a rendu vrai votre dernier coup.
goal_win = Finissez en tête
    .met = Vous avez fini en tête.
goal_limit_calls =
    { $count ->
        [1] Une contestation ratée met fin à l’essai.
       *[other] { $count } contestations ratées mettent fin à l’essai.
    }
goal_limit_bluffs =
    { $count ->
        [1] L’essai s’arrête si l’on vous démasque.
       *[other] L’essai s’arrête si l’on vous démasque { $count } fois.
    }
goal_limit_plays = Vous avez { $count } coups.
goal_so_far = { $count } sur { $of }
goal_slips_calls = Erreurs : { $count }/{ $of }
goal_slips_bluffs = Bluffs ratés : { $count }/{ $of }
goal_plays_left = Coups restants : { $count }
goal_race = Vous : { $mine } · meilleur rival : { $best }
goal_coming = Vos valeurs : { $ranks }
goal_missed_calls =
    { $count ->
        [1] Vous avez contesté une annonce vraie.
       *[other] Vous avez contesté { $count } annonces vraies.
    }
goal_missed_bluffs =
    { $count ->
        [1] Un de vos bluffs a été démasqué.
       *[other] { $count } de vos bluffs ont été démasqués.
    }
goal_missed_plays = Ce n’était plus faisable en { $count } coups.
goal_missed_beaten = La première place revient à { $names }.
goal_missed_too-soon = Vous avez fini en tête, mais avant d’avoir atteint l’objectif.
goal_missed_wrong-finish = Vous avez fini en tête, mais pas sur le coup que demande l’objectif.
goal_reached = Vous en étiez à { $count } sur { $of }.

deal_title = Donne du jour
deal_pitch = Les mêmes cartes et rivaux pour tous, une fois par jour.
deal_lead = Aujourd’hui, tout le monde a les mêmes cartes et les mêmes rivaux. Seul le premier essai compte, et votre classement n’est pas en jeu.
deal_waiting = Les cartes du jour vous attendent
deal_under_way = En cours
deal_placed = { PLACE($place) } sur { $of }
deal_missed = pas jouée
deal_week = Les sept derniers jours
deal_play = Jouer la donne du jour
deal_carry_on = Reprendre la donne
deal_finish = Finir la donne du { $date }
deal_again = Rejouer pour s’entraîner
deal_share = Partager mon résultat
deal_shared = Donne du jour idoubtit, { $date }
deal_plays = Coups : { $count }
deal_bluffs = Bluffs passés : { $count }/{ $of }
deal_calls = Contestations justes : { $count }/{ $of }
deal_copied = Résultat copié. Il ne dévoile aucune carte.
