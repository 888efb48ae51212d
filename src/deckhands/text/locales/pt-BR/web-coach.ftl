web-coach-name = Treinador
web-coach-for-whom = As jogadas de quem?
web-coach-best = Sua melhor jogada: turno { $turn }
web-coach-costliest = Sua jogada mais cara: turno { $turn }
web-coach-cost = Isso tirou cerca de { $cost }% da sua chance de vencer.
web-coach-slip = Turno { $turn }
web-coach-you-chose = Você escolheu “{ $move }”.
web-coach-better = Era melhor “{ $move }”.
web-coach-gain = Isso deixou sua chance de vencer cerca de { $gain }% maior do que com “{ $move }”.
web-coach-cost-there = Sua jogada ali tirou cerca de { $cost }% da sua chance de vencer.
web-coach-no-slips = Nenhuma jogada sua custou caro. Mandou bem!
web-coach-more = { $count ->
    [1] Mais uma jogada cara
   *[other] Mais { $count } jogadas caras
}
web-coach-how-judged = Cada jogada é julgada pelo que dava para saber na hora, então azar não é erro.
web-coach-whole-report = A análise completa
web-coach-others = O resto da mesa
web-coach-show-others = Rever também essas jogadas

web-coach-try-again = Tentar de novo daqui
web-coach-retry-tip = O turno { $turn }, de novo. O que você não tinha como saber é sorteado outra vez.
web-coach-wait = Esperar sem jogar nada
web-coach-once-more = Tentar outra vez
web-coach-play-on = Seguir jogando
web-coach-leave = Pronto
web-coach-retry-over = Foi um treino, então não entra no seu diário de bordo.
web-coach-verdict-title = { $verdict ->
    [same] A mesma jogada
    [sound] Uma boa jogada
    [better] Melhor que antes
    [worse] Pior que antes
   *[alike] Quase igual
}
web-coach-verdict = { $verdict ->
    [same] { $cost ->
        [0] Foi o que você escolheu na partida, e é uma boa jogada.
       *[other] Foi o que você escolheu na partida. Tira cerca de { $cost }% da sua chance de vencer.
    }
    [sound] { $before ->
        [0] Sua nova escolha é boa, assim como a anterior.
       *[other] Boa! A escolha anterior tirou cerca de { $before }% da sua chance de vencer. Esta não custa nada.
    }
   *[other] { $before ->
        [0] Sua nova escolha tira cerca de { $cost }% da sua chance de vencer, e a anterior era boa.
       *[other] Sua nova escolha tira cerca de { $cost }% da sua chance de vencer, e a anterior tirou cerca de { $before }%.
    }
}
web-coach-this-time = Desta vez: “{ $move }”.
web-coach-last-time = Na partida: “{ $move }”.
web-coach-would = O treinador escolheria “{ $move }”.
web-coach-not-luck = O treinador julga a escolha, e não a sorte nas cartas.
