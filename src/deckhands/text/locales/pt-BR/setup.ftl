setup-no-game = o jogo { $name } não existe
setup-no-game-of = o jogo { $name } não existe (os jogos são { $games })
setup-player-count = { $game } é para { $fewest } a { $most } pessoas, e não { $players }

setup-one-character = personagem
    .the = o personagem
setup-many-character = personagens
setup-one-captain = capitão
    .the = o capitão
setup-many-captain = capitães

setup-no-role = o baralho não tem { $role-the } { $id }
setup-no-role-of = o baralho não tem { $role-the } { $id } (tem { $ids })
setup-same-role = dois lugares não podem ficar com { $role-the } { $id }
setup-too-few-roles = faltam { $roles } no baralho para { $players } pessoas: dá para sortear { $free }, mas é preciso ter { $needed }

setup-too-few-cards = para { $players } pessoas, descartando { $burn } depois de embaralhar, é preciso ter { $needed } cartas, mas com { $copies } de cada tipo são { $cards }
setup-meant-for-more = { $character } é para { $fewest } pessoas ou mais.
setup-hard-for-first-match = { $character } tem três espadas: é difícil para uma primeira partida.
setup-bots-ignore = Para os bots, um efeito que se resolve à mão não faz nada. É o caso { $characters-of }.
setup-bots-ignore-many = Para os bots, um efeito que se resolve à mão não faz nada. É o caso de { $count } personagens.
