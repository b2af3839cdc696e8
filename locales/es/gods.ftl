## The guide

gods-game = Of Gods and Mortals
gods-guide-topic = Of Gods and Mortals: crear un mundo
gods-guide-name = Of Gods and Mortals: un mundo
gods-guide-gist = Crea un mundo pujando con cartas, en grupo o a solas, y luego vívelo como mortal.
gods-guide-rules = **Of Gods and Mortals: crear un mundo**
    1. Cualquiera pregunta sobre la era actual, o impugna una respuesta anterior. Quien pregunta puede proponer su respuesta, que vale si nadie puja.
    2. Cada cual puja en secreto una o más cartas, o pasa. La carta más alta gana el derecho a responder, y su palo marca el tema. Si hay empate, se responde en común.
    3. Ganes o pierdas, lo que pujas va a tu **fondo**, que luego será tu personaje. Cada carta además **quema** otras de tu mazo, y solo rebaraja tu GM.
    4. Quien gana puede descartar hasta dos cartas al responder. Una puja única en una pregunta normal sale gratis.
    5. El **poder** de una nueva deidad es la suma de todo lo pujado por ella; las figuras valen 10.
    6. Tu GM cierra cada era y, al final, el mundo.
gods-guide-none-here = Aquí no se está creando ningún mundo. Abre uno con `/play` o `/gods start`.

## Amounts

gods-years =
    { $number ->
        [one] { $figure } año
       *[other] { $figure } años
    }
gods-god-count =
    { $gods ->
        [one] { $gods } deidad
       *[other] { $gods } deidades
    }
gods-answer-count =
    { $answers ->
        [one] { $answers } respuesta
       *[other] { $answers } respuestas
    }
gods-topic-count =
    { $topics ->
        [one] { $topics } tema
       *[other] { $topics } temas
    }
gods-tally = { gods-god-count }, { gods-answer-count }, { $years }
gods-writer-and-others =
    { $others ->
        [one] { $player } y { $others } más
       *[other] { $player } y { $others } más
    }

## The five standard ages

gods-age-basic = Bases del mundo
gods-age-god = Era de los dioses
gods-age-heroes = Era de los héroes
gods-age-dark = Era oscura
gods-age-now = Ahora

gods-age-word-basic = Bases
gods-age-word-god = Dioses
gods-age-word-heroes = Héroes
gods-age-word-dark = Oscura
gods-age-word-now = Ahora

gods-purpose-basic = Los cimientos: la tierra, su magia, su técnica y sus pueblos.
gods-purpose-god = Nacen los dioses. Conviene que cada cual tenga uno y responda por sus ritos y sus obras.
gods-purpose-heroes = Se alzan los mortales: sus paladines, sus primeras ciudades y lo que dejaron tras de sí.
gods-purpose-dark = Todo se tuerce: qué se perdió, qué fue de los cultos y quién resistió.
gods-purpose-now = El día en que parten los personajes: sus poderes, sus reliquias y sus peligros.

gods-closing-question-heroes = ¿Qué rompió el viejo lazo entre los dioses y sus mortales?
gods-closing-question-dark = ¿Qué cambió las cosas y devolvió la esperanza a la gente?

## What a winning suit asks an answer to be about

gods-theme = { $sign } **{ $suit }**: { $theme }

gods-theme-god-clubs = el cuerpo de un dios, o su huella
gods-theme-god-diamonds = mente, saber o poderes de un dios
gods-theme-god-hearts = lazos entre dioses
gods-theme-god-spades = discordia divina, o un cataclismo

gods-theme-heroes-clubs = hazañas, obras y monumentos
gods-theme-heroes-diamonds = hallazgos y oficios
gods-theme-heroes-hearts = amor, juramentos y líderes
gods-theme-heroes-spades = batallas y rencillas

gods-theme-heroes-closing-clubs = el robo de algo sagrado
gods-theme-heroes-closing-diamonds = una verdad que sale a la luz
gods-theme-heroes-closing-hearts = un amor entre el cielo y la tierra
gods-theme-heroes-closing-spades = guerra abierta

gods-theme-dark-clubs = hambre, peste y ruina
gods-theme-dark-diamonds = saber perdido o prohibido
gods-theme-dark-hearts = fe y lealtad a prueba
gods-theme-dark-spades = guerra y terror

gods-theme-dark-closing-clubs = la tierra misma, renovada
gods-theme-dark-closing-diamonds = nuevas costas o nuevos pueblos
gods-theme-dark-closing-hearts = alguien que une a todos
gods-theme-dark-closing-spades = la caída de un gran enemigo

gods-theme-now-clubs = lugares, reliquias y trabajo
gods-theme-now-diamonds = secretos y saberes
gods-theme-now-hearts = facciones e influencia
gods-theme-now-spades = amenazas y lucha abierta

## The lobby

gods-world-of = El mundo de { $god }
gods-legacy-is-for-players = Eso es para quienes jugaron esta partida. Abre tu propio mundo con `/gods start`.
gods-you-opened = Tu mundo está abierto, y eres su GM.
gods-new-world = 🌍 Un mundo nuevo, **{ $world }**, con { $gm } como GM.
gods-lobby-stakes = **{ gods-game }.** Haz preguntas sobre un mundo y puja con cartas por el derecho a responder. Lo que pujes será tu personaje, y el mazo debe durarte todas las eras.
gods-lobby-players = Juegan ({ $players } de { $most })
gods-lobby-nobody = Nadie aún
gods-lobby-ages = Eras
gods-lobby-own-age = { $age } (como { $standard })
gods-lobby-first-god = Primera deidad
gods-lobby-automas = Dioses automa
gods-lobby-topics = Para hablar
gods-lobby-request = Únete; tu GM empieza cuando no falte nadie. Tu mano llega por MD, y siempre la ves con `/hand`.
gods-lobby-request-alone = Se puede empezar en cuanto alguien se una. O quien dirige puede **Jugar a solas** contra tres dioses automa.
gods-lobby-begun = Ya empezó, pero aún puedes unirte.
gods-lobby-invited = Hay puesto reservado para { $guests }.
gods-unnamed-world = El Próximo Mundo
gods-button-join = Unirme
gods-button-begin-gm = Empezar (GM)
gods-you-joined = Ya tienes puesto. Tu mano llegará por MD cuando tu GM empiece.
gods-latecomer = { $player } se une al mundo, con su propio mazo.
gods-stand-in = Mientras no haya GM, hace sus veces { $player }.

## Automa gods: the bot as a player

gods-button-alone = Jugar a solas
gods-button-add-automa = Añadir dios automa
gods-button-automas = Dioses automa
gods-button-dismiss-automa = Despedir a { $automa }
gods-automas-explained = A un **dios automa** lo llevo yo. Pregunta cuando nadie más lo hace y puja con su propia mano. Si gana, decreta un giro para que lo escriba una persona. Con uno ya hay sorpresas, y puedes añadir hasta { $most }.
gods-automas-arrive =
    { $count ->
        [one] ⚡ Se sienta { $automas }, un **dios automa** que llevo yo. Pregunta y puja con su propia mano. Si le ganas, respondes a tu gusto. Si gana, decreta un giro que la respuesta debe acatar.
       *[other] ⚡ Se sientan { $automas }, **dioses automa** que llevo yo. Preguntan y pujan con sus propias manos. Si les ganas, respondes a tu gusto. Si gana uno, decreta un giro que tu respuesta debe acatar.
    }
gods-automa-left = { $automa } deja la mesa.
gods-button-skip = Otra pregunta
gods-left-to-the-age = La era terminó con { $question } sin responder.
gods-decrees = ⚡ { $automa } decreta: **{ $words }**
gods-decreed = { $automa } decretó: *{ $words }*
gods-decreed-with = { $automa } decretó, con { $card }: *{ $words }*
gods-request-obey = { $players }, toca responder según el decreto.
gods-request-obey-god = { $players }, toca nombrar y describir a la deidad, según el decreto.
gods-request-obey-rewrite = { $players }, toca reescribir { $entry } según el decreto.
gods-slip-obey = La respuesta la escribes tú, y debe acatar el decreto.

## Topics: what the table has listed to ask about

gods-button-topics = Temas
gods-topics-title =
    { $pages ->
        [1] Temas
       *[other] Temas · página { $page } de { $pages }
    }
gods-topics-none = Aún no hay. Anota lo que falta decidir de este mundo, y cualquiera podrá preguntarlo luego.
gods-topic-for-age = { $topic } *({ $age })*
gods-menu-ask-topic = Preguntar uno ahora
gods-menu-drop-topic = Quitar uno (GM)
gods-button-add-topics = Añadir temas
gods-form-topics = Añadir temas
gods-form-topics-label = Una pregunta por línea
gods-you-added-topics =
    { $topics ->
        [one] Añadiste { $topics } tema.
       *[other] Añadiste { $topics } temas.
    }
gods-topics-added =
    { $topics ->
        [one] { $player } añadió { $topics } tema, que saldrá primero en Inspírame.
       *[other] { $player } añadió { $topics } temas, que saldrán primero en Inspírame.
    }

## An age

gods-cards-dealt = Cartas repartidas.
gods-age-over = Termina «{ $age }».
gods-age-over-after = Termina «{ $age }», tras { $years }.
gods-age-begins = Comienza «**{ $age }**».
gods-age-title = { $age } · { $place } de { $ages }
gods-age-themes = El palo ganador guía la respuesta
gods-age-no-themes = En esta era, no.
gods-age-burns = Lo que quema cada carta pujada
gods-age-years-per-card = { $years } por carta pujada.
gods-age-so-far = { $age }, { $years } por ahora

gods-mark =
    { $mark ->
        [god-or-bids] su deidad o { $times } pujas
       *[cards] { $times } cartas pujadas
    }
gods-age-can-end-once = La era podrá acabar cuando cada cual tenga { gods-mark }.
gods-age-can-end-now = La era puede acabar: cada cual tiene ya { gods-mark }.
gods-mark-reached = ⏳ Cada cual tiene { gods-mark }: quien dirige ya puede cerrar **{ $age }**.
gods-short-of-mark = Aún sin cumplirlo: { $players }.

## The table's status

gods-anyone-can-ask = Cualquiera puede preguntar.
gods-still-open = Sin resolver: { $questions }
gods-waiting =
    { $task ->
        [bid] **{ $question }** espera la puja o el pase de { $players }: { $words }
        [close] **{ $question }** espera a { $players } para cerrarse: { $words }
        [agree] **{ $question }** espera el visto bueno de { $players }: { $words }
       *[answer] **{ $question }** espera la respuesta de { $players }: { $words }
    }
gods-status-cards = Cartas
gods-card-counts = { $player } · mano { $hand } · mazo { $deck } · fondo { $pool }
gods-tag-gm = (GM)
gods-tag-left = (se fue)
gods-tag-automa = (automa)
gods-button-ask = Preguntar
gods-button-new-god = Deidad
gods-button-inspire = Inspírame
gods-button-hand = Mi mano
gods-button-world = Mundo
gods-button-this-age = Esta era
gods-button-bid-on = Pujar en { $question }
gods-button-answer-to = Responder { $question }
gods-button-for-gm = { $label } (GM)

## A hand

gods-hand-no-seat = No tienes puesto en este mundo.
gods-hand-not-dealt = Recibirás cinco cartas cuando tu GM empiece.
gods-hand = Tu mano: { $cards } · mazo { $deck }
gods-hand-empty = No tienes cartas, así que pasas en cada puja. Aún puedes preguntar.
gods-hand-sealed = Pujas: { $bids }
gods-hand-sealed-bid = { $cards } en { $question }
gods-hand-pool = Fondo para tu personaje: { $cards }
gods-you-drew = Robaste { $cards }.
gods-alt-hand =
    { $deck ->
        [one] Tu mano: { $cards }. Tu mazo tiene { $deck } carta.
       *[other] Tu mano: { $cards }. Tu mazo tiene { $deck } cartas.
    }
gods-alt-fresh-hand = Tu mano: { $cards }.
gods-alt-sealed-card = { $card } (pujada en { $question })

## Asking

gods-idea = 💡 **{ $idea }**
gods-idea-from-topics = De los temas de la mesa
gods-button-ask-this = Preguntar esto
gods-button-another-idea = Otra
gods-menu-ideas = Una que nadie haya hecho
gods-form-ask = Haz una pregunta
gods-form-ask-about = Pregunta sobre { $subject }
gods-form-question-label = Tu pregunta
gods-form-optional-offer-label = Tu propia respuesta (opcional)
gods-form-new-god = Invoca una nueva deidad
gods-new-god-question = ¿Quién es la próxima deidad?
gods-form-closing = La pregunta final
gods-form-challenge = Impugnar { $entry }
gods-form-challenge-label = ¿Qué cambiarías?

gods-asks = **{ $question }** · { $player } pregunta: **{ $words }**
gods-asks-about = **{ $question }** · { $player } pregunta sobre { $subject }: **{ $words }**
gods-asks-for-god = **{ $question }** · { $player } invoca una nueva deidad: **{ $words }**
gods-asks-closing = **{ $question }** · { $player } hace la pregunta final de la era: **{ $words }**
gods-challenges = **{ $question }** · { $player } impugna { $entry }: **{ $words }**

## An asker's own answer

gods-button-offer = Proponer respuesta
gods-form-offer = Propón una respuesta a { $question }
gods-form-offer-label = Tu propia respuesta
gods-form-offer-terms = Vale si nadie más puja a tiempo.
gods-offer-title = { $player } propone
gods-offer-terms = La propuesta de { $player } vale si nadie más puja.
gods-offer-terms-timed = La propuesta de { $player } valdrá { $when }, si nadie más puja.
gods-offer-gives-way = La propuesta de { $player } cede ante las pujas.
gods-offer-stands = 📜 Nadie pujó en contra: vale la respuesta de { $player } a **{ $entry }**.

## Bidding

gods-bids-are-secret = Las pujas son secretas hasta que estén todas. La carta más alta da derecho a responder.
gods-bids-ready = Hecho: { $players }
gods-bid-or-pass = Toca pujar o pasar: { $players }
gods-button-bid = Pujar
gods-button-pass = Pasar
gods-button-pass-all = Pasar en todas
gods-button-reveal-now = Destapar (GM)
gods-slip-bid = Puja en secreto una o más cartas, o pasa. Gana la más alta.
gods-slip-first-bid = Ganes o pierdas, lo que pujas va a tu fondo, que será tu personaje. Cada carta además quema otras de tu mazo, para siempre.
gods-slip-defend = Puedes defenderla pujando, hasta el destape.
gods-slip-passed = Pasaste. Aún puedes pujar, hasta el destape.
gods-slip-all-sealed = Todas tus cartas están en otras pujas. Libera una, o pasa.
gods-slip-sealed =
    { $burned ->
        [one] Pujaste **{ $cards }**: quemarás { $burned } carta. Puedes cambiarlo hasta el destape.
       *[other] Pujaste **{ $cards }**: quemarás { $burned } cartas. Puedes cambiarlo hasta el destape.
    }
gods-menu-bid = Cartas que pujas
gods-choice-bid = { $card } · quema { $burned }
gods-you-passed-on = Pasaste en { $questions }.
gods-word-all = todas
gods-suggest-pass-all = Todas las que te esperan: { $questions }

## The reveal

gods-nobody-bid = Nadie pujó en **{ $question }**.
gods-lone-bid = Solo { $player } pujó en **{ $question }**, y conserva sus cartas.
gods-wins = 🏆 { $player } gana **{ $question }** con { $cards }.
gods-tie = 🏆 { $players } empatan en **{ $question }** con { $cards }.
gods-reveal-called = Quien dirige mandó destapar.
gods-shown-bid = **{ $player }** { $cards } · quema { $burned }, mazo { $left }
gods-new-gods-power = Las pujas suman **poder { $power }**.
gods-years-pass =
    { $number ->
        [one] Pasa { $years }.
       *[other] Pasan { $years }.
    }
gods-alt-bids = Las pujas, boca arriba.
gods-alt-fresh-bid =
    { $won ->
        [yes] { $player } gana con { $cards }.
       *[no] { $player } pujó { $cards }.
    }
gods-alt-winning-bid =
    { $burned ->
        [one] { $player } gana con { $cards } y quema { $burned } carta.
       *[other] { $player } gana con { $cards } y quema { $burned } cartas.
    }
gods-alt-losing-bid =
    { $burned ->
        [one] { $player } pujó { $cards } y quema { $burned } carta.
       *[other] { $player } pujó { $cards } y quema { $burned } cartas.
    }

## Answering

gods-request-answer = { $players }, toca responder.
gods-request-god = { $players }, toca nombrar y describir a la deidad.
gods-described = ✨ { $player } describió una nueva deidad.
gods-request-gods-name = { $player }, ahora ponle nombre a la deidad de **{ $question }**.
gods-request-rewrite = { $players }, toca reescribir { $entry } o dejarla así.
gods-request-joint = { $players }: alguien escribe la respuesta y el resto la acepta.
gods-request-agree = { $players }: toca aceptar o reescribir.
gods-request-unbid = { $players }, respóndela tú o retírala.
gods-request-close = No queda quien responda. { $players }: ciérrala, o cubre el puesto con `/table replace`.

gods-slip-won = 🏆 Ganaste con { $cards }: la respuesta es tuya.
gods-slip-tied = 🏆 Empataste con { $players }. Alguien escribe y el resto acepta.
gods-slip-lone-bid = Solo pujaste tú: conservas tus cartas y respondes a tu gusto.
gods-slip-unbid = Nadie pujó. Respóndela tú o retírala.
gods-slip-draft = { $player } escribió un borrador. Acéptalo o reescríbelo.
gods-slip-draft-stands = { $player } dejaría la respuesta como está.
gods-slip-agreed = Ya aceptaste. Falta que acepte el resto.
gods-slip-lost = Quedó en manos de { $players }.
gods-slip-settled = Ya está resuelta.

gods-button-answer =
    { $cards ->
        [0] Responder
        [one] Responder y descartar { $cards }
       *[other] Responder y descartar { $cards }
    }
gods-button-create-god =
    { $cards ->
        [0] Crear la deidad
        [one] Crear la deidad y descartar { $cards }
       *[other] Crear la deidad y descartar { $cards }
    }
gods-button-name-god =
    { $cards ->
        [0] Ponerle nombre
        [one] Ponerle nombre y descartar { $cards }
       *[other] Ponerle nombre y descartar { $cards }
    }
gods-button-rewrite =
    { $cards ->
        [0] Reescribir
        [one] Reescribir y descartar { $cards }
       *[other] Reescribir y descartar { $cards }
    }
gods-button-agree =
    { $cards ->
        [0] Aceptar
        [one] Aceptar y descartar { $cards }
       *[other] Aceptar y descartar { $cards }
    }
gods-button-let-stand =
    { $cards ->
        [0] Dejarla así
        [one] Dejarla así y descartar { $cards }
       *[other] Dejarla así y descartar { $cards }
    }
gods-button-withdraw =
    { $cards ->
        [0] Retirarla
        [one] Retirarla y descartar { $cards }
       *[other] Retirarla y descartar { $cards }
    }
gods-button-discard-first = Descartar antes
gods-button-close-it = Cerrarla (GM)

gods-form-answer = Responder { $question }
gods-form-answer-label = Tu respuesta
gods-form-answer-label-steered = Tu respuesta, guiada por { $suits }
gods-form-gods-name-label = El nombre de la deidad
gods-discard-label = Descarta hasta dos y roba (opcional)
gods-discard-label-empty-deck = Descarta hasta dos (mazo vacío: no robas)

gods-drafted = { $player } escribió un borrador para **{ $question }**.
gods-would-let-stand = { $player } dejaría la respuesta como está en **{ $question }**.
gods-draft-title = Borrador · { $subject }
gods-your-draft-waits = Falta que el resto acepte tu borrador.
gods-discarded =
    { $cards ->
        [one] { $player } descartó { $cards } carta.
       *[other] { $player } descartó { $cards } cartas.
    }

## How a question ends

gods-answered = 📜 Respuesta de { $players } a **{ $entry }**.
gods-rewrote = 📜 Nueva versión de **{ $entry }**, por { $players }.
gods-created = ✨ Nace **{ $god }**, deidad de poder { $power }, obra de { $players }.
gods-closed-with-draft = Quien dirige cerró la pregunta con este borrador.
gods-challenge-lapsed = Nadie pujó en **{ $question }**, así que { $entry } se mantiene.
gods-god-lapsed = Nadie pujó en **{ $question }**, y no nace ninguna deidad.
gods-let-stand = **{ $question }** queda resuelta: { $entry } sigue como estaba.
gods-withdrawn = { $player } retiró **{ $question }**.
gods-closed-unanswered = Quien dirige cerró **{ $question }** sin respuesta.

## An answer, or a god

gods-god-and-standing = { $god }, { $standing }
gods-power = poder { $power }
gods-the-first-god = la primera deidad
gods-agreed-lore = Lore acordado
gods-forgotten-cult = Un culto olvidado
gods-credit-creators = obra de { $players }
gods-own-god = deidad de { $player }
gods-button-follow-up = Indagar
gods-button-ask-about-god = Preguntar por ella
gods-button-challenge = Impugnar { $entry }
gods-button-earlier-wording = Versión anterior
gods-button-adopt = Hacerla mi deidad
gods-button-hand-on = Cederla
gods-pick-heir = ¿Quién responde por **{ $god }** desde ahora?
gods-menu-heirs = Elige a alguien
gods-choice-no-heir = Nadie: queda libre
gods-adopted = ✨ { $player } adopta a **{ $god }** como su deidad.
gods-handed-on = ✨ { $player } deja a **{ $god }** en manos de { $heir }.
gods-let-go = { $player } renuncia a **{ $god }**, que queda libre.

## The GM's screen

gods-gm-screen = Pantalla de GM
gods-gm-screen-in-lobby = **Pantalla de GM** · ajusta las eras, anota temas y empieza.
gods-button-begin = Empezar
gods-button-change-ages = Cambiar las eras
gods-button-ages-to-come = Próximas eras
gods-button-note = Anotar acuerdo
gods-button-closing = Pregunta final
gods-button-next-age = Pasar a: { $age }
gods-button-reveal = Destapar { $question }
gods-button-accept-draft = Aceptar borrador de { $question }
gods-button-close-unanswered = Cerrar { $question } sin respuesta
gods-button-reshuffle = Rebarajar
gods-reshuffles-left =
    { $reshuffles ->
        [one] Puedes rebarajar { $reshuffles } vez más, con el mazo vacío.
       *[other] Puedes rebarajar { $reshuffles } veces más, con el mazo vacío.
    }
gods-reshuffled =
    { $cards ->
        [one] { $player } rehízo su mazo con { $cards } carta,
       *[other] { $player } rehízo su mazo con { $cards } cartas,
    } { $reshuffles ->
        [0] y ya no puede rebarajar más.
        [one] y puede rebarajar { $reshuffles } vez más.
       *[other] y puede rebarajar { $reshuffles } veces más.
    }

gods-form-ages = Las eras, en orden
gods-form-ages-hint = Bases, Dioses, Hierro=Héroes, Oscura, Ahora
gods-form-ages-to-come = Las eras que faltan
gods-form-ages-to-come-hint = Ninguna: esta es la última.
gods-form-ages-label = Una por línea. Las tuyas: Hierro=Héroes
gods-menu-shape-age = Ajustar propósito, años y temas de una era
gods-form-shape = Ajustar { $age }
gods-form-shape-name-label = Su nombre
gods-form-shape-purpose-label = De qué trata
gods-form-shape-years-label = Años por carta pujada
gods-form-shape-themes-label = Hacia dónde guía cada palo ganador
gods-you-set-ages = Eras fijadas.
gods-ages-changed = Quien dirige cambió las eras.

gods-form-note = Anotar lore acordado
gods-form-note-label = Lo que acordó el grupo
gods-noted = 📜 Se anotó **{ $entry }**, según lo acordado.

## The end

gods-button-finish-first-step = Terminar el mundo…
gods-confirm-finish = ¿Terminar **{ $world }**? Cada mano pasa a su fondo, y ya no habrá más preguntas.
gods-button-finish = Terminar el mundo
gods-button-not-yet = Aún no
gods-world-made = 🌍 Y así nació **{ $world }**: { $tally }.
gods-world-finished = 🌍 **{ $world }** ya es un mundo completo: { $tally }.
gods-final-standing = { $tally }.
gods-make-characters = { $players }: cada cual tiene ya su fondo, con su mano y lo que pujó. Toca crear con él un personaje y seguir.
gods-hand-finished = Este mundo está terminado.
gods-final-pool = Tu fondo: { $cards }
gods-final-pool-advice = Un personaje son doce cartas. Si tu fondo no encaja, se ajusta al crearlo.
gods-alt-pool = Tu fondo: { $cards }.
gods-button-make-character = Crear personaje
gods-button-read-world = Leer el mundo

## /world

gods-timeline = Cronología
gods-timeline-answers-so-far =
    { $answers ->
        [one] { $answers } respuesta por ahora
       *[other] { $answers } respuestas por ahora
    }
gods-timeline-to-come = { $age } · por venir
gods-pantheon = Panteón
gods-pantheon-title =
    { $pages ->
        [1] Panteón
       *[other] Panteón · página { $page } de { $pages }
    }
gods-pantheon-empty = No hay dioses.
gods-pantheon-creators = Obra de { $players }
gods-menu-gods = Leer sobre una deidad
gods-menu-ages = Leer una era
gods-button-all-answers = Respuestas
gods-button-search = Buscar
gods-button-all-lore = Todo el lore

## /recap

gods-recap-opened = { $player } abrió el mundo **{ $world }**.
gods-recap-joined = { $player } se unió.
gods-recap-automa-seated = { $automa } se sentó como dios automa.
gods-recap-age-began = Comenzó «**{ $age }**».
gods-recap-age-lasted = «{ $age }» duró { $years }.
gods-recap-mark-reached = Toda la mesa hizo lo necesario para cerrar «{ $age }».
gods-recap-offered = { $player } propuso una respuesta a { $question }: { $words }
gods-recap-lone-bid = Solo { $player } pujó en { $question }.
gods-recap-won = { $question } fue para { $players }. Pujas: { $bids }.
gods-recap-drafted = { $player } escribió un borrador para { $question }.
gods-recap-wrote = **{ $title }**, según { $players }: { $words }
gods-recap-rewrote = **{ $title }**, en nueva versión de { $players }: { $words }
gods-recap-noted = Se anotó **{ $title }**: { $words }
gods-recap-reshuffled =
    { $cards ->
        [one] { $player } rebarajó { $cards } carta.
       *[other] { $player } rebarajó { $cards } cartas.
    }
gods-recap-finished = El mundo quedó terminado, con { $years } de edad.
gods-recap-pool = Tu fondo es { $cards }.
gods-bid-or-pass-undone = Una puja o un pase en **{ $question }**.

## The book

gods-book-summary = Un mundo de { $years }, { gods-god-count } y { gods-answer-count }.
gods-book-summary-so-far = Un mundo de { $years }, { gods-god-count } y { gods-answer-count }, por ahora.
gods-book-ages = Las eras
gods-book-ages-note = Sus años, en escala logarítmica
gods-book-before-years = Antes de que se contaran los años
gods-book-one-year = En el año { $year }
gods-book-years = Del año { $first } al { $last }
gods-book-pantheon = El panteón
gods-book-pantheon-note = Por orden de poder
gods-book-creators = Obra de { $players } · { $entry }
gods-book-closing = { $entry } · la pregunta final
gods-book-about = { $entry } · sobre { $subject }
gods-book-first-god = Lo que hubo antes
gods-book-own-god = { gods-god-and-standing }, { gods-own-god }
gods-book-earlier = Antes de la impugnación
gods-book-credit = { $players }, con { $cards }

## A control that is out of date

gods-outdated-ages = Las eras cambiaron desde que te mostré eso, así que no hice nada.
gods-outdated-ages-now = Ahora son: { $ages }.
gods-outdated-draft = El borrador de { $question } cambió desde que te lo mostré, así que no hice nada.
gods-outdated-draft-title = Borrador de { $player }
gods-outdated-players = La mesa cambió de gente desde que te mostré eso, así que no hice nada.

## Refusals

gods-refusal-no-world = Aquí aún no hay mundo. Abre uno con `/gods start`.
gods-refusal-already-open = Aquí ya hay un mundo abierto. Siéntate con `/gods join`.
gods-refusal-not-begun = Este mundo no ha empezado. Su GM reparte con `/gods begin`.
gods-refusal-already-begun = Este mundo ya empezó. Haz una pregunta con `/gods ask`.
gods-refusal-finished = Este mundo está terminado. Léelo con `/world`, o abre otro con `/gods start`.
gods-refusal-not-seated = No tienes puesto en este mundo. Únete primero con `/gods join`.
gods-refusal-already-seated = Ya tienes puesto en este mundo.
gods-refusal-full = Este mundo está lleno: caben { $most } personas y su GM, que puede pasarte un puesto con `/table replace`.
gods-refusal-not-gm = Solo quien dirige puede hacerlo.
gods-refusal-no-players = Un mundo necesita a alguien además de su GM. Espera a que se unan, o pulsa **Jugar a solas** contra dioses automa.
gods-refusal-not-alone = Se unió alguien más. Empieza la partida en grupo; si quieres, añade antes un dios automa.
gods-refusal-too-many-automas = Se pueden añadir hasta { $most } dioses automa.
gods-refusal-no-such-automa = Ese dios automa ya dejó su puesto.

gods-refusal-age-count = Esa lista tiene { $ages } eras, y un mundo tiene de 1 a { $most }. Escríbela así: Bases, Dioses, Hierro=Héroes.
gods-refusal-unknown-age = «{ $typed }» no es Bases, Dioses, Héroes, Oscura ni Ahora. Una era propia toma las reglas de una de ellas: Hierro=Héroes.
gods-refusal-age-gone = Esa era terminó, o ya no está en la lista.
gods-refusal-years = Los años por carta son un número entero de 0 a { $most }.
gods-refusal-theme-without-suit = «{ $typed }» no nombra ningún palo. Empieza cada línea con uno, así: ♥ juramentos y rencillas.
gods-refusal-god-taken = La deidad de { $entry } ya es de alguien, que puede cederla desde su página.
gods-refusal-not-your-god = No puedes ceder la deidad de { $entry }: no es tuya.
gods-refusal-has-a-god = Solo se tiene una deidad a la vez, así que antes hay que ceder la de { $entry }.
gods-refusal-has-an-added-god = Solo se tiene una deidad a la vez, así que antes hay que ceder la actual, desde su página.
gods-refusal-heir-gone = Esa persona se fue. Elige a otra.
gods-refusal-last-age = Esta es la última era. Termina el mundo con `/gods finish`.
gods-refusal-still-open = Sin resolver: { $questions }. Espera la respuesta, o usa `/gods close`.

gods-refusal-too-many-prepared = Un mundo guarda hasta { $most } temas. Pregunta antes algunos.
gods-refusal-out-of-ideas = Ya salieron todas las sugerencias de esta era.
gods-refusal-idea-gone = Esa pregunta ya se hizo, o es de otra era. Elige otra.
gods-refusal-too-many-open = Hay { $most } preguntas abiertas, y ese es el límite. Antes hay que resolver una.
gods-refusal-no-closing = Solo la Era de los héroes y la Era oscura tienen pregunta final. Cierra esta con `/gods next-age`.
gods-refusal-closing-asked = Esta era ya tiene su pregunta final, { $question }. Para indagar más, haz una pregunta normal.
gods-refusal-no-such-entry = { $entry } no es una respuesta del lore de este mundo. Busca su número con `/world`.
gods-refusal-already-challenged = { $entry } ya se está impugnando en { $question }. Puja allí.

gods-refusal-not-a-number = «{ $typed }» no es un número de pregunta. Elige una de la lista, o escribe algo como Q12.
gods-refusal-nothing-open = No hay preguntas abiertas. Haz una con `/gods ask`.
gods-refusal-not-open = { $question } no es una pregunta abierta. Mira cuáles lo están con `/status`.
gods-refusal-which-question = Hay varias preguntas abiertas: { $questions }. Indica una en la opción «question».
gods-refusal-bidding-over = Las pujas de { $question } ya se destaparon. Solo falta la respuesta.
gods-refusal-still-bidding = Las pujas de { $question } siguen tapadas. Quien gane responderá tras el destape.

gods-refusal-not-asker = Solo quien preguntó puede proponer una respuesta a { $question }. Puja por el derecho a responder.
gods-refusal-offer-needs-question = Solo una pregunta normal admite tu propia respuesta. Omítela y puja.
gods-refusal-already-offered = Ya propusiste una respuesta a { $question }. Corrígela con /table amend.
gods-refusal-nothing-to-pass = Ninguna pregunta espera tu puja.
gods-refusal-no-cards = Indica al menos una carta, o pasa.
gods-refusal-not-in-hand = { $card } no está en tu mano.
gods-refusal-hand-changed = Tu mano cambió desde ese menú, y ya no tienes esa carta. Elige otra vez.
gods-refusal-named-twice = Pusiste { $card } dos veces.
gods-refusal-sealed-elsewhere = { $card } está en tu puja de { $question }. Cambia antes esa puja, o usa otra carta.

gods-refusal-not-winner = No te toca responder { $question }.
gods-refusal-god-needs-name = Una nueva deidad necesita nombre. Ponlo en la opción «name».
gods-refusal-not-a-god = Aquí solo se nombra a una nueva deidad, y { $question } no crea ninguna. Omite «name» y titula luego la respuesta con `/lore edit`.
gods-refusal-not-a-challenge = { $question } no es una impugnación, así que no hay respuesta anterior que mantener. Escribe una con `/gods answer`.
gods-refusal-decreed = Un dios automa ganó { $question }, y la respuesta no puede quedar así. Reescríbela según el decreto.
gods-refusal-no-draft = Nadie ha escrito aún la respuesta a { $question }. Escríbela con `/gods answer`.
gods-refusal-already-agreed = Ya aceptaste esta respuesta. Falta que acepte el resto.
gods-refusal-no-discard = Solo descarta quien ganó gastando sus cartas, y una sola vez. Omite el descarte.
gods-refusal-too-many-discards = Quien gana descarta { $most } cartas como máximo.
gods-refusal-cannot-withdraw = Solo quien preguntó puede retirar { $question }, cuando toda la mesa haya pasado. Quien dirige puede usar `/gods close`.

gods-refusal-not-gms-deck = Solo se rebaraja el mazo de quien dirige.
gods-refusal-deck-not-empty = Podrás rebarajar cuando tu mazo esté vacío. Cartas que quedan: { $cards }.
gods-refusal-no-reshuffles-left = Ya rebarajaste todo lo permitido: una vez por participante.
gods-refusal-nothing-to-reshuffle = No tienes cartas quemadas ni descartadas que rebarajar.

gods-refusal-gm-is = En este mundo, es { $player }.
gods-refusal-winners-are = Es cosa de { $players }.
gods-refusal-about-needs-question = Solo una pregunta normal admite `about`. Omite una de las dos opciones.
gods-refusal-unknown-answer = «{ $typed }» no es una respuesta de este mundo. Elige una de la lista, o escribe algo como Q12. Para preguntar por otra cosa del lore, basta con nombrarla en tu pregunta.

## What can be wrong with a world in a file

gods-fault-unopened = un mundo que nunca se abrió contiene algo
gods-fault-too-many-seats = hay demasiados puestos
gods-fault-gm-unseated = quien dirige no tiene puesto
gods-fault-automa-unseated = hay un automa en un puesto vacío
gods-fault-too-many-ages = hay demasiadas eras
gods-fault-age-too-long = una era es demasiado larga
gods-fault-no-current-age = la era actual no existe
gods-fault-age-before-deal = pasó una era antes del reparto
gods-fault-too-many-topics = hay demasiadas preguntas preparadas
gods-fault-too-much-open = hay demasiadas cosas abiertas
gods-fault-never-dealt = alguien nunca recibió cartas
gods-fault-cards-before-deal = un puesto tiene cartas antes del reparto
gods-fault-broken-deck = un puesto no tiene sus 52 cartas, una vez cada una
gods-fault-hand-too-large = una mano es demasiado grande
gods-fault-hand-out-of-order = una mano está desordenada
gods-fault-asker-unseated = quien hizo una pregunta no tiene puesto
gods-fault-number-taken = el número de una pregunta está repetido
gods-fault-no-challenged-answer = una respuesta impugnada no existe
gods-fault-stray-offer = una respuesta propuesta no tiene pregunta
gods-fault-bidder-unseated = alguien que pujó no tiene puesto
gods-fault-sealed-card-missing = una carta pujada no está en su mano
gods-fault-sealed-twice = una carta está pujada dos veces
gods-fault-winner-unseated = alguien que ganó no tiene puesto
gods-fault-lore-out-of-order = el lore está desordenado
gods-fault-future-entry = el lore tiene una entrada del futuro

## Suggested questions

gods-ideas-basic =
    ¿Qué forma tiene el mundo, y qué hay más allá de su borde?
    ¿Qué precio paga quien usa la magia?
    ¿Qué es lo mejor que sabe construir la gente de aquí?
    ¿Qué hay en este cielo que no haya en el nuestro?
    ¿Qué se divisa a cien leguas de distancia?
    ¿Cómo se suceden las estaciones, y cuál da miedo?
    ¿Con quién comparten el mundo los humanos, si es que hay humanos?
    ¿Adónde van los muertos?
    ¿Qué vive en el fondo del mar?
    ¿Qué sustancia vale más que el oro, y por qué?
    ¿Cómo se viaja cuando hay que ir muy lejos?
    ¿Qué ley de la naturaleza funciona aquí de otro modo?
    ¿Dónde no puede vivir nada?
    ¿Qué no queremos ver nunca en este mundo?
gods-ideas-god =
    ¿Qué había antes de que despertara el primer dios?
    ¿Qué deidad hizo a los mortales, y para qué?
    ¿Qué dos dioses no pueden estar nunca en el mismo lugar?
    ¿Qué ofrenda prefieren los dioses a cualquier otra?
    ¿Dónde viven los dioses? ¿Se puede llegar a pie?
    ¿Qué es lo único que ningún dios puede hacer?
    ¿Qué deidad amó lo que no debía?
    ¿Qué cicatriz dejó en la tierra una pelea entre dioses?
    ¿Cómo se le aparece un dios a un mortal?
    ¿Qué crearon los dioses y luego quisieron deshacer?
    ¿Qué juramento ata a todos los dioses?
    ¿Cómo entró la muerte en el mundo?
    ¿Qué secreto les oculta una deidad a las demás?
    ¿Qué animal es sagrado, y para quién?
gods-ideas-heroes =
    ¿Qué mortal le dijo que no a un dios por primera vez?
    ¿Dónde se alzó la primera ciudad, y quién puso su primera piedra?
    ¿Qué monstruo tuvo que morir para que la gente echara raíces?
    ¿Qué arma tiene nombre propio, y quién la empuñó?
    ¿Qué aprendieron los mortales que nunca debieron saber?
    ¿Qué viaje obligó a rehacer todos los mapas?
    ¿Quién llevó la primera corona, y a qué precio?
    ¿Qué fiesta nació en aquellos días?
    ¿A qué héroe se recuerda por una hazaña ajena?
    ¿Qué maravilla se construyó que nadie sabría repetir?
    ¿Qué dos pueblos se juraron amistad, y sobre qué juraron?
    ¿Quién nació de una deidad y un mortal?
    ¿Qué guerra se sigue cantando?
    ¿De quién es la tumba que nunca apareció?
gods-ideas-dark =
    ¿Qué gran ciudad cayó primero, y cómo?
    ¿Qué deidad dejó de atender las plegarias?
    ¿Qué anda por los caminos cuando cae la noche?
    ¿Qué saber se perdió, y quién escondió la última copia?
    ¿Dónde se reunieron quienes sobrevivieron?
    ¿Qué hizo la gente para sobrevivir que hoy nadie menciona?
    ¿Qué fe se torció hasta volverse cruel?
    ¿Quién se enriqueció con la ruina?
    ¿Qué enfermedad llegó, y a quién perdonó?
    ¿Qué héroe tuvo por heredero a un tirano?
    ¿Qué le pasó al sol, a la lluvia o a la cosecha?
    ¿A quién le echaron la culpa? ¿La tenía?
    ¿Qué pequeña costumbre mantuvo viva la esperanza?
    ¿Qué quedó encerrado, y quién tiene la llave?
gods-ideas-now =
    ¿Quién tiene hoy el poder, y quién piensa quitárselo?
    ¿Qué deidad tiene los templos más llenos, y cuál los más vacíos?
    ¿Qué ruinas atraen a cazatesoros que rara vez vuelven?
    ¿Qué peligro crece mientras todos miran a otro lado?
    ¿Qué frontera está a un insulto de la guerra?
    ¿Qué mentira sobre el pasado se cree todo el mundo?
    ¿Qué gremio, orden o banda mueve todos los hilos?
    ¿Qué invento está poniendo patas arriba las viejas costumbres?
    ¿Adónde va la gente que nadie quiere?
    ¿Qué profecía parece a punto de cumplirse?
    ¿De qué se habla este año en todas las tabernas?
    ¿Qué reliquia acaba de salir a la luz?
    ¿Qué está prohibido y se hace de todos modos?
    ¿Dónde se conocerán nuestros personajes?

## Commands

command-world = Lee el mundo de este canal: sus dioses, sus eras y cada respuesta
    .search = Palabras que buscar, o un número de respuesta como Q12
command-stand = Acepta el resultado de un duelo, o rechaza un reto o una tirada pedida
    .character = Otro personaje, no el que llevas
command-gods = Of Gods and Mortals: crea un mundo en grupo
command-gods-start = Abre un mundo en este canal, contigo como GM
    .world = El nombre del mundo
    .ages = Otras eras en vez de las cinco de siempre, como: Bases, Dioses, Hierro=Héroes
command-gods-join = Toma un puesto en el mundo de este canal, aunque ya haya empezado
command-gods-begin = GM: reparte las cartas y empieza la primera era
command-gods-ask = Haz una pregunta sobre el mundo, para que la mesa puje
    .question = Tu propia pregunta, o una de las sugerencias
    .kind = Una pregunta normal, una nueva deidad o la pregunta final (GM)
    .kind-question = pregunta
    .kind-new-god = nueva deidad
    .kind-closing = final
    .answer = Tu propia respuesta, que vale si nadie puja a tiempo
    .about = La deidad de la que trata, o la respuesta que amplía
command-gods-inspire = Recibe una pregunta adecuada para esta era
command-gods-challenge = Abre una puja para cambiar una respuesta anterior
    .answer = La respuesta que cambiar: búscala por sus palabras o su número
    .change = Qué cambiarías
command-gods-bid = Puja en secreto una o más cartas. Nadie las ve antes del destape
    .cards = Cartas de tu mano, como KP 10T
    .question = Qué pregunta, si hay varias abiertas
command-gods-pass = No pujes nada. Hasta el destape, parece una puja
    .question = Qué pregunta, si hay varias abiertas, o «todas»
command-gods-reveal = GM: destapa ya las pujas; quien calla, pasa
    .question = Qué pregunta, si hay varias abiertas
command-gods-answer = Responde una pregunta que ganaste, o reescribe una respuesta común
    .text = Tu respuesta
    .question = Qué pregunta, si ganaste varias
    .name = El nombre de la deidad, si esta respuesta crea una
    .discard = Hasta dos cartas que descartar y reponer
command-gods-agree = Acepta la respuesta de quien empató contigo
    .question = Qué pregunta, si ganaste varias
    .discard = Hasta dos cartas que descartar y reponer
command-gods-stand = Tras ganar una impugnación, deja la respuesta como está
    .question = Qué impugnación, si ganaste varias
    .discard = Hasta dos cartas que descartar y reponer
command-gods-withdraw = Retira una pregunta tuya en la que nadie pujó
    .question = Qué pregunta, si hay varias abiertas
command-gods-next-age = GM: cierra esta era y empieza la siguiente
command-gods-reshuffle = GM: rehaz tu mazo vacío con tus cartas quemadas y descartadas
command-gods-ages = GM: quita, renombra, reordena o añade las eras que faltan
    .ages = En orden. En «Bases, Dioses, Hierro=Héroes», Hierro se juega como la Era de los héroes
command-gods-prepare = Añade temas de la mesa, que se sugerirán primero
    .questions = Preguntas, separadas con punto y coma
    .age = Sugerirlas solo en esta era
    .age-basic = Bases
    .age-god = Dioses
    .age-heroes = Héroes
    .age-dark = Oscura
    .age-now = Ahora
command-gods-close = GM: cierra una pregunta atascada, con su borrador o sin respuesta
    .question = Qué pregunta, si hay varias abiertas
    .keep_draft = Si el borrador entra en el lore. Entra, salvo que digas que no
command-gods-note = GM: anota lore que el grupo acordó sin pujar
    .text = Lo acordado
command-gods-finish = GM: termina el mundo. Cada fondo pasa a la campaña de este canal
