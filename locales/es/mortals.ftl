## The guide

mortals-guide-topic = Of Gods and Mortals: personajes y tiradas
mortals-guide-name = Of Gods and Mortals: una campaña
mortals-guide-gist = Empieza ya como mortal, con un mazo de doce cartas. Hace falta GM.
mortals-guide-rules = **Of Gods and Mortals: los mortales.** Tu personaje es un mazo de doce cartas. Ante una acción incierta, usa `/flip` en su palo: ♠ conflicto, ♥ social, ♦ intelecto, ♣ físico. Sacas 4 cartas, o de 1 (lo más difícil) a 8 (lo más fácil).
    - Cada carta del palo da 1 punto, y también cada dos cartas del otro palo de su color. Con 1 punto hay éxito.
    - Una figura (J, Q, K, A) te deja sacar una carta extra. Vale si cuentas cómo influye su trasfondo y tu GM acepta.
    - Cada punto de Determinación o PX del palo deja repetir una tirada por sesión.
    - En un duelo (`/contest`) deciden los puntos, y luego la suma.
    - Las heridas te quitan las cartas más altas, y sin figuras quedas fuera. Con PX compras otras mejores.
    No hay que preparar nada: tu primer `/flip` te reparte un personaje. `/character show` muestra tu hoja y sus botones.
mortals-none-here = Este canal no tiene campaña. Para dirigir una, usa `/gm claim`.

## Words that several posts share

mortals-meaning =
    { $suit ->
        [clubs] físico
        [diamonds] intelecto
        [hearts] social
       *[spades] conflicto
    }
mortals-card-count =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
mortals-character-count =
    { $characters ->
        [one] { $characters } personaje
       *[other] { $characters } personajes
    }
mortals-percent = { $whole },{ $tenths }%
mortals-points-left = { $left } de { $held }
mortals-xp-of-suit = { $suit } { $points }
mortals-no-xp = 0
mortals-owner-npc = PNJ
mortals-owner-unclaimed = libre
mortals-saved = ✅ Guardado.
mortals-outdated = Eso cambió desde que te lo mostré, así que no hice nada. Así está ahora.
mortals-button-previous = Anterior
mortals-button-next = Siguiente
mortals-button-for = { $name }: { $label }

## A campaign and its status

mortals-unnamed-campaign = Campaña de Of Gods and Mortals
mortals-personal-table = Tus personajes particulares
mortals-first-steps = Crea un personaje, o usa `/flip` y te reparto uno.
mortals-news-titled = La campaña se llama { $title }.
mortals-news-gm = 🎭 { $gm } dirige, como GM.
mortals-gm-welcome = Eres GM. `/gm party` vuelve a abrir esta pantalla.
mortals-gm-already = Aquí ya eres GM. `/gm party` es tu pantalla.
mortals-forum-offer = Si esto es una publicación de un foro, la campaña puede ocupar el foro entero, con una escena por publicación.
mortals-button-use-forum = Usar todo el foro
mortals-status-unnamed = Of Gods and Mortals
mortals-status-session = sesión { $session }
mortals-status-titled-session = sesión { $session }: { $title }
mortals-status-gm = GM { $gm }
mortals-status-no-gm = sin GM
mortals-status-more-characters = y { $characters } más
mortals-status-idle = No se espera a nadie. Usa `/flip` ante una acción incierta.
mortals-status-more-waiting = Y { $prompts } más en espera: lo tuyo está en **{ mortals-button-my-sheet }**.
mortals-button-create = Crear personaje
mortals-button-my-sheet = Mi hoja
mortals-button-party = Grupo
mortals-button-be-gm = Ser GM

## Making a character

mortals-pool-waiting = Te espera tu fondo de la fase divina: { $cards }
mortals-form-name = Nombre
mortals-create-form-cards = Doce cartas, si ya jugaste en papel
mortals-create-form-cards-hint = Déjalo vacío para partir de tu fondo, o de cartas al azar.
mortals-ready = ✨ { $name } ya puede jugar.
mortals-scoring = Una tirada da 1 punto por carta de su palo, y 1 por cada dos del otro palo de ese color. Con 1 punto hay éxito.
mortals-pool-inherited = Tu fondo de la fase divina: { $cards }
mortals-pool-still-open = Puedes elegir otras cartas hasta la primera tirada.
mortals-repairs = Ajustes al mazo: { $steps }.
mortals-repair-drop = quitar { $cards }
mortals-repair-add = añadir { $cards }
mortals-news-created = ✨ Entra { $name } ({ $owner }): { $summary }
mortals-news-imported = PX { $xp } · de un archivo
mortals-imported-party =
    { $npcs ->
        [yes] Importé { $characters } PNJ. La mesa conoce a cada uno cuando tira, entra en un duelo o lo muestras.
       *[no] Importé { $characters } personajes. Cada cual toma el suyo con `/character use`.
    }
mortals-chosen = Ahora llevas a { $name }.
mortals-news-claimed = { $player } lleva ahora a { $name }.
mortals-choice-ask = ¿Con qué personaje? Lo recordaré en este servidor, hasta que elijas otro con `/character use`.
mortals-choice-line = { $character } en { $channel }

## Choosing a deck

mortals-builder = Mazo de { $name }
mortals-builder-totals = **{ $cards } de { $size }** cartas · suma **{ $sum }** de { $cap } · Determinación **{ $determination }**
mortals-no-letters = ⚠️ Sin figuras (J, Q, K, A) no hay cartas extra, y una sola herida deja fuera al personaje.
mortals-builder-not-saved = ❌ Sin guardar. { $reason }
mortals-builder-determination = Con Determinación repites tiradas. Sumar hasta 50 da 4; hasta 60, 3; hasta 70, 2; hasta 79, 1.
mortals-builder-pool = Fondo
mortals-builder-fillers = El mazo se completa con cartas bajas; elige abajo sus palos.
mortals-menu-keep = Marca las cartas que conservas
mortals-menu-fillers = Elige los palos de las bajas: { $cards } de estas
mortals-button-done = Listo
mortals-button-auto = Auto
mortals-news-rebuilt = { $name } estrena mazo: { $summary }

## A character's sheet

mortals-sheet-out =
    { $has_gm ->
        [yes] 💀 **Fuera del juego**, hasta que su GM diga otra cosa.
       *[no] 💀 **Fuera del juego**, hasta recuperar una figura.
    }
mortals-sheet-no-cards = sin cartas
mortals-sheet-footing = { $owner } · suma { $sum } · % éxito con { mortals-card-count }
mortals-sheet-determination = Determinación: { $points }
mortals-sheet-xp = PX: { $xp }
mortals-sheet-rerolls-return = Todo se recupera { $when }, si antes no hay otra tirada.
mortals-sheet-wound = { $filler } en vez de { $lost }
mortals-sheet-summary = { $cards } · suma { $sum } · Determinación { $determination }
mortals-sheet-unshown = 🔒 En secreto hasta que tire o lo muestres
mortals-button-sheet = Hoja
mortals-news-shown = 🎭 Entra { $name }.
mortals-news-made-way = Alguien de la mesa tomó el nombre { $old }, así que tu PNJ secreto ahora se llama { $name }.
mortals-sheet-npc = 🎭 { $name } es PNJ.
mortals-deck-alt = El mazo: { $cards }.
mortals-deck-alt-wound = { $card } (una herida)
mortals-button-flip = Tirar { $suit }
mortals-button-play = Llevar este personaje
mortals-button-choose-cards = Elegir cartas
mortals-button-face = Retrato
mortals-button-share = Mostrar a la mesa
mortals-button-odds = % éxito
mortals-button-upgrade = Mejorar
mortals-button-contest = Duelo
mortals-button-latest-flip = Última tirada
mortals-button-new-character = Otro personaje
mortals-button-gm-tools = Panel GM
mortals-button-more = Más
mortals-button-rename = Renombrar
mortals-button-export = Exportar
mortals-button-retire = Retirar
mortals-button-back = Volver a la hoja
mortals-rename-form = Renombra a tu personaje
mortals-renamed = { $old } ahora se llama { $name }.
mortals-retire-ask =
    { $portrayed ->
        [yes] ¿Retirar a { $name }? La hoja sale de esta mesa y te la doy en un archivo, sin su retrato.
       *[no] ¿Retirar a { $name }? La hoja sale de esta mesa y te la doy en un archivo.
    }
mortals-news-retired = { $name } se retira.

## Portrait and patron

mortals-patron = Protector
mortals-no-face = No tiene retrato, descripción ni protector.
mortals-face-form = ¿Quién es { $name }?
mortals-face-form-portrait = Un retrato
mortals-face-form-portrait-note = Se muestra con cada tirada.
mortals-face-form-about = Unas líneas, a la vista de la mesa
mortals-face-form-patron = Protector
mortals-face-form-patron-note = Una deidad, o cualquiera que esté en el lore.
mortals-face-form-old-portrait = El retrato actual
mortals-face-form-remove = Quitarlo
mortals-cue-patron = Protector
mortals-cue-story = Historia

## Belongings

mortals-belongings = Equipo
mortals-belongings-line = Equipo: { $items }
mortals-belongings-form-items = Una cosa por línea, hasta { $limit }
mortals-belongings-form-hint = La llave del carcelero
mortals-news-gained = 🎒 { $name } ahora tiene { $gained }.
mortals-news-lost = 🎒 { $name } ya no tiene { $lost }.
mortals-news-gained-and-lost = 🎒 { $name } consigue { $gained } y se queda sin { $lost }.

## Story elements

mortals-elements = Trasfondo
mortals-elements-advice = Dale a cada carta un pedazo de la historia del personaje: cuanto más alta, más importa.
mortals-element-form = Trasfondo
mortals-element-question = ¿Qué representa { $card }?
mortals-element-hint = Una cicatriz, una deuda, una herencia, una amistad. Puede quedar vacío.
mortals-news-noted = { $card } de { $name }: { $element }
mortals-news-unnoted = { $card } de { $name } ya no tiene trasfondo.

## Before a first flip

mortals-first-flip-fixes-deck = Tu primera tirada fija tu mazo. Sus doce cartas las elijo yo, o las eliges tú.
mortals-button-auto-and-flip = Auto y tirar
mortals-button-choose-my-cards = Elegir mis cartas
mortals-choose-then-flip = Elige tus cartas y luego tira.
mortals-whose-flip = Diriges esta partida y no tienes personaje. ¿De quién es la tirada?
mortals-whose-flip-options = La opción `character` nombra a un PNJ, y `as`, a alguien sin mazo.
mortals-button-nameless = Alguien sin nombre
mortals-button-deal-me = Dame un personaje

## A flip

mortals-flip-result =
    { $succeeds ->
        [yes] Éxito · { mortals-flip-score }
       *[no] Fallo · { mortals-flip-score }
    }
mortals-flip-score =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    } · { $cards }
mortals-flip-secret = 🔒 secreta
mortals-flip-counted = Puntos por { $cards }
mortals-flip-pair = { $cards } juntas
mortals-flip-nothing-counted = Ni una carta de { $suit } ni dos de { $sister }
mortals-flip-dealt = Te repartí un personaje. { mortals-scoring }
mortals-flip-new-session = Nueva sesión: vuelven las repeticiones.
mortals-button-flip-again = Otra tirada
mortals-button-gm-options = Opciones de GM
mortals-news-flip = { $subject }: { $result }
mortals-news-reroll = { $subject }: { $result } (repetida)
mortals-news-extra = { $subject }: { $result } (con la carta extra)

## Rerolls

mortals-button-reroll = Repetir ({ $left })
mortals-button-reroll-determination = Repetir: Determinación ({ $left })
mortals-button-reroll-xp = Repetir: PX de { $suit } ({ $left })
mortals-rerolled = Repetida.
mortals-rerolled-with-determination = Repetida con Determinación.
mortals-rerolled-with-xp = Repetida con PX de { $suit }.
mortals-first-draw = La primera dio { $score }: { $cards }

## The extra card

mortals-button-extra = Carta extra
mortals-extra-drawn = Carta extra: { $card }.
mortals-extra-idle = No cambia nada.
mortals-extra-would-score = Subiría los puntos a { $score }.
mortals-extra-would-break-tie = Solo serviría para desempatar.
mortals-extra-waiting = { $name } sacó { $card } como carta extra.
mortals-extra-ask-story = { $name }, cuenta cómo influye su trasfondo.
mortals-button-tell = Contarlo
mortals-extra-form = La carta extra
mortals-extra-form-story = ¿Cómo entra su trasfondo en la escena?
mortals-extra-story = Cómo influye { $card }
mortals-extra-ask-gm = { $gm }, ¿vale la carta?
mortals-button-allow = GM: vale
mortals-button-deny = GM: no vale
mortals-extra-no-gm = Sin GM, tú decides si vale.
mortals-button-count-it = Que valga
mortals-button-leave-it = Dejarla
mortals-extra-counts = La carta vale.
mortals-extra-denied = La carta no vale.

## The GM's calls

mortals-menu-call = Pedir una tirada
mortals-difficulty =
    { $standard ->
        [yes] { $chance } con un mazo equilibrado; lo normal
       *[no] { $chance } con un mazo equilibrado
    }
mortals-call-form = Pedir tirada de { mortals-card-count }
mortals-call-form-who = Quién tira
mortals-call-form-suit = En qué palo
mortals-call-form-purpose = Para qué
mortals-call-form-audience = Quién lo ve
mortals-call-form-secret = Solo quien tira y yo
mortals-call-posted = Petición publicada.
mortals-call-sent-secretly = 🔒 La petición va por MD. Si los tiene cerrados, dile que abra `/hand`.
mortals-terms = { $nature }, { mortals-card-count }
mortals-terms-with-purpose = { mortals-terms }: { $purpose }
mortals-call =
    { $secret ->
        [yes] 🔒 Se pide a { $name } una tirada secreta: { $terms }
       *[no] 🃏 Se pide a { $name } tirada de { $terms }
    }
mortals-call-ask = { $player }, tira { $suit }.
mortals-button-pass = Pasar
mortals-button-flip-as-called = Tirar lo pedido
mortals-group-call = 🃏 Se pide tirada de { $terms }
mortals-group-call-ask = { $players }, toca tirar { $suit }.
mortals-group-no-flip = ➖ { $name } no tiró
mortals-tally = Éxitos: { $successes } de { $called }.
mortals-news-called = Se pide a { $name } tirada de { $terms }
mortals-news-passed = { $name } prefiere no tirar.
mortals-news-withdrawn = Se anula la tirada pedida a { $name } ({ $terms }).

## Contests

mortals-contest-whom = ¿A quién se enfrenta { $name }? Con `/contest` eliges a cualquiera, y cuántas cartas.
mortals-menu-opponent = Elige rival
mortals-contest-how = ¿Cómo se enfrenta { $name } a { $opponent }? Tiras { mortals-card-count }.
mortals-challenge = ⚔️ Un duelo contra { $name }.
mortals-challenge-ask = { $player }, responde con { mortals-card-count } en el palo que quieras. Gana quien puntúe más.
mortals-challenge-waiting = ⚔️ { $challenger } reta a { $name } en { $terms }
mortals-news-challenged = { $challenger } reta a { $name } en { $terms }
mortals-button-answer = Con { $nature }
mortals-button-decline = Rechazar
mortals-menu-answer = O responde con más o menos cartas
mortals-answer-with = { $suit } con { mortals-card-count }
mortals-news-declined = { $name } rechaza el duelo con { $challenger }.
mortals-contest-drawn =
    { $settled ->
        [yes] Fin del duelo: empate a { $score } en puntos y a { $sum } en suma.
       *[no] Por ahora, empate a { $score } en puntos y a { $sum } en suma.
    }
mortals-contest-by-score =
    { $settled ->
        [yes] Fin del duelo: gana { $name }, { $high } a { $low }.
       *[no] Por ahora gana { $name }, { $high } a { $low }.
    }
mortals-contest-by-sum =
    { $settled ->
        [yes] Fin del duelo: gana { $name } al desempatar por suma, { $high } a { $low }.
       *[no] Por ahora gana { $name } al desempatar por suma, { $high } a { $low }.
    }
mortals-and-a-half = { $whole },5
mortals-contest-ask = { $player }, intenta remontar con { $name }, o déjalo así.
mortals-button-stand = Dejarlo así
mortals-news-stood = { $name } lo deja así.

## Contests between personal characters, in which $player is the opponent's player

mortals-duel-hint = Para retar al personaje de otra persona, @menciónala en `opponent`.
mortals-duel-challenge = ⚔️ { $name } reta a { $player }.
mortals-button-show-contest = Ver el duelo
mortals-duel-earlier-open = Ya tienes un duelo abierto con esa persona, y sus cartas se mantienen.
mortals-duel-earlier-over = Primero acaba tu duelo anterior. Repite el comando para empezar otro.
mortals-duel-lapsed = 🏁 La otra parte ya no está, y el duelo se anula.
mortals-duel-ended =
    { $result ->
        [won] { $name } gana el duelo con { $player }.
        [lost] { $name } pierde el duelo con { $player }.
        [drawn] El duelo de { $name } con { $player } acaba en empate.
       *[void] El duelo de { $name } con { $player } queda en nada.
    }
mortals-refused-duel-unseen = Tu rival no puede ver este chat. Lanza el reto en uno que sí vea.
mortals-refused-duel-not-yours = Ese reto no es para ti. Espera la respuesta de { $player }.
mortals-refused-no-duel = Ese duelo terminó.

## Odds and upgrades

mortals-odds = { $name } · probabilidades en { $nature }
mortals-odds-columns = cartas        éxito     2+     3+
mortals-odds-legend = 2+ y 3+ son la probabilidad de sumar esos puntos, sin repeticiones ni cartas extra.
mortals-upgrade-prices = Subir un valor cuesta 1; una figura, 3; el palo hermano, 2; y el otro color, 4, en PX del palo nuevo.
mortals-menu-upgrade-from = Elige qué carta cambias
mortals-menu-upgrade-to = Elige en qué se convierte
mortals-upgrade-offer = { $card } por { $cost } PX de { $suit }
mortals-upgrade-gains-nothing = ⚠️ No ganas nada: solo cambia el trasfondo
mortals-upgrade-gains-letter = Igual probabilidad; otra figura para cartas extra
mortals-upgrade-gains-rank = Igual probabilidad; mejor en desempates
mortals-upgrade-chances = Probabilidad de éxito con { mortals-card-count }.
mortals-button-buy = Comprar
mortals-button-choose-another = Elegir otra
mortals-upgrade-form = { $from } pasa a ser { $to }
mortals-upgrade-warning = ⚠️ { $from } → { $to } cuesta { $cost } PX y no aporta nada: las dos son figuras y valen 10.
mortals-upgrade-note-is-free = `/character note` cambia gratis el trasfondo de una carta.
mortals-button-buy-anyway = Comprar igual
mortals-news-upgraded = ⬆️ { $name } convierte { $from } en { $offer }: { $element }

## The GM's screen

mortals-party = El grupo
mortals-party-empty = Aún no hay personajes. Se crean con `/character new`, o con un simple `/flip`.
mortals-party-page = Página { $page } de { $pages }
mortals-button-decks = Mazos
mortals-party-out = 💀 fuera
mortals-party-points = Determinación { $determination } · PX { $xp }
mortals-party-members =
    { $characters ->
        [0] En el grupo: nadie.
       *[other] En el grupo: { $names }.
    }
mortals-menu-open-sheet = Abrir una hoja
mortals-button-new-npc = Nuevo PNJ
mortals-button-roster = Mesa
mortals-button-export-all = Exportar
mortals-button-hooks = Ganchos
mortals-hooks = 🪝 Ganchos · { $page } de { $pages }
mortals-hooks-none = Nadie ha escrito aún su trasfondo.

## Awards, injuries and healing

mortals-menu-award = Dar PX
mortals-menu-award-party = Dar PX (a todo el grupo)
mortals-award-choice = { $amount } PX en { $nature }
mortals-news-awarded =
    { $explained ->
        [yes] ⭐ { $amount } PX en { $nature } para { $names } ({ $reason }).
       *[no] ⭐ { $amount } PX en { $nature } para { $names }.
    }
mortals-button-injure = Herir
mortals-news-injured =
    { $explained ->
        [yes] 🩸 { $name } sufre daño ({ $reason }): { $changes }.
       *[no] 🩸 { $name } sufre daño: { $changes }.
    }
mortals-news-stakes = Si pierde su última J, Q, K o A, queda fuera del juego.
mortals-news-out = Sin J, Q, K ni A, queda **fuera del juego**.
mortals-button-heal = Curar
mortals-news-healed =
    { $explained ->
        [yes] 🌿 { $name } se cura ({ $reason }): { $changes }.
       *[no] 🌿 { $name } se cura: { $changes }.
    }
mortals-news-returned = Vuelve al juego.

## A player's own wounds and XP, where there is no GM

mortals-button-wound = Herir
mortals-wound-form = Herir a { $name }
mortals-wound-form-cards = Cuántas de sus cartas más altas pierde
mortals-wound-form-reason = Qué lo causó
mortals-heal-form = Curar a { $name }
mortals-heal-form-cards = Cuántas cartas recupera
mortals-heal-form-reason = Qué ayudó
mortals-button-xp = PX
mortals-xp-form = PX para { $name }
mortals-xp-form-suit = En qué palo
mortals-xp-form-amount = Cuántos
mortals-xp-form-reason = Cómo los ganó

## Editing a sheet

mortals-button-edit = Editar
mortals-edit-form = Editar a { $name }
mortals-edit-form-deck = Mazo
mortals-edit-form-determination = Determinación
mortals-edit-form-used = Determinación usada en esta sesión
mortals-edit-form-xp = PX en ♠ ♥ ♦ ♣: cuatro números
mortals-edit-form-out = Fuera del juego
mortals-edit-form-is-in = No
mortals-edit-form-is-out = Sí
mortals-news-edited = ✏️ Cambios en { $name }: { $changes }.
mortals-change = { $fact } { $before } → { $after }
mortals-change-story = el trasfondo de { $cards }
mortals-change-story-removed = se quita el trasfondo de { $cards }
mortals-change-description =
    { $removed ->
        [yes] se quita la descripción
       *[no] nueva descripción
    }
mortals-change-patron =
    { $removed ->
        [yes] se quita el protector
       *[no] nuevo protector
    }
mortals-change-none = las mismas cartas y cifras
mortals-fact-name = nombre
mortals-fact-player = lo lleva
mortals-fact-cards = cartas
mortals-fact-highest-sum = suma máxima
mortals-fact-determination = Determinación
mortals-fact-xp = PX
mortals-fact-wounds = heridas
mortals-fact-state = estado
mortals-fact-belongings = equipo
mortals-fact-any-sum = cualquiera
mortals-fact-wound = { $filler } por { $lost }
mortals-fact-no-wounds = ninguna
mortals-fact-no-belongings = nada
mortals-fact-in = en juego
mortals-fact-out = fuera del juego
mortals-fact-out-until-healed = fuera hasta curarse

## Sessions

mortals-session = Sesión { $session }
mortals-titled-session = Sesión { $session }: { $title }
mortals-button-new-session = Nueva sesión
mortals-button-name-session = Título y resumen
mortals-session-form-next = Empezar la sesión { $session }
mortals-session-form-effects = Vuelven las repeticiones, las tiradas abiertas quedan como están y las pedidas caducan.
mortals-session-form-summary = Qué pasó en la sesión { $session }
mortals-session-form-next-title = Un título para la sesión { $session }
mortals-session-form-title = Su título
mortals-news-session = 🌅 Empieza la { $session }. Vuelven todas las repeticiones.
mortals-news-session-titled = 📖 Se titula **{ $title }**.
mortals-session-summary = Lo que pasó
mortals-narration-needs-story = Escribe en `story` lo que pasa, y entrará en el diario de esta sesión.

## Scenes

mortals-scene = 🎬 **{ $title }**
mortals-scene-opened = La escena está abierta.
mortals-scene-ended = 🎬 Fin de la escena: { $title }
mortals-button-end-scene = Cerrar escena
mortals-refused-no-scene = Aquí no hay ninguna escena abierta. Quien dirige abre una con `/gm scene`.

## Asking the gods. $question and $entry are a number, such as Q7.

mortals-button-ask-gods = Consultar dioses
mortals-gods-form-effects = Toda la mesa, tú también, recibe una mano nueva y puja en secreto por responder. La respuesta entra en el lore, y ningún mazo cambia.
mortals-gods-form-hint = ¿Quién tocó la campana bajo el mar?
mortals-gods-asks = **{ $question }** · { $player } consulta a los dioses: **{ $words }**
mortals-gods-terms = Hay manos nuevas, solo para esta pregunta. La carta más alta da derecho a responder.
mortals-gods-hand = Tu mano: { $cards }
mortals-gods-slip-bid = Puja en secreto, o pasa. Gana la carta más alta, y su palo marca el tema. Ningún mazo cambia.
mortals-gods-slip-sealed = Pujaste **{ $cards }**. Puedes cambiarlo hasta el destape.
mortals-gods-lone-bid = Solo { $player } pujó en **{ $question }**, y responde a su gusto.
mortals-gods-slip-lone-bid = Solo pujaste tú: respondes a tu gusto.
mortals-gods-request-close = No queda quien responda. { $players }: ciérrala desde `/status`.
mortals-gods-answered = 📜 Los dioses responden **{ $entry }** por boca de { $players }. Ya es lore.
mortals-gods-unanswered = Los dioses dejan **{ $question }** sin respuesta.
mortals-gods-credit = Consulta a los dioses
mortals-session-form-reveals = Las pujas de la consulta abierta a los dioses se destapan tal como están.
mortals-refused-gods-asked = Los dioses atienden las preguntas de una en una, y esta sigue abierta.
mortals-refused-gods-not-asked = Esa consulta a los dioses terminó.
mortals-refused-no-fresh-hand = No recibiste mano para esta pregunta. Quien tenga personaje la recibirá en la próxima.
mortals-refused-not-asker = Solo quien hizo la pregunta puede retirarla.

## A scene's tracker: its foes, its clocks and its rounds

mortals-button-add-foes = Añadir enemigos
mortals-button-add-clock = Añadir reloj
mortals-button-next-round = Otra ronda
mortals-button-acted = Ya actué
mortals-button-desk = Vista GM
mortals-button-tracker = Marcador
mortals-menu-pieces = Elige un enemigo o un reloj
mortals-tracker-hidden = 🔒 en secreto
mortals-tracker-form-hidden = Solo yo, hasta que lo muestre
mortals-desk-empty = Esta escena aún no tiene enemigos ni relojes.
mortals-menu-acted = Marca quién ya actuó
mortals-desk-has-acted = { $name } ya actuó
mortals-menu-cast = Marca quién está en esta escena
mortals-desk-is-here = { $name } está aquí

mortals-round = Ronda { $round }
mortals-round-acted = ✅ Turno hecho: { $names }
mortals-round-to-act = ⏳ Por actuar: { $names }
mortals-round-goes-on = Ahora **{ mortals-button-next-round }** avanza sin esperar a nadie.
mortals-news-round = 🔔 Empieza la ronda { $round }.
mortals-round-calls = 🔔 Empieza la ronda { $round } para { $players }.
mortals-round-calls-others = 🔔 Último aviso de la ronda { $round } para { $players }.

mortals-foes-form-names = ¿Quiénes son?
mortals-foes-form-note = Hasta { $limit }, separados por comas. Si nombras a un PNJ, entra ese PNJ.
mortals-foes-form-hint = Bandido ×5, Capitana Vey
mortals-foe-wounds =
    { $wounds ->
        [0] sin heridas
        [one] { $wounds } herida
       *[other] { $wounds } heridas
    }
mortals-foe-fallen = cayó
mortals-foe-has-fallen = { $name } ya cayó.
mortals-foe-flip-shows-it = Una tirada o un duelo lo muestra a la mesa.
mortals-menu-foe-contests = Retar a un personaje
mortals-button-wound-loser = GM: herir a { $name }
mortals-button-fall = Derribar
mortals-button-rise = Levantar
mortals-button-hide = Ocultar
mortals-button-show = Mostrar
mortals-button-remove = Quitar
mortals-other-foes = { $foes } más
mortals-news-foes =
    { $foes ->
        [one] ⚔️ Entra en escena { $names }.
       *[other] ⚔️ Entran en escena { $names }.
    }
mortals-news-foe-wounded = 🩸 { $name } sufre una herida.
mortals-news-foe-healed = 🌿 { $name } se cura.
mortals-news-foe-fell = 💀 { $name } cae.
mortals-news-foe-rose = ⚔️ { $name } vuelve a levantarse.
mortals-news-foe-left = { $name } sale de escena.

mortals-clock-form-hint = La persecución
mortals-clock-form-size = Cuántos segmentos tiene, hasta { $limit }
mortals-clock-form-count = Cuántos están ya marcados
mortals-clock-count = { $count } de { $size }
mortals-button-advance = +1
mortals-button-rewind = −1
mortals-news-clock =
    { $full ->
        [yes] ⏰ Se llenó el reloj **{ $clock }**: { mortals-clock-count }.
       *[no] ⏱️ **{ $clock }**: { mortals-clock-count }.
    }
mortals-news-clock-removed = ⏱️ Se quita el reloj **{ $clock }**.

mortals-refused-too-many-foes =
    { $room ->
        [0] En una escena caben { $limit } enemigos. Haz sitio con **{ mortals-button-remove }** en los caídos.
       *[other] En una escena caben { $limit } enemigos, y esta admite { $room } más. Haz sitio con **{ mortals-button-remove }** en los caídos.
    }
mortals-refused-too-many-clocks = En una escena caben { $limit } relojes. Haz sitio con **{ mortals-button-remove }**.
mortals-refused-clock-size = Un reloj tiene de 1 a { $limit } segmentos, y no se pueden marcar más de los que tiene. Usa números enteros.
mortals-refused-tracker-changed = Eso ya no está en la escena.

## The book

mortals-book-untitled = Una historia de mortales
mortals-book-summary =
    { $sessions ->
        [one] { mortals-character-count } en { $sessions } sesión.
       *[other] { mortals-character-count } en { $sessions } sesiones.
    }
mortals-book-played-on = Continuada por { $players }
mortals-book-characters = Los personajes
mortals-book-has-retired = se retiró
mortals-book-unclaimed = Libre
mortals-book-out = fuera del juego
mortals-book-patron = Protector: { $patron }
mortals-book-points = Determinación { $determination } · PX: { $xp }
mortals-book-wounds = Perdió por heridas: { $cards }
mortals-book-npcs = Comparten el mundo con { $names }.
mortals-book-once-called = Antes se llamó { $names }.
mortals-book-gm = GM
mortals-book-created =
    { $characters ->
        [one] { $names } entra en la historia.
       *[other] { $names } entran en la historia.
    }
mortals-book-gained = { $name } ahora tiene { $things }.
mortals-book-foes =
    { $foes ->
        [one] Entra en escena { $names }.
       *[other] Entran en escena { $names }.
    }
mortals-book-foe-wounded = { $name } sufre una herida.
mortals-book-foe-healed = { $name } se cura.
mortals-book-clock = { $clock }: { mortals-clock-count }.
mortals-book-passed = { $name } lo deja pasar: { $purpose }
mortals-book-success =
    { $score ->
        [one] { $name } lo logra con { $score } punto
       *[other] { $name } lo logra con { $score } puntos
    }
mortals-book-failure = { $name } falla
mortals-book-side = { $name } saca { $score } en { $nature }
mortals-book-rerolled =
    { $rerolls ->
        [one] tras repetir
       *[other] tras repetir { $rerolls } veces
    }
mortals-book-extra = con una carta extra
mortals-book-no-flip =
    { $characters ->
        [one] { $names } no tiró.
       *[other] { $names } no tiraron.
    }
mortals-book-contest = Un duelo
mortals-book-contest-of = { $challenger } contra { $name }
mortals-book-contest-won =
    { $narrowly ->
        [yes] { $name } gana el duelo en el desempate.
       *[no] { $name } gana el duelo.
    }
mortals-book-contest-drawn = El duelo acaba en empate.
mortals-book-contest-declined = { $name } rechaza el duelo.
mortals-book-awarded =
    { $explained ->
        [yes] { $amount } PX en { $suit } para { $names } ({ $reason }).
       *[no] { $amount } PX en { $suit } para { $names }.
    }
mortals-book-upgraded = { $name } convierte { $from } en { $to }: { $element }
mortals-book-injured =
    { $explained ->
        [yes] { $name } sufre daño ({ $reason }) y pierde { $cards }.
       *[no] { $name } sufre daño y pierde { $cards }.
    }
mortals-book-fate =
    { $out ->
        [yes] { $name } cae.
       *[no] { $name } regresa.
    }
mortals-book-healed =
    { $explained ->
        [yes] { $name } se cura ({ $reason }) y recupera { $cards }.
       *[no] { $name } se cura y recupera { $cards }.
    }
mortals-book-retired = { $name } deja la historia.

## Suggestions for an option

mortals-option-everyone = Todo el grupo
mortals-option-copy-here = { $character } (copiar aquí tu personaje particular)
mortals-option-deck-so-far =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } · suma { $sum }

## What is typed into an option or a form

mortals-option-words-for-party =
    todos
    todas
    grupo
mortals-option-nameless = Alguien
mortals-option-fallback-name = Errante
mortals-option-preferred = Usaré este personaje fuera de las campañas. Repite el comando.
mortals-option-character-form = Crea tu personaje
mortals-option-npc-form = Crea un PNJ

mortals-refused-character-and-as = Una tirada es de un personaje (`character`) o de alguien sin mazo (`as`). Omite una de las dos opciones.
mortals-refused-suit-without-xp = Para fijar los PX, indica `suit` y `xp`.
mortals-refused-unknown-patron = Un protector es una entrada del lore que toda la mesa puede leer, y «{ $typed }» no nombra ninguna, o nombra varias. Míralas con /lore show.
mortals-refused-edit-xp = Los PX deben ser cuatro números enteros, no «{ $typed }».
mortals-refused-edit-determination = La Determinación debe ser un número entero, no «{ $typed }».
mortals-refused-edit-determination-used = La Determinación usada debe ser un número entero, no «{ $typed }».
mortals-refused-edit-out = Fuera del juego solo admite sí o no, y pusiste «{ $typed }».

## Refusals: the campaign

mortals-refused-no-sequel = Ninguna campaña en curso usa este mundo. Su GM puede unirlo a una, o empezarla aquí con `/gm claim`.
mortals-refused-not-gm = Solo quien dirige puede hacerlo.
mortals-refused-no-gm = Para eso hace falta GM, y aquí no hay. Toma el puesto con `/gm claim`.
mortals-refused-gm-taken = Esta campaña ya tiene GM, que puede cederla con `/table host`.
mortals-refused-no-seat = Por esta campaña ya pasaron { $limit } personas, y ese es el límite. Empieza otra en un canal nuevo.
mortals-refused-full = En una campaña caben { $limit } personajes. Haz sitio con `/character retire`.
mortals-refused-closed = En esta campaña solo se entra con permiso de su GM.

## Refusals: which character

mortals-refused-no-character = Aún no tienes personaje aquí. Crea uno con `/character new`, o usa `/flip` y te reparto uno.
mortals-refused-no-party = Nadie tiene aún un personaje en juego.
mortals-refused-unknown = Aquí ningún personaje se llama «{ $typed }». Elige uno de la lista al escribir.
mortals-refused-plays-nobody = { $player } no lleva ningún personaje aquí.
mortals-refused-ambiguous = «{ $typed }» puede ser más de un personaje: { $examples }. Escribe el nombre completo.
mortals-refused-retired = Ese personaje se retiró.
mortals-refused-not-yours = { $character } no es tu personaje.
mortals-refused-hidden = { $character } es PNJ, y solo quien dirige puede ver su mazo.
mortals-refused-npc-not-played = { $character } es PNJ. Para su tirada, pon su nombre en la opción character de `/flip`.
mortals-refused-name-taken = Aquí ya hay un personaje llamado { $character }. Elige otro nombre.
mortals-refused-out = { $character } está fuera del juego hasta que su GM diga otra cosa. Puedes seguir con `/character new`.

## Refusals: building a deck

mortals-refused-deck-fixed = { $character } no tiene fondo del que elegir: un mazo queda fijo al escribirlo, usarlo o cambiarlo.
mortals-refused-deck-size = Un mazo tiene { $size } cartas justas, y este tiene { $cards }.
mortals-refused-deck-twice = { $card } está dos veces. En un mazo no se repiten cartas.
mortals-refused-deck-sum = Esas cartas suman { $sum }, y el límite de un mazo nuevo es { $limit }. Cambia una alta por otra más baja.
mortals-refused-not-in-pool = { $card } no está en el fondo.
mortals-refused-no-choice =
    { $cards ->
        [one] El fondo solo tiene { $cards } carta: se conserva, y no hay nada que elegir.
       *[other] El fondo solo tiene { $cards } cartas: se conservan todas, y no hay nada que elegir.
    }

## Refusals: flips

mortals-refused-card-count = Una tirada lleva de { $fewest } a { $most } cartas, no { $cards }.
mortals-refused-no-flip = { $character } no tiene ninguna tirada abierta. Solo se cambia la última, mientras duren su sesión y su duelo.
mortals-refused-no-determination = No queda Determinación en esta sesión.
mortals-refused-no-xp = No quedan PX de { $suit } para repetir en esta sesión.
mortals-refused-no-reroll = No quedan repeticiones en esta sesión: hace falta Determinación o PX de { $suit }.
mortals-refused-no-letter = La carta extra requiere una figura (J, Q, K o A) en la tirada, y esta no tiene.
mortals-refused-extra-taken = Esta tirada ya tuvo su única carta extra.
mortals-refused-nothing-to-judge = { $character } no tiene ninguna carta extra pendiente.
mortals-refused-nameless-gone = Esa tirada es muy vieja para repetirla, o no es de tu mesa. Usa la opción «as» de `/flip`.

## Refusals: contests and the GM's calls

mortals-refused-own-opponent = Un duelo necesita dos personajes distintos.
mortals-refused-unavailable = Ahora no se puede retar a { $character }. Pregunta a tu GM.
mortals-refused-already-challenged = Ya retaste a { $character }, y esa tirada se mantiene hasta que responda.
mortals-refused-not-as-called =
    { $cards ->
        [one] Tu GM pidió { $cards } carta en { $suit }, y eso no se cambia.
       *[other] Tu GM pidió { $cards } cartas en { $suit }, y eso no se cambia.
    }
mortals-refused-not-called = Esa petición no es para un personaje tuyo.
mortals-refused-no-call = Esa petición ya se atendió o se anuló.
mortals-refused-nothing-to-stand = Ningún duelo ni petición espera a { $character }.
mortals-refused-nothing-to-accept = Ningún duelo espera ahora a { $character }, así que no hay resultado que aceptar.

## Refusals: upgrades, in which $from and $to are cards

mortals-refused-not-in-deck = { $card } no está en el mazo.
mortals-refused-in-deck = { $card } ya está en el mazo.
mortals-refused-wound-card = { $card } es una herida, y no se mejora hasta que se cure.
mortals-refused-reserved = { $card } se perdió por una herida, y se guarda para cuando sane.
mortals-refused-no-such-upgrade = { $from } no puede pasar a { $to }. Una mejora es un valor más en el palo (hasta 10), una figura del palo o el mismo valor en otro palo.
mortals-refused-cannot-afford =
    { $rerolled ->
        [yes] Pasar de { $from } a { $to } cuesta { $cost } PX de { $suit }, y dispones de { $left }: los PX usados para repetir no compran nada hasta la próxima sesión.
       *[no] Pasar de { $from } a { $to } cuesta { $cost } PX de { $suit }, y dispones de { $left }.
    }
mortals-refused-upgrade-lapsed = Eso fue hace un día. Usa otra vez `/character upgrade`.

## Refusals: changing a sheet

mortals-refused-zero = La cantidad debe ser al menos 1.
mortals-refused-too-many-points = La Determinación y los PX de cada palo llegan hasta { $limit }.
mortals-refused-overspent =
    { $used ->
        [one] No se puede usar { $used } punto
       *[other] No se pueden usar { $used } puntos
    } { $held ->
        [0] si no hay ninguno.
        [one] si solo hay { $held }.
       *[other] si solo hay { $held }.
    }
mortals-refused-too-many-wounds =
    { $cards ->
        [one] A { $character } solo le queda { $cards } carta que perder.
       *[other] A { $character } solo le quedan { $cards } cartas que perder.
    }
mortals-refused-unhurt = { $character } no tiene heridas.
mortals-refused-all-unhurt = Ninguno de esos personajes tiene heridas.
mortals-refused-too-many-belongings = Un personaje lleva hasta { $limit } cosas. Pon varias en una línea.
mortals-refused-no-change = Eso no cambia nada. Indica al menos un valor nuevo.

## Refusals: importing. The names of columns, such as “card” and “npc”, are the same in every language.

mortals-refused-lost-yet-held = { $card } no puede estar en el mazo y, a la vez, haberse perdido por una herida.
mortals-refused-nothing-to-import = Ese archivo no cambia nada: todos sus personajes ya están aquí, tal cual.
mortals-refused-no-deck-for = Aquí nadie se llama «{ $character }», y un personaje nuevo necesita una columna «card» o «description».
mortals-refused-npc-fixed = No importé nada. La columna «npc» de { $character } cambió, y un archivo no puede convertir en PNJ al personaje de alguien, ni al revés. Déjala como estaba, o ponle otro nombre a esa fila.
mortals-refused-not-one-record = El archivo trae { $characters } personajes, y esto admite uno. Un grupo se importa con `/gm import`.
mortals-refused-import-lapsed = Eso fue hace un día. Envía otra vez el archivo.

## Exporting characters

mortals-file-nothing-to-export = Aquí no hay personajes que exportar.
mortals-file-exported =
    { $characters ->
        [1] `/character import` vuelve a cargar este archivo.
       *[other] { $characters } personajes. `/gm import` vuelve a cargarlos.
    }

## A file that cannot be read

mortals-file-refused = No importé nada. { $place }: { $cause }
mortals-file-character-refused = No importé nada. { $place } ({ $character }): { $cause }

mortals-file-place-whole = El archivo
mortals-file-place-row = Fila { $row }
mortals-file-place-character = Personaje { $character }
mortals-file-place-card = Personaje { $character }, carta { $card }

## Faults of a whole file. Each follows its place and a colon.

mortals-file-empty = está vacío.
mortals-file-workbook = es un libro de cálculo o un zip, y no puedo leerlo. Guarda la hoja como CSV.
mortals-file-broken-json = no es JSON válido: { $detail }.
mortals-file-no-header = ninguna fila tiene el encabezado «name» junto con «card» o «description».
mortals-file-of-a-table = es una mesa entera exportada, y eso se restaura con /table import.
mortals-file-newer = viene de una versión más nueva de este bot.
mortals-file-no-character = no trae ningún personaje.
mortals-file-too-many-characters = supera los { $limit } personajes que caben en una campaña.
mortals-file-too-many-values = supera el límite de { $limit } valores.
mortals-file-too-many-cells = supera el límite de { $limit } celdas.
mortals-file-too-many-columns = supera el límite de { $limit } columnas.

## Faults of a row, or of a character or a card in JSON. Each follows its place and a colon.

mortals-file-column-twice = hay dos columnas para { $column }.
mortals-file-key-twice = hay dos claves para { $column }.
mortals-file-row-too-wide = tiene más celdas que el encabezado. Pon entre comillas el texto que contenga el separador.
mortals-file-open-quote = una celda abre comillas y no las cierra.
mortals-file-not-an-object = no es un objeto con nombre y cartas.
mortals-file-no-name = no tiene nombre.
mortals-file-cell-too-long = su { $column } supera el límite de { $limit } caracteres.
mortals-file-not-plain = su { $column } debe ser un solo valor simple.
mortals-file-not-a-number = su { $column } es «{ $typed }», que no es un número entero.
mortals-file-not-yes-or-no = su { $column } es «{ $typed }», que no es ni sí ni no.
mortals-file-not-a-card = su { $column } es «{ $typed }», que no es una carta.
mortals-file-not-set-aside = cada línea de su { $column } debe llevar una carta, dos puntos y un trasfondo.
mortals-file-rows-differ = su { $column } no coincide con una fila anterior de este personaje.
mortals-file-needs-one-card = su { $column } necesita una sola carta al lado.
mortals-file-wound-incomplete = a una herida le falta su { $column }.
mortals-file-wound-twice = cada herida necesita su propio número, desde el 1 para la más antigua.

## Columns that were not read

mortals-file-ignored = ⚠️ De ese archivo pasé por alto { $headings }.
mortals-file-heading = «{ $typed }»
mortals-file-blank-heading = «columna { $number }»

## The preview of an import

mortals-file-preview = Aún no ha cambiado nada. Ese archivo haría esto:
mortals-file-preview-outdated = El grupo cambió desde que te mostré eso.
mortals-file-changed = { $character }: { $changes }
mortals-file-new = { $character }: personaje nuevo
mortals-file-new-npc = { $character }: PNJ nuevo
mortals-file-new-unclaimed = { $character }: personaje nuevo y libre
mortals-file-experience = PX { $experience }
mortals-file-dealt = yo reparto el mazo
mortals-file-descriptions-are-read = La mesa puede leer la descripción de un personaje en cuanto lo conoce.
mortals-file-flip-ends = La tirada abierta de { $character } queda como está.
mortals-file-call-ends = Se anula la tirada pedida a { $character }.
mortals-file-contest-ends = El duelo de { $first } contra { $second } se resuelve tal como está.
mortals-file-more-changes =
    { $changes ->
        [one] Y { $changes } cambio más
       *[other] Y { $changes } cambios más
    }
mortals-file-lists-all = Están todos en el archivo.
mortals-file-npcs-question = ¿Los nuevos son PNJ?
mortals-file-npcs-advice = El mazo de un PJ se publica, y el de un PNJ solo lo ves tú. Para mezclarlos, añade una columna `npc`.
mortals-file-renamed-question = ¿No es el mismo personaje?
mortals-file-renamed-advice =
    { $others ->
        [yes] Puedo no tocar a { $old } y sumar a { $new } a tus PNJ, con los demás nuevos.
       *[no] Puedo no tocar a { $old } y sumar a { $new } a tus PNJ.
    }

mortals-file-button-import = Importar
mortals-file-button-as-npcs = Importar como PNJ
mortals-file-button-for-players = Importar como PJ
mortals-file-button-as-new-npcs = Añadir como PNJ nuevos
mortals-file-button-cancel = Cancelar

## Flaws in a campaign that is restored from a file. Each follows a colon.

mortals-flaw-overfull = la campaña supera su capacidad
mortals-flaw-gm-unseated = quien dirige no tiene puesto
mortals-flaw-assistant-unseated = hay ayudantes de GM sin puesto
mortals-flaw-characters-unsorted = los personajes están desordenados
mortals-flaw-not-theirs = alguien lleva un personaje que no es suyo
mortals-flaw-player-pool-repeats = un fondo tiene una carta repetida
mortals-flaw-unknown-id = el ID de un personaje nunca se asignó
mortals-flaw-player-unseated = quien lleva un personaje no tiene puesto
mortals-flaw-call-to-nobody = una petición no es para nadie
mortals-flaw-call-size = una petición es de demasiadas o muy pocas cartas
mortals-flaw-one-sided-contest = un duelo tiene un solo bando
mortals-flaw-stray-flip = una tirada no es de su duelo
mortals-flaw-flip-size = una tirada tiene demasiadas o muy pocas cartas

## Flaws in one of its characters, where $id is the character's number

mortals-flaw-too-much-aside = personaje { $id }: hay demasiados trasfondos apartados
mortals-flaw-belongings = personaje { $id }: lleva demasiado equipo
mortals-flaw-unshown-player = personaje { $id }: solo un PNJ puede estar oculto a la mesa
mortals-flaw-deck = personaje { $id }: el mazo no tiene doce cartas distintas en orden
mortals-flaw-wounds = personaje { $id }: las heridas no concuerdan con el mazo
mortals-flaw-points = personaje { $id }: los puntos están fuera de rango
mortals-flaw-pool-repeats = personaje { $id }: el fondo tiene una carta repetida
mortals-flaw-wounded-with-pool = personaje { $id }: un mazo con heridas aún se puede elegir
mortals-flaw-latest-flip-size = personaje { $id }: una tirada tiene demasiadas o muy pocas cartas
mortals-flaw-latest-flip-deck = personaje { $id }: la última tirada no es de este mazo

## Commands

command-flip = Tira por una acción incierta. Si no tienes personaje, te reparto uno
    .suit = El tipo de acción
    .suit-spades = ♠ Picas: conflicto
    .suit-hearts = ♥ Corazones: social
    .suit-diamonds = ♦ Diamantes: intelecto, percepción
    .suit-clubs = ♣ Tréboles: físico
    .cards = De 1 (más difícil) a 8 (más fácil); lo normal es 4
    .for = Qué intentas hacer
    .character = Otro personaje, no el que llevas
    .secret = Mostrarla solo a tu GM y a ti
    .as = Alguien sin mazo, como: un centinela
command-reroll = Repite tu última tirada. Vale la nueva
    .using = Con qué la pagas; con Determinación mientras quede
    .using-determination = Determinación
    .using-xp = PX
    .character = Otro personaje, no el que llevas
command-extra = Saca la carta extra que da una figura, o cuenta cómo influye
    .story = Cómo entra en la escena el trasfondo de la carta
    .character = Otro personaje, no el que llevas
command-contest = Tira contra otro personaje o un PNJ
    .opponent = A quién te enfrentas. Fuera de campaña, @menciona a quien lo lleva
    .suit = El tipo de acción
    .suit-spades = ♠ Picas: conflicto
    .suit-hearts = ♥ Corazones: social
    .suit-diamonds = ♦ Diamantes: intelecto, percepción
    .suit-clubs = ♣ Tréboles: físico
    .cards = De 1 (más difícil) a 8 (más fácil); lo normal es 4
    .for = Qué está en juego
    .character = Otro personaje, no el que llevas
command-odds = La probabilidad exacta de éxito con 1 a 8 cartas
    .suit = El tipo de acción
    .suit-spades = ♠ Picas: conflicto
    .suit-hearts = ♥ Corazones: social
    .suit-diamonds = ♦ Diamantes: intelecto, percepción
    .suit-clubs = ♣ Tréboles: físico
    .character = Otro personaje, no el que llevas
command-character = Tus personajes de Of Gods and Mortals
command-character-new = Crea un personaje con tu fondo, con 18 cartas al azar o con doce que elijas
    .name = El nombre del personaje
    .cards = Doce cartas justas que sumen hasta 80, como KP 10T 2♦
command-character-keep = Vuelve a elegir del mismo fondo, hasta tu primera tirada
    .cards = Las doce cartas que conservas; omítelo para elegir en un menú
    .character = Otro personaje, no el que llevas
command-character-show = Mira la hoja de un personaje
    .character = Otro personaje, no el que llevas
command-character-use = Cambia de personaje, toma uno libre o trae uno particular a esta campaña
    .character = El personaje que llevarás
command-character-rename = Renombra a tu personaje
    .name = El nombre nuevo
    .character = Otro personaje, no el que llevas
command-character-retire = Retira a tu personaje. Recibes su hoja en un archivo
    .character = Otro personaje, no el que llevas
command-character-note = Dale trasfondo a una carta
    .card = Una carta de tu mazo
    .text = Qué representa: una cicatriz, una deuda, una herencia
    .character = Otro personaje, no el que llevas
command-character-upgrade = Gasta PX para cambiar una carta
    .card = La carta que sueltas
    .to = En qué se convierte. La lista muestra cada precio y cómo cambia tu probabilidad
    .story = El trasfondo de la carta nueva
    .character = Otro personaje, no el que llevas
command-character-export = Descarga tu personaje en un archivo
    .format = JSON, salvo que quieras una hoja de cálculo
    .format-json = json
    .format-csv = csv
    .character = Otro personaje, no el que llevas
command-character-import = Crea un personaje desde un archivo
    .file = JSON o CSV, como los de /character export
command-gm = Dirige una campaña de Of Gods and Mortals
command-gm-claim = Empieza aquí una campaña, o toma su puesto vacío de GM
    .name = Cómo se llama la campaña
command-gm-party = Todas las hojas en una página, con los controles de GM
command-gm-session = Empieza otra sesión, y vuelven todas las repeticiones
    .title = Un título para la nueva sesión
    .summary = Qué pasó en la que termina
command-gm-scene = Abre aquí una escena, con un mensaje fijado que guarda su historia
    .title = Cómo se llama la escena
    .text = Dónde estamos y qué está pasando
    .image = Una imagen de la escena
command-gm-request = Pide una tirada, que se hace con un solo botón
    .character = Un personaje, varios separados por comas, o «todos»
    .suit = El tipo de acción
    .suit-spades = ♠ Picas: conflicto
    .suit-hearts = ♥ Corazones: social
    .suit-diamonds = ♦ Diamantes: intelecto, percepción
    .suit-clubs = ♣ Tréboles: físico
    .cards = De 1 (más difícil) a 8 (más fácil); lo normal es 4
    .for = Para qué es la tirada
    .secret = Mostrar la petición y la tirada solo a quien tira y a ti
command-gm-allow = Da por válida una carta extra
    .character = Quién la sacó
command-gm-deny = Decide que una carta extra no vale
    .character = Quién la sacó
command-gm-xp = Da PX en un palo
    .character = Un personaje, varios separados por comas, o «todos»
    .suit = En qué se ganaron
    .suit-spades = ♠ Picas: conflicto
    .suit-hearts = ♥ Corazones: social
    .suit-diamonds = ♦ Diamantes: intelecto, percepción
    .suit-clubs = ♣ Tréboles: físico
    .amount = 1, si no dices otra cosa
    .reason = Cómo se ganaron
command-gm-injure = Cambia las cartas más altas de un personaje por las más bajas
    .character = Un personaje, varios separados por comas, o «todos»
    .cards = Cuántas cartas; 1, si no dices otra cosa
    .reason = Qué lo causó
command-gm-heal = Devuelve las últimas cartas que perdió un personaje
    .character = Un personaje, varios separados por comas, o «todos»
    .cards = Cuántas cartas; 1, si no dices otra cosa
    .reason = Qué ayudó
command-gm-npc = Crea un PNJ, cuyo mazo solo ves tú
    .name = Su nombre, que la mesa sabrá cuando tire, entre en un duelo o lo muestres
    .cards = Doce cartas que sumen hasta 80; si lo omites, al azar
command-gm-edit = Fija cualquier mazo o cifra. El cambio queda registrado
    .character = El personaje
    .name = Un nombre nuevo
    .cards = El mazo entero: doce cartas, sumen lo que sumen
    .determination = Puntos de Determinación
    .used = Cuánta Determinación se usó en esta sesión
    .suit = El palo cuyos PX fijas
    .suit-spades = ♠ Picas: conflicto
    .suit-hearts = ♥ Corazones: social
    .suit-diamonds = ♦ Diamantes: intelecto, percepción
    .suit-clubs = ♣ Tréboles: físico
    .xp = Los PX de ese palo
    .out = Si el personaje está fuera del juego
command-gm-retire = Quita un personaje o un PNJ. Recibes su hoja en un archivo
    .character = El personaje
command-gm-export = Descarga todo el grupo en un archivo
    .format = JSON, salvo que quieras una hoja de cálculo
    .format-json = json
    .format-csv = csv
command-gm-import = Añade o actualiza los personajes de un archivo, tras ver qué cambiaría
    .file = JSON o CSV, como los de /gm export, o solo un nombre y una descripción por PNJ
