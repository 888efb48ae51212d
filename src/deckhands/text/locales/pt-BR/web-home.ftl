web-home-motto = Dois jogos de cartas de piratas, sem cadastro.
web-home-players = { $least } a { $most } pessoas
web-home-players-and-record = { $least } a { $most } pessoas. Contra os bots, você venceu { $won } de { $played }.
web-home-play-bots = Jogar com bots
web-home-host = Abrir uma mesa
web-home-learn = Aprender a jogar
web-home-join-a-table = Entrar em uma mesa
web-home-join-with-code = Entre com um código
web-home-join = Entrar
web-home-own-cards = Suas cartas
web-home-big-screen = Telão
web-home-open-record = Abrir um registro

web-home-latest-game = Sua última partida
web-home-other-games = Suas outras partidas
web-home-finished = Terminou: { $game }
web-home-go-back = Voltar: { $game }
web-home-a-table = uma mesa
web-home-when = { $date }, mesa { $code }
web-home-forget = Esquecer a mesa { $code }
web-home-forget-title = Esquecer a mesa { $code }?
web-home-forget-text = { $notes }. Este navegador perde de vez o lugar lá, com a partida e o replay. Só quem for chefe da mesa e estiver nela pode devolver o lugar.
web-home-forget-yes = Sim, esquecer
web-home-forget-no = Manter

web-home-as = como { $role }
web-home-with = com { $names }
web-home-against-bots = contra bots
web-home-in-lobby = na sala de espera
web-home-turn = turno { $turn }
web-home-won = { $count ->
    [1] { $names } venceu
   *[other] { $names } venceram
}
web-home-you = você
web-home-you-won = você venceu

web-home-table = Mesa { $code }
web-home-call-playing = Mesa { $code }: sua partida está rolando, e um bot joga por você até você voltar.
web-home-call-waiting = { $count ->
    [1] Mesa { $code }: { $names } está esperando você começar.
   *[other] Mesa { $code }: { $names } estão esperando você começar.
}
web-home-call-go = Ir para a mesa
web-home-call-ignore = Agora não

web-home-host-title = Abrir mesa: { $game }
web-home-your-name = Seu nome
web-home-open-table = Abrir a mesa

web-home-people-there = { $count ->
    [1] Tem { $count } pessoa na mesa { $code }.
   *[other] Tem { $count } pessoas na mesa { $code }.
}
web-home-late = A partida já começou, e você pode jogar a próxima.
web-home-take-seat = Sentar à mesa
web-home-watch = Só assistir
web-home-locked = Esta mesa está trancada.
web-home-move-title = Traga seu lugar para cá
web-home-move-text = Este link traz um lugar da mesa { $code } para este navegador. O aparelho antigo perde o lugar, e o link deixa de funcionar.
web-home-move = Trazer meu lugar
web-home-move-not = Ir para a mesa sem ele
web-home-ashore = Em terra firme
web-home-join-again = Entrar de novo

web-home-big-screen-text = Mostre uma mesa na TV ou no notebook, para todo mundo ver. A mão de ninguém aparece.
web-home-big-screen-code = Código da mesa
web-home-big-screen-show = Mostrar

web-home-solo-title = Preparar uma partida com bots
web-home-solo-players = Jogadores
web-home-solo-seats = { $seats } jogadores
