### Lo que un informe de equilibrio dice de una carta que cambió, es nueva o está desequilibrada.

## Encabezados y etiquetas

lab-card-baseline = { $baseline ->
    [checked] En comparación con la última versión que probaste.
    [start] En comparación con las cartas con las que empezó este borrador.
   *[house] En comparación con el mazo de la casa.
}
lab-card-status = { $status ->
    [changed] carta cambiada
    [new] carta nueva
   *[same] destaca
}
lab-card-before = Antes
lab-card-after = Después
lab-card-other-changes = Otros cambios
lab-card-wins = Victorias
lab-card-worth = Valor para quien la encuentra
lab-card-used = Cuánto se usa
lab-card-line = { $label }: { $text }

## Veredictos

lab-card-off = { $sure ->
    [yes] Está claro que
   *[no] Probablemente
} { $name-the } vale { $side ->
    [high] demasiado
   *[low] demasiado poco
} para una carta de su tipo.
lab-card-not-off = { $verdict ->
    [fair] { CAP($name-the) } es una carta equilibrada.
    [high] { CAP($name-the) } podría ser una carta demasiado buena, pero harían falta más partidas para saberlo.
    [low] { CAP($name-the) } podría ser una carta demasiado mala, pero harían falta más partidas para saberlo.
    [noise] Son muy pocas partidas para saber si { $name-the } es una carta equilibrada.
   *[unclear] { CAP($name-the) } parece una carta equilibrada, por lo que muestran estas partidas.
}
lab-card-dead = { CAP($name-the) } puede ser peso muerto: solo se usa el { $used } de sus copias, y no vale más que la mayoría.
lab-card-old-fault = Ya era así antes del cambio.
lab-card-unrated = No se puede evaluar { $name-the }: salió muy poco, o hay muy pocas cartas de su tipo.
lab-card-unplayed = { CAP($name-the) } no salió en ninguna partida terminada.

## Cifras

lab-card-by-wins = Gana el { $wins } de sus partidas, cuando lo justo es el { $par }.
lab-card-by-worth = Encontrar esta carta, en vez de una promedio, suma { $worth } puntos a la diferencia final con los rivales. Para su tipo, lo justo va de { $low } a { $high }.
lab-card-by-use = Se usa el { $used } de sus copias.

## Números cercanos

lab-card-try = Prueba con esto: “{ $text }”
lab-card-outcome = { $outcome ->
    [fixes] Queda claramente más cerca de lo justo, y parece bastar.
   *[helps] Queda claramente más cerca de lo justo, pero quizá no baste.
}
lab-card-fresh = En { $games } repartos nuevos, jugados con las dos versiones, { $table ->
    [roles] sus victorias cambiaron { $change } puntos porcentuales
    [uses] su uso cambió { $change } puntos porcentuales
   *[cards] su valor cambió { $change } puntos
}.
lab-card-no-advice = { $outcome ->
    [stopped] La prueba terminó antes de acabar de probar números cercanos.
    [no-numbers] No tiene ningún número que probar, así que necesita otro tipo de cambio.
   *[none] No se pudo comprobar que ayude ningún número cercano, de un total de { $tried }. Quizá haga falta otro tipo de cambio, o más partidas.
}
