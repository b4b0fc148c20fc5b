## Claims that pass by themselves

brisk = Les petits coups passent tout seuls
brisk_hint = Contre les bots. Un toucher les retient.
go_brisk = Passer les petits coups
brisk_offer = Assez de répondre à tout ? Touchez « { go_brisk } ».
brisk_how = Les petits coups passent tout seuls. Touchez la table ou appuyez sur une touche pour en retenir un. Cela se désactive dans le menu.
touch_to_hold = Touchez la table pour réfléchir
held = Prenez le temps : vous y croyez ?
why_passed = Cette annonce est passée. Touchez la table pour retenir la suivante.
plays_on = Jouer maintenant, c’est y croire
window_hint = Contre les bots, pas de chrono, sauf si vous changez ceci.

## While my claim is open, and afterwards

all_eyes = Tous les regards sont sur { $name }…
    .you = Tous les regards sont sur vous…
is_wavering = { $name } hésite à contester…
secret_bluff = Votre bluff est passé !
    .kids = Quel bluff ! C’est passé.
secret_truth = C’était vrai, et ça passe.
secret_mine = Personne d’autre ne le voit.
secret_bluffs = Déjà { $count } dans cette partie.

## The last cards

point_match = Balle de match
point_game = Balle de jeu
point_one_card = { $name } n’a plus qu’une carte.
    .you = Vous n’avez plus qu’une carte.
point_why = { $name } gagne, sauf si c’est un bluff démasqué.
    .you = Vous gagnez, sauf si c’est un bluff démasqué.
point_out = { $name } sort, sauf si c’est un bluff démasqué.
    .you = Vous sortez, sauf si c’est un bluff démasqué.
showdown = Cartes sur table !
showdown_why = On retourne toujours les dernières cartes. Si c’est vrai, { $name } gagne.
    .you = On retourne toujours les dernières cartes. Si c’est vrai, vous gagnez.
showdown_last_play = On retourne toujours le dernier coup. Un bluff ramasse le tas.

## What bots say of a person's claim

retorts =
    .waver =
        Hum. Je me demande…
        Attendez un peu…
        J’y vais, ou pas ?
    .dare =
        Ne me tentez pas.
        Ah, vraiment ?
    .promise =
        Ils disent tous ça.
        Si vous le dites…
        Vraiment ?
    .relent =
        Non. Pas cette fois.
        Bon, d’accord.
        Je laisse passer.
        La prochaine fois.
retorts_pip =
    .waver =
        Ouh… j’ose ? J’ose ?
        C’est un bobard ?
    .dare =
        Un défi ? Ça fait peur !
        Maman dit : pas de défis.
retorts_dozy =
    .waver =
        Attends… j’ai bien entendu ?
        Ça m’a presque réveillé.
    .dare =
        Un défi ? À cette heure ?
        Il faut que je me lève ?
retorts_dumpling =
    .waver =
        Ça sent le brûlé…
        Oh là là. J’y crois ?
    .dare =
        Oh, c’est épicé !
        Voilà que je mijote.
retorts_rex =
    .waver =
        Ma crinière se hérisse…
        Vais-je rugir ?
    .dare =
        On me défie, MOI ?
        Nul ne défie un lion !
retorts_hopper =
    .waver =
        Je sens venir une intuition…
        Je saute ? Je saute pas ?
    .dare =
        Ouh, ne me tentez pas !
        J’ai les pattes qui frétillent !
retorts_biscuit =
    .waver =
        Snif… snif, snif…
        Pas vous, quand même. Si ?
    .dare =
        C’est un jeu ? J’adore !
        Grr. J’en suis capable.
retorts_bongo =
    .waver =
        C’est ce que je ferais…
        Je connais ce tour. Je crois.
    .dare =
        Hé, c’est ma réplique !
        Quel culot. J’adore.
retorts_duchess =
    .waver =
        Mes moustaches en doutent…
        Bondir, ou ne pas bondir ?
    .dare =
        Quelle audace.
        Attention. J’ai des griffes.
retorts_pebble =
    .waver =
        Je refais mes calculs…
        La glace est mince, ici.
    .dare =
        Un défi n’est pas une preuve.
        C’est noté. J’examine.
retorts_mabel =
    .waver =
        Voyons, où sont-elles passées…
        Doucement. Je réfléchis.
    .dare =
        On me l’a déjà faite.
        Ne me pressez pas, voyons.
retorts_vesper =
    .waver =
        Intéressant. Très intéressant.
        Regardez-moi dans les yeux.
    .dare =
        Un appât. Mais lequel ?
        Vous le voulez. Ou pas ?
retorts_athena =
    .waver =
        La question est serrée.
        Laissez-moi peser cela.
    .dare =
        Les mots ne pèsent rien.
        Je vous ai bien entendu.
