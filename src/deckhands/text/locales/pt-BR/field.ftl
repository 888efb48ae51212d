field-missing = está faltando
field-empty = está em branco
field-unknown-key = a chave { $key } não existe
field-unknown-key-of = a chave { $key } não existe (as chaves são { $keys })
field-more-unknown = { $count ->
    [1] mais 1 chave não existe
   *[other] mais { $count } chaves não existem
}
field-too-new = a versão { $version } precisa de um Deckhands mais novo; este lê até a { $newest }
field-advice = { $text }. { $advice }

field-not-text = precisa ser um texto entre aspas, e não { $value }
field-too-long = tem mais de { $most } caracteres
field-not-one-of = precisa ser { $words }, e não { $value }
field-face-trait = { $text } precisa começar com uma parte do rosto: { $traits }
field-face-word = em { $text }, depois de { $trait } precisa vir { $words }
field-face-twice = { $trait } aparece duas vezes
field-not-list = precisa ser uma lista entre [colchetes], e não { $value }
field-entry-not-text = o item { $number } precisa ser um texto entre aspas, e não { $value }
field-too-many-entries = tem mais de { $most } itens
field-not-table = precisa ser uma tabela, e não { $value }

field-not-whole = precisa ser um número inteiro, e não { $value }
field-too-small = precisa ser pelo menos { $least }, e não { $value }
field-too-large = pode ser no máximo { $most }, e não { $value }
field-number-too-large = os números só vão até { $most }
field-number-negative = { $value } é um número negativo
field-number-unclear = { $whole ->
    [yes] { $value } pode ser { $small } ou { $large }: escreva sem ponto nem vírgula
   *[no] { $value } pode ser { $small } e uns quebrados ou { $large }: escreva sem ponto nem vírgula
}

field-too-many-cards = um baralho tem no máximo { $most } cartas, e não { $count }
field-not-a-card = precisa ser uma tabela [[cards]], e não { $value }
field-bad-id = use de 1 a 64 letras minúsculas sem acento, algarismos e hifens
field-same-id = já existe outra carta com o id { $id }
