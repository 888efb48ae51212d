## O desenho da mesa

terminal-crown-over = o sol se pôs
terminal-crown-day = { $last ->
    [yes] dia { $day } de { $days }: acaba no pôr do sol
   *[no] dia { $day } de { $days }
}
terminal-crown-islands = Ilhas
terminal-crown-cards-left = cartas restantes
terminal-crown-on-top = No topo
terminal-crown-for-hire = Contratar
terminal-crown-in-hand = Na mão
terminal-crown-holds = { $who } tem
terminal-crown-pts = Pts
terminal-crown-hand = Mão
terminal-crown-columns = { $bonus ->
    [0] Compra/Habilidade e pelotão
   *[other] Compra/Habilidade  *+{ $bonus } por mais perrengues
}
terminal-crown-worth = { $count ->
    [1] 1 vale { $worth }
   *[other] { $count } valem { $worth }
}
terminal-crown-captain = Capitão
terminal-crown-challenge = Ataque: { $attacker } { $attack }. Defesa: { $defender } { $defence }

## Listas de cartas

terminal-crown-nothing = nada
terminal-crown-copies = { $name } x{ $copies }
terminal-crown-top = { $island } { $card }

## Em frases

terminal-crown-points = Pontos: { $points }. Pôr do sol: { $past } de { $all }.
terminal-crown-platoon = { $who-person ->
    [you] Seu pelotão: { $members }.
   *[other] { $who } tem no pelotão: { $members }.
}
terminal-crown-members = { $first }; { $then }
terminal-crown-member = { $spent ->
    [yes] { $name } (Compra { $draw }, Habilidade { $skill }, já agiu)
   *[no] { $name } (Compra { $draw }, Habilidade { $skill })
}
terminal-crown-carrying = { $member } com { $card }
terminal-crown-member-line = { $member }.
terminal-crown-centre-has = Para contratar: { $cards }.
terminal-crown-hand-has = { $who-person ->
    [you] Sua mão, que vale { $worth }: { $cards }.
   *[other] { $who } tem na mão, valendo { $worth }: { $cards }.
}
terminal-crown-tops = No topo das ilhas: { $cards }.
terminal-crown-sizes = Cartas nas ilhas: { $sizes }.
terminal-crown-size = a { $island } tem { $count }
terminal-crown-score = { $who }: { $score ->
        [1] 1 ponto
       *[other] { $score } pontos
    } ({ $bonus ->
        [0] { $stowed } no barco, { $carried } em equipamentos
       *[other] { $stowed } no barco, { $carried } em equipamentos, { $bonus } por ter mais perrengues
    }).
terminal-crown-heading = { $count ->
    [0] { $label }: nada.
   *[other] { $label }:
}
terminal-crown-boat = Barco: { $cards }.
terminal-crown-retired = Aposentados: { $cards }.
terminal-crown-centre = O centro:
terminal-crown-discards = Descarte: { $cards }.

terminal-crown-lairs = Covis
terminal-crown-lair = { $island }: { $card } com { $worth }
terminal-crown-lairs-are = Covis, por ilha: { $lairs }.
terminal-crown-hoard = O tesouro da ilha { $island }

## Efeitos com vários passos, e poderes

terminal-crown-tired = { $member } (sem ação na próxima vez)
