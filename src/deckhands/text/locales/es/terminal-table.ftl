### Una mesa en línea en la terminal: su sala de espera y sus menús.

## La sala de espera

terminal-table-invitation = Para entrar a la mesa: { $command }
terminal-table-code = { $reach ->
    [this-computer] El código de la mesa es { $code }. Solo funciona en la computadora del servidor: para invitar gente, usa serve con --lan.
    [home-network] El código de la mesa es { $code }. Funciona en la red del servidor.
   *[anywhere] El código de la mesa es { $code }.
}
terminal-table-unencrypted = El enlace es HTTP simple: las cartas y las claves de los lugares van sin cifrar.
terminal-table-here = { $locked ->
    [yes] En la mesa, que está cerrada: { $people }.
   *[no] En la mesa: { $people }.
}
terminal-table-is-you = tú
terminal-table-is-host = al mando
terminal-table-is-watching = mirando
terminal-table-is-sitting-out = fuera de la próxima
terminal-table-is-away = ausente
terminal-table-onlookers = { $count ->
    [1] 1 persona mirando.
   *[other] { $count } personas mirando.
}
terminal-table-tally = Victorias hasta ahora: { $wins }.
terminal-table-bots-wins = los bots { $count }
terminal-table-next = Sigue: { $match }
terminal-table-match = { $game } ({ $pack }) para { $people ->
        [1] 1 persona
       *[other] { $people } personas
    }{ $bots ->
        [0] { "" }
        [1] { " " }y 1 bot ({ $levels })
       *[other] { " " }y { $bots } bots ({ $levels })
    }.
terminal-table-levels = { $first }/{ $then }
terminal-table-in-line = Estás en la fila para la próxima partida.
terminal-table-a-host = quien dirija la mesa

## Los ajustes

terminal-table-settings = Ajustes...
terminal-table-more = Más ajustes...
terminal-table-which-setting = ¿Qué ajuste?
terminal-table-ask-setting = ¿{ $setting }?
terminal-table-several = varios
terminal-table-game = Juego
terminal-table-seats = Lugares
terminal-table-seats-auto = automático
terminal-table-seats-auto-about = Uno para cada persona, y bots para completar.
terminal-table-seats-about = Los bots ocupan los vacíos.
terminal-table-bots = Bots
terminal-table-type-pack = El archivo de un mazo, o nada para usar el de la casa:
terminal-table-roles = { $game ->
    [sunken-crown] Capitanes
   *[other] Personajes
}
terminal-table-dealt = por sorteo
terminal-table-chosen = a elección
terminal-table-chosen-about = Cada quien puede elegir.
terminal-table-hardest = Más difíciles
terminal-table-hardest-later = tras una partida
terminal-table-hardest-later-about = Los personajes más difíciles quedan fuera de la primera partida de la mesa.
terminal-table-hardest-out = fuera
terminal-table-hardest-in = incluidos
terminal-table-clocks = Reloj
terminal-table-clocks-normal = normal
terminal-table-clocks-normal-about = 60 segundos para jugar y 10 para dudar. Con un solo dispositivo, no corre.
terminal-table-clocks-slow = lento
terminal-table-clocks-slow-about = 3 minutos para jugar y 30 segundos para dudar, si se cuenta en voz alta.
terminal-table-clocks-off = sin reloj
terminal-table-clocks-off-about = Nadie tiene prisa.
terminal-table-contests = Cómo se duda
terminal-table-contest-auto = automático
terminal-table-contest-auto-about = Carrera, si dos o más personas tienen su propio dispositivo.
terminal-table-contest-race = carrera
terminal-table-contest-race-about = Vale la reacción más rápida, compensando las conexiones lentas.
terminal-table-contest-relaxed = con calma
terminal-table-contest-relaxed-about = Cada quien responde en secreto, y se sortea entre quienes dudaron.
terminal-table-speed = Ritmo de los bots
terminal-table-lock = Cerrar la mesa a gente nueva
terminal-table-unlock = Abrir la mesa a gente nueva
terminal-table-lock-about = Con la mesa cerrada, no entra nadie más.

## Dirigir una partida

terminal-table-pause = Pausar
terminal-table-go-on = Continuar
terminal-table-abandon = Abandonar la partida
terminal-table-abandon-sure = ¿Abandonar la partida?
terminal-table-abandon-warning = Termina ahora para todo el mundo, sin que nadie gane, y no se puede retomar.
terminal-table-abandon-yes = Sí, abandonarla
terminal-table-to-lobby = Sala de espera en las pantallas
terminal-table-to-lobby-about = Las pantallas grandes dejan el resultado, y muestran quién está y cómo entrar.

## Personas

terminal-table-people = Personas...
terminal-table-whom = ¿Quién?
terminal-table-watch-next = Mirar la próxima partida
terminal-table-play-next = Jugar la próxima partida
terminal-table-host = Que dirija la mesa
terminal-table-host-sure = ¿Dejar que { $name } dirija la mesa?
terminal-table-host-warning = Esa persona dirige la mesa desde ahora, y solo ella puede devolverte el mando.
terminal-table-host-yes = Sí, ceder el mando
terminal-table-remove = Sacar a { $name }
terminal-table-remove-sure = ¿Sacar a { $name } de la mesa?
terminal-table-remove-warning = Pierde su lugar y sus victorias en esta mesa.
terminal-table-remove-yes = Sí, sacar
terminal-table-bot-plays-on = Un bot sigue jugando en ese lugar.
terminal-table-hand = Darle un lugar
terminal-table-which-seat = ¿Cuál?
terminal-table-hand-seat = Donde juega { $name }
terminal-table-hand-sure = ¿Darle a { $newcomer } el lugar donde juega { $name }?
terminal-table-hand-warning = { $shut ->
    [yes] El dispositivo de { $name } pierde el acceso. { $newcomer } ve las cartas de ese lugar y sigue jugando con ellas.
   *[no] { $name } deja la partida. { $newcomer } ve las cartas de ese lugar y sigue jugando con ellas.
}
terminal-table-hand-yes = Sí, dárselo
terminal-table-new-device = Es otro dispositivo de alguien
terminal-table-whose = ¿De quién?
terminal-table-move = Dispositivo nuevo de { $name }
terminal-table-move-sure = ¿Pasar a { $name } al dispositivo de { $newcomer }?
terminal-table-move-warning = { $connected ->
    [yes] El dispositivo anterior de { $name } sigue conectado, y perderá el acceso. Quien tenga el nuevo verá sus cartas.
   *[no] El dispositivo anterior de { $name } perderá el acceso. Quien tenga el nuevo verá sus cartas.
}
terminal-table-move-yes = Sí, pasar el lugar

## Tus opciones

terminal-table-join = Entrar a la mesa
terminal-table-you = Tú...
terminal-table-your-place = Tu lugar en la mesa
terminal-table-name = Nombre: { $name }
terminal-table-type-name = Tu nombre:
terminal-table-role-dealt = por sorteo
terminal-table-role-taken = { $name } ya eligió esta carta.
terminal-table-auto-pass = { $on ->
    [yes] Pase automático: sí
   *[no] Pase automático: no
}
terminal-table-auto-pass-about = A los 3 segundos, en un desafío entre otras personas.
terminal-table-auto-end = { $on ->
    [yes] Fin de turno automático: sí
   *[no] Fin de turno automático: no
}
terminal-table-auto-end-about = A los 3 segundos, cuando no queda nada por hacer.
terminal-table-link = Cambiar de dispositivo
terminal-table-link-about = Un enlace privado lleva tu lugar al dispositivo que lo abra, una sola vez.
terminal-table-cancel-link = Cancelar el enlace sin usar
terminal-table-leave = Dejar la mesa
terminal-table-leave-sure = ¿Dejar la mesa para siempre?
terminal-table-leave-warning = Pierdes tu lugar y tus victorias en esta mesa.
terminal-table-leave-yes = Sí, dejarla

terminal-table-house-rule = { $on ->
    [yes] { $label } (regla de la casa): sí
   *[no] { $label } (regla de la casa): no
}
