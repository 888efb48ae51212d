### La sala de espera de una mesa.

## La página

web-lobby-the-host = quien dirige la mesa
web-lobby-start = Empezar la partida
web-lobby-company = { $people ->
    [one] { $people } persona
   *[other] { $people } personas
}
web-lobby-company-with-bots = { $people ->
    [one] { $people } persona
   *[other] { $people } personas
} y { $bots ->
    [one] { $bots } bot
   *[other] { $bots } bots
}
web-lobby-waiting = Esperando a que { $host } empiece.
web-lobby-settings = Ajustes
web-lobby-invite = Invitar gente
web-lobby-at-table = En la mesa
web-lobby-rules = Reglas y cartas
web-lobby-last-result = Último resultado

## Invitar

web-lobby-qr = Código QR del enlace de la mesa
web-lobby-sign-locked = Mesa cerrada
web-lobby-sign-site = En { $site }, escribe
web-lobby-sign-table = Mesa
web-lobby-link = Enlace de la mesa
web-lobby-not-encrypted = Este enlace no está cifrado: quien pueda espiar esta red puede ver las cartas y ocupar un lugar.
web-lobby-link-fails = ¿No abre el enlace?
web-lobby-other-addresses = Prueba las otras direcciones de esta computadora
web-lobby-only-here = Solo esta computadora puede entrar a la mesa
web-lobby-lan = Para que entre más gente, ejecuta { $command } en esta computadora y usa el navegador que abra, o inicia el servidor con { $option }.
web-lobby-elsewhere = Gente que está lejos
web-lobby-elsewhere-text = Hace falta una dirección en internet. Quien ejecuta Deckhands obtiene una al iniciarlo con { $command }.
web-lobby-tv = Mostrar en una pantalla grande
web-lobby-tv-address = En una TV, abre { $address }
web-lobby-tv-tab = Abrir en otra pestaña

## Las personas

web-lobby-bot = { $level ->
    [random] Bot al azar
    [easy] Bot fácil
    [normal] Bot normal
    [hard] Bot difícil
   *[other] Bot { $level }
}
web-lobby-onlookers = { $count ->
    [one] Hay { $count } pantalla más mirando.
   *[other] Hay { $count } pantallas más mirando.
}
web-lobby-choose-role = { $game ->
    [sunken-crown] Elige tu capitán
   *[other] Elige tu personaje
}
web-lobby-add-bot = Agregar un bot
web-lobby-remove-bot = Quitar un bot
web-lobby-add-player = Alguien más en este dispositivo
web-lobby-name = Nombre
web-lobby-add = Agregar

## Notas bajo el nombre de una persona. Van sin verbo, porque pueden seguir a "tú".

web-lobby-note-you = tú
web-lobby-note-device = en este dispositivo
web-lobby-note-host = al mando
web-lobby-note-stand-in = al mando por ahora
web-lobby-note-watching = mirando
web-lobby-note-sits-out = fuera de la próxima
web-lobby-note-dealt-in = ausente, pero con lugar
web-lobby-note-away = ausente
web-lobby-note-wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}

## El diálogo de una persona

web-lobby-role = { $game ->
    [sunken-crown] Capitán
   *[other] Personaje
}
web-lobby-deal-me-one = Por sorteo
web-lobby-rename = Cambiar
web-lobby-plays = Jugar la próxima partida
web-lobby-auto-pass = Pasar automáticamente en desafíos ajenos
web-lobby-auto-end = Terminar el turno cuando no quede nada por hacer
web-lobby-pass-host = Que dirija la mesa
web-lobby-pass-host-title = ¿Dejar que { $name } dirija la mesa?
web-lobby-pass-host-text = Esa persona elegirá el juego y empezará las partidas. Solo ella podrá devolverte el mando.
web-lobby-pass-host-yes = Sí, ceder el mando
web-lobby-leave = Dejar la mesa
web-lobby-leave-title = ¿Dejar la mesa para siempre, como { $name }?
web-lobby-leave-yes = Sí, dejarla
web-lobby-remove = Sacar de la mesa
web-lobby-remove-title = ¿Sacar a { $name } de la mesa?
web-lobby-remove-yes = Sí, sacar
web-lobby-remove-bot-plays = Un bot ocupa su lugar el resto de la partida.
web-lobby-remove-text = Se borran el lugar y las victorias de { $name } en esta mesa.

## Llevar tu lugar a otro dispositivo

web-lobby-move = Cambiar de dispositivo
web-lobby-move-text = Un enlace privado lleva el lugar, las cartas y las victorias de { $name } al dispositivo que lo abra. Sirve una sola vez, y también puedes guardarlo por si este dispositivo se apaga. No se lo muestres a nadie.
web-lobby-move-only-here = Solo esta computadora puede entrar a la mesa, así que el enlace solo sirve en otro navegador de aquí.
web-lobby-move-unused = Tienes un enlace sin usar. Uno nuevo lo reemplaza.
web-lobby-move-make = Crear mi enlace
web-lobby-move-make-new = Crear otro enlace
web-lobby-move-cancel = Cancelar el enlace
web-lobby-move-link = Tu enlace privado
web-lobby-move-qr = Código QR de tu enlace privado
web-lobby-move-scan = Escanéalo con el dispositivo nuevo, o envíate el enlace.
web-lobby-move-how = ¿Ya estás en esta mesa con otro dispositivo?
web-lobby-move-how-link = En ese dispositivo, toca tu nombre (en una partida: Menú y luego Personas), elige “Cambiar de dispositivo” y abre aquí su enlace o su código QR.
web-lobby-move-how-host = Si no lo tienes, entra con tu nombre y pídele tu lugar a quien dirige la mesa. Un nombre nunca basta para ver una mano.

## Para quien llega durante una partida

web-lobby-lost-ask = ¿Es tuyo uno de los lugares vacíos? Pídeselo a { $host }.
web-lobby-lost-nobody = ¿Es tuyo uno de los lugares vacíos? No hay nadie de esta partida que pueda dártelo, así que solo se recupera con un enlace de tu dispositivo anterior.
web-lobby-end = Empezar otra partida
web-lobby-end-title = ¿Terminar esta partida?
web-lobby-end-text = Termina para todo el mundo, sin que nadie gane, y la mesa vuelve a la sala de espera para empezar otra.
web-lobby-end-yes = Sí, terminarla

## Darle a $newcomer el lugar de $name

web-lobby-hand = Darle un lugar
web-lobby-same = Es el dispositivo nuevo de alguien
web-lobby-whose = ¿De quién?
web-lobby-here-now = está aquí
web-lobby-is-here = { $name } está en la mesa ahora mismo.
web-lobby-all-told = Se le avisa a toda la mesa.
web-lobby-hand-title = ¿Darle a { $newcomer } el lugar de { $name }?
web-lobby-hand-text = { $newcomer } ve las cartas de ese lugar y sigue jugando con ellas.
web-lobby-hand-watches = { $name } se queda mirando.
web-lobby-hand-stays-host = { $name } sigue dirigiendo la mesa y conserva sus victorias.
web-lobby-hand-shut-out = El dispositivo de { $name } pierde el acceso, y sus victorias se conservan.
web-lobby-hand-yes = Sí, dárselo
web-lobby-same-title = ¿De verdad { $newcomer } es { $name }?
web-lobby-same-text = El dispositivo de { $newcomer } recibe el lugar, las cartas y las victorias de { $name }, y el anterior pierde el acceso.
web-lobby-same-yes = Sí, pasar el lugar

## Ajustes

web-lobby-game = Juego
web-lobby-seats = Lugares
web-lobby-seats-auto = Auto
web-lobby-seats-auto-hint = Un lugar para cada persona que llegue, y bots para completar.
web-lobby-seats-hint = Los bots ocupan los lugares vacíos. Si llega más gente, se turnan para descansar.
web-lobby-roles = { $game ->
    [sunken-crown] Capitanes
   *[other] Personajes
}
web-lobby-roles-dealt = Por sorteo
web-lobby-roles-chosen = A elección
web-lobby-hardest = Los personajes más difíciles
web-lobby-hardest-later = Tras una partida
web-lobby-hardest-out = Fuera
web-lobby-hardest-in = Incluidos
web-lobby-speed = Ritmo de los bots
web-lobby-speed-slow = Lento
web-lobby-speed-normal = Normal
web-lobby-speed-fast = Rápido
web-lobby-speed-instant = Sin pausa
web-lobby-clocks = Reloj
web-lobby-clocks-normal = Normal
web-lobby-clocks-normal-hint = Un minuto para jugar y diez segundos para responder. Con un solo dispositivo, no corre.
web-lobby-clocks-slow = Lento
web-lobby-clocks-slow-hint = El triple de tiempo, para una mesa que cuenta sus cuentos en voz alta.
web-lobby-clocks-off = Sin reloj
web-lobby-clocks-off-hint = Nadie tiene prisa.
web-lobby-contests = Cómo se duda
web-lobby-contests-auto = Auto
web-lobby-contests-auto-hint = Carrera, si dos o más personas tienen su propio dispositivo.
web-lobby-contests-race = Carrera
web-lobby-contests-race-hint = Vale la reacción más rápida, compensando las conexiones lentas.
web-lobby-contests-relaxed = Con calma
web-lobby-contests-relaxed-hint = Cada quien responde en secreto, y se sortea entre quienes dudaron.
web-lobby-lock = Cerrar la mesa a gente nueva

## El mazo de la mesa

web-lobby-pack = Cartas: { $pack }
web-lobby-pack-read = Ver las cartas
web-lobby-pack-own = Usar tus cartas
web-lobby-pack-other = Usar otras cartas
web-lobby-pack-use = Usar “{ $pack }”
web-lobby-pack-upload = Subir un mazo
web-lobby-pack-editor = Abrir el editor
web-lobby-pack-files = Un mazo es un archivo xlsx, CSV, TSV o TOML.
web-lobby-house = Volver al mazo de la casa
web-lobby-house-title = ¿Volver al mazo de la casa?
web-lobby-house-text = La mesa no guarda copia de “{ $pack }”. Tus archivos y borradores quedan como están.
web-lobby-house-yes = Sí, usar el de la casa
web-lobby-pack-named = “{ $pack }”
web-lobby-pack-unnamed = Este mazo
web-lobby-change-game-title = ¿Cambiar el juego a { $game }?
web-lobby-change-game-text = { $next } es para { $game }, y reemplazaría el mazo que la mesa tenga para ese juego. La mesa conserva sus cartas de { $old }, por si quieres volver.
web-lobby-change-game-yes = Sí, cambiar el juego
web-lobby-replace-title = ¿Reemplazar las cartas de la mesa?
web-lobby-replace-text = { $next } reemplaza a “{ $pack }”. La mesa no guarda copia del mazo que sale, pero tus archivos y borradores quedan como están.
web-lobby-replace-yes = Sí, reemplazarlas
web-lobby-refused = No se pueden usar estas cartas
web-lobby-refused-mend = Corregir en el editor
web-lobby-file = Sobre este archivo
web-lobby-file-text = La mesa ya tiene las cartas de { $file }. Revisa que se hayan leído como querías.
web-lobby-file-edit = Abrir en el editor
web-lobby-remark = { CAP($text) }.
web-lobby-remark-at = { CAP($where) }: { $text }.
web-lobby-remark-meant = ¿Quisiste decir “{ $meant }”?

web-lobby-house-rule = Regla de la casa: { $label }

web-lobby-chat = Permitir mensajes e historias escritos
