### La página de un informe de equilibrio.

## Sus partes

lab-page-title = { $game }: el equilibrio de “{ $pack }”
lab-page-the-change = El cambio: { $name }
lab-page-more-changes = y { $count } más
lab-page-findings = Conclusiones
lab-page-numbers = Los números
lab-page-change = Qué hace el cambio
lab-page-other = Todos los números con el cambio
lab-page-base = Todos los números sin el cambio
lab-page-key = Cada cifra lleva su intervalo del 95%. En un gráfico, el punto es la cifra y la barra es su intervalo; la franja sombreada se aleja de lo justo hasta un { $fair }. ▲ y ▼, en color, marcan lo que está claramente por encima o por debajo de lo justo, teniendo en cuenta que son muchas comparaciones.
lab-page-made-by = Hecho con Deckhands, que no es oficial.

## Gráficos

lab-page-in-points = Las variaciones están en puntos porcentuales.
lab-page-some-rows = { $shown } de { $rows } filas. El CSV las trae todas.
lab-page-column-wins = Victorias
lab-page-column-share = Porcentaje
lab-page-column-number = Promedio
lab-page-column-change = Variación
lab-page-par = Lo justo
lab-page-cases = Casos
lab-page-at-par = justo
lab-page-par-of = justo: { $par }
lab-page-range = { $low }–{ $high }
