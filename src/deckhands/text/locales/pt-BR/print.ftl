print-too-many-cards = só dá para imprimir até { $most } cartas, e não { $count }
print-title = { $pack }: { $game }

## A capa

print-contents = { $cards ->
        [1] { $cards } carta
       *[other] { $cards } cartas
    } de 63 por 88 mm, { $pages ->
        [1] na próxima página
       *[other] nas próximas { $pages } páginas
    }.
print-step-print = Imprima só de um lado, em 100% ou tamanho real, sem ajustar à página.
print-step-measure = Confira se esta barra mede 100 mm.
print-step-cut = Recorte nas linhas e ponha cada carta em um sleeve, na frente de uma carta de baralho comum.
print-also-needed = Separe também { $things }.
print-usually = (o normal é { $usual })
print-rules = Para ver as regras, rode { $command }.
print-house = O que está marcado como "da casa" fomos nós que escrevemos: não vem no manual.
print-credits = Feito com o Deckhands, que não é oficial. Ícones de Lorc, Delapouite e outros, game-icons.net, CC BY 3.0.

## Marcas nas nossas cartas

print-mark-printed = impresso
print-mark-partly = em parte da casa
print-mark-house = da casa
