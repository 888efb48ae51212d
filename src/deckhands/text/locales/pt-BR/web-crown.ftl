web-crown-title = A Coroa Submersa

web-crown-kind =
    { $kind ->
        [captain] Capitão
        [crew] Tripulante
        [carry] Equipamento
        [boon] Trunfo
        [yikes] Perrengue
       *[sunset] Pôr do sol
    }
web-crown-draw = Compra { $draw }
web-crown-skill = Habilidade { $skill }
web-crown-figures = Compra { $draw }, Habilidade { $skill }
web-crown-ends-day = Encerra um dia
web-crown-cost = custa
web-crown-worth = vale
web-crown-no-cards = Nada.

web-crown-points =
    { $score ->
        [1] ponto
       *[other] pontos
    }
web-crown-score = { $stowed } no barco, { $carried } em equipamentos
web-crown-score-with-bonus = { $stowed } no barco, { $carried } em equipamentos, { $bonus } por ter mais perrengues
web-crown-short-draw = Compra
web-crown-short-skill = Hab.
web-crown-hand-worth = A mão vale
web-crown-has-bonus = Tem mais perrengues.
web-crown-in-hand = Na mão: vale { $worth }, corre risco e não pontua
web-crown-in-boat = No barco: a salvo de vez

web-crown-spent = Já agiu
web-crown-bonus = Mais perrengues +{ $bonus }
web-crown-hand = Mão
web-crown-hand-value = Vale { $worth }
web-crown-at-risk = Em risco
web-crown-empty = Vazia
web-crown-your-hand = Sua mão
web-crown-in-your-hand = Na sua mão
web-crown-playable = Jogar:
web-crown-play = Jogar
web-crown-more-cards =
    { $cards ->
        [1] carta a mais
       *[other] cartas a mais
    }

web-crown-stage = As ilhas
web-crown-island =
    Ilha { $number }, { $cards ->
        [1] 1 carta
       *[other] { $cards } cartas
    }
web-crown-on-top = { $island }, no topo: { $card }
web-crown-for-hire = Contratar
web-crown-none-for-hire = Ninguém para contratar
web-crown-crew-for-hire = Para contratar
web-crown-newcomers = A partir do próximo turno
web-crown-discards = Descarte
web-crown-day = Dia { $day } de { $days }
web-crown-last-day = Último dia
web-crown-nightfall = Anoiteceu

web-crown-attacks =
    { $you ->
       *[other] ataca
    }
web-crown-defends =
    { $you ->
       *[other] defende
    }
web-crown-boons = trunfos
web-crown-die = Dado
web-crown-total = Total

web-crown-ask-captain = O que o seu capitão faz?
web-crown-ask-member = Toque em quem age e depois numa ação.
web-crown-tide = A maré mudou: você tem que virar uma carta.
web-crown-nothing-left = Não há mais nada a fazer.
web-crown-skip-title = Pular a sua vez?
web-crown-skip-text = Você ainda não usou nenhuma ação.
web-crown-boon-or-end = Jogue um trunfo destacado ou encerre a vez.
web-crown-boon-any-time = Você pode jogar um trunfo destacado a qualquer hora.
web-crown-tap-island = Toque numa ilha.
web-crown-explore = Explorar esta ilha
web-crown-play-card = Jogar { $card }
web-crown-odds = { $odds } de chance
web-crown-prize-card = { $who }: { $card }
web-crown-prize-hand = { $who }: mão valendo { $worth }

web-crown-how-to-pay = { $figures }. O jeito mais barato de pagar { $price } já está marcado. Toque nas cartas para mudar.
web-crown-picked =
    { $copies ->
        [1] Pagar
       *[other] Pagar { $copies }
    }
web-crown-paid = { $total } de { $price }
web-crown-too-little =
    { $due ->
        [1] Ainda falta 1.
       *[other] Ainda faltam { $due }.
    } Escolha mais cartas.
web-crown-hire = Pagar e contratar

web-crown-with-lair = { $island }, covil: { $card }, com um tesouro que vale { $worth }
web-crown-lair = O covil da ilha { $number }
web-crown-fight = Lutar
web-crown-prize-all = { $who }: { $points } para o seu barco

## Efeitos com vários passos, e poderes

web-crown-use = Usar
web-crown-tired = Sem ação na próxima vez
web-crown-with-power = { $figures }. { $power }

web-crown-waste = Perde { $waste }: não tem troco
web-crown-island-name = { $number ->
    [1] Ilha Palmeira
    [2] A Caveira
    [3] Pico Brasa
    [4] O Naufrágio
    [5] Ponta Farol
    [6] Ilha Templo
   *[other] Ilha { $number }
}
web-crown-cards = { $cards ->
    [1] 1 carta
   *[other] { $cards } cartas
}
web-crown-finds = { $kind ->
    [yikes] Perrengue!
    [crew] Para contratar
   *[other] { $you ->
   *[other] { $who } acha
}
}
web-crown-plays = { $you ->
   *[other] { $who } joga
}

web-crown-result-explores = { $you ->
   *[other] { $who }
} explora { $island }.
web-crown-result-stows = { $you ->
   *[other] { $who }
} guarda saque, a salvo no barco.
web-crown-result-equips = { $you ->
   *[other] { $who }
} equipa { $card }: pontua, salvo roubo.
web-crown-result-hires = { $you ->
   *[other] { $who }
} paga e contrata { $card }.
web-crown-result-plays = { $you ->
   *[other] { $who }
} joga { $card }.
web-crown-result-uses = { $you ->
   *[other] { $who }
} usa um poder: { $card }.
web-crown-result-repels = Roubo frustrado! { $you ->
    [victim] { $who } vence você
   *[no] { $who } vence { $victim }
}.
web-crown-result-robs = { $you ->
    [victim] { $who } rouba { $loot } de você
   *[no] { $who } rouba { $loot } de { $victim }
}!
web-crown-result-robs-nothing = { $you ->
    [victim] { $who } vence, mas você
   *[no] { $who } vence, mas { $victim }
} não tem nada.
web-crown-result-mauled = { $you ->
   *[other] { $who }
} perde { $loot } para { $card }!
web-crown-result-beaten = { $card } vence, mas { $you ->
    [who] você
   *[no] { $who }
} não perde nada.
web-crown-result-slays = { $you ->
   *[other] { $who }
} vence: { $card } vai para o barco!
web-crown-result-slays-for-hoard = { $you ->
   *[other] { $who }
} vence { $card } e leva o tesouro!
web-crown-result-bonus = { $you ->
   *[other] { $who }
} venceu mais perrengues: pontos extras!
web-crown-result-bonus-shared = Empate em perrengues vencidos: pontos extras para cada um.
web-crown-result-sunset = Pôr do sol! Um dia terminou.
web-crown-result-nightfall = O último pôr do sol! A partida termina.
web-crown-result-tide = A maré muda e leva todos os covis.
web-crown-result-called-off = O desafio foi cancelado.
web-crown-result-tired = { $card } ({ $you ->
    [who] você
   *[no] { $who }
}) descansa na próxima vez.
web-crown-result-discards = { $you ->
   *[other] { $who }
} descarta { $card }.
web-crown-result-raids = { $you ->
    [victim] { $who } tenta roubar você
   *[no] { $who } tenta roubar { $victim }
}!
web-crown-result-enters-lair = { $you ->
   *[other] { $who }
} entra num covil: { $card }!
web-crown-stow-all = Guardar o máximo
web-crown-result-swaps = { $you ->
   *[other] { $who }
} troca { $loot } por { $card }.
web-crown-wins-tie = { $you ->
   *[other] leva o empate
}
