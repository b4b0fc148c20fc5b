notebook_title = Notizbuch
notebook_lead = Was die Rivalen gesagt haben, und was wirklich lag.
notebook_how = Ein beendetes Spiel trägt jede Ansage der Rivalen ein, ein unbeendetes nur die aufgedeckten. Proberunden und zweite Versuche zählen nicht.
notebook_blank = Die Seiten sind noch leer. Spiel gegen die Rivalen, und jede Ansage, die ans Licht kommt, steht hier.
notebook_meet = Rivalen kennenlernen
notebook_not_met = noch nicht getroffen
notebook_whole = Ganzes Notizbuch öffnen
notebook_piles = Größe des Stapels
    .any = Jeder Stapel
    .small = Unter { $count } Karten
    .big = { $count } oder mehr
notebook_said = Spruch
notebook_bluff = Bluff
notebook_truth = Wahr
notebook_silence = Wortlos
notebook_now = gerade
notebook_seen =
    { $count ->
        [one] 1 Ansage. Bluffs: { $share }.
       *[other] { $count } Ansagen. Bluffs: { $share }.
    }
notebook_none_yet = Noch nichts notiert.
notebook_none_such = Bei so einem Stapel noch nichts notiert.
