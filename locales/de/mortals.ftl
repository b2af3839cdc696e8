## The guide

mortals-guide-topic = Of Gods and Mortals: Figuren und Proben
mortals-guide-name = Of Gods and Mortals: eine Kampagne
mortals-guide-gist = Direkt zu den Sterblichen, mit je zwölf Karten als Deck. Braucht eine SL.
mortals-guide-rules = **Of Gods and Mortals: die Sterblichen.** Deine Figur ist ein Deck aus zwölf Karten. Ist etwas ungewiss, leg mit `/flip` eine Probe ab: ♠ Kampf, ♥ Soziales, ♦ Geist, ♣ Körper. Du ziehst 4 Karten, oder 1 (schwer) bis 8 (leicht).
    - Jede Karte der Farbe gibt 1 Punkt, ebenso jedes Paar der Schwesterfarbe (♠♣, ♥♦). 1 Punkt ist ein Erfolg.
    - Eine Bildkarte (J, Q, K, A) erlaubt eine Extrakarte. Sie zählt, wenn du ihr Motiv einbringst und die SL zustimmt.
    - Jeder Punkt Willenskraft und jeder EP der Farbe gibt einen Neuversuch pro Sitzung.
    - Im Duell (`/contest`) entscheiden die Punkte, dann die Summe.
    - Wunden kosten deine höchsten Karten; ohne Bildkarte bist du raus. Mit EP kaufst du bessere Karten.
    Vorbereitung braucht es nicht: Dein erstes `/flip` teilt dir eine Figur aus. `/character show` zeigt Bogen und Buttons.
mortals-none-here = In diesem Kanal gibt es keine Kampagne. Die SL startet eine mit `/gm claim`.

## Words that several posts share

mortals-meaning =
    { $suit ->
        [clubs] Körper
        [diamonds] Geist
        [hearts] Soziales
       *[spades] Kampf
    }
mortals-card-count =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
mortals-character-count =
    { $characters ->
        [one] { $characters } Figur
       *[other] { $characters } Figuren
    }
mortals-percent = { $whole },{ $tenths }%
mortals-points-left = noch { $left } von { $held }
mortals-xp-of-suit = { $suit } { $points }
mortals-no-xp = keine
mortals-owner-npc = NSC
mortals-owner-unclaimed = frei
mortals-saved = ✅ Gespeichert.
mortals-outdated = Das hat sich inzwischen geändert, darum habe ich nichts getan. So steht es jetzt.
mortals-button-previous = Zurück
mortals-button-next = Weiter
mortals-button-for = { $name }: { $label }

## A campaign and its status

mortals-unnamed-campaign = Kampagne: Of Gods and Mortals
mortals-personal-table = Deine eigenen Figuren
mortals-first-steps = Erstell eine Figur, oder lass dir mit `/flip` eine geben.
mortals-news-titled = Die Kampagne heißt { $title }.
mortals-news-gm = 🎭 { $gm } ist die SL.
mortals-gm-welcome = Du bist die SL. `/gm party` holt diesen Schirm zurück.
mortals-gm-already = Du bist hier die SL. `/gm party` ist dein Schirm.
mortals-forum-offer = Ist das ein Forumspost, kann die Kampagne das ganze Forum nutzen: jeder Post eine Szene.
mortals-button-use-forum = Ganzes Forum nutzen
mortals-status-unnamed = Of Gods and Mortals
mortals-status-session = Sitzung { $session }
mortals-status-titled-session = Sitzung { $session }: { $title }
mortals-status-gm = SL { $gm }
mortals-status-no-gm = ohne SL
mortals-status-more-characters = und { $characters } weitere
mortals-status-idle = Niemand ist dran. Ist etwas ungewiss, nutze `/flip`.
mortals-status-more-waiting = Außerdem offen: { $prompts }. **{ mortals-button-my-sheet }** zeigt deine.
mortals-button-create = Figur erstellen
mortals-button-my-sheet = Mein Bogen
mortals-button-party = Gruppe
mortals-button-be-gm = SL werden

## Making a character

mortals-pool-waiting = Dein Pool aus dem Weltenbau wartet: { $cards }
mortals-form-name = Name
mortals-create-form-cards = Zwölf eigene Karten (optional)
mortals-create-form-cards-hint = Leer lassen, um mit deinem Pool oder Zufallskarten zu starten.
mortals-ready = ✨ { $name } ist bereit.
mortals-scoring = Jede Karte der Farbe gibt 1 Punkt, ebenso jedes Paar der Schwesterfarbe (♠♣, ♥♦). 1 Punkt ist ein Erfolg.
mortals-pool-inherited = Dein Pool aus dem Weltenbau: { $cards }
mortals-pool-still-open = Bis zur ersten Probe kannst du neu wählen.
mortals-repairs = Für ein gültiges Deck: { $steps }.
mortals-repair-drop = { $cards } raus
mortals-repair-add = { $cards } rein
mortals-news-created = ✨ Auftritt { $name } ({ $owner }): { $summary }
mortals-news-imported = EP { $xp } · importiert
mortals-imported-party =
    { $npcs ->
        [yes] { $characters } NSC importiert. Neue bleiben geheim bis zur ersten Probe, einem Duell oder bis du sie zeigst.
       *[no] { $characters } Figuren importiert. Alle holen sich ihre mit `/character use`.
    }
mortals-chosen = Du spielst jetzt { $name }.
mortals-news-claimed = { $player } spielt jetzt { $name }.
mortals-choice-ask = Welche Figur meinst du? Ich merke sie mir für diesen Server, bis du mit `/character use` wechselst.
mortals-choice-line = { $character } in { $channel }

## Choosing a deck

mortals-builder = Deck von { $name }
mortals-builder-totals = **{ $cards } von { $size }** Karten · Summe **{ $sum }** von { $cap } · Willenskraft **{ $determination }**
mortals-no-letters = ⚠️ Ohne Bildkarte (J, Q, K, A) gibt es keine Extrakarten, und die erste Wunde ist das Aus.
mortals-builder-not-saved = ❌ Nicht gespeichert. { $reason }
mortals-builder-determination = Willenskraft gibt Neuversuche: 4 bis Summe 50, 3 bis 60, 2 bis 70, 1 bis 79.
mortals-builder-pool = Pool
mortals-builder-fillers = Niedrige Karten füllen das Deck auf. Ihre Farben wählst du unten.
mortals-menu-keep = Welche Karten behältst du?
mortals-menu-fillers = Farben der Füllkarten: Wähle { $cards }
mortals-button-done = Fertig
mortals-button-auto = Automatisch
mortals-news-rebuilt = { $name } hat ein neues Deck: { $summary }

## A character's sheet

mortals-sheet-out =
    { $has_gm ->
        [yes] 💀 **Aus dem Spiel**, bis die SL anders entscheidet.
       *[no] 💀 **Aus dem Spiel**, bis eine Bildkarte geheilt wird.
    }
mortals-sheet-no-cards = keine Karten
mortals-sheet-footing = { $owner } · Summe { $sum } · Chancen mit { mortals-card-count }
mortals-sheet-determination = Willenskraft: { $points }
mortals-sheet-xp = EP: { $xp }
mortals-sheet-rerolls-return = Ohne weitere Probe ist { $when } alles wieder da.
mortals-sheet-wound = { $filler } statt { $lost }
mortals-sheet-summary = { $cards } · Summe { $sum } · Willenskraft { $determination }
mortals-sheet-unshown = 🔒 Geheim, bis der NSC zieht oder du ihn zeigst
mortals-button-sheet = Bogen
mortals-news-shown = 🎭 Auftritt { $name }.
mortals-news-made-way = Jemand am Tisch nutzt jetzt den Namen { $old }, darum heißt der noch geheime NSC nun { $name }.
mortals-sheet-npc = 🎭 { $name } ist ein NSC.
mortals-deck-alt = Das Deck: { $cards }.
mortals-deck-alt-wound = { $card } (Wunde)
mortals-button-flip = Probe { $suit }
mortals-button-play = Diese Figur spielen
mortals-button-choose-cards = Karten wählen
mortals-button-face = Porträt
mortals-button-share = Allen zeigen
mortals-button-odds = Chancen
mortals-button-upgrade = Steigern
mortals-button-contest = Duell
mortals-button-latest-flip = Zuletzt
mortals-button-new-character = Neue Figur
mortals-button-gm-tools = SL-Menü
mortals-button-more = Mehr
mortals-button-rename = Umbenennen
mortals-button-export = Export
mortals-button-retire = Ruhestand
mortals-button-back = Zurück zum Bogen
mortals-rename-form = Figur umbenennen
mortals-renamed = { $old } heißt jetzt { $name }.
mortals-retire-ask =
    { $portrayed ->
        [yes] { $name } in den Ruhestand schicken? Der Bogen verlässt den Tisch, und du bekommst ihn als Datei, ohne Porträt.
       *[no] { $name } in den Ruhestand schicken? Der Bogen verlässt den Tisch, und du bekommst ihn als Datei.
    }
mortals-news-retired = { $name } setzt sich zur Ruhe.

## Portrait and patron

mortals-patron = Schutzmacht
mortals-no-face = Kein Porträt, kein Text, keine Schutzmacht.
mortals-face-form = Wer ist { $name }?
mortals-face-form-portrait = Ein Porträt
mortals-face-form-portrait-note = Es erscheint bei jeder Probe.
mortals-face-form-about = Ein paar Zeilen, für alle lesbar
mortals-face-form-patron = Schutzmacht
mortals-face-form-patron-note = Eine Gottheit oder sonst jemand aus der Lore.
mortals-face-form-old-portrait = Das bisherige Porträt
mortals-face-form-remove = Entfernen
mortals-cue-patron = Schutzmacht
mortals-cue-story = Geschichte

## Belongings

mortals-belongings = Inventar
mortals-belongings-line = Inventar: { $items }
mortals-belongings-form-items = Ein Ding pro Zeile, bis zu { $limit }
mortals-belongings-form-hint = Der Schlüssel des Kerkermeisters
mortals-news-gained = 🎒 { $name } hat jetzt: { $gained }.
mortals-news-lost = 🎒 { $name } hat nicht mehr: { $lost }.
mortals-news-gained-and-lost = 🎒 { $name } hat jetzt: { $gained }. Weg: { $lost }.

## Story elements

mortals-elements = Motive
mortals-elements-advice = Knüpf an jede Karte ein Stück Geschichte deiner Figur: je höher die Karte, desto wichtiger.
mortals-element-form = Motiv
mortals-element-question = Wofür steht { $card }?
mortals-element-hint = Eine Narbe, eine Schuld, ein Erbstück, eine Freundschaft. Darf leer bleiben.
mortals-news-noted = { $name }, { $card }: { $element }
mortals-news-unnoted = { $card } von { $name } hat kein Motiv mehr.

## Before a first flip

mortals-first-flip-fixes-deck = Die erste Probe legt dein Deck fest. Wählst du die zwölf Karten, oder soll ich?
mortals-button-auto-and-flip = Wähl du, und los
mortals-button-choose-my-cards = Selbst wählen
mortals-choose-then-flip = Wähle deine Karten, dann folgt die Probe.
mortals-whose-flip = Du leitest und hast keine Figur. Für wen ist die Probe?
mortals-whose-flip-options = Die Option `character` nennt einen NSC, `as` jemanden ohne Deck.
mortals-button-nameless = Jemand ohne Namen
mortals-button-deal-me = Gib mir eine Figur

## A flip

mortals-flip-result =
    { $succeeds ->
        [yes] Erfolg · { mortals-flip-score }
       *[no] Fehlschlag · { mortals-flip-score }
    }
mortals-flip-score = { $score } Pkt. · { $cards }
mortals-flip-secret = 🔒 geheim
mortals-flip-counted = Gezählt: { $cards }
mortals-flip-pair = { $cards } als Paar
mortals-flip-nothing-counted = Kein { $suit } und kein Paar { $sister }
mortals-flip-dealt = Ich habe dir eine Figur ausgeteilt. { mortals-scoring }
mortals-flip-new-session = Neue Sitzung: Alle Neuversuche sind zurück.
mortals-button-flip-again = Neue Probe
mortals-button-gm-options = SL-Optionen
mortals-news-flip = { $subject }: { $result }
mortals-news-reroll = { $subject }: { $result } (Neuversuch)
mortals-news-extra = { $subject }: { $result } (mit Extrakarte)

## Rerolls

mortals-button-reroll = Neuversuch ({ $left })
mortals-button-reroll-determination = Neuversuch: Willenskraft ({ $left })
mortals-button-reroll-xp = Neuversuch: { $suit } EP ({ $left })
mortals-rerolled = Neu gezogen.
mortals-rerolled-with-determination = Mit Willenskraft neu gezogen.
mortals-rerolled-with-xp = Mit EP in { $suit } neu gezogen.
mortals-first-draw = Erster Versuch, { $score } Pkt.: { $cards }

## The extra card

mortals-button-extra = Extrakarte
mortals-extra-drawn = Extrakarte: { $card }.
mortals-extra-idle = Sie ändert nichts.
mortals-extra-would-score = Mit ihr wären es { $score } Pkt.
mortals-extra-would-break-tie = Sie hilft nur bei Gleichstand.
mortals-extra-waiting = { $name } zieht { $card } als Extrakarte.
mortals-extra-ask-story = { $name }, wie kommt das Motiv ins Spiel?
mortals-button-tell = Erzählen
mortals-extra-form = Die Extrakarte
mortals-extra-form-story = Wie kommt ihr Motiv in die Szene?
mortals-extra-story = So kommt { $card } ins Spiel
mortals-extra-ask-gm = { $gm }, zählt sie?
mortals-button-allow = SL: ja
mortals-button-deny = SL: nein
mortals-extra-no-gm = Ohne SL entscheidest du, ob sie zählt.
mortals-button-count-it = Zählt
mortals-button-leave-it = Zählt nicht
mortals-extra-counts = Sie zählt.
mortals-extra-denied = Sie zählt nicht.

## The GM's calls

mortals-menu-call = Probe ansagen
mortals-difficulty =
    { $standard ->
        [yes] { $chance } bei ausgewogenem Deck, Standard
       *[no] { $chance } bei ausgewogenem Deck
    }
mortals-call-form = Probe mit { mortals-card-count }
mortals-call-form-who = Wer zieht?
mortals-call-form-suit = In welcher Farbe?
mortals-call-form-purpose = Wofür?
mortals-call-form-audience = Wer sieht es?
mortals-call-form-secret = Nur ich und wer zieht
mortals-call-posted = Die Probe ist angesagt.
mortals-call-sent-secretly = 🔒 Die Ansage geht per DM raus. Bei geschlossenen DMs verweise auf `/hand`.
mortals-terms = { $nature }, { mortals-card-count }
mortals-terms-with-purpose = { mortals-terms } · { $purpose }
mortals-call =
    { $secret ->
        [yes] 🔒 Die SL verlangt von { $name } eine geheime Probe: { $terms }
       *[no] 🃏 Die SL verlangt von { $name } eine Probe: { $terms }
    }
mortals-call-ask = { $player }, Probe auf { $suit }!
mortals-button-pass = Passen
mortals-button-flip-as-called = Probe ablegen
mortals-group-call = 🃏 Die SL verlangt eine Probe: { $terms }
mortals-group-call-ask = { $players }, Probe auf { $suit }!
mortals-group-no-flip = ➖ { $name } zog nicht
mortals-tally = Geschafft: { $successes } von { $called }.
mortals-news-called = Die SL verlangt von { $name } eine Probe: { $terms }
mortals-news-passed = { $name } verzichtet auf die Probe.
mortals-news-withdrawn = Die Probe für { $name } ({ $terms }) entfällt.

## Contests

mortals-contest-whom = Gegen wen tritt { $name } an? Mit `/contest` wählst du Gegenüber und Kartenzahl frei.
mortals-menu-opponent = Gegen wen?
mortals-contest-how = Wie tritt { $name } gegen { $opponent } an? Du ziehst { mortals-card-count }.
mortals-challenge = ⚔️ Ein Duell gegen { $name }.
mortals-challenge-ask = { $player }, kontere mit { mortals-card-count }, Farbe nach Wahl. Mehr Punkte siegen.
mortals-challenge-waiting = ⚔️ { $challenger } fordert { $name } heraus: { $terms }
mortals-news-challenged = { $challenger } fordert { $name } heraus: { $terms }
mortals-button-answer = Konter { $nature }
mortals-button-decline = Ablehnen
mortals-menu-answer = Andere Kartenzahl
mortals-answer-with = { $suit } mit { mortals-card-count }
mortals-news-declined = { $name } lehnt das Duell mit { $challenger } ab.
mortals-contest-drawn =
    { $settled ->
        [yes] Endstand: unentschieden, je { $score } Pkt. und Summe { $sum }.
       *[no] Bisher unentschieden, je { $score } Pkt. und Summe { $sum }.
    }
mortals-contest-by-score =
    { $settled ->
        [yes] Endstand: { $name } siegt mit { $high } zu { $low }.
       *[no] Bisher führt { $name } mit { $high } zu { $low }.
    }
mortals-contest-by-sum =
    { $settled ->
        [yes] Endstand: { $name } siegt nach Summe, { $high } zu { $low }.
       *[no] Bisher führt { $name } nach Summe, { $high } zu { $low }.
    }
mortals-and-a-half = { $whole },5
mortals-contest-ask = { $player }, wende das Blatt für { $name }, oder lass es stehen.
mortals-button-stand = Stehen lassen
mortals-news-stood = { $name } lässt es stehen.

## Contests between personal characters, in which $player is the opponent's player

mortals-duel-hint = Für ein Duell mit einer fremden Figur @erwähne in `opponent`, wer sie spielt.
mortals-duel-challenge = ⚔️ { $name } fordert { $player } heraus.
mortals-button-show-contest = Duell zeigen
mortals-duel-earlier-open = Ihr habt schon ein offenes Duell, und dessen Karten gelten.
mortals-duel-earlier-over = Erst endet euer letztes Duell. Wiederhole den Befehl für ein neues.
mortals-duel-lapsed = 🏁 Die Gegenseite ist weg, das Duell verfällt.
mortals-duel-ended =
    { $result ->
        [won] { $name } gewinnt das Duell gegen { $player }.
        [lost] { $name } verliert das Duell gegen { $player }.
        [drawn] Das Duell { $name } gegen { $player } endet unentschieden.
       *[void] Aus dem Duell { $name } gegen { $player } wird nichts.
    }
mortals-refused-duel-unseen = Dein Gegenüber sieht diesen Chat nicht. Nimm einen, in dem ihr beide seid.
mortals-refused-duel-not-yours = Diese Forderung gilt nicht dir, sondern { $player }.
mortals-refused-no-duel = Das Duell ist vorbei.

## Odds and upgrades

mortals-odds = { $name } · Chancen in { $nature }
mortals-odds-columns = Karten       Erfolg     2+     3+
mortals-odds-legend = 2+ und 3+ sind die Chancen auf so viele Punkte. Neuversuche und Extrakarten kommen dazu.
mortals-upgrade-prices = Ein Wert höher kostet 1, eine Bildkarte 3, die Schwesterfarbe 2, jede andere 4, in EP der neuen Farbe.
mortals-menu-upgrade-from = Welche Karte ersetzen?
mortals-menu-upgrade-to = Was wird daraus?
mortals-upgrade-offer = { $card } für { $cost } { $suit }-EP
mortals-upgrade-gains-nothing = ⚠️ Bringt nichts: nur ein neues Motiv
mortals-upgrade-gains-letter = Gleiche Chancen; eine Bildkarte mehr
mortals-upgrade-gains-rank = Gleiche Chancen; besser bei Gleichstand
mortals-upgrade-chances = Erfolgschancen mit { mortals-card-count }.
mortals-button-buy = Kaufen
mortals-button-choose-another = Andere wählen
mortals-upgrade-form = Aus { $from } wird { $to }
mortals-upgrade-warning = ⚠️ { $from } → { $to } kostet { $cost } EP und bringt nichts: Beide Bildkarten zählen 10.
mortals-upgrade-note-is-free = `/character note` ändert ein Motiv gratis.
mortals-button-buy-anyway = Trotzdem kaufen
mortals-news-upgraded = ⬆️ { $name } steigert { $from } zu { $offer }: { $element }

## The GM's screen

mortals-party = Die Gruppe
mortals-party-empty = Noch keine Figuren. Sie entstehen mit `/character new` oder einfach `/flip`.
mortals-party-page = Seite { $page } von { $pages }
mortals-button-decks = Decks
mortals-party-out = 💀 raus
mortals-party-points = Willenskraft { $determination } · EP { $xp }
mortals-party-members =
    { $characters ->
        [0] In der Gruppe: niemand.
       *[other] In der Gruppe: { $names }.
    }
mortals-menu-open-sheet = Bogen öffnen
mortals-button-new-npc = Neuer NSC
mortals-button-roster = Besetzung
mortals-button-export-all = Export
mortals-button-hooks = Aufhänger
mortals-hooks = 🪝 Aufhänger · { $page } von { $pages }
mortals-hooks-none = Noch hat niemand ein Motiv notiert.

## Awards, injuries and healing

mortals-menu-award = EP vergeben
mortals-menu-award-party = EP vergeben (alle)
mortals-award-choice = { $amount } EP in { $nature }
mortals-news-awarded =
    { $explained ->
        [yes] ⭐ { $amount } EP in { $nature } für { $names } ({ $reason }).
       *[no] ⭐ { $amount } EP in { $nature } für { $names }.
    }
mortals-button-injure = Verletzen
mortals-news-injured =
    { $explained ->
        [yes] 🩸 { $name } wird verletzt ({ $reason }): { $changes }.
       *[no] 🩸 { $name } wird verletzt: { $changes }.
    }
mortals-news-stakes = Wer die letzte Bildkarte (J, Q, K, A) verliert, ist raus.
mortals-news-out = Ohne J, Q, K oder A ist die Figur **aus dem Spiel**.
mortals-button-heal = Heilen
mortals-news-healed =
    { $explained ->
        [yes] 🌿 { $name } erholt sich ({ $reason }): { $changes }.
       *[no] 🌿 { $name } erholt sich: { $changes }.
    }
mortals-news-returned = Die Figur ist wieder im Spiel.

## A player's own wounds and XP, where there is no GM

mortals-button-wound = Wunde
mortals-wound-form = Wunde für { $name }
mortals-wound-form-cards = Wie viele der höchsten Karten sind weg?
mortals-wound-form-reason = Wodurch?
mortals-heal-form = { $name } heilen
mortals-heal-form-cards = Wie viele Karten kehren zurück?
mortals-heal-form-reason = Was hat geholfen?
mortals-button-xp = EP
mortals-xp-form = EP für { $name }
mortals-xp-form-suit = In welcher Farbe?
mortals-xp-form-amount = Wie viele?
mortals-xp-form-reason = Wofür?

## Editing a sheet

mortals-button-edit = Ändern
mortals-edit-form = { $name } ändern
mortals-edit-form-deck = Deck
mortals-edit-form-determination = Willenskraft
mortals-edit-form-used = In dieser Sitzung verbrauchte Willenskraft
mortals-edit-form-xp = EP in ♠ ♥ ♦ ♣, als vier Zahlen
mortals-edit-form-out = Aus dem Spiel
mortals-edit-form-is-in = Nein
mortals-edit-form-is-out = Ja
mortals-news-edited = ✏️ { $name } wurde geändert: { $changes }.
mortals-change = { $fact } { $before } → { $after }
mortals-change-story = Motiv von { $cards }
mortals-change-story-removed = Motiv von { $cards } entfernt
mortals-change-description =
    { $removed ->
        [yes] Beschreibung entfernt
       *[no] neue Beschreibung
    }
mortals-change-patron =
    { $removed ->
        [yes] Schutzmacht entfernt
       *[no] neue Schutzmacht
    }
mortals-change-none = gleiche Karten und Werte
mortals-fact-name = Name
mortals-fact-player = gespielt von
mortals-fact-cards = Karten
mortals-fact-highest-sum = Höchstsumme
mortals-fact-determination = Willenskraft
mortals-fact-xp = EP
mortals-fact-wounds = Wunden
mortals-fact-state = Zustand
mortals-fact-belongings = Inventar
mortals-fact-any-sum = beliebig
mortals-fact-wound = { $filler } für { $lost }
mortals-fact-no-wounds = keine
mortals-fact-no-belongings = leer
mortals-fact-in = im Spiel
mortals-fact-out = aus dem Spiel
mortals-fact-out-until-healed = raus bis zur Heilung

## Sessions

mortals-session = Sitzung { $session }
mortals-titled-session = Sitzung { $session }: { $title }
mortals-button-new-session = Neue Sitzung
mortals-button-name-session = Titel
mortals-session-form-next = Sitzung { $session } beginnen
mortals-session-form-effects = Alle Neuversuche kehren zurück, offene Proben gelten, wie sie sind, und Ansagen verfallen.
mortals-session-form-summary = Was in Sitzung { $session } geschah
mortals-session-form-next-title = Ein Titel für Sitzung { $session }
mortals-session-form-title = Titel der Sitzung
mortals-news-session = 🌅 { $session } beginnt. Alle Neuversuche sind zurück.
mortals-news-session-titled = 📖 Die Sitzung heißt **{ $title }**.
mortals-session-summary = Was geschah
mortals-narration-needs-story = Schreib in `story`, was geschieht. Es kommt ins Protokoll der Sitzung.

## Scenes

mortals-scene = 🎬 **{ $title }**
mortals-scene-opened = Die Szene ist eröffnet.
mortals-scene-ended = 🎬 Ende der Szene: { $title }
mortals-button-end-scene = Szene beenden
mortals-refused-no-scene = Hier läuft keine Szene. Die SL eröffnet eine mit `/gm scene`.

## Asking the gods. $question and $entry are a number, such as Q7.

mortals-button-ask-gods = Götter fragen
mortals-gods-form-effects = Ihr bekommt alle eine frische Hand und bietet verdeckt um die Antwort. Sie kommt in die Lore, und kein Deck ändert sich.
mortals-gods-form-hint = Wer läutete die Glocke unter dem Meer?
mortals-gods-asks = **{ $question }** · { $player } fragt die Götter: **{ $words }**
mortals-gods-terms = Frische Hände, nur für diese Frage. Wer die höchste Karte bietet, antwortet.
mortals-gods-hand = Deine Hand: { $cards }
mortals-gods-slip-bid = Biete verdeckt, oder passe. Die höchste Karte gewinnt, ihre Farbe gibt das Leitmotiv. Kein Deck ändert sich.
mortals-gods-slip-sealed = Du bietest **{ $cards }**. Änderbar bis zum Aufdecken.
mortals-gods-lone-bid = Nur { $player } bietet auf **{ $question }** und antwortet frei.
mortals-gods-slip-lone-bid = Nur du hast geboten: Antworte frei.
mortals-gods-request-close = Niemand kann mehr antworten. { $players }: bitte über `/status` schließen.
mortals-gods-answered = 📜 Die Götter beantworten **{ $entry }** durch { $players }. Das ist jetzt Lore.
mortals-gods-unanswered = Die Götter schweigen zu **{ $question }**.
mortals-gods-credit = Eine Frage an die Götter
mortals-session-form-reveals = Die bisherigen Gebote zur offenen Frage an die Götter werden aufgedeckt.
mortals-refused-gods-asked = Die Götter hören nur eine Frage auf einmal, und diese ist noch offen.
mortals-refused-gods-not-asked = Diese Frage an die Götter ist erledigt.
mortals-refused-no-fresh-hand = Für diese Frage hast du keine Hand. Wer eine Figur hat, bekommt bei der nächsten eine.
mortals-refused-not-asker = Zurückziehen kann die Frage nur, wer sie gestellt hat.

## A scene's tracker: its foes, its clocks and its rounds

mortals-button-add-foes = Neue Gegner
mortals-button-add-clock = Neue Uhr
mortals-button-next-round = Nächste Runde
mortals-button-acted = War dran
mortals-button-desk = SL-Sicht
mortals-button-tracker = Übersicht
mortals-menu-pieces = Gegner oder Uhr wählen
mortals-tracker-hidden = 🔒 verborgen
mortals-tracker-form-hidden = Nur ich, bis ich es zeige
mortals-desk-empty = Diese Szene hat noch keine Gegner und Uhren.
mortals-menu-acted = Wer war schon dran?
mortals-desk-has-acted = { $name } war dran
mortals-menu-cast = Wer ist in der Szene?
mortals-desk-is-here = { $name } ist hier

mortals-round = Runde { $round }
mortals-round-acted = ✅ Fertig: { $names }
mortals-round-to-act = ⏳ Noch dran: { $names }
mortals-round-goes-on = Mit **{ mortals-button-next-round }** geht es jetzt trotzdem weiter.
mortals-news-round = 🔔 Runde { $round } beginnt.
mortals-round-calls = 🔔 Runde { $round } beginnt für { $players }.
mortals-round-calls-others = 🔔 Letzter Aufruf in Runde { $round } für { $players }.

mortals-foes-form-names = Wer tritt auf?
mortals-foes-form-note = Bis zu { $limit }, mit Kommas getrennt. Der Name eines NSC holt ihn dazu.
mortals-foes-form-hint = Halsabschneider ×5, Kapitänin Vey
mortals-foe-wounds =
    { $wounds ->
        [0] unverletzt
        [one] { $wounds } Wunde
       *[other] { $wounds } Wunden
    }
mortals-foe-fallen = am Boden
mortals-foe-has-fallen = { $name } liegt am Boden.
mortals-foe-flip-shows-it = Eine Probe oder ein Duell zeigt den Gegner allen.
mortals-menu-foe-contests = Duell gegen eine Figur
mortals-button-wound-loser = SL: { $name } verletzen
mortals-button-fall = Zu Boden
mortals-button-rise = Aufstehen
mortals-button-hide = Verbergen
mortals-button-show = Zeigen
mortals-button-remove = Entfernen
mortals-other-foes = { $foes } mehr
mortals-news-foes =
    { $foes ->
        [one] ⚔️ { $names } betritt die Szene.
       *[other] ⚔️ { $names } betreten die Szene.
    }
mortals-news-foe-wounded = 🩸 { $name } wird verletzt.
mortals-news-foe-healed = 🌿 { $name } erholt sich.
mortals-news-foe-fell = 💀 { $name } geht zu Boden.
mortals-news-foe-rose = ⚔️ { $name } steht wieder auf.
mortals-news-foe-left = { $name } verlässt die Szene.

mortals-clock-form-hint = Die Verfolgungsjagd
mortals-clock-form-size = Wie viele Segmente? Bis zu { $limit }
mortals-clock-form-count = Wie viele sind schon gefüllt?
mortals-clock-count = { $count } von { $size }
mortals-button-advance = +1
mortals-button-rewind = −1
mortals-news-clock =
    { $full ->
        [yes] ⏰ Die Uhr **{ $clock }** ist voll: { mortals-clock-count }.
       *[no] ⏱️ **{ $clock }**: { mortals-clock-count }.
    }
mortals-news-clock-removed = ⏱️ Die Uhr **{ $clock }** läuft nicht mehr.

mortals-refused-too-many-foes =
    { $room ->
        [0] Eine Szene hat höchstens { $limit } Gegner. Schaff bei den Besiegten mit **{ mortals-button-remove }** Platz.
       *[other] Eine Szene hat höchstens { $limit } Gegner, hier ist noch Platz für { $room }. Räum Besiegte mit **{ mortals-button-remove }** weg.
    }
mortals-refused-too-many-clocks = Eine Szene hat höchstens { $limit } Uhren. Schaff mit **{ mortals-button-remove }** Platz.
mortals-refused-clock-size = Eine Uhr hat 1 bis { $limit } Segmente, und mehr als alle können nicht gefüllt sein. Nenn beides als ganze Zahl.
mortals-refused-tracker-changed = Das ist nicht mehr in der Szene.

## The book

mortals-book-untitled = Eine Geschichte von Sterblichen
mortals-book-summary =
    { $sessions ->
        [one] { mortals-character-count } in { $sessions } Sitzung.
       *[other] { mortals-character-count } in { $sessions } Sitzungen.
    }
mortals-book-played-on = Weitergespielt von { $players }
mortals-book-characters = Die Figuren
mortals-book-has-retired = im Ruhestand
mortals-book-unclaimed = Unbesetzt
mortals-book-out = aus dem Spiel
mortals-book-patron = Schutzmacht: { $patron }
mortals-book-points = Willenskraft { $determination } · EP: { $xp }
mortals-book-wounds = Durch Wunden verloren: { $cards }
mortals-book-npcs = Außerdem in dieser Welt: { $names }.
mortals-book-once-called = Einst bekannt als { $names }.
mortals-book-gm = Die SL
mortals-book-created =
    { $characters ->
        [one] { $names } tritt auf.
       *[other] { $names } treten auf.
    }
mortals-book-gained = { $name } hat jetzt: { $things }.
mortals-book-foes =
    { $foes ->
        [one] { $names } betritt die Szene.
       *[other] { $names } betreten die Szene.
    }
mortals-book-foe-wounded = { $name } wird verletzt.
mortals-book-foe-healed = { $name } erholt sich.
mortals-book-clock = { $clock }: { mortals-clock-count }.
mortals-book-passed = { $name } verzichtet: { $purpose }
mortals-book-success = { $name } schafft es mit { $score } Pkt.
mortals-book-failure = { $name } scheitert
mortals-book-side = { $name } holt { $score } Pkt. in { $nature }
mortals-book-rerolled =
    { $rerolls ->
        [one] nach einem Neuversuch
       *[other] nach { $rerolls } Neuversuchen
    }
mortals-book-extra = mit Extrakarte
mortals-book-no-flip =
    { $characters ->
        [one] { $names } zog nicht.
       *[other] { $names } zogen nicht.
    }
mortals-book-contest = Ein Duell
mortals-book-contest-of = { $challenger } gegen { $name }
mortals-book-contest-won =
    { $narrowly ->
        [yes] { $name } gewinnt das Duell knapp, nach Summe.
       *[no] { $name } gewinnt das Duell.
    }
mortals-book-contest-drawn = Das Duell endet unentschieden.
mortals-book-contest-declined = { $name } lehnt das Duell ab.
mortals-book-awarded =
    { $explained ->
        [yes] { $amount } EP in { $suit } für { $names } ({ $reason }).
       *[no] { $amount } EP in { $suit } für { $names }.
    }
mortals-book-upgraded = { $name } steigert { $from } zu { $to }: { $element }
mortals-book-injured =
    { $explained ->
        [yes] { $name } wird verletzt ({ $reason }) und verliert { $cards }.
       *[no] { $name } wird verletzt und verliert { $cards }.
    }
mortals-book-fate =
    { $out ->
        [yes] { $name } fällt.
       *[no] { $name } ist zurück.
    }
mortals-book-healed =
    { $explained ->
        [yes] { $name } erholt sich ({ $reason }) und bekommt { $cards } zurück.
       *[no] { $name } erholt sich und bekommt { $cards } zurück.
    }
mortals-book-retired = { $name } tritt ab.

## Suggestions for an option

mortals-option-everyone = Alle in der Gruppe
mortals-option-copy-here = { $character } (eigene Figur hierher kopieren)
mortals-option-deck-so-far =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } · Summe { $sum }

## What is typed into an option or a form

mortals-option-words-for-party =
    alle
    jeder
    Gruppe
mortals-option-nameless = Jemand
mortals-option-fallback-name = Wanderseele
mortals-option-preferred = Außerhalb von Kampagnen nehme ich diese Figur. Wiederhole deinen Befehl.
mortals-option-character-form = Erstell deine Figur
mortals-option-npc-form = NSC erstellen

mortals-refused-character-and-as = Eine Probe gilt für `character` oder, mit `as`, für jemanden ohne Deck. Lass eins von beiden weg.
mortals-refused-suit-without-xp = Um EP zu setzen, brauche ich `suit` und `xp`.
mortals-refused-unknown-patron = Eine Schutzmacht ist ein Eintrag der Lore, den alle lesen können, und „{ $typed }“ trifft keinen oder mehrere. /lore show zeigt sie.
mortals-refused-edit-xp = EP müssen vier ganze Zahlen sein, nicht „{ $typed }“.
mortals-refused-edit-determination = Willenskraft muss eine ganze Zahl sein, nicht „{ $typed }“.
mortals-refused-edit-determination-used = Verbrauchte Willenskraft muss eine ganze Zahl sein, nicht „{ $typed }“.
mortals-refused-edit-out = „Aus dem Spiel“ muss Ja oder Nein sein, nicht „{ $typed }“.

## Refusals: the campaign

mortals-refused-no-sequel = Keine laufende Kampagne nutzt diese Welt. Ihre SL kann sie einer anschließen oder hier mit `/gm claim` eine starten.
mortals-refused-not-gm = Das kann nur die SL.
mortals-refused-no-gm = Das kann nur eine SL, und hier gibt es keine. Übernimm mit `/gm claim`.
mortals-refused-gm-taken = Diese Kampagne hat schon eine SL. Sie kann die Leitung mit `/table host` abgeben.
mortals-refused-no-seat = In dieser Kampagne haben schon { $limit } Leute gespielt, mehr geht nicht. Starte eine neue in einem anderen Kanal.
mortals-refused-full = Eine Kampagne fasst höchstens { $limit } Figuren. Schaff mit `/character retire` Platz.
mortals-refused-closed = Neue kommen in diese Kampagne nur, wenn die SL zustimmt.

## Refusals: which character

mortals-refused-no-character = Du hast hier noch keine Figur. Erstell eine mit `/character new`, oder lass dir mit `/flip` eine geben.
mortals-refused-no-party = Noch hat niemand eine Figur im Spiel.
mortals-refused-unknown = Keine Figur hier heißt „{ $typed }“. Wähle beim Tippen aus der Liste.
mortals-refused-plays-nobody = { $player } spielt hier keine Figur.
mortals-refused-ambiguous = „{ $typed }“ passt auf mehrere Figuren: { $examples }. Nenn den ganzen Namen.
mortals-refused-retired = Diese Figur ist im Ruhestand.
mortals-refused-not-yours = { $character } ist nicht deine Figur.
mortals-refused-hidden = { $character } ist ein NSC. Das Deck sieht nur die SL.
mortals-refused-npc-not-played = { $character } ist ein NSC. Für eine Probe nenn den Namen bei `/flip` in der Option „character“.
mortals-refused-name-taken = Hier gibt es schon eine Figur namens { $character }. Wähle einen anderen Namen.
mortals-refused-out = { $character } ist aus dem Spiel, bis die SL anders entscheidet. Weiter geht es mit `/character new`.

## Refusals: building a deck

mortals-refused-deck-fixed = { $character } hat keinen Pool zur Auswahl: Ein Deck steht fest, sobald es eingetippt, gespielt oder geändert wurde.
mortals-refused-deck-size = Ein Deck hat genau { $size } Karten, dieses hat { $cards }.
mortals-refused-deck-twice = { $card } ist doppelt. Jede Karte darf nur einmal ins Deck.
mortals-refused-deck-sum = Die Karten ergeben { $sum }, ein neues Deck darf höchstens { $limit } haben. Tausch eine hohe gegen eine niedrigere.
mortals-refused-not-in-pool = { $card } ist nicht im Pool.
mortals-refused-no-choice =
    { $cards ->
        [one] Der Pool hat nur { $cards } Karte. Sie bleibt, zu wählen gibt es nichts.
       *[other] Der Pool hat nur { $cards } Karten. Alle bleiben, zu wählen gibt es nichts.
    }

## Refusals: flips

mortals-refused-card-count = Eine Probe braucht { $fewest } bis { $most } Karten, nicht { $cards }.
mortals-refused-no-flip = { $character } hat keine offene Probe. Ändern lässt sich nur die letzte, solange Sitzung und Duell laufen.
mortals-refused-no-determination = In dieser Sitzung ist keine Willenskraft mehr übrig.
mortals-refused-no-xp = In dieser Sitzung sind keine EP in { $suit } mehr für Neuversuche übrig.
mortals-refused-no-reroll = Kein Neuversuch mehr in dieser Sitzung: Dafür braucht es Willenskraft oder EP in { $suit }.
mortals-refused-no-letter = Für eine Extrakarte musst du eine Bildkarte (J, Q, K oder A) ziehen, und hier ist keine dabei.
mortals-refused-extra-taken = Diese Probe hatte ihre Extrakarte schon.
mortals-refused-nothing-to-judge = Bei { $character } wartet keine Extrakarte auf ein Urteil.
mortals-refused-nameless-gone = Die Probe ist zu alt zum Wiederholen oder nicht von deinem Tisch. Nutze bei `/flip` die Option „as“.

## Refusals: contests and the GM's calls

mortals-refused-own-opponent = Zu einem Duell gehören zwei verschiedene Figuren.
mortals-refused-unavailable = { $character } lässt sich gerade nicht herausfordern. Frag die SL.
mortals-refused-already-challenged = Du hast { $character } schon herausgefordert, und die Probe gilt bis zum Konter.
mortals-refused-not-as-called =
    { $cards ->
        [one] Die SL hat { $cards } Karte in { $suit } angesagt, und beides steht fest.
       *[other] Die SL hat { $cards } Karten in { $suit } angesagt, und beides steht fest.
    }
mortals-refused-not-called = Diese Ansage gilt keiner deiner Figuren.
mortals-refused-no-call = Diese Ansage ist erledigt oder zurückgezogen.
mortals-refused-nothing-to-stand = Auf { $character } wartet weder Duell noch Ansage.
mortals-refused-nothing-to-accept = Auf { $character } wartet kein Duell, also gibt es nichts stehen zu lassen.

## Refusals: upgrades, in which $from and $to are cards

mortals-refused-not-in-deck = { $card } ist nicht im Deck.
mortals-refused-in-deck = { $card } ist schon im Deck.
mortals-refused-wound-card = { $card } ist eine Wunde und lässt sich vor der Heilung nicht steigern.
mortals-refused-reserved = { $card } ging durch eine Wunde verloren und wartet auf die Heilung.
mortals-refused-no-such-upgrade = Aus { $from } kann nicht { $to } werden. Möglich sind ein Wert höher (bis 10) oder eine Bildkarte derselben Farbe, oder derselbe Wert in einer anderen.
mortals-refused-cannot-afford =
    { $rerolled ->
        [yes] { $from } zu { $to } kostet { $cost } EP in { $suit }, du hast { $left } frei: Für Neuversuche genutzte EP kannst du erst nächste Sitzung ausgeben.
       *[no] { $from } zu { $to } kostet { $cost } EP in { $suit }, du hast { $left } frei.
    }
mortals-refused-upgrade-lapsed = Das ist einen Tag her. Nutze `/character upgrade` noch mal.

## Refusals: changing a sheet

mortals-refused-zero = Es muss mindestens 1 sein.
mortals-refused-too-many-points = Willenskraft und die EP jeder Farbe gehen bis { $limit }.
mortals-refused-overspent =
    { $used ->
        [one] { $used } Punkt lässt sich nicht verbrauchen,
       *[other] { $used } Punkte lassen sich nicht verbrauchen,
    } { $held ->
        [0] wenn keiner da ist.
        [one] wenn nur { $held } da ist.
       *[other] wenn nur { $held } da sind.
    }
mortals-refused-too-many-wounds =
    { $cards ->
        [one] { $character } hat nur noch { $cards } Karte zu verlieren.
       *[other] { $character } hat nur noch { $cards } Karten zu verlieren.
    }
mortals-refused-unhurt = { $character } ist unverletzt.
mortals-refused-all-unhurt = Alle sind unverletzt.
mortals-refused-too-many-belongings = Ein Inventar hat höchstens { $limit } Zeilen. Schreib mehrere Dinge in eine.
mortals-refused-no-change = Das ändert nichts. Nenn mindestens einen neuen Wert.

## Refusals: importing. The names of columns, such as “card” and “npc”, are the same in every language.

mortals-refused-lost-yet-held = { $card } kann nicht im Deck und zugleich durch eine Wunde verloren sein.
mortals-refused-nothing-to-import = Die Datei ändert nichts: Alle ihre Figuren sind genau so schon hier.
mortals-refused-no-deck-for = Hier heißt niemand „{ $character }“, und eine neue Figur braucht die Spalte „card“ oder „description“.
mortals-refused-npc-fixed = Nichts wurde importiert. Bei { $character } ist die Spalte „npc“ geändert, und eine Datei kann keine gespielte Figur zum NSC machen oder umgekehrt. Stell sie zurück, oder gib der Zeile einen neuen Namen.
mortals-refused-not-one-record = Die Datei enthält { $characters } Figuren, hier geht nur eine. Eine Gruppe importiert die SL mit `/gm import`.
mortals-refused-import-lapsed = Das ist einen Tag her. Schick die Datei noch mal.

## Exporting characters

mortals-file-nothing-to-export = Hier gibt es keine Figuren zum Exportieren.
mortals-file-exported =
    { $characters ->
        [1] `/character import` liest diese Datei wieder ein.
       *[other] { $characters } Figuren. `/gm import` liest sie wieder ein.
    }

## A file that cannot be read

mortals-file-refused = Nichts wurde importiert. { $place }: { $cause }
mortals-file-character-refused = Nichts wurde importiert. { $place } ({ $character }): { $cause }

mortals-file-place-whole = Die Datei
mortals-file-place-row = Zeile { $row }
mortals-file-place-character = Figur { $character }
mortals-file-place-card = Figur { $character }, Karte { $card }

## Faults of a whole file. Each follows its place and a colon.

mortals-file-empty = Sie ist leer.
mortals-file-workbook = Arbeitsmappen und ZIP-Archive kann ich nicht lesen. Speichere die Tabelle als CSV.
mortals-file-broken-json = Das JSON ist kaputt: { $detail }.
mortals-file-no-header = Keine Zeile hat die Überschrift „name“ samt „card“ oder „description“.
mortals-file-of-a-table = Das ist der Export eines ganzen Tischs. Dafür gibt es /table import.
mortals-file-newer = Sie stammt aus einer neueren Version dieses Bots.
mortals-file-no-character = Sie enthält keine Figur.
mortals-file-too-many-characters = Sie hat mehr als die { $limit } Figuren, die eine Kampagne fasst.
mortals-file-too-many-values = Sie hat mehr als die erlaubten { $limit } Werte.
mortals-file-too-many-cells = Sie hat mehr als die erlaubten { $limit } Zellen.
mortals-file-too-many-columns = Sie hat mehr als die erlaubten { $limit } Spalten.

## Faults of a row, or of a character or a card in JSON. Each follows its place and a colon.

mortals-file-column-twice = Zwei Spalten enthalten { $column }.
mortals-file-key-twice = Zwei Schlüssel enthalten { $column }.
mortals-file-row-too-wide = Sie hat mehr Zellen als die Kopfzeile. Setz Text mit dem Trennzeichen in Anführungszeichen.
mortals-file-open-quote = Ein Anführungszeichen öffnet eine Zelle und wird nie geschlossen.
mortals-file-not-an-object = Das ist kein Objekt mit Name und Karten.
mortals-file-no-name = Der Name fehlt.
mortals-file-cell-too-long = { $column } hat mehr als die erlaubten { $limit } Zeichen.
mortals-file-not-plain = { $column } muss ein einfacher Wert sein.
mortals-file-not-a-number = In { $column } steht „{ $typed }“, und das ist keine ganze Zahl.
mortals-file-not-yes-or-no = In { $column } steht „{ $typed }“, und das ist weder Ja noch Nein.
mortals-file-not-a-card = In { $column } steht „{ $typed }“, und das ist keine Karte.
mortals-file-not-set-aside = Jede Zeile in { $column } braucht eine Karte, einen Doppelpunkt und ein Motiv.
mortals-file-rows-differ = { $column } weicht von einer früheren Zeile dieser Figur ab.
mortals-file-needs-one-card = Zu { $column } gehört genau eine Karte.
mortals-file-wound-incomplete = Bei einer Wunde fehlt { $column }.
mortals-file-wound-twice = Jede Wunde braucht ihre eigene Nummer, ab 1 für die älteste.

## Columns that were not read

mortals-file-ignored = ⚠️ { $headings } habe ich in der Datei übergangen.
mortals-file-heading = „{ $typed }“
mortals-file-blank-heading = „Spalte { $number }“

## The preview of an import

mortals-file-preview = Noch ist nichts geändert. Das würde die Datei tun:
mortals-file-preview-outdated = Die Gruppe hat sich inzwischen geändert.
mortals-file-changed = { $character }: { $changes }
mortals-file-new = { $character }: neu
mortals-file-new-npc = { $character }: neuer NSC
mortals-file-new-unclaimed = { $character }: neu, frei zum Spielen
mortals-file-experience = EP { $experience }
mortals-file-dealt = Ich teile das Deck aus
mortals-file-descriptions-are-read = Eine Beschreibung können alle lesen, sobald sie der Figur begegnet sind.
mortals-file-flip-ends = Die offene Probe von { $character } gilt, wie sie ist.
mortals-file-call-ends = Die Ansage an { $character } entfällt.
mortals-file-contest-ends = Das Duell { $first } gegen { $second } endet, wie es steht.
mortals-file-more-changes =
    { $changes ->
        [one] Und { $changes } weitere Änderung
       *[other] Und { $changes } weitere Änderungen
    }
mortals-file-lists-all = Die Datei nennt sie alle.
mortals-file-npcs-question = Sind die Neuen NSC?
mortals-file-npcs-advice = Decks gespielter Figuren sehen alle, die von NSC nur du. Für beides ergänze die Spalte `npc`.
mortals-file-renamed-question = Nicht dieselbe Figur?
mortals-file-renamed-advice =
    { $others ->
        [yes] Ich kann { $old } unverändert lassen und { $new } mit den anderen Neuen als NSC anlegen.
       *[no] Ich kann { $old } unverändert lassen und { $new } als NSC anlegen.
    }

mortals-file-button-import = Importieren
mortals-file-button-as-npcs = Als NSC importieren
mortals-file-button-for-players = Zum Spielen importieren
mortals-file-button-as-new-npcs = Lieber als neue NSC
mortals-file-button-cancel = Doch nicht

## Flaws in a campaign that is restored from a file. Each follows a colon.

mortals-flaw-overfull = Die Kampagne ist überfüllt
mortals-flaw-gm-unseated = Die SL hat keinen Platz
mortals-flaw-assistant-unseated = Eine Co-SL hat keinen Platz
mortals-flaw-characters-unsorted = Die Figuren sind unsortiert
mortals-flaw-not-theirs = Jemand spielt eine fremde Figur
mortals-flaw-player-pool-repeats = Ein Pool enthält eine Karte doppelt
mortals-flaw-unknown-id = Die ID einer Figur wurde nie vergeben
mortals-flaw-player-unseated = Eine Figur gehört jemandem ohne Platz
mortals-flaw-call-to-nobody = Eine Ansage gilt niemandem
mortals-flaw-call-size = Eine Ansage verlangt zu viele oder zu wenige Karten
mortals-flaw-one-sided-contest = Ein Duell hat nur eine Seite
mortals-flaw-stray-flip = Eine Probe gehört nicht zu ihrem Duell
mortals-flaw-flip-size = Eine Probe hat zu viele oder zu wenige Karten

## Flaws in one of its characters, where $id is the character's number

mortals-flaw-too-much-aside = Figur { $id }: Zu viele Motive liegen beiseite
mortals-flaw-belongings = Figur { $id }: Das Inventar ist zu groß
mortals-flaw-unshown-player = Figur { $id }: Nur ein NSC kann geheim sein
mortals-flaw-deck = Figur { $id }: Das Deck besteht nicht aus zwölf verschiedenen, sortierten Karten
mortals-flaw-wounds = Figur { $id }: Die Wunden passen nicht zum Deck
mortals-flaw-points = Figur { $id }: Punkte liegen außerhalb der Grenzen
mortals-flaw-pool-repeats = Figur { $id }: Der Pool enthält eine Karte doppelt
mortals-flaw-wounded-with-pool = Figur { $id }: Ein Deck mit Wunden steht noch zur Wahl
mortals-flaw-latest-flip-size = Figur { $id }: Eine Probe hat zu viele oder zu wenige Karten
mortals-flaw-latest-flip-deck = Figur { $id }: Die letzte Probe stammt nicht aus diesem Deck

## Commands

command-flip = Eine Probe ablegen. Hast du keine Figur, bekommst du eine
    .suit = Die Art der Handlung
    .suit-spades = ♠ Pik: Kampf
    .suit-hearts = ♥ Herz: Soziales
    .suit-diamonds = ♦ Karo: Geist, Wahrnehmung
    .suit-clubs = ♣ Kreuz: Körper
    .cards = Von 1 (schwer) bis 8 (leicht); Standard ist 4
    .for = Was du versuchst
    .character = Eine andere Figur als deine aktuelle
    .secret = Nur dir und der SL zeigen
    .as = Jemand ohne Deck, etwa: eine Torwache
command-reroll = Die letzte Probe wiederholen. Das neue Ergebnis gilt
    .using = Womit du zahlst; Willenskraft, solange sie reicht
    .using-determination = Willenskraft
    .using-xp = EP
    .character = Eine andere Figur als deine aktuelle
command-extra = Die Extrakarte einer Bildkarte ziehen oder ihr Motiv erzählen
    .story = Wie das Motiv der Karte in die Szene kommt
    .character = Eine andere Figur als deine aktuelle
command-contest = Ein Duell gegen eine andere Figur oder einen NSC
    .opponent = Gegen wen. Außerhalb einer Kampagne @erwähne die Person
    .suit = Die Art deiner Handlung
    .suit-spades = ♠ Pik: Kampf
    .suit-hearts = ♥ Herz: Soziales
    .suit-diamonds = ♦ Karo: Geist, Wahrnehmung
    .suit-clubs = ♣ Kreuz: Körper
    .cards = Von 1 (schwer) bis 8 (leicht); Standard ist 4
    .for = Worum es geht
    .character = Eine andere Figur als deine aktuelle
command-odds = Die genaue Erfolgschance mit 1 bis 8 Karten
    .suit = Die Art der Handlung
    .suit-spades = ♠ Pik: Kampf
    .suit-hearts = ♥ Herz: Soziales
    .suit-diamonds = ♦ Karo: Geist, Wahrnehmung
    .suit-clubs = ♣ Kreuz: Körper
    .character = Eine andere Figur als deine aktuelle
command-character = Deine Figuren in Of Gods and Mortals
command-character-new = Eine Figur erstellen: aus deinem Pool, 18 Zufallskarten oder zwölf eigenen
    .name = Der Name der Figur
    .cards = Genau zwölf Karten, Summe bis 80, etwa K♠ 10♥ 2♦
command-character-keep = Bis zur ersten Probe neu aus demselben Pool wählen
    .cards = Die zwölf Karten; sonst wählst du im Menü
    .character = Eine andere Figur als deine aktuelle
command-character-show = Den Bogen einer Figur ansehen
    .character = Eine andere Figur als deine aktuelle
command-character-use = Figur wechseln, eine freie übernehmen oder eine eigene in die Kampagne holen
    .character = Die Figur, die du spielen willst
command-character-rename = Deine Figur umbenennen
    .name = Der neue Name
    .character = Eine andere Figur als deine aktuelle
command-character-retire = Deine Figur in den Ruhestand schicken. Den Bogen gibt es als Datei
    .character = Eine andere Figur als deine aktuelle
command-character-note = Einer Karte ihr Motiv geben
    .card = Eine Karte deines Decks
    .text = Wofür sie steht: eine Narbe, eine Schuld, ein Erbstück
    .character = Eine andere Figur als deine aktuelle
command-character-upgrade = Für EP eine Karte steigern
    .card = Die alte Karte
    .to = Was daraus wird. Die Liste zeigt Preise und neue Chancen
    .story = Das Motiv der neuen Karte
    .character = Eine andere Figur als deine aktuelle
command-character-export = Deine Figur als Datei
    .format = JSON, außer du willst eine Tabelle
    .format-json = json
    .format-csv = csv
    .character = Eine andere Figur als deine aktuelle
command-character-import = Eine Figur aus einer Datei erstellen
    .file = JSON oder CSV, wie aus /character export
command-gm = Eine Kampagne in Of Gods and Mortals leiten
command-gm-claim = Hier eine Kampagne starten oder als SL übernehmen
    .name = Wie die Kampagne heißt
command-gm-party = Alle Bögen auf einer Seite, mit den Buttons der SL
command-gm-session = Eine neue Sitzung beginnen; alle Neuversuche kehren zurück
    .title = Ein Titel für die neue Sitzung
    .summary = Was in der alten geschah
command-gm-scene = Hier eine Szene eröffnen; ein angehefteter Beitrag sammelt ihre Geschichte
    .title = Wie die Szene heißt
    .text = Wo wir sind und was los ist
    .image = Ein Bild dazu
command-gm-request = Eine Probe ansagen, die mit einem Klick abgelegt wird
    .character = Eine Figur, mehrere mit Kommas, oder alle
    .suit = Die Art der Handlung
    .suit-spades = ♠ Pik: Kampf
    .suit-hearts = ♥ Herz: Soziales
    .suit-diamonds = ♦ Karo: Geist, Wahrnehmung
    .suit-clubs = ♣ Kreuz: Körper
    .cards = Von 1 (schwer) bis 8 (leicht); Standard ist 4
    .for = Wofür die Probe ist
    .secret = Ansage und Probe sehen nur du und wer zieht
command-gm-allow = Eine Extrakarte zählen lassen
    .character = Wer sie gezogen hat
command-gm-deny = Eine Extrakarte nicht zählen lassen
    .character = Wer sie gezogen hat
command-gm-xp = EP in einer Farbe vergeben
    .character = Eine Figur, mehrere mit Kommas, oder alle
    .suit = In welcher Farbe
    .suit-spades = ♠ Pik: Kampf
    .suit-hearts = ♥ Herz: Soziales
    .suit-diamonds = ♦ Karo: Geist, Wahrnehmung
    .suit-clubs = ♣ Kreuz: Körper
    .amount = Wie viele; sonst 1
    .reason = Wofür
command-gm-injure = Die höchsten Karten einer Figur durch die niedrigsten ersetzen
    .character = Eine Figur, mehrere mit Kommas, oder alle
    .cards = Wie viele Karten; sonst 1
    .reason = Wodurch
command-gm-heal = Einer Figur die zuletzt verlorenen Karten zurückgeben
    .character = Eine Figur, mehrere mit Kommas, oder alle
    .cards = Wie viele Karten; sonst 1
    .reason = Wodurch
command-gm-npc = Einen NSC erstellen, dessen Deck nur du siehst
    .name = Der Name; geheim bis zu Probe, Duell oder bis du ihn zeigst
    .cards = Zwölf Karten, Summe bis 80; sonst zufällig
command-gm-edit = Decks und Werte frei setzen. Die Änderung wird vermerkt
    .character = Die Figur
    .name = Ein neuer Name
    .cards = Das ganze Deck: zwölf Karten, Summe egal
    .determination = Punkte Willenskraft
    .used = In dieser Sitzung verbrauchte Willenskraft
    .suit = Die Farbe, deren EP du setzt
    .suit-spades = ♠ Pik: Kampf
    .suit-hearts = ♥ Herz: Soziales
    .suit-diamonds = ♦ Karo: Geist, Wahrnehmung
    .suit-clubs = ♣ Kreuz: Körper
    .xp = Die EP dieser Farbe
    .out = Ob die Figur aus dem Spiel ist
command-gm-retire = Eine Figur oder einen NSC entfernen. Den Bogen gibt es als Datei
    .character = Die Figur
command-gm-export = Die ganze Gruppe als Datei
    .format = JSON, außer du willst eine Tabelle
    .format-json = json
    .format-csv = csv
command-gm-import = Figuren aus einer Datei anlegen oder aktualisieren, mit Vorschau
    .file = JSON oder CSV wie aus /gm export, oder nur Name und Beschreibung je NSC
