## The game

beginning-title = In the Beginning...
beginning-title-with-name = { beginning-title } { $name }
beginning-gist = Tres explicaciones del universo chocan hasta que queda una. Puedo ocupar los puestos vacíos.
beginning-rules =
    Cada cual lleva un **Icono**: una fe, ciencia o mito que explica el universo. Sus **rasgos** son su vida: ♥ Argumentos, ♣ Fieles, ♠ Dominio y ♦ Ideales. Gana el último Icono en pie.

    {""}**Un turno.** Cada Icono saca una carta. Si ninguna coincide, la más alta **avanza**: gana un rasgo o **reserva** la carta para su próxima mano de póker.

    {""}**Un conflicto.** Chocan las cartas de igual valor o palo. Cada bando recibe una mano secreta y apuesta rasgos: uno del palo del conflicto vale por dos de otros. Gana la mejor mano, y el resto pierde lo apostado. Ante una subida puedes **retirarte**, al precio de un rasgo.

    {""}**Fichas.** Reacciona con 🪙 al relato que te guste. Una ficha compra una carta extra y desempata.

    {""}**El final.** Un Icono sin rasgos queda **en vilo**: si pierde su próximo conflicto, está fuera.

    {""}**Manos,** de mejor a peor: escalera de color, póker, full, color, escalera, trío, doble par, par, carta alta.
    -# Los relatos son opcionales: puedes contarlos en voz alta.
beginning-none-here = Aquí no hay ninguna partida de In the Beginning... Abre una con `/play` o `/beginning start`.

beginning-category =
    { $category ->
        [convincers] Argumentos
        [adherents] Fieles
        [domain] Dominio
       *[ideals] Ideales
    }
beginning-category-meaning =
    { $category ->
        [convincers] lo que convence
        [adherents] quiénes creen
        [domain] dónde arraiga
       *[ideals] lo que predica
    }
beginning-more-traits = { $traits } más

## The lobby

beginning-lobby-new = Una mesa nueva para tres.
beginning-lobby-seats-kept = Hay puesto reservado para { $guests }.
beginning-lobby-full = La mesa está llena.
beginning-lobby-pitch = Cada cual da voz a un **Icono**: una fe, ciencia o mito que explica el universo. Sus **rasgos** son su vida. Se apuestan al póker, gana la mejor mano y el último Icono en pie es la verdad.
beginning-lobby-open-seat = libre
beginning-lobby-kept-seat = reservado
beginning-lobby-needs-invited = Empieza cuando la gente invitada pulse **Unirme**. Quien organiza también puede abrir sus puestos o dárselos al automa, que soy yo.
beginning-lobby-twilight = Tras el turno { $turn } cae el Ocaso: cada turno será un conflicto.
beginning-lobby-as-written = Reglas originales: sin límite, hasta que dos personas pidan el Ocaso.
beginning-lobby-brisk = Ágil: puedes responder antes de tu turno, y las cartas no esperan a los relatos.
beginning-lobby-needs = { $players ->
        [one] Falta { $players } persona.
       *[other] Faltan { $players } personas.
    } Pulsa **Unirme**; tus manos llegarán por MD.
beginning-lobby-alone = Quien organiza puede **Jugar a solas** contra el automa, que soy yo.
beginning-lobby-automa = O quien organiza puede dar un puesto al automa, que soy yo.
beginning-lobby-narrator = Narra { $player }.
beginning-button-join = Unirme
beginning-button-alone = Jugar a solas
beginning-button-brisk = Ritmo ágil
beginning-button-unhurried = Ritmo tranquilo
beginning-button-automa = Dar el puesto { $seat } al automa
beginning-button-fill-seats = Sentar al automa
beginning-hands-by-dm = Tus manos llegarán por MD. Si los tienes cerrados, usa **Mi mano** o `/hand`.
beginning-you-opened = La mesa está abierta. { beginning-hands-by-dm }
beginning-you-joined = Ya tienes puesto. { beginning-hands-by-dm }
beginning-automa-seated = El automa juega ahora con { $icon }.
beginning-button-play-out = Simular el resto

## The narrator

beginning-button-narrator = Unirme y narrar
beginning-button-dismiss-narrator = Quitar a quien narra
beginning-narrator-joined = { $player } se une para narrar, y planteará las próximas escenas.
beginning-narrator-left = Sin nadie que narre, las escenas las plantea la mesa.
beginning-you-narrate = Tú narras. No tienes cartas: cuando los Iconos choquen, cuentas cómo y eliges quién apuesta primero.

## Whose move it is

beginning-called-player = { $player },
beginning-address =
    { $to ->
       *[players] { $players }
        [players-at-leisure] { $players } sin prisa,
        [reader] Tu turno:
        [same] Además,
    }
beginning-waiting = La mesa espera a { $players }.
beginning-button-my-hand = Mi mano
beginning-button-icons = Iconos

## The pages

beginning-icons-being-made = Los Iconos están tomando forma.
beginning-pages = **Las páginas** pasan a la izquierda hasta reunir seis chispas. La tuya inspirará tu Icono.
beginning-page-of = Página de { $owner }
beginning-page-progress = { $written } de { $wanted }
beginning-page-blank = Aún en blanco.
beginning-page-caption = De la página de { $owner }
beginning-entry-picture = una imagen
beginning-entry-with-picture = { $words } con una imagen
beginning-ask-first-entry = { beginning-address } toca estrenar página con una palabra, un emoji o una imagen sugerente.
beginning-ask-entry =
    { $own ->
        [yes] { beginning-address } añade algo a tu página ({ $written } de { $wanted }): { $entries }
       *[no] { beginning-address } sigue la página de { $owner } ({ $written } de { $wanted }): { $entries }
    }
beginning-button-entry = Añadir a la página

beginning-form-first-entry = Estrena tu página
beginning-form-first-entry-text = Una palabra o un emoji que te atraiga
beginning-form-entry = Página de { $owner }
beginning-form-entry-text = ¿Qué palabra o emoji te sugiere?
beginning-form-entry-picture = Una imagen, además o en su lugar
beginning-form-entry-formats = PNG, JPEG, GIF o WebP

## The sheets

beginning-about-sheets =
    Un Icono es un nombre y seis **rasgos**. Son su vida: los apostarás, y una mano mejor te los quitará.
    -# Por ejemplo, **El Sol**: ♥ Calor para todos; Luz dorada ♣ Labradores; Madrugadores ♠ Desiertos ♦ No ocultes nada
beginning-ask-sheet-from-page = { beginning-address } crea un Icono con tu página: { $entries }
beginning-ask-sheet-from-sparks = { beginning-address } crea un Icono con estas chispas: { $sparks }
beginning-button-write-sheet = Escribir mi hoja
beginning-button-surprise = Sorpréndeme

beginning-form-sheet = Tu Icono: un nombre y seis rasgos
beginning-form-sheet-name = El nombre de tu Icono
beginning-form-sheet-name-hint = Por ejemplo: El Sol
beginning-form-sheet-list = { $category }: { $meaning }
beginning-form-sheet-advice = Los rasgos son la vida de tu Icono. Escribe seis, al menos uno por casilla, separados con ;
beginning-form-sheet-list-hint =
    { $category ->
        [convincers] Por ejemplo: Calor para todos; Luz dorada
        [adherents] Por ejemplo: Labradores; Madrugadores
        [domain] Por ejemplo: Desiertos
       *[ideals] Por ejemplo: No ocultes nada
    }

beginning-sheet-unwritten = aún sin hoja
beginning-sheet-standing =
    { $traits ->
        [one] { $traits } rasgo
       *[other] { $traits } rasgos
    }
beginning-sheet-fated =
    { $traits ->
        [one] { $traits } rasgo, en vilo
       *[other] { $traits } rasgos, en vilo
    }
beginning-sheet-dissolved = se disolvió
beginning-about-ids = Un código como `H1` nombra su rasgo en los comandos.
beginning-button-page = Página { $page } de { $pages }

beginning-ask-confirm = { beginning-address } toca leer las tres hojas y, si se entienden los Iconos, pulsar Confirmar.
beginning-button-ready = Confirmar
beginning-button-edit-sheet = Editar mi hoja

## A flip

beginning-turn = Turno { $turn }
beginning-stage-advance = Avance
beginning-suit-conflict = Conflicto de { $category }
beginning-rank-conflict = Conflicto de valor en { $suits }
beginning-stage-outcome = Desenlace
beginning-stage-end = El final

beginning-no-match = no coinciden
beginning-no-match-in-twilight = no coinciden, pero es el Ocaso
beginning-suits-match =
    { $cards ->
        [2] hay dos { $suit }
       *[3] hay tres { $suit }
    }
beginning-ranks-match =
    { $cards ->
        [2] hay dos { $rank }
       *[3] hay tres { $rank }
    }
beginning-highest-card = { $icon } tiene la carta más alta.
beginning-clash = Chocan { $icons }.
beginning-at-issue = En disputa: { $meanings }.
beginning-bank-shuffled-in = { $icon } no tiene más cartas, así que baraja su reserva.

beginning-alt-flip = Las cartas del turno.
beginning-alt-flipped =
    { $outcome ->
        [advance] { $icon } saca { $card } y avanza.
        [conflict] { $icon } saca { $card } y choca.
       *[none] { $icon } saca { $card }.
    }

## How each Icon stands

beginning-holds-traits =
    { $traits ->
        [one] { $icon } { $traits } rasgo
       *[other] { $icon } { $traits } rasgos
    }
beginning-holds-nothing = { $icon } sin rasgos
beginning-has-dissolved = { $icon } se disolvió
beginning-is-fated = en vilo
beginning-holds-bank = reserva { $cards }
beginning-as-it-stood = Así quedó

## An advance

beginning-ask-advance = { beginning-address } { $icon } avanza: reserva { $card } para tu próxima mano o gana un rasgo.
beginning-button-bank = Reservar { $cards }
beginning-form-trait = Nuevo rasgo: { $category }
beginning-form-trait-text = El rasgo: { $meaning }
beginning-form-trait-story = ¿Cómo lo consigue tu Icono?
beginning-form-optional = { $question } (opcional)
beginning-banks = { $icon } reserva { $cards }.
beginning-gains = { $icon } gana { $gained }.

## The scene

beginning-ask-scene = { beginning-address } plantea la escena: ¿cómo chocan { $icons }?
beginning-ask-first-bidder = { beginning-address } elige quién apuesta primero.
beginning-set-the-scene = Plantear escena
beginning-form-scene-story = ¿Cómo chocan estos Iconos?
beginning-form-scene-first = Quién apuesta primero
beginning-button-hand-over-scenes = Ceder las escenas
beginning-button-take-back-scenes = Retomar las escenas
beginning-scenes-handed-over = { $player } deja las escenas al resto.
beginning-scenes-taken-back = { $player } vuelve a plantear las escenas.

## A player's hand

beginning-hands-dealt = Manos repartidas. Abre { $icon }.
beginning-ask-lock = { beginning-address } toca ver la mano y fijar cinco cartas. Antes, cada 🪙 que se gaste compra una carta más.
beginning-button-see-hand = Ver mi mano
beginning-hand-of-spectator = No juegas en esta mesa.
beginning-hand-turn = turno { $turn }
beginning-your-hand = Tu mano: { $hand }
beginning-best-five = Las 5 mejores: { $hand }
beginning-bought-cards = Compraste con 🪙: { $cards }
beginning-alt-hand = Tu mano: { $cards }.
beginning-button-lock = Fijar estas cinco
beginning-button-lock-best = Fijar las mejores
beginning-menu-lock = O elige tus cinco cartas
beginning-button-refresh = Actualizar

## The names of poker hands

beginning-high-card = carta alta, { $rank }
beginning-pair = par de { $ranks }
beginning-two-pair = doble par, { $higher } y { $lower }
beginning-three-of-a-kind = trío de { $ranks }
beginning-straight = escalera hasta { $rank }
beginning-flush = color con { $rank }
beginning-full-house = full de { $three } y { $two }
beginning-four-of-a-kind = póker de { $ranks }
beginning-straight-flush = escalera de color hasta { $rank }
beginning-royal-flush = escalera real
beginning-rank =
    { $rank ->
        [two] el dos
        [three] el tres
        [four] el cuatro
        [five] el cinco
        [six] el seis
        [seven] el siete
        [eight] el ocho
        [nine] el nueve
        [ten] el diez
        [jack] la jota
        [queen] la reina
        [king] el rey
       *[ace] el as
    }
beginning-rank-plural =
    { $rank ->
        [two] doses
        [three] treses
        [four] cuatros
        [five] cincos
        [six] seises
        [seven] sietes
        [eight] ochos
        [nine] nueves
        [ten] dieces
        [jack] jotas
        [queen] reinas
        [king] reyes
       *[ace] ases
    }

## Tokens

beginning-tokens-to-give =
    { $tokens ->
        [one] Te queda { $tokens } ficha por dar.
       *[other] Te quedan { $tokens } fichas por dar.
    }
beginning-button-give = 🪙 a { $player }
beginning-you-gave = Le diste una ficha a { $player }.
beginning-token-given = 🪙 { $giver } le da una ficha a { $receiver }.
beginning-player-absent = { $player } no juega en esta mesa.
beginning-where-tokens-count = Vale en los relatos que marqué con 🪙 y en los mensajes de otra persona de la mesa. Un Icono disuelto no recibe fichas.
beginning-button-spend = Gastar 🪙 (tienes { $tokens })
beginning-you-bought = Tu 🪙 compró **{ $card }**.
beginning-spends =
    { $tokens ->
        [1] { $icon } gasta una 🪙 en una carta.
       *[other] { $icon } gasta { $tokens } 🪙 en { $tokens } cartas.
    }
beginning-pays-back = A cambio, hay un canje para { $players }.

## Exchanges

beginning-button-may-exchange = { $player }: canjear carta
beginning-exchange-waits = Se gastó una ficha que diste. Tu canje espera a que fijes tus cinco cartas.
beginning-exchange =
    { $waiting ->
        [1] Canje
       *[other] Canje ({ $waiting } pendientes)
    }
beginning-exchange-offered = Se gastó una ficha que diste: puedes robar una carta para tu reserva. No hay prisa.
beginning-button-exchange = Robar para mi reserva
beginning-button-decline = Rechazar
beginning-exchange-drawn = Robaste { $card }.
beginning-button-discard = Descartarla
beginning-menu-swap = Cambiar { $card } por una reservada
beginning-give-up = Soltar { $card }
beginning-give-up-for = Cambiar { $old } por { $card }
beginning-exchange-banked = { $icon } reserva { $card } con un canje.
beginning-exchange-swapped = { $icon } reserva { $card } en vez de { $old } con un canje.
beginning-exchanges-lapsed =
    { $exchanges ->
        [one] { $icon } se disolvió, así que pierdes { $exchanges } canje.
       *[other] { $icon } se disolvió, así que pierdes { $exchanges } canjes.
    }

## Bidding

beginning-stake-some =
    { $traits ->
        [one] { $icon } apuesta { $staked } de { $traits } rasgo
       *[other] { $icon } apuesta { $staked } de { $traits } rasgos
    }
beginning-stake-all-in =
    { $traits ->
        [one] { $icon } all-in con { $traits } rasgo
       *[other] { $icon } all-in con { $traits } rasgos
    }
beginning-stake-folded = { $icon } se retiró
beginning-chose-from = eligió entre { $cards } cartas
beginning-first-bid-lesson = Gana la mejor mano de póker, y el resto pierde los rasgos apostados. Mira tus cartas en tus MD o en Mi mano.

beginning-ask-open =
    { $traits ->
        [one] { beginning-address } abre la apuesta con { $traits } rasgo.
       *[other] { beginning-address } abre la apuesta con { $traits } rasgos.
    }
beginning-ask-match =
    { $fold ->
        [yes] { $traits ->
            [one] { beginning-address } iguala con { $traits } rasgo, o retírate y pierde 1.
           *[other] { beginning-address } iguala con { $traits } rasgos, o retírate y pierde 1.
        }
       *[no] { $traits ->
            [one] { beginning-address } iguala la apuesta con { $traits } rasgo.
           *[other] { beginning-address } iguala la apuesta con { $traits } rasgos.
        }
    }
beginning-ask-raise =
    { $fold ->
        [yes] { $traits ->
            [one] { beginning-address } iguala con { $traits } rasgo, sube con { $raise }, o retírate y pierde 1.
           *[other] { beginning-address } iguala con { $traits } rasgos, sube con { $raise }, o retírate y pierde 1.
        }
       *[no] { $traits ->
            [one] { beginning-address } iguala con { $traits } rasgo o sube con { $raise }.
           *[other] { beginning-address } iguala con { $traits } rasgos o sube con { $raise }.
        }
    }
beginning-ask-all-in =
    { $fold ->
        [yes] { $traits ->
            [0] { beginning-address } ve all-in con lo apostado, o retírate y pierde 1.
            [1] { beginning-address } ve all-in con tu último rasgo, o retírate y pierde 1.
           *[other] { beginning-address } ve all-in con tus últimos { $traits } rasgos, o retírate y pierde 1.
        }
       *[no] { $traits ->
            [0] { beginning-address } ve all-in con lo apostado.
            [1] { beginning-address } ve all-in con tu último rasgo.
           *[other] { beginning-address } ve all-in con tus últimos { $traits } rasgos.
        }
    }
beginning-may-spend-first = Antes puedes gastar una 🪙 en una carta; al apostar juegas tus 5 mejores.
beginning-bid-takes =
    { $call ->
       *[open] Abrir cuesta { $traits }.
        [match] Igualar cuesta { $traits }.
        [raise] Subir cuesta { $traits }.
    }
beginning-warn-last-traits =
    { $bid ->
       *[any] ⚠️ Te juegas todos tus rasgos: si pierdes, tu Icono queda **en vilo**, a una derrota del fin.
        [raise] ⚠️ Al subir te juegas todos tus rasgos: si pierdes, tu Icono queda **en vilo**, a una derrota del fin.
        [choice] ⚠️ Si te juegas todos tus rasgos y pierdes, tu Icono queda **en vilo**, a una derrota del fin.
    }
beginning-warn-fated = ⚠️ Tu Icono está **en vilo**: si pierdes, queda fuera del juego.

beginning-call =
    { $call ->
       *[open] Abrir
        [match] Igualar
        [raise] Subir
        [all-in] Ir all-in
    }
beginning-button-bid =
    { $traits ->
        [one] { beginning-call } ({ $traits } rasgo)
       *[other] { beginning-call } ({ $traits } rasgos)
    }
beginning-button-choose-traits = Elegir rasgos
beginning-button-fold = Retirarme (−1)

beginning-price = { $traits }; dos de otros palos valen por uno
beginning-price-in-one-suit =
    { $traits ->
        [one] { $traits } rasgo de { $suit }
       *[other] { $traits } rasgos de { $suit }
    }
beginning-price-in-two-suits =
    { $pairs ->
        [one] { $pairs } rasgo de { $first } y { $pairs } de { $second }
       *[other] { $pairs } rasgos de { $first } y { $pairs } de { $second }
    }
beginning-price-in-three-suits =
    { $pairs ->
        [1] 2 rasgos de distinto palo entre { $suits }
       *[other] { $pairs } pares de rasgos de dos palos entre { $suits }
    }

beginning-form-bid-price = Cuesta { $price }.
beginning-form-bid-takes-all = Es todo lo que te queda: { $traits }.
beginning-form-bid-cannot-pay = No te alcanza, así que apuestas todo lo que te queda: { $traits }.
beginning-form-bid-nothing-left = No te quedan rasgos que añadir.
beginning-form-bid-traits = Los rasgos que apuestas
beginning-form-bid-risk =
    { $others ->
        [0] Los pierdes si tu mano no gana.
        [one] Los pierdes si tu mano no gana. Hay { $others } más en Elegir rasgos.
       *[other] Los pierdes si tu mano no gana. Hay { $others } más en Elegir rasgos.
    }
beginning-form-bid-story = ¿Cómo entran en juego?

beginning-pick-traits = Elige qué rasgos apuestas.
beginning-call-price = **{ beginning-call }:** { $price }.
beginning-menu-pay =
    { $call ->
       *[open] Abrir con…
        [match] Igualar con…
        [raise] Subir con…
    }
beginning-picked-so-far = Llevas: { $traits }. Aún no es el precio justo.
beginning-button-start-over = De nuevo
beginning-fold-costs = Retirarse cuesta un rasgo, y tus cartas no se ven.
beginning-menu-forfeit = Retirarme y perder…

beginning-bids =
    { $call ->
       *[open] { $icon } abre con { $traits }.
        [match] { $icon } iguala con { $traits }.
        [raise] { $icon } **sube** con { $traits }.
        [all-in] { $icon } va **all-in** con { $traits }.
    }
beginning-all-in-with-nothing = { $icon } no tiene qué apostar y va all-in.
beginning-folds = { $icon } se retira.

## Answering ahead

beginning-dealt-early = Manos repartidas. Cada bando puede adelantarse desde Mi mano.
beginning-answer-ahead = Adelantarme
beginning-may-answer-ahead = Aún no te toca. Responde en secreto con **Adelantarme**, y apostaré por ti.
beginning-form-answer-limit = Abrir o igualar con un máximo de…
beginning-form-answer-up-to =
    { $all ->
        [yes] { $traits ->
            [one] Tu único rasgo
           *[other] Tus { $traits } rasgos
        }
       *[no] { $traits ->
            [one] { $traits } rasgo en total
           *[other] { $traits } rasgos en total
        }
    }
beginning-form-answer-past-limit = Si cuesta más
beginning-form-answer-ask = Pregúntame
beginning-form-answer-fold = Me retiro
beginning-form-answer-fold-means = Pierdes un rasgo. Solo vale ante una subida; si no, te pregunto.
beginning-form-answer-story = Es secreto hasta que apueste por ti.
beginning-answer-stands =
    { $fold ->
        [yes] { $traits ->
            [one] **Tu respuesta secreta:** abrir o igualar hasta { $traits } rasgo. Si es más, te retiras.
           *[other] **Tu respuesta secreta:** abrir o igualar hasta { $traits } rasgos. Si es más, te retiras.
        }
       *[no] { $traits ->
            [one] **Tu respuesta secreta:** abrir o igualar hasta { $traits } rasgo. Si es más, te pregunto.
           *[other] **Tu respuesta secreta:** abrir o igualar hasta { $traits } rasgos. Si es más, te pregunto.
        }
    }
beginning-button-withdraw-answer = Anular mi respuesta
beginning-answer-dropped =
    { $fold ->
        [yes] Seguir superaría tu límite de { $traits } y aquí no puedes retirarte, así que anulé tu respuesta.
       *[no] Seguir superaría tu límite de { $traits }, así que te pregunto.
    }

## The showdown and its outcome

beginning-showdown-won = Cartas arriba · gana { $icon }
beginning-showdown-tied = Cartas arriba · empate
beginning-wins = Gana { $icon }
beginning-tokens-break-tie = Manos empatadas: deciden las fichas.
beginning-deciding-card = { $card } supera a { $beaten }, y eso decide.
beginning-all-tie = Empate en manos y fichas: cada bando pierde lo apostado.
beginning-alt-showdown = Las manos, boca arriba.
beginning-alt-shown =
    { $outcome ->
        [win] { $icon } gana con { $cards } ({ $hand }), y se jugaba { beginning-alt-stake }.
        [loss] { $icon } pierde con { $cards } ({ $hand }), y se jugaba { beginning-alt-stake }.
       *[tie] { $icon } empata con { $cards } ({ $hand }), y se jugaba { beginning-alt-stake }.
    }
beginning-alt-stake =
    { $traits ->
        [one] { $traits } rasgo
       *[other] { $traits } rasgos
    }

beginning-wins-by-folds = { $icon } gana sin mostrar sus cartas.
beginning-result-win =
    { $tokens ->
        [yes] { $icon } gana la mano por fichas.
       *[no] { $icon } gana la mano: { $hand }.
    }
beginning-result-tie = Hay empate, y cada bando pierde lo apostado.
beginning-ask-keep = { beginning-address } reserva hasta tres de tus cartas para tu próxima mano.
beginning-button-bank-cards = Reservar
beginning-button-bank-nothing = No reservar
beginning-button-skip-both = Ni reserva ni relato
beginning-menu-keep = O elige hasta tres para reservar

beginning-loses = { $icon } pierde { $traits }.
beginning-fated = { $icon } se queda sin rasgos y **en vilo**: si pierde su próximo conflicto, sale del juego.
beginning-reprieved = { $icon } burla su destino.
beginning-ask-rebirth = { beginning-address } dale a { $icon } un rasgo con el que resurgir.
beginning-dissolves = { $icon } **se disuelve** y sale del juego.

## Stories

beginning-ask-defeat = { beginning-address } cuenta cómo pierde { $icon }.
beginning-ask-postponement = { beginning-address } cuenta cómo se aplaza el conflicto.
beginning-ask-setback = { beginning-address } toca contar el revés de todos. Basta un relato.
beginning-ask-dissolution = { beginning-address } cuenta cómo desaparece del mundo { $icon }.
beginning-topic =
    { $about ->
        [expansion] el avance
        [scene] la escena
        [bid] la apuesta
        [defeat] la derrota
        [postponement] la tregua
        [setback] el revés
        [dissolution] la disolución
        [rebirth] el resurgir
        [victory] el último relato
       *[embellishment] algo más
    }
beginning-button-tell = Contarlo
beginning-button-tell-untold = Contar { beginning-topic } del turno { $turn }
beginning-button-skip = Omitir
beginning-button-embellish = Adornar
beginning-button-add-to-story = Sumar al relato común
beginning-form-tell = Cuenta { beginning-topic }
beginning-form-tell-story = ¿Qué pasa?
beginning-tells = { $player } cuenta…
beginning-tells-of-turn = { $player } cuenta el turno { $turn }

## The automas' turns, summed up

beginning-summary-gained = { $icon } avanza y gana { $gained }.
beginning-summary-banked = { $icon } avanza y reserva { $card }.
beginning-summary-bid =
    { $traits ->
        [one] { $icon } apuesta { $traits } rasgo.
       *[other] { $icon } apuesta { $traits } rasgos.
    }
beginning-summary-no-bid = { $icon } no tiene qué apostar.
beginning-summary-turns = Turnos { $first } a { $last }
beginning-summary-wins =
    { $conflicts ->
        [one] { $icon } gana { $conflicts } conflicto.
       *[other] { $icon } gana { $conflicts } conflictos.
    }
beginning-summary-banks =
    { $cards ->
        [one] { $icon } reserva { $cards } carta.
       *[other] { $icon } reserva { $cards } cartas.
    }
beginning-summary-gains =
    { $traits ->
        [one] { $icon } gana { $traits } rasgo.
       *[other] { $icon } gana { $traits } rasgos.
    }
beginning-summary-loses =
    { $traits ->
        [one] { $icon } pierde { $traits } rasgo.
       *[other] { $icon } pierde { $traits } rasgos.
    }
beginning-nobody-wins = Nadie gana.

## Twilight and the end

beginning-button-twilight = Pedir el Ocaso
beginning-twilight-called = { $player } pide el Ocaso.
beginning-twilight-fell = 🌒 **Cae el Ocaso.** { beginning-twilight-means }
beginning-twilight-is-due = 🌒 **Cae el Ocaso,** previsto para el final del turno { $turn }.
beginning-twilight-among-automas = 🌒 **Cae el Ocaso,** pues solo quedan Iconos del automa.
beginning-twilight-as-called = 🌒 **Cae el Ocaso,** a petición de la mesa.
beginning-twilight-means = Desde el próximo turno, siempre hay conflicto.
beginning-stands-for = { $icon } encarna { $traits }.
beginning-ask-victory = { beginning-address } solo queda tu Icono: cuenta cómo llega a abarcarlo todo.
beginning-farewell = { $icon } es la verdad del universo. ¡Gracias por jugar!
beginning-outlasted = { $icon } sobrevivió a { $fallen }.
beginning-button-world = Crear su mundo

beginning-legacy-god = Sobrevivió a todas las demás explicaciones del universo.
beginning-legacy-traits = { $category }: { $traits }
beginning-legacy-cult = **{ $icon }** es un culto olvidado. Sus reliquias evocan { $entries }.

## A recap

beginning-recap-joined = { $player } se sienta.
beginning-recap-entry =
    { $own ->
        [yes] { $player } añade { $entry } a su propia página.
       *[no] { $player } añade { $entry } a la página de { $owner }.
    }
beginning-recap-sheet = { $player } escribe la hoja de **{ $icon }**.
beginning-recap-story = { $player } cuenta { beginning-topic }: { $story }
beginning-recap-finished = { $icon } es la verdad del universo.

## The book

beginning-book-untitled = Un universo por escribir
beginning-book-finished =
    { $turns ->
        [one] Tres formas de explicar el universo. Tras { $turns } turno, solo quedó { $icon }.
       *[other] Tres formas de explicar el universo. Tras { $turns } turnos, solo quedó { $icon }.
    }
beginning-book-running =
    { $turns ->
        [one] Tres formas de explicar el universo. Tras { $turns } turno, la lucha sigue.
       *[other] Tres formas de explicar el universo. Tras { $turns } turnos, la lucha sigue.
    }
beginning-book-broken-off =
    { $turns ->
        [one] Tres formas de explicar el universo. Tras { $turns } turno, la historia quedó a medias.
       *[other] Tres formas de explicar el universo. Tras { $turns } turnos, la historia quedó a medias.
    }
beginning-book-pages = Las páginas
beginning-book-pages-note = De dónde salieron los Iconos
beginning-book-icons = Los Iconos
beginning-book-nameless-icon = El Icono de { $player }
beginning-book-prevailed = prevaleció
beginning-book-dissolved-in = se disolvió en el turno { $turn }
beginning-book-gained = Ganó
beginning-book-still-held = Conserva
beginning-book-fortunes = Auge y caída
beginning-book-fortunes-note = Los rasgos de cada Icono, turno a turno
beginning-book-story = La historia
beginning-book-advance = { $icon } avanza
beginning-book-against = { $icons } contra { $rival }
beginning-book-conflict = un conflicto de { $categories }
beginning-book-flip = Las cartas: { $cards }
beginning-book-twilight = Cae el Ocaso. Desde ahora, cada turno es un conflicto.
beginning-book-banks = { $icon } reserva { $cards }
beginning-book-bid =
    { $call ->
       *[open] { $icon } abre con { $traits }.
        [match] { $icon } iguala con { $traits }.
        [raise] { $icon } sube con { $traits }.
        [all-in] { $icon } va all-in con { $traits }.
    }
beginning-book-no-bid = { $icon } no tiene qué apostar.
beginning-book-shows = { $icon } muestra { $cards } ({ $hand }).
beginning-book-wins = { $icon } gana con { $cards } ({ $hand }).
beginning-book-wins-on-tokens = { $icon } gana por fichas con { $cards } ({ $hand }).
beginning-book-fated = { $icon } se queda sin nada. Su próximo conflicto decidirá su destino.
beginning-book-dissolves = { $icon } se disuelve.
beginning-book-token = { $giver } le da una ficha a { $receiver }.
beginning-book-cue = { $teller }, como sugerencia
beginning-book-epilogue = Lo que quedó

## Refusals

beginning-refusal-finished = Esta partida terminó. Empieza otra con /beginning start.
beginning-refusal-not-seated = No juegas en esta mesa. Puedes mirar, o empezar una partida en otro canal.
beginning-refusal-not-now = Ahora no te toca hacer eso.
beginning-refusal-not-started = La partida no ha empezado: hacen falta tres. Quien organiza puede dar un puesto vacío al automa.
beginning-refusal-already-open = Esta mesa ya está abierta.
beginning-refusal-already-seated = Ya tienes puesto en esta mesa.
beginning-refusal-table-full = La partida ya empezó y no admite más Iconos. Puedes mirar, o empezar otra en otro canal.
beginning-refusal-seats-kept = Los puestos libres son por invitación. Quien organiza puede abrirlos a cualquiera.
beginning-refusal-narrator-seated = Esta mesa ya tiene quien narre. Puedes mirar, o empezar una partida en otro canal.
beginning-refusal-narrator-unwanted = Quien organiza prefirió jugar sin nadie que narre. Aun así puedes mirar.
beginning-refusal-narrator-has-no-icon = Eso es para quienes llevan un Icono. Tú narras: lo tuyo es plantear las escenas.
beginning-refusal-dismissal-is-for-host = Solo quien organiza puede quitar a quien narra, que también puede irse con `/table leave`.
beginning-refusal-no-such-seat = Ese puesto no existe. Elige 1, 2 o 3.
beginning-refusal-not-host = Solo quien organiza puede sentar al automa.
beginning-refusal-seat-in-use = El automa solo toma un puesto vacío, o el de quien no contesta tras un recordatorio.
beginning-refusal-no-person-left = Al menos un puesto debe ocuparlo una persona.
beginning-refusal-others-table = Eso es para quien abrió esta mesa. Únete, o empieza tu partida en otro canal.
beginning-refusal-not-alone = Se unió alguien más. Quien organiza puede dar el último puesto al automa.
beginning-refusal-brisk-is-for-host = Solo quien organiza elige si el ritmo es ágil.
beginning-refusal-brisk-is-fixed = La partida ya empezó, así que su ritmo no cambia.
beginning-refusal-empty-entry = Una entrada necesita una palabra, un emoji o una imagen.
beginning-refusal-empty-category = Tu hoja necesita al menos un rasgo en { $category }.
beginning-refusal-not-six-traits = Un Icono empieza con seis rasgos justos, y tu hoja tiene { $traits }. Sepáralos con punto y coma o en líneas.
beginning-refusal-name-taken = Otro Icono de esta mesa se llama así. Elige un nombre que distinga al tuyo.
beginning-refusal-not-eliminated = Solo puedes ceder las escenas si tu Icono se disolvió.
beginning-refusal-scenes-already-handed-over = Ya cediste las escenas. Puedes retomarlas desde Mi mano.
beginning-refusal-scenes-already-yours = Las escenas ya son tuyas.
beginning-refusal-not-out-alone = Solo simulo el resto si eres la única persona en la mesa y tu Icono se disolvió.
beginning-refusal-already-locked = Ya fijaste tus cinco cartas para este conflicto. Te toca apostar.
beginning-refusal-not-a-contender = Debe abrir uno de los Iconos de este conflicto.
beginning-refusal-nothing-to-draw = Tu mazo y tus descartes están vacíos: no hay carta que robar.
beginning-refusal-card-not-held = No tienes { $card }. Elige de tu mano.
beginning-refusal-card-twice = Pusiste { $card } dos veces. Pon cada carta una sola vez.
beginning-refusal-not-five-cards = Una mano son cinco cartas justas, y pusiste { $cards }.
beginning-refusal-too-many-kept = Puedes reservar hasta tres cartas, y pusiste { $cards }.
beginning-refusal-not-a-trait-id = «{ $typed }» no es el código de un rasgo. Elige una sugerencia, o mira en Iconos cada código, como H1.
beginning-refusal-no-such-trait = Tu Icono no tiene el rasgo { $id }.
beginning-refusal-already-bid = { $id } ya está en juego. Pon cada rasgo una vez, de entre los que no has apostado.
beginning-refusal-wrong-payment = Esos rasgos no dan el precio exacto, que es { $price }.
beginning-refusal-must-go-all-in = No te alcanza, así que vas all-in con todos los rasgos que te quedan. No indiques ninguno.
beginning-refusal-raise-before-opening = Nadie ha apostado aún y no hay nada que subir. Abre la apuesta.
beginning-refusal-cannot-afford-raise = Una subida se paga entera, y no te alcanzan los rasgos. Iguala.
beginning-refusal-nobody-to-raise = A ningún rival le quedan rasgos para responder a una subida. Iguala.
beginning-refusal-fold-without-raise = Solo puedes retirarte ante una subida. Toca apostar.
beginning-refusal-fated-cannot-fold = Un Icono en vilo no puede retirarse. Toca apostar.
beginning-refusal-forfeit-not-bid = Retirarte cuesta uno de los rasgos que apostaste, y { $id } no está entre ellos.
beginning-refusal-no-answer = No tienes ninguna respuesta que anular.
beginning-refusal-no-story-owed = Ahora no tienes ningún relato pendiente.
beginning-refusal-not-your-story = No puedes añadir nada a ese relato.
beginning-refusal-token-to-self = No puedes darte una ficha. Dásela a otra persona.
beginning-refusal-token-to-dissolved = Ese Icono se disolvió y no recibe fichas.
beginning-refusal-token-to-narrator = Quien narra no tiene cartas, así que una ficha no le sirve.
beginning-refusal-no-token-left = Ya diste tus cinco fichas. Cada una vuelve cuando se gasta.
beginning-refusal-no-offer = No tienes ningún canje. Ganas uno cuando se gasta una ficha que diste.
beginning-refusal-offer-after-lock = Tu canje espera a que fijes tus cinco cartas. No caduca.
beginning-refusal-offer-not-drawn = Primero roba la carta del canje.
beginning-refusal-offer-already-drawn = Ya robaste. Reserva la carta, cámbiala por una reservada o recházala.
beginning-refusal-bank-not-empty = Tu reserva no está vacía: di qué carta sueltas, o rechaza el canje.
beginning-refusal-card-not-banked = { $card } no está en tu reserva.
beginning-refusal-no-rival-left = Solo queda un Icono, así que el Ocaso no traería ningún conflicto.
beginning-refusal-already-twilight = El Ocaso ya cayó.
beginning-refusal-already-called = Ya pediste el Ocaso. Caerá cuando lo pida alguien más.

## Why an imported game is refused

beginning-invalid-trait-id = el código de un rasgo no es del tipo H1
beginning-invalid-host-without-seat = quien organiza no tiene puesto
beginning-invalid-untold-story = un relato pendiente no tiene turno o quien lo cuente
beginning-invalid-story-owed-twice = un relato está pendiente dos veces
beginning-invalid-deck = puesto { $seat }: sus cartas no forman un mazo completo
beginning-invalid-exchange = puesto { $seat }: robó para un canje que no tiene
beginning-invalid-hand-size = puesto { $seat }: su mano no tiene el tamaño debido
beginning-invalid-page-length = puesto { $seat }: su página es demasiado larga
beginning-invalid-tokens-given = puesto { $seat }: dio más fichas de las que tiene
beginning-invalid-token-giver = puesto { $seat }: tiene una ficha que nadie le dio
beginning-invalid-shared-trait-id = puesto { $seat }: dos rasgos comparten código
beginning-invalid-unissued-trait-id = puesto { $seat }: el código de un rasgo nunca se asignó
beginning-invalid-waiting-hand = puesto { $seat }: su mano espera sin tener fichas
beginning-invalid-dissolved-holdings = puesto { $seat }: se disolvió, pero aún conserva algo
beginning-invalid-handed-over-scenes = puesto { $seat }: sigue en pie, pero cedió sus escenas
beginning-invalid-nameless-icon = puesto { $seat }: su Icono no tiene nombre
beginning-invalid-winner = el ganador no es el último Icono
beginning-invalid-bystander = alguien ajeno al conflicto tiene mano
beginning-invalid-debt = una deuda no se puede pagar
beginning-invalid-no-icon = no queda ningún Icono
beginning-invalid-no-move = no le toca a nadie
beginning-invalid-contenders = un conflicto necesita dos o tres Iconos
beginning-invalid-dissolved-contender = hay un Icono disuelto en un conflicto
beginning-invalid-suits = un conflicto tiene los palos equivocados
beginning-invalid-bidders = quienes apuestan no son los del conflicto
beginning-invalid-unlocked-hand = una mano sigue sin fijar tras su primera apuesta
beginning-invalid-bid-level = la apuesta supera todos los rasgos juntos
beginning-invalid-stake = un rasgo en juego no es de quien lo apostó
beginning-invalid-missed-turn = alguien se saltó un turno de apuesta
beginning-invalid-next-owes-nothing = quien apuesta a continuación no debe nada
beginning-invalid-next-bidder = quien apuesta a continuación no está en el conflicto

## Sparks, and the automa's imagination
##
## Every being is feminine, so that any epithet agrees. No frame for a spark ends in «de» or «a», which would fuse with «el».

beginning-sparks =
    la sal
    el hambre
    una puerta cerrada
    el primer invierno
    el eco
    el óxido
    un nombre prestado
    el humo
    las raíces
    una deuda
    la marea baja
    los engranajes
    la ceniza
    la leche
    una larga escalera
    el trueno
    el sueño
    las huellas
    el vidrio
    la última semilla
    una canción de cuna
    los gemelos
    el ámbar
    un juramento roto
    el número nueve
    el barro
    un trono vacío
    el aliento
    una apuesta
    la migración
    la miel
    una cicatriz
    la otra orilla
    la tinta
    la sobremesa
    la gravedad
    una brasa robada
    el musgo
    el horizonte
    la risa
    un nudo
    el hierro
    una segunda luna
    el olvido
    el pan
    un mapa a medias
    el rocío
    la voz materna
    el cero
    el pozo hondo
    los lobos
    una máscara
    la cosecha
    la estática
    un puente
    la piedad
beginning-sign-words =
    el volcán
    la luna
    las serpientes
    las velas
    el mar
    el primer huevo
    el fuego
    las abejas
    la justa medida
    el trigo maduro
    una llave perdida
    los huesos viejos
    la espiral
    un solo hilo
    las campanas
    el sol
    las ballenas
    los hongos
    el tiempo prestado
    el ojo abierto
    el árbol más viejo
    el rayo
    las caracolas
    la suerte
    la nieve
    las telarañas
    el cometa
    los tambores
    el teatro
    el norte
beginning-sign-beings =
    Lava
    Luna
    Serpiente
    Vela
    Ola
    Nidada
    Llama
    Colmena
    Balanza
    Espiga
    Llave
    Osamenta
    Espiral
    Hebra
    Campana
    Aurora
    Ballena
    Espora
    Clepsidra
    Pupila
    Encina
    Tormenta
    Caracola
    Fortuna
    Escarcha
    Telaraña
    Estela
    Pandereta
    Máscara
    Brújula
beginning-spark-convincers-frames =
    Promesas sobre _
    Sueños con _
    Coplas sobre _
    Un enigma sobre _
    La verdad sobre _
    Profecías sobre _
    Una fábula sobre _
    El secreto tras _
beginning-spark-adherents-frames =
    Quienes velan por _
    Niños que sueñan con _
    Sabios que estudian _
    Peregrinos que buscan _
    Viudas que añoran _
    Heraldos que anuncian _
    Monjes que juran por _
    Poetas locos por _
beginning-spark-domain-frames =
    Ermitas que honran _
    El valle que oculta _
    Pueblos que festejan _
    La casa que guarda _
    Cuevas que evocan _
    La isla que venera _
    El camino hacia _
    La escuela que estudia _
beginning-spark-ideals-frames =
    Da gracias por _
    No bromees con _
    Haz sitio para _
    Medita sobre _
    Nunca menciones _
    Confía en _
    No tiembles ante _
    Habla a tus hijos sobre _
beginning-automa-entries =
    🌋
    🌙
    🐍
    🕯️
    🌊
    🥚
    🔥
    🪞
    🐝
    ⚖️
    🌾
    🗝️
    🦴
    🌀
    🧵
    🔔
    la sal
    el hambre
    una puerta cerrada
    el primer invierno
    el eco
    el óxido
    un nombre prestado
    el humo
    las raíces
    una deuda
    la marea baja
    los engranajes
    un ojo abierto
    la ceniza
    la leche
    una larga escalera
    el trueno
    el sueño
    una espiral
    las huellas
    el vidrio
    la última semilla

beginning-automa-epithets =
    La _ Paciente
    La _ Ahogada
    La _ Impasible
    La _ Hueca
    La _ Risueña
    La Novena _
    La _ Dormida
    La _ Inacabada
    La _ Ardiente
    La _ Callada
    La _ Errante
    La _ Voraz
    La _ Dorada
    La _ Inversa
    La _ Llorona
    La Primera _
    La _ Oculta
    La _ Torcida
    La _ Tenaz
    La _ Sepultada
    La _ Cantora
    La _ Anónima
    La _ Piadosa
    La _ Lejana
    La _ Intacta
    La _ Celosa
    La _ Trenzada
    La Vieja _
    La _ Insomne
    La _ Pálida
beginning-automa-beings-1 =
    Rueca
    Marea
    Huerta
    Ecuación
    Lámpara
    Bestia
    Hoguera
    Voz
beginning-automa-beings-2 =
    Máquina
    Tejedora
    Selva
    Cifra
    Montaña
    Polilla
    Fuente
    Soñadora
beginning-automa-beings-3 =
    Rueda
    Semilla
    Cascada
    Fórmula
    Fragua
    Garza
    Sombra
    Pastora

beginning-automa-convincers-frames =
    La promesa de _
    Sueños de _
    Pruebas de _
    Cantos de _
    Un anticipo de _
    Rumores de _
    Visiones de _
    El consuelo de _
beginning-automa-convincers-fillings =
    una segunda vida
    un orden perfecto
    lluvia a su tiempo
    deudas perdonadas
    paz para los muertos
    un plan oculto
    justicia al fin
    eterna compañía
beginning-automa-adherents-frames =
    _ sin zapatos
    _ insomnes
    _ en el exilio
    _ con antifaz
    _ en discordia
    _ penitentes
    _ con tatuajes
    _ a la fuga
beginning-automa-adherents-fillings =
    Astrónomos
    Parteras
    Barqueros
    Apicultoras
    Recaudadores
    Sepultureros
    Princesas
    Cartógrafas
beginning-automa-domain-frames =
    _ bajo el agua
    _ al borde del abismo
    _ en penumbra
    _ en ruinas
    _ flotantes
    _ bajo tierra
    _ junto al camino
    _ entre la nieve
beginning-automa-domain-fillings =
    Bibliotecas
    Mercados
    Observatorios
    Termas
    Minas de sal
    Graneros
    Escuelas
    Faros
beginning-automa-ideals-frames =
    Nunca rechaces _
    Cuestiona siempre _
    Ten en cuenta _
    Agradece _
    Comparte _
    Nunca menciones _
    Haz sitio para _
    Recuerda _
beginning-automa-ideals-fillings =
    el don de un extraño
    tus sueños
    la primera cosecha
    las viejas penas
    lo que debes
    el cielo nocturno
    las malas noticias
    lo que está roto

## The automa's cues

beginning-cue-scene =
    { $category ->
        [convincers] { $line ->
           *[0] Una reina moribunda oirá un último argumento. { $icon } y { $rival } mandan a alguien.
            [1] Nace una estrella, y tanto { $icon } como { $rival } juran haberla anunciado.
            [2] Una niña pregunta por qué existen las cosas. { $icon } y { $rival } contestan a la vez.
            [3] El remedio funciona, y la curandera no dice si se encomendó a { $icon } o a { $rival }.
            [4] Un pueblo de luto va a seguir a { $rival }, hasta que llega alguien de { $icon } hablando de *{ $feature }*.
            [5] Las puertas de { $rival } amanecen con un letrero de tiza: *{ $feature }*. { $icon } lo niega todo.
            [6] Un célebre escéptico reta a { $rival } a ofrecer algo mejor que *{ $feature }*. { $icon } paga el salón.
            [7] En un funeral que oficia { $rival }, la viuda pide lo que ofrece { $icon }: *{ $feature }*.
        }
        [adherents] { $line ->
           *[0] La novia se crio con { $icon }, y el novio, con { $rival }. Alguien tendrá que casarlos.
            [1] La nieve encierra en una posada, hasta la primavera, a peregrinos de { $icon } y de { $rival }.
            [2] El príncipe necesita maestro. { $icon } tiene un candidato, y { $rival }, otro.
            [3] Dos gemelas heredan una casa. Una es fiel a { $icon }, y la otra, a { $rival }.
            [4] Han visto a { $rival } dando pan a *{ $feature }*, y { $icon } quiere saber por qué.
            [5] Una maestra muy querida deja a { $rival } para vivir con *{ $feature }*. { $icon } no piensa devolverla.
            [6] Un ejército sin paga seguirá a quien le dé de comer. { $icon } envía a *{ $feature }*, pero { $rival } llegó antes.
            [7] { $rival } culpa de la peste a *{ $feature }* y exige a { $icon } su entrega.
        }
        [domain] { $line ->
           *[0] { $icon } y { $rival } ponen su primera piedra en el mismo cerro, la misma mañana.
            [1] El río se muda de noche y deja un santuario de { $icon } en la orilla de { $rival }.
            [2] Surge una isla del mar. { $icon } y { $rival } desembarcan en playas opuestas.
            [3] El único pozo en leguas se consagra dos veces: primero a { $icon } y luego a { $rival }.
            [4] Aparece un altar de { $rival } debajo de *{ $feature }*. { $icon } manda tapar el hoyo.
            [5] { $rival } pone un peaje en el único camino hacia *{ $feature }*, y { $icon } se niega a pagar.
            [6] Unos refugiados de { $rival } se instalan en *{ $feature }* y empiezan a redecorar. A { $icon } no le hace gracia.
            [7] Según un viejo mapa, { $rival } mandaba en *{ $feature }* mucho antes que { $icon }.
        }
       *[ideals] { $line ->
           *[0] Una jueza debe fallar sobre un acto que { $icon } exige y { $rival } prohíbe.
            [1] Este año, el gran banquete de { $icon } cae en pleno ayuno de { $rival }.
            [2] Una ladrona alega que se lo mandó { $icon }. La víctima acude a { $rival }.
            [3] Aparece una página sagrada. Encaja en el libro de { $icon }, y también en el de { $rival }.
            [4] En plena hambruna, { $icon } insiste: «{ $feature }». { $rival } pregunta quién va a morir por eso.
            [5] Un rey grabará una sola ley sobre su puerta. { $icon } propone «{ $feature }», y { $rival } protesta.
            [6] Un niño de { $rival } vuelve de la escuela recitando un precepto de { $icon }: «{ $feature }».
            [7] { $rival } estrena una comedia sobre un bobo cuyo lema es «{ $feature }». { $icon } está en primera fila.
        }
    }
beginning-cue-bid =
    { $category ->
        [convincers] { $line ->
           *[0] { $icon } deja terminar a { $rival } y luego habla, en voz baja, de *{ $feature }*.
            [1] { $icon } hace una canción sobre *{ $feature }*, y pronto la tararea hasta la guardia de { $rival }.
            [2] ¿Qué ofrece { $rival } frente a *{ $feature }*? { $icon } lo pregunta en cada plaza.
            [3] { $icon } se juega su buen nombre por *{ $feature }* y pone fecha: ya verá { $rival }.
            [4] A cada enfermo que { $rival } da por perdido, { $icon } le susurra: *{ $feature }*.
            [5] { $icon } manda pintar *{ $feature }* justo enfrente del templo de { $rival }.
            [6] { $icon } da con la única que duda en casa de { $rival }, y le habla de *{ $feature }*.
            [7] { $rival } tiene razones. { $icon } tiene *{ $feature }* y una multitud llorando.
        }
        [adherents] { $line ->
           *[0] { $icon } manda a *{ $feature }* a plantarse ante las puertas de { $rival }, sin decir palabra.
            [1] { $rival } amanece con *{ $feature }* acampando en su escalinata y cantándole a { $icon }.
            [2] { $icon } reclama un viejo juramento a *{ $feature }*. { $rival } lo creía olvidado.
            [3] La juventud de { $rival } no para de enamorarse de *{ $feature }*. { $icon } organiza las bodas.
            [4] { $rival } pregunta quién moriría por { $icon }. La respuesta llega de *{ $feature }*.
            [5] { $icon } pone a *{ $feature }* a llevar agua a los pobres que { $rival } olvidó.
            [6] { $icon } deja que { $rival } interrogue en público a *{ $feature }*, cuanto quiera.
            [7] Hace años que { $icon } tiene a *{ $feature }* en las cocinas de { $rival }. Esta noche se notará.
        }
        [domain] { $line ->
           *[0] { $icon } abre las puertas de *{ $feature }* a quienes { $rival } rechazó.
            [1] { $icon } cita a { $rival } en *{ $feature }*, donde el eco está de su parte.
            [2] { $icon } enciende mil lámparas en *{ $feature }*, para que { $rival } las vea desde la cama.
            [3] Todo lo que come { $rival } pasa por *{ $feature }*, y { $icon } detiene las carretas.
            [4] { $icon } lleva sus reliquias a *{ $feature }* y reta a { $rival } a ir a buscarlas.
            [5] { $icon } monta una feria en *{ $feature }* el día más sagrado de { $rival }.
            [6] { $icon } deja en prenda *{ $feature }*. ¿Arriesgará tanto { $rival }?
            [7] { $icon } pasea a los enviados de { $rival } por *{ $feature }*, dando un rodeo para que no se pierdan nada.
        }
       *[ideals] { $line ->
           *[0] { $icon } clava su precepto en la puerta de { $rival }: «{ $feature }».
            [1] { $rival } ofrece un soborno. { $icon } lo devuelve con una nota: «{ $feature }».
            [2] Una devota de { $icon } va presa por decir «{ $feature }». A { $rival } le toca guardar la llave.
            [3] { $icon } le pregunta a { $rival }, delante de todos, qué tiene de malo «{ $feature }».
            [4] { $icon } predica «{ $feature }» y lo cumple hasta con { $rival }. La gente se da cuenta.
            [5] { $icon } encuentra «{ $feature }» en el libro más antiguo de { $rival }, bajo un tachón.
            [6] Un soldado de { $rival } suelta la lanza y repite lo que le enseñó { $icon }: «{ $feature }».
            [7] { $icon } hace de «{ $feature }» la ley del mercado, donde también compra { $rival }.
        }
    }
beginning-cue-defeat =
    { $category ->
        [convincers] { $line ->
           *[0] { $icon } vuelve a hablar de *{ $feature }*. Alguien de { $rival } se ríe, y luego todo el mundo.
            [1] { $icon } pone fecha para demostrar *{ $feature }*. El día llega y pasa, y { $rival } manda flores.
            [2] { $rival } hace una pregunta sencilla sobre *{ $feature }*, y { $icon } sigue pensando.
            [3] { $rival } cuenta lo de *{ $feature }* mejor que { $icon }, y se queda con el público.
            [4] La gente se va yendo con { $rival } mientras { $icon } sigue explicando *{ $feature }*.
            [5] { $rival } revela el truco, y { $icon } se queda para siempre sin *{ $feature }*.
        }
        [adherents] { $line ->
           *[0] { $icon } llama a *{ $feature }*, y la respuesta llega desde el patio de { $rival }.
            [1] En casa de { $rival } no hace frío. A mitad del invierno, { $icon } se despide de *{ $feature }*.
            [2] { $icon } tacha a *{ $feature }* de sus listas antes de que { $rival } pueda presumir.
            [3] { $rival } se limita a escuchar a *{ $feature }*. A { $icon } nunca se le había ocurrido.
            [4] A { $icon } le llega una carta de *{ $feature }*. Es amable, y lleva membrete de { $rival }.
            [5] { $icon } espera toda la noche a *{ $feature }*. Al alba, { $rival } devuelve las túnicas bien dobladas.
        }
        [domain] { $line ->
           *[0] { $icon } abandona de noche *{ $feature }*. { $rival } ni cambia las cortinas.
            [1] Los peregrinos toman el camino nuevo hacia { $rival }, y { $icon } deja *{ $feature }* a las cabras.
            [2] { $rival } compra las deudas de { $icon } y se cobra con *{ $feature }*.
            [3] { $rival } repinta los letreros de *{ $feature }*. Cuando llueve, asoma el nombre de { $icon }.
            [4] { $icon } defiende *{ $feature }* hasta el final, pero alguien le presta una llave a { $rival }.
            [5] En *{ $feature }* suenan las campanas de siempre, pero por { $rival }. { $icon } escucha desde el cerro.
        }
       *[ideals] { $line ->
           *[0] { $rival } sorprende a los ancianos de { $icon } saltándose su propio precepto: «{ $feature }».
            [1] { $icon } le pone una excepción a «{ $feature }», y luego otra. { $rival } lee la lista en voz alta.
            [2] A los jóvenes de { $icon } les pesa eso de «{ $feature }». { $rival } les pide menos.
            [3] { $rival } cumple «{ $feature }» al pie de la letra por un día, y { $icon } no levanta cabeza.
            [4] Para no pelear con { $rival }, { $icon } aclara que «{ $feature }» era solo una metáfora.
            [5] { $icon } se parte en dos por el sentido de «{ $feature }», y { $rival } acoge a ambas mitades.
        }
    }
beginning-cue-expansion =
    { $line ->
       *[0] Los mercaderes cruzan la sierra hablando de { $icon }. Al otro lado solo se entiende una cosa: *{ $feature }*.
        [1] Un escriba de { $icon } copia mal una línea, y de ahí sale lo de *{ $feature }*. Nadie lo corrige.
        [2] Tres desconocidos sueñan la misma noche con *{ $feature }* y despiertan preguntando por { $icon }.
        [3] { $rival } prohíbe hablar de *{ $feature }*, y así es como { $icon } se pone de moda.
        [4] Tras un duro invierno, { $icon } tiene fama por lo de *{ $feature }*, y { $rival }, por no salir de casa.
        [5] Empieza como una ronda infantil sobre *{ $feature }*. Los niños crecen, y ya son de { $icon }.
        [6] { $rival } no sabe qué hacer con lo de *{ $feature }*. { $icon }, sí.
        [7] Una viuda rica se lo deja todo a { $icon }, con una condición: *{ $feature }*.
        [8] Mientras { $rival } se enreda con su calendario, { $icon } se apropia de lo de *{ $feature }*.
        [9] Un descreído abandona a { $icon } y vuelve diez años después con noticias de *{ $feature }*.
        [10] { $icon } resiste un asedio, y los sobrevivientes solo hablan de *{ $feature }*.
        [11] En cada puerto los marineros juran por { $icon }, y ahora también por *{ $feature }*.
    }
beginning-cue-postponement =
    { $line ->
       *[0] { $rival } se va de noche y deja las fogatas encendidas. { $icon } las asedia hasta el mediodía.
        [1] { $icon } y { $rival } llevan el asunto a un concilio, que aún discute quién se sienta dónde.
        [2] { $rival } se acuerda de una fiesta urgente en otra parte. { $icon } promete esperar.
        [3] { $icon } le da tregua a { $rival } hasta la cosecha, y planta olivos.
        [4] { $rival } se entera de lo de *{ $feature }* y le pide más tiempo a { $icon }.
        [5] Una tormenta dispersa a los dos bandos. { $icon } dice que fue por lo de *{ $feature }*, y { $rival } no discute.
        [6] El paladín de { $rival } enferma al oír hablar de *{ $feature }*. { $icon } le manda un caldo.
        [7] { $rival } retrocede, por ahora. Nadie sabrá si { $icon } iba en serio con lo de *{ $feature }*.
    }
beginning-cue-setback =
    { $line ->
       *[0] { $icon } desmiente a { $rival }, y { $rival } desmiente a { $icon }. El pueblo da por buenos ambos desmentidos.
        [1] Llega una peste, y ni { $icon } ni { $rival } saben explicarla.
        [2] { $icon } y { $rival } discuten hasta que el público se ha ido y alguien ha robado las lámparas.
        [3] El incendio que provocaron { $icon } y { $rival } no pregunta de quién es cada tejado.
    }
beginning-cue-dissolution =
    { $line ->
       *[0] La última devota de { $icon } olvida encender la lámpara, y duerme de maravilla.
        [1] De { $icon } queda algo que se dice cuando alguien estornuda.
        [2] Los templos de { $icon } resultan ser magníficos graneros. { $rival } bendice el trigo.
        [3] Las fiestas de { $icon } pasan a ser días de mercado, y nadie pregunta por qué.
        [4] { $rival } le da a { $icon } un papel en sus leyendas: diablillo de segunda.
        [5] El último sacerdote de { $icon } cierra el templo y le manda la llave a { $rival }.
        [6] Los niños aún juegan a un juego llamado { $icon }. A quien atrapan le toca irse con { $rival }.
        [7] Una erudita de { $rival } escribe la historia de { $icon }. Es breve, es justa y nadie la lee.
    }
beginning-cue-rebirth =
    { $line ->
       *[0] { $rival } ya tenía escrito el epitafio. { $icon } vuelve a empezar con *{ $feature }*.
        [1] A { $icon } le quedaba una creyente, y con una basta. Empieza por *{ $feature }*.
        [2] Un pastor desentierra los libros de { $icon }, y la primera página habla de *{ $feature }*.
        [3] Los exiliados de { $icon } regresan cambiados, hablando de *{ $feature }*.
        [4] A { $icon } le sienta bien no tener nada que perder. Se aferra a lo de *{ $feature }*, y { $rival } solo puede mirar.
        [5] Una abuela se acuerda de cómo era lo de { $icon }. Tenía algo que ver con *{ $feature }*.
    }
beginning-cue-victory =
    { $line ->
       *[0] Con el tiempo, nadie dice que { $icon } sea una creencia. Las cosas son así, y ya.
        [1] Los niños conocen a { $icon } antes de caminar, y con { $rival } los asustan si no se duermen.
        [2] Vistas de cerca, las estrellas le dan la razón a { $icon }.
        [3] El nombre de { $icon } acaba significando «verdad». El de { $rival }, una variedad de repollo.
        [4] Sin nadie con quien discutir, { $icon } descubre que echa de menos a { $rival }.
        [5] Los barcos llegan al otro lado del mundo, y { $icon } ya estaba allí.
        [6] El calendario vuelve a empezar el día en que cayó { $rival }. Corre el año uno de { $icon }.
        [7] { $icon } mantiene una vela encendida por { $rival }, y ya no recuerda por qué.
        [8] El último incrédulo sube una montaña huyendo de { $icon }. Desde la cima no se ve otra cosa.
        [9] Los historiadores demuestran que, en el fondo, todo el mundo creyó siempre en { $icon }.
        [10] Hasta los muertos, si se les pregunta, responden con las palabras de { $icon }.
        [11] Tallan el nombre de { $icon } en la última piedra lisa. En algún lugar, una niña pregunta qué había antes.
        [12] Mil años después, solo hay una certeza, { $icon }, y todo empezó con *{ $feature }*.
        [13] En el centro de cada mapa se lee *{ $feature }*, y en el borde, el nombre de { $icon }.
        [14] Los herederos de { $rival } vienen a preguntar por *{ $feature }*. { $icon } sirve el café y empieza por el principio.
        [15] Cuando el sol por fin se apague, alguien seguirá hablando de { $icon } y de *{ $feature }*.
        [16] Las madres tararean lo de *{ $feature }* sin darse cuenta. Hasta ese punto ha ganado { $icon }.
        [17] { $icon } funde las campanas de { $rival } y hace una sola, enorme, en honor de *{ $feature }*.
        [18] Hay paz. Es la paz de { $icon }, con una materia obligatoria: *{ $feature }*.
        [19] El primer mensaje a las estrellas habla de { $icon }, con una larga nota al pie sobre *{ $feature }*.
        [20] { $icon } crece tanto que olvida su propio nombre. Solo queda el recuerdo de *{ $feature }*.
        [21] Hubo quien murió por *{ $feature }*. Con { $icon }, eso sale en las monedas.
        [22] El universo, que estaba indeciso, se queda con { $icon }. Lo que inclinó la balanza: *{ $feature }*.
        [23] Al final de todo hay una puerta, y detrás está { $icon }, preguntando si te acuerdas de *{ $feature }*.
    }

## Commands

command-token = Da una ficha a alguien cuyo relato te gustó, como al reaccionar con 🪙
    .player = Quién la recibe
command-beginning = In the Beginning...: tres explicaciones del universo luchan hasta que queda una
command-beginning-start = Abre una mesa para tres en este canal
    .length = Corta: unos 13 turnos. Normal: unos 20. Original (por defecto): sin límite
    .length-as-written = original
    .length-standard = normal
    .length-short = corta
    .player2 = Reserva un puesto a esta persona
    .player3 = Reserva otro a esta persona
    .name = Nombre de la partida; si lo omites, el de sus Iconos
    .setup = Páginas (por defecto): circulan páginas con ideas. Rápida: yo reparto las ideas
    .setup-pages = páginas
    .setup-quick = rápida
    .brisk = Menos esperas en diferido: respondes antes de tu turno, y las cartas no esperan a los relatos
command-beginning-join = Siéntate a la mesa de este canal; tus manos llegarán por MD
command-beginning-inspire = Añade algo a la página que tienes delante
    .text = Una palabra o un emoji
    .image = Una imagen: PNG, JPEG, GIF o WebP
command-beginning-icon = Escribe tu hoja: un nombre y seis rasgos, separados con punto y coma
    .name = El nombre de tu Icono
    .convincers = ♥ Lo que convence
    .adherents = ♣ Quiénes creen
    .domain = ♠ Dónde arraiga
    .ideals = ♦ Lo que predica
command-beginning-ready = Confirma las tres hojas
command-beginning-bank = En un Avance, reserva la carta para tu próxima mano
command-beginning-expand = En un Avance, o al ganar en vilo, toma un rasgo nuevo
    .suit = La categoría del rasgo
    .suit-hearts = ♥ Corazones: Argumentos
    .suit-clubs = ♣ Tréboles: Fieles
    .suit-spades = ♠ Picas: Dominio
    .suit-diamonds = ♦ Diamantes: Ideales
    .trait = El rasgo nuevo
    .story = Cómo lo consigue tu Icono
command-beginning-scene = Plantea el conflicto y elige quién apuesta primero
    .first = El puesto que apuesta primero
    .story = Cómo llegan a chocar los Iconos
command-beginning-draw = Gasta una ficha en una carta más
command-beginning-lock = Fija tu mano: decide las cinco cartas que jugarás
    .cards = Cinco cartas; si lo omites, las mejores
command-beginning-bid = Abre la apuesta, iguálala o ve all-in
    .traits = Los rasgos que apuestas, de las sugerencias; si lo omites, los más baratos
    .story = Cómo entran en juego
command-beginning-raise = Iguala y sube, para que el resto ponga más o se retire
    .traits = Los rasgos con que igualas y subes; si lo omites, los más baratos
    .story = Cómo entran en juego
command-beginning-fold = Retírate ante una subida y pierde un rasgo
    .trait = El rasgo que pierdes; si lo omites, el último que apostaste
command-beginning-keep = Tras ganar por retirada, reserva hasta tres de tus cartas
    .cards = Hasta tres cartas; si lo omites, ninguna
command-beginning-exchange = Cuando se gasta una ficha tuya: roba una carta y decide qué hacer con ella
    .choice = Omítelo para robar. Luego: la carta reservada que sueltas, bank o decline
command-beginning-twilight = Vota por el Ocaso, en el que cada turno es un conflicto
command-beginning-automa = Da al bot un puesto vacío o que no contesta (quien organiza)
    .seat = Qué puesto; si lo omites, el primero que pueda tomar
