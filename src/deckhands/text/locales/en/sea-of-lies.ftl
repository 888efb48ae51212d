### The game's name, and those of our cards. They must be the same as in house.toml.

sea-of-lies-title = Sea of Lies
sea-of-lies-house-pack = House pack

## Cards

sea-of-lies-card-pillager = The Pillager
sea-of-lies-card-gambler = The Gambler
sea-of-lies-card-brewmaster = The Brewmaster
sea-of-lies-card-parrot = The Parrot
sea-of-lies-card-alchemist = The Alchemist
sea-of-lies-card-navigator = Land-Ahoy, the Navigator
sea-of-lies-card-musician = The Musician
sea-of-lies-card-quartermaster = Balik, the Quartermaster
sea-of-lies-card-siren = Sirena, the Siren
sea-of-lies-card-skully = Skully
sea-of-lies-card-lookout = The Lookout
sea-of-lies-card-smuggler = The Smuggler

## What a seat is called when a bot plays it, in mid-sentence

sea-of-lies-role-pillager = the Pillager
sea-of-lies-role-gambler = the Gambler
sea-of-lies-role-brewmaster = the Brewmaster
sea-of-lies-role-parrot = the Parrot
sea-of-lies-role-alchemist = the Alchemist
sea-of-lies-role-navigator = Land-Ahoy
sea-of-lies-role-musician = the Musician
sea-of-lies-role-quartermaster = Balik
sea-of-lies-role-siren = Sirena
sea-of-lies-role-skully = Skully
sea-of-lies-role-lookout = the Lookout
sea-of-lies-role-smuggler = the Smuggler

## The four kinds of tale card

sea-of-lies-feat = Great Feat
    .a = a Great Feat
    .the = the Great Feat
sea-of-lies-rumor = Foul Rumor
    .a = a Foul Rumor
    .the = the Foul Rumor
sea-of-lies-secret = Creepy Secret
    .a = a Creepy Secret
    .the = the Creepy Secret
sea-of-lies-hogwash = Hogwash
    .a = a Hogwash
    .the = the Hogwash

## Each kind as it reads after a number: "2 Great Feats"

sea-of-lies-feats = { $count ->
    [one] Great Feat
   *[other] Great Feats
}
sea-of-lies-rumors = { $count ->
    [one] Foul Rumor
   *[other] Foul Rumors
}
sea-of-lies-secrets = { $count ->
    [one] Creepy Secret
   *[other] Creepy Secrets
}
sea-of-lies-hogwashes = { $count ->
   *[other] Hogwash
}

# Some cards of one kind, in mid-sentence. $kind is one of the four messages above.
sea-of-lies-counted = { $count ->
    [one] a { $kind }
   *[other] { $count } { $kind }
}
