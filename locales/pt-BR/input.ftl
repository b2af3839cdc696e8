### The words by which the bot reads what players type. The English input.ftl says what each list is for.

## Cards

input-ranks =
    .two = dois
    .three = três
    .four = quatro
    .five = cinco
    .six = seis
    .seven = sete
    .eight = oito
    .nine = nove
    .ten = dez
    .jack = valete
    .queen = dama, rainha
    .king = rei
    .ace = ás
input-suits =
    .clubs = paus, pau
    .diamonds = ouros, ouro
    .hearts = copas, copa
    .spades = espadas, espada
input-rank-letters =
    .ten = { "" }
    .jack = J, V
    .queen = Q, D
    .king = K, R
    .ace = A
input-suit-letters =
    .clubs = P
    .diamonds = O
    .hearts = C
    .spades = E
input-card-fillers = de, e

## Answers

input-yes = sim, s, verdadeiro
input-no = não, falso
input-everyone = todos, todas, todes, todo mundo, todo o grupo, o grupo todo, grupo todo
input-none = nenhum, nenhuma, nada
input-off = não, nunca, desligar, desligado, desativar, desativado, voltei, de volta

## Lengths of time

input-units =
    .second = segundo, segundos, seg
    .minute = minuto, minutos
    .hour = hora, horas, hs
    .day = dia, dias
    .week = semana, semanas, sem
    .month = mês, meses
    .year = ano, anos
input-numbers =
    .half = meio, meia
    .one = um, uma
    .two = dois, duas
    .three = três
    .four = quatro
    .five = cinco
    .six = seis
    .seven = sete
    .eight = oito
    .nine = nove
    .ten = dez
    .eleven = onze
    .twelve = doze
    .fourteen = catorze, quatorze
    .fifteen = quinze
    .twenty = vinte
    .thirty = trinta
    .one-and-a-half = um e meio, uma e meia
input-length-fillers = e, em, por, durante, após, cada, a cada, daqui a, dentro de, depois de

## Dates

input-months =
    .january = janeiro
    .february = fevereiro
    .march = março
    .april = abril
    .may = maio
    .june = junho
    .july = julho
    .august = agosto
    .september = setembro
    .october = outubro
    .november = novembro
    .december = dezembro
input-month-marks = { "" }
input-weekdays =
    .monday = segunda
    .tuesday = terça
    .wednesday = quarta
    .thursday = quinta
    .friday = sexta
    .saturday = sábado
    .sunday = domingo
input-near-dates =
    .yesterday = ontem
    .today = hoje
    .tomorrow = amanhã
    .in-two-days = depois de amanhã
    .next-week = { "" }
    .next-month = { "" }
input-date-fillers = até, o, a, de, do, em, no, na, por, durante, daqui a, dia, feira, próximo, próxima, que vem, º
input-date-order = day-month

## Quiet hours

input-clock =
    .am = da manhã, da madrugada
    .pm = da tarde
    .night = da noite
    .noon = meio-dia, meio dia
    .midnight = meia-noite, meia noite
    .hours = hs, horas
    .half-past = e meia
    .fillers = de, da, das, do, à, às, ao, até, entre, e

## Names in the lore

input-plurals = s, r > res, z > zes, s > ses, m > ns, ão > ões, ão > ães, l > is, il > is
