editor-effect-cannot-show = Os menus não conseguem mostrar este texto.
editor-effect-start = Começar outro efeito

editor-effect-when = Quando
editor-effect-any-time = Sempre que der para jogar

editor-effect-then = depois
editor-effect-or = ou então
editor-effect-add-step = Mais um passo
editor-effect-add-choice = Mais uma opção
editor-effect-remove-step = Tirar este passo

editor-effect-step = Passo { $number }
editor-effect-what = O que acontece
editor-effect-who = Quem
editor-effect-amount = Quanto
editor-effect-counted = Contagem
editor-effect-condition = Condição

editor-effect-in-all = No total
editor-effect-always = Sempre
editor-effect-own-words = O texto da carta

editor-effect-remove-title = Tirar este trecho do efeito?
editor-effect-remove-text = “{ $words }”
editor-effect-remove-yes = Sim, tirar
