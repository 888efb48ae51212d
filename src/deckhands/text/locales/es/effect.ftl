### Errores y avisos en un efecto de Mar de Mentiras. Los efectos se escriben en inglés, así que las
### palabras clave quedan en inglés.

## Los que pueden salir usando solo los menús

effect-none-open = uno de los cuentos se tiene que poder contar siempre: sin "Nunca" (never), sin depender del descarte (needs) y sin copiar (copy)
effect-two-and-one = un paso con "Dos rivales" (from two) no puede ir en el mismo efecto que un paso con "Otra persona"
effect-copies-twice = solo una de las opciones puede "Copiar un Secreto Siniestro" (copy a secret)
effect-needs-flip = una condición sobre la carta volteada (if, unless) necesita antes un paso "Voltear una carta" (flip a card) que no tenga condición
effect-by-hand-empty = falta el texto de la carta: en un paso a mano, va después de "by hand:"
effect-by-hand-long = el texto de un paso a mano (by hand) puede tener hasta { $most } caracteres
effect-copy = "Copiar un Secreto Siniestro" (copy a secret)
effect-reveal = "Revelar una carta excluida" (reveal an excluded card)
effect-must-be-last = { $step } tiene que ser el último paso
effect-takes-no-condition = { $step } no admite condiciones (if, unless)
effect-not-with-exclude = { $step } no puede ir en el mismo efecto que "Excluir una carta" (exclude a card)

## Avisos

effect-never-told = nunca se puede contar: necesita { $needed } cartas de un tipo que tiene { $copies }
effect-never-pays = un paso nunca da nada: cuenta de { $counted } en { $counted } las cartas de un tipo que tiene { $copies }
effect-moves-nothing = un paso mueve 0 tripulantes, lo que no cambia nada
effect-over-cap = { $amount } se juega como { $cap } a lo sumo, que es el máximo de la cubierta
effect-no-contestant = un paso nunca ocurre: habla de quien dudó, pero solo vale si nadie duda

## Palabras que no se entienden

effect-unknown-steps = { $count ->
    [one] { $phrases } no es un paso conocido
   *[other] { $phrases } no son pasos conocidos
}
effect-steps-read-like = Usa los menús del editor, o escribe los pasos en inglés, como "gain 2" o "steal 1 from the leader". Para cualquier otro, escribe "by hand:" y luego tu propio texto, aunque los bots ignoran ese paso
effect-unknown-need = { $phrase } no es un requisito conocido: se escribe como "needs a discarded hogwash:", con los dos puntos y luego los pasos
effect-step-missing = falta un paso antes o después de "then", de "or" o de los dos puntos
effect-never-alone = "never" tiene que ser todo el efecto

## Números

effect-needs-zero = el número después de "needs" tiene que ser al menos 1
effect-per-zero = el número después de "per" tiene que ser al menos 1
effect-too-many-steps = un efecto tiene como máximo { $most } pasos
effect-step-count = un efecto tiene como máximo { $most } pasos, no { $count }
effect-too-many-choices = un efecto tiene como máximo { $most } opciones

## Opciones

effect-brackets = los paréntesis no agrupan pasos. { $advice }
effect-unclear-or = con varios pasos en la misma frase, "or" se puede leer de dos maneras. { $advice }
effect-grouping = Escribe "A or B. Then C" para hacer C en ambos casos, o "A; or B then C" para hacerlo solo después de B
effect-unclear-choices = no queda claro dónde empieza cada opción: une los pasos de cada una con "then"
effect-choice-without-or = da a elegir, pero no tiene "or": escribe "; or" entre las opciones

## Condiciones

effect-two-conditions = un paso solo admite una condición
effect-condition-alone = { $condition } no tiene paso; una condición comprueba una sola cosa
effect-else-alone = { $condition } necesita justo antes un paso con "if", y una sola condición
effect-unclear-sides = no queda claro si la condición vale para los dos lados de "or". Dale a cada uno la suya, o escribe "; or" entre ellos
effect-unclear-comma = { $condition } puede ser del paso anterior o del siguiente: escribe la condición al final de su paso, sin coma
effect-unclear-after = no queda claro si { $condition } vale también para { $phrase }: repite la condición, o empieza otra frase
effect-unclear-before = no queda claro si la condición de { $phrase } vale también para el paso anterior: repite la condición, o une los dos con "then"

## Quién lo hace, y a quién

effect-unclear-who = no queda claro de quién se habla en { $phrase }: di quién es
effect-second-rival = { $phrase } podría ser alguien más, pero estos pasos apuntan a una sola persona: escribe "that player", o hazlo a mano (by hand)
effect-could-be-teller = en { $phrase } podría ser quien cuenta. Para que sean solo rivales, escribe "the leader" o "the poorest"; si no, hazlo a mano (by hand)
effect-from-whom = { $phrase } no dice a quién: agrega "from" y quién es
effect-on-oneself = en { $phrase }, quien actúa y quien recibe son la misma persona
effect-swap-with-one = solo se pueden intercambiar cartas con una persona
effect-copy-whose = quien cuenta elige a quién le copia el secreto: escribe "copy a secret"
