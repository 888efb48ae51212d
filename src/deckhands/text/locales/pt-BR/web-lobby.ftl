web-lobby-the-host = quem chefia a mesa
web-lobby-start = Começar a partida
web-lobby-company = { $people ->
    [1] { $people } pessoa
   *[other] { $people } pessoas
}
web-lobby-company-with-bots = { $people ->
    [1] { $people } pessoa
   *[other] { $people } pessoas
} e { $bots ->
    [1] { $bots } bot
   *[other] { $bots } bots
}
web-lobby-waiting = Esperando { $host } começar.
web-lobby-settings = Ajustes
web-lobby-invite = Chamar a turma
web-lobby-at-table = Na mesa
web-lobby-rules = Regras e cartas
web-lobby-last-result = Último resultado

web-lobby-qr = QR code do link da mesa
web-lobby-sign-locked = Mesa trancada
web-lobby-sign-site = Em { $site }, digite
web-lobby-sign-table = Mesa
web-lobby-link = Link da mesa
web-lobby-not-encrypted = Este link não é criptografado: quem espiar esta rede pode ver as cartas e tomar um lugar.
web-lobby-link-fails = O link não abre?
web-lobby-other-addresses = Tente os outros endereços deste computador
web-lobby-only-here = Só este computador acessa a mesa
web-lobby-lan = Para receber a turma, rode { $command } neste computador e use o navegador que ele abrir, ou inicie o servidor com { $option }.
web-lobby-elsewhere = Para quem está longe
web-lobby-elsewhere-text = É preciso um endereço na internet. Quem roda o Deckhands consegue um ao iniciar com { $command }.
web-lobby-tv = Mostrar em um telão
web-lobby-tv-address = Na TV, abra { $address }
web-lobby-tv-tab = Abrir em outra aba

web-lobby-bot = { $level ->
    [random] Bot aleatório
    [easy] Bot fácil
    [normal] Bot normal
    [hard] Bot difícil
   *[other] Bot { $level }
}
web-lobby-onlookers = { $count ->
    [1] Mais { $count } tela está assistindo.
   *[other] Mais { $count } telas estão assistindo.
}
web-lobby-choose-role = { $game ->
    [sunken-crown] Escolha seu capitão
   *[other] Escolha seu personagem
}
web-lobby-add-bot = Pôr um bot
web-lobby-remove-bot = Tirar um bot
web-lobby-add-player = Mais alguém neste aparelho
web-lobby-name = Nome
web-lobby-add = Adicionar

web-lobby-note-you = você
web-lobby-note-device = neste aparelho
web-lobby-note-host = chefe da mesa
web-lobby-note-stand-in = chefe por enquanto
web-lobby-note-watching = assistindo
web-lobby-note-sits-out = fica de fora da próxima
web-lobby-note-dealt-in = ausente, mas vai jogar
web-lobby-note-away = ausente
web-lobby-note-wins = { $count ->
    [1] { $count } vitória
   *[other] { $count } vitórias
}

web-lobby-role = { $game ->
    [sunken-crown] Capitão
   *[other] Personagem
}
web-lobby-deal-me-one = Sortear
web-lobby-rename = Mudar
web-lobby-plays = Jogar a próxima partida
web-lobby-auto-pass = Passar no automático em desafios alheios
web-lobby-auto-end = Encerrar a vez quando não houver mais o que fazer
web-lobby-pass-host = Tornar chefe da mesa
web-lobby-pass-host-title = Tornar { $name } chefe da mesa?
web-lobby-pass-host-text = Essa pessoa passa a escolher o jogo e a começar as partidas. Só ela pode devolver o posto.
web-lobby-pass-host-yes = Sim, passar o posto
web-lobby-leave = Sair de vez
web-lobby-leave-title = Sair de vez, como { $name }?
web-lobby-leave-yes = Sim, sair
web-lobby-remove = Tirar da mesa
web-lobby-remove-title = Tirar { $name } da mesa?
web-lobby-remove-yes = Sim, tirar
web-lobby-remove-bot-plays = Um bot assume o lugar até o fim da partida.
web-lobby-remove-text = O lugar e as vitórias de { $name } nesta mesa serão apagados.

web-lobby-move = Mudar de aparelho
web-lobby-move-text = Um link particular leva o lugar, as cartas e as vitórias de { $name } para o aparelho que o abrir. Ele vale uma vez só, e você pode guardá-lo para o caso de este aparelho pifar. Não mostre a ninguém.
web-lobby-move-only-here = Só este computador acessa a mesa, então o link só funciona em outro navegador daqui.
web-lobby-move-unused = Você tem um link ainda sem uso. Um novo toma o lugar dele.
web-lobby-move-make = Criar meu link
web-lobby-move-make-new = Criar outro link
web-lobby-move-cancel = Cancelar o link
web-lobby-move-link = Seu link particular
web-lobby-move-qr = QR code do seu link particular
web-lobby-move-scan = Leia com o aparelho novo, ou mande o link para você.
web-lobby-move-how = Já está nesta mesa em outro aparelho?
web-lobby-move-how-link = Nele, toque no seu nome (durante a partida: Menu e depois Pessoas), escolha “Mudar de aparelho” e abra aqui o link ou o QR code.
web-lobby-move-how-host = Sem o aparelho, entre com seu nome e peça seu lugar a quem for chefe da mesa. Só o nome nunca dá acesso a uma mão.

web-lobby-lost-ask = Um dos lugares vazios é seu? Peça para { $host } passá-lo para você.
web-lobby-lost-nobody = Um dos lugares vazios é seu? Não há ninguém desta partida aqui para passá-lo, então só dá para voltar com um link do seu aparelho antigo.
web-lobby-end = Começar outra partida
web-lobby-end-title = Encerrar esta partida?
web-lobby-end-text = Ela acaba para todo mundo, sem vitória de ninguém, e a mesa volta para a sala de espera.
web-lobby-end-yes = Sim, encerrar

web-lobby-hand = Passar um lugar para esta pessoa
web-lobby-same = É o aparelho novo de alguém
web-lobby-whose = De quem?
web-lobby-here-now = está aqui
web-lobby-is-here = { $name } está na mesa agora.
web-lobby-all-told = Todo mundo fica sabendo.
web-lobby-hand-title = Deixar { $newcomer } assumir onde joga { $name }?
web-lobby-hand-text = { $newcomer } vê as cartas desse lugar e continua jogando com elas.
web-lobby-hand-watches = { $name } fica, assistindo.
web-lobby-hand-stays-host = { $name } continua chefe da mesa e mantém as vitórias.
web-lobby-hand-shut-out = O aparelho de { $name } perde o acesso, e as vitórias ficam guardadas.
web-lobby-hand-yes = Sim, passar
web-lobby-same-title = { $newcomer } é mesmo { $name }?
web-lobby-same-text = O aparelho de { $newcomer } fica com o lugar, as cartas e as vitórias de { $name }, e o antigo perde o acesso.
web-lobby-same-yes = Sim, transferir

web-lobby-game = Jogo
web-lobby-seats = Lugares
web-lobby-seats-auto = Auto
web-lobby-seats-auto-hint = Um lugar para cada pessoa que chegar, e bots para completar.
web-lobby-seats-hint = Os bots ocupam os lugares vazios. Se chegar mais gente, o pessoal se reveza.
web-lobby-roles = { $game ->
    [sunken-crown] Capitães
   *[other] Personagens
}
web-lobby-roles-dealt = Por sorteio
web-lobby-roles-chosen = Por escolha
web-lobby-hardest = Os personagens mais difíceis
web-lobby-hardest-later = Após uma partida
web-lobby-hardest-out = De fora
web-lobby-hardest-in = No sorteio
web-lobby-speed = Ritmo dos bots
web-lobby-speed-slow = Lento
web-lobby-speed-normal = Normal
web-lobby-speed-fast = Rápido
web-lobby-speed-instant = Na hora
web-lobby-clocks = Relógio
web-lobby-clocks-normal = Normal
web-lobby-clocks-normal-hint = Um minuto para jogar e dez segundos para responder. Com um aparelho só, fica desligado.
web-lobby-clocks-slow = Lento
web-lobby-clocks-slow-hint = O triplo do tempo, para a mesa que gosta de contar em voz alta.
web-lobby-clocks-off = Desligado
web-lobby-clocks-off-hint = Sem pressa para ninguém.
web-lobby-contests = Contestação
web-lobby-contests-auto = Auto
web-lobby-contests-auto-hint = Corrida, se duas ou mais pessoas tiverem cada uma o seu aparelho.
web-lobby-contests-race = Corrida
web-lobby-contests-race-hint = Vale a reação mais rápida, com desconto para conexões lentas.
web-lobby-contests-relaxed = Com calma
web-lobby-contests-relaxed-hint = Todo mundo responde em segredo, e há um sorteio entre quem contestou.
web-lobby-lock = Trancar a mesa para quem chegar

web-lobby-pack = Cartas: { $pack }
web-lobby-pack-read = Ver as cartas
web-lobby-pack-own = Usar suas cartas
web-lobby-pack-other = Usar outras cartas
web-lobby-pack-use = Usar “{ $pack }”
web-lobby-pack-upload = Enviar um baralho
web-lobby-pack-editor = Abrir o editor
web-lobby-pack-files = Um baralho é um arquivo xlsx, CSV, TSV ou TOML.
web-lobby-house = Voltar ao baralho da casa
web-lobby-house-title = Voltar ao baralho da casa?
web-lobby-house-text = A mesa não guarda cópia de “{ $pack }”. Seus arquivos e rascunhos ficam como estão.
web-lobby-house-yes = Sim, usar o da casa
web-lobby-pack-named = “{ $pack }”
web-lobby-pack-unnamed = Este baralho
web-lobby-change-game-title = Mudar o jogo para { $game }?
web-lobby-change-game-text = { $next } é para { $game } e substitui o baralho que a mesa tiver desse jogo. A mesa guarda as cartas do jogo atual, { $old }, caso você queira voltar.
web-lobby-change-game-yes = Sim, mudar o jogo
web-lobby-replace-title = Trocar as cartas da mesa?
web-lobby-replace-text = { $next } entra no lugar de “{ $pack }”, e a mesa não guarda cópia do que sai. Seus arquivos e rascunhos ficam como estão.
web-lobby-replace-yes = Sim, trocar as cartas
web-lobby-refused = Não dá para usar estas cartas
web-lobby-refused-mend = Corrigir no editor
web-lobby-file = Sobre este arquivo
web-lobby-file-text = A mesa agora usa as cartas de { $file }. Confira se elas foram lidas do jeito que você queria.
web-lobby-file-edit = Abrir no editor
web-lobby-remark = { CAP($text) }.
web-lobby-remark-at = { CAP($where) }: { $text }.
web-lobby-remark-meant = Você quis dizer “{ $meant }”?

web-lobby-house-rule = Regra da casa: { $label }

web-lobby-chat = Permitir mensagens e histórias escritas
