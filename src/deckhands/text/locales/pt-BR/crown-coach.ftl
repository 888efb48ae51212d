### Por que o treinador de A Coroa Submersa sugere uma jogada.

## Trunfos

crown-coach-keep = seus trunfos vão render mais em outra hora
crown-coach-boon-add = isso vira o placar, e o desafio vale mais que o trunfo
crown-coach-boon-reroll = rolar de novo pode virar o desafio, que vale mais que o trunfo
crown-coach-boon-call-off = o desafio vai mal, e isso acaba com ele
crown-coach-boon-ready = uma ação a mais agora vale mais que o trunfo
crown-coach-boon-stow = isso garante esses pontos sem gastar uma ação
crown-coach-boon-take = isso rende uma carta sem rolar dado nem gastar ação
crown-coach-boon-look = assim você escolhe a melhor ilha e sabe onde vem perrengue ou pôr do sol
crown-coach-set-back = a briga não é sua, mas atrapalhar { $who } agora vale o trunfo
crown-coach-not-your-fight = a briga não é sua, então deixe os trunfos para quando for
crown-coach-winning = você está ganhando nos dados

## Virar e parar

crown-coach-seen = você viu que { $card-the } está no topo
crown-coach-seen-and-ahead = você viu que { $card-the } está no topo, e lidera por { $lead }
crown-coach-ahead = você lidera por { $lead }, e a chance de a próxima carta encerrar a partida é de { $chance }
crown-coach-behind = você está perdendo por { $gap }, e a chance de a próxima carta encerrar a partida é de { $chance }
crown-coach-worth-the-risk = { $first ->
    [yes] mais uma carta vale o risco: a chance de vir perrengue é de { $chance }, e a de perder para um, de { $risk }; as ilhas que você não espiou dão na mesma
   *[no] mais uma carta vale o risco: a chance de vir perrengue é de { $chance }, e a de perder para um, de { $risk }
}
crown-coach-empty-hand = { $first ->
    [yes] sua mão está vazia: a chance de vir perrengue é de { $chance }, e a de perder para um, de { $risk }; as ilhas que você não espiou dão na mesma
   *[no] sua mão está vazia: a chance de vir perrengue é de { $chance }, e a de perder para um, de { $risk }
}
crown-coach-all-acted = todos os integrantes já agiram
crown-coach-cards-can-wait = todos os integrantes já agiram, e suas cartas podem esperar uma hora melhor
crown-coach-keep-the-rest = o resto é mais útil na mão do que no barco
crown-coach-no-gain = nenhuma ação compensa o risco
crown-coach-too-risky = { $points ->
    [1] você tem { $points } ponto na mão, e há { $risk } de chance de virar um perrengue e perder para ele
   *[other] você tem { $points } pontos na mão, e há { $risk } de chance de virar um perrengue e perder para ele
}

## Guardar e assaltar

crown-coach-dusk = carta na mão não vale ponto, e a chance de a partida acabar nas próximas { $flips } cartas é de { $chance }
crown-coach-safe = { $points ->
    [1] no barco, nenhum assalto ou perrengue leva essa carta de { $points } ponto
   *[other] no barco, nenhum assalto ou perrengue leva essa carta de { $points } pontos
}
crown-coach-rob-hand = você vence nos dados em { $chance } das vezes, e leva uma carta que vale { NUMBER($worth, minimumFractionDigits: 1) }, em média
crown-coach-rob-carry = { $points ->
    [1] você vence nos dados em { $chance } das vezes, e tira { $points } ponto { $who-of }
   *[other] você vence nos dados em { $chance } das vezes, e tira { $points } pontos { $who-of }
}

## Contratar e equipar

crown-coach-decline = as cartas que você pagaria valem mais que esse tripulante
crown-coach-pay = assim sobra a mão mais útil
crown-coach-retire-with = { $card-the } vai em segurança para o barco, com o integrante que sai
crown-coach-replace = o novo integrante vai render mais do que custa
crown-coach-hire = { $turns ->
    [1] um integrante a mais é uma ação a mais por turno, e você ainda deve jogar cerca de { $turns } turno
   *[other] um integrante a mais é uma ação a mais por turno, e você ainda deve jogar cerca de { $turns } turnos
}
crown-coach-equip = não gasta ação e, equipada, a carta vale { $value }
crown-coach-equip-draw = não gasta ação e, equipada, a carta vale { $value } e aumenta a Compra
crown-coach-equip-skill = não gasta ação e, equipada, a carta vale { $value } e aumenta a Habilidade
crown-coach-equip-both = não gasta ação e, equipada, a carta vale { $value } e aumenta a Compra e a Habilidade

crown-coach-stop-to-stow = { $cards ->
    [1] parando, você pode guardar 1 carta onde ninguém a leva
   *[other] parando, você pode guardar { $cards } cartas onde ninguém as leva
}
crown-coach-lair = você vence essa luta em { $chance } das vezes, e o perrengue e o tesouro valem { $points }
crown-coach-plunder = você vence nos dados em { $chance } das vezes, e põe no barco cartas que valem { $points }

## Efeitos com vários passos, e poderes

crown-coach-boon = o que ele faz agora vale mais do que guardá-lo para depois
crown-coach-power = ajuda agora, e volta na sua próxima vez
crown-coach-choice = de tudo o que o efeito permite, isto é o que mais rende
