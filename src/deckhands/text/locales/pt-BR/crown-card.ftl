### O que dizem as cartas de A Coroa Submersa.

## Tipos de carta

crown-card-kind-captain = capitão
crown-card-kind-crew = tripulante
crown-card-kind-carry = equipamento
crown-card-kind-boon = trunfo
crown-card-kind-yikes = perrengue
crown-card-kind-sunset = pôr do sol
crown-card-copies = { $kind }, { $copies } cópias

## Os números de uma carta

crown-card-captain = Compra { $draw }, Habilidade { $skill }
crown-card-crew = custo { $cost }, Compra { $draw }, Habilidade { $skill }
crown-card-sunset = encerra um dia
crown-card-value = valor { $value }
crown-card-draw = Compra { $draw }
crown-card-skill = Habilidade { $skill }
crown-card-description = { $card }: { $numbers }.
crown-card-boon = { $numbers }. { $effect }

## O que um trunfo faz

crown-card-add = Num desafio, some { $amount } a um dos lados.
crown-card-reroll = Num desafio, role de novo um dos dados.
crown-card-call-off = Cancele um desafio: ninguém vence.
crown-card-ready = Na sua vez, dê mais uma ação a um integrante que já agiu.
crown-card-stow = Guarde no seu barco outra carta da sua mão.
crown-card-take = Pegue uma carta ao acaso da mão de outra pessoa.
crown-card-look = Veja a carta do topo de cada ilha.

## Os passos de qualquer outro efeito

crown-card-step-add = some { $amount } { $whom ->
    [own] à sua rolagem
    [rival] à rolagem de outra pessoa
    [opposing] à rolagem contrária
    [attacker] ao ataque
    [defender] à defesa
   *[any] a um dos lados
}
crown-card-step-subtract = tire { $amount } { $whom ->
    [own] da sua rolagem
    [rival] da rolagem de outra pessoa
    [opposing] da rolagem contrária
    [attacker] do ataque
    [defender] da defesa
   *[any] de um dos lados
}
crown-card-step-reroll = role de novo { $whom ->
    [all] os dois dados
    [own] o seu dado
    [rival] o dado de outra pessoa
    [opposing] o dado contrário
    [attacker] o dado do ataque
    [defender] o dado da defesa
   *[any] um dos dados
}
crown-card-step-call-off = cancele o desafio
crown-card-step-ready = { $amount ->
    [1] dê mais uma ação a um integrante
   *[other] dê mais uma ação a { $amount } integrantes
}
crown-card-step-tire = { $amount ->
    [1] um integrante rival começa a próxima vez sem ação
   *[other] { $amount } integrantes rivais começam a próxima vez sem ação
}
crown-card-step-stow = { $amount ->
    [1] guarde uma carta
   *[other] guarde até { $amount } cartas
}
crown-card-step-take = pegue { $amount ->
    [1] uma carta
   *[other] { $amount } cartas
} ao acaso { $whom ->
    [all] de cada rival
    [leader] de quem está na frente
   *[rival] de outra pessoa
}
crown-card-step-discard = { $whom ->
    [own] descarte
    [all] cada rival descarta
    [leader] quem está na frente descarta
   *[rival] outra pessoa descarta
} { $amount ->
    [1] uma carta
   *[other] { $amount } cartas
}{ $whom ->
    [own] { "" }
   *[other] { " " }ao acaso
}
crown-card-step-flip = { $amount ->
    [1] vire mais uma carta
   *[other] vire até mais { $amount } cartas
}{ $exploring ->
    [yes] { "" }
   *[no] { " " }nesta exploração
}
crown-card-step-look = { $whom ->
    [all] espie as ilhas
   *[any] { $amount ->
        [1] espie uma ilha
       *[other] espie { $amount } ilhas
    }
}
crown-card-step-swap = troque as cartas do topo de duas ilhas
crown-card-step-by-hand = à mão: { $text }
crown-card-step-nothing = não faça nada

## Juntar passos

crown-card-then = { $first }, depois { $then }
crown-card-or = { $first }; ou { $then }
crown-card-either = escolha: { $sides }
crown-card-may = se quiser, { $step }
crown-card-when = { $when }, { $effect }
crown-card-sentence = { CAP($effect) }.

## O que dispara um poder

crown-card-when-you-explore = ao explorar
crown-card-when-you-rob = ao assaltar
crown-card-when-you-defend = ao defender
crown-card-when-you-win = ao vencer um desafio
crown-card-when-you-lose = ao perder um desafio
crown-card-when-hired = ao ser contratado
crown-card-when-your-turn-begins = no começo da sua vez
crown-card-once-a-turn = uma vez por turno
crown-card-on-your-turn = na sua vez
crown-card-in-a-challenge = num desafio

## De onde e para onde uma carta é movida à mão

crown-card-pile-hand = { $who-person ->
    [you] sua mão
   *[other] mão { $who-of }
}
crown-card-pile-boat = { $who-person ->
    [you] seu barco
   *[other] barco { $who-of }
}
crown-card-pile-member = { $who-person ->
    [you] seu integrante { $number }
   *[other] integrante { $number } { $who-of }
}
crown-card-pile-lair = tesouro da ilha { $number }
crown-card-pile-centre = centro
crown-card-pile-discards = descarte
