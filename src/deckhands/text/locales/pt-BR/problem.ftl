problem-at = { $where }: { $text }
problem-did-you-mean = { $text } (você quis dizer "{ $meant }"?)
problem-in = { $source }{ $line }
problem-and = { $first }; { $then }
problem-more =
    { $count ->
        [1] e mais 1 problema
       *[other] e mais { $count } problemas
    }
problem-lines =
    { $first }
    { $then }

problem-card = carta { $number }
problem-card-with-id = carta { $number } ({ $id })

problem-few-characters = uma partida precisa de { $fewest } personagens, e não { $count }
problem-starts-at-goal = { $crew } precisa ficar abaixo da meta, que é { $goal }
problem-starts-over-cap = passa do máximo do convés (main_deck_cap), que é { $cap }
problem-stake-too-high = não fica abaixo da meta, que é { $goal }, então ninguém nunca vai poder contestar
problem-never-dealt = é { $value }, mas uma partida tem no máximo { $most } pessoas, então este personagem nunca entra no sorteio
problem-always-dealt = { $value } vale como { $fewest }, porque não existe partida com menos gente
