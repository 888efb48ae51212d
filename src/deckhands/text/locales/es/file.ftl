### Por qué no se puede leer o escribir un archivo. "Archivo" y "mazo" son masculinos, y con ellos
### concuerda todo lo que se dice de $file.

file-the-file = el archivo
file-the-pack = el mazo
file-the-pack-at = el mazo { $path }

## El disco

file-cannot-be-read = no se puede leer { $file }: { $reason }
file-cannot-be-written = no se puede escribir { $file }: { $reason }
file-reason-exists-already = ya existe, así que elige otro nombre
file-reason-is-read-only = es de solo lectura, así que elige otro nombre
file-reason-is-a-folder = es una carpeta
file-reason-impossible-name = ningún archivo puede llamarse así
file-reason-permission-denied = permiso denegado
file-reason-not-permitted = operación no permitida
file-reason-not-found = no existe el archivo o la carpeta
file-reason-file-exists = el archivo ya existe
file-reason-is-a-directory = es una carpeta
file-reason-not-a-directory = no es una carpeta
file-reason-name-too-long = el nombre es demasiado largo
file-reason-disk-full = no queda espacio en el disco
file-reason-over-quota = se superó la cuota de disco
file-reason-read-only-disk = el disco es de solo lectura
file-reason-disk-fault = error de entrada/salida

## Cualquier archivo

file-too-large = { $file } supera el límite de { $megabytes } MB
file-empty = { $file } está vacío
file-old-workbook = { $file } es un libro .xls antiguo, o tiene contraseña; guárdalo como xlsx normal o CSV

## Un archivo de otro tipo

file-wanted-pack = un mazo de cartas: elige un archivo TOML, CSV, TSV o xlsx
file-wanted-record = el registro de una partida: elige un archivo .toml que haya guardado Deckhands, o que hayas descargado al final de una partida
file-wanted-toml = TOML
file-is-not = { $file } no es { $wanted }
file-empty-so-is-not = { $file } está vacío, así que no es { $wanted }
file-damaged-or-is-not = { $file } está dañado, o no es { $wanted }
file-is-another-kind = { $file } es { $kind }, no { $wanted }
file-kind-picture = una imagen
file-kind-sound = un audio
file-kind-video = un video
file-kind-pdf = un PDF
file-kind-database = una base de datos
file-kind-zip = un zip
file-kind-workbook = un libro de hojas de cálculo

## Codificaciones

file-damaged-at-line = { $file } está dañado en la línea { $line }: corrígela y guarda el archivo como UTF-8: elige "CSV UTF-8" en Guardar como de Excel, o UTF-8 como codificación o juego de caracteres en otro programa
file-encoding-guessed = el archivo no es Unicode, así que hubo que adivinar su codificación ({ $encoding }), y { $named ->
        [yes] un nombre se leyó como { $sample }
       *[no] una palabra se leyó como { $sample }
    }. Si está mal, guarda el archivo como UTF-8: elige "CSV UTF-8" en Guardar como de Excel, o UTF-8 como codificación o juego de caracteres en otro programa

## TOML

file-not-toml = { $file } no es TOML válido: { $detail }
file-not-toml-at = { $explained ->
    [yes] { $file } no es TOML válido: { $detail }: { $line }; { $culprits }
   *[no] { $file } no es TOML válido: { $detail }: { $line }
}
file-toml-no-break-space = tiene un espacio de no separación, que debe ser uno normal
file-toml-curly-quotes = tiene comillas curvas, que deben ser rectas
file-toml-mixed-encodings = el archivo mezcla codificaciones, así que vuelve a guardarlo como UTF-8
file-toml-too-deep = { $file } tiene un número demasiado largo, o valores demasiado anidados, y no se puede leer

## Archivos CSV y libros

file-stray-quote = { $file } tiene unas comillas fuera de lugar en la fila { $row }: una celda que abre con " tiene que cerrar igual, y cada " de adentro se escribe dos veces
file-long-cell-or-stray-quote = { $file } tiene una celda demasiado larga, o unas comillas fuera de lugar en la fila { $row }: una celda que abre con " tiene que cerrar igual, y cada " de adentro se escribe dos veces
file-row-too-full = { $file } tiene más de { $most } celdas con datos en la fila { $row }
file-too-many-rows = { $file } supera el límite de { $most } filas con datos
file-no-headings = { $file } no tiene una fila de encabezados, como { $examples }; debajo de ella va una carta por fila
file-both-games = { $file } tiene hojas de los dos juegos: usa un archivo para cada juego

## Solo libros

file-damaged-workbook = { $file } está dañado, o no es un libro xlsx ({ $detail })
file-not-a-workbook = { $file } no es un libro xlsx; guárdalo como xlsx o CSV
file-oddly-compressed = { $file } está comprimido de una forma que xlsx no permite
file-too-many-parts = { $file } tiene más de { $most } partes adentro
file-too-many-sheets = { $file } tiene más de { $most } hojas
file-too-many-cells = { $file } supera el límite de { $most } celdas
file-too-many-styles = { $file } tiene demasiadas celdas o estilos; copia las cartas a un libro nuevo
file-too-much-text = { $file } supera el límite de { $megabytes } MB de texto
file-unpacks-too-large = al descomprimirse, { $file } supera el límite de { $megabytes } MB
file-unpacks-too-large-without-pictures = al descomprimirse, { $file } supera el límite de { $megabytes } MB, sin contar las imágenes
file-cell-too-long = en una celda de un libro caben { $most } caracteres: guarda esto como TOML
