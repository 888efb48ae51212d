### Las palabras que comparten todas las pantallas de la página.

web-and = { $others } { BEGINS($last, like: "h?[ií](?![aeou])") ->
        [yes] e
       *[no] y
    } { $last }
web-separator = ,{ " " }

web-language = Idioma
web-language-failed = No se pudo cargar ese idioma. Revisa tu conexión y vuelve a intentarlo.

## Botones y campos

web-not-now = ahora no
web-cancel = Cancelar
web-close = Cerrar
web-done = Listo
web-try-again = Reintentar
web-reload = Recargar
web-go-home = Inicio
web-type-code = Primero escribe el código.
web-type-name = Primero escribe un nombre.
web-copy = Copiar
web-share = Compartir
web-text-selected = El texto está seleccionado: cópialo.
web-text-copied = Texto copiado.
web-link-selected = El enlace está seleccionado: cópialo.
web-link-copied = Enlace copiado.
web-private-link-copied = Enlace privado copiado.

## Bots

web-bots = Bots
web-level = { $level ->
    [random] Al azar
    [easy] Fácil
    [normal] Normal
    [hard] Difícil
   *[other] { CAP($level) }
}
web-nameless = Pirata

## Esperas y problemas

web-loading = Cargando
web-one-moment = Un momento
web-aground = Encallamos
web-not-fetched = No se pudo cargar esta página.
web-gone-wrong = Algo falló en esta página. Tu partida está a salvo.
web-no-page = No hay ninguna página en esta dirección. Revisa el enlace, o entra con su código desde el inicio.
web-connection-lost = Se perdió la conexión. Tu lugar sigue guardado, y estamos reintentando.
web-trying-again = { $why } Reintentando.
web-unreachable = El servidor no responde. Revisa tu conexión y vuelve a intentarlo.

## Archivos

web-file-unreadable = No se puede leer { $file }
web-file-too-large = Pesa más de { $megabytes } MB, mucho más que cualquier mazo o registro.
web-file-withheld = Este dispositivo no entregó el archivo. Si está en la nube, descárgalo primero y luego elige la copia.
web-more-problems = Y { $count } más.

## Las reglas y las cartas

web-the-rules = Las reglas
web-the-cards = Las cartas
web-house-cards = { $pack }. El reglamento muestra poco de sus cartas. Lo que dice “De la casa” es nuestro.
web-own-cards = { $pack }. Estas cartas son propias del mazo.
web-source-printed = Impreso
web-source-partly = Impreso en parte
web-source-house = De la casa
web-unnamed-cards = Cartas sin nombre
web-check-cut-off = Se perdió la conexión antes de terminar la prueba.

## Créditos

web-credits = Deckhands no es oficial. Mar de Mentiras es un diseño de Vinicius Szabo y Bruno Zinneck, y lo publican Cordilheira Games y Mind's Vision. La Corona Hundida pertenece a quienes la crearon. Las cartas y reglas marcadas como de la casa son nuestras. Íconos de Lorc, Delapouite y más artistas de game-icons.net (CC BY 3.0).
web-licences = Licencias
