### Por qué no se puede mostrar un registro como repetición.

replay-no-seat = esta partida no tiene el lugar { $seat }
replay-no-step = esta partida va del paso 0 al { $last }, y no tiene el { $step }
replay-too-large = esta partida es demasiado grande para enviarla entera: pídela con { $query }
replay-too-long = aquí una repetición tiene como máximo { $most } jugadas, pero `{ $command }` narra una partida de cualquier duración
replay-no-turn = este registro termina antes de su primer turno
