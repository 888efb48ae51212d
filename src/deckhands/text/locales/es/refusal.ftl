### Por qué una mesa o el editor rechaza una solicitud.

## Entrar, y las personas de una mesa

refusal-no-place = este dispositivo no tiene lugar en la mesa; vuelve a entrar
refusal-place-lost = este dispositivo ya no tiene lugar en la mesa
refusal-no-such-person = esa persona no está en la mesa
refusal-link-used = este enlace ya se usó o se canceló. Crea otro en tu dispositivo anterior
refusal-locked = esta mesa está cerrada a gente nueva
refusal-blank-name = el nombre no puede quedar en blanco
refusal-not-your-person = esa persona no está en este dispositivo
refusal-same-device = esas dos personas ya están en el mismo dispositivo
refusal-seat-is-here = tu lugar ya está en este dispositivo
refusal-reactions = espera un momento antes de decir algo más
refusal-chat-off = los mensajes escritos están desactivados en esta mesa
refusal-chat-unseated = solo quienes tienen asiento en la partida pueden escribir
refusal-chat-empty = escribe algo primero
refusal-no-such-table = ninguna mesa tiene ese código
refusal-table-full = una mesa tiene espacio para { $most ->
    [one] { $most } persona
   *[other] { $most } personas
}
refusal-onlookers-full = una mesa tiene espacio para { $most ->
    [one] { $most } persona
   *[other] { $most } personas
} mirando
refusal-too-long = { $what ->
    [line] un mensaje puede tener hasta { $most } caracteres
    [story] una historia puede tener hasta { $most } caracteres
   *[name] un nombre puede tener hasta { $most } caracteres
}
refusal-tabs = este dispositivo llegó a su límite de conexiones con la mesa, que es { $most }; cierra una
refusal-revoked = ya no estás en esta mesa: te fuiste, tu lugar pasó a otro dispositivo, o te sacó quien la dirige

## Las órdenes de quien dirige la mesa

refusal-not-host = solo quien dirige la mesa puede hacer eso
refusal-only-stand-in = solo diriges la mesa por ahora, así que no puedes ceder el mando
refusal-host-may-return = quien dirige la mesa estaba aquí hace un momento, y puede volver
refusal-match-in-play = ya hay una partida en marcha
refusal-house-pack = esta mesa juega con el mazo de la casa
refusal-no-match = no hay ninguna partida en marcha
refusal-away = { $name } está ausente
refusal-has-a-seat = { $name } ya tiene lugar
refusal-no-such-seat = esta partida no tiene el lugar { $seat }
refusal-latest-match = la última partida es la número { $number }
refusal-late = { $deed ->
    [remove] no estabas cuando empezó esta partida, así que no puedes sacar a quienes sí estaban
   *[seat] no estabas cuando empezó esta partida, así que no puedes repartir sus lugares
}
refusal-between-matches = { $what ->
    [game] el juego solo se puede cambiar entre partidas
   *[pack] el mazo solo se puede cambiar entre partidas
}
refusal-roles-are-dealt = en esta mesa el { $kind } se sortea, no se elige
refusal-no-such-role = el mazo no tiene el { $kind } { $name }
refusal-role-taken = otra persona ya eligió { $name-to }
refusal-too-few-cards = { $any ->
    [yes] al mazo le faltan cartas para { $seats } personas; alcanza para { $enough }
   *[no] al mazo le faltan cartas para { $seats } personas
}

## Jugadas

refusal-not-your-seat = ese no es tu lugar
refusal-match-over = la partida ya terminó
refusal-paused = la partida está en pausa
refusal-too-late = demasiado tarde: otra jugada llegó antes
refusal-nothing-to-answer = por ahora no tienes nada más que responder
refusal-not-your-move = esa jugada no es de tu lugar
refusal-no-payment = esa jugada no lleva pago
refusal-daily-table = el reparto del día es para una sola persona, así que su mesa no admite a nadie más
refusal-daily-hints = el primer intento del reparto del día no tiene pistas
refusal-hints = las pistas son para quien juega únicamente contra bots
refusal-no-such-match = en esta mesa no ha terminado ninguna partida con ese número
refusal-overpaid = el precio de { $price } ya está pagado antes de { $move }
refusal-underpaid = el pago no llega al precio de { $price }

## Borradores

refusal-draft-damaged = este borrador está dañado, o lo guardó una versión más nueva de Deckhands
refusal-draft-game = un borrador no puede cambiar de juego: guárdalo como uno nuevo
refusal-draft-changed = este borrador se cambió en otra parte: vuelve a abrirlo
refusal-draft-not-owner = eso solo se puede hacer con el enlace privado del borrador
refusal-drafts-full = este servidor no tiene espacio para más borradores
refusal-no-drafts = aquí no se guardan borradores
refusal-no-such-draft = ningún borrador tiene este enlace. Puede estar incompleto o anulado, o quizá su borrador se eliminó, como pasa tras { $days ->
    [one] { $days } día
   *[other] { $days } días
} sin usarse
refusal-draft-cards = en un borrador caben como máximo { $most } cartas
