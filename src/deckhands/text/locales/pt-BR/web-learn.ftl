web-learn-start-again = Recomeçar
web-learn-real-game = Jogar pra valer

web-learn-about-records = Toda partida deixa um registro, um arquivo pequeno. Abra um para assistir jogada por jogada.
web-learn-open-record = Abrir um registro
web-learn-not-at-table = Este navegador não esteve na mesa { $code }. Peça o arquivo do registro.
web-learn-bad-record = Não dá para ver o replay de { $file }. { $reason }
web-learn-about-file = Sobre { $file }
web-learn-watch = Assistir
web-learn-leave-replay = Sair do replay

web-learn-step-back = Voltar um passo
web-learn-step-on = Avançar um passo
web-learn-play = Reproduzir
web-learn-pause = Pausar
web-learn-position = Posição
web-learn-step = Passo { $step } de { $last }
web-learn-options = Ponto de vista e registro
web-learn-this-replay = Este replay
web-learn-eyes = Pelos olhos de quem?
web-learn-all-cards = Cartas à mostra
web-learn-download = Baixar o registro

web-learn-report = Análise do treinador
web-learn-analysing = O treinador está revendo a partida...
web-learn-chances = Chance de vencer
web-learn-slips = As jogadas que mais custaram
web-learn-about-slips = Cada uma é uma bolinha no gráfico. O custo é em pontos da chance de vencer, pelo que dava para saber na hora. Por isso a linha pode até subir ali.
web-learn-no-slips = O treinador não achou nenhuma.
web-learn-slip =
    { $who }, turno { $turn }: custou cerca de { $cost ->
        [1] 1 ponto
       *[other] { $cost } pontos
    } em relação à melhor jogada
web-learn-chose = Escolheu: { $move }
web-learn-better = Melhor: { $move }
web-learn-reason = Treinador: “{ $reason }”
web-learn-show-turn = Ver o turno { $turn }
