### Of Gods and Mortals: what the automa gods are called, and what they ask and decree.
###
### Each message is a table with one choice on a line. A world remembers by their places which lines it has had, so add
### new ones at a table's end. A language may have more lines or fewer, and lines of its own.

## Names
##
## No two of them may share a word, articles aside.

gods-automa-names =
    Old Mother Brine
    The Ferryman
    Grandfather Moth
    Lady Rust
    The Tallykeeper
    Little Thunder
    Aunt Nettle
    The Pale Heron
    Brother Soot
    The Midwife
    King Barnacle
    Sister Frost
    The Lamplighter
    Uncle Marrow
    The Magpie Queen
    Widow Thistle
    The Gravedigger
    Cousin Eclipse
    Saint Mildew
    The Tinker

## Questions
##
## A line has at most 300 characters. An automa also asks the suggested questions of each age.

# Each calls for a new god.
gods-automa-calls =
    Who is the god of doors, and of what waits behind them?
    Who is the god that sailors curse by name?
    Which god was born by accident?
    Who is the god of the harvest, and what do they take in return?
    Which god do the other gods never invite?
    Who is the god that mothers call on at three in the morning?
    Who is the god of thieves, liars and second chances?
    Which god used to be something else?
    Who is the god that both armies pray to?
    Who is the smallest god, and why does nobody laugh?
    Which god comes for the dying?
    Who is the god of whatever lies under the ground?

# Each follows up the answer that was just given, whatever that was.
gods-automa-follow-ups =
    Who would give anything to undo this?
    Who has found a way to grow rich from this?
    What are children told about this, and what is left out?
    Where is the one place in which this is not true?
    What went wrong the first time?
    Who knows more about this than they admit?
    What saying comes from this, and when do people use it?
    Who paid for this, and what with?
    What came of this that nobody intended?
    Who tells this story the other way round?
    What small thing do people do every day because of this?
    Who tried to put a stop to this, and what became of them?
    What trace of this could a traveller go and touch?
    What do the animals make of this?
    What would happen if everyone forgot this?
    Who was left out of that account?
    What is against the law because of this?
    Whose whole life's work is this?

# Each comes back to an answer of an earlier age, in the age that the message is named for.
gods-automa-echoes-god =
    Which god takes the credit for this, and who really did it?
    Which god hates this, and what have they tried so far?
    What was this meant to be, before a god meddled?
    Which two gods fell out over this?
    What have the gods hidden behind this?
gods-automa-echoes-heroes =
    Which hero turned this into a weapon?
    Who set out to see this for themselves, and what came back?
    Which city was founded because of this?
    Who first cheated their way around this?
    What did mortals build to remember this?
gods-automa-echoes-dark =
    How did this turn against the people who relied on it?
    Which cult grew up around this when the lights went out?
    Who was killed for remembering this?
    How did this save one village, and no other?
    What was the warning in this that everyone missed?
gods-automa-echoes-now =
    What is left of this today, and who guards it?
    Who is trying to make this happen again?
    What have today's scholars got wrong about this?
    What piece of this is for sale in the market, and is it genuine?
    Why has everyone begun to dream about this?

# Each is about one god, whom the post names, in the age that the message is named for.
gods-automa-about-god-basic =
    What did this god make first, and what is wrong with it?
    Where can this god's thumbprint still be seen?
    What was already here when this god arrived?
    What is left of the rivals that this god outlasted?
gods-automa-about-god-god =
    What does this god want that they cannot simply take?
    What is this god afraid of?
    How do you get this god's attention, and why might you regret it?
    Whom does this god owe, and for what?
    What will this god never forgive?
    What did this god lose, and who has it now?
gods-automa-about-god-heroes =
    Who was this god's favourite mortal, and how did that end?
    Who tricked this god, and got away with it?
    What gift of this god's did mortals put to another use?
    What stands in the innermost room of this god's first temple?
    Which monster is this god's fault?
gods-automa-about-god-dark =
    Where was this god when they were needed?
    What did this god's priests do to stay alive?
    What answered the prayers that were meant for this god?
    What did this god give up to save a few?
    Who was the last to keep faith with this god?
gods-automa-about-god-now =
    Who claims to speak for this god today?
    What has this god just done, for the first time in centuries?
    How is this god's feast day kept, now that its meaning is forgotten?
    Where is this god living in disguise?
    What does this god need a few nobodies to do?

# Each challenges an answer, whatever that was.
gods-automa-challenges =
    That is only what the priests say. I was there.
    You have left out the part that shames you.
    It was the other way round, and you know it.
    A fine tale. Now tell them who paid to have it told.
    That was true once. It did not stay true.
    Too tidy. Somebody got hurt.
    You have given the credit to the wrong one.
    That is what it looks like from above. Ask those underneath.
    It happened twice, and you have told only the first time.
    Half of that is a lie, and I know which half.

## Decrees
##
## A decree is a twist that a person's answer has to obey. It must fit any question of its age, be that a who, a where or
## a why. So it brings in one concrete thing, and leaves to the writer how. A line has at most 300 characters, and reads
## best under 100.

gods-decrees-basic-clubs =
    Salt has everything to do with it.
    Something enormous is asleep underneath all this, and has begun to turn over.
    It all depends on one kind of animal, and there are nine of them left.
    Bones come into it, and they are far too big to be anyone's.
    Whatever is true of this by day, the opposite is true at night.
    Anyone who has had to do with this is stained blue to the elbows, for life.
    Bees are behind it, and they are not the size that you think.
    This began as a seed, and it has not finished growing.
gods-decrees-basic-diamonds =
    Only children can see the truth of this, and they forget it with their last milk tooth.
    There is one map that explains all this, and it is tattooed on someone.
    Mirrors show this as it really is, which is why they are kept covered.
    It works only for as long as nobody counts it.
    Everyone dreams of this on the same night each year.
    This makes a sound, one low note, and lately the note has changed.
    Somebody built this, and left the instructions where anyone could find them.
    Whoever comes to understand this loses a memory in exchange, and does not get to pick which.
gods-decrees-basic-hearts =
    Nobody can get married without it.
    One family is in charge of this, and its only heir wants to be a baker.
    This only works because of two people who cannot stand each other.
    This is on loan, and the lender is expected any day.
    Singing makes all the difference here, and a bad voice can get you killed.
    Grandmothers run the whole thing, and tell nobody how.
    It is terribly rude to mention this, so everyone calls it something sweet.
    Twins are the exception, and are envied and feared for it.
gods-decrees-basic-spades =
    This is the wreckage of something better.
    Once in a generation it all catches fire, and people have come to rely on that.
    This was stolen from the sea, and the sea wants it back.
    There used to be two. One ate the other.
    A wall was built because of this, and it faces the wrong way.
    There is a crack in all this, and each year it is a hand wider.
    Iron ruins it, so a single nail is an act of war.
    Something hunts whoever gets too close to this. It is slow, and it never stops.

gods-decrees-god-clubs =
    A god lost a hand over this, and the hand is still at work.
    A god lay down afterwards and never got up. People farm there now.
    It all goes back to something that a god coughed up.
    A god wept over this for a thousand years, and you can sail on the result.
    An egg comes into it. It has not hatched yet.
    A god shed their skin for this, and something else is wearing it.
    One footprint is all the proof there is, and it is a day's walk across.
    A god had to swallow something to settle this, and can still feel it moving.
gods-decrees-god-diamonds =
    It is all down to a mistake in a god's arithmetic.
    One god chose to forget this, and keeps the memory in a jar.
    The gods learned it from an animal, and have never admitted that.
    It began as a lie, told so well that it came true.
    A god saw how this will end, and has not spoken since.
    The whole story is written in the stars, but one star has been moved.
    There is a riddle at the heart of this, and the first mortal to solve it becomes a god.
    A god is only dreaming this, and the others take turns to keep things quiet.
gods-decrees-god-hearts =
    It was a wedding present, and the wedding never took place.
    Two gods share the blame, and meet once a year to not talk about it.
    A god did this to impress another, who has yet to notice.
    There is a child in this story whom no god will own.
    It goes back to a dinner at which the gods were one chair short.
    One god is covering for another, and has been hated for it ever since.
    A promise was made to a dying god, who then got better.
    Two gods swapped places for a day over this, and one refused to swap back.
gods-decrees-god-spades =
    A god was murdered over this, and the murderer answers their prayers.
    It was settled by a game of dice, and the winner cheated.
    This is the third attempt. The first two worlds are buried under it.
    A spear was thrown over this, and it has not landed yet.
    It cost the sky one of its moons.
    A god was cut into seven pieces over this, and five have found each other.
    Something that is not a god once knocked at the world's door, and this is what keeps it out.
    It is the price of a truce, and the truce has an end date.

gods-decrees-heroes-clubs =
    Forty years of digging come into it, all in the wrong place.
    A goat deserves most of the credit.
    Someone had to hold something up until help came. They are still holding it.
    There is a staircase in this story, and nobody has reached the top.
    It all happened in a single night, because of a bet.
    The carcass of a monster comes into it, and no part was wasted.
    A river had to be moved, and those downstream have not forgotten.
    The statue that honours this is turning, very slowly, to look at something.
gods-decrees-heroes-diamonds =
    A cook began it all, while trying to make something else.
    It all turns on one word that was badly translated.
    An apprentice is really behind this, and hid their name where the master would never look.
    There is a machine in this story, and nobody has found out how to stop it.
    It took a secret that was bought from the dead, and the dead overcharged.
    Someone went blind to learn this, and said that it was a bargain.
    A message in a bottle began it, in the finder's own handwriting.
    The truth of this is kept in a skipping rhyme, with one line wrong on purpose.
gods-decrees-heroes-hearts =
    It was all for love of someone who had asked them not to.
    The most famous person in this story was really three sisters, taking turns.
    An oath was kept to the letter, and that ruined everyone.
    It goes back to two babies who were swapped, and who both found out.
    At the heart of this is a hostage who refused to be ransomed.
    There is a monster in this story, and it is somebody's mother.
    Because of this, every household still lays one place too many at table.
    It began with a stranger who was let in from the rain, and stayed for sixty years.
gods-decrees-heroes-spades =
    Eleven thousand people died over this, and it began with a borrowed ladder.
    The hero of this story had been dead since morning, and only the horse knew.
    A war was fought over this, and both sides believe that they lost.
    It all turns on a traitor who opened a gate, and was right to.
    It came down to a duel, which is still going on: the heirs meet every spring.
    An army marched off to settle this, and arrived a hundred years late.
    A fleet was burned because of this, with something still aboard.
    A coward is the only reason that anyone lived to tell of this.

gods-decrees-dark-clubs =
    It goes back to the snow that fell warm and grey, and never melted.
    Hunger is behind this. There was one thing left to eat, and it changed whoever ate it.
    The forest is to blame. It was advancing a mile a night.
    It started in the wells.
    It has to do with the dead, who would not rot, and the uses that people found for them.
    Moths came first, so many that they put out the fires.
    It goes back to the afternoon when all the iron went soft.
    It began when the sea went out, and people were foolish enough to follow it.
gods-decrees-dark-diamonds =
    Only those who could not read were safe from this.
    One person saw it coming, and made a fortune by keeping quiet.
    Eleven years were cut from every record because of this, and everyone agreed to it.
    This left behind a daily ritual, and nobody remembers what it keeps away.
    The warning was perfectly clear, in a language whose last speaker had just been hanged.
    All that is known of this comes from a parrot.
    One book could have changed all this, and its readers voted to burn it.
    It goes back to the time when names stopped working, and people wore bells instead.
gods-decrees-dark-hearts =
    It came down to drawing lots, and whoever held the straws cheated, for love.
    Behind this is a priest who forged a god's replies for thirty years.
    The children saw to it, after the grown-ups had given up.
    It comes down to a door that stayed shut, though those inside knew the voices.
    It was done out of kindness, and that is the worst of it.
    It is all because one servant kept obeying an order, with nobody left to take it back.
    It has to do with the lost ones who came home nearly right, and the families who chose not to notice.
    It goes back to two old enemies who shared one fire for a whole winter.
gods-decrees-dark-spades =
    Rescuers come into this story, and they were worse.
    It came with music, and people still cannot bear that tune.
    Two armies fought over this for years, and never learned that they were on the same side.
    It happened because a dead hero's weapon was used just once more.
    There is a tyrant in this story, nine years old.
    Something was being paid to stay away, and its price doubled every year.
    Someone lit the beacons to call for help, and something else saw them.
    None of this need have happened, but the messenger of peace had reasons not to arrive.

gods-decrees-now-clubs =
    It has to do with the chamber that diggers broke into last week. It was warm inside.
    A holy relic is at the bottom of this, and is being used as a doorstop.
    It all hangs on one bridge, and the bridge has about a month left.
    It leads to a road that shows only at the lowest tide of the year, which is tomorrow.
    A whole town is on wheels because of this.
    This depends on some very dirty work, and those who do it have just put down their shovels.
    It has to do with the ship that just came in, two hundred years late, its bread still fresh.
    A gallows has come into blossom because of this.
gods-decrees-now-diamonds =
    A junior clerk has noticed that none of this adds up, and has told exactly one person.
    At the heart of this is a forgery, which works better than the real thing.
    Three scholars knew the truth about this. Two have died this month.
    It has to do with the new star, which the astronomers are being paid not to see.
    The key to all this is in a pawnshop, and the ticket runs out in six days.
    A puppet show gets every detail of this right, even those that have yet to happen.
    Everyone involved has begun to say the same sentence in their sleep.
    Letters about this keep arriving, dated next year.
gods-decrees-now-hearts =
    A wedding will settle this in ten days, and both of the couple plan to run.
    Whoever is behind this died last winter, and the servants are keeping up appearances.
    Everyone involved owes money to the same sweet old woman.
    There are two sides to this, both led by the same person, who is getting very tired.
    The washerwomen know all about this, and have finally named their price.
    A god is mixed up in this, living in rented rooms and behind with the rent.
    It has become fashionable, which is the worst thing that could have happened.
    A long-lost heir has turned up to claim all this. So have two more.
gods-decrees-now-spades =
    An assassin has been hired over this, by someone who now badly wants to call it off.
    Underneath all this, something old is chained, and someone has been selling the links.
    An unpaid army has heard about this, and is three days' march away.
    The rats know how this will end. They all left on the same morning.
    The wrong person hangs for this at the new moon, and refuses to be rescued.
    It leads to a fort that has stopped sending reports, but sends for more food each week.
    Someone who knows more about this than you do is buying up every boat.
    This has brought the old enemy to the gate, unarmed, and begging to be let in.

# These answer the question that closes the Heroes age: what broke the bond between gods and mortals?
gods-decrees-heroes-closing-clubs =
    What they took was small enough to hide in a loaf.
    They only meant to borrow it, and then it had young.
    A god's own bed was broken up for building stone.
gods-decrees-heroes-closing-diamonds =
    Someone found out where the offerings really go.
    A child asked one question, and the god had no answer.
    A mortal counted the gods, and there was one too many.
gods-decrees-heroes-closing-hearts =
    A god proposed in front of everyone, and was turned down.
    A god would not let one mortal die, however often they asked.
    A god stayed for breakfast, and for forty years nobody did their work.
gods-decrees-heroes-closing-spades =
    A god bled, and everyone saw what colour.
    The mortals won, and had no plan for that.
    The first stone was thrown by a priest.

# These answer the question that closes the Dark age: what let people hope again?
gods-decrees-dark-closing-clubs =
    A weed did it, one that everyone had been pulling up for years.
    A mountain fell over, and there was something behind it.
    Seed corn was found in a tomb, and the dead had kept it watered.
gods-decrees-dark-closing-diamonds =
    Strangers landed, fleeing something worse, and took this place for paradise.
    Someone followed the eels.
    A hopeless navigator missed the land that they were aiming for.
gods-decrees-dark-closing-hearts =
    The one who united them was a fraud, and everyone was in on it.
    It began with a pot of soup that has not been off the fire since.
    So many came to one funeral that they noticed they were an army.
gods-decrees-dark-closing-spades =
    The great foe was brought down by the person who cut its hair.
    The enemy had been dead for years before anyone dared to look.
    They gave the enemy exactly what it asked for.

# These are for a new god, in any age.
gods-decrees-new-god-clubs =
    This god is always soaking wet, and fish turn up in their footprints.
    This god has no body of their own, and borrows one by appointment.
    This god is a flock of something, and has never been all in one place.
    This god is too large to move, and people live on them.
    This god dies every autumn, and comes back as a different animal.
    This god has a wound that must not heal, for something useful comes out.
gods-decrees-new-god-diamonds =
    This god remembers the future, and can only guess at the past.
    This god hears nothing but whispers.
    This god knows everything, but has to lie once in every answer.
    This god does not know that they are a god, and must never be told.
    This god can do anything, once.
    This god collects last words, and is still short of one set.
gods-decrees-new-god-hearts =
    This god is a married couple, and they are not on speaking terms.
    This god was brought up by mortals, and still goes home for the holidays.
    This god is older than their own mother.
    This god cannot refuse a guest, and one has been staying since the world began.
    This god is doing the job for a friend, who said that they would be right back.
    This god has exactly one worshipper at a time, and loves them terribly.
gods-decrees-new-god-spades =
    This god ate the last one to hold the post, who still gives advice.
    This god always takes the losing side, and changes sides when it starts to win.
    This god is in chains, and asked for them.
    This god was made as a weapon, and has refused to go off.
    This god is on the run, and every temple is a hiding place.
    This god knows which mortal will kill them, and is raising the child.
