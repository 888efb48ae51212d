web-lies-title = Mar de Mentiras

web-lies-kind =
    { $kind ->
        [feat] Grande Feito
        [rumor] Boato Cabuloso
        [secret] Segredo Sinistro
       *[hogwash] Balela
    }
web-lies-kind-short =
    { $kind ->
        [feat] Feito
        [rumor] Boato
        [secret] Segredo
       *[hogwash] Balela
    }
web-lies-a-kind =
    { $kind ->
        [feat] um Grande Feito
        [rumor] um Boato Cabuloso
        [secret] um Segredo Sinistro
       *[hogwash] uma Balela
    }
web-lies-holds = Tem { $card }.
web-lies-known = Você sabe que tem { $card }.
web-lies-you-hold = Você tem

web-lies-crew =
    { $crew ->
        [1] tripulante
       *[other] tripulantes
    }
web-lies-progress = Tem { $crew } dos { $goal } tripulantes que dão a vitória.
web-lies-target = Alvo
web-lies-extra-turn = Turno extra
web-lies-first = Fica com o navio
web-lies-second = Segundo lugar

web-lies-stage = A mesa
web-lies-main-deck = Convés
web-lies-counts = Descarte ({ $copies } de cada). Monte: { $pile }. Excluídas: { $excluded }. Vence quem juntar { $goal }.
web-lies-discarded = no descarte
web-lies-claims =
    { $you ->
        [yes] Você
       *[no] { $who }
    } diz que é{ "\u00a0" }{ $kind ->
        [hogwash] uma
       *[other] um
    } { $tale }
web-lies-copied = Efeito copiado ({ $who }): { $effect }
web-lies-chosen = Na mira: { $targets }.
web-lies-cry = { $who }: “Mentira!”
web-lies-undoubted = Ninguém duvida.
web-lies-stamp-true = Verdade
web-lies-stamp-lie = Mentira
web-lies-by-hand = { $who } faz à mão:

web-lies-truth = Verdade
web-lies-lie = Mentira
web-lies-confirm = { $move }.
web-lies-story = Sua história, se quiser
web-lies-add-story = Uma história, se quiser
web-lies-suggest = Sugerir
web-lies-tell = Contar o conto
web-lies-contested = Você disse que é mentira.
web-lies-believed = Você acreditou.

web-lies-do-as-it-says = Faça o que a carta diz, à vista da mesa.
web-lies-from = Origem: { $place }.
web-lies-to = Destino: { $place }.
