# Table talk: what people can say. None of it may hurt, since a stranger or a child may read it.

## The call

shout_cheat = Cheat!
    .kids = I doubt it!
shout_doubt = I doubt it!
shout_bs = BS!
    .kids = I doubt it!
shout_bluff = Bluff!
shout_liar = Liar!
    .kids = I doubt it!

## With a claim

add_remark = Say…
choose_remark = Say something with your play
remark_chosen = You will say: { $text }
no_remark = Say nothing
remark_honest = Honest.
remark_would-i-lie = Would I lie to you?
    .kids = Would I trick you?
remark_trust-me = Trust me.
remark_lucky = Lucky me!
remark_call-it = Go on, call it.
remark_dare = I dare you.
remark_maybe = Or is it?
remark_other-two = I have the other two.
remark_more = Plenty more here.
remark_nothing = Nothing to see here.

## At any time

react = Send a reaction
reaction_laugh = Ha!
reaction_wow = Wow
reaction_hmm = Hmm
reaction_really = Really?
reaction_watching = I'm watching you
reaction_oops = Oops
reaction_phew = Phew
reaction_sorry = Sorry!
reaction_nice-bluff = Nice bluff
reaction_clap = Well played
reaction_good-game = Good game
reaction_again = One more?
