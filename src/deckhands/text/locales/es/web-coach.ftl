### Lo que dice el entrenador de las jugadas de quien lee.

web-coach-name = Entrenador
web-coach-for-whom = ¿Las jugadas de quién?
web-coach-best = Tu mejor jugada: turno { $turn }
web-coach-costliest = Tu jugada más cara: turno { $turn }
web-coach-cost = Le restó cerca de un { $cost }% a tu probabilidad de ganar.
web-coach-slip = Turno { $turn }
web-coach-you-chose = Elegiste “{ $move }”.
web-coach-better = Era mejor “{ $move }”.
web-coach-gain = Dejó tu probabilidad de ganar cerca de un { $gain }% más alta que “{ $move }”.
web-coach-cost-there = Tu jugada ahí le restó cerca de un { $cost }% a tu probabilidad de ganar.
web-coach-no-slips = Ninguna de tus jugadas te costó mucho. ¡Bien jugado!
web-coach-more = { $count ->
    [one] Otra jugada cara
   *[other] Otras { $count } jugadas caras
}
web-coach-how-judged = Cada jugada se juzga según lo que podías saber entonces, así que la mala suerte no es un error.
web-coach-whole-report = El informe completo
web-coach-others = El resto de la mesa
web-coach-show-others = Repasar también sus jugadas

web-coach-try-again = Reintentar desde aquí
web-coach-retry-tip = El turno { $turn }, otra vez. Lo que no podías saber se reparte de nuevo.
web-coach-wait = Esperar sin jugar nada
web-coach-once-more = Probar otra vez
web-coach-play-on = Seguir jugando
web-coach-leave = Listo
web-coach-retry-over = Fue una práctica, así que no va a tu bitácora.
web-coach-verdict-title = { $verdict ->
    [same] La misma jugada
    [sound] Una buena jugada
    [better] Mejor que antes
    [worse] Peor que antes
   *[alike] Casi igual
}
web-coach-verdict = { $verdict ->
    [same] { $cost ->
        [0] Es lo que elegiste en la partida, y es una buena jugada.
       *[other] Es lo que elegiste en la partida. Le resta cerca de un { $cost }% a tu probabilidad de ganar.
    }
    [sound] { $before ->
        [0] Tu nueva elección es buena, igual que la anterior.
       *[other] ¡Bien visto! La elección anterior le restó cerca de un { $before }% a tu probabilidad de ganar. Esta no te cuesta nada.
    }
   *[other] { $before ->
        [0] Tu nueva elección le resta cerca de un { $cost }% a tu probabilidad de ganar, y la anterior era buena.
       *[other] Tu nueva elección le resta cerca de un { $cost }% a tu probabilidad de ganar, y la anterior le restó cerca de un { $before }%.
    }
}
web-coach-this-time = Esta vez: “{ $move }”.
web-coach-last-time = En la partida: “{ $move }”.
web-coach-would = El entrenador elegiría “{ $move }”.
web-coach-not-luck = El entrenador juzga la elección, y no cómo salieron las cartas.
