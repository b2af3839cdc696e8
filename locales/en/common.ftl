### What the bot says whatever the game.

## Words that any post may need

# What this language calls itself, in the lists of languages.
language-name = English
numbered-seat = Seat { $seat }
your-move-call = { $players }, your move.
picture-left-out = (a picture)
# It stands in for covered words where nothing can be covered.
spoiler = (spoiler)
form-picture = A picture to go with it

suit-clubs = Clubs
suit-diamonds = Diamonds
suit-hearts = Hearts
suit-spades = Spades

# These stand in for a text that its reader may not read.
withheld-name = Someone
withheld-words = (told elsewhere)
# This stands in for the words of a user who had them erased.
erased-words = (erased)

# These stand in for a mention where Discord draws none.
unnamed-user = @someone
unnamed-channel = #channel
unnamed-role = @role

## Dates, where Discord does not draw them

time-utc = { $time } UTC
date-long = { $day } { date-month } { $year }
date-short = { $day } { date-month-short } { $year }
date-with-time = { $date }, { $time }
date-with-weekday = { date-weekday }, { $date }, { $time }
date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date-month-short =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
date-weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }

## Delivery

done = Done.
to-the-host = { $host }, about your game in { $channel }:
reminder = 🔔 { $players }, the table is waiting for you.
button-snooze = Snooze
button-play-again = Play again
form-too-slow = I was too slow to open the form. Try once more.
form-not-shown = Discord would not open that form, and nothing changed. If it happens again, tell whoever runs this bot.
answer-not-shown = Discord would not show my answer. Before you try again, see with `/status` whether your move was made.
answer-only-words = Discord refused this answer, so these are only its words. If it happens again, tell whoever runs this bot.
files-gave-way = ⚠️ Sending these files took too long while others waited, so some are missing. Try again later.
# In these two, $reason is a whole sentence.
file-refused = ⚠️ I had to leave out a file. { $reason }
picture-refused = I had to leave out a picture. { $reason }
undeliverable-dms-off = DMs are off.
undeliverable-shut-out = Its reader cannot see the table's channel.
forgotten = You are forgotten. Posts that are already in Discord are beyond my records, and stay.
forgetting-delayed = My database failed before I was done. I will finish forgetting you as soon as it works again.
too-many-moves = That's a lot of moves in one minute. Try again { $when }.

## Buttons that many posts have. A button has room for 80 characters.

button-cancel = Cancel
button-rules = Rules
button-status = See the table
button-pause = Pause
button-resume = Resume
button-join = Join
button-take-seat = Take the seat
button-decline-seat = No, thanks
button-open-seat = Open this seat
button-give-to-automa = Give it to the automa
# The next two are for when several players are missed.
button-open-seat-of = Open { $player }'s seat
button-give-seat-of-to-automa = Give { $player }'s to the automa
button-open-kept-seats = Open the kept seats

## Help

# The bot's profile in Discord. It has room for 400 characters.
application-description = I referee two story games played with cards. Type /play to start one, /flip to try your luck, or /help to learn more.
help-opening = **`/play` starts a game.** It opens a thread for it, and others press **Join**. From there on, each prompt says who acts, and carries the buttons to do it.
help-closing = `/games` shows where you are awaited, and this server's open seats. `/help` with a topic gives the rules in brief.
# The next three are for a DM, and for wherever only its reader has installed the app.
help-without-server =
    {""}**`/flip` flips cards at once**, and deals you a character if you have none. `/character show` has your sheet, and `/odds` your chances.
    Whole games are played in a server that has added me. `/help` with a topic gives their rules in brief.
help-in-dm = `/games` shows where you are awaited, and `/hand` your cards.
help-tables-without-server = Reminders, seats and undo belong to a game in a server that has added me, so ask for this topic there. `/games` lists where you are awaited, and `/settings` turns your reminders off, marks you away, or sets quiet hours.
help-tables =
    {""}**Catching up:** `/games` lists where you are awaited, and `/recap` tells what you missed.
    {""}**Reminders** come after a day, then less often. `/settings` turns yours off, marks you away, or sets quiet hours.
    {""}**Pace:** the host sets reminders and deadlines with `/table pace`. Anyone at the table can `/table nudge` or `/table pause`.
    {""}**Seats:** `/table leave`, `/table replace` and `/table host` change who sits and who hosts.
    {""}**Mistakes:** `/table undo` takes back a move that showed no card, and `/table amend` corrects your last words.
    {""}**Care:** `/xcard` pauses the table without naming you, and `/table lines` lists subjects to avoid.
    {""}**The record:** `/table export` gives the whole story.
help-privacy =
    I store your Discord id and display name, your settings, your moves, and the words and pictures that you give to a game: by a command, a form, a reply to my prompt, or a message's menu. A GM can add a player's message, and its writer can take it out.
    In a scene whose pinned post says 🔴 Recording, I keep each player's messages and pictures once I have told them, and a proxy's name and portrait. I follow edits and deletions. I leave out ((asides)), // lines, bystanders and other channels. **Keep my words out** stops it for you.
    I read a channel's recent messages to find what I missed, 🪙 and my own posts, and keep the words of no others.
    Whoever can see a game's channel can read the game there. Elsewhere only its players can, and former players get what they had seen. Whoever runs me can read everything.
    A game is kept until its host or a manager deletes it, or for a time after its server removes me.
    `/settings` turns my DMs off, and `/forget-me` hands you your data and then erases it. My own backups keep what was erased for up to 30 days, and restoring one does not bring you back.

## The form of /play. Its title and its labels have room for 45 characters.

play-form-title = Start a game
play-form-game = Which game
play-form-name = What to call it
# An example of a table's name.
play-form-name-hint = The Salt Sea
play-form-pitch = Your pitch
play-form-pitch-description = A line or two for those who might join.
play-form-pace = Pace
play-by-post = By post
play-by-post-description = Over days. I remind people after a day.
play-live = Live
play-live-description = In one sitting. I remind people after ten minutes.

## What /play answers. A link shows as the name of a channel, and no stop may follow it.

play-opened-in-thread =
    {""}**{ $title }** is open in { $link }
    -# Others join from my post here.
play-opened-here = **{ $title }** is open, right here.
play-no-thread = -# I couldn't make a thread for it. `/server setup`, used here, shows a manager what I lack.
play-no-forum = -# This server's forum is closed to me or to you. `/server setup` shows a manager what I lack.
play-joined =
    You have a seat. The game is in { $link }
    -# Any cards of yours come by DM, and `/hand` shows them too.

## A table's advert and its pinned board

board-advert = 🃏 **{ $title }**: { $link }
board-advert-hosted = 🃏 **{ $title }**, hosted by **{ $host }**: { $link }
board-advert-full = No seats left. Anyone can read along.
board-advert-finished = This game is finished.
board-advert-ended = This table has closed.
board-heading = 📌 **{ $title }**
board-heading-hosted = 📌 **{ $title }**, hosted by { $host }
board-seats-left =
    { $seats ->
        [one] **{ $seats } seat left.**
       *[other] **{ $seats } seats left.**
    }
board-seats-open = **Seats are open.**
board-waiting = Waiting for { $players }.
board-empty-seats =
    { $seats ->
        [one] A player has left, and the host has yet to open their seat.
       *[other] { $seats } players have left, and the host has yet to open their seats.
    }
board-paused = ⏸️ Paused.
board-finished = 🏁 Finished.
board-ended = This game was ended.
# The last item of a long list of players.
board-other-players =
    { $players ->
        [one] { $players } other
       *[other] { $players } others
    }
board-greeting = 👋 { $player } takes a seat.
# $when reads like "in 3 hours".
board-short-lobby = { $host }, this table is still short of players. Unless someone joins, it closes { $when }.
board-short-lobby-fillable = { $host }, this table is still short of players. I can play the empty seats, so that you start now. Unless someone joins, it closes { $when }.

## The fair deal

fair-deal-button = Fair deal
fair-deal-footnote = My shuffles' fingerprint: { $fingerprint }
fair-deal-checkable = My shuffles can now be checked.
fair-deal-opening = **Fair deal.** Every shuffle follows from a seed that I fix before I deal.
fair-deal-fingerprint = Fingerprint: { $fingerprint }
fair-deal-seed = Seed: { $seed }
fair-deal-seed-secret = The seed stays secret until the game or the session ends. This button gives it then.
fair-deal-session-before = For the session before:
fair-deal-how-to-check = The fingerprint is the seed's SHA-256, and its first half is in the channel. Once the seed is out, `demiurge verify` checks every card in the file from `/table export format:json`.

## Pictures

# Alt text tells the players' mats apart by their colours.
drawing-owner =
    { $colour ->
        [orange] { $owner } (orange)
        [blue] { $owner } (blue)
        [purple] { $owner } (purple)
        [green] { $owner } (green)
        [red] { $owner } (red)
        [yellow] { $owner } (yellow)
        [brown] { $owner } (brown)
       *[white] { $owner } (white)
    }

## What happens to a table

table-paused = ⏸️ Paused.
table-paused-by = ⏸️ Paused by **{ $player }**.
table-dozed = ⏸️ Paused, since nobody has moved for three deadlines.
table-x-card = ❌ **Someone played the X-card.** The table is paused, and nobody owes an explanation.
table-resumed = ▶️ Play goes on.
table-player-left = **{ $player }** has left.
table-seat-left-empty = Seat { $seat } was left empty.
table-seat-offered = Seat { $seat } was offered to a newcomer.
table-seat-taken = **{ $player }** takes seat { $seat }.
table-new-host = { $player } is now the host.
table-move-undone = ↩️ A move was taken back.
# The player is the one who made the move.
table-move-of-player-undone = ↩️ A move by **{ $player }** was taken back.
table-amended = ✏️ **{ $player }** made a correction: { $words }
# $time is a length of time, such as "2 days".
table-reminders-after = Reminders: **after { $time }**.
table-reminders-off = Reminders: **off**.
table-deadline-after = Deadline: **after { $time }**.
table-deadline-off = Deadline: **off**.
table-line-drawn = This table now avoids: { $subject }
table-moved-for-player = ⏰ The deadline passed, so I made the mildest move for **{ $player }**.
table-moved-here = The game goes on in this channel.
table-abridged = Earlier moves were left out of the file that this table came from.
# $name is the name under which a proxy bot posts the player's messages.
table-name-claimed = 🎭 **{ $player }** writes as **{ $name }**.
table-name-unclaimed = The claim to **{ $name }** was undone.
table-inscribed = 📖 **{ $name }** entered the lore.
table-world-joined = 🌍 Another world has joined this campaign, with its lore and its pools.
table-now-closed = 🚪 This table is closed now. A newcomer asks to join, from `/status`.
table-now-open = 🚪 This table is open to anyone now.
table-now-assistant = 🎭 **{ $player }** is now an assistant GM.
table-player-again = **{ $player }** is a player again.
table-secrets-entrusted = 🔑 The GM has handed their secrets to **{ $player }**.
table-gm-elected = 🔑 The players have agreed: **{ $player }** now keeps the GM's secrets.
table-by-manager = **{ $manager }** did that, as a manager of the server.
table-lapsed = This table did not fill, so I have closed it. `/play` opens another.
table-ended = This game has been ended. `/table export` gives its record.
rematch-opened = 🔁 **{ $host }** opens the next game, with the same settings.

## How a table stands

table-status-paused = ⏸️ **This table is paused.**
table-status-ended = **This game was ended.** `/table export` gives its record.
# The heading of the subjects that a table avoids.
table-lines-and-veils = Lines and veils
table-stale-control = That is from an earlier moment, so nothing changed. Here is the table now.
# $reason is a whole sentence.
table-stalled = I can't post there. { $reason } Nothing is lost, and the game waits. Once that is mended, `/status` there picks it up again. Or use `/table move` in another channel.
table-stall-warning = ⚠️ I can't post in this game's channel, so its posts are waiting. `/status` there tries again.
table-post-refused = Discord would not take one of my posts, perhaps for a link in it. The move was made all the same.
table-stranded = ⚠️ I was removed from this game's server, so it waits for nobody until I am added again.

## Seats, and players who are missed

table-seat-offer = { $newcomer }, will you take over seat { $seat }? You get its cards and its turn. Hands come by DM.
table-seat-declined = Your offer of seat { $seat } was declined.
seat-open = 🪑 **{ $player }**'s seat is open. Whoever takes it gets the story so far, its cards and its turn.
seat-is-open = 🪑 **A seat is open.** Whoever takes it gets the story so far, its cards and its turn.
seat-call = 🪑 **{ $title }** needs a player: { $link }
seat-with-automa = The automa plays seat { $seat } until a person takes it.
seat-way-to-game = The game is in { $link }
seat-lost =
    The table of **{ $title }** could wait no longer, and goes on without you: { $link }
    Until another person has your seat, `/table accept` there gives it back.
seat-left-server = **{ $player }** has left the server.
seat-awaited-empty = The table waits for the seat that **{ $player }** left.
seat-host-can-fill =
    { $automa ->
        [yes] { $host }, you can open the seat to anyone, or let the automa play it.
       *[no] { $host }, you can open the seat to anyone.
    }
seat-anyone-can-fill =
    { $automa ->
        [yes] Any player can open the seat to anyone, or let the automa play it.
       *[no] Any player can open the seat to anyone.
    }
table-reminders-given-up = The table still waits for { $players }, and I will send no more reminders. { table-host-can }
table-overdue = The deadline has passed for { $players }, on a move that only a person can write. { table-host-can }
table-host-can = You can `/table nudge`, `/table replace` or `/table pause`.

## Players' own messages

# The way to the bot's entry in a message's menu, as Discord shows it.
hint-menu = **Apps › Use as my story**
hint-reply-tip = You can reply to a prompt with your words and pictures.
hint-reply-here = **{ $player }**, to tell it in a message of your own, reply to this one.
hint-reply-here-away = **{ $player }**, to tell it to the whole table, reply to this one.
hint-answered-below = ✅ **{ $player }** wrote below.
hint-blank = { $author }, Discord hid that reply from me, as it did not ping me. Hand it over with { hint-menu } in its menu.
hint-hidden-by-answer = { $author }, Discord hides the replies to that post from me. Hand yours over with { hint-menu } in its menu.
hint-sticker = { $author }, I can't keep a sticker. Reply with words or a picture, and leave the ping on.
hint-empty = { $author }, that reply has no words or picture that I can keep. Reply again with some.
hint-beside-prompt = { $author }, that reply was not to your prompt, so I left it as talk. To make it your answer, choose { hint-menu } in its menu.
hint-entry-too-long = { $author }, that is too long for an entry, which holds { $limit } characters. Edit it shorter, or take its start with { hint-menu }.
hint-story-too-long = { $author }, that is too long: a story holds { $limit } characters. Edit it shorter.
hint-file-too-long = { $author }, that is too long: a story holds { $limit } characters. Reply again with a shorter one.
hint-too-late = { $author }, that reply came too late for its prompt. To add it, choose { hint-menu } in its menu.
hint-paused = { $author }, this table is paused. Once it goes on, hand that over with { hint-menu }.
hint-refused = { $author }, I couldn't take that reply. { hint-menu } takes it, or tells you why not.
hint-edit-refused = { $author }, I kept your words from before that edit. { hint-menu } tells you why.
hint-not-recorded = { $author }, I couldn't record that message. { hint-menu } takes it, or tells you why not.
hint-which-prompt = Which of these does that message answer?
hint-replace-draft = Is your message a new answer, in place of the draft? If you agree with the draft, say so with its button.
hint-replace-draft-button = Replace the draft
hint-taken = ✅ That message is your { text-noun }.
hint-choice-left = Now press your choice on the prompt.
hint-shortened = An entry holds { $limit } characters, so I kept only its start: { $words }
# $start is how the player's story begins.
hint-extended = ✅ That message now goes on from your “{ $start }”.
hint-followed = ✅ I have that message as it now reads.
hint-unchanged = I have that message already, and it counts once. After an edit, use this on it again.
hint-same-as-reply = ✅ That is the reply that I took from you, so it counts once.
hint-nothing-to-keep = That message has no words or picture that I can keep.
# $reason is a whole sentence.
hint-picture-not-kept = I couldn't keep **{ $file }**. { $reason }
hint-kept-all-but-picture = ⚠️ I kept the rest, but not **{ $file }**. { $reason }

## The names under which proxy bots post

claim-needed-for-coin = That post came through a proxy bot, and nobody has claimed its name. Its writer can, with { hint-menu }. Meanwhile, `/token` names the player.
claim-without-story = The table now knows that name as yours. Nobody waits for your words, so I took no story.
claim-held-by-another = **{ $player }** has claimed the name **{ $name }**. If that is false, the host can undo it.
claim-undo-button = Undo claim (host)
claim-undone = That name is free again.
claim-undone-stories-stay = What was taken under it stays in the record, where `/table amend` corrects it.

## Recording a scene

record-by-reply = Reply to this post or to a call, and your words join the story.
record-is-on = 🔴 Recording: what the players write here joins the story.
record-button = Record
record-button-stop = Stop recording
record-button-keep-out = Keep my words out
record-button-record-me = Record me again
record-button-take-all-out = Erase what was recorded
record-notice = { $named ->
        [yes] 🔴 { $players }, this scene is recorded from now on.
       *[no] 🔴 This scene is recorded from now on.
    } Wherever a scene's pinned post says so, I keep the players' messages and pictures for the story, and follow their edits and deletions.
record-notice-asides = I leave out ((asides)), lines that start with //, and whoever has no seat.
record-notice-late = I have kept nothing that you wrote before this. { hint-menu } adds a message.
record-stopped = ⏹️ This scene is no longer recorded.
record-stopped-at-quota = ⏹️ Recording has stopped at a storage quota, and that last message was not kept. { refused-quota-advice } Then the GM can press **Record** again.
record-stopped-unreadable = ⏹️ Recording has stopped, as Discord no longer shows me ordinary messages. Replies to the scene's post still join the story.
record-stopped-unlinked = ⏹️ Recording has stopped, as this channel is no longer part of the campaign.
record-kept-out = From now on I record nothing of yours in this campaign, and the GM can't add your messages. Your own reply to one of my prompts still joins the story, and so does what you hand me with { hint-menu }.
record-back-in = From now on, what you write in this campaign's recorded scenes joins the story.
refused-record-not-staff = Only the GM starts or stops a recording. **Keep my words out** keeps your own out of it.
refused-record-unavailable = Discord doesn't show me ordinary messages, so I can't record. Whoever runs this bot can turn on its Message Content intent.
refused-scene-over = That scene has ended.

## Messages as passages of a campaign's story

passage-added = ✅ That message is in the story now, as **{ $player }**'s.
# $channel is a link, and no stop may follow it.
passage-added-by-gm =
    The GM has added a message of yours to the story in { $channel }
    It stays yours. To take out any that has a ✅, choose { hint-menu } in its menu.
passage-kept-already = That message is in the story already.
passage-button-take-out = Take it out
passage-taken-out = That message is out of the story, and I have erased its words and pictures.
passage-all-taken-out = { $passages ->
        [one] I have taken one message of yours out of the story, and erased it.
       *[other] I have taken { $passages } messages of yours out of the story, and erased them.
    }
refused-passage-not-kept = That message is not in the story.
refused-passage-of-bystander = Whoever wrote that has no seat in this campaign, so it stays out of the story.
refused-passage-kept-out = Its writer keeps that out of the story. Only they can add it.
refused-passage-only-asides = That message is out of character: it has only ((asides)), or lines that start with //.

## Words that would leave the place where they were typed

share-words = This would not stay here: **everyone in { $channel } could see it.** Share it with them?
share-picture = That picture would not stay here: **everyone in { $channel } could see it.** Share it with them?
share-more-texts =
    { $texts ->
        [one] With { $texts } text besides these.
       *[other] With { $texts } texts besides these.
    }
share-agree-button = Share with the table
share-decline-button = Don't share

## Corrections

# What a player's text is. A message that refers to this one can also select on $noun, for a gender or a case.
text-noun =
    { $noun ->
        [answer] answer
        [card-note] card note
        [description-of-an-age] description of an age
        [draft] draft
        [entry] entry
        [name] name
        [note] note
        [page-entry] page entry
        [pitch] pitch
        [question] question
       *[story] story
        [title] title
        [topic] topic
        [trait] trait
    }
correction-which = Which should read “{ $words }”?
# A heading, and the label of a button.
correction-candidate = { $number }. Your { text-noun }
# A form's title and its label have room for 45 characters.
correction-form-title = Correct this { text-noun }
correction-form-words = As it should be
correction-made = The { text-noun } is corrected.
# The heading of the words as they were before.
correction-old-words = It was
correction-take-back-button = Take that back
correction-of-own-text = ✏️ **{ $player }** corrected their { text-noun }.
correction-of-others-text = ✏️ **{ $player }** corrected { $author }'s { text-noun }.
correction-undid-own-move = ↩️ **{ $player }** took back their last move.
correction-undid-others-move = ↩️ **{ $player }** took back the last move of **{ $mover }**.
correction-movers-move-undone = ↩️ The last move of **{ $mover }** was taken back.
correction-move-undone = ↩️ The last move was taken back.

## A campaign's roster

door-roster = The roster
door-is-open = **Open**: anyone who flips here, or makes a character, joins.
door-is-closed = **Closed**: a newcomer has to ask, and a guest's flip joins nothing.
door-players = Players
door-assistants = Assistant GMs
door-newcomers = Asking to join
door-newcomer-menu = Let someone in
door-assistant-menu = Name an assistant GM
door-player-menu = Make an assistant a player again
door-removal-menu = Remove a player
door-open-button = Open the table
door-close-button = Close the table

## Asking to join a campaign

door-closed-note = This table is closed: newcomers ask the GM.
door-knock-button = Ask to join
door-request = { $gm }, **{ $newcomer }** asks to join.
door-request-without-gm = The GM, **{ $newcomer }** asks to join.
door-let-in-button = Let them in (GM)
door-turn-away-button = Not now
door-let-in = **{ $newcomer }** was let in.
door-turned-away = **{ $newcomer }** asked to join, and the GM said not now.
door-welcome = 👋 { $player } joins the campaign.
door-character-button = My character

## A finished world that would join a campaign

door-world-request = { $host }, may **{ $world }** join your campaign? Its lore would be yours too, and its players would bring their pools.
door-world-admit-button = Let it join
door-world-refuse-button = Keep them apart
door-world-admitted = **{ $world }** is part of this campaign.
door-world-refused = **{ $world }** stays apart from this campaign.

## Who gets a GM's secrets

secrets-before-leaving = Who gets your secrets when you leave? They become the GM.
secrets-before-forgetting = Who gets your secrets when you are forgotten? They become the GM.
secrets-nobody-hides = With nobody, they stay hidden until the players agree on a new GM.
secrets-nobody-closes = With nobody, the table closes, since play has not begun.
secrets-unlisted-heirs = For a player who is not listed, use `/table host` first.
secrets-heir-button = Give them to { $player }
secrets-nobody-hides-button = Nobody for now
secrets-nobody-closes-button = Nobody: close the table
secrets-poll = 🔑 May **{ $candidate }** be the GM, and **see the GM's secrets**?
# $when reads like "in 3 days".
secrets-poll-gm-decides = The GM decides, unless half of the players object. If they stay silent, the players can settle it { $when }, by pressing again.
secrets-poll-players-decide = It takes { $votes } of those who played with the last GM. If some stay silent, the rest can settle it { $when }, by pressing again.
secrets-poll-tally = So far: { $yes } for, { $no } against.
# It follows the names of those who have yet to vote.
secrets-poll-request = Do you agree?
secrets-poll-agree-button = Agree
secrets-poll-object-button = Object
secrets-poll-agreed = A new GM was agreed on.
secrets-poll-refused = A request to be the GM was turned down.
secrets-poll-lapsed = A request to be the GM has lapsed.

## A channel that is linked to a campaign

link-made = This channel is now part of the campaign in { $home }.
link-found = This channel is part of the campaign in { $home } already.
link-switched = I switched { $channel }. What happened there so far keeps its readers.
link-seen-by-all = Everyone at the table can see it.
link-seen-by-some = Some at the table may not be able to see it.
link-is-open = It is an **open** scene: what happens here goes into everyone's recap and book.
link-is-closed = It is a **closed** scene: only those who play here get it in their recap and book.
link-close-button = Make it a closed scene
link-open-button = Open it to the whole table

## A player's games

games-own = Your games
games-own-none = You sit at no running game. `/play` starts one.
# It stands in for a title.
games-hidden-title = A game that you can't see
games-own-awaited = 🔔 **your move**
games-own-paused = paused
# $number is the game's place in the list.
games-hand-button = Hand { $number }: { $title }
games-save-button = Save { $number }: { $title }
games-open-seats = Open seats in this server
games-join-button = Join { $title }
games-take-seat-button = Take the seat in { $title }
games-needs-player = **It needs a player to go on.**

## A server's games

games-of-server =
    { $games ->
        [one] { $games } game, { $running } running
       *[other] { $games } games, { $running } running
    }
games-of-server-none = This server has no games. `/play` starts one.
games-page = page { $page } of { $pages }
games-waits-for = Waits for { $players }
games-waits-for-players = Waits for players
games-waits-for-nobody = Waits for nobody
games-paused = Paused
games-finished = Finished
games-ended = Ended
games-stranded = I was removed from its server
# $when reads like "3 hours ago".
games-last-move = last move { $when }
games-manage-menu = Manage a game
games-previous-button = ‹ Previous
games-next-button = Next ›
games-setup-button = Setup
games-hand-over-menu = Hand over the hosting
games-export-book-button = Export as a book
games-export-json-button = Export as JSON
games-end-button = End
games-delete-button = Delete
games-all-button = All games
games-hidden-card = Only those who can see its channel can export it or hand it over. You can end or delete it.

## The games of a server that has removed the bot

games-removed = I was removed from the server where you host { $games }.
# The last item of a long list of titles.
games-other-games =
    { $games ->
        [one] { $games } other game
       *[other] { $games } other games
    }
games-removed-waiting = Nobody is awaited there now. If I am added again, play goes on.
# $when reads like "in 30 days".
games-removed-deletion = If not, all of it is deleted { $when }.
games-removed-options = You can export or delete a game here, or with `/table export` and `/table delete`.
games-removed-menu = Export or delete a game

## Deleting a game

deletion-question = Delete **{ $title }** for good, with its stories and pictures? Its channel is told who did.
deletion-question-untitled = Delete this game for good, with its stories and pictures? Its channel is told who did.
deletion-with-copy = I'll hand you its JSON export first, and delete it once that has arrived.
deletion-without-copy = **No copy is saved**: an export is only for those who can see its channel. Its players can make one first.
deletion-confirm-button = Delete it
deletion-save-it = **Save it now.** Discord doesn't keep this message.
deletion-no-copy-made = I couldn't make its export, so I have not deleted the game.
deletion-copy-lost = Discord didn't take its export, so I have not deleted the game.
deletion-copy-outdated = Someone has moved since I made that export, so I have not deleted the game.
deletion-retry-button = Export and delete
deletion-unsaved-button = Delete without a copy
deletion-done = Deleted, with its stories and pictures.
deletion-news = 🗑️ { $user } deleted **{ $title }**, with its stories and pictures.
deletion-news-untitled = 🗑️ { $user } deleted this game, with its stories and pictures.

## A server's setup. Each setting has the same number as its control.

server-setup = Server setup
server-places = 1. **Games open in** { $channels }
server-places-any = 1. **Games open in** any channel
server-hosts = 2. **Hosts:** { $role }
server-hosts-any = 2. **Hosts:** anyone
server-forum = 3. **`/play` posts in** { $forum }
server-forum-none = 3. **`/play` opens** a thread
server-pinged = 4. **New tables ping** { $role }, once an hour at most
server-pinged-none = 4. **New tables ping** nobody
server-pace-live = 5. **The usual pace is** live
server-pace-by-post = 5. **The usual pace is** by post
server-language = 6. **Language:** { $language }
server-language-openers = 6. **Language:** each opener's own
server-setup-note = Running games go on. Managers can host.
server-places-menu = 1. Channels for games
server-hosts-menu = 2. Role that may host
server-forum-menu = 3. Forum for games
server-pinged-menu = 4. Role to ping
server-live-button = 5. Make it live
server-by-post-button = 5. Make it by post
server-language-button = 6. Language
server-language-question = Which language should new tables play in? A host can change their own with `/table language`.
server-language-choice-openers = Their opener's language
server-check-button = Check again
server-games-button = Games

## What is in the way of a server's setup

server-no-snags =
    ✅ I lack no permission here.
server-channel-deleted = The channel **{ $name }** was deleted, so I do without it.
server-unnamed-channel-deleted = The channel was deleted, so I do without it.
server-forum-deleted = The forum **{ $name }** was deleted, so I do without it.
server-unnamed-forum-deleted = The forum was deleted, so I do without it.
server-role-deleted = The role **{ $name }** was deleted, so I do without it.
server-unnamed-role-deleted = The role was deleted, so I do without it.
server-channel-hidden = In { $channel } I lack **{ permission-view-channel }**. { permission-for-games }
# $purpose is a whole sentence.
server-lacks-permission = In { $channel } I lack **{ $permission }**. { $purpose }
server-forum-needs-tags = { $forum } requires a tag on each post, so I use threads instead.
server-role-unpingable = I can't ping { $role } until you allow anyone to mention it.
server-unchecked = Discord did not answer, so I could not check everything.

## Lengths of time

time-weeks =
    { $weeks ->
        [one] { $weeks } week
       *[other] { $weeks } weeks
    }
time-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
time-hours =
    { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
time-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
time-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
# Both are times of day, such as 22:00.
time-quiet-hours = { $from } to { $until }

## Times that were mistyped. The bot reads only English, so the examples to type must stay as they are.

time-not-a-length = “{ $typed }” is not a length of time. Write it like 30s, 8h, 2d or off.
time-not-a-date = “{ $typed }” is neither a date nor a length of time. Write it like 2027-01-15, Jan 15, 3d, 2w or off.
time-too-short = That is too short: the least is 10 seconds.
time-too-long = That is too long: the most is a year.
time-date-has-passed = { $date } is in the past. Give a date that is still to come.
time-date-is-ambiguous = That could be { $one } or { $other }. Write it like one of those.
# One of those two dates, for the player to type.
time-month-and-day =
    { $month ->
        [1] Jan { $day }
        [2] Feb { $day }
        [3] Mar { $day }
        [4] Apr { $day }
        [5] May { $day }
        [6] Jun { $day }
        [7] Jul { $day }
        [8] Aug { $day }
        [9] Sep { $day }
        [10] Oct { $day }
        [11] Nov { $day }
       *[12] Dec { $day }
    }
time-month-is-shorter = { time-month } { $year } has only { $days } days.
time-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
time-unknown-zone = I don't know the time zone “{ $typed }”. Pick one from the list, or write it like Europe/Paris, EST or UTC+2.
# $zones is such as “Asia/Kolkata, Europe/Dublin or Asia/Jerusalem”.
time-zone-is-ambiguous = “{ $typed }” could be { $zones }. Pick one from the list, or name a large city near you.
time-not-hours = “{ $typed }” is not a span of hours. Write it like 22:00-08:00, 10pm-8am or off.
time-quiet-all-day = Quiet hours must end at another time than they begin.

## When something fails

failed-database-busy = My database is busy, so nothing changed. Try again in a moment.
failed-disk-full = My disk is full, so nothing changed. Tell whoever runs this bot.
failed-database = I couldn't use my database, so nothing changed. Tell whoever runs this bot.
failed-fault = Something went wrong on my side, and nothing changed. Tell whoever runs this bot.
failed-busy-with-files = I am busy with other people's files, so nothing changed. Try again later.
done-unreadable-cleared = That game could not be read. The channel is free for a new one.
done-posts-retried = Posts were waiting for this game's channel. I'm trying them again.

## Opening a table

refused-no-server = A game needs a channel in a server that has this bot.
# $slot is the kind of table.
refused-channel-occupied =
    { $slot ->
        [campaign] This channel already has a campaign running.
       *[game] This channel already has a game running.
    } `/status` shows it, and its host can stop it with `/table end`. A thread or another channel can hold a second one.
# $channel is an address, which a full stop would become part of.
refused-launch-repeated = You have opened **{ $name }** already: { $channel }
refused-launch-under-way = I am still opening **{ $name }**. `/games` will list it.
refused-too-many-untouched = You have { $tables } tables here that nobody has played at, which is the limit. `/games` lists them, and `/table end` closes one.
failed-thread = I couldn't make a thread for that game. Try again.
refused-user-quota = That would pass the storage quota of { $mib } MiB that I keep for you, so nothing changed. { refused-quota-advice }
refused-server-quota = That would pass the storage quota of { $mib } MiB that I keep for this server, so nothing changed. { refused-quota-advice }
refused-quota-advice = Free some by deleting an old game with `/table delete`, or ask whoever runs this bot for more.

## Who may reach a table

refused-table-gone = That table has been deleted.
refused-not-seated = You don't have a seat at this table.
refused-not-seated-nor-here = You don't have a seat at this table, and it is not this channel's.
refused-not-seated-yet = You don't have a seat at this table yet. Take it in the game's channel first.
refused-no-longer-seated = You don't have a seat at this table any more. `/recap` and `/table export` give what you saw of it.
refused-left-server = You have left that game's server. `/recap` gives what you saw of it.
refused-shut-out = That game is in a channel that you can't see. Ask a moderator to let you in. If you have a seat there, `/table leave` gives it up.
refused-shut-out-of-joining = That game is in a channel that you can't see. Ask its host.
refused-sight-unproven = Discord won't tell me whether you can see that game's channel, so only its players can use it from here. Try it in that channel.
# $languages lists their names.
refused-unknown-language = I don't have that language. Pick { $languages }.
refused-not-host = Only this table's host, or someone with Manage Server, can do that.
refused-not-staff = Only a campaign's GM, or an assistant, can do that.
refused-not-manager = That is for those with **Manage Server**, in their own server.

## Making a move

refused-foreign-move = That is no move of this game.
refused-unshared = The whole table would read that, so nothing changed. Do it in the game's own channel.
refused-paused = This table is paused. It goes on after `/table resume`.
refused-ended = This game was ended. `/table export` still gives its record.
refused-game-over = This game is over. `/table export` gives its record.

## Joining and leaving

# $channel is an address, which a full stop would become part of.
refused-joined-already = You have a seat already. The game is in { $channel }
refused-seated-already = You have a seat at this table already.
refused-join-stalled = I can't post in that game's channel, so it takes nobody for now.
refused-table-full = That table is full. `/games` shows other open seats.
refused-seats-kept = That table keeps its seats for those who were invited. Its host can open them to anyone.
refused-no-rematch = That game can't be played again from here. `/play` opens a new one.
refused-rematch-is-players = That is for those who held cards in this game. `/play` opens one of your own.
refused-rematch-elsewhere = The next game opens where the last was played, so press it there: { $channel }
refused-own-seat-waits = You left this table. `/table accept` gives you your seat back.
refused-second-seat = You gave up your seat at this table, and nobody who has seen one seat's cards gets another.
done-left = You have left.
done-left-seat-empty = You have left. While your seat is empty, `/table accept` gives it back.
done-left-secrets-hidden = You have left. Your secrets stay hidden unless the players agree on a new GM. Until then, `/table accept` gives your seat back.
done-left-table-closed = You have left, and the table is closed.

## Handing on a seat

refused-nobodys-seat = That is nobody's seat at this table. `/status` shows who sits here.
refused-offer-in-lobby = I can't offer that seat, since play has not started: players can simply leave and join.
refused-offer-of-insider = I can't offer that seat, since it has seen the GM's secrets, and only the GM can pass it on.
refused-offer-to-seated = I can't offer that seat, since **{ $player }** already sits at this table.
refused-offer-of-second-seat = I can't offer that seat, since **{ $player }** has held another seat of this game.
done-seat-offered = Offered. Nothing changes until they accept.
refused-no-offer = No seat at this table is on offer to you. Its host can offer one with `/table replace`.
done-seat-declined = I'll tell the host.
done-seat-taken = The seat is yours. Your cards come by DM, and `/hand` shows them too.
done-seat-freed = The seat is free.
done-seat-to-automa = The automa plays that seat now.
done-kept-seats-opened = Anyone can join now.
refused-vacancy-is-hosts = That is for the host. Any player can do it once the host is silent too, or an empty seat has held the game up for a day.
refused-automa-cannot-play = The automa can't play that seat. **Open this seat** finds a person for it.
refused-lobby-is-gms = This lobby holds its GM's secrets, so it can't go on without them. `/play` opens another.
refused-seat-after-removal = You were removed from this table, so only its host can give you a seat.
refused-seat-taken = That seat has been taken.
refused-seat-seen-to = That seat has been seen to. `/status` shows who sits here.
refused-host-unseated = The new host needs a seat at this table.
refused-host-already = They are the host already.

## A campaign's players

done-campaign-joined = You have a seat. `/character new` makes your character.
done-gm-asked = I have asked the GM.
refused-asked-already = You have asked already, and the GM has yet to answer.
refused-too-many-asking = Too many are waiting for the GM's answer. Ask again later.
refused-answered-already = That has been answered already.
refused-not-a-player = That is no longer one of this campaign's players.
refused-assistants-are-gms = Only the GM can name or remove an assistant.
refused-assistant-already = They are an assistant already, so nothing changed.
refused-player-already = They are a player already, so nothing changed.

## A new GM

refused-no-longer-gm = You are no longer the GM of that table, so nothing changed.
# $command opens a new table of this game.
refused-secrets-abandoned = The last GM's secrets are still here, and nobody who played with them is left to agree. To start afresh, use `/table end` and then { $command }.
refused-seat-offered-elsewhere = That seat is on offer to someone else.
refused-poll-open-already = The table has been asked already.
refused-too-many-polls = Too many are asking to be the GM. Ask again once the players answer.
done-poll-opened = The GM's seat comes with their secrets, so I have asked the table to agree.
refused-poll-over = That vote is over. `/status` shows who runs the table now.
refused-no-vote = Only those who had a seat here when the GM last played can decide that.
done-voted = Your vote is counted.

## A campaign's channels and worlds

# $commands lists the commands that open a campaign.
refused-no-campaign-there = { $channel } has no campaign. Its GM starts one with { $commands }.
refused-linked-already = This channel is part of the campaign in { $home } already.
refused-link-gone = { $channel } is no longer part of that campaign. `/table link` adds it again.
refused-not-campaigns-post = Do that in the campaign's own post of the forum.
refused-forum-taken = { $forum } is part of another campaign already.
done-forum-linked = Each post of { $forum } is now a scene of this campaign. News of the whole table comes here.
refused-not-linked = This channel is not linked to a campaign.
done-unlinked = This channel has left the campaign in { $home }.
refused-admission-is-gms = Only this campaign's GM can decide that.
refused-world-admitted-already = That world is part of this campaign already.

## Running a table

refused-paused-already = This table is paused already.
refused-not-paused = This table is not paused.
refused-earlier-pause = That was for an earlier pause. `/status` shows this one.
refused-resume-is-hosts = Only the host can resume.
refused-resume-is-hosts-or-pausers = Only the host, or whoever paused, can resume.
done-x-card = The table is paused. I have not named you, and have kept no note of who asked.
table-language-changed = 🌐 From now on, this table plays in **{ $language }**.
done-line-added = Added. The post does not say who asked, and I have kept no note of it.
refused-lines-full = A table can list { $lines } lines and veils, and this one is full.
done-no-lines = This table has listed no subjects to avoid.
refused-nobody-to-nudge = The table is not waiting for anyone else. `/status` shows what is next.
# $when reads as "in 20 minutes".
refused-nudged-lately = This table was nudged within the hour. You can nudge again { $when }.
refused-not-awaited = This table is not waiting for you.
# $when reads as "in 2 days".
done-snoozed = Snoozed: nothing more about this until { $when }. `/settings` marks you away for longer.
refused-move-to-other-server = A game can only move within its own server.
refused-move-to-same-channel = That game is here already. Use this in the channel that it should move to.
done-table-deleted = Deleted, with its stories and pictures.

## Undoing and correcting

refused-nothing-to-undo = There is nothing to undo. Only the table's latest move can be taken back, and only if it showed nobody a new card, changed no seat and ended no scene. `/table amend` corrects your words.
refused-undo-of-anothers = Only the player who made the latest move, or the host, can undo it.
done-undone-in-private = Taken back. That move was private, and so is this.
refused-text-not-yours = That text is not yours to correct, or is no longer part of the game.
refused-text-gone = That text is no longer part of the game.
refused-text-changed = That { text-noun } has been changed since, so I left it as it is now.
done-text-unchanged = The { text-noun } reads so already.
refused-text-taken = That { text-noun } is taken at this table.
refused-earlier-words-erased = The earlier words have been erased by their writer.
refused-text-revealed = That has been revealed since, so I left it as it is now.

## Players' own messages

refused-message-without-seat = You don't have a seat at a table here. `/status` shows what is being played.
refused-message-unwanted = The table is not waiting for words of yours, and you have no story that this could go on from.
refused-message-taken = That message is someone else's story already.
refused-proxy-post-taken = That post is someone else's story already.
refused-message-too-late = The table has moved on since, so nothing changed.
refused-table-just-changed = The table has just changed. Try that again.
# $story is the start of the story that the message would go on from.
refused-story-too-long = Together with your “{ $story }”, that passes { $limit } characters.
refused-words-for-picture = That entry is a picture alone, and cannot gain words.
refused-edit-of-corrected = That story is made of several messages, and has been corrected since. Use `/table amend` on it.
refused-edit-of-gms-words = The GM has changed that text since. `/table amend` shows it, and corrects it.
refused-claim-undone-already = That claim has been undone already.
refused-claim-of-another = Only the host, or the player who made it, can undo a claim.

## Coins

# The reason follows on a line of its own.
refused-coin = { $giver }, your 🪙 in { $channel } gave no token.
refused-coin-game-over = That game is over.
refused-coin-for-stranger = That message is by someone who is not playing.

## Pictures

refused-picture-format = That file is not a picture that Discord can show. Send a PNG, JPEG, GIF or WebP.
refused-picture-damaged = That picture is damaged or cut off. Save it again.
refused-picture-side = That picture is { $width } by { $height } pixels, and the limit is 8,000 a side. Scale it down.
refused-picture-pixels = That picture is { $width } by { $height } pixels, and the limit for its kind is 25 million. Scale it down.

## Recaps

recap-nothing-missed = Nothing has happened since your last move.
recap-missed = Since your last move:
recap-latest-missed = The latest of what you missed. `/table export` has it all.
# The title of the flips and other moves, below the story.
recap-moves = At the table
recap-story = The story so far:
recap-latest-story = The latest of the story. `/table export` has it all.
# This divides the lines that the reader has seen from those that they have missed.
recap-last-seen = ── since your last move ──

## What a former player saw

recap-of-former-player = You are no longer at this table, so I show nothing newer than what you saw.
recap-book-delivery = You are no longer at this table. Here is what you saw of it.
recap-book-summary = The part that you were there for.
recap-book-chapter = What happened

## Exports

refused-record-too-large = This game's record is larger than the limit of { $mib } MiB. { refused-export-advice }
refused-chronicle-too-large = This game's chronicle is larger than the limit of { $mib } MiB. { refused-export-advice }
refused-export-advice = Whoever runs this bot can write it to a file with `demiurge export`.
refused-vault-without-lore = This game has no lore to put in a vault. The `html` format has its story.

## Imports

import-needs-server = A game needs a server that has this bot.
# $flaw is one of the clauses below.
import-refused = I imported nothing from that file: { $flaw }.

## Why a file cannot be imported
## Each is a clause that follows a colon, and "it" is the file. Words in backticks are keys in its JSON, and stay as they are.

import-too-large = it is larger than the limit of { $mib } MiB
import-broken-zip = the zip is damaged or cut off. If it came in pieces, join them first
import-not-one-json = the zip must hold exactly one .json file
import-empty = it is empty
import-cut-off = it is cut off before its end
import-not-text = it is not UTF-8 text
import-not-json = it is not JSON. Only an export in the json format can be read back
import-too-deep = it is nested too deep, more than { $levels } levels
import-other-version = its format_version is { $version }, and this release of Demiurge reads { $known }

# In these five, $cause is the JSON reader's own complaint, in English.
import-bad-syntax = it is not valid JSON: { $cause } at line { $line } column { $column }
import-misshapen = it is not the export of a table: { $cause } at line { $line } column { $column }
import-misshapen-event = it is not the export of a table: { $cause } in event { $event }
import-misshapen-state = it is not the export of a table: { $cause } in its `state`
import-misshapen-world = it is not the export of a table: { $cause } in its world

import-unknown-game = it is not the export of a table: its `game` and `table` name no game that I know
import-stray-world = it is not the export of a table: only a campaign can hold a world

import-too-many-values = it is too large: it holds more than the limit of { $limit } values
import-too-many-events = it is too large: it holds more than the limit of { $limit } events
import-too-many-texts = it is too large: it holds more than the limit of { $limit } texts
import-too-many-worlds = it is too large: it holds more than the limit of { $limit } later worlds
import-event-too-large = it is too large: an event holds more than the limit of { $limit } values
import-ledger-line-too-large = it is too large: a line of its ledger holds more than the limit of { $limit } values
import-state-too-large = it is too large: its `state` holds more than the limit of { $limit } values
import-lore-too-large = it is too large: its `lore` holds more than the limit of { $limit } entries

import-still-running = that game was still running, and its export holds no hidden cards
import-no-state = it has no `state`
# $rule says which rule is broken, as a clause.
import-breaks-rules = its `state` breaks the rules: { $rule }
import-wrong-status = its `status` does not fit its `state`
import-id-too-large = an id is too large
import-no-events = it has no events
import-moves-out-of-order = its moves are out of order
import-bad-time = { $seconds } is not a Unix time

import-seat-twice = a seat is listed twice
import-unknown-seat = it lists a seat that the table lacks
import-players-out-of-order = a seat's players are out of order
import-too-many-players = its seats have had more than the limit of { $limit } earlier players
import-name-too-long = a seat's name has more than { $limit } characters

import-text-twice = two texts share an id
import-text-missing = text { $id } is used, but is not among its `texts`
import-text-misfit = text { $id } must have 1 to { $limit } characters, as any { text-noun } does
import-too-much-text = it names more than the limit of { $mib } MiB of text, counting every repeat
import-too-much-text-in-state = its `state` names more than the limit of { $mib } MiB of text, counting every repeat

import-picture-twice = two pictures share an id
import-too-many-pictures = it has more than the limit of { $limit } pictures
import-too-many-story-pictures = its stories have more than the limit of { $limit } pictures
import-picture-not-base64 = picture { $id } is not base64
import-story-picture-too-large = picture { $id } is past the limit for a story's, 1,600 pixels a side
import-picture-unusable = picture { $id } is not a PNG, JPEG, GIF or WebP within 8 MiB and 8,000 pixels a side

## A user's own data

dossier-no-personal-record = I could not write the record of your personal characters.
dossier-texts-left-out =
    { $texts ->
        [one] { $texts } text of yours did not fit.
       *[other] { $texts } texts of yours did not fit.
    } `/table export` has those of each game.
dossier-pictures-left-out =
    { $pictures ->
        [one] { $pictures } picture of yours did not fit.
       *[other] { $pictures } pictures of yours did not fit.
    } `/table export` has those of each game.

## Names that the bot gives

# The words that a name of the bot's making may share with another name.
articles = the a an
stand-in-automa = Automa { $seat }
stand-in-former-player = a former player
# This is for a server's manager whose own name cannot be kept.
stand-in-manager = Someone
# A forgotten user's character, if it had the user's own name. A number follows.
stand-in-namesake = Wanderer
# Any other name that a forgotten user wrote. A number follows.
stand-in-erased-name = Nameless

## Opening a game

hosting-needs-server = A game needs a server that has this bot.
hosting-needs-role = In this server, hosting a game takes the role { $role }. `/games` shows open seats.
hosting-elsewhere = In this server, games are opened in { $channels }.
# In these two, $permissions is a list of names from the next section.
hosting-lacks-vital = I can't run a game here without { $permissions }. Ask someone who manages this server.
hosting-lacks-useful = ⚠️ I lack { $permissions } here. The game works, with plainer posts.
hosting-private-thread = This thread is private. If my posts don't appear, mention { $bot } here, then use `/status`.
hosting-never-pings-everyone = I never ping everyone. Pick a role that people take if they want to play.

## Permissions, by the names that they have in Discord's own settings

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads
permission-pin-messages = Pin Messages
permission-embed-links = Embed Links
permission-attach-files = Attach Files
permission-add-reactions = Add Reactions
permission-read-history = Read Message History

## What each permission is for. Each is the $purpose of `server-lacks-permission`

permission-for-games = I need it to run any game.
permission-for-new-threads = I need it to give each game a thread.
permission-for-thread-games = I need it to run games in threads.
permission-for-boards = I need it to pin each game's board.
permission-for-frames = I need it to frame stories and cards.
permission-for-pictures = I need it to show cards and pictures.
permission-for-marks = I need it to offer 🪙 and mark replies.
permission-for-catching-up = I need it to catch up after a restart.

## Saying which game is meant

# A suggestion for the `game` option. It must start with the sign and the number, by which it is read back.
pick-suggestion =
    { $status ->
        [lobby] #{ $number } { $title } (lobby, from { $date })
       *[playing] #{ $number } { $title } (playing, from { $date })
        [finished] #{ $number } { $title } (finished, from { $date })
        [ended] #{ $number } { $title } (ended, from { $date })
    }
pick-name-a-game = Name a game in the `game` option.
pick-none-here = There is no game here. `/play` opens one, and `/help` tells more.
# Both are games, by the names that `/play` gives them.
pick-other-game = That is for **{ $wanted }**, and this channel is playing **{ $running }**. `/status` shows what you can do here, and `/play` opens another game.
# $games lists the games that take the command.
pick-nothing-to-narrate = Nothing here takes a story this way: `/narrate` is for { $games }. `/help` tells what you can do here.
pick-elsewhere = For a game of yours elsewhere, use the `game` option.
pick-unknown = That is not one of this channel's games, or of yours. Pick one from the list.
pick-several-titles = Several games have that title. Pick one from the list.
pick-game-or-campaign = That could mean this channel's game or its campaign. Pick one in the `game` option.
pick-channel-deleted = That game's channel was deleted. `/games` shows open seats.
pick-membership-unknown = Discord did not tell me whether you are still in that game's server. Try again, or use its channel.

## The topics of `/help`

topic-long-games = Long games: reminders, seats, undo
topic-privacy = Privacy

## Running a table

# A button under a private view of the table.
manage-post-status = Post in the channel
manage-end-question = End this game for everyone? It can't be resumed, but its record stays.
manage-end-button = End the game
manage-cancelled = Nothing changed.
manage-ended = Ended.
# The game has a new host.
manage-handed-over = Handed over.
manage-whose-seat = Say whose seat it is: name the `old` player, or pick a `seat` from the list.
manage-seat-suggestion = Seat { $seat }: { $player }
manage-left-with-heir = You have left. Your secrets are handed over.
manage-left-without-heir = You have left. Nobody has been given your secrets.

## What was typed wrong

typo-blank =
    { $kind ->
        [story] The story is empty. Write something there.
        [name] The name is empty. Write something there.
        [trait] The trait is empty. Write something there.
        [entry] The entry is empty. Write something there.
        [question] The question is empty. Write something there.
       *[note] The note is empty. Write something there.
    }
typo-too-long =
    { $kind ->
        [story] That story has { $length } characters, and the limit is { $limit }. Shorten it.
        [name] That name has { $length } characters, and the limit is { $limit }. Shorten it.
        [trait] That trait has { $length } characters, and the limit is { $limit }. Shorten it.
        [entry] That entry has { $length } characters, and the limit is { $limit }. Shorten it.
        [question] That question has { $length } characters, and the limit is { $limit }. Shorten it.
       *[note] That note has { $length } characters, and the limit is { $limit }. Shorten it.
    }
# The examples must be cards that your input.ftl reads. English ones always are.
typo-unknown-card = “{ $typed }” is not a card. Write cards like KS, 10h, Q♦ or king of spades.
# $cards is such as “K♣ or K♥”.
typo-ambiguous-card = “{ $typed }” could be { $cards }. Write it like one of those, or spell out its name.
# This follows words that name the file. $encoding is such as Shift_JIS.
typo-undecodable = it is not whole { $encoding }. Save it again as UTF-8.

## Correcting a text

# A suggestion for the `what` option.
correct-suggestion = { text-noun }: { $words }
correct-nothing-written = You have written nothing at this table that can be corrected.
correct-no-such-text = I found no such text of yours. Pick one from the list in the `what` option.
correct-several-texts = Several texts have those words. Pick one from the list.
correct-words-gone = I keep your new words for a day. Copy them from above into `/table amend`.

## Words that wait for another try, or for their writer to decide

# A button, and the title of its form (45 characters).
draft-try-again = Try again
# Under an input of a form (100 characters).
draft-attach-again = A form cannot keep a file. Attach one again: you sent { $file }
draft-too-late = The moment for that form has passed.
draft-too-late-with-words = { draft-too-late } Here is what you wrote.
# The title above words that are handed back. $field is the name of an option or an input, such as `story`.
draft-field-title = Your { $field }
# It heads what was typed in a box or an option. As a label, it has room for 45 characters.
draft-field =
    { $field ->
        [story] Your story
        [words] Your words
        [text] Your text
        [question] Your question
        [answer] Your answer
        [offer] Your offer
        [name] Your name
        [aliases] Your other names
        [title] Your title
        [summary] Your summary
        [about] Your description
        [pitch] Your pitch
        [purpose] Your purpose
        [reason] Your reason
        [trait] Your trait
        [convincers] Your convincers
        [adherents] Your adherents
        [domain] Your domain
        [ideals] Your ideals
        [patron] Your patron
        [themes] Your themes
        [years] Your years
       *[cards] Your cards
    }
draft-gone = I keep a draft for a day, and this one is gone.
draft-not-shared = Nothing was shared, and nothing changed.
draft-answered-already = That has been answered already, or was over a day ago.
draft-anothers-message = That message is someone else's. Choose one that you wrote.
draft-message-gone = That is not your message, or was a day ago. Use the message's menu.

## `/settings`

settings-dms-on = DMs: **on**.
settings-dms-off = DMs: **off**. `/hand` shows your cards.
settings-reminders-on = Reminders: **on**.
settings-reminders-off = Reminders: **off**.
# $chosen says whether they picked it themselves.
settings-language =
    { $chosen ->
        [yes] Language: **{ $language }**.
       *[no] Language: **{ $language }**, following your Discord.
    }
settings-language-automatic = Follow my Discord
settings-zone = Time zone: **{ $zone }**, where it is { $time }.
settings-zone-unset = Time zone: **UTC**, until you set `timezone`.
settings-quiet = Quiet hours: **{ $hours }**. Reminders wait, and pings and DMs come silently.
settings-quiet-off = Quiet hours: **off**.
settings-away = **Away** until { $until }. Deadlines still run.

## `/forget-me`

forget-me-warning =
    Here is all that I keep under your name, with any personal characters and their flips. **Save it first:** it goes when you choose, and nothing can be undone.
    Forgetting you deletes your settings, and your personal characters with their past flips. Shared games go on, with your seat empty and unnamed.
forget-me-keep-button = Forget me, keep my stories
forget-me-erase-button = Forget me, erase my words too

## A command or a press that cannot be followed

request-names-a-bot = That is a bot. Name a person.
request-double-press = That was a double press, so it counts once. For a second move, press again.
request-unreadable-option = I couldn't read one of those options. Pick it from the list.
request-outdated-command = That command has changed since Discord loaded it. Reload Discord, and try again.
request-outdated-form = That form was opened before I was updated, so nothing changed.
request-unknown-control = I don't know that control. `/status` gives working ones.
request-stray-control = That is from a game that I no longer have, so nothing changed. `/status` shows what is here now.
request-unreadable = I couldn't read what Discord sent me, so nothing was done. Try again, and if it keeps happening, tell whoever runs this bot.

## Files

upload-too-large = That file is larger than the limit of { $mebibytes } MiB.
upload-not-fetched = I couldn't fetch that file from Discord. Upload it again.
upload-words-too-long = **{ $file }** is too long: I read a file of words up to { $kibibytes } KiB.
upload-words-unreadable = I couldn't read **{ $file }** as text. Save it as UTF-8, or send its words as a message.
# Why a second picture was not kept.
upload-one-for-an-entry = An entry holds one.

## Why a file was left out. Each is the $reason of `file-refused` and `picture-refused`

upload-refused-explicit = Discord's filter for explicit content refused it.
upload-refused-limited = Discord has limited uploads in this server.
upload-refused-not-permitted = I lack Attach Files or Embed Links here.
upload-refused-too-large = It is larger than Discord allows here.
upload-refused-other = Discord refused it.

## Why posts do not arrive. Each is the $reason of `table-stalled`

undeliverable-channel-deleted = The channel has been deleted.
undeliverable-thread-locked = The thread is locked.
undeliverable-hidden = I lack View Channel, or it is a private thread in which nobody has mentioned me yet.
undeliverable-not-permitted = I lack the permission to send messages.
undeliverable-other = Discord refuses my posts.

## Kinds of entry

# Each stands by itself, beside an entry's name or as a choice in a form.
lore-kind-god = god
lore-kind-person = person
lore-kind-place = place
lore-kind-faction = faction
lore-kind-thing = thing
lore-kind-event = event

# These head lists. They also name a vault's folders, so none may hold a slash.
lore-heading-gods = Gods
lore-heading-people = People
lore-heading-places = Places
lore-heading-factions = Factions
lore-heading-things = Things
lore-heading-events = Events
lore-heading-answers = Answers

## The index

lore-index = 📖 The lore
lore-index-empty = Nothing is written yet. Add a person, a place or anything else that your story has met.
lore-index-how-links-work = Wherever an entry is named, in another or on a card, each leads to the other.
# $heading is one of the lore-heading messages, and $entries is how many entries its list has.
lore-button-list = { $heading } ({ $entries })
lore-button-search = Search
lore-button-add = Add an entry
lore-button-let-all-in = Let all entries in
lore-button-ask-me = Ask me about players' entries
lore-button-index = Index

## The timeline

lore-heading-timeline = Timeline
# $year is its digits, without a sign.
lore-year =
    { $before ->
        [yes] Year −{ $year }
       *[no] Year { $year }
    }
# Groups the digits of a number. $units is its last three, and $thousands all that come before them.
grouped-digits = { $thousands },{ $units }
# Punctuation: a label before what it names, and two items of a list whose items can hold commas.
labelled = { $label }: { $words }
clauses = { $first }; { $second }
lore-button-year = Set the year
lore-form-year = The year of { $entry }
lore-form-year-label = The year
lore-form-year-note = Such as 1204, or -300. Left empty, the event leaves the timeline.
# $year is the message lore-year.
lore-dated = { $player } put **{ $entry }** on the timeline: { $year }.
lore-undated = { $player } took **{ $entry }** off the timeline.
lore-not-a-year = “{ $typed }” is no year. Give a whole number of up to twelve digits, such as 1204 or -300.
lore-only-events-have-years = Only an event has a year. Make it an event, or leave the year out.

## A god that was added

lore-own-god = { $player }'s own god
lore-button-adopt = Make it my own god
lore-button-hand-on = Hand it on
lore-pick-heir = Who answers for **{ $god }** from now on?
lore-menu-heirs = Pick a player
lore-choice-no-heir = Nobody
lore-god-adopted = ✨ { $player } takes **{ $god }** as their own god.
lore-god-handed-on = ✨ { $player } hands **{ $god }** on to { $heir }.
lore-god-let-go = { $player } lets **{ $god }** go, for anyone to take.
lore-god-not-in-play = A god can be someone's own only once the game has begun, and unless it was ended.
lore-god-is-taken = That is { $player }'s own god. They can hand it on from its page.
lore-god-is-not-yours = That god is not yours to hand on.
lore-heir-gone = That player has left. Pick another.
lore-has-a-god = { $player } has a god already, and has to hand that on first, from its page.
lore-not-a-god = That entry is no longer a god that the table knows of.
# This is stored as the question, where that did not name the god that it is about.
lore-question-about = { $god }: { $question }

## Lists

lore-heading-answers-and-notes = Answers and notes
lore-heading-secret = Secret
lore-heading-waiting = Waiting for you
lore-heading-said-of-it = What is said of it
lore-heading-found = Found
# $heading is one of the lore-heading messages.
lore-list =
    { $entries ->
        [one] 📖 **{ $heading }** · { $entries } entry
       *[other] 📖 **{ $heading }** · { $entries } entries
    }
lore-best-matches = 📖 The best matches for “{ $sought }”
lore-no-matches = Nothing in the lore matches “{ $sought }”.
lore-page-of = Page { $page } of { $pages }
lore-menu-read = Read one in full
# Keep the name first, with “ · ” after it: Discord may send the whole label back as a search.
lore-character-choice = { $character } · character
lore-first-page = « First
lore-previous-page = ‹ Previous
lore-next-page = Next ›
lore-last-page = Last »

## An entry's page

# These four are items in a line of small print.
lore-also-called = also called { $names }
lore-added-by = added by { $player }
lore-edited-by = edited by { $player }
lore-edited-by-someone = edited

lore-is-earlier-wording = This is an earlier wording.
lore-is-secret = Only you can see this entry, until you reveal it.
lore-is-waiting = This entry waits for you to let it in.
lore-revealed-part = 🔓 Revealed
lore-secret-part = 🔒 Only you see this
lore-heading-it-mentions = It mentions
lore-heading-among-characters = Among the characters
# $entry is another entry that tells of this one.
lore-mention = **{ $entry }**: { $excerpt }
# $card is what the note is written on: a card such as K♠, or the character's patron or story.
lore-character-note = **{ $character }**'s { $card }: { $note }
lore-menu-follow = Follow a link
# This menu goes under any post whose words name entries.
lore-menu-named = 📖 In the lore
lore-button-share = Show the table
lore-button-admit = Let it in
lore-button-decline = Leave it out
lore-button-reveal = Reveal
lore-button-reveal-part = Reveal the secret
lore-button-all-mentions =
    { $mentions ->
        [one] All { $mentions } mention
       *[other] All { $mentions } mentions
    }
lore-button-earlier = Earlier wording
lore-button-later = Later wording
lore-button-edit = Edit
lore-button-secret-part = Secret part
lore-button-remove = Remove

## Forms. A title or a label has 45 characters, and a note has 100.

lore-form-search = Search the lore
lore-form-search-for = A name, some words, or a number such as Q12
lore-form-add = Add to the lore
lore-form-name = Its name
lore-form-name-note = Wherever this name appears, it leads here.
lore-form-text = What is known of it
lore-form-kind = What it is
lore-form-readers = Who can read it
lore-form-only-i = Only I, until I reveal it
lore-form-edit = Edit { $entry }
lore-form-old-wording-kept = The old wording is kept.
lore-form-aliases = Other names, with commas between
lore-form-secret = The secret of { $entry }
lore-form-secret-text = What only you know
lore-form-secret-text-note = No player sees it until you reveal it. Left empty, it is deleted.

## Removing an entry

# $secret says whether the entry has a secret part.
lore-ask-remove =
    { $secret ->
        [yes] Remove **{ $entry }** from the lore, with its earlier wordings and its secret part?
       *[no] Remove **{ $entry }** from the lore, with its earlier wordings?
    }
lore-others-wrote-on-it = Others have written on it too.
lore-button-confirm-remove = Remove it
lore-button-keep = Keep it
lore-is-removed = It is out of the lore.
lore-left-with-gm = **{ $entry }** was taken out of the lore. What had been added to it is now a secret entry of yours.

## What the channel is told

lore-added = 📖 **{ $player }** added to the lore.
lore-offered = 📖 **{ $player }** wants to add this to the lore, if { $gm } agrees.
lore-button-admit-as-gm = Let it in (GM)
lore-button-admit-all = Let all in from now on
lore-admitted = 📖 This is now part of the lore.
lore-declined = The GM left this out of the lore.
lore-revealed = 🔓 The GM reveals a secret.
lore-edited = ✏️ **{ $player }** edited **{ $entry }**.
lore-removed = { $player } took **{ $entry }** out of the lore.
lore-button-open = Open its page

## Refusals

# $commands lists the commands to choose from.
lore-none-here = Lore belongs to a world or a campaign, and this channel has none. { $commands } opens one.
lore-no-such-entry = That entry is not in the lore.
# $number is such as Q12.
lore-no-such-number = { $number } is not in this world's lore.
lore-character-gone = That character is no longer at this table.
lore-entry-changed = That entry is no longer as it was shown there, so nothing changed.
lore-settled-already = That has been settled already, so nothing changed.
lore-cannot-remove-settled = That is part of the game's record. It can be edited, but not removed.
lore-only-gm = Only the GM can do that.
lore-only-gm-keeps-secrets = Only the GM can keep an entry secret.
lore-only-writer-edits = Only its writer and the GM can change an entry. You can add one that names it.
lore-table-paused = This table is paused. It goes on after `/table resume`.
lore-game-ended = This game was ended, so its lore can only be read.
lore-is-full =
    { $entries ->
        [one] This table has reached the limit of { $entries } entry.
       *[other] This table has reached the limit of { $entries } entries.
    }

## Exports and imports

book-button = Chronicle
book-here-is-chronicle = Here is the chronicle. It holds only what the whole table saw, so share it freely.
book-here-is-private-chronicle = Here is the chronicle, **with the private scenes that you have been in**. Mind whom you share it with.
book-here-is-record = Here is the record as you may see it, **your own secrets included**.
book-here-is-record-to-import = { book-here-is-record } `/table import` restores it, and `demiurge verify` checks its shuffles.
book-here-is-past-record = You are no longer at this table. Here is the record of what you were told, **your own secrets included**. It cannot be imported or verified, since that takes the table as it is now.
book-here-is-vault = Here is the lore as you may see it, **a GM's secrets included**. Unzip it, and open the folder in Obsidian.
book-pictures-shrunk =
    { $pictures ->
        [one] To fit one file, I shrank { $pictures } picture. The stored originals are unchanged.
       *[other] To fit one file, I shrank { $pictures } pictures. The stored originals are unchanged.
    }
book-pictures-left-out =
    { $pictures ->
        [one] To fit one file, I left out { $pictures } picture. The stored originals are unchanged.
       *[other] To fit one file, I left out { $pictures } pictures. The stored originals are unchanged.
    }
# $cause is a clause without its full stop.
book-not-importable = This file cannot be imported: { $cause }.
book-in-volumes = It is too large for one file, so it comes in { $volumes } volumes.
book-in-pieces = It is too large for Discord, so it comes as a zip in pieces. Save them all, then open the first with 7-Zip, or join them: `cat *.zip.0* > whole.zip`.
book-resumed-from-file = 📥 This campaign goes on from a file, with fresh shuffles.
book-imported-as-host = Imported, with you as its host. `/status` shows it, and `/table export` gives its chronicle.
book-imported-as-gm = Imported, with you as its GM. Give each player their seat and characters back with `/table replace`: name them as `new`, and pick their `seat`.

## The book

# $game is the title of the game that was played.
book-game-of = A game of { $game }
book-told-by = Told by { $players }
book-begun-on = Begun on { $day } { book-month } { $year }
# The month's name as it stands in a date.
book-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
book-contents = Contents
book-volume = { $title }, volume { $number } of { $volumes }
# It stands by the title of a chapter or a scene that began earlier.
book-continued = Continued
# It follows the name of a passage's speaker.
book-written-by = written by { $player }
# Those who have held one seat. $earlier may be this message again.
book-players-in-turn = { $earlier }, then { $later }
# The mark on one of a book's most applauded stories. It follows the name of its teller.
book-applauded =
    { $people ->
        [one] ★ Applauded
       *[other] ★ Applauded by { $people }
    }
# A former player reads this in place of a text that was reworded after they left.
book-changed-since = (changed since)
book-spoiler = Spoiler
# These two are read out in place of a picture.
book-picture-on-a-page = A picture from this page
book-picture-with-a-story = A picture that came with this story
# The italics mark the game's title, and nothing else.
book-footer = A game of *{ $game }* · refereed by Demiurge

## The book's charts, and the headings of its tables' columns

book-chart-turn = Turn
book-chart-start = Start
# How a count went over the game: where it began, where it ended, and its highest.
book-chart-course = from { $first } to { $last }, at most { $peak }
book-timeline-age = Age
book-timeline-length = Length
book-timeline-when = When
book-ranking-god = God
book-ranking-standing = Standing
book-ranking-origin = Origin

## The lore in the book. $entries is a row of links.

book-lore = The lore
book-lore-note = Written in play
book-see-also = See also: { $entries }
book-told-of-in = Told of in: { $entries }
# This also names a vault's first note, so it may hold no slash.
book-index = Index
# $heading is a kind of entry, such as “Gods”.
book-index-line = { $heading }: { $entries }
# The entries that are of no kind. This also names a vault's folder.
book-heading-others = Others

## The vault

book-vault-secret = Secret
book-vault-see-also = See also
book-vault-told-of-in = Told of in
book-vault-earlier-wordings = Earlier wordings
# The name of a folder.
book-vault-pictures = Pictures
# The name of a note, where the entry's own name is empty or is one that Windows keeps for itself.
book-vault-entry = Entry { $name }

## Commands
##
## Each has its description, one attribute for each option, and one for each of an option's choices. Discord takes 100
## characters of each.

command-play = Start a game in a thread of its own, for others to join
    .game = Which game
    .name = What to call it
    .pitch = A line or two for those who might join
command-status = Show the table, who is awaited, and working buttons
    .game = Another game than this channel's
command-recap = What happened since your last move
    .game = Another game than this channel's
command-xcard = Pause the table without being named
    .note = What to steer away from; posted without your name
    .game = Another game than this channel's
command-hand = Show your cards and your buttons, to you alone
    .game = Another game than this channel's
command-games = Your games, those that wait for you first, and this server's open seats
command-help = What to do now, and the rules in brief
    .topic = What to read about
command-settings = Your preferences
    .dms = Send your hands by DM
    .reminders = Remind you when a table waits for you
    .away = No reminders for a while: 3d, 2w, a date like 2027-01-15, or off
    .timezone = For your quiet hours and dates: a large city near you, or UTC+2
    .quiet = Hours in which nothing of mine rings: 22:00-08:00, 10pm-8am or off
    .language = For what only you see: my private answers, forms and DMs
command-forget-me = Hand you your data, then erase it
command-narrate = Tell the story that you owe, or add to the log of a campaign's session
    .story = What happens; leave it out if you told it aloud
    .image = A picture: PNG, JPEG, GIF or WebP
# These two are in a message's Apps menu, and have 32 characters each.
command-use-as-my-story = Use as my story
command-add-to-lore = Add to lore
command-server = Decide where games are played in this server, and look after them
command-server-setup = Where games may be opened, who may host, and what I lack
command-server-games = Every game in this server, to end, export, hand over or delete
command-table = Manage a game: seats, pace, undo and the record
command-table-end = End the game; its record stays (host)
    .game = Another game than this channel's
command-table-replace = Offer a seat to a newcomer (host)
    .new = Who should take the seat
    .old = Who holds it, or left it
    .seat = The seat, if its player has left the server
    .game = Another game than this channel's
command-table-accept = Take the seat that you were offered, or the one that you left
    .game = Another game than this channel's
command-table-leave = Give up your seat
    .game = Another game than this channel's
command-table-host = Hand over the hosting (host)
    .player = The new host
    .game = Another game than this channel's
command-table-undo = Take back the latest move, if it showed no card
    .game = Another game than this channel's
command-table-amend = Correct anything that you wrote; the GM, any lore
    .text = The whole text, as it should be. Leave it out to edit the old words in a form
    .what = Which text, by its words. If left out, your last story, trait, answer or card note
    .game = Another game than this channel's
command-table-pace = Set when to remind, and when to move for someone (host)
    .remind_after = Such as 30s, 8h, 2d or off
    .deadline = Such as 30s, 8h, 2d or off
    .game = Another game than this channel's
command-table-language = Change the language of this table's posts, its automa and its book (host)
    .language = The language from now on
    .game = Another game than this channel's
command-table-nudge = Remind whoever is awaited; once an hour
    .game = Another game than this channel's
command-table-pause = Stop moves, reminders and deadlines for now
    .game = Another game than this channel's
command-table-resume = Go on after a pause
    .game = Another game than this channel's
command-table-lines = Show or add to the subjects that this table avoids
    .text = A subject to avoid; posted without your name
    .game = Another game than this channel's
command-table-link = Make this channel part of the campaign in another (GM)
    .channel = The campaign's channel
command-table-unlink = Take this channel out of the campaign that it is linked to (GM)
command-table-move = Bring a game to this channel, if its own is gone or locked (host)
    .game = The game to bring
command-table-export = Get the game's chronicle, or its full record, as a file
    .format = html to read (the default), markdown for a wiki, json to import or verify, vault for Obsidian
    .format-markdown = markdown
    .format-html = html
    .format-json = json
    .format-vault = vault
    .game = Another game than this channel's
command-table-import = Restore a finished game or a campaign here, from its JSON export
    .file = The export, or its zip
command-table-delete = Delete a game, with its stories and pictures (host)
    .game = Another game than this channel's
command-lore = Your world's wiki: its people, its places and all that is said of them
command-lore-add = Add an entry. Wherever its name appears, it leads there
    .name = What it is called
    .text = What is known of it
    .kind = What it is
    .kind-god = god
    .kind-person = person
    .kind-place = place
    .kind-faction = faction
    .kind-thing = thing
    .kind-event = event
    .image = A picture: PNG, JPEG, GIF or WebP
    .secret = GM: keep it from the players until you reveal it
    .year = When an event happened. It joins the timeline
command-lore-show = Find an entry or a character, and read its page
    .entry = A name or some words; the index if left out
command-lore-edit = Change an entry of yours, or name an answer; the GM, any
    .entry = A name or some words
