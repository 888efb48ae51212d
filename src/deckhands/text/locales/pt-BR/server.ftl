server-not-saving = O servidor não está conseguindo salvar, então o jogo espera.
server-saving = O servidor voltou a salvar.

server-table-taken = a mesa foi alterada em outro lugar e está sendo carregada de novo
server-coach-failed = o treinador parou antes de terminar: tente de novo
server-table-failed = a mesa falhou e está sendo carregada de novo
server-table-idle = a mesa estava parada
server-stopping = o servidor está desligando
server-not-saved = o servidor não conseguiu salvar isso, então não valeu
server-no-codes = acabaram os códigos de mesa deste servidor
server-cannot-read = o servidor não está conseguindo ler o banco de dados
server-cannot-save = o servidor não está conseguindo salvar agora
server-behind = esta conexão ficou muito para trás
server-body-cut = o envio não chegou inteiro
server-full = { $most ->
    [1] este servidor está lotado, com 1 mesa aberta
   *[other] este servidor está lotado, com { $most } mesas abertas
}
server-silence = nenhum sinal por { $seconds } s
server-too-many-frames = devagar: o limite de mensagens por segundo é { $most }
server-other-site = páginas de outros sites não podem usar este servidor, que fica em { $address }
server-too-many = { $what ->
    [tables] seu endereço criou mesas e baralhos demais; espere um pouco
    [drafts] seu endereço criou rascunhos demais; espere um pouco
    [codes] seu endereço errou o código muitas vezes; espere um pouco
   *[requests] seu endereço fez pedidos demais; espere um pouco
}
server-too-large = { $what ->
    [pack] um baralho pode ter até { $most } bytes
    [record] um registro pode ter até { $most } bytes
    [draft] um rascunho guardado pode ter até { $most } bytes
   *[body] um pedido pode ter até { $most } bytes
}

server-table-unreadable = não dá para ler esta mesa: { $why }. Os dados dela continuam guardados
server-match-unreadable = não dá para ler esta partida: { $why }. Os dados dela continuam guardados
server-pack-replaced = O baralho da casa substitui o desta mesa: { $why }.
server-last-match-unreadable = Não dá para ler a última partida: { $why }. Os dados dela continuam guardados.
server-later-version = os dados são de uma versão mais nova do Deckhands
server-match-missing = ela sumiu
server-moves-disagree = as jogadas não batem com a mesa
server-other-rules = ela foi jogada com as regras de outra versão do Deckhands
server-pack-of-another-game = o baralho é de outro jogo
server-pack-missing = o baralho sumiu

server-not-the-launcher = só o navegador que o Deckhands abriu pode fazer isso
server-no-wifi = este computador não está em uma rede doméstica, ou outro programa está usando a porta { $port } nela
server-no-cloudflared = para isso é preciso o programa cloudflared, que se instala com `{ $command }`
server-no-tunnel = O túnel não abriu. Confira a conexão deste computador e tente de novo. A última mensagem do cloudflared foi: { $why }

server-other-tab = esta partida agora está aberta em outra aba, e só dá para jogar em uma de cada vez
