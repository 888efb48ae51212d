form-id = Id
form-id-hint = Aparece nos registros. Se ficar em branco, vem do nome.
form-name = Nome
form-icon = Imagem
form-face = Rosto
form-notes = Anotações
form-notes-hint = Só para você: não mudam nada no jogo.

form-swords = Espadas
form-swords-hint = A dificuldade do personagem.
form-min-players = Mínimo de pessoas
form-min-players-hint = Com menos gente na mesa, não entra no sorteio.
form-printed = Impresso
form-partly = Impresso em parte

form-goal = Tripulantes para vencer
form-first-crew = Tripulantes de quem começa
form-other-crew = Tripulantes do resto da mesa
form-main-deck-start = Convés no início
form-main-deck-cap = Máximo no convés
form-stake = Tripulantes em jogo na contestação
form-burn = Cartas descartadas ao embaralhar
form-copies = Cartas de cada tipo

form-kit-tale = Conte a verdade, ou minta.
form-kit-hogwash = Com esta, só mentindo.
form-kit-copies = Uma de { $copies }

form-kit-crew = moedas ou feijões para serem os tripulantes (cerca de { $goal } por pessoa)
form-kit-main-deck = um pires para o convés

form-wording = Texto da carta
form-tale-wording = Texto { $tale-of }
form-wording-hint = Opcional. Copie da sua carta, em qualquer idioma. Aparece junto do nosso texto e não muda o jogo.
