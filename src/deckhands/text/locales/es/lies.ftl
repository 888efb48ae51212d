### Mar de Mentiras: lo que comparten varias pantallas, y los bots.

lies-blurb = Inventa cuentos, descubre mentiras y gánate a la tripulación.
lies-goal = Gana quien junte primero { $crew }. Mentir conviene, si no te descubren.
lies-score-unit = tripulantes
lies-role-word = personaje

## Los tripulantes, y dónde están

lies-crew = { $count ->
    [one] { $count } tripulante
   *[other] { NUMBER($count, useGrouping: 0) } tripulantes
}
lies-stock = la reserva
lies-main-deck = la cubierta
lies-standings = Tripulantes: { $scores }.
lies-standing = { $who } { $count }

## Honores al final de la partida

lies-honour-liar = Cara de piedra
lies-honour-liar-times = { $count ->
    [one] { $count } mentira sin descubrir
   *[other] { $count } mentiras sin descubrir
}
lies-honour-catcher = Ojo de águila
lies-honour-catcher-times = { $count ->
    [one] { $count } mentira descubierta
   *[other] { $count } mentiras descubiertas
}
lies-honour-honest = Palabra de honor
lies-honour-honest-times = { $count ->
    [one] { $count } cuento verdadero
   *[other] { $count } cuentos verdaderos
}
lies-honour-doubter = Ver para creer
lies-honour-doubter-times = { $count ->
    [one] { $count } verdad puesta en duda
   *[other] { $count } verdades puestas en duda
}

## Cómo juega cada nivel de bot

lies-bot-easy = Cuenta un poco las cartas y a veces miente.
lies-bot-normal = Miente bien y ataca a quien va ganando.
lies-bot-hard = Calcula las probabilidades y aprende tus mañas.

## Cuando no se puede preparar la partida

lies-pack-too-small = el mazo es demasiado pequeño: { $shortage }
lies-start-seats = necesita un valor para cada uno de los { $seats } lugares
lies-start-too-many = coloca { $count } cartas de tipo { $kind }, y solo hay { $copies }
lies-start-no-card = no deja ninguna carta por sacar, ni en la pila de robo ni en el descarte
