## Names

gods-automa-names =
    Mutter Salzlake
    Fährmann Nebel
    Großvater Motte
    Fürstin Rost
    Meister Kerbholz
    Klein Donner
    Tante Nessel
    Junker Reiher
    Bruder Ruß
    Amme Mitternacht
    König Seepocke
    Schwester Raureif
    Nachtwächter Docht
    Onkel Knorpel
    Königin Elster
    Witwe Distel
    Gevatter Spaten
    Base Finsternis
    Sankt Mehltau
    Vetter Kesselflick

## Questions

gods-automa-calls =
    Wer ist die Gottheit der Türen und all dessen, was dahinter wartet?
    Welche Gottheit verfluchen Seeleute beim Namen?
    Welche Gottheit kam aus Versehen zur Welt?
    Wer ist die Gottheit der Ernte, und was nimmt sie dafür?
    Welche Gottheit laden die anderen nie ein?
    Zu welcher Gottheit beten Mütter um drei Uhr nachts?
    Wer ist die Gottheit der Diebe, Lügner und zweiten Chancen?
    Welche Gottheit war früher etwas ganz anderes?
    Zu welcher Gottheit beten beide Heere?
    Wer ist die kleinste Gottheit, und warum lacht niemand über sie?
    Welche Gottheit holt die Sterbenden?
    Wer ist die Gottheit all dessen, was unter der Erde liegt?

gods-automa-follow-ups =
    Wer gäbe alles, um das ungeschehen zu machen?
    Wer hat es geschafft, damit reich zu werden?
    Was erzählt man Kindern darüber, und was lässt man weg?
    An welchem einzigen Ort gilt das nicht?
    Was ging beim ersten Mal schief?
    Wer weiß mehr darüber und stellt sich dumm?
    Welches Sprichwort kommt daher, und wann sagt man es?
    Wer hat dafür bezahlt, und womit?
    Welche Folge hatte das, die niemand wollte?
    Wer erzählt diese Geschichte genau andersherum?
    Welche Kleinigkeit tun die Leute deshalb jeden Tag?
    Wer wollte dem ein Ende machen, und wie ging das aus?
    Welche Spur davon können Reisende heute noch anfassen?
    Was halten die Tiere davon?
    Was geschähe, wenn alle das vergäßen?
    Wer kommt in diesem Bericht nicht vor?
    Was ist deswegen verboten?
    Wessen Lebenswerk ist das?

gods-automa-echoes-god =
    Welche Gottheit schmückt sich damit, und wer war es wirklich?
    Welche Gottheit hasst das, und was hat sie schon alles versucht?
    Was sollte das werden, bevor sich eine Gottheit einmischte?
    Welche zwei Götter haben sich darüber zerstritten?
    Was haben die Götter dahinter versteckt?
gods-automa-echoes-heroes =
    Wer machte daraus eine Heldenwaffe?
    Wer zog aus, um das selbst zu sehen, und was kam zurück?
    Welche Stadt wurde deswegen gegründet?
    Wer mogelte sich zuerst daran vorbei?
    Was bauten die Sterblichen zur Erinnerung daran?
gods-automa-echoes-dark =
    Wie wandte sich das gegen alle, die sich darauf verließen?
    Welcher Kult entstand daraus, als die Lichter ausgingen?
    Wem wurde die Erinnerung daran zum Verhängnis?
    Wie rettete das ein Dorf und sonst keines?
    Welche Warnung steckte darin, die alle übersahen?
gods-automa-echoes-now =
    Was ist heute davon übrig, und wer bewacht es?
    Wer will, dass das noch einmal geschieht?
    Worin irren sich die Gelehrten von heute dabei?
    Welches Stück davon gibt es auf dem Markt, und ist es echt?
    Warum träumen neuerdings alle davon?

gods-automa-about-god-basic =
    Was schuf diese Gottheit zuerst, und was stimmt damit nicht?
    Wo sieht man noch den Daumenabdruck dieser Gottheit?
    Was war schon da, als diese Gottheit kam?
    Was blieb von den Rivalen, die diese Gottheit überdauert hat?
gods-automa-about-god-god =
    Was begehrt diese Gottheit und kann es sich nicht einfach nehmen?
    Wovor hat diese Gottheit Angst?
    Wie macht man diese Gottheit auf sich aufmerksam, und warum bereut man es?
    Wem ist diese Gottheit etwas schuldig, und wofür?
    Was wird diese Gottheit nie verzeihen?
    Was hat diese Gottheit verloren, und wer hat es jetzt?
gods-automa-about-god-heroes =
    Wer war der sterbliche Liebling dieser Gottheit, und wie ging das aus?
    Wer legte diese Gottheit herein und kam damit durch?
    Welche Gabe dieser Gottheit haben die Sterblichen zweckentfremdet?
    Was steht im Allerheiligsten des ersten Tempels dieser Gottheit?
    An welchem Ungeheuer ist diese Gottheit schuld?
gods-automa-about-god-dark =
    Wo war diese Gottheit, als man sie brauchte?
    Was taten die Priester dieser Gottheit, um zu überleben?
    Was antwortete auf die Gebete, die dieser Gottheit galten?
    Was gab diese Gottheit auf, um ein paar wenige zu retten?
    Wer hielt dieser Gottheit bis zuletzt die Treue?
gods-automa-about-god-now =
    Wer behauptet heute, für diese Gottheit zu sprechen?
    Was hat diese Gottheit gerade zum ersten Mal seit Jahrhunderten getan?
    Wie feiert man den Tag dieser Gottheit, seit niemand mehr weiß, warum?
    Wo lebt diese Gottheit unerkannt?
    Wofür braucht diese Gottheit ein paar Dahergelaufene?

gods-automa-challenges =
    Das sagen die Priester. Ich war dabei.
    Den Teil, für den ihr euch schämt, habt ihr weggelassen.
    Es war genau andersherum, und das wisst ihr.
    Hübsche Geschichte. Und wer hat sie bezahlt?
    Das stimmte einmal. Es blieb nicht dabei.
    Zu glatt. Da ist jemand zu Schaden gekommen.
    Ihr rühmt die Falschen.
    Von oben sieht es so aus. Fragt mal die da unten.
    Es geschah zweimal, und ihr erzählt nur vom ersten Mal.
    Die Hälfte ist gelogen, und ich weiß, welche.

## Decrees

gods-decrees-basic-clubs =
    Salz spielt dabei die Hauptrolle.
    Unter alldem schläft etwas Riesiges, und es dreht sich gerade um.
    Alles hängt an einer Tierart, und es gibt nur noch neun davon.
    Dazu gehören Knochen, viel zu groß für alles, was heute lebt.
    Was bei Tag dafür gilt, ist bei Nacht genau umgekehrt.
    Wer je damit zu tun hatte, hat ein Leben lang blaue Arme bis zum Ellbogen.
    Dahinter stecken Bienen, und sie sind nicht so groß, wie ihr denkt.
    Es begann als Samenkorn und ist noch nicht ausgewachsen.
gods-decrees-basic-diamonds =
    Nur Kinder sehen, wie es wirklich ist. Mit dem letzten Milchzahn vergessen sie es.
    Eine einzige Landkarte erklärt das alles, und jemand trägt sie als Tätowierung.
    Spiegel zeigen, wie es wirklich ist. Darum verhängt man sie.
    Es geht nur gut, solange niemand nachzählt.
    Jedes Jahr träumen alle in derselben Nacht davon.
    Es gibt einen tiefen Ton von sich, und seit Kurzem ist es ein anderer.
    Jemand hat das gebaut und die Anleitung offen herumliegen lassen.
    Wer das begreift, zahlt mit einer Erinnerung und darf nicht wählen, mit welcher.
gods-decrees-basic-hearts =
    Ohne das kann niemand heiraten.
    Eine Familie ist dafür zuständig, und ihr einziger Erbe will Bäcker werden.
    Das klappt nur dank zweier Leute, die sich nicht ausstehen können.
    Das ist nur geliehen und kann jeden Tag abgeholt werden.
    Auf den Gesang kommt es an, und ein schiefer Ton kann tödlich sein.
    Die Großmütter haben das alles im Griff und verraten nicht, wie.
    Davon zu reden gehört sich nicht, darum hat es einen Kosenamen.
    Zwillinge sind die Ausnahme. Man beneidet und fürchtet sie dafür.
gods-decrees-basic-spades =
    Das sind die Trümmer von etwas Besserem.
    Einmal pro Generation brennt alles ab, und die Leute verlassen sich darauf.
    Das wurde dem Meer gestohlen, und das Meer will es zurück.
    Früher gab es zwei davon. Eins hat das andere gefressen.
    Deswegen wurde eine Mauer gebaut, und sie steht falsch herum.
    Durch all das geht ein Riss, jedes Jahr eine Handbreit weiter.
    Eisen verdirbt es. Ein einziger Nagel ist eine Kriegserklärung.
    Wer dem zu nahe kommt, wird von etwas gejagt. Es ist langsam und rastet nie.

gods-decrees-god-clubs =
    Eine Gottheit verlor dabei eine Hand, und die arbeitet immer noch.
    Eine Gottheit legte sich danach hin und stand nie wieder auf. Heute ist dort Ackerland.
    Alles begann mit etwas, das eine Gottheit ausgehustet hat.
    Eine Gottheit weinte tausend Jahre darüber. Das Ergebnis ist schiffbar.
    Mittendrin liegt ein Ei. Geschlüpft ist noch nichts.
    Eine Gottheit hat sich dafür gehäutet, und nun trägt etwas anderes die Haut.
    Der einzige Beweis ist ein Fußabdruck, einen Tagesmarsch breit.
    Eine Gottheit musste dafür etwas verschlucken und spürt es noch zappeln.
gods-decrees-god-diamonds =
    Eine Gottheit hat sich schlicht verrechnet.
    Eine Gottheit wollte das vergessen und bewahrt die Erinnerung im Einmachglas auf.
    Die Götter haben es von einem Tier gelernt und das nie zugegeben.
    Es begann als Lüge, so gut erzählt, dass sie wahr wurde.
    Eine Gottheit sah, wie das ausgeht, und schweigt seitdem.
    Die ganze Geschichte steht in den Sternen, aber einer wurde verschoben.
    Darin steckt ein Rätsel. Wer es zuerst löst, wird zur Gottheit.
    Eine Gottheit träumt das nur, und die anderen sorgen reihum für Ruhe.
gods-decrees-god-hearts =
    Es war ein Hochzeitsgeschenk, und die Hochzeit fiel aus.
    Zwei Götter sind schuld. Einmal im Jahr treffen sie sich, um nicht darüber zu reden.
    Eine Gottheit wollte damit einer anderen imponieren. Die hat es noch nicht bemerkt.
    In dieser Geschichte gibt es ein Kind, zu dem sich keine Gottheit bekennt.
    Alles begann bei einem Festmahl der Götter, bei dem ein Stuhl fehlte.
    Eine Gottheit deckt eine andere und wird seitdem dafür gehasst.
    Man versprach einer sterbenden Gottheit etwas. Dann wurde sie wieder gesund.
    Zwei Götter tauschten dafür einen Tag die Rollen, und einer wollte nicht zurück.
gods-decrees-god-spades =
    Eine Gottheit wurde dafür ermordet. Wer es war, erhört nun ihre Gebete.
    Es wurde ausgewürfelt, und die Würfel waren gezinkt.
    Das ist der dritte Versuch. Die ersten zwei Welten liegen darunter.
    Im Streit darum flog ein Speer, und er ist noch nicht gelandet.
    Es hat den Himmel einen seiner Monde gekostet.
    Eine Gottheit wurde deshalb in sieben Stücke gehauen. Fünf haben sich schon gefunden.
    Etwas, das keine Gottheit ist, klopfte einst an die Welt. Das hier hält es draußen.
    Es ist der Preis einer Waffenruhe, und die ist befristet.

gods-decrees-heroes-clubs =
    Dafür wurde vierzig Jahre lang gegraben, an der falschen Stelle.
    Das meiste verdanken wir einer Ziege.
    Jemand sollte etwas festhalten, bis Hilfe kommt, und hält es noch immer.
    In dieser Geschichte gibt es eine Treppe, und oben war noch niemand.
    Alles geschah in einer einzigen Nacht, wegen einer Wette.
    Dafür starb ein Ungeheuer, und man hat es bis zur letzten Schuppe verwertet.
    Ein Fluss musste verlegt werden. Flussabwärts hat man das nicht vergessen.
    Das Denkmal dafür dreht sich ganz langsam nach etwas um.
gods-decrees-heroes-diamonds =
    Angefangen hat es eine Köchin, die eigentlich etwas anderes vorhatte.
    Alles hängt an einem falsch übersetzten Wort.
    In Wahrheit war es ein Lehrling. Sein Name steht dort, wo der Meister nie hinsieht.
    In dieser Geschichte gibt es eine Maschine, und niemand weiß, wie man sie abstellt.
    Das nötige Geheimnis kaufte man den Toten ab, zu einem Wucherpreis.
    Jemand gab für dieses Wissen das Augenlicht und nannte es ein Schnäppchen.
    Es begann mit einer Flaschenpost, in der Handschrift der Finderin.
    Die Wahrheit steckt in einem Abzählreim, und eine Zeile ist mit Absicht falsch.
gods-decrees-heroes-hearts =
    Es geschah aus Liebe zu jemandem, der gebeten hatte, es zu lassen.
    Die berühmteste Gestalt der Geschichte war in Wahrheit drei Schwestern im Wechsel.
    Ein Eid wurde wortwörtlich gehalten, und das stürzte alle ins Unglück.
    Es begann mit zwei vertauschten Säuglingen. Beide fanden es heraus.
    Alles dreht sich um eine Geisel, die nicht freigekauft werden wollte.
    In dieser Geschichte gibt es ein Ungeheuer, und es ist jemandes Mutter.
    Deshalb liegt bis heute in jedem Haus ein Gedeck zu viel auf dem Tisch.
    Es begann mit einem Gast, der nur den Regen abwarten wollte und sechzig Jahre blieb.
gods-decrees-heroes-spades =
    Elftausend starben dafür, und es begann mit einer geborgten Leiter.
    Der Held der Geschichte war seit dem Morgen tot, und nur das Pferd wusste es.
    Darum wurde Krieg geführt, und beide Seiten glauben, sie hätten verloren.
    Alles hängt an einer Verräterin, die ein Tor öffnete, und zwar zu Recht.
    Es kam zum Zweikampf, und der dauert an: Die Erben treffen sich jedes Frühjahr.
    Ein Heer zog aus, um das zu klären, und kam hundert Jahre zu spät.
    Deswegen verbrannte man eine Flotte. Etwas war noch an Bord.
    Nur dank eines Feiglings blieb jemand übrig, um davon zu erzählen.

gods-decrees-dark-clubs =
    Es begann mit dem Schnee, der warm und grau fiel und nie mehr schmolz.
    Dahinter steckt Hunger. Es gab nur noch eines zu essen, und wer es aß, veränderte sich.
    Der Wald ist schuld. Er rückte jede Nacht eine Meile vor.
    Es fing in den Brunnen an.
    Es geht um die Toten, die nicht verwesten, und wofür man sie gebrauchen konnte.
    Zuerst kamen die Motten, so viele, dass sie die Feuer erstickten.
    Es begann an dem Nachmittag, als alles Eisen weich wurde.
    Das Meer zog sich zurück, und die Leute waren dumm genug, ihm zu folgen.
gods-decrees-dark-diamonds =
    Sicher war nur, wer nicht lesen konnte.
    Ein Mensch sah es kommen, hielt den Mund und wurde steinreich.
    Deswegen strich man elf Jahre aus allen Chroniken, und alle waren dafür.
    Davon blieb ein tägliches Ritual, und niemand weiß mehr, was es fernhält.
    Die Warnung war eindeutig. Den Letzten, der ihre Sprache verstand, hatte man gerade gehängt.
    Alles, was man darüber weiß, stammt von einem Papagei.
    Ein Buch hätte alles ändern können. Die es lasen, stimmten fürs Verbrennen.
    Es stammt aus der Zeit, als Namen versagten und man stattdessen Glöckchen trug.
gods-decrees-dark-hearts =
    Das Los entschied, und wer die Halme hielt, betrog aus Liebe.
    Dahinter steckt ein Priester, der dreißig Jahre lang die Antworten seiner Gottheit fälschte.
    Die Kinder nahmen es in die Hand, als die Erwachsenen aufgegeben hatten.
    Eine Tür blieb zu, obwohl man drinnen die Stimmen kannte.
    Es war gut gemeint, und das ist das Schlimmste daran.
    Eine Magd befolgte immer weiter einen Befehl, den niemand mehr widerrufen konnte.
    Die Vermissten kamen heim, fast wie früher, und ihre Familien wollten nichts bemerken.
    Zwei alte Feinde teilten sich einen Winter lang ein Feuer. Damit fing es an.
gods-decrees-dark-spades =
    In dieser Geschichte kommen Retter vor, und die waren schlimmer.
    Es kam mit Musik, und bis heute erträgt niemand diese Melodie.
    Zwei Heere kämpften jahrelang darum und erfuhren nie, dass sie auf derselben Seite standen.
    Es geschah, weil man die Waffe eines toten Helden nur noch ein einziges Mal benutzte.
    In dieser Geschichte gibt es einen Tyrannen. Er ist neun.
    Etwas wurde fürs Fernbleiben bezahlt, und sein Preis verdoppelte sich jedes Jahr.
    Leuchtfeuer sollten Hilfe rufen. Es kam etwas anderes.
    Nichts davon hätte sein müssen, doch der Friedensbote hatte Gründe, nicht anzukommen.

gods-decrees-now-clubs =
    Es geht um die Kammer, auf die man letzte Woche beim Graben stieß. Drinnen war es warm.
    Dahinter steckt eine Reliquie, die gerade als Türstopper dient.
    Alles hängt an einer Brücke, und die hält noch etwa einen Monat.
    Die Spur führt zu einer Straße, die nur die tiefste Ebbe des Jahres freilegt. Die ist morgen.
    Deswegen steht eine ganze Stadt auf Rädern.
    Das geht nicht ohne Drecksarbeit, und die Leute dafür haben gerade die Schaufeln hingelegt.
    Eben lief ein Schiff ein, zweihundert Jahre zu spät, mit frischem Brot an Bord. Es hat damit zu tun.
    Deswegen steht ein Galgen in voller Blüte.
gods-decrees-now-diamonds =
    Ein Hilfsschreiber merkt, dass die Rechnung nicht aufgeht, und hat es genau einer Person gesagt.
    Alles dreht sich um eine Fälschung, die besser wirkt als das Original.
    Drei Gelehrte kannten die Wahrheit. Zwei sind diesen Monat gestorben.
    Es geht um den neuen Stern. Die Sternwarte wird dafür bezahlt, ihn nicht zu sehen.
    Der Schlüssel zu allem liegt im Pfandhaus, und der Schein verfällt in sechs Tagen.
    Ein Puppentheater zeigt jede Einzelheit richtig, auch die, die erst noch kommen.
    Alle Beteiligten sagen neuerdings im Schlaf denselben Satz.
    Dazu kommen ständig Briefe, datiert auf nächstes Jahr.
gods-decrees-now-hearts =
    In zehn Tagen soll eine Hochzeit alles regeln. Beide planen schon die Flucht.
    Wer dahintersteckt, starb letzten Winter. Die Dienerschaft wahrt den Schein.
    Alle Beteiligten haben Schulden bei derselben reizenden alten Dame.
    Es gibt zwei Lager. Beide führt dieselbe Person, und sie wird langsam müde.
    Die Waschfrauen wissen alles und haben endlich ihren Preis genannt.
    Eine Gottheit steckt mit drin. Sie wohnt möbliert und ist mit der Miete im Rückstand.
    Es ist in Mode gekommen, und Schlimmeres konnte nicht passieren.
    Ein verschollener Erbe ist aufgetaucht und will das alles haben. Zwei weitere auch.
gods-decrees-now-spades =
    Jemand hat deswegen einen Mord bestellt und will ihn jetzt dringend abbestellen.
    Unter alldem liegt etwas Uraltes in Ketten, und jemand verkauft die Glieder.
    Ein Heer ohne Sold hat davon gehört und ist drei Tagesmärsche entfernt.
    Die Ratten wissen, wie das ausgeht. Sie sind alle am selben Morgen abgereist.
    Bei Neumond hängt dafür der Falsche, und er will sich nicht retten lassen.
    Die Spur führt zu einer Festung, die nichts mehr meldet, aber jede Woche mehr Proviant verlangt.
    Jemand, der mehr darüber weiß als ihr, kauft gerade alle Boote auf.
    Deswegen steht der alte Feind am Tor, unbewaffnet, und fleht um Einlass.

gods-decrees-heroes-closing-clubs =
    Die Beute war so klein, dass sie in einen Brotlaib passte.
    Sie wollten es nur ausleihen, und dann bekam es Junge.
    Das Bett einer Gottheit wurde zum Steinbruch.
gods-decrees-heroes-closing-diamonds =
    Jemand fand heraus, wo die Opfergaben wirklich landen.
    Ein Kind stellte eine Frage, und die Gottheit wusste keine Antwort.
    Jemand zählte die Götter nach, und es war einer zu viel.
gods-decrees-heroes-closing-hearts =
    Eine Gottheit machte vor allen Leuten einen Antrag und bekam einen Korb.
    Eine Gottheit ließ einen Menschen nicht sterben, sooft er auch darum bat.
    Eine Gottheit blieb zum Frühstück, und ihre Arbeit blieb vierzig Jahre liegen.
gods-decrees-heroes-closing-spades =
    Eine Gottheit blutete, und alle sahen die Farbe.
    Die Sterblichen gewannen. Damit hatten sie nicht gerechnet.
    Den ersten Stein warf ein Priester.

gods-decrees-dark-closing-clubs =
    Es war ein Unkraut, das alle jahrelang ausgerissen hatten.
    Ein Berg fiel um, und dahinter war etwas.
    In einer Gruft fand sich Saatgut. Die Toten hatten es gegossen.
gods-decrees-dark-closing-diamonds =
    Fremde landeten auf der Flucht vor Schlimmerem und hielten das hier fürs Paradies.
    Jemand folgte den Aalen.
    Ein miserabler Steuermann verfehlte sein Ziel.
gods-decrees-dark-closing-hearts =
    Eine Hochstaplerin einte das Volk, und alle wussten Bescheid.
    Es begann mit einem Topf Suppe, der seitdem nie vom Feuer kam.
    Zu einem Begräbnis kamen so viele, dass sie merkten: Wir sind ein Heer.
gods-decrees-dark-closing-spades =
    Den großen Feind stürzte sein Barbier.
    Der Feind war schon Jahre tot, als endlich jemand nachzusehen wagte.
    Man gab dem Feind genau das, was er verlangte.

gods-decrees-new-god-clubs =
    Diese Gottheit ist immer klatschnass, und in ihren Fußspuren schwimmen Fische.
    Diese Gottheit hat keinen Körper und leiht sich nach Vereinbarung einen.
    Diese Gottheit ist ein Schwarm und war noch nie vollzählig an einem Ort.
    Diese Gottheit ist zu groß, um sich zu rühren, und auf ihr wohnen Leute.
    Diese Gottheit stirbt jeden Herbst und kehrt als anderes Tier zurück.
    Diese Gottheit hat eine Wunde, die nicht heilen darf, denn es kommt etwas Nützliches heraus.
gods-decrees-new-god-diamonds =
    Diese Gottheit erinnert sich an die Zukunft. Die Vergangenheit muss sie raten.
    Diese Gottheit hört nur Geflüstertes.
    Diese Gottheit weiß alles, muss aber in jeder Antwort einmal lügen.
    Diese Gottheit weiß nicht, dass sie eine ist, und darf es nie erfahren.
    Diese Gottheit kann alles, aber nur einmal.
    Diese Gottheit sammelt letzte Worte, und ein Stück fehlt ihr noch.
gods-decrees-new-god-hearts =
    Diese Gottheit ist ein Ehepaar, das nicht mehr miteinander redet.
    Diese Gottheit wuchs bei Sterblichen auf und fährt an den Feiertagen noch heim.
    Diese Gottheit ist älter als ihre eigene Mutter.
    Diese Gottheit kann keinen Gast abweisen, und einer sitzt da seit Anbeginn der Welt.
    Diese Gottheit vertritt nur einen Freund, der gleich wieder da sein wollte.
    Diese Gottheit hat immer nur eine gläubige Seele und liebt sie fürchterlich.
gods-decrees-new-god-spades =
    Diese Gottheit hat ihre Vorgängerin gefressen. Die gibt immer noch Ratschläge.
    Diese Gottheit hält stets zu den Verlierern und läuft über, sobald sie gewinnen.
    Diese Gottheit liegt in Ketten, auf eigenen Wunsch.
    Diese Gottheit wurde als Waffe gebaut und weigert sich loszugehen.
    Diese Gottheit ist auf der Flucht, und jeder Tempel ist ein Versteck.
    Diese Gottheit weiß, welches Kind sie einmal töten wird, und zieht es groß.
