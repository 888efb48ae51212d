### La página de cartas para imprimir y recortar.

print-too-many-cards = se pueden imprimir como máximo { $most } cartas, no { $count }
print-title = { $pack }: { $game }

## La portada

print-contents = { $cards ->
        [one] { $cards } carta
       *[other] { NUMBER($cards, useGrouping: 0) } cartas
    } de 63 por 88 mm, { $pages ->
        [one] en la página siguiente
       *[other] en las { $pages } páginas siguientes
    }.
print-step-print = Imprime por una sola cara, al 100% o a tamaño real, sin ajustar a la página.
print-step-measure = Comprueba que esta barra mida 100 mm.
print-step-cut = Recorta por las líneas y mete cada carta en una funda, delante de un naipe.
print-also-needed = También necesitas { $things }.
print-usually = (lo normal es { $usual })
print-rules = Para ver las reglas, ejecuta { $command }.
print-house = Lo marcado como “de la casa” es nuestro: no viene en el reglamento.
print-credits = Hecho con Deckhands, que no es oficial. Íconos de Lorc, Delapouite y más artistas, game-icons.net, CC BY 3.0.

## Las marcas de nuestras cartas

print-mark-printed = impreso
print-mark-partly = impreso en parte
print-mark-house = de la casa
