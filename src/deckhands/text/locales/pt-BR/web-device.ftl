web-device-loading = Carregando os jogos
web-device-loaded = Carregando os jogos: { $share }
web-device-no-engine = Não deu para carregar os jogos. Confira a conexão e recarregue a página.
web-device-offline = { $state ->
    [ready] Pronto para jogar sem internet.
    [fetching] Já dá para jogar. Baixando o resto, para usar sem internet.
    [outdated] Saiu uma versão nova. Suas partidas continuam aqui.
    [failed] Ainda não dá para usar sem internet. Vamos tentar de novo.
   *[impossible] Este navegador não consegue guardar o site para usar sem internet.
}
web-device-update = Atualizar agora
web-device-install = Pôr na tela inicial
web-device-install-text = No menu do navegador, escolha Instalar ou Adicionar à Tela de Início. No iPhone, fica em Compartilhar, e o ícone começa sem partidas: exporte aqui e importe lá.

web-device-host = No mesmo aparelho
web-device-lobby = Adicione cada pessoa abaixo e vá passando o aparelho. A mão fica coberta até chegar a quem é dela.
web-device-friends = Cada pessoa no seu celular
web-device-friends-text = Este site não recebe outros aparelhos. Para isso, alguém roda o Deckhands em um computador e manda um link para a turma. Nesse computador, instale o programa gratuito uv, baixe o Deckhands e digite esta linha em um terminal, na pasta do arquivo.
web-device-get-uv = Instalar o uv
web-device-download = Baixar o Deckhands

web-device-full = Este navegador está sem espaço, então não dá para salvar mais nada. Libere espaço no aparelho ou esqueça uma partida antiga.
web-device-refused = Este navegador não deixa o Deckhands salvar, então não dá para guardar partidas nem rascunhos. Permita que o site guarde dados ou saia da navegação anônima.
web-device-no-game = Esta partida não está neste aparelho. As partidas ficam no navegador em que começaram, a não ser que você exporte e importe pela página inicial.
web-device-no-page = Não há nenhuma página neste endereço.
web-device-no-draft = Este rascunho não está neste aparelho.
web-device-play-here = Jogar aqui
web-device-forget-text = { $notes }. A partida e os replays dela somem de vez deste aparelho.
web-device-kept = Exportar ou importar suas partidas
web-device-kept-text = Suas partidas, seus rascunhos e seus resultados ficam só neste navegador, e somem se você limpar os dados dele. Um arquivo guarda tudo ou leva para outro aparelho. Importar não substitui nada.
web-device-export = Exportar tudo
web-device-import = Importar um arquivo
web-device-imported = Pronto. Partidas novas: { $games }. Rascunhos novos: { $drafts }.
web-device-not-imported = Não dá para importar { $file }
web-device-not-a-backup = Este arquivo não veio de “Exportar tudo”. Um registro abre pela página inicial, e um baralho abre no editor.
web-device-damaged = Ele foi cortado ou alterado. Nada foi importado, então exporte de novo, se puder.
web-device-later = Ele é de uma versão mais nova do Deckhands. Atualize este site primeiro.
