### O que lê quem monta um baralho de A Coroa Submersa.

## Os campos do editor

crown-pack-kind = Tipo
crown-pack-copies = Cópias
crown-pack-value = Valor ou custo
crown-pack-draw = Compra
crown-pack-skill = Habilidade
crown-pack-effect = Efeito
crown-pack-change-hint = Num equipamento, é o quanto ele muda, como -1.

## Os números das regras

crown-pack-islands = Ilhas
crown-pack-sunsets = Pores do sol até o fim da partida
crown-pack-platoon = Integrantes por pelotão
crown-pack-die = Lados do dado
crown-pack-yikes-takes = Cartas que um perrengue leva
crown-pack-yikes-bonus = Bônus de quem tem mais perrengues

## O menu de efeitos de um trunfo

crown-pack-menu-add = Somar a um dado
crown-pack-menu-reroll = Rolar um dado de novo
crown-pack-menu-call-off = Cancelar um desafio
crown-pack-menu-ready = Dar outra ação
crown-pack-menu-stow = Guardar cartas
crown-pack-menu-take = Pegar cartas de uma mão
crown-pack-menu-look = Espiar ilhas
crown-pack-menu-subtract = Tirar de um dado
crown-pack-menu-flip = Virar mais cartas
crown-pack-menu-swap = Trocar os topos de duas ilhas
crown-pack-menu-tire = Deixar integrantes rivais sem ação
crown-pack-menu-discard = Descartar cartas
crown-pack-menu-nothing = Nada
crown-pack-menu-by-hand = Outra coisa, à mão
crown-pack-menu-roll = { $whom ->
    [all] Os dois
    [own] O seu
    [rival] O de outra pessoa
    [opposing] O contrário
    [attacker] O do ataque
    [defender] O da defesa
   *[any] Qualquer um
}
crown-pack-menu-hand = { $whom ->
    [own] Você
    [all] Cada rival
    [leader] Quem está na frente
   *[rival] Outra pessoa
}
crown-pack-menu-islands = { $whom ->
    [all] Todas
   *[any] Algumas
}

## Erros

crown-pack-few-sunsets = { $needed ->
    [1] uma partida precisa de { $needed } carta de pôr do sol para acabar, e não { $count }
   *[other] uma partida precisa de { $needed } cartas de pôr do sol para acabar, e não { $count }
}
crown-pack-few-captains = uma partida precisa de { $needed } capitães diferentes, e não { $count }
crown-pack-too-many-cards = nas ilhas cabem no máximo { $most } cartas, e não { $count }
crown-pack-too-many-crew = um pelotão de { $platoon } permite no máximo { $most } tripulantes diferentes, e não { $count }

## Avisos

crown-pack-empty-islands = passa do número de cartas para distribuir, que é { $cards }, então algumas ilhas começam vazias
crown-pack-no-copies = é 0, então esta carta nunca entra no jogo
crown-pack-one-captain = { $copies } vale como 1, porque cada lugar tem um capitão diferente
crown-pack-least-draw = { $draw } vale como 1, porque a Compra nunca é menor que isso
crown-pack-least-skill = { $skill } vale como 0, porque a Habilidade nunca é menor que isso
crown-pack-never-paid = nunca dá para pagar: todos os equipamentos e trunfos juntos valem { $worth }
crown-pack-adds-nothing = um passo tem o número 0, o que não muda nada

## O que mais é preciso para jogar no papel

crown-pack-kit-die = um dado de { $sides } lados
crown-pack-kit-boats = um pires para o barco de cada pessoa

crown-pack-stop-to-stow = Parar e guardar
crown-pack-stop-to-stow-about = Se você decidir parar de explorar, cada virada que sobrou deixa guardar uma carta da mão.
crown-pack-lairs = Covis
crown-pack-lairs-about = Um perrengue que vence fica na ilha com o que levou. Explorar ali é lutar com ele.
crown-pack-plunder = Pilhagem
crown-pack-plunder-about = Você assalta um membro rival. Se vencer, o que ele carrega e toda a mão dessa pessoa vão para o seu barco.

## Erros num efeito

crown-pack-steps-read-like = Use os menus do editor, ou digite passos em inglês como "stow two cards" ou "add 2 to a roll". Para qualquer outro, escreva "by hand:" e depois as suas palavras, mas os bots ignoram esse passo
crown-pack-unknown-trigger = { $phrase } não é um momento conhecido
crown-pack-known-triggers = { $kind ->
    [boon] Um trunfo não precisa de nenhum, mas pode começar com
   *[other] Um poder desta carta começa com
} { $triggers }
crown-pack-two-triggers = uma carta dispara em um só momento, que é escrito antes de todos os passos
crown-pack-not-any-time = estes passos têm o seu próprio momento, então tire "at any time"
crown-pack-unclear-may = não está claro o que "you may" abrange: escreva os passos e depois "; or do nothing"
crown-pack-needs-trigger = um poder precisa dizer quando acontece: comece com "once a turn:" ou outro momento do menu, no lugar de "on your turn" ou "in a challenge". Uma mudança permanente vai no campo Compra ou Habilidade
crown-pack-boon-with-trigger = um trunfo é jogado da mão, então só pode ser limitado a "on your turn", "in a challenge", "when you explore", "when you rob" ou "when you defend"
crown-pack-never-hired = só tripulantes são contratados, então "when hired" nunca aconteceria
crown-pack-takes-no-effect = uma carta do tipo { $kind } não tem efeito próprio
crown-pack-wrong-moment = { $rolls ->
    [yes] nesse momento não há desafio: um efeito que muda um
   *[no] nesse momento ninguém explora: um efeito que vira mais cartas
} começa com { $triggers }
crown-pack-flips-in-challenge = um desafio encerra a exploração, então os mesmos passos não podem mudá-lo e virar mais cartas
crown-pack-none-at-all = um número de cartas, integrantes ou ilhas precisa ser pelo menos 1
crown-pack-near-miss = { $phrase } não pode ser jogado assim: { $why }
crown-pack-near-leader = o mais parecido é "the leader", o rival com mais pontos
crown-pack-near-challenge = o mais parecido conta todos os desafios, não só os assaltos
crown-pack-near-defend = o mais parecido é "when you defend", que vale em toda defesa, não só nos assaltos
crown-pack-near-discard = cada pessoa escolhe os próprios descartes, e só os rivais descartam ao acaso
crown-pack-draw-field = { $phrase } não é um passo: { $kind ->
    [boon] um trunfo não tem Compra, mas pode dizer "flip 1 more card"
   *[other] ponha esse número no campo Compra desta carta
}
crown-pack-draw-is-flip = { $phrase } pode ter dois sentidos. É jogado como virar mais cartas na sua exploração, e não põe nenhuma direto na sua mão. Para virar mais, escreva "flip"
crown-pack-bots-ignore-many = Para os bots, um efeito que se resolve à mão não faz nada. É o caso de { $count } cartas.
