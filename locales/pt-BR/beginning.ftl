## The game

beginning-title = In the Beginning...
beginning-title-with-name = { beginning-title } { $name }
beginning-gist = Três explicações do universo brigam até sobrar uma. Posso jogar nos lugares vazios.
beginning-rules =
    Cada pessoa joga com um **Ícone**: uma fé, ciência ou mito que explica o universo. Os **traços** são a vida dele: ♥ Atrativos, ♣ Adeptos, ♠ Domínio e ♦ Ideais. Vence o último Ícone de pé.

    {""}**O turno.** Todo mundo vira uma carta. Se nada combinar, a maior **avança**: crie um traço ou **guarde** a carta para a próxima mão de pôquer.

    {""}**O conflito.** Cartas de mesmo valor ou naipe se enfrentam. Cada lado recebe uma mão secreta e aposta traços: um do naipe do conflito vale por dois. A melhor mão vence, e quem perde fica sem o que apostou. Diante de um aumento, dá para **desistir**, perdendo um traço.

    {""}**Moedas.** Gostou de uma história? Reaja com 🪙. Quem recebe pode gastá-la numa carta extra, e ela desempata.

    {""}**O fim.** Um Ícone sem traços fica **por um fio**: se perder o próximo conflito, está fora.

    {""}**Mãos de pôquer,** da melhor à pior: straight flush, quadra, full house, flush, sequência, trinca, dois pares, par, carta alta.
    -# Escrever é opcional: pode contar em voz alta.
beginning-none-here = Não há partida de In the Beginning... aqui. Abra uma com `/play` ou `/beginning start`.

beginning-category =
    { $category ->
        [convincers] Atrativos
        [adherents] Adeptos
        [domain] Domínio
       *[ideals] Ideais
    }
beginning-category-meaning =
    { $category ->
        [convincers] o que convence
        [adherents] quem acredita
        [domain] onde se espalha
       *[ideals] o que guia os fiéis
    }
beginning-more-traits = mais { $traits }

## The lobby

beginning-lobby-new = Nova mesa para três.
beginning-lobby-seats-kept = Tem lugar guardado para { $guests }.
beginning-lobby-full = A mesa está cheia.
beginning-lobby-pitch = Cada pessoa fala por um **Ícone**: uma fé, ciência ou mito que explica o universo. Os **traços** são a vida dele. Você os aposta no pôquer, a melhor mão vence, e o último Ícone vira a verdade.
beginning-lobby-open-seat = vago
beginning-lobby-kept-seat = guardado
beginning-lobby-needs-invited = Começa quando quem tem convite apertar **Entrar**. Quem organiza pode liberar as vagas ou passá-las ao automa, que sou eu.
beginning-lobby-twilight = Após o turno { $turn }, cai o Crepúsculo: tudo é conflito.
beginning-lobby-as-written = Regra original: pode ir longe, até duas pessoas pedirem o Crepúsculo.
beginning-lobby-brisk = Ágil: dá para adiantar a jogada, e a virada não espera histórias.
beginning-lobby-needs = Vagas: { $players }. Aperte **Entrar**; suas mãos chegam por DM.
beginning-lobby-alone = Quem organiza pode **Jogar solo** contra o automa, que sou eu.
beginning-lobby-automa = Quem organiza pode dar uma vaga ao automa, que sou eu.
beginning-lobby-narrator = Narração: { $player }.
beginning-button-join = Entrar
beginning-button-alone = Jogar solo
beginning-button-brisk = Jogo ágil
beginning-button-unhurried = Jogo sem pressa
beginning-button-automa = Automa no lugar { $seat }
beginning-button-fill-seats = Chamar o automa
beginning-hands-by-dm = Suas mãos chegam por DM. Com as DMs fechadas, use **Minha mão** ou `/hand`.
beginning-you-opened = A mesa está aberta. { beginning-hands-by-dm }
beginning-you-joined = Você está na mesa. { beginning-hands-by-dm }
beginning-automa-seated = O automa agora joga com { $icon }.
beginning-button-play-out = Simular o resto

## The narrator

beginning-button-narrator = Assumir a narração
beginning-button-dismiss-narrator = Jogar sem narração
beginning-narrator-joined = { $player } assume a narração e abre as próximas cenas.
beginning-narrator-left = Sem narração, quem joga abre as cenas.
beginning-you-narrate = A narração é sua. Você não tem cartas: quando os Ícones se enfrentam, conta como e escolhe quem aposta primeiro.

## Whose move it is

beginning-called-player = { $player },
beginning-address =
    { $to ->
       *[players] { $players }
        [players-at-leisure] { $players } quando der,
        [reader] Sua vez:
        [same] E mais:
    }
beginning-waiting = A mesa espera { $players }.
beginning-button-my-hand = Minha mão
beginning-button-icons = Ícones

## The pages

beginning-icons-being-made = Os Ícones estão sendo criados.
beginning-pages = **As páginas** rodam até cada uma ter seis faíscas. A sua vai inspirar seu Ícone.
beginning-page-of = Página de { $owner }
beginning-page-progress = { $written } de { $wanted }
beginning-page-blank = Em branco.
beginning-page-caption = Da página de { $owner }
beginning-entry-picture = uma imagem
beginning-entry-with-picture = { $words } com imagem
beginning-ask-first-entry = { beginning-address } hora de abrir a página com uma palavra, um emoji ou uma imagem.
beginning-ask-entry =
    { $own ->
        [yes] { beginning-address } anote na sua página ({ $written } de { $wanted }): { $entries }
       *[no] { beginning-address } anote na página de { $owner } ({ $written } de { $wanted }): { $entries }
    }
beginning-button-entry = Anotar na página

beginning-form-first-entry = Comece sua página
beginning-form-first-entry-text = Uma palavra ou emoji de que você goste
beginning-form-entry = Página de { $owner }
beginning-form-entry-text = Uma palavra ou emoji que a página inspira
beginning-form-entry-picture = Uma imagem, com ou sem texto
beginning-form-entry-formats = PNG, JPEG, GIF ou WebP

## The sheets

beginning-about-sheets =
    Um Ícone é um nome e seis **traços**. Eles são a vida dele: você os aposta, e uma mão melhor os leva.
    -# Por exemplo, **O Sol**: ♥ Calor para todos; Luz dourada ♣ Lavradores; Quem madruga ♠ Sertões ♦ Nada a esconder
beginning-ask-sheet-from-page = { beginning-address } crie um Ícone com a sua página: { $entries }
beginning-ask-sheet-from-sparks = { beginning-address } crie um Ícone com estas faíscas: { $sparks }
beginning-button-write-sheet = Fazer a ficha
beginning-button-surprise = Me surpreenda

beginning-form-sheet = Seu Ícone: um nome e seis traços
beginning-form-sheet-name = O nome do seu Ícone
beginning-form-sheet-name-hint = Por exemplo: O Sol
beginning-form-sheet-list = { $category }: { $meaning }
beginning-form-sheet-advice = Os traços são a vida do Ícone. Escreva seis, ao menos um por campo, separados por ;
beginning-form-sheet-list-hint =
    { $category ->
        [convincers] Por exemplo: Calor para todos; Luz dourada
        [adherents] Por exemplo: Lavradores; Quem madruga
        [domain] Por exemplo: Sertões
       *[ideals] Por exemplo: Nada a esconder
    }

beginning-sheet-unwritten = ainda sem ficha
beginning-sheet-standing = { beginning-alt-stake }
beginning-sheet-fated = { beginning-alt-stake }, por um fio
beginning-sheet-dissolved = se desfez
beginning-about-ids = Nos comandos, um código como `H1` indica o traço.
beginning-button-page = Página { $page } de { $pages }

beginning-ask-confirm = { beginning-address } hora de ler as três fichas. Quem entendeu os outros Ícones aperta Pronto.
beginning-button-ready = Pronto
beginning-button-edit-sheet = Editar a ficha

## A flip

beginning-turn = Turno { $turn }
beginning-stage-advance = Avanço
beginning-suit-conflict = Conflito de { $category }
beginning-rank-conflict = Conflito de valor em { $suits }
beginning-stage-outcome = Desfecho
beginning-stage-end = O fim

beginning-no-match = nada combina
beginning-no-match-in-twilight = nada combina, mas é Crepúsculo
beginning-suits-match =
    { $cards ->
        [2] duas de { $suit }
       *[3] três de { $suit }
    }
beginning-ranks-match =
    { $cards ->
        [2] par de { $rank }
       *[3] trinca de { $rank }
    }
beginning-highest-card = { $icon } tem a maior carta.
beginning-clash = { $icons } se enfrentam.
beginning-at-issue = Em disputa: { $meanings }.
beginning-bank-shuffled-in = { $icon } ficou sem cartas e embaralha a reserva.

beginning-alt-flip = A virada.
beginning-alt-flipped =
    { $outcome ->
        [advance] { $icon } vira { $card } e avança.
        [conflict] { $icon } vira { $card } e entra em conflito.
       *[none] { $icon } vira { $card }.
    }

## How each Icon stands

beginning-holds-traits = { $icon } { beginning-alt-stake }
beginning-holds-nothing = { $icon } sem traços
beginning-has-dissolved = { $icon } se desfez
beginning-is-fated = por um fio
beginning-holds-bank = reserva { $cards }
beginning-as-it-stood = Como ficou

## An advance

beginning-ask-advance = { beginning-address } { $icon } avança: guarde { $card } para a próxima mão ou crie um traço.
beginning-button-bank = Guardar { $cards }
beginning-form-trait = Novo traço: { $category }
beginning-form-trait-text = O traço: { $meaning }
beginning-form-trait-story = Como seu Ícone o ganha?
beginning-form-optional = { $question } (opcional)
beginning-banks = { $icon } guarda { $cards }.
beginning-gains = { $icon } ganha { $gained }.

## The scene

beginning-ask-scene = { beginning-address } abra a cena: como { $icons } se enfrentam?
beginning-ask-first-bidder = { beginning-address } escolha quem aposta primeiro.
beginning-set-the-scene = Abrir a cena
beginning-form-scene-story = Como os Ícones se enfrentam?
beginning-form-scene-first = Quem aposta primeiro
beginning-button-hand-over-scenes = Ceder as cenas
beginning-button-take-back-scenes = Retomar as cenas
beginning-scenes-handed-over = { $player } deixa as cenas com o resto da mesa.
beginning-scenes-taken-back = { $player } volta a abrir as cenas.

## A player's hand

beginning-hands-dealt = Cartas dadas. { $icon } aposta primeiro.
beginning-ask-lock = { beginning-address } hora de ver a mão. Cada 🪙 compra mais uma carta. Depois, é só fixar as cinco.
beginning-button-see-hand = Ver minha mão
beginning-hand-of-spectator = Você não joga nesta mesa.
beginning-hand-turn = turno { $turn }
beginning-your-hand = Sua mão: { $hand }
beginning-best-five = Melhores: { $hand }
beginning-bought-cards = Compra com 🪙: { $cards }
beginning-alt-hand = Sua mão: { $cards }.
beginning-button-lock = Fixar estas
beginning-button-lock-best = Fixar as melhores
beginning-menu-lock = Ou escolha as cinco
beginning-button-refresh = Atualizar

## The names of poker hands

beginning-high-card = carta alta, { $rank }
beginning-pair = par de { $ranks }
beginning-two-pair = dois pares, { $higher } e { $lower }
beginning-three-of-a-kind = trinca de { $ranks }
beginning-straight = sequência até { $rank }
beginning-flush = flush de { $rank }
beginning-full-house = full house, { $three } com { $two }
beginning-four-of-a-kind = quadra de { $ranks }
beginning-straight-flush = straight flush até { $rank }
beginning-royal-flush = royal flush
beginning-rank =
    { $rank ->
        [two] dois
        [three] três
        [four] quatro
        [five] cinco
        [six] seis
        [seven] sete
        [eight] oito
        [nine] nove
        [ten] dez
        [jack] valete
        [queen] dama
        [king] rei
       *[ace] ás
    }
beginning-rank-plural =
    { $rank ->
        [two] dois
        [three] três
        [four] quatros
        [five] cincos
        [six] seis
        [seven] setes
        [eight] oitos
        [nine] noves
        [ten] dez
        [jack] valetes
        [queen] damas
        [king] reis
       *[ace] ases
    }

## Tokens

beginning-tokens-to-give =
    { $tokens ->
        [1] Você tem { $tokens } moeda para dar.
       *[other] Você tem { $tokens } moedas para dar.
    }
beginning-button-give = 🪙 para { $player }
beginning-you-gave = Você deu uma moeda a { $player }.
beginning-token-given = 🪙 { $giver } dá uma moeda a { $receiver }.
beginning-player-absent = { $player } não joga nesta mesa.
beginning-where-tokens-count = Ela vale numa história que marquei com 🪙, ou na mensagem de outra pessoa da mesa. Ícone desfeito não recebe moedas.
beginning-button-spend = Gastar 🪙 (tem { $tokens })
beginning-you-bought = Sua 🪙 comprou **{ $card }**.
beginning-spends =
    { $tokens ->
        [1] { $icon } gasta uma 🪙 numa carta.
       *[other] { $icon } gasta { $tokens } 🪙 em { $tokens } cartas.
    }
beginning-pays-back = Isso rende uma troca de carta a { $players }.

## Exchanges

beginning-button-may-exchange = { $player }: trocar carta
beginning-exchange-waits = Gastaram uma moeda que você deu. Sua troca espera até você fixar as cinco cartas.
beginning-exchange =
    { $waiting ->
        [1] Troca
       *[other] Troca ({ $waiting } na fila)
    }
beginning-exchange-offered = Gastaram uma moeda que você deu: pode comprar uma carta para a reserva. Sem pressa.
beginning-button-exchange = Comprar carta
beginning-button-decline = Recusar
beginning-exchange-drawn = Você comprou { $card }.
beginning-button-discard = Descartar
beginning-menu-swap = Trocar { $card } por uma da reserva
beginning-give-up = Abrir mão de { $card }
beginning-give-up-for = Trocar { $old } por { $card }
beginning-exchange-banked = { $icon } guarda { $card }, graças a uma moeda que deu.
beginning-exchange-swapped = { $icon } guarda { $card } no lugar de { $old }, graças a uma moeda que deu.
beginning-exchanges-lapsed =
    { $exchanges ->
        [1] { $icon } se desfez, e você perdeu { $exchanges } troca.
       *[other] { $icon } se desfez, e você perdeu { $exchanges } trocas.
    }

## Bidding

beginning-stake-some = { $icon } { $staked } de { beginning-alt-stake } em jogo
beginning-stake-all-in = { $icon } all-in com { beginning-alt-stake }
beginning-stake-folded = { $icon } desistiu
beginning-chose-from = viu { $cards } cartas
beginning-first-bid-lesson = A melhor mão de pôquer vence, e quem perde fica sem os traços que apostou. Suas cartas estão na DM e em Minha mão.

beginning-ask-open = { beginning-address } abra as apostas com { beginning-alt-stake }.
beginning-ask-match =
    { $fold ->
        [yes] { beginning-address } pague com { beginning-alt-stake } ou desista e perca 1.
       *[no] { beginning-address } pague a aposta com { beginning-alt-stake }.
    }
beginning-ask-raise =
    { $fold ->
        [yes] { beginning-address } pague com { beginning-alt-stake }, aumente com { $raise } ou desista e perca 1.
       *[no] { beginning-address } pague com { beginning-alt-stake } ou aumente com { $raise }.
    }
beginning-ask-all-in =
    { $fold ->
        [yes] { $traits ->
            [0] { beginning-address } vá de all-in com o que apostou, ou desista e perca 1.
            [1] { beginning-address } vá de all-in com o último traço, ou desista e perca 1.
           *[other] { beginning-address } vá de all-in com os últimos { $traits } traços, ou desista e perca 1.
        }
       *[no] { $traits ->
            [0] { beginning-address } vá de all-in com o que apostou.
            [1] { beginning-address } vá de all-in com o último traço.
           *[other] { beginning-address } vá de all-in com os últimos { $traits } traços.
        }
    }
beginning-may-spend-first = Antes, dá para gastar 🪙 numa carta; a aposta usa as cinco melhores.
beginning-bid-takes =
    { $call ->
       *[open] Abrir custa { $traits }.
        [match] Pagar custa { $traits }.
        [raise] Aumentar custa { $traits }.
    }
beginning-warn-last-traits =
    { $bid ->
       *[any] ⚠️ Isso arrisca todos os traços: se perder, seu Ícone fica **por um fio**, a uma derrota do fim.
        [raise] ⚠️ Aumentar arrisca todos os traços: se perder, seu Ícone fica **por um fio**, a uma derrota do fim.
        [choice] ⚠️ Se apostar tudo e perder, seu Ícone fica **por um fio**, a uma derrota do fim.
    }
beginning-warn-fated = ⚠️ Seu Ícone está **por um fio**: se perder, sai do jogo.

beginning-call =
    { $call ->
       *[open] Abrir
        [match] Pagar
        [raise] Aumentar
        [all-in] All-in
    }
beginning-button-bid = { beginning-call } ({ beginning-alt-stake })
beginning-button-choose-traits = Escolher traços
beginning-button-fold = Desistir (−1)

beginning-price = { $traits }; dois de outros naipes valem por um
beginning-price-in-one-suit = { beginning-alt-stake } de { $suit }
beginning-price-in-two-suits =
    { $pairs ->
        [1] { $pairs } traço de { $first } e { $pairs } de { $second }
       *[other] { $pairs } traços de { $first } e { $pairs } de { $second }
    }
beginning-price-in-three-suits =
    { $pairs ->
        [1] 2 traços de naipes diferentes entre { $suits }
       *[other] { $pairs } pares de traços, cada par de dois naipes entre { $suits }
    }

beginning-form-bid-price = O preço: { $price }.
beginning-form-bid-takes-all = Vai tudo o que resta: { $traits }.
beginning-form-bid-cannot-pay = Não dá para cobrir, então vai tudo o que resta: { $traits }.
beginning-form-bid-nothing-left = Você não tem mais traços para pôr.
beginning-form-bid-traits = Os traços que você aposta
beginning-form-bid-risk =
    { $others ->
        [0] Se perder o showdown, você fica sem eles.
       *[other] Se perder o showdown, você fica sem eles. Há mais { $others } em Escolher traços.
    }
beginning-form-bid-story = Como eles entram em cena?

beginning-pick-traits = Escolha os traços da aposta.
beginning-call-price = **{ beginning-call }:** { $price }.
beginning-menu-pay =
    { $call ->
       *[open] Abrir com…
        [match] Pagar com…
        [raise] Aumentar com…
    }
beginning-picked-so-far = Até agora: { $traits }. A conta ainda não fecha.
beginning-button-start-over = Recomeçar
beginning-fold-costs = Desistir custa um traço, e ninguém vê suas cartas.
beginning-menu-forfeit = Desistir e perder…

beginning-bids =
    { $call ->
       *[open] { $icon } abre com { $traits }.
        [match] { $icon } paga com { $traits }.
        [raise] { $icon } **aumenta** com { $traits }.
        [all-in] { $icon } vai de **all-in** com { $traits }.
    }
beginning-all-in-with-nothing = { $icon } não tem o que apostar e está all-in.
beginning-folds = { $icon } desiste.

## Answering ahead

beginning-dealt-early = Cartas dadas. Quem disputa pode adiantar a jogada em Minha mão.
beginning-answer-ahead = Adiantar jogada
beginning-may-answer-ahead = Ainda não é sua vez. Use **Adiantar jogada** em segredo, e aposto por você quando for.
beginning-form-answer-limit = Abrir ou pagar com até…
beginning-form-answer-up-to =
    { $all ->
        [yes] { $traits ->
            [1] Seu único traço
           *[other] Todos os { $traits } traços
        }
       *[no] { beginning-alt-stake } no total
    }
beginning-form-answer-past-limit = Se custar mais que isso
beginning-form-answer-ask = Me pergunte
beginning-form-answer-fold = Desistir
beginning-form-answer-fold-means = Você perde um traço. Só vale contra aumento; senão, eu pergunto.
beginning-form-answer-story = Fica em segredo até eu apostar por você.
beginning-answer-stands =
    { $fold ->
        [yes] **Sua jogada secreta:** abrir ou pagar até { beginning-alt-stake }. Acima disso, desistir.
       *[no] **Sua jogada secreta:** abrir ou pagar até { beginning-alt-stake }. Acima disso, eu pergunto.
    }
beginning-button-withdraw-answer = Cancelar a jogada
beginning-answer-dropped =
    { $fold ->
        [yes] Seguir passaria do seu limite de { $traits }, e aqui não dá para desistir, então cancelei sua jogada.
       *[no] Seguir passaria do seu limite de { $traits }, então você decide.
    }

## The showdown and its outcome

beginning-showdown-won = Showdown · { $icon } vence
beginning-showdown-tied = Showdown · empate
beginning-wins = { $icon } vence
beginning-tokens-break-tie = Mãos empatadas: as moedas decidem.
beginning-deciding-card = { $card } bate { $beaten } e decide.
beginning-all-tie = Mãos e moedas empatam: todos perdem a aposta.
beginning-alt-showdown = O showdown.
beginning-alt-shown =
    { $outcome ->
        [win] { $icon } vence com { $cards } ({ $hand }) e tinha { beginning-alt-stake } em jogo.
        [loss] { $icon } perde com { $cards } ({ $hand }) e tinha { beginning-alt-stake } em jogo.
       *[tie] { $icon } empata com { $cards } ({ $hand }) e tinha { beginning-alt-stake } em jogo.
    }
beginning-alt-stake =
    { $traits ->
        [1] { $traits } traço
       *[other] { $traits } traços
    }

beginning-wins-by-folds = { $icon } vence sem mostrar as cartas.
beginning-result-win =
    { $tokens ->
        [yes] { $icon } vence o showdown nas moedas.
       *[no] { $icon } vence o showdown: { $hand }.
    }
beginning-result-tie = O showdown empata, e todos perdem o que apostaram.
beginning-ask-keep = { beginning-address } guarde até três cartas para a próxima mão.
beginning-button-bank-cards = Guardar cartas
beginning-button-bank-nothing = Não guardar
beginning-button-skip-both = Pular tudo
beginning-menu-keep = Ou escolha até três para guardar

beginning-loses = { $icon } perde { $traits }.
beginning-fated = { $icon } não tem mais traços e está **por um fio**: se perder o próximo conflito, sai do jogo.
beginning-reprieved = { $icon } escapa do fim.
beginning-ask-rebirth = { beginning-address } dê a { $icon } um traço para recomeçar.
beginning-dissolves = { $icon } **se desfaz** e sai do jogo.

## Stories

beginning-ask-defeat = { beginning-address } conte como { $icon } perde.
beginning-ask-postponement = { beginning-address } conte como o conflito é adiado.
beginning-ask-setback = { beginning-address } falta contar o revés que atingiu os Ícones. Basta uma história.
beginning-ask-dissolution = { beginning-address } conte como { $icon } some do mundo.
beginning-topic =
    { $about ->
        [expansion] o avanço
        [scene] a cena
        [bid] a aposta
        [defeat] a derrota
        [postponement] o adiamento
        [setback] o revés
        [dissolution] a queda
        [rebirth] o recomeço
        [victory] a última história
       *[embellishment] mais detalhes
    }
beginning-button-tell = Narrar
beginning-button-tell-untold = Narrar { beginning-topic } do turno { $turn }
beginning-button-skip = Pular
beginning-button-embellish = Florear
beginning-button-add-to-story = Completar a história
beginning-form-tell = Narre { beginning-topic }
beginning-form-tell-story = O que acontece?
beginning-tells = { $player } narra…
beginning-tells-of-turn = { $player } narra o turno { $turn }

## The automas' turns, summed up

beginning-summary-gained = { $icon } avança e ganha { $gained }.
beginning-summary-banked = { $icon } avança e guarda { $card }.
beginning-summary-bid = { $icon } aposta { beginning-alt-stake }.
beginning-summary-no-bid = { $icon } não tem o que apostar.
beginning-summary-turns = Turnos { $first } a { $last }
beginning-summary-wins =
    { $conflicts ->
        [1] { $icon } vence { $conflicts } conflito.
       *[other] { $icon } vence { $conflicts } conflitos.
    }
beginning-summary-banks =
    { $cards ->
        [1] { $icon } guarda { $cards } carta.
       *[other] { $icon } guarda { $cards } cartas.
    }
beginning-summary-gains = { $icon } ganha { beginning-alt-stake }.
beginning-summary-loses = { $icon } perde { beginning-alt-stake }.
beginning-nobody-wins = Ninguém vence.

## Twilight and the end

beginning-button-twilight = Pedir Crepúsculo
beginning-twilight-called = { $player } pede o Crepúsculo.
beginning-twilight-fell = 🌒 **Cai o Crepúsculo.** { beginning-twilight-means }
beginning-twilight-is-due = 🌒 **Cai o Crepúsculo,** como previsto para depois do turno { $turn }.
beginning-twilight-among-automas = 🌒 **Cai o Crepúsculo,** pois só restam Ícones do automa.
beginning-twilight-as-called = 🌒 **Cai o Crepúsculo,** a pedido da mesa.
beginning-twilight-means = Da próxima virada em diante, todo turno é conflito.
beginning-stands-for = { $icon } representa { $traits }.
beginning-ask-victory = { beginning-address } só restou o seu Ícone: conte como ele toma conta de tudo.
beginning-farewell = { $icon } é a verdade do universo. Valeu pela partida!
beginning-outlasted = { $icon } durou mais que { $fallen }.
beginning-button-world = Criar um mundo

beginning-legacy-god = Sobreviveu a todas as outras explicações do universo.
beginning-legacy-traits = { $category }: { $traits }
beginning-legacy-cult = **{ $icon }** é um culto esquecido. Suas relíquias evocam { $entries }.

## A recap

beginning-recap-joined = { $player } se senta à mesa.
beginning-recap-entry =
    { $own ->
        [yes] { $player } anota { $entry } na própria página.
       *[no] { $player } anota { $entry } na página de { $owner }.
    }
beginning-recap-sheet = { $player } faz a ficha de **{ $icon }**.
beginning-recap-story = { $player } narra { beginning-topic }: { $story }
beginning-recap-finished = { $icon } é a verdade do universo.

## The book

beginning-book-untitled = Um universo por escrever
beginning-book-finished =
    { $turns ->
        [1] Três jeitos de explicar o universo. Após { $turns } turno, restou { $icon }.
       *[other] Três jeitos de explicar o universo. Após { $turns } turnos, restou { $icon }.
    }
beginning-book-running =
    { $turns ->
        [1] Três jeitos de explicar o universo. Após { $turns } turno, a luta continua.
       *[other] Três jeitos de explicar o universo. Após { $turns } turnos, a luta continua.
    }
beginning-book-broken-off =
    { $turns ->
        [1] Três jeitos de explicar o universo. Após { $turns } turno, a história parou no meio.
       *[other] Três jeitos de explicar o universo. Após { $turns } turnos, a história parou no meio.
    }
beginning-book-pages = As páginas
beginning-book-pages-note = De onde vieram os Ícones
beginning-book-icons = Os Ícones
beginning-book-nameless-icon = Ícone de { $player }
beginning-book-prevailed = prevaleceu
beginning-book-dissolved-in = se desfez no turno { $turn }
beginning-book-gained = Ganhou
beginning-book-still-held = Manteve
beginning-book-fortunes = Altos e baixos
beginning-book-fortunes-note = Os traços de cada Ícone, turno a turno
beginning-book-story = A história
beginning-book-advance = { $icon } avança
beginning-book-against = { $icons } contra { $rival }
beginning-book-conflict = conflito de { $categories }
beginning-book-flip = A virada: { $cards }
beginning-book-twilight = Cai o Crepúsculo. Daqui em diante, todo turno é conflito.
beginning-book-banks = { $icon } guarda { $cards }
beginning-book-bid =
    { $call ->
       *[open] { $icon } abre com { $traits }.
        [match] { $icon } paga com { $traits }.
        [raise] { $icon } aumenta com { $traits }.
        [all-in] { $icon } vai de all-in com { $traits }.
    }
beginning-book-no-bid = { $icon } não tem o que apostar.
beginning-book-shows = { $icon } mostra { $cards } ({ $hand }).
beginning-book-wins = { $icon } vence com { $cards } ({ $hand }).
beginning-book-wins-on-tokens = { $icon } vence nas moedas com { $cards } ({ $hand }).
beginning-book-fated = { $icon } não tem mais nada. O próximo conflito decide seu destino.
beginning-book-dissolves = { $icon } se desfaz.
beginning-book-token = { $giver } dá uma moeda a { $receiver }.
beginning-book-cue = { $teller }, dando a deixa
beginning-book-epilogue = O que restou

## Refusals

beginning-refusal-finished = Este jogo acabou. Comece outro com /beginning start.
beginning-refusal-not-seated = Você não joga nesta mesa. Pode assistir ou abrir um jogo em outro canal.
beginning-refusal-not-now = Não é hora dessa jogada.
beginning-refusal-not-started = O jogo não começou: precisa de três. Quem organiza pode passar uma vaga ao automa.
beginning-refusal-already-open = Esta mesa já está aberta.
beginning-refusal-already-seated = Você já está nesta mesa.
beginning-refusal-table-full = O jogo já começou, e não entram novos Ícones. Pode assistir ou abrir um jogo em outro canal.
beginning-refusal-seats-kept = As vagas são de quem recebeu convite. Quem organiza pode liberá-las.
beginning-refusal-narrator-seated = Esta mesa já tem quem narre. Pode assistir ou abrir um jogo em outro canal.
beginning-refusal-narrator-unwanted = Quem organiza preferiu jogar sem narração. Você ainda pode assistir.
beginning-refusal-narrator-has-no-icon = Isso é para quem joga com um Ícone. Você narra e abre as cenas.
beginning-refusal-dismissal-is-for-host = Só quem organiza dispensa a narração. Quem narra pode sair com `/table leave`.
beginning-refusal-no-such-seat = Esse lugar não existe. Escolha 1, 2 ou 3.
beginning-refusal-not-host = Só quem organiza pode chamar o automa.
beginning-refusal-seat-in-use = O automa só assume lugar vazio, ou de quem não respondeu a um lembrete.
beginning-refusal-no-person-left = Ao menos um lugar tem que ficar com uma pessoa.
beginning-refusal-others-table = Isso é para quem abriu a mesa. Entre nela ou abra seu jogo em outro canal.
beginning-refusal-not-alone = Mais alguém entrou. Quem organiza pode passar a última vaga ao automa.
beginning-refusal-brisk-is-for-host = Só quem organiza decide se o jogo é ágil.
beginning-refusal-brisk-is-fixed = O jogo já começou, e não dá mais para mudar se é ágil.
beginning-refusal-empty-entry = A anotação precisa de uma palavra, um emoji ou uma imagem.
beginning-refusal-empty-category = Sua ficha precisa de ao menos um traço em { $category }.
beginning-refusal-not-six-traits = Um Ícone começa com seis traços, e sua ficha tem { $traits }. Separe-os com ponto e vírgula ou por linha.
beginning-refusal-name-taken = Outro Ícone da mesa tem esse nome. Escolha um diferente.
beginning-refusal-not-eliminated = Só pode ceder as cenas quem já perdeu o Ícone.
beginning-refusal-scenes-already-handed-over = Você já cedeu as cenas. Dá para retomá-las em Minha mão.
beginning-refusal-scenes-already-yours = As cenas já são suas.
beginning-refusal-not-out-alone = Só simulo o resto se você for a única pessoa na mesa e seu Ícone já tiver se desfeito.
beginning-refusal-already-locked = Você já fixou as cinco cartas deste conflito. É sua vez de apostar.
beginning-refusal-not-a-contender = A primeira aposta tem que ser de um Ícone do conflito.
beginning-refusal-nothing-to-draw = Seu baralho e seu descarte estão vazios: não há o que comprar.
beginning-refusal-card-not-held = Você não tem { $card }. Escolha da sua mão.
beginning-refusal-card-twice = Você indicou { $card } duas vezes. Indique cada carta uma vez só.
beginning-refusal-not-five-cards = A mão tem exatamente cinco cartas, e você indicou { $cards }.
beginning-refusal-too-many-kept = Dá para guardar até três cartas, e você indicou { $cards }.
beginning-refusal-not-a-trait-id = “{ $typed }” não é código de traço. Use as sugestões, ou veja em Ícones os códigos, como H1.
beginning-refusal-no-such-trait = Seu Ícone não tem o traço { $id }.
beginning-refusal-already-bid = { $id } já está em jogo. Indique uma vez só cada traço que ainda não apostou.
beginning-refusal-wrong-payment = Esses traços não somam o preço exato: { $price }.
beginning-refusal-must-go-all-in = Não dá para cobrir, então é all-in, com todos os traços que restam. Não indique nenhum.
beginning-refusal-raise-before-opening = Ninguém apostou, então não há o que aumentar. Abra as apostas.
beginning-refusal-cannot-afford-raise = Você não tem traços para bancar o aumento inteiro. Só dá para pagar.
beginning-refusal-nobody-to-raise = Nenhum rival tem traços para cobrir um aumento. Só dá para pagar.
beginning-refusal-fold-without-raise = Só dá para desistir diante de um aumento. Aposte.
beginning-refusal-fated-cannot-fold = Um Ícone por um fio não pode desistir. Aposte.
beginning-refusal-forfeit-not-bid = Desistir custa um dos traços apostados, e { $id } não é um deles.
beginning-refusal-no-answer = Você não tem jogada adiantada para cancelar.
beginning-refusal-no-story-owed = Você não deve nenhuma história agora.
beginning-refusal-not-your-story = Você não pode completar essa história.
beginning-refusal-token-to-self = As moedas são para as outras pessoas. Dê a uma delas.
beginning-refusal-token-to-dissolved = Esse Ícone se desfez e não recebe moedas.
beginning-refusal-token-to-narrator = Quem narra não tem cartas, então não usa moedas.
beginning-refusal-no-token-left = Você já deu suas cinco moedas. Cada uma volta quando for gasta.
beginning-refusal-no-offer = Você não tem troca. Ganha uma quando gastarem uma moeda que você deu.
beginning-refusal-offer-after-lock = Sua troca espera até você fixar as cinco cartas. Ela não expira.
beginning-refusal-offer-not-drawn = Compre a carta da troca primeiro.
beginning-refusal-offer-already-drawn = Você já comprou. Guarde a carta, troque por uma da reserva ou recuse.
beginning-refusal-bank-not-empty = Sua reserva não está vazia: indique a carta que sai ou recuse.
beginning-refusal-card-not-banked = { $card } não está na sua reserva.
beginning-refusal-no-rival-left = Só resta um Ícone, então o Crepúsculo não traria conflito.
beginning-refusal-already-twilight = O Crepúsculo já caiu.
beginning-refusal-already-called = Você já pediu o Crepúsculo. Ele cai quando mais alguém pedir.

## Why an imported game is refused

beginning-invalid-trait-id = o código de um traço não é do tipo H1
beginning-invalid-host-without-seat = quem organiza não tem lugar
beginning-invalid-untold-story = uma história pendente não tem autoria ou turno
beginning-invalid-story-owed-twice = uma história está pendente duas vezes
beginning-invalid-deck = lugar { $seat }: as cartas não formam um baralho completo
beginning-invalid-exchange = lugar { $seat }: comprou para uma troca que não tem
beginning-invalid-hand-size = lugar { $seat }: a mão tem o tamanho errado
beginning-invalid-page-length = lugar { $seat }: a página é longa demais
beginning-invalid-tokens-given = lugar { $seat }: deu mais moedas do que tem
beginning-invalid-token-giver = lugar { $seat }: uma moeda não veio de ninguém
beginning-invalid-shared-trait-id = lugar { $seat }: dois traços têm o mesmo código
beginning-invalid-unissued-trait-id = lugar { $seat }: o código de um traço nunca foi emitido
beginning-invalid-waiting-hand = lugar { $seat }: a mão espera sem ter moeda
beginning-invalid-dissolved-holdings = lugar { $seat }: se desfez, mas ainda tem algo
beginning-invalid-handed-over-scenes = lugar { $seat }: segue de pé, mas cedeu as cenas
beginning-invalid-nameless-icon = lugar { $seat }: o Ícone não tem nome
beginning-invalid-winner = quem venceu não é o último Ícone
beginning-invalid-bystander = alguém fora do conflito tem mão
beginning-invalid-debt = uma dívida não pode ser paga
beginning-invalid-no-icon = não resta nenhum Ícone
beginning-invalid-no-move = ninguém tem jogada
beginning-invalid-contenders = um conflito precisa de dois ou três Ícones
beginning-invalid-dissolved-contender = um Ícone desfeito está num conflito
beginning-invalid-suits = um conflito tem os naipes errados
beginning-invalid-bidders = quem aposta não é quem está no conflito
beginning-invalid-unlocked-hand = uma mão não está fixada após a primeira aposta
beginning-invalid-bid-level = a aposta supera todos os traços juntos
beginning-invalid-stake = um traço em jogo não é de quem apostou
beginning-invalid-missed-turn = alguém pulou a vez de apostar
beginning-invalid-next-owes-nothing = quem aposta a seguir não deve nada
beginning-invalid-next-bidder = quem aposta a seguir não está no conflito

## Sparks, and the automa's imagination

beginning-sparks =
    sal
    fome
    uma porta trancada
    geada
    eco
    ferrugem
    um nome emprestado
    fumaça
    raízes
    uma dívida
    maré baixa
    engrenagens
    cinzas
    leite
    uma escada sem fim
    trovões
    sono
    pegadas
    vidro
    uma última semente
    um acalanto
    gêmeos
    âmbar
    uma jura quebrada
    nove voltas
    barro
    um trono vazio
    fôlego
    uma aposta
    revoadas
    mel
    uma cicatriz
    outras margens
    tinta
    mesa farta
    gravidade
    uma brasa roubada
    musgo
    horizontes
    gargalhadas
    um nó cego
    ferro
    uma segunda lua
    esquecimento
    pão
    um mapa inacabado
    sereno
    voz de mãe
    zeros
    um poço fundo
    onças
    uma máscara
    colheitas
    chiado
    uma ponte
    perdão
beginning-sign-words =
    vulcões
    luar
    serpentes
    luz de vela
    mar aberto
    um ovo ancestral
    fogo
    abelhas
    medidas justas
    trigo maduro
    uma chave perdida
    ossos velhos
    espirais
    um único fio
    sinos
    sol a pino
    baleias
    cogumelos
    horas contadas
    um olho aberto
    árvores antigas
    raios
    búzios
    sorte
    neve
    teias de aranha
    cometas
    tambores
    teatro
    um rumo certo
beginning-sign-beings =
    Vulcão
    Lua
    Serpente
    Vela
    Onda
    Ovo
    Chama
    Colmeia
    Balança
    Espiga
    Chave
    Osso
    Espiral
    Fio
    Sino
    Sol
    Baleia
    Esporo
    Ampulheta
    Olho
    Jequitibá
    Tormenta
    Concha
    Dado
    Geada
    Teia
    Cometa
    Tambor
    Máscara
    Bússola
beginning-spark-convincers-frames =
    Promessa de _
    Sonhos com _
    Cantigas sobre _
    Charadas sobre _
    Toda a verdade sobre _
    Visões de _
    Parábolas sobre _
    Segredos sobre _
beginning-spark-adherents-frames =
    Guardiões de _
    Herdeiros de _
    Gente que estuda _
    Romeiros em busca de _
    Viúvas com saudade de _
    Arautos de _
    Monges que veneram _
    Poetas com mania de _
beginning-spark-domain-frames =
    Capelas que celebram _
    Vales que lembram _
    Vilas famosas por _
    Casarões que guardam _
    Grutas com pinturas de _
    Ilhas que escondem _
    Estradas para _
    Escolas dedicadas a _
beginning-spark-ideals-frames =
    Dê graças por _
    Nunca zombe de _
    Abra espaço para _
    Aprenda com _
    Nunca fale de _
    Confie em _
    Não tenha medo de _
    Conte às crianças sobre _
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
    sal
    fome
    uma porta trancada
    geada
    eco
    ferrugem
    um nome emprestado
    fumaça
    raízes
    uma dívida
    maré baixa
    engrenagens
    um olho aberto
    cinzas
    leite
    uma escada sem fim
    trovões
    sono
    uma espiral
    pegadas
    vidro
    uma última semente

beginning-automa-epithets =
    _ Paciente
    _ Abissal
    _ Vigilante
    _ Espectral
    _ Sorridente
    _ Tríplice
    _ Dormente
    _ Nascente
    _ Ardente
    _ Silente
    _ Errante
    _ Voraz
    _ Reluzente
    _ Rebelde
    _ Triste
    _ Primordial
    _ Invisível
    _ Selvagem
    _ Incansável
    _ Ancestral
    _ Cantante
    _ Inefável
    _ Clemente
    _ Distante
    _ Imortal
    _ Feroz
    _ Sutil
    _ Milenar
    _ Insone
    _ Glacial
beginning-automa-beings-1 =
    Tear
    Maré
    Pomar
    Equação
    Lampião
    Leviatã
    Fogueira
    Coro
beginning-automa-beings-2 =
    Engenho
    Rendeira
    Jardim
    Almanaque
    Montanha
    Mariposa
    Poço
    Sonho
beginning-automa-beings-3 =
    Roda
    Semente
    Rio
    Teorema
    Fornalha
    Garça
    Espelho
    Pastor

beginning-automa-convincers-frames =
    Promessa de _
    Sonhos com _
    Provas de _
    Cantigas sobre _
    Gostinho de _
    Boatos de _
    Visões de _
    Certeza de _
beginning-automa-convincers-fillings =
    outra vida
    ordem perfeita
    chuva na hora certa
    dívidas perdoadas
    paz para os mortos
    um plano oculto
    justiça por vir
    eterna companhia
beginning-automa-adherents-frames =
    _ de pé no chão
    _ insones
    _ no exílio
    _ de máscara
    _ em pé de guerra
    _ penitentes
    _ com tatuagens
    _ em fuga
beginning-automa-adherents-fillings =
    Astrônomos
    Parteiras
    Barqueiros
    Benzedeiras
    Fiscais
    Coveiros
    Princesas
    Cartógrafos
beginning-automa-domain-frames =
    _ debaixo d'água
    _ no penhasco
    _ à luz de velas
    _ em ruínas
    _ flutuantes
    _ sob a terra
    _ de beira de estrada
    _ na neblina
beginning-automa-domain-fillings =
    Bibliotecas
    Feiras
    Observatórios
    Termas
    Salinas
    Celeiros
    Escolas
    Faróis
beginning-automa-ideals-frames =
    Nunca recuse _
    Sempre questione _
    Anote _
    Agradeça _
    Reparta _
    Nunca mencione _
    Acolha _
    Não esqueça _
beginning-automa-ideals-fillings =
    o presente de um estranho
    os seus sonhos
    a primeira colheita
    as velhas mágoas
    as suas dívidas
    o céu da noite
    as más notícias
    o que se quebrou

## The automa's cues

beginning-cue-scene =
    { $category ->
        [convincers] { $line ->
           *[0] Uma rainha à beira da morte aceita ouvir um último argumento. { $icon } e { $rival } mandam alguém.
            [1] Surge uma estrela nova, e { $icon } e { $rival } juram que já tinham avisado.
            [2] Uma criança pergunta por que as coisas existem. { $icon } e { $rival } respondem ao mesmo tempo.
            [3] A reza da benzedeira funciona, e ela não conta se agradeceu a { $icon } ou a { $rival }.
            [4] Uma vila de luto ia seguir { $rival }, até que alguém de { $icon } fala em *{ $feature }*.
            [5] As portas de { $rival } amanhecem riscadas a giz: *{ $feature }*. { $icon } nega tudo.
            [6] Um cético famoso desafia { $rival } a superar *{ $feature }*. { $icon } aluga o salão.
            [7] Num velório de { $rival }, a viúva pede o que só { $icon } oferece: *{ $feature }*.
        }
        [adherents] { $line ->
           *[0] A noiva cresceu com { $icon }; o noivo, com { $rival }. Quem celebra o casamento?
            [1] A cheia prende romeiros de { $icon } e de { $rival } na mesma pousada por meses.
            [2] O príncipe precisa de um tutor. { $icon } tem um nome, e { $rival } também.
            [3] Dois gêmeos herdam uma casa só. Um segue { $icon }; o outro, { $rival }.
            [4] Viram { $rival } levando pão para *{ $feature }*, e { $icon } quer saber por quê.
            [5] Uma professora querida troca { $rival } por *{ $feature }*. { $icon } não a devolve.
            [6] Um exército sem soldo segue quem der de comer. { $icon } manda *{ $feature }*, mas { $rival } chegou antes.
            [7] { $rival } culpa *{ $feature }* pela peste e exige que { $icon } entregue essa gente.
        }
        [domain] { $line ->
           *[0] { $icon } e { $rival } lançam a pedra fundamental no mesmo morro, na mesma manhã.
            [1] O rio muda de curso à noite e deixa uma capela de { $icon } na margem de { $rival }.
            [2] Uma ilha brota do mar. Barcos de { $icon } e de { $rival } aportam em praias opostas.
            [3] O único poço em léguas é consagrado duas vezes: por { $icon }, depois por { $rival }.
            [4] Acham um altar de { $rival } sob *{ $feature }*. { $icon } manda tapar o buraco.
            [5] { $rival } põe pedágio no único caminho para *{ $feature }*, e { $icon } não paga.
            [6] Retirantes fiéis a { $rival } ocupam *{ $feature }* e já mudam a decoração. { $icon } não gosta.
            [7] Um mapa antigo mostra que { $rival } tinha *{ $feature }* bem antes de { $icon }.
        }
       *[ideals] { $line ->
           *[0] Uma juíza tem que julgar um ato que { $icon } exige e { $rival } proíbe.
            [1] Este ano, o grande banquete de { $icon } cai bem no jejum de { $rival }.
            [2] A ladra alega que só obedeceu a { $icon }. A vítima recorre a { $rival }.
            [3] Aparece uma página sagrada perdida. Encaixa no livro de { $icon }, e no de { $rival } também.
            [4] Em plena seca, { $icon } insiste na regra: “{ $feature }”. { $rival } pergunta quem vai passar fome por isso.
            [5] O rei quer gravar uma só lei no portão. { $icon } propõe “{ $feature }”, e { $rival } protesta.
            [6] Uma criança de { $rival } volta da escola recitando a regra de { $icon }: “{ $feature }”.
            [7] { $rival } encena a farsa de um bobo cujo lema é “{ $feature }”. { $icon } está na primeira fila.
        }
    }
beginning-cue-bid =
    { $category ->
        [convincers] { $line ->
           *[0] { $icon } espera { $rival } terminar e fala baixinho em *{ $feature }*.
            [1] { $icon } transforma *{ $feature }* em refrão, e até os guardas de { $rival } cantarolam.
            [2] O que { $rival } oferece contra *{ $feature }*? É o que { $icon } pergunta de praça em praça.
            [3] { $icon } põe a mão no fogo por *{ $feature }* e marca o dia em que { $rival } vai ver.
            [4] A cada doente que { $rival } desenganou, { $icon } sussurra: *{ $feature }*.
            [5] { $icon } manda pintar *{ $feature }* no muro em frente ao templo de { $rival }.
            [6] { $icon } acha a única descrente da casa de { $rival } e a conquista com *{ $feature }*.
            [7] { $rival } tem argumentos. { $icon } tem *{ $feature }* e uma multidão aos prantos.
        }
        [adherents] { $line ->
           *[0] { $icon } põe *{ $feature }* no portão de { $rival }, sem dizer uma palavra.
            [1] { $rival } acorda com *{ $feature }* na escadaria, cantando louvores a { $icon }.
            [2] { $icon } cobra uma velha promessa de *{ $feature }*. { $rival } achava que ninguém lembrava.
            [3] A juventude de { $rival } vive se apaixonando por *{ $feature }*. { $icon } arranja os casamentos.
            [4] { $rival } pergunta quem morreria por { $icon }. A resposta vem de *{ $feature }*.
            [5] { $icon } manda *{ $feature }* com água para os pobres que { $rival } esqueceu.
            [6] { $icon } deixa { $rival } interrogar *{ $feature }* em público, pelo tempo que quiser.
            [7] Há anos { $icon } mantém *{ $feature }* na cozinha de { $rival }. É hoje que isso conta.
        }
        [domain] { $line ->
           *[0] { $icon } abre *{ $feature }* a quem { $rival } enxotou.
            [1] { $icon } chama { $rival } para resolver isso em *{ $feature }*, onde até o eco toma partido.
            [2] { $icon } enche *{ $feature }* de lampiões, só para tirar o sono de { $rival }.
            [3] Tudo o que { $rival } come passa por *{ $feature }*, e { $icon } barra as carroças.
            [4] { $icon } leva as relíquias para *{ $feature }* e desafia { $rival } a ir buscar.
            [5] { $icon } faz quermesse em *{ $feature }* no dia mais santo de { $rival }.
            [6] { $icon } dá *{ $feature }* como garantia. { $rival } arrisca o mesmo?
            [7] { $icon } guia a comitiva de { $rival } por *{ $feature }*, dando a volta mais longa de propósito.
        }
       *[ideals] { $line ->
           *[0] { $icon } prega sua regra na porta de { $rival }: “{ $feature }”.
            [1] { $rival } oferece suborno. { $icon } devolve com um bilhete: “{ $feature }”.
            [2] Um fiel de { $icon } vai preso por dizer “{ $feature }”. O papel de carcereiro sobra para { $rival }.
            [3] Na frente de todos, { $icon } pergunta a { $rival } qual é o problema com “{ $feature }”.
            [4] { $icon } ensina “{ $feature }” e pratica até com { $rival }. O povo repara.
            [5] { $icon } acha uma frase riscada no livro mais antigo de { $rival }: “{ $feature }”.
            [6] Um soldado de { $rival } larga a lança e repete o que aprendeu com { $icon }: “{ $feature }”.
            [7] { $icon } faz de “{ $feature }” a lei da feira, onde { $rival } também tem que comprar.
        }
    }
beginning-cue-defeat =
    { $category ->
        [convincers] { $line ->
           *[0] { $icon } volta a falar em *{ $feature }*. Alguém de { $rival } ri, e depois todo mundo.
            [1] { $icon } marca o dia de provar *{ $feature }*. O dia passa, e { $rival } manda flores.
            [2] { $rival } derruba *{ $feature }* com uma pergunta simples, e { $icon } está pensando até agora.
            [3] { $rival } defende *{ $feature }* melhor que { $icon } e leva a plateia.
            [4] O povo vai saindo atrás de { $rival } enquanto { $icon } ainda explica *{ $feature }*.
            [5] { $rival } revela o truque, e { $icon } perde *{ $feature }* de vez.
        }
        [adherents] { $line ->
           *[0] { $icon } chama por *{ $feature }*, e a resposta vem do quintal de { $rival }.
            [1] Na casa de { $rival } não tem goteira. Chegam as chuvas, e { $icon } fica sem *{ $feature }*.
            [2] { $icon } risca *{ $feature }* da lista antes que { $rival } possa se gabar.
            [3] { $rival } só faz escutar *{ $feature }*, coisa em que { $icon } nunca pensou.
            [4] { $icon } recebe uma carta de *{ $feature }*. É gentil, e vem no papel timbrado de { $rival }.
            [5] { $icon } espera *{ $feature }* a noite toda. De manhã, { $rival } devolve as túnicas dobradinhas.
        }
        [domain] { $line ->
           *[0] { $icon } deixa *{ $feature }* na calada da noite. { $rival } nem troca as cortinas.
            [1] A romaria pega a estrada nova para { $rival }, e { $icon } deixa *{ $feature }* às cabras.
            [2] { $rival } compra as dívidas de { $icon } e leva *{ $feature }* em pagamento.
            [3] { $rival } repinta as placas de *{ $feature }*. Quando chove, o nome de { $icon } reaparece.
            [4] { $icon } defende *{ $feature }* até o fim, mas alguém empresta a chave a { $rival }.
            [5] Os sinos de *{ $feature }* ainda tocam, mas para { $rival }. { $icon } escuta do alto do morro.
        }
       *[ideals] { $line ->
           *[0] { $rival } flagra os anciãos de { $icon } quebrando a própria regra: “{ $feature }”.
            [1] { $icon } abre uma exceção a “{ $feature }”, depois outra. { $rival } lê a lista em voz alta.
            [2] Os jovens de { $icon } acham difícil seguir “{ $feature }”. { $rival } exige menos.
            [3] { $rival } passa um dia levando “{ $feature }” ao pé da letra, e { $icon } vira piada.
            [4] Para não brigar com { $rival }, { $icon } declara que “{ $feature }” era modo de dizer.
            [5] { $icon } racha por causa do sentido de “{ $feature }”, e { $rival } acolhe as duas metades.
        }
    }
beginning-cue-expansion =
    { $line ->
       *[0] Tropeiros levam a fama de { $icon } serra acima. Do outro lado, só se fala em *{ $feature }*.
        [1] Um escriba de { $icon } copia errado uma linha, e sai *{ $feature }*. Ninguém corrige.
        [2] Três estranhos sonham com *{ $feature }* na mesma noite e acordam chamando por { $icon }.
        [3] { $rival } proíbe falar em *{ $feature }*, e é assim que { $icon } vira moda.
        [4] Passado um ano duro, { $icon } tem fama por *{ $feature }*, e { $rival }, por não sair de casa.
        [5] Começa como brincadeira de roda: *{ $feature }*. As crianças crescem e seguem { $icon }.
        [6] { $rival } não vê serventia em *{ $feature }*. { $icon } vê.
        [7] Uma viúva rica deixa tudo para { $icon }, com uma condição: *{ $feature }*.
        [8] Enquanto { $rival } discute o calendário, { $icon } adota *{ $feature }* de mansinho.
        [9] Um descrente abandona { $icon } e volta dez anos depois com notícias de *{ $feature }*.
        [10] { $icon } resiste a um cerco, e quem sobrevive só tem um assunto: *{ $feature }*.
        [11] Em todo porto se jura por { $icon }, e agora também por *{ $feature }*.
    }
beginning-cue-postponement =
    { $line ->
       *[0] { $rival } some de noite e deixa as fogueiras acesas. { $icon } as cerca até o meio-dia.
        [1] { $icon } e { $rival } levam o caso a uma comissão, que ainda discute quem senta onde.
        [2] { $rival } se lembra de uma festa urgente em outro lugar. { $icon } promete esperar.
        [3] { $icon } dá trégua a { $rival } até a colheita, e planta jabuticaba.
        [4] { $rival } olha bem para *{ $feature }* e pede mais prazo a { $icon }.
        [5] Um toró dispersa as duas multidões. { $icon } diz que foi por *{ $feature }*, e { $rival } não discute.
        [6] O campeão de { $rival } cai de cama ao saber de *{ $feature }*. { $icon } manda uma canja.
        [7] { $rival } recua, por ora. Ninguém fica sabendo se { $icon } blefava com *{ $feature }*.
    }
beginning-cue-setback =
    { $line ->
       *[0] { $icon } desmente { $rival }, e { $rival } desmente { $icon }. A vila acredita nos dois desmentidos.
        [1] Vem uma peste, e nem { $icon } nem { $rival } sabem explicar.
        [2] { $icon } e { $rival } batem boca até o povo ir embora, levando os lampiões.
        [3] O fogo que { $icon } e { $rival } atearam não pergunta de quem é o telhado.
    }
beginning-cue-dissolution =
    { $line ->
       *[0] O último fiel de { $icon } esquece de acender a vela, e dorme bem.
        [1] { $icon } vira só uma coisa que se diz quando alguém espirra.
        [2] Os templos de { $icon } dão ótimos currais. { $rival } benze o gado.
        [3] Os dias santos de { $icon } viram dias de feira, e ninguém pergunta por quê.
        [4] { $rival } arruma um papel para { $icon } nas suas histórias: diabo de segunda.
        [5] O último sacerdote de { $icon } tranca tudo e manda a chave para { $rival }.
        [6] As crianças ainda brincam de { $icon }. Quem é pego vai para o time de { $rival }.
        [7] Uma erudita de { $rival } escreve a história de { $icon }. É curta, é justa, e ninguém lê.
    }
beginning-cue-rebirth =
    { $line ->
       *[0] { $rival } já tinha escrito o epitáfio. { $icon } recomeça com *{ $feature }*.
        [1] Sobrou uma fiel de { $icon }, e uma bastou. Ela começa por *{ $feature }*.
        [2] Um vaqueiro desenterra os livros de { $icon }. Na primeira página: *{ $feature }*.
        [3] Os exilados de { $icon } voltam mudados, falando em *{ $feature }*.
        [4] Não ter nada a perder faz bem a { $icon }, que abraça *{ $feature }*. { $rival } só assiste.
        [5] Uma avó ainda lembra como era { $icon }. Tinha a ver com *{ $feature }*.
    }
beginning-cue-victory =
    { $line ->
       *[0] Com o tempo, ninguém chama { $icon } de crença. As coisas são assim, e pronto.
        [1] As crianças conhecem { $icon } antes de andar. { $rival } virou bicho-papão.
        [2] Olhando de perto, as estrelas concordam com { $icon }.
        [3] O nome de { $icon } vira sinônimo de “verdade”. O de { $rival }, um tipo de chuchu.
        [4] Sem ter com quem discutir, { $icon } até sente saudade de { $rival }.
        [5] Os navios chegam ao outro lado do mundo, e { $icon } já estava lá.
        [6] O calendário recomeça na queda de { $rival }. Estamos no ano um de { $icon }.
        [7] { $icon } mantém uma vela acesa para { $rival } e já não sabe por quê.
        [8] O último descrente sobe um monte para fugir de { $icon }. Lá de cima, entende tudo.
        [9] Historiadores provam que, no fundo, todo mundo sempre acreditou em { $icon }.
        [10] Até os mortos, quando consultados, respondem com as palavras de { $icon }.
        [11] Gravam { $icon } na última pedra lisa. Em algum lugar, uma criança pergunta o que havia antes.
        [12] Mil anos depois, só há uma certeza, { $icon }, e tudo começou com *{ $feature }*.
        [13] Todo mapa agora traz *{ $feature }* no centro e o nome de { $icon } nas bordas.
        [14] Os herdeiros de { $rival } vêm perguntar por *{ $feature }*. { $icon } passa um café e começa do começo.
        [15] Quando o sol se apagar, alguém ainda estará falando de { $icon } e de *{ $feature }*.
        [16] As mães ninam os filhos com *{ $feature }* sem perceber. É esse o tamanho da vitória de { $icon }.
        [17] { $icon } derrete os sinos de { $rival } e funde um só, enorme, em honra de *{ $feature }*.
        [18] Reina a paz. É a paz de { $icon }, e todo mundo tem que estudar *{ $feature }*.
        [19] A primeira mensagem às estrelas fala de { $icon }, com um longo anexo: *{ $feature }*.
        [20] { $icon } cresce tanto que esquece o próprio nome. Só fica a lembrança de *{ $feature }*.
        [21] Já se morreu por *{ $feature }*. Com { $icon }, virou estampa de moeda.
        [22] O universo, que andava em dúvida, escolhe { $icon }. O que pesou: *{ $feature }*.
        [23] No fim de tudo há uma porta, e atrás dela { $icon } pergunta se você se lembra de *{ $feature }*.
    }

## Commands

command-token = Dê uma moeda a quem contou uma boa história, como ao reagir com 🪙
    .player = Quem recebe
command-beginning = In the Beginning...: três explicações do universo brigam até sobrar uma
command-beginning-start = Abra uma mesa para três neste canal
    .length = Curta: uns 13 turnos. Média: uns 20. Original (padrão): sem limite
    .length-as-written = original
    .length-standard = média
    .length-short = curta
    .player2 = Guardar lugar para esta pessoa
    .player3 = Guardar lugar para esta também
    .name = Nome da mesa; se omitir, os nomes dos Ícones
    .setup = Páginas (padrão): as ideias rodam pela mesa. Rápida: eu sorteio as ideias
    .setup-pages = páginas
    .setup-quick = rápida
    .brisk = Menos espera no jogo por post: adiante sua jogada, e a virada não espera histórias
command-beginning-join = Sente-se à mesa deste canal; suas mãos chegam por DM
command-beginning-inspire = Anote algo na página à sua frente
    .text = Uma palavra ou um emoji
    .image = Uma imagem: PNG, JPEG, GIF ou WebP
command-beginning-icon = Faça sua ficha: um nome e seis traços, separados por ponto e vírgula
    .name = O nome do seu Ícone
    .convincers = ♥ O que convence
    .adherents = ♣ Quem acredita
    .domain = ♠ Onde se espalha
    .ideals = ♦ O que guia os fiéis
command-beginning-ready = Confirme as três fichas
command-beginning-bank = Num Avanço, guarde a carta para a próxima mão
command-beginning-expand = Num Avanço, ou ao vencer por um fio, crie um traço
    .suit = A categoria do traço
    .suit-hearts = ♥ Copas: Atrativos
    .suit-clubs = ♣ Paus: Adeptos
    .suit-spades = ♠ Espadas: Domínio
    .suit-diamonds = ♦ Ouros: Ideais
    .trait = O novo traço
    .story = Como seu Ícone o ganha
command-beginning-scene = Apresente o conflito e escolha quem aposta primeiro
    .first = O lugar de quem aposta primeiro
    .story = Como os Ícones se enfrentam
command-beginning-draw = Gaste uma moeda em mais uma carta
command-beginning-lock = Fixe sua mão: defina as cinco cartas que vai jogar
    .cards = Cinco cartas; se omitir, as melhores
command-beginning-bid = Abra as apostas, pague ou vá de all-in
    .traits = Os traços a apostar, entre as sugestões; se omitir, os mais baratos
    .story = Como eles entram em cena
command-beginning-raise = Pague e aumente, para os rivais cobrirem ou desistirem
    .traits = Os traços que pagam a aposta e o aumento; se omitir, os mais baratos
    .story = Como eles entram em cena
command-beginning-fold = Desista diante de um aumento e perca um traço
    .trait = O traço a perder; se omitir, o último apostado
command-beginning-keep = Ao vencer por desistência, guarde até três cartas
    .cards = Até três cartas; se omitir, nenhuma
command-beginning-exchange = Quando gastam uma moeda sua: compre uma carta e decida o destino dela
    .choice = Omita para comprar. Depois: a carta que sai da reserva, bank ou decline
command-beginning-twilight = Vote pelo Crepúsculo, em que todo turno é conflito
command-beginning-automa = Ponha o bot num lugar vazio ou de quem sumiu (organização)
    .seat = Qual lugar; se omitir, o primeiro possível
