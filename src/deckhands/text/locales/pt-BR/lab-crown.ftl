lab-crown-finding-loot = Em pontos acima da média das cartas viradas, o melhor saque destas partidas foi { $best-the }, com { $best_points }, e o pior foi { $worst-the }, com { $worst_points }.
lab-crown-finding-dead = Suspeita de carta morta, que é usada menos de 1 vez em 20 e não vale mais que a maioria: { $cards }.
lab-crown-many-cards = { $count } cartas
lab-crown-finding-never = Os bots quase nunca escolhem { $choices }.
lab-crown-finding-choices = Numa partida, cada pessoa interrompe a exploração { $stops } vezes, assalta uma mão { $robs } vezes e contrata { $hires } vezes.

lab-crown-choice-explore = explorar
lab-crown-choice-stop = interromper a exploração
lab-crown-choice-rob-hand = assaltar uma mão
lab-crown-choice-rob-carry = roubar um equipamento
lab-crown-choice-hire = contratar
lab-crown-choice-equip = equipar
lab-crown-choice-boon = jogar um trunfo

lab-crown-cards = Quanto vale cada carta
lab-crown-cards-note = Com quantos pontos a mais de vantagem sobre a mesa termina quem acha a carta, em relação à média das cartas viradas. Só contam as viradas às cegas, então é a sorte que decide quem acha. Para tripulantes, é o valor da chance de contratar.
lab-crown-hires = Quanto vale cada contratação
lab-crown-hires-note = Com quantos pontos a mais de vantagem sobre a mesa termina quem contrata, em relação à média das contratações. Tripulantes caros parecem melhores do que são, porque quem pode pagar já estava indo bem.
lab-crown-uses = Com que frequência cada carta é usada
lab-crown-uses-note = Das cópias viradas, quantas são contratadas, equipadas ou jogadas na mesma partida. Guardar não conta como usar.
lab-crown-points = De onde vêm os pontos
lab-crown-choices = Escolhas por partida
lab-crown-choices-note = De cada pessoa.

lab-crown-heading-card = Carta
lab-crown-heading-kind = Tipo
lab-crown-heading-source = Origem
lab-crown-heading-whose = De quem
lab-crown-heading-choice = Escolha

lab-crown-kind-crew = tripulante
lab-crown-kind-carry = equipamento
lab-crown-kind-boon = trunfo
lab-crown-kind-yikes = perrengue
lab-crown-kind-sunset = pôr do sol
lab-crown-points-carry = Equipamentos guardados
lab-crown-points-boons = Trunfos guardados
lab-crown-points-yikes = Perrengues vencidos
lab-crown-points-carried = Equipamentos em uso
lab-crown-points-bonus = Bônus de perrengues
lab-crown-points-winners = Quem venceu
lab-crown-points-others = Quem perdeu

lab-crown-choice-lair = enfrentar um covil
lab-crown-choice-plunder = pilhar um membro
lab-crown-finding-plunder = Em uma partida, cada pessoa para de explorar antes da hora { $stops } vezes, pilha { $robs } vezes e contrata { $hires } vezes.
