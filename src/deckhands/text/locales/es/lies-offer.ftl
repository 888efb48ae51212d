### Los menús de Mar de Mentiras.

## Elegir la carta y el cuento

lies-offer-which-card = ¿Qué carta pones boca abajo?
lies-offer-told-truly = Si dices la verdad: { $effect }
lies-offer-only-a-lie = Esta carta solo sirve para mentir.
lies-offer-which-tale = ¿Qué dices que es tu { $card }?
lies-offer-truth = { $tale } (verdad)
lies-offer-lie = { $tale } (mentira)
lies-offer-tell = Jugar { $card } como { $tale }, para { $effect }

## Opciones y blancos

lies-offer-which-option = ¿Qué hace tu { $tale }?
lies-offer-whose-secret = ¿A quién le copias el Secreto Siniestro?
lies-offer-which-copied-option = ¿Qué hace el Secreto Siniestro copiado?
lies-offer-which-target = ¿A quién apunta tu { $tale }?
lies-offer-which-two = ¿A qué dos apunta tu { $tale }?
lies-offer-target = { CAP($who) } ({ $count })
lies-offer-pair = { $first } + { $second }

## Lo que está en juego

lies-offer-contest-wins = Si alguien duda, ganas { $crew }.
lies-offer-no-contest = Nadie puede dudar.
lies-offer-prize = Una mentira sin descubrir se lleva { $crew } de la cubierta.
lies-offer-no-prize = La cubierta no tiene tripulantes que ganar.
lies-offer-if-caught = Si te descubren, pierdes { $crew } y el efecto.
lies-offer-if-caught-penniless = Si te descubren, pierdes el efecto.

## Responder al cuento de otra persona

lies-offer-is-it-true = { CAP($who) } dice que es { $tale-a }. ¿Le crees?
lies-offer-in-sight = En descarte y mano ves { $count } de { $cards-gender ->
    [feminine] las
   *[masculine] los
} { $copies } { $cards }.
lies-offer-believe = Le creo
lies-offer-contest = ¡Mentira!
lies-offer-contest-stakes = Si aciertas, ganas { $crew }; si no, pagas { $stake }.

## Mover tripulantes a mano

lies-offer-by-hand = A mano: { $text }.
lies-offer-done = Listo
lies-offer-move-crew = Mover tripulantes
lies-offer-from-where = ¿De dónde?
lies-offer-to-where = ¿A dónde?
lies-offer-how-many = ¿Cuántos?
lies-offer-move = Mover { $crew } { $source-person ->
    [you] de tu tripulación
   *[other] { $source-of }
} { $to-person ->
    [you] a tu tripulación
   *[other] { $to-to }
}
