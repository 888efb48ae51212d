### A Coroa Submersa, na escolha e na preparação do jogo.

crown-blurb = Explore ilhas, assalte rivais e guarde seu saque antes do último pôr do sol.
crown-goal = Vence quem tiver mais pontos no { $sunsets }º pôr do sol. As cartas pontuam no barco ou equipadas, nunca na mão.
crown-score-unit = pontos
crown-role-word = capitão
    .gender = masculine
    .a = um capitão
    .the = o capitão
    .of = do capitão
    .to = para o capitão
crown-takes-no-start = A Coroa Submersa sempre começa pela preparação, e não aceita [start]
crown-bot-easy = Joga direitinho, na base do bom senso.
crown-bot-normal = Conhece as chances e fica de olho no sol.
crown-bot-hard = Testa as jogadas antes de escolher uma.
