### Los menús de La Corona Hundida.

## La pregunta sobre el primer menú

crown-offer-ask-action = ¿Qué haces?
crown-offer-ask-bystander = Ataque { $attack }, defensa { $defence }. ¿Juegas una ventaja?
crown-offer-ask-winning = Vas ganando { $own } a { $other }. ¿Juegas una ventaja?
crown-offer-ask-losing = Vas perdiendo { $other } a { $own }. ¿Juegas una ventaja?
crown-offer-ask-any-time = Puedes jugar una ventaja en cualquier momento.
crown-offer-ask-flip = { $flips ->
    [one] Isla { $island }: puedes voltear { $flips } carta más. ¿Sigues?
   *[other] Isla { $island }: puedes voltear { $flips } cartas más. ¿Sigues?
}
crown-offer-ask-hire = ¿Contratas { $card-to } por { $cost }?
crown-offer-ask-pay = Paga { $due } más por { $card-the }.
crown-offer-ask-stow = Puedes guardar { $cards } más.

## Tipos de jugada

crown-offer-kind-explore = Explorar
crown-offer-kind-explore-detail = Voltea cartas de una isla, hasta el Alcance del integrante.
crown-offer-kind-explore-member = ¿Quién explora?
crown-offer-kind-stow = Guardar
crown-offer-kind-stow-detail = Pasa cartas de tu mano a tu barco, donde dan puntos y están a salvo.
crown-offer-kind-stow-barred = Tu mano está vacía.
crown-offer-kind-stow-member = ¿Quién guarda?
crown-offer-kind-rob = Robar
crown-offer-kind-rob-detail = Disputa una carta rival a los dados. Perder no cuesta nada más.
crown-offer-kind-rob-barred = Nadie tiene cartas que puedas robar.
crown-offer-kind-rob-member = ¿Quién roba?
crown-offer-kind-hire = Contratar
crown-offer-kind-hire-detail = Paga con cartas de tu mano por un tripulante del centro.
crown-offer-kind-hire-barred = Al empezar este turno no había en el centro ningún tripulante que puedas pagar.
crown-offer-kind-hire-member = ¿Quién contrata?
crown-offer-kind-equip = Equipar
crown-offer-kind-equip-detail = Gratis: un objeto equipado da puntos, y cambia Alcance y Destreza.
crown-offer-kind-equip-barred = Necesitas un objeto nuevo en la mano, y un integrante al que no hayas equipado en este turno.
crown-offer-kind-boon = Jugar ventaja
crown-offer-kind-boon-detail = Gratis: la ventaja se descarta.
crown-offer-kind-boon-barred = No tienes ninguna ventaja para jugar ahora.
crown-offer-tide = Cambió la marea: primero voltea una carta.
crown-offer-all-spent = Todo tu pelotón ya actuó en este turno.

## Botones sueltos

crown-offer-stop = Parar
crown-offer-stop-stakes = Esta acción termina.
crown-offer-stop-stowing = No guardar más
crown-offer-decline = Rechazar
crown-offer-decline-stakes = La carta espera en el centro, para quien la quiera.
crown-offer-end = Terminar turno
crown-offer-end-stakes = Las cartas en la mano no dan puntos.
crown-offer-pass = Pasar
crown-offer-pass-yikes-loses = { $who-person ->
    [you] Si queda así, el susto va a tu barco.
   *[other] Si queda así, el susto va al barco { $who-of }.
}
crown-offer-pass-raid-fails = Si queda así, el robo falla.
crown-offer-pass-nothing-lost = Si queda así, no se pierde nada.
crown-offer-pass-carry-lost = Si queda así, el ataque se lleva { $card-the }.
crown-offer-pass-hand-loses = Si queda así, { $who-person ->
    [you] pierdes
   *[other] { $who } pierde
} { $cards ->
    [one] { $cards } carta
   *[other] { $cards } cartas
} de la mano.

## Elegir una carta, un integrante o una mano

crown-offer-card = { $card } ({ $value })
crown-offer-member = { $member } ({ $draw }/{ $skill })
crown-offer-member-detail = Alcance { $draw }, Destreza { $skill }.
crown-offer-member-carrying = Alcance { $draw }, Destreza { $skill }, lleva { $card-a }.
crown-offer-hand = Mano { $who-of }
crown-offer-hand-detail = Una de { $cards } cartas, al azar. Entre todas valen { $worth }.

## Explorar

crown-offer-which-island = ¿Qué isla?
crown-offer-island = { $cards ->
    [one] Isla { $island } ({ $cards } carta)
   *[other] Isla { $island } ({ $cards } cartas)
}
crown-offer-explore = Explorar la isla { $island } con { $member-the }
crown-offer-flip = Voltear otra
crown-offer-on-top = La carta de arriba es { $description }
crown-offer-next-card = Próxima carta: { $yikes }% susto, { $sunset }% atardecer.

## Contratar

crown-offer-hire-whom = ¿A quién contratas?
crown-offer-hire = Contratar { $card-to }
crown-offer-hire-stakes = Tu mano vale { $worth }; no se da cambio.
crown-offer-who-retires = ¿Quién se retira al barco?
crown-offer-replace = Contratar { $card-to } en lugar { $member-of }
crown-offer-replace-stakes = Un integrante se retira a tu barco, con lo que lleve.
crown-offer-pay = Pagar con { $card-a } ({ $value })
crown-offer-pay-leaves = { $due ->
    [one] Todavía faltaría { $due }.
   *[other] Todavía faltarían { $due }.
}
crown-offer-pay-settles = Con eso alcanza.

## Guardar y equipar

crown-offer-stow-which = ¿Qué carta guardas primero?
crown-offer-stow-card = Guardar { $card } ({ $value })
crown-offer-stow = Guardar { $card-the }
crown-offer-stow-stakes = { $cards ->
    [one] Con esta acción guardas { $cards } carta.
   *[other] Con esta acción guardas hasta { $cards } cartas.
}
crown-offer-equip-which = ¿Qué objeto equipas?
crown-offer-equip-whom = ¿Quién lleva { $card-the }?
crown-offer-equip = Darle { $card-the } { $member-to }
crown-offer-equip-stakes = { CAP($card-the) } ({ $numbers }) vuelve a tu mano.

## Robar

crown-offer-rob-what = ¿Qué robas?
crown-offer-rival-hand = Mano { $who-of } ({ $odds }%)
crown-offer-rival-carry = { $card } { $who-of } ({ $odds }%)
crown-offer-rob-hand = Robar de la mano { $who-of } con { $member-the }
crown-offer-rob-carry = Robarle { $card-the } { $who-to } con { $member-the }
crown-offer-rob-stakes = Destreza { $attack } contra { $defence }: sin ventajas, ganas el { $odds }% de las veces.

## Ventajas

crown-offer-which-boon = ¿Qué ventaja?
crown-offer-play = Jugar { $card }
crown-offer-play-to-ready = Jugar { $card-the } para darle otra acción { $member-to }
crown-offer-play-to-stow = Jugar { $card-the } para guardar { $stowed-the }
crown-offer-play-to-take = Jugar { $card-the } para quitarle una carta { $who-to }
crown-offer-play-to-add = { $fighter-person ->
    [you] Jugar { $card-the } para sumarte { $amount }
   *[other] Jugar { $card-the } para sumarle { $amount } { $fighter-to }
}
crown-offer-play-to-reroll = { $fighter-person ->
    [you] Jugar { $card-the } para volver a tirar tu dado
   *[other] Jugar { $card-the } para volver a tirar el dado { $fighter-of }
}
crown-offer-attacker = Ataque: { $fighter }
crown-offer-defender = Defensa: { $fighter }
crown-offer-die-shows = El dado marca { $die }, y el total es { $total }.
crown-offer-total-becomes = Quedaría en { $total }.

crown-offer-stop-and-stow = Parar y guardar
crown-offer-stop-and-stow-stakes = { $cards ->
    [one] Luego puedes guardar { $cards } carta.
   *[other] Luego puedes guardar hasta { $cards } cartas.
}
crown-offer-lair = Isla { $island }: { $card } ({ $odds }%)
crown-offer-enter-lair = Pelear contra { $card-the } en la isla { $island } con { $member-the }
crown-offer-lair-stakes = Sin ventajas, le ganas { $card-to } el { $odds }% de las veces. Vale { $points }, y su tesoro, { $worth }.
crown-offer-plunder-detail = Tira contra un miembro rival: lo que lleva y toda la mano van directo a tu barco.
crown-offer-rival-member = { $same ->
    [yes] { $card }
   *[no] { $card } { $who-of }
} ({ $odds }%)
crown-offer-plunder = { $same ->
    [yes] Robarle { $card-to } con { $member-the }
   *[no] Robarle { $card-to } { $who-of } con { $member-the }
}
crown-offer-loot = { $cards ->
    [one] { $cards } carta iría a tu barco (+{ $points }).
   *[other] { $cards } cartas irían a tu barco (+{ $points }).
}
crown-offer-pass-plundered = Si queda así, el robo se lleva cartas que valen { $points }.

## Efectos de varios pasos, y poderes

crown-offer-kind-power = Usar un poder
crown-offer-kind-power-detail = Gratis, una vez por turno.
crown-offer-which-power = ¿Qué poder?
crown-offer-use = Usar { $card }
crown-offer-aimed = { $play }: { $aim }
crown-offer-whose-member = { $same ->
    [yes] { $card }
   *[no] { $card } { $who-of }
}
crown-offer-ask-option = { CAP($card) }: ¿qué eliges?
crown-offer-ask-aim = { CAP($card) }: { $step }{ $count ->
    [1] { "." }
   *[other] { " " }({ $number } de { $count }).
}
crown-offer-ask-by-hand = { CAP($card) }, a mano: { $text }.
crown-offer-move-which = ¿Qué carta mueves?
crown-offer-ask-where = ¿Adónde va { $card }?
crown-offer-put-back = Dejarla donde está
crown-offer-turn-up = La de arriba de una isla
crown-offer-turn-up-detail = Va al descarte, y de allí se puede mover.
crown-offer-done = Listo
