### Las razones del entrenador en Mar de Mentiras, sin mayúscula ni punto final.

## Contar cartas

lies-coach-number = { $count ->
    [0] cero
    [1] uno
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] once
   *[12] doce
}
lies-coach-in-sight = { $cards-gender ->
    [feminine] { $count ->
        [0] no se ve ninguna
        [one] se ve una
       *[other] se ven { $some }
    } de las
   *[masculine] { $count ->
        [0] no se ve ninguno
        [one] se ve uno
       *[other] se ven { $some }
    } de los
} { $every } { $cards }
lies-coach-discarded = en el descarte { $cards-gender ->
    [feminine] { $count ->
        [0] no hay ninguna
        [one] hay una
       *[other] hay { $some }
    } de las
   *[masculine] { $count ->
        [0] no hay ninguno
        [one] hay uno
       *[other] hay { $some }
    } de los
} { $every } { $cards }

## Para dudar

lies-coach-all-in-sight = ya se ven { $cards-gender ->
    [feminine] las
   *[masculine] los
} { $every } { $cards }, así que tiene que ser mentira
lies-coach-lie-would-win = { $who } gana si miente y le creen, y es mentira { $odds }
lies-coach-unlikely-but-loot = no suele ser mentira ({ $odds }), pero una mentira se llevaría { $crew } de la cubierta
lies-coach-unlikely-but-free = no suele ser mentira ({ $odds }), pero si nunca dudas, mentirte sale gratis
lies-coach-habitual-liar = { $who } miente una y otra vez, así que es mentira { $odds }
lies-coach-many-in-sight = { $seen }, así que es mentira { $odds }
lies-coach-likely-and-loot = es mentira { $odds }, y una mentira se llevaría { $crew } de la cubierta
lies-coach-likely-and-costly = es mentira { $odds }, y si la descubres, { $who } pierde el efecto además de los tripulantes

## Para creer

lies-coach-known-card = sabes que { $who } tenía { $tale-a }, así que es verdad { $odds }
lies-coach-seldom-lies = { $who } casi no ha mentido, así que es verdad { $odds }
lies-coach-leave-to-others = bien puede ser mentira, pero dudar ayuda a toda la mesa, así que deja que se arriesgue alguien más
lies-coach-would-hand-game = es verdad { $odds }, y si dudas y te equivocas, le regalas la partida { $who-to }
lies-coach-need-your-crew = bien puede ser mentira, pero no te conviene arriesgar { $crew } para frenarla
lies-coach-few-in-sight = { $count ->
    [0] { $seen }, y es verdad { $odds }
   *[other] solo { $seen }, y es verdad { $odds }
}
lies-coach-wrong-contest-costs = es verdad { $odds }, y dudar en vano te cuesta { $crew }

## Para decir la verdad, o apuntar una carta revelada

lies-coach-truth-wins = es verdad, y con eso ganas la partida
lies-coach-truth-is-safe = no tiene riesgo, y mentir no daría mucho más
lies-coach-truth-draws-contest = alguien dudará { $odds }, y entonces la verdad te da { $count ->
    [one] { $count } tripulante
   *[other] { $count } tripulantes
} más
lies-coach-best-placed = es lo que te deja en mejor posición

## Para mentir

lies-coach-nobody-contests = a nadie le alcanzan los tripulantes para dudar, así que puedes mentir sin riesgo
lies-coach-must-lie = con ninguna de las dos cartas puedes decir la verdad, y deberían creerte { $odds }
lies-coach-lie-wins = con esta mentira ganas la partida si te creen, y deberían creerte { $odds }
lies-coach-lie-takes-loot = una mentira se lleva { $crew } de la cubierta, y deberían creerte { $odds }
lies-coach-few-discarded = { $seen }, así que deberían creerte { $odds }
lies-coach-worth-the-risk = el efecto vale el riesgo, y deberían creerte { $odds }
lies-coach-caught-but-poor = { $count ->
    [0] es probable que te descubran, pero no tienes tripulantes que perder
    [one] es probable que te descubran, pero solo tienes { $count } tripulante que perder
   *[other] es probable que te descubran, pero solo tienes { $count } tripulantes que perder
}
lies-coach-caught-but-loot = es probable que te descubran, pero si no, te llevas { $crew } de la cubierta
lies-coach-caught-but-keep = es probable que te descubran, pero te guardas { $card-a } para un mejor momento
lies-coach-caught-but-pays = es probable que te descubran, pero si no, ganas más que con la verdad

## Se suman a otra razón

lies-coach-sets-back = { $reason }; de paso, frenas { $who-to }, tu rival más fuerte
lies-coach-close-call = { $reason }. La diferencia es poca, así que varía tu juego
