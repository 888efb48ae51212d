### Por qué el entrenador de La Corona Hundida aconseja una jugada, sin mayúscula ni punto final.

## Ventajas

crown-coach-keep = tus ventajas rendirán más en otro momento
crown-coach-boon-add = así cambia el resultado, y el desafío vale más que la ventaja
crown-coach-boon-reroll = otra tirada puede cambiar el resultado, y el desafío vale más que la ventaja
crown-coach-boon-call-off = el desafío va mal, y así se acaba
crown-coach-boon-ready = tener otra acción ahora vale más que la ventaja
crown-coach-boon-stow = así aseguras esos puntos sin gastar una acción
crown-coach-boon-take = así te llevas una carta sin tirar el dado ni gastar una acción
crown-coach-boon-look = así puedes elegir la mejor isla, y ver venir un susto o un atardecer
crown-coach-set-back = no es tu pelea, pero frenar ahora { $who-to } bien vale la ventaja
crown-coach-not-your-fight = no es tu pelea, así que deja tus ventajas para una que sí lo sea
crown-coach-winning = vas ganando la tirada

## Voltear y parar

crown-coach-seen = ya viste que arriba está { $card-the }
crown-coach-seen-and-ahead = ya viste que arriba está { $card-the }, y vas ganando por { $lead }
crown-coach-ahead = vas ganando por { $lead }, y hay un { $chance } de probabilidad de que la próxima carta termine la partida
crown-coach-behind = vas perdiendo por { $gap }, y hay un { $chance } de probabilidad de que la próxima carta termine la partida
crown-coach-worth-the-risk = { $first ->
    [yes] otra carta vale el riesgo: hay un { $chance } de probabilidad de susto, y un { $risk } de perder contra uno; las islas que no has visto dan igual
   *[no] otra carta vale el riesgo: hay un { $chance } de probabilidad de susto, y un { $risk } de perder contra uno
}
crown-coach-empty-hand = { $first ->
    [yes] tu mano está vacía: hay un { $chance } de probabilidad de susto, y un { $risk } de perder contra uno; las islas que no has visto dan igual
   *[no] tu mano está vacía: hay un { $chance } de probabilidad de susto, y un { $risk } de perder contra uno
}
crown-coach-all-acted = todo tu pelotón ya actuó
crown-coach-cards-can-wait = todo tu pelotón ya actuó, y tus cartas pueden esperar un mejor momento
crown-coach-keep-the-rest = el resto te sirve más en la mano que en el barco
crown-coach-no-gain = ninguna acción compensa su riesgo
crown-coach-too-risky = tienes { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
} en la mano, y hay un { $risk } de probabilidad de voltear un susto que te venza

## Guardar y robar

crown-coach-dusk = la mano no da puntos, y hay un { $chance } de probabilidad de que la partida termine en las próximas { $flips } cartas
crown-coach-safe = { $points ->
    [one] en el barco, ningún robo ni susto te quita ese punto
   *[other] en el barco, ningún robo ni susto te quita esos { $points } puntos
}
crown-coach-rob-hand = ganas la tirada el { $chance } de las veces, y te llevas una carta que vale { NUMBER($worth, minimumFractionDigits: 1) } en promedio
crown-coach-rob-carry = ganas la tirada el { $chance } de las veces, y le quitas { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
} { $who-to }

## Contratar y equipar

crown-coach-decline = las cartas que pagarías valen más que este tripulante
crown-coach-pay = así te queda la mano más útil
crown-coach-retire-with = { $card-the } queda a salvo en el barco, con el integrante que se retira
crown-coach-replace = el nuevo integrante rendirá más de lo que cuesta
crown-coach-hire = { $turns ->
    [one] otro integrante es otra acción por turno, y te queda más o menos { $turns } turno
   *[other] otro integrante es otra acción por turno, y te quedan unos { $turns } turnos
}
crown-coach-equip = no gasta acción, y la carta equipada te suma { $value }
crown-coach-equip-draw = no gasta acción, y la carta equipada te suma { $value } y sube el Alcance
crown-coach-equip-skill = no gasta acción, y la carta equipada te suma { $value } y sube la Destreza
crown-coach-equip-both = no gasta acción, y la carta equipada te suma { $value } y sube el Alcance y la Destreza

crown-coach-stop-to-stow = { $cards ->
    [one] si paras, puedes guardar { $cards } carta donde nadie te la quita
   *[other] si paras, puedes guardar { $cards } cartas donde nadie te las quita
}
crown-coach-lair = ganas esa pelea el { $chance } de las veces, y el susto y su tesoro valen { $points }
crown-coach-plunder = ganas la tirada el { $chance } de las veces, y metes en tu barco cartas que valen { $points }

## Efectos de varios pasos, y poderes

crown-coach-boon = lo que hace ahora vale más que conservarla
crown-coach-power = ayuda ahora, y vuelve en tu próximo turno
crown-coach-choice = de todo lo que permite el efecto, esto es lo que más te da
