pack-of-other-game = este baralho é do jogo { $game }, e não de { $wanted }
pack-too-large = como arquivo TOML, o baralho passaria do limite de { $megabytes } MB

pack-not-a-number = { $text } não é um número, então vale { $number }
pack-idle-number = não faz nada em { $kind ->
        [captain] um capitão
        [crew] um tripulante
        [carry] um equipamento
        [boon] um trunfo
        [yikes] um perrengue
        [sunset] um pôr do sol
       *[other] uma carta do tipo { $kind }
    }
pack-no-such-icon = o ícone { $icon } não existe, então aparece outro no lugar
pack-twin-card = é igual a uma carta anterior

pack-unnamed = Baralho sem nome
