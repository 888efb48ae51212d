### Por qué no se puede reproducir el registro de una partida.

record-is-a-pack = esto es un mazo de cartas, no el registro de una partida
record-pack-neither = tiene que ser la ruta de un mazo, o una tabla [pack]
record-pack-elsewhere = sus cartas están en otro archivo, { $path }: léelo con `deckhands replay`
record-unknown-table = tabla desconocida { $name } (¿quisiste decir [{ $meant }]?)
record-wrong-move = jugada { $number }, { $move }: { $why }

record-wrong-result = la repetición no coincide con [result]: { $faults }
record-result-differs = { $key } es { $actual }, no { $expected }
record-result-unknown = { $key } no es un resultado
