### Por qué se rechaza una jugada de La Corona Hundida.

## Lo que espera la partida

crown-illegal-awaits-act = falta que { $seats } haga una acción, equipe o termine el turno
crown-illegal-awaits-explore = falta que { $seats } voltee otra carta o pare
crown-illegal-awaits-offer = falta que { $seats } contrate o rechace
crown-illegal-awaits-window = { $seats-person ->
    [many] falta que { $seats } jueguen una ventaja o pasen
   *[other] falta que { $seats } juegue una ventaja o pase
}
crown-illegal-awaits-pay = falta que { $seats } pague
crown-illegal-awaits-stow = falta que { $seats } guarde otra carta o pare
crown-illegal-awaits-tide = falta que { $seats } explore, porque cambió la marea
crown-illegal-awaits-decline = falta que { $seats } rechace
crown-illegal-awaits-more-flips = falta que { $seats } añada cartas que voltear, o pare
crown-illegal-awaits-choose = falta que { $seats } elija
crown-illegal-awaits-by-hand = falta que { $seats } mueva cartas a mano, o termine
crown-illegal-die-next = falta tirar un dado
crown-illegal-card-next = falta que salga una carta al azar

## A destiempo

crown-illegal-cannot-move = { $seat } no puede jugar ahora: { $awaited }
crown-illegal-hiring-first = primero va la contratación { $card-of }: { $awaited }
crown-illegal-no-flip = no hay una exploración con cartas por voltear: { $awaited }
crown-illegal-nothing-to-stop = no hay una acción de explorar o de guardar que parar: { $awaited }
crown-illegal-no-recruit = no hay un tripulante recién volteado para contratar: { $awaited }
crown-illegal-no-payment = no hay nada que pagar: { $awaited }
crown-illegal-no-stow = no hay una acción de guardar que admita otra carta: { $awaited }
crown-illegal-equip-between = solo se equipa entre acciones: { $awaited }
crown-illegal-end-between = el turno solo termina entre acciones: { $awaited }
crown-illegal-no-action = ahora no puede empezar ninguna acción: { $awaited }
crown-illegal-no-challenge = no hay ningún desafío en curso: { $awaited }
crown-illegal-no-die = ahora no se tira ningún dado: { $awaited }
crown-illegal-no-card = ahora no sale ninguna carta al azar: { $awaited }
crown-illegal-not-your-turn = es el turno de { $turn }, no de { $seat }
crown-illegal-tide = cambió la marea: { $seat } tiene que voltear una carta primero
crown-illegal-already-passed = { $seat } ya pasó
crown-illegal-no-pass-needed = { $seat } no tiene ventajas para un desafío, así que no hace falta que pase

## Dados y cartas que salen al azar, en un registro

crown-illegal-die-range = el dado va del 1 al { $sides }, y nunca saca { $die }
crown-illegal-captain-in-island = un capitán nunca está en una isla
crown-illegal-fixed-elsewhere = todas las copias { $card-of } que quedan están fijas arriba de otras islas
crown-illegal-none-left = no queda ninguna copia { $card-of } en las islas

## Acciones

crown-illegal-no-member = no existe el integrante { $member }
crown-illegal-not-own-member = aquí { $seat } solo puede nombrar a sus integrantes, no a los de { $owner }
crown-illegal-spent = { $member } ya actuó en este turno
crown-illegal-not-held = { $card-the } no está en la mano de { $seat }
crown-illegal-island-range = las islas van de la 1 a la { $islands }
crown-illegal-empty-island = la isla { $island } está vacía
crown-illegal-robs-itself = nadie puede robarse sus propias cartas
crown-illegal-empty-hand = la mano de { $seat } está vacía
crown-illegal-carries-nothing = { $member } no lleva ningún objeto

## Contratar y equipar

crown-illegal-other-recruit = a quien se puede contratar es { $card-to }
crown-illegal-newcomer = { $card-the } llegó al centro en este turno, y se puede contratar desde el próximo
crown-illegal-not-in-centre = { $card-the } no está en el centro
crown-illegal-too-dear = { $card-the } cuesta { $cost }, y la mano de { $seat } vale { $worth }
crown-illegal-platoon-has-room = en el pelotón de { $seat } hay espacio, así que nadie se retira
crown-illegal-platoon-full = el pelotón de { $seat } está lleno, así que la jugada tiene que decir quién se retira
crown-illegal-not-carry = { $card-the } no es un objeto
crown-illegal-already-equipped = { $member } ya recibió un objeto en este turno
crown-illegal-already-holds = { $member } ya lleva una copia { $card-of }

## Ventajas

crown-illegal-not-boon = { $card-the } no es una ventaja, así que no se puede jugar
crown-illegal-boon-in-payment = no se puede jugar una ventaja en medio de un pago
crown-illegal-boon-in-stow = no se puede jugar una ventaja en medio de una acción de guardar
crown-illegal-challenge-only = { $card-the } solo se puede jugar en un desafío, después de tirar los dados
crown-illegal-own-turn-only = { $card-the } solo se puede jugar en el turno propio
crown-illegal-rival-only = { $card-the } se juega contra otra persona
crown-illegal-none-to-stow = { $seat } no tiene { $card-a } en la mano para guardar
crown-illegal-no-second-to-stow = { $seat } no tiene otra copia { $card-of } en la mano para guardar
crown-illegal-not-spent = { $member } todavía no ha actuado

crown-illegal-plunder-a-member = con saqueo, el robo nombra a un miembro, como { $member }
crown-illegal-nothing-to-plunder = { $member } no lleva nada, y la mano de ese lugar está vacía

## Efectos de varios pasos, y poderes

crown-illegal-no-effect = no se está resolviendo ningún efecto: { $awaited }
crown-illegal-effect-first = primero va el efecto de { $card }: { $awaited }
crown-illegal-not-allowed = { $card } no permite eso, pero sí { $examples }
crown-illegal-not-now = { $card } no se puede jugar así ahora ({ NO_STOP($effect) })
crown-illegal-explore-only = { $card } solo se juega en la propia exploración, mientras la isla tenga cartas
crown-illegal-no-power = { $card } no tiene un poder que se use una vez por turno
crown-illegal-not-in-platoon = ningún integrante de { $seat } es ni lleva { $card }
crown-illegal-used-up = { $card } ya se usó, y vuelve al empezar el turno de { $seat }
crown-illegal-boat = nada sale nunca de un barco
crown-illegal-just-played = { $card } se jugó en este turno, así que se queda en el descarte
