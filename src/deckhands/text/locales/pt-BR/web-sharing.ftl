web-sharing-wifi-open = Deixar a turma entrar
web-sharing-wifi-too = Abrir também para o Wi-Fi
web-sharing-wifi-open-title = Abrir o Deckhands para o seu Wi-Fi?
web-sharing-wifi-open-text = Quem estiver na rede deste computador vai poder usar o Deckhands daqui e entrar em uma mesa, se tiver o código. Nada mais no computador fica aberto. Não há criptografia, então use uma rede de confiança, e aceite se o firewall perguntar. Dá para fechar depois.
web-sharing-wifi-open-yes = Sim, abrir
web-sharing-wifi-close = Fechar para o Wi-Fi
web-sharing-wifi-close-title = Fechar o Deckhands para o seu Wi-Fi?
web-sharing-wifi-close-text = Quem entrou por ele cai na hora. Os lugares ficam guardados, e todo mundo volta quando você abrir de novo.
web-sharing-wifi-close-yes = Sim, fechar

web-sharing-tunnel-open = Chamar quem está longe
web-sharing-tunnel-open-title = Criar um link pela Cloudflare?
web-sharing-tunnel-open-text = A empresa Cloudflare vai transmitir o jogo, de graça, sem conta e sob os termos dela. Ela pode ler o que transmite, inclusive nomes e cartas. Quem tiver o link pode usar o Deckhands daqui, e nada mais deste computador. O link acaba quando você o fecha ou desliga o Deckhands.
web-sharing-tunnel-open-yes = Sim, criar o link
web-sharing-tunnel = { $state ->
    [opening] Pedindo um link à Cloudflare.
    [reconnecting] A conexão com a Cloudflare caiu. Estamos tentando de novo.
   *[open] A Cloudflare transmite o jogo. Um link novo pode levar um minuto para funcionar.
}
web-sharing-install = Para isso é preciso o cloudflared, um programa gratuito da Cloudflare. Instale com esta linha em um terminal e aperte o botão de novo.
web-sharing-install-restart = Antes, reinicie o Deckhands.
web-sharing-install-line = Linha para digitar
web-sharing-install-copied = Linha copiada.
web-sharing-tunnel-close = Fechar o link
web-sharing-tunnel-close-title = Fechar o link de vez?
web-sharing-tunnel-close-text = Quem entrou por ele cai na hora. Os lugares ficam guardados, mas o próximo link vai ser outro.
web-sharing-tunnel-close-yes = Sim, fechar

web-sharing-new-title = Seu link mudou
web-sharing-new-text = O link antigo não funciona mais, então mande este para a turma. Os navegadores deles não o conhecem, mas os lugares estão guardados.
web-sharing-new-seats = Quem ainda está com a mesa aberta pode colar o link lá. As outras pessoas entram de novo: toque no nome de cada uma na lista e escolha “{ $same }”.
web-sharing-new-unlock = Se a mesa estiver trancada, destranque antes.
web-sharing-shut-title = A turma está sem acesso à mesa
web-sharing-shut-text = O Deckhands foi reiniciado, e isso o fecha para outros aparelhos. Os lugares estão guardados.

web-sharing-temporary = Este endereço é temporário, então o que o navegador guarda aqui não vai durar. Baixe os registros e as cartas que quiser manter.
web-sharing-follow = Recebeu um link novo?
web-sharing-follow-text = O endereço da mesa pode ter mudado. Se quem abriu a mesa mandou um link novo, cole aqui. Seu lugar é entregue a esse endereço, então use só um link dessa pessoa.
web-sharing-follow-label = O link novo
web-sharing-follow-go = Ir para o meu lugar
web-sharing-follow-wrong = Este não é um link novo da mesa { $code }.
