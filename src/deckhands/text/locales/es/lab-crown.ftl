### Lo que un informe de equilibrio agrega para La Corona Hundida.

## Conclusiones

lab-crown-finding-loot = En puntos por encima de una carta promedio, el mejor botín de estas partidas fue { $best-the }, con { $best_points }, y el peor fue { $worst-the }, con { $worst_points }.
lab-crown-finding-dead = Posible peso muerto, por usarse menos de 1 de cada 20 veces y no valer más que la mayoría: { $cards }.
lab-crown-many-cards = { $count } cartas
lab-crown-finding-never = Los bots casi nunca eligen { $choices }.
lab-crown-finding-choices = En una partida, cada pelotón deja de explorar antes de tiempo { $stops } veces, roba de una mano { $robs } veces y contrata { $hires } veces.

## Decisiones

lab-crown-choice-explore = explorar
lab-crown-choice-stop = dejar de explorar antes de tiempo
lab-crown-choice-rob-hand = robar de una mano
lab-crown-choice-rob-carry = robar un objeto
lab-crown-choice-hire = contratar
lab-crown-choice-equip = equipar
lab-crown-choice-boon = jugar una ventaja

## Los títulos de las tablas, y sus notas

lab-crown-cards = Cuánto vale cada carta
lab-crown-cards-note = Cuántos puntos más le saca al resto de la mesa quien la encuentra, frente a una carta promedio. Solo cuentan las volteadas a ciegas, así que encontrarla es pura suerte. En un tripulante, es lo que vale la oportunidad de contratarlo.
lab-crown-hires = Cuánto vale cada contratación
lab-crown-hires-note = Cuántos puntos más le saca al resto de la mesa quien contrata, frente a una contratación promedio. Los tripulantes caros parecen mejores de lo que son, porque a quien puede pagarlos ya le iba bien.
lab-crown-uses = Cuánto se usa cada carta
lab-crown-uses-note = Qué parte de sus copias volteadas se contrata, se equipa o se juega en esa partida. Guardar una carta no es usarla.
lab-crown-points = De dónde salen los puntos
lab-crown-choices = Decisiones por partida
lab-crown-choices-note = De cada pelotón.

## Los encabezados de las columnas

lab-crown-heading-card = Carta
lab-crown-heading-kind = Tipo
lab-crown-heading-source = Origen
lab-crown-heading-whose = De quién
lab-crown-heading-choice = Decisión

## Los nombres de las filas

lab-crown-kind-crew = tripulante
lab-crown-kind-carry = objeto
lab-crown-kind-boon = ventaja
lab-crown-kind-yikes = susto
lab-crown-kind-sunset = atardecer
lab-crown-points-carry = Objetos guardados
lab-crown-points-boons = Ventajas guardadas
lab-crown-points-yikes = Sustos vencidos
lab-crown-points-carried = Objetos equipados
lab-crown-points-bonus = Bono de sustos
lab-crown-points-winners = Quienes ganaron
lab-crown-points-others = El resto

lab-crown-choice-lair = pelear en una guarida
lab-crown-choice-plunder = saquear a un miembro
lab-crown-finding-plunder = En una partida, cada persona deja de explorar antes de tiempo { $stops } veces, saquea { $robs } veces y contrata { $hires } veces.
