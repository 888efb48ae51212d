lab-metric-roles = { $role ->
    [captain] Vitórias por capitão
   *[character] Vitórias por personagem
}
lab-metric-roles-note = O esperado é a divisão justa das vitórias: numa mesa de quatro, uma a cada quatro partidas.
lab-metric-counts = { $role ->
    [captain] Vitórias por capitão e tamanho da mesa
   *[character] Vitórias por personagem e tamanho da mesa
}
lab-metric-first = Vitórias de quem começa
lab-metric-seats = Vitórias por posição na ordem de jogo
lab-metric-match-ups = Confrontos diretos
lab-metric-match-ups-note = Das partidas que os dois jogaram e um deles venceu, quantas ficaram com o da linha.
lab-metric-turns = Turnos por partida
lab-metric-rounds = Quando as partidas acabam
lab-metric-rounds-note = Quantas partidas já acabaram depois de tantos turnos de cada pessoa.
lab-metric-unfinished = Partidas interrompidas
lab-metric-unfinished-note = Elas não entram em nenhuma outra tabela.
lab-metric-lead-changes = Trocas de liderança por partida
lab-metric-lead-changes-note = Quantas vezes a liderança isolada é de outra pessoa no começo de um turno, ou no fim.
lab-metric-comebacks = Vitórias de virada
lab-metric-comebacks-note = Quantas vitórias foram de quem, no meio da partida, estava atrás de alguém ou atrás de todo mundo.
lab-metric-skill = Quanto conta saber jogar
lab-metric-skill-note = As vitórias de um bot numa mesa de { $players }, com os outros um nível abaixo.

lab-metric-role = { $role ->
    [captain] Capitão
   *[character] Personagem
}
lab-metric-players = Lugares
lab-metric-place = Posição
lab-metric-against = Contra
lab-metric-turns-each = Turnos de cada
lab-metric-winners = Quem venceu estava
lab-metric-one = Um bot
lab-metric-among = Contra

lab-metric-all = Geral
lab-metric-behind = Atrás, no meio da partida
lab-metric-last = Em último, no meio da partida
