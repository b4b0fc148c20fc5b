quick_title = Compte rapide
quick_lead = Pour une vraie table qui va vite : ni joueurs ni tours. Touchez chaque annonce, et voyez si elle est impossible.
quick_full = Compteur complet
quick_full_is = Le compteur complet suit chaque joueur et prouve davantage. Chacun garde sa propre partie.
quick_start = Commencer à compter
quick_rules = Partie et règles
quick_unsaved = Ce navigateur n’enregistre pas le compte : ne rechargez pas.

quick_hand = Ma main
quick_my_play = Je joue
    .how = Touchez votre annonce, puis les cartes que vous posez vraiment.
quick_was_me = C’était moi
quick_took = Je ramasse
quick_new_pile = Nouveau tas
    .after = Si vous avez ramassé le précédent, touchez Annuler, puis « Je ramasse ».
quick_add = + Ajouter
    .how = Touchez une valeur une fois par carte
quick_remove = − Retirer
    .how = Touchez une valeur pour retirer une carte
quick_rank_and_number = Touchez le nombre et la valeur annoncés
quick_which_rank = Touchez maintenant la valeur
quick_why_wild = Les jokers ne s’annoncent jamais.
quick_why_no_truth = Ces cartes ne sont pas dans la main que vous avez saisie.
quick_undone =
    .play = Annulé : votre coup
    .add = Annulé : une modification de votre main
    .pile = Annulé : le nouveau tas
    .took = Annulé : le tas ramassé
    .deal = Annulé : la nouvelle partie
    .rules = Annulé : le changement de règles

quick_how = Touchez chaque annonce des autres. Pour la vôtre, touchez d’abord « Je joue ».
quick_hand_how = Touchez les cartes que vous avez. En oublier ne vous coûte que des preuves.
quick_to_enter = Touchez le reste du tas : encore { $count }, d’après les annonces.
quick_held = Vous avez maintenant { CARDS($count) }.
quick_you_laid = vous avez posé { PHRASE($count, $rank) } dans ce tas
quick_so_at_most =
    { $most ->
        [0] { CAPITAL($facts) }, donc personne d’autre n’en a.
       *[other] { CAPITAL($facts) }, donc les autres en ont { $most } au plus.
    }
quick_of_the_wild = Sur les { $count } { RANKS($rank) } et { RANKS($wild) }, vous en avez ou en avez posé { $mine }. Il en reste { $most }.
quick_somebody = Les autres ont annoncé { PHRASE($count, $rank) } et en avaient { $most } au plus. Quelqu’un a bluffé, mais peut-être pas cette fois.
    .wild = Ces annonces demandent plus de jokers que les autres n’en avaient. Quelqu’un a bluffé, mais peut-être pas cette fois.
quick_overfull = C’est plus de cartes qu’il n’y en a dans le jeu. Touchez « Nouveau tas » dès qu’il est ramassé.

quick_tally = { RANKS($rank) } : { $claimed } d’après les annonces, { $held } dans ma main
    .hidden = { RANKS($rank) } : { $claimed } d’après les annonces
quick_claim =
    .other = { $claim }
    .mine = { $claim }, par moi
    .impossible = { $claim }, impossible
quick_typing = Au clavier
    .claim = Le nombre de cartes, puis la valeur si aucune n’est allumée. Une carte se tape comme dans son coin.
    .rank = Une autre valeur
    .signs = Ajouter ou retirer des cartes
    .enter = Terminé, ou la vérité
