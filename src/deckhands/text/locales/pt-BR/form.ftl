form-id = Id
form-id-hint = Aparece nos registros. Se ficar em branco, vem do nome.
form-name = Nome
form-icon = Imagem
form-notes = Anotações
form-notes-hint = Só para você: não mudam nada no jogo.
