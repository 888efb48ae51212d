### Os efeitos são digitados em inglês, então as palavras-chave ficam em inglês.

effect-none-open = um dos contos precisa valer a qualquer hora: sem "Nunca" (never), sem depender do descarte (needs) e sem copiar (copy)
effect-two-and-one = um passo com "outras duas pessoas" (from two) não pode ficar no mesmo efeito que um passo com um alvo só
effect-copies-twice = só uma das opções pode "Copiar um Segredo Sinistro" (copy a secret)
effect-needs-flip = uma condição sobre a carta virada (if, unless) precisa de um "Virar uma carta" (flip a card) antes, e esse passo não pode ter condição
effect-by-hand-empty = falta o texto da carta: num passo feito à mão, ele vem depois de "by hand:"
effect-by-hand-long = o texto de um passo feito à mão (by hand) tem no máximo { $most } caracteres
effect-copy = "Copiar um Segredo Sinistro" (copy a secret)
effect-reveal = "Revelar uma carta excluída" (reveal an excluded card)
effect-must-be-last = { $step } precisa ser o último passo
effect-takes-no-condition = { $step } não pode ter condição (if, unless)
effect-not-with-exclude = { $step } não pode ficar no mesmo efeito que "Excluir uma carta" (exclude a card)

effect-never-told = nunca dá para contar: precisa de { $needed } cartas de um tipo que só tem { $copies }
effect-never-pays = um passo nunca rende nada: conta de { $counted } em { $counted } cartas de um tipo que só tem { $copies }
effect-moves-nothing = um passo move 0 tripulantes, o que não muda nada
effect-over-cap = { $amount } vale no máximo { $cap }, que é o limite do convés
effect-no-contestant = um passo nunca acontece: fala de quem contestar, mas só vale quando ninguém contesta

effect-unknown-steps = { $count ->
    [1] { $phrases } não é um passo conhecido
   *[other] { $phrases } não são passos conhecidos
}
effect-steps-read-like = Use os menus do editor, ou digite os passos em inglês, como "gain 2" ou "steal 1 from the leader". Para qualquer outra coisa, escreva "by hand:" e depois o seu próprio texto, mas os bots ignoram esse passo
effect-unknown-need = { $phrase } não é um requisito conhecido: escreva algo como "needs a discarded hogwash:", com os dois-pontos, e depois os passos
effect-step-missing = falta um passo antes ou depois de "then", de "or" ou dos dois-pontos
effect-never-alone = "never" precisa ser o efeito inteiro

effect-needs-zero = o número depois de "needs" precisa ser pelo menos 1
effect-per-zero = o número depois de "per" precisa ser pelo menos 1
effect-too-many-steps = um efeito tem no máximo { $most } passos
effect-step-count = um efeito tem no máximo { $most } passos, e não { $count }
effect-too-many-choices = um efeito tem no máximo { $most } opções

effect-brackets = parênteses não agrupam passos. { $advice }
effect-unclear-or = com vários passos na mesma frase, dá para ler o "or" de dois jeitos. { $advice }
effect-grouping = Escreva "A or B. Then C" para fazer C nos dois casos, ou "A; or B then C" para fazer C só depois de B
effect-unclear-choices = não dá para saber onde começa cada opção: ligue os passos de cada uma com "then"
effect-choice-without-or = o efeito dá uma escolha, mas não tem "or": escreva "; or" entre as opções

effect-two-conditions = cada passo só pode ter uma condição
effect-condition-alone = { $condition } ficou sem passo; cada condição testa uma coisa só
effect-else-alone = { $condition } precisa de um passo com "if" logo antes, e de uma condição só
effect-unclear-sides = não dá para saber se a condição vale para os dois lados do "or". Dê uma condição para cada lado, ou escreva "; or" entre eles
effect-unclear-comma = { $condition } pode ser do passo de antes ou do passo de depois: escreva a condição no fim do passo certo, sem vírgula
effect-unclear-after = não dá para saber se { $condition } também vale para { $phrase }: repita a condição, ou comece outra frase
effect-unclear-before = não dá para saber se a condição de { $phrase } também vale para o passo de antes: repita a condição, ou ligue os dois com "then"

effect-unclear-who = não dá para saber de quem se trata em { $phrase }: diga quem é
effect-second-rival = { $phrase } pode indicar mais alguém, mas estes passos têm um alvo só: escreva "that player", ou faça à mão
effect-could-be-teller = em { $phrase }, pode ser quem conta. Para falar só de rivais, escreva "the leader" ou "the poorest"; senão, faça à mão
effect-from-whom = { $phrase } não diz de quem: acrescente "from" e o alvo
effect-on-oneself = em { $phrase }, quem age e o alvo são a mesma pessoa
effect-swap-with-one = só dá para trocar de carta com uma única pessoa
effect-copy-whose = quem conta é que escolhe de quem copiar o Segredo Sinistro: escreva "copy a secret"
