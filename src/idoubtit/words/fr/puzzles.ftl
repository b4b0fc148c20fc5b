puzzles_title = Énigmes
puzzles_pitch = Cette annonce peut-elle être vraie ? Cinq énigmes par jour, et plus si le cœur vous en dit.
puzzles_daily = Les cinq du jour
puzzles_practice = Sans fin
puzzles_loading = L’énigme se prépare…
puzzle_of = Énigme { $number } sur { $count }
puzzle_level = Niveau { $level } sur 5
puzzle_next = Énigme suivante
puzzle_right = Exact !
puzzle_wrong = Eh non !
puzzle_offline = Il n’y a pas de connexion, voici donc l’une des énigmes que garde cet appareil.
puzzle_daily_offline = Les cinq du jour demandent une connexion. Les énigmes sans fin s’en passent.
puzzle_not_kept = Cette réponse n’a pas pu être enregistrée. { $why }

## Can this claim be true?

puzzle_claim = Cette annonce peut-elle être vraie ?
puzzle_yes = C’est possible
puzzle_no = Impossible
puzzle_answer_yes = Elle peut être vraie.
puzzle_answer_no = Elle ne peut pas être vraie.
puzzle_history = Ce que vous avez vu
puzzle_pile_number = Tas { $number }
puzzle_this_pile = Ce tas
puzzle_you_held =
    { $count ->
        [0] Avant ces tas, vous n’aviez pas { RANKS($rank, case: "after-de") }.
       *[other] Avant ces tas, vous aviez { PHRASE($count, $rank) }.
    }
puzzle_laid_seen = { $name } a montré { PHRASE($count, $rank) }.
    .you = Vous avez posé { PHRASE($count, $rank) }.
puzzle_laid_unseen = Posées sans être vues : { $players }.
puzzle_some = { $count } par { $name }
puzzle_you_took =
    { $count ->
        [0] Vous ramassez le tas, et n’y trouvez pas { RANKS($rank, case: "after-de") }.
       *[other] Vous ramassez le tas, et y trouvez { PHRASE($count, $rank) }.
    }
puzzle_took_a_pile = { $name } a ramassé un tas, avec les { RANKS($rank, case: "after-les") } qui pouvaient s’y trouver.
puzzle_saw_go_to = Dans le tas 1, vous avez vu { $name } ramasser { PHRASE($count, $rank) }.
puzzle_took_none = Depuis, { $name } n’a ramassé aucun tas.
puzzle_from_piles = Regardez qui a posé combien de cartes dans chaque tas, et qui l’a ramassé.
puzzle_really_held =
    { $count ->
        [0] Dans cette partie, { $name } n’avait en fait { RANK($rank, case: "none") }.
       *[other] Dans cette partie, { $name } avait en fait { PHRASE($count, $rank) }.
    }

## Which card do you bluff with?

puzzle_bluff = Avec quelle carte bluffer, pour dire vrai ensuite ?
puzzle_bluff_how = Posez une carte maintenant. Tous vos coups suivants doivent être vrais, et personne ne conteste ni ne finit.
puzzle_order_up = Il y a { COUNT($count) } joueurs, et les valeurs montent.
puzzle_order_down = Il y a { COUNT($count) } joueurs, et les valeurs descendent.
puzzle_ranks_ahead = Vos prochains tours demandent : { $ranks }.
puzzle_spare_card =
    { $count ->
        [1] Votre prochain tour demande des { $ranks }, donc la carte en trop est { RANK($rank, case: "definite") }.
       *[other] Vos { COUNT($count) } prochains tours demandent : { $ranks }. La carte en trop est donc { RANK($rank, case: "definite") }.
    }

## The daily set

daily_score = Aujourd’hui : { $right } sur { $count }
daily_streak =
    { $count ->
        [one] Série de { $count } jour
       *[other] Série de { $count } jours
    }
daily_tomorrow = Il y en aura cinq autres demain.
daily_so_far = Vous en êtes à { $done } sur les { $count } du jour.
daily_waiting = Les cinq du jour sont prêtes.
daily_more = D’autres énigmes
daily_share = Partager le résultat
daily_shared = Énigmes idoubtit, { $day } : { $right } sur { $count }
daily_copied = Le résultat est copié.
daily_mark_right = Juste
daily_mark_wrong = Faux
daily_mark_open = Pas encore de réponse
daily_see_result = Voir le résultat

## The drills that Review links to

drill_claim = Compter
drill_bluff = Finales
drill_call = Contester
drill_set = Grosses séries
drill_last = Dernier coup
drill_truth = Vérité ou bluff
drill_shed = Combien
drill_size = Taille du bluff
drill_nerve = Audace
puzzle_call = Contester, ou laisser passer ?
puzzle_call_how = Contestez un dernier coup, ou une annonce impossible. Rien d’autre ne vaut de risquer ce tas.
puzzle_call_it = Contester
puzzle_let_go = Laisser passer
puzzle_answer = La réponse : { $choice }.
puzzle_nothing_to_lose = Si vous laissez passer, vous perdez de toute façon : contester ne coûte rien.
puzzle_they_take = Si vous contestez, { $name } ramasse { CARDS($count) }.
puzzle_you_would_take = Contester vous aurait coûté { CARDS($count) }.
puzzle_play = Quel est le meilleur coup ?
puzzle_play_how = Débarrassez-vous du plus de cartes, en moyenne. Les autres sont réparties au hasard. On vous conteste si la main de quelqu’un prouve le bluff, et sinon une fois sur { $count }.
puzzle_lay_truly = { CAPITAL(PHRASE($count, $rank)) }, sans bluffer
puzzle_bluff_with = Bluffer : « { PHRASE($count, $rank) } »
puzzle_draw = Piocher une carte
puzzle_caught = Le bluff « { PHRASE($count, $rank) } » est pris dans { $percent } % des cas.
puzzle_stake =
    { $count ->
        [0] Le tas est vide : si l’on vous prend, vous ne reprenez que vos cartes.
       *[other] Si l’on vous prend, vous reprenez vos cartes et { CARDS($count) } de plus.
    }
puzzle_best_truth = Le mieux est donc la vérité : { PHRASE($count, $rank) }, sans risque.
puzzle_best_bluff = Le mieux est donc le bluff « { PHRASE($count, $rank) } ».
puzzle_best_draw = Même un petit bluff coûte donc plus que la carte à piocher.
