### O que se diz em voz alta ao contar. São piadas nossas, e não traduções.

## Vantagens, para um Grande Feito

lies-story-feat-1 = Ganhei de um kraken na queda de braço. Nos oito.
lies-story-feat-2 = Atravessei a pororoca remando com uma colher de pau.
lies-story-feat-3 = Matei uma bala de canhão no peito e saí jogando.
lies-story-feat-4 = Pesquei um lambari tão grande que o mar baixou dois palmos.
lies-story-feat-5 = Encarei um tubarão até ele me chamar de chefia.
lies-story-feat-6 = Tomei um galeão inteiro antes de o café passar.
lies-story-feat-7 = Afundei uma fragata com uma chinelada.
lies-story-feat-8 = Passei a perna no Saci. E olha que ele só tem uma.

## Fofocas, para um Boato Cabuloso

lies-story-rumor-1 = Não vou citar nomes, mas tem gente aqui que enjoa na rede.
lies-story-rumor-2 = Fiquei sabendo que aquele tapa-olho muda de lado todo dia.
lies-story-rumor-3 = Tem alguém botando água no feijão. E na cachaça.
lies-story-rumor-4 = Sei de alguém que manda bom-dia com florzinha para a Marinha.
lies-story-rumor-5 = Tem gente aqui que enterrou o tesouro e embrulhou peixe com o mapa.
lies-story-rumor-6 = Dizem por aí que aquela perna de pau é de compensado.
lies-story-rumor-7 = Pergunta quem estava tirando um cochilo quando a gente encalhou.
lies-story-rumor-8 = Tem pirata aqui que pede CPF na nota do saque.

## Assombrações, para um Segredo Sinistro

lies-story-secret-1 = A carranca da proa me dá boa-noite. Pelo nome.
lies-story-secret-2 = Eu sei quem bate no casco à meia-noite. Devo dinheiro a ele.
lies-story-secret-3 = Minha sombra desceu em Paraty e nunca mais voltou.
lies-story-secret-4 = O finado capitão ainda desce ao porão para passar um cafezinho.
lies-story-secret-5 = Na chamada somos doze. Na janta, treze.
lies-story-secret-6 = A loira do banheiro embarcou com a gente.
lies-story-secret-7 = Já morri uma vez. Não recomendo.
lies-story-secret-8 = Deixei o chinelo virado de propósito. Agora é só esperar.

## Para uma carta que se faz à mão

lies-story-by-hand = Sou bot, nem tenho mão. Vou deixar como está.
