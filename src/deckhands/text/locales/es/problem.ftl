### Cómo se une un error o un aviso de un mazo con su ubicación.

problem-at = { $where }: { $text }
problem-did-you-mean = { $text } (¿quisiste decir "{ $meant }"?)
problem-in = { $source }{ $line }
problem-and = { $first }; { $then }
problem-more =
    { $count ->
        [1] y 1 problema más
       *[other] y { $count } problemas más
    }
problem-lines =
    { $first }
    { $then }

problem-card = carta { $number }
problem-card-with-id = carta { $number } ({ $id })

## Los números de un mazo de Mar de Mentiras

problem-few-characters = una partida necesita { $fewest } personajes, no { $count }
problem-starts-at-goal = { $crew } tiene que ser menos que la meta, que es { $goal }
problem-starts-over-cap = supera el máximo de la cubierta (main_deck_cap), que es { $cap }
problem-stake-too-high = no es menos que la meta, que es { $goal }, así que nadie podrá dudar nunca
problem-never-dealt = es { $value }, pero juegan como máximo { $most } personas, así que este personaje nunca entra en el sorteo
problem-always-dealt = { $value } se juega como { $fewest }, porque no hay partidas con menos personas
