### O que os treinadores e os bots de todos os jogos têm em comum.

## Com que frequência algo acontece

coach-odds = { $tenths ->
    [0] menos de 1 vez em 10
    [1] cerca de 1 vez em 10
    [5] cerca de metade das vezes
    [10] mais de 9 vezes em 10
   *[other] umas { $tenths } vezes em 10
}

## Dicas

coach-wait = Esperar
coach-no-move = você não tem jogada agora
coach-cannot-read = o treinador não entende esta carta: faça o que ela diz
coach-no-choice = esse lugar não tinha nada a escolher neste passo
coach-no-turn = os bots jogam sem parar, e a sua vez não chega
coach-too-long = o treinador demora demais com esta partida aqui: baixe o registro e rode: { $command }

## Como joga o bot mais simples

coach-bot-random = Joga ao acaso.
