web-match-you = você

web-match-menu = Menu
web-match-rules = Regras e cartas
web-match-log = Histórico
web-match-your-move = Sua vez.
web-match-true-or-lie = Verdade ou mentira?
web-match-your-move-named = { $name }, sua vez.
web-match-true-or-lie-named = { $name }, verdade ou mentira?
web-match-turn-of = { $you ->
    [yes] Você joga.
   *[no] { $who } joga.
}
web-match-sending = Enviando...
web-match-reminder = Sua vez
web-match-tab = Sua vez!

web-match-away = Ausente
web-match-wins = Venceu

web-match-has-turn = Está na vez.
web-match-seconds =
    { $seconds ->
        [1] segundo restante
       *[other] segundos restantes
    }
web-match-dock = Suas cartas e jogadas
web-match-every-move = Todas as jogadas
web-match-narrator = O que acontece
web-match-trend = { $name }: de { $first } para { $last }

web-match-back = Voltar
web-match-do-it = Confirmar
web-match-not-yet = Ainda não
web-match-hint = Dica
web-match-thinking = Pensando...
web-match-to-table = Voltar à mesa
web-match-follow-hint = Seguir a dica

web-match-table = Mesa { $code }
web-match-reactions = Diga algo
web-match-react-ahoy = Ó de bordo!
web-match-react-well-played = Mandou bem
web-match-react-suspicious = Aí tem coisa
web-match-react-ouch = Ai!
web-match-react-laugh = Rá rá rá!
web-match-react-hurry = Anda logo
web-match-sound = Som e vibração
web-match-may-sleep = Esta página não consegue manter a tela acesa, então ela pode apagar. Seu lugar fica guardado.
web-match-people = Pessoas
web-match-invite = Chamar a turma
web-match-settings = Ajustes
web-match-pause = Pausar a partida
web-match-go-on = Continuar
web-match-abandon = Encerrar a partida
web-match-abandon-title = Encerrar a partida?
web-match-abandon-text = Ela acaba agora para todo mundo, ninguém vence e não dá para retomar. Vocês voltam para a sala de espera.
web-match-abandon-yes = Sim, encerrar
web-match-abandon-no = Seguir jogando
web-match-leave = Início (seu lugar fica guardado)

web-match-paused = Em pausa
web-match-host-goes-on = { CAP($host) } pode retomar a partida.
web-match-bot-plays = Um bot joga por você
web-match-bot-plays-for = Um bot joga por { $name }
web-match-come-back = Voltei
web-match-watching = Você está assistindo.
web-match-in-line = Você está na fila para a próxima partida.

web-match-pass-to = Passe para { $name }
web-match-i-am = Sou { $name }
web-match-look = Quer ver suas cartas?
web-match-tap-elsewhere = Para nenhuma mão aparecer sem querer, toque antes em outro lugar.
web-match-cover = Esconder cartas
web-match-hand-back = Devolver
web-match-side = Lado de { $name }
web-match-side-or-boon = Lado de { $name }. Um trunfo de:
web-match-or-boon = Ou um trunfo de:

web-match-standings = Classificação
web-match-summary = Como foi
web-match-show-summary = Ver como foi
web-match-scores = { CAP($unit) }, turno a turno
web-match-first-turn = Turno 1
web-match-tally = Vitórias nesta mesa: { $wins }.
web-match-tally-bots = bots { $wins }
web-match-look-over = Olhar a mesa
web-match-to-result = Voltar ao resultado
web-match-rematch = Revanche
web-match-host-rematches = { CAP($host) } pode começar a revanche.
web-match-replay = Replay
web-match-lobby = Sala de espera

web-match-you-as = Você: { $role }
web-match-last-change = Última mudança:
web-match-glance-lost = Desde a sua vez: perdeu { $loot } para { $takers }.
web-match-glance = Desde a sua vez: { $changes }.
web-match-line = Escreva algo curto
web-match-say = Enviar
web-match-says = { $who }: { $line }
web-match-muting = Silenciar alguém
web-match-mute = Silenciar { $name }
web-match-mute-bots = Silenciar os bots
