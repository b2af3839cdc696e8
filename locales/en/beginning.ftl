### In the Beginning...
###
### Throughout, $icon is the name of an Icon, and $player and $owner are players' names. A button has 80 characters.

## The game

beginning-title = In the Beginning...
# $name is the name that the host gave the table, or else the names of its Icons.
beginning-title-with-name = { beginning-title } { $name }
# This has 100 characters.
beginning-gist = Three explanations of the universe clash until one is left. I can play empty seats.
beginning-rules =
    You each play an **Icon**: a faith, science or myth that explains the universe. Its **traits** are its life: ♥ Convincers, ♣ Adherents, ♠ Domain and ♦ Ideals. The last Icon left wins.

    {""}**A turn.** Everyone flips a card. With no match, the highest **advances**: take a new trait, or **bank** the card for your next poker hand.

    {""}**A conflict.** Cards that match in rank or suit clash. Each side gets a secret poker hand, and bids traits: one in the conflict's suit counts as two others. The best hand wins, and each loser loses what they bid. Against a raise you can **fold**, which costs one trait.

    {""}**Tokens.** React with 🪙 to a story that you like. A token buys its holder an extra card, and breaks ties.

    {""}**The end.** An Icon with no traits is **fated**: if it loses its next conflict, it is out.

    {""}**Poker hands,** best first: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card.
    -# Stories are optional, so you can tell yours aloud.
beginning-none-here = No game of In the Beginning... is running here. Open one with `/play`, or `/beginning start`.

# Each suit stands for one category of traits.
beginning-category =
    { $category ->
        [convincers] Convincers
        [adherents] Adherents
        [domain] Domain
       *[ideals] Ideals
    }
beginning-category-meaning =
    { $category ->
        [convincers] what wins people over
        [adherents] who believes
        [domain] where it spreads
       *[ideals] what believers live by
    }
# This ends a list of traits that is too long to name them all.
beginning-more-traits = { $traits } more

## The lobby

beginning-lobby-new = A new table for three.
beginning-lobby-seats-kept = { $guests }, a seat is kept for you.
beginning-lobby-full = The table is full.
beginning-lobby-pitch = Each of you speaks for an **Icon**: a faith, science or myth that explains the universe. Its **traits** are its life. You bet them on poker hands, the best hand wins, and the last Icon left is the truth.
# The next two stand in place of a player's name.
beginning-lobby-open-seat = open
beginning-lobby-kept-seat = kept
beginning-lobby-needs-invited = It begins once those who were invited **Join**. Or the host can open their seats to anyone, or give them to the automa, which is me.
beginning-lobby-twilight = After turn { $turn }, Twilight makes every turn a conflict.
beginning-lobby-as-written = Played as written: it can run long, until two players call Twilight.
beginning-lobby-brisk = Brisk: you can answer ahead of your turn, and no flip waits for a story.
# $players is a number.
beginning-lobby-needs = It needs { $players } more. **Join** to take a seat; your hands will come by DM.
beginning-lobby-alone = The host can **Play alone** against the automa, which is me.
beginning-lobby-automa = Or the host can give an open seat to the automa, which is me.
beginning-lobby-narrator = { $player } narrates.
beginning-button-join = Join
beginning-button-alone = Play alone
beginning-button-brisk = Play briskly
beginning-button-unhurried = Play unhurried
beginning-button-automa = Give seat { $seat } to the automa
beginning-button-fill-seats = Seat the automa
beginning-hands-by-dm = Your hands will come by DM. With DMs closed, **My hand** or `/hand` shows the same.
beginning-you-opened = The table is open. { beginning-hands-by-dm }
beginning-you-joined = You have a seat. { beginning-hands-by-dm }
beginning-automa-seated = The automa now plays { $icon }.
beginning-button-play-out = Play out the rest

## The narrator

beginning-button-narrator = Join as narrator
beginning-button-dismiss-narrator = Do without a narrator
beginning-narrator-joined = { $player } joins as the narrator, and sets the scenes to come.
beginning-narrator-left = With no narrator, the players set the scenes.
beginning-you-narrate = You are the narrator. You hold no cards: whenever Icons clash, you tell how, and choose who bids first.

## Whose move it is

# One name among the $players of a request. Each leaves with its comma, once its player has answered.
beginning-called-player = { $player },
# Every request opens with this. A request can also choose by $to itself, if its whole sentence must change.
# `players` is for the channel, `players-at-leisure` for a story that can wait, `reader` for a private hand, and `same`
# for a second request that follows the first.
beginning-address =
    { $to ->
       *[players] { $players }
        [players-at-leisure] { $players } when you like,
        [reader] Your move:
        [same] Also
    }
beginning-waiting = The table is waiting for { $players }.
beginning-button-my-hand = My hand
beginning-button-icons = Icons

## The pages

beginning-icons-being-made = The Icons are being made.
beginning-pages = **The pages** pass left until each holds six sparks. Yours will inspire your Icon.
beginning-page-of = { $owner }'s page
beginning-page-progress = { $written } of { $wanted }
beginning-page-blank = Still blank.
beginning-page-caption = From { $owner }'s page
# These two are entries of a page.
beginning-entry-picture = a picture
beginning-entry-with-picture = { $words } with a picture
beginning-ask-first-entry = { beginning-address } start your page with a word, an emoji or a picture that appeals to you.
beginning-ask-entry =
    { $own ->
        [yes] { beginning-address } add to your page ({ $written } of { $wanted }): { $entries }
       *[no] { beginning-address } add to { $owner }'s page ({ $written } of { $wanted }): { $entries }
    }
beginning-button-entry = Add to the page

# In every form, the title and each label have 45 characters, and a description or a hint has 100.
beginning-form-first-entry = Start your page
beginning-form-first-entry-text = A word or an emoji that appeals to you
beginning-form-entry = Add to { $owner }'s page
beginning-form-entry-text = A word or an emoji that it inspires
beginning-form-entry-picture = A picture, with it or instead
beginning-form-entry-formats = PNG, JPEG, GIF or WebP

## The sheets

beginning-about-sheets =
    An Icon is a name and six **traits**. They are its life: you will bet them, and lose them to a better hand.
    -# For example, **The Sun**: ♥ Warmth for all; Golden light ♣ Farmers; Early risers ♠ Deserts ♦ Hide nothing
beginning-ask-sheet-from-page = { beginning-address } make an Icon from your page: { $entries }
beginning-ask-sheet-from-sparks = { beginning-address } make an Icon from these sparks: { $sparks }
beginning-button-write-sheet = Write my sheet
beginning-button-surprise = Surprise me

beginning-form-sheet = Your Icon: a name and six traits
beginning-form-sheet-name = Your Icon's name
beginning-form-sheet-name-hint = For example: The Sun
# As in "♣ Adherents: who believes", within 45 characters.
beginning-form-sheet-list = { $category }: { $meaning }
beginning-form-sheet-advice = Traits are your Icon's life. Write six, at least one in each box, with ; between.
beginning-form-sheet-list-hint =
    { $category ->
        [convincers] For example: Warmth for all; Golden light
        [adherents] For example: Farmers; Early risers
        [domain] For example: Deserts
       *[ideals] For example: Hide nothing
    }

# One of these four stands at the foot of a sheet, after its player's name.
beginning-sheet-unwritten = no sheet yet
beginning-sheet-standing =
    { $traits ->
        [one] { $traits } trait
       *[other] { $traits } traits
    }
beginning-sheet-fated =
    { $traits ->
        [one] { $traits } trait, fated
       *[other] { $traits } traits, fated
    }
beginning-sheet-dissolved = dissolved
beginning-about-ids = A code such as `H1` names its trait in a slash command.
beginning-button-page = Page { $page } of { $pages }

beginning-ask-confirm = { beginning-address } read the three sheets. Press Ready once you understand each other's Icons.
beginning-button-ready = Ready
beginning-button-edit-sheet = Edit my sheet

## A flip

beginning-turn = Turn { $turn }
# One of these five follows the turn's number in a heading.
beginning-stage-advance = Advance
beginning-suit-conflict = Conflict of { $category }
beginning-rank-conflict = Rank conflict in { $suits }
beginning-stage-outcome = Outcome
beginning-stage-end = The end

# One of these four follows the flipped cards.
beginning-no-match = no match
beginning-no-match-in-twilight = no match, but it is Twilight
beginning-suits-match =
    { $cards ->
        [2] two { $suit }
       *[3] three { $suit }
    }
# $rank is a sign, such as K or 7.
beginning-ranks-match =
    { $cards ->
        [2] two { $rank }s
       *[3] three { $rank }s
    }
beginning-highest-card = { $icon } has the highest card.
beginning-clash = { $icons } clash.
# $meanings lists what the conflict's categories mean.
beginning-at-issue = At issue: { $meanings }.
beginning-bank-shuffled-in = { $icon } has no other cards, so its bank is shuffled in.

beginning-alt-flip = The flip.
beginning-alt-flipped =
    { $outcome ->
        [advance] { $icon } flips { $card }, and advances.
        [conflict] { $icon } flips { $card }, and clashes.
       *[none] { $icon } flips { $card }.
    }

## How each Icon stands

beginning-holds-traits =
    { $traits ->
        [one] { $icon } { $traits } trait
       *[other] { $icon } { $traits } traits
    }
beginning-holds-nothing = { $icon } no traits
beginning-has-dissolved = { $icon } has dissolved
# These two are further items on an Icon's line. "Bank" is the noun.
beginning-is-fated = fated
beginning-holds-bank = bank { $cards }
# The title over the Icons of a table that was ended early.
beginning-as-it-stood = As it stood

## An advance

beginning-ask-advance = { beginning-address } { $icon } advances: bank { $card } for your next poker hand, or take a new trait.
beginning-button-bank = Bank { $cards }
beginning-form-trait = New trait: { $category }
beginning-form-trait-text = The trait: { $meaning }
beginning-form-trait-story = How does your Icon gain it?
# The label of a story that may be left out. It has 45 characters with its question.
beginning-form-optional = { $question } (optional)
beginning-banks = { $icon } banks { $cards }.
# $gained is a trait.
beginning-gains = { $icon } gains { $gained }.

## The scene

beginning-ask-scene = { beginning-address } set the scene: how do { $icons } clash?
beginning-ask-first-bidder = { beginning-address } choose who bids first.
# A button, and the title of its form.
beginning-set-the-scene = Set the scene
beginning-form-scene-story = How do these Icons clash?
beginning-form-scene-first = First to bid
beginning-button-hand-over-scenes = Hand over the scenes
beginning-button-take-back-scenes = Take back the scenes
beginning-scenes-handed-over = { $player } leaves the scenes to the others.
beginning-scenes-taken-back = { $player } sets the scenes again.

## A player's hand

beginning-hands-dealt = Hands are dealt. { $icon } bids first.
beginning-ask-lock = { beginning-address } look at your hand. Each 🪙 that you spend buys one more card. Then lock the five that you will play.
beginning-button-see-hand = See my hand
beginning-hand-of-spectator = You are not playing at this table.
# This follows the table's title.
beginning-hand-turn = turn { $turn }
# $hand is the cards, and their name in poker.
beginning-your-hand = Your hand: { $hand }
beginning-best-five = Best five: { $hand }
beginning-bought-cards = Bought with 🪙: { $cards }
beginning-alt-hand = Your hand: { $cards }.
beginning-button-lock = Lock these five
beginning-button-lock-best = Lock the best five
beginning-menu-lock = Or pick the five to play
beginning-button-refresh = Refresh

## The names of poker hands

# $rank is a beginning-rank, and the other arguments are each a beginning-rank-plural.
beginning-high-card = high card, { $rank }
beginning-pair = pair, { $ranks }
beginning-two-pair = two pair, { $higher } and { $lower }
beginning-three-of-a-kind = three of a kind, { $ranks }
beginning-straight = { $rank }-high straight
beginning-flush = { $rank }-high flush
beginning-full-house = full house, { $three } over { $two }
beginning-four-of-a-kind = four of a kind, { $ranks }
beginning-straight-flush = { $rank }-high straight flush
beginning-royal-flush = royal flush
beginning-rank =
    { $rank ->
        [two] two
        [three] three
        [four] four
        [five] five
        [six] six
        [seven] seven
        [eight] eight
        [nine] nine
        [ten] ten
        [jack] jack
        [queen] queen
        [king] king
       *[ace] ace
    }
beginning-rank-plural =
    { $rank ->
        [two] twos
        [three] threes
        [four] fours
        [five] fives
        [six] sixes
        [seven] sevens
        [eight] eights
        [nine] nines
        [ten] tens
        [jack] jacks
        [queen] queens
        [king] kings
       *[ace] aces
    }

## Tokens

beginning-tokens-to-give =
    { $tokens ->
        [one] You have { $tokens } token left to give.
       *[other] You have { $tokens } tokens left to give.
    }
beginning-button-give = 🪙 to { $player }
beginning-you-gave = You gave { $player } a token.
beginning-token-given = 🪙 { $giver } gives { $receiver } a token.
beginning-player-absent = { $player } is not playing at this table.
# This answers a 🪙 reaction that gave no token.
beginning-where-tokens-count = It counts on a story that I have marked with a 🪙, or on another player's own message. An Icon that has dissolved receives no tokens.
beginning-button-spend = Spend a 🪙 ({ $tokens } left)
beginning-you-bought = Your 🪙 bought **{ $card }**.
beginning-spends =
    { $tokens ->
        [1] { $icon } spends a 🪙 on a card.
       *[other] { $icon } spends { $tokens } 🪙 on { $tokens } cards.
    }
beginning-pays-back = That pays back { $players }, who may exchange a card.

## Exchanges

beginning-button-may-exchange = { $player }: exchange a card
beginning-exchange-waits = A token that you gave was spent. Your exchange waits until you have settled on five cards.
# A heading.
beginning-exchange =
    { $waiting ->
        [1] Exchange
       *[other] Exchange ({ $waiting } waiting)
    }
beginning-exchange-offered = A token that you gave was spent, so you may draw a card for your bank. Nobody waits for this.
beginning-button-exchange = Draw for my bank
beginning-button-decline = Decline
beginning-exchange-drawn = You drew { $card }.
beginning-button-discard = Discard it
beginning-menu-swap = Swap { $card } for a banked card
beginning-give-up = Give up { $card }
beginning-give-up-for = Give up { $old } for { $card }
beginning-exchange-banked = { $icon } banks { $card }, for a token that came home.
beginning-exchange-swapped = { $icon } banks { $card } in place of { $old }, for a token that came home.
beginning-exchanges-lapsed =
    { $exchanges ->
        [one] { $icon } has dissolved, so your { $exchanges } exchange lapsed.
       *[other] { $icon } has dissolved, so your { $exchanges } exchanges lapsed.
    }

## Bidding

# A bidder's line starts with one of these three, or with beginning-holds-traits.
beginning-stake-some =
    { $traits ->
        [one] { $icon } { $staked } of { $traits } trait at stake
       *[other] { $icon } { $staked } of { $traits } traits at stake
    }
beginning-stake-all-in =
    { $traits ->
        [one] { $icon } all-in with { $traits } trait
       *[other] { $icon } all-in with { $traits } traits
    }
beginning-stake-folded = { $icon } folded
# A further item on a bidder's line. $cards is at least 6.
beginning-chose-from = chose from { $cards } cards
beginning-first-bid-lesson = The best poker hand wins, and each loser loses the traits that they bid. Your cards are in your DMs, and under My hand.

beginning-ask-open =
    { $traits ->
        [one] { beginning-address } open the bidding with { $traits } trait.
       *[other] { beginning-address } open the bidding with { $traits } traits.
    }
# $fold says whether the player may fold.
beginning-ask-match =
    { $fold ->
        [yes] { $traits ->
            [one] { beginning-address } match the bid with { $traits } trait, or fold and lose 1.
           *[other] { beginning-address } match the bid with { $traits } traits, or fold and lose 1.
        }
       *[no] { $traits ->
            [one] { beginning-address } match the bid with { $traits } trait.
           *[other] { beginning-address } match the bid with { $traits } traits.
        }
    }
# $raise is the number of traits that a raise takes.
beginning-ask-raise =
    { $fold ->
        [yes] { $traits ->
            [one] { beginning-address } match the bid with { $traits } trait, raise with { $raise }, or fold and lose 1.
           *[other] { beginning-address } match the bid with { $traits } traits, raise with { $raise }, or fold and lose 1.
        }
       *[no] { $traits ->
            [one] { beginning-address } match the bid with { $traits } trait, or raise with { $raise }.
           *[other] { beginning-address } match the bid with { $traits } traits, or raise with { $raise }.
        }
    }
beginning-ask-all-in =
    { $fold ->
        [yes] { $traits ->
            [0] { beginning-address } go all-in with what you have bid, or fold and lose 1.
            [1] { beginning-address } go all-in with your last trait, or fold and lose 1.
           *[other] { beginning-address } go all-in with your last { $traits } traits, or fold and lose 1.
        }
       *[no] { $traits ->
            [0] { beginning-address } go all-in with what you have bid.
            [1] { beginning-address } go all-in with your last trait.
           *[other] { beginning-address } go all-in with your last { $traits } traits.
        }
    }
beginning-may-spend-first = You can first spend a 🪙 on a card; a bid then plays your best five.
# $traits names the traits.
beginning-bid-takes =
    { $call ->
       *[open] Opening takes { $traits }.
        [match] A match takes { $traits }.
        [raise] A raise takes { $traits }.
    }
# $bid is `any` for the bid at hand, `raise` if only a raise takes them, and `choice` if the player may pick them all.
beginning-warn-last-traits =
    { $bid ->
       *[any] ⚠️ This stakes all your traits: if you lose, your Icon is **fated**, one defeat from its end.
        [raise] ⚠️ A raise stakes all your traits: if you lose, your Icon is **fated**, one defeat from its end.
        [choice] ⚠️ If you stake all your traits and lose, your Icon is **fated**, one defeat from its end.
    }
beginning-warn-fated = ⚠️ Your Icon is **fated**: if you lose, it is out of the game.

# The name of a bid, which is also the title of its form.
beginning-call =
    { $call ->
       *[open] Open
        [match] Match
        [raise] Raise
        [all-in] Go all-in
    }
beginning-button-bid =
    { $traits ->
        [one] { beginning-call } ({ $traits } trait)
       *[other] { beginning-call } ({ $traits } traits)
    }
beginning-button-choose-traits = Choose traits
beginning-button-fold = Fold (lose 1)

# This is each $price. Its $traits is one of the three below.
beginning-price = { $traits }; two of other suits can stand in for one
beginning-price-in-one-suit =
    { $traits ->
        [one] { $traits } { $suit } trait
       *[other] { $traits } { $suit } traits
    }
beginning-price-in-two-suits =
    { $pairs ->
        [one] { $pairs } { $first } and { $pairs } { $second } trait
       *[other] { $pairs } { $first } and { $pairs } { $second } traits
    }
beginning-price-in-three-suits =
    { $pairs ->
        [1] 1 trait each from two of { $suits }
       *[other] { $pairs } pairs of traits, each from two of { $suits }
    }

beginning-form-bid-price = The price is { $price }.
# From here to the showdown, $traits names the traits.
beginning-form-bid-takes-all = That takes all that is left: { $traits }.
beginning-form-bid-cannot-pay = You cannot pay in full, so you bid all that is left: { $traits }.
beginning-form-bid-nothing-left = You have no trait left to add.
beginning-form-bid-traits = The traits that you bid
# $others counts the traits that the form has no room for. "Choose traits" is the button.
beginning-form-bid-risk =
    { $others ->
        [0] You lose them if you lose the showdown.
        [one] You lose them if you lose the showdown. Choose traits has { $others } other.
       *[other] You lose them if you lose the showdown. Choose traits has { $others } others.
    }
beginning-form-bid-story = How do they come into play?

beginning-pick-traits = Pick the traits to bid.
beginning-call-price = **{ beginning-call }:** { $price }.
beginning-menu-pay =
    { $call ->
       *[open] Open with…
        [match] Match with…
        [raise] Raise with…
    }
beginning-picked-so-far = So far: { $traits }. That is not the price yet.
beginning-button-start-over = Start over
beginning-fold-costs = A fold costs one trait, and your cards stay hidden.
beginning-menu-forfeit = Fold and give up…

beginning-bids =
    { $call ->
       *[open] { $icon } opens with { $traits }.
        [match] { $icon } matches with { $traits }.
        [raise] { $icon } **raises** with { $traits }.
        [all-in] { $icon } goes **all-in** with { $traits }.
    }
beginning-all-in-with-nothing = { $icon } has nothing to bid, and is all-in.
beginning-folds = { $icon } folds.

## Answering ahead

beginning-dealt-early = Hands are dealt. Under My hand, contenders can answer ahead.
# A button, and the title of its form.
beginning-answer-ahead = Answer ahead
beginning-may-answer-ahead = Not your turn yet. **Answer ahead** in secret, and I will bid for you when it comes.
beginning-form-answer-limit = Open or match with up to…
beginning-form-answer-up-to =
    { $all ->
        [yes] { $traits ->
            [one] Your only trait
           *[other] All { $traits } traits
        }
       *[no] { $traits ->
            [one] { $traits } trait in all
           *[other] { $traits } traits in all
        }
    }
beginning-form-answer-past-limit = If it costs more than that
beginning-form-answer-ask = Ask me
beginning-form-answer-fold = Fold
beginning-form-answer-fold-means = You lose one trait. Only a raise allows it; otherwise I ask you.
beginning-form-answer-story = It stays secret until I bid for you.
beginning-answer-stands =
    { $fold ->
        [yes] { $traits ->
            [one] **Your secret answer:** open or match up to { $traits } trait. Past that, fold.
           *[other] **Your secret answer:** open or match up to { $traits } traits. Past that, fold.
        }
       *[no] { $traits ->
            [one] **Your secret answer:** open or match up to { $traits } trait. Past that, I ask you.
           *[other] **Your secret answer:** open or match up to { $traits } traits. Past that, I ask you.
        }
    }
beginning-button-withdraw-answer = Withdraw my answer
# $traits is a number.
beginning-answer-dropped =
    { $fold ->
        [yes] Staying in would pass your limit of { $traits }, and you cannot fold here, so I dropped your answer.
       *[no] Staying in would pass your limit of { $traits }, so I am asking you.
    }

## The showdown and its outcome

beginning-showdown-won = Showdown · { $icon } wins
beginning-showdown-tied = Showdown · a tie
# The name of the winning hand follows this.
beginning-wins = { $icon } wins
beginning-tokens-break-tie = The hands tie, so more tokens win.
beginning-deciding-card = { $card } beats { $beaten }, and that decides it.
beginning-all-tie = Hands and tokens tie: everyone loses what they bid.
beginning-alt-showdown = The showdown.
# $hand is the name of a poker hand.
beginning-alt-shown =
    { $outcome ->
        [win] { $icon } wins with { $cards } ({ $hand }), and had { beginning-alt-stake } at stake.
        [loss] { $icon } loses with { $cards } ({ $hand }), and had { beginning-alt-stake } at stake.
       *[tie] { $icon } ties with { $cards } ({ $hand }), and had { beginning-alt-stake } at stake.
    }
beginning-alt-stake =
    { $traits ->
        [one] { $traits } trait
       *[other] { $traits } traits
    }

beginning-wins-by-folds = { $icon } wins without showing a card.
# One of these two opens the prompt after a showdown. $tokens says whether tokens broke a tie.
beginning-result-win =
    { $tokens ->
        [yes] { $icon } wins the showdown on tokens.
       *[no] { $icon } wins the showdown: { $hand }.
    }
beginning-result-tie = The showdown is a tie, and everyone loses what they bid.
beginning-ask-keep = { beginning-address } bank up to three of your cards for your next poker hand.
beginning-button-bank-cards = Bank cards
beginning-button-bank-nothing = Bank nothing
beginning-button-skip-both = Skip bank and story
beginning-menu-keep = Or pick up to three to bank

# $traits names the traits.
beginning-loses = { $icon } loses { $traits }.
beginning-fated = { $icon } has no traits left, and is **fated**: if it loses its next conflict, it is out of the game.
beginning-reprieved = { $icon } escapes its fate.
beginning-ask-rebirth = { beginning-address } give { $icon } one new trait to build on.
beginning-dissolves = { $icon } **dissolves**, and is out of the game.

## Stories

beginning-ask-defeat = { beginning-address } tell how { $icon } loses.
beginning-ask-postponement = { beginning-address } tell how the conflict is put off.
beginning-ask-setback = { beginning-address } tell of the setback that struck you all. One story is enough.
beginning-ask-dissolution = { beginning-address } tell how { $icon } passes from the world.
# What a story is about. It is always the object of "tell".
beginning-topic =
    { $about ->
        [expansion] the advance
        [scene] the scene
        [bid] the bid
        [defeat] the defeat
        [postponement] the postponement
        [setback] the setback
        [dissolution] the dissolution
        [rebirth] the new beginning
        [victory] the last story
       *[embellishment] more of the tale
    }
beginning-button-tell = Tell the story
beginning-button-tell-untold = Tell { beginning-topic } of turn { $turn }
beginning-button-skip = Skip
beginning-button-embellish = Embellish
beginning-button-add-to-story = Add to the joint story
beginning-form-tell = Tell { beginning-topic }
beginning-form-tell-story = What happens?
# One of these two is the title over a story.
beginning-tells = { $player } tells…
beginning-tells-of-turn = { $player } tells of turn { $turn }

## The automas' turns, summed up

beginning-summary-gained = { $icon } advances, and gains { $gained }.
beginning-summary-banked = { $icon } advances, and banks { $card }.
beginning-summary-bid =
    { $traits ->
        [one] { $icon } bids { $traits } trait.
       *[other] { $icon } bids { $traits } traits.
    }
beginning-summary-no-bid = { $icon } has nothing to bid.
beginning-summary-turns = Turns { $first } to { $last }
beginning-summary-wins =
    { $conflicts ->
        [one] { $icon } wins { $conflicts } conflict.
       *[other] { $icon } wins { $conflicts } conflicts.
    }
beginning-summary-banks =
    { $cards ->
        [one] { $icon } banks { $cards } card.
       *[other] { $icon } banks { $cards } cards.
    }
beginning-summary-gains =
    { $traits ->
        [one] { $icon } gains { $traits } trait.
       *[other] { $icon } gains { $traits } traits.
    }
beginning-summary-loses =
    { $traits ->
        [one] { $icon } loses { $traits } trait.
       *[other] { $icon } loses { $traits } traits.
    }
beginning-nobody-wins = Nobody wins.

## Twilight and the end

beginning-button-twilight = Call Twilight
beginning-twilight-called = { $player } calls for Twilight.
beginning-twilight-fell = 🌒 **Twilight falls.** { beginning-twilight-means }
beginning-twilight-is-due = 🌒 **Twilight falls,** as it does after turn { $turn } in a game of this length.
beginning-twilight-among-automas = 🌒 **Twilight falls,** since only the automa's Icons are left.
beginning-twilight-as-called = 🌒 **Twilight falls,** since the table has called for it.
beginning-twilight-means = From the next flip on, every turn is a conflict.
# $traits names the winner's traits.
beginning-stands-for = { $icon } stands for { $traits }.
beginning-ask-victory = { beginning-address } yours is the last Icon: tell how it spreads over everything.
beginning-farewell = { $icon } is the truth of the universe. Thank you for playing!
beginning-outlasted = { $icon } outlasted { $fallen }.
beginning-button-world = Build a world on it

# These three become the lore of that world, in which the winner is the first god.
beginning-legacy-god = It outlasted every other explanation of the universe.
beginning-legacy-traits = { $category }: { $traits }
beginning-legacy-cult = **{ $icon }** is a forgotten cult. Its relics speak of { $entries }.

## A recap

beginning-recap-joined = { $player } sits down.
beginning-recap-entry =
    { $own ->
        [yes] { $player } adds { $entry } to their own page.
       *[no] { $player } adds { $entry } to { $owner }'s page.
    }
beginning-recap-sheet = { $player } writes the sheet of **{ $icon }**.
beginning-recap-story = { $player } tells { beginning-topic }: { $story }
beginning-recap-finished = { $icon } is the truth of the universe.

## The book

beginning-book-untitled = An unwritten universe
beginning-book-finished =
    { $turns ->
        [one] Three ways to explain the universe. After { $turns } turn, { $icon } remained.
       *[other] Three ways to explain the universe. After { $turns } turns, { $icon } remained.
    }
beginning-book-running =
    { $turns ->
        [one] Three ways to explain the universe. After { $turns } turn, the fight goes on.
       *[other] Three ways to explain the universe. After { $turns } turns, the fight goes on.
    }
beginning-book-broken-off =
    { $turns ->
        [one] Three ways to explain the universe. After { $turns } turn, the tale broke off.
       *[other] Three ways to explain the universe. After { $turns } turns, the tale broke off.
    }
beginning-book-pages = The pages
beginning-book-pages-note = Where the Icons came from
beginning-book-icons = The Icons
beginning-book-nameless-icon = { $player }'s Icon
# One of these two follows the name of an Icon's player.
beginning-book-prevailed = prevailed
beginning-book-dissolved-in = dissolved in turn { $turn }
# Each of these two heads a list of traits.
beginning-book-gained = Gained
beginning-book-still-held = Still held
beginning-book-fortunes = Their fortunes
beginning-book-fortunes-note = Each Icon's traits, turn by turn
beginning-book-story = The story
beginning-book-advance = { $icon } advances
# $icons is one Icon. In a conflict of three, it is this message for the first two.
beginning-book-against = { $icons } against { $rival }
beginning-book-conflict = a conflict of { $categories }
beginning-book-flip = The flip: { $cards }
beginning-book-twilight = Twilight falls. From now on, every turn is a conflict.
beginning-book-banks = { $icon } banks { $cards }
# $traits names the traits.
beginning-book-bid =
    { $call ->
       *[open] { $icon } opens with { $traits }.
        [match] { $icon } matches with { $traits }.
        [raise] { $icon } raises with { $traits }.
        [all-in] { $icon } goes all-in with { $traits }.
    }
beginning-book-no-bid = { $icon } has nothing to bid.
# $hand is the name of a poker hand.
beginning-book-shows = { $icon } shows { $cards } { $hand }.
beginning-book-wins = { $icon } wins with { $cards } { $hand }.
beginning-book-wins-on-tokens = { $icon } wins on tokens with { $cards } { $hand }.
beginning-book-fated = { $icon } has nothing left. Its next conflict decides its fate.
beginning-book-dissolves = { $icon } dissolves.
beginning-book-token = { $giver } gives { $receiver } a token.
# The credit under a story that the automa told.
beginning-book-cue = { $teller }, as a cue
beginning-book-epilogue = What remained

## Refusals

beginning-refusal-finished = This game is over. Start another with /beginning start.
beginning-refusal-not-seated = You are not playing at this table. You can watch, or start a game in another channel.
beginning-refusal-not-now = That is not your move just now.
beginning-refusal-not-started = The game has not started: it needs three players. The host can give an empty seat to the automa.
beginning-refusal-already-open = This table is already open.
beginning-refusal-already-seated = You already have a seat at this table.
beginning-refusal-table-full = This game has begun, so no new Icon can join it. You can watch, or start a game in another channel.
beginning-refusal-seats-kept = The open seats are kept for those who were invited. The host can open them to anyone.
beginning-refusal-narrator-seated = This table has a narrator already. You can watch, or start a game in another channel.
beginning-refusal-narrator-unwanted = The host has chosen to do without a narrator. You can still watch.
beginning-refusal-narrator-has-no-icon = That is for the three who play an Icon. As the narrator, you set the scenes.
beginning-refusal-dismissal-is-for-host = Only the host can send the narrator away. A narrator can step down with `/table leave`.
beginning-refusal-no-such-seat = There is no such seat. Choose 1, 2 or 3.
beginning-refusal-not-host = Only the host can seat the automa.
beginning-refusal-seat-in-use = The automa takes only an empty seat, or that of someone who has stayed silent after a reminder.
beginning-refusal-no-person-left = At least one seat must stay with a person.
beginning-refusal-others-table = That is for whoever opened this table. Join it, or start a game of your own in another channel.
beginning-refusal-not-alone = Someone else has joined. The host can give the last seat to the automa.
beginning-refusal-brisk-is-for-host = Only the host chooses whether the game is brisk.
beginning-refusal-brisk-is-fixed = The game has started, so whether it is brisk is settled.
beginning-refusal-empty-entry = An entry needs a word, an emoji or a picture.
beginning-refusal-empty-category = Your sheet needs at least one trait under { $category }.
# $traits is a number, and so is $cards below.
beginning-refusal-not-six-traits = An Icon starts with exactly six traits, and your sheet has { $traits }. Separate them with semicolons or lines.
beginning-refusal-name-taken = Another Icon at this table has that name. Choose one that tells yours apart.
beginning-refusal-not-eliminated = Only a player whose Icon has dissolved can hand over the scenes.
beginning-refusal-scenes-already-handed-over = You have already handed over the scenes. You can take them back under My hand.
beginning-refusal-scenes-already-yours = The scenes are yours already.
beginning-refusal-not-out-alone = I play out the rest only when you are the one person at the table, and your Icon has dissolved.
beginning-refusal-already-locked = Your five cards are locked for this conflict. It is your turn to bid.
beginning-refusal-not-a-contender = The first bidder must be one of the Icons in this conflict.
beginning-refusal-nothing-to-draw = Your deck and your discards are both empty, so there is no card to draw.
beginning-refusal-card-not-held = You do not hold { $card }. Choose from your hand.
beginning-refusal-card-twice = You named { $card } twice. Name each card once.
beginning-refusal-not-five-cards = A hand is exactly five cards, and you named { $cards }.
beginning-refusal-too-many-kept = You can bank up to three cards, and you named { $cards }.
beginning-refusal-not-a-trait-id = “{ $typed }” is not a trait's id. Pick from the suggestions, or see Icons for each trait's id, such as H1.
# $id is a code such as H1.
beginning-refusal-no-such-trait = Your Icon has no trait { $id }.
beginning-refusal-already-bid = { $id } is already at stake. Name each trait once, from those that you have not bid.
beginning-refusal-wrong-payment = Those traits are not the exact price, which is { $price }.
beginning-refusal-must-go-all-in = You cannot pay in full, so your bid is all-in, with every trait that you have left. Name none.
beginning-refusal-raise-before-opening = Nobody has bid yet, so there is nothing to raise. Open the bidding instead.
beginning-refusal-cannot-afford-raise = A raise must be paid in full, and you have too few traits left. Match instead.
beginning-refusal-nobody-to-raise = No opponent has a trait left to answer a raise. Match instead.
beginning-refusal-fold-without-raise = You can fold only against a raise. Bid instead.
beginning-refusal-fated-cannot-fold = A fated Icon cannot fold. Bid instead.
beginning-refusal-forfeit-not-bid = A fold costs one of the traits that you have bid, and { $id } is not among them.
beginning-refusal-no-answer = You have no standing answer to withdraw.
beginning-refusal-no-story-owed = You owe no story just now.
beginning-refusal-not-your-story = That story is not open for you to add to.
beginning-refusal-token-to-self = Tokens are for the other players. Give it to one of them.
beginning-refusal-token-to-dissolved = That Icon has dissolved, and receives no tokens.
beginning-refusal-token-to-narrator = The narrator holds no cards, and so has no use for a token.
beginning-refusal-no-token-left = All five of your tokens are out. Each comes back when its holder spends it.
beginning-refusal-no-offer = You have no exchange. You earn one when a token that you gave is spent.
beginning-refusal-offer-after-lock = Your exchange waits until your five cards are locked. It will not lapse.
beginning-refusal-offer-not-drawn = Draw the exchange's card first.
beginning-refusal-offer-already-drawn = You have already drawn. Bank the card, swap it for a banked one, or decline.
beginning-refusal-bank-not-empty = Your bank is not empty, so name the banked card to give up, or decline.
beginning-refusal-card-not-banked = { $card } is not in your bank.
beginning-refusal-no-rival-left = Only one Icon is left, so there is no conflict for Twilight to bring.
beginning-refusal-already-twilight = Twilight has already fallen.
beginning-refusal-already-called = You have already called for Twilight. It falls when a second player does.

## Why an imported game is refused
##
## Each of these follows a colon.

beginning-invalid-trait-id = a trait's id is not one such as H1
beginning-invalid-host-without-seat = the host has no seat
beginning-invalid-untold-story = an untold story has no teller or no turn
beginning-invalid-story-owed-twice = a story is owed twice
beginning-invalid-deck = seat { $seat }: its cards are not one whole deck
beginning-invalid-exchange = seat { $seat }: it drew for an exchange that it lacks
beginning-invalid-hand-size = seat { $seat }: its hand has the wrong size
beginning-invalid-page-length = seat { $seat }: its page is too long
beginning-invalid-tokens-given = seat { $seat }: it gave more tokens than it has
beginning-invalid-token-giver = seat { $seat }: a token has no giver
beginning-invalid-shared-trait-id = seat { $seat }: two traits share an id
beginning-invalid-unissued-trait-id = seat { $seat }: a trait's id was never given out
beginning-invalid-waiting-hand = seat { $seat }: its hand waits without a token
beginning-invalid-dissolved-holdings = seat { $seat }: it has dissolved but still holds something
beginning-invalid-handed-over-scenes = seat { $seat }: it stands, and has handed over its scenes
beginning-invalid-nameless-icon = seat { $seat }: its Icon has no name
beginning-invalid-winner = the winner is not the last Icon
beginning-invalid-bystander = a bystander has a hand
beginning-invalid-debt = a debt cannot be paid
beginning-invalid-no-icon = no Icon is left
beginning-invalid-no-move = nobody has a move
beginning-invalid-contenders = a conflict needs two or three Icons
beginning-invalid-dissolved-contender = a dissolved Icon is in a conflict
beginning-invalid-suits = a conflict has the wrong suits
beginning-invalid-bidders = the bidders are not the contenders
beginning-invalid-unlocked-hand = a hand is unlocked after its first bid
beginning-invalid-bid-level = the bid is higher than all traits together
beginning-invalid-stake = a trait at stake is not its bidder's
beginning-invalid-missed-turn = a bidder has missed a turn
beginning-invalid-next-owes-nothing = the next bidder owes nothing
beginning-invalid-next-bidder = the next bidder is not in the conflict

## Sparks, and the automa's imagination
##
## Each of these is a table with one choice on each line. Keep the number of lines, and their order.

# A quick set-up deals these to the pages.
beginning-sparks =
    salt
    hunger
    a locked door
    the first winter
    echo
    rust
    a borrowed name
    smoke
    roots
    a debt
    low tide
    clockwork
    ash
    milk
    a long stair
    thunder
    sleep
    footprints
    glass
    the last seed
    a lullaby
    twins
    amber
    a broken oath
    the number nine
    clay
    an empty throne
    breath
    a wager
    migration
    honey
    a scar
    the far shore
    ink
    a shared meal
    gravity
    a stolen coal
    moss
    the horizon
    laughter
    a knot
    iron
    a second moon
    forgetting
    bread
    an unfinished map
    dew
    a mother's voice
    zero
    the deep well
    wolves
    a mask
    harvest
    static
    a bridge
    mercy
# These two follow the signs that a quick set-up deals, from 🌋 to 🧭: words for a trait, and a being for a name.
beginning-sign-words =
    the volcano
    the moon
    serpents
    candlelight
    the sea
    the first egg
    fire
    bees
    fair measure
    ripe wheat
    a lost key
    old bones
    the spiral
    a single thread
    bells
    the sun
    whales
    mushrooms
    borrowed time
    the open eye
    the oldest tree
    lightning
    seashells
    luck
    snow
    cobwebs
    the comet
    drums
    the theatre
    true north
beginning-sign-beings =
    Volcano
    Moon
    Serpent
    Candle
    Wave
    Egg
    Flame
    Hive
    Balance
    Sheaf
    Key
    Bone
    Spiral
    Thread
    Bell
    Sun
    Whale
    Spore
    Hourglass
    Eye
    Oak
    Storm
    Shell
    Gambler
    Frost
    Web
    Comet
    Drum
    Mummer
    Compass
# A drafted trait is one of these, with a spark in place of its _. It must hold no semicolon.
beginning-spark-convincers-frames =
    The promise of _
    Dreams of _
    Songs about _
    The riddle of _
    The true meaning of _
    Visions of _
    A parable of _
    The secret of _
beginning-spark-adherents-frames =
    Keepers of _
    Children of _
    Students of _
    Pilgrims seeking _
    Widows who remember _
    Heralds of _
    Monks sworn to _
    Poets obsessed with _
beginning-spark-domain-frames =
    Roadside shrines to _
    The valley of _
    Towns named after _
    The house of _
    Caves painted with _
    The island of _
    The road to _
    The school of _
beginning-spark-ideals-frames =
    Give thanks for _
    Never mock _
    Make room for _
    Learn from _
    Never speak of _
    Put your trust in _
    Do not fear _
    Teach your children about _
# The automa adds these to pages.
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
    salt
    hunger
    a locked door
    the first winter
    echo
    rust
    a borrowed name
    smoke
    roots
    a debt
    low tide
    clockwork
    an open eye
    ash
    milk
    a long stair
    thunder
    sleep
    a spiral
    footprints
    glass
    the last seed

# A name is an epithet, with a being in place of its _. Each seat has every third epithet. No word but the article may
# come twice among the epithets and the beings.
beginning-automa-epithets =
    The Patient _
    The Drowned _
    The Unblinking _
    The Hollow _
    The Laughing _
    The Ninefold _
    The Sleeping _
    The Unfinished _
    The Burning _
    The Silent _
    The Wandering _
    The Hungry _
    The Gilded _
    The Inverted _
    The Weeping _
    The First _
    The Veiled _
    The Crooked _
    The Tireless _
    The Buried _
    The Singing _
    The Nameless _
    The Merciful _
    The Distant _
    The Unbroken _
    The Jealous _
    The Woven _
    The Eldest _
    The Wakeful _
    The Pale _
# Each seat has its own beings, so that two automas never share a name.
beginning-automa-beings-1 =
    Loom
    Tide
    Orchard
    Equation
    Lantern
    Leviathan
    Hearth
    Choir
beginning-automa-beings-2 =
    Engine
    Weaver
    Garden
    Ledger
    Mountain
    Moth
    Well
    Dreamer
beginning-automa-beings-3 =
    Wheel
    Seed
    River
    Theorem
    Furnace
    Heron
    Mirror
    Shepherd

# A trait is any frame, with any filling of its category in place of its _. It must hold no comma or semicolon.
beginning-automa-convincers-frames =
    A promise of _
    Dreams of _
    Plain proof of _
    Songs about _
    A taste of _
    Rumours of _
    Visions of _
    The comfort of _
beginning-automa-convincers-fillings =
    a second life
    perfect order
    rain in season
    debts forgiven
    the dead at peace
    a hidden pattern
    justice to come
    never being alone
beginning-automa-adherents-frames =
    Barefoot _
    Sleepless _
    Exiled _
    Masked _
    Quarrelling _
    Penitent _
    Tattooed _
    Runaway _
beginning-automa-adherents-fillings =
    astronomers
    midwives
    ferrymen
    beekeepers
    tax collectors
    gravediggers
    princesses
    mapmakers
beginning-automa-domain-frames =
    Flooded _
    Cliffside _
    Candlelit _
    Abandoned _
    Floating _
    Underground _
    Roadside _
    Snowbound _
beginning-automa-domain-fillings =
    libraries
    markets
    observatories
    bathhouses
    salt mines
    granaries
    schoolrooms
    lighthouses
beginning-automa-ideals-frames =
    Never refuse _
    Always question _
    Keep count of _
    Give thanks for _
    Share _
    Never speak of _
    Make room for _
    Remember _
beginning-automa-ideals-fillings =
    a stranger's gift
    your dreams
    the first harvest
    old griefs
    what you owe
    the night sky
    bad news
    what is broken

## The automa's cues
##
## A cue is a line for the people at the table to build on. $icon and $rival are Icons, and $feature is a trait of
## $icon's. A trait can be any phrase, so no verb may have to agree with it. Games remember a cue by its number, so keep
## the numbers. A line that has no $feature in English must have none in a translation.

beginning-cue-scene =
    { $category ->
        [convincers] { $line ->
           *[0] A dying queen will hear one last argument. { $icon } and { $rival } both send someone.
            [1] A new star appears, and { $icon } and { $rival } each claim to have foretold it.
            [2] A child asks why there is anything at all. { $icon } and { $rival } answer at once.
            [3] A healer's cure works, and she will not say whether she thanked { $icon } or { $rival }.
            [4] A grieving town is ready to follow { $rival }, until a stranger from { $icon } speaks of *{ $feature }*.
            [5] Overnight, someone chalks *{ $feature }* on every door that belongs to { $rival }. { $icon } denies everything.
            [6] A famous doubter asks { $rival } to name one thing as good as *{ $feature }*. { $icon } pays for the hall.
            [7] At a funeral held by { $rival }, the widow asks for what { $icon } offers: *{ $feature }*.
        }
        [adherents] { $line ->
           *[0] A bride raised by { $icon } and a groom raised by { $rival } must choose who marries them.
            [1] Pilgrims of { $icon } and of { $rival } are snowed into one inn until spring.
            [2] The heir to the throne needs a tutor. { $icon } has a candidate, and so has { $rival }.
            [3] Twins inherit one house. One keeps faith with { $icon }, the other with { $rival }.
            [4] { $rival } has been seen giving bread to *{ $feature }*, and { $icon } wants to know why.
            [5] A beloved teacher leaves { $rival } to live among *{ $feature }*. { $icon } will not send her back.
            [6] An unpaid army will march for whoever feeds it. { $icon } sends *{ $feature }*, but { $rival } is already there.
            [7] { $rival } blames the plague on *{ $feature }*, and demands that { $icon } give them up.
        }
        [domain] { $line ->
           *[0] { $icon } and { $rival } lay their foundation stones on the same hilltop, on the same morning.
            [1] The river moves in the night, and leaves a shrine of { $icon } on the bank that belongs to { $rival }.
            [2] An island rises from the sea. Boats from { $icon } and { $rival } land on opposite shores.
            [3] The only well for miles is declared holy twice: by { $icon }, then by { $rival }.
            [4] Diggers find an altar to { $rival } under *{ $feature }*. { $icon } orders the hole filled in.
            [5] { $rival } builds a toll gate on the only way to *{ $feature }*, and { $icon } refuses to pay.
            [6] Refugees loyal to { $rival } shelter in *{ $feature }*, and start to redecorate. { $icon } is not pleased.
            [7] An old map shows that { $rival } held *{ $feature }* long before { $icon } did.
        }
       *[ideals] { $line ->
           *[0] A judge must rule on a deed that { $icon } demands and { $rival } forbids.
            [1] The great feast of { $icon } falls, this year, on the great fast of { $rival }.
            [2] A thief pleads that { $icon } told her to do it. The victim appeals to { $rival }.
            [3] A lost page of scripture turns up. It fits the book of { $icon }, and also that of { $rival }.
            [4] In a famine, { $icon } still insists on its rule: “{ $feature }”. { $rival } asks who is to starve for it.
            [5] A king means to carve one law over his gate. { $icon } proposes “{ $feature }”, and { $rival } objects.
            [6] A child of { $rival } comes home from school reciting a rule of { $icon }: “{ $feature }”.
            [7] { $rival } stages a comedy about a fool who lives by “{ $feature }”. { $icon } has seats in the front row.
        }
    }
beginning-cue-bid =
    { $category ->
        [convincers] { $line ->
           *[0] { $icon } waits until { $rival } has finished, then speaks quietly of *{ $feature }*.
            [1] { $icon } sets *{ $feature }* to a tune, and soon the guards of { $rival } are humming it.
            [2] What can { $rival } offer against *{ $feature }*? { $icon } asks it in every square.
            [3] { $icon } stakes its good name on *{ $feature }*, and names the day when { $rival } will see.
            [4] At every sickbed that { $rival } has given up on, { $icon } whispers of *{ $feature }*.
            [5] { $icon } has *{ $feature }* painted on the wall that faces the temple of { $rival }.
            [6] { $icon } finds the one doubter in the house of { $rival }, and tells her of *{ $feature }*.
            [7] { $rival } has arguments. { $icon } has *{ $feature }*, and a crowd in tears.
        }
        [adherents] { $line ->
           *[0] { $icon } sends *{ $feature }* to stand at the gates of { $rival }, and say nothing.
            [1] { $rival } wakes to find *{ $feature }* camped on its steps, singing of { $icon }.
            [2] { $icon } calls in an old oath from *{ $feature }*. { $rival } had thought it forgotten.
            [3] Sons and daughters of { $rival } keep falling in love with *{ $feature }*. { $icon } arranges the weddings.
            [4] { $rival } asks who would die for { $icon }. The answer comes from *{ $feature }*.
            [5] { $icon } has *{ $feature }* carry water to the poor whom { $rival } overlooked.
            [6] { $icon } lets { $rival } question *{ $feature }* in public, for as long as it likes.
            [7] For years { $icon } has had *{ $feature }* working in the kitchens of { $rival }. Tonight it matters.
        }
        [domain] { $line ->
           *[0] { $icon } throws open *{ $feature }* to anyone whom { $rival } has turned away.
            [1] { $icon } invites { $rival } to settle this in *{ $feature }*, where the echo is on its side.
            [2] { $icon } lights lamps all through *{ $feature }*, so that { $rival } can see them from its bed.
            [3] All that { $rival } eats must come by way of *{ $feature }*, and { $icon } stops the carts.
            [4] { $icon } moves its relics to *{ $feature }*, and dares { $rival } to come for them.
            [5] { $icon } holds a fair in *{ $feature }* on the holiest day that { $rival } has.
            [6] { $icon } pledges *{ $feature }* as surety. Will { $rival } risk as much?
            [7] { $icon } leads the envoys of { $rival } through *{ $feature }* by the long way, so that they miss nothing.
        }
       *[ideals] { $line ->
           *[0] { $icon } nails its rule to the door of { $rival }: “{ $feature }”.
            [1] { $rival } offers a bribe. { $icon } sends it back with a note: “{ $feature }”.
            [2] A follower of { $icon } goes to prison for saying “{ $feature }”. It is { $rival } that must hold the key.
            [3] { $icon } asks { $rival }, before everyone, what exactly is wrong with “{ $feature }”.
            [4] { $icon } preaches “{ $feature }”, and practises it even on { $rival }. People notice.
            [5] { $icon } finds “{ $feature }” in the oldest book of { $rival }, crossed out.
            [6] A soldier of { $rival } lays down his spear, and repeats what { $icon } taught him: “{ $feature }”.
            [7] { $icon } makes “{ $feature }” the law of the market, where { $rival } has to shop too.
        }
    }
beginning-cue-defeat =
    { $category ->
        [convincers] { $line ->
           *[0] { $icon } speaks of *{ $feature }* once more. Someone from { $rival } laughs, and then everyone does.
            [1] { $icon } names a day for the proof of *{ $feature }*. It comes and goes, and { $rival } sends flowers.
            [2] { $rival } asks one simple question about *{ $feature }*, and { $icon } is still thinking.
            [3] { $rival } tells of *{ $feature }* better than { $icon } ever did, and keeps the audience.
            [4] The crowd drifts off to { $rival } while { $icon } is still explaining *{ $feature }*.
            [5] { $rival } shows how the trick is done, and { $icon } loses *{ $feature }* for good.
        }
        [adherents] { $line ->
           *[0] { $icon } calls for *{ $feature }*, and hears the answer from the courtyard of { $rival }.
            [1] { $rival } has warmer halls. By midwinter, { $icon } has seen the last of *{ $feature }*.
            [2] { $icon } strikes *{ $feature }* from its rolls, before { $rival } can boast of it.
            [3] { $rival } only listens to *{ $feature }*, which { $icon } had never thought to do.
            [4] A letter reaches { $icon } from *{ $feature }*. It is kind, and it is on the paper of { $rival }.
            [5] { $icon } waits all night for *{ $feature }*. At dawn, { $rival } returns the robes, neatly folded.
        }
        [domain] { $line ->
           *[0] { $icon } leaves *{ $feature }* by night. { $rival } does not even change the curtains.
            [1] The pilgrims take the new road to { $rival }, and { $icon } leaves *{ $feature }* to the goats.
            [2] { $rival } buys up the debts of { $icon }, and takes *{ $feature }* in payment.
            [3] The signs in *{ $feature }* are repainted for { $rival }. When it rains, the name of { $icon } shows through.
            [4] { $icon } holds *{ $feature }* to the last, but someone lends { $rival } a key.
            [5] Bells ring in *{ $feature }* as they always did, but for { $rival }. { $icon } listens from the hill.
        }
       *[ideals] { $line ->
           *[0] { $rival } catches the elders of { $icon } breaking their own rule: “{ $feature }”.
            [1] { $icon } adds one exception to “{ $feature }”, then another. { $rival } reads the list aloud.
            [2] The young of { $icon } find it hard to live by “{ $feature }”. { $rival } asks less of them.
            [3] { $rival } follows “{ $feature }” to the letter for one day, and { $icon } never lives it down.
            [4] To keep the peace with { $rival }, { $icon } declares that “{ $feature }” was only a metaphor.
            [5] { $icon } splits over the meaning of “{ $feature }”, and { $rival } takes in both halves.
        }
    }
beginning-cue-expansion =
    { $line ->
       *[0] Traders carry word of { $icon } over the pass. By the far side, it is all about *{ $feature }*.
        [1] A scribe of { $icon } miscopies one line, and so it comes by *{ $feature }*. Nobody corrects him.
        [2] Three strangers dream of *{ $feature }* on the same night, and wake up asking for { $icon }.
        [3] { $rival } bans all talk of *{ $feature }*, which is how { $icon } comes to be fashionable.
        [4] After a hard winter, { $icon } is known for *{ $feature }*, and { $rival } for having stayed indoors.
        [5] It starts as a skipping rhyme about *{ $feature }*. The children grow up, and belong to { $icon }.
        [6] { $rival } has no use for *{ $feature }*. { $icon } has.
        [7] A rich widow leaves { $icon } everything, on one condition: *{ $feature }*.
        [8] While { $rival } is busy with its calendar, { $icon } quietly takes up *{ $feature }*.
        [9] A doubter walks out on { $icon }, and comes back ten years later with news of *{ $feature }*.
        [10] { $icon } outlasts a siege, and the survivors will talk of nothing but *{ $feature }*.
        [11] Sailors swear by { $icon } in every port, and now by *{ $feature }* as well.
    }
beginning-cue-postponement =
    { $line ->
       *[0] { $rival } withdraws by night, leaving its fires lit. { $icon } besieges them until noon.
        [1] { $icon } and { $rival } refer the matter to a council, which has yet to agree on the seating.
        [2] { $rival } remembers an urgent festival elsewhere. { $icon } promises to wait.
        [3] { $icon } grants { $rival } a truce until the harvest, and plants something slow.
        [4] { $rival } takes one long look at *{ $feature }*, and asks { $icon } for more time.
        [5] A storm scatters both crowds. { $icon } says that it came for the sake of *{ $feature }*, and { $rival } does not argue.
        [6] The champion of { $rival } falls ill on hearing of *{ $feature }*. { $icon } sends soup.
        [7] { $rival } backs away, for now. Nobody learns whether { $icon } could have made good on *{ $feature }*.
    }
beginning-cue-setback =
    { $line ->
       *[0] { $icon } proves { $rival } wrong, and { $rival } proves { $icon } wrong. The town believes them both.
        [1] A plague comes, and neither { $icon } nor { $rival } can explain it.
        [2] { $icon } and { $rival } argue until the crowd has gone home, and the lamps have been stolen.
        [3] The fire that { $icon } and { $rival } started does not ask whose roof is whose.
    }
beginning-cue-dissolution =
    { $line ->
       *[0] The last believer in { $icon } forgets to light the lamp, and sleeps well.
        [1] { $icon } lingers as something that people say when they sneeze.
        [2] The temples of { $icon } make excellent barns. { $rival } blesses the hay.
        [3] The holy days of { $icon } become market days, and nobody asks why.
        [4] { $rival } finds room for { $icon } in its own stories, as a minor devil.
        [5] The last priest of { $icon } locks up, and posts the key to { $rival }.
        [6] Children still play a game called { $icon }. Whoever is caught must join { $rival }.
        [7] A scholar of { $rival } writes the history of { $icon }. It is short, and fair, and nobody reads it.
    }
beginning-cue-rebirth =
    { $line ->
       *[0] { $rival } had already written the epitaph. { $icon } begins again with *{ $feature }*.
        [1] One believer in { $icon } was left, and one was enough. She starts with *{ $feature }*.
        [2] A shepherd digs up the buried books of { $icon }, and the first page tells of *{ $feature }*.
        [3] The exiles of { $icon } come home, changed, and talking of *{ $feature }*.
        [4] Having nothing left to lose suits { $icon }. { $rival } can only watch it take up *{ $feature }*.
        [5] A grandmother remembers how { $icon } used to go. It had something to do with *{ $feature }*.
    }
beginning-cue-victory =
    { $line ->
       *[0] In time nobody calls { $icon } a belief. It is simply how things are.
        [1] Children learn of { $icon } before they can walk, and of { $rival } only to be frightened at bedtime.
        [2] The stars, looked at closely, turn out to agree with { $icon }.
        [3] The word for { $icon } becomes the word for “true”. The word for { $rival } means a kind of turnip.
        [4] With nobody left to argue with, { $icon } finds that it rather misses { $rival }.
        [5] Ships reach the far side of the world, and find { $icon } already there.
        [6] The calendar starts again from the day when { $rival } fell. It is now the year one of { $icon }.
        [7] { $icon } keeps one candle burning for { $rival }, and has forgotten why.
        [8] The last unbeliever climbs a mountain to get away from { $icon }, and sees it from the top.
        [9] Historians prove that everyone had always believed in { $icon }, really.
        [10] Even the dead, when asked, now answer in the words of { $icon }.
        [11] { $icon } is carved on the last blank stone. Somewhere, a child asks what came before it.
        [12] A thousand years on, all that anyone knows for certain is { $icon }, and that it began with *{ $feature }*.
        [13] Every map now has *{ $feature }* at its centre, and the name of { $icon } round its edge.
        [14] The heirs of { $rival } come to ask about *{ $feature }*. { $icon } pours the tea, and begins at the beginning.
        [15] When the sun at last goes out, someone will still be telling of { $icon }, and of *{ $feature }*.
        [16] Mothers hum of *{ $feature }* without knowing it. That is how completely { $icon } has won.
        [17] { $icon } melts down the bells of { $rival }, and casts one great bell in honour of *{ $feature }*.
        [18] There is peace. It is the peace of { $icon }, and everyone has to study *{ $feature }*.
        [19] The first message sent to the stars tells of { $icon }, with a long footnote on *{ $feature }*.
        [20] { $icon } grows so vast that it forgets its own name. Only the memory of *{ $feature }* remains.
        [21] People once died over *{ $feature }*. Under { $icon }, it is on the coins.
        [22] The universe, which had been undecided, settles on { $icon }. It was *{ $feature }* that tipped it.
        [23] At the end of all things there is a door, and { $icon } is behind it, asking if you remember *{ $feature }*.
    }

## Commands
##
## Each has its description, one attribute for each option, and one for each of an option's choices. Discord takes 100
## characters of each.

command-token = Give a token to a player whose story you enjoyed, as a 🪙 reaction does
    .player = Who gets it
command-beginning = In the Beginning...: three explanations of the universe fight until one is left
command-beginning-start = Open a table for three in this channel
    .length = Short: about 13 turns. Standard: about 20. As written (default): no limit
    .length-as-written = as written
    .length-standard = standard
    .length-short = short
    .player2 = Keep a seat for this player
    .player3 = Keep a seat for this player too
    .name = What to call this game; its Icons' names if left out
    .setup = Pages (default): pass pages round for ideas. Quick: I deal the ideas
    .setup-pages = pages
    .setup-quick = quick
    .brisk = Fewer waits, for play by post: answer ahead of your turn, and no flip waits for a story
command-beginning-join = Sit down at this channel's table; your hands will come by DM
command-beginning-inspire = Add to the page in front of you
    .text = A word or an emoji
    .image = A picture: PNG, JPEG, GIF or WebP
command-beginning-icon = Write your sheet: a name and six traits, separated by semicolons
    .name = Your Icon's name
    .convincers = ♥ What wins people over
    .adherents = ♣ Who believes
    .domain = ♠ Where it spreads
    .ideals = ♦ What believers live by
command-beginning-ready = Confirm the three sheets
command-beginning-bank = On an Advance, bank the card for your next hand
command-beginning-expand = On an Advance or a fated win, take a new trait
    .suit = The trait's category
    .suit-hearts = ♥ Hearts: Convincers
    .suit-clubs = ♣ Clubs: Adherents
    .suit-spades = ♠ Spades: Domain
    .suit-diamonds = ♦ Diamonds: Ideals
    .trait = The new trait
    .story = How your Icon gains it
command-beginning-scene = Introduce the conflict, and choose who bids first
    .first = The seat of the first bidder
    .story = How the Icons come to clash
command-beginning-draw = Spend a token on one more card
command-beginning-lock = Lock your hand: settle on the five cards that you will play
    .cards = Five cards; the best five if left out
command-beginning-bid = Open the bidding, match it, or go all-in
    .traits = The traits to bid, picked from the suggestions; the cheapest if left out
    .story = How they come into play
command-beginning-raise = Match the bid and raise it, so that the others must bid more or fold
    .traits = The traits that pay for the match and the raise; the cheapest if left out
    .story = How they come into play
command-beginning-fold = Fold against a raise, and lose one trait
    .trait = The trait to lose; the last one that you bid if left out
command-beginning-keep = After winning by a fold, bank up to three of your cards
    .cards = Up to three cards; none if left out
command-beginning-exchange = When a token of yours is spent: draw a card, then choose what becomes of it
    .choice = Leave out to draw. Then: the banked card to give up, bank, or decline
command-beginning-twilight = Vote for Twilight, in which every turn is a conflict
command-beginning-automa = Have the bot play a seat that is empty or has fallen silent (host)
    .seat = Which seat; the first that it may take if left out
