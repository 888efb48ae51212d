### Lo que una mesa les dice a quienes juegan.

## La línea de estado

table-your-move = Te toca.
table-paused = La partida está en pausa.
table-waits-for-players = La partida espera a que vuelva la gente.
table-bot-moves-for-you = Un bot está jugando por ti.
table-waiting-for-all = Esperando a la mesa.
table-waiting-for = Esperando { $who-to }.
table-wins = { $who-person ->
    [you] ¡Ganaste!
    [many] ¡{ CAP($who) } ganaron!
   *[other] ¡Ganó { $who }!
}

## Avisos

table-away = { $name } está ausente, y un bot juega en su lugar.
table-new-host = Ahora { $name } dirige la mesa.
table-stand-in = { $name } dirige la mesa hasta que vuelva { $host }.
table-joined = { $name } llegó a la mesa.
table-left = { $name } dejó la mesa.
table-removed = Quien dirige la mesa sacó a { $name }.
table-new-device = { $name } sigue desde otro dispositivo.
table-takes-over = { $name } toma el lugar { $seat-of }.
table-abandoned = Quien dirige la mesa dio la partida por abandonada.
table-incident-timed-out = Se te acabó el tiempo.
table-incident-lost-race = { CAP($by) } dudó antes. No pierdes nada.
table-incident-lost-draw = { CAP($by) } también dudó, y ganó el sorteo. No pierdes nada.

## Reacciones

table-reaction-ahoy = { $name }: ¡Ah del barco!
table-reaction-well-played = { $name }: ¡Bien jugado!
table-reaction-suspicious = { $name }: Algo huele mal...
table-reaction-ouch = { $name }: ¡Auch!
table-reaction-laugh = { $name }: ¡Jo, jo, jo!
table-reaction-hurry = { $name }: ¡La marea no espera!
table-says = { $name }: { $line }
