### Spanish, for Spain and Latin America alike. Model-written, and not checked by native speakers.
###
### Address: tú, never vosotros or ustedes. A request to several players is impersonal («toca pujar»).
### Gender: nothing agrees with a player or a name. GM takes no article («tu GM», «quien dirige»), and the host is «quien organiza».
###
### table mesa · game partida · seat puesto · thread hilo · DM MD · prompt aviso · move jugada · deadline plazo
### a story relato · the story historia · lore lore · entry entrada · scene escena · clock reloj · sheet hoja
### deck mazo · hand mano · suit palo (picas, corazones, diamantes, tréboles) · letter figura · jota, reina, rey, as
### Icon Icono · trait rasgo · bank reserva · token ficha · fated en vilo · Twilight Ocaso · automa automa
### poker: bid apostar · match igualar · raise subir · fold retirarse · all-in all-in · showdown cartas arriba
### carta alta, par, doble par, trío, escalera, color, full, póker, escalera de color, escalera real
### gods: bid pujar · burn quemar · pool fondo · age era · challenge impugnar · reveal destapar
### mortals: flip tirada · reroll repetir · contest duelo · NPC PNJ · XP PX · patron protector · foe enemigo · story element trasfondo

## Words that any post may need

language-name = Español
numbered-seat = Puesto { $seat }
your-move-call = { $players }, toca jugar.
picture-left-out = (una imagen)
spoiler = (spoiler)
form-picture = Una imagen para acompañar

suit-clubs = Tréboles
suit-diamonds = Diamantes
suit-hearts = Corazones
suit-spades = Picas

withheld-name = Alguien
withheld-words = (contado en otro lugar)
erased-words = (borrado)

unnamed-user = @alguien
unnamed-channel = #canal
unnamed-role = @rol

## Dates, where Discord does not draw them

time-utc = { $time } UTC
date-long = { $day } de { date-month } de { $year }
date-short = { $day } { date-month-short } { $year }
date-with-time = { $date }, { $time }
date-with-weekday = { date-weekday }, { $date }, { $time }
date-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
date-month-short =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    }
date-weekday =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }

## Delivery

done = Listo.
to-the-host = { $host }, sobre tu partida en { $channel }:
reminder = 🔔 { $players }, la mesa sigue esperando.
button-snooze = Posponer
button-play-again = Jugar otra
form-too-slow = Tardé demasiado en abrir el formulario. Prueba otra vez.
form-not-shown = Discord no quiso abrir ese formulario y nada cambió. Si se repite, avisa a quien administra este bot.
answer-not-shown = Discord no quiso mostrar mi respuesta. Antes de repetir, mira con `/status` si tu jugada se hizo.
answer-only-words = Discord rechazó esta respuesta, así que va solo el texto. Si se repite, avisa a quien administra este bot.
files-gave-way = ⚠️ El envío tardaba demasiado y había gente esperando, así que faltan archivos. Prueba más tarde.
file-refused = ⚠️ Tuve que omitir un archivo. { $reason }
picture-refused = Tuve que omitir una imagen. { $reason }
undeliverable-dms-off = Los MD están desactivados.
undeliverable-shut-out = Quien debía leerlo no puede ver el canal de la mesa.
forgotten = Ya te olvidé. Lo que está publicado en Discord queda fuera de mis registros, y ahí sigue.
forgetting-delayed = Mi base de datos falló a medio camino. Terminaré de olvidarte en cuanto vuelva a funcionar.
too-many-moves = Son muchas jugadas para un minuto. Prueba otra vez { $when }.

## Buttons that many posts have. A button has room for 80 characters.

button-cancel = Cancelar
button-rules = Reglas
button-status = Ver la mesa
button-pause = Pausar
button-resume = Reanudar
button-join = Unirme
button-take-seat = Tomar el puesto
button-decline-seat = No, gracias
button-open-seat = Abrir el puesto
button-give-to-automa = Dárselo al automa
button-open-seat-of = Abrir el puesto de { $player }
button-give-seat-of-to-automa = Dar el de { $player } al automa
button-open-kept-seats = Abrir los reservados

## Help

application-description = Arbitro dos juegos narrativos con cartas. Escribe /play para empezar uno, /flip para probar suerte o /help para saber más.
help-opening = **`/play` empieza una partida.** Le abro un hilo, y el resto pulsa **Unirme**. Desde ahí, cada aviso dice a quién le toca y trae los botones para jugar.
help-closing = `/games` muestra dónde te esperan y los puestos libres del servidor. `/help` con un tema resume las reglas.
help-without-server =
    {""}**`/flip` hace una tirada al momento** y te reparte un personaje si no tienes. `/character show` muestra tu hoja, y `/odds`, tus probabilidades.
    Las partidas completas se juegan en un servidor que me tenga. `/help` con un tema resume sus reglas.
help-in-dm = `/games` muestra dónde te esperan, y `/hand`, tus cartas.
help-tables-without-server = Los recordatorios, los puestos y deshacer son cosa de las partidas en un servidor que me tenga: pide allí este tema. `/games` muestra dónde te esperan, y en `/settings` puedes quitar tus recordatorios, ausentarte o fijar horas de silencio.
help-tables =
    {""}**Ponerse al día:** `/games` muestra dónde te esperan, y `/recap`, lo que te perdiste.
    {""}**Recordatorios:** llegan tras un día, y luego se espacian. En `/settings` los quitas, te ausentas o fijas horas de silencio.
    {""}**Ritmo:** quien organiza fija recordatorios y plazos con `/table pace`. Toda la mesa puede usar `/table nudge` o `/table pause`.
    {""}**Puestos:** `/table leave`, `/table replace` y `/table host` cambian quién juega y quién organiza.
    {""}**Errores:** `/table undo` deshace una jugada que no mostró cartas, y `/table amend` corrige tu último texto.
    {""}**Cuidados:** `/xcard` pausa la mesa sin nombrarte, y `/table lines` lista los temas que se evitan.
    {""}**El registro:** `/table export` te da la historia entera.
help-privacy =
    Guardo tu ID y tu nombre visible de Discord, tus ajustes, tus jugadas y los textos e imágenes que aportas a una partida: con un comando, un formulario, una respuesta a mi aviso o el menú de un mensaje. Tu GM puede añadir un mensaje ajeno, y quien lo escribió puede quitarlo.
    Si el mensaje fijado de una escena dice 🔴 Grabando, guardo los mensajes e imágenes de cada participante tras avisarle, y el nombre y retrato de un proxy. Sigo las ediciones y los borrados. Omito los ((apartes)), las líneas con //, al público y los demás canales. **No grabar lo mío** te deja fuera.
    Leo los mensajes recientes de un canal para buscar lo que me perdí, las 🪙 y mis publicaciones, y no guardo el texto de ningún otro.
    Quien ve el canal de una partida puede leerla allí. Desde fuera solo pueden sus participantes, y quien ya se fue recibe lo que llegó a ver. Quien me administra puede leerlo todo.
    Una partida se guarda hasta que la borra quien la organiza o gestiona el servidor, o por un tiempo si me quitan de él.
    `/settings` desactiva mis MD, y `/forget-me` te entrega tus datos y luego los borra. Mis copias de seguridad conservan lo borrado hasta 30 días, y restaurar una no te trae de vuelta.

## The form of /play. Its title and its labels have room for 45 characters.

play-form-title = Empezar una partida
play-form-game = ¿A qué jugamos?
play-form-name = Nombre de la partida
play-form-name-hint = El Mar de Sal
play-form-pitch = Tu propuesta
play-form-pitch-description = Un par de líneas para quien quiera unirse.
play-form-pace = Ritmo
play-by-post = En diferido
play-by-post-description = A lo largo de días. Recordatorio tras un día.
play-live = En vivo
play-live-description = De una sentada. Recordatorio a los diez minutos.

## What /play answers. A link shows as the name of a channel, and no stop may follow it.

play-opened-in-thread =
    {""}**{ $title }** ya tiene mesa en { $link }
    -# El resto se une desde mi mensaje de aquí.
play-opened-here = **{ $title }** ya tiene mesa, aquí mismo.
play-no-thread = -# No pude crearle un hilo. Quien gestione el servidor verá qué me falta si usa aquí `/server setup`.
play-no-forum = -# El foro del servidor está cerrado para ti o para mí. Quien lo gestione verá qué me falta con `/server setup`.
play-joined =
    Ya tienes puesto. Se juega en { $link }
    -# Tus cartas llegarán por MD, y también las ves con `/hand`.

## A table's advert and its pinned board

board-advert = 🃏 **{ $title }**: { $link }
board-advert-hosted = 🃏 **{ $title }**, organiza **{ $host }**: { $link }
board-advert-full = No quedan puestos. Cualquiera puede leer.
board-advert-finished = Esta partida terminó.
board-advert-ended = Esta mesa se cerró.
board-heading = 📌 **{ $title }**
board-heading-hosted = 📌 **{ $title }**, organiza { $host }
board-seats-left =
    { $seats ->
        [one] **Queda { $seats } puesto.**
       *[other] **Quedan { $seats } puestos.**
    }
board-seats-open = **Hay puestos libres.**
board-waiting = Esperando a { $players }.
board-empty-seats =
    { $seats ->
        [one] Alguien se fue, y quien organiza aún no ha abierto su puesto.
       *[other] Se fueron { $seats } personas, y quien organiza aún no ha abierto sus puestos.
    }
board-paused = ⏸️ En pausa.
board-finished = 🏁 Terminada.
board-ended = Esta partida se cerró.
board-other-players =
    { $players ->
        [one] { $players } más
       *[other] { $players } más
    }
board-greeting = 👋 { $player } se sienta a la mesa.
board-short-lobby = { $host }, aún falta gente en esta mesa. Si nadie se une, se cierra { $when }.
board-short-lobby-fillable = { $host }, aún falta gente en esta mesa. Puedo ocupar los puestos vacíos para que empieces ya. Si nadie se une, se cierra { $when }.

## The fair deal

fair-deal-button = Juego limpio
fair-deal-footnote = Huella del barajado: { $fingerprint }
fair-deal-checkable = Ya se puede comprobar cómo barajé.
fair-deal-opening = **Juego limpio.** Barajo siempre a partir de una semilla que fijo antes de repartir.
fair-deal-fingerprint = Huella: { $fingerprint }
fair-deal-seed = Semilla: { $seed }
fair-deal-seed-secret = La semilla es secreta hasta que acabe la partida o la sesión. Entonces la da este botón.
fair-deal-session-before = De la sesión anterior:
fair-deal-how-to-check = La huella es el SHA-256 de la semilla, y su primera mitad está en el canal. Una vez revelada la semilla, `demiurge verify` comprueba cada carta del archivo de `/table export format:json`.

## Pictures

drawing-owner =
    { $colour ->
        [orange] { $owner } (naranja)
        [blue] { $owner } (azul)
        [purple] { $owner } (morado)
        [green] { $owner } (verde)
        [red] { $owner } (rojo)
        [yellow] { $owner } (amarillo)
        [brown] { $owner } (marrón)
       *[white] { $owner } (blanco)
    }

## What happens to a table

table-paused = ⏸️ En pausa.
table-paused-by = ⏸️ **{ $player }** pausó la mesa.
table-dozed = ⏸️ En pausa: pasaron tres plazos sin que nadie jugara.
table-x-card = ❌ **Alguien usó la tarjeta X.** La mesa queda en pausa, y nadie debe explicaciones.
table-resumed = ▶️ Sigue el juego.
table-player-left = **{ $player }** dejó la mesa.
table-seat-left-empty = El puesto { $seat } quedó vacío.
table-seat-offered = Se ofreció el puesto { $seat } a otra persona.
table-seat-taken = **{ $player }** toma el puesto { $seat }.
table-new-host = Ahora organiza { $player }.
table-move-undone = ↩️ Se deshizo una jugada.
table-move-of-player-undone = ↩️ Se deshizo una jugada de **{ $player }**.
table-amended = ✏️ **{ $player }** hizo una corrección: { $words }
table-reminders-after = Recordatorios: **tras { $time }**.
table-reminders-off = Recordatorios: **no**.
table-deadline-after = Plazo: **{ $time }**.
table-deadline-off = Plazo: **ninguno**.
table-line-drawn = Desde ahora, esta mesa evita: { $subject }
table-moved-for-player = ⏰ Venció el plazo, así que hice por **{ $player }** la jugada más discreta.
table-moved-here = La partida sigue en este canal.
table-abridged = El archivo del que viene esta mesa no traía las jugadas anteriores.
table-name-claimed = 🎭 **{ $player }** escribe como **{ $name }**.
table-name-unclaimed = El nombre **{ $name }** vuelve a estar libre.
table-inscribed = 📖 **{ $name }** entró en el lore.
table-world-joined = 🌍 Otro mundo se unió a esta campaña, con su lore y sus fondos.
table-now-closed = 🚪 Ahora se entra con permiso, que se pide desde `/status`.
table-now-open = 🚪 Ahora puede entrar cualquiera.
table-now-assistant = 🎭 **{ $player }** es ahora ayudante de GM.
table-player-again = **{ $player }** deja de ser ayudante.
table-secrets-entrusted = 🔑 Quien dirigía le confió sus secretos a **{ $player }**.
table-gm-elected = 🔑 La mesa lo acordó: **{ $player }** guarda ahora los secretos de GM.
table-by-manager = Lo hizo **{ $manager }**, que gestiona el servidor.
table-lapsed = Esta mesa no se llenó, así que la cerré. `/play` abre otra.
table-ended = Esta partida se cerró. `/table export` da su registro.
rematch-opened = 🔁 **{ $host }** abre otra partida, con los mismos ajustes.

## How a table stands

table-status-paused = ⏸️ **Esta mesa está en pausa.**
table-status-ended = **Esta partida se cerró.** `/table export` da su registro.
table-lines-and-veils = Líneas y velos
table-stale-control = Eso era de un momento anterior y nada cambió. Así está la mesa ahora.
table-stalled = No puedo publicar allí. { $reason } No se pierde nada: la partida espera. Cuando se arregle, `/status` la retoma allí. O usa `/table move` en otro canal.
table-stall-warning = ⚠️ No puedo publicar en el canal de esta partida, y sus mensajes esperan. Usa allí `/status` para reintentarlo.
table-post-refused = Discord rechazó uno de mis mensajes, quizá por un enlace. La jugada se hizo igual.
table-stranded = ⚠️ Me quitaron del servidor de esta partida: no espera a nadie hasta que vuelvan a añadirme.

## Seats, and players who are missed

table-seat-offer = { $newcomer }, ¿quieres el puesto { $seat }? Te quedas con sus cartas y su turno. Las manos llegan por MD.
table-seat-declined = Rechazaron tu oferta del puesto { $seat }.
seat-open = 🪑 El puesto de **{ $player }** está libre. Quien lo tome hereda la historia, sus cartas y su turno.
seat-is-open = 🪑 **Hay un puesto libre.** Quien lo tome hereda la historia, sus cartas y su turno.
seat-call = 🪑 Falta alguien en **{ $title }**: { $link }
seat-with-automa = El automa juega el puesto { $seat } hasta que lo tome una persona.
seat-way-to-game = Se juega en { $link }
seat-lost =
    La mesa de **{ $title }** no podía esperar más y sigue sin ti: { $link }
    Mientras nadie tome tu puesto, lo recuperas allí con `/table accept`.
seat-left-server = **{ $player }** dejó el servidor.
seat-awaited-empty = La mesa espera al puesto que dejó **{ $player }**.
seat-host-can-fill =
    { $automa ->
        [yes] { $host }, puedes abrir el puesto a cualquiera o dárselo al automa.
       *[no] { $host }, puedes abrir el puesto a cualquiera.
    }
seat-anyone-can-fill =
    { $automa ->
        [yes] Cualquiera de la mesa puede abrir el puesto o dárselo al automa.
       *[no] Cualquiera de la mesa puede abrir el puesto.
    }
table-reminders-given-up = La mesa sigue esperando a { $players }, y no enviaré más recordatorios. { table-host-can }
table-overdue = Venció el plazo de { $players }, en una jugada que solo puede escribir una persona. { table-host-can }
table-host-can = Puedes usar `/table nudge`, `/table replace` o `/table pause`.

## Players' own messages

hint-menu = **Apps › Usar como mi relato**
hint-reply-tip = Puedes responder a un aviso con tu texto y tus imágenes.
hint-reply-here = **{ $player }**, para contarlo en un mensaje tuyo, responde a este.
hint-reply-here-away = **{ $player }**, para contárselo a toda la mesa, responde a este mensaje.
hint-answered-below = ✅ **{ $player }** escribió abajo.
hint-blank = { $author }, Discord me ocultó esa respuesta porque no me mencionaba. Pásamela con { hint-menu }, en su menú.
hint-hidden-by-answer = { $author }, Discord me oculta las respuestas a ese mensaje. Pásame la tuya con { hint-menu }, en su menú.
hint-sticker = { $author }, no puedo guardar un sticker. Responde con texto o una imagen, sin quitar la mención.
hint-empty = { $author }, esa respuesta no trae texto ni imagen que pueda guardar. Responde otra vez con algo.
hint-beside-prompt = { $author }, no respondiste a tu aviso, así que lo tomé como charla. Para que cuente, elige { hint-menu } en su menú.
hint-entry-too-long = { $author }, es demasiado: en una entrada caben { $limit } caracteres. Acórtalo, o usa su comienzo con { hint-menu }.
hint-story-too-long = { $author }, es demasiado: en un relato caben { $limit } caracteres. Edítalo para acortarlo.
hint-file-too-long = { $author }, es demasiado: en un relato caben { $limit } caracteres. Responde con uno más corto.
hint-too-late = { $author }, esa respuesta llegó tarde para su aviso. Para añadirla, elige { hint-menu } en su menú.
hint-paused = { $author }, la mesa está en pausa. Cuando siga, pásame eso con { hint-menu }.
hint-refused = { $author }, no pude aceptar esa respuesta. { hint-menu } la acepta o te dice por qué no.
hint-edit-refused = { $author }, me quedé con tu texto de antes de editarlo. { hint-menu } te dice por qué.
hint-not-recorded = { $author }, no pude grabar ese mensaje. { hint-menu } lo acepta o te dice por qué no.
hint-which-prompt = ¿A cuál de estos responde ese mensaje?
hint-replace-draft = ¿Tu mensaje es una respuesta nueva, en lugar del borrador? Si el borrador te gusta, acéptalo con su botón.
hint-replace-draft-button = Sustituir el borrador
hint-taken = ✅ Ese mensaje es tu { text-noun }.
hint-choice-left = Ahora pulsa tu elección en el aviso.
hint-shortened = En una entrada caben { $limit } caracteres, así que guardé el comienzo: { $words }
hint-extended = ✅ Ese mensaje es ahora la continuación de tu «{ $start }».
hint-followed = ✅ Ya tengo ese mensaje tal como quedó.
hint-unchanged = Ya tengo ese mensaje, y cuenta una sola vez. Si lo editas, vuelve a usar esto.
hint-same-as-reply = ✅ Esa es la respuesta que ya te acepté: cuenta una sola vez.
hint-nothing-to-keep = Ese mensaje no trae texto ni imagen que pueda guardar.
hint-picture-not-kept = No pude guardar **{ $file }**. { $reason }
hint-kept-all-but-picture = ⚠️ Guardé todo menos **{ $file }**. { $reason }

## The names under which proxy bots post

claim-needed-for-coin = Ese mensaje viene de un bot proxy, y nadie ha reclamado su nombre. Quien lo escribió puede hacerlo con { hint-menu }. Mientras tanto, usa `/token` para decir a quién va.
claim-without-story = La mesa ya sabe que ese nombre es tuyo. No se espera ningún texto tuyo, así que no guardé ningún relato.
claim-held-by-another = **{ $player }** reclamó el nombre **{ $name }**. Si no es suyo, quien organiza puede liberarlo.
claim-undo-button = Liberar (quien organiza)
claim-undone = Ese nombre vuelve a estar libre.
claim-undone-stories-stay = Lo escrito con él sigue en el registro, y se corrige con `/table amend`.

## Recording a scene

record-by-reply = Responde a este mensaje o a una petición, y tu texto entra en la historia.
record-is-on = 🔴 Grabando: lo que la mesa escriba aquí entra en la historia.
record-button = Grabar
record-button-stop = Dejar de grabar
record-button-keep-out = No grabar lo mío
record-button-record-me = Volver a grabarme
record-button-take-all-out = Borrar lo grabado
record-notice = { $named ->
        [yes] 🔴 { $players }, desde ahora esta escena se graba.
       *[no] 🔴 Desde ahora esta escena se graba.
    } Cuando el mensaje fijado de una escena lo indica, guardo para la historia los mensajes e imágenes de la mesa, y sigo sus ediciones y borrados.
record-notice-asides = Omito los ((apartes)), las líneas que empiezan con // y a quien no tiene puesto.
record-notice-late = No guardé nada de lo que escribiste antes. { hint-menu } añade un mensaje.
record-stopped = ⏹️ Esta escena ya no se graba.
record-stopped-at-quota = ⏹️ La grabación se detuvo por falta de espacio, y el último mensaje no se guardó. { refused-quota-advice } Luego quien dirige puede volver a pulsar **Grabar**.
record-stopped-unreadable = ⏹️ La grabación se detuvo: Discord ya no me muestra los mensajes normales. Las respuestas al mensaje de la escena siguen entrando en la historia.
record-stopped-unlinked = ⏹️ La grabación se detuvo: este canal ya no es parte de la campaña.
record-kept-out = Desde ahora no grabo nada tuyo en esta campaña, y tu GM no puede añadir tus mensajes. Sí entran en la historia tus respuestas a mis avisos y lo que me pases con { hint-menu }.
record-back-in = Desde ahora, lo que escribas en las escenas grabadas de esta campaña entra en la historia.
refused-record-not-staff = Solo tu GM inicia o detiene una grabación. **No grabar lo mío** te deja fuera de ella.
refused-record-unavailable = Discord no me muestra los mensajes normales, así que no puedo grabar. Quien administra este bot puede activar su intent Message Content.
refused-scene-over = Esa escena ya terminó.

## Messages as passages of a campaign's story

passage-added = ✅ Ese mensaje ya está en la historia, a nombre de **{ $player }**.
passage-added-by-gm =
    Tu GM añadió un mensaje tuyo a la historia en { $channel }
    Sigue siendo tuyo. Para quitar cualquiera que tenga ✅, elige { hint-menu } en su menú.
passage-kept-already = Ese mensaje ya está en la historia.
passage-button-take-out = Quitarlo
passage-taken-out = Quité ese mensaje de la historia, y borré su texto y sus imágenes.
passage-all-taken-out = { $passages ->
        [one] Quité de la historia un mensaje tuyo, y lo borré.
       *[other] Quité de la historia { $passages } mensajes tuyos, y los borré.
    }
refused-passage-not-kept = Ese mensaje no está en la historia.
refused-passage-of-bystander = Quien escribió eso no tiene puesto en esta campaña, así que no entra en la historia.
refused-passage-kept-out = Quien lo escribió prefiere dejarlo fuera de la historia. Nadie más puede añadirlo.
refused-passage-only-asides = Ese mensaje va fuera de personaje: solo tiene ((apartes)) o líneas que empiezan con //.

## Words that would leave the place where they were typed

share-words = Esto no se quedaría aquí: **lo vería todo el mundo en { $channel }.** ¿Lo compartes?
share-picture = Esa imagen no se quedaría aquí: **la vería todo el mundo en { $channel }.** ¿La compartes?
share-more-texts =
    { $texts ->
        [one] Con { $texts } texto más.
       *[other] Con { $texts } textos más.
    }
share-agree-button = Compartir con la mesa
share-decline-button = No compartir

## Corrections

text-noun =
    { $noun ->
        [answer] respuesta
        [card-note] nota de carta
        [description-of-an-age] descripción de era
        [draft] borrador
        [entry] entrada
        [name] nombre
        [note] nota
        [page-entry] entrada de página
        [pitch] propuesta
        [question] pregunta
       *[story] relato
        [title] título
        [topic] tema
        [trait] rasgo
    }
correction-which = ¿Cuál debería decir «{ $words }»?
correction-candidate = { $number }. Tu { text-noun }
correction-form-title = Corregir { text-noun }
correction-form-words = Como debe quedar
correction-made = Corrección hecha ({ text-noun }).
correction-old-words = Antes decía
correction-take-back-button = Deshacer
correction-of-own-text = ✏️ **{ $player }** corrigió su { text-noun }.
correction-of-others-text = ✏️ **{ $player }** le corrigió a { $author } su { text-noun }.
correction-undid-own-move = ↩️ **{ $player }** deshizo su última jugada.
correction-undid-others-move = ↩️ **{ $player }** deshizo la última jugada de **{ $mover }**.
correction-movers-move-undone = ↩️ Se deshizo la última jugada de **{ $mover }**.
correction-move-undone = ↩️ Se deshizo la última jugada.

## A campaign's roster

door-roster = Quién está en la mesa
door-is-open = **Acceso libre**: se une quien haga aquí una tirada o cree un personaje.
door-is-closed = **Con permiso**: hay que pedir entrar, y no basta una tirada.
door-players = Juegan
door-assistants = Ayudantes de GM
door-newcomers = Piden unirse
door-newcomer-menu = Dejar entrar a alguien
door-assistant-menu = Nombrar ayudante de GM
door-player-menu = Quitar el cargo de ayudante
door-removal-menu = Sacar a alguien de la mesa
door-open-button = Acceso libre
door-close-button = Exigir permiso

## Asking to join a campaign

door-closed-note = Aquí se entra con permiso de quien dirige.
door-knock-button = Pedir unirme
door-request = { $gm }, **{ $newcomer }** pide unirse.
door-request-without-gm = GM, **{ $newcomer }** pide unirse.
door-let-in-button = Dejar entrar (GM)
door-turn-away-button = Ahora no
door-let-in = **{ $newcomer }** ya puede entrar.
door-turned-away = **{ $newcomer }** pidió unirse, pero por ahora no podrá ser.
door-welcome = 👋 { $player } se une a la campaña.
door-character-button = Mi personaje

## A finished world that would join a campaign

door-world-request = { $host }, ¿puede **{ $world }** unirse a tu campaña? Su lore también sería tuyo, y sus participantes traerían sus fondos.
door-world-admit-button = Que se una
door-world-refuse-button = Por separado
door-world-admitted = **{ $world }** es parte de esta campaña.
door-world-refused = **{ $world }** queda fuera de esta campaña.

## Who gets a GM's secrets

secrets-before-leaving = ¿Quién hereda tus secretos cuando te vayas? Pasará a ser GM.
secrets-before-forgetting = ¿Quién hereda tus secretos cuando te olvide? Pasará a ser GM.
secrets-nobody-hides = Si no eliges a nadie, quedan ocultos hasta que la mesa acuerde quién dirige.
secrets-nobody-closes = Si no eliges a nadie, la mesa se cierra, porque el juego no ha empezado.
secrets-unlisted-heirs = Para alguien que no esté en la lista, usa antes `/table host`.
secrets-heir-button = Dárselos a { $player }
secrets-nobody-hides-button = Nadie, por ahora
secrets-nobody-closes-button = Nadie: cerrar la mesa
secrets-poll = 🔑 ¿Puede **{ $candidate }** ser GM y **ver los secretos de GM**?
secrets-poll-gm-decides = Decide quien dirige, salvo que media mesa se oponga. Si no contesta, la mesa podrá resolverlo { $when }, pulsando de nuevo.
secrets-poll-players-decide = Votos necesarios de quienes jugaron con su GM anterior: { $votes }. Si alguien no contesta, el resto podrá resolverlo { $when }, pulsando de nuevo.
secrets-poll-tally = Por ahora: { $yes } a favor, { $no } en contra.
secrets-poll-request = ¿De acuerdo?
secrets-poll-agree-button = A favor
secrets-poll-object-button = En contra
secrets-poll-agreed = Se acordó el cambio de GM.
secrets-poll-refused = Se rechazó una petición para ser GM.
secrets-poll-lapsed = Caducó una petición para ser GM.

## A channel that is linked to a campaign

link-made = Este canal es ahora parte de la campaña de { $home }.
link-found = Este canal ya es parte de la campaña de { $home }.
link-switched = Cambié { $channel }. Lo ocurrido hasta ahora lo siguen leyendo las mismas personas.
link-seen-by-all = Toda la mesa puede verlo.
link-seen-by-some = Quizá no toda la mesa pueda verlo.
link-is-open = Es una escena **abierta**: lo que pase aquí va al resumen y al libro de toda la mesa.
link-is-closed = Es una escena **cerrada**: solo quienes jueguen aquí la tendrán en su resumen y su libro.
link-close-button = Hacerla cerrada
link-open-button = Abrirla a toda la mesa

## A player's games

games-own = Tus partidas
games-own-none = No estás en ninguna partida en curso. `/play` empieza una.
games-hidden-title = Una partida que no puedes ver
games-own-awaited = 🔔 **te toca**
games-own-paused = en pausa
games-hand-button = Mano { $number }: { $title }
games-save-button = Guardar { $number }: { $title }
games-open-seats = Puestos libres en este servidor
games-join-button = Unirme a { $title }
games-take-seat-button = Tomar el puesto en { $title }
games-needs-player = **Falta alguien para seguir.**

## A server's games

games-of-server =
    { $games ->
        [one] { $games } partida, { $running } en curso
       *[other] { $games } partidas, { $running } en curso
    }
games-of-server-none = Este servidor no tiene partidas. `/play` empieza una.
games-page = página { $page } de { $pages }
games-waits-for = Espera a { $players }
games-waits-for-players = Espera gente
games-waits-for-nobody = No espera a nadie
games-paused = En pausa
games-finished = Terminada
games-ended = Cerrada
games-stranded = Me quitaron de su servidor
games-last-move = última jugada { $when }
games-manage-menu = Gestionar una partida
games-previous-button = ‹ Anterior
games-next-button = Siguiente ›
games-setup-button = Ajustes
games-hand-over-menu = Cambiar quién organiza
games-export-book-button = Exportar libro
games-export-json-button = Exportar JSON
games-end-button = Cerrar
games-delete-button = Borrar
games-all-button = Ver todas
games-hidden-card = Solo quien ve su canal puede exportarla o cederla. Tú puedes cerrarla o borrarla.

## The games of a server that has removed the bot

games-removed = Me quitaron del servidor donde organizas { $games }.
games-other-games =
    { $games ->
        [one] { $games } partida más
       *[other] { $games } partidas más
    }
games-removed-waiting = Allí ya no se espera a nadie. Si vuelven a añadirme, el juego sigue.
games-removed-deletion = Si no, todo se borrará { $when }.
games-removed-options = Puedes exportar o borrar una partida aquí, o con `/table export` y `/table delete`.
games-removed-menu = Exportar o borrar una partida

## Deleting a game

deletion-question = ¿Borrar **{ $title }** para siempre, con sus relatos e imágenes? Su canal sabrá quién fue.
deletion-question-untitled = ¿Borrar esta partida para siempre, con sus relatos e imágenes? Su canal sabrá quién fue.
deletion-with-copy = Primero te daré su copia en JSON, y la borraré cuando te haya llegado.
deletion-without-copy = **No se guarda copia**: solo puede exportarla quien ve su canal. Sus participantes pueden hacerlo antes.
deletion-confirm-button = Borrarla
deletion-save-it = **Guárdala ahora.** Discord no conserva este mensaje.
deletion-no-copy-made = No pude exportar la partida, así que no la borré.
deletion-copy-lost = Discord no aceptó la copia, así que no borré la partida.
deletion-copy-outdated = Alguien jugó después de que hice esa copia, así que no borré la partida.
deletion-retry-button = Exportar y borrar
deletion-unsaved-button = Borrar sin copia
deletion-done = Borrada, con sus relatos e imágenes.
deletion-news = 🗑️ { $user } borró **{ $title }**, con sus relatos e imágenes.
deletion-news-untitled = 🗑️ { $user } borró esta partida, con sus relatos e imágenes.

## A server's setup. Each setting has the same number as its control.

server-setup = Ajustes del servidor
server-places = 1. **Se juega en** { $channels }
server-places-any = 1. **Se juega en** cualquier canal
server-hosts = 2. **Organiza:** { $role }
server-hosts-any = 2. **Organiza:** cualquiera
server-forum = 3. **`/play` publica en** { $forum }
server-forum-none = 3. **`/play` abre** un hilo
server-pinged = 4. **Las mesas nuevas avisan a** { $role }, máx. una vez por hora
server-pinged-none = 4. **Las mesas nuevas** no avisan
server-pace-live = 5. **Ritmo habitual:** en vivo
server-pace-by-post = 5. **Ritmo habitual:** en diferido
server-language = 6. **Idioma de las mesas:** { $language }
server-language-openers = 6. **Idioma de las mesas:** el de quien las abre
server-setup-note = Lo empezado sigue. Quien gestiona puede organizar.
server-places-menu = 1. Canales para jugar
server-hosts-menu = 2. Rol que puede organizar
server-forum-menu = 3. Foro de partidas
server-pinged-menu = 4. Rol al que avisar
server-live-button = 5. Jugar en vivo
server-by-post-button = 5. Jugar en diferido
server-language-button = 6. Idioma
server-language-question = ¿En qué idioma se juega en las mesas nuevas? Quien organiza una puede cambiarlo con `/table language`.
server-language-choice-openers = El de quien las abre
server-check-button = Revisar
server-games-button = Partidas

## What is in the way of a server's setup

server-no-snags =
    ✅ Aquí no me falta ningún permiso.
server-channel-deleted = Borraron el canal **{ $name }**, así que sigo sin él.
server-unnamed-channel-deleted = Borraron el canal, así que sigo sin él.
server-forum-deleted = Borraron el foro **{ $name }**, así que sigo sin él.
server-unnamed-forum-deleted = Borraron el foro, así que sigo sin él.
server-role-deleted = Borraron el rol **{ $name }**, así que sigo sin él.
server-unnamed-role-deleted = Borraron el rol, así que sigo sin él.
server-channel-hidden = En { $channel } me falta **{ permission-view-channel }**. { permission-for-games }
server-lacks-permission = En { $channel } me falta **{ $permission }**. { $purpose }
server-forum-needs-tags = { $forum } exige etiquetar cada publicación, así que uso hilos.
server-role-unpingable = No puedo avisar a { $role } hasta que dejes que cualquiera lo mencione.
server-unchecked = Discord no respondió y no pude revisarlo todo.

## Lengths of time

time-weeks =
    { $weeks ->
        [one] { $weeks } semana
       *[other] { $weeks } semanas
    }
time-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
time-hours =
    { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
time-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
time-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
time-quiet-hours = de { $from } a { $until }

## Times that were mistyped

time-not-a-length = «{ $typed }» no es una duración. Escribe algo como 30s, 8h, 2d o «no».
time-not-a-date = «{ $typed }» no es una fecha ni una duración. Escribe algo como 2027-01-15, 15 de enero, 3d, 2 semanas o «no».
time-too-short = Es muy poco: el mínimo son 10 segundos.
time-too-long = Es demasiado: el máximo es un año.
time-date-has-passed = Esa fecha ya pasó: { $date }. Dame una futura.
time-date-is-ambiguous = Puede ser «{ $one }» o «{ $other }». Escríbelo de una de esas formas.
time-month-and-day =
    { $month ->
        [1] { $day } de enero
        [2] { $day } de febrero
        [3] { $day } de marzo
        [4] { $day } de abril
        [5] { $day } de mayo
        [6] { $day } de junio
        [7] { $day } de julio
        [8] { $day } de agosto
        [9] { $day } de septiembre
        [10] { $day } de octubre
        [11] { $day } de noviembre
       *[12] { $day } de diciembre
    }
time-month-is-shorter = En { $year }, { time-month } solo tiene { $days } días.
time-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
time-unknown-zone = No conozco la zona horaria «{ $typed }». Elige una de la lista, o escribe algo como Europe/Madrid, America/Lima o UTC-3.
time-zone-is-ambiguous = «{ $typed }» puede ser { $zones }. Elige una de la lista, o nombra una gran ciudad cercana.
time-not-hours = «{ $typed }» no es una franja horaria. Escribe algo como 22:00-08:00, 10pm-8am o «no».
time-quiet-all-day = Las horas de silencio no pueden empezar y acabar a la misma hora.

## When something fails

failed-database-busy = Mi base de datos está ocupada y nada cambió. Prueba en un momento.
failed-disk-full = Mi disco está lleno y nada cambió. Avisa a quien administra este bot.
failed-database = No pude usar mi base de datos y nada cambió. Avisa a quien administra este bot.
failed-fault = Tuve un fallo y nada cambió. Avisa a quien administra este bot.
failed-busy-with-files = Estoy con los archivos de otra gente y nada cambió. Prueba más tarde.
done-unreadable-cleared = No se pudo leer esa partida. El canal queda libre para otra.
done-posts-retried = Había mensajes pendientes para el canal de esta partida. Los estoy reenviando.

## Opening a table

refused-no-server = Una partida necesita un canal en un servidor que tenga este bot.
refused-channel-occupied =
    { $slot ->
        [campaign] En este canal ya hay una campaña en curso.
       *[game] En este canal ya hay una partida en curso.
    } `/status` la muestra, y quien la organiza puede cerrarla con `/table end`. Cabe otra en un hilo o en otro canal.
refused-launch-repeated = Ya abriste **{ $name }**: { $channel }
refused-launch-under-way = Todavía estoy abriendo **{ $name }**. Aparecerá en `/games`.
refused-too-many-untouched = Tienes aquí { $tables } mesas sin estrenar, y ese es el límite. `/games` las muestra, y `/table end` cierra una.
failed-thread = No pude crear un hilo para esa partida. Prueba otra vez.
refused-user-quota = Eso superaría los { $mib } MiB de espacio que te reservo, así que nada cambió. { refused-quota-advice }
refused-server-quota = Eso superaría los { $mib } MiB de espacio que reservo a este servidor, así que nada cambió. { refused-quota-advice }
refused-quota-advice = Libera espacio borrando una partida vieja con `/table delete`, o pide más a quien administra este bot.

## Who may reach a table

refused-table-gone = Esa mesa se borró.
refused-not-seated = No tienes puesto en esta mesa.
refused-not-seated-nor-here = No tienes puesto en esta mesa, y no es la de este canal.
refused-not-seated-yet = Aún no tienes puesto en esta mesa. Tómalo primero en el canal de la partida.
refused-no-longer-seated = Ya no tienes puesto en esta mesa. `/recap` y `/table export` te dan lo que llegaste a ver.
refused-left-server = Dejaste el servidor de esa partida. `/recap` te da lo que llegaste a ver.
refused-shut-out = Esa partida está en un canal que no puedes ver. Pide acceso a quien modere. Si tienes puesto allí, puedes dejarlo con `/table leave`.
refused-shut-out-of-joining = Esa partida está en un canal que no puedes ver. Habla con quien la organiza.
refused-sight-unproven = Discord no me dice si ves el canal de esa partida, así que desde aquí solo pueden usarla sus participantes. Prueba en ese canal.
refused-unknown-language = No tengo ese idioma. Elige { $languages }.
refused-not-host = Solo puede hacerlo quien organiza la mesa o tiene Gestionar servidor.
refused-not-staff = Solo pueden hacerlo quien dirige la campaña y sus ayudantes.
refused-not-manager = Eso requiere el permiso **Gestionar servidor**, y solo vale en ese servidor.

## Making a move

refused-foreign-move = Esa jugada no es de este juego.
refused-unshared = Lo leería toda la mesa, así que nada cambió. Hazlo en el canal de la partida.
refused-paused = Esta mesa está en pausa. Se reanuda con `/table resume`.
refused-ended = Esta partida se cerró. `/table export` aún da su registro.
refused-game-over = Esta partida terminó. `/table export` da su registro.

## Joining and leaving

refused-joined-already = Ya tienes puesto. Se juega en { $channel }
refused-seated-already = Ya tienes puesto en esta mesa.
refused-join-stalled = No puedo publicar en el canal de esa partida, así que por ahora no admite a nadie.
refused-table-full = Esa mesa está llena. `/games` muestra otros puestos libres.
refused-seats-kept = Los puestos de esa mesa son por invitación. Quien la organiza puede abrirlos a cualquiera.
refused-no-rematch = Esa partida no se puede repetir desde aquí. `/play` abre una nueva.
refused-rematch-is-players = Eso es para quienes tuvieron cartas en esta partida. Abre la tuya con `/play`.
refused-rematch-elsewhere = La siguiente partida se abre donde se jugó la anterior. Púlsalo allí: { $channel }
refused-own-seat-waits = Dejaste esta mesa. `/table accept` te devuelve tu puesto.
refused-second-seat = Dejaste tu puesto en esta mesa, y quien vio las cartas de un puesto no puede tomar otro.
done-left = Dejaste la mesa.
done-left-seat-empty = Dejaste la mesa. Mientras tu puesto siga vacío, `/table accept` te lo devuelve.
done-left-secrets-hidden = Dejaste la mesa. Tus secretos siguen ocultos, salvo que se acuerde un cambio de GM. Hasta entonces, `/table accept` te devuelve tu puesto.
done-left-table-closed = Dejaste la mesa, y se cerró.

## Handing on a seat

refused-nobodys-seat = Ese puesto no es de nadie en esta mesa. `/status` muestra quién juega.
refused-offer-in-lobby = No puedo ofrecer ese puesto: el juego no ha empezado, así que basta con irse y unirse.
refused-offer-of-insider = No puedo ofrecer ese puesto: ha visto los secretos de GM, y solo quien dirige puede cederlo.
refused-offer-to-seated = No puedo ofrecer ese puesto: **{ $player }** ya está en esta mesa.
refused-offer-of-second-seat = No puedo ofrecer ese puesto: **{ $player }** ya tuvo otro en esta partida.
done-seat-offered = Ofrecido. Nada cambia hasta que acepte.
refused-no-offer = No te han ofrecido ningún puesto en esta mesa. Quien la organiza puede hacerlo con `/table replace`.
done-seat-declined = Se lo diré a quien organiza.
done-seat-taken = El puesto es tuyo. Tus cartas llegan por MD, y también las ves con `/hand`.
done-seat-freed = El puesto quedó libre.
done-seat-to-automa = Ahora el automa juega ese puesto.
done-kept-seats-opened = Ya puede unirse cualquiera.
refused-vacancy-is-hosts = Eso le toca a quien organiza. Si tampoco contesta, o si un puesto vacío lleva un día frenando la partida, podrá hacerlo cualquiera de la mesa.
refused-automa-cannot-play = El automa no puede jugar ese puesto. **Abrir el puesto** le busca una persona.
refused-lobby-is-gms = Esta mesa guarda los secretos de su GM y no puede empezar en su ausencia. `/play` abre otra.
refused-seat-after-removal = Te sacaron de esta mesa, así que solo quien la organiza puede darte un puesto.
refused-seat-taken = Ese puesto ya está ocupado.
refused-seat-seen-to = Lo de ese puesto ya se resolvió. `/status` muestra quién juega.
refused-host-unseated = Para organizar esta mesa hay que tener puesto en ella.
refused-host-already = Esa persona ya organiza la mesa.

## A campaign's players

done-campaign-joined = Ya tienes puesto. Crea tu personaje con `/character new`.
done-gm-asked = Ya le pregunté a quien dirige.
refused-asked-already = Ya lo pediste, y quien dirige aún no responde.
refused-too-many-asking = Hay demasiada gente esperando respuesta. Pídelo más tarde.
refused-answered-already = Eso ya tiene respuesta.
refused-not-a-player = Esa persona ya no juega en esta campaña.
refused-assistants-are-gms = Solo quien dirige puede nombrar o quitar ayudantes.
refused-assistant-already = Ya es ayudante, así que nada cambió.
refused-player-already = Ya no era ayudante, así que nada cambió.

## A new GM

refused-no-longer-gm = Ya no eres GM de esa mesa, así que nada cambió.
refused-secrets-abandoned = Los secretos de quien dirigía siguen aquí, y no queda nadie de su mesa para dar el visto bueno. Para empezar de cero, usa `/table end` y luego { $command }.
refused-seat-offered-elsewhere = Ese puesto se le ofreció a otra persona.
refused-poll-open-already = Ya se le preguntó a la mesa.
refused-too-many-polls = Hay demasiadas peticiones para ser GM. Pídelo cuando la mesa responda.
done-poll-opened = El puesto de GM trae sus secretos, así que pedí el visto bueno a la mesa.
refused-poll-over = Esa votación terminó. `/status` muestra quién dirige ahora.
refused-no-vote = Solo deciden quienes tenían puesto aquí la última vez que jugó su GM.
done-voted = Voto contado.

## A campaign's channels and worlds

refused-no-campaign-there = En { $channel } no hay campaña. Su GM puede empezar una con { $commands }.
refused-linked-already = Este canal ya es parte de la campaña de { $home }.
refused-link-gone = { $channel } ya no es parte de esa campaña. `/table link` lo añade de nuevo.
refused-not-campaigns-post = Hazlo en la publicación del foro donde está la campaña.
refused-forum-taken = { $forum } ya es parte de otra campaña.
done-forum-linked = Cada publicación de { $forum } es ahora una escena de esta campaña. Las novedades de toda la mesa llegan aquí.
refused-not-linked = Este canal no está vinculado a ninguna campaña.
done-unlinked = Este canal dejó la campaña de { $home }.
refused-admission-is-gms = Solo quien dirige esta campaña puede decidirlo.
refused-world-admitted-already = Ese mundo ya es parte de esta campaña.

## Running a table

refused-paused-already = Esta mesa ya está en pausa.
refused-not-paused = Esta mesa no está en pausa.
refused-earlier-pause = Eso era de una pausa anterior. `/status` muestra la actual.
refused-resume-is-hosts = Solo puede reanudar quien organiza.
refused-resume-is-hosts-or-pausers = Solo puede reanudar quien organiza o quien pausó.
done-x-card = La mesa está en pausa. No te nombré ni anoté quién lo pidió.
table-language-changed = 🌐 Desde ahora, esta mesa juega en **{ $language }**.
done-line-added = Añadido. El mensaje no dice quién lo pidió, y yo no lo anoté.
refused-lines-full = En una mesa caben { $lines } líneas y velos, y esta ya los tiene.
done-no-lines = Esta mesa no ha anotado temas que evitar.
refused-nobody-to-nudge = La mesa no espera a nadie más. `/status` muestra qué sigue.
refused-nudged-lately = Ya hubo un recordatorio hace menos de una hora. Podrás enviar otro { $when }.
refused-not-awaited = Esta mesa no te está esperando.
done-snoozed = Pospuesto: volveré a avisarte { $when }. Para ausentarte más tiempo, usa `/settings`.
refused-move-to-other-server = Una partida solo puede mudarse dentro de su servidor.
refused-move-to-same-channel = Esa partida ya está aquí. Usa esto en el canal al que quieras llevarla.
done-table-deleted = Borrada, con sus relatos e imágenes.

## Undoing and correcting

refused-nothing-to-undo = No hay nada que deshacer. Solo se deshace la última jugada de la mesa, y solo si no mostró cartas nuevas a nadie, ni cambió ningún puesto, ni cerró una escena. `/table amend` corrige tus textos.
refused-undo-of-anothers = La última jugada solo la deshace quien la hizo o quien organiza.
done-undone-in-private = Deshecha. Esa jugada era privada, y esto también.
refused-text-not-yours = No te corresponde corregir ese texto, o ya no es parte de la partida.
refused-text-gone = Ese texto ya no es parte de la partida.
refused-text-changed = Ese texto ({ text-noun }) cambió después, así que lo dejé como está.
done-text-unchanged = Ese texto ({ text-noun }) ya dice eso.
refused-text-taken = En esta mesa ya se usa eso como { text-noun }.
refused-earlier-words-erased = Quien escribió el texto anterior lo borró.
refused-text-revealed = Eso ya se reveló, así que lo dejé como está.

## Players' own messages

refused-message-without-seat = No tienes puesto en ninguna mesa de aquí. `/status` muestra qué se juega.
refused-message-unwanted = La mesa no espera ningún texto tuyo, y no tienes un relato que esto pueda continuar.
refused-message-taken = Ese mensaje ya es el relato de otra persona.
refused-proxy-post-taken = Ese mensaje ya es el relato de otra persona.
refused-message-too-late = La mesa ya siguió adelante, así que nada cambió.
refused-table-just-changed = La mesa acaba de cambiar. Prueba otra vez.
refused-story-too-long = Junto con tu «{ $story }», eso pasa de { $limit } caracteres.
refused-words-for-picture = Esa entrada es solo una imagen y no admite texto.
refused-edit-of-corrected = Ese relato se compone de varios mensajes y ya se corrigió. Cámbialo con `/table amend`.
refused-edit-of-gms-words = Tu GM cambió ese texto después. `/table amend` lo muestra y lo corrige.
refused-claim-undone-already = Ese nombre ya se liberó.
refused-claim-of-another = Un nombre solo lo libera quien lo reclamó o quien organiza.

## Coins

refused-coin = { $giver }, tu 🪙 en { $channel } no dio ninguna ficha.
refused-coin-game-over = Esa partida terminó.
refused-coin-for-stranger = Ese mensaje es de alguien que no juega.

## Pictures

refused-picture-format = Ese archivo no es una imagen que Discord pueda mostrar. Envía un PNG, JPEG, GIF o WebP.
refused-picture-damaged = Esa imagen está dañada o incompleta. Guárdala de nuevo.
refused-picture-side = Esa imagen mide { $width } por { $height } píxeles, y el límite es de 8000 por lado. Redúcela.
refused-picture-pixels = Esa imagen mide { $width } por { $height } píxeles, y el límite para su tipo es de 25 millones. Redúcela.

## Recaps

recap-nothing-missed = No ha pasado nada desde tu última jugada.
recap-missed = Desde tu última jugada:
recap-latest-missed = Lo último que te perdiste. `/table export` lo tiene todo.
recap-moves = Las jugadas
recap-story = La historia hasta ahora:
recap-latest-story = Lo último de la historia. `/table export` la tiene entera.
recap-last-seen = ── desde tu última jugada ──

## What a former player saw

recap-of-former-player = Ya no estás en esta mesa, así que solo te muestro lo que llegaste a ver.
recap-book-delivery = Ya no estás en esta mesa. Aquí tienes lo que llegaste a ver.
recap-book-summary = La parte en la que estuviste.
recap-book-chapter = Lo que pasó

## Exports

refused-record-too-large = El registro de esta partida supera el límite de { $mib } MiB. { refused-export-advice }
refused-chronicle-too-large = La crónica de esta partida supera el límite de { $mib } MiB. { refused-export-advice }
refused-export-advice = Quien administra este bot puede sacar el archivo con `demiurge export`.
refused-vault-without-lore = Esta partida no tiene lore para una bóveda. Su historia está en el formato `html`.

## Imports

import-needs-server = Una partida necesita un servidor que tenga este bot.
import-refused = No importé nada de ese archivo: { $flaw }.

## Why a file cannot be imported

import-too-large = supera el límite de { $mib } MiB
import-broken-zip = el zip está dañado o incompleto. Si llegó en partes, únelas primero
import-not-one-json = el zip debe contener un único archivo .json
import-empty = está vacío
import-cut-off = se corta antes del final
import-not-text = no es texto UTF-8
import-not-json = no es JSON. Solo puedo leer lo exportado en formato json
import-too-deep = tiene más de { $levels } niveles de anidación
import-other-version = su format_version es { $version }, y esta versión de Demiurge lee { $known }

import-bad-syntax = no es JSON válido: { $cause } en la línea { $line }, columna { $column }
import-misshapen = no es una mesa exportada: { $cause } en la línea { $line }, columna { $column }
import-misshapen-event = no es una mesa exportada: { $cause } en el evento { $event }
import-misshapen-state = no es una mesa exportada: { $cause } en su `state`
import-misshapen-world = no es una mesa exportada: { $cause } en su mundo

import-unknown-game = no es una mesa exportada: su `game` y su `table` no nombran ningún juego que conozca
import-stray-world = no es una mesa exportada: solo una campaña puede contener un mundo

import-too-many-values = es demasiado grande: supera el límite de { $limit } valores
import-too-many-events = es demasiado grande: supera el límite de { $limit } eventos
import-too-many-texts = es demasiado grande: supera el límite de { $limit } textos
import-too-many-worlds = es demasiado grande: supera el límite de { $limit } mundos posteriores
import-event-too-large = es demasiado grande: un evento supera el límite de { $limit } valores
import-ledger-line-too-large = es demasiado grande: una línea de su historial supera el límite de { $limit } valores
import-state-too-large = es demasiado grande: su `state` supera el límite de { $limit } valores
import-lore-too-large = es demasiado grande: su `lore` supera el límite de { $limit } entradas

import-still-running = esa partida seguía en curso, y lo exportado no trae las cartas ocultas
import-no-state = no tiene `state`
import-breaks-rules = su `state` incumple las reglas: { $rule }
import-wrong-status = su `status` no concuerda con su `state`
import-id-too-large = un ID es demasiado grande
import-no-events = no tiene eventos
import-moves-out-of-order = sus jugadas están desordenadas
import-bad-time = { $seconds } no es una hora Unix

import-seat-twice = un puesto aparece dos veces
import-unknown-seat = incluye un puesto que la mesa no tiene
import-players-out-of-order = los ocupantes de un puesto están desordenados
import-too-many-players = sus puestos superan el límite de { $limit } ocupantes anteriores
import-name-too-long = el nombre de un puesto tiene más de { $limit } caracteres

import-text-twice = dos textos comparten ID
import-text-missing = se usa el texto { $id }, pero no está en sus `texts`
import-text-misfit = el texto { $id } debe tener de 1 a { $limit } caracteres, como cualquier { text-noun }
import-too-much-text = supera el límite de { $mib } MiB de texto, contando las repeticiones
import-too-much-text-in-state = su `state` supera el límite de { $mib } MiB de texto, contando las repeticiones

import-picture-twice = dos imágenes comparten ID
import-too-many-pictures = supera el límite de { $limit } imágenes
import-too-many-story-pictures = sus relatos superan el límite de { $limit } imágenes
import-picture-not-base64 = la imagen { $id } no está en base64
import-story-picture-too-large = la imagen { $id } supera el límite para un relato, 1600 píxeles por lado
import-picture-unusable = la imagen { $id } no es un PNG, JPEG, GIF o WebP de hasta 8 MiB y 8000 píxeles por lado

## A user's own data

dossier-no-personal-record = No pude escribir el registro de tus personajes particulares.
dossier-texts-left-out =
    { $texts ->
        [one] No cupo { $texts } texto tuyo.
       *[other] No cupieron { $texts } textos tuyos.
    } `/table export` tiene los de cada partida.
dossier-pictures-left-out =
    { $pictures ->
        [one] No cupo { $pictures } imagen tuya.
       *[other] No cupieron { $pictures } imágenes tuyas.
    } `/table export` tiene las de cada partida.

## Names that the bot gives

articles = el la los las un una
stand-in-automa = Automa { $seat }
stand-in-former-player = alguien que se fue
stand-in-manager = Alguien
stand-in-namesake = Errante
stand-in-erased-name = Sin Nombre

## Opening a game

hosting-needs-server = Una partida necesita un servidor que tenga este bot.
hosting-needs-role = En este servidor, organizar una partida requiere el rol { $role }. `/games` muestra los puestos libres.
hosting-elsewhere = En este servidor, las partidas se abren en { $channels }.
hosting-lacks-vital = No puedo llevar aquí una partida sin { $permissions }. Habla con quien gestione el servidor.
hosting-lacks-useful = ⚠️ Aquí no tengo { $permissions }. Se puede jugar, con mensajes más sencillos.
hosting-private-thread = Este hilo es privado. Si no ves mis mensajes, menciona aquí a { $bot } y usa `/status`.
hosting-never-pings-everyone = Nunca aviso a todo el mundo. Elige un rol que se ponga quien quiera jugar.

## Permissions, by the names that they have in Discord's own settings

permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-create-threads = Crear hilos públicos
permission-send-in-threads = Enviar mensajes en hilos
permission-pin-messages = Fijar mensajes
permission-embed-links = Insertar enlaces
permission-attach-files = Adjuntar archivos
permission-add-reactions = Añadir reacciones
permission-read-history = Leer el historial de mensajes

## What each permission is for. Each is the $purpose of `server-lacks-permission`

permission-for-games = Sin eso no hay partidas.
permission-for-new-threads = Es para dar un hilo a cada partida.
permission-for-thread-games = Es para jugar en hilos.
permission-for-boards = Es para fijar el tablón de cada partida.
permission-for-frames = Es para enmarcar relatos y cartas.
permission-for-pictures = Es para mostrar cartas e imágenes.
permission-for-marks = Es para ofrecer 🪙 y marcar respuestas.
permission-for-catching-up = Es para ponerme al día tras reiniciar.

## Saying which game is meant

pick-suggestion =
    { $status ->
        [lobby] #{ $number } { $title } (sin empezar, del { $date })
       *[playing] #{ $number } { $title } (en curso, del { $date })
        [finished] #{ $number } { $title } (terminada, del { $date })
        [ended] #{ $number } { $title } (cerrada, del { $date })
    }
pick-name-a-game = Indica una partida en la opción `game`.
pick-none-here = Aquí no hay partida. `/play` abre una, y `/help` te cuenta más.
pick-other-game = Eso es de **{ $wanted }**, y en este canal se juega a **{ $running }**. `/status` muestra qué puedes hacer aquí, y `/play` abre otra partida.
pick-nothing-to-narrate = Aquí no se narra así: `/narrate` es para { $games }. `/help` te dice qué puedes hacer aquí.
pick-elsewhere = Para una partida tuya en otro lugar, usa la opción `game`.
pick-unknown = Esa partida no es de este canal ni tuya. Elige una de la lista.
pick-several-titles = Hay varias partidas con ese título. Elige una de la lista.
pick-game-or-campaign = Puede ser la partida de este canal o su campaña. Elige una en la opción `game`.
pick-channel-deleted = El canal de esa partida se borró. `/games` muestra los puestos libres.
pick-membership-unknown = Discord no me dijo si sigues en el servidor de esa partida. Prueba otra vez, o usa su canal.

## The topics of `/help`

topic-long-games = Partidas largas: recordatorios, puestos, deshacer
topic-privacy = Privacidad

## Running a table

manage-post-status = Publicar en el canal
manage-end-question = ¿Cerrar esta partida para toda la mesa? No se podrá reanudar, pero su registro queda.
manage-end-button = Cerrar la partida
manage-cancelled = Nada cambió.
manage-ended = Cerrada.
manage-handed-over = Cedida.
manage-whose-seat = Dime de quién es el puesto: nombra a la persona en `old`, o elige un `seat` de la lista.
manage-seat-suggestion = Puesto { $seat }: { $player }
manage-left-with-heir = Dejaste la mesa. Tus secretos ya están en otras manos.
manage-left-without-heir = Dejaste la mesa. Nadie recibió tus secretos.

## What was typed wrong

typo-blank =
    { $kind ->
        [story] El relato está vacío. Escribe algo.
        [name] El nombre está vacío. Escribe algo.
        [trait] El rasgo está vacío. Escribe algo.
        [entry] La entrada está vacía. Escribe algo.
        [question] La pregunta está vacía. Escribe algo.
       *[note] La nota está vacía. Escribe algo.
    }
typo-too-long =
    { $kind ->
        [story] Ese relato tiene { $length } caracteres, y el límite es { $limit }. Acórtalo.
        [name] Ese nombre tiene { $length } caracteres, y el límite es { $limit }. Acórtalo.
        [trait] Ese rasgo tiene { $length } caracteres, y el límite es { $limit }. Acórtalo.
        [entry] Esa entrada tiene { $length } caracteres, y el límite es { $limit }. Acórtala.
        [question] Esa pregunta tiene { $length } caracteres, y el límite es { $limit }. Acórtala.
       *[note] Esa nota tiene { $length } caracteres, y el límite es { $limit }. Acórtala.
    }
typo-unknown-card = «{ $typed }» no es una carta. Escríbelas así: KP, 10T, Q♦ o rey de picas.
typo-ambiguous-card = «{ $typed }» puede ser { $cards }. Escríbela de una de esas formas, o con su nombre completo.
typo-undecodable = no es { $encoding } válido. Guárdalo de nuevo como UTF-8.

## Correcting a text

correct-suggestion = { text-noun }: { $words }
correct-nothing-written = No has escrito en esta mesa nada que se pueda corregir.
correct-no-such-text = No encontré ese texto tuyo. Elige uno de la lista en la opción `what`.
correct-several-texts = Hay varios textos con esas palabras. Elige uno de la lista.
correct-words-gone = Guardo tu texto nuevo solo un día. Cópialo de arriba en `/table amend`.

## Words that wait for another try, or for their writer to decide

draft-try-again = Reintentar
draft-attach-again = Un formulario no guarda archivos. Adjunta de nuevo { $file }
draft-too-late = Ya pasó el momento de ese formulario.
draft-too-late-with-words = { draft-too-late } Aquí tienes lo que escribiste.
draft-field-title = Lo que pusiste en { $field }
draft-field =
    { $field ->
        [story] Tu relato
        [words] Tus palabras
        [text] Tu texto
        [question] Tu pregunta
        [answer] Tu respuesta
        [offer] Tu propuesta
        [name] Tu nombre
        [aliases] Tus otros nombres
        [title] Tu título
        [summary] Tu resumen
        [about] Tu descripción
        [pitch] Tu propuesta
        [purpose] Tu propósito
        [reason] Tu motivo
        [trait] Tu rasgo
        [convincers] Tus argumentos
        [adherents] Tus fieles
        [domain] Tu dominio
        [ideals] Tus ideales
        [patron] Tu protector
        [themes] Tus temas
        [years] Tus años
       *[cards] Tus cartas
    }
draft-gone = Guardo los borradores un día, y este ya no está.
draft-not-shared = No se compartió nada y nada cambió.
draft-answered-already = Eso ya se respondió, o fue hace más de un día.
draft-anothers-message = Ese mensaje es de otra persona. Elige uno tuyo.
draft-message-gone = Ese mensaje no es tuyo, o fue hace un día. Usa el menú del mensaje.

## `/settings`

settings-dms-on = MD: **sí**.
settings-dms-off = MD: **no**. `/hand` muestra tus cartas.
settings-reminders-on = Recordatorios: **sí**.
settings-reminders-off = Recordatorios: **no**.
settings-language =
    { $chosen ->
        [yes] Idioma: **{ $language }**.
       *[no] Idioma: **{ $language }**, como tu Discord.
    }
settings-language-automatic = Como mi Discord
settings-zone = Zona horaria: **{ $zone }** (hora local: { $time }).
settings-zone-unset = Zona horaria: **UTC**, hasta que indiques `timezone`.
settings-quiet = Horas de silencio: **{ $hours }**. Los recordatorios esperan, y las menciones y los MD no suenan.
settings-quiet-off = Horas de silencio: **no**.
settings-away = **Ausente** hasta: { $until }. Los plazos siguen corriendo.

## `/forget-me`

forget-me-warning =
    Esto es todo lo que guardo a tu nombre, con tus personajes particulares y sus tiradas. **Guárdalo primero:** desaparece en cuanto elijas, y no hay vuelta atrás.
    Al olvidarte borro tus ajustes, y tus personajes particulares con sus tiradas. Las partidas compartidas siguen, con tu puesto vacío y sin nombre.
forget-me-keep-button = Olvídame y deja mis relatos
forget-me-erase-button = Olvídame y borra mis textos

## A command or a press that cannot be followed

request-names-a-bot = Eso es un bot. Nombra a una persona.
request-double-press = Pulsaste dos veces seguidas, y cuenta una. Para otra jugada, vuelve a pulsar.
request-unreadable-option = No entendí una de esas opciones. Elígela de la lista.
request-outdated-command = Ese comando cambió desde que Discord lo cargó. Recarga Discord y prueba otra vez.
request-outdated-form = Ese formulario se abrió antes de mi actualización, así que nada cambió.
request-unknown-control = No conozco ese control. `/status` te da los que funcionan.
request-stray-control = Eso es de una partida que ya no tengo, así que nada cambió. `/status` muestra lo que hay ahora.
request-unreadable = No pude leer lo que me envió Discord y no hice nada. Prueba otra vez y, si sigue pasando, avisa a quien administra este bot.

## Files

upload-too-large = Ese archivo supera el límite de { $mebibytes } MiB.
upload-not-fetched = No pude descargar ese archivo de Discord. Súbelo otra vez.
upload-words-too-long = **{ $file }** es demasiado largo: leo archivos de texto de hasta { $kibibytes } KiB.
upload-words-unreadable = No pude leer **{ $file }** como texto. Guárdalo como UTF-8, o envía su contenido en un mensaje.
upload-one-for-an-entry = En una entrada solo cabe una.

## Why a file was left out. Each is the $reason of `file-refused` and `picture-refused`

upload-refused-explicit = No pasó el filtro de contenido explícito de Discord.
upload-refused-limited = Discord limitó las subidas en este servidor.
upload-refused-not-permitted = Aquí me falta Adjuntar archivos o Insertar enlaces.
upload-refused-too-large = Pesa más de lo que Discord permite aquí.
upload-refused-other = Discord rechazó el envío.

## Why posts do not arrive. Each is the $reason of `table-stalled`

undeliverable-channel-deleted = El canal se borró.
undeliverable-thread-locked = El hilo está bloqueado.
undeliverable-hidden = Me falta Ver canal, o es un hilo privado donde nadie me ha mencionado aún.
undeliverable-not-permitted = No tengo permiso para enviar mensajes.
undeliverable-other = Discord rechaza mis mensajes.

## Kinds of entry

lore-kind-god = deidad
lore-kind-person = persona
lore-kind-place = lugar
lore-kind-faction = facción
lore-kind-thing = objeto
lore-kind-event = suceso

lore-heading-gods = Dioses
lore-heading-people = Personas
lore-heading-places = Lugares
lore-heading-factions = Facciones
lore-heading-things = Objetos
lore-heading-events = Sucesos
lore-heading-answers = Respuestas

## The index

lore-index = 📖 El lore
lore-index-empty = Aún no hay nada escrito. Añade una persona, un lugar o lo que haya salido en la historia.
lore-index-how-links-work = Cuando se nombra una entrada en otra, o en una carta, quedan enlazadas.
lore-button-list = { $heading } ({ $entries })
lore-button-search = Buscar
lore-button-add = Añadir entrada
lore-button-let-all-in = Admitirlas todas
lore-button-ask-me = Consultarme cada entrada
lore-button-index = Índice

## The timeline

lore-heading-timeline = Cronología
lore-year =
    { $before ->
        [yes] Año −{ $year }
       *[no] Año { $year }
    }
grouped-digits = { $thousands }{"\u00A0"}{ $units }
labelled = { $label }: { $words }
clauses = { $first }; { $second }
lore-button-year = Fijar el año
lore-form-year = Año de { $entry }
lore-form-year-label = El año
lore-form-year-note = Como 1204 o -300. Si lo dejas vacío, el suceso sale de la cronología.
lore-dated = { $player } puso **{ $entry }** en la cronología: { $year }.
lore-undated = { $player } quitó **{ $entry }** de la cronología.
lore-not-a-year = «{ $typed }» no es un año. Escribe un número entero de hasta doce cifras, como 1204 o -300.
lore-only-events-have-years = Solo los sucesos tienen año. Conviértelo en suceso, o no pongas año.

## A god that was added

lore-own-god = deidad de { $player }
lore-button-adopt = Hacerla mi deidad
lore-button-hand-on = Cederla
lore-pick-heir = ¿Quién responde por **{ $god }** desde ahora?
lore-menu-heirs = Elige a alguien
lore-choice-no-heir = Nadie
lore-god-adopted = ✨ { $player } adopta a **{ $god }** como su deidad.
lore-god-handed-on = ✨ { $player } deja a **{ $god }** en manos de { $heir }.
lore-god-let-go = { $player } renuncia a **{ $god }**, que queda libre.
lore-god-not-in-play = Solo se puede adoptar una deidad con la partida empezada y sin cerrar.
lore-god-is-taken = Esa es la deidad de { $player }, que puede cederla desde su página.
lore-god-is-not-yours = No puedes ceder una deidad que no es tuya.
lore-heir-gone = Esa persona se fue. Elige a otra.
lore-has-a-god = { $player } ya tiene una deidad, y antes debe cederla desde su página.
lore-not-a-god = Esa entrada ya no es una deidad que la mesa conozca.
lore-question-about = { $god }: { $question }

## Lists

lore-heading-answers-and-notes = Respuestas y notas
lore-heading-secret = En secreto
lore-heading-waiting = Por revisar
lore-heading-said-of-it = Lo que se cuenta
lore-heading-found = Resultados
lore-list =
    { $entries ->
        [one] 📖 **{ $heading }** · { $entries } entrada
       *[other] 📖 **{ $heading }** · { $entries } entradas
    }
lore-best-matches = 📖 Lo más parecido a «{ $sought }»
lore-no-matches = Nada en el lore coincide con «{ $sought }».
lore-page-of = Página { $page } de { $pages }
lore-menu-read = Leer una completa
lore-character-choice = { $character } · personaje
lore-first-page = « Inicio
lore-previous-page = ‹ Anterior
lore-next-page = Siguiente ›
lore-last-page = Fin »

## An entry's page

lore-also-called = alias { $names }
lore-added-by = la añadió { $player }
lore-edited-by = la editó { $player }
lore-edited-by-someone = editada

lore-is-earlier-wording = Esta es una versión anterior.
lore-is-secret = Solo tú ves esta entrada, hasta que la reveles.
lore-is-waiting = Esta entrada espera a que la admitas.
lore-revealed-part = 🔓 Revelado
lore-secret-part = 🔒 Solo tú ves esto
lore-heading-it-mentions = Menciona
lore-heading-among-characters = Entre los personajes
lore-mention = **{ $entry }**: { $excerpt }
lore-character-note = { $card } de **{ $character }**: { $note }
lore-menu-follow = Seguir un enlace
lore-menu-named = 📖 En el lore
lore-button-share = Mostrar a la mesa
lore-button-admit = Admitir
lore-button-decline = Descartar
lore-button-reveal = Revelar
lore-button-reveal-part = Revelar el secreto
lore-button-all-mentions =
    { $mentions ->
        [one] Ver { $mentions } mención
       *[other] Ver { $mentions } menciones
    }
lore-button-earlier = Versión anterior
lore-button-later = Versión posterior
lore-button-edit = Editar
lore-button-secret-part = Parte secreta
lore-button-remove = Quitar

## Forms. A title or a label has 45 characters, and a note has 100.

lore-form-search = Buscar en el lore
lore-form-search-for = Un nombre, palabras o un número como Q12
lore-form-add = Añadir al lore
lore-form-name = Su nombre
lore-form-name-note = Donde aparezca este nombre, enlazará aquí.
lore-form-text = Qué se sabe
lore-form-kind = Qué es
lore-form-readers = Quién puede leerla
lore-form-only-i = Solo yo, hasta que la revele
lore-form-edit = Editar { $entry }
lore-form-old-wording-kept = La versión anterior se conserva.
lore-form-aliases = Otros nombres, separados por comas
lore-form-secret = El secreto de { $entry }
lore-form-secret-text = Lo que solo tú sabes
lore-form-secret-text-note = La mesa no lo ve hasta que lo reveles. Si lo dejas vacío, se borra.

## Removing an entry

lore-ask-remove =
    { $secret ->
        [yes] ¿Quitar **{ $entry }** del lore, con sus versiones anteriores y su parte secreta?
       *[no] ¿Quitar **{ $entry }** del lore, con sus versiones anteriores?
    }
lore-others-wrote-on-it = Otras personas también escribieron en ella.
lore-button-confirm-remove = Quitarla
lore-button-keep = Conservarla
lore-is-removed = Ya no está en el lore.
lore-left-with-gm = Se quitó **{ $entry }** del lore. Lo que se le había añadido es ahora una entrada secreta tuya.

## What the channel is told

lore-added = 📖 **{ $player }** amplió el lore.
lore-offered = 📖 **{ $player }** quiere añadir esto al lore, si { $gm } lo aprueba.
lore-button-admit-as-gm = Admitir (GM)
lore-button-admit-all = Admitir siempre
lore-admitted = 📖 Esto ya es parte del lore.
lore-declined = Quien dirige dejó esto fuera del lore.
lore-revealed = 🔓 Se revela un secreto.
lore-edited = ✏️ **{ $player }** editó **{ $entry }**.
lore-removed = { $player } quitó **{ $entry }** del lore.
lore-button-open = Abrir su página

## Refusals

lore-none-here = El lore pertenece a un mundo o una campaña, y aquí no hay. Puedes empezar con { $commands }.
lore-no-such-entry = Esa entrada no está en el lore.
lore-no-such-number = { $number } no está en el lore de este mundo.
lore-character-gone = Ese personaje ya no está en esta mesa.
lore-entry-changed = Esa entrada ya no es como se veía ahí, así que nada cambió.
lore-settled-already = Eso ya se resolvió, así que nada cambió.
lore-cannot-remove-settled = Eso es parte del registro de la partida. Se puede editar, pero no quitar.
lore-only-gm = Solo quien dirige puede hacerlo.
lore-only-gm-keeps-secrets = Solo quien dirige puede tener entradas secretas.
lore-only-writer-edits = Una entrada solo la cambian quien la escribió y quien dirige. Puedes añadir otra que la nombre.
lore-table-paused = Esta mesa está en pausa. Se reanuda con `/table resume`.
lore-game-ended = Esta partida se cerró, así que su lore solo se puede leer.
lore-is-full =
    { $entries ->
        [one] Esta mesa llegó al límite de { $entries } entrada.
       *[other] Esta mesa llegó al límite de { $entries } entradas.
    }

## Exports and imports

book-button = Crónica
book-here-is-chronicle = Aquí tienes la crónica. Solo trae lo que vio toda la mesa, así que compártela sin miedo.
book-here-is-private-chronicle = Aquí tienes la crónica, **con las escenas privadas en las que estuviste**. Piensa bien con quién la compartes.
book-here-is-record = Aquí tienes el registro tal como puedes verlo, **con tus secretos incluidos**.
book-here-is-record-to-import = { book-here-is-record } `/table import` lo restaura, y `demiurge verify` comprueba cómo barajé.
book-here-is-past-record = Ya no estás en esta mesa. Aquí tienes el registro de lo que supiste, **con tus secretos incluidos**. No se puede importar ni verificar, porque haría falta la mesa tal como está ahora.
book-here-is-vault = Aquí tienes el lore tal como puedes verlo, **con tus secretos si eres GM**. Descomprímelo y abre la carpeta en Obsidian.
book-pictures-shrunk =
    { $pictures ->
        [one] Reduje { $pictures } imagen para que todo cupiera en un archivo. Los originales siguen intactos.
       *[other] Reduje { $pictures } imágenes para que todo cupiera en un archivo. Los originales siguen intactos.
    }
book-pictures-left-out =
    { $pictures ->
        [one] Omití { $pictures } imagen para que todo cupiera en un archivo. Los originales siguen intactos.
       *[other] Omití { $pictures } imágenes para que todo cupiera en un archivo. Los originales siguen intactos.
    }
book-not-importable = Este archivo no se puede importar: { $cause }.
book-in-volumes = No cabe en un solo archivo, así que va en { $volumes } tomos.
book-in-pieces = Pesa demasiado para Discord, así que va en un zip por partes. Guárdalas todas y abre la primera con 7-Zip, o únelas: `cat *.zip.0* > whole.zip`.
book-resumed-from-file = 📥 Esta campaña continúa desde un archivo, y vuelvo a barajar.
book-imported-as-host = Importada, y la organizas tú. `/status` la muestra, y `/table export` da su crónica.
book-imported-as-gm = Importada, contigo como GM. Devuelve a cada persona su puesto y sus personajes con `/table replace`: nómbrala en `new` y elige su `seat`.

## The book

book-game-of = Una partida de { $game }
book-told-by = Narrada por { $players }
book-begun-on = Comenzada el { $day } de { book-month } de { $year }
book-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
book-contents = Contenido
book-volume = { $title }, tomo { $number } de { $volumes }
book-continued = Continuación
book-written-by = escrito por { $player }
book-players-in-turn = { $earlier }, luego { $later }
book-applauded =
    { $people ->
        [one] ★ Un aplauso
       *[other] ★ { $people } aplausos
    }
book-changed-since = (cambió después)
book-spoiler = Spoiler
book-picture-on-a-page = Una imagen de esta página
book-picture-with-a-story = Una imagen que acompañaba este relato
book-footer = Una partida de *{ $game }* · arbitrada por Demiurge

## The book's charts, and the headings of its tables' columns

book-chart-turn = Turno
book-chart-start = Inicio
book-chart-course = de { $first } a { $last }, con un máximo de { $peak }
book-timeline-age = Era
book-timeline-length = Duración
book-timeline-when = Cuándo
book-ranking-god = Deidad
book-ranking-standing = Rango
book-ranking-origin = Origen

## The lore in the book. $entries is a row of links.

book-lore = El lore
book-lore-note = Escrito durante el juego
book-see-also = Véase también: { $entries }
book-told-of-in = Aparece en: { $entries }
book-index = Índice
book-index-line = { $heading }: { $entries }
book-heading-others = Otros

## The vault

book-vault-secret = Secreto
book-vault-see-also = Véase también
book-vault-told-of-in = Aparece en
book-vault-earlier-wordings = Versiones anteriores
book-vault-pictures = Imágenes
book-vault-entry = Entrada { $name }

## Commands

command-play = Empieza una partida en su propio hilo, para que se una más gente
    .game = Qué juego
    .name = Cómo se llamará
    .pitch = Un par de líneas para quien quiera unirse
command-status = Muestra la mesa, a quién le toca y los botones al día
    .game = Otra partida, no la de este canal
command-recap = Qué pasó desde tu última jugada
    .game = Otra partida, no la de este canal
command-xcard = Pausa la mesa sin que se sepa quién fue
    .note = Qué conviene evitar; se publica sin tu nombre
    .game = Otra partida, no la de este canal
command-hand = Muestra tus cartas y tus botones, solo a ti
    .game = Otra partida, no la de este canal
command-games = Tus partidas, primero las que te esperan, y los puestos libres del servidor
command-help = Qué hacer ahora, y las reglas en breve
    .topic = Sobre qué quieres leer
command-settings = Tus preferencias
    .dms = Recibir tus manos por MD
    .reminders = Avisarte cuando una mesa te espera
    .away = Un tiempo sin recordatorios: 3d, 2 semanas, una fecha como 15 de enero, o «no»
    .timezone = Para tus horas de silencio y fechas: una gran ciudad cercana, o UTC-3
    .quiet = Horas en que no hago ruido: 22:00-08:00, 10pm-8am o «no»
    .language = Para lo que solo ves tú: mis respuestas privadas, formularios y MD
command-forget-me = Te entrega tus datos y luego los borra
command-narrate = Cuenta el relato que te toca, o añade algo al diario de la sesión
    .story = Qué pasa; omítelo si lo contaste en voz alta
    .image = Una imagen: PNG, JPEG, GIF o WebP
command-use-as-my-story = Usar como mi relato
command-add-to-lore = Añadir al lore
command-server = Decide dónde se juega en este servidor y cuida sus partidas
command-server-setup = Dónde se abren partidas, quién las organiza y qué me falta
command-server-games = Todas las partidas del servidor, para cerrar, exportar, ceder o borrar
command-table = Gestiona una partida: puestos, ritmo, deshacer y registro
command-table-end = Cierra la partida; su registro queda (quien organiza)
    .game = Otra partida, no la de este canal
command-table-replace = Ofrece un puesto a otra persona (quien organiza)
    .new = Quién tomará el puesto
    .old = Quién lo tiene, o lo dejó
    .seat = El puesto, si su ocupante dejó el servidor
    .game = Otra partida, no la de este canal
command-table-accept = Toma el puesto que te ofrecieron, o el que dejaste
    .game = Otra partida, no la de este canal
command-table-leave = Deja tu puesto
    .game = Otra partida, no la de este canal
command-table-host = Cede la mesa (quien organiza)
    .player = Quién organizará
    .game = Otra partida, no la de este canal
command-table-undo = Deshace la última jugada, si no mostró cartas
    .game = Otra partida, no la de este canal
command-table-amend = Corrige lo que escribiste; si eres GM, todo el lore
    .text = El texto entero, como debe quedar. Omítelo para editarlo en un formulario
    .what = Qué texto, por sus palabras. Si lo omites, tu último relato, rasgo, respuesta o nota
    .game = Otra partida, no la de este canal
command-table-pace = Fija cuándo avisar y cuándo jugar por alguien (quien organiza)
    .remind_after = Como 30s, 8h, 2d o «no»
    .deadline = Como 30s, 8h, 2d o «no»
    .game = Otra partida, no la de este canal
command-table-language = Cambia el idioma de los mensajes, el automa y el libro de la mesa (quien organiza)
    .language = El idioma desde ahora
    .game = Otra partida, no la de este canal
command-table-nudge = Envía un recordatorio a quien falta; una vez por hora
    .game = Otra partida, no la de este canal
command-table-pause = Detiene por ahora jugadas, recordatorios y plazos
    .game = Otra partida, no la de este canal
command-table-resume = Sigue tras una pausa
    .game = Otra partida, no la de este canal
command-table-lines = Muestra o amplía los temas que esta mesa evita
    .text = Un tema que evitar; se publica sin tu nombre
    .game = Otra partida, no la de este canal
command-table-link = Suma este canal a la campaña de otro canal (GM)
    .channel = El canal de la campaña
command-table-unlink = Saca este canal de la campaña a la que está vinculado (GM)
command-table-move = Trae aquí una partida cuyo canal se borró o bloqueó (quien organiza)
    .game = La partida que traes
command-table-export = Descarga la crónica de la partida, o su registro completo
    .format = html para leer (por defecto), markdown para wikis, json para importar o verificar, vault: Obsidian
    .format-markdown = markdown
    .format-html = html
    .format-json = json
    .format-vault = vault
    .game = Otra partida, no la de este canal
command-table-import = Restaura aquí una partida terminada o una campaña, desde su JSON
    .file = El archivo exportado, o su zip
command-table-delete = Borra una partida, con sus relatos e imágenes (quien organiza)
    .game = Otra partida, no la de este canal
command-lore = La wiki de tu mundo: su gente, sus lugares y todo lo que se cuenta
command-lore-add = Añade una entrada. Donde aparezca su nombre, enlazará con ella
    .name = Cómo se llama
    .text = Qué se sabe
    .kind = Qué es
    .kind-god = deidad
    .kind-person = persona
    .kind-place = lugar
    .kind-faction = facción
    .kind-thing = objeto
    .kind-event = suceso
    .image = Una imagen: PNG, JPEG, GIF o WebP
    .secret = GM: ocúltala a la mesa hasta que la reveles
    .year = Cuándo ocurrió un suceso. Entra en la cronología
command-lore-show = Busca una entrada o un personaje y lee su página
    .entry = Un nombre o unas palabras; si lo omites, el índice
command-lore-edit = Cambia una entrada tuya o titula una respuesta; si eres GM, cualquiera
    .entry = Un nombre o unas palabras
