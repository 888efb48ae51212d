### Los menús de la terminal.

## Cualquier menú

terminal-menu-back = ← Volver
terminal-menu-barred = { $choice } (ahora no)
terminal-menu-no = No
terminal-menu-which-language = ¿Qué idioma?

## Preparar una partida

terminal-menu-which-game = ¿Qué juego?
terminal-menu-seats = De { $least } a { $most } personas; los bots ocupan los demás lugares.
terminal-menu-new-game = Empezar una partida nueva
terminal-menu-players = Lugares: { $count }
terminal-menu-how-many = ¿Cuántos lugares, contando el tuyo?
terminal-menu-count = { $count } lugares
terminal-menu-your-role = Tu { $role }: { $name }
terminal-menu-which-role = ¿Con qué { $role } juegas?
terminal-menu-at-random = por sorteo
terminal-menu-hardest = { $game ->
        [sunken-crown] Capitanes más difíciles
       *[other] Personajes más difíciles
    }: { $out ->
        [yes] fuera
       *[no] incluidos
    }
terminal-menu-hardest-about = En la primera partida conviene dejarlos fuera.
terminal-menu-bots = Bots: { $levels }
terminal-menu-which-bots = ¿Qué tan bien juegan los bots?
terminal-menu-pack = Mazo: { $pack }
terminal-menu-pack-about = Juega con tus propias cartas.
terminal-menu-type-pack = La ruta del archivo de un mazo, o nada para usar el de la casa:
terminal-menu-seed = Semilla: { $seed }
terminal-menu-no-seed = ninguna
terminal-menu-seed-about = Con una semilla, la partida se puede repetir.
terminal-menu-type-seed = Un número entero, o nada para que cada partida sea distinta:
terminal-menu-bad-seed = una semilla es un número entero, no { $typed }

## Partidas guardadas

terminal-menu-resume = Continuar una partida guardada ({ $count })
terminal-menu-which-save = ¿Qué partida guardada?
terminal-menu-delete = Eliminar una...
terminal-menu-delete-which = ¿Cuál eliminas?
terminal-menu-delete-sure = ¿Eliminar { $save }?
terminal-menu-delete-warning = No se podrá continuar ni recuperar.
terminal-menu-delete-yes = Sí, eliminarla

## Antes y después de una partida

terminal-menu-start = Empezar la partida
terminal-menu-start-when-ready = Empieza cuando haya llegado todo el mundo.
terminal-menu-host-starts = { CAP($host) } empieza la partida.
terminal-menu-read-rules = Leer las reglas
terminal-menu-read-cards = Ver las cartas
terminal-menu-look-over = Ver la mesa
terminal-menu-play-again = Jugar de nuevo
terminal-menu-another = ¿Otra partida?
terminal-menu-host-starts-another = { CAP($host) } puede empezar otra partida.
terminal-menu-open-options = Opciones...
terminal-menu-quit = Salir
terminal-menu-quit-about = El registro de esta partida queda guardado.

## Durante una partida

terminal-menu-options = Opciones
terminal-menu-back-to-game = Volver a la partida
terminal-menu-you-are-away = Estás ausente, así que un bot juega por ti.
terminal-menu-i-am-back = Ya volví
terminal-menu-pause-and-play = Pausar y jugar
terminal-menu-play-now = Jugar ahora
terminal-menu-play-on = Seguir hasta que me toque
terminal-menu-watch-one = Ver una jugada

## Pagar

terminal-menu-price = { $move } por { $price }.
terminal-menu-paid = Llevas { $sum }.
terminal-menu-pay-with = ¿Con qué carta pagas?
terminal-menu-left-to-pay = { $left ->
    [0] Con eso alcanza.
    [1] Todavía faltaría 1.
   *[other] Todavía faltarían { $left }.
}
