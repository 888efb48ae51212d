web-device-loading = Cargando los juegos
web-device-loaded = Cargando los juegos: { $share }
web-device-no-engine = No se pudieron cargar los juegos. Revisa tu conexión y vuelve a cargar la página.
web-device-offline = { $state ->
    [ready] Listo para jugar sin conexión.
    [fetching] Ya puedes jugar. Descargando el resto, para usarlo sin conexión.
    [outdated] Hay una versión nueva. Tus partidas se conservan.
    [failed] Aún no se puede usar sin conexión. Lo intentaremos de nuevo.
   *[impossible] Este navegador no puede guardar el sitio para usarlo sin conexión.
}
web-device-update = Actualizar ahora
web-device-install = Ponerlo en la pantalla de inicio
web-device-install-text = En el menú del navegador, elige Instalar o Agregar a inicio. En un iPhone está en Compartir, y el ícono empieza sin partidas: expórtalas aquí e impórtalas allí.

web-device-host = En un solo dispositivo
web-device-lobby = Agrega abajo a cada persona y pasen el dispositivo. Cada mano queda tapada hasta que le llega a quien la juega.
web-device-friends = Cada quien en su teléfono
web-device-friends-text = Este sitio no puede recibir otros dispositivos. Para eso, alguien ejecuta Deckhands en una computadora y envía un enlace al resto. En esa computadora, instala el programa gratuito uv, descarga Deckhands y escribe esta línea en una terminal, en la carpeta de la descarga.
web-device-get-uv = Obtener uv
web-device-download = Descargar Deckhands

web-device-full = Este navegador se quedó sin espacio, así que no se puede guardar nada más. Libera espacio en el dispositivo u olvida una partida vieja.
web-device-refused = Este navegador no deja guardar a Deckhands, así que no puede conservar partidas ni borradores. Permite que el sitio guarde datos o sal de la navegación privada.
web-device-no-game = Esta partida no está en este dispositivo. Las partidas se quedan en el navegador donde empezaron, salvo que las exportes e importes desde la página de inicio.
web-device-no-page = No hay ninguna página en esta dirección.
web-device-no-draft = Este borrador no está en este dispositivo.
web-device-play-here = Jugar aquí
web-device-forget-text = { $notes }. La partida y sus repeticiones se borran para siempre de este dispositivo.
web-device-kept = Exportar o importar tus partidas
web-device-kept-text = Tus partidas, borradores y resultados están solo en este navegador, y se pierden si borras sus datos. Un archivo los guarda o los lleva a otro dispositivo. Importar no reemplaza nada.
web-device-export = Exportar todo
web-device-import = Importar un archivo
web-device-imported = Listo. Partidas nuevas: { $games }. Borradores nuevos: { $drafts }.
web-device-not-imported = No se puede importar { $file }
web-device-not-a-backup = No es un archivo de “Exportar todo”. Un registro se abre desde la página de inicio, y un mazo en el editor.
web-device-damaged = Está incompleto o fue modificado. No se importó nada, así que vuelve a exportarlo si puedes.
web-device-later = Es de una versión más nueva de Deckhands. Actualiza primero este sitio.
