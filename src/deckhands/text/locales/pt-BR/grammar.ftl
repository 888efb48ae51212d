### No Brasil, diz-se "0 cartas". Por isso estes arquivos usam [1], e nunca [one], que inclui o zero.
###
### Formas de um nome: .person (you, other ou many), .gender (masculine, feminine ou unknown),
### .a (um Grande Feito), .the (o Grande Feito), .of (do Papagaio) e .to (para o Papagaio).

grammar-language = Português (Brasil)

grammar-name = { $name }
    .person = other
    .gender = unknown
    .a = { $name }
    .the = { $name }
    .of = de { $name }
    .to = para { $name }
grammar-you = você
    .person = you
grammar-and = { $others } e { $last }
    .person = many
    .a = { $others-a } e { $last-a }
    .the = { $others-the } e { $last-the }
    .of = { $others-of } e { $last-of }
grammar-or = { $others } ou { $last }
    .a = { $others-a } ou { $last-a }
    .the = { $others-the } ou { $last-the }
grammar-numbered = { $name } { $number }
    .of = { $name-of } { $number }

grammar-separator = ,{ " " }
grammar-commas = { $items }
grammar-sentences = { $first } { $then }
grammar-label = { CAP($text) }
grammar-sentence = { SENTENCE($text) }
grammar-cut-short = { CLIP($text, $longest) }
