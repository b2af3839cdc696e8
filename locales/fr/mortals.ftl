## The guide

mortals-guide-topic = Of Gods and Mortals : personnages et tirages
mortals-guide-name = Of Gods and Mortals : une campagne
mortals-guide-gist = Passe tout de suite aux mortels et à leurs douze cartes. Il faut quelqu’un pour mener.
mortals-guide-rules = **Of Gods and Mortals : les mortels.** Ton personnage est un paquet de douze cartes. Pour une action incertaine, fais `/flip` dans sa couleur : ♠ conflit, ♥ social, ♦ intellect, ♣ physique. Tu tires 4 cartes, ou de 1 (ardu) à 8 (facile).
    - Chaque carte de la couleur vaut 1, comme chaque paire de sa couleur sœur (♠♣ ou ♥♦). Un score de 1 réussit.
    - Un honneur (J, Q, K, A) donne une carte bonus. Elle compte si tu racontes comment son histoire intervient, et que la personne qui mène l’accepte.
    - Chaque point de Détermination, et chaque XP de la couleur, donne une relance par séance.
    - En duel (`/contest`), le meilleur score gagne, puis la plus forte somme.
    - Les blessures prennent tes plus hautes cartes ; sans J, Q, K ni A, tu es hors jeu. L’XP en achète de meilleures.
    Rien à préparer : ton premier `/flip` te distribue un personnage. `/character show` montre ta fiche et ses boutons.
mortals-none-here = Ce salon n’a pas de campagne. Pour en mener une, utilise `/gm claim`.

## Words that several posts share

mortals-meaning =
    { $suit ->
        [clubs] physique
        [diamonds] intellect
        [hearts] social
       *[spades] conflit
    }
mortals-card-count =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    }
mortals-character-count =
    { $characters ->
        [one] { $characters } personnage
       *[other] { $characters } personnages
    }
mortals-percent = { $whole },{ $tenths }%
mortals-points-left = encore { $left } sur { $held }
mortals-xp-of-suit = { $suit } { $points }
mortals-no-xp = aucun
mortals-owner-npc = PNJ
mortals-owner-unclaimed = libre
mortals-saved = ✅ Enregistré.
mortals-outdated = Ça a changé entre-temps, je n’ai donc rien fait. Voici où on en est.
mortals-button-previous = Précédent
mortals-button-next = Suivant
mortals-button-for = { $name } : { $label }

## A campaign and its status

mortals-unnamed-campaign = Campagne Of Gods and Mortals
mortals-personal-table = Tes personnages
mortals-first-steps = Crée un personnage, ou fais `/flip` pour en recevoir un.
mortals-news-titled = La campagne s’appelle { $title }.
mortals-news-gm = 🎭 { $gm } est MJ.
mortals-gm-welcome = Tu es MJ. `/gm party` rouvre cet écran.
mortals-gm-already = Tu es MJ ici. `/gm party` ouvre ton écran.
mortals-forum-offer = Si tu es dans un post de forum, tout le forum peut accueillir la campagne, avec une scène par post.
mortals-button-use-forum = Utiliser tout le forum
mortals-status-unnamed = Of Gods and Mortals
mortals-status-session = séance { $session }
mortals-status-titled-session = séance { $session } : { $title }
mortals-status-gm = MJ { $gm }
mortals-status-no-gm = sans MJ
mortals-status-more-characters = et { $characters } de plus
mortals-status-idle = On n’attend personne. Une action incertaine ? Fais `/flip`.
mortals-status-more-waiting = Et { $prompts } de plus en attente : vois **{ mortals-button-my-sheet }**.
mortals-button-create = Créer mon perso
mortals-button-my-sheet = Ma fiche
mortals-button-party = Groupe
mortals-button-be-gm = Être MJ

## Making a character

mortals-pool-waiting = Ta réserve de la phase divine t’attend : { $cards }
mortals-form-name = Nom
mortals-create-form-cards = Les douze cartes d’une partie sur table
mortals-create-form-cards-hint = Laisse vide pour partir de ta réserve, ou de cartes au hasard.
mortals-ready = ✨ Voici { $name }.
mortals-scoring = Un tirage marque 1 par carte de sa couleur, et 1 par paire de la couleur sœur (♠♣ ou ♥♦). Un score de 1 réussit.
mortals-pool-inherited = Ta réserve de la phase divine : { $cards }
mortals-pool-still-open = Tu peux changer de cartes jusqu’au premier tirage.
mortals-repairs = Pour un paquet en règle : { $steps }.
mortals-repair-drop = retirer { $cards }
mortals-repair-add = ajouter { $cards }
mortals-news-created = ✨ Voici { $name } ({ $owner }) : { $summary }
mortals-news-imported = XP { $xp } · fiche importée
mortals-imported-party =
    { $npcs ->
        [yes] { $characters } PNJ importés. La table découvre un PNJ quand il tire, est défié ou est montré.
       *[no] { $characters } personnages importés. On prend le sien avec `/character use`.
    }
mortals-chosen = Tu joues désormais { $name }.
mortals-news-claimed = { $player } joue désormais { $name }.
mortals-choice-ask = Quel personnage ? Je le retiens pour ce serveur, jusqu’à ton prochain `/character use`.
mortals-choice-line = { $character } dans { $channel }

## Choosing a deck

mortals-builder = Paquet · { $name }
mortals-builder-totals = **{ $cards } sur { $size }** cartes · somme **{ $sum }** sur { $cap } · Détermination **{ $determination }**
mortals-no-letters = ⚠️ Sans J, Q, K ni A, pas de carte bonus, et une seule blessure met ce personnage hors jeu.
mortals-builder-not-saved = ❌ Non enregistré. { $reason }
mortals-builder-determination = La Détermination donne des relances : 4 jusqu’à une somme de 50, 3 jusqu’à 60, 2 jusqu’à 70, 1 jusqu’à 79.
mortals-builder-pool = Réserve
mortals-builder-fillers = De petites cartes complètent le paquet : choisis leurs couleurs.
mortals-menu-keep = Coche les cartes à garder
mortals-menu-fillers = Couleurs des petites cartes : choisis-en { $cards }
mortals-button-done = Terminé
mortals-button-auto = Auto
mortals-news-rebuilt = Nouveau paquet pour { $name } : { $summary }

## A character's sheet

mortals-sheet-out =
    { $has_gm ->
        [yes] 💀 **Hors jeu**, sauf décision de MJ.
       *[no] 💀 **Hors jeu**, jusqu’au retour d’un J, Q, K ou A.
    }
mortals-sheet-no-cards = aucune carte
mortals-sheet-footing = { $owner } · somme { $sum } · chances à { mortals-card-count }
mortals-sheet-determination = Détermination : { $points }
mortals-sheet-xp = XP : { $xp }
mortals-sheet-rerolls-return = Tout revient { $when }, sauf tirage d’ici là.
mortals-sheet-wound = { $filler } au lieu de { $lost }
mortals-sheet-summary = { $cards } · somme { $sum } · Détermination { $determination }
mortals-sheet-unshown = 🔒 PNJ secret tant qu’il ne tire pas et n’est pas montré
mortals-button-sheet = Fiche
mortals-news-shown = 🎭 Voici { $name }.
mortals-news-made-way = Quelqu’un a pris le nom { $old } : ton PNJ encore inconnu s’appelle désormais { $name }.
mortals-sheet-npc = 🎭 { $name } : PNJ.
mortals-deck-alt = Le paquet : { $cards }.
mortals-deck-alt-wound = { $card } (une blessure)
mortals-button-flip = Tirer { $suit }
mortals-button-play = Jouer ce perso
mortals-button-choose-cards = Choisir les cartes
mortals-button-face = Portrait
mortals-button-share = Montrer à la table
mortals-button-odds = Chances
mortals-button-upgrade = Améliorer
mortals-button-contest = Duel
mortals-button-latest-flip = Dernier tirage
mortals-button-new-character = Nouveau perso
mortals-button-gm-tools = Outils MJ
mortals-button-more = Plus
mortals-button-rename = Renommer
mortals-button-export = Exporter
mortals-button-retire = Retirer du jeu
mortals-button-back = Retour à la fiche
mortals-rename-form = Renommer ton personnage
mortals-renamed = Nouveau nom pour { $old } : { $name }.
mortals-retire-ask =
    { $portrayed ->
        [yes] Retirer { $name } du jeu ? Sa fiche quitte la table, et tu la reçois en fichier, sans le portrait.
       *[no] Retirer { $name } du jeu ? Sa fiche quitte la table, et tu la reçois en fichier.
    }
mortals-news-retired = Fin de l’aventure pour { $name }.

## Portrait and patron

mortals-patron = Figure tutélaire
mortals-no-face = Ni portrait, ni description, ni figure tutélaire.
mortals-face-form = Portrait : { $name }
mortals-face-form-portrait = Un portrait
mortals-face-form-portrait-note = Il accompagne chaque tirage.
mortals-face-form-about = Quelques lignes, que tout le monde peut lire
mortals-face-form-patron = Figure tutélaire
mortals-face-form-patron-note = Une divinité, ou n’importe qui du lore.
mortals-face-form-old-portrait = Le portrait actuel
mortals-face-form-remove = Le retirer
mortals-cue-patron = figure tutélaire
mortals-cue-story = histoire

## Belongings

mortals-belongings = Inventaire
mortals-belongings-line = Inventaire : { $items }
mortals-belongings-form-items = Un objet par ligne, { $limit } au plus
mortals-belongings-form-hint = La clé du geôlier
mortals-news-gained = 🎒 Du nouveau pour { $name } : { $gained }.
mortals-news-lost = 🎒 En moins pour { $name } : { $lost }.
mortals-news-gained-and-lost = 🎒 Du nouveau pour { $name } : { $gained }. En moins : { $lost }.

## Story elements

mortals-elements = Éléments d’histoire
mortals-elements-advice = Lie à chaque carte un bout de l’histoire du personnage : plus elle est haute, plus il compte.
mortals-element-form = Élément d’histoire
mortals-element-question = Que représente { $card } ?
mortals-element-hint = Une cicatrice, une dette, un héritage, une amitié. Ou rien : laisse vide.
mortals-news-noted = { $name }, { $card } : { $element }
mortals-news-unnoted = { $name } : { $card } n’a plus d’élément d’histoire.

## Before a first flip

mortals-first-flip-fixes-deck = Ton premier tirage fige ton paquet. Qui choisit ses douze cartes, toi ou moi ?
mortals-button-auto-and-flip = Auto, puis tirer
mortals-button-choose-my-cards = Choisir mes cartes
mortals-choose-then-flip = Choisis tes cartes, puis tire.
mortals-whose-flip = Tu mènes la partie, et tu n’as pas de personnage. Qui tire ?
mortals-whose-flip-options = L’option `character` désigne un PNJ, et `as` quelqu’un sans paquet.
mortals-button-nameless = Un figurant
mortals-button-deal-me = Recevoir un perso

## A flip

mortals-flip-result =
    { $succeeds ->
        [yes] Réussite · { mortals-flip-score }
       *[no] Échec · { mortals-flip-score }
    }
mortals-flip-score = score { $score } · { $cards }
mortals-flip-secret = 🔒 secret
mortals-flip-counted = On compte { $cards }
mortals-flip-pair = la paire { $cards }
mortals-flip-nothing-counted = Ni { $suit }, ni paire de { $sister }
mortals-flip-dealt = Je t’ai distribué un personnage. { mortals-scoring }
mortals-flip-new-session = Nouvelle séance : les relances reviennent.
mortals-button-flip-again = Autre tirage
mortals-button-gm-options = Options MJ
mortals-news-flip = { $subject } : { $result }
mortals-news-reroll = { $subject } : { $result } (relance)
mortals-news-extra = { $subject } : { $result } (avec la carte bonus)

## Rerolls

mortals-button-reroll = Relance ({ $left })
mortals-button-reroll-determination = Relance : Détermination ({ $left })
mortals-button-reroll-xp = Relance : XP { $suit } ({ $left })
mortals-rerolled = Relancé.
mortals-rerolled-with-determination = Relancé par Détermination.
mortals-rerolled-with-xp = Relancé avec un XP { $suit }.
mortals-first-draw = Premier tirage, score { $score } : { $cards }

## The extra card

mortals-button-extra = Carte bonus
mortals-extra-drawn = Carte bonus : { $card }.
mortals-extra-idle = Elle ne change rien.
mortals-extra-would-score = Le score passerait à { $score }.
mortals-extra-would-break-tie = Elle ne servirait qu’à départager.
mortals-extra-waiting = Carte bonus pour { $name } : { $card }.
mortals-extra-ask-story = { $name } : comment cette carte intervient-elle ?
mortals-button-tell = Raconter
mortals-extra-form = La carte bonus
mortals-extra-form-story = Comment son histoire intervient-elle ?
mortals-extra-story = Comment intervient { $card }
mortals-extra-ask-gm = { $gm }, elle compte ?
mortals-button-allow = MJ : oui
mortals-button-deny = MJ : non
mortals-extra-no-gm = Sans MJ, à toi de dire si elle compte.
mortals-button-count-it = La compter
mortals-button-leave-it = La laisser
mortals-extra-counts = Elle compte.
mortals-extra-denied = Elle ne compte pas.

## The GM's calls

mortals-menu-call = Demander un tirage
mortals-difficulty =
    { $standard ->
        [yes] { $chance } avec un paquet équilibré, la norme
       *[no] { $chance } avec un paquet équilibré
    }
mortals-call-form = Demander { mortals-card-count }
mortals-call-form-who = Qui tire
mortals-call-form-suit = Dans quelle couleur
mortals-call-form-purpose = Pour quoi faire
mortals-call-form-audience = Qui le voit
mortals-call-form-secret = Juste cette personne et moi
mortals-call-posted = Demande publiée.
mortals-call-sent-secretly = 🔒 Demande envoyée. Si ses MP sont fermés, dis-lui d’ouvrir `/hand`.
mortals-terms = { $nature }, { mortals-card-count }
mortals-terms-with-purpose = { mortals-terms } : { $purpose }
mortals-call =
    { $secret ->
        [yes] 🔒 Tirage secret demandé pour { $name } : { $terms }
       *[no] 🃏 Tirage demandé pour { $name } : { $terms }
    }
mortals-call-ask = { $player }, tire { $suit }.
mortals-button-pass = Passer
mortals-button-flip-as-called = Tirer comme demandé
mortals-group-call = 🃏 Tirage demandé : { $terms }
mortals-group-call-ask = { $players } : tirage { $suit } !
mortals-group-no-flip = ➖ { $name } : pas de tirage
mortals-tally = Réussites : { $successes } sur { $called }.
mortals-news-called = Tirage demandé pour { $name } : { $terms }
mortals-news-passed = { $name } : « Je passe. »
mortals-news-withdrawn = Tirage annulé pour { $name } ({ $terms }).

## Contests

mortals-contest-whom = Quel adversaire pour { $name } ? Avec `/contest`, choisis qui tu veux, et le nombre de cartes.
mortals-menu-opponent = Choisis l’adversaire
mortals-contest-how = { $name } contre { $opponent } : sur quel terrain ? Tu tires { mortals-card-count }.
mortals-challenge = ⚔️ Duel contre { $name }.
mortals-challenge-ask = { $player }, riposte avec { mortals-card-count }, couleur au choix. Le meilleur score gagne.
mortals-challenge-waiting = ⚔️ Défi lancé par { $challenger } contre { $name } : { $terms }
mortals-news-challenged = Défi lancé par { $challenger } contre { $name } : { $terms }
mortals-button-answer = Riposte { $nature }
mortals-button-decline = Refuser
mortals-menu-answer = Ou riposte avec plus ou moins de cartes
mortals-answer-with = { $suit } avec { mortals-card-count }
mortals-news-declined = Duel contre { $challenger } refusé par { $name }.
mortals-contest-drawn =
    { $settled ->
        [yes] Fin du duel : égalité, avec un score de { $score } et une somme de { $sum }.
       *[no] Pour l’instant, égalité, avec un score de { $score } et une somme de { $sum }.
    }
mortals-contest-by-score =
    { $settled ->
        [yes] Fin du duel : victoire pour { $name }, { $high } à { $low }.
       *[no] Avantage pour { $name }, { $high } à { $low }.
    }
mortals-contest-by-sum =
    { $settled ->
        [yes] Fin du duel : victoire à la somme pour { $name }, { $high } contre { $low }.
       *[no] Avantage à la somme pour { $name }, { $high } contre { $low }.
    }
mortals-and-a-half = { $whole },5
mortals-contest-ask = { $player }, tente de renverser le duel pour { $name }, ou restes-en là.
mortals-button-stand = En rester là
mortals-news-stood = { $name } : « J’en reste là. »

## Contests between personal characters, in which $player is the opponent's player

mortals-duel-hint = Pour défier le personnage de quelqu’un, @mentionne cette personne dans `opponent`.
mortals-duel-challenge = ⚔️ Défi lancé par { $name } contre { $player }.
mortals-button-show-contest = Voir le duel
mortals-duel-earlier-open = Vous avez déjà un duel en cours, et ses cartes restent en jeu.
mortals-duel-earlier-over = Votre dernier duel se termine d’abord. Refais ta commande pour en lancer un autre.
mortals-duel-lapsed = 🏁 Plus personne en face : le duel est annulé.
mortals-duel-ended =
    { $result ->
        [won] Victoire pour { $name } dans le duel contre { $player }.
        [lost] Défaite pour { $name } dans le duel contre { $player }.
        [drawn] Égalité dans le duel entre { $name } et { $player }.
       *[void] Le duel entre { $name } et { $player } tourne court.
    }
mortals-refused-duel-unseen = Ton adversaire ne voit pas cette conversation. Lance ton défi là où vous êtes ensemble.
mortals-refused-duel-not-yours = Ce défi n’est pas pour toi. Il attend { $player }.
mortals-refused-no-duel = Ce duel est terminé.

## Odds and upgrades

mortals-odds = { $name } · chances en { $nature }
mortals-odds-columns = cartes     réussite     2+     3+
mortals-odds-legend = 2+ et 3+ : les chances d’atteindre ces scores. Relances et cartes bonus viennent en plus.
mortals-upgrade-prices = La valeur au-dessus coûte 1, un honneur 3, la couleur sœur 2 et les deux autres 4, en XP de la nouvelle couleur.
mortals-menu-upgrade-from = Choisis la carte à remplacer
mortals-menu-upgrade-to = Choisis ce qu’elle devient
mortals-upgrade-offer = { $card } pour { $cost } XP en { $suit }
mortals-upgrade-gains-nothing = ⚠️ Aucun gain : seule l’histoire change
mortals-upgrade-gains-letter = Mêmes chances ; un honneur de plus pour les cartes bonus
mortals-upgrade-gains-rank = Mêmes chances ; mieux en cas d’égalité
mortals-upgrade-chances = Chances de réussite à { mortals-card-count }.
mortals-button-buy = Acheter
mortals-button-choose-another = Autre choix
mortals-upgrade-form = { $from } devient { $to }
mortals-upgrade-warning = ⚠️ { $from } → { $to } coûte { $cost } XP sans rien apporter : ces deux honneurs valent 10.
mortals-upgrade-note-is-free = `/character note` change gratuitement l’histoire d’une carte.
mortals-button-buy-anyway = Acheter quand même
mortals-news-upgraded = ⬆️ Pour { $name }, { $from } devient { $offer } : { $element }

## The GM's screen

mortals-party = Le groupe
mortals-party-empty = Pas encore de personnage. On en crée un avec `/character new`, ou d’un simple `/flip`.
mortals-party-page = Page { $page } sur { $pages }
mortals-button-decks = Paquets
mortals-party-out = 💀 hors jeu
mortals-party-points = Détermination { $determination } · XP { $xp }
mortals-party-members =
    { $characters ->
        [0] Dans le groupe : personne.
       *[other] Dans le groupe : { $names }.
    }
mortals-menu-open-sheet = Ouvrir une fiche
mortals-button-new-npc = Créer un PNJ
mortals-button-roster = La tablée
mortals-button-export-all = Tout exporter
mortals-button-hooks = Accroches
mortals-hooks = 🪝 Accroches · { $page } sur { $pages }
mortals-hooks-none = Personne n’a encore écrit d’élément d’histoire.

## Awards, injuries and healing

mortals-menu-award = Donner de l’XP
mortals-menu-award-party = Donner de l’XP (tout le groupe)
mortals-award-choice = { $amount } XP en { $nature }
mortals-news-awarded =
    { $explained ->
        [yes] ⭐ { $amount } XP en { $nature } pour { $names } ({ $reason }).
       *[no] ⭐ { $amount } XP en { $nature } pour { $names }.
    }
mortals-button-injure = Blesser
mortals-news-injured =
    { $explained ->
        [yes] 🩸 Blessure pour { $name } ({ $reason }) : { $changes }.
       *[no] 🩸 Blessure pour { $name } : { $changes }.
    }
mortals-news-stakes = S’il perd son dernier J, Q, K ou A, ce perso est hors jeu.
mortals-news-out = Plus de J, Q, K ni A : ce personnage est **hors jeu**.
mortals-button-heal = Soigner
mortals-news-healed =
    { $explained ->
        [yes] 🌿 Guérison pour { $name } ({ $reason }) : { $changes }.
       *[no] 🌿 Guérison pour { $name } : { $changes }.
    }
mortals-news-returned = Ce personnage revient en jeu.

## A player's own wounds and XP, where there is no GM

mortals-button-wound = Blessure
mortals-wound-form = Blesser { $name }
mortals-wound-form-cards = Combien de hautes cartes sont perdues
mortals-wound-form-reason = La cause
mortals-heal-form = Soigner { $name }
mortals-heal-form-cards = Combien de cartes reviennent
mortals-heal-form-reason = Le remède
mortals-button-xp = XP
mortals-xp-form = XP pour { $name }
mortals-xp-form-suit = Dans quelle couleur
mortals-xp-form-amount = Combien
mortals-xp-form-reason = Le motif

## Editing a sheet

mortals-button-edit = Modifier
mortals-edit-form = Modifier { $name }
mortals-edit-form-deck = Paquet
mortals-edit-form-determination = Détermination
mortals-edit-form-used = Détermination dépensée cette séance
mortals-edit-form-xp = XP en ♠ ♥ ♦ ♣, en quatre nombres
mortals-edit-form-out = Hors jeu
mortals-edit-form-is-in = Non
mortals-edit-form-is-out = Oui
mortals-news-edited = ✏️ Fiche modifiée pour { $name } : { $changes }.
mortals-change = { $fact } { $before } → { $after }
mortals-change-story = l’histoire de { $cards }
mortals-change-story-removed = l’histoire de { $cards } est retirée
mortals-change-description =
    { $removed ->
        [yes] la description est retirée
       *[no] une nouvelle description
    }
mortals-change-patron =
    { $removed ->
        [yes] la figure tutélaire est retirée
       *[no] une nouvelle figure tutélaire
    }
mortals-change-none = mêmes cartes, mêmes chiffres
mortals-fact-name = nom
mortals-fact-player = joué par
mortals-fact-cards = cartes
mortals-fact-highest-sum = somme maximale
mortals-fact-determination = Détermination
mortals-fact-xp = XP
mortals-fact-wounds = blessures
mortals-fact-state = état
mortals-fact-belongings = inventaire
mortals-fact-any-sum = libre
mortals-fact-wound = { $filler } pour { $lost }
mortals-fact-no-wounds = aucune
mortals-fact-no-belongings = vide
mortals-fact-in = en jeu
mortals-fact-out = hors jeu
mortals-fact-out-until-healed = hors jeu jusqu’à guérison

## Sessions

mortals-session = Séance { $session }
mortals-titled-session = Séance { $session } : { $title }
mortals-button-new-session = Nouvelle séance
mortals-button-name-session = Titre et résumé
mortals-session-form-next = Commencer la séance { $session }
mortals-session-form-effects = Les relances reviennent, les tirages ouverts sont figés, et les demandes en attente expirent.
mortals-session-form-summary = Résumé de la séance { $session }
mortals-session-form-next-title = Un titre pour la séance { $session }
mortals-session-form-title = Son titre
mortals-news-session = 🌅 { $session }, c’est parti ! Les relances reviennent.
mortals-news-session-titled = 📖 Elle s’intitule **{ $title }**.
mortals-session-summary = Ce qui s’est passé
mortals-narration-needs-story = Écris ce qui se passe dans `story`, et ça entre au journal de la séance.

## Scenes

mortals-scene = 🎬 **{ $title }**
mortals-scene-opened = La scène est ouverte.
mortals-scene-ended = 🎬 { $title } : fin de la scène.
mortals-button-end-scene = Clore la scène
mortals-refused-no-scene = Aucune scène n’est ouverte ici. Pour en ouvrir une : `/gm scene` (MJ).

## Asking the gods. $question and $entry are a number, such as Q7.

mortals-button-ask-gods = Consulter les dieux
mortals-gods-form-effects = Toute la table reçoit une main neuve, et mise en secret pour répondre. La réponse entre dans le lore, et aucun paquet ne change.
mortals-gods-form-hint = Qui a sonné la cloche sous la mer ?
mortals-gods-asks = **{ $question }** · { $player } consulte les dieux : **{ $words }**
mortals-gods-terms = Les mains sont neuves, pour cette question seulement. La plus haute carte l’emporte.
mortals-gods-hand = Ta main : { $cards }
mortals-gods-slip-bid = Fais ta mise en secret, ou passe. La plus haute carte répond, et sa couleur donne le thème. Aucun paquet ne change.
mortals-gods-slip-sealed = Tu mises **{ $cards }**. Modifiable jusqu’à la révélation.
mortals-gods-lone-bid = Une seule mise sur **{ $question }** : { $player } répond à sa guise.
mortals-gods-slip-lone-bid = Ta mise est la seule : réponds à ta guise.
mortals-gods-request-close = Plus personne pour répondre. { $players } : clos la question depuis `/status`.
mortals-gods-answered = 📜 Par { $players }, les dieux répondent à **{ $entry }**. C’est dans le lore.
mortals-gods-unanswered = Les dieux laissent **{ $question }** sans réponse.
mortals-gods-credit = Réponse des dieux
mortals-session-form-reveals = Les mises sur la question posée aux dieux sont révélées en l’état.
mortals-refused-gods-asked = Les dieux prennent une question à la fois, et celle-ci est encore ouverte.
mortals-refused-gods-not-asked = Cette question aux dieux est close.
mortals-refused-no-fresh-hand = Tu n’as pas reçu de main pour cette question. Avec un personnage, tu en auras une à la prochaine.
mortals-refused-not-asker = Pour retirer la question, il faut l’avoir posée.

## A scene's tracker: its foes, its clocks and its rounds

mortals-button-add-foes = Ajouter des ennemis
mortals-button-add-clock = Créer une horloge
mortals-button-next-round = Tour suivant
mortals-button-acted = J’ai agi
mortals-button-desk = Vue MJ
mortals-button-tracker = Suivi
mortals-menu-pieces = Choisis un ennemi ou une horloge
mortals-tracker-hidden = 🔒 invisible
mortals-tracker-form-hidden = Moi, jusqu’à nouvel ordre
mortals-desk-empty = Cette scène n’a encore ni ennemi ni horloge.
mortals-menu-acted = Coche qui a agi
mortals-desk-has-acted = { $name } : déjà joué
mortals-menu-cast = Coche qui est dans la scène
mortals-desk-is-here = { $name } : en scène

mortals-round = Tour { $round }
mortals-round-acted = ✅ Déjà joué : { $names }
mortals-round-to-act = ⏳ On attend : { $names }
mortals-round-goes-on = Cette fois, **{ mortals-button-next-round }** continue sans attendre.
mortals-news-round = 🔔 Le tour { $round } commence.
mortals-round-calls = 🔔 Le tour { $round } commence pour { $players }.
mortals-round-calls-others = 🔔 Dernier appel du tour { $round } pour { $players }.

mortals-foes-form-names = Qui sont-ils ?
mortals-foes-form-note = Jusqu’à { $limit }, séparés par des virgules. Le nom d’un PNJ le fait entrer en scène.
mortals-foes-form-hint = Coupe-jarret ×5, Capitaine Vey
mortals-foe-wounds =
    { $wounds ->
        [0] indemne
        [one] { $wounds } blessure
       *[other] { $wounds } blessures
    }
mortals-foe-fallen = à terre
mortals-foe-has-fallen = { $name } : à terre.
mortals-foe-flip-shows-it = Un tirage ou un duel le montre à la table.
mortals-menu-foe-contests = Défier un personnage
mortals-button-wound-loser = MJ : blesser { $name }
mortals-button-fall = Abattre
mortals-button-rise = Relever
mortals-button-hide = Cacher
mortals-button-show = Montrer
mortals-button-remove = Retirer
mortals-other-foes = { $foes } de plus
mortals-news-foes =
    { $foes ->
        [one] ⚔️ En scène : { $names } !
       *[other] ⚔️ En scène : { $names } !
    }
mortals-news-foe-wounded = 🩸 Blessure pour { $name }.
mortals-news-foe-healed = 🌿 Guérison pour { $name }.
mortals-news-foe-fell = 💀 { $name } : à terre !
mortals-news-foe-rose = ⚔️ Revoilà { $name } debout.
mortals-news-foe-left = Sortie de scène pour { $name }.

mortals-clock-form-hint = La poursuite
mortals-clock-form-size = Son nombre de segments, { $limit } au plus
mortals-clock-form-count = Combien sont déjà remplis
mortals-clock-count = { $count } sur { $size }
mortals-button-advance = +1
mortals-button-rewind = −1
mortals-news-clock =
    { $full ->
        [yes] ⏰ **{ $clock }** : { mortals-clock-count }, l’heure a sonné.
       *[no] ⏱️ **{ $clock }** : { mortals-clock-count }.
    }
mortals-news-clock-removed = ⏱️ **{ $clock }** : on ne compte plus.

mortals-refused-too-many-foes =
    { $room ->
        [0] Une scène a { $limit } ennemis au plus. Il faut **{ mortals-button-remove }** ceux qui sont à terre pour faire de la place.
       *[other] Une scène a { $limit } ennemis au plus, et celle-ci en accepte encore { $room }. Il faut **{ mortals-button-remove }** ceux qui sont à terre pour faire de la place.
    }
mortals-refused-too-many-clocks = Une scène a { $limit } horloges au plus. Il faut en **{ mortals-button-remove }** une pour faire de la place.
mortals-refused-clock-size = Une horloge a de 1 à { $limit } segments, et on ne peut pas en remplir davantage. Donne deux nombres entiers.
mortals-refused-tracker-changed = Ce n’est plus dans la scène.

## The book

mortals-book-untitled = Une histoire de mortels
mortals-book-summary =
    { $sessions ->
        [one] { mortals-character-count } en { $sessions } séance.
       *[other] { mortals-character-count } en { $sessions } séances.
    }
mortals-book-played-on = Continuée par { $players }
mortals-book-characters = Les personnages
mortals-book-has-retired = hors de l’histoire
mortals-book-unclaimed = Libre
mortals-book-out = hors jeu
mortals-book-patron = Figure tutélaire : { $patron }
mortals-book-points = Détermination { $determination } · XP : { $xp }
mortals-book-wounds = Prix des blessures : { $cards }
mortals-book-npcs = Dans ce monde, on croise aussi { $names }.
mortals-book-once-called = Autrefois : { $names }.
mortals-book-gm = MJ
mortals-book-created =
    { $characters ->
        [one] L’histoire accueille { $names }.
       *[other] L’histoire accueille { $names }.
    }
mortals-book-gained = Du nouveau pour { $name } : { $things }.
mortals-book-foes =
    { $foes ->
        [one] Entrée en scène : { $names }.
       *[other] Entrée en scène : { $names }.
    }
mortals-book-foe-wounded = Un coup atteint { $name }.
mortals-book-foe-healed = Guérison pour { $name }.
mortals-book-clock = { $clock } : { mortals-clock-count }.
mortals-book-passed = Pas de tirage pour { $name } : { $purpose }
mortals-book-success = Réussite pour { $name }, score { $score }
mortals-book-failure = Échec pour { $name }
mortals-book-side = Score de { $score } en { $nature } pour { $name }
mortals-book-rerolled =
    { $rerolls ->
        [one] après une relance
       *[other] après { $rerolls } relances
    }
mortals-book-extra = avec une carte bonus
mortals-book-no-flip =
    { $characters ->
        [one] Pas de tirage pour { $names }.
       *[other] Pas de tirage pour { $names }.
    }
mortals-book-contest = Un duel
mortals-book-contest-of = { $challenger } contre { $name }
mortals-book-contest-won =
    { $narrowly ->
        [yes] Duel remporté d’un cheveu par { $name }.
       *[no] Duel remporté par { $name }.
    }
mortals-book-contest-drawn = Le duel s’achève sur une égalité.
mortals-book-contest-declined = Duel refusé par { $name }.
mortals-book-awarded =
    { $explained ->
        [yes] { $amount } XP en { $suit } pour { $names } ({ $reason }).
       *[no] { $amount } XP en { $suit } pour { $names }.
    }
mortals-book-upgraded = Pour { $name }, { $from } devient { $to } : { $element }
mortals-book-injured =
    { $explained ->
        [yes] Une blessure frappe { $name } ({ $reason }), et emporte { $cards }.
       *[no] Une blessure frappe { $name }, et emporte { $cards }.
    }
mortals-book-fate =
    { $out ->
        [yes] Le sort terrasse { $name }.
       *[no] Revoilà { $name }.
    }
mortals-book-healed =
    { $explained ->
        [yes] Guérison pour { $name } ({ $reason }), et retour de { $cards }.
       *[no] Guérison pour { $name }, et retour de { $cards }.
    }
mortals-book-retired = L’histoire continue sans { $name }.

## Suggestions for an option

mortals-option-everyone = Tout le groupe
mortals-option-copy-here = { $character } (copier ici ton perso hors campagne)
mortals-option-deck-so-far =
    { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } · somme { $sum }

## What is typed into an option or a form

mortals-option-words-for-party =
    tout le monde
    tous
    groupe
mortals-option-nameless = Quelqu’un
mortals-option-fallback-name = Nomade
mortals-option-preferred = J’utiliserai ce personnage hors campagne. Refais ta commande.
mortals-option-character-form = Crée ton personnage
mortals-option-npc-form = Créer un PNJ

mortals-refused-character-and-as = On tire pour un personnage (`character`), ou pour quelqu’un sans paquet (`as`). Enlève l’un des deux.
mortals-refused-suit-without-xp = Pour fixer l’XP, donne à la fois `suit` et `xp`.
mortals-refused-unknown-patron = Une figure tutélaire est une seule entrée publique du lore, et « { $typed } » n’en désigne aucune, ou plusieurs. /lore show les liste.
mortals-refused-edit-xp = Pour l’XP, il faut quatre entiers, pas « { $typed } ».
mortals-refused-edit-determination = Pour la Détermination, il faut un entier, pas « { $typed } ».
mortals-refused-edit-determination-used = Pour la Détermination dépensée, il faut un entier, pas « { $typed } ».
mortals-refused-edit-out = Pour Hors jeu, il faut oui ou non, pas « { $typed } ».

## Refusals: the campaign

mortals-refused-no-sequel = Aucune campagne en cours ne prolonge ce monde. La personne qui le mène peut le rattacher à une campagne, ou en lancer une ici avec `/gm claim`.
mortals-refused-not-gm = Il faut être MJ pour faire ça.
mortals-refused-no-gm = Il faut être MJ, et personne ne l’est ici. Prends la place avec `/gm claim`.
mortals-refused-gm-taken = Quelqu’un mène déjà cette campagne, et peut passer la main avec `/table host`.
mortals-refused-no-seat = Cette campagne a vu passer { $limit } personnes, c’est le maximum. Lances-en une autre dans un nouveau salon.
mortals-refused-full = Une campagne a { $limit } personnages au plus. Fais de la place avec `/character retire`.
mortals-refused-closed = On n’entre dans cette campagne qu’avec l’accord de la personne qui la mène.

## Refusals: which character

mortals-refused-no-character = Tu n’as pas encore de personnage ici. Crées-en un avec `/character new`, ou fais `/flip` pour en recevoir un.
mortals-refused-no-party = Personne n’a encore de personnage en jeu.
mortals-refused-unknown = Aucun personnage ne s’appelle « { $typed } » ici. Choisis dans la liste en tapant.
mortals-refused-plays-nobody = { $player } ne joue aucun personnage ici.
mortals-refused-ambiguous = « { $typed } » peut désigner plusieurs personnages : { $examples }. Donne le nom entier.
mortals-refused-retired = Ce personnage a été retiré du jeu.
mortals-refused-not-yours = Ce n’est pas toi qui joues { $character }.
mortals-refused-hidden = { $character } : il faut être MJ pour voir le paquet d’un PNJ.
mortals-refused-npc-not-played = { $character } : c’est un PNJ. Pour le faire tirer, nomme-le dans l’option character de `/flip`.
mortals-refused-name-taken = Un personnage s’appelle déjà { $character } ici. Choisis un autre nom.
mortals-refused-out = { $character } : hors jeu, sauf décision de MJ. On peut continuer avec `/character new`.

## Refusals: building a deck

mortals-refused-deck-fixed = Plus de réserve où choisir pour { $character } : un paquet est figé dès qu’il est saisi, tiré ou modifié.
mortals-refused-deck-size = Un paquet a exactement { $size } cartes, et celui-ci en a { $cards }.
mortals-refused-deck-twice = { $card } y figure deux fois. Les cartes d’un paquet sont toutes différentes.
mortals-refused-deck-sum = Ces cartes font { $sum }, et un nouveau paquet est limité à { $limit }. Remplace une haute carte par une plus basse.
mortals-refused-not-in-pool = { $card } n’est pas dans la réserve.
mortals-refused-no-choice =
    { $cards ->
        [one] La réserve n’a que { $cards } carte : on la garde, rien à choisir.
       *[other] La réserve n’a que { $cards } cartes : on les garde toutes, rien à choisir.
    }

## Refusals: flips

mortals-refused-card-count = On tire de { $fewest } à { $most } cartes, pas { $cards }.
mortals-refused-no-flip = Aucun tirage ouvert pour { $character }. Seul le dernier peut changer, tant que durent sa séance et son duel.
mortals-refused-no-determination = Plus de Détermination pour cette séance.
mortals-refused-no-xp = Plus d’XP { $suit } pour relancer dans cette séance.
mortals-refused-no-reroll = Plus de relance pour cette séance : il faut de la Détermination ou de l’XP { $suit }.
mortals-refused-no-letter = Pour une carte bonus, il faut un honneur (J, Q, K ou A) dans le tirage, et celui-ci n’en a pas.
mortals-refused-extra-taken = Ce tirage a déjà eu sa carte bonus.
mortals-refused-nothing-to-judge = Aucune carte bonus à juger pour { $character }.
mortals-refused-nameless-gone = Ce tirage est trop ancien, ou vient d’une autre table. Utilise l’option « as » de `/flip`.

## Refusals: contests and the GM's calls

mortals-refused-own-opponent = Pour un duel, il faut deux personnages différents.
mortals-refused-unavailable = Impossible de défier { $character } pour l’instant. Demande à la personne qui mène.
mortals-refused-already-challenged = Tu as déjà défié { $character }, et ce tirage vaut jusqu’à sa riposte.
mortals-refused-not-as-called =
    { $cards ->
        [one] Le tirage demandé est de { $cards } carte en { $suit }, et ça ne se négocie pas.
       *[other] Le tirage demandé est de { $cards } cartes en { $suit }, et ça ne se négocie pas.
    }
mortals-refused-not-called = Ce tirage n’est demandé à aucun de tes personnages.
mortals-refused-no-call = Ce tirage a déjà été fait, ou annulé.
mortals-refused-nothing-to-stand = Aucun duel ni tirage n’attend { $character }.
mortals-refused-nothing-to-accept = Aucun duel n’attend { $character } : il n’y a rien à accepter.

## Refusals: upgrades, in which $from and $to are cards

mortals-refused-not-in-deck = { $card } n’est pas dans le paquet.
mortals-refused-in-deck = { $card } est déjà dans le paquet.
mortals-refused-wound-card = { $card } est une blessure : pas d’amélioration avant la guérison.
mortals-refused-reserved = Une blessure a pris { $card }, qui reviendra à la guérison.
mortals-refused-no-such-upgrade = { $from } ne peut pas devenir { $to }. On passe à la valeur au-dessus (jusqu’à 10), à un honneur de la couleur, ou à la même valeur dans une autre couleur.
mortals-refused-cannot-afford =
    { $rerolled ->
        [yes] Changer { $from } en { $to } coûte { $cost } XP { $suit }, et tu en as { $left } à dépenser : l’XP d’une relance n’achète rien avant la prochaine séance.
       *[no] Changer { $from } en { $to } coûte { $cost } XP { $suit }, et tu en as { $left } à dépenser.
    }
mortals-refused-upgrade-lapsed = Ça date de plus d’un jour. Refais `/character upgrade`.

## Refusals: changing a sheet

mortals-refused-zero = Il faut au moins 1.
mortals-refused-too-many-points = La Détermination et l’XP de chaque couleur vont jusqu’à { $limit }.
mortals-refused-overspent =
    { $used ->
        [one] Impossible de dépenser { $used } point
       *[other] Impossible de dépenser { $used } points
    } { $held ->
        [0] sans en avoir.
        [one] quand on n’en a qu’un.
       *[other] quand on n’en a que { $held }.
    }
mortals-refused-too-many-wounds =
    { $cards ->
        [one] Plus que { $cards } carte à perdre pour { $character }.
       *[other] Plus que { $cards } cartes à perdre pour { $character }.
    }
mortals-refused-unhurt = Aucune blessure pour { $character }.
mortals-refused-all-unhurt = Aucun de ces personnages n’est blessé.
mortals-refused-too-many-belongings = Un inventaire a { $limit } lignes au plus. Mets plusieurs objets sur la même.
mortals-refused-no-change = Ça ne change rien. Donne au moins une nouvelle valeur.

## Refusals: importing. The names of columns, such as “card” and “npc”, are the same in every language.

mortals-refused-lost-yet-held = Une carte prise par une blessure ne peut pas être dans le paquet : { $card }.
mortals-refused-nothing-to-import = Ce fichier ne change rien : tous ses personnages sont déjà là, à l’identique.
mortals-refused-no-deck-for = Personne ne s’appelle « { $character } » ici, et un nouveau personnage demande une colonne « card » ou « description ».
mortals-refused-npc-fixed = Rien n’a été importé. La colonne « npc » a changé pour { $character }, et un fichier ne peut pas faire d’un PJ un PNJ, ni l’inverse. Rétablis-la, ou change le nom de cette ligne.
mortals-refused-not-one-record = Le fichier contient { $characters } personnages, et il en faut un seul. Pour un groupe, c’est `/gm import` (MJ).
mortals-refused-import-lapsed = Ça date de plus d’un jour. Renvoie le fichier.

## Exporting characters

mortals-file-nothing-to-export = Il n’y a aucun personnage à exporter ici.
mortals-file-exported =
    { $characters ->
        [1] `/character import` sait relire ce fichier.
       *[other] { $characters } personnages. `/gm import` sait les relire.
    }

## A file that cannot be read

mortals-file-refused = Rien n’a été importé. { $place } : { $cause }
mortals-file-character-refused = Rien n’a été importé. { $place } ({ $character }) : { $cause }

mortals-file-place-whole = Le fichier
mortals-file-place-row = Ligne { $row }
mortals-file-place-character = Personnage { $character }
mortals-file-place-card = Personnage { $character }, carte { $card }

## Faults of a whole file. Each follows its place and a colon.

mortals-file-empty = il est vide.
mortals-file-workbook = c’est un classeur ou un zip, que je ne sais pas lire. Enregistre la feuille en CSV.
mortals-file-broken-json = ce n’est pas du JSON valide : { $detail }.
mortals-file-no-header = aucune ligne n’a l’en-tête « name », avec « card » ou « description ».
mortals-file-of-a-table = c’est l’export de toute une table, que /table import restaure.
mortals-file-newer = il vient d’une version plus récente de ce bot.
mortals-file-no-character = il ne contient aucun personnage.
mortals-file-too-many-characters = il dépasse les { $limit } personnages d’une campagne.
mortals-file-too-many-values = il dépasse la limite de { $limit } valeurs.
mortals-file-too-many-cells = il dépasse la limite de { $limit } cellules.
mortals-file-too-many-columns = il dépasse la limite de { $limit } colonnes.

## Faults of a row, or of a character or a card in JSON. Each follows its place and a colon.

mortals-file-column-twice = deux colonnes donnent le champ { $column }.
mortals-file-key-twice = deux clés donnent le champ { $column }.
mortals-file-row-too-wide = elle a plus de cellules que l’en-tête. Mets entre guillemets tout texte qui contient le séparateur.
mortals-file-open-quote = un guillemet ouvre une cellule et n’est jamais refermé.
mortals-file-not-an-object = ce n’est pas un objet avec un nom et des cartes.
mortals-file-no-name = il manque le nom.
mortals-file-cell-too-long = le champ { $column } dépasse la limite de { $limit } caractères.
mortals-file-not-plain = le champ { $column } doit être une valeur simple.
mortals-file-not-a-number = le champ { $column } vaut « { $typed } », qui n’est pas un entier.
mortals-file-not-yes-or-no = le champ { $column } vaut « { $typed } », qui n’est ni oui ni non.
mortals-file-not-a-card = le champ { $column } vaut « { $typed } », qui n’est pas une carte.
mortals-file-not-set-aside = chaque ligne du champ { $column } doit donner une carte, deux-points, puis un élément d’histoire.
mortals-file-rows-differ = le champ { $column } diffère d’une ligne précédente de ce personnage.
mortals-file-needs-one-card = le champ { $column } doit accompagner une carte, et une seule.
mortals-file-wound-incomplete = il manque à une blessure son champ { $column }.
mortals-file-wound-twice = chaque blessure doit avoir son numéro, à partir de 1 pour la plus ancienne.

## Columns that were not read

mortals-file-ignored = ⚠️ J’ai ignoré { $headings } dans ce fichier.
mortals-file-heading = « { $typed } »
mortals-file-blank-heading = « colonne { $number } »

## The preview of an import

mortals-file-preview = Rien n’a encore changé. Voici ce que ferait ce fichier :
mortals-file-preview-outdated = Le groupe a changé entre-temps.
mortals-file-changed = { $character } : { $changes }
mortals-file-new = { $character } : nouvelle fiche
mortals-file-new-npc = { $character } : nouveau PNJ
mortals-file-new-unclaimed = { $character } : nouvelle fiche, à prendre
mortals-file-experience = XP { $experience }
mortals-file-dealt = je distribue le paquet
mortals-file-descriptions-are-read = La table peut lire une description dès qu’elle a rencontré le personnage.
mortals-file-flip-ends = Le tirage ouvert pour { $character } est figé.
mortals-file-call-ends = Le tirage demandé pour { $character } est annulé.
mortals-file-contest-ends = Le duel entre { $first } et { $second } est tranché en l’état.
mortals-file-more-changes =
    { $changes ->
        [one] Et { $changes } autre changement
       *[other] Et { $changes } autres changements
    }
mortals-file-lists-all = Le fichier les liste tous.
mortals-file-npcs-question = Les nouveaux sont-ils des PNJ ?
mortals-file-npcs-advice = Le paquet d’un PJ est publié, celui d’un PNJ reste secret. Pour mêler les deux, ajoute une colonne `npc`.
mortals-file-renamed-question = Pas le même personnage ?
mortals-file-renamed-advice =
    { $others ->
        [yes] Je peux laisser { $old } en l’état, et ajouter { $new } à tes PNJ, avec les autres nouveaux.
       *[no] Je peux laisser { $old } en l’état, et ajouter { $new } à tes PNJ.
    }

mortals-file-button-import = Importer
mortals-file-button-as-npcs = Importer en PNJ
mortals-file-button-for-players = Importer en PJ
mortals-file-button-as-new-npcs = En faire de nouveaux PNJ
mortals-file-button-cancel = Annuler

## Flaws in a campaign that is restored from a file. Each follows a colon.

mortals-flaw-overfull = la campagne déborde
mortals-flaw-gm-unseated = la personne qui mène n’a pas de place
mortals-flaw-assistant-unseated = quelqu’un est co-MJ sans avoir de place
mortals-flaw-characters-unsorted = les personnages sont dans le désordre
mortals-flaw-not-theirs = quelqu’un joue un personnage qui n’est pas le sien
mortals-flaw-player-pool-repeats = une réserve contient une carte en double
mortals-flaw-unknown-id = l’identifiant d’un personnage n’a jamais été attribué
mortals-flaw-player-unseated = un personnage est joué par quelqu’un sans place
mortals-flaw-call-to-nobody = un tirage n’est demandé à personne
mortals-flaw-call-size = un tirage demandé a trop ou trop peu de cartes
mortals-flaw-one-sided-contest = un duel n’a qu’un camp
mortals-flaw-stray-flip = un tirage est étranger à son duel
mortals-flaw-flip-size = un tirage a trop ou trop peu de cartes

## Flaws in one of its characters, where $id is the character's number

mortals-flaw-too-much-aside = personnage { $id } : trop d’éléments d’histoire sont mis de côté
mortals-flaw-belongings = personnage { $id } : l’inventaire est trop long
mortals-flaw-unshown-player = personnage { $id } : seul un PNJ peut être inconnu de la table
mortals-flaw-deck = personnage { $id } : le paquet n’a pas douze cartes différentes, dans l’ordre
mortals-flaw-wounds = personnage { $id } : les blessures ne correspondent pas au paquet
mortals-flaw-points = personnage { $id } : des points sont hors limites
mortals-flaw-pool-repeats = personnage { $id } : la réserve contient une carte en double
mortals-flaw-wounded-with-pool = personnage { $id } : un paquet blessé peut encore être choisi
mortals-flaw-latest-flip-size = personnage { $id } : un tirage a trop ou trop peu de cartes
mortals-flaw-latest-flip-deck = personnage { $id } : le dernier tirage ne vient pas de ce paquet

## Commands

command-flip = Tirer pour une action incertaine. Sans personnage, tu en reçois un
    .suit = La nature de l’action
    .suit-spades = ♠ Pique : conflit
    .suit-hearts = ♥ Cœur : social
    .suit-diamonds = ♦ Carreau : intellect, perception
    .suit-clubs = ♣ Trèfle : physique
    .cards = De 1 (ardu) à 8 (facile) ; 4 par défaut
    .for = Ce que tu tentes
    .character = Un autre personnage que celui que tu joues
    .secret = Visible seulement de toi et de qui mène
    .as = Quelqu’un sans paquet, comme : une sentinelle
command-reroll = Relancer ton dernier tirage. Le nouveau compte
    .using = Avec quoi payer ; la Détermination tant qu’il en reste
    .using-determination = Détermination
    .using-xp = XP
    .character = Un autre personnage que celui que tu joues
command-extra = Tirer la carte bonus d’un honneur, ou raconter comment elle intervient
    .story = Comment son élément d’histoire entre en scène
    .character = Un autre personnage que celui que tu joues
command-contest = Défier un autre personnage ou un PNJ
    .opponent = Qui tu défies. Hors campagne, @mentionne la personne
    .suit = La nature de ton action
    .suit-spades = ♠ Pique : conflit
    .suit-hearts = ♥ Cœur : social
    .suit-diamonds = ♦ Carreau : intellect, perception
    .suit-clubs = ♣ Trèfle : physique
    .cards = De 1 (ardu) à 8 (facile) ; 4 par défaut
    .for = L’enjeu
    .character = Un autre personnage que celui que tu joues
command-odds = Les chances exactes de réussite, de 1 à 8 cartes
    .suit = La nature de l’action
    .suit-spades = ♠ Pique : conflit
    .suit-hearts = ♥ Cœur : social
    .suit-diamonds = ♦ Carreau : intellect, perception
    .suit-clubs = ♣ Trèfle : physique
    .character = Un autre personnage que celui que tu joues
command-character = Tes personnages dans Of Gods and Mortals
command-character-new = Créer un personnage avec ta réserve, 18 cartes au hasard, ou douze de ton choix
    .name = Le nom du personnage
    .cards = Douze cartes, pour une somme de 80 au plus, comme K♠ 10♥ 2♦
command-character-keep = Refaire ton choix dans la même réserve, jusqu’à ton premier tirage
    .cards = Les douze cartes à garder ; sinon, un menu s’ouvre
    .character = Un autre personnage que celui que tu joues
command-character-show = Voir la fiche d’un personnage
    .character = Un autre personnage que celui que tu joues
command-character-use = Changer de personnage, en prendre un libre, ou amener un des tiens dans la campagne
    .character = Le personnage à jouer
command-character-rename = Renommer ton personnage
    .name = Le nouveau nom
    .character = Un autre personnage que celui que tu joues
command-character-retire = Retirer ton personnage du jeu. Tu reçois sa fiche en fichier
    .character = Un autre personnage que celui que tu joues
command-character-note = Donner à une carte son élément d’histoire
    .card = Une carte de ton paquet
    .text = Ce qu’elle représente : cicatrice, dette, héritage
    .character = Un autre personnage que celui que tu joues
command-character-upgrade = Dépenser de l’XP pour remplacer une carte
    .card = La carte à lâcher
    .to = Ce qu’elle devient. La liste donne le prix et l’effet sur tes chances
    .story = L’élément d’histoire de la nouvelle carte
    .character = Un autre personnage que celui que tu joues
command-character-export = Obtenir ton personnage en fichier
    .format = JSON, sauf pour un tableur
    .format-json = json
    .format-csv = csv
    .character = Un autre personnage que celui que tu joues
command-character-import = Créer un personnage depuis un fichier
    .file = JSON ou CSV, comme avec /character export
command-gm = Mener une campagne Of Gods and Mortals
command-gm-claim = Lancer une campagne ici, ou en prendre la place de MJ vacante
    .name = Le nom de la campagne
command-gm-party = Toutes les fiches sur une page, avec les outils de MJ
command-gm-session = Commencer une séance, ce qui rend toutes les relances
    .title = Un titre pour la nouvelle séance
    .summary = Le résumé de celle qui s’achève
command-gm-scene = Ouvrir une scène ici, avec un message épinglé qui en garde le récit
    .title = Le nom de la scène
    .text = Où l’on est, et ce qui se passe
    .image = Une image de la scène
command-gm-request = Demander un tirage, qui se fait d’un seul appui
    .character = Un ou des personnages (avec des virgules), ou tous
    .suit = La nature de l’action
    .suit-spades = ♠ Pique : conflit
    .suit-hearts = ♥ Cœur : social
    .suit-diamonds = ♦ Carreau : intellect, perception
    .suit-clubs = ♣ Trèfle : physique
    .cards = De 1 (ardu) à 8 (facile) ; 4 par défaut
    .for = Le but du tirage
    .secret = Demande et tirage restent entre cette personne et toi
command-gm-allow = Accepter une carte bonus
    .character = Qui l’a tirée
command-gm-deny = Refuser une carte bonus
    .character = Qui l’a tirée
command-gm-xp = Donner de l’XP dans une couleur
    .character = Un ou des personnages (avec des virgules), ou tous
    .suit = Dans quel domaine
    .suit-spades = ♠ Pique : conflit
    .suit-hearts = ♥ Cœur : social
    .suit-diamonds = ♦ Carreau : intellect, perception
    .suit-clubs = ♣ Trèfle : physique
    .amount = 1 par défaut
    .reason = Le motif
command-gm-injure = Remplacer les plus hautes cartes d’un personnage par les plus basses
    .character = Un ou des personnages (avec des virgules), ou tous
    .cards = Combien de cartes ; 1 par défaut
    .reason = La cause
command-gm-heal = Rendre à un personnage ses dernières cartes perdues
    .character = Un ou des personnages (avec des virgules), ou tous
    .cards = Combien de cartes ; 1 par défaut
    .reason = Le remède
command-gm-npc = Créer un PNJ, dont le paquet reste secret
    .name = Son nom, que la table apprend quand il tire, est défié ou est montré
    .cards = Douze cartes, pour une somme de 80 au plus ; sinon, au hasard
command-gm-edit = Modifier un paquet ou un chiffre. Le journal le note
    .character = Le personnage
    .name = Un nouveau nom
    .cards = Tout le paquet : douze cartes, somme libre
    .determination = Points de Détermination
    .used = La Détermination dépensée cette séance
    .suit = La couleur dont tu fixes l’XP
    .suit-spades = ♠ Pique : conflit
    .suit-hearts = ♥ Cœur : social
    .suit-diamonds = ♦ Carreau : intellect, perception
    .suit-clubs = ♣ Trèfle : physique
    .xp = L’XP de cette couleur
    .out = Si le personnage est hors jeu
command-gm-retire = Retirer un personnage ou un PNJ. Tu reçois sa fiche en fichier
    .character = Le personnage
command-gm-export = Obtenir tout le groupe en fichier
    .format = JSON, sauf pour un tableur
    .format-json = json
    .format-csv = csv
command-gm-import = Ajouter ou mettre à jour les personnages d’un fichier, après un aperçu
    .file = JSON ou CSV, comme avec /gm export, ou juste un nom et une description par PNJ
