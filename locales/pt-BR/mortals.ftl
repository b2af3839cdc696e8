## The guide

mortals-guide-topic = Of Gods and Mortals: personagens e viradas
mortals-guide-name = Of Gods and Mortals: uma campanha
mortals-guide-gist = Direto aos mortais, cada um com um baralho de doze cartas. Alguém precisa mestrar.
mortals-guide-rules = **Of Gods and Mortals: os mortais.** Seu personagem é um baralho de doze cartas. Numa ação incerta, use `/flip` no naipe dela: ♠ conflito, ♥ social, ♦ intelecto, ♣ físico. Você vira 4 cartas, ou de 1 (mais difícil) a 8 (mais fácil).
    - Cada carta do naipe vale 1 ponto, assim como cada par do outro naipe da mesma cor. 1 ponto já é sucesso.
    - Uma letra (J, Q, K, A) dá uma carta extra. Ela vale se você contar como a história dela entra e quem mestra aceitar.
    - Cada ponto de Determinação, e cada XP do naipe, dá uma repetição por sessão.
    - Em `/contest`, vence quem tem mais pontos; depois, a maior soma.
    - Ferimentos levam suas cartas mais altas, e sem letras você está fora. XP compra cartas melhores.
    Sem preparação: o primeiro `/flip` já sorteia um personagem. `/character show` traz a ficha e os botões.
mortals-none-here = Este canal não tem campanha. Quem vai mestrar começa uma com `/gm claim`.

## Words that several posts share

mortals-meaning =
    { $suit ->
        [clubs] físico
        [diamonds] intelecto
        [hearts] social
       *[spades] conflito
    }
mortals-card-count =
    { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    }
mortals-character-count =
    { $characters ->
        [1] { $characters } personagem
       *[other] { $characters } personagens
    }
mortals-percent = { $whole },{ $tenths }%
mortals-points-left = { $left } de { $held }
mortals-xp-of-suit = { $suit } { $points }
mortals-no-xp = nenhum
mortals-owner-npc = NPC
mortals-owner-unclaimed = livre
mortals-saved = ✅ Salvo.
mortals-outdated = Isso mudou desde que mostrei, então não fiz nada. Agora está assim.
mortals-button-previous = Anterior
mortals-button-next = Próxima
mortals-button-for = { $name }: { $label }

## A campaign and its status

mortals-unnamed-campaign = Campanha de Of Gods and Mortals
mortals-personal-table = Seus personagens pessoais
mortals-first-steps = Crie um personagem, ou use `/flip` e eu sorteio um.
mortals-news-titled = A campanha se chama { $title }.
mortals-news-gm = 🎭 Quem mestra é { $gm }.
mortals-gm-welcome = Quem mestra é você. `/gm party` traz este escudo de volta.
mortals-gm-already = Você já mestra aqui. `/gm party` é o seu escudo.
mortals-forum-offer = Se este é um post de fórum, o fórum todo pode abrigar a campanha, com uma cena por post.
mortals-button-use-forum = Usar o fórum todo
mortals-status-unnamed = Of Gods and Mortals
mortals-status-session = sessão { $session }
mortals-status-titled-session = sessão { $session }: { $title }
mortals-status-gm = mestre: { $gm }
mortals-status-no-gm = sem mestre
mortals-status-more-characters = e mais { $characters }
mortals-status-idle = Nada pendente. Na dúvida sobre uma ação, use `/flip`.
mortals-status-more-waiting = E mais { $prompts } na fila: veja o que é seu em **{ mortals-button-my-sheet }**.
mortals-button-create = Criar personagem
mortals-button-my-sheet = Minha ficha
mortals-button-party = Grupo
mortals-button-be-gm = Mestrar

## Making a character

mortals-pool-waiting = Seu acervo da fase dos deuses espera você: { $cards }
mortals-form-name = Nome
mortals-create-form-cards = Doze cartas de um jogo presencial, se tiver
mortals-create-form-cards-hint = Deixe em branco para partir do seu acervo ou de cartas sorteadas.
mortals-ready = ✨ { $name } já pode jogar.
mortals-scoring = A virada faz 1 ponto por carta do naipe e 1 por par do outro naipe da mesma cor. 1 ponto já é sucesso.
mortals-pool-inherited = Seu acervo da fase dos deuses: { $cards }
mortals-pool-still-open = Dá para trocar as cartas até a primeira virada.
mortals-repairs = Ajustei o baralho: { $steps }.
mortals-repair-drop = tirei { $cards }
mortals-repair-add = incluí { $cards }
mortals-news-created = ✨ Entra { $name } ({ $owner }): { $summary }
mortals-news-imported = XP: { $xp } · ficha importada
mortals-imported-party =
    { $npcs ->
        [yes] Importei { $characters } NPCs. A mesa conhece cada um quando ele vira cartas, entra em disputa ou é mostrado.
       *[no] Importei { $characters } personagens. Cada pessoa pega o seu com `/character use`.
    }
mortals-chosen = Agora você joga com { $name }.
mortals-news-claimed = { $player } agora joga com { $name }.
mortals-choice-ask = Qual personagem? Vou lembrar neste servidor, até você trocar com `/character use`.
mortals-choice-line = { $character } em { $channel }

## Choosing a deck

mortals-builder = Baralho de { $name }
mortals-builder-totals = **{ $cards } de { $size }** cartas · soma **{ $sum }** de { $cap } · Determinação **{ $determination }**
mortals-no-letters = ⚠️ Sem letra (J, Q, K, A) não há carta extra, e um só ferimento tira o personagem do jogo.
mortals-builder-not-saved = ❌ Não salvei. { $reason }
mortals-builder-determination = Determinação dá repetições. Soma até 50 dá 4; até 60, 3; até 70, 2; até 79, 1.
mortals-builder-pool = Acervo
mortals-builder-fillers = Cartas baixas completam o baralho. Escolha os naipes abaixo.
mortals-menu-keep = Marque as cartas que ficam
mortals-menu-fillers = Naipes das cartas baixas: escolha { $cards }
mortals-button-done = Pronto
mortals-button-auto = Auto
mortals-news-rebuilt = { $name } tem baralho novo: { $summary }

## A character's sheet

mortals-sheet-out =
    { $has_gm ->
        [yes] 💀 **Fora do jogo**, até quem mestra decidir.
       *[no] 💀 **Fora do jogo**, até recuperar uma letra.
    }
mortals-sheet-no-cards = sem cartas
mortals-sheet-footing = { $owner } · soma { $sum } · chances com { mortals-card-count }
mortals-sheet-determination = Determinação: { $points }
mortals-sheet-xp = XP: { $xp }
mortals-sheet-rerolls-return = Tudo volta { $when }, se não houver virada antes.
mortals-sheet-wound = { $filler } no lugar de { $lost }
mortals-sheet-summary = { $cards } · soma { $sum } · Determinação { $determination }
mortals-sheet-unshown = 🔒 Em segredo até virar cartas ou você mostrar
mortals-button-sheet = Ficha
mortals-news-shown = 🎭 Entra { $name }.
mortals-news-made-way = Alguém da mesa escolheu o nome { $old }, então o NPC ainda secreto agora se chama { $name }.
mortals-sheet-npc = 🎭 { $name } é NPC.
mortals-deck-alt = O baralho: { $cards }.
mortals-deck-alt-wound = { $card } (ferimento)
mortals-button-flip = Virar { $suit }
mortals-button-play = Usar personagem
mortals-button-choose-cards = Escolher cartas
mortals-button-face = Retrato
mortals-button-share = Mostrar à mesa
mortals-button-odds = Chances
mortals-button-upgrade = Evoluir
mortals-button-contest = Disputa
mortals-button-latest-flip = Última virada
mortals-button-new-character = Novo personagem
mortals-button-gm-tools = Mestre
mortals-button-more = Mais
mortals-button-rename = Renomear
mortals-button-export = Exportar
mortals-button-retire = Aposentar
mortals-button-back = Voltar à ficha
mortals-rename-form = Renomear personagem
mortals-renamed = { $old } agora se chama { $name }.
mortals-retire-ask =
    { $portrayed ->
        [yes] Aposentar { $name }? A ficha sai da mesa, e você a recebe num arquivo, sem o retrato.
       *[no] Aposentar { $name }? A ficha sai da mesa, e você a recebe num arquivo.
    }
mortals-news-retired = { $name } se aposenta.

## Portrait and patron

mortals-patron = Patrono
mortals-no-face = Não há retrato, descrição nem patrono.
mortals-face-form = Quem é { $name }?
mortals-face-form-portrait = Um retrato
mortals-face-form-portrait-note = Aparece em cada virada.
mortals-face-form-about = Algumas linhas, que todo mundo pode ler
mortals-face-form-patron = Patrono
mortals-face-form-patron-note = Uma divindade, ou outra figura da lore.
mortals-face-form-old-portrait = O retrato atual
mortals-face-form-remove = Remover
mortals-cue-patron = patrono
mortals-cue-story = história

## Belongings

mortals-belongings = Pertences
mortals-belongings-line = Pertences: { $items }
mortals-belongings-form-items = Um por linha, até { $limit }
mortals-belongings-form-hint = A chave do carcereiro
mortals-news-gained = 🎒 { $name } agora tem { $gained }.
mortals-news-lost = 🎒 { $name } não tem mais { $lost }.
mortals-news-gained-and-lost = 🎒 { $name } agora tem { $gained } e fica sem { $lost }.

## Story elements

mortals-elements = Histórias
mortals-elements-advice = Ligue a cada carta um pedaço da história do personagem: quanto mais alta, mais importante.
mortals-element-form = História da carta
mortals-element-question = O que { $card } representa?
mortals-element-hint = Uma cicatriz, uma dívida, uma herança, uma amizade. Pode deixar em branco.
mortals-news-noted = { $card } de { $name }: { $element }
mortals-news-unnoted = { $card } de { $name } ficou sem história.

## Before a first flip

mortals-first-flip-fixes-deck = A primeira virada fixa seu baralho. Quem escolhe as doze cartas: você ou eu?
mortals-button-auto-and-flip = Auto e virar
mortals-button-choose-my-cards = Eu escolho
mortals-choose-then-flip = Escolha suas cartas e depois vire.
mortals-whose-flip = Você mestra este jogo e não tem personagem. De quem é a virada?
mortals-whose-flip-options = A opção `character` indica um NPC, e `as`, alguém sem baralho.
mortals-button-nameless = Alguém sem nome
mortals-button-deal-me = Sortear personagem

## A flip

mortals-flip-result =
    { $succeeds ->
        [yes] Sucesso · { mortals-flip-score }
       *[no] Falha · { mortals-flip-score }
    }
mortals-flip-score =
    { $score ->
        [1] { $score } ponto
       *[other] { $score } pontos
    } · { $cards }
mortals-flip-secret = 🔒 secreta
mortals-flip-counted = Pontuou: { $cards }
mortals-flip-pair = o par { $cards }
mortals-flip-nothing-counted = Nem { $suit } nem par de { $sister }
mortals-flip-dealt = Sorteei seu personagem. { mortals-scoring }
mortals-flip-new-session = Nova sessão: as repetições voltaram.
mortals-button-flip-again = Virar de novo
mortals-button-gm-options = Opções (mestre)
mortals-news-flip = { $subject }: { $result }
mortals-news-reroll = { $subject }: { $result } (repetição)
mortals-news-extra = { $subject }: { $result } (com a carta extra)

## Rerolls

mortals-button-reroll = Repetir ({ $left })
mortals-button-reroll-determination = Repetir: Determinação ({ $left })
mortals-button-reroll-xp = Repetir: XP { $suit } ({ $left })
mortals-rerolled = Virada repetida.
mortals-rerolled-with-determination = Repetida com Determinação.
mortals-rerolled-with-xp = Repetida com XP de { $suit }.
mortals-first-draw = A primeira virada fez { $score }: { $cards }

## The extra card

mortals-button-extra = Carta extra
mortals-extra-drawn = Carta extra: { $card }.
mortals-extra-idle = Não muda nada.
mortals-extra-would-score =
    { $score ->
        [1] Com ela, daria { $score } ponto.
       *[other] Com ela, daria { $score } pontos.
    }
mortals-extra-would-break-tie = Só ajudaria no desempate.
mortals-extra-waiting = { $name } tirou { $card } como carta extra.
mortals-extra-ask-story = { $name }, conte como a carta entra em cena.
mortals-button-tell = Contar
mortals-extra-form = A carta extra
mortals-extra-form-story = Como a história da carta entra?
mortals-extra-story = Como { $card } entra em cena
mortals-extra-ask-gm = { $gm }, vale?
mortals-button-allow = Mestre: sim
mortals-button-deny = Mestre: não
mortals-extra-no-gm = Sem mestre, você decide se vale.
mortals-button-count-it = Vale
mortals-button-leave-it = Não vale
mortals-extra-counts = A carta vale.
mortals-extra-denied = A carta não vale.

## The GM's calls

mortals-menu-call = Pedir uma virada
mortals-difficulty =
    { $standard ->
        [yes] { $chance } num baralho equilibrado; o padrão
       *[no] { $chance } num baralho equilibrado
    }
mortals-call-form = Pedir virada de { mortals-card-count }
mortals-call-form-who = Quem vira
mortals-call-form-suit = Em que naipe
mortals-call-form-purpose = Para quê
mortals-call-form-audience = Quem vê
mortals-call-form-secret = Só quem vira e eu
mortals-call-posted = Pedido postado.
mortals-call-sent-secretly = 🔒 O pedido vai por DM. Se a DM estiver fechada, peça para a pessoa abrir `/hand`.
mortals-terms = { $nature }, { mortals-card-count }
mortals-terms-with-purpose = { mortals-terms } · { $purpose }
mortals-call =
    { $secret ->
        [yes] 🔒 Pedido de virada secreta para { $name }: { $terms }
       *[no] 🃏 Pedido de virada para { $name }: { $terms }
    }
mortals-call-ask = { $player }, vire { $suit }.
mortals-button-pass = Passar
mortals-button-flip-as-called = Virar como pedido
mortals-group-call = 🃏 Pedido de virada: { $terms }
mortals-group-call-ask = { $players }, hora de virar { $suit }.
mortals-group-no-flip = ➖ { $name } não virou
mortals-tally = Sucessos: { $successes } de { $called }.
mortals-news-called = Pedido de virada para { $name }: { $terms }
mortals-news-passed = { $name } prefere não virar.
mortals-news-withdrawn = Pedido a { $name } retirado: { $terms }

## Contests

mortals-contest-whom = Quem { $name } enfrenta? `/contest` aceita qualquer nome e número de cartas.
mortals-menu-opponent = Escolha quem enfrentar
mortals-contest-how = Como { $name } enfrenta { $opponent }? Você vira { mortals-card-count }.
mortals-challenge = ⚔️ Disputa contra { $name }.
mortals-challenge-ask = { $player }, reaja com { mortals-card-count } em qualquer naipe. Vence quem pontuar mais.
mortals-challenge-waiting = ⚔️ { $challenger } desafia { $name } em { $terms }
mortals-news-challenged = { $challenger } desafia { $name } a virar { $terms }
mortals-button-answer = Reagir: { $nature }
mortals-button-decline = Recusar
mortals-menu-answer = Ou reaja com mais ou menos cartas
mortals-answer-with = { $suit } com { mortals-card-count }
mortals-news-declined = { $name } recusa a disputa com { $challenger }.
mortals-contest-drawn =
    { $settled ->
        [yes] Fim da disputa: empate em { $score }, com somas de { $sum }.
       *[no] Por ora, empate em { $score }, com somas de { $sum }.
    }
mortals-contest-by-score =
    { $settled ->
        [yes] Fim da disputa: { $name } vence por { $high } a { $low }.
       *[no] Por ora, { $name } lidera por { $high } a { $low }.
    }
mortals-contest-by-sum =
    { $settled ->
        [yes] Fim da disputa: { $name } vence no desempate, com soma de { $high } a { $low }.
       *[no] Por ora, { $name } lidera no desempate, com soma de { $high } a { $low }.
    }
mortals-and-a-half = { $whole },5
mortals-contest-ask = { $player }, tente reverter com { $name } ou aceite.
mortals-button-stand = Aceitar
mortals-news-stood = { $name } aceita o resultado.

## Contests between personal characters, in which $player is the opponent's player

mortals-duel-hint = Para enfrentar o personagem de alguém, @mencione a pessoa em `opponent`.
mortals-duel-challenge = ⚔️ { $name } desafia { $player }.
mortals-button-show-contest = Ver a disputa
mortals-duel-earlier-open = Vocês já têm uma disputa aberta, e as cartas dela valem.
mortals-duel-earlier-over = Primeiro termina a disputa anterior. Repita o comando para abrir outra.
mortals-duel-lapsed = 🏁 O outro lado se foi, e a disputa fica sem efeito.
mortals-duel-ended =
    { $result ->
        [won] { $name } vence a disputa com { $player }.
        [lost] { $name } perde a disputa com { $player }.
        [drawn] A disputa de { $name } com { $player } empata.
       *[void] A disputa de { $name } com { $player } dá em nada.
    }
mortals-refused-duel-unseen = Essa pessoa não vê esta conversa. Desafie numa em que vocês estejam.
mortals-refused-duel-not-yours = Esse desafio não é para você, e sim para { $player }.
mortals-refused-no-duel = Essa disputa acabou.

## Odds and upgrades

mortals-odds = { $name } · chances em { $nature }
mortals-odds-columns = cartas      sucesso     2+     3+
mortals-odds-legend = 2+ e 3+ são as chances de fazer esses pontos, sem contar repetições e cartas extras.
mortals-upgrade-prices = Subir um valor custa 1; uma letra, 3; o naipe irmão, 2; a outra cor, 4. Pague em XP do novo naipe.
mortals-menu-upgrade-from = Escolha a carta a trocar
mortals-menu-upgrade-to = Escolha a nova carta
mortals-upgrade-offer = { $card } por { $cost } XP de { $suit }
mortals-upgrade-gains-nothing = ⚠️ Sem ganho: só muda a história
mortals-upgrade-gains-letter = Mesmas chances; mais uma letra para cartas extras
mortals-upgrade-gains-rank = Mesmas chances; melhor no desempate
mortals-upgrade-chances = Chances de sucesso com { mortals-card-count }.
mortals-button-buy = Comprar
mortals-button-choose-another = Escolher outra
mortals-upgrade-form = De { $from } para { $to }
mortals-upgrade-warning = ⚠️ { $from } → { $to } custa { $cost } XP e não rende nada: as duas são letras e valem 10.
mortals-upgrade-note-is-free = `/character note` muda a história de uma carta de graça.
mortals-button-buy-anyway = Comprar assim mesmo
mortals-news-upgraded = ⬆️ { $name } transforma { $from } em { $offer }: { $element }

## The GM's screen

mortals-party = O grupo
mortals-party-empty = Ainda sem personagens. Quem joga cria o seu com `/character new`, ou direto com `/flip`.
mortals-party-page = Página { $page } de { $pages }
mortals-button-decks = Baralhos
mortals-party-out = 💀 fora
mortals-party-points = Determinação { $determination } · XP: { $xp }
mortals-party-members =
    { $characters ->
        [0] No grupo: ninguém.
       *[other] No grupo: { $names }.
    }
mortals-menu-open-sheet = Abrir uma ficha
mortals-button-new-npc = Novo NPC
mortals-button-roster = Mesa
mortals-button-export-all = Exportar tudo
mortals-button-hooks = Ganchos
mortals-hooks = 🪝 Ganchos · { $page } de { $pages }
mortals-hooks-none = Ninguém deu história às cartas ainda.

## Awards, injuries and healing

mortals-menu-award = Dar XP
mortals-menu-award-party = Dar XP (grupo todo)
mortals-award-choice = { $amount } XP em { $nature }
mortals-news-awarded =
    { $explained ->
        [yes] ⭐ { $amount } XP em { $nature } para { $names } ({ $reason }).
       *[no] ⭐ { $amount } XP em { $nature } para { $names }.
    }
mortals-button-injure = Ferir
mortals-news-injured =
    { $explained ->
        [yes] 🩸 { $name } se fere ({ $reason }): { $changes }.
       *[no] 🩸 { $name } se fere: { $changes }.
    }
mortals-news-stakes = Se perder a última letra (J, Q, K, A), sai do jogo.
mortals-news-out = Sem J, Q, K nem A, está **fora do jogo**.
mortals-button-heal = Curar
mortals-news-healed =
    { $explained ->
        [yes] 🌿 { $name } se recupera ({ $reason }): { $changes }.
       *[no] 🌿 { $name } se recupera: { $changes }.
    }
mortals-news-returned = Está de volta ao jogo.

## A player's own wounds and XP, where there is no GM

mortals-button-wound = Ferir
mortals-wound-form = Ferir { $name }
mortals-wound-form-cards = Quantas das cartas mais altas se perdem
mortals-wound-form-reason = Qual foi a causa
mortals-heal-form = Curar { $name }
mortals-heal-form-cards = Quantas cartas voltam
mortals-heal-form-reason = O que ajudou
mortals-button-xp = XP
mortals-xp-form = XP para { $name }
mortals-xp-form-suit = Em que naipe
mortals-xp-form-amount = Quanto
mortals-xp-form-reason = Como ganhou

## Editing a sheet

mortals-button-edit = Editar
mortals-edit-form = Editar { $name }
mortals-edit-form-deck = Baralho
mortals-edit-form-determination = Determinação
mortals-edit-form-used = Determinação usada nesta sessão
mortals-edit-form-xp = XP em ♠ ♥ ♦ ♣, em quatro números
mortals-edit-form-out = Fora do jogo
mortals-edit-form-is-in = Não
mortals-edit-form-is-out = Sim
mortals-news-edited = ✏️ A ficha de { $name } mudou: { $changes }.
mortals-change = { $fact } { $before } → { $after }
mortals-change-story = a história de { $cards }
mortals-change-story-removed = sai a história de { $cards }
mortals-change-description =
    { $removed ->
        [yes] sai a descrição
       *[no] nova descrição
    }
mortals-change-patron =
    { $removed ->
        [yes] sai o patrono
       *[no] novo patrono
    }
mortals-change-none = as mesmas cartas e números
mortals-fact-name = nome
mortals-fact-player = quem joga
mortals-fact-cards = cartas
mortals-fact-highest-sum = soma máxima
mortals-fact-determination = Determinação
mortals-fact-xp = XP
mortals-fact-wounds = ferimentos
mortals-fact-state = estado
mortals-fact-belongings = pertences
mortals-fact-any-sum = qualquer
mortals-fact-wound = { $filler } por { $lost }
mortals-fact-no-wounds = nenhum
mortals-fact-no-belongings = nenhum
mortals-fact-in = no jogo
mortals-fact-out = fora do jogo
mortals-fact-out-until-healed = fora até se curar

## Sessions

mortals-session = Sessão { $session }
mortals-titled-session = Sessão { $session }: { $title }
mortals-button-new-session = Nova sessão
mortals-button-name-session = Título e resumo
mortals-session-form-next = Começar a sessão { $session }
mortals-session-form-effects = As repetições voltam, viradas abertas ficam como estão e pedidos sem resposta expiram.
mortals-session-form-summary = O que aconteceu na sessão { $session }
mortals-session-form-next-title = Um título para a sessão { $session }
mortals-session-form-title = Título
mortals-news-session = 🌅 Começa a { $session }. As repetições voltaram.
mortals-news-session-titled = 📖 A sessão se chama **{ $title }**.
mortals-session-summary = O que aconteceu
mortals-narration-needs-story = Escreva em `story` o que acontece, e isso entra no diário da sessão.

## Scenes

mortals-scene = 🎬 **{ $title }**
mortals-scene-opened = A cena está aberta.
mortals-scene-ended = 🎬 Fim da cena: { $title }.
mortals-button-end-scene = Fechar cena
mortals-refused-no-scene = Não há cena aberta aqui. Quem mestra abre uma com `/gm scene`.

## Asking the gods. $question and $entry are a number, such as Q7.

mortals-button-ask-gods = Consultar deuses
mortals-gods-form-effects = Você e a mesa recebem mãos novas e dão lances secretos pelo direito de responder. A resposta entra na lore, e nenhum baralho muda.
mortals-gods-form-hint = Quem tocou o sino no fundo do mar?
mortals-gods-asks = **{ $question }** · { $player } pergunta aos deuses: **{ $words }**
mortals-gods-terms = Mãos novas, só para esta pergunta. A carta mais alta ganha o direito de responder.
mortals-gods-hand = Sua mão: { $cards }
mortals-gods-slip-bid = Dê um lance secreto ou passe. A carta mais alta responde, e o naipe dá o tema. Nenhum baralho muda.
mortals-gods-slip-sealed = Seu lance: **{ $cards }**. Dá para mudar até a revelação.
mortals-gods-lone-bid = Só { $player } deu lance em **{ $question }**, e responde à vontade.
mortals-gods-slip-lone-bid = Só você deu lance: responda à vontade.
mortals-gods-request-close = Não sobrou quem responda. { $players }: feche a pergunta em `/status`.
mortals-gods-answered = 📜 Pela voz de { $players }, os deuses responderam **{ $entry }**. Virou lore.
mortals-gods-unanswered = Os deuses deixam **{ $question }** sem resposta.
mortals-gods-credit = Consulta aos deuses
mortals-session-form-reveals = Os lances da pergunta aberta aos deuses são revelados como estão.
mortals-refused-gods-asked = Os deuses ouvem uma pergunta por vez, e esta ainda está aberta.
mortals-refused-gods-not-asked = Essa consulta aos deuses terminou.
mortals-refused-no-fresh-hand = Você não recebeu mão para esta pergunta. Quem tem personagem recebe na próxima.
mortals-refused-not-asker = Só quem perguntou pode retirar a pergunta.

## A scene's tracker: its foes, its clocks and its rounds

mortals-button-add-foes = Novo inimigo
mortals-button-add-clock = Novo relógio
mortals-button-next-round = Nova rodada
mortals-button-acted = Já agi
mortals-button-desk = Bastidores
mortals-button-tracker = Painel
mortals-menu-pieces = Escolha um inimigo ou relógio
mortals-tracker-hidden = 🔒 em segredo
mortals-tracker-form-hidden = Só eu, até mostrar
mortals-desk-empty = Esta cena ainda não tem inimigos nem relógios.
mortals-menu-acted = Marque quem já agiu
mortals-desk-has-acted = { $name } já agiu
mortals-menu-cast = Marque quem está na cena
mortals-desk-is-here = { $name } está aqui

mortals-round = Rodada { $round }
mortals-round-acted = ✅ Já agiu: { $names }
mortals-round-to-act = ⏳ Falta agir: { $names }
mortals-round-goes-on = **{ mortals-button-next-round }** agora segue sem quem falta.
mortals-news-round = 🔔 Começa a rodada { $round }.
mortals-round-calls = 🔔 Começa a rodada { $round } para { $players }.
mortals-round-calls-others = 🔔 Última chamada da rodada { $round } para { $players }.

mortals-foes-form-names = Quem são?
mortals-foes-form-note = Até { $limit }, separados por vírgula. O nome de um NPC o traz para a cena.
mortals-foes-form-hint = Capanga ×5, Capitã Vey
mortals-foe-wounds =
    { $wounds ->
        [0] sem ferimentos
        [1] { $wounds } ferimento
       *[other] { $wounds } ferimentos
    }
mortals-foe-fallen = caiu
mortals-foe-has-fallen = { $name } caiu.
mortals-foe-flip-shows-it = Aparece para a mesa ao virar cartas ou disputar.
mortals-menu-foe-contests = Enfrentar um personagem
mortals-button-wound-loser = Mestre: ferir { $name }
mortals-button-fall = Derrubar
mortals-button-rise = Levantar
mortals-button-hide = Ocultar
mortals-button-show = Mostrar
mortals-button-remove = Remover
mortals-other-foes = mais { $foes }
mortals-news-foes =
    { $foes ->
        [1] ⚔️ { $names } entra em cena.
       *[other] ⚔️ { $names } entram em cena.
    }
mortals-news-foe-wounded = 🩸 { $name } se fere.
mortals-news-foe-healed = 🌿 { $name } se recupera.
mortals-news-foe-fell = 💀 { $name } cai.
mortals-news-foe-rose = ⚔️ { $name } se levanta.
mortals-news-foe-left = { $name } sai de cena.

mortals-clock-form-hint = A perseguição
mortals-clock-form-size = Quantos segmentos tem, até { $limit }
mortals-clock-form-count = Quantos já estão preenchidos
mortals-clock-count = { $count } de { $size }
mortals-button-advance = +1
mortals-button-rewind = −1
mortals-news-clock =
    { $full ->
        [yes] ⏰ O relógio **{ $clock }** encheu: { mortals-clock-count }.
       *[no] ⏱️ **{ $clock }**: { mortals-clock-count }.
    }
mortals-news-clock-removed = ⏱️ O relógio **{ $clock }** não conta mais.

mortals-refused-too-many-foes =
    { $room ->
        [0] Uma cena tem até { $limit } inimigos. Use **{ mortals-button-remove }** nos caídos para abrir espaço.
       *[other] Uma cena tem até { $limit } inimigos, e nesta só há espaço para mais { $room }. Use **{ mortals-button-remove }** nos caídos.
    }
mortals-refused-too-many-clocks = Uma cena tem até { $limit } relógios. Use **{ mortals-button-remove }** num deles para abrir espaço.
mortals-refused-clock-size = Um relógio tem de 1 a { $limit } segmentos, e os preenchidos não passam do total. Use números inteiros.
mortals-refused-tracker-changed = Isso não está mais na cena.

## The book

mortals-book-untitled = Uma história de mortais
mortals-book-summary =
    { $sessions ->
        [1] { mortals-character-count } em { $sessions } sessão.
       *[other] { mortals-character-count } em { $sessions } sessões.
    }
mortals-book-played-on = Campanha jogada por { $players }
mortals-book-characters = Os personagens
mortals-book-has-retired = se aposentou
mortals-book-unclaimed = Livre
mortals-book-out = fora do jogo
mortals-book-patron = Patrono: { $patron }
mortals-book-points = Determinação { $determination } · XP: { $xp }
mortals-book-wounds = Os ferimentos levaram: { $cards }
mortals-book-npcs = Dividem o mundo com { $names }.
mortals-book-once-called = Já se chamou { $names }.
mortals-book-gm = Mestre
mortals-book-created =
    { $characters ->
        [1] { $names } entra na história.
       *[other] { $names } entram na história.
    }
mortals-book-gained = { $name } agora tem { $things }.
mortals-book-foes =
    { $foes ->
        [1] { $names } entra em cena.
       *[other] { $names } entram em cena.
    }
mortals-book-foe-wounded = { $name } se fere.
mortals-book-foe-healed = { $name } se recupera.
mortals-book-clock = { $clock }: { mortals-clock-count }.
mortals-book-passed = { $name } deixa passar: { $purpose }
mortals-book-success =
    { $score ->
        [1] { $name } consegue, com { $score } ponto
       *[other] { $name } consegue, com { $score } pontos
    }
mortals-book-failure = { $name } falha
mortals-book-side = { $name } marca { $score } em { $nature }
mortals-book-rerolled =
    { $rerolls ->
        [1] após uma repetição
       *[other] após { $rerolls } repetições
    }
mortals-book-extra = com carta extra
mortals-book-no-flip =
    { $characters ->
        [1] { $names } não virou cartas.
       *[other] { $names } não viraram cartas.
    }
mortals-book-contest = Uma disputa
mortals-book-contest-of = { $challenger } contra { $name }
mortals-book-contest-won =
    { $narrowly ->
        [yes] { $name } vence a disputa no desempate.
       *[no] { $name } vence a disputa.
    }
mortals-book-contest-drawn = A disputa termina empatada.
mortals-book-contest-declined = { $name } recusa a disputa.
mortals-book-awarded =
    { $explained ->
        [yes] { $amount } XP em { $suit } para { $names } ({ $reason }).
       *[no] { $amount } XP em { $suit } para { $names }.
    }
mortals-book-upgraded = { $name } transforma { $from } em { $to }: { $element }
mortals-book-injured =
    { $explained ->
        [yes] { $name } se fere ({ $reason }) e perde { $cards }.
       *[no] { $name } se fere e perde { $cards }.
    }
mortals-book-fate =
    { $out ->
        [yes] { $name } cai.
       *[no] { $name } está de volta.
    }
mortals-book-healed =
    { $explained ->
        [yes] { $name } se cura ({ $reason }) e recupera { $cards }.
       *[no] { $name } se cura e recupera { $cards }.
    }
mortals-book-retired = { $name } deixa a história.

## Suggestions for an option

mortals-option-everyone = O grupo todo
mortals-option-copy-here = { $character } (copiar seu personagem pessoal para cá)
mortals-option-deck-so-far = { mortals-card-count } · soma { $sum }

## What is typed into an option or a form

mortals-option-words-for-party =
    todos
    todo mundo
    grupo
mortals-option-nameless = Alguém
mortals-option-fallback-name = Viajante
mortals-option-preferred = Vou usar este personagem fora das campanhas. Repita o comando.
mortals-option-character-form = Crie seu personagem
mortals-option-npc-form = Crie um NPC

mortals-refused-character-and-as = A virada é de um `character` ou, com `as`, de alguém sem baralho. Omita uma das duas opções.
mortals-refused-suit-without-xp = Para definir XP, informe `suit` e `xp`.
mortals-refused-unknown-patron = O patrono é um verbete que todo mundo pode ler, e “{ $typed }” não indica nenhum, ou indica vários. /lore show tem a lista.
mortals-refused-edit-xp = O XP deve ser quatro números inteiros, não “{ $typed }”.
mortals-refused-edit-determination = A Determinação deve ser um número inteiro, não “{ $typed }”.
mortals-refused-edit-determination-used = A Determinação usada deve ser um número inteiro, não “{ $typed }”.
mortals-refused-edit-out = Fora do jogo deve ser sim ou não, e não “{ $typed }”.

## Refusals: the campaign

mortals-refused-no-sequel = Nenhuma campanha em andamento usa este mundo. Quem mestra pode juntá-lo a uma, ou começar uma aqui com `/gm claim`.
mortals-refused-not-gm = Só quem mestra pode fazer isso.
mortals-refused-no-gm = Isso é para quem mestra, e aqui não há ninguém. Assuma com `/gm claim`.
mortals-refused-gm-taken = Alguém já mestra esta campanha, e pode passá-la adiante com `/table host`.
mortals-refused-no-seat = Esta campanha já teve { $limit } participantes, que é o limite. Comece outra em outro canal.
mortals-refused-full = Uma campanha tem até { $limit } personagens. Abra espaço com `/character retire`.
mortals-refused-closed = Para entrar nesta campanha, é preciso a aprovação de quem mestra.

## Refusals: which character

mortals-refused-no-character = Você ainda não tem personagem aqui. Crie um com `/character new`, ou use `/flip` e eu sorteio um.
mortals-refused-no-party = Ninguém tem personagem em jogo ainda.
mortals-refused-unknown = Nenhum personagem daqui se chama “{ $typed }”. Escolha da lista enquanto digita.
mortals-refused-plays-nobody = { $player } não tem personagem aqui.
mortals-refused-ambiguous = “{ $typed }” serve para vários personagens: { $examples }. Escreva o nome todo.
mortals-refused-retired = Esse personagem se aposentou.
mortals-refused-not-yours = Não é você quem joga com { $character }.
mortals-refused-hidden = { $character } é NPC, e só quem mestra vê o baralho.
mortals-refused-npc-not-played = { $character } é NPC. Para virar por um NPC, indique-o na opção character de `/flip`.
mortals-refused-name-taken = Já existe alguém com o nome { $character } aqui. Escolha outro.
mortals-refused-out = { $character } está fora do jogo até quem mestra decidir. Dá para seguir com `/character new`.

## Refusals: building a deck

mortals-refused-deck-fixed = { $character } não tem acervo para escolher: o baralho fica fixo depois de digitado, virado ou alterado.
mortals-refused-deck-size = Um baralho tem exatamente { $size } cartas, e este tem { $cards }.
mortals-refused-deck-twice = { $card } aparece duas vezes. O baralho não repete cartas.
mortals-refused-deck-sum = Essas cartas somam { $sum }, e o limite de um baralho novo é { $limit }. Troque uma alta por uma mais baixa.
mortals-refused-not-in-pool = { $card } não está no acervo.
mortals-refused-no-choice =
    { $cards ->
        [1] O acervo só tem { $cards } carta, então ela fica e não há o que escolher.
       *[other] O acervo só tem { $cards } cartas, então todas ficam e não há o que escolher.
    }

## Refusals: flips

mortals-refused-card-count = Uma virada tem de { $fewest } a { $most } cartas, não { $cards }.
mortals-refused-no-flip = { $character } não tem virada aberta. Só a última pode mudar, enquanto durarem a sessão e a disputa.
mortals-refused-no-determination = A Determinação desta sessão acabou.
mortals-refused-no-xp = Não resta XP de { $suit } para repetir nesta sessão.
mortals-refused-no-reroll = As repetições desta sessão acabaram: é preciso Determinação ou XP de { $suit }.
mortals-refused-no-letter = A carta extra pede uma letra (J, Q, K ou A) na virada, e esta não tem.
mortals-refused-extra-taken = Esta virada já teve sua carta extra.
mortals-refused-nothing-to-judge = { $character } não tem carta extra esperando decisão.
mortals-refused-nameless-gone = Essa virada é antiga demais para refazer, ou é de outra mesa. Use a opção “as” de `/flip`.

## Refusals: contests and the GM's calls

mortals-refused-own-opponent = Uma disputa pede dois personagens diferentes.
mortals-refused-unavailable = Não dá para desafiar { $character } agora. Fale com quem mestra.
mortals-refused-already-challenged = Você já desafiou { $character }, e aquela virada vale até a resposta.
mortals-refused-not-as-called = O pedido foi de { mortals-card-count } em { $suit }, e não dá para mudar.
mortals-refused-not-called = Esse pedido não é para um personagem seu.
mortals-refused-no-call = Esse pedido já foi atendido ou retirado.
mortals-refused-nothing-to-stand = Nenhuma disputa ou pedido espera { $character }.
mortals-refused-nothing-to-accept = Nenhuma disputa espera { $character } agora, então não há o que aceitar.

## Refusals: upgrades, in which $from and $to are cards

mortals-refused-not-in-deck = { $card } não está no baralho.
mortals-refused-in-deck = { $card } já está no baralho.
mortals-refused-wound-card = { $card } é um ferimento e não evolui antes da cura.
mortals-refused-reserved = A carta { $card } se perdeu num ferimento e fica reservada para a cura.
mortals-refused-no-such-upgrade = Não dá para ir de { $from } a { $to }. Evoluir é subir um valor no naipe (até 10), passar a uma letra do naipe ou ao mesmo valor em outro naipe.
mortals-refused-cannot-afford =
    { $rerolled ->
        [yes] Ir de { $from } a { $to } custa { $cost } XP de { $suit }, e você tem { $left } para gastar: XP usado em repetição só compra na próxima sessão.
       *[no] Ir de { $from } a { $to } custa { $cost } XP de { $suit }, e você tem { $left } para gastar.
    }
mortals-refused-upgrade-lapsed = Já faz um dia. Use `/character upgrade` de novo.

## Refusals: changing a sheet

mortals-refused-zero = A quantidade mínima é 1.
mortals-refused-too-many-points = A Determinação e o XP de cada naipe vão até { $limit }.
mortals-refused-overspent =
    { $used ->
        [1] Não dá para usar { $used } ponto
       *[other] Não dá para usar { $used } pontos
    } { $held ->
        [0] sem ter nenhum.
       *[other] tendo só { $held }.
    }
mortals-refused-too-many-wounds = { $character } só tem mais { mortals-card-count } a perder.
mortals-refused-unhurt = { $character } não tem ferimentos.
mortals-refused-all-unhurt = Ninguém aí tem ferimentos.
mortals-refused-too-many-belongings = Um personagem tem até { $limit } pertences. Junte vários numa linha.
mortals-refused-no-change = Isso não muda nada. Informe ao menos um valor novo.

## Refusals: importing. The names of columns, such as “card” and “npc”, are the same in every language.

mortals-refused-lost-yet-held = A carta { $card } não pode estar no baralho e perdida por ferimento ao mesmo tempo.
mortals-refused-nothing-to-import = Esse arquivo não muda nada: todos os personagens já estão aqui, iguaizinhos.
mortals-refused-no-deck-for = Ninguém aqui se chama “{ $character }”, e um personagem novo precisa da coluna “card” ou “description”.
mortals-refused-npc-fixed = Não importei nada. A coluna “npc” de { $character } mudou, e um arquivo não transforma o personagem de alguém em NPC, nem o contrário. Volte como era ou dê outro nome à linha.
mortals-refused-not-one-record = O arquivo tem { $characters } personagens, e aqui vai só um. Quem mestra importa um grupo com `/gm import`.
mortals-refused-import-lapsed = Já faz um dia. Mande o arquivo de novo.

## Exporting characters

mortals-file-nothing-to-export = Não há personagens para exportar aqui.
mortals-file-exported =
    { $characters ->
        [1] `/character import` lê este arquivo de volta.
       *[other] { $characters } personagens. `/gm import` os lê de volta.
    }

## A file that cannot be read

mortals-file-refused = Não importei nada. { $place }: { $cause }
mortals-file-character-refused = Não importei nada. { $place } ({ $character }): { $cause }

mortals-file-place-whole = O arquivo
mortals-file-place-row = Linha { $row }
mortals-file-place-character = Personagem { $character }
mortals-file-place-card = Personagem { $character }, carta { $card }

## Faults of a whole file. Each follows its place and a colon.

mortals-file-empty = está vazio.
mortals-file-workbook = é uma pasta de trabalho ou um zip, que não sei ler. Salve a planilha como CSV.
mortals-file-broken-json = não é um JSON íntegro: { $detail }.
mortals-file-no-header = nenhuma linha tem o cabeçalho “name”, com “card” ou “description”.
mortals-file-of-a-table = é a exportação de uma mesa inteira, que /table import restaura.
mortals-file-newer = vem de uma versão mais nova deste bot.
mortals-file-no-character = não tem nenhum personagem.
mortals-file-too-many-characters = tem mais que os { $limit } personagens que cabem numa campanha.
mortals-file-too-many-values = passa do limite de { $limit } valores.
mortals-file-too-many-cells = passa do limite de { $limit } células.
mortals-file-too-many-columns = passa do limite de { $limit } colunas.

## Faults of a row, or of a character or a card in JSON. Each follows its place and a colon.

mortals-file-column-twice = duas colunas dão o campo { $column }.
mortals-file-key-twice = duas chaves dão o campo { $column }.
mortals-file-row-too-wide = tem mais células que o cabeçalho. Ponha entre aspas o texto que contém o separador.
mortals-file-open-quote = uma célula abre aspas e nunca as fecha.
mortals-file-not-an-object = não é um objeto com nome e cartas.
mortals-file-no-name = não tem nome.
mortals-file-cell-too-long = o campo { $column } passa do limite de { $limit } caracteres.
mortals-file-not-plain = o campo { $column } deve ser um valor simples.
mortals-file-not-a-number = o campo { $column } traz “{ $typed }”, que não é um número inteiro.
mortals-file-not-yes-or-no = o campo { $column } traz “{ $typed }”, que não é sim nem não.
mortals-file-not-a-card = o campo { $column } traz “{ $typed }”, que não é uma carta.
mortals-file-not-set-aside = cada linha de { $column } deve ter uma carta, dois-pontos e uma história.
mortals-file-rows-differ = o campo { $column } difere de uma linha anterior deste personagem.
mortals-file-needs-one-card = o campo { $column } precisa de exatamente uma carta ao lado.
mortals-file-wound-incomplete = um ferimento precisa do campo { $column }.
mortals-file-wound-twice = cada ferimento precisa de um número próprio, sendo 1 o mais antigo.

## Columns that were not read

mortals-file-ignored = ⚠️ Ignorei { $headings } nesse arquivo.
mortals-file-heading = “{ $typed }”
mortals-file-blank-heading = “coluna { $number }”

## The preview of an import

mortals-file-preview = Nada mudou ainda. O arquivo faria isto:
mortals-file-preview-outdated = O grupo mudou desde que mostrei isso.
mortals-file-changed = { $character }: { $changes }
mortals-file-new = { $character }: ficha nova
mortals-file-new-npc = { $character }: nova ficha de NPC
mortals-file-new-unclaimed = { $character }: ficha nova, para alguém pegar
mortals-file-experience = XP { $experience }
mortals-file-dealt = eu sorteio o baralho
mortals-file-descriptions-are-read = A mesa pode ler a descrição depois de conhecer o personagem.
mortals-file-flip-ends = A virada aberta de { $character } fica como está.
mortals-file-call-ends = O pedido a { $character } é retirado.
mortals-file-contest-ends = A disputa entre { $first } e { $second } termina como está.
mortals-file-more-changes =
    { $changes ->
        [1] E mais { $changes } mudança
       *[other] E mais { $changes } mudanças
    }
mortals-file-lists-all = O arquivo lista todas.
mortals-file-npcs-question = Os novos são NPCs?
mortals-file-npcs-advice = O baralho de quem joga é postado, e o de NPC fica com você. Para misturar, crie a coluna `npc`.
mortals-file-renamed-question = Não é o mesmo personagem?
mortals-file-renamed-advice =
    { $others ->
        [yes] Posso não mexer em { $old } e pôr { $new } nos seus NPCs, junto com os outros novos.
       *[no] Posso não mexer em { $old } e pôr { $new } nos seus NPCs.
    }

mortals-file-button-import = Importar
mortals-file-button-as-npcs = Importar como NPCs
mortals-file-button-for-players = Importar para a mesa
mortals-file-button-as-new-npcs = Criar como novos NPCs
mortals-file-button-cancel = Cancelar

## Flaws in a campaign that is restored from a file. Each follows a colon.

mortals-flaw-overfull = a campanha passa da lotação
mortals-flaw-gm-unseated = quem mestra não tem lugar
mortals-flaw-assistant-unseated = há assistente sem lugar
mortals-flaw-characters-unsorted = os personagens estão fora de ordem
mortals-flaw-not-theirs = alguém joga com um personagem que não é seu
mortals-flaw-player-pool-repeats = um acervo repete uma carta
mortals-flaw-unknown-id = o ID de um personagem nunca foi emitido
mortals-flaw-player-unseated = quem joga com um personagem não tem lugar
mortals-flaw-call-to-nobody = um pedido não é para ninguém
mortals-flaw-call-size = um pedido tem cartas de mais ou de menos
mortals-flaw-one-sided-contest = uma disputa só tem um lado
mortals-flaw-stray-flip = uma virada não pertence à sua disputa
mortals-flaw-flip-size = uma virada tem cartas de mais ou de menos

## Flaws in one of its characters, where $id is the character's number

mortals-flaw-too-much-aside = personagem { $id }: há histórias demais postas de lado
mortals-flaw-belongings = personagem { $id }: há pertences demais
mortals-flaw-unshown-player = personagem { $id }: só um NPC pode ser desconhecido da mesa
mortals-flaw-deck = personagem { $id }: o baralho não tem doze cartas diferentes em ordem
mortals-flaw-wounds = personagem { $id }: os ferimentos não batem com o baralho
mortals-flaw-points = personagem { $id }: os pontos estão fora dos limites
mortals-flaw-pool-repeats = personagem { $id }: o acervo repete uma carta
mortals-flaw-wounded-with-pool = personagem { $id }: um baralho ferido ainda pode ser escolhido
mortals-flaw-latest-flip-size = personagem { $id }: uma virada tem cartas de mais ou de menos
mortals-flaw-latest-flip-deck = personagem { $id }: a última virada não é deste baralho

## Commands

command-flip = Vire cartas numa ação incerta. Sem personagem, eu sorteio um
    .suit = A natureza da ação
    .suit-spades = ♠ Espadas: conflito
    .suit-hearts = ♥ Copas: social
    .suit-diamonds = ♦ Ouros: intelecto, percepção
    .suit-clubs = ♣ Paus: físico
    .cards = De 1 (mais difícil) a 8 (mais fácil); o padrão é 4
    .for = O que você tenta fazer
    .character = Outro personagem, se não for o atual
    .secret = Mostrar só a você e a quem mestra
    .as = Alguém sem baralho, como: guarda do portão
command-reroll = Repita sua última virada. Vale a nova
    .using = Com o que pagar; Determinação, enquanto houver
    .using-determination = Determinação
    .using-xp = XP
    .character = Outro personagem, se não for o atual
command-extra = Tire a carta extra que uma letra dá, ou conte como ela entra
    .story = Como a história da carta entra na cena
    .character = Outro personagem, se não for o atual
command-contest = Vire cartas contra outro personagem ou NPC
    .opponent = Quem você enfrenta. Fora de campanha, @mencione a pessoa
    .suit = A natureza da sua ação
    .suit-spades = ♠ Espadas: conflito
    .suit-hearts = ♥ Copas: social
    .suit-diamonds = ♦ Ouros: intelecto, percepção
    .suit-clubs = ♣ Paus: físico
    .cards = De 1 (mais difícil) a 8 (mais fácil); o padrão é 4
    .for = O que está em jogo
    .character = Outro personagem, se não for o atual
command-odds = A chance exata de sucesso com 1 a 8 cartas
    .suit = A natureza da ação
    .suit-spades = ♠ Espadas: conflito
    .suit-hearts = ♥ Copas: social
    .suit-diamonds = ♦ Ouros: intelecto, percepção
    .suit-clubs = ♣ Paus: físico
    .character = Outro personagem, se não for o atual
command-character = Seus personagens de Of Gods and Mortals
command-character-new = Crie um personagem com seu acervo, 18 cartas sorteadas ou doze que você indicar
    .name = O nome do personagem
    .cards = Exatamente doze cartas que somem até 80, como KE 7P 2♦
command-character-keep = Escolha de novo do mesmo acervo, até a primeira virada
    .cards = As doze cartas que ficam; omita para escolher num menu
    .character = Outro personagem, se não for o atual
command-character-show = Veja a ficha de um personagem
    .character = Outro personagem, se não for o atual
command-character-use = Troque de personagem, pegue um livre ou traga um pessoal para a campanha
    .character = O personagem a usar
command-character-rename = Renomeie seu personagem
    .name = O novo nome
    .character = Outro personagem, se não for o atual
command-character-retire = Aposente seu personagem e receba a ficha num arquivo
    .character = Outro personagem, se não for o atual
command-character-note = Dê uma história a uma carta
    .card = Uma carta do seu baralho
    .text = O que ela representa: cicatriz, dívida, herança
    .character = Outro personagem, se não for o atual
command-character-upgrade = Gaste XP para trocar uma carta
    .card = A carta que sai
    .to = A que entra. A lista mostra o preço e o efeito nas chances
    .story = A história da nova carta
    .character = Outro personagem, se não for o atual
command-character-export = Baixe seu personagem num arquivo
    .format = JSON, a não ser que prefira planilha
    .format-json = json
    .format-csv = csv
    .character = Outro personagem, se não for o atual
command-character-import = Crie um personagem a partir de um arquivo
    .file = JSON ou CSV, como os de /character export
command-gm = Conduza uma campanha de Of Gods and Mortals
command-gm-claim = Comece uma campanha aqui, ou assuma uma sem mestre
    .name = O nome da campanha
command-gm-party = Todas as fichas numa página, com os controles de mestre
command-gm-session = Comece uma nova sessão, que devolve as repetições
    .title = Um título para a nova sessão
    .summary = O que aconteceu na que termina
command-gm-scene = Abra uma cena aqui, com um post fixado que guarda a história
    .title = O nome da cena
    .text = Onde estamos e o que se passa
    .image = Uma imagem da cena
command-gm-request = Peça uma virada, que a pessoa faz com um toque
    .character = Um personagem, vários separados por vírgula, ou todos
    .suit = A natureza da ação
    .suit-spades = ♠ Espadas: conflito
    .suit-hearts = ♥ Copas: social
    .suit-diamonds = ♦ Ouros: intelecto, percepção
    .suit-clubs = ♣ Paus: físico
    .cards = De 1 (mais difícil) a 8 (mais fácil); o padrão é 4
    .for = Para que é a virada
    .secret = Mostrar pedido e virada só a você e a quem vira
command-gm-allow = Aceite uma carta extra
    .character = Quem a tirou
command-gm-deny = Decida que uma carta extra não vale
    .character = Quem a tirou
command-gm-xp = Dê XP num naipe
    .character = Um personagem, vários separados por vírgula, ou todos
    .suit = O tipo de feito
    .suit-spades = ♠ Espadas: conflito
    .suit-hearts = ♥ Copas: social
    .suit-diamonds = ♦ Ouros: intelecto, percepção
    .suit-clubs = ♣ Paus: físico
    .amount = Se omitir, 1
    .reason = Como ganhou
command-gm-injure = Troque as cartas mais altas de alguém pelas mais baixas
    .character = Um personagem, vários separados por vírgula, ou todos
    .cards = Quantas cartas; se omitir, 1
    .reason = A causa
command-gm-heal = Devolva as últimas cartas que alguém perdeu
    .character = Um personagem, vários separados por vírgula, ou todos
    .cards = Quantas cartas; se omitir, 1
    .reason = O que curou
command-gm-npc = Crie um NPC, com um baralho que só você vê
    .name = O nome, que a mesa conhece quando ele vira cartas, disputa ou é mostrado
    .cards = Doze cartas que somem até 80; se omitir, sorteio
command-gm-edit = Altere qualquer baralho ou número. Fica registrado
    .character = O personagem
    .name = Um novo nome
    .cards = O baralho todo: doze cartas, com qualquer soma
    .determination = Pontos de Determinação
    .used = Quanta Determinação foi usada nesta sessão
    .suit = O naipe do XP a definir
    .suit-spades = ♠ Espadas: conflito
    .suit-hearts = ♥ Copas: social
    .suit-diamonds = ♦ Ouros: intelecto, percepção
    .suit-clubs = ♣ Paus: físico
    .xp = O XP desse naipe
    .out = Se o personagem está fora do jogo
command-gm-retire = Remova um personagem ou NPC e receba a ficha num arquivo
    .character = O personagem
command-gm-export = Baixe o grupo todo num arquivo
    .format = JSON, a não ser que prefira planilha
    .format-json = json
    .format-csv = csv
command-gm-import = Crie ou atualize personagens de um arquivo, vendo antes o que muda
    .file = JSON ou CSV, como os de /gm export, ou só nome e descrição de cada NPC
