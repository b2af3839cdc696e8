### Of Gods and Mortals: the mortal phase.
###
### Throughout, $name is a character and $player is whoever moves for it. $nature is a suit's sign with what it is for,
### such as "♠ conflict". A button has room for 80 characters, and a form's title or label for 45.
### $character is a character's name too, $card is a card such as K♠, $suit is a suit's sign, and $typed is what someone
### typed.

## The guide

mortals-guide-topic = Of Gods and Mortals: characters and flips
mortals-guide-name = Of Gods and Mortals: a campaign
# At most 100 characters.
mortals-guide-gist = Go straight to the mortals, each with a deck of twelve cards. It takes a GM.
mortals-guide-rules = **Of Gods and Mortals: the mortals.** Your character is a deck of twelve cards. When an action is uncertain, `/flip` in its suit: ♠ conflict, ♥ social, ♦ intellect, ♣ physical. You draw 4 cards, or from 1 (hardest) to 8 (easiest).
    - Each card of the suit scores 1, and so does each pair of the other suit of its colour. A score of 1 succeeds.
    - A letter (J, Q, K, A) lets you draw one extra card. It counts if you tell how its story comes in and the GM agrees.
    - Each point of Determination, and each XP of the suit, gives one reroll a session.
    - In a `/contest` the higher score wins, then the higher sum.
    - Injuries take your highest cards, and with no letter left you are out. XP buys better ones.
    You need no set-up: your first `/flip` deals you a character. `/character show` has your sheet and its buttons.
mortals-none-here = This channel has no campaign. A GM starts one with `/gm claim`.

## Words that several posts share

# What a suit is for. It follows the suit's sign.
mortals-meaning =
    { $suit ->
        [clubs] physical
        [diamonds] intellect
        [hearts] social
       *[spades] conflict
    }
mortals-card-count =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
mortals-character-count =
    { $characters ->
        [one] { $characters } character
       *[other] { $characters } characters
    }
# At most 6 characters, as in 62.5%.
mortals-percent = { $whole }.{ $tenths }%
# Points of Determination or XP, once some are used. Until then they are a bare number.
mortals-points-left = { $left } of { $held } left
# One item of a list of XP, such as "Spades 2". Wherever $xp appears, it is that list or the next message.
mortals-xp-of-suit = { $suit } { $points }
mortals-no-xp = none
# These stand in for a player's name.
mortals-owner-npc = NPC
mortals-owner-unclaimed = unclaimed
mortals-saved = ✅ Saved.
mortals-outdated = That has changed since I showed it to you, so I did nothing. This is how it is now.
mortals-button-previous = Previous
mortals-button-next = Next
# $label is another button's label.
mortals-button-for = { $name }: { $label }

## A campaign and its status

mortals-unnamed-campaign = Of Gods and Mortals campaign
mortals-personal-table = Your own characters
mortals-first-steps = Make a character, or just `/flip` to be dealt one.
mortals-news-titled = The campaign is called { $title }.
mortals-news-gm = 🎭 { $gm } is the GM.
mortals-gm-welcome = You are the GM. `/gm party` brings this screen back.
mortals-gm-already = You are the GM here. `/gm party` is your screen.
mortals-forum-offer = If this is a post in a forum, the whole forum can be the campaign's home, with each post a scene.
mortals-button-use-forum = Use the whole forum
# These five are items of a line such as "Of Gods and Mortals · session 2 · GM Ann".
mortals-status-unnamed = Of Gods and Mortals
mortals-status-session = session { $session }
mortals-status-titled-session = session { $session }: { $title }
mortals-status-gm = GM { $gm }
mortals-status-no-gm = no GM
# The last line of a list of characters.
mortals-status-more-characters = and { $characters } more
mortals-status-idle = Nobody is awaited. `/flip` whenever an action is uncertain.
# $prompts counts the calls, contests and verdicts that there was no room for.
mortals-status-more-waiting = And { $prompts } more waiting: **{ mortals-button-my-sheet }** shows yours.
mortals-button-create = Make my character
mortals-button-my-sheet = My sheet
mortals-button-party = Party
mortals-button-be-gm = Be the GM

## Making a character

mortals-pool-waiting = Your pool from the God phase is waiting: { $cards }
mortals-form-name = Name
mortals-create-form-cards = Twelve cards from a paper game, if any
# At most 100 characters.
mortals-create-form-cards-hint = Leave this empty to start from your pool, or from random cards.
mortals-ready = ✨ { $name } is ready.
mortals-scoring = A flip scores 1 for each card of its suit, and 1 for each pair of the other suit of that colour. A score of 1 succeeds.
mortals-pool-inherited = Your pool from the God phase: { $cards }
mortals-pool-still-open = You can choose other cards until the first flip.
# $steps lists what was done, in the next two messages and as "K♠ → 2♠".
mortals-repairs = To make a legal deck: { $steps }.
mortals-repair-drop = drop { $cards }
mortals-repair-add = add { $cards }
# $summary is mortals-sheet-summary.
mortals-news-created = ✨ { $name } ({ $owner }) enters: { $summary }
# This follows the line above, for a character from a file.
mortals-news-imported = XP { $xp } · imported
# $npcs says whether all of them are NPCs.
mortals-imported-party =
    { $npcs ->
        [yes] Imported { $characters } NPCs. Players know of a new one once it flips, is contested or is shown.
       *[no] Imported { $characters } characters. Players take theirs with `/character use`.
    }
mortals-chosen = You now play { $name }.
mortals-news-claimed = { $player } now plays { $name }.
mortals-choice-ask = Which character do you mean? I'll remember it for this server, until you `/character use` another.
# $character is a name, with its campaign's name if there is one.
mortals-choice-line = { $character } in { $channel }

## Choosing a deck

mortals-builder = { $name }'s deck
# A deck has $size cards, whose sum is at most $cap.
mortals-builder-totals = **{ $cards } of { $size }** cards · sum **{ $sum }** of { $cap } · Determination **{ $determination }**
mortals-no-letters = ⚠️ With no letter (J, Q, K, A) there are no extra cards, and one injury puts this character out.
# $reason is one or more whole sentences.
mortals-builder-not-saved = ❌ Not saved. { $reason }
mortals-builder-determination = Determination gives rerolls. A sum up to 50 gives 4, to 60 gives 3, to 70 gives 2, to 79 gives 1.
mortals-builder-pool = Pool
mortals-builder-fillers = Low cards fill this deck, and you can pick their suits below.
mortals-menu-keep = Tick the cards to keep
# $cards is how many to pick.
mortals-menu-fillers = Pick the suits of the low cards: { $cards } of these
mortals-button-done = Done
mortals-button-auto = Auto
# $summary is mortals-sheet-summary.
mortals-news-rebuilt = { $name } has a new deck: { $summary }

## A character's sheet

mortals-sheet-out =
    { $has_gm ->
        [yes] 💀 **Out of the game**, until the GM says otherwise.
       *[no] 💀 **Out of the game**, until a letter is healed.
    }
mortals-sheet-no-cards = no cards
mortals-sheet-footing = { $owner } · sum { $sum } · chances with { mortals-card-count }
mortals-sheet-determination = Determination: { $points }
mortals-sheet-xp = XP: { $xp }
# $when reads like "in 3 hours".
mortals-sheet-rerolls-return = All come back { $when }, unless there is a flip before then.
# Both are cards.
mortals-sheet-wound = { $filler } in place of { $lost }
mortals-sheet-summary = { $cards } · sum { $sum } · Determination { $determination }
mortals-sheet-unshown = 🔒 Unknown to the players until it flips or is shown
mortals-button-sheet = Sheet
mortals-news-shown = 🎭 { $name } enters.
mortals-news-made-way = A player has taken the name { $old }, so the NPC that they have not met is now called { $name }.
mortals-sheet-npc = 🎭 { $name } is an NPC.
# The description of a deck's picture, and one of its cards.
mortals-deck-alt = The deck: { $cards }.
mortals-deck-alt-wound = { $card } (a wound)
# $suit is a suit's sign, alone or with what it is for.
mortals-button-flip = Flip { $suit }
mortals-button-play = Play this character
mortals-button-choose-cards = Choose cards
mortals-button-face = Portrait
# It shows the sheet to everyone who is playing.
mortals-button-share = Show the table
mortals-button-odds = Odds
mortals-button-upgrade = Upgrade
mortals-button-contest = Contest
mortals-button-latest-flip = Latest flip
mortals-button-new-character = New character
mortals-button-gm-tools = GM tools
mortals-button-more = More
mortals-button-rename = Rename
mortals-button-export = Export
mortals-button-retire = Retire
mortals-button-back = Back to the sheet
mortals-rename-form = Rename your character
mortals-renamed = { $old } is now called { $name }.
mortals-retire-ask =
    { $portrayed ->
        [yes] Retire { $name }? The sheet leaves this table, and you get it as a file, without its portrait.
       *[no] Retire { $name }? The sheet leaves this table, and you get it as a file.
    }
mortals-news-retired = { $name } retires.

## Portrait and patron

mortals-patron = Patron
mortals-no-face = There is no portrait, no lines and no patron.
mortals-face-form = Who is { $name }?
mortals-face-form-portrait = A portrait
mortals-face-form-portrait-note = It is shown with each flip.
mortals-face-form-about = A few lines, which everyone can read
mortals-face-form-patron = Patron
mortals-face-form-patron-note = A god, or anyone else in the lore.
mortals-face-form-old-portrait = The present portrait
mortals-face-form-remove = Remove it
# On a page of the lore, these say where a character names the entry, as in "Sun's patron".
mortals-cue-patron = patron
mortals-cue-story = story

## Belongings

# A button and a form's title.
mortals-belongings = Belongings
mortals-belongings-line = Belongings: { $items }
mortals-belongings-form-items = One on each line, up to { $limit }
mortals-belongings-form-hint = The warden's key
# $gained and $lost are lists.
mortals-news-gained = 🎒 { $name } now has { $gained }.
mortals-news-lost = 🎒 { $name } no longer has { $lost }.
mortals-news-gained-and-lost = 🎒 { $name } now has { $gained }, and no longer { $lost }.

## Story elements

# A heading, a button and a form's title.
mortals-elements = Story elements
mortals-elements-advice = Tie a piece of the character's story to each card: the higher the card, the more it matters.
mortals-element-form = Story element
mortals-element-question = What does { $card } stand for?
# At most 100 characters.
mortals-element-hint = A scar, a debt, an heirloom, a friend. Leave it empty for none.
mortals-news-noted = { $name }'s { $card }: { $element }
mortals-news-unnoted = { $name }'s { $card } has no story element now.

## Before a first flip

mortals-first-flip-fixes-deck = Your first flip fixes your deck. I can pick its twelve cards, or you can.
mortals-button-auto-and-flip = Auto and flip
mortals-button-choose-my-cards = Choose my cards
mortals-choose-then-flip = Choose your cards, and then flip.
mortals-whose-flip = You run this game, and have no character. Whose flip is it?
mortals-whose-flip-options = The option `character` names an NPC, and `as` anyone without a deck.
mortals-button-nameless = Someone nameless
mortals-button-deal-me = Deal me a character

## A flip

mortals-flip-result =
    { $succeeds ->
        [yes] Success · { mortals-flip-score }
       *[no] Failure · { mortals-flip-score }
    }
mortals-flip-score = score { $score } · { $cards }
mortals-flip-secret = 🔒 secret
# $cards lists single cards, and pairs in the words of the next message.
mortals-flip-counted = Counted: { $cards }
mortals-flip-pair = { $cards } as a pair
# Both are suits' signs.
mortals-flip-nothing-counted = No { $suit } and no pair of { $sister }
mortals-flip-dealt = I dealt you a character. { mortals-scoring }
mortals-flip-new-session = A new session: all rerolls are back.
mortals-button-flip-again = Flip again
mortals-button-gm-options = GM's options
# $subject says who flips, in which suit and for what. $result is mortals-flip-result.
mortals-news-flip = { $subject }: { $result }
mortals-news-reroll = { $subject }: { $result } (a reroll)
mortals-news-extra = { $subject }: { $result } (with the extra card)

## Rerolls

# Keep this short, so that two buttons fit across a phone. $left counts the rerolls that are left.
mortals-button-reroll = Reroll ({ $left })
mortals-button-reroll-determination = Reroll: Determination ({ $left })
mortals-button-reroll-xp = Reroll: { $suit } XP ({ $left })
mortals-rerolled = Rerolled.
mortals-rerolled-with-determination = Rerolled with Determination.
mortals-rerolled-with-xp = Rerolled with { $suit } XP.
mortals-first-draw = The first draw scored { $score }: { $cards }

## The extra card

mortals-button-extra = Extra card
mortals-extra-drawn = Extra card: { $card }.
mortals-extra-idle = It changes nothing.
mortals-extra-would-score = It would make the score { $score }.
mortals-extra-would-break-tie = It would help only to break a tie.
mortals-extra-waiting = { $name } has drawn { $card } as an extra card.
mortals-extra-ask-story = { $name }, tell how its story comes in.
mortals-button-tell = Tell how
mortals-extra-form = The extra card
mortals-extra-form-story = How does its story come into the scene?
# The title of that story.
mortals-extra-story = How { $card } comes in
mortals-extra-ask-gm = { $gm }, does it count?
mortals-button-allow = GM: allow
mortals-button-deny = GM: deny
mortals-extra-no-gm = With no GM, you decide whether it counts.
mortals-button-count-it = Count it
mortals-button-leave-it = Leave it
mortals-extra-counts = It counts.
mortals-extra-denied = It does not count.

## The GM's calls

mortals-menu-call = Call for a flip
# It describes a number of cards in that menu. $chance is a percentage.
mortals-difficulty =
    { $standard ->
        [yes] { $chance } for an even deck, the standard
       *[no] { $chance } for an even deck
    }
mortals-call-form = Call for { mortals-card-count }
mortals-call-form-who = Who flips
mortals-call-form-suit = In which suit
mortals-call-form-purpose = What for
mortals-call-form-audience = Who sees it
mortals-call-form-secret = Only its player and I
mortals-call-posted = The call is posted.
mortals-call-sent-secretly = 🔒 The call goes by DM. If their DMs are closed, tell them to open `/hand`.
# Wherever $terms appears, it is one of these two.
mortals-terms = { $nature }, { mortals-card-count }
mortals-terms-with-purpose = { mortals-terms }: { $purpose }
mortals-call =
    { $secret ->
        [yes] 🔒 The GM calls on { $name } to flip in secret: { $terms }
       *[no] 🃏 The GM calls on { $name } to flip { $terms }
    }
mortals-call-ask = { $player }, flip { $suit }.
mortals-button-pass = Pass
mortals-button-flip-as-called = Flip as called
mortals-group-call = 🃏 The GM calls for { $terms }
mortals-group-call-ask = { $players }, flip { $suit }.
mortals-group-no-flip = ➖ { $name } did not flip
mortals-tally = { $successes } of { $called } succeeded.
mortals-news-called = The GM calls on { $name } to flip { $terms }
mortals-news-passed = { $name } passes on the flip.
mortals-news-withdrawn = The call on { $name } for { $terms } is withdrawn.

## Contests

mortals-contest-whom = Whom does { $name } take on? `/contest` can name anyone, and any number of cards.
mortals-menu-opponent = Pick an opponent
mortals-contest-how = How does { $name } take on { $opponent }? You flip { mortals-card-count }.
mortals-challenge = ⚔️ A contest against { $name }.
mortals-challenge-ask = { $player }, answer with { mortals-card-count } in any suit. The higher score wins.
mortals-challenge-waiting = ⚔️ { $challenger } challenges { $name } in { $terms }
mortals-news-challenged = { $challenger } calls on { $name } to flip { $terms }
mortals-button-answer = Answer { $nature }
mortals-button-decline = Decline
mortals-menu-answer = Or answer with more or fewer cards
mortals-answer-with = { $suit } with { mortals-card-count }
mortals-news-declined = { $name } declines the contest with { $challenger }.
mortals-contest-drawn =
    { $settled ->
        [yes] The contest stands: it is a draw, with scores of { $score } and sums of { $sum }.
       *[no] So far, it is a draw, with scores of { $score } and sums of { $sum }.
    }
mortals-contest-by-score =
    { $settled ->
        [yes] The contest stands: { $name } wins, { $high } to { $low }.
       *[no] So far, { $name } leads, { $high } to { $low }.
    }
mortals-contest-by-sum =
    { $settled ->
        [yes] The contest stands: { $name } wins on the tie-break, with a sum of { $high } to { $low }.
       *[no] So far, { $name } leads on the tie-break, with a sum of { $high } to { $low }.
    }
# A sum that ends in a half.
mortals-and-a-half = { $whole }.5
mortals-contest-ask = { $player }, try to turn it for { $name }, or let it stand.
mortals-button-stand = Let it stand
mortals-news-stood = { $name } lets it stand.

## Contests between personal characters, in which $player is the opponent's player

mortals-duel-hint = To contest someone else's character, @mention its player as the `opponent`.
mortals-duel-challenge = ⚔️ { $name } challenges { $player }.
mortals-button-show-contest = Show the contest
mortals-duel-earlier-open = You two have a contest open already, and its cards stand.
mortals-duel-earlier-over = Your last contest ends first. Give your command again for a new one.
mortals-duel-lapsed = 🏁 The other side is gone, so the contest lapses.
mortals-duel-ended =
    { $result ->
        [won] { $name } wins the contest with { $player }.
        [lost] { $name } loses the contest with { $player }.
        [drawn] The contest of { $name } with { $player } is a draw.
       *[void] Nothing comes of the contest of { $name } with { $player }.
    }
mortals-refused-duel-unseen = Your opponent cannot see this chat. Challenge them in one that you share.
mortals-refused-duel-not-yours = That challenge is not for you to answer. It waits for { $player }.
mortals-refused-no-duel = That contest is over.

## Odds and upgrades

mortals-odds = { $name } · the odds in { $nature }
# These head a chart in fixed-width type. The first starts at the left, and the others end at columns 19, 26 and 33.
mortals-odds-columns = cards       success     2+     3+
mortals-odds-legend = 2+ and 3+ are the chances of those scores. Rerolls and extra cards come on top.
mortals-upgrade-prices = One rank higher costs 1, a letter 3, the sister suit 2 and the other colour 4, in XP of the new suit.
mortals-menu-upgrade-from = Pick a card to replace
mortals-menu-upgrade-to = Pick what it becomes
# $suit is a suit's name.
mortals-upgrade-offer = { $card } for { $cost } { $suit } XP
mortals-upgrade-gains-nothing = ⚠️ Gains nothing: only the story changes
mortals-upgrade-gains-letter = Same odds; one more letter for extra cards
mortals-upgrade-gains-rank = Same odds; better in tie-breaks
mortals-upgrade-chances = Chances of success with { mortals-card-count }.
mortals-button-buy = Buy it
mortals-button-choose-another = Choose another
# $from and $to are cards.
mortals-upgrade-form = { $from } becomes { $to }
mortals-upgrade-warning = ⚠️ { $from } → { $to } costs { $cost } XP and gains nothing: both are letters, and count 10.
mortals-upgrade-note-is-free = `/character note` changes a card's story for free.
mortals-button-buy-anyway = Buy it anyway
# $offer is mortals-upgrade-offer, and $element is the new card's story.
mortals-news-upgraded = ⬆️ { $name } turns { $from } into { $offer }: { $element }

## The GM's screen

mortals-party = The party
mortals-party-empty = No characters yet. Players make one with `/character new`, or just `/flip`.
mortals-party-page = Page { $page } of { $pages }
mortals-button-decks = Decks
mortals-party-out = 💀 out
mortals-party-points = Determination { $determination } · XP { $xp }
mortals-party-members =
    { $characters ->
        [0] In the party: nobody.
       *[other] In the party: { $names }.
    }
mortals-menu-open-sheet = Open a sheet
mortals-button-new-npc = New NPC
mortals-button-roster = Roster
mortals-button-export-all = Export all
mortals-button-hooks = All hooks
mortals-hooks = 🪝 Hooks · { $page } of { $pages }
mortals-hooks-none = Nobody has written a story element yet.

## Awards, injuries and healing

mortals-menu-award = Award XP
mortals-menu-award-party = Award XP (everyone)
mortals-award-choice = { $amount } XP in { $nature }
# $explained says whether the GM gave a $reason.
mortals-news-awarded =
    { $explained ->
        [yes] ⭐ { $amount } XP in { $nature } for { $names } ({ $reason }).
       *[no] ⭐ { $amount } XP in { $nature } for { $names }.
    }
mortals-button-injure = Injure
# $changes reads like "K♠ → 2♠, Q♥ → 2♥".
mortals-news-injured =
    { $explained ->
        [yes] 🩸 { $name } is injured ({ $reason }): { $changes }.
       *[no] 🩸 { $name } is injured: { $changes }.
    }
mortals-news-stakes = Losing their last J, Q, K or A puts them out of the game.
mortals-news-out = With no J, Q, K or A left, they are **out of the game**.
mortals-button-heal = Heal
mortals-news-healed =
    { $explained ->
        [yes] 🌿 { $name } heals ({ $reason }): { $changes }.
       *[no] 🌿 { $name } heals: { $changes }.
    }
mortals-news-returned = They are back in the game.

## A player's own wounds and XP, where there is no GM

mortals-button-wound = Wound
mortals-wound-form = Wound { $name }
mortals-wound-form-cards = How many of the highest cards are lost
mortals-wound-form-reason = What did it
mortals-heal-form = Heal { $name }
mortals-heal-form-cards = How many cards come back
mortals-heal-form-reason = What helped
mortals-button-xp = XP
mortals-xp-form = XP for { $name }
mortals-xp-form-suit = In which suit
mortals-xp-form-amount = How much
mortals-xp-form-reason = How it was earned

## Editing a sheet

mortals-button-edit = Edit
mortals-edit-form = Edit { $name }
mortals-edit-form-deck = Deck
mortals-edit-form-determination = Determination
mortals-edit-form-used = Determination used this session
mortals-edit-form-xp = XP in ♠ ♥ ♦ ♣, as four numbers
# What is typed is read as a file is, so it must be the English word "yes" or "no".
mortals-edit-form-out = Out of the game
mortals-edit-form-is-in = No
mortals-edit-form-is-out = Yes
# $changes lists messages that start with mortals-change.
mortals-news-edited = ✏️ { $name } is edited: { $changes }.
mortals-change = { $fact } { $before } → { $after }
mortals-change-story = the story of { $cards }
mortals-change-story-removed = the story of { $cards } is removed
mortals-change-description =
    { $removed ->
        [yes] the description is removed
       *[no] a new description
    }
mortals-change-patron =
    { $removed ->
        [yes] the patron is removed
       *[no] a new patron
    }
mortals-change-none = the same cards and numbers
# These nine are each a $fact.
mortals-fact-name = name
mortals-fact-player = player
mortals-fact-cards = cards
mortals-fact-highest-sum = highest sum
mortals-fact-determination = Determination
mortals-fact-xp = XP
mortals-fact-wounds = wounds
mortals-fact-state = state
mortals-fact-belongings = belongings
# These seven are each a $before or an $after. $filler is the card that stands in for $lost.
mortals-fact-any-sum = any
mortals-fact-wound = { $filler } for { $lost }
mortals-fact-no-wounds = none
mortals-fact-no-belongings = none
mortals-fact-in = in the game
mortals-fact-out = out of the game
mortals-fact-out-until-healed = out until healed

## Sessions

mortals-session = Session { $session }
mortals-titled-session = Session { $session }: { $title }
mortals-button-new-session = New session
mortals-button-name-session = Title and summary
mortals-session-form-next = Begin session { $session }
mortals-session-form-effects = All rerolls come back, open flips stand as they are, and unanswered calls lapse.
mortals-session-form-summary = What happened in session { $session }
mortals-session-form-next-title = A title for session { $session }
mortals-session-form-title = Its title
# $session is mortals-session or mortals-titled-session.
mortals-news-session = 🌅 { $session } begins. All rerolls are back.
mortals-news-session-titled = 📖 It is called **{ $title }**.
mortals-session-summary = What happened
mortals-narration-needs-story = Write what happens in `story`, and it joins this session's log.

## Scenes

mortals-scene = 🎬 **{ $title }**
mortals-scene-opened = The scene is open.
mortals-scene-ended = 🎬 { $title } ends here.
mortals-button-end-scene = End scene
mortals-refused-no-scene = No scene is open here. The GM opens one with `/gm scene`.

## Asking the gods. $question and $entry are a number, such as Q7.

mortals-button-ask-gods = Ask the gods
mortals-gods-form-effects = You and each player get a fresh hand, and bid in secret for the right to answer. The answer enters the lore, and no deck changes.
mortals-gods-form-hint = Who rang the bell under the sea?
# $words is the question itself.
mortals-gods-asks = **{ $question }** · { $player } asks the gods: **{ $words }**
mortals-gods-terms = Hands are fresh, for this question only. The highest card wins the right to answer.
mortals-gods-hand = Your hand: { $cards }
mortals-gods-slip-bid = Bid in secret, or pass. The highest card wins the answer, and its suit sets the theme. No deck changes.
mortals-gods-slip-sealed = You sealed **{ $cards }**. You can change it until the reveal.
mortals-gods-lone-bid = { $player } alone bid on **{ $question }**, and so answers freely.
mortals-gods-slip-lone-bid = Only you bid, so you answer freely.
mortals-gods-request-close = Nobody is left to answer it. { $players }: close it from `/status`.
mortals-gods-answered = 📜 { $players } answered **{ $entry }** for the gods. It is now lore.
mortals-gods-unanswered = The gods leave **{ $question }** unanswered.
mortals-gods-credit = Asked of the gods
mortals-session-form-reveals = The bids on the open question to the gods are revealed as they stand.
mortals-refused-gods-asked = The gods take one question at a time, and this one is still open.
mortals-refused-gods-not-asked = That question to the gods is over.
mortals-refused-no-fresh-hand = You were dealt no hand for this question. Whoever has a character gets one for the next.
mortals-refused-not-asker = Only whoever asked can withdraw the question.

## A scene's tracker: its foes, its clocks and its rounds

# These two are the titles of forms too.
mortals-button-add-foes = Add foes
mortals-button-add-clock = Add a clock
mortals-button-next-round = Next round
mortals-button-acted = I acted
mortals-button-desk = GM's view
mortals-button-tracker = Tracker
mortals-menu-pieces = Pick a foe or a clock
mortals-tracker-hidden = 🔒 hidden
mortals-tracker-form-hidden = Only I, until I show it
mortals-desk-empty = This scene has no foes and no clocks yet.
mortals-menu-acted = Tick who has acted
mortals-desk-has-acted = { $name } has acted
mortals-menu-cast = Tick who is in this scene
mortals-desk-is-here = { $name } is here

mortals-round = Round { $round }
mortals-round-acted = ✅ Acted: { $names }
mortals-round-to-act = ⏳ Yet to act: { $names }
mortals-round-goes-on = **{ mortals-button-next-round }** now goes on without them.
mortals-news-round = 🔔 Round { $round } begins.
mortals-round-calls = 🔔 Round { $round } begins for { $players }.
mortals-round-calls-others = 🔔 Last call in round { $round } for { $players }.

mortals-foes-form-names = Who are they?
# At most 100 characters.
mortals-foes-form-note = Up to { $limit }, with commas between. An NPC's name brings that NPC in.
mortals-foes-form-hint = Cutter ×5, Captain Vey
mortals-foe-wounds =
    { $wounds ->
        [0] unhurt
        [one] { $wounds } wound
       *[other] { $wounds } wounds
    }
mortals-foe-fallen = fallen
mortals-foe-has-fallen = { $name } has fallen.
mortals-foe-flip-shows-it = A flip or a contest shows it to the players.
mortals-menu-foe-contests = Contest a character
mortals-button-wound-loser = GM: wound { $name }
mortals-button-fall = Fall
mortals-button-rise = Get up
mortals-button-hide = Hide
mortals-button-show = Show
mortals-button-remove = Remove
# The last item of a list of names.
mortals-other-foes = { $foes } more
mortals-news-foes =
    { $foes ->
        [one] ⚔️ { $names } enters the scene.
       *[other] ⚔️ { $names } enter the scene.
    }
mortals-news-foe-wounded = 🩸 { $name } is wounded.
mortals-news-foe-healed = 🌿 { $name } heals.
mortals-news-foe-fell = 💀 { $name } falls.
mortals-news-foe-rose = ⚔️ { $name } gets up again.
mortals-news-foe-left = { $name } leaves the scene.

mortals-clock-form-hint = The chase
mortals-clock-form-size = How many steps it has, up to { $limit }
mortals-clock-form-count = How many of them are taken already
mortals-clock-count = { $count } of { $size }
mortals-button-advance = +1
mortals-button-rewind = −1
mortals-news-clock =
    { $full ->
        [yes] ⏰ **{ $clock }** is full, at { mortals-clock-count }.
       *[no] ⏱️ **{ $clock }** is at { mortals-clock-count }.
    }
mortals-news-clock-removed = ⏱️ **{ $clock }** is no longer counted.

mortals-refused-too-many-foes =
    { $room ->
        [0] A scene has at most { $limit } foes. **{ mortals-button-remove }** the fallen to make room.
       *[other] A scene has at most { $limit } foes, and this one has room for { $room } more. **{ mortals-button-remove }** the fallen to make room.
    }
mortals-refused-too-many-clocks = A scene has at most { $limit } clocks. **{ mortals-button-remove }** one to make room.
mortals-refused-clock-size = A clock has 1 to { $limit } steps, and no more of them can be taken than it has. Give both as whole numbers.
mortals-refused-tracker-changed = That is no longer in the scene.

## The book

mortals-book-untitled = A tale of mortals
mortals-book-summary =
    { $sessions ->
        [one] { mortals-character-count } in { $sessions } session.
       *[other] { mortals-character-count } in { $sessions } sessions.
    }
# It follows the names of those who built the campaign's world.
mortals-book-played-on = Played on by { $players }
mortals-book-characters = The characters
# These three stand beside a character's name.
mortals-book-has-retired = retired
mortals-book-unclaimed = Unclaimed
mortals-book-out = out of the game
mortals-book-patron = Patron: { $patron }
mortals-book-points = Determination { $determination } · XP: { $xp }
mortals-book-wounds = Lost to wounds: { $cards }
mortals-book-npcs = They share the world with { $names }.
mortals-book-once-called = Once called { $names }.
# The speaker of the GM's passages.
mortals-book-gm = The GM
mortals-book-created =
    { $characters ->
        [one] { $names } enters the tale.
       *[other] { $names } enter the tale.
    }
mortals-book-gained = { $name } now has { $things }.
mortals-book-foes =
    { $foes ->
        [one] { $names } enters the scene.
       *[other] { $names } enter the scene.
    }
mortals-book-foe-wounded = { $name } is hurt.
mortals-book-foe-healed = { $name } heals.
mortals-book-clock = { $clock }: { mortals-clock-count }.
mortals-book-passed = { $name } lets it pass: { $purpose }
# One of these three starts the line of a flip, as in "Sun fails · K♠ 2♥ · after a reroll · with an extra card".
mortals-book-success = { $name } succeeds, scoring { $score }
mortals-book-failure = { $name } fails
mortals-book-side = { $name } scores { $score } in { $nature }
mortals-book-rerolled =
    { $rerolls ->
        [one] after a reroll
       *[other] after { $rerolls } rerolls
    }
mortals-book-extra = with an extra card
mortals-book-no-flip =
    { $characters ->
        [one] { $names } did not flip.
       *[other] { $names } did not flip.
    }
# Each of these two heads a contest.
mortals-book-contest = A contest
mortals-book-contest-of = { $challenger } against { $name }
mortals-book-contest-won =
    { $narrowly ->
        [yes] { $name } wins the contest, on the tie-break.
       *[no] { $name } wins the contest.
    }
mortals-book-contest-drawn = The contest is a draw.
mortals-book-contest-declined = { $name } declines the contest.
mortals-book-awarded =
    { $explained ->
        [yes] { $amount } XP in { $suit } for { $names } ({ $reason }).
       *[no] { $amount } XP in { $suit } for { $names }.
    }
# $from and $to are cards, and $element is the new card's story.
mortals-book-upgraded = { $name } turns { $from } into { $to }: { $element }
mortals-book-injured =
    { $explained ->
        [yes] { $name } is hurt ({ $reason }), and loses { $cards }.
       *[no] { $name } is hurt, and loses { $cards }.
    }
mortals-book-fate =
    { $out ->
        [yes] { $name } falls.
       *[no] { $name } is back.
    }
mortals-book-healed =
    { $explained ->
        [yes] { $name } heals ({ $reason }), and regains { $cards }.
       *[no] { $name } heals, and regains { $cards }.
    }
mortals-book-retired = { $name } leaves the tale.

## Suggestions for an option

mortals-option-everyone = Everyone in the party
mortals-option-copy-here = { $character } (copy your personal character here)
# It follows the cards that are chosen for a deck so far.
mortals-option-deck-so-far =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } · sum { $sum }

## What is typed into an option or a form

# Each line is a word that a GM can type for the whole party, in place of a character's name.
mortals-option-words-for-party =
    everyone
    all
    party
# The name under which someone without a character flips.
mortals-option-nameless = Someone
# The name of a character that is dealt to a player whose own name cannot be used.
mortals-option-fallback-name = Wanderer
mortals-option-preferred = I'll use this character outside campaigns. Give your command again.
# These two are the titles of forms, and have 45 characters.
mortals-option-character-form = Make your character
mortals-option-npc-form = Make an NPC

mortals-refused-character-and-as = A flip is for a `character`, or `as` someone without a deck. Leave out one of the two.
mortals-refused-suit-without-xp = To set XP, give both `suit` and `xp`.
mortals-refused-unknown-patron = A patron is one entry of the lore that everyone can read, and “{ $typed }” names none, or several. /lore show lists them.
mortals-refused-edit-xp = XP must be four whole numbers, not “{ $typed }”.
mortals-refused-edit-determination = Determination must be a whole number, not “{ $typed }”.
mortals-refused-edit-determination-used = Determination used must be a whole number, not “{ $typed }”.
mortals-refused-edit-out = Out of the game must be yes or no, not “{ $typed }”.

## Refusals: the campaign

mortals-refused-no-sequel = No running campaign draws on this world. Its GM can let it join one, or start one here with `/gm claim`.
mortals-refused-not-gm = Only the GM can do that.
mortals-refused-no-gm = Only a GM can do that, and there is none here. Take the seat with `/gm claim`.
mortals-refused-gm-taken = This campaign has a GM already. They can hand it over with `/table host`.
mortals-refused-no-seat = This campaign has had { $limit } players, which is the limit. Start another in a new channel.
mortals-refused-full = A campaign holds at most { $limit } characters. Make room with `/character retire`.
mortals-refused-closed = This campaign takes a newcomer only when its GM agrees.

## Refusals: which character

mortals-refused-no-character = You have no character here yet. Make one with `/character new`, or `/flip` to be dealt one.
mortals-refused-no-party = No player has a character in the game yet.
mortals-refused-unknown = No character here is called “{ $typed }”. Pick one from the list as you type.
mortals-refused-plays-nobody = { $player } is playing no character here.
# $examples is a few of the names, with commas between them.
mortals-refused-ambiguous = “{ $typed }” could be several characters: { $examples }. Give the whole name.
mortals-refused-retired = That character has retired.
mortals-refused-not-yours = { $character } is not your character.
mortals-refused-hidden = { $character } is an NPC, whose deck only the GM may see.
mortals-refused-npc-not-played = { $character } is an NPC. To flip for one, name it in the character option of `/flip`.
mortals-refused-name-taken = There is a character called { $character } here already. Choose another name.
mortals-refused-out = { $character } is out of the game until the GM says otherwise. A player can go on with `/character new`.

## Refusals: building a deck

mortals-refused-deck-fixed = { $character } has no pool to choose from: a deck is fixed once it is typed in, flipped or changed.
mortals-refused-deck-size = A deck has exactly { $size } cards, and this has { $cards }.
mortals-refused-deck-twice = { $card } is there twice. Each card of a deck is different.
mortals-refused-deck-sum = Those cards sum to { $sum }, and a new deck's limit is { $limit }. Swap a high card for a lower one.
mortals-refused-not-in-pool = { $card } is not in the pool.
mortals-refused-no-choice =
    { $cards ->
        [one] The pool has only { $cards } card, so it is kept and there is nothing to choose.
       *[other] The pool has only { $cards } cards, so all of them are kept and there is nothing to choose.
    }

## Refusals: flips

mortals-refused-card-count = A flip takes { $fewest } to { $most } cards, not { $cards }.
mortals-refused-no-flip = { $character } has no open flip. Only the latest can be changed, while its session and its contest last.
mortals-refused-no-determination = No Determination is left this session.
mortals-refused-no-xp = No { $suit } XP is left to reroll with this session.
mortals-refused-no-reroll = No reroll is left this session: that takes Determination or { $suit } XP.
mortals-refused-no-letter = An extra card needs a letter (J, Q, K or A) in the draw, and this one has none.
mortals-refused-extra-taken = This flip has had its one extra card.
mortals-refused-nothing-to-judge = { $character } has no extra card waiting to be judged.
mortals-refused-nameless-gone = That flip is too old to repeat, or not from your table. Use the option “as” of `/flip`.

## Refusals: contests and the GM's calls

mortals-refused-own-opponent = A contest takes two different characters.
mortals-refused-unavailable = { $character } cannot be challenged just now. Ask the GM.
mortals-refused-already-challenged = You have challenged { $character } already, and that flip stands until they answer.
mortals-refused-not-as-called =
    { $cards ->
        [one] The GM called for { $cards } card in { $suit }, and a call fixes both.
       *[other] The GM called for { $cards } cards in { $suit }, and a call fixes both.
    }
mortals-refused-not-called = That call is not waiting for a character of yours.
mortals-refused-no-call = That call has been answered or withdrawn.
mortals-refused-nothing-to-stand = No contest or call is waiting for { $character }.
mortals-refused-nothing-to-accept = No contest is waiting for { $character } now, so there is nothing to let stand.

## Refusals: upgrades, in which $from and $to are cards

mortals-refused-not-in-deck = { $card } is not in the deck.
mortals-refused-in-deck = { $card } is in the deck already.
mortals-refused-wound-card = { $card } is a wound, and cannot be upgraded until it is healed.
mortals-refused-reserved = { $card } was lost to an injury, and is kept for its healing.
mortals-refused-no-such-upgrade = { $from } cannot become { $to }. An upgrade is one rank higher in the suit (up to 10), a letter of the suit, or the same rank in another suit.
# $rerolled says whether some XP of that suit has paid for a reroll in this session.
mortals-refused-cannot-afford =
    { $rerolled ->
        [yes] { $from } to { $to } costs { $cost } { $suit } XP, and you have { $left } to spend: XP that has rerolled buys nothing until the next session.
       *[no] { $from } to { $to } costs { $cost } { $suit } XP, and you have { $left } to spend.
    }
mortals-refused-upgrade-lapsed = That was a day ago. Use `/character upgrade` again.

## Refusals: changing a sheet

mortals-refused-zero = The amount must be at least 1.
mortals-refused-too-many-points = Determination, and the XP of each suit, go up to { $limit }.
mortals-refused-overspent =
    { $used ->
        [one] { $used } point cannot be used
       *[other] { $used } points cannot be used
    } { $held ->
        [0] when none is held.
        [one] when only { $held } is held.
       *[other] when only { $held } are held.
    }
mortals-refused-too-many-wounds =
    { $cards ->
        [one] { $character } has only { $cards } card left to lose.
       *[other] { $character } has only { $cards } cards left to lose.
    }
mortals-refused-unhurt = { $character } has no wounds.
mortals-refused-all-unhurt = None of them has a wound.
mortals-refused-too-many-belongings = A character has at most { $limit } belongings. Put several on one line.
mortals-refused-no-change = That changes nothing. Give at least one new value.

## Refusals: importing. The names of columns, such as “card” and “npc”, are the same in every language.

mortals-refused-lost-yet-held = { $card } cannot be both in the deck and lost to an injury.
mortals-refused-nothing-to-import = That file changes nothing: every character in it is here, just as it says.
mortals-refused-no-deck-for = Nobody here is called “{ $character }”, and a new character needs a “card” or a “description” column.
mortals-refused-npc-fixed = Nothing was imported. The “npc” column of { $character } has changed, and a file cannot make an NPC of a player's character, or the reverse. Put it back, or give that row a new name.
mortals-refused-not-one-record = The file holds { $characters } characters, and this takes one. A GM imports a party with `/gm import`.
mortals-refused-import-lapsed = That was a day ago. Send the file again.

## Exporting characters

mortals-file-nothing-to-export = There are no characters here to export.
mortals-file-exported =
    { $characters ->
        [1] `/character import` reads this file back.
       *[other] { $characters } characters. `/gm import` reads them back.
    }

## A file that cannot be read

# $place is one of the places below. $cause is one of the faults below, or a refusal.
mortals-file-refused = Nothing was imported. { $place }: { $cause }
mortals-file-character-refused = Nothing was imported. { $place } ({ $character }): { $cause }

mortals-file-place-whole = The file
mortals-file-place-row = Row { $row }
# In these two, $character and $card are numbers that count from the top of the file.
mortals-file-place-character = Character { $character }
mortals-file-place-card = Character { $character }, card { $card }

## Faults of a whole file. Each follows its place and a colon.

mortals-file-empty = it is empty.
mortals-file-workbook = it is a workbook or a zip, which I cannot read. Save the sheet as CSV.
# $detail is the parser's own complaint, in English.
mortals-file-broken-json = it is not whole JSON: { $detail }.
mortals-file-no-header = no row has the heading “name”, with “card” or “description”.
mortals-file-of-a-table = it is the export of a whole table, which /table import restores.
mortals-file-newer = it comes from a newer release of this bot.
mortals-file-no-character = it holds no character.
mortals-file-too-many-characters = it has more than the { $limit } characters that a campaign holds.
mortals-file-too-many-values = it holds more than the limit of { $limit } values.
mortals-file-too-many-cells = it has more than the limit of { $limit } cells.
mortals-file-too-many-columns = it has more than the limit of { $limit } columns.

## Faults of a row, or of a character or a card in JSON. Each follows its place and a colon.
## $column is the name of a column, such as lost_card.

mortals-file-column-twice = two columns give the { $column }.
mortals-file-key-twice = two keys give the { $column }.
mortals-file-row-too-wide = it has more cells than the header. Put quotes round text that holds the separator.
mortals-file-open-quote = a quotation mark opens a cell and is never closed.
mortals-file-not-an-object = it is not an object with a name and cards.
mortals-file-no-name = it has no name.
mortals-file-cell-too-long = its { $column } has more than the limit of { $limit } characters.
mortals-file-not-plain = its { $column } must be one plain value.
mortals-file-not-a-number = its { $column } is “{ $typed }”, which is not a whole number.
mortals-file-not-yes-or-no = its { $column } is “{ $typed }”, which is not yes or no.
mortals-file-not-a-card = its { $column } is “{ $typed }”, which is not a card.
mortals-file-not-set-aside = each line of its { $column } must be a card, a colon and a story element.
mortals-file-rows-differ = its { $column } differs from an earlier row of this character.
mortals-file-needs-one-card = its { $column } needs exactly one card beside it.
mortals-file-wound-incomplete = a wound needs its { $column }.
mortals-file-wound-twice = each wound needs its own number, from 1 for the oldest.

## Columns that were not read

# $headings is a list of the two messages below.
mortals-file-ignored = ⚠️ I ignored { $headings } in that file.
mortals-file-heading = “{ $typed }”
mortals-file-blank-heading = “column { $number }”

## The preview of an import

mortals-file-preview = Nothing has changed yet. That file would do this:
mortals-file-preview-outdated = The party has changed since I showed you that.
# $changes lists what would change on the character's sheet.
mortals-file-changed = { $character }: { $changes }
# The deck and the XP follow each of these three, on the same line.
mortals-file-new = { $character }: new
mortals-file-new-npc = { $character }: a new NPC
mortals-file-new-unclaimed = { $character }: new, for a player to take
# $experience lists the XP of each suit, or says that there is none.
mortals-file-experience = XP { $experience }
mortals-file-dealt = I deal the deck
mortals-file-descriptions-are-read = Players can read a description once they have met its character.
mortals-file-flip-ends = The open flip of { $character } stands as it is.
mortals-file-call-ends = The call on { $character } is withdrawn.
mortals-file-contest-ends = The contest of { $first } and { $second } is settled as it stands.
mortals-file-more-changes =
    { $changes ->
        [one] And { $changes } more change
       *[other] And { $changes } more changes
    }
mortals-file-lists-all = The file lists them all.
mortals-file-npcs-question = Are the new ones NPCs?
mortals-file-npcs-advice = A player's deck is posted, and an NPC's stays yours. For a mix, add an `npc` column.
mortals-file-renamed-question = Not the same character?
# $old and $new are lists of names. $others says whether further new characters would become NPCs as well.
mortals-file-renamed-advice =
    { $others ->
        [yes] I can leave { $old } untouched, and add { $new } to your NPCs, with the other new ones.
       *[no] I can leave { $old } untouched, and add { $new } to your NPCs.
    }

# A button has 80 characters.
mortals-file-button-import = Import
mortals-file-button-as-npcs = Import as NPCs
mortals-file-button-for-players = Import for players
mortals-file-button-as-new-npcs = Add as new NPCs instead
mortals-file-button-cancel = Cancel

## Flaws in a campaign that is restored from a file. Each follows a colon.

mortals-flaw-overfull = the campaign is overfull
mortals-flaw-gm-unseated = the GM has no seat
mortals-flaw-assistant-unseated = an assistant GM has no seat
mortals-flaw-characters-unsorted = characters are out of order
mortals-flaw-not-theirs = a player plays a character that is not theirs
mortals-flaw-player-pool-repeats = a pool holds a card twice
mortals-flaw-unknown-id = a character's id was never given out
mortals-flaw-player-unseated = a character's player has no seat
mortals-flaw-call-to-nobody = a call is to nobody
mortals-flaw-call-size = a call is for too many or too few cards
mortals-flaw-one-sided-contest = a contest has only one side
mortals-flaw-stray-flip = a flip is not of its contest
mortals-flaw-flip-size = a flip has too many or too few cards

## Flaws in one of its characters, where $id is the character's number

mortals-flaw-too-much-aside = character { $id }: too many story elements are set aside
mortals-flaw-belongings = character { $id }: there are too many belongings
mortals-flaw-unshown-player = character { $id }: only an NPC can be unknown to the players
mortals-flaw-deck = character { $id }: the deck is not twelve different cards in order
mortals-flaw-wounds = character { $id }: the wounds do not fit the deck
mortals-flaw-points = character { $id }: points are out of range
mortals-flaw-pool-repeats = character { $id }: the pool holds a card twice
mortals-flaw-wounded-with-pool = character { $id }: a wounded deck can still be chosen
mortals-flaw-latest-flip-size = character { $id }: a flip has too many or too few cards
mortals-flaw-latest-flip-deck = character { $id }: the latest flip is not from this deck

## Commands
##
## Each has its description, one attribute for each option, and one for each of an option's choices. Discord takes 100
## characters of each.

command-flip = Flip for an uncertain action. With no character, you are dealt one
    .suit = The nature of the action
    .suit-spades = ♠ Spades: conflict
    .suit-hearts = ♥ Hearts: social
    .suit-diamonds = ♦ Diamonds: intellect, perception
    .suit-clubs = ♣ Clubs: physical
    .cards = From 1 (hardest) to 8 (easiest); 4 is standard
    .for = What you are trying to do
    .character = Another character than the one you are playing
    .secret = Show it only to you and the GM
    .as = Someone without a deck, such as: a gate guard
command-reroll = Repeat your latest flip. The new draw stands
    .using = What pays for it; Determination while there is any
    .using-determination = Determination
    .using-xp = XP
    .character = Another character than the one you are playing
command-extra = Draw the extra card that a letter gives, or tell how it comes in
    .story = How the card's story element comes into the scene
    .character = Another character than the one you are playing
command-contest = Flip against another character or an NPC
    .opponent = Whom you take on. Outside a campaign, @mention their player
    .suit = The nature of your action
    .suit-spades = ♠ Spades: conflict
    .suit-hearts = ♥ Hearts: social
    .suit-diamonds = ♦ Diamonds: intellect, perception
    .suit-clubs = ♣ Clubs: physical
    .cards = From 1 (hardest) to 8 (easiest); 4 is standard
    .for = What is at stake
    .character = Another character than the one you are playing
command-odds = The exact chance of success with 1 to 8 cards
    .suit = The nature of the action
    .suit-spades = ♠ Spades: conflict
    .suit-hearts = ♥ Hearts: social
    .suit-diamonds = ♦ Diamonds: intellect, perception
    .suit-clubs = ♣ Clubs: physical
    .character = Another character than the one you are playing
command-character = Your characters in Of Gods and Mortals
command-character-new = Make a character from your pool, from 18 random cards, or from twelve that you name
    .name = The character's name
    .cards = Exactly twelve cards that sum to at most 80, such as KS 10h 2♦
command-character-keep = Choose again from the same pool, until your first flip
    .cards = The twelve cards to keep; leave it out to pick from a menu
    .character = Another character than the one you are playing
command-character-show = See a character's sheet
    .character = Another character than the one you are playing
command-character-use = Switch characters, take an unclaimed one, or bring a personal one into this campaign
    .character = The character to play
command-character-rename = Rename your character
    .name = The new name
    .character = Another character than the one you are playing
command-character-retire = Retire your character. You get its sheet as a file
    .character = Another character than the one you are playing
command-character-note = Give a card its story element
    .card = A card of your deck
    .text = What it stands for: a scar, a debt, an heirloom
    .character = Another character than the one you are playing
command-character-upgrade = Spend XP to replace a card
    .card = The card to give up
    .to = What it becomes. The list shows each price, and the change to your odds
    .story = The new card's story element
    .character = Another character than the one you are playing
command-character-export = Get your character as a file
    .format = JSON, unless you want a spreadsheet
    .format-json = json
    .format-csv = csv
    .character = Another character than the one you are playing
command-character-import = Make a character from a file
    .file = JSON or CSV, as /character export gives
command-gm = Run a campaign of Of Gods and Mortals
command-gm-claim = Start a campaign here, or take its empty GM seat
    .name = What the campaign is called
command-gm-party = Every sheet on one page, with the GM's controls
command-gm-session = Start a new session, which brings all rerolls back
    .title = A title for the new session
    .summary = What happened in the one that ends
command-gm-scene = Open a scene here, with a pinned post that keeps its story
    .title = What the scene is called
    .text = Where we are, and what is going on
    .image = A picture of it
command-gm-request = Call for a flip, which the player makes with one press
    .character = A character, several with commas between, or everyone
    .suit = The nature of the action
    .suit-spades = ♠ Spades: conflict
    .suit-hearts = ♥ Hearts: social
    .suit-diamonds = ♦ Diamonds: intellect, perception
    .suit-clubs = ♣ Clubs: physical
    .cards = From 1 (hardest) to 8 (easiest); 4 is standard
    .for = What the flip is for
    .secret = Show the call and its flip only to its player and you
command-gm-allow = Let an extra card count
    .character = Who drew it
command-gm-deny = Rule that an extra card does not count
    .character = Who drew it
command-gm-xp = Award XP in a suit
    .character = A character, several with commas between, or everyone
    .suit = What it was earned for
    .suit-spades = ♠ Spades: conflict
    .suit-hearts = ♥ Hearts: social
    .suit-diamonds = ♦ Diamonds: intellect, perception
    .suit-clubs = ♣ Clubs: physical
    .amount = 1 unless you say otherwise
    .reason = How it was earned
command-gm-injure = Swap a character's highest cards for the lowest
    .character = A character, several with commas between, or everyone
    .cards = How many cards; 1 unless you say otherwise
    .reason = What did it
command-gm-heal = Give back the cards that a character lost last
    .character = A character, several with commas between, or everyone
    .cards = How many cards; 1 unless you say otherwise
    .reason = What did it
command-gm-npc = Make an NPC, whose deck only you see
    .name = Its name, which players learn once it flips, is contested or is shown
    .cards = Twelve cards that sum to at most 80; random if left out
command-gm-edit = Set any deck or number. The change is logged
    .character = The character
    .name = A new name
    .cards = The whole deck: twelve cards of any sum
    .determination = Points of Determination
    .used = How much Determination has rerolled this session
    .suit = The suit whose XP to set
    .suit-spades = ♠ Spades: conflict
    .suit-hearts = ♥ Hearts: social
    .suit-diamonds = ♦ Diamonds: intellect, perception
    .suit-clubs = ♣ Clubs: physical
    .xp = The XP of that suit
    .out = Whether the character is out of the game
command-gm-retire = Remove a character or an NPC. You get its sheet as a file
    .character = The character
command-gm-export = Get the whole party as a file
    .format = JSON, unless you want a spreadsheet
    .format-json = json
    .format-csv = csv
command-gm-import = Add or update the characters of a file, after a look at what would change
    .file = JSON or CSV, as /gm export gives, or just a name and a description for each NPC
