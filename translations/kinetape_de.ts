<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ColumnChoices</name>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Spalte %1: %2</translation>
    </message>
    <message>
        <source>Pixels in one metre</source>
        <translation>Pixel pro Meter</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>Zeitspalte</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Horizontal, x</source>
        <translation>Waagerecht, x</translation>
    </message>
    <message>
        <source>Vertical, y</source>
        <translation>Senkrecht, y</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Einheit für %1</translation>
    </message>
    <message>
        <source>Origin of %1</source>
        <translation>Nullpunkt für %1</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1 umkehren</translation>
    </message>
    <message>
        <source>zero at</source>
        <translation>null bei</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>None: a timer</source>
        <translation>Keine: Takt</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Choose its unit, or type how long one is, as in 1/30 s.</source>
        <translation>Wähle ihre Einheit oder tippe ein, wie lange eine Einheit dauert, etwa 1/30 s.</translation>
    </message>
    <message>
        <source>Choose its unit, or type how much one is, as in 0.75 m.</source>
        <translation>Wähle ihre Einheit oder tippe ein, wie groß eine Einheit ist, etwa 0.75 m.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 The options here are: %2.</source>
        <translation>%1 Mögliche Optionen: %2.</translation>
    </message>
    <message>
        <source>“%1” is one word too many. Each value needs its own --set, as in --set speed=20 --set angle=30.</source>
        <translation>„%1“ ist ein Wort zu viel. Jeder Wert braucht ein eigenes --set, etwa --set speed=20 --set angle=30.</translation>
    </message>
    <message>
        <source>Name a .kinetape lesson, or a model: %1.</source>
        <translation>Gib eine .kinetape-Lektion oder ein Modell an: %1.</translation>
    </message>
    <message>
        <source>Name the file to write, with -o FILE.</source>
        <translation>Gib die Ausgabedatei mit -o FILE an.</translation>
    </message>
    <message>
        <source>Name the file of measurements to fit.</source>
        <translation>Gib die Datei mit den Messwerten für die Anpassung an.</translation>
    </message>
    <message>
        <source>--from %1 contradicts --to %2, which is earlier.</source>
        <translation>--from %1 widerspricht --to %2, denn das liegt früher.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be one of: %3.</source>
        <translation>%1 kann nicht „%2“ sein. Erlaubt sind: %3.</translation>
    </message>
    <message>
        <source>Cannot fit “%1”: %2</source>
        <translation>Für „%1“ ist keine Anpassung möglich: %2</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so seconds were assumed.</source>
        <translation>Spalte %1 hat keine bekannte Einheit, daher wurden Sekunden angenommen.</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so metres were assumed.</source>
        <translation>Spalte %1 hat keine bekannte Einheit, daher wurden Meter angenommen.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a model. The commands are: %2. The models are: %3.</source>
        <translation>„%1“ ist weder ein Befehl noch ein Modell. Befehle: %2. Modelle: %3.</translation>
    </message>
    <message>
        <source>--size cannot be “%1”. Write WIDTHxHEIGHT, as in 1600x900.</source>
        <translation>--size kann nicht „%1“ sein. Schreibe BREITExHÖHE, etwa 1600x900.</translation>
    </message>
    <message>
        <source>--game cannot be used with --present or --play.</source>
        <translation>--game lässt sich nicht mit --present oder --play verwenden.</translation>
    </message>
    <message>
        <source>--set cannot be used with a table of measurements.</source>
        <translation>--set lässt sich nicht mit einer Messwerttabelle verwenden.</translation>
    </message>
    <message>
        <source>“%1” must end in .pdf.</source>
        <translation>„%1“ muss auf .pdf enden.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>A rate of %1 Hz would give %2 rows, and the limit is 50 million. Lower the rate or shorten the duration.</source>
        <translation>Eine Rate von %1 Hz ergäbe %2 Zeilen, erlaubt sind 50 Millionen. Senke die Rate oder verkürze die Dauer.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 muss eine Liste in [ ] sein.</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 muss ein Objekt in { } sein.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys here are: %2.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Mögliche Schlüssel: %2.</translation>
    </message>
    <message>
        <source>%1 must be a number or text in quotes.</source>
        <translation>%1 muss eine Zahl oder Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 500 MB.</source>
        <translation>Die Datei ist größer als die erlaubten 500 MB.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>„%1“ lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>The lesson would be larger than the limit of 500 MB. Remove some of its text.</source>
        <translation>Die Lektion wäre größer als die erlaubten 500 MB. Kürze ihren Text.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is damaged, or is not JSON saved as UTF-8: %1, near line %2.</source>
        <translation>Die Datei ist beschädigt oder kein JSON in UTF-8: %1, etwa in Zeile %2.</translation>
    </message>
    <message>
        <source>It has %1 kept runs, and the limit is 10.</source>
        <translation>Die Datei enthält %1 gemerkte Versuche, erlaubt sind 10.</translation>
    </message>
    <message>
        <source>%1 must have 121 entries, each a number or null.</source>
        <translation>%1 muss 121 Einträge haben, jeweils eine Zahl oder null.</translation>
    </message>
    <message>
        <source>It has format %1, from a newer Kinetape. This one reads up to format %2.</source>
        <translation>Die Datei hat Format %1 aus einem neueren Kinetape. Diese Version liest Formate bis %2.</translation>
    </message>
    <message>
        <source>It is not a lesson: it has no “%1” key.</source>
        <translation>Das ist keine Lektion: Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>„%1“ lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Ballwechsel</translation>
    </message>
    <message>
        <source>Red wins, %1 to %2.</source>
        <translation>Rot gewinnt %1 zu %2.</translation>
    </message>
    <message>
        <source>Blue wins, %1 to %2.</source>
        <translation>Blau gewinnt %1 zu %2.</translation>
    </message>
    <message>
        <source>Space serves towards the marker</source>
        <translation>Leertaste: Aufschlag zur Marke hin</translation>
    </message>
    <message>
        <source>Pong for two</source>
        <translation>Pong zu zweit</translation>
    </message>
    <message>
        <source>Red moves with W and S, and blue with the mouse or the Up and Down keys. Space serves towards the circling marker, and C puts the ball back in the centre.
The first to 7 wins.</source>
        <translation>Rot steuert mit W und S, Blau mit der Maus oder den Pfeiltasten Auf und Ab. Mit der Leertaste schlägst du zur kreisenden Marke hin auf, C legt den Ball zurück in die Mitte.
Wer zuerst 7 Punkte hat, gewinnt.</translation>
    </message>
    <message>
        <source>Longest rally</source>
        <translation>Längster Ballwechsel</translation>
    </message>
    <message>
        <source>Serve speed</source>
        <translation>Aufschlagtempo</translation>
    </message>
    <message>
        <source>How fast the ball sets off.</source>
        <translation>Wie schnell der Ball startet.</translation>
    </message>
    <message>
        <source>Gain per hit</source>
        <translation>Faktor je Schlag</translation>
    </message>
    <message>
        <source>Each hit multiplies the speed by this: above 1 it grows, and below 1 it shrinks.</source>
        <translation>Jeder Schlag multipliziert das Tempo mit diesem Faktor: Über 1 wächst es, unter 1 sinkt es.</translation>
    </message>
    <message>
        <source>Speed cap</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>No hit makes the ball faster than this along x or y.</source>
        <translation>Kein Schlag macht den Ball in x- oder y-Richtung schneller als diesen Wert.</translation>
    </message>
    <message>
        <source>Paddle speed</source>
        <translation>Schlägertempo</translation>
    </message>
    <message>
        <source>The fastest that either paddle can move.</source>
        <translation>So schnell können sich die Schläger höchstens bewegen.</translation>
    </message>
    <message>
        <source>Paddle length</source>
        <translation>Schlägerlänge</translation>
    </message>
    <message>
        <source>A longer paddle makes the ball easier to hit.</source>
        <translation>Mit einem längeren Schläger triffst du den Ball leichter.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Etagen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Deine Punkte: %1</translation>
    </message>
    <message>
        <source>FallDown</source>
        <translation>FallDown</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>How much speed a falling body gains in each second.</source>
        <translation>Um wie viel ein fallender Körper in jeder Sekunde schneller wird.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>The share of its speed into a wall that the ball gets back: 1 is a perfect bounce, and 0 is none.</source>
        <translation>Welchen Anteil seines Tempos zur Wand hin der Ball zurückbekommt: Bei 1 prallt er ohne Verlust ab, bei 0 gar nicht.</translation>
    </message>
    <message>
        <source>Red line’s speed</source>
        <translation>Tempo der Linie</translation>
    </message>
    <message>
        <source>How fast the red line comes down at the first level.</source>
        <translation>Wie schnell die rote Linie im ersten Level sinkt.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <translation>Es gibt kein Spiel „%1“. Spiele: %2.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Click or press Space to serve</source>
        <translation>Aufschlag mit Klick oder Leertaste</translation>
    </message>
    <message>
        <source>Pong against the computer</source>
        <translation>Pong gegen den Computer</translation>
    </message>
    <message>
        <source>Move the blue paddle with the mouse, a finger or the Left and Right keys. Click or press Space to serve.
A hit off the middle of the paddle steers the ball.</source>
        <translation>Bewege den blauen Schläger mit der Maus, dem Finger oder den Pfeiltasten Links und Rechts. Schlage mit einem Klick oder der Leertaste auf.
Triffst du neben der Schlägermitte, lenkst du den Ball zur Seite.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>How much sideways velocity a hit adds for each metre that it is off the middle of the paddle.</source>
        <translation>Wie viel seitliche Geschwindigkeit ein Schlag je Meter Entfernung von der Schlägermitte hinzufügt.</translation>
    </message>
    <message>
        <source>Computer’s top speed</source>
        <translation>Computertempo</translation>
    </message>
    <message>
        <source>The fastest that the computer can move its paddle.</source>
        <translation>So schnell kann der Computer seinen Schläger höchstens bewegen.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Hürdenlauf</translation>
    </message>
    <message>
        <source>Jump with Space, the Up key or a click. Stay down for the birds.
A hit costs energy, and running out of energy costs a life.</source>
        <translation>Springe mit der Leertaste, der Pfeiltaste Auf oder einem Klick. Bleib bei Vögeln unten.
Ein Zusammenstoß kostet Energie. Ist sie aufgebraucht, verlierst du ein Leben.</translation>
    </message>
    <message>
        <source>Take-off velocity</source>
        <translation>Absprunggeschw.</translation>
    </message>
    <message>
        <source>The velocity on leaving the ground. Positive is upwards.</source>
        <translation>Die Geschwindigkeit beim Verlassen des Bodens. Positiv heißt nach oben.</translation>
    </message>
    <message>
        <source>The answer “%1” is not understood. Write the id of a result or a parameter, or a form such as “vy at 1.5”, “t at apex”, “t when y = 5”, “gap 3” or “twin highest_point”.</source>
        <translation>Die Lösung „%1“ ist unverständlich. Schreibe die ID eines Ergebnisses oder Parameters oder eine Form wie „vy at 1.5“, „t at apex“, „t when y = 5“, „gap 3“ oder „twin highest_point“.</translation>
    </message>
    <message>
        <source>A hit!</source>
        <translation>Treffer!</translation>
    </message>
    <message>
        <source>%1 m short.</source>
        <translation>%1 m zu kurz.</translation>
    </message>
    <message>
        <source>%1 m too far.</source>
        <translation>%1 m zu weit.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>That is more scribble than graph. Draw one line, from left to right.</source>
        <translation>Das ist eher Gekritzel als ein Graph. Zeichne eine einzige Linie von links nach rechts.</translation>
    </message>
    <message>
        <source>Part of the graph is missing. Draw all the way across.</source>
        <translation>Ein Teil des Graphen fehlt. Zeichne über die ganze Breite.</translation>
    </message>
    <message>
        <source>The right shape, but the true values are larger.</source>
        <translation>Die Form stimmt, aber die wahren Werte sind größer.</translation>
    </message>
    <message>
        <source>The right shape, but the true values are smaller.</source>
        <translation>Die Form stimmt, aber die wahren Werte sind kleiner.</translation>
    </message>
    <message>
        <source>That is the shape.</source>
        <translation>Die Form stimmt.</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is below zero.</source>
        <translation>Das Vorzeichen ist falsch: Bei etwa %1 s liegt der wahre Graph unter null.</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is above zero.</source>
        <translation>Das Vorzeichen ist falsch: Bei etwa %1 s liegt der wahre Graph über null.</translation>
    </message>
    <message>
        <source>You missed a sudden jump at %1 s.</source>
        <translation>Du hast einen plötzlichen Sprung bei %1 s übersehen.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is level.</source>
        <translation>Die Steigung ist falsch: Bei etwa %1 s verläuft der wahre Graph waagerecht.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is steeper.</source>
        <translation>Die Steigung ist falsch: Bei etwa %1 s ist der wahre Graph steiler.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is less steep.</source>
        <translation>Die Steigung ist falsch: Bei etwa %1 s ist der wahre Graph flacher.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is rising.</source>
        <translation>Die Steigung ist falsch: Bei etwa %1 s steigt der wahre Graph.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is falling.</source>
        <translation>Die Steigung ist falsch: Bei etwa %1 s fällt der wahre Graph.</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is lower than yours.</source>
        <translation>Bei etwa %1 s liegt der wahre Graph tiefer als deiner.</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is higher than yours.</source>
        <translation>Bei etwa %1 s liegt der wahre Graph höher als deiner.</translation>
    </message>
    <message>
        <source>What is the average velocity from dot 0 to dot %1?</source>
        <translation>Wie groß ist die mittlere Geschwindigkeit von Punkt 0 bis Punkt %1?</translation>
    </message>
    <message>
        <source>Use the gaps up to dot %1 to find the acceleration along the tape.</source>
        <translation>Bestimme aus den Abständen bis Punkt %1 die Beschleunigung längs des Messstreifens.</translation>
    </message>
    <message>
        <source>How do the gaps show that the acceleration is not steady?</source>
        <translation>Woran erkennst du an den Abständen, dass die Beschleunigung nicht konstant ist?</translation>
    </message>
    <message>
        <source>This run makes no tape worth measuring: the body must move a millimetre or more, one way, for at least 0.02 s.</source>
        <translation>Dieser Versuch liefert keinen brauchbaren Messstreifen: Der Körper muss sich mindestens 0,02 s lang und mindestens einen Millimeter weit in eine Richtung bewegen.</translation>
    </message>
    <message>
        <source>Only %1 different versions of this run could be made. Ask for fewer, or give the body a velocity, an acceleration or a height that is not zero.</source>
        <translation>Mögliche Varianten dieses Versuchs: nur %1. Wähle weniger oder gib dem Körper eine Geschwindigkeit, Beschleunigung oder Höhe ungleich null.</translation>
    </message>
    <message>
        <source>Thinking distance</source>
        <translation>Reaktionsweg</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>Bremsweg</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Anhalteweg</translation>
    </message>
    <message>
        <source>Final velocity</source>
        <translation>Endgeschwindigkeit</translation>
    </message>
    <message>
        <source>While reacting, until an impact</source>
        <translation>In der Reaktionszeit, bis zu einem Stoß</translation>
    </message>
    <message>
        <source>After reacting, until an impact</source>
        <translation>Nach der Reaktionszeit, bis zu einem Stoß</translation>
    </message>
    <message>
        <source>While reacting</source>
        <translation>In der Reaktionszeit</translation>
    </message>
    <message>
        <source>After reacting</source>
        <translation>Nach der Reaktionszeit</translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation>Beschleunigt</translation>
    </message>
    <message>
        <source>Velocity changes at a steady rate.</source>
        <translation>Gleichmäßig beschleunigte Bewegung.</translation>
    </message>
    <message>
        <source>Start velocity</source>
        <translation>Anfangsgeschw.</translation>
    </message>
    <message>
        <source>The velocity at time zero. Negative is to the left.</source>
        <translation>Die Geschwindigkeit zur Zeit null. Negativ heißt nach links.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>How much the velocity changes in each second.</source>
        <translation>Um wie viel sich die Geschwindigkeit in jeder Sekunde ändert.</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Reaktionszeit</translation>
    </message>
    <message>
        <source>How long it is before the acceleration begins.</source>
        <translation>Wie lange es dauert, bis die Beschleunigung einsetzt.</translation>
    </message>
    <message>
        <source>At zero speed</source>
        <translation>Bei Stillstand</translation>
    </message>
    <message>
        <source>What a body does once it has slowed to a halt: go back, like a ball on a slope, or stay, like a car.</source>
        <translation>Was ein Körper tut, wenn er zum Stillstand kommt: umkehren wie ein Ball am Hang oder stehen bleiben wie ein Auto.</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Umkehr</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>From rest</source>
        <translation>Aus der Ruhe</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>Schneller werden</translation>
    </message>
    <message>
        <source>Slowing and turning back</source>
        <translation>Bremsen und umkehren</translation>
    </message>
    <message>
        <source>Braking car</source>
        <translation>Bremsendes Auto</translation>
    </message>
    <message>
        <source>Between walls</source>
        <translation>Zwischen Wänden</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>Whether the air holds the body back, with a force that grows with its speed (linear) or with its speed squared (quadratic).</source>
        <translation>Ob die Luft den Körper bremst, und zwar mit einer Kraft, die mit dem Tempo (linear) oder mit dem Quadrat des Tempos (quadratisch) wächst.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>How much matter the body has. It changes the flight only if there is air.</source>
        <translation>Wie viel Materie der Körper enthält. Nur mit Luft ändert das den Flug.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>The air’s force, in newtons, for each metre per second of speed.</source>
        <translation>Die Luftwiderstandskraft in Newton bei einem Tempo von 1 m/s. Sie wächst proportional zum Tempo.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Durchmesser</translation>
    </message>
    <message>
        <source>How wide the body is. A wider one meets more air.</source>
        <translation>Wie breit der Körper ist. Ein breiterer trifft auf mehr Luft.</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>cw-Wert</translation>
    </message>
    <message>
        <source>How much the body’s shape hinders the air. A smooth ball has about 0.5.</source>
        <translation>Wie stark die Luft einen Körper dieser Form bremst. Eine glatte Kugel hat etwa 0,5.</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Luftdichte</translation>
    </message>
    <message>
        <source>The mass of a cubic metre of the air. At sea level it is about 1.2 kg.</source>
        <translation>Die Masse eines Kubikmeters Luft. Auf Meereshöhe sind es etwa 1,2 kg.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>The velocity of the air. Positive blows to the right.</source>
        <translation>Die Geschwindigkeit der Luft. Positiv heißt nach rechts.</translation>
    </message>
    <message>
        <source>Stops bouncing at</source>
        <translation>Hüpfen endet nach</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>Each wall sends it back.</source>
        <translation>Jede Wand wirft den Ball zurück.</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>x-Geschwindigkeit</translation>
    </message>
    <message>
        <source>The horizontal velocity at the start. Positive is to the right.</source>
        <translation>Die waagerechte Geschwindigkeit am Anfang. Positiv heißt nach rechts.</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>y-Geschwindigkeit</translation>
    </message>
    <message>
        <source>The vertical velocity at the start. Positive is upwards.</source>
        <translation>Die senkrechte Geschwindigkeit am Anfang. Positiv heißt nach oben.</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <translation>x-Beschleunigung</translation>
    </message>
    <message>
        <source>How much the horizontal velocity changes in each second.</source>
        <translation>Um wie viel sich die waagerechte Geschwindigkeit in jeder Sekunde ändert.</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <translation>y-Beschleunigung</translation>
    </message>
    <message>
        <source>How much the vertical velocity changes in each second. Gravity on Earth is −9.81 m/s².</source>
        <translation>Um wie viel sich die senkrechte Geschwindigkeit in jeder Sekunde ändert. Beim freien Fall auf der Erde sind es −9,81 m/s².</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>Anfangsort x</translation>
    </message>
    <message>
        <source>How far from the left wall the body starts.</source>
        <translation>Wie weit von der linken Wand entfernt der Körper startet.</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>Anfangsort y</translation>
    </message>
    <message>
        <source>How high above the ground the body starts.</source>
        <translation>Wie hoch über dem Boden der Körper startet.</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>Kastenbreite</translation>
    </message>
    <message>
        <source>The distance between the left and right walls.</source>
        <translation>Die Entfernung zwischen linker und rechter Wand.</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>Kastenhöhe</translation>
    </message>
    <message>
        <source>The distance from the floor to the ceiling.</source>
        <translation>Die Entfernung zwischen Boden und Decke.</translation>
    </message>
    <message>
        <source>Between two walls</source>
        <translation>Zwischen zwei Wänden</translation>
    </message>
    <message>
        <source>Dropped ball</source>
        <translation>Fallender Ball</translation>
    </message>
    <message>
        <source>Thrown in a box</source>
        <translation>Wurf im Kasten</translation>
    </message>
    <message>
        <source>Accelerating in a box</source>
        <translation>Beschleunigt im Kasten</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>Es gibt kein Modell „%1“. Modelle: %2.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>The direction at the start: 0° is level and to the right, and 90° is straight up.</source>
        <translation>Die Richtung am Anfang: 0° heißt waagerecht nach rechts, 90° senkrecht nach oben.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long the motion is followed.</source>
        <translation>Wie lange die Bewegung verfolgt wird.</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Zurückgelegter Weg</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>Endtempo</translation>
    </message>
    <message>
        <source>Until the first impact</source>
        <translation>Bis zum ersten Stoß</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>Longest duration</source>
        <translation>Höchstdauer</translation>
    </message>
    <message>
        <source>The run ends after this long if the body has not landed.</source>
        <translation>Nach dieser Zeit endet der Versuch, falls der Körper noch nicht gelandet ist.</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flugzeit</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Größte Höhe</translation>
    </message>
    <message>
        <source>Landing speed</source>
        <translation>Landetempo</translation>
    </message>
    <message>
        <source>Average velocity</source>
        <translation>Mittlere Geschw.</translation>
    </message>
    <message>
        <source>Average speed</source>
        <translation>Mittleres Tempo</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Phase %1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>The parts of the trip. Each lasts a time, with a steady acceleration (a) or a steady velocity (v).</source>
        <translation>Die Teile der Tour. Jeder dauert eine bestimmte Zeit und hat eine konstante Beschleunigung (a) oder Geschwindigkeit (v).</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>A trip in stages. Drag the graph’s corners.</source>
        <translation>Bewegung in Phasen. Ziehe an den Ecken des Graphen.</translation>
    </message>
    <message>
        <source>Between two stops</source>
        <translation>Von Halt zu Halt</translation>
    </message>
    <message>
        <source>Walk and return</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>Vertical jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Gravity pulls all the way, even at the top.</source>
        <translation>Senkrechter Wurf: Die Schwerkraft wirkt auch ganz oben.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>Throw up</source>
        <translation>Wurf nach oben</translation>
    </message>
    <message>
        <source>Drop from a tower</source>
        <translation>Fall vom Turm</translation>
    </message>
    <message>
        <source>The jumper is on the ground and not going up. Raise the take-off velocity or the height.</source>
        <translation>Der Springer steht am Boden und bewegt sich nicht nach oben. Erhöhe die Absprunggeschwindigkeit oder die Höhe.</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Deine Messwerte</translation>
    </message>
    <message>
        <source>Drag across the position chart to choose what is fitted.</source>
        <translation>Ziehe über das Ortsdiagramm, um den Bereich für die Anpassung zu wählen.</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, in time order, and this has %1.</source>
        <translation>Ein Versuch braucht mindestens 3 zeitlich geordnete Punkte, dieser hat %1.</translation>
    </message>
    <message>
        <source>A position is over a million kilometres. Check the column and its unit.</source>
        <translation>Ein Ort liegt über eine Million Kilometer entfernt. Prüfe die Spalte und ihre Einheit.</translation>
    </message>
    <message>
        <source>The points span %1 s, and a run must last from 0.001 s to 3600 s. Check the unit of time.</source>
        <translation>Die Punkte umfassen %1 s, ein Versuch muss aber 0,001 s bis 3600 s dauern. Prüfe die Zeiteinheit.</translation>
    </message>
    <message>
        <source>This run passes the limit of 1,000,000 events after %1 s. Shorten the duration, or make the impacts less frequent.</source>
        <translation>Dieser Versuch überschreitet nach %1 s die Grenze von 1 000 000 Ereignissen. Verkürze die Dauer oder sorge für weniger Stöße.</translation>
    </message>
    <message>
        <source>Pong bounce</source>
        <translation>Pong</translation>
    </message>
    <message>
        <source>Every hit multiplies the velocity.</source>
        <translation>Jeder Schlag multipliziert die Geschwindigkeit mit einem Faktor.</translation>
    </message>
    <message>
        <source>Court width</source>
        <translation>Feldbreite</translation>
    </message>
    <message>
        <source>The distance between the two paddles.</source>
        <translation>Die Entfernung zwischen den beiden Schlägern.</translation>
    </message>
    <message>
        <source>Court height</source>
        <translation>Feldhöhe</translation>
    </message>
    <message>
        <source>The distance between the top and bottom walls.</source>
        <translation>Die Entfernung zwischen oberer und unterer Wand.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>Up to the cap</source>
        <translation>Bis zum Limit</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Abwurftempo</translation>
    </message>
    <message>
        <source>How fast the body is moving as it is thrown.</source>
        <translation>Wie schnell der Körper beim Abwurf ist.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Grenzgeschw.</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Thrown, then left to gravity and the air.</source>
        <translation>Schiefer und waagerechter Wurf, mit oder ohne Luft.</translation>
    </message>
    <message>
        <source>Level throw</source>
        <translation>Waagerechter Wurf</translation>
    </message>
    <message>
        <source>Off a cliff</source>
        <translation>Von der Klippe</translation>
    </message>
    <message>
        <source>45°</source>
        <translation>45°</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Ohne Schwerkraft</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Baseball</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>Tischtennisball</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Fallschirmspringer</translation>
    </message>
    <message>
        <source>It is on the ground and not going up, so it lands at once. Launch it upwards or raise the height.</source>
        <translation>Der Körper liegt am Boden und bewegt sich nicht nach oben, landet also sofort. Wirf ihn nach oben oder vergrößere die Höhe.</translation>
    </message>
    <message>
        <source>At the playhead</source>
        <translation>Zum aktuellen Zeitpunkt</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Dein Spiel</translation>
    </message>
    <message>
        <source>What you just played, ready for every instrument. Choose a model above to leave it.</source>
        <translation>Was du eben gespielt hast, bereit für alle Werkzeuge. Wähle oben ein Modell, um es zu verlassen.</translation>
    </message>
    <message>
        <source>In stages, “%1” is neither SECONDS:ACCELERATION nor SECONDS@VELOCITY. Commas part the stages, so decimals take a point, as in 4:2.5,3@0.</source>
        <translation>In stages ist „%1“ weder SEKUNDEN:BESCHLEUNIGUNG noch SEKUNDEN@GESCHWINDIGKEIT. Kommas trennen die Phasen, daher brauchen Dezimalzahlen einen Punkt, etwa 4:2.5,3@0.</translation>
    </message>
    <message>
        <source>There are %1 stages, and the limit is 50.</source>
        <translation>Es sind %1 Phasen, erlaubt sind 50.</translation>
    </message>
    <message>
        <source>Stage %1 cannot have %2. It must be from %3 to %4.</source>
        <translation>In Phase %1 ist %2 nicht möglich. Der Wert muss zwischen %3 und %4 liegen.</translation>
    </message>
    <message>
        <source>The stages last %1 s together, and the limit is 3600 s.</source>
        <translation>Die Phasen dauern zusammen %1 s, erlaubt sind 3600 s.</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Anfangsort</translation>
    </message>
    <message>
        <source>Where the body is at time zero. Negative is to the left of the origin.</source>
        <translation>Wo der Körper zur Zeit null ist. Negativ heißt links vom Nullpunkt.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>What happens at the two ends of the track.</source>
        <translation>Was an den beiden Enden der Fahrbahn geschieht.</translation>
    </message>
    <message>
        <source>Track length</source>
        <translation>Fahrbahnlänge</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Ortsänderung</translation>
    </message>
    <message>
        <source>Reaches a wall at</source>
        <translation>Erreicht Wand nach</translation>
    </message>
    <message>
        <source>It starts at a wall and moves into it, so it stops at once. Move the start or reverse the velocity.</source>
        <translation>Der Körper startet an einer Wand und läuft gegen sie, stoppt also sofort. Verschiebe den Anfangsort oder kehre die Geschwindigkeit um.</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichförmig</translation>
    </message>
    <message>
        <source>Equal distances in equal times.</source>
        <translation>Gleichförmige Bewegung: gleiche Wege in gleichen Zeiten.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>How far the body moves in each second. Negative is to the left.</source>
        <translation>Wie weit sich der Körper in jeder Sekunde bewegt. Negativ heißt nach links.</translation>
    </message>
    <message>
        <source>Free run</source>
        <translation>Freie Fahrt</translation>
    </message>
    <message>
        <source>Stop at the wall</source>
        <translation>Stopp an der Wand</translation>
    </message>
    <message>
        <source>Moving backwards</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>“%1” has no value. Write ID=VALUE, as in duration=5.</source>
        <translation>„%1“ hat keinen Wert. Schreibe ID=VALUE, etwa duration=5.</translation>
    </message>
    <message>
        <source>%1 has no parameter “%2”. Its parameters are: %3.</source>
        <translation>%1 hat keinen Parameter „%2“. Mögliche Parameter: %3.</translation>
    </message>
    <message>
        <source>A recorded game or a measurement cannot be changed.</source>
        <translation>Ein aufgezeichnetes Spiel oder eine Messung lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a number from %3 to %4.</source>
        <translation>%1 kann nicht „%2“ sein. Erlaubt sind Zahlen von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a whole number from %3 to %4.</source>
        <translation>%1 kann nicht „%2“ sein. Erlaubt sind ganze Zahlen von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 = %2 contradicts %3 = %4: %1 must be from 0 to %3.</source>
        <translation>%1 = %2 widerspricht %3 = %4: %1 muss zwischen 0 und %3 liegen.</translation>
    </message>
    <message>
        <source>No column of numbers is called “%1”. The columns are: %2.</source>
        <translation>Keine Zahlenspalte heißt „%1“. Spalten: %2.</translation>
    </message>
    <message>
        <source>Several columns are called “%1”, so give its number. The columns are: %2.</source>
        <translation>Mehrere Spalten heißen „%1“. Gib daher die Nummer an. Spalten: %2.</translation>
    </message>
    <message>
        <source>It is a picture, a video or a PDF. Export the measured numbers as CSV instead.</source>
        <translation>Das ist ein Bild, ein Video oder ein PDF. Exportiere stattdessen die Messwerte als CSV.</translation>
    </message>
    <message>
        <source>It is another program’s own project file. Export the data from that program as CSV or text.</source>
        <translation>Das ist die Projektdatei eines anderen Programms. Exportiere die Daten dort als CSV oder Text.</translation>
    </message>
    <message>
        <source>It is not text. Export the table as CSV.</source>
        <translation>Das ist kein Text. Exportiere die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>It has no rows of numbers. A table needs a column of times and a column of positions.</source>
        <translation>Es gibt keine Zeilen mit Zahlen. Eine Tabelle braucht eine Spalte für die Zeit und eine für den Ort.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you are translating into, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
    <message>
        <source>There is no language “%1”. The languages are: %2.</source>
        <translation>Es gibt keine Sprache „%1“. Sprachen: %2.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The time of the first marker on the charts.</source>
        <translation>Der Zeitpunkt der ersten Marke in den Diagrammen.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The time of the second marker on the charts.</source>
        <translation>Der Zeitpunkt der zweiten Marke in den Diagrammen.</translation>
    </message>
    <message>
        <source>Ticker timer</source>
        <translation>Zeitmarkengeber</translation>
    </message>
    <message>
        <source>How many dots the timer makes in each second.</source>
        <translation>Der Takt: wie viele Punkte der Zeitmarkengeber in jeder Sekunde setzt.</translation>
    </message>
    <message>
        <source>Your work could not be recovered after a crash, so save it often. %1</source>
        <translation>Deine Arbeit ließe sich nach einem Absturz nicht wiederherstellen, speichere sie also oft. %1</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How far a reply may be from the answer and still be right.</source>
        <translation>Wie weit eine Antwort von der Lösung abweichen darf, um noch als richtig zu gelten.</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to make room for the measurements.</source>
        <translation>Zehn Versuche sind gemerkt. Entferne einen, um Platz für die Messwerte zu schaffen.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>„%1“ lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>Target at</source>
        <translation>Ziel bei</translation>
    </message>
    <message>
        <source>How far from the launch the target lies.</source>
        <translation>Wie weit das Ziel vom Abwurfort entfernt ist.</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg or .pdf.</source>
        <translation>„%1“ muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>How many steps the twin takes in each second. More steps make a smaller error.</source>
        <translation>Wie viele Schritte der Zwilling in jeder Sekunde macht. Mehr Schritte verkleinern den Fehler.</translation>
    </message>
    <message>
        <source>This choice holds until Kinetape closes. It cannot be remembered, because “%1” cannot be written.</source>
        <translation>Diese Wahl gilt, bis Kinetape beendet wird. Sie lässt sich nicht speichern, weil „%1“ nicht geschrieben werden kann.</translation>
    </message>
    <message>
        <source>Kinetape’s settings were damaged, so it has gone back to the usual ones. Your lessons are not affected. The old settings are in “%1”.</source>
        <translation>Die Einstellungen von Kinetape waren beschädigt und wurden zurückgesetzt. Deine Lektionen sind nicht betroffen. Die alten Einstellungen liegen in „%1“.</translation>
    </message>
    <message>
        <source>Imagine a tape of the horizontal motion at %1, from the start.</source>
        <translation>Denke dir einen Messstreifen der waagerechten Bewegung mit %1, vom Start an.</translation>
    </message>
    <message>
        <source>Imagine a tape of the vertical motion at %1, from the start.</source>
        <translation>Denke dir einen Messstreifen der senkrechten Bewegung mit %1, vom Start an.</translation>
    </message>
    <message>
        <source>This lesson does not let “%1” be changed.</source>
        <translation>In dieser Lektion darf „%1“ nicht geändert werden.</translation>
    </message>
    <message>
        <source>“%1” is the file being read, so it is not replaced. Choose another name.</source>
        <translation>„%1“ ist die Datei, die gerade gelesen wird, und wird daher nicht ersetzt. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>--%1 contradicts --%2. Give one or the other.</source>
        <translation>--%1 widerspricht --%2. Gib nur eines von beiden an.</translation>
    </message>
    <message>
        <source>Choose one with --sheet, or take every one with --sheet all.</source>
        <translation>Wähle eine mit --sheet oder nimm alle mit --sheet all.</translation>
    </message>
    <message>
        <source>Say which with --layout columns or --layout rows.</source>
        <translation>Lege es mit --layout columns oder --layout rows fest.</translation>
    </message>
    <message>
        <source>Give the file’s decimal mark with --decimal-point or --decimal-comma.</source>
        <translation>Gib das Dezimalzeichen der Datei mit --decimal-point oder --decimal-comma an.</translation>
    </message>
    <message>
        <source>Name the time with --time, or give a timer’s rate with --rate.</source>
        <translation>Gib die Zeitspalte mit --time an oder den Takt eines Zeitmarkengebers mit --rate.</translation>
    </message>
    <message>
        <source>Name one with --position.</source>
        <translation>Gib eine mit --position an.</translation>
    </message>
    <message>
        <source>Give the unit with --time-unit, as in ms, min or &quot;1/30 s&quot;.</source>
        <translation>Gib die Einheit mit --time-unit an, etwa ms, min oder &quot;1/30 s&quot;.</translation>
    </message>
    <message>
        <source>Give the unit with --unit, as in cm or &quot;0.57 cm&quot;.</source>
        <translation>Gib die Einheit mit --unit an, etwa cm oder &quot;0.57 cm&quot;.</translation>
    </message>
    <message>
        <source>There are too few points: a fit needs 4, at different times, and the longest run has %1. %2</source>
        <translation>Zu wenige Punkte: Eine Anpassung braucht 4 zu verschiedenen Zeiten, der längste Versuch hat %1. %2</translation>
    </message>
    <message>
        <source>It has more than 5000 questions, which is the limit.</source>
        <translation>Die Lektion hat mehr als die erlaubten 5000 Fragen.</translation>
    </message>
    <message>
        <source>Your measurements came from “%1”, so it is not replaced. Choose another name.</source>
        <translation>Deine Messwerte stammen aus „%1“, daher wird diese Datei nicht ersetzt. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>“%1” is a lesson, so it is not replaced. Choose another name.</source>
        <translation>„%1“ ist eine Lektion und wird daher nicht ersetzt. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 What it held before is now in “%2”.</source>
        <translation>%1 Der frühere Inhalt liegt jetzt in „%2“.</translation>
    </message>
    <message>
        <source>Push the ball with the Left and Right keys, or by pressing on either half.
Drop through the gaps before the red line catches you. A floor scores 1 and a coin 2.</source>
        <translation>Schiebe den Ball mit den Pfeiltasten Links und Rechts oder durch Drücken auf eine Bildhälfte.
Lass ihn durch die Lücken fallen, bevor die rote Linie ihn einholt. Eine Etage bringt 1 Punkt, eine Münze 2.</translation>
    </message>
    <message>
        <source>This run has so many events that at most %1 versions can be made. Shorten its duration, or ask for fewer.</source>
        <translation>Dieser Versuch hat so viele Ereignisse, dass höchstens %1 Varianten möglich sind. Verkürze die Dauer oder wähle weniger Varianten.</translation>
    </message>
    <message>
        <source>A velocity is faster than light. Check the column and its unit.</source>
        <translation>Eine Geschwindigkeit ist größer als die des Lichts. Prüfe die Spalte und ihre Einheit.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation>%1 kann nicht „%2“ sein. %3</translation>
    </message>
    <message>
        <source>A line is longer than the limit of 2 MB.</source>
        <translation>Eine Zeile ist länger als die erlaubten 2 MB.</translation>
    </message>
    <message>
        <source>It is an old .xls workbook, or has a password. Save it as .xlsx or CSV without one, or copy its cells and paste them.</source>
        <translation>Die Datei ist eine alte .xls-Arbeitsmappe oder hat ein Passwort. Speichere sie ohne Passwort als .xlsx oder CSV, oder kopiere ihre Zellen und füge sie ein.</translation>
    </message>
    <message>
        <source>It is an archive, but not an .xlsx or .ods workbook. Unpack it, or export the table as CSV.</source>
        <translation>Das ist ein Archiv, aber keine .xlsx- oder .ods-Arbeitsmappe. Entpacke es oder exportiere die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>It spreads over far more cells than it fills. Copy the measurements to a new file.</source>
        <translation>Die Tabelle reicht über viel mehr Zellen, als sie füllt. Kopiere die Messwerte in eine neue Datei.</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Save it again from the program that made it.</source>
        <translation>Die Datei ist beschädigt oder unvollständig. Speichere sie noch einmal mit dem Programm, aus dem sie stammt.</translation>
    </message>
    <message>
        <source>Its contents are larger than the limit of 200 MB. Export fewer rows or columns.</source>
        <translation>Der Inhalt ist größer als die erlaubten 200 MB. Exportiere weniger Zeilen oder Spalten.</translation>
    </message>
    <message>
        <source>A row has more than %1 cells, which is the limit.</source>
        <translation>Eine Zeile hat mehr als die erlaubten %1 Zellen.</translation>
    </message>
    <message>
        <source>This Tracker project has no point mass with marked positions.</source>
        <translation>Dieses Tracker-Projekt hat keine Punktmasse mit markierten Orten.</translation>
    </message>
    <message>
        <source>Column %1 has “%2”, which is neither a number nor a time such as 14:05:09.5.</source>
        <translation>In Spalte %1 steht „%2“. Das ist weder eine Zahl noch eine Zeit wie 14:05:09.5.</translation>
    </message>
    <message>
        <source>No column is clearly the time. The columns are: %1.</source>
        <translation>Keine Spalte ist eindeutig die Zeit. Spalten: %1.</translation>
    </message>
    <message>
        <source>No column is clearly a position. The columns are: %1.</source>
        <translation>Keine Spalte ist eindeutig ein Ort. Spalten: %1.</translation>
    </message>
    <message>
        <source>Any of these columns might be the time: %1.</source>
        <translation>Jede dieser Spalten könnte die Zeit sein: %1.</translation>
    </message>
    <message>
        <source>Column %1 cannot be both the time and the position.</source>
        <translation>Spalte %1 kann nicht zugleich Zeit und Ort sein.</translation>
    </message>
    <message>
        <source>It has too many cells. Export fewer rows or columns.</source>
        <translation>Es sind zu viele Zellen. Exportiere weniger Zeilen oder Spalten.</translation>
    </message>
    <message>
        <source>used</source>
        <extracomment>This and the next texts say what became of a row of an imported table.</extracomment>
        <translation>verwendet</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>a note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>a total or a mean</source>
        <translation>Summe oder Mittelwert</translation>
    </message>
    <message>
        <source>too many cells</source>
        <translation>zu viele Zellen</translation>
    </message>
    <message>
        <source>another table</source>
        <translation>andere Tabelle</translation>
    </message>
    <message>
        <source>another run</source>
        <translation>anderer Versuch</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>ein Wert fehlt</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>keine Zahl</translation>
    </message>
    <message>
        <source>time out of order</source>
        <translation>Zeit außer der Reihe</translation>
    </message>
    <message>
        <source>too short a run</source>
        <translation>zu kurzer Versuch</translation>
    </message>
    <message>
        <source>outside the chosen times</source>
        <translation>nicht im gewählten Zeitraum</translation>
    </message>
    <message>
        <source>%1 columns used, %2 skipped.</source>
        <translation>Spalten: %1 verwendet, %2 übersprungen.</translation>
    </message>
    <message>
        <source>%1 rows used, %2 skipped.</source>
        <translation>Zeilen: %1 verwendet, %2 übersprungen.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Zeile %1: %2.</translation>
    </message>
    <message>
        <source>Rows %1: %2.</source>
        <translation>Zeilen %1: %2.</translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation>Spalte %1: %2.</translation>
    </message>
    <message>
        <source>Columns %1: %2.</source>
        <translation>Spalten %1: %2.</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be a decimal or thousands.</source>
        <translation>In Spalte %1 könnte „%2“ eine Dezimalzahl oder eine Zahl mit Tausendern sein.</translation>
    </message>
    <message>
        <source>The unit of column %1 cannot be read, because the file is not saved as UTF-8.</source>
        <translation>Die Einheit von Spalte %1 ist nicht lesbar, weil die Datei nicht als UTF-8 gespeichert ist.</translation>
    </message>
    <message>
        <source>The unit of column %1, “%2”, is not understood.</source>
        <translation>Die Einheit „%2“ von Spalte %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>Column %1 is in “%2”, and the file does not say how much one of those is.</source>
        <translation>Spalte %1 hat die Einheit „%2“, und in der Datei steht nicht, wie groß diese Einheit ist.</translation>
    </message>
    <message>
        <source>Column %1 has no unit of its own, and the file mentions %2.</source>
        <translation>Spalte %1 hat keine eigene Einheit, und die Datei nennt %2.</translation>
    </message>
    <message>
        <source>Because of “%1”, it is not clear how column %2 is written. Write all of it in one unit, or as times such as 2027-01-31 14:05:09.5.</source>
        <translation>Wegen „%1“ ist unklar, wie Spalte %2 zu lesen ist. Schreibe alles darin in derselben Einheit oder als Zeiten wie 2027-01-31 14:05:09.5.</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so %2 were assumed.</source>
        <translation>Spalte %1 hat keine bekannte Einheit, daher wurde %2 angenommen.</translation>
    </message>
    <message>
        <source>Column %1 was taken to be in %2, as a title or note says.</source>
        <translation>Spalte %1 wurde in %2 gelesen, wie es in einem Titel oder einer Notiz steht.</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be minutes and seconds (min), or hours and minutes (h).</source>
        <translation>In Spalte %1 könnte „%2“ Minuten und Sekunden (min) oder Stunden und Minuten (h) bedeuten.</translation>
    </message>
    <message>
        <source>“%1” is not a unit of %2. Write one such as %3.</source>
        <translation>„%1“ ist keine Einheit für %2. Schreibe zum Beispiel %3.</translation>
    </message>
    <message>
        <source>Column %1 has no unit, and its large whole numbers might be seconds or milliseconds.</source>
        <translation>Spalte %1 hat keine Einheit, und ihre großen ganzen Zahlen könnten Sekunden oder Millisekunden sein.</translation>
    </message>
    <message>
        <source>from row %1</source>
        <translation>ab Zeile %1</translation>
    </message>
    <message>
        <source>No sheet is called “%1”. There are: %2.</source>
        <translation>Kein Blatt heißt „%1“. Blätter: %2.</translation>
    </message>
    <message>
        <source>It has several tables of measurements: %1.</source>
        <translation>Es gibt mehrere Tabellen mit Messwerten: %1.</translation>
    </message>
    <message>
        <source>It has more than %1 tables with different headings. Copy the measurements to a new file.</source>
        <translation>Es gibt mehr als %1 Tabellen mit verschiedenen Überschriften. Kopiere die Messwerte in eine neue Datei.</translation>
    </message>
    <message>
        <source>Its times might run down a column, or along a row.</source>
        <translation>Die Zeiten könnten in einer Spalte oder in einer Zeile stehen.</translation>
    </message>
    <message>
        <source>Its rows have more cells than its heading, so its commas may be decimal commas. If so, export it with semicolons or tabs.</source>
        <translation>Die Zeilen haben mehr Zellen als die Überschrift, also sind die Kommas vielleicht Dezimalkommas. Exportiere die Tabelle dann mit Semikolons oder Tabulatoren.</translation>
    </message>
    <message>
        <source>No column is chosen for the position.</source>
        <translation>Für den Ort ist keine Spalte gewählt.</translation>
    </message>
    <message>
        <source>Column %1 goes up and down, so it may not be the time since the start.</source>
        <translation>Die Werte in Spalte %1 steigen und fallen, sind also vielleicht nicht die Zeit seit dem Start.</translation>
    </message>
    <message>
        <source>Column %1 holds velocities, so positions were worked out from 0.</source>
        <translation>Spalte %1 enthält Geschwindigkeiten. Daraus wurden die Orte berechnet, beginnend bei 0.</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this number has no unit.</source>
        <translation>„%1“ ist eine Einheit für %2, aber diese Zahl hat keine Einheit.</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this needs one like %3.</source>
        <translation>„%1“ ist eine Einheit für %2, aber hier ist eine wie %3 nötig.</translation>
    </message>
    <message>
        <source>length</source>
        <extracomment>This and the next names of quantities complete “… is a unit of %2”.</extracomment>
        <translation>die Länge</translation>
    </message>
    <message>
        <source>time</source>
        <translation>die Zeit</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>die Geschwindigkeit</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>die Beschleunigung</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>die Masse</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>die Frequenz</translation>
    </message>
    <message>
        <source>force</source>
        <translation>die Kraft</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>die Energie</translation>
    </message>
    <message>
        <source>density</source>
        <translation>die Dichte</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>etwas anderes</translation>
    </message>
    <message>
        <source>Give the number of pixels in one metre.</source>
        <translation>Gib die Anzahl der Pixel pro Meter an.</translation>
    </message>
    <message>
        <source>Give the timer’s rate: how many rows there are to a second.</source>
        <translation>Gib den Takt an: wie viele Zeilen auf eine Sekunde kommen.</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, at different times. %1</source>
        <translation>Ein Versuch braucht mindestens 3 Punkte zu verschiedenen Zeiten. %1</translation>
    </message>
    <message>
        <source>It has more than 5 million points, which is the limit in the window.</source>
        <translation>Es sind mehr als die 5 Millionen Punkte, die im Fenster erlaubt sind.</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>Column %1 seems to be counted from the row before, and not from the start. If so, add a column of running totals.</source>
        <translation>Spalte %1 scheint ab der vorigen Zeile zu zählen und nicht ab dem Start. Wenn das stimmt, ergänze eine Spalte mit der laufenden Summe.</translation>
    </message>
    <message>
        <source>Column %1 is an average, so it may not be the velocity at each time.</source>
        <translation>Spalte %1 ist ein Durchschnitt und deshalb vielleicht nicht die Geschwindigkeit zum jeweiligen Zeitpunkt.</translation>
    </message>
    <message>
        <source>Column %1 was read as hours, minutes and seconds. If it ends in hundredths, add (mm:ss:cc) to its heading.</source>
        <translation>Spalte %1 wurde als Stunden, Minuten und Sekunden gelesen. Endet sie mit Hundertsteln, ergänze (mm:ss:cc) in ihrer Überschrift.</translation>
    </message>
    <message>
        <source>Columns %1 and %2 are parts of one value. Add them up in one column.</source>
        <translation>Die Spalten %1 und %2 sind Teile eines Werts. Fasse sie in einer Spalte zusammen.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>Misfit to run %1 (rms)</source>
        <translation>Abw. zu Versuch %1 (RMS)</translation>
    </message>
    <message>
        <source>Meets run %1 at</source>
        <translation>Trifft Versuch %1 nach</translation>
    </message>
    <message>
        <source>without air</source>
        <translation>ohne Luft</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Trolley 1</source>
        <translation>Wagen 1</translation>
    </message>
    <message>
        <source>Trolley 2</source>
        <translation>Wagen 2</translation>
    </message>
    <message>
        <source>normal force</source>
        <translation>Normalkraft</translation>
    </message>
    <message>
        <source>Before the collision</source>
        <translation>Vor dem Stoß</translation>
    </message>
    <message>
        <source>After the collision</source>
        <translation>Nach dem Stoß</translation>
    </message>
    <message>
        <source>How much matter the trolley has, with its load.</source>
        <translation>Wie viel Materie der Wagen samt Ladung enthält.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Two trolleys meet, and their total momentum stays the same.</source>
        <translation>Zwei Wagen stoßen zusammen, und ihr Gesamtimpuls bleibt gleich.</translation>
    </message>
    <message>
        <source>Mass 1</source>
        <translation>Masse 1</translation>
    </message>
    <message>
        <source>Velocity 1</source>
        <translation>Geschw. 1</translation>
    </message>
    <message>
        <source>Mass 2</source>
        <translation>Masse 2</translation>
    </message>
    <message>
        <source>Velocity 2</source>
        <translation>Geschw. 2</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The gap between the trolleys at the start.</source>
        <translation>Die Lücke zwischen den Wagen am Anfang.</translation>
    </message>
    <message>
        <source>The share of their closing speed at which the trolleys part: 1 is a perfect bounce, and at 0 they stick.</source>
        <translation>Mit welchem Anteil ihres Annäherungstempos sich die Wagen trennen: Bei 1 prallen sie ohne Verlust ab, bei 0 haften sie aneinander.</translation>
    </message>
    <message>
        <source>Plunger energy</source>
        <translation>Federenergie</translation>
    </message>
    <message>
        <source>The energy of a spring that is let go as the trolleys touch.</source>
        <translation>Die Energie einer Feder, die ausgelöst wird, wenn sich die Wagen berühren.</translation>
    </message>
    <message>
        <source>Sticking</source>
        <translation>Haften</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation>Abprallen</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Velocity 1 afterwards</source>
        <translation>Geschw. 1 danach</translation>
    </message>
    <message>
        <source>Velocity 2 afterwards</source>
        <translation>Geschw. 2 danach</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Gesamtimpuls</translation>
    </message>
    <message>
        <source>Kinetic energy lost</source>
        <translation>Verlust an kin. Energie</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>Fadenkraft</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodendauer</translation>
    </message>
    <message>
        <source>Period for small swings</source>
        <translation>Periodendauer (kleiner Ausschlag)</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendel</translation>
    </message>
    <message>
        <source>A bob swings to and fro on a string.</source>
        <translation>Ein Pendelkörper schwingt an einem Faden hin und her.</translation>
    </message>
    <message>
        <source>How far from hanging straight down the bob is let go. Positive is to the right.</source>
        <translation>Wie weit aus der Senkrechten ausgelenkt der Pendelkörper losgelassen wird. Positiv heißt nach rechts.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The distance from the pivot to the middle of the bob.</source>
        <translation>Der Abstand vom Aufhängepunkt bis zur Mitte des Pendelkörpers.</translation>
    </message>
    <message>
        <source>How much matter the bob has. It does not change the swing.</source>
        <translation>Wie viel Materie der Pendelkörper enthält. Das ändert die Schwingung nicht.</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>Kleiner Ausschlag</translation>
    </message>
    <message>
        <source>Wide swing</source>
        <translation>Großer Ausschlag</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>Luftwiderstand</translation>
    </message>
    <message>
        <source>u is the velocity through the air</source>
        <translation>u ist die Geschwindigkeit gegenüber der Luft</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>Scheitel</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>Umkehr</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>Schläger</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>Ruhe</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewichtskraft</translation>
    </message>
    <message>
        <source>horizontal position</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>horizontal velocity</source>
        <translation>horizontale Geschwindigkeit</translation>
    </message>
    <message>
        <source>vertical velocity</source>
        <translation>vertikale Geschwindigkeit</translation>
    </message>
    <message>
        <source>horizontal acceleration</source>
        <translation>horizontale Beschleunigung</translation>
    </message>
    <message>
        <source>vertical acceleration</source>
        <translation>vertikale Beschleunigung</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>Ortsänderung</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>kinetisch</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potenziell</translation>
    </message>
    <message>
        <source>total</source>
        <translation>gesamt</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Weg</translation>
    </message>
</context>
<context>
    <name>FileChoices</name>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>The times run</source>
        <translation>Die Zeiten stehen</translation>
    </message>
    <message>
        <source>down a column</source>
        <translation>in einer Spalte</translation>
    </message>
    <message>
        <source>along a row</source>
        <translation>in einer Zeile</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Point: 1.250 is 1¼, and 1,250 is 1250</source>
        <translation>Punkt: 1.250 ist 1¼, und 1,250 ist 1250</translation>
    </message>
    <message>
        <source>Comma: 1,250 is 1¼, and 1.250 is 1250</source>
        <translation>Komma: 1,250 ist 1¼, und 1.250 ist 1250</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The chosen columns</source>
        <translation>Die gewählten Spalten</translation>
    </message>
    <message>
        <source>All together (%1)</source>
        <translation>Alle zusammen (%1)</translation>
    </message>
    <message>
        <source>The first of %L1</source>
        <translation>Der erste von %L1</translation>
    </message>
    <message>
        <source>The first %1 of %L2 together</source>
        <translation>Die ersten %1 von %L2 zusammen</translation>
    </message>
    <message>
        <source>Back to all the runs of the file</source>
        <translation>Zurück zu allen Versuchen der Datei</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>„%1“ gibt es schon. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>FitReport</name>
    <message>
        <source>%1, run %2</source>
        <translation>%1, Versuch %2</translation>
    </message>
    <message>
        <source>%1: %2 points from %3 s to %4 s</source>
        <translation>%1: %2 Punkte von %3 s bis %4 s</translation>
    </message>
    <message>
        <source>  position at the start   %1</source>
        <translation>  Anfangsort              %1</translation>
    </message>
    <message>
        <source>  velocity at the start   %1</source>
        <translation>  Anfangsgeschwindigkeit  %1</translation>
    </message>
    <message>
        <source>  acceleration            %1</source>
        <translation>  Beschleunigung          %1</translation>
    </message>
    <message>
        <source>  rms residual            %1</source>
        <translation>  Abweichung (RMS)        %1</translation>
    </message>
    <message>
        <source>Column %1, timed by the rate: %2</source>
        <translation>Spalte %1, Zeit aus dem Takt: %2</translation>
    </message>
    <message>
        <source>Column %1, timed by column %2: %3</source>
        <translation>Spalte %1, Zeit aus Spalte %2: %3</translation>
    </message>
    <message>
        <source>Table: %1.</source>
        <translation>Tabelle: %1.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Kinetape shows motion on ticker tape and charts, and writes it as CSV.</source>
        <translation>Kinetape zeigt Bewegungen auf Messstreifen und in Diagrammen und gibt sie als CSV aus.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>SOURCE is a .kinetape lesson, or a model: %1</source>
        <translation>SOURCE ist eine .kinetape-Lektion oder ein Modell: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a file could not be read, understood or written, 2 a wrong call or value.</source>
        <translation>Rückgabewert: 0 fertig, 1 Datei nicht lesbar, verständlich oder schreibbar, 2 Aufruf oder Wert falsch.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>List parameters, units, defaults, limits and presets.</source>
        <translation>Listet Parameter, Einheiten, Standardwerte, Grenzen und Vorlagen auf.</translation>
    </message>
    <message>
        <source>Write each impact, turning point and the end, at its exact time.</source>
        <translation>Gibt jeden Stoß, jeden Umkehrpunkt und das Ende mit genauer Zeit aus.</translation>
    </message>
    <message>
        <source>Draw the stage, tape and charts as a .png, .svg or .pdf.</source>
        <translation>Zeichnet Szene, Messstreifen und Diagramme als .png, .svg oder .pdf.</translation>
    </message>
    <message>
        <source>Print a tape to measure, a table, grids and questions, with an answer key.</source>
        <translation>Druckt einen Messstreifen, Tabelle, Raster und Fragen, mit Lösungsblatt.</translation>
    </message>
    <message>
        <source>Fit a parabola to measured positions. COLUMN is a name, or a place counted from 1.</source>
        <translation>Passt eine Parabel an gemessene Orte an. COLUMN ist ein Name oder eine Nummer ab 1.</translation>
    </message>
    <message>
        <source>Here --rate gives the times for a bare list of positions.</source>
        <translation>Hier liefert --rate die Zeiten zu einer reinen Liste von Orten.</translation>
    </message>
    <message>
        <source>Start playing at once.</source>
        <translation>Spielt sofort ab.</translation>
    </message>
    <message>
        <source>Start again at the end.</source>
        <translation>Beginnt am Ende von vorn.</translation>
    </message>
    <message>
        <source>Fill the screen, for a projector.</source>
        <translation>Füllt den Bildschirm, für den Beamer.</translation>
    </message>
    <message>
        <source>Open a game: %1.</source>
        <translation>Öffnet ein Spiel: %1.</translation>
    </message>
    <message>
        <source>Choose the language, for any command: %1.</source>
        <translation>Wählt die Sprache, für jeden Befehl: %1.</translation>
    </message>
    <message>
        <source>Rows for each second, from 0.01 to 1000000. The default is 50.</source>
        <translation>Zeilen pro Sekunde, von 0,01 bis 1000000. Standard ist 50.</translation>
    </message>
    <message>
        <source>Write 1,5 for 1.5, with semicolons between cells.</source>
        <translation>Schreibt 1,5 statt 1.5, mit Semikolons zwischen den Zellen.</translation>
    </message>
    <message>
        <source>The moment to draw. The default is the end.</source>
        <translation>Der gezeichnete Zeitpunkt. Standard ist das Ende.</translation>
    </message>
    <message>
        <source>In pixels, each from 100 to 8000. The default is 1600x900.</source>
        <translation>In Pixeln, jeweils von 100 bis 8000. Standard ist 1600x900.</translation>
    </message>
    <message>
        <source>How many worksheets, each with its own numbers, up to 200.</source>
        <translation>Anzahl der Arbeitsblätter, jedes mit eigenen Zahlen, bis zu 200.</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers. The default is 1.</source>
        <translation>Derselbe Zufallscode liefert dieselben Zahlen. Standard ist 1.</translation>
    </message>
    <message>
        <source>a4, the default, or letter.</source>
        <translation>a4 (Standard) oder letter.</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>Schreibt in FILE statt auf die Standardausgabe.</translation>
    </message>
    <message>
        <source>Open the window. Here SOURCE may also be a table of measurements to import.</source>
        <translation>Öffnet das Fenster. SOURCE darf hier auch eine Messwerttabelle zum Import sein.</translation>
    </message>
    <message>
        <source>Write the state of the body at even times, or at each measured point.</source>
        <translation>Gibt den Zustand des Körpers in gleichen Zeitschritten oder an jedem Messpunkt aus.</translation>
    </message>
    <message>
        <source>DATA is a text table, an .xlsx or .ods workbook, or a Tracker or Logger Pro project.</source>
        <translation>DATA ist eine Texttabelle, eine .xlsx- oder .ods-Arbeitsmappe oder ein Projekt aus Tracker oder Logger Pro.</translation>
    </message>
    <message>
        <source>Change a parameter, as in speed=20,5, speed=72km/h or speed=50/3.6.</source>
        <translation>Ändert einen Parameter, etwa speed=20,5, speed=72km/h oder speed=50/3.6.</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Run %1</source>
        <translation>Versuch %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, Versuch %2</translation>
    </message>
    <message>
        <source>Times are counted from the first point of a run.</source>
        <translation>Die Zeit zählt ab dem ersten Punkt eines Versuchs.</translation>
    </message>
    <message>
        <source>Where points share a time, the body is drawn at their mean.</source>
        <translation>Haben Punkte dieselbe Zeit, wird der Körper bei ihrem Mittelwert gezeichnet.</translation>
    </message>
    <message>
        <source>The table is laid out in rows, and is shown turned.</source>
        <translation>Die Tabelle ist in Zeilen angelegt und wird gedreht gezeigt.</translation>
    </message>
    <message>
        <source>The first run is fitted, and the others are kept beside it.</source>
        <translation>Die Anpassung gilt für den ersten Versuch, die anderen werden daneben gemerkt.</translation>
    </message>
    <message>
        <source>To bring in more at once, first remove some of the runs that you have kept.</source>
        <translation>Um mehr auf einmal zu importieren, entferne zuerst einige gemerkte Versuche.</translation>
    </message>
    <message>
        <source>And so on for the others.</source>
        <translation>Ebenso bei den anderen.</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Moving about</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Start, serve or jump</source>
        <translation>Starten, aufschlagen oder springen</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Pause oder weiter</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Pause, and then leave</source>
        <translation>Pause, dann verlassen</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Zum nächsten oder vorigen Bedienelement</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Modell wählen</translation>
    </message>
    <message>
        <source>Step a number, change how much time a chart shows, or scroll the tape</source>
        <translation>Zahl schrittweise ändern, Zeitspanne eines Diagramms ändern oder im Messstreifen blättern</translation>
    </message>
    <message>
        <source>Shift and an arrow</source>
        <translation>Umschalt und Pfeiltaste</translation>
    </message>
    <message>
        <source>Pan the stage</source>
        <translation>Szene verschieben</translation>
    </message>
    <message>
        <source>On the stage, put an end of the ruler where the body is</source>
        <translation>In der Szene ein Ende des Lineals an den Körper legen</translation>
    </message>
    <message>
        <source>Arrows and Enter</source>
        <translation>Pfeiltasten und Enter</translation>
    </message>
    <message>
        <source>On the sketch pad, move the pen and draw to it</source>
        <translation>Im Skizzenfeld den Stift bewegen und bis dorthin zeichnen</translation>
    </message>
    <message>
        <source>Take back what was typed, or stop presenting</source>
        <translation>Eingabe verwerfen oder Vorführen beenden</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on a keyboard</comment>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Steuern</translation>
    </message>
    <message>
        <source>Move the red paddle</source>
        <translation>Roten Schläger bewegen</translation>
    </message>
    <message>
        <source>Put the ball back in the centre</source>
        <translation>Ball zurück in die Mitte legen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Noch einmal spielen</translation>
    </message>
    <message>
        <source>On the timeline, move by a hundredth of the run</source>
        <translation>Auf der Zeitleiste um ein Hundertstel des Versuchs gehen</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Equal gaps on a tape</source>
        <translation>Gleiche Abstände auf dem Messstreifen</translation>
    </message>
    <message>
        <source>Recognise steady motion from its dots.</source>
        <translation>Erkenne eine gleichförmige Bewegung an ihren Punkten.</translation>
    </message>
    <message>
        <source>• Play the run and watch the gaps on the tape.
• Double the velocity. What happens to the gaps?
• Change the ticker timer. Does the ball move any differently?</source>
        <translation>• Spiele den Versuch ab und achte auf die Abstände auf dem Messstreifen.
• Verdopple die Geschwindigkeit. Was geschieht mit den Abständen?
• Verstelle den Zeitmarkengeber. Bewegt sich der Ball jetzt anders?</translation>
    </message>
    <message>
        <source>The ball rolls at {v}, and the timer runs at {ticker_rate}. How long is each gap?</source>
        <translation>Der Ball rollt mit {v}, der Zeitmarkengeber läuft mit {ticker_rate}. Wie groß ist jeder Abstand?</translation>
    </message>
    <message>
        <source>When does it reach the wall, {length} away?</source>
        <translation>Wann erreicht er die {length} entfernte Wand?</translation>
    </message>
    <message>
        <source>At {v}, how long is each gap?</source>
        <translation>Wie groß ist jeder Abstand bei {v}?</translation>
    </message>
    <message>
        <source>How can you tell from a tape alone that the velocity was steady?</source>
        <translation>Woran erkennst du allein am Messstreifen, dass die Geschwindigkeit konstant war?</translation>
    </message>
    <message>
        <source>Growing gaps</source>
        <translation>Wachsende Abstände</translation>
    </message>
    <message>
        <source>See a steady acceleration add the same length to every gap.</source>
        <translation>Beobachte, wie bei gleichmäßig beschleunigter Bewegung jeder Abstand um gleich viel wächst.</translation>
    </message>
    <message>
        <source>• Play up to the first wall, then point at the dots to read their gaps.
• Subtract each gap from the next one.
• Press Measure… to stand the gaps side by side.</source>
        <translation>• Spiele den Versuch bis zur ersten Wand ab. Zeige dann auf die Punkte, um die Abstände abzulesen.
• Ziehe jeden Abstand vom nächsten ab.
• Klicke auf „Messen…“, um die Abstände nebeneinanderzustellen.</translation>
    </message>
    <message>
        <source>The ball starts at {v0} and gains {a}. The timer runs at {ticker_rate}. How long is the first gap?</source>
        <translation>Der Ball startet mit {v0} und beschleunigt mit {a}. Der Zeitmarkengeber läuft mit {ticker_rate}. Wie groß ist der erste Abstand?</translation>
    </message>
    <message>
        <source>How long is the fifth gap?</source>
        <translation>Wie groß ist der fünfte Abstand?</translation>
    </message>
    <message>
        <source>What is the velocity after 1.5 s?</source>
        <translation>Wie groß ist die Geschwindigkeit nach 1,5 s?</translation>
    </message>
    <message>
        <source>Why do the gaps shrink on the way back, although the acceleration has not changed?</source>
        <translation>Warum werden die Abstände auf dem Rückweg kleiner, obwohl die Beschleunigung gleich bleibt?</translation>
    </message>
    <message>
        <source>Negative velocity, negative acceleration</source>
        <translation>Negative Geschwindigkeit, negative Beschleunigung</translation>
    </message>
    <message>
        <source>Tell which way something moves from which way its velocity changes.</source>
        <translation>Unterscheide, in welche Richtung sich etwas bewegt und in welche sich seine Geschwindigkeit ändert.</translation>
    </message>
    <message>
        <source>• Step through the run, watching the two arrows.
• Find a moment when they point the same way, and one when they do not.
• Make a run that has a negative velocity and is slowing down.</source>
        <translation>• Gehe den Versuch schrittweise durch und achte auf die beiden Pfeile.
• Finde einen Zeitpunkt, zu dem sie in dieselbe Richtung zeigen, und einen, zu dem sie es nicht tun.
• Stelle einen Versuch ein, bei dem der Ball eine negative Geschwindigkeit hat und langsamer wird.</translation>
    </message>
    <message>
        <source>The ball starts at {v0} with an acceleration of {a}. When does it turn back?</source>
        <translation>Der Ball startet mit {v0} und hat eine Beschleunigung von {a}. Wann kehrt er um?</translation>
    </message>
    <message>
        <source>What is its velocity after 5 s? Mind the sign.</source>
        <translation>Welche Geschwindigkeit hat er nach 5 s? Achte auf das Vorzeichen.</translation>
    </message>
    <message>
        <source>What is its acceleration at the moment when it turns?</source>
        <translation>Welche Beschleunigung hat er im Umkehrpunkt?</translation>
    </message>
    <message>
        <source>Does a negative acceleration always mean slowing down? Explain.</source>
        <translation>Bedeutet eine negative Beschleunigung immer, dass etwas langsamer wird? Begründe.</translation>
    </message>
    <message>
        <source>Distance and displacement</source>
        <translation>Weg und Ortsänderung</translation>
    </message>
    <message>
        <source>Tell how far you walked from how far you got.</source>
        <translation>Unterscheide, wie viel du gegangen bist und wie weit du gekommen bist.</translation>
    </message>
    <message>
        <source>• Play the walk and compare the two readouts.
• Then drag the blue markers on the velocity chart to measure its area.
• Drag a corner of the graph so that the walk ends where it began.</source>
        <translation>• Spiele den Spaziergang ab und vergleiche die beiden Anzeigen.
• Ziehe dann die blauen Marken im Geschwindigkeitsdiagramm, um die Fläche zu messen.
• Ziehe eine Ecke des Graphen so, dass der Spaziergang dort endet, wo er begann.</translation>
    </message>
    <message>
        <source>You walk, wait and walk back: {stages}. What distance do you cover?</source>
        <translation>Du gehst los, wartest und gehst zurück: {stages}. Welchen Weg legst du zurück?</translation>
    </message>
    <message>
        <source>What is your displacement at the end?</source>
        <translation>Wie groß ist deine Ortsänderung am Ende?</translation>
    </message>
    <message>
        <source>What is your average speed over the whole walk?</source>
        <translation>Wie groß ist dein mittleres Tempo auf dem ganzen Spaziergang?</translation>
    </message>
    <message>
        <source>What is your average velocity?</source>
        <translation>Wie groß ist deine mittlere Geschwindigkeit?</translation>
    </message>
    <message>
        <source>Reaction time and braking</source>
        <translation>Reaktionszeit und Bremsen</translation>
    </message>
    <message>
        <source>Find out why twice the speed needs much more than twice the road.</source>
        <translation>Finde heraus, warum der Anhalteweg bei doppeltem Tempo viel mehr als doppelt so lang ist.</translation>
    </message>
    <message>
        <source>• Play the run. Where on the tape does the driver start to brake?
• Keep the run, then double the start velocity.
• Try a tired driver, with a reaction time of 1.5 s.</source>
        <translation>• Spiele den Versuch ab. An welcher Stelle des Messstreifens beginnt der Fahrer zu bremsen?
• Klicke auf „Versuch merken“ und verdopple dann die Anfangsgeschwindigkeit.
• Probiere einen müden Fahrer mit 1,5 s Reaktionszeit aus.</translation>
    </message>
    <message>
        <source>A car travels at {v0}, and its driver takes {delay} to react. How far does it go in that time?</source>
        <translation>Ein Auto fährt mit {v0}, die Reaktionszeit des Fahrers beträgt {delay}. Wie weit fährt es in dieser Zeit?</translation>
    </message>
    <message>
        <source>The brakes give {a}. What is the braking distance?</source>
        <translation>Beim Bremsen beträgt die Beschleunigung {a}. Wie lang ist der Bremsweg?</translation>
    </message>
    <message>
        <source>What is the braking distance from {v0}?</source>
        <translation>Wie lang ist der Bremsweg bei {v0}?</translation>
    </message>
    <message>
        <source>Which part of the stopping distance grows faster with speed, and why?</source>
        <translation>Welcher Teil des Anhaltewegs wächst stärker mit dem Tempo, und warum?</translation>
    </message>
    <message>
        <source>Free fall: measuring g</source>
        <translation>Freier Fall: g messen</translation>
    </message>
    <message>
        <source>Measure gravity from a tape, as in the laboratory.</source>
        <translation>Bestimme die Fallbeschleunigung mit einem Messstreifen, wie im Labor.</translation>
    </message>
    <message>
        <source>• This may not be the Earth, and the gravity slider is hidden.
• Play the fall, then press Measure… and read the positions.
• Work out the gaps, and from them the acceleration.</source>
        <translation>• Das hier ist vielleicht nicht die Erde, und der Regler „Fallbeschleunigung“ ist verborgen.
• Spiele den Fall ab, klicke dann auf „Messen…“ und lies die Orte ab.
• Berechne die Abstände und daraus die Beschleunigung.</translation>
    </message>
    <message>
        <source>How far has the jumper fallen after 0.2 s?</source>
        <translation>Wie tief ist der Springer nach 0,2 s gefallen?</translation>
    </message>
    <message>
        <source>How fast is the jumper falling at that moment?</source>
        <translation>Wie schnell fällt er in diesem Moment?</translation>
    </message>
    <message>
        <source>How large is g here?</source>
        <translation>Wie groß ist g hier?</translation>
    </message>
    <message>
        <source>The top of a jump</source>
        <translation>Der höchste Punkt eines Sprungs</translation>
    </message>
    <message>
        <source>Discover what is zero at the highest point, and what is not.</source>
        <translation>Entdecke, was im höchsten Punkt null ist und was nicht.</translation>
    </message>
    <message>
        <source>• Press Page Down to stop exactly at the top. Which arrow is left?
• Compare the tape going up with the tape coming down.
• Press Predict and sketch the velocity.</source>
        <translation>• Drücke die Taste „Bild ab“, um genau im höchsten Punkt anzuhalten. Welcher Pfeil bleibt übrig?
• Vergleiche die Messstreifen beim Steigen und beim Fallen.
• Klicke auf „Vorhersagen“ und skizziere die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The jumper takes off at {v0} under a gravity of {gravity}. When is the top reached?</source>
        <translation>Jemand springt mit {v0} ab, die Fallbeschleunigung beträgt {gravity}. Wann ist der höchste Punkt erreicht?</translation>
    </message>
    <message>
        <source>What is the velocity there?</source>
        <translation>Wie groß ist dort die Geschwindigkeit?</translation>
    </message>
    <message>
        <source>What is the acceleration there? Up is positive.</source>
        <translation>Wie groß ist dort die Beschleunigung? Positiv heißt nach oben.</translation>
    </message>
    <message>
        <source>How high is the top?</source>
        <translation>Wie hoch liegt der höchste Punkt?</translation>
    </message>
    <message>
        <source>Dropped against thrown level</source>
        <translation>Freier Fall und waagerechter Wurf</translation>
    </message>
    <message>
        <source>See that moving sideways does not change how something falls.</source>
        <translation>Beobachte, dass eine Bewegung zur Seite nichts am Fallen ändert.</translation>
    </message>
    <message>
        <source>• Play both balls and compare the heights of their dots.
• Throw faster. Which ball lands first now?
• Switch the tape between horizontal and vertical.</source>
        <translation>• Spiele beide Versuche ab und vergleiche die Höhen ihrer Punkte.
• Wirf schneller. Welcher Ball landet jetzt zuerst?
• Schalte den Messstreifen zwischen „Waagerecht“ und „Senkrecht“ um.</translation>
    </message>
    <message>
        <source>A ball is dropped from {height} under a gravity of {gravity}. How long does it fall?</source>
        <translation>Ein Ball wird aus {height} Höhe fallen gelassen, die Fallbeschleunigung beträgt {gravity}. Wie lange fällt er?</translation>
    </message>
    <message>
        <source>Another is thrown level at {speed} from the same place. How long does that one fall?</source>
        <translation>Ein zweiter wird vom selben Ort waagerecht mit {speed} geworfen. Wie lange fällt dieser?</translation>
    </message>
    <message>
        <source>How far away does it land?</source>
        <translation>In welcher Entfernung landet er?</translation>
    </message>
    <message>
        <source>Explain why the two times compare as they do.</source>
        <translation>Vergleiche die beiden Zeiten und erkläre das Ergebnis.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Fallen gelassen</translation>
    </message>
    <message>
        <source>30° against 60°</source>
        <translation>Schiefer Wurf: 30° und 60°</translation>
    </message>
    <message>
        <source>Find two angles that land in the same place.</source>
        <translation>Finde zwei Winkel mit derselben Wurfweite.</translation>
    </message>
    <message>
        <source>• Play both throws. Which lands first? Which goes higher?
• Try other pairs of angles that add up to 90°.
• Which angle throws farthest?</source>
        <translation>• Spiele beide Würfe ab. Welcher Ball landet zuerst? Welcher fliegt höher?
• Probiere andere Winkelpaare aus, die zusammen 90° ergeben.
• Bei welchem Winkel fliegt der Ball am weitesten?</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed} and {angle}. What is its range?</source>
        <translation>Ein Ball wird mit {speed} unter einem Winkel von {angle} geworfen. Wie groß ist die Wurfweite?</translation>
    </message>
    <message>
        <source>What is the range at {angle}?</source>
        <translation>Wie groß ist die Wurfweite bei {angle}?</translation>
    </message>
    <message>
        <source>How long does that throw stay in the air?</source>
        <translation>Wie lange ist der Ball bei diesem Wurf in der Luft?</translation>
    </message>
    <message>
        <source>A goalkeeper wants the ball to arrive quickly. Which angle is better, and why?</source>
        <translation>Eine Torhüterin will, dass der Ball schnell ankommt. Welcher Winkel ist besser, und warum?</translation>
    </message>
    <message>
        <source>Moon against Earth</source>
        <translation>Mond und Erde im Vergleich</translation>
    </message>
    <message>
        <source>See how the same jump changes when gravity does.</source>
        <translation>Beobachte, wie sich derselbe Sprung mit der Fallbeschleunigung ändert.</translation>
    </message>
    <message>
        <source>• Play the jump on the Moon beside the one on Earth.
• Compare the slopes of the two velocity graphs.
• Try Mars and Jupiter.</source>
        <translation>• Spiele den Sprung auf dem Mond neben dem auf der Erde ab.
• Vergleiche die Steigungen der beiden Graphen im Geschwindigkeitsdiagramm.
• Probiere Mars und Jupiter aus.</translation>
    </message>
    <message>
        <source>You take off at {v0} on Earth, where g is {gravity}. How high do you rise?</source>
        <translation>Du springst auf der Erde (g = {gravity}) mit {v0} ab. Wie hoch kommst du?</translation>
    </message>
    <message>
        <source>How high do you rise on the Moon, where g is {gravity}?</source>
        <translation>Wie hoch kommst du auf dem Mond (g = {gravity})?</translation>
    </message>
    <message>
        <source>How long does the jump on the Moon last?</source>
        <translation>Wie lange dauert der Sprung auf dem Mond?</translation>
    </message>
    <message>
        <source>At what speed do you land on the Moon?</source>
        <translation>Mit welchem Tempo landest du auf dem Mond?</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>Ein hüpfender Ball</translation>
    </message>
    <message>
        <source>Follow the velocity and the energy from bounce to bounce.</source>
        <translation>Verfolge Geschwindigkeit und Energie von Aufprall zu Aufprall.</translation>
    </message>
    <message>
        <source>• Step from event to event with Page Down.
• Watch the total energy. When does it change?
• Set the restitution to 1, then to 0.5.</source>
        <translation>• Gehe mit der Taste „Bild ab“ von Ereignis zu Ereignis.
• Achte auf die Gesamtenergie. Wann ändert sie sich?
• Stelle die Stoßzahl auf 1, dann auf 0,5.</translation>
    </message>
    <message>
        <source>A ball is dropped from {y0}. When does it first hit the floor?</source>
        <translation>Ein Ball wird aus {y0} Höhe fallen gelassen. Wann trifft er zum ersten Mal auf den Boden?</translation>
    </message>
    <message>
        <source>It keeps {restitution} of its speed. How fast does it leave the floor?</source>
        <translation>Er behält das {restitution}-Fache seines Tempos. Wie schnell verlässt er den Boden?</translation>
    </message>
    <message>
        <source>How high does it then rise?</source>
        <translation>Wie hoch steigt er danach?</translation>
    </message>
    <message>
        <source>Where does the lost energy go?</source>
        <translation>Wo bleibt die Energie, die der Ball verliert?</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>Schwer gegen leicht</translation>
    </message>
    <message>
        <source>Test whether heavy things fall faster, with air and without.</source>
        <translation>Prüfe mit und ohne Luft, ob schwere Dinge schneller fallen.</translation>
    </message>
    <message>
        <source>• Both balls are the same size. Play the drop: there is air.
• Set Air resistance to None and change the mass.
• Put the air back and drop from a lower height.</source>
        <translation>• Beide Bälle sind gleich groß. Spiele den Fall ab, zunächst mit Luft.
• Stelle „Luftwiderstand“ auf „Ohne“ und ändere die Masse.
• Schalte die Luft wieder ein und lass den Ball aus geringerer Höhe fallen.</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take to fall {height}?</source>
        <translation>Wie lange fällt ein Ball der Masse {mass} ohne Luft aus {height} Höhe?</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take?</source>
        <translation>Wie lange braucht ein Ball der Masse {mass} ohne Luft?</translation>
    </message>
    <message>
        <source>With air, how long does that light ball take? Time it on the stage.</source>
        <translation>Wie lange braucht dieser leichte Ball mit Luft? Miss die Zeit in der Szene.</translation>
    </message>
    <message>
        <source>Why does air matter more to the light ball?</source>
        <translation>Warum wirkt sich die Luft auf den leichten Ball stärker aus?</translation>
    </message>
    <message>
        <source>Heavy, 4 kg</source>
        <translation>Schwer, 4 kg</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Grenzgeschwindigkeit</translation>
    </message>
    <message>
        <source>Watch the acceleration fade as drag grows to match the weight.</source>
        <translation>Beobachte, wie die Beschleunigung abnimmt, bis der Luftwiderstand so groß ist wie die Gewichtskraft.</translation>
    </message>
    <message>
        <source>• Play at 5× and watch the acceleration arrow.
• Open a parachute: set the diameter to 7 m.
• Double the mass. Does the terminal velocity double?</source>
        <translation>• Spiele den Versuch mit 5× ab und achte auf den Beschleunigungspfeil.
• Öffne den Fallschirm: Stelle den Durchmesser auf 7 m.
• Verdopple die Masse. Verdoppelt sich die Grenzgeschwindigkeit?</translation>
    </message>
    <message>
        <source>A skydiver of {mass} steps out at {height}. What is the acceleration at the very start? Up is positive.</source>
        <translation>Ein Fallschirmspringer der Masse {mass} springt in {height} Höhe ab. Wie groß ist die Beschleunigung ganz am Anfang? Positiv heißt nach oben.</translation>
    </message>
    <message>
        <source>What speed does the skydiver settle at?</source>
        <translation>Welches Tempo stellt sich schließlich ein?</translation>
    </message>
    <message>
        <source>What is the terminal velocity under a parachute {diameter} across?</source>
        <translation>Wie groß ist die Grenzgeschwindigkeit mit einem Fallschirm von {diameter} Durchmesser?</translation>
    </message>
    <message>
        <source>What can you say about the forces once the speed is steady?</source>
        <translation>Was kannst du über die Kräfte sagen, sobald das Tempo konstant ist?</translation>
    </message>
    <message>
        <source>Why Pong speeds up</source>
        <translation>Warum Pong schneller wird</translation>
    </message>
    <message>
        <source>See a small gain on every hit grow into a large one.</source>
        <translation>Beobachte, wie aus einem kleinen Zuwachs bei jedem Schlag ein großer wird.</translation>
    </message>
    <message>
        <source>• Play, and watch the steps in the velocity graph. Are they all the same height?
• Set the gain to 1, then to 1.3.
• Raise the speed cap. What happens to the time between hits?</source>
        <translation>• Spiele den Versuch ab und achte auf die Stufen im Geschwindigkeitsdiagramm. Sind alle gleich hoch?
• Stelle „Faktor je Schlag“ auf 1, dann auf 1,3.
• Erhöhe das Tempolimit. Was geschieht mit der Zeit zwischen den Schlägen?</translation>
    </message>
    <message>
        <source>The ball is served at {speed}, and each hit multiplies that by {gain}. How fast is it after the first hit?</source>
        <translation>Der Ball wird mit {speed} aufgeschlagen, und jeder Schlag multipliziert das Tempo mit {gain}. Wie schnell ist er nach dem ersten Schlag?</translation>
    </message>
    <message>
        <source>It starts in the middle of a court {width} wide. When is that first hit?</source>
        <translation>Er startet in der Mitte eines {width} breiten Feldes. Wann erfolgt dieser erste Schlag?</translation>
    </message>
    <message>
        <source>How fast is it after 15 s?</source>
        <translation>Wie schnell ist er nach 15 s?</translation>
    </message>
    <message>
        <source>Why does the game need a speed cap?</source>
        <translation>Warum braucht das Spiel ein Tempolimit?</translation>
    </message>
    <message>
        <source>Why a game’s jump falls short</source>
        <translation>Warum ein Sprung im Spiel zu niedrig ist</translation>
    </message>
    <message>
        <source>Compare true motion with a game that moves once a frame.</source>
        <translation>Vergleiche die wahre Bewegung mit einem Spiel, das Bild für Bild rechnet.</translation>
    </message>
    <message>
        <source>• The square is a game’s jumper. Press Page Down to stop at the top, and compare the two.
• Lower the frame rate to 10 Hz, then raise it to 120 Hz.
• Look at the square’s velocity graph.</source>
        <translation>• Das Quadrat ist der Springer aus einem Spiel. Halte mit der Taste „Bild ab“ im höchsten Punkt an und vergleiche die beiden.
• Senke die Bildrate auf 10 Hz und erhöhe sie dann auf 120 Hz.
• Sieh dir den Graphen des Quadrats im Geschwindigkeitsdiagramm an.</translation>
    </message>
    <message>
        <source>A jumper takes off at {v0} under a gravity of {gravity}. Work out the height of the true top, to three decimals.</source>
        <translation>Jemand springt mit {v0} ab, die Fallbeschleunigung beträgt {gravity}. Berechne die wahre Sprunghöhe auf drei Nachkommastellen.</translation>
    </message>
    <message>
        <source>How high does the game’s jumper get, at {frame_rate}? Give three decimals.</source>
        <translation>Wie hoch kommt der Springer im Spiel bei {frame_rate}? Gib drei Nachkommastellen an.</translation>
    </message>
    <message>
        <source>The game changes the velocity first and then moves. Why does that make it fall short?</source>
        <translation>Das Spiel ändert erst die Geschwindigkeit und dann den Ort. Warum wird der Sprung dadurch zu niedrig?</translation>
    </message>
    <message>
        <source>Look up the planets. Which has the nearest value of g?</source>
        <translation>Schlage die Werte der Planeten nach. Welcher hat das ähnlichste g?</translation>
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
        <translation>BEDEUTUNG</translation>
    </message>
    <message>
        <source>UNIT</source>
        <translation>EINHEIT</translation>
    </message>
    <message>
        <source>DEFAULT</source>
        <translation>STANDARD</translation>
    </message>
    <message>
        <source>ALLOWED</source>
        <translation>ERLAUBT</translation>
    </message>
    <message>
        <source>PRESET</source>
        <translation>VORLAGE</translation>
    </message>
    <message>
        <source>VALUES</source>
        <translation>WERTE</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>die Standardwerte</translation>
    </message>
    <message>
        <source>up to 50 of SECONDS:ACCELERATION or SECONDS@VELOCITY</source>
        <translation>bis zu 50-mal SEKUNDEN:BESCHLEUNIGUNG oder SEKUNDEN@GESCHWINDIGKEIT</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1; with %3, 0 to %2</source>
        <translation>%1; mit %3: 0 bis %2</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0 bis %1</translation>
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
        <translation>Bei %1: %2.</translation>
    </message>
    <message>
        <source>Over the run, %1 goes from %2 to %3, staying between %4 and %5.</source>
        <translation>%1: ändert sich im Versuch von %2 auf %3 und bleibt zwischen %4 und %5.</translation>
    </message>
    <message>
        <source>■ The twin moves once a frame, as a game does.</source>
        <translation>■ Der Zwilling bewegt sich Bild für Bild, wie im Spiel.</translation>
    </message>
    <message>
        <source>■ The twin is now at %1 = %2.</source>
        <translation>■ Der Zwilling ist jetzt bei %1 = %2.</translation>
    </message>
    <message>
        <source>■ The twin blows up: this drag needs a higher frame rate.</source>
        <translation>■ Der Zwilling schaukelt sich auf: Dieser Luftwiderstand braucht eine höhere Bildrate.</translation>
    </message>
    <message>
        <source>■ The twin is up to %1 off.</source>
        <translation>■ Der Zwilling weicht um bis zu %1 ab.</translation>
    </message>
    <message>
        <source>It peaks at %1, not %2.</source>
        <translation>Er steigt auf %1 statt auf %2.</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>Aktuell: %1</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Versuch %1: %2</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Laufwerk</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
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
        <translation>Zeit (s)</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>1 dot in %1 shown</source>
        <translation>jeder %1. Punkt gezeigt</translation>
    </message>
</context>
<context>
    <name>ToolNotes</name>
    <message>
        <source>Chord: Δ%1 / Δ&lt;i&gt;t&lt;/i&gt; = %2 / %3 = &lt;b&gt;%4&lt;/b&gt;</source>
        <translation>Sekante: Δ%1 / Δ&lt;i&gt;t&lt;/i&gt; = %2 / %3 = &lt;b&gt;%4&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: displacement &lt;b&gt;%2&lt;/b&gt;, distance &lt;b&gt;%3&lt;/b&gt;</source>
        <translation>Fläche unter %1: Ortsänderung &lt;b&gt;%2&lt;/b&gt;, Weg &lt;b&gt;%3&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</source>
        <translation>Fläche unter %1: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: %2, and %3 in impacts (%4): Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</source>
        <translation>Fläche unter %1: %2, dazu %3 aus Stößen (%4): Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</translation>
    </message>
    <message>
        <source>This chart is hidden, because it would give away a value that you are to find.</source>
        <translation>Dieses Diagramm ist verborgen, weil es einen Wert verraten würde, den du bestimmen sollst.</translation>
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
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>Throws at a target</source>
        <translation>Zielwürfe</translation>
    </message>
    <message>
        <source>Target at %1: %2</source>
        <translation>Ziel bei %1: %2</translation>
    </message>
    <message>
        <source>Questions: %1 of %2 right</source>
        <translation>Fragen: %1 von %2 richtig</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Nicht beantwortet</translation>
    </message>
    <message>
        <source>%1 · not checked</source>
        <translation>%1 · nicht geprüft</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>tries: %1</source>
        <translation>Anläufe: %1</translation>
    </message>
    <message>
        <source>looked at the answer</source>
        <translation>Lösung angesehen</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Vorhersage: %1</translation>
    </message>
    <message>
        <source>Score %1%. %2</source>
        <translation>Wertung: %1 %. %2</translation>
    </message>
    <message>
        <source>Not yet played.</source>
        <translation>Noch nicht abgespielt.</translation>
    </message>
    <message>
        <source>right for earlier values</source>
        <translation>richtig für frühere Werte</translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message>
        <source>Uneven times</source>
        <translation>Ungleiche Zeitschritte</translation>
    </message>
    <message>
        <source>These methods need points at equal intervals. Use the fit in the main window instead.</source>
        <translation>Diese Verfahren brauchen Punkte in gleichen Zeitschritten. Nutze stattdessen die Anpassung im Hauptfenster.</translation>
    </message>
    <message>
        <source>Too few dots</source>
        <translation>Zu wenige Punkte</translation>
    </message>
    <message>
        <source>An acceleration needs two gaps, which take %1 dots. From the first counted dot, this strip has %2.</source>
        <translation>Für eine Beschleunigung sind zwei Abstände nötig, also %1 Punkte. Ab dem ersten gezählten Punkt hat dieser Streifen %2.</translation>
    </message>
    <message>
        <source>Count fewer dots to a gap, start earlier, or choose a faster timer.</source>
        <translation>Zähle weniger Punkte je Abstand, beginne früher oder wähle einen schnelleren Takt.</translation>
    </message>
    <message>
        <source>Time for each gap</source>
        <translation>Zeit je Abstand</translation>
    </message>
    <message>
        <source>By successive differences</source>
        <translation>Aus den Differenzen der Abstände</translation>
    </message>
    <message>
        <source>By successive differences, without the middle gap</source>
        <translation>Aus den Differenzen, ohne den Abstand in der Mitte</translation>
    </message>
    <message>
        <source>From the slope of the velocities at the dots</source>
        <translation>Aus der Steigung im t-v-Diagramm</translation>
    </message>
    <message>
        <source>A slope needs three gaps.</source>
        <translation>Für eine Steigung sind drei Abstände nötig.</translation>
    </message>
    <message>
        <source>Means: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s, &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</source>
        <translation>Mittelwerte: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s, &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</translation>
    </message>
    <message>
        <source>Positive is to the right.</source>
        <translation>Positiv heißt nach rechts.</translation>
    </message>
    <message>
        <source>Positive is to the left.</source>
        <translation>Positiv heißt nach links.</translation>
    </message>
    <message>
        <source>Positive is upwards.</source>
        <translation>Positiv heißt nach oben.</translation>
    </message>
    <message>
        <source>Positive is downwards.</source>
        <translation>Positiv heißt nach unten.</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Wahrer Wert</translation>
    </message>
    <message>
        <source>True average (the acceleration changes)</source>
        <translation>Wahrer Mittelwert (die Beschleunigung ändert sich)</translation>
    </message>
</context>
<context>
    <name>WorksheetPdf</name>
    <message>
        <source>%1 · Version %2</source>
        <translation>%1 · Variante %2</translation>
    </message>
    <message>
        <source>%1 · Answer key · Seed %2</source>
        <translation>%1 · Lösungsblatt · Zufallscode %2</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Name: %1   Datum: %2</translation>
    </message>
    <message>
        <source>Measure the numbered dots and fill in the table</source>
        <translation>Miss die nummerierten Punkte aus und ergänze die Tabelle</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>The set-up</source>
        <translation>Der Aufbau</translation>
    </message>
    <message>
        <source>Things to try in Kinetape</source>
        <translation>Zum Ausprobieren in Kinetape</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>nach links</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>Ticker tape, true size</source>
        <translation>Messstreifen in Originalgröße</translation>
    </message>
    <message>
        <source>Ticker tape, scale 1 : %1 (1 cm on the paper is %1 cm of motion)</source>
        <translation>Messstreifen, Maßstab 1 : %1 (1 cm auf dem Papier entspricht %1 cm)</translation>
    </message>
    <message>
        <source>The body moved %1, and the timer made %2 dots a second.</source>
        <translation>Der Körper bewegte sich %1. Der Zeitmarkengeber setzte %2 Punkte pro Sekunde.</translation>
    </message>
    <message>
        <source>Each strip carries on from the mark at the end of the one above.</source>
        <translation>Jeder Streifen beginnt an der Marke am Ende des Streifens darüber.</translation>
    </message>
    <message>
        <source>This bar must measure 10 cm. If not, print again at actual size.</source>
        <translation>Dieser Balken muss 10 cm lang sein. Drucke sonst erneut in Originalgröße.</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>On the paper (cm)</source>
        <translation>Auf Papier (cm)</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>Ort (m)</translation>
    </message>
    <message>
        <source>Gap (m)</source>
        <translation>Abstand (m)</translation>
    </message>
    <message>
        <source>Velocity in gap (m/s)</source>
        <translation>Mittl. Geschw. (m/s)</translation>
    </message>
    <message>
        <source>Choose the scales and draw the graphs</source>
        <translation>Teile die Achsen ein und zeichne die Graphen</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Geschwindigkeit (m/s)</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>in words</source>
        <translation>in Worten</translation>
    </message>
    <message>
        <source>does not happen in this run</source>
        <translation>kommt in diesem Versuch nicht vor</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswerEditor</name>
    <message>
        <source>Gap number</source>
        <translation>Nummer des Abstands</translation>
    </message>
    <message>
        <source>In words, not marked</source>
        <translation>In Worten, ohne Wertung</translation>
    </message>
    <message>
        <source>A result or a parameter</source>
        <translation>Ergebnis oder Parameter</translation>
    </message>
    <message>
        <source>A result of the frame-by-frame twin</source>
        <translation>Ergebnis des Zwillings</translation>
    </message>
    <message>
        <source>A value at a time</source>
        <translation>Wert zu einem Zeitpunkt</translation>
    </message>
    <message>
        <source>A value at an event</source>
        <translation>Wert bei einem Ereignis</translation>
    </message>
    <message>
        <source>The time when a value is reached</source>
        <translation>Zeitpunkt zu einem Wert</translation>
    </message>
    <message>
        <source>A gap on the tape</source>
        <translation>Abstand auf dem Messstreifen</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Art der Lösung</translation>
    </message>
    <message>
        <source>Subject of the answer</source>
        <translation>Gesuchte Größe</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswersPanel</name>
    <message>
        <source>Results (after the questions)</source>
        <translation>Ergebnisse (nach den Fragen)</translation>
    </message>
    <message>
        <source>Results (hidden)</source>
        <translation>Ergebnisse (verborgen)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchControls</name>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>Punkte je Abstand</translation>
    </message>
    <message>
        <source>Dots skipped</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Most gaps</source>
        <translation>Max. Abstände</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Reading error</source>
        <translation>Ablesefehler</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>±%1 mm</source>
        <translation>±%1 mm</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Zufallscode</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTable</name>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>Punkt</translation>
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
        <translation>Ort
(%1)</translation>
    </message>
    <message>
        <source>gap
(%1)</source>
        <translation>Abstand
(%1)</translation>
    </message>
    <message>
        <source>average
velocity
(%1)</source>
        <translation>mittlere
Geschw.
(%1)</translation>
    </message>
    <message>
        <source>velocity
at dot
(%1)</source>
        <translation>Geschw.
am Punkt
(%1)</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTape</name>
    <message>
        <source>Tape and ruler</source>
        <translation>Messstreifen und Lineal</translation>
    </message>
    <message>
        <source>The table lists the counted dots. Up and Down zoom; Left and Right slide the tape.</source>
        <translation>Die Tabelle zeigt die gezählten Punkte. Auf und Ab zoomen, Links und Rechts verschieben den Messstreifen.</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchWindow</name>
    <message>
        <source>Tape Bench</source>
        <translation>Messplatz</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messwerte</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Cut into strips</source>
        <translation>In Streifen geschnitten</translation>
    </message>
    <message>
        <source>Click a dot to count from it. Scroll to zoom in to the millimetres.</source>
        <translation>Klicke auf den Startpunkt. Das Mausrad zoomt bis auf Millimeter.</translation>
    </message>
    <message>
        <source>Tape bench</source>
        <translation>Messplatz</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Ohne Lösungen</translation>
    </message>
    <message>
        <source>Reveal answers</source>
        <translation>Lösungen zeigen</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>tape</source>
        <translation>Messstreifen</translation>
    </message>
    <message>
        <source>CSV with a decimal point (*.csv)</source>
        <translation>CSV mit Dezimalpunkt (*.csv)</translation>
    </message>
    <message>
        <source>CSV with a decimal comma (*.csv)</source>
        <translation>CSV mit Dezimalkomma (*.csv)</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartPane</name>
    <message>
        <source>Position Chart</source>
        <translation>Ortsdiagramm</translation>
    </message>
    <message>
        <source>Velocity Chart</source>
        <translation>Geschwindigkeitsdiagramm</translation>
    </message>
    <message>
        <source>Acceleration Chart</source>
        <translation>Beschleunigungsdiagramm</translation>
    </message>
    <message>
        <source>Energy Chart</source>
        <translation>Energiediagramm</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>Ort (m)</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Geschw. (m/s)</translation>
    </message>
    <message>
        <source>Acceleration (m/s²)</source>
        <translation>Beschl. (m/s²)</translation>
    </message>
    <message>
        <source>Energy (J) of %1 kg</source>
        <translation>Energie (J) bei %1 kg</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Diagramm: %1</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>Steigung</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartsCard</name>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
</context>
<context>
    <name>kinetape::Commands</name>
    <message>
        <source>&amp;Velocity Arrow</source>
        <translation>&amp;Geschwindigkeitspfeil</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschw.</translation>
    </message>
    <message>
        <source>&amp;Acceleration Arrow</source>
        <translation>&amp;Beschleunigungspfeil</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschl.</translation>
    </message>
    <message>
        <source>&amp;Components</source>
        <translation>&amp;Komponenten</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>Ba&amp;hn</translation>
    </message>
    <message>
        <source>Dots of A&amp;ll Passes</source>
        <translation>&amp;Punkte aller Durchgänge</translation>
    </message>
    <message>
        <source>P&amp;osition Chart</source>
        <translation>&amp;Ortsdiagramm</translation>
    </message>
    <message>
        <source>Acc&amp;eleration Chart</source>
        <translation>Bes&amp;chleunigungsdiagramm</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>&amp;Displacement</source>
        <translation>Ort&amp;sänderung</translation>
    </message>
    <message>
        <source>Dista&amp;nce</source>
        <translation>&amp;Weg</translation>
    </message>
    <message>
        <source>Ener&amp;gy Chart</source>
        <translation>&amp;Energiediagramm</translation>
    </message>
    <message>
        <source>Tan&amp;gent</source>
        <translation>Tan&amp;gente</translation>
    </message>
    <message>
        <source>&amp;Chord</source>
        <translation>&amp;Sekante</translation>
    </message>
    <message>
        <source>&amp;Area</source>
        <translation>&amp;Fläche</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Lineal</translation>
    </message>
    <message>
        <source>Frame-by-Frame T&amp;win</source>
        <translation>Bild-für-Bild-&amp;Zwilling</translation>
    </message>
    <message>
        <source>Path &amp;without Air</source>
        <translation>Bahn ohne L&amp;uft</translation>
    </message>
    <message>
        <source>&amp;Hide Answers</source>
        <translation>Ohne &amp;Lösungen</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Ohne Lösungen</translation>
    </message>
    <message>
        <source>&amp;Import Measurements…</source>
        <translation>Messwerte &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Paste Measurements…</source>
        <translation>Messwerte &amp;einfügen…</translation>
    </message>
    <message>
        <source>T&amp;ype In a Tape…</source>
        <translation>Messstreifen ein&amp;tippen…</translation>
    </message>
    <message>
        <source>Fit the &amp;Measurements</source>
        <translation>Kurve an Messwerte &amp;anpassen</translation>
    </message>
    <message>
        <source>&amp;New Lesson…</source>
        <translation>&amp;Neue Lektion…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Edit Lesson…</source>
        <translation>Lektion &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Clear Answers and Sketches</source>
        <translation>Antworten und Skizzen &amp;löschen</translation>
    </message>
    <message>
        <source>Export &amp;My Work…</source>
        <translation>&amp;Meine Arbeit exportieren…</translation>
    </message>
    <message>
        <source>Export my work</source>
        <translation>Arbeit exportieren</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Arbeitsblatt…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>Vorhersage&amp;n</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>Vor&amp;führen</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>&amp;CSV-Export…</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV-Export</translation>
    </message>
    <message>
        <source>&amp;Restore Defaults</source>
        <translation>Auf &amp;Standardwerte setzen</translation>
    </message>
    <message>
        <source>&amp;Keep This Run</source>
        <translation>Versuch &amp;merken</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Versuch merken</translation>
    </message>
    <message>
        <source>Remove &amp;All Kept Runs</source>
        <translation>&amp;Alle gemerkten Versuche entfernen</translation>
    </message>
    <message>
        <source>Tape &amp;Bench…</source>
        <translation>&amp;Messplatz…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Messen…</translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation>&amp;Wertsuche</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tabelle…</translation>
    </message>
    <message>
        <source>&amp;Fit the Whole Run</source>
        <translation>&amp;Alles einpassen</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Verkle&amp;inern</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>One Dot &amp;Back</source>
        <translation>Einen Punkt &amp;zurück</translation>
    </message>
    <message>
        <source>One Dot &amp;On</source>
        <translation>Einen Punkt &amp;weiter</translation>
    </message>
    <message>
        <source>P&amp;revious Event</source>
        <translation>&amp;Voriges Ereignis</translation>
    </message>
    <message>
        <source>&amp;Next Event</source>
        <translation>&amp;Nächstes Ereignis</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>En&amp;dlos</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Abs&amp;pielen</translation>
    </message>
    <message>
        <source>Keep this run to compare with the next</source>
        <translation>Diesen Versuch merken, um ihn mit dem nächsten zu vergleichen</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to keep another.</source>
        <translation>Zehn Versuche sind gemerkt. Entferne einen, um Platz zu schaffen.</translation>
    </message>
    <message>
        <source>C&amp;lose Lesson</source>
        <translation>Lektion &amp;schließen</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>Lektion schließen</translation>
    </message>
</context>
<context>
    <name>kinetape::ExportDialog</name>
    <message>
        <source>Export CSV</source>
        <translation>CSV-Export</translation>
    </message>
    <message>
        <source>The ticker’s (%1 Hz)</source>
        <translation>Wie Zeitmarkengeber (%1 Hz)</translation>
    </message>
    <message>
        <source>Another rate</source>
        <translation>Andere Rate</translation>
    </message>
    <message>
        <source>Decimal point (1.5), commas between cells</source>
        <translation>Dezimalpunkt (1.5), Kommas zwischen den Zellen</translation>
    </message>
    <message>
        <source>Decimal comma (1,5), semicolons between cells</source>
        <translation>Dezimalkomma (1,5), Semikolons zwischen den Zellen</translation>
    </message>
    <message>
        <source>This run and the kept runs on show</source>
        <translation>Dieser und alle sichtbaren gemerkten Versuche</translation>
    </message>
    <message>
        <source>This run only</source>
        <translation>Nur dieser Versuch</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>Rate (Hz)</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Fortschritt des Exports</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>The rate</source>
        <translation>Die Rate</translation>
    </message>
    <message>
        <source>%L1 rows of time, position, velocity, acceleration, speed and distance.</source>
        <translation>Zeilen: %L1, mit Zeit, Ort, Geschwindigkeit, Beschleunigung, Tempo und Weg.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Der Export wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The measured points</source>
        <translation>Die Messpunkte</translation>
    </message>
    <message>
        <source>The measured points, and %1 Hz for other runs</source>
        <translation>Die Messpunkte, bei anderen Versuchen %1 Hz</translation>
    </message>
    <message>
        <source>Answers are hidden, so the rows stop at the playhead.</source>
        <translation>Lösungen sind verborgen, daher enden die Zeilen beim aktuellen Zeitpunkt.</translation>
    </message>
    <message>
        <source>Cells that would give away what you are to find are left empty.</source>
        <translation>Zellen, die verraten würden, was du bestimmen sollst, bleiben leer.</translation>
    </message>
</context>
<context>
    <name>kinetape::FinderBar</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>When does</source>
        <translation>Wann ist</translation>
    </message>
    <message>
        <source>reach</source>
        <comment>as in: When does height reach 5 m</comment>
        <translation>gleich</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Quantity to find</source>
        <translation>Gesuchte Größe</translation>
    </message>
    <message>
        <source>Times found</source>
        <translation>Gefundene Zeitpunkte</translation>
    </message>
    <message>
        <source>Value to find</source>
        <translation>Gesuchter Wert</translation>
    </message>
    <message>
        <source>Answers are hidden.</source>
        <translation>Lösungen sind verborgen.</translation>
    </message>
    <message>
        <source>Type a value.</source>
        <translation>Gib einen Wert ein.</translation>
    </message>
    <message>
        <source>Never, in this run.</source>
        <translation>In diesem Versuch nie.</translation>
    </message>
    <message>
        <source>The first %L1 times:</source>
        <translation>Die ersten %L1 Male:</translation>
    </message>
    <message>
        <source>Once:</source>
        <translation>Einmal:</translation>
    </message>
    <message>
        <source>%L1 times:</source>
        <translation>%L1-mal:</translation>
    </message>
</context>
<context>
    <name>kinetape::FitPanel</name>
    <message>
        <source>Parabola</source>
        <translation>Parabel</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>Set the model to this fit</source>
        <translation>Ins Modell übernehmen</translation>
    </message>
    <message>
        <source>Residuals (mm)</source>
        <translation>Abweichungen (mm)</translation>
    </message>
    <message>
        <source>This stretch has too few points. A parabola needs 4, and a straight line 3.</source>
        <translation>Dieser Bereich hat zu wenige Punkte. Eine Parabel braucht 4, eine Gerade 3.</translation>
    </message>
    <message>
        <source>%L1 points. At &lt;i&gt;t&lt;/i&gt; = %2 s:</source>
        <translation>%L1 Punkte. Bei &lt;i&gt;t&lt;/i&gt; = %2 s:</translation>
    </message>
    <message>
        <source>Correct the tape…</source>
        <translation>Messstreifen ändern…</translation>
    </message>
    <message>
        <source>The run that is fitted</source>
        <translation>Versuch für die Anpassung</translation>
    </message>
</context>
<context>
    <name>kinetape::GameScreen</name>
    <message>
        <source>Study this run</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>Pause (P)</translation>
    </message>
    <message>
        <source>Play (P)</source>
        <translation>Spielen (P)</translation>
    </message>
    <message>
        <source>Restart (R)</source>
        <translation>Neustart (R)</translation>
    </message>
    <message>
        <source>Ticker trail</source>
        <translation>Punktspur</translation>
    </message>
    <message>
        <source>Velocity chart</source>
        <translation>t-v-Diagramm</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>Start (Leertaste)</translation>
    </message>
    <message>
        <source>Play again (Enter)</source>
        <translation>Noch mal (Enter)</translation>
    </message>
    <message>
        <source>Go on (Space)</source>
        <translation>Weiter (Leertaste)</translation>
    </message>
</context>
<context>
    <name>kinetape::HelpWindow</name>
    <message>
        <source>The manual is in English.</source>
        <translation>Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Nicht gefunden.</translation>
    </message>
</context>
<context>
    <name>kinetape::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>The rows of the table</source>
        <translation>Die Zeilen der Tabelle</translation>
    </message>
</context>
<context>
    <name>kinetape::Importer</name>
    <message>
        <source>Import Measurements</source>
        <translation>Messwerte importieren</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Eingefügte Tabelle</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tabellen (%1);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::JourneyGraph</name>
    <message>
        <source>Velocity graph of the stages</source>
        <translation>Geschwindigkeitsdiagramm der Phasen</translation>
    </message>
    <message>
        <source>The fields below give each stage.</source>
        <translation>Die Felder darunter beschreiben die einzelnen Phasen.</translation>
    </message>
</context>
<context>
    <name>kinetape::KeptBar</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All kept runs</source>
        <translation>Alle gemerkten Versuche</translation>
    </message>
    <message>
        <source>Run %1, hidden: %2</source>
        <translation>Versuch %1, verborgen: %2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Versuch %1: %2</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Verbergen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>Versuch umbenennen</translation>
    </message>
    <message>
        <source>Name (leave it empty to name the run by what differs)</source>
        <translation>Name (bleibt er leer, heißt der Versuch nach dem, was anders ist)</translation>
    </message>
</context>
<context>
    <name>kinetape::LegsEditor</name>
    <message>
        <source>Add a stage</source>
        <translation>Neue Phase</translation>
    </message>
    <message>
        <source>Stage %1: duration (s)</source>
        <translation>Phase %1: Dauer (s)</translation>
    </message>
    <message>
        <source>Stage %1: velocity (m/s)</source>
        <translation>Phase %1: Geschwindigkeit (m/s)</translation>
    </message>
    <message>
        <source>Stage %1: acceleration (m/s²)</source>
        <translation>Phase %1: Beschleunigung (m/s²)</translation>
    </message>
    <message>
        <source>Give stage %1 an acceleration instead</source>
        <translation>Phase %1 auf Beschleunigung umstellen</translation>
    </message>
    <message>
        <source>Give stage %1 a steady velocity instead</source>
        <translation>Phase %1 auf konstante Geschwindigkeit umstellen</translation>
    </message>
    <message>
        <source>Remove stage %1</source>
        <translation>Phase %1 entfernen</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonEditor</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>What the student can change</source>
        <translation>Was Lernende ändern dürfen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>Lektion bearbeiten</translation>
    </message>
    <message>
        <source>Set the values, the kept runs and what is shown in the main window. Locks are lifted while this is open.</source>
        <translation>Werte, gemerkte Versuche und Anzeige stellst du im Hauptfenster ein. Solange dieses Fenster offen ist, ist nichts gesperrt.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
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
        <translation>Deine Arbeit an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>Deine Arbeit speichern?</translation>
    </message>
    <message>
        <source>Lessons and tables (*.kinetape %1);;All files (*)</source>
        <translation>Lektionen und Tabellen (*.kinetape %1);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonSaver</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>Lektion speichern</translation>
    </message>
    <message>
        <source>Kinetape lessons (*.kinetape)</source>
        <translation>Kinetape-Lektionen (*.kinetape)</translation>
    </message>
    <message>
        <source>“%1” has changed since you opened or saved it. Somebody else’s work may be in it, and would be lost if you replace it.</source>
        <translation>„%1“ wurde geändert, seit du die Datei geöffnet oder gespeichert hast. Vielleicht enthält sie die Arbeit von jemand anderem. Diese ginge verloren, wenn du die Datei ersetzt.</translation>
    </message>
    <message>
        <source>Save Under Another Name…</source>
        <translation>Unter anderem Namen speichern…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>kinetape::LiveChart</name>
    <message>
        <source>Chart: Velocity (m/s)</source>
        <translation>Diagramm: Geschwindigkeit (m/s)</translation>
    </message>
    <message>
        <source>m/s, over the last 6 s</source>
        <translation>m/s, letzte 6 s</translation>
    </message>
</context>
<context>
    <name>kinetape::MeasurementForm</name>
    <message>
        <source>Use these points</source>
        <translation>Punkte verwenden</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>kinetape::MenuBar</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;About Kinetape</source>
        <translation>Über &amp;Kinetape</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Save &amp;Picture</source>
        <translation>Bil&amp;d speichern</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Wieder&amp;gabe</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Spiele</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch nichts</translation>
    </message>
    <message>
        <source>&amp;Whole Figure</source>
        <translation>&amp;Ganze Abbildung</translation>
    </message>
    <message>
        <source>&amp;Stage</source>
        <translation>&amp;Szene</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Wie im &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>About Kinetape</source>
        <translation>Über Kinetape</translation>
    </message>
    <message>
        <source>Kinetape %1

Motion, solved exactly and shown on ticker tape.

Made with Qt and Qt Charts, whose licence is the GNU GPL, version 3. The translations were written by a language model.</source>
        <translation>Kinetape %1

Bewegungen, exakt berechnet und auf dem Messstreifen gezeigt.

Erstellt mit Qt und Qt Charts, lizenziert unter der GNU GPL, Version 3. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
</context>
<context>
    <name>kinetape::Narrator</name>
    <message>
        <source>%1 at %2</source>
        <comment>an event and its time</comment>
        <translation>%1 bei %2</translation>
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
        <translation>%1 (gesperrt)</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
</context>
<context>
    <name>kinetape::PredictCard</name>
    <message>
        <source>Throw %1: %2</source>
        <translation>Wurf %1: %2</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Choose the launch that lands on the target.</source>
        <translation>Wähle den Abwurf so, dass du das Ziel triffst.</translation>
    </message>
    <message>
        <source>Watch the motion, then draw its graph.</source>
        <translation>Beobachte die Bewegung und zeichne dann ihren Graphen.</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Neues Ziel</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Werfen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Lösung abspielen</translation>
    </message>
    <message>
        <source>What to predict</source>
        <translation>Was du vorhersagst</translation>
    </message>
    <message>
        <source>Hit a target</source>
        <translation>Ziel treffen</translation>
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
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>Verlassen (Esc)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>Mo&amp;dell</translation>
    </message>
    <message>
        <source>&amp;Sliders</source>
        <translation>&amp;Regler</translation>
    </message>
    <message>
        <source>Ticker &amp;Tape</source>
        <translation>Messstrei&amp;fen</translation>
    </message>
    <message>
        <source>&amp;Questions and Results</source>
        <translation>Fragen &amp;und Ergebnisse</translation>
    </message>
</context>
<context>
    <name>kinetape::PreviewRows</name>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Gelesen als</translation>
    </message>
</context>
<context>
    <name>kinetape::Printing</name>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Export My Work</source>
        <translation>Meine Arbeit exportieren</translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation>Arbeitsblatt speichern</translation>
    </message>
    <message>
        <source>%1 worksheet</source>
        <translation>%1 Arbeitsblatt</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionView</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Vorige Frage</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Set up this run</source>
        <translation>Versuch einstellen</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>In diesem Versuch kommt das nicht vor.</translation>
    </message>
    <message>
        <source>✓ Right: %1.</source>
        <translation>✓ Richtig: %1.</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ Richtig.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>Die Lösung ist %1.</translation>
    </message>
    <message>
        <source>✗ Not yet. Try again.</source>
        <translation>✗ Noch nicht. Probier es noch mal.</translation>
    </message>
    <message>
        <source>Right so far: %1 of %2</source>
        <translation>Bisher richtig: %1 von %2</translation>
    </message>
    <message>
        <source>That was right for the earlier values.</source>
        <translation>Das war für die früheren Werte richtig.</translation>
    </message>
    <message>
        <source>✗ Not yet. The question is about another run: press Set up this run.</source>
        <translation>✗ Noch nicht. Die Frage gilt einem anderen Versuch: Klicke auf „Versuch einstellen“.</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionsEditor</name>
    <message>
        <source>Add a question</source>
        <translation>Neue Frage</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Die Frage</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Keep its values when the sliders move</source>
        <translation>Werte behalten, wenn Regler bewegt werden</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Lösung: %1</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>In diesem Versuch kommt das nicht vor.</translation>
    </message>
    <message>
        <source>Write %1 for those values with their units, so that each worksheet has its own.</source>
        <translation>Schreibe %1 für diese Werte samt Einheit, damit jedes Arbeitsblatt eigene bekommt.</translation>
    </message>
</context>
<context>
    <name>kinetape::ReadoutRow</name>
    <message>
        <source>Readings</source>
        <translation>Anzeigen</translation>
    </message>
</context>
<context>
    <name>kinetape::Recovery</name>
    <message>
        <source>You left unsaved work on another computer. Open that work here?</source>
        <translation>Du hast an einem anderen Computer Arbeit nicht gespeichert. Diese Arbeit hier öffnen?</translation>
    </message>
    <message>
        <source>You left unsaved work on “%1” on another computer. Open that work here?</source>
        <translation>Du hast an einem anderen Computer deine Arbeit an „%1“ nicht gespeichert. Diese Arbeit hier öffnen?</translation>
    </message>
    <message>
        <source>Kinetape closed before your work was saved. Open that work?</source>
        <translation>Kinetape wurde beendet, bevor deine Arbeit gespeichert war. Diese Arbeit öffnen?</translation>
    </message>
    <message>
        <source>Kinetape closed before your work on “%1” was saved. Open that work?</source>
        <translation>Kinetape wurde beendet, bevor deine Arbeit an „%1“ gespeichert war. Diese Arbeit öffnen?</translation>
    </message>
</context>
<context>
    <name>kinetape::RunRows</name>
    <message>
        <source>event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>%1 before
(%2)</source>
        <translation>%1 vorher
(%2)</translation>
    </message>
    <message>
        <source>%1 after
(%2)</source>
        <translation>%1 nachher
(%2)</translation>
    </message>
</context>
<context>
    <name>kinetape::Sidebar</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Values and results</source>
        <translation>Werte und Ergebnisse</translation>
    </message>
</context>
<context>
    <name>kinetape::SketchPad</name>
    <message>
        <source>Sketch pad</source>
        <translation>Skizzenfeld</translation>
    </message>
    <message>
        <source>Arrows move the pen; Enter draws to it.</source>
        <translation>Pfeiltasten bewegen den Stift, Enter zeichnet.</translation>
    </message>
    <message>
        <source>Drawn.</source>
        <translation>Gezeichnet.</translation>
    </message>
    <message>
        <source>The pen is at %1 and %2.</source>
        <translation>Der Stift steht bei %1 und %2.</translation>
    </message>
</context>
<context>
    <name>kinetape::StageSwitches</name>
    <message>
        <source>Arrows and path</source>
        <translation>Pfeile und Bahn</translation>
    </message>
</context>
<context>
    <name>kinetape::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>The ruler reads %1.</source>
        <translation>Das Lineal zeigt %1.</translation>
    </message>
</context>
<context>
    <name>kinetape::StripChart</name>
    <message>
        <source>Strips of tape, side by side</source>
        <translation>Streifen nebeneinander</translation>
    </message>
    <message>
        <source>length (%1)</source>
        <translation>Länge (%1)</translation>
    </message>
    <message>
        <source>t (s)</source>
        <translation>t (s)</translation>
    </message>
    <message>
        <source>velocity (%1)</source>
        <translation>Geschw. (%1)</translation>
    </message>
    <message>
        <source>Each strip is as long as one gap in the table.</source>
        <translation>Jeder Streifen ist so lang wie ein Abstand in der Tabelle.</translation>
    </message>
</context>
<context>
    <name>kinetape::TableWindow</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Table of the run</source>
        <translation>Tabelle des Versuchs</translation>
    </message>
    <message>
        <source>Ticker dots</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Select several rows to copy only those.</source>
        <translation>Markiere mehrere Zeilen, um nur diese zu kopieren.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Measured points</source>
        <translation>Messpunkte</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeCard</name>
    <message>
        <source>Ticker tape</source>
        <translation>Messstreifen</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>a dot every %1</source>
        <translation>alle %1 ein Punkt</translation>
    </message>
    <message>
        <source>measured points</source>
        <translation>Messpunkte</translation>
    </message>
    <message>
        <source>1 in %1 shown</source>
        <translation>jeder %1. gezeigt</translation>
    </message>
    <message>
        <source>up is to the right</source>
        <translation>oben ist rechts</translation>
    </message>
    <message>
        <source>scroll for more strips</source>
        <translation>scrollen für mehr Streifen</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeDialog</name>
    <message>
        <source>Type In a Tape</source>
        <translation>Messstreifen eintippen</translation>
    </message>
    <message>
        <source>The numbers are</source>
        <translation>Die Zahlen sind</translation>
    </message>
    <message>
        <source>positions of the dots</source>
        <translation>Orte der Punkte</translation>
    </message>
    <message>
        <source>gaps between the dots</source>
        <translation>Abstände der Punkte</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>Punkte je Abstand</translation>
    </message>
    <message>
        <source>Numbers from the tape</source>
        <translation>Zahlen vom Messstreifen</translation>
    </message>
    <message>
        <source>Type the numbers, with spaces or new lines between them.</source>
        <translation>Tippe die Zahlen ein, getrennt durch Leerzeichen oder Zeilenumbrüche.</translation>
    </message>
    <message>
        <source>Paper tape</source>
        <translation>Messstreifen</translation>
    </message>
    <message>
        <source>%1 dots, %2 s apart.</source>
        <translation>Punkte: %1, Zeitschritt: %2 s.</translation>
    </message>
    <message>
        <source>Throw away the numbers that you typed?</source>
        <translation>Die eingetippten Zahlen verwerfen?</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeView</name>
    <message>
        <source>Ticker tape</source>
        <translation>Messstreifen</translation>
    </message>
    <message>
        <source>Time: %1
Position: %2
%3</source>
        <translation>Zeit: %1
Ort: %2
%3</translation>
    </message>
    <message>
        <source>Gap from the dot before: %1</source>
        <translation>Abstand zum vorigen Punkt: %1</translation>
    </message>
    <message>
        <source>First dot of this strip</source>
        <translation>Erster Punkt dieses Streifens</translation>
    </message>
</context>
<context>
    <name>kinetape::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Left and Right step by a dot, and Page Up and Page Down by an event.</source>
        <translation>Links und Rechts springen um einen Punkt, „Bild auf“ und „Bild ab“ um ein Ereignis.</translation>
    </message>
</context>
<context>
    <name>kinetape::TransportBar</name>
    <message>
        <source>Playback speed</source>
        <translation>Abspieltempo</translation>
    </message>
</context>
<context>
    <name>kinetape::TwinBar</name>
    <message>
        <source>The twin</source>
        <translation>Der Zwilling</translation>
    </message>
</context>
<context>
    <name>kinetape::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Zufallscode</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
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
        <translation>Jede Variante hat eigene Zahlen, und derselbe Zufallscode liefert wieder dieselben. Das Lösungsblatt steht am Ende.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
</context>
<context>
    <name>kinetape::Workspace</name>
    <message>
        <source>Space plays, Left and Right step, Tab moves on, and F1 opens the help.</source>
        <translation>Die Leertaste spielt ab, Links und Rechts gehen schrittweise, Tab geht weiter, F1 öffnet die Hilfe.</translation>
    </message>
</context>
</TS>
