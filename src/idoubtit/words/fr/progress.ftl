next_up = Et ensuite
daily_score_of = { $right } sur { $count } pour le { $day }
daily_play_today = Jouer les cinq du jour
puzzle_answered_before =
    { $right ->
        [yes] Vous aviez déjà bien répondu à cette énigme, et c’est cette réponse qui compte.
       *[no] Vous aviez déjà mal répondu à cette énigme, et c’est cette réponse qui compte.
    }

## My games

games_title = Vos parties
games_pitch = Retrouvez vos parties, et votre façon de bluffer et de contester.
games_none = Chaque partie que vous terminez est conservée ici, avec une analyse de vos moments clés.
games_play = Faire une partie
games_count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
games_won = Victoire contre { $names }
games_placed = { PLACE($place, gender: "feminine") } place contre { $names }
games_family = Partie en famille, gagnée par { $names }
games_more = Voir plus
games_delete = Supprimer la partie du { $when }
games_deleted = Cette partie est supprimée.
games_stand_in = jouée par un robot à votre place
form_title = Votre façon de jouer
form_rules = Règles
form_played = Parties
form_too_few = Encore quelques parties, et une tendance apparaîtra.
form_rating = Classement
    .detail =
        { $count ->
            [one] sur { $count } partie contre des robots, sans aide
           *[other] sur { $count } parties contre des robots, sans aide
        }
form_won = Victoires
    .detail =
        { $count ->
            [one] { $count } partie sur { $of }
           *[other] { $count } parties sur { $of }
        }
form_bluffs = Bluffs
    .detail =
        { $count ->
            [one] { $count } coup sur { $of }
           *[other] { $count } coups sur { $of }
        }
form_through = Bluffs passés
    .detail =
        { $count ->
            [one] { $count } bluff sur { $of }
           *[other] { $count } bluffs sur { $of }
        }
form_calls = Bien vu
    .detail =
        { $count ->
            [one] { $count } contestation sur { $of }
           *[other] { $count } contestations sur { $of }
        }
form_proofs = Bluffs flagrants
    .detail =
        { $count ->
            [one] { $count } démasqué sur { $of } que vous pouviez prouver
           *[other] { $count } démasqués sur { $of } que vous pouviez prouver
        }

## Storage

keeping_title = Vos données
keeping_where = Vos parties, votre tournoi, votre carnet et vos énigmes sont conservés dans ce navigateur, et ce serveur en garde une copie, avec votre nom, votre animal, vos règles maison et vos places. Il n’y a pas de compte : la copie est chiffrée par une clé aléatoire, gardée ici dans un cookie.
storage_full = Ce navigateur n’a plus de place. Libérez de l’espace sur l’appareil, ou supprimez d’anciennes parties.
storage_refused = Ce navigateur refuse d’enregistrer quoi que ce soit. Autorisez les données de site, ou quittez la navigation privée.
storage_newer = Une version plus récente de ce site a été ouverte ici. Rechargez la page.
export = Enregistrer dans un fichier
export_done = Le fichier est dans vos téléchargements.
import = Charger un fichier
import_done =
    { $games ->
        [one] { $games } partie ajoutée.
       *[other] { $games } parties ajoutées.
    } Étapes et donnes du jour : { $ladder }. Énigmes : { $answers }. Ce qui était déjà là n’a pas changé.
import_too_large = Ce fichier est trop gros : le maximum est de { $size } Mo.
import_unreadable = Ce n’est pas un fichier complet issu de « { export } ». Pour le relevé d’une partie, utilisez « { review_file } ».
import_newer = Ce fichier vient d’une version plus récente de ce site, donc rien n’a été chargé.
import_damaged = Ce fichier est abîmé à l’entrée { $number } de « { $list } », donc rien n’a été chargé.
import_cut_short = Ce fichier s’interrompt à la ligne { $line }, donc rien n’a été chargé.
import_mistyped = Ce fichier contient une erreur à la ligne { $line }, caractère { $column }, ou juste avant, donc rien n’a été chargé.
import_no_version = La « version » de ce fichier n’est pas une version de ce site, donc rien n’a été chargé.
import_lacks = Il manque la liste « { $list } » dans ce fichier, donc rien n’a été chargé.
delete_all = Tout supprimer
delete_sure = Vos parties, votre classement, votre tournoi, votre carnet et vos énigmes seront supprimés pour de bon : ici, dans la copie du serveur et sur les appareils qui la partagent. Vous gardez votre nom, vos règles maison et vos places aux tables.
delete_done = Tout est supprimé.
delete_done_here = Tout ce qu’avait ce navigateur est supprimé. La copie du serveur suivra dès qu’il sera joignable, mais gardera ce que vos autres appareils ont ajouté entre-temps.

## After a game

kept_game = Ajoutée à vos parties
kept_rating = Classement { $rating } ({ $change })
kept_not = Cette partie n’a pas encore été enregistrée. { $why } Un nouvel essai aura lieu à la prochaine visite, et vous pouvez déjà télécharger son relevé.
kept_deleted = Vous avez supprimé cette partie de vos parties.
second_try = Second essai
second_try_over = C’était un second essai, il ne compte donc pas.

## Moving a seat

move_seat = Passer sur un autre appareil
move_how = Scannez le code avec l’autre appareil, ou ouvrez le lien dans l’autre navigateur. Il sert une fois, pendant { $minutes } minutes, et celui qui l’ouvre obtient votre place et vos cartes.
move_link = Le lien de votre place
move_square = Un code QR de ce lien
move_expired = Ce lien a expiré.
move_new_link = Créer un autre lien
move_here = Jouer ici sous le nom { $name } ?
move_here_family = Jouer ici la partie en famille ?
move_here_how = Vous ne jouerez plus sur l’autre appareil.
move_yes = Continuer ici
move_go_on = Aller à la table
