hint_game_over = La partie est finie.
hint_nothing_to_decide = Il n’y a rien à décider pour l’instant.
hint_needs_cards = Pour un conseil, il faut connaître toutes vos cartes.

## Why to call

hint_you_hold = Vous avez { PHRASE($count, $rank) }, c’est donc forcément un bluff.
hint_you_hold_both = Vous avez { PHRASE($count, $rank) } et { PHRASE($wild_count, $wild_rank) }, c’est donc forcément un bluff.
hint_not_that_many =
    { $with_wild ->
        [yes] Il n’y a pas autant { RANKS($rank, case: "after-de") } et de jokers, c’est donc forcément un bluff.
       *[no] Il n’y a pas autant { RANKS($rank, case: "after-de") }, c’est donc forcément un bluff.
    }
hint_no_hand_keeps_four =
    { $with_wild ->
        [yes] Personne ne garde un carré { RANKS($rank, case: "after-de") } et il n’y a pas assez de jokers, c’est donc forcément un bluff.
       *[no] Personne ne garde un carré { RANKS($rank, case: "after-de") }, c’est donc forcément un bluff.
    }
hint_too_few_left =
    { $with_wild ->
        [yes] Avec la défausse, il lui reste trop peu { RANKS($rank, case: "after-de") } et de jokers, c’est donc forcément un bluff.
       *[no] Avec la défausse, il lui reste trop peu { RANKS($rank, case: "after-de") }, c’est donc forcément un bluff.
    }
hint_proved_false = Ça ne peut pas être vrai, donc contester est sans risque.
hint_last_play = C’est son dernier coup, et seul un bluff démasqué peut l’empêcher de finir.
hint_free_call = C’est la dernière annonce de la partie, et contester à tort ne vous coûtera rien.
hint_looks_false = D’après les cartes déjà vues, ça ressemble à un bluff.

## Why to call what is likelier to be true

hint_need_what_you_laid =
    { $turns ->
        [1] Vrai ou non, le tas vous servirait : il vous faut des { RANKS($rank) } au prochain tour, et vous y avez mis { PHRASE($count, $rank) }.
        [2] Vrai ou non, le tas vous servirait : il vous faut des { RANKS($rank) } dans deux tours, et vous y avez mis { PHRASE($count, $rank) }.
       *[other] Vrai ou non, le tas vous servirait : il vous faut des { RANKS($rank) } dans trois tours, et vous y avez mis { PHRASE($count, $rank) }.
    }
hint_need_what_was_claimed =
    { $turns ->
        [1] Vrai ou non, le tas vous servirait : il vous faut des { RANKS($rank) } au prochain tour, et on y a annoncé { PHRASE($count, $rank) }.
        [2] Vrai ou non, le tas vous servirait : il vous faut des { RANKS($rank) } dans deux tours, et on y a annoncé { PHRASE($count, $rank) }.
       *[other] Vrai ou non, le tas vous servirait : il vous faut des { RANKS($rank) } dans trois tours, et on y a annoncé { PHRASE($count, $rank) }.
    }
hint_completes_a_set = Vrai ou non, le tas vous servirait : vous avez { PHRASE($count, $rank) }, et il devrait contenir le reste du carré.
hint_or_you_must_bluff = Vous n’avez pas { RANKS($rank, case: "after-de") }, donc si vous laissez passer, vous devrez bluffer.
hint_win_the_turn =
    { $free ->
        [yes] C’est sans doute vrai, mais si vous avez raison, vous prenez la main avec la valeur de votre choix.
       *[no] C’est sans doute vrai, mais si vous avez raison, ce sera à vous de jouer.
    }
hint_stop_them = C’est sans doute vrai, mais il ne lui reste que { CARDS($count) }, alors essayez de l’arrêter.
    .extras = C’est sans doute vrai, mais il ne lui reste que { CARDS($count) } au plus, alors essayez de l’arrêter.
hint_small_pile = C’est sans doute vrai, mais une erreur ne vous coûte que { CARDS($count) }.
    .extras = C’est sans doute vrai, mais une erreur ne vous coûte que { CARDS($count) } au plus.

## Why to let it go

hint_proved_true = C’est forcément vrai, donc en contestant vous ramasseriez tout le tas.
hint_looks_true = Ça a l’air vrai, et en cas d’erreur vous ramassez tout le tas.
hint_too_risky = Ça ressemble à un bluff, mais ce n’est pas sûr, et en cas d’erreur vous ramassez { CARDS($count) }.
    .extras = Ça ressemble à un bluff, mais ce n’est pas sûr, et en cas d’erreur vous ramassez au moins { CARDS($count) }.
hint_not_the_leader =
    { $sure ->
        [yes] C’est forcément un bluff, mais avec { CARDS($count) } ce joueur n’est pas le plus près de finir.
       *[no] Ça ressemble à un bluff, mais avec { CARDS($count) } ce joueur n’est pas le plus près de finir.
    }
    .extras =
        { $sure ->
            [yes] C’est forcément un bluff, mais avec au moins { CARDS($count) } ce joueur n’est pas le plus près de finir.
           *[no] Ça ressemble à un bluff, mais avec au moins { CARDS($count) } ce joueur n’est pas le plus près de finir.
        }
hint_little_to_take =
    { $sure ->
        [yes] C’est forcément un bluff, mais contester ne lui ferait ramasser que { CARDS($count) }.
       *[no] Ça ressemble à un bluff, mais contester ne lui ferait ramasser que { CARDS($count) }.
    }
    .extras =
        { $sure ->
            [yes] C’est forcément un bluff, mais contester ne lui ferait ramasser que { CARDS($count) } au plus.
           *[no] Ça ressemble à un bluff, mais contester ne lui ferait ramasser que { CARDS($count) } au plus.
        }

## Why to make a move

hint_draw_saves = En piochant, vous gardez vos cartes pour un meilleur moment.
hint_pass_saves = En passant, vous gardez vos cartes pour un meilleur moment.
hint_draw_safer = Aucune de vos cartes ne convient, et piocher est plus sûr que bluffer.
hint_pass_safer = Aucune de vos cartes ne convient, et passer est plus sûr que bluffer.
hint_last_cards = Ce sont vos dernières cartes et elles sont bonnes, donc personne ne peut vous arrêter.
hint_really_have = Vous avez vraiment { PHRASE($count, $rank) }, donc vous ne risquez rien.
hint_keep_some = Posez seulement { PHRASE($count, $rank) }, sans bluffer, et gardez le reste pour plus tard.
hint_wild_counts = Les jokers comptent comme des { RANKS($rank) }, donc vous ne risquez rien.
hint_hide_among = Tentez un bluff : cachez ce qui vous gêne parmi vos { RANKS($rank) }.
hint_save_real = Tentez un bluff, et gardez vos { RANKS($rank) } pour plus tard.
hint_save_wild =
    { $count ->
        [1] Tentez un bluff, et gardez votre joker pour plus tard.
       *[other] Tentez un bluff, et gardez vos jokers pour plus tard.
    }
hint_save_other = Vous pourriez jouer des { RANKS($rank) }, mais tentez un bluff et gardez-les pour plus tard.
hint_change_the_rank = Vous pourriez annoncer des { RANKS($rank) }, mais ce bluff change la valeur qui vient ensuite.
hint_hide_by_wild = Tentez un bluff : posez ce qui vous gêne avec un joker.
hint_slip_in_more = Tentez un bluff : glissez { CARDS($count) } de plus que vous ne le dites.
hint_last_bluff = Tentez un bluff avec tout ce qui vous reste : si personne ne conteste, vous avez fini.
hint_last_bluff_shown = Le dernier coup se montre, donc ce bluff vous fait ramasser le tas et vous donne de nouvelles cartes.
hint_nothing_fits = Aucune de vos cartes ne convient, alors bluffez avec ce qui vous sert le moins.
hint_bluff = Vous n’avez pas { RANKS($rank, case: "after-de") }, alors bluffez avec ce qui vous sert le moins.
