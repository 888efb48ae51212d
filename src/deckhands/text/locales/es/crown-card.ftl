### Lo que dicen las cartas de La Corona Hundida.

## Tipos de carta

crown-card-kind-captain = capitán
crown-card-kind-crew = tripulante
crown-card-kind-carry = objeto
crown-card-kind-boon = ventaja
crown-card-kind-yikes = susto
crown-card-kind-sunset = atardecer
crown-card-copies = { $kind }, { $copies } copias

## Los números de una carta. Draw es "Alcance", porque "Robo" se confundiría con la acción de robar.

crown-card-captain = Alcance { $draw }, Destreza { $skill }
crown-card-crew = costo { $cost }, Alcance { $draw }, Destreza { $skill }
crown-card-sunset = termina un día
crown-card-value = valor { $value }
crown-card-draw = Alcance { $draw }
crown-card-skill = Destreza { $skill }
crown-card-description = { $card }: { $numbers }.
crown-card-boon = { $numbers }. { $effect }

## Lo que hace una ventaja

crown-card-add = En un desafío, suma { $amount } al lado que quieras.
crown-card-reroll = En un desafío, vuelve a tirar uno de los dados.
crown-card-call-off = Cancela un desafío: nadie lo gana.
crown-card-ready = En tu turno, dale otra acción a un integrante que ya actuó.
crown-card-stow = Guarda en tu barco otra carta de tu mano.
crown-card-take = Toma una carta al azar de una mano rival.
crown-card-look = Mira la carta de arriba de cada isla.

## Los pasos de cualquier otro efecto

crown-card-step-add = suma { $amount } { $whom ->
    [own] a tu tirada
    [rival] a la tirada de otra persona
    [opposing] a la tirada contraria
    [attacker] al ataque
    [defender] a la defensa
   *[any] al lado que quieras
}
crown-card-step-subtract = resta { $amount } { $whom ->
    [own] a tu tirada
    [rival] a la tirada de otra persona
    [opposing] a la tirada contraria
    [attacker] al ataque
    [defender] a la defensa
   *[any] al lado que quieras
}
crown-card-step-reroll = vuelve a tirar { $whom ->
    [all] los dos dados
    [own] tu dado
    [rival] el dado de otra persona
    [opposing] el dado contrario
    [attacker] el dado del ataque
    [defender] el dado de la defensa
   *[any] uno de los dados
}
crown-card-step-call-off = cancela el desafío
crown-card-step-ready = { $amount ->
    [1] dale otra acción a un integrante
   *[other] dales otra acción a { $amount } integrantes
}
crown-card-step-tire = { $amount ->
    [1] un integrante rival empieza su próximo turno sin acción
   *[other] { $amount } integrantes rivales empiezan su próximo turno sin acción
}
crown-card-step-stow = { $amount ->
    [1] guarda una carta
   *[other] guarda hasta { $amount } cartas
}
crown-card-step-take = toma { $amount ->
    [1] una carta
   *[other] { $amount } cartas
} al azar { $whom ->
    [all] de cada mano rival
    [leader] de quien va ganando
   *[rival] de una mano rival
}
crown-card-step-discard = { $whom ->
    [own] descarta
    [all] cada rival descarta
    [leader] quien va ganando descarta
   *[rival] otra persona descarta
} { $amount ->
    [1] una carta
   *[other] { $amount } cartas
}{ $whom ->
    [own] { "" }
   *[other] { " " }al azar
}
crown-card-step-flip = { $amount ->
    [1] voltea una carta más
   *[other] voltea hasta { $amount } cartas más
}{ $exploring ->
    [yes] { "" }
   *[no] { " " }en esta exploración
}
crown-card-step-look = { $whom ->
    [all] mira las islas
   *[any] { $amount ->
        [1] mira una isla
       *[other] mira { $amount } islas
    }
}
crown-card-step-swap = intercambia las cartas de arriba de dos islas
crown-card-step-by-hand = a mano: { $text }
crown-card-step-nothing = no hagas nada

## Unir pasos

crown-card-then = { $first }, luego { $then }
crown-card-or = { $first }; o { $then }
crown-card-either = elige: { $sides }
crown-card-may = si quieres, { $step }
crown-card-when = { $when }, { $effect }
crown-card-sentence = { CAP($effect) }.

## Lo que activa un poder

crown-card-when-you-explore = al explorar
crown-card-when-you-rob = al robar
crown-card-when-you-defend = al defender
crown-card-when-you-win = al ganar un desafío
crown-card-when-you-lose = al perder un desafío
crown-card-when-hired = al contratarlo
crown-card-when-your-turn-begins = al empezar tu turno
crown-card-once-a-turn = una vez por turno
crown-card-on-your-turn = en tu turno
crown-card-in-a-challenge = en un desafío

## De dónde y adónde se mueve una carta a mano

crown-card-pile-hand = { $who-person ->
    [you] tu mano
   *[other] mano { $who-of }
}
crown-card-pile-boat = { $who-person ->
    [you] tu barco
   *[other] barco { $who-of }
}
crown-card-pile-member = { $who-person ->
    [you] tu integrante { $number }
   *[other] integrante { $number } { $who-of }
}
crown-card-pile-lair = tesoro de la isla { $number }
crown-card-pile-centre = centro
crown-card-pile-discards = descarte
