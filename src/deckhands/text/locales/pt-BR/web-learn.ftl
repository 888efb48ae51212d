web-learn-try-again = Tentar de novo

web-learn-start-again = Recomeçar
web-learn-real-game = Jogar pra valer

web-learn-about-records = Toda partida deixa um registro, um arquivo pequeno. Abra um para assistir jogada por jogada.
web-learn-open-record = Abrir um registro
web-learn-not-at-table = Este navegador não esteve na mesa { $code }. Peça o arquivo do registro.
web-learn-bad-record = Não dá para ver o replay de { $file }. { $reason }
web-learn-about-file = Sobre { $file }
web-learn-watch = Assistir
web-learn-leave-replay = Sair do replay
