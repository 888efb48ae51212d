### Los campos de un mazo en el editor, y sus cartas impresas.

## Campos de cualquier carta

form-id = Id
form-id-hint = Se usa en los registros. Si lo dejas en blanco, sale del nombre.
form-name = Nombre
form-icon = Imagen
form-face = Cara
form-notes = Notas
form-notes-hint = Solo para ti: no cambian nada.

## Campos de un personaje de Mar de Mentiras

form-swords = Espadas
form-swords-hint = Qué tan difícil es de jugar.
form-min-players = Mínimo de personas
form-min-players-hint = Con menos gente en la mesa, no entra en el sorteo.
form-printed = Impreso
form-partly = Impreso en parte

## Los números de Mar de Mentiras

form-goal = Tripulantes para ganar
form-first-crew = Tripulantes de quien empieza
form-other-crew = Tripulantes del resto
form-main-deck-start = Cubierta al empezar
form-main-deck-cap = Máximo de la cubierta
form-stake = Tripulantes en juego al dudar
form-burn = Cartas descartadas al barajar
form-copies = Cartas de cada tipo

## Sus cartas de cuento impresas

form-kit-tale = Di la verdad, o miente.
form-kit-hogwash = Solo sirve para mentir.
form-kit-copies = Una de { $copies }

## Qué más hace falta para jugar en papel

form-kit-crew = monedas o fichas que hagan de tripulantes (unas { $goal } por persona)
form-kit-main-deck = un platito para la cubierta

## El texto impreso en una carta propia

form-wording = Texto de la carta
form-tale-wording = Texto { $tale-of }
form-wording-hint = Opcional. Cópialo de tu carta, en cualquier idioma. Se muestra junto al nuestro y no afecta el juego.
