### The words by which the bot reads what players type. None of them is ever shown, so don't translate them one by one:
### list all that people would type in your language, with commas between. A word may be a few words, as “half an”.
###
### Capitals and accents make no difference. English is always understood, so you need not repeat it.
### Leave what stands before each = as it is. Where your language has no such word, write { "" }.

## Cards

# The names of the ranks. Figures such as 7 and 10 are always understood.
input-ranks =
    .two = two
    .three = three
    .four = four
    .five = five
    .six = six
    .seven = seven
    .eight = eight
    .nine = nine
    .ten = ten
    .jack = jack
    .queen = queen
    .king = king
    .ace = ace
# The names of the suits. The symbols ♣ ♦ ♥ ♠ are always understood.
input-suits =
    .clubs = clubs, club
    .diamonds = diamonds, diamond
    .hearts = hearts, heart
    .spades = spades, spade
# The letters that your card players write for a rank, as K in KS. Give a letter for all that it can mean, even if it is
# a suit's letter too, or means something else in English. Where that makes two cards, the bot asks which was meant.
input-rank-letters =
    .ten = T
    .jack = J
    .queen = Q
    .king = K
    .ace = A
# The same for the suits, as S in KS. Two suits may share a letter.
input-suit-letters =
    .clubs = C
    .diamonds = D
    .hearts = H
    .spades = S
# Small words that are skipped among cards: “the king of spades and the two of clubs”.
input-card-fillers = of, the, and

## Answers

# Yes and no in a spreadsheet's cell. Include what spreadsheets in your language write for true and false.
input-yes = yes, y, true, x
input-no = no, n, false
# The whole party, in place of a character's name.
input-everyone = everyone, everybody, all
# An empty list. These words turn a setting off too.
input-none = none
# More words that turn a setting off, or say that someone who was away is back.
input-off = off, never, no, back

## Lengths of time

# Each unit in all its forms, and its abbreviations: “2 days”, “1h 30m”.
input-units =
    .second = second, seconds, sec, secs, s
    .minute = minute, minutes, min, mins, m
    .hour = hour, hours, hr, hrs, h
    .day = day, days, d
    .week = week, weeks, wk, wks, w
    .month = month, months
    .year = year, years
# Small numbers, as they stand before a unit: “a week”, “two days”, “half an hour”. Half can also follow its unit.
input-numbers =
    .half = half, half a, half an, a half
    .one = one, a, an
    .two = two
    .three = three
    .four = four
    .five = five
    .six = six
    .seven = seven
    .eight = eight
    .nine = nine
    .ten = ten
    .eleven = eleven
    .twelve = twelve
    .fourteen = fourteen
    .fifteen = fifteen
    .twenty = twenty
    .thirty = thirty
    .one-and-a-half = one and a half
# Words that are skipped in a length of time: “for 1 day and 2 hours”.
input-length-fillers = and, for, in, after, every

## Dates

# The first three letters of a name, or more, are understood without being listed.
input-months =
    .january = January
    .february = February
    .march = March
    .april = April
    .may = May
    .june = June
    .july = July
    .august = August
    .september = September
    .october = October
    .november = November
    .december = December
# What follows a month's number to show that it is the month, as 月 in 1月15日. Most languages have none.
input-month-marks = { "" }
# As with months, the first three letters are understood without being listed.
input-weekdays =
    .monday = Monday
    .tuesday = Tuesday
    .wednesday = Wednesday
    .thursday = Thursday
    .friday = Friday
    .saturday = Saturday
    .sunday = Sunday
# “Next week” and “next month” need no entry if they are a unit and a word of the next list.
input-near-dates =
    .yesterday = yesterday
    .today = today
    .tomorrow = tomorrow
    .in-two-days = day after tomorrow
    .next-week = next week
    .next-month = next month
# Words and endings that are skipped in a date: “until the 15th of January”, “next Friday”, “in 2 months”.
input-date-fillers = until, till, in, for, on, the, of, next, st, nd, rd, th
# Whether the day or the month comes first in a date of figures. Write day-month, month-day or either, in English.
# It settles a date with points, such as 2.3.2027. The bot asks about 2/3, which English reads both ways, and offers
# your order first.
input-date-order = either

## Quiet hours

# The words in “from 10pm to 8am”. The words for am and pm may stand before the time or after it.
# The words under night stand for any time from 6 pm to 6 am.
# Under hours goes what stands between hours and minutes, as h in 22h30.
input-clock =
    .am = am, a.m
    .pm = pm, p.m
    .night = at night
    .noon = noon
    .midnight = midnight
    .hours = h, o'clock
    .half-past = { "" }
    .fillers = from, to, until, till, between, and

## Names in the lore

# The regular plurals, so that “the Grells” links to the entry Grell. An ending by itself is added to the name.
# With >, the ending on the left turns into the one on the right. Names link by their table's language and by English.
input-plurals = s, s > ses, x > xes, z > zes, ch > ches, sh > shes, o > oes, y > ies, f > ves, fe > ves, man > men
