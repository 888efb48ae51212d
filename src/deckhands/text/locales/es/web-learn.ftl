### La partida guiada y las repeticiones.

web-learn-start-again = Empezar de nuevo
web-learn-real-game = Jugar de verdad

## Abrir una repetición

web-learn-about-records = Cada partida deja un registro, un archivo pequeño. Abre uno para verla jugada por jugada.
web-learn-open-record = Abrir un registro
web-learn-not-at-table = Este navegador no ha estado en la mesa { $code }. Pide el archivo del registro.
web-learn-bad-record = No se puede reproducir { $file }. { $reason }
web-learn-about-file = Sobre { $file }
web-learn-watch = Ver la partida
web-learn-leave-replay = Salir de la repetición

## Los controles

web-learn-step-back = Retroceder un paso
web-learn-step-on = Avanzar un paso
web-learn-play = Reproducir
web-learn-pause = Pausar
web-learn-position = Posición
web-learn-step = Paso { $step } de { $last }
web-learn-options = Punto de vista y registro
web-learn-this-replay = Esta repetición
web-learn-eyes = ¿Con los ojos de quién?
web-learn-all-cards = Todo a la vista
web-learn-download = Descargar el registro

## El informe del entrenador

web-learn-report = Informe del entrenador
web-learn-analysing = El entrenador está repasando la partida...
web-learn-chances = Probabilidad de ganar
web-learn-slips = Las jugadas que más costaron
web-learn-about-slips = Cada una está marcada en el gráfico. Su costo va en puntos de probabilidad de ganar, según lo que esa persona podía saber entonces, así que la línea puede subir ahí de todos modos.
web-learn-no-slips = El entrenador no encontró ninguna.
web-learn-slip =
    { $who }, turno { $turn }: costó { $cost ->
        [one] cerca de 1 punto
       *[other] unos { $cost } puntos
    } frente a la mejor jugada
web-learn-chose = Jugada: { $move }
web-learn-better = Mejor: { $move }
web-learn-reason = Entrenador: “{ $reason }”
web-learn-show-turn = Ver el turno { $turn }
