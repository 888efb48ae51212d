### Por que um registro não pode virar replay.

replay-no-seat = esta partida não tem o lugar { $seat }
replay-no-step = esta partida vai do passo 0 ao { $last }, e não tem o { $step }
replay-too-large = esta partida é grande demais para ir inteira: peça com { $query }
replay-too-long = aqui um replay tem no máximo { $most } jogadas, mas `{ $command }` narra partidas de qualquer tamanho
replay-no-turn = este registro termina antes do primeiro turno
