play_people = Jouer en ligne
people_waiting = { $count } en attente
people_looking = Recherche de joueurs…
people_others =
    { $count ->
        [0] Personne d’autre n’attend encore.
        [one] 1 autre personne attend.
       *[other] { $count } autres personnes attendent.
    }
people_fill = Des robots prendront les places libres dans { $count } s.
people_empty_seat = Place libre
people_how = Chacun porte un nom d’animal et parle par phrases toutes faites. Un tour dure { $count } secondes.
people_stop = Arrêter la recherche
people_not_waiting = Vous n’avez pas de place à cette table.
people_again = Rejouer en ligne
people_bots_filled = Il manquait du monde, voici donc des robots : { $names }.
people_dealt = Les cartes sont distribuées !
people_leave_sure = Partir pour de bon ? Un robot finira votre partie.
refused_no_people = Ce serveur ne propose pas de parties entre inconnus.
refused_among_strangers = Ce n’est pas possible à une table d’inconnus.

set_wait_for_away = Attendre les amis qui s’absentent
set_wait_for_away_hint = Aucun robot ne prend leur place, sauf si l’hôte le décide.
waiting_for_away = On attend que { $name } revienne.
cover_for = Faire jouer un robot pour { $name }
away_next_waits = Hors ligne, la partie les attendrait : { $names }.
refused_not_away = Cette personne est revenue, ou un robot a déjà sa place.
tab_asked = Vous y croyez ?
wins_by_bot = dont { $count } par un robot
rules_changed = Les règles ont changé
rules_changed_later = Les nouvelles règles valent à partir de la prochaine donne.
setting_on = oui
setting_off = non
got_it = Compris
