## The call

shout_cheat = ¡Mentira!
    .kids = ¡Lo dudo!
shout_doubt = ¡Lo dudo!
shout_bs = ¡Ni hablar!
    .kids = ¡Lo dudo!
shout_bluff = ¡Farol!
shout_liar = ¡Mientes!
    .kids = ¡Lo dudo!

## With a claim

add_remark = Decir…
choose_remark = Di algo con tu jugada
remark_chosen = Dirás: { $text }
no_remark = No decir nada
remark_honest = Palabra.
remark_would-i-lie = ¿Te mentiría yo?
    .kids = ¿Te engañaría yo?
remark_trust-me = Confía en mí.
remark_lucky = ¡Qué suerte tengo!
remark_call-it = Venga, destápalas.
remark_dare = A que no te atreves.
remark_maybe = ¿O no?
remark_other-two = Tengo las otras dos.
remark_more = Y tengo muchas más.
remark_nothing = Aquí no hay nada que ver.

## At any time

react = Enviar una reacción
reaction_laugh = ¡Ja!
reaction_wow = ¡Guau!
reaction_hmm = Mmm
reaction_really = ¿Seguro?
reaction_watching = Te vigilo
reaction_oops = Uy
reaction_phew = Uf
reaction_sorry = ¡Perdón!
reaction_nice-bluff = Buen farol
reaction_clap = Bien jugado
reaction_good-game = Buena partida
reaction_again = ¿Otra?
