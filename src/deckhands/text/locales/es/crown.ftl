### La Corona Hundida, al elegir y preparar el juego.

crown-blurb = Explora islas, róbales a tus rivales y guarda tu botín antes del último atardecer.
crown-goal = Gana quien tenga más puntos en el atardecer número { $sunsets }. Las cartas dan puntos en tu barco o equipadas, nunca en tu mano.
crown-score-unit = puntos
crown-role-word = capitán
crown-takes-no-start = La Corona Hundida siempre empieza por su preparación, y no acepta [start]
crown-bot-easy = Juega con sentido común.
crown-bot-normal = Conoce las probabilidades y vigila el sol.
crown-bot-hard = Ensaya sus jugadas antes de elegir una.
