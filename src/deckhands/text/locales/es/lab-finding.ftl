### Lo que encuentra la prueba de equilibrio, en cualquier juego.

## Personajes o capitanes que destacan

lab-finding-strong = { $players ->
    [any] { CAP($name-the) }
   *[other] En mesas de { $players }, { $name-the }
} es { $how ->
    [too] demasiado fuerte
    [little] un poco fuerte
   *[perhaps] fuerte, quizá demasiado
}: gana el { $wins } de sus partidas, cuando lo justo es el { $par }.
lab-finding-weak = { $players ->
    [any] { CAP($name-the) }
   *[other] En mesas de { $players }, { $name-the }
} es { $how ->
    [too] demasiado débil
    [little] un poco débil
   *[perhaps] débil, quizá demasiado
}: gana el { $wins } de sus partidas, cuando lo justo es el { $par }.
lab-finding-more-roles = { $count ->
    [one] { $role ->
        [captain] Otro capitán se aleja de lo justo, aunque menos.
       *[character] Otro personaje se aleja de lo justo, aunque menos.
    }
   *[other] { $role ->
        [captain] Otros { $count } capitanes se alejan de lo justo, aunque menos.
       *[character] Otros { $count } personajes se alejan de lo justo, aunque menos.
    }
}

## Los que no destacan

lab-finding-even = { $role ->
    [captain] Ningún capitán es claramente demasiado fuerte o débil.
   *[character] Ningún personaje es claramente demasiado fuerte o débil.
} Las diferencias pueden deberse al azar.
lab-finding-noise-for = Para { $names-the }, las diferencias pueden deberse al azar.
lab-finding-noise-for-others = Para los otros { $count }, las diferencias pueden deberse al azar.
lab-finding-unseen = Aun así, podrían alejarse de lo justo hasta un { $gap }.
lab-finding-more-games = Con más partidas se sabría.
lab-finding-many-more-games = Harían falta muchas más partidas para saberlo.

## El juego en conjunto

lab-finding-cut-off = El { $share } de las partidas se cortó tras { $turns } turnos.
lab-finding-first = { $verdict ->
    [high] Empezar ayuda
    [low] Empezar perjudica
   *[other] Empezar no marca una diferencia clara
}: quien empieza gana el { $wins } de sus partidas, cuando lo justo es el { $par }.
lab-finding-match-ups = Los duelos más desiguales: { $pairs }.
lab-finding-match-up = { $one-the } sobre { $other-the } con un { $wins }
lab-finding-length = Una partida dura { $turns } turnos, y el primer lugar cambia de manos { $changes } veces.
lab-finding-comebacks = El { $share } de quienes ganaron iba perdiendo a mitad de partida.
lab-finding-skill = Saber jugar importa: un bot de nivel “{ $one }” entre otros de nivel “{ $others }” gana el { $wins } de sus { $games } partidas, cuando la pura suerte daría el { $par }.
lab-finding-skill-unclear = No está claro que saber jugar importe: un bot de nivel “{ $one }” entre otros de nivel “{ $others }” gana el { $wins } de sus { $games } partidas, cuando la pura suerte daría el { $par }.

## Lo que hace un cambio en un mazo

lab-finding-no-change = El cambio no hizo nada: todas las partidas fueron iguales en las dos versiones.
lab-finding-no-wins = { $role ->
    [captain] Ningún capitán terminó una partida en las dos versiones, así que no se pueden comparar las victorias.
   *[character] Ningún personaje terminó una partida en las dos versiones, así que no se pueden comparar las victorias.
}
lab-finding-role-change = { $verdict ->
    [high] { CAP($name-the) } gana más
    [low] { CAP($name-the) } gana menos
   *[other] Por lo que muestran estas partidas, { $name-the } no gana ni más ni menos
}: pasa del { $before } al { $after }, una variación de { $change } puntos porcentuales.
lab-finding-card-change = { $verdict ->
    [high] { CAP($name-the) } vale más que antes
    [low] { CAP($name-the) } vale menos que antes
   *[other] { CAP($name-the) } no vale más ni menos que antes, por lo que muestran estas partidas
}: un cambio de { $change } puntos, desde { $before }.
lab-finding-use-change = { $verdict ->
    [high] { CAP($name-the) } se usa más
   *[low] { CAP($name-the) } se usa menos
}: pasa del { $before } al { $after } de sus copias, una variación de { $change } puntos porcentuales.
lab-finding-more-changes = { $count ->
    [one] En las tablas hay { $count } variación más de este tipo.
   *[other] En las tablas hay { $count } variaciones más de este tipo.
}
lab-finding-change-noise = { $role ->
    [captain] Para cualquier capitán, la variación en las victorias puede deberse al azar.
   *[character] Para cualquier personaje, la variación en las victorias puede deberse al azar.
}
lab-finding-change-noise-for-others = { $role ->
    [captain] Para los demás capitanes, la variación en las victorias puede deberse al azar.
   *[character] Para los demás personajes, la variación en las victorias puede deberse al azar.
}
lab-finding-unseen-change = { $points ->
    [one] Aun así, podría llegar a { $points } punto porcentual.
   *[other] Aun así, podría llegar a { $points } puntos porcentuales.
}
lab-finding-side-effect = { $unit ->
    [share] { $what }: del { $before } al { $after }, una variación de { $change } puntos porcentuales.
   *[number] { $what }: de { $before } a { $after }, una variación de { $change }.
}
lab-finding-after = { $old ->
    [yes] Con o sin el cambio: { $finding }
   *[no] Con el cambio: { $finding }
}
