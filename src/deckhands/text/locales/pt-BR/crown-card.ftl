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
