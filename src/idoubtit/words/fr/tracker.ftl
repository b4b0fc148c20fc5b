track_title = Compteur de cartes

## Setting up

track_lead = Avec de vraies cartes : notez chaque annonce d’un geste, et le compteur signale celles qui sont impossibles.
track_no_reload = À cette adresse, le compteur continue sans connexion, mais ne pourra pas être rechargé sans elle. Votre partie reste enregistrée.
track_resume = Retour à votre partie
track_earlier = Parties précédentes
    .kept = Ce navigateur garde les { $count } dernières.
track_earlier_game =
    { $count ->
        [one] { $when } · { $count } annonce
       *[other] { $when } · { $count } annonces
    }
track_remove_for_good = Retirer pour de bon
track_first = Qui commence
    .why = Votre main est gardée, et les coups déjà saisis suivent le changement.
track_names = Noms
track_name_of =
    { $count ->
        [0] Vous
        [1] À votre gauche
       *[other] { $count } places à votre gauche
    }
track_replaces = La partie que vous suivez est gardée parmi les précédentes.
track_start = Commencer
track_keep_entries = Modifier cette partie
track_unlisted = Ces règles ont un nombre absent des listes, impossible à vérifier pour l’instant.
track_name_marks = Un nom ne peut contenir ni virgule, ni deux-points, ni caractère invisible, ni commencer par #.
track_seat_me = Moi
track_seat_across = En face
track_seat_left =
    { $count ->
        [1] Gauche
       *[other] Gauche { $count }
    }
    .short = G{ $count }
track_seat_right =
    { $count ->
        [1] Droite
       *[other] Droite { $count }
    }
    .short = D{ $count }

## The board

track_source_untried = Connexion…
track_source_answering = Preuves complètes
track_source_busy = Comptage seul
track_source_offline = Hors ligne : comptage seul
track_source_loading =
    { $percent ->
        [0] Comptage seul, pour l’instant
       *[other] Comptage seul : preuves { $percent } %
    }
track_loading =
    { $percent ->
        [0] Vous pouvez commencer. Les preuves complètes arrivent dès qu’elles sont chargées.
       *[other] Vous pouvez commencer. Les preuves complètes sont chargées à { $percent } %.
    }
track_hide_hand = Cacher ma main
track_show_hand = Voir ma main
track_more = Plus
track_seats = Cartes dans chaque main
track_seat_out = fini
track_ranks = Les valeurs
track_row_claimed = Annoncé
    .full = Annoncées dans ce tas
track_row_hand = Ma main
    .full = Dans ma main
track_row_at_least = Moi, min.
    .full = Dans ma main, au moins
track_row_elsewhere = Ailleurs
    .full = Ailleurs, à coup sûr
track_hidden = cachée
track_wild = joker
track_gone = sorti
track_cards_of = { $count } sur { CARDS($expected) }
track_cards_over = { CARDS($count) }, et vous en avez { $expected }

## The word on the last claim

track_last_claim = La dernière annonce
track_verdict_impossible = Impossible
track_verdict_possible = Possible
track_verdict_certain = Forcément vrai
track_not_counted_out = Le compte de vos propres cartes n’exclut pas { PHRASE($count, $rank) }.
track_guess = Une estimation, pas une preuve :
    .chance = bluff à { $percent } %
track_reason_hidden = Tant que votre main est cachée, aucune preuve ne l’utilise.
track_sure_cards_only = Seules comptent les cartes que vous avez à coup sûr.
track_was_bluff = C’était un bluff
track_was_true = C’était vrai
track_drew = { $name } a pioché
    .you = Vous avez pioché
track_passed = { $name } a passé
    .you = Vous avez passé
track_out = Sans cartes : { $names }.
track_ready = Prêt
track_carry_on = Continuez
track_how_to_claim = À chaque annonce, touchez le nombre de cartes annoncées, et leur valeur s’il y a le choix.
track_who_discards = Qui défausse ?
track_how_to_discard = Indiquez qui a un carré.
track_discarded = Défausse : { $ranks }.
track_striped_fours = D’après votre compte, personne d’autre ne peut avoir le carré d’une valeur rayée.
track_after_gap = Ce qu’on savait avant les coups manqués est oublié, et aucune preuve n’en dépend.
    .hand = Ce qu’on savait avant les coups manqués est oublié, votre main aussi, et aucune preuve n’en dépend.
track_gap_discards = Indiquez qui a défaussé entre-temps.
track_misfit = Ces saisies ne concordent pas
track_misfit_count = Votre main a été notée avec plus de { CARDS($count) }.
track_miscounted = Les comptes ont un écart de { CARDS($count) }, comme après une contestation manquée. Ceux marqués ~ sont estimés.
track_change_entry = Modifier cette saisie
track_add_call_of = Ajouter une contestation de cette annonce
track_insert = Ajouter avant un coup manqué
    .heading = Ajouter un coup avant celui-ci
track_followed = Les saisies suivantes suivent le changement.
track_shift_later = Décaler aussi les valeurs suivantes
track_cut_later =
    { $count ->
        [one] Retirer cette saisie
       *[other] Retirer les { $count } dernières saisies
    }
track_hand_differs = Votre main n’est pas celle notée
    .why = Plusieurs saisies peuvent expliquer l’écart. Dans le doute, aucune n’est prise en compte.
track_unsaved = Ce navigateur n’enregistre pas la partie. Exportez-la avant de partir.
track_do_not_reload = Ne rechargez pas avant le retour de la connexion.
track_line_refused = « { $line } » : { $why }.
track_undone = Annulé : { $entry }
    .change = Annulé : la modification de « { $entry } »
    .set-up = Annulé : le changement de joueurs ou de règles

## What can still be filled in

track_add_shown = Ajouter les cartes montrées
track_add_laid = Ajouter mes cartes posées
track_add_pile =
    { $place ->
        [0] Ajouter le tas ramassé
       *[other] Ajouter le { PLACE($place) } tas ramassé
    }
track_add_drawn =
    { $place ->
        [0] Ajouter la carte piochée
       *[other] Ajouter la { PLACE($place, gender: "feminine") } carte piochée
    }
track_discards = { $name } défausse un carré
    .you = Je défausse un carré
    .spoken = { " " }(une défausse)
track_enter_hand = Noter ma main
track_check_hand = Vérifier ma main
track_see_entries = Voir les saisies
track_change_first = Changer qui commence

## The keys, and the line above them

track_on_turn = { $name } · { CAPITAL($text) }
track_next = Ensuite : { $ranks }
    .striped = Ensuite : { $ranks }. Touches rayées : impossible
    .most =
        { $most ->
            [0] Ensuite : { $ranks }. Rien ne peut être vrai
           *[other] Ensuite : { $ranks }. Au plus { CARDS($most) }
        }
track_any_next = Valeur libre : touchez-la d’abord
    .striped = Valeur libre : les rayées sont impossibles
track_key_rank =
    { $count ->
        [one] { RANK($rank) }
       *[other] { RANKS($rank) }
    }
track_ruled_out = impossible
    .rank = { RANKS($rank) }, impossible
track_how_many = Combien { RANKS($rank, case: "after-de") } ?
track_who_called = Qui a contesté ?
track_no_callers = Personne ne pouvait contester cela.
track_who_discarded = Qui a défaussé un carré ?
track_did = { $name }
    .you = Moi
track_which_four = Quel carré a défaussé { $name } ?
    .you = Quel carré avez-vous défaussé ?
track_turned_over = On retourne : y avait-il { PHRASE($count, $rank) } ?
track_true = Vrai
track_wild_counts = les { RANKS($wild, case: "after-les") } comptent aussi
track_bluff = Un bluff
track_over = La partie est finie.
track_over_unless_called = Si personne ne conteste, la partie est finie.
track_cards_left = Il reste des cartes
track_new_game = Nouvelle partie
track_pick_hand = Touchez chaque carte de votre main
    .fours = Touchez chaque carte reçue, carrés compris
    .edit = Touchez une carte pour l’ôter, ou une touche pour en ajouter
    .laid = Ôtez ce que vous avez posé ({ CARDS($count) }) et ajoutez ce qui manque
track_pick_starter = Quelle carte a été retournée ?
track_pick_drawn = Quelle carte avez-vous piochée ?
track_pick_shown = Quelles cartes ont été montrées ?
track_pick_laid = Qu’avez-vous posé pour { PHRASE($count, $rank) } ?
track_pick_pile = Notez le tas ramassé après { PHRASE($count, $rank) }
    .rest = Notez le reste du tas ramassé après { PHRASE($count, $rank) }
track_no_bluff = Ces cartes ne sont pas un bluff. Réessayez, ou revenez modifier la contestation.
track_not_held = Cette carte n’est pas dans votre main telle qu’elle a été notée.
track_show_to_enter = Ces cartes ne se saisissent pas tant que votre main est cachée.
track_other_size = D’après les saisies, vous avez { CARDS($size) }, et non { $count }.
track_keep_hand = Cette main est juste
track_keep_pile = Ce tas est juste
track_why_too_few = D’après les saisies, { $name } n’a que { CARDS($count) }.
    .you = D’après les saisies, vous n’avez que { CARDS($count) }.
track_why_limit = Ces règles permettent { CARDS($count) } au plus.
track_why_gone = D’après les saisies, les { RANKS($rank) } ont quitté le jeu.
track_why_not_true = Avec { PHRASE(1, $rank) }, ce n’aurait pas été vrai.
track_why_laid_since = Vous n’avez que { CARDS($count) }. Ôtez celles que vous avez posées.
track_why_more_cards = Touchez d’abord { CARDS($count) } de plus.
track_why_no_more = Il ne peut pas y avoir plus de cartes.
track_why_no_erase = Il n’y a aucune carte à effacer.
track_why_no_undo = Il n’y a rien à annuler.
track_why_no_redo = Rien n’a été annulé.
track_why_no_claim = Il n’y a pas d’annonce à contester. Saisissez-la d’abord.
track_why_no_call = Seule une annonce non retournée peut être contestée.
track_not_changed = Rien n’a changé : « { $entry } » ne pourrait pas suivre.
track_remove_to_change = Pour modifier cette saisie, retirez-la et refaites-la.
track_which_entry = Quelle saisie était fausse ?
track_slip_holds = La main notée
track_slip_takes = Le tas ramassé
track_slip_draws = La carte piochée
track_slip_claims = Mon coup : { PHRASE($count, $rank) }
track_claims_ago =
    { $count ->
        [0] à l’instant
        [one] il y a { $count } annonce
       *[other] il y a { $count } annonces
    }
track_call = Contesté
track_add_call = Contesté
track_redo = Rétablir
track_back = Retour
track_remove = Retirer
track_erase = Effacer
track_skip = Ignorer
track_done = Terminé
track_not_sure = Je ne sais pas
track_the_truth = La vérité
track_none_wild = Sans joker
track_no_stock = pioche vide
    .why = D’après les saisies, la pioche est vide.
track_must_lead = doit ouvrir
    .why = Qui ouvre un tas ne peut pas passer.

## The entries

track_entries = Les saisies
track_entries_how = Les plus récentes d’abord. Choisissez-en une pour la modifier.
track_no_entries = Aucune pour l’instant.
track_does_not_fit = ne concorde pas
track_entry_starter = On retourne { PHRASE(1, $rank) }
track_entry_holds = { $name } note sa main
    .you = Vous notez votre main
track_entry_holds_cards = { $name } a { $cards }
    .you = Vous avez { $cards }
track_entry_claims = { $name } annonce { PHRASE($count, $rank) }
    .you = Vous annoncez { PHRASE($count, $rank) }
track_entry_claims_cards = { $name } annonce { PHRASE($count, $rank) } avec { $cards }
    .you = Vous annoncez { PHRASE($count, $rank) } avec { $cards }
track_entry_calls = { $name } conteste
    .you = Vous contestez
track_entry_shows =
    { $lie ->
        [yes] { $name } montre un bluff
       *[no] { $name } disait vrai
    }
    .you =
        { $lie ->
            [yes] Vous montrez un bluff
           *[no] Vous disiez vrai
        }
track_entry_shows_cards = { $name } montre { $cards }
    .you = Vous montrez { $cards }
track_entry_takes = { $name } ramasse le tas
    .you = Vous ramassez le tas
track_entry_takes_cards = { $name } ramasse { $cards }
    .you = Vous ramassez { $cards }
track_entry_draws = { $name } pioche
    .you = Vous piochez
track_entry_draws_cards = { $name } pioche { $cards }
    .you = Vous piochez { $cards }
track_entry_passes = { $name } passe
    .you = Vous passez
track_entry_discards = { $name } défausse { PHRASE($count, $rank) }
    .you = Vous défaussez { PHRASE($count, $rank) }
track_entry_has = { $name } a { CARDS($count) }
    .you = Vous avez { CARDS($count) }
track_entry_jumps =
    { $rank ->
        [0] Le jeu saute à n’importe quelle valeur
       *[other] Le jeu saute aux { RANKS($rank) }
    }
track_entry_missed =
    { $rank ->
        [0] Des coups ont été manqués
       *[other] Le jeu reprend aux { RANKS($rank) }
    }
track_entry_resumes =
    { $rank ->
        [0] { $name } reprend
       *[other] { $name } reprend aux { RANKS($rank) }
    }
    .you =
        { $rank ->
            [0] Vous reprenez
           *[other] Vous reprenez aux { RANKS($rank) }
        }

## The menu and its dialogs

track_missed = J’ai manqué des coups
track_other_rank = Changer de valeur
track_edit_hand = Corriger ma main
track_count_hand = Compter une main
track_correct_set_up = Changer joueurs ou règles
track_add_discard = Ajouter une défausse oubliée
track_export = Exporter le relevé
track_new_or_import = Nouvelle partie ou import
track_about_proofs = « Impossible » est une preuve tirée de vos saisies. Les preuves complètes utilisent toutes les cartes que vous avez vues. En leur absence, le compteur compte votre main, la défausse et les cartes que vous avez vues aller dans ce tas.
track_home = Accueil d’idoubtit
track_which_rank = À quelle valeur en êtes-vous ?
track_starter_first = La valeur dépend de la carte retournée. Saisissez-la d’abord.
track_gap_rank = Prochaine annonce
track_any = Libre
track_gap_seat = Prochain joueur
track_gap_missed = Des coups ont aussi été manqués
    .hint = Sinon, seule la valeur change.
track_gap_same = Ma main est toujours celle notée
track_gap_same_hint = Seulement si vous n’avez ni joué, ni pioché, ni ramassé depuis.
track_count_how = Saisissez 0 pour un joueur qui a posé sa dernière carte. Si le compte montre qu’une saisie était fausse, les preuves repartent de votre main ; modifier plutôt cette saisie les garde toutes.
track_count_whose = Quelle main
track_count_cards = Nombre de cartes
track_count_digits = Saisissez le nombre de cartes en chiffres.
track_count_too_many = Les cartes vues ou comptées ailleurs laissent { CARDS($count) } au plus.
track_count_is_not_mine = Ce n’est pas le nombre de cartes de votre main telle qu’elle a été notée.
track_count_enter = Saisir le compte
track_no_emptying_play = Saisissez d’abord le coup qui a vidé cette main : { $name } n’a pas joué depuis ses dernières cartes reçues.
track_out_too_soon = Si { $name } a fini à ce moment, les coups suivants n’ont pas pu avoir lieu. Annulez-les d’abord.
track_import = Importer
track_import_title = Importer un relevé
track_paste = Collez le relevé d’un joueur
track_choose_file = Choisir un fichier
track_paste_first = Collez d’abord un relevé, ou choisissez un fichier.
track_not_imported = Rien n’a été importé.
track_import_line = Ligne { $line } : { $why }.
track_import_offline = Lire un relevé demande le serveur, injoignable pour l’instant.
