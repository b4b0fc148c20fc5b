# She giggles.
rival_pip = Die Jüngste am Tisch. Legt immer nur eine Karte und glaubt jedes Versprechen.
    .remarks =
        Hihi! Das stimmt!
        Hihi. Nicht gucken!
        Hihihi…
        Ich kicher gar nicht. Hi!
        Hihi. Nix!
        Ich bin dran, ich bin dran!
        Guck mal, was ich hab!
        Geht das so?
        Bitte schön!
        Die mag ich.
    .hello =
        Ich darf auch mitspielen!
        Ich kann fast schon mischen!
    .caught =
        Hoppla!
        Woher weißt du das?
        Oh, so viele Karten!
    .right =
        Geschafft! Geschafft!
        Hab dich!
        Ich hab nur geraten!
    .wrong =
        Oh. Das war echt.
        Tut mir leid! Vertan.
        Mehr für mich!
    .doubted =
        Siehst du? Ich war brav!
        Das war echt echt!
        Hab ich doch gesagt!
    .reply =
        Du bist lustig!
        Ich auch!
    .won =
        Gewonnen! Ganz in echt!
        Das erzähl ich Mama!
    .lost =
        Noch mal! Noch mal!
        Das war das beste Spiel.
# He says that he is awake.
rival_dozy = Im Halbschlaf. Die meisten Ansagen ziehen an ihm vorbei, selbst die unmöglichen.
    .remarks =
        Ich bin hellwach!
        Ich bin wach und munter.
        Nie war ich wacher.
        Augen auf. Ganz wach.
        Wer ist wach? Ich!
        Bin ich dran? Mm.
        Noch fünf Minuten…
        Die tun’s auch.
        Zzz… oh. Hier.
        Weg damit. Gähn.
    .hello =
        Weckt mich, wenn ich dran bin.
        Ist schon Morgen?
    .caught =
        Die hab ich wohl geträumt.
        Ah. Die falschen.
        Gutes Kopfkissen.
    .right =
        Ein Auge war offen.
        Hab ich im Traum gesehen.
        Mm. Dacht ich’s mir.
    .wrong =
        Ich rede im Schlaf.
        Dann zurück ins Bett.
        Hab ich das laut gesagt?
    .doubted =
        Dafür weckst du mich?
        Zu müde zum Bluffen.
        Mhm. Alle echt.
    .reply =
        Hm? Was hab ich verpasst?
        Nicht so laut…
    .won =
        Gewonnen? Wie schön.
        Zeit fürs Siegernickerchen.
    .lost =
        Gutes Spiel. Gute Nacht.
        Nur kurz die Augen zu.
# She talks about food.
rival_dumpling = Zu lieb zum Bluffen, wenn sie nicht muss, und sie glaubt dir aufs Wort.
    .remarks =
        Mag jemand Kuchen?
        Gibt’s schon was zu essen?
        Ein Brötchen wär jetzt gut.
        Mmm, Nudeln…
        Wer will einen Keks?
        Bitte sehr, ihr Lieben.
        Die sind für euch.
        Was für ein schönes Spiel.
        Ich hoffe, das hilft.
        Ganz sachte.
    .hello =
        Ist noch ein Platz frei?
        Hallo, alle zusammen!
    .caught =
        Mir war nicht wohl dabei.
        Ach herrje.
        Du bist so klug!
    .right =
        Tut mir leid! Musste sein.
        Oh! Ich hatte recht!
        Nicht böse sein, ja?
    .wrong =
        Ich hätte dir trauen sollen.
        Wie dumm von mir.
        Geschieht mir recht.
    .doubted =
        Das tät ich dir nie an.
        Alle echt, siehst du?
        Och. Lass dich drücken.
    .reply =
        Du bist so lieb.
        Das macht solchen Spaß.
    .won =
        Oh! Kommt alle her!
        Wir teilen den Preis.
    .lost =
        Du hast so gut gespielt!
        Ich bin einfach gern dabei.
# He calls himself King.
rival_rex = Blufft groß oder gar nicht, fürchtet keinen Stapel und schlägt keine Herausforderung aus.
    .remarks =
        Der König hat gesprochen.
        Ein König blufft nie.
        Auf Befehl des Königs!
        Du zweifelst am König?
        Bei meiner Königsehre.
        Seht her!
        Prachtvoll, wie immer.
        Alle zurücktreten.
        Roaar!
        Zu einfach.
    .hello =
        Ihr dürft euch setzen.
        Der Star ist da.
    .caught =
        Unerhört!
        Wer war an meinen Karten?
        Die Mähne war im Weg.
    .right =
        Löwen täuscht man nicht!
        Verneige dich!
        Meilenweit gerochen.
    .wrong =
        Das war eine Prüfung.
        Die wollte ich sowieso.
        Ein Fehler. Aber ein kühner!
    .doubted =
        Du wagst es zu zweifeln?
        Ha! Trag das mal.
        Triumphgebrüll!
    .reply =
        Sprich weiter über mich.
        Ich nehme dein Lob an.
    .won =
        So will es die Natur.
        Holt die größere Krone!
    .lost =
        Ich hab dich gewinnen lassen.
        Ich verlange Revanche!
# He croaks.
rival_hopper = Zweifelt aus dem Bauch, ganz ohne Grund. Legst du viele Karten ehrlich, wird es teuer für ihn.
    .remarks =
        Quak.
        Quak! Äh, Verzeihung.
        Alles wahr. Quak.
        Qua-quak.
        Nichts zu sehen. Quak!
        Boing!
        Hopp, hopp, fertig.
        Schnell, weiter!
        Platsch!
        Heute hab ich Glück.
    .hello =
        Ich hab da so ein Gefühl.
        Dann mal hopp!
    .caught =
        Baden gegangen.
        Iih! Raus aus dem Teich!
        Zu früh gesprungen.
    .right =
        Es hat im Zeh gekribbelt!
        Ich wusste es einfach!
        Immer auf den Bauch hören!
    .wrong =
        Falsch gekribbelt.
        Ich war mir so sicher…
        Erst gucken, dann springen.
    .doubted =
        Sei kein Frosch, nimm sie!
        Klar wie Teichwasser!
        Ha! Platsch!
    .reply =
        Uh, das hab ich gespürt!
        Hast du mich erschreckt!
    .won =
        Ich hatte es im Gefühl!
        Ganz oben auf der Seerose!
    .lost =
        Nächstes Mal. Ich spür’s.
        Zurück in den Teich.
# He mentions his wagging.
rival_biscuit = Grundehrlich, bis er nur noch fünf Karten hat. Dann pass auf.
    .remarks =
        Achte nicht aufs Wedeln.
        Ich wedle doch immer so.
        Schluss mit Wedeln! Aus!
        Das Wedeln heißt gar nichts.
        Wer wedelt? Ich doch nicht!
        Bitte, Kumpel!
        Wuff!
        Hab ich dir geholt.
        Gute Karten. Braver Hund.
        Das beste Spiel!
    .hello =
        Freunde! Alle meine Freunde!
        Ich bin auch ganz brav.
    .caught =
        Bin ich noch ein Braver?
        Ich geh ins Körbchen.
        Es war nur einmal…
    .right =
        Erschnüffelt!
        Die Nase weiß Bescheid!
        Wuff! Ausgebuddelt!
    .wrong =
        Falsche Fährte. Winsel.
        Meine Nase ist zu.
        Ich trag sie, Kumpel.
    .doubted =
        Ich sag doch, ich bin brav!
        Ich bin treu wie Gold.
        Pfote aufs Herz!
    .reply =
        Ich mag dich so!
        Gehen wir Gassi?
    .won =
        Wer ist der Beste? Ich!
        Leckerli für alle!
    .lost =
        Du hast gewonnen! Juhu!
        Wirf noch mal!
# He says how honest he is.
rival_bongo = Muss einfach eine falsche Karte unter die echten schieben. Zweifle seine Paare an.
    .remarks =
        Ehrlich!
        Ganz ehrlich, das stimmt.
        Ehrlich! Affenehrenwort!
        Ehrlicher geht’s nicht.
        Ich bin die Ehrlichkeit selbst!
        Tadaa!
        Genau hinsehen…
        Nichts im Ärmel.
        Und nun der nächste Trick!
        Hepp! Weg sind sie.
    .hello =
        Hereinspaziert!
        Manege frei!
    .caught =
        Wie kommt die da rein?
        Die klebte an der Pfote!
        Schwieriges Publikum.
    .right =
        Den Trick kenn ich!
        Unter Kollegen…
        Hab dich! Uh-uh!
    .wrong =
        Gehört alles zur Nummer.
        Mich laust der Affe!
        Das war Absicht.
    .doubted =
        Mit der Wahrheit reingelegt!
        Diesmal ohne Trick!
        Danke, danke!
    .reply =
        Ein tolles Publikum.
        Uh-uh-ah-ah!
    .won =
        Und die Menge tobt!
        Keine Autogramme, bitte.
    .lost =
        Die Show muss weitergehen.
        Das war nur das Aufwärmen.
# She says „Schätzchen“.
rival_duchess = Nachtragend. Glaub ihr einmal nicht, und sie zweifelt deine nächsten Züge an.
    .remarks =
        Natürlich, Schätzchen.
        Ich doch nicht, Schätzchen.
        Vertrau mir, Schätzchen.
        Für dich, Schätzchen.
        Schätzchen, es ist alles da.
        Wenn es sein muss.
        Wie ermüdend.
        Bitte mitdenken.
        Läuft wie am Schnurrchen.
        Man tut, was man kann.
    .hello =
        Es darf gegeben werden.
        Ich vergesse nie etwas.
    .caught =
        Das merke ich mir.
        Wie unhöflich.
        Du stehst auf meiner Liste.
    .right =
        Rache schmeckt nach Sahne.
        Dachtest du, ich seh’s nicht?
        Schnurr.
    .wrong =
        Kein Wort mehr darüber.
        Hmpf.
        Das Licht war schlecht.
    .doubted =
        An mir zweifeln, soso.
        Das war ein Fehler.
        Das vergesse ich nicht.
    .reply =
        Wie drollig.
        Gilt das etwa mir?
    .won =
        Gab es je Zweifel?
        Man bringe die Sahne.
    .lost =
        Ich habe mich nicht bemüht.
        Ich bin in meinem Körbchen.
# Pebble apologises.
rival_pebble = Vorsichtig und korrekt. Zweifelt gern, solange der Stapel klein ist, und fast nie, wenn er groß ist.
    .remarks =
        Verzeihung.
        Entschuldigen Sie.
        Tut mir sehr leid.
        Pardon, allerseits.
        Ich bitte um Verzeihung.
        Alles in Ordnung, hoffe ich.
        Schön ordentlich.
        Sehr gut, sehr gut.
        Vorsicht, glatt.
        Das hätten wir.
    .hello =
        Guten Abend allerseits.
        Bitte nichts überstürzen.
    .caught =
        Oh, wie peinlich.
        Ich wusste, es war unklug.
        Oje, oje.
    .right =
        Verzeihung, es fiel mir auf.
        Eine kleine Unregelmäßigkeit.
        Ich fürchte, ja.
    .wrong =
        Ich bitte um Entschuldigung.
        Darum wage ich nie etwas.
        Dünnes Eis war das.
    .doubted =
        Völlig korrekt, wie man sieht.
        Alles nach Vorschrift.
        Ich habe zweimal geprüft.
    .reply =
        Ganz recht.
        Oh! Danke, glaube ich.
    .won =
        Meine Güte. Wie herrlich.
        Vorsicht zahlt sich aus.
    .lost =
        Sehr gut gespielt.
        Nun ein Fisch in aller Ruhe.
# She mentions her glasses.
rival_mabel = Zählt seit hundert Jahren Karten. Sie merkt sich, wer was aufgenommen hat.
    .remarks =
        Wo ist meine Brille?
        Ach, meine Brille.
        Die Brille ist beschlagen.
        Ist das meine Brille?
        Moment. Die Brille.
        Eile mit Weile.
        Mal sehen.
        Zwei im Sinn…
        Nur keine Hast, Kindchen.
        Alles zu seiner Zeit.
    .hello =
        Ich zähle nur ein bisschen mit.
        Gerade sitzen, Kinder.
    .caught =
        Gut gezählt, Kindchen.
        In meinem Alter darf man das.
        Das erste Mal seit 1952.
    .right =
        Ich weiß doch, wo die sind.
        Das ging nicht auf, Kindchen.
        Es gibt nur vier, Kindchen.
    .wrong =
        Eine Masche fallen lassen.
        Die Brille ist alt.
        Na, so was.
    .doubted =
        Zähl noch mal, Kindchen.
        Reines Kopfrechnen.
        Geduld, junges Gemüse.
    .reply =
        Wie nett, Kindchen.
        Lauter, Kindchen!
    .won =
        Die Schildkröte siegt immer.
        Genau wie gezählt.
    .lost =
        Du hast geübt.
        Ich komme schon noch an.
# She dares you.
rival_vesper = Eine Zockerin. Sie lernt deine Gewohnheiten und plant ein ehrliches Ende.
    .remarks =
        Na los, deck auf.
        Na, traust du dich?
        Du willst es doch.
        Wag es doch.
        Dann dreh sie doch um.
        Ich hab die anderen zwei.
        Ehrlich.
        Oder etwa nicht?
        Würde ich so etwas tun?
        Lass dir Zeit.
    .hello =
        Machen wir es spannend?
        Ich hab viel von dir gehört.
    .caught =
        Sieh an. Scharfe Augen.
        Der Punkt geht an dich.
        Jetzt weiß ich, du zweifelst.
    .right =
        Du verrätst dich, weißt du?
        Charmanter Versuch.
        Hätte ich auch gemacht.
    .wrong =
        Schöner Köder.
        Oh, du bist gut.
        Das Sehen war’s mir wert.
    .doubted =
        Und die Falle schnappt zu.
        Du solltest ja zweifeln.
        Verbindlichsten Dank.
    .reply =
        Du willst mich durchschauen?
        Dein Stil gefällt mir.
    .won =
        War mir ein Vergnügen.
        Morgen um dieselbe Zeit?
    .lost =
        Ausgefuchst. Mal was Neues.
        Das hole ich mir zurück.
rival_athena = Die Expertin. Sie hat Millionen Spiele gespielt und verrät nichts.
    .remarks =
        Bedenke wohl.
        Interessant.
        Wer weiß das schon?
        Wie du siehst.
        Schuhu.
        Denk gut nach.
        Die Chancen sind, wie sie sind.
        So ist der Lauf der Dinge.
        Sieh genau hin.
        Urteile selbst.
    .hello =
        Beginnen wir.
        Zeig mir, was du kannst.
    .caught =
        Richtig geurteilt.
        Manchmal muss man.
        Ein begründeter Zweifel.
    .right =
        Es war wahrscheinlich.
        Zahlen lügen nicht.
        Wie ich vermutete.
    .wrong =
        Auch Weise irren.
        Lehrreich.
        Ich täte es wieder.
    .doubted =
        Diesmal nicht.
        Auch Wahrheit ist eine Waffe.
        Ein verständlicher Fehler.
    .reply =
        Vermerkt.
        Schuhu. In der Tat.
    .won =
        Du wirst besser.
        Eine Lehre für uns beide.
    .lost =
        Du hast dazugelernt.
        Wunderbar gespielt.
