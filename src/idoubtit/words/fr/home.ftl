## Home

home_title = idoubtit : jouez au Menteur
headline = Deux dames. Promis.
also_known = Aussi appelé Cheat, I Doubt It ou Bluff.
lead = Le Menteur, le jeu où il faut garder son sérieux. Posez des cartes face cachée, annoncez-les, et espérez que personne n’en doute. Gratuit et sans compte.
lead_short = Le Menteur, le jeu où il faut garder son sérieux. Gratuit et sans compte.
play_now = Jouer
choice =
    { $count ->
        [one] { $rules }, contre un robot de niveau { $level }.
       *[other] { $rules }, contre { $count } robots de niveau { $level }.
    }
choice_of_rivals = { $rules }, contre { $names }.
choice_near_rating = { $rules }, contre { $names }, d’après votre classement de { $rating }.
bots_of_level =
    { $count ->
        [one] un robot de niveau { $level }
       *[other] { $count } robots de niveau { $level }
    }
with_house_rules = { $preset } avec règles maison
change = Modifier
play_friends = Jouer entre amis
new_here = Première visite ?
learn = Apprenez avec un tour d’essai
learn_face_up = Jouez une partie à découvert
resume = Reprendre
resume_solo = Contre des robots
resume_friends = Table { $code }
resume_party = Fête { $code }
resume_family = Partie en famille
table_with_solo = Contre { $names }
table_with_friends = Avec { $names }
table_with_family = { $names }
not_dealt = pas encore commencée
game_going =
    { $count ->
        [one] en cours
       *[other] partie { $count } en cours
    }
game_over =
    { $count ->
        [one] { $count } partie jouée
       *[other] { $count } parties jouées
    }
just_now = à l’instant
more_tables =
    { $count ->
        [one] { $count } autre table
       *[other] { $count } autres tables
    }
forget_table = Retirer de cette liste : { $name }
table_forgotten = Retirée de cette liste.
have_code = Vous avez le code d’une table ?
go_join = Entrer
not_a_code = Ce n’est ni le code d’une table ni un lien vers ce site. Un code a neuf chiffres.
away_from_a_desk = Autour d’une même table
family_table = Table familiale
family_pitch = Tous sur une tablette, enfants compris.
tracker_pitch = De vraies cartes ? Repérez l’impossible.
your_game = Composez votre partie
your_game_pitch = Règles, joueurs, rivaux et rythme
players = Joueurs
bots_level = Contre
the_rivals = Rivaux
plain_bots = Simples robots
meet_rivals = Choisissez vos rivaux
meet_rivals_lead = De la plus douce à l’experte. Si vous ne cochez personne, ils suivent votre classement.
choose_for_me = Choisir pour moi
habits_untaught = { $rating } points. Le tournoi vous apprend le reste.
most_rivals = La table est pleine. Décochez d’abord un rival.
fewest_rivals = Il vous faut au moins un rival.
play_bots = Jouer contre des robots
invite_friends = Inviter des amis
level_easy = Facile
    .adjective = facile
level_casual = Moyen
    .adjective = moyen
level_sharp = Rusé
    .adjective = rusé
level_expert = Expert
    .adjective = expert
who = Qui êtes-vous ?
your_name = Votre nom
your_animal = Votre animal
open_table = Ouvrir la table

## Rules and settings

rule_set = Règles
house_rules = Règles maison
table_settings = Réglages de la table
set_for_two = Règles à deux
with_rules_for_two = { $rules } avec les règles à deux
for_two_deal = { $count } cartes chacun.
for_two_lead = Qui gagne une contestation repart de la valeur de son choix.
for_two_limit = Après { $count } annonces, qui a le moins de cartes gagne.
for_two_dealt = { $rules }
    .untick = Décochez pour la donne complète.
for_two_played = { $rules }
    .untick = Décochez pour les règles habituelles.
for_two_endless = Sans elles, deux joueurs prudents peuvent ne jamais finir.
for_two_advice = À deux, on joue mieux en réglant ceci dans « Règles maison ».
not_offered = { $choice } ({ $why })
rules_saved = Enregistrées sous « { $name } », en haut de la liste.
rules_not_saved = Ce navigateur est réglé pour ne rien enregistrer, il ne peut donc pas les garder. Le lien fonctionne quand même.
rules_name = Garder ces règles sous le nom
rules_name_example = Nos règles maison
saved_rules = Enregistrées sur cet appareil
shared_rules = Partagées avec vous
based_on = D’après { $preset }
rules_link = Lien vers ces règles
forget_rules = Effacer ces règles
too_many_rule_sets = Il y a de la place pour { $most } variantes. Effacez-en d’abord { $count }.
rules_name_in_use = D’autres règles s’appellent déjà « { $name } », et sont conservées.
replace_rules = Remplacer plutôt « { $name } »
rules_forgotten = La variante « { $name } » est effacée.
link_brought = Votre lien a choisi « { $preset } ».
link_brought_changes = Votre lien a choisi « { $preset } », avec ces règles maison. { $changes }.
link_faulty = Cette partie de votre lien n’a pas été comprise et est ignorée : { $given }.
no_house_rules = Pas de règles maison
change_name = Changer le nom
set_window = Temps pour contester
set_window_0 = Jusqu’à ce que tous répondent
seconds = { $count } secondes
set_turn_clock = Temps par tour
none = Aucun
set_pace = Rythme
pace_relaxed = Tranquille
pace_normal = Normal
pace_fast = Rapide
set_first = Qui commence
first_random = Au hasard
first_rotate = Chacun son tour
first_winner = Le dernier gagnant
first_loser = Le dernier perdant
first_ace-of-spades = Qui a l’as de pique
set_match = Match
single_games = Sans match
set_shout = Le cri
set_face_up = Cartes à découvert
set_face_up_hint = Des parties entières où toutes les mains sont visibles
set_coach = Coach
set_coach_hint = Compte les cartes et conseille tout le monde
set_kids = Mode enfants
set_kids_hint = Des mots gentils, et un prix pour chacun
set_practice = D’abord un tour d’essai
set_practice_hint = Toutes les mains visibles, chaque étape expliquée

## Family set-up

family_title = Une tablette, tout le monde joue
family_lead = Les cartes restent cachées, et chacun a son propre bouton pour contester.
family_who = Qui joue ?
player_name = Nom du joueur { $count }
change_animal = Changer l’animal du joueur { $count }
remove_player = Retirer le joueur { $count }
add_player = Ajouter un joueur
add_bot = Ajouter un robot
bot_player = Un robot
family_size = L’idéal est de trois à cinq joueurs. À deux, les règles s’adaptent, et à six, l’attente est longue.
short_deal = Petite donne
short_deal_hint = { $count } cartes chacun, pour les petites mains
more_rules = Autres règles
start = Commencer
pact_title = La règle d’or
pact = Bluffer fait partie du jeu. Regarder les cartes des autres, non.
pact_practice = Le premier tour est un essai, avec toutes les mains visibles.
pact_face_up = Toutes les mains seront visibles.
we_agree = Tous d’accord
i_agree = D’accord
agreed = d’accord
