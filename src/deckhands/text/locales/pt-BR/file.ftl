file-the-file = o arquivo
file-the-pack = o baralho
file-the-pack-at = o baralho { $path }

## O disco

file-cannot-be-read = não deu para ler { $file }: { $reason }
file-cannot-be-written = não deu para gravar { $file }: { $reason }
file-reason-exists-already = esse nome já existe, então escolha outro
file-reason-is-read-only = o arquivo é somente leitura, então escolha outro nome
file-reason-is-a-folder = isso é uma pasta
file-reason-impossible-name = nenhum arquivo pode ter esse nome
file-reason-permission-denied = permissão negada
file-reason-not-permitted = operação não permitida
file-reason-not-found = o arquivo ou a pasta não existe
file-reason-file-exists = já existe um arquivo com esse nome
file-reason-is-a-directory = isso é uma pasta
file-reason-not-a-directory = parte do caminho não é uma pasta
file-reason-name-too-long = o nome é comprido demais
file-reason-disk-full = o disco está cheio
file-reason-over-quota = sua cota de disco acabou
file-reason-read-only-disk = o disco é somente leitura
file-reason-disk-fault = o disco falhou

## Qualquer arquivo

file-too-large = { $file } passa do limite de { $megabytes } MB
file-empty = { $file } está vazio
file-old-workbook = { $file } é uma planilha .xls antiga ou tem senha; salve como xlsx sem senha ou como CSV

## Arquivo do tipo errado

file-wanted-pack = um baralho de cartas: escolha um arquivo TOML, CSV, TSV ou xlsx
file-wanted-record = o registro de uma partida: escolha um arquivo .toml que o Deckhands salvou ou que você baixou no fim de uma partida
file-wanted-toml = TOML
file-is-not = { $file } não é { $wanted }
file-empty-so-is-not = { $file } está vazio, então não é { $wanted }
file-damaged-or-is-not = { $file } está corrompido ou não é { $wanted }
file-is-another-kind = { $file } é { $kind }, e não { $wanted }
file-kind-picture = uma imagem
file-kind-sound = um áudio
file-kind-video = um vídeo
file-kind-pdf = um PDF
file-kind-database = um banco de dados
file-kind-zip = um zip
file-kind-workbook = uma planilha

## Codificação

file-damaged-at-line = { $file } está corrompido na linha { $line }: corrija e salve como UTF-8. No Excel, escolha "CSV UTF-8" em Salvar como; em outros programas, escolha UTF-8 como codificação ou conjunto de caracteres
file-encoding-guessed = o arquivo não é Unicode, então tivemos que adivinhar a codificação ({ $encoding }), e { $named ->
        [yes] um dos nomes foi lido como { $sample }
       *[no] uma das palavras foi lida como { $sample }
    }. Se estiver errado, salve como UTF-8: no Excel, escolha "CSV UTF-8" em Salvar como; em outros programas, escolha UTF-8 como codificação ou conjunto de caracteres

## TOML

file-not-toml = { $file } não é um TOML válido (detalhe em inglês: { $detail })
file-not-toml-at = { $explained ->
    [yes] { $file } não é um TOML válido: confira a linha { $line }; { $culprits } (detalhe em inglês: { $detail })
   *[no] { $file } não é um TOML válido: confira a linha { $line } (detalhe em inglês: { $detail })
}
file-toml-no-break-space = ela tem um espaço não separável, que precisa ser um espaço comum
file-toml-curly-quotes = ela tem aspas curvas, que precisam ser retas
file-toml-mixed-encodings = o arquivo mistura codificações, então salve de novo como UTF-8
file-toml-too-deep = { $file } tem um número comprido demais ou valores aninhados demais para ler

## CSV e planilhas

file-stray-quote = { $file } tem aspas fora do lugar na linha { $row }: uma célula que abre com " precisa fechar com ", e toda " dentro dela é escrita duas vezes
file-long-cell-or-stray-quote = { $file } tem uma célula comprida demais ou aspas fora do lugar na linha { $row }: uma célula que abre com " precisa fechar com ", e toda " dentro dela é escrita duas vezes
file-row-too-full = { $file } tem mais de { $most } células preenchidas na linha { $row }
file-too-many-rows = { $file } passa do limite de { $most } linhas preenchidas
file-no-headings = { $file } não tem uma linha de cabeçalho, como { $examples }; cada carta é uma linha abaixo dela
file-both-games = { $file } tem abas dos dois jogos: deixe cada jogo em um arquivo separado

## Só planilhas xlsx

file-damaged-workbook = { $file } está corrompido ou não é uma planilha xlsx (detalhe em inglês: { $detail })
file-not-a-workbook = { $file } não é uma planilha xlsx; salve como xlsx ou CSV
file-oddly-compressed = { $file } foi compactado de um jeito que o xlsx não aceita
file-too-many-parts = { $file } tem mais de { $most } partes internas
file-too-many-sheets = { $file } tem mais de { $most } abas
file-too-many-cells = { $file } passa do limite de { $most } células
file-too-many-styles = { $file } tem células ou estilos demais; copie as cartas para uma planilha nova
file-too-much-text = { $file } passa do limite de { $megabytes } MB de texto
file-unpacks-too-large = descompactado, { $file } passa do limite de { $megabytes } MB
file-unpacks-too-large-without-pictures = descompactado, { $file } passa do limite de { $megabytes } MB, sem contar as imagens
file-cell-too-long = uma célula de planilha só comporta { $most } caracteres: salve como TOML
