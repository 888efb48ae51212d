web-logbook-title = Diário de bordo
web-logbook-matches = { $played ->
    [0] Nenhuma partida
    [1] 1 partida
   *[other] { $played } partidas
}
web-logbook-count = { $played ->
    [0] Nenhuma partida ainda
   *[other] Partidas: { $played }. Vitórias: { $won }.
}
web-logbook-show = Mostrar
web-logbook-part = { $part ->
    [progress] Progresso
    [practice] Treino
   *[matches] Partidas
}

web-logbook-empty = Toda partida que você terminar neste navegador fica guardada aqui, com o replay e a análise do treinador.
web-logbook-outcome = { $place ->
    [1] Vitória
   *[other] { $place }º lugar de { $players }
}, com { $game ->
    [sunken-crown] { $score ->
        [1] 1 ponto
       *[other] { $score } pontos
    }
   *[other] { $score ->
        [1] 1 tripulante
       *[other] { $score } tripulantes
    }
}
web-logbook-game-as = { $game }, como { $role }
web-logbook-daily = { $first ->
    [yes] partida do dia
   *[no] treino da partida do dia
}
web-logbook-against = contra { $names }
web-logbook-against-level = contra { $names } (bots: { $level })
web-logbook-record = Registro
web-logbook-more = Mostrar mais
web-logbook-no-such-match = Essa partida não está no diário de bordo deste navegador.

web-logbook-habits = Seus hábitos
web-logbook-about-habits = Bom jogo é o que os bots difíceis fazem entre si, em mesas do tamanho das suas.
web-logbook-habit-lies = Você mentiu em { $times } dos seus { $occasions } contos.
web-logbook-habit-gets-by = Você escapou em { $times } das suas { $occasions } mentiras.
web-logbook-habit-contests = Você contestou { $times } dos { $occasions } contos a que respondeu.
web-logbook-habit-contests-rightly = Você acertou em { $times } das suas { $occasions } contestações.
web-logbook-habit-stops = Você decidiu parar em { $times } das suas { $occasions } explorações.
web-logbook-habit-robs = Você tentou roubar em { $times } dos seus { $occasions } turnos.
web-logbook-habit-robs-well = Você venceu { $times } dos seus { $occasions } roubos.
web-logbook-habit-beats-yikes = Você venceu { $times } dos { $occasions } perrengues que enfrentou.
web-logbook-gap = { $gap ->
    [early] Ainda é pouco para saber.
    [more] É mais frequente que no bom jogo.
    [less] É menos frequente que no bom jogo.
   *[alike] Está de acordo com o bom jogo.
}
web-logbook-you = Você
web-logbook-sound = Bom jogo

web-logbook-levels = Vitórias por nível
web-logbook-mixed = Bots de vários níveis
web-logbook-people = Com a turma
web-logbook-earlier = Bots, antes do diário de bordo
web-logbook-won-of = Venceu { $won } de { $played }
web-logbook-roles = { $game ->
    [sunken-crown] Capitães com que você já venceu: { $won } de { $count }
   *[other] Personagens com que você já venceu: { $won } de { $count }
}
web-logbook-not-played = Ainda não jogou

web-logbook-about-practice = Estas são suas jogadas mais caras. Cada uma sai da lista quando você acha uma boa jogada ali.
web-logbook-no-practice = Por enquanto não há nada para treinar.
web-logbook-coaching = O treinador está revendo suas últimas partidas...

web-logbook-keeping = Guardar o diário de bordo
web-logbook-kept-here = O diário de bordo fica só neste navegador, e some se você limpar os dados dele. Um arquivo o guarda ou leva para outro aparelho. Importar acrescenta ao que já está aqui.
web-logbook-export = Exportar
web-logbook-import = Importar
web-logbook-imported = Pronto. Partidas novas: { $added }. Já estavam aqui: { $known }.
web-logbook-not-one = Isto não é um diário de bordo. Escolha um arquivo criado com “Exportar” nesta página. Um registro avulso abre pela página inicial.
web-logbook-later = Ele veio de uma versão mais nova do Deckhands. Atualize o Deckhands e tente de novo.
web-logbook-damaged = O arquivo está danificado ou incompleto, então nada foi importado. Exporte de novo.
web-logbook-damaged-match = A partida { $number } das { $count } do arquivo está danificada, então nada foi importado. Exporte de novo.
web-logbook-damaged-try = A partida do dia { $number } das { $count } do arquivo está danificada, então nada foi importado. Exporte de novo.
web-logbook-erase = Apagar
web-logbook-erase-title = Apagar o diário de bordo?
web-logbook-erase-text = Este navegador perde de vez todas as partidas terminadas, com seus hábitos, vitórias, sequências e jogadas para treinar. As partidas em andamento ficam.
web-logbook-erase-yes = Sim, apagar
web-logbook-erased = O diário de bordo foi apagado.
web-logbook-full = Este navegador está sem espaço, então não dá para acrescentar nada ao diário de bordo. Libere espaço no aparelho.
web-logbook-refused = Este navegador não deixa o Deckhands manter um diário de bordo nem uma sequência. Permita que o site guarde dados ou saia da navegação anônima.
web-logbook-left-out = O diário de bordo não está neste arquivo. Exporte-o pela página dele.
