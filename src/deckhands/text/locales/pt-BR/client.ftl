client-hint = Dica: { $move } - { $reason }
client-bot-failed = Um bot seu falhou, e o bot normal joga no lugar dele. O motivo aparece no fim.
client-wrong-bots = numa mesa de { $players } jogam você e { $bots ->
        [1] 1 bot
       *[other] { $bots } bots
    }, mas você indicou { $named } bots

## Partidas salvas

client-date = { $day } { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }, { $time }
client-save-title = { $game } para { $players }, turno { $turn } ({ $date })
client-save-damaged = não dá para abrir a partida salva em { $date }: ela está corrompida ou é de um Deckhands mais novo
client-cannot-delete = não dá para apagar { $path }: { $why }
client-in-file = { $path }: { $why }
client-name-the-bots = para carregar os bots desta partida, acrescente { $option }
client-game-is-over = esta partida já acabou; `deckhands replay` conta como foi
client-not-saving = A partida não está sendo salva: { $why }.

## Despedida

client-game-saved =
    A partida está salva em { $path }
    Para continuar: { $command }
client-game-recorded =
    O registro desta partida está em { $path }
    Para ler: deckhands replay ARQUIVO
client-record-kept = O registro da partida { $match } está em { $path }
client-record-lost = Não deu para guardar o registro da partida { $match }: { $why }
client-come-back = Para voltar à mesa: { $command }
client-not-remembered = Para voltar, entre de novo e peça seu lugar a quem é chefe da mesa.

## Links e endereços

client-not-a-server = { $typed } não é o endereço de um servidor
client-not-a-link = { $typed } não é o link de uma mesa, que tem um servidor e um código, como { $example }. Para abrir uma mesa, use deckhands host
client-not-a-code = { $typed } não é o código de uma mesa, que tem cinco consoantes
client-link-for-a-server = isso é o link de uma mesa, e não o endereço de um servidor: use deckhands join

## Conexão

client-redirected = { $server } redireciona para { $target }. Se você confia nesse endereço, use-o no lugar
client-not-ours = { $status ->
    [0] nenhum servidor do Deckhands responde em { $server }
   *[other] nenhum servidor do Deckhands responde em { $server } (a resposta foi { $status })
}
client-cannot-send = não dá para enviar isso: { $why }
client-unreachable = não deu para conectar a { $server }: { $why }
client-why-refused = conexão recusada
client-why-reset = a conexão foi cortada
client-why-timed-out = demorou demais
client-why-unknown-name = endereço não encontrado
client-connection-lost = A conexão caiu.
client-trying-again = Tentando de novo...
client-connected = A conexão voltou.
client-too-long = Isso é longo demais.

## Em uma mesa online

client-move-link =
    Abra este link no aparelho novo. Quem abrir primeiro fica com o seu lugar:
    { $link }
client-link-cancelled = O link para outro aparelho não vale mais.
client-pack-chosen = Baralho escolhido.
client-warning = Aviso: { $remark }
