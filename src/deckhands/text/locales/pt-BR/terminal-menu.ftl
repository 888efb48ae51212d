## Qualquer menu

terminal-menu-back = ← Voltar
terminal-menu-barred = { $choice } (agora não)
terminal-menu-no = Não
terminal-menu-which-language = Qual idioma?

## Preparar a partida

terminal-menu-which-game = Qual jogo?
terminal-menu-seats = De { $least } a { $most } lugares; os bots ocupam os que sobrarem.
terminal-menu-new-game = Começar uma partida nova
terminal-menu-players = Lugares: { $count }
terminal-menu-how-many = Quantos lugares, contando o seu?
terminal-menu-count = { $count } lugares
terminal-menu-your-role = Seu { $role }: { $name }
terminal-menu-which-role = Com qual { $role } você joga?
terminal-menu-at-random = por sorteio
terminal-menu-hardest = { $game ->
        [sunken-crown] Capitães mais difíceis
       *[other] Personagens mais difíceis
    }: { $out ->
        [yes] de fora
       *[no] no sorteio
    }
terminal-menu-hardest-about = Na primeira partida, é melhor deixar de fora.
terminal-menu-bots = Bots: { $levels }
terminal-menu-which-bots = Qual é o nível dos bots?
terminal-menu-pack = Baralho: { $pack }
terminal-menu-pack-about = Jogue com as suas próprias cartas.
terminal-menu-type-pack = O caminho do arquivo de um baralho, ou nada para o baralho da casa:
terminal-menu-seed = Semente: { $seed }
terminal-menu-no-seed = nenhuma
terminal-menu-seed-about = Com uma semente, dá para repetir a partida.
terminal-menu-type-seed = Um número inteiro, ou nada para uma partida diferente a cada vez:
terminal-menu-bad-seed = a semente é um número inteiro, e não { $typed }

## Partidas salvas

terminal-menu-resume = Continuar uma partida salva ({ $count })
terminal-menu-which-save = Qual partida salva?
terminal-menu-delete = Apagar uma...
terminal-menu-delete-which = Apagar qual?
terminal-menu-delete-sure = Apagar { $save }?
terminal-menu-delete-warning = Não vai dar para continuar nem recuperar.
terminal-menu-delete-yes = Sim, apagar

## Antes e depois da partida

terminal-menu-start = Começar a partida
terminal-menu-start-when-ready = Comece quando todo mundo chegar.
terminal-menu-host-starts = Quem dá início à partida é { $host }.
terminal-menu-read-rules = Ler as regras
terminal-menu-read-cards = Ver as cartas
terminal-menu-look-over = Olhar a mesa
terminal-menu-play-again = Jogar de novo
terminal-menu-another = Mais uma?
terminal-menu-host-starts-another = Quem pode começar outra partida é { $host }.
terminal-menu-open-options = Opções...
terminal-menu-quit = Sair
terminal-menu-quit-about = O registro desta partida fica guardado.

## Durante a partida

terminal-menu-options = Opções
terminal-menu-back-to-game = Voltar ao jogo
terminal-menu-you-are-away = Você está ausente, e um bot joga no seu lugar.
terminal-menu-i-am-back = Voltei
terminal-menu-pause-and-play = Pausar e jogar
terminal-menu-play-now = Jogar agora
terminal-menu-play-on = Seguir até precisarem de mim
terminal-menu-watch-one = Ver uma jogada

## Pagamento

terminal-menu-price = { $move } por { $price }.
terminal-menu-paid = Até agora: { $sum }.
terminal-menu-pay-with = Pagar com qual carta?
terminal-menu-left-to-pay = { $left ->
    [0] Isso fecha a conta.
    [1] Ainda falta 1.
   *[other] Ainda faltam { $left }.
}
