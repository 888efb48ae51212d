### As dicas da partida guiada de cada jogo, na ordem em que aparecem.

lesson-not-yet = Isso vem depois. Por enquanto, siga a dica.

## Mar de Mentiras

lesson-tip-lies-tell-the-truth = A cada vez, você anuncia um conto e baixa uma carta virada. Comece com a verdade: toque em Grande Feito e baixe essa mesma carta.
lesson-tip-lies-contest = São dez cartas de cada tipo. Nove Boatos Cabulosos estão no descarte, e o décimo está com você. Só pode ser mentira!
lesson-tip-lies-believe = Pegar a mentira rendeu 2 tripulantes. Duvidar da verdade custa 2, e ainda tem muito Grande Feito por aí. Desta vez, acredite.
lesson-tip-lies-bluff = Cada verdade soma ao convés, e a mentira que cola leva tudo. Toque em Grande Feito, mas baixe a sua Balela.
lesson-tip-lies-you-decide = Colou! Daqui em diante, é com você. Há poucos Segredos Sinistros à vista: vai duvidar deste?
lesson-tip-lies-true-or-not = Verdade ou mentira? O descarte é a sua melhor pista.
lesson-tip-lies-your-character = É o seu personagem que define o que cada conto faz. Escolha o que rende mais, seja verdade ou não.
lesson-tip-lies-goal = Vence quem chegar primeiro a 15 tripulantes. Toque em outro personagem para ver os contos dele.
lesson-tip-lies-closing = O jogo é isso: conte o seu conto, fique de olho no descarte e não tenha medo de duvidar.

## A Coroa Submersa

lesson-tip-crown-explore = Vence quem tiver mais pontos no último pôr do sol. Toque em uma ilha para explorar e torça por um saque, e não por um perrengue: um monstro.
lesson-tip-crown-flip = Um Sabre vai para a sua mão. A Compra do seu capitão é 5, então você pode virar até cinco cartas. Vire mais uma.
lesson-tip-crown-boon = Um trunfo: dá para jogar depois, até na vez de outra pessoa. Cada carta virada é um risco, mas tente a sorte.
lesson-tip-crown-yikes = Perrengue! Cada lado soma a Habilidade a um dado: você está perdendo de 8 a 6. O empate é de quem defende, então use a seu favor o Cantil de Grogue destacado.
lesson-tip-crown-equip = O empate foi seu, e o Javali vale pontos no seu barco, com bônus por ter mais perrengues. Carta na mão não pontua, mas carta equipada sim. Equipe o Sabre: é de graça.
lesson-tip-crown-one-action = O Sabre soma 2 à sua Habilidade. Seu capitão só tem uma ação por turno, então encerre a vez.
lesson-tip-crown-rob = Queixo-Duro achou um pôr do sol, um Cozinheiro que dá para contratar com cartas, e a Coroa. Assalte: se vencer, a mão inteira dele é sua!
lesson-tip-crown-robbed = A Coroa vai direto para o seu barco, onde ninguém pode pegar. Encerre a vez.
lesson-tip-crown-lair = Os Siris venceram Queixo-Duro, levaram o Grogue e fizeram um covil na ilha 3. Deixe-os por enquanto e explore outra ilha.
lesson-tip-crown-stop = Um Colar! Na sua mão, um perrengue ou um assalto pode levá-lo. Pare agora: cada virada que sobra deixa você guardar uma carta.
lesson-tip-crown-stow = Guarde o Colar no seu barco.
lesson-tip-crown-safe = Mais pontos garantidos. Encerre a vez.
lesson-tip-crown-fight = Não dá para virar nada sob um covil, mas dá para lutar por ele. Estes Siris são fracos: toque na ilha 3.
lesson-tip-crown-hoard = Os Siris valem pontos no seu barco, e o tesouro deles vai para a sua mão. Encerre a vez.
lesson-tip-crown-tide = Depois de uma rodada inteira sem virar carta, a maré muda: você tem que explorar antes de tudo. O próximo pôr do sol encerra esta partida.
lesson-tip-crown-closing = O jogo é isso. Uma partida inteira vai até o terceiro pôr do sol, e você pode pagar com cartas para contratar tripulantes, que também agem. Quem empata em primeiro divide a vitória.
