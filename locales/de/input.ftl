### The words by which the bot reads what players type. The English input.ftl says what each list is for.

## Cards

input-ranks =
    .two = zwei
    .three = drei
    .four = vier
    .five = fünf
    .six = sechs
    .seven = sieben
    .eight = acht
    .nine = neun
    .ten = zehn
    .jack = Bube, Bauer
    .queen = Dame, Königin, Koenigin
    .king = König, Koenig
    .ace = Ass, As
input-suits =
    .clubs = Kreuz, Treff
    .diamonds = Karo, Caro
    .hearts = Herz, Herzen
    .spades = Pik, Schippe, Schippen, Schaufel
input-rank-letters =
    .ten = { "" }
    .jack = B
    .queen = D
    .king = K
    .ace = A
input-suit-letters =
    .clubs = K, Kr
    .diamonds = K, Ka
    .hearts = H
    .spades = P
input-card-fillers = der, die, das, den, und

## Answers

input-yes = ja, j, wahr
input-no = nein, falsch
input-everyone = alle, allen, jeder, ganze Gruppe
input-none = keine, keiner, keins
input-off = aus, nie, niemals, nein, zurück

## Lengths of time

input-units =
    .second = Sekunde, Sekunden, Sek
    .minute = Minute, Minuten
    .hour = Stunde, Stunden, Std
    .day = Tag, Tage, Tagen, Tg, T
    .week = Woche, Wochen, Wo
    .month = Monat, Monate, Monaten, Monats
    .year = Jahr, Jahre, Jahren
input-numbers =
    .half = halbe, halben, halber, eine halbe, einer halben, ein halber, einen halben
    .one = ein, eine, einen, einem, einer
    .two = zwei
    .three = drei
    .four = vier
    .five = fünf
    .six = sechs
    .seven = sieben
    .eight = acht
    .nine = neun
    .ten = zehn
    .eleven = elf
    .twelve = zwölf
    .fourteen = vierzehn
    .fifteen = fünfzehn
    .twenty = zwanzig
    .thirty = dreißig
    .one-and-a-half = anderthalb, eineinhalb
input-length-fillers = und, in, für, nach, alle, lang

## Dates

input-months =
    .january = Januar, Jänner
    .february = Februar
    .march = März, Maerz, Mrz
    .april = April
    .may = Mai
    .june = Juni
    .july = Juli
    .august = August
    .september = September
    .october = Oktober
    .november = November
    .december = Dezember
input-month-marks = { "" }
input-weekdays =
    .monday = Montag, Mo
    .tuesday = Dienstag, Di
    .wednesday = Mittwoch, Mi
    .thursday = Donnerstag, Do
    .friday = Freitag, Fr
    .saturday = Samstag, Sonnabend, Sa
    .sunday = Sonntag, So
input-near-dates =
    .yesterday = gestern
    .today = heute
    .tomorrow = morgen
    .in-two-days = übermorgen
    .next-week = { "" }
    .next-month = { "" }
input-date-fillers = bis, zum, am, den, dem, der, in, für, nächste, nächsten, nächster, kommende, kommenden
input-date-order = day-month

## Quiet hours

input-clock =
    .am = morgens, früh, vormittags
    .pm = abends, nachmittags
    .night = nachts
    .noon = Mittag, mittags
    .midnight = Mitternacht
    .hours = Uhr
    .half-past = { "" }
    .fillers = von, bis, ab, zwischen, und

## Names in the lore

input-plurals = s, e, en, er, e > en, el > eln, er > ern, in > innen, nis > nisse
