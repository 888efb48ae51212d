review-too-few-roles = { $role ->
    [captain] faltam capitães para distribuir, seja qual for o número de pessoas: confira min_players
   *[character] faltam personagens para distribuir, seja qual for o número de pessoas: confira min_players
}
review-too-few-cards = Faltam cartas para jogar em { $counts } pessoas.

review-finished = Bots aleatórios terminaram { $games ->
        [1] { $games } partida rápida
       *[other] { $games } partidas rápidas
    }, com { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    } em média.
review-very-long = As partidas ficam muito longas.
review-unfinished = As partidas podem não acabar nunca: em { $games ->
        [1] { $games } partida rápida
       *[other] { $games } partidas rápidas
    } entre bots aleatórios, { $unfinished ->
        [1] { $unfinished } não acabou. Essa, com { $roles },
       *[other] { $unfinished } não acabaram. Uma delas, com { $roles },
    } foi abandonada depois de { $turns ->
        [1] { $turns } turno
       *[other] { $turns } turnos
    }.
