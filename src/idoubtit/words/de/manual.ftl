manual_title = So spielt man „{ $game }“
manual_description = Die Regeln von „{ $game }“ in einer halben Minute, { COUNT($ways) } Spielarten, Hausregeln, Rat für Familien und Taktik.
manual_lead = Wer zuerst alle Karten los ist, gewinnt. Du legst sie verdeckt und sagst sie an, aber stimmen muss das nicht.
manual_names = Dasselbe Spiel hat viele Namen: Mogeln, Schummeln oder Lügen auf Deutsch, Cheat, I Doubt It oder Bluff auf Englisch, Menteur in Frankreich, El Mentiroso in Spanien und Werisch ne werisch in Russland.
    .kids = Dasselbe Spiel hat viele Namen: Mogeln auf Deutsch, I Doubt It oder Bluff auf Englisch, Menteur in Frankreich, El Mentiroso in Spanien und Werisch ne werisch in Russland.
manual_needs = Für { $least } bis { $most } Personen, am besten ab 3. Ein gewöhnliches Kartenspiel genügt, und die Farben spielen nie eine Rolle.
manual_contents = Auf dieser Seite
manual_doubt = „Glaub ich nicht!“
manual_claim = „{ CAPITAL(PHRASE($count, $rank)) }.“
manual_claimed = „{ PHRASE($count, $rank) }“

## The basics

manual_basics = Das Spiel in einer halben Minute
manual_step_deal = Alle Karten verteilen
    .text = Zeig deine niemandem. Gespielt wird im Uhrzeigersinn.
    .picture = Eine aufgefächerte Hand mit vier Karten.
manual_step_claim = Legen und ansagen
    .text = Leg eine bis vier Karten verdeckt. Zuerst werden Asse angesagt, dann Zweien, dann Dreien und so weiter. Nichts Passendes? <b>Dann bluffe.</b>
    .picture = Zwei verdeckte Karten und die Worte: zwei Asse.
manual_step_call = Alle dürfen zweifeln
    .text = Deck die eben gelegten Karten auf. Wer geblufft hat, muss den ganzen Stapel nehmen. Stimmt die Ansage, bekommt ihn, wer gezweifelt hat.
    .picture = Jemand sagt: Glaub ich nicht! Die zwei Karten sind ein Ass und eine Neun.
manual_step_out = Karten loswerden
    .text = Du gewinnst, wenn dein letzter Zug durchgeht oder angezweifelt wird und stimmt.
    .picture = Eine letzte Karte landet auf dem Stapel, dazu das Wort: Fertig!
    .says = „Fertig!“
manual_play_a_game = Jetzt spielen
manual_family_table = Familientisch

## The presets

manual_ways = { CAPITAL(COUNT($count)) } Spielarten
    .text = Oben steht die Spielart „Klassisch“. Immer gilt: Zweifelt jemand, werden die eben gelegten Karten aufgedeckt, und wer unrecht hatte, nimmt den Stapel. Ein Sternchen markiert unsere eigene Festlegung, wo veröffentlichte Regeln schweigen oder sich widersprechen.
manual_second_deck = Ab { $players } Personen kommt ein zweites Kartenspiel dazu.
manual_play = Spielen
    .label = { $title } spielen
manual_track = Am echten Tisch mitzählen
    .label = Am echten Tisch mitzählen: { $title }
manual_way_classic =
    Alle Karten werden verteilt. Zuerst werden Asse angesagt, danach immer ein Wert höher.
    Leg eine bis vier Karten. Passen ist nicht erlaubt.
    Nach dem Anzweifeln geht es mit dem nächsten Wert weiter, links von der Person, die angesagt hat.
    Wer zuerst fertig ist, gewinnt.
    .picture = Dame, dann König, dann Ass, dann Zwei.
manual_way_adjacent =
    Alle Karten werden verteilt. Die erste Ansage ist frei. Danach nennst du denselben Wert, einen höher oder einen tiefer. König und Ass sind Nachbarn.
    Leg eine bis vier Karten. Passen ist nicht erlaubt.
    Wer zu Recht zweifelt, ist dran; sonst geht es links von der Person weiter, die angesagt hat. Der Wert schließt an die letzte Ansage an.*
    Wer zuerst fertig ist, gewinnt.
    .picture = Nach einer Sieben kommt eine Sechs, eine Sieben oder eine Acht.
    .after = nach
    .choice = eine davon
manual_way_dynamic =
    Alle bekommen sieben Karten. Der Rest ist der Talon: Eine Karte wird zum Start aufgedeckt.
    Sag beliebig viele Karten an: denselben Wert wie zuvor, einen höher oder einen tiefer. Oder zieh stattdessen eine Karte, solange es welche gibt.
    Wer zu Recht zweifelt, ist dran; sonst geht es links von der Person weiter, die angesagt hat. Nach jedem Anzweifeln ist der Wert frei wählbar.*
    Deinen letzten Zug legst du offen. Stimmt er nicht, nimmst du den Stapel.*
    Ist jemand fertig, werden die Karten unter dem letzten Zug in den Talon gemischt. Gespielt wird, bis drei fertig sind oder nur eine Person übrig ist.
    .picture = Ein Talon, eine offene Startkarte und ein letzter Zug mit zwei Zehnen, offen.
    .stock = Talon
    .starter = Startkarte
    .last = letzter Zug
manual_way_same-rank =
    Alle Karten werden verteilt. Wer einen Stapel beginnt, nennt einen beliebigen Wert und darf nicht passen.
    Die anderen legen beliebig viele Karten als denselben Wert dazu oder passen.
    Wer beim Aufdecken recht behält, beginnt den nächsten Stapel.
    Passen alle nacheinander, kommt der Stapel ungesehen beiseite. Wer zuletzt gepasst hat, beginnt einen neuen.
    Wer zuerst fertig ist, gewinnt.
    .picture = Jemand sagt zwei Buben an, die nächste Person passt, und die nächste sagt noch einen Buben an.
    .first = zwei Buben
    .says = „Passe.“
    .more = noch einer?
manual_way_verish =
    Eine Karte kommt ungesehen beiseite, der Rest wird verteilt.
    Beginne einen Stapel mit einer bis drei Karten und nenne einen Wert, der noch im Spiel ist.
    Zweifeln darf nur, wer als Nächstes dran ist. Wer dir glaubt, legt eine bis drei Karten als denselben Wert dazu.
    Wer den Stapel nimmt, setzt aus: Den neuen beginnt, wer links daneben sitzt.
    Sobald du vier Gleiche hast, zeigst du sie und legst sie ab.*
    Gespielt wird, bis nur noch eine Person Karten hat. Sie verliert.
    .picture = Eine Karte liegt beiseite. Jemand sagt zwei Neunen an, und die nächste Person sagt „Ne werju!“, Russisch für „Glaub ich nicht!“
    .left = beiseite
    .says = „Ne werju!“
manual_way_mentiroso =
    Nimm die Achten, Neunen und Zehnen heraus und verteile alle vierzig Karten.
    Zweien sind Joker: Jede zählt als der angesagte Wert.
    Beginne einen Stapel mit beliebig vielen Karten und nenne einen Wert, der noch im Spiel ist, außer Zweien.
    Zweifeln darf nur, wer als Nächstes dran ist. Wer dir glaubt, legt Karten als denselben Wert dazu.
    Wer den Stapel nimmt, setzt aus: Den neuen beginnt, wer links daneben sitzt.
    Sobald du vier Gleiche hast, außer Zweien, zeigst du sie und legst sie ab.*
    Wer zuerst fertig ist, gewinnt.
    .picture = Zwei Könige und eine Zwei als Joker sind wirklich drei Könige. Vier Siebenen sind abgelegt.
    .true = wirklich drei Könige
    .gone = abgelegt

## House rules that need a picture

manual_twists = Blätter, Joker und Ablegen
    .short = Blätter und Joker
    .text = Diese Hausregeln kannst du zu den Spielen oben hinzunehmen.
manual_try = Ausprobieren
    .label = Ausprobieren: { $title }
manual_dealt_here = Hier wird so gespielt, solange du es nicht änderst.
manual_twist_pack = Kurze Blätter
    .text = Nimm einige Werte heraus, wie beim Skatblatt oder beim spanischen und russischen Blatt. Die übrigen rücken zusammen, bei vierzig Karten folgen also Buben auf Siebenen. Jeder Wert kommt früher wieder, und die Hände sind kleiner.
    .picture = Die Werte jedes Blatts. Das mit 52 hat alle, das mit 40 keine Achten, Neunen und Zehnen, das mit 36 Ass und Sechs bis König, das mit 32 Ass und Sieben bis König.
manual_twist_wild = Joker
    .text = Nimm zwei Joker zu jedem Kartenspiel, oder mach die Zweien zu Jokern. Ein Joker zählt als der angesagte Wert, fünf Damen können also stimmen. Joker selbst werden nie angesagt oder abgelegt.
    .picture = Vier Damen und ein Joker sind wirklich fünf Damen.
    .true = wirklich fünf Damen
manual_twist_discard = Vier Gleiche fliegen raus
    .text = Nach dem Geben, Aufnehmen oder Ziehen musst du vier Gleiche zeigen und ablegen.* Ist ein Wert ganz aus dem Spiel, darf ihn niemand ansagen, und die Reihenfolge überspringt ihn. Leert das Ablegen deine Hand, bist du fertig.
    .picture = Die vier Sechsen sind abgelegt, also folgen Siebenen auf Fünfen.
manual_twist_hand-size = Eine Karte bleibt übrig
    .text = Verteile alle Karten bis auf eine, die niemand sieht. Dann kennt man selbst zu zweit die Karten des Gegenübers nicht genau. Mit Ablegen und einem Kartenspiel weiß niemand, welcher Drilling nie zum Vierling wird.
    .picture = Drei Achten warten auf die vierte, aber eine Karte liegt verdeckt beiseite.
    .three = nie vier?
    .left = beiseite
manual_twist_next-after-call = Aufnehmen und aussetzen
    .text = Nach dem Anzweifeln geht es links von der Person weiter, die den Stapel genommen hat. Recht zu haben kann dir also das Ausspiel bringen, und ein Irrtum kostet dich außer dem Stapel auch den Zug.
    .picture = Jemand nimmt den Stapel, und links davon beginnt ein neuer.
    .takes = nimmt auf
    .next = beginnt neu
manual_twist_last-call = Der letzte Zweifel ist straffrei
    .text = Jemand muss den Zug anzweifeln, der das Spiel beenden würde, sonst gewänne jeder Bluff. Wer sich dabei irrt, wird mit dieser Regel nach den Karten platziert, die vor dem Aufnehmen auf der Hand waren.
    .picture = Nach einem falschen letzten Zweifel zählen die eigenen zwei Karten, der Stapel nicht.
    .counts = zählen
    .free = zählen nicht

## The deal

manual_deal = So gehen die Karten auf
    .short = Das Geben
    .text = Gib einzeln, beginnend bei der ersten Person. Gehen die Karten nicht auf, bekommen die Ersten eine mehr. So verteilen sich volle Blätter mit 52 Karten.
    .caption = Karten pro Hand, wenn alle verteilt werden
    .players = Personen
    .one = 52 Karten
    .two = 104 Karten
    .note = Zwei Kartenspiele haben acht Karten pro Wert, große Ansagen sind also schwerer anzuzweifeln. Wann das zweite dazukommt, ist bei „Klassisch“ und „Dynamisches Bluffen“ unsere eigene Festlegung.
manual_deal_even = je <b>{ $size }</b>
manual_deal_uneven = <span>{ $lucky }-mal <b>{ $larger }</b>,</span> <span>{ $others }-mal <b>{ $size }</b></span>

## The list of house rules

manual_settings = Alle Hausregeln
    .text = Es gibt nicht das eine offizielle Spiel, also einigt euch vor dem Geben. „Klassisch“ folgt den Regeln des Kartenherstellers Bicycle. Die Fassung der Regelsammlung Pagat begrenzt die Kartenzahl einer Ansage nicht und nennt auch Werte, die fallen, die steigen oder fallen, oder die steigen, fallen oder gleich bleiben. „Gleicher Wert“ ist das andere Spiel, das Pagat „I Doubt It“ nennt.
    .key = Jede davon kannst du hier für ein Spiel einstellen. Ein Haken markiert, was hier bei „Klassisch“ gilt, wo man den entscheidenden Zug ohne Risiko anzweifelt.
    .usual = wie bei „Klassisch“

## Advice

manual_families = Für Familien
    .text = Ein Kartenhersteller empfiehlt es ab 13, aber es klappt ab etwa 8: Ein Kind muss die Reihenfolge der Karten kennen und Geheimnisse mögen.
    .table = Der <a href="{ $family }">Familientisch</a> hat einen Kindermodus, eine Proberunde und auf Wunsch weniger Karten.
manual_family_tips =
    <b>Zuerst eine Abmachung.</b> Bluffen gehört zum Spiel, Spicken nicht. Hier ist es fair, weil alle wissen, dass eine Ansage erfunden sein kann.
    <b>Am besten mit drei bis fünf Personen.</b> Zu zweit kann man sich die anderen Karten ausrechnen. Mit mehr als fünf wartet ein Kind lange auf seinen Zug.
    <b>Gebt weniger Karten.</b> Zu dritt bekommt man bis zu { CARDS($most) }, zu viel für kleine Hände. Gebt sieben und lasst den Rest verdeckt aus dem Spiel.
    <b>Übt mit offenen Karten.</b> Spielt reihum, bis alle einmal bluffen mussten und gesehen haben, wie das Anzweifeln gut oder schlecht ausgeht.
    <b>Sagt „Glaub ich nicht!“</b> Das gilt den Karten, nicht der Person. Feiert einen gelungenen Bluff so laut wie einen entlarvten, und lacht, wenn ihr selbst erwischt werdet.
    <b>Legt das Ende fest.</b> Kündigt eine letzte Runde an, und wer die wenigsten Karten hat, gewinnt.
manual_tactics = Taktik
    .dynamic = Beim Dynamischen Bluffen
    .discards = Mit Ablegen und Jokern
manual_tactic_count = Zähl bis vier
    .text = Ein Kartenspiel hat vier Karten pro Wert. Hast du drei Neunen und es gibt keine Joker, kann „zwei Neunen“ nicht stimmen. Zähl auch mit, was du in diesen Stapel gelegt hast, und merk dir, wer die Karten aufgenommen hat, die du gesehen hast.
    .picture = Du hast drei Neunen, und jemand sagt zwei an.
    .yours = deine Hand
manual_tactic_coming = Rechne deine Werte voraus
    .text = Bei „Klassisch“ stehen deine Werte fest: Zu viert geht es von Zug zu Zug vier Werte weiter. Behalte die Karten, die du bald brauchst, und bluffe mit denen, die du zuletzt brauchst.
    .picture = Wer zu viert beginnt, braucht der Reihe nach diese Werte: { $ranks }.
manual_tactic_cheap = Bluffe, solange es billig ist
    .text = Bei einem kleinen Stapel erwischt zu werden kostet wenig. Schieb eine falsche Karte unter echte: Je mehr du von einem Wert hast, desto schlechter können die anderen nachzählen. Bei einem großen Stapel sag die Wahrheit, wenn du kannst.
    .picture = Zwei Fünfen und ein Bube, angesagt als drei Fünfen.
manual_tactic_calls = Zweifle mit Bedacht
    .text = Ein Irrtum kostet dich den Stapel, recht zu haben hilft allen. Zweifle also vor allem, wenn du fast sicher bist oder wenn jemand vorn liegt. Zweifle immer einen Zug an, der gewinnen würde. Und plane so, dass dein eigener letzter Zug stimmt.
    .picture = Eine letzte Karte auf einem großen Stapel, und jemand sagt: Glaub ich nicht!
manual_tactic_weigh = Wäg das Risiko ab
    .text = Schau vor dem Zweifeln, was ein Irrtum kosten würde. Bei zwei oder drei Karten reicht ein Gefühl, und du lernst, wie dein Gegenüber blufft. Bei zwanzig warte, bis du fast sicher bist, oder überlass das Risiko anderen.
    .picture = Ein kleiner Stapel, der einen Zweifel wert ist, und ein großer, der mehr Nachdenken braucht.
    .small = versuch’s
    .big = sei sicher
manual_tactic_talk = Führ sie in die Irre
    .text = Was du sagst, muss nicht wahrer sein als das, was du legst. Tu bei einem ehrlichen Zug unsicher, damit jemand zweifelt, oder erwähne Karten, die du nicht hast. Sag beim Bluffen dasselbe wie immer, sonst verraten dich deine Worte.
    .picture = Zwei verdeckte Karten und die Worte: Na los, deck auf.
manual_tactic_calm = Bleib ruhig
    .text = Ein scharfer Blick oder ein „Wirklich?“ ist noch kein Zweifel, sondern oft ein Test. Erkläre nichts, hetze nicht und schau nicht auf den Stapel. Deck die Karten immer gleich auf, und wenn du erwischt wirst, lächle: Mit mehr Karten kannst du öfter ehrlich legen.
    .picture = Jemand fragt: Wirklich? Die Antwort ist ein ruhiges Gesicht.
manual_tactic_claims = Zähl die Ansagen
    .text = Werte wiederholen sich, also zähl zusammen, was in diesem Stapel angesagt wurde und was du hast. Mehr als vier heißt bei nur einem Kartenspiel, dass jemand geblufft hat, wenn auch nicht immer zuletzt. Bei nur sieben Karten ist ein Drilling am Anfang selten.
    .picture = Du hast eine Sechs. Zwei Sechsen wurden angesagt, und jetzt noch zwei.
    .yours = deine
manual_tactic_draw = Zieh für mehr Auswahl
    .text = Eine Karte mehr ist billiger als ein großer Stapel. Zieh, wenn ein Bluff riskant wäre: Vielleicht bekommst du ein Paar oder einen Nachbarn deiner Karten. Dein letzter Zug muss stimmen, also sieh zu, dass dir am Ende nur ein Wert bleibt.
    .picture = Eine Karte vom Talon kommt zu einer Vier und einer Sechs.
manual_tactic_all = Sammle einen ganzen Wert
    .text = Hast du alle Damen, blufft, wer sonst Damen ansagt. Lenk den Wert dorthin und warte. Zweifelst du zu Recht, bist du dran und hast freie Wahl, und alle vier können dein letzter Zug sein.
    .picture = Alle vier Damen.
manual_tactic_four = Niemand hat vier
    .text = Vier Gleiche wären abgelegt worden, keine Hand hat also mehr als drei von einem Wert, den man ansagen kann. Wer vier ansagt, blufft also, außer ein Joker ist dabei.
    .picture = Jemand sagt vier Buben an, und die nächste Person sagt: Glaub ich nicht!
manual_tactic_pile = Ein Stapel kann helfen
    .text = Hast du drei Könige und der vierte liegt vielleicht in einem kleinen Stapel, kostet ein Irrtum wenig: Du nimmst ihn auf und legst alle vier ab. Überleg gut, bevor du eine Karte legst, die anderen den Vierling vollmacht.
    .picture = Du hast drei Könige, und der vierte liegt vielleicht im Stapel.
    .yours = deine
    .pile = im Stapel?
manual_tactic_wild = Heb einen Joker bis zuletzt auf
    .text = Ein Joker stimmt bei jedem Wert und ergibt einen letzten Zug, den niemand widerlegen kann. Wenn du eine Ansage nachrechnest, rechne mit jedem Joker, von dem du nicht weißt, wo er ist.
    .picture = Eine letzte Karte wird aufgedeckt, und es ist eine Zwei als Joker.
manual_people = Andere durchschauen, ohne sich zu verraten
    .short = Durchschauen
manual_people_watch = Achte auf Veränderungen
    .list =
        Es gibt kein Zeichen, das alle verrät. Lerne, wie sich jemand verhält, wenn die Karten stimmen, und achte dann darauf, was anders ist.
        Schau auf die Hände. Karten aus verschiedenen Ecken einer sortierten Hand sind selten gleich.
        Merk dir Gewohnheiten: wer mit einer einzelnen Karte blufft und wer ein Paar streckt.
        Trau dem Zählen mehr als dem Gefühl. Ein Grinsen heißt vielleicht nur, dass jemand Spaß hat.
manual_people_vary = Spiel abwechslungsreich
    .list =
        Wähle deine Karten vor deinem Zug und spiel im selben Tempo, ob sie stimmen oder nicht.
        Bluffe ab und zu ohne Not, und halte manchmal eine echte Karte zurück.
        Wurdest du gerade erwischt, leg ehrlich viele Karten: Oft zweifelt dann jemand zu Unrecht.
        Bluffe mehr an einem Tisch, der selten zweifelt, und weniger an einem, der es gern tut.
manual_questions = Häufige Fragen
    .short = Fragen
manual_ask_none = Und wenn ich den Wert nicht habe?
    .answer = Dann bluffst du mit beliebigen Karten, außer du hast einen Joker. Beim Dynamischen Bluffen darfst du stattdessen ziehen, bei „Gleicher Wert“ passen.
manual_ask_needless = Darf ich bluffen, obwohl ich die Wahrheit sagen könnte?
    .answer = Ja, in jedem Zug.
manual_ask_one = Nur eine Karte war falsch. Ist das ein Bluff?
    .answer = Ja. Eine Ansage stimmt nur, wenn jede Karte den genannten Wert hat oder ein Joker ist.
manual_ask_count = Darf ich bei der Anzahl der Karten bluffen?
    .answer = Nein, außer euer Tisch erlaubt, Karten unterzuschieben. Weniger als angesagt darfst du nie legen.
manual_ask_kings = Was kommt nach den Königen?
    .answer = Asse, und es geht von vorn los. Überspring jeden Wert, der Joker ist, im Blatt fehlt oder ganz abgelegt wurde.
manual_ask_time = Wie lange habe ich Zeit zum Zweifeln?
    .answer = Mit echten Karten bis zum nächsten Zug, also lasst einen Moment Zeit. Hier bleibt eine Ansage offen, bis alle geantwortet haben oder die Zeit zum Zweifeln um ist, und wer als Nächstes dran ist, kann das nicht abkürzen. An einem gemeinsamen Gerät oder mit offenen Karten läuft keine Uhr, und jeder Tisch kann sie abschalten.
manual_ask_tie = Und wenn zwei gleichzeitig zweifeln?
    .answer = Nur ein Zweifel zählt. Hier hat Vorrang, wer im Uhrzeigersinn als Nächstes nach der ansagenden Person sitzt.
manual_ask_look = Darf ich den Stapel durchsehen?
    .answer = Erst wenn du ihn aufgenommen hast. Beim Anzweifeln werden nur die eben gelegten Karten aufgedeckt.
manual_ask_keep = Darf ich vier Gleiche behalten?
    .answer = Nicht in einem Spiel mit Ablegen. Viele Tische stellen es frei, aber hier gehen sie immer raus.
manual_ask_wild = Kann ein Joker vier Gleiche vollmachen?
    .answer = Nein. Er hilft bei einer Ansage, aber abgelegt werden vier echte Karten eines Werts.
manual_ask_win = Kann ich mit einem Bluff gewinnen?
    .answer = Ja, wenn niemand zweifelt, außer der letzte Zug muss offen gelegt werden.
manual_ask_first = Wer beginnt?
    .answer = Das entscheidet euer Tisch: per Los, reihum, nach dem letzten Ergebnis, oder es beginnt, wer das Pik-Ass bekommt. Bei mehreren Kartenspielen zählt das zuerst ausgeteilte, und bekommt niemand eines, entscheidet das Los.
manual_ask_two = Geht es zu zweit?
    .answer = Ja, aber wenn alle Karten verteilt sind, wisst ihr genau, was euer Gegenüber hat. Gebt je neun Karten, und wer beim Aufdecken recht behält, spielt frei aus. Ein Tisch für zwei macht das hier von selbst.
manual_ask_end = Unser Spiel hört nicht auf. Was nun?
    .answer = Vorsichtige können sehr lange spielen. Setzt ein Limit für Ansagen; dann gewinnt, wer die wenigsten Karten hat, und bei Gleichstand teilt man sich den Sieg.
