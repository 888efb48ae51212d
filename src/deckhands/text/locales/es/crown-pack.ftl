### Lo que lee quien arma un mazo de La Corona Hundida.

## Los campos del editor

crown-pack-kind = Tipo
crown-pack-copies = Copias
crown-pack-value = Valor o costo
crown-pack-draw = Alcance
crown-pack-skill = Destreza
crown-pack-effect = Efecto
crown-pack-change-hint = En un objeto, lo que suma o resta, como -1.

## Los números de las reglas

crown-pack-islands = Islas
crown-pack-sunsets = Atardeceres que terminan la partida
crown-pack-platoon = Integrantes por pelotón
crown-pack-die = Caras del dado
crown-pack-yikes-takes = Cartas que quita un susto
crown-pack-yikes-bonus = Bono por tener más sustos

## El menú de efectos de una ventaja

crown-pack-menu-add = Sumar a una tirada
crown-pack-menu-reroll = Volver a tirar un dado
crown-pack-menu-call-off = Cancelar un desafío
crown-pack-menu-ready = Dar otra acción
crown-pack-menu-stow = Guardar cartas
crown-pack-menu-take = Tomar cartas de una mano
crown-pack-menu-look = Mirar islas
crown-pack-menu-subtract = Restar a una tirada
crown-pack-menu-flip = Voltear más cartas
crown-pack-menu-swap = Intercambiar las de arriba de dos islas
crown-pack-menu-tire = Dejar sin acción a integrantes rivales
crown-pack-menu-discard = Descartar cartas
crown-pack-menu-nothing = Nada
crown-pack-menu-by-hand = Otra cosa, a mano
crown-pack-menu-roll = { $whom ->
    [all] Las dos
    [own] La tuya
    [rival] La de otra persona
    [opposing] La contraria
    [attacker] La del ataque
    [defender] La de la defensa
   *[any] Cualquiera
}
crown-pack-menu-hand = { $whom ->
    [own] Tú
    [all] Cada rival
    [leader] Quien va ganando
   *[rival] Otra persona
}
crown-pack-menu-islands = { $whom ->
    [all] Todas
   *[any] Algunas
}

## Errores

crown-pack-few-sunsets = una partida necesita { $needed ->
    [one] { $needed } carta
   *[other] { $needed } cartas
} de atardecer para terminar, no { $count }
crown-pack-few-captains = una partida necesita { $needed } capitanes distintos, no { $count }
crown-pack-too-many-cards = en las islas caben como máximo { $most } cartas, no { $count }
crown-pack-too-many-crew = un pelotón de { $platoon } permite como máximo { $most } tripulantes distintos, no { $count }

## Avisos

crown-pack-empty-islands = supera el número de cartas por repartir, que es { $cards }, así que algunas islas empiezan vacías
crown-pack-no-copies = es 0, así que esta carta nunca se reparte
crown-pack-one-captain = { $copies } se juega como 1, porque cada quien tiene un capitán distinto
crown-pack-least-draw = { $draw } se juega como 1, porque el Alcance nunca baja de ahí
crown-pack-least-skill = { $skill } se juega como 0, porque la Destreza nunca baja de ahí
crown-pack-never-paid = nunca se puede pagar: entre todos los objetos y las ventajas suman { $worth }
crown-pack-adds-nothing = un paso lleva el número 0, lo que no cambia nada

## Qué más hace falta para jugar en papel

crown-pack-kit-die = un dado de { $sides } caras
crown-pack-kit-boats = un platito para el barco de cada persona

crown-pack-stop-to-stow = Parar y guardar
crown-pack-stop-to-stow-about = Si decides dejar de explorar, cada carta que no volteaste te deja guardar una de la mano.
crown-pack-lairs = Guaridas
crown-pack-lairs-about = Un susto que gana se queda en su isla con lo que quitó. Explorar allí es pelear con él.
crown-pack-plunder = Saqueo
crown-pack-plunder-about = Le robas a un miembro rival. Si ganas, lo que lleva y toda la mano de esa persona van a tu barco.

## Errores en un efecto

crown-pack-steps-read-like = Usa los menús del editor, o escribe pasos en inglés como "stow two cards" o "add 2 to a roll". Para cualquier otro, escribe "by hand:" y luego tus palabras, aunque los bots ignoran ese paso
crown-pack-unknown-trigger = { $phrase } no es un momento conocido
crown-pack-known-triggers = { $kind ->
    [boon] Una ventaja no lo necesita, pero puede empezar con
   *[other] Un poder de esta carta empieza con
} { $triggers }
crown-pack-two-triggers = una carta se activa en un solo momento, que se escribe antes de todos sus pasos
crown-pack-not-any-time = estos pasos tienen su propio momento, así que quita "at any time"
crown-pack-unclear-may = no está claro qué abarca "you may": escribe los pasos y luego "; or do nothing"
crown-pack-needs-trigger = un poder debe decir cuándo ocurre: empiézalo con "once a turn:" u otro momento del menú, en lugar de "on your turn" o "in a challenge". Un cambio permanente va en el campo Alcance o Destreza
crown-pack-boon-with-trigger = una ventaja se juega desde la mano, así que solo se puede limitar a "on your turn", "in a challenge", "when you explore", "when you rob" o "when you defend"
crown-pack-never-hired = solo se contrata a tripulantes, así que "when hired" nunca ocurriría
crown-pack-takes-no-effect = una carta de tipo { $kind } no tiene efecto propio
crown-pack-wrong-moment = { $rolls ->
    [yes] en ese momento no hay desafío: un efecto que lo cambia
   *[no] en ese momento nadie explora: un efecto que voltea más cartas
} empieza con { $triggers }
crown-pack-flips-in-challenge = un desafío termina la exploración, así que los mismos pasos no pueden cambiarlo y voltear más cartas
crown-pack-none-at-all = un número de cartas, integrantes o islas debe ser al menos 1
crown-pack-near-miss = { $phrase } no se puede jugar tal cual: { $why }
crown-pack-near-leader = lo más parecido es "the leader", el rival con más puntos
crown-pack-near-challenge = lo más parecido cuenta todos los desafíos, no solo los robos
crown-pack-near-defend = lo más parecido es "when you defend", que cuenta en toda defensa, no solo en los robos
crown-pack-near-discard = cada quien elige sus descartes, y solo los rivales descartan al azar
crown-pack-draw-field = { $phrase } no es un paso: { $kind ->
    [boon] una ventaja no tiene Alcance, pero puede decir "flip 1 more card"
   *[other] pon ese número en el campo Alcance de esta carta
}
crown-pack-draw-is-flip = { $phrase } puede significar dos cosas. Se juega como voltear más cartas en tu exploración, y no pone ninguna directamente en tu mano. Para voltear más, escribe "flip"
crown-pack-bots-ignore-many = Los bots juegan como si los efectos a mano de { $count } cartas no hicieran nada.
