## Sala de espera

terminal-table-invitation = Para entrar na mesa: { $command }
terminal-table-code = { $reach ->
    [this-computer] O código da mesa é { $code }. Ele só funciona no computador do servidor: para chamar mais gente, use serve com --lan.
    [home-network] O código da mesa é { $code }. Ele funciona na rede do servidor.
   *[anywhere] O código da mesa é { $code }.
}
terminal-table-unencrypted = O link é HTTP simples: cartas e chaves dos lugares vão sem criptografia.
terminal-table-here = { $locked ->
    [yes] Na mesa, que está trancada: { $people }.
   *[no] Na mesa: { $people }.
}
terminal-table-is-you = você
terminal-table-is-host = chefe da mesa
terminal-table-is-watching = assistindo
terminal-table-is-sitting-out = fora da próxima
terminal-table-is-away = ausente
terminal-table-onlookers = { $count ->
    [1] 1 pessoa assistindo.
   *[other] { $count } pessoas assistindo.
}
terminal-table-tally = Vitórias até agora: { $wins }.
terminal-table-bots-wins = os bots { $count }
terminal-table-next = A seguir: { $match }
terminal-table-match = { $game } ({ $pack }) para { $people ->
        [1] 1 pessoa
       *[other] { $people } pessoas
    }{ $bots ->
        [0] { "" }
        [1] { " " }e 1 bot no nível { $levels }
       *[other] { " " }e { $bots } bots no nível { $levels }
    }.
terminal-table-levels = { $first }/{ $then }
terminal-table-in-line = Você está na fila para a próxima partida.
terminal-table-a-host = quem for chefe da mesa

## Ajustes

terminal-table-settings = Ajustes...
terminal-table-more = Mais ajustes...
terminal-table-which-setting = Qual ajuste?
terminal-table-ask-setting = { $setting }?
terminal-table-several = vários
terminal-table-game = Jogo
terminal-table-seats = Lugares
terminal-table-seats-auto = automático
terminal-table-seats-auto-about = Um para cada pessoa, e bots para completar a partida.
terminal-table-seats-about = Os bots ocupam os que sobrarem.
terminal-table-bots = Bots
terminal-table-type-pack = O arquivo de um baralho, ou nada para o baralho da casa:
terminal-table-roles = { $game ->
    [sunken-crown] Capitães
   *[other] Personagens
}
terminal-table-dealt = por sorteio
terminal-table-chosen = por escolha
terminal-table-chosen-about = Cada pessoa pode escolher.
terminal-table-hardest = Mais difíceis
terminal-table-hardest-later = após uma partida
terminal-table-hardest-later-about = Os personagens mais difíceis ficam fora da primeira partida da mesa.
terminal-table-hardest-out = de fora
terminal-table-hardest-in = no sorteio
terminal-table-clocks = Relógio
terminal-table-clocks-normal = normal
terminal-table-clocks-normal-about = 60 segundos para jogar e 10 para contestar. Desligado com um aparelho só.
terminal-table-clocks-slow = lento
terminal-table-clocks-slow-about = 3 minutos para jogar e 30 segundos para contestar, para quem conta em voz alta.
terminal-table-clocks-off = desligado
terminal-table-clocks-off-about = Sem pressa para ninguém.
terminal-table-contests = Contestação
terminal-table-contest-auto = automática
terminal-table-contest-auto-about = Corrida, se duas ou mais pessoas tiverem cada uma o seu aparelho.
terminal-table-contest-race = corrida
terminal-table-contest-race-about = Vale a reação mais rápida, descontando as conexões lentas.
terminal-table-contest-relaxed = com calma
terminal-table-contest-relaxed-about = Todo mundo responde em segredo, e uma contestação é sorteada.
terminal-table-speed = Ritmo dos bots
terminal-table-lock = Trancar a mesa
terminal-table-unlock = Destrancar a mesa
terminal-table-lock-about = Com a mesa trancada, ninguém mais entra.

## Conduzir a partida

terminal-table-pause = Pausar
terminal-table-go-on = Continuar
terminal-table-abandon = Encerrar a partida
terminal-table-abandon-sure = Encerrar a partida?
terminal-table-abandon-warning = Ela acaba agora para todo mundo, ninguém vence e não dá para retomar.
terminal-table-abandon-yes = Sim, encerrar
terminal-table-to-lobby = Pôr a sala de espera no telão
terminal-table-to-lobby-about = O telão sai do resultado e mostra quem está aqui e como entrar.

## Pessoas

terminal-table-people = Pessoas...
terminal-table-whom = Quem?
terminal-table-watch-next = Assistir à próxima partida
terminal-table-play-next = Jogar a próxima partida
terminal-table-host = Tornar chefe da mesa
terminal-table-host-sure = Tornar { $name } chefe da mesa?
terminal-table-host-warning = Essa pessoa passa a chefiar a mesa, e só ela pode devolver o posto.
terminal-table-host-yes = Sim, passar o posto
terminal-table-remove = Tirar { $name } da mesa
terminal-table-remove-sure = Tirar { $name } da mesa?
terminal-table-remove-warning = Essa pessoa perde o lugar e as vitórias nesta mesa.
terminal-table-remove-yes = Sim, tirar
terminal-table-bot-plays-on = Um bot continua jogando no lugar.
terminal-table-hand = Passar um lugar
terminal-table-which-seat = Qual?
terminal-table-hand-seat = Onde joga { $name }
terminal-table-hand-sure = Passar para { $newcomer } o lugar onde joga { $name }?
terminal-table-hand-warning = { $shut ->
    [yes] O aparelho de { $name } perde o acesso. { $newcomer } vê as cartas do lugar e continua com elas.
   *[no] { $name } sai da partida. { $newcomer } vê as cartas do lugar e continua com elas.
}
terminal-table-hand-yes = Sim, passar
terminal-table-new-device = É o aparelho novo de alguém
terminal-table-whose = De quem?
terminal-table-move = Aparelho novo de { $name }
terminal-table-move-sure = Transferir { $name } para o aparelho de { $newcomer }?
terminal-table-move-warning = { $connected ->
    [yes] O aparelho antigo de { $name } ainda está conectado e vai perder o acesso. Quem estiver com o novo vê as cartas.
   *[no] O aparelho antigo de { $name } vai perder o acesso. Quem estiver com o novo vê as cartas.
}
terminal-table-move-yes = Sim, transferir

## Suas opções

terminal-table-join = Entrar na mesa
terminal-table-you = Você...
terminal-table-your-place = Seu lugar na mesa
terminal-table-name = Nome: { $name }
terminal-table-type-name = Seu nome:
terminal-table-role-dealt = por sorteio
terminal-table-role-taken = { $name } já escolheu esta carta.
terminal-table-auto-pass = { $on ->
    [yes] Passar no automático: sim
   *[no] Passar no automático: não
}
terminal-table-auto-pass-about = Depois de 3 segundos, em um desafio entre outras pessoas.
terminal-table-auto-end = { $on ->
    [yes] Encerrar vez no automático: sim
   *[no] Encerrar vez no automático: não
}
terminal-table-auto-end-about = Depois de 3 segundos, quando não há mais nada a fazer.
terminal-table-link = Mudar de aparelho
terminal-table-link-about = Um link particular leva seu lugar para o aparelho que o abrir, uma vez só.
terminal-table-cancel-link = Cancelar o link não usado
terminal-table-leave = Sair de vez
terminal-table-leave-sure = Sair de vez?
terminal-table-leave-warning = Você perde o lugar e as vitórias nesta mesa.
terminal-table-leave-yes = Sim, sair

terminal-table-house-rule = { $on ->
    [yes] { $label } (regra da casa): sim
   *[no] { $label } (regra da casa): não
}
