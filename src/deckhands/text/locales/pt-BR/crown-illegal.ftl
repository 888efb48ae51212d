### Por que uma jogada de A Coroa Submersa é recusada.

## O que o jogo espera

crown-illegal-awaits-act = { $seats } precisa agir, equipar ou encerrar a vez
crown-illegal-awaits-explore = { $seats } precisa virar outra carta ou parar
crown-illegal-awaits-offer = { $seats } precisa contratar ou recusar
crown-illegal-awaits-window = { $seats-person ->
    [many] { $seats } precisam jogar um trunfo ou passar
   *[other] { $seats } precisa jogar um trunfo ou passar
}
crown-illegal-awaits-pay = { $seats } precisa pagar
crown-illegal-awaits-stow = { $seats } precisa guardar outra carta ou parar
crown-illegal-awaits-tide = { $seats } precisa explorar, porque a maré mudou
crown-illegal-awaits-decline = { $seats } precisa recusar
crown-illegal-awaits-more-flips = falta { $seats } acrescentar viradas ou parar
crown-illegal-awaits-choose = falta { $seats } escolher
crown-illegal-awaits-by-hand = falta { $seats } mover cartas à mão, ou terminar
crown-illegal-die-next = agora é hora de rolar um dado
crown-illegal-card-next = agora sai uma carta, ao acaso

## Fora de hora

crown-illegal-cannot-move = { $seat } não pode jogar agora: { $awaited }
crown-illegal-hiring-first = a contratação { $card-of } vem primeiro: { $awaited }
crown-illegal-no-flip = não há exploração com carta por virar: { $awaited }
crown-illegal-nothing-to-stop = não há ação de explorar ou de guardar para parar: { $awaited }
crown-illegal-no-recruit = não há tripulante virado para contratar: { $awaited }
crown-illegal-no-payment = não há nada a pagar: { $awaited }
crown-illegal-no-stow = não há ação de guardar em andamento: { $awaited }
crown-illegal-equip-between = só dá para equipar entre as ações: { $awaited }
crown-illegal-end-between = a vez só acaba entre as ações: { $awaited }
crown-illegal-no-action = nenhuma ação pode começar agora: { $awaited }
crown-illegal-no-challenge = não há desafio em andamento: { $awaited }
crown-illegal-no-die = nenhum dado é rolado agora: { $awaited }
crown-illegal-no-card = nenhuma carta sai ao acaso agora: { $awaited }
crown-illegal-not-your-turn = é a vez de { $turn }, não de { $seat }
crown-illegal-tide = a maré mudou: { $seat } precisa virar uma carta primeiro
crown-illegal-already-passed = { $seat } já passou
crown-illegal-no-pass-needed = { $seat } não tem trunfo de desafio, então não precisa passar

## Dados e cartas que saem ao acaso, num registro

crown-illegal-die-range = o dado vai de 1 a { $sides }, e nunca dá { $die }
crown-illegal-captain-in-island = um capitão nunca fica numa ilha
crown-illegal-fixed-elsewhere = todas as cópias { $card-of } que restam estão no topo de outras ilhas
crown-illegal-none-left = não resta nenhuma cópia { $card-of } nas ilhas

## Ações

crown-illegal-no-member = não existe o integrante { $member }
crown-illegal-not-own-member = aqui, { $seat } só pode indicar os próprios integrantes, não os de { $owner }
crown-illegal-spent = { $member } já agiu neste turno
crown-illegal-not-held = { $card-the } não está na mão de { $seat }
crown-illegal-island-range = as ilhas vão de 1 a { $islands }
crown-illegal-empty-island = a ilha { $island } está vazia
crown-illegal-robs-itself = não dá para assaltar o próprio pelotão
crown-illegal-empty-hand = a mão de { $seat } está vazia
crown-illegal-carries-nothing = { $member } não leva nenhum equipamento

## Contratar e equipar

crown-illegal-other-recruit = agora só dá para contratar { $card-the }
crown-illegal-newcomer = { $card-the } chegou ao centro neste turno, e só dá para contratar a partir do próximo
crown-illegal-not-in-centre = { $card-the } não está no centro
crown-illegal-too-dear = { $card-the } custa { $cost }, e a mão de { $seat } vale { $worth }
crown-illegal-platoon-has-room = o pelotão de { $seat } tem vaga, então ninguém sai
crown-illegal-platoon-full = o pelotão de { $seat } está cheio, então a jogada precisa dizer quem sai
crown-illegal-not-carry = { $card-the } não é um equipamento
crown-illegal-already-equipped = { $member } já recebeu um equipamento neste turno
crown-illegal-already-holds = { $member } já leva uma cópia { $card-of }

## Trunfos

crown-illegal-not-boon = { $card-the } não é um trunfo, então não dá para jogar
crown-illegal-boon-in-payment = não dá para jogar trunfo no meio de um pagamento
crown-illegal-boon-in-stow = não dá para jogar trunfo no meio de uma ação de guardar
crown-illegal-challenge-only = só dá para jogar { $card-the } num desafio, depois de rolar os dados
crown-illegal-own-turn-only = só dá para jogar { $card-the } na própria vez
crown-illegal-rival-only = só dá para jogar { $card-the } contra outra pessoa
crown-illegal-none-to-stow = { $seat } não tem { $card-the } na mão para guardar
crown-illegal-no-second-to-stow = { $seat } não tem outra cópia { $card-of } na mão para guardar
crown-illegal-not-spent = { $member } ainda não agiu

crown-illegal-plunder-a-member = com pilhagem, o assalto indica um membro, como { $member }
crown-illegal-nothing-to-plunder = { $member } não carrega nada, e a mão desse lugar está vazia

## Efeitos com vários passos, e poderes

crown-illegal-no-effect = nenhum efeito está sendo resolvido: { $awaited }
crown-illegal-effect-first = primeiro vem o efeito de { $card }: { $awaited }
crown-illegal-not-allowed = { $card } não permite isso, mas permite { $examples }
crown-illegal-not-now = não dá para jogar { $card } assim agora ({ NO_STOP($effect) })
crown-illegal-explore-only = { $card } só se joga na própria exploração, enquanto a ilha tiver cartas
crown-illegal-no-power = { $card } não tem um poder que se use uma vez por turno
crown-illegal-not-in-platoon = nenhum integrante de { $seat } é ou leva { $card }
crown-illegal-used-up = o poder de { $card } já foi usado, e volta no começo da vez de { $seat }
crown-illegal-boat = nada sai de um barco
crown-illegal-just-played = jogaram { $card } nesta vez, então a carta fica no descarte
