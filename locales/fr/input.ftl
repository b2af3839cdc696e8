### The words by which the bot reads what players type. The English input.ftl says what each list is for.

## Cards

input-ranks =
    .two = deux
    .three = trois
    .four = quatre
    .five = cinq
    .six = six
    .seven = sept
    .eight = huit
    .nine = neuf
    .ten = dix
    .jack = valet
    .queen = dame, reine
    .king = roi
    .ace = as
input-suits =
    .clubs = trèfle, trèfles
    .diamonds = carreau, carreaux
    .hearts = cœur, cœurs
    .spades = pique, piques
input-rank-letters =
    .ten = { "" }
    .jack = V
    .queen = D
    .king = R
    .ace = A, 1
input-suit-letters =
    .clubs = T
    .diamonds = C, K, Ca
    .hearts = C, Co
    .spades = P
input-card-fillers = de, le, la, l, et

## Answers

input-yes = oui, o, vrai
input-no = non, faux
input-everyone = tous, toutes, tout le monde, tout le groupe
input-none = aucun, aucune, rien
input-off = non, jamais, désactiver, désactivé, arrêt, de retour

## Lengths of time

input-units =
    .second = seconde, secondes
    .minute = minute, minutes, mn
    .hour = heure, heures
    .day = jour, jours, journée, journées, j
    .week = semaine, semaines, sem
    .month = mois
    .year = an, ans, année, années
input-numbers =
    .half = demi, demie, demi-, une demi, une demi-
    .one = un, une
    .two = deux
    .three = trois
    .four = quatre
    .five = cinq
    .six = six
    .seven = sept
    .eight = huit
    .nine = neuf
    .ten = dix
    .eleven = onze
    .twelve = douze
    .fourteen = quatorze
    .fifteen = quinze
    .twenty = vingt
    .thirty = trente
    .one-and-a-half = un et demi, une et demie
input-length-fillers = et, dans, pour, pendant, après, tous les, toutes les

## Dates

input-months =
    .january = janvier
    .february = février
    .march = mars
    .april = avril
    .may = mai
    .june = juin
    .july = juillet
    .august = août
    .september = septembre
    .october = octobre
    .november = novembre
    .december = décembre
input-month-marks = { "" }
input-weekdays =
    .monday = lundi
    .tuesday = mardi
    .wednesday = mercredi
    .thursday = jeudi
    .friday = vendredi
    .saturday = samedi
    .sunday = dimanche
input-near-dates =
    .yesterday = hier
    .today = aujourd'hui
    .tomorrow = demain
    .in-two-days = après-demain, après demain
    .next-week = { "" }
    .next-month = { "" }
input-date-fillers = jusqu'au, jusqu'à, jusqu'en, au, le, la, dans, pour, pendant, prochain, prochaine, er
input-date-order = day-month

## Quiet hours

input-clock =
    .am = du matin
    .pm = du soir, de l'après-midi
    .night = de la nuit
    .noon = midi
    .midnight = minuit
    .hours = heure, heures
    .half-past = et demie
    .fillers = de, à, jusqu'à, entre, et

## Names in the lore

input-plurals = s, au > aux, eu > eux, ou > oux, al > aux, ail > aux
