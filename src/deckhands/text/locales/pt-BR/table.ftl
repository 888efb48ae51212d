table-your-move = Sua vez.
table-paused = O jogo está pausado.
table-waits-for-players = O jogo está esperando o pessoal voltar.
table-bot-moves-for-you = Um bot está jogando por você.
table-waiting-for-all = Esperando a mesa.
table-waiting-for = Esperando { $who }.
table-wins = { $who-person ->
    [you] Você venceu!
    [many] { CAP($who) } venceram!
   *[other] { CAP($who) } venceu!
}

table-away = { $name } está ausente, e um bot joga no lugar.
table-new-host = Agora quem chefia a mesa é { $name }.
table-stand-in = { $name } chefia a mesa até { $host } voltar.
table-joined = { $name } entrou na mesa.
table-left = { $name } saiu da mesa.
table-removed = Quem chefia a mesa tirou { $name }.
table-new-device = { $name } continua em outro aparelho.
table-takes-over = { $name } assume o lugar { $seat-of }.
table-abandoned = Quem chefia a mesa encerrou a partida.
table-incident-timed-out = Seu tempo acabou.
table-incident-lost-race = { CAP($by) } contestou antes. Você não perde nada.
table-incident-lost-draw = { CAP($by) } também contestou e ganhou no sorteio. Você não perde nada.

table-reaction-ahoy = { $name }: Ó de bordo!
table-reaction-well-played = { $name }: Mandou bem!
table-reaction-suspicious = { $name }: Aí tem coisa...
table-reaction-ouch = { $name }: Ai!
table-reaction-laugh = { $name }: Rá rá rá!
table-reaction-hurry = { $name }: A maré não espera!
table-says = { $name }: { $line }
