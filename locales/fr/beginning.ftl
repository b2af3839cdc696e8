## The game

beginning-title = In the Beginning...
beginning-title-with-name = { beginning-title } { $name }
beginning-gist = Trois explications de l’univers s’affrontent, une seule restera. Je peux tenir les places vides.
beginning-rules =
    Tu incarnes une **Icône** : une foi, une science ou un mythe qui explique l’univers. Ses **traits** sont sa vie : ♥ Attraits, ♣ Fidèles, ♠ Domaine et ♦ Idéaux. La dernière en lice gagne.

    {""}**Un tour.** Tout le monde tire une carte. Sans point commun, la plus haute **progresse** : prends un trait, ou mets la carte en **réserve** pour ta prochaine main.

    {""}**Un conflit.** Les cartes de même valeur ou couleur s’affrontent. Chaque camp reçoit une main de poker secrète et mise des traits : un de la couleur du conflit en vaut deux autres. La meilleure main gagne, les autres perdent leur mise. Sur une relance, tu peux **te coucher** pour un trait.

    {""}**Les jetons.** Réagis par 🪙 à un récit qui te plaît. Un jeton achète une carte de plus, et départage.

    {""}**La fin.** Une Icône sans traits est **en sursis** : si elle perd son prochain conflit, elle disparaît.

    {""}**Les mains,** par force : quinte flush, carré, full, couleur, suite, brelan, double paire, paire, carte haute.
    -# Les récits sont facultatifs : tu peux les faire à voix haute.
beginning-none-here = Personne ne joue à In the Beginning... ici. Lance une partie avec `/play` ou `/beginning start`.

beginning-category =
    { $category ->
        [convincers] Attraits
        [adherents] Fidèles
        [domain] Domaine
       *[ideals] Idéaux
    }
beginning-category-meaning =
    { $category ->
        [convincers] ce qui séduit
        [adherents] qui y croit
        [domain] où l’on y croit
       *[ideals] ce qu’on prêche
    }
beginning-more-traits =
    { $traits ->
        [one] { $traits } autre
       *[other] { $traits } autres
    }

## The lobby

beginning-lobby-new = Une nouvelle table pour trois.
beginning-lobby-seats-kept = On garde une place pour { $guests }.
beginning-lobby-full = La table est complète.
beginning-lobby-pitch = Tu incarnes une **Icône** : une foi, une science ou un mythe qui explique l’univers. Ses **traits** sont sa vie. Tu les mises au poker, la meilleure main gagne, et la dernière Icône devient la vérité.
beginning-lobby-open-seat = libre
beginning-lobby-kept-seat = gardée
beginning-lobby-needs-invited = La partie commence quand les personnes invitées appuient sur **Rejoindre**. Sinon, l’hôte ouvre leurs places, ou les confie à l’automa : moi.
beginning-lobby-twilight = Après le tour { $turn }, c’est le Crépuscule : un conflit par tour.
beginning-lobby-as-written = Règles d’origine : ça peut durer, tant que deux personnes n’appellent pas le Crépuscule.
beginning-lobby-brisk = Jeu rapide : on peut répondre d’avance, et aucun tirage n’attend un récit.
beginning-lobby-needs = Places à prendre : { $players }. **Rejoindre** t’en donne une ; tes mains arriveront en MP.
beginning-lobby-alone = L’hôte peut **Jouer en solo** contre l’automa : moi.
beginning-lobby-automa = L’hôte peut aussi confier une place à l’automa : moi.
beginning-lobby-narrator = { $player } tient la narration.
beginning-button-join = Rejoindre
beginning-button-alone = Jouer en solo
beginning-button-brisk = Jeu rapide
beginning-button-unhurried = Jeu tranquille
beginning-button-automa = Place { $seat } à l’automa
beginning-button-fill-seats = Inviter l’automa
beginning-hands-by-dm = Tes mains arriveront en MP. Sinon, **Ma main** ou `/hand` les montre aussi.
beginning-you-opened = La table est ouverte. { beginning-hands-by-dm }
beginning-you-joined = Tu as ta place. { beginning-hands-by-dm }
beginning-automa-seated = L’automa joue désormais { $icon }.
beginning-button-play-out = Dérouler la fin

## The narrator

beginning-button-narrator = Tenir la narration
beginning-button-dismiss-narrator = Jouer sans narration
beginning-narrator-joined = { $player } prend la narration, et posera les prochaines scènes.
beginning-narrator-left = Sans narration, vous posez les scènes vous-mêmes.
beginning-you-narrate = Tu tiens la narration, sans cartes : quand des Icônes s’affrontent, tu racontes comment, et tu choisis qui ouvre.

## Whose move it is

beginning-called-player = { $player },
beginning-address =
    { $to ->
       *[players] { $players }
        [players-at-leisure] { $players } à l’occasion,
        [reader] À toi,
        [same] Et aussi,
    }
beginning-waiting = La table attend { $players }.
beginning-button-my-hand = Ma main
beginning-button-icons = Icônes

## The pages

beginning-icons-being-made = Les Icônes prennent forme.
beginning-pages = **Les pages** circulent jusqu’à avoir six étincelles. La tienne inspirera ton Icône.
beginning-page-of = Page · { $owner }
beginning-page-progress = { $written } sur { $wanted }
beginning-page-blank = Encore vierge.
beginning-page-caption = Sur la page ouverte par { $owner }
beginning-entry-picture = une image
beginning-entry-with-picture = { $words } avec une image
beginning-ask-first-entry = { beginning-address } pour ouvrir la page : un mot, un emoji ou une image, au choix.
beginning-ask-entry =
    { $own ->
        [yes] { beginning-address } complète ta page ({ $written } sur { $wanted }) : { $entries }
       *[no] { beginning-address } écris pour { $owner } ({ $written } sur { $wanted }) : { $entries }
    }
beginning-button-entry = Compléter la page

beginning-form-first-entry = Ouvre ta page
beginning-form-first-entry-text = Un mot ou un emoji qui te parle
beginning-form-entry = Écris pour { $owner }
beginning-form-entry-text = Un mot ou un emoji que la page t’inspire
beginning-form-entry-picture = Une image, en plus ou à la place
beginning-form-entry-formats = PNG, JPEG, GIF ou WebP

## The sheets

beginning-about-sheets =
    Une Icône, c’est un nom et six **traits**. Ils sont sa vie : tu les miseras, au risque de les perdre.
    -# Exemple, **Le Soleil** : ♥ Chaleur pour tous ; Lumière d’or ♣ Paysans ; Lève-tôt ♠ Déserts ♦ Ne rien cacher
beginning-ask-sheet-from-page = { beginning-address } crée une Icône d’après ta page : { $entries }
beginning-ask-sheet-from-sparks = { beginning-address } crée une Icône avec ces étincelles : { $sparks }
beginning-button-write-sheet = Écrire ma fiche
beginning-button-surprise = Surprends-moi

beginning-form-sheet = Ton Icône : un nom et six traits
beginning-form-sheet-name = Le nom de ton Icône
beginning-form-sheet-name-hint = Exemple : Le Soleil
beginning-form-sheet-list = { $category } : { $meaning }
beginning-form-sheet-advice = Les traits sont sa vie. Écris-en six, au moins un par case, séparés par des points-virgules.
beginning-form-sheet-list-hint =
    { $category ->
        [convincers] Exemple : Chaleur pour tous ; Lumière d’or
        [adherents] Exemple : Paysans ; Lève-tôt
        [domain] Exemple : Déserts
       *[ideals] Exemple : Ne rien cacher
    }

beginning-sheet-unwritten = fiche à écrire
beginning-sheet-standing =
    { $traits ->
        [one] { $traits } trait
       *[other] { $traits } traits
    }
beginning-sheet-fated =
    { $traits ->
        [one] { $traits } trait, en sursis
       *[other] { $traits } traits, en sursis
    }
beginning-sheet-dissolved = hors jeu
beginning-about-ids = Dans une commande, un code comme `H1` désigne son trait.
beginning-button-page = Page { $page } sur { $pages }

beginning-ask-confirm = { beginning-address } voici les trois fiches. Si tout est clair, un appui sur « C’est bon » suffit.
beginning-button-ready = C’est bon
beginning-button-edit-sheet = Modifier ma fiche

## A flip

beginning-turn = Tour { $turn }
beginning-stage-advance = Progrès
beginning-suit-conflict = Conflit : { $category }
beginning-rank-conflict = Conflit de valeur : { $suits }
beginning-stage-outcome = Dénouement
beginning-stage-end = La fin

beginning-no-match = rien en commun
beginning-no-match-in-twilight = rien en commun, mais Crépuscule
beginning-suits-match =
    { $cards ->
        [2] deux fois { $suit }
       *[3] trois fois { $suit }
    }
beginning-ranks-match =
    { $cards ->
        [2] deux { $rank }
       *[3] trois { $rank }
    }
beginning-highest-card = Plus haute carte pour { $icon }.
beginning-clash = { $icons } s’affrontent.
beginning-at-issue = Enjeu : { $meanings }.
beginning-bank-shuffled-in = Paquet épuisé pour { $icon } : sa réserve y retourne.

beginning-alt-flip = Le tirage.
beginning-alt-flipped =
    { $outcome ->
        [advance] { $icon } : { $card }, et un progrès.
        [conflict] { $icon } : { $card }, et un conflit.
       *[none] { $icon } : { $card }.
    }

## How each Icon stands

beginning-holds-traits =
    { $traits ->
        [one] { $icon } { $traits } trait
       *[other] { $icon } { $traits } traits
    }
beginning-holds-nothing = { $icon } aucun trait
beginning-has-dissolved = { $icon } hors jeu
beginning-is-fated = en sursis
beginning-holds-bank = réserve { $cards }
beginning-as-it-stood = Où l’on en était

## An advance

beginning-ask-advance = { beginning-address } progrès pour { $icon } : garde { $card } pour ta prochaine main, ou prends un trait.
beginning-button-bank = Garder { $cards }
beginning-form-trait = Nouveau trait : { $category }
beginning-form-trait-text = Le trait : { $meaning }
beginning-form-trait-story = D’où vient ce trait ?
beginning-form-optional = { $question } (facultatif)
beginning-banks = { $icon } : { $cards } en réserve.
beginning-gains = Nouveau trait pour { $icon } : { $gained }.

## The scene

beginning-ask-scene = { beginning-address } pose la scène : comment s’affrontent { $icons } ?
beginning-ask-first-bidder = { beginning-address } choisis qui ouvre.
beginning-set-the-scene = Poser la scène
beginning-form-scene-story = Comment s’affrontent-elles ?
beginning-form-scene-first = Qui ouvre
beginning-button-hand-over-scenes = Laisser les scènes
beginning-button-take-back-scenes = Reprendre les scènes
beginning-scenes-handed-over = { $player } laisse les scènes aux autres.
beginning-scenes-taken-back = { $player } reprend les scènes.

## A player's hand

beginning-hands-dealt = Les mains sont servies. On commence par { $icon }.
beginning-ask-lock = { beginning-address } place aux cartes ! Chaque 🪙 dépensé en achète une de plus. Reste à en valider cinq.
beginning-button-see-hand = Voir ma main
beginning-hand-of-spectator = Tu ne joues pas à cette table.
beginning-hand-turn = tour { $turn }
beginning-your-hand = Ta main : { $hand }
beginning-best-five = Meilleure main : { $hand }
beginning-bought-cards = Achat en 🪙 : { $cards }
beginning-alt-hand = Ta main : { $cards }.
beginning-button-lock = Valider ces cinq
beginning-button-lock-best = Valider la meilleure
beginning-menu-lock = Ou choisis tes cinq cartes
beginning-button-refresh = Actualiser

## The names of poker hands

beginning-high-card = carte haute, { $rank }
beginning-pair = paire { $ranks }
beginning-two-pair = double paire { $higher } et { $lower }
beginning-three-of-a-kind = brelan { $ranks }
beginning-straight = suite hauteur { $rank }
beginning-flush = couleur hauteur { $rank }
beginning-full-house = full { $three } avec paire { $two }
beginning-four-of-a-kind = carré { $ranks }
beginning-straight-flush = quinte flush hauteur { $rank }
beginning-royal-flush = quinte flush royale
beginning-rank =
    { $rank ->
        [two] deux
        [three] trois
        [four] quatre
        [five] cinq
        [six] six
        [seven] sept
        [eight] huit
        [nine] neuf
        [ten] dix
        [jack] valet
        [queen] dame
        [king] roi
       *[ace] as
    }
beginning-rank-plural =
    { $rank ->
        [two] de deux
        [three] de trois
        [four] de quatre
        [five] de cinq
        [six] de six
        [seven] de sept
        [eight] de huit
        [nine] de neuf
        [ten] de dix
        [jack] de valets
        [queen] de dames
        [king] de rois
       *[ace] d’as
    }

## Tokens

beginning-tokens-to-give =
    { $tokens ->
        [one] Il te reste { $tokens } jeton à donner.
       *[other] Il te reste { $tokens } jetons à donner.
    }
beginning-button-give = 🪙 pour { $player }
beginning-you-gave = { $player } a reçu ton jeton.
beginning-token-given = 🪙 { $giver } récompense { $receiver } d’un jeton.
beginning-player-absent = { $player } ne joue pas à cette table.
beginning-where-tokens-count = Ta réaction ne vaut que sur un récit que j’ai marqué d’un 🪙, ou sur le message d’une autre personne de la table. Une Icône disparue ne reçoit pas de jeton.
beginning-button-spend = Dépenser un 🪙 ({ $tokens })
beginning-you-bought = Ton 🪙 te rapporte **{ $card }**.
beginning-spends =
    { $tokens ->
        [1] { $icon } : un 🪙 contre une carte.
       *[other] { $icon } : { $tokens } 🪙 contre { $tokens } cartes.
    }
beginning-pays-back = En retour, un échange de carte pour { $players }.

## Exchanges

beginning-button-may-exchange = { $player } : échanger
beginning-exchange-waits = Un de tes jetons a été dépensé. Ton échange attend que tu aies validé cinq cartes.
beginning-exchange =
    { $waiting ->
        [1] Échange
       *[other] Échange ({ $waiting } en attente)
    }
beginning-exchange-offered = Un de tes jetons a été dépensé : tu peux piocher une carte pour ta réserve. Rien ne presse.
beginning-button-exchange = Piocher
beginning-button-decline = Refuser
beginning-exchange-drawn = Tu as pioché { $card }.
beginning-button-discard = La défausser
beginning-menu-swap = Échanger { $card } avec ta réserve
beginning-give-up = Lâcher { $card }
beginning-give-up-for = Lâcher { $old } pour { $card }
beginning-exchange-banked = { $icon } : { $card } en réserve, grâce à un jeton rendu.
beginning-exchange-swapped = { $icon } : { $card } remplace { $old } en réserve, grâce à un jeton rendu.
beginning-exchanges-lapsed =
    { $exchanges ->
        [one] C’est fini pour { $icon } : tu perds { $exchanges } échange.
       *[other] C’est fini pour { $icon } : tu perds { $exchanges } échanges.
    }

## Bidding

beginning-stake-some =
    { $staked ->
        [one] { $icon } en jeu : { $staked } trait sur { $traits }
       *[other] { $icon } en jeu : { $staked } traits sur { $traits }
    }
beginning-stake-all-in =
    { $traits ->
        [one] { $icon } à tapis avec { $traits } trait
       *[other] { $icon } à tapis avec { $traits } traits
    }
beginning-stake-folded = { $icon } hors du coup
beginning-chose-from = choix parmi { $cards } cartes
beginning-first-bid-lesson = La meilleure main de poker gagne, et les autres perdent les traits misés. Tes cartes sont en MP, et sous « Ma main ».

beginning-ask-open =
    { $traits ->
        [one] { beginning-address } ouvre avec { $traits } trait.
       *[other] { beginning-address } ouvre avec { $traits } traits.
    }
beginning-ask-match =
    { $fold ->
        [yes] { $traits ->
            [one] { beginning-address } suis avec { $traits } trait, ou couche-toi (−1 trait).
           *[other] { beginning-address } suis avec { $traits } traits, ou couche-toi (−1 trait).
        }
       *[no] { $traits ->
            [one] { beginning-address } suis avec { $traits } trait.
           *[other] { beginning-address } suis avec { $traits } traits.
        }
    }
beginning-ask-raise =
    { $fold ->
        [yes] { $traits ->
            [one] { beginning-address } suis avec { $traits } trait, relance avec { $raise }, ou couche-toi (−1 trait).
           *[other] { beginning-address } suis avec { $traits } traits, relance avec { $raise }, ou couche-toi (−1 trait).
        }
       *[no] { $traits ->
            [one] { beginning-address } suis avec { $traits } trait, ou relance avec { $raise }.
           *[other] { beginning-address } suis avec { $traits } traits, ou relance avec { $raise }.
        }
    }
beginning-ask-all-in =
    { $fold ->
        [yes] { $traits ->
            [0] { beginning-address } fais tapis avec ta mise, ou couche-toi (−1 trait).
            [1] { beginning-address } fais tapis avec ton dernier trait, ou couche-toi (−1 trait).
           *[other] { beginning-address } fais tapis avec tes { $traits } derniers traits, ou couche-toi (−1 trait).
        }
       *[no] { $traits ->
            [0] { beginning-address } fais tapis avec ta mise.
            [1] { beginning-address } fais tapis avec ton dernier trait.
           *[other] { beginning-address } fais tapis avec tes { $traits } derniers traits.
        }
    }
beginning-may-spend-first = Tu peux d’abord acheter une carte avec un 🪙. Miser valide tes cinq meilleures.
beginning-bid-takes =
    { $call ->
       *[open] Ouvrir engage { $traits }.
        [match] Suivre engage { $traits }.
        [raise] Relancer engage { $traits }.
    }
beginning-warn-last-traits =
    { $bid ->
       *[any] ⚠️ Tu mises tous tes traits : si tu perds, ton Icône est **en sursis**, à une défaite de la fin.
        [raise] ⚠️ Relancer engage tous tes traits : si tu perds, ton Icône est **en sursis**, à une défaite de la fin.
        [choice] ⚠️ Si tu mises tout et que tu perds, ton Icône est **en sursis**, à une défaite de la fin.
    }
beginning-warn-fated = ⚠️ Ton Icône est **en sursis** : si tu perds, elle disparaît.

beginning-call =
    { $call ->
       *[open] Ouvrir
        [match] Suivre
        [raise] Relancer
        [all-in] Faire tapis
    }
beginning-button-bid =
    { $traits ->
        [one] { beginning-call } ({ $traits } trait)
       *[other] { beginning-call } ({ $traits } traits)
    }
beginning-button-choose-traits = Choisir ma mise
beginning-button-fold = Me coucher (−1)

beginning-price = { $traits } ; deux d’une autre couleur en valent un
beginning-price-in-one-suit =
    { $traits ->
        [one] { $traits } trait { $suit }
       *[other] { $traits } traits { $suit }
    }
beginning-price-in-two-suits =
    { $pairs ->
        [one] { $pairs } trait { $first } et { $pairs } { $second }
       *[other] { $pairs } traits { $first } et { $pairs } { $second }
    }
beginning-price-in-three-suits =
    { $pairs ->
        [1] 2 traits de deux couleurs parmi { $suits }
       *[other] { $pairs } paires de traits, chacune de deux couleurs parmi { $suits }
    }

beginning-form-bid-price = Prix : { $price }.
beginning-form-bid-takes-all = Tout le reste y passe : { $traits }.
beginning-form-bid-cannot-pay = Tu ne peux pas tout payer, tu mises donc ce qui reste : { $traits }.
beginning-form-bid-nothing-left = Tu n’as plus de trait à ajouter.
beginning-form-bid-traits = Les traits que tu mises
beginning-form-bid-risk =
    { $others ->
        [0] Perdus si l’abattage tourne mal.
        [one] Perdus si l’abattage tourne mal. « Choisir ma mise » en propose { $others } autre.
       *[other] Perdus si l’abattage tourne mal. « Choisir ma mise » en propose { $others } autres.
    }
beginning-form-bid-story = Comment entrent-ils en jeu ?

beginning-pick-traits = Choisis les traits à miser.
beginning-call-price = **{ beginning-call } :** { $price }.
beginning-menu-pay =
    { $call ->
       *[open] Ouvrir avec…
        [match] Suivre avec…
        [raise] Relancer avec…
    }
beginning-picked-so-far = Pour l’instant : { $traits }. Le compte n’y est pas.
beginning-button-start-over = Recommencer
beginning-fold-costs = Te coucher coûte un trait, et tes cartes restent cachées.
beginning-menu-forfeit = Me coucher et lâcher…

beginning-bids =
    { $call ->
       *[open] { $icon } : ouverture avec { $traits }.
        [match] { $icon } : mise suivie avec { $traits }.
        [raise] { $icon } : **relance** avec { $traits }.
        [all-in] { $icon } : **tapis** avec { $traits }.
    }
beginning-all-in-with-nothing = { $icon } : rien à miser, donc tapis.
beginning-folds = { $icon } : « Je me couche. »

## Answering ahead

beginning-dealt-early = Les mains sont servies. On peut répondre d’avance sous « Ma main ».
beginning-answer-ahead = Répondre d’avance
beginning-may-answer-ahead = Pas encore ton tour. Tu peux **Répondre d’avance** en secret : je miserai pour toi.
beginning-form-answer-limit = Ouvrir ou suivre jusqu’à…
beginning-form-answer-up-to =
    { $all ->
        [yes] { $traits ->
            [one] Ton seul trait
           *[other] Tes { $traits } traits
        }
       *[no] { $traits ->
            [one] { $traits } trait en tout
           *[other] { $traits } traits en tout
        }
    }
beginning-form-answer-past-limit = Si c’est plus cher
beginning-form-answer-ask = Me demander
beginning-form-answer-fold = Me coucher
beginning-form-answer-fold-means = Tu perds un trait. Possible sur une relance seulement ; sinon, je te demande.
beginning-form-answer-story = Ton récit reste secret jusqu’à ta mise.
beginning-answer-stands =
    { $fold ->
        [yes] { $traits ->
            [one] **Ta réponse secrète :** ouvrir ou suivre jusqu’à { $traits } trait, puis te coucher.
           *[other] **Ta réponse secrète :** ouvrir ou suivre jusqu’à { $traits } traits, puis te coucher.
        }
       *[no] { $traits ->
            [one] **Ta réponse secrète :** ouvrir ou suivre jusqu’à { $traits } trait. Au-delà, je te demande.
           *[other] **Ta réponse secrète :** ouvrir ou suivre jusqu’à { $traits } traits. Au-delà, je te demande.
        }
    }
beginning-button-withdraw-answer = Retirer ma réponse
beginning-answer-dropped =
    { $fold ->
        [yes] Rester dépasserait ta limite de { $traits }, et tu ne peux pas te coucher ici : j’ai retiré ta réponse.
       *[no] Rester dépasserait ta limite de { $traits } : à toi de voir.
    }

## The showdown and its outcome

beginning-showdown-won = Abattage · victoire pour { $icon }
beginning-showdown-tied = Abattage · égalité
beginning-wins = Victoire pour { $icon }
beginning-tokens-break-tie = Mains égales : les jetons départagent.
beginning-deciding-card = { $card } bat { $beaten }, et tout se joue là.
beginning-all-tie = Mains et jetons égaux : toutes les mises sont perdues.
beginning-alt-showdown = L’abattage.
beginning-alt-shown =
    { $outcome ->
        [win] { $icon } : victoire avec { $cards } ({ $hand }), pour { beginning-alt-stake } en jeu.
        [loss] { $icon } : défaite avec { $cards } ({ $hand }), pour { beginning-alt-stake } en jeu.
       *[tie] { $icon } : égalité avec { $cards } ({ $hand }), pour { beginning-alt-stake } en jeu.
    }
beginning-alt-stake =
    { $traits ->
        [one] { $traits } trait
       *[other] { $traits } traits
    }

beginning-wins-by-folds = Victoire pour { $icon }, sans montrer une carte.
beginning-result-win =
    { $tokens ->
        [yes] Victoire aux jetons pour { $icon }.
       *[no] Victoire pour { $icon } : { $hand }.
    }
beginning-result-tie = Égalité à l’abattage : toutes les mises sont perdues.
beginning-ask-keep = { beginning-address } garde jusqu’à trois cartes en réserve pour ta prochaine main.
beginning-button-bank-cards = Garder des cartes
beginning-button-bank-nothing = Ne rien garder
beginning-button-skip-both = Ni réserve ni récit
beginning-menu-keep = Ou choisis-en jusqu’à trois

beginning-loses = Perte pour { $icon } : { $traits }.
beginning-fated = Plus aucun trait pour { $icon }, **en sursis** : un prochain conflit perdu, et c’est la fin.
beginning-reprieved = Le sort épargne { $icon }.
beginning-ask-rebirth = { beginning-address } trouve un nouveau trait pour rebâtir { $icon }.
beginning-dissolves = L’Icône { $icon } **disparaît** et quitte le jeu.

## Stories

beginning-ask-defeat = { beginning-address } raconte la défaite subie par { $icon }.
beginning-ask-postponement = { beginning-address } raconte comment on en vient à une trêve.
beginning-ask-setback = { beginning-address } quel revers frappe tous les camps ? Un seul récit suffit.
beginning-ask-dissolution = { beginning-address } raconte comment le monde oublie { $icon }.
beginning-topic =
    { $about ->
        [expansion] le progrès
        [scene] la scène
        [bid] la mise
        [defeat] la défaite
        [postponement] la trêve
        [setback] le revers
        [dissolution] la disparition
        [rebirth] le renouveau
        [victory] le triomphe
       *[embellishment] la suite
    }
beginning-button-tell = Raconter
beginning-button-tell-untold = Raconter { beginning-topic } du tour { $turn }
beginning-button-skip = Passer
beginning-button-embellish = Broder
beginning-button-add-to-story = Compléter le récit
beginning-form-tell = Raconte { beginning-topic }
beginning-form-tell-story = Que se passe-t-il ?
beginning-tells = { $player } raconte…
beginning-tells-of-turn = { $player } raconte le tour { $turn }

## The automas' turns, summed up

beginning-summary-gained = Progrès pour { $icon } : { $gained }.
beginning-summary-banked = Progrès pour { $icon } : { $card } en réserve.
beginning-summary-bid =
    { $traits ->
        [one] { $icon } : { $traits } trait misé.
       *[other] { $icon } : { $traits } traits misés.
    }
beginning-summary-no-bid = { $icon } : rien à miser.
beginning-summary-turns = Tours { $first } à { $last }
beginning-summary-wins =
    { $conflicts ->
        [one] { $icon } : { $conflicts } conflit gagné.
       *[other] { $icon } : { $conflicts } conflits gagnés.
    }
beginning-summary-banks =
    { $cards ->
        [one] { $icon } : { $cards } carte gardée.
       *[other] { $icon } : { $cards } cartes gardées.
    }
beginning-summary-gains =
    { $traits ->
        [one] { $icon } : { $traits } trait gagné.
       *[other] { $icon } : { $traits } traits gagnés.
    }
beginning-summary-loses =
    { $traits ->
        [one] { $icon } : { $traits } trait perdu.
       *[other] { $icon } : { $traits } traits perdus.
    }
beginning-nobody-wins = Personne ne gagne.

## Twilight and the end

beginning-button-twilight = Appeler le Crépuscule
beginning-twilight-called = { $player } appelle le Crépuscule.
beginning-twilight-fell = 🌒 **Le Crépuscule tombe.** { beginning-twilight-means }
beginning-twilight-is-due = 🌒 **Le Crépuscule tombe,** comme prévu après le tour { $turn }.
beginning-twilight-among-automas = 🌒 **Le Crépuscule tombe :** il ne reste que l’automa en lice.
beginning-twilight-as-called = 🌒 **Le Crépuscule tombe,** à l’appel de la table.
beginning-twilight-means = Dès le prochain tirage, chaque tour est un conflit.
beginning-stands-for = Ce qui définit { $icon } : { $traits }.
beginning-ask-victory = { beginning-address } ton Icône est la dernière : raconte comment elle conquiert tout.
beginning-farewell = La vérité de l’univers, c’est { $icon }. Merci d’avoir joué !
beginning-outlasted = Le temps a emporté { $fallen }, mais pas { $icon }.
beginning-button-world = En faire un monde

beginning-legacy-god = Cette divinité a survécu à toutes les autres explications de l’univers.
beginning-legacy-traits = { $category } : { $traits }
beginning-legacy-cult = Un culte oublié : **{ $icon }**. Ses reliques évoquent { $entries }.

## A recap

beginning-recap-joined = { $player } prend place.
beginning-recap-entry =
    { $own ->
        [yes] { $player } ajoute { $entry } à sa page.
       *[no] { $player } écrit { $entry } pour { $owner }.
    }
beginning-recap-sheet = { $player } écrit sa fiche : **{ $icon }**.
beginning-recap-story = { $player } raconte { beginning-topic } : { $story }
beginning-recap-finished = La vérité de l’univers, c’est { $icon }.

## The book

beginning-book-untitled = Un univers à écrire
beginning-book-finished =
    { $turns ->
        [one] Trois façons d’expliquer l’univers. Après { $turns } tour, il n’en resta qu’une : { $icon }.
       *[other] Trois façons d’expliquer l’univers. Après { $turns } tours, il n’en resta qu’une : { $icon }.
    }
beginning-book-running =
    { $turns ->
        [one] Trois façons d’expliquer l’univers. Après { $turns } tour, la lutte continue.
       *[other] Trois façons d’expliquer l’univers. Après { $turns } tours, la lutte continue.
    }
beginning-book-broken-off =
    { $turns ->
        [one] Trois façons d’expliquer l’univers. Après { $turns } tour, le récit s’interrompit.
       *[other] Trois façons d’expliquer l’univers. Après { $turns } tours, le récit s’interrompit.
    }
beginning-book-pages = Les pages
beginning-book-pages-note = D’où viennent les Icônes
beginning-book-icons = Les Icônes
beginning-book-nameless-icon = L’Icône jouée par { $player }
beginning-book-prevailed = victoire
beginning-book-dissolved-in = disparition au tour { $turn }
beginning-book-gained = Acquis
beginning-book-still-held = Conservés
beginning-book-fortunes = Grandeur et décadence
beginning-book-fortunes-note = Les traits de chaque Icône, tour après tour
beginning-book-story = L’histoire
beginning-book-advance = Progrès pour { $icon }
beginning-book-against = { $icons } contre { $rival }
beginning-book-conflict = en jeu : { $categories }
beginning-book-flip = Le tirage : { $cards }
beginning-book-twilight = Le Crépuscule tombe. Désormais, chaque tour est un conflit.
beginning-book-banks = { $icon } : en réserve, { $cards }
beginning-book-bid =
    { $call ->
       *[open] { $icon } : ouverture avec { $traits }.
        [match] { $icon } : mise suivie avec { $traits }.
        [raise] { $icon } : relance avec { $traits }.
        [all-in] { $icon } : tapis avec { $traits }.
    }
beginning-book-no-bid = { $icon } : rien à miser.
beginning-book-shows = { $icon } : { $cards } { $hand }.
beginning-book-wins = Victoire pour { $icon } avec { $cards } { $hand }.
beginning-book-wins-on-tokens = Victoire aux jetons pour { $icon } avec { $cards } { $hand }.
beginning-book-fated = Plus rien pour { $icon }. Le prochain conflit décidera de tout.
beginning-book-dissolves = L’Icône { $icon } disparaît.
beginning-book-token = { $giver } récompense { $receiver } d’un jeton.
beginning-book-cue = Une amorce, par { $teller }
beginning-book-epilogue = Ce qui demeura

## Refusals

beginning-refusal-finished = Cette partie est finie. Lances-en une autre avec /beginning start.
beginning-refusal-not-seated = Tu ne joues pas à cette table. Tu peux regarder, ou lancer une partie dans un autre salon.
beginning-refusal-not-now = Ce n’est pas à toi de jouer ça pour l’instant.
beginning-refusal-not-started = La partie n’a pas commencé : il faut être trois. L’hôte peut confier une place vide à l’automa.
beginning-refusal-already-open = Cette table est déjà ouverte.
beginning-refusal-already-seated = Tu as déjà ta place à cette table.
beginning-refusal-table-full = La partie a commencé, aucune Icône ne peut plus entrer. Tu peux regarder, ou lancer la tienne dans un autre salon.
beginning-refusal-seats-kept = Les places libres sont sur invitation. L’hôte peut les ouvrir à tout le monde.
beginning-refusal-narrator-seated = Quelqu’un tient déjà la narration. Tu peux regarder, ou lancer une partie dans un autre salon.
beginning-refusal-narrator-unwanted = L’hôte a choisi de jouer sans narration. Tu peux toujours regarder.
beginning-refusal-narrator-has-no-icon = C’est pour les trois qui jouent une Icône. Toi, tu poses les scènes.
beginning-refusal-dismissal-is-for-host = C’est à l’hôte de retirer la narration. Qui la tient peut partir avec `/table leave`.
beginning-refusal-no-such-seat = Cette place n’existe pas. Choisis 1, 2 ou 3.
beginning-refusal-not-host = C’est à l’hôte d’inviter l’automa.
beginning-refusal-seat-in-use = L’automa ne prend qu’une place vide, ou celle d’une personne qui ne répond pas après un rappel.
beginning-refusal-no-person-left = Il faut au moins une vraie personne à la table.
beginning-refusal-others-table = C’est réservé à qui a ouvert cette table. Rejoins-la, ou lance ta partie dans un autre salon.
beginning-refusal-not-alone = Quelqu’un d’autre est arrivé. L’hôte peut confier la dernière place à l’automa.
beginning-refusal-brisk-is-for-host = C’est l’hôte qui choisit entre jeu rapide et jeu tranquille.
beginning-refusal-brisk-is-fixed = La partie a commencé : rapide ou non, c’est décidé.
beginning-refusal-empty-entry = Il faut un mot, un emoji ou une image.
beginning-refusal-empty-category = Il faut à ta fiche au moins un trait sous { $category }.
beginning-refusal-not-six-traits = Une Icône commence avec six traits, et ta fiche en a { $traits }. Sépare-les par des points-virgules, ou va à la ligne.
beginning-refusal-name-taken = Une autre Icône de la table porte ce nom. Trouves-en un qui distingue la tienne.
beginning-refusal-not-eliminated = Tu ne peux laisser les scènes que si ton Icône a disparu.
beginning-refusal-scenes-already-handed-over = Tu as déjà laissé les scènes. Tu peux les reprendre sous « Ma main ».
beginning-refusal-scenes-already-yours = Les scènes sont déjà à toi.
beginning-refusal-not-out-alone = Je ne déroule la fin que si tu es la seule personne à la table, et que ton Icône a disparu.
beginning-refusal-already-locked = Tes cinq cartes sont validées pour ce conflit. À toi de miser.
beginning-refusal-not-a-contender = C’est à une des Icônes du conflit d’ouvrir.
beginning-refusal-nothing-to-draw = Ton paquet et ta défausse sont vides : rien à piocher.
beginning-refusal-card-not-held = Tu n’as pas { $card }. Choisis dans ta main.
beginning-refusal-card-twice = Tu as cité { $card } deux fois. Une seule suffit.
beginning-refusal-not-five-cards = Une main fait cinq cartes, et tu en as cité { $cards }.
beginning-refusal-too-many-kept = Tu peux garder trois cartes au plus, et tu en as cité { $cards }.
beginning-refusal-not-a-trait-id = « { $typed } » n’est pas un code de trait. Choisis dans les suggestions, ou cherche les codes, comme H1, sous « Icônes ».
beginning-refusal-no-such-trait = Ton Icône n’a pas de trait { $id }.
beginning-refusal-already-bid = { $id } est déjà en jeu. Cite une seule fois chaque trait, parmi ceux que tu n’as pas misés.
beginning-refusal-wrong-payment = Ces traits ne font pas le compte. Il faut { $price }.
beginning-refusal-must-go-all-in = Tu ne peux pas tout payer : c’est tapis, avec tous les traits qui te restent. N’en cite aucun.
beginning-refusal-raise-before-opening = Personne n’a misé, il n’y a rien à relancer. Ouvre plutôt.
beginning-refusal-cannot-afford-raise = Une relance se paie en entier, et tu manques de traits. Contente-toi de suivre.
beginning-refusal-nobody-to-raise = En face, il ne reste aucun trait pour répondre à une relance. Contente-toi de suivre.
beginning-refusal-fold-without-raise = On ne se couche que sur une relance. Il faut miser.
beginning-refusal-fated-cannot-fold = Une Icône en sursis ne peut pas se coucher. Il faut miser.
beginning-refusal-forfeit-not-bid = Te coucher coûte un des traits misés, et { $id } n’en fait pas partie.
beginning-refusal-no-answer = Tu n’as pas de réponse à retirer.
beginning-refusal-no-story-owed = On n’attend aucun récit de toi pour l’instant.
beginning-refusal-not-your-story = Tu ne peux rien ajouter à ce récit.
beginning-refusal-token-to-self = Les jetons, c’est pour les autres !
beginning-refusal-token-to-dissolved = Cette Icône a disparu, et ne reçoit plus de jetons.
beginning-refusal-token-to-narrator = La narration se joue sans cartes : un jeton n’y sert à rien.
beginning-refusal-no-token-left = Tes cinq jetons sont donnés. Chacun te revient quand il est dépensé.
beginning-refusal-no-offer = Tu n’as pas d’échange. Tu en gagnes un quand un jeton que tu as donné est dépensé.
beginning-refusal-offer-after-lock = Ton échange attend que tes cinq cartes soient validées. Tu ne le perdras pas.
beginning-refusal-offer-not-drawn = Pioche d’abord la carte de l’échange.
beginning-refusal-offer-already-drawn = Tu as déjà pioché. Garde la carte, échange-la avec ta réserve, ou refuse.
beginning-refusal-bank-not-empty = Ta réserve n’est pas vide : dis quelle carte tu lâches, ou refuse.
beginning-refusal-card-not-banked = { $card } n’est pas dans ta réserve.
beginning-refusal-no-rival-left = Il ne reste qu’une Icône : le Crépuscule n’a plus de conflit à offrir.
beginning-refusal-already-twilight = Le Crépuscule est déjà tombé.
beginning-refusal-already-called = Tu as déjà appelé le Crépuscule. Il tombera au second appel.

## Why an imported game is refused

beginning-invalid-trait-id = le code d’un trait n’est pas de la forme H1
beginning-invalid-host-without-seat = l’hôte n’a pas de place
beginning-invalid-untold-story = un récit à faire n’a pas d’auteur ou de tour
beginning-invalid-story-owed-twice = un récit est dû deux fois
beginning-invalid-deck = place { $seat } : ses cartes ne font pas un paquet complet
beginning-invalid-exchange = place { $seat } : elle a pioché pour un échange qu’elle n’a pas
beginning-invalid-hand-size = place { $seat } : sa main n’a pas la bonne taille
beginning-invalid-page-length = place { $seat } : sa page est trop longue
beginning-invalid-tokens-given = place { $seat } : elle a donné plus de jetons qu’elle n’en a
beginning-invalid-token-giver = place { $seat } : un jeton ne vient de personne
beginning-invalid-shared-trait-id = place { $seat } : deux traits ont le même code
beginning-invalid-unissued-trait-id = place { $seat } : le code d’un trait n’a jamais été attribué
beginning-invalid-waiting-hand = place { $seat } : sa main attend sans jeton
beginning-invalid-dissolved-holdings = place { $seat } : son Icône a disparu, mais détient encore quelque chose
beginning-invalid-handed-over-scenes = place { $seat } : encore en lice, elle a laissé ses scènes
beginning-invalid-nameless-icon = place { $seat } : son Icône n’a pas de nom
beginning-invalid-winner = l’Icône gagnante n’est pas la dernière
beginning-invalid-bystander = une Icône hors du conflit a une main
beginning-invalid-debt = une dette ne peut pas être payée
beginning-invalid-no-icon = il ne reste aucune Icône
beginning-invalid-no-move = personne ne peut jouer
beginning-invalid-contenders = un conflit demande deux ou trois Icônes
beginning-invalid-dissolved-contender = une Icône disparue est dans un conflit
beginning-invalid-suits = un conflit n’a pas les bonnes couleurs
beginning-invalid-bidders = les Icônes qui misent ne sont pas celles du conflit
beginning-invalid-unlocked-hand = une main n’est pas validée après sa première mise
beginning-invalid-bid-level = la mise dépasse tous les traits réunis
beginning-invalid-stake = un trait en jeu n’appartient pas à qui le mise
beginning-invalid-missed-turn = un tour de mise a été sauté
beginning-invalid-next-owes-nothing = l’Icône qui a la parole ne doit rien
beginning-invalid-next-bidder = l’Icône qui a la parole n’est pas dans le conflit

## Sparks, and the automa's imagination

beginning-sparks =
    le sel
    la faim
    une porte close
    le premier hiver
    l’écho
    la rouille
    un nom d’emprunt
    la fumée
    les racines
    une dette
    la marée basse
    les rouages
    la cendre
    le lait
    un long escalier
    le tonnerre
    le sommeil
    des traces de pas
    le verre
    la dernière graine
    une berceuse
    les jumeaux
    l’ambre
    un serment trahi
    le chiffre neuf
    l’argile
    un trône vide
    le souffle
    un pari
    l’exode
    le miel
    une cicatrice
    l’autre rive
    l’encre
    un repas partagé
    la pesanteur
    une braise volée
    la mousse
    l’horizon
    le rire
    un nœud
    le fer
    une seconde lune
    l’oubli
    le pain
    une carte inachevée
    la rosée
    la voix d’une mère
    le zéro
    le puits sans fond
    les loups
    un masque
    la moisson
    un grésillement
    un pont
    le pardon
beginning-sign-words =
    le volcan
    la lune
    les serpents
    la chandelle
    la mer
    le premier œuf
    le feu
    les abeilles
    la juste mesure
    le blé mûr
    une clé perdue
    les vieux os
    la spirale
    un simple fil
    les cloches
    le soleil
    les baleines
    les champignons
    le temps qui fuit
    l’œil ouvert
    le plus vieil arbre
    la foudre
    les coquillages
    la chance
    la neige
    les toiles d’araignée
    la comète
    les tambours
    le théâtre
    le vrai nord
beginning-sign-beings =
    Lave
    Lune
    Vipère
    Chandelle
    Vague
    Couvée
    Flamme
    Ruche
    Balance
    Gerbe
    Clé
    Relique
    Spirale
    Quenouille
    Cloche
    Lumière
    Baleine
    Spore
    Clepsydre
    Prunelle
    Forêt
    Foudre
    Conque
    Fortune
    Neige
    Toile
    Comète
    Cadence
    Mascarade
    Boussole
beginning-spark-convincers-frames =
    Un miracle annonçant _
    Des rêves hantés par _
    Des chansons sur _
    Une énigme sur _
    Comprendre enfin _
    Des visions révélant _
    Une parabole sur _
    La vérité sur _
beginning-spark-adherents-frames =
    Ceux qui gardent _
    Les enfants bercés par _
    Celles qui étudient _
    Les pèlerins cherchant _
    Les veuves qui pleurent _
    Les hérauts annonçant _
    Les moines qui vénèrent _
    Les poètes obsédés par _
beginning-spark-domain-frames =
    Des autels pour _
    La vallée qui abrite _
    Les villes qui fêtent _
    La maison qui cache _
    Les grottes où l’on peint _
    L’île où l’on trouve _
    La route vers _
    L’école qui enseigne _
beginning-spark-ideals-frames =
    Rendre grâce pour _
    Ne jamais railler _
    Savoir accueillir _
    Méditer sur _
    Ne jamais évoquer _
    Toujours compter sur _
    Ne pas craindre _
    Raconter aux enfants _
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
    le sel
    la faim
    une porte close
    le premier hiver
    l’écho
    la rouille
    un nom d’emprunt
    la fumée
    les racines
    une dette
    la marée basse
    les rouages
    un œil ouvert
    la cendre
    le lait
    un long escalier
    le tonnerre
    le sommeil
    une spirale
    des traces de pas
    le verre
    la dernière graine

beginning-automa-epithets =
    La _ patiente
    La _ engloutie
    La _ impassible
    La _ creuse
    La _ rieuse
    La Neuvième _
    La _ dormante
    La _ inachevée
    La _ ardente
    La _ muette
    La _ errante
    La _ affamée
    La _ dorée
    La _ renversée
    La _ éplorée
    La Première _
    La _ voilée
    La _ tordue
    La _ inlassable
    La _ enfouie
    La _ chantante
    La _ innommée
    La _ clémente
    La _ lointaine
    La _ intacte
    La _ jalouse
    La _ tressée
    La Vieille _
    La _ vigilante
    La _ pâle
beginning-automa-beings-1 =
    Trame
    Marée
    Vigne
    Formule
    Lanterne
    Chimère
    Braise
    Voix
beginning-automa-beings-2 =
    Machine
    Fileuse
    Roseraie
    Somme
    Montagne
    Phalène
    Source
    Rêveuse
beginning-automa-beings-3 =
    Roue
    Graine
    Rivière
    Loi
    Forge
    Cigogne
    Psyché
    Bergère

beginning-automa-convincers-frames =
    La promesse _
    Le rêve _
    La preuve _
    Le chant _
    L’avant-goût _
    La rumeur _
    La vision _
    Le réconfort _
beginning-automa-convincers-fillings =
    d’une seconde vie
    d’un ordre parfait
    des pluies à venir
    des dettes effacées
    du repos des morts
    d’un dessein caché
    d’une justice prochaine
    d’une présence amie
beginning-automa-adherents-frames =
    Les _ aux pieds nus
    Les _ insomniaques
    Les _ en exil
    Les _ sans visage
    Les _ irascibles
    Les _ en pénitence
    Les _ aux bras tatoués
    Les _ en fuite
beginning-automa-adherents-fillings =
    astronomes
    sages-femmes
    passeurs
    apicultrices
    percepteurs
    fossoyeurs
    princesses
    cartographes
beginning-automa-domain-frames =
    Les _ sous les eaux
    Les _ des falaises
    Les _ aux mille bougies
    Les _ à l’abandon
    Les _ sur pilotis
    Les _ sous la terre
    Les _ des grands chemins
    Les _ sous la neige
beginning-automa-domain-fillings =
    bibliothèques
    marchés
    observatoires
    thermes
    salines
    greniers
    écoles
    phares
beginning-automa-ideals-frames =
    Ne jamais refuser _
    Toujours interroger _
    Consigner _
    Bénir _
    Partager _
    Ne jamais évoquer _
    Accueillir _
    Ne pas oublier _
beginning-automa-ideals-fillings =
    le don d’un inconnu
    ses rêves
    la première récolte
    les vieux chagrins
    ses dettes
    le ciel nocturne
    les mauvaises nouvelles
    ce qui est brisé

## The automa's cues

beginning-cue-scene =
    { $category ->
        [convincers] { $line ->
           *[0] Une reine mourante veut bien entendre un dernier argument. { $icon } et { $rival } envoient quelqu’un.
            [1] Une étoile nouvelle paraît. { $icon } et { $rival } jurent l’avoir prédite.
            [2] Une enfant demande pourquoi il y a quelque chose plutôt que rien. { $icon } et { $rival } répondent en même temps.
            [3] Le remède a marché, mais la guérisseuse refuse de dire si elle a prié { $icon } ou { $rival }.
            [4] Une ville en deuil allait suivre { $rival }, quand une inconnue envoyée par { $icon } évoque *{ $feature }*.
            [5] Partout où l’on prie { $rival }, une main écrit la nuit sur les portes : *{ $feature }*. Chez { $icon }, on nie tout.
            [6] Un sceptique célèbre défie { $rival } d’offrir mieux que *{ $feature }*. La salle est payée par { $icon }.
            [7] En pleines funérailles chez { $rival }, la veuve réclame ce qu’on promet chez { $icon } : *{ $feature }*.
        }
        [adherents] { $line ->
           *[0] Elle a grandi chez { $icon }, lui chez { $rival }. Qui va les marier ?
            [1] La neige bloque jusqu’au printemps, dans la même auberge, les pèlerins qui prient { $icon } et ceux qui prient { $rival }.
            [2] Il faut un précepteur au dauphin. { $icon } et { $rival } ont justement quelqu’un.
            [3] Deux jumelles héritent d’une seule maison. L’une prie { $icon }, l’autre { $rival }.
            [4] On a vu { $rival } nourrir *{ $feature }*. Chez { $icon }, on aimerait savoir pourquoi.
            [5] Une institutrice adorée quitte { $rival } pour vivre parmi *{ $feature }*. Chez { $icon }, pas question de la rendre.
            [6] Une armée sans solde suivra qui la nourrit. Chez { $icon }, on dépêche *{ $feature }*, pour trouver { $rival } déjà sur place.
            [7] D’après { $rival }, la peste a un coupable : *{ $feature }*. On somme { $icon } de faire justice.
        }
        [domain] { $line ->
           *[0] { $icon } et { $rival } posent leur première pierre sur la même colline, le même matin.
            [1] Le fleuve change de lit dans la nuit : un sanctuaire bâti pour { $icon } se réveille chez { $rival }.
            [2] Une île sort de la mer. { $icon } et { $rival } y débarquent par les deux bouts.
            [3] Le seul puits de la région est consacré deux fois : par { $icon }, puis par { $rival }.
            [4] En creusant sous *{ $feature }*, on trouve un autel dressé pour { $rival }. Chez { $icon }, ordre de reboucher.
            [5] Un péage tenu par { $rival } barre le seul chemin vers *{ $feature }*. Chez { $icon }, on refuse de payer.
            [6] Des réfugiés qui prient { $rival } s’abritent dans *{ $feature }*, et refont la décoration. Chez { $icon }, on tousse.
            [7] Une vieille carte situe *{ $feature }* chez { $rival }, bien avant { $icon }.
        }
       *[ideals] { $line ->
           *[0] Une juge doit se prononcer sur un acte exigé par { $icon } et interdit par { $rival }.
            [1] Cette année, le grand festin chez { $icon } tombe le jour du grand jeûne chez { $rival }.
            [2] Une voleuse dit avoir agi pour { $icon }. Sa victime invoque { $rival }.
            [3] On retrouve une page sacrée. Elle s’insère à merveille chez { $icon }, et tout aussi bien chez { $rival }.
            [4] En pleine famine, on n’en démord pas chez { $icon } : « { $feature } ». Chez { $rival }, on demande qui devra en mourir.
            [5] Un roi veut graver une seule loi sur sa porte. « { $feature } », souffle-t-on chez { $icon }. Tollé chez { $rival }.
            [6] Un enfant élevé chez { $rival } rentre de l’école avec une règle dictée par { $icon } : « { $feature } ».
            [7] Chez { $rival }, on monte une farce sur un benêt qui a pour devise « { $feature } ». Le premier rang est pour { $icon }.
        }
    }
beginning-cue-bid =
    { $category ->
        [convincers] { $line ->
           *[0] Chez { $icon }, on laisse { $rival } finir, puis on évoque tout bas *{ $feature }*.
            [1] Une rengaine lancée par { $icon } célèbre *{ $feature }*. Même les gardes la fredonnent chez { $rival }.
            [2] Qu’offre-t-on chez { $rival } qui vaille *{ $feature }* ? La question, lancée par { $icon }, court les places.
            [3] Chez { $icon }, on joue son honneur sur *{ $feature }*, et l’on prend date avec { $rival }.
            [4] Aux malades abandonnés par { $rival }, une voix envoyée par { $icon } murmure : *{ $feature }*.
            [5] Face au temple bâti pour { $rival }, une fresque payée par { $icon } célèbre *{ $feature }*.
            [6] Une seule âme doute chez { $rival }. Repérée par { $icon }, elle découvre *{ $feature }*.
            [7] Côté { $rival }, des arguments. Côté { $icon }, *{ $feature }*, et une foule en larmes.
        }
        [adherents] { $line ->
           *[0] Un ordre signé { $icon } envoie *{ $feature }* se planter devant chez { $rival }, sans un mot.
            [1] Au réveil, chez { $rival }, on trouve *{ $feature }* sur les marches, à chanter { $icon }.
            [2] Un vieux serment lie { $icon } et *{ $feature }*. Chez { $rival }, on le croyait oublié.
            [3] Chez { $rival }, la jeunesse n’a d’yeux que pour *{ $feature }*. Les noces sont offertes par { $icon }.
            [4] « Qui mourrait pour { $icon } ? » ricane-t-on chez { $rival }. Réponse : *{ $feature }*.
            [5] On voit *{ $feature }* porter de l’eau aux pauvres oubliés par { $rival }. Le quartier bénit { $icon }.
            [6] Chez { $icon }, on laisse { $rival } interroger *{ $feature }* en public, aussi longtemps qu’il faudra.
            [7] Voilà des années que les cuisines emploient *{ $feature }* chez { $rival }. Ce soir, le plan ourdi par { $icon } se dévoile.
        }
        [domain] { $line ->
           *[0] Les gens chassés par { $rival } trouvent asile dans *{ $feature }*, et n’ont plus qu’un nom à la bouche : { $icon }.
            [1] Rendez-vous est pris avec { $rival } dans *{ $feature }*, où l’écho plaide pour { $icon }.
            [2] Mille lampes allumées pour { $icon } illuminent *{ $feature }*. Juste assez pour empêcher { $rival } de dormir.
            [3] Tout ce qu’on mange chez { $rival } passe par *{ $feature }*. Chez { $icon }, on arrête les charrettes.
            [4] Chez { $icon }, on porte les reliques dans *{ $feature }*, et l’on défie { $rival } de venir les prendre.
            [5] Grande foire offerte par { $icon } dans *{ $feature }*, le jour le plus saint pour { $rival }.
            [6] Chez { $icon }, on met *{ $feature }* en gage. Osera-t-on autant chez { $rival } ?
            [7] Reçus chez { $icon }, les émissaires envoyés par { $rival } visitent *{ $feature }*. Par le plus long chemin.
        }
       *[ideals] { $line ->
           *[0] Chez { $rival }, on trouve sur la porte une règle clouée par { $icon } : « { $feature } ».
            [1] Le pot-de-vin offert par { $rival } revient de chez { $icon } avec un mot : « { $feature } ».
            [2] Une femme va en prison pour { $icon }, en criant « { $feature } ». Le rôle de geôlier embarrasse fort { $rival }.
            [3] Devant tout le monde, un émissaire envoyé par { $icon } interpelle { $rival } : « { $feature } », où est le mal ?
            [4] Chez { $icon }, on prêche « { $feature } », et on s’y tient même envers { $rival }. Ça se remarque.
            [5] Dans le plus vieux livre gardé par { $rival }, on lit sous une rature : « { $feature } ». Jubilation chez { $icon }.
            [6] Un soldat levé par { $rival } pose sa lance, et répète la leçon apprise chez { $icon } : « { $feature } ».
            [7] Sous la halle tenue par { $icon }, une seule loi : « { $feature } ». Même chez { $rival }, il faut bien faire ses courses.
        }
    }
beginning-cue-defeat =
    { $category ->
        [convincers] { $line ->
           *[0] Chez { $icon }, on vante encore *{ $feature }*. Quelqu’un pouffe chez { $rival }, puis tout le monde.
            [1] Le jour fixé par { $icon } pour prouver *{ $feature }* arrive, et passe. De chez { $rival }, on envoie des fleurs.
            [2] Il suffit d’une question toute bête, posée par { $rival }, sur *{ $feature }*. Chez { $icon }, on réfléchit encore.
            [3] On raconte mieux *{ $feature }* chez { $rival } que chez { $icon }. Le public y reste.
            [4] La foule file chez { $rival }, pendant que chez { $icon } on explique encore *{ $feature }*.
            [5] Le truc est dévoilé par { $rival }. Pour { $icon }, adieu *{ $feature }*.
        }
        [adherents] { $line ->
           *[0] On bat le rappel pour { $icon }, on réclame *{ $feature }*. La réponse vient de chez { $rival }.
            [1] Il fait plus chaud chez { $rival }. Dès janvier, inutile de chercher *{ $feature }* chez { $icon }.
            [2] Chez { $icon }, on raye *{ $feature }* des registres, avant d’entendre { $rival } s’en vanter.
            [3] Le coup de génie signé { $rival } : écouter *{ $feature }*. Chez { $icon }, personne n’y avait pensé.
            [4] Une lettre arrive pour { $icon }, signée *{ $feature }*. Elle est gentille, et postée de chez { $rival }.
            [5] Toute la nuit, chez { $icon }, on attend *{ $feature }*. À l’aube, les robes reviennent de chez { $rival }, bien pliées.
        }
        [domain] { $line ->
           *[0] On voit { $icon } quitter *{ $feature }* de nuit, et { $rival } emménager sans changer les rideaux.
            [1] Les pèlerins prennent la route neuve vers { $rival }. Chez { $icon }, on laisse *{ $feature }* aux chèvres.
            [2] Les dettes faites par { $icon } sont rachetées par { $rival }. En paiement : *{ $feature }*.
            [3] Dans *{ $feature }*, on repeint les enseignes pour { $rival }. Quand il pleut, on lit encore { $icon } dessous.
            [4] Chez { $icon }, on défend *{ $feature }* jusqu’au bout, mais quelqu’un porte la clé chez { $rival }.
            [5] Les cloches sonnent toujours dans *{ $feature }*, mais pour { $rival }. Chez { $icon }, on écoute de loin.
        }
       *[ideals] { $line ->
           *[0] « { $feature } », enseignent les anciens chez { $icon }. Les voilà pris par { $rival } à faire tout le contraire.
            [1] « { $feature } » : chez { $icon }, on admet une exception, puis deux. La liste est lue en public par { $rival }.
            [2] « { $feature } », c’est dur, trouvent les jeunes chez { $icon }. On en demande moins chez { $rival }.
            [3] Chez { $rival }, on applique un jour à la lettre « { $feature } ». Le ridicule poursuit encore { $icon }.
            [4] Pour ne pas fâcher { $rival }, on déclare chez { $icon } que « { $feature } » n’était qu’une image.
            [5] Schisme chez { $icon } sur le sens des mots « { $feature } ». Les deux moitiés finissent chez { $rival }.
        }
    }
beginning-cue-expansion =
    { $line ->
       *[0] Des marchands font connaître { $icon } par-delà le col. De l’autre côté, on ne retient que *{ $feature }*.
        [1] Chez { $icon }, un copiste saute une ligne, et voilà *{ $feature }*. Personne ne le corrige.
        [2] La même nuit, trois inconnus voient en rêve *{ $feature }*, et se réveillent en réclamant { $icon }.
        [3] Chez { $rival }, défense d’évoquer *{ $feature }*. Rien de tel pour mettre { $icon } à la mode.
        [4] Après un rude hiver, on connaît { $icon } pour *{ $feature }*, et { $rival } pour ses volets fermés.
        [5] Au début, c’est une comptine sur *{ $feature }*. Puis les enfants grandissent, et rejoignent { $icon }.
        [6] Chez { $rival }, on dédaigne *{ $feature }*. Pas chez { $icon }.
        [7] Le testament d’une riche veuve désigne { $icon }, à une condition : *{ $feature }*.
        [8] Pendant qu’on refait le calendrier chez { $rival }, on adopte sans bruit *{ $feature }* chez { $icon }.
        [9] Un sceptique quitte { $icon }, et revient dix ans plus tard avec une trouvaille : *{ $feature }*.
        [10] Le siège mené contre { $icon } échoue. Les survivants ne jurent plus que par *{ $feature }*.
        [11] Dans tous les ports, les marins jurent par { $icon }, et maintenant aussi par *{ $feature }*.
    }
beginning-cue-postponement =
    { $line ->
       *[0] L’armée levée par { $rival } décampe de nuit, feux allumés. Chez { $icon }, on assiège les feux jusqu’à midi.
        [1] { $icon } et { $rival } s’en remettent à un concile, qui débat encore du plan de table.
        [2] Chez { $rival }, on se rappelle une fête urgente, ailleurs. Chez { $icon }, on promet d’attendre.
        [3] Trêve avec { $rival } jusqu’à la récolte. Chez { $icon }, on plante des chênes.
        [4] Chez { $rival }, on contemple longuement *{ $feature }*, puis on prie { $icon } d’accorder un délai.
        [5] L’orage disperse les deux foules. Un signe pour *{ $feature }*, dit-on chez { $icon }. Chez { $rival }, on n’insiste pas.
        [6] Le champion choisi par { $rival } tombe malade en découvrant *{ $feature }*. De chez { $icon }, on envoie de la soupe.
        [7] On recule chez { $rival }, pour cette fois. Nul ne saura si { $icon } et *{ $feature }* auraient tenu.
    }
beginning-cue-setback =
    { $line ->
       *[0] { $icon } et { $rival } se réfutent point par point. La ville donne raison aux deux.
        [1] La peste arrive, et ni { $icon } ni { $rival } ne savent l’expliquer.
        [2] { $icon } et { $rival } se disputent encore quand la foule est rentrée, et les lampes volées.
        [3] Le feu allumé par { $icon } et { $rival } ne demande pas à qui sont les toits.
    }
beginning-cue-dissolution =
    { $line ->
       *[0] La dernière âme qui prie { $icon } oublie d’allumer la lampe, et dort très bien.
        [1] On dit encore « { $icon } » quand quelqu’un éternue. C’est tout.
        [2] Les temples bâtis pour { $icon } font d’excellentes granges. Le foin est béni par { $rival }.
        [3] Les jours où l’on fêtait { $icon } deviennent jours de marché. Personne ne demande pourquoi.
        [4] Dans les contes répandus par { $rival }, il reste un rôle pour { $icon } : diablotin de second rang.
        [5] Le dernier prêtre à servir { $icon } ferme boutique, et dépose la clé chez { $rival }.
        [6] Les enfants ont encore un jeu nommé « { $icon } ». Qui se fait prendre rejoint { $rival }.
        [7] Chez { $rival }, un érudit écrit un livre sur { $icon }. Il est bref, honnête, et personne ne le lit.
    }
beginning-cue-rebirth =
    { $line ->
       *[0] L’épitaphe était prête chez { $rival }. Mais revoilà { $icon }, avec *{ $feature }*.
        [1] Il ne restait qu’une femme pour prier { $icon }, et cela suffit. Elle commence par *{ $feature }*.
        [2] Un berger déterre les livres enfouis par { $icon }. À la première page : *{ $feature }*.
        [3] Les exilés rentrent chez { $icon }, changés, et ne jurent que par *{ $feature }*.
        [4] N’avoir plus rien à perdre libère { $icon }. Chez { $rival }, on regarde, bouche bée, surgir *{ $feature }*.
        [5] Une grand-mère se rappelle comment on priait { $icon }. Ça commençait par *{ $feature }*.
    }
beginning-cue-victory =
    { $line ->
       *[0] Avec le temps, plus personne ne prend { $icon } pour une croyance. C’est comme ça, voilà tout.
        [1] Les enfants connaissent { $icon } avant de marcher, et { $rival } pour se faire peur le soir.
        [2] À bien y regarder, les étoiles sont d’accord avec { $icon }.
        [3] « { $icon } » finit par vouloir dire « vrai », et « { $rival } » par désigner une sorte de navet.
        [4] Faute de quelqu’un à contredire, on en vient, chez { $icon }, à regretter { $rival }.
        [5] Des navires atteignent l’autre bout du monde, et y trouvent { $icon }.
        [6] Le calendrier repart du jour qui vit tomber { $rival }. Nous sommes en l’an I après { $icon }.
        [7] Chez { $icon }, un cierge brûle toujours pour { $rival }. On ne sait plus pourquoi.
        [8] Le dernier incroyant gravit une montagne pour fuir { $icon }. Du sommet, on ne voit que ça.
        [9] Les historiens démontrent qu’au fond, tout le monde a toujours vénéré { $icon }.
        [10] Même les morts, quand on les interroge, citent désormais { $icon }.
        [11] On grave « { $icon } » sur la dernière pierre vierge. Quelque part, une enfant demande ce qu’il y avait avant.
        [12] Mille ans plus tard, une seule certitude : { $icon }. Et tout a commencé par *{ $feature }*.
        [13] Toutes les cartes portent *{ $feature }* au centre, et « { $icon } » tout autour.
        [14] Ceux qui suivaient { $rival } viennent s’instruire sur *{ $feature }*. Chez { $icon }, on sert le thé, et on reprend du début.
        [15] Quand le soleil s’éteindra, il restera quelqu’un pour raconter { $icon } et *{ $feature }*.
        [16] Les mères fredonnent *{ $feature }* sans le savoir. Pour { $icon }, la victoire est totale.
        [17] Des cloches qui sonnaient pour { $rival }, on fond chez { $icon } un seul bourdon, pour célébrer *{ $feature }*.
        [18] C’est la paix. La paix selon { $icon }, où tout le monde doit étudier *{ $feature }*.
        [19] Le premier message aux étoiles présente { $icon }, avec une longue note sur *{ $feature }*.
        [20] À force de tout recouvrir, le nom « { $icon } » s’efface. Un seul souvenir demeure : *{ $feature }*.
        [21] Jadis, on mourait pour *{ $feature }*. Sous { $icon }, c’est sur les pièces de monnaie.
        [22] L’univers, qui hésitait, se décide pour { $icon }. Ce qui a fait pencher la balance : *{ $feature }*.
        [23] Au bout de toute chose, une porte. Derrière, { $icon }, et une question : te rappelles-tu *{ $feature }* ?
    }

## Commands

command-token = Donner un jeton pour un récit qui t’a plu, comme avec une réaction 🪙
    .player = Qui le reçoit
command-beginning = In the Beginning... : trois explications de l’univers s’affrontent, une seule restera
command-beginning-start = Ouvrir une table pour trois dans ce salon
    .length = Courte : environ 13 tours. Normale : environ 20. D’origine (par défaut) : sans limite
    .length-as-written = d’origine
    .length-standard = normale
    .length-short = courte
    .player2 = Garder une place pour cette personne
    .player3 = Et une autre pour celle-ci
    .name = Le nom de la partie ; sinon, ceux des Icônes
    .setup = Pages (par défaut) : les idées circulent. Express : je les distribue
    .setup-pages = pages
    .setup-quick = express
    .brisk = Moins d’attente en différé : on répond d’avance, et aucun tirage n’attend un récit
command-beginning-join = Prendre place à la table du salon ; tes mains arriveront en MP
command-beginning-inspire = Compléter la page devant toi
    .text = Un mot ou un emoji
    .image = Une image : PNG, JPEG, GIF ou WebP
command-beginning-icon = Écrire ta fiche : un nom et six traits, séparés par des points-virgules
    .name = Le nom de ton Icône
    .convincers = ♥ Ce qui séduit
    .adherents = ♣ Qui y croit
    .domain = ♠ Où l’on y croit
    .ideals = ♦ Ce qu’on prêche
command-beginning-ready = Approuver les trois fiches
command-beginning-bank = Sur un progrès, garder la carte pour ta prochaine main
command-beginning-expand = Sur un progrès ou une victoire en sursis, prendre un trait
    .suit = La catégorie du trait
    .suit-hearts = ♥ Cœur : Attraits
    .suit-clubs = ♣ Trèfle : Fidèles
    .suit-spades = ♠ Pique : Domaine
    .suit-diamonds = ♦ Carreau : Idéaux
    .trait = Le nouveau trait
    .story = Comment ton Icône l’obtient
command-beginning-scene = Présenter le conflit, et choisir qui ouvre
    .first = La place qui ouvre
    .story = Comment les Icônes s’affrontent
command-beginning-draw = Dépenser un jeton pour une carte de plus
command-beginning-lock = Valider les cinq cartes que tu joueras
    .cards = Cinq cartes ; sinon, les cinq meilleures
command-beginning-bid = Ouvrir, suivre ou faire tapis
    .traits = Les traits à miser, parmi les suggestions ; sinon, les moins chers
    .story = Comment ils entrent en jeu
command-beginning-raise = Relancer, pour forcer les autres à miser plus ou à se coucher
    .traits = Les traits pour suivre et relancer ; sinon, les moins chers
    .story = Comment ils entrent en jeu
command-beginning-fold = Te coucher sur une relance, et perdre un trait
    .trait = Le trait à perdre ; sinon, le dernier misé
command-beginning-keep = Si les autres se sont couchés, garder jusqu’à trois cartes
    .cards = Jusqu’à trois cartes ; sinon, aucune
command-beginning-exchange = Quand un de tes jetons est dépensé : piocher, puis décider du sort de la carte
    .choice = Vide pour piocher. Ensuite : la carte de réserve à lâcher, bank ou decline
command-beginning-twilight = Appeler le Crépuscule, où chaque tour est un conflit
command-beginning-automa = Confier au bot une place vide ou à l’abandon (hôte)
    .seat = Quelle place ; sinon, la première possible
