# Le public d’une table, et sa télé.

vote_ask = Vérité ou bluff ?
    .kids = Pour de vrai ou pour de faux ?
vote_truth = Vérité
    .kids = Pour de vrai
vote_bluff = Bluff
    .kids = Pour de faux
vote_wait = Votez à la prochaine annonce
    .kids = Devinez à la prochaine annonce
vote_cast = Vous pouvez changer de vote
    .kids = Vous pouvez changer d’avis
vote_secret = Les votes sont secrets jusqu’à ce qu’on retourne les cartes.
    .kids = Les réponses sont secrètes jusqu’à ce qu’on retourne les cartes.
vote_stood = Nul n’a contesté : mystère
    .kids = Nul n’a contesté : c’est un secret
vote_right = Vous aviez raison !
    .kids = Bien vu !
vote_wrong = On vous a eu !
    .kids = Ce n’était pas facile !
vote_score = Vu juste : { $right } sur { $count }
vote_place = Nº { $place } sur { $count } dans le public
    .kids = Continuez à deviner !
crowd_said = Le public a dit
    .kids = Le public pensait
crowd_score = Le public a vu juste : { $right } sur { $count }
    .kids = Le public a deviné : { $right } sur { $count }
crowd_held = Les joueurs le verront une fois cette annonce tranchée.
hear_crowd = Le public
hear_crowd_hint = Réactions et votes de ceux qui regardent ou ont fini

refused_vote_late = Cette annonce est déjà tranchée : le vote n’a pas compté.
refused_vote_face_up = Les cartes sont visibles : il n’y a rien à voter.
refused_vote_playing = Seuls ceux qui regardent ou ont fini peuvent voter.
refused_crowd_full = Trop de monde participe à la fois. Réessayez à la prochaine annonce.
refused_crowd_hoarse = Le public a épuisé les réactions de cette table. Les votes comptent toujours.

tv_scan = Scannez pour jouer
tv_go_to = Ou allez sur
tv_type_code = et tapez le code
tv_join_in = Jouez ou votez
    .kids = Jouez ou devinez
tv_score = Score
tv_free_seat = Place libre
