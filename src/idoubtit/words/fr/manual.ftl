manual_title = { $game } : comment jouer
manual_description = { $game } : les règles en trente secondes, { COUNT($ways, gender: "feminine") } façons de jouer, des règles maison, des conseils aux familles et des tactiques.
manual_lead = Débarrassez-vous de vos cartes avant les autres. Vous les posez face cachée en les annonçant, et rien ne vous oblige à dire vrai.
manual_names = Le même jeu porte bien des noms : le Menteur en France, Cheat, I Doubt It ou Bluff en anglais, Mogeln ou Schummeln en Allemagne, El Mentiroso en Espagne et Verish’ ne verish’ en Russie.
    .kids = Le même jeu porte bien des noms : I Doubt It ou Bluff en anglais, Mogeln en Allemagne, El Mentiroso en Espagne et Verish’ ne verish’ en Russie.
manual_needs = De { $least } à { $most } joueurs, et c’est mieux à partir de 3. Un jeu de 52 cartes suffit, et les couleurs ne comptent jamais.
manual_contents = Sur cette page
manual_doubt = « J’en doute ! »
manual_claim = « { CAPITAL(PHRASE($count, $rank)) }. »
manual_claimed = « { PHRASE($count, $rank) } »

## The basics

manual_basics = Le jeu en trente secondes
manual_step_deal = Distribuez tout
    .text = Cachez vos cartes. On joue dans le sens des aiguilles d’une montre.
    .picture = Une main de quatre cartes en éventail.
manual_step_claim = Posez et annoncez
    .text = Posez une à quatre cartes face cachée. Le premier annonce des as, le suivant des deux, puis des trois, et ainsi de suite. Vous n’en avez pas ? <b>Bluffez.</b>
    .picture = Deux cartes face cachée, et les mots : deux as.
manual_step_call = Chacun peut contester
    .text = Retournez les cartes qui viennent d’être posées. Si c’était un bluff, son auteur ramasse tout le tas. Si c’était vrai, le tas va à celui qui a contesté.
    .picture = Quelqu’un dit : j’en doute ! Les deux cartes sont en fait un as et un neuf.
manual_step_out = Videz votre main
    .text = Vous gagnez quand votre dernier coup passe, ou qu’il est contesté et se révèle vrai.
    .picture = Une dernière carte tombe sur le tas, avec les mots : j’ai fini !
    .says = « J’ai fini ! »
manual_play_a_game = Faire une partie
manual_family_table = Table familiale

## The presets

manual_ways = { CAPITAL(COUNT($count, gender: "feminine")) } façons de jouer
    .text = Le jeu ci-dessus est le Classique. Dans chacune de ces variantes, on retourne les cartes contestées, et celui qui avait tort ramasse le tas. Un astérisque signale notre propre choix, là où les règles publiées se taisent ou se contredisent.
manual_second_deck = Ajoutez un second paquet à partir de { $players } joueurs.
manual_play = Jouer
    .label = Jouer : { $title }
manual_track = Suivre une vraie partie
    .label = Suivre une vraie partie : { $title }
manual_way_classic =
    Distribuez toutes les cartes. On annonce d’abord des as, puis chaque annonce monte d’une valeur.
    Posez une à quatre cartes. On ne peut pas passer.
    Après une contestation, le voisin de gauche de celui qui a annoncé continue avec la valeur suivante.
    Le premier à finir gagne.
    .picture = Dame, puis roi, puis as, puis deux.
manual_way_adjacent =
    Distribuez toutes les cartes. La première annonce est libre. Ensuite, annoncez la même valeur, celle du dessus ou celle du dessous. Le roi et l’as sont voisins.
    Posez une à quatre cartes. On ne peut pas passer.
    Qui conteste à raison joue ensuite ; sinon, c’est le voisin de gauche de celui qui a annoncé. La valeur repart de la dernière annonce.*
    Le premier à finir gagne.
    .picture = Après un sept vient un six, un sept ou un huit.
    .after = après
    .choice = au choix
manual_way_dynamic =
    Donnez sept cartes à chacun. Le reste forme la pioche : retournez sa première carte pour commencer.
    Annoncez autant de cartes que vous voulez de la même valeur, de celle du dessus ou de celle du dessous. Ou piochez une carte, tant qu’il en reste.
    Qui conteste à raison joue ensuite ; sinon, c’est le voisin de gauche de celui qui a annoncé. Après toute contestation, la valeur est libre.*
    Votre dernier coup se joue à découvert. S’il est faux, vous ramassez le tas.*
    Quand quelqu’un finit, mélangez à la pioche les cartes situées sous son dernier coup. On continue jusqu’à ce que trois joueurs aient fini, ou qu’il n’en reste qu’un.
    .picture = Une pioche, une carte de départ visible, et un dernier coup de deux dix, à découvert.
    .stock = pioche
    .starter = départ
    .last = dernier coup
manual_way_same-rank =
    Distribuez toutes les cartes. Qui ouvre un tas annonce la valeur de son choix, et ne peut pas passer.
    Les autres ajoutent autant de cartes qu’ils veulent en annonçant la même valeur, ou passent.
    Qui gagne une contestation ouvre le tas suivant.
    Si tout le monde passe à la suite, écartez le tas sans le regarder. Le dernier à passer en ouvre un autre.
    Le premier à finir gagne.
    .picture = Un joueur annonce deux valets, le suivant passe, et le suivant annonce un valet de plus.
    .first = deux valets
    .says = « Je passe. »
    .more = un de plus ?
manual_way_verish =
    Écartez une carte sans la regarder, et distribuez le reste.
    Ouvrez un tas avec une à trois cartes, et annoncez une valeur encore en jeu.
    Seul le joueur suivant peut contester. S’il vous croit, il ajoute une à trois cartes en annonçant la même valeur.
    Qui ramasse le tas passe son tour : son voisin de gauche ouvre le suivant.
    Dès que vous avez un carré, montrez-le et défaussez-le.*
    On continue jusqu’à ce qu’un seul joueur ait encore des cartes. Il a perdu.
    .picture = Une carte est écartée. Un joueur annonce deux neuf, et le suivant dit « Ne veriou ! », ce qui veut dire en russe « je n’y crois pas ! ».
    .left = écartée
    .says = « Ne veriou ! »
manual_way_mentiroso =
    Retirez les huit, les neuf et les dix, et distribuez les quarante cartes.
    Les 2 servent de jokers : chacun compte pour la valeur annoncée.
    Ouvrez un tas avec autant de cartes que vous voulez, et annoncez une valeur encore en jeu, sauf les 2.
    Seul le joueur suivant peut contester. S’il vous croit, il ajoute des cartes en annonçant la même valeur.
    Qui ramasse le tas passe son tour : son voisin de gauche ouvre le suivant.
    Dès que vous avez un carré, sauf de 2, montrez-le et défaussez-le.*
    Le premier à finir gagne.
    .picture = Deux rois et un deux servant de joker font bien trois rois. Un carré de sept a été défaussé.
    .true = trois rois : vrai
    .gone = défaussés

## House rules that need a picture

manual_twists = Paquets, jokers et défausse
    .short = Paquets et jokers
    .text = Vous pouvez ajouter ces règles maison aux jeux ci-dessus.
manual_try = Essayer
    .label = Essayer : { $title }
manual_dealt_here = Ici, on joue ainsi, sauf si vous changez ce réglage.
manual_twist_pack = Petits paquets
    .text = Retirez certaines valeurs, comme dans les paquets espagnols et russes. Les autres se resserrent : avec quarante cartes, les valets suivent les sept. Chaque valeur revient plus vite, et les mains sont plus petites.
    .picture = Les valeurs de chaque paquet. Celui de 52 les a toutes, celui de 40 n’a ni huit, ni neuf, ni dix, celui de 36 a l’as et du six au roi, et celui de 32 a l’as et du sept au roi.
manual_twist_wild = Jokers
    .text = Ajoutez deux jokers à chaque paquet, ou donnez ce rôle aux 2. Un joker compte pour la valeur annoncée, donc cinq dames, ça peut être vrai. On n’annonce jamais les jokers par leur nom, et on ne les défausse pas.
    .picture = Quatre dames et un joker font bien cinq dames.
    .true = cinq dames : vrai
manual_twist_discard = Les carrés sortent
    .text = Après la donne, un ramassage ou une pioche, vous devez montrer et défausser tout carré.* Quand une valeur est entièrement sortie, personne ne peut l’annoncer et l’ordre la saute. Si une défausse vide votre main, vous avez fini.
    .picture = Les quatre six ont été défaussés, donc les sept suivent les cinq.
manual_twist_hand-size = Une carte écartée
    .text = Distribuez toutes les cartes sauf une, que personne ne voit. Même à deux, on n’est alors plus sûr de la main de l’autre. Avec la défausse et un seul paquet, personne ne sait quel brelan ne deviendra jamais un carré.
    .picture = Trois huit attendent le quatrième, mais une carte est écartée, face cachée.
    .three = jamais quatre ?
    .left = écartée
manual_twist_next-after-call = Ramasser et passer son tour
    .text = Après une contestation, c’est le voisin de gauche de celui qui a ramassé qui joue. Avoir raison peut donc vous donner la main, et avoir tort vous coûte votre tour en plus du tas.
    .picture = Un joueur ramasse le tas, et son voisin de gauche en ouvre un autre.
    .takes = ramasse
    .next = ouvre le suivant
manual_twist_last-call = Dernière contestation sans pénalité
    .text = Il faut bien que quelqu’un doute du coup qui finirait la partie, sinon tout bluff gagnerait. Avec cette règle, celui qui conteste à tort est classé d’après la main qu’il avait avant de ramasser.
    .picture = Après une dernière contestation à tort, les deux cartes du joueur comptent, mais pas le tas.
    .counts = comptent
    .free = ne comptent pas

## The deal

manual_deal = Comment les cartes se répartissent
    .short = La donne
    .text = Distribuez une à une, en commençant par le premier joueur. Quand le compte ne tombe pas juste, les premiers servis en ont une de plus. Voici le résultat avec des paquets de 52.
    .caption = Cartes par main quand tout est distribué
    .players = Joueurs
    .one = Un paquet
    .two = Deux paquets
    .note = Deux paquets contiennent huit cartes de chaque valeur, et il est plus dur de douter d’une grosse annonce. Le moment d’ajouter le second est notre propre choix pour le Classique et le Bluff dynamique.
manual_deal_even = <b>{ $size }</b> chacun
manual_deal_uneven =
    <span>{ $lucky ->
        [one] un en a
       *[other] { COUNT($lucky) } en ont
    } <b>{ $larger }</b>,</span> <span>{ $others ->
        [one] un en a
       *[other] { COUNT($others) } en ont
    } <b>{ $size }</b></span>

## The list of house rules

manual_settings = Toutes les règles maison
    .text = Il n’existe pas de règle officielle unique, alors mettez-vous d’accord avant de distribuer. Le Classique est le jeu tel que le publie le fabricant Bicycle. La version du site Pagat ne limite pas le nombre de cartes d’une annonce, et cite aussi des valeurs qui descendent, qui montent ou descendent, ou qui montent, descendent ou se répètent. Notre variante « Même valeur » est l’autre jeu que Pagat appelle « I Doubt It ».
    .key = Vous pouvez choisir chacune pour une partie ici. Une coche marque le Classique tel qu’il se joue ici, où douter du coup gagnant est sans risque.
    .usual = comme au Classique

## Advice

manual_families = Pour les familles
    .text = Un fabricant de cartes le conseille dès 13 ans, mais on peut y jouer vers 8 ans : il suffit de connaître l’ordre des cartes et d’aimer les secrets.
    .table = La <a href="{ $family }">table familiale</a> propose un mode enfants, un tour d’essai et une petite donne.
manual_family_tips =
    <b>D’abord, la règle d’or.</b> Bluffer fait partie du jeu, regarder les cartes des autres non. Ici c’est loyal, car tout le monde sait qu’une annonce peut être inventée.
    <b>L’idéal est de trois à cinq.</b> À deux, on déduit les cartes de l’autre. À plus de cinq, un enfant attend longtemps son tour.
    <b>Distribuez peu de cartes.</b> Trois joueurs reçoivent jusqu’à { CARDS($most) } chacun, trop pour de petites mains. Donnez-en sept et laissez le reste face cachée, hors du jeu.
    <b>Entraînez-vous à découvert.</b> Continuez jusqu’à ce que chacun ait dû bluffer, et ait vu une contestation réussir et une autre échouer.
    <b>Dites « j’en doute ! »</b> On doute des cartes, pas de la personne. Applaudissez un beau bluff autant qu’une belle prise, et riez quand c’est vous qu’on attrape.
    <b>Décidez quand arrêter.</b> Annoncez un dernier tour, et celui qui a le moins de cartes gagne.
manual_tactics = Tactiques
    .dynamic = Au Bluff dynamique
    .discards = Avec défausse et jokers
manual_tactic_count = Comptez jusqu’à quatre
    .text = Un paquet a quatre cartes de chaque valeur. Si vous avez trois neuf et qu’il n’y a pas de joker, personne d’autre ne peut en avoir deux. Comptez aussi les cartes que vous avez posées dans ce tas, et retenez qui a ramassé celles que vous avez vues.
    .picture = Vous avez trois neuf, et quelqu’un en annonce deux.
    .yours = votre main
manual_tactic_coming = Prévoyez vos valeurs
    .text = Au Classique, vos valeurs sont connues d’avance : à quatre joueurs, vous avancez de quatre valeurs à chaque tour. Gardez les cartes qui serviront bientôt, et bluffez avec celles qui serviront en dernier.
    .picture = Le premier de quatre joueurs a besoin de ces valeurs, dans l’ordre : { $ranks }.
manual_tactic_cheap = Bluffez quand ça coûte peu
    .text = Se faire prendre sur un petit tas ne coûte pas grand-chose. Glissez une intruse parmi les bonnes cartes : plus vous en avez d’une valeur, moins les autres en ont pour vous démasquer. Sur un gros tas, dites la vérité si vous pouvez.
    .picture = Deux cinq et un valet, annoncés comme trois cinq.
manual_tactic_calls = Choisissez quand contester
    .text = Avoir tort vous coûte le tas, alors qu’avoir raison aide tout le monde : réservez-vous pour les bluffs presque sûrs et pour le joueur en tête. Contestez toujours un coup qui gagnerait. Et prévoyez de dire vrai à votre dernier coup.
    .picture = Une dernière carte sur un gros tas, et quelqu’un dit : j’en doute !
manual_tactic_weigh = Jaugez le tas
    .text = Avant de contester, regardez ce qu’une erreur vous coûterait. Sur deux ou trois cartes, une intuition suffit, et vous apprenez comment ce joueur bluffe. Sur vingt, attendez d’en avoir presque la certitude, ou laissez le risque à un autre.
    .picture = Un petit tas qui vaut la peine de contester, et un gros qui demande réflexion.
    .small = ça se tente
    .big = prudence
manual_tactic_talk = Brouillez les pistes
    .text = Vos paroles n’ont pas à être plus vraies que vos cartes. Hésitez sur un coup honnête pour attirer une contestation, ou parlez de cartes que vous n’avez pas. Bluff ou pas, tenez les mêmes propos, sinon vos mots vous trahiront.
    .picture = Deux cartes face cachée, et les mots : allez, retournez-les.
manual_tactic_calm = Gardez votre calme
    .text = Un regard appuyé ou un « vraiment ? » n’est pas une contestation, c’est souvent un test. Ne vous expliquez pas, ne vous pressez pas, ne regardez pas le tas. Si l’on conteste, retournez les cartes toujours de la même façon, et si l’on vous démasque, souriez : plus on a de cartes, plus on peut dire vrai.
    .picture = Quelqu’un demande : vraiment ? La réponse est un visage calme.
manual_tactic_claims = Comptez les annonces
    .text = Les valeurs se répètent, alors additionnez ce qui a été annoncé dans ce tas et ce que vous avez. Plus de quatre, avec un seul paquet, veut dire que quelqu’un a bluffé, mais pas toujours le dernier. Avec seulement sept cartes en main, un brelan est rare au début.
    .picture = Vous avez un six. Deux six ont été annoncés, et maintenant deux de plus.
    .yours = en main
manual_tactic_draw = Piochez pour avoir le choix
    .text = Une carte de plus coûte moins qu’un gros tas. Piochez quand un bluff serait risqué : vous aurez peut-être une paire, ou une voisine de vos cartes. Votre dernier coup doit être vrai, alors visez une main d’une seule valeur.
    .picture = Une carte piochée rejoint un quatre et un six.
manual_tactic_all = Misez sur un carré
    .text = Si vous avez les quatre dames, tout adversaire qui en annonce bluffe. Amenez le jeu vers elles et attendez. Contester à raison vous donne la main et le choix de la valeur, et votre carré peut faire un beau dernier coup.
    .picture = Les quatre dames.
manual_tactic_four = Personne n’a de carré
    .text = Un carré aurait été défaussé, donc aucune main n’a plus de trois cartes d’une valeur qu’on peut annoncer. Une annonce de quatre cartes est un bluff, sauf si un joker la complète.
    .picture = Quelqu’un annonce quatre valets, et le suivant dit : j’en doute !
manual_tactic_pile = Un tas peut aider
    .text = Si vous avez trois rois et que le quatrième est peut-être dans un petit tas, une erreur coûte peu : vous le ramassez et défaussez le carré. Réfléchissez avant de poser une carte qui compléterait le carré d’un autre.
    .picture = Vous avez trois rois, et le quatrième est peut-être dans le tas.
    .yours = en main
    .pile = dans le tas ?
manual_tactic_wild = Gardez un joker pour la fin
    .text = Un joker est vrai quelle que soit la valeur, et fait donc un dernier coup imparable. Avant de juger une annonce impossible, pensez aux jokers que vous n’avez pas vus.
    .picture = Une dernière carte est retournée, et c’est un deux servant de joker.
manual_people = Lire dans le jeu des autres sans se trahir
    .short = Observer
manual_people_watch = Guettez le changement
    .list =
        Aucun signe ne trahit tout le monde. Apprenez comment chacun se comporte quand il dit vrai, puis repérez ce qui change.
        Observez les gestes. Des cartes prises à différents endroits d’une main triée sont rarement de même valeur.
        Retenez les habitudes : qui bluffe avec une seule carte, et qui gonfle une paire.
        Fiez-vous au compte plus qu’à l’intuition. Un sourire veut peut-être seulement dire qu’on s’amuse.
manual_people_vary = Variez votre jeu
    .list =
        Choisissez vos cartes avant votre tour, et jouez au même rythme, qu’elles soient bonnes ou non.
        Bluffez parfois sans nécessité, et gardez de temps en temps une bonne carte.
        Si l’on vient de vous démasquer, un gros coup honnête peut attirer une contestation à tort.
        Bluffez plus à une table qui conteste peu, et moins à une table qui adore ça.
manual_questions = Questions fréquentes
    .short = Questions
manual_ask_none = Et si je n’ai aucune carte de la valeur ?
    .answer = Vous bluffez, avec les cartes de votre choix, sauf si vous avez un joker. Au Bluff dynamique vous pouvez piocher, et dans la variante « Même valeur » vous pouvez passer.
manual_ask_needless = Puis-je bluffer alors que je pourrais dire vrai ?
    .answer = Oui, à chaque tour.
manual_ask_one = Une seule carte était fausse. Est-ce un bluff ?
    .answer = Oui. Une annonce n’est vraie que si chaque carte est de la valeur annoncée, ou un joker.
manual_ask_count = Puis-je bluffer sur le nombre de cartes ?
    .answer = Non, sauf si votre table permet de glisser des cartes en plus. On n’en pose jamais moins qu’on n’en annonce.
manual_ask_kings = Que joue-t-on après les rois ?
    .answer = Les as, et c’est reparti. Sautez toute valeur qui sert de joker, manque à votre paquet ou a été entièrement défaussée.
manual_ask_time = Combien de temps ai-je pour contester ?
    .answer = Avec de vraies cartes, jusqu’à ce que le suivant joue, alors laissez aux autres le temps de réagir. Ici, une annonce reste ouverte jusqu’à ce que tous aient répondu ou que le temps pour contester soit écoulé, et le suivant ne peut pas l’écourter. Il n’y a pas de limite de temps autour d’un seul appareil ou à cartes visibles, et toute table peut la retirer.
manual_ask_tie = Et si nous contestons à deux en même temps ?
    .answer = Une seule contestation compte. Ici, c’est celle du joueur le plus proche à gauche de celui qui a annoncé.
manual_ask_look = Puis-je regarder le tas ?
    .answer = Seulement après l’avoir ramassé. Quand on conteste, on ne retourne que les cartes qui viennent d’être posées.
manual_ask_keep = Puis-je garder un carré ?
    .answer = Pas dans un jeu avec défausse. Bien des tables laissent le choix, mais ici il sort toujours.
manual_ask_wild = Un joker peut-il compléter un carré ?
    .answer = Non. Il sert pour une annonce, mais on défausse quatre vraies cartes de même valeur.
manual_ask_win = Puis-je gagner sur un bluff ?
    .answer = Oui, si personne ne conteste, sauf quand le dernier coup se joue à découvert.
manual_ask_first = Qui commence ?
    .answer = Votre table choisit : au sort, chacun son tour, selon le résultat de la dernière partie, ou la personne qui reçoit l’as de pique. Avec plusieurs paquets, c’est la première à en recevoir un, et si personne n’en reçoit, on tire au sort.
manual_ask_two = Peut-on jouer à deux ?
    .answer = Oui, mais si tout est distribué, chacun connaît la main de l’autre. Donnez neuf cartes à chacun, et laissez qui gagne une contestation repartir de la valeur de son choix. Ici, une table de deux le fait pour vous.
manual_ask_end = Notre partie n’en finit pas. Que faire ?
    .answer = Entre joueurs prudents, elle peut durer très longtemps. Fixez une limite d’annonces ; celui qui a le moins de cartes gagne alors, et les ex æquo se partagent la place.
