### Lo que dice la carta de un personaje. Cada paso del efecto es una oración.

lies-card-swords = { $swords ->
    [one] { $swords } espada
   *[other] { $swords } espadas
}
lies-card-swords-and-players = { $swords ->
    [one] { $swords } espada
   *[other] { $swords } espadas
}, mejor con { $players } personas o más
lies-card-never = No se puede contar.

## Los pasos de quien cuenta. "Por cabeza" evita el género de "cada uno".

lies-card-step-gain = { $shape ->
    [infinitive] ganar
    [you] tú ganas
    [other] { $teller } gana
   *[command] gana
} { $crew }
lies-card-step-lose = { $shape ->
    [infinitive] perder
    [you] tú pierdes
    [other] { $teller } pierde
   *[command] pierde
} { $crew }
lies-card-step-steal = { $whom-person ->
    [you] { $shape ->
        [other] { $teller } te roba
       *[infinitive] robarte
    } { $crew }
   *[other] { $each ->
        [yes] { $shape ->
            [infinitive] robarles
            [you] tú les robas
            [other] { $teller } les roba
           *[command] róbales
        } { $crew } por cabeza
       *[no] { $shape ->
            [infinitive] robarle
            [you] tú le robas
            [other] { $teller } le roba
           *[command] róbale
        } { $crew }
    } { $whom-to }
}
lies-card-step-steal-main-deck = { $shape ->
    [infinitive] robar
    [you] tú robas
    [other] { $teller } roba
   *[command] roba
} { $crew } de la cubierta
lies-card-step-add-main-deck = { $shape ->
    [infinitive] poner
    [you] tú pones
    [other] { $teller } pone
   *[command] pon
} { $crew } en la cubierta
lies-card-step-extra-turn = { $shape ->
    [infinitive] jugar
    [you] tú juegas
    [other] { $teller } juega
   *[command] juega
} un turno extra
lies-card-step-look = { $shape ->
    [infinitive] mirar
    [you] tú miras
    [other] { $teller } mira
   *[command] mira
} { $whom-person ->
    [you] tu carta
    [many] las cartas { $whom-of }
   *[other] la carta { $whom-of }
}
lies-card-step-swap = { $shape ->
    [infinitive] intercambiar
    [you] tú intercambias
    [other] { $teller } intercambia
   *[command] intercambia
} cartas { $whom-with }
lies-card-step-hand-hogwash = { $shape ->
    [infinitive] cambiar
    [you] tú cambias
    [other] { $teller } cambia
   *[command] cambia
} { $whom-person ->
    [you] tu carta
   *[other] la carta { $whom-of }
} por una Patraña del descarte
lies-card-step-flip = { $shape ->
    [infinitive] voltear
    [you] tú volteas
    [other] { $teller } voltea
   *[command] voltea
} una carta
lies-card-step-exclude = { $shape ->
    [infinitive] excluir
    [you] tú excluyes
    [other] { $teller } excluye
   *[command] excluye
} una carta sin mirarla
lies-card-step-reveal = { $shape ->
    [infinitive] revelar la última carta excluida y usar su cuento
    [you] tú revelas la última carta excluida y usas su cuento
    [other] { $teller } revela la última carta excluida y usa su cuento
   *[command] revela la última carta excluida y usa su cuento
}
lies-card-step-copy = { $shape ->
    [infinitive] copiar
    [you] tú copias
    [other] { $teller } copia
   *[command] copia
} { $whom-person ->
    [you] tu Secreto Siniestro
   *[other] el Secreto Siniestro { $whom-of }
}
lies-card-step-by-hand = { $shape ->
    [infinitive] hacer
    [you] tú haces
    [other] { $teller } hace
   *[command] haz
} esto a mano: { $text }
lies-card-step-nothing = { $shape ->
    [infinitive] no hacer
    [you] tú no haces
    [other] { $teller } no hace
   *[command] no hagas
} nada

## Pasos en los que $who, que no es quien cuenta, hace o recibe algo

lies-card-step-give = { $who-person ->
    [you] { $shape ->
        [other] { $teller } te da
       *[infinitive] darte
    } { $crew }
   *[other] { $each ->
        [yes] { $shape ->
            [infinitive] darles
            [you] tú les das
            [other] { $teller } les da
           *[command] dales
        } { $crew } por cabeza
       *[no] { $shape ->
            [infinitive] darle
            [you] tú le das
            [other] { $teller } le da
           *[command] dale
        } { $crew }
    } { $who-to }
}
lies-card-step-other-gain = { $shape ->
    [infinitive] hacer
    [you] tú haces
    [other] { $teller } hace
   *[command] haz
} que { $who } { $who-person ->
    [you] ganes
    [many] ganen
   *[other] gane
} { $each ->
    [yes] { $crew } por cabeza
   *[no] { $crew }
}
lies-card-step-other-lose = { $shape ->
    [infinitive] hacer
    [you] tú haces
    [other] { $teller } hace
   *[command] haz
} que { $who } { $who-person ->
    [you] pierdas
    [many] pierdan
   *[other] pierda
} { $each ->
    [yes] { $crew } por cabeza
   *[no] { $crew }
}
lies-card-step-other-steal = { $shape ->
    [infinitive] hacer
    [you] tú haces
    [other] { $teller } hace
   *[command] haz
} que { $who } { $whom-person ->
    [you] te
    [many] les
   *[other] le
} { $who-person ->
    [you] robes
    [many] roben
   *[other] robe
} { $each ->
    [yes] { $crew } por cabeza
   *[no] { $crew }
} { $whom-to }
lies-card-step-other-steal-main-deck = { $shape ->
    [infinitive] hacer
    [you] tú haces
    [other] { $teller } hace
   *[command] haz
} que { $who } { $who-person ->
    [you] robes
    [many] roben
   *[other] robe
} de la cubierta { $each ->
    [yes] { $crew } por cabeza
   *[no] { $crew }
}
lies-card-step-other-extra-turn = { $who-person ->
    [you] { $shape ->
        [other] { $teller } te da
       *[infinitive] darte
    } un turno extra
    [many] { $shape ->
        [infinitive] darles
        [you] tú les das
        [other] { $teller } les da
       *[command] dales
    } un turno extra { $who-to }
   *[other] { $shape ->
        [infinitive] darle
        [you] tú le das
        [other] { $teller } le da
       *[command] dale
    } un turno extra { $who-to }
}

## De quién habla un paso

lies-card-a-rival = otra persona
lies-card-two-rivals = dos rivales
    .person = many
lies-card-every-rival = cada rival
lies-card-everyone = todo el mundo
lies-card-leader = la tripulación rival más grande
    .of = de quien tenga la tripulación rival más grande
    .with = con quien tenga la tripulación rival más grande
lies-card-poorest = la tripulación rival más pequeña
    .of = de quien tenga la tripulación rival más pequeña
    .with = con quien tenga la tripulación rival más pequeña
lies-card-doubter = quien dude
lies-card-that-rival = esa persona
lies-card-chosen-rival = la persona elegida
lies-card-same-two = esas dos personas
    .person = many
lies-card-chosen-two = las dos personas elegidas
    .person = many
lies-card-rival-of-choice = quien tú elijas
lies-card-two-of-choice = dos rivales que tú elijas
    .person = many

## Condiciones

lies-card-if-lie = si era mentira
lies-card-if-truth = si era verdad
lies-card-if-contested = si alguien duda
lies-card-unless-contested = si nadie duda
lies-card-if-flip = si sale { $card-a }
lies-card-unless-flip = si no sale { $card-a }

## Para unir las oraciones

lies-card-per = { $count ->
    [one] { $step } por cada { $cards } del descarte
   *[other] { $step } por cada { $count } { $cards } del descarte
}
lies-card-condition = { $step } { $condition }
lies-card-condition-first = { $condition }, { $step }
lies-card-then = { $first }, luego { $then }
lies-card-and-then = { $first } y luego { $then }
lies-card-or = { $first }; o { $then }
lies-card-either = elige: { $sides }
lies-card-needs = solo con { $cards } en el descarte: { $effect }
lies-card-copying = { $effect } ({ $secret })
lies-card-sentence = { CAP($effect) }.
