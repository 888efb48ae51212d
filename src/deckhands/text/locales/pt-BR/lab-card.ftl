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
lab-card-by-worth = Achar esta carta, em vez de uma carta média, soma { $worth } pontos à vantagem final de quem a acha. Para o seu tipo, o justo vai de { $low } a { $high }.
lab-card-by-use = Das cópias, { $used } são usadas.

lab-card-try = Experimente assim: “{ $text }”
lab-card-outcome = { $outcome ->
    [fixes] Fica claramente mais perto do justo, e parece bastar.
   *[helps] Fica claramente mais perto do justo, mas talvez não baste.
}
lab-card-fresh = Em { $games } sorteios novos, jogados com as duas versões, { $table ->
    [roles] as vitórias mudaram { $change } pontos percentuais
    [uses] o uso mudou { $change } pontos percentuais
   *[cards] o valor mudou { $change } pontos
}.
lab-card-no-advice = { $outcome ->
    [stopped] O teste acabou antes de terminar de experimentar números próximos.
    [no-numbers] A carta não tem número para experimentar, então precisa de outro tipo de mudança.
   *[none] Não ficou provado que algum número próximo ajude, de um total de { $tried }. Talvez seja preciso outro tipo de mudança, ou mais partidas.
}
