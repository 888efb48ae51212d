### Los menús del editor para armar un efecto.

editor-effect-cannot-show = Los menús no pueden mostrar este texto.
editor-effect-start = Empezar un efecto nuevo

editor-effect-when = Cuándo
editor-effect-any-time = Siempre que se pueda jugar

## Pasos y opciones

editor-effect-then = luego
editor-effect-or = o bien
editor-effect-add-step = Agregar un paso
editor-effect-add-choice = Agregar una opción
editor-effect-remove-step = Quitar este paso

## Para lectores de pantalla

editor-effect-step = Paso { $number }
editor-effect-what = Qué pasa
editor-effect-who = Quién
editor-effect-amount = Cuántos
editor-effect-counted = Cómo se cuentan
editor-effect-condition = Condición

## En esos menús

editor-effect-in-all = En total
editor-effect-always = Siempre
editor-effect-own-words = El texto de la carta

## Antes de quitar una parte del efecto

editor-effect-remove-title = ¿Quitar este texto?
editor-effect-remove-text = “{ $words }”
editor-effect-remove-yes = Sí, quitarlo
