### El nombre del juego y los de nuestras cartas.

sea-of-lies-title = Mar de Mentiras
sea-of-lies-house-pack = Mazo de la casa

## Cartas

sea-of-lies-card-pillager = El Saqueador
    .the = el Saqueador
    .of = del Saqueador
    .to = al Saqueador
sea-of-lies-card-gambler = El Apostador
    .the = el Apostador
    .of = del Apostador
    .to = al Apostador
sea-of-lies-card-brewmaster = El Cervecero
    .the = el Cervecero
    .of = del Cervecero
    .to = al Cervecero
sea-of-lies-card-parrot = El Loro
    .the = el Loro
    .of = del Loro
    .to = al Loro
sea-of-lies-card-alchemist = El Alquimista
    .the = el Alquimista
    .of = del Alquimista
    .to = al Alquimista
sea-of-lies-card-navigator = Tierralavista, el Navegante
sea-of-lies-card-musician = El Músico
    .the = el Músico
    .of = del Músico
    .to = al Músico
sea-of-lies-card-quartermaster = Balik, el Contramaestre
sea-of-lies-card-siren = La Sirena
    .the = la Sirena
    .of = de la Sirena
    .to = a la Sirena
sea-of-lies-card-skully = Skully
sea-of-lies-card-lookout = El Vigía
    .the = el Vigía
    .of = del Vigía
    .to = al Vigía
sea-of-lies-card-smuggler = El Contrabandista
    .the = el Contrabandista
    .of = del Contrabandista
    .to = al Contrabandista

## Cómo se llama el lugar de un bot, en medio de una frase

sea-of-lies-role-pillager = el Saqueador
    .of = del Saqueador
    .to = al Saqueador
sea-of-lies-role-gambler = el Apostador
    .of = del Apostador
    .to = al Apostador
sea-of-lies-role-brewmaster = el Cervecero
    .of = del Cervecero
    .to = al Cervecero
sea-of-lies-role-parrot = el Loro
    .of = del Loro
    .to = al Loro
sea-of-lies-role-alchemist = el Alquimista
    .of = del Alquimista
    .to = al Alquimista
sea-of-lies-role-navigator = Tierralavista
sea-of-lies-role-musician = el Músico
    .of = del Músico
    .to = al Músico
sea-of-lies-role-quartermaster = Balik
sea-of-lies-role-siren = la Sirena
sea-of-lies-role-skully = Skully
sea-of-lies-role-lookout = el Vigía
    .of = del Vigía
    .to = al Vigía
sea-of-lies-role-smuggler = el Contrabandista
    .of = del Contrabandista
    .to = al Contrabandista

## Los cuatro tipos de carta de cuento

sea-of-lies-feat = Gran Hazaña
    .gender = feminine
    .a = una Gran Hazaña
    .the = la Gran Hazaña
    .of = de la Gran Hazaña
    .to = a la Gran Hazaña
sea-of-lies-rumor = Rumor Infame
    .gender = masculine
    .a = un Rumor Infame
    .the = el Rumor Infame
    .of = del Rumor Infame
    .to = al Rumor Infame
sea-of-lies-secret = Secreto Siniestro
    .gender = masculine
    .a = un Secreto Siniestro
    .the = el Secreto Siniestro
    .of = del Secreto Siniestro
    .to = al Secreto Siniestro
sea-of-lies-hogwash = Patraña
    .gender = feminine
    .a = una Patraña
    .the = la Patraña
    .of = de la Patraña
    .to = a la Patraña

## Cada tipo después de un número: "2 Grandes Hazañas"

sea-of-lies-feats = { $count ->
    [one] Gran Hazaña
   *[other] Grandes Hazañas
}
    .gender = feminine
sea-of-lies-rumors = { $count ->
    [one] Rumor Infame
   *[other] Rumores Infames
}
    .gender = masculine
sea-of-lies-secrets = { $count ->
    [one] Secreto Siniestro
   *[other] Secretos Siniestros
}
    .gender = masculine
sea-of-lies-hogwashes = { $count ->
    [one] Patraña
   *[other] Patrañas
}
    .gender = feminine

sea-of-lies-counted = { $count ->
    [one] { $kind-gender ->
        [feminine] una { $kind }
       *[masculine] un { $kind }
    }
   *[other] { $count } { $kind }
}
