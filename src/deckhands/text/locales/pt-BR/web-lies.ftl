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
web-lies-counts = Cartas descartadas. Monte: { $pile }. Excluídas: { $excluded }.
web-lies-discarded = no descarte
web-lies-claims = { $you ->
    [yes] Você
   *[no] { $who }
} { $past ->
    [yes] disse que era
   *[no] diz que é
}{ "\u00a0" }{ $kind ->
    [hogwash] uma
   *[other] um
} { $tale }
web-lies-copied = Efeito copiado ({ $who }): { $effect }
web-lies-chosen = Na mira: { $targets }.
web-lies-cry = Mentira!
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
web-lies-contested = Você disse que é mentira.
web-lies-believed = Você acreditou.

web-lies-do-as-it-says = Faça o que a carta diz, à vista da mesa.
web-lies-from = Origem: { $place }.
web-lies-to = Destino: { $place }.

web-lies-you-are = Você é
web-lies-pick-a-tale = Escolha o conto a contar.
web-lies-only-a-lie = Esta carta só serve para mentir. Escolha o conto que ela vai fingir ser.
web-lies-lay-a-card = { $tale }: baixe uma carta virada.
web-lies-lay = Baixar { $card }
web-lies-trust = Acreditar até a minha vez
web-lies-stop-trusting = Perguntar sempre
web-lies-could-win = Pode vencer
web-lies-record = { $tales ->
    [0] Nenhum conto ainda.
   *[other] Mentiu { $lies } de { $tales }.
}
web-lies-verdict = { $true ->
    [yes] { $doubted ->
    [yes] Era verdade, sim!
   *[no] Verdade.
}
   *[no] { $doubted ->
    [yes] Mentira descoberta!
   *[no] A mentira colou!
}
}
web-lies-reason = { $cause ->
    [stake] { $true ->
    [yes] duvidou à toa
   *[no] por mentir
}
    [main-deck] { $true ->
    [yes] prêmio do blefe
   *[no] pelo blefe
}
    [by-hand] à mão
   *[effect] efeito: { $tale }
}
web-lies-outcome-look = espia uma carta
web-lies-outcome-swap = trocam cartas
web-lies-outcome-hogwash = recebe uma Balela
web-lies-outcome-flip = foi virada
web-lies-initial = { $true ->
    [yes] V
   *[no] M
}
web-lies-extra-turn-for = Turno extra: { $who }.
web-lies-your-tales = Sua carta, e o que os contos do seu personagem fazem:
web-lies-too-poor = Faltam tripulantes para você poder duvidar.
web-lies-no-crew = Ninguém
