### Mar de Mentiras: o que várias telas usam, os bots e os contos deles.

lies-blurb = Conte vantagem, desmascare quem mente e conquiste a tripulação.
lies-goal = Vence quem chegar primeiro a { $crew }. Mentir compensa, se ninguém descobrir.
lies-score-unit = tripulantes
lies-role-word = personagem
    .gender = masculine
    .a = um personagem
    .the = o personagem
    .of = do personagem
    .to = para o personagem

## Os tripulantes, e onde ficam

lies-crew = { $count ->
    [1] { $count } tripulante
   *[other] { $count } tripulantes
}
lies-stock = a reserva
    .gender = feminine
    .of = da reserva
lies-main-deck = o convés
    .gender = masculine
    .of = do convés
lies-standings = Tripulantes: { $scores }.
lies-standing = { $who } { $count }

## Honrarias no fim da partida

lies-honour-liar = Maior cara de pau
lies-honour-liar-times = { $count ->
    [1] { $count } mentira colou
   *[other] { $count } mentiras colaram
}
lies-honour-catcher = Olho de águia
lies-honour-catcher-times = { $count ->
    [1] { $count } mentira descoberta
   *[other] { $count } mentiras descobertas
}
lies-honour-honest = Palavra de honra
lies-honour-honest-times = { $count ->
    [1] { $count } conto verdadeiro
   *[other] { $count } contos verdadeiros
}
lies-honour-doubter = Pulga atrás da orelha
lies-honour-doubter-times = { $count ->
    [1] { $count } verdade contestada
   *[other] { $count } verdades contestadas
}

## Como joga cada nível de bot

lies-bot-easy = Conta um pouco as cartas e blefa de vez em quando.
lies-bot-normal = Blefa bem e vai para cima de quem lidera.
lies-bot-hard = Calcula as chances e aprende as suas manias.

## Quando não dá para preparar a partida

lies-pack-too-small = o baralho é pequeno demais: { $shortage }
lies-start-seats = precisa de um valor para cada um dos { $seats } lugares
lies-start-too-many = usa { $count } cartas { $kind }, mas só existem { $copies }
lies-start-no-card = não sobra carta para comprar, nem no monte nem no descarte
