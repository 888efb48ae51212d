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
web-lies-counts = Descarte, de { $copies } por tipo. Pila de robo: { $pile }. Excluidas: { $excluded }. Se gana con { $goal }.
web-lies-discarded = en el descarte
web-lies-claims =
    { $you ->
        [yes] Dices
       *[no] { $who } dice
    } que es{ "\u00a0" }{ $kind ->
        [feat] una
        [hogwash] una
       *[other] un
    } { $tale }
web-lies-copied = Efecto copiado ({ $who }): { $effect }
web-lies-chosen = En la mira: { $targets }.
web-lies-cry = { $who }: “¡Mentira!”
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
web-lies-tell = Contar el cuento
web-lies-contested = Dijiste que es mentira.
web-lies-believed = Le creíste.

## Mover tripulantes a mano

web-lies-do-as-it-says = Haz lo que dice la carta, a la vista de la mesa.
web-lies-from = Origen: { $place }.
web-lies-to = Destino: { $place }.
