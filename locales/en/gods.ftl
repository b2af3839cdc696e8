### Of Gods and Mortals: building a world.
###
### $question and $entry are numbers such as Q12. An answer, which is an entry of the lore, keeps its question's number.
### $years is a length of time, as gods-years words it. A button has room for 80 characters.

## The guide

gods-game = Of Gods and Mortals
gods-guide-topic = Of Gods and Mortals: building a world
gods-guide-name = Of Gods and Mortals: a world
# At most 100 characters.
gods-guide-gist = Build a world with card bids, together or alone, then play mortals in it.
gods-guide-rules = **Of Gods and Mortals: building a world**
    1. Anyone asks a question about the current age, or challenges an earlier answer. An asker can offer their own answer, which stands unless someone bids.
    2. Everyone seals one or more cards, or passes. The highest single card wins the right to answer, and its suit sets the theme. Tied winners answer together.
    3. Win or lose, cards that you bid go to your **pool**, which later becomes your character. Each one also **burns** cards from your deck, and a player's deck is never reshuffled.
    4. A winner may discard up to two cards along with the answer. A lone bidder on an ordinary question pays nothing.
    5. A new god's **power** is the sum of all cards bid on it, with letters counting 10.
    6. The GM ends each age, and at last the world.
gods-guide-none-here = No world is being built here. Open one with `/play`, or `/gods start`.

## Amounts

# $figure is $number with its digits grouped.
gods-years =
    { $number ->
        [one] { $figure } year
       *[other] { $figure } years
    }
gods-god-count =
    { $gods ->
        [one] { $gods } god
       *[other] { $gods } gods
    }
gods-answer-count =
    { $answers ->
        [one] { $answers } answer
       *[other] { $answers } answers
    }
gods-topic-count =
    { $topics ->
        [one] { $topics } topic
       *[other] { $topics } topics
    }
gods-tally = { gods-god-count }, { gods-answer-count }, { $years }
gods-writer-and-others =
    { $others ->
        [one] { $player } and { $others } other
       *[other] { $player } and { $others } others
    }

## The five standard ages

gods-age-basic = Basic setting
gods-age-god = God age
gods-age-heroes = Heroes age
gods-age-dark = Dark age
gods-age-now = Now

# The GM types these words in a list of ages, so they can hold no comma, semicolon or =. The English ones always work.
gods-age-word-basic = Basic
gods-age-word-god = God
gods-age-word-heroes = Heroes
gods-age-word-dark = Dark
gods-age-word-now = Now

# What each age is about, in at most 100 characters.
gods-purpose-basic = Lay the ground: the land, its magic, its tools and its peoples.
gods-purpose-god = Make the gods. Each player should have one of their own, and answer for its rites and deeds.
gods-purpose-heroes = Mortals rise. Tell of their champions, their first cities and what they left behind.
gods-purpose-dark = It all goes wrong. Tell what was lost, what became of the faiths, and who endured.
gods-purpose-now = The day on which your characters set out: its powers, its relics and its dangers.

gods-closing-question-heroes = What broke the old bond between the gods and their mortals?
gods-closing-question-dark = What turned the tide, and let people hope again?

## What a winning suit asks an answer to be about
##
## A theme is also the label of the answer's form, which leaves it 43 characters.

# $sign is the suit's symbol, and $suit its name.
gods-theme = { $sign } **{ $suit }**: { $theme }

gods-theme-god-clubs = a god's body, or its mark on the land
gods-theme-god-diamonds = a god's mind, lore or powers
gods-theme-god-hearts = bonds between gods
gods-theme-god-spades = a god's strife, or a sudden upheaval

gods-theme-heroes-clubs = feats, works and monuments
gods-theme-heroes-diamonds = discovery and craft
gods-theme-heroes-hearts = love, oaths and leaders
gods-theme-heroes-spades = battles and feuds

gods-theme-heroes-closing-clubs = a sacred thing taken
gods-theme-heroes-closing-diamonds = a hidden truth found out
gods-theme-heroes-closing-hearts = a love that crossed heaven and earth
gods-theme-heroes-closing-spades = open war

gods-theme-dark-clubs = hunger, plague and ruin
gods-theme-dark-diamonds = knowledge lost or forbidden
gods-theme-dark-hearts = faith and loyalty tested
gods-theme-dark-spades = war and terror

gods-theme-dark-closing-clubs = the land itself remade
gods-theme-dark-closing-diamonds = new shores or new peoples
gods-theme-dark-closing-hearts = a leader who unites
gods-theme-dark-closing-spades = a great foe's downfall

gods-theme-now-clubs = places, relics and toil
gods-theme-now-diamonds = secrets and learning
gods-theme-now-hearts = factions and influence
gods-theme-now-spades = threats and open conflict

## The lobby

# The name of a world that goes on from a game of In the Beginning. $god is the Icon that won it.
gods-world-of = The world of { $god }
gods-legacy-is-for-players = That is for this game's players. `/gods start` opens a world of your own.
gods-you-opened = Your world is open, and you are its GM.
gods-new-world = 🌍 A new world, **{ $world }**, with { $gm } as GM.
gods-lobby-stakes = **{ gods-game }.** Ask questions about a world, and bid cards for the right to answer. The cards that you bid become your character, and your deck has to last through every age.
gods-lobby-players = Players ({ $players } of { $most })
gods-lobby-nobody = Nobody yet
gods-lobby-ages = Ages
# An age of the GM's own, with the word for the standard age whose rules it borrows.
gods-lobby-own-age = { $age } (as { $standard })
gods-lobby-first-god = First god
gods-lobby-automas = Automa gods
gods-lobby-topics = To talk about
gods-lobby-request = Join, and the GM begins when all are in. Hands come by DM, and `/hand` always shows yours.
gods-lobby-request-alone = This world can begin once a player joins. Or the GM can **Play alone**, against three automa gods.
gods-lobby-begun = It has begun, and latecomers can still join.
gods-lobby-invited = { $guests }, a seat is kept for you.
# The name of the next world, if that of the last was erased.
gods-unnamed-world = The Next World
gods-button-join = Join
gods-button-begin-gm = Begin (GM)
gods-you-joined = You have a seat. Your hand comes by DM when the GM begins.
gods-latecomer = { $player } joins the world, with a deck of their own.
gods-stand-in = While the GM's seat is empty, { $player } stands in.

## Automa gods: the bot as a player
##
## $automa is the name of one, such as The Ferryman. What they ask and decree is in a file of its own.

gods-button-alone = Play alone
gods-button-add-automa = Add an automa god
gods-button-automas = Automa gods
gods-button-dismiss-automa = Dismiss { $automa }
gods-automas-explained = An **automa god** is played by me. It asks when nobody else has, and bids from a hand of its own. When it wins, it decrees a twist for a person to write. One makes a wild card, and you can add up to { $most }.
# $automas is a list of their names.
gods-automas-arrive =
    { $count ->
        [one] ⚡ { $automas } takes a seat: an **automa god**, played by me. It asks, and bids from a hand of its own. Outbid it, and you answer as you please. If it wins, it decrees a twist that the answer must obey.
       *[other] ⚡ { $automas } take their seats: **automa gods**, played by me. They ask, and bid from hands of their own. Outbid them, and you answer as you please. If one wins, it decrees a twist that your answer must obey.
    }
gods-automa-left = The GM dismissed { $automa }.
gods-button-skip = Another question
gods-left-to-the-age = The age ended with { $question } unanswered.
# In these three, $words is the decree.
gods-decrees = ⚡ { $automa } decrees: **{ $words }**
gods-decreed = { $automa } decreed: *{ $words }*
gods-decreed-with = { $automa } decreed, with { $card }: *{ $words }*
gods-request-obey = { $players }, tell us the answer, as decreed.
gods-request-obey-god = { $players }, name the god and tell us of them, as decreed.
gods-request-obey-rewrite = { $players }, rewrite { $entry } to obey the decree.
gods-slip-obey = The answer is yours to write, and it must obey the decree.

## Topics: what the table has listed to ask about

gods-button-topics = Topics
gods-topics-title =
    { $pages ->
        [1] Topics
       *[other] Topics · page { $page } of { $pages }
    }
gods-topics-none = None yet. List what this world should settle, and anyone can ask it later.
gods-topic-for-age = { $topic } *({ $age })*
gods-menu-ask-topic = Ask one now
gods-menu-drop-topic = Drop one (GM)
gods-button-add-topics = Add topics
# A form's title and its label have 45 characters each.
gods-form-topics = Add topics
gods-form-topics-label = One question a line
gods-you-added-topics =
    { $topics ->
        [one] Added { $topics } topic.
       *[other] Added { $topics } topics.
    }
gods-topics-added =
    { $topics ->
        [one] { $player } added { $topics } topic, which Inspire me offers first.
       *[other] { $player } added { $topics } topics, which Inspire me offers first.
    }

## An age

gods-cards-dealt = The cards are dealt.
gods-age-over = { $age } is over.
gods-age-over-after = { $age } is over, after { $years }.
gods-age-begins = **{ $age }** begins.
gods-age-title = { $age } · { $place } of { $ages }
gods-age-themes = The winning suit steers the answer
gods-age-no-themes = Not in this age.
gods-age-burns = Cards burned by each card bid
gods-age-years-per-card = { $years } for each card bid.
gods-age-so-far = { $age }, { $years } so far

# What everyone should have done before an age ends. $times is at least 2. Only the next three messages use it, and they
# can spell it out for themselves instead.
gods-mark =
    { $mark ->
        [god-or-bids] each player has a god or has bid { $times } times
       *[cards] each player has bid { $times } cards
    }
gods-age-can-end-once = The age can end once { gods-mark }.
gods-age-can-end-now = The age can end, since { gods-mark }.
gods-mark-reached = ⏳ Now { gods-mark }, so the GM may end **{ $age }** at will.
gods-short-of-mark = Not there yet: { $players }.

## The table's status

gods-anyone-can-ask = Anyone can ask the next question.
gods-still-open = Still open: { $questions }
# $words is the start of the question.
gods-waiting =
    { $task ->
        [bid] **{ $question }** waits for { $players } to bid or pass: { $words }
        [close] **{ $question }** waits for { $players } to close it: { $words }
        [agree] **{ $question }** waits for { $players } to agree: { $words }
       *[answer] **{ $question }** waits for { $players } to answer: { $words }
    }
gods-status-cards = Cards
# $player is a name, with any of the three tags below.
gods-card-counts = { $player } · hand { $hand } · deck { $deck } · pool { $pool }
gods-tag-gm = (GM)
gods-tag-left = (left)
gods-tag-automa = (automa)
gods-button-ask = Ask
gods-button-new-god = New god
gods-button-inspire = Inspire me
gods-button-hand = My hand
gods-button-world = World
gods-button-this-age = This age
gods-button-bid-on = Bid on { $question }
gods-button-answer-to = Answer { $question }
# $label is that of a button from the GM's screen.
gods-button-for-gm = { $label } (GM)

## A hand

gods-hand-no-seat = You have no seat in this world.
gods-hand-not-dealt = You get five cards when the GM begins.
gods-hand = Your hand: { $cards } · deck { $deck }
gods-hand-empty = Your hand is empty, so you pass on every bid. You can still ask.
# $bids is a list of the message after it.
gods-hand-sealed = Sealed: { $bids }
gods-hand-sealed-bid = { $cards } on { $question }
gods-hand-pool = Your pool, for your character: { $cards }
gods-you-drew = You drew { $cards }.
gods-alt-hand =
    { $deck ->
        [one] Your hand: { $cards }. Your deck has { $deck } card.
       *[other] Your hand: { $cards }. Your deck has { $deck } cards.
    }
gods-alt-fresh-hand = Your hand: { $cards }.
gods-alt-sealed-card = { $card } (sealed on { $question })

## Asking
##
## A form's title and each of its labels have 45 characters, and a description has 100.

gods-idea = 💡 **{ $idea }**
gods-idea-from-topics = From the table's topics
gods-button-ask-this = Ask this
gods-button-another-idea = Another
gods-menu-ideas = Ask one that nobody has
gods-form-ask = Ask a question
# $subject is a god's name, or an answer's number.
gods-form-ask-about = Ask about { $subject }
gods-form-question-label = Your question
gods-form-optional-offer-label = Your own answer (optional)
gods-form-new-god = Call for a new god
gods-new-god-question = Who is the next god?
gods-form-closing = The closing question
gods-form-challenge = Challenge { $entry }
gods-form-challenge-label = What would you change?

# In these, $words is what was asked.
gods-asks = **{ $question }** · { $player } asks: **{ $words }**
gods-asks-about = **{ $question }** · { $player } asks about { $subject }: **{ $words }**
gods-asks-for-god = **{ $question }** · { $player } calls for a new god: **{ $words }**
gods-asks-closing = **{ $question }** · { $player } asks the age's closing question: **{ $words }**
gods-challenges = **{ $question }** · { $player } challenges { $entry }: **{ $words }**

## An asker's own answer

gods-button-offer = Offer my answer
gods-form-offer = Offer an answer to { $question }
gods-form-offer-label = Your own answer
gods-form-offer-terms = It stands unless someone else bids in time.
gods-offer-title = { $player } offers
gods-offer-terms = { $player }'s own answer stands unless someone else bids.
# $when is such as "in 3 hours".
gods-offer-terms-timed = { $player }'s own answer stands { $when }, unless someone else bids.
gods-offer-gives-way = { $player }'s own answer gives way to the bids.
gods-offer-stands = 📜 Nobody bid against it, so { $player }'s answer to **{ $entry }** stands.

## Bidding

gods-bids-are-secret = Bids stay secret until all are in. The highest card wins the right to answer.
gods-bids-ready = Ready: { $players }
gods-bid-or-pass = Bid or pass: { $players }
gods-button-bid = Bid
gods-button-pass = Pass
gods-button-pass-all = Pass on all
gods-button-reveal-now = Reveal now (GM)
gods-slip-bid = Bid one or more cards in secret, or pass. The highest card wins.
gods-slip-first-bid = Win or lose, the cards that you bid go to your pool, which becomes your character. Each also burns cards from your deck, for good.
gods-slip-defend = You can bid to defend it until the reveal.
gods-slip-passed = You passed. You can still bid until the reveal.
gods-slip-all-sealed = All your cards are sealed elsewhere. Free one, or pass.
gods-slip-sealed =
    { $burned ->
        [one] You sealed **{ $cards }**, to burn { $burned } card. You can change it until the reveal.
       *[other] You sealed **{ $cards }**, to burn { $burned } cards. You can change it until the reveal.
    }
gods-menu-bid = Cards to bid
gods-choice-bid = { $card } · burns { $burned }
gods-you-passed-on = You passed on { $questions }.
# What can be typed to pass on every question. The suggestion after it must start with this word.
gods-word-all = all
gods-suggest-pass-all = All that wait for you: { $questions }

## The reveal

gods-nobody-bid = Nobody bid on **{ $question }**.
gods-lone-bid = { $player } alone bid on **{ $question }**, and so keeps the cards.
gods-wins = 🏆 { $player } wins **{ $question }** with { $cards }.
gods-tie = 🏆 { $players } tie on **{ $question }** with { $cards }.
gods-reveal-called = The GM called the reveal.
# $burned cards leave the player's deck, which then has $left.
gods-shown-bid = **{ $player }** { $cards } · burns { $burned }, { $left } left
gods-new-gods-power = The bids sum to **power { $power }**.
# $number is how many years those are.
gods-years-pass =
    { $number ->
        [one] { $years } passes.
       *[other] { $years } pass.
    }
gods-alt-bids = The bids, face up.
gods-alt-fresh-bid =
    { $won ->
        [yes] { $player } wins with { $cards }.
       *[no] { $player } bid { $cards }.
    }
gods-alt-winning-bid =
    { $burned ->
        [one] { $player } wins with { $cards }, and burns { $burned } card.
       *[other] { $player } wins with { $cards }, and burns { $burned } cards.
    }
gods-alt-losing-bid =
    { $burned ->
        [one] { $player } bid { $cards }, and burns { $burned } card.
       *[other] { $player } bid { $cards }, and burns { $burned } cards.
    }

## Answering

gods-request-answer = { $players }, tell us the answer.
gods-request-god = { $players }, name the god and tell us of them.
gods-described = ✨ { $player } described a new god.
gods-request-gods-name = { $player }, now name the god of **{ $question }**.
gods-request-rewrite = { $players }, rewrite { $entry } or let it stand.
gods-request-joint = { $players }: one of you writes the answer, and the rest agree.
gods-request-agree = { $players }: agree, or rewrite it.
gods-request-unbid = { $players }, answer it yourself or withdraw it.
gods-request-close = Nobody is left to answer it. { $players }: close it, or fill the seat with `/table replace`.

gods-slip-won = 🏆 You won with { $cards }, so the answer is yours.
gods-slip-tied = 🏆 You tied with { $players }. One of you writes, and the rest agree.
gods-slip-lone-bid = Only you bid, so you keep your cards and answer freely.
gods-slip-unbid = Nobody bid. Answer it yourself, or withdraw it.
gods-slip-draft = { $player } wrote a draft. Agree, or rewrite it.
gods-slip-draft-stands = { $player } would let the answer stand.
gods-slip-agreed = You have agreed to this. It waits for the other winners.
gods-slip-lost = It went to { $players }.
gods-slip-settled = It is settled.

# Each of these buttons also discards the cards that the winner has picked.
gods-button-answer =
    { $cards ->
        [0] Answer
        [one] Answer and discard { $cards } card
       *[other] Answer and discard { $cards } cards
    }
gods-button-create-god =
    { $cards ->
        [0] Create the god
        [one] Create the god and discard { $cards } card
       *[other] Create the god and discard { $cards } cards
    }
gods-button-name-god =
    { $cards ->
        [0] Name the god
        [one] Name the god and discard { $cards } card
       *[other] Name the god and discard { $cards } cards
    }
gods-button-rewrite =
    { $cards ->
        [0] Rewrite
        [one] Rewrite and discard { $cards } card
       *[other] Rewrite and discard { $cards } cards
    }
gods-button-agree =
    { $cards ->
        [0] Agree
        [one] Agree and discard { $cards } card
       *[other] Agree and discard { $cards } cards
    }
gods-button-let-stand =
    { $cards ->
        [0] Let it stand
        [one] Let it stand and discard { $cards } card
       *[other] Let it stand and discard { $cards } cards
    }
gods-button-withdraw =
    { $cards ->
        [0] Withdraw
        [one] Withdraw and discard { $cards } card
       *[other] Withdraw and discard { $cards } cards
    }
gods-button-discard-first = Discard first
gods-button-close-it = Close it (GM)

# The form's title and its labels have 45 characters each.
gods-form-answer = Answer { $question }
gods-form-answer-label = Your answer
gods-form-answer-label-steered = Your answer, steered by { $suits }
gods-form-gods-name-label = The god's name
gods-discard-label = Discard up to two and redraw (optional)
gods-discard-label-empty-deck = Discard up to two (empty deck: no refill)

gods-drafted = { $player } drafted an answer to **{ $question }**.
gods-would-let-stand = { $player } would let the answer stand in **{ $question }**.
# $subject is the god's name, or the question.
gods-draft-title = Draft · { $subject }
gods-your-draft-waits = Your draft waits for the other winners.
gods-discarded =
    { $cards ->
        [one] { $player } discarded { $cards } card.
       *[other] { $player } discarded { $cards } cards.
    }

## How a question ends

gods-answered = 📜 { $players } answered **{ $entry }**.
gods-rewrote = 📜 { $players } rewrote **{ $entry }**.
gods-created = ✨ { $players } created **{ $god }**, a god of power { $power }.
gods-closed-with-draft = The GM closed the question with this draft.
gods-challenge-lapsed = Nobody bid on **{ $question }**, so { $entry } stands.
gods-god-lapsed = Nobody bid on **{ $question }**, so no god is born.
gods-let-stand = **{ $question }** is settled: { $entry } stands as it was.
gods-withdrawn = { $player } withdrew **{ $question }**.
gods-closed-unanswered = The GM closed **{ $question }** with no answer.

## An answer, or a god

# $standing is one of the two messages after this.
gods-god-and-standing = { $god }, { $standing }
gods-power = power { $power }
gods-the-first-god = the first god
gods-agreed-lore = Agreed lore
gods-forgotten-cult = A forgotten cult
# This follows the god's power, in a line of credits.
gods-credit-creators = created by { $players }
gods-own-god = { $player }'s own god
gods-button-follow-up = Follow up
gods-button-ask-about-god = Ask about this god
gods-button-challenge = Challenge { $entry }
gods-button-earlier-wording = Earlier wording
gods-button-adopt = Make it my own god
gods-button-hand-on = Hand it on
# $god is the god's number, name and power.
gods-pick-heir = Who answers for **{ $god }** from now on?
gods-menu-heirs = Pick a player
gods-choice-no-heir = Nobody: anyone may take it
gods-adopted = ✨ { $player } takes **{ $god }** as their own god.
gods-handed-on = ✨ { $player } hands **{ $god }** on to { $heir }.
gods-let-go = { $player } lets **{ $god }** go, for anyone to take.

## The GM's screen
##
## A form's title and each of its labels have 45 characters, and a hint has 100.

gods-gm-screen = GM's screen
gods-gm-screen-in-lobby = **GM's screen** · shape the ages and list topics, then begin.
gods-button-begin = Begin
gods-button-change-ages = Change the ages
gods-button-ages-to-come = Ages to come
gods-button-note = Note agreed lore
gods-button-closing = Closing question
gods-button-next-age = Next age: { $age }
gods-button-reveal = Reveal { $question }
gods-button-accept-draft = Accept { $question }'s draft
gods-button-close-unanswered = Close { $question } unanswered
gods-button-reshuffle = Reshuffle
gods-reshuffles-left =
    { $reshuffles ->
        [one] { $reshuffles } reshuffle left, for when your deck is empty.
       *[other] { $reshuffles } reshuffles left, for when your deck is empty.
    }
gods-reshuffled =
    { $cards ->
        [one] { $player } shuffled { $cards } card into a new deck,
       *[other] { $player } shuffled { $cards } cards into a new deck,
    } { $reshuffles ->
        [one] and has { $reshuffles } reshuffle left.
       *[other] and has { $reshuffles } reshuffles left.
    }

gods-form-ages = The ages, in order
gods-form-ages-hint = Basic, God, Iron=Heroes, Dark, Now
gods-form-ages-to-come = The ages still to come
gods-form-ages-to-come-hint = None: this is the last age.
gods-form-ages-label = One a line. Your own: Iron=Heroes
gods-menu-shape-age = Set an age's purpose, years and themes
gods-form-shape = Shape { $age }
gods-form-shape-name-label = Its name
gods-form-shape-purpose-label = What it is about
gods-form-shape-years-label = Years for each card bid
gods-form-shape-themes-label = What each winning suit steers towards
gods-you-set-ages = The ages are set.
gods-ages-changed = The GM has changed the ages.

gods-form-note = Note agreed lore
gods-form-note-label = What the group has agreed
gods-noted = 📜 The GM noted **{ $entry }**, as agreed.

## The end

gods-button-finish-first-step = Finish the world…
gods-confirm-finish = Finish **{ $world }**? Each player's hand joins their pool, and nothing more can be asked.
gods-button-finish = Finish the world
gods-button-not-yet = Not yet
# In these three, $tally is as gods-tally words it.
gods-world-made = 🌍 **{ $world }** is made: { $tally }.
gods-world-finished = 🌍 **{ $world }** is finished: { $tally }.
gods-final-standing = { $tally }.
gods-make-characters = { $players }: your hand and the cards that you bid are now your pool. Make a character from it, and play on.
gods-hand-finished = This world is finished.
gods-final-pool = Your pool: { $cards }
gods-final-pool-advice = Twelve cards make a character. A pool that doesn't fit is repaired as you build.
gods-alt-pool = Your pool: { $cards }.
gods-button-make-character = Make my character
gods-button-read-world = Read the world

## /world

gods-timeline = Timeline
gods-timeline-answers-so-far =
    { $answers ->
        [one] { $answers } answer so far
       *[other] { $answers } answers so far
    }
gods-timeline-to-come = { $age } · yet to come
gods-pantheon = Pantheon
gods-pantheon-title =
    { $pages ->
        [1] Pantheon
       *[other] Pantheon · page { $page } of { $pages }
    }
gods-pantheon-empty = No gods.
gods-pantheon-creators = Created by { $players }
gods-menu-gods = Read about a god
gods-menu-ages = Read an age
gods-button-all-answers = All answers
gods-button-search = Search
gods-button-all-lore = All the lore

## /recap
##
## $title is an answer's number and subject, and $words is the start of the answer.

gods-recap-opened = { $player } opened the world **{ $world }**.
gods-recap-joined = { $player } joined.
gods-recap-automa-seated = { $automa } took a seat, as an automa god.
gods-recap-age-began = **{ $age }** began.
gods-recap-age-lasted = { $age } lasted { $years }.
gods-recap-mark-reached = Every player has done enough for { $age } to end.
gods-recap-offered = { $player } offered an answer to { $question }: { $words }
gods-recap-lone-bid = { $player } alone bid on { $question }.
# $bids is a list of players, each with their cards.
gods-recap-won = { $players } won { $question }. Bids: { $bids }.
gods-recap-drafted = { $player } wrote a draft for { $question }.
gods-recap-wrote = { $players } wrote **{ $title }**: { $words }
gods-recap-rewrote = { $players } rewrote **{ $title }**: { $words }
gods-recap-noted = Noted **{ $title }**: { $words }
gods-recap-reshuffled =
    { $cards ->
        [one] { $player } reshuffled { $cards } card.
       *[other] { $player } reshuffled { $cards } cards.
    }
gods-recap-finished = The world was finished, { $years } old.
gods-recap-pool = Your pool is { $cards }.
# This names a move that was undone.
gods-bid-or-pass-undone = A bid or a pass on **{ $question }**.

## The book

gods-book-summary = A world of { $years }, { gods-god-count } and { gods-answer-count }.
gods-book-summary-so-far = A world of { $years }, { gods-god-count } and { gods-answer-count }, so far.
gods-book-ages = The ages
gods-book-ages-note = Their years, on a logarithmic scale
gods-book-before-years = Before the years were counted
gods-book-one-year = In the year { $year }
gods-book-years = Years { $first } to { $last }
gods-book-pantheon = The pantheon
gods-book-pantheon-note = By power
gods-book-creators = Made by { $players } · { $entry }
gods-book-closing = { $entry } · the closing question
# $subject is a god's name, or an answer's number.
gods-book-about = { $entry } · about { $subject }
gods-book-first-god = What came before
gods-book-own-god = { gods-god-and-standing }, { gods-own-god }
gods-book-earlier = Before it was challenged
# $cards won the right to write the answer.
gods-book-credit = { $players }, with { $cards }

## A control that is out of date

gods-outdated-ages = The ages have changed since I showed you that, so I did nothing.
gods-outdated-ages-now = Now: { $ages }.
gods-outdated-draft = The draft of { $question } has changed since I showed you that, so I did nothing.
gods-outdated-draft-title = { $player }'s draft
gods-outdated-players = The players have changed since I showed you that, so I did nothing.

## Refusals
##
## $typed is the start of what the player typed. A command's option keeps its English name.

gods-refusal-no-world = There is no world here yet. Open one with `/gods start`.
gods-refusal-already-open = A world is already open here. Sit down with `/gods join`.
gods-refusal-not-begun = This world has not begun. The GM deals with `/gods begin`.
gods-refusal-already-begun = This world has already begun. Ask a question with `/gods ask`.
gods-refusal-finished = This world is finished. Read it with `/world`, or open another with `/gods start`.
gods-refusal-not-seated = You have no seat in this world. Join it first, with `/gods join`.
gods-refusal-already-seated = You already sit in this world.
gods-refusal-full = This world is full: it seats { $most } players and a GM. The GM can hand you a seat with `/table replace`.
gods-refusal-not-gm = Only the GM can do that.
gods-refusal-no-players = A world needs someone besides the GM. Wait for a player to join, or **Play alone** against automa gods.
gods-refusal-not-alone = Someone else has joined. Begin with them, and add an automa god first if you like.
gods-refusal-too-many-automas = A GM can add at most { $most } automa gods.
gods-refusal-no-such-automa = That automa god has left its seat already.

gods-refusal-age-count = That list has { $ages } ages, and a world has 1 to { $most }. Write it like this: Basic, God, Iron=Heroes.
gods-refusal-unknown-age = “{ $typed }” is not one of Basic, God, Heroes, Dark and Now. An age of your own borrows one of them: Iron=Heroes.
gods-refusal-age-gone = That age is over, or is no longer in the list.
gods-refusal-years = The years for each card are a whole number from 0 to { $most }.
gods-refusal-theme-without-suit = “{ $typed }” names no suit. Start each theme's line with one, such as: ♥ oaths and feuds.
gods-refusal-god-taken = The god of { $entry } is someone's own already. They can hand it on from its page.
gods-refusal-not-your-god = The god of { $entry } is not yours to hand on.
gods-refusal-has-a-god = A player has one god at a time, so the god of { $entry } has to be handed on first.
gods-refusal-has-an-added-god = A player has one god at a time, so the one that they have has to be handed on first, from its page.
gods-refusal-heir-gone = That player has left. Pick another.
gods-refusal-last-age = This is the last age. End the world with `/gods finish`.
gods-refusal-still-open = Still open: { $questions }. Wait for the answer, or use `/gods close`.

gods-refusal-too-many-prepared = A world keeps at most { $most } topics. Ask some of them first.
gods-refusal-out-of-ideas = Every suggestion for this age has been shown.
gods-refusal-idea-gone = That question has been asked already, or belongs to another age. Pick another.
gods-refusal-too-many-open = { $most } questions are open, which is the limit. Settle one of them first.
gods-refusal-no-closing = Only the Heroes and Dark ages have a closing question. End this one with `/gods next-age`.
gods-refusal-closing-asked = This age already has its closing question, { $question }. Ask a follow-up as an ordinary question.
gods-refusal-no-such-entry = { $entry } is not an answer in this world's lore. Find its number with `/world`.
gods-refusal-already-challenged = { $entry } is already being challenged, in { $question }. Bid there.

gods-refusal-not-a-number = “{ $typed }” is not a question's number. Pick one from the list, or write it like Q12.
gods-refusal-nothing-open = No question is open. Ask one with `/gods ask`.
gods-refusal-not-open = { $question } is not an open question. See those that are with `/status`.
gods-refusal-which-question = Several questions are open: { $questions }. Name one in the option “question”.
gods-refusal-bidding-over = The bids on { $question } have been revealed. It only needs its answer now.
gods-refusal-still-bidding = Bids on { $question } are still sealed. Its winner answers after the reveal.

gods-refusal-not-asker = Only its asker can offer an answer to { $question }. Bid for the right to answer it.
gods-refusal-offer-needs-question = Only an ordinary question takes the asker's own answer. Leave the answer out, and bid.
gods-refusal-already-offered = You have already offered an answer to { $question }. Correct it with /table amend.
gods-refusal-nothing-to-pass = No question is waiting for your bid.
gods-refusal-no-cards = Name at least one card, or pass.
gods-refusal-not-in-hand = { $card } is not in your hand.
gods-refusal-hand-changed = Your hand has changed since that menu was made, and that card has left it. Pick again.
gods-refusal-named-twice = You named { $card } twice.
gods-refusal-sealed-elsewhere = { $card } is sealed in your bid on { $question }. Change that bid first, or use another card.

gods-refusal-not-winner = { $question } is not yours to answer.
gods-refusal-god-needs-name = A new god needs a name. Give it in the option “name”.
gods-refusal-not-a-god = Only a new god is named here, and { $question } makes none. Leave “name” out, and name the answer later with `/lore edit`.
gods-refusal-not-a-challenge = { $question } is not a challenge, so there is no earlier answer to let stand. Write one with `/gods answer`.
gods-refusal-decreed = An automa god won { $question }, so the answer cannot stand. Rewrite it to obey the decree.
gods-refusal-no-draft = Nobody has written an answer to { $question } yet. Write it with `/gods answer`.
gods-refusal-already-agreed = You have already agreed to this answer. It waits for the other winners.
gods-refusal-no-discard = Only the winner of a bid that stood may discard, and only once. Leave the discard out.
gods-refusal-too-many-discards = A winner discards at most { $most } cards.
gods-refusal-cannot-withdraw = Only its asker can withdraw { $question }, once everyone has passed on it. The GM can use `/gods close`.

gods-refusal-not-gms-deck = Only the GM's own deck is ever reshuffled.
gods-refusal-deck-not-empty = You can reshuffle once your deck is empty. Cards left in it: { $cards }.
gods-refusal-no-reshuffles-left = You have used all your reshuffles: one for each player.
gods-refusal-nothing-to-reshuffle = You have no burned or discarded cards to reshuffle.

gods-refusal-gm-is = In this world, that is { $player }.
gods-refusal-winners-are = It is for { $players }.
gods-refusal-about-needs-question = Only an ordinary question takes `about`. Leave out one of the two.
gods-refusal-unknown-answer = “{ $typed }” is not one of this world's answers. Pick one from the list, or write it like Q12. To ask about anything else in the lore, just name it in your question.

## What can be wrong with a world in a file

gods-fault-unopened = a world that was never opened holds something
gods-fault-too-many-seats = there are too many seats
gods-fault-gm-unseated = the GM has no seat
gods-fault-automa-unseated = an automa is in an empty seat
gods-fault-too-many-ages = there are too many ages
gods-fault-age-too-long = an age is too long
gods-fault-no-current-age = the current age does not exist
gods-fault-age-before-deal = an age has passed before the deal
gods-fault-too-many-topics = there are too many prepared questions
gods-fault-too-much-open = too much is open
gods-fault-never-dealt = a player was never dealt
gods-fault-cards-before-deal = a seat holds cards before its deal
gods-fault-broken-deck = a seat does not hold each of its 52 cards once
gods-fault-hand-too-large = a hand is too large
gods-fault-hand-out-of-order = a hand is out of order
gods-fault-asker-unseated = a question's asker has no seat
gods-fault-number-taken = a question's number is taken
gods-fault-no-challenged-answer = a challenged answer does not exist
gods-fault-stray-offer = an offered answer has no question
gods-fault-bidder-unseated = a bidder has no seat
gods-fault-sealed-card-missing = a sealed card is not in its hand
gods-fault-sealed-twice = a card is sealed twice
gods-fault-winner-unseated = a winner has no seat
gods-fault-lore-out-of-order = the lore is out of order
gods-fault-future-entry = the lore holds an entry from the future

## Suggested questions
##
## Each age has one question on a line, of at most 100 characters. Saved worlds and posted buttons name a question by
## its place, so keep their order and their number.

gods-ideas-basic =
    What shape is the world, and what lies past its edge?
    What does magic cost those who use it?
    What is the finest thing that people here know how to build?
    What hangs in the sky that ours does not have?
    Which landmark can be seen from a hundred miles away?
    How do the seasons turn, and which one is feared?
    Who shares the world with humans, if there are humans at all?
    Where do the dead go?
    What lives at the bottom of the sea?
    Which substance is worth more than gold, and why?
    How do people cross great distances?
    Which law of nature works differently here?
    Where can nothing live?
    What do we never want to see in this world?
gods-ideas-god =
    What was there before the first god woke?
    Which god made mortals, and what for?
    Which two gods can never be in the same place?
    What offering do the gods prize above all others?
    Where do the gods dwell, and can it be reached on foot?
    What is the one thing that no god can do?
    Which god loved something that they should not have?
    What scar did a divine quarrel leave on the land?
    How does a god appear to a mortal?
    What did the gods make and then try to unmake?
    Which oath binds all the gods?
    How did death enter the world?
    What secret does one god keep from the rest?
    Which beast is sacred, and to whom?
gods-ideas-heroes =
    Who was the first mortal to say no to a god?
    Where did the first city rise, and who laid its first stone?
    Which monster had to die before people could settle?
    Which weapon has a name, and who carried it?
    What did mortals learn that they were never meant to?
    Which voyage redrew every map?
    Who wore the first crown, and what did it cost?
    Which festival began in these days?
    Which hero is remembered for another's deed?
    What wonder was built that could not be built again?
    Which two peoples swore friendship, and on what?
    Who was born of a god and a mortal?
    Which war is still sung about?
    Whose tomb has never been found?
gods-ideas-dark =
    Which great city fell first, and how?
    Which god stopped answering prayers?
    What walks the roads after dark?
    What knowledge was lost, and who hid the last copy?
    Where did the survivors gather?
    What did people do to live that nobody speaks of now?
    Which faith twisted into something cruel?
    Who grew rich on the ruin?
    What sickness came, and whom did it spare?
    Which hero's heir became a tyrant?
    What happened to the sun, the rain or the harvest?
    Who was blamed, and were they guilty?
    Which small custom kept hope alive?
    What was sealed away, and who holds the key?
gods-ideas-now =
    Who holds power today, and who means to take it?
    Which god has the fullest temples, and which the emptiest?
    Which ruin draws treasure seekers who seldom return?
    What danger is growing while everyone looks elsewhere?
    Which border is one insult away from war?
    What does everyone believe about the past that is false?
    Which guild, order or gang has a hand in everything?
    What new invention is upsetting the old ways?
    Where do outcasts go?
    Which prophecy seems about to come true?
    What is the talk of every tavern this year?
    Which relic has just come to light?
    What is forbidden, and done anyway?
    In what place will our characters first meet?

## Commands
##
## Each has its description, one attribute for each option, and one for each of an option's choices. Discord takes 100
## characters of each.

command-world = Read this channel's world: its gods, its ages and every answer
    .search = Words to find, or an answer's number such as Q12
command-stand = Let a contest's result stand, or decline a challenge or a called flip
    .character = Another character than the one you are playing
command-gods = Of Gods and Mortals: build a world together
command-gods-start = Open a world in this channel, with you as its GM
    .world = The world's name
    .ages = Other ages than the five standard ones, such as: Basic, God, Iron=Heroes
command-gods-join = Take a seat in this channel's world, even after it has begun
command-gods-begin = GM: deal the cards and begin the first age
command-gods-ask = Ask a question about the world, for everyone to bid on
    .question = Your own question, or one of the suggestions
    .kind = An ordinary question, a call for a new god, or the GM's closing question
    .kind-question = question
    .kind-new-god = new god
    .kind-closing = closing
    .answer = Your own answer, which stands unless someone bids in time
    .about = The god that it is about, or the answer that it follows up
command-gods-inspire = Get a question that suits this age
command-gods-challenge = Call for bids to change an earlier answer
    .answer = The answer to change: search by its words, or give its number
    .change = What you would change
command-gods-bid = Seal one or more cards as your bid. Nobody sees them before the reveal
    .cards = Cards from your hand, such as KS 10h
    .question = Which question, if several are open
command-gods-pass = Bid nothing. Until the reveal, it looks the same as a bid
    .question = Which question if several are open, or all
command-gods-reveal = GM: reveal the bids now, counting the silent as passing
    .question = Which question, if several are open
command-gods-answer = Answer a question that you won, or rewrite a joint answer
    .text = Your answer
    .question = Which question, if you won several
    .name = The god's name, if this answer makes one
    .discard = Up to two cards to discard and redraw
command-gods-agree = Accept the answer that a fellow winner wrote
    .question = Which question, if you won several
    .discard = Up to two cards to discard and redraw
command-gods-stand = Having won a challenge, leave the earlier answer as it is
    .question = Which challenge, if you won several
    .discard = Up to two cards to discard and redraw
command-gods-withdraw = Drop a question of yours that nobody bid on
    .question = Which question, if several are open
command-gods-next-age = GM: end this age and begin the next
command-gods-reshuffle = GM: remake your empty deck from your burned and discarded cards
command-gods-ages = GM: drop, rename, reorder or add the ages still to come
    .ages = In order. In “Basic, God, Iron=Heroes”, Iron is played as the Heroes age
command-gods-prepare = Add to the table's topics, which are then suggested first
    .questions = Questions, split by semicolons
    .age = Suggest them only in this age
    .age-basic = Basic
    .age-god = God
    .age-heroes = Heroes
    .age-dark = Dark
    .age-now = Now
command-gods-close = GM: close a stuck question, with its draft answer or none
    .question = Which question, if several are open
    .keep_draft = Whether a draft answer goes into the lore. It does, unless you say no
command-gods-note = GM: record lore that the group agreed without a bid
    .text = What was agreed
command-gods-finish = GM: finish the world. Each player's pool goes on to this channel's campaign
