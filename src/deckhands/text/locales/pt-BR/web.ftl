web-and = { $others } e { $last }
web-separator = ,{ " " }

web-language = Idioma
web-language-failed = Não deu para carregar esse idioma. Confira a conexão e tente de novo.

web-not-now = agora não
web-cancel = Cancelar
web-close = Fechar
web-done = Pronto
web-try-again = Tentar de novo
web-reload = Recarregar
web-go-home = Início
web-type-code = Digite o código primeiro.
web-type-name = Digite um nome primeiro.
web-copy = Copiar
web-share = Enviar
web-text-selected = O texto está selecionado: é só copiar.
web-text-copied = Texto copiado.
web-link-selected = O link está selecionado: é só copiar.
web-link-copied = Link copiado.
web-private-link-copied = Link particular copiado.

web-bots = Bots
web-level = { $level ->
    [random] Aleatório
    [easy] Fácil
    [normal] Normal
    [hard] Difícil
   *[other] { CAP($level) }
}
web-nameless = Tripulante

web-loading = Carregando
web-one-moment = Um instante
web-aground = Encalhamos
web-not-fetched = Não deu para carregar esta página.
web-gone-wrong = Algo deu errado nesta página. Sua partida está salva.
web-no-page = Não há página neste endereço. Confira o link ou entre com o código na página inicial.
web-connection-lost = A conexão caiu. Seu lugar está guardado, e estamos tentando de novo.
web-trying-again = { $why } Tentando de novo.
web-unreachable = O servidor não responde. Confira a conexão e tente de novo.

web-file-unreadable = Não dá para ler { $file }
web-file-too-large = Tem mais de { $megabytes } MB, muito mais que qualquer baralho ou registro.
web-file-withheld = Este aparelho não entregou o arquivo. Se ele está na nuvem, baixe primeiro e depois escolha a cópia.
web-more-problems = E mais { $count }.

web-the-rules = As regras
web-the-cards = As cartas
web-house-cards = { $pack }. O manual mostra pouco das cartas. O que está marcado com “Da casa” foi escrito por nós.
web-own-cards = { $pack }. Estas cartas são do próprio baralho.
web-source-printed = Impresso
web-source-partly = Em parte da casa
web-source-house = Da casa
web-unnamed-cards = Cartas sem nome
web-check-cut-off = A conexão caiu antes do fim do teste.

web-credits = O Deckhands não é oficial. Mar de Mentiras foi criado por Vinicius Szabo e Bruno Zinneck e é publicado pela Cordilheira Games e pela Mind's Vision. A Coroa Submersa pertence a quem a criou. As cartas e regras marcadas como da casa são nossas. Ícones de Lorc, Delapouite e outros, do game-icons.net (CC BY 3.0).
web-licences = Licenças
