## The file

record_not_text = ce n’est pas un texte lisible : enregistrez-le en UTF-8
record_too_large = un relevé fait { $most } Mo au plus
record_too_many_lines = un relevé a { $most } lignes au plus
record_line_too_long = une ligne a { $most } caractères au plus

## The header

record_not_a_header_line = { $given } n’est pas une ligne d’en-tête comme 'players: Ann, Ben' ; un commentaire commence par #
record_not_a_key = { $given } n’est pas une clé d’en-tête : il y a { $keys }
record_key_twice = { $key } figure deux fois : on le trouve déjà à la ligne { $line }
record_other_format = cette version lit le format { $format }, et non { $given }
record_no_header = le relevé est vide ou sans en-tête : commencez par 'players: Ann, Ben, Cy'
record_no_players = une ligne comme 'players: Ann, Ben, Cy' doit précéder les coups
record_not_a_player = { $given } ne fait pas partie des joueurs : { $players }
record_needs_commas = les noms peuvent contenir des espaces, alors séparez les joueurs par des virgules
record_header_too_late = l’en-tête précède les coups, mais on trouve ici { $given }

## Cards, ranks and counts

record_count_or_card = { $given } peut être un nombre ou une carte : écrivez les cartes A, 2 à 10, J, Q ou K
record_count_or_two_cards = '{ $given }' peut être un nombre ou deux cartes : écrivez une carte par mot, comme 3 3
record_count_or_rank = avec { $given } seul, il manque le nombre ou la valeur : écrivez les deux, comme dans two Aces
record_comment_in_line = un commentaire doit avoir sa propre ligne
record_not_a_card = { $given } n’est pas une carte : écrivez une carte par mot, comme A 7 10 K
record_no_cards = il manque les cartes : écrivez une carte par mot, comme A 7 10 K
record_not_one_card = il faut ici une carte, et non { $count }
record_not_a_rank = { $given } n’est pas une valeur : écrivez par exemple Aces, Sevens ou 10s
record_not_a_count = { $given } n’est pas un nombre : écrivez par exemple two ou 2

## Moves

record_not_a_line = { $given } n’est pas un coup : un nom est suivi de { $verbs }
record_not_a_move = { $given } n’est pas un coup : utilisez claims, draws ou passes
record_not_a_claim = une annonce est un nombre et une valeur, comme dans 'claims two Aces with A 7'
record_no_cards_laid = il manque les cartes posées, comme dans 'claims two Aces with A 7'
record_bad_has = 'has' est suivi d’un nombre de cartes ; une main s’écrit avec 'holds'
record_bad_resumes = 'resumes' est seul ou suivi d’une valeur, comme dans 'Ben resumes on Nines'
record_nothing_follows = rien ne suit '{ $verb }', mais on trouve ici { $given }

## A full record

record_one_seat = c’est le relevé d’un seul joueur, et il en faut un complet : essayez idoubtit track
record_hand_twice = la main figure deux fois pour { $name }
record_hands_missing = un relevé complet donne toutes les mains, et il n’y en a pas pour { $names }
record_no_starter = il manque la carte de départ : ajoutez une ligne comme 'starter 7'
record_deal_too_late = dans un relevé complet, la donne précède les coups
record_gap = un relevé complet n’a pas de trou : seul celui d’un joueur peut omettre des coups
record_cards_left_out = un relevé complet donne les cartes, comme dans '{ $example }'
record_wrong_size = { $name } a { CARDS($size) }, et non { $given }
record_taken_once = le tas est ramassé une fois, après une contestation ou un faux dernier coup à découvert
record_other_player =
    { $verb ->
        [shows] c’est { $name } qui montre les cartes, et non { $other }
       *[takes] c’est { $name } qui ramasse les cartes, et non { $other }
    }
record_other_cards =
    { $verb ->
        [shows] { $name } montre { $cards }, et non { $given }
       *[takes] { $name } ramasse { $cards }, et non { $given }
    }
record_other_verdict = { $name } montre { $cards }, ce qui dit le contraire

## A seat's record

record_whose = le relevé d’un joueur dit à qui il est, avec une ligne comme 'me: Ann'
