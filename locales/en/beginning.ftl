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
# This stands in place of a player's name.
beginning-lobby-open-seat = open
beginning-lobby-twilight = After turn { $turn }, Twilight makes every turn a conflict.
beginning-lobby-as-written = Played as written: it can run long, until two players call Twilight.
beginning-lobby-brisk = Brisk: tokens are spent while bidding, and no flip waits for a story.
# $players is a number.
beginning-lobby-needs = It needs { $players } more. **Join** to take a seat; your hands will come by DM.
beginning-lobby-alone = The host can **Play alone** against the automa, which is me.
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
beginning-hand-in-lobby = The game starts when all three seats are filled.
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
beginning-refusal-not-started = The game has not started: it needs three players.
beginning-refusal-already-open = This table is already open.
beginning-refusal-already-seated = You already have a seat at this table.
beginning-refusal-table-full = All three seats are taken. You can watch, or start a game in another channel.
beginning-refusal-seats-kept = The open seats are kept for the players whom the host named.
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
beginning-refusal-no-story-owed = You owe no story just now.
beginning-refusal-not-your-story = That story is not open for you to add to.
beginning-refusal-token-to-self = Tokens are for the other players. Give it to one of them.
beginning-refusal-token-to-dissolved = That Icon has dissolved, and receives no tokens.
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

# A name is any epithet, with any being in place of its _.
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
# Each seat has its own beings, so that two automas never share a name.
beginning-automa-beings-1 =
    Loom
    Tide
    Orchard
    Equation
    Lantern
    Whale
    Hearth
    Choir
beginning-automa-beings-2 =
    Engine
    Serpent
    Garden
    Ledger
    Mountain
    Moth
    Well
    Dreamer
beginning-automa-beings-3 =
    Wheel
    Egg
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
## A cue is a line for the people at the table to build on. Games remember a cue by its line, so add only at the end.

beginning-cues-scene =
    Two processions meet on a bridge that is wide enough for one.
    A new emperor asks which oath to swear.
    The sun goes dark at midday, and the city wants to know why.
    A foundling is claimed by every temple at once.
    A ship brings people who have heard of none of this.
    The old truce runs out at the new moon.
    A play that mocks them all is a great success.
    The harvest fails for a third year.
beginning-cues-scene-convincers =
    A grieving town asks each faith for one reason to hope.
    Rival preachers reach the same square at noon.
    A wonder is seen in the sky, and everyone claims it.
    A dying queen will hear one last argument.
    A child asks why there is anything at all.
    A healer's cure works, and she will not say whom she thanked.
    Two songs are sung at the same funeral.
    A famous doubter promises to follow the best answer.
beginning-cues-scene-adherents =
    A wedding joins two families who worship differently.
    A beloved teacher changes sides.
    Rival pilgrims are snowed into one inn.
    An army must choose whose banner to carry.
    Twins inherit one house and two creeds.
    The weavers' guild votes on a patron.
    Freed prisoners ask who will take them in.
    The heir to the throne needs a tutor.
beginning-cues-scene-domain =
    Two shrines are planned for the same hilltop.
    The river moves, and the border with it.
    Diggers find an older temple under the new one.
    A new port has room for one school.
    The only well for miles is declared holy, twice.
    An island rises from the sea overnight.
    The burnt capital is to be rebuilt round one great hall.
    A road is cut through the sacred wood.
beginning-cues-scene-ideals =
    A judge must rule on an act that one creed demands and another forbids.
    In a famine, keeping the law means going hungry.
    A lost page of scripture turns up.
    A council meets to fix the calendar.
    A thief pleads that it was a sacred duty.
    An enemy begs for shelter on a holy night.
    A feast and a fast fall on the same day.
    A promise to the dead would ruin the living.
beginning-cues-expansion =
    Traders carry the word over the pass.
    A small prophecy comes true.
    A doubter returns, changed.
    It starts as a children's rhyme.
    A hard winter makes people listen.
    Someone finally writes it down.
    A ban makes it fashionable.
    Sailors teach it in every port.
    A mistranslation improves it.
    Three strangers have the same dream.
    A rich widow pays for the copying.
    It outlives a siege.
beginning-cues-bid =
    The faithful pour into the streets.
    An old oath is called in.
    They stake their good name on a sign.
    The bells ring all night.
    The elders open the sealed room.
    A hermit comes down from the hills to speak.
    The relics are carried to the front.
    They name the day on which they will be proved right.
    The treasury is emptied to feed the crowd.
    Their youngest walks into the fire, smiling.
    A challenge is nailed to every door.
    They burn their boats.
beginning-cues-defeat =
    The promised sign never comes.
    The crowd drifts off before the sermon ends.
    A schism does the rest.
    The young stop learning the words.
    The offerings are found in a priest's cellar.
    Its best speaker loses the thread.
    Someone laughs, and then everyone does.
    The relic is a goat's bone.
    Its patron finds a new favourite.
    Rain falls on the wrong fields.
    A simple question goes unanswered.
    The pilgrims take another road.
    Its own books are quoted against it.
    The roof falls in on a feast day.
beginning-cues-postponement =
    A storm scatters both crowds, for now.
    A truce is sworn until the harvest.
    The question is sent to a council that never meets.
    The rivals withdraw by night, leaving their fires lit.
    The judge falls ill, most conveniently.
    A common enemy appears on the border.
    Nobody can agree on where to sit.
beginning-cues-setback =
    The quarrel sickens everyone who watched it.
    A plague comes, and no creed can explain it.
    Each side proves the other wrong.
beginning-cues-dissolution =
    The last believer forgets to light the lamp.
    It lingers only as a figure of speech.
    Its temples make excellent barns.
    Its holy days become market days, and nobody asks why.
beginning-cues-rebirth =
    One believer was left, and one was enough.
    Something stirs under the ashes.
    The exiles come home with a new song.
    A shepherd finds the buried books.
    Having nothing left to lose proves attractive.
    A grandmother remembers how it went.
beginning-cues-victory =
    In time nobody calls it a belief: it is simply how things are.
    Every child learns it before learning to walk.
    The stars, looked at closely, turn out to agree.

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
    .brisk = Fewer waits, for play by post: tokens are spent while bidding, and no flip waits for a story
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
