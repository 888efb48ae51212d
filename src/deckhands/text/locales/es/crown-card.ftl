### Lo que dicen las cartas de La Corona Hundida.

## Tipos de carta

crown-card-kind-captain = capitán
crown-card-kind-crew = tripulante
crown-card-kind-carry = objeto
crown-card-kind-boon = ventaja
crown-card-kind-yikes = susto
crown-card-kind-sunset = atardecer
crown-card-copies = { $kind }, { $copies } copias

## Los números de una carta. Draw es "Alcance", porque "Robo" se confundiría con la acción de robar.

crown-card-captain = Alcance { $draw }, Destreza { $skill }
crown-card-crew = costo { $cost }, Alcance { $draw }, Destreza { $skill }
crown-card-sunset = termina un día
crown-card-value = valor { $value }
crown-card-draw = Alcance { $draw }
crown-card-skill = Destreza { $skill }
crown-card-description = { $card }: { $numbers }.
crown-card-boon = { $numbers }. { $effect }

## Lo que hace una ventaja

crown-card-add = En un desafío, suma { $amount } al lado que quieras.
crown-card-reroll = En un desafío, vuelve a tirar uno de los dados.
crown-card-call-off = Cancela un desafío: nadie lo gana.
crown-card-ready = En tu turno, dale otra acción a un integrante que ya actuó.
crown-card-stow = Guarda en tu barco otra carta de tu mano.
crown-card-take = Toma una carta al azar de una mano rival.
crown-card-look = Mira la carta de arriba de cada isla.
