### Os motivos do treinador em Mar de Mentiras, sem maiúscula e sem ponto final.

## Contando as cartas

lies-coach-number = { $count ->
    [0] nenhum
    [1] um
    [2] dois
    [3] três
    [4] quatro
    [5] cinco
    [6] seis
    [7] sete
    [8] oito
    [9] nove
    [10] dez
    [11] onze
   *[12] doze
}
lies-coach-in-sight = { $count ->
    [0] nenhum dos { $every } { $cards } está à vista
    [1] { $some } dos { $every } { $cards } está à vista
   *[other] { $some } dos { $every } { $cards } estão à vista
}
lies-coach-discarded = { $count ->
    [0] nenhum dos { $every } { $cards } está no descarte
    [1] { $some } dos { $every } { $cards } está no descarte
   *[other] { $some } dos { $every } { $cards } estão no descarte
}

## Para contestar

lies-coach-all-in-sight = todos os { $every } { $cards } estão à vista, então só pode ser mentira
lies-coach-lie-would-win = { $who } vence se uma mentira colar, e é mentira { $odds }
lies-coach-unlikely-but-loot = é mentira { $odds }, o que é pouco, mas uma mentira levaria { $crew } do convés
lies-coach-unlikely-but-free = é mentira { $odds }, o que é pouco, mas se ninguém nunca contesta, mentir sai de graça
lies-coach-habitual-liar = { $who } vive mentindo, então é mentira { $odds }
lies-coach-many-in-sight = { $seen }, então é mentira { $odds }
lies-coach-likely-and-loot = é mentira { $odds }, e uma mentira levaria { $crew } do convés
lies-coach-likely-and-costly = é mentira { $odds }, e, se for, { $who } perde o efeito, além dos tripulantes

## Para acreditar

lies-coach-known-card = você sabe que { $who } tinha { $tale-a }, então é verdade { $odds }
lies-coach-seldom-lies = { $who } quase não mente, então é verdade { $odds }
lies-coach-leave-to-others = pode bem ser mentira, mas contestar ajuda a mesa toda, então deixe o risco para outra pessoa
lies-coach-would-hand-game = é verdade { $odds }, e contestar errado entregaria a partida { $who-to }
lies-coach-need-your-crew = pode bem ser mentira, mas não vale arriscar { $crew } para descobrir
lies-coach-few-in-sight = { $count ->
    [0] { $seen }, e é verdade { $odds }
   *[other] só { $seen }, e é verdade { $odds }
}
lies-coach-wrong-contest-costs = é verdade { $odds }, e contestar errado custa { $crew }

## Para dizer a verdade, ou escolher o alvo de uma carta revelada

lies-coach-truth-wins = é verdade, e ganha a partida
lies-coach-truth-is-safe = não tem risco, e mentir não renderia tanto a mais
lies-coach-truth-draws-contest = alguém contesta { $odds }, e aí a verdade rende mais { $count ->
    [1] { $count } tripulante
   *[other] { $count } tripulantes
}
lies-coach-best-placed = é o que deixa você em melhor posição

## Para mentir

lies-coach-nobody-contests = ninguém tem tripulantes para contestar, então dá para mentir sem medo
lies-coach-must-lie = nenhuma das duas cartas permite dizer a verdade, e esta mentira deve colar { $odds }
lies-coach-lie-wins = esta mentira ganha a partida se acreditarem, e deve colar { $odds }
lies-coach-lie-takes-loot = uma mentira leva { $crew } do convés, e esta deve colar { $odds }
lies-coach-few-discarded = { $seen }, então a mentira deve colar { $odds }
lies-coach-worth-the-risk = o efeito vale o risco, e a mentira deve colar { $odds }
lies-coach-caught-but-poor = { $count ->
    [0] não deve colar, mas você não tem nenhum tripulante a perder
    [1] não deve colar, mas você só tem { $count } tripulante a perder
   *[other] não deve colar, mas você só tem { $count } tripulantes a perder
}
lies-coach-caught-but-loot = não deve colar, mas se colar leva { $crew } do convés
lies-coach-caught-but-keep = não deve colar, mas você guarda { $card-a } para uma hora melhor
lies-coach-caught-but-pays = não deve colar, mas se colar rende mais que a verdade

## Somados a outro motivo

lies-coach-sets-back = { $reason }; de quebra, atrasa { $who }, a sua maior ameaça
lies-coach-close-call = { $reason }. A diferença é pequena, então varie o seu jogo
