### La mesa de La Corona Hundida en el navegador.

web-crown-title = La Corona Hundida

## Cartas

web-crown-kind =
    { $kind ->
        [captain] Capitán
        [crew] Tripulante
        [carry] Objeto
        [boon] Ventaja
        [yikes] Susto
       *[sunset] Atardecer
    }
web-crown-draw = Alcance { $draw }
web-crown-skill = Destreza { $skill }
web-crown-figures = Alcance{ "\u00a0" }{ $draw }, Destreza{ "\u00a0" }{ $skill }
web-crown-ends-day = Termina un día
web-crown-cost = cuesta
web-crown-worth = vale
web-crown-no-cards = Nada.

## Lugares

web-crown-points =
    { $score ->
        [one] punto
       *[other] puntos
    }
web-crown-score = { $stowed } en el barco, { $carried } en objetos equipados
web-crown-score-with-bonus = { $stowed } en el barco, { $carried } en objetos equipados, { $bonus } por tener más sustos
web-crown-short-draw = Alcance
web-crown-short-skill = Destr.
web-crown-hand-worth = La mano vale
web-crown-has-bonus = Tiene más sustos.
web-crown-in-hand = En la mano: vale { $worth }, está en riesgo y no da puntos
web-crown-in-boat = En el barco: a salvo para siempre

## Tus cartas

web-crown-spent = Sin acción
web-crown-bonus = Más sustos +{ $bonus }
web-crown-hand = Mano
web-crown-hand-value = Vale { $worth }
web-crown-at-risk = En riesgo
web-crown-empty = Vacía
web-crown-your-hand = Tu mano
web-crown-in-your-hand = En tu mano
web-crown-playable = Jugar:
web-crown-play = Jugar
web-crown-more-cards =
    { $cards ->
        [one] carta más
       *[other] cartas más
    }

## Las islas

web-crown-stage = Las islas
web-crown-island =
    Isla { $number }, { $cards ->
        [one] 1 carta
       *[other] { $cards } cartas
    }
web-crown-on-top = { $island }, arriba: { $card }
web-crown-for-hire = Para contratar
web-crown-none-for-hire = Nadie para contratar
web-crown-crew-for-hire = Tripulantes para contratar
web-crown-newcomers = Desde el próximo turno
web-crown-discards = Descarte
web-crown-day = Día { $day } de { $days }
web-crown-last-day = Último día
web-crown-nightfall = Anocheció

## Un desafío

web-crown-attacks =
    { $you ->
        [yes] atacas
       *[no] ataca
    }
web-crown-defends =
    { $you ->
        [yes] defiendes
       *[no] defiende
    }
web-crown-boons = ventajas
web-crown-die = Dado
web-crown-total = Total

## Un turno

web-crown-ask-captain = ¿Qué hace tu capitán?
web-crown-ask-member = Toca quién actúa y luego una acción.
web-crown-tide = Cambió la marea: tienes que voltear una carta.
web-crown-nothing-left = No queda nada por hacer.
web-crown-skip-title = ¿Saltarte el turno?
web-crown-skip-text = Todavía no has usado ninguna acción.
web-crown-boon-or-end = Juega una ventaja que brille, o termina el turno.
web-crown-boon-any-time = Juega cuando quieras una ventaja que brille.
web-crown-tap-island = Toca una isla.
web-crown-explore = Explorar esta isla
web-crown-play-card = Jugar { $card }
web-crown-odds = { $odds } de ganar
web-crown-prize-card = { $card } de { $who }
web-crown-prize-hand = Mano de { $who }, vale { $worth }

## Pagar por un tripulante

web-crown-how-to-pay = { $figures }. Ya está elegida la forma más barata de pagar { $price }. Toca cartas para cambiarla.
web-crown-picked =
    { $copies ->
        [1] Pagar
       *[other] Pagar { $copies }
    }
web-crown-paid = { $total } de { $price }
web-crown-too-little = Elige cartas que valgan { $due } más.
web-crown-hire = Pagar y contratar

web-crown-with-lair = { $island }, guarida: { $card }, con un tesoro que vale { $worth }
web-crown-lair = La guarida de la isla { $number }
web-crown-fight = Pelear
web-crown-prize-all = { $who }: { $points } para tu barco

## Efectos de varios pasos, y poderes

web-crown-use = Usar
web-crown-tired = Sin acción el próximo turno
web-crown-with-power = { $figures }. { $power }

web-crown-waste = Pierdes { $waste }: no hay cambio
web-crown-island-name = { $number ->
    [1] Cayo Palma
    [2] La Calavera
    [3] Pico Brasa
    [4] El Naufragio
    [5] Punta Faro
    [6] Isla Templo
   *[other] Isla { $number }
}
web-crown-cards = { $cards ->
    [one] 1 carta
   *[other] { $cards } cartas
}
web-crown-finds = { $kind ->
    [yikes] ¡Un susto!
    [crew] Para contratar
   *[other] { $you ->
    [yes] Encuentras
   *[no] { $who } encuentra
}
}
web-crown-plays = { $you ->
    [yes] Juegas
   *[no] { $who } juega
}

web-crown-result-explores = { $you ->
    [who] Exploras
   *[no] { $who } explora
} { $island }.
web-crown-result-stows = { $you ->
    [who] Guardas
   *[no] { $who } guarda
} botín, a salvo en el barco.
web-crown-result-equips = { $you ->
    [who] Equipas
   *[no] { $who } equipa
} { $card }: puntúa, salvo robo.
web-crown-result-hires = { $you ->
    [who] Pagas y contratas
   *[no] { $who } paga y contrata
}: { $card }.
web-crown-result-plays = { $you ->
    [who] Juegas
   *[no] { $who } juega
} { $card }.
web-crown-result-uses = { $you ->
    [who] Usas
   *[no] { $who } usa
} un poder: { $card }.
web-crown-result-repels = ¡Robo frustrado! { $you ->
    [who] Vences a { $victim }
    [victim] { $who } te vence
   *[no] { $who } vence a { $victim }
}.
web-crown-result-robs = ¡{ $you ->
    [who] Le robas { $loot } a { $victim }
    [victim] { $who } te roba { $loot }
   *[no] { $who } le roba { $loot } a { $victim }
}!
web-crown-result-robs-nothing = { $you ->
    [who] Ganas, pero { $victim } no tiene
    [victim] { $who } gana, pero no tienes
   *[no] { $who } gana, pero { $victim } no tiene
} nada.
web-crown-result-mauled = ¡{ $you ->
    [who] Pierdes
   *[no] { $who } pierde
} { $loot } ante { $card }!
web-crown-result-beaten = { $card } gana, pero { $you ->
    [who] no pierdes
   *[no] { $who } no pierde
} nada.
web-crown-result-slays = ¡{ $you ->
    [who] Vences
   *[no] { $who } vence
}: { $card } va al barco!
web-crown-result-slays-for-hoard = ¡{ $you ->
    [who] Vences a { $card } y tomas
   *[no] { $who } vence a { $card } y toma
} su tesoro!
web-crown-result-bonus = ¡{ $you ->
    [who] Tienes
   *[no] { $who } tiene
} más sustos vencidos: puntos extra!
web-crown-result-bonus-shared = Empate en sustos vencidos: puntos extra para cada cual.
web-crown-result-sunset = ¡Un atardecer! Termina un día.
web-crown-result-nightfall = ¡El último atardecer! Cae la noche y termina la partida.
web-crown-result-tide = Cambia la marea y se lleva las guaridas.
web-crown-result-called-off = Se cancela el desafío.
web-crown-result-tired = { $card } ({ $you ->
    [who] tú
   *[no] { $who }
}) descansa el próximo turno.
web-crown-result-discards = { $you ->
    [who] Descartas
   *[no] { $who } descarta
} { $card }.
web-crown-result-raids = ¡{ $you ->
    [who] Intentas robarle a { $victim }
    [victim] { $who } intenta robarte
   *[no] { $who } intenta robarle a { $victim }
}!
web-crown-result-enters-lair = ¡{ $you ->
    [who] Entras
   *[no] { $who } entra
} a una guarida: { $card }!
web-crown-stow-all = Guardar el máximo
web-crown-result-swaps = { $you ->
    [who] Equipas
   *[no] { $who } equipa
} { $card } por { $loot }.
web-crown-wins-tie = { $you ->
    [yes] ganas empates
   *[no] gana empates
}
