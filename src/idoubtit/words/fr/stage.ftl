# A party's pages.

## Setting up

stage_home = Une fête ou une classe : jusqu’à 200 personnes
stage_party = Fête
stage_setup_title = Un seul code pour toute la salle
stage_step_join = Jusqu’à 200 personnes entrent avec leur téléphone.
stage_step_deal = D’un geste, vous les placez à de petites tables.
stage_step_final = Les meilleurs se disputent le podium en finale.
stage_rounds = Manches
stage_rounds_count = { $count } + finale
stage_limit = Durée de chacune
stage_minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
stage_size = Joueurs par table
stage_i_play = Je joue aussi
stage_i_play_hint = Sinon, vous ne faites qu’animer
stage_open = Ouvrir la fête
stage_plan =
    { $count ->
        [one] { $count } manche et une finale. Durée de chacune : { $limit }.
       *[other] { $count } manches et une finale. Durée de chacune : { $limit }.
    }

## Points

stage_how_points = Comment on compte les points
stage_how_short = À toute table, la première place vaut 100 et la dernière 0. La finale compte double.
stage_how_game = Une partie donne 100 points à la première place et 0 à la dernière, par paliers égaux : 100, 67, 33 et 0 à une table de quatre. La moyenne est de 50 à toute table, donc sa taille ne change rien. Les ex æquo se partagent les points de leurs places.
stage_how_final = Chaque manche vous place avec des personnes proches au classement. Les quatre à six meilleurs jouent la finale, qui compte double, et les autres la regardent. À six ou moins, tout le monde la joue.
stage_how_level = À égalité de points, la meilleure finale départage, puis l’avance en cartes prise sur ses tables.
stage_how_bot = Une fois le temps écoulé, chacun joue encore environ une fois, et qui a le moins de cartes gagne. Une partie où un robot a joué plus de la moitié de vos tours ne vous rapporte rien.

## Joining

stage_type_code = Tapez le code de la fête
stage_finding = Recherche de la fête…
stage_gone = Cette fête n’existe plus. Vous pouvez en ouvrir une autre depuis l’accueil.
stage_invited = Rejoignez notre fête « { game } »
    .kids = Rejoignez notre fête « { game.kids } »
stage_here =
    { $count ->
        [one] { $count } personne est là
       *[other] { $count } personnes sont là
    }
stage_here_now = { stage_here }.
stage_nobody = Personne n’est encore là
stage_join = Participer
stage_agree_and_join = D’accord : participer
stage_only_host = Juste animer
stage_join_late = Une manche est en cours. Vous pouvez la regarder, et vous entrez à la suivante.
stage_join_final = Il ne reste que la finale, que vous pouvez regarder.
stage_join_again = Vous avez quitté la fête. Revenez pour retrouver vos points.
stage_invitation = Invitation
stage_link = Lien vers cette fête
stage_qr = QR code du lien vers cette fête
stage_show_tv = Afficher sur une télé ou un projecteur
stage_tv_elsewhere = Sur un autre appareil, ouvrez { $address }

## How things stand

stage_welcome = Vous y êtes, { $name } !
stage_stay = Gardez cette page ouverte : elle vous mènera à votre table.
stage_onlooking = Vous pourrez regarder n’importe quelle table dès le début d’une manche.
stage_is_open = Votre fête est ouverte
stage_locked = La fête est verrouillée
stage_host_lead = Montrez le code, et lancez quand tout le monde est là.
stage_round = Manche { $round }
stage_round_of = Manche { $round } sur { $rounds }
stage_final = La finale
stage_time_up = Fini !
stage_minute_left = Il reste une minute dans cette manche.
stage_brief = { PLACE($place) } · { $points }
    .kids = { $points } pts
stage_my_standing = Place { $place } sur { $people }, avec { points }
    .kids =
        { $count ->
            [0] Bien joué !
           *[other] Bien joué ! Vous avez { points }
        }
stage_my_table = Vous êtes à la table { $number }
stage_my_final = Vous êtes en finale !
stage_still_playing =
    { $count ->
        [one] { $count } table joue encore
       *[other] { $count } tables jouent encore
    }
stage_paused = L’hôte a mis la fête en pause.
stage_paused_host = Toutes les tables et l’horloge vous attendent.
stage_final_on = La finale est en cours
stage_next_round = Vous entrez à la prochaine manche
stage_watch_meanwhile = En attendant, touchez une table pour la regarder.
stage_round_over = La manche { $round } est finie
stage_reseated = La prochaine manche change les tables.
stage_final_next =
    { $count ->
        [one] Place à la finale, pour la personne en tête.
       *[other] Place à la finale, pour les { $count } meilleurs.
    }
stage_starts_itself = L’hôte est hors ligne : le départ sera donné à la fin du décompte.
stage_over = La fête est finie
stage_winner = { $name } remporte la fête !
    .you = Vous remportez la fête !
stage_podium = Le podium
stage_standings = Classement
stage_range = { $first }–{ $last } sur { $count }
stage_this_round = Points de cette manche
stage_has_left = a quitté la fête
stage_waiting = entre à la prochaine manche

## The tables

stage_tables_done = Tables terminées : { $done } sur { $count }
stage_table = Table { $number }
stage_final_table = Table finale
stage_mine = la vôtre
stage_finished = Terminée
stage_stalled = Personne n’y est
stage_to_party = Classement et tables de la fête
stage_watch = Regarder une table
stage_watch_other = Regarder une autre table
stage_watch_final = Regarder la finale
stage_to_standings = Voir le classement
stage_to_podium = Voir le podium
stage_earned = Cette partie vous rapporte { points }.
    .kids =
        { $count ->
            [0] Bien joué !
           *[other] Bien joué ! Cette partie vous rapporte { points }.
        }
stage_no_points = Un robot a joué la plupart de vos tours : cette partie ne rapporte rien.

## Leaving

stage_leave = Quitter la fête
stage_stop_playing = Ne plus jouer
stage_leave_game = Un robot terminera votre partie.
stage_leave_sure = Vous gardez vos points, et pouvez revenir par le même lien.

## The host

stage_hosting = Animer la fête
stage_start = Lancer la manche { $round }
stage_start_final = Lancer la finale
stage_why_nobody = Personne ne participe encore.
stage_end_round = Finir la manche
stage_finish = Finir la fête maintenant
stage_finish_sure = Il n’y aura plus de manche ni de finale. Le podium suit le classement actuel.
stage_show_code = Afficher le code
stage_change = Manches et règles
stage_from_next = Les changements valent dès la prochaine manche.
stage_lock = Verrouiller la fête
stage_send_away = Renvoyer télés et spectateurs ({ $count })
stage_save = Enregistrer le classement (CSV)
stage_again = Nouvelle fête
stage_edit = Renommer ou retirer { $name }
stage_edit_hint = Touchez une personne pour la renommer ou la retirer.
stage_name = Nom
stage_name_hint = La personne ne pourra pas changer le nom que vous lui donnez.
stage_remove_sure = { $name } quitte le classement, et un robot termine sa partie. Vous pourrez réadmettre cette personne. Seul le verrou l’empêche de revenir sur un autre appareil.
stage_removed_list = Personnes retirées. Touchez-en une pour la réadmettre.
stage_readmit = Réadmettre { $name }
stage_somebody = Quelqu’un
