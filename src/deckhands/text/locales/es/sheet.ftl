### Errores y avisos sobre las celdas de una hoja de cálculo. Van después de su ubicación y dos puntos.

## Ubicaciones

sheet-place = hoja { $sheet }
sheet-place-row = fila { $row }
sheet-place-sheet-row = hoja { $sheet }, fila { $row }
sheet-place-named = { $place } ({ $name })
sheet-place-column = columna { $column }

## Sobre una hoja

sheet-of-other-game = es para { $game }: no se leyó
sheet-hidden-cards = tiene cartas, pero está oculta: muéstrala o elimínala
sheet-hidden-settings = está oculta, pero sus ajustes cuentan
sheet-nothing-to-read = no tiene cartas ni ajustes: no se leyó

## Sobre los encabezados

sheet-heading-unknown = no se reconoce el encabezado { $heading }
sheet-heading-unknown-with-advice = no se reconoce el encabezado { $heading }. Llámalo "notes" para conservarlo, o usa uno de estos: { $headings }
sheet-heading-taken-for-notes = { $heading } se leyó como notas, que no cambian nada
sheet-heading-struck = el encabezado está tachado: elimina la columna, o quita el tachado
sheet-column-hidden = la columna { $heading } está oculta, pero sus celdas cuentan igual
sheet-column-missing = falta la columna { $heading }

## Sobre una fila

sheet-row-taken-for-title = { $text } se leyó como un título
sheet-row-taken-for-note = { $text } se leyó como una nota
sheet-card-taken-for-note = { $text } se leyó como una nota, y no se juega, porque empieza con "#". Si eso es parte de su nombre, agrega una columna "id" antes de los nombres y dale un id
sheet-row-hidden = está oculta o filtrada, pero cuenta igual. Para dejar fuera la fila, elimínala o empiézala con "#"
sheet-row-struck = está tachada. Para dejar fuera la fila, elimínala o empiézala con "#"; para conservarla, quita el tachado
sheet-row-above-headings = parece una carta, pero está arriba de los encabezados
sheet-row-with-one-cell = solo tiene { $text }: completa la carta o, si es un título o una nota, ponle "#" delante
sheet-card-on-two-sheets = también está en la hoja { $sheet }: deja solo una

## Sobre una celda

sheet-cell-without-heading = { $text } no tiene encabezado: ponle uno o, si una coma partió una celda, pon esa celda entre comillas
sheet-cell-unlike-a-note = { $text } no parece una nota: si una coma partió una celda, pon esa celda entre comillas
sheet-cell-given-twice = aparece en dos columnas, como { $first } y { $second }
sheet-cell-merged = la celda está combinada con la de la columna siguiente: sepáralas
sheet-cell-struck = tiene texto tachado: borra ese texto, o quita el tachado
sheet-cell-bare-formula = es una fórmula que nunca se calculó; abre el archivo en un programa de hojas de cálculo y guárdalo
sheet-cell-error = muestra el error { $error }
sheet-cell-date = se convirtió en una fecha; dale formato de texto a la celda y vuelve a escribirla

## Sobre los ajustes

sheet-setting-unknown = { $text } no es un ajuste
sheet-setting-left-over = sobra { $text }: dale un solo valor a cada ajuste
sheet-setting-unnamed = falta decir de qué ajuste es el valor { $value }
sheet-setting-given-twice = aquí es { $value }, pero en la { $place } es { $earlier }
sheet-setting-or-title = { $text } puede ser un título o un ajuste: si es un título, ponle "#" delante
sheet-setting-other-game = dice { $value }, pero las columnas son las de { $game }

## En un archivo exportado

sheet-export-title = Cartas
sheet-export-usual = { $label }: { $usual } si queda en blanco
