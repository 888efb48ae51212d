editor-first-name = Minhas cartas
editor-tab = { $pack } (link particular)
editor-for-game = Para { $game }. Digite as cartas da sua caixa, ou invente outras.
editor-other-game = Cartas para { $game }
editor-to-own = Ir para as minhas cartas
editor-at-table = Estas são as cartas da mesa { $code }.
editor-drafts-are-kept = Seus rascunhos estão em “Recomeçar”.
editor-back-to-table = Voltar para a mesa { $code }
editor-about-file = Sobre o arquivo
editor-have-read = Entendi
editor-pack = O baralho
editor-pack-name = Nome do baralho
editor-private = Link particular
editor-share = Enviar
editor-open-file = Abrir arquivo
editor-download = Baixar
editor-balance-check = Testar o equilíbrio
editor-balance-checking = Testando o equilíbrio
editor-balance-see = Ver o equilíbrio
editor-again = Recomeçar
editor-again-or-back = Recomeçar ou voltar
editor-numbers = Números das regras
editor-usually = O normal é { $usual }.
editor-file-refused = Não dá para abrir { $file }
editor-old-is-kept = O rascunho “{ $pack }” continua guardado, em “Recomeçar”.
editor-reading = Lendo as cartas.
editor-no-mistakes = Nenhum erro.
editor-to-mend = { $count ->
    [1] { $count } erro para corrigir
   *[other] { $count } erros para corrigir
}
editor-use-at-table = Usar na mesa { $code }

editor-cards = { $count ->
    [1] { $count } carta
   *[other] { $count } cartas
}
editor-tap-one = Toque em uma para mudar.
editor-add = Nova carta
editor-full = Um baralho tem no máximo { $most } cartas diferentes.
editor-mistakes = { $count ->
    [1] { $count } erro
   *[other] { $count } erros
}
editor-change = Mudar { $card }
editor-change-nameless = Mudar uma carta sem nome
editor-bring-back = Recuperar { $card }
editor-bring-back-nameless = Recuperar a última carta

editor-card-title = Carta { $number } de { $count }
editor-play-as = Jogar com esta carta
editor-mend-to-play = Corrija os erros antes de jogar.
editor-copy = Fazer uma cópia
editor-next = Próxima carta
editor-add-another = Criar outra
editor-remove = Remover esta carta
editor-remove-title = Remover { $card }?
editor-remove-title-nameless = Remover esta carta?
editor-remove-text = A carta sai deste rascunho, com as anotações. Só dá para recuperá-la enquanto você estiver nesta página.
editor-remove-yes = Sim, remover a carta
editor-no-name = Ainda sem nome
editor-our-name = Este nome é nosso, então cada pessoa o lê no seu idioma: “{ $name }”. Se você mudar, ele fica como você escrever.
editor-more = Mais
editor-find = Buscar
editor-menus = Menus
editor-for-field = para { $label }
editor-word = { $word ->
    [captain] capitão
    [crew] tripulante
    [carry] equipamento
    [boon] trunfo
    [yikes] perrengue
    [sunset] pôr do sol
   *[other] { $word }
}
editor-kind-title = Mudar o tipo para { $kind }?
editor-kind-text = Esse tipo não usa { $fields }, e a carta perde isso.
editor-kind-field = { $label } “{ $value }”
editor-kind-yes = Sim, mudar o tipo
editor-finding = { CAP($text) }.
editor-use-suggestion = Usar “{ $text }”
editor-search-pictures = Busque imagens, em inglês
editor-no-pictures = Nada encontrado. Tente uma palavra em inglês, como skull.
editor-face-change = Mudar
editor-face-usual = Vem com a carta, ou sai do nome dela, até você mudar.
editor-face-chosen = Você escolheu este rosto.
editor-face-surprise = Surpreenda-me
editor-face-reset = Restaurar o rosto
editor-face-parts = Parte do rosto
editor-face-colours = Cores
editor-face-shapes = Formas
editor-face-part = { $part ->
    [hat] Chapéu
    [hair] Cabelo
    [beard] Barba
    [head] Cabeça
    [eyes] Olhos
    [brows] Sobrancelhas
    [nose] Nariz
    [mouth] Boca
    [extra] Detalhe
   *[clothes] Roupa
}

editor-xlsx = Planilha
editor-xlsx-hint = Um arquivo xlsx, para Excel, LibreOffice, Numbers ou Planilhas Google.
editor-csv = CSV
editor-csv-hint = Uma planilha em texto simples, com vírgulas.
editor-tsv = TSV
editor-tsv-hint = O mesmo, com tabulações.
editor-toml = TOML
editor-toml-hint = Para um editor de texto.
editor-print = Imprimir e jogar, A4
editor-print-hint = Abra e imprima as cartas em tamanho real.
editor-print-letter = Imprimir e jogar, papel Carta
editor-print-letter-hint = O mesmo, para o papel americano.
editor-mend-to-print = Corrija os erros antes de imprimir.

editor-from-house = Do baralho da casa
editor-from-house-hint = Transforme nossas cartas nas suas.
editor-from-nothing = Do zero
editor-from-nothing-hint = Crie as cartas uma por uma.
editor-drafts = Seus rascunhos
editor-drafts-hint = Recomeçar não apaga nenhum deles.
editor-draft-go-on = Continuar “{ $pack }”
editor-draft-back = Voltar para “{ $pack }”
editor-draft-changed = Alterado em { $date }.
editor-draft-undated = De quando os rascunhos não tinham data.
editor-draft-cards = { $count ->
    [1] { $count } carta: { $names }
   *[other] { $count } cartas: { $names }
}
editor-delete = Apagar “{ $pack }”
editor-delete-title = Apagar “{ $pack }” de vez?
editor-delete-text = O rascunho, com { $count ->
    [1] { $count } carta
   *[other] { $count } cartas
}, sai deste navegador e do servidor, e os links dele param de funcionar.
editor-delete-yes = Sim, apagar o rascunho
editor-by-link = Abrir um rascunho pelo link
editor-by-link-label = Link
editor-by-link-open = Abrir
editor-by-link-broken = Isso não é o link inteiro de um rascunho.

editor-saved = Salvo. Ponha esta página nos favoritos, mas não passe o link a ninguém.
editor-untouched = Sua primeira mudança já salva, com um link particular.
editor-unsaved = Não está salvo no servidor.
editor-saving = Salvando.
editor-no-server = O servidor não responde.
editor-kept-here = Suas mudanças ficam neste navegador e serão enviadas assim que der.
editor-kept-nowhere = Este navegador também não consegue guardar suas mudanças, então não saia desta página.
editor-kept-by-link = Este navegador não consegue guardar seu rascunho, então só dá para voltar a ele pelo link particular.
editor-arrived = Este é o link particular de um rascunho, então o que você mudar aqui muda em todos os aparelhos. Se o rascunho é de outra pessoa, use uma cópia.
editor-arrived-mine = É meu
editor-arrived-copy = Usar uma cópia
editor-split = Este rascunho também foi alterado em outro lugar, e as duas versões são diferentes. As duas ficam guardadas, como dois rascunhos. Esta é a desta página.
editor-split-this = Seguir com esta
editor-split-other = Abrir a outra
editor-unlinked = O link deste rascunho não funciona mais: foi trocado, ou o servidor não tem mais o rascunho. Esta é a cópia do navegador.
editor-unlinked-save = Salvar com um link novo
editor-deleted = Este rascunho foi apagado.

editor-link-wait = Um instante.
editor-link-only-here = Por enquanto ele só funciona neste computador. Deixe a turma entrar, pela sala de uma mesa, e ele funciona para todo mundo.
editor-link-network = Ele funciona nesta rede, enquanto o Deckhands estiver rodando.
editor-link-show-qr = Mostrar o QR code
editor-private-title = Seu link particular
editor-private-label = O link particular
editor-private-qr = QR code do link particular
editor-private-text = Ponha nos favoritos, ou mande para você. Ele abre este rascunho em qualquer aparelho, mesmo depois que este navegador o esquecer.
editor-private-warning = Não é para a turma: quem tiver este link pode mudar suas cartas e ler suas anotações. Para mostrar a alguém, use “Enviar”.
editor-private-days = { $days ->
    [1] O servidor guarda um rascunho até ele ficar { $days } dia sem ser aberto.
   *[other] O servidor guarda um rascunho até ele ficar { $days } dias sem ser aberto.
}
editor-replace = Outra pessoa tem este link
editor-replace-title = Trocar o link particular?
editor-replace-text = O antigo para de funcionar, inclusive nos favoritos e nos seus outros aparelhos, assim como qualquer link que você tenha enviado. As cartas ficam.
editor-replace-yes = Sim, trocar o link
editor-share-title = Enviar para alguém
editor-share-label = O link para a turma
editor-share-qr = QR code do link para a turma
editor-share-text = Quem receber este link pode ver estas cartas, jogar com elas e fazer uma cópia. A pessoa vê suas últimas mudanças, mas não suas anotações, e não pode mexer no seu rascunho.
editor-stop = Desativar o link
editor-stop-title = Desativar o link?
editor-stop-text = Este link para de funcionar para todo mundo, de vez. Quem fez uma cópia fica com ela. Enviar de novo cria outro link.
editor-stop-yes = Sim, desativar
editor-stopped = O link enviado não funciona mais.

editor-shared = Cartas para { $game }, enviadas para você. Última mudança: { $date }.
editor-shared-copy = Fazer minha cópia
editor-shared-number = { $label }: { $value } (o normal é { $usual }).
editor-shared-unsound = Ainda não dá para jogar com estas cartas. Você pode corrigi-las em uma cópia sua.

editor-balance = O equilíbrio
editor-balance-queue = Há outros baralhos em teste. O seu é o número { $place } da fila e começa sozinho.
editor-balance-running = Os bots estão jogando com suas cartas, o que leva um ou dois minutos.
editor-balance-trying = Os bots estão experimentando números próximos para uma carta desequilibrada.
editor-balance-played = Partidas jogadas
editor-balance-so-far = Partidas até agora: { $games }
editor-balance-goes-on = Pode fechar e continuar editando. O teste segue rodando.
editor-balance-stop = Parar
editor-balance-too-soon = O teste parou cedo demais para dizer alguma coisa.
editor-balance-old = Isto vale para as suas cartas como estavam no início do teste.
editor-balance-again = Testar de novo
editor-balance-report = Baixar o relatório
editor-balance-file = { $game }-equilibrio
editor-balance-more = Para mais partidas, baixe o baralho e rode deckhands lab.
editor-balance-before = Antes
editor-balance-after = Depois
editor-balance-status = { $status ->
    [changed] carta alterada
    [new] carta nova
   *[same] foge do esperado
}
editor-balance-apply = Usar esta sugestão
editor-balance-applied = Pronto. Ver a carta
editor-balance-other-changes = { $more ->
    [0] Outras mudanças: { $changes }.
   *[other] Outras mudanças: { $changes }; e mais { $more }.
}
editor-balance-caption = Vitórias. Cada barra é um intervalo de 95%, e a linha marca o esperado.
editor-balance-range = { $low } a { $high }

editor-device-state = { $state ->
    [untouched] Sua primeira mudança já salva neste aparelho.
    [saving] Salvando.
    [failed] Não está salvo.
   *[saved] Salvo neste aparelho. Baixe para compartilhar.
}
editor-device-delete-text = { $count ->
    [1] O rascunho, com 1 carta, sai deste aparelho.
   *[other] O rascunho, com { $count } cartas, sai deste aparelho.
}
