## Lobby

connecting = Recherche de votre table…
lobby_title = Invitez vos amis
say_code = Partagez le code, le lien ou le QR code.
copy_link = Copier le lien
share_link = Partager
copied = Lien copié.
copy_by_hand = Sélectionnez le lien et copiez-le.
link = Lien vers cette table
qr = Code QR du lien de cette table
watch_link = Affichage télé
at_table = À la table
you_tag = vous
level_bot = robot · { $level }
host = hôte
away = hors ligne
covered = un robot joue
move_up = Monter { $name }
remove = Retirer { $name }
remove_sure = Un robot termine la partie où joue { $name }. Si la table n’est pas verrouillée, cette personne peut se rasseoir et garder ses points.
remove_guest_sure = Un robot termine la partie où joue { $name }. Rajoutez le même nom, et ses points sont conservés.
remove_yes = Retirer
bot_level = Le prochain robot
change_rules = Changer les règles
change_me = Changer mon nom
save = Enregistrer
lock = Verrouiller la table
lock_hint = Plus personne ne peut entrer ni regarder
is_locked = La table est verrouillée.
watchers = Public
watcher = un visiteur
watcher_tv = une télé
watcher_left = a quitté la table
watcher_removed = sa place lui a été retirée
strangers =
    { $count ->
        [one] { $count } visiteur qui n’a pas pris place
       *[other] { $count } visiteurs qui n’ont pas pris place
    }
send_away = Renvoyer : { $who }
send_away_hint = Seul le verrou empêche de revenir ceux que vous renvoyez.
deal = Distribuer
agree_and_deal = D’accord : distribuer
back_to_game = Retour à la partie
waiting_deal = { $name } distribuera quand tout le monde sera là.
join_title = Prenez place
invited = On vous invite à jouer au Menteur
    .kids = Venez jouer à « { game.kids } »
invited_what = Posez des cartes face cachée et annoncez-les, que ce soit vrai ou non. Démasquez un bluff, et son auteur ramasse le tas. Le premier sans cartes gagne.
invited_free = Gratuit et sans compte.
invited_picture = Des animaux jouent aux cartes autour d’une table verte.
join_late = Une partie est en cours. Vous pouvez la regarder, et vous jouerez la suivante.
former_left = Vous avez quitté cette table. Rasseyez-vous pour retrouver votre place et vos points.
former_removed = Votre place à cette table vous a été retirée. Rasseyez-vous pour la retrouver, avec vos points.
let_in_later = Gardez cette page ouverte, et vous entrerez dès que possible.
table_gone = Cette table n’existe plus : sa partie et ses points s’arrêtent là. Vous pouvez en ouvrir une autre depuis l’accueil.
join = M’asseoir
just_watch = Regarder
next_game_rules = Le rythme, le coach et les chronos changent tout de suite. Le reste vaut à partir de la prochaine donne.
go_home = Aller à l’accueil

## Table

table = La table
menu = Menu
history = Historique
history_earlier = Voir les coups précédents
in_pile = Annonces de ce tas
pile = Tas
stock = Pioche
discard_pile = Défausse
stock_size = Pioche { $count }
your_hand = Votre main
stack = { $cards }, sélection : { $count }
let_go = J’y crois
let_all_go = J’attends mon tour
skip_to_results = Passer aux résultats
seconds_left =
    { $count ->
        [one] Encore { $count } seconde
       *[other] Encore { $count } secondes
    }
play = Poser
play_as = Poser { $claim }
pick_cards = Choisissez
is_true = la vérité
is_bluff = un bluff
not_yet = pas encore
sending = Envoi…
draw = Piocher
pass = Passer
rank_to_claim = Valeur à annoncer
rank_open = Valeur encore inconnue
rank_fixed = Annonce : { $ranks }
choose_rank = Quelle valeur ?
extras = En plus : { $count }
with_extras = et { $count } en douce
pick_more =
    { $count ->
        [one] Encore 1 carte
       *[other] Encore { $count } cartes
    }
too_many =
    { $count ->
        [one] Vous ne pouvez poser qu’une carte.
       *[other] Vous pouvez poser { $count } cartes au plus.
    }
next_rank = Ensuite, pour vous : { $ranks }
next_unknown = Votre valeur dépend des coups précédents
now_rank = À annoncer : { $ranks }
any_rank = valeur libre
you_are_out = Vous avez fini. Bien joué !
watching = Vous regardez.
watching_next = Vous regardez, et avez une place dans la prochaine partie.
turn = À { $name } de jouer
    .you = À vous
says = { $name } dit
    .you = Vous dites
last_cards = Dernières cartes !
waiting_for = On attend { $names }
answer_soon = Contestez, ou laissez passer
you_let_go = Vous laissez passer
you_called = Vous contestez…
paused = En pause
pause = Pause
unpause = Reprendre
last_round = Dernier tour
last_round_sure = Chacun joue encore à peu près une fois, puis celui qui a le moins de cartes gagne.
claims_left =
    { $count ->
        [one] Dernier coup
       *[other] Encore { $count } coups
    }
face_up_title = Votre dernier coup est à découvert
face_up_warning = Ce sont vos dernières cartes, elles sont donc retournées aussitôt. Elles ne font pas { $claim }, et vous ramasseriez tout le tas.
play_anyway = Les poser quand même
think_again = Réfléchir encore
offline = Connexion perdue. Reconnexion…
not_connected = Pas de connexion : rien n’a été envoyé.
answer_lost = La connexion a été coupée avant la réponse. À son retour, vérifiez si cela a été fait.
nudge_turn = À vous : retour à la partie
nudge_claim = { $name } dit « { $claim } » : retour à la partie
why_paused = La partie est en pause.
why_sending = Envoi de votre coup…
why_answered = Vous avez déjà répondu.
why_reveal = On retourne encore les cartes.
why_not_turn = Ce n’est pas votre tour.
why_my_turn = C’est à vous de jouer.
why_no_cards = Choisissez d’abord au moins une carte.
why_count =
    { $count ->
        [one] Les règles ne vous permettent pas d’annoncer une seule carte maintenant.
       *[other] Les règles ne vous permettent pas d’annoncer { $count } cartes maintenant.
    }
why_no_extras = Pour glisser une carte, choisissez-la en plus de celles que vous annoncez.
why_extras_fixed = Vous ne pouvez pas annoncer autant de cartes : les autres passent en douce.
why_no_stock = La pioche est vide, vous devez donc jouer.
why_leading = Vous ouvrez le tas, vous ne pouvez donc pas passer.
why_no_claim = Aucune annonce n’attend de réponse.
why_own_claim = { $name } a fait cette annonce, et ne peut donc pas la contester.
    .you = Vous ne pouvez pas contester votre propre annonce.
why_next_calls = Avec ces règles, seul le joueur suivant peut contester.
why_doubted = Quelqu’un a contesté. Vérifiez les cartes, ou annulez la contestation.
why_lesson = Pas à cette étape de l’essai.
why_clash = Changez d’abord les règles ou les joueurs.
call_too_late = Votre contestation est arrivée trop tard pour cette annonce.
taken_back = Votre coup a été annulé. { $message }
recap = En votre absence : { $story }
players_and_rules = Joueurs et règles
sounds = Sons
buzz = Vibrer à mon tour
hear_talk = Bavardages
hear_talk_hint = Remarques, réactions et répliques des rivaux
read_aloud = Lire à voix haute
no_voice = Cet appareil n’a pas de voix intégrée dans cette langue
screen_may_sleep = La page ne peut pas garder l’écran allumé : il faut une adresse https et un navigateur récent. Allongez le délai de mise en veille de l’appareil.
leave = Quitter la table
leave_sure = Laisser votre place ?
leave_game_sure = Laisser votre place ? Un robot finira votre partie.
leave_yes = Quitter
shortcut =
    .play = P
    .call = M
    .let_go = L
    .let_all_go = J
    .draw = I
shortcuts = Touches : A, 2 à 9, 0, V, D, R et * choisissent des cartes ; P les pose ; M conteste ; L laisse passer ; J laisse passer jusqu’à votre tour ; I pioche ou passe ; Échap annule le choix.
shortcuts_shared = Touches : A, 2 à 9, 0, V, D, R et * choisissent des cartes ; P les pose ; I pioche ou passe. Puis chacun conteste avec le numéro de son bouton ; M retourne les cartes ; L vaut « { $button } ».

## What happened

claims = { $name } annonce { $claim }.
    .you = Vous annoncez { $claim }.
timed_out = Le temps est écoulé, et un robot a joué pour { $name }.
    .you = Votre temps est écoulé, et un robot a joué pour vous.
stand_in = Le robot qui remplace { $name }
    .you = Le robot qui vous remplace
bot_played = Un robot a joué pour { $name }.
    .you = Un robot a joué pour vous.
calls = { $name } crie « { $shout } »
    .you = Vous criez « { $shout } »
    .kids = { $name } dit « { $shout } »
    .kids-you = Vous dites « { $shout } »
tied = Contesté aussi par { $names }. Le plus proche à gauche l’emporte.
face_up = { $name } : dernier coup, à découvert
    .you = Votre dernier coup, à découvert
shows_lie = Un mensonge : { $cards }.
    .kids = Un bluff : { $cards }.
shows_truth = C’est vrai : { $cards }.
shows_wild = C’est vrai, car les { RANKS($wild, case: "after-les") } remplacent toute carte : { $cards }.
are_wild = Les { RANKS($wild, case: "after-les") } remplacent toute carte.
was_lie = Mensonge !
    .kids = Un bluff !
was_true = C’était vrai !
praise_catch = { "" }
    .kids = Bien vu, { $caller } ! Et bien tenté, { $name } !
praise_truth = { "" }
    .kids = Joli piège, { $name } ! Bien tenté, { $caller } !
praise_try = { "" }
    .kids = Bien tenté, { $name } !
praise_bluff = { "" }
    .kids = Quel bluff ! Tout le monde y a cru.
takes = { $name } ramasse le tas.
    .you = Vous ramassez le tas.
the_pile = le tas
takes_count = { $name } ramasse { $cards }
    .you = Vous ramassez { $cards }
    .kids = { $name } récolte { $cards }
    .kids-you = Vous récoltez { $cards }
draws = { $name } pioche.
    .you = Vous piochez.
passes = { $name } passe.
    .you = Vous passez.
out = { $name } a fini !
    .you = Vous avez fini !
discards = { $name } défausse { $sets }.
    .you = Vous défaussez { $sets }.
discarding = { $name } défausse
    .you = Vous défaussez
starter = Carte de départ : { $card }.
set_aside = Tout le monde a passé, le tas est donc écarté.
reshuffles = Le tas est mélangé à la pioche.
has_left = { $name } a quitté la table.
is_back = { $name } est de retour.
is_back_as = { $other } est de retour, sous le nom de { $name }.
was_removed = La place de { $name } lui a été retirée.
is_watching = Dans le public : { $names }.
replaces_bot = { $name } prend la place du robot { $bot }.
    .you = Vous prenez la place du robot { $bot }.
new_host = { $name } est maintenant l’hôte.
    .you = Vous êtes maintenant l’hôte.
ends = La partie est finie.

## One device

pass_to = Passez à { $name }
others_look_away = Les autres, ne regardez pas.
show_hand = Je suis { $name } : voir mes cartes
hide_hand = Cacher
hand_of = { $name }, annoncez : { $ranks }
anyone_doubt = Quelqu’un en doute ?
doubting = Touchez encore pour annuler
nobody_doubts = Personne ne conteste
    .kids = On y croit
turn_over = Vérifier

## Results

wins = { $name } gagne !
    .you = Vous gagnez !
bot_wins = Un robot gagne pour { $name } !
    .you = Un robot gagne pour vous !
shared_win = { $names } gagnent ensemble !
practice_over = L’essai est terminé !
free_last_call = Douter du coup gagnant est sans risque : ce tas ne compte pas.
went_out = a fini
cards_left =
    { $count ->
        [one] avec { $count } carte
       *[other] avec { $count } cartes
    }
score =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
match_won = { $name } gagne le match !
    .you = Vous gagnez le match !
match_shared = { $names } se partagent le match !
match_to =
    { $count ->
        [one] En { $count } victoire
       *[other] En { $count } victoires
    }
match_so_far =
    Premier à { $wins }, après { $count ->
        [one] une partie
       *[other] { COUNT($count) } parties
    }.
match_score = Victoires : { $count } sur { $wins }
match_point = Balle de match pour { $names }.
next_game = Partie suivante
new_match = Nouveau match
hide_cards = Jouer à cartes cachées
how_it_went = Les temps forts
highlight_bluff = Le bluff le plus osé
    .text = { $name } a dit « { $claim } », et c’est passé.
    .mine = Vous avez dit « { $claim } », et c’est passé.
highlight_catch = La plus belle prise
    .text = { $caller } a démasqué { $name } sur « { $claim } » (tas de { CARDS($pile) }).
    .mine = { $caller } a démasqué votre « { $claim } » (tas de { CARDS($pile) }).
    .caller = Vous avez démasqué { $name } sur « { $claim } » (tas de { CARDS($pile) }).
highlight_trap = Le plus beau piège
    .text = { $name } avait vraiment { $claim }. { $caller } a contesté et ramassé { CARDS($pile) }.
    .mine = Vous aviez vraiment { $claim }. { $caller } a contesté et ramassé { CARDS($pile) }.
    .caller = { $name } avait vraiment { $claim }. Vous avez contesté et ramassé { CARDS($pile) }.
share_picture = Partager
picture_saved = L’image est dans vos téléchargements.
points_note = Un point par joueur que vous devancez.
joining = Dans la prochaine partie : { $names }.
away_next = Hors ligne (un robot prendra le relais) : { $names }.
rematch = Revanche
real_game = Jouer pour de vrai
waiting_rematch = À { $name } de relancer.
review = Analyse
download = Relevé
award_got_away =
    { $count ->
        [one] Sang-froid : un bluff est passé
       *[other] Sang-froid : { $count } bluffs sont passés
    }
award_calls_right =
    { $count ->
        [one] Détective : a repéré un bluff
       *[other] Détective : a repéré { $count } bluffs
    }
award_doubted_wrongly =
    { $count ->
        [one] Surprise ! Une vérité mise en doute
       *[other] Surprise ! { $count } vérités mises en doute
    }
award_biggest_bluff = Tour de magie : a fait passer un bluff de { CARDS($count) }
award_truths =
    { $count ->
        [one] Cœur pur : un coup honnête
       *[other] Cœur pur : { $count } coups honnêtes
    }
award_biggest_pile = Gros bras : a soulevé un tas de { $count }
award_caught =
    { $count ->
        [one] Casse-cou : a osé bluffer
       *[other] Casse-cou : { $count } bluffs démasqués, et toujours là
    }
award_calls_wrong =
    { $count ->
        [one] Cœur vaillant : a osé contester
       *[other] Cœur vaillant : a osé contester { $count } fois
    }
award_cards_played =
    { $count ->
        [one] Petite fourmi : a posé une carte
       *[other] Petite fourmi : a posé { $count } cartes
    }
award_took_part = Fair-play : a joué jusqu’au bout
