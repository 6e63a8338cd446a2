<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>ColumnChoices</name>
    <message>
        <source>Column %1</source>
        <translation>Colonna %1</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Colonna %1: %2</translation>
    </message>
    <message>
        <source>Pixels in one metre</source>
        <translation>Pixel in un metro</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>Colonna del tempo</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Unità di tempo</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Marcatempo</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Horizontal, x</source>
        <translation>Orizzontale, x</translation>
    </message>
    <message>
        <source>Vertical, y</source>
        <translation>Verticale, y</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Unità di %1</translation>
    </message>
    <message>
        <source>Origin of %1</source>
        <translation>Origine di %1</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverti</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Inverti %1</translation>
    </message>
    <message>
        <source>zero at</source>
        <translation>zero in</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unità</translation>
    </message>
    <message>
        <source>None: a timer</source>
        <translation>Nessuna: marcatempo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Choose its unit, or type how long one is, as in 1/30 s.</source>
        <translation>Scegli la sua unità, o scrivi quanto dura, per esempio 1/30 s.</translation>
    </message>
    <message>
        <source>Choose its unit, or type how much one is, as in 0.75 m.</source>
        <translation>Scegli la sua unità, o scrivi quanto vale, per esempio 0.75 m.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 The options here are: %2.</source>
        <translation>%1 Le opzioni valide qui sono: %2.</translation>
    </message>
    <message>
        <source>“%1” is one word too many. Each value needs its own --set, as in --set speed=20 --set angle=30.</source>
        <translation>«%1» è una parola di troppo. Ogni valore vuole il suo --set, come in --set speed=20 --set angle=30.</translation>
    </message>
    <message>
        <source>Name a .kinetape lesson, or a model: %1.</source>
        <translation>Indica una lezione .kinetape o un modello: %1.</translation>
    </message>
    <message>
        <source>Name the file to write, with -o FILE.</source>
        <translation>Indica il file da scrivere con -o FILE.</translation>
    </message>
    <message>
        <source>Name the file of measurements to fit.</source>
        <translation>Indica il file delle misure da interpolare.</translation>
    </message>
    <message>
        <source>--from %1 contradicts --to %2, which is earlier.</source>
        <translation>--from %1 è in conflitto con --to %2, che viene prima.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be one of: %3.</source>
        <translation>%1 non può essere «%2». I valori ammessi sono: %3.</translation>
    </message>
    <message>
        <source>Cannot fit “%1”: %2</source>
        <translation>Impossibile interpolare «%1»: %2</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so seconds were assumed.</source>
        <translation>La colonna %1 non ha un’unità nota, perciò è stata letta in secondi.</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so metres were assumed.</source>
        <translation>La colonna %1 non ha un’unità nota, perciò è stata letta in metri.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a model. The commands are: %2. The models are: %3.</source>
        <translation>«%1» non è né un comando né un modello. I comandi sono: %2. I modelli sono: %3.</translation>
    </message>
    <message>
        <source>--size cannot be “%1”. Write WIDTHxHEIGHT, as in 1600x900.</source>
        <translation>--size non può essere «%1». Scrivi LARGHEZZAxALTEZZA, come in 1600x900.</translation>
    </message>
    <message>
        <source>--game cannot be used with --present or --play.</source>
        <translation>--game non si può usare con --present o --play.</translation>
    </message>
    <message>
        <source>--set cannot be used with a table of measurements.</source>
        <translation>--set non si può usare con una tabella di misure.</translation>
    </message>
    <message>
        <source>“%1” must end in .pdf.</source>
        <translation>«%1» deve terminare con .pdf.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>A rate of %1 Hz would give %2 rows, and the limit is 50 million. Lower the rate or shorten the duration.</source>
        <translation>Una frequenza di %1 Hz darebbe %2 righe, e il limite è 50 milioni. Abbassa la frequenza o riduci la durata.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>È una cartella.</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 deve essere un testo tra virgolette.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 deve essere true o false.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 deve essere un elenco tra [ ].</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 deve essere un oggetto tra { }.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys here are: %2.</source>
        <translation>La chiave «%1» è sconosciuta. Le chiavi valide qui sono: %2.</translation>
    </message>
    <message>
        <source>%1 must be a number or text in quotes.</source>
        <translation>%1 deve essere un numero o un testo tra virgolette.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 500 MB.</source>
        <translation>Supera il limite di 500 MB.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Impossibile aprire «%1»: %2</translation>
    </message>
    <message>
        <source>The lesson would be larger than the limit of 500 MB. Remove some of its text.</source>
        <translation>La lezione supererebbe il limite di 500 MB. Togli una parte del testo.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Il file è vuoto.</translation>
    </message>
    <message>
        <source>It is damaged, or is not JSON saved as UTF-8: %1, near line %2.</source>
        <translation>Il file è danneggiato o non è un JSON salvato in UTF-8: %1, vicino alla riga %2.</translation>
    </message>
    <message>
        <source>It has %1 kept runs, and the limit is 10.</source>
        <translation>Contiene %1 prove conservate, e il limite è 10.</translation>
    </message>
    <message>
        <source>%1 must have 121 entries, each a number or null.</source>
        <translation>%1 deve avere 121 elementi, ciascuno un numero o null.</translation>
    </message>
    <message>
        <source>It has format %1, from a newer Kinetape. This one reads up to format %2.</source>
        <translation>È nel formato %1, di un Kinetape più recente. Questo legge fino al formato %2.</translation>
    </message>
    <message>
        <source>It is not a lesson: it has no “%1” key.</source>
        <translation>Non è una lezione: manca la chiave «%1».</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>Impossibile scrivere «%1»: %2.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>standard output</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 contiene dati danneggiati.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Scambio</translation>
    </message>
    <message>
        <source>Red wins, %1 to %2.</source>
        <translation>Vince il rosso, %1 a %2.</translation>
    </message>
    <message>
        <source>Blue wins, %1 to %2.</source>
        <translation>Vince il blu, %1 a %2.</translation>
    </message>
    <message>
        <source>Space serves towards the marker</source>
        <translation>Premi Spazio per battere verso l’indicatore</translation>
    </message>
    <message>
        <source>Pong for two</source>
        <translation>Pong per due</translation>
    </message>
    <message>
        <source>Red moves with W and S, and blue with the mouse or the Up and Down keys. Space serves towards the circling marker, and C puts the ball back in the centre.
The first to 7 wins.</source>
        <translation>Il rosso si muove con W e S, il blu con il mouse o le frecce Su e Giù. Con Spazio si batte verso l’indicatore che ruota, con C la palla torna al centro.
Vince chi arriva per primo a 7.</translation>
    </message>
    <message>
        <source>Longest rally</source>
        <translation>Scambio più lungo</translation>
    </message>
    <message>
        <source>Serve speed</source>
        <translation>Velocità di battuta</translation>
    </message>
    <message>
        <source>How fast the ball sets off.</source>
        <translation>La velocità con cui parte la palla.</translation>
    </message>
    <message>
        <source>Gain per hit</source>
        <translation>Fattore per colpo</translation>
    </message>
    <message>
        <source>Each hit multiplies the speed by this: above 1 it grows, and below 1 it shrinks.</source>
        <translation>Ogni colpo moltiplica la velocità per questo numero: sopra 1 la fa crescere, sotto 1 la fa diminuire.</translation>
    </message>
    <message>
        <source>Speed cap</source>
        <translation>Velocità massima</translation>
    </message>
    <message>
        <source>No hit makes the ball faster than this along x or y.</source>
        <translation>Nessun colpo porta la palla oltre questa velocità lungo x o y.</translation>
    </message>
    <message>
        <source>Paddle speed</source>
        <translation>Velocità racchette</translation>
    </message>
    <message>
        <source>The fastest that either paddle can move.</source>
        <translation>La velocità massima di ciascuna racchetta.</translation>
    </message>
    <message>
        <source>Paddle length</source>
        <translation>Lunghezza racchetta</translation>
    </message>
    <message>
        <source>A longer paddle makes the ball easier to hit.</source>
        <translation>Con una racchetta più lunga è più facile colpire la palla.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punteggio</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Piani</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Il tuo punteggio: %1</translation>
    </message>
    <message>
        <source>FallDown</source>
        <translation>FallDown</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravità</translation>
    </message>
    <message>
        <source>How much speed a falling body gains in each second.</source>
        <translation>Quanta velocità acquista ogni secondo un corpo che cade.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restituzione</translation>
    </message>
    <message>
        <source>The share of its speed into a wall that the ball gets back: 1 is a perfect bounce, and 0 is none.</source>
        <translation>La frazione della velocità verso la parete che la palla ha ancora dopo l’urto: 1 è un rimbalzo perfetto, 0 nessun rimbalzo.</translation>
    </message>
    <message>
        <source>Red line’s speed</source>
        <translation>Velocità linea</translation>
    </message>
    <message>
        <source>How fast the red line comes down at the first level.</source>
        <translation>La velocità con cui scende la linea rossa al primo livello.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <translation>Il gioco «%1» non esiste. I giochi sono: %2.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vite</translation>
    </message>
    <message>
        <source>Click or press Space to serve</source>
        <translation>Fai clic o premi Spazio per battere</translation>
    </message>
    <message>
        <source>Pong against the computer</source>
        <translation>Pong contro il computer</translation>
    </message>
    <message>
        <source>Move the blue paddle with the mouse, a finger or the Left and Right keys. Click or press Space to serve.
A hit off the middle of the paddle steers the ball.</source>
        <translation>Muovi la racchetta blu con il mouse, un dito o le frecce Sinistra e Destra. Fai clic o premi Spazio per battere.
Un colpo lontano dal centro della racchetta devia la palla.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Deviazione</translation>
    </message>
    <message>
        <source>How much sideways velocity a hit adds for each metre that it is off the middle of the paddle.</source>
        <translation>Quanta velocità laterale aggiunge un colpo per ogni metro di distanza dal centro della racchetta.</translation>
    </message>
    <message>
        <source>Computer’s top speed</source>
        <translation>Vel. max computer</translation>
    </message>
    <message>
        <source>The fastest that the computer can move its paddle.</source>
        <translation>La velocità massima con cui il computer muove la sua racchetta.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Corsa a ostacoli</translation>
    </message>
    <message>
        <source>Jump with Space, the Up key or a click. Stay down for the birds.
A hit costs energy, and running out of energy costs a life.</source>
        <translation>Salta con Spazio, la freccia Su o un clic. Resta a terra quando passano gli uccelli.
Ogni urto costa energia e, se l’energia finisce, perdi una vita.</translation>
    </message>
    <message>
        <source>Take-off velocity</source>
        <translation>Velocità di stacco</translation>
    </message>
    <message>
        <source>The velocity on leaving the ground. Positive is upwards.</source>
        <translation>La velocità nel momento in cui si lascia il suolo. È positiva verso l’alto.</translation>
    </message>
    <message>
        <source>The answer “%1” is not understood. Write the id of a result or a parameter, or a form such as “vy at 1.5”, “t at apex”, “t when y = 5”, “gap 3” or “twin highest_point”.</source>
        <translation>La risposta «%1» non è riconosciuta. Scrivi l’id di un risultato o di un parametro, oppure una forma come «vy at 1.5», «t at apex», «t when y = 5», «gap 3» o «twin highest_point».</translation>
    </message>
    <message>
        <source>A hit!</source>
        <translation>Centro!</translation>
    </message>
    <message>
        <source>%1 m short.</source>
        <translation>Corto di %1 m.</translation>
    </message>
    <message>
        <source>%1 m too far.</source>
        <translation>Lungo di %1 m.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» non è un numero.</translation>
    </message>
    <message>
        <source>That is more scribble than graph. Draw one line, from left to right.</source>
        <translation>È più uno scarabocchio che un grafico. Traccia una sola linea, da sinistra a destra.</translation>
    </message>
    <message>
        <source>Part of the graph is missing. Draw all the way across.</source>
        <translation>Manca una parte del grafico. Disegna da un bordo all’altro.</translation>
    </message>
    <message>
        <source>The right shape, but the true values are larger.</source>
        <translation>La forma è giusta, ma i valori veri sono più grandi.</translation>
    </message>
    <message>
        <source>The right shape, but the true values are smaller.</source>
        <translation>La forma è giusta, ma i valori veri sono più piccoli.</translation>
    </message>
    <message>
        <source>That is the shape.</source>
        <translation>La forma è proprio questa.</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is below zero.</source>
        <translation>Il segno è sbagliato: intorno a %1 s il grafico vero è sotto lo zero.</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is above zero.</source>
        <translation>Il segno è sbagliato: intorno a %1 s il grafico vero è sopra lo zero.</translation>
    </message>
    <message>
        <source>You missed a sudden jump at %1 s.</source>
        <translation>Ti è sfuggito un salto improvviso a %1 s.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is level.</source>
        <translation>La pendenza è sbagliata: intorno a %1 s il grafico vero è orizzontale.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is steeper.</source>
        <translation>La pendenza è sbagliata: intorno a %1 s il grafico vero è più ripido.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is less steep.</source>
        <translation>La pendenza è sbagliata: intorno a %1 s il grafico vero è meno ripido.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is rising.</source>
        <translation>La pendenza è sbagliata: intorno a %1 s il grafico vero sale.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is falling.</source>
        <translation>La pendenza è sbagliata: intorno a %1 s il grafico vero scende.</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is lower than yours.</source>
        <translation>Intorno a %1 s il grafico vero è più in basso del tuo.</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is higher than yours.</source>
        <translation>Intorno a %1 s il grafico vero è più in alto del tuo.</translation>
    </message>
    <message>
        <source>What is the average velocity from dot 0 to dot %1?</source>
        <translation>Qual è la velocità media dal punto 0 al punto %1?</translation>
    </message>
    <message>
        <source>Use the gaps up to dot %1 to find the acceleration along the tape.</source>
        <translation>Usa i tratti fino al punto %1 per calcolare l’accelerazione lungo il nastro.</translation>
    </message>
    <message>
        <source>How do the gaps show that the acceleration is not steady?</source>
        <translation>Come si capisce dai tratti che l’accelerazione non è costante?</translation>
    </message>
    <message>
        <source>This run makes no tape worth measuring: the body must move a millimetre or more, one way, for at least 0.02 s.</source>
        <translation>Questa prova non dà un nastro misurabile: il corpo deve spostarsi di almeno un millimetro, in un solo verso, per almeno 0,02 s.</translation>
    </message>
    <message>
        <source>Only %1 different versions of this run could be made. Ask for fewer, or give the body a velocity, an acceleration or a height that is not zero.</source>
        <translation>Versioni diverse ottenute da questa prova: solo %1. Chiedine di meno, oppure dai al corpo una velocità, un’accelerazione o un’altezza diversa da zero.</translation>
    </message>
    <message>
        <source>Thinking distance</source>
        <translation>Spazio di reazione</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>Spazio di frenata</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Spazio di arresto</translation>
    </message>
    <message>
        <source>Final velocity</source>
        <translation>Velocità finale</translation>
    </message>
    <message>
        <source>While reacting, until an impact</source>
        <translation>Durante la reazione, fino a un urto</translation>
    </message>
    <message>
        <source>After reacting, until an impact</source>
        <translation>Dopo la reazione, fino a un urto</translation>
    </message>
    <message>
        <source>While reacting</source>
        <translation>Durante la reazione</translation>
    </message>
    <message>
        <source>After reacting</source>
        <translation>Dopo la reazione</translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation>Accelerato</translation>
    </message>
    <message>
        <source>Velocity changes at a steady rate.</source>
        <translation>Moto uniformemente accelerato: l’accelerazione è costante.</translation>
    </message>
    <message>
        <source>Start velocity</source>
        <translation>Velocità iniziale</translation>
    </message>
    <message>
        <source>The velocity at time zero. Negative is to the left.</source>
        <translation>La velocità all’istante zero. È negativa verso sinistra.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accelerazione</translation>
    </message>
    <message>
        <source>How much the velocity changes in each second.</source>
        <translation>Di quanto varia la velocità ogni secondo.</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Tempo di reazione</translation>
    </message>
    <message>
        <source>How long it is before the acceleration begins.</source>
        <translation>Quanto tempo passa prima che inizi l’accelerazione.</translation>
    </message>
    <message>
        <source>At zero speed</source>
        <translation>A velocità nulla</translation>
    </message>
    <message>
        <source>What a body does once it has slowed to a halt: go back, like a ball on a slope, or stay, like a car.</source>
        <translation>Che cosa fa un corpo dopo aver rallentato fino a fermarsi: torna indietro, come una palla su un piano inclinato, o resta fermo, come un’auto.</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Inversione</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arresto</translation>
    </message>
    <message>
        <source>From rest</source>
        <translation>Da fermo</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>Sempre più veloce</translation>
    </message>
    <message>
        <source>Slowing and turning back</source>
        <translation>Rallenta e torna indietro</translation>
    </message>
    <message>
        <source>Braking car</source>
        <translation>Auto in frenata</translation>
    </message>
    <message>
        <source>Between walls</source>
        <translation>Tra le pareti</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Attrito dell’aria</translation>
    </message>
    <message>
        <source>Whether the air holds the body back, with a force that grows with its speed (linear) or with its speed squared (quadratic).</source>
        <translation>Indica se l’aria frena il corpo, con una forza proporzionale alla velocità (lineare) o al suo quadrato (quadratico).</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineare</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Quadratico</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>How much matter the body has. It changes the flight only if there is air.</source>
        <translation>La quantità di materia del corpo. Influisce sul volo solo se c’è l’aria.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Smorzamento</translation>
    </message>
    <message>
        <source>The air’s force, in newtons, for each metre per second of speed.</source>
        <translation>La forza dell’aria, in newton, per ogni metro al secondo di velocità.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diametro</translation>
    </message>
    <message>
        <source>How wide the body is. A wider one meets more air.</source>
        <translation>La larghezza del corpo. Più è largo, più aria incontra.</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coeff. aerodinamico</translation>
    </message>
    <message>
        <source>How much the body’s shape hinders the air. A smooth ball has about 0.5.</source>
        <translation>Quanto la forma del corpo ostacola l’aria. Per una palla liscia vale circa 0,5.</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Densità dell’aria</translation>
    </message>
    <message>
        <source>The mass of a cubic metre of the air. At sea level it is about 1.2 kg.</source>
        <translation>La massa di un metro cubo d’aria. Al livello del mare è circa 1,2 kg.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vento</translation>
    </message>
    <message>
        <source>The velocity of the air. Positive blows to the right.</source>
        <translation>La velocità dell’aria. È positiva se il vento soffia verso destra.</translation>
    </message>
    <message>
        <source>Stops bouncing at</source>
        <translation>Fine dei rimbalzi</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rimbalzo</translation>
    </message>
    <message>
        <source>Each wall sends it back.</source>
        <translation>Ogni parete rimanda indietro il corpo.</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Velocità x</translation>
    </message>
    <message>
        <source>The horizontal velocity at the start. Positive is to the right.</source>
        <translation>La velocità orizzontale iniziale. È positiva verso destra.</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Velocità y</translation>
    </message>
    <message>
        <source>The vertical velocity at the start. Positive is upwards.</source>
        <translation>La velocità verticale iniziale. È positiva verso l’alto.</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <translation>Accelerazione x</translation>
    </message>
    <message>
        <source>How much the horizontal velocity changes in each second.</source>
        <translation>Di quanto varia la velocità orizzontale ogni secondo.</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <translation>Accelerazione y</translation>
    </message>
    <message>
        <source>How much the vertical velocity changes in each second. Gravity on Earth is −9.81 m/s².</source>
        <translation>Di quanto varia la velocità verticale ogni secondo. La gravità sulla Terra dà −9,81 m/s².</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>x iniziale</translation>
    </message>
    <message>
        <source>How far from the left wall the body starts.</source>
        <translation>A che distanza dalla parete sinistra parte il corpo.</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>y iniziale</translation>
    </message>
    <message>
        <source>How high above the ground the body starts.</source>
        <translation>A che altezza dal suolo parte il corpo.</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>Larghezza scatola</translation>
    </message>
    <message>
        <source>The distance between the left and right walls.</source>
        <translation>La distanza tra la parete sinistra e quella destra.</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>Altezza scatola</translation>
    </message>
    <message>
        <source>The distance from the floor to the ceiling.</source>
        <translation>La distanza tra il pavimento e il soffitto.</translation>
    </message>
    <message>
        <source>Between two walls</source>
        <translation>Tra due pareti</translation>
    </message>
    <message>
        <source>Dropped ball</source>
        <translation>Palla lasciata cadere</translation>
    </message>
    <message>
        <source>Thrown in a box</source>
        <translation>Lancio nella scatola</translation>
    </message>
    <message>
        <source>Accelerating in a box</source>
        <translation>Accelera nella scatola</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>Il modello «%1» non esiste. I modelli sono: %2.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angolo</translation>
    </message>
    <message>
        <source>The direction at the start: 0° is level and to the right, and 90° is straight up.</source>
        <translation>La direzione iniziale: 0° è in orizzontale verso destra, 90° è in verticale verso l’alto.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durata</translation>
    </message>
    <message>
        <source>How long the motion is followed.</source>
        <translation>Per quanto tempo si segue il moto.</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Urti</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Distanza percorsa</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>Vel. scalare finale</translation>
    </message>
    <message>
        <source>Until the first impact</source>
        <translation>Fino al primo urto</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altezza</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Marte</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Giove</translation>
    </message>
    <message>
        <source>Longest duration</source>
        <translation>Durata massima</translation>
    </message>
    <message>
        <source>The run ends after this long if the body has not landed.</source>
        <translation>La prova termina dopo questo tempo se il corpo non è atterrato.</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Tempo di volo</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Altezza massima</translation>
    </message>
    <message>
        <source>Landing speed</source>
        <translation>Velocità d’impatto</translation>
    </message>
    <message>
        <source>Average velocity</source>
        <translation>Velocità media</translation>
    </message>
    <message>
        <source>Average speed</source>
        <translation>Vel. scalare media</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Fasi</translation>
    </message>
    <message>
        <source>The parts of the trip. Each lasts a time, with a steady acceleration (a) or a steady velocity (v).</source>
        <translation>Le parti del viaggio. Ognuna dura un certo tempo, con accelerazione costante (a) o velocità costante (v).</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Viaggio</translation>
    </message>
    <message>
        <source>A trip in stages. Drag the graph’s corners.</source>
        <translation>Un moto vario, in più fasi. Trascina i vertici del grafico.</translation>
    </message>
    <message>
        <source>Between two stops</source>
        <translation>Tra due fermate</translation>
    </message>
    <message>
        <source>Walk and return</source>
        <translation>Andata e ritorno a piedi</translation>
    </message>
    <message>
        <source>Vertical jump</source>
        <translation>Salto verticale</translation>
    </message>
    <message>
        <source>Gravity pulls all the way, even at the top.</source>
        <translation>La gravità agisce sempre, anche nel punto più alto.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Throw up</source>
        <translation>Lancio verso l’alto</translation>
    </message>
    <message>
        <source>Drop from a tower</source>
        <translation>Caduta da una torre</translation>
    </message>
    <message>
        <source>The jumper is on the ground and not going up. Raise the take-off velocity or the height.</source>
        <translation>Il saltatore è a terra e non sale. Aumenta la velocità di stacco o l’altezza.</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Le tue misure</translation>
    </message>
    <message>
        <source>Drag across the position chart to choose what is fitted.</source>
        <translation>Trascina sul grafico della posizione per scegliere la parte da interpolare.</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, in time order, and this has %1.</source>
        <translation>Una prova richiede almeno 3 punti, in ordine di tempo, e questa ne ha %1.</translation>
    </message>
    <message>
        <source>A position is over a million kilometres. Check the column and its unit.</source>
        <translation>Una posizione supera il milione di chilometri. Controlla la colonna e la sua unità.</translation>
    </message>
    <message>
        <source>The points span %1 s, and a run must last from 0.001 s to 3600 s. Check the unit of time.</source>
        <translation>I punti coprono %1 s, ma una prova deve durare da 0,001 s a 3600 s. Controlla l’unità di tempo.</translation>
    </message>
    <message>
        <source>This run passes the limit of 1,000,000 events after %1 s. Shorten the duration, or make the impacts less frequent.</source>
        <translation>Questa prova supera il limite di 1 000 000 di eventi dopo %1 s. Riduci la durata o rendi gli urti meno frequenti.</translation>
    </message>
    <message>
        <source>Pong bounce</source>
        <translation>Pong</translation>
    </message>
    <message>
        <source>Every hit multiplies the velocity.</source>
        <translation>Ogni colpo moltiplica la velocità.</translation>
    </message>
    <message>
        <source>Court width</source>
        <translation>Larghezza campo</translation>
    </message>
    <message>
        <source>The distance between the two paddles.</source>
        <translation>La distanza tra le due racchette.</translation>
    </message>
    <message>
        <source>Court height</source>
        <translation>Altezza campo</translation>
    </message>
    <message>
        <source>The distance between the top and bottom walls.</source>
        <translation>La distanza tra la parete in alto e quella in basso.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Costante</translation>
    </message>
    <message>
        <source>Up to the cap</source>
        <translation>Fino al massimo</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Velocità di lancio</translation>
    </message>
    <message>
        <source>How fast the body is moving as it is thrown.</source>
        <translation>Il modulo della velocità del corpo al momento del lancio.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Gittata</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Velocità limite</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Proiettile</translation>
    </message>
    <message>
        <source>Thrown, then left to gravity and the air.</source>
        <translation>Un lancio: senza aria è un moto parabolico.</translation>
    </message>
    <message>
        <source>Level throw</source>
        <translation>Lancio orizzontale</translation>
    </message>
    <message>
        <source>Off a cliff</source>
        <translation>Da una rupe</translation>
    </message>
    <message>
        <source>45°</source>
        <translation>45°</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Senza gravità</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Baseball</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>Pallina da ping-pong</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Paracadutista</translation>
    </message>
    <message>
        <source>It is on the ground and not going up, so it lands at once. Launch it upwards or raise the height.</source>
        <translation>Il corpo è a terra e non sale, quindi atterra subito. Lancialo verso l’alto o aumenta l’altezza.</translation>
    </message>
    <message>
        <source>At the playhead</source>
        <translation>All’istante attuale</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>La tua partita</translation>
    </message>
    <message>
        <source>What you just played, ready for every instrument. Choose a model above to leave it.</source>
        <translation>La partita appena giocata, pronta per tutti gli strumenti. Per uscire scegli un modello in alto.</translation>
    </message>
    <message>
        <source>In stages, “%1” is neither SECONDS:ACCELERATION nor SECONDS@VELOCITY. Commas part the stages, so decimals take a point, as in 4:2.5,3@0.</source>
        <translation>Nelle fasi, «%1» non è né SECONDI:ACCELERAZIONE né SECONDI@VELOCITÀ. Le virgole separano le fasi, perciò i decimali si scrivono con il punto, come in 4:2.5,3@0.</translation>
    </message>
    <message>
        <source>There are %1 stages, and the limit is 50.</source>
        <translation>Le fasi sono %1, e il limite è 50.</translation>
    </message>
    <message>
        <source>Stage %1 cannot have %2. It must be from %3 to %4.</source>
        <translation>La fase %1 non può avere %2. Il valore deve essere tra %3 e %4.</translation>
    </message>
    <message>
        <source>The stages last %1 s together, and the limit is 3600 s.</source>
        <translation>Le fasi durano in tutto %1 s, e il limite è 3600 s.</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Posizione iniziale</translation>
    </message>
    <message>
        <source>Where the body is at time zero. Negative is to the left of the origin.</source>
        <translation>Dove si trova il corpo all’istante zero. È negativa a sinistra dell’origine.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Pareti</translation>
    </message>
    <message>
        <source>What happens at the two ends of the track.</source>
        <translation>Che cosa succede alle due estremità della rotaia.</translation>
    </message>
    <message>
        <source>Track length</source>
        <translation>Lunghezza rotaia</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Spostamento</translation>
    </message>
    <message>
        <source>Reaches a wall at</source>
        <translation>Tocca la parete a</translation>
    </message>
    <message>
        <source>It starts at a wall and moves into it, so it stops at once. Move the start or reverse the velocity.</source>
        <translation>Il corpo parte da una parete e si muove contro di essa, quindi si ferma subito. Sposta la partenza o inverti la velocità.</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Equal distances in equal times.</source>
        <translation>Moto rettilineo uniforme: distanze uguali in tempi uguali.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>How far the body moves in each second. Negative is to the left.</source>
        <translation>Di quanto si sposta il corpo ogni secondo. È negativa verso sinistra.</translation>
    </message>
    <message>
        <source>Free run</source>
        <translation>Senza ostacoli</translation>
    </message>
    <message>
        <source>Stop at the wall</source>
        <translation>Arresto alla parete</translation>
    </message>
    <message>
        <source>Moving backwards</source>
        <translation>All’indietro</translation>
    </message>
    <message>
        <source>“%1” has no value. Write ID=VALUE, as in duration=5.</source>
        <translation>«%1» non ha un valore. Scrivi ID=VALUE, come in duration=5.</translation>
    </message>
    <message>
        <source>%1 has no parameter “%2”. Its parameters are: %3.</source>
        <translation>%1 non ha il parametro «%2». I suoi parametri sono: %3.</translation>
    </message>
    <message>
        <source>A recorded game or a measurement cannot be changed.</source>
        <translation>Una partita registrata o una misura non si può modificare.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a number from %3 to %4.</source>
        <translation>%1 non può essere «%2». Deve essere un numero tra %3 e %4.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a whole number from %3 to %4.</source>
        <translation>%1 non può essere «%2». Deve essere un numero intero tra %3 e %4.</translation>
    </message>
    <message>
        <source>%1 = %2 contradicts %3 = %4: %1 must be from 0 to %3.</source>
        <translation>%1 = %2 è in conflitto con %3 = %4: %1 deve essere tra 0 e %3.</translation>
    </message>
    <message>
        <source>No column of numbers is called “%1”. The columns are: %2.</source>
        <translation>Nessuna colonna di numeri si chiama «%1». Le colonne sono: %2.</translation>
    </message>
    <message>
        <source>Several columns are called “%1”, so give its number. The columns are: %2.</source>
        <translation>Più colonne si chiamano «%1»: indica il numero di quella che vuoi. Le colonne sono: %2.</translation>
    </message>
    <message>
        <source>It is a picture, a video or a PDF. Export the measured numbers as CSV instead.</source>
        <translation>È un’immagine, un video o un PDF. Esporta invece i valori misurati in CSV.</translation>
    </message>
    <message>
        <source>It is another program’s own project file. Export the data from that program as CSV or text.</source>
        <translation>È il file di progetto di un altro programma. Esporta i dati da quel programma in CSV o come testo.</translation>
    </message>
    <message>
        <source>It is not text. Export the table as CSV.</source>
        <translation>Non è un testo. Esporta la tabella in CSV.</translation>
    </message>
    <message>
        <source>It has no rows of numbers. A table needs a column of times and a column of positions.</source>
        <translation>Non contiene righe di numeri. Una tabella deve avere una colonna di tempi e una di posizioni.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you are translating into, in that language.</extracomment>
        <translation>Italiano</translation>
    </message>
    <message>
        <source>There is no language “%1”. The languages are: %2.</source>
        <translation>La lingua «%1» non è disponibile. Le lingue sono: %2.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>The time of the first marker on the charts.</source>
        <translation>L’istante del primo indicatore sui grafici.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>The time of the second marker on the charts.</source>
        <translation>L’istante del secondo indicatore sui grafici.</translation>
    </message>
    <message>
        <source>Ticker timer</source>
        <translation>Marcatempo</translation>
    </message>
    <message>
        <source>How many dots the timer makes in each second.</source>
        <translation>Quanti punti segna il marcatempo ogni secondo.</translation>
    </message>
    <message>
        <source>Your work could not be recovered after a crash, so save it often. %1</source>
        <translation>In caso di chiusura improvvisa il lavoro non si potrebbe recuperare, perciò salvalo spesso. %1</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolleranza</translation>
    </message>
    <message>
        <source>How far a reply may be from the answer and still be right.</source>
        <translation>Di quanto una risposta può scostarsi dal valore esatto ed essere ancora giusta.</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to make room for the measurements.</source>
        <translation>Ci sono già dieci prove conservate. Rimuovine una per fare posto alle misure.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>Impossibile leggere «%1»: %2</translation>
    </message>
    <message>
        <source>Target at</source>
        <translation>Bersaglio a</translation>
    </message>
    <message>
        <source>How far from the launch the target lies.</source>
        <translation>La distanza del bersaglio dal punto di lancio.</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg or .pdf.</source>
        <translation>«%1» deve terminare con .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Freq. fotogrammi</translation>
    </message>
    <message>
        <source>How many steps the twin takes in each second. More steps make a smaller error.</source>
        <translation>Quanti passi fa il gemello ogni secondo. Più sono i passi, più piccolo è l’errore.</translation>
    </message>
    <message>
        <source>This choice holds until Kinetape closes. It cannot be remembered, because “%1” cannot be written.</source>
        <translation>Questa scelta vale fino alla chiusura di Kinetape. Non può essere memorizzata, perché è impossibile scrivere «%1».</translation>
    </message>
    <message>
        <source>Kinetape’s settings were damaged, so it has gone back to the usual ones. Your lessons are not affected. The old settings are in “%1”.</source>
        <translation>Le impostazioni di Kinetape erano danneggiate e sono state ripristinate quelle predefinite. Le tue lezioni sono intatte. Le vecchie impostazioni sono in «%1».</translation>
    </message>
    <message>
        <source>Imagine a tape of the horizontal motion at %1, from the start.</source>
        <translation>Immagina un nastro del moto orizzontale a %1, dall’inizio.</translation>
    </message>
    <message>
        <source>Imagine a tape of the vertical motion at %1, from the start.</source>
        <translation>Immagina un nastro del moto verticale a %1, dall’inizio.</translation>
    </message>
    <message>
        <source>This lesson does not let “%1” be changed.</source>
        <translation>Questa lezione non permette di cambiare «%1».</translation>
    </message>
    <message>
        <source>“%1” is the file being read, so it is not replaced. Choose another name.</source>
        <translation>«%1» è il file da leggere, perciò non viene sostituito. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>--%1 contradicts --%2. Give one or the other.</source>
        <translation>--%1 contraddice --%2. Indica solo una delle due opzioni.</translation>
    </message>
    <message>
        <source>Choose one with --sheet, or take every one with --sheet all.</source>
        <translation>Scegline una con --sheet, oppure prendile tutte con --sheet all.</translation>
    </message>
    <message>
        <source>Say which with --layout columns or --layout rows.</source>
        <translation>Indicalo con --layout columns o --layout rows.</translation>
    </message>
    <message>
        <source>Give the file’s decimal mark with --decimal-point or --decimal-comma.</source>
        <translation>Indica il separatore decimale del file con --decimal-point o --decimal-comma.</translation>
    </message>
    <message>
        <source>Name the time with --time, or give a timer’s rate with --rate.</source>
        <translation>Indica la colonna del tempo con --time, o la frequenza del marcatempo con --rate.</translation>
    </message>
    <message>
        <source>Name one with --position.</source>
        <translation>Indicane una con --position.</translation>
    </message>
    <message>
        <source>Give the unit with --time-unit, as in ms, min or &quot;1/30 s&quot;.</source>
        <translation>Indica l’unità con --time-unit, per esempio ms, min o &quot;1/30 s&quot;.</translation>
    </message>
    <message>
        <source>Give the unit with --unit, as in cm or &quot;0.57 cm&quot;.</source>
        <translation>Indica l’unità con --unit, per esempio cm o &quot;0.57 cm&quot;.</translation>
    </message>
    <message>
        <source>There are too few points: a fit needs 4, at different times, and the longest run has %1. %2</source>
        <translation>I punti sono troppo pochi: per interpolare ne servono 4, in istanti diversi, e la prova più lunga ne ha %1. %2</translation>
    </message>
    <message>
        <source>It has more than 5000 questions, which is the limit.</source>
        <translation>Supera il limite di 5000 domande.</translation>
    </message>
    <message>
        <source>Your measurements came from “%1”, so it is not replaced. Choose another name.</source>
        <translation>Le tue misure vengono da «%1», perciò il file non viene sostituito. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>“%1” is a lesson, so it is not replaced. Choose another name.</source>
        <translation>«%1» è una lezione, perciò non viene sostituita. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>%1 What it held before is now in “%2”.</source>
        <translation>%1 Quello che conteneva prima ora si trova in «%2».</translation>
    </message>
    <message>
        <source>Push the ball with the Left and Right keys, or by pressing on either half.
Drop through the gaps before the red line catches you. A floor scores 1 and a coin 2.</source>
        <translation>Spingi la palla con le frecce Sinistra e Destra, o premendo su una delle due metà.
Cadi nei varchi prima che la linea rossa ti raggiunga. Un piano vale 1, una moneta 2.</translation>
    </message>
    <message>
        <source>This run has so many events that at most %1 versions can be made. Shorten its duration, or ask for fewer.</source>
        <translation>Questa prova ha così tanti eventi che si possono creare al massimo %1 versioni. Riduci la durata o chiedine di meno.</translation>
    </message>
    <message>
        <source>A velocity is faster than light. Check the column and its unit.</source>
        <translation>Una velocità supera quella della luce. Controlla la colonna e la sua unità.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation>%1 non può essere «%2». %3</translation>
    </message>
    <message>
        <source>A line is longer than the limit of 2 MB.</source>
        <translation>Una riga supera il limite di 2 MB.</translation>
    </message>
    <message>
        <source>It is an old .xls workbook, or has a password. Save it as .xlsx or CSV without one, or copy its cells and paste them.</source>
        <translation>È un vecchio file .xls, oppure ha una password. Salvalo come .xlsx o CSV senza password, o copia le sue celle e incollale.</translation>
    </message>
    <message>
        <source>It is an archive, but not an .xlsx or .ods workbook. Unpack it, or export the table as CSV.</source>
        <translation>È un archivio compresso, ma non un foglio di calcolo .xlsx o .ods. Estrai il contenuto, o esporta la tabella in CSV.</translation>
    </message>
    <message>
        <source>It spreads over far more cells than it fills. Copy the measurements to a new file.</source>
        <translation>Si estende su molte più celle di quante ne riempie. Copia le misure in un nuovo file.</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Save it again from the program that made it.</source>
        <translation>È danneggiato o incompleto. Salvalo di nuovo dal programma che lo ha creato.</translation>
    </message>
    <message>
        <source>Its contents are larger than the limit of 200 MB. Export fewer rows or columns.</source>
        <translation>Il contenuto supera il limite di 200 MB. Esporta meno righe o colonne.</translation>
    </message>
    <message>
        <source>A row has more than %1 cells, which is the limit.</source>
        <translation>Una riga supera il limite di %1 celle.</translation>
    </message>
    <message>
        <source>This Tracker project has no point mass with marked positions.</source>
        <translation>Questo progetto di Tracker non ha nessun punto materiale con posizioni segnate.</translation>
    </message>
    <message>
        <source>Column %1 has “%2”, which is neither a number nor a time such as 14:05:09.5.</source>
        <translation>La colonna %1 contiene «%2», che non è né un numero né un orario come 14:05:09.5.</translation>
    </message>
    <message>
        <source>No column is clearly the time. The columns are: %1.</source>
        <translation>Non è chiaro quale colonna sia il tempo. Le colonne sono: %1.</translation>
    </message>
    <message>
        <source>No column is clearly a position. The columns are: %1.</source>
        <translation>Non è chiaro quale colonna sia una posizione. Le colonne sono: %1.</translation>
    </message>
    <message>
        <source>Any of these columns might be the time: %1.</source>
        <translation>Ognuna di queste colonne potrebbe essere il tempo: %1.</translation>
    </message>
    <message>
        <source>Column %1 cannot be both the time and the position.</source>
        <translation>La colonna %1 non può essere sia il tempo sia la posizione.</translation>
    </message>
    <message>
        <source>It has too many cells. Export fewer rows or columns.</source>
        <translation>Contiene troppe celle. Esporta meno righe o colonne.</translation>
    </message>
    <message>
        <source>used</source>
        <extracomment>This and the next texts say what became of a row of an imported table.</extracomment>
        <translation>usata</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>intestazione</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>senza dati</translation>
    </message>
    <message>
        <source>a note</source>
        <translation>una nota</translation>
    </message>
    <message>
        <source>a total or a mean</source>
        <translation>un totale o una media</translation>
    </message>
    <message>
        <source>too many cells</source>
        <translation>troppe celle</translation>
    </message>
    <message>
        <source>another table</source>
        <translation>un’altra tabella</translation>
    </message>
    <message>
        <source>another run</source>
        <translation>un’altra prova</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>manca un valore</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>non è un numero</translation>
    </message>
    <message>
        <source>time out of order</source>
        <translation>tempo non in ordine</translation>
    </message>
    <message>
        <source>too short a run</source>
        <translation>prova troppo breve</translation>
    </message>
    <message>
        <source>outside the chosen times</source>
        <translation>fuori dall’intervallo scelto</translation>
    </message>
    <message>
        <source>%1 columns used, %2 skipped.</source>
        <translation>Colonne usate: %1, saltate: %2.</translation>
    </message>
    <message>
        <source>%1 rows used, %2 skipped.</source>
        <translation>Righe usate: %1, saltate: %2.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Riga %1: %2.</translation>
    </message>
    <message>
        <source>Rows %1: %2.</source>
        <translation>Righe %1: %2.</translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation>Colonna %1: %2.</translation>
    </message>
    <message>
        <source>Columns %1: %2.</source>
        <translation>Colonne %1: %2.</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be a decimal or thousands.</source>
        <translation>Nella colonna %1, «%2» potrebbe avere dei decimali o indicare le migliaia.</translation>
    </message>
    <message>
        <source>The unit of column %1 cannot be read, because the file is not saved as UTF-8.</source>
        <translation>Impossibile leggere l’unità della colonna %1, perché il file non è salvato in UTF-8.</translation>
    </message>
    <message>
        <source>The unit of column %1, “%2”, is not understood.</source>
        <translation>L’unità della colonna %1, «%2», non è riconosciuta.</translation>
    </message>
    <message>
        <source>Column %1 is in “%2”, and the file does not say how much one of those is.</source>
        <translation>La colonna %1 è in «%2», e il file non dice quanto vale questa unità.</translation>
    </message>
    <message>
        <source>Column %1 has no unit of its own, and the file mentions %2.</source>
        <translation>La colonna %1 non ha una sua unità, e nel file si parla di %2.</translation>
    </message>
    <message>
        <source>Because of “%1”, it is not clear how column %2 is written. Write all of it in one unit, or as times such as 2027-01-31 14:05:09.5.</source>
        <translation>A causa di «%1», non è chiaro come sia scritta la colonna %2. Scrivila tutta in una sola unità, o con date e orari come 2027-01-31 14:05:09.5.</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so %2 were assumed.</source>
        <translation>La colonna %1 non ha un’unità nota, perciò è stata letta in %2.</translation>
    </message>
    <message>
        <source>Column %1 was taken to be in %2, as a title or note says.</source>
        <translation>La colonna %1 è stata letta in %2, come dice un titolo o una nota.</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be minutes and seconds (min), or hours and minutes (h).</source>
        <translation>Nella colonna %1, «%2» potrebbe indicare minuti e secondi (min), oppure ore e minuti (h).</translation>
    </message>
    <message>
        <source>“%1” is not a unit of %2. Write one such as %3.</source>
        <translation>«%1» non è un’unità di %2. Scrivine una come %3.</translation>
    </message>
    <message>
        <source>Column %1 has no unit, and its large whole numbers might be seconds or milliseconds.</source>
        <translation>La colonna %1 non ha un’unità, e i suoi grandi numeri interi potrebbero essere secondi o millisecondi.</translation>
    </message>
    <message>
        <source>from row %1</source>
        <translation>dalla riga %1</translation>
    </message>
    <message>
        <source>No sheet is called “%1”. There are: %2.</source>
        <translation>Nessun foglio si chiama «%1». I fogli sono: %2.</translation>
    </message>
    <message>
        <source>It has several tables of measurements: %1.</source>
        <translation>Contiene più tabelle di misure: %1.</translation>
    </message>
    <message>
        <source>It has more than %1 tables with different headings. Copy the measurements to a new file.</source>
        <translation>Contiene più di %1 tabelle con intestazioni diverse. Copia le misure in un nuovo file.</translation>
    </message>
    <message>
        <source>Its times might run down a column, or along a row.</source>
        <translation>I tempi potrebbero essere in una colonna o in una riga.</translation>
    </message>
    <message>
        <source>Its rows have more cells than its heading, so its commas may be decimal commas. If so, export it with semicolons or tabs.</source>
        <translation>Le righe hanno più celle dell’intestazione, perciò le virgole potrebbero essere decimali. Se è così, esporta la tabella con punti e virgola o tabulazioni.</translation>
    </message>
    <message>
        <source>No column is chosen for the position.</source>
        <translation>Non è stata scelta nessuna colonna per la posizione.</translation>
    </message>
    <message>
        <source>Column %1 goes up and down, so it may not be the time since the start.</source>
        <translation>La colonna %1 sale e scende, perciò potrebbe non essere il tempo trascorso dall’inizio.</translation>
    </message>
    <message>
        <source>Column %1 holds velocities, so positions were worked out from 0.</source>
        <translation>La colonna %1 contiene velocità, perciò le posizioni sono state calcolate partendo da 0.</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this number has no unit.</source>
        <translation>«%1» è un’unità di %2, ma questo numero non ha unità.</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this needs one like %3.</source>
        <translation>«%1» è un’unità di %2, ma qui ne serve una come %3.</translation>
    </message>
    <message>
        <source>length</source>
        <extracomment>This and the next names of quantities complete “… is a unit of %2”.</extracomment>
        <translation>lunghezza</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tempo</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>velocità</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>accelerazione</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>massa</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>angolo</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>frequenza</translation>
    </message>
    <message>
        <source>force</source>
        <translation>forza</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energia</translation>
    </message>
    <message>
        <source>density</source>
        <translation>densità</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>un’altra grandezza</translation>
    </message>
    <message>
        <source>Give the number of pixels in one metre.</source>
        <translation>Indica il numero di pixel in un metro.</translation>
    </message>
    <message>
        <source>Give the timer’s rate: how many rows there are to a second.</source>
        <translation>Indica la frequenza del marcatempo: quante righe ci sono in un secondo.</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, at different times. %1</source>
        <translation>Una prova richiede almeno 3 punti, in istanti diversi. %1</translation>
    </message>
    <message>
        <source>It has more than 5 million points, which is the limit in the window.</source>
        <translation>Contiene più di 5 milioni di punti, che è il limite nella finestra.</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>La memoria non è sufficiente.</translation>
    </message>
    <message>
        <source>Column %1 seems to be counted from the row before, and not from the start. If so, add a column of running totals.</source>
        <translation>La colonna %1 sembra contata dalla riga precedente e non dall’inizio. Se è così, aggiungi una colonna con il totale progressivo.</translation>
    </message>
    <message>
        <source>Column %1 is an average, so it may not be the velocity at each time.</source>
        <translation>La colonna %1 è una media, perciò potrebbe non essere la velocità in ogni istante.</translation>
    </message>
    <message>
        <source>Column %1 was read as hours, minutes and seconds. If it ends in hundredths, add (mm:ss:cc) to its heading.</source>
        <translation>La colonna %1 è stata letta come ore, minuti e secondi. Se termina con i centesimi, aggiungi (mm:ss:cc) alla sua intestazione.</translation>
    </message>
    <message>
        <source>Columns %1 and %2 are parts of one value. Add them up in one column.</source>
        <translation>Le colonne %1 e %2 sono parti di un solo valore. Sommale in una sola colonna.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>mai</translation>
    </message>
    <message>
        <source>Misfit to run %1 (rms)</source>
        <translation>Scarto dalla prova %1 (rms)</translation>
    </message>
    <message>
        <source>Meets run %1 at</source>
        <translation>Incontra la prova %1 a</translation>
    </message>
    <message>
        <source>without air</source>
        <translation>senza aria</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>urto</translation>
    </message>
    <message>
        <source>Trolley 1</source>
        <translation>Carrello 1</translation>
    </message>
    <message>
        <source>Trolley 2</source>
        <translation>Carrello 2</translation>
    </message>
    <message>
        <source>normal force</source>
        <translation>forza normale</translation>
    </message>
    <message>
        <source>Before the collision</source>
        <translation>Prima dell’urto</translation>
    </message>
    <message>
        <source>After the collision</source>
        <translation>Dopo l’urto</translation>
    </message>
    <message>
        <source>How much matter the trolley has, with its load.</source>
        <translation>La quantità di materia del carrello, compreso il carico.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Urto</translation>
    </message>
    <message>
        <source>Two trolleys meet, and their total momentum stays the same.</source>
        <translation>Due carrelli si urtano e la loro quantità di moto totale si conserva.</translation>
    </message>
    <message>
        <source>Mass 1</source>
        <translation>Massa 1</translation>
    </message>
    <message>
        <source>Velocity 1</source>
        <translation>Velocità 1</translation>
    </message>
    <message>
        <source>Mass 2</source>
        <translation>Massa 2</translation>
    </message>
    <message>
        <source>Velocity 2</source>
        <translation>Velocità 2</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Distanza</translation>
    </message>
    <message>
        <source>The gap between the trolleys at the start.</source>
        <translation>Lo spazio tra i carrelli alla partenza.</translation>
    </message>
    <message>
        <source>The share of their closing speed at which the trolleys part: 1 is a perfect bounce, and at 0 they stick.</source>
        <translation>La frazione della velocità di avvicinamento con cui i carrelli si separano: con 1 il rimbalzo è perfetto, con 0 restano attaccati.</translation>
    </message>
    <message>
        <source>Plunger energy</source>
        <translation>Energia della molla</translation>
    </message>
    <message>
        <source>The energy of a spring that is let go as the trolleys touch.</source>
        <translation>L’energia di una molla che scatta quando i carrelli si toccano.</translation>
    </message>
    <message>
        <source>Sticking</source>
        <translation>Aggancio</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation>Rimbalzo</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Esplosione</translation>
    </message>
    <message>
        <source>Velocity 1 afterwards</source>
        <translation>Velocità 1 dopo</translation>
    </message>
    <message>
        <source>Velocity 2 afterwards</source>
        <translation>Velocità 2 dopo</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Quantità di moto totale</translation>
    </message>
    <message>
        <source>Kinetic energy lost</source>
        <translation>Energia cinetica persa</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>tensione</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Period for small swings</source>
        <translation>Periodo per piccoli angoli</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendolo</translation>
    </message>
    <message>
        <source>A bob swings to and fro on a string.</source>
        <translation>Una pallina oscilla avanti e indietro appesa a un filo.</translation>
    </message>
    <message>
        <source>How far from hanging straight down the bob is let go. Positive is to the right.</source>
        <translation>L’angolo rispetto alla verticale da cui la pallina viene lasciata andare. È positivo verso destra.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Lunghezza</translation>
    </message>
    <message>
        <source>The distance from the pivot to the middle of the bob.</source>
        <translation>La distanza dal punto di sospensione al centro della pallina.</translation>
    </message>
    <message>
        <source>How much matter the bob has. It does not change the swing.</source>
        <translation>La quantità di materia della pallina. Non influisce sull’oscillazione.</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>Angolo piccolo</translation>
    </message>
    <message>
        <source>Wide swing</source>
        <translation>Angolo grande</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>attrito dell’aria</translation>
    </message>
    <message>
        <source>u is the velocity through the air</source>
        <translation>u è la velocità rispetto all’aria</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>apice</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>inversione</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>parete</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>racchetta</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>quiete</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>fase</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>atterraggio</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>arresto</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fine</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>horizontal position</source>
        <translation>posizione orizzontale</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altezza</translation>
    </message>
    <message>
        <source>horizontal velocity</source>
        <translation>velocità orizzontale</translation>
    </message>
    <message>
        <source>vertical velocity</source>
        <translation>velocità verticale</translation>
    </message>
    <message>
        <source>horizontal acceleration</source>
        <translation>accelerazione orizzontale</translation>
    </message>
    <message>
        <source>vertical acceleration</source>
        <translation>accelerazione verticale</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>spostamento</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>cinetica</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potenziale</translation>
    </message>
    <message>
        <source>total</source>
        <translation>totale</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distanza</translation>
    </message>
</context>
<context>
    <name>FileChoices</name>
    <message>
        <source>Sheet</source>
        <translation>Foglio</translation>
    </message>
    <message>
        <source>The times run</source>
        <translation>I tempi sono</translation>
    </message>
    <message>
        <source>down a column</source>
        <translation>in una colonna</translation>
    </message>
    <message>
        <source>along a row</source>
        <translation>in una riga</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Segno decimale</translation>
    </message>
    <message>
        <source>Point: 1.250 is 1¼, and 1,250 is 1250</source>
        <translation>Punto: 1.250 è 1¼, e 1,250 è 1250</translation>
    </message>
    <message>
        <source>Comma: 1,250 is 1¼, and 1.250 is 1250</source>
        <translation>Virgola: 1,250 è 1¼, e 1.250 è 1250</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Prove</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>The chosen columns</source>
        <translation>Le colonne scelte</translation>
    </message>
    <message>
        <source>All together (%1)</source>
        <translation>Tutte insieme (%1)</translation>
    </message>
    <message>
        <source>The first of %L1</source>
        <translation>La prima di %L1</translation>
    </message>
    <message>
        <source>The first %1 of %L2 together</source>
        <translation>Le prime %1 di %L2, insieme</translation>
    </message>
    <message>
        <source>Back to all the runs of the file</source>
        <translation>Torna a tutte le prove del file</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» esiste già. Vuoi sostituirlo?</translation>
    </message>
</context>
<context>
    <name>FitReport</name>
    <message>
        <source>%1, run %2</source>
        <translation>%1, prova %2</translation>
    </message>
    <message>
        <source>%1: %2 points from %3 s to %4 s</source>
        <translation>%1: %2 punti da %3 s a %4 s</translation>
    </message>
    <message>
        <source>  position at the start   %1</source>
        <translation>  posizione iniziale      %1</translation>
    </message>
    <message>
        <source>  velocity at the start   %1</source>
        <translation>  velocità iniziale       %1</translation>
    </message>
    <message>
        <source>  acceleration            %1</source>
        <translation>  accelerazione           %1</translation>
    </message>
    <message>
        <source>  rms residual            %1</source>
        <translation>  residuo rms             %1</translation>
    </message>
    <message>
        <source>Column %1, timed by the rate: %2</source>
        <translation>Colonna %1, tempi dalla frequenza: %2</translation>
    </message>
    <message>
        <source>Column %1, timed by column %2: %3</source>
        <translation>Colonna %1, tempi dalla colonna %2: %3</translation>
    </message>
    <message>
        <source>Table: %1.</source>
        <translation>Tabella: %1.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Kinetape shows motion on ticker tape and charts, and writes it as CSV.</source>
        <translation>Kinetape mostra il moto sul nastro del marcatempo e nei grafici, e lo scrive in CSV.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>SOURCE is a .kinetape lesson, or a model: %1</source>
        <translation>SOURCE è una lezione .kinetape o un modello: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opzioni:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a file could not be read, understood or written, 2 a wrong call or value.</source>
        <translation>Stato di uscita: 0 fatto, 1 impossibile leggere, interpretare o scrivere un file, 2 comando o valore errato.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Esempio:</translation>
    </message>
    <message>
        <source>List parameters, units, defaults, limits and presets.</source>
        <translation>Elenca parametri, unità, valori predefiniti, limiti ed esempi.</translation>
    </message>
    <message>
        <source>Write each impact, turning point and the end, at its exact time.</source>
        <translation>Scrive ogni urto, ogni inversione e la fine, con l’istante esatto.</translation>
    </message>
    <message>
        <source>Draw the stage, tape and charts as a .png, .svg or .pdf.</source>
        <translation>Disegna scena, nastro e grafici in un file .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>Print a tape to measure, a table, grids and questions, with an answer key.</source>
        <translation>Stampa un nastro da misurare, una tabella, griglie e domande, con le soluzioni.</translation>
    </message>
    <message>
        <source>Fit a parabola to measured positions. COLUMN is a name, or a place counted from 1.</source>
        <translation>Interpola con una parabola le posizioni misurate. COLUMN è un nome, o un numero a partire da 1.</translation>
    </message>
    <message>
        <source>Here --rate gives the times for a bare list of positions.</source>
        <translation>Qui --rate dà i tempi a un semplice elenco di posizioni.</translation>
    </message>
    <message>
        <source>Start playing at once.</source>
        <translation>Avvia subito la riproduzione.</translation>
    </message>
    <message>
        <source>Start again at the end.</source>
        <translation>Alla fine ricomincia.</translation>
    </message>
    <message>
        <source>Fill the screen, for a projector.</source>
        <translation>A schermo intero, per il proiettore.</translation>
    </message>
    <message>
        <source>Open a game: %1.</source>
        <translation>Apre un gioco: %1.</translation>
    </message>
    <message>
        <source>Choose the language, for any command: %1.</source>
        <translation>Sceglie la lingua, per qualsiasi comando: %1.</translation>
    </message>
    <message>
        <source>Rows for each second, from 0.01 to 1000000. The default is 50.</source>
        <translation>Righe al secondo, da 0.01 a 1000000. Predefinito: 50.</translation>
    </message>
    <message>
        <source>Write 1,5 for 1.5, with semicolons between cells.</source>
        <translation>Scrive 1,5 al posto di 1.5, con il punto e virgola tra le celle.</translation>
    </message>
    <message>
        <source>The moment to draw. The default is the end.</source>
        <translation>L’istante da disegnare. Predefinito: la fine.</translation>
    </message>
    <message>
        <source>In pixels, each from 100 to 8000. The default is 1600x900.</source>
        <translation>In pixel, ciascun lato da 100 a 8000. Predefinito: 1600x900.</translation>
    </message>
    <message>
        <source>How many worksheets, each with its own numbers, up to 200.</source>
        <translation>Quante schede, ognuna con i suoi numeri, fino a 200.</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers. The default is 1.</source>
        <translation>Lo stesso seme dà gli stessi numeri. Predefinito: 1.</translation>
    </message>
    <message>
        <source>a4, the default, or letter.</source>
        <translation>a4 (predefinito) o letter.</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>Scrive in FILE anziché sullo standard output.</translation>
    </message>
    <message>
        <source>Open the window. Here SOURCE may also be a table of measurements to import.</source>
        <translation>Apre la finestra. Qui SOURCE può anche essere una tabella di misure da importare.</translation>
    </message>
    <message>
        <source>Write the state of the body at even times, or at each measured point.</source>
        <translation>Scrive lo stato del corpo a intervalli di tempo regolari, o in ogni punto misurato.</translation>
    </message>
    <message>
        <source>DATA is a text table, an .xlsx or .ods workbook, or a Tracker or Logger Pro project.</source>
        <translation>DATA è una tabella di testo, un foglio di calcolo .xlsx o .ods, o un progetto di Tracker o Logger Pro.</translation>
    </message>
    <message>
        <source>Change a parameter, as in speed=20,5, speed=72km/h or speed=50/3.6.</source>
        <translation>Cambia un parametro, per esempio speed=20,5, speed=72km/h o speed=50/3.6.</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Run %1</source>
        <translation>Prova %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonna %1</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, prova %2</translation>
    </message>
    <message>
        <source>Times are counted from the first point of a run.</source>
        <translation>I tempi sono contati dal primo punto di ogni prova.</translation>
    </message>
    <message>
        <source>Where points share a time, the body is drawn at their mean.</source>
        <translation>Se più punti hanno lo stesso tempo, il corpo è disegnato nella loro posizione media.</translation>
    </message>
    <message>
        <source>The table is laid out in rows, and is shown turned.</source>
        <translation>La tabella è disposta per righe, ed è mostrata ruotata.</translation>
    </message>
    <message>
        <source>The first run is fitted, and the others are kept beside it.</source>
        <translation>La prima prova viene interpolata, e le altre sono conservate accanto.</translation>
    </message>
    <message>
        <source>To bring in more at once, first remove some of the runs that you have kept.</source>
        <translation>Per importarne di più in una volta, rimuovi prima alcune delle prove conservate.</translation>
    </message>
    <message>
        <source>And so on for the others.</source>
        <translation>E così via per le altre.</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>Moving about</source>
        <translation>Navigazione</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>In un gioco</translation>
    </message>
    <message>
        <source>Start, serve or jump</source>
        <translation>Inizia, batti o salta</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Metti in pausa o riprendi</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Pause, and then leave</source>
        <translation>Metti in pausa, poi esci</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Vai al controllo successivo o precedente</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Scegli un modello</translation>
    </message>
    <message>
        <source>Step a number, change how much time a chart shows, or scroll the tape</source>
        <translation>Regola un numero, cambia l’intervallo di tempo di un grafico o scorri il nastro</translation>
    </message>
    <message>
        <source>Shift and an arrow</source>
        <translation>Maiusc e una freccia</translation>
    </message>
    <message>
        <source>Pan the stage</source>
        <translation>Sposta la scena</translation>
    </message>
    <message>
        <source>On the stage, put an end of the ruler where the body is</source>
        <translation>Nella scena, porta un estremo del righello sul corpo</translation>
    </message>
    <message>
        <source>Arrows and Enter</source>
        <translation>Frecce e Invio</translation>
    </message>
    <message>
        <source>On the sketch pad, move the pen and draw to it</source>
        <translation>Nell’area di disegno, sposta la penna e traccia fin lì</translation>
    </message>
    <message>
        <source>Take back what was typed, or stop presenting</source>
        <translation>Annulla ciò che hai scritto o termina la presentazione</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on a keyboard</comment>
        <translation>Tasto</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Azione</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Guida</translation>
    </message>
    <message>
        <source>Move the red paddle</source>
        <translation>Muovi la racchetta rossa</translation>
    </message>
    <message>
        <source>Put the ball back in the centre</source>
        <translation>Rimetti la palla al centro</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>On the timeline, move by a hundredth of the run</source>
        <translation>Sulla linea del tempo, spostati di un centesimo della prova</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Equal gaps on a tape</source>
        <translation>Tratti uguali sul nastro</translation>
    </message>
    <message>
        <source>Recognise steady motion from its dots.</source>
        <translation>Riconoscere il moto uniforme dai suoi punti.</translation>
    </message>
    <message>
        <source>• Play the run and watch the gaps on the tape.
• Double the velocity. What happens to the gaps?
• Change the ticker timer. Does the ball move any differently?</source>
        <translation>• Avvia la prova e osserva sul nastro i tratti tra un punto e l’altro.
• Raddoppia la velocità. Che cosa succede ai tratti?
• Cambia la frequenza del marcatempo. La palla si muove in modo diverso?</translation>
    </message>
    <message>
        <source>The ball rolls at {v}, and the timer runs at {ticker_rate}. How long is each gap?</source>
        <translation>La palla rotola a {v} e il marcatempo batte a {ticker_rate}. Quanto è lungo ogni tratto?</translation>
    </message>
    <message>
        <source>When does it reach the wall, {length} away?</source>
        <translation>Dopo quanto tempo raggiunge la parete, che dista {length}?</translation>
    </message>
    <message>
        <source>At {v}, how long is each gap?</source>
        <translation>A {v}, quanto è lungo ogni tratto?</translation>
    </message>
    <message>
        <source>How can you tell from a tape alone that the velocity was steady?</source>
        <translation>Come si capisce, guardando solo il nastro, che la velocità era costante?</translation>
    </message>
    <message>
        <source>Growing gaps</source>
        <translation>Tratti sempre più lunghi</translation>
    </message>
    <message>
        <source>See a steady acceleration add the same length to every gap.</source>
        <translation>Vedere che, con accelerazione costante, i tratti crescono sempre della stessa quantità.</translation>
    </message>
    <message>
        <source>• Play up to the first wall, then point at the dots to read their gaps.
• Subtract each gap from the next one.
• Press Measure… to stand the gaps side by side.</source>
        <translation>• Avvia la prova fino alla prima parete, poi passa il puntatore sui punti per leggere i tratti.
• Sottrai ogni tratto dal successivo.
• Premi Misura… per mettere i tratti uno accanto all’altro.</translation>
    </message>
    <message>
        <source>The ball starts at {v0} and gains {a}. The timer runs at {ticker_rate}. How long is the first gap?</source>
        <translation>La palla parte a {v0} con un’accelerazione di {a}. Il marcatempo batte a {ticker_rate}. Quanto è lungo il primo tratto?</translation>
    </message>
    <message>
        <source>How long is the fifth gap?</source>
        <translation>Quanto è lungo il quinto tratto?</translation>
    </message>
    <message>
        <source>What is the velocity after 1.5 s?</source>
        <translation>Qual è la velocità dopo 1,5 s?</translation>
    </message>
    <message>
        <source>Why do the gaps shrink on the way back, although the acceleration has not changed?</source>
        <translation>Perché al ritorno i tratti si accorciano, anche se l’accelerazione non è cambiata?</translation>
    </message>
    <message>
        <source>Negative velocity, negative acceleration</source>
        <translation>Velocità negativa, accelerazione negativa</translation>
    </message>
    <message>
        <source>Tell which way something moves from which way its velocity changes.</source>
        <translation>Distinguere il verso del moto dal verso in cui varia la velocità.</translation>
    </message>
    <message>
        <source>• Step through the run, watching the two arrows.
• Find a moment when they point the same way, and one when they do not.
• Make a run that has a negative velocity and is slowing down.</source>
        <translation>• Segui la prova passo passo, osservando i due vettori.
• Trova un istante in cui hanno lo stesso verso e uno in cui hanno versi opposti.
• Crea una prova in cui la velocità è negativa e il corpo rallenta.</translation>
    </message>
    <message>
        <source>The ball starts at {v0} with an acceleration of {a}. When does it turn back?</source>
        <translation>La palla parte a {v0} con un’accelerazione di {a}. In quale istante inverte il moto?</translation>
    </message>
    <message>
        <source>What is its velocity after 5 s? Mind the sign.</source>
        <translation>Qual è la sua velocità dopo 5 s? Attenzione al segno.</translation>
    </message>
    <message>
        <source>What is its acceleration at the moment when it turns?</source>
        <translation>Qual è la sua accelerazione nell’istante in cui inverte il moto?</translation>
    </message>
    <message>
        <source>Does a negative acceleration always mean slowing down? Explain.</source>
        <translation>Un’accelerazione negativa significa sempre che il corpo rallenta? Spiega.</translation>
    </message>
    <message>
        <source>Distance and displacement</source>
        <translation>Distanza percorsa e spostamento</translation>
    </message>
    <message>
        <source>Tell how far you walked from how far you got.</source>
        <translation>Distinguere quanta strada hai fatto da quanto ti sei allontanato dalla partenza.</translation>
    </message>
    <message>
        <source>• Play the walk and compare the two readouts.
• Then drag the blue markers on the velocity chart to measure its area.
• Drag a corner of the graph so that the walk ends where it began.</source>
        <translation>• Avvia la passeggiata e confronta i due valori mostrati.
• Poi trascina gli indicatori blu sul grafico della velocità per misurarne l’area.
• Trascina un vertice del grafico in modo che la passeggiata finisca dove è iniziata.</translation>
    </message>
    <message>
        <source>You walk, wait and walk back: {stages}. What distance do you cover?</source>
        <translation>Cammini, aspetti e torni indietro: {stages}. Qual è la distanza percorsa?</translation>
    </message>
    <message>
        <source>What is your displacement at the end?</source>
        <translation>Qual è il tuo spostamento alla fine?</translation>
    </message>
    <message>
        <source>What is your average speed over the whole walk?</source>
        <translation>Qual è la tua velocità scalare media sull’intera passeggiata?</translation>
    </message>
    <message>
        <source>What is your average velocity?</source>
        <translation>Qual è la tua velocità media?</translation>
    </message>
    <message>
        <source>Reaction time and braking</source>
        <translation>Tempo di reazione e frenata</translation>
    </message>
    <message>
        <source>Find out why twice the speed needs much more than twice the road.</source>
        <translation>Scoprire perché a velocità doppia serve molto più del doppio dello spazio per fermarsi.</translation>
    </message>
    <message>
        <source>• Play the run. Where on the tape does the driver start to brake?
• Keep the run, then double the start velocity.
• Try a tired driver, with a reaction time of 1.5 s.</source>
        <translation>• Avvia la prova. In quale punto del nastro il conducente inizia a frenare?
• Conserva la prova, poi raddoppia la velocità iniziale.
• Immagina un conducente stanco: porta il tempo di reazione a 1,5 s.</translation>
    </message>
    <message>
        <source>A car travels at {v0}, and its driver takes {delay} to react. How far does it go in that time?</source>
        <translation>Un’auto viaggia a {v0} e il conducente impiega {delay} a reagire. Quanto spazio percorre l’auto in questo tempo?</translation>
    </message>
    <message>
        <source>The brakes give {a}. What is the braking distance?</source>
        <translation>I freni danno un’accelerazione di {a}. Qual è lo spazio di frenata?</translation>
    </message>
    <message>
        <source>What is the braking distance from {v0}?</source>
        <translation>Qual è lo spazio di frenata se l’auto viaggia a {v0}?</translation>
    </message>
    <message>
        <source>Which part of the stopping distance grows faster with speed, and why?</source>
        <translation>Quale parte dello spazio di arresto cresce di più con la velocità, e perché?</translation>
    </message>
    <message>
        <source>Free fall: measuring g</source>
        <translation>Caduta libera: misurare g</translation>
    </message>
    <message>
        <source>Measure gravity from a tape, as in the laboratory.</source>
        <translation>Misurare l’accelerazione di gravità da un nastro, come in laboratorio.</translation>
    </message>
    <message>
        <source>• This may not be the Earth, and the gravity slider is hidden.
• Play the fall, then press Measure… and read the positions.
• Work out the gaps, and from them the acceleration.</source>
        <translation>• Forse non siamo sulla Terra, e il cursore della gravità è nascosto.
• Avvia la caduta, poi premi Misura… e leggi le posizioni.
• Calcola i tratti e, da questi, l’accelerazione.</translation>
    </message>
    <message>
        <source>How far has the jumper fallen after 0.2 s?</source>
        <translation>Di quanto è caduto il saltatore dopo 0,2 s?</translation>
    </message>
    <message>
        <source>How fast is the jumper falling at that moment?</source>
        <translation>Qual è il modulo della sua velocità in quell’istante?</translation>
    </message>
    <message>
        <source>How large is g here?</source>
        <translation>Quanto vale g qui?</translation>
    </message>
    <message>
        <source>The top of a jump</source>
        <translation>Il punto più alto di un salto</translation>
    </message>
    <message>
        <source>Discover what is zero at the highest point, and what is not.</source>
        <translation>Scoprire che cosa è zero nel punto più alto, e che cosa no.</translation>
    </message>
    <message>
        <source>• Press Page Down to stop exactly at the top. Which arrow is left?
• Compare the tape going up with the tape coming down.
• Press Predict and sketch the velocity.</source>
        <translation>• Premi Pag giù per fermarti esattamente nel punto più alto. Quale vettore rimane?
• Confronta il nastro della salita con quello della discesa.
• Premi Prevedi e disegna il grafico della velocità.</translation>
    </message>
    <message>
        <source>The jumper takes off at {v0} under a gravity of {gravity}. When is the top reached?</source>
        <translation>Il saltatore si stacca da terra a {v0}, con una gravità di {gravity}. Dopo quanto tempo raggiunge il punto più alto?</translation>
    </message>
    <message>
        <source>What is the velocity there?</source>
        <translation>Qual è la velocità in quel punto?</translation>
    </message>
    <message>
        <source>What is the acceleration there? Up is positive.</source>
        <translation>Qual è l’accelerazione in quel punto? L’asse è orientato verso l’alto.</translation>
    </message>
    <message>
        <source>How high is the top?</source>
        <translation>Qual è l’altezza massima?</translation>
    </message>
    <message>
        <source>Dropped against thrown level</source>
        <translation>Caduta e lancio orizzontale</translation>
    </message>
    <message>
        <source>See that moving sideways does not change how something falls.</source>
        <translation>Vedere che il moto orizzontale non cambia il modo in cui un corpo cade.</translation>
    </message>
    <message>
        <source>• Play both balls and compare the heights of their dots.
• Throw faster. Which ball lands first now?
• Switch the tape between horizontal and vertical.</source>
        <translation>• Avvia la prova e confronta le altezze dei punti delle due palle.
• Aumenta la velocità di lancio. Ora quale palla atterra per prima?
• Passa dal nastro orizzontale a quello verticale.</translation>
    </message>
    <message>
        <source>A ball is dropped from {height} under a gravity of {gravity}. How long does it fall?</source>
        <translation>Una palla è lasciata cadere da {height}, con una gravità di {gravity}. Quanto dura la caduta?</translation>
    </message>
    <message>
        <source>Another is thrown level at {speed} from the same place. How long does that one fall?</source>
        <translation>Un’altra è lanciata in orizzontale a {speed} dallo stesso punto. Quanto dura la sua caduta?</translation>
    </message>
    <message>
        <source>How far away does it land?</source>
        <translation>A che distanza atterra?</translation>
    </message>
    <message>
        <source>Explain why the two times compare as they do.</source>
        <translation>Confronta i due tempi e spiega il risultato.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Lasciata cadere</translation>
    </message>
    <message>
        <source>30° against 60°</source>
        <translation>30° e 60° a confronto</translation>
    </message>
    <message>
        <source>Find two angles that land in the same place.</source>
        <translation>Trovare due angoli di lancio che danno la stessa gittata.</translation>
    </message>
    <message>
        <source>• Play both throws. Which lands first? Which goes higher?
• Try other pairs of angles that add up to 90°.
• Which angle throws farthest?</source>
        <translation>• Avvia i due lanci. Quale palla atterra per prima? Quale sale più in alto?
• Prova altre coppie di angoli la cui somma è 90°.
• Con quale angolo si arriva più lontano?</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed} and {angle}. What is its range?</source>
        <translation>Una palla è lanciata a {speed} con un angolo di {angle}. Qual è la sua gittata?</translation>
    </message>
    <message>
        <source>What is the range at {angle}?</source>
        <translation>Qual è la gittata con un angolo di {angle}?</translation>
    </message>
    <message>
        <source>How long does that throw stay in the air?</source>
        <translation>Qual è il tempo di volo di questo lancio?</translation>
    </message>
    <message>
        <source>A goalkeeper wants the ball to arrive quickly. Which angle is better, and why?</source>
        <translation>Un portiere vuole che la palla arrivi presto. Quale angolo conviene, e perché?</translation>
    </message>
    <message>
        <source>Moon against Earth</source>
        <translation>Luna e Terra a confronto</translation>
    </message>
    <message>
        <source>See how the same jump changes when gravity does.</source>
        <translation>Vedere come cambia lo stesso salto al variare della gravità.</translation>
    </message>
    <message>
        <source>• Play the jump on the Moon beside the one on Earth.
• Compare the slopes of the two velocity graphs.
• Try Mars and Jupiter.</source>
        <translation>• Avvia il salto sulla Luna accanto a quello sulla Terra.
• Confronta le pendenze dei due grafici della velocità.
• Prova con Marte e Giove.</translation>
    </message>
    <message>
        <source>You take off at {v0} on Earth, where g is {gravity}. How high do you rise?</source>
        <translation>Salti a {v0} sulla Terra, dove g vale {gravity}. Che altezza raggiungi?</translation>
    </message>
    <message>
        <source>How high do you rise on the Moon, where g is {gravity}?</source>
        <translation>Che altezza raggiungi sulla Luna, dove g vale {gravity}?</translation>
    </message>
    <message>
        <source>How long does the jump on the Moon last?</source>
        <translation>Quanto dura il salto sulla Luna?</translation>
    </message>
    <message>
        <source>At what speed do you land on the Moon?</source>
        <translation>Qual è il modulo della tua velocità quando tocchi il suolo lunare?</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>Una palla che rimbalza</translation>
    </message>
    <message>
        <source>Follow the velocity and the energy from bounce to bounce.</source>
        <translation>Seguire la velocità e l’energia da un rimbalzo all’altro.</translation>
    </message>
    <message>
        <source>• Step from event to event with Page Down.
• Watch the total energy. When does it change?
• Set the restitution to 1, then to 0.5.</source>
        <translation>• Passa da un evento all’altro con Pag giù.
• Osserva l’energia totale. Quando cambia?
• Imposta la restituzione a 1, poi a 0,5.</translation>
    </message>
    <message>
        <source>A ball is dropped from {y0}. When does it first hit the floor?</source>
        <translation>Una palla è lasciata cadere da {y0}. Dopo quanto tempo tocca il pavimento la prima volta?</translation>
    </message>
    <message>
        <source>It keeps {restitution} of its speed. How fast does it leave the floor?</source>
        <translation>Nell’urto il modulo della velocità si moltiplica per {restitution}. Con che velocità la palla riparte dal pavimento?</translation>
    </message>
    <message>
        <source>How high does it then rise?</source>
        <translation>Che altezza raggiunge poi?</translation>
    </message>
    <message>
        <source>Where does the lost energy go?</source>
        <translation>Dove va a finire l’energia persa?</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>Pesante e leggero a confronto</translation>
    </message>
    <message>
        <source>Test whether heavy things fall faster, with air and without.</source>
        <translation>Verificare se i corpi pesanti cadono più in fretta, con e senza aria.</translation>
    </message>
    <message>
        <source>• Both balls are the same size. Play the drop: there is air.
• Set Air resistance to None and change the mass.
• Put the air back and drop from a lower height.</source>
        <translation>• Le due palle hanno le stesse dimensioni. Avvia la caduta: c’è l’aria.
• Imposta «Attrito dell’aria» su «No» e cambia la massa.
• Rimetti l’aria e falle cadere da un’altezza minore.</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take to fall {height}?</source>
        <translation>Senza aria, quanto tempo impiega una palla di {mass} a cadere da {height}?</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take?</source>
        <translation>Senza aria, quanto tempo impiega una palla di {mass}?</translation>
    </message>
    <message>
        <source>With air, how long does that light ball take? Time it on the stage.</source>
        <translation>Con l’aria, quanto tempo impiega questa palla leggera? Misuralo nella scena.</translation>
    </message>
    <message>
        <source>Why does air matter more to the light ball?</source>
        <translation>Perché l’aria conta di più per la palla leggera?</translation>
    </message>
    <message>
        <source>Heavy, 4 kg</source>
        <translation>Pesante, 4 kg</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Velocità limite</translation>
    </message>
    <message>
        <source>Watch the acceleration fade as drag grows to match the weight.</source>
        <translation>Osservare che l’accelerazione si annulla man mano che l’attrito dell’aria arriva a equilibrare il peso.</translation>
    </message>
    <message>
        <source>• Play at 5× and watch the acceleration arrow.
• Open a parachute: set the diameter to 7 m.
• Double the mass. Does the terminal velocity double?</source>
        <translation>• Avvia a 5× e osserva il vettore accelerazione.
• Apri un paracadute: imposta il diametro a 7 m.
• Raddoppia la massa. La velocità limite raddoppia?</translation>
    </message>
    <message>
        <source>A skydiver of {mass} steps out at {height}. What is the acceleration at the very start? Up is positive.</source>
        <translation>Un paracadutista di {mass} si lascia cadere da {height}. Qual è l’accelerazione nell’istante iniziale? L’asse è orientato verso l’alto.</translation>
    </message>
    <message>
        <source>What speed does the skydiver settle at?</source>
        <translation>Su quale valore si stabilizza il modulo della sua velocità?</translation>
    </message>
    <message>
        <source>What is the terminal velocity under a parachute {diameter} across?</source>
        <translation>Qual è la velocità limite con un paracadute di {diameter} di diametro?</translation>
    </message>
    <message>
        <source>What can you say about the forces once the speed is steady?</source>
        <translation>Che cosa puoi dire delle forze quando la velocità è diventata costante?</translation>
    </message>
    <message>
        <source>Why Pong speeds up</source>
        <translation>Perché Pong accelera</translation>
    </message>
    <message>
        <source>See a small gain on every hit grow into a large one.</source>
        <translation>Vedere come un piccolo aumento a ogni colpo diventa un grande aumento.</translation>
    </message>
    <message>
        <source>• Play, and watch the steps in the velocity graph. Are they all the same height?
• Set the gain to 1, then to 1.3.
• Raise the speed cap. What happens to the time between hits?</source>
        <translation>• Avvia e osserva i gradini nel grafico della velocità. Hanno tutti la stessa altezza?
• Imposta il fattore per colpo a 1, poi a 1,3.
• Aumenta la velocità massima. Che cosa succede al tempo tra un colpo e l’altro?</translation>
    </message>
    <message>
        <source>The ball is served at {speed}, and each hit multiplies that by {gain}. How fast is it after the first hit?</source>
        <translation>La palla è battuta a {speed} e ogni colpo moltiplica questo valore per {gain}. Qual è il modulo della velocità dopo il primo colpo?</translation>
    </message>
    <message>
        <source>It starts in the middle of a court {width} wide. When is that first hit?</source>
        <translation>La palla parte dal centro di un campo largo {width}. Dopo quanto tempo avviene il primo colpo?</translation>
    </message>
    <message>
        <source>How fast is it after 15 s?</source>
        <translation>Qual è il modulo della velocità dopo 15 s?</translation>
    </message>
    <message>
        <source>Why does the game need a speed cap?</source>
        <translation>Perché il gioco ha bisogno di una velocità massima?</translation>
    </message>
    <message>
        <source>Why a game’s jump falls short</source>
        <translation>Perché nei videogiochi il salto è più basso</translation>
    </message>
    <message>
        <source>Compare true motion with a game that moves once a frame.</source>
        <translation>Confrontare il moto vero con quello di un gioco, che avanza un fotogramma alla volta.</translation>
    </message>
    <message>
        <source>• The square is a game’s jumper. Press Page Down to stop at the top, and compare the two.
• Lower the frame rate to 10 Hz, then raise it to 120 Hz.
• Look at the square’s velocity graph.</source>
        <translation>• Il quadrato è il saltatore di un gioco. Premi Pag giù per fermarti nel punto più alto e confronta i due.
• Abbassa la frequenza dei fotogrammi a 10 Hz, poi alzala a 120 Hz.
• Osserva il grafico della velocità del quadrato.</translation>
    </message>
    <message>
        <source>A jumper takes off at {v0} under a gravity of {gravity}. Work out the height of the true top, to three decimals.</source>
        <translation>Un saltatore si stacca da terra a {v0}, con una gravità di {gravity}. Calcola la vera altezza massima, con tre decimali.</translation>
    </message>
    <message>
        <source>How high does the game’s jumper get, at {frame_rate}? Give three decimals.</source>
        <translation>Che altezza raggiunge il saltatore del gioco, a {frame_rate}? Rispondi con tre decimali.</translation>
    </message>
    <message>
        <source>The game changes the velocity first and then moves. Why does that make it fall short?</source>
        <translation>Il gioco prima cambia la velocità e poi sposta il corpo. Perché così il salto risulta più basso?</translation>
    </message>
    <message>
        <source>Look up the planets. Which has the nearest value of g?</source>
        <translation>Cerca i dati dei pianeti. Quale ha il valore di g più vicino?</translation>
    </message>
</context>
<context>
    <name>ModelListing</name>
    <message>
        <source>%1: %2. %3

</source>
        <translation>%1: %2. %3

</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>MEANING</source>
        <translation>SIGNIFICATO</translation>
    </message>
    <message>
        <source>UNIT</source>
        <translation>UNITÀ</translation>
    </message>
    <message>
        <source>DEFAULT</source>
        <translation>PREDEFINITO</translation>
    </message>
    <message>
        <source>ALLOWED</source>
        <translation>AMMESSI</translation>
    </message>
    <message>
        <source>PRESET</source>
        <translation>ESEMPIO</translation>
    </message>
    <message>
        <source>VALUES</source>
        <translation>VALORI</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>i valori predefiniti</translation>
    </message>
    <message>
        <source>up to 50 of SECONDS:ACCELERATION or SECONDS@VELOCITY</source>
        <translation>fino a 50 SECONDI:ACCELERAZIONE o SECONDI@VELOCITÀ</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>da %1 a %2</translation>
    </message>
    <message>
        <source>%1; with %3, 0 to %2</source>
        <translation>%1; con %3, da 0 a %2</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>da 0 a %1</translation>
    </message>
    <message>
        <source>; %1 %2</source>
        <translation>; %1 %2</translation>
    </message>
</context>
<context>
    <name>Moment</name>
    <message>
        <source>%1 %2</source>
        <comment>a quantity&apos;s name and its value</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>At %1: %2.</source>
        <translation>A %1: %2.</translation>
    </message>
    <message>
        <source>Over the run, %1 goes from %2 to %3, staying between %4 and %5.</source>
        <translation>Durante la prova, %1 va da %2 a %3, restando tra %4 e %5.</translation>
    </message>
    <message>
        <source>■ The twin moves once a frame, as a game does.</source>
        <translation>■ Il gemello avanza un fotogramma alla volta, come in un gioco.</translation>
    </message>
    <message>
        <source>■ The twin is now at %1 = %2.</source>
        <translation>■ Il gemello ora è in %1 = %2.</translation>
    </message>
    <message>
        <source>■ The twin blows up: this drag needs a higher frame rate.</source>
        <translation>■ Il gemello impazzisce: con questo attrito servono più fotogrammi al secondo.</translation>
    </message>
    <message>
        <source>■ The twin is up to %1 off.</source>
        <translation>■ Il gemello sbaglia al massimo di %1.</translation>
    </message>
    <message>
        <source>It peaks at %1, not %2.</source>
        <translation>Sale fino a %1 anziché a %2.</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>Attuale: %1</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Prova %1: %2</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Cartella</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Sconosciuto</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>%1 (Δx %2, Δy %3)</source>
        <translation>%1 (Δx %2, Δy %3)</translation>
    </message>
</context>
<context>
    <name>Sketch</name>
    <message>
        <source>time (s)</source>
        <translation>tempo (s)</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>1 dot in %1 shown</source>
        <translation>mostrato 1 punto su %1</translation>
    </message>
</context>
<context>
    <name>ToolNotes</name>
    <message>
        <source>Chord: Δ%1 / Δ&lt;i&gt;t&lt;/i&gt; = %2 / %3 = &lt;b&gt;%4&lt;/b&gt;</source>
        <translation>Secante: Δ%1 / Δ&lt;i&gt;t&lt;/i&gt; = %2 / %3 = &lt;b&gt;%4&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: displacement &lt;b&gt;%2&lt;/b&gt;, distance &lt;b&gt;%3&lt;/b&gt;</source>
        <translation>Area sotto %1: spostamento &lt;b&gt;%2&lt;/b&gt;, distanza percorsa &lt;b&gt;%3&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</source>
        <translation>Area sotto %1: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: %2, and %3 in impacts (%4): Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</source>
        <translation>Area sotto %1: %2, più %3 negli urti (%4): Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</translation>
    </message>
    <message>
        <source>This chart is hidden, because it would give away a value that you are to find.</source>
        <translation>Questo grafico è nascosto perché svelerebbe un valore che devi trovare.</translation>
    </message>
</context>
<context>
    <name>WorkPdf</name>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nome: %1</translation>
    </message>
    <message>
        <source>Throws at a target</source>
        <translation>Lanci al bersaglio</translation>
    </message>
    <message>
        <source>Target at %1: %2</source>
        <translation>Bersaglio a %1: %2</translation>
    </message>
    <message>
        <source>Questions: %1 of %2 right</source>
        <translation>Risposte giuste: %1 su %2</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Domande</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Nessuna risposta</translation>
    </message>
    <message>
        <source>%1 · not checked</source>
        <translation>%1 · non verificata</translation>
    </message>
    <message>
        <source>right</source>
        <translation>giusta</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>sbagliata</translation>
    </message>
    <message>
        <source>tries: %1</source>
        <translation>tentativi: %1</translation>
    </message>
    <message>
        <source>looked at the answer</source>
        <translation>ha guardato la risposta</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Previsione: %1</translation>
    </message>
    <message>
        <source>Score %1%. %2</source>
        <translation>Punteggio %1%. %2</translation>
    </message>
    <message>
        <source>Not yet played.</source>
        <translation>Non ancora verificata.</translation>
    </message>
    <message>
        <source>right for earlier values</source>
        <translation>giusta con valori precedenti</translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message>
        <source>Uneven times</source>
        <translation>Tempi irregolari</translation>
    </message>
    <message>
        <source>These methods need points at equal intervals. Use the fit in the main window instead.</source>
        <translation>Questi metodi richiedono punti a intervalli di tempo uguali. Usa invece l’interpolazione nella finestra principale.</translation>
    </message>
    <message>
        <source>Too few dots</source>
        <translation>Troppo pochi punti</translation>
    </message>
    <message>
        <source>An acceleration needs two gaps, which take %1 dots. From the first counted dot, this strip has %2.</source>
        <translation>Per l’accelerazione servono due tratti, cioè %1 punti. A partire dal primo punto contato, questa striscia ne ha %2.</translation>
    </message>
    <message>
        <source>Count fewer dots to a gap, start earlier, or choose a faster timer.</source>
        <translation>Conta meno punti per tratto, inizia prima o scegli un marcatempo più rapido.</translation>
    </message>
    <message>
        <source>Time for each gap</source>
        <translation>Durata di ogni tratto</translation>
    </message>
    <message>
        <source>By successive differences</source>
        <translation>Con le differenze successive</translation>
    </message>
    <message>
        <source>By successive differences, without the middle gap</source>
        <translation>Con le differenze successive, senza il tratto centrale</translation>
    </message>
    <message>
        <source>From the slope of the velocities at the dots</source>
        <translation>Dalla pendenza delle velocità nei punti</translation>
    </message>
    <message>
        <source>A slope needs three gaps.</source>
        <translation>Per la pendenza servono tre tratti.</translation>
    </message>
    <message>
        <source>Means: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s, &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</source>
        <translation>Medie: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s, &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</translation>
    </message>
    <message>
        <source>Positive is to the right.</source>
        <translation>Verso positivo: a destra.</translation>
    </message>
    <message>
        <source>Positive is to the left.</source>
        <translation>Verso positivo: a sinistra.</translation>
    </message>
    <message>
        <source>Positive is upwards.</source>
        <translation>Verso positivo: in alto.</translation>
    </message>
    <message>
        <source>Positive is downwards.</source>
        <translation>Verso positivo: in basso.</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Valore vero</translation>
    </message>
    <message>
        <source>True average (the acceleration changes)</source>
        <translation>Valore medio vero (l’accelerazione varia)</translation>
    </message>
</context>
<context>
    <name>WorksheetPdf</name>
    <message>
        <source>%1 · Version %2</source>
        <translation>%1 · Versione %2</translation>
    </message>
    <message>
        <source>%1 · Answer key · Seed %2</source>
        <translation>%1 · Soluzioni · Seme %2</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluzioni</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Nome: %1   Data: %2</translation>
    </message>
    <message>
        <source>Measure the numbered dots and fill in the table</source>
        <translation>Misura la posizione dei punti numerati e completa la tabella</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Domande</translation>
    </message>
    <message>
        <source>The set-up</source>
        <translation>I dati</translation>
    </message>
    <message>
        <source>Things to try in Kinetape</source>
        <translation>Da provare in Kinetape</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>verso destra</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>verso sinistra</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>verso l’alto</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>verso il basso</translation>
    </message>
    <message>
        <source>Ticker tape, true size</source>
        <translation>Nastro del marcatempo, a grandezza naturale</translation>
    </message>
    <message>
        <source>Ticker tape, scale 1 : %1 (1 cm on the paper is %1 cm of motion)</source>
        <translation>Nastro del marcatempo, scala 1 : %1 (1 cm sul foglio vale %1 cm reali)</translation>
    </message>
    <message>
        <source>The body moved %1, and the timer made %2 dots a second.</source>
        <translation>Il corpo si è mosso %1 e il marcatempo ha segnato %2 punti al secondo.</translation>
    </message>
    <message>
        <source>Each strip carries on from the mark at the end of the one above.</source>
        <translation>Ogni striscia riprende dal segno alla fine di quella sopra.</translation>
    </message>
    <message>
        <source>This bar must measure 10 cm. If not, print again at actual size.</source>
        <translation>Questa barra deve misurare 10 cm. Altrimenti ristampa a dimensioni effettive.</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tempo (s)</translation>
    </message>
    <message>
        <source>On the paper (cm)</source>
        <translation>Sul foglio (cm)</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>Posizione (m)</translation>
    </message>
    <message>
        <source>Gap (m)</source>
        <translation>Tratto (m)</translation>
    </message>
    <message>
        <source>Velocity in gap (m/s)</source>
        <translation>Vel. nel tratto (m/s)</translation>
    </message>
    <message>
        <source>Choose the scales and draw the graphs</source>
        <translation>Scegli le scale e disegna i grafici</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Velocità (m/s)</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versione %1</translation>
    </message>
    <message>
        <source>in words</source>
        <translation>risposta aperta</translation>
    </message>
    <message>
        <source>does not happen in this run</source>
        <translation>non accade in questa prova</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswerEditor</name>
    <message>
        <source>Gap number</source>
        <translation>Numero del tratto</translation>
    </message>
    <message>
        <source>In words, not marked</source>
        <translation>Aperta, non valutata</translation>
    </message>
    <message>
        <source>A result or a parameter</source>
        <translation>Un risultato o un parametro</translation>
    </message>
    <message>
        <source>A result of the frame-by-frame twin</source>
        <translation>Un risultato del gemello a fotogrammi</translation>
    </message>
    <message>
        <source>A value at a time</source>
        <translation>Un valore in un istante</translation>
    </message>
    <message>
        <source>A value at an event</source>
        <translation>Un valore in un evento</translation>
    </message>
    <message>
        <source>The time when a value is reached</source>
        <translation>L’istante in cui si raggiunge un valore</translation>
    </message>
    <message>
        <source>A gap on the tape</source>
        <translation>Un tratto del nastro</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Tipo di risposta</translation>
    </message>
    <message>
        <source>Subject of the answer</source>
        <translation>Oggetto della risposta</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswersPanel</name>
    <message>
        <source>Results (after the questions)</source>
        <translation>Risultati (dopo le domande)</translation>
    </message>
    <message>
        <source>Results (hidden)</source>
        <translation>Risultati (nascosti)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Risultati</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchControls</name>
    <message>
        <source>Motion</source>
        <translation>Moto</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Orizzontale</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Verticale</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Striscia</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Marcatempo</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>Punti per tratto</translation>
    </message>
    <message>
        <source>Dots skipped</source>
        <translation>Punti saltati</translation>
    </message>
    <message>
        <source>Most gaps</source>
        <translation>Max tratti</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Reading error</source>
        <translation>Errore di lettura</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>±%1 mm</source>
        <translation>±%1 mm</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Corpo</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTable</name>
    <message>
        <source>Measurements</source>
        <translation>Misure</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>punto</translation>
    </message>
    <message>
        <source>t
(s)</source>
        <translation>t
(s)</translation>
    </message>
    <message>
        <source>position
(%1)</source>
        <translation>posizione
(%1)</translation>
    </message>
    <message>
        <source>gap
(%1)</source>
        <translation>tratto
(%1)</translation>
    </message>
    <message>
        <source>average
velocity
(%1)</source>
        <translation>velocità
media
(%1)</translation>
    </message>
    <message>
        <source>velocity
at dot
(%1)</source>
        <translation>velocità
nel punto
(%1)</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTape</name>
    <message>
        <source>Tape and ruler</source>
        <translation>Nastro e righello</translation>
    </message>
    <message>
        <source>The table lists the counted dots. Up and Down zoom; Left and Right slide the tape.</source>
        <translation>La tabella elenca i punti contati. Su e Giù regolano lo zoom; Sinistra e Destra fanno scorrere il nastro.</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchWindow</name>
    <message>
        <source>Tape Bench</source>
        <translation>Banco di misura</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Misure</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Cut into strips</source>
        <translation>Tagliato a strisce</translation>
    </message>
    <message>
        <source>Click a dot to count from it. Scroll to zoom in to the millimetres.</source>
        <translation>Fai clic su un punto per contare da lì. Con la rotellina vedi i millimetri.</translation>
    </message>
    <message>
        <source>Tape bench</source>
        <translation>Banco di misura</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Riduci</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Inquadra</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Svolgimento</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Nascondi risposte</translation>
    </message>
    <message>
        <source>Reveal answers</source>
        <translation>Mostra risposte</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accelerazione</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>Esporta la tabella</translation>
    </message>
    <message>
        <source>tape</source>
        <translation>nastro</translation>
    </message>
    <message>
        <source>CSV with a decimal point (*.csv)</source>
        <translation>CSV con punto decimale (*.csv)</translation>
    </message>
    <message>
        <source>CSV with a decimal comma (*.csv)</source>
        <translation>CSV con virgola decimale (*.csv)</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartPane</name>
    <message>
        <source>Position Chart</source>
        <translation>Grafico della posizione</translation>
    </message>
    <message>
        <source>Velocity Chart</source>
        <translation>Grafico della velocità</translation>
    </message>
    <message>
        <source>Acceleration Chart</source>
        <translation>Grafico dell’accelerazione</translation>
    </message>
    <message>
        <source>Energy Chart</source>
        <translation>Grafico dell’energia</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>Posizione (m)</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Velocità (m/s)</translation>
    </message>
    <message>
        <source>Acceleration (m/s²)</source>
        <translation>Accelerazione (m/s²)</translation>
    </message>
    <message>
        <source>Energy (J) of %1 kg</source>
        <translation>Energia (J) di %1 kg</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Grafico: %1</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>pendenza</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartsCard</name>
    <message>
        <source>Time (s)</source>
        <translation>Tempo (s)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
</context>
<context>
    <name>kinetape::Commands</name>
    <message>
        <source>&amp;Velocity Arrow</source>
        <translation>Vettore &amp;velocità</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocità</translation>
    </message>
    <message>
        <source>&amp;Acceleration Arrow</source>
        <translation>Vettore &amp;accelerazione</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accelerazione</translation>
    </message>
    <message>
        <source>&amp;Components</source>
        <translation>&amp;Componenti</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>Traiett&amp;oria</translation>
    </message>
    <message>
        <source>Dots of A&amp;ll Passes</source>
        <translation>Punti di &amp;tutti i passaggi</translation>
    </message>
    <message>
        <source>P&amp;osition Chart</source>
        <translation>&amp;Grafico della posizione</translation>
    </message>
    <message>
        <source>Acc&amp;eleration Chart</source>
        <translation>Gra&amp;fico dell’accelerazione</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>Velocità sca&amp;lare</translation>
    </message>
    <message>
        <source>&amp;Displacement</source>
        <translation>&amp;Spostamento</translation>
    </message>
    <message>
        <source>Dista&amp;nce</source>
        <translation>&amp;Distanza percorsa</translation>
    </message>
    <message>
        <source>Ener&amp;gy Chart</source>
        <translation>Grafico dell’&amp;energia</translation>
    </message>
    <message>
        <source>Tan&amp;gent</source>
        <translation>Ta&amp;ngente</translation>
    </message>
    <message>
        <source>&amp;Chord</source>
        <translation>&amp;Secante</translation>
    </message>
    <message>
        <source>&amp;Area</source>
        <translation>&amp;Area</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Righello</translation>
    </message>
    <message>
        <source>Frame-by-Frame T&amp;win</source>
        <translation>&amp;Gemello a fotogrammi</translation>
    </message>
    <message>
        <source>Path &amp;without Air</source>
        <translation>Traiettoria sen&amp;za aria</translation>
    </message>
    <message>
        <source>&amp;Hide Answers</source>
        <translation>&amp;Nascondi risposte</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Nascondi risposte</translation>
    </message>
    <message>
        <source>&amp;Import Measurements…</source>
        <translation>&amp;Importa misure…</translation>
    </message>
    <message>
        <source>&amp;Paste Measurements…</source>
        <translation>&amp;Incolla misure…</translation>
    </message>
    <message>
        <source>T&amp;ype In a Tape…</source>
        <translation>&amp;Digita un nastro…</translation>
    </message>
    <message>
        <source>Fit the &amp;Measurements</source>
        <translation>&amp;Interpola le misure</translation>
    </message>
    <message>
        <source>&amp;New Lesson…</source>
        <translation>&amp;Nuova lezione…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Apri…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salva &amp;con nome…</translation>
    </message>
    <message>
        <source>&amp;Edit Lesson…</source>
        <translation>&amp;Modifica lezione…</translation>
    </message>
    <message>
        <source>&amp;Clear Answers and Sketches</source>
        <translation>&amp;Cancella risposte e disegni</translation>
    </message>
    <message>
        <source>Export &amp;My Work…</source>
        <translation>Esporta il mio &amp;lavoro…</translation>
    </message>
    <message>
        <source>Export my work</source>
        <translation>Esporta il mio lavoro</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>Sc&amp;heda di lavoro…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>P&amp;revedi</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>&amp;Presenta</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>Esporta CS&amp;V…</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Esporta CSV</translation>
    </message>
    <message>
        <source>&amp;Restore Defaults</source>
        <translation>Ripristina i &amp;valori predefiniti</translation>
    </message>
    <message>
        <source>&amp;Keep This Run</source>
        <translation>Conserva la &amp;prova</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Conserva la prova</translation>
    </message>
    <message>
        <source>Remove &amp;All Kept Runs</source>
        <translation>Rimuovi &amp;tutte le prove conservate</translation>
    </message>
    <message>
        <source>Tape &amp;Bench…</source>
        <translation>&amp;Banco di misura…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Misura…</translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation>&amp;Cerca un valore</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tabella…</translation>
    </message>
    <message>
        <source>&amp;Fit the Whole Run</source>
        <translation>In&amp;quadra tutta la prova</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Inquadra</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Rid&amp;uci</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>Torna all’&amp;inizio</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>Vai alla &amp;fine</translation>
    </message>
    <message>
        <source>One Dot &amp;Back</source>
        <translation>Un punto in&amp;dietro</translation>
    </message>
    <message>
        <source>One Dot &amp;On</source>
        <translation>Un punto a&amp;vanti</translation>
    </message>
    <message>
        <source>P&amp;revious Event</source>
        <translation>&amp;Evento precedente</translation>
    </message>
    <message>
        <source>&amp;Next Event</source>
        <translation>Evento &amp;successivo</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Ciclo</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuale</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Scorciatoie da tastiera</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Avvia</translation>
    </message>
    <message>
        <source>Keep this run to compare with the next</source>
        <translation>Conserva questa prova per confrontarla con la prossima</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to keep another.</source>
        <translation>Ci sono già dieci prove conservate. Rimuovine una per conservarne un’altra.</translation>
    </message>
    <message>
        <source>C&amp;lose Lesson</source>
        <translation>C&amp;hiudi lezione</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>Chiudi lezione</translation>
    </message>
</context>
<context>
    <name>kinetape::ExportDialog</name>
    <message>
        <source>Export CSV</source>
        <translation>Esporta CSV</translation>
    </message>
    <message>
        <source>The ticker’s (%1 Hz)</source>
        <translation>Del marcatempo (%1 Hz)</translation>
    </message>
    <message>
        <source>Another rate</source>
        <translation>Altra frequenza</translation>
    </message>
    <message>
        <source>Decimal point (1.5), commas between cells</source>
        <translation>Punto decimale (1.5), virgola tra le celle</translation>
    </message>
    <message>
        <source>Decimal comma (1,5), semicolons between cells</source>
        <translation>Virgola decimale (1,5), punto e virgola tra le celle</translation>
    </message>
    <message>
        <source>This run and the kept runs on show</source>
        <translation>Questa prova e quelle conservate visibili</translation>
    </message>
    <message>
        <source>This run only</source>
        <translation>Solo questa prova</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Scegli…</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>Frequenza (Hz)</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Avanzamento dell’esportazione</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Prove</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Frequenza</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Numeri</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>File CSV (*.csv)</translation>
    </message>
    <message>
        <source>The rate</source>
        <translation>La frequenza</translation>
    </message>
    <message>
        <source>%L1 rows of time, position, velocity, acceleration, speed and distance.</source>
        <translation>Righe: %L1, con tempo, posizione, velocità, accelerazione, velocità scalare e distanza percorsa.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>L’esportazione è stata annullata.</translation>
    </message>
    <message>
        <source>The measured points</source>
        <translation>I punti misurati</translation>
    </message>
    <message>
        <source>The measured points, and %1 Hz for other runs</source>
        <translation>I punti misurati, e %1 Hz per le altre prove</translation>
    </message>
    <message>
        <source>Answers are hidden, so the rows stop at the playhead.</source>
        <translation>Le risposte sono nascoste, perciò le righe si fermano all’istante attuale.</translation>
    </message>
    <message>
        <source>Cells that would give away what you are to find are left empty.</source>
        <translation>Le celle che svelerebbero ciò che devi trovare restano vuote.</translation>
    </message>
</context>
<context>
    <name>kinetape::FinderBar</name>
    <message>
        <source>%1 to %2</source>
        <translation>da %1 a %2</translation>
    </message>
    <message>
        <source>When does</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>reach</source>
        <comment>as in: When does height reach 5 m</comment>
        <translation>raggiunge</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Quantity to find</source>
        <translation>Grandezza da cercare</translation>
    </message>
    <message>
        <source>Times found</source>
        <translation>Istanti trovati</translation>
    </message>
    <message>
        <source>Value to find</source>
        <translation>Valore da cercare</translation>
    </message>
    <message>
        <source>Answers are hidden.</source>
        <translation>Le risposte sono nascoste.</translation>
    </message>
    <message>
        <source>Type a value.</source>
        <translation>Scrivi un valore.</translation>
    </message>
    <message>
        <source>Never, in this run.</source>
        <translation>Mai, in questa prova.</translation>
    </message>
    <message>
        <source>The first %L1 times:</source>
        <translation>Le prime %L1 volte:</translation>
    </message>
    <message>
        <source>Once:</source>
        <translation>Una volta:</translation>
    </message>
    <message>
        <source>%L1 times:</source>
        <translation>%L1 volte:</translation>
    </message>
</context>
<context>
    <name>kinetape::FitPanel</name>
    <message>
        <source>Parabola</source>
        <translation>Parabola</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Retta</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>Interpolazione</translation>
    </message>
    <message>
        <source>Set the model to this fit</source>
        <translation>Applica al modello</translation>
    </message>
    <message>
        <source>Residuals (mm)</source>
        <translation>Residui (mm)</translation>
    </message>
    <message>
        <source>This stretch has too few points. A parabola needs 4, and a straight line 3.</source>
        <translation>In questo intervallo i punti sono troppo pochi. Ne servono 4 per una parabola e 3 per una retta.</translation>
    </message>
    <message>
        <source>%L1 points. At &lt;i&gt;t&lt;/i&gt; = %2 s:</source>
        <translation>%L1 punti. Per &lt;i&gt;t&lt;/i&gt; = %2 s:</translation>
    </message>
    <message>
        <source>Correct the tape…</source>
        <translation>Correggi il nastro…</translation>
    </message>
    <message>
        <source>The run that is fitted</source>
        <translation>La prova interpolata</translation>
    </message>
</context>
<context>
    <name>kinetape::GameScreen</name>
    <message>
        <source>Study this run</source>
        <translation>Studia la prova</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>Pausa (P)</translation>
    </message>
    <message>
        <source>Play (P)</source>
        <translation>Gioca (P)</translation>
    </message>
    <message>
        <source>Restart (R)</source>
        <translation>Ricomincia (R)</translation>
    </message>
    <message>
        <source>Ticker trail</source>
        <translation>Scia di punti</translation>
    </message>
    <message>
        <source>Velocity chart</source>
        <translation>Grafico velocità</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partita finita</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>Inizia (Spazio)</translation>
    </message>
    <message>
        <source>Play again (Enter)</source>
        <translation>Gioca ancora (Invio)</translation>
    </message>
    <message>
        <source>Go on (Space)</source>
        <translation>Riprendi (Spazio)</translation>
    </message>
</context>
<context>
    <name>kinetape::HelpWindow</name>
    <message>
        <source>The manual is in English.</source>
        <translation>Il manuale è in inglese.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Pagina</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Nessun risultato.</translation>
    </message>
</context>
<context>
    <name>kinetape::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Importa %1</translation>
    </message>
    <message>
        <source>The rows of the table</source>
        <translation>Le righe della tabella</translation>
    </message>
</context>
<context>
    <name>kinetape::Importer</name>
    <message>
        <source>Import Measurements</source>
        <translation>Importa misure</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tabella incollata</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Lettura della tabella…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tabelle (%1);;Tutti i file (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::JourneyGraph</name>
    <message>
        <source>Velocity graph of the stages</source>
        <translation>Grafico della velocità nelle fasi</translation>
    </message>
    <message>
        <source>The fields below give each stage.</source>
        <translation>I campi qui sotto descrivono ogni fase.</translation>
    </message>
</context>
<context>
    <name>kinetape::KeptBar</name>
    <message>
        <source>All</source>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>All kept runs</source>
        <translation>Tutte le prove conservate</translation>
    </message>
    <message>
        <source>Run %1, hidden: %2</source>
        <translation>Prova %1, nascosta: %2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Prova %1: %2</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>R&amp;inomina…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostra</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Nascondi</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Rimuovi</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>Rinomina la prova</translation>
    </message>
    <message>
        <source>Name (leave it empty to name the run by what differs)</source>
        <translation>Nome (se vuoto, la prova prende il nome da ciò che la distingue)</translation>
    </message>
</context>
<context>
    <name>kinetape::LegsEditor</name>
    <message>
        <source>Add a stage</source>
        <translation>Aggiungi fase</translation>
    </message>
    <message>
        <source>Stage %1: duration (s)</source>
        <translation>Fase %1: durata (s)</translation>
    </message>
    <message>
        <source>Stage %1: velocity (m/s)</source>
        <translation>Fase %1: velocità (m/s)</translation>
    </message>
    <message>
        <source>Stage %1: acceleration (m/s²)</source>
        <translation>Fase %1: accelerazione (m/s²)</translation>
    </message>
    <message>
        <source>Give stage %1 an acceleration instead</source>
        <translation>Dai invece un’accelerazione alla fase %1</translation>
    </message>
    <message>
        <source>Give stage %1 a steady velocity instead</source>
        <translation>Dai invece una velocità costante alla fase %1</translation>
    </message>
    <message>
        <source>Remove stage %1</source>
        <translation>Rimuovi la fase %1</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonEditor</name>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Istruzioni</translation>
    </message>
    <message>
        <source>What the student can change</source>
        <translation>Che cosa può cambiare lo studente</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Domande</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>Modifica lezione</translation>
    </message>
    <message>
        <source>Set the values, the kept runs and what is shown in the main window. Locks are lifted while this is open.</source>
        <translation>Imposta nella finestra principale i valori, le prove conservate e ciò che è visibile. Finché questa finestra è aperta, i blocchi sono sospesi.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libero</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloccato</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Nascosto</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonFiles</name>
    <message>
        <source>Save your work on “%1”?</source>
        <translation>Vuoi salvare il lavoro su «%1»?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>Vuoi salvare il lavoro?</translation>
    </message>
    <message>
        <source>Lessons and tables (*.kinetape %1);;All files (*)</source>
        <translation>Lezioni e tabelle (*.kinetape %1);;Tutti i file (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonSaver</name>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>Salva la lezione</translation>
    </message>
    <message>
        <source>Kinetape lessons (*.kinetape)</source>
        <translation>Lezioni di Kinetape (*.kinetape)</translation>
    </message>
    <message>
        <source>“%1” has changed since you opened or saved it. Somebody else’s work may be in it, and would be lost if you replace it.</source>
        <translation>«%1» è cambiato da quando lo hai aperto o salvato. Potrebbe contenere il lavoro di qualcun altro, che andrà perso se lo sostituisci.</translation>
    </message>
    <message>
        <source>Save Under Another Name…</source>
        <translation>Salva con un altro nome…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
</context>
<context>
    <name>kinetape::LiveChart</name>
    <message>
        <source>Chart: Velocity (m/s)</source>
        <translation>Grafico: Velocità (m/s)</translation>
    </message>
    <message>
        <source>m/s, over the last 6 s</source>
        <translation>m/s, negli ultimi 6 s</translation>
    </message>
</context>
<context>
    <name>kinetape::MeasurementForm</name>
    <message>
        <source>Use these points</source>
        <translation>Usa questi punti</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Scegli…</translation>
    </message>
</context>
<context>
    <name>kinetape::MenuBar</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;About Kinetape</source>
        <translation>&amp;Informazioni su Kinetape</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>Save &amp;Picture</source>
        <translation>Salva i&amp;mmagine</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>&amp;Copia immagine</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Strumenti</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Riproduzione</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Giochi</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Apri &amp;recenti</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ancora nessuno</translation>
    </message>
    <message>
        <source>&amp;Whole Figure</source>
        <translation>&amp;Figura intera</translation>
    </message>
    <message>
        <source>&amp;Stage</source>
        <translation>&amp;Scena</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lezioni</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Te&amp;ma</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Come il &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Chiaro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>Sc&amp;uro</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Li&amp;ngua</translation>
    </message>
    <message>
        <source>About Kinetape</source>
        <translation>Informazioni su Kinetape</translation>
    </message>
    <message>
        <source>Kinetape %1

Motion, solved exactly and shown on ticker tape.

Made with Qt and Qt Charts, whose licence is the GNU GPL, version 3. The translations were written by a language model.</source>
        <translation>Kinetape %1

Il moto, risolto in modo esatto e mostrato sul nastro del marcatempo.

Realizzato con Qt e Qt Charts, la cui licenza è la GNU GPL, versione 3. Le traduzioni sono state scritte da un modello linguistico.</translation>
    </message>
</context>
<context>
    <name>kinetape::Narrator</name>
    <message>
        <source>%1 at %2</source>
        <comment>an event and its time</comment>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>an event and the state then</comment>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>kinetape::ParameterRow</name>
    <message>
        <source>%1 (locked)</source>
        <translation>%1 (bloccato)</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Da %1 a %2.</translation>
    </message>
</context>
<context>
    <name>kinetape::PredictCard</name>
    <message>
        <source>Throw %1: %2</source>
        <translation>Lancio %1: %2</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prevedi</translation>
    </message>
    <message>
        <source>Choose the launch that lands on the target.</source>
        <translation>Scegli il lancio che colpisce il bersaglio.</translation>
    </message>
    <message>
        <source>Watch the motion, then draw its graph.</source>
        <translation>Osserva il moto, poi disegna il suo grafico.</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Nuovo bersaglio</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lancia</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Vedi la risposta</translation>
    </message>
    <message>
        <source>What to predict</source>
        <translation>Che cosa prevedere</translation>
    </message>
    <message>
        <source>Hit a target</source>
        <translation>Tiro a segno</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>kinetape::Presentation</name>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>Esci (Esc)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modello</translation>
    </message>
    <message>
        <source>&amp;Sliders</source>
        <translation>&amp;Cursori</translation>
    </message>
    <message>
        <source>Ticker &amp;Tape</source>
        <translation>&amp;Nastro</translation>
    </message>
    <message>
        <source>&amp;Questions and Results</source>
        <translation>&amp;Domande e risultati</translation>
    </message>
</context>
<context>
    <name>kinetape::PreviewRows</name>
    <message>
        <source>Column</source>
        <translation>Colonna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Riga</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Stato</translation>
    </message>
</context>
<context>
    <name>kinetape::Printing</name>
    <message>
        <source>Save Picture</source>
        <translation>Salva immagine</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Immagine PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Disegno SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export My Work</source>
        <translation>Esporta il mio lavoro</translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation>Salva la scheda di lavoro</translation>
    </message>
    <message>
        <source>%1 worksheet</source>
        <translation>Scheda %1</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionView</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Domanda %1 di %2</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Domanda precedente</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Domanda successiva</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>La tua risposta</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Verifica</translation>
    </message>
    <message>
        <source>Set up this run</source>
        <translation>Imposta la prova</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostra la risposta</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>In questa prova non accade.</translation>
    </message>
    <message>
        <source>✓ Right: %1.</source>
        <translation>✓ Giusto: %1.</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ Giusto.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La risposta è %1.</translation>
    </message>
    <message>
        <source>✗ Not yet. Try again.</source>
        <translation>✗ Non ancora. Riprova.</translation>
    </message>
    <message>
        <source>Right so far: %1 of %2</source>
        <translation>Risposte giuste: %1 su %2</translation>
    </message>
    <message>
        <source>That was right for the earlier values.</source>
        <translation>Era giusto con i valori precedenti.</translation>
    </message>
    <message>
        <source>✗ Not yet. The question is about another run: press Set up this run.</source>
        <translation>✗ Non ancora. La domanda riguarda un’altra prova: premi Imposta la prova.</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionsEditor</name>
    <message>
        <source>Add a question</source>
        <translation>Aggiungi domanda</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Sposta su</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Sposta giù</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Domanda</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Testo della domanda</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Domande</translation>
    </message>
    <message>
        <source>Keep its values when the sliders move</source>
        <translation>Mantieni i valori se si muovono i cursori</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Risposta: %1</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>In questa prova non accade.</translation>
    </message>
    <message>
        <source>Write %1 for those values with their units, so that each worksheet has its own.</source>
        <translation>Scrivi %1 al posto di quei valori e delle loro unità, così ogni scheda avrà i suoi.</translation>
    </message>
</context>
<context>
    <name>kinetape::ReadoutRow</name>
    <message>
        <source>Readings</source>
        <translation>Letture</translation>
    </message>
</context>
<context>
    <name>kinetape::Recovery</name>
    <message>
        <source>You left unsaved work on another computer. Open that work here?</source>
        <translation>Hai lasciato del lavoro non salvato su un altro computer. Vuoi aprirlo qui?</translation>
    </message>
    <message>
        <source>You left unsaved work on “%1” on another computer. Open that work here?</source>
        <translation>Su un altro computer hai lasciato del lavoro non salvato su «%1». Vuoi aprirlo qui?</translation>
    </message>
    <message>
        <source>Kinetape closed before your work was saved. Open that work?</source>
        <translation>Kinetape si è chiuso prima che il tuo lavoro fosse salvato. Vuoi riaprire quel lavoro?</translation>
    </message>
    <message>
        <source>Kinetape closed before your work on “%1” was saved. Open that work?</source>
        <translation>Kinetape si è chiuso prima che il tuo lavoro su «%1» fosse salvato. Vuoi riaprire quel lavoro?</translation>
    </message>
</context>
<context>
    <name>kinetape::RunRows</name>
    <message>
        <source>event</source>
        <translation>evento</translation>
    </message>
    <message>
        <source>%1 before
(%2)</source>
        <translation>%1 prima
(%2)</translation>
    </message>
    <message>
        <source>%1 after
(%2)</source>
        <translation>%1 dopo
(%2)</translation>
    </message>
</context>
<context>
    <name>kinetape::Sidebar</name>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
    <message>
        <source>Values and results</source>
        <translation>Valori e risultati</translation>
    </message>
</context>
<context>
    <name>kinetape::SketchPad</name>
    <message>
        <source>Sketch pad</source>
        <translation>Area di disegno</translation>
    </message>
    <message>
        <source>Arrows move the pen; Enter draws to it.</source>
        <translation>Le frecce spostano la penna; Invio traccia fin lì.</translation>
    </message>
    <message>
        <source>Drawn.</source>
        <translation>Tracciato.</translation>
    </message>
    <message>
        <source>The pen is at %1 and %2.</source>
        <translation>La penna è a %1 e %2.</translation>
    </message>
</context>
<context>
    <name>kinetape::StageSwitches</name>
    <message>
        <source>Arrows and path</source>
        <translation>Vettori e traiettoria</translation>
    </message>
</context>
<context>
    <name>kinetape::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Scena</translation>
    </message>
    <message>
        <source>The ruler reads %1.</source>
        <translation>Il righello segna %1.</translation>
    </message>
</context>
<context>
    <name>kinetape::StripChart</name>
    <message>
        <source>Strips of tape, side by side</source>
        <translation>Strisce di nastro affiancate</translation>
    </message>
    <message>
        <source>length (%1)</source>
        <translation>lunghezza (%1)</translation>
    </message>
    <message>
        <source>t (s)</source>
        <translation>t (s)</translation>
    </message>
    <message>
        <source>velocity (%1)</source>
        <translation>velocità (%1)</translation>
    </message>
    <message>
        <source>Each strip is as long as one gap in the table.</source>
        <translation>Ogni striscia è lunga quanto un tratto della tabella.</translation>
    </message>
</context>
<context>
    <name>kinetape::TableWindow</name>
    <message>
        <source>Table</source>
        <translation>Tabella</translation>
    </message>
    <message>
        <source>Table of the run</source>
        <translation>Tabella della prova</translation>
    </message>
    <message>
        <source>Ticker dots</source>
        <translation>Punti del nastro</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventi</translation>
    </message>
    <message>
        <source>Select several rows to copy only those.</source>
        <translation>Seleziona più righe per copiare solo quelle.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copia</translation>
    </message>
    <message>
        <source>Measured points</source>
        <translation>Punti misurati</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeCard</name>
    <message>
        <source>Ticker tape</source>
        <translation>Nastro</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Orizzontale</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Verticale</translation>
    </message>
    <message>
        <source>a dot every %1</source>
        <translation>un punto ogni %1</translation>
    </message>
    <message>
        <source>measured points</source>
        <translation>punti misurati</translation>
    </message>
    <message>
        <source>1 in %1 shown</source>
        <translation>mostrato 1 su %1</translation>
    </message>
    <message>
        <source>up is to the right</source>
        <translation>l’alto è a destra</translation>
    </message>
    <message>
        <source>scroll for more strips</source>
        <translation>scorri per altre strisce</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeDialog</name>
    <message>
        <source>Type In a Tape</source>
        <translation>Digita un nastro</translation>
    </message>
    <message>
        <source>The numbers are</source>
        <translation>I numeri sono</translation>
    </message>
    <message>
        <source>positions of the dots</source>
        <translation>posizioni dei punti</translation>
    </message>
    <message>
        <source>gaps between the dots</source>
        <translation>tratti tra i punti</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Marcatempo</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>Punti per tratto</translation>
    </message>
    <message>
        <source>Numbers from the tape</source>
        <translation>Numeri letti sul nastro</translation>
    </message>
    <message>
        <source>Type the numbers, with spaces or new lines between them.</source>
        <translation>Scrivi i numeri, separandoli con spazi o andando a capo.</translation>
    </message>
    <message>
        <source>Paper tape</source>
        <translation>Nastro di carta</translation>
    </message>
    <message>
        <source>%1 dots, %2 s apart.</source>
        <translation>Punti: %1, uno ogni %2 s.</translation>
    </message>
    <message>
        <source>Throw away the numbers that you typed?</source>
        <translation>Vuoi scartare i numeri che hai scritto?</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeView</name>
    <message>
        <source>Ticker tape</source>
        <translation>Nastro del marcatempo</translation>
    </message>
    <message>
        <source>Time: %1
Position: %2
%3</source>
        <translation>Tempo: %1
Posizione: %2
%3</translation>
    </message>
    <message>
        <source>Gap from the dot before: %1</source>
        <translation>Tratto dal punto precedente: %1</translation>
    </message>
    <message>
        <source>First dot of this strip</source>
        <translation>Primo punto di questa striscia</translation>
    </message>
</context>
<context>
    <name>kinetape::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Linea del tempo</translation>
    </message>
    <message>
        <source>Left and Right step by a dot, and Page Up and Page Down by an event.</source>
        <translation>Sinistra e Destra spostano di un punto, Pag su e Pag giù di un evento.</translation>
    </message>
</context>
<context>
    <name>kinetape::TransportBar</name>
    <message>
        <source>Playback speed</source>
        <translation>Velocità di riproduzione</translation>
    </message>
</context>
<context>
    <name>kinetape::TwinBar</name>
    <message>
        <source>The twin</source>
        <translation>Il gemello</translation>
    </message>
</context>
<context>
    <name>kinetape::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Scheda di lavoro</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versioni</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Each version has its own numbers, and the same seed gives the same ones again. The answer key comes last.</source>
        <translation>Ogni versione ha i suoi numeri, e lo stesso seme dà sempre gli stessi. Le soluzioni sono in fondo.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluzioni</translation>
    </message>
</context>
<context>
    <name>kinetape::Workspace</name>
    <message>
        <source>Space plays, Left and Right step, Tab moves on, and F1 opens the help.</source>
        <translation>Spazio riproduce, Sinistra e Destra avanzano di un passo, Tab passa oltre e F1 apre la guida.</translation>
    </message>
</context>
</TS>
