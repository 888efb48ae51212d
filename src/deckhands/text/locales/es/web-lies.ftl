### La mesa de Mar de Mentiras en el navegador. $who puede ser "Tú" o "El Loro".

web-lies-title = Mar de Mentiras

## Cartas

web-lies-kind =
    { $kind ->
        [feat] Gran Hazaña
        [rumor] Rumor Infame
        [secret] Secreto Siniestro
       *[hogwash] Patraña
    }
web-lies-kind-short =
    { $kind ->
        [feat] Hazaña
        [rumor] Rumor
        [secret] Secreto
       *[hogwash] Patraña
    }
web-lies-a-kind =
    { $kind ->
        [feat] una Gran Hazaña
        [rumor] un Rumor Infame
        [secret] un Secreto Siniestro
       *[hogwash] una Patraña
    }
web-lies-holds = Tiene { $card }.
web-lies-known = Se sabe que tiene { $card }.
web-lies-you-hold = Tienes

## Lugares

web-lies-crew =
    { $crew ->
        [one] tripulante
       *[other] tripulantes
    }
web-lies-progress = { $crew } de los { $goal } tripulantes que dan la victoria.
web-lies-target = En la mira
web-lies-extra-turn = Turno extra
web-lies-first = Primer lugar
web-lies-second = Segundo lugar

## El centro de la mesa

web-lies-stage = La mesa
web-lies-main-deck = Cubierta
web-lies-counts = Cartas descartadas. Pila de robo: { $pile }. Excluidas: { $excluded }.
web-lies-discarded = en el descarte
web-lies-claims = { $past ->
    [yes] { $you ->
    [yes] Dijiste que era
   *[no] { $who } dijo que era
}
   *[no] { $you ->
    [yes] Dices que es
   *[no] { $who } dice que es
}
}{ "\u00a0" }{ $kind ->
    [feat] una
    [hogwash] una
   *[other] un
} { $tale }
web-lies-copied = Efecto copiado ({ $who }): { $effect }
web-lies-chosen = En la mira: { $targets }.
web-lies-cry = ¡Mentira!
web-lies-undoubted = Nadie lo duda.
web-lies-stamp-true = Verdad
web-lies-stamp-lie = Mentira
web-lies-by-hand = { $who }, a mano:

## Contar un cuento, y responder a uno

web-lies-truth = Verdad
web-lies-lie = Mentira
web-lies-confirm = { $move }.
web-lies-story = Tu historia, si quieres
web-lies-add-story = Una historia, si quieres
web-lies-suggest = Sugerir
web-lies-contested = Dijiste que es mentira.
web-lies-believed = Le creíste.

## Mover tripulantes a mano

web-lies-do-as-it-says = Haz lo que dice la carta, a la vista de la mesa.
web-lies-from = Origen: { $place }.
web-lies-to = Destino: { $place }.

web-lies-you-are = Eres
web-lies-pick-a-tale = Elige qué cuento contar.
web-lies-only-a-lie = Esta carta solo sirve para mentir. Elige por qué cuento pasarla.
web-lies-lay-a-card = { $tale }: pon una carta boca abajo.
web-lies-lay = Poner tu { $card }
web-lies-trust = Creer todo hasta mi turno
web-lies-stop-trusting = Preguntarme siempre
web-lies-could-win = Puede ganar
web-lies-record = { $tales ->
    [0] Aún no hay cuentos.
   *[other] Mentiras: { $lies } de { $tales }.
}
web-lies-verdict = { $true ->
    [yes] { $doubted ->
    [yes] ¡Sí era verdad!
   *[no] Verdad.
}
   *[no] { $doubted ->
    [yes] ¡Mentira descubierta!
   *[no] ¡La mentira coló!
}
}
web-lies-reason = { $cause ->
    [stake] { $true ->
    [yes] dudó en vano
   *[no] por mentir
}
    [main-deck] { $true ->
    [yes] premio al engaño
   *[no] por colarla
}
    [by-hand] a mano
   *[effect] efecto: { $tale }
}
web-lies-outcome-look = espía una carta
web-lies-outcome-swap = cambian cartas
web-lies-outcome-hogwash = recibe una Patraña
web-lies-outcome-flip = sale volteada
web-lies-initial = { $true ->
    [yes] V
   *[no] M
}
web-lies-extra-turn-for = Turno extra: { $who }.
web-lies-your-tales = Tu carta, y lo que hacen los cuentos de tu personaje:
web-lies-too-poor = Te faltan tripulantes para poder dudar.
web-lies-no-crew = Nadie
