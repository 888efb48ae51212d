## Lugares

sheet-place = aba { $sheet }
sheet-place-row = linha { $row }
sheet-place-sheet-row = aba { $sheet }, linha { $row }
sheet-place-named = { $place } ({ $name })
sheet-place-column = coluna { $column }

## Sobre uma aba

sheet-of-other-game = é do jogo { $game } e não foi lida
sheet-hidden-cards = tem cartas, mas está oculta: reexiba ou exclua a aba
sheet-hidden-settings = está oculta, mas os ajustes dela valem
sheet-nothing-to-read = não tem cartas nem ajustes e não foi lida

## Sobre o cabeçalho

sheet-heading-unknown = não conhecemos o cabeçalho { $heading }
sheet-heading-unknown-with-advice = não conhecemos o cabeçalho { $heading }. Para manter a coluna, chame de "notes" ou use um destes: { $headings }
sheet-heading-taken-for-notes = a coluna { $heading } foi lida como anotações, que não mudam nada
sheet-heading-struck = o cabeçalho está tachado: exclua a coluna ou tire o tachado
sheet-column-hidden = a coluna { $heading } está oculta, mas as células dela ainda valem
sheet-column-missing = falta a coluna { $heading }

## Sobre uma linha

sheet-row-taken-for-title = lemos { $text } como um título
sheet-row-taken-for-note = lemos { $text } como uma anotação
sheet-card-taken-for-note = lemos { $text } como uma anotação, que fica fora do jogo, porque começa com "#". Se isso faz parte do nome, crie uma coluna "id" antes dos nomes e dê um id à carta
sheet-row-hidden = está oculta ou filtrada, mas ainda vale. Para deixar a linha de fora, exclua ou comece com "#"
sheet-row-struck = está tachada. Para deixar a linha de fora, exclua ou comece com "#"; para manter, tire o tachado
sheet-row-above-headings = parece uma carta, mas está acima do cabeçalho
sheet-row-with-one-cell = só tem { $text }: preencha a carta ou, se for título ou anotação, comece com "#"
sheet-card-on-two-sheets = também está na aba { $sheet }: deixe só uma das duas

## Sobre uma célula

sheet-cell-without-heading = { $text } está sem cabeçalho: dê um nome à coluna ou, se uma vírgula dividiu a célula, ponha essa célula entre aspas
sheet-cell-unlike-a-note = { $text } não parece uma anotação: se uma vírgula dividiu a célula, ponha essa célula entre aspas
sheet-cell-given-twice = aparece em duas colunas, como { $first } e { $second }
sheet-cell-merged = a célula está mesclada com a da coluna seguinte: separe as duas
sheet-cell-struck = tem texto tachado: apague esse texto ou tire o tachado
sheet-cell-bare-formula = é uma fórmula que nunca foi calculada; abra o arquivo em um programa de planilhas e salve
sheet-cell-error = mostra o erro { $error }
sheet-cell-date = virou uma data; formate a célula como texto e digite de novo

## Sobre os ajustes

sheet-setting-unknown = { $text } não é um ajuste
sheet-setting-left-over = sobrou { $text }: dê um único valor a cada ajuste
sheet-setting-unnamed = falta dizer qual ajuste tem o valor { $value }
sheet-setting-given-twice = aqui é { $value }, mas na { $place } é { $earlier }
sheet-setting-or-title = { $text } pode ser um título ou um ajuste: se for título, comece com "#"
sheet-setting-other-game = diz { $value }, mas as colunas são do jogo { $game }

## Em um arquivo exportado

sheet-export-title = Cartas
sheet-export-usual = { $label }: { $usual } se ficar em branco
