web-and = { $others } e { $last }
web-separator = ,{ " " }
web-language = Idioma
web-language-failed = Não deu para carregar esse idioma. Confira a conexão e tente de novo.
web-level = { $level ->
    [random] Aleatório
    [easy] Fácil
    [normal] Normal
    [hard] Difícil
   *[other] { CAP($level) }
}
web-reload = Recarregar
web-no-editor = Não deu para carregar o editor.
web-gone-wrong = Algo deu errado nesta página. Sua partida está salva.
web-no-page = Não há página neste endereço. Confira o link ou entre com o código na página inicial.
web-connection-lost = A conexão caiu. Seu lugar está guardado, e estamos tentando de novo.
web-trying-again = { $why } Tentando de novo.
