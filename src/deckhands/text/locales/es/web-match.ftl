### Las pantallas de una partida, en cualquiera de los juegos.

web-match-you = tú

## La barra de arriba

web-match-menu = Menú
web-match-rules = Reglas y cartas
web-match-log = Historial
web-match-your-move = Te toca.
web-match-true-or-lie = ¿Verdad o mentira?
web-match-your-move-named = { $name }, te toca.
web-match-true-or-lie-named = { $name }, ¿verdad o mentira?
web-match-turn-of = { $you ->
    [yes] Tu turno.
   *[no] Juega { $who }.
}
web-match-sending = Enviando...
web-match-reminder = Te toca
web-match-tab = ¡Te toca!

## Etiquetas en un lugar

web-match-away = Ausente
web-match-wins = Victoria

## Para lectores de pantalla

web-match-has-turn = Tiene el turno.
web-match-seconds =
    { $seconds ->
        [one] segundo restante
       *[other] segundos restantes
    }
web-match-dock = Tus cartas y jugadas
web-match-every-move = Todas las jugadas
web-match-narrator = Lo que pasa
web-match-trend = { $name }: de { $first } a { $last }

## Hacer una jugada

web-match-back = Volver
web-match-do-it = Confirmar
web-match-not-yet = Todavía no
web-match-hint = Una pista
web-match-thinking = Pensando...
web-match-to-table = Volver a la mesa
web-match-follow-hint = Hacer eso

## El menú

web-match-table = Mesa { $code }
web-match-reactions = Di algo
web-match-react-ahoy = ¡Ah del barco!
web-match-react-well-played = Bien jugado
web-match-react-suspicious = Algo huele mal
web-match-react-ouch = ¡Auch!
web-match-react-laugh = ¡Jo, jo, jo!
web-match-react-hurry = Apúrate
web-match-sound = Sonido y vibración
web-match-may-sleep = Esta página no puede mantener tu pantalla encendida, así que quizá se apague. Tu lugar sigue guardado.
web-match-people = Personas
web-match-invite = Invitar gente
web-match-settings = Ajustes
web-match-pause = Pausar la partida
web-match-go-on = Continuar
web-match-abandon = Abandonar la partida
web-match-abandon-title = ¿Abandonar la partida?
web-match-abandon-text = Termina ahora para todo el mundo, sin que nadie gane, y no se puede retomar. Ustedes vuelven a la sala de espera.
web-match-abandon-yes = Sí, abandonarla
web-match-abandon-no = Seguir jugando
web-match-leave = Inicio (conservas tu lugar)

## En lugar de tus cartas

web-match-paused = En pausa
web-match-host-goes-on = { CAP($host) } puede continuar la partida.
web-match-bot-plays = Un bot juega por ti
web-match-bot-plays-for = Un bot juega por { $name }
web-match-come-back = Ya volví
web-match-watching = Estás mirando.
web-match-in-line = Estás en la fila para la próxima partida.

## Un dispositivo que comparten varias personas

web-match-pass-to = Pásaselo a { $name }
web-match-i-am = Soy { $name }
web-match-look = ¿Quieres ver tus cartas?
web-match-tap-elsewhere = Para que no se vea una mano por error, toca primero en otra parte.
web-match-cover = Tapar mis cartas
web-match-hand-back = Devolverlo
web-match-side = Lado de { $name }
web-match-side-or-boon = Lado de { $name }. Una ventaja de:
web-match-or-boon = O una ventaja de:

## El final

web-match-standings = Posiciones
web-match-summary = Resumen
web-match-show-summary = Ver el resumen
web-match-scores = { CAP($unit) }, turno a turno
web-match-first-turn = Turno 1
web-match-tally = Victorias en esta mesa: { $wins }.
web-match-tally-bots = los bots { $wins }
web-match-look-over = Ver la mesa
web-match-to-result = Volver al resultado
web-match-rematch = Revancha
web-match-host-rematches = { CAP($host) } puede empezar la revancha.
web-match-replay = Repetición
web-match-lobby = Sala de espera

web-match-you-as = Tú: { $role }
web-match-last-change = Último cambio:
web-match-glance-lost = Desde tu turno: perdiste { $loot } ante { $takers }.
web-match-glance = Desde tu turno: { $changes }.
web-match-line = Escribe algo breve
web-match-say = Enviar
web-match-says = { $who }: { $line }
web-match-muting = Silenciar a alguien
web-match-mute = Silenciar a { $name }
web-match-mute-bots = Silenciar a los bots
