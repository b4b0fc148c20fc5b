## The call

shout_cheat = Menteur !
    .kids = J’en doute !
shout_doubt = J’en doute !
shout_bs = Mon œil !
    .kids = J’en doute !
shout_bluff = Bluff !
shout_liar = Tu mens !
    .kids = J’en doute !

## With a claim

add_remark = Dire…
choose_remark = Dites un mot en jouant
remark_chosen = Vous direz : { $text }
no_remark = Ne rien dire
remark_honest = Promis.
remark_would-i-lie = Moi, vous mentir ?
    .kids = Moi, vous piéger ?
remark_trust-me = Faites-moi confiance.
remark_lucky = Quelle chance !
remark_call-it = Allez, retournez-les.
remark_dare = Chiche.
remark_maybe = Ou pas…
remark_other-two = J’ai les deux autres.
remark_more = J’en ai encore plein.
remark_nothing = Circulez, rien à voir.

## At any time

react = Réagir
reaction_laugh = Ha !
reaction_wow = Waouh
reaction_hmm = Hmm
reaction_really = Vraiment ?
reaction_watching = Je vous ai à l’œil
reaction_oops = Oups
reaction_phew = Ouf
reaction_sorry = Pardon !
reaction_nice-bluff = Joli bluff
reaction_clap = Bien joué
reaction_good-game = Belle partie
reaction_again = Encore une ?
