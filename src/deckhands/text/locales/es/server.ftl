### Lo que se lee cuando el servidor está ocupado o tiene problemas.

server-not-saving = El servidor no puede guardar por ahora, así que la partida espera.
server-saving = El servidor ya puede guardar otra vez.

## Por qué falla una solicitud, o se corta una conexión

server-table-taken = la mesa se cambió en otra parte, y se está cargando de nuevo
server-coach-failed = el entrenador se detuvo antes de terminar: vuelve a intentarlo
server-table-failed = la mesa falló, y se está cargando de nuevo
server-table-idle = la mesa estaba inactiva
server-stopping = el servidor se está deteniendo
server-not-saved = el servidor no pudo guardar eso, así que no se hizo
server-no-codes = a este servidor se le acabaron los códigos de mesa
server-cannot-read = el servidor no puede leer su base de datos
server-cannot-save = el servidor no puede guardar por ahora
server-behind = esta conexión se atrasó demasiado
server-body-cut = la solicitud no llegó completa
server-full = este servidor está lleno, con { $most ->
    [one] { $most } mesa abierta
   *[other] { $most } mesas abiertas
}
server-silence = no llegó nada en { $seconds } segundos
server-too-many-frames = una conexión puede enviar { $most } mensajes por segundo
server-other-site = las páginas de otros sitios no pueden usar este servidor, que está en { $address }
server-too-many = { $what ->
    [tables] demasiadas mesas y mazos nuevos desde tu dirección; espera un poco
    [drafts] demasiados borradores nuevos desde tu dirección; espera un poco
    [codes] demasiados códigos equivocados desde tu dirección; espera un poco
   *[requests] demasiadas solicitudes desde tu dirección; espera un poco
}
server-too-large = { $what ->
    [pack] un mazo puede pesar hasta { $most } bytes
    [record] un registro puede pesar hasta { $most } bytes
    [draft] un borrador guardado puede pesar hasta { $most } bytes
   *[body] una solicitud puede pesar hasta { $most } bytes
}

## No se puede leer lo guardado

server-table-unreadable = no se puede leer esta mesa: { $why }. Sus datos se conservan
server-match-unreadable = no se puede leer esta partida: { $why }. Sus datos se conservan
server-pack-replaced = El mazo de la casa reemplaza al de esta mesa: { $why }.
server-last-match-unreadable = No se puede leer la última partida: { $why }. Sus datos se conservan.
server-later-version = se guardó con una versión más nueva de Deckhands
server-match-missing = no se encuentra
server-moves-disagree = sus jugadas no coinciden con su mesa
server-other-rules = se jugó con las reglas de otra versión de Deckhands
server-pack-of-another-game = su mazo es de otro juego
server-pack-missing = falta su mazo

server-not-the-launcher = solo el navegador que abrió Deckhands puede hacer eso
server-no-wifi = esta computadora no está en una red doméstica, u otro programa ocupa allí el puerto { $port }
server-no-cloudflared = para eso hace falta el programa cloudflared, que se instala con `{ $command }`
server-no-tunnel = El túnel no se abrió. Revisa la conexión de esta computadora e inténtalo de nuevo. Lo último que dijo cloudflared: { $why }

server-other-tab = esta partida ahora está abierta en otra pestaña, y solo se puede jugar en una a la vez
