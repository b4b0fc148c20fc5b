## The call

shout_cheat = Gelogen!
    .kids = Glaub ich nicht!
shout_doubt = Glaub ich nicht!
shout_bs = Quatsch!
    .kids = Glaub ich nicht!
shout_bluff = Bluff!
shout_liar = Gemogelt!
    .kids = Glaub ich nicht!

## With a claim

add_remark = Sag was…
choose_remark = Sag etwas zu deinem Zug
remark_chosen = Du sagst dazu: { $text }
no_remark = Nichts sagen
remark_honest = Ehrlich.
remark_would-i-lie = Würde ich dich anlügen?
    .kids = Würde ich dich reinlegen?
remark_trust-me = Vertrau mir.
remark_lucky = Hab ich ein Glück!
remark_call-it = Na los, deck auf.
remark_dare = Trau dich.
remark_maybe = Oder etwa nicht?
remark_other-two = Ich hab die anderen zwei.
remark_more = Davon hab ich noch mehr.
remark_nothing = Hier gibt’s nichts zu sehen.

## At any time

react = Reaktion senden
reaction_laugh = Ha!
reaction_wow = Wow
reaction_hmm = Hmm
reaction_really = Wirklich?
reaction_watching = Ich pass auf
reaction_oops = Hoppla
reaction_phew = Puh
reaction_sorry = Tut mir leid!
reaction_nice-bluff = Guter Bluff
reaction_clap = Gut gespielt
reaction_good-game = Schönes Spiel
reaction_again = Noch eins?
