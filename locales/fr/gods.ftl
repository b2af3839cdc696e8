## The guide

gods-game = Of Gods and Mortals
gods-guide-topic = Of Gods and Mortals : bâtir un monde
gods-guide-name = Of Gods and Mortals : un monde
gods-guide-gist = Bâtis un monde en misant des cartes, en groupe ou en solo, puis joues-y des mortels.
gods-guide-rules = **Of Gods and Mortals : bâtir un monde**
    1. N’importe qui pose une question sur l’âge en cours, ou conteste une réponse. On peut proposer sa propre réponse, retenue si personne ne mise.
    2. Tout le monde mise des cartes en secret, ou passe. La plus haute carte gagne le droit de répondre, et sa couleur donne le thème. Les ex æquo répondent ensemble.
    3. Quoi qu’il arrive, tes cartes misées vont dans ta **réserve**, ton futur personnage. Chacune **brûle** aussi des cartes de ton paquet, jamais rebattu, sauf si tu es MJ.
    4. Qui gagne peut défausser jusqu’à deux cartes en répondant. Sur une question ordinaire, une mise sans rivale ne coûte rien.
    5. La **puissance** d’une divinité est la somme des cartes misées sur elle ; un honneur vaut 10.
    6. La personne qui mène (MJ) clôt chaque âge, puis achève le monde.
gods-guide-none-here = Aucun monde ne se bâtit ici. Ouvres-en un avec `/play` ou `/gods start`.

## Amounts

gods-years =
    { $number ->
        [one] { $figure } an
       *[other] { $figure } ans
    }
gods-god-count =
    { $gods ->
        [one] { $gods } divinité
       *[other] { $gods } divinités
    }
gods-answer-count =
    { $answers ->
        [one] { $answers } réponse
       *[other] { $answers } réponses
    }
gods-topic-count =
    { $topics ->
        [one] { $topics } sujet
       *[other] { $topics } sujets
    }
gods-tally = { gods-god-count }, { gods-answer-count }, { $years }
gods-writer-and-others =
    { $others ->
        [one] { $player } et { $others } autre
       *[other] { $player } et { $others } autres
    }

## The five standard ages

gods-age-basic = Fondations
gods-age-god = Âge des dieux
gods-age-heroes = Âge des héros
gods-age-dark = Âge sombre
gods-age-now = Présent

gods-age-word-basic = Fondations
gods-age-word-god = Dieux
gods-age-word-heroes = Héros
gods-age-word-dark = Sombre
gods-age-word-now = Présent

gods-purpose-basic = Plantez le décor : les terres, la magie, les outils et les peuples.
gods-purpose-god = Créez les divinités. Idéalement une par personne, qui répond de ses rites et de ses actes.
gods-purpose-heroes = Les mortels s’élèvent. Contez leurs champions, leurs premières cités et leur héritage.
gods-purpose-dark = Tout va mal. Contez ce qui fut perdu, ce que devinrent les cultes, et qui tint bon.
gods-purpose-now = Le jour où vos personnages prennent la route : ses puissances, ses reliques, ses dangers.

gods-closing-question-heroes = Qu’est-ce qui a rompu l’antique lien entre les dieux et leurs mortels ?
gods-closing-question-dark = Qu’est-ce qui a fait tourner le vent, et rendu l’espoir ?

## What a winning suit asks an answer to be about

gods-theme = { $sign } **{ $suit }** : { $theme }

gods-theme-god-clubs = un corps divin, ou sa trace sur terre
gods-theme-god-diamonds = esprit, savoir ou pouvoirs divins
gods-theme-god-hearts = liens entre les dieux
gods-theme-god-spades = querelle divine ou cataclysme

gods-theme-heroes-clubs = exploits, travaux et monuments
gods-theme-heroes-diamonds = découvertes et savoir-faire
gods-theme-heroes-hearts = amours, serments et chefs
gods-theme-heroes-spades = batailles et vendettas

gods-theme-heroes-closing-clubs = un objet sacré dérobé
gods-theme-heroes-closing-diamonds = une vérité mise au jour
gods-theme-heroes-closing-hearts = un amour entre ciel et terre
gods-theme-heroes-closing-spades = la guerre ouverte

gods-theme-dark-clubs = famine, peste et ruine
gods-theme-dark-diamonds = savoir perdu ou interdit
gods-theme-dark-hearts = foi et loyauté à l’épreuve
gods-theme-dark-spades = guerre et terreur

gods-theme-dark-closing-clubs = la terre remodelée
gods-theme-dark-closing-diamonds = rivages ou peuples nouveaux
gods-theme-dark-closing-hearts = une figure qui rassemble
gods-theme-dark-closing-spades = la chute d’un grand ennemi

gods-theme-now-clubs = lieux, reliques et labeur
gods-theme-now-diamonds = secrets et savoirs
gods-theme-now-hearts = factions et influence
gods-theme-now-spades = menaces et conflits ouverts

## The lobby

gods-world-of = Le monde selon { $god }
gods-legacy-is-for-players = Il faut avoir joué cette partie. `/gods start` ouvre ton propre monde.
gods-you-opened = Ton monde est ouvert, et tu y es MJ.
gods-new-world = 🌍 Un nouveau monde, **{ $world }**, avec { $gm } comme MJ.
gods-lobby-stakes = **{ gods-game }.** Pose des questions sur un monde, et mise des cartes pour y répondre. Tes cartes misées feront ton personnage, et ton paquet doit durer tous les âges.
gods-lobby-players = À table ({ $players } sur { $most })
gods-lobby-nobody = Encore personne
gods-lobby-ages = Âges
gods-lobby-own-age = { $age } (type { $standard })
gods-lobby-first-god = Première divinité
gods-lobby-automas = Dieux automas
gods-lobby-topics = À aborder
gods-lobby-request = Prends place : on commence quand tout le monde est là. Ta main arrive en MP, ou par `/hand`.
gods-lobby-request-alone = Il faut une personne de plus. Si tu es MJ, tu peux aussi **Jouer en solo** contre trois dieux automas.
gods-lobby-begun = C’est parti, mais on peut encore venir.
gods-lobby-invited = On garde une place pour { $guests }.
gods-unnamed-world = Le Monde d’après
gods-button-join = Rejoindre
gods-button-begin-gm = Commencer (MJ)
gods-you-joined = Tu as ta place. Ta main arrivera en MP au début de la partie.
gods-latecomer = { $player } rejoint le monde, avec son propre paquet.
gods-stand-in = Tant que la place de MJ est vide, { $player } assure l’intérim.

## Automa gods: the bot as a player

gods-button-alone = Jouer en solo
gods-button-add-automa = Ajouter un automa
gods-button-automas = Dieux automas
gods-button-dismiss-automa = Congédier { $automa }
gods-automas-explained = Un **dieu automa**, c’est moi qui le joue. Il pose une question quand personne ne le fait, et mise ses propres cartes. S’il gagne, il décrète un rebondissement, que quelqu’un écrit. Un seul pimente déjà le jeu ; tu peux aller jusqu’à { $most }.
gods-automas-arrive =
    { $count ->
        [one] ⚡ { $automas } prend place : un **dieu automa**, que je joue. Il pose des questions et mise ses cartes. Bats-le, et tu réponds à ta guise. S’il gagne, il décrète un rebondissement à respecter.
       *[other] ⚡ { $automas } prennent place : des **dieux automas**, que je joue. Ils posent des questions et misent leurs cartes. Bats-les, et tu réponds à ta guise. Si l’un gagne, il décrète un rebondissement à respecter.
    }
gods-automa-left = Décision de MJ : { $automa } quitte la table.
gods-button-skip = Autre question
gods-left-to-the-age = L’âge s’est achevé sans réponse à { $question }.
gods-decrees = ⚡ { $automa } décrète : **{ $words }**
gods-decreed = { $automa } a décrété : *{ $words }*
gods-decreed-with = { $automa } a décrété, avec { $card } : *{ $words }*
gods-request-obey = { $players }, quelle est la réponse ? Le décret fait loi.
gods-request-obey-god = { $players }, il faut nommer et décrire cette divinité. Le décret fait loi.
gods-request-obey-rewrite = { $players } : il faut réécrire { $entry } selon le décret.
gods-slip-obey = À toi d’écrire la réponse, en respectant le décret.

## Topics: what the table has listed to ask about

gods-button-topics = Sujets
gods-topics-title =
    { $pages ->
        [1] Sujets
       *[other] Sujets · page { $page } sur { $pages }
    }
gods-topics-none = Aucun pour l’instant. Note ce que ce monde doit trancher : on posera la question plus tard.
gods-topic-for-age = { $topic } *({ $age })*
gods-menu-ask-topic = Poser la question
gods-menu-drop-topic = En retirer un (MJ)
gods-button-add-topics = Ajouter des sujets
gods-form-topics = Ajouter des sujets
gods-form-topics-label = Une question par ligne
gods-you-added-topics =
    { $topics ->
        [one] { $topics } sujet ajouté.
       *[other] { $topics } sujets ajoutés.
    }
gods-topics-added =
    { $topics ->
        [one] { $player } a ajouté { $topics } sujet, proposé en premier par « Inspire-moi ».
       *[other] { $player } a ajouté { $topics } sujets, proposés en premier par « Inspire-moi ».
    }

## An age

gods-cards-dealt = Les cartes sont distribuées.
gods-age-over = { $age } : c’est fini.
gods-age-over-after = { $age } : c’est fini, après { $years }.
gods-age-begins = Un âge s’ouvre : **{ $age }**.
gods-age-title = { $age } · { $place } sur { $ages }
gods-age-themes = La couleur gagnante oriente la réponse
gods-age-no-themes = Pas dans cet âge.
gods-age-burns = Cartes brûlées par carte misée
gods-age-years-per-card = { $years } par carte misée.
gods-age-so-far = { $age }, depuis { $years }

gods-mark =
    { $mark ->
        [god-or-bids] tout le monde a une divinité ou a misé { $times } fois
       *[cards] tout le monde a misé { $times } cartes
    }
gods-age-can-end-once = L’âge peut finir dès que { gods-mark }.
gods-age-can-end-now = L’âge peut finir : { gods-mark }.
gods-mark-reached = ⏳ **{ $age }** : { gods-mark }. On peut clore cet âge.
gods-short-of-mark = On attend { $players }.

## The table's status

gods-anyone-can-ask = Qui veut poser la prochaine question ?
gods-still-open = En suspens : { $questions }
gods-waiting =
    { $task ->
        [bid] **{ $question }** attend { $players } pour miser ou passer : { $words }
        [close] **{ $question }** attend { $players } pour la clore : { $words }
        [agree] **{ $question }** attend { $players } pour approuver : { $words }
       *[answer] **{ $question }** attend { $players } pour répondre : { $words }
    }
gods-status-cards = Cartes
gods-card-counts = { $player } · main { $hand } · paquet { $deck } · réserve { $pool }
gods-tag-gm = (MJ)
gods-tag-left = (place vide)
gods-tag-automa = (automa)
gods-button-ask = Question
gods-button-new-god = Nouveau dieu
gods-button-inspire = Inspire-moi
gods-button-hand = Ma main
gods-button-world = Monde
gods-button-this-age = Cet âge
gods-button-bid-on = Miser sur { $question }
gods-button-answer-to = Répondre à { $question }
gods-button-for-gm = { $label } (MJ)

## A hand

gods-hand-no-seat = Tu n’as pas de place dans ce monde.
gods-hand-not-dealt = Tu auras cinq cartes au début de la partie.
gods-hand = Ta main : { $cards } · paquet { $deck }
gods-hand-empty = Ta main est vide : tu passes d’office, mais tu peux poser des questions.
gods-hand-sealed = Misé : { $bids }
gods-hand-sealed-bid = { $cards } sur { $question }
gods-hand-pool = Réserve de ton personnage : { $cards }
gods-you-drew = Tu as pioché { $cards }.
gods-alt-hand =
    { $deck ->
        [one] Ta main : { $cards }. Ton paquet compte { $deck } carte.
       *[other] Ta main : { $cards }. Ton paquet compte { $deck } cartes.
    }
gods-alt-fresh-hand = Ta main : { $cards }.
gods-alt-sealed-card = { $card } (en jeu sur { $question })

## Asking

gods-idea = 💡 **{ $idea }**
gods-idea-from-topics = Un des sujets de la table
gods-button-ask-this = La poser
gods-button-another-idea = Une autre
gods-menu-ideas = Poser une question inédite
gods-form-ask = Poser une question
gods-form-ask-about = Question sur { $subject }
gods-form-question-label = Ta question
gods-form-optional-offer-label = Ta propre réponse (facultatif)
gods-form-new-god = Appeler une nouvelle divinité
gods-new-god-question = Qui est la prochaine divinité ?
gods-form-closing = La question finale
gods-form-challenge = Contester { $entry }
gods-form-challenge-label = Que changerais-tu ?

gods-asks = **{ $question }** · { $player } demande : **{ $words }**
gods-asks-about = **{ $question }** · { $player } s’interroge sur { $subject } : **{ $words }**
gods-asks-for-god = **{ $question }** · { $player } appelle une divinité : **{ $words }**
gods-asks-closing = **{ $question }** · { $player } pose la question finale de l’âge : **{ $words }**
gods-challenges = **{ $question }** · { $player } conteste { $entry } : **{ $words }**

## An asker's own answer

gods-button-offer = Proposer ma réponse
gods-form-offer = Proposer une réponse à { $question }
gods-form-offer-label = Ta propre réponse
gods-form-offer-terms = Retenue si personne d’autre ne mise à temps.
gods-offer-title = { $player } propose
gods-offer-terms = { $player } aura le dernier mot, sauf si quelqu’un mise.
gods-offer-terms-timed = { $player } aura le dernier mot { $when }, sauf si quelqu’un mise.
gods-offer-gives-way = La réponse proposée par { $player } s’efface devant les mises.
gods-offer-stands = 📜 Aucune mise : { $player } a le dernier mot sur **{ $entry }**.

## Bidding

gods-bids-are-secret = Les mises restent secrètes jusqu’à la dernière. La plus haute carte l’emporte.
gods-bids-ready = Choix fait : { $players }
gods-bid-or-pass = Miser ou passer : { $players }
gods-button-bid = Miser
gods-button-pass = Passer
gods-button-pass-all = Tout passer
gods-button-reveal-now = Révéler (MJ)
gods-slip-bid = Mise une ou plusieurs cartes en secret, ou passe. La plus haute gagne.
gods-slip-first-bid = Quoi qu’il arrive, tes cartes misées vont dans ta réserve, ton futur personnage. Chacune brûle aussi à jamais des cartes de ton paquet.
gods-slip-defend = Tu peux miser pour la défendre, jusqu’à la révélation.
gods-slip-passed = Tu as passé. Tu peux miser jusqu’à la révélation.
gods-slip-all-sealed = Tu as tout misé ailleurs. Libère une carte, ou passe.
gods-slip-sealed =
    { $burned ->
        [one] Tu mises **{ $cards }**, ce qui brûle { $burned } carte. Modifiable jusqu’à la révélation.
       *[other] Tu mises **{ $cards }**, ce qui brûle { $burned } cartes. Modifiable jusqu’à la révélation.
    }
gods-menu-bid = Cartes à miser
gods-choice-bid = { $card } · brûle { $burned }
gods-you-passed-on = Tu as passé sur { $questions }.
gods-word-all = toutes
gods-suggest-pass-all = Toutes celles qui t’attendent : { $questions }

## The reveal

gods-nobody-bid = Personne n’a misé sur **{ $question }**.
gods-lone-bid = Une seule mise sur **{ $question }** : { $player } garde ses cartes.
gods-wins = 🏆 { $player } remporte **{ $question }** avec { $cards }.
gods-tie = 🏆 { $players } sont ex æquo sur **{ $question }** avec { $cards }.
gods-reveal-called = Décision de MJ : on révèle les mises.
gods-shown-bid = **{ $player }** { $cards } · brûle { $burned }, reste { $left }
gods-new-gods-power = Total des mises : **puissance { $power }**.
gods-years-pass =
    { $number ->
        [one] { $years } s’écoule.
       *[other] { $years } s’écoulent.
    }
gods-alt-bids = Les mises, face visible.
gods-alt-fresh-bid =
    { $won ->
        [yes] { $player } gagne avec { $cards }.
       *[no] { $player } a misé { $cards }.
    }
gods-alt-winning-bid =
    { $burned ->
        [one] { $player } gagne avec { $cards }, et brûle { $burned } carte.
       *[other] { $player } gagne avec { $cards }, et brûle { $burned } cartes.
    }
gods-alt-losing-bid =
    { $burned ->
        [one] { $player } a misé { $cards }, et brûle { $burned } carte.
       *[other] { $player } a misé { $cards }, et brûle { $burned } cartes.
    }

## Answering

gods-request-answer = { $players }, quelle est la réponse ?
gods-request-god = { $players }, qui est cette divinité, et quel est son nom ?
gods-described = ✨ { $player } a décrit une nouvelle divinité.
gods-request-gods-name = { $player }, nomme à présent la divinité de **{ $question }**.
gods-request-rewrite = { $players }, on réécrit { $entry }, ou on n’y touche pas ?
gods-request-joint = { $players } : une personne écrit, les autres approuvent.
gods-request-agree = { $players } : on approuve, ou on réécrit ?
gods-request-unbid = { $players }, réponds toi-même, ou retire ta question.
gods-request-close = Plus personne pour répondre. { $players } : clos la question, ou trouve quelqu’un avec `/table replace`.

gods-slip-won = 🏆 Tu gagnes avec { $cards } : à toi de répondre.
gods-slip-tied = 🏆 Ex æquo avec { $players }. Une personne écrit, les autres approuvent.
gods-slip-lone-bid = Ta mise est la seule : garde tes cartes et réponds à ta guise.
gods-slip-unbid = Aucune mise. Réponds toi-même, ou retire la question.
gods-slip-draft = { $player } a fait un brouillon. Approuve, ou réécris.
gods-slip-draft-stands = { $player } garderait la réponse telle quelle.
gods-slip-agreed = Tu as approuvé. On attend les autres ex æquo.
gods-slip-lost = Remportée par { $players }.
gods-slip-settled = C’est réglé.

gods-button-answer =
    { $cards ->
        [0] Répondre
        [one] Répondre, défausser { $cards } carte
       *[other] Répondre, défausser { $cards } cartes
    }
gods-button-create-god =
    { $cards ->
        [0] Créer la divinité
        [one] Créer, défausser { $cards } carte
       *[other] Créer, défausser { $cards } cartes
    }
gods-button-name-god =
    { $cards ->
        [0] La nommer
        [one] Nommer, défausser { $cards } carte
       *[other] Nommer, défausser { $cards } cartes
    }
gods-button-rewrite =
    { $cards ->
        [0] Réécrire
        [one] Réécrire, défausser { $cards } carte
       *[other] Réécrire, défausser { $cards } cartes
    }
gods-button-agree =
    { $cards ->
        [0] Approuver
        [one] Approuver, défausser { $cards } carte
       *[other] Approuver, défausser { $cards } cartes
    }
gods-button-let-stand =
    { $cards ->
        [0] Maintenir
        [one] Maintenir, défausser { $cards } carte
       *[other] Maintenir, défausser { $cards } cartes
    }
gods-button-withdraw =
    { $cards ->
        [0] Retirer
        [one] Retirer, défausser { $cards } carte
       *[other] Retirer, défausser { $cards } cartes
    }
gods-button-discard-first = Défausser avant
gods-button-close-it = Clore (MJ)

gods-form-answer = Répondre à { $question }
gods-form-answer-label = Ta réponse
gods-form-answer-label-steered = Ta réponse, orientée par { $suits }
gods-form-gods-name-label = Le nom de la divinité
gods-discard-label = Changer jusqu’à deux cartes (facultatif)
gods-discard-label-empty-deck = En défausser jusqu’à deux (paquet vide)

gods-drafted = { $player } a ébauché une réponse à **{ $question }**.
gods-would-let-stand = Pour **{ $question }**, { $player } garderait la réponse telle quelle.
gods-draft-title = Brouillon · { $subject }
gods-your-draft-waits = Ton brouillon attend les autres ex æquo.
gods-discarded =
    { $cards ->
        [one] { $player } a défaussé { $cards } carte.
       *[other] { $player } a défaussé { $cards } cartes.
    }

## How a question ends

gods-answered = 📜 Réponse à **{ $entry }**, par { $players }.
gods-rewrote = 📜 Nouvelle version de **{ $entry }**, par { $players }.
gods-created = ✨ Voici **{ $god }**, divinité de puissance { $power }, créée par { $players }.
gods-closed-with-draft = Décision de MJ : ce brouillon clôt la question.
gods-challenge-lapsed = Aucune mise sur **{ $question }** : { $entry } ne change pas.
gods-god-lapsed = Aucune mise sur **{ $question }** : nulle divinité ne naît.
gods-let-stand = **{ $question }** est réglée : { $entry } ne change pas.
gods-withdrawn = { $player } a retiré **{ $question }**.
gods-closed-unanswered = Décision de MJ : **{ $question }** est close sans réponse.

## An answer, or a god

gods-god-and-standing = { $god }, { $standing }
gods-power = puissance { $power }
gods-the-first-god = la première divinité
gods-agreed-lore = D’un commun accord
gods-forgotten-cult = Un culte oublié
gods-credit-creators = divinité créée par { $players }
gods-own-god = divinité jouée par { $player }
gods-button-follow-up = Creuser
gods-button-ask-about-god = En savoir plus
gods-button-challenge = Contester { $entry }
gods-button-earlier-wording = Version d’avant
gods-button-adopt = En faire ma divinité
gods-button-hand-on = La céder
gods-pick-heir = Qui reprend **{ $god }** ?
gods-menu-heirs = Choisis quelqu’un
gods-choice-no-heir = Personne : à qui la voudra
gods-adopted = ✨ { $player } prend **{ $god }** pour divinité.
gods-handed-on = ✨ { $player } passe la main : { $heir } reprend **{ $god }**.
gods-let-go = { $player } laisse **{ $god }** à qui en voudra.

## The GM's screen

gods-gm-screen = Écran de MJ
gods-gm-screen-in-lobby = **Écran de MJ** · règle les âges, liste des sujets, puis commence.
gods-button-begin = Commencer
gods-button-change-ages = Changer les âges
gods-button-ages-to-come = Âges à venir
gods-button-note = Noter un accord
gods-button-closing = Question finale
gods-button-next-age = Âge suivant : { $age }
gods-button-reveal = Révéler { $question }
gods-button-accept-draft = Valider le brouillon { $question }
gods-button-close-unanswered = Clore { $question } sans réponse
gods-button-reshuffle = Rebattre
gods-reshuffles-left =
    { $reshuffles ->
        [one] Tu pourras rebattre encore { $reshuffles } fois, quand ton paquet sera vide.
       *[other] Tu pourras rebattre encore { $reshuffles } fois, quand ton paquet sera vide.
    }
gods-reshuffled =
    { $cards ->
        [one] { $player } se refait un paquet de { $cards } carte,
       *[other] { $player } se refait un paquet de { $cards } cartes,
    } { $reshuffles ->
        [0] pour la dernière fois.
        [one] et pourra rebattre encore { $reshuffles } fois.
       *[other] et pourra rebattre encore { $reshuffles } fois.
    }

gods-form-ages = Les âges, dans l’ordre
gods-form-ages-hint = Fondations, Dieux, Fer=Héros, Sombre, Présent
gods-form-ages-to-come = Les âges à venir
gods-form-ages-to-come-hint = Aucun : cet âge est le dernier.
gods-form-ages-label = Un par ligne. Pour en créer un : Fer=Héros
gods-menu-shape-age = Régler un âge : but, années, thèmes
gods-form-shape = Régler : { $age }
gods-form-shape-name-label = Son nom
gods-form-shape-purpose-label = De quoi il parle
gods-form-shape-years-label = Années par carte misée
gods-form-shape-themes-label = Le thème de chaque couleur gagnante
gods-you-set-ages = Les âges sont fixés.
gods-ages-changed = Les âges ont été modifiés.

gods-form-note = Noter un accord
gods-form-note-label = Ce dont le groupe a convenu
gods-noted = 📜 C’est noté, comme convenu : **{ $entry }**.

## The end

gods-button-finish-first-step = Achever le monde…
gods-confirm-finish = Achever **{ $world }** ? Chaque main rejoint sa réserve, et on ne pose plus de questions.
gods-button-finish = Achever le monde
gods-button-not-yet = Pas encore
gods-world-made = 🌍 Le monde **{ $world }** est né : { $tally }.
gods-world-finished = 🌍 Le monde **{ $world }** est achevé : { $tally }.
gods-final-standing = { $tally }.
gods-make-characters = { $players } : main et cartes misées forment désormais la réserve. Place aux personnages, et que le jeu continue !
gods-hand-finished = Ce monde est achevé.
gods-final-pool = Ta réserve : { $cards }
gods-final-pool-advice = Un personnage, c’est douze cartes. Au besoin, ta réserve sera ajustée à la création.
gods-alt-pool = Ta réserve : { $cards }.
gods-button-make-character = Créer mon perso
gods-button-read-world = Lire le monde

## /world

gods-timeline = Chronologie
gods-timeline-answers-so-far =
    { $answers ->
        [one] { $answers } réponse à ce jour
       *[other] { $answers } réponses à ce jour
    }
gods-timeline-to-come = { $age } · à venir
gods-pantheon = Panthéon
gods-pantheon-title =
    { $pages ->
        [1] Panthéon
       *[other] Panthéon · page { $page } sur { $pages }
    }
gods-pantheon-empty = Aucune divinité.
gods-pantheon-creators = Divinité créée par { $players }
gods-menu-gods = Découvrir une divinité
gods-menu-ages = Lire un âge
gods-button-all-answers = Les réponses
gods-button-search = Chercher
gods-button-all-lore = Tout le lore

## /recap

gods-recap-opened = { $player } a ouvert le monde **{ $world }**.
gods-recap-joined = { $player } a pris place.
gods-recap-automa-seated = { $automa } a pris place, comme dieu automa.
gods-recap-age-began = Un âge s’est ouvert : **{ $age }**.
gods-recap-age-lasted = { $age } : cet âge a duré { $years }.
gods-recap-mark-reached = { $age } : tout le monde en a fait assez pour clore cet âge.
gods-recap-offered = { $player } a proposé une réponse à { $question } : { $words }
gods-recap-lone-bid = Une seule mise sur { $question }, par { $player }.
gods-recap-won = { $question } remportée par { $players }. Mises : { $bids }.
gods-recap-drafted = { $player } a fait un brouillon pour { $question }.
gods-recap-wrote = **{ $title }**, par { $players } : { $words }
gods-recap-rewrote = **{ $title }**, nouvelle version par { $players } : { $words }
gods-recap-noted = Noté, **{ $title }** : { $words }
gods-recap-reshuffled =
    { $cards ->
        [one] { $player } a rebattu { $cards } carte.
       *[other] { $player } a rebattu { $cards } cartes.
    }
gods-recap-finished = Le monde a été achevé, après { $years } d’histoire.
gods-recap-pool = Ta réserve : { $cards }.
gods-bid-or-pass-undone = Une mise ou une passe sur **{ $question }**.

## The book

gods-book-summary = Un monde de { $years }, avec { gods-god-count } et { gods-answer-count }.
gods-book-summary-so-far = Un monde de { $years }, avec { gods-god-count } et { gods-answer-count } à ce jour.
gods-book-ages = Les âges
gods-book-ages-note = Leur durée, en échelle logarithmique
gods-book-before-years = Avant que l’on compte les années
gods-book-one-year = En l’an { $year }
gods-book-years = De l’an { $first } à l’an { $last }
gods-book-pantheon = Le panthéon
gods-book-pantheon-note = Par puissance
gods-book-creators = Divinité créée par { $players } · { $entry }
gods-book-closing = { $entry } · la question finale
gods-book-about = { $entry } · sur { $subject }
gods-book-first-god = Ce qu’il y eut avant
gods-book-own-god = { gods-god-and-standing }, { gods-own-god }
gods-book-earlier = Avant contestation
gods-book-credit = { $players }, avec { $cards }

## A control that is out of date

gods-outdated-ages = Les âges ont changé entre-temps, je n’ai donc rien fait.
gods-outdated-ages-now = À présent : { $ages }.
gods-outdated-draft = Le brouillon de { $question } a changé entre-temps, je n’ai donc rien fait.
gods-outdated-draft-title = Brouillon, par { $player }
gods-outdated-players = La tablée a changé entre-temps, je n’ai donc rien fait.

## Refusals

gods-refusal-no-world = Il n’y a pas encore de monde ici. Ouvres-en un avec `/gods start`.
gods-refusal-already-open = Un monde est déjà ouvert ici. Prends place avec `/gods join`.
gods-refusal-not-begun = Ce monde n’a pas commencé. Pour distribuer : `/gods begin` (MJ).
gods-refusal-already-begun = Ce monde a déjà commencé. Pose une question avec `/gods ask`.
gods-refusal-finished = Ce monde est achevé. Lis-le avec `/world`, ou ouvres-en un autre avec `/gods start`.
gods-refusal-not-seated = Tu n’as pas de place dans ce monde. Rejoins-le d’abord avec `/gods join`.
gods-refusal-already-seated = Tu as déjà ta place dans ce monde.
gods-refusal-full = Ce monde est complet : { $most } places, plus celle de MJ. Qui mène peut t’en céder une avec `/table replace`.
gods-refusal-not-gm = Il faut être MJ pour faire ça.
gods-refusal-no-players = Il faut au moins une autre personne. Attends du monde, ou choisis **Jouer en solo** contre des dieux automas.
gods-refusal-not-alone = Quelqu’un d’autre est arrivé. Commence à plusieurs, en ajoutant un dieu automa si tu veux.
gods-refusal-too-many-automas = On peut ajouter { $most } dieux automas au plus.
gods-refusal-no-such-automa = Ce dieu automa a déjà quitté sa place.

gods-refusal-age-count = Un monde a de 1 à { $most } âges, et cette liste en compte { $ages }. Écris par exemple : Fondations, Dieux, Fer=Héros.
gods-refusal-unknown-age = « { $typed } » n’est ni Fondations, ni Dieux, ni Héros, ni Sombre, ni Présent. Un âge à toi emprunte l’un d’eux : Fer=Héros.
gods-refusal-age-gone = Cet âge est fini, ou n’est plus dans la liste.
gods-refusal-years = Les années par carte sont un entier de 0 à { $most }.
gods-refusal-theme-without-suit = « { $typed } » n’indique aucune couleur. Mets-en une en tête de chaque thème : ♥ serments et rancunes.
gods-refusal-god-taken = La divinité de { $entry } est déjà à quelqu’un, qui peut la céder depuis sa page.
gods-refusal-not-your-god = Ce n’est pas à toi de céder la divinité de { $entry }.
gods-refusal-has-a-god = On n’a qu’une divinité à la fois : il faut d’abord céder celle de { $entry }.
gods-refusal-has-an-added-god = On n’a qu’une divinité à la fois : il faut d’abord céder l’autre, depuis sa page.
gods-refusal-heir-gone = Cette personne est partie. Choisis-en une autre.
gods-refusal-last-age = C’est le dernier âge. Achève le monde avec `/gods finish`.
gods-refusal-still-open = En suspens : { $questions }. Attends la réponse, ou utilise `/gods close`.

gods-refusal-too-many-prepared = Un monde garde { $most } sujets au plus. Abordes-en d’abord quelques-uns.
gods-refusal-out-of-ideas = Toutes les suggestions de cet âge ont été montrées.
gods-refusal-idea-gone = Cette question a déjà été posée, ou relève d’un autre âge. Choisis-en une autre.
gods-refusal-too-many-open = { $most } questions sont ouvertes, c’est le maximum. Il faut d’abord en régler une.
gods-refusal-no-closing = Seuls l’Âge des héros et l’Âge sombre ont une question finale. Clos celui-ci avec `/gods next-age`.
gods-refusal-closing-asked = Cet âge a déjà sa question finale, { $question }. Pour creuser, pose une question ordinaire.
gods-refusal-no-such-entry = { $entry } n’est pas une réponse de ce monde. Cherche son numéro avec `/world`.
gods-refusal-already-challenged = { $entry } est déjà contestée, dans { $question }. Mise là-bas.

gods-refusal-not-a-number = « { $typed } » n’est pas un numéro de question. Choisis dans la liste, ou écris par exemple Q12.
gods-refusal-nothing-open = Aucune question n’est ouverte. Poses-en une avec `/gods ask`.
gods-refusal-not-open = { $question } n’est pas ouverte. `/status` montre celles qui le sont.
gods-refusal-which-question = Plusieurs questions sont ouvertes : { $questions }. Indique laquelle dans l’option « question ».
gods-refusal-bidding-over = Les mises sur { $question } sont révélées. Il ne manque plus que la réponse.
gods-refusal-still-bidding = Les mises sur { $question } sont encore secrètes. On répond après la révélation.

gods-refusal-not-asker = Pour proposer une réponse à { $question }, il faut l’avoir posée. Mise pour gagner le droit d’y répondre.
gods-refusal-offer-needs-question = On ne propose sa réponse qu’à une question ordinaire. Enlève-la, et mise.
gods-refusal-already-offered = Tu as déjà proposé une réponse à { $question }. Corrige-la avec /table amend.
gods-refusal-nothing-to-pass = Aucune question n’attend ta mise.
gods-refusal-no-cards = Cite au moins une carte, ou passe.
gods-refusal-not-in-hand = { $card } n’est pas dans ta main.
gods-refusal-hand-changed = Ta main a changé depuis ce menu, et cette carte n’y est plus. Choisis de nouveau.
gods-refusal-named-twice = Tu as cité { $card } deux fois.
gods-refusal-sealed-elsewhere = Tu as déjà misé { $card } sur { $question }. Change d’abord cette mise, ou prends une autre carte.

gods-refusal-not-winner = Ce n’est pas à toi de répondre à { $question }.
gods-refusal-god-needs-name = Il faut un nom à cette divinité. Donne-le dans l’option « name ».
gods-refusal-not-a-god = On ne nomme ici qu’une nouvelle divinité, et { $question } n’en crée pas. Enlève « name » : tu nommeras la réponse avec `/lore edit`.
gods-refusal-not-a-challenge = { $question } ne conteste rien : il n’y a pas de réponse à maintenir. Écris-en une avec `/gods answer`.
gods-refusal-decreed = Un dieu automa a remporté { $question } : la réponse doit changer. Réécris-la selon le décret.
gods-refusal-no-draft = Personne n’a encore répondu à { $question }. Fais-le avec `/gods answer`.
gods-refusal-already-agreed = Tu as déjà approuvé cette réponse. On attend les autres ex æquo.
gods-refusal-no-discard = On ne défausse qu’après une mise gagnée et payée, et une seule fois. Enlève la défausse.
gods-refusal-too-many-discards = On défausse { $most } cartes au plus.
gods-refusal-cannot-withdraw = Pour retirer { $question }, il faut l’avoir posée, et que tout le monde ait passé. Sinon, il reste `/gods close` (MJ).

gods-refusal-not-gms-deck = Il faut être MJ pour rebattre son paquet.
gods-refusal-deck-not-empty = Tu pourras rebattre quand ton paquet sera vide. Cartes restantes : { $cards }.
gods-refusal-no-reshuffles-left = Tu ne peux plus rebattre : c’est une fois par personne qui joue.
gods-refusal-nothing-to-reshuffle = Tu n’as aucune carte brûlée ou défaussée à rebattre.

gods-refusal-gm-is = Dans ce monde, c’est { $player }.
gods-refusal-winners-are = Elle a été remportée par { $players }.
gods-refusal-about-needs-question = Seule une question ordinaire accepte `about`. Enlève l’une des deux options.
gods-refusal-unknown-answer = « { $typed } » n’est pas une réponse de ce monde. Choisis dans la liste, ou écris par exemple Q12. Pour le reste du lore, cite simplement le nom dans ta question.

## What can be wrong with a world in a file

gods-fault-unopened = un monde jamais ouvert contient quelque chose
gods-fault-too-many-seats = il y a trop de places
gods-fault-gm-unseated = la personne qui mène n’a pas de place
gods-fault-automa-unseated = un automa occupe une place vide
gods-fault-too-many-ages = il y a trop d’âges
gods-fault-age-too-long = un âge est trop long
gods-fault-no-current-age = l’âge en cours n’existe pas
gods-fault-age-before-deal = un âge s’est écoulé avant la donne
gods-fault-too-many-topics = il y a trop de questions préparées
gods-fault-too-much-open = trop de questions sont ouvertes
gods-fault-never-dealt = quelqu’un n’a jamais reçu de cartes
gods-fault-cards-before-deal = une place a des cartes avant sa donne
gods-fault-broken-deck = une place n’a pas ses 52 cartes en un seul exemplaire
gods-fault-hand-too-large = une main est trop grande
gods-fault-hand-out-of-order = une main est dans le désordre
gods-fault-asker-unseated = une question vient de quelqu’un sans place
gods-fault-number-taken = le numéro d’une question est déjà pris
gods-fault-no-challenged-answer = une réponse contestée n’existe pas
gods-fault-stray-offer = une réponse proposée n’a pas de question
gods-fault-bidder-unseated = une mise vient de quelqu’un sans place
gods-fault-sealed-card-missing = une carte misée n’est pas dans sa main
gods-fault-sealed-twice = une carte est misée deux fois
gods-fault-winner-unseated = une question est remportée par quelqu’un sans place
gods-fault-lore-out-of-order = le lore est dans le désordre
gods-fault-future-entry = le lore contient une entrée venue du futur

## Suggested questions

gods-ideas-basic =
    Quelle forme a le monde, et qu’y a-t-il au-delà du bord ?
    Que coûte la magie à qui s’en sert ?
    Quelle est la plus belle chose que l’on sache bâtir ici ?
    Que voit-on dans ce ciel, et pas dans le nôtre ?
    Qu’est-ce qui se voit à quarante lieues à la ronde ?
    Comment tournent les saisons, et laquelle fait peur ?
    Avec qui les humains partagent-ils le monde, s’il y a des humains ?
    Où vont les morts ?
    Qu’est-ce qui vit au fond de la mer ?
    Quelle matière vaut plus que l’or, et pourquoi ?
    Comment voyage-t-on au loin ?
    Quelle loi de la nature marche autrement ici ?
    En quel lieu rien ne peut vivre ?
    Que ne voulons-nous jamais voir dans ce monde ?
gods-ideas-god =
    Qu’y avait-il avant l’éveil de la première divinité ?
    Quelle divinité a fait les mortels, et pour quoi faire ?
    Quelles sont les deux divinités qui ne doivent jamais se croiser ?
    Quelle offrande les dieux préfèrent-ils à toute autre ?
    Où demeurent les dieux, et peut-on y aller à pied ?
    Quelle est la seule chose impossible aux dieux ?
    Quelle divinité a aimé ce qu’elle n’aurait pas dû ?
    Quelle cicatrice une querelle divine a-t-elle laissée à la terre ?
    Sous quelle forme les dieux se montrent-ils aux mortels ?
    Quelle création les dieux ont-ils tenté de défaire ?
    Quel serment lie tous les dieux ?
    Comment la mort est-elle entrée dans le monde ?
    Quel secret une divinité cache-t-elle aux autres ?
    Quelle bête est sacrée, et pour qui ?
gods-ideas-heroes =
    Qui, chez les mortels, a osé le premier « non » à un dieu ?
    Où s’éleva la première cité, et qui en posa la première pierre ?
    Quel monstre a-t-il fallu tuer pour pouvoir s’installer ?
    Quelle arme porte un nom, et qui l’a maniée ?
    Qu’ont appris les mortels, qu’ils auraient dû ignorer ?
    Quel voyage a fait redessiner toutes les cartes ?
    Qui a porté la première couronne, et à quel prix ?
    Quelle fête date de ce temps-là ?
    Quel héros doit sa gloire à l’exploit d’un autre ?
    Quelle merveille ne saurait-on plus bâtir ?
    Quels peuples se sont juré amitié, et sur quoi ?
    Quel enfant est né d’amours entre dieux et mortels ?
    Quelle guerre chante-t-on encore ?
    Quel tombeau n’a jamais été retrouvé ?
gods-ideas-dark =
    Quelle grande cité est tombée la première, et comment ?
    Quelle divinité a cessé de répondre aux prières ?
    Qu’est-ce qui rôde sur les routes à la nuit tombée ?
    Quel savoir s’est perdu, et qui en a caché la dernière copie ?
    Où les survivants se sont-ils rassemblés ?
    Qu’a-t-on fait pour survivre, dont plus personne ne parle ?
    Quel culte a sombré dans la cruauté ?
    Qui a fait fortune sur les ruines ?
    Quel mal s’est répandu, et qui a-t-il épargné ?
    Quelle lignée de héros a fini dans la tyrannie ?
    Qu’est-il arrivé au soleil, à la pluie ou aux récoltes ?
    Qui a-t-on accusé, et avait-on raison ?
    Quelle petite coutume a entretenu l’espoir ?
    Qu’a-t-on enfermé, et qui en garde la clé ?
gods-ideas-now =
    Qui tient le pouvoir aujourd’hui, et qui compte le prendre ?
    Quelle divinité fait temple comble, et laquelle prêche dans le désert ?
    De quelles ruines les chasseurs de trésors reviennent-ils rarement ?
    Quel danger grandit pendant qu’on regarde ailleurs ?
    Quelle frontière est à une insulte de la guerre ?
    Sur quel point du passé tout le monde se trompe-t-il ?
    Quelle guilde, quel ordre ou quelle bande trempe dans tout ?
    Quelle invention bouscule les vieilles habitudes ?
    Où vont les parias ?
    Quelle prophétie semble près de s’accomplir ?
    De quoi parle-t-on dans toutes les tavernes, cette année ?
    Quelle relique vient de refaire surface ?
    Qu’est-ce qui est interdit, et qu’on fait quand même ?
    Où nos personnages vont-ils se rencontrer ?

## Commands

command-world = Lire le monde du salon : ses divinités, ses âges, ses réponses
    .search = Des mots à chercher, ou un numéro comme Q12
command-stand = Accepter l’issue d’un duel, ou décliner un défi ou un tirage demandé
    .character = Un autre personnage que celui que tu joues
command-gods = Of Gods and Mortals : bâtir un monde ensemble
command-gods-start = Ouvrir un monde dans ce salon, et y être MJ
    .world = Le nom du monde
    .ages = D’autres âges que les cinq habituels, comme : Fondations, Dieux, Fer=Héros
command-gods-join = Prendre place dans le monde du salon, même commencé
command-gods-begin = MJ : distribuer les cartes et ouvrir le premier âge
command-gods-ask = Poser une question sur le monde, ouverte aux mises
    .question = Ta question, ou une des suggestions
    .kind = Question ordinaire, appel d’une divinité, ou question finale (MJ)
    .kind-question = question
    .kind-new-god = nouvelle divinité
    .kind-closing = finale
    .answer = Ta propre réponse, retenue si personne ne mise à temps
    .about = La divinité concernée, ou la réponse à creuser
command-gods-inspire = Obtenir une question pour cet âge
command-gods-challenge = Ouvrir les mises pour changer une réponse
    .answer = La réponse à changer : ses mots, ou son numéro
    .change = Ce que tu changerais
command-gods-bid = Miser une ou plusieurs cartes, secrètes jusqu’à la révélation
    .cards = Des cartes de ta main, comme K♠ 10♥
    .question = Quelle question, s’il y en a plusieurs
command-gods-pass = Passer. Jusqu’à la révélation, ça ressemble à une mise
    .question = Quelle question, s’il y en a plusieurs, ou toutes
command-gods-reveal = MJ : révéler les mises ; qui n’a rien dit passe
    .question = Quelle question, s’il y en a plusieurs
command-gods-answer = Répondre à une question remportée, ou réécrire une réponse commune
    .text = Ta réponse
    .question = Quelle question, si tu en as gagné plusieurs
    .name = Le nom de la divinité, si tu en crées une
    .discard = Jusqu’à deux cartes à changer
command-gods-agree = Approuver la réponse écrite par une personne ex æquo
    .question = Quelle question, si tu en as gagné plusieurs
    .discard = Jusqu’à deux cartes à changer
command-gods-stand = Après une contestation gagnée, maintenir la réponse
    .question = Quelle contestation, si tu en as gagné plusieurs
    .discard = Jusqu’à deux cartes à changer
command-gods-withdraw = Retirer ta question, si personne n’a misé
    .question = Quelle question, s’il y en a plusieurs
command-gods-next-age = MJ : clore cet âge et ouvrir le suivant
command-gods-reshuffle = MJ : refaire ton paquet vide avec tes cartes brûlées et défaussées
command-gods-ages = MJ : retirer, renommer, déplacer ou ajouter des âges à venir
    .ages = Dans l’ordre. Dans « Fondations, Dieux, Fer=Héros », Fer se joue comme l’Âge des héros
command-gods-prepare = Ajouter des sujets, qui seront suggérés en premier
    .questions = Des questions, séparées par des points-virgules
    .age = Ne les suggérer que dans cet âge
    .age-basic = Fondations
    .age-god = Dieux
    .age-heroes = Héros
    .age-dark = Sombre
    .age-now = Présent
command-gods-close = MJ : clore une question bloquée, avec ou sans son brouillon
    .question = Quelle question, s’il y en a plusieurs
    .keep_draft = Le brouillon entre-t-il dans le lore ? Oui par défaut
command-gods-note = MJ : noter ce dont le groupe a convenu sans miser
    .text = Ce qui est convenu
command-gods-finish = MJ : achever le monde. Les réserves passent à la campagne du salon
