a_number_from = un nombre de { $least } à { $most }
not_a_preset = { $given } n’est pas une variante : utilisez { $presets }
not_a_setting = { $given } n’est pas un réglage : il y a { $settings }
not_a_value = { $setting } vaut { $values }, et non { $given }
not_a_rank = { $given } n’est pas une valeur : utilisez A, 2 à 10, J, Q ou K
not_a_player = { $given } n’est pas à cette table : les joueurs sont { $players }
player_count = le jeu se joue de { $least } à { $most } joueurs, et non { $count }
name_too_long = un nom a { $most } caractères au plus : { $given }
name_controls = un nom ne peut pas contenir de caractères de contrôle : { $given }
name_empty = un nom ne peut pas être vide
name_marks = un nom ne peut contenir ni virgule ni deux-points, ni commencer par # : { $given }
name_twice = deux joueurs s’appellent { $name } : les majuscules ne suffisent pas à distinguer deux noms
clash_rank_never_changes = order: same demande rank-after-call: any ou passing: free, sinon la valeur ne changerait jamais
    .form = Avec toujours la même valeur, la valeur ne changerait jamais.
    .choice = la valeur ne changerait jamais
clash_no_wild = wild: { $wild } demande un paquet avec des { RANKS($rank) }, et pack: { $pack } n’en a pas
    .form = Un paquet de { $pack } cartes n’a pas { RANKS($rank, case: "after-de") } pour servir de jokers.
    .choice = pas { RANKS($rank, case: "after-de") } comme jokers
clash_too_few_cards = hand-size: { $each } pour { $players } joueurs demande { $dealt } cartes, et il y en a { $total } : donnez-en moins ou ajoutez un paquet
    .form = Avec { $each } cartes chacun, { $players } joueurs demandent { $dealt } cartes, et il y en a { $total }.
    .choice = pas assez de cartes
clash_no_starter = opening: starter demande une pioche, mais { $because }
    .form = Pour partir d’une carte retournée, il doit en rester une après la donne.
    .choice = aucune carte à retourner
clash_no_stock = passing: draw demande une pioche, mais { $because }
    .form = Pour piocher, il doit rester des cartes après la donne.
    .choice = aucune carte à piocher
clash_all_dealt = hand-size: all distribue toutes les cartes
clash_none_left = { $players } mains de { $each } prennent toutes les cartes
dealt_wrong_size = la donne attribue à { $name } { CARDS($size) }, et non { $count }
dealt_too_many = la donne contient plus de { PHRASE($count, $rank) }
not_in_deck = il n’y a pas { RANKS($rank, case: "after-de") } dans ce paquet
no_starter = ces règles ne retournent pas de carte de départ (opening: { $value })
starter_once = la carte de départ est retournée une fois, et seulement avec opening: starter
starter_first = il faut d’abord retourner la carte de départ : ajoutez une ligne 'starter CARD'
game_has_ended = la partie est finie, et aucun coup ne suit la fin
out_of_turn = c’est à { $name } de jouer, pas à { $other }
claim_still_open = la dernière annonce est encore ouverte : il faut d’abord la contester ou l’accepter
wrong_rank = il faut annoncer des { $ranks }, et non des { RANKS($rank) } ({ $setting }: { $value })
claims_wild = les { RANKS($rank, case: "after-les") } remplacent toute carte, on ne les annonce donc jamais et on ne les défausse pas
all_discarded = il ne reste plus { RANKS($rank, case: "after-de") } hors de la défausse
claims_nothing = une annonce porte sur une carte au moins
claims_too_many = une annonce porte sur { CARDS($most) } au plus, et non { $count } (max-cards)
lays_too_few = moins de cartes posées qu’annoncées : { $laid } pour une annonce de { $count }
lays_too_many = plus de cartes posées qu’annoncées : { $laid } pour une annonce de { $count } (hidden-extras: { $extras })
not_in_hand = { $name } pose des cartes absentes de sa main : { $cards }
not_in_my_hand = { not_in_hand } (corrigez cette ligne, ou la main avec une ligne '{ $name } holds …' juste avant)
has_too_few = { $name } n’a que { CARDS($most) }, et non { $count }
no_open_claim = aucune annonce n’est ouverte
already_turned_over = aucune annonce n’est ouverte : la dernière a été retournée
calls_own_claim = { $name } ne peut pas contester sa propre annonce
calls_when_out = { $name } a fini et ne peut pas contester
calls_face_up = un dernier coup se montre et ne se conteste pas (last-play: face-up)
calls_not_next = seul le joueur suivant, { $name }, peut contester (callers: next)
must_show_first = { $name } doit d’abord montrer ses cartes : ajoutez une ligne '{ $name } shows …'
shown_once = les cartes se montrent une fois, après une contestation ou comme dernier coup à découvert
wrong_shower = c’est { $name } qui montre les cartes qui viennent d’être posées
taken_too_soon = on ne ramasse le tas qu’une fois les cartes montrées
wrong_taker =
    { $lie ->
        [yes] l’annonce était fausse, donc { $name } ramasse le tas
       *[no] l’annonce était vraie, donc { $name } ramasse le tas
    }
no_passing =
    { $kind ->
        [draw] ces règles ne permettent pas de piocher (passing: { $value })
       *[free] ces règles ne permettent pas de passer (passing: { $value })
    }
passes_free_choice = un joueur qui a le libre choix de la valeur ne peut pas passer
stock_empty = la pioche est vide, il n’y a donc rien à piocher
not_in_stock = il n’y a { RANK($rank, case: "none") } dans la pioche
no_discards = ces règles ne permettent pas de défausser (discard: none)
discard_is_four = on défausse quatre cartes de même valeur, comme dans 'discards 7 7 7 7'
no_such_discard = { $name } n’a pas ici de carré { RANKS($rank, case: "after-de") } à défausser
discards_not_held = { $name } n’a pas de carré { RANKS($rank, case: "after-de") } (corrigez cette ligne, ou la main avec une ligne '{ $name } holds …' juste avant)
must_discard = { $name } a un carré { RANKS($rank, case: "after-de") }, à défausser d’abord : ajoutez une ligne '{ $name } discards { $cards }'
only_my_hand = le relevé d’un seul joueur ne donne que sa main, ici pour { $name }
resumes_when_out = { $name } a fini, le jeu ne peut donc pas reprendre à son tour
