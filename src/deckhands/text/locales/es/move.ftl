### Por qué una línea de un registro no es una jugada. La notación queda en inglés.

move-unknown = esto no es una jugada; las jugadas se escriben así: { $examples }
move-too-long = una jugada tiene como máximo { $longest } caracteres
move-after-the-end = la partida ya terminó
move-no-such-seat = no existe el lugar { $seat }: los lugares van de la A a la { $last }
move-no-such-card = el mazo no tiene la carta { $word }
move-no-kind = { $word } no es un tipo de carta
move-no-kind-of-these = { $word } no es un tipo de carta (los tipos son { $kinds })
move-boon-needs =
    { $wanted ->
        [side] { $card } se juega con "on attacker" u "on defender"
        [member] { $card } se juega sobre un miembro, como { $seat }1
        [card] { $card } se juega sobre una carta de la mano
        [seat] { $card } se juega sobre otro lugar de la mesa
        [island] { $card } se juega sobre una isla, como "island 3"
       *[nothing] { $card } se juega sin "on"
    }
