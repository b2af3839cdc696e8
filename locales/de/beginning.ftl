## The game

beginning-title = In the Beginning...
beginning-title-with-name = { beginning-title } { $name }
beginning-gist = Drei Weltbilder streiten, bis nur eins übrig ist. Leere Plätze kann ich spielen.
beginning-rules =
    Ihr spielt je eine **Ikone**, die die Welt erklärt: Glaube, Wissenschaft oder Mythos. Sie lebt von ihren **Merkmalen**: ♥ Argumente, ♣ Gefolge, ♠ Reich und ♦ Ideale. Die letzte Ikone gewinnt.

    {""}**Eine Runde.** Alle decken eine Karte auf. Passt nichts zusammen, **wächst** die Ikone mit der höchsten: Nimm ein neues Merkmal, oder **bunkere** die Karte als Reserve für die nächste Pokerhand.

    {""}**Ein Konflikt.** Gleicher Rang oder gleiche Farbe heißt Streit. Jede Seite bekommt eine geheime Pokerhand und setzt Merkmale; eins in der Konfliktfarbe zählt wie zwei andere. Die beste Hand gewinnt, der Rest verliert den Einsatz. Erhöht jemand, kannst du **aussteigen**; das kostet ein Merkmal.

    {""}**Münzen.** Reagiere mit 🪙, wenn dir eine Geschichte gefällt. Münzen kaufen Extrakarten und entscheiden Gleichstände.

    {""}**Das Ende.** Ohne Merkmale ist eine Ikone **todgeweiht**: Verliert sie den nächsten Konflikt, ist sie raus.

    {""}**Pokerhände,** von oben: Straight Flush, Vierling, Full House, Flush, Straße, Drilling, zwei Paare, Paar, höchste Karte.
    -# Schreiben ist freiwillig, ihr könnt auch laut erzählen.
beginning-none-here = Hier läuft kein In the Beginning... Eröffne eins mit `/play` oder `/beginning start`.

beginning-category =
    { $category ->
        [convincers] Argumente
        [adherents] Gefolge
        [domain] Reich
       *[ideals] Ideale
    }
beginning-category-meaning =
    { $category ->
        [convincers] was überzeugt
        [adherents] wer glaubt
        [domain] wo man glaubt
       *[ideals] wonach man lebt
    }
beginning-more-traits =
    { $traits ->
        [one] { $traits } weiteres
       *[other] { $traits } weitere
    }

## The lobby

beginning-lobby-new = Ein neuer Tisch für drei.
beginning-lobby-seats-kept = Reserviert für { $guests }.
beginning-lobby-full = Der Tisch ist voll.
beginning-lobby-pitch = Ihr sprecht je für eine **Ikone**, die die Welt erklärt: Glaube, Wissenschaft oder Mythos. Sie lebt von ihren **Merkmalen**, und um die pokert ihr. Die beste Hand gewinnt, die letzte Ikone ist die Wahrheit.
beginning-lobby-open-seat = frei
beginning-lobby-kept-seat = reserviert
beginning-lobby-needs-invited = Es geht los, wenn die Eingeladenen **Mitspielen** drücken. Der Host kann ihre Plätze auch freigeben oder mir geben, dem Automa.
beginning-lobby-twilight = Nach Runde { $turn } kommt die Dämmerung: nur noch Konflikte.
beginning-lobby-as-written = Originalregeln: kein Rundenlimit, bis zwei von euch die Dämmerung rufen.
beginning-lobby-brisk = Zügig: Ihr könnt vorab antworten, und keine Runde wartet auf Geschichten.
beginning-lobby-needs =
    { $players ->
        [one] Noch { $players } Platz frei.
       *[other] Noch { $players } Plätze frei.
    } Drück **Mitspielen**; deine Karten kommen per DM.
beginning-lobby-alone = Mit **Allein spielen** tritt der Host gegen mich an, den Automa.
beginning-lobby-automa = Oder der Host gibt mir, dem Automa, einen freien Platz.
beginning-lobby-narrator = { $player } erzählt.
beginning-button-join = Mitspielen
beginning-button-alone = Allein spielen
beginning-button-brisk = Zügig spielen
beginning-button-unhurried = In Ruhe spielen
beginning-button-automa = Automa auf Platz { $seat }
beginning-button-fill-seats = Automa dazuholen
beginning-hands-by-dm = Deine Karten kommen per DM. Ohne DMs hilft **Meine Hand** oder `/hand`.
beginning-you-opened = Der Tisch ist eröffnet. { beginning-hands-by-dm }
beginning-you-joined = Du bist dabei. { beginning-hands-by-dm }
beginning-automa-seated = Der Automa spielt jetzt { $icon }.
beginning-button-play-out = Zu Ende spielen

## The narrator

beginning-button-narrator = Erzählstimme werden
beginning-button-dismiss-narrator = Ohne Erzählstimme
beginning-narrator-joined = { $player } ist jetzt die Erzählstimme und eröffnet die Szenen.
beginning-narrator-left = Ohne Erzählstimme eröffnet ihr die Szenen selbst.
beginning-you-narrate = Du bist die Erzählstimme und hast keine Karten. Geraten Ikonen aneinander, erzählst du, wie, und wählst, wer zuerst setzt.

## Whose move it is

beginning-called-player = { $player },
beginning-address =
    { $to ->
       *[players] { $players }
        [players-at-leisure] { $players } ohne Eile:
        [reader] Du bist dran,
        [same] Und
    }
beginning-waiting = Der Tisch wartet auf { $players }.
beginning-button-my-hand = Meine Hand
beginning-button-icons = Ikonen

## The pages

beginning-icons-being-made = Die Ikonen entstehen.
beginning-pages = **Die Seiten** wandern nach links, bis jede sechs Funken hat. Aus deiner wird deine Ikone.
beginning-page-of = Seite von { $owner }
beginning-page-progress = { $written } von { $wanted }
beginning-page-blank = Noch leer.
beginning-page-caption = Seite von { $owner }
beginning-entry-picture = ein Bild
beginning-entry-with-picture = { $words } mit Bild
beginning-ask-first-entry = { beginning-address } bitte die eigene Seite beginnen: mit Wort, Emoji oder Bild.
beginning-ask-entry =
    { $own ->
        [yes] { beginning-address } ergänze deine Seite ({ $written } von { $wanted }): { $entries }
       *[no] { beginning-address } ergänze die Seite von { $owner } ({ $written } von { $wanted }): { $entries }
    }
beginning-button-entry = Seite ergänzen

beginning-form-first-entry = Beginne deine Seite
beginning-form-first-entry-text = Ein Wort oder Emoji, das dich anspricht
beginning-form-entry = Seite von { $owner }
beginning-form-entry-text = Ein Wort oder Emoji, das dir dazu einfällt
beginning-form-entry-picture = Ein Bild, dazu oder stattdessen
beginning-form-entry-formats = PNG, JPEG, GIF oder WebP

## The sheets

beginning-about-sheets =
    Eine Ikone hat einen Namen und lebt von sechs **Merkmalen**. Die setzt du ein und kannst sie verlieren.
    -# Etwa **Die Sonne**: ♥ Wärme für alle; Goldenes Licht ♣ Bauern; Frühaufsteher ♠ Wüsten ♦ Verbirg nichts
beginning-ask-sheet-from-page = { beginning-address } mach aus deiner Seite eine Ikone: { $entries }
beginning-ask-sheet-from-sparks = { beginning-address } mach aus diesen Funken eine Ikone: { $sparks }
beginning-button-write-sheet = Bogen ausfüllen
beginning-button-surprise = Überrasch mich

beginning-form-sheet = Deine Ikone: Name und sechs Merkmale
beginning-form-sheet-name = Der Name deiner Ikone, in der Einzahl
beginning-form-sheet-name-hint = Zum Beispiel: Die Sonne
beginning-form-sheet-list = { $category }: { $meaning }
beginning-form-sheet-advice = Sie lebt von sechs Merkmalen: mindestens eins pro Feld, getrennt durch ;
beginning-form-sheet-list-hint =
    { $category ->
        [convincers] Zum Beispiel: Wärme für alle; Goldenes Licht
        [adherents] Zum Beispiel: Bauern; Frühaufsteher
        [domain] Zum Beispiel: Wüsten
       *[ideals] Zum Beispiel: Verbirg nichts
    }

beginning-sheet-unwritten = noch kein Bogen
beginning-sheet-standing =
    { $traits ->
        [one] { $traits } Merkmal
       *[other] { $traits } Merkmale
    }
beginning-sheet-fated =
    { $traits ->
        [one] { $traits } Merkmal, todgeweiht
       *[other] { $traits } Merkmale, todgeweiht
    }
beginning-sheet-dissolved = erloschen
beginning-about-ids = In Befehlen steht ein Kürzel wie `H1` für sein Merkmal.
beginning-button-page = Seite { $page } von { $pages }

beginning-ask-confirm = { beginning-address } bitte die drei Bögen lesen. Alle Ikonen verstanden? Dann „Bereit“ drücken.
beginning-button-ready = Bereit
beginning-button-edit-sheet = Bogen ändern

## A flip

beginning-turn = Runde { $turn }
beginning-stage-advance = Wachstum
beginning-suit-conflict = Konflikt: { $category }
beginning-rank-conflict = Rangkonflikt in { $suits }
beginning-stage-outcome = Ausgang
beginning-stage-end = Das Ende

beginning-no-match = nichts passt
beginning-no-match-in-twilight = nichts passt, doch es dämmert
beginning-suits-match =
    { $cards ->
        [2] zweimal { $suit }
       *[3] dreimal { $suit }
    }
beginning-ranks-match =
    { $cards ->
        [2] zweimal { $rank }
       *[3] dreimal { $rank }
    }
beginning-highest-card = { $icon } hat die höchste Karte.
beginning-clash = { $icons } streiten.
beginning-at-issue = Es geht darum, { $meanings }.
beginning-bank-shuffled-in = { $icon } hat keine Karten mehr und mischt die Reserve ein.

beginning-alt-flip = Die aufgedeckten Karten.
beginning-alt-flipped =
    { $outcome ->
        [advance] { $icon } deckt { $card } auf und wächst.
        [conflict] { $icon } deckt { $card } auf und streitet.
       *[none] { $icon } deckt { $card } auf.
    }

## How each Icon stands

beginning-holds-traits =
    { $traits ->
        [one] { $icon } { $traits } Merkmal
       *[other] { $icon } { $traits } Merkmale
    }
beginning-holds-nothing = { $icon } ohne Merkmale
beginning-has-dissolved = { $icon } ist erloschen
beginning-is-fated = todgeweiht
beginning-holds-bank = Reserve { $cards }
beginning-as-it-stood = Der letzte Stand

## An advance

beginning-ask-advance = { beginning-address } { $icon } wächst: Bunkere { $card } für die nächste Hand, oder nimm ein neues Merkmal.
beginning-button-bank = { $cards } bunkern
beginning-form-trait = Neues Merkmal: { $category }
beginning-form-trait-text = Das Merkmal: { $meaning }
beginning-form-trait-story = Wie kommt deine Ikone dazu?
beginning-form-optional = { $question } (optional)
beginning-banks = { $icon } bunkert { $cards }.
beginning-gains = { $icon } erhält { $gained }.

## The scene

beginning-ask-scene = { beginning-address } bitte die Szene eröffnen: Worum streiten { $icons }?
beginning-ask-first-bidder = { beginning-address } bitte wählen, wer zuerst setzt.
beginning-set-the-scene = Szene eröffnen
beginning-form-scene-story = Wie kommt es zum Streit?
beginning-form-scene-first = Wer setzt zuerst?
beginning-button-hand-over-scenes = Szenen abgeben
beginning-button-take-back-scenes = Szenen zurückholen
beginning-scenes-handed-over = { $player } überlässt die Szenen den anderen.
beginning-scenes-taken-back = { $player } eröffnet wieder die Szenen.

## A player's hand

beginning-hands-dealt = Die Karten sind verteilt. { $icon } setzt zuerst.
beginning-ask-lock = { beginning-address } bitte die Hand ansehen und fünf Karten festlegen. Vorher gibt es pro 🪙 eine Karte mehr.
beginning-button-see-hand = Hand ansehen
beginning-hand-of-spectator = Du spielst an diesem Tisch nicht mit.
beginning-hand-turn = Runde { $turn }
beginning-your-hand = Deine Hand: { $hand }
beginning-best-five = Beste fünf: { $hand }
beginning-bought-cards = Mit 🪙 gekauft: { $cards }
beginning-alt-hand = Deine Hand: { $cards }.
beginning-button-lock = Diese fünf spielen
beginning-button-lock-best = Beste fünf spielen
beginning-menu-lock = Oder wähle selbst fünf
beginning-button-refresh = Neu laden

## The names of poker hands

beginning-high-card = { $rank } hoch
beginning-pair = Paar { $ranks }
beginning-two-pair = zwei Paare, { $higher } und { $lower }
beginning-three-of-a-kind = Drilling, { $ranks }
beginning-straight = Straße, { $rank } hoch
beginning-flush = Flush, { $rank } hoch
beginning-full-house = Full House, { $three } und { $two }
beginning-four-of-a-kind = Vierling, { $ranks }
beginning-straight-flush = Straight Flush, { $rank } hoch
beginning-royal-flush = Royal Flush
beginning-rank =
    { $rank ->
        [two] Zwei
        [three] Drei
        [four] Vier
        [five] Fünf
        [six] Sechs
        [seven] Sieben
        [eight] Acht
        [nine] Neun
        [ten] Zehn
        [jack] Bube
        [queen] Dame
        [king] König
       *[ace] Ass
    }
beginning-rank-plural =
    { $rank ->
        [two] Zweien
        [three] Dreien
        [four] Vieren
        [five] Fünfen
        [six] Sechsen
        [seven] Siebenen
        [eight] Achten
        [nine] Neunen
        [ten] Zehnen
        [jack] Buben
        [queen] Damen
        [king] Könige
       *[ace] Asse
    }

## Tokens

beginning-tokens-to-give =
    { $tokens ->
        [one] Du kannst noch { $tokens } Münze vergeben.
       *[other] Du kannst noch { $tokens } Münzen vergeben.
    }
beginning-button-give = 🪙 an { $player }
beginning-you-gave = Du hast { $player } eine Münze gegeben.
beginning-token-given = 🪙 { $giver } gibt { $receiver } eine Münze.
beginning-player-absent = { $player } spielt an diesem Tisch nicht mit.
beginning-where-tokens-count = Sie zählt bei Geschichten, die ich mit 🪙 markiert habe, und bei Nachrichten anderer Mitspielender. Erloschene Ikonen bekommen keine Münzen.
beginning-button-spend = 🪙 ausgeben ({ $tokens })
beginning-you-bought = Für deine 🪙 gibt es **{ $card }**.
beginning-spends =
    { $tokens ->
        [1] { $icon } kauft für eine 🪙 eine Karte.
       *[other] { $icon } kauft für { $tokens } 🪙 { $tokens } Karten.
    }
beginning-pays-back = Das bringt { $players } einen Kartentausch.

## Exchanges

beginning-button-may-exchange = { $player }: Karte tauschen
beginning-exchange-waits = Eine Münze von dir wurde ausgegeben. Tauschen kannst du, wenn deine fünf Karten feststehen.
beginning-exchange =
    { $waiting ->
        [1] Tausch
       *[other] Tausch ({ $waiting } offen)
    }
beginning-exchange-offered = Eine Münze von dir wurde ausgegeben: Du darfst eine Karte für die Reserve ziehen. Das eilt nicht.
beginning-button-exchange = Karte ziehen
beginning-button-decline = Verzichten
beginning-exchange-drawn = Du ziehst { $card }.
beginning-button-discard = Abwerfen
beginning-menu-swap = { $card } gegen Reservekarte tauschen
beginning-give-up = { $card } abgeben
beginning-give-up-for = { $old } gegen { $card } tauschen
beginning-exchange-banked = Eine Münze kehrt heim: { $icon } bunkert { $card }.
beginning-exchange-swapped = Eine Münze kehrt heim: { $icon } bunkert { $card } statt { $old }.
beginning-exchanges-lapsed =
    { $exchanges ->
        [one] { $icon } ist erloschen, darum verfällt dein Tausch.
       *[other] { $icon } ist erloschen, darum verfallen deine { $exchanges } Tauschchancen.
    }

## Bidding

beginning-stake-some = { $icon } setzt { $staked } von { $traits }
beginning-stake-all-in =
    { $traits ->
        [one] { $icon } all-in, { $traits } Merkmal
       *[other] { $icon } all-in, { $traits } Merkmale
    }
beginning-stake-folded = { $icon } ist ausgestiegen
beginning-chose-from = aus { $cards } Karten gewählt
beginning-first-bid-lesson = Die beste Pokerhand gewinnt, der Rest verliert die gesetzten Merkmale. Deine Karten: per DM und unter „Meine Hand“.

beginning-ask-open =
    { $traits ->
        [one] { beginning-address } eröffne mit { $traits } Merkmal.
       *[other] { beginning-address } eröffne mit { $traits } Merkmalen.
    }
beginning-ask-match =
    { $fold ->
        [yes] { $traits ->
            [one] { beginning-address } geh mit ({ $traits } Merkmal) oder steig aus (kostet 1).
           *[other] { beginning-address } geh mit ({ $traits } Merkmale) oder steig aus (kostet 1).
        }
       *[no] { $traits ->
            [one] { beginning-address } geh mit ({ $traits } Merkmal).
           *[other] { beginning-address } geh mit ({ $traits } Merkmale).
        }
    }
beginning-ask-raise =
    { $fold ->
        [yes] { $traits ->
            [one] { beginning-address } geh mit ({ $traits } Merkmal), erhöhe ({ $raise }) oder steig aus (kostet 1).
           *[other] { beginning-address } geh mit ({ $traits } Merkmale), erhöhe ({ $raise }) oder steig aus (kostet 1).
        }
       *[no] { $traits ->
            [one] { beginning-address } geh mit ({ $traits } Merkmal) oder erhöhe ({ $raise }).
           *[other] { beginning-address } geh mit ({ $traits } Merkmale) oder erhöhe ({ $raise }).
        }
    }
beginning-ask-all-in =
    { $fold ->
        [yes] { $traits ->
            [0] { beginning-address } geh mit deinem Einsatz all-in, oder steig aus (kostet 1).
            [1] { beginning-address } geh mit dem letzten Merkmal all-in, oder steig aus (kostet 1).
           *[other] { beginning-address } geh mit den letzten { $traits } Merkmalen all-in, oder steig aus (kostet 1).
        }
       *[no] { $traits ->
            [0] { beginning-address } geh mit deinem Einsatz all-in.
            [1] { beginning-address } geh mit dem letzten Merkmal all-in.
           *[other] { beginning-address } geh mit den letzten { $traits } Merkmalen all-in.
        }
    }
beginning-may-spend-first = Vorher kannst du für 🪙 eine Karte kaufen; es zählen die besten fünf.
beginning-bid-takes =
    { $call ->
       *[open] Eröffnen kostet { $traits }.
        [match] Mitgehen kostet { $traits }.
        [raise] Erhöhen kostet { $traits }.
    }
beginning-warn-last-traits =
    { $bid ->
       *[any] ⚠️ Du setzt alles: Verlierst du, ist deine Ikone **todgeweiht** und beim nächsten Mal raus.
        [raise] ⚠️ Erhöhen kostet alles: Verlierst du, ist deine Ikone **todgeweiht** und beim nächsten Mal raus.
        [choice] ⚠️ Setzt du alles und verlierst, ist deine Ikone **todgeweiht** und beim nächsten Mal raus.
    }
beginning-warn-fated = ⚠️ Deine Ikone ist **todgeweiht**: Verlierst du, ist sie raus.

beginning-call =
    { $call ->
       *[open] Eröffnen
        [match] Mitgehen
        [raise] Erhöhen
        [all-in] All-in
    }
beginning-button-bid = { beginning-call } ({ $traits })
beginning-button-choose-traits = Merkmale wählen
beginning-button-fold = Aussteigen (−1)

beginning-price = { $traits }; zwei andersfarbige ersetzen eins
beginning-price-in-one-suit =
    { $traits ->
        [one] { $traits } Merkmal in { $suit }
       *[other] { $traits } Merkmale in { $suit }
    }
beginning-price-in-two-suits =
    { $pairs ->
        [one] je { $pairs } Merkmal in { $first } und { $second }
       *[other] je { $pairs } Merkmale in { $first } und { $second }
    }
beginning-price-in-three-suits =
    { $pairs ->
        [1] je 1 Merkmal in zwei der Farben { $suits }
       *[other] { $pairs } Merkmalspaare, je aus zwei der Farben { $suits }
    }

beginning-form-bid-price = Preis: { $price }.
beginning-form-bid-takes-all = Das kostet den ganzen Rest: { $traits }.
beginning-form-bid-cannot-pay = Es reicht nicht ganz, also setzt du den Rest: { $traits }.
beginning-form-bid-nothing-left = Du hast kein Merkmal mehr zum Nachlegen.
beginning-form-bid-traits = Diese Merkmale setzt du
beginning-form-bid-risk =
    { $others ->
        [0] Verlierst du den Showdown, sind sie weg.
        [one] Verlierst du den Showdown, sind sie weg. „Merkmale wählen“ zeigt { $others } weiteres.
       *[other] Verlierst du den Showdown, sind sie weg. „Merkmale wählen“ zeigt { $others } weitere.
    }
beginning-form-bid-story = Wie kommen sie ins Spiel?

beginning-pick-traits = Wähle deinen Einsatz.
beginning-call-price = **{ beginning-call }:** { $price }.
beginning-menu-pay =
    { $call ->
       *[open] Eröffnen mit …
        [match] Mitgehen mit …
        [raise] Erhöhen mit …
    }
beginning-picked-so-far = Bisher: { $traits }. Der Preis stimmt noch nicht.
beginning-button-start-over = Von vorn
beginning-fold-costs = Aussteigen kostet ein Merkmal, deine Karten bleiben verdeckt.
beginning-menu-forfeit = Aussteigen und abgeben …

beginning-bids =
    { $call ->
       *[open] { $icon } eröffnet: { $traits }.
        [match] { $icon } geht mit: { $traits }.
        [raise] { $icon } **erhöht**: { $traits }.
        [all-in] { $icon } geht **all-in**: { $traits }.
    }
beginning-all-in-with-nothing = { $icon } hat nichts zu setzen und ist all-in.
beginning-folds = { $icon } steigt aus.

## Answering ahead

beginning-dealt-early = Karten verteilt. Unter „Meine Hand“ könnt ihr vorab antworten.
beginning-answer-ahead = Vorab antworten
beginning-may-answer-ahead = Geheim **Vorab antworten**: Ich setze für dich, wenn du dran bist.
beginning-form-answer-limit = Eröffnen oder mitgehen bis …
beginning-form-answer-up-to =
    { $all ->
        [yes] { $traits ->
            [one] Dein einziges Merkmal
           *[other] Alle { $traits } Merkmale
        }
       *[no] { $traits ->
            [one] Insgesamt { $traits } Merkmal
           *[other] Insgesamt { $traits } Merkmale
        }
    }
beginning-form-answer-past-limit = Wenn es mehr kostet
beginning-form-answer-ask = Frag mich
beginning-form-answer-fold = Aussteigen
beginning-form-answer-fold-means = Kostet ein Merkmal. Geht nur nach einer Erhöhung, sonst frage ich dich.
beginning-form-answer-story = Bleibt geheim, bis ich für dich setze.
beginning-answer-stands =
    { $fold ->
        [yes] { $traits ->
            [one] **Deine geheime Antwort:** höchstens { $traits } Merkmal setzen, sonst aussteigen.
           *[other] **Deine geheime Antwort:** höchstens { $traits } Merkmale setzen, sonst aussteigen.
        }
       *[no] { $traits ->
            [one] **Deine geheime Antwort:** höchstens { $traits } Merkmal setzen, sonst frage ich dich.
           *[other] **Deine geheime Antwort:** höchstens { $traits } Merkmale setzen, sonst frage ich dich.
        }
    }
beginning-button-withdraw-answer = Antwort zurückziehen
beginning-answer-dropped =
    { $fold ->
        [yes] Mitgehen sprengt dein Limit von { $traits }, und aussteigen geht hier nicht. Deine Antwort entfällt.
       *[no] Mitgehen sprengt dein Limit von { $traits }, darum frage ich dich.
    }

## The showdown and its outcome

beginning-showdown-won = Showdown · Sieg: { $icon }
beginning-showdown-tied = Showdown · Gleichstand
beginning-wins = { $icon } siegt
beginning-tokens-break-tie = Gleich stark: Die Münzen entscheiden.
beginning-deciding-card = { $card } schlägt { $beaten }, das entscheidet.
beginning-all-tie = Hände und Münzen gleich: Alle verlieren ihren Einsatz.
beginning-alt-showdown = Der Showdown.
beginning-alt-shown =
    { $outcome ->
        [win] { $icon } siegt mit { $cards } ({ $hand }), Einsatz: { beginning-alt-stake }.
        [loss] { $icon } verliert mit { $cards } ({ $hand }), Einsatz: { beginning-alt-stake }.
       *[tie] { $icon } liegt mit { $cards } ({ $hand }) gleichauf, Einsatz: { beginning-alt-stake }.
    }
beginning-alt-stake =
    { $traits ->
        [one] { $traits } Merkmal
       *[other] { $traits } Merkmale
    }

beginning-wins-by-folds = { $icon } siegt, ohne eine Karte zu zeigen.
beginning-result-win =
    { $tokens ->
        [yes] { $icon } siegt im Showdown dank Münzen.
       *[no] { $icon } siegt im Showdown: { $hand }.
    }
beginning-result-tie = Gleichstand im Showdown: Alle verlieren ihren Einsatz.
beginning-ask-keep = { beginning-address } bunkere bis zu drei Karten für deine nächste Hand.
beginning-button-bank-cards = Karten bunkern
beginning-button-bank-nothing = Nichts bunkern
beginning-button-skip-both = Beides auslassen
beginning-menu-keep = Oder bis zu drei bunkern

beginning-loses = { $icon } verliert { $traits }.
beginning-fated = { $icon } steht ohne Merkmale da und ist **todgeweiht**. Noch eine Niederlage, und es ist aus.
beginning-reprieved = { $icon } entrinnt dem Schicksal.
beginning-ask-rebirth = { beginning-address } wähle ein Merkmal, mit dem { $icon } neu anfängt.
beginning-dissolves = { $icon } **erlischt** und scheidet aus.

## Stories

beginning-ask-defeat = { beginning-address } erzähl, wie { $icon } verliert.
beginning-ask-postponement = { beginning-address } erzähl, wie der Streit vertagt wird.
beginning-ask-setback = { beginning-address } welcher Rückschlag trifft euch alle? Eine Geschichte genügt.
beginning-ask-dissolution = { beginning-address } erzähl, wie { $icon } aus der Welt verschwindet.
beginning-topic =
    { $about ->
        [expansion] vom Wachstum
        [scene] die Szene
        [bid] vom Einsatz
        [defeat] von der Niederlage
        [postponement] vom Aufschub
        [setback] vom Rückschlag
        [dissolution] vom Erlöschen
        [rebirth] vom Neuanfang
        [victory] den Schluss
       *[embellishment] weiter
    }
beginning-button-tell = Erzählen
beginning-button-tell-untold = Runde { $turn }: Erzähl { beginning-topic }
beginning-button-skip = Auslassen
beginning-button-embellish = Ausschmücken
beginning-button-add-to-story = Miterzählen
beginning-form-tell = Erzähl { beginning-topic }
beginning-form-tell-story = Was geschieht?
beginning-tells = { $player } erzählt …
beginning-tells-of-turn = { $player } erzählt von Runde { $turn }

## The automas' turns, summed up

beginning-summary-gained = { $icon } wächst und erhält { $gained }.
beginning-summary-banked = { $icon } wächst und bunkert { $card }.
beginning-summary-bid =
    { $traits ->
        [one] { $icon } setzt { $traits } Merkmal.
       *[other] { $icon } setzt { $traits } Merkmale.
    }
beginning-summary-no-bid = { $icon } hat nichts zu setzen.
beginning-summary-turns = Runden { $first } bis { $last }
beginning-summary-wins =
    { $conflicts ->
        [one] { $icon } gewinnt { $conflicts } Konflikt.
       *[other] { $icon } gewinnt { $conflicts } Konflikte.
    }
beginning-summary-banks =
    { $cards ->
        [one] { $icon } bunkert { $cards } Karte.
       *[other] { $icon } bunkert { $cards } Karten.
    }
beginning-summary-gains =
    { $traits ->
        [one] { $icon } erhält { $traits } Merkmal.
       *[other] { $icon } erhält { $traits } Merkmale.
    }
beginning-summary-loses =
    { $traits ->
        [one] { $icon } verliert { $traits } Merkmal.
       *[other] { $icon } verliert { $traits } Merkmale.
    }
beginning-nobody-wins = Niemand gewinnt.

## Twilight and the end

beginning-button-twilight = Dämmerung rufen
beginning-twilight-called = { $player } ruft die Dämmerung.
beginning-twilight-fell = 🌒 **Die Dämmerung kommt.** { beginning-twilight-means }
beginning-twilight-is-due = 🌒 **Die Dämmerung kommt,** wie bei dieser Länge immer nach Runde { $turn }.
beginning-twilight-among-automas = 🌒 **Die Dämmerung kommt,** denn nur der Automa ist noch übrig.
beginning-twilight-as-called = 🌒 **Die Dämmerung kommt,** denn der Tisch hat sie gerufen.
beginning-twilight-means = Ab der nächsten Runde gibt es nur noch Konflikte.
beginning-stands-for = Dafür steht { $icon }: { $traits }.
beginning-ask-victory = { beginning-address } deine Ikone ist die letzte: Erzähl, wie sie alles erobert.
beginning-farewell = { $icon } ist die Wahrheit des Universums. Danke fürs Spielen!
beginning-outlasted = { $icon } bleibt. Erloschen: { $fallen }.
beginning-button-world = Eine Welt darauf bauen

beginning-legacy-god = Hat jede andere Erklärung der Welt überdauert.
beginning-legacy-traits = { $category }: { $traits }
beginning-legacy-cult = **{ $icon }** ist ein vergessener Kult. Seine Reliquien zeigen: { $entries }.

## A recap

beginning-recap-joined = { $player } nimmt Platz.
beginning-recap-entry =
    { $own ->
        [yes] { $player } ergänzt die eigene Seite: { $entry }.
       *[no] { $player } ergänzt die Seite von { $owner }: { $entry }.
    }
beginning-recap-sheet = { $player } erschafft die Ikone **{ $icon }**.
beginning-recap-story = { $player } erzählt { beginning-topic }: { $story }
beginning-recap-finished = { $icon } ist die Wahrheit des Universums.

## The book

beginning-book-untitled = Ein ungeschriebenes Universum
beginning-book-finished =
    { $turns ->
        [one] Drei Arten, die Welt zu erklären. Nach { $turns } Runde blieb nur { $icon }.
       *[other] Drei Arten, die Welt zu erklären. Nach { $turns } Runden blieb nur { $icon }.
    }
beginning-book-running =
    { $turns ->
        [one] Drei Arten, die Welt zu erklären. Nach { $turns } Runde geht der Streit weiter.
       *[other] Drei Arten, die Welt zu erklären. Nach { $turns } Runden geht der Streit weiter.
    }
beginning-book-broken-off =
    { $turns ->
        [one] Drei Arten, die Welt zu erklären. Nach { $turns } Runde brach die Geschichte ab.
       *[other] Drei Arten, die Welt zu erklären. Nach { $turns } Runden brach die Geschichte ab.
    }
beginning-book-pages = Die Seiten
beginning-book-pages-note = Woher die Ikonen kamen
beginning-book-icons = Die Ikonen
beginning-book-nameless-icon = Ikone von { $player }
beginning-book-prevailed = siegreich
beginning-book-dissolved-in = erloschen in Runde { $turn }
beginning-book-gained = Hinzugekommen
beginning-book-still-held = Geblieben
beginning-book-fortunes = Aufstieg und Fall
beginning-book-fortunes-note = Die Merkmale jeder Ikone, Runde für Runde
beginning-book-story = Die Geschichte
beginning-book-advance = { $icon } wächst
beginning-book-against = { $icons } vs. { $rival }
beginning-book-conflict = Konflikt: { $categories }
beginning-book-flip = Aufgedeckt: { $cards }
beginning-book-twilight = Die Dämmerung kommt. Von nun an bringt jede Runde einen Konflikt.
beginning-book-banks = { $icon } bunkert { $cards }
beginning-book-bid =
    { $call ->
       *[open] { $icon } eröffnet: { $traits }.
        [match] { $icon } geht mit: { $traits }.
        [raise] { $icon } erhöht: { $traits }.
        [all-in] { $icon } geht all-in: { $traits }.
    }
beginning-book-no-bid = { $icon } hat nichts zu setzen.
beginning-book-shows = { $icon } zeigt { $cards } ({ $hand }).
beginning-book-wins = { $icon } siegt mit { $cards } ({ $hand }).
beginning-book-wins-on-tokens = { $icon } siegt dank Münzen mit { $cards } ({ $hand }).
beginning-book-fated = { $icon } hat nichts mehr. Der nächste Konflikt entscheidet alles.
beginning-book-dissolves = { $icon } erlischt.
beginning-book-token = { $giver } gibt { $receiver } eine Münze.
beginning-book-cue = { $teller }, als Anstoß
beginning-book-epilogue = Was blieb

## Refusals

beginning-refusal-finished = Das Spiel ist vorbei. Starte ein neues mit /beginning start.
beginning-refusal-not-seated = Du spielst hier nicht mit. Schau zu, oder starte ein Spiel in einem anderen Kanal.
beginning-refusal-not-now = Damit bist du gerade nicht dran.
beginning-refusal-not-started = Das Spiel beginnt erst zu dritt. Der Host kann leere Plätze dem Automa geben.
beginning-refusal-already-open = Dieser Tisch ist schon eröffnet.
beginning-refusal-already-seated = Du sitzt schon an diesem Tisch.
beginning-refusal-table-full = Das Spiel läuft schon, keine Ikone kann mehr dazukommen. Schau zu, oder starte eins in einem anderen Kanal.
beginning-refusal-seats-kept = Die freien Plätze sind für Eingeladene reserviert. Der Host kann sie freigeben.
beginning-refusal-narrator-seated = Der Tisch hat schon eine Erzählstimme. Schau zu, oder starte ein Spiel in einem anderen Kanal.
beginning-refusal-narrator-unwanted = Der Host möchte ohne Erzählstimme spielen. Zuschauen darfst du gern.
beginning-refusal-narrator-has-no-icon = Das ist für die drei mit einer Ikone. Als Erzählstimme eröffnest du die Szenen.
beginning-refusal-dismissal-is-for-host = Nur der Host kann die Erzählstimme wegschicken. Sie selbst geht mit `/table leave`.
beginning-refusal-no-such-seat = Den Platz gibt es nicht. Wähle 1, 2 oder 3.
beginning-refusal-not-host = Nur der Host kann den Automa dazuholen.
beginning-refusal-seat-in-use = Der Automa übernimmt einen Platz nur, wenn er leer ist oder jemand trotz Erinnerung schweigt.
beginning-refusal-no-person-left = Auf mindestens einem Platz muss ein Mensch sitzen.
beginning-refusal-others-table = Das kann nur, wer den Tisch eröffnet hat. Spiel mit, oder starte ein Spiel in einem anderen Kanal.
beginning-refusal-not-alone = Es ist jemand dazugekommen. Der Host kann den letzten Platz dem Automa geben.
beginning-refusal-brisk-is-for-host = Ob zügig gespielt wird, entscheidet der Host.
beginning-refusal-brisk-is-fixed = Das Spiel läuft schon, das Tempo steht fest.
beginning-refusal-empty-entry = Ein Eintrag braucht ein Wort, ein Emoji oder ein Bild.
beginning-refusal-empty-category = Dein Bogen braucht mindestens ein Merkmal unter „{ $category }“.
beginning-refusal-not-six-traits = Eine Ikone beginnt mit genau sechs Merkmalen, du hast { $traits }. Trenne sie mit Semikolons oder Zeilen.
beginning-refusal-name-taken = So heißt hier schon eine Ikone. Wähle einen anderen Namen.
beginning-refusal-not-eliminated = Die Szenen kannst du erst abgeben, wenn deine Ikone erloschen ist.
beginning-refusal-scenes-already-handed-over = Du hast die Szenen schon abgegeben. Unter „Meine Hand“ holst du sie zurück.
beginning-refusal-scenes-already-yours = Die Szenen gehören dir schon.
beginning-refusal-not-out-alone = Zu Ende spiele ich nur, wenn du der einzige Mensch am Tisch bist und deine Ikone erloschen ist.
beginning-refusal-already-locked = Deine fünf Karten stehen für diesen Konflikt fest. Jetzt musst du setzen.
beginning-refusal-not-a-contender = Zuerst setzen muss eine Ikone aus diesem Konflikt.
beginning-refusal-nothing-to-draw = Dein Deck und deine Ablage sind leer, es gibt nichts zu ziehen.
beginning-refusal-card-not-held = { $card } hast du nicht. Wähle aus deiner Hand.
beginning-refusal-card-twice = Du hast { $card } doppelt genannt. Nenn jede Karte nur einmal.
beginning-refusal-not-five-cards = Eine Hand hat genau fünf Karten, du hast { $cards } genannt.
beginning-refusal-too-many-kept = Du kannst bis zu drei Karten bunkern und hast { $cards } genannt.
beginning-refusal-not-a-trait-id = „{ $typed }“ ist kein Kürzel eines Merkmals. Nimm einen Vorschlag, oder such es unter „Ikonen“, etwa H1.
beginning-refusal-no-such-trait = Deine Ikone hat kein Merkmal { $id }.
beginning-refusal-already-bid = { $id } ist schon gesetzt. Nenn nur ungesetzte Merkmale, jedes einmal.
beginning-refusal-wrong-payment = Das ist nicht der genaue Preis: { $price }.
beginning-refusal-must-go-all-in = Es reicht nicht ganz, also gehst du mit allen übrigen Merkmalen all-in. Nenn keins.
beginning-refusal-raise-before-opening = Noch hat niemand gesetzt, es gibt nichts zu erhöhen. Eröffne stattdessen.
beginning-refusal-cannot-afford-raise = Erhöhen musst du voll bezahlen, und dafür fehlen dir Merkmale. Geh stattdessen mit.
beginning-refusal-nobody-to-raise = Niemand könnte noch ein Merkmal nachlegen. Geh stattdessen mit.
beginning-refusal-fold-without-raise = Aussteigen kannst du nur nach einer Erhöhung. Du musst setzen.
beginning-refusal-fated-cannot-fold = Eine todgeweihte Ikone kann nicht aussteigen. Du musst setzen.
beginning-refusal-forfeit-not-bid = Aussteigen kostet ein gesetztes Merkmal, und { $id } ist keins davon.
beginning-refusal-no-answer = Du hast keine Antwort hinterlegt.
beginning-refusal-no-story-owed = Von dir steht gerade keine Geschichte aus.
beginning-refusal-not-your-story = Diese Geschichte kannst du nicht ergänzen.
beginning-refusal-token-to-self = Münzen sind für die anderen. Gib sie jemandem am Tisch.
beginning-refusal-token-to-dissolved = Diese Ikone ist erloschen und bekommt keine Münzen.
beginning-refusal-token-to-narrator = Die Erzählstimme hat keine Karten und kann mit Münzen nichts anfangen.
beginning-refusal-no-token-left = Deine fünf Münzen sind alle vergeben. Jede kehrt zurück, sobald sie ausgegeben wird.
beginning-refusal-no-offer = Du hast keinen Tausch offen. Den gibt es, wenn jemand eine Münze von dir ausgibt.
beginning-refusal-offer-after-lock = Dein Tausch wartet, bis deine fünf Karten feststehen. Er verfällt nicht.
beginning-refusal-offer-not-drawn = Zieh zuerst die Karte zum Tauschen.
beginning-refusal-offer-already-drawn = Du hast schon gezogen. Bunkere die Karte, tausch sie gegen eine Reservekarte oder verzichte.
beginning-refusal-bank-not-empty = Deine Reserve ist nicht leer. Nenn die Karte, die du abgibst, oder verzichte.
beginning-refusal-card-not-banked = { $card } liegt nicht in deiner Reserve.
beginning-refusal-no-rival-left = Nur eine Ikone ist übrig, da bringt die Dämmerung keinen Konflikt mehr.
beginning-refusal-already-twilight = Die Dämmerung ist schon da.
beginning-refusal-already-called = Du hast die Dämmerung schon gerufen. Sie kommt, wenn noch jemand ruft.

## Why an imported game is refused

beginning-invalid-trait-id = Das Kürzel eines Merkmals sieht nicht aus wie H1
beginning-invalid-host-without-seat = Der Host hat keinen Platz
beginning-invalid-untold-story = Einer offenen Geschichte fehlt Person oder Runde
beginning-invalid-story-owed-twice = Eine Geschichte ist doppelt fällig
beginning-invalid-deck = Platz { $seat }: Die Karten sind kein ganzes Deck
beginning-invalid-exchange = Platz { $seat }: Karte für einen Tausch gezogen, den es nicht gibt
beginning-invalid-hand-size = Platz { $seat }: Die Hand hat die falsche Größe
beginning-invalid-page-length = Platz { $seat }: Die Seite ist zu lang
beginning-invalid-tokens-given = Platz { $seat }: mehr Münzen vergeben als vorhanden
beginning-invalid-token-giver = Platz { $seat }: Eine Münze stammt von niemandem
beginning-invalid-shared-trait-id = Platz { $seat }: Zwei Merkmale haben dasselbe Kürzel
beginning-invalid-unissued-trait-id = Platz { $seat }: Das Kürzel eines Merkmals wurde nie vergeben
beginning-invalid-waiting-hand = Platz { $seat }: Die Hand wartet ohne Münze
beginning-invalid-dissolved-holdings = Platz { $seat }: erloschen, besitzt aber noch etwas
beginning-invalid-handed-over-scenes = Platz { $seat }: noch im Spiel, hat aber die Szenen abgegeben
beginning-invalid-nameless-icon = Platz { $seat }: Die Ikone hat keinen Namen
beginning-invalid-winner = Gewonnen hat nicht die letzte Ikone
beginning-invalid-bystander = Eine unbeteiligte Ikone hat eine Hand
beginning-invalid-debt = Eine Schuld lässt sich nicht zahlen
beginning-invalid-no-icon = Keine Ikone ist übrig
beginning-invalid-no-move = Niemand ist am Zug
beginning-invalid-contenders = Ein Konflikt braucht zwei oder drei Ikonen
beginning-invalid-dissolved-contender = Eine erloschene Ikone steckt in einem Konflikt
beginning-invalid-suits = Ein Konflikt hat die falschen Farben
beginning-invalid-bidders = Es setzen nicht die Ikonen des Konflikts
beginning-invalid-unlocked-hand = Eine Hand steht nach dem ersten Einsatz nicht fest
beginning-invalid-bid-level = Der Einsatz ist höher als alle Merkmale zusammen
beginning-invalid-stake = Jemand setzt ein fremdes Merkmal
beginning-invalid-missed-turn = Jemand wurde beim Setzen übersprungen
beginning-invalid-next-owes-nothing = Wer als Nächstes setzt, schuldet nichts
beginning-invalid-next-bidder = Wer als Nächstes setzt, ist nicht im Konflikt

## Sparks, and the automa's imagination
##
## Every spark and filling reads the same in the nominative and the accusative, and every being is feminine.

beginning-sparks =
    Salz
    Hunger
    eine verriegelte Tür
    das erste Eis
    das Echo
    Rost
    ein geliehenes Gesicht
    Rauch
    Wurzeln
    eine alte Schuld
    die Ebbe
    ein Uhrwerk
    Asche
    Milch
    eine lange Treppe
    Donner
    Schlaf
    Fußspuren
    Glas
    das letzte Saatkorn
    ein Wiegenlied
    Zwillinge
    Bernstein
    gebrochene Eide
    die Zahl Neun
    Lehm
    leere Throne
    Atem
    eine Wette
    Zugvögel
    Honig
    eine Narbe
    das andere Ufer
    Tinte
    ein geteiltes Mahl
    die Schwerkraft
    gestohlene Glut
    Moos
    die Ferne
    Gelächter
    Knoten
    Eisen
    zwei Monde
    das Vergessen
    Brot
    eine halbe Landkarte
    Tau
    Mutters Stimme
    die Null
    tiefe Brunnen
    Wölfe
    eine Maske
    die Ernte
    das Rauschen
    eine Brücke
    Gnade
beginning-sign-words =
    Vulkane
    das Mondlicht
    Schlangen
    Kerzenschein
    das Meer
    das erste Ei
    das Feuer
    Bienen
    das rechte Maß
    reifes Korn
    verlorene Schlüssel
    alte Knochen
    die Spirale
    lose Fäden
    Glocken
    die Sonne
    Wale
    Pilze
    geborgte Zeit
    das offene Auge
    uralte Bäume
    Blitze
    Muscheln
    das Glück
    Schnee
    Spinnweben
    Kometen
    Trommeln
    das Theater
    die Kompassnadel
beginning-sign-beings =
    Lava
    Mondsichel
    Schlange
    Kerze
    Woge
    Brut
    Flamme
    Biene
    Waage
    Garbe
    Pforte
    Rippe
    Spirale
    Spindel
    Glocke
    Sonne
    Flosse
    Spore
    Sanduhr
    Pupille
    Eiche
    Wolke
    Muschel
    Spielerin
    Flocke
    Spinne
    Sternschnuppe
    Trommel
    Gauklerin
    Windrose
beginning-spark-convincers-frames =
    Hoffnung auf _
    Ein Schwur auf _
    Lieder über _
    Das Rätsel um _
    Die Wahrheit über _
    Ein Blick auf _
    Ein Gleichnis über _
    Das Geheimnis um _
beginning-spark-adherents-frames =
    Wächter über _
    Waisen mit Sinn für _
    Fachleute für _
    Pilger mit Kurs auf _
    Witwen in Trauer um _
    Herolde für _
    Mönche im Kampf um _
    Dichter mit Faible für _
beginning-spark-domain-frames =
    Wegschreine für _
    Ein Tal für _
    Städte rund um _
    Ein Haus für _
    Türme mit Blick auf _
    Eine Insel nur für _
    Ein Denkmal für _
    Die Schule für _
beginning-spark-ideals-frames =
    Sei dankbar für _
    Spotte nie über _
    Schaff Platz für _
    Achte auf _
    Sprich nie über _
    Vertrau auf _
    Fürchte niemals _
    Sprich mit Kindern über _
beginning-automa-entries =
    🌋
    🌙
    🐍
    🕯️
    🌊
    🥚
    🔥
    🪞
    🐝
    ⚖️
    🌾
    🗝️
    🦴
    🌀
    🧵
    🔔
    Salz
    Hunger
    eine verriegelte Tür
    das erste Eis
    das Echo
    Rost
    ein geliehenes Gesicht
    Rauch
    Wurzeln
    eine alte Schuld
    die Ebbe
    ein Uhrwerk
    ein offenes Auge
    Asche
    Milch
    eine lange Treppe
    Donner
    Schlaf
    eine Spirale
    Fußspuren
    Glas
    das letzte Saatkorn

beginning-automa-epithets =
    Die Geduldige _
    Die Versunkene _
    Die Starre _
    Die Hohle _
    Die Lachende _
    Die Neunfache _
    Die Schlafende _
    Die Unfertige _
    Die Brennende _
    Die Stille _
    Die Wandernde _
    Die Hungrige _
    Die Goldene _
    Die Verkehrte _
    Die Weinende _
    Die Erste _
    Die Verhüllte _
    Die Krumme _
    Die Rastlose _
    Die Begrabene _
    Die Singende _
    Die Namenlose _
    Die Gnädige _
    Die Ferne _
    Die Ewige _
    Die Neidische _
    Die Gewebte _
    Die Älteste _
    Die Wachsame _
    Die Bleiche _
beginning-automa-beings-1 =
    Harfe
    Flut
    Linde
    Formel
    Laterne
    Krake
    Glut
    Hymne
beginning-automa-beings-2 =
    Maschine
    Weberin
    Wiese
    Bilanz
    Klippe
    Motte
    Quelle
    Träumerin
beginning-automa-beings-3 =
    Mühle
    Saat
    Furt
    These
    Esse
    Eule
    Linse
    Hirtin

beginning-automa-convincers-frames =
    Aussicht auf _
    Hoffnung auf _
    Beweise für _
    Lieder über _
    Ein Vorgeschmack auf _
    Gerüchte über _
    Ein Anrecht auf _
    Vorfreude auf _
beginning-automa-convincers-fillings =
    ein zweites Leben
    vollkommene Ordnung
    Regen zur rechten Zeit
    erlassene Schulden
    Frieden für die Toten
    ein geheimes Muster
    späte Gerechtigkeit
    das Ende der Einsamkeit
beginning-automa-adherents-frames =
    Barfüßige _
    Schlaflose _
    Verbannte _
    Maskierte _
    Streitlustige _
    Reuige _
    Tätowierte _
    Entlaufene _
beginning-automa-adherents-fillings =
    Sterndeuter
    Hebammen
    Fährleute
    Imkerinnen
    Zöllner
    Totengräber
    Prinzessinnen
    Kartografen
beginning-automa-domain-frames =
    Geflutete _
    Windschiefe _
    Kerzenhelle _
    Verlassene _
    Schwebende _
    Unterirdische _
    Entlegene _
    Verschneite _
beginning-automa-domain-fillings =
    Bibliotheken
    Märkte
    Sternwarten
    Badehäuser
    Salzminen
    Kornspeicher
    Schulstuben
    Leuchttürme
beginning-automa-ideals-frames =
    Verschmähe nie _
    Hinterfrage _
    Führe Buch über _
    Sei dankbar für _
    Teile _
    Sprich nie über _
    Schaff Platz für _
    Denk an _
beginning-automa-ideals-fillings =
    die Gaben Fremder
    deine Träume
    die erste Ernte
    alten Kummer
    deine Schulden
    den Nachthimmel
    schlechte Kunde
    das Zerbrochene

## The automa's cues
##
## An Icon is the subject wherever it can be, and a trait stands after a colon or as a quotation, so neither is declined.

beginning-cue-scene =
    { $category ->
        [convincers] { $line ->
           *[0] Eine sterbende Königin will ein letztes Argument hören. { $icon } und { $rival } schicken jemanden.
            [1] Ein neuer Stern geht auf. { $icon } und { $rival } wollen es beide vorhergesagt haben.
            [2] Ein Kind fragt, warum es überhaupt etwas gibt. { $icon } und { $rival } antworten gleichzeitig.
            [3] Eine Heilerin hat Erfolg und verrät nicht, wer geholfen hat: { $icon } oder { $rival }.
            [4] { $rival } hat eine trauernde Stadt fast gewonnen, da schickt { $icon } eine Botschaft: *{ $feature }*.
            [5] { $rival } findet morgens Kreide an allen Türen: *{ $feature }*. { $icon } streitet alles ab.
            [6] Ein berühmter Zweifler fragt, ob { $rival } das überbieten kann: *{ $feature }*. { $icon } zahlt die Saalmiete.
            [7] { $rival } hält die Grabrede, doch die Witwe will, was { $icon } bietet: *{ $feature }*.
        }
        [adherents] { $line ->
           *[0] { $icon } erzog die Braut, { $rival } den Bräutigam. Wer darf die beiden trauen?
            [1] { $icon } und { $rival } schicken Pilger los. Alle werden im selben Gasthof eingeschneit.
            [2] Der Thronfolger braucht Unterricht. { $icon } wüsste da jemanden, { $rival } auch.
            [3] Zwillinge erben ein Haus. Oben regiert nun { $icon }, unten { $rival }.
            [4] { $rival } verteilt Brot, und { $icon } erkennt, wer ansteht: *{ $feature }*.
            [5] { $rival } verliert eine Lehrerin an neue Freunde: *{ $feature }*. { $icon } schickt sie nicht zurück.
            [6] Ein Heer ohne Sold folgt jedem, der es füttert. { $icon } schickt Köche: *{ $feature }*. { $rival } ist schon da.
            [7] { $rival } weiß, wer an der Pest schuld ist: *{ $feature }*. { $icon } soll die Schuldigen ausliefern.
        }
        [domain] { $line ->
           *[0] { $icon } und { $rival } legen den Grundstein. Am selben Morgen, auf demselben Hügel.
            [1] Über Nacht wandert der Fluss. Nun hat { $icon } einen Schrein an dem Ufer, wo { $rival } herrscht.
            [2] Eine Insel steigt aus dem Meer. { $icon } landet im Osten, { $rival } im Westen.
            [3] Weit und breit gibt es nur einen Brunnen. Erst weiht ihn { $icon }, dann { $rival }.
            [4] { $rival } hatte einst einen Altar, ausgerechnet hier: *{ $feature }*. { $icon } lässt die Grube zuschütten.
            [5] { $rival } verlangt Maut am Wegweiser *{ $feature }*, und { $icon } zahlt nicht.
            [6] { $rival } schickt Flüchtlinge, Ziel: *{ $feature }*. Sie räumen gleich um, und { $icon } ist verstimmt.
            [7] Eine alte Landkarte zeigt, wo { $rival } herrschte, lange bevor { $icon } kam: *{ $feature }*.
        }
       *[ideals] { $line ->
           *[0] { $icon } verlangt eine Tat, { $rival } verbietet sie. Nun geht die Sache vor Gericht.
            [1] Dieses Jahr feiert { $icon } das große Fest genau dann, wenn { $rival } fastet.
            [2] Eine Diebin sagt, { $icon } habe es befohlen. Die Anklage führt { $rival }.
            [3] Eine verlorene heilige Seite taucht auf. { $icon } hat die passende Lücke im Buch, { $rival } auch.
            [4] Trotz Hungersnot bleibt { $icon } dabei: „{ $feature }“. { $rival } fragt, wer dafür sterben soll.
            [5] Ein König sucht den Spruch für sein Tor. { $icon } rät zu „{ $feature }“, { $rival } protestiert.
            [6] { $rival } hört die eigenen Kinder aufsagen, was { $icon } lehrt: „{ $feature }“.
            [7] { $rival } spielt eine Posse über einen Narren mit dem Motto „{ $feature }“. { $icon } sitzt ganz vorn.
        }
    }
beginning-cue-bid =
    { $category ->
        [convincers] { $line ->
           *[0] { $icon } wartet, bis { $rival } fertig ist, und sagt nur leise: *{ $feature }*.
            [1] { $icon } macht ein Lied daraus: *{ $feature }*. Bald summt sogar { $rival } mit.
            [2] Auf jedem Platz ruft { $icon }: *{ $feature }*! Was hat { $rival } da zu bieten?
            [3] { $icon } bürgt mit dem guten Namen dafür: *{ $feature }*. { $rival } werde schon sehen.
            [4] An jedem Krankenbett, das { $rival } aufgegeben hat, flüstert { $icon }: *{ $feature }*.
            [5] Wo { $rival } betet, bemalt { $icon } die Wand gegenüber: *{ $feature }*.
            [6] { $rival } hat eine einzige Zweiflerin im Haus. { $icon } findet sie und sagt: *{ $feature }*.
            [7] { $rival } hat Fakten. { $icon } rührt die Menge zu Tränen: *{ $feature }*.
        }
        [adherents] { $line ->
           *[0] { $icon } lässt schweigend aufmarschieren: *{ $feature }*. { $rival } traut sich nicht vors Tor.
            [1] { $rival } erwacht von Gesang auf der Treppe: *{ $feature }*. Den Takt schlägt { $icon }.
            [2] { $icon } fordert einen Eid ein, den { $rival } vergessen glaubte. Sofort zur Stelle: *{ $feature }*.
            [3] { $rival } sieht die Jugend verliebt, und in wen? *{ $feature }*. { $icon } richtet die Hochzeiten aus.
            [4] { $rival } fragt, wer für das sterben würde, was { $icon } lehrt. Die Antwort: *{ $feature }*.
            [5] { $rival } hat die Armen übersehen. { $icon } schickt Wasser und helfende Hände: *{ $feature }*.
            [6] { $icon } benennt Zeugen: *{ $feature }*. { $rival } darf fragen, bis es dunkel wird.
            [7] Seit Jahren stellt { $icon } heimlich die Küchenhilfe: *{ $feature }*. Heute Abend erfährt es { $rival }.
        }
        [domain] { $line ->
           *[0] Wen { $rival } abweist, dem bietet { $icon } Zuflucht: *{ $feature }*.
            [1] { $rival } will Streit, doch { $icon } wählt den Ort mit dem besten Echo: *{ $feature }*.
            [2] { $icon } lässt alles hell erleuchten: *{ $feature }*. { $rival } sieht es noch vom Bett aus.
            [3] Alles, was { $rival } isst, muss hier durch: *{ $feature }*. { $icon } hält die Karren an.
            [4] { $icon } verrät, wo die Reliquien liegen: *{ $feature }*. Soll { $rival } sie doch holen.
            [5] Am heiligsten Tag, den { $rival } kennt, lädt { $icon } zum Jahrmarkt. Treffpunkt: *{ $feature }*.
            [6] { $icon } gibt ein Pfand: *{ $feature }*. Wagt { $rival } ebenso viel?
            [7] { $rival } schickt Gesandte. { $icon } zeigt ihnen alles, und zwar ausführlich: *{ $feature }*.
        }
       *[ideals] { $line ->
           *[0] { $rival } hört es hämmern. { $icon } nagelt eine These an die Tür: „{ $feature }“.
            [1] { $rival } schickt Schmiergeld. { $icon } schickt es mit einem Zettel zurück: „{ $feature }“.
            [2] Ein Jünger sitzt im Kerker, weil { $icon } ihn lehrte: „{ $feature }“. Den Schlüssel muss { $rival } hüten.
            [3] { $icon } fragt vor allen Leuten, was { $rival } eigentlich gegen „{ $feature }“ hat.
            [4] { $icon } predigt „{ $feature }“ und hält sich daran, selbst wenn { $rival } profitiert. Das fällt auf.
            [5] Im ältesten Buch, das { $rival } besitzt, findet { $icon } durchgestrichen: „{ $feature }“.
            [6] { $rival } bläst zum Angriff, doch ein Soldat wiederholt nur, was { $icon } ihn lehrte: „{ $feature }“.
            [7] { $icon } macht „{ $feature }“ zur Marktordnung. Auch { $rival } muss dort einkaufen.
        }
    }
beginning-cue-defeat =
    { $category ->
        [convincers] { $line ->
           *[0] { $icon } versucht es noch einmal: *{ $feature }*. Erst lacht { $rival }, dann der ganze Saal.
            [1] { $icon } verspricht es für einen festen Tag: *{ $feature }*. Der Tag vergeht, { $rival } schickt Blumen.
            [2] { $rival } hat eine simple Frage zum Thema *{ $feature }*. { $icon } denkt immer noch nach.
            [3] { $rival } erzählt es besser, als { $icon } es je konnte: *{ $feature }*. Das Publikum bleibt dort.
            [4] { $icon } ist noch beim Punkt *{ $feature }*, da hat { $rival } längst die Menge.
            [5] { $rival } verrät den Trick, und { $icon } kann das für immer vergessen: *{ $feature }*.
        }
        [adherents] { $line ->
           *[0] { $icon } ruft: *{ $feature }*! Die Antwort kommt aus dem Hof, wo { $rival } wohnt.
            [1] { $rival } heizt besser. Zu Mittwinter merkt { $icon }, wer fehlt: *{ $feature }*.
            [2] Ehe { $rival } damit prahlen kann, streicht { $icon } eine Zeile im Register: *{ $feature }*.
            [3] { $rival } hört einfach zu. Darauf kam { $icon } nie, und das ist der Preis: *{ $feature }*.
            [4] { $icon } bekommt einen freundlichen Abschiedsbrief, gezeichnet: *{ $feature }*. Das Papier stiftete { $rival }.
            [5] { $icon } wartet die ganze Nacht. Am Morgen bringt { $rival } die Kutten, sauber gefaltet und beschriftet: *{ $feature }*.
        }
        [domain] { $line ->
           *[0] Bei Nacht räumt { $icon } das Feld: *{ $feature }*. { $rival } wechselt nicht mal die Vorhänge.
            [1] { $rival } hat die neue Pilgerstraße. { $icon } überlässt den Ziegen, was bleibt: *{ $feature }*.
            [2] { $icon } hat Schulden. { $rival } kauft sie auf und pfändet: *{ $feature }*.
            [3] { $rival } übermalt das Schild *{ $feature }*. Bei Regen schimmert noch { $icon } durch.
            [4] { $icon } hält die Stellung bis zuletzt: *{ $feature }*. Doch { $rival } hat sich einen Schlüssel geliehen.
            [5] *{ $feature }*: Die Glocken klingen wie immer, doch nun läutet { $rival }. { $icon } lauscht vom Hügel.
        }
       *[ideals] { $line ->
           *[0] { $rival } sieht, wie { $icon } die eigene Regel bricht: „{ $feature }“.
            [1] { $icon } erlaubt eine Ausnahme von „{ $feature }“, dann noch eine. { $rival } liest die Liste laut vor.
            [2] { $icon } verlangt: „{ $feature }“. Der Jugend ist das zu viel, und { $rival } verlangt weniger.
            [3] { $rival } nimmt „{ $feature }“ einen Tag lang wörtlich. Davon erholt sich { $icon } nie.
            [4] Damit { $rival } Ruhe gibt, erklärt { $icon }, „{ $feature }“ sei nur bildlich gemeint.
            [5] { $icon } spaltet sich an der Frage, was „{ $feature }“ heißt. { $rival } nimmt beide Hälften auf.
        }
    }
beginning-cue-expansion =
    { $line ->
       *[0] { $icon } reist mit Händlern über den Pass. Drüben kommt nur eines an: *{ $feature }*.
        [1] Ein Schreiber verschreibt sich, und { $icon } hat etwas Neues: *{ $feature }*. Niemand verbessert ihn.
        [2] Drei Fremde haben denselben Traum: *{ $feature }*. Am Morgen fragen sie, wo { $icon } zu finden sei.
        [3] { $rival } verbietet das Thema *{ $feature }*. So kommt { $icon } in Mode.
        [4] Im harten Winter bleibt { $rival } am Ofen. { $icon } macht sich einen Namen: *{ $feature }*.
        [5] Es beginnt als Abzählreim: *{ $feature }*. Die Kinder werden groß, und { $icon } mit ihnen.
        [6] *{ $feature }*? Damit kann { $rival } nichts anfangen. { $icon } schon.
        [7] { $icon } beerbt eine reiche Witwe, unter einer Bedingung: *{ $feature }*.
        [8] Während { $rival } am Kalender feilt, greift { $icon } leise zu: *{ $feature }*.
        [9] { $icon } verliert einen Zweifler. Zehn Jahre später kehrt er mit Neuigkeiten heim: *{ $feature }*.
        [10] { $icon } übersteht eine Belagerung. Danach kennen alle nur ein Thema: *{ $feature }*.
        [11] { $icon } ist in jedem Hafen bekannt. Der neueste Seemannsschwur: *{ $feature }*.
    }
beginning-cue-postponement =
    { $line ->
       *[0] { $rival } zieht nachts ab und lässt die Feuer brennen. { $icon } belagert sie bis Mittag.
        [1] { $icon } und { $rival } berufen ein Konzil ein. Es streitet noch über die Sitzordnung.
        [2] { $rival } muss plötzlich dringend zu einem Fest. { $icon } verspricht zu warten.
        [3] { $rival } bekommt Waffenruhe bis zur Ernte. { $icon } pflanzt Walnussbäume.
        [4] { $rival } sieht sich lange an, was { $icon } auffährt, und bittet um Bedenkzeit: *{ $feature }*.
        [5] Ein Sturm jagt alle heim. { $icon } kennt den Grund: *{ $feature }*. { $rival } widerspricht nicht.
        [6] Beim Stichwort *{ $feature }* meldet sich { $rival } krank. { $icon } schickt Suppe.
        [7] { $rival } weicht vorerst zurück. Niemand erfährt, ob { $icon } nur geblufft hat: *{ $feature }*.
    }
beginning-cue-setback =
    { $line ->
       *[0] { $icon } beweist, dass { $rival } irrt, und umgekehrt. Die Stadt glaubt beiden.
        [1] Eine Seuche kommt, und weder { $icon } noch { $rival } kann sie erklären.
        [2] { $icon } und { $rival } streiten, bis alle gegangen und die Lampen gestohlen sind.
        [3] { $icon } und { $rival } legen Feuer, und das fragt nicht, wem welches Dach gehört.
    }
beginning-cue-dissolution =
    { $line ->
       *[0] { $icon } hat noch eine Gläubige. Sie vergisst, die Lampe anzuzünden, und schläft gut.
        [1] { $icon } lebt fort als etwas, das man beim Niesen sagt.
        [2] { $icon } hinterlässt Tempel, die prächtige Scheunen abgeben. { $rival } segnet das Heu.
        [3] { $icon } hatte Feiertage. Jetzt ist da Markt, und niemand fragt, warum.
        [4] Wenn { $rival } Geschichten erzählt, darf { $icon } noch als kleiner Teufel auftreten.
        [5] { $icon } schließt zum letzten Mal ab. Den Schlüssel findet { $rival } in der Post.
        [6] Kinder spielen noch ein Spiel namens { $icon }. Wer gefangen wird, ist { $rival }.
        [7] { $rival } lässt aufschreiben, was { $icon } war. Das Buch ist kurz und gerecht, und niemand liest es.
    }
beginning-cue-rebirth =
    { $line ->
       *[0] { $rival } hatte den Nachruf schon fertig. { $icon } fängt von vorn an: *{ $feature }*.
        [1] { $icon } hat noch eine Gläubige, und eine genügt. Ihr erster Schritt: *{ $feature }*.
        [2] Ein Hirte gräbt die Bücher aus, die einst { $icon } vergrub. Auf Seite eins steht: *{ $feature }*.
        [3] { $icon } kehrt verändert aus dem Exil zurück, im Gepäck: *{ $feature }*.
        [4] { $icon } hat nichts mehr zu verlieren und blüht auf: *{ $feature }*. { $rival } kann nur zusehen.
        [5] Eine Großmutter weiß noch halb, was { $icon } lehrte. Da war doch was: *{ $feature }*.
    }
beginning-cue-victory =
    { $line ->
       *[0] Irgendwann gilt { $icon } nicht mehr als Glaube. So ist die Welt eben.
        [1] Was { $icon } ist, wissen Kinder, ehe sie laufen. { $rival } spukt nur noch in Gruselmärchen.
        [2] Bei genauem Hinsehen bestätigen die Sterne: { $icon } hat recht.
        [3] Man sagt jetzt { $icon }, wenn man „wahr“ meint. Und { $rival } ist eine Rübensorte.
        [4] Niemand widerspricht mehr, und { $icon } merkt: { $rival } fehlt irgendwie.
        [5] Schiffe erreichen das andere Ende der Welt. { $icon } ist schon da.
        [6] Der Kalender beginnt neu an dem Tag, als { $rival } fiel. { $icon } schreibt das Jahr eins.
        [7] Wo { $rival } fiel, lässt { $icon } eine Kerze brennen und weiß nicht mehr, warum.
        [8] Der letzte Ungläubige flieht auf einen Berg. Oben wartet { $icon }.
        [9] Die Forschung beweist: Eigentlich haben alle schon immer geglaubt, was { $icon } lehrt.
        [10] Selbst die Toten antworten jetzt so, wie { $icon } es lehrt.
        [11] In den letzten leeren Stein meißelt man: { $icon }. Irgendwo fragt ein Kind, was vorher war.
        [12] Nach tausend Jahren ist nur { $icon } noch gewiss, und wie alles anfing: *{ $feature }*.
        [13] Jede Landkarte hat jetzt dieselbe Mitte: *{ $feature }*. Am Rand steht ringsum { $icon }.
        [14] { $rival } hatte Erben, und die haben Fragen zum Thema *{ $feature }*. { $icon } schenkt Tee ein und holt weit aus.
        [15] Wenn die Sonne erlischt, erzählt noch jemand, was { $icon } uns gab: *{ $feature }*.
        [16] Mütter summen es, ohne es zu merken: *{ $feature }*. So gründlich hat { $icon } gesiegt.
        [17] { $rival } hinterließ viele Glocken. Daraus gießt { $icon } eine große. Inschrift: *{ $feature }*.
        [18] Es ist Frieden, wie { $icon } ihn versteht. Pflichtfach für alle: *{ $feature }*.
        [19] Die erste Botschaft an die Sterne lautet { $icon }, mit einer langen Fußnote: *{ $feature }*.
        [20] { $icon } wird so groß, dass der eigene Name verloren geht. Nur eines bleibt: *{ $feature }*.
        [21] Dafür starb man einst: *{ $feature }*. Seit { $icon } herrscht, steht es auf dem Kleingeld.
        [22] Das Universum war unschlüssig, nun steht fest: { $icon }. Den Ausschlag gab dies: *{ $feature }*.
        [23] Am Ende aller Dinge ist eine Tür. Dahinter fragt { $icon }: Weißt du noch? *{ $feature }*.
    }

## Commands

command-token = Eine Münze für eine gute Geschichte geben, wie mit der Reaktion 🪙
    .player = Wer sie bekommt
command-beginning = In the Beginning...: Drei Weltbilder streiten, bis nur eins übrig ist
command-beginning-start = Hier einen Tisch für drei eröffnen
    .length = Kurz: etwa 13 Runden. Normal: etwa 20. Original (Standard): ohne Limit
    .length-as-written = Original
    .length-standard = normal
    .length-short = kurz
    .player2 = Für diese Person reservieren
    .player3 = Auch für diese Person reservieren
    .name = Wie das Spiel heißt; sonst wie seine Ikonen
    .setup = Seiten (Standard): Ideen reihum sammeln. Schnell: Ich teile Ideen aus
    .setup-pages = Seiten
    .setup-quick = schnell
    .brisk = Weniger Warten bei Play-by-Post: vorab antworten, keine Runde wartet auf Geschichten
command-beginning-join = Hier am Tisch Platz nehmen; deine Karten kommen per DM
command-beginning-inspire = Die Seite vor dir ergänzen
    .text = Ein Wort oder Emoji
    .image = Ein Bild: PNG, JPEG, GIF oder WebP
command-beginning-icon = Deinen Bogen ausfüllen: Name und sechs Merkmale, getrennt durch Semikolons
    .name = Der Name deiner Ikone, in der Einzahl
    .convincers = ♥ Was überzeugt
    .adherents = ♣ Wer glaubt
    .domain = ♠ Wo man glaubt
    .ideals = ♦ Wonach man lebt
command-beginning-ready = Die drei Bögen bestätigen
command-beginning-bank = Beim Wachsen die Karte für die nächste Hand bunkern
command-beginning-expand = Beim Wachsen oder nach der Rettung ein Merkmal nehmen
    .suit = Die Art des Merkmals
    .suit-hearts = ♥ Herz: Argumente
    .suit-clubs = ♣ Kreuz: Gefolge
    .suit-spades = ♠ Pik: Reich
    .suit-diamonds = ♦ Karo: Ideale
    .trait = Das neue Merkmal
    .story = Wie deine Ikone dazu kommt
command-beginning-scene = Den Konflikt eröffnen und wählen, wer zuerst setzt
    .first = Der Platz, der zuerst setzt
    .story = Wie es zum Streit kommt
command-beginning-draw = Für eine Münze eine Karte kaufen
command-beginning-lock = Die fünf Karten festlegen, die du spielst
    .cards = Fünf Karten; sonst die besten fünf
command-beginning-bid = Eröffnen, mitgehen oder all-in gehen
    .traits = Dein Einsatz, aus den Vorschlägen; sonst der günstigste
    .story = Wie er ins Spiel kommt
command-beginning-raise = Erhöhen, sodass die anderen nachlegen oder aussteigen müssen
    .traits = Dein Einsatz für Mitgehen und Erhöhen; sonst der günstigste
    .story = Wie er ins Spiel kommt
command-beginning-fold = Nach einer Erhöhung aussteigen und ein Merkmal verlieren
    .trait = Welches Merkmal; sonst das zuletzt gesetzte
command-beginning-keep = Nach einem Sieg ohne Showdown bis zu drei Karten bunkern
    .cards = Bis zu drei Karten; sonst keine
command-beginning-exchange = Wenn eine Münze von dir ausgegeben wurde: Karte ziehen, dann entscheiden
    .choice = Zum Ziehen weglassen. Dann: die Reservekarte zum Abgeben, bank oder decline
command-beginning-twilight = Für die Dämmerung stimmen: nur noch Konflikte
command-beginning-automa = Den Bot einen leeren oder verstummten Platz spielen lassen (Host)
    .seat = Welcher Platz; sonst der erste mögliche
