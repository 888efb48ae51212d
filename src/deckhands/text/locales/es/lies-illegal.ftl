### Por qué se rechaza una jugada de Mar de Mentiras.

## Ahora no

lies-illegal-none-left = en la pila de robo ya no hay cartas de { $card }
lies-illegal-no-card-now = ahora no se saca ninguna carta: { $awaited }
lies-illegal-not-tell-now = { $seat } no puede contar un cuento ahora: { $awaited }
lies-illegal-not-aim-now = { $seat } no puede apuntar ahora: { $awaited }
lies-illegal-not-by-hand-now = { $seat } no puede hacer nada a mano ahora: { $awaited }
lies-illegal-no-tale-open = no hay ningún cuento del que dudar: { $awaited }
lies-illegal-other-turn = es el turno de { $teller }, no de { $seat }

## Lo que espera la partida

lies-illegal-awaits-card = primero sale una carta de la pila de robo
lies-illegal-awaits-tale = falta que { $who } cuente un cuento
lies-illegal-awaits-aim = falta que { $who } apunte el efecto revelado
lies-illegal-awaits-by-hand = falta que { $who } mueva tripulantes a mano, o termine
lies-illegal-awaits-answer = { $who-person ->
    [many] falta que { $who } duden o crean
   *[other] falta que { $who } dude o crea
}

## Dudar

lies-illegal-own-tale = { $seat } contó este cuento, y no puede dudar ni creer
lies-illegal-no-say = { $seat } no opina: para dudar hay que tener { $crew }, y { $seat } tiene { $count }
lies-illegal-passed = { $seat } ya creyó el cuento, y no hay vuelta atrás

## Contar

lies-illegal-not-held = { $seat } no tiene { $card-a }
lies-illegal-hogwash = la Patraña es una carta pero no un cuento, así que no se puede contar
lies-illegal-never = { $who-the } no puede contar { $tale-a }
lies-illegal-until = { $who-the } no puede contar { $tale-a } hasta que haya { $cards } en el descarte
lies-illegal-nothing-to-copy = { $who-the } no puede contar { $tale-a } mientras no haya un Secreto Siniestro rival que se pueda copiar

## Opciones y blancos

lies-illegal-tale-of = { $tale-the } { $who-of }
lies-illegal-when-copied = { $what }, al copiarse,
lies-illegal-needs-choice = { $what } pide una opción del 1 al { $count }
lies-illegal-one-choice = { $what } solo deja elegir una vez
lies-illegal-no-choice = { $what } no da a elegir
lies-illegal-copies-nobody = { $what } tiene que decir de quién es el Secreto Siniestro que copia
lies-illegal-never-copied = { $what } nunca se puede copiar
lies-illegal-not-copied-until = { $what } no se puede copiar hasta que haya { $cards } en el descarte
lies-illegal-target-count = { $wanted ->
    [0] { $what } no tiene blanco, y la jugada trae { $given }
    [1] { $what } tiene un blanco, no { $given }
   *[2] { $what } tiene dos blancos, no { $given }
}
lies-illegal-self-target = quien cuenta nunca es el blanco
lies-illegal-same-pair = un par son dos lugares distintos
lies-illegal-pair-order = un par se escribe en orden alfabético: { $pair }

## Mover tripulantes a mano

lies-illegal-too-many-moves = un efecto permite hasta { $most } movimientos a mano
lies-illegal-same-place = los tripulantes se quedarían donde están
lies-illegal-amount = cada movimiento lleva de 1 a { $most } tripulantes
lies-illegal-too-few = { $holder } solo tiene { $crew }
lies-illegal-no-room = la cubierta solo tiene espacio para { $crew }
