### German. This catalogue is model-written, and not checked by native speakers.
###
### Address: du. A request that may go to several people is "bitte" with an infinitive. No word gives a player a gender.
### table Tisch · seat Platz · host Host · GM die SL · NPC NSC · automa der Automa · thread Thread · DM DM
### story Geschichte · lore die Lore · entry Eintrag · chronicle Chronik · scene Szene · clock Uhr · session Sitzung
### suit Farbe (Kreuz, Pik, Herz, Karo) · hand Hand · deck Deck · letter Bildkarte · token Münze · shuffle mischen
### Icon Ikone · trait Merkmal · sheet Bogen · spark Funke · turn Runde · flip aufdecken · bank Reserve, bunkern
### bid setzen · match mitgehen · raise erhöhen · fold aussteigen · all-in, Showdown · fated todgeweiht
### dissolve erlöschen · Twilight Dämmerung · god Gottheit · age Zeitalter · bid Gebot, bieten · pass passen
### challenge anfechten · decree Erlass · pool Pool · character Figur · a mortal's flip Probe · reroll Neuversuch
### contest Duell · Determination Willenskraft · XP EP · story element Motiv · party Gruppe

## Words that any post may need

language-name = Deutsch
numbered-seat = Platz { $seat }
your-move-call = Am Zug: { $players }.
picture-left-out = (ein Bild)
spoiler = (Spoiler)
form-picture = Ein Bild dazu

suit-clubs = Kreuz
suit-diamonds = Karo
suit-hearts = Herz
suit-spades = Pik

withheld-name = Jemand
withheld-words = (anderswo erzählt)
erased-words = (gelöscht)

unnamed-user = @jemand
unnamed-channel = #kanal
unnamed-role = @rolle

## Dates, where Discord does not draw them

time-utc = { $time } UTC
date-long = { $day }. { date-month } { $year }
date-short = { $day }. { date-month-short } { $year }
date-with-time = { $date }, { $time }
date-with-weekday = { date-weekday }, { $date }, { $time }
date-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
date-month-short =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
date-weekday =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }

## Delivery

done = Erledigt.
to-the-host = { $host }, zu deinem Spiel in { $channel }:
reminder = 🔔 { $players }, der Tisch wartet.
button-snooze = Später
button-play-again = Noch mal spielen
form-too-slow = Ich war zu langsam für das Formular. Versuch es noch mal.
form-not-shown = Discord wollte das Formular nicht öffnen. Nichts wurde geändert. Passiert das wieder, sag es denen, die den Bot betreiben.
answer-not-shown = Discord wollte meine Antwort nicht zeigen. Prüf erst mit `/status`, ob dein Zug angekommen ist.
answer-only-words = Discord hat diese Antwort abgelehnt, darum hier nur ihr Text. Passiert das wieder, sag es denen, die den Bot betreiben.
files-gave-way = ⚠️ Das Senden dauerte zu lange und andere warteten, darum fehlen Dateien. Versuch es später noch mal.
file-refused = ⚠️ Eine Datei musste ich weglassen. { $reason }
picture-refused = Ein Bild musste ich weglassen. { $reason }
undeliverable-dms-off = DMs sind aus.
undeliverable-shut-out = Die Person kann den Kanal des Tischs nicht sehen.
forgotten = Ich habe dich vergessen. Was schon in Discord steht, gehört nicht zu meinen Daten und bleibt.
forgetting-delayed = Meine Datenbank ist mittendrin ausgefallen. Sobald sie wieder läuft, vergesse ich dich ganz.
too-many-moves = Das sind viele Züge für eine Minute. Versuch es { $when } wieder.

## Buttons that many posts have. A button has room for 80 characters.

button-cancel = Doch nicht
button-rules = Regeln
button-status = Zum Tisch
button-pause = Pause
button-resume = Weiterspielen
button-join = Mitspielen
button-take-seat = Platz nehmen
button-decline-seat = Nein, danke
button-open-seat = Platz freigeben
button-give-to-automa = An den Automa
button-open-seat-of = Platz von { $player } freigeben
button-give-seat-of-to-automa = Automa für { $player }
button-open-kept-seats = Reservierung aufheben

## Help

application-description = Ich leite zwei Erzählspiele mit Karten. Mit /play startest du eins, mit /flip versuchst du dein Glück, und /help verrät mehr.
help-opening = **`/play` startet ein Spiel** in einem eigenen Thread, die anderen drücken **Mitspielen**. Danach sage ich immer, wer dran ist, und liefere die Buttons dazu.
help-closing = `/games` zeigt, wo du dran bist und wo hier Plätze frei sind. `/help` mit einem Thema erklärt kurz die Regeln.
help-without-server =
    {""}**`/flip` zieht sofort Karten** und teilt dir eine Figur aus, wenn du keine hast. `/character show` zeigt deinen Bogen, `/odds` deine Chancen.
    Ganze Spiele laufen auf Servern, die mich hinzugefügt haben. `/help` mit einem Thema erklärt kurz die Regeln.
help-in-dm = `/games` zeigt, wo du dran bist, und `/hand` deine Karten.
help-tables-without-server = Erinnerungen, Plätze und Rücknahmen gibt es nur auf Servern, die mich hinzugefügt haben. Frag dort nach dem Thema. `/games` zeigt, wo du dran bist, und `/settings` regelt Erinnerungen, Abwesenheit und Ruhezeiten.
help-tables =
    {""}**Überblick:** `/games` zeigt, wo du dran bist, `/recap`, was du verpasst hast.
    {""}**Erinnerungen** kommen nach einem Tag, dann seltener. `/settings` stellt sie ab und regelt Abwesenheit und Ruhezeiten.
    {""}**Tempo:** Der Host setzt Erinnerungen und Fristen mit `/table pace`. Alle am Tisch dürfen `/table nudge` und `/table pause`.
    {""}**Plätze:** `/table leave`, `/table replace` und `/table host` ändern, wer mitspielt und wer Host ist.
    {""}**Fehler:** `/table undo` nimmt einen Zug zurück, der keine Karte zeigte, `/table amend` korrigiert deinen letzten Text.
    {""}**Rücksicht:** `/xcard` pausiert anonym, `/table lines` sammelt Tabuthemen.
    {""}**Nachlesen:** `/table export` liefert die ganze Geschichte.
help-privacy =
    Ich speichere deine Discord-ID, deinen Anzeigenamen, deine Einstellungen und Züge sowie Texte und Bilder, die du einem Spiel gibst: per Befehl, Formular, Antwort auf mich oder Nachrichtenmenü. Die SL kann Nachrichten aufnehmen; wer sie schrieb, kann sie wieder entfernen.
    Steht im angehefteten Beitrag einer Szene 🔴 Aufnahme, speichere ich nach einem Hinweis die Nachrichten und Bilder der Mitspielenden, bei Proxys auch Name und Porträt. Ich übernehme Änderungen und Löschungen. ((Randbemerkungen)), //-Zeilen, Publikum und andere Kanäle lasse ich aus. **Mich nicht aufnehmen** beendet das für dich.
    Ich lese die letzten Nachrichten eines Kanals, um Verpasstes, 🪙 und meine Beiträge zu finden. Andere Texte behalte ich nicht.
    Wer den Kanal eines Spiels sieht, kann es dort lesen. Anderswo können das nur die Mitspielenden; Ehemalige bekommen, was sie gesehen hatten. Wer mich betreibt, kann alles lesen.
    Ein Spiel bleibt, bis Host oder Serververwaltung es löschen. Entfernt mich der Server, bleibt es noch eine Weile.
    `/settings` stellt meine DMs ab, `/forget-me` gibt dir deine Daten und löscht sie dann. In meinen Backups bleibt Gelöschtes bis zu 30 Tage, doch auch eine Wiederherstellung holt dich nicht zurück.

## The form of /play. Its title and its labels have room for 45 characters.

play-form-title = Spiel starten
play-form-game = Welches Spiel?
play-form-name = Wie soll es heißen?
play-form-name-hint = Das Salzmeer
play-form-pitch = Dein Pitch
play-form-pitch-description = Ein, zwei Sätze, die Lust darauf machen.
play-form-pace = Tempo
play-by-post = Play-by-Post
play-by-post-description = Über Tage. Ich erinnere nach einem Tag.
play-live = Live
play-live-description = Am Stück. Ich erinnere nach zehn Minuten.

## What /play answers. A link shows as the name of a channel, and no stop may follow it.

play-opened-in-thread =
    {""}**{ $title }** ist eröffnet: { $link }
    -# Andere steigen über meinen Beitrag hier ein.
play-opened-here = **{ $title }** ist eröffnet, gleich hier.
play-no-thread = -# Ich konnte keinen Thread anlegen. `/server setup` zeigt der Serververwaltung hier, was mir fehlt.
play-no-forum = -# Das Forum ist für dich oder mich gesperrt. `/server setup` zeigt der Serververwaltung, was mir fehlt.
play-joined =
    Du bist dabei. Gespielt wird in { $link }
    -# Deine Karten kommen per DM, auch `/hand` zeigt sie.

## A table's advert and its pinned board

board-advert = 🃏 **{ $title }**: { $link }
board-advert-hosted = 🃏 **{ $title }**, bei **{ $host }**: { $link }
board-advert-full = Alles besetzt. Mitlesen dürfen alle.
board-advert-finished = Dieses Spiel ist zu Ende.
board-advert-ended = Dieser Tisch ist geschlossen.
board-heading = 📌 **{ $title }**
board-heading-hosted = 📌 **{ $title }**, bei { $host }
board-seats-left =
    { $seats ->
        [one] **Noch { $seats } Platz frei.**
       *[other] **Noch { $seats } Plätze frei.**
    }
board-seats-open = **Es sind Plätze frei.**
board-waiting = Wir warten auf { $players }.
board-empty-seats =
    { $seats ->
        [one] Jemand ist gegangen. Der Host muss den Platz noch freigeben.
       *[other] { $seats } Leute sind gegangen. Der Host muss die Plätze noch freigeben.
    }
board-paused = ⏸️ Pausiert.
board-finished = 🏁 Zu Ende.
board-ended = Dieses Spiel wurde abgebrochen.
board-other-players =
    { $players ->
        [one] { $players } weitere Person
       *[other] { $players } weitere
    }
board-greeting = 👋 { $player } nimmt Platz.
board-short-lobby = { $host }, es fehlen noch Leute. Kommt niemand dazu, schließe ich den Tisch { $when }.
board-short-lobby-fillable = { $host }, es fehlen noch Leute. Ich kann die leeren Plätze spielen, dann geht es sofort los. Kommt niemand dazu, schließe ich den Tisch { $when }.

## The fair deal

fair-deal-button = Fair gemischt
fair-deal-footnote = Fingerabdruck der Mischung: { $fingerprint }
fair-deal-checkable = Jetzt könnt ihr prüfen, wie ich gemischt habe.
fair-deal-opening = **Fair gemischt.** Jedes Mischen folgt aus einem Seed, den ich vor dem Geben festlege.
fair-deal-fingerprint = Fingerabdruck: { $fingerprint }
fair-deal-seed = Seed: { $seed }
fair-deal-seed-secret = Der Seed bleibt geheim, bis das Spiel oder die Sitzung endet. Dann zeigt ihn dieser Button.
fair-deal-session-before = Für die vorige Sitzung:
fair-deal-how-to-check = Der Fingerabdruck ist der SHA-256 des Seeds, seine erste Hälfte steht im Kanal. Ist der Seed bekannt, prüft `demiurge verify` jede Karte in der Datei aus `/table export format:json`.

## Pictures

drawing-owner =
    { $colour ->
        [orange] { $owner } (orange)
        [blue] { $owner } (blau)
        [purple] { $owner } (lila)
        [green] { $owner } (grün)
        [red] { $owner } (rot)
        [yellow] { $owner } (gelb)
        [brown] { $owner } (braun)
       *[white] { $owner } (weiß)
    }

## What happens to a table

table-paused = ⏸️ Pausiert.
table-paused-by = ⏸️ Pausiert von **{ $player }**.
table-dozed = ⏸️ Pausiert, denn drei Fristen sind ohne Zug verstrichen.
table-x-card = ❌ **Jemand hat die X-Karte gespielt.** Der Tisch pausiert, und niemand muss etwas erklären.
table-resumed = ▶️ Es geht weiter.
table-player-left = **{ $player }** ist gegangen.
table-seat-left-empty = Platz { $seat } ist jetzt leer.
table-seat-offered = Platz { $seat } wurde jemand Neuem angeboten.
table-seat-taken = **{ $player }** übernimmt Platz { $seat }.
table-new-host = { $player } ist jetzt Host.
table-move-undone = ↩️ Ein Zug wurde zurückgenommen.
table-move-of-player-undone = ↩️ Ein Zug von **{ $player }** wurde zurückgenommen.
table-amended = ✏️ **{ $player }** korrigiert: { $words }
table-reminders-after = Zeit bis zur Erinnerung: **{ $time }**.
table-reminders-off = Erinnerungen: **aus**.
table-deadline-after = Frist: **{ $time }**.
table-deadline-off = Frist: **aus**.
table-line-drawn = Dieser Tisch meidet ab jetzt: { $subject }
table-moved-for-player = ⏰ Die Frist ist um. Ich habe für **{ $player }** den vorsichtigsten Zug gemacht.
table-moved-here = Das Spiel geht in diesem Kanal weiter.
table-abridged = In der Datei, aus der dieser Tisch stammt, fehlten frühere Züge.
table-name-claimed = 🎭 **{ $player }** schreibt als **{ $name }**.
table-name-unclaimed = Der Name **{ $name }** ist wieder frei.
table-inscribed = 📖 Neu in der Lore: **{ $name }**.
table-world-joined = 🌍 Eine weitere Welt gehört jetzt zur Kampagne, samt Lore und Pools.
table-now-closed = 🚪 Ab jetzt geschlossene Gesellschaft: Wer neu ist, fragt über `/status` an.
table-now-open = 🚪 Der Tisch steht jetzt allen offen.
table-now-assistant = 🎭 **{ $player }** ist jetzt Co-SL.
table-player-again = **{ $player }** spielt wieder normal mit.
table-secrets-entrusted = 🔑 Die SL hat ihre Geheimnisse an **{ $player }** übergeben.
table-gm-elected = 🔑 Der Tisch ist sich einig: **{ $player }** hütet jetzt die Geheimnisse der SL.
table-by-manager = Das war **{ $manager }** von der Serververwaltung.
table-lapsed = Der Tisch wurde nicht voll, darum habe ich ihn geschlossen. `/play` eröffnet einen neuen.
table-ended = Das Spiel wurde abgebrochen. Nachlesen kannst du es mit `/table export`.
rematch-opened = 🔁 **{ $host }** eröffnet das nächste Spiel, mit denselben Einstellungen.

## How a table stands

table-status-paused = ⏸️ **Dieser Tisch pausiert.**
table-status-ended = **Das Spiel wurde abgebrochen.** Nachlesen kannst du es mit `/table export`.
table-lines-and-veils = Tabuthemen (Lines & Veils)
table-stale-control = Das ist schon überholt, nichts wurde geändert. So steht es jetzt.
table-stalled = Ich kann dort nicht schreiben. { $reason } Nichts geht verloren, das Spiel wartet. Ist das behoben, geht es dort mit `/status` weiter. Oder nutze `/table move` in einem anderen Kanal.
table-stall-warning = ⚠️ Ich kann im Kanal des Spiels nicht schreiben, meine Beiträge warten. `/status` versucht es dort erneut.
table-post-refused = Discord hat einen meiner Beiträge abgelehnt, vielleicht wegen eines Links. Der Zug gilt trotzdem.
table-stranded = ⚠️ Ich wurde vom Server dieses Spiels entfernt. Es ruht, bis ich wieder da bin.

## Seats, and players who are missed

table-seat-offer = { $newcomer }, übernimmst du Platz { $seat }, samt Karten und Zug? Deine Hand kommt per DM.
table-seat-declined = Dein Angebot für Platz { $seat } wurde abgelehnt.
seat-open = 🪑 Der Platz von **{ $player }** ist frei. Wer ihn nimmt, erbt die bisherige Geschichte, Karten und Zug.
seat-is-open = 🪑 **Ein Platz ist frei.** Wer ihn nimmt, erbt die bisherige Geschichte, Karten und Zug.
seat-call = 🪑 **{ $title }** sucht Verstärkung: { $link }
seat-with-automa = Der Automa spielt Platz { $seat }, bis jemand übernimmt.
seat-way-to-game = Gespielt wird in { $link }
seat-lost =
    Der Tisch **{ $title }** konnte nicht länger warten und spielt ohne dich weiter: { $link }
    Solange niemand deinen Platz hat, holst du ihn dort mit `/table accept` zurück.
seat-left-server = **{ $player }** hat den Server verlassen.
seat-awaited-empty = Der Tisch wartet auf Ersatz für **{ $player }**.
seat-host-can-fill =
    { $automa ->
        [yes] { $host }, du kannst den Platz freigeben oder dem Automa überlassen.
       *[no] { $host }, du kannst den Platz freigeben.
    }
seat-anyone-can-fill =
    { $automa ->
        [yes] Alle am Tisch können den Platz freigeben oder dem Automa überlassen.
       *[no] Alle am Tisch können den Platz freigeben.
    }
table-reminders-given-up = Der Tisch wartet noch auf { $players }, und ich erinnere nicht weiter. { table-host-can }
table-overdue = Die Frist für { $players } ist um, und diesen Zug kann nur ein Mensch schreiben. { table-host-can }
table-host-can = Dir bleiben `/table nudge`, `/table replace` und `/table pause`.

## Players' own messages

hint-menu = **Apps › Als meine Geschichte**
hint-reply-tip = Du kannst mir auch direkt mit Text und Bildern antworten.
hint-reply-here = **{ $player }**, antworte hierauf, um es in einer eigenen Nachricht zu erzählen.
hint-reply-here-away = **{ $player }**, antworte hierauf, um es dem ganzen Tisch zu erzählen.
hint-answered-below = ✅ **{ $player }** hat unten geschrieben.
hint-blank = { $author }, ohne Ping verbirgt Discord deine Antwort vor mir. Gib sie mir über ihr Menü: { hint-menu }.
hint-hidden-by-answer = { $author }, Antworten auf diesen Beitrag verbirgt Discord vor mir. Gib mir deine über ihr Menü: { hint-menu }.
hint-sticker = { $author }, Sticker kann ich nicht speichern. Antworte mit Text oder Bild und lass den Ping an.
hint-empty = { $author }, in der Antwort ist weder Text noch Bild für mich. Antworte noch einmal.
hint-beside-prompt = { $author }, das war keine Antwort auf meine Aufforderung, also gilt es als Plauderei. Soll es zählen, wähle im Menü { hint-menu }.
hint-entry-too-long = { $author }, ein Eintrag fasst nur { $limit } Zeichen. Kürze die Nachricht, oder nimm mit { hint-menu } ihren Anfang.
hint-story-too-long = { $author }, eine Geschichte fasst nur { $limit } Zeichen. Kürze die Nachricht.
hint-file-too-long = { $author }, eine Geschichte fasst nur { $limit } Zeichen. Antworte mit einer kürzeren.
hint-too-late = { $author }, die Antwort kam zu spät. Zum Nachtragen wähle in ihrem Menü { hint-menu }.
hint-paused = { $author }, der Tisch pausiert. Gib mir das danach mit { hint-menu }.
hint-refused = { $author }, die Antwort konnte ich nicht annehmen. { hint-menu } nimmt sie oder nennt den Grund.
hint-edit-refused = { $author }, ich habe deinen alten Text behalten. { hint-menu } nennt den Grund.
hint-not-recorded = { $author }, die Nachricht konnte ich nicht aufnehmen. { hint-menu } nimmt sie oder nennt den Grund.
hint-which-prompt = Worauf antwortet diese Nachricht?
hint-replace-draft = Soll deine Nachricht den Entwurf ersetzen? Wenn du ihm zustimmst, drück den Button dafür.
hint-replace-draft-button = Entwurf ersetzen
hint-taken = ✅ Übernommen als { text-noun }.
hint-choice-left = Wähle jetzt noch per Button.
hint-shortened = Ein Eintrag fasst { $limit } Zeichen, darum habe ich nur den Anfang: { $words }
hint-extended = ✅ Die Nachricht setzt jetzt „{ $start }“ fort.
hint-followed = ✅ Ich habe die neue Fassung.
hint-unchanged = Die Nachricht habe ich schon, sie zählt einmal. Wenn du sie bearbeitest, gib sie mir erneut.
hint-same-as-reply = ✅ Diese Antwort habe ich schon von dir, sie zählt einmal.
hint-nothing-to-keep = In der Nachricht ist weder Text noch Bild für mich.
hint-picture-not-kept = **{ $file }** konnte ich nicht speichern. { $reason }
hint-kept-all-but-picture = ⚠️ Ich habe alles außer **{ $file }** gespeichert. { $reason }

## The names under which proxy bots post

claim-needed-for-coin = Der Beitrag kam über einen Proxy-Bot, und der Name gehört noch niemandem. Wer ihn schrieb, meldet sich mit { hint-menu }. Bis dahin hilft `/token`.
claim-without-story = Der Tisch kennt den Namen jetzt als deinen. Niemand wartet auf Text von dir, also habe ich keinen übernommen.
claim-held-by-another = **{ $player }** beansprucht den Namen **{ $name }**. Stimmt das nicht, kann der Host es aufheben.
claim-undo-button = Aufheben (Host)
claim-undone = Der Name ist wieder frei.
claim-undone-stories-stay = Was darunter geschrieben wurde, bleibt im Protokoll. `/table amend` korrigiert es.

## Recording a scene

record-by-reply = Antworte hierauf oder auf eine Ansage, dann kommt dein Text in die Geschichte.
record-is-on = 🔴 Aufnahme: Was ihr hier schreibt, kommt in die Geschichte.
record-button = Aufnehmen
record-button-stop = Aufnahme stoppen
record-button-keep-out = Mich nicht aufnehmen
record-button-record-me = Mich wieder aufnehmen
record-button-take-all-out = Aufgenommenes löschen
record-notice = { $named ->
        [yes] 🔴 { $players }, diese Szene wird ab jetzt aufgenommen.
       *[no] 🔴 Diese Szene wird ab jetzt aufgenommen.
    } Wo der angeheftete Beitrag einer Szene das sagt, speichere ich Nachrichten und Bilder der Mitspielenden für die Geschichte und übernehme Änderungen und Löschungen.
record-notice-asides = Ich überspringe ((Randbemerkungen)), Zeilen mit // am Anfang und alle ohne Platz.
record-notice-late = Was du vorher geschrieben hast, habe ich nicht gespeichert. { hint-menu } trägt eine Nachricht nach.
record-stopped = ⏹️ Diese Szene wird nicht mehr aufgenommen.
record-stopped-at-quota = ⏹️ Der Speicher ist voll: Die Aufnahme ist gestoppt, und die letzte Nachricht fehlt. { refused-quota-advice } Dann kann die SL wieder **Aufnehmen** drücken.
record-stopped-unreadable = ⏹️ Die Aufnahme ist gestoppt, weil Discord mir keine normalen Nachrichten mehr zeigt. Antworten auf den Beitrag der Szene kommen weiter in die Geschichte.
record-stopped-unlinked = ⏹️ Die Aufnahme ist gestoppt, weil der Kanal nicht mehr zur Kampagne gehört.
record-kept-out = Ab jetzt nehme ich in dieser Kampagne nichts von dir auf, und auch die SL kann das nicht. In die Geschichte kommt nur, was du auf meine Aufforderungen antwortest oder mir mit { hint-menu } gibst.
record-back-in = Ab jetzt kommt in die Geschichte, was du in aufgenommenen Szenen dieser Kampagne schreibst.
refused-record-not-staff = Nur die SL startet oder stoppt eine Aufnahme. Mit **Mich nicht aufnehmen** bleibst du außen vor.
refused-record-unavailable = Discord zeigt mir keine normalen Nachrichten, also kann ich nicht aufnehmen. Wer den Bot betreibt, kann den Message Content Intent einschalten.
refused-scene-over = Diese Szene ist vorbei.

## Messages as passages of a campaign's story

passage-added = ✅ Die Nachricht steht jetzt in der Geschichte, als Text von **{ $player }**.
passage-added-by-gm =
    Die SL hat eine Nachricht von dir in die Geschichte aufgenommen, in { $channel }
    Sie bleibt deine. Jede mit ✅ kannst du über ihr Menü wieder entfernen: { hint-menu }.
passage-kept-already = Die Nachricht steht schon in der Geschichte.
passage-button-take-out = Entfernen
passage-taken-out = Die Nachricht ist aus der Geschichte entfernt, Text und Bilder habe ich gelöscht.
passage-all-taken-out = { $passages ->
        [one] Ich habe eine Nachricht von dir aus der Geschichte entfernt und gelöscht.
       *[other] Ich habe { $passages } Nachrichten von dir aus der Geschichte entfernt und gelöscht.
    }
refused-passage-not-kept = Die Nachricht steht nicht in der Geschichte.
refused-passage-of-bystander = Wer das schrieb, hat keinen Platz in dieser Kampagne. Es kommt nicht in die Geschichte.
refused-passage-kept-out = Wer das schrieb, will nicht aufgenommen werden. Nur diese Person kann es hinzufügen.
refused-passage-only-asides = Die Nachricht ist outgame: nur ((Randbemerkungen)) oder Zeilen mit // am Anfang.

## Words that would leave the place where they were typed

share-words = Das bliebe nicht hier: **Alle in { $channel } könnten es sehen.** Willst du es teilen?
share-picture = Das Bild bliebe nicht hier: **Alle in { $channel } könnten es sehen.** Willst du es teilen?
share-more-texts =
    { $texts ->
        [one] Dazu kommt noch { $texts } Text.
       *[other] Dazu kommen noch { $texts } Texte.
    }
share-agree-button = Mit dem Tisch teilen
share-decline-button = Nicht teilen

## Corrections

text-noun =
    { $noun ->
        [answer] Antwort
        [card-note] Kartennotiz
        [description-of-an-age] Zeitalter-Beschreibung
        [draft] Entwurf
        [entry] Eintrag
        [name] Name
        [note] Notiz
        [page-entry] Seiteneintrag
        [pitch] Pitch
        [question] Frage
       *[story] Geschichte
        [title] Titel
        [topic] Thema
        [trait] Merkmal
    }
correction-which = Wo soll „{ $words }“ stehen?
correction-candidate = { $number }. { text-noun }
correction-form-title = Korrektur: { text-noun }
correction-form-words = So soll es heißen
correction-made = { text-noun } korrigiert.
correction-old-words = Vorher
correction-take-back-button = Zurücknehmen
correction-of-own-text = ✏️ **{ $player }** hat sich korrigiert ({ text-noun }).
correction-of-others-text = ✏️ **{ $player }** hat einen Text von { $author } korrigiert ({ text-noun }).
correction-undid-own-move = ↩️ **{ $player }** nimmt den eigenen letzten Zug zurück.
correction-undid-others-move = ↩️ **{ $player }** nimmt den letzten Zug von **{ $mover }** zurück.
correction-movers-move-undone = ↩️ Der letzte Zug von **{ $mover }** wurde zurückgenommen.
correction-move-undone = ↩️ Der letzte Zug wurde zurückgenommen.

## A campaign's roster

door-roster = Die Besetzung
door-is-open = **Offen**: Wer hier eine Probe ablegt oder eine Figur erstellt, ist dabei.
door-is-closed = **Geschlossen**: Neue müssen anfragen, und die Probe eines Gasts bleibt außen vor.
door-players = Mitspielende
door-assistants = Co-SL
door-newcomers = Anfragen
door-newcomer-menu = Jemanden einlassen
door-assistant-menu = Co-SL ernennen
door-player-menu = Co-SL wieder mitspielen lassen
door-removal-menu = Jemanden entfernen
door-open-button = Für alle öffnen
door-close-button = Nur auf Anfrage

## Asking to join a campaign

door-closed-note = Geschlossene Gesellschaft: Wer neu ist, fragt die SL.
door-knock-button = Anfragen
door-request = { $gm }, **{ $newcomer }** möchte mitspielen.
door-request-without-gm = An die SL: **{ $newcomer }** möchte mitspielen.
door-let-in-button = Einlassen (SL)
door-turn-away-button = Jetzt nicht
door-let-in = **{ $newcomer }** darf mitspielen.
door-turned-away = **{ $newcomer }** wollte mitspielen. Die SL sagt: jetzt nicht.
door-welcome = 👋 { $player } steigt in die Kampagne ein.
door-character-button = Meine Figur

## A finished world that would join a campaign

door-world-request = { $host }, darf die Welt **{ $world }** zu deiner Kampagne stoßen? Ihre Lore käme dazu, und ihre Mitspielenden brächten ihre Pools mit.
door-world-admit-button = Anschließen
door-world-refuse-button = Getrennt lassen
door-world-admitted = **{ $world }** gehört zu dieser Kampagne.
door-world-refused = **{ $world }** bleibt von dieser Kampagne getrennt.

## Who gets a GM's secrets

secrets-before-leaving = Wer bekommt deine Geheimnisse, wenn du gehst? Diese Person wird SL.
secrets-before-forgetting = Wer bekommt deine Geheimnisse, wenn ich dich vergesse? Diese Person wird SL.
secrets-nobody-hides = Wählst du niemanden, bleiben sie verborgen, bis sich der Tisch auf eine neue SL einigt.
secrets-nobody-closes = Wählst du niemanden, schließt der Tisch, denn das Spiel hat noch nicht begonnen.
secrets-unlisted-heirs = Fehlt jemand in der Liste, nutze zuerst `/table host`.
secrets-heir-button = An { $player }
secrets-nobody-hides-button = Vorerst niemand
secrets-nobody-closes-button = Niemand: Tisch schließen
secrets-poll = 🔑 Darf **{ $candidate }** SL werden und **die Geheimnisse der SL sehen**?
secrets-poll-gm-decides = Die SL entscheidet, außer der halbe Tisch ist dagegen. Schweigt sie, kann der Tisch es { $when } durch erneutes Drücken klären.
secrets-poll-players-decide = Nötige Stimmen derer, die mit der letzten SL gespielt haben: { $votes }. Schweigen manche, kann der Rest es { $when } durch erneutes Drücken klären.
secrets-poll-tally = Bisher: { $yes } dafür, { $no } dagegen.
secrets-poll-request = Einverstanden?
secrets-poll-agree-button = Dafür
secrets-poll-object-button = Dagegen
secrets-poll-agreed = Der Tisch hat eine neue SL gewählt.
secrets-poll-refused = Eine Bewerbung als SL wurde abgelehnt.
secrets-poll-lapsed = Eine Bewerbung als SL ist verfallen.

## A channel that is linked to a campaign

link-made = Dieser Kanal gehört jetzt zur Kampagne in { $home }.
link-found = Dieser Kanal gehört schon zur Kampagne in { $home }.
link-switched = Ich habe { $channel } umgestellt. Das Bisherige lesen weiter dieselben Leute.
link-seen-by-all = Alle am Tisch können ihn sehen.
link-seen-by-some = Vielleicht können ihn nicht alle am Tisch sehen.
link-is-open = Die Szene ist **offen**: Was hier geschieht, steht bei allen in Rückblick und Buch.
link-is-closed = Die Szene ist **geschlossen**: Nur wer hier mitspielt, hat sie in Rückblick und Buch.
link-close-button = Zur geschlossenen Szene machen
link-open-button = Für alle am Tisch öffnen

## A player's games

games-own = Deine Spiele
games-own-none = Du spielst gerade nirgends mit. `/play` startet ein Spiel.
games-hidden-title = Ein Spiel, das du nicht siehst
games-own-awaited = 🔔 **du bist dran**
games-own-paused = pausiert
games-hand-button = Hand { $number }: { $title }
games-save-button = Sichern { $number }: { $title }
games-open-seats = Freie Plätze auf diesem Server
games-join-button = Mitspielen: { $title }
games-take-seat-button = Platz nehmen: { $title }
games-needs-player = **Hier fehlt jemand zum Weiterspielen.**

## A server's games

games-of-server =
    { $games ->
        [one] { $games } Spiel, { $running } aktiv
       *[other] { $games } Spiele, { $running } aktiv
    }
games-of-server-none = Auf diesem Server gibt es keine Spiele. `/play` startet eins.
games-page = Seite { $page } von { $pages }
games-waits-for = Wartet auf { $players }
games-waits-for-players = Wartet auf Mitspielende
games-waits-for-nobody = Wartet auf niemanden
games-paused = Pausiert
games-finished = Zu Ende
games-ended = Abgebrochen
games-stranded = Ich wurde vom Server entfernt
games-last-move = letzter Zug { $when }
games-manage-menu = Spiel verwalten
games-previous-button = ‹ Zurück
games-next-button = Weiter ›
games-setup-button = Einrichtung
games-hand-over-menu = Host wechseln
games-export-book-button = Export als Buch
games-export-json-button = Export als JSON
games-end-button = Spiel abbrechen
games-delete-button = Löschen
games-all-button = Alle Spiele
games-hidden-card = Exportieren oder übergeben kann es nur, wer den Kanal sieht. Du kannst es abbrechen oder löschen.

## The games of a server that has removed the bot

games-removed = Ich wurde von dem Server entfernt, auf dem du { $games } hostest.
games-other-games =
    { $games ->
        [one] { $games } weiteres Spiel
       *[other] { $games } weitere Spiele
    }
games-removed-waiting = Dort ist jetzt niemand dran. Werde ich wieder hinzugefügt, geht es weiter.
games-removed-deletion = Sonst wird { $when } alles gelöscht.
games-removed-options = Exportieren und löschen kannst du hier, oder mit `/table export` und `/table delete`.
games-removed-menu = Spiel exportieren oder löschen

## Deleting a game

deletion-question = **{ $title }** endgültig löschen, samt Geschichten und Bildern? Der Kanal erfährt, wer es war.
deletion-question-untitled = Dieses Spiel endgültig löschen, samt Geschichten und Bildern? Der Kanal erfährt, wer es war.
deletion-with-copy = Du bekommst zuerst den JSON-Export. Ich lösche erst, wenn er da ist.
deletion-without-copy = **Es bleibt keine Kopie**: Exportieren darf nur, wer den Kanal sieht. Die Mitspielenden können das vorher tun.
deletion-confirm-button = Löschen
deletion-save-it = **Speichere die Datei jetzt.** Discord bewahrt diese Nachricht nicht auf.
deletion-no-copy-made = Der Export ist mir nicht gelungen, darum habe ich das Spiel nicht gelöscht.
deletion-copy-lost = Discord hat den Export abgelehnt, darum habe ich das Spiel nicht gelöscht.
deletion-copy-outdated = Seit dem Export gab es einen Zug, darum habe ich das Spiel nicht gelöscht.
deletion-retry-button = Exportieren und löschen
deletion-unsaved-button = Ohne Kopie löschen
deletion-done = Gelöscht, samt Geschichten und Bildern.
deletion-news = 🗑️ { $user } hat **{ $title }** gelöscht, samt Geschichten und Bildern.
deletion-news-untitled = 🗑️ { $user } hat dieses Spiel gelöscht, samt Geschichten und Bildern.

## A server's setup. Each setting has the same number as its control.

server-setup = Server einrichten
server-places = 1. **Spiele starten in** { $channels }
server-places-any = 1. **Spiele starten in** jedem Kanal
server-hosts = 2. **Hosts:** { $role }
server-hosts-any = 2. **Hosts:** alle
server-forum = 3. **`/play` postet in** { $forum }
server-forum-none = 3. **`/play` öffnet** einen Thread
server-pinged = 4. **Neue Tische pingen** { $role }, höchstens stündlich
server-pinged-none = 4. **Neue Tische pingen** niemanden
server-pace-live = 5. **Übliches Tempo:** live
server-pace-by-post = 5. **Übliches Tempo:** Play-by-Post
server-language = 6. **Sprache:** { $language }
server-language-openers = 6. **Sprache:** je nach Host
server-setup-note = Laufende Spiele gehen weiter. Die Serververwaltung darf immer hosten.
server-places-menu = 1. Kanäle für Spiele
server-hosts-menu = 2. Rolle für Hosts
server-forum-menu = 3. Forum für Spiele
server-pinged-menu = 4. Rolle zum Pingen
server-live-button = 5. Lieber live
server-by-post-button = 5. Lieber Play-by-Post
server-language-button = 6. Sprache
server-language-question = In welcher Sprache sollen neue Tische spielen? Hosts ändern ihre mit `/table language`.
server-language-choice-openers = Sprache des Hosts
server-check-button = Neu prüfen
server-games-button = Spiele

## What is in the way of a server's setup

server-no-snags =
    ✅ Mir fehlt hier keine Berechtigung.
server-channel-deleted = Der Kanal **{ $name }** wurde gelöscht. Ich mache ohne ihn weiter.
server-unnamed-channel-deleted = Der Kanal wurde gelöscht. Ich mache ohne ihn weiter.
server-forum-deleted = Das Forum **{ $name }** wurde gelöscht. Es geht auch ohne.
server-unnamed-forum-deleted = Das Forum wurde gelöscht. Es geht auch ohne.
server-role-deleted = Die Rolle **{ $name }** wurde gelöscht. Ich mache ohne sie weiter.
server-unnamed-role-deleted = Die Rolle wurde gelöscht. Ich mache ohne sie weiter.
server-channel-hidden = In { $channel } fehlt mir **{ permission-view-channel }**. { permission-for-games }
server-lacks-permission = In { $channel } fehlt mir **{ $permission }**. { $purpose }
server-forum-needs-tags = { $forum } verlangt für jeden Post einen Tag, darum nehme ich Threads.
server-role-unpingable = Ich kann { $role } erst pingen, wenn alle die Rolle erwähnen dürfen.
server-unchecked = Discord hat nicht geantwortet, darum konnte ich nicht alles prüfen.

## Lengths of time

time-weeks =
    { $weeks ->
        [one] { $weeks } Woche
       *[other] { $weeks } Wochen
    }
time-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
time-hours =
    { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
time-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
time-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
time-quiet-hours = { $from } bis { $until }

## Times that were mistyped

time-not-a-length = „{ $typed }“ ist keine Dauer. Schreib etwa 30s, 8h, 2 Tage oder „aus“.
time-not-a-date = „{ $typed }“ ist weder Datum noch Dauer. Schreib etwa 15.1.2027, 15. Januar, 3 Tage, 2 Wochen oder „aus“.
time-too-short = Das ist zu kurz: mindestens 10 Sekunden.
time-too-long = Das ist zu lang: höchstens ein Jahr.
time-date-has-passed = Der { $date } ist schon vorbei. Nenn ein Datum in der Zukunft.
time-date-is-ambiguous = Meinst du { $one } oder { $other }? Schreib es genau so.
time-month-and-day =
    { $month ->
        [1] { $day }. Januar
        [2] { $day }. Februar
        [3] { $day }. März
        [4] { $day }. April
        [5] { $day }. Mai
        [6] { $day }. Juni
        [7] { $day }. Juli
        [8] { $day }. August
        [9] { $day }. September
        [10] { $day }. Oktober
        [11] { $day }. November
       *[12] { $day }. Dezember
    }
time-month-is-shorter = Der { time-month } { $year } hat nur { $days } Tage.
time-month = { date-month }
time-unknown-zone = Die Zeitzone „{ $typed }“ kenne ich nicht. Wähle eine aus der Liste, oder schreib etwa Europe/Berlin, CET oder UTC+2.
time-zone-is-ambiguous = „{ $typed }“ kann { $zones } sein. Wähle aus der Liste, oder nenn eine Großstadt in deiner Nähe.
time-not-hours = „{ $typed }“ ist keine Zeitspanne. Schreib etwa 22:00-08:00 oder „aus“.
time-quiet-all-day = Anfang und Ende der Ruhezeit müssen verschieden sein.

## When something fails

failed-database-busy = Meine Datenbank ist beschäftigt, nichts wurde geändert. Versuch es gleich noch mal.
failed-disk-full = Meine Festplatte ist voll, nichts wurde geändert. Sag es denen, die den Bot betreiben.
failed-database = Meine Datenbank streikt, nichts wurde geändert. Sag es denen, die den Bot betreiben.
failed-fault = Bei mir ging etwas schief, nichts wurde geändert. Sag es denen, die den Bot betreiben.
failed-busy-with-files = Ich bin mit den Dateien anderer beschäftigt, nichts wurde geändert. Versuch es später.
done-unreadable-cleared = Das Spiel ließ sich nicht lesen. Der Kanal ist frei für ein neues.
done-posts-retried = Für den Kanal dieses Spiels warteten Beiträge. Ich sende sie erneut.

## Opening a table

refused-no-server = Ein Spiel braucht einen Kanal auf einem Server mit diesem Bot.
refused-channel-occupied =
    { $slot ->
        [campaign] In diesem Kanal läuft schon eine Kampagne.
       *[game] In diesem Kanal läuft schon ein Spiel.
    } `/status` zeigt den Stand, und der Host kann mit `/table end` abbrechen. In einem Thread oder anderen Kanal ist Platz für mehr.
refused-launch-repeated = Du hast **{ $name }** schon eröffnet: { $channel }
refused-launch-under-way = Ich eröffne **{ $name }** gerade noch. Gleich steht es in `/games`.
refused-too-many-untouched = Du hast hier { $tables } unbespielte Tische, mehr geht nicht. `/games` zeigt sie, `/table end` schließt einen.
failed-thread = Ich konnte keinen Thread für das Spiel anlegen. Versuch es noch mal.
refused-user-quota = Das sprengt deine { $mib } MiB Speicher bei mir, nichts wurde geändert. { refused-quota-advice }
refused-server-quota = Das sprengt die { $mib } MiB Speicher dieses Servers, nichts wurde geändert. { refused-quota-advice }
refused-quota-advice = Lösch mit `/table delete` ein altes Spiel. Mehr Platz kann geben, wer den Bot betreibt.

## Who may reach a table

refused-table-gone = Dieser Tisch wurde gelöscht.
refused-not-seated = Du hast keinen Platz an diesem Tisch.
refused-not-seated-nor-here = Du hast keinen Platz an diesem Tisch, und er gehört nicht zu diesem Kanal.
refused-not-seated-yet = Du hast noch keinen Platz an diesem Tisch. Nimm ihn erst im Kanal des Spiels ein.
refused-no-longer-seated = Du sitzt nicht mehr an diesem Tisch. `/recap` und `/table export` zeigen, was du miterlebt hast.
refused-left-server = Du hast den Server des Spiels verlassen. `/recap` zeigt, was du miterlebt hast.
refused-shut-out = Das Spiel läuft in einem Kanal, den du nicht siehst. Bitte die Moderation um Zutritt. Hast du dort einen Platz, gibst du ihn mit `/table leave` auf.
refused-shut-out-of-joining = Das Spiel läuft in einem Kanal, den du nicht siehst. Frag den Host.
refused-sight-unproven = Discord verrät mir nicht, ob du den Kanal des Spiels siehst. Von hier aus geht das darum nur für Mitspielende. Versuch es im Kanal selbst.
refused-unknown-language = Diese Sprache kann ich nicht. Wähle { $languages }.
refused-not-host = Das kann nur der Host oder jemand mit „Server verwalten“.
refused-not-staff = Das kann nur die SL oder Co-SL einer Kampagne.
refused-not-manager = Dafür brauchst du **Server verwalten** auf dem jeweiligen Server.

## Making a move

refused-foreign-move = Diesen Zug gibt es in diesem Spiel nicht.
refused-unshared = Das würde der ganze Tisch lesen, darum wurde nichts geändert. Mach es im Kanal des Spiels.
refused-paused = Der Tisch pausiert. Mit `/table resume` geht es weiter.
refused-ended = Das Spiel wurde abgebrochen. Nachlesen kannst du es mit `/table export`.
refused-game-over = Das Spiel ist vorbei. Nachlesen kannst du es mit `/table export`.

## Joining and leaving

refused-joined-already = Du bist schon dabei. Gespielt wird in { $channel }
refused-seated-already = Du sitzt schon an diesem Tisch.
refused-join-stalled = Ich kann im Kanal des Spiels nicht schreiben, darum kann gerade niemand einsteigen.
refused-table-full = Der Tisch ist voll. `/games` zeigt andere freie Plätze.
refused-seats-kept = Die Plätze sind für Eingeladene reserviert. Der Host kann sie freigeben.
refused-no-rematch = Von hier aus lässt sich das Spiel nicht wiederholen. `/play` eröffnet ein neues.
refused-rematch-is-players = Das ist für alle, die hier Karten hatten. Mit `/play` eröffnest du ein eigenes Spiel.
refused-rematch-elsewhere = Das nächste Spiel startet, wo das letzte lief. Drück also dort: { $channel }
refused-own-seat-waits = Du hast den Tisch verlassen. Mit `/table accept` bekommst du deinen Platz zurück.
refused-second-seat = Du hast deinen Platz aufgegeben, und wer die Karten eines Platzes kennt, bekommt keinen anderen.
done-left = Du hast den Tisch verlassen.
done-left-seat-empty = Du hast den Tisch verlassen. Solange dein Platz leer ist, holt `/table accept` ihn zurück.
done-left-secrets-hidden = Du hast den Tisch verlassen. Deine Geheimnisse bleiben verborgen, solange keine neue SL gewählt wird. Bis dahin holt `/table accept` deinen Platz zurück.
done-left-table-closed = Du bist gegangen, und der Tisch ist geschlossen.

## Handing on a seat

refused-nobodys-seat = Diesen Platz hat hier niemand. `/status` zeigt, wer am Tisch sitzt.
refused-offer-in-lobby = Den Platz kann ich nicht anbieten: Vor Spielbeginn kann man einfach kommen und gehen.
refused-offer-of-insider = Den Platz kann ich nicht anbieten: An ihm hängen die Geheimnisse der SL, und nur sie kann ihn weitergeben.
refused-offer-to-seated = Den Platz kann ich nicht anbieten: **{ $player }** sitzt schon am Tisch.
refused-offer-of-second-seat = Den Platz kann ich nicht anbieten: **{ $player }** hatte in diesem Spiel schon einen anderen.
done-seat-offered = Angeboten. Bis zur Zusage ändert sich nichts.
refused-no-offer = Dir wird hier kein Platz angeboten. Der Host kann das mit `/table replace` tun.
done-seat-declined = Ich sage dem Host Bescheid.
done-seat-taken = Der Platz gehört dir. Deine Karten kommen per DM, auch `/hand` zeigt sie.
done-seat-freed = Der Platz ist frei.
done-seat-to-automa = Den Platz spielt jetzt der Automa.
done-kept-seats-opened = Jetzt können alle mitspielen.
refused-vacancy-is-hosts = Das ist Sache des Hosts. Alle am Tisch dürfen es, wenn auch der Host schweigt oder ein leerer Platz das Spiel einen Tag aufhält.
refused-automa-cannot-play = Diesen Platz kann der Automa nicht spielen. **Platz freigeben** sucht jemanden dafür.
refused-lobby-is-gms = Diese Lobby birgt Geheimnisse ihrer SL und geht ohne sie nicht weiter. `/play` eröffnet eine neue.
refused-seat-after-removal = Du wurdest von diesem Tisch entfernt. Nur der Host kann dir einen Platz geben.
refused-seat-taken = Der Platz ist schon besetzt.
refused-seat-seen-to = Für den Platz ist schon gesorgt. `/status` zeigt, wer am Tisch sitzt.
refused-host-unseated = Wer Host werden soll, braucht einen Platz am Tisch.
refused-host-already = Diese Person ist schon Host.

## A campaign's players

done-campaign-joined = Du bist dabei. Mit `/character new` erstellst du deine Figur.
done-gm-asked = Ich habe die SL gefragt.
refused-asked-already = Du hast schon gefragt, die Antwort der SL steht noch aus.
refused-too-many-asking = Zu viele warten auf die Antwort der SL. Frag später noch mal.
refused-answered-already = Das ist schon beantwortet.
refused-not-a-player = Diese Person spielt in der Kampagne nicht mehr mit.
refused-assistants-are-gms = Nur die SL kann eine Co-SL ernennen oder absetzen.
refused-assistant-already = Diese Person ist schon Co-SL, nichts wurde geändert.
refused-player-already = Diese Person spielt schon normal mit, nichts wurde geändert.

## A new GM

refused-no-longer-gm = Du bist dort nicht mehr SL, nichts wurde geändert.
refused-secrets-abandoned = Die Geheimnisse der letzten SL sind noch da, aber niemand mehr aus ihrer Runde, um zuzustimmen. Für einen Neuanfang: `/table end`, dann { $command }.
refused-seat-offered-elsewhere = Der Platz wird gerade jemand anderem angeboten.
refused-poll-open-already = Der Tisch wurde schon gefragt.
refused-too-many-polls = Zu viele wollen SL werden. Frag noch mal, wenn der Tisch geantwortet hat.
done-poll-opened = Zum Platz der SL gehören ihre Geheimnisse, darum frage ich erst den Tisch.
refused-poll-over = Die Abstimmung ist vorbei. `/status` zeigt, wer jetzt leitet.
refused-no-vote = Das entscheidet nur, wer hier saß, als die SL zuletzt spielte.
done-voted = Deine Stimme ist gezählt.

## A campaign's channels and worlds

refused-no-campaign-there = In { $channel } gibt es keine Kampagne. Die SL startet eine mit { $commands }.
refused-linked-already = Dieser Kanal gehört schon zur Kampagne in { $home }.
refused-link-gone = { $channel } gehört nicht mehr zur Kampagne. `/table link` fügt den Kanal wieder hinzu.
refused-not-campaigns-post = Mach das im Forumspost der Kampagne selbst.
refused-forum-taken = { $forum } gehört schon zu einer anderen Kampagne.
done-forum-linked = Jeder Post in { $forum } ist jetzt eine Szene dieser Kampagne. Was alle angeht, landet hier.
refused-not-linked = Dieser Kanal ist mit keiner Kampagne verknüpft.
done-unlinked = Dieser Kanal gehört nicht mehr zur Kampagne in { $home }.
refused-admission-is-gms = Das entscheidet nur die SL dieser Kampagne.
refused-world-admitted-already = Die Welt gehört schon zu dieser Kampagne.

## Running a table

refused-paused-already = Der Tisch pausiert schon.
refused-not-paused = Der Tisch pausiert gar nicht.
refused-earlier-pause = Das galt einer früheren Pause. `/status` zeigt die jetzige.
refused-resume-is-hosts = Nur der Host kann die Pause beenden.
refused-resume-is-hosts-or-pausers = Die Pause beendet nur der Host oder wer sie begonnen hat.
done-x-card = Der Tisch pausiert. Ich habe dich nicht genannt und mir nicht gemerkt, wer es war.
table-language-changed = 🌐 Ab jetzt spielt dieser Tisch auf **{ $language }**.
done-line-added = Hinzugefügt. Der Beitrag nennt dich nicht, und ich habe mir nicht gemerkt, wer es war.
refused-lines-full = Die Liste ist voll: Ein Tisch kann höchstens { $lines } Tabuthemen haben.
done-no-lines = Dieser Tisch hat keine Tabuthemen notiert.
refused-nobody-to-nudge = Der Tisch wartet auf niemanden sonst. `/status` zeigt, was ansteht.
refused-nudged-lately = In der letzten Stunde wurde schon angestupst. Das geht { $when } wieder.
refused-not-awaited = Der Tisch wartet nicht auf dich.
done-snoozed = Gut, ich melde mich dazu erst { $when } wieder. Für längere Abwesenheit gibt es `/settings`.
refused-move-to-other-server = Ein Spiel kann nur innerhalb seines Servers umziehen.
refused-move-to-same-channel = Das Spiel ist schon hier. Nutze das in dem Kanal, in den es umziehen soll.
done-table-deleted = Gelöscht, samt Geschichten und Bildern.

## Undoing and correcting

refused-nothing-to-undo = Es gibt nichts zurückzunehmen. Das geht nur beim letzten Zug am Tisch, und nur, wenn er keine neue Karte gezeigt, keinen Platz verändert und keine Szene beendet hat. Texte korrigierst du mit `/table amend`.
refused-undo-of-anothers = Den letzten Zug kann nur zurücknehmen, wer ihn gemacht hat, oder der Host.
done-undone-in-private = Zurückgenommen. Der Zug war privat, also bleibt auch das unter uns.
refused-text-not-yours = Diesen Text darfst du nicht korrigieren, oder er gehört nicht mehr zum Spiel.
refused-text-gone = Dieser Text gehört nicht mehr zum Spiel.
refused-text-changed = Der Text ({ text-noun }) wurde inzwischen geändert, darum lasse ich ihn so.
done-text-unchanged = Der Text ({ text-noun }) lautet schon so.
refused-text-taken = Als { text-noun } ist das an diesem Tisch schon vergeben.
refused-earlier-words-erased = Wer die frühere Fassung schrieb, hat sie gelöscht.
refused-text-revealed = Das wurde inzwischen enthüllt, darum lasse ich es so.

## Players' own messages

refused-message-without-seat = Du sitzt hier an keinem Tisch. `/status` zeigt, was gespielt wird.
refused-message-unwanted = Der Tisch wartet auf keinen Text von dir, und du hast keine Geschichte, die das fortsetzen könnte.
refused-message-taken = Die Nachricht ist schon die Geschichte von jemand anderem.
refused-proxy-post-taken = Der Beitrag ist schon die Geschichte von jemand anderem.
refused-message-too-late = Der Tisch ist inzwischen weiter, nichts wurde geändert.
refused-table-just-changed = Am Tisch hat sich gerade etwas getan. Versuch es noch mal.
refused-story-too-long = Zusammen mit „{ $story }“ sind das mehr als { $limit } Zeichen.
refused-words-for-picture = Der Eintrag ist nur ein Bild und kann keinen Text bekommen.
refused-edit-of-corrected = Die Geschichte besteht aus mehreren Nachrichten und wurde schon korrigiert. Nutze `/table amend`.
refused-edit-of-gms-words = Die SL hat den Text inzwischen geändert. `/table amend` zeigt und korrigiert ihn.
refused-claim-undone-already = Der Anspruch ist schon aufgehoben.
refused-claim-of-another = Einen Anspruch hebt nur der Host auf oder wer ihn erhoben hat.

## Coins

refused-coin = { $giver }, deine 🪙 in { $channel } hat nicht gezählt.
refused-coin-game-over = Das Spiel ist vorbei.
refused-coin-for-stranger = Die Nachricht ist von einer Person, die nicht mitspielt.

## Pictures

refused-picture-format = Diese Datei kann Discord nicht als Bild zeigen. Schick PNG, JPEG, GIF oder WebP.
refused-picture-damaged = Das Bild ist beschädigt oder unvollständig. Speichere es neu.
refused-picture-side = Das Bild hat { $width } × { $height } Pixel, erlaubt sind 8.000 pro Seite. Verkleinere es.
refused-picture-pixels = Das Bild hat { $width } × { $height } Pixel, in diesem Format sind 25 Millionen erlaubt. Verkleinere es.

## Recaps

recap-nothing-missed = Seit deinem letzten Zug ist nichts passiert.
recap-missed = Seit deinem letzten Zug:
recap-latest-missed = Das hast du zuletzt verpasst. Alles steht in `/table export`.
recap-moves = Am Tisch
recap-story = Was bisher geschah:
recap-latest-story = Was zuletzt geschah. Alles steht in `/table export`.
recap-last-seen = ── seit deinem letzten Zug ──

## What a former player saw

recap-of-former-player = Du sitzt nicht mehr an diesem Tisch, darum zeige ich nur, was du miterlebt hast.
recap-book-delivery = Du sitzt nicht mehr an diesem Tisch. Das hier hast du miterlebt.
recap-book-summary = Der Teil, bei dem du dabei warst.
recap-book-chapter = Was geschah

## Exports

refused-record-too-large = Das Protokoll ist größer als die erlaubten { $mib } MiB. { refused-export-advice }
refused-chronicle-too-large = Die Chronik ist größer als die erlaubten { $mib } MiB. { refused-export-advice }
refused-export-advice = Wer den Bot betreibt, kann die Datei mit `demiurge export` erzeugen.
refused-vault-without-lore = Dieses Spiel hat keine Lore für einen Vault. Die Geschichte gibt es im Format `html`.

## Imports

import-needs-server = Ein Spiel braucht einen Server mit diesem Bot.
import-refused = Aus dieser Datei habe ich nichts importiert: { $flaw }.

## Why a file cannot be imported

import-too-large = Sie ist größer als die erlaubten { $mib } MiB
import-broken-zip = Das ZIP-Archiv ist beschädigt oder unvollständig. Kam es in Teilen, füge sie erst zusammen
import-not-one-json = Das ZIP-Archiv muss genau eine .json-Datei enthalten
import-empty = Sie ist leer
import-cut-off = Sie bricht vor dem Ende ab
import-not-text = Sie ist kein UTF-8-Text
import-not-json = Sie ist kein JSON. Nur ein Export im Format json lässt sich einlesen
import-too-deep = Sie ist tiefer als { $levels } Ebenen verschachtelt
import-other-version = Ihre format_version ist { $version }, und diese Version von Demiurge liest { $known }

import-bad-syntax = Sie ist kein gültiges JSON: { $cause } in Zeile { $line }, Spalte { $column }
import-misshapen = Sie ist kein Export eines Tischs: { $cause } in Zeile { $line }, Spalte { $column }
import-misshapen-event = Sie ist kein Export eines Tischs: { $cause } in Ereignis { $event }
import-misshapen-state = Sie ist kein Export eines Tischs: { $cause } in `state`
import-misshapen-world = Sie ist kein Export eines Tischs: { $cause } in ihrer Welt

import-unknown-game = Sie ist kein Export eines Tischs: `game` und `table` nennen kein Spiel, das ich kenne
import-stray-world = Sie ist kein Export eines Tischs: Nur eine Kampagne kann eine Welt enthalten

import-too-many-values = Sie ist zu groß: mehr als die erlaubten { $limit } Werte
import-too-many-events = Sie ist zu groß: mehr als die erlaubten { $limit } Ereignisse
import-too-many-texts = Sie ist zu groß: mehr als die erlaubten { $limit } Texte
import-too-many-worlds = Sie ist zu groß: mehr als die erlaubten { $limit } späteren Welten
import-event-too-large = Sie ist zu groß: Ein Ereignis hat mehr als die erlaubten { $limit } Werte
import-ledger-line-too-large = Sie ist zu groß: Eine Zeile ihres Journals hat mehr als die erlaubten { $limit } Werte
import-state-too-large = Sie ist zu groß: `state` hat mehr als die erlaubten { $limit } Werte
import-lore-too-large = Sie ist zu groß: `lore` hat mehr als die erlaubten { $limit } Einträge

import-still-running = Das Spiel lief noch, und sein Export enthält keine verdeckten Karten
import-no-state = `state` fehlt
import-breaks-rules = `state` verstößt gegen die Regeln: { $rule }
import-wrong-status = `status` passt nicht zu `state`
import-id-too-large = Eine ID ist zu groß
import-no-events = Sie enthält keine Ereignisse
import-moves-out-of-order = Die Reihenfolge der Züge stimmt nicht
import-bad-time = { $seconds } ist keine Unix-Zeit

import-seat-twice = Ein Platz kommt doppelt vor
import-unknown-seat = Sie nennt einen Platz, den der Tisch nicht hat
import-players-out-of-order = Die Reihenfolge der Personen eines Platzes stimmt nicht
import-too-many-players = Ihre Plätze hatten mehr als die erlaubten { $limit } Ehemaligen
import-name-too-long = Der Name eines Platzes hat mehr als { $limit } Zeichen

import-text-twice = Zwei Texte haben dieselbe ID
import-text-missing = Text { $id } wird verwendet, fehlt aber in `texts`
import-text-misfit = Text { $id } ({ text-noun }) muss 1 bis { $limit } Zeichen haben
import-too-much-text = Sie nennt mehr als die erlaubten { $mib } MiB Text, Wiederholungen mitgezählt
import-too-much-text-in-state = `state` nennt mehr als die erlaubten { $mib } MiB Text, Wiederholungen mitgezählt

import-picture-twice = Zwei Bilder haben dieselbe ID
import-too-many-pictures = Sie hat mehr als die erlaubten { $limit } Bilder
import-too-many-story-pictures = Ihre Geschichten haben mehr als die erlaubten { $limit } Bilder
import-picture-not-base64 = Bild { $id } ist kein Base64
import-story-picture-too-large = Bild { $id } ist zu groß für eine Geschichte, erlaubt sind 1.600 Pixel pro Seite
import-picture-unusable = Bild { $id } ist kein PNG, JPEG, GIF oder WebP bis 8 MiB und 8.000 Pixel pro Seite

## A user's own data

dossier-no-personal-record = Das Protokoll deiner eigenen Figuren konnte ich nicht erstellen.
dossier-texts-left-out =
    { $texts ->
        [one] { $texts } Text von dir passte nicht hinein.
       *[other] { $texts } Texte von dir passten nicht hinein.
    } `/table export` liefert die Texte jedes Spiels.
dossier-pictures-left-out =
    { $pictures ->
        [one] { $pictures } Bild von dir passte nicht hinein.
       *[other] { $pictures } Bilder von dir passten nicht hinein.
    } `/table export` liefert die Bilder jedes Spiels.

## Names that the bot gives

articles = der die das ein eine
stand-in-automa = Automa { $seat }
stand-in-former-player = jemand von früher
stand-in-manager = Jemand
stand-in-namesake = Wanderseele
stand-in-erased-name = Namenlos

## Opening a game

hosting-needs-server = Ein Spiel braucht einen Server mit diesem Bot.
hosting-needs-role = Zum Hosten brauchst du hier die Rolle { $role }. `/games` zeigt freie Plätze.
hosting-elsewhere = Auf diesem Server starten Spiele in { $channels }.
hosting-lacks-vital = Ohne { $permissions } kann ich hier kein Spiel leiten. Frag die Serververwaltung.
hosting-lacks-useful = ⚠️ Mir fehlt hier: { $permissions }. Das Spiel läuft, nur mit schlichteren Beiträgen.
hosting-private-thread = Dieser Thread ist privat. Fehlen meine Beiträge, erwähne hier { $bot } und nutze dann `/status`.
hosting-never-pings-everyone = Ich pinge nie alle. Wähle eine Rolle, die sich nimmt, wer spielen will.

## Permissions, by the names that they have in Discord's own settings

permission-view-channel = Kanal ansehen
permission-send-messages = Nachrichten senden
permission-create-threads = Öffentliche Threads erstellen
permission-send-in-threads = Nachrichten in Threads senden
permission-pin-messages = Nachrichten anheften
permission-embed-links = Links einbetten
permission-attach-files = Dateien anhängen
permission-add-reactions = Reaktionen hinzufügen
permission-read-history = Nachrichtenverlauf anzeigen

## What each permission is for. Each is the $purpose of `server-lacks-permission`

permission-for-games = Ohne das läuft kein Spiel.
permission-for-new-threads = Damit gebe ich jedem Spiel einen Thread.
permission-for-thread-games = Damit leite ich Spiele in Threads.
permission-for-boards = Damit hefte ich den Spielstand an.
permission-for-frames = Damit rahme ich Geschichten und Karten.
permission-for-pictures = Damit zeige ich Karten und Bilder.
permission-for-marks = Damit biete ich 🪙 an und markiere Antworten.
permission-for-catching-up = Damit hole ich nach einem Neustart auf.

## Saying which game is meant

pick-suggestion =
    { $status ->
        [lobby] #{ $number } { $title } (Lobby, vom { $date })
       *[playing] #{ $number } { $title } (läuft, vom { $date })
        [finished] #{ $number } { $title } (zu Ende, vom { $date })
        [ended] #{ $number } { $title } (Abbruch, vom { $date })
    }
pick-name-a-game = Nenn ein Spiel in der Option `game`.
pick-none-here = Hier läuft kein Spiel. `/play` eröffnet eins, `/help` verrät mehr.
pick-other-game = Das gehört zu **{ $wanted }**, hier läuft aber **{ $running }**. `/status` zeigt, was hier geht, und `/play` eröffnet ein anderes Spiel.
pick-nothing-to-narrate = So lässt sich hier nichts erzählen: `/narrate` ist für { $games }. `/help` zeigt, was hier geht.
pick-elsewhere = Für deine Spiele anderswo gibt es die Option `game`.
pick-unknown = Das ist weder ein Spiel dieses Kanals noch eins von dir. Wähle aus der Liste.
pick-several-titles = Mehrere Spiele heißen so. Wähle eins aus der Liste.
pick-game-or-campaign = Meinst du das Spiel oder die Kampagne dieses Kanals? Wähle in der Option `game`.
pick-channel-deleted = Der Kanal des Spiels wurde gelöscht. `/games` zeigt freie Plätze.
pick-membership-unknown = Discord sagt mir nicht, ob du noch auf dem Server des Spiels bist. Versuch es noch mal, oder in seinem Kanal.

## The topics of `/help`

topic-long-games = Lange Spiele: Erinnerungen, Plätze
topic-privacy = Datenschutz

## Running a table

manage-post-status = Im Kanal posten
manage-end-question = Das Spiel für alle abbrechen? Es lässt sich nicht fortsetzen, aber das Protokoll bleibt.
manage-end-button = Spiel abbrechen
manage-cancelled = Nichts wurde geändert.
manage-ended = Abgebrochen.
manage-handed-over = Übergeben.
manage-whose-seat = Um wessen Platz geht es? Nenn die Person in `old`, oder wähle in `seat` aus der Liste.
manage-seat-suggestion = Platz { $seat }: { $player }
manage-left-with-heir = Du hast den Tisch verlassen. Deine Geheimnisse sind übergeben.
manage-left-without-heir = Du hast den Tisch verlassen. Deine Geheimnisse hat niemand bekommen.

## What was typed wrong

typo-blank =
    { $kind ->
        [story] Die Geschichte ist leer. Schreib etwas hinein.
        [name] Der Name ist leer. Schreib etwas hinein.
        [trait] Das Merkmal ist leer. Schreib etwas hinein.
        [entry] Der Eintrag ist leer. Schreib etwas hinein.
        [question] Die Frage ist leer. Schreib etwas hinein.
       *[note] Die Notiz ist leer. Schreib etwas hinein.
    }
typo-too-long =
    { $kind ->
        [story] Die Geschichte hat { $length } Zeichen, erlaubt sind { $limit }. Kürze sie.
        [name] Der Name hat { $length } Zeichen, erlaubt sind { $limit }. Kürze ihn.
        [trait] Das Merkmal hat { $length } Zeichen, erlaubt sind { $limit }. Kürze es.
        [entry] Der Eintrag hat { $length } Zeichen, erlaubt sind { $limit }. Kürze ihn.
        [question] Die Frage hat { $length } Zeichen, erlaubt sind { $limit }. Kürze sie.
       *[note] Die Notiz hat { $length } Zeichen, erlaubt sind { $limit }. Kürze sie.
    }
typo-unknown-card = „{ $typed }“ ist keine Karte. Schreib etwa Pik-König, Herz 10 oder Q♦.
typo-ambiguous-card = „{ $typed }“ kann { $cards } sein. Schreib es genau so, oder schreib den Namen aus.
typo-undecodable = Das ist kein sauberes { $encoding }. Speichere die Datei als UTF-8.

## Correcting a text

correct-suggestion = { text-noun }: { $words }
correct-nothing-written = Du hast an diesem Tisch nichts geschrieben, das sich korrigieren ließe.
correct-no-such-text = So einen Text von dir finde ich nicht. Wähle in der Option `what` aus der Liste.
correct-several-texts = Diese Worte stehen in mehreren Texten. Wähle einen aus der Liste.
correct-words-gone = Neue Texte behalte ich nur einen Tag. Kopiere deinen von oben in `/table amend`.

## Words that wait for another try, or for their writer to decide

draft-try-again = Noch mal
draft-attach-again = Formulare merken sich keine Datei. Häng sie neu an: { $file }
draft-too-late = Für dieses Formular ist es zu spät.
draft-too-late-with-words = { draft-too-late } Hier ist dein Text.
draft-field-title = Deine Eingabe: { $field }
draft-field =
    { $field ->
        [story] Deine Geschichte
        [words] Deine Worte
        [text] Dein Text
        [question] Deine Frage
        [answer] Deine Antwort
        [offer] Dein Vorschlag
        [name] Der Name
        [aliases] Die weiteren Namen
        [title] Dein Titel
        [summary] Deine Zusammenfassung
        [about] Deine Beschreibung
        [pitch] Dein Pitch
        [purpose] Dein Ziel
        [reason] Dein Grund
        [trait] Dein Merkmal
        [convincers] Deine Argumente
        [adherents] Dein Gefolge
        [domain] Dein Reich
        [ideals] Deine Ideale
        [patron] Deine Schutzmacht
        [themes] Deine Leitmotive
        [years] Deine Jahre
       *[cards] Deine Karten
    }
draft-gone = Entwürfe behalte ich einen Tag, und dieser ist weg.
draft-not-shared = Nichts wurde geteilt, nichts geändert.
draft-answered-already = Das ist schon beantwortet oder über einen Tag her.
draft-anothers-message = Die Nachricht ist von jemand anderem. Wähle eine von dir.
draft-message-gone = Die Nachricht ist nicht von dir oder einen Tag alt. Nutze ihr Menü.

## `/settings`

settings-dms-on = DMs: **an**.
settings-dms-off = DMs: **aus**. `/hand` zeigt deine Karten.
settings-reminders-on = Erinnerungen: **an**.
settings-reminders-off = Erinnerungen: **aus**.
settings-language =
    { $chosen ->
        [yes] Sprache: **{ $language }**.
       *[no] Sprache: **{ $language }**, wie dein Discord.
    }
settings-language-automatic = Wie mein Discord
settings-zone = Zeitzone: **{ $zone }**, dort ist es { $time }.
settings-zone-unset = Zeitzone: **UTC**, bis du `timezone` setzt.
settings-quiet = Ruhezeit: **{ $hours }**. Erinnerungen warten, Pings und DMs kommen lautlos.
settings-quiet-off = Ruhezeit: **aus**.
settings-away = **Abwesend** bis { $until }. Fristen laufen weiter.

## `/forget-me`

forget-me-warning =
    Hier ist alles, was ich unter deinem Namen speichere, samt eigenen Figuren und ihren Proben. **Sichere es zuerst:** Sobald du wählst, ist es unwiderruflich weg.
    Vergesse ich dich, lösche ich deine Einstellungen und deine eigenen Figuren samt Proben. Gemeinsame Spiele gehen weiter, dein Platz bleibt leer und namenlos.
forget-me-keep-button = Vergiss mich, Texte behalten
forget-me-erase-button = Vergiss mich, Texte löschen

## A command or a press that cannot be followed

request-names-a-bot = Das ist ein Bot. Nenn einen Menschen.
request-double-press = Das war ein Doppelklick, er zählt einmal. Für einen zweiten Zug drück noch mal.
request-unreadable-option = Eine der Optionen konnte ich nicht lesen. Wähle sie aus der Liste.
request-outdated-command = Der Befehl hat sich geändert. Lade Discord neu und versuch es noch mal.
request-outdated-form = Das Formular stammt von vor meinem Update, nichts wurde geändert.
request-unknown-control = Das kenne ich nicht. `/status` liefert aktuelle Buttons.
request-stray-control = Dieses Spiel habe ich nicht mehr, nichts wurde geändert. `/status` zeigt, was hier läuft.
request-unreadable = Ich konnte nicht lesen, was Discord geschickt hat, und habe nichts getan. Versuch es noch mal. Bleibt es dabei, sag es denen, die den Bot betreiben.

## Files

upload-too-large = Die Datei ist größer als die erlaubten { $mebibytes } MiB.
upload-not-fetched = Ich konnte die Datei nicht von Discord holen. Lade sie neu hoch.
upload-words-too-long = **{ $file }** ist zu lang: Textdateien lese ich bis { $kibibytes } KiB.
upload-words-unreadable = **{ $file }** konnte ich nicht als Text lesen. Speichere die Datei als UTF-8, oder schick den Text als Nachricht.
upload-one-for-an-entry = Ein Eintrag fasst nur ein Bild.

## Why a file was left out. Each is the $reason of `file-refused` and `picture-refused`

upload-refused-explicit = Discords Filter für anstößige Inhalte hat angeschlagen.
upload-refused-limited = Discord hat Uploads auf diesem Server beschränkt.
upload-refused-not-permitted = Mir fehlt hier „Dateien anhängen“ oder „Links einbetten“.
upload-refused-too-large = So große Dateien erlaubt Discord hier nicht.
upload-refused-other = Discord hat den Upload abgelehnt.

## Why posts do not arrive. Each is the $reason of `table-stalled`

undeliverable-channel-deleted = Der Kanal wurde gelöscht.
undeliverable-thread-locked = Der Thread ist gesperrt.
undeliverable-hidden = Mir fehlt „Kanal ansehen“, oder es ist ein privater Thread, in dem mich noch niemand erwähnt hat.
undeliverable-not-permitted = Ich darf keine Nachrichten senden.
undeliverable-other = Discord lehnt meine Beiträge ab.

## Kinds of entry

lore-kind-god = Gottheit
lore-kind-person = Person
lore-kind-place = Ort
lore-kind-faction = Fraktion
lore-kind-thing = Ding
lore-kind-event = Ereignis

lore-heading-gods = Götter
lore-heading-people = Personen
lore-heading-places = Orte
lore-heading-factions = Fraktionen
lore-heading-things = Dinge
lore-heading-events = Ereignisse
lore-heading-answers = Antworten

## The index

lore-index = 📖 Die Lore
lore-index-empty = Noch steht hier nichts. Trag eine Person, einen Ort oder sonst etwas aus eurer Geschichte ein.
lore-index-how-links-work = Wird ein Eintrag in einem anderen oder auf einer Karte genannt, sind beide verknüpft.
lore-button-list = { $heading } ({ $entries })
lore-button-search = Suchen
lore-button-add = Neuer Eintrag
lore-button-let-all-in = Alle Einträge zulassen
lore-button-ask-me = Einträge erst prüfen
lore-button-index = Register

## The timeline

lore-heading-timeline = Zeitleiste
lore-year =
    { $before ->
        [yes] Jahr −{ $year }
       *[no] Jahr { $year }
    }
grouped-digits = { $thousands }.{ $units }
labelled = { $label }: { $words }
clauses = { $first }; { $second }
lore-button-year = Jahr setzen
lore-form-year = Jahr: { $entry }
lore-form-year-label = Das Jahr
lore-form-year-note = Etwa 1204 oder -300. Leer lassen nimmt das Ereignis von der Zeitleiste.
lore-dated = { $player } setzt **{ $entry }** auf die Zeitleiste: { $year }.
lore-undated = { $player } nimmt **{ $entry }** von der Zeitleiste.
lore-not-a-year = „{ $typed }“ ist kein Jahr. Nenn eine ganze Zahl mit bis zu zwölf Stellen, etwa 1204 oder -300.
lore-only-events-have-years = Nur Ereignisse haben ein Jahr. Mach ein Ereignis daraus, oder lass das Jahr weg.

## A god that was added

lore-own-god = Gottheit von { $player }
lore-button-adopt = Zu meiner Gottheit machen
lore-button-hand-on = Weitergeben
lore-pick-heir = Wer spricht ab jetzt für **{ $god }**?
lore-menu-heirs = Wähle eine Person
lore-choice-no-heir = Niemand
lore-god-adopted = ✨ { $player } macht **{ $god }** zur eigenen Gottheit.
lore-god-handed-on = ✨ { $player } gibt **{ $god }** an { $heir } weiter.
lore-god-let-go = { $player } gibt **{ $god }** für alle frei.
lore-god-not-in-play = Eigene Gottheiten gibt es nur, wenn das Spiel begonnen hat und nicht abgebrochen wurde.
lore-god-is-taken = Diese Gottheit gehört { $player }. Weitergeben lässt sie sich auf ihrer Seite.
lore-god-is-not-yours = Diese Gottheit gehört nicht dir.
lore-heir-gone = Diese Person ist gegangen. Wähle eine andere.
lore-has-a-god = { $player } hat schon eine Gottheit und muss sie erst auf deren Seite weitergeben.
lore-not-a-god = Dieser Eintrag ist keine Gottheit mehr, die der Tisch kennt.
lore-question-about = { $god }: { $question }

## Lists

lore-heading-answers-and-notes = Antworten und Notizen
lore-heading-secret = Geheim
lore-heading-waiting = Wartet auf dich
lore-heading-said-of-it = Was man darüber sagt
lore-heading-found = Gefunden
lore-list =
    { $entries ->
        [one] 📖 **{ $heading }** · { $entries } Eintrag
       *[other] 📖 **{ $heading }** · { $entries } Einträge
    }
lore-best-matches = 📖 Die besten Treffer für „{ $sought }“
lore-no-matches = Zu „{ $sought }“ steht nichts in der Lore.
lore-page-of = Seite { $page } von { $pages }
lore-menu-read = Eintrag ganz lesen
lore-character-choice = { $character } · Figur
lore-first-page = « Anfang
lore-previous-page = ‹ Zurück
lore-next-page = Weiter ›
lore-last-page = Ende »

## An entry's page

lore-also-called = auch { $names }
lore-added-by = von { $player }
lore-edited-by = bearbeitet von { $player }
lore-edited-by-someone = bearbeitet

lore-is-earlier-wording = Das ist eine frühere Fassung.
lore-is-secret = Nur du siehst diesen Eintrag, bis du ihn enthüllst.
lore-is-waiting = Dieser Eintrag wartet auf deine Zustimmung.
lore-revealed-part = 🔓 Enthüllt
lore-secret-part = 🔒 Nur für dich
lore-heading-it-mentions = Erwähnt
lore-heading-among-characters = Bei den Figuren
lore-mention = **{ $entry }**: { $excerpt }
lore-character-note = **{ $character }**, { $card }: { $note }
lore-menu-follow = Einem Link folgen
lore-menu-named = 📖 In der Lore
lore-button-share = Allen zeigen
lore-button-admit = Zulassen
lore-button-decline = Ablehnen
lore-button-reveal = Enthüllen
lore-button-reveal-part = Geheimnis enthüllen
lore-button-all-mentions =
    { $mentions ->
        [one] { $mentions } Erwähnung
       *[other] Alle { $mentions } Erwähnungen
    }
lore-button-earlier = Ältere Fassung
lore-button-later = Neuere Fassung
lore-button-edit = Ändern
lore-button-secret-part = Geheimnis
lore-button-remove = Entfernen

## Forms. A title or a label has 45 characters, and a note has 100.

lore-form-search = Lore durchsuchen
lore-form-search-for = Name, Stichwort oder eine Nummer wie Q12
lore-form-add = Neuer Eintrag in der Lore
lore-form-name = Name
lore-form-name-note = Wo dieser Name auftaucht, führt er hierher.
lore-form-text = Was man darüber weiß
lore-form-kind = Was ist es?
lore-form-readers = Wer darf es lesen?
lore-form-only-i = Nur ich, bis ich es enthülle
lore-form-edit = Ändern: { $entry }
lore-form-old-wording-kept = Die alte Fassung bleibt erhalten.
lore-form-aliases = Weitere Namen, mit Kommas getrennt
lore-form-secret = Geheimnis: { $entry }
lore-form-secret-text = Was nur du weißt
lore-form-secret-text-note = Niemand sieht es, bis du es enthüllst. Leer lassen löscht es.

## Removing an entry

lore-ask-remove =
    { $secret ->
        [yes] **{ $entry }** aus der Lore entfernen, samt früheren Fassungen und Geheimnis?
       *[no] **{ $entry }** aus der Lore entfernen, samt früheren Fassungen?
    }
lore-others-wrote-on-it = Auch andere haben daran geschrieben.
lore-button-confirm-remove = Entfernen
lore-button-keep = Behalten
lore-is-removed = Aus der Lore entfernt.
lore-left-with-gm = **{ $entry }** wurde aus der Lore entfernt. Die Ergänzungen sind jetzt ein geheimer Eintrag von dir.

## What the channel is told

lore-added = 📖 **{ $player }** ergänzt die Lore.
lore-offered = 📖 **{ $player }** möchte das in die Lore aufnehmen, wenn { $gm } zustimmt.
lore-button-admit-as-gm = Zulassen (SL)
lore-button-admit-all = Ab jetzt alle zulassen
lore-admitted = 📖 Das gehört jetzt zur Lore.
lore-declined = Die SL hat das nicht in die Lore aufgenommen.
lore-revealed = 🔓 Die SL enthüllt ein Geheimnis.
lore-edited = ✏️ **{ $player }** hat **{ $entry }** geändert.
lore-removed = { $player } hat **{ $entry }** aus der Lore entfernt.
lore-button-open = Seite öffnen

## Refusals

lore-none-here = Lore gehört zu einer Welt oder Kampagne, und hier gibt es keine. { $commands } eröffnet eine.
lore-no-such-entry = Dieser Eintrag steht nicht in der Lore.
lore-no-such-number = { $number } steht nicht in der Lore dieser Welt.
lore-character-gone = Diese Figur ist nicht mehr am Tisch.
lore-entry-changed = Der Eintrag ist inzwischen anders, nichts wurde geändert.
lore-settled-already = Das ist schon entschieden, nichts wurde geändert.
lore-cannot-remove-settled = Das gehört zum Protokoll des Spiels. Es lässt sich ändern, aber nicht entfernen.
lore-only-gm = Das kann nur die SL.
lore-only-gm-keeps-secrets = Nur die SL kann einen Eintrag geheim halten.
lore-only-writer-edits = Einen Eintrag ändert nur die SL oder wer ihn schrieb. Du kannst einen neuen anlegen, der ihn nennt.
lore-table-paused = Der Tisch pausiert. Mit `/table resume` geht es weiter.
lore-game-ended = Das Spiel wurde abgebrochen, seine Lore lässt sich nur noch lesen.
lore-is-full =
    { $entries ->
        [one] Dieser Tisch hat das Limit von { $entries } Eintrag erreicht.
       *[other] Dieser Tisch hat das Limit von { $entries } Einträgen erreicht.
    }

## Exports and imports

book-button = Chronik
book-here-is-chronicle = Hier ist die Chronik. Sie enthält nur, was der ganze Tisch sah, also teile sie ruhig.
book-here-is-private-chronicle = Hier ist die Chronik, **samt den privaten Szenen, in denen du warst**. Pass auf, wem du sie gibst.
book-here-is-record = Hier ist das Protokoll, soweit du es sehen darfst, **samt deinen Geheimnissen**.
book-here-is-record-to-import = { book-here-is-record } `/table import` stellt es wieder her, und `demiurge verify` prüft das Mischen.
book-here-is-past-record = Du sitzt nicht mehr an diesem Tisch. Hier ist alles, was du erfahren hast, **samt deinen Geheimnissen**. Importieren oder prüfen lässt es sich nicht, dazu fehlt der aktuelle Stand.
book-here-is-vault = Hier ist die Lore, soweit du sie sehen darfst, **als SL samt Geheimnissen**. Entpacke sie und öffne den Ordner in Obsidian.
book-pictures-shrunk =
    { $pictures ->
        [one] Damit alles in eine Datei passt, habe ich { $pictures } Bild verkleinert. Die Originale bleiben unverändert.
       *[other] Damit alles in eine Datei passt, habe ich { $pictures } Bilder verkleinert. Die Originale bleiben unverändert.
    }
book-pictures-left-out =
    { $pictures ->
        [one] Damit alles in eine Datei passt, habe ich { $pictures } Bild weggelassen. Die Originale bleiben unverändert.
       *[other] Damit alles in eine Datei passt, habe ich { $pictures } Bilder weggelassen. Die Originale bleiben unverändert.
    }
book-not-importable = Diese Datei lässt sich nicht importieren: { $cause }.
book-in-volumes = Für eine Datei ist das zu viel, darum kommt es in { $volumes } Bänden.
book-in-pieces = Für Discord ist das zu groß, darum kommt es als ZIP-Archiv in Teilen. Speichere alle und öffne den ersten mit 7-Zip, oder füge sie zusammen: `cat *.zip.0* > whole.zip`.
book-resumed-from-file = 📥 Diese Kampagne geht aus einer Datei weiter, frisch gemischt.
book-imported-as-host = Importiert, mit dir als Host. `/status` zeigt das Spiel, `/table export` liefert die Chronik.
book-imported-as-gm = Importiert, mit dir als SL. Gib allen mit `/table replace` Platz und Figuren zurück: die Person in `new`, ihren Platz in `seat`.

## The book

book-game-of = Eine Partie { $game }
book-told-by = Erzählt von { $players }
book-begun-on = Begonnen am { $day }. { book-month } { $year }
book-month = { date-month }
book-contents = Inhalt
book-volume = { $title }, Band { $number } von { $volumes }
book-continued = Fortsetzung
book-written-by = geschrieben von { $player }
book-players-in-turn = { $earlier }, dann { $later }
book-applauded =
    { $people ->
        [one] ★ Applaus
       *[other] ★ { $people }× Applaus
    }
book-changed-since = (inzwischen geändert)
book-spoiler = Spoiler
book-picture-on-a-page = Ein Bild von dieser Seite
book-picture-with-a-story = Ein Bild zu dieser Geschichte
book-footer = Eine Partie *{ $game }* · geleitet von Demiurge

## The book's charts, and the headings of its tables' columns

book-chart-turn = Runde
book-chart-start = Start
book-chart-course = von { $first } auf { $last }, Höchststand { $peak }
book-timeline-age = Zeitalter
book-timeline-length = Dauer
book-timeline-when = Wann
book-ranking-god = Gottheit
book-ranking-standing = Rang
book-ranking-origin = Ursprung

## The lore in the book. $entries is a row of links.

book-lore = Die Lore
book-lore-note = Im Spiel entstanden
book-see-also = Siehe auch: { $entries }
book-told-of-in = Kommt vor in: { $entries }
book-index = Register
book-index-line = { $heading }: { $entries }
book-heading-others = Sonstiges

## The vault

book-vault-secret = Geheim
book-vault-see-also = Siehe auch
book-vault-told-of-in = Kommt vor in
book-vault-earlier-wordings = Frühere Fassungen
book-vault-pictures = Bilder
book-vault-entry = Eintrag { $name }

## Commands

command-play = Ein Spiel im eigenen Thread starten, andere steigen ein
    .game = Welches Spiel
    .name = Wie es heißen soll
    .pitch = Ein, zwei Sätze, die Lust darauf machen
command-status = Den Tisch zeigen: wer dran ist, mit aktuellen Buttons
    .game = Ein anderes Spiel als das hier
command-recap = Was seit deinem letzten Zug geschah
    .game = Ein anderes Spiel als das hier
command-xcard = Den Tisch anonym pausieren
    .note = Was ihr meiden sollt; erscheint ohne deinen Namen
    .game = Ein anderes Spiel als das hier
command-hand = Deine Karten und Buttons, nur für dich
    .game = Ein anderes Spiel als das hier
command-games = Deine Spiele, wartende zuerst, und freie Plätze auf diesem Server
command-help = Was jetzt zu tun ist, und kurz die Regeln
    .topic = Das Thema
command-settings = Deine Einstellungen
    .dms = Deine Karten per DM schicken
    .reminders = Erinnern, wenn ein Tisch auf dich wartet
    .away = Eine Weile keine Erinnerungen: 3 Tage, 2 Wochen, 15. Januar oder „aus“
    .timezone = Für Ruhezeit und Datum: eine Großstadt in der Nähe oder UTC+2
    .quiet = Wann von mir nichts klingeln soll: 22:00-08:00 oder „aus“
    .language = Für alles, was nur du siehst: private Antworten, Formulare, DMs
command-forget-me = Deine Daten erhalten und dann löschen
command-narrate = Deine fällige Geschichte erzählen oder das Protokoll der Sitzung ergänzen
    .story = Was geschieht; weglassen, wenn du es laut erzählt hast
    .image = Ein Bild: PNG, JPEG, GIF oder WebP
command-use-as-my-story = Als meine Geschichte
command-add-to-lore = In die Lore aufnehmen
command-server = Festlegen, wo hier gespielt wird, und die Spiele verwalten
command-server-setup = Wo Spiele starten, wer hosten darf und was mir fehlt
command-server-games = Alle Spiele des Servers: abbrechen, exportieren, übergeben, löschen
command-table = Ein Spiel verwalten: Plätze, Tempo, Rücknahme, Protokoll
command-table-end = Das Spiel abbrechen; das Protokoll bleibt (Host)
    .game = Ein anderes Spiel als das hier
command-table-replace = Jemand Neuem einen Platz anbieten (Host)
    .new = Wer den Platz bekommen soll
    .old = Wer ihn hat oder hatte
    .seat = Der Platz, falls die Person den Server verlassen hat
    .game = Ein anderes Spiel als das hier
command-table-accept = Den angebotenen Platz nehmen, oder deinen alten
    .game = Ein anderes Spiel als das hier
command-table-leave = Deinen Platz aufgeben
    .game = Ein anderes Spiel als das hier
command-table-host = Die Host-Rolle abgeben (Host)
    .player = Wer Host wird
    .game = Ein anderes Spiel als das hier
command-table-undo = Den letzten Zug zurücknehmen, wenn er keine Karte zeigte
    .game = Ein anderes Spiel als das hier
command-table-amend = Eigene Texte korrigieren; als SL die ganze Lore
    .text = Der ganze neue Text. Weglassen, um den alten im Formular zu ändern
    .what = Welcher Text. Sonst zuletzt Geschriebenes: Geschichte, Merkmal, Antwort, Kartennotiz
    .game = Ein anderes Spiel als das hier
command-table-pace = Wann ich erinnere und wann ich einspringe (Host)
    .remind_after = Etwa 30s, 8h, 2 Tage oder „aus“
    .deadline = Etwa 30s, 8h, 2 Tage oder „aus“
    .game = Ein anderes Spiel als das hier
command-table-language = Die Sprache von Beiträgen, Automa und Buch ändern (Host)
    .language = Die neue Sprache
    .game = Ein anderes Spiel als das hier
command-table-nudge = Anstupsen, wer dran ist; einmal pro Stunde
    .game = Ein anderes Spiel als das hier
command-table-pause = Züge, Erinnerungen und Fristen anhalten
    .game = Ein anderes Spiel als das hier
command-table-resume = Die Pause beenden
    .game = Ein anderes Spiel als das hier
command-table-lines = Die Tabuthemen des Tischs zeigen oder ergänzen
    .text = Ein Tabuthema; erscheint ohne deinen Namen
    .game = Ein anderes Spiel als das hier
command-table-link = Diesen Kanal mit der Kampagne eines anderen verknüpfen (SL)
    .channel = Der Kanal der Kampagne
command-table-unlink = Diesen Kanal von seiner Kampagne lösen (SL)
command-table-move = Ein Spiel hierher holen, wenn sein Kanal weg oder gesperrt ist (Host)
    .game = Welches Spiel
command-table-export = Chronik oder ganzes Protokoll als Datei
    .format = html zum Lesen (Standard), markdown fürs Wiki, json für Import und Prüfung, vault für Obsidian
    .format-markdown = markdown
    .format-html = html
    .format-json = json
    .format-vault = vault
    .game = Ein anderes Spiel als das hier
command-table-import = Ein fertiges Spiel oder eine Kampagne aus JSON wiederherstellen
    .file = Der Export, auch gezippt
command-table-delete = Ein Spiel löschen, samt Geschichten und Bildern (Host)
    .game = Ein anderes Spiel als das hier
command-lore = Das Wiki eurer Welt: Personen, Orte und was man über sie sagt
command-lore-add = Einen Eintrag anlegen. Sein Name führt überall dorthin
    .name = Wie es heißt
    .text = Was man darüber weiß
    .kind = Was es ist
    .kind-god = Gottheit
    .kind-person = Person
    .kind-place = Ort
    .kind-faction = Fraktion
    .kind-thing = Ding
    .kind-event = Ereignis
    .image = Ein Bild: PNG, JPEG, GIF oder WebP
    .secret = SL: geheim halten, bis du es enthüllst
    .year = Wann ein Ereignis geschah, für die Zeitleiste
command-lore-show = Einen Eintrag oder eine Figur nachschlagen
    .entry = Name oder Stichwort; sonst das Register
command-lore-edit = Eigene Einträge ändern oder Antworten benennen; als SL alle
    .entry = Name oder Stichwort
