<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>ColumnChoices</name>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Colonne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Pixels in one metre</source>
        <translation>Pixels par mètre</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>Colonne du temps</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Unité de temps</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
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
        <translation>Unité (%1)</translation>
    </message>
    <message>
        <source>Origin of %1</source>
        <translation>Origine (%1)</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverser</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Inverser (%1)</translation>
    </message>
    <message>
        <source>zero at</source>
        <translation>zéro à</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unité</translation>
    </message>
    <message>
        <source>None: a timer</source>
        <translation>Aucune&#xa0;: marqueur</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Choose its unit, or type how long one is, as in 1/30 s.</source>
        <translation>Choisissez son unité, ou saisissez la durée d’une unité, par exemple 1/30 s.</translation>
    </message>
    <message>
        <source>Choose its unit, or type how much one is, as in 0.75 m.</source>
        <translation>Choisissez son unité, ou saisissez ce que vaut une unité, par exemple 0.75 m.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 The options here are: %2.</source>
        <translation>%1 Options possibles ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is one word too many. Each value needs its own --set, as in --set speed=20 --set angle=30.</source>
        <translation>«&#xa0;%1&#xa0;» est un mot de trop. Chaque valeur demande son propre --set, comme dans --set speed=20 --set angle=30.</translation>
    </message>
    <message>
        <source>Name a .kinetape lesson, or a model: %1.</source>
        <translation>Indiquez une leçon .kinetape ou un modèle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Name the file to write, with -o FILE.</source>
        <translation>Indiquez le fichier à écrire, avec -o FILE.</translation>
    </message>
    <message>
        <source>Name the file of measurements to fit.</source>
        <translation>Indiquez le fichier des mesures à ajuster.</translation>
    </message>
    <message>
        <source>--from %1 contradicts --to %2, which is earlier.</source>
        <translation>--from %1 contredit --to %2, qui le précède.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be one of: %3.</source>
        <translation>%1 ne peut pas valoir «&#xa0;%2&#xa0;». Valeurs possibles&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Cannot fit “%1”: %2</source>
        <translation>Impossible d’ajuster «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so seconds were assumed.</source>
        <translation>La colonne %1 n’a pas d’unité connue&#xa0;: elle a été lue en secondes.</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so metres were assumed.</source>
        <translation>La colonne %1 n’a pas d’unité connue&#xa0;: elle a été lue en mètres.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a model. The commands are: %2. The models are: %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une commande ni un modèle. Commandes&#xa0;: %2. Modèles&#xa0;: %3.</translation>
    </message>
    <message>
        <source>--size cannot be “%1”. Write WIDTHxHEIGHT, as in 1600x900.</source>
        <translation>--size ne peut pas valoir «&#xa0;%1&#xa0;». Écrivez LARGEURxHAUTEUR, par exemple 1600x900.</translation>
    </message>
    <message>
        <source>--game cannot be used with --present or --play.</source>
        <translation>--game ne peut pas s’utiliser avec --present ou --play.</translation>
    </message>
    <message>
        <source>--set cannot be used with a table of measurements.</source>
        <translation>--set ne peut pas s’utiliser avec un tableau de mesures.</translation>
    </message>
    <message>
        <source>“%1” must end in .pdf.</source>
        <translation>«&#xa0;%1&#xa0;» doit se terminer par .pdf.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>A rate of %1 Hz would give %2 rows, and the limit is 50 million. Lower the rate or shorten the duration.</source>
        <translation>Une fréquence de %1 Hz donnerait %2 lignes, et la limite est de 50 millions. Diminuez la fréquence ou la durée.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>C’est un dossier.</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 doit être un texte entre guillemets.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 doit valoir true ou false.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 doit être une liste entre [ ].</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 doit être un objet entre { }.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys here are: %2.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est inconnue. Clés possibles ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 must be a number or text in quotes.</source>
        <translation>%1 doit être un nombre ou un texte entre guillemets.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 500 MB.</source>
        <translation>Le fichier dépasse la limite de 500 MB.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Impossible d’ouvrir «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>The lesson would be larger than the limit of 500 MB. Remove some of its text.</source>
        <translation>La leçon dépasserait la limite de 500 MB. Supprimez une partie de son texte.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Il n’y a rien à lire&#xa0;: c’est vide.</translation>
    </message>
    <message>
        <source>It is damaged, or is not JSON saved as UTF-8: %1, near line %2.</source>
        <translation>Le fichier est endommagé, ou n’est pas du JSON enregistré en UTF-8&#xa0;: %1, vers la ligne %2.</translation>
    </message>
    <message>
        <source>It has %1 kept runs, and the limit is 10.</source>
        <translation>Le fichier contient %1 essais gardés, et la limite est de 10.</translation>
    </message>
    <message>
        <source>%1 must have 121 entries, each a number or null.</source>
        <translation>%1 doit compter 121 entrées, chacune étant un nombre ou null.</translation>
    </message>
    <message>
        <source>It has format %1, from a newer Kinetape. This one reads up to format %2.</source>
        <translation>Le fichier est au format %1, d’un Kinetape plus récent. Celui-ci lit jusqu’au format %2.</translation>
    </message>
    <message>
        <source>It is not a lesson: it has no “%1” key.</source>
        <translation>Ce n’est pas une leçon&#xa0;: il manque la clé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>Impossible d’écrire dans «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>sortie standard</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>Les données de %1 sont endommagées.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Red wins, %1 to %2.</source>
        <translation>Rouge gagne %1 à %2.</translation>
    </message>
    <message>
        <source>Blue wins, %1 to %2.</source>
        <translation>Bleu gagne %1 à %2.</translation>
    </message>
    <message>
        <source>Space serves towards the marker</source>
        <translation>Espace pour servir vers le repère</translation>
    </message>
    <message>
        <source>Pong for two</source>
        <translation>Pong à deux</translation>
    </message>
    <message>
        <source>Red moves with W and S, and blue with the mouse or the Up and Down keys. Space serves towards the circling marker, and C puts the ball back in the centre.
The first to 7 wins.</source>
        <translation>Rouge se déplace avec Z (ou W) et S, Bleu avec la souris ou les touches Haut et Bas. Espace sert vers le repère qui tourne, et C remet la balle au centre.
Le premier à 7 points gagne.</translation>
    </message>
    <message>
        <source>Longest rally</source>
        <translation>Plus long échange</translation>
    </message>
    <message>
        <source>Serve speed</source>
        <translation>Vitesse de service</translation>
    </message>
    <message>
        <source>How fast the ball sets off.</source>
        <translation>La vitesse de la balle au départ.</translation>
    </message>
    <message>
        <source>Gain per hit</source>
        <translation>Gain par frappe</translation>
    </message>
    <message>
        <source>Each hit multiplies the speed by this: above 1 it grows, and below 1 it shrinks.</source>
        <translation>Chaque frappe multiplie la vitesse par ce nombre&#xa0;: au-dessus de 1, elle augmente&#xa0;; en dessous de 1, elle diminue.</translation>
    </message>
    <message>
        <source>Speed cap</source>
        <translation>Vitesse plafond</translation>
    </message>
    <message>
        <source>No hit makes the ball faster than this along x or y.</source>
        <translation>Aucune frappe ne fait dépasser cette vitesse à la balle, selon x ou y.</translation>
    </message>
    <message>
        <source>Paddle speed</source>
        <translation>Vitesse raquette</translation>
    </message>
    <message>
        <source>The fastest that either paddle can move.</source>
        <translation>La vitesse maximale de chaque raquette.</translation>
    </message>
    <message>
        <source>Paddle length</source>
        <translation>Longueur raquette</translation>
    </message>
    <message>
        <source>A longer paddle makes the ball easier to hit.</source>
        <translation>Avec une raquette plus longue, la balle est plus facile à frapper.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Étages</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Votre score&#xa0;: %1</translation>
    </message>
    <message>
        <source>FallDown</source>
        <translation>Dégringolade</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Pesanteur</translation>
    </message>
    <message>
        <source>How much speed a falling body gains in each second.</source>
        <translation>La vitesse que gagne chaque seconde un objet en chute libre.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitution</translation>
    </message>
    <message>
        <source>The share of its speed into a wall that the ball gets back: 1 is a perfect bounce, and 0 is none.</source>
        <translation>La part de sa vitesse vers le mur que la balle retrouve après le choc&#xa0;: 1 pour un rebond parfait, 0 pour aucun rebond.</translation>
    </message>
    <message>
        <source>Red line’s speed</source>
        <translation>Vitesse de la ligne</translation>
    </message>
    <message>
        <source>How fast the red line comes down at the first level.</source>
        <translation>La vitesse à laquelle la ligne rouge descend au premier niveau.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <translation>Le jeu «&#xa0;%1&#xa0;» n’existe pas. Jeux possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vies</translation>
    </message>
    <message>
        <source>Click or press Space to serve</source>
        <translation>Clic ou Espace pour servir</translation>
    </message>
    <message>
        <source>Pong against the computer</source>
        <translation>Pong contre l’ordinateur</translation>
    </message>
    <message>
        <source>Move the blue paddle with the mouse, a finger or the Left and Right keys. Click or press Space to serve.
A hit off the middle of the paddle steers the ball.</source>
        <translation>Déplacez la raquette bleue avec la souris, le doigt ou les touches Gauche et Droite. Cliquez ou appuyez sur Espace pour servir.
Une frappe décentrée dévie la balle.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Déviation</translation>
    </message>
    <message>
        <source>How much sideways velocity a hit adds for each metre that it is off the middle of the paddle.</source>
        <translation>La vitesse latérale qu’ajoute une frappe, par mètre de distance au milieu de la raquette.</translation>
    </message>
    <message>
        <source>Computer’s top speed</source>
        <translation>Vitesse adversaire</translation>
    </message>
    <message>
        <source>The fastest that the computer can move its paddle.</source>
        <translation>La vitesse maximale de la raquette de l’ordinateur.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Course d’obstacles</translation>
    </message>
    <message>
        <source>Jump with Space, the Up key or a click. Stay down for the birds.
A hit costs energy, and running out of energy costs a life.</source>
        <translation>Sautez avec Espace, la touche Haut ou un clic. Restez au sol quand passent les oiseaux.
Un choc coûte de l’énergie&#xa0;; quand il n’y en a plus, vous perdez une vie.</translation>
    </message>
    <message>
        <source>Take-off velocity</source>
        <translation>Vitesse initiale</translation>
    </message>
    <message>
        <source>The velocity on leaving the ground. Positive is upwards.</source>
        <translation>La vitesse au moment de quitter le sol. Elle est positive vers le haut.</translation>
    </message>
    <message>
        <source>The answer “%1” is not understood. Write the id of a result or a parameter, or a form such as “vy at 1.5”, “t at apex”, “t when y = 5”, “gap 3” or “twin highest_point”.</source>
        <translation>La réponse «&#xa0;%1&#xa0;» n’est pas comprise. Écrivez l’identifiant d’un résultat ou d’un paramètre, ou une forme comme «&#xa0;vy at 1.5&#xa0;», «&#xa0;t at apex&#xa0;», «&#xa0;t when y = 5&#xa0;», «&#xa0;gap 3&#xa0;» ou «&#xa0;twin highest_point&#xa0;».</translation>
    </message>
    <message>
        <source>A hit!</source>
        <translation>Touché&#xa0;!</translation>
    </message>
    <message>
        <source>%1 m short.</source>
        <translation>Trop court de %1 m.</translation>
    </message>
    <message>
        <source>%1 m too far.</source>
        <translation>Trop long de %1 m.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>That is more scribble than graph. Draw one line, from left to right.</source>
        <translation>C’est plus un gribouillis qu’une courbe. Tracez une seule ligne, de gauche à droite.</translation>
    </message>
    <message>
        <source>Part of the graph is missing. Draw all the way across.</source>
        <translation>Il manque une partie de la courbe. Tracez-la d’un bout à l’autre.</translation>
    </message>
    <message>
        <source>The right shape, but the true values are larger.</source>
        <translation>L’allure est bonne, mais les vraies valeurs sont plus grandes.</translation>
    </message>
    <message>
        <source>The right shape, but the true values are smaller.</source>
        <translation>L’allure est bonne, mais les vraies valeurs sont plus petites.</translation>
    </message>
    <message>
        <source>That is the shape.</source>
        <translation>C’est la bonne allure.</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is below zero.</source>
        <translation>Le signe est faux&#xa0;: vers %1 s, la vraie courbe est en dessous de zéro.</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is above zero.</source>
        <translation>Le signe est faux&#xa0;: vers %1 s, la vraie courbe est au-dessus de zéro.</translation>
    </message>
    <message>
        <source>You missed a sudden jump at %1 s.</source>
        <translation>Il manque un saut brusque à %1 s.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is level.</source>
        <translation>La pente est fausse&#xa0;: vers %1 s, la vraie courbe est horizontale.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is steeper.</source>
        <translation>La pente est fausse&#xa0;: vers %1 s, la vraie courbe est plus raide.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is less steep.</source>
        <translation>La pente est fausse&#xa0;: vers %1 s, la vraie courbe est moins raide.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is rising.</source>
        <translation>La pente est fausse&#xa0;: vers %1 s, la vraie courbe monte.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is falling.</source>
        <translation>La pente est fausse&#xa0;: vers %1 s, la vraie courbe descend.</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is lower than yours.</source>
        <translation>Vers %1 s, la vraie courbe est plus basse que la vôtre.</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is higher than yours.</source>
        <translation>Vers %1 s, la vraie courbe est plus haute que la vôtre.</translation>
    </message>
    <message>
        <source>What is the average velocity from dot 0 to dot %1?</source>
        <translation>Quelle est la vitesse moyenne entre le point 0 et le point %1&#xa0;?</translation>
    </message>
    <message>
        <source>Use the gaps up to dot %1 to find the acceleration along the tape.</source>
        <translation>À l’aide des écarts jusqu’au point %1, déterminez l’accélération le long du ruban.</translation>
    </message>
    <message>
        <source>How do the gaps show that the acceleration is not steady?</source>
        <translation>En quoi les écarts montrent-ils que l’accélération n’est pas constante&#xa0;?</translation>
    </message>
    <message>
        <source>This run makes no tape worth measuring: the body must move a millimetre or more, one way, for at least 0.02 s.</source>
        <translation>Cet essai ne donne pas de ruban exploitable&#xa0;: l’objet doit parcourir au moins un millimètre, dans un même sens, pendant au moins 0,02 s.</translation>
    </message>
    <message>
        <source>Only %1 different versions of this run could be made. Ask for fewer, or give the body a velocity, an acceleration or a height that is not zero.</source>
        <translation>Nombre de versions différentes possibles pour cet essai&#xa0;: %1 seulement. Demandez-en moins, ou donnez à l’objet une vitesse, une accélération ou une hauteur non nulle.</translation>
    </message>
    <message>
        <source>Thinking distance</source>
        <translation>Distance de réaction</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>Distance de freinage</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Distance d’arrêt</translation>
    </message>
    <message>
        <source>Final velocity</source>
        <translation>Vitesse finale</translation>
    </message>
    <message>
        <source>While reacting, until an impact</source>
        <translation>Pendant la réaction, jusqu’à un choc</translation>
    </message>
    <message>
        <source>After reacting, until an impact</source>
        <translation>Après la réaction, jusqu’à un choc</translation>
    </message>
    <message>
        <source>While reacting</source>
        <translation>Pendant la réaction</translation>
    </message>
    <message>
        <source>After reacting</source>
        <translation>Après la réaction</translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation>Accéléré</translation>
    </message>
    <message>
        <source>Velocity changes at a steady rate.</source>
        <translation>Mouvement rectiligne uniformément accéléré&#xa0;: la vitesse varie régulièrement.</translation>
    </message>
    <message>
        <source>Start velocity</source>
        <translation>Vitesse initiale</translation>
    </message>
    <message>
        <source>The velocity at time zero. Negative is to the left.</source>
        <translation>La vitesse à l’instant zéro. Elle est négative vers la gauche.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>How much the velocity changes in each second.</source>
        <translation>La variation de la vitesse en une seconde.</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Temps de réaction</translation>
    </message>
    <message>
        <source>How long it is before the acceleration begins.</source>
        <translation>La durée qui s’écoule avant le début de l’accélération.</translation>
    </message>
    <message>
        <source>At zero speed</source>
        <translation>À vitesse nulle</translation>
    </message>
    <message>
        <source>What a body does once it has slowed to a halt: go back, like a ball on a slope, or stay, like a car.</source>
        <translation>Ce que fait l’objet quand il a ralenti jusqu’à l’arrêt&#xa0;: repartir en arrière, comme une balle sur une pente, ou rester sur place, comme une voiture.</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêt</translation>
    </message>
    <message>
        <source>From rest</source>
        <translation>Départ arrêté</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>De plus en plus vite</translation>
    </message>
    <message>
        <source>Slowing and turning back</source>
        <translation>Ralentir, puis revenir</translation>
    </message>
    <message>
        <source>Braking car</source>
        <translation>Voiture qui freine</translation>
    </message>
    <message>
        <source>Between walls</source>
        <translation>Entre deux murs</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Frottement de l’air</translation>
    </message>
    <message>
        <source>Whether the air holds the body back, with a force that grows with its speed (linear) or with its speed squared (quadratic).</source>
        <translation>Indique si l’air freine l’objet, avec une force proportionnelle à sa vitesse (linéaire) ou au carré de sa vitesse (quadratique).</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Quadratique</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>How much matter the body has. It changes the flight only if there is air.</source>
        <translation>La masse est liée à la quantité de matière de l’objet. Elle ne modifie le vol que s’il y a de l’air.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Coeff. frottement</translation>
    </message>
    <message>
        <source>The air’s force, in newtons, for each metre per second of speed.</source>
        <translation>La force exercée par l’air, en newtons, pour chaque mètre par seconde de vitesse.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diamètre</translation>
    </message>
    <message>
        <source>How wide the body is. A wider one meets more air.</source>
        <translation>La largeur de l’objet. Plus il est large, plus il rencontre d’air.</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coeff. de traînée</translation>
    </message>
    <message>
        <source>How much the body’s shape hinders the air. A smooth ball has about 0.5.</source>
        <translation>Indique à quel point la forme de l’objet gêne l’écoulement de l’air. Il vaut environ 0,5 pour une balle lisse.</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Masse vol. de l’air</translation>
    </message>
    <message>
        <source>The mass of a cubic metre of the air. At sea level it is about 1.2 kg.</source>
        <translation>La masse volumique est la masse d’un mètre cube d’air&#xa0;: environ 1,2 kg au niveau de la mer.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>The velocity of the air. Positive blows to the right.</source>
        <translation>La vitesse de l’air. Elle est positive s’il souffle vers la droite.</translation>
    </message>
    <message>
        <source>Stops bouncing at</source>
        <translation>Fin des rebonds à</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Each wall sends it back.</source>
        <translation>Chaque mur renvoie la balle.</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Vitesse x</translation>
    </message>
    <message>
        <source>The horizontal velocity at the start. Positive is to the right.</source>
        <translation>La vitesse horizontale au départ. Elle est positive vers la droite.</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Vitesse y</translation>
    </message>
    <message>
        <source>The vertical velocity at the start. Positive is upwards.</source>
        <translation>La vitesse verticale au départ. Elle est positive vers le haut.</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <translation>Accélération x</translation>
    </message>
    <message>
        <source>How much the horizontal velocity changes in each second.</source>
        <translation>La variation de la vitesse horizontale en une seconde.</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <translation>Accélération y</translation>
    </message>
    <message>
        <source>How much the vertical velocity changes in each second. Gravity on Earth is −9.81 m/s².</source>
        <translation>La variation de la vitesse verticale en une seconde. Sur Terre, la pesanteur donne −9,81 m/s².</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>x initial</translation>
    </message>
    <message>
        <source>How far from the left wall the body starts.</source>
        <translation>La distance entre l’objet et le mur de gauche, au départ.</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>y initial</translation>
    </message>
    <message>
        <source>How high above the ground the body starts.</source>
        <translation>La hauteur de l’objet au-dessus du sol, au départ.</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>Largeur de la boîte</translation>
    </message>
    <message>
        <source>The distance between the left and right walls.</source>
        <translation>La distance entre les murs de gauche et de droite.</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>Hauteur de la boîte</translation>
    </message>
    <message>
        <source>The distance from the floor to the ceiling.</source>
        <translation>La distance entre le sol et le plafond.</translation>
    </message>
    <message>
        <source>Between two walls</source>
        <translation>Entre deux murs</translation>
    </message>
    <message>
        <source>Dropped ball</source>
        <translation>Balle lâchée</translation>
    </message>
    <message>
        <source>Thrown in a box</source>
        <translation>Lancée dans une boîte</translation>
    </message>
    <message>
        <source>Accelerating in a box</source>
        <translation>Accélérée dans une boîte</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>Le modèle «&#xa0;%1&#xa0;» n’existe pas. Modèles possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>The direction at the start: 0° is level and to the right, and 90° is straight up.</source>
        <translation>La direction au départ&#xa0;: 0° à l’horizontale vers la droite, 90° à la verticale vers le haut.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>How long the motion is followed.</source>
        <translation>La durée pendant laquelle on suit le mouvement.</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Chocs</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Distance parcourue</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>Vitesse finale (valeur)</translation>
    </message>
    <message>
        <source>Until the first impact</source>
        <translation>Jusqu’au premier choc</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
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
        <translation>Durée maximale</translation>
    </message>
    <message>
        <source>The run ends after this long if the body has not landed.</source>
        <translation>L’essai s’arrête après cette durée si l’objet n’a pas touché le sol.</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Durée du vol</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Flèche (hauteur max.)</translation>
    </message>
    <message>
        <source>Landing speed</source>
        <translation>Vitesse à l’impact</translation>
    </message>
    <message>
        <source>Average velocity</source>
        <translation>Vitesse moy. algébrique</translation>
    </message>
    <message>
        <source>Average speed</source>
        <translation>Vitesse moyenne</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>The parts of the trip. Each lasts a time, with a steady acceleration (a) or a steady velocity (v).</source>
        <translation>Les parties du trajet. Chacune a une durée, et une accélération constante (a) ou une vitesse constante (v).</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Trajet</translation>
    </message>
    <message>
        <source>A trip in stages. Drag the graph’s corners.</source>
        <translation>Un trajet par étapes. Faites glisser les sommets de la courbe.</translation>
    </message>
    <message>
        <source>Between two stops</source>
        <translation>Entre deux arrêts</translation>
    </message>
    <message>
        <source>Walk and return</source>
        <translation>Aller-retour à pied</translation>
    </message>
    <message>
        <source>Vertical jump</source>
        <translation>Saut vertical</translation>
    </message>
    <message>
        <source>Gravity pulls all the way, even at the top.</source>
        <translation>Chute libre&#xa0;: la pesanteur agit tout le temps, même au sommet.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Saut</translation>
    </message>
    <message>
        <source>Throw up</source>
        <translation>Lancer vers le haut</translation>
    </message>
    <message>
        <source>Drop from a tower</source>
        <translation>Chute d’une tour</translation>
    </message>
    <message>
        <source>The jumper is on the ground and not going up. Raise the take-off velocity or the height.</source>
        <translation>Le sauteur est au sol et ne monte pas. Augmentez la vitesse initiale ou la hauteur.</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Vos mesures</translation>
    </message>
    <message>
        <source>Drag across the position chart to choose what is fitted.</source>
        <translation>Faites glisser sur le graphique de position pour choisir la portion à ajuster.</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, in time order, and this has %1.</source>
        <translation>Un essai demande au moins 3 points, dans l’ordre chronologique, et celui-ci en a %1.</translation>
    </message>
    <message>
        <source>A position is over a million kilometres. Check the column and its unit.</source>
        <translation>Une position dépasse un million de kilomètres. Vérifiez la colonne et son unité.</translation>
    </message>
    <message>
        <source>The points span %1 s, and a run must last from 0.001 s to 3600 s. Check the unit of time.</source>
        <translation>Les points couvrent %1 s, alors qu’un essai doit durer de 0,001 s à 3600 s. Vérifiez l’unité de temps.</translation>
    </message>
    <message>
        <source>This run passes the limit of 1,000,000 events after %1 s. Shorten the duration, or make the impacts less frequent.</source>
        <translation>Cet essai dépasse la limite de 1&#xa0;000&#xa0;000 d’événements après %1 s. Diminuez la durée ou rendez les chocs moins fréquents.</translation>
    </message>
    <message>
        <source>Pong bounce</source>
        <translation>Pong</translation>
    </message>
    <message>
        <source>Every hit multiplies the velocity.</source>
        <translation>Chaque frappe multiplie la vitesse.</translation>
    </message>
    <message>
        <source>Court width</source>
        <translation>Largeur du terrain</translation>
    </message>
    <message>
        <source>The distance between the two paddles.</source>
        <translation>La distance entre les deux raquettes.</translation>
    </message>
    <message>
        <source>Court height</source>
        <translation>Hauteur du terrain</translation>
    </message>
    <message>
        <source>The distance between the top and bottom walls.</source>
        <translation>La distance entre les murs du haut et du bas.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Sans gain</translation>
    </message>
    <message>
        <source>Up to the cap</source>
        <translation>Jusqu’à la vitesse plafond</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Vitesse initiale</translation>
    </message>
    <message>
        <source>How fast the body is moving as it is thrown.</source>
        <translation>La valeur de la vitesse de l’objet au moment du lancer.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Vitesse limite</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Projectile</translation>
    </message>
    <message>
        <source>Thrown, then left to gravity and the air.</source>
        <translation>Tir parabolique&#xa0;: une fois lancé, l’objet ne subit que la pesanteur et l’air.</translation>
    </message>
    <message>
        <source>Level throw</source>
        <translation>Tir horizontal</translation>
    </message>
    <message>
        <source>Off a cliff</source>
        <translation>Depuis une falaise</translation>
    </message>
    <message>
        <source>45°</source>
        <translation>45°</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Sans pesanteur</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Balle de baseball</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>Balle de ping-pong</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Parachutiste</translation>
    </message>
    <message>
        <source>It is on the ground and not going up, so it lands at once. Launch it upwards or raise the height.</source>
        <translation>L’objet est au sol et ne monte pas&#xa0;: l’impact est immédiat. Lancez-le vers le haut ou augmentez la hauteur.</translation>
    </message>
    <message>
        <source>At the playhead</source>
        <translation>À l’instant affiché</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Votre partie</translation>
    </message>
    <message>
        <source>What you just played, ready for every instrument. Choose a model above to leave it.</source>
        <translation>La partie que vous venez de jouer, à étudier avec tous les outils. Choisissez un modèle ci-dessus pour la quitter.</translation>
    </message>
    <message>
        <source>In stages, “%1” is neither SECONDS:ACCELERATION nor SECONDS@VELOCITY. Commas part the stages, so decimals take a point, as in 4:2.5,3@0.</source>
        <translation>Dans stages, «&#xa0;%1&#xa0;» n’est ni SECONDES:ACCÉLÉRATION ni SECONDES@VITESSE. Les virgules séparent les étapes&#xa0;: les décimaux s’écrivent donc avec un point, comme dans 4:2.5,3@0.</translation>
    </message>
    <message>
        <source>There are %1 stages, and the limit is 50.</source>
        <translation>Il y a %1 étapes, et la limite est de 50.</translation>
    </message>
    <message>
        <source>Stage %1 cannot have %2. It must be from %3 to %4.</source>
        <translation>L’étape %1 ne peut pas avoir la valeur %2. Il faut une valeur de %3 à %4.</translation>
    </message>
    <message>
        <source>The stages last %1 s together, and the limit is 3600 s.</source>
        <translation>Les étapes durent %1 s en tout, et la limite est de 3600 s.</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Position initiale</translation>
    </message>
    <message>
        <source>Where the body is at time zero. Negative is to the left of the origin.</source>
        <translation>La position de l’objet à l’instant zéro. Elle est négative à gauche de l’origine.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Murs</translation>
    </message>
    <message>
        <source>What happens at the two ends of the track.</source>
        <translation>Ce qui se passe aux deux bouts de la piste.</translation>
    </message>
    <message>
        <source>Track length</source>
        <translation>Longueur de piste</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>Reaches a wall at</source>
        <translation>Atteint un mur à</translation>
    </message>
    <message>
        <source>It starts at a wall and moves into it, so it stops at once. Move the start or reverse the velocity.</source>
        <translation>L’objet part contre un mur et se dirige vers lui&#xa0;: il s’arrête aussitôt. Changez la position initiale ou inversez la vitesse.</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Equal distances in equal times.</source>
        <translation>Mouvement rectiligne uniforme&#xa0;: des distances égales en des durées égales.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>How far the body moves in each second. Negative is to the left.</source>
        <translation>La distance que l’objet parcourt en une seconde. La vitesse est négative vers la gauche.</translation>
    </message>
    <message>
        <source>Free run</source>
        <translation>Sans obstacle</translation>
    </message>
    <message>
        <source>Stop at the wall</source>
        <translation>Arrêt au mur</translation>
    </message>
    <message>
        <source>Moving backwards</source>
        <translation>En marche arrière</translation>
    </message>
    <message>
        <source>“%1” has no value. Write ID=VALUE, as in duration=5.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur. Écrivez ID=VALUE, par exemple duration=5.</translation>
    </message>
    <message>
        <source>%1 has no parameter “%2”. Its parameters are: %3.</source>
        <translation>%1 n’a pas de paramètre «&#xa0;%2&#xa0;». Ses paramètres sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>A recorded game or a measurement cannot be changed.</source>
        <translation>Une partie enregistrée ou une mesure ne peut pas être modifiée.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a number from %3 to %4.</source>
        <translation>%1 ne peut pas valoir «&#xa0;%2&#xa0;». Il faut un nombre de %3 à %4.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a whole number from %3 to %4.</source>
        <translation>%1 ne peut pas valoir «&#xa0;%2&#xa0;». Il faut un nombre entier de %3 à %4.</translation>
    </message>
    <message>
        <source>%1 = %2 contradicts %3 = %4: %1 must be from 0 to %3.</source>
        <translation>%1 = %2 contredit %3 = %4&#xa0;: %1 doit être entre 0 et %3.</translation>
    </message>
    <message>
        <source>No column of numbers is called “%1”. The columns are: %2.</source>
        <translation>Aucune colonne de nombres ne s’appelle «&#xa0;%1&#xa0;». Colonnes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Several columns are called “%1”, so give its number. The columns are: %2.</source>
        <translation>Plusieurs colonnes s’appellent «&#xa0;%1&#xa0;»&#xa0;: donnez le numéro de la bonne. Colonnes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It is a picture, a video or a PDF. Export the measured numbers as CSV instead.</source>
        <translation>C’est une image, une vidéo ou un PDF. Exportez plutôt les valeurs mesurées en CSV.</translation>
    </message>
    <message>
        <source>It is another program’s own project file. Export the data from that program as CSV or text.</source>
        <translation>C’est un fichier de projet propre à un autre logiciel. Depuis ce logiciel, exportez les données en CSV ou en texte.</translation>
    </message>
    <message>
        <source>It is not text. Export the table as CSV.</source>
        <translation>Ce n’est pas du texte. Exportez le tableau en CSV.</translation>
    </message>
    <message>
        <source>It has no rows of numbers. A table needs a column of times and a column of positions.</source>
        <translation>Il n’y a aucune ligne de nombres. Un tableau doit avoir une colonne de temps et une colonne de positions.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you are translating into, in that language.</extracomment>
        <translation>Français</translation>
    </message>
    <message>
        <source>There is no language “%1”. The languages are: %2.</source>
        <translation>La langue «&#xa0;%1&#xa0;» n’est pas disponible. Langues possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>The time of the first marker on the charts.</source>
        <translation>L’instant du premier repère sur les graphiques.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>The time of the second marker on the charts.</source>
        <translation>L’instant du second repère sur les graphiques.</translation>
    </message>
    <message>
        <source>Ticker timer</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>How many dots the timer makes in each second.</source>
        <translation>Le nombre de points que le marqueur trace en une seconde.</translation>
    </message>
    <message>
        <source>Your work could not be recovered after a crash, so save it often. %1</source>
        <translation>Votre travail ne pourrait pas être récupéré après un plantage&#xa0;: enregistrez-le souvent. %1</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>How far a reply may be from the answer and still be right.</source>
        <translation>De combien une réponse peut s’éloigner de la valeur attendue tout en restant juste.</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to make room for the measurements.</source>
        <translation>Dix essais sont déjà gardés. Supprimez-en un pour faire de la place aux mesures.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>Impossible de lire «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>Target at</source>
        <translation>Cible à</translation>
    </message>
    <message>
        <source>How far from the launch the target lies.</source>
        <translation>La distance entre le point de lancement et la cible.</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg or .pdf.</source>
        <translation>«&#xa0;%1&#xa0;» doit se terminer par .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Cadence</translation>
    </message>
    <message>
        <source>How many steps the twin takes in each second. More steps make a smaller error.</source>
        <translation>Le nombre de pas que fait le jumeau en une seconde, un par image. Plus il y en a, plus l’erreur est petite.</translation>
    </message>
    <message>
        <source>This choice holds until Kinetape closes. It cannot be remembered, because “%1” cannot be written.</source>
        <translation>Ce choix vaut jusqu’à la fermeture de Kinetape. Il ne peut pas être mémorisé, car il est impossible d’écrire dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Kinetape’s settings were damaged, so it has gone back to the usual ones. Your lessons are not affected. The old settings are in “%1”.</source>
        <translation>Les réglages de Kinetape étaient endommagés&#xa0;: les réglages par défaut ont été rétablis. Vos leçons sont intactes. Les anciens réglages sont dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Imagine a tape of the horizontal motion at %1, from the start.</source>
        <translation>Imaginez un ruban du mouvement horizontal à %1, depuis le départ.</translation>
    </message>
    <message>
        <source>Imagine a tape of the vertical motion at %1, from the start.</source>
        <translation>Imaginez un ruban du mouvement vertical à %1, depuis le départ.</translation>
    </message>
    <message>
        <source>This lesson does not let “%1” be changed.</source>
        <translation>Cette leçon ne permet pas de modifier «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is the file being read, so it is not replaced. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» est le fichier en cours de lecture&#xa0;: il n’est donc pas remplacé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>--%1 contradicts --%2. Give one or the other.</source>
        <translation>--%1 contredit --%2. Indiquez l’un ou l’autre.</translation>
    </message>
    <message>
        <source>Choose one with --sheet, or take every one with --sheet all.</source>
        <translation>Choisissez-en un avec --sheet, ou prenez-les tous avec --sheet all.</translation>
    </message>
    <message>
        <source>Say which with --layout columns or --layout rows.</source>
        <translation>Précisez-le avec --layout columns ou --layout rows.</translation>
    </message>
    <message>
        <source>Give the file’s decimal mark with --decimal-point or --decimal-comma.</source>
        <translation>Indiquez le séparateur décimal du fichier avec --decimal-point ou --decimal-comma.</translation>
    </message>
    <message>
        <source>Name the time with --time, or give a timer’s rate with --rate.</source>
        <translation>Indiquez la colonne du temps avec --time, ou la fréquence d’un marqueur avec --rate.</translation>
    </message>
    <message>
        <source>Name one with --position.</source>
        <translation>Indiquez-en une avec --position.</translation>
    </message>
    <message>
        <source>Give the unit with --time-unit, as in ms, min or &quot;1/30 s&quot;.</source>
        <translation>Indiquez l’unité avec --time-unit, par exemple ms, min ou &quot;1/30 s&quot;.</translation>
    </message>
    <message>
        <source>Give the unit with --unit, as in cm or &quot;0.57 cm&quot;.</source>
        <translation>Indiquez l’unité avec --unit, par exemple cm ou &quot;0.57 cm&quot;.</translation>
    </message>
    <message>
        <source>There are too few points: a fit needs 4, at different times, and the longest run has %1. %2</source>
        <translation>Trop peu de points&#xa0;: un ajustement en demande 4, à des instants différents, et l’essai le plus long en a %1. %2</translation>
    </message>
    <message>
        <source>It has more than 5000 questions, which is the limit.</source>
        <translation>La leçon dépasse la limite de 5000 questions.</translation>
    </message>
    <message>
        <source>Your measurements came from “%1”, so it is not replaced. Choose another name.</source>
        <translation>Vos mesures viennent de «&#xa0;%1&#xa0;»&#xa0;: ce fichier n’est donc pas remplacé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>“%1” is a lesson, so it is not replaced. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» est une leçon&#xa0;: elle n’est donc pas remplacée. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 What it held before is now in “%2”.</source>
        <translation>%1 Son ancien contenu se trouve maintenant dans «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Push the ball with the Left and Right keys, or by pressing on either half.
Drop through the gaps before the red line catches you. A floor scores 1 and a coin 2.</source>
        <translation>Poussez la balle avec les touches Gauche et Droite, ou en appuyant sur une moitié de l’écran.
Passez par les trous avant que la ligne rouge ne vous rattrape. Un étage vaut 1 point, une pièce en vaut 2.</translation>
    </message>
    <message>
        <source>This run has so many events that at most %1 versions can be made. Shorten its duration, or ask for fewer.</source>
        <translation>Cet essai a tant d’événements que le nombre de versions est limité à %1. Diminuez sa durée, ou demandez moins de versions.</translation>
    </message>
    <message>
        <source>A velocity is faster than light. Check the column and its unit.</source>
        <translation>Une vitesse dépasse celle de la lumière. Vérifiez la colonne et son unité.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation>%1 ne peut pas valoir «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>A line is longer than the limit of 2 MB.</source>
        <translation>Une ligne dépasse la limite de 2 MB.</translation>
    </message>
    <message>
        <source>It is an old .xls workbook, or has a password. Save it as .xlsx or CSV without one, or copy its cells and paste them.</source>
        <translation>C’est un ancien classeur .xls, ou il a un mot de passe. Enregistrez-le en .xlsx ou en CSV sans mot de passe, ou copiez ses cellules et collez-les.</translation>
    </message>
    <message>
        <source>It is an archive, but not an .xlsx or .ods workbook. Unpack it, or export the table as CSV.</source>
        <translation>C’est une archive, mais pas un classeur .xlsx ou .ods. Décompressez-la, ou exportez le tableau en CSV.</translation>
    </message>
    <message>
        <source>It spreads over far more cells than it fills. Copy the measurements to a new file.</source>
        <translation>Le tableau s’étend sur bien plus de cellules qu’il n’en remplit. Copiez les mesures dans un nouveau fichier.</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Save it again from the program that made it.</source>
        <translation>Le fichier est endommagé ou incomplet. Enregistrez-le de nouveau depuis le logiciel qui l’a créé.</translation>
    </message>
    <message>
        <source>Its contents are larger than the limit of 200 MB. Export fewer rows or columns.</source>
        <translation>Son contenu dépasse la limite de 200 MB. Exportez moins de lignes ou de colonnes.</translation>
    </message>
    <message>
        <source>A row has more than %1 cells, which is the limit.</source>
        <translation>Une ligne dépasse la limite de %1 cellules.</translation>
    </message>
    <message>
        <source>This Tracker project has no point mass with marked positions.</source>
        <translation>Ce projet Tracker n’a aucune masse ponctuelle avec des positions pointées.</translation>
    </message>
    <message>
        <source>Column %1 has “%2”, which is neither a number nor a time such as 14:05:09.5.</source>
        <translation>La colonne %1 contient «&#xa0;%2&#xa0;», qui n’est ni un nombre ni une heure comme 14:05:09.5.</translation>
    </message>
    <message>
        <source>No column is clearly the time. The columns are: %1.</source>
        <translation>Aucune colonne n’est clairement celle du temps. Colonnes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No column is clearly a position. The columns are: %1.</source>
        <translation>Aucune colonne n’est clairement une position. Colonnes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Any of these columns might be the time: %1.</source>
        <translation>Chacune de ces colonnes pourrait être celle du temps&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Column %1 cannot be both the time and the position.</source>
        <translation>La colonne %1 ne peut pas être à la fois le temps et la position.</translation>
    </message>
    <message>
        <source>It has too many cells. Export fewer rows or columns.</source>
        <translation>Il y a trop de cellules. Exportez moins de lignes ou de colonnes.</translation>
    </message>
    <message>
        <source>used</source>
        <extracomment>This and the next texts say what became of a row of an imported table.</extracomment>
        <translation>utilisée</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>en-tête</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>a note</source>
        <translation>remarque</translation>
    </message>
    <message>
        <source>a total or a mean</source>
        <translation>total ou moyenne</translation>
    </message>
    <message>
        <source>too many cells</source>
        <translation>trop de cellules</translation>
    </message>
    <message>
        <source>another table</source>
        <translation>autre tableau</translation>
    </message>
    <message>
        <source>another run</source>
        <translation>autre essai</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>valeur manquante</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>pas un nombre</translation>
    </message>
    <message>
        <source>time out of order</source>
        <translation>temps dans le désordre</translation>
    </message>
    <message>
        <source>too short a run</source>
        <translation>essai trop court</translation>
    </message>
    <message>
        <source>outside the chosen times</source>
        <translation>hors des temps choisis</translation>
    </message>
    <message>
        <source>%1 columns used, %2 skipped.</source>
        <translation>Colonnes utilisées&#xa0;: %1, ignorées&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 rows used, %2 skipped.</source>
        <translation>Lignes utilisées&#xa0;: %1, ignorées&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Ligne %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Rows %1: %2.</source>
        <translation>Lignes %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation>Colonne %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Columns %1: %2.</source>
        <translation>Colonnes %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be a decimal or thousands.</source>
        <translation>Dans la colonne %1, «&#xa0;%2&#xa0;» peut être un nombre décimal ou des milliers.</translation>
    </message>
    <message>
        <source>The unit of column %1 cannot be read, because the file is not saved as UTF-8.</source>
        <translation>L’unité de la colonne %1 est illisible, car le fichier n’est pas enregistré en UTF-8.</translation>
    </message>
    <message>
        <source>The unit of column %1, “%2”, is not understood.</source>
        <translation>L’unité de la colonne %1, «&#xa0;%2&#xa0;», n’est pas comprise.</translation>
    </message>
    <message>
        <source>Column %1 is in “%2”, and the file does not say how much one of those is.</source>
        <translation>La colonne %1 est en «&#xa0;%2&#xa0;», et le fichier ne dit pas ce que vaut cette unité.</translation>
    </message>
    <message>
        <source>Column %1 has no unit of its own, and the file mentions %2.</source>
        <translation>La colonne %1 n’a pas sa propre unité, et le fichier mentionne %2.</translation>
    </message>
    <message>
        <source>Because of “%1”, it is not clear how column %2 is written. Write all of it in one unit, or as times such as 2027-01-31 14:05:09.5.</source>
        <translation>À cause de «&#xa0;%1&#xa0;», on ne sait pas comment lire la colonne %2. Écrivez-la en entier dans une seule unité, ou avec des heures comme 2027-01-31 14:05:09.5.</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so %2 were assumed.</source>
        <translation>La colonne %1 n’a pas d’unité connue&#xa0;: elle a été lue en %2.</translation>
    </message>
    <message>
        <source>Column %1 was taken to be in %2, as a title or note says.</source>
        <translation>La colonne %1 a été lue en %2, comme l’indique un titre ou une remarque.</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be minutes and seconds (min), or hours and minutes (h).</source>
        <translation>Dans la colonne %1, «&#xa0;%2&#xa0;» peut désigner des minutes et des secondes (min), ou des heures et des minutes (h).</translation>
    </message>
    <message>
        <source>“%1” is not a unit of %2. Write one such as %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une unité %2. Écrivez par exemple %3.</translation>
    </message>
    <message>
        <source>Column %1 has no unit, and its large whole numbers might be seconds or milliseconds.</source>
        <translation>La colonne %1 n’a pas d’unité, et ses grands nombres entiers peuvent être des secondes ou des millisecondes.</translation>
    </message>
    <message>
        <source>from row %1</source>
        <translation>à partir de la ligne %1</translation>
    </message>
    <message>
        <source>No sheet is called “%1”. There are: %2.</source>
        <translation>Aucune feuille ne s’appelle «&#xa0;%1&#xa0;». Feuilles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It has several tables of measurements: %1.</source>
        <translation>Il y a plusieurs tableaux de mesures&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It has more than %1 tables with different headings. Copy the measurements to a new file.</source>
        <translation>Il y a plus de %1 tableaux aux en-têtes différents. Copiez les mesures dans un nouveau fichier.</translation>
    </message>
    <message>
        <source>Its times might run down a column, or along a row.</source>
        <translation>Les temps peuvent être en colonne ou en ligne.</translation>
    </message>
    <message>
        <source>Its rows have more cells than its heading, so its commas may be decimal commas. If so, export it with semicolons or tabs.</source>
        <translation>Les lignes ont plus de cellules que l’en-tête&#xa0;: les virgules sont peut-être des virgules décimales. Dans ce cas, exportez le tableau avec des points-virgules ou des tabulations.</translation>
    </message>
    <message>
        <source>No column is chosen for the position.</source>
        <translation>Aucune colonne n’est choisie pour la position.</translation>
    </message>
    <message>
        <source>Column %1 goes up and down, so it may not be the time since the start.</source>
        <translation>Les valeurs de la colonne %1 montent et descendent&#xa0;: ce n’est peut-être pas le temps écoulé depuis le départ.</translation>
    </message>
    <message>
        <source>Column %1 holds velocities, so positions were worked out from 0.</source>
        <translation>La colonne %1 contient des vitesses&#xa0;: les positions ont donc été calculées à partir de 0.</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this number has no unit.</source>
        <translation>«&#xa0;%1&#xa0;» est une unité %2, mais ce nombre n’a pas d’unité.</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this needs one like %3.</source>
        <translation>«&#xa0;%1&#xa0;» est une unité %2, mais il faut ici une unité comme %3.</translation>
    </message>
    <message>
        <source>length</source>
        <extracomment>This and the next names of quantities complete “… is a unit of %2”.</extracomment>
        <translation>de longueur</translation>
    </message>
    <message>
        <source>time</source>
        <translation>de temps</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>de vitesse</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>d’accélération</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>de masse</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>d’angle</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>de fréquence</translation>
    </message>
    <message>
        <source>force</source>
        <translation>de force</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>d’énergie</translation>
    </message>
    <message>
        <source>density</source>
        <translation>de masse volumique</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>d’une autre grandeur</translation>
    </message>
    <message>
        <source>Give the number of pixels in one metre.</source>
        <translation>Indiquez le nombre de pixels par mètre.</translation>
    </message>
    <message>
        <source>Give the timer’s rate: how many rows there are to a second.</source>
        <translation>Indiquez la fréquence du marqueur&#xa0;: le nombre de lignes par seconde.</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, at different times. %1</source>
        <translation>Un essai demande au moins 3 points, à des instants différents. %1</translation>
    </message>
    <message>
        <source>It has more than 5 million points, which is the limit in the window.</source>
        <translation>Il y a plus de 5 millions de points, ce qui est la limite dans la fenêtre.</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>Il n’y a pas assez de mémoire.</translation>
    </message>
    <message>
        <source>Column %1 seems to be counted from the row before, and not from the start. If so, add a column of running totals.</source>
        <translation>La colonne %1 semble comptée depuis la ligne précédente, et non depuis le départ. Dans ce cas, ajoutez une colonne de cumuls.</translation>
    </message>
    <message>
        <source>Column %1 is an average, so it may not be the velocity at each time.</source>
        <translation>La colonne %1 est une moyenne&#xa0;: ce n’est peut-être pas la vitesse à chaque instant.</translation>
    </message>
    <message>
        <source>Column %1 was read as hours, minutes and seconds. If it ends in hundredths, add (mm:ss:cc) to its heading.</source>
        <translation>La colonne %1 a été lue en heures, minutes et secondes. Si elle se termine par des centièmes, ajoutez (mm:ss:cc) à son en-tête.</translation>
    </message>
    <message>
        <source>Columns %1 and %2 are parts of one value. Add them up in one column.</source>
        <translation>Les colonnes %1 et %2 sont deux parties d’une même valeur. Additionnez-les dans une seule colonne.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>non atteint</translation>
    </message>
    <message>
        <source>Misfit to run %1 (rms)</source>
        <translation>Résidu avec l’essai %1 (RMS)</translation>
    </message>
    <message>
        <source>Meets run %1 at</source>
        <translation>Rencontre l’essai %1 à</translation>
    </message>
    <message>
        <source>without air</source>
        <translation>sans air</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>choc</translation>
    </message>
    <message>
        <source>Trolley 1</source>
        <translation>Chariot 1</translation>
    </message>
    <message>
        <source>Trolley 2</source>
        <translation>Chariot 2</translation>
    </message>
    <message>
        <source>normal force</source>
        <translation>réaction normale</translation>
    </message>
    <message>
        <source>Before the collision</source>
        <translation>Avant le choc</translation>
    </message>
    <message>
        <source>After the collision</source>
        <translation>Après le choc</translation>
    </message>
    <message>
        <source>How much matter the trolley has, with its load.</source>
        <translation>La masse est liée à la quantité de matière du chariot, avec son chargement.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Choc</translation>
    </message>
    <message>
        <source>Two trolleys meet, and their total momentum stays the same.</source>
        <translation>Deux chariots se heurtent, et leur quantité de mouvement totale se conserve.</translation>
    </message>
    <message>
        <source>Mass 1</source>
        <translation>Masse 1</translation>
    </message>
    <message>
        <source>Velocity 1</source>
        <translation>Vitesse 1</translation>
    </message>
    <message>
        <source>Mass 2</source>
        <translation>Masse 2</translation>
    </message>
    <message>
        <source>Velocity 2</source>
        <translation>Vitesse 2</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>The gap between the trolleys at the start.</source>
        <translation>L’espace entre les chariots au départ.</translation>
    </message>
    <message>
        <source>The share of their closing speed at which the trolleys part: 1 is a perfect bounce, and at 0 they stick.</source>
        <translation>La part de leur vitesse d’approche avec laquelle les chariots se séparent&#xa0;: à 1 le rebond est parfait, à 0 ils restent accrochés.</translation>
    </message>
    <message>
        <source>Plunger energy</source>
        <translation>Énergie du ressort</translation>
    </message>
    <message>
        <source>The energy of a spring that is let go as the trolleys touch.</source>
        <translation>L’énergie d’un ressort libéré au moment où les chariots se touchent.</translation>
    </message>
    <message>
        <source>Sticking</source>
        <translation>Accrochage</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosion</translation>
    </message>
    <message>
        <source>Velocity 1 afterwards</source>
        <translation>Vitesse 1 après</translation>
    </message>
    <message>
        <source>Velocity 2 afterwards</source>
        <translation>Vitesse 2 après</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Qté de mouvement totale</translation>
    </message>
    <message>
        <source>Kinetic energy lost</source>
        <translation>Énergie cinétique perdue</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>tension</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Period for small swings</source>
        <translation>Période aux petits angles</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>A bob swings to and fro on a string.</source>
        <translation>Une boule oscille au bout d’un fil.</translation>
    </message>
    <message>
        <source>How far from hanging straight down the bob is let go. Positive is to the right.</source>
        <translation>L’angle entre le fil et la verticale quand on lâche la boule. Il est positif vers la droite.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>The distance from the pivot to the middle of the bob.</source>
        <translation>La distance entre le point d’attache et le centre de la boule.</translation>
    </message>
    <message>
        <source>How much matter the bob has. It does not change the swing.</source>
        <translation>La masse est liée à la quantité de matière de la boule. Elle ne modifie pas les oscillations.</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>Petit angle</translation>
    </message>
    <message>
        <source>Wide swing</source>
        <translation>Grand angle</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>frottement de l’air</translation>
    </message>
    <message>
        <source>u is the velocity through the air</source>
        <translation>u est la vitesse par rapport à l’air</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>sommet</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>demi-tour</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>mur</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>raquette</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>repos</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>étape</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>impact</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>arrêt</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>poids</translation>
    </message>
    <message>
        <source>horizontal position</source>
        <translation>position horizontale</translation>
    </message>
    <message>
        <source>height</source>
        <translation>hauteur</translation>
    </message>
    <message>
        <source>horizontal velocity</source>
        <translation>vitesse horizontale</translation>
    </message>
    <message>
        <source>vertical velocity</source>
        <translation>vitesse verticale</translation>
    </message>
    <message>
        <source>horizontal acceleration</source>
        <translation>accélération horizontale</translation>
    </message>
    <message>
        <source>vertical acceleration</source>
        <translation>accélération verticale</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>déplacement</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>cinétique</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>potentielle</translation>
    </message>
    <message>
        <source>total</source>
        <translation>mécanique</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distance</translation>
    </message>
</context>
<context>
    <name>FileChoices</name>
    <message>
        <source>Sheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>The times run</source>
        <translation>Les temps sont</translation>
    </message>
    <message>
        <source>down a column</source>
        <translation>en colonne</translation>
    </message>
    <message>
        <source>along a row</source>
        <translation>en ligne</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Séparateur décimal</translation>
    </message>
    <message>
        <source>Point: 1.250 is 1¼, and 1,250 is 1250</source>
        <translation>Point&#xa0;: 1.250 vaut 1¼, et 1,250 vaut 1250</translation>
    </message>
    <message>
        <source>Comma: 1,250 is 1¼, and 1.250 is 1250</source>
        <translation>Virgule&#xa0;: 1,250 vaut 1¼, et 1.250 vaut 1250</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>The chosen columns</source>
        <translation>Les colonnes choisies</translation>
    </message>
    <message>
        <source>All together (%1)</source>
        <translation>Tous ensemble (%1)</translation>
    </message>
    <message>
        <source>The first of %L1</source>
        <translation>Le premier sur %L1</translation>
    </message>
    <message>
        <source>The first %1 of %L2 together</source>
        <translation>Les %1 premiers sur %L2, ensemble</translation>
    </message>
    <message>
        <source>Back to all the runs of the file</source>
        <translation>Revenir à tous les essais du fichier</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Le remplacer&#xa0;?</translation>
    </message>
</context>
<context>
    <name>FitReport</name>
    <message>
        <source>%1, run %2</source>
        <translation>%1, essai %2</translation>
    </message>
    <message>
        <source>%1: %2 points from %3 s to %4 s</source>
        <translation>%1&#xa0;: %2 points de %3 s à %4 s</translation>
    </message>
    <message>
        <source>  position at the start   %1</source>
        <translation>  position initiale       %1</translation>
    </message>
    <message>
        <source>  velocity at the start   %1</source>
        <translation>  vitesse initiale        %1</translation>
    </message>
    <message>
        <source>  acceleration            %1</source>
        <translation>  accélération            %1</translation>
    </message>
    <message>
        <source>  rms residual            %1</source>
        <translation>  résidu quadratique moy. %1</translation>
    </message>
    <message>
        <source>Column %1, timed by the rate: %2</source>
        <translation>Colonne %1, temps donnés par la fréquence&#xa0;; %2</translation>
    </message>
    <message>
        <source>Column %1, timed by column %2: %3</source>
        <translation>Colonne %1, temps donnés par la colonne %2&#xa0;; %3</translation>
    </message>
    <message>
        <source>Table: %1.</source>
        <translation>Tableau&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Kinetape shows motion on ticker tape and charts, and writes it as CSV.</source>
        <translation>Kinetape montre le mouvement sur un ruban et des graphiques, et l’exporte en CSV.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Utilisation&#xa0;:</translation>
    </message>
    <message>
        <source>SOURCE is a .kinetape lesson, or a model: %1</source>
        <translation>SOURCE est une leçon .kinetape ou un modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Options&#xa0;:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a file could not be read, understood or written, 2 a wrong call or value.</source>
        <translation>Code de sortie&#xa0;: 0 terminé, 1 fichier impossible à lire, à comprendre ou à écrire, 2 appel ou valeur incorrects.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Exemple&#xa0;:</translation>
    </message>
    <message>
        <source>List parameters, units, defaults, limits and presets.</source>
        <translation>Liste les paramètres, unités, valeurs par défaut, limites et préréglages.</translation>
    </message>
    <message>
        <source>Write each impact, turning point and the end, at its exact time.</source>
        <translation>Écrit chaque choc, chaque demi-tour et la fin, à leur instant exact.</translation>
    </message>
    <message>
        <source>Draw the stage, tape and charts as a .png, .svg or .pdf.</source>
        <translation>Dessine la scène, le ruban et les graphiques en .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>Print a tape to measure, a table, grids and questions, with an answer key.</source>
        <translation>Imprime un ruban à mesurer, un tableau, des quadrillages et des questions, avec le corrigé.</translation>
    </message>
    <message>
        <source>Fit a parabola to measured positions. COLUMN is a name, or a place counted from 1.</source>
        <translation>Ajuste une parabole à des positions mesurées. COLUMN est un nom, ou un rang compté à partir de 1.</translation>
    </message>
    <message>
        <source>Here --rate gives the times for a bare list of positions.</source>
        <translation>Ici, --rate donne les temps d’une simple liste de positions.</translation>
    </message>
    <message>
        <source>Start playing at once.</source>
        <translation>Lance aussitôt la lecture.</translation>
    </message>
    <message>
        <source>Start again at the end.</source>
        <translation>Recommence une fois à la fin.</translation>
    </message>
    <message>
        <source>Fill the screen, for a projector.</source>
        <translation>Passe en plein écran, pour un vidéoprojecteur.</translation>
    </message>
    <message>
        <source>Open a game: %1.</source>
        <translation>Ouvre un jeu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose the language, for any command: %1.</source>
        <translation>Choisit la langue, pour toute commande&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rows for each second, from 0.01 to 1000000. The default is 50.</source>
        <translation>Lignes par seconde, de 0,01 à 1000000. Par défaut&#xa0;: 50.</translation>
    </message>
    <message>
        <source>Write 1,5 for 1.5, with semicolons between cells.</source>
        <translation>Écrit 1,5 au lieu de 1.5, avec des points-virgules entre les cellules.</translation>
    </message>
    <message>
        <source>The moment to draw. The default is the end.</source>
        <translation>L’instant à dessiner. Par défaut&#xa0;: la fin.</translation>
    </message>
    <message>
        <source>In pixels, each from 100 to 8000. The default is 1600x900.</source>
        <translation>En pixels, de 100 à 8000 par côté. Par défaut&#xa0;: 1600x900.</translation>
    </message>
    <message>
        <source>How many worksheets, each with its own numbers, up to 200.</source>
        <translation>Le nombre de fiches, chacune avec ses propres valeurs, jusqu’à 200.</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers. The default is 1.</source>
        <translation>La même graine donne les mêmes valeurs. Par défaut&#xa0;: 1.</translation>
    </message>
    <message>
        <source>a4, the default, or letter.</source>
        <translation>a4 (par défaut) ou letter.</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>Écrit dans FILE au lieu de la sortie standard.</translation>
    </message>
    <message>
        <source>Open the window. Here SOURCE may also be a table of measurements to import.</source>
        <translation>Ouvre la fenêtre. Ici, SOURCE peut aussi être un tableau de mesures à importer.</translation>
    </message>
    <message>
        <source>Write the state of the body at even times, or at each measured point.</source>
        <translation>Écrit l’état de l’objet à intervalles de temps réguliers, ou à chaque point mesuré.</translation>
    </message>
    <message>
        <source>DATA is a text table, an .xlsx or .ods workbook, or a Tracker or Logger Pro project.</source>
        <translation>DATA est un tableau en texte, un classeur .xlsx ou .ods, ou un projet Tracker ou Logger Pro.</translation>
    </message>
    <message>
        <source>Change a parameter, as in speed=20,5, speed=72km/h or speed=50/3.6.</source>
        <translation>Modifie un paramètre, comme dans speed=20,5, speed=72km/h ou speed=50/3.6.</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Run %1</source>
        <translation>Essai %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, essai %2</translation>
    </message>
    <message>
        <source>Times are counted from the first point of a run.</source>
        <translation>Les temps sont comptés à partir du premier point d’un essai.</translation>
    </message>
    <message>
        <source>Where points share a time, the body is drawn at their mean.</source>
        <translation>Quand des points ont le même temps, l’objet est dessiné à leur position moyenne.</translation>
    </message>
    <message>
        <source>The table is laid out in rows, and is shown turned.</source>
        <translation>Le tableau est disposé en lignes&#xa0;: il est affiché ici en colonnes.</translation>
    </message>
    <message>
        <source>The first run is fitted, and the others are kept beside it.</source>
        <translation>Le premier essai est ajusté, et les autres sont gardés à côté.</translation>
    </message>
    <message>
        <source>To bring in more at once, first remove some of the runs that you have kept.</source>
        <translation>Pour en importer plus à la fois, supprimez d’abord quelques essais gardés.</translation>
    </message>
    <message>
        <source>And so on for the others.</source>
        <translation>Et de même pour les autres.</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Moving about</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>Dans un jeu</translation>
    </message>
    <message>
        <source>Start, serve or jump</source>
        <translation>Démarrer, servir ou sauter</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Mettre en pause ou reprendre</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Pause, and then leave</source>
        <translation>Mettre en pause, puis quitter</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Passer à l’élément suivant ou précédent</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Choisir un modèle</translation>
    </message>
    <message>
        <source>Step a number, change how much time a chart shows, or scroll the tape</source>
        <translation>Faire varier un nombre, changer la durée affichée par un graphique ou faire défiler le ruban</translation>
    </message>
    <message>
        <source>Shift and an arrow</source>
        <translation>Maj et une touche fléchée</translation>
    </message>
    <message>
        <source>Pan the stage</source>
        <translation>Déplacer la scène</translation>
    </message>
    <message>
        <source>On the stage, put an end of the ruler where the body is</source>
        <translation>Sur la scène, placer un bout de la règle sur l’objet</translation>
    </message>
    <message>
        <source>Arrows and Enter</source>
        <translation>Touches fléchées et Entrée</translation>
    </message>
    <message>
        <source>On the sketch pad, move the pen and draw to it</source>
        <translation>Dans la zone de tracé, déplacer le crayon et tracer jusqu’à lui</translation>
    </message>
    <message>
        <source>Take back what was typed, or stop presenting</source>
        <translation>Annuler la saisie ou quitter la présentation</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on a keyboard</comment>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Diriger</translation>
    </message>
    <message>
        <source>Move the red paddle</source>
        <translation>Déplacer la raquette rouge</translation>
    </message>
    <message>
        <source>Put the ball back in the centre</source>
        <translation>Remettre la balle au centre</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>On the timeline, move by a hundredth of the run</source>
        <translation>Sur la ligne de temps, se déplacer d’un centième de l’essai</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Equal gaps on a tape</source>
        <translation>Des écarts égaux sur un ruban</translation>
    </message>
    <message>
        <source>Recognise steady motion from its dots.</source>
        <translation>Reconnaître un mouvement rectiligne uniforme à ses points.</translation>
    </message>
    <message>
        <source>• Play the run and watch the gaps on the tape.
• Double the velocity. What happens to the gaps?
• Change the ticker timer. Does the ball move any differently?</source>
        <translation>• Lancez l’essai et observez les écarts sur le ruban.
• Doublez la vitesse. Que deviennent les écarts&#xa0;?
• Changez la fréquence du marqueur. Le mouvement de la balle change-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>The ball rolls at {v}, and the timer runs at {ticker_rate}. How long is each gap?</source>
        <translation>La balle roule à {v} et le marqueur est réglé sur {ticker_rate}. Combien mesure chaque écart&#xa0;?</translation>
    </message>
    <message>
        <source>When does it reach the wall, {length} away?</source>
        <translation>À quel instant atteint-elle le mur, situé à {length}&#xa0;?</translation>
    </message>
    <message>
        <source>At {v}, how long is each gap?</source>
        <translation>À {v}, combien mesure chaque écart&#xa0;?</translation>
    </message>
    <message>
        <source>How can you tell from a tape alone that the velocity was steady?</source>
        <translation>Comment savoir, en regardant seulement le ruban, que la vitesse était constante&#xa0;?</translation>
    </message>
    <message>
        <source>Growing gaps</source>
        <translation>Des écarts qui grandissent</translation>
    </message>
    <message>
        <source>See a steady acceleration add the same length to every gap.</source>
        <translation>Voir qu’une accélération constante ajoute la même longueur à chaque écart.</translation>
    </message>
    <message>
        <source>• Play up to the first wall, then point at the dots to read their gaps.
• Subtract each gap from the next one.
• Press Measure… to stand the gaps side by side.</source>
        <translation>• Lancez l’essai jusqu’au premier mur, puis survolez les points pour lire les écarts.
• Soustrayez chaque écart du suivant.
• Cliquez sur «&#xa0;Mesurer…&#xa0;» pour placer les écarts côte à côte.</translation>
    </message>
    <message>
        <source>The ball starts at {v0} and gains {a}. The timer runs at {ticker_rate}. How long is the first gap?</source>
        <translation>La balle part à {v0} avec une accélération de {a}. Le marqueur est réglé sur {ticker_rate}. Combien mesure le premier écart&#xa0;?</translation>
    </message>
    <message>
        <source>How long is the fifth gap?</source>
        <translation>Combien mesure le cinquième écart&#xa0;?</translation>
    </message>
    <message>
        <source>What is the velocity after 1.5 s?</source>
        <translation>Quelle est la vitesse au bout de 1,5 s&#xa0;?</translation>
    </message>
    <message>
        <source>Why do the gaps shrink on the way back, although the acceleration has not changed?</source>
        <translation>Pourquoi les écarts diminuent-ils au retour, alors que l’accélération n’a pas changé&#xa0;?</translation>
    </message>
    <message>
        <source>Negative velocity, negative acceleration</source>
        <translation>Vitesse négative, accélération négative</translation>
    </message>
    <message>
        <source>Tell which way something moves from which way its velocity changes.</source>
        <translation>Distinguer le sens du mouvement et le sens dans lequel la vitesse varie.</translation>
    </message>
    <message>
        <source>• Step through the run, watching the two arrows.
• Find a moment when they point the same way, and one when they do not.
• Make a run that has a negative velocity and is slowing down.</source>
        <translation>• Parcourez l’essai point par point en observant les deux vecteurs.
• Trouvez un instant où ils sont de même sens, et un autre où ils sont de sens opposés.
• Créez un essai où la vitesse est négative et où la balle ralentit.</translation>
    </message>
    <message>
        <source>The ball starts at {v0} with an acceleration of {a}. When does it turn back?</source>
        <translation>La balle part à {v0} avec une accélération de {a}. À quel instant fait-elle demi-tour&#xa0;?</translation>
    </message>
    <message>
        <source>What is its velocity after 5 s? Mind the sign.</source>
        <translation>Quelle est sa vitesse au bout de 5 s&#xa0;? Attention au signe.</translation>
    </message>
    <message>
        <source>What is its acceleration at the moment when it turns?</source>
        <translation>Quelle est son accélération à l’instant du demi-tour&#xa0;?</translation>
    </message>
    <message>
        <source>Does a negative acceleration always mean slowing down? Explain.</source>
        <translation>Une accélération négative signifie-t-elle toujours que l’on ralentit&#xa0;? Expliquez.</translation>
    </message>
    <message>
        <source>Distance and displacement</source>
        <translation>Distance et déplacement</translation>
    </message>
    <message>
        <source>Tell how far you walked from how far you got.</source>
        <translation>Distinguer la distance parcourue et le déplacement entre le départ et l’arrivée.</translation>
    </message>
    <message>
        <source>• Play the walk and compare the two readouts.
• Then drag the blue markers on the velocity chart to measure its area.
• Drag a corner of the graph so that the walk ends where it began.</source>
        <translation>• Lancez l’essai et comparez la distance et le déplacement affichés.
• Faites ensuite glisser les repères bleus du graphique de vitesse pour mesurer l’aire sous la courbe.
• Faites glisser un sommet de la courbe pour que le trajet finisse à son point de départ.</translation>
    </message>
    <message>
        <source>You walk, wait and walk back: {stages}. What distance do you cover?</source>
        <translation>Vous marchez, attendez, puis revenez sur vos pas&#xa0;: {stages}. Quelle distance parcourez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>What is your displacement at the end?</source>
        <translation>Quel est votre déplacement à la fin&#xa0;?</translation>
    </message>
    <message>
        <source>What is your average speed over the whole walk?</source>
        <translation>Quelle est votre vitesse moyenne sur tout le trajet, sans tenir compte du sens de la marche&#xa0;?</translation>
    </message>
    <message>
        <source>What is your average velocity?</source>
        <translation>Quelle est votre vitesse moyenne algébrique, qui tient compte du sens de la marche&#xa0;?</translation>
    </message>
    <message>
        <source>Reaction time and braking</source>
        <translation>Temps de réaction et freinage</translation>
    </message>
    <message>
        <source>Find out why twice the speed needs much more than twice the road.</source>
        <translation>Comprendre pourquoi la distance d’arrêt fait bien plus que doubler quand la vitesse double.</translation>
    </message>
    <message>
        <source>• Play the run. Where on the tape does the driver start to brake?
• Keep the run, then double the start velocity.
• Try a tired driver, with a reaction time of 1.5 s.</source>
        <translation>• Lancez l’essai. À quel endroit du ruban le conducteur commence-t-il à freiner&#xa0;?
• Cliquez sur «&#xa0;Garder cet essai&#xa0;», puis doublez la vitesse initiale.
• Essayez avec un conducteur fatigué, dont le temps de réaction est de 1,5 s.</translation>
    </message>
    <message>
        <source>A car travels at {v0}, and its driver takes {delay} to react. How far does it go in that time?</source>
        <translation>Une voiture roule à {v0} et son conducteur met {delay} à réagir. Quelle distance parcourt-elle pendant ce temps&#xa0;?</translation>
    </message>
    <message>
        <source>The brakes give {a}. What is the braking distance?</source>
        <translation>Les freins donnent une accélération de {a}. Quelle est la distance de freinage&#xa0;?</translation>
    </message>
    <message>
        <source>What is the braking distance from {v0}?</source>
        <translation>Quelle est la distance de freinage si la voiture roule à {v0}&#xa0;?</translation>
    </message>
    <message>
        <source>Which part of the stopping distance grows faster with speed, and why?</source>
        <translation>Quelle partie de la distance d’arrêt augmente le plus avec la vitesse, et pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Free fall: measuring g</source>
        <translation>Chute libre&#xa0;: mesurer g</translation>
    </message>
    <message>
        <source>Measure gravity from a tape, as in the laboratory.</source>
        <translation>Mesurer l’intensité de la pesanteur à partir d’un ruban, comme en TP.</translation>
    </message>
    <message>
        <source>• This may not be the Earth, and the gravity slider is hidden.
• Play the fall, then press Measure… and read the positions.
• Work out the gaps, and from them the acceleration.</source>
        <translation>• Nous ne sommes peut-être pas sur Terre, et le curseur «&#xa0;Pesanteur&#xa0;» est masqué.
• Lancez l’essai, puis cliquez sur «&#xa0;Mesurer…&#xa0;» et relevez les positions.
• Calculez les écarts et déduisez-en l’accélération.</translation>
    </message>
    <message>
        <source>How far has the jumper fallen after 0.2 s?</source>
        <translation>Quelle distance le sauteur parcourt-il en 0,2 s de chute&#xa0;?</translation>
    </message>
    <message>
        <source>How fast is the jumper falling at that moment?</source>
        <translation>À quelle vitesse tombe-t-il à cet instant&#xa0;?</translation>
    </message>
    <message>
        <source>How large is g here?</source>
        <translation>Que vaut g ici&#xa0;?</translation>
    </message>
    <message>
        <source>The top of a jump</source>
        <translation>Le sommet d’un saut</translation>
    </message>
    <message>
        <source>Discover what is zero at the highest point, and what is not.</source>
        <translation>Découvrir ce qui est nul au point le plus haut, et ce qui ne l’est pas.</translation>
    </message>
    <message>
        <source>• Press Page Down to stop exactly at the top. Which arrow is left?
• Compare the tape going up with the tape coming down.
• Press Predict and sketch the velocity.</source>
        <translation>• Appuyez sur la touche Page suivante pour vous arrêter juste au sommet. Quel vecteur reste-t-il&#xa0;?
• Comparez le ruban de la montée à celui de la descente.
• Cliquez sur «&#xa0;Prédire&#xa0;» et tracez l’allure de la vitesse.</translation>
    </message>
    <message>
        <source>The jumper takes off at {v0} under a gravity of {gravity}. When is the top reached?</source>
        <translation>Le sauteur quitte le sol à {v0}, avec une pesanteur de {gravity}. À quel instant atteint-il le sommet&#xa0;?</translation>
    </message>
    <message>
        <source>What is the velocity there?</source>
        <translation>Quelle est sa vitesse au sommet&#xa0;?</translation>
    </message>
    <message>
        <source>What is the acceleration there? Up is positive.</source>
        <translation>Quelle est son accélération au sommet&#xa0;? Le sens positif est vers le haut.</translation>
    </message>
    <message>
        <source>How high is the top?</source>
        <translation>À quelle hauteur se trouve le sommet&#xa0;?</translation>
    </message>
    <message>
        <source>Dropped against thrown level</source>
        <translation>Lâcher ou tir horizontal</translation>
    </message>
    <message>
        <source>See that moving sideways does not change how something falls.</source>
        <translation>Voir que le mouvement horizontal ne change pas la façon dont un objet tombe.</translation>
    </message>
    <message>
        <source>• Play both balls and compare the heights of their dots.
• Throw faster. Which ball lands first now?
• Switch the tape between horizontal and vertical.</source>
        <translation>• Lancez la lecture et comparez les hauteurs des points des deux balles.
• Augmentez la vitesse initiale. Quelle balle touche maintenant le sol en premier&#xa0;?
• Faites passer le ruban de «&#xa0;Horizontal&#xa0;» à «&#xa0;Vertical&#xa0;».</translation>
    </message>
    <message>
        <source>A ball is dropped from {height} under a gravity of {gravity}. How long does it fall?</source>
        <translation>Une balle est lâchée d’une hauteur de {height}, avec une pesanteur de {gravity}. Combien de temps dure sa chute&#xa0;?</translation>
    </message>
    <message>
        <source>Another is thrown level at {speed} from the same place. How long does that one fall?</source>
        <translation>Une autre est lancée horizontalement à {speed} du même endroit. Combien de temps dure sa chute&#xa0;?</translation>
    </message>
    <message>
        <source>How far away does it land?</source>
        <translation>À quelle distance horizontale touche-t-elle le sol&#xa0;?</translation>
    </message>
    <message>
        <source>Explain why the two times compare as they do.</source>
        <translation>Comparez les deux durées et expliquez le résultat.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Balle lâchée</translation>
    </message>
    <message>
        <source>30° against 60°</source>
        <translation>30° contre 60°</translation>
    </message>
    <message>
        <source>Find two angles that land in the same place.</source>
        <translation>Trouver deux angles de tir qui donnent la même portée.</translation>
    </message>
    <message>
        <source>• Play both throws. Which lands first? Which goes higher?
• Try other pairs of angles that add up to 90°.
• Which angle throws farthest?</source>
        <translation>• Observez les deux tirs. Lequel touche le sol en premier&#xa0;? Lequel monte le plus haut&#xa0;?
• Essayez d’autres paires d’angles dont la somme vaut 90°.
• Quel angle donne la plus grande portée&#xa0;?</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed} and {angle}. What is its range?</source>
        <translation>Une balle est lancée à {speed} avec un angle de {angle}. Quelle est la portée du tir&#xa0;?</translation>
    </message>
    <message>
        <source>What is the range at {angle}?</source>
        <translation>Quelle est la portée avec un angle de {angle}&#xa0;?</translation>
    </message>
    <message>
        <source>How long does that throw stay in the air?</source>
        <translation>Quelle est la durée du vol pour ce tir&#xa0;?</translation>
    </message>
    <message>
        <source>A goalkeeper wants the ball to arrive quickly. Which angle is better, and why?</source>
        <translation>Un gardien de but veut que le ballon arrive vite. Quel angle doit-il choisir, et pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Moon against Earth</source>
        <translation>Sur la Lune et sur Terre</translation>
    </message>
    <message>
        <source>See how the same jump changes when gravity does.</source>
        <translation>Voir comment un même saut change avec la pesanteur.</translation>
    </message>
    <message>
        <source>• Play the jump on the Moon beside the one on Earth.
• Compare the slopes of the two velocity graphs.
• Try Mars and Jupiter.</source>
        <translation>• Observez le saut sur la Lune à côté du saut sur Terre.
• Comparez les pentes des deux courbes de vitesse.
• Essayez Mars et Jupiter.</translation>
    </message>
    <message>
        <source>You take off at {v0} on Earth, where g is {gravity}. How high do you rise?</source>
        <translation>Vous quittez le sol à {v0} sur Terre, où g vaut {gravity}. À quelle hauteur montez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>How high do you rise on the Moon, where g is {gravity}?</source>
        <translation>À quelle hauteur montez-vous sur la Lune, où g vaut {gravity}&#xa0;?</translation>
    </message>
    <message>
        <source>How long does the jump on the Moon last?</source>
        <translation>Combien de temps dure le saut sur la Lune&#xa0;?</translation>
    </message>
    <message>
        <source>At what speed do you land on the Moon?</source>
        <translation>Quelle est la valeur de votre vitesse quand vous retombez sur le sol lunaire&#xa0;?</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>Une balle qui rebondit</translation>
    </message>
    <message>
        <source>Follow the velocity and the energy from bounce to bounce.</source>
        <translation>Suivre la vitesse et l’énergie d’un rebond à l’autre.</translation>
    </message>
    <message>
        <source>• Step from event to event with Page Down.
• Watch the total energy. When does it change?
• Set the restitution to 1, then to 0.5.</source>
        <translation>• Passez d’un événement au suivant avec la touche Page suivante.
• Observez l’énergie mécanique. Quand change-t-elle&#xa0;?
• Réglez la restitution sur 1, puis sur 0,5.</translation>
    </message>
    <message>
        <source>A ball is dropped from {y0}. When does it first hit the floor?</source>
        <translation>Une balle est lâchée d’une hauteur de {y0}. À quel instant touche-t-elle le sol pour la première fois&#xa0;?</translation>
    </message>
    <message>
        <source>It keeps {restitution} of its speed. How fast does it leave the floor?</source>
        <translation>Le rebond multiplie la valeur de sa vitesse par {restitution}. À quelle vitesse quitte-t-elle le sol&#xa0;?</translation>
    </message>
    <message>
        <source>How high does it then rise?</source>
        <translation>À quelle hauteur remonte-t-elle alors&#xa0;?</translation>
    </message>
    <message>
        <source>Where does the lost energy go?</source>
        <translation>Que devient l’énergie perdue&#xa0;?</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>Lourd contre léger</translation>
    </message>
    <message>
        <source>Test whether heavy things fall faster, with air and without.</source>
        <translation>Tester si les objets lourds tombent plus vite, avec et sans air.</translation>
    </message>
    <message>
        <source>• Both balls are the same size. Play the drop: there is air.
• Set Air resistance to None and change the mass.
• Put the air back and drop from a lower height.</source>
        <translation>• Les deux balles ont la même taille. Lancez l’essai&#xa0;: la chute a lieu dans l’air.
• Réglez «&#xa0;Frottement de l’air&#xa0;» sur «&#xa0;Aucun&#xa0;» et changez la masse.
• Remettez l’air et lâchez de moins haut.</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take to fall {height}?</source>
        <translation>Sans air, combien de temps une balle de {mass} met-elle à tomber de {height}&#xa0;?</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take?</source>
        <translation>Sans air, combien de temps met une balle de {mass}&#xa0;?</translation>
    </message>
    <message>
        <source>With air, how long does that light ball take? Time it on the stage.</source>
        <translation>Dans l’air, combien de temps met cette balle légère&#xa0;? Chronométrez-la sur la scène.</translation>
    </message>
    <message>
        <source>Why does air matter more to the light ball?</source>
        <translation>Pourquoi l’air a-t-il plus d’effet sur la balle légère&#xa0;?</translation>
    </message>
    <message>
        <source>Heavy, 4 kg</source>
        <translation>Lourde, 4 kg</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Vitesse limite</translation>
    </message>
    <message>
        <source>Watch the acceleration fade as drag grows to match the weight.</source>
        <translation>Voir l’accélération diminuer jusqu’à ce que le frottement de l’air compense le poids.</translation>
    </message>
    <message>
        <source>• Play at 5× and watch the acceleration arrow.
• Open a parachute: set the diameter to 7 m.
• Double the mass. Does the terminal velocity double?</source>
        <translation>• Lancez la lecture à 5× et observez le vecteur accélération.
• Ouvrez un parachute&#xa0;: réglez le diamètre sur 7 m.
• Doublez la masse. La vitesse limite double-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>A skydiver of {mass} steps out at {height}. What is the acceleration at the very start? Up is positive.</source>
        <translation>Un parachutiste de {mass} se laisse tomber d’une hauteur de {height}. Quelle est son accélération au tout début&#xa0;? Le sens positif est vers le haut.</translation>
    </message>
    <message>
        <source>What speed does the skydiver settle at?</source>
        <translation>À quelle valeur sa vitesse se stabilise-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>What is the terminal velocity under a parachute {diameter} across?</source>
        <translation>Quelle est la vitesse limite avec un parachute de {diameter} de diamètre&#xa0;?</translation>
    </message>
    <message>
        <source>What can you say about the forces once the speed is steady?</source>
        <translation>Que peut-on dire des forces une fois que la vitesse est constante&#xa0;?</translation>
    </message>
    <message>
        <source>Why Pong speeds up</source>
        <translation>Pourquoi Pong accélère</translation>
    </message>
    <message>
        <source>See a small gain on every hit grow into a large one.</source>
        <translation>Voir comment de petits gains, frappe après frappe, donnent une grande vitesse.</translation>
    </message>
    <message>
        <source>• Play, and watch the steps in the velocity graph. Are they all the same height?
• Set the gain to 1, then to 1.3.
• Raise the speed cap. What happens to the time between hits?</source>
        <translation>• Lancez l’essai et observez les marches de la courbe de vitesse. Ont-elles toutes la même hauteur&#xa0;?
• Réglez le gain par frappe sur 1, puis sur 1,3.
• Augmentez la vitesse plafond. Que devient la durée entre deux frappes&#xa0;?</translation>
    </message>
    <message>
        <source>The ball is served at {speed}, and each hit multiplies that by {gain}. How fast is it after the first hit?</source>
        <translation>La balle est servie à {speed}, et chaque frappe multiplie sa vitesse par {gain}. Quelle est la valeur de sa vitesse après la première frappe&#xa0;?</translation>
    </message>
    <message>
        <source>It starts in the middle of a court {width} wide. When is that first hit?</source>
        <translation>Elle part du milieu d’un terrain de {width} de large. À quel instant a lieu cette première frappe&#xa0;?</translation>
    </message>
    <message>
        <source>How fast is it after 15 s?</source>
        <translation>Quelle est la valeur de sa vitesse au bout de 15 s&#xa0;?</translation>
    </message>
    <message>
        <source>Why does the game need a speed cap?</source>
        <translation>Pourquoi le jeu a-t-il besoin d’une vitesse plafond&#xa0;?</translation>
    </message>
    <message>
        <source>Why a game’s jump falls short</source>
        <translation>Pourquoi on saute moins haut dans un jeu</translation>
    </message>
    <message>
        <source>Compare true motion with a game that moves once a frame.</source>
        <translation>Comparer le vrai mouvement à celui d’un jeu vidéo, calculé image par image.</translation>
    </message>
    <message>
        <source>• The square is a game’s jumper. Press Page Down to stop at the top, and compare the two.
• Lower the frame rate to 10 Hz, then raise it to 120 Hz.
• Look at the square’s velocity graph.</source>
        <translation>• Le carré est le sauteur d’un jeu. Appuyez sur la touche Page suivante pour vous arrêter au sommet, et comparez les deux sauteurs.
• Baissez la cadence à 10 Hz, puis montez-la à 120 Hz.
• Observez la courbe de vitesse du carré.</translation>
    </message>
    <message>
        <source>A jumper takes off at {v0} under a gravity of {gravity}. Work out the height of the true top, to three decimals.</source>
        <translation>Un sauteur quitte le sol à {v0}, avec une pesanteur de {gravity}. Calculez la hauteur du vrai sommet, avec trois décimales.</translation>
    </message>
    <message>
        <source>How high does the game’s jumper get, at {frame_rate}? Give three decimals.</source>
        <translation>À quelle hauteur monte le sauteur du jeu, à {frame_rate}&#xa0;? Donnez trois décimales.</translation>
    </message>
    <message>
        <source>The game changes the velocity first and then moves. Why does that make it fall short?</source>
        <translation>Le jeu modifie d’abord la vitesse, puis déplace le sauteur. Pourquoi celui-ci monte-t-il alors moins haut&#xa0;?</translation>
    </message>
    <message>
        <source>Look up the planets. Which has the nearest value of g?</source>
        <translation>Renseignez-vous sur les planètes. Laquelle a la valeur de g la plus proche&#xa0;?</translation>
    </message>
</context>
<context>
    <name>ModelListing</name>
    <message>
        <source>%1: %2. %3

</source>
        <translation>%1&#xa0;: %2. %3

</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>MEANING</source>
        <translation>SIGNIFICATION</translation>
    </message>
    <message>
        <source>UNIT</source>
        <translation>UNITÉ</translation>
    </message>
    <message>
        <source>DEFAULT</source>
        <translation>PAR DÉFAUT</translation>
    </message>
    <message>
        <source>ALLOWED</source>
        <translation>VALEURS PERMISES</translation>
    </message>
    <message>
        <source>PRESET</source>
        <translation>PRÉRÉGLAGE</translation>
    </message>
    <message>
        <source>VALUES</source>
        <translation>VALEURS</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>les valeurs par défaut</translation>
    </message>
    <message>
        <source>up to 50 of SECONDS:ACCELERATION or SECONDS@VELOCITY</source>
        <translation>jusqu’à 50 fois SECONDES:ACCÉLÉRATION ou SECONDES@VITESSE</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1; with %3, 0 to %2</source>
        <translation>%1&#xa0;; avec %3, 0 à %2</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0 à %1</translation>
    </message>
    <message>
        <source>; %1 %2</source>
        <translation>&#xa0;; %1 %2</translation>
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
        <translation>À %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Over the run, %1 goes from %2 to %3, staying between %4 and %5.</source>
        <translation>Au cours de l’essai, la grandeur «&#xa0;%1&#xa0;» passe de %2 à %3, en restant entre %4 et %5.</translation>
    </message>
    <message>
        <source>■ The twin moves once a frame, as a game does.</source>
        <translation>■ Le jumeau avance image par image, comme dans un jeu.</translation>
    </message>
    <message>
        <source>■ The twin is now at %1 = %2.</source>
        <translation>■ Le jumeau est maintenant en %1 = %2.</translation>
    </message>
    <message>
        <source>■ The twin blows up: this drag needs a higher frame rate.</source>
        <translation>■ Le jumeau diverge&#xa0;: ce frottement demande une cadence plus élevée.</translation>
    </message>
    <message>
        <source>■ The twin is up to %1 off.</source>
        <translation>■ L’erreur du jumeau atteint %1.</translation>
    </message>
    <message>
        <source>It peaks at %1, not %2.</source>
        <translation>Il culmine à %1 au lieu de %2.</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>En cours&#xa0;: %1</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Essai %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Lecteur</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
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
        <translation>temps (s)</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>1 dot in %1 shown</source>
        <translation>1 point sur %1 affiché</translation>
    </message>
</context>
<context>
    <name>ToolNotes</name>
    <message>
        <source>Chord: Δ%1 / Δ&lt;i&gt;t&lt;/i&gt; = %2 / %3 = &lt;b&gt;%4&lt;/b&gt;</source>
        <translation>Sécante&#xa0;: Δ%1 / Δ&lt;i&gt;t&lt;/i&gt; = %2 / %3 = &lt;b&gt;%4&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: displacement &lt;b&gt;%2&lt;/b&gt;, distance &lt;b&gt;%3&lt;/b&gt;</source>
        <translation>Aire sous %1&#xa0;: déplacement &lt;b&gt;%2&lt;/b&gt;, distance &lt;b&gt;%3&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</source>
        <translation>Aire sous %1&#xa0;: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: %2, and %3 in impacts (%4): Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</source>
        <translation>Aire sous %1&#xa0;: %2, et %3 lors des chocs (%4)&#xa0;: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</translation>
    </message>
    <message>
        <source>This chart is hidden, because it would give away a value that you are to find.</source>
        <translation>Ce graphique est masqué, car il révélerait une valeur que vous devez trouver.</translation>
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
        <translation>Nom&#xa0;: %1</translation>
    </message>
    <message>
        <source>Throws at a target</source>
        <translation>Tirs sur une cible</translation>
    </message>
    <message>
        <source>Target at %1: %2</source>
        <translation>Cible à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Questions: %1 of %2 right</source>
        <translation>Réponses justes&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>%1 · not checked</source>
        <translation>%1 · non vérifié</translation>
    </message>
    <message>
        <source>right</source>
        <translation>juste</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
    <message>
        <source>tries: %1</source>
        <translation>tentatives&#xa0;: %1</translation>
    </message>
    <message>
        <source>looked at the answer</source>
        <translation>réponse consultée</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Prédiction&#xa0;: %1</translation>
    </message>
    <message>
        <source>Score %1%. %2</source>
        <translation>Score&#xa0;: %1&#xa0;%. %2</translation>
    </message>
    <message>
        <source>Not yet played.</source>
        <translation>Pas encore vérifiée.</translation>
    </message>
    <message>
        <source>right for earlier values</source>
        <translation>juste pour des valeurs précédentes</translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message>
        <source>Uneven times</source>
        <translation>Temps irréguliers</translation>
    </message>
    <message>
        <source>These methods need points at equal intervals. Use the fit in the main window instead.</source>
        <translation>Ces méthodes demandent des points à intervalles de temps égaux. Utilisez plutôt l’ajustement dans la fenêtre principale.</translation>
    </message>
    <message>
        <source>Too few dots</source>
        <translation>Trop peu de points</translation>
    </message>
    <message>
        <source>An acceleration needs two gaps, which take %1 dots. From the first counted dot, this strip has %2.</source>
        <translation>Pour une accélération, il faut deux écarts, soit %1 points. À partir du premier point compté, cette bande en a %2.</translation>
    </message>
    <message>
        <source>Count fewer dots to a gap, start earlier, or choose a faster timer.</source>
        <translation>Prenez moins de points par écart, commencez plus tôt ou choisissez un marqueur plus rapide.</translation>
    </message>
    <message>
        <source>Time for each gap</source>
        <translation>Durée de chaque écart</translation>
    </message>
    <message>
        <source>By successive differences</source>
        <translation>Par différences successives</translation>
    </message>
    <message>
        <source>By successive differences, without the middle gap</source>
        <translation>Par différences successives, sans l’écart du milieu</translation>
    </message>
    <message>
        <source>From the slope of the velocities at the dots</source>
        <translation>Par la pente des vitesses aux points</translation>
    </message>
    <message>
        <source>A slope needs three gaps.</source>
        <translation>Pour une pente, il faut trois écarts.</translation>
    </message>
    <message>
        <source>Means: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s, &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</source>
        <translation>Moyennes&#xa0;: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s, &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</translation>
    </message>
    <message>
        <source>Positive is to the right.</source>
        <translation>Le sens positif est vers la droite.</translation>
    </message>
    <message>
        <source>Positive is to the left.</source>
        <translation>Le sens positif est vers la gauche.</translation>
    </message>
    <message>
        <source>Positive is upwards.</source>
        <translation>Le sens positif est vers le haut.</translation>
    </message>
    <message>
        <source>Positive is downwards.</source>
        <translation>Le sens positif est vers le bas.</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Valeur vraie</translation>
    </message>
    <message>
        <source>True average (the acceleration changes)</source>
        <translation>Moyenne vraie (l’accélération varie)</translation>
    </message>
</context>
<context>
    <name>WorksheetPdf</name>
    <message>
        <source>%1 · Version %2</source>
        <translation>%1 · Version %2</translation>
    </message>
    <message>
        <source>%1 · Answer key · Seed %2</source>
        <translation>%1 · Corrigé · Graine %2</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Nom&#xa0;: %1   Date&#xa0;: %2</translation>
    </message>
    <message>
        <source>Measure the numbered dots and fill in the table</source>
        <translation>Mesurez la position des points numérotés et complétez le tableau</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>The set-up</source>
        <translation>La situation</translation>
    </message>
    <message>
        <source>Things to try in Kinetape</source>
        <translation>À essayer dans Kinetape</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>vers la droite</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>vers la gauche</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>vers le haut</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>vers le bas</translation>
    </message>
    <message>
        <source>Ticker tape, true size</source>
        <translation>Ruban, en taille réelle</translation>
    </message>
    <message>
        <source>Ticker tape, scale 1 : %1 (1 cm on the paper is %1 cm of motion)</source>
        <translation>Ruban, à l’échelle 1/%1 (1 cm sur le papier représente %1 cm en réalité)</translation>
    </message>
    <message>
        <source>The body moved %1, and the timer made %2 dots a second.</source>
        <translation>L’objet s’est déplacé %1, et le marqueur a tracé %2 points par seconde.</translation>
    </message>
    <message>
        <source>Each strip carries on from the mark at the end of the one above.</source>
        <translation>Chaque bande reprend au repère qui termine celle du dessus.</translation>
    </message>
    <message>
        <source>This bar must measure 10 cm. If not, print again at actual size.</source>
        <translation>Cette barre doit mesurer 10 cm. Sinon, réimprimez en taille réelle.</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
    <message>
        <source>On the paper (cm)</source>
        <translation>Sur le papier (cm)</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>Position (m)</translation>
    </message>
    <message>
        <source>Gap (m)</source>
        <translation>Écart (m)</translation>
    </message>
    <message>
        <source>Velocity in gap (m/s)</source>
        <translation>Vitesse moyenne (m/s)</translation>
    </message>
    <message>
        <source>Choose the scales and draw the graphs</source>
        <translation>Choisissez les échelles et tracez les graphiques</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Vitesse (m/s)</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>in words</source>
        <translation>réponse rédigée</translation>
    </message>
    <message>
        <source>does not happen in this run</source>
        <translation>ne se produit pas dans cet essai</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswerEditor</name>
    <message>
        <source>Gap number</source>
        <translation>Numéro de l’écart</translation>
    </message>
    <message>
        <source>In words, not marked</source>
        <translation>Rédigée, non notée</translation>
    </message>
    <message>
        <source>A result or a parameter</source>
        <translation>Un résultat ou un paramètre</translation>
    </message>
    <message>
        <source>A result of the frame-by-frame twin</source>
        <translation>Un résultat du jumeau image par image</translation>
    </message>
    <message>
        <source>A value at a time</source>
        <translation>Une valeur à un instant</translation>
    </message>
    <message>
        <source>A value at an event</source>
        <translation>Une valeur lors d’un événement</translation>
    </message>
    <message>
        <source>The time when a value is reached</source>
        <translation>L’instant où une valeur est atteinte</translation>
    </message>
    <message>
        <source>A gap on the tape</source>
        <translation>Un écart sur le ruban</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Type de réponse</translation>
    </message>
    <message>
        <source>Subject of the answer</source>
        <translation>Objet de la réponse</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Instant</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswersPanel</name>
    <message>
        <source>Results (after the questions)</source>
        <translation>Résultats (après les questions)</translation>
    </message>
    <message>
        <source>Results (hidden)</source>
        <translation>Résultats (masqués)</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchControls</name>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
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
        <translation>Bande</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>Points par écart</translation>
    </message>
    <message>
        <source>Dots skipped</source>
        <translation>Points ignorés</translation>
    </message>
    <message>
        <source>Most gaps</source>
        <translation>Écarts max.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Reading error</source>
        <translation>Erreur de lecture</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>±%1 mm</source>
        <translation>±%1 mm</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Objet</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTable</name>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>point</translation>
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
        <translation>position
(%1)</translation>
    </message>
    <message>
        <source>gap
(%1)</source>
        <translation>écart
(%1)</translation>
    </message>
    <message>
        <source>average
velocity
(%1)</source>
        <translation>vitesse
moyenne
(%1)</translation>
    </message>
    <message>
        <source>velocity
at dot
(%1)</source>
        <translation>vitesse
au point
(%1)</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTape</name>
    <message>
        <source>Tape and ruler</source>
        <translation>Ruban et règle</translation>
    </message>
    <message>
        <source>The table lists the counted dots. Up and Down zoom; Left and Right slide the tape.</source>
        <translation>Le tableau liste les points comptés. Haut et Bas règlent le zoom&#xa0;; Gauche et Droite font glisser le ruban.</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchWindow</name>
    <message>
        <source>Tape Bench</source>
        <translation>Banc de mesure</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Cut into strips</source>
        <translation>Découpé en bandes</translation>
    </message>
    <message>
        <source>Click a dot to count from it. Scroll to zoom in to the millimetres.</source>
        <translation>Cliquez sur le point de départ. Zoomez à la molette jusqu’au millimètre.</translation>
    </message>
    <message>
        <source>Tape bench</source>
        <translation>Banc de mesure</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom +</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom −</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Cadrer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calculs</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Masquer les réponses</translation>
    </message>
    <message>
        <source>Reveal answers</source>
        <translation>Voir les réponses</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>Exporter le tableau</translation>
    </message>
    <message>
        <source>tape</source>
        <translation>ruban</translation>
    </message>
    <message>
        <source>CSV with a decimal point (*.csv)</source>
        <translation>CSV avec point décimal (*.csv)</translation>
    </message>
    <message>
        <source>CSV with a decimal comma (*.csv)</source>
        <translation>CSV avec virgule décimale (*.csv)</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartPane</name>
    <message>
        <source>Position Chart</source>
        <translation>Graphique de position</translation>
    </message>
    <message>
        <source>Velocity Chart</source>
        <translation>Graphique de vitesse</translation>
    </message>
    <message>
        <source>Acceleration Chart</source>
        <translation>Graphique d’accélération</translation>
    </message>
    <message>
        <source>Energy Chart</source>
        <translation>Graphique d’énergie</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>Position (m)</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Vitesse (m/s)</translation>
    </message>
    <message>
        <source>Acceleration (m/s²)</source>
        <translation>Accélération (m/s²)</translation>
    </message>
    <message>
        <source>Energy (J) of %1 kg</source>
        <translation>Énergie (J) pour %1 kg</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Graphique&#xa0;: %1</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>pente</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartsCard</name>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
</context>
<context>
    <name>kinetape::Commands</name>
    <message>
        <source>&amp;Velocity Arrow</source>
        <translation>Vecteur &amp;vitesse</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>&amp;Acceleration Arrow</source>
        <translation>Vecteur &amp;accélération</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>&amp;Components</source>
        <translation>&amp;Composantes</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>Tra&amp;jectoire</translation>
    </message>
    <message>
        <source>Dots of A&amp;ll Passes</source>
        <translation>Points de to&amp;us les passages</translation>
    </message>
    <message>
        <source>P&amp;osition Chart</source>
        <translation>Graphique de p&amp;osition</translation>
    </message>
    <message>
        <source>Acc&amp;eleration Chart</source>
        <translation>&amp;Graphique d’accélération</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>Va&amp;leur de la vitesse</translation>
    </message>
    <message>
        <source>&amp;Displacement</source>
        <translation>&amp;Déplacement</translation>
    </message>
    <message>
        <source>Dista&amp;nce</source>
        <translation>D&amp;istance</translation>
    </message>
    <message>
        <source>Ener&amp;gy Chart</source>
        <translation>Graphique d’é&amp;nergie</translation>
    </message>
    <message>
        <source>Tan&amp;gent</source>
        <translation>Tan&amp;gente</translation>
    </message>
    <message>
        <source>&amp;Chord</source>
        <translation>&amp;Sécante</translation>
    </message>
    <message>
        <source>&amp;Area</source>
        <translation>&amp;Aire</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Règle</translation>
    </message>
    <message>
        <source>Frame-by-Frame T&amp;win</source>
        <translation>&amp;Jumeau image par image</translation>
    </message>
    <message>
        <source>Path &amp;without Air</source>
        <translation>Trajectoire &amp;sans air</translation>
    </message>
    <message>
        <source>&amp;Hide Answers</source>
        <translation>&amp;Masquer les réponses</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Sans réponses</translation>
    </message>
    <message>
        <source>&amp;Import Measurements…</source>
        <translation>&amp;Importer des mesures…</translation>
    </message>
    <message>
        <source>&amp;Paste Measurements…</source>
        <translation>C&amp;oller des mesures…</translation>
    </message>
    <message>
        <source>T&amp;ype In a Tape…</source>
        <translation>Saisir un r&amp;uban…</translation>
    </message>
    <message>
        <source>Fit the &amp;Measurements</source>
        <translation>Ajuster les &amp;mesures</translation>
    </message>
    <message>
        <source>&amp;New Lesson…</source>
        <translation>&amp;Nouvelle leçon…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Edit Lesson…</source>
        <translation>&amp;Modifier la leçon…</translation>
    </message>
    <message>
        <source>&amp;Clear Answers and Sketches</source>
        <translation>&amp;Effacer les réponses et les tracés</translation>
    </message>
    <message>
        <source>Export &amp;My Work…</source>
        <translation>Exporter mon &amp;travail…</translation>
    </message>
    <message>
        <source>Export my work</source>
        <translation>Exporter mon travail</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Fiche d’exercices…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>P&amp;rédire</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>&amp;Présenter</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>Exporter en &amp;CSV…</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>Export CSV</translation>
    </message>
    <message>
        <source>&amp;Restore Defaults</source>
        <translation>Valeurs par &amp;défaut</translation>
    </message>
    <message>
        <source>&amp;Keep This Run</source>
        <translation>&amp;Garder cet essai</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Garder cet essai</translation>
    </message>
    <message>
        <source>Remove &amp;All Kept Runs</source>
        <translation>&amp;Supprimer tous les essais gardés</translation>
    </message>
    <message>
        <source>Tape &amp;Bench…</source>
        <translation>&amp;Banc de mesure…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Mesurer…</translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation>&amp;Chercher une valeur</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tableau…</translation>
    </message>
    <message>
        <source>&amp;Fit the Whole Run</source>
        <translation>Cadrer &amp;tout l’essai</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Cadrer</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Zoom avant</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Zoom arrièr&amp;e</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>Revenir au &amp;début</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>Aller à la &amp;fin</translation>
    </message>
    <message>
        <source>One Dot &amp;Back</source>
        <translation>&amp;Reculer d’un point</translation>
    </message>
    <message>
        <source>One Dot &amp;On</source>
        <translation>&amp;Avancer d’un point</translation>
    </message>
    <message>
        <source>P&amp;revious Event</source>
        <translation>Événement pré&amp;cédent</translation>
    </message>
    <message>
        <source>&amp;Next Event</source>
        <translation>Événement &amp;suivant</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>&amp;Boucle</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>Keep this run to compare with the next</source>
        <translation>Garder cet essai pour le comparer au suivant</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to keep another.</source>
        <translation>Dix essais sont déjà gardés. Supprimez-en un pour en garder un autre.</translation>
    </message>
    <message>
        <source>C&amp;lose Lesson</source>
        <translation>&amp;Fermer la leçon</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>Fermer la leçon</translation>
    </message>
</context>
<context>
    <name>kinetape::ExportDialog</name>
    <message>
        <source>Export CSV</source>
        <translation>Exporter en CSV</translation>
    </message>
    <message>
        <source>The ticker’s (%1 Hz)</source>
        <translation>Celle du marqueur (%1 Hz)</translation>
    </message>
    <message>
        <source>Another rate</source>
        <translation>Autre fréquence</translation>
    </message>
    <message>
        <source>Decimal point (1.5), commas between cells</source>
        <translation>Point décimal (1.5), virgules entre les cellules</translation>
    </message>
    <message>
        <source>Decimal comma (1,5), semicolons between cells</source>
        <translation>Virgule décimale (1,5), points-virgules entre les cellules</translation>
    </message>
    <message>
        <source>This run and the kept runs on show</source>
        <translation>Cet essai et les essais gardés affichés</translation>
    </message>
    <message>
        <source>This run only</source>
        <translation>Cet essai seulement</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>Fréquence (Hz)</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Progression de l’export</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>The rate</source>
        <translation>La fréquence</translation>
    </message>
    <message>
        <source>%L1 rows of time, position, velocity, acceleration, speed and distance.</source>
        <translation>Nombre de lignes&#xa0;: %L1 (temps, position, vitesse, accélération, valeur de la vitesse et distance).</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>L’export a été annulé.</translation>
    </message>
    <message>
        <source>The measured points</source>
        <translation>Les points mesurés</translation>
    </message>
    <message>
        <source>The measured points, and %1 Hz for other runs</source>
        <translation>Les points mesurés, et %1 Hz pour les autres essais</translation>
    </message>
    <message>
        <source>Answers are hidden, so the rows stop at the playhead.</source>
        <translation>Les réponses sont masquées, donc les lignes s’arrêtent à l’instant affiché.</translation>
    </message>
    <message>
        <source>Cells that would give away what you are to find are left empty.</source>
        <translation>Les cellules qui révéleraient ce que vous devez trouver restent vides.</translation>
    </message>
</context>
<context>
    <name>kinetape::FinderBar</name>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>When does</source>
        <translation>Instants où</translation>
    </message>
    <message>
        <source>reach</source>
        <comment>as in: When does height reach 5 m</comment>
        <translation>atteint</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Quantity to find</source>
        <translation>Grandeur à chercher</translation>
    </message>
    <message>
        <source>Times found</source>
        <translation>Instants trouvés</translation>
    </message>
    <message>
        <source>Value to find</source>
        <translation>Valeur à chercher</translation>
    </message>
    <message>
        <source>Answers are hidden.</source>
        <translation>Les réponses sont masquées.</translation>
    </message>
    <message>
        <source>Type a value.</source>
        <translation>Saisissez une valeur.</translation>
    </message>
    <message>
        <source>Never, in this run.</source>
        <translation>Jamais, dans cet essai.</translation>
    </message>
    <message>
        <source>The first %L1 times:</source>
        <translation>Les %L1 premières fois&#xa0;:</translation>
    </message>
    <message>
        <source>Once:</source>
        <translation>Une fois&#xa0;:</translation>
    </message>
    <message>
        <source>%L1 times:</source>
        <translation>%L1 fois&#xa0;:</translation>
    </message>
</context>
<context>
    <name>kinetape::FitPanel</name>
    <message>
        <source>Parabola</source>
        <translation>Parabole</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>Ajustement</translation>
    </message>
    <message>
        <source>Set the model to this fit</source>
        <translation>Appliquer au modèle</translation>
    </message>
    <message>
        <source>Residuals (mm)</source>
        <translation>Résidus (mm)</translation>
    </message>
    <message>
        <source>This stretch has too few points. A parabola needs 4, and a straight line 3.</source>
        <translation>Cette portion a trop peu de points. Il en faut 4 pour une parabole et 3 pour une droite.</translation>
    </message>
    <message>
        <source>%L1 points. At &lt;i&gt;t&lt;/i&gt; = %2 s:</source>
        <translation>%L1 points. À &lt;i&gt;t&lt;/i&gt; = %2 s&#xa0;:</translation>
    </message>
    <message>
        <source>Correct the tape…</source>
        <translation>Corriger le ruban…</translation>
    </message>
    <message>
        <source>The run that is fitted</source>
        <translation>L’essai qui est ajusté</translation>
    </message>
</context>
<context>
    <name>kinetape::GameScreen</name>
    <message>
        <source>Study this run</source>
        <translation>Étudier cet essai</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>Pause (P)</translation>
    </message>
    <message>
        <source>Play (P)</source>
        <translation>Jouer (P)</translation>
    </message>
    <message>
        <source>Restart (R)</source>
        <translation>Recommencer (R)</translation>
    </message>
    <message>
        <source>Ticker trail</source>
        <translation>Trace en points</translation>
    </message>
    <message>
        <source>Velocity chart</source>
        <translation>Graphique de vitesse</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>Démarrer (Espace)</translation>
    </message>
    <message>
        <source>Play again (Enter)</source>
        <translation>Rejouer (Entrée)</translation>
    </message>
    <message>
        <source>Go on (Space)</source>
        <translation>Reprendre (Espace)</translation>
    </message>
</context>
<context>
    <name>kinetape::HelpWindow</name>
    <message>
        <source>The manual is in English.</source>
        <translation>Le manuel est en anglais.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Aucun résultat.</translation>
    </message>
</context>
<context>
    <name>kinetape::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>The rows of the table</source>
        <translation>Les lignes du tableau</translation>
    </message>
</context>
<context>
    <name>kinetape::Importer</name>
    <message>
        <source>Import Measurements</source>
        <translation>Importer des mesures</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tableau collé</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Lecture du tableau…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tableaux (%1);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::JourneyGraph</name>
    <message>
        <source>Velocity graph of the stages</source>
        <translation>Courbe de vitesse des étapes</translation>
    </message>
    <message>
        <source>The fields below give each stage.</source>
        <translation>Les champs ci-dessous décrivent chaque étape.</translation>
    </message>
</context>
<context>
    <name>kinetape::KeptBar</name>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>All kept runs</source>
        <translation>Tous les essais gardés</translation>
    </message>
    <message>
        <source>Run %1, hidden: %2</source>
        <translation>Essai %1, masqué&#xa0;: %2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Essai %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Afficher</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>&amp;Masquer</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>Renommer l’essai</translation>
    </message>
    <message>
        <source>Name (leave it empty to name the run by what differs)</source>
        <translation>Nom (laissez vide pour nommer l’essai d’après ce qui le distingue)</translation>
    </message>
</context>
<context>
    <name>kinetape::LegsEditor</name>
    <message>
        <source>Add a stage</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Stage %1: duration (s)</source>
        <translation>Étape %1&#xa0;: durée (s)</translation>
    </message>
    <message>
        <source>Stage %1: velocity (m/s)</source>
        <translation>Étape %1&#xa0;: vitesse (m/s)</translation>
    </message>
    <message>
        <source>Stage %1: acceleration (m/s²)</source>
        <translation>Étape %1&#xa0;: accélération (m/s²)</translation>
    </message>
    <message>
        <source>Give stage %1 an acceleration instead</source>
        <translation>Donner plutôt une accélération à l’étape %1</translation>
    </message>
    <message>
        <source>Give stage %1 a steady velocity instead</source>
        <translation>Donner plutôt une vitesse constante à l’étape %1</translation>
    </message>
    <message>
        <source>Remove stage %1</source>
        <translation>Supprimer l’étape %1</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonEditor</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Consignes</translation>
    </message>
    <message>
        <source>What the student can change</source>
        <translation>Ce que l’élève peut modifier</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>Modifier la leçon</translation>
    </message>
    <message>
        <source>Set the values, the kept runs and what is shown in the main window. Locks are lifted while this is open.</source>
        <translation>Réglez les valeurs, les essais gardés et l’affichage dans la fenêtre principale. Rien n’est verrouillé tant que cet éditeur est ouvert.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Verrouillé</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masqué</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonFiles</name>
    <message>
        <source>Save your work on “%1”?</source>
        <translation>Enregistrer votre travail sur «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>Enregistrer votre travail&#xa0;?</translation>
    </message>
    <message>
        <source>Lessons and tables (*.kinetape %1);;All files (*)</source>
        <translation>Leçons et tableaux (*.kinetape %1);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonSaver</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>Enregistrer la leçon</translation>
    </message>
    <message>
        <source>Kinetape lessons (*.kinetape)</source>
        <translation>Leçons Kinetape (*.kinetape)</translation>
    </message>
    <message>
        <source>“%1” has changed since you opened or saved it. Somebody else’s work may be in it, and would be lost if you replace it.</source>
        <translation>«&#xa0;%1&#xa0;» a changé depuis que vous l’avez ouvert ou enregistré. Ce fichier contient peut-être le travail de quelqu’un d’autre, qui serait perdu si vous le remplaciez.</translation>
    </message>
    <message>
        <source>Save Under Another Name…</source>
        <translation>Enregistrer sous un autre nom…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
</context>
<context>
    <name>kinetape::LiveChart</name>
    <message>
        <source>Chart: Velocity (m/s)</source>
        <translation>Graphique&#xa0;: Vitesse (m/s)</translation>
    </message>
    <message>
        <source>m/s, over the last 6 s</source>
        <translation>m/s, sur les 6 dernières s</translation>
    </message>
</context>
<context>
    <name>kinetape::MeasurementForm</name>
    <message>
        <source>Use these points</source>
        <translation>Utiliser ces points</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>kinetape::MenuBar</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;About Kinetape</source>
        <translation>À &amp;propos de Kinetape</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Save &amp;Picture</source>
        <translation>Enregistrer l’i&amp;mage</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>&amp;Copier l’image</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Lec&amp;ture</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Jeux</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun pour l’instant</translation>
    </message>
    <message>
        <source>&amp;Whole Figure</source>
        <translation>&amp;Figure entière</translation>
    </message>
    <message>
        <source>&amp;Stage</source>
        <translation>&amp;Scène</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Leçons</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>T&amp;hème</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Lan&amp;gue</translation>
    </message>
    <message>
        <source>About Kinetape</source>
        <translation>À propos de Kinetape</translation>
    </message>
    <message>
        <source>Kinetape %1

Motion, solved exactly and shown on ticker tape.

Made with Qt and Qt Charts, whose licence is the GNU GPL, version 3. The translations were written by a language model.</source>
        <translation>Kinetape %1

Le mouvement, calculé exactement et montré sur un ruban.

Réalisé avec Qt et Qt Charts, dont la licence est la GNU GPL, version 3. Les traductions ont été écrites par un modèle de langage.</translation>
    </message>
</context>
<context>
    <name>kinetape::Narrator</name>
    <message>
        <source>%1 at %2</source>
        <comment>an event and its time</comment>
        <translation>%1 à %2</translation>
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
        <translation>%1 (verrouillé)</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 à %2.</translation>
    </message>
</context>
<context>
    <name>kinetape::PredictCard</name>
    <message>
        <source>Throw %1: %2</source>
        <translation>Tir %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prédire</translation>
    </message>
    <message>
        <source>Choose the launch that lands on the target.</source>
        <translation>Réglez le tir pour atteindre la cible.</translation>
    </message>
    <message>
        <source>Watch the motion, then draw its graph.</source>
        <translation>Observez le mouvement, puis tracez sa courbe.</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Nouvelle cible</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>What to predict</source>
        <translation>Que prédire</translation>
    </message>
    <message>
        <source>Hit a target</source>
        <translation>Viser une cible</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>kinetape::Presentation</name>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>Quitter (Échap)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modèle</translation>
    </message>
    <message>
        <source>&amp;Sliders</source>
        <translation>C&amp;urseurs</translation>
    </message>
    <message>
        <source>Ticker &amp;Tape</source>
        <translation>&amp;Ruban</translation>
    </message>
    <message>
        <source>&amp;Questions and Results</source>
        <translation>&amp;Questions et résultats</translation>
    </message>
</context>
<context>
    <name>kinetape::PreviewRows</name>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Lue comme</translation>
    </message>
</context>
<context>
    <name>kinetape::Printing</name>
    <message>
        <source>Save Picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Dessin SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export My Work</source>
        <translation>Exporter mon travail</translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation>Enregistrer la fiche d’exercices</translation>
    </message>
    <message>
        <source>%1 worksheet</source>
        <translation>%1 - fiche</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionView</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Question %1 sur %2</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Question précédente</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Question suivante</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Set up this run</source>
        <translation>Préparer cet essai</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>Cela ne se produit pas dans cet essai.</translation>
    </message>
    <message>
        <source>✓ Right: %1.</source>
        <translation>✓ Juste&#xa0;: %1.</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ Juste.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>La réponse est %1.</translation>
    </message>
    <message>
        <source>✗ Not yet. Try again.</source>
        <translation>✗ Pas encore. Réessayez.</translation>
    </message>
    <message>
        <source>Right so far: %1 of %2</source>
        <translation>Réponses justes&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>That was right for the earlier values.</source>
        <translation>C’était juste pour les valeurs précédentes.</translation>
    </message>
    <message>
        <source>✗ Not yet. The question is about another run: press Set up this run.</source>
        <translation>✗ Pas encore. La question porte sur un autre essai&#xa0;: cliquez sur «&#xa0;Préparer cet essai&#xa0;».</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionsEditor</name>
    <message>
        <source>Add a question</source>
        <translation>Ajouter une question</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Énoncé de la question</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Keep its values when the sliders move</source>
        <translation>Garder ses valeurs quand les curseurs bougent</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>Cela ne se produit pas dans cet essai.</translation>
    </message>
    <message>
        <source>Write %1 for those values with their units, so that each worksheet has its own.</source>
        <translation>Écrivez %1 à la place de ces valeurs et de leurs unités, pour que chaque fiche ait les siennes.</translation>
    </message>
</context>
<context>
    <name>kinetape::ReadoutRow</name>
    <message>
        <source>Readings</source>
        <translation>Valeurs affichées</translation>
    </message>
</context>
<context>
    <name>kinetape::Recovery</name>
    <message>
        <source>You left unsaved work on another computer. Open that work here?</source>
        <translation>Vous avez laissé un travail non enregistré sur un autre ordinateur. Ouvrir ce travail ici&#xa0;?</translation>
    </message>
    <message>
        <source>You left unsaved work on “%1” on another computer. Open that work here?</source>
        <translation>Sur un autre ordinateur, vous avez laissé un travail non enregistré sur «&#xa0;%1&#xa0;». Ouvrir ce travail ici&#xa0;?</translation>
    </message>
    <message>
        <source>Kinetape closed before your work was saved. Open that work?</source>
        <translation>Kinetape s’est fermé avant l’enregistrement de votre travail. Ouvrir ce travail&#xa0;?</translation>
    </message>
    <message>
        <source>Kinetape closed before your work on “%1” was saved. Open that work?</source>
        <translation>Kinetape s’est fermé avant l’enregistrement de votre travail sur «&#xa0;%1&#xa0;». Ouvrir ce travail&#xa0;?</translation>
    </message>
</context>
<context>
    <name>kinetape::RunRows</name>
    <message>
        <source>event</source>
        <translation>événement</translation>
    </message>
    <message>
        <source>%1 before
(%2)</source>
        <translation>%1 avant
(%2)</translation>
    </message>
    <message>
        <source>%1 after
(%2)</source>
        <translation>%1 après
(%2)</translation>
    </message>
</context>
<context>
    <name>kinetape::Sidebar</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Values and results</source>
        <translation>Valeurs et résultats</translation>
    </message>
</context>
<context>
    <name>kinetape::SketchPad</name>
    <message>
        <source>Sketch pad</source>
        <translation>Zone de tracé</translation>
    </message>
    <message>
        <source>Arrows move the pen; Enter draws to it.</source>
        <translation>Les touches fléchées déplacent le crayon&#xa0;; Entrée trace jusqu’à lui.</translation>
    </message>
    <message>
        <source>Drawn.</source>
        <translation>Tracé.</translation>
    </message>
    <message>
        <source>The pen is at %1 and %2.</source>
        <translation>Le crayon est à %1 et %2.</translation>
    </message>
</context>
<context>
    <name>kinetape::StageSwitches</name>
    <message>
        <source>Arrows and path</source>
        <translation>Vecteurs et trajectoire</translation>
    </message>
</context>
<context>
    <name>kinetape::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>The ruler reads %1.</source>
        <translation>La règle indique %1.</translation>
    </message>
</context>
<context>
    <name>kinetape::StripChart</name>
    <message>
        <source>Strips of tape, side by side</source>
        <translation>Bandes de ruban, côte à côte</translation>
    </message>
    <message>
        <source>length (%1)</source>
        <translation>longueur (%1)</translation>
    </message>
    <message>
        <source>t (s)</source>
        <translation>t (s)</translation>
    </message>
    <message>
        <source>velocity (%1)</source>
        <translation>vitesse (%1)</translation>
    </message>
    <message>
        <source>Each strip is as long as one gap in the table.</source>
        <translation>Chaque bande a la longueur d’un écart du tableau.</translation>
    </message>
</context>
<context>
    <name>kinetape::TableWindow</name>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Table of the run</source>
        <translation>Tableau de l’essai</translation>
    </message>
    <message>
        <source>Ticker dots</source>
        <translation>Points du ruban</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Select several rows to copy only those.</source>
        <translation>Sélectionnez plusieurs lignes pour ne copier que celles-ci.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Measured points</source>
        <translation>Points mesurés</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeCard</name>
    <message>
        <source>Ticker tape</source>
        <translation>Ruban</translation>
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
        <translation>un point toutes les %1</translation>
    </message>
    <message>
        <source>measured points</source>
        <translation>points mesurés</translation>
    </message>
    <message>
        <source>1 in %1 shown</source>
        <translation>1 sur %1 affiché</translation>
    </message>
    <message>
        <source>up is to the right</source>
        <translation>le haut est à droite</translation>
    </message>
    <message>
        <source>scroll for more strips</source>
        <translation>faites défiler les bandes</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeDialog</name>
    <message>
        <source>Type In a Tape</source>
        <translation>Saisir un ruban</translation>
    </message>
    <message>
        <source>The numbers are</source>
        <translation>Les nombres sont</translation>
    </message>
    <message>
        <source>positions of the dots</source>
        <translation>les positions des points</translation>
    </message>
    <message>
        <source>gaps between the dots</source>
        <translation>les écarts entre les points</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>Points par écart</translation>
    </message>
    <message>
        <source>Numbers from the tape</source>
        <translation>Nombres relevés sur le ruban</translation>
    </message>
    <message>
        <source>Type the numbers, with spaces or new lines between them.</source>
        <translation>Saisissez les nombres, séparés par des espaces ou des retours à la ligne.</translation>
    </message>
    <message>
        <source>Paper tape</source>
        <translation>Ruban de papier</translation>
    </message>
    <message>
        <source>%1 dots, %2 s apart.</source>
        <translation>%1 points, espacés de %2 s.</translation>
    </message>
    <message>
        <source>Throw away the numbers that you typed?</source>
        <translation>Abandonner les nombres que vous avez saisis&#xa0;?</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeView</name>
    <message>
        <source>Ticker tape</source>
        <translation>Ruban</translation>
    </message>
    <message>
        <source>Time: %1
Position: %2
%3</source>
        <translation>Temps&#xa0;: %1
Position&#xa0;: %2
%3</translation>
    </message>
    <message>
        <source>Gap from the dot before: %1</source>
        <translation>Écart avec le point précédent&#xa0;: %1</translation>
    </message>
    <message>
        <source>First dot of this strip</source>
        <translation>Premier point de cette bande</translation>
    </message>
</context>
<context>
    <name>kinetape::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Barre de temps</translation>
    </message>
    <message>
        <source>Left and Right step by a dot, and Page Up and Page Down by an event.</source>
        <translation>Gauche et Droite passent d’un point à l’autre&#xa0;; Page précédente et Page suivante, d’un événement à l’autre.</translation>
    </message>
</context>
<context>
    <name>kinetape::TransportBar</name>
    <message>
        <source>Playback speed</source>
        <translation>Vitesse de lecture</translation>
    </message>
</context>
<context>
    <name>kinetape::TwinBar</name>
    <message>
        <source>The twin</source>
        <translation>Le jumeau</translation>
    </message>
</context>
<context>
    <name>kinetape::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Fiche d’exercices</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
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
        <translation>Lettre US</translation>
    </message>
    <message>
        <source>Each version has its own numbers, and the same seed gives the same ones again. The answer key comes last.</source>
        <translation>Chaque version a ses propres valeurs, et la même graine de tirage redonne les mêmes. Le corrigé se trouve à la fin.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
</context>
<context>
    <name>kinetape::Workspace</name>
    <message>
        <source>Space plays, Left and Right step, Tab moves on, and F1 opens the help.</source>
        <translation>Espace lance la lecture, Gauche et Droite avancent pas à pas, Tab passe à la suite et F1 ouvre l’aide.</translation>
    </message>
</context>
</TS>
