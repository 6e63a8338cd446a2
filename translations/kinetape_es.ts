<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>ColumnChoices</name>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Columna %1: %2</translation>
    </message>
    <message>
        <source>Pixels in one metre</source>
        <translation>Píxeles por metro</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>Columna de tiempo</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Unidad de tiempo</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Cronovibrador</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Horizontal, x</source>
        <translation>Horizontal, x</translation>
    </message>
    <message>
        <source>Vertical, y</source>
        <translation>Vertical, y</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Unidad de %1</translation>
    </message>
    <message>
        <source>Origin of %1</source>
        <translation>Origen de %1</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Invertir %1</translation>
    </message>
    <message>
        <source>zero at</source>
        <translation>cero en</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unidad</translation>
    </message>
    <message>
        <source>None: a timer</source>
        <translation>Cronovibrador</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Choose its unit, or type how long one is, as in 1/30 s.</source>
        <translation>Elige su unidad, o escribe cuánto dura una, por ejemplo 1/30 s.</translation>
    </message>
    <message>
        <source>Choose its unit, or type how much one is, as in 0.75 m.</source>
        <translation>Elige su unidad, o escribe cuánto vale una, por ejemplo 0.75 m.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 The options here are: %2.</source>
        <translation>%1 Aquí las opciones son: %2.</translation>
    </message>
    <message>
        <source>“%1” is one word too many. Each value needs its own --set, as in --set speed=20 --set angle=30.</source>
        <translation>Sobra «%1». Cada valor necesita su propio --set, como en --set speed=20 --set angle=30.</translation>
    </message>
    <message>
        <source>Name a .kinetape lesson, or a model: %1.</source>
        <translation>Indica una lección .kinetape o un modelo: %1.</translation>
    </message>
    <message>
        <source>Name the file to write, with -o FILE.</source>
        <translation>Indica el archivo de salida con -o FILE.</translation>
    </message>
    <message>
        <source>Name the file of measurements to fit.</source>
        <translation>Indica el archivo de mediciones que quieres ajustar.</translation>
    </message>
    <message>
        <source>--from %1 contradicts --to %2, which is earlier.</source>
        <translation>--from %1 contradice a --to %2, que es anterior.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be one of: %3.</source>
        <translation>%1 no puede ser «%2». Los valores posibles son: %3.</translation>
    </message>
    <message>
        <source>Cannot fit “%1”: %2</source>
        <translation>No se puede ajustar «%1»: %2</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so seconds were assumed.</source>
        <translation>La columna %1 no tiene una unidad conocida; se supone que son segundos.</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so metres were assumed.</source>
        <translation>La columna %1 no tiene una unidad conocida; se supone que son metros.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a model. The commands are: %2. The models are: %3.</source>
        <translation>«%1» no es un comando ni un modelo. Los comandos son: %2. Los modelos son: %3.</translation>
    </message>
    <message>
        <source>--size cannot be “%1”. Write WIDTHxHEIGHT, as in 1600x900.</source>
        <translation>--size no puede ser «%1». Escribe ANCHOxALTO, como en 1600x900.</translation>
    </message>
    <message>
        <source>--game cannot be used with --present or --play.</source>
        <translation>--game no se puede usar con --present ni con --play.</translation>
    </message>
    <message>
        <source>--set cannot be used with a table of measurements.</source>
        <translation>--set no se puede usar con una tabla de mediciones.</translation>
    </message>
    <message>
        <source>“%1” must end in .pdf.</source>
        <translation>«%1» debe terminar en .pdf.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>A rate of %1 Hz would give %2 rows, and the limit is 50 million. Lower the rate or shorten the duration.</source>
        <translation>Una frecuencia de %1 Hz daría %2 filas, y el límite es de 50 millones. Reduce la frecuencia o la duración.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 debe ser un texto entre comillas.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 debe ser true o false.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 debe ser una lista entre [ ].</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 debe ser un objeto entre { }.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys here are: %2.</source>
        <translation>No se reconoce la clave «%1». Aquí las claves son: %2.</translation>
    </message>
    <message>
        <source>%1 must be a number or text in quotes.</source>
        <translation>%1 debe ser un número o un texto entre comillas.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 500 MB.</source>
        <translation>Supera el límite de 500 MB.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>No se puede abrir «%1»: %2</translation>
    </message>
    <message>
        <source>The lesson would be larger than the limit of 500 MB. Remove some of its text.</source>
        <translation>La lección superaría el límite de 500 MB. Quita parte de su texto.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Está vacío.</translation>
    </message>
    <message>
        <source>It is damaged, or is not JSON saved as UTF-8: %1, near line %2.</source>
        <translation>Está dañado o no es JSON guardado en UTF-8: %1, cerca de la línea %2.</translation>
    </message>
    <message>
        <source>It has %1 kept runs, and the limit is 10.</source>
        <translation>Tiene %1 ensayos conservados, y el límite es 10.</translation>
    </message>
    <message>
        <source>%1 must have 121 entries, each a number or null.</source>
        <translation>%1 debe tener 121 elementos, y cada uno debe ser un número o null.</translation>
    </message>
    <message>
        <source>It has format %1, from a newer Kinetape. This one reads up to format %2.</source>
        <translation>Tiene el formato %1, de un Kinetape más reciente. Este lee hasta el formato %2.</translation>
    </message>
    <message>
        <source>It is not a lesson: it has no “%1” key.</source>
        <translation>No es una lección: le falta la clave «%1».</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>No se puede escribir «%1»: %2.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>salida estándar</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>Hay datos dañados en %1.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Peloteo</translation>
    </message>
    <message>
        <source>Red wins, %1 to %2.</source>
        <translation>Gana el rojo, %1 a %2.</translation>
    </message>
    <message>
        <source>Blue wins, %1 to %2.</source>
        <translation>Gana el azul, %1 a %2.</translation>
    </message>
    <message>
        <source>Space serves towards the marker</source>
        <translation>Pulsa Espacio para sacar hacia la marca</translation>
    </message>
    <message>
        <source>Pong for two</source>
        <translation>Pong para dos</translation>
    </message>
    <message>
        <source>Red moves with W and S, and blue with the mouse or the Up and Down keys. Space serves towards the circling marker, and C puts the ball back in the centre.
The first to 7 wins.</source>
        <translation>El rojo se mueve con W y S, y el azul con el ratón o las teclas Arriba y Abajo. Espacio saca hacia la marca que gira y C devuelve la pelota al centro.
Gana quien llegue primero a 7.</translation>
    </message>
    <message>
        <source>Longest rally</source>
        <translation>Peloteo más largo</translation>
    </message>
    <message>
        <source>Serve speed</source>
        <translation>Rapidez de saque</translation>
    </message>
    <message>
        <source>How fast the ball sets off.</source>
        <translation>La rapidez con la que sale la pelota.</translation>
    </message>
    <message>
        <source>Gain per hit</source>
        <translation>Factor por golpe</translation>
    </message>
    <message>
        <source>Each hit multiplies the speed by this: above 1 it grows, and below 1 it shrinks.</source>
        <translation>Cada golpe multiplica la rapidez por este número: si es mayor que 1, aumenta; si es menor, disminuye.</translation>
    </message>
    <message>
        <source>Speed cap</source>
        <translation>Tope de rapidez</translation>
    </message>
    <message>
        <source>No hit makes the ball faster than this along x or y.</source>
        <translation>Ningún golpe hace que la pelota supere esta rapidez en x o en y.</translation>
    </message>
    <message>
        <source>Paddle speed</source>
        <translation>Rapidez de paleta</translation>
    </message>
    <message>
        <source>The fastest that either paddle can move.</source>
        <translation>La rapidez máxima de cada paleta.</translation>
    </message>
    <message>
        <source>Paddle length</source>
        <translation>Largo de paleta</translation>
    </message>
    <message>
        <source>A longer paddle makes the ball easier to hit.</source>
        <translation>Con una paleta más larga es más fácil golpear la pelota.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Pisos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Tu puntuación: %1</translation>
    </message>
    <message>
        <source>FallDown</source>
        <translation>FallDown</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>How much speed a falling body gains in each second.</source>
        <translation>La rapidez que gana en cada segundo un cuerpo que cae.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitución</translation>
    </message>
    <message>
        <source>The share of its speed into a wall that the ball gets back: 1 is a perfect bounce, and 0 is none.</source>
        <translation>La fracción de su rapidez hacia la pared que recupera la pelota: con 1 el rebote es perfecto y con 0 no rebota.</translation>
    </message>
    <message>
        <source>Red line’s speed</source>
        <translation>Rapidez de la línea</translation>
    </message>
    <message>
        <source>How fast the red line comes down at the first level.</source>
        <translation>La rapidez con la que baja la línea roja en el primer nivel.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <translation>No existe el juego «%1». Los juegos son: %2.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Click or press Space to serve</source>
        <translation>Haz clic o pulsa Espacio para sacar</translation>
    </message>
    <message>
        <source>Pong against the computer</source>
        <translation>Pong contra la máquina</translation>
    </message>
    <message>
        <source>Move the blue paddle with the mouse, a finger or the Left and Right keys. Click or press Space to serve.
A hit off the middle of the paddle steers the ball.</source>
        <translation>Mueve la paleta azul con el ratón, el dedo o las teclas Izquierda y Derecha. Haz clic o pulsa Espacio para sacar.
Un golpe fuera del centro de la paleta desvía la pelota.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Desvío</translation>
    </message>
    <message>
        <source>How much sideways velocity a hit adds for each metre that it is off the middle of the paddle.</source>
        <translation>La velocidad lateral que añade un golpe por cada metro que se aleja del centro de la paleta.</translation>
    </message>
    <message>
        <source>Computer’s top speed</source>
        <translation>Rapidez del rival</translation>
    </message>
    <message>
        <source>The fastest that the computer can move its paddle.</source>
        <translation>La rapidez máxima con la que la máquina mueve su paleta.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Corredor</translation>
    </message>
    <message>
        <source>Jump with Space, the Up key or a click. Stay down for the birds.
A hit costs energy, and running out of energy costs a life.</source>
        <translation>Salta con Espacio, la tecla Arriba o un clic. No saltes cuando pasen los pájaros.
Cada choque te quita energía; si se agota, pierdes una vida.</translation>
    </message>
    <message>
        <source>Take-off velocity</source>
        <translation>Velocidad de salto</translation>
    </message>
    <message>
        <source>The velocity on leaving the ground. Positive is upwards.</source>
        <translation>La velocidad al dejar el suelo. Es positiva hacia arriba.</translation>
    </message>
    <message>
        <source>The answer “%1” is not understood. Write the id of a result or a parameter, or a form such as “vy at 1.5”, “t at apex”, “t when y = 5”, “gap 3” or “twin highest_point”.</source>
        <translation>No se entiende la respuesta «%1». Escribe el id de un resultado o de un parámetro, o una expresión como «vy at 1.5», «t at apex», «t when y = 5», «gap 3» o «twin highest_point».</translation>
    </message>
    <message>
        <source>A hit!</source>
        <translation>¡En el blanco!</translation>
    </message>
    <message>
        <source>%1 m short.</source>
        <translation>Faltaron %1 m.</translation>
    </message>
    <message>
        <source>%1 m too far.</source>
        <translation>Sobraron %1 m.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>That is more scribble than graph. Draw one line, from left to right.</source>
        <translation>Eso es más un garabato que una gráfica. Dibuja una sola línea, de izquierda a derecha.</translation>
    </message>
    <message>
        <source>Part of the graph is missing. Draw all the way across.</source>
        <translation>Falta parte de la gráfica. Dibújala de lado a lado.</translation>
    </message>
    <message>
        <source>The right shape, but the true values are larger.</source>
        <translation>La forma es correcta, pero los valores reales son mayores.</translation>
    </message>
    <message>
        <source>The right shape, but the true values are smaller.</source>
        <translation>La forma es correcta, pero los valores reales son menores.</translation>
    </message>
    <message>
        <source>That is the shape.</source>
        <translation>Esa es la forma.</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is below zero.</source>
        <translation>El signo no es correcto: cerca de %1 s, la gráfica real está por debajo de cero.</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is above zero.</source>
        <translation>El signo no es correcto: cerca de %1 s, la gráfica real está por encima de cero.</translation>
    </message>
    <message>
        <source>You missed a sudden jump at %1 s.</source>
        <translation>Te falta un salto brusco a los %1 s.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is level.</source>
        <translation>La pendiente no es correcta: cerca de %1 s, la gráfica real es horizontal.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is steeper.</source>
        <translation>La pendiente no es correcta: cerca de %1 s, la gráfica real está más inclinada.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is less steep.</source>
        <translation>La pendiente no es correcta: cerca de %1 s, la gráfica real está menos inclinada.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is rising.</source>
        <translation>La pendiente no es correcta: cerca de %1 s, la gráfica real sube.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is falling.</source>
        <translation>La pendiente no es correcta: cerca de %1 s, la gráfica real baja.</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is lower than yours.</source>
        <translation>Cerca de %1 s, la gráfica real está por debajo de la tuya.</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is higher than yours.</source>
        <translation>Cerca de %1 s, la gráfica real está por encima de la tuya.</translation>
    </message>
    <message>
        <source>What is the average velocity from dot 0 to dot %1?</source>
        <translation>¿Cuál es la velocidad media entre el punto 0 y el punto %1?</translation>
    </message>
    <message>
        <source>Use the gaps up to dot %1 to find the acceleration along the tape.</source>
        <translation>Usa los tramos hasta el punto %1 para calcular la aceleración a lo largo de la cinta.</translation>
    </message>
    <message>
        <source>How do the gaps show that the acceleration is not steady?</source>
        <translation>¿Cómo se ve en los tramos que la aceleración no es constante?</translation>
    </message>
    <message>
        <source>This run makes no tape worth measuring: the body must move a millimetre or more, one way, for at least 0.02 s.</source>
        <translation>Este ensayo no da una cinta que se pueda medir: el cuerpo debe moverse un milímetro o más, en un solo sentido, durante al menos 0,02 s.</translation>
    </message>
    <message>
        <source>Only %1 different versions of this run could be made. Ask for fewer, or give the body a velocity, an acceleration or a height that is not zero.</source>
        <translation>Versiones distintas que se pudieron crear de este ensayo: solo %1. Pide menos, o dale al cuerpo una velocidad, una aceleración o una altura distinta de cero.</translation>
    </message>
    <message>
        <source>Thinking distance</source>
        <translation>Distancia de reacción</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>Distancia de frenado</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Distancia de detención</translation>
    </message>
    <message>
        <source>Final velocity</source>
        <translation>Velocidad final</translation>
    </message>
    <message>
        <source>While reacting, until an impact</source>
        <translation>Durante la reacción, hasta un choque</translation>
    </message>
    <message>
        <source>After reacting, until an impact</source>
        <translation>Tras la reacción, hasta un choque</translation>
    </message>
    <message>
        <source>While reacting</source>
        <translation>Durante la reacción</translation>
    </message>
    <message>
        <source>After reacting</source>
        <translation>Tras la reacción</translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation>MRUA</translation>
    </message>
    <message>
        <source>Velocity changes at a steady rate.</source>
        <translation>Movimiento rectilíneo uniformemente acelerado: la velocidad cambia a ritmo constante.</translation>
    </message>
    <message>
        <source>Start velocity</source>
        <translation>Velocidad inicial</translation>
    </message>
    <message>
        <source>The velocity at time zero. Negative is to the left.</source>
        <translation>La velocidad en el instante cero. Es negativa hacia la izquierda.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>How much the velocity changes in each second.</source>
        <translation>Cuánto cambia la velocidad en cada segundo.</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Tiempo de reacción</translation>
    </message>
    <message>
        <source>How long it is before the acceleration begins.</source>
        <translation>El tiempo que pasa hasta que empieza la aceleración.</translation>
    </message>
    <message>
        <source>At zero speed</source>
        <translation>Con rapidez cero</translation>
    </message>
    <message>
        <source>What a body does once it has slowed to a halt: go back, like a ball on a slope, or stay, like a car.</source>
        <translation>Qué hace el cuerpo tras frenar del todo: regresar, como una pelota en una rampa, o quedarse quieto, como un automóvil.</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Regreso</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parada</translation>
    </message>
    <message>
        <source>From rest</source>
        <translation>Desde el reposo</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>Cada vez más rápido</translation>
    </message>
    <message>
        <source>Slowing and turning back</source>
        <translation>Frena y regresa</translation>
    </message>
    <message>
        <source>Braking car</source>
        <translation>Automóvil que frena</translation>
    </message>
    <message>
        <source>Between walls</source>
        <translation>Entre paredes</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Resist. del aire</translation>
    </message>
    <message>
        <source>Whether the air holds the body back, with a force that grows with its speed (linear) or with its speed squared (quadratic).</source>
        <translation>La resistencia del aire frena el cuerpo con una fuerza proporcional a la rapidez (lineal) o a su cuadrado (cuadrática).</translation>
    </message>
    <message>
        <source>None</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Cuadrática</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>How much matter the body has. It changes the flight only if there is air.</source>
        <translation>La cantidad de materia del cuerpo. Solo influye en el vuelo si hay aire.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>The air’s force, in newtons, for each metre per second of speed.</source>
        <translation>La fuerza del aire, en newtons, por cada metro por segundo de rapidez.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diámetro</translation>
    </message>
    <message>
        <source>How wide the body is. A wider one meets more air.</source>
        <translation>El ancho del cuerpo. Cuanto más ancho, con más aire choca.</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coef. de arrastre</translation>
    </message>
    <message>
        <source>How much the body’s shape hinders the air. A smooth ball has about 0.5.</source>
        <translation>Cuánto se opone la forma del cuerpo al paso del aire. Para una pelota lisa vale cerca de 0,5.</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Densidad del aire</translation>
    </message>
    <message>
        <source>The mass of a cubic metre of the air. At sea level it is about 1.2 kg.</source>
        <translation>La masa de un metro cúbico de aire. Al nivel del mar es de unos 1,2 kg.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>The velocity of the air. Positive blows to the right.</source>
        <translation>La velocidad del aire. Si es positiva, sopla hacia la derecha.</translation>
    </message>
    <message>
        <source>Stops bouncing at</source>
        <translation>Deja de rebotar a los</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Each wall sends it back.</source>
        <translation>Cada pared devuelve la pelota.</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Velocidad x</translation>
    </message>
    <message>
        <source>The horizontal velocity at the start. Positive is to the right.</source>
        <translation>La velocidad horizontal inicial. Es positiva hacia la derecha.</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Velocidad y</translation>
    </message>
    <message>
        <source>The vertical velocity at the start. Positive is upwards.</source>
        <translation>La velocidad vertical inicial. Es positiva hacia arriba.</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <translation>Aceleración x</translation>
    </message>
    <message>
        <source>How much the horizontal velocity changes in each second.</source>
        <translation>Cuánto cambia la velocidad horizontal en cada segundo.</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <translation>Aceleración y</translation>
    </message>
    <message>
        <source>How much the vertical velocity changes in each second. Gravity on Earth is −9.81 m/s².</source>
        <translation>Cuánto cambia la velocidad vertical en cada segundo. La gravedad en la Tierra es −9,81 m/s².</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>Posición inicial x</translation>
    </message>
    <message>
        <source>How far from the left wall the body starts.</source>
        <translation>A qué distancia de la pared izquierda empieza el cuerpo.</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>Posición inicial y</translation>
    </message>
    <message>
        <source>How high above the ground the body starts.</source>
        <translation>A qué altura sobre el suelo empieza el cuerpo.</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>Ancho de la caja</translation>
    </message>
    <message>
        <source>The distance between the left and right walls.</source>
        <translation>La distancia entre las paredes izquierda y derecha.</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>Alto de la caja</translation>
    </message>
    <message>
        <source>The distance from the floor to the ceiling.</source>
        <translation>La distancia del suelo al techo.</translation>
    </message>
    <message>
        <source>Between two walls</source>
        <translation>Entre dos paredes</translation>
    </message>
    <message>
        <source>Dropped ball</source>
        <translation>Pelota que cae</translation>
    </message>
    <message>
        <source>Thrown in a box</source>
        <translation>Lanzada en una caja</translation>
    </message>
    <message>
        <source>Accelerating in a box</source>
        <translation>Acelerando en una caja</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>No existe el modelo «%1». Los modelos son: %2.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>The direction at the start: 0° is level and to the right, and 90° is straight up.</source>
        <translation>La dirección inicial: 0° es horizontal hacia la derecha y 90° es vertical hacia arriba.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How long the motion is followed.</source>
        <translation>Durante cuánto tiempo se observa el movimiento.</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Choques</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Distancia recorrida</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>Rapidez final</translation>
    </message>
    <message>
        <source>Until the first impact</source>
        <translation>Hasta el primer choque</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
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
        <translation>Júpiter</translation>
    </message>
    <message>
        <source>Longest duration</source>
        <translation>Duración máxima</translation>
    </message>
    <message>
        <source>The run ends after this long if the body has not landed.</source>
        <translation>El ensayo termina tras este tiempo si el cuerpo no ha llegado al suelo.</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Tiempo de vuelo</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Landing speed</source>
        <translation>Rapidez al aterrizar</translation>
    </message>
    <message>
        <source>Average velocity</source>
        <translation>Velocidad media</translation>
    </message>
    <message>
        <source>Average speed</source>
        <translation>Rapidez media</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Etapa %1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>The parts of the trip. Each lasts a time, with a steady acceleration (a) or a steady velocity (v).</source>
        <translation>Las partes del viaje. Cada una dura cierto tiempo, con aceleración constante (a) o velocidad constante (v).</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Viaje</translation>
    </message>
    <message>
        <source>A trip in stages. Drag the graph’s corners.</source>
        <translation>Un viaje por etapas. Arrastra los vértices de la gráfica.</translation>
    </message>
    <message>
        <source>Between two stops</source>
        <translation>Entre dos paradas</translation>
    </message>
    <message>
        <source>Walk and return</source>
        <translation>Paseo de ida y vuelta</translation>
    </message>
    <message>
        <source>Vertical jump</source>
        <translation>Salto vertical</translation>
    </message>
    <message>
        <source>Gravity pulls all the way, even at the top.</source>
        <translation>La gravedad actúa siempre, incluso en lo más alto.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Throw up</source>
        <translation>Tiro vertical</translation>
    </message>
    <message>
        <source>Drop from a tower</source>
        <translation>Caída desde una torre</translation>
    </message>
    <message>
        <source>The jumper is on the ground and not going up. Raise the take-off velocity or the height.</source>
        <translation>El saltador está en el suelo y no sube. Aumenta la velocidad de salto o la altura.</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Tus mediciones</translation>
    </message>
    <message>
        <source>Drag across the position chart to choose what is fitted.</source>
        <translation>Arrastra sobre la gráfica de posición para elegir qué parte se ajusta.</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, in time order, and this has %1.</source>
        <translation>Un ensayo necesita al menos 3 puntos, ordenados en el tiempo, y este tiene %1.</translation>
    </message>
    <message>
        <source>A position is over a million kilometres. Check the column and its unit.</source>
        <translation>Una posición supera el millón de kilómetros. Revisa la columna y su unidad.</translation>
    </message>
    <message>
        <source>The points span %1 s, and a run must last from 0.001 s to 3600 s. Check the unit of time.</source>
        <translation>Los puntos abarcan %1 s, y un ensayo debe durar entre 0,001 s y 3600 s. Revisa la unidad de tiempo.</translation>
    </message>
    <message>
        <source>This run passes the limit of 1,000,000 events after %1 s. Shorten the duration, or make the impacts less frequent.</source>
        <translation>Este ensayo supera el límite de un millón de eventos a los %1 s. Reduce la duración o haz que los choques sean menos frecuentes.</translation>
    </message>
    <message>
        <source>Pong bounce</source>
        <translation>Rebote Pong</translation>
    </message>
    <message>
        <source>Every hit multiplies the velocity.</source>
        <translation>Cada golpe multiplica la velocidad.</translation>
    </message>
    <message>
        <source>Court width</source>
        <translation>Ancho de la cancha</translation>
    </message>
    <message>
        <source>The distance between the two paddles.</source>
        <translation>La distancia entre las dos paletas.</translation>
    </message>
    <message>
        <source>Court height</source>
        <translation>Alto de la cancha</translation>
    </message>
    <message>
        <source>The distance between the top and bottom walls.</source>
        <translation>La distancia entre las paredes superior e inferior.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Up to the cap</source>
        <translation>Hasta el tope</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Rapidez inicial</translation>
    </message>
    <message>
        <source>How fast the body is moving as it is thrown.</source>
        <translation>La rapidez con la que se lanza el cuerpo.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Velocidad límite</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Tiro parabólico</translation>
    </message>
    <message>
        <source>Thrown, then left to gravity and the air.</source>
        <translation>Una vez lanzado, solo actúan la gravedad y el aire.</translation>
    </message>
    <message>
        <source>Level throw</source>
        <translation>Tiro horizontal</translation>
    </message>
    <message>
        <source>Off a cliff</source>
        <translation>Desde un acantilado</translation>
    </message>
    <message>
        <source>45°</source>
        <translation>45°</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Sin gravedad</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Pelota de béisbol</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>Pelota de ping-pong</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Paracaidista</translation>
    </message>
    <message>
        <source>It is on the ground and not going up, so it lands at once. Launch it upwards or raise the height.</source>
        <translation>Está en el suelo y no sube, así que aterriza de inmediato. Lánzalo hacia arriba o aumenta la altura.</translation>
    </message>
    <message>
        <source>At the playhead</source>
        <translation>En el instante actual</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Tu partida</translation>
    </message>
    <message>
        <source>What you just played, ready for every instrument. Choose a model above to leave it.</source>
        <translation>Lo que acabas de jugar, listo para todos los instrumentos. Para salir, elige un modelo arriba.</translation>
    </message>
    <message>
        <source>In stages, “%1” is neither SECONDS:ACCELERATION nor SECONDS@VELOCITY. Commas part the stages, so decimals take a point, as in 4:2.5,3@0.</source>
        <translation>En las etapas, «%1» no es SEGUNDOS:ACELERACIÓN ni SEGUNDOS@VELOCIDAD. Las comas separan las etapas, así que los decimales llevan punto, como en 4:2.5,3@0.</translation>
    </message>
    <message>
        <source>There are %1 stages, and the limit is 50.</source>
        <translation>Hay %1 etapas, y el límite es 50.</translation>
    </message>
    <message>
        <source>Stage %1 cannot have %2. It must be from %3 to %4.</source>
        <translation>La etapa %1 no admite %2. El valor debe estar entre %3 y %4.</translation>
    </message>
    <message>
        <source>The stages last %1 s together, and the limit is 3600 s.</source>
        <translation>Las etapas duran %1 s en total, y el límite es 3600 s.</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>Where the body is at time zero. Negative is to the left of the origin.</source>
        <translation>Dónde está el cuerpo en el instante cero. Es negativa a la izquierda del origen.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>What happens at the two ends of the track.</source>
        <translation>Qué ocurre en los dos extremos de la pista.</translation>
    </message>
    <message>
        <source>Track length</source>
        <translation>Largo de la pista</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Desplazamiento</translation>
    </message>
    <message>
        <source>Reaches a wall at</source>
        <translation>Llega a la pared a los</translation>
    </message>
    <message>
        <source>It starts at a wall and moves into it, so it stops at once. Move the start or reverse the velocity.</source>
        <translation>Empieza en una pared y va hacia ella, así que se detiene de inmediato. Cambia la posición inicial o invierte la velocidad.</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>MRU</translation>
    </message>
    <message>
        <source>Equal distances in equal times.</source>
        <translation>Movimiento rectilíneo uniforme: distancias iguales en tiempos iguales.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How far the body moves in each second. Negative is to the left.</source>
        <translation>Cuánto se desplaza el cuerpo en cada segundo. Es negativa hacia la izquierda.</translation>
    </message>
    <message>
        <source>Free run</source>
        <translation>Sin obstáculos</translation>
    </message>
    <message>
        <source>Stop at the wall</source>
        <translation>Parada en la pared</translation>
    </message>
    <message>
        <source>Moving backwards</source>
        <translation>Hacia atrás</translation>
    </message>
    <message>
        <source>“%1” has no value. Write ID=VALUE, as in duration=5.</source>
        <translation>«%1» no tiene valor. Escribe ID=VALUE, como en duration=5.</translation>
    </message>
    <message>
        <source>%1 has no parameter “%2”. Its parameters are: %3.</source>
        <translation>%1 no tiene el parámetro «%2». Sus parámetros son: %3.</translation>
    </message>
    <message>
        <source>A recorded game or a measurement cannot be changed.</source>
        <translation>No se puede modificar una partida grabada ni una medición.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a number from %3 to %4.</source>
        <translation>%1 no puede ser «%2». Debe ser un número entre %3 y %4.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a whole number from %3 to %4.</source>
        <translation>%1 no puede ser «%2». Debe ser un número entero entre %3 y %4.</translation>
    </message>
    <message>
        <source>%1 = %2 contradicts %3 = %4: %1 must be from 0 to %3.</source>
        <translation>%1 = %2 contradice a %3 = %4: %1 debe estar entre 0 y %3.</translation>
    </message>
    <message>
        <source>No column of numbers is called “%1”. The columns are: %2.</source>
        <translation>Ninguna columna de números se llama «%1». Las columnas son: %2.</translation>
    </message>
    <message>
        <source>Several columns are called “%1”, so give its number. The columns are: %2.</source>
        <translation>Varias columnas se llaman «%1», así que indica su número. Las columnas son: %2.</translation>
    </message>
    <message>
        <source>It is a picture, a video or a PDF. Export the measured numbers as CSV instead.</source>
        <translation>Es una imagen, un video o un PDF. Exporta los valores medidos como CSV.</translation>
    </message>
    <message>
        <source>It is another program’s own project file. Export the data from that program as CSV or text.</source>
        <translation>Es un archivo de proyecto de otro programa. Exporta los datos desde ese programa como CSV o texto.</translation>
    </message>
    <message>
        <source>It is not text. Export the table as CSV.</source>
        <translation>No es texto. Exporta la tabla como CSV.</translation>
    </message>
    <message>
        <source>It has no rows of numbers. A table needs a column of times and a column of positions.</source>
        <translation>No tiene filas de números. Una tabla necesita una columna de tiempos y otra de posiciones.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you are translating into, in that language.</extracomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>There is no language “%1”. The languages are: %2.</source>
        <translation>No existe el idioma «%1». Los idiomas son: %2.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>The time of the first marker on the charts.</source>
        <translation>El instante del primer marcador de las gráficas.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>The time of the second marker on the charts.</source>
        <translation>El instante del segundo marcador de las gráficas.</translation>
    </message>
    <message>
        <source>Ticker timer</source>
        <translation>Cronovibrador</translation>
    </message>
    <message>
        <source>How many dots the timer makes in each second.</source>
        <translation>Cuántos puntos marca el cronovibrador en cada segundo.</translation>
    </message>
    <message>
        <source>Your work could not be recovered after a crash, so save it often. %1</source>
        <translation>Tu trabajo no podría recuperarse tras un cierre inesperado, así que guárdalo a menudo. %1</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>How far a reply may be from the answer and still be right.</source>
        <translation>Cuánto puede alejarse una respuesta del valor exacto y seguir siendo correcta.</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to make room for the measurements.</source>
        <translation>Ya hay diez ensayos conservados. Quita uno para dejar espacio a las mediciones.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>No se puede leer «%1»: %2</translation>
    </message>
    <message>
        <source>Target at</source>
        <translation>Blanco a</translation>
    </message>
    <message>
        <source>How far from the launch the target lies.</source>
        <translation>La distancia del punto de lanzamiento al blanco.</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg or .pdf.</source>
        <translation>«%1» debe terminar en .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Fotogramas</translation>
    </message>
    <message>
        <source>How many steps the twin takes in each second. More steps make a smaller error.</source>
        <translation>Cuántos pasos da el gemelo en cada segundo. Con más pasos, el error es menor.</translation>
    </message>
    <message>
        <source>This choice holds until Kinetape closes. It cannot be remembered, because “%1” cannot be written.</source>
        <translation>Esta elección vale hasta que se cierre Kinetape. No se puede recordar porque no se puede escribir «%1».</translation>
    </message>
    <message>
        <source>Kinetape’s settings were damaged, so it has gone back to the usual ones. Your lessons are not affected. The old settings are in “%1”.</source>
        <translation>La configuración de Kinetape estaba dañada y se ha restablecido la predeterminada. Tus lecciones no se ven afectadas. La configuración anterior está en «%1».</translation>
    </message>
    <message>
        <source>Imagine a tape of the horizontal motion at %1, from the start.</source>
        <translation>Imagina una cinta del movimiento horizontal a %1, desde el inicio.</translation>
    </message>
    <message>
        <source>Imagine a tape of the vertical motion at %1, from the start.</source>
        <translation>Imagina una cinta del movimiento vertical a %1, desde el inicio.</translation>
    </message>
    <message>
        <source>This lesson does not let “%1” be changed.</source>
        <translation>Esta lección no permite cambiar «%1».</translation>
    </message>
    <message>
        <source>“%1” is the file being read, so it is not replaced. Choose another name.</source>
        <translation>«%1» es el archivo que se está leyendo, así que no se reemplaza. Elige otro nombre.</translation>
    </message>
    <message>
        <source>--%1 contradicts --%2. Give one or the other.</source>
        <translation>--%1 contradice a --%2. Indica solo una de las dos opciones.</translation>
    </message>
    <message>
        <source>Choose one with --sheet, or take every one with --sheet all.</source>
        <translation>Elige una con --sheet, o todas con --sheet all.</translation>
    </message>
    <message>
        <source>Say which with --layout columns or --layout rows.</source>
        <translation>Indícalo con --layout columns o --layout rows.</translation>
    </message>
    <message>
        <source>Give the file’s decimal mark with --decimal-point or --decimal-comma.</source>
        <translation>Indica el separador decimal del archivo con --decimal-point o --decimal-comma.</translation>
    </message>
    <message>
        <source>Name the time with --time, or give a timer’s rate with --rate.</source>
        <translation>Indica la columna de tiempo con --time, o la frecuencia del cronovibrador con --rate.</translation>
    </message>
    <message>
        <source>Name one with --position.</source>
        <translation>Indica una con --position.</translation>
    </message>
    <message>
        <source>Give the unit with --time-unit, as in ms, min or &quot;1/30 s&quot;.</source>
        <translation>Indica la unidad con --time-unit, por ejemplo ms, min o &quot;1/30 s&quot;.</translation>
    </message>
    <message>
        <source>Give the unit with --unit, as in cm or &quot;0.57 cm&quot;.</source>
        <translation>Indica la unidad con --unit, por ejemplo cm o &quot;0.57 cm&quot;.</translation>
    </message>
    <message>
        <source>There are too few points: a fit needs 4, at different times, and the longest run has %1. %2</source>
        <translation>Faltan puntos: un ajuste necesita 4, en instantes distintos, y el ensayo más largo tiene %1. %2</translation>
    </message>
    <message>
        <source>It has more than 5000 questions, which is the limit.</source>
        <translation>Supera el límite de 5000 preguntas.</translation>
    </message>
    <message>
        <source>Your measurements came from “%1”, so it is not replaced. Choose another name.</source>
        <translation>Tus mediciones vienen de «%1», así que no se reemplaza. Elige otro nombre.</translation>
    </message>
    <message>
        <source>“%1” is a lesson, so it is not replaced. Choose another name.</source>
        <translation>«%1» es una lección, así que no se reemplaza. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 What it held before is now in “%2”.</source>
        <translation>%1 Lo que contenía antes está ahora en «%2».</translation>
    </message>
    <message>
        <source>Push the ball with the Left and Right keys, or by pressing on either half.
Drop through the gaps before the red line catches you. A floor scores 1 and a coin 2.</source>
        <translation>Empuja la pelota con las teclas Izquierda y Derecha, o tocando una u otra mitad.
Cae por los huecos antes de que te alcance la línea roja. Cada piso vale 1 y cada moneda, 2.</translation>
    </message>
    <message>
        <source>This run has so many events that at most %1 versions can be made. Shorten its duration, or ask for fewer.</source>
        <translation>Este ensayo tiene tantos eventos que se pueden crear como máximo %1 versiones. Reduce su duración o pide menos.</translation>
    </message>
    <message>
        <source>A velocity is faster than light. Check the column and its unit.</source>
        <translation>Una velocidad supera la de la luz. Revisa la columna y su unidad.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation>%1 no puede ser «%2». %3</translation>
    </message>
    <message>
        <source>A line is longer than the limit of 2 MB.</source>
        <translation>Una línea supera el límite de 2 MB.</translation>
    </message>
    <message>
        <source>It is an old .xls workbook, or has a password. Save it as .xlsx or CSV without one, or copy its cells and paste them.</source>
        <translation>Es un libro .xls antiguo o tiene contraseña. Guárdalo como .xlsx o CSV sin contraseña, o copia sus celdas y pégalas.</translation>
    </message>
    <message>
        <source>It is an archive, but not an .xlsx or .ods workbook. Unpack it, or export the table as CSV.</source>
        <translation>Es un archivo comprimido, pero no un libro .xlsx ni .ods. Descomprímelo, o exporta la tabla como CSV.</translation>
    </message>
    <message>
        <source>It spreads over far more cells than it fills. Copy the measurements to a new file.</source>
        <translation>Abarca muchas más celdas de las que llena. Copia las mediciones a un archivo nuevo.</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Save it again from the program that made it.</source>
        <translation>Está dañado o incompleto. Vuelve a guardarlo desde el programa que lo creó.</translation>
    </message>
    <message>
        <source>Its contents are larger than the limit of 200 MB. Export fewer rows or columns.</source>
        <translation>Su contenido supera el límite de 200 MB. Exporta menos filas o columnas.</translation>
    </message>
    <message>
        <source>A row has more than %1 cells, which is the limit.</source>
        <translation>Una fila supera el límite de %1 celdas.</translation>
    </message>
    <message>
        <source>This Tracker project has no point mass with marked positions.</source>
        <translation>Este proyecto de Tracker no tiene ninguna masa puntual con posiciones marcadas.</translation>
    </message>
    <message>
        <source>Column %1 has “%2”, which is neither a number nor a time such as 14:05:09.5.</source>
        <translation>La columna %1 contiene «%2», que no es un número ni una hora como 14:05:09.5.</translation>
    </message>
    <message>
        <source>No column is clearly the time. The columns are: %1.</source>
        <translation>No está claro qué columna es el tiempo. Las columnas son: %1.</translation>
    </message>
    <message>
        <source>No column is clearly a position. The columns are: %1.</source>
        <translation>No está claro qué columna es una posición. Las columnas son: %1.</translation>
    </message>
    <message>
        <source>Any of these columns might be the time: %1.</source>
        <translation>Cualquiera de estas columnas podría ser el tiempo: %1.</translation>
    </message>
    <message>
        <source>Column %1 cannot be both the time and the position.</source>
        <translation>La columna %1 no puede ser a la vez el tiempo y la posición.</translation>
    </message>
    <message>
        <source>It has too many cells. Export fewer rows or columns.</source>
        <translation>Tiene demasiadas celdas. Exporta menos filas o columnas.</translation>
    </message>
    <message>
        <source>used</source>
        <extracomment>This and the next texts say what became of a row of an imported table.</extracomment>
        <translation>usada</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>encabezado</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>en blanco</translation>
    </message>
    <message>
        <source>a note</source>
        <translation>una nota</translation>
    </message>
    <message>
        <source>a total or a mean</source>
        <translation>un total o una media</translation>
    </message>
    <message>
        <source>too many cells</source>
        <translation>demasiadas celdas</translation>
    </message>
    <message>
        <source>another table</source>
        <translation>otra tabla</translation>
    </message>
    <message>
        <source>another run</source>
        <translation>otro ensayo</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>falta un valor</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>no es un número</translation>
    </message>
    <message>
        <source>time out of order</source>
        <translation>tiempo fuera de orden</translation>
    </message>
    <message>
        <source>too short a run</source>
        <translation>ensayo demasiado corto</translation>
    </message>
    <message>
        <source>outside the chosen times</source>
        <translation>fuera del intervalo elegido</translation>
    </message>
    <message>
        <source>%1 columns used, %2 skipped.</source>
        <translation>Columnas usadas: %1; omitidas: %2.</translation>
    </message>
    <message>
        <source>%1 rows used, %2 skipped.</source>
        <translation>Filas usadas: %1; omitidas: %2.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Fila %1: %2.</translation>
    </message>
    <message>
        <source>Rows %1: %2.</source>
        <translation>Filas %1: %2.</translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation>Columna %1: %2.</translation>
    </message>
    <message>
        <source>Columns %1: %2.</source>
        <translation>Columnas %1: %2.</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be a decimal or thousands.</source>
        <translation>En la columna %1, «%2» podría tener decimales o indicar miles.</translation>
    </message>
    <message>
        <source>The unit of column %1 cannot be read, because the file is not saved as UTF-8.</source>
        <translation>No se puede leer la unidad de la columna %1 porque el archivo no está guardado como UTF-8.</translation>
    </message>
    <message>
        <source>The unit of column %1, “%2”, is not understood.</source>
        <translation>No se entiende la unidad de la columna %1, «%2».</translation>
    </message>
    <message>
        <source>Column %1 is in “%2”, and the file does not say how much one of those is.</source>
        <translation>La columna %1 está en «%2», y el archivo no dice cuánto vale esa unidad.</translation>
    </message>
    <message>
        <source>Column %1 has no unit of its own, and the file mentions %2.</source>
        <translation>La columna %1 no tiene unidad propia, y el archivo menciona %2.</translation>
    </message>
    <message>
        <source>Because of “%1”, it is not clear how column %2 is written. Write all of it in one unit, or as times such as 2027-01-31 14:05:09.5.</source>
        <translation>A causa de «%1», no está claro cómo está escrita la columna %2. Escríbela toda en una sola unidad, o con fechas y horas como 2027-01-31 14:05:09.5.</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so %2 were assumed.</source>
        <translation>La columna %1 no tiene una unidad conocida; se supone que está en %2.</translation>
    </message>
    <message>
        <source>Column %1 was taken to be in %2, as a title or note says.</source>
        <translation>Se supone que la columna %1 está en %2, como dice un título o una nota.</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be minutes and seconds (min), or hours and minutes (h).</source>
        <translation>En la columna %1, «%2» podría indicar minutos y segundos (min), u horas y minutos (h).</translation>
    </message>
    <message>
        <source>“%1” is not a unit of %2. Write one such as %3.</source>
        <translation>«%1» no es una unidad de %2. Escribe una como %3.</translation>
    </message>
    <message>
        <source>Column %1 has no unit, and its large whole numbers might be seconds or milliseconds.</source>
        <translation>La columna %1 no tiene unidad, y sus números enteros grandes podrían ser segundos o milisegundos.</translation>
    </message>
    <message>
        <source>from row %1</source>
        <translation>desde la fila %1</translation>
    </message>
    <message>
        <source>No sheet is called “%1”. There are: %2.</source>
        <translation>Ninguna hoja se llama «%1». Las hojas son: %2.</translation>
    </message>
    <message>
        <source>It has several tables of measurements: %1.</source>
        <translation>Tiene varias tablas de mediciones: %1.</translation>
    </message>
    <message>
        <source>It has more than %1 tables with different headings. Copy the measurements to a new file.</source>
        <translation>Tiene más de %1 tablas con encabezados distintos. Copia las mediciones a un archivo nuevo.</translation>
    </message>
    <message>
        <source>Its times might run down a column, or along a row.</source>
        <translation>Los tiempos podrían estar en una columna o en una fila.</translation>
    </message>
    <message>
        <source>Its rows have more cells than its heading, so its commas may be decimal commas. If so, export it with semicolons or tabs.</source>
        <translation>Las filas tienen más celdas que el encabezado, así que las comas podrían ser decimales. Si es así, exporta la tabla con punto y coma o tabulaciones.</translation>
    </message>
    <message>
        <source>No column is chosen for the position.</source>
        <translation>No se ha elegido ninguna columna para la posición.</translation>
    </message>
    <message>
        <source>Column %1 goes up and down, so it may not be the time since the start.</source>
        <translation>La columna %1 sube y baja, así que quizá no sea el tiempo desde el inicio.</translation>
    </message>
    <message>
        <source>Column %1 holds velocities, so positions were worked out from 0.</source>
        <translation>La columna %1 contiene velocidades, así que las posiciones se calcularon a partir de 0.</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this number has no unit.</source>
        <translation>«%1» es una unidad de %2, pero este número no lleva unidad.</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this needs one like %3.</source>
        <translation>«%1» es una unidad de %2, pero aquí hace falta una como %3.</translation>
    </message>
    <message>
        <source>length</source>
        <extracomment>This and the next names of quantities complete “… is a unit of %2”.</extracomment>
        <translation>longitud</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>aceleración</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>masa</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ángulo</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>frecuencia</translation>
    </message>
    <message>
        <source>force</source>
        <translation>fuerza</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energía</translation>
    </message>
    <message>
        <source>density</source>
        <translation>densidad</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>otra magnitud</translation>
    </message>
    <message>
        <source>Give the number of pixels in one metre.</source>
        <translation>Indica cuántos píxeles hay en un metro.</translation>
    </message>
    <message>
        <source>Give the timer’s rate: how many rows there are to a second.</source>
        <translation>Indica la frecuencia del cronovibrador: cuántas filas hay por segundo.</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, at different times. %1</source>
        <translation>Un ensayo necesita al menos 3 puntos, en instantes distintos. %1</translation>
    </message>
    <message>
        <source>It has more than 5 million points, which is the limit in the window.</source>
        <translation>Tiene más de 5 millones de puntos, que es el límite en la ventana.</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>No hay suficiente memoria.</translation>
    </message>
    <message>
        <source>Column %1 seems to be counted from the row before, and not from the start. If so, add a column of running totals.</source>
        <translation>La columna %1 parece contarse desde la fila anterior y no desde el inicio. Si es así, añade una columna con el total acumulado.</translation>
    </message>
    <message>
        <source>Column %1 is an average, so it may not be the velocity at each time.</source>
        <translation>La columna %1 es un promedio, así que puede no ser la velocidad en cada instante.</translation>
    </message>
    <message>
        <source>Column %1 was read as hours, minutes and seconds. If it ends in hundredths, add (mm:ss:cc) to its heading.</source>
        <translation>La columna %1 se leyó como horas, minutos y segundos. Si termina en centésimas, añade (mm:ss:cc) a su encabezado.</translation>
    </message>
    <message>
        <source>Columns %1 and %2 are parts of one value. Add them up in one column.</source>
        <translation>Las columnas %1 y %2 son partes de un mismo valor. Súmalas en una sola columna.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>no se alcanza</translation>
    </message>
    <message>
        <source>Misfit to run %1 (rms)</source>
        <translation>Dif. con ensayo %1 (rms)</translation>
    </message>
    <message>
        <source>Meets run %1 at</source>
        <translation>Encuentro con ensayo %1</translation>
    </message>
    <message>
        <source>without air</source>
        <translation>sin aire</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>choque</translation>
    </message>
    <message>
        <source>Trolley 1</source>
        <translation>Carrito 1</translation>
    </message>
    <message>
        <source>Trolley 2</source>
        <translation>Carrito 2</translation>
    </message>
    <message>
        <source>normal force</source>
        <translation>fuerza normal</translation>
    </message>
    <message>
        <source>Before the collision</source>
        <translation>Antes del choque</translation>
    </message>
    <message>
        <source>After the collision</source>
        <translation>Después del choque</translation>
    </message>
    <message>
        <source>How much matter the trolley has, with its load.</source>
        <translation>La cantidad de materia del carrito, con su carga.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Choque</translation>
    </message>
    <message>
        <source>Two trolleys meet, and their total momentum stays the same.</source>
        <translation>Dos carritos chocan y su cantidad de movimiento total se conserva.</translation>
    </message>
    <message>
        <source>Mass 1</source>
        <translation>Masa 1</translation>
    </message>
    <message>
        <source>Velocity 1</source>
        <translation>Velocidad 1</translation>
    </message>
    <message>
        <source>Mass 2</source>
        <translation>Masa 2</translation>
    </message>
    <message>
        <source>Velocity 2</source>
        <translation>Velocidad 2</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>The gap between the trolleys at the start.</source>
        <translation>El espacio entre los carritos al inicio.</translation>
    </message>
    <message>
        <source>The share of their closing speed at which the trolleys part: 1 is a perfect bounce, and at 0 they stick.</source>
        <translation>La fracción de su rapidez de acercamiento con la que se separan los carritos: con 1 el rebote es perfecto y con 0 quedan pegados.</translation>
    </message>
    <message>
        <source>Plunger energy</source>
        <translation>Energía del resorte</translation>
    </message>
    <message>
        <source>The energy of a spring that is let go as the trolleys touch.</source>
        <translation>La energía de un resorte que se suelta cuando los carritos se tocan.</translation>
    </message>
    <message>
        <source>Sticking</source>
        <translation>Pegados</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Velocity 1 afterwards</source>
        <translation>Velocidad 1 después</translation>
    </message>
    <message>
        <source>Velocity 2 afterwards</source>
        <translation>Velocidad 2 después</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Cant. de movimiento total</translation>
    </message>
    <message>
        <source>Kinetic energy lost</source>
        <translation>Energía cinética perdida</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>tensión</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Period for small swings</source>
        <translation>Periodo a ángulos pequeños</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Péndulo</translation>
    </message>
    <message>
        <source>A bob swings to and fro on a string.</source>
        <translation>Una bola oscila de un lado a otro colgada de un hilo.</translation>
    </message>
    <message>
        <source>How far from hanging straight down the bob is let go. Positive is to the right.</source>
        <translation>El ángulo con la vertical desde el que se suelta la bola. Es positivo hacia la derecha.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>The distance from the pivot to the middle of the bob.</source>
        <translation>La distancia del punto de suspensión al centro de la bola.</translation>
    </message>
    <message>
        <source>How much matter the bob has. It does not change the swing.</source>
        <translation>La cantidad de materia de la bola. No influye en la oscilación.</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>Ángulo pequeño</translation>
    </message>
    <message>
        <source>Wide swing</source>
        <translation>Ángulo grande</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>resistencia del aire</translation>
    </message>
    <message>
        <source>u is the velocity through the air</source>
        <translation>u es la velocidad respecto al aire</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>altura máx.</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>regreso</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>paleta</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>reposo</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>etapa</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>aterrizaje</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>parada</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>horizontal position</source>
        <translation>posición horizontal</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>horizontal velocity</source>
        <translation>velocidad horizontal</translation>
    </message>
    <message>
        <source>vertical velocity</source>
        <translation>velocidad vertical</translation>
    </message>
    <message>
        <source>horizontal acceleration</source>
        <translation>aceleración horizontal</translation>
    </message>
    <message>
        <source>vertical acceleration</source>
        <translation>aceleración vertical</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>desplazamiento</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>cinética</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potencial</translation>
    </message>
    <message>
        <source>total</source>
        <translation>total</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distancia</translation>
    </message>
</context>
<context>
    <name>FileChoices</name>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>The times run</source>
        <translation>Los tiempos van</translation>
    </message>
    <message>
        <source>down a column</source>
        <translation>en una columna</translation>
    </message>
    <message>
        <source>along a row</source>
        <translation>en una fila</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Signo decimal</translation>
    </message>
    <message>
        <source>Point: 1.250 is 1¼, and 1,250 is 1250</source>
        <translation>Punto: 1.250 es 1¼, y 1,250 es 1250</translation>
    </message>
    <message>
        <source>Comma: 1,250 is 1¼, and 1.250 is 1250</source>
        <translation>Coma: 1,250 es 1¼, y 1.250 es 1250</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>The chosen columns</source>
        <translation>Las columnas elegidas</translation>
    </message>
    <message>
        <source>All together (%1)</source>
        <translation>Todos juntos (%1)</translation>
    </message>
    <message>
        <source>The first of %L1</source>
        <translation>El primero de %L1</translation>
    </message>
    <message>
        <source>The first %1 of %L2 together</source>
        <translation>Los %1 primeros de %L2, juntos</translation>
    </message>
    <message>
        <source>Back to all the runs of the file</source>
        <translation>Volver a todos los ensayos del archivo</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«%1» ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
</context>
<context>
    <name>FitReport</name>
    <message>
        <source>%1, run %2</source>
        <translation>%1, ensayo %2</translation>
    </message>
    <message>
        <source>%1: %2 points from %3 s to %4 s</source>
        <translation>%1: %2 puntos entre %3 s y %4 s</translation>
    </message>
    <message>
        <source>  position at the start   %1</source>
        <translation>  posición inicial        %1</translation>
    </message>
    <message>
        <source>  velocity at the start   %1</source>
        <translation>  velocidad inicial       %1</translation>
    </message>
    <message>
        <source>  acceleration            %1</source>
        <translation>  aceleración             %1</translation>
    </message>
    <message>
        <source>  rms residual            %1</source>
        <translation>  residuo rms             %1</translation>
    </message>
    <message>
        <source>Column %1, timed by the rate: %2</source>
        <translation>Columna %1, con tiempos según la frecuencia. %2</translation>
    </message>
    <message>
        <source>Column %1, timed by column %2: %3</source>
        <translation>Columna %1, con tiempos de la columna %2. %3</translation>
    </message>
    <message>
        <source>Table: %1.</source>
        <translation>Tabla: %1.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Kinetape shows motion on ticker tape and charts, and writes it as CSV.</source>
        <translation>Kinetape muestra el movimiento en una cinta de cronovibrador y en gráficas, y lo escribe como CSV.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>SOURCE is a .kinetape lesson, or a model: %1</source>
        <translation>SOURCE es una lección .kinetape o un modelo: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opciones:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a file could not be read, understood or written, 2 a wrong call or value.</source>
        <translation>Código de salida: 0 correcto, 1 no se pudo leer, entender o escribir un archivo, 2 llamada o valor incorrectos.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Ejemplo:</translation>
    </message>
    <message>
        <source>List parameters, units, defaults, limits and presets.</source>
        <translation>Muestra parámetros, unidades, valores predeterminados, límites y ejemplos.</translation>
    </message>
    <message>
        <source>Write each impact, turning point and the end, at its exact time.</source>
        <translation>Escribe cada choque, cada cambio de sentido y el final, en su instante exacto.</translation>
    </message>
    <message>
        <source>Draw the stage, tape and charts as a .png, .svg or .pdf.</source>
        <translation>Dibuja la escena, la cinta y las gráficas en un .png, .svg o .pdf.</translation>
    </message>
    <message>
        <source>Print a tape to measure, a table, grids and questions, with an answer key.</source>
        <translation>Imprime una cinta para medir, una tabla, cuadrículas y preguntas, con sus soluciones.</translation>
    </message>
    <message>
        <source>Fit a parabola to measured positions. COLUMN is a name, or a place counted from 1.</source>
        <translation>Ajusta una parábola a las posiciones medidas. COLUMN es un nombre o un número, contando desde 1.</translation>
    </message>
    <message>
        <source>Here --rate gives the times for a bare list of positions.</source>
        <translation>Aquí --rate da los tiempos si solo hay una lista de posiciones.</translation>
    </message>
    <message>
        <source>Start playing at once.</source>
        <translation>Empieza a reproducir de inmediato.</translation>
    </message>
    <message>
        <source>Start again at the end.</source>
        <translation>Vuelve a empezar al llegar al final.</translation>
    </message>
    <message>
        <source>Fill the screen, for a projector.</source>
        <translation>Ocupa toda la pantalla, para un proyector.</translation>
    </message>
    <message>
        <source>Open a game: %1.</source>
        <translation>Abre un juego: %1.</translation>
    </message>
    <message>
        <source>Choose the language, for any command: %1.</source>
        <translation>Elige el idioma, con cualquier comando: %1.</translation>
    </message>
    <message>
        <source>Rows for each second, from 0.01 to 1000000. The default is 50.</source>
        <translation>Filas por segundo, de 0.01 a 1000000. Por defecto, 50.</translation>
    </message>
    <message>
        <source>Write 1,5 for 1.5, with semicolons between cells.</source>
        <translation>Escribe 1,5 en vez de 1.5, con punto y coma entre celdas.</translation>
    </message>
    <message>
        <source>The moment to draw. The default is the end.</source>
        <translation>El instante que se dibuja. Por defecto, el final.</translation>
    </message>
    <message>
        <source>In pixels, each from 100 to 8000. The default is 1600x900.</source>
        <translation>En píxeles, cada lado de 100 a 8000. Por defecto, 1600x900.</translation>
    </message>
    <message>
        <source>How many worksheets, each with its own numbers, up to 200.</source>
        <translation>Cuántas hojas de trabajo, cada una con sus números, hasta 200.</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers. The default is 1.</source>
        <translation>La misma semilla da los mismos números. Por defecto, 1.</translation>
    </message>
    <message>
        <source>a4, the default, or letter.</source>
        <translation>a4 (por defecto) o letter.</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>Escribe en FILE en vez de en la salida estándar.</translation>
    </message>
    <message>
        <source>Open the window. Here SOURCE may also be a table of measurements to import.</source>
        <translation>Abre la ventana. Aquí SOURCE también puede ser una tabla de mediciones para importar.</translation>
    </message>
    <message>
        <source>Write the state of the body at even times, or at each measured point.</source>
        <translation>Escribe el estado del cuerpo a intervalos regulares, o en cada punto medido.</translation>
    </message>
    <message>
        <source>DATA is a text table, an .xlsx or .ods workbook, or a Tracker or Logger Pro project.</source>
        <translation>DATA es una tabla de texto, un libro .xlsx u .ods, o un proyecto de Tracker o Logger Pro.</translation>
    </message>
    <message>
        <source>Change a parameter, as in speed=20,5, speed=72km/h or speed=50/3.6.</source>
        <translation>Cambia un parámetro, por ejemplo speed=20,5, speed=72km/h o speed=50/3.6.</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Run %1</source>
        <translation>Ensayo %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, ensayo %2</translation>
    </message>
    <message>
        <source>Times are counted from the first point of a run.</source>
        <translation>Los tiempos se cuentan desde el primer punto de cada ensayo.</translation>
    </message>
    <message>
        <source>Where points share a time, the body is drawn at their mean.</source>
        <translation>Si varios puntos tienen el mismo tiempo, el cuerpo se dibuja en su posición media.</translation>
    </message>
    <message>
        <source>The table is laid out in rows, and is shown turned.</source>
        <translation>La tabla está organizada en filas y se muestra girada.</translation>
    </message>
    <message>
        <source>The first run is fitted, and the others are kept beside it.</source>
        <translation>Se ajusta el primer ensayo, y los demás se conservan a su lado.</translation>
    </message>
    <message>
        <source>To bring in more at once, first remove some of the runs that you have kept.</source>
        <translation>Para importar más a la vez, quita antes algunos de los ensayos conservados.</translation>
    </message>
    <message>
        <source>And so on for the others.</source>
        <translation>Y lo mismo con las demás.</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Moving about</source>
        <translation>Navegación</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>En un juego</translation>
    </message>
    <message>
        <source>Start, serve or jump</source>
        <translation>Empezar, sacar o saltar</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Pausar o continuar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause, and then leave</source>
        <translation>Pausar y después salir</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Ir al control siguiente o al anterior</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Elegir un modelo</translation>
    </message>
    <message>
        <source>Step a number, change how much time a chart shows, or scroll the tape</source>
        <translation>Subir o bajar un número, cambiar el tiempo que abarca una gráfica o desplazar la cinta</translation>
    </message>
    <message>
        <source>Shift and an arrow</source>
        <translation>Mayús y una flecha</translation>
    </message>
    <message>
        <source>Pan the stage</source>
        <translation>Desplazar la escena</translation>
    </message>
    <message>
        <source>On the stage, put an end of the ruler where the body is</source>
        <translation>En la escena, llevar un extremo de la regla hasta el cuerpo</translation>
    </message>
    <message>
        <source>Arrows and Enter</source>
        <translation>Flechas y Enter</translation>
    </message>
    <message>
        <source>On the sketch pad, move the pen and draw to it</source>
        <translation>En la zona de dibujo, mover el lápiz y trazar hasta él</translation>
    </message>
    <message>
        <source>Take back what was typed, or stop presenting</source>
        <translation>Descartar lo escrito o dejar de presentar</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on a keyboard</comment>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Dirigir</translation>
    </message>
    <message>
        <source>Move the red paddle</source>
        <translation>Mover la pala roja</translation>
    </message>
    <message>
        <source>Put the ball back in the centre</source>
        <translation>Devolver la pelota al centro</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jugar otra vez</translation>
    </message>
    <message>
        <source>On the timeline, move by a hundredth of the run</source>
        <translation>En la línea de tiempo, moverse una centésima del ensayo</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Equal gaps on a tape</source>
        <translation>Tramos iguales en una cinta</translation>
    </message>
    <message>
        <source>Recognise steady motion from its dots.</source>
        <translation>Reconoce un movimiento uniforme por sus puntos.</translation>
    </message>
    <message>
        <source>• Play the run and watch the gaps on the tape.
• Double the velocity. What happens to the gaps?
• Change the ticker timer. Does the ball move any differently?</source>
        <translation>• Reproduce el ensayo y observa en la cinta los tramos entre punto y punto.
• Duplica la velocidad. ¿Qué les pasa a los tramos?
• Cambia la frecuencia del cronovibrador. ¿Se mueve la pelota de otra manera?</translation>
    </message>
    <message>
        <source>The ball rolls at {v}, and the timer runs at {ticker_rate}. How long is each gap?</source>
        <translation>La pelota rueda a {v} y el cronovibrador funciona a {ticker_rate}. ¿Cuánto mide cada tramo?</translation>
    </message>
    <message>
        <source>When does it reach the wall, {length} away?</source>
        <translation>¿Cuándo llega a la pared, que está a {length}?</translation>
    </message>
    <message>
        <source>At {v}, how long is each gap?</source>
        <translation>A {v}, ¿cuánto mide cada tramo?</translation>
    </message>
    <message>
        <source>How can you tell from a tape alone that the velocity was steady?</source>
        <translation>¿Cómo puedes saber, solo con la cinta, que la velocidad fue constante?</translation>
    </message>
    <message>
        <source>Growing gaps</source>
        <translation>Tramos que crecen</translation>
    </message>
    <message>
        <source>See a steady acceleration add the same length to every gap.</source>
        <translation>Observa que, con aceleración constante, cada tramo supera al anterior en la misma longitud.</translation>
    </message>
    <message>
        <source>• Play up to the first wall, then point at the dots to read their gaps.
• Subtract each gap from the next one.
• Press Measure… to stand the gaps side by side.</source>
        <translation>• Reproduce hasta la primera pared y señala los puntos para leer sus tramos.
• Resta a cada tramo el anterior.
• Pulsa Medir… para poner los tramos uno junto a otro.</translation>
    </message>
    <message>
        <source>The ball starts at {v0} and gains {a}. The timer runs at {ticker_rate}. How long is the first gap?</source>
        <translation>La pelota parte a {v0} y acelera a {a}. El cronovibrador funciona a {ticker_rate}. ¿Cuánto mide el primer tramo?</translation>
    </message>
    <message>
        <source>How long is the fifth gap?</source>
        <translation>¿Cuánto mide el quinto tramo?</translation>
    </message>
    <message>
        <source>What is the velocity after 1.5 s?</source>
        <translation>¿Cuál es la velocidad al cabo de 1,5 s?</translation>
    </message>
    <message>
        <source>Why do the gaps shrink on the way back, although the acceleration has not changed?</source>
        <translation>¿Por qué se acortan los tramos al regresar, si la aceleración no ha cambiado?</translation>
    </message>
    <message>
        <source>Negative velocity, negative acceleration</source>
        <translation>Velocidad negativa, aceleración negativa</translation>
    </message>
    <message>
        <source>Tell which way something moves from which way its velocity changes.</source>
        <translation>Distingue hacia dónde se mueve un cuerpo y hacia dónde cambia su velocidad.</translation>
    </message>
    <message>
        <source>• Step through the run, watching the two arrows.
• Find a moment when they point the same way, and one when they do not.
• Make a run that has a negative velocity and is slowing down.</source>
        <translation>• Avanza paso a paso por el ensayo y observa las dos flechas.
• Busca un instante en que tengan el mismo sentido y otro en que no.
• Crea un ensayo en el que la velocidad sea negativa y la pelota vaya frenando.</translation>
    </message>
    <message>
        <source>The ball starts at {v0} with an acceleration of {a}. When does it turn back?</source>
        <translation>La pelota parte a {v0} con una aceleración de {a}. ¿Cuándo cambia de sentido?</translation>
    </message>
    <message>
        <source>What is its velocity after 5 s? Mind the sign.</source>
        <translation>¿Cuál es su velocidad al cabo de 5 s? Cuidado con el signo.</translation>
    </message>
    <message>
        <source>What is its acceleration at the moment when it turns?</source>
        <translation>¿Cuál es su aceleración en el instante en que cambia de sentido?</translation>
    </message>
    <message>
        <source>Does a negative acceleration always mean slowing down? Explain.</source>
        <translation>¿Una aceleración negativa significa siempre que el cuerpo frena? Explícalo.</translation>
    </message>
    <message>
        <source>Distance and displacement</source>
        <translation>Distancia y desplazamiento</translation>
    </message>
    <message>
        <source>Tell how far you walked from how far you got.</source>
        <translation>Distingue entre cuánto caminaste y cuánto te alejaste.</translation>
    </message>
    <message>
        <source>• Play the walk and compare the two readouts.
• Then drag the blue markers on the velocity chart to measure its area.
• Drag a corner of the graph so that the walk ends where it began.</source>
        <translation>• Reproduce el paseo y compara las dos lecturas.
• Luego arrastra los marcadores azules de la gráfica de velocidad para medir su área.
• Arrastra un vértice de la gráfica para que el paseo termine donde empezó.</translation>
    </message>
    <message>
        <source>You walk, wait and walk back: {stages}. What distance do you cover?</source>
        <translation>Caminas, esperas y regresas: {stages}. ¿Qué distancia recorres?</translation>
    </message>
    <message>
        <source>What is your displacement at the end?</source>
        <translation>¿Cuál es tu desplazamiento al final?</translation>
    </message>
    <message>
        <source>What is your average speed over the whole walk?</source>
        <translation>¿Cuál es tu rapidez media en todo el paseo?</translation>
    </message>
    <message>
        <source>What is your average velocity?</source>
        <translation>¿Cuál es tu velocidad media?</translation>
    </message>
    <message>
        <source>Reaction time and braking</source>
        <translation>Tiempo de reacción y frenado</translation>
    </message>
    <message>
        <source>Find out why twice the speed needs much more than twice the road.</source>
        <translation>Descubre por qué con el doble de rapidez hace falta mucho más del doble de distancia para detenerse.</translation>
    </message>
    <message>
        <source>• Play the run. Where on the tape does the driver start to brake?
• Keep the run, then double the start velocity.
• Try a tired driver, with a reaction time of 1.5 s.</source>
        <translation>• Reproduce el ensayo. ¿En qué punto de la cinta empieza a frenar el conductor?
• Pulsa Conservar ensayo y duplica la velocidad inicial.
• Prueba con un conductor cansado, con un tiempo de reacción de 1,5 s.</translation>
    </message>
    <message>
        <source>A car travels at {v0}, and its driver takes {delay} to react. How far does it go in that time?</source>
        <translation>Un automóvil va a {v0} y su conductor tarda {delay} en reaccionar. ¿Qué distancia recorre en ese tiempo?</translation>
    </message>
    <message>
        <source>The brakes give {a}. What is the braking distance?</source>
        <translation>Los frenos producen una aceleración de {a}. ¿Cuál es la distancia de frenado?</translation>
    </message>
    <message>
        <source>What is the braking distance from {v0}?</source>
        <translation>¿Cuál es la distancia de frenado si va a {v0}?</translation>
    </message>
    <message>
        <source>Which part of the stopping distance grows faster with speed, and why?</source>
        <translation>¿Qué parte de la distancia de detención crece más al aumentar la rapidez? ¿Por qué?</translation>
    </message>
    <message>
        <source>Free fall: measuring g</source>
        <translation>Caída libre: medición de g</translation>
    </message>
    <message>
        <source>Measure gravity from a tape, as in the laboratory.</source>
        <translation>Mide la gravedad con una cinta, como en el laboratorio.</translation>
    </message>
    <message>
        <source>• This may not be the Earth, and the gravity slider is hidden.
• Play the fall, then press Measure… and read the positions.
• Work out the gaps, and from them the acceleration.</source>
        <translation>• Quizá esto no sea la Tierra, y el deslizador de la gravedad está oculto.
• Reproduce la caída, pulsa Medir… y lee las posiciones.
• Calcula los tramos y, con ellos, la aceleración.</translation>
    </message>
    <message>
        <source>How far has the jumper fallen after 0.2 s?</source>
        <translation>¿Qué distancia ha caído el saltador al cabo de 0,2 s?</translation>
    </message>
    <message>
        <source>How fast is the jumper falling at that moment?</source>
        <translation>¿Con qué rapidez cae en ese instante?</translation>
    </message>
    <message>
        <source>How large is g here?</source>
        <translation>¿Cuánto vale g aquí?</translation>
    </message>
    <message>
        <source>The top of a jump</source>
        <translation>El punto más alto de un salto</translation>
    </message>
    <message>
        <source>Discover what is zero at the highest point, and what is not.</source>
        <translation>Descubre qué vale cero en el punto más alto y qué no.</translation>
    </message>
    <message>
        <source>• Press Page Down to stop exactly at the top. Which arrow is left?
• Compare the tape going up with the tape coming down.
• Press Predict and sketch the velocity.</source>
        <translation>• Pulsa Av Pág para parar justo en el punto más alto. ¿Qué flecha queda?
• Compara la cinta de la subida con la de la bajada.
• Pulsa Predecir y dibuja la gráfica de la velocidad.</translation>
    </message>
    <message>
        <source>The jumper takes off at {v0} under a gravity of {gravity}. When is the top reached?</source>
        <translation>El saltador sale a {v0} con una gravedad de {gravity}. ¿Cuándo llega al punto más alto?</translation>
    </message>
    <message>
        <source>What is the velocity there?</source>
        <translation>¿Cuál es la velocidad en ese punto?</translation>
    </message>
    <message>
        <source>What is the acceleration there? Up is positive.</source>
        <translation>¿Cuál es la aceleración en ese punto? El sentido positivo es hacia arriba.</translation>
    </message>
    <message>
        <source>How high is the top?</source>
        <translation>¿Cuál es la altura máxima?</translation>
    </message>
    <message>
        <source>Dropped against thrown level</source>
        <translation>Caída libre y tiro horizontal</translation>
    </message>
    <message>
        <source>See that moving sideways does not change how something falls.</source>
        <translation>Comprueba que el movimiento horizontal no influye en la caída.</translation>
    </message>
    <message>
        <source>• Play both balls and compare the heights of their dots.
• Throw faster. Which ball lands first now?
• Switch the tape between horizontal and vertical.</source>
        <translation>• Reproduce el movimiento de las dos pelotas y compara las alturas de sus puntos.
• Lanza con más rapidez. ¿Qué pelota llega antes al suelo ahora?
• Cambia la cinta entre Horizontal y Vertical.</translation>
    </message>
    <message>
        <source>A ball is dropped from {height} under a gravity of {gravity}. How long does it fall?</source>
        <translation>Se deja caer una pelota desde {height} con una gravedad de {gravity}. ¿Cuánto tarda en caer?</translation>
    </message>
    <message>
        <source>Another is thrown level at {speed} from the same place. How long does that one fall?</source>
        <translation>Otra se lanza horizontalmente a {speed} desde el mismo lugar. ¿Cuánto tarda en caer?</translation>
    </message>
    <message>
        <source>How far away does it land?</source>
        <translation>¿A qué distancia horizontal llega al suelo?</translation>
    </message>
    <message>
        <source>Explain why the two times compare as they do.</source>
        <translation>Compara los dos tiempos y explica el resultado.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Caída libre</translation>
    </message>
    <message>
        <source>30° against 60°</source>
        <translation>30° frente a 60°</translation>
    </message>
    <message>
        <source>Find two angles that land in the same place.</source>
        <translation>Encuentra dos ángulos con el mismo alcance.</translation>
    </message>
    <message>
        <source>• Play both throws. Which lands first? Which goes higher?
• Try other pairs of angles that add up to 90°.
• Which angle throws farthest?</source>
        <translation>• Reproduce los dos tiros. ¿Cuál llega antes al suelo? ¿Cuál sube más?
• Prueba otros pares de ángulos que sumen 90°.
• ¿Qué ángulo da el mayor alcance?</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed} and {angle}. What is its range?</source>
        <translation>Se lanza una pelota a {speed} con un ángulo de {angle}. ¿Cuál es su alcance?</translation>
    </message>
    <message>
        <source>What is the range at {angle}?</source>
        <translation>¿Cuál es el alcance con un ángulo de {angle}?</translation>
    </message>
    <message>
        <source>How long does that throw stay in the air?</source>
        <translation>¿Cuánto tiempo está en el aire en ese tiro?</translation>
    </message>
    <message>
        <source>A goalkeeper wants the ball to arrive quickly. Which angle is better, and why?</source>
        <translation>Un guardameta quiere que la pelota llegue cuanto antes. ¿Qué ángulo le conviene? ¿Por qué?</translation>
    </message>
    <message>
        <source>Moon against Earth</source>
        <translation>La Luna frente a la Tierra</translation>
    </message>
    <message>
        <source>See how the same jump changes when gravity does.</source>
        <translation>Observa cómo cambia un mismo salto al cambiar la gravedad.</translation>
    </message>
    <message>
        <source>• Play the jump on the Moon beside the one on Earth.
• Compare the slopes of the two velocity graphs.
• Try Mars and Jupiter.</source>
        <translation>• Reproduce el salto en la Luna junto al de la Tierra.
• Compara las pendientes de las dos gráficas de velocidad.
• Prueba con Marte y Júpiter.</translation>
    </message>
    <message>
        <source>You take off at {v0} on Earth, where g is {gravity}. How high do you rise?</source>
        <translation>Saltas a {v0} en la Tierra, donde g vale {gravity}. ¿Qué altura alcanzas?</translation>
    </message>
    <message>
        <source>How high do you rise on the Moon, where g is {gravity}?</source>
        <translation>¿Qué altura alcanzas en la Luna, donde g vale {gravity}?</translation>
    </message>
    <message>
        <source>How long does the jump on the Moon last?</source>
        <translation>¿Cuánto dura el salto en la Luna?</translation>
    </message>
    <message>
        <source>At what speed do you land on the Moon?</source>
        <translation>¿Con qué rapidez llegas al suelo en la Luna?</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>Una pelota que rebota</translation>
    </message>
    <message>
        <source>Follow the velocity and the energy from bounce to bounce.</source>
        <translation>Sigue la velocidad y la energía de rebote en rebote.</translation>
    </message>
    <message>
        <source>• Step from event to event with Page Down.
• Watch the total energy. When does it change?
• Set the restitution to 1, then to 0.5.</source>
        <translation>• Avanza de evento en evento con Av Pág.
• Observa la energía total. ¿Cuándo cambia?
• Pon la restitución en 1 y después en 0,5.</translation>
    </message>
    <message>
        <source>A ball is dropped from {y0}. When does it first hit the floor?</source>
        <translation>Se deja caer una pelota desde {y0}. ¿Cuándo toca el suelo por primera vez?</translation>
    </message>
    <message>
        <source>It keeps {restitution} of its speed. How fast does it leave the floor?</source>
        <translation>Al rebotar, su rapidez se multiplica por {restitution}. ¿Con qué rapidez sale del suelo?</translation>
    </message>
    <message>
        <source>How high does it then rise?</source>
        <translation>¿Qué altura alcanza después?</translation>
    </message>
    <message>
        <source>Where does the lost energy go?</source>
        <translation>¿Adónde va la energía que pierde?</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>Pesado frente a ligero</translation>
    </message>
    <message>
        <source>Test whether heavy things fall faster, with air and without.</source>
        <translation>Comprueba si los cuerpos pesados caen más rápido, con aire y sin él.</translation>
    </message>
    <message>
        <source>• Both balls are the same size. Play the drop: there is air.
• Set Air resistance to None and change the mass.
• Put the air back and drop from a lower height.</source>
        <translation>• Las dos pelotas son del mismo tamaño. Reproduce la caída: hay aire.
• Elige «No» en «Resist. del aire» y cambia la masa.
• Vuelve a poner el aire y déjalas caer desde menos altura.</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take to fall {height}?</source>
        <translation>Sin aire, ¿cuánto tarda una pelota de {mass} en caer {height}?</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take?</source>
        <translation>Sin aire, ¿cuánto tarda una pelota de {mass}?</translation>
    </message>
    <message>
        <source>With air, how long does that light ball take? Time it on the stage.</source>
        <translation>Con aire, ¿cuánto tarda esa pelota ligera? Mide el tiempo en la escena.</translation>
    </message>
    <message>
        <source>Why does air matter more to the light ball?</source>
        <translation>¿Por qué el aire afecta más a la pelota ligera?</translation>
    </message>
    <message>
        <source>Heavy, 4 kg</source>
        <translation>Pesada, 4 kg</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Velocidad límite</translation>
    </message>
    <message>
        <source>Watch the acceleration fade as drag grows to match the weight.</source>
        <translation>Observa cómo disminuye la aceleración a medida que la resistencia del aire crece hasta igualar el peso.</translation>
    </message>
    <message>
        <source>• Play at 5× and watch the acceleration arrow.
• Open a parachute: set the diameter to 7 m.
• Double the mass. Does the terminal velocity double?</source>
        <translation>• Reproduce a 5× y observa la flecha de aceleración.
• Abre un paracaídas: pon el diámetro en 7 m.
• Duplica la masa. ¿Se duplica la velocidad límite?</translation>
    </message>
    <message>
        <source>A skydiver of {mass} steps out at {height}. What is the acceleration at the very start? Up is positive.</source>
        <translation>Un paracaidista de {mass} se deja caer desde {height}. ¿Cuál es su aceleración justo al empezar? El sentido positivo es hacia arriba.</translation>
    </message>
    <message>
        <source>What speed does the skydiver settle at?</source>
        <translation>¿En qué valor se estabiliza su rapidez?</translation>
    </message>
    <message>
        <source>What is the terminal velocity under a parachute {diameter} across?</source>
        <translation>¿Cuál es la velocidad límite con un paracaídas de {diameter} de diámetro?</translation>
    </message>
    <message>
        <source>What can you say about the forces once the speed is steady?</source>
        <translation>¿Qué puedes decir de las fuerzas cuando la rapidez ya es constante?</translation>
    </message>
    <message>
        <source>Why Pong speeds up</source>
        <translation>Por qué el Pong se acelera</translation>
    </message>
    <message>
        <source>See a small gain on every hit grow into a large one.</source>
        <translation>Observa cómo un pequeño aumento en cada golpe acaba siendo grande.</translation>
    </message>
    <message>
        <source>• Play, and watch the steps in the velocity graph. Are they all the same height?
• Set the gain to 1, then to 1.3.
• Raise the speed cap. What happens to the time between hits?</source>
        <translation>• Reproduce y observa los escalones de la gráfica de velocidad. ¿Tienen todos la misma altura?
• Pon el factor por golpe en 1 y después en 1,3.
• Sube el tope de rapidez. ¿Qué pasa con el tiempo entre golpes?</translation>
    </message>
    <message>
        <source>The ball is served at {speed}, and each hit multiplies that by {gain}. How fast is it after the first hit?</source>
        <translation>La pelota sale a {speed} y cada golpe multiplica esa rapidez por {gain}. ¿Cuál es su rapidez tras el primer golpe?</translation>
    </message>
    <message>
        <source>It starts in the middle of a court {width} wide. When is that first hit?</source>
        <translation>Sale del centro de una cancha de {width} de ancho. ¿Cuándo se produce ese primer golpe?</translation>
    </message>
    <message>
        <source>How fast is it after 15 s?</source>
        <translation>¿Cuál es su rapidez al cabo de 15 s?</translation>
    </message>
    <message>
        <source>Why does the game need a speed cap?</source>
        <translation>¿Por qué necesita el juego un tope de rapidez?</translation>
    </message>
    <message>
        <source>Why a game’s jump falls short</source>
        <translation>Por qué el salto de un videojuego se queda corto</translation>
    </message>
    <message>
        <source>Compare true motion with a game that moves once a frame.</source>
        <translation>Compara el movimiento real con el de un juego que avanza fotograma a fotograma.</translation>
    </message>
    <message>
        <source>• The square is a game’s jumper. Press Page Down to stop at the top, and compare the two.
• Lower the frame rate to 10 Hz, then raise it to 120 Hz.
• Look at the square’s velocity graph.</source>
        <translation>• El cuadrado es el saltador de un juego. Pulsa Av Pág para parar en el punto más alto y compara los dos.
• En «Fotogramas», baja la frecuencia a 10 Hz y luego súbela a 120 Hz.
• Mira la gráfica de velocidad del cuadrado.</translation>
    </message>
    <message>
        <source>A jumper takes off at {v0} under a gravity of {gravity}. Work out the height of the true top, to three decimals.</source>
        <translation>Un saltador sale a {v0} con una gravedad de {gravity}. Calcula la altura máxima real con tres decimales.</translation>
    </message>
    <message>
        <source>How high does the game’s jumper get, at {frame_rate}? Give three decimals.</source>
        <translation>¿Qué altura alcanza el saltador del juego a {frame_rate}? Da tres decimales.</translation>
    </message>
    <message>
        <source>The game changes the velocity first and then moves. Why does that make it fall short?</source>
        <translation>El juego cambia primero la velocidad y después la posición. ¿Por qué eso hace que el salto se quede corto?</translation>
    </message>
    <message>
        <source>Look up the planets. Which has the nearest value of g?</source>
        <translation>Busca datos de los planetas. ¿Cuál tiene el valor de g más cercano?</translation>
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
        <translation>SIGNIFICADO</translation>
    </message>
    <message>
        <source>UNIT</source>
        <translation>UNIDAD</translation>
    </message>
    <message>
        <source>DEFAULT</source>
        <translation>POR DEFECTO</translation>
    </message>
    <message>
        <source>ALLOWED</source>
        <translation>ADMITE</translation>
    </message>
    <message>
        <source>PRESET</source>
        <translation>EJEMPLO</translation>
    </message>
    <message>
        <source>VALUES</source>
        <translation>VALORES</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>los valores por defecto</translation>
    </message>
    <message>
        <source>up to 50 of SECONDS:ACCELERATION or SECONDS@VELOCITY</source>
        <translation>hasta 50 de tipo SEGUNDOS:ACELERACIÓN o SEGUNDOS@VELOCIDAD</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1; with %3, 0 to %2</source>
        <translation>%1; con %3, de 0 a %2</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>de 0 a %1</translation>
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
        <translation>A los %1: %2.</translation>
    </message>
    <message>
        <source>Over the run, %1 goes from %2 to %3, staying between %4 and %5.</source>
        <translation>Durante el ensayo, el valor de %1 va de %2 a %3 y se mantiene entre %4 y %5.</translation>
    </message>
    <message>
        <source>■ The twin moves once a frame, as a game does.</source>
        <translation>■ El gemelo se mueve una vez por fotograma, como en un juego.</translation>
    </message>
    <message>
        <source>■ The twin is now at %1 = %2.</source>
        <translation>■ El gemelo está ahora en %1 = %2.</translation>
    </message>
    <message>
        <source>■ The twin blows up: this drag needs a higher frame rate.</source>
        <translation>■ El gemelo se descontrola: esta resistencia del aire exige más fotogramas por segundo.</translation>
    </message>
    <message>
        <source>■ The twin is up to %1 off.</source>
        <translation>■ El gemelo se desvía hasta %1.</translation>
    </message>
    <message>
        <source>It peaks at %1, not %2.</source>
        <translation>Su altura máxima es %1, no %2.</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>Actual: %1</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Ensayo %1: %2</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconocido</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>%1 (Δx %2, Δy %3)</source>
        <translation>%1 (Δx %2; Δy %3)</translation>
    </message>
</context>
<context>
    <name>Sketch</name>
    <message>
        <source>time (s)</source>
        <translation>tiempo (s)</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>1 dot in %1 shown</source>
        <translation>se ve 1 punto de cada %1</translation>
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
        <translation>Área bajo %1: desplazamiento &lt;b&gt;%2&lt;/b&gt;, distancia &lt;b&gt;%3&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</source>
        <translation>Área bajo %1: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: %2, and %3 in impacts (%4): Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</source>
        <translation>Área bajo %1: %2, y %3 en choques (%4): Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</translation>
    </message>
    <message>
        <source>This chart is hidden, because it would give away a value that you are to find.</source>
        <translation>Esta gráfica está oculta porque revelaría un valor que debes calcular.</translation>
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
        <translation>Nombre: %1</translation>
    </message>
    <message>
        <source>Throws at a target</source>
        <translation>Tiros al blanco</translation>
    </message>
    <message>
        <source>Target at %1: %2</source>
        <translation>Blanco a %1: %2</translation>
    </message>
    <message>
        <source>Questions: %1 of %2 right</source>
        <translation>Respuestas correctas: %1 de %2</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>%1 · not checked</source>
        <translation>%1 · sin corregir</translation>
    </message>
    <message>
        <source>right</source>
        <translation>correcta</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecta</translation>
    </message>
    <message>
        <source>tries: %1</source>
        <translation>intentos: %1</translation>
    </message>
    <message>
        <source>looked at the answer</source>
        <translation>miró la respuesta</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Predicción: %1</translation>
    </message>
    <message>
        <source>Score %1%. %2</source>
        <translation>Puntuación: %1 %. %2</translation>
    </message>
    <message>
        <source>Not yet played.</source>
        <translation>Aún sin reproducir.</translation>
    </message>
    <message>
        <source>right for earlier values</source>
        <translation>correcta con valores anteriores</translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message>
        <source>Uneven times</source>
        <translation>Tiempos desiguales</translation>
    </message>
    <message>
        <source>These methods need points at equal intervals. Use the fit in the main window instead.</source>
        <translation>Estos métodos necesitan puntos a intervalos iguales. Usa el ajuste de la ventana principal.</translation>
    </message>
    <message>
        <source>Too few dots</source>
        <translation>Faltan puntos</translation>
    </message>
    <message>
        <source>An acceleration needs two gaps, which take %1 dots. From the first counted dot, this strip has %2.</source>
        <translation>Para calcular la aceleración hacen falta dos tramos, es decir, %1 puntos. Desde el primer punto contado, esta tira tiene %2.</translation>
    </message>
    <message>
        <source>Count fewer dots to a gap, start earlier, or choose a faster timer.</source>
        <translation>Cuenta menos puntos por tramo, empieza antes o sube la frecuencia del cronovibrador.</translation>
    </message>
    <message>
        <source>Time for each gap</source>
        <translation>Tiempo de cada tramo</translation>
    </message>
    <message>
        <source>By successive differences</source>
        <translation>Por diferencias sucesivas</translation>
    </message>
    <message>
        <source>By successive differences, without the middle gap</source>
        <translation>Por diferencias sucesivas, sin el tramo central</translation>
    </message>
    <message>
        <source>From the slope of the velocities at the dots</source>
        <translation>Por la pendiente de las velocidades en los puntos</translation>
    </message>
    <message>
        <source>A slope needs three gaps.</source>
        <translation>Para la pendiente hacen falta tres tramos.</translation>
    </message>
    <message>
        <source>Means: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s, &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</source>
        <translation>Medias: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s; &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</translation>
    </message>
    <message>
        <source>Positive is to the right.</source>
        <translation>El sentido positivo es hacia la derecha.</translation>
    </message>
    <message>
        <source>Positive is to the left.</source>
        <translation>El sentido positivo es hacia la izquierda.</translation>
    </message>
    <message>
        <source>Positive is upwards.</source>
        <translation>El sentido positivo es hacia arriba.</translation>
    </message>
    <message>
        <source>Positive is downwards.</source>
        <translation>El sentido positivo es hacia abajo.</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Valor real</translation>
    </message>
    <message>
        <source>True average (the acceleration changes)</source>
        <translation>Media real (la aceleración varía)</translation>
    </message>
</context>
<context>
    <name>WorksheetPdf</name>
    <message>
        <source>%1 · Version %2</source>
        <translation>%1 · Versión %2</translation>
    </message>
    <message>
        <source>%1 · Answer key · Seed %2</source>
        <translation>%1 · Soluciones · Semilla %2</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Nombre: %1   Fecha: %2</translation>
    </message>
    <message>
        <source>Measure the numbered dots and fill in the table</source>
        <translation>Mide la posición de los puntos numerados y completa la tabla</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>The set-up</source>
        <translation>El montaje</translation>
    </message>
    <message>
        <source>Things to try in Kinetape</source>
        <translation>Para probar en Kinetape</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>hacia la derecha</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>hacia la izquierda</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>Ticker tape, true size</source>
        <translation>Cinta a tamaño real</translation>
    </message>
    <message>
        <source>Ticker tape, scale 1 : %1 (1 cm on the paper is %1 cm of motion)</source>
        <translation>Cinta a escala 1 : %1 (1 cm en el papel equivale a %1 cm de movimiento)</translation>
    </message>
    <message>
        <source>The body moved %1, and the timer made %2 dots a second.</source>
        <translation>El cuerpo se movió %1 y el cronovibrador marcó %2 puntos por segundo.</translation>
    </message>
    <message>
        <source>Each strip carries on from the mark at the end of the one above.</source>
        <translation>Cada tira continúa desde la marca final de la anterior.</translation>
    </message>
    <message>
        <source>This bar must measure 10 cm. If not, print again at actual size.</source>
        <translation>Esta barra debe medir 10 cm. Si no, vuelve a imprimir a tamaño real.</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>On the paper (cm)</source>
        <translation>En el papel (cm)</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>Posición (m)</translation>
    </message>
    <message>
        <source>Gap (m)</source>
        <translation>Tramo (m)</translation>
    </message>
    <message>
        <source>Velocity in gap (m/s)</source>
        <translation>Vel. del tramo (m/s)</translation>
    </message>
    <message>
        <source>Choose the scales and draw the graphs</source>
        <translation>Elige las escalas y dibuja las gráficas</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Velocidad (m/s)</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>in words</source>
        <translation>respuesta abierta</translation>
    </message>
    <message>
        <source>does not happen in this run</source>
        <translation>no ocurre en este ensayo</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswerEditor</name>
    <message>
        <source>Gap number</source>
        <translation>Número de tramo</translation>
    </message>
    <message>
        <source>In words, not marked</source>
        <translation>Abierta, sin corrección</translation>
    </message>
    <message>
        <source>A result or a parameter</source>
        <translation>Un resultado o un parámetro</translation>
    </message>
    <message>
        <source>A result of the frame-by-frame twin</source>
        <translation>Un resultado del gemelo por fotogramas</translation>
    </message>
    <message>
        <source>A value at a time</source>
        <translation>Un valor en un instante</translation>
    </message>
    <message>
        <source>A value at an event</source>
        <translation>Un valor en un evento</translation>
    </message>
    <message>
        <source>The time when a value is reached</source>
        <translation>El instante en que se alcanza un valor</translation>
    </message>
    <message>
        <source>A gap on the tape</source>
        <translation>Un tramo de la cinta</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Tipo de respuesta</translation>
    </message>
    <message>
        <source>Subject of the answer</source>
        <translation>Dato que se pide</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswersPanel</name>
    <message>
        <source>Results (after the questions)</source>
        <translation>Resultados (tras las preguntas)</translation>
    </message>
    <message>
        <source>Results (hidden)</source>
        <translation>Resultados (ocultos)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchControls</name>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Tira</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Cronovibrador</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>Puntos por tramo</translation>
    </message>
    <message>
        <source>Dots skipped</source>
        <translation>Puntos omitidos</translation>
    </message>
    <message>
        <source>Most gaps</source>
        <translation>Máx. tramos</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Reading error</source>
        <translation>Error de lectura</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>±%1 mm</source>
        <translation>±%1 mm</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTable</name>
    <message>
        <source>Measurements</source>
        <translation>Mediciones</translation>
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
        <translation>posición
(%1)</translation>
    </message>
    <message>
        <source>gap
(%1)</source>
        <translation>tramo
(%1)</translation>
    </message>
    <message>
        <source>average
velocity
(%1)</source>
        <translation>velocidad
media
(%1)</translation>
    </message>
    <message>
        <source>velocity
at dot
(%1)</source>
        <translation>vel. en
el punto
(%1)</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTape</name>
    <message>
        <source>Tape and ruler</source>
        <translation>Cinta y regla</translation>
    </message>
    <message>
        <source>The table lists the counted dots. Up and Down zoom; Left and Right slide the tape.</source>
        <translation>La tabla muestra los puntos contados. Las teclas Arriba y Abajo acercan y alejan; Izquierda y Derecha deslizan la cinta.</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchWindow</name>
    <message>
        <source>Tape Bench</source>
        <translation>Mesa de medición</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mediciones</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Cut into strips</source>
        <translation>Cortada en tiras</translation>
    </message>
    <message>
        <source>Click a dot to count from it. Scroll to zoom in to the millimetres.</source>
        <translation>Haz clic en un punto para contar desde él. Acerca con la rueda.</translation>
    </message>
    <message>
        <source>Tape bench</source>
        <translation>Mesa de medición</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Encuadrar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Cálculos</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Ocultar respuestas</translation>
    </message>
    <message>
        <source>Reveal answers</source>
        <translation>Ver respuestas</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>Exportar la tabla</translation>
    </message>
    <message>
        <source>tape</source>
        <translation>cinta</translation>
    </message>
    <message>
        <source>CSV with a decimal point (*.csv)</source>
        <translation>CSV con punto decimal (*.csv)</translation>
    </message>
    <message>
        <source>CSV with a decimal comma (*.csv)</source>
        <translation>CSV con coma decimal (*.csv)</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartPane</name>
    <message>
        <source>Position Chart</source>
        <translation>Gráfica de posición</translation>
    </message>
    <message>
        <source>Velocity Chart</source>
        <translation>Gráfica de velocidad</translation>
    </message>
    <message>
        <source>Acceleration Chart</source>
        <translation>Gráfica de aceleración</translation>
    </message>
    <message>
        <source>Energy Chart</source>
        <translation>Gráfica de energía</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>Posición (m)</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Velocidad (m/s)</translation>
    </message>
    <message>
        <source>Acceleration (m/s²)</source>
        <translation>Aceleración (m/s²)</translation>
    </message>
    <message>
        <source>Energy (J) of %1 kg</source>
        <translation>Energía (J) de %1 kg</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfica: %1</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>pendiente</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartsCard</name>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>kinetape::Commands</name>
    <message>
        <source>&amp;Velocity Arrow</source>
        <translation>Flecha de &amp;velocidad</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>&amp;Acceleration Arrow</source>
        <translation>Flecha de &amp;aceleración</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>&amp;Components</source>
        <translation>&amp;Componentes</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>Tra&amp;yectoria</translation>
    </message>
    <message>
        <source>Dots of A&amp;ll Passes</source>
        <translation>P&amp;untos de todas las pasadas</translation>
    </message>
    <message>
        <source>P&amp;osition Chart</source>
        <translation>&amp;Gráfica de posición</translation>
    </message>
    <message>
        <source>Acc&amp;eleration Chart</source>
        <translation>Grá&amp;fica de aceleración</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>Rapide&amp;z</translation>
    </message>
    <message>
        <source>&amp;Displacement</source>
        <translation>&amp;Desplazamiento</translation>
    </message>
    <message>
        <source>Dista&amp;nce</source>
        <translation>D&amp;istancia</translation>
    </message>
    <message>
        <source>Ener&amp;gy Chart</source>
        <translation>Gráfica de e&amp;nergía</translation>
    </message>
    <message>
        <source>Tan&amp;gent</source>
        <translation>Tan&amp;gente</translation>
    </message>
    <message>
        <source>&amp;Chord</source>
        <translation>&amp;Secante</translation>
    </message>
    <message>
        <source>&amp;Area</source>
        <translation>Ár&amp;ea</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Regla</translation>
    </message>
    <message>
        <source>Frame-by-Frame T&amp;win</source>
        <translation>Gemelo por &amp;fotogramas</translation>
    </message>
    <message>
        <source>Path &amp;without Air</source>
        <translation>Trayectoria &amp;sin aire</translation>
    </message>
    <message>
        <source>&amp;Hide Answers</source>
        <translation>&amp;Ocultar respuestas</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Ocultar respuestas</translation>
    </message>
    <message>
        <source>&amp;Import Measurements…</source>
        <translation>&amp;Importar mediciones…</translation>
    </message>
    <message>
        <source>&amp;Paste Measurements…</source>
        <translation>&amp;Pegar mediciones…</translation>
    </message>
    <message>
        <source>T&amp;ype In a Tape…</source>
        <translation>In&amp;troducir una cinta…</translation>
    </message>
    <message>
        <source>Fit the &amp;Measurements</source>
        <translation>&amp;Ajustar las mediciones</translation>
    </message>
    <message>
        <source>&amp;New Lesson…</source>
        <translation>&amp;Nueva lección…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Edit Lesson…</source>
        <translation>&amp;Editar lección…</translation>
    </message>
    <message>
        <source>&amp;Clear Answers and Sketches</source>
        <translation>&amp;Borrar respuestas y dibujos</translation>
    </message>
    <message>
        <source>Export &amp;My Work…</source>
        <translation>Exportar &amp;mi trabajo…</translation>
    </message>
    <message>
        <source>Export my work</source>
        <translation>Exportar mi trabajo</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Hoja de trabajo…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>P&amp;redecir</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;Exportar CSV…</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>&amp;Restore Defaults</source>
        <translation>Restablecer &amp;valores</translation>
    </message>
    <message>
        <source>&amp;Keep This Run</source>
        <translation>Con&amp;servar ensayo</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Conservar ensayo</translation>
    </message>
    <message>
        <source>Remove &amp;All Kept Runs</source>
        <translation>&amp;Quitar los ensayos conservados</translation>
    </message>
    <message>
        <source>Tape &amp;Bench…</source>
        <translation>&amp;Mesa de medición…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Medir…</translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation>&amp;Buscador</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tabla…</translation>
    </message>
    <message>
        <source>&amp;Fit the Whole Run</source>
        <translation>Encuadrar &amp;todo el ensayo</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Encuadrar</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ac&amp;ercar</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>Ir al &amp;inicio</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>Ir al &amp;final</translation>
    </message>
    <message>
        <source>One Dot &amp;Back</source>
        <translation>Un punto &amp;atrás</translation>
    </message>
    <message>
        <source>One Dot &amp;On</source>
        <translation>Un punto a&amp;delante</translation>
    </message>
    <message>
        <source>P&amp;revious Event</source>
        <translation>&amp;Evento anterior</translation>
    </message>
    <message>
        <source>&amp;Next Event</source>
        <translation>Evento &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Bucle</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Keep this run to compare with the next</source>
        <translation>Conservar este ensayo para compararlo con el siguiente</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to keep another.</source>
        <translation>Ya hay diez ensayos conservados. Quita uno para conservar otro.</translation>
    </message>
    <message>
        <source>C&amp;lose Lesson</source>
        <translation>&amp;Cerrar lección</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>Cerrar lección</translation>
    </message>
</context>
<context>
    <name>kinetape::ExportDialog</name>
    <message>
        <source>Export CSV</source>
        <translation>Exportar CSV</translation>
    </message>
    <message>
        <source>The ticker’s (%1 Hz)</source>
        <translation>Cronovibrador (%1 Hz)</translation>
    </message>
    <message>
        <source>Another rate</source>
        <translation>Otra</translation>
    </message>
    <message>
        <source>Decimal point (1.5), commas between cells</source>
        <translation>Punto decimal (1.5), comas entre celdas</translation>
    </message>
    <message>
        <source>Decimal comma (1,5), semicolons between cells</source>
        <translation>Coma decimal (1,5), punto y coma entre celdas</translation>
    </message>
    <message>
        <source>This run and the kept runs on show</source>
        <translation>Este ensayo y los conservados visibles</translation>
    </message>
    <message>
        <source>This run only</source>
        <translation>Solo este ensayo</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>Frecuencia (Hz)</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Progreso de la exportación</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>The rate</source>
        <translation>La frecuencia</translation>
    </message>
    <message>
        <source>%L1 rows of time, position, velocity, acceleration, speed and distance.</source>
        <translation>Filas de tiempo, posición, velocidad, aceleración, rapidez y distancia: %L1.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Se canceló la exportación.</translation>
    </message>
    <message>
        <source>The measured points</source>
        <translation>Los puntos medidos</translation>
    </message>
    <message>
        <source>The measured points, and %1 Hz for other runs</source>
        <translation>Los puntos medidos, y %1 Hz para los demás ensayos</translation>
    </message>
    <message>
        <source>Answers are hidden, so the rows stop at the playhead.</source>
        <translation>Las respuestas están ocultas, así que las filas terminan en el instante actual.</translation>
    </message>
    <message>
        <source>Cells that would give away what you are to find are left empty.</source>
        <translation>Las celdas que revelarían lo que debes calcular quedan vacías.</translation>
    </message>
</context>
<context>
    <name>kinetape::FinderBar</name>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>When does</source>
        <translation>Buscar cuándo</translation>
    </message>
    <message>
        <source>reach</source>
        <comment>as in: When does height reach 5 m</comment>
        <translation>vale</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Quantity to find</source>
        <translation>Magnitud buscada</translation>
    </message>
    <message>
        <source>Times found</source>
        <translation>Instantes encontrados</translation>
    </message>
    <message>
        <source>Value to find</source>
        <translation>Valor buscado</translation>
    </message>
    <message>
        <source>Answers are hidden.</source>
        <translation>Las respuestas están ocultas.</translation>
    </message>
    <message>
        <source>Type a value.</source>
        <translation>Escribe un valor.</translation>
    </message>
    <message>
        <source>Never, in this run.</source>
        <translation>Nunca, en este ensayo.</translation>
    </message>
    <message>
        <source>The first %L1 times:</source>
        <translation>Las primeras %L1 veces:</translation>
    </message>
    <message>
        <source>Once:</source>
        <translation>Una vez:</translation>
    </message>
    <message>
        <source>%L1 times:</source>
        <translation>%L1 veces:</translation>
    </message>
</context>
<context>
    <name>kinetape::FitPanel</name>
    <message>
        <source>Parabola</source>
        <translation>Parábola</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Recta</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>El ajuste</translation>
    </message>
    <message>
        <source>Set the model to this fit</source>
        <translation>Llevar el ajuste al modelo</translation>
    </message>
    <message>
        <source>Residuals (mm)</source>
        <translation>Residuos (mm)</translation>
    </message>
    <message>
        <source>This stretch has too few points. A parabola needs 4, and a straight line 3.</source>
        <translation>Este intervalo tiene muy pocos puntos. Una parábola necesita 4 y una recta, 3.</translation>
    </message>
    <message>
        <source>%L1 points. At &lt;i&gt;t&lt;/i&gt; = %2 s:</source>
        <translation>%L1 puntos. En &lt;i&gt;t&lt;/i&gt; = %2 s:</translation>
    </message>
    <message>
        <source>Correct the tape…</source>
        <translation>Corregir la cinta…</translation>
    </message>
    <message>
        <source>The run that is fitted</source>
        <translation>El ensayo que se ajusta</translation>
    </message>
</context>
<context>
    <name>kinetape::GameScreen</name>
    <message>
        <source>Study this run</source>
        <translation>Estudiar la partida</translation>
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
        <translation>Jugar (P)</translation>
    </message>
    <message>
        <source>Restart (R)</source>
        <translation>Reiniciar (R)</translation>
    </message>
    <message>
        <source>Ticker trail</source>
        <translation>Rastro de puntos</translation>
    </message>
    <message>
        <source>Velocity chart</source>
        <translation>Gráfica de velocidad</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de la partida</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>Empezar (Espacio)</translation>
    </message>
    <message>
        <source>Play again (Enter)</source>
        <translation>Jugar otra vez (Enter)</translation>
    </message>
    <message>
        <source>Go on (Space)</source>
        <translation>Continuar (Espacio)</translation>
    </message>
</context>
<context>
    <name>kinetape::HelpWindow</name>
    <message>
        <source>The manual is in English.</source>
        <translation>El manual está en inglés.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Sin resultados.</translation>
    </message>
</context>
<context>
    <name>kinetape::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>The rows of the table</source>
        <translation>Las filas de la tabla</translation>
    </message>
</context>
<context>
    <name>kinetape::Importer</name>
    <message>
        <source>Import Measurements</source>
        <translation>Importar mediciones</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tabla pegada</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Leyendo la tabla…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tablas (%1);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::JourneyGraph</name>
    <message>
        <source>Velocity graph of the stages</source>
        <translation>Gráfica de velocidad de las etapas</translation>
    </message>
    <message>
        <source>The fields below give each stage.</source>
        <translation>Los campos de abajo describen cada etapa.</translation>
    </message>
</context>
<context>
    <name>kinetape::KeptBar</name>
    <message>
        <source>All</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>All kept runs</source>
        <translation>Todos los ensayos conservados</translation>
    </message>
    <message>
        <source>Run %1, hidden: %2</source>
        <translation>Ensayo %1, oculto: %2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Ensayo %1: %2</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Cambiar &amp;nombre…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Ocultar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>Cambiar el nombre del ensayo</translation>
    </message>
    <message>
        <source>Name (leave it empty to name the run by what differs)</source>
        <translation>Nombre (si lo dejas vacío, el ensayo se nombra por lo que lo distingue)</translation>
    </message>
</context>
<context>
    <name>kinetape::LegsEditor</name>
    <message>
        <source>Add a stage</source>
        <translation>Añadir etapa</translation>
    </message>
    <message>
        <source>Stage %1: duration (s)</source>
        <translation>Etapa %1: duración (s)</translation>
    </message>
    <message>
        <source>Stage %1: velocity (m/s)</source>
        <translation>Etapa %1: velocidad (m/s)</translation>
    </message>
    <message>
        <source>Stage %1: acceleration (m/s²)</source>
        <translation>Etapa %1: aceleración (m/s²)</translation>
    </message>
    <message>
        <source>Give stage %1 an acceleration instead</source>
        <translation>Cambiar la etapa %1 a aceleración constante</translation>
    </message>
    <message>
        <source>Give stage %1 a steady velocity instead</source>
        <translation>Cambiar la etapa %1 a velocidad constante</translation>
    </message>
    <message>
        <source>Remove stage %1</source>
        <translation>Quitar la etapa %1</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonEditor</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrucciones</translation>
    </message>
    <message>
        <source>What the student can change</source>
        <translation>Qué puede cambiar el estudiante</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>Editar lección</translation>
    </message>
    <message>
        <source>Set the values, the kept runs and what is shown in the main window. Locks are lifted while this is open.</source>
        <translation>Elige en la ventana principal los valores, los ensayos conservados y lo que se muestra. Los bloqueos no se aplican mientras este editor esté abierto.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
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
        <translation>¿Quieres guardar tu trabajo de «%1»?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>¿Quieres guardar tu trabajo?</translation>
    </message>
    <message>
        <source>Lessons and tables (*.kinetape %1);;All files (*)</source>
        <translation>Lecciones y tablas (*.kinetape %1);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonSaver</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>Guardar lección</translation>
    </message>
    <message>
        <source>Kinetape lessons (*.kinetape)</source>
        <translation>Lecciones de Kinetape (*.kinetape)</translation>
    </message>
    <message>
        <source>“%1” has changed since you opened or saved it. Somebody else’s work may be in it, and would be lost if you replace it.</source>
        <translation>«%1» ha cambiado desde que lo abriste o guardaste. Puede contener el trabajo de otra persona, que se perdería si lo reemplazas.</translation>
    </message>
    <message>
        <source>Save Under Another Name…</source>
        <translation>Guardar con otro nombre…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>kinetape::LiveChart</name>
    <message>
        <source>Chart: Velocity (m/s)</source>
        <translation>Gráfica: Velocidad (m/s)</translation>
    </message>
    <message>
        <source>m/s, over the last 6 s</source>
        <translation>m/s, en los últimos 6 s</translation>
    </message>
</context>
<context>
    <name>kinetape::MeasurementForm</name>
    <message>
        <source>Use these points</source>
        <translation>Usar estos puntos</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>kinetape::MenuBar</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;About Kinetape</source>
        <translation>&amp;Acerca de Kinetape</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Save &amp;Picture</source>
        <translation>G&amp;uardar imagen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>&amp;Copiar imagen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Juegos</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Nada todavía</translation>
    </message>
    <message>
        <source>&amp;Whole Figure</source>
        <translation>&amp;Figura completa</translation>
    </message>
    <message>
        <source>&amp;Stage</source>
        <translation>&amp;Escena</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Te&amp;ma</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Según el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>About Kinetape</source>
        <translation>Acerca de Kinetape</translation>
    </message>
    <message>
        <source>Kinetape %1

Motion, solved exactly and shown on ticker tape.

Made with Qt and Qt Charts, whose licence is the GNU GPL, version 3. The translations were written by a language model.</source>
        <translation>Kinetape %1

El movimiento, resuelto con exactitud y mostrado en una cinta de cronovibrador.

Hecho con Qt y Qt Charts, cuya licencia es la GNU GPL, versión 3. Las traducciones las escribió un modelo de lenguaje.</translation>
    </message>
</context>
<context>
    <name>kinetape::Narrator</name>
    <message>
        <source>%1 at %2</source>
        <comment>an event and its time</comment>
        <translation>%1 a los %2</translation>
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
        <translation>%1 (bloqueado)</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 a %2.</translation>
    </message>
</context>
<context>
    <name>kinetape::PredictCard</name>
    <message>
        <source>Throw %1: %2</source>
        <translation>Tiro %1: %2</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predecir</translation>
    </message>
    <message>
        <source>Choose the launch that lands on the target.</source>
        <translation>Elige el tiro que da en el blanco.</translation>
    </message>
    <message>
        <source>Watch the motion, then draw its graph.</source>
        <translation>Observa el movimiento y dibuja su gráfica.</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Otro blanco</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lanzar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>What to predict</source>
        <translation>Qué predecir</translation>
    </message>
    <message>
        <source>Hit a target</source>
        <translation>Dar al blanco</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>kinetape::Presentation</name>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>Salir (Esc)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>&amp;Sliders</source>
        <translation>De&amp;slizadores</translation>
    </message>
    <message>
        <source>Ticker &amp;Tape</source>
        <translation>Cin&amp;ta</translation>
    </message>
    <message>
        <source>&amp;Questions and Results</source>
        <translation>&amp;Preguntas y resultados</translation>
    </message>
</context>
<context>
    <name>kinetape::PreviewRows</name>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>kinetape::Printing</name>
    <message>
        <source>Save Picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagen PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dibujo SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export My Work</source>
        <translation>Exportar mi trabajo</translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation>Guardar hoja de trabajo</translation>
    </message>
    <message>
        <source>%1 worksheet</source>
        <translation>%1 - hoja de trabajo</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionView</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Pregunta %1 de %2</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Pregunta anterior</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Pregunta siguiente</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Set up this run</source>
        <translation>Preparar este ensayo</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>En este ensayo, eso no ocurre.</translation>
    </message>
    <message>
        <source>✓ Right: %1.</source>
        <translation>✓ Correcto: %1.</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ Correcto.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La respuesta es %1.</translation>
    </message>
    <message>
        <source>✗ Not yet. Try again.</source>
        <translation>✗ Todavía no. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Right so far: %1 of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>That was right for the earlier values.</source>
        <translation>Era correcto con los valores anteriores.</translation>
    </message>
    <message>
        <source>✗ Not yet. The question is about another run: press Set up this run.</source>
        <translation>✗ Aún no. La pregunta trata de otro ensayo: pulsa Preparar este ensayo.</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionsEditor</name>
    <message>
        <source>Add a question</source>
        <translation>Añadir pregunta</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Enunciado</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Keep its values when the sliders move</source>
        <translation>Mantener sus valores al mover los deslizadores</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>En este ensayo, eso no ocurre.</translation>
    </message>
    <message>
        <source>Write %1 for those values with their units, so that each worksheet has its own.</source>
        <translation>Escribe %1 en lugar de esos valores y sus unidades para que cada hoja de trabajo tenga los suyos.</translation>
    </message>
</context>
<context>
    <name>kinetape::ReadoutRow</name>
    <message>
        <source>Readings</source>
        <translation>Lecturas</translation>
    </message>
</context>
<context>
    <name>kinetape::Recovery</name>
    <message>
        <source>You left unsaved work on another computer. Open that work here?</source>
        <translation>Dejaste trabajo sin guardar en otro equipo. ¿Quieres abrirlo aquí?</translation>
    </message>
    <message>
        <source>You left unsaved work on “%1” on another computer. Open that work here?</source>
        <translation>Dejaste sin guardar tu trabajo de «%1» en otro equipo. ¿Quieres abrirlo aquí?</translation>
    </message>
    <message>
        <source>Kinetape closed before your work was saved. Open that work?</source>
        <translation>Kinetape se cerró antes de guardar tu trabajo. ¿Quieres recuperarlo?</translation>
    </message>
    <message>
        <source>Kinetape closed before your work on “%1” was saved. Open that work?</source>
        <translation>Kinetape se cerró antes de guardar tu trabajo de «%1». ¿Quieres recuperarlo?</translation>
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
        <translation>%1 antes
(%2)</translation>
    </message>
    <message>
        <source>%1 after
(%2)</source>
        <translation>%1 después
(%2)</translation>
    </message>
</context>
<context>
    <name>kinetape::Sidebar</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Values and results</source>
        <translation>Valores y resultados</translation>
    </message>
</context>
<context>
    <name>kinetape::SketchPad</name>
    <message>
        <source>Sketch pad</source>
        <translation>Zona de dibujo</translation>
    </message>
    <message>
        <source>Arrows move the pen; Enter draws to it.</source>
        <translation>Las flechas mueven el lápiz; Enter traza hasta él.</translation>
    </message>
    <message>
        <source>Drawn.</source>
        <translation>Trazado.</translation>
    </message>
    <message>
        <source>The pen is at %1 and %2.</source>
        <translation>El lápiz está en %1 y %2.</translation>
    </message>
</context>
<context>
    <name>kinetape::StageSwitches</name>
    <message>
        <source>Arrows and path</source>
        <translation>Flechas y trayectoria</translation>
    </message>
</context>
<context>
    <name>kinetape::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>The ruler reads %1.</source>
        <translation>La regla marca %1.</translation>
    </message>
</context>
<context>
    <name>kinetape::StripChart</name>
    <message>
        <source>Strips of tape, side by side</source>
        <translation>Tiras de cinta, una junto a otra</translation>
    </message>
    <message>
        <source>length (%1)</source>
        <translation>longitud (%1)</translation>
    </message>
    <message>
        <source>t (s)</source>
        <translation>t (s)</translation>
    </message>
    <message>
        <source>velocity (%1)</source>
        <translation>velocidad (%1)</translation>
    </message>
    <message>
        <source>Each strip is as long as one gap in the table.</source>
        <translation>Cada tira mide lo mismo que un tramo de la tabla.</translation>
    </message>
</context>
<context>
    <name>kinetape::TableWindow</name>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Table of the run</source>
        <translation>Tabla del ensayo</translation>
    </message>
    <message>
        <source>Ticker dots</source>
        <translation>Puntos de la cinta</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Select several rows to copy only those.</source>
        <translation>Selecciona varias filas para copiar solo esas.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Measured points</source>
        <translation>Puntos medidos</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeCard</name>
    <message>
        <source>Ticker tape</source>
        <translation>Cinta</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>a dot every %1</source>
        <translation>un punto cada %1</translation>
    </message>
    <message>
        <source>measured points</source>
        <translation>puntos medidos</translation>
    </message>
    <message>
        <source>1 in %1 shown</source>
        <translation>se ve 1 de cada %1</translation>
    </message>
    <message>
        <source>up is to the right</source>
        <translation>arriba es a la derecha</translation>
    </message>
    <message>
        <source>scroll for more strips</source>
        <translation>desplaza para ver más tiras</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeDialog</name>
    <message>
        <source>Type In a Tape</source>
        <translation>Introducir una cinta</translation>
    </message>
    <message>
        <source>The numbers are</source>
        <translation>Los números son</translation>
    </message>
    <message>
        <source>positions of the dots</source>
        <translation>posiciones de los puntos</translation>
    </message>
    <message>
        <source>gaps between the dots</source>
        <translation>tramos entre los puntos</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Cronovibrador</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>Puntos por tramo</translation>
    </message>
    <message>
        <source>Numbers from the tape</source>
        <translation>Números de la cinta</translation>
    </message>
    <message>
        <source>Type the numbers, with spaces or new lines between them.</source>
        <translation>Escribe los números separados por espacios o saltos de línea.</translation>
    </message>
    <message>
        <source>Paper tape</source>
        <translation>Cinta de papel</translation>
    </message>
    <message>
        <source>%1 dots, %2 s apart.</source>
        <translation>%1 puntos, uno cada %2 s.</translation>
    </message>
    <message>
        <source>Throw away the numbers that you typed?</source>
        <translation>¿Quieres descartar los números que escribiste?</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeView</name>
    <message>
        <source>Ticker tape</source>
        <translation>Cinta del cronovibrador</translation>
    </message>
    <message>
        <source>Time: %1
Position: %2
%3</source>
        <translation>Tiempo: %1
Posición: %2
%3</translation>
    </message>
    <message>
        <source>Gap from the dot before: %1</source>
        <translation>Tramo desde el punto anterior: %1</translation>
    </message>
    <message>
        <source>First dot of this strip</source>
        <translation>Primer punto de esta tira</translation>
    </message>
</context>
<context>
    <name>kinetape::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Left and Right step by a dot, and Page Up and Page Down by an event.</source>
        <translation>Las teclas Izquierda y Derecha van de punto en punto; Re Pág y Av Pág, de evento en evento.</translation>
    </message>
</context>
<context>
    <name>kinetape::TransportBar</name>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
</context>
<context>
    <name>kinetape::TwinBar</name>
    <message>
        <source>The twin</source>
        <translation>El gemelo</translation>
    </message>
</context>
<context>
    <name>kinetape::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de trabajo</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Each version has its own numbers, and the same seed gives the same ones again. The answer key comes last.</source>
        <translation>Cada versión tiene sus propios números, y la misma semilla vuelve a dar los mismos. Las soluciones van al final.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
</context>
<context>
    <name>kinetape::Workspace</name>
    <message>
        <source>Space plays, Left and Right step, Tab moves on, and F1 opens the help.</source>
        <translation>Espacio reproduce, Izquierda y Derecha avanzan paso a paso, Tab cambia de control y F1 abre la ayuda.</translation>
    </message>
</context>
</TS>
