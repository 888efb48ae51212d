### El editor de mazos.

## La página

editor-first-name = Mis cartas
editor-tab = { $pack } (enlace privado)
editor-for-game = Para { $game }. Copia las cartas de tu caja, o inventa otras.
editor-other-game = Cartas para { $game }
editor-to-own = Ir a mis cartas
editor-at-table = Estas son las cartas de la mesa { $code }.
editor-drafts-are-kept = Tus borradores están en “Empezar de nuevo”.
editor-back-to-table = Volver a la mesa { $code }
editor-about-file = Sobre el archivo
editor-have-read = Ya lo leí
editor-pack = El mazo
editor-pack-name = Nombre del mazo
editor-private = Enlace privado
editor-share = Compartir
editor-open-file = Abrir un archivo
editor-download = Descargar
editor-balance-check = Probar el equilibrio
editor-balance-checking = Probando el equilibrio
editor-balance-see = Ver el equilibrio
editor-again = Empezar de nuevo
editor-again-or-back = Empezar de nuevo, o volver
editor-numbers = Números de las reglas
editor-usually = Lo normal es { $usual }.
editor-file-refused = No se puede abrir { $file }
editor-old-is-kept = “{ $pack }” también se conserva, en “Empezar de nuevo”.
editor-reading = Leyendo las cartas.
editor-no-mistakes = Sin errores.
editor-to-mend = { $count ->
    [one] { $count } error por corregir
   *[other] { $count } errores por corregir
}
editor-use-at-table = Usar en la mesa { $code }

## La galería de cartas

editor-cards = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
editor-tap-one = Toca una para cambiarla.
editor-add = Agregar una carta
editor-full = En un mazo caben como máximo { $most } cartas distintas.
editor-mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
editor-change = Cambiar { $card }
editor-change-nameless = Cambiar una carta sin nombre
editor-bring-back = Recuperar { $card }
editor-bring-back-nameless = Recuperar la última carta

## El diálogo de una carta

editor-card-title = Carta { $number } de { $count }
editor-play-as = Jugar con esta carta
editor-mend-to-play = Corrige los errores antes de jugar.
editor-copy = Hacer una copia
editor-next = Siguiente carta
editor-add-another = Agregar otra
editor-remove = Quitar esta carta
editor-remove-title = ¿Quitar “{ $card }”?
editor-remove-title-nameless = ¿Quitar esta carta?
editor-remove-text = Sale de este borrador, con sus notas. Solo puedes recuperarla mientras sigas en esta página.
editor-remove-yes = Sí, quitar la carta
editor-no-name = Aún sin nombre
editor-our-name = Este nombre es nuestro, así que cada persona lo lee en su idioma: “{ $name }”. Si lo cambias, queda como lo escribas.
editor-more = Más
editor-find = Buscar
editor-menus = Menús
editor-for-field = para { $label }
editor-word = { $word ->
    [captain] capitán
    [crew] tripulante
    [carry] objeto
    [boon] ventaja
    [yikes] susto
    [sunset] atardecer
   *[other] { $word }
}
editor-kind-title = ¿Cambiar su tipo a { $kind }?
editor-kind-text = La carta perderá lo que ese tipo no usa: { $fields }.
editor-kind-field = { $label } “{ $value }”
editor-kind-yes = Sí, cambiar el tipo
editor-finding = { CAP($text) }.
editor-use-suggestion = Usar “{ $text }”
editor-search-pictures = Buscar imágenes, en inglés
editor-no-pictures = No hay ninguna. Prueba con una palabra en inglés, como skull.
editor-face-change = Cambiar
editor-face-usual = Viene con la carta, o sale de su nombre, hasta que la cambies.
editor-face-chosen = Tú elegiste esta cara.
editor-face-surprise = Sorpréndeme
editor-face-reset = Restablecer la cara
editor-face-parts = Parte de la cara
editor-face-colours = Colores
editor-face-shapes = Formas
editor-face-part = { $part ->
    [hat] Sombrero
    [hair] Pelo
    [beard] Barba
    [head] Cabeza
    [eyes] Ojos
    [brows] Cejas
    [nose] Nariz
    [mouth] Boca
    [extra] Detalle
   *[clothes] Ropa
}

## Descargar

editor-xlsx = Hoja de cálculo
editor-xlsx-hint = Un archivo xlsx, para Excel, LibreOffice, Numbers u Hojas de cálculo de Google.
editor-csv = CSV
editor-csv-hint = Una hoja de cálculo en texto simple, con comas.
editor-tsv = TSV
editor-tsv-hint = Lo mismo, con tabulaciones.
editor-toml = TOML
editor-toml-hint = Para un editor de texto.
editor-print = Imprimir y jugar, A4
editor-print-hint = Ábrelo e imprime las cartas a tamaño real.
editor-print-letter = Imprimir y jugar, tamaño carta
editor-print-letter-hint = Lo mismo, en papel de 8½ por 11 pulgadas.
editor-mend-to-print = Corrige los errores antes de imprimir.

## Empezar de nuevo, y la lista de borradores

editor-from-house = Con el mazo de la casa
editor-from-house-hint = Convierte nuestras cartas en las tuyas.
editor-from-nothing = Desde cero
editor-from-nothing-hint = Agrega tú cada carta.
editor-drafts = Tus borradores
editor-drafts-hint = Empezar de nuevo no reemplaza ninguno.
editor-draft-go-on = Seguir con “{ $pack }”
editor-draft-back = Volver a “{ $pack }”
editor-draft-changed = Último cambio: { $date }.
editor-draft-undated = De cuando los borradores no tenían fecha.
editor-draft-cards = { $count ->
    [one] { $count } carta: { $names }
   *[other] { $count } cartas: { $names }
}
editor-delete = Eliminar “{ $pack }”
editor-delete-title = ¿Eliminar “{ $pack }” para siempre?
editor-delete-text = { $count ->
    [one] Su única carta se borrará
   *[other] Sus { $count } cartas se borrarán
} de este navegador y del servidor, y sus enlaces dejarán de funcionar.
editor-delete-yes = Sí, eliminar el borrador
editor-by-link = Abrir un borrador con su enlace
editor-by-link-label = El enlace
editor-by-link-open = Abrir
editor-by-link-broken = Eso no es el enlace completo de un borrador.

## Si el borrador está guardado

editor-saved = Guardado. Pon esta página en tus favoritos, pero no la compartas.
editor-untouched = Se guarda con tu primer cambio, con un enlace privado.
editor-unsaved = Sin guardar en el servidor.
editor-saving = Guardando.
editor-no-server = El servidor no responde.
editor-kept-here = Tus cambios quedan en este navegador, y se enviarán en cuanto se pueda.
editor-kept-nowhere = Este navegador tampoco puede guardar tus cambios, así que no salgas de esta página.
editor-kept-by-link = Este navegador no puede guardar tu borrador, así que solo podrás volver a él con su enlace privado.
editor-arrived = Este es el enlace privado de un borrador, así que lo que cambies aquí cambia en todos sus dispositivos. Si es de otra persona, trabaja en una copia.
editor-arrived-mine = Es mío
editor-arrived-copy = Trabajar en una copia
editor-split = Este borrador también se cambió en otra parte, y las dos versiones son distintas. Se conservan ambas, como dos borradores. Este es el de esta página.
editor-split-this = Seguir con este
editor-split-other = Abrir el otro
editor-unlinked = El enlace de este borrador ya no funciona: se reemplazó, o el servidor ya no tiene el borrador. Esta es la copia del navegador.
editor-unlinked-save = Guardar con un enlace nuevo
editor-deleted = Este borrador se eliminó.

## Los dos enlaces de un borrador

editor-link-wait = Un momento.
editor-link-only-here = Por ahora solo funciona en esta computadora. Deja entrar a la gente desde la sala de una mesa, y también les funcionará.
editor-link-network = Funciona en esta red, mientras Deckhands se esté ejecutando.
editor-link-show-qr = Mostrar su código QR
editor-private-title = Tu enlace privado
editor-private-label = El enlace privado
editor-private-qr = Código QR del enlace privado
editor-private-text = Ponlo en tus favoritos, o envíatelo. Abre este borrador en cualquier dispositivo, aunque este navegador ya lo haya olvidado.
editor-private-warning = No es para nadie más: quien lo tenga puede cambiar tus cartas y leer tus notas. Para otras personas, usa “Compartir”.
editor-private-days = El servidor conserva un borrador hasta que pasa { $days ->
    [one] { $days } día
   *[other] { $days } días
} sin abrirse.
editor-replace = Alguien más tiene este enlace
editor-replace-title = ¿Reemplazar el enlace privado?
editor-replace-text = El anterior deja de funcionar, incluso en tus favoritos y en tus otros dispositivos, igual que cualquier enlace que hayas compartido. Las cartas se conservan.
editor-replace-yes = Sí, reemplazar el enlace
editor-share-title = Compartir con alguien
editor-share-label = El enlace para compartir
editor-share-qr = Código QR del enlace para compartir
editor-share-text = Con este enlace, otra persona puede leer estas cartas, jugar con ellas y hacer una copia. Ve tus últimos cambios, pero no tus notas, y no puede cambiar tu borrador.
editor-stop = Dejar de compartir
editor-stop-title = ¿Dejar de compartir?
editor-stop-text = Este enlace deja de funcionar para todo el mundo, para siempre. Quien haya hecho una copia la conserva. Si vuelves a compartir, se crea otro enlace.
editor-stop-yes = Sí, anular el enlace
editor-stopped = El enlace compartido ya no funciona.

## Un borrador que alguien compartió

editor-shared = Cartas para { $game }, compartidas contigo. Último cambio: { $date }.
editor-shared-copy = Hacer mi propia copia
editor-shared-number = { $label }: { $value }; lo normal es { $usual }.
editor-shared-unsound = Todavía no se puede jugar con estas cartas. Puedes corregirlas en tu propia copia.

## La prueba de equilibrio

editor-balance = El equilibrio
editor-balance-queue = Se están probando otros mazos. El tuyo es el número { $place } en la fila, y empezará solo.
editor-balance-running = Los bots están jugando con tus cartas. Tardan uno o dos minutos.
editor-balance-trying = Los bots están probando números cercanos para una carta desequilibrada.
editor-balance-played = Partidas jugadas
editor-balance-so-far = Partidas hasta ahora: { $games }
editor-balance-goes-on = Puedes cerrar esto y seguir editando. La prueba continúa.
editor-balance-stop = Detener
editor-balance-too-soon = Se detuvo demasiado pronto para saber algo.
editor-balance-old = Esto corresponde a tus cartas tal como estaban al empezar la prueba.
editor-balance-again = Probar de nuevo
editor-balance-report = Descargar el informe completo
editor-balance-file = { $game }-equilibrio
editor-balance-more = Para jugar más partidas, descarga el mazo y ejecuta deckhands lab.
editor-balance-before = Antes
editor-balance-after = Después
editor-balance-status = { $status ->
    [changed] carta cambiada
    [new] carta nueva
   *[same] destaca
}
editor-balance-apply = Usar esta sugerencia
editor-balance-applied = Listo. Ver la carta
editor-balance-other-changes = { $more ->
    [0] Otros cambios: { $changes }.
   *[other] Otros cambios: { $changes }; y { $more } más.
}
editor-balance-caption = Victorias. Cada barra es un intervalo del 95%, y la línea es lo justo.
editor-balance-range = { $low } a { $high }

editor-device-state = { $state ->
    [untouched] Se guarda en este dispositivo con tu primer cambio.
    [saving] Guardando.
    [failed] Sin guardar.
   *[saved] Guardado en este dispositivo. Descárgalo para compartirlo.
}
editor-device-delete-text = { $count ->
    [one] Su única carta se borrará de este dispositivo.
   *[other] Sus { $count } cartas se borrarán de este dispositivo.
}
