### La página de inicio, y las formas de entrar a una mesa.

## El inicio

web-home-motto = Dos juegos de cartas piratas, sin crear cuenta.
web-home-players = De { $least } a { $most } personas
web-home-players-and-record = De { $least } a { $most } personas. Contra los bots has ganado { $won } de { $played }.
web-home-play-bots = Jugar con bots
web-home-host = Abrir una mesa
web-home-learn = Aprender
web-home-join-a-table = Entrar a una mesa
web-home-join-with-code = Entra con un código
web-home-join = Entrar
web-home-own-cards = Tus cartas
web-home-big-screen = Pantalla grande
web-home-open-record = Abrir un registro

## La lista de tus mesas

web-home-latest-game = Tu última partida
web-home-other-games = Tus otras partidas
web-home-finished = Terminó: { $game }
web-home-go-back = Volver a { $game }
web-home-a-table = una mesa
web-home-when = { $date }, mesa { $code }
web-home-forget = Olvidar la mesa { $code }
web-home-forget-title = ¿Olvidar la mesa { $code }?
web-home-forget-text = { $notes }. Este navegador pierde para siempre su lugar allí, con la partida y su repetición. Solo quien dirige esa mesa, si está en ella, podría devolverte el lugar.
web-home-forget-yes = Sí, olvidarla
web-home-forget-no = Conservarla

## Notas sobre una de esas mesas

web-home-as = como { $role }
web-home-with = con { $names }
web-home-against-bots = contra bots
web-home-in-lobby = en la sala de espera
web-home-turn = turno { $turn }
# Sin verbo, porque $names puede ser "tú".
web-home-won = { $count ->
    [one] victoria: { $names }
   *[other] victoria compartida: { $names }
}
web-home-you = tú
web-home-you-won = ganaste

## Un llamado de una mesa, en otra página

web-home-table = Mesa { $code }
web-home-call-playing = Mesa { $code }: tu partida está en marcha, y un bot juega por ti mientras no estás.
web-home-call-waiting = { $count ->
    [one] Mesa { $code }: { $names } espera a que empieces.
   *[other] Mesa { $code }: { $names } esperan a que empieces.
}
web-home-call-go = Ir a la mesa
web-home-call-ignore = Ahora no

## Abrir una mesa

web-home-host-title = Abrir una mesa de { $game }
web-home-your-name = Tu nombre
web-home-open-table = Abrir la mesa

## Entrar con un enlace o un código

web-home-people-there = { $count ->
    [one] Hay { $count } persona en la mesa { $code }.
   *[other] Hay { $count } personas en la mesa { $code }.
}
web-home-late = La partida ya empezó, y puedes jugar la próxima.
web-home-take-seat = Tomar asiento
web-home-watch = Solo mirar
web-home-locked = Esta mesa está cerrada a gente nueva.
web-home-move-title = Trae tu lugar aquí
web-home-move-text = Este enlace trae un lugar de la mesa { $code } a este navegador. El dispositivo anterior lo pierde, y el enlace deja de funcionar.
web-home-move = Traer mi lugar
web-home-move-not = Ir a la mesa sin traerlo
web-home-ashore = En tierra firme
web-home-join-again = Volver a entrar

## El código para una pantalla grande

web-home-big-screen-text = Muestra una mesa en una TV o una laptop, para que la vea todo el mundo. Nunca se ve una mano.
web-home-big-screen-code = Código de la mesa
web-home-big-screen-show = Mostrar

web-home-solo-title = Preparar una partida con bots
web-home-solo-players = Jugadores
web-home-solo-seats = { $seats } jugadores
