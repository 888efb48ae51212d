### O que diz a carta de um personagem. Cada passo do efeito é uma oração.

lies-card-swords = { $swords ->
    [1] { $swords } espada
   *[other] { $swords } espadas
}
lies-card-swords-and-players = { $swords ->
    [1] { $swords } espada
   *[other] { $swords } espadas
}, melhor com { $players } pessoas ou mais
lies-card-never = Não pode ser contado.

## Passos de quem conta

lies-card-step-gain = { $shape ->
    [infinitive] ganhar
    [you] você ganha
    [other] { $teller } ganha
   *[command] ganhe
} { $crew }
lies-card-step-lose = { $shape ->
    [infinitive] perder
    [you] você perde
    [other] { $teller } perde
   *[command] perca
} { $crew }
lies-card-step-steal = { $shape ->
    [infinitive] roubar
    [you] você rouba
    [other] { $teller } rouba
   *[command] roube
} { $each ->
    [yes] { $whom-of }, { $crew } de cada
   *[no] { $crew } { $whom-of }
}
lies-card-step-steal-main-deck = { $shape ->
    [infinitive] roubar
    [you] você rouba
    [other] { $teller } rouba
   *[command] roube
} { $crew } do convés
lies-card-step-add-main-deck = { $shape ->
    [infinitive] pôr
    [you] você põe
    [other] { $teller } põe
   *[command] ponha
} { $crew } no convés
lies-card-step-extra-turn = { $shape ->
    [infinitive] jogar
    [you] você joga
    [other] { $teller } joga
   *[command] jogue
} um turno extra
lies-card-step-look = { $shape ->
    [infinitive] olhar
    [you] você olha
    [other] { $teller } olha
   *[command] olhe
} { $whom-person ->
    [you] a sua carta
   *[other] a carta { $whom-of }
}
lies-card-step-swap = { $shape ->
    [infinitive] trocar
    [you] você troca
    [other] { $teller } troca
   *[command] troque
} de carta com { $whom }
lies-card-step-hand-hogwash = { $shape ->
    [infinitive] trocar
    [you] você troca
    [other] { $teller } troca
   *[command] troque
} { $whom-person ->
    [you] a sua carta
   *[other] a carta { $whom-of }
} por uma Balela do descarte
lies-card-step-flip = { $shape ->
    [infinitive] virar
    [you] você vira
    [other] { $teller } vira
   *[command] vire
} uma carta
lies-card-step-exclude = { $shape ->
    [infinitive] excluir
    [you] você exclui
    [other] { $teller } exclui
   *[command] exclua
} uma carta sem olhar
lies-card-step-reveal = { $shape ->
    [infinitive] revelar a última carta excluída e usar o conto dela
    [you] você revela a última carta excluída e usa o conto dela
    [other] { $teller } revela a última carta excluída e usa o conto dela
   *[command] revele a última carta excluída e use o conto dela
}
lies-card-step-copy = { $shape ->
    [infinitive] copiar
    [you] você copia
    [other] { $teller } copia
   *[command] copie
} { $whom-person ->
    [you] o seu Segredo Sinistro
   *[other] o Segredo Sinistro { $whom-of }
}
lies-card-step-by-hand = { $shape ->
    [infinitive] fazer
    [you] você faz
    [other] { $teller } faz
   *[command] faça
} isto à mão: { $text }
lies-card-step-nothing = { $shape ->
    [infinitive] não fazer
    [you] você não faz
    [other] { $teller } não faz
   *[command] não faça
} nada

## Passos em que $who, que não é quem conta, faz ou recebe algo

lies-card-step-give = { $shape ->
    [infinitive] dar
    [you] você dá
    [other] { $teller } dá
   *[command] dê
} { $each ->
    [yes] { $crew } cada { $who-to }
   *[no] { $crew } { $who-to }
}
lies-card-step-other-gain = { $shape ->
    [infinitive] fazer { $who } { $who-person ->
        [many] ganharem
       *[other] ganhar
    }
    [other] { $teller } faz { $who } { $who-person ->
        [many] ganharem
       *[other] ganhar
    }
   *[command] { $who } { $who-person ->
        [many] ganham
       *[other] ganha
    }
} { $each ->
    [yes] { $crew } cada
   *[no] { $crew }
}
lies-card-step-other-lose = { $shape ->
    [infinitive] fazer { $who } { $who-person ->
        [many] perderem
       *[other] perder
    }
    [other] { $teller } faz { $who } { $who-person ->
        [many] perderem
       *[other] perder
    }
   *[command] { $who } { $who-person ->
        [many] perdem
       *[other] perde
    }
} { $each ->
    [yes] { $crew } cada
   *[no] { $crew }
}
lies-card-step-other-steal = { $shape ->
    [infinitive] fazer { $who } { $who-person ->
        [many] roubarem
       *[other] roubar
    }
    [other] { $teller } faz { $who } { $who-person ->
        [many] roubarem
       *[other] roubar
    }
   *[command] { $who } { $who-person ->
        [many] roubam
       *[other] rouba
    }
} { $whom-person ->
    [many] { $whom-of }, { $crew } de cada
   *[other] { $each ->
        [yes] { $crew } cada
       *[no] { $crew }
    } { $whom-of }
}
lies-card-step-other-steal-main-deck = { $shape ->
    [infinitive] fazer { $who } { $who-person ->
        [many] roubarem
       *[other] roubar
    }
    [other] { $teller } faz { $who } { $who-person ->
        [many] roubarem
       *[other] roubar
    }
   *[command] { $who } { $who-person ->
        [many] roubam
       *[other] rouba
    }
} { $each ->
    [yes] { $crew } cada
   *[no] { $crew }
} do convés
lies-card-step-other-extra-turn = { $shape ->
    [infinitive] dar
    [you] você dá
    [other] { $teller } dá
   *[command] dê
} um turno extra { $who-to }

## De quem o passo fala

lies-card-a-rival = outra pessoa
lies-card-two-rivals = outras duas pessoas
    .person = many
lies-card-every-rival = cada rival
lies-card-everyone = todo mundo
lies-card-leader = quem lidera entre rivais
lies-card-poorest = quem tem menos tripulantes entre rivais
lies-card-doubter = quem contestar
lies-card-that-rival = essa pessoa
    .of = dessa pessoa
lies-card-chosen-rival = a pessoa escolhida
    .of = da pessoa escolhida
lies-card-same-two = essas duas pessoas
    .person = many
    .of = dessas duas pessoas
lies-card-chosen-two = as duas pessoas escolhidas
    .person = many
    .of = das duas pessoas escolhidas
lies-card-rival-of-choice = outra pessoa à sua escolha
lies-card-two-of-choice = outras duas pessoas à sua escolha
    .person = many

## Condições

lies-card-if-lie = se for mentira
lies-card-if-truth = se for verdade
lies-card-if-contested = se alguém contestar
lies-card-unless-contested = se ninguém contestar
lies-card-if-flip = se sair { $card-a }
lies-card-unless-flip = se não sair { $card-a }

## Juntando as orações

lies-card-per = { $count ->
    [1] { $step } por { $cards } no descarte
   *[other] { $step } a cada { $count } { $cards } no descarte
}
lies-card-condition = { $step } { $condition }
lies-card-condition-first = { $condition }, { $step }
lies-card-then = { $first }, depois { $then }
lies-card-and-then = { $first } e depois { $then }
lies-card-or = { $first }; ou { $then }
lies-card-either = escolha: { $sides }
lies-card-needs = só com { $cards } no descarte: { $effect }
lies-card-copying = { $effect } ({ $secret })
lies-card-sentence = { CAP($effect) }.
