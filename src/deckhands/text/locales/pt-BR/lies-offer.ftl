### Os menus de Mar de Mentiras.

## Escolhendo a carta e o conto

lies-offer-which-card = Qual carta você baixa, sem mostrar?
lies-offer-told-truly = Dizendo a verdade: { $effect }
lies-offer-only-a-lie = Com esta carta, só mentindo.
lies-offer-which-tale = { $card-gender ->
    [feminine] Você diz que a sua { $card } é o quê?
   *[masculine] Você diz que o seu { $card } é o quê?
}
lies-offer-truth = { $tale } (verdade)
lies-offer-lie = { $tale } (mentira)
lies-offer-tell = Jogar { $card } como { $tale }, para { $effect }

## Escolhas e alvos

lies-offer-which-option = O que o seu { $tale } faz?
lies-offer-whose-secret = Você copia o Segredo Sinistro de quem?
lies-offer-which-copied-option = O que o Segredo Sinistro copiado faz?
lies-offer-which-target = Quem é o alvo do seu { $tale }?
lies-offer-which-two = Quais são os dois alvos do seu { $tale }?
lies-offer-target = { CAP($who) } ({ $count })
lies-offer-pair = { $first } + { $second }

## O que está em jogo

lies-offer-contest-wins = Se contestarem, você ganha { $crew }.
lies-offer-no-contest = Ninguém pode contestar.
lies-offer-prize = Mentira que cola leva { $crew } do convés.
lies-offer-no-prize = O convés não tem tripulantes a ganhar.
lies-offer-if-caught = Se descobrirem, você perde { $crew } e o efeito.
lies-offer-if-caught-penniless = Se descobrirem, você perde o efeito.

## Respondendo ao conto de outra pessoa

lies-offer-is-it-true = { CAP($who) } diz que é { $tale-a }. Será?
lies-offer-in-sight = No descarte e na mão há { $count } dos { $copies } { $cards }.
lies-offer-believe = Acredito
lies-offer-contest = Mentira!
lies-offer-contest-stakes = Se acertar, você ganha { $crew }; se errar, paga { $stake }.

## Movendo tripulantes à mão

lies-offer-by-hand = À mão: { $text }.
lies-offer-done = Pronto
lies-offer-move-crew = Mover tripulantes
lies-offer-from-where = De onde?
lies-offer-to-where = Para onde?
lies-offer-how-many = Quantos?
lies-offer-move = Mover { $crew } { $source-of } { $to-to }
