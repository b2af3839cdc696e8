### French. This catalogue is model-written, and has not been checked by native speakers.
###
### The bot says « tu » to one reader and « vous » to several. Nothing agrees with a player's gender, and no « de » or
### « à » stands before a name, which may begin with an article. A no-break space precedes : ; ? ! and lines « ».
###
### flip: tirage, tirer · hand: main · deck: paquet · bank, pool: réserve · suit: couleur · rank: valeur
### letter: honneur · bid: mise, miser · match: suivre · raise, reroll: relance · fold: se coucher · all-in: tapis
### showdown: abattage · token: jeton · trait: trait · Icon: Icône · fated: en sursis · Twilight: Crépuscule
### Convincers, Adherents, Domain, Ideals: Attraits, Fidèles, Domaine, Idéaux · spark: étincelle · contest: duel
### GM: MJ · NPC: PNJ · host: hôte · automa: automa · scene: scène · clock: horloge · lore: lore · entry: entrée
### age: âge · table: table · seat: place · move: coup · prompt: demande · channel: salon · thread: fil · DM: MP
### patron: figure tutélaire · roster: tablée · the GM: la personne qui mène, or MJ without an article

## Words that any post may need

language-name = Français
numbered-seat = Place { $seat }
your-move-call = C’est à { $players } de jouer.
picture-left-out = (une image)
spoiler = (spoiler)
form-picture = Une image pour l’accompagner

suit-clubs = Trèfle
suit-diamonds = Carreau
suit-hearts = Cœur
suit-spades = Pique

withheld-name = Quelqu’un
withheld-words = (raconté ailleurs)
erased-words = (effacé)

unnamed-user = @quelqu’un
unnamed-channel = #salon
unnamed-role = @rôle

## Dates, where Discord does not draw them

time-utc = { $time } UTC
date-long =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { date-month } { $year }
date-short = { $day } { date-month-short } { $year }
date-with-time = { $date } à { $time }
date-with-weekday = { date-weekday } { $date } à { $time }
date-month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
date-month-short =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
date-weekday =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }

## Delivery

done = C’est fait.
to-the-host = { $host }, à propos de ta partie dans { $channel } :
reminder = 🔔 { $players }, la table attend un coup.
button-snooze = Plus tard
button-play-again = Rejouer
form-too-slow = J’ai trop tardé à ouvrir le formulaire. Réessaie.
form-not-shown = Discord a refusé d’ouvrir ce formulaire, et rien n’a changé. Si ça recommence, préviens la personne qui gère ce bot.
answer-not-shown = Discord a refusé d’afficher ma réponse. Avant de réessayer, vérifie avec `/status` si ton coup est passé.
answer-only-words = Discord a refusé cette réponse : en voici le texte seul. Si ça recommence, préviens la personne qui gère ce bot.
files-gave-way = ⚠️ L’envoi traînait et d’autres attendaient : il manque des fichiers. Réessaie plus tard.
file-refused = ⚠️ J’ai dû omettre un fichier. { $reason }
picture-refused = J’ai dû omettre une image. { $reason }
undeliverable-dms-off = Les MP sont désactivés.
undeliverable-shut-out = Cette personne ne voit pas le salon de la table.
forgotten = J’ai tout oublié de toi. Les messages déjà publiés sur Discord m’échappent, et y restent.
forgetting-delayed = Ma base de données a lâché en route. Je finirai de t’oublier dès son retour.
too-many-moves = Ça fait beaucoup de coups en une minute. Réessaie { $when }.

## Buttons that many posts have. A button has room for 80 characters.

button-cancel = Annuler
button-rules = Règles
button-status = Voir la table
button-pause = Pause
button-resume = Reprendre
button-join = Rejoindre
button-take-seat = Prendre la place
button-decline-seat = Non merci
button-open-seat = Ouvrir la place
button-give-to-automa = Confier à l’automa
button-open-seat-of = Ouvrir la place : { $player }
button-give-seat-of-to-automa = L’automa remplace { $player }
button-open-kept-seats = Ouvrir les places gardées

## Help

application-description = J’arbitre deux jeux narratifs qui se jouent aux cartes. Tape /play pour lancer une partie, /flip pour tenter ta chance, ou /help pour en savoir plus.
help-opening = **`/play` lance une partie** dans son propre fil, et les autres appuient sur **Rejoindre**. Ensuite, chaque demande dit à qui c’est de jouer, avec les boutons qu’il faut.
help-closing = `/games` montre les tables qui t’attendent et les places libres. `/help` suivi d’un sujet résume les règles.
help-without-server =
    {""}**`/flip` tire les cartes aussitôt**, et te distribue un personnage au besoin. `/character show` montre ta fiche, et `/odds` tes chances.
    Les vraies parties se jouent sur un serveur qui m’a ajouté. `/help` suivi d’un sujet en résume les règles.
help-in-dm = `/games` montre où l’on t’attend, et `/hand` tes cartes.
help-tables-without-server = Rappels, places et annulations concernent les parties d’un serveur qui m’a ajouté : demande ce sujet là-bas. `/games` montre où l’on t’attend, et `/settings` règle tes rappels, tes absences et tes heures calmes.
help-tables =
    {""}**Rattraper :** `/games` montre où l’on t’attend, et `/recap` ce que tu as manqué.
    {""}**Rappels :** après un jour, puis plus espacés. `/settings` les coupe, note une absence ou fixe des heures calmes.
    {""}**Rythme :** l’hôte règle rappels et délais avec `/table pace`. Toute la table a droit à `/table nudge` et `/table pause`.
    {""}**Places :** `/table leave`, `/table replace` et `/table host` changent qui joue et qui est l’hôte.
    {""}**Erreurs :** `/table undo` annule un coup qui n’a montré aucune carte, et `/table amend` corrige ton dernier texte.
    {""}**Sécurité :** `/xcard` suspend le jeu sans te nommer, et `/table lines` liste les sujets à éviter.
    {""}**Archive :** `/table export` donne toute l’histoire.
help-privacy =
    Je conserve ton identifiant Discord, ton nom d’affichage, tes réglages, tes coups, et les textes et images que tu donnes à une partie : par commande, formulaire, réponse à ma demande ou menu d’un message. La personne qui mène peut ajouter un message, et qui l’a écrit peut le retirer.
    Quand le message épinglé d’une scène indique 🔴 Enregistrement, je garde les messages et images des personnes qui jouent, après les avoir prévenues, ainsi que le nom et le portrait d’un proxy. Je suis les modifications et suppressions. J’ignore ((apartés)), lignes en //, public et autres salons. **Ne pas m’enregistrer** y met fin pour toi.
    Je lis les messages récents d’un salon pour retrouver ce que j’ai manqué, les 🪙 et mes propres messages, sans garder le texte des autres.
    Quiconque voit le salon d’une partie peut l’y lire. Ailleurs, il faut y jouer, et qui l’a quittée retrouve ce qui lui avait été montré. La personne qui me gère peut tout lire.
    Une partie reste jusqu’à sa suppression par l’hôte ou les admins, ou quelque temps après mon retrait du serveur.
    `/settings` coupe mes MP, et `/forget-me` te remet tes données puis les efface. Mes sauvegardes gardent ce qui a été effacé 30 jours au plus, et en restaurer une ne te fait pas réapparaître.

## The form of /play. Its title and its labels have room for 45 characters.

play-form-title = Lancer une partie
play-form-game = Quel jeu ?
play-form-name = Nom de la partie
play-form-name-hint = La Mer de sel
play-form-pitch = Ton pitch
play-form-pitch-description = Une ou deux lignes pour donner envie.
play-form-pace = Rythme
play-by-post = En différé
play-by-post-description = Sur plusieurs jours. Rappel au bout d’un jour.
play-live = En direct
play-live-description = D’une traite. Rappel au bout de dix minutes.

## What /play answers. A link shows as the name of a channel, and no stop may follow it.

play-opened-in-thread =
    La partie **{ $title }** est ouverte dans { $link }
    -# On la rejoint depuis mon message ici.
play-opened-here = La partie **{ $title }** est ouverte ici même.
play-no-thread = -# Je n’ai pas pu lui créer de fil. Ici, `/server setup` montre aux admins ce qui me manque.
play-no-forum = -# Le forum du serveur nous est fermé, à toi ou à moi. `/server setup` montre aux admins ce qui me manque.
play-joined =
    Tu as ta place. On joue dans { $link }
    -# Tes cartes arrivent en MP, et `/hand` les montre aussi.

## A table's advert and its pinned board

board-advert = 🃏 **{ $title }** : { $link }
board-advert-hosted = 🃏 **{ $title }**, chez **{ $host }** : { $link }
board-advert-full = C’est complet, mais tout le monde peut lire.
board-advert-finished = Cette partie est terminée.
board-advert-ended = Cette table a fermé.
board-heading = 📌 **{ $title }**
board-heading-hosted = 📌 **{ $title }**, chez { $host }
board-seats-left =
    { $seats ->
        [one] **Il reste { $seats } place.**
       *[other] **Il reste { $seats } places.**
    }
board-seats-open = **Il y a de la place.**
board-waiting = On attend { $players }.
board-empty-seats =
    { $seats ->
        [one] Une personne est partie, et l’hôte n’a pas encore ouvert sa place.
       *[other] { $seats } personnes sont parties, et l’hôte n’a pas encore ouvert leurs places.
    }
board-paused = ⏸️ En pause.
board-finished = 🏁 Terminée.
board-ended = Cette partie a été arrêtée.
board-other-players =
    { $players ->
        [one] { $players } autre
       *[other] { $players } autres
    }
board-greeting = 👋 { $player } prend place.
board-short-lobby = { $host }, il manque encore du monde. Si personne ne vient, la table ferme { $when }.
board-short-lobby-fillable = { $host }, il manque encore du monde. Je peux tenir les places vides pour commencer tout de suite. Si personne ne vient, la table ferme { $when }.

## The fair deal

fair-deal-button = Donne honnête
fair-deal-footnote = Empreinte de mes mélanges : { $fingerprint }
fair-deal-checkable = Mes mélanges sont désormais vérifiables.
fair-deal-opening = **Donne honnête.** Chaque mélange découle d’une graine que je fixe avant de distribuer.
fair-deal-fingerprint = Empreinte : { $fingerprint }
fair-deal-seed = Graine : { $seed }
fair-deal-seed-secret = La graine reste secrète jusqu’à la fin de la partie ou de la séance. Ce bouton la donnera alors.
fair-deal-session-before = Pour la séance précédente :
fair-deal-how-to-check = L’empreinte est le SHA-256 de la graine, et sa première moitié figure dans le salon. Une fois la graine connue, `demiurge verify` contrôle chaque carte du fichier donné par `/table export format:json`.

## Pictures

drawing-owner =
    { $colour ->
        [orange] { $owner } (en orange)
        [blue] { $owner } (en bleu)
        [purple] { $owner } (en violet)
        [green] { $owner } (en vert)
        [red] { $owner } (en rouge)
        [yellow] { $owner } (en jaune)
        [brown] { $owner } (en marron)
       *[white] { $owner } (en blanc)
    }

## What happens to a table

table-paused = ⏸️ En pause.
table-paused-by = ⏸️ Pause demandée par **{ $player }**.
table-dozed = ⏸️ En pause : trois délais ont passé sans un coup.
table-x-card = ❌ **Quelqu’un a joué la carte X.** La table est en pause, et personne n’a à se justifier.
table-resumed = ▶️ Le jeu reprend.
table-player-left = **{ $player }** a quitté la table.
table-seat-left-empty = La place { $seat } est restée vide.
table-seat-offered = La place { $seat } a été proposée à quelqu’un.
table-seat-taken = **{ $player }** prend la place { $seat }.
table-new-host = { $player } est désormais l’hôte.
table-move-undone = ↩️ Un coup a été annulé.
table-move-of-player-undone = ↩️ Un coup joué par **{ $player }** a été annulé.
table-amended = ✏️ **{ $player }** a corrigé : { $words }
table-reminders-after = Rappels : **après { $time }**.
table-reminders-off = Rappels : **aucun**.
table-deadline-after = Délai : **{ $time }**.
table-deadline-off = Délai : **aucun**.
table-line-drawn = Cette table évite désormais : { $subject }
table-moved-for-player = ⏰ Délai écoulé : j’ai joué le coup le plus prudent pour **{ $player }**.
table-moved-here = La partie continue dans ce salon.
table-abridged = Le fichier d’où vient cette table omettait les premiers coups.
table-name-claimed = 🎭 **{ $player }** écrit sous le nom **{ $name }**.
table-name-unclaimed = Le nom **{ $name }** n’est plus attribué.
table-inscribed = 📖 Nouveau dans le lore : **{ $name }**.
table-world-joined = 🌍 Un autre monde rejoint la campagne, avec son lore et ses réserves.
table-now-closed = 🚪 La table est désormais fermée. Pour entrer, on demande depuis `/status`.
table-now-open = 🚪 La table est désormais ouverte à tout le monde.
table-now-assistant = 🎭 **{ $player }** devient co-MJ.
table-player-again = **{ $player }** n’est plus co-MJ.
table-secrets-entrusted = 🔑 Les secrets de MJ changent de mains : **{ $player }** en a la garde.
table-gm-elected = 🔑 La table a tranché : **{ $player }** garde désormais les secrets de MJ.
table-by-manager = C’est **{ $manager }** qui l’a fait, en tant qu’admin du serveur.
table-lapsed = Faute de monde, j’ai fermé cette table. `/play` en ouvre une autre.
table-ended = Cette partie a été arrêtée. `/table export` en donne l’archive.
rematch-opened = 🔁 **{ $host }** ouvre la partie suivante, avec les mêmes réglages.

## How a table stands

table-status-paused = ⏸️ **Cette table est en pause.**
table-status-ended = **Cette partie a été arrêtée.** `/table export` en donne l’archive.
table-lines-and-veils = Lignes et voiles
table-stale-control = C’est trop tard, rien n’a changé. Voici où en est la table.
table-stalled = Je ne peux pas écrire là-bas. { $reason } Rien n’est perdu, la partie attend. Une fois le souci réglé, `/status` la relance sur place. Sinon, utilise `/table move` dans un autre salon.
table-stall-warning = ⚠️ Je ne peux pas écrire dans le salon de cette partie : ses messages attendent. Là-bas, `/status` retente l’envoi.
table-post-refused = Discord a refusé un de mes messages, peut-être à cause d’un lien. Le coup compte quand même.
table-stranded = ⚠️ On m’a retiré du serveur de cette partie : elle n’attend personne jusqu’à mon retour.

## Seats, and players who are missed

table-seat-offer = { $newcomer }, veux-tu reprendre la place { $seat }, avec ses cartes et son tour ? Les mains arrivent en MP.
table-seat-declined = Ton offre pour la place { $seat } a été déclinée.
seat-open = 🪑 La place laissée par **{ $player }** est libre. Qui la prend reçoit l’histoire, les cartes et le tour.
seat-is-open = 🪑 **Une place est libre.** Qui la prend reçoit l’histoire, les cartes et le tour.
seat-call = 🪑 On cherche quelqu’un pour **{ $title }** : { $link }
seat-with-automa = L’automa tient la place { $seat } en attendant quelqu’un.
seat-way-to-game = On joue dans { $link }
seat-lost =
    La table **{ $title }** ne pouvait plus attendre, et continue sans toi : { $link }
    Tant que personne n’a pris ta place, `/table accept` te la rend là-bas.
seat-left-server = **{ $player }** a quitté le serveur.
seat-awaited-empty = La table attend la place laissée par **{ $player }**.
seat-host-can-fill =
    { $automa ->
        [yes] { $host }, tu peux ouvrir la place à tout le monde, ou la confier à l’automa.
       *[no] { $host }, tu peux ouvrir la place à tout le monde.
    }
seat-anyone-can-fill =
    { $automa ->
        [yes] Quiconque joue ici peut ouvrir la place, ou la confier à l’automa.
       *[no] Quiconque joue ici peut ouvrir la place.
    }
table-reminders-given-up = La table attend toujours { $players }, et j’arrête les rappels. { table-host-can }
table-overdue = Délai écoulé pour { $players }, mais seule une personne peut écrire ce coup. { table-host-can }
table-host-can = Tu peux utiliser `/table nudge`, `/table replace` ou `/table pause`.

## Players' own messages

hint-menu = **Applications › { command-use-as-my-story }**
hint-reply-tip = Tu peux répondre à une demande avec ton texte et tes images.
hint-reply-here = **{ $player }**, pour raconter dans un message à toi, réponds à celui-ci.
hint-reply-here-away = **{ $player }**, pour raconter à toute la table, réponds à ce message.
hint-answered-below = ✅ **{ $player }** a écrit plus bas.
hint-blank = { $author }, Discord m’a caché cette réponse, qui ne me mentionnait pas. Passe-la-moi par son menu : { hint-menu }.
hint-hidden-by-answer = { $author }, Discord me cache les réponses à ce message. Passe-moi la tienne par son menu : { hint-menu }.
hint-sticker = { $author }, je ne peux pas garder un autocollant. Réponds par du texte ou une image, sans couper la mention.
hint-empty = { $author }, je ne trouve ni texte ni image à garder dans cette réponse. Envoies-en une autre.
hint-beside-prompt = { $author }, tu ne répondais pas à ta demande, je n’ai donc rien pris. Pour que ça compte, choisis { hint-menu } dans le menu du message.
hint-entry-too-long = { $author }, c’est trop long : une entrée tient en { $limit } caractères. Raccourcis, ou gardes-en le début avec { hint-menu }.
hint-story-too-long = { $author }, c’est trop long : un récit tient en { $limit } caractères. Raccourcis ton message.
hint-file-too-long = { $author }, c’est trop long : un récit tient en { $limit } caractères. Renvoie une version plus courte.
hint-too-late = { $author }, cette réponse arrive trop tard. Pour l’ajouter, choisis { hint-menu } dans son menu.
hint-paused = { $author }, la table est en pause. À la reprise, passe-moi ça avec { hint-menu }.
hint-refused = { $author }, je n’ai pas pu prendre cette réponse. { hint-menu } la prend, ou te dit ce qui bloque.
hint-edit-refused = { $author }, j’ai gardé ton texte d’avant la modification. { hint-menu } te dit pourquoi.
hint-not-recorded = { $author }, je n’ai pas pu enregistrer ce message. { hint-menu } le prend, ou te dit ce qui bloque.
hint-which-prompt = À quoi répond ce message ?
hint-replace-draft = Ton message remplace-t-il le brouillon ? Si le brouillon te va, dis-le avec son bouton.
hint-replace-draft-button = Remplacer le brouillon
hint-taken = ✅ J’ai pris ce message comme { text-noun }.
hint-choice-left = Reste à faire ton choix sous la demande.
hint-shortened = Une entrée tient en { $limit } caractères, je n’ai gardé que le début : { $words }
hint-extended = ✅ Ce message fait suite à ton « { $start } ».
hint-followed = ✅ J’ai la nouvelle version de ce message.
hint-unchanged = J’ai déjà ce message, et il ne compte qu’une fois. Si tu le modifies, repasse-le-moi.
hint-same-as-reply = ✅ C’est la réponse que j’ai déjà prise : elle ne compte qu’une fois.
hint-nothing-to-keep = Je ne trouve ni texte ni image à garder dans ce message.
hint-picture-not-kept = Je n’ai pas pu garder **{ $file }**. { $reason }
hint-kept-all-but-picture = ⚠️ J’ai tout gardé, sauf **{ $file }**. { $reason }

## The names under which proxy bots post

claim-needed-for-coin = Ce message passe par un bot proxy, sous un nom que personne n’a revendiqué. Qui l’a écrit peut le revendiquer avec { hint-menu }. D’ici là, utilise `/token`.
claim-without-story = La table sait maintenant que ce nom est le tien. On n’attend aucun texte de toi, je n’ai donc pas pris de récit.
claim-held-by-another = **{ $player }** a revendiqué le nom **{ $name }**. Si c’est à tort, l’hôte peut le libérer.
claim-undo-button = Libérer le nom (hôte)
claim-undone = Ce nom est de nouveau libre.
claim-undone-stories-stay = Ce qui a été écrit sous ce nom reste dans l’archive, où `/table amend` le corrige.

## Recording a scene

record-by-reply = Réponds à ce message ou à une demande, et ton texte rejoint l’histoire.
record-is-on = 🔴 Enregistrement : ce que la table écrit ici entre dans l’histoire.
record-button = Enregistrer
record-button-stop = Ne plus enregistrer
record-button-keep-out = Ne pas m’enregistrer
record-button-record-me = M’enregistrer à nouveau
record-button-take-all-out = Effacer l’enregistrement
record-notice = { $named ->
        [yes] 🔴 { $players }, cette scène est désormais enregistrée.
       *[no] 🔴 Cette scène est désormais enregistrée.
    } Quand le message épinglé d’une scène l’indique, je garde pour l’histoire les messages et images de la table, et je suis leurs modifications et suppressions.
record-notice-asides = J’ignore les ((apartés)), les lignes qui commencent par //, et quiconque n’a pas de place.
record-notice-late = Je n’ai rien gardé de ce que tu as écrit avant. { hint-menu } ajoute un message.
record-stopped = ⏹️ Cette scène n’est plus enregistrée.
record-stopped-at-quota = ⏹️ Quota de stockage atteint : l’enregistrement s’arrête, sans ce dernier message. { refused-quota-advice } Côté MJ, il suffira ensuite de rappuyer sur **Enregistrer**.
record-stopped-unreadable = ⏹️ L’enregistrement s’arrête : Discord ne me montre plus les messages ordinaires. Les réponses au message de la scène entrent toujours dans l’histoire.
record-stopped-unlinked = ⏹️ L’enregistrement s’arrête : ce salon ne fait plus partie de la campagne.
record-kept-out = Je n’enregistre plus rien de toi dans cette campagne, et personne d’autre, MJ ou non, ne peut ajouter tes messages. Tes réponses à mes demandes entrent toujours dans l’histoire, comme ce que tu me passes avec { hint-menu }.
record-back-in = Désormais, ce que tu écris dans les scènes enregistrées de cette campagne entre dans l’histoire.
refused-record-not-staff = Il faut être MJ pour lancer ou arrêter l’enregistrement. **Ne pas m’enregistrer** en exclut tes messages.
refused-record-unavailable = Discord ne me montre pas les messages ordinaires, je ne peux donc pas enregistrer. La personne qui gère ce bot peut activer son intent Message Content.
refused-scene-over = Cette scène est terminée.

## Messages as passages of a campaign's story

passage-added = ✅ Ce message entre dans l’histoire, signé **{ $player }**.
passage-added-by-gm =
    La personne qui mène a ajouté un de tes messages à l’histoire dans { $channel }
    Il reste à toi. Pour retirer un message marqué ✅, choisis { hint-menu } dans son menu.
passage-kept-already = Ce message est déjà dans l’histoire.
passage-button-take-out = Le retirer
passage-taken-out = Ce message est sorti de l’histoire, et j’en ai effacé le texte et les images.
passage-all-taken-out = { $passages ->
        [one] J’ai retiré de l’histoire et effacé { $passages } message de toi.
       *[other] J’ai retiré de l’histoire et effacé { $passages } messages de toi.
    }
refused-passage-not-kept = Ce message n’est pas dans l’histoire.
refused-passage-of-bystander = Ce message vient d’une personne sans place dans la campagne : il reste hors de l’histoire.
refused-passage-kept-out = La personne qui l’a écrit le garde hors de l’histoire. Elle seule peut l’ajouter.
refused-passage-only-asides = Ce message est hors jeu : il n’a que des ((apartés)) ou des lignes qui commencent par //.

## Words that would leave the place where they were typed

share-words = Ça ne resterait pas ici : **tout le monde dans { $channel } pourrait le voir.** On partage ?
share-picture = Cette image ne resterait pas ici : **tout le monde dans { $channel } pourrait la voir.** On partage ?
share-more-texts =
    { $texts ->
        [one] Avec { $texts } autre texte.
       *[other] Avec { $texts } autres textes.
    }
share-agree-button = Partager avec la table
share-decline-button = Ne pas partager

## Corrections

text-noun =
    { $noun ->
        [answer] réponse
        [card-note] note de carte
        [description-of-an-age] description d’âge
        [draft] brouillon
        [entry] entrée
        [name] nom
        [note] note
        [page-entry] ajout à une page
        [pitch] pitch
        [question] question
       *[story] récit
        [title] titre
        [topic] sujet
        [trait] trait
    }
correction-which = Quel texte doit devenir « { $words } » ?
correction-candidate = { $number }. Ton texte ({ text-noun })
correction-form-title = Corriger : { text-noun }
correction-form-words = La bonne version
correction-made = C’est corrigé ({ text-noun }).
correction-old-words = Avant
correction-take-back-button = Revenir en arrière
correction-of-own-text = ✏️ **{ $player }** a corrigé son texte ({ text-noun }).
correction-of-others-text = ✏️ **{ $player }** a corrigé un texte écrit par { $author } ({ text-noun }).
correction-undid-own-move = ↩️ **{ $player }** a annulé son dernier coup.
correction-undid-others-move = ↩️ **{ $player }** a annulé le dernier coup joué par **{ $mover }**.
correction-movers-move-undone = ↩️ Le dernier coup joué par **{ $mover }** a été annulé.
correction-move-undone = ↩️ Le dernier coup a été annulé.

## A campaign's roster

door-roster = La tablée
door-is-open = **Ouverte** : il suffit de tirer ici, ou de créer un personnage, pour entrer.
door-is-closed = **Fermée** : il faut demander à entrer, et un simple tirage ne suffit pas.
door-players = Qui joue
door-assistants = Co-MJ
door-newcomers = À la porte
door-newcomer-menu = Faire entrer quelqu’un
door-assistant-menu = Nommer quelqu’un co-MJ
door-player-menu = Retirer le rôle de co-MJ
door-removal-menu = Exclure quelqu’un
door-open-button = Ouvrir la table
door-close-button = Fermer la table

## Asking to join a campaign

door-closed-note = Cette table est fermée : il faut demander à entrer.
door-knock-button = Demander à entrer
door-request = { $gm }, **{ $newcomer }** demande à entrer.
door-request-without-gm = MJ, **{ $newcomer }** demande à entrer.
door-let-in-button = Faire entrer (MJ)
door-turn-away-button = Pas maintenant
door-let-in = **{ $newcomer }** a pu entrer.
door-turned-away = **{ $newcomer }** a demandé à entrer. Réponse : pas maintenant.
door-welcome = 👋 { $player } rejoint la campagne.
door-character-button = Mon personnage

## A finished world that would join a campaign

door-world-request = { $host }, le monde **{ $world }** peut-il rejoindre ta campagne ? Son lore s’ajouterait au tien, et sa table apporterait ses réserves.
door-world-admit-button = L’accueillir
door-world-refuse-button = Le laisser à part
door-world-admitted = Le monde **{ $world }** fait partie de cette campagne.
door-world-refused = Le monde **{ $world }** reste en dehors de cette campagne.

## Who gets a GM's secrets

secrets-before-leaving = À qui vont tes secrets quand tu pars ? Cette personne devient MJ.
secrets-before-forgetting = À qui vont tes secrets quand je t’oublie ? Cette personne devient MJ.
secrets-nobody-hides = Sans personne, ils restent cachés jusqu’à ce que la table choisisse qui sera MJ.
secrets-nobody-closes = Sans personne, la table ferme, puisque le jeu n’a pas commencé.
secrets-unlisted-heirs = Pour quelqu’un qui n’est pas dans la liste, passe d’abord par `/table host`.
secrets-heir-button = Choisir { $player }
secrets-nobody-hides-button = Personne pour l’instant
secrets-nobody-closes-button = Personne : fermer la table
secrets-poll = 🔑 D’accord pour que **{ $candidate }** devienne MJ et **voie les secrets de MJ** ?
secrets-poll-gm-decides = La personne qui mène décide, sauf si la moitié de la table s’y oppose. Sans réponse, la table pourra trancher { $when }, en rappuyant.
secrets-poll-players-decide = Il faut { $votes } voix parmi les personnes qui ont joué avec l’ex-MJ. Si certaines se taisent, les autres pourront trancher { $when }, en rappuyant.
secrets-poll-tally = Pour l’instant : { $yes } pour, { $no } contre.
secrets-poll-request = D’accord ?
secrets-poll-agree-button = Pour
secrets-poll-object-button = Contre
secrets-poll-agreed = La table a choisi qui sera MJ.
secrets-poll-refused = Une candidature au rôle de MJ a été rejetée.
secrets-poll-lapsed = Une candidature au rôle de MJ a expiré.

## A channel that is linked to a campaign

link-made = Ce salon fait désormais partie de la campagne de { $home }.
link-found = Ce salon fait déjà partie de la campagne de { $home }.
link-switched = J’ai basculé { $channel }. Ce qui s’y est déjà passé reste visible des mêmes personnes.
link-seen-by-all = Toute la table peut le voir.
link-seen-by-some = Certaines personnes de la table ne le voient peut-être pas.
link-is-open = C’est une scène **ouverte** : ce qui s’y passe va dans le résumé et le livre de tout le monde.
link-is-closed = C’est un **huis clos** : il faut y jouer pour le retrouver dans son résumé et son livre.
link-close-button = Passer à huis clos
link-open-button = Ouvrir à toute la table

## A player's games

games-own = Tes parties
games-own-none = Tu n’as aucune partie en cours. `/play` en lance une.
games-hidden-title = Une partie que tu ne peux pas voir
games-own-awaited = 🔔 **à toi**
games-own-paused = en pause
games-hand-button = Main { $number } : { $title }
games-save-button = Exporter { $number } : { $title }
games-open-seats = Places libres sur ce serveur
games-join-button = Rejoindre { $title }
games-take-seat-button = Prendre la place : { $title }
games-needs-player = **Il manque quelqu’un pour continuer.**

## A server's games

games-of-server =
    { $games ->
        [one] { $games } partie, { $running } en cours
       *[other] { $games } parties, { $running } en cours
    }
games-of-server-none = Ce serveur n’a aucune partie. `/play` en lance une.
games-page = page { $page } sur { $pages }
games-waits-for = Attend { $players }
games-waits-for-players = Attend du monde
games-waits-for-nobody = N’attend personne
games-paused = En pause
games-finished = Terminée
games-ended = Arrêtée
games-stranded = On m’a retiré de son serveur
games-last-move = dernier coup { $when }
games-manage-menu = Gérer une partie
games-previous-button = ‹ Précédent
games-next-button = Suivant ›
games-setup-button = Réglages
games-hand-over-menu = Changer d’hôte
games-export-book-button = Exporter en livre
games-export-json-button = Exporter en JSON
games-end-button = Arrêter
games-delete-button = Supprimer
games-all-button = Toutes les parties
games-hidden-card = Il faut voir son salon pour l’exporter ou en changer l’hôte. Tu peux l’arrêter ou la supprimer.

## The games of a server that has removed the bot

games-removed = On m’a retiré du serveur où tu organises { $games }.
games-other-games =
    { $games ->
        [one] { $games } autre partie
       *[other] { $games } autres parties
    }
games-removed-waiting = On n’y attend plus personne. Si on m’ajoute à nouveau, le jeu reprend.
games-removed-deletion = Sinon, tout sera supprimé { $when }.
games-removed-options = Tu peux exporter ou supprimer une partie ici, ou avec `/table export` et `/table delete`.
games-removed-menu = Exporter ou supprimer une partie

## Deleting a game

deletion-question = Supprimer **{ $title }** pour de bon, avec ses récits et ses images ? Son salon saura qui l’a fait.
deletion-question-untitled = Supprimer cette partie pour de bon, avec ses récits et ses images ? Son salon saura qui l’a fait.
deletion-with-copy = Je te remets d’abord son export JSON, et je la supprime une fois qu’il est arrivé.
deletion-without-copy = **Aucune copie ne sera gardée** : il faut voir son salon pour l’exporter. Qui y joue peut le faire avant.
deletion-confirm-button = Supprimer
deletion-save-it = **Enregistre-le tout de suite.** Discord ne garde pas ce message.
deletion-no-copy-made = Je n’ai pas pu exporter la partie, je ne l’ai donc pas supprimée.
deletion-copy-lost = Discord a refusé l’export, je n’ai donc pas supprimé la partie.
deletion-copy-outdated = Quelqu’un a joué depuis cet export, je n’ai donc pas supprimé la partie.
deletion-retry-button = Exporter et supprimer
deletion-unsaved-button = Supprimer sans copie
deletion-done = Partie supprimée, avec ses récits et ses images.
deletion-news = 🗑️ { $user } a supprimé **{ $title }**, avec ses récits et ses images.
deletion-news-untitled = 🗑️ { $user } a supprimé cette partie, avec ses récits et ses images.

## A server's setup. Each setting has the same number as its control.

server-setup = Réglages du serveur
server-places = 1. **On joue dans** { $channels }
server-places-any = 1. **On joue dans** tous les salons
server-hosts = 2. **Hôtes :** { $role }
server-hosts-any = 2. **Hôtes :** tout le monde
server-forum = 3. **`/play` publie dans** { $forum }
server-forum-none = 3. **`/play` ouvre** un fil
server-pinged = 4. **Une nouvelle table mentionne** { $role }, une fois par heure au plus
server-pinged-none = 4. **Une nouvelle table ne mentionne** personne
server-pace-live = 5. **Rythme habituel :** en direct
server-pace-by-post = 5. **Rythme habituel :** en différé
server-language = 6. **Langue des nouvelles tables :** { $language }
server-language-openers = 6. **Langue des nouvelles tables :** celle de leur hôte
server-setup-note = Les parties en cours continuent. Les admins peuvent être hôtes.
server-places-menu = 1. Salons de jeu
server-hosts-menu = 2. Rôle des hôtes
server-forum-menu = 3. Forum de jeu
server-pinged-menu = 4. Rôle à mentionner
server-live-button = 5. En direct
server-by-post-button = 5. En différé
server-language-button = 6. Langue
server-language-question = Quelle langue pour les nouvelles tables ? Chaque hôte peut changer la sienne avec `/table language`.
server-language-choice-openers = La langue de leur hôte
server-check-button = Revérifier
server-games-button = Parties

## What is in the way of a server's setup

server-no-snags = ✅ Il ne me manque aucune permission ici.
server-channel-deleted = Le salon **{ $name }** a été supprimé, je fais sans.
server-unnamed-channel-deleted = Le salon a été supprimé, je fais sans.
server-forum-deleted = Le forum **{ $name }** a été supprimé, je fais sans.
server-unnamed-forum-deleted = Le forum a été supprimé, je fais sans.
server-role-deleted = Le rôle **{ $name }** a été supprimé, je fais sans.
server-unnamed-role-deleted = Le rôle a été supprimé, je fais sans.
server-channel-hidden = Dans { $channel }, il me manque **{ permission-view-channel }**. { permission-for-games }
server-lacks-permission = Dans { $channel }, il me manque **{ $permission }**. { $purpose }
server-forum-needs-tags = { $forum } exige un tag par post, j’utilise donc des fils.
server-role-unpingable = Pour que je mentionne { $role }, autorise tout le monde à le faire.
server-unchecked = Discord n’a pas répondu, je n’ai pas pu tout vérifier.

## Lengths of time

time-weeks =
    { $weeks ->
        [one] { $weeks } semaine
       *[other] { $weeks } semaines
    }
time-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
time-hours =
    { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }
time-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
time-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
time-quiet-hours = de { $from } à { $until }

## Times that were mistyped

time-not-a-length = « { $typed } » n’est pas une durée. Écris par exemple 30s, 8h, 2j ou jamais.
time-not-a-date = « { $typed } » n’est ni une date ni une durée. Écris par exemple 15 janvier, 3 jours, 2 semaines ou non.
time-too-short = C’est trop court : 10 secondes au moins.
time-too-long = C’est trop long : un an au plus.
time-date-has-passed = { $date }, c’est du passé. Donne une date à venir.
time-date-is-ambiguous = Ça peut vouloir dire { $one } ou { $other }. Écris l’un des deux.
time-month-and-day =
    { $month ->
        [1] { $day } janvier
        [2] { $day } février
        [3] { $day } mars
        [4] { $day } avril
        [5] { $day } mai
        [6] { $day } juin
        [7] { $day } juillet
        [8] { $day } août
        [9] { $day } septembre
        [10] { $day } octobre
        [11] { $day } novembre
       *[12] { $day } décembre
    }
time-month-is-shorter = Il n’y a que { $days } jours en { time-month } { $year }.
time-month = { date-month }
time-unknown-zone = Je ne connais pas le fuseau « { $typed } ». Choisis dans la liste, ou écris par exemple Europe/Paris, Montréal ou UTC+2.
time-zone-is-ambiguous = « { $typed } » peut désigner { $zones }. Choisis dans la liste, ou donne une grande ville proche.
time-not-hours = « { $typed } » n’est pas une plage horaire. Écris par exemple 22:00-08:00, 22h-8h ou non.
time-quiet-all-day = Les heures calmes ne peuvent pas finir à l’heure où elles commencent.

## When something fails

failed-database-busy = Ma base de données est occupée, rien n’a changé. Réessaie dans un instant.
failed-disk-full = Mon disque est plein, rien n’a changé. Préviens la personne qui gère ce bot.
failed-database = Ma base de données ne répond pas, rien n’a changé. Préviens la personne qui gère ce bot.
failed-fault = J’ai eu un raté, et rien n’a changé. Préviens la personne qui gère ce bot.
failed-busy-with-files = Je m’occupe d’autres fichiers, rien n’a changé. Réessaie plus tard.
done-unreadable-cleared = Cette partie était illisible. Le salon est libre pour une autre.
done-posts-retried = Des messages attendaient pour le salon de cette partie. Je retente l’envoi.

## Opening a table

refused-no-server = Pour jouer, il faut un salon sur un serveur qui a ce bot.
refused-channel-occupied =
    { $slot ->
        [campaign] Ce salon a déjà une campagne en cours.
       *[game] Ce salon a déjà une partie en cours.
    } `/status` la montre, et son hôte peut l’arrêter avec `/table end`. Un fil ou un autre salon peut en accueillir une seconde.
refused-launch-repeated = Tu as déjà ouvert **{ $name }** : { $channel }
refused-launch-under-way = Je suis en train d’ouvrir **{ $name }**. Tu la verras dans `/games`.
refused-too-many-untouched = Tu as ici { $tables } tables où personne n’a joué, et c’est le maximum. `/games` les liste, et `/table end` en ferme une.
failed-thread = Je n’ai pas pu créer de fil pour cette partie. Réessaie.
refused-user-quota = Ça dépasserait ton quota de stockage de { $mib } Mio, rien n’a donc changé. { refused-quota-advice }
refused-server-quota = Ça dépasserait le quota de stockage du serveur, { $mib } Mio : rien n’a changé. { refused-quota-advice }
refused-quota-advice = Supprime une vieille partie avec `/table delete`, ou demande plus d’espace à la personne qui gère ce bot.

## Who may reach a table

refused-table-gone = Cette table a été supprimée.
refused-not-seated = Tu n’as pas de place à cette table.
refused-not-seated-nor-here = Tu n’as pas de place à cette table, et ce n’est pas celle du salon.
refused-not-seated-yet = Tu n’as pas encore de place à cette table. Prends-la d’abord dans son salon.
refused-no-longer-seated = Tu n’as plus de place à cette table. `/recap` et `/table export` donnent ce que tu en as vu.
refused-left-server = Tu as quitté le serveur de cette partie. `/recap` donne ce que tu en as vu.
refused-shut-out = Cette partie se joue dans un salon que tu ne vois pas. Demande l’accès à la modération. Si tu y as une place, `/table leave` la libère.
refused-shut-out-of-joining = Cette partie se joue dans un salon que tu ne vois pas. Adresse-toi à son hôte.
refused-sight-unproven = Discord ne me dit pas si tu vois le salon de cette partie : d’ici, il faut y jouer pour y avoir accès. Essaie dans son salon.
refused-unknown-language = Je ne parle pas cette langue. Choisis { $languages }.
refused-not-host = Il faut être l’hôte de la table, ou avoir la permission Gérer le serveur.
refused-not-staff = Il faut être MJ ou co-MJ de la campagne.
refused-not-manager = Il faut la permission **Gérer le serveur**, sur le serveur concerné.

## Making a move

refused-foreign-move = Ce coup n’existe pas dans ce jeu.
refused-unshared = Toute la table le lirait, rien n’a donc changé. Fais-le dans le salon de la partie.
refused-paused = Cette table est en pause. `/table resume` la relance.
refused-ended = Cette partie a été arrêtée. `/table export` en donne toujours l’archive.
refused-game-over = Cette partie est finie. `/table export` en donne l’archive.

## Joining and leaving

refused-joined-already = Tu as déjà ta place. On joue dans { $channel }
refused-seated-already = Tu as déjà ta place à cette table.
refused-join-stalled = Je ne peux pas écrire dans le salon de cette partie : elle ne prend personne pour l’instant.
refused-table-full = Cette table est complète. `/games` montre d’autres places libres.
refused-seats-kept = Les places de cette table sont sur invitation. Son hôte peut les ouvrir à tout le monde.
refused-no-rematch = Impossible de rejouer cette partie d’ici. `/play` en ouvre une nouvelle.
refused-rematch-is-players = Il faut avoir tenu des cartes dans cette partie. `/play` ouvre la tienne.
refused-rematch-elsewhere = La partie suivante s’ouvre au même endroit, appuie donc là-bas : { $channel }
refused-own-seat-waits = Tu as quitté cette table. `/table accept` te rend ta place.
refused-second-seat = Tu as cédé ta place ici, et qui a vu les cartes d’une place n’en reçoit pas d’autre.
done-left = Tu as quitté la table.
done-left-seat-empty = Tu as quitté la table. Tant que ta place est vide, `/table accept` te la rend.
done-left-secrets-hidden = Tu as quitté la table. Tes secrets restent cachés, sauf si elle choisit quelqu’un d’autre comme MJ. D’ici là, `/table accept` te rend ta place.
done-left-table-closed = Tu as quitté la table, qui est maintenant fermée.

## Handing on a seat

refused-nobodys-seat = Cette place n’est à personne ici. `/status` montre qui joue.
refused-offer-in-lobby = Inutile de proposer cette place : le jeu n’a pas commencé, on entre et on sort librement.
refused-offer-of-insider = Je ne peux pas proposer cette place : elle a vu les secrets de MJ, et il faut être MJ pour la céder.
refused-offer-to-seated = Je ne peux pas proposer cette place : **{ $player }** joue déjà à cette table.
refused-offer-of-second-seat = Je ne peux pas proposer cette place : **{ $player }** en a tenu une autre dans cette partie.
done-seat-offered = C’est proposé. Rien ne change tant que la personne n’a pas accepté.
refused-no-offer = Aucune place ne t’est proposée ici. L’hôte peut t’en offrir une avec `/table replace`.
done-seat-declined = Je préviens l’hôte.
done-seat-taken = La place est à toi. Tes cartes arrivent en MP, et `/hand` les montre aussi.
done-seat-freed = La place est libre.
done-seat-to-automa = L’automa tient désormais cette place.
done-kept-seats-opened = Tout le monde peut venir, maintenant.
refused-vacancy-is-hosts = C’est à l’hôte de le faire. Les autres le pourront si l’hôte se tait aussi, ou si une place vide bloque le jeu depuis un jour.
refused-automa-cannot-play = L’automa ne peut pas tenir cette place. **Ouvrir la place** lui trouve quelqu’un.
refused-lobby-is-gms = Cette table garde des secrets de MJ, et ne peut pas commencer sans la personne qui les a écrits. `/play` en ouvre une autre.
refused-seat-after-removal = On t’a retiré ta place ici : c’est à l’hôte de t’en rendre une.
refused-seat-taken = Cette place est prise.
refused-seat-seen-to = On s’est déjà occupé de cette place. `/status` montre qui joue.
refused-host-unseated = Pour devenir hôte, il faut une place à cette table.
refused-host-already = Cette personne est déjà l’hôte.

## A campaign's players

done-campaign-joined = Tu as ta place. `/character new` crée ton personnage.
done-gm-asked = J’ai transmis ta demande.
refused-asked-already = Tu as déjà demandé, et la réponse se fait attendre.
refused-too-many-asking = Trop de monde attend déjà à la porte. Redemande plus tard.
refused-answered-already = La réponse a déjà été donnée.
refused-not-a-player = Cette personne ne joue plus dans cette campagne.
refused-assistants-are-gms = Il faut être MJ pour donner ou retirer le rôle de co-MJ.
refused-assistant-already = Cette personne est déjà co-MJ, rien n’a changé.
refused-player-already = Cette personne n’est pas co-MJ, rien n’a changé.

## A new GM

refused-no-longer-gm = Tu n’es plus MJ de cette table, rien n’a changé.
refused-secrets-abandoned = Les secrets de l’ex-MJ sont toujours là, et il ne reste personne de sa table pour donner son accord. Pour repartir de zéro, utilise `/table end` puis { $command }.
refused-seat-offered-elsewhere = Cette place est proposée à quelqu’un d’autre.
refused-poll-open-already = La question est déjà posée à la table.
refused-too-many-polls = Trop de monde veut être MJ. Redemande quand la table aura répondu.
done-poll-opened = La place de MJ vient avec ses secrets, j’ai donc demandé l’accord de la table.
refused-poll-over = Ce vote est clos. `/status` montre qui mène la table.
refused-no-vote = Pour voter, il fallait avoir une place ici quand l’ex-MJ a joué son dernier coup.
done-voted = Ton vote est compté.

## A campaign's channels and worlds

refused-no-campaign-there = { $channel } n’a pas de campagne. Pour en mener une, utilise { $commands }.
refused-linked-already = Ce salon fait déjà partie de la campagne de { $home }.
refused-link-gone = { $channel } ne fait plus partie de cette campagne. `/table link` l’y remet.
refused-not-campaigns-post = Fais-le dans le post de la campagne, sur le forum.
refused-forum-taken = { $forum } fait déjà partie d’une autre campagne.
done-forum-linked = Chaque post de { $forum } est désormais une scène de la campagne. Les nouvelles de toute la table arrivent ici.
refused-not-linked = Ce salon n’est lié à aucune campagne.
done-unlinked = Ce salon a quitté la campagne de { $home }.
refused-admission-is-gms = Il faut être MJ de cette campagne pour en décider.
refused-world-admitted-already = Ce monde fait déjà partie de la campagne.

## Running a table

refused-paused-already = Cette table est déjà en pause.
refused-not-paused = Cette table n’est pas en pause.
refused-earlier-pause = C’était pour une pause précédente. `/status` montre celle-ci.
refused-resume-is-hosts = C’est à l’hôte de relancer le jeu.
refused-resume-is-hosts-or-pausers = C’est à l’hôte, ou à qui a demandé la pause, de relancer le jeu.
done-x-card = La table est en pause. Je n’ai pas donné ton nom, et je ne l’ai noté nulle part.
table-language-changed = 🌐 Nouvelle langue de la table : **{ $language }**.
done-line-added = C’est ajouté. Le message ne donne pas ton nom, et je ne l’ai noté nulle part.
refused-lines-full = Une table peut lister { $lines } lignes et voiles, et la liste est pleine.
done-no-lines = Cette table n’a listé aucun sujet à éviter.
refused-nobody-to-nudge = La table n’attend personne d’autre. `/status` montre la suite.
refused-nudged-lately = Il y a déjà eu un rappel dans l’heure. Tu pourras recommencer { $when }.
refused-not-awaited = Cette table ne t’attend pas.
done-snoozed = Entendu, je t’en reparle { $when }. Pour une absence plus longue, vois `/settings`.
refused-move-to-other-server = Une partie ne peut pas changer de serveur.
refused-move-to-same-channel = Cette partie est déjà ici. Utilise la commande dans le salon d’arrivée.
done-table-deleted = Partie supprimée, avec ses récits et ses images.

## Undoing and correcting

refused-nothing-to-undo = Rien à annuler. Seul le dernier coup de la table s’annule, s’il n’a montré aucune nouvelle carte, changé aucune place ni clos de scène. `/table amend` corrige tes textes.
refused-undo-of-anothers = Pour annuler le dernier coup, il faut l’avoir joué, ou être l’hôte.
done-undone-in-private = C’est annulé, en privé, comme le coup lui-même.
refused-text-not-yours = Ce texte n’est pas le tien, ou ne fait plus partie du jeu.
refused-text-gone = Ce texte ne fait plus partie du jeu.
refused-text-changed = Ce texte ({ text-noun }) a changé depuis, je n’y ai pas touché.
done-text-unchanged = Ce texte ({ text-noun }) dit déjà cela.
refused-text-taken = Ce texte ({ text-noun }) est déjà pris à cette table.
refused-earlier-words-erased = L’ancien texte a été effacé par la personne qui l’avait écrit.
refused-text-revealed = Cela a été révélé depuis, je n’y ai pas touché.

## Players' own messages

refused-message-without-seat = Tu n’as de place à aucune table ici. `/status` montre ce qui s’y joue.
refused-message-unwanted = La table n’attend aucun texte de toi, et tu n’as pas de récit à prolonger.
refused-message-taken = Ce message est déjà le récit de quelqu’un d’autre.
refused-proxy-post-taken = Ce message est déjà le récit de quelqu’un d’autre.
refused-message-too-late = La table est passée à autre chose, rien n’a changé.
refused-table-just-changed = La table vient de changer. Réessaie.
refused-story-too-long = Avec ton « { $story } », ça dépasse { $limit } caractères.
refused-words-for-picture = Cette entrée est une image seule, on ne peut pas y ajouter de texte.
refused-edit-of-corrected = Ce récit réunit plusieurs messages, et a été corrigé depuis. Passe par `/table amend`.
refused-edit-of-gms-words = Ce texte a été modifié depuis, côté MJ. `/table amend` le montre et le corrige.
refused-claim-undone-already = Ce nom a déjà été libéré.
refused-claim-of-another = Pour libérer un nom, il faut l’avoir revendiqué, ou être l’hôte.

## Coins

refused-coin = { $giver }, ton 🪙 dans { $channel } n’a donné aucun jeton.
refused-coin-game-over = Cette partie est finie.
refused-coin-for-stranger = Ce message vient de quelqu’un qui ne joue pas.

## Pictures

refused-picture-format = Discord ne sait pas afficher ce fichier. Envoie un PNG, JPEG, GIF ou WebP.
refused-picture-damaged = Cette image est abîmée ou tronquée. Enregistre-la de nouveau.
refused-picture-side = Cette image fait { $width } × { $height } pixels, et la limite est de 8 000 par côté. Réduis-la.
refused-picture-pixels = Cette image fait { $width } × { $height } pixels, et son format est limité à 25 millions. Réduis-la.

## Recaps

recap-nothing-missed = Rien de neuf depuis ton dernier coup.
recap-missed = Depuis ton dernier coup :
recap-latest-missed = La fin de ce que tu as manqué. Tout est dans `/table export`.
recap-moves = À la table
recap-story = L’histoire jusqu’ici :
recap-latest-story = Les derniers épisodes. Tout est dans `/table export`.
recap-last-seen = ── depuis ton dernier coup ──

## What a former player saw

recap-of-former-player = Tu n’es plus à cette table : je m’arrête à ce que tu as vu.
recap-book-delivery = Tu n’es plus à cette table. Voici ce que tu en as vu.
recap-book-summary = La part d’histoire que tu as vécue.
recap-book-chapter = Ce qui s’est passé

## Exports

refused-record-too-large = L’archive de cette partie dépasse la limite de { $mib } Mio. { refused-export-advice }
refused-chronicle-too-large = La chronique de cette partie dépasse la limite de { $mib } Mio. { refused-export-advice }
refused-export-advice = La personne qui gère ce bot peut en faire un fichier avec `demiurge export`.
refused-vault-without-lore = Cette partie n’a pas de lore pour un coffre Obsidian. Son histoire est au format `html`.

## Imports

import-needs-server = Pour jouer, il faut un serveur qui a ce bot.
import-refused = Je n’ai rien importé de ce fichier : { $flaw }.

## Why a file cannot be imported

import-too-large = il dépasse la limite de { $mib } Mio
import-broken-zip = le zip est abîmé ou tronqué. S’il est en morceaux, assemble-les d’abord
import-not-one-json = le zip doit contenir un fichier .json, et un seul
import-empty = il est vide
import-cut-off = il est tronqué
import-not-text = ce n’est pas du texte UTF-8
import-not-json = ce n’est pas du JSON. Seul un export au format json peut être relu
import-too-deep = il a plus de { $levels } niveaux d’imbrication
import-other-version = son format_version est { $version }, et cette version de Demiurge lit { $known }

import-bad-syntax = ce n’est pas du JSON valide : { $cause }, ligne { $line }, colonne { $column }
import-misshapen = ce n’est pas l’export d’une table : { $cause }, ligne { $line }, colonne { $column }
import-misshapen-event = ce n’est pas l’export d’une table : { $cause }, dans l’événement { $event }
import-misshapen-state = ce n’est pas l’export d’une table : { $cause }, dans son `state`
import-misshapen-world = ce n’est pas l’export d’une table : { $cause }, dans son monde

import-unknown-game = ce n’est pas l’export d’une table : `game` et `table` ne désignent aucun jeu connu
import-stray-world = ce n’est pas l’export d’une table : seule une campagne peut contenir un monde

import-too-many-values = il est trop gros : plus de { $limit } valeurs
import-too-many-events = il est trop gros : plus de { $limit } événements
import-too-many-texts = il est trop gros : plus de { $limit } textes
import-too-many-worlds = il est trop gros : plus de { $limit } mondes ajoutés
import-event-too-large = il est trop gros : un événement a plus de { $limit } valeurs
import-ledger-line-too-large = il est trop gros : une ligne de son registre a plus de { $limit } valeurs
import-state-too-large = il est trop gros : son `state` a plus de { $limit } valeurs
import-lore-too-large = il est trop gros : son `lore` a plus de { $limit } entrées

import-still-running = la partie était en cours, et son export ne contient pas les cartes cachées
import-no-state = il n’a pas de `state`
import-breaks-rules = son `state` enfreint les règles : { $rule }
import-wrong-status = son `status` ne correspond pas à son `state`
import-id-too-large = un identifiant est trop grand
import-no-events = il n’a aucun événement
import-moves-out-of-order = ses coups sont dans le désordre
import-bad-time = { $seconds } n’est pas une date Unix

import-seat-twice = une place y figure deux fois
import-unknown-seat = il cite une place que la table n’a pas
import-players-out-of-order = les personnes qui ont tenu une place sont dans le désordre
import-too-many-players = ses places ont vu passer plus de { $limit } personnes
import-name-too-long = le nom d’une place dépasse { $limit } caractères

import-text-twice = deux textes ont le même identifiant
import-text-missing = le texte { $id } est utilisé, mais manque dans `texts`
import-text-misfit = le texte { $id } ({ text-noun }) doit faire de 1 à { $limit } caractères
import-too-much-text = il cite plus de { $mib } Mio de texte, répétitions comprises
import-too-much-text-in-state = son `state` cite plus de { $mib } Mio de texte, répétitions comprises

import-picture-twice = deux images ont le même identifiant
import-too-many-pictures = il a plus de { $limit } images
import-too-many-story-pictures = ses récits ont plus de { $limit } images
import-picture-not-base64 = l’image { $id } n’est pas en base64
import-story-picture-too-large = l’image { $id } dépasse les 1 600 pixels de côté permis dans un récit
import-picture-unusable = l’image { $id } n’est pas un PNG, JPEG, GIF ou WebP d’au plus 8 Mio et 8 000 pixels de côté

## A user's own data

dossier-no-personal-record = Je n’ai pas pu écrire l’archive de tes personnages hors campagne.
dossier-texts-left-out =
    { $texts ->
        [one] Faute d’espace, il manque { $texts } de tes textes.
       *[other] Faute d’espace, il manque { $texts } de tes textes.
    } `/table export` donne ceux de chaque partie.
dossier-pictures-left-out =
    { $pictures ->
        [one] Faute d’espace, il manque { $pictures } de tes images.
       *[other] Faute d’espace, il manque { $pictures } de tes images.
    } `/table export` donne celles de chaque partie.

## Names that the bot gives

articles = le la l les un une
stand-in-automa = Automa { $seat }
stand-in-former-player = une personne partie depuis
stand-in-manager = Quelqu’un
stand-in-namesake = Nomade
stand-in-erased-name = Anonyme

## Opening a game

hosting-needs-server = Pour jouer, il faut un serveur qui a ce bot.
hosting-needs-role = Sur ce serveur, il faut le rôle { $role } pour ouvrir une partie. `/games` montre les places libres.
hosting-elsewhere = Sur ce serveur, les parties s’ouvrent dans { $channels }.
hosting-lacks-vital = Je ne peux pas mener de partie ici sans { $permissions }. Demande aux admins du serveur.
hosting-lacks-useful = ⚠️ Il me manque { $permissions } ici. Le jeu marche, avec des messages plus sobres.
hosting-private-thread = Ce fil est privé. Si mes messages n’y arrivent pas, mentionne { $bot } ici, puis utilise `/status`.
hosting-never-pings-everyone = Je ne mentionne jamais tout le monde. Choisis un rôle que l’on prend quand on veut jouer.

## Permissions, by the names that they have in Discord's own settings

permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-create-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils
permission-pin-messages = Épingler des messages
permission-embed-links = Intégrer des liens
permission-attach-files = Joindre des fichiers
permission-add-reactions = Ajouter des réactions
permission-read-history = Voir les anciens messages

## What each permission is for. Each is the $purpose of `server-lacks-permission`

permission-for-games = J’en ai besoin pour toute partie.
permission-for-new-threads = J’en ai besoin pour créer un fil par partie.
permission-for-thread-games = J’en ai besoin pour jouer dans les fils.
permission-for-boards = J’en ai besoin pour épingler le tableau de chaque partie.
permission-for-frames = J’en ai besoin pour encadrer récits et cartes.
permission-for-pictures = J’en ai besoin pour montrer cartes et images.
permission-for-marks = J’en ai besoin pour proposer 🪙 et marquer les réponses.
permission-for-catching-up = J’en ai besoin pour rattraper après un redémarrage.

## Saying which game is meant

pick-suggestion =
    { $status ->
        [lobby] #{ $number } { $title } (en attente, du { $date })
       *[playing] #{ $number } { $title } (en cours, du { $date })
        [finished] #{ $number } { $title } (terminée, du { $date })
        [ended] #{ $number } { $title } (arrêtée, du { $date })
    }
pick-name-a-game = Indique une partie dans l’option `game`.
pick-none-here = Il n’y a pas de partie ici. `/play` en ouvre une, et `/help` en dit plus.
pick-other-game = C’est pour **{ $wanted }**, et ici on joue à **{ $running }**. `/status` montre ce que tu peux y faire, et `/play` ouvre une autre partie.
pick-nothing-to-narrate = Ici, on ne raconte pas ainsi : `/narrate` sert pour { $games }. `/help` dit ce que tu peux faire.
pick-elsewhere = Pour une de tes parties ailleurs, utilise l’option `game`.
pick-unknown = Ce n’est ni une partie de ce salon, ni une des tiennes. Choisis dans la liste.
pick-several-titles = Plusieurs parties portent ce titre. Choisis dans la liste.
pick-game-or-campaign = La partie de ce salon, ou sa campagne ? Choisis dans l’option `game`.
pick-channel-deleted = Le salon de cette partie a été supprimé. `/games` montre les places libres.
pick-membership-unknown = Discord ne m’a pas dit si tu es toujours sur le serveur de cette partie. Réessaie, ou va dans son salon.

## The topics of `/help`

topic-long-games = Parties longues : rappels, places, annulation
topic-privacy = Vie privée

## Running a table

manage-post-status = Publier dans le salon
manage-end-question = Arrêter cette partie pour tout le monde ? Elle ne pourra pas reprendre, mais son archive restera.
manage-end-button = Arrêter la partie
manage-cancelled = Rien n’a changé.
manage-ended = Partie arrêtée.
manage-handed-over = Le relais est passé.
manage-whose-seat = De quelle place s’agit-il ? Nomme la personne dans `old`, ou choisis dans la liste `seat`.
manage-seat-suggestion = Place { $seat } : { $player }
manage-left-with-heir = Tu as quitté la table. Tes secrets sont transmis.
manage-left-without-heir = Tu as quitté la table. Personne n’a reçu tes secrets.

## What was typed wrong

typo-blank =
    { $kind ->
        [story] Le récit est vide. Écris quelque chose.
        [name] Le nom est vide. Écris quelque chose.
        [trait] Le trait est vide. Écris quelque chose.
        [entry] L’entrée est vide. Écris quelque chose.
        [question] La question est vide. Écris quelque chose.
       *[note] La note est vide. Écris quelque chose.
    }
typo-too-long =
    { $kind ->
        [story] Ce récit fait { $length } caractères, pour { $limit } au plus. Raccourcis-le.
        [name] Ce nom fait { $length } caractères, pour { $limit } au plus. Raccourcis-le.
        [trait] Ce trait fait { $length } caractères, pour { $limit } au plus. Raccourcis-le.
        [entry] Cette entrée fait { $length } caractères, pour { $limit } au plus. Raccourcis-la.
        [question] Cette question fait { $length } caractères, pour { $limit } au plus. Raccourcis-la.
       *[note] Cette note fait { $length } caractères, pour { $limit } au plus. Raccourcis-la.
    }
typo-unknown-card = « { $typed } » n’est pas une carte. Écris par exemple K♠, 10♥, dame de carreau ou roi de pique.
typo-ambiguous-card = « { $typed } » peut vouloir dire { $cards }. Écris-la ainsi, ou en toutes lettres.
typo-undecodable = ce n’est pas du { $encoding } valide. Réenregistre-le en UTF-8.

## Correcting a text

correct-suggestion = { text-noun } : { $words }
correct-nothing-written = Tu n’as rien écrit à cette table qui puisse se corriger.
correct-no-such-text = Je ne trouve pas ce texte parmi les tiens. Choisis dans la liste de l’option `what`.
correct-several-texts = Plusieurs textes contiennent ces mots. Choisis dans la liste.
correct-words-gone = Je ne garde ton nouveau texte qu’un jour. Recopie-le dans `/table amend`.

## Words that wait for another try, or for their writer to decide

draft-try-again = Réessayer
draft-attach-again = Fichier non conservé, à joindre de nouveau : { $file }
draft-too-late = Il est trop tard pour ce formulaire.
draft-too-late-with-words = { draft-too-late } Voici ce que tu avais écrit.
draft-field-title = Ta saisie : { $field }
draft-field =
    { $field ->
        [story] Ton récit
        [words] Tes mots
        [text] Ton texte
        [question] Ta question
        [answer] Ta réponse
        [offer] Ta proposition
        [name] Ton nom
        [aliases] Tes autres noms
        [title] Ton titre
        [summary] Ton résumé
        [about] Ta description
        [pitch] Ton pitch
        [purpose] Ton but
        [reason] Ta raison
        [trait] Ton trait
        [convincers] Tes attraits
        [adherents] Tes fidèles
        [domain] Ton domaine
        [ideals] Tes idéaux
        [patron] Ta figure tutélaire
        [themes] Tes thèmes
        [years] Tes années
       *[cards] Tes cartes
    }
draft-gone = Je garde un brouillon un jour, et celui-ci a expiré.
draft-not-shared = Rien n’a été partagé, et rien n’a changé.
draft-answered-already = C’est déjà réglé, ou ça date de plus d’un jour.
draft-anothers-message = Ce message n’est pas de toi. Choisis un des tiens.
draft-message-gone = Ce message n’est pas de toi, ou date de plus d’un jour. Passe par son menu.

## `/settings`

settings-dms-on = MP : **activés**.
settings-dms-off = MP : **désactivés**. `/hand` montre tes cartes.
settings-reminders-on = Rappels : **activés**.
settings-reminders-off = Rappels : **désactivés**.
settings-language =
    { $chosen ->
        [yes] Langue : **{ $language }**.
       *[no] Langue : **{ $language }**, comme ton Discord.
    }
settings-language-automatic = Comme mon Discord
settings-zone = Fuseau horaire : **{ $zone }**, où il est { $time }.
settings-zone-unset = Fuseau horaire : **UTC**, tant que tu n’as pas réglé `timezone`.
settings-quiet = Heures calmes : **{ $hours }**. Les rappels attendent, mentions et MP arrivent sans bruit.
settings-quiet-off = Heures calmes : **aucune**.
settings-away = **Absence** jusqu’au { $until }. Les délais courent toujours.

## `/forget-me`

forget-me-warning =
    Voici tout ce que je garde à ton nom, avec tes personnages hors campagne et leurs tirages. **Enregistre-le d’abord :** il disparaît dès que tu choisis, et c’est sans retour.
    T’oublier supprime tes réglages, ces personnages et leurs tirages. Les parties communes continuent, avec ta place vide et sans nom.
forget-me-keep-button = Oublie-moi, garde mes récits
forget-me-erase-button = Oublie-moi, efface mes textes

## A command or a press that cannot be followed

request-names-a-bot = C’est un bot. Nomme une personne.
request-double-press = Ce double appui ne compte qu’une fois. Pour un second coup, rappuie.
request-unreadable-option = Je n’ai pas pu lire une des options. Choisis-la dans la liste.
request-outdated-command = Cette commande a changé depuis que Discord l’a chargée. Relance Discord, puis réessaie.
request-outdated-form = Ce formulaire date d’avant ma mise à jour, rien n’a changé.
request-unknown-control = Je ne connais pas ce bouton. `/status` en affiche de nouveaux.
request-stray-control = Ça vient d’une partie que je n’ai plus, rien n’a changé. `/status` montre ce qui se joue ici.
request-unreadable = Je n’ai pas pu lire l’envoi de Discord, et n’ai donc rien fait. Réessaie, et si ça dure, préviens la personne qui gère ce bot.

## Files

upload-too-large = Ce fichier dépasse la limite de { $mebibytes } Mio.
upload-not-fetched = Je n’ai pas pu récupérer ce fichier sur Discord. Renvoie-le.
upload-words-too-long = **{ $file }** est trop long : je lis les fichiers de texte jusqu’à { $kibibytes } Kio.
upload-words-unreadable = Je n’arrive pas à lire **{ $file }**. Enregistre-le en UTF-8, ou envoie son texte dans un message.
upload-one-for-an-entry = Une entrée n’a droit qu’à une image.

## Why a file was left out. Each is the $reason of `file-refused` and `picture-refused`

upload-refused-explicit = Le filtre de contenu explicite de Discord a bloqué l’envoi.
upload-refused-limited = Discord a limité les envois sur ce serveur.
upload-refused-not-permitted = Il me manque ici Joindre des fichiers ou Intégrer des liens.
upload-refused-too-large = Sa taille dépasse ce que Discord permet ici.
upload-refused-other = Discord a refusé l’envoi.

## Why posts do not arrive. Each is the $reason of `table-stalled`

undeliverable-channel-deleted = Le salon a été supprimé.
undeliverable-thread-locked = Le fil est verrouillé.
undeliverable-hidden = Il me manque Voir le salon, ou c’est un fil privé où personne ne m’a encore mentionné.
undeliverable-not-permitted = Je n’ai pas la permission d’envoyer des messages.
undeliverable-other = Discord refuse mes messages.

## Kinds of entry

lore-kind-god = divinité
lore-kind-person = personne
lore-kind-place = lieu
lore-kind-faction = faction
lore-kind-thing = objet
lore-kind-event = événement

lore-heading-gods = Divinités
lore-heading-people = Personnes
lore-heading-places = Lieux
lore-heading-factions = Factions
lore-heading-things = Objets
lore-heading-events = Événements
lore-heading-answers = Réponses

## The index

lore-index = 📖 Le lore
lore-index-empty = Rien n’est encore écrit. Ajoute une personne, un lieu, ou tout ce que l’histoire a croisé.
lore-index-how-links-work = Dès qu’une entrée est citée, dans une autre ou sur une carte, un lien les relie.
lore-button-list = { $heading } ({ $entries })
lore-button-search = Chercher
lore-button-add = Ajouter une entrée
lore-button-let-all-in = Tout accepter
lore-button-ask-me = Valider chaque entrée
lore-button-index = Index

## The timeline

lore-heading-timeline = Chronologie
lore-year =
    { $before ->
        [yes] An −{ $year }
       *[no] An { $year }
    }
grouped-digits = { $thousands }{"\u00A0"}{ $units }
labelled = { $label }{"\u00A0"}: { $words }
clauses = { $first }{"\u202F"}; { $second }
lore-button-year = Dater
lore-form-year = Année : { $entry }
lore-form-year-label = L’année
lore-form-year-note = Par exemple 1204 ou -300. Sans année, l’événement sort de la chronologie.
lore-dated = { $player } a placé **{ $entry }** dans la chronologie : { $year }.
lore-undated = { $player } a retiré **{ $entry }** de la chronologie.
lore-not-a-year = « { $typed } » n’est pas une année. Donne un entier de douze chiffres au plus, comme 1204 ou -300.
lore-only-events-have-years = Seul un événement a une année. Fais-en un événement, ou enlève l’année.

## A god that was added

lore-own-god = divinité jouée par { $player }
lore-button-adopt = En faire ma divinité
lore-button-hand-on = La céder
lore-pick-heir = Qui reprend **{ $god }** ?
lore-menu-heirs = Choisis quelqu’un
lore-choice-no-heir = Personne
lore-god-adopted = ✨ { $player } prend **{ $god }** pour divinité.
lore-god-handed-on = ✨ { $player } passe la main : { $heir } reprend **{ $god }**.
lore-god-let-go = { $player } laisse **{ $god }** à qui en voudra.
lore-god-not-in-play = Pour adopter une divinité, la partie doit avoir commencé, et ne pas avoir été arrêtée.
lore-god-is-taken = { $player } joue déjà cette divinité, et peut la céder depuis sa page.
lore-god-is-not-yours = Ce n’est pas à toi de céder cette divinité.
lore-heir-gone = Cette personne est partie. Choisis-en une autre.
lore-has-a-god = { $player } a déjà une divinité, et doit d’abord la céder depuis sa page.
lore-not-a-god = Cette entrée n’est plus une divinité connue de la table.
lore-question-about = { $god } : { $question }

## Lists

lore-heading-answers-and-notes = Réponses et notes
lore-heading-secret = Secrets
lore-heading-waiting = À valider
lore-heading-said-of-it = Ce qu’on en dit
lore-heading-found = Résultats
lore-list =
    { $entries ->
        [one] 📖 **{ $heading }** · { $entries } entrée
       *[other] 📖 **{ $heading }** · { $entries } entrées
    }
lore-best-matches = 📖 Meilleurs résultats pour « { $sought } »
lore-no-matches = Rien dans le lore pour « { $sought } ».
lore-page-of = Page { $page } sur { $pages }
lore-menu-read = Lire en entier
lore-character-choice = { $character } · personnage
lore-first-page = ‹‹ Début
lore-previous-page = ‹ Précédent
lore-next-page = Suivant ›
lore-last-page = Fin ››

## An entry's page

lore-also-called = alias { $names }
lore-added-by = entrée ajoutée par { $player }
lore-edited-by = modifiée par { $player }
lore-edited-by-someone = modifiée

lore-is-earlier-wording = Ceci est une ancienne version.
lore-is-secret = Personne d’autre ne voit cette entrée, tant que tu ne la révèles pas.
lore-is-waiting = Cette entrée attend ton accord.
lore-revealed-part = 🔓 Révélé
lore-secret-part = 🔒 Rien que pour toi
lore-heading-it-mentions = Elle cite
lore-heading-among-characters = Chez les personnages
lore-mention = **{ $entry }** : { $excerpt }
lore-character-note = **{ $character }**, { $card } : { $note }
lore-menu-follow = Suivre un lien
lore-menu-named = 📖 Dans le lore
lore-button-share = Montrer à la table
lore-button-admit = Accepter
lore-button-decline = Refuser
lore-button-reveal = Révéler
lore-button-reveal-part = Révéler le secret
lore-button-all-mentions =
    { $mentions ->
        [one] Voir { $mentions } mention
       *[other] Les { $mentions } mentions
    }
lore-button-earlier = Version d’avant
lore-button-later = Version d’après
lore-button-edit = Modifier
lore-button-secret-part = Partie secrète
lore-button-remove = Retirer

## Forms. A title or a label has 45 characters, and a note has 100.

lore-form-search = Chercher dans le lore
lore-form-search-for = Un nom, des mots, ou un numéro comme Q12
lore-form-add = Ajouter au lore
lore-form-name = Son nom
lore-form-name-note = Partout où ce nom apparaît, il mène ici.
lore-form-text = Ce qu’on en sait
lore-form-kind = De quoi il s’agit
lore-form-readers = Qui peut lire l’entrée
lore-form-only-i = Moi, jusqu’à ce que je la révèle
lore-form-edit = Modifier { $entry }
lore-form-old-wording-kept = L’ancienne version est conservée.
lore-form-aliases = Autres noms, séparés par des virgules
lore-form-secret = Secret : { $entry }
lore-form-secret-text = Ce que les autres ignorent
lore-form-secret-text-note = Personne ne le voit avant que tu le révèles. Laisse vide pour le supprimer.

## Removing an entry

lore-ask-remove =
    { $secret ->
        [yes] Retirer **{ $entry }** du lore, avec ses anciennes versions et sa partie secrète ?
       *[no] Retirer **{ $entry }** du lore, avec ses anciennes versions ?
    }
lore-others-wrote-on-it = D’autres y ont écrit aussi.
lore-button-confirm-remove = La retirer
lore-button-keep = La garder
lore-is-removed = L’entrée est retirée du lore.
lore-left-with-gm = L’entrée **{ $entry }** a été retirée du lore. Ce qu’on y avait ajouté devient une entrée secrète à toi.

## What the channel is told

lore-added = 📖 **{ $player }** a enrichi le lore.
lore-offered = 📖 **{ $player }** veut ajouter ceci au lore, si { $gm } le veut bien.
lore-button-admit-as-gm = Accepter (MJ)
lore-button-admit-all = Toujours accepter
lore-admitted = 📖 Ceci fait désormais partie du lore.
lore-declined = Cette entrée n’a pas été retenue pour le lore.
lore-revealed = 🔓 Un secret est révélé.
lore-edited = ✏️ **{ $player }** a modifié **{ $entry }**.
lore-removed = { $player } a retiré **{ $entry }** du lore.
lore-button-open = Ouvrir sa page

## Refusals

lore-none-here = Le lore appartient à un monde ou à une campagne, et ce salon n’en a pas. Commence par { $commands }.
lore-no-such-entry = Cette entrée n’est pas dans le lore.
lore-no-such-number = { $number } n’est pas dans le lore de ce monde.
lore-character-gone = Ce personnage n’est plus à cette table.
lore-entry-changed = Cette entrée n’est plus celle que tu as vue, je n’ai rien changé.
lore-settled-already = C’est déjà réglé, rien n’a changé.
lore-cannot-remove-settled = Cela fait partie de l’archive du jeu. On peut le modifier, pas le retirer.
lore-only-gm = Il faut être MJ pour faire ça.
lore-only-gm-keeps-secrets = Il faut être MJ pour garder une entrée secrète.
lore-only-writer-edits = Pour modifier une entrée, il faut l’avoir écrite, ou être MJ. Tu peux en ajouter une qui la cite.
lore-table-paused = Cette table est en pause. `/table resume` la relance.
lore-game-ended = Cette partie a été arrêtée : son lore est en lecture seule.
lore-is-full =
    { $entries ->
        [one] Cette table a atteint sa limite : { $entries } entrée.
       *[other] Cette table a atteint sa limite : { $entries } entrées.
    }

## Exports and imports

book-button = Chronique
book-here-is-chronicle = Voici la chronique. Elle ne contient que ce que toute la table a vu : partage-la sans crainte.
book-here-is-private-chronicle = Voici la chronique, **avec les scènes privées où tu étais**. Ne la partage pas avec n’importe qui.
book-here-is-record = Voici l’archive telle que tu peux la voir, **tes secrets compris**.
book-here-is-record-to-import = { book-here-is-record } `/table import` la restaure, et `demiurge verify` en contrôle les mélanges.
book-here-is-past-record = Tu n’es plus à cette table. Voici l’archive de ce qu’on t’y a dit, **tes secrets compris**. Elle ne peut être ni importée ni vérifiée : il y faudrait l’état actuel de la table.
book-here-is-vault = Voici le lore tel que tu peux le voir, **secrets de MJ compris**. Dézippe-le, et ouvre le dossier dans Obsidian.
book-pictures-shrunk =
    { $pictures ->
        [one] Pour tenir en un fichier, j’ai réduit { $pictures } image. Les originaux sont intacts.
       *[other] Pour tenir en un fichier, j’ai réduit { $pictures } images. Les originaux sont intacts.
    }
book-pictures-left-out =
    { $pictures ->
        [one] Pour tenir en un fichier, j’ai omis { $pictures } image. Les originaux sont intacts.
       *[other] Pour tenir en un fichier, j’ai omis { $pictures } images. Les originaux sont intacts.
    }
book-not-importable = Ce fichier ne peut pas être importé : { $cause }.
book-in-volumes = C’est trop gros pour un seul fichier : le voici en { $volumes } tomes.
book-in-pieces = C’est trop gros pour Discord : voici un zip en morceaux. Enregistre-les tous, puis ouvre le premier avec 7-Zip, ou assemble-les : `cat *.zip.0* > whole.zip`.
book-resumed-from-file = 📥 Cette campagne reprend depuis un fichier, avec de nouveaux mélanges.
book-imported-as-host = Partie importée, et tu en es l’hôte. `/status` la montre, et `/table export` donne sa chronique.
book-imported-as-gm = Campagne importée, et tu la mènes. Rends places et personnages avec `/table replace` : nomme chaque personne dans `new`, et choisis sa place dans `seat`.

## The book

book-game-of = Une partie du jeu { $game }
book-told-by = Racontée par { $players }
book-begun-on =
    Commencée le { $day ->
        [1] 1er
       *[other] { $day }
    } { book-month } { $year }
book-month = { date-month }
book-contents = Sommaire
book-volume = { $title }, tome { $number } sur { $volumes }
book-continued = Suite
book-written-by = écrit par { $player }
book-players-in-turn = { $earlier }, puis { $later }
book-applauded =
    { $people ->
        [one] ★ Récit applaudi
       *[other] ★ Récit applaudi { $people } fois
    }
book-changed-since = (modifié depuis)
book-spoiler = Spoiler
book-picture-on-a-page = Une image de cette page
book-picture-with-a-story = Une image jointe à ce récit
book-footer = Une partie du jeu *{ $game }* · arbitrée par Demiurge

## The book's charts, and the headings of its tables' columns

book-chart-turn = Tour
book-chart-start = Début
book-chart-course = de { $first } à { $last }, { $peak } au plus haut
book-timeline-age = Âge
book-timeline-length = Durée
book-timeline-when = Époque
book-ranking-god = Divinité
book-ranking-standing = Rang
book-ranking-origin = Origine

## The lore in the book. $entries is a row of links.

book-lore = Le lore
book-lore-note = Écrit au fil du jeu
book-see-also = Voir aussi : { $entries }
book-told-of-in = On en parle dans : { $entries }
book-index = Index
book-index-line = { $heading } : { $entries }
book-heading-others = Divers

## The vault

book-vault-secret = Secret
book-vault-see-also = Voir aussi
book-vault-told-of-in = On en parle dans
book-vault-earlier-wordings = Anciennes versions
book-vault-pictures = Images
book-vault-entry = Entrée { $name }

## Commands

command-play = Lancer une partie dans son propre fil, ouverte aux autres
    .game = Quel jeu
    .name = Le nom de la partie
    .pitch = Une ou deux lignes pour donner envie
command-status = Voir la table, qui l’on attend, et des boutons à jour
    .game = Une autre partie que celle du salon
command-recap = Ce qui s’est passé depuis ton dernier coup
    .game = Une autre partie que celle du salon
command-xcard = Suspendre le jeu, anonymement
    .note = Le sujet à éviter, publié sans ton nom
    .game = Une autre partie que celle du salon
command-hand = Voir tes cartes et tes boutons, en privé
    .game = Une autre partie que celle du salon
command-games = Tes parties, d’abord celles qui t’attendent, et les places libres du serveur
command-help = Que faire maintenant, et les règles en bref
    .topic = Le sujet à lire
command-settings = Tes préférences
    .dms = Recevoir tes mains en MP
    .reminders = Recevoir un rappel quand une table t’attend
    .away = Pas de rappels pendant un temps : 3 jours, 2 semaines, 15 janvier, ou non
    .timezone = Pour tes heures calmes et tes dates : une grande ville proche, ou UTC+2
    .quiet = Les heures où je ne fais rien sonner : 22:00-08:00, 22h-8h ou non
    .language = Pour ce qui t’est réservé : réponses privées, formulaires et MP
command-forget-me = Récupérer tes données, puis les effacer
command-narrate = Faire le récit qu’on attend de toi, ou compléter le journal de la séance
    .story = Ce qui se passe ; inutile si tu l’as dit à voix haute
    .image = Une image : PNG, JPEG, GIF ou WebP
command-use-as-my-story = En faire mon récit
command-add-to-lore = Ajouter au lore
command-server = Décider où l’on joue sur ce serveur, et gérer les parties
command-server-setup = Où ouvrir les parties, qui peut être hôte, et ce qui me manque
command-server-games = Les parties du serveur, à arrêter, exporter, céder ou supprimer
command-table = Gérer une partie : places, rythme, annulation, archive
command-table-end = Arrêter la partie ; l’archive reste (hôte)
    .game = Une autre partie que celle du salon
command-table-replace = Proposer une place à quelqu’un (hôte)
    .new = Qui doit prendre la place
    .old = Qui l’occupe, ou l’a quittée
    .seat = La place, si la personne a quitté le serveur
    .game = Une autre partie que celle du salon
command-table-accept = Prendre la place qu’on te propose, ou reprendre la tienne
    .game = Une autre partie que celle du salon
command-table-leave = Quitter ta place
    .game = Une autre partie que celle du salon
command-table-host = Changer d’hôte (hôte)
    .player = Qui devient hôte
    .game = Une autre partie que celle du salon
command-table-undo = Annuler le dernier coup, s’il n’a montré aucune carte
    .game = Une autre partie que celle du salon
command-table-amend = Corriger un de tes textes ou, si tu es MJ, tout le lore
    .text = Le texte corrigé, en entier. Sinon, l’ancien s’ouvre dans un formulaire
    .what = Quel texte, par ses mots. Sinon, ton dernier récit, trait, réponse ou note de carte
    .game = Une autre partie que celle du salon
command-table-pace = Régler quand rappeler, et quand jouer pour quelqu’un (hôte)
    .remind_after = Par exemple 30s, 8h, 2j ou jamais
    .deadline = Par exemple 30s, 8h, 2j ou jamais
    .game = Une autre partie que celle du salon
command-table-language = Changer la langue des messages, de l’automa et du livre (hôte)
    .language = La nouvelle langue
    .game = Une autre partie que celle du salon
command-table-nudge = Faire signe à qui l’on attend ; une fois par heure
    .game = Une autre partie que celle du salon
command-table-pause = Suspendre coups, rappels et délais
    .game = Une autre partie que celle du salon
command-table-resume = Reprendre après une pause
    .game = Une autre partie que celle du salon
command-table-lines = Voir ou compléter les sujets que la table évite
    .text = Un sujet à éviter, publié sans ton nom
    .game = Une autre partie que celle du salon
command-table-link = Lier ce salon à la campagne d’un autre (MJ)
    .channel = Le salon de la campagne
command-table-unlink = Détacher ce salon de sa campagne (MJ)
command-table-move = Amener ici une partie dont le salon est perdu ou verrouillé (hôte)
    .game = La partie à amener
command-table-export = Obtenir en fichier la chronique ou l’archive complète
    .format = html pour lire (par défaut), markdown pour un wiki, json pour importer, vault pour Obsidian
    .format-markdown = markdown
    .format-html = html
    .format-json = json
    .format-vault = vault
    .game = Une autre partie que celle du salon
command-table-import = Restaurer ici une partie finie ou une campagne, depuis son JSON
    .file = L’export, ou son zip
command-table-delete = Supprimer une partie, ses récits et ses images (hôte)
    .game = Une autre partie que celle du salon
command-lore = Le wiki de ton monde : ses gens, ses lieux et tout ce qu’on en dit
command-lore-add = Ajouter une entrée. Partout où son nom apparaît, il y mène
    .name = Son nom
    .text = Ce qu’on en sait
    .kind = De quoi il s’agit
    .kind-god = divinité
    .kind-person = personne
    .kind-place = lieu
    .kind-faction = faction
    .kind-thing = objet
    .kind-event = événement
    .image = Une image : PNG, JPEG, GIF ou WebP
    .secret = MJ : la cacher à la table jusqu’à sa révélation
    .year = L’année d’un événement, pour la chronologie
command-lore-show = Trouver une entrée ou un personnage, et lire sa page
    .entry = Un nom ou quelques mots ; sinon, l’index
command-lore-edit = Modifier une de tes entrées, ou nommer une réponse (MJ : toutes)
    .entry = Un nom ou quelques mots
