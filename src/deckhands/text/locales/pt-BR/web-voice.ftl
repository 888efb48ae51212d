web-voice-up-1 = Enfim, bons ventos!
web-voice-up-2 = Anotem no diário de bordo.
web-voice-up-3 = Pura habilidade, claro.
web-voice-up-4 = Rá! Viram isso?
web-voice-up-5 = De vento em popa.
web-voice-up-6 = Hoje tem ração dupla!
web-voice-up-7 = Como eu planejei.
web-voice-up-8 = Vão cantar meu nome no porto.
web-voice-down-1 = Com mil cracas!
web-voice-down-2 = Raios me partam!
web-voice-down-3 = A culpa é do tempo.
web-voice-down-4 = Isso é um motim!
web-voice-down-5 = Foi só um arranhão.
web-voice-down-6 = A maré ainda vira.
web-voice-down-7 = Ninguém viu isso.
web-voice-down-8 = Para que fui sair do porto?

web-voice-pillager-up-1 = Isso agora é meu.
web-voice-pillager-up-2 = Seu, meu... quase tudo meu.
web-voice-pillager-down-1 = Vou botar fogo na sua rede!
web-voice-pillager-down-2 = Quem saqueia aqui sou eu!

web-voice-gambler-up-1 = A banca sempre ganha.
web-voice-gambler-up-2 = A sorte ainda me deve umas.
web-voice-gambler-down-1 = O dobro ou nada?
web-voice-gambler-down-2 = Juro que a aposta era boa.

web-voice-brewmaster-up-1 = Isso merece uma rodada!
web-voice-brewmaster-up-2 = Desce macio, com final maroto.
web-voice-brewmaster-down-1 = Mais choco que cerveja velha.
web-voice-brewmaster-down-2 = Preciso de um caneco maior.

web-voice-parrot-up-1 = Quem é o louro esperto? Currupaco!
web-voice-parrot-up-2 = Biscoito pro louro! Biscoito!
web-voice-parrot-down-1 = Currupaco! Minhas penas!
web-voice-parrot-down-2 = Pirata feio! Pirata feio!

web-voice-alchemist-up-1 = De chumbo a ouro, como previsto.
web-voice-alchemist-up-2 = O experimento foi um sucesso.
web-voice-alchemist-down-1 = Não era para isso explodir.
web-voice-alchemist-down-2 = De volta ao caldeirão.

web-voice-navigator-up-1 = Rumo certinho.
web-voice-navigator-up-2 = Bem onde eu marquei.
web-voice-navigator-down-1 = Esse recife não estava no mapa.
web-voice-navigator-down-2 = Quem virou o meu mapa?

web-voice-musician-up-1 = Isso vai virar cantiga.
web-voice-musician-up-2 = Bis! Bis!
web-voice-musician-down-1 = Desafinei.
web-voice-musician-down-2 = O próximo verso é triste.

web-voice-quartermaster-up-1 = Lançado no livro.
web-voice-quartermaster-up-2 = Um belo lucrinho.
web-voice-quartermaster-down-1 = Isso sai do seu soldo.
web-voice-quartermaster-down-2 = Essa conta não fecha.

web-voice-siren-up-1 = Cheguem mais, marujos...
web-voice-siren-up-2 = Eles sempre seguem o canto.
web-voice-siren-down-1 = Quem te deu tampão de ouvido?
web-voice-siren-down-2 = A gente se vê nos rochedos.

web-voice-skully-up-1 = Senti nos ossos.
web-voice-skully-up-2 = Não consigo parar de sorrir. Sério.
web-voice-skully-down-1 = Você viu através de mim.
web-voice-skully-down-2 = Você é osso duro de roer.

web-voice-lookout-up-1 = Vi isso chegando de longe.
web-voice-lookout-up-2 = Que vista linda aqui de cima.
web-voice-lookout-down-1 = Eu só pisquei!
web-voice-lookout-down-2 = A luneta estava ao contrário.

web-voice-smuggler-up-1 = Nada a declarar.
web-voice-smuggler-up-2 = Você não viu nada.
web-voice-smuggler-down-1 = Quem me dedurou?
web-voice-smuggler-down-2 = Esse barril não é meu.

web-voice-scout-up-1 = Muito devagar!
web-voice-scout-up-2 = Entrei e saí, rapidinho.
web-voice-scout-down-1 = Tropecei!
web-voice-scout-down-2 = Recuar, e depressa!

web-voice-drifter-up-1 = O mar provê.
web-voice-drifter-up-2 = Olha o que a maré trouxe.
web-voice-drifter-down-1 = O que vem fácil, vai fácil.
web-voice-drifter-down-2 = Devia ter ficado na rede.

web-voice-bruiser-up-1 = Próximo!
web-voice-bruiser-up-2 = Nem fez cócegas.
web-voice-bruiser-down-1 = No queixo, não!
web-voice-bruiser-down-2 = Agora eu fiquei uma fera.

web-voice-duelist-up-1 = Touché!
web-voice-duelist-up-2 = E sem desmanchar o cabelo.
web-voice-duelist-down-1 = Exijo revanche ao amanhecer.
web-voice-duelist-down-2 = Amassaram a minha faixa.

web-voice-rover-up-1 = Rumo ao próximo horizonte!
web-voice-rover-up-2 = Valeu a caminhada.
web-voice-rover-down-1 = Um passo além da conta.
web-voice-rover-down-2 = Andei tudo isso para nada?

web-voice-veteran-up-1 = Já vi pior no café da manhã.
web-voice-veteran-up-2 = Olhem e aprendam, crianças.
web-voice-veteran-down-1 = No meu tempo não era assim.
web-voice-veteran-down-2 = Ai, meus joelhos.
