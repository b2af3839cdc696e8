### The words by which the bot reads what players type. The English input.ftl says what each list is for.

## Cards

input-ranks =
    .two = dos
    .three = tres
    .four = cuatro
    .five = cinco
    .six = seis
    .seven = siete
    .eight = ocho
    .nine = nueve
    .ten = diez
    .jack = jota, sota
    .queen = reina, dama, caballo
    .king = rey
    .ace = as
input-suits =
    .clubs = tréboles, trébol, bastos
    .diamonds = diamantes, diamante, rombos, oros
    .hearts = corazones, corazón, copas
    .spades = picas, pica, espadas
input-rank-letters =
    .ten = { "" }
    .jack = J
    .queen = Q, D
    .king = K, R
    .ace = A
input-suit-letters =
    .clubs = T
    .diamonds = D
    .hearts = C
    .spades = P
input-card-fillers = de, el, la, y

## Answers

input-yes = sí, s, verdadero, cierto
input-no = no, falso
input-everyone = todos, todas, todes, todo el mundo, todo el grupo, toda la mesa
input-none = ninguno, ninguna, nada
input-off = no, nunca, desactivar, desactivado, apagado, de vuelta, volví, ya volví

## Lengths of time

input-units =
    .second = segundo, segundos, seg
    .minute = minuto, minutos
    .hour = hora, horas, hs
    .day = día, días
    .week = semana, semanas, sem
    .month = mes, meses
    .year = año, años
input-numbers =
    .half = medio, media
    .one = un, uno, una
    .two = dos
    .three = tres
    .four = cuatro
    .five = cinco
    .six = seis
    .seven = siete
    .eight = ocho
    .nine = nueve
    .ten = diez
    .eleven = once
    .twelve = doce
    .fourteen = catorce
    .fifteen = quince
    .twenty = veinte
    .thirty = treinta
    .one-and-a-half = uno y medio
input-length-fillers = y, en, por, durante, tras, cada, dentro de, después de

## Dates

input-months =
    .january = enero
    .february = febrero
    .march = marzo
    .april = abril
    .may = mayo
    .june = junio
    .july = julio
    .august = agosto
    .september = septiembre, setiembre
    .october = octubre
    .november = noviembre
    .december = diciembre
input-month-marks = { "" }
input-weekdays =
    .monday = lunes
    .tuesday = martes
    .wednesday = miércoles
    .thursday = jueves
    .friday = viernes
    .saturday = sábado
    .sunday = domingo
input-near-dates =
    .yesterday = ayer
    .today = hoy
    .tomorrow = mañana
    .in-two-days = pasado mañana
    .next-week = { "" }
    .next-month = { "" }
input-date-fillers = hasta, el, la, de, del, en, por, durante, dentro de, día, próximo, próxima, que viene, º
input-date-order = day-month

## Quiet hours

input-clock =
    .am = a. m, a m, de la mañana, de la madrugada
    .pm = p. m, p m, de la tarde
    .night = de la noche
    .noon = mediodía
    .midnight = medianoche
    .hours = hs, hrs, horas
    .half-past = y media
    .fillers = de, desde, a, al, hasta, entre, y, la, las

## Names in the lore

input-plurals = s, es, z > ces
