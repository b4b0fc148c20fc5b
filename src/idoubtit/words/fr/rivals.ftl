# She giggles.
rival_pip = La plus jeune de la table. Pose une carte à la fois, et croit aux promesses.
    .remarks =
        Hi hi ! C’est vrai !
        Hi hi. Regarde pas !
        Hi hi hi…
        Je ris même pas. Hi !
        Hi hi. Rien !
        À moi, à moi !
        Regarde ce que j’ai !
        C’est comme ça ?
        Et voilà !
        Je l’aime bien, celle-là.
    .hello =
        Moi aussi, je joue !
        Je sais presque mélanger !
    .caught =
        Oups !
        Comment tu as su ?
        Oh, plein de cartes !
    .right =
        J’ai réussi, j’ai réussi !
        Trouvé !
        J’ai dit ça au hasard !
    .wrong =
        Oh. C’était vrai.
        Pardon ! J’ai confondu.
        Ça m’en fait plus !
    .doubted =
        Tu vois ? J’ai été sage !
        C’était vrai de vrai !
        Je l’avais dit !
    .reply =
        Tu es drôle !
        Moi aussi !
    .won =
        J’ai gagné ! Pour de vrai !
        Je vais le dire à maman !
    .lost =
        Encore ! Encore !
        C’était trop bien.
# He says that he is awake.
rival_dozy = À moitié endormi. La plupart des annonces lui échappent, même les impossibles.
    .remarks =
        Je suis bien réveillé !
        Réveillé et alerte, moi.
        Jamais été aussi réveillé.
        Yeux ouverts. Réveillé.
        Qui est réveillé ? Moi !
        C’est à moi ? Mm.
        Encore cinq minutes…
        Ça fera l’affaire.
        Zzz… oh. Tenez.
        Et voilà… Ouaaah…
    .hello =
        Secouez-moi à mon tour.
        C’est déjà le matin ?
    .caught =
        J’ai dû les rêver.
        Ah. Pas les bonnes.
        Ça fait un bon oreiller.
    .right =
        Je ne dormais que d’un œil.
        Je l’ai vu en rêve.
        Mm. Je m’en doutais.
    .wrong =
        Je parlais en dormant.
        Bon, je me recouche.
        J’ai dit ça tout haut ?
    .doubted =
        On me dérange pour ça ?
        Trop sommeil pour bluffer.
        Mm-hm. Que du vrai.
    .reply =
        Hein ? J’ai raté quoi ?
        Moins fort…
    .won =
        J’ai gagné ? Chouette.
        La sieste de la victoire.
    .lost =
        Bien joué. Bonne nuit.
        J’ai dû piquer du nez.
# She talks about food.
rival_dumpling = Trop gentille pour bluffer sans y être obligée, et elle vous croit sur parole.
    .remarks =
        Qui veut du gâteau ?
        C’est l’heure du goûter ?
        Je mangerais une brioche.
        Mmm, des nouilles…
        Qui veut un biscuit ?
        Voilà, les amis.
        C’est pour vous.
        Quelle jolie partie.
        Si ça peut aider…
        Tout en douceur.
    .hello =
        Il reste une place ?
        Bonjour tout le monde !
    .caught =
        Je m’en voulais.
        Oh, zut.
        Quel talent !
    .right =
        Pardon ! Il le fallait.
        Oh ! J’avais raison !
        Sans rancune ?
    .wrong =
        J’aurais dû vous croire.
        Que je suis bête.
        Bien fait pour moi.
    .doubted =
        Je ne vous ferais pas ça.
        Que du vrai, vous voyez ?
        Oh. Un câlin ?
    .reply =
        Vous êtes adorable.
        Je m’amuse tellement.
    .won =
        Des câlins pour tous !
        On partage le prix.
    .lost =
        Vous avez si bien joué !
        On est si bien ensemble.
# He calls himself King.
rival_rex = Bluffe en grand ou pas du tout, ne craint aucun tas, et ne refuse jamais un défi.
    .remarks =
        Le roi a parlé.
        Un roi ne bluffe jamais.
        Par ordre du roi !
        Vous doutez de votre roi ?
        Parole de roi.
        Admirez !
        Superbe, comme toujours.
        Reculez tous.
        Roaar !
        Trop facile.
    .hello =
        Vous pouvez vous asseoir.
        La vedette est là.
    .caught =
        Quel outrage !
        Qui a touché mes cartes ?
        Ma crinière me gênait.
    .right =
        On ne trompe pas un lion !
        Inclinez-vous !
        Je l’ai flairé de loin.
    .wrong =
        C’était pour vous tester.
        Je les voulais, justement.
        Une erreur, mais quel panache !
    .doubted =
        Vous osez douter de moi !
        Ha ! Portez-moi tout ça.
        J’en rugis de plaisir !
    .reply =
        Parlez encore de moi.
        J’accepte vos louanges.
    .won =
        C’est la loi de la nature.
        Qu’on me couronne !
    .lost =
        Je vous ai fait une fleur.
        J’exige une revanche !
# He croaks.
rival_hopper = Conteste à l’instinct, sans aucune raison. Un gros coup honnête peut lui coûter cher.
    .remarks =
        Coâ.
        Coâ ! Euh, pardon.
        Tout est vrai. Coâ.
        Co-coâ.
        Rien à voir. Coâ !
        Boing !
        Hop, hop, fini.
        Vite, au suivant !
        Plouf !
        C’est mon jour de chance.
    .hello =
        Je le sens bien, aujourd’hui.
        Allez, et que ça saute !
    .caught =
        C’est tombé à l’eau.
        Aïe ! Hors de la mare !
        J’ai sauté trop tôt.
    .right =
        Mon petit doigt me l’a dit !
        Je le savais !
        L’instinct ne trompe pas !
    .wrong =
        Fausse alerte.
        J’en étais si sûr…
        J’ai sauté sans regarder.
    .doubted =
        Raté ! Quel flair…
        Clair comme de l’eau de roche !
        Ha ! Plouf !
    .reply =
        Oh, j’en frissonne !
        Ça m’a fait sursauter !
    .won =
        Je le sentais !
        Au sommet du nénuphar !
    .lost =
        La prochaine. Je le sens.
        Retour à la mare.
# He mentions his ears.
rival_biscuit = Honnête comme tout, jusqu’à ce qu’il lui reste cinq cartes. Là, méfiez-vous.
    .remarks =
        Ignorez mes oreilles.
        Mes oreilles font toujours ça.
        Du calme, les oreilles !
        Ce sont juste mes oreilles.
        Moi ? Couchées, les oreilles !
        Et voilà, l’ami !
        Ouaf !
        Je vous les rapporte.
        Bonnes cartes. Bon chien.
        Quelle super partie !
    .hello =
        Des amis ! Tous mes amis !
        Je serai très sage.
    .caught =
        Je suis encore un bon chien ?
        Je vais dans mon panier.
        Ce n’était qu’une fois…
    .right =
        Je l’ai flairé !
        La truffe a parlé !
        Ouaf ! Déterré !
    .wrong =
        Fausse piste. Pardon.
        J’ai la truffe bouchée.
        Je les porte, l’ami.
    .doubted =
        Je vous l’avais bien dit !
        Sage comme une image.
        La patte sur le cœur !
    .reply =
        Je vous aime tant !
        On va se promener ?
    .won =
        C’est qui le bon chien ? Moi !
        Des friandises pour tous !
    .lost =
        Bravo ! Je suis si content !
        Relancez la balle !
# He says how honest he is.
rival_bongo = Ne résiste pas à glisser une intruse parmi ses bonnes cartes. Contestez ses paires.
    .remarks =
        Je suis honnête !
        Honnêtement, c’est vrai.
        Parole de singe honnête.
        Plus honnête, ça n’existe pas.
        Là, je suis honnête !
        Ta-da !
        Regardez bien…
        Rien dans les manches.
        Le clou du spectacle !
        Et hop ! Envolées.
    .hello =
        Approchez, approchez !
        En piste !
    .caught =
        Que fait-elle là ?
        Elle collait à ma patte !
        Public difficile.
    .right =
        Je connais ce tour !
        Entre artistes…
        Je vous tiens ! Ouh-ouh !
    .wrong =
        Ça fait partie du numéro.
        Zut, une peau de banane !
        C’était exprès.
    .doubted =
        Le piège, c’était la vérité !
        Sans trucage, cette fois !
        Merci, merci !
    .reply =
        Quel beau public.
        Ouh-ouh-ah-ah !
    .won =
        Et la foule est en délire !
        Pas d’autographes, merci.
    .lost =
        Le spectacle continue.
        Je m’échauffais.
# She says « trésor ».
rival_duchess = Rancunière. Contestez-la une fois, et elle doute de vos coups suivants.
    .remarks =
        Naturellement, trésor.
        Moi, trésor ?
        Croyez-moi, trésor.
        Pour vous, trésor.
        Trésor, tout y est.
        S’il le faut.
        Quel ennui.
        Suivez, je vous prie.
        Voilà. Parrrfait.
        On fait de son mieux.
    .hello =
        Vous pouvez distribuer.
        Je n’oublie jamais rien.
    .caught =
        Je m’en souviendrai.
        Quelle impolitesse.
        Vous êtes sur ma liste.
    .right =
        Je bois du petit-lait.
        Vous me croyiez distraite ?
        Ronron.
    .wrong =
        N’en parlons plus.
        Pff.
        L’éclairage était mauvais.
    .doubted =
        Douter de moi, vraiment ?
        Grave erreur.
        Je ne l’oublierai pas.
    .reply =
        Comme c’est pittoresque.
        C’est à moi qu’on parle ?
    .won =
        Qui en doutait ?
        Qu’on apporte la crème.
    .lost =
        Je ne jouais pas vraiment.
        Je me retire dans mon panier.
# Pebble apologises.
rival_pebble = La prudence et la correction mêmes. Doute volontiers quand le tas est petit, et presque jamais quand il est gros.
    .remarks =
        Pardon.
        Veuillez m’excuser.
        Mille pardons.
        Excusez-moi, tous.
        Je vous demande pardon.
        Tout est en ordre, je pense.
        Bien proprement.
        Très bien, très bien.
        Attention à la glace.
        Nous y voilà.
    .hello =
        Bonsoir à tous.
        Pas d’imprudence, je vous prie.
    .caught =
        Oh, quelle honte.
        Je savais que c’était risqué.
        Aïe, aïe, aïe.
    .right =
        Pardon de l’avoir remarqué.
        Une petite irrégularité.
        J’en ai bien peur.
    .wrong =
        Mes plus sincères excuses.
        Voilà pourquoi je m’abstiens.
        La glace était mince.
    .doubted =
        Parfaitement correct, voyez.
        Tout est en règle.
        J’avais vérifié deux fois.
    .reply =
        Tout à fait.
        Oh ! Merci… je suppose.
    .won =
        Ciel. C’est splendide.
        La prudence paie.
    .lost =
        Très bien joué.
        Une sardine me consolera.
# She mentions her glasses.
rival_mabel = Compte les cartes depuis cent ans. Elle se rappelle qui a ramassé quoi.
    .remarks =
        Où sont mes lunettes ?
        Ah, mes lunettes.
        Ces lunettes sont bien sales.
        Ce sont mes lunettes, ça ?
        Un instant. Mes lunettes.
        Lentement mais sûrement.
        Voyons, voyons.
        Et je retiens deux…
        Rien ne presse, mon petit.
        Chaque chose en son temps.
    .hello =
        Je ferai les comptes.
        Tenez-vous droits, les enfants.
    .caught =
        Bien compté, mon petit.
        À mon âge, on peut tenter.
        Une première depuis 1952.
    .right =
        J’ai vu où elles allaient.
        Le compte n’y était pas.
        Quatre de chaque, mon petit.
    .wrong =
        J’ai sauté une maille.
        Ces lunettes sont vieilles.
        Ça alors.
    .doubted =
        Recomptez, mon petit.
        Ce n’est que du calcul.
        Ah, la jeunesse…
    .reply =
        C’est gentil, mon petit.
        Parlez plus fort, mon petit.
    .won =
        Rien ne sert de courir…
        C’était tout calculé.
    .lost =
        Vous avez fait des progrès.
        Je finirai par arriver.
# She dares you.
rival_vesper = Une joueuse de métier. Elle apprend vos habitudes, et garde une annonce vraie pour la fin.
    .remarks =
        Allez, retournez-les.
        Un peu d’audace ?
        Vous en mourez d’envie.
        Je vous mets au défi.
        Osez donc regarder.
        J’ai les deux autres.
        Promis.
        Ou pas…
        Moi, faire ça ?
        Prenez votre temps.
    .hello =
        On pimente un peu ?
        On m’a tant parlé de vous.
    .caught =
        Tiens, tiens. Quel œil.
        Je vous l’accorde.
        Vous osez donc. C’est noté.
    .right =
        Vous avez un tic, vous savez.
        Charmante tentative.
        J’aurais fait pareil.
    .wrong =
        Joli appât.
        Oh, vous avez du talent.
        J’ai payé pour voir.
    .doubted =
        Et le piège se referme.
        C’était fait pour.
        Merci bien.
    .reply =
        On cherche à me cerner ?
        J’aime votre style.
    .won =
        Ce fut un plaisir.
        Même heure demain ?
    .lost =
        Roulée, moi ? Une première.
        Je prendrai ma revanche.
rival_athena = L’experte. Elle a joué des millions de parties, et ne laisse rien paraître.
    .remarks =
        Songez-y.
        Intéressant.
        Qui peut le dire ?
        Comme vous voyez.
        Hou hou.
        Réfléchissez bien.
        Tout est probabilité.
        Ainsi va le jeu.
        Observez.
        À vous de juger.
    .hello =
        Commençons.
        Montrez-moi ce que vous savez.
    .caught =
        Bien jugé.
        Il le faut, parfois.
        Un doute fondé.
    .right =
        C’était probable.
        Les chiffres le disaient.
        Je m’en doutais.
    .wrong =
        Le calcul était pourtant bon.
        Instructif.
        Je le referais.
    .doubted =
        Pas cette fois.
        La vérité est aussi une arme.
        L’erreur est humaine.
    .reply =
        C’est noté.
        Hou hou. En effet.
    .won =
        Vous progressez.
        Une bonne leçon pour nous deux.
    .lost =
        L’élève dépasse le maître.
        Magnifiquement joué.
