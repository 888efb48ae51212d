lab-decimal = { $places ->
    [1] { NUMBER($number, minimumFractionDigits: 1) }
    [2] { NUMBER($number, minimumFractionDigits: 2) }
   *[other] { NUMBER($number) }
}
lab-exact = { NUMBER($number, maximumFractionDigits: 10) }
lab-count = { NUMBER($number) }
lab-percent = { $number }%
lab-plus = +{ $number }
lab-interval = { $low } a { $high }
lab-no-interval = poucas partidas
lab-estimate = { $figure } ({ $interval })

lab-level = { $level ->
    [random] aleatório
    [easy] fácil
    [normal] normal
    [hard] difícil
   *[other] { $level }
}
lab-told-apart = { $name } ({ $by })
    .gender = { $name-gender }
    .the = { $name-the } ({ $by })
    .of = { $name-of } ({ $by })

lab-played = Os bots de nível { $level } jogaram { $games ->
    [1] { $games } partida
   *[other] { $games } partidas
} em mesas de { $players } lugares, com a semente { $seed }.
lab-played-both = Os bots de nível { $level } jogaram { $games ->
    [1] { $games } partida
   *[other] { $games } partidas
} de cada versão, com os mesmos sorteios, em mesas de { $players } lugares, com a semente { $seed }.
lab-stopped = O teste parou antes de chegar ao total de { $games }.
lab-out-of-time = Não deu tempo de jogar mais.
lab-try-it = Gente joga de outro jeito, então confira numa mesa de verdade o que você descobrir.

lab-change = { $what }: { $before } → { $after }
lab-change-text = { NO_STOP($text) }
lab-change-left-out = { CAP($name-the) } sai do baralho
lab-change-new = { CAP($name-the) } entra no baralho

lab-server-busy = o servidor está ocupado com outras pessoas: tente de novo em um minuto
lab-queue-full = tem baralhos demais na fila de teste: tente de novo em alguns minutos
lab-check-failed = o teste falhou, talvez por falta de tempo ou de memória: tente o comando { "deckhands lab" }
