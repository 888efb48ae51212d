### Errores y avisos sobre cualquier mazo.

pack-of-other-game = este mazo es para { $game }, no para { $wanted }
pack-too-large = como archivo TOML superaría el límite de { $megabytes } MB

pack-not-a-number = { $text } no es un número, y se leyó como { $number }
pack-idle-number = no hace nada en { $kind ->
        [captain] un capitán
        [crew] un tripulante
        [carry] un objeto
        [boon] una ventaja
        [yikes] un susto
        [sunset] un atardecer
       *[other] una carta de tipo { $kind }
    }
pack-no-such-icon = no existe la imagen { $icon }, así que se muestra otra
pack-twin-card = es igual a una carta anterior

pack-unnamed = Mazo sin nombre
