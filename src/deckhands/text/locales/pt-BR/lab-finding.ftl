lab-finding-strong = { $players ->
    [any] { CAP($name-the) }
   *[other] Em mesas de { $players }, { $name-the }
} está { $how ->
    [too] forte demais
    [little] um pouco forte
   *[perhaps] forte, talvez até demais
}: vence { $wins } das partidas, quando o esperado é { $par }.
lab-finding-weak = { $players ->
    [any] { CAP($name-the) }
   *[other] Em mesas de { $players }, { $name-the }
} { $name-gender ->
    [masculine] está { $how ->
        [too] fraco demais
        [little] um pouco fraco
       *[perhaps] fraco, talvez até demais
    }
    [feminine] está { $how ->
        [too] fraca demais
        [little] um pouco fraca
       *[perhaps] fraca, talvez até demais
    }
   *[unknown] é uma carta { $how ->
        [too] fraca demais
        [little] um pouco fraca
       *[perhaps] fraca, talvez até demais
    }
}: vence { $wins } das partidas, quando o esperado é { $par }.
lab-finding-more-roles = { $count ->
    [1] { $role ->
        [captain] Mais { $count } capitão foge do esperado, mas por menos.
       *[character] Mais { $count } personagem foge do esperado, mas por menos.
    }
   *[other] { $role ->
        [captain] Mais { $count } capitães fogem do esperado, mas por menos.
       *[character] Mais { $count } personagens fogem do esperado, mas por menos.
    }
}

lab-finding-even = { $role ->
    [captain] Nenhum capitão está claramente forte ou fraco demais.
   *[character] Nenhum personagem está claramente forte ou fraco demais.
} As diferenças podem ser só acaso.
lab-finding-noise-for = Para { $names-the }, as diferenças podem ser só acaso.
lab-finding-noise-for-others = Para os outros { $count }, as diferenças podem ser só acaso.
lab-finding-unseen = Ainda assim, elas podem chegar a { $gap } do esperado, para mais ou para menos.
lab-finding-more-games = Mais partidas tirariam a dúvida.
lab-finding-many-more-games = Só com muito mais partidas daria para saber.

lab-finding-cut-off = { $share } das partidas foram interrompidas depois de { $turns } turnos.
lab-finding-first = { $verdict ->
    [high] Jogar primeiro ajuda
    [low] Jogar primeiro atrapalha
   *[other] Jogar primeiro não faz diferença clara
}: quem começa vence { $wins } das partidas, quando o esperado é { $par }.
lab-finding-match-ups = Os confrontos mais desiguais: { $pairs }.
lab-finding-match-up = { $one-the } com { $wins } contra { $other-the }
lab-finding-length = Uma partida dura { $turns } turnos, e a liderança muda { $changes } vezes.
lab-finding-comebacks = Em { $share } das vitórias, quem venceu estava atrás no meio da partida.
lab-finding-skill = Saber jogar faz diferença: um bot { $one }, contra outros de nível { $others }, vence { $wins } de { $games } partidas, quando a sorte sozinha daria { $par }.
lab-finding-skill-unclear = Não está claro se saber jogar faz diferença: um bot { $one }, contra outros de nível { $others }, vence { $wins } de { $games } partidas, quando a sorte sozinha daria { $par }.

lab-finding-no-change = A mudança não teve efeito: todas as partidas foram iguais nas duas versões.
lab-finding-no-wins = { $role ->
    [captain] Nenhum capitão terminou uma partida nas duas versões, então não dá para comparar as vitórias.
   *[character] Nenhum personagem terminou uma partida nas duas versões, então não dá para comparar as vitórias.
}
lab-finding-role-change = { $verdict ->
    [high] { CAP($name-the) } vence mais
    [low] { CAP($name-the) } vence menos
   *[other] Pelo que estas partidas mostram, { $name-the } não vence mais nem menos
}: de { $before } para { $after }, uma variação de { $change } pontos percentuais.
lab-finding-card-change = { $verdict ->
    [high] { CAP($name-the) } vale mais do que antes
    [low] { CAP($name-the) } vale menos do que antes
   *[other] { CAP($name-the) } não vale mais nem menos do que antes, pelo que estas partidas mostram
}: uma mudança de { $change } pontos, a partir de { $before }.
lab-finding-use-change = { $verdict ->
    [high] O uso { $name-of } sobe
   *[low] O uso { $name-of } cai
}: de { $before } para { $after } das cópias, uma variação de { $change } pontos percentuais.
lab-finding-more-changes = { $count ->
    [1] As tabelas trazem mais { $count } variação dessas.
   *[other] As tabelas trazem mais { $count } variações dessas.
}
lab-finding-change-noise = { $role ->
    [captain] Para qualquer capitão, a variação nas vitórias pode ser só acaso.
   *[character] Para qualquer personagem, a variação nas vitórias pode ser só acaso.
}
lab-finding-change-noise-for-others = { $role ->
    [captain] Para os outros capitães, a variação nas vitórias pode ser só acaso.
   *[character] Para os outros personagens, a variação nas vitórias pode ser só acaso.
}
lab-finding-unseen-change = { $points ->
    [1] Ainda assim, ela pode chegar a { $points } ponto percentual.
   *[other] Ainda assim, ela pode chegar a { $points } pontos percentuais.
}
lab-finding-side-effect = { $unit ->
    [share] { $what }: de { $before } para { $after }, uma variação de { $change } pontos percentuais.
   *[number] { $what }: de { $before } para { $after }, uma variação de { $change }.
}
lab-finding-after = { $old ->
    [yes] Com ou sem a mudança: { $finding }
   *[no] Com a mudança: { $finding }
}
