## The guide

gods-game = Of Gods and Mortals
gods-guide-topic = Of Gods and Mortals: Weltenbau
gods-guide-name = Of Gods and Mortals: eine Welt
gods-guide-gist = Baut mit Kartengeboten eine Welt, gemeinsam oder allein, und spielt darin Sterbliche.
gods-guide-rules = **Of Gods and Mortals: Weltenbau**
    1. Jemand stellt eine Frage zum Zeitalter oder ficht eine frühere Antwort an. Wer fragt, darf eine Antwort vorschlagen; sie gilt, wenn niemand bietet.
    2. Alle bieten verdeckt Karten oder passen. Wer die höchste Einzelkarte bietet, antwortet; ihre Farbe gibt das Leitmotiv vor. Bei Gleichstand antwortet ihr gemeinsam.
    3. Gebotene Karten kommen immer in deinen **Pool**, aus dem später deine Figur wird. Jede **verbrennt** zudem Karten aus deinem Deck, und nur die SL mischt je neu.
    4. Wer gewinnt, darf mit der Antwort bis zu zwei Karten abwerfen. Wer bei einer normalen Frage allein bietet, zahlt nichts.
    5. Die **Macht** einer neuen Gottheit ist die Summe aller Gebote; J, Q, K und A zählen 10.
    6. Die SL beendet jedes Zeitalter und zuletzt die Welt.
gods-guide-none-here = Hier entsteht keine Welt. Eröffne eine mit `/play` oder `/gods start`.

## Amounts

gods-years =
    { $number ->
        [one] { $figure } Jahr
       *[other] { $figure } Jahre
    }
gods-god-count =
    { $gods ->
        [one] { $gods } Gottheit
       *[other] { $gods } Götter
    }
gods-answer-count =
    { $answers ->
        [one] { $answers } Antwort
       *[other] { $answers } Antworten
    }
gods-topic-count =
    { $topics ->
        [one] { $topics } Thema
       *[other] { $topics } Themen
    }
gods-tally = { gods-god-count }, { gods-answer-count }, { $years }
gods-writer-and-others =
    { $others ->
        [one] { $player } und { $others } weitere Person
       *[other] { $player } und { $others } weitere
    }

## The five standard ages

gods-age-basic = Grundlagen
gods-age-god = Götterzeit
gods-age-heroes = Heldenzeit
gods-age-dark = Dunkle Zeit
gods-age-now = Gegenwart

gods-age-word-basic = Basis
gods-age-word-god = Götter
gods-age-word-heroes = Helden
gods-age-word-dark = Dunkel
gods-age-word-now = Jetzt

gods-purpose-basic = Legt den Grund: Land, Magie, Werkzeuge und Völker.
gods-purpose-god = Erschafft die Götter. Alle sollten eine eigene Gottheit haben, samt Riten und Taten.
gods-purpose-heroes = Die Sterblichen steigen auf. Erzählt von ihren Helden, ersten Städten und ihrem Erbe.
gods-purpose-dark = Alles geht schief. Was ging verloren, was wurde aus dem Glauben, wer hielt durch?
gods-purpose-now = Der Tag, an dem eure Figuren aufbrechen: seine Mächte, Relikte und Gefahren.

gods-closing-question-heroes = Woran zerbrach der alte Bund zwischen Göttern und Sterblichen?
gods-closing-question-dark = Was brachte die Wende und neue Hoffnung?

## What a winning suit asks an answer to be about

gods-theme = { $sign } **{ $suit }**: { $theme }

gods-theme-god-clubs = Götterleiber und ihre Spuren im Land
gods-theme-god-diamonds = göttlicher Geist, Wissen, Kräfte
gods-theme-god-hearts = Bande unter Göttern
gods-theme-god-spades = Götterzwist oder jäher Umbruch

gods-theme-heroes-clubs = Taten, Werke und Denkmäler
gods-theme-heroes-diamonds = Entdeckung und Handwerk
gods-theme-heroes-hearts = Liebe, Eide und Kronen
gods-theme-heroes-spades = Schlachten und Fehden

gods-theme-heroes-closing-clubs = ein geraubtes Heiligtum
gods-theme-heroes-closing-diamonds = eine aufgedeckte Wahrheit
gods-theme-heroes-closing-hearts = Liebe zwischen Himmel und Erde
gods-theme-heroes-closing-spades = offener Krieg

gods-theme-dark-clubs = Hunger, Pest und Verfall
gods-theme-dark-diamonds = verlorenes, verbotenes Wissen
gods-theme-dark-hearts = geprüfter Glaube, geprüfte Treue
gods-theme-dark-spades = Krieg und Schrecken

gods-theme-dark-closing-clubs = ein verwandeltes Land
gods-theme-dark-closing-diamonds = neue Ufer, neue Völker
gods-theme-dark-closing-hearts = jemand, der alle eint
gods-theme-dark-closing-spades = der Sturz des großen Feindes

gods-theme-now-clubs = Orte, Relikte und Mühsal
gods-theme-now-diamonds = Geheimnisse und Wissen
gods-theme-now-hearts = Fraktionen und Einfluss
gods-theme-now-spades = Gefahr und offener Streit

## The lobby

gods-world-of = { $god }: die Welt
gods-legacy-is-for-players = Das ist für alle, die mitgespielt haben. `/gods start` eröffnet deine eigene Welt.
gods-you-opened = Deine Welt ist eröffnet, und du bist die SL.
gods-new-world = 🌍 Eine neue Welt: **{ $world }**, mit { $gm } als SL.
gods-lobby-stakes = **{ gods-game }.** Stellt Fragen zu einer Welt und bietet Karten, um antworten zu dürfen. Aus deinen Geboten wird deine Figur, und dein Deck muss für alle Zeitalter reichen.
gods-lobby-players = Dabei ({ $players } von { $most })
gods-lobby-nobody = Noch niemand
gods-lobby-ages = Zeitalter
gods-lobby-own-age = { $age } (wie { $standard })
gods-lobby-first-god = Erste Gottheit
gods-lobby-automas = Automa-Götter
gods-lobby-topics = Zu besprechen
gods-lobby-request = Macht mit! Sind alle da, beginnt die SL. Karten kommen per DM, auch `/hand` zeigt sie.
gods-lobby-request-alone = Es kann losgehen, sobald jemand mitspielt. Oder die SL drückt **Allein spielen**, gegen drei Automa-Götter.
gods-lobby-begun = Es läuft schon, aber ihr könnt noch einsteigen.
gods-lobby-invited = Reserviert für { $guests }.
gods-unnamed-world = Die nächste Welt
gods-button-join = Mitspielen
gods-button-begin-gm = Beginnen (SL)
gods-you-joined = Du bist dabei. Deine Hand kommt per DM, wenn die SL beginnt.
gods-latecomer = { $player } steigt mit eigenem Deck ein.
gods-stand-in = Solange die SL fehlt, springt { $player } ein.

## Automa gods: the bot as a player

gods-button-alone = Allein spielen
gods-button-add-automa = Automa dazuholen
gods-button-automas = Automas
gods-button-dismiss-automa = { $automa } entlassen
gods-automas-explained = Eine **Automa-Gottheit** spiele ich. Sie fragt, wenn es sonst niemand tut, und bietet aus eigener Hand. Gewinnt sie, verfügt sie eine Wendung, die ein Mensch ausschreibt. Schon eine bringt Würze, bis zu { $most } gehen.
gods-automas-arrive =
    { $count ->
        [one] ⚡ { $automas } nimmt Platz: eine **Automa-Gottheit**, von mir gespielt. Sie fragt und bietet aus eigener Hand. Überbiete sie, und du antwortest frei. Gewinnt sie, muss die Antwort ihrem Erlass folgen.
       *[other] ⚡ { $automas } nehmen Platz: **Automa-Götter**, von mir gespielt. Sie fragen und bieten aus eigener Hand. Überbiete sie, und du antwortest frei. Gewinnen sie, muss deine Antwort ihrem Erlass folgen.
    }
gods-automa-left = Die SL hat { $automa } entlassen.
gods-button-skip = Andere Frage
gods-left-to-the-age = Das Zeitalter endete ohne Antwort auf { $question }.
gods-decrees = ⚡ { $automa } verfügt: **{ $words }**
gods-decreed = { $automa } verfügte: *{ $words }*
gods-decreed-with = { $automa } verfügte mit { $card }: *{ $words }*
gods-request-obey = { $players }, bitte antworten, getreu dem Erlass.
gods-request-obey-god = { $players }, wer ist diese Gottheit? Der Erlass gilt.
gods-request-obey-rewrite = { $players }, bitte { $entry } nach dem Erlass umschreiben.
gods-slip-obey = Du schreibst die Antwort, und sie muss dem Erlass folgen.

## Topics: what the table has listed to ask about

gods-button-topics = Themen
gods-topics-title =
    { $pages ->
        [1] Themen
       *[other] Themen · Seite { $page } von { $pages }
    }
gods-topics-none = Noch keine. Sammelt, was diese Welt klären soll; fragen können später alle.
gods-topic-for-age = { $topic } *({ $age })*
gods-menu-ask-topic = Jetzt fragen
gods-menu-drop-topic = Streichen (SL)
gods-button-add-topics = Neue Themen
gods-form-topics = Neue Themen
gods-form-topics-label = Eine Frage pro Zeile
gods-you-added-topics =
    { $topics ->
        [one] { $topics } Thema notiert.
       *[other] { $topics } Themen notiert.
    }
gods-topics-added =
    { $topics ->
        [one] { $player } notiert { $topics } Thema. „Idee, bitte“ zeigt es zuerst.
       *[other] { $player } notiert { $topics } Themen. „Idee, bitte“ zeigt sie zuerst.
    }

## An age

gods-cards-dealt = Die Karten sind verteilt.
gods-age-over = „{ $age }“ ist vorbei.
gods-age-over-after = „{ $age }“ währte { $years }.
gods-age-begins = Neues Zeitalter: **{ $age }**.
gods-age-title = { $age } · { $place } von { $ages }
gods-age-themes = Die Siegfarbe lenkt die Antwort
gods-age-no-themes = Diesmal nicht.
gods-age-burns = Jede gebotene Karte verbrennt
gods-age-years-per-card = { $years } pro gebotener Karte.
gods-age-so-far = { $age }, bisher { $years }

gods-mark =
    { $mark ->
        [god-or-bids] alle eine Gottheit haben oder { $times }-mal geboten haben
       *[cards] alle { $times } Karten geboten haben
    }
gods-age-can-end-once = Das Zeitalter kann enden, wenn { gods-mark }.
gods-age-can-end-now = Das Zeitalter kann enden, da { gods-mark }.
gods-mark-reached = ⏳ Da { gods-mark }, darf die SL das Zeitalter **{ $age }** beenden.
gods-short-of-mark = Noch offen: { $players }.

## The table's status

gods-anyone-can-ask = Wer stellt die nächste Frage?
gods-still-open = Noch offen: { $questions }
gods-waiting =
    { $task ->
        [bid] **{ $question }** · { $players }, bitte bieten oder passen: { $words }
        [close] **{ $question }** · { $players }, bitte schließen: { $words }
        [agree] **{ $question }** · { $players }, bitte zustimmen: { $words }
       *[answer] **{ $question }** · { $players }, bitte antworten: { $words }
    }
gods-status-cards = Karten
gods-card-counts = { $player } · Hand { $hand } · Deck { $deck } · Pool { $pool }
gods-tag-gm = (SL)
gods-tag-left = (weg)
gods-tag-automa = (Automa)
gods-button-ask = Fragen
gods-button-new-god = Neue Gottheit
gods-button-inspire = Idee, bitte
gods-button-hand = Meine Hand
gods-button-world = Welt
gods-button-this-age = Zeitalter
gods-button-bid-on = Auf { $question } bieten
gods-button-answer-to = Antwort { $question }
gods-button-for-gm = { $label } (SL)

## A hand

gods-hand-no-seat = Du hast in dieser Welt keinen Platz.
gods-hand-not-dealt = Du bekommst fünf Karten, wenn die SL beginnt.
gods-hand = Hand: { $cards } · Deck { $deck }
gods-hand-empty = Deine Hand ist leer, also passt du immer. Fragen kannst du weiter.
gods-hand-sealed = Verdeckt: { $bids }
gods-hand-sealed-bid = { $cards } auf { $question }
gods-hand-pool = Dein Pool für die Figur: { $cards }
gods-you-drew = Du ziehst { $cards }.
gods-alt-hand =
    { $deck ->
        [one] Deine Hand: { $cards }. Dein Deck hat { $deck } Karte.
       *[other] Deine Hand: { $cards }. Dein Deck hat { $deck } Karten.
    }
gods-alt-fresh-hand = Deine Hand: { $cards }.
gods-alt-sealed-card = { $card } (verdeckt auf { $question })

## Asking

gods-idea = 💡 **{ $idea }**
gods-idea-from-topics = Aus euren Themen
gods-button-ask-this = Frage stellen
gods-button-another-idea = Andere Idee
gods-menu-ideas = Eine ungestellte Frage wählen
gods-form-ask = Frage stellen
gods-form-ask-about = Frage zu { $subject }
gods-form-question-label = Deine Frage
gods-form-optional-offer-label = Dein Antwortvorschlag (optional)
gods-form-new-god = Neue Gottheit rufen
gods-new-god-question = Wer ist die nächste Gottheit?
gods-form-closing = Die Schlussfrage
gods-form-challenge = { $entry } anfechten
gods-form-challenge-label = Was würdest du ändern?

gods-asks = **{ $question }** · { $player } fragt: **{ $words }**
gods-asks-about = **{ $question }** · { $player } fragt zu { $subject }: **{ $words }**
gods-asks-for-god = **{ $question }** · { $player } ruft eine neue Gottheit: **{ $words }**
gods-asks-closing = **{ $question }** · { $player } stellt die Schlussfrage: **{ $words }**
gods-challenges = **{ $question }** · { $player } ficht { $entry } an: **{ $words }**

## An asker's own answer

gods-button-offer = Mein Vorschlag
gods-form-offer = Antwort auf { $question } vorschlagen
gods-form-offer-label = Dein Vorschlag
gods-form-offer-terms = Er gilt, wenn niemand rechtzeitig bietet.
gods-offer-title = { $player } schlägt vor
gods-offer-terms = Der Vorschlag von { $player } gilt, wenn niemand sonst bietet.
gods-offer-terms-timed = Bietet sonst niemand, gilt { $when } der Vorschlag von { $player }.
gods-offer-gives-way = Der Vorschlag von { $player } weicht den Geboten.
gods-offer-stands = 📜 Kein Gegengebot: Die Antwort von { $player } auf **{ $entry }** gilt.

## Bidding

gods-bids-are-secret = Gebote bleiben geheim, bis alle da sind. Wer die höchste Karte bietet, antwortet.
gods-bids-ready = Bereit: { $players }
gods-bid-or-pass = Bieten oder passen: { $players }
gods-button-bid = Bieten
gods-button-pass = Passen
gods-button-pass-all = Überall passen
gods-button-reveal-now = Aufdecken (SL)
gods-slip-bid = Biete verdeckt Karten, oder passe. Die höchste gewinnt.
gods-slip-first-bid = Gebotene Karten kommen immer in deinen Pool, aus dem deine Figur wird. Jede verbrennt zudem für immer Karten aus deinem Deck.
gods-slip-defend = Bis zum Aufdecken kannst du selbst mitbieten.
gods-slip-passed = Du passt. Bis zum Aufdecken kannst du noch bieten.
gods-slip-all-sealed = Alle deine Karten sind schon geboten. Hol eine zurück, oder passe.
gods-slip-sealed =
    { $burned ->
        [one] Du bietest **{ $cards }**, das verbrennt { $burned } Karte. Änderbar bis zum Aufdecken.
       *[other] Du bietest **{ $cards }**, das verbrennt { $burned } Karten. Änderbar bis zum Aufdecken.
    }
gods-menu-bid = Dein Gebot
gods-choice-bid = { $card } · verbrennt { $burned }
gods-you-passed-on = Du passt bei { $questions }.
gods-word-all = alle
gods-suggest-pass-all = Alle, die auf dich warten: { $questions }

## The reveal

gods-nobody-bid = Niemand bietet auf **{ $question }**.
gods-lone-bid = Nur { $player } bietet auf **{ $question }** und behält die Karten.
gods-wins = 🏆 { $player } gewinnt **{ $question }** mit { $cards }.
gods-tie = 🏆 { $players } gewinnen **{ $question }** gemeinsam: { $cards }.
gods-reveal-called = Die SL lässt aufdecken.
gods-shown-bid = **{ $player }** { $cards } · verbrennt { $burned }, Rest { $left }
gods-new-gods-power = Die Gebote ergeben **Macht { $power }**.
gods-years-pass =
    { $number ->
        [one] { $years } vergeht.
       *[other] { $years } vergehen.
    }
gods-alt-bids = Die aufgedeckten Gebote.
gods-alt-fresh-bid =
    { $won ->
        [yes] { $player } gewinnt mit { $cards }.
       *[no] { $player } bietet { $cards }.
    }
gods-alt-winning-bid =
    { $burned ->
        [one] { $player } gewinnt mit { $cards } und verbrennt { $burned } Karte.
       *[other] { $player } gewinnt mit { $cards } und verbrennt { $burned } Karten.
    }
gods-alt-losing-bid =
    { $burned ->
        [one] { $player } bietet { $cards } und verbrennt { $burned } Karte.
       *[other] { $player } bietet { $cards } und verbrennt { $burned } Karten.
    }

## Answering

gods-request-answer = { $players }, wie lautet die Antwort?
gods-request-god = { $players }, wer ist diese Gottheit, und wie heißt sie?
gods-described = ✨ { $player } beschreibt eine neue Gottheit.
gods-request-gods-name = { $player }, wie heißt die Gottheit aus **{ $question }**?
gods-request-rewrite = { $players }, { $entry } umschreiben oder stehen lassen?
gods-request-joint = { $players }: Eine Person schreibt, der Rest stimmt zu.
gods-request-agree = { $players }: zustimmen oder umschreiben?
gods-request-unbid = { $players }, selbst antworten oder zurückziehen?
gods-request-close = Niemand kann mehr antworten. { $players }: bitte schließen oder den Platz mit `/table replace` besetzen.

gods-slip-won = 🏆 Du gewinnst mit { $cards } und darfst antworten.
gods-slip-tied = 🏆 Gleichstand mit { $players }. Eine Person schreibt, der Rest stimmt zu.
gods-slip-lone-bid = Nur du hast geboten: Behalte die Karten und antworte frei.
gods-slip-unbid = Kein Gebot. Antworte selbst, oder zieh zurück.
gods-slip-draft = { $player } hat einen Entwurf. Stimm zu, oder schreib ihn um.
gods-slip-draft-stands = { $player } würde die Antwort stehen lassen.
gods-slip-agreed = Du hast zugestimmt. Jetzt fehlen noch die anderen.
gods-slip-lost = Die Frage geht an { $players }.
gods-slip-settled = Das ist geklärt.

gods-button-answer =
    { $cards ->
        [0] Antworten
       *[other] Antworten, { $cards } abwerfen
    }
gods-button-create-god =
    { $cards ->
        [0] Erschaffen
       *[other] Erschaffen, { $cards } abwerfen
    }
gods-button-name-god =
    { $cards ->
        [0] Benennen
       *[other] Benennen, { $cards } abwerfen
    }
gods-button-rewrite =
    { $cards ->
        [0] Umschreiben
       *[other] Umschreiben, { $cards } abwerfen
    }
gods-button-agree =
    { $cards ->
        [0] Zustimmen
       *[other] Zustimmen, { $cards } abwerfen
    }
gods-button-let-stand =
    { $cards ->
        [0] Stehen lassen
       *[other] Stehen lassen, { $cards } abwerfen
    }
gods-button-withdraw =
    { $cards ->
        [0] Zurückziehen
       *[other] Zurückziehen, { $cards } abwerfen
    }
gods-button-discard-first = Erst abwerfen
gods-button-close-it = Schließen (SL)

gods-form-answer = Antwort auf { $question }
gods-form-answer-label = Deine Antwort
gods-form-answer-label-steered = Deine Antwort, im Zeichen von { $suits }
gods-form-gods-name-label = Der Name der Gottheit
gods-discard-label = Bis zu zwei Karten tauschen (optional)
gods-discard-label-empty-deck = Bis zu zwei abwerfen (Deck leer, kein Ersatz)

gods-drafted = { $player } entwirft eine Antwort auf **{ $question }**.
gods-would-let-stand = { $player } würde bei **{ $question }** die Antwort stehen lassen.
gods-draft-title = Entwurf · { $subject }
gods-your-draft-waits = Dein Entwurf wartet auf die anderen.
gods-discarded =
    { $cards ->
        [one] { $player } wirft { $cards } Karte ab.
       *[other] { $player } wirft { $cards } Karten ab.
    }

## How a question ends

gods-answered = 📜 **{ $entry }**, beantwortet von { $players }.
gods-rewrote = 📜 **{ $entry }**, umgeschrieben von { $players }.
gods-created = ✨ **{ $god }**, Gottheit mit Macht { $power }, erschaffen von { $players }.
gods-closed-with-draft = Die SL schließt die Frage mit diesem Entwurf.
gods-challenge-lapsed = Kein Gebot auf **{ $question }**, also bleibt { $entry }.
gods-god-lapsed = Kein Gebot auf **{ $question }**, also keine neue Gottheit.
gods-let-stand = **{ $question }** ist geklärt: { $entry } bleibt stehen.
gods-withdrawn = { $player } zieht **{ $question }** zurück.
gods-closed-unanswered = Die SL schließt **{ $question }** ohne Antwort.

## An answer, or a god

gods-god-and-standing = { $god }, { $standing }
gods-power = Macht { $power }
gods-the-first-god = die erste Gottheit
gods-agreed-lore = Gemeinsam festgelegt
gods-forgotten-cult = Ein vergessener Kult
gods-credit-creators = erschaffen von { $players }
gods-own-god = Gottheit von { $player }
gods-button-follow-up = Nachfragen
gods-button-ask-about-god = Frage zur Gottheit
gods-button-challenge = { $entry } anfechten
gods-button-earlier-wording = Ältere Fassung
gods-button-adopt = Zu meiner Gottheit machen
gods-button-hand-on = Weitergeben
gods-pick-heir = Wer spricht ab jetzt für **{ $god }**?
gods-menu-heirs = Wähle eine Person
gods-choice-no-heir = Niemand: frei für alle
gods-adopted = ✨ { $player } macht **{ $god }** zur eigenen Gottheit.
gods-handed-on = ✨ { $player } gibt **{ $god }** an { $heir } weiter.
gods-let-go = { $player } gibt **{ $god }** für alle frei.

## The GM's screen

gods-gm-screen = SL-Schirm
gods-gm-screen-in-lobby = **SL-Schirm** · Zeitalter formen, Themen sammeln, beginnen.
gods-button-begin = Beginnen
gods-button-change-ages = Zeitalter ändern
gods-button-ages-to-come = Künftige Zeitalter
gods-button-note = Notiz
gods-button-closing = Schlussfrage
gods-button-next-age = Weiter: { $age }
gods-button-reveal = { $question } aufdecken
gods-button-accept-draft = Entwurf zu { $question } nehmen
gods-button-close-unanswered = { $question } verwerfen
gods-button-reshuffle = Neu mischen
gods-reshuffles-left = Du darfst noch { $reshuffles }-mal neu mischen.
gods-reshuffled =
    { $cards ->
        [one] { $player } mischt { $cards } Karte zu einem neuen Deck
       *[other] { $player } mischt { $cards } Karten zu einem neuen Deck
    } { $reshuffles ->
        [0] und darf das nun nicht mehr.
       *[other] und darf das noch { $reshuffles }-mal.
    }

gods-form-ages = Die Zeitalter, der Reihe nach
gods-form-ages-hint = Basis, Götter, Eisen=Helden, Dunkel, Jetzt
gods-form-ages-to-come = Die künftigen Zeitalter
gods-form-ages-to-come-hint = Keine: Dies ist das letzte Zeitalter.
gods-form-ages-label = Eins pro Zeile. Eigene so: Eisen=Helden
gods-menu-shape-age = Ziel, Jahre und Leitmotive festlegen
gods-form-shape = Zeitalter: { $age }
gods-form-shape-name-label = Name
gods-form-shape-purpose-label = Worum es geht
gods-form-shape-years-label = Jahre pro gebotener Karte
gods-form-shape-themes-label = Das Leitmotiv jeder Siegfarbe
gods-you-set-ages = Die Zeitalter stehen fest.
gods-ages-changed = Die SL hat die Zeitalter geändert.

gods-form-note = Lore festhalten
gods-form-note-label = Worauf ihr euch geeinigt habt
gods-noted = 📜 Die SL hält **{ $entry }** fest, wie besprochen.

## The end

gods-button-finish-first-step = Welt vollenden …
gods-confirm-finish = **{ $world }** vollenden? Alle Handkarten wandern in die Pools, und es gibt keine Fragen mehr.
gods-button-finish = Welt vollenden
gods-button-not-yet = Noch nicht
gods-world-made = 🌍 **{ $world }** ist erschaffen: { $tally }.
gods-world-finished = 🌍 **{ $world }** ist vollendet: { $tally }.
gods-final-standing = { $tally }.
gods-make-characters = { $players }: Hand und Gebote bilden jetzt den Pool. Daraus entsteht eine Figur, und das Spiel geht weiter.
gods-hand-finished = Diese Welt ist vollendet.
gods-final-pool = Dein Pool: { $cards }
gods-final-pool-advice = Zwölf Karten ergeben eine Figur. Passt dein Pool nicht, gleiche ich das beim Bauen aus.
gods-alt-pool = Dein Pool: { $cards }.
gods-button-make-character = Figur erstellen
gods-button-read-world = Welt nachlesen

## /world

gods-timeline = Zeitleiste
gods-timeline-answers-so-far =
    { $answers ->
        [one] bisher { $answers } Antwort
       *[other] bisher { $answers } Antworten
    }
gods-timeline-to-come = { $age } · kommt noch
gods-pantheon = Pantheon
gods-pantheon-title =
    { $pages ->
        [1] Pantheon
       *[other] Pantheon · Seite { $page } von { $pages }
    }
gods-pantheon-empty = Keine Götter.
gods-pantheon-creators = Erschaffen von { $players }
gods-menu-gods = Gottheit nachlesen
gods-menu-ages = Zeitalter nachlesen
gods-button-all-answers = Alle Antworten
gods-button-search = Suchen
gods-button-all-lore = Ganze Lore

## /recap

gods-recap-opened = { $player } eröffnete die Welt **{ $world }**.
gods-recap-joined = { $player } stieg ein.
gods-recap-automa-seated = { $automa } nahm als Automa-Gottheit Platz.
gods-recap-age-began = Das Zeitalter **{ $age }** begann.
gods-recap-age-lasted = Das Zeitalter „{ $age }“ währte { $years }.
gods-recap-mark-reached = Alle haben genug getan, das Zeitalter „{ $age }“ kann enden.
gods-recap-offered = { $player } schlug zu { $question } vor: { $words }
gods-recap-lone-bid = Nur { $player } bot auf { $question }.
gods-recap-won = { $question } ging an { $players }. Gebote: { $bids }.
gods-recap-drafted = { $player } schrieb einen Entwurf zu { $question }.
gods-recap-wrote = **{ $title }**, von { $players }: { $words }
gods-recap-rewrote = **{ $title }**, neu von { $players }: { $words }
gods-recap-noted = Festgehalten, **{ $title }**: { $words }
gods-recap-reshuffled =
    { $cards ->
        [one] { $player } mischte { $cards } Karte neu.
       *[other] { $player } mischte { $cards } Karten neu.
    }
gods-recap-finished = Die Welt wurde vollendet, { $years } alt.
gods-recap-pool = Dein Pool: { $cards }.
gods-bid-or-pass-undone = Bieten oder Passen bei **{ $question }**.

## The book

gods-book-summary = Eine Welt: { $years }, { gods-god-count } und { gods-answer-count }.
gods-book-summary-so-far = Eine Welt im Werden: { $years }, { gods-god-count } und { gods-answer-count }.
gods-book-ages = Die Zeitalter
gods-book-ages-note = Ihre Jahre, logarithmisch dargestellt
gods-book-before-years = Ehe man die Jahre zählte
gods-book-one-year = Im Jahr { $year }
gods-book-years = Die Jahre { $first } bis { $last }
gods-book-pantheon = Das Pantheon
gods-book-pantheon-note = Nach Macht
gods-book-creators = Erschaffen von { $players } · { $entry }
gods-book-closing = { $entry } · die Schlussfrage
gods-book-about = { $entry } · zu { $subject }
gods-book-first-god = Was vorher war
gods-book-own-god = { gods-god-and-standing }, { gods-own-god }
gods-book-earlier = Vor der Anfechtung
gods-book-credit = { $players }, mit { $cards }

## A control that is out of date

gods-outdated-ages = Die Zeitalter haben sich inzwischen geändert, darum habe ich nichts getan.
gods-outdated-ages-now = Jetzt: { $ages }.
gods-outdated-draft = Der Entwurf zu { $question } hat sich inzwischen geändert, darum habe ich nichts getan.
gods-outdated-draft-title = Entwurf von { $player }
gods-outdated-players = Die Besetzung hat sich inzwischen geändert, darum habe ich nichts getan.

## Refusals

gods-refusal-no-world = Hier gibt es noch keine Welt. Eröffne eine mit `/gods start`.
gods-refusal-already-open = Hier entsteht schon eine Welt. Setz dich mit `/gods join` dazu.
gods-refusal-not-begun = Diese Welt hat noch nicht begonnen. Die SL teilt mit `/gods begin` aus.
gods-refusal-already-begun = Diese Welt hat schon begonnen. Stell mit `/gods ask` eine Frage.
gods-refusal-finished = Diese Welt ist vollendet. Lies sie mit `/world`, oder eröffne mit `/gods start` eine neue.
gods-refusal-not-seated = Du hast in dieser Welt keinen Platz. Steig erst mit `/gods join` ein.
gods-refusal-already-seated = Du bist in dieser Welt schon dabei.
gods-refusal-full = Diese Welt ist mit { $most } Leuten und der SL voll. Die SL kann dir mit `/table replace` einen Platz geben.
gods-refusal-not-gm = Das kann nur die SL.
gods-refusal-no-players = Eine Welt braucht mehr als die SL. Warte auf jemanden, oder drück **Allein spielen** und tritt gegen Automa-Götter an.
gods-refusal-not-alone = Es ist jemand dazugekommen. Beginnt gemeinsam, gern auch mit einer Automa-Gottheit.
gods-refusal-too-many-automas = Mehr als { $most } Automa-Götter gehen nicht.
gods-refusal-no-such-automa = Diese Automa-Gottheit ist schon gegangen.

gods-refusal-age-count = Die Liste hat { $ages } Zeitalter, eine Welt hat 1 bis { $most }. Schreib etwa: Basis, Götter, Eisen=Helden.
gods-refusal-unknown-age = „{ $typed }“ ist nicht Basis, Götter, Helden, Dunkel oder Jetzt. Ein eigenes Zeitalter borgt sich eins davon: Eisen=Helden.
gods-refusal-age-gone = Das Zeitalter ist vorbei oder steht nicht mehr in der Liste.
gods-refusal-years = Die Jahre pro Karte sind eine ganze Zahl von 0 bis { $most }.
gods-refusal-theme-without-suit = „{ $typed }“ nennt keine Farbe. Beginne jede Zeile mit einer, etwa: ♥ Eide und Fehden.
gods-refusal-god-taken = Die Gottheit aus { $entry } gehört schon jemandem. Weitergeben lässt sie sich auf ihrer Seite.
gods-refusal-not-your-god = Die Gottheit aus { $entry } gehört nicht dir.
gods-refusal-has-a-god = Pro Person nur eine Gottheit: Die aus { $entry } muss erst weitergegeben werden.
gods-refusal-has-an-added-god = Pro Person nur eine Gottheit: Die bisherige muss erst auf ihrer Seite weitergegeben werden.
gods-refusal-heir-gone = Diese Person ist gegangen. Wähle eine andere.
gods-refusal-last-age = Das ist das letzte Zeitalter. Vollende die Welt mit `/gods finish`.
gods-refusal-still-open = Noch offen: { $questions }. Warte auf die Antwort, oder nutze `/gods close`.

gods-refusal-too-many-prepared = Eine Welt fasst höchstens { $most } Themen. Fragt erst ein paar davon.
gods-refusal-out-of-ideas = Für dieses Zeitalter habe ich alle Ideen gezeigt.
gods-refusal-idea-gone = Die Frage wurde schon gestellt oder gehört in ein anderes Zeitalter. Wähle eine andere.
gods-refusal-too-many-open = { $most } Fragen sind offen, mehr geht nicht. Klärt erst eine davon.
gods-refusal-no-closing = Eine Schlussfrage haben nur Heldenzeit und Dunkle Zeit. Beende dieses Zeitalter mit `/gods next-age`.
gods-refusal-closing-asked = Dieses Zeitalter hat seine Schlussfrage schon: { $question }. Hak mit einer normalen Frage nach.
gods-refusal-no-such-entry = { $entry } ist keine Antwort dieser Welt. Die Nummern findest du mit `/world`.
gods-refusal-already-challenged = { $entry } wird schon in { $question } angefochten. Biete dort.

gods-refusal-not-a-number = „{ $typed }“ ist keine Nummer einer Frage. Wähle aus der Liste, oder schreib etwa Q12.
gods-refusal-nothing-open = Keine Frage ist offen. Stell eine mit `/gods ask`.
gods-refusal-not-open = { $question } ist nicht offen. Offene Fragen zeigt `/status`.
gods-refusal-which-question = Mehrere Fragen sind offen: { $questions }. Nenn eine in der Option „question“.
gods-refusal-bidding-over = Die Gebote auf { $question } sind aufgedeckt. Es fehlt nur noch die Antwort.
gods-refusal-still-bidding = Die Gebote auf { $question } liegen noch verdeckt. Geantwortet wird nach dem Aufdecken.

gods-refusal-not-asker = Eine Antwort vorschlagen darf nur, wer { $question } gestellt hat. Biete, um antworten zu dürfen.
gods-refusal-offer-needs-question = Einen Vorschlag gibt es nur bei normalen Fragen. Lass die Antwort weg und biete.
gods-refusal-already-offered = Du hast zu { $question } schon etwas vorgeschlagen. Korrigiere es mit /table amend.
gods-refusal-nothing-to-pass = Keine Frage wartet auf dein Gebot.
gods-refusal-no-cards = Nenn mindestens eine Karte, oder passe.
gods-refusal-not-in-hand = { $card } hast du nicht auf der Hand.
gods-refusal-hand-changed = Die Karte hast du inzwischen nicht mehr auf der Hand. Wähle neu.
gods-refusal-named-twice = Du hast { $card } doppelt genannt.
gods-refusal-sealed-elsewhere = { $card } steckt in deinem Gebot auf { $question }. Ändere das zuerst, oder nimm eine andere Karte.

gods-refusal-not-winner = { $question } darfst du nicht beantworten.
gods-refusal-god-needs-name = Eine neue Gottheit braucht einen Namen. Nenn ihn in der Option „name“.
gods-refusal-not-a-god = Einen Namen bekommt hier nur eine neue Gottheit, und { $question } erschafft keine. Lass „name“ weg und benenne die Antwort später mit `/lore edit`.
gods-refusal-not-a-challenge = { $question } ficht nichts an, also kann nichts stehen bleiben. Antworte mit `/gods answer`.
gods-refusal-decreed = Eine Automa-Gottheit hat { $question } gewonnen, die Antwort kann nicht bleiben. Schreib sie nach dem Erlass um.
gods-refusal-no-draft = Auf { $question } hat noch niemand geantwortet. Tu es mit `/gods answer`.
gods-refusal-already-agreed = Du hast schon zugestimmt. Jetzt fehlen noch die anderen.
gods-refusal-no-discard = Abwerfen darf nur, wer mit einem bezahlten Gebot gewinnt, und nur einmal. Lass es weg.
gods-refusal-too-many-discards = Du darfst höchstens { $most } Karten abwerfen.
gods-refusal-cannot-withdraw = { $question } zieht nur zurück, wer gefragt hat, und erst, wenn alle gepasst haben. Die SL hat `/gods close`.

gods-refusal-not-gms-deck = Nur das Deck der SL wird je neu gemischt.
gods-refusal-deck-not-empty = Neu mischen kannst du erst bei leerem Deck. Karten darin: { $cards }.
gods-refusal-no-reshuffles-left = Öfter darfst du nicht neu mischen: einmal für jede Person, die mitspielt.
gods-refusal-nothing-to-reshuffle = Du hast keine verbrannten oder abgeworfenen Karten zum Mischen.

gods-refusal-gm-is = In dieser Welt ist das { $player }.
gods-refusal-winners-are = Das ist Sache von { $players }.
gods-refusal-about-needs-question = `about` geht nur bei normalen Fragen. Lass eins von beiden weg.
gods-refusal-unknown-answer = „{ $typed }“ ist keine Antwort dieser Welt. Wähle aus der Liste, oder schreib etwa Q12. Alles andere aus der Lore nennst du einfach in deiner Frage.

## What can be wrong with a world in a file

gods-fault-unopened = Eine nie eröffnete Welt hat Inhalt
gods-fault-too-many-seats = Es gibt zu viele Plätze
gods-fault-gm-unseated = Die SL hat keinen Platz
gods-fault-automa-unseated = Ein Automa sitzt auf einem leeren Platz
gods-fault-too-many-ages = Es gibt zu viele Zeitalter
gods-fault-age-too-long = Ein Zeitalter ist zu lang
gods-fault-no-current-age = Das aktuelle Zeitalter gibt es nicht
gods-fault-age-before-deal = Ein Zeitalter verging vor dem Geben
gods-fault-too-many-topics = Es gibt zu viele vorbereitete Fragen
gods-fault-too-much-open = Zu viel ist offen
gods-fault-never-dealt = Jemand hat nie Karten bekommen
gods-fault-cards-before-deal = Ein Platz hat vor dem Geben Karten
gods-fault-broken-deck = Ein Platz hat nicht jede seiner 52 Karten genau einmal
gods-fault-hand-too-large = Eine Hand ist zu groß
gods-fault-hand-out-of-order = Eine Hand ist unsortiert
gods-fault-asker-unseated = Eine Frage stammt von jemandem ohne Platz
gods-fault-number-taken = Die Nummer einer Frage ist schon vergeben
gods-fault-no-challenged-answer = Eine angefochtene Antwort gibt es nicht
gods-fault-stray-offer = Zu einem Vorschlag fehlt die Frage
gods-fault-bidder-unseated = Ein Gebot stammt von jemandem ohne Platz
gods-fault-sealed-card-missing = Eine gebotene Karte ist nicht auf der Hand
gods-fault-sealed-twice = Eine Karte ist doppelt geboten
gods-fault-winner-unseated = Jemand ohne Platz hat gewonnen
gods-fault-lore-out-of-order = Die Lore ist unsortiert
gods-fault-future-entry = Die Lore enthält einen Eintrag aus der Zukunft

## Suggested questions

gods-ideas-basic =
    Welche Form hat die Welt, und was liegt hinter ihrem Rand?
    Welchen Preis zahlt, wer Magie wirkt?
    Was ist das Großartigste, das man hier bauen kann?
    Was steht hier am Himmel, das wir nicht kennen?
    Welches Wahrzeichen sieht man noch aus hundert Meilen Entfernung?
    Welche Jahreszeiten gibt es, und welche wird gefürchtet?
    Mit wem teilen die Menschen die Welt, falls es überhaupt Menschen gibt?
    Wohin gehen die Toten?
    Was lebt auf dem Meeresgrund?
    Was ist mehr wert als Gold, und warum?
    Wie reist man in die Ferne?
    Welches Naturgesetz gilt hier anders?
    Wo kann nichts leben?
    Was wollen wir in dieser Welt auf keinen Fall sehen?
gods-ideas-god =
    Was war, bevor die erste Gottheit erwachte?
    Welche Gottheit schuf die Sterblichen, und wozu?
    Welche zwei Götter dürfen nie am selben Ort sein?
    Welches Opfer ist den Göttern das liebste?
    Wo wohnen die Götter, und kommt man zu Fuß dorthin?
    Was ist das Einzige, das keine Gottheit vermag?
    Welche Gottheit liebte, was sie nicht lieben durfte?
    Welche Narbe schlug ein Götterstreit ins Land?
    Wie zeigt sich eine Gottheit den Sterblichen?
    Was schufen die Götter und wollten es dann ungeschehen machen?
    Welcher Eid bindet alle Götter?
    Wie kam der Tod in die Welt?
    Was verheimlicht eine Gottheit allen anderen?
    Welches Tier ist heilig, und wem?
gods-ideas-heroes =
    Wer sagte zum ersten Mal Nein zu einer Gottheit?
    Wo entstand die erste Stadt, und wer legte den Grundstein?
    Welches Ungeheuer musste sterben, ehe man siedeln konnte?
    Welche Waffe hat einen Namen, und wer führte sie?
    Was lernten die Sterblichen, das nie für sie bestimmt war?
    Nach welcher Reise stimmte keine Landkarte mehr?
    Wer trug die erste Krone, und um welchen Preis?
    Welches Fest stammt aus dieser Zeit?
    Wer wird für eine fremde Heldentat gerühmt?
    Welches Wunderwerk könnte niemand noch einmal bauen?
    Welche zwei Völker schworen sich Freundschaft, und worauf?
    Wer war halb göttlich, halb sterblich?
    Von welchem Krieg singt man bis heute?
    Wessen Grab wurde nie gefunden?
gods-ideas-dark =
    Welche große Stadt fiel zuerst, und wie?
    Welche Gottheit erhörte keine Gebete mehr?
    Was geht nachts auf den Straßen um?
    Welches Wissen ging verloren, und wer versteckte die letzte Abschrift?
    Wo sammelten sich die Überlebenden?
    Was tat man, um zu überleben, und verschweigt es bis heute?
    Welcher Glaube wurde grausam?
    Wer wurde am Untergang reich?
    Welche Seuche kam, und wen verschonte sie?
    Aus welchem Heldengeschlecht kam ein Tyrann?
    Was geschah mit der Sonne, dem Regen oder der Ernte?
    Wem gab man die Schuld, und traf es die Richtigen?
    Welcher kleine Brauch hielt die Hoffnung wach?
    Was wurde weggesperrt, und wer hat den Schlüssel?
gods-ideas-now =
    Wer hat heute die Macht, und wer greift danach?
    Welche Gottheit hat die vollsten Tempel, welche die leersten?
    Welche Ruine lockt Schatzsucher an, die selten wiederkommen?
    Welche Gefahr wächst, während alle wegsehen?
    An welcher Grenze fehlt zum Krieg nur noch eine Beleidigung?
    Worin irren sich alle, wenn sie von früher reden?
    Welche Gilde, welcher Orden, welche Bande mischt überall mit?
    Welche Erfindung stellt gerade alles auf den Kopf?
    Wohin gehen die Ausgestoßenen?
    Welche Prophezeiung scheint sich bald zu erfüllen?
    Worüber redet man dieses Jahr in jeder Schenke?
    Welches Relikt ist gerade aufgetaucht?
    Was ist verboten, und alle tun es trotzdem?
    Wo begegnen sich unsere Figuren zum ersten Mal?

## Commands

command-world = Die Welt dieses Kanals nachlesen: Götter, Zeitalter, Antworten
    .search = Stichwörter oder eine Nummer wie Q12
command-stand = Ein Duell stehen lassen, eine Forderung oder Probe ablehnen
    .character = Eine andere Figur als deine aktuelle
command-gods = Of Gods and Mortals: gemeinsam eine Welt bauen
command-gods-start = Hier eine Welt eröffnen, mit dir als SL
    .world = Der Name der Welt
    .ages = Andere als die fünf üblichen Zeitalter, etwa: Basis, Götter, Eisen=Helden
command-gods-join = In die Welt dieses Kanals einsteigen, auch nachträglich
command-gods-begin = SL: Karten geben und das erste Zeitalter beginnen
command-gods-ask = Eine Frage zur Welt stellen, auf die alle bieten
    .question = Deine Frage oder einer der Vorschläge
    .kind = Normale Frage, neue Gottheit oder Schlussfrage der SL
    .kind-question = Frage
    .kind-new-god = neue Gottheit
    .kind-closing = Schlussfrage
    .answer = Dein Vorschlag; er gilt, wenn niemand rechtzeitig bietet
    .about = Die Gottheit oder Antwort, um die es geht
command-gods-inspire = Eine passende Frage für dieses Zeitalter
command-gods-challenge = Eine frühere Antwort anfechten
    .answer = Welche Antwort: Stichwort oder Nummer
    .change = Was du ändern würdest
command-gods-bid = Verdeckt Karten bieten. Vor dem Aufdecken sieht sie niemand
    .cards = Karten aus deiner Hand, etwa K♠ 10♥
    .question = Welche Frage, falls mehrere offen sind
command-gods-pass = Passen. Bis zum Aufdecken sieht es aus wie ein Gebot
    .question = Welche Frage, falls mehrere offen sind, oder alle
command-gods-reveal = SL: jetzt aufdecken; wer schweigt, passt
    .question = Welche Frage, falls mehrere offen sind
command-gods-answer = Eine gewonnene Frage beantworten oder den Entwurf umschreiben
    .text = Deine Antwort
    .question = Welche Frage, falls du mehrere gewonnen hast
    .name = Der Name der Gottheit, falls eine entsteht
    .discard = Bis zu zwei Karten abwerfen und nachziehen
command-gods-agree = Bei Gleichstand dem Entwurf zustimmen
    .question = Welche Frage, falls du mehrere gewonnen hast
    .discard = Bis zu zwei Karten abwerfen und nachziehen
command-gods-stand = Nach gewonnener Anfechtung die alte Antwort stehen lassen
    .question = Welche Anfechtung, falls du mehrere gewonnen hast
    .discard = Bis zu zwei Karten abwerfen und nachziehen
command-gods-withdraw = Deine Frage zurückziehen, wenn niemand bot
    .question = Welche Frage, falls mehrere offen sind
command-gods-next-age = SL: das nächste Zeitalter beginnen
command-gods-reshuffle = SL: Verbranntes und Abgeworfenes zum neuen Deck mischen
command-gods-ages = SL: künftige Zeitalter streichen, benennen, ordnen, ergänzen
    .ages = Der Reihe nach. Bei „Basis, Götter, Eisen=Helden“ läuft Eisen wie die Heldenzeit
command-gods-prepare = Themen sammeln, die ich dann zuerst vorschlage
    .questions = Fragen, getrennt durch Semikolons
    .age = Nur in diesem Zeitalter vorschlagen
    .age-basic = Basis
    .age-god = Götter
    .age-heroes = Helden
    .age-dark = Dunkel
    .age-now = Jetzt
command-gods-close = SL: eine hängende Frage schließen, mit oder ohne Entwurf
    .question = Welche Frage, falls mehrere offen sind
    .keep_draft = Ob ein Entwurf in die Lore kommt; ohne Angabe ja
command-gods-note = SL: Lore festhalten, auf die ihr euch ohne Gebot geeinigt habt
    .text = Was ihr beschlossen habt
command-gods-finish = SL: die Welt vollenden. Die Pools gehen in die Kampagne des Kanals
