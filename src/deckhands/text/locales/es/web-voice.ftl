web-voice-up-1 = ¡Por fin, buen viento!
web-voice-up-2 = Que conste en la bitácora.
web-voice-up-3 = Pura habilidad, claro.
web-voice-up-4 = ¡Ja! ¿Vieron eso?
web-voice-up-5 = Viento en popa.
web-voice-up-6 = ¡Hoy hay ración doble!
web-voice-up-7 = Tal como lo planeé.
web-voice-up-8 = En el puerto cantarán mi nombre.
web-voice-down-1 = ¡Rayos y percebes!
web-voice-down-2 = ¡Que me hundan!
web-voice-down-3 = La culpa es del clima.
web-voice-down-4 = ¡Esto es un motín!
web-voice-down-5 = Es solo un rasguño.
web-voice-down-6 = Ya cambiará la marea.
web-voice-down-7 = Nadie vio eso.
web-voice-down-8 = ¿Para qué salí del puerto?

web-voice-pillager-up-1 = Tomo eso, gracias.
web-voice-pillager-up-2 = Lo tuyo, lo mío... casi todo mío.
web-voice-pillager-down-1 = ¡Te voy a quemar la hamaca!
web-voice-pillager-down-2 = ¡Aquí quien saquea soy yo!

web-voice-gambler-up-1 = La casa siempre gana.
web-voice-gambler-up-2 = La suerte aún me debe unas cuantas.
web-voice-gambler-down-1 = ¿Doble o nada?
web-voice-gambler-down-2 = Juro que era buena apuesta.

web-voice-brewmaster-up-1 = ¡Esto merece una ronda!
web-voice-brewmaster-up-2 = Suave, con un final travieso.
web-voice-brewmaster-down-1 = Más aguado que cerveza vieja.
web-voice-brewmaster-down-2 = Necesito un jarro más grande.

web-voice-parrot-up-1 = ¿Quién es el pájaro listo? ¡Cuac!
web-voice-parrot-up-2 = ¡Galletas para mí! ¡Galletas!
web-voice-parrot-down-1 = ¡Cuac! ¡Mis plumas!
web-voice-parrot-down-2 = ¡Pirata malo! ¡Pirata malo!

web-voice-alchemist-up-1 = De plomo a oro, como predije.
web-voice-alchemist-up-2 = El experimento fue un éxito.
web-voice-alchemist-down-1 = Eso no debía explotar.
web-voice-alchemist-down-2 = De vuelta al caldero.

web-voice-navigator-up-1 = Rumbo perfecto.
web-voice-navigator-up-2 = Justo donde lo marqué.
web-voice-navigator-down-1 = Ese arrecife no salía en mi mapa.
web-voice-navigator-down-2 = ¿Quién puso mi mapa al revés?

web-voice-musician-up-1 = De esto haré una canción.
web-voice-musician-up-2 = ¡Otra! ¡Otra!
web-voice-musician-down-1 = Qué nota tan falsa.
web-voice-musician-down-2 = La próxima estrofa es triste.

web-voice-quartermaster-up-1 = Anotado en el libro.
web-voice-quartermaster-up-2 = Una bonita ganancia.
web-voice-quartermaster-down-1 = Eso sale de tu paga.
web-voice-quartermaster-down-2 = Estas cuentas no cuadran.

web-voice-siren-up-1 = Acérquense, marineros...
web-voice-siren-up-2 = Siempre siguen la canción.
web-voice-siren-down-1 = ¿Quién te dio tapones?
web-voice-siren-down-2 = Ya nos veremos en las rocas.

web-voice-skully-up-1 = Lo sentía en los huesos.
web-voice-skully-up-2 = No puedo dejar de sonreír. En serio.
web-voice-skully-down-1 = Viste a través de mí.
web-voice-skully-down-2 = Eres un hueso duro de roer.

web-voice-lookout-up-1 = Lo vi venir de lejos.
web-voice-lookout-up-2 = Qué linda vista desde arriba.
web-voice-lookout-down-1 = ¡Solo parpadeé!
web-voice-lookout-down-2 = Tenía el catalejo al revés.

web-voice-smuggler-up-1 = Nada que declarar.
web-voice-smuggler-up-2 = Tú no viste nada.
web-voice-smuggler-down-1 = ¿Quién te dio el soplo?
web-voice-smuggler-down-2 = Ese barril no es mío.

web-voice-scout-up-1 = ¡Muy lento!
web-voice-scout-up-2 = Entrar y salir, así de fácil.
web-voice-scout-down-1 = ¡Me tropecé!
web-voice-scout-down-2 = ¡Retirada, y rápido!

web-voice-drifter-up-1 = El mar provee.
web-voice-drifter-up-2 = Miren lo que trajo la marea.
web-voice-drifter-down-1 = Como viene, se va.
web-voice-drifter-down-2 = Debí quedarme en la hamaca.

web-voice-bruiser-up-1 = ¡El que sigue!
web-voice-bruiser-up-2 = Apenas me hizo cosquillas.
web-voice-bruiser-down-1 = ¡En la quijada no!
web-voice-bruiser-down-2 = Ahora sí me enojé.

web-voice-duelist-up-1 = ¡Tocado!
web-voice-duelist-up-2 = Y sin despeinarme.
web-voice-duelist-down-1 = Exijo revancha al amanecer.
web-voice-duelist-down-2 = Me arrugaste la faja.

web-voice-rover-up-1 = ¡Al próximo horizonte!
web-voice-rover-up-2 = Valió la caminata.
web-voice-rover-down-1 = Un paso de más.
web-voice-rover-down-2 = ¿Tanto caminar para esto?

web-voice-veteran-up-1 = He visto peores en el desayuno.
web-voice-veteran-up-2 = Miren y aprendan, jóvenes.
web-voice-veteran-down-1 = En mis tiempos esto no pasaba.
web-voice-veteran-down-2 = Ay, mis pobres rodillas.
