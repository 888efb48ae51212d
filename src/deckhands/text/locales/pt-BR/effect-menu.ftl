### A preposição fica no segundo menu, porque se junta ao artigo: "Roubar tripulantes", "Do convés".

effect-menu-step-gain = Quem ganha tripulantes
effect-menu-party-gain = { CAP($party) }
effect-menu-step-lose = Quem perde tripulantes
effect-menu-party-lose = { CAP($party) }
effect-menu-step-steal = Roubar tripulantes
effect-menu-party-steal = { CAP($party-of) }
effect-menu-step-give = Dar tripulantes seus
effect-menu-party-give = { CAP($party-to) }
effect-menu-step-turn = Um turno extra
effect-menu-party-turn = { CAP($party-to) }
effect-menu-step-look = Olhar a carta
effect-menu-party-look = { CAP($party-of) }
effect-menu-step-hand = Passar uma Balela
effect-menu-party-hand = { CAP($party-to) }
effect-menu-step-swap = Trocar de carta
effect-menu-party-swap = Com { $party }

effect-menu-you = você
effect-menu-rival = outra pessoa
effect-menu-two-rivals = outras duas pessoas
effect-menu-every-rival = cada rival
effect-menu-leader = quem lidera entre rivais
effect-menu-poorest = quem tem menos entre rivais
effect-menu-contestant = quem contestar
effect-menu-everyone = todo mundo
effect-menu-main-deck = o convés
    .of = do convés

effect-menu-add = Pôr tripulantes no convés
effect-menu-flip = Virar uma carta
effect-menu-exclude = Excluir uma carta
effect-menu-reveal = Revelar uma carta excluída
effect-menu-copy = Copiar um Segredo Sinistro
effect-menu-nothing = Não fazer nada
effect-menu-by-hand = Outra coisa, à mão

effect-menu-never = Nunca
effect-menu-needs = Com { $card-a } no descarte

effect-menu-per = { $count ->
    [1] Por { $cards } no descarte
   *[other] A cada { $count } { $cards } no descarte
}

effect-menu-if-lie = Se for mentira
effect-menu-if-truth = Se for verdade
effect-menu-if-contested = Se alguém contestar
effect-menu-unless-contested = Se ninguém contestar
effect-menu-flip-if = Se a carta virada for { $card-a }
effect-menu-flip-unless = Se a carta virada não for { $card-a }
