### Lo que dice la terminal sobre partidas guardadas, enlaces y su conexión con un servidor.

client-hint = Pista: { $move } - { $reason }
client-bot-failed = Uno de tus bots falló, y el bot normal juega por él. Al final verás por qué.
client-wrong-bots = en una partida de { $players } juegan tú y { $bots ->
        [1] 1 bot
       *[other] { $bots } bots
    }, pero nombraste { $named } bots

## Partidas guardadas

client-date = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }, { $time }
client-save-title = { $game } para { $players }, turno { $turn } ({ $date })
client-save-damaged = no se puede abrir la partida guardada el { $date }: está dañada, o es de un Deckhands más nuevo
client-cannot-delete = no se puede eliminar { $path }: { $why }
client-in-file = { $path }: { $why }
client-name-the-bots = para cargar los bots de esta partida, agrega { $option }
client-game-is-over = esta partida ya terminó; `deckhands replay` cuenta cómo fue
client-not-saving = La partida no se está guardando: { $why }.

## La despedida

client-game-saved =
    La partida quedó guardada en { $path }
    Para continuarla: { $command }
client-game-recorded =
    El registro de esta partida es { $path }
    Léelo con: deckhands replay ARCHIVO
client-record-kept = El registro de la partida { $match } es { $path }
client-record-lost = No se pudo guardar el registro de la partida { $match }: { $why }
client-come-back = Vuelve a la mesa con: { $command }
client-not-remembered = Para volver, entra de nuevo y pídele tu lugar a quien dirige la mesa.

## Enlaces y direcciones

client-not-a-server = { $typed } no es la dirección de un servidor
client-not-a-link = { $typed } no es el enlace de una mesa, que lleva un servidor y un código, como { $example }. Para abrir una mesa nueva, usa deckhands host
client-not-a-code = { $typed } no es el código de una mesa, que tiene cinco consonantes
client-link-for-a-server = eso es el enlace de una mesa, no la dirección de un servidor: usa deckhands join

## Conectar con un servidor

client-redirected = { $server } redirige a { $target }. Si confías en esa dirección, úsala en su lugar
client-not-ours = { $status ->
    [0] ningún servidor de Deckhands responde en { $server }
   *[other] ningún servidor de Deckhands responde en { $server } (la respuesta fue { $status })
}
client-cannot-send = eso no se puede enviar: { $why }
client-unreachable = no se puede conectar con { $server }: { $why }
client-why-refused = conexión rechazada
client-why-reset = el otro lado cortó la conexión
client-why-timed-out = se agotó el tiempo de espera
client-why-unknown-name = nombre o servicio desconocido
client-connection-lost = Se perdió la conexión.
client-trying-again = Reintentando...
client-connected = Volvió la conexión.
client-too-long = Eso es demasiado largo.

## En una mesa en línea

client-move-link =
    Abre esto en tu dispositivo nuevo. Quien lo abra primero se queda con tu lugar:
    { $link }
client-link-cancelled = El enlace para un dispositivo nuevo ya no funciona.
client-pack-chosen = Mazo elegido.
client-warning = Aviso: { $remark }
