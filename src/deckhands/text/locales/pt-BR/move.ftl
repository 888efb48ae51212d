move-unknown = isto não é uma jogada; as jogadas são escritas assim: { $examples }
move-too-long = uma jogada tem no máximo { $longest } caracteres
move-after-the-end = a partida já acabou
move-no-such-seat = não existe o lugar { $seat }: os lugares vão de A a { $last }
move-no-such-card = o baralho não tem a carta { $word }
move-no-kind = { $word } não é um tipo de carta
move-no-kind-of-these = { $word } não é um tipo de carta (os tipos são { $kinds })
move-boon-needs =
    { $wanted ->
        [side] { $card } se joga com "on attacker" ou "on defender"
        [member] { $card } se joga em um membro, como { $seat }1
        [card] { $card } se joga em uma carta da mão
        [seat] { $card } se joga em outro lugar da mesa
        [island] { $card } se joga em uma ilha, como "island 3"
       *[nothing] { $card } se joga sem "on"
    }
