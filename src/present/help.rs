//! `/help`, apart from each game's own rules.

pub const OVERVIEW: &str = "\
I referee two story games played with cards. Each prompt says who acts, and carries the buttons to do it.

**In the Beginning...** `/beginning start`
Three explanations of the universe clash until one is left. I can play empty seats.

**Of Gods and Mortals** `/gods start`
Build a world together with card bids, then play mortals in it.

**A quick flip** `/flip`
No set-up: I deal you a character's deck the first time.

`/status` shows the table, `/hand` your cards, and `/games` where you are awaited. \
`/help` with a topic gives the rules in brief.";

pub const TABLES: &str = "\
**Catching up:** `/games` lists where you are awaited, and `/recap` tells what you missed.
**Reminders** come after a day, then less often. `/settings` turns yours off or marks you away.
**Pace:** the host sets reminders and deadlines with `/table pace`. Anyone at the table can `/table nudge` or `/table pause`.
**Seats:** `/table leave`, `/table replace` and `/table host` change who sits and who hosts.
**Mistakes:** `/table undo` takes back a move that showed no card, and `/table amend` corrects your last words.
**Care:** `/xcard` pauses the table without naming you, and `/table lines` lists subjects to avoid.
**The record:** `/table export` gives the whole story.";

pub const PRIVACY: &str = "\
I store your Discord id and display name, your moves, and the words and pictures that you give to a game. \
I cannot read the channel, except for a message that you hand me from its menu.
Games are kept until their host uses `/table delete`.
`/settings` turns my DMs off, and `/forget-me` hands you your data and then erases it.";
