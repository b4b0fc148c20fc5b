# Holding to look at a hand, round one device.

peek_group = Regarder ses cartes
peek_button = { $name } : maintenez pour voir vos cartes
peek_how = Maintenez votre animal pour voir vos cartes
peek_keep_holding = Gardez le doigt sur votre animal pour voir vos cartes. Les autres, ne regardez pas.
peek_you_have = Vous en avez
peek_claimed = { $name } en annonce
peek_in_all = Il y a { $cards } en tout. Qu’en pensez-vous ?
peek_only = Il n’y a que { $cards }. C’est impossible !
peek_in_all_wild = Avec les jokers, il y en a { $count } en tout. Qu’en pensez-vous ?
peek_only_wild = Même avec les jokers, il n’y en a que { $count }. C’est impossible !
peek_keys = au clavier, Maj et votre numéro
