notebook_title = Carnet
notebook_lead = Ce que chaque rival a dit, et ce qu’étaient vraiment ses cartes.
notebook_how = Une partie terminée ajoute toutes les annonces des rivaux. Une partie inachevée n’ajoute que celles qui ont été retournées. Les essais et les seconds essais n’ajoutent rien.
notebook_blank = Les pages sont encore blanches. Jouez contre les rivaux, et chaque annonce dévoilée sera notée ici.
notebook_meet = Rencontrer les rivaux
notebook_not_met = rencontre à venir
notebook_whole = Ouvrir tout le carnet
notebook_piles = Taille du tas
    .any = Tous les tas
    .small = Moins de { $count } cartes
    .big = { $count } ou plus
notebook_said = Remarque
notebook_bluff = Bluff
notebook_truth = Vrai
notebook_silence = En silence
notebook_now = à l’instant
notebook_seen =
    { $count ->
        [one] { $count } annonce. Bluffs : { $share }.
       *[other] { $count } annonces. Bluffs : { $share }.
    }
notebook_none_yet = Rien de noté pour l’instant.
notebook_none_such = Rien de noté sur un tel tas.
