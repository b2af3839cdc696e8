### Brazilian Portuguese. This catalogue is model-written, and not checked by native speakers.
###
### The reader is "você", and the bot is "eu". Nobody has a gender: GM is "quem mestra" ("mestre" as a label), host is
### "quem organiza" ("organização" as a label), and a named god is "divindade". Counts select on [1], since [one] takes in 0.
###
### table mesa · seat lugar (an open one: vaga) · thread tópico · move jogada · prompt pedido · automa o automa
### deck baralho · hand mão · flip virada, virar · suit naipe (paus, ouros, copas, espadas) · rank valor · letter letra
### Icon Ícone · trait traço · sheet ficha · token moeda · bank reserva, guardar · spark faísca · Twilight Crepúsculo
### bid aposta (of traits), lance (of cards) · match pagar · raise aumentar · fold desistir · all-in · showdown
### fated por um fio · dissolve desfazer-se · par, dois pares, trinca, sequência, flush, full house, quadra
### lore a lore · entry verbete · age era · pool acervo · topic pauta · challenge (an answer) contestar
### contest disputa · reroll repetição, repetir · wound ferimento · scene cena · clock relógio · NPC · XP

## Words that any post may need

language-name = Português (Brasil)
numbered-seat = Lugar { $seat }
your-move-call = { $players }, hora de jogar.
picture-left-out = (uma imagem)
spoiler = (spoiler)
form-picture = Uma imagem para acompanhar

suit-clubs = Paus
suit-diamonds = Ouros
suit-hearts = Copas
suit-spades = Espadas

withheld-name = Alguém
withheld-words = (contado em outro lugar)
erased-words = (apagado)

unnamed-user = @alguém
unnamed-channel = #canal
unnamed-role = @cargo

## Dates, where Discord does not draw them

time-utc = { $time } UTC
date-long = { $day } de { date-month } de { $year }
date-short = { $day } { date-month-short } { $year }
date-with-time = { $date }, { $time }
date-with-weekday = { date-weekday }, { $date }, { $time }
date-month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
date-month-short =
    { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
date-weekday =
    { $weekday ->
        [1] segunda-feira
        [2] terça-feira
        [3] quarta-feira
        [4] quinta-feira
        [5] sexta-feira
        [6] sábado
       *[7] domingo
    }

## Delivery

done = Pronto.
to-the-host = { $host }, sobre o seu jogo em { $channel }:
reminder = 🔔 { $players }, a mesa está esperando.
button-snooze = Adiar
button-play-again = Jogar de novo
form-too-slow = Demorei demais para abrir o formulário. Tente de novo.
form-not-shown = O Discord não abriu o formulário, e nada mudou. Se acontecer de novo, avise quem cuida deste bot.
answer-not-shown = O Discord não mostrou minha resposta. Antes de tentar de novo, veja em `/status` se a jogada valeu.
answer-only-words = O Discord recusou esta resposta, então vai só o texto. Se acontecer de novo, avise quem cuida deste bot.
files-gave-way = ⚠️ O envio demorou demais e havia gente na fila, então faltam alguns arquivos. Tente mais tarde.
file-refused = ⚠️ Tive que deixar um arquivo de fora. { $reason }
picture-refused = Tive que deixar uma imagem de fora. { $reason }
undeliverable-dms-off = As DMs estão desativadas.
undeliverable-shut-out = A pessoa não consegue ver o canal da mesa.
forgotten = Esqueci você. O que já foi postado no Discord não está nos meus registros e continua lá.
forgetting-delayed = Meu banco de dados falhou no meio do caminho. Termino de esquecer você assim que ele voltar.
too-many-moves = É muita jogada para um minuto só. Tente de novo { $when }.

## Buttons that many posts have. A button has room for 80 characters.

button-cancel = Cancelar
button-rules = Regras
button-status = Ver a mesa
button-pause = Pausar
button-resume = Retomar
button-join = Entrar
button-take-seat = Assumir o lugar
button-decline-seat = Não, valeu
button-open-seat = Abrir a vaga
button-give-to-automa = Passar ao automa
button-open-seat-of = Abrir a vaga de { $player }
button-give-seat-of-to-automa = Automa no lugar de { $player }
button-open-kept-seats = Liberar as vagas

## Help

application-description = Conduzo dois jogos narrativos com baralho. Digite /play para começar um, /flip para tentar a sorte ou /help para saber mais.
help-opening = **`/play` começa um jogo.** Ele ganha um tópico, e o pessoal aperta **Entrar**. Daí em diante, cada pedido diz de quem é a vez e traz os botões da jogada.
help-closing = `/games` mostra onde esperam por você e as vagas do servidor. `/help` com um assunto resume as regras.
help-without-server =
    {""}**`/flip` vira cartas na hora** e cria um personagem, se você não tiver. `/character show` mostra a ficha, e `/odds`, as chances.
    Para um jogo completo, preciso estar no servidor. `/help` com um assunto resume as regras.
help-in-dm = `/games` mostra onde esperam por você, e `/hand`, suas cartas.
help-tables-without-server = Lembretes, lugares e desfazer são coisas de jogo em servidor, então procure este assunto num servidor em que eu esteja. `/games` mostra onde esperam por você, e `/settings` desliga lembretes, marca ausência ou define horas de silêncio.
help-tables =
    {""}**Ficar em dia:** `/games` mostra onde esperam por você, e `/recap` conta o que você perdeu.
    {""}**Lembretes** chegam após um dia e vão rareando. `/settings` desliga os seus, marca ausência ou define horas de silêncio.
    {""}**Ritmo:** quem organiza define lembretes e prazos com `/table pace`. Toda a mesa pode usar `/table nudge` ou `/table pause`.
    {""}**Lugares:** `/table leave`, `/table replace` e `/table host` mudam quem joga e quem organiza.
    {""}**Erros:** `/table undo` desfaz uma jogada que não mostrou carta, e `/table amend` corrige seu último texto.
    {""}**Cuidado:** `/xcard` pausa a mesa sem citar você, e `/table lines` lista assuntos a evitar.
    {""}**Registro:** `/table export` traz a história toda.
help-privacy =
    Guardo seu ID e nome de exibição do Discord, suas preferências, suas jogadas e os textos e imagens que você dá a um jogo: por comando, formulário, resposta a um pedido meu ou menu de mensagem. Quem mestra pode incluir uma mensagem sua, e você pode tirá-la.
    Numa cena cujo post fixado diz 🔴 Gravando, guardo as mensagens e imagens de cada participante depois de avisar, e o nome e o retrato de um proxy. Acompanho edições e exclusões. Ignoro ((apartes)), linhas com //, quem só assiste e outros canais. **Não me grave** deixa você de fora.
    Leio as mensagens recentes do canal para achar o que perdi, 🪙 e meus próprios posts, e não guardo o texto das demais.
    Quem vê o canal de um jogo pode ler o jogo ali. Fora dele, só quem joga, e quem saiu recebe o que já tinha visto. Quem cuida deste bot pode ler tudo.
    Um jogo fica guardado até ser excluído por quem o organiza ou gerencia o servidor, ou por um tempo depois que o servidor me remove.
    `/settings` desliga minhas DMs, e `/forget-me` entrega seus dados e depois os apaga. Meus backups mantêm o que foi apagado por até 30 dias, e restaurar um deles não traz você de volta.

## The form of /play. Its title and its labels have room for 45 characters.

play-form-title = Começar um jogo
play-form-game = Qual jogo
play-form-name = Nome da mesa
play-form-name-hint = O Mar de Sal
play-form-pitch = Sua proposta
play-form-pitch-description = Uma ou duas linhas para atrair o pessoal.
play-form-pace = Ritmo
play-by-post = Por post
play-by-post-description = Ao longo de dias. Mando lembrete após um dia.
play-live = Ao vivo
play-live-description = De uma vez só. Mando lembrete após dez minutos.

## What /play answers. A link shows as the name of a channel, and no stop may follow it.

play-opened-in-thread =
    A mesa **{ $title }** abriu em { $link }
    -# O pessoal entra pelo meu post aqui.
play-opened-here = A mesa **{ $title }** abriu aqui mesmo.
play-no-thread = -# Não consegui criar um tópico. `/server setup`, usado aqui, mostra à administração o que me falta.
play-no-forum = -# O fórum do servidor está fechado para mim ou para você. `/server setup` mostra à administração o que me falta.
play-joined =
    Você está na mesa. O jogo é em { $link }
    -# Suas cartas chegam por DM, e `/hand` também as mostra.

## A table's advert and its pinned board

board-advert = 🃏 **{ $title }**: { $link }
board-advert-hosted = 🃏 **{ $title }**, mesa de **{ $host }**: { $link }
board-advert-full = Sem vagas. Qualquer pessoa pode acompanhar.
board-advert-finished = Este jogo terminou.
board-advert-ended = Esta mesa fechou.
board-heading = 📌 **{ $title }**
board-heading-hosted = 📌 **{ $title }**, mesa de { $host }
board-seats-left =
    { $seats ->
        [1] **Resta { $seats } vaga.**
       *[other] **Restam { $seats } vagas.**
    }
board-seats-open = **Há vagas.**
board-waiting = Esperando { $players }.
board-empty-seats =
    { $seats ->
        [1] Alguém saiu, e quem organiza ainda não abriu a vaga.
       *[other] { $seats } pessoas saíram, e quem organiza ainda não abriu as vagas.
    }
board-paused = ⏸️ Em pausa.
board-finished = 🏁 Fim de jogo.
board-ended = Este jogo foi encerrado.
board-other-players = mais { $players }
board-greeting = 👋 { $player } se senta à mesa.
board-short-lobby = { $host }, ainda falta gente nesta mesa. Se ninguém entrar, ela fecha { $when }.
board-short-lobby-fillable = { $host }, ainda falta gente nesta mesa. Posso jogar nos lugares vazios, para começar já. Se ninguém entrar, ela fecha { $when }.

## The fair deal

fair-deal-button = Jogo limpo
fair-deal-footnote = Hash do embaralhamento: { $fingerprint }
fair-deal-checkable = Já dá para conferir como embaralhei.
fair-deal-opening = **Jogo limpo.** Todo embaralhamento vem de uma semente que fixo antes de dar as cartas.
fair-deal-fingerprint = Hash: { $fingerprint }
fair-deal-seed = Semente: { $seed }
fair-deal-seed-secret = A semente é secreta até o fim do jogo ou da sessão. Aí este botão a mostra.
fair-deal-session-before = Da sessão anterior:
fair-deal-how-to-check = O hash é o SHA-256 da semente, e a primeira metade dele está no canal. Revelada a semente, `demiurge verify` confere cada carta do arquivo de `/table export format:json`.

## Pictures

drawing-owner =
    { $colour ->
        [orange] { $owner } (laranja)
        [blue] { $owner } (azul)
        [purple] { $owner } (roxo)
        [green] { $owner } (verde)
        [red] { $owner } (vermelho)
        [yellow] { $owner } (amarelo)
        [brown] { $owner } (marrom)
       *[white] { $owner } (branco)
    }

## What happens to a table

table-paused = ⏸️ Em pausa.
table-paused-by = ⏸️ **{ $player }** pausou a mesa.
table-dozed = ⏸️ Em pausa: três prazos passaram sem ninguém jogar.
table-x-card = ❌ **Alguém usou a carta X.** A mesa está em pausa, e ninguém deve explicações.
table-resumed = ▶️ Segue o jogo.
table-player-left = **{ $player }** saiu.
table-seat-left-empty = O lugar { $seat } ficou vazio.
table-seat-offered = O lugar { $seat } foi oferecido a alguém de fora.
table-seat-taken = **{ $player }** assume o lugar { $seat }.
table-new-host = Agora quem organiza é { $player }.
table-move-undone = ↩️ Uma jogada foi desfeita.
table-move-of-player-undone = ↩️ Uma jogada de **{ $player }** foi desfeita.
table-amended = ✏️ **{ $player }** fez uma correção: { $words }
table-reminders-after = Lembretes: **após { $time }**.
table-reminders-off = Lembretes: **desligados**.
table-deadline-after = Prazo: **{ $time }**.
table-deadline-off = Prazo: **nenhum**.
table-line-drawn = Esta mesa agora evita: { $subject }
table-moved-for-player = ⏰ O prazo acabou, então fiz a jogada mais cautelosa por **{ $player }**.
table-moved-here = O jogo continua neste canal.
table-abridged = As primeiras jogadas não vieram no arquivo desta mesa.
table-name-claimed = 🎭 **{ $player }** escreve como **{ $name }**.
table-name-unclaimed = O nome **{ $name }** foi liberado.
table-inscribed = 📖 **{ $name }** entrou na lore.
table-world-joined = 🌍 Outro mundo se juntou à campanha, com sua lore e seus acervos.
table-now-closed = 🚪 Agora a mesa é fechada. Quem chega pede para entrar em `/status`.
table-now-open = 🚪 Agora a mesa é aberta a qualquer pessoa.
table-now-assistant = 🎭 **{ $player }** agora é assistente de mestre.
table-player-again = **{ $player }** deixou de ser assistente.
table-secrets-entrusted = 🔑 Os segredos de mestre passaram para **{ $player }**.
table-gm-elected = 🔑 A mesa concordou: **{ $player }** agora guarda os segredos de mestre.
table-by-manager = Quem fez isso foi **{ $manager }**, da administração do servidor.
table-lapsed = A mesa não encheu, então eu a fechei. `/play` abre outra.
table-ended = Este jogo foi encerrado. `/table export` traz o registro.
rematch-opened = 🔁 **{ $host }** abre o próximo jogo, com as mesmas opções.

## How a table stands

table-status-paused = ⏸️ **Esta mesa está em pausa.**
table-status-ended = **Este jogo foi encerrado.** `/table export` traz o registro.
table-lines-and-veils = Linhas e véus
table-stale-control = Esse momento já passou, então nada mudou. A mesa agora está assim.
table-stalled = Não consigo postar lá. { $reason } Nada se perdeu, e o jogo espera. Resolvido isso, use `/status` lá para retomar. Ou use `/table move` em outro canal.
table-stall-warning = ⚠️ Não consigo postar no canal deste jogo, e os posts estão na fila. `/status` lá tenta de novo.
table-post-refused = O Discord recusou um post meu, talvez por causa de um link. A jogada valeu mesmo assim.
table-stranded = ⚠️ Me tiraram do servidor deste jogo, então ele fica parado até me adicionarem de novo.

## Seats, and players who are missed

table-seat-offer = { $newcomer }, quer assumir o lugar { $seat }? Você fica com as cartas e a vez dele. As mãos chegam por DM.
table-seat-declined = Sua oferta do lugar { $seat } foi recusada.
seat-open = 🪑 O lugar de **{ $player }** está vago. Quem assumir recebe a história até aqui, as cartas e a vez.
seat-is-open = 🪑 **Abriu uma vaga.** Quem assumir recebe a história até aqui, as cartas e a vez.
seat-call = 🪑 Falta alguém em **{ $title }**: { $link }
seat-with-automa = O automa joga no lugar { $seat } até alguém assumir.
seat-way-to-game = O jogo é em { $link }
seat-lost =
    A mesa **{ $title }** não pôde mais esperar e segue sem você: { $link }
    Enquanto ninguém assumir seu lugar, use `/table accept` lá para voltar.
seat-left-server = **{ $player }** saiu do servidor.
seat-awaited-empty = A mesa espera pelo lugar que **{ $player }** deixou.
seat-host-can-fill =
    { $automa ->
        [yes] { $host }, você pode abrir a vaga ou passá-la ao automa.
       *[no] { $host }, você pode abrir a vaga.
    }
seat-anyone-can-fill =
    { $automa ->
        [yes] Qualquer pessoa da mesa pode abrir a vaga ou passá-la ao automa.
       *[no] Qualquer pessoa da mesa pode abrir a vaga.
    }
table-reminders-given-up = A mesa ainda espera { $players }, e não vou mandar mais lembretes. { table-host-can }
table-overdue = O prazo de { $players } acabou, numa jogada que só uma pessoa pode escrever. { table-host-can }
table-host-can = Você pode usar `/table nudge`, `/table replace` ou `/table pause`.

## Players' own messages

hint-menu = **Apps › Usar como minha história**
hint-reply-tip = Dá para responder a um pedido com texto e imagens.
hint-reply-here = **{ $player }**, para contar numa mensagem sua, responda a esta.
hint-reply-here-away = **{ $player }**, para contar à mesa toda, responda a esta mensagem.
hint-answered-below = ✅ **{ $player }** escreveu abaixo.
hint-blank = { $author }, o Discord escondeu essa resposta de mim, porque ela não me menciona. Use { hint-menu } no menu dela.
hint-hidden-by-answer = { $author }, o Discord esconde de mim as respostas a esse post. Use { hint-menu } no menu da sua.
hint-sticker = { $author }, não consigo guardar figurinha. Responda com texto ou imagem, com a menção ligada.
hint-empty = { $author }, essa resposta não tem texto nem imagem que eu possa guardar. Responda de novo.
hint-beside-prompt = { $author }, você não respondeu ao seu pedido, então tratei como conversa. Para valer, use { hint-menu } no menu da mensagem.
hint-entry-too-long = { $author }, ficou longo: uma anotação tem até { $limit } caracteres. Encurte, ou use só o começo com { hint-menu }.
hint-story-too-long = { $author }, ficou longo: uma história tem até { $limit } caracteres. Edite para encurtar.
hint-file-too-long = { $author }, ficou longo: uma história tem até { $limit } caracteres. Responda com uma mais curta.
hint-too-late = { $author }, essa resposta chegou tarde para o pedido. Para incluí-la, use { hint-menu } no menu dela.
hint-paused = { $author }, a mesa está em pausa. Quando ela voltar, mande isso com { hint-menu }.
hint-refused = { $author }, não pude aceitar essa resposta. { hint-menu } aceita ou diz o motivo.
hint-edit-refused = { $author }, fiquei com o texto de antes da edição. { hint-menu } diz o motivo.
hint-not-recorded = { $author }, não pude gravar essa mensagem. { hint-menu } grava ou diz o motivo.
hint-which-prompt = Essa mensagem responde a qual destes?
hint-replace-draft = Sua mensagem é uma nova resposta, no lugar do rascunho? Se você concorda com ele, use o botão dele.
hint-replace-draft-button = Trocar o rascunho
hint-taken = ✅ Essa mensagem valeu como { text-noun }.
hint-choice-left = Agora aperte sua escolha no pedido.
hint-shortened = Uma anotação tem até { $limit } caracteres, então guardei só o começo: { $words }
hint-extended = ✅ Essa mensagem agora continua o seu “{ $start }”.
hint-followed = ✅ Guardei a mensagem como está agora.
hint-unchanged = Já tenho essa mensagem, e ela conta uma vez só. Se editar, use isto nela de novo.
hint-same-as-reply = ✅ Essa é a resposta que já recebi de você, então conta uma vez só.
hint-nothing-to-keep = Essa mensagem não tem texto nem imagem que eu possa guardar.
hint-picture-not-kept = Não consegui guardar **{ $file }**. { $reason }
hint-kept-all-but-picture = ⚠️ Guardei tudo, menos **{ $file }**. { $reason }

## The names under which proxy bots post

claim-needed-for-coin = Esse post veio por um bot de proxy, e ninguém assumiu o nome. Quem escreveu pode fazer isso com { hint-menu }. Até lá, indique a pessoa com `/token`.
claim-without-story = Agora a mesa sabe que esse nome é seu. Ninguém espera um texto seu, então não guardei história.
claim-held-by-another = **{ $player }** assumiu o nome **{ $name }**. Se não for verdade, quem organiza pode desfazer.
claim-undo-button = Liberar nome (organização)
claim-undone = Esse nome está livre de novo.
claim-undone-stories-stay = O que veio com ele fica no registro, e `/table amend` corrige.

## Recording a scene

record-by-reply = Responda a este post ou a um pedido, e seu texto entra na história.
record-is-on = 🔴 Gravando: o que a mesa escreve aqui entra na história.
record-button = Gravar
record-button-stop = Parar de gravar
record-button-keep-out = Não me grave
record-button-record-me = Pode me gravar
record-button-take-all-out = Apagar o que foi gravado
record-notice = { $named ->
        [yes] 🔴 { $players }, a partir de agora esta cena é gravada.
       *[no] 🔴 A partir de agora esta cena é gravada.
    } Sempre que o post fixado da cena avisar, guardo na história as mensagens e imagens de quem joga, e acompanho edições e exclusões.
record-notice-asides = Ignoro ((apartes)), linhas que começam com // e quem não está na mesa.
record-notice-late = Não guardei nada do que você escreveu antes. { hint-menu } inclui uma mensagem.
record-stopped = ⏹️ Esta cena não está mais sendo gravada.
record-stopped-at-quota = ⏹️ A gravação parou na cota de armazenamento, e a última mensagem não foi guardada. { refused-quota-advice } Depois, quem mestra pode apertar **Gravar** de novo.
record-stopped-unreadable = ⏹️ A gravação parou, pois o Discord não me mostra mais as mensagens comuns. Respostas ao post da cena ainda entram na história.
record-stopped-unlinked = ⏹️ A gravação parou, pois este canal saiu da campanha.
record-kept-out = Não gravo mais nada seu nesta campanha, e quem mestra não pode incluir suas mensagens. Ainda entram na história suas respostas aos meus pedidos e o que você mandar com { hint-menu }.
record-back-in = A partir de agora, o que você escrever nas cenas gravadas desta campanha entra na história.
refused-record-not-staff = Só quem mestra liga ou desliga a gravação. **Não me grave** deixa você de fora.
refused-record-unavailable = O Discord não me mostra as mensagens comuns, então não posso gravar. Quem cuida deste bot pode ativar a intent Message Content.
refused-scene-over = Essa cena já terminou.

## Messages as passages of a campaign's story

passage-added = ✅ Essa mensagem entrou na história, em nome de **{ $player }**.
passage-added-by-gm =
    Quem mestra incluiu uma mensagem sua na história em { $channel }
    Ela continua sua. Para tirar qualquer uma que tenha ✅, use { hint-menu } no menu dela.
passage-kept-already = Essa mensagem já está na história.
passage-button-take-out = Tirar
passage-taken-out = Tirei a mensagem da história e apaguei o texto e as imagens.
passage-all-taken-out = { $passages ->
        [1] Tirei da história e apaguei uma mensagem sua.
       *[other] Tirei da história e apaguei { $passages } mensagens suas.
    }
refused-passage-not-kept = Essa mensagem não está na história.
refused-passage-of-bystander = Quem escreveu isso não está na campanha, então fica fora da história.
refused-passage-kept-out = Quem escreveu prefere ficar fora da história. Só essa pessoa pode incluir a mensagem.
refused-passage-only-asides = Essa mensagem é em off: só tem ((apartes)) ou linhas que começam com //.

## Words that would leave the place where they were typed

share-words = Isto não ficaria só aqui: **todo mundo em { $channel } poderia ver.** Quer compartilhar?
share-picture = Essa imagem não ficaria só aqui: **todo mundo em { $channel } poderia ver.** Quer compartilhar?
share-more-texts =
    { $texts ->
        [1] Vai junto mais { $texts } texto.
       *[other] Vão junto mais { $texts } textos.
    }
share-agree-button = Mostrar à mesa
share-decline-button = Não mostrar

## Corrections

text-noun =
    { $noun ->
        [answer] resposta
        [card-note] nota de carta
        [description-of-an-age] descrição de era
        [draft] rascunho
        [entry] verbete
        [name] nome
        [note] nota
        [page-entry] anotação
        [pitch] proposta
        [question] pergunta
       *[story] história
        [title] título
        [topic] pauta
        [trait] traço
    }
correction-which = Qual texto deve virar “{ $words }”?
correction-candidate = { $number }. Corrigir { text-noun }
correction-form-title = Corrigir { text-noun }
correction-form-words = Como deve ficar
correction-made = Texto corrigido ({ text-noun }).
correction-old-words = Antes era
correction-take-back-button = Desfazer
correction-of-own-text = ✏️ **{ $player }** corrigiu o próprio texto ({ text-noun }).
correction-of-others-text = ✏️ **{ $player }** corrigiu um texto de { $author } ({ text-noun }).
correction-undid-own-move = ↩️ **{ $player }** desfez a própria jogada.
correction-undid-others-move = ↩️ **{ $player }** desfez a última jogada de **{ $mover }**.
correction-movers-move-undone = ↩️ A última jogada de **{ $mover }** foi desfeita.
correction-move-undone = ↩️ A última jogada foi desfeita.

## A campaign's roster

door-roster = Quem está na mesa
door-is-open = **Aberta**: entra quem virar cartas aqui ou criar um personagem.
door-is-closed = **Fechada**: quem chega precisa pedir, e virada de visita não conta.
door-players = Quem joga
door-assistants = Assistentes de mestre
door-newcomers = Querem entrar
door-newcomer-menu = Deixar alguém entrar
door-assistant-menu = Nomear assistente
door-player-menu = Tirar o posto de assistente
door-removal-menu = Remover alguém
door-open-button = Abrir a mesa
door-close-button = Fechar a mesa

## Asking to join a campaign

door-closed-note = Mesa fechada: para entrar, peça a quem mestra.
door-knock-button = Pedir para entrar
door-request = { $gm }, **{ $newcomer }** pede para entrar.
door-request-without-gm = Mestre, **{ $newcomer }** pede para entrar.
door-let-in-button = Aceitar (mestre)
door-turn-away-button = Agora não
door-let-in = O pedido de **{ $newcomer }** foi aceito.
door-turned-away = **{ $newcomer }** pediu para entrar, e a resposta foi “agora não”.
door-welcome = 👋 { $player } entra na campanha.
door-character-button = Meu personagem

## A finished world that would join a campaign

door-world-request = { $host }, o mundo **{ $world }** pode entrar na sua campanha? A lore dele também seria sua, e quem jogou traria seus acervos.
door-world-admit-button = Pode entrar
door-world-refuse-button = Manter separados
door-world-admitted = **{ $world }** faz parte desta campanha.
door-world-refused = **{ $world }** fica fora desta campanha.

## Who gets a GM's secrets

secrets-before-leaving = Quem fica com seus segredos quando você sair? Essa pessoa passa a mestrar.
secrets-before-forgetting = Quem fica com seus segredos quando eu esquecer você? Essa pessoa passa a mestrar.
secrets-nobody-hides = Sem ninguém, eles ficam ocultos até a mesa decidir quem mestra.
secrets-nobody-closes = Sem ninguém, a mesa fecha, pois o jogo não começou.
secrets-unlisted-heirs = Para alguém fora da lista, use antes `/table host`.
secrets-heir-button = Passar para { $player }
secrets-nobody-hides-button = Ninguém, por ora
secrets-nobody-closes-button = Ninguém: fechar a mesa
secrets-poll = 🔑 **{ $candidate }** pode mestrar e **ver os segredos de mestre**?
secrets-poll-gm-decides = Quem mestra decide, a menos que metade da mesa seja contra. Se não responder, a mesa pode resolver { $when }, apertando de novo.
secrets-poll-players-decide = Votos necessários: { $votes }, de quem jogou com a última pessoa a mestrar. Se alguém não votar, o resto pode resolver { $when }, apertando de novo.
secrets-poll-tally = Até agora: { $yes } a favor, { $no } contra.
secrets-poll-request = De acordo?
secrets-poll-agree-button = Concordo
secrets-poll-object-button = Discordo
secrets-poll-agreed = A mesa decidiu quem vai mestrar.
secrets-poll-refused = Um pedido para mestrar foi recusado.
secrets-poll-lapsed = Um pedido para mestrar expirou.

## A channel that is linked to a campaign

link-made = Este canal agora faz parte da campanha de { $home }.
link-found = Este canal já faz parte da campanha de { $home }.
link-switched = Mudei { $channel }. O que já aconteceu lá continua visível para as mesmas pessoas.
link-seen-by-all = A mesa toda pode vê-lo.
link-seen-by-some = Talvez parte da mesa não possa vê-lo.
link-is-open = É uma cena **aberta**: o que acontece aqui vai para o resumo e o livro de todo mundo.
link-is-closed = É uma cena **fechada**: só vai para o resumo e o livro de quem joga aqui.
link-close-button = Tornar a cena fechada
link-open-button = Abrir para a mesa toda

## A player's games

games-own = Seus jogos
games-own-none = Você não está em nenhum jogo. `/play` começa um.
games-hidden-title = Um jogo que você não pode ver
games-own-awaited = 🔔 **sua vez**
games-own-paused = em pausa
games-hand-button = Mão { $number }: { $title }
games-save-button = Salvar { $number }: { $title }
games-open-seats = Vagas neste servidor
games-join-button = Entrar em { $title }
games-take-seat-button = Assumir a vaga em { $title }
games-needs-player = **Falta alguém para continuar.**

## A server's games

games-of-server =
    { $games ->
        [1] { $games } jogo, { $running } em andamento
       *[other] { $games } jogos, { $running } em andamento
    }
games-of-server-none = Este servidor não tem jogos. `/play` começa um.
games-page = página { $page } de { $pages }
games-waits-for = Esperando { $players }
games-waits-for-players = Esperando mais gente
games-waits-for-nobody = Sem pendências
games-paused = Em pausa
games-finished = Concluído
games-ended = Encerrado
games-stranded = Me tiraram do servidor dele
games-last-move = última jogada { $when }
games-manage-menu = Gerenciar um jogo
games-previous-button = ‹ Anterior
games-next-button = Próxima ›
games-setup-button = Configurar
games-hand-over-menu = Passar a mesa adiante
games-export-book-button = Exportar livro
games-export-json-button = Exportar JSON
games-end-button = Encerrar
games-delete-button = Excluir
games-all-button = Todos os jogos
games-hidden-card = Só quem vê o canal pode exportar o jogo ou passá-lo adiante. Você pode encerrar ou excluir.

## The games of a server that has removed the bot

games-removed = Me tiraram do servidor em que você organiza { $games }.
games-other-games =
    { $games ->
        [1] mais { $games } jogo
       *[other] mais { $games } jogos
    }
games-removed-waiting = Por ora, ninguém precisa jogar. Se me adicionarem de novo, o jogo segue.
games-removed-deletion = Senão, tudo será excluído { $when }.
games-removed-options = Você pode exportar ou excluir um jogo aqui, ou com `/table export` e `/table delete`.
games-removed-menu = Exportar ou excluir um jogo

## Deleting a game

deletion-question = Excluir **{ $title }** de vez, com histórias e imagens? O canal vai saber quem foi.
deletion-question-untitled = Excluir este jogo de vez, com histórias e imagens? O canal vai saber quem foi.
deletion-with-copy = Primeiro mando a exportação em JSON, e só excluo quando ela chegar.
deletion-without-copy = **Não fica cópia**: só exporta quem vê o canal. Quem joga pode fazer uma antes.
deletion-confirm-button = Excluir
deletion-save-it = **Salve agora.** O Discord não guarda esta mensagem.
deletion-no-copy-made = Não consegui exportar, então não excluí o jogo.
deletion-copy-lost = O Discord não aceitou a exportação, então não excluí o jogo.
deletion-copy-outdated = Alguém jogou depois dessa exportação, então não excluí o jogo.
deletion-retry-button = Exportar e excluir
deletion-unsaved-button = Excluir sem cópia
deletion-done = Jogo excluído, com histórias e imagens.
deletion-news = 🗑️ { $user } excluiu **{ $title }**, com histórias e imagens.
deletion-news-untitled = 🗑️ { $user } excluiu este jogo, com histórias e imagens.

## A server's setup. Each setting has the same number as its control.

server-setup = Configuração do servidor
server-places = 1. **Jogos abrem em** { $channels }
server-places-any = 1. **Jogos abrem em** qualquer canal
server-hosts = 2. **Quem organiza:** { $role }
server-hosts-any = 2. **Quem organiza:** qualquer pessoa
server-forum = 3. **`/play` posta em** { $forum }
server-forum-none = 3. **`/play` abre** um tópico
server-pinged = 4. **Mesas novas marcam** { $role }, até uma vez por hora
server-pinged-none = 4. **Mesas novas não marcam** ninguém
server-pace-live = 5. **Ritmo padrão:** ao vivo
server-pace-by-post = 5. **Ritmo padrão:** por post
server-language = 6. **Idioma das mesas novas:** { $language }
server-language-openers = 6. **Idioma das mesas novas:** o de quem abre
server-setup-note = Jogos em curso seguem. Admins podem organizar.
server-places-menu = 1. Canais dos jogos
server-hosts-menu = 2. Cargo que pode organizar
server-forum-menu = 3. Fórum dos jogos
server-pinged-menu = 4. Cargo a marcar
server-live-button = 5. Ao vivo
server-by-post-button = 5. Por post
server-language-button = 6. Idioma
server-language-question = Qual o idioma das mesas novas? Quem organiza pode mudar o da sua com `/table language`.
server-language-choice-openers = O idioma de quem abre
server-check-button = Verificar
server-games-button = Jogos

## What is in the way of a server's setup

server-no-snags = ✅ Tenho todas as permissões aqui.
server-channel-deleted = O canal **{ $name }** foi excluído, então sigo sem ele.
server-unnamed-channel-deleted = O canal foi excluído, então sigo sem ele.
server-forum-deleted = O fórum **{ $name }** foi excluído, então sigo sem ele.
server-unnamed-forum-deleted = O fórum foi excluído, então sigo sem ele.
server-role-deleted = O cargo **{ $name }** foi excluído, então sigo sem ele.
server-unnamed-role-deleted = O cargo foi excluído, então sigo sem ele.
server-channel-hidden = Em { $channel } me falta **{ permission-view-channel }**. { permission-for-games }
server-lacks-permission = Em { $channel } me falta **{ $permission }**. { $purpose }
server-forum-needs-tags = { $forum } exige tag em cada post, então uso tópicos.
server-role-unpingable = Só posso marcar { $role } se você deixar qualquer pessoa mencionar o cargo.
server-unchecked = O Discord não respondeu, então não verifiquei tudo.

## Lengths of time

time-weeks =
    { $weeks ->
        [1] { $weeks } semana
       *[other] { $weeks } semanas
    }
time-days =
    { $days ->
        [1] { $days } dia
       *[other] { $days } dias
    }
time-hours =
    { $hours ->
        [1] { $hours } hora
       *[other] { $hours } horas
    }
time-minutes =
    { $minutes ->
        [1] { $minutes } minuto
       *[other] { $minutes } minutos
    }
time-seconds =
    { $seconds ->
        [1] { $seconds } segundo
       *[other] { $seconds } segundos
    }
time-quiet-hours = { $from } às { $until }

## Times that were mistyped

time-not-a-length = “{ $typed }” não é uma duração. Escreva assim: 30s, 8h, 2d ou nunca.
time-not-a-date = “{ $typed }” não é data nem duração. Escreva assim: 15 de janeiro, 3 dias, 2 semanas ou voltei.
time-too-short = É pouco: o mínimo são 10 segundos.
time-too-long = É muito: o máximo é um ano.
time-date-has-passed = { $date } já passou. Informe uma data futura.
time-date-is-ambiguous = Pode ser { $one } ou { $other }. Escreva de um desses jeitos.
time-month-and-day = { $day } de { date-month }
time-month-is-shorter = O mês de { time-month } de { $year } só tem { $days } dias.
time-month = { date-month }
time-unknown-zone = Não conheço o fuso “{ $typed }”. Escolha um da lista ou escreva assim: America/Sao_Paulo ou UTC-3.
time-zone-is-ambiguous = “{ $typed }” pode ser { $zones }. Escolha da lista ou indique uma cidade grande por perto.
time-not-hours = “{ $typed }” não é uma faixa de horário. Escreva assim: 22:00-08:00 ou nunca.
time-quiet-all-day = O silêncio não pode começar e terminar na mesma hora.

## When something fails

failed-database-busy = Meu banco de dados está ocupado, e nada mudou. Tente daqui a pouco.
failed-disk-full = Meu disco está cheio, e nada mudou. Avise quem cuida deste bot.
failed-database = Não consegui usar meu banco de dados, e nada mudou. Avise quem cuida deste bot.
failed-fault = Algo deu errado do meu lado, e nada mudou. Avise quem cuida deste bot.
failed-busy-with-files = Estou cuidando de arquivos de outras pessoas, e nada mudou. Tente mais tarde.
done-unreadable-cleared = Não deu para ler esse jogo. O canal está livre para outro.
done-posts-retried = Havia posts na fila para o canal deste jogo. Estou tentando de novo.

## Opening a table

refused-no-server = Um jogo precisa de um canal num servidor que tenha este bot.
refused-channel-occupied =
    { $slot ->
        [campaign] Este canal já tem uma campanha em andamento.
       *[game] Este canal já tem um jogo em andamento.
    } `/status` mostra a mesa, e quem organiza pode encerrá-la com `/table end`. Para abrir outra, use um tópico ou outro canal.
refused-launch-repeated = Você já abriu **{ $name }**: { $channel }
refused-launch-under-way = Ainda estou abrindo **{ $name }**. Logo aparece em `/games`.
refused-too-many-untouched = Você tem aqui { $tables } mesas em que ninguém jogou, e esse é o limite. `/games` mostra quais, e `/table end` fecha uma.
failed-thread = Não consegui criar um tópico para o jogo. Tente de novo.
refused-user-quota = Isso passaria da sua cota de { $mib } MiB, então nada mudou. { refused-quota-advice }
refused-server-quota = Isso passaria da cota de { $mib } MiB deste servidor, então nada mudou. { refused-quota-advice }
refused-quota-advice = Exclua um jogo antigo com `/table delete` ou peça mais espaço a quem cuida deste bot.

## Who may reach a table

refused-table-gone = Essa mesa foi excluída.
refused-not-seated = Você não está nesta mesa.
refused-not-seated-nor-here = Você não está nesta mesa, e ela não é deste canal.
refused-not-seated-yet = Você ainda não está nesta mesa. Assuma o lugar no canal do jogo.
refused-no-longer-seated = Você não está mais nesta mesa. `/recap` e `/table export` trazem o que você viu.
refused-left-server = Você saiu do servidor desse jogo. `/recap` traz o que você viu.
refused-shut-out = Esse jogo fica num canal que você não vê. Peça acesso à moderação. Se você tem lugar lá, `/table leave` o libera.
refused-shut-out-of-joining = Esse jogo fica num canal que você não vê. Fale com quem organiza.
refused-sight-unproven = O Discord não me diz se você vê o canal desse jogo, então daqui só quem joga tem acesso. Tente no próprio canal.
refused-unknown-language = Não falo esse idioma. Escolha { $languages }.
refused-not-host = Só quem organiza a mesa, ou tem Gerenciar servidor, pode fazer isso.
refused-not-staff = Só quem mestra a campanha, ou é assistente, pode fazer isso.
refused-not-manager = Isso é para quem tem **Gerenciar servidor**, no próprio servidor.

## Making a move

refused-foreign-move = Essa jogada não é deste jogo.
refused-unshared = A mesa toda leria isso, então nada mudou. Faça no canal do jogo.
refused-paused = A mesa está em pausa. Ela volta com `/table resume`.
refused-ended = Este jogo foi encerrado. `/table export` ainda traz o registro.
refused-game-over = Este jogo acabou. `/table export` traz o registro.

## Joining and leaving

refused-joined-already = Você já está na mesa. O jogo é em { $channel }
refused-seated-already = Você já está nesta mesa.
refused-join-stalled = Não consigo postar no canal desse jogo, então por ora ninguém entra.
refused-table-full = Essa mesa está cheia. `/games` mostra outras vagas.
refused-seats-kept = As vagas dessa mesa são de quem recebeu convite. Quem organiza pode liberá-las.
refused-no-rematch = Não dá para repetir esse jogo daqui. `/play` abre um novo.
refused-rematch-is-players = Isso é para quem teve cartas neste jogo. `/play` abre um seu.
refused-rematch-elsewhere = O próximo jogo abre onde foi o último, então aperte lá: { $channel }
refused-own-seat-waits = Você saiu desta mesa. `/table accept` devolve seu lugar.
refused-second-seat = Você deixou seu lugar nesta mesa, e quem viu as cartas de um lugar não pega outro.
done-left = Você saiu.
done-left-seat-empty = Você saiu. Enquanto o lugar estiver vazio, `/table accept` o devolve.
done-left-secrets-hidden = Você saiu. Seus segredos ficam ocultos, a menos que a mesa escolha outra pessoa para mestrar. Até lá, `/table accept` devolve seu lugar.
done-left-table-closed = Você saiu, e a mesa fechou.

## Handing on a seat

refused-nobodys-seat = Esse lugar não é de ninguém. `/status` mostra quem está na mesa.
refused-offer-in-lobby = Não posso oferecer esse lugar, pois o jogo não começou: é só sair e entrar.
refused-offer-of-insider = Não posso oferecer esse lugar: ele dá acesso aos segredos de mestre, e só quem mestra pode passá-lo.
refused-offer-to-seated = Não posso oferecer esse lugar, pois **{ $player }** já está na mesa.
refused-offer-of-second-seat = Não posso oferecer esse lugar, pois **{ $player }** já ocupou outro neste jogo.
done-seat-offered = Oferta feita. Nada muda até a pessoa aceitar.
refused-no-offer = Ninguém ofereceu a você um lugar nesta mesa. Quem organiza pode fazer isso com `/table replace`.
done-seat-declined = Vou avisar quem organiza.
done-seat-taken = O lugar é seu. Suas cartas chegam por DM, e `/hand` também as mostra.
done-seat-freed = O lugar está livre.
done-seat-to-automa = Agora o automa joga nesse lugar.
done-kept-seats-opened = Agora qualquer pessoa pode entrar.
refused-vacancy-is-hosts = Isso é com quem organiza. O resto da mesa só pode se essa pessoa também sumir, ou se um lugar vazio travar o jogo por um dia.
refused-automa-cannot-play = O automa não pode jogar nesse lugar. **Abrir a vaga** procura uma pessoa.
refused-lobby-is-gms = Esta mesa guarda segredos de quem ia mestrar e não segue sem essa pessoa. `/play` abre outra.
refused-seat-after-removal = Tiraram você desta mesa, então só quem organiza pode dar outro lugar.
refused-seat-taken = Esse lugar já foi ocupado.
refused-seat-seen-to = Já resolveram esse lugar. `/status` mostra quem está na mesa.
refused-host-unseated = Só pode organizar quem está na mesa.
refused-host-already = Essa pessoa já organiza a mesa.

## A campaign's players

done-campaign-joined = Você está na mesa. `/character new` cria seu personagem.
done-gm-asked = Perguntei a quem mestra.
refused-asked-already = Você já pediu, e a resposta ainda não veio.
refused-too-many-asking = Há gente demais esperando resposta. Peça mais tarde.
refused-answered-already = Isso já foi respondido.
refused-not-a-player = Essa pessoa não joga mais nesta campanha.
refused-assistants-are-gms = Só quem mestra nomeia ou dispensa assistentes.
refused-assistant-already = Essa pessoa já é assistente, então nada mudou.
refused-player-already = Essa pessoa não é assistente, então nada mudou.

## A new GM

refused-no-longer-gm = Você não mestra mais essa mesa, então nada mudou.
refused-secrets-abandoned = Os segredos de quem mestrava ainda estão aqui, e não sobrou ninguém da época para concordar. Para recomeçar, use `/table end` e depois { $command }.
refused-seat-offered-elsewhere = Esse lugar foi oferecido a outra pessoa.
refused-poll-open-already = Já perguntei à mesa.
refused-too-many-polls = Há gente demais pedindo para mestrar. Peça depois que a mesa responder.
done-poll-opened = O lugar de mestre vem com segredos, então perguntei se a mesa concorda.
refused-poll-over = Essa votação acabou. `/status` mostra quem conduz a mesa.
refused-no-vote = Só vota quem estava na mesa na última jogada de quem mestrava.
done-voted = Voto registrado.

## A campaign's channels and worlds

refused-no-campaign-there = { $channel } não tem campanha. Quem vai mestrar começa uma com { $commands }.
refused-linked-already = Este canal já faz parte da campanha de { $home }.
refused-link-gone = { $channel } saiu dessa campanha. `/table link` o traz de volta.
refused-not-campaigns-post = Faça isso no post da própria campanha, no fórum.
refused-forum-taken = { $forum } já faz parte de outra campanha.
done-forum-linked = Cada post de { $forum } agora é uma cena desta campanha. Os avisos gerais vêm para cá.
refused-not-linked = Este canal não está ligado a uma campanha.
done-unlinked = Este canal saiu da campanha de { $home }.
refused-admission-is-gms = Só quem mestra esta campanha decide isso.
refused-world-admitted-already = Esse mundo já faz parte desta campanha.

## Running a table

refused-paused-already = A mesa já está em pausa.
refused-not-paused = A mesa não está em pausa.
refused-earlier-pause = Isso era de outra pausa. `/status` mostra a atual.
refused-resume-is-hosts = Só quem organiza pode retomar.
refused-resume-is-hosts-or-pausers = Só quem organiza, ou quem pausou, pode retomar.
done-x-card = A mesa está em pausa. Não citei você nem anotei quem pediu.
table-language-changed = 🌐 A partir de agora, esta mesa joga em **{ $language }**.
done-line-added = Está na lista. O post não diz quem pediu, e eu não anotei.
refused-lines-full = Uma mesa tem até { $lines } linhas e véus, e esta chegou ao limite.
done-no-lines = Esta mesa não listou assuntos a evitar.
refused-nobody-to-nudge = A mesa não espera mais ninguém. `/status` mostra o que vem agora.
refused-nudged-lately = Já cutucaram esta mesa há menos de uma hora. Tente de novo { $when }.
refused-not-awaited = Esta mesa não está esperando você.
done-snoozed = Adiado: só volto ao assunto { $when }. `/settings` marca uma ausência mais longa.
refused-move-to-other-server = Um jogo só muda de canal dentro do próprio servidor.
refused-move-to-same-channel = Esse jogo já está aqui. Use isto no canal de destino.
done-table-deleted = Jogo excluído, com histórias e imagens.

## Undoing and correcting

refused-nothing-to-undo = Não há o que desfazer. Só vale para a última jogada da mesa, e só se ela não mostrou carta nova, não mexeu nos lugares nem encerrou uma cena. `/table amend` corrige seus textos.
refused-undo-of-anothers = Só quem fez a última jogada, ou quem organiza, pode desfazê-la.
done-undone-in-private = Desfeito. A jogada era privada, e este aviso também.
refused-text-not-yours = Você não pode corrigir esse texto, ou ele saiu do jogo.
refused-text-gone = Esse texto não faz mais parte do jogo.
refused-text-changed = Esse texto ({ text-noun }) já mudou, então deixei como está.
done-text-unchanged = Esse texto ({ text-noun }) já está assim.
refused-text-taken = Já existe { text-noun } igual nesta mesa.
refused-earlier-words-erased = O texto anterior foi apagado por quem o escreveu.
refused-text-revealed = Isso já foi revelado, então deixei como está.

## Players' own messages

refused-message-without-seat = Você não está em nenhuma mesa daqui. `/status` mostra o que está rolando.
refused-message-unwanted = A mesa não espera um texto seu, e você não tem história que isto possa continuar.
refused-message-taken = Essa mensagem já é a história de outra pessoa.
refused-proxy-post-taken = Esse post já é a história de outra pessoa.
refused-message-too-late = A mesa já seguiu em frente, então nada mudou.
refused-table-just-changed = A mesa acabou de mudar. Tente de novo.
refused-story-too-long = Somado ao seu “{ $story }”, isso passa de { $limit } caracteres.
refused-words-for-picture = Essa anotação é só uma imagem e não pode ganhar texto.
refused-edit-of-corrected = Essa história junta várias mensagens e já foi corrigida. Use `/table amend` nela.
refused-edit-of-gms-words = Quem mestra já alterou esse texto. `/table amend` mostra e corrige.
refused-claim-undone-already = Esse nome já foi liberado.
refused-claim-of-another = Só quem organiza, ou quem assumiu o nome, pode liberá-lo.

## Coins

refused-coin = { $giver }, sua 🪙 em { $channel } não valeu moeda.
refused-coin-game-over = Esse jogo acabou.
refused-coin-for-stranger = Essa mensagem é de alguém que não está jogando.

## Pictures

refused-picture-format = O Discord não mostra esse arquivo como imagem. Mande PNG, JPEG, GIF ou WebP.
refused-picture-damaged = Essa imagem está corrompida ou incompleta. Salve de novo.
refused-picture-side = Essa imagem tem { $width } por { $height } pixels, e o limite é 8.000 de lado. Reduza o tamanho.
refused-picture-pixels = Essa imagem tem { $width } por { $height } pixels, e o limite do formato é 25 milhões. Reduza o tamanho.

## Recaps

recap-nothing-missed = Nada aconteceu desde sua última jogada.
recap-missed = Desde sua última jogada:
recap-latest-missed = O final do que você perdeu. `/table export` tem tudo.
recap-moves = Na mesa
recap-story = A história até aqui:
recap-latest-story = O trecho mais recente. `/table export` tem tudo.
recap-last-seen = ── desde sua última jogada ──

## What a former player saw

recap-of-former-player = Você não está mais nesta mesa, então só mostro até onde você viu.
recap-book-delivery = Você não está mais nesta mesa. Aqui vai o que você viu.
recap-book-summary = A parte em que você estava.
recap-book-chapter = O que aconteceu

## Exports

refused-record-too-large = O registro deste jogo passa do limite de { $mib } MiB. { refused-export-advice }
refused-chronicle-too-large = A crônica deste jogo passa do limite de { $mib } MiB. { refused-export-advice }
refused-export-advice = Quem cuida deste bot pode gerar o arquivo com `demiurge export`.
refused-vault-without-lore = Este jogo não tem lore para pôr num cofre. A história sai no formato `html`.

## Imports

import-needs-server = Um jogo precisa de um servidor que tenha este bot.
import-refused = Não importei nada desse arquivo: { $flaw }.

## Why a file cannot be imported

import-too-large = ele passa do limite de { $mib } MiB
import-broken-zip = o zip está corrompido ou incompleto. Se veio em partes, junte-as antes
import-not-one-json = o zip deve ter exatamente um arquivo .json
import-empty = ele está vazio
import-cut-off = ele está cortado antes do fim
import-not-text = não é texto em UTF-8
import-not-json = não é JSON. Só consigo ler exportações no formato json
import-too-deep = ele tem mais de { $levels } níveis de aninhamento
import-other-version = o format_version é { $version }, e esta versão do Demiurge lê { $known }

import-bad-syntax = não é um JSON válido: { $cause } na linha { $line }, coluna { $column }
import-misshapen = não é a exportação de uma mesa: { $cause } na linha { $line }, coluna { $column }
import-misshapen-event = não é a exportação de uma mesa: { $cause } no evento { $event }
import-misshapen-state = não é a exportação de uma mesa: { $cause } em `state`
import-misshapen-world = não é a exportação de uma mesa: { $cause } no mundo

import-unknown-game = não é a exportação de uma mesa: `game` e `table` não indicam um jogo que eu conheça
import-stray-world = não é a exportação de uma mesa: só uma campanha pode conter um mundo

import-too-many-values = é grande demais: passa do limite de { $limit } valores
import-too-many-events = é grande demais: passa do limite de { $limit } eventos
import-too-many-texts = é grande demais: passa do limite de { $limit } textos
import-too-many-worlds = é grande demais: passa do limite de { $limit } mundos posteriores
import-event-too-large = é grande demais: um evento passa do limite de { $limit } valores
import-ledger-line-too-large = é grande demais: uma linha do histórico passa do limite de { $limit } valores
import-state-too-large = é grande demais: `state` passa do limite de { $limit } valores
import-lore-too-large = é grande demais: `lore` passa do limite de { $limit } verbetes

import-still-running = o jogo ainda estava em andamento, e a exportação não traz as cartas ocultas
import-no-state = ele não tem `state`
import-breaks-rules = `state` quebra as regras: { $rule }
import-wrong-status = `status` não bate com `state`
import-id-too-large = um ID é grande demais
import-no-events = ele não tem eventos
import-moves-out-of-order = as jogadas estão fora de ordem
import-bad-time = { $seconds } não é um horário Unix

import-seat-twice = um lugar aparece duas vezes
import-unknown-seat = ele cita um lugar que a mesa não tem
import-players-out-of-order = os ocupantes de um lugar estão fora de ordem
import-too-many-players = os lugares passam do limite de { $limit } ocupantes anteriores
import-name-too-long = o nome de um lugar tem mais de { $limit } caracteres

import-text-twice = dois textos têm o mesmo ID
import-text-missing = o texto { $id } é usado, mas não está em `texts`
import-text-misfit = o texto { $id } deve ter de 1 a { $limit } caracteres, como qualquer { text-noun }
import-too-much-text = ele cita mais que o limite de { $mib } MiB de texto, contando as repetições
import-too-much-text-in-state = `state` cita mais que o limite de { $mib } MiB de texto, contando as repetições

import-picture-twice = duas imagens têm o mesmo ID
import-too-many-pictures = ele passa do limite de { $limit } imagens
import-too-many-story-pictures = as histórias passam do limite de { $limit } imagens
import-picture-not-base64 = a imagem { $id } não está em base64
import-story-picture-too-large = a imagem { $id } passa do limite para histórias, de 1.600 pixels de lado
import-picture-unusable = a imagem { $id } não é PNG, JPEG, GIF ou WebP de até 8 MiB e 8.000 pixels de lado

## A user's own data

dossier-no-personal-record = Não consegui gerar o registro dos seus personagens pessoais.
dossier-texts-left-out =
    { $texts ->
        [1] { $texts } texto seu não coube.
       *[other] { $texts } textos seus não couberam.
    } `/table export` traz os de cada jogo.
dossier-pictures-left-out =
    { $pictures ->
        [1] { $pictures } imagem sua não coube.
       *[other] { $pictures } imagens suas não couberam.
    } `/table export` traz as de cada jogo.

## Names that the bot gives

articles = o a os as um uma
stand-in-automa = Automa { $seat }
stand-in-former-player = alguém que saiu
stand-in-manager = Alguém
stand-in-namesake = Viajante
stand-in-erased-name = Sem Nome

## Opening a game

hosting-needs-server = Um jogo precisa de um servidor que tenha este bot.
hosting-needs-role = Neste servidor, só organiza jogos quem tem o cargo { $role }. `/games` mostra as vagas.
hosting-elsewhere = Neste servidor, os jogos abrem em { $channels }.
hosting-lacks-vital = Não consigo conduzir um jogo aqui sem { $permissions }. Fale com a administração do servidor.
hosting-lacks-useful = ⚠️ Aqui estou sem { $permissions }. O jogo funciona, com posts mais simples.
hosting-private-thread = Este tópico é privado. Se meus posts não aparecerem, mencione { $bot } aqui e use `/status`.
hosting-never-pings-everyone = Nunca marco todo mundo. Escolha um cargo só de quem quer jogar.

## Permissions, by the names that they have in Discord's own settings

permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-create-threads = Criar tópicos públicos
permission-send-in-threads = Enviar mensagens em tópicos
permission-pin-messages = Fixar mensagens
permission-embed-links = Inserir links
permission-attach-files = Anexar arquivos
permission-add-reactions = Adicionar reações
permission-read-history = Ver histórico de mensagens

## What each permission is for. Each is the $purpose of `server-lacks-permission`

permission-for-games = Sem isso, não há jogo.
permission-for-new-threads = É para dar um tópico a cada jogo.
permission-for-thread-games = É para conduzir jogos em tópicos.
permission-for-boards = É para fixar o painel de cada jogo.
permission-for-frames = É para emoldurar histórias e cartas.
permission-for-pictures = É para mostrar cartas e imagens.
permission-for-marks = É para oferecer 🪙 e marcar respostas.
permission-for-catching-up = É para ficar em dia após reiniciar.

## Saying which game is meant

pick-suggestion =
    { $status ->
        [lobby] #{ $number } { $title } (em formação, de { $date })
       *[playing] #{ $number } { $title } (em jogo, de { $date })
        [finished] #{ $number } { $title } (concluído, de { $date })
        [ended] #{ $number } { $title } (encerrado, de { $date })
    }
pick-name-a-game = Indique um jogo na opção `game`.
pick-none-here = Não há jogo aqui. `/play` abre um, e `/help` explica mais.
pick-other-game = Isso é de **{ $wanted }**, e este canal joga **{ $running }**. `/status` mostra o que dá para fazer aqui, e `/play` abre outro jogo.
pick-nothing-to-narrate = Aqui não se conta história assim: `/narrate` é para { $games }. `/help` diz o que dá para fazer aqui.
pick-elsewhere = Para um jogo seu em outro canal, use a opção `game`.
pick-unknown = Esse jogo não é deste canal nem seu. Escolha um da lista.
pick-several-titles = Há vários jogos com esse título. Escolha um da lista.
pick-game-or-campaign = Pode ser o jogo ou a campanha deste canal. Escolha na opção `game`.
pick-channel-deleted = O canal desse jogo foi excluído. `/games` mostra as vagas.
pick-membership-unknown = O Discord não me disse se você ainda está no servidor desse jogo. Tente de novo ou use o canal dele.

## The topics of `/help`

topic-long-games = Jogos longos: lembretes, lugares, desfazer
topic-privacy = Privacidade

## Running a table

manage-post-status = Postar no canal
manage-end-question = Encerrar o jogo para todo mundo? Não dá para retomar, mas o registro fica.
manage-end-button = Encerrar o jogo
manage-cancelled = Nada mudou.
manage-ended = Encerrado.
manage-handed-over = A mesa mudou de mãos.
manage-whose-seat = Diga de quem é o lugar: indique a pessoa em `old` ou escolha da lista em `seat`.
manage-seat-suggestion = Lugar { $seat }: { $player }
manage-left-with-heir = Você saiu. Seus segredos foram entregues.
manage-left-without-heir = Você saiu. Ninguém recebeu seus segredos.

## What was typed wrong

typo-blank =
    { $kind ->
        [story] A história está em branco. Escreva alguma coisa.
        [name] O nome está em branco. Escreva alguma coisa.
        [trait] O traço está em branco. Escreva alguma coisa.
        [entry] O texto está em branco. Escreva alguma coisa.
        [question] A pergunta está em branco. Escreva alguma coisa.
       *[note] A nota está em branco. Escreva alguma coisa.
    }
typo-too-long =
    { $kind ->
        [story] Essa história tem { $length } caracteres, e o limite é { $limit }. Encurte.
        [name] Esse nome tem { $length } caracteres, e o limite é { $limit }. Encurte.
        [trait] Esse traço tem { $length } caracteres, e o limite é { $limit }. Encurte.
        [entry] Esse texto tem { $length } caracteres, e o limite é { $limit }. Encurte.
        [question] Essa pergunta tem { $length } caracteres, e o limite é { $limit }. Encurte.
       *[note] Essa nota tem { $length } caracteres, e o limite é { $limit }. Encurte.
    }
typo-unknown-card = “{ $typed }” não é uma carta. Escreva assim: KE, 10 de copas, Q♦ ou rei de espadas.
typo-ambiguous-card = “{ $typed }” pode ser { $cards }. Escreva de um desses jeitos, ou o nome por extenso.
typo-undecodable = não está todo em { $encoding }. Salve de novo em UTF-8.

## Correcting a text

correct-suggestion = { text-noun }: { $words }
correct-nothing-written = Você não escreveu nada nesta mesa que dê para corrigir.
correct-no-such-text = Não achei esse texto seu. Escolha um da lista na opção `what`.
correct-several-texts = Vários textos têm essas palavras. Escolha um da lista.
correct-words-gone = Só guardo o texto novo por um dia. Copie-o daí de cima para `/table amend`.

## Words that wait for another try, or for their writer to decide

draft-try-again = Tentar de novo
draft-attach-again = O formulário não guarda arquivos. Anexe de novo: { $file }
draft-too-late = A hora desse formulário já passou.
draft-too-late-with-words = { draft-too-late } Aqui está o que você escreveu.
draft-field-title = Seu texto em { $field }
draft-field =
    { $field ->
        [story] Sua história
        [words] Suas palavras
        [text] Seu texto
        [question] Sua pergunta
        [answer] Sua resposta
        [offer] Sua sugestão
        [name] O nome
        [aliases] Os outros nomes
        [title] Seu título
        [summary] Seu resumo
        [about] Sua descrição
        [pitch] Sua proposta
        [purpose] O objetivo
        [reason] O motivo
        [trait] Seu traço
        [convincers] Seus atrativos
        [adherents] Seus adeptos
        [domain] Seu domínio
        [ideals] Seus ideais
        [patron] Seu patrono
        [themes] Seus temas
        [years] Os anos
       *[cards] Suas cartas
    }
draft-gone = Só guardo rascunhos por um dia, e este já se foi.
draft-not-shared = Nada foi compartilhado, e nada mudou.
draft-answered-already = Isso já foi respondido, ou faz mais de um dia.
draft-anothers-message = Essa mensagem é de outra pessoa. Escolha uma sua.
draft-message-gone = Essa mensagem não é sua, ou já faz um dia. Use o menu dela.

## `/settings`

settings-dms-on = DMs: **ligadas**.
settings-dms-off = DMs: **desligadas**. `/hand` mostra suas cartas.
settings-reminders-on = Lembretes: **ligados**.
settings-reminders-off = Lembretes: **desligados**.
settings-language =
    { $chosen ->
        [yes] Idioma: **{ $language }**.
       *[no] Idioma: **{ $language }**, como no seu Discord.
    }
settings-language-automatic = O mesmo do meu Discord
settings-zone = Fuso: **{ $zone }**. Hora local: { $time }.
settings-zone-unset = Fuso: **UTC**, até você definir `timezone`.
settings-quiet = Horas de silêncio: **{ $hours }**. Lembretes esperam, e menções e DMs chegam sem som.
settings-quiet-off = Horas de silêncio: **desligadas**.
settings-away = **Ausente** até { $until }. Os prazos continuam correndo.

## `/forget-me`

forget-me-warning =
    Aqui está tudo o que guardo em seu nome, com seus personagens pessoais e as viradas deles. **Salve antes:** isto some quando você escolher, e não tem volta.
    Ao esquecer você, apago suas preferências e seus personagens pessoais, com as viradas. Os jogos em grupo seguem, com seu lugar vazio e sem nome.
forget-me-keep-button = Esquecer, manter histórias
forget-me-erase-button = Esquecer e apagar meus textos

## A command or a press that cannot be followed

request-names-a-bot = Isso é um bot. Indique uma pessoa.
request-double-press = Foi um toque duplo, então conta uma vez só. Para outra jogada, aperte de novo.
request-unreadable-option = Não entendi uma das opções. Escolha da lista.
request-outdated-command = Esse comando mudou desde que o Discord o carregou. Recarregue o Discord e tente de novo.
request-outdated-form = Esse formulário é de antes da minha atualização, então nada mudou.
request-unknown-control = Não conheço esse botão. `/status` traz os que funcionam.
request-stray-control = Isso é de um jogo que não tenho mais, então nada mudou. `/status` mostra o que há aqui agora.
request-unreadable = Não entendi o que o Discord me mandou, então não fiz nada. Tente de novo e, se continuar, avise quem cuida deste bot.

## Files

upload-too-large = Esse arquivo passa do limite de { $mebibytes } MiB.
upload-not-fetched = Não consegui baixar esse arquivo do Discord. Envie de novo.
upload-words-too-long = **{ $file }** é grande demais: leio arquivos de texto de até { $kibibytes } KiB.
upload-words-unreadable = Não consegui ler **{ $file }** como texto. Salve em UTF-8 ou mande o texto numa mensagem.
upload-one-for-an-entry = Só cabe uma por vez.

## Why a file was left out. Each is the $reason of `file-refused` and `picture-refused`

upload-refused-explicit = O filtro de conteúdo explícito do Discord barrou.
upload-refused-limited = O Discord limitou os envios neste servidor.
upload-refused-not-permitted = Aqui me falta Anexar arquivos ou Inserir links.
upload-refused-too-large = É maior do que o Discord permite aqui.
upload-refused-other = O Discord recusou.

## Why posts do not arrive. Each is the $reason of `table-stalled`

undeliverable-channel-deleted = O canal foi excluído.
undeliverable-thread-locked = O tópico está trancado.
undeliverable-hidden = Me falta Ver canal, ou é um tópico privado em que ninguém me mencionou ainda.
undeliverable-not-permitted = Não tenho permissão para enviar mensagens.
undeliverable-other = O Discord recusa meus posts.

## Kinds of entry

lore-kind-god = divindade
lore-kind-person = pessoa
lore-kind-place = lugar
lore-kind-faction = facção
lore-kind-thing = coisa
lore-kind-event = evento

lore-heading-gods = Deuses
lore-heading-people = Pessoas
lore-heading-places = Lugares
lore-heading-factions = Facções
lore-heading-things = Coisas
lore-heading-events = Eventos
lore-heading-answers = Respostas

## The index

lore-index = 📖 A lore
lore-index-empty = Nada escrito ainda. Adicione uma pessoa, um lugar ou o que mais tiver aparecido na história.
lore-index-how-links-work = O nome de um verbete, citado em outro ou numa carta, vira link.
lore-button-list = { $heading } ({ $entries })
lore-button-search = Buscar
lore-button-add = Novo verbete
lore-button-let-all-in = Aceitar todos
lore-button-ask-me = Quero aprovar os verbetes
lore-button-index = Índice

## The timeline

lore-heading-timeline = Cronologia
lore-year =
    { $before ->
        [yes] Ano −{ $year }
       *[no] Ano { $year }
    }
grouped-digits = { $thousands }.{ $units }
labelled = { $label }: { $words }
clauses = { $first }; { $second }
lore-button-year = Definir o ano
lore-form-year = Ano de { $entry }
lore-form-year-label = O ano
lore-form-year-note = Como 1204 ou -300. Em branco, o evento sai da cronologia.
lore-dated = { $player } pôs **{ $entry }** na cronologia: { $year }.
lore-undated = { $player } tirou **{ $entry }** da cronologia.
lore-not-a-year = “{ $typed }” não é um ano. Use um número inteiro de até doze dígitos, como 1204 ou -300.
lore-only-events-have-years = Só eventos têm ano. Mude para evento ou tire o ano.

## A god that was added

lore-own-god = divindade de { $player }
lore-button-adopt = Adotar divindade
lore-button-hand-on = Passar adiante
lore-pick-heir = Quem responde por **{ $god }** daqui em diante?
lore-menu-heirs = Escolha alguém
lore-choice-no-heir = Ninguém
lore-god-adopted = ✨ { $player } adota **{ $god }** como divindade pessoal.
lore-god-handed-on = ✨ { $player } passa **{ $god }** para { $heir }.
lore-god-let-go = { $player } deixa **{ $god }** para quem quiser.
lore-god-not-in-play = Só dá para adotar uma divindade depois que o jogo começa, e se ele não foi encerrado.
lore-god-is-taken = Essa divindade é de { $player }, que pode passá-la adiante na página dela.
lore-god-is-not-yours = Essa divindade não é sua para passar adiante.
lore-heir-gone = Essa pessoa saiu. Escolha outra.
lore-has-a-god = { $player } já tem uma divindade e precisa passá-la adiante antes, na página dela.
lore-not-a-god = Esse verbete não é mais uma divindade que a mesa conheça.
lore-question-about = { $god }: { $question }

## Lists

lore-heading-answers-and-notes = Respostas e notas
lore-heading-secret = Segredos
lore-heading-waiting = Para aprovar
lore-heading-said-of-it = O que se conta
lore-heading-found = Resultados
lore-list =
    { $entries ->
        [1] 📖 **{ $heading }** · { $entries } verbete
       *[other] 📖 **{ $heading }** · { $entries } verbetes
    }
lore-best-matches = 📖 Melhores resultados para “{ $sought }”
lore-no-matches = Não achei “{ $sought }” na lore.
lore-page-of = Página { $page } de { $pages }
lore-menu-read = Ler um por inteiro
lore-character-choice = { $character } · personagem
lore-first-page = « Início
lore-previous-page = ‹ Anterior
lore-next-page = Próxima ›
lore-last-page = Fim »

## An entry's page

lore-also-called = também se chama { $names }
lore-added-by = verbete de { $player }
lore-edited-by = edição de { $player }
lore-edited-by-someone = com edições

lore-is-earlier-wording = Esta é uma versão anterior.
lore-is-secret = Só você vê este verbete, até revelá-lo.
lore-is-waiting = Este verbete espera sua aprovação.
lore-revealed-part = 🔓 Revelado
lore-secret-part = 🔒 Só você vê isto
lore-heading-it-mentions = Menciona
lore-heading-among-characters = Entre os personagens
lore-mention = **{ $entry }**: { $excerpt }
lore-character-note = { $card } de **{ $character }**: { $note }
lore-menu-follow = Seguir um link
lore-menu-named = 📖 Na lore
lore-button-share = Mostrar à mesa
lore-button-admit = Aceitar
lore-button-decline = Recusar
lore-button-reveal = Revelar
lore-button-reveal-part = Revelar o segredo
lore-button-all-mentions =
    { $mentions ->
        [1] Ver { $mentions } menção
       *[other] Ver as { $mentions } menções
    }
lore-button-earlier = Versão anterior
lore-button-later = Versão seguinte
lore-button-edit = Editar
lore-button-secret-part = Parte secreta
lore-button-remove = Remover

## Forms. A title or a label has 45 characters, and a note has 100.

lore-form-search = Buscar na lore
lore-form-search-for = Um nome, palavras ou um número como Q12
lore-form-add = Adicionar à lore
lore-form-name = Nome
lore-form-name-note = Onde este nome aparecer, ele traz para cá.
lore-form-text = O que se sabe
lore-form-kind = O que é
lore-form-readers = Quem pode ler
lore-form-only-i = Só eu, até revelar
lore-form-edit = Editar { $entry }
lore-form-old-wording-kept = A versão antiga fica guardada.
lore-form-aliases = Outros nomes, separados por vírgula
lore-form-secret = O segredo de { $entry }
lore-form-secret-text = O que só você sabe
lore-form-secret-text-note = Ninguém vê até você revelar. Em branco, o segredo é apagado.

## Removing an entry

lore-ask-remove =
    { $secret ->
        [yes] Remover **{ $entry }** da lore, com as versões anteriores e a parte secreta?
       *[no] Remover **{ $entry }** da lore, com as versões anteriores?
    }
lore-others-wrote-on-it = Outras pessoas também escreveram nele.
lore-button-confirm-remove = Remover
lore-button-keep = Manter
lore-is-removed = Saiu da lore.
lore-left-with-gm = **{ $entry }** saiu da lore. O que tinha sido acrescentado virou um verbete secreto seu.

## What the channel is told

lore-added = 📖 **{ $player }** escreveu na lore.
lore-offered = 📖 **{ $player }** quer pôr isto na lore, se { $gm } concordar.
lore-button-admit-as-gm = Aceitar (mestre)
lore-button-admit-all = Aceitar sempre
lore-admitted = 📖 Isto agora faz parte da lore.
lore-declined = Quem mestra deixou isto fora da lore.
lore-revealed = 🔓 Um segredo vem à tona.
lore-edited = ✏️ **{ $player }** editou **{ $entry }**.
lore-removed = { $player } tirou **{ $entry }** da lore.
lore-button-open = Abrir a página

## Refusals

lore-none-here = Lore é coisa de mundo ou de campanha, e este canal não tem nenhum dos dois. Comece com { $commands }.
lore-no-such-entry = Esse verbete não está na lore.
lore-no-such-number = { $number } não está na lore deste mundo.
lore-character-gone = Esse personagem não está mais na mesa.
lore-entry-changed = Esse verbete já não está como aparecia ali, então nada mudou.
lore-settled-already = Isso já foi resolvido, então nada mudou.
lore-cannot-remove-settled = Isso é parte do registro do jogo. Dá para editar, mas não remover.
lore-only-gm = Só quem mestra pode fazer isso.
lore-only-gm-keeps-secrets = Só quem mestra pode ter verbetes secretos.
lore-only-writer-edits = Só quem escreveu e quem mestra mudam um verbete. Você pode criar outro que o cite.
lore-table-paused = A mesa está em pausa. Ela volta com `/table resume`.
lore-game-ended = Este jogo foi encerrado, então a lore é só para leitura.
lore-is-full =
    { $entries ->
        [1] Esta mesa chegou ao limite de { $entries } verbete.
       *[other] Esta mesa chegou ao limite de { $entries } verbetes.
    }

## Exports and imports

book-button = Crônica
book-here-is-chronicle = Aqui está a crônica. Ela só tem o que a mesa toda viu, então compartilhe à vontade.
book-here-is-private-chronicle = Aqui está a crônica, **com as cenas privadas em que você esteve**. Veja bem a quem vai mostrar.
book-here-is-record = Aqui está o registro do que você pode ver, **inclusive seus segredos**.
book-here-is-record-to-import = { book-here-is-record } `/table import` o restaura, e `demiurge verify` confere os embaralhamentos.
book-here-is-past-record = Você não está mais nesta mesa. Aqui está o registro do que você soube, **inclusive seus segredos**. Não dá para importar nem conferir, pois isso exige a mesa como está hoje.
book-here-is-vault = Aqui está a lore que você pode ver, **inclusive segredos de mestre**. Descompacte e abra a pasta no Obsidian.
book-pictures-shrunk =
    { $pictures ->
        [1] Para caber num arquivo, reduzi { $pictures } imagem. Os originais continuam intactos.
       *[other] Para caber num arquivo, reduzi { $pictures } imagens. Os originais continuam intactos.
    }
book-pictures-left-out =
    { $pictures ->
        [1] Para caber num arquivo, deixei { $pictures } imagem de fora. Os originais continuam intactos.
       *[other] Para caber num arquivo, deixei { $pictures } imagens de fora. Os originais continuam intactos.
    }
book-not-importable = Não dá para importar este arquivo: { $cause }.
book-in-volumes = Não coube num arquivo só, então vai em { $volumes } volumes.
book-in-pieces = É grande demais para o Discord, então vai num zip em partes. Salve todas e abra a primeira com o 7-Zip, ou junte-as: `cat *.zip.0* > whole.zip`.
book-resumed-from-file = 📥 Esta campanha continua de um arquivo, com tudo reembaralhado.
book-imported-as-host = Jogo importado, e quem organiza é você. `/status` mostra a mesa, e `/table export` traz a crônica.
book-imported-as-gm = Campanha importada, e quem mestra é você. Devolva lugares e personagens com `/table replace`: indique a pessoa em `new` e o lugar em `seat`.

## The book

book-game-of = Uma partida de { $game }
book-told-by = Nas palavras de { $players }
book-begun-on = Começou em { $day ->
        [1] 1º
       *[other] { $day }
    } de { book-month } de { $year }
book-month = { date-month }
book-contents = Sumário
book-volume = { $title }, volume { $number } de { $volumes }
book-continued = Continuação
book-written-by = escrito por { $player }
book-players-in-turn = { $earlier }, depois { $later }
book-applauded =
    { $people ->
        [1] ★ Ganhou aplausos
       *[other] ★ Aplausos de { $people } pessoas
    }
book-changed-since = (alterado depois)
book-spoiler = Spoiler
book-picture-on-a-page = Uma imagem desta página
book-picture-with-a-story = Uma imagem que acompanha esta história
book-footer = Uma partida de *{ $game }* · conduzida por Demiurge

## The book's charts, and the headings of its tables' columns

book-chart-turn = Turno
book-chart-start = Início
book-chart-course = de { $first } a { $last }, com pico de { $peak }
book-timeline-age = Era
book-timeline-length = Duração
book-timeline-when = Quando
book-ranking-god = Divindade
book-ranking-standing = Posição
book-ranking-origin = Origem

## The lore in the book. $entries is a row of links.

book-lore = A lore
book-lore-note = Escrita durante o jogo
book-see-also = Veja também: { $entries }
book-told-of-in = Aparece em: { $entries }
book-index = Índice
book-index-line = { $heading }: { $entries }
book-heading-others = Outros

## The vault

book-vault-secret = Segredo
book-vault-see-also = Veja também
book-vault-told-of-in = Aparece em
book-vault-earlier-wordings = Versões anteriores
book-vault-pictures = Imagens
book-vault-entry = Verbete { $name }

## Commands

command-play = Comece um jogo num tópico próprio, para o pessoal entrar
    .game = Qual jogo
    .name = Nome da mesa
    .pitch = Uma ou duas linhas para atrair o pessoal
command-status = Veja a mesa, de quem é a vez e os botões atuais
    .game = Outro jogo, se não for o daqui
command-recap = O que aconteceu desde sua última jogada
    .game = Outro jogo, se não for o daqui
command-xcard = Pause a mesa sem se identificar
    .note = O que evitar; vai sem o seu nome
    .game = Outro jogo, se não for o daqui
command-hand = Veja suas cartas e seus botões, em particular
    .game = Outro jogo, se não for o daqui
command-games = Seus jogos, primeiro os que esperam você, e as vagas do servidor
command-help = O que fazer agora, e um resumo das regras
    .topic = O assunto
command-settings = Suas preferências
    .dms = Receber suas mãos por DM
    .reminders = Receber lembrete quando for sua vez
    .away = Um tempo sem lembretes: 3 dias, 2 semanas, 15 de janeiro ou voltei
    .timezone = Para horas de silêncio e datas: uma cidade grande por perto ou UTC-3
    .quiet = Horário em que não faço barulho: 22:00-08:00 ou nunca
    .language = Para o que só você vê: respostas privadas, formulários e DMs
command-forget-me = Eu entrego seus dados e depois os apago
command-narrate = Conte a história que você deve, ou escreva no diário da sessão
    .story = O que acontece; omita se contou em voz alta
    .image = Uma imagem: PNG, JPEG, GIF ou WebP
command-use-as-my-story = Usar como minha história
command-add-to-lore = Adicionar à lore
command-server = Defina onde se joga neste servidor e cuide dos jogos
command-server-setup = Onde abrir jogos, quem pode organizar e o que me falta
command-server-games = Os jogos do servidor, para encerrar, exportar, transferir ou excluir
command-table = Cuide de um jogo: lugares, ritmo, desfazer e registro
command-table-end = Encerre o jogo; o registro fica (organização)
    .game = Outro jogo, se não for o daqui
command-table-replace = Ofereça um lugar a alguém (organização)
    .new = Quem vai assumir o lugar
    .old = Quem o ocupa, ou o deixou
    .seat = O lugar, se a pessoa saiu do servidor
    .game = Outro jogo, se não for o daqui
command-table-accept = Assuma o lugar oferecido, ou o que você deixou
    .game = Outro jogo, se não for o daqui
command-table-leave = Deixe seu lugar
    .game = Outro jogo, se não for o daqui
command-table-host = Passe a mesa adiante (organização)
    .player = Quem vai organizar
    .game = Outro jogo, se não for o daqui
command-table-undo = Desfaça a última jogada, se ela não mostrou carta
    .game = Outro jogo, se não for o daqui
command-table-amend = Corrija o que escreveu; quem mestra, toda a lore
    .text = O texto todo, como deve ficar. Omita para editar o antigo num formulário
    .what = Qual texto, por um trecho. Se omitir, sua última história, traço, resposta ou nota
    .game = Outro jogo, se não for o daqui
command-table-pace = Defina quando lembro e quando jogo por alguém (organização)
    .remind_after = Como 30s, 8h, 2d ou nunca
    .deadline = Como 30s, 8h, 2d ou nunca
    .game = Outro jogo, se não for o daqui
command-table-language = Mude o idioma dos posts, do automa e do livro da mesa (organização)
    .language = O idioma daqui em diante
    .game = Outro jogo, se não for o daqui
command-table-nudge = Cutuque quem falta jogar; uma vez por hora
    .game = Outro jogo, se não for o daqui
command-table-pause = Suspenda jogadas, lembretes e prazos
    .game = Outro jogo, se não for o daqui
command-table-resume = Retome após a pausa
    .game = Outro jogo, se não for o daqui
command-table-lines = Veja ou amplie a lista de assuntos que a mesa evita
    .text = Um assunto a evitar; vai sem o seu nome
    .game = Outro jogo, se não for o daqui
command-table-link = Ligue este canal à campanha de outro (mestre)
    .channel = O canal da campanha
command-table-unlink = Desligue este canal da campanha (mestre)
command-table-move = Traga um jogo para cá, se o canal dele sumiu ou trancou (organização)
    .game = O jogo a trazer
command-table-export = Baixe a crônica do jogo ou o registro completo
    .format = html para ler (padrão), markdown para wiki, json para importar ou conferir, vault para Obsidian
    .format-markdown = markdown
    .format-html = html
    .format-json = json
    .format-vault = vault
    .game = Outro jogo, se não for o daqui
command-table-import = Restaure aqui um jogo concluído ou uma campanha, a partir do JSON
    .file = A exportação, ou o zip dela
command-table-delete = Exclua um jogo, com histórias e imagens (organização)
    .game = Outro jogo, se não for o daqui
command-lore = A wiki do seu mundo: pessoas, lugares e tudo o que se conta deles
command-lore-add = Crie um verbete. Onde o nome aparecer, vira link
    .name = Como se chama
    .text = O que se sabe
    .kind = O que é
    .kind-god = divindade
    .kind-person = pessoa
    .kind-place = lugar
    .kind-faction = facção
    .kind-thing = coisa
    .kind-event = evento
    .image = Uma imagem: PNG, JPEG, GIF ou WebP
    .secret = Mestre: esconder da mesa até você revelar
    .year = Quando o evento ocorreu. Ele entra na cronologia
command-lore-show = Ache um verbete ou personagem e leia a página
    .entry = Um nome ou palavras; se omitir, o índice
command-lore-edit = Edite um verbete seu ou dê nome a uma resposta; mestre: qualquer um
    .entry = Um nome ou palavras
