### La prueba de equilibrio: sus números, sus rechazos y lo que dice de sí misma.

## Números

lab-decimal = { $places ->
    [1] { NUMBER($number, minimumFractionDigits: 1, useGrouping: 0) }
    [2] { NUMBER($number, minimumFractionDigits: 2, useGrouping: 0) }
   *[other] { NUMBER($number, useGrouping: 0) }
}
lab-exact = { NUMBER($number, maximumFractionDigits: 10, useGrouping: 0) }
# Sin separador de miles: en media América Latina, "1.200" se lee como un decimal.
lab-count = { NUMBER($number, useGrouping: 0) }
lab-percent = { $number }%
lab-plus = +{ $number }
lab-interval = { $low } a { $high }
lab-no-interval = muy pocas partidas
lab-estimate = { $figure } ({ $interval })

## Nombres

lab-level = { $level ->
    [random] al azar
    [easy] fácil
    [normal] normal
    [hard] difícil
   *[other] { $level }
}
lab-told-apart = { $name } ({ $by })
    .the = { $name-the } ({ $by })
    .of = { $name-of } ({ $by })
    .to = { $name-to } ({ $by })

## Sobre una prueba

lab-played = Los bots de nivel “{ $level }” jugaron { $games ->
    [one] { $games } partida
   *[other] { NUMBER($games, useGrouping: 0) } partidas
} en mesas de { $players }, con la semilla { $seed }.
lab-played-both = Los bots de nivel “{ $level }” jugaron { $games ->
    [one] { $games } partida
   *[other] { NUMBER($games, useGrouping: 0) } partidas
} de cada versión, con los mismos repartos, en mesas de { $players }, con la semilla { $seed }.
lab-stopped = La prueba se detuvo antes de llegar al total de { $games }.
lab-out-of-time = No dio tiempo para más.
lab-try-it = La gente juega distinto, así que comprueba en una mesa de verdad lo que encuentres.

## En qué difieren dos versiones de un mazo

lab-change = { $what }: { $before } → { $after }
lab-change-text = { NO_STOP($text) }
lab-change-left-out = { CAP($name-the) } sale del mazo
lab-change-new = { CAP($name-the) } entra al mazo

## Rechazos

lab-server-busy = el servidor está ocupado con otras personas: vuelve a intentarlo en un minuto
lab-queue-full = hay demasiados mazos esperando su prueba: vuelve a intentarlo en unos minutos
lab-check-failed = la prueba falló, quizá por falta de tiempo o de memoria: intenta con { "deckhands lab" }
