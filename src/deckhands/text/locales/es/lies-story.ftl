### Lo que se dice en voz alta al contar. Son chistes propios, no traducciones.

## Alardes, para una Gran Hazaña

lies-story-feat-1 = Le hice cosquillas a un kraken hasta que soltó el barco.
lies-story-feat-2 = Crucé el cabo de Hornos en una hamaca. Sin despertarme.
lies-story-feat-3 = Paré una bala de cañón con el pecho y la clavé en el ángulo.
lies-story-feat-4 = Un día sin viento, llevé el barco a puerto de un estornudo.
lies-story-feat-5 = Me mordió un tiburón. Todavía va al dentista.
lies-story-feat-6 = Rendí un galeón con solo levantar la chancla.
lies-story-feat-7 = Regañé a un huracán y se fue a su cuarto.
lies-story-feat-8 = Le enseñé a bailar cumbia a una ballena. De ahí vienen las olas.

## Chismes, para un Rumor Infame

lies-story-rumor-1 = No voy a decir nombres, pero alguien aquí se marea con la sopa.
lies-story-rumor-2 = Me contaron que debajo de ese parche hay otro parche.
lies-story-rumor-3 = Alguien guarda hilos y agujas en el cofre del tesoro.
lies-story-rumor-4 = Sé quién le lleva serenata a la Armada.
lies-story-rumor-5 = Aquí hay alguien que le pide permiso a su mamá para abordar.
lies-story-rumor-6 = Dicen que esa pata de palo le falta a una mesa.
lies-story-rumor-7 = Pregunten quién leyó el mapa al revés durante tres meses.
lies-story-rumor-8 = Alguien en este barco saquea y después da factura.

## Escalofríos, para un Secreto Siniestro

lies-story-secret-1 = El mascarón de proa amaneció mirando hacia adentro.
lies-story-secret-2 = La Llorona viaja en la bodega. Por eso siempre hay agua.
lies-story-secret-3 = Mi reflejo se bajó en Cartagena. Este es prestado.
lies-story-secret-4 = El difunto capitán me sigue cobrando lo que le debo.
lies-story-secret-5 = Anoche estornudé a solas en la bodega. Alguien me dijo salud.
lies-story-secret-6 = Cada vez que subimos el ancla, algo la suelta de mala gana.
lies-story-secret-7 = Fui a mi propio velorio. El café estaba frío.
lies-story-secret-8 = Colgamos doce hamacas. De noche roncan trece.

## Para una carta que se hace a mano

lies-story-by-hand = Soy un bot y no tengo manos, así que lo dejo como está.
