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
crown-pack-menu-ready = Dar outra ação a um integrante
crown-pack-menu-stow = Guardar uma carta
crown-pack-menu-take = Pegar uma carta de uma mão
crown-pack-menu-look = Espiar as ilhas

## Erros

crown-pack-unknown-effect = { $phrase } não é um efeito conhecido
crown-pack-known-effects = Use o menu do editor, ou digite um destes, em inglês: { $phrases }
crown-pack-effect-not-on-boon = só um trunfo tem efeito, e esta carta é do tipo { $kind }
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
crown-pack-adds-nothing = soma 0, o que não muda nada

## O que mais é preciso para jogar no papel

crown-pack-kit-die = um dado de { $sides } lados
crown-pack-kit-boats = um pires para o barco de cada pessoa

crown-pack-stop-to-stow = Parar e guardar
crown-pack-stop-to-stow-about = Se você decidir parar de explorar, cada virada que sobrou deixa guardar uma carta da mão.
crown-pack-lairs = Covis
crown-pack-lairs-about = Um perrengue que vence fica na ilha com o que levou. Explorar ali é lutar com ele.
crown-pack-plunder = Pilhagem
crown-pack-plunder-about = Você assalta um membro rival. Se vencer, o que ele carrega e toda a mão dessa pessoa vão para o seu barco.
