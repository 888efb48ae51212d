### Las pantallas, las teclas y los comandos del juego en la terminal.

## Piezas comunes

terminal-labelled = { $label }: { $text }
terminal-noted = { $name } ({ $note })
terminal-count = { $name } { $count }
terminal-indented = { "  " }{ $text }
terminal-quotation = “{ $text }”
terminal-you = Tú
    .person = you
terminal-covered = (bot)
terminal-shows-all = … t muestra todo
terminal-level-random = al azar
terminal-level-easy = fácil
terminal-level-normal = normal
terminal-level-hard = difícil
terminal-speed-slow = lento
terminal-speed-normal = normal
terminal-speed-fast = rápido
terminal-speed-instant = sin pausa

## Antes de la partida, en la línea de comandos

terminal-error = Error: { $why }
terminal-warning = Aviso
terminal-save-left = { CAP($why) }. El archivo sigue en { $path }
terminal-earlier-save = Continuando una partida anterior: { $save }.
terminal-any-key = Presiona cualquier tecla para continuar...
terminal-no-save = { $other ->
    [yes] no hay otra partida guardada para continuar. Empieza una con: deckhands play
   *[no] no hay ninguna partida guardada para continuar. Empieza una con: deckhands play
}
terminal-no-save-of = { $other ->
    [yes] no hay otra partida guardada de { $game } para continuar. Empieza una con: deckhands play
   *[no] no hay ninguna partida guardada de { $game } para continuar. Empieza una con: deckhands play
}

## Los títulos de la pantalla completa

terminal-how-to-choose = Deckhands · flechas y Enter, un número o un clic
terminal-unofficial = No es oficial. Mar de Mentiras es de Vinicius Szabo y Bruno Zinneck (Cordilheira Games y Mind's Vision). Las cartas y reglas marcadas como de la casa son nuestras.
terminal-code = Mesa { $code }
terminal-pace = ritmo: { $speed }
terminal-paused = en pausa
terminal-connecting = Conectando...
terminal-offline = Se perdió la conexión. Tu lugar sigue guardado, y estamos reintentando...
terminal-too-small = Agranda la ventana a 80 x 24
terminal-your-move-waits = Te toca: vuelve con la tecla o
terminal-clock = { $auto ->
    [yes] { $seconds } s; w espera
   *[no] { $seconds } s
}
terminal-read-rules = Las reglas
terminal-read-cards = Las cartas
terminal-read-table = La mesa
terminal-read-log = El historial
terminal-read-link = Otro dispositivo

## La barra de teclas

terminal-key-rules = Reglas
terminal-key-cards = Cartas
terminal-key-table = Mesa
terminal-key-log = Historial
terminal-key-hint = Pista
terminal-key-speed = Ritmo
terminal-key-pause = Pausa
terminal-key-options = Opciones
terminal-key-language = Idioma
terminal-key-quit = Salir
terminal-key-back = Volver
terminal-key-down = Bajar
terminal-key-up = Subir
terminal-key-name-escape = esc
terminal-key-name-down = avpág
terminal-key-name-up = repág

## La lista de cartas

terminal-mark-printed = { "[" }impreso]
terminal-mark-partly = { "[" }impreso en parte]
terminal-mark-house = { "[" }de la casa]
terminal-legend-printed = { $mark } el reglamento lo trae completo.
terminal-legend-partly = { $mark } el reglamento trae una parte, y el resto es nuestro.
terminal-legend-house = { $mark } es nuestro, porque el reglamento no lo trae.
terminal-owners-wording = En la carta: “{ $words }”
terminal-own-cards = Estas cartas son propias de este mazo.
terminal-played-by = { $who-person ->
    [you] { $summary }; es tu carta
   *[other] { $summary }; juega { $who }
}
terminal-a-bot = el bot { $level }

## Lo que se escribe en el modo simple. La p es de "pista", y la n, de "por qué no".

terminal-letter-table = m
terminal-word-table = mesa
terminal-letter-cards = c
terminal-word-cards = cartas
terminal-letter-rules = r
terminal-word-rules = reglas
terminal-letter-why = n
terminal-word-why = por qué
terminal-letter-back = v
terminal-word-back = volver
terminal-letter-quit = s
terminal-word-quit = salir
terminal-letter-hint = p
terminal-word-hint = pista
terminal-letter-options = o
terminal-word-options = opciones
terminal-letter-language = i
terminal-word-language = idioma
terminal-letter-help = a
terminal-word-help = ayuda

## El modo simple

terminal-plain-how = Escribe un número, o bien { $uses }.
terminal-plain-for-table = { $letter } (mesa)
terminal-plain-for-cards = { $letter } (cartas)
terminal-plain-for-rules = { $letter } (reglas)
terminal-plain-for-why = { $letter } (por qué no)
terminal-plain-for-back = { $letter } (volver)
terminal-plain-for-language = { $letter } (idioma)
terminal-plain-for-quit = { $letter } (salir)
terminal-plain-hint = Escribe { $letter } para pedir una pista.
terminal-plain-options = En cualquier momento, la letra { $letter } abre las opciones.
terminal-plain-languages = Escribe { $letter } para elegir un idioma: { $names }.
terminal-plain-seats = { $game }. Orden de juego: { $seats }.
terminal-plain-note = Nota: { $text }
terminal-plain-not-now = Ahora no: { $choices }.
terminal-plain-all-open = Todas las opciones están disponibles.
terminal-plain-no-such-choice = { $typed } no es una de las opciones, que van del 1 al { $last }.
