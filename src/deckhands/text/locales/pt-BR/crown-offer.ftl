### Os menus de A Coroa Submersa.

## A pergunta acima do primeiro menu

crown-offer-ask-action = O que você faz?
crown-offer-ask-bystander = Ataque { $attack }, defesa { $defence }. Jogar um trunfo?
crown-offer-ask-winning = Você está ganhando de { $own } a { $other }. Jogar um trunfo?
crown-offer-ask-losing = Você está perdendo de { $other } a { $own }. Jogar um trunfo?
crown-offer-ask-any-time = Você pode jogar um trunfo a qualquer momento.
crown-offer-ask-flip = { $flips ->
    [1] Ilha { $island }: dá para virar mais { $flips } carta. Continuar?
   *[other] Ilha { $island }: dá para virar mais { $flips } cartas. Continuar?
}
crown-offer-ask-hire = Contratar { $card-the } por { $cost }?
crown-offer-ask-pay = Pague mais { $due } para contratar { $card-the }.
crown-offer-ask-stow = Você pode guardar mais { $cards }.

## Tipos de jogada

crown-offer-kind-explore = Explorar
crown-offer-kind-explore-detail = Vire cartas de uma ilha, até a Compra do integrante.
crown-offer-kind-explore-member = Explorar com quem?
crown-offer-kind-stow = Guardar
crown-offer-kind-stow-detail = Leve cartas da mão para o barco, onde elas pontuam e ficam a salvo.
crown-offer-kind-stow-barred = Sua mão está vazia.
crown-offer-kind-stow-member = Guardar com quem?
crown-offer-kind-rob = Assaltar
crown-offer-kind-rob-detail = Tente levar uma carta de alguém no dado. Perder não custa mais nada.
crown-offer-kind-rob-barred = Ninguém tem carta para você levar.
crown-offer-kind-rob-member = Assaltar com quem?
crown-offer-kind-hire = Contratar
crown-offer-kind-hire-detail = Pague com cartas da mão por um tripulante do centro.
crown-offer-kind-hire-barred = Sua mão não paga nenhum tripulante que já estava no centro antes deste turno.
crown-offer-kind-hire-member = Contratar com quem?
crown-offer-kind-equip = Equipar
crown-offer-kind-equip-detail = Não gasta ação: a carta equipada pontua e muda Compra e Habilidade.
crown-offer-kind-equip-barred = É preciso ter um equipamento novo na mão e um integrante ainda não equipado neste turno.
crown-offer-kind-boon = Jogar trunfo
crown-offer-kind-boon-detail = Não gasta ação: o trunfo vai para o descarte.
crown-offer-kind-boon-barred = Você não tem trunfo para jogar agora.
crown-offer-tide = A maré mudou: vire uma carta primeiro.
crown-offer-all-spent = Todos os integrantes já agiram neste turno.

## Botões avulsos

crown-offer-stop = Parar
crown-offer-stop-stakes = Esta ação termina.
crown-offer-stop-stowing = Não guardar mais
crown-offer-decline = Recusar
crown-offer-decline-stakes = A carta espera no centro, para quem quiser.
crown-offer-end = Encerrar a vez
crown-offer-end-stakes = Carta na mão não vale ponto.
crown-offer-pass = Passar
crown-offer-pass-yikes-loses = { $who-person ->
    [you] Do jeito que está, o perrengue vai para o seu barco.
   *[other] Do jeito que está, o perrengue vai para o barco { $who-of }.
}
crown-offer-pass-raid-fails = Do jeito que está, o assalto falha.
crown-offer-pass-nothing-lost = Do jeito que está, nada se perde.
crown-offer-pass-carry-lost = { $card-gender ->
    [masculine] Do jeito que está, { $card-the } será levado.
    [feminine] Do jeito que está, { $card-the } será levada.
   *[unknown] Do jeito que está, a carta { $card } será levada.
}
crown-offer-pass-hand-loses = { $cards ->
    [1] Do jeito que está, { $who } perde { $cards } carta da mão.
   *[other] Do jeito que está, { $who } perde { $cards } cartas da mão.
}

## Escolher uma carta, um integrante ou uma mão

crown-offer-card = { $card } ({ $value })
crown-offer-member = { $member } ({ $draw }/{ $skill })
crown-offer-member-detail = Compra { $draw }, Habilidade { $skill }.
crown-offer-member-carrying = Compra { $draw }, Habilidade { $skill }, levando { $card-a }.
crown-offer-hand = Mão { $who-of }
crown-offer-hand-detail = Uma das { $cards } cartas, ao acaso. Juntas, elas valem { $worth }.

## Explorar

crown-offer-which-island = Qual ilha?
crown-offer-island = { $cards ->
    [1] Ilha { $island } ({ $cards } carta)
   *[other] Ilha { $island } ({ $cards } cartas)
}
crown-offer-explore = Explorar a ilha { $island } com { $member-the }
crown-offer-flip = Virar outra
crown-offer-on-top = A carta do topo é { $description }
crown-offer-next-card = Próxima carta: { $yikes }% de chance de perrengue, { $sunset }% de pôr do sol.

## Contratar

crown-offer-hire-whom = Contratar quem?
crown-offer-hire = Contratar { $card }
crown-offer-hire-stakes = Sua mão vale { $worth }; não há troco.
crown-offer-who-retires = Quem se aposenta e vai para o barco?
crown-offer-replace = Contratar { $card-the } no lugar { $member-of }
crown-offer-replace-stakes = Um integrante se aposenta e vai para o seu barco, com o que estiver levando.
crown-offer-pay = Pagar com { $card-the } ({ $value })
crown-offer-pay-leaves = { $due ->
    [1] Ainda falta { $due } para pagar.
   *[other] Ainda faltam { $due } para pagar.
}
crown-offer-pay-settles = Isso fecha a conta.

## Guardar e equipar

crown-offer-stow-which = Guardar qual carta primeiro?
crown-offer-stow-card = Guardar { $card } ({ $value })
crown-offer-stow = Guardar { $card-the }
crown-offer-stow-stakes = { $cards ->
    [1] Esta ação guarda até { $cards } carta.
   *[other] Esta ação guarda até { $cards } cartas.
}
crown-offer-equip-which = Equipar com qual carta?
crown-offer-equip-whom = Quem leva { $card-the }?
crown-offer-equip = Dar { $card-the } { $member-to }
crown-offer-equip-stakes = { CAP($card-the) } ({ $numbers }) volta para a sua mão.

## Assaltar

crown-offer-rob-what = Qual é o alvo?
crown-offer-rival-hand = Mão { $who-of } ({ $odds }%)
crown-offer-rival-carry = { $card } { $who-of } ({ $odds }%)
crown-offer-rob-hand = Assaltar a mão { $who-of } com { $member-the }
crown-offer-rob-carry = Roubar { $card-the } { $who-of } com { $member-the }
crown-offer-rob-stakes = Habilidade { $attack } contra { $defence }: sem trunfos, você vence { $odds }% das vezes.

## Trunfos

crown-offer-which-boon = Qual trunfo?
crown-offer-play = Jogar { $card }
crown-offer-play-to-ready = Jogar { $card-the } e dar outra ação { $member-to }
crown-offer-play-to-stow = Jogar { $card-the } para guardar { $stowed-the }
crown-offer-play-to-take = Jogar { $card-the } para pegar da mão { $who-of }
crown-offer-play-to-add = Jogar { $card-the } e somar { $amount } { $fighter-to }
crown-offer-play-to-reroll = { $fighter-person ->
    [you] Jogar { $card-the } para rolar de novo o seu dado
   *[other] Jogar { $card-the } para rolar de novo o dado { $fighter-of }
}
crown-offer-attacker = Ataque: { $fighter }
crown-offer-defender = Defesa: { $fighter }
crown-offer-die-shows = O dado deu { $die }, e o total é { $total }.
crown-offer-total-becomes = Passa a ser { $total }.

crown-offer-stop-and-stow = Parar e guardar
crown-offer-stop-and-stow-stakes = { $cards ->
    [1] Depois você pode guardar 1 carta.
   *[other] Depois você pode guardar até { $cards } cartas.
}
crown-offer-lair = Ilha { $island }: { $card } ({ $odds }%)
crown-offer-enter-lair = Enfrentar { $card-the } na ilha { $island } com { $member-the }
crown-offer-lair-stakes = Sem trunfos, você vence { $card-the } { $odds }% das vezes. Vale { $points }, e o tesouro, { $worth }.
crown-offer-plunder-detail = Dispute no dado com um membro rival: o que ele carrega e a mão toda vão direto para o seu barco.
crown-offer-rival-member = { $same ->
    [yes] { $card }
   *[no] { $card } { $who-of }
} ({ $odds }%)
crown-offer-plunder = { $same ->
    [yes] Assaltar { $card-the } com { $member-the }
   *[no] Assaltar { $card-the } { $who-of } com { $member-the }
}
crown-offer-loot = { $cards ->
    [1] 1 carta iria para o seu barco (+{ $points }).
   *[other] { $cards } cartas iriam para o seu barco (+{ $points }).
}
crown-offer-pass-plundered = Do jeito que está, o assalto leva cartas que valem { $points }.

## Efeitos com vários passos, e poderes

crown-offer-kind-power = Usar um poder
crown-offer-kind-power-detail = De graça, uma vez por turno.
crown-offer-which-power = Qual poder?
crown-offer-use = Usar { $card }
crown-offer-aimed = { $play }: { $aim }
crown-offer-whose-member = { $same ->
    [yes] { $card }
   *[no] { $card } { $who-of }
}
crown-offer-ask-option = { CAP($card) }: o que você escolhe?
crown-offer-ask-aim = { CAP($card) }: { $step }{ $count ->
    [1] { "." }
   *[other] { " " }({ $number } de { $count }).
}
crown-offer-ask-by-hand = { CAP($card) }, à mão: { $text }.
crown-offer-move-which = Mover qual carta?
crown-offer-ask-where = Para onde vai { $card }?
crown-offer-put-back = Deixar onde está
crown-offer-turn-up = O topo de uma ilha
crown-offer-turn-up-detail = Vai para o descarte, e de lá pode ser movida.
crown-offer-done = Pronto
