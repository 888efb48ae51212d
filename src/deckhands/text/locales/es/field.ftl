### Errores en un campo de un mazo o de un registro. Van después del nombre del campo y dos puntos.

field-missing = falta
field-empty = está en blanco
field-unknown-key = clave desconocida { $key }
field-unknown-key-of = clave desconocida { $key } (las claves son { $keys })
field-more-unknown = { $count ->
    [one] hay { $count } clave desconocida más
   *[other] hay { $count } claves desconocidas más
}
field-too-new = la versión { $version } necesita un Deckhands más nuevo; este lee la { $newest }
field-advice = { $text }. { $advice }

## Textos, listas y tablas

field-not-text = tiene que ser un texto entre comillas, no { $value }
field-too-long = tiene más de { $most } caracteres
field-not-one-of = tiene que ser { $words }, no { $value }
field-face-trait = { $text } tiene que empezar por una parte de la cara: { $traits }
field-face-word = en { $text }, después de { $trait } tiene que ir { $words }
field-face-twice = { $trait } aparece dos veces
field-not-list = tiene que ser una lista entre [corchetes], no { $value }
field-entry-not-text = el elemento { $number } tiene que ser un texto entre comillas, no { $value }
field-too-many-entries = tiene más de { $most } elementos
field-not-table = tiene que ser una tabla, no { $value }

## Números

field-not-whole = tiene que ser un número entero, no { $value }
field-too-small = tiene que ser al menos { $least }, no { $value }
field-too-large = tiene que ser como máximo { $most }, no { $value }
field-number-too-large = un número puede ser como máximo { $most }
field-number-negative = { $value } es un número negativo
field-number-unclear = { $whole ->
    [yes] { $value } puede ser { $small } o { $large }: escríbelo solo con dígitos
   *[no] { $value } puede ser { $small } con decimales, o { $large }: escríbelo solo con dígitos
}

## Cartas

field-too-many-cards = en un mazo caben como máximo { $most }, no { $count }
field-not-a-card = tiene que ser una tabla [[cards]], no { $value }
field-bad-id = usa de 1 a 64 minúsculas (sin tildes ni ñ), dígitos y guiones
field-same-id = una carta anterior tiene el mismo id, { $id }
