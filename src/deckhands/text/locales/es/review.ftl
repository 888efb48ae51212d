### La revisión completa de un mazo, que muestra el editor.

review-too-few-roles = { $role ->
    [captain] faltan capitanes para repartir, jueguen las personas que jueguen: revisa min_players
   *[character] faltan personajes para repartir, jueguen las personas que jueguen: revisa min_players
}
review-too-few-cards = Le faltan cartas para repartir a { $counts } personas.

review-finished = Bots que juegan al azar terminaron { $games ->
        [one] { $games } partida rápida
       *[other] { $games } partidas rápidas
    }, de { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    } en promedio.
review-very-long = Sus partidas son muy largas.
review-unfinished = Puede que sus partidas no terminen: de { $games ->
        [one] { $games } partida rápida
       *[other] { $games } partidas rápidas
    } entre bots que juegan al azar, { $unfinished ->
        [one] { $unfinished } no terminó. Esa,
       *[other] { $unfinished } no terminaron. Una,
    } con { $roles }, se abandonó tras { $turns ->
        [one] { $turns } turno
       *[other] { NUMBER($turns, useGrouping: 0) } turnos
    }.
