### O nome do jogo e os das nossas cartas.

sea-of-lies-title = Mar de Mentiras
sea-of-lies-house-pack = Baralho da casa

## Cartas

sea-of-lies-card-pillager = O Saqueador
    .gender = masculine
    .a = um Saqueador
    .the = o Saqueador
    .of = do Saqueador
    .to = para o Saqueador
sea-of-lies-card-gambler = O Apostador
    .gender = masculine
    .a = um Apostador
    .the = o Apostador
    .of = do Apostador
    .to = para o Apostador
sea-of-lies-card-brewmaster = O Mestre Cervejeiro
    .gender = masculine
    .a = um Mestre Cervejeiro
    .the = o Mestre Cervejeiro
    .of = do Mestre Cervejeiro
    .to = para o Mestre Cervejeiro
sea-of-lies-card-parrot = O Papagaio
    .gender = masculine
    .a = um Papagaio
    .the = o Papagaio
    .of = do Papagaio
    .to = para o Papagaio
sea-of-lies-card-alchemist = O Alquimista
    .gender = masculine
    .a = um Alquimista
    .the = o Alquimista
    .of = do Alquimista
    .to = para o Alquimista
sea-of-lies-card-navigator = Terra-à-Vista, o Navegador
    .gender = masculine
sea-of-lies-card-musician = O Músico
    .gender = masculine
    .a = um Músico
    .the = o Músico
    .of = do Músico
    .to = para o Músico
sea-of-lies-card-quartermaster = Balik, o Contramestre
    .gender = masculine
sea-of-lies-card-siren = Sirena, a Sereia
    .gender = feminine
sea-of-lies-card-skully = Skully
    .gender = masculine
sea-of-lies-card-lookout = O Vigia
    .gender = masculine
    .a = um Vigia
    .the = o Vigia
    .of = do Vigia
    .to = para o Vigia
sea-of-lies-card-smuggler = O Contrabandista
    .gender = masculine
    .a = um Contrabandista
    .the = o Contrabandista
    .of = do Contrabandista
    .to = para o Contrabandista

## Como se chama o lugar de um bot, no meio da frase

sea-of-lies-role-pillager = o Saqueador
    .gender = masculine
    .of = do Saqueador
sea-of-lies-role-gambler = o Apostador
    .gender = masculine
    .of = do Apostador
sea-of-lies-role-brewmaster = o Mestre Cervejeiro
    .gender = masculine
    .of = do Mestre Cervejeiro
sea-of-lies-role-parrot = o Papagaio
    .gender = masculine
    .of = do Papagaio
sea-of-lies-role-alchemist = o Alquimista
    .gender = masculine
    .of = do Alquimista
sea-of-lies-role-navigator = Terra-à-Vista
    .gender = masculine
sea-of-lies-role-musician = o Músico
    .gender = masculine
    .of = do Músico
sea-of-lies-role-quartermaster = Balik
    .gender = masculine
sea-of-lies-role-siren = Sirena
    .gender = feminine
sea-of-lies-role-skully = Skully
    .gender = masculine
sea-of-lies-role-lookout = o Vigia
    .gender = masculine
    .of = do Vigia
sea-of-lies-role-smuggler = o Contrabandista
    .gender = masculine
    .of = do Contrabandista

## Os quatro tipos de carta de conto

sea-of-lies-feat = Grande Feito
    .gender = masculine
    .a = um Grande Feito
    .the = o Grande Feito
    .of = do Grande Feito
    .to = para o Grande Feito
sea-of-lies-rumor = Boato Cabuloso
    .gender = masculine
    .a = um Boato Cabuloso
    .the = o Boato Cabuloso
    .of = do Boato Cabuloso
    .to = para o Boato Cabuloso
sea-of-lies-secret = Segredo Sinistro
    .gender = masculine
    .a = um Segredo Sinistro
    .the = o Segredo Sinistro
    .of = do Segredo Sinistro
    .to = para o Segredo Sinistro
sea-of-lies-hogwash = Balela
    .gender = feminine
    .a = uma Balela
    .the = a Balela
    .of = da Balela
    .to = para a Balela

## Cada tipo depois de um número: "2 Grandes Feitos"

sea-of-lies-feats = { $count ->
    [1] Grande Feito
   *[other] Grandes Feitos
}
    .gender = masculine
sea-of-lies-rumors = { $count ->
    [1] Boato Cabuloso
   *[other] Boatos Cabulosos
}
    .gender = masculine
sea-of-lies-secrets = { $count ->
    [1] Segredo Sinistro
   *[other] Segredos Sinistros
}
    .gender = masculine
sea-of-lies-hogwashes = { $count ->
    [1] Balela
   *[other] Balelas
}
    .gender = feminine

sea-of-lies-counted = { $count ->
    [1] { $kind-gender ->
        [feminine] uma { $kind }
       *[masculine] um { $kind }
    }
   *[other] { $count } { $kind }
}
