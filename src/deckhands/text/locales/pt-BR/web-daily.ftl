web-daily-title = Partida do dia
web-daily-of = Partida do dia { $date }
web-daily-note = partida do dia
web-daily-about = Hoje todo mundo recebe o mesmo personagem, os mesmos rivais e as mesmas cartas. Vale a primeira tentativa, que não tem dicas. Jogue até o fim para manter a sequência, ganhando ou perdendo.
web-daily-earlier = Terminar sua primeira tentativa de { $date }
web-daily-today = { $state ->
    [begun] Em andamento
    [done] Já jogada hoje
   *[other] Nova hoje
}
web-daily-streak = { $streak ->
    [1] Sequência de 1 dia
   *[other] Sequência de { $streak } dias
}
web-daily-state = { $state ->
    [begun] Sua primeira tentativa está esperando por você.
    [done] Por hoje é só. À meia-noite chega outra partida.
    [abandoned] Sua primeira tentativa já acabou. À meia-noite chega outra partida.
   *[new] Você ainda não jogou a partida de hoje.
}
web-daily-play = { $state ->
    [new] Jogar a partida de hoje
    [begun] Continuar jogando
   *[other] Jogar de novo, para treinar
}
web-daily-not-counted = Só vale a primeira tentativa, então esta foi um treino.
web-daily-rematch = Jogar com cartas sorteadas
web-daily-abandoned = A partida foi encerrada
web-daily-abandon-text = { $first ->
    [yes] Isso encerra sua primeira tentativa nesta partida, e a sua sequência. Depois só dá para jogá-la como treino.
   *[no] Ela acaba agora, ninguém vence e não dá para retomar.
}

web-daily-line-label = Seu resultado, para compartilhar
web-daily-line = { $place ->
    [1] 🏆
   *[other] ⚓
} Partida do dia do Deckhands, { $game }, { $date }. { $outcome }. 🔥 { $streak }
