### El reparto del día.

web-daily-title = Reparto del día
web-daily-of = Reparto del { $date }
web-daily-note = reparto del día
web-daily-about = Hoy todo el mundo recibe el mismo personaje, los mismos rivales y las mismas cartas. Cuenta tu primer intento, que no tiene pistas. Juégalo hasta el final para mantener tu racha, ganes o pierdas.
web-daily-earlier = Terminar tu primer intento del { $date }
web-daily-today = { $state ->
    [begun] En juego
    [done] Ya jugado hoy
   *[other] Nuevo hoy
}
web-daily-streak = { $streak ->
    [one] Racha de { $streak } día
   *[other] Racha de { $streak } días
}
web-daily-state = { $state ->
    [begun] Tu primer intento te está esperando.
    [done] Listo por hoy. A medianoche llega otro reparto.
    [abandoned] Tu primer intento ya terminó. A medianoche llega otro reparto.
   *[new] Todavía no has jugado el reparto de hoy.
}
web-daily-play = { $state ->
    [new] Jugar el reparto de hoy
    [begun] Seguir jugando
   *[other] Repetirlo para practicar
}
web-daily-not-counted = Solo cuenta el primer intento, así que este fue de práctica.
web-daily-rematch = Jugar un reparto al azar
web-daily-abandoned = La partida fue abandonada
web-daily-abandon-text = { $first ->
    [yes] Así terminan tu primer intento con este reparto y tu racha. Solo podrás repetirlo para practicar.
   *[no] Termina ahora, sin que nadie gane, y no se puede retomar.
}

web-daily-line-label = Tu resultado, para compartir
web-daily-line = { $place ->
    [1] 🏆
   *[other] ⚓
} Reparto del día de Deckhands, { $game }, { $date }. { $outcome }. 🔥 { $streak }
