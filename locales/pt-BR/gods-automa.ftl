## Names

gods-automa-names =
    Mãe Salmoura
    Velho Barqueiro
    Vovô Vaga-lume
    Dona Ferrugem
    Seu Fiado
    Menino Trovão
    Tia Urtiga
    Garça Pálida
    Frei Fuligem
    Comadre Parteira
    Rei Craca
    Irmã Geada
    Compadre Lampião
    Tio Tutano
    Rainha Gralha
    Viúva Macambira
    Doutor Coveiro
    Primo Eclipse
    São Bolor
    Zé Gambiarra

## Questions

gods-automa-calls =
    Quem é o deus das portas, e do que espera atrás delas?
    Que deus os marinheiros xingam pelo nome?
    Que divindade nasceu sem querer?
    Quem é o deus da colheita, e o que ele cobra?
    Que divindade os outros deuses nunca convidam?
    Por qual divindade as mães chamam às três da manhã?
    Quem é o deus dos ladrões, dos mentirosos e das segundas chances?
    Que divindade já foi outra coisa?
    Para qual deus rezam os dois exércitos?
    Quem é o menor dos deuses, e por que ninguém ri dele?
    Que divindade vem buscar quem está morrendo?
    Quem é o deus de tudo o que há debaixo da terra?

gods-automa-follow-ups =
    Quem daria tudo para desfazer isso?
    Quem deu um jeito de enriquecer com isso?
    O que se conta às crianças sobre isso, e que parte se pula?
    Qual é o único lugar onde isso não vale?
    O que deu errado da primeira vez?
    Quem sabe mais sobre isso do que admite?
    Que ditado nasceu daí, e quando se usa?
    Quem pagou por isso, e com o quê?
    Que consequência ninguém esperava?
    Quem conta essa história ao contrário?
    Que coisinha o povo faz todo dia por causa disso?
    Quem tentou acabar com isso, e que fim levou?
    Que vestígio disso um viajante pode ir lá e tocar?
    O que os bichos acham disso?
    E se todo mundo esquecesse isso?
    Quem ficou de fora dessa versão?
    O que virou crime por causa disso?
    Quem dedicou a vida inteira a isso?

gods-automa-echoes-god =
    Que deus leva a fama por isso, e quem fez de verdade?
    Que deus odeia isso, e o que já tentou?
    O que era para isso ser, antes de um deus se meter?
    Que amizade entre deuses acabou por causa disso?
    O que os deuses esconderam por trás disso?
gods-automa-echoes-heroes =
    Que herói fez disso uma arma?
    Quem foi ver isso com os próprios olhos, e o que voltou?
    Que cidade foi fundada por causa disso?
    Quem primeiro deu um jeitinho de burlar isso?
    O que os mortais ergueram em memória disso?
gods-automa-echoes-dark =
    Como isso se voltou contra quem mais precisava?
    Que seita cresceu em torno disso quando as luzes se apagaram?
    Quem morreu por se lembrar disso?
    Como isso salvou uma aldeia, e só uma?
    Que aviso havia nisso e ninguém percebeu?
gods-automa-echoes-now =
    O que resta disso hoje, e quem toma conta?
    Quem quer fazer isso acontecer de novo?
    O que os estudiosos de hoje entenderam errado sobre isso?
    Que pedaço disso está à venda na feira, e é legítimo?
    Por que todo mundo deu para sonhar com isso?

gods-automa-about-god-basic =
    O que essa divindade criou primeiro, e que defeito tem?
    Onde ainda se vê a marca do dedo dessa divindade?
    O que já estava aqui quando essa divindade chegou?
    O que restou dos rivais dessa divindade?
gods-automa-about-god-god =
    O que essa divindade quer e não pode simplesmente pegar?
    Do que essa divindade tem medo?
    Como se chama a atenção dessa divindade, e por que é melhor não chamar?
    A quem essa divindade deve, e o quê?
    O que essa divindade nunca vai perdoar?
    O que essa divindade perdeu, e com quem está agora?
gods-automa-about-god-heroes =
    Quem foi o xodó mortal dessa divindade, e como isso acabou?
    Quem passou a perna nessa divindade e se safou?
    Que dádiva dessa divindade os mortais usaram para outra coisa?
    O que há na última sala do primeiro templo dessa divindade?
    Que monstro é culpa dessa divindade?
gods-automa-about-god-dark =
    Onde estava essa divindade quando precisaram dela?
    O que os sacerdotes dessa divindade fizeram para sobreviver?
    O que atendeu às preces que eram para essa divindade?
    Do que essa divindade abriu mão para salvar uns poucos?
    Quem foi a última pessoa fiel a essa divindade?
gods-automa-about-god-now =
    Quem diz falar por essa divindade hoje?
    O que essa divindade acaba de fazer, pela primeira vez em séculos?
    Como é a festa dessa divindade, agora que ninguém lembra o motivo?
    Onde essa divindade vive disfarçada?
    Para que essa divindade precisa de meia dúzia de pés-rapados?

gods-automa-challenges =
    Isso é conversa de sacerdote. Eu estava lá.
    Você pulou a parte que dá vergonha.
    Foi ao contrário, e você sabe.
    Bela história. Agora conte quem pagou por ela.
    Isso já foi verdade. Não durou.
    Arrumadinho demais. Alguém saiu ferido.
    Você deu o crédito a quem não devia.
    Visto de cima, parece isso. Pergunte a quem está embaixo.
    Aconteceu duas vezes, e você só contou a primeira.
    Metade disso é mentira, e eu sei qual.

## Decrees

gods-decrees-basic-clubs =
    Tem tudo a ver com sal.
    Algo enorme dorme debaixo disso tudo, e começou a se virar.
    Tudo depende de uma espécie de bicho, e só restam nove.
    Há ossos nessa história, grandes demais para qualquer bicho conhecido.
    O que vale de dia, de noite é ao contrário.
    Quem mexe com isso fica azul até os cotovelos, para sempre.
    É coisa de abelhas, e elas não são do tamanho que você pensa.
    Começou como semente, e ainda não parou de crescer.
gods-decrees-basic-diamonds =
    Só as crianças enxergam a verdade, e a esquecem com o último dente de leite.
    Um único mapa explica tudo, e está tatuado em alguém.
    Os espelhos mostram como isso é de verdade, e por isso vivem cobertos.
    Só funciona enquanto ninguém fizer as contas.
    Todo mundo sonha com isso na mesma noite do ano.
    Isso faz um som, uma nota grave, e a nota mudou faz pouco.
    Alguém construiu isso e largou as instruções à vista de todos.
    Quem entende isso paga com uma lembrança, e não escolhe qual.
gods-decrees-basic-hearts =
    Sem isso, ninguém casa.
    Uma família cuida disso, e a única herdeira quer ser padeira.
    Só funciona graças a duas pessoas que não se suportam.
    É emprestado, e o dono vem buscar qualquer dia.
    Cantar faz toda a diferença, e desafinar pode matar.
    Quem manda em tudo são as avós, e elas não dão a receita.
    É uma grosseria tocar no assunto, então todos usam um apelido carinhoso.
    Os gêmeos são a exceção, e por isso despertam inveja e medo.
gods-decrees-basic-spades =
    É só o que sobrou de algo muito melhor.
    A cada geração tudo pega fogo, e o povo já conta com isso.
    Foi roubado do mar, e o mar quer de volta.
    Eram dois. Um comeu o outro.
    Ergueram uma muralha por causa disso, virada para o lado errado.
    Há uma rachadura nisso tudo, e ela abre um palmo por ano.
    O ferro estraga tudo: um prego já é declaração de guerra.
    Algo caça quem chega perto demais. É lento, e nunca para.

gods-decrees-god-clubs =
    Um deus perdeu a mão nessa história, e ela continua trabalhando.
    Depois disso, uma deusa se deitou e não levantou mais. Hoje há roças ali.
    Tudo vem de algo que um deus tossiu.
    Uma deusa chorou mil anos por isso, e dá para navegar no resultado.
    Há um ovo nessa história. Ainda não chocou.
    Um deus trocou de pele por isso, e outra coisa anda vestida com ela.
    A única prova é uma pegada, com um dia de caminhada do calcanhar ao dedão.
    Para resolver, um deus teve que engolir uma coisa, e ainda a sente mexer.
gods-decrees-god-diamonds =
    Foi tudo erro de conta de um deus.
    Uma deusa preferiu esquecer, e guarda a lembrança num pote.
    Os deuses aprenderam com um bicho, e nunca admitiram.
    Começou como mentira, tão bem contada que virou verdade.
    Um deus viu como isso acaba, e nunca mais falou.
    Está tudo escrito nas estrelas, mas mudaram uma de lugar.
    No fundo há uma charada, e o primeiro mortal que a matar vira deus.
    É só o sonho de um deus, e os outros se revezam para ninguém fazer barulho.
gods-decrees-god-hearts =
    Foi presente de um casamento que nunca aconteceu.
    Dois deuses dividem a culpa, e se veem uma vez por ano para não falar nisso.
    Um deus fez isso para impressionar outro, que até hoje não reparou.
    Há nessa história uma criança que nenhum deus assume.
    Tudo vem de um jantar dos deuses em que faltou uma cadeira.
    Uma deusa acoberta outra, e é odiada por isso desde então.
    Fizeram uma promessa a um deus moribundo, e ele melhorou.
    Dois deuses trocaram de lugar por um dia, e um não quis destrocar.
gods-decrees-god-spades =
    Mataram um deus por isso, e é o assassino que atende às preces dele.
    Foi decidido nos dados, e quem ganhou roubou.
    Esta é a terceira tentativa. Os dois primeiros mundos estão enterrados embaixo.
    Atiraram uma lança por isso, e ela ainda não caiu.
    Custou ao céu uma de suas luas.
    Cortaram um deus em sete por isso, e cinco pedaços já se acharam.
    Algo que não é deus bateu à porta do mundo, e isso é a tranca.
    É o preço de uma trégua, e a trégua tem data para acabar.

gods-decrees-heroes-clubs =
    Foram quarenta anos cavando, sempre no lugar errado.
    O mérito é quase todo de um bode.
    Alguém teve que segurar uma coisa até chegar ajuda. Continua segurando.
    Há uma escadaria nessa história, e ninguém chegou ao topo.
    Foi tudo numa noite só, por causa de uma aposta.
    Há a carcaça de um monstro nisso, e dela só não se aproveitou o berro.
    Tiveram que desviar um rio, e o povo rio abaixo não esqueceu.
    A estátua que celebra isso está se virando, bem devagar, para olhar alguma coisa.
gods-decrees-heroes-diamonds =
    Quem começou foi uma cozinheira, tentando fazer outra coisa.
    Tudo depende de uma palavra mal traduzida.
    Foi obra de um aprendiz, que assinou onde o mestre nunca olharia.
    Há uma máquina nessa história, e ninguém sabe desligar.
    Precisaram comprar um segredo dos mortos, e os mortos cobraram os olhos da cara.
    Alguém perdeu a visão para saber disso, e achou barato.
    Começou com um bilhete numa garrafa, com a letra de quem o achou.
    A verdade está numa cantiga de roda, com um verso errado de propósito.
gods-decrees-heroes-hearts =
    Foi tudo por amor a alguém que tinha pedido para não fazerem.
    A pessoa mais famosa dessa história eram três irmãs se revezando.
    Cumpriram um juramento ao pé da letra, e foi a ruína de todos.
    Tudo vem de dois bebês trocados, e os dois descobriram.
    No centro de tudo há um refém que recusou o resgate.
    Há um monstro nessa história, e é a mãe de alguém.
    Por causa disso, toda casa ainda põe um prato a mais na mesa.
    Começou com um forasteiro que entrou para esperar a chuva e ficou sessenta anos.
gods-decrees-heroes-spades =
    Morreram onze mil, e tudo começou com uma escada emprestada.
    O herói estava morto desde cedo, e só o cavalo sabia.
    Houve uma guerra por isso, e os dois lados acham que perderam.
    Tudo passa por um traidor que abriu o portão, e fez bem.
    Acabou em duelo, que ainda não terminou: os herdeiros se encontram todo ano.
    Um exército partiu para resolver isso e chegou cem anos atrasado.
    Queimaram uma frota por isso, com algo ainda a bordo.
    Se alguém viveu para contar, foi graças a um covarde.

gods-decrees-dark-clubs =
    Tudo vem da neve que caiu morna e cinzenta, e nunca derreteu.
    Foi a fome. Só restava uma coisa para comer, e ela mudava quem comia.
    A culpa é da mata, que avançava uma légua por noite.
    Começou nos poços.
    Tem a ver com os mortos que não apodreciam, e com a serventia que acharam para eles.
    Primeiro vieram as mariposas, tantas que apagaram as fogueiras.
    Tudo vem da tarde em que o ferro todo amoleceu.
    Começou quando o mar recuou, e o povo caiu na besteira de ir atrás.
gods-decrees-dark-diamonds =
    Só escapou quem não sabia ler.
    Uma pessoa previu tudo, e fez fortuna de bico calado.
    Por causa disso, onze anos sumiram dos registros, e todo mundo concordou.
    Ficou disso um ritual diário, e ninguém lembra o que ele espanta.
    O aviso era claríssimo, numa língua cujo último falante acabavam de enforcar.
    Tudo o que se sabe veio de um papagaio.
    Um livro podia ter mudado tudo, e os leitores votaram por queimá-lo.
    É do tempo em que os nomes pararam de funcionar e o povo andava de chocalho.
gods-decrees-dark-hearts =
    Tiraram no palitinho, e quem segurava os palitos roubou, por amor.
    Por trás disso há um sacerdote que forjou as respostas de um deus por trinta anos.
    As crianças resolveram, depois que os adultos desistiram.
    Tudo se resume a uma porta que não abriram, mesmo conhecendo as vozes.
    Foi por bondade, e isso é o pior.
    Um criado seguiu cumprindo uma ordem, e não sobrou ninguém para retirá-la.
    Tem a ver com os sumidos que voltaram quase iguais, e as famílias que fingiram não notar.
    Tudo vem de dois velhos inimigos que dividiram uma fogueira o inverno todo.
gods-decrees-dark-spades =
    O socorro chegou, e era pior.
    Veio com música, e até hoje ninguém suporta aquela melodia.
    Dois exércitos lutaram anos por isso, sem saber que estavam do mesmo lado.
    Foi porque usaram a arma de um herói morto só mais uma vez.
    Há um tirano nessa história, de nove anos de idade.
    Pagavam para uma coisa ficar longe, e o preço dobrava todo ano.
    Acenderam fogueiras para pedir socorro, e outra coisa viu.
    Nada disso era preciso, mas quem levava o tratado de paz tinha motivos para não chegar.

gods-decrees-now-clubs =
    Tem a ver com a câmara que escavaram semana passada. Lá dentro estava quente.
    No fundo disso há uma relíquia sagrada, servindo de calço de porta.
    Tudo depende de uma ponte, e ela só aguenta mais um mês.
    Leva a uma estrada que só aparece na maré mais baixa do ano, que é amanhã.
    Por causa disso, uma cidade inteira anda sobre rodas.
    Depende de um serviço bem sujo, e quem o faz acaba de cruzar os braços.
    Tem a ver com o navio que chegou com duzentos anos de atraso e o pão ainda fresco.
    Por causa disso, uma forca deu flor.
gods-decrees-now-diamonds =
    Um escrivão novato notou que a conta não fecha, e contou a uma única pessoa.
    No centro disso há uma falsificação, que funciona melhor que o original.
    Três sábios conheciam a verdade. Dois morreram este mês.
    Tem a ver com a estrela nova, que os astrônomos são pagos para não ver.
    A chave de tudo está no penhor, e o prazo vence em seis dias.
    Um teatro de bonecos acerta cada detalhe, até os que ainda não aconteceram.
    Todos os envolvidos deram para dizer a mesma frase dormindo.
    Não param de chegar cartas sobre isso, com data do ano que vem.
gods-decrees-now-hearts =
    Um casamento resolve tudo em dez dias, e os dois noivos planejam fugir.
    Quem está por trás disso morreu ano passado, e a criadagem mantém as aparências.
    Todos os envolvidos devem dinheiro à mesma velhinha simpática.
    Há dois lados, chefiados pela mesma pessoa, que já não aguenta mais.
    As lavadeiras sabem de tudo, e enfim deram seu preço.
    Há um deus metido nisso, morando numa pensão, com o aluguel atrasado.
    Virou moda, e era o pior que podia acontecer.
    Apareceu um herdeiro perdido para reclamar tudo. E depois mais dois.
gods-decrees-now-spades =
    Contrataram um matador, e quem pagou agora quer muito cancelar.
    Debaixo disso há algo antigo acorrentado, e alguém anda vendendo os elos.
    Um exército sem soldo ficou sabendo, e está a três dias de marcha.
    Os ratos sabem como isso acaba. Foram todos embora na mesma manhã.
    A pessoa errada vai para a forca na lua nova, e não quer ser salva.
    Leva a um forte que parou de dar notícias, mas pede mais comida a cada semana.
    Alguém que sabe mais que você está comprando todos os barcos.
    Isso trouxe o velho inimigo ao portão, desarmado, implorando para entrar.

gods-decrees-heroes-closing-clubs =
    O que levaram cabia dentro de um pão.
    Era só emprestado, mas aí deu cria.
    Desmancharam a cama de um deus para aproveitar as pedras.
gods-decrees-heroes-closing-diamonds =
    Alguém descobriu onde vão parar as oferendas.
    Uma criança fez uma pergunta, e o deus não soube responder.
    Um mortal contou os deuses, e sobrava um.
gods-decrees-heroes-closing-hearts =
    Um deus se declarou na frente de todo mundo, e levou um fora.
    Uma deusa não deixava um mortal morrer, por mais que ele pedisse.
    Um deus ficou para o café, e por quarenta anos ninguém fez o serviço dele.
gods-decrees-heroes-closing-spades =
    Um deus sangrou, e todo mundo viu de que cor.
    Os mortais venceram, e não tinham plano para isso.
    Quem atirou a primeira pedra foi um sacerdote.

gods-decrees-dark-closing-clubs =
    Foi um mato, daqueles que todo mundo arrancava fazia anos.
    Uma montanha tombou, e havia algo atrás.
    Acharam milho numa tumba, e os mortos nunca deixaram de regar.
gods-decrees-dark-closing-diamonds =
    Chegou gente fugindo de coisa pior, e achou que aqui era o paraíso.
    Alguém seguiu as enguias.
    Um péssimo navegador errou a terra que procurava.
gods-decrees-dark-closing-hearts =
    Quem uniu o povo era uma farsa, e todo mundo sabia.
    Começou com uma panela de feijão que nunca mais saiu do fogo.
    Foi tanta gente a um enterro que perceberam que eram um exército.
gods-decrees-dark-closing-spades =
    Quem derrubou o grande inimigo foi o barbeiro dele.
    O inimigo estava morto havia anos quando alguém teve coragem de olhar.
    Deram ao inimigo exatamente o que ele pediu.

gods-decrees-new-god-clubs =
    Essa divindade vive ensopada, e aparecem peixes nas pegadas dela.
    Essa divindade não tem corpo, e pega um emprestado com hora marcada.
    Essa divindade é um bando de alguma coisa, e nunca esteve toda no mesmo lugar.
    Essa divindade é grande demais para se mexer, e mora gente nela.
    Essa divindade morre a cada seca e volta como outro bicho.
    Essa divindade tem uma ferida que não pode sarar, porque dela sai algo útil.
gods-decrees-new-god-diamonds =
    Essa divindade se lembra do futuro, e o passado ela só chuta.
    Essa divindade só escuta cochichos.
    Essa divindade sabe tudo, mas tem que mentir uma vez em cada resposta.
    Essa divindade não sabe que é divina, e ninguém pode contar.
    Essa divindade pode fazer qualquer coisa, uma vez só.
    Essa divindade coleciona últimas palavras, e só faltam as de uma pessoa.
gods-decrees-new-god-hearts =
    Essa divindade é um casal, e os dois não se falam.
    Essa divindade cresceu numa família de mortais, e ainda aparece para o almoço de domingo.
    Essa divindade é mais velha que a própria mãe.
    Essa divindade não sabe recusar visita, e tem uma em casa desde que o mundo é mundo.
    Essa divindade está quebrando o galho de um amigo, que disse que já voltava.
    Essa divindade tem um só fiel por vez, e o ama de dar medo.
gods-decrees-new-god-spades =
    Essa divindade comeu quem ocupava o cargo, que continua dando palpite.
    Essa divindade fica sempre com quem perde, e vira a casaca quando o jogo muda.
    Essa divindade vive acorrentada, e foi ela que pediu.
    Essa divindade foi feita para ser arma, e se recusa a disparar.
    Essa divindade está foragida, e cada templo é um esconderijo.
    Essa divindade sabe qual criança vai matá-la um dia, e a adotou.
