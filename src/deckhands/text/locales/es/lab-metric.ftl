### Las tablas de un informe de equilibrio, en cualquier juego.

## Los títulos, y sus notas

lab-metric-roles = { $role ->
    [captain] Victorias por capitán
   *[character] Victorias por personaje
}
lab-metric-roles-note = Lo justo es repartir las victorias por igual: en una mesa de cuatro, una de cada cuatro.
lab-metric-counts = { $role ->
    [captain] Victorias por capitán y tamaño de la mesa
   *[character] Victorias por personaje y tamaño de la mesa
}
lab-metric-first = Victorias de quien empieza
lab-metric-seats = Victorias por posición en el orden de juego
lab-metric-match-ups = Duelos
lab-metric-match-ups-note = De las partidas que jugaron ambos y ganó uno de los dos, qué parte ganó el primero.
lab-metric-turns = Turnos por partida
lab-metric-rounds = Qué tan pronto terminan las partidas
lab-metric-rounds-note = Qué parte de las partidas ya terminó cuando cada quien ha jugado esa cantidad de turnos.
lab-metric-unfinished = Partidas que se cortaron
lab-metric-unfinished-note = No cuentan en ninguna otra tabla.
lab-metric-lead-changes = Cambios de líder por partida
lab-metric-lead-changes-note = Cuántas veces alguien más pasa a liderar en solitario al empezar un turno, o al final.
lab-metric-comebacks = Remontadas
lab-metric-comebacks-note = Qué parte de quienes ganaron iba, a mitad de partida, detrás de alguien o detrás de todo el mundo.
lab-metric-skill = Cuánto importa saber jugar
lab-metric-skill-note = Las victorias de un bot en una mesa de { $players }, donde los demás están un nivel por debajo.

## Los encabezados de las columnas

lab-metric-role = { $role ->
    [captain] Capitán
   *[character] Personaje
}
lab-metric-players = Lugares
lab-metric-place = Posición
lab-metric-against = Contra
lab-metric-turns-each = Turnos por cabeza
lab-metric-winners = Quien ganó iba
lab-metric-one = Un bot
lab-metric-among = Entre

## Los nombres de las filas

lab-metric-all = Total
lab-metric-behind = Perdiendo, a mitad de partida
lab-metric-last = En último lugar, a mitad de partida
