### O histórico de A Coroa Submersa.

## Um integrante de um pelotão, no meio da frase

crown-log-captain = { $who-person ->
    [you] seu capitão
   *[other] o capitão { $who-of }
}
    .gender = masculine
crown-log-member = { $who-person ->
    [you] { $card-gender ->
        [masculine] seu { $card }
        [feminine] sua { $card }
       *[unknown] sua carta { $card }
    }
   *[other] { $card-the } { $who-of }
}
    .gender = { $card-gender }

## As vezes

crown-log-roll-off = Dados para ver quem começa: { $rolls }.
crown-log-roll-off-again = Quem empatou rola de novo: { $rolls }.
crown-log-standings = Pontos: { $scores }.
crown-log-seat-number = { $who } { $number }
crown-log-turn = { $who-person ->
    [you] Sua vez.
   *[other] Vez { $who-of }.
}
crown-log-tide = A maré mudou: é preciso virar uma carta.

## Exploração

crown-log-explores = { CAP($who) } explora a ilha { $island }.
crown-log-yikes = Perrengue! { $card } ({ $numbers }).
crown-log-finds = { CAP($who) } acha { $card-a }, { $kind ->
    [crew] para contratar por { $value }.
   *[other] no valor de { $value }.
}
crown-log-stops = { CAP($who) } para por aqui.
crown-log-sunset = Pôr do sol { $sunsets } de { $last }!

## Contratar, guardar e equipar

crown-log-not-hired = { $card-gender ->
    [masculine] { CAP($card-the) } não é contratado e espera no centro.
    [feminine] { CAP($card-the) } não é contratada e espera no centro.
   *[unknown] { CAP($card) } fica sem contrato e espera no centro.
}
crown-log-costs-too-much = { CAP($card-the) } custa caro demais e espera no centro.
crown-log-hires = { CAP($who) } contrata { $card-the }.
crown-log-pays = { CAP($who) } paga com { $card-a } ({ $value }).
crown-log-joins = { $who-person ->
    [you] { CAP($card-the) } entra no seu pelotão.
   *[other] { CAP($card-the) } entra no pelotão { $who-of }.
}
crown-log-retires = { CAP($card-the) } se aposenta e vai para o barco.
crown-log-retires-with = { CAP($card-the) } se aposenta e vai para o barco com { $carry-the }.
crown-log-stows = { CAP($who) } guarda { $card-a } (+{ $points }).
crown-log-carries = { CAP($member) } agora leva { $card-a }.
crown-log-carries-instead = { CAP($member) } agora leva { $card-a } no lugar { $returned-of }.

## Desafios

crown-log-raids-hand = { CAP($who) } assalta { $victim } para levar uma carta!
crown-log-raids-carry = { CAP($who) } assalta { $victim } para levar { $card-the }!
crown-log-rolls = { CAP($who) } tira { $sum }.
crown-log-yikes-rolls = O perrengue tira { $sum }.
crown-log-sum = { $die } + { $skill } de Habilidade = { $total }
crown-log-sum-with-boons = { $die } + { $skill } de Habilidade + { $boons } de trunfos = { $total }
crown-log-passes = { $who-person ->
    [many] { CAP($who) } passam.
   *[other] { CAP($who) } passa.
}
crown-log-robber-wins = { CAP($who) } vence por { $attack } a { $defence }.
crown-log-yikes-wins = O perrengue vence por { $attack } a { $defence }.
crown-log-raid-fails = { CAP($who) } resiste ao assalto por { $defence } a { $attack }.
crown-log-raid-ties = { CAP($who) } resiste ao assalto, no empate.
crown-log-yikes-beaten = { $who-person ->
    [you] { CAP($card-the) } perde por { $defence } a { $attack } e vai para o seu barco (+{ $points }).
   *[other] { CAP($card-the) } perde por { $defence } a { $attack } e vai para o barco { $who-of } (+{ $points }).
}
crown-log-yikes-ties = { $who-person ->
    [you] { CAP($card-the) } perde no empate e vai para o seu barco (+{ $points }).
   *[other] { CAP($card-the) } perde no empate e vai para o barco { $who-of } (+{ $points }).
}
crown-log-bonus = { $who-person ->
    [many] { CAP($who) } têm mais perrengues: +{ $bonus } enquanto durar.
   *[other] { CAP($who) } tem mais perrengues: +{ $bonus } enquanto durar.
}
crown-log-takes = { CAP($who) } toma { $card-a } { $victim-of }.
crown-log-yikes-takes = O perrengue toma { $card-a } { $victim-of }.
crown-log-nothing-to-take = Mas não há nada para levar.

## Trunfos

crown-log-plays = { CAP($who) } joga { $card-a }.
crown-log-adds-to-attacker = { CAP($who) } joga { $card-a }: +{ $amount } para o ataque.
crown-log-adds-to-defender = { CAP($who) } joga { $card-a }: +{ $amount } para a defesa.
crown-log-rerolls-attacker = { CAP($who) } joga { $card-a }: o ataque rola de novo.
crown-log-rerolls-defender = { CAP($who) } joga { $card-a }: a defesa rola de novo.
crown-log-calls-off = { CAP($who) } joga { $card-a }: desafio cancelado.
crown-log-readies = { $member-gender ->
    [masculine] { CAP($who) } joga { $card-a }: { $member } está pronto de novo.
    [feminine] { CAP($who) } joga { $card-a }: { $member } está pronta de novo.
   *[unknown] { CAP($who) } joga { $card-a }: { $member } pode agir de novo.
}
crown-log-looks = { CAP($who) } espia as ilhas.
crown-log-sees = { CAP($who) } espia as ilhas: { $tops }.
crown-log-top = { $card } na { $island }

## O fim

crown-log-wins = { $who-person ->
    [many] { $points ->
        [1] { CAP($who) } vencem com { $points } ponto cada!
       *[other] { CAP($who) } vencem com { $points } pontos cada!
    }
   *[other] { $points ->
        [1] { CAP($who) } vence com { $points } ponto!
       *[other] { CAP($who) } vence com { $points } pontos!
    }
}

## Destaques

crown-log-honour-explorer = Faro de aventura
crown-log-honour-explorer-deeds = { $times ->
    [1] { $times } carta virada
   *[other] { $times } cartas viradas
}
crown-log-honour-slayer = Terror dos monstros
crown-log-honour-slayer-deeds = { $times ->
    [1] { $times } perrengue vencido
   *[other] { $times } perrengues vencidos
}
crown-log-honour-thief = Mão leve
crown-log-honour-thief-deeds = { $times ->
    [1] { $times } carta roubada
   *[other] { $times } cartas roubadas
}
crown-log-honour-victim = Pé-frio
crown-log-honour-victim-deeds = { $times ->
    [1] { $times } carta perdida
   *[other] { $times } cartas perdidas
}

crown-log-may-stow = { CAP($who) } pode guardar até { $cards }.
crown-log-lair = { CAP($card-the) } faz seu covil na ilha { $island }.
crown-log-enters-lair = { CAP($who) } enfrenta { $card-the } no covil da ilha { $island }!
crown-log-hoard = { CAP($who) } fica com o tesouro: { $cards }.
crown-log-island-opens = A ilha { $island } está livre de novo.
crown-log-lairs-washed-away = A maré leva todos os covis e seus tesouros.
crown-log-raids-all = { CAP($who) } assalta { $victim } para levar tudo!
crown-log-plunders = { CAP($who) } leva para o barco: { $cards } (+{ $points }).

## Efeitos com vários passos, e poderes

crown-log-power = { CAP($who) } usa o poder { $card-of }.
crown-log-change-for-attacker = { $change } para o ataque.
crown-log-change-for-defender = { $change } para a defesa.
crown-log-sum-less-boons = { $die } + { $skill } de Habilidade − { $boons } de trunfos = { $total }
crown-log-called-off = Desafio cancelado.
crown-log-ready = { CAP($member) } pode agir de novo.
crown-log-tired = { CAP($member) } vai começar a próxima vez sem ação.
crown-log-discards = { CAP($who) } descarta { $card-a }.
crown-log-more-flips = { CAP($who) } pode virar mais { $flips }.
crown-log-looks-at-some = { CAP($who) } espia { $count ->
    [1] a ilha { $islands }
   *[other] as ilhas { $islands }
}.
crown-log-swaps = { CAP($who) } troca as cartas do topo das ilhas { $one } e { $other }.
crown-log-by-hand = { CAP($who) } faz isto à mão: { $text }.
crown-log-moved = { CAP($card) } muda de lugar. Origem: { $source }; destino: { $to }.
crown-log-turned-up = { CAP($card) } vai da ilha { $island } para o descarte.
crown-log-sunset-stays = { CAP($card) } está no topo da ilha { $island }, e fica lá.
crown-log-by-hand-done = { CAP($who) } termina o efeito à mão.
