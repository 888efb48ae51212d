lab-card-baseline = { $baseline ->
    [checked] Em comparação com a última versão que você testou.
    [start] Em comparação com as cartas com que este rascunho começou.
   *[house] Em comparação com o baralho da casa.
}
lab-card-status = { $status ->
    [changed] carta alterada
    [new] carta nova
   *[same] foge do esperado
}
lab-card-before = Antes
lab-card-after = Depois
lab-card-other-changes = Outras mudanças
lab-card-wins = Vitórias
lab-card-worth = Valor para quem acha
lab-card-used = Frequência de uso
lab-card-line = { $label }: { $text }

lab-card-off = { CAP($name-the) } { $sure ->
    [yes] claramente
   *[no] provavelmente
} vale { $side ->
    [high] demais
   *[low] pouco demais
} para uma carta do seu tipo.
lab-card-not-off = { $verdict ->
    [fair] { CAP($name-the) } é uma carta equilibrada.
    [high] { CAP($name-the) } talvez seja uma carta boa demais, mas só com mais partidas daria para saber.
    [low] { CAP($name-the) } talvez seja uma carta ruim demais, mas só com mais partidas daria para saber.
    [noise] São poucas partidas para avaliar { $name-the }.
   *[unclear] { CAP($name-the) } parece uma carta equilibrada, pelo que estas partidas mostram.
}
lab-card-dead = { CAP($name-the) } pode ser uma carta morta: só { $used } das cópias são usadas, e ela não vale mais que a maioria.
lab-card-old-fault = Já era assim antes da mudança.
lab-card-unrated = Não dá para avaliar { $name-the }: a carta saiu muito pouco, ou há poucas outras do mesmo tipo.
lab-card-unplayed = { CAP($name-the) } não saiu em nenhuma partida terminada.

lab-card-by-wins = Vence { $wins } das partidas, quando o esperado é { $par }.
lab-card-by-worth = Em pontos acima da média das cartas viradas, vale { $worth }, quando a faixa do seu tipo vai de { $low } a { $high }.
lab-card-by-use = Das cópias, { $used } são usadas.

lab-card-try = Experimente assim: “{ $text }”
lab-card-outcome = { $outcome ->
    [fixes] Fica claramente melhor, e dentro da faixa esperada.
    [helps] Fica claramente melhor, mas talvez não baste.
   *[unconfirmed] Parece equilibrado, mas são poucas partidas para confirmar.
}
lab-card-fresh = { $tried ->
    [1] Era a única versão próxima para testar.
   *[other] Foi a melhor de { $tried } versões próximas.
} O resultado vem de { $games } sorteios novos, que não pesaram na escolha.
lab-card-no-advice = { $outcome ->
    [stopped] O teste acabou antes de terminar de experimentar números próximos.
    [no-numbers] A carta não tem número para experimentar, então precisa de outro tipo de mudança.
   *[none] Nenhum número próximo ajuda claramente, de um total de { $tried }. Talvez seja preciso outro tipo de mudança, ou mais partidas.
}
