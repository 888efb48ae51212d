### Por que uma jogada de Mar de Mentiras é recusada.

## Agora não

lies-illegal-none-left = não tem mais { $card } no monte
lies-illegal-no-card-now = agora não se compra carta: { $awaited }
lies-illegal-not-tell-now = { $seat } não pode contar agora: { $awaited }
lies-illegal-not-aim-now = { $seat } não pode escolher alvo agora: { $awaited }
lies-illegal-not-by-hand-now = { $seat } não pode fazer nada à mão agora: { $awaited }
lies-illegal-no-tale-open = não há conto para contestar: { $awaited }
lies-illegal-other-turn = a vez é de { $teller }, e não de { $seat }

## O que a partida espera

lies-illegal-awaits-card = antes sai uma carta do monte
lies-illegal-awaits-tale = falta { $who } contar o seu conto
lies-illegal-awaits-aim = falta { $who } escolher o alvo do efeito revelado
lies-illegal-awaits-by-hand = falta { $who } mover tripulantes à mão, ou terminar
lies-illegal-awaits-answer = { $who-person ->
    [many] falta { $who } contestarem ou acreditarem
   *[other] falta { $who } contestar ou acreditar
}

## Contestar

lies-illegal-own-tale = o conto é de { $seat }, que não pode contestar nem acreditar
lies-illegal-no-say = { $seat } não opina: para contestar é preciso ter { $crew }, e { $seat } tem { $count }
lies-illegal-passed = { $seat } já acreditou, e não dá para voltar atrás

## Contar

lies-illegal-not-held = { $seat } não tem { $card } na mão
lies-illegal-hogwash = Balela é carta, mas não é conto, então não dá para contar
lies-illegal-never = { $who } não pode contar { $tale-a }
lies-illegal-until = { $who } só pode contar { $tale-a } com { $cards } no descarte
lies-illegal-nothing-to-copy = { $who } só pode contar { $tale-a } quando der para copiar o Segredo Sinistro de outra pessoa

## Escolhas e alvos

lies-illegal-tale-of = { $tale-the } { $who-of }
lies-illegal-when-copied = { $what }, quando copiado,
lies-illegal-needs-choice = { $what } pede uma escolha de 1 a { $count }
lies-illegal-one-choice = { $what } só tem uma escolha
lies-illegal-no-choice = { $what } não tem escolha
lies-illegal-copies-nobody = { $what } precisa dizer de quem é o Segredo Sinistro que copia
lies-illegal-never-copied = { $what } nunca pode ser copiado
lies-illegal-not-copied-until = { $what } só pode ser copiado com { $cards } no descarte
lies-illegal-target-count = { $wanted ->
    [0] { $what } não tem alvo, e a jogada tem { $given }
    [1] { $what } tem um alvo, e não { $given }
   *[2] { $what } tem dois alvos, e não { $given }
}
lies-illegal-self-target = quem conta nunca é o alvo
lies-illegal-same-pair = uma dupla precisa de dois lugares diferentes
lies-illegal-pair-order = uma dupla se escreve em ordem alfabética: { $pair }

## Mover tripulantes à mão

lies-illegal-too-many-moves = um efeito permite até { $most } movimentos à mão
lies-illegal-same-place = os tripulantes ficariam onde já estão
lies-illegal-amount = cada movimento leva de 1 a { $most } tripulantes
lies-illegal-too-few = { $holder } só tem { $crew }
lies-illegal-no-room = o convés só tem espaço para { $crew }
