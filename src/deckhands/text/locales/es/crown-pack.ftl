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
crown-pack-menu-ready = Darle otra acción a un integrante
crown-pack-menu-stow = Guardar una carta
crown-pack-menu-take = Tomar una carta de una mano
crown-pack-menu-look = Mirar las islas

## Errores

crown-pack-unknown-effect = { $phrase } no es un efecto conocido
crown-pack-known-effects = Usa el menú del editor, o escribe uno de estos, en inglés: { $phrases }
crown-pack-effect-not-on-boon = solo las ventajas tienen efecto, y esta carta es de tipo { $kind }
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
crown-pack-adds-nothing = suma 0, lo que no cambia nada

## Qué más hace falta para jugar en papel

crown-pack-kit-die = un dado de { $sides } caras
crown-pack-kit-boats = un platito para el barco de cada persona

crown-pack-stop-to-stow = Parar y guardar
crown-pack-stop-to-stow-about = Si decides dejar de explorar, cada carta que no volteaste te deja guardar una de la mano.
crown-pack-lairs = Guaridas
crown-pack-lairs-about = Un susto que gana se queda en su isla con lo que quitó. Explorar allí es pelear con él.
crown-pack-plunder = Saqueo
crown-pack-plunder-about = Le robas a un miembro rival. Si ganas, lo que lleva y toda la mano de esa persona van a tu barco.
