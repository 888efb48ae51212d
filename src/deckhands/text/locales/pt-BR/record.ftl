record-is-a-pack = isto é um baralho, e não o registro de uma partida
record-pack-neither = precisa ser o caminho de um baralho ou uma tabela [pack]
record-pack-elsewhere = as cartas deste registro estão em outro arquivo, { $path }: abra com `deckhands replay`
record-unknown-table = não conhecemos a tabela { $name } (você quis dizer [{ $meant }]?)
record-wrong-move = jogada { $number }, { $move }: { $why }

record-wrong-result = o replay não bate com [result]: { $faults }
record-result-differs = { $key } é { $actual }, e não { $expected }
record-result-unknown = { $key } não é um resultado
