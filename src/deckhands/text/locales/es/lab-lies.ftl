### Lo que un informe de equilibrio agrega para Mar de Mentiras.

## Conclusiones

lab-lies-finding-shares = El { $lies } de los cuentos es mentira, y el { $contested } se pone en duda.
lab-lies-finding-earnings = Las mentiras de los bots rindieron más con { $most } en la cubierta: { $most_lie } tripulantes, frente a { $most_truth } con la verdad. Rindieron menos con { $least } en la cubierta: { $least_lie } tripulantes, frente a { $least_truth } con la verdad.
lab-lies-finding-cause = Revisa su { $tale }, que rinde { $earns } tripulantes cuando lo normal es { $usual }.

## Los títulos de las tablas, y sus notas

lab-lies-told = Con qué frecuencia se usa cada cuento
lab-lies-told-note = Sobre el total de turnos de quien cuenta.
lab-lies-lied = Con qué frecuencia cada cuento es mentira
lab-lies-contested = Con qué frecuencia se duda de cada cuento
lab-lies-takings = Cuánto rinde cada cuento
lab-lies-takings-note = Los tripulantes que gana en el turno quien cuenta, sea verdad o no, incluidos los de las dudas y la cubierta.
lab-lies-shares = Sobre el total de cuentos
lab-lies-earnings = Cuánto rinde mentir
lab-lies-earnings-note = Los tripulantes que gana en el turno quien cuenta, incluidos los de las dudas y el efecto, según el tamaño de la cubierta. Más de { $largest } cuenta como { $largest }. Los bots eligen cuándo mentir, así que esto es lo que rindieron las mentiras que sí contaron.

## Los encabezados de las columnas

lab-lies-heading-tale = Cuento
lab-lies-heading-tales = Cuentos
lab-lies-heading-main-deck = Cubierta
lab-lies-heading-told = Contó

## Los nombres de las filas

lab-lies-share-lies = Mentiras
lab-lies-share-contested = Puestos en duda
lab-lies-share-caught = Mentiras descubiertas
lab-lies-a-lie = Una mentira
lab-lies-the-truth = La verdad
