### La Corona Hundida en la terminal.

## El dibujo de la mesa

terminal-crown-over = se puso el sol
terminal-crown-day = { $last ->
    [yes] día { $day } de { $days }: termina al atardecer
   *[no] día { $day } de { $days }
}
terminal-crown-islands = Islas
terminal-crown-cards-left = cartas restantes
terminal-crown-on-top = Arriba
terminal-crown-for-hire = Contratar
terminal-crown-in-hand = Tu mano
terminal-crown-holds = { $who } tiene
terminal-crown-pts = Pts
terminal-crown-hand = Mano
terminal-crown-columns = { $bonus ->
    [0] Alcance/Destreza y pelotón
   *[other] Alcance/Destreza  *+{ $bonus } por más sustos
}
terminal-crown-worth = { $count ->
    [1] 1 vale { $worth }
   *[other] { $count } valen { $worth }
}
terminal-crown-captain = Capitán
terminal-crown-challenge = Ataque: { $attacker } { $attack }. Defensa: { $defender } { $defence }

## Listas de cartas

terminal-crown-nothing = nada
terminal-crown-copies = { $name } x{ $copies }
terminal-crown-top = { $island } { $card }

## En frases

terminal-crown-points = Puntos: { $points }. Atardeceres: { $past } de { $all }.
terminal-crown-platoon = { $who-person ->
    [you] Tu pelotón: { $members }.
   *[other] Pelotón de { $who }: { $members }.
}
terminal-crown-members = { $first }; { $then }
terminal-crown-member = { $spent ->
    [yes] { $name } (Alcance { $draw }, Destreza { $skill }, sin acción)
   *[no] { $name } (Alcance { $draw }, Destreza { $skill })
}
terminal-crown-carrying = { $member } con { $card }
terminal-crown-member-line = { $member }.
terminal-crown-centre-has = Para contratar: { $cards }.
terminal-crown-hand-has = { $who-person ->
    [you] Tu mano, que vale { $worth }: { $cards }.
   *[other] Mano de { $who }, que vale { $worth }: { $cards }.
}
terminal-crown-tops = Arriba de las islas: { $cards }.
terminal-crown-sizes = Cartas en las islas: { $sizes }.
terminal-crown-size = la { $island } tiene { $count }
terminal-crown-score = { $who }: { $score ->
        [1] 1 punto
       *[other] { $score } puntos
    } ({ $bonus ->
        [0] { $stowed } en el barco, { $carried } en objetos equipados
       *[other] { $stowed } en el barco, { $carried } en objetos equipados, { $bonus } por tener más sustos
    }).
terminal-crown-heading = { $count ->
    [0] { $label }: nada.
   *[other] { $label }:
}
terminal-crown-boat = Barco: { $cards }.
terminal-crown-retired = Se retiraron: { $cards }.
terminal-crown-centre = El centro:
terminal-crown-discards = Descarte: { $cards }.

terminal-crown-lairs = Guaridas
terminal-crown-lair = { $island }: { $card } con { $worth }
terminal-crown-lairs-are = Guaridas, por isla: { $lairs }.
terminal-crown-hoard = El tesoro de la isla { $island }

## Efectos de varios pasos, y poderes

terminal-crown-tired = { $member } (sin acción el próximo turno)
