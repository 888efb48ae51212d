## O desenho da mesa

terminal-lies-headline = meta: { $goal } tripulantes
terminal-lies-main-deck = Convés
terminal-lies-draw-pile = Monte { $count }
terminal-lies-excluded = Excluídas
terminal-lies-discards = Descarte
terminal-lies-of-each = { $copies } de cada
terminal-lies-note-second = em segundo
terminal-lies-note-extra-turn = turno extra
terminal-lies-note-target = alvo
terminal-lies-note-feat = tem Feito
terminal-lies-note-rumor = tem Boato
terminal-lies-note-secret = tem Segredo
terminal-lies-note-hogwash = tem Balela
terminal-lies-hand = Sua mão:
terminal-lies-face-down = ({ $card } na mesa)
terminal-lies-you-are = Você é { $role }
terminal-lies-watching = Você está assistindo.
terminal-lies-can-tell = { $who } pode contar:

## Em frases

terminal-lies-crews = Tripulantes, com meta de { $goal }: { $crews }. Convés: { $deck }.
terminal-lies-discarded = Descarte (são { $copies } de cada): { $kinds }.
terminal-lies-known = { $who } tem { $card-a }.
terminal-lies-you-hold = Você é { $role } e tem { $hand }.
terminal-lies-one = { $card-a }
terminal-lies-piles = { $draw ->
    [1] O monte tem 1 carta. Cartas excluídas: { $excluded }.
   *[other] O monte tem { $draw } cartas. Cartas excluídas: { $excluded }.
}
terminal-lies-reshuffled = Na última embaralhada, entraram no monte: { $kinds }.
terminal-lies-extra-turns = Turnos extras a seguir: { $seats }.
terminal-lies-then = { $first }, depois { $then }
terminal-lies-seat = { $crew ->
    [1] { $name }: 1 tripulante.
   *[other] { $name }: { $crew } tripulantes.
}
terminal-lies-result = Tripulantes: { $crews }.
