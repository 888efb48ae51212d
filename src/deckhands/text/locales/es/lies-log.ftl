### El historial de una partida de Mar de Mentiras.

## Las pilas

lies-log-burned = De la pila al descarte: { $cards }.
lies-log-pile = { $count } { $cards }
lies-log-excluded = Se excluye una carta sin mirarla.
lies-log-excluded-shown = Se excluye una carta sin mirarla ({ $card-a }).
lies-log-reshuffled = Se baraja el descarte: la nueva pila de robo tiene { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}.
lies-log-dealt = { $who-person ->
    [you] Recibes { $card-a }.
   *[other] { CAP($who) } recibe { $card-a }.
}

## Un turno

lies-log-turn = { $who-person ->
    [you] Tu turno.
   *[other] Turno { $who-of }.
}
lies-log-turn-and-draw = { $who-person ->
    [you] Tu turno. Sacas { $card-a }.
   *[other] Turno { $who-of }, que saca { $card-a }.
}
lies-log-told = { $who-person ->
    [you] Dices que es { $tale-a }, para { $effect }.
   *[other] { CAP($who) } dice que es { $tale-a }, para { $effect }.
}
lies-log-told-shown = { $who-person ->
    [you] Juegas { $card-a } y dices que es { $tale-a }, para { $effect }.
   *[other] { CAP($who) } juega { $card-a } y dice que es { $tale-a }, para { $effect }.
}
lies-log-believed = { $who-person ->
    [you] Te lo crees.
    [many] { CAP($who) } se lo creen.
   *[other] { CAP($who) } se lo cree.
}
lies-log-many-believed = { $count } piratas se lo creen.
lies-log-contested = { $who-person ->
    [you] Tú dudas: “¡Mentira!”
   *[other] { CAP($who) } duda: “¡Mentira!”
}
lies-log-truth = Es { $card-a }: era verdad.
lies-log-lie = Es { $card-a }: ¡era mentira!

## Tripulantes

lies-log-gains = { $who-person ->
    [you] Ganas { $crew }.
   *[other] { CAP($who) } gana { $crew }.
}
lies-log-loses = { $who-person ->
    [you] Pierdes { $crew }.
   *[other] { CAP($who) } pierde { $crew }.
}
lies-log-steals = { $who-person ->
    [you] Le robas { $crew } { $whom-to }.
   *[other] { $whom-person ->
        [you] { CAP($who) } te roba { $crew }.
       *[other] { CAP($who) } le roba { $crew } { $whom-to }.
    }
}
lies-log-wins-stake = { $who-person ->
    [you] Le ganas { $crew } { $whom-to }.
   *[other] { $whom-person ->
        [you] { CAP($who) } te gana { $crew }.
       *[other] { CAP($who) } le gana { $crew } { $whom-to }.
    }
}
lies-log-takes-main-deck = { $who-person ->
    [you] Te llevas { $crew } de la cubierta.
   *[other] { CAP($who) } se lleva { $crew } de la cubierta.
}
lies-log-main-deck-gains = La cubierta gana { $crew }.

## Otros efectos

lies-log-extra-turn = { $who-person ->
    [you] Recibes un turno extra.
   *[other] { CAP($who) } recibe un turno extra.
}
lies-log-looked = { $who-person ->
    [you] Miras
   *[other] { CAP($who) } mira
} { $whom-person ->
    [you] tu carta
   *[other] la carta { $whom-of }
}.
lies-log-looked-shown = { $who-person ->
    [you] Miras
   *[other] { CAP($who) } mira
} { $whom-person ->
    [you] tu carta
   *[other] la carta { $whom-of }
}: { $card-a }.
lies-log-swapped = { $who-person ->
    [you] Intercambias cartas { $whom-with }.
   *[other] { CAP($who) } intercambia cartas { $whom-with }.
}
lies-log-swapped-shown = { $who-person ->
    [you] Le das { $gave-a } { $whom-to } a cambio de su { $got }.
   *[other] { $whom-person ->
        [you] { CAP($who) } te da { $gave-a } a cambio de tu { $got }.
       *[other] { CAP($who) } le da { $gave-a } { $whom-to } a cambio de su { $got }.
    }
}
lies-log-hogwash-handed = { $whom-person ->
    [you] Tu { $card } va al descarte, y recibes una Patraña en su lugar.
   *[other] { CAP($whom) } descarta { $card-a } y recibe una Patraña en su lugar.
}
lies-log-flipped = La carta volteada es { $card-a }.
lies-log-revealed = La última carta excluida es { $card-a }, que hace efecto.
lies-log-revealed-idle = La última carta excluida es { $card-a }, que no hace nada.
lies-log-aimed = { $who-person ->
    [you] Usas la carta para { $effect }.
   *[other] { CAP($who) } usa la carta para { $effect }.
}
lies-log-copied = { $who-person ->
    [you] Copias
   *[other] { CAP($who) } copia
} { $whom-person ->
    [you] tu Secreto Siniestro
   *[other] el Secreto Siniestro { $whom-of }
}.
lies-log-fizzled-hand-hogwash = No hay Patrañas en el descarte, así que nadie cambia de carta.
lies-log-fizzled-exclude = Solo queda una carta por sacar, así que no se excluye ninguna.
lies-log-fizzled-reveal = No hay cartas excluidas, así que no se revela nada.

## Un efecto que se hace a mano

lies-log-by-hand = { $who-person ->
    [you] Haces esto a mano: { $text }.
   *[other] { CAP($who) } hace esto a mano: { $text }.
}
lies-log-by-hand-moved = A mano, { $count ->
    [one] { $count } tripulante pasa
   *[other] { $count } tripulantes pasan
} { $source-person ->
    [you] de tu tripulación
   *[other] { $source-of }
} { $to-person ->
    [you] a tu tripulación
   *[other] { $to-to }
}.
lies-log-by-hand-done = { $who-person ->
    [you] Terminas el efecto a mano.
   *[other] { CAP($who) } termina el efecto a mano.
}
lies-log-by-hand-idle = { $who-person ->
    [you] Terminas sin mover tripulantes a mano.
   *[other] { CAP($who) } termina sin mover tripulantes a mano.
}

## El final

lies-log-won = { $who-person ->
    [you] ¡Juntas { $crew } y te quedas con el barco!
   *[other] ¡{ CAP($who) } junta { $crew } y se queda con el barco!
}
lies-log-second = { $who-person ->
    [you] Quedas en segundo lugar.
   *[other] { CAP($who) } queda en segundo lugar.
}
