### Español latinoamericano neutro, con "tú" y "ustedes". Los comentarios de `en` explican cada mensaje.
###
### No sabemos el género de quien juega: "otra persona", "quien dirige la mesa", "Ana dejó la mesa".
###
### Formas de un nombre: .person (you, other o many), .gender (masculine, feminine o unknown),
### .a (una Patraña), .the (la Patraña), .of (del Loro), .to (al Loro) y .with (contigo).

grammar-language = Español

grammar-name = { $name }
    .person = other
    .gender = unknown
    .a = { $name }
    .the = { $name }
    .of = de { $name }
    .to = a { $name }
    .with = con { $name }
grammar-you = tú
    .person = you
    .of = de ti
    .to = a ti
    .with = contigo
# Ante el sonido de una i, "y" es "e", y ante el de una o, "o" es "u".
grammar-and = { $others } { BEGINS($last, like: "h?[ií](?![aeou])") ->
        [yes] e
       *[no] y
    } { $last }
    .person = many
    .a = { $others-a } { BEGINS($last-a, like: "h?[ií](?![aeou])") ->
        [yes] e
       *[no] y
    } { $last-a }
    .the = { $others-the } { BEGINS($last-the, like: "h?[ií](?![aeou])") ->
        [yes] e
       *[no] y
    } { $last-the }
    .of = { $others-of } y { $last-of }
    .to = { $others-to } y { $last-to }
    .with = { $others-with } y { $last-with }
grammar-or = { $others } { BEGINS($last, like: "h?[oó]|8|11(?![0-9])") ->
        [yes] u
       *[no] o
    } { $last }
    .a = { $others-a } o { $last-a }
    .the = { $others-the } o { $last-the }
grammar-numbered = { $name } { $number }
    .of = { $name-of } { $number }
    .to = { $name-to } { $number }

grammar-separator = ,{ " " }
grammar-commas = { $items }
grammar-sentences = { $first } { $then }
grammar-label = { CAP($text) }
grammar-sentence = { SENTENCE($text) }
grammar-cut-short = { CLIP($text, $longest) }
