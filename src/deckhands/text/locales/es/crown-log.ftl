### El historial de La Corona Hundida.

## Un integrante de un pelotón, en medio de una frase

crown-log-captain = { $who-person ->
    [you] tu capitán
   *[other] el capitán { $who-of }
}
crown-log-member = { $who-person ->
    [you] tu { $card }
   *[other] { $card-the } { $who-of }
}

## Turnos

crown-log-roll-off = Tiradas para ver quién empieza: { $rolls }.
crown-log-roll-off-again = Desempate: { $rolls }.
crown-log-standings = Puntos: { $scores }.
crown-log-seat-number = { $who } { $number }
crown-log-turn = { $who-person ->
    [you] Tu turno.
   *[other] Turno { $who-of }.
}
crown-log-tide = Cambió la marea: hay que voltear una carta.

## Explorar

crown-log-explores = { $who-person ->
    [you] Exploras la isla { $island }.
   *[other] { CAP($who) } explora la isla { $island }.
}
crown-log-yikes = ¡Qué susto! { $card } ({ $numbers }).
crown-log-finds = { $who-person ->
    [you] Encuentras
   *[other] { CAP($who) } encuentra
} { $card-a }, { $kind ->
    [crew] que se contrata por { $value }.
   *[other] con valor de { $value }.
}
crown-log-stops = { $who-person ->
    [you] Decides parar.
   *[other] { CAP($who) } decide parar.
}
crown-log-sunset = ¡Atardecer { $sunsets } de { $last }!

## Contratar, guardar y equipar

crown-log-not-hired = { CAP($card-the) } se queda sin contrato y espera en el centro.
crown-log-costs-too-much = { CAP($card-the) } cuesta demasiado y espera en el centro.
crown-log-hires = { $who-person ->
    [you] Contratas { $card-to }.
   *[other] { CAP($who) } contrata { $card-to }.
}
crown-log-pays = { $who-person ->
    [you] Pagas con { $card-a } ({ $value }).
   *[other] { CAP($who) } paga con { $card-a } ({ $value }).
}
crown-log-joins = { $who-person ->
    [you] { CAP($card-the) } se une a tu pelotón.
   *[other] { CAP($card-the) } se une al pelotón { $who-of }.
}
crown-log-retires = { CAP($card-the) } se retira al barco.
crown-log-retires-with = { CAP($card-the) } se retira al barco con { $carry-the }.
crown-log-stows = { $who-person ->
    [you] Guardas { $card-a } (+{ $points }).
   *[other] { CAP($who) } guarda { $card-a } (+{ $points }).
}
crown-log-carries = { CAP($member) } ahora lleva { $card-a }.
crown-log-carries-instead = { CAP($member) } ahora lleva { $card-a } en vez { $returned-of }.

## Desafíos

crown-log-raids-hand = { $who-person ->
    [you] ¡Intentas robarle una carta { $victim-to }!
   *[other] { $victim-person ->
        [you] ¡{ CAP($who) } intenta robarte una carta!
       *[other] ¡{ CAP($who) } intenta robarle una carta { $victim-to }!
    }
}
crown-log-raids-carry = { $who-person ->
    [you] ¡Intentas robarle { $card-the } { $victim-to }!
   *[other] { $victim-person ->
        [you] ¡{ CAP($who) } intenta robarte { $card-the }!
       *[other] ¡{ CAP($who) } intenta robarle { $card-the } { $victim-to }!
    }
}
crown-log-rolls = { $who-person ->
    [you] Sacas { $sum }.
   *[other] { CAP($who) } saca { $sum }.
}
crown-log-yikes-rolls = El susto saca { $sum }.
crown-log-sum = { $die } + { $skill } de Destreza = { $total }
crown-log-sum-with-boons = { $die } + { $skill } de Destreza + { $boons } de ventajas = { $total }
crown-log-passes = { $who-person ->
    [you] Pasas.
    [many] { CAP($who) } pasan.
   *[other] { CAP($who) } pasa.
}
crown-log-robber-wins = { $who-person ->
    [you] Ganas { $attack } a { $defence }.
   *[other] { CAP($who) } gana { $attack } a { $defence }.
}
crown-log-yikes-wins = El susto gana { $attack } a { $defence }.
crown-log-raid-fails = { $who-person ->
    [you] Evitas el robo, { $defence } a { $attack }.
   *[other] { CAP($who) } evita el robo, { $defence } a { $attack }.
}
crown-log-raid-ties = { $who-person ->
    [you] Evitas el robo con un empate.
   *[other] { CAP($who) } evita el robo con un empate.
}
crown-log-yikes-beaten = { CAP($card-the) } pierde { $defence } a { $attack } y va { $who-person ->
    [you] a tu barco
   *[other] al barco { $who-of }
} (+{ $points }).
crown-log-yikes-ties = { CAP($card-the) } pierde en el empate y va { $who-person ->
    [you] a tu barco
   *[other] al barco { $who-of }
} (+{ $points }).
crown-log-bonus = { $who-person ->
    [you] Tienes más sustos que nadie: +{ $bonus } mientras dure.
    [many] { CAP($who) } empatan con más sustos: +{ $bonus } mientras dure.
   *[other] { CAP($who) } tiene más sustos que nadie: +{ $bonus } mientras dure.
}
crown-log-takes = { $who-person ->
    [you] Le quitas { $card-a } { $victim-to }.
   *[other] { $victim-person ->
        [you] { CAP($who) } te quita { $card-a }.
       *[other] { CAP($who) } le quita { $card-a } { $victim-to }.
    }
}
crown-log-yikes-takes = { $victim-person ->
    [you] El susto te quita { $card-a }.
   *[other] El susto le quita { $card-a } { $victim-to }.
}
crown-log-nothing-to-take = Pero no hay nada que llevarse.

## Ventajas

crown-log-plays = { $who-person ->
    [you] Juegas { $card-a }.
   *[other] { CAP($who) } juega { $card-a }.
}
crown-log-adds-to-attacker = { $who-person ->
    [you] Juegas
   *[other] { CAP($who) } juega
} { $card-a }: +{ $amount } al ataque.
crown-log-adds-to-defender = { $who-person ->
    [you] Juegas
   *[other] { CAP($who) } juega
} { $card-a }: +{ $amount } a la defensa.
crown-log-rerolls-attacker = { $who-person ->
    [you] Juegas
   *[other] { CAP($who) } juega
} { $card-a }: el ataque vuelve a tirar.
crown-log-rerolls-defender = { $who-person ->
    [you] Juegas
   *[other] { CAP($who) } juega
} { $card-a }: la defensa vuelve a tirar.
crown-log-calls-off = { $who-person ->
    [you] Juegas
   *[other] { CAP($who) } juega
} { $card-a }: se cancela el desafío.
crown-log-readies = { $who-person ->
    [you] Juegas
   *[other] { CAP($who) } juega
} { $card-a }: { $member } puede actuar de nuevo.
crown-log-looks = { $who-person ->
    [you] Miras las islas.
   *[other] { CAP($who) } mira las islas.
}
crown-log-sees = { $who-person ->
    [you] Miras las islas: { $tops }.
   *[other] { CAP($who) } mira las islas: { $tops }.
}
crown-log-top = { $card } en la { $island }

## El final

crown-log-wins = ¡{ $who-person ->
    [you] Ganas
    [many] { CAP($who) } comparten la victoria
   *[other] { CAP($who) } gana
} con { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}!

## Honores

crown-log-honour-explorer = Alma aventurera
crown-log-honour-explorer-deeds = { $times ->
    [one] { $times } carta volteada
   *[other] { $times } cartas volteadas
}
crown-log-honour-slayer = Cazamonstruos
crown-log-honour-slayer-deeds = { $times ->
    [one] { $times } susto vencido
   *[other] { $times } sustos vencidos
}
crown-log-honour-thief = Manos de seda
crown-log-honour-thief-deeds = { $times ->
    [one] { $times } carta robada
   *[other] { $times } cartas robadas
}
crown-log-honour-victim = La peor suerte
crown-log-honour-victim-deeds = { $times ->
    [one] { $times } carta perdida
   *[other] { $times } cartas perdidas
}

crown-log-may-stow = { $who-person ->
    [you] Puedes guardar hasta { $cards }.
   *[other] { CAP($who) } puede guardar hasta { $cards }.
}
crown-log-lair = { CAP($card-the) } hace su guarida en la isla { $island }.
crown-log-enters-lair = { $who-person ->
    [you] ¡Peleas contra { $card-the } en su guarida de la isla { $island }!
   *[other] ¡{ CAP($who) } pelea contra { $card-the } en su guarida de la isla { $island }!
}
crown-log-hoard = { $who-person ->
    [you] Te quedas con su tesoro: { $cards }.
   *[other] { CAP($who) } se queda con su tesoro: { $cards }.
}
crown-log-island-opens = La isla { $island } vuelve a estar libre.
crown-log-lairs-washed-away = La marea se lleva todas las guaridas y sus tesoros.
crown-log-raids-all = { $who-person ->
    [you] ¡Intentas saquear { $victim-to }!
   *[other] { $victim-person ->
        [you] ¡{ CAP($who) } intenta saquearte!
       *[other] ¡{ CAP($who) } intenta saquear { $victim-to }!
    }
}
crown-log-plunders = { $who-person ->
    [you] Te llevas al barco: { $cards } (+{ $points }).
   *[other] { CAP($who) } se lleva al barco: { $cards } (+{ $points }).
}

## Efectos de varios pasos, y poderes

crown-log-power = { $who-person ->
    [you] Usas el poder { $card-of }.
   *[other] { CAP($who) } usa el poder { $card-of }.
}
crown-log-change-for-attacker = { $change } al ataque.
crown-log-change-for-defender = { $change } a la defensa.
crown-log-sum-less-boons = { $die } + { $skill } de Destreza − { $boons } de ventajas = { $total }
crown-log-called-off = El desafío se cancela.
crown-log-ready = { CAP($member) } puede actuar de nuevo.
crown-log-tired = { CAP($member) } empezará su próximo turno sin acción.
crown-log-discards = { $who-person ->
    [you] Descartas { $card-a }.
   *[other] { CAP($who) } descarta { $card-a }.
}
crown-log-more-flips = { $who-person ->
    [you] Puedes voltear { $flips } más.
   *[other] { CAP($who) } puede voltear { $flips } más.
}
crown-log-looks-at-some = { $who-person ->
    [you] Miras
   *[other] { CAP($who) } mira
} { $count ->
    [1] la isla { $islands }
   *[other] las islas { $islands }
}.
crown-log-swaps = { $who-person ->
    [you] Intercambias
   *[other] { CAP($who) } intercambia
} las cartas de arriba de las islas { $one } y { $other }.
crown-log-by-hand = { $who-person ->
    [you] Haces
   *[other] { CAP($who) } hace
} esto a mano: { $text }.
crown-log-moved = { CAP($card) } se mueve. Origen: { $source }; destino: { $to }.
crown-log-turned-up = { CAP($card) } va de la isla { $island } al descarte.
crown-log-sunset-stays = { CAP($card) } está arriba en la isla { $island }, y allí se queda.
crown-log-by-hand-done = { $who-person ->
    [you] Terminas el efecto a mano.
   *[other] { CAP($who) } termina el efecto a mano.
}
