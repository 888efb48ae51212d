### Mar de Mentiras en la terminal.

## El dibujo de la mesa

terminal-lies-headline = meta: { $goal } tripulantes
terminal-lies-main-deck = Cubierta
terminal-lies-draw-pile = Pila de robo { $count }
terminal-lies-excluded = Excluidas
terminal-lies-discards = Descarte
terminal-lies-of-each = de { $copies } c/u
terminal-lies-note-second = 2.º lugar
terminal-lies-note-extra-turn = turno extra
terminal-lies-note-target = en la mira
terminal-lies-note-feat = con Hazaña
terminal-lies-note-rumor = con Rumor
terminal-lies-note-secret = con Secreto
terminal-lies-note-hogwash = con Patraña
terminal-lies-hand = Tu mano:
terminal-lies-face-down = ({ $card } boca abajo)
terminal-lies-you-are = Eres { $role }
terminal-lies-watching = Estás mirando.
terminal-lies-can-tell = { $who } puede contar:

## En frases

terminal-lies-crews = Tripulantes (se gana con { $goal }): { $crews }. Cubierta: { $deck }.
terminal-lies-discarded = Descarte (hay { $copies } de cada tipo): { $kinds }.
terminal-lies-known = { $who-person ->
    [you] Tienes { $card-a }.
   *[other] { $who } tiene { $card-a }.
}
terminal-lies-you-hold = Eres { $role-the } y tienes { $hand }.
terminal-lies-one = { $card-a }
terminal-lies-piles = { $draw ->
    [1] La pila de robo tiene 1 carta. Excluidas: { $excluded }.
   *[other] La pila de robo tiene { $draw } cartas. Excluidas: { $excluded }.
}
terminal-lies-reshuffled = La última vez que se barajó, esto entró en la pila de robo: { $kinds }.
terminal-lies-extra-turns = Turnos extra pendientes: { $seats }.
terminal-lies-then = { $first }, luego { $then }
terminal-lies-seat = { $crew ->
    [1] { $name }: 1 tripulante.
   *[other] { $name }: { $crew } tripulantes.
}
terminal-lies-result = Tripulantes: { $crews }.
