## Peças comuns

terminal-labelled = { $label }: { $text }
terminal-noted = { $name } ({ $note })
terminal-count = { $name } { $count }
terminal-indented = { "  " }{ $text }
terminal-quotation = “{ $text }”
terminal-you = Você
    .person = you
terminal-covered = (bot)
terminal-shows-all = … t mostra tudo
terminal-level-random = aleatório
terminal-level-easy = fácil
terminal-level-normal = normal
terminal-level-hard = difícil
terminal-speed-slow = lento
terminal-speed-normal = normal
terminal-speed-fast = rápido
terminal-speed-instant = na hora

## Antes da partida, na linha de comando

terminal-error = Erro: { $why }
terminal-warning = Aviso
terminal-save-left = { CAP($why) }. O arquivo continua em { $path }
terminal-earlier-save = Continuando uma partida anterior: { $save }.
terminal-any-key = Aperte qualquer tecla para continuar...
terminal-no-save = { $other ->
    [yes] não há outra partida salva para continuar. Comece uma com: deckhands play
   *[no] não há partida salva para continuar. Comece uma com: deckhands play
}
terminal-no-save-of = { $other ->
    [yes] não há outra partida salva de { $game } para continuar. Comece uma com: deckhands play
   *[no] não há partida salva de { $game } para continuar. Comece uma com: deckhands play
}

## Títulos da tela cheia

terminal-how-to-choose = Deckhands · setas e Enter, um número ou um clique
terminal-unofficial = Não oficial. Mar de Mentiras é de Vinicius Szabo e Bruno Zinneck (Cordilheira Games e Mind's Vision). As cartas e regras marcadas como da casa são nossas.
terminal-code = Mesa { $code }
terminal-pace = ritmo: { $speed }
terminal-paused = em pausa
terminal-connecting = Conectando...
terminal-offline = A conexão caiu. Seu lugar está guardado, e estamos tentando de novo...
terminal-too-small = Aumente a janela para 80 x 24
terminal-your-move-waits = Sua vez: tecle “o” para voltar
terminal-clock = { $auto ->
    [yes] { $seconds } s; w espera
   *[no] { $seconds } s
}
terminal-read-rules = As regras
terminal-read-cards = As cartas
terminal-read-table = A mesa
terminal-read-log = O histórico
terminal-read-link = Outro aparelho

## Barra de teclas

terminal-key-rules = Regras
terminal-key-cards = Cartas
terminal-key-table = Mesa
terminal-key-log = Histórico
terminal-key-hint = Dica
terminal-key-speed = Ritmo
terminal-key-pause = Pausa
terminal-key-options = Opções
terminal-key-language = Idioma
terminal-key-quit = Sair
terminal-key-back = Voltar
terminal-key-down = Descer
terminal-key-up = Subir
terminal-key-name-escape = esc
terminal-key-name-down = pgdn
terminal-key-name-up = pgup

## Lista de cartas

terminal-mark-printed = { "[" }impresso]
terminal-mark-partly = { "[" }impresso em parte]
terminal-mark-house = { "[" }da casa]
terminal-legend-printed = { $mark } o manual traz o texto completo.
terminal-legend-partly = { $mark } o manual traz uma parte, e nós escrevemos o resto.
terminal-legend-house = { $mark } nós escrevemos, porque o manual não traz.
terminal-owners-wording = Na carta: “{ $words }”
terminal-own-cards = Estas cartas são próprias deste baralho.
terminal-played-by = { $summary }; quem joga: { $who }
terminal-a-bot = bot { $level }

## O que se digita no modo simples

terminal-letter-table = m
terminal-word-table = mesa
terminal-letter-cards = c
terminal-word-cards = cartas
terminal-letter-rules = r
terminal-word-rules = regras
terminal-letter-why = p
terminal-word-why = por quê
terminal-letter-back = v
terminal-word-back = voltar
terminal-letter-quit = s
terminal-word-quit = sair
terminal-letter-hint = d
terminal-word-hint = dica
terminal-letter-options = o
terminal-word-options = opções
terminal-letter-language = i
terminal-word-language = idioma
terminal-letter-help = a
terminal-word-help = ajuda

## Modo simples

terminal-plain-how = Digite um número, ou { $uses }.
terminal-plain-for-table = { $letter } para mesa
terminal-plain-for-cards = { $letter } para cartas
terminal-plain-for-rules = { $letter } para regras
terminal-plain-for-why = { $letter } para o porquê
terminal-plain-for-back = { $letter } para voltar
terminal-plain-for-language = { $letter } para idioma
terminal-plain-for-quit = { $letter } para sair
terminal-plain-hint = Digite { $letter } para uma dica.
terminal-plain-options = A qualquer momento, a letra { $letter } abre as opções.
terminal-plain-languages = Digite { $letter } para escolher o idioma: { $names }.
terminal-plain-seats = { $game }. Ordem de jogo: { $seats }.
terminal-plain-note = Aviso: { $text }
terminal-plain-not-now = Agora não: { $choices }.
terminal-plain-all-open = Todas as opções estão valendo.
terminal-plain-no-such-choice = { $typed } não é uma das opções, que vão de 1 a { $last }.
