### Los consejos de la partida guiada de cada juego, en el orden en que salen.

lesson-not-yet = Eso viene después. Por ahora, sigue el consejo.

## Mar de Mentiras

lesson-tip-lies-tell-the-truth = En cada turno anuncias un cuento y pones una carta boca abajo. Empieza con la verdad: toca Gran Hazaña y pon esa misma carta.
lesson-tip-lies-contest = Hay diez de cada carta. En el descarte hay nueve Rumores Infames, y tú tienes el décimo. ¡Tiene que ser mentira!
lesson-tip-lies-believe = Descubrir la mentira te dio 2 tripulantes. Dudar de una verdad cuesta 2, y quedan muchas Grandes Hazañas. Esta vez, créele.
lesson-tip-lies-bluff = Cada verdad suma a la cubierta, y una mentira que cuela se la lleva toda. Toca Gran Hazaña, pero pon tu Patraña.
lesson-tip-lies-you-decide = ¡Cayeron! De aquí en adelante decides tú. Se ven pocos Secretos Siniestros: ¿dudarías de este?
lesson-tip-lies-true-or-not = ¿Verdad o mentira? El descarte es tu mejor pista.
lesson-tip-lies-your-character = Lo que te da cada cuento depende de tu personaje. Elige el que más te dé, sea verdad o no.
lesson-tip-lies-goal = Gana quien junte primero 15 tripulantes. Toca a cualquier rival para ver qué hacen sus cuentos.
lesson-tip-lies-closing = Ese es todo el juego: cuenta tu cuento, vigila el descarte y atrévete a dudar.

## La Corona Hundida

lesson-tip-crown-explore = Gana quien tenga más puntos al último atardecer. Toca una isla para explorarla, y ojalá salga botín y no un susto: un monstruo.
lesson-tip-crown-flip = Un Sable va a tu mano. Tu capitán tiene Alcance 5, así que puedes voltear hasta cinco cartas. Voltea otra.
lesson-tip-crown-boon = Una ventaja: puedes jugarla después, aunque no sea tu turno. Cada carta es un riesgo, pero prueba tu suerte.
lesson-tip-crown-yikes = ¡Un susto! Cada lado suma su Destreza a un dado: pierdes 8 a 6. En un empate gana la defensa, así que suma a tu lado el Ron que brilla.
lesson-tip-crown-equip = Ganaste el empate, y el Jabalí da puntos en tu barco, más un extra por tener más sustos. Las cartas en la mano no dan, pero las equipadas sí. Equipa el Sable: es gratis.
lesson-tip-crown-one-action = El Sable suma 2 a tu Destreza. Tu capitán tiene una sola acción por turno, así que termina el turno.
lesson-tip-crown-rob = Quijada encontró un atardecer, un Cocinero que cualquiera puede contratar con cartas, y la Corona. Róbale: ¡si ganas, toda su mano es tuya!
lesson-tip-crown-robbed = La Corona va directo a tu barco, donde nadie te la puede quitar. Termina el turno.
lesson-tip-crown-lair = Los Cangrejos vencieron a Quijada, le quitaron el Ron e hicieron su guarida en la isla 3. Déjalos por ahora y explora otra isla.
lesson-tip-crown-stop = ¡Un Collar! En tu mano, un susto o un robo te lo pueden quitar. Para ya: por cada carta que no voltees puedes guardar una.
lesson-tip-crown-stow = Guarda el Collar en tu barco.
lesson-tip-crown-safe = Más puntos, a salvo para siempre. Termina el turno.
lesson-tip-crown-fight = Bajo una guarida no se voltea nada, pero puedes pelear por ella. Estos Cangrejos son débiles: toca la isla 3.
lesson-tip-crown-hoard = Los Cangrejos dan puntos en tu barco, y su tesoro va a tu mano. Termina el turno.
lesson-tip-crown-tide = Tras una ronda entera sin voltear cartas, cambia la marea: antes que nada, tienes que explorar. El próximo atardecer termina esta partida.
lesson-tip-crown-closing = Así se juega. Una partida completa dura tres atardeceres, y puedes pagar con cartas para contratar tripulantes, que también actúan. Quienes empatan con más puntos comparten la victoria.
