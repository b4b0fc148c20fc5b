## Counting. A count without its rank is a figure, since "un" or "une" would depend on the rank.

proof_you_hold = vous avez { PHRASE($count, $rank) }
    .again = vous en avez { $count }
proof_you_hold_at_least = vous avez au moins { PHRASE($count, $rank) }
    .again = vous en avez au moins { $count }
proof_you_hold_all = vous avez les { PHRASE($count, $rank) }
proof_saw_in_pile = vous avez vu { PHRASE($count, $rank) } aller dans ce tas
    .again = vous en avez vu { $count } aller dans ce tas
proof_saw_go_to = vous avez vu { $name } ramasser { PHRASE($count, $rank) }
    .again = vous avez vu { $name } en ramasser { $count }
proof_saw_discarded = vous avez vu défausser { PHRASE($count, $rank) }
    .again = vous en avez vu défausser { $count }
proof_must_be = il y a forcément { PHRASE($count, $rank) } { $where }
    .again = il y en a forcément { $count } { $where }
    .more = il y en a forcément { $count } de plus { $where }
proof_must_be_either =
    { $count ->
        [1] il y a forcément { PHRASE(1, $rank) } ou { PHRASE(1, $wild) } { $where }
       *[other] il y a forcément { COUNT($count) } { RANKS($rank) } ou { RANKS($wild) } { $where }
    }
    .more =
        { $count ->
            [1] il y a forcément { PHRASE(1, $rank) } ou { PHRASE(1, $wild) } de plus { $where }
           *[other] il y a forcément { COUNT($count) } { RANKS($rank) } ou { RANKS($wild) } de plus { $where }
        }
proof_so_at_most =
    { $most ->
        [0] { CAPITAL($facts) }, donc { $name } ne peut pas en avoir.
        [1] { CAPITAL($facts) }, donc { $name } ne peut pas en avoir plusieurs.
       *[other] { CAPITAL($facts) }, donc { $name } ne peut pas en avoir plus de { COUNT($most) }.
    }
    .wild =
        { $most ->
            [0] { CAPITAL($facts) }, donc { $name } ne peut avoir ni { RANK($rank) } ni { RANK($wild) }.
            [1] { CAPITAL($facts) }, donc { $name } peut avoir au plus { PHRASE(1, $rank) } ou { PHRASE(1, $wild) }.
           *[other] { CAPITAL($facts) }, donc { $name } peut avoir au plus { COUNT($most) } { RANKS($rank) } ou { RANKS($wild) }.
        }
proof_only_so_many = Il n’y a que { PHRASE($count, $rank) } dans le jeu.
    .wild = Il n’y a que { PHRASE($count, $rank) } et { PHRASE($wilds, $wild) } dans le jeu.
proof_would_discard = { $name } aurait défaussé un carré { RANKS($rank, case: "after-de") }, et ne peut donc pas en avoir plus de trois.
    .wild = { $name } aurait défaussé un carré { RANKS($rank, case: "after-de") } et il n’y a que { PHRASE($wilds, $wild) }, donc { $name } peut avoir au plus { COUNT($most) } { RANKS($rank) } ou { RANKS($wild) }.
    .fact = { $name } aurait défaussé un carré { RANKS($rank, case: "after-de") }

## Where cards must be

proof_with_you = dans votre main
proof_with = chez { $name }
proof_in_pile = dans ce tas
proof_aside = parmi les cartes écartées
proof_in_stock = dans la pioche
proof_discarded = dans la défausse
proof_elsewhere = ailleurs

## Deeper proofs

proof_crowded =
    { $room ->
        [0] { $name } avait { $size }, dont forcément { $cards }, ce qui ne laisse de place pour { RANK($rank, case: "none") }.
       *[other] { $name } avait { $size }, dont forcément { $cards }, ce qui ne laisse de place que pour { PHRASE($room, $rank) }.
    }
    .wild =
        { $room ->
            [0] { $name } avait { $size }, dont forcément { $cards }, ce qui ne laisse de place pour { RANK($rank, case: "none") } ni { RANK($wild, case: "none") }.
            [1] { $name } avait { $size }, dont forcément { $cards }, ce qui ne laisse de place que pour { PHRASE(1, $rank) } ou { PHRASE(1, $wild) }.
           *[other] { $name } avait { $size }, dont forcément { $cards }, ce qui ne laisse de place que pour { COUNT($room) } { RANKS($rank) } ou { RANKS($wild) }.
        }
proof_at_most_cards = au plus { CARDS($count) }
proof_last_saw = La dernière fois, vous avez vu { $name } ramasser { PHRASE($count, $rank) }.
proof_from_piles = Cela se déduit de qui a ramassé chaque tas.
    .discards = Cela se déduit de qui a ramassé chaque tas, et de ce qui a ensuite été défaussé ou non.

## Claims that are not proved false

proof_had_them = { $name } avait { PHRASE($count, $rank) } à jouer, mais a pu poser d’autres cartes.
    .wild = En comptant les { RANKS($wild, case: "after-les") }, { $name } avait { PHRASE($count, $rank) } à jouer, mais a pu poser d’autres cartes.
proof_could_still = { CAPITAL($facts) }, et { $name } pouvait encore avoir { PHRASE($count, $rank) }.
    .wild = { CAPITAL($facts) }, et en comptant les { RANKS($wild, case: "after-les") } { $name } pouvait encore avoir { PHRASE($count, $rank) }.
proof_not_ruled_out = Rien de ce que vous avez vu n’exclut { PHRASE($count, $rank) }.
proof_certain = D’après les cartes que vous avez vues, { $name } n’avait plus que des { RANKS($rank) }.
    .wild = D’après les cartes que vous avez vues, { $name } n’avait plus que des { RANKS($rank) } ou des { RANKS($wild) }.
proof_paused = Rien n’est prouvé tant que les saisies se contredisent.
proof_withdrawn = Une correction montre qu’une saisie était fausse, donc rien n’est prouvé sur cette annonce.

## Before a claim

proof_next =
    { $most ->
        [0] Ensuite, des { RANKS($rank) } : aucune annonce ne peut être vraie.
       *[other] Ensuite, des { RANKS($rank) } : { PHRASE($most, $rank) } au plus, sinon c’est impossible.
    }
proof_next_several = Ensuite, ceci est impossible : { $limits }.
proof_next_limit =
    { $most ->
        [0] des { RANKS($rank) }
        [1] plusieurs { RANKS($rank) }
       *[other] plus de { PHRASE($most, $rank) }
    }

## Notes

proof_if_discarded = Cela vaut si aucune défausse n’a été oubliée.
proof_pile_bluff = On a annoncé { PHRASE($claimed, $rank) } dans ce tas, et il y en a { COUNT($count) } : quelqu’un a bluffé, mais rien ne prouve que ce soit { $name } cette fois.
    .wild = On a annoncé { PHRASE($claimed, $rank) } dans ce tas, et il y en a { COUNT($count) } avec les { RANKS($wild, case: "after-les") } : quelqu’un a bluffé, mais rien ne prouve que ce soit { $name } cette fois.
proof_others_bluff = Les autres ont annoncé { PHRASE($claimed, $rank) } dans ce tas, et vous aviez { PHRASE($mine, $rank) } : quelqu’un a bluffé, mais rien ne prouve que ce soit { $name } cette fois.
    .wild = Les autres ont annoncé { PHRASE($claimed, $rank) } dans ce tas, et vous aviez { COUNT($mine) } des { COUNT($count) } { RANKS($rank) } et { RANKS($wild) } : quelqu’un a bluffé, mais rien ne prouve que ce soit { $name } cette fois.

## Entries that do not fit

misfit_too_many = Cela ferait { PHRASE($count, $rank) }, et il y en a { COUNT($copies) }.
misfit_pile_size = D’après les annonces saisies, le tas avait { CARDS($size) }, et non { $count }.
misfit_dealt = Votre main a { CARDS($count) }, et la donne vous en attribue { $due }.
misfit_hands = Le total des mains ne correspond pas aux cartes du jeu.
misfit_taken = Les cartes ramassées ne correspondent pas à ce qui a été posé dans ce tas.
misfit_shown = Ce que { $name } a montré ne correspond pas aux cartes saisies avant.
misfit_shown_and_held = { $name } a montré { PHRASE($count, $rank) } et { $facts }, mais il n’y en a que { COUNT($copies) }.
misfit_laid = D’après les saisies précédentes, { $name } ne pouvait pas avoir ces cartes.
misfit_discarded = D’après les saisies précédentes, { $name } ne pouvait pas avoir un carré { RANKS($rank, case: "after-de") } à défausser.
misfit_hand = Cette main ne correspond pas aux cartes saisies avant.
misfit_count = D’après les saisies précédentes, { $name } ne peut pas avoir { CARDS($count) }.
misfit_stock = D’après les saisies précédentes, cette carte ne pouvait pas être dans la pioche.
misfit_kept_four = D’après les saisies, { $name } a gardé un carré { RANKS($rank, case: "after-de") }.
    .somebody = D’après les saisies, quelqu’un a gardé un carré.
misfit_other = Cela ne correspond pas aux saisies précédentes.
misfit_fix = Corrigez ou annulez la saisie fautive, ou notez de nouveau votre main pour repartir de zéro.
misfit_fix_deal = Notez de nouveau votre main ou, si la donne était différente, indiquez combien de cartes ont les autres.
misfit_fix_discard = Saisissez la défausse si elle manque, ou corrigez la saisie fautive. En attendant, aucune preuve ne suppose que les carrés sont défaussés.
misfit_fix_count = Les preuves continuent à partir de votre seule main. Corrigez la saisie fautive pour retrouver les autres.
