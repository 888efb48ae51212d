### Por qué no se puede preparar una partida como se pidió, y consejos sobre el reparto.

setup-no-game = no existe el juego { $name }
setup-no-game-of = no existe el juego { $name } (los juegos son { $games })
setup-player-count = { $game } se juega con { $fewest } a { $most } personas, no con { $players }

## Los dos son masculinos, y las frases cuentan con eso

setup-one-character = personaje
setup-many-character = personajes
setup-one-captain = capitán
setup-many-captain = capitanes

setup-no-role = el mazo no tiene el { $role } { $id }
setup-no-role-of = el mazo no tiene el { $role } { $id } (tiene { $ids })
setup-same-role = dos lugares no pueden tener el mismo { $role }, { $id }
setup-too-few-roles = al mazo le faltan { $roles } para { $players } personas: puede repartir { $free }, y necesita { $needed }

## Mar de Mentiras

setup-too-few-cards = para { $players } personas, descartando { $burn } al barajar, hacen falta { $needed } cartas, pero con { $copies } de cada tipo hay { $cards }
setup-meant-for-more = { $character } es para { $fewest } personas o más.
setup-hard-for-first-match = { $character } tiene tres espadas: es difícil para una primera partida.
setup-bots-ignore = Los bots juegan como si los efectos a mano { $characters-of } no hicieran nada.
setup-bots-ignore-many = Los bots juegan como si los efectos a mano de { $count } personajes no hicieran nada.
