lab-lies-finding-shares = Dos contos, { $lies } são mentira, e { $contested } são contestados.
lab-lies-finding-earnings = As mentiras dos bots renderam mais com { $most } no convés: { $most_lie } tripulantes, contra { $most_truth } da verdade. E renderam menos com { $least } no convés: { $least_lie } tripulantes, contra { $least_truth } da verdade.
lab-lies-finding-cause = Vale conferir { $tale-the } dessa carta, que rende { $earns } tripulantes, quando o normal é { $usual }.

lab-lies-told = Com que frequência cada conto é contado
lab-lies-told-note = Em relação ao total de turnos de quem conta.
lab-lies-lied = Com que frequência cada conto é mentira
lab-lies-contested = Com que frequência cada conto é contestado
lab-lies-takings = Quanto cada conto rende
lab-lies-takings-note = Os tripulantes que quem conta ganha no turno, seja verdade ou não, incluindo as contestações e o convés.
lab-lies-shares = Do total de contos
lab-lies-earnings = Quanto rende mentir
lab-lies-earnings-note = Os tripulantes que quem conta ganha no turno, incluindo as contestações e o efeito, conforme o tamanho do convés. Acima de { $largest }, conta como { $largest }. Os bots escolhem quando mentir, então isto é o que renderam as mentiras que eles contaram.

lab-lies-heading-tale = Conto
lab-lies-heading-tales = Contos
lab-lies-heading-main-deck = Convés
lab-lies-heading-told = Contou

lab-lies-share-lies = Mentiras
lab-lies-share-contested = Contestados
lab-lies-share-caught = Mentiras descobertas
lab-lies-a-lie = Mentira
lab-lies-the-truth = Verdade
