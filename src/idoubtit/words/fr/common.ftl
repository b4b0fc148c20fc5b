# French, model-translated. The comments in en/ say where each message is used.
#
# The reader is "vous", and no player is given a gender. claim: annonce; call: contester; let it go: laisser passer;
# pile: tas; stock: pioche; rank: valeur; wild: joker; tracker: compteur; ladder: tournoi; Review: analyse; record: relevé.
# A rank's cases are "definite" (l’as, la dame), "none" (aucun as) and, in the plural, "after-de" (d’as, de rois)
# and "after-les", which writes figures because "les deux" would mean "both".

locale = fr
language_name = Français
language_choice = Langue
verbatim = { $text }
sentence = { CAPITAL($text) }.
between_sentences = { " " }
labelled = { $label } : { $text }
quoted = « { $text } »
game = Le Menteur
    .kids = J’en doute
nav_main = Pages
nav_more = Autres pages
nav_ladder = Tournoi
nav_games = Parties
nav_family = Famille
nav_tracker = Compteur
nav_rules = Règles
nav_review = Analyse
skip = Aller au contenu
close = Fermer
cancel = Annuler
undo = Annuler
try_again = Réessayer
you = Vous
bot = robot
missing_title = Page introuvable
missing_text = Il n’y a rien à cette adresse.
offline_title = Pas de connexion
offline_text = Cette page a besoin du serveur. Vos tables y sont enregistrées, et vous les retrouverez telles quelles. Les autres pages s’ouvrent sans lui.
no_server = Le serveur est injoignable. Vérifiez votre connexion et réessayez.
no_storage = Ce navigateur est réglé pour ne rien enregistrer, il ne peut donc pas garder votre place. Autorisez les données de site et réessayez.
needs_script = Cette page a besoin de JavaScript.
old_browser = Ce navigateur est trop ancien, et une partie de la page ne fonctionnera pas. Il faut Safari 16.4, Firefox 128, Chrome 111 ou plus récent.
cards =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }

## Cards

rank =
    { $case ->
        [definite]
            { $rank ->
                [1] l’as
                [12] la dame
               *[other] le { RANK($rank) }
            }
        [none]
            { $rank ->
                [12] aucune
               *[other] aucun
            } { RANK($rank) }
       *[other]
            { $rank ->
                [1] as
                [2] deux
                [3] trois
                [4] quatre
                [5] cinq
                [6] six
                [7] sept
                [8] huit
                [9] neuf
                [10] dix
                [11] valet
                [12] dame
                [13] roi
               *[14] joker
            }
    }
card_index =
    { $rank ->
        [1] A
        [11] V
        [12] D
        [13] R
        [14] ★
       *[other] { $rank }
    }
ranks =
    { $case ->
        [after-de]
            { $rank ->
                [1] d’as
               *[other] de { RANKS($rank) }
            }
        [after-les]
            { $rank ->
                [1] as
                [11] valets
                [12] dames
                [13] rois
                [14] jokers
               *[other] { $rank }
            }
       *[other]
            { $rank ->
                [11] valets
                [12] dames
                [13] rois
                [14] jokers
               *[other] { RANK($rank) }
            }
    }
count =
    { $count ->
        [0] zéro
        [1]
            { $gender ->
                [feminine] une
               *[other] un
            }
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
       *[other] { $count }
    }
phrase =
    { $count ->
        [0] { RANK($rank, case: "none") }
        [1]
            { $rank ->
                [12] une
               *[other] un
            } { RANK($rank) }
       *[other] { COUNT($count) } { RANKS($rank) }
    }
card_name =
    { $suit ->
        [S] { RANK($rank) } de pique
        [H] { RANK($rank) } de cœur
        [C] { RANK($rank) } de trèfle
        [D] { RANK($rank) } de carreau
       *[none] { RANK($rank) }
    }
place =
    { $place ->
        [1]
            { $gender ->
                [feminine] 1re
               *[other] 1er
            }
       *[other] { $place }e
    }

## Animals

animal_fox = Renard
animal_owl = Hibou
animal_cat = Chat
animal_dog = Chien
animal_panda = Panda
animal_frog = Grenouille
animal_lion = Lion
animal_rabbit = Lapin
animal_penguin = Manchot
animal_octopus = Pieuvre
animal_unicorn = Licorne
animal_turtle = Tortue
animal_monkey = Singe
animal_koala = Koala
animal_tiger = Tigre
animal_whale = Baleine
