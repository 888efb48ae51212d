### Lo que comparten los entrenadores y los bots de todos los juegos.

coach-odds = { $tenths ->
    [0] menos de 1 de cada 10 veces
    [1] como 1 de cada 10 veces
    [5] como la mitad de las veces
    [10] más de 9 de cada 10 veces
   *[other] unas { $tenths } de cada 10 veces
}

coach-wait = Esperar
coach-no-move = ahora no tienes ninguna jugada
coach-cannot-read = el entrenador no entiende esta carta: haz lo que dice
coach-no-choice = ese asiento no tenía nada que elegir en este paso
coach-no-turn = los bots siguen y siguen jugando, y tu turno no llega
coach-too-long = aquí el entrenador tarda demasiado con esta partida: descarga el registro y ejecuta: { $command }

coach-bot-random = Juega al azar.
