web-sharing-wifi-open = Dejar entrar a la gente
web-sharing-wifi-too = Abrir también al Wi-Fi
web-sharing-wifi-open-title = ¿Abrir Deckhands a tu Wi-Fi?
web-sharing-wifi-open-text = Cualquiera en la red de esta computadora podrá usar Deckhands aquí, y entrar a una mesa si tiene su código. No se abre nada más de la computadora. No va cifrado, así que hazlo en una red de confianza, y acepta si tu firewall pregunta. Puedes volver a cerrarlo.
web-sharing-wifi-open-yes = Sí, abrir
web-sharing-wifi-close = Cerrar al Wi-Fi
web-sharing-wifi-close-title = ¿Cerrar Deckhands a tu Wi-Fi?
web-sharing-wifi-close-text = Quienes entraron por ahí se desconectan al instante. Sus lugares se conservan, y vuelven cuando lo abras otra vez.
web-sharing-wifi-close-yes = Sí, cerrar

web-sharing-tunnel-open = Invitar a gente de lejos
web-sharing-tunnel-open-title = ¿Crear un enlace con Cloudflare?
web-sharing-tunnel-open-text = La empresa Cloudflare transmitirá la partida, gratis, sin cuenta y bajo sus propios términos. Puede leer lo que transmite, incluidos nombres y cartas. Quien tenga el enlace puede usar Deckhands aquí, y nada más de esta computadora. El enlace termina cuando lo cierras o detienes Deckhands.
web-sharing-tunnel-open-yes = Sí, crear el enlace
web-sharing-tunnel = { $state ->
    [opening] Pidiendo un enlace a Cloudflare.
    [reconnecting] Se perdió la conexión con Cloudflare. Lo estamos intentando de nuevo.
   *[open] Cloudflare transmite la partida. Un enlace nuevo puede tardar un minuto en funcionar.
}
web-sharing-install = Para eso hace falta cloudflared, un programa gratuito de Cloudflare. Instálalo con esta línea en una terminal y vuelve a pulsar el botón.
web-sharing-install-restart = Antes, reinicia Deckhands.
web-sharing-install-line = Línea para escribir
web-sharing-install-copied = Línea copiada.
web-sharing-tunnel-close = Cerrar el enlace
web-sharing-tunnel-close-title = ¿Cerrar el enlace para siempre?
web-sharing-tunnel-close-text = Quienes entraron por él se desconectan al instante. Sus lugares se conservan, pero el próximo enlace será otro.
web-sharing-tunnel-close-yes = Sí, cerrar

web-sharing-new-title = Tu enlace cambió
web-sharing-new-text = El enlace anterior ya no funciona, así que envía este. Sus navegadores no lo conocen, pero sus lugares se conservan.
web-sharing-new-seats = Quien aún tenga la mesa abierta puede pegarlo allí. El resto entra de nuevo: toca su nombre en la lista y elige “{ $same }”.
web-sharing-new-unlock = Si la mesa está cerrada, ábrela primero.
web-sharing-shut-title = Tu gente no puede entrar a la mesa
web-sharing-shut-text = Deckhands se reinició, y eso lo cierra a otros dispositivos. Los lugares se conservan.

web-sharing-temporary = Esta dirección es temporal, así que lo que tu navegador guarde aquí no durará. Descarga los registros y las cartas que quieras conservar.
web-sharing-follow = ¿Tienes un enlace nuevo?
web-sharing-follow-text = Puede que la dirección de la mesa haya cambiado. Si quien la abrió te envió un enlace nuevo, pégalo aquí. Tu lugar se entrega a esa dirección, así que usa solo un enlace de esa persona.
web-sharing-follow-label = El enlace nuevo
web-sharing-follow-go = Ir a mi lugar
web-sharing-follow-wrong = Ese no es un enlace nuevo de la mesa { $code }.
