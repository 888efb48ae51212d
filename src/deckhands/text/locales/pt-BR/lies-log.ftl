### O histórico de uma partida de Mar de Mentiras.

## As pilhas

lies-log-burned = Do monte para o descarte: { $cards }.
lies-log-pile = { $count } { $cards }
lies-log-excluded = Uma carta é excluída sem ninguém ver.
lies-log-excluded-shown = Uma carta é excluída sem ninguém ver ({ $card-a }).
lies-log-reshuffled = O descarte é embaralhado e vira um novo monte de { $count ->
    [1] { $count } carta
   *[other] { $count } cartas
}.
lies-log-dealt = { CAP($who) } recebe { $card-a }.

## Uma vez

lies-log-turn = { $who-person ->
    [you] Sua vez.
   *[other] Vez { $who-of }.
}
lies-log-turn-and-draw = { $who-person ->
    [you] Sua vez. Você compra { $card-a }.
   *[other] Vez { $who-of }, que compra { $card-a }.
}
lies-log-told = { CAP($who) } diz que é { $tale-a }, para { $effect }.
lies-log-told-shown = { CAP($who) } baixa { $card-a } e diz que é { $tale-a }, para { $effect }.
lies-log-believed = { $who-person ->
    [many] { CAP($who) } acreditam.
   *[other] { CAP($who) } acredita.
}
lies-log-many-believed = { $count } piratas acreditam.
lies-log-contested = { CAP($who) } contesta: "Mentira!"
lies-log-truth = É { $card-a }: era verdade.
lies-log-lie = É { $card-a }: era mentira!

## Tripulantes

lies-log-gains = { CAP($who) } ganha { $crew }.
lies-log-loses = { CAP($who) } perde { $crew }.
lies-log-steals = { CAP($who) } rouba { $crew } { $whom-of }.
lies-log-wins-stake = { CAP($who) } leva { $crew } { $whom-of }.
lies-log-takes-main-deck = { CAP($who) } leva { $crew } do convés.
lies-log-main-deck-gains = O convés ganha { $crew }.

## Outros efeitos

lies-log-extra-turn = { CAP($who) } ganha um turno extra.
lies-log-looked = { $whom-person ->
    [you] { CAP($who) } olha a sua carta.
   *[other] { CAP($who) } olha a carta { $whom-of }.
}
lies-log-looked-shown = { $whom-person ->
    [you] { CAP($who) } olha a sua carta: { $card-a }.
   *[other] { CAP($who) } olha a carta { $whom-of }: { $card-a }.
}
lies-log-swapped = { CAP($who) } troca de carta com { $whom }.
lies-log-swapped-shown = { CAP($who) } troca de carta com { $whom }: dá { $gave-a } e recebe { $got-a }.
lies-log-hogwash-handed = { CAP($whom) } descarta { $card-a } e fica com uma Balela no lugar.
lies-log-flipped = A carta virada é { $card-a }.
lies-log-revealed = A última carta excluída é { $card-a }, que faz efeito.
lies-log-revealed-idle = A última carta excluída é { $card-a }, que não faz nada.
lies-log-aimed = { CAP($who) } usa a carta para { $effect }.
lies-log-copied = { $whom-person ->
    [you] { CAP($who) } copia o seu Segredo Sinistro.
   *[other] { CAP($who) } copia o Segredo Sinistro { $whom-of }.
}
lies-log-fizzled-hand-hogwash = Não tem Balela no descarte, então ninguém troca de carta.
lies-log-fizzled-exclude = Só resta uma carta para comprar, então nenhuma é excluída.
lies-log-fizzled-reveal = Não há cartas excluídas, então nada é revelado.

## Um efeito que se faz à mão

lies-log-by-hand = { CAP($who) } faz isto à mão: { $text }.
lies-log-by-hand-moved = { $count ->
    [1] À mão, { $count } tripulante passa { $source-of } { $to-to }.
   *[other] À mão, { $count } tripulantes passam { $source-of } { $to-to }.
}
lies-log-by-hand-done = { CAP($who) } termina o efeito à mão.
lies-log-by-hand-idle = { CAP($who) } termina sem mover nenhum tripulante.

## O fim

lies-log-won = { CAP($who) } conquista o navio com { $crew }!
lies-log-second = { CAP($who) } fica em segundo lugar.
