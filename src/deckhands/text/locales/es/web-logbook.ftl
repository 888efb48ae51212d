### La bitácora de las partidas jugadas en este navegador.

web-logbook-title = Bitácora
web-logbook-matches = { $played ->
    [0] Aún sin partidas
    [one] { $played } partida
   *[other] { $played } partidas
}
web-logbook-count = { $played ->
    [0] Aún sin partidas
   *[other] Partidas: { $played }. Victorias: { $won }.
}
web-logbook-show = Mostrar
web-logbook-part = { $part ->
    [progress] Progreso
    [practice] Práctica
   *[matches] Partidas
}

web-logbook-empty = Aquí se guardará cada partida que termines en este navegador, con su repetición y el informe del entrenador.
web-logbook-outcome = { $place ->
    [1] Victoria
   *[other] Puesto { $place } de { $players }
}, con { $game ->
    [sunken-crown] { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
   *[other] { $score ->
        [one] { $score } tripulante
       *[other] { $score } tripulantes
    }
}
web-logbook-game-as = { $game }, como { $role }
web-logbook-daily = { $first ->
    [yes] reparto del día
   *[no] práctica del reparto del día
}
web-logbook-against = contra { $names }
web-logbook-against-level = contra { $names } (bots: { $level })
web-logbook-record = Registro
web-logbook-more = Mostrar más
web-logbook-no-such-match = Esa partida no está en la bitácora de este navegador.

web-logbook-habits = Tus costumbres
web-logbook-about-habits = El buen juego es lo que hacen los bots difíciles entre sí, en mesas del tamaño de las tuyas.
web-logbook-habit-lies = Mentiste en { $times } de tus { $occasions } cuentos.
web-logbook-habit-gets-by = Te saliste con la tuya en { $times } de tus { $occasions } mentiras.
web-logbook-habit-contests = Pusiste en duda { $times } de los { $occasions } cuentos que respondiste.
web-logbook-habit-contests-rightly = Acertaste en { $times } de tus { $occasions } dudas.
web-logbook-habit-stops = Decidiste parar en { $times } de tus { $occasions } exploraciones.
web-logbook-habit-robs = Intentaste robar en { $times } de tus { $occasions } turnos.
web-logbook-habit-robs-well = Ganaste { $times } de tus { $occasions } robos.
web-logbook-habit-beats-yikes = Venciste { $times } de los { $occasions } sustos que enfrentaste.
web-logbook-gap = { $gap ->
    [early] Todavía es poco para saberlo.
    [more] Es más a menudo que en el buen juego.
    [less] Es menos a menudo que en el buen juego.
   *[alike] Va de acuerdo con el buen juego.
}
web-logbook-you = Tú
web-logbook-sound = Buen juego

web-logbook-levels = Victorias por nivel
web-logbook-mixed = Bots de varios niveles
web-logbook-people = Con amistades
web-logbook-earlier = Bots, antes de la bitácora
web-logbook-won-of = Ganaste { $won } de { $played }
web-logbook-roles = { $game ->
    [sunken-crown] Capitanes con los que has ganado: { $won } de { $count }
   *[other] Personajes con los que has ganado: { $won } de { $count }
}
web-logbook-not-played = Aún sin jugar

web-logbook-about-practice = Estas son tus jugadas más caras. Cada una sale de la lista cuando encuentras ahí una buena jugada.
web-logbook-no-practice = Por ahora no hay nada que practicar.
web-logbook-coaching = El entrenador está repasando tus últimas partidas...

web-logbook-keeping = Conservar la bitácora
web-logbook-kept-here = La bitácora está solo en este navegador, y se pierde si borras sus datos. Un archivo la guarda o la lleva a otro dispositivo. Importar añade a lo que ya hay.
web-logbook-export = Exportar
web-logbook-import = Importar
web-logbook-imported = Listo. Partidas nuevas: { $added }. Ya estaban: { $known }.
web-logbook-not-one = No es una bitácora. Elige un archivo creado con “Exportar” en esta página. Un registro suelto se abre desde la página de inicio.
web-logbook-later = Lo escribió una versión posterior de Deckhands. Actualiza Deckhands y vuelve a intentarlo.
web-logbook-damaged = El archivo está dañado o incompleto, así que no se importó nada. Expórtalo de nuevo.
web-logbook-damaged-match = La partida { $number } de las { $count } del archivo está dañada, así que no se importó nada. Expórtalo de nuevo.
web-logbook-damaged-try = El reparto del día { $number } de los { $count } del archivo está dañado, así que no se importó nada. Expórtalo de nuevo.
web-logbook-erase = Borrar
web-logbook-erase-title = ¿Borrar la bitácora?
web-logbook-erase-text = Este navegador pierde para siempre todas las partidas terminadas, con tus costumbres, victorias, rachas y jugadas para practicar. Las partidas sin terminar se quedan.
web-logbook-erase-yes = Sí, borrarla
web-logbook-erased = La bitácora quedó borrada.
web-logbook-full = Este navegador se quedó sin espacio, así que no se puede añadir nada a la bitácora. Libera espacio en el dispositivo.
web-logbook-refused = Este navegador no deja que Deckhands lleve una bitácora ni una racha. Permite que el sitio guarde datos o sal de la navegación privada.
web-logbook-left-out = La bitácora no está en este archivo. Expórtala desde su propia página.
