## The guide

gods-game = Of Gods and Mortals
gods-guide-topic = Of Gods and Mortals: criar um mundo
gods-guide-name = Of Gods and Mortals: um mundo
gods-guide-gist = Crie um mundo com lances de cartas, em grupo ou solo, e depois viva nele como mortal.
gods-guide-rules = **Of Gods and Mortals: criar um mundo**
    1. Qualquer pessoa pergunta algo sobre a era atual ou contesta uma resposta. Quem pergunta pode sugerir a resposta, que vale se ninguém der lance.
    2. Todo mundo dá um lance secreto de uma ou mais cartas, ou passa. A carta mais alta ganha o direito de responder, e o naipe dá o tema. No empate, a resposta é conjunta.
    3. Ganhando ou não, as cartas do lance vão para o seu **acervo**, que depois vira seu personagem. Cada uma também **queima** cartas do seu baralho, que nunca é reembaralhado.
    4. Quem vence pode descartar até duas cartas ao responder. Lance único em pergunta comum sai de graça.
    5. O **poder** de um novo deus é a soma de todos os lances, e as letras valem 10.
    6. Quem mestra encerra cada era e, por fim, o mundo.
gods-guide-none-here = Ninguém está criando um mundo aqui. Abra um com `/play` ou `/gods start`.

## Amounts

gods-years =
    { $number ->
        [1] { $figure } ano
       *[other] { $figure } anos
    }
gods-god-count =
    { $gods ->
        [1] { $gods } deus
       *[other] { $gods } deuses
    }
gods-answer-count =
    { $answers ->
        [1] { $answers } resposta
       *[other] { $answers } respostas
    }
gods-topic-count =
    { $topics ->
        [1] { $topics } pauta
       *[other] { $topics } pautas
    }
gods-tally = { gods-god-count }, { gods-answer-count }, { $years }
gods-writer-and-others = { $player } e mais { $others }

## The five standard ages

gods-age-basic = Cenário básico
gods-age-god = Era dos Deuses
gods-age-heroes = Era dos Heróis
gods-age-dark = Era das Trevas
gods-age-now = Presente

gods-age-word-basic = Básico
gods-age-word-god = Deuses
gods-age-word-heroes = Heróis
gods-age-word-dark = Trevas
gods-age-word-now = Presente

gods-purpose-basic = Definam o básico: a terra, a magia, as ferramentas e os povos.
gods-purpose-god = Criem os deuses. Cada pessoa deve ter o seu e responder pelos ritos e feitos dele.
gods-purpose-heroes = Os mortais se erguem. Falem de seus campeões, das primeiras cidades e do que deixaram.
gods-purpose-dark = Tudo desanda. Contem o que se perdeu, o que foi feito da fé e quem resistiu.
gods-purpose-now = O dia em que seus personagens partem: os poderes, as relíquias e os perigos.

gods-closing-question-heroes = O que rompeu o antigo laço entre os deuses e seus mortais?
gods-closing-question-dark = O que virou a maré e devolveu a esperança ao povo?

## What a winning suit asks an answer to be about

gods-theme = { $sign } **{ $suit }**: { $theme }

gods-theme-god-clubs = um corpo divino, ou sua marca na terra
gods-theme-god-diamonds = mente, saber ou poderes de um deus
gods-theme-god-hearts = laços entre deuses
gods-theme-god-spades = briga divina, ou uma reviravolta

gods-theme-heroes-clubs = façanhas, obras e monumentos
gods-theme-heroes-diamonds = descobertas e ofícios
gods-theme-heroes-hearts = amor, juras e líderes
gods-theme-heroes-spades = batalhas e rixas

gods-theme-heroes-closing-clubs = o roubo de algo sagrado
gods-theme-heroes-closing-diamonds = uma verdade que vem à tona
gods-theme-heroes-closing-hearts = um amor entre o céu e a terra
gods-theme-heroes-closing-spades = guerra aberta

gods-theme-dark-clubs = fome, peste e ruína
gods-theme-dark-diamonds = saber perdido ou proibido
gods-theme-dark-hearts = fé e lealdade à prova
gods-theme-dark-spades = guerra e terror

gods-theme-dark-closing-clubs = a própria terra refeita
gods-theme-dark-closing-diamonds = novas terras ou novos povos
gods-theme-dark-closing-hearts = uma liderança que une
gods-theme-dark-closing-spades = a queda do grande inimigo

gods-theme-now-clubs = lugares, relíquias e labuta
gods-theme-now-diamonds = segredos e saberes
gods-theme-now-hearts = facções e influência
gods-theme-now-spades = ameaças e conflito aberto

## The lobby

gods-world-of = O mundo de { $god }
gods-legacy-is-for-players = Isso é para quem jogou esta partida. `/gods start` abre um mundo seu.
gods-you-opened = Seu mundo está aberto, e quem mestra é você.
gods-new-world = 🌍 Um novo mundo, **{ $world }**, com { $gm } mestrando.
gods-lobby-stakes = **{ gods-game }.** Faça perguntas sobre um mundo e dê lances de cartas pelo direito de responder. As cartas dos lances viram seu personagem, e o baralho tem que durar todas as eras.
gods-lobby-players = Na mesa ({ $players } de { $most })
gods-lobby-nobody = Ninguém ainda
gods-lobby-ages = Eras
gods-lobby-own-age = { $age } (como { $standard })
gods-lobby-first-god = Primeira divindade
gods-lobby-automas = Deuses automas
gods-lobby-topics = A discutir
gods-lobby-request = Entre! Reunida a turma, quem mestra dá início. As mãos chegam por DM, e `/hand` mostra a sua.
gods-lobby-request-alone = O mundo pode começar quando alguém entrar. Ou quem mestra pode **Jogar solo**, contra três deuses automas.
gods-lobby-begun = Já começou, mas ainda dá para entrar.
gods-lobby-invited = Tem lugar guardado para { $guests }.
gods-unnamed-world = O Próximo Mundo
gods-button-join = Entrar
gods-button-begin-gm = Começar (mestre)
gods-you-joined = Você está na mesa. Sua mão chega por DM quando o jogo começar.
gods-latecomer = { $player } entra no mundo, com baralho próprio.
gods-stand-in = Enquanto ninguém mestra, { $player } assume.

## Automa gods: the bot as a player

gods-button-alone = Jogar solo
gods-button-add-automa = Chamar deus automa
gods-button-automas = Deuses automas
gods-button-dismiss-automa = Dispensar { $automa }
gods-automas-explained = Quem joga com um **deus automa** sou eu. Ele pergunta quando ninguém pergunta e dá lances com cartas próprias. Se vence, decreta uma reviravolta para alguém escrever. Um já apimenta o jogo, e cabem até { $most }.
gods-automas-arrive =
    { $count ->
        [1] ⚡ Chega { $automas }: um **deus automa**, jogado por mim. Ele pergunta e dá lances com cartas próprias. Cubra o lance e responda como quiser. Se ele vencer, decreta algo que a resposta tem que cumprir.
       *[other] ⚡ Chegam { $automas }: **deuses automas**, jogados por mim. Eles perguntam e dão lances com cartas próprias. Cubra os lances e responda como quiser. Se um deles vencer, decreta algo que sua resposta tem que cumprir.
    }
gods-automa-left = Quem mestra dispensou { $automa }.
gods-button-skip = Outra pergunta
gods-left-to-the-age = A era acabou, e { $question } ficou sem resposta.
gods-decrees = ⚡ { $automa } decreta: **{ $words }**
gods-decreed = { $automa } decretou: *{ $words }*
gods-decreed-with = { $automa } decretou, com { $card }: *{ $words }*
gods-request-obey = { $players }, falta responder conforme o decreto.
gods-request-obey-god = { $players }, quem é a divindade, conforme o decreto?
gods-request-obey-rewrite = { $players }, falta reescrever { $entry } conforme o decreto.
gods-slip-obey = Você escreve a resposta, e ela tem que cumprir o decreto.

## Topics: what the table has listed to ask about

gods-button-topics = Pautas
gods-topics-title =
    { $pages ->
        [1] Pautas
       *[other] Pautas · página { $page } de { $pages }
    }
gods-topics-none = Nenhuma ainda. Liste o que falta definir no mundo, e alguém pergunta depois.
gods-topic-for-age = { $topic } *({ $age })*
gods-menu-ask-topic = Levar uma à mesa
gods-menu-drop-topic = Tirar uma (mestre)
gods-button-add-topics = Novas pautas
gods-form-topics = Novas pautas
gods-form-topics-label = Uma pergunta por linha
gods-you-added-topics = Anotei { gods-topic-count }.
gods-topics-added = { $player } anotou { gods-topic-count }. O botão Me inspire começa por aí.

## An age

gods-cards-dealt = Cartas dadas.
gods-age-over = Era encerrada: { $age }.
gods-age-over-after = Era encerrada: { $age }, após { $years }.
gods-age-begins = Nova era: **{ $age }**.
gods-age-title = { $age } · { $place } de { $ages }
gods-age-themes = O naipe vencedor guia a resposta
gods-age-no-themes = Não nesta era.
gods-age-burns = Quanto cada carta queima
gods-age-years-per-card = { $years } por carta jogada.
gods-age-so-far = { $age }, { $years } até aqui

gods-mark =
    { $mark ->
        [god-or-bids] cada pessoa já tem um deus ou { $times } lances
       *[cards] cada pessoa jogou { $times } cartas
    }
gods-age-can-end-once =
    { $mark ->
        [god-or-bids] A era pode acabar quando cada pessoa tiver um deus ou { $times } lances.
       *[cards] A era pode acabar quando cada pessoa jogar { $times } cartas.
    }
gods-age-can-end-now = A era já pode acabar: { gods-mark }.
gods-mark-reached = ⏳ Como { gods-mark }, quem mestra já pode encerrar **{ $age }**.
gods-short-of-mark = Ainda devendo: { $players }.

## The table's status

gods-anyone-can-ask = Quem quiser faz a próxima pergunta.
gods-still-open = Em aberto: { $questions }
gods-waiting =
    { $task ->
        [bid] **{ $question }** espera lance ou passe de { $players }: { $words }
        [close] **{ $question }** espera ser fechada por { $players }: { $words }
        [agree] **{ $question }** espera o acordo de { $players }: { $words }
       *[answer] **{ $question }** espera a resposta de { $players }: { $words }
    }
gods-status-cards = Cartas
gods-card-counts = { $player } · mão { $hand } · baralho { $deck } · acervo { $pool }
gods-tag-gm = (mestre)
gods-tag-left = (saiu)
gods-tag-automa = (automa)
gods-button-ask = Perguntar
gods-button-new-god = Novo deus
gods-button-inspire = Me inspire
gods-button-hand = Minha mão
gods-button-world = Mundo
gods-button-this-age = Esta era
gods-button-bid-on = Lance em { $question }
gods-button-answer-to = Responder { $question }
gods-button-for-gm = { $label } (mestre)

## A hand

gods-hand-no-seat = Você não joga neste mundo.
gods-hand-not-dealt = Você recebe cinco cartas quando começar.
gods-hand = Sua mão: { $cards } · baralho { $deck }
gods-hand-empty = Sem cartas na mão, você sempre passa. Ainda pode perguntar.
gods-hand-sealed = Lances: { $bids }
gods-hand-sealed-bid = { $cards } em { $question }
gods-hand-pool = Acervo do seu personagem: { $cards }
gods-you-drew = Você comprou { $cards }.
gods-alt-hand =
    { $deck ->
        [1] Sua mão: { $cards }. Seu baralho tem { $deck } carta.
       *[other] Sua mão: { $cards }. Seu baralho tem { $deck } cartas.
    }
gods-alt-fresh-hand = Sua mão: { $cards }.
gods-alt-sealed-card = { $card } (no lance de { $question })

## Asking

gods-idea = 💡 **{ $idea }**
gods-idea-from-topics = Das pautas da mesa
gods-button-ask-this = Perguntar
gods-button-another-idea = Outra
gods-menu-ideas = Fazer uma pergunta inédita
gods-form-ask = Faça uma pergunta
gods-form-ask-about = Pergunte sobre { $subject }
gods-form-question-label = Sua pergunta
gods-form-optional-offer-label = Sua sugestão de resposta (opcional)
gods-form-new-god = Invoque um novo deus
gods-new-god-question = Quem é a próxima divindade?
gods-form-closing = A pergunta final
gods-form-challenge = Contestar { $entry }
gods-form-challenge-label = O que você mudaria?

gods-asks = **{ $question }** · { $player } pergunta: **{ $words }**
gods-asks-about = **{ $question }** · { $player } pergunta sobre { $subject }: **{ $words }**
gods-asks-for-god = **{ $question }** · { $player } invoca um novo deus: **{ $words }**
gods-asks-closing = **{ $question }** · { $player } faz a pergunta final da era: **{ $words }**
gods-challenges = **{ $question }** · { $player } contesta { $entry }: **{ $words }**

## An asker's own answer

gods-button-offer = Sugerir resposta
gods-form-offer = Sugira uma resposta para { $question }
gods-form-offer-label = Sua sugestão
gods-form-offer-terms = Ela vale se ninguém der lance a tempo.
gods-offer-title = { $player } sugere
gods-offer-terms = A sugestão de { $player } vale se ninguém der lance.
gods-offer-terms-timed = A sugestão de { $player } passa a valer { $when }, se ninguém der lance.
gods-offer-gives-way = Houve lance, e a sugestão de { $player } cai.
gods-offer-stands = 📜 Sem lances contra, vale a resposta de { $player } para **{ $entry }**.

## Bidding

gods-bids-are-secret = Os lances são secretos até todos chegarem. A carta mais alta responde.
gods-bids-ready = Já decidiu: { $players }
gods-bid-or-pass = Lance ou passe: { $players }
gods-button-bid = Dar lance
gods-button-pass = Passar
gods-button-pass-all = Passar todas
gods-button-reveal-now = Revelar (mestre)
gods-slip-bid = Dê um lance secreto de uma ou mais cartas, ou passe. A maior vence.
gods-slip-first-bid = Ganhando ou não, as cartas do lance vão para o acervo, que vira seu personagem. Cada uma também queima cartas do seu baralho, para sempre.
gods-slip-defend = Até a revelação, dá para defendê-la com lance.
gods-slip-passed = Você passou. Ainda pode dar lance até a revelação.
gods-slip-all-sealed = Suas cartas estão em outros lances. Libere uma ou passe.
gods-slip-sealed =
    { $burned ->
        [1] Seu lance: **{ $cards }**, queimando { $burned } carta. Dá para mudar até a revelação.
       *[other] Seu lance: **{ $cards }**, queimando { $burned } cartas. Dá para mudar até a revelação.
    }
gods-menu-bid = Cartas do lance
gods-choice-bid = { $card } · queima { $burned }
gods-you-passed-on = Você passou a vez em { $questions }.
gods-word-all = todas
gods-suggest-pass-all = Todas as que esperam você: { $questions }

## The reveal

gods-nobody-bid = Ninguém deu lance em **{ $question }**.
gods-lone-bid = Só { $player } deu lance em **{ $question }**, e fica com as cartas.
gods-wins = 🏆 { $player } leva **{ $question }** com { $cards }.
gods-tie = 🏆 { $players } empatam em **{ $question }** com { $cards }.
gods-reveal-called = Quem mestra mandou revelar.
gods-shown-bid = **{ $player }** { $cards } · queima { $burned }, fica com { $left }
gods-new-gods-power = Os lances somam **poder { $power }**.
gods-years-pass =
    { $number ->
        [1] Passa-se { $years }.
       *[other] Passam-se { $years }.
    }
gods-alt-bids = Os lances, revelados.
gods-alt-fresh-bid =
    { $won ->
        [yes] { $player } vence com { $cards }.
       *[no] { $player } jogou { $cards }.
    }
gods-alt-winning-bid =
    { $burned ->
        [1] { $player } vence com { $cards } e queima { $burned } carta.
       *[other] { $player } vence com { $cards } e queima { $burned } cartas.
    }
gods-alt-losing-bid =
    { $burned ->
        [1] { $player } jogou { $cards } e queima { $burned } carta.
       *[other] { $player } jogou { $cards } e queima { $burned } cartas.
    }

## Answering

gods-request-answer = { $players }, qual é a resposta?
gods-request-god = { $players }, como se chama e como é a divindade?
gods-described = ✨ { $player } descreveu uma nova divindade.
gods-request-gods-name = { $player }, agora dê nome à divindade de **{ $question }**.
gods-request-rewrite = { $players }, reescrever { $entry } ou manter?
gods-request-joint = { $players }: alguém escreve a resposta, e o resto concorda.
gods-request-agree = { $players }: concordar ou reescrever?
gods-request-unbid = { $players }, responda você ou retire a pergunta.
gods-request-close = Não sobrou quem responda. { $players }: feche a pergunta ou preencha o lugar com `/table replace`.

gods-slip-won = 🏆 Você venceu com { $cards }: a resposta é sua.
gods-slip-tied = 🏆 Você empatou com { $players }. Alguém escreve, e o resto concorda.
gods-slip-lone-bid = Só você deu lance: fique com as cartas e responda à vontade.
gods-slip-unbid = Sem lances. Responda você ou retire a pergunta.
gods-slip-draft = { $player } fez um rascunho. Concorde ou reescreva.
gods-slip-draft-stands = { $player } prefere manter a resposta.
gods-slip-agreed = Você já concordou. Falta quem empatou com você.
gods-slip-lost = A resposta ficou com { $players }.
gods-slip-settled = Já está resolvida.

gods-button-answer =
    { $cards ->
        [0] Responder
       *[other] Responder e descartar { $cards }
    }
gods-button-create-god =
    { $cards ->
        [0] Criar o deus
       *[other] Criar o deus e descartar { $cards }
    }
gods-button-name-god =
    { $cards ->
        [0] Dar nome
       *[other] Dar nome e descartar { $cards }
    }
gods-button-rewrite =
    { $cards ->
        [0] Reescrever
       *[other] Reescrever e descartar { $cards }
    }
gods-button-agree =
    { $cards ->
        [0] Concordar
       *[other] Concordar e descartar { $cards }
    }
gods-button-let-stand =
    { $cards ->
        [0] Manter
       *[other] Manter e descartar { $cards }
    }
gods-button-withdraw =
    { $cards ->
        [0] Retirar
       *[other] Retirar e descartar { $cards }
    }
gods-button-discard-first = Descartar antes
gods-button-close-it = Fechar (mestre)

gods-form-answer = Responder { $question }
gods-form-answer-label = Sua resposta
gods-form-answer-label-steered = Sua resposta, guiada por { $suits }
gods-form-gods-name-label = O nome da divindade
gods-discard-label = Descarte até duas e reponha (opcional)
gods-discard-label-empty-deck = Descarte até duas (sem baralho para repor)

gods-drafted = { $player } rascunhou uma resposta para **{ $question }**.
gods-would-let-stand = { $player } prefere manter a resposta em **{ $question }**.
gods-draft-title = Rascunho · { $subject }
gods-your-draft-waits = Seu rascunho espera quem empatou com você.
gods-discarded =
    { $cards ->
        [1] { $player } descartou { $cards } carta.
       *[other] { $player } descartou { $cards } cartas.
    }

## How a question ends

gods-answered = 📜 Resposta de { $players } para **{ $entry }**.
gods-rewrote = 📜 Nova versão de **{ $entry }**, por { $players }.
gods-created = ✨ Por obra de { $players }, nasce **{ $god }**, de poder { $power }.
gods-closed-with-draft = Quem mestra fechou a pergunta com este rascunho.
gods-challenge-lapsed = Sem lances em **{ $question }**, { $entry } fica como está.
gods-god-lapsed = Sem lances em **{ $question }**, nenhum deus nasce.
gods-let-stand = **{ $question }** está resolvida: { $entry } fica como estava.
gods-withdrawn = { $player } retirou **{ $question }**.
gods-closed-unanswered = Quem mestra fechou **{ $question }** sem resposta.

## An answer, or a god

gods-god-and-standing = { $god }, { $standing }
gods-power = poder { $power }
gods-the-first-god = a primeira divindade
gods-agreed-lore = Lore combinada
gods-forgotten-cult = Um culto esquecido
gods-credit-creators = criação de { $players }
gods-own-god = divindade de { $player }
gods-button-follow-up = Aprofundar
gods-button-ask-about-god = Perguntar mais
gods-button-challenge = Contestar { $entry }
gods-button-earlier-wording = Versão anterior
gods-button-adopt = Adotar divindade
gods-button-hand-on = Passar adiante
gods-pick-heir = Quem responde por **{ $god }** daqui em diante?
gods-menu-heirs = Escolha alguém
gods-choice-no-heir = Ninguém: fica para quem quiser
gods-adopted = ✨ { $player } adota **{ $god }** como divindade pessoal.
gods-handed-on = ✨ { $player } passa **{ $god }** para { $heir }.
gods-let-go = { $player } deixa **{ $god }** para quem quiser.

## The GM's screen

gods-gm-screen = Escudo de mestre
gods-gm-screen-in-lobby = **Escudo de mestre** · ajuste as eras, liste pautas e comece.
gods-button-begin = Começar
gods-button-change-ages = Mudar as eras
gods-button-ages-to-come = Próximas eras
gods-button-note = Anotar lore
gods-button-closing = Pergunta final
gods-button-next-age = A seguir: { $age }
gods-button-reveal = Revelar { $question }
gods-button-accept-draft = Aceitar rascunho de { $question }
gods-button-close-unanswered = Fechar { $question } sem resposta
gods-button-reshuffle = Reembaralhar
gods-reshuffles-left =
    { $reshuffles ->
        [1] Se o baralho acabar, pode reembaralhar { $reshuffles } vez.
       *[other] Se o baralho acabar, pode reembaralhar { $reshuffles } vezes.
    }
gods-reshuffled =
    { $cards ->
        [1] { $player } refez o baralho com { $cards } carta
       *[other] { $player } refez o baralho com { $cards } cartas
    } { $reshuffles ->
        [0] e não pode mais reembaralhar.
        [1] e pode reembaralhar mais { $reshuffles } vez.
       *[other] e pode reembaralhar mais { $reshuffles } vezes.
    }

gods-form-ages = As eras, em ordem
gods-form-ages-hint = Básico, Deuses, Ferro=Heróis, Trevas, Presente
gods-form-ages-to-come = As próximas eras
gods-form-ages-to-come-hint = Nenhuma: esta é a última era.
gods-form-ages-label = Uma por linha. Era própria: Ferro=Heróis
gods-menu-shape-age = Ajustar objetivo, anos e temas de uma era
gods-form-shape = Ajustar { $age }
gods-form-shape-name-label = Nome
gods-form-shape-purpose-label = Do que ela trata
gods-form-shape-years-label = Anos por carta jogada
gods-form-shape-themes-label = O tema de cada naipe vencedor
gods-you-set-ages = Eras definidas.
gods-ages-changed = Quem mestra mudou as eras.

gods-form-note = Anotar lore combinada
gods-form-note-label = O que o grupo combinou
gods-noted = 📜 **{ $entry }** entra na lore, como combinado.

## The end

gods-button-finish-first-step = Concluir o mundo…
gods-confirm-finish = Concluir **{ $world }**? A mão de cada pessoa vai para o acervo, e acabam as perguntas.
gods-button-finish = Concluir o mundo
gods-button-not-yet = Ainda não
gods-world-made = 🌍 E assim nasce **{ $world }**: { $tally }.
gods-world-finished = 🌍 A criação de **{ $world }** terminou: { $tally }.
gods-final-standing = { $tally }.
gods-make-characters = { $players }: a mão e as cartas dos lances agora são o acervo. É hora de criar um personagem com ele e seguir jogando.
gods-hand-finished = Este mundo está pronto.
gods-final-pool = Seu acervo: { $cards }
gods-final-pool-advice = Doze cartas fazem um personagem. Se o acervo não servir, eu ajusto na criação.
gods-alt-pool = Seu acervo: { $cards }.
gods-button-make-character = Criar personagem
gods-button-read-world = Ler o mundo

## /world

gods-timeline = Cronologia
gods-timeline-answers-so-far = { gods-answer-count } até aqui
gods-timeline-to-come = { $age } · ainda por vir
gods-pantheon = Panteão
gods-pantheon-title =
    { $pages ->
        [1] Panteão
       *[other] Panteão · página { $page } de { $pages }
    }
gods-pantheon-empty = Nenhum deus.
gods-pantheon-creators = Criação de { $players }
gods-menu-gods = Ler sobre um deus
gods-menu-ages = Ler uma era
gods-button-all-answers = Respostas
gods-button-search = Buscar
gods-button-all-lore = Toda a lore

## /recap

gods-recap-opened = { $player } abriu o mundo **{ $world }**.
gods-recap-joined = { $player } entrou.
gods-recap-automa-seated = { $automa } entrou como automa.
gods-recap-age-began = Nova era: **{ $age }**.
gods-recap-age-lasted = { $age } durou { $years }.
gods-recap-mark-reached = Todo mundo já fez o bastante para encerrar { $age }.
gods-recap-offered = { $player } sugeriu uma resposta para { $question }: { $words }
gods-recap-lone-bid = Só { $player } deu lance em { $question }.
gods-recap-won = { $question } ficou com { $players }. Lances: { $bids }.
gods-recap-drafted = { $player } fez um rascunho para { $question }.
gods-recap-wrote = **{ $title }**, por { $players }: { $words }
gods-recap-rewrote = **{ $title }**, na nova versão de { $players }: { $words }
gods-recap-noted = Anotação **{ $title }**: { $words }
gods-recap-reshuffled =
    { $cards ->
        [1] { $player } reembaralhou { $cards } carta.
       *[other] { $player } reembaralhou { $cards } cartas.
    }
gods-recap-finished = O mundo ficou pronto, com { $years }.
gods-recap-pool = Seu acervo é { $cards }.
gods-bid-or-pass-undone = Um lance ou passe em **{ $question }**.

## The book

gods-book-summary = Um mundo de { $years }, { gods-god-count } e { gods-answer-count }.
gods-book-summary-so-far = Um mundo de { $years }, { gods-god-count } e { gods-answer-count }, até aqui.
gods-book-ages = As eras
gods-book-ages-note = Seus anos, em escala logarítmica
gods-book-before-years = Antes da contagem dos anos
gods-book-one-year = No ano { $year }
gods-book-years = Anos { $first } a { $last }
gods-book-pantheon = O panteão
gods-book-pantheon-note = Por poder
gods-book-creators = Criação de { $players } · { $entry }
gods-book-closing = { $entry } · a pergunta final
gods-book-about = { $entry } · sobre { $subject }
gods-book-first-god = O que veio antes
gods-book-own-god = { gods-god-and-standing }, { gods-own-god }
gods-book-earlier = Antes da contestação
gods-book-credit = { $players }, com { $cards }

## A control that is out of date

gods-outdated-ages = As eras mudaram desde que mostrei isso, então não fiz nada.
gods-outdated-ages-now = Agora são: { $ages }.
gods-outdated-draft = O rascunho de { $question } mudou desde que mostrei isso, então não fiz nada.
gods-outdated-draft-title = Rascunho de { $player }
gods-outdated-players = O grupo mudou desde que mostrei isso, então não fiz nada.

## Refusals

gods-refusal-no-world = Ainda não há mundo aqui. Abra um com `/gods start`.
gods-refusal-already-open = Já há um mundo aberto aqui. Entre com `/gods join`.
gods-refusal-not-begun = Este mundo não começou. Quem mestra dá as cartas com `/gods begin`.
gods-refusal-already-begun = Este mundo já começou. Pergunte algo com `/gods ask`.
gods-refusal-finished = Este mundo está pronto. Leia com `/world` ou abra outro com `/gods start`.
gods-refusal-not-seated = Você não joga neste mundo. Entre antes com `/gods join`.
gods-refusal-already-seated = Você já joga neste mundo.
gods-refusal-full = Este mundo lotou: cabem { $most } pessoas e quem mestra, que pode passar um lugar a você com `/table replace`.
gods-refusal-not-gm = Só quem mestra pode fazer isso.
gods-refusal-no-players = Um mundo precisa de mais alguém. Espere entrar gente ou use **Jogar solo**, contra deuses automas.
gods-refusal-not-alone = Mais alguém entrou. Comece em grupo e, se quiser, chame antes um deus automa.
gods-refusal-too-many-automas = Cabem no máximo { $most } deuses automas.
gods-refusal-no-such-automa = Esse deus automa já saiu da mesa.

gods-refusal-age-count = Essa lista tem { $ages } eras, e um mundo tem de 1 a { $most }. Escreva assim: Básico, Deuses, Ferro=Heróis.
gods-refusal-unknown-age = “{ $typed }” não é Básico, Deuses, Heróis, Trevas nem Presente. Uma era própria se baseia numa dessas: Ferro=Heróis.
gods-refusal-age-gone = Essa era acabou ou saiu da lista.
gods-refusal-years = Os anos por carta são um número inteiro de 0 a { $most }.
gods-refusal-theme-without-suit = “{ $typed }” não tem naipe. Comece a linha de cada tema com um, assim: ♥ juras e rixas.
gods-refusal-god-taken = A divindade de { $entry } já é de alguém, que pode passá-la adiante na página dela.
gods-refusal-not-your-god = A divindade de { $entry } não é sua para passar adiante.
gods-refusal-has-a-god = É uma divindade por pessoa, então a de { $entry } tem que ser passada adiante antes.
gods-refusal-has-an-added-god = É uma divindade por pessoa, então a atual tem que ser passada adiante antes, na página dela.
gods-refusal-heir-gone = Essa pessoa saiu. Escolha outra.
gods-refusal-last-age = Esta é a última era. Conclua o mundo com `/gods finish`.
gods-refusal-still-open = Em aberto: { $questions }. Espere a resposta ou use `/gods close`.

gods-refusal-too-many-prepared = Um mundo guarda até { $most } pautas. Use algumas antes.
gods-refusal-out-of-ideas = Já mostrei todas as ideias desta era.
gods-refusal-idea-gone = Essa pergunta já foi feita ou é de outra era. Escolha outra.
gods-refusal-too-many-open = Há { $most } perguntas em aberto, e esse é o limite. Resolva uma antes.
gods-refusal-no-closing = Só as eras dos Heróis e das Trevas têm pergunta final. Encerre esta com `/gods next-age`.
gods-refusal-closing-asked = Esta era já tem pergunta final, { $question }. Aprofunde com uma pergunta comum.
gods-refusal-no-such-entry = { $entry } não é uma resposta da lore deste mundo. Ache o número com `/world`.
gods-refusal-already-challenged = Já estão contestando { $entry }, em { $question }. Dê seu lance lá.

gods-refusal-not-a-number = “{ $typed }” não é número de pergunta. Escolha da lista ou escreva assim: Q12.
gods-refusal-nothing-open = Não há pergunta em aberto. Faça uma com `/gods ask`.
gods-refusal-not-open = { $question } não está em aberto. `/status` mostra as que estão.
gods-refusal-which-question = Há várias perguntas em aberto: { $questions }. Indique uma na opção “question”.
gods-refusal-bidding-over = Os lances de { $question } já foram revelados. Só falta a resposta.
gods-refusal-still-bidding = Os lances de { $question } ainda são secretos. Quem vencer responde após a revelação.

gods-refusal-not-asker = Só quem perguntou pode sugerir resposta para { $question }. Dê um lance para responder.
gods-refusal-offer-needs-question = Só pergunta comum aceita sugestão de resposta. Tire a resposta e dê um lance.
gods-refusal-already-offered = Você já sugeriu uma resposta para { $question }. Corrija com /table amend.
gods-refusal-nothing-to-pass = Nenhuma pergunta espera seu lance.
gods-refusal-no-cards = Indique ao menos uma carta, ou passe.
gods-refusal-not-in-hand = { $card } não está na sua mão.
gods-refusal-hand-changed = Sua mão mudou, e essa carta não está mais nela. Escolha de novo.
gods-refusal-named-twice = Você indicou { $card } duas vezes.
gods-refusal-sealed-elsewhere = { $card } está no seu lance de { $question }. Mude esse lance ou use outra carta.

gods-refusal-not-winner = Não é você quem responde { $question }.
gods-refusal-god-needs-name = Um novo deus precisa de nome. Use a opção “name”.
gods-refusal-not-a-god = Aqui só se dá nome a um novo deus, e { $question } não cria nenhum. Omita “name” e nomeie a resposta depois com `/lore edit`.
gods-refusal-not-a-challenge = { $question } não é contestação, então não há resposta a manter. Escreva uma com `/gods answer`.
gods-refusal-decreed = Um deus automa levou { $question }, então não dá para manter a resposta. Reescreva conforme o decreto.
gods-refusal-no-draft = Ninguém respondeu { $question } ainda. Responda com `/gods answer`.
gods-refusal-already-agreed = Você já concordou com esta resposta. Falta quem empatou com você.
gods-refusal-no-discard = Só descarta quem venceu com um lance pago, e uma vez só. Omita o descarte.
gods-refusal-too-many-discards = Quem vence descarta até { $most } cartas.
gods-refusal-cannot-withdraw = Só quem perguntou retira { $question }, depois que todo mundo passar. Quem mestra pode usar `/gods close`.

gods-refusal-not-gms-deck = Só o baralho de quem mestra é reembaralhado.
gods-refusal-deck-not-empty = Só dá para reembaralhar com o baralho vazio. Cartas nele: { $cards }.
gods-refusal-no-reshuffles-left = Você já reembaralhou tudo o que podia: uma vez por participante.
gods-refusal-nothing-to-reshuffle = Você não tem cartas queimadas nem descartadas para reembaralhar.

gods-refusal-gm-is = Neste mundo, é { $player }.
gods-refusal-winners-are = Isso é com { $players }.
gods-refusal-about-needs-question = Só pergunta comum aceita `about`. Omita uma das duas opções.
gods-refusal-unknown-answer = “{ $typed }” não é uma resposta deste mundo. Escolha da lista ou escreva assim: Q12. Para perguntar sobre outra coisa da lore, é só citá-la na pergunta.

## What can be wrong with a world in a file

gods-fault-unopened = um mundo nunca aberto tem conteúdo
gods-fault-too-many-seats = há lugares demais
gods-fault-gm-unseated = quem mestra não tem lugar
gods-fault-automa-unseated = um automa está num lugar vazio
gods-fault-too-many-ages = há eras demais
gods-fault-age-too-long = uma era é longa demais
gods-fault-no-current-age = a era atual não existe
gods-fault-age-before-deal = uma era passou antes de as cartas serem dadas
gods-fault-too-many-topics = há pautas demais
gods-fault-too-much-open = há coisas demais em aberto
gods-fault-never-dealt = alguém nunca recebeu cartas
gods-fault-cards-before-deal = um lugar tem cartas antes de recebê-las
gods-fault-broken-deck = um lugar não tem exatamente suas 52 cartas
gods-fault-hand-too-large = uma mão é grande demais
gods-fault-hand-out-of-order = uma mão está fora de ordem
gods-fault-asker-unseated = quem fez uma pergunta não tem lugar
gods-fault-number-taken = o número de uma pergunta já está em uso
gods-fault-no-challenged-answer = uma resposta contestada não existe
gods-fault-stray-offer = uma resposta sugerida não tem pergunta
gods-fault-bidder-unseated = quem deu um lance não tem lugar
gods-fault-sealed-card-missing = uma carta de lance não está na mão
gods-fault-sealed-twice = uma carta está em dois lances
gods-fault-winner-unseated = quem venceu não tem lugar
gods-fault-lore-out-of-order = a lore está fora de ordem
gods-fault-future-entry = a lore tem um verbete do futuro

## Suggested questions

gods-ideas-basic =
    Que forma tem o mundo, e o que há depois da borda?
    Que preço a magia cobra de quem a usa?
    Qual é a coisa mais incrível que se sabe construir aqui?
    O que há neste céu que o nosso não tem?
    O que se avista a trinta léguas de distância?
    Como são as estações, e qual delas dá medo?
    Quem divide o mundo com os humanos, se é que há humanos?
    Para onde vão os mortos?
    O que vive no fundo do mar?
    O que vale mais que ouro, e por quê?
    Como se viaja para longe?
    Que lei da natureza funciona diferente aqui?
    Onde nada consegue viver?
    O que não queremos ver neste mundo de jeito nenhum?
gods-ideas-god =
    O que havia antes de o primeiro deus acordar?
    Que deus fez os mortais, e para quê?
    Quem são os dois deuses que nunca podem estar no mesmo lugar?
    De que oferenda os deuses mais gostam?
    Onde moram os deuses, e dá para chegar lá a pé?
    Qual é a única coisa que nenhum deus consegue fazer?
    Que deus amou o que não devia?
    Que cicatriz uma briga de deuses deixou na terra?
    Como um deus aparece para um mortal?
    O que os deuses fizeram e depois tentaram desfazer?
    Que juramento prende todos os deuses?
    Como a morte entrou no mundo?
    Que segredo um deus esconde dos outros?
    Que bicho é sagrado, e para quem?
gods-ideas-heroes =
    Quem foi o primeiro mortal a dizer não a um deus?
    Onde nasceu a primeira cidade, e quem pôs a primeira pedra?
    Que monstro teve que morrer para o povo se assentar?
    Que arma tem nome, e quem a empunhou?
    O que os mortais aprenderam que não era para eles saberem?
    Que viagem redesenhou todos os mapas?
    Quem usou a primeira coroa, e a que preço?
    Que festa nasceu naquele tempo?
    Que herói levou a fama pelo feito de outro?
    Que maravilha ninguém conseguiria erguer de novo?
    Que povos juraram amizade, e em nome de quê?
    Quem nasceu do amor entre um deus e um mortal?
    Que guerra é cantada até hoje?
    De quem é o túmulo que nunca foi achado?
gods-ideas-dark =
    Que grande cidade caiu primeiro, e como?
    Que deus parou de atender às preces?
    O que anda pelas estradas depois que escurece?
    Que saber se perdeu, e quem escondeu a última cópia?
    Onde os sobreviventes se juntaram?
    O que se fez para sobreviver e hoje ninguém comenta?
    Que fé virou crueldade?
    Quem enriqueceu com a ruína?
    Que doença chegou, e quem ela poupou?
    Que herói teve um tirano por herdeiro?
    O que houve com o sol, a chuva ou a colheita?
    Quem levou a culpa? Foi justo?
    Que pequeno costume manteve a esperança viva?
    O que foi trancado, e quem tem a chave?
gods-ideas-now =
    Quem manda hoje, e quem quer tomar o lugar?
    Que deus tem os templos mais cheios, e qual os mais vazios?
    Que ruína atrai caçadores de tesouro que quase nunca voltam?
    Que perigo cresce enquanto todos olham para o outro lado?
    Que fronteira está a um desaforo da guerra?
    Em que mentira sobre o passado todo mundo acredita?
    Que guilda, ordem ou quadrilha tem dedo em tudo?
    Que invenção está bagunçando os velhos costumes?
    Para onde vão os renegados?
    Que profecia parece prestes a se cumprir?
    Qual é o assunto do ano em toda taverna?
    Que relíquia acaba de aparecer?
    O que é proibido, mas todo mundo faz?
    Onde nossos personagens vão se conhecer?

## Commands

command-world = Leia o mundo deste canal: deuses, eras e todas as respostas
    .search = Palavras a buscar, ou um número como Q12
command-stand = Aceite o resultado de uma disputa, ou recuse um desafio ou uma virada pedida
    .character = Outro personagem, se não for o atual
command-gods = Of Gods and Mortals: criem um mundo em grupo
command-gods-start = Abra um mundo neste canal, com você mestrando
    .world = O nome do mundo
    .ages = Outras eras que não as cinco padrão, como: Básico, Deuses, Ferro=Heróis
command-gods-join = Entre no mundo deste canal, mesmo que já tenha começado
command-gods-begin = Mestre: dê as cartas e comece a primeira era
command-gods-ask = Pergunte algo sobre o mundo, para a mesa dar lances
    .question = Uma pergunta sua ou uma das sugeridas
    .kind = Pergunta comum, invocação de um novo deus ou pergunta final (mestre)
    .kind-question = pergunta
    .kind-new-god = novo deus
    .kind-closing = final
    .answer = Sua resposta, que vale se ninguém der lance a tempo
    .about = O deus em questão, ou a resposta a aprofundar
command-gods-inspire = Receba uma pergunta que combine com esta era
command-gods-challenge = Abra lances para mudar uma resposta anterior
    .answer = A resposta a mudar: busque por palavras ou pelo número
    .change = O que você mudaria
command-gods-bid = Dê um lance de uma ou mais cartas. Ninguém vê antes da revelação
    .cards = Cartas da sua mão, como KE 7P
    .question = Qual pergunta, se houver várias
command-gods-pass = Passe. Até a revelação, parece um lance qualquer
    .question = Qual pergunta, se houver várias, ou todas
command-gods-reveal = Mestre: revele os lances já; quem não jogou passa
    .question = Qual pergunta, se houver várias
command-gods-answer = Responda a uma pergunta que ganhou, ou reescreva uma resposta conjunta
    .text = Sua resposta
    .question = Qual pergunta, se ganhou várias
    .name = O nome do deus, se a resposta criar um
    .discard = Até duas cartas para descartar e repor
command-gods-agree = Aceite a resposta de quem empatou com você
    .question = Qual pergunta, se ganhou várias
    .discard = Até duas cartas para descartar e repor
command-gods-stand = Ao vencer uma contestação, mantenha a resposta como está
    .question = Qual contestação, se ganhou várias
    .discard = Até duas cartas para descartar e repor
command-gods-withdraw = Retire uma pergunta sua que ficou sem lances
    .question = Qual pergunta, se houver várias
command-gods-next-age = Mestre: encerre esta era e comece a próxima
command-gods-reshuffle = Mestre: refaça o baralho vazio com as cartas queimadas e descartadas
command-gods-ages = Mestre: tire, renomeie, reordene ou crie as próximas eras
    .ages = Em ordem. Em “Básico, Deuses, Ferro=Heróis”, Ferro segue a Era dos Heróis
command-gods-prepare = Anote pautas para a mesa, que são sugeridas primeiro
    .questions = Perguntas, separadas por ponto e vírgula
    .age = Sugerir só nesta era
    .age-basic = Básico
    .age-god = Deuses
    .age-heroes = Heróis
    .age-dark = Trevas
    .age-now = Presente
command-gods-close = Mestre: feche uma pergunta travada, com ou sem o rascunho
    .question = Qual pergunta, se houver várias
    .keep_draft = Se o rascunho entra na lore. Por padrão, entra
command-gods-note = Mestre: anote lore que o grupo combinou sem lances
    .text = O que foi combinado
command-gods-finish = Mestre: conclua o mundo. Os acervos seguem para a campanha deste canal
