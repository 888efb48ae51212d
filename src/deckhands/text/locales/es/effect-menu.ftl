### Los menús del editor para un efecto de Mar de Mentiras. La preposición va en el segundo menú:
### "Robar tripulantes", "A otra persona" o "De la cubierta".

effect-menu-step-gain = Quién gana tripulantes
effect-menu-party-gain = { CAP($party) }
effect-menu-step-lose = Quién pierde tripulantes
effect-menu-party-lose = { CAP($party) }
effect-menu-step-steal = Robar tripulantes
effect-menu-party-steal = { CAP($party-to) }
effect-menu-step-give = Dar tripulantes tuyos
effect-menu-party-give = { CAP($party-to) }
effect-menu-step-turn = Un turno extra
effect-menu-party-turn = { $party-person ->
    [you] Para ti
   *[other] Para { $party }
}
effect-menu-step-look = Mirar la carta
effect-menu-party-look = { CAP($party-of) }
effect-menu-step-hand = Pasar una Patraña
effect-menu-party-hand = { CAP($party-to) }
effect-menu-step-swap = Intercambiar cartas
effect-menu-party-swap = { CAP($party-with) }

## Cada $party

effect-menu-you = tú
    .person = you
    .of = de ti
    .to = a ti
    .with = contigo
effect-menu-rival = otra persona
effect-menu-two-rivals = dos rivales
effect-menu-every-rival = cada rival
effect-menu-leader = tu rival con más tripulantes
effect-menu-poorest = tu rival con menos tripulantes
effect-menu-contestant = quien dudó
effect-menu-everyone = todo el mundo
# Se le roba "a" una persona, pero "de" la cubierta.
effect-menu-main-deck = la cubierta
    .to = de la cubierta

## Pasos sin segundo menú

effect-menu-add = Poner en la cubierta
effect-menu-flip = Voltear una carta
effect-menu-exclude = Excluir una carta
effect-menu-reveal = Revelar una carta excluida
effect-menu-copy = Copiar un Secreto Siniestro
effect-menu-nothing = No hacer nada
effect-menu-by-hand = Otra cosa, a mano

## Cuándo se puede contar

effect-menu-never = Nunca
effect-menu-needs = Con { $card-a } en el descarte

## Cómo se cuenta la cantidad

effect-menu-per = { $count ->
    [one] Por cada { $cards } del descarte
   *[other] Por cada { $count } { $cards } del descarte
}

## Condiciones

effect-menu-if-lie = Si era mentira
effect-menu-if-truth = Si era verdad
effect-menu-if-contested = Si alguien duda
effect-menu-unless-contested = Si nadie duda
effect-menu-flip-if = Si al voltear sale { $card-a }
effect-menu-flip-unless = Si al voltear no sale { $card-a }
