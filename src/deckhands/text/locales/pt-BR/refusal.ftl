refusal-no-place = este aparelho não tem lugar na mesa; entre de novo
refusal-place-lost = este aparelho não tem mais lugar na mesa
refusal-no-such-person = essa pessoa não está na mesa
refusal-link-used = este link já foi usado ou cancelado. Gere outro no seu aparelho antigo
refusal-locked = esta mesa está trancada
refusal-blank-name = o nome não pode ficar em branco
refusal-not-your-person = essa pessoa não está neste aparelho
refusal-same-device = essas duas pessoas já estão no mesmo aparelho
refusal-seat-is-here = seu lugar já está neste aparelho
refusal-reactions = espere um pouco antes de dizer mais
refusal-chat-off = as mensagens escritas estão desligadas nesta mesa
refusal-chat-unseated = só quem tem lugar na partida pode escrever
refusal-chat-empty = escreva algo primeiro
refusal-no-such-table = nenhuma mesa tem esse código
refusal-table-full = { $most ->
    [1] na mesa só cabe 1 pessoa
   *[other] na mesa só cabem { $most } pessoas
}
refusal-onlookers-full = { $most ->
    [1] só 1 pessoa pode assistir a uma mesa
   *[other] só { $most } pessoas podem assistir a uma mesa
}
refusal-too-long = { $what ->
    [line] a mensagem pode ter até { $most } caracteres
    [story] a história pode ter até { $most } caracteres
   *[name] o nome pode ter até { $most } caracteres
}
refusal-tabs = este aparelho chegou ao limite de conexões com a mesa, que é { $most }; feche uma
refusal-revoked = você não está mais nesta mesa: você saiu, seu lugar foi para outro aparelho, ou quem chefia a mesa tirou você

refusal-not-host = só quem chefia a mesa pode fazer isso
refusal-only-stand-in = você só está cobrindo a chefia da mesa, então não pode passá-la adiante
refusal-host-may-return = quem chefia a mesa estava aqui agorinha e pode voltar
refusal-match-in-play = já tem uma partida rolando
refusal-house-pack = esta mesa joga com o baralho da casa
refusal-no-match = não tem partida rolando
refusal-away = { $name } está ausente
refusal-has-a-seat = { $name } já tem lugar
refusal-no-such-seat = esta partida não tem o lugar { $seat }
refusal-latest-match = a última partida é a de número { $number }
refusal-late = { $deed ->
    [remove] você chegou depois de a partida começar, então não pode tirar quem já estava
   *[seat] você chegou depois de a partida começar, então não pode distribuir os lugares
}
refusal-between-matches = { $what ->
    [game] só dá para trocar de jogo entre as partidas
   *[pack] só dá para trocar de baralho entre as partidas
}
refusal-roles-are-dealt = nesta mesa não se escolhe { $kind }: é no sorteio
refusal-no-such-role = o baralho não tem { $kind } { $name }
refusal-role-taken = outra pessoa já escolheu { $name }
refusal-too-few-cards = { $any ->
    [yes] o baralho não tem cartas para { $seats } pessoas; dá para { $enough }
   *[no] o baralho não tem cartas para { $seats } pessoas
}

refusal-not-your-seat = esse lugar não é seu
refusal-match-over = a partida acabou
refusal-paused = o jogo está pausado
refusal-too-late = tarde demais: outra jogada chegou antes
refusal-nothing-to-answer = você não tem mais nada para responder agora
refusal-not-your-move = essa jogada não é do seu lugar
refusal-no-payment = essa jogada não tem pagamento
refusal-daily-table = a partida do dia é para uma pessoa só, por isso a mesa não aceita mais ninguém
refusal-daily-hints = a primeira tentativa da partida do dia não tem dicas
refusal-hints = as dicas são para quem joga só contra bots
refusal-no-such-match = nenhuma partida com esse número terminou nesta mesa
refusal-overpaid = o preço de { $price } já está pago antes de { $move }
refusal-underpaid = o pagamento não chega ao preço de { $price }

refusal-draft-damaged = este rascunho está corrompido, ou foi salvo por uma versão mais nova do Deckhands
refusal-draft-game = um rascunho não pode mudar de jogo: salve como um novo
refusal-draft-changed = este rascunho foi alterado em outro lugar: abra de novo
refusal-draft-not-owner = só o link particular do rascunho pode fazer isso
refusal-drafts-full = este servidor não tem espaço para mais rascunhos
refusal-no-drafts = aqui não se guardam rascunhos
refusal-no-such-draft = nenhum rascunho tem este link. Ele pode estar incompleto ou ter sido desativado, ou o rascunho pode ter sido apagado, o que acontece após { $days ->
    [1] 1 dia
   *[other] { $days } dias
} sem uso
refusal-draft-cards = um rascunho pode ter até { $most } cartas
