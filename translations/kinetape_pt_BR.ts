<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>ColumnChoices</name>
    <message>
        <source>Column %1</source>
        <translation>Coluna %1</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Coluna %1: %2</translation>
    </message>
    <message>
        <source>Pixels in one metre</source>
        <translation>Pixels em um metro</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>Coluna do tempo</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>Unidade de tempo</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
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
        <translation>Unidade de %1</translation>
    </message>
    <message>
        <source>Origin of %1</source>
        <translation>Origem de %1</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>Inverter %1</translation>
    </message>
    <message>
        <source>zero at</source>
        <translation>zero em</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unidade</translation>
    </message>
    <message>
        <source>None: a timer</source>
        <translation>Usar marcador</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Choose its unit, or type how long one is, as in 1/30 s.</source>
        <translation>Escolha a unidade ou digite quanto ela dura, por exemplo 1/30 s.</translation>
    </message>
    <message>
        <source>Choose its unit, or type how much one is, as in 0.75 m.</source>
        <translation>Escolha a unidade ou digite quanto ela vale, por exemplo 0.75 m.</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 The options here are: %2.</source>
        <translation>%1 As opções aqui são: %2.</translation>
    </message>
    <message>
        <source>“%1” is one word too many. Each value needs its own --set, as in --set speed=20 --set angle=30.</source>
        <translation>“%1” está sobrando. Cada valor precisa do seu próprio --set, como em --set speed=20 --set angle=30.</translation>
    </message>
    <message>
        <source>Name a .kinetape lesson, or a model: %1.</source>
        <translation>Indique uma aula .kinetape ou um modelo: %1.</translation>
    </message>
    <message>
        <source>Name the file to write, with -o FILE.</source>
        <translation>Indique o arquivo a gravar, com -o FILE.</translation>
    </message>
    <message>
        <source>Name the file of measurements to fit.</source>
        <translation>Indique o arquivo de medidas a ajustar.</translation>
    </message>
    <message>
        <source>--from %1 contradicts --to %2, which is earlier.</source>
        <translation>--from %1 contradiz --to %2, que vem antes.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be one of: %3.</source>
        <translation>%1 não pode ser “%2”. Deve ser uma destas opções: %3.</translation>
    </message>
    <message>
        <source>Cannot fit “%1”: %2</source>
        <translation>Não foi possível ajustar “%1”: %2</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so seconds were assumed.</source>
        <translation>A coluna %1 não tem unidade conhecida, por isso foi lida em segundos.</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so metres were assumed.</source>
        <translation>A coluna %1 não tem unidade conhecida, por isso foi lida em metros.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a model. The commands are: %2. The models are: %3.</source>
        <translation>“%1” não é um comando nem um modelo. Os comandos são: %2. Os modelos são: %3.</translation>
    </message>
    <message>
        <source>--size cannot be “%1”. Write WIDTHxHEIGHT, as in 1600x900.</source>
        <translation>--size não pode ser “%1”. Escreva LARGURAxALTURA, como em 1600x900.</translation>
    </message>
    <message>
        <source>--game cannot be used with --present or --play.</source>
        <translation>--game não pode ser usado com --present nem com --play.</translation>
    </message>
    <message>
        <source>--set cannot be used with a table of measurements.</source>
        <translation>--set não pode ser usado com uma tabela de medidas.</translation>
    </message>
    <message>
        <source>“%1” must end in .pdf.</source>
        <translation>“%1” deve terminar em .pdf.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>A rate of %1 Hz would give %2 rows, and the limit is 50 million. Lower the rate or shorten the duration.</source>
        <translation>Uma frequência de %1 Hz daria %2 linhas, e o limite é de 50 milhões. Reduza a frequência ou a duração.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>É uma pasta.</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 deve ser um texto entre aspas.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 deve ser true ou false.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 deve ser uma lista entre [ ].</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 deve ser um objeto entre { }.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys here are: %2.</source>
        <translation>A chave “%1” é desconhecida. As chaves aqui são: %2.</translation>
    </message>
    <message>
        <source>%1 must be a number or text in quotes.</source>
        <translation>%1 deve ser um número ou um texto entre aspas.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 500 MB.</source>
        <translation>O arquivo ultrapassa o limite de 500 MB.</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>Não foi possível abrir “%1”: %2</translation>
    </message>
    <message>
        <source>The lesson would be larger than the limit of 500 MB. Remove some of its text.</source>
        <translation>A aula ultrapassaria o limite de 500 MB. Remova parte do texto.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>It is damaged, or is not JSON saved as UTF-8: %1, near line %2.</source>
        <translation>O arquivo está danificado ou não é um JSON salvo em UTF-8: %1, perto da linha %2.</translation>
    </message>
    <message>
        <source>It has %1 kept runs, and the limit is 10.</source>
        <translation>O arquivo tem %1 ensaios guardados, e o limite é 10.</translation>
    </message>
    <message>
        <source>%1 must have 121 entries, each a number or null.</source>
        <translation>%1 deve ter 121 itens, cada um deles um número ou null.</translation>
    </message>
    <message>
        <source>It has format %1, from a newer Kinetape. This one reads up to format %2.</source>
        <translation>O arquivo tem o formato %1, de um Kinetape mais novo. Este lê até o formato %2.</translation>
    </message>
    <message>
        <source>It is not a lesson: it has no “%1” key.</source>
        <translation>O arquivo não é uma aula: falta a chave “%1”.</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>Não foi possível gravar “%1”: %2.</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>saída padrão</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>Há dados danificados em %1.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Rebatidas</translation>
    </message>
    <message>
        <source>Red wins, %1 to %2.</source>
        <translation>O vermelho vence por %1 a %2.</translation>
    </message>
    <message>
        <source>Blue wins, %1 to %2.</source>
        <translation>O azul vence por %1 a %2.</translation>
    </message>
    <message>
        <source>Space serves towards the marker</source>
        <translation>Espaço saca na direção da marca</translation>
    </message>
    <message>
        <source>Pong for two</source>
        <translation>Pong para dois</translation>
    </message>
    <message>
        <source>Red moves with W and S, and blue with the mouse or the Up and Down keys. Space serves towards the circling marker, and C puts the ball back in the centre.
The first to 7 wins.</source>
        <translation>O vermelho se move com W e S, e o azul com o mouse ou as setas para cima e para baixo. Espaço saca na direção da marca que gira, e C põe a bola de volta no centro.
Vence quem chegar primeiro a 7.</translation>
    </message>
    <message>
        <source>Longest rally</source>
        <translation>Recorde de rebatidas</translation>
    </message>
    <message>
        <source>Serve speed</source>
        <translation>Rapidez do saque</translation>
    </message>
    <message>
        <source>How fast the ball sets off.</source>
        <translation>A rapidez com que a bola parte.</translation>
    </message>
    <message>
        <source>Gain per hit</source>
        <translation>Ganho por rebatida</translation>
    </message>
    <message>
        <source>Each hit multiplies the speed by this: above 1 it grows, and below 1 it shrinks.</source>
        <translation>Cada rebatida multiplica a rapidez por este valor: acima de 1 ela aumenta, e abaixo de 1 diminui.</translation>
    </message>
    <message>
        <source>Speed cap</source>
        <translation>Limite de rapidez</translation>
    </message>
    <message>
        <source>No hit makes the ball faster than this along x or y.</source>
        <translation>Nenhuma rebatida deixa a bola mais rápida do que isto, em x ou em y.</translation>
    </message>
    <message>
        <source>Paddle speed</source>
        <translation>Rapidez da raquete</translation>
    </message>
    <message>
        <source>The fastest that either paddle can move.</source>
        <translation>A maior rapidez com que cada raquete pode se mover.</translation>
    </message>
    <message>
        <source>Paddle length</source>
        <translation>Tamanho da raquete</translation>
    </message>
    <message>
        <source>A longer paddle makes the ball easier to hit.</source>
        <translation>Com uma raquete maior, é mais fácil acertar a bola.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Andares</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>Sua pontuação: %1</translation>
    </message>
    <message>
        <source>FallDown</source>
        <translation>FallDown</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>How much speed a falling body gains in each second.</source>
        <translation>Quanta rapidez um corpo em queda ganha a cada segundo.</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restituição</translation>
    </message>
    <message>
        <source>The share of its speed into a wall that the ball gets back: 1 is a perfect bounce, and 0 is none.</source>
        <translation>A fração da rapidez contra a parede que a bola recupera: 1 é um rebote perfeito, e 0 é nenhum rebote.</translation>
    </message>
    <message>
        <source>Red line’s speed</source>
        <translation>Rapidez da linha</translation>
    </message>
    <message>
        <source>How fast the red line comes down at the first level.</source>
        <translation>A rapidez com que a linha vermelha desce no primeiro nível.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <translation>Não existe o jogo “%1”. Os jogos são: %2.</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Click or press Space to serve</source>
        <translation>Clique ou aperte Espaço para sacar</translation>
    </message>
    <message>
        <source>Pong against the computer</source>
        <translation>Pong contra o computador</translation>
    </message>
    <message>
        <source>Move the blue paddle with the mouse, a finger or the Left and Right keys. Click or press Space to serve.
A hit off the middle of the paddle steers the ball.</source>
        <translation>Mova a raquete azul com o mouse, o dedo ou as setas para a esquerda e para a direita. Clique ou aperte Espaço para sacar.
Rebater fora do meio da raquete desvia a bola.</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Desvio</translation>
    </message>
    <message>
        <source>How much sideways velocity a hit adds for each metre that it is off the middle of the paddle.</source>
        <translation>Quanta velocidade lateral a rebatida acrescenta para cada metro de distância do meio da raquete.</translation>
    </message>
    <message>
        <source>Computer’s top speed</source>
        <translation>Rapidez do rival</translation>
    </message>
    <message>
        <source>The fastest that the computer can move its paddle.</source>
        <translation>A maior rapidez com que o computador pode mover a raquete dele.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>Corredor</translation>
    </message>
    <message>
        <source>Jump with Space, the Up key or a click. Stay down for the birds.
A hit costs energy, and running out of energy costs a life.</source>
        <translation>Salte com Espaço, a seta para cima ou um clique. Fique no chão quando vierem os pássaros.
Cada batida custa energia, e ficar sem energia custa uma vida.</translation>
    </message>
    <message>
        <source>Take-off velocity</source>
        <translation>Velocidade inicial</translation>
    </message>
    <message>
        <source>The velocity on leaving the ground. Positive is upwards.</source>
        <translation>A velocidade ao sair do chão. Positiva é para cima.</translation>
    </message>
    <message>
        <source>The answer “%1” is not understood. Write the id of a result or a parameter, or a form such as “vy at 1.5”, “t at apex”, “t when y = 5”, “gap 3” or “twin highest_point”.</source>
        <translation>Não foi possível entender a resposta “%1”. Escreva o id de um resultado ou de um parâmetro, ou algo como “vy at 1.5”, “t at apex”, “t when y = 5”, “gap 3” ou “twin highest_point”.</translation>
    </message>
    <message>
        <source>A hit!</source>
        <translation>Acertou!</translation>
    </message>
    <message>
        <source>%1 m short.</source>
        <translation>Caiu %1 m antes do alvo.</translation>
    </message>
    <message>
        <source>%1 m too far.</source>
        <translation>Caiu %1 m depois do alvo.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1” não é um número.</translation>
    </message>
    <message>
        <source>That is more scribble than graph. Draw one line, from left to right.</source>
        <translation>Isso é mais rabisco do que gráfico. Desenhe uma só linha, da esquerda para a direita.</translation>
    </message>
    <message>
        <source>Part of the graph is missing. Draw all the way across.</source>
        <translation>Falta uma parte do gráfico. Desenhe de ponta a ponta.</translation>
    </message>
    <message>
        <source>The right shape, but the true values are larger.</source>
        <translation>A forma está certa, mas os valores reais são maiores.</translation>
    </message>
    <message>
        <source>The right shape, but the true values are smaller.</source>
        <translation>A forma está certa, mas os valores reais são menores.</translation>
    </message>
    <message>
        <source>That is the shape.</source>
        <translation>A forma é essa mesma.</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is below zero.</source>
        <translation>O sinal está errado: perto de %1 s, o gráfico real fica abaixo de zero.</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is above zero.</source>
        <translation>O sinal está errado: perto de %1 s, o gráfico real fica acima de zero.</translation>
    </message>
    <message>
        <source>You missed a sudden jump at %1 s.</source>
        <translation>Faltou uma mudança brusca em %1 s.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is level.</source>
        <translation>A inclinação está errada: perto de %1 s, o gráfico real é horizontal.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is steeper.</source>
        <translation>A inclinação está errada: perto de %1 s, o gráfico real é mais inclinado.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is less steep.</source>
        <translation>A inclinação está errada: perto de %1 s, o gráfico real é menos inclinado.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is rising.</source>
        <translation>A inclinação está errada: perto de %1 s, o gráfico real é crescente.</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is falling.</source>
        <translation>A inclinação está errada: perto de %1 s, o gráfico real é decrescente.</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is lower than yours.</source>
        <translation>Perto de %1 s, o gráfico real fica abaixo do seu.</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is higher than yours.</source>
        <translation>Perto de %1 s, o gráfico real fica acima do seu.</translation>
    </message>
    <message>
        <source>What is the average velocity from dot 0 to dot %1?</source>
        <translation>Qual é a velocidade média do ponto 0 ao ponto %1?</translation>
    </message>
    <message>
        <source>Use the gaps up to dot %1 to find the acceleration along the tape.</source>
        <translation>Use os trechos até o ponto %1 para calcular a aceleração ao longo da fita.</translation>
    </message>
    <message>
        <source>How do the gaps show that the acceleration is not steady?</source>
        <translation>Como os trechos mostram que a aceleração não é constante?</translation>
    </message>
    <message>
        <source>This run makes no tape worth measuring: the body must move a millimetre or more, one way, for at least 0.02 s.</source>
        <translation>Este ensaio não gera uma fita que dê para medir: o corpo deve se mover um milímetro ou mais, em um só sentido, por pelo menos 0,02 s.</translation>
    </message>
    <message>
        <source>Only %1 different versions of this run could be made. Ask for fewer, or give the body a velocity, an acceleration or a height that is not zero.</source>
        <translation>O número de versões diferentes deste ensaio só chegou a %1. Peça menos versões ou dê ao corpo uma velocidade, aceleração ou altura diferente de zero.</translation>
    </message>
    <message>
        <source>Thinking distance</source>
        <translation>Distância de reação</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>Distância de frenagem</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Distância de parada</translation>
    </message>
    <message>
        <source>Final velocity</source>
        <translation>Velocidade final</translation>
    </message>
    <message>
        <source>While reacting, until an impact</source>
        <translation>Durante a reação, até uma colisão</translation>
    </message>
    <message>
        <source>After reacting, until an impact</source>
        <translation>Após a reação, até uma colisão</translation>
    </message>
    <message>
        <source>While reacting</source>
        <translation>Durante a reação</translation>
    </message>
    <message>
        <source>After reacting</source>
        <translation>Após a reação</translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation>MUV</translation>
    </message>
    <message>
        <source>Velocity changes at a steady rate.</source>
        <translation>Movimento uniformemente variado: aceleração constante.</translation>
    </message>
    <message>
        <source>Start velocity</source>
        <translation>Velocidade inicial</translation>
    </message>
    <message>
        <source>The velocity at time zero. Negative is to the left.</source>
        <translation>A velocidade no instante zero. Negativa é para a esquerda.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>How much the velocity changes in each second.</source>
        <translation>Quanto a velocidade varia a cada segundo.</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>Tempo de reação</translation>
    </message>
    <message>
        <source>How long it is before the acceleration begins.</source>
        <translation>Quanto tempo passa até a aceleração começar.</translation>
    </message>
    <message>
        <source>At zero speed</source>
        <translation>Ao chegar a v = 0</translation>
    </message>
    <message>
        <source>What a body does once it has slowed to a halt: go back, like a ball on a slope, or stay, like a car.</source>
        <translation>O que o corpo faz quando a velocidade chega a zero: volta, como uma bola em uma rampa, ou fica parado, como um carro.</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>From rest</source>
        <translation>A partir do repouso</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>Acelerando</translation>
    </message>
    <message>
        <source>Slowing and turning back</source>
        <translation>Freando e voltando</translation>
    </message>
    <message>
        <source>Braking car</source>
        <translation>Carro freando</translation>
    </message>
    <message>
        <source>Between walls</source>
        <translation>Entre paredes</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>Resistência do ar</translation>
    </message>
    <message>
        <source>Whether the air holds the body back, with a force that grows with its speed (linear) or with its speed squared (quadratic).</source>
        <translation>Se o ar freia o corpo, com uma força proporcional à rapidez (linear) ou ao quadrado da rapidez (quadrática).</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Quadrática</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>How much matter the body has. It changes the flight only if there is air.</source>
        <translation>Quanta matéria o corpo tem. Só muda o voo se houver ar.</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortecimento</translation>
    </message>
    <message>
        <source>The air’s force, in newtons, for each metre per second of speed.</source>
        <translation>A força do ar, em newtons, para cada metro por segundo de rapidez.</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>Diâmetro</translation>
    </message>
    <message>
        <source>How wide the body is. A wider one meets more air.</source>
        <translation>A largura do corpo. Um corpo mais largo encontra mais ar.</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coef. de arrasto</translation>
    </message>
    <message>
        <source>How much the body’s shape hinders the air. A smooth ball has about 0.5.</source>
        <translation>Quanto a forma do corpo dificulta a passagem do ar. Para uma bola lisa, vale cerca de 0,5.</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Densidade do ar</translation>
    </message>
    <message>
        <source>The mass of a cubic metre of the air. At sea level it is about 1.2 kg.</source>
        <translation>A massa de um metro cúbico de ar. No nível do mar, é de cerca de 1,2 kg.</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vento</translation>
    </message>
    <message>
        <source>The velocity of the air. Positive blows to the right.</source>
        <translation>A velocidade do ar. Positiva é para a direita.</translation>
    </message>
    <message>
        <source>Stops bouncing at</source>
        <translation>Deixa de quicar em</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Each wall sends it back.</source>
        <translation>Cada parede manda o corpo de volta.</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>Velocidade x</translation>
    </message>
    <message>
        <source>The horizontal velocity at the start. Positive is to the right.</source>
        <translation>A velocidade horizontal no início. Positiva é para a direita.</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>Velocidade y</translation>
    </message>
    <message>
        <source>The vertical velocity at the start. Positive is upwards.</source>
        <translation>A velocidade vertical no início. Positiva é para cima.</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <translation>Aceleração x</translation>
    </message>
    <message>
        <source>How much the horizontal velocity changes in each second.</source>
        <translation>Quanto a velocidade horizontal varia a cada segundo.</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <translation>Aceleração y</translation>
    </message>
    <message>
        <source>How much the vertical velocity changes in each second. Gravity on Earth is −9.81 m/s².</source>
        <translation>Quanto a velocidade vertical varia a cada segundo. Na Terra, a aceleração da gravidade é −9,81 m/s².</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>x inicial</translation>
    </message>
    <message>
        <source>How far from the left wall the body starts.</source>
        <translation>A que distância da parede esquerda o corpo parte.</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>y inicial</translation>
    </message>
    <message>
        <source>How high above the ground the body starts.</source>
        <translation>A que altura do chão o corpo parte.</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>Largura da caixa</translation>
    </message>
    <message>
        <source>The distance between the left and right walls.</source>
        <translation>A distância entre a parede esquerda e a direita.</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>Altura da caixa</translation>
    </message>
    <message>
        <source>The distance from the floor to the ceiling.</source>
        <translation>A distância do chão ao teto.</translation>
    </message>
    <message>
        <source>Between two walls</source>
        <translation>Entre duas paredes</translation>
    </message>
    <message>
        <source>Dropped ball</source>
        <translation>Bola abandonada</translation>
    </message>
    <message>
        <source>Thrown in a box</source>
        <translation>Lançada em uma caixa</translation>
    </message>
    <message>
        <source>Accelerating in a box</source>
        <translation>Acelerando em uma caixa</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>Não existe o modelo “%1”. Os modelos são: %2.</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ângulo</translation>
    </message>
    <message>
        <source>The direction at the start: 0° is level and to the right, and 90° is straight up.</source>
        <translation>A direção no início: 0° é na horizontal, para a direita, e 90° é na vertical, para cima.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>How long the motion is followed.</source>
        <translation>Por quanto tempo o movimento é acompanhado.</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>Colisões</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Distância percorrida</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>Rapidez final</translation>
    </message>
    <message>
        <source>Until the first impact</source>
        <translation>Até a primeira colisão</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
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
        <translation>Duração máxima</translation>
    </message>
    <message>
        <source>The run ends after this long if the body has not landed.</source>
        <translation>O ensaio termina após esse tempo se o corpo ainda não tiver chegado ao chão.</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Tempo de voo</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Landing speed</source>
        <translation>Rapidez no pouso</translation>
    </message>
    <message>
        <source>Average velocity</source>
        <translation>Velocidade média</translation>
    </message>
    <message>
        <source>Average speed</source>
        <translation>Rapidez média</translation>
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
        <translation>As partes do percurso. Cada uma dura certo tempo, com aceleração constante (a) ou velocidade constante (v).</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>Percurso</translation>
    </message>
    <message>
        <source>A trip in stages. Drag the graph’s corners.</source>
        <translation>Um percurso em etapas. Arraste os vértices do gráfico.</translation>
    </message>
    <message>
        <source>Between two stops</source>
        <translation>Entre duas paradas</translation>
    </message>
    <message>
        <source>Walk and return</source>
        <translation>Ida e volta a pé</translation>
    </message>
    <message>
        <source>Vertical jump</source>
        <translation>Salto vertical</translation>
    </message>
    <message>
        <source>Gravity pulls all the way, even at the top.</source>
        <translation>A gravidade age o tempo todo, até no topo.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Salto</translation>
    </message>
    <message>
        <source>Throw up</source>
        <translation>Lançamento vertical</translation>
    </message>
    <message>
        <source>Drop from a tower</source>
        <translation>Queda livre de uma torre</translation>
    </message>
    <message>
        <source>The jumper is on the ground and not going up. Raise the take-off velocity or the height.</source>
        <translation>O saltador está no chão e não está subindo. Aumente a velocidade inicial ou a altura.</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>Suas medidas</translation>
    </message>
    <message>
        <source>Drag across the position chart to choose what is fitted.</source>
        <translation>Arraste sobre o gráfico de posição para escolher o que será ajustado.</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, in time order, and this has %1.</source>
        <translation>Um ensaio precisa de pelo menos 3 pontos, em ordem de tempo, e este tem %1.</translation>
    </message>
    <message>
        <source>A position is over a million kilometres. Check the column and its unit.</source>
        <translation>Uma posição passa de um milhão de quilômetros. Confira a coluna e a unidade dela.</translation>
    </message>
    <message>
        <source>The points span %1 s, and a run must last from 0.001 s to 3600 s. Check the unit of time.</source>
        <translation>Os pontos abrangem %1 s, e um ensaio deve durar de 0,001 s a 3600 s. Confira a unidade de tempo.</translation>
    </message>
    <message>
        <source>This run passes the limit of 1,000,000 events after %1 s. Shorten the duration, or make the impacts less frequent.</source>
        <translation>Este ensaio ultrapassa o limite de 1.000.000 de eventos após %1 s. Reduza a duração ou torne as colisões menos frequentes.</translation>
    </message>
    <message>
        <source>Pong bounce</source>
        <translation>Pong</translation>
    </message>
    <message>
        <source>Every hit multiplies the velocity.</source>
        <translation>Cada rebatida multiplica a velocidade.</translation>
    </message>
    <message>
        <source>Court width</source>
        <translation>Largura da quadra</translation>
    </message>
    <message>
        <source>The distance between the two paddles.</source>
        <translation>A distância entre as duas raquetes.</translation>
    </message>
    <message>
        <source>Court height</source>
        <translation>Altura da quadra</translation>
    </message>
    <message>
        <source>The distance between the top and bottom walls.</source>
        <translation>A distância entre a parede de cima e a de baixo.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Up to the cap</source>
        <translation>Até o limite</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Rapidez inicial</translation>
    </message>
    <message>
        <source>How fast the body is moving as it is thrown.</source>
        <translation>A rapidez do corpo (o módulo da velocidade) ao ser lançado.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Velocidade terminal</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>Projétil</translation>
    </message>
    <message>
        <source>Thrown, then left to gravity and the air.</source>
        <translation>Lançamento oblíquo ou horizontal, com ou sem ar.</translation>
    </message>
    <message>
        <source>Level throw</source>
        <translation>Lançamento horizontal</translation>
    </message>
    <message>
        <source>Off a cliff</source>
        <translation>De um penhasco</translation>
    </message>
    <message>
        <source>45°</source>
        <translation>45°</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Sem gravidade</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>Bola de beisebol</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>Bola de pingue-pongue</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>Paraquedista</translation>
    </message>
    <message>
        <source>It is on the ground and not going up, so it lands at once. Launch it upwards or raise the height.</source>
        <translation>O corpo está no chão e não está subindo, por isso pousa na hora. Lance-o para cima ou aumente a altura.</translation>
    </message>
    <message>
        <source>At the playhead</source>
        <translation>No instante atual</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Seu jogo</translation>
    </message>
    <message>
        <source>What you just played, ready for every instrument. Choose a model above to leave it.</source>
        <translation>O que você acabou de jogar, pronto para todos os instrumentos. Para sair, escolha um modelo acima.</translation>
    </message>
    <message>
        <source>In stages, “%1” is neither SECONDS:ACCELERATION nor SECONDS@VELOCITY. Commas part the stages, so decimals take a point, as in 4:2.5,3@0.</source>
        <translation>Em stages, “%1” não é SEGUNDOS:ACELERAÇÃO nem SEGUNDOS@VELOCIDADE. As vírgulas separam as etapas, por isso os decimais levam ponto, como em 4:2.5,3@0.</translation>
    </message>
    <message>
        <source>There are %1 stages, and the limit is 50.</source>
        <translation>Há %1 etapas, e o limite é 50.</translation>
    </message>
    <message>
        <source>Stage %1 cannot have %2. It must be from %3 to %4.</source>
        <translation>A etapa %1 não pode ter %2. O valor deve ser de %3 a %4.</translation>
    </message>
    <message>
        <source>The stages last %1 s together, and the limit is 3600 s.</source>
        <translation>As etapas somam %1 s, e o limite é 3600 s.</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Posição inicial</translation>
    </message>
    <message>
        <source>Where the body is at time zero. Negative is to the left of the origin.</source>
        <translation>Onde o corpo está no instante zero. Negativa é à esquerda da origem.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>What happens at the two ends of the track.</source>
        <translation>O que acontece nas duas pontas da pista.</translation>
    </message>
    <message>
        <source>Track length</source>
        <translation>Extensão da pista</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>Deslocamento</translation>
    </message>
    <message>
        <source>Reaches a wall at</source>
        <translation>Chega à parede em</translation>
    </message>
    <message>
        <source>It starts at a wall and moves into it, so it stops at once. Move the start or reverse the velocity.</source>
        <translation>O corpo parte de uma parede e vai contra ela, por isso para na hora. Mude a posição inicial ou inverta a velocidade.</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>MU</translation>
    </message>
    <message>
        <source>Equal distances in equal times.</source>
        <translation>Movimento uniforme: distâncias iguais em tempos iguais.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>How far the body moves in each second. Negative is to the left.</source>
        <translation>Quanto o corpo se desloca a cada segundo. Negativa é para a esquerda.</translation>
    </message>
    <message>
        <source>Free run</source>
        <translation>Pista livre</translation>
    </message>
    <message>
        <source>Stop at the wall</source>
        <translation>Parar na parede</translation>
    </message>
    <message>
        <source>Moving backwards</source>
        <translation>Movimento retrógrado</translation>
    </message>
    <message>
        <source>“%1” has no value. Write ID=VALUE, as in duration=5.</source>
        <translation>“%1” está sem valor. Escreva ID=VALUE, como em duration=5.</translation>
    </message>
    <message>
        <source>%1 has no parameter “%2”. Its parameters are: %3.</source>
        <translation>%1 não tem o parâmetro “%2”. Os parâmetros são: %3.</translation>
    </message>
    <message>
        <source>A recorded game or a measurement cannot be changed.</source>
        <translation>Não é possível alterar um jogo gravado nem uma medida.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a number from %3 to %4.</source>
        <translation>%1 não pode ser “%2”. Deve ser um número de %3 a %4.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a whole number from %3 to %4.</source>
        <translation>%1 não pode ser “%2”. Deve ser um número inteiro de %3 a %4.</translation>
    </message>
    <message>
        <source>%1 = %2 contradicts %3 = %4: %1 must be from 0 to %3.</source>
        <translation>%1 = %2 contradiz %3 = %4: %1 deve ficar entre 0 e %3.</translation>
    </message>
    <message>
        <source>No column of numbers is called “%1”. The columns are: %2.</source>
        <translation>Nenhuma coluna de números se chama “%1”. As colunas são: %2.</translation>
    </message>
    <message>
        <source>Several columns are called “%1”, so give its number. The columns are: %2.</source>
        <translation>Várias colunas se chamam “%1”, por isso informe o número da que você quer. As colunas são: %2.</translation>
    </message>
    <message>
        <source>It is a picture, a video or a PDF. Export the measured numbers as CSV instead.</source>
        <translation>É uma imagem, um vídeo ou um PDF. Exporte os números medidos como CSV.</translation>
    </message>
    <message>
        <source>It is another program’s own project file. Export the data from that program as CSV or text.</source>
        <translation>É um arquivo de projeto de outro programa. Nesse programa, exporte os dados como CSV ou texto.</translation>
    </message>
    <message>
        <source>It is not text. Export the table as CSV.</source>
        <translation>O conteúdo não é texto. Exporte a tabela como CSV.</translation>
    </message>
    <message>
        <source>It has no rows of numbers. A table needs a column of times and a column of positions.</source>
        <translation>Não há linhas de números. A tabela precisa de uma coluna de tempos e uma de posições.</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you are translating into, in that language.</extracomment>
        <translation>Português (Brasil)</translation>
    </message>
    <message>
        <source>There is no language “%1”. The languages are: %2.</source>
        <translation>Não existe o idioma “%1”. Os idiomas são: %2.</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>The time of the first marker on the charts.</source>
        <translation>O instante da primeira marca nos gráficos.</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>The time of the second marker on the charts.</source>
        <translation>O instante da segunda marca nos gráficos.</translation>
    </message>
    <message>
        <source>Ticker timer</source>
        <translation>Marcador de tempo</translation>
    </message>
    <message>
        <source>How many dots the timer makes in each second.</source>
        <translation>Quantos pontos o marcador de tempo faz a cada segundo.</translation>
    </message>
    <message>
        <source>Your work could not be recovered after a crash, so save it often. %1</source>
        <translation>Seu trabalho não poderá ser recuperado se o programa travar, por isso salve com frequência. %1</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerância</translation>
    </message>
    <message>
        <source>How far a reply may be from the answer and still be right.</source>
        <translation>Quanto a resposta do aluno pode se afastar da correta e ainda ser aceita.</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to make room for the measurements.</source>
        <translation>Já há dez ensaios guardados. Remova um para dar lugar às medidas.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>Não foi possível ler “%1”: %2</translation>
    </message>
    <message>
        <source>Target at</source>
        <translation>Alvo a</translation>
    </message>
    <message>
        <source>How far from the launch the target lies.</source>
        <translation>A distância do ponto de lançamento ao alvo.</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg or .pdf.</source>
        <translation>“%1” deve terminar em .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Taxa de quadros</translation>
    </message>
    <message>
        <source>How many steps the twin takes in each second. More steps make a smaller error.</source>
        <translation>Quantos passos o gêmeo dá a cada segundo. Quanto mais passos, menor o erro.</translation>
    </message>
    <message>
        <source>This choice holds until Kinetape closes. It cannot be remembered, because “%1” cannot be written.</source>
        <translation>Esta escolha vale até o Kinetape fechar. Ela não será lembrada, pois não foi possível gravar “%1”.</translation>
    </message>
    <message>
        <source>Kinetape’s settings were damaged, so it has gone back to the usual ones. Your lessons are not affected. The old settings are in “%1”.</source>
        <translation>As configurações do Kinetape estavam danificadas, por isso ele voltou ao padrão. Suas aulas não foram afetadas. As configurações antigas estão em “%1”.</translation>
    </message>
    <message>
        <source>Imagine a tape of the horizontal motion at %1, from the start.</source>
        <translation>Imagine uma fita do movimento horizontal a %1, desde o início.</translation>
    </message>
    <message>
        <source>Imagine a tape of the vertical motion at %1, from the start.</source>
        <translation>Imagine uma fita do movimento vertical a %1, desde o início.</translation>
    </message>
    <message>
        <source>This lesson does not let “%1” be changed.</source>
        <translation>Esta aula não permite alterar “%1”.</translation>
    </message>
    <message>
        <source>“%1” is the file being read, so it is not replaced. Choose another name.</source>
        <translation>“%1” é o arquivo que está sendo lido, por isso não será substituído. Escolha outro nome.</translation>
    </message>
    <message>
        <source>--%1 contradicts --%2. Give one or the other.</source>
        <translation>--%1 contradiz --%2. Informe só uma das duas opções.</translation>
    </message>
    <message>
        <source>Choose one with --sheet, or take every one with --sheet all.</source>
        <translation>Escolha uma com --sheet, ou todas com --sheet all.</translation>
    </message>
    <message>
        <source>Say which with --layout columns or --layout rows.</source>
        <translation>Indique qual é o caso com --layout columns ou --layout rows.</translation>
    </message>
    <message>
        <source>Give the file’s decimal mark with --decimal-point or --decimal-comma.</source>
        <translation>Informe o separador decimal do arquivo com --decimal-point ou --decimal-comma.</translation>
    </message>
    <message>
        <source>Name the time with --time, or give a timer’s rate with --rate.</source>
        <translation>Indique a coluna do tempo com --time, ou a frequência do marcador de tempo com --rate.</translation>
    </message>
    <message>
        <source>Name one with --position.</source>
        <translation>Indique uma com --position.</translation>
    </message>
    <message>
        <source>Give the unit with --time-unit, as in ms, min or &quot;1/30 s&quot;.</source>
        <translation>Informe a unidade com --time-unit, por exemplo ms, min ou &quot;1/30 s&quot;.</translation>
    </message>
    <message>
        <source>Give the unit with --unit, as in cm or &quot;0.57 cm&quot;.</source>
        <translation>Informe a unidade com --unit, por exemplo cm ou &quot;0.57 cm&quot;.</translation>
    </message>
    <message>
        <source>There are too few points: a fit needs 4, at different times, and the longest run has %1. %2</source>
        <translation>Há poucos pontos: um ajuste precisa de 4, em instantes diferentes, e o ensaio mais longo tem %1. %2</translation>
    </message>
    <message>
        <source>It has more than 5000 questions, which is the limit.</source>
        <translation>O arquivo ultrapassa o limite de 5000 questões.</translation>
    </message>
    <message>
        <source>Your measurements came from “%1”, so it is not replaced. Choose another name.</source>
        <translation>Suas medidas vieram de “%1”, por isso o arquivo não será substituído. Escolha outro nome.</translation>
    </message>
    <message>
        <source>“%1” is a lesson, so it is not replaced. Choose another name.</source>
        <translation>“%1” é uma aula, por isso não será substituída. Escolha outro nome.</translation>
    </message>
    <message>
        <source>%1 What it held before is now in “%2”.</source>
        <translation>%1 O conteúdo anterior agora está em “%2”.</translation>
    </message>
    <message>
        <source>Push the ball with the Left and Right keys, or by pressing on either half.
Drop through the gaps before the red line catches you. A floor scores 1 and a coin 2.</source>
        <translation>Empurre a bola com as setas para a esquerda e para a direita, ou tocando em uma das metades da tela.
Caia pelos buracos antes que a linha vermelha alcance você. Cada andar vale 1 ponto, e cada moeda, 2.</translation>
    </message>
    <message>
        <source>This run has so many events that at most %1 versions can be made. Shorten its duration, or ask for fewer.</source>
        <translation>Este ensaio tem tantos eventos que só é possível criar até %1 versões. Reduza a duração ou peça menos versões.</translation>
    </message>
    <message>
        <source>A velocity is faster than light. Check the column and its unit.</source>
        <translation>Uma velocidade é maior que a da luz. Confira a coluna e a unidade dela.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation>%1 não pode ser “%2”. %3</translation>
    </message>
    <message>
        <source>A line is longer than the limit of 2 MB.</source>
        <translation>Uma linha ultrapassa o limite de 2 MB.</translation>
    </message>
    <message>
        <source>It is an old .xls workbook, or has a password. Save it as .xlsx or CSV without one, or copy its cells and paste them.</source>
        <translation>É uma planilha .xls antiga ou tem senha. Salve-a como .xlsx ou CSV, sem senha, ou copie e cole as células.</translation>
    </message>
    <message>
        <source>It is an archive, but not an .xlsx or .ods workbook. Unpack it, or export the table as CSV.</source>
        <translation>É um arquivo compactado, mas não uma planilha .xlsx ou .ods. Descompacte-o ou exporte a tabela como CSV.</translation>
    </message>
    <message>
        <source>It spreads over far more cells than it fills. Copy the measurements to a new file.</source>
        <translation>O conteúdo se espalha por muito mais células do que preenche. Copie as medidas para um arquivo novo.</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Save it again from the program that made it.</source>
        <translation>O arquivo está danificado ou incompleto. Salve-o de novo no programa que o criou.</translation>
    </message>
    <message>
        <source>Its contents are larger than the limit of 200 MB. Export fewer rows or columns.</source>
        <translation>O conteúdo ultrapassa o limite de 200 MB. Exporte menos linhas ou colunas.</translation>
    </message>
    <message>
        <source>A row has more than %1 cells, which is the limit.</source>
        <translation>Uma linha ultrapassa o limite de %1 células.</translation>
    </message>
    <message>
        <source>This Tracker project has no point mass with marked positions.</source>
        <translation>Este projeto do Tracker não tem nenhum ponto de massa com posições marcadas.</translation>
    </message>
    <message>
        <source>Column %1 has “%2”, which is neither a number nor a time such as 14:05:09.5.</source>
        <translation>A coluna %1 contém “%2”, que não é um número nem um horário como 14:05:09.5.</translation>
    </message>
    <message>
        <source>No column is clearly the time. The columns are: %1.</source>
        <translation>Não está claro qual coluna é o tempo. As colunas são: %1.</translation>
    </message>
    <message>
        <source>No column is clearly a position. The columns are: %1.</source>
        <translation>Não está claro qual coluna é uma posição. As colunas são: %1.</translation>
    </message>
    <message>
        <source>Any of these columns might be the time: %1.</source>
        <translation>Qualquer uma destas colunas pode ser o tempo: %1.</translation>
    </message>
    <message>
        <source>Column %1 cannot be both the time and the position.</source>
        <translation>A coluna %1 não pode ser o tempo e também a posição.</translation>
    </message>
    <message>
        <source>It has too many cells. Export fewer rows or columns.</source>
        <translation>Há células demais. Exporte menos linhas ou colunas.</translation>
    </message>
    <message>
        <source>used</source>
        <extracomment>This and the next texts say what became of a row of an imported table.</extracomment>
        <translation>usada</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>cabeçalho</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>em branco</translation>
    </message>
    <message>
        <source>a note</source>
        <translation>uma anotação</translation>
    </message>
    <message>
        <source>a total or a mean</source>
        <translation>um total ou uma média</translation>
    </message>
    <message>
        <source>too many cells</source>
        <translation>células demais</translation>
    </message>
    <message>
        <source>another table</source>
        <translation>outra tabela</translation>
    </message>
    <message>
        <source>another run</source>
        <translation>outro ensaio</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>falta um valor</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>não é um número</translation>
    </message>
    <message>
        <source>time out of order</source>
        <translation>tempo fora de ordem</translation>
    </message>
    <message>
        <source>too short a run</source>
        <translation>ensaio curto demais</translation>
    </message>
    <message>
        <source>outside the chosen times</source>
        <translation>fora do intervalo escolhido</translation>
    </message>
    <message>
        <source>%1 columns used, %2 skipped.</source>
        <translation>Colunas usadas: %1; ignoradas: %2.</translation>
    </message>
    <message>
        <source>%1 rows used, %2 skipped.</source>
        <translation>Linhas usadas: %1; ignoradas: %2.</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>Linha %1: %2.</translation>
    </message>
    <message>
        <source>Rows %1: %2.</source>
        <translation>Linhas %1: %2.</translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation>Coluna %1: %2.</translation>
    </message>
    <message>
        <source>Columns %1: %2.</source>
        <translation>Colunas %1: %2.</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be a decimal or thousands.</source>
        <translation>Na coluna %1, “%2” pode ter casas decimais ou indicar milhares.</translation>
    </message>
    <message>
        <source>The unit of column %1 cannot be read, because the file is not saved as UTF-8.</source>
        <translation>Não foi possível ler a unidade da coluna %1, pois o arquivo não foi salvo como UTF-8.</translation>
    </message>
    <message>
        <source>The unit of column %1, “%2”, is not understood.</source>
        <translation>Não foi possível entender a unidade da coluna %1, “%2”.</translation>
    </message>
    <message>
        <source>Column %1 is in “%2”, and the file does not say how much one of those is.</source>
        <translation>A coluna %1 está em “%2”, e o arquivo não diz quanto vale essa unidade.</translation>
    </message>
    <message>
        <source>Column %1 has no unit of its own, and the file mentions %2.</source>
        <translation>A coluna %1 não tem unidade própria, e o arquivo menciona %2.</translation>
    </message>
    <message>
        <source>Because of “%1”, it is not clear how column %2 is written. Write all of it in one unit, or as times such as 2027-01-31 14:05:09.5.</source>
        <translation>Por causa de “%1”, não está claro como a coluna %2 foi escrita. Escreva tudo em uma só unidade, ou com datas e horários como 2027-01-31 14:05:09.5.</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so %2 were assumed.</source>
        <translation>A coluna %1 não tem unidade conhecida, por isso foi lida em %2.</translation>
    </message>
    <message>
        <source>Column %1 was taken to be in %2, as a title or note says.</source>
        <translation>A coluna %1 foi lida em %2, como diz um título ou uma anotação.</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be minutes and seconds (min), or hours and minutes (h).</source>
        <translation>Na coluna %1, “%2” pode indicar minutos e segundos (min) ou horas e minutos (h).</translation>
    </message>
    <message>
        <source>“%1” is not a unit of %2. Write one such as %3.</source>
        <translation>“%1” não é uma unidade de %2. Escreva uma como %3.</translation>
    </message>
    <message>
        <source>Column %1 has no unit, and its large whole numbers might be seconds or milliseconds.</source>
        <translation>A coluna %1 não tem unidade, e seus números inteiros grandes podem ser segundos ou milissegundos.</translation>
    </message>
    <message>
        <source>from row %1</source>
        <translation>a partir da linha %1</translation>
    </message>
    <message>
        <source>No sheet is called “%1”. There are: %2.</source>
        <translation>Nenhuma planilha se chama “%1”. As planilhas são: %2.</translation>
    </message>
    <message>
        <source>It has several tables of measurements: %1.</source>
        <translation>Há várias tabelas de medidas: %1.</translation>
    </message>
    <message>
        <source>It has more than %1 tables with different headings. Copy the measurements to a new file.</source>
        <translation>Há mais de %1 tabelas com cabeçalhos diferentes. Copie as medidas para um arquivo novo.</translation>
    </message>
    <message>
        <source>Its times might run down a column, or along a row.</source>
        <translation>Os tempos podem estar em uma coluna ou em uma linha.</translation>
    </message>
    <message>
        <source>Its rows have more cells than its heading, so its commas may be decimal commas. If so, export it with semicolons or tabs.</source>
        <translation>As linhas têm mais células que o cabeçalho, por isso as vírgulas podem ser decimais. Se for o caso, exporte a tabela com ponto e vírgula ou tabulações.</translation>
    </message>
    <message>
        <source>No column is chosen for the position.</source>
        <translation>Nenhuma coluna foi escolhida para a posição.</translation>
    </message>
    <message>
        <source>Column %1 goes up and down, so it may not be the time since the start.</source>
        <translation>A coluna %1 sobe e desce, por isso talvez não seja o tempo desde o início.</translation>
    </message>
    <message>
        <source>Column %1 holds velocities, so positions were worked out from 0.</source>
        <translation>A coluna %1 contém velocidades, por isso as posições foram calculadas a partir de 0.</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this number has no unit.</source>
        <translation>“%1” é uma unidade de %2, mas este número não tem unidade.</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this needs one like %3.</source>
        <translation>“%1” é uma unidade de %2, mas aqui é preciso uma como %3.</translation>
    </message>
    <message>
        <source>length</source>
        <extracomment>This and the next names of quantities complete “… is a unit of %2”.</extracomment>
        <translation>comprimento</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tempo</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>velocidade</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>aceleração</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>massa</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>ângulo</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>frequência</translation>
    </message>
    <message>
        <source>force</source>
        <translation>força</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>energia</translation>
    </message>
    <message>
        <source>density</source>
        <translation>densidade</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>outra grandeza</translation>
    </message>
    <message>
        <source>Give the number of pixels in one metre.</source>
        <translation>Informe o número de pixels em um metro.</translation>
    </message>
    <message>
        <source>Give the timer’s rate: how many rows there are to a second.</source>
        <translation>Informe a frequência do marcador de tempo: quantas linhas há por segundo.</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, at different times. %1</source>
        <translation>Um ensaio precisa de pelo menos 3 pontos, em instantes diferentes. %1</translation>
    </message>
    <message>
        <source>It has more than 5 million points, which is the limit in the window.</source>
        <translation>Há mais de 5 milhões de pontos, que é o limite na janela.</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>Não há memória suficiente.</translation>
    </message>
    <message>
        <source>Column %1 seems to be counted from the row before, and not from the start. If so, add a column of running totals.</source>
        <translation>A coluna %1 parece contada a partir da linha anterior, e não do início. Se for assim, acrescente uma coluna com o total acumulado.</translation>
    </message>
    <message>
        <source>Column %1 is an average, so it may not be the velocity at each time.</source>
        <translation>A coluna %1 é uma média, por isso pode não ser a velocidade em cada instante.</translation>
    </message>
    <message>
        <source>Column %1 was read as hours, minutes and seconds. If it ends in hundredths, add (mm:ss:cc) to its heading.</source>
        <translation>A coluna %1 foi lida como horas, minutos e segundos. Se ela termina em centésimos, acrescente (mm:ss:cc) ao cabeçalho.</translation>
    </message>
    <message>
        <source>Columns %1 and %2 are parts of one value. Add them up in one column.</source>
        <translation>As colunas %1 e %2 são partes de um só valor. Some-as em uma única coluna.</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>não atinge</translation>
    </message>
    <message>
        <source>Misfit to run %1 (rms)</source>
        <translation>Resíduo no ensaio %1 (rms)</translation>
    </message>
    <message>
        <source>Meets run %1 at</source>
        <translation>Encontra o ensaio %1 em</translation>
    </message>
    <message>
        <source>without air</source>
        <translation>sem ar</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>colisão</translation>
    </message>
    <message>
        <source>Trolley 1</source>
        <translation>Carrinho 1</translation>
    </message>
    <message>
        <source>Trolley 2</source>
        <translation>Carrinho 2</translation>
    </message>
    <message>
        <source>normal force</source>
        <translation>força normal</translation>
    </message>
    <message>
        <source>Before the collision</source>
        <translation>Antes da colisão</translation>
    </message>
    <message>
        <source>After the collision</source>
        <translation>Depois da colisão</translation>
    </message>
    <message>
        <source>How much matter the trolley has, with its load.</source>
        <translation>Quanta matéria o carrinho tem, com sua carga.</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisão</translation>
    </message>
    <message>
        <source>Two trolleys meet, and their total momentum stays the same.</source>
        <translation>Dois carrinhos colidem, e a quantidade de movimento total se conserva.</translation>
    </message>
    <message>
        <source>Mass 1</source>
        <translation>Massa 1</translation>
    </message>
    <message>
        <source>Velocity 1</source>
        <translation>Velocidade 1</translation>
    </message>
    <message>
        <source>Mass 2</source>
        <translation>Massa 2</translation>
    </message>
    <message>
        <source>Velocity 2</source>
        <translation>Velocidade 2</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separação</translation>
    </message>
    <message>
        <source>The gap between the trolleys at the start.</source>
        <translation>O espaço entre os carrinhos no início.</translation>
    </message>
    <message>
        <source>The share of their closing speed at which the trolleys part: 1 is a perfect bounce, and at 0 they stick.</source>
        <translation>A fração da rapidez de aproximação com que os carrinhos se afastam: 1 é um rebote perfeito, e com 0 eles ficam grudados.</translation>
    </message>
    <message>
        <source>Plunger energy</source>
        <translation>Energia da mola</translation>
    </message>
    <message>
        <source>The energy of a spring that is let go as the trolleys touch.</source>
        <translation>A energia de uma mola que é solta quando os carrinhos se tocam.</translation>
    </message>
    <message>
        <source>Sticking</source>
        <translation>Grudados</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>Explosão</translation>
    </message>
    <message>
        <source>Velocity 1 afterwards</source>
        <translation>Velocidade 1 depois</translation>
    </message>
    <message>
        <source>Velocity 2 afterwards</source>
        <translation>Velocidade 2 depois</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Quant. de movimento total</translation>
    </message>
    <message>
        <source>Kinetic energy lost</source>
        <translation>Energia cinética perdida</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>tração</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Period for small swings</source>
        <translation>Período em ângulos pequenos</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>Pêndulo</translation>
    </message>
    <message>
        <source>A bob swings to and fro on a string.</source>
        <translation>Uma esfera balança de um lado para o outro, presa a um fio.</translation>
    </message>
    <message>
        <source>How far from hanging straight down the bob is let go. Positive is to the right.</source>
        <translation>O ângulo com a vertical em que a esfera é solta. Positivo é para a direita.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>The distance from the pivot to the middle of the bob.</source>
        <translation>A distância do ponto de suspensão ao centro da esfera.</translation>
    </message>
    <message>
        <source>How much matter the bob has. It does not change the swing.</source>
        <translation>Quanta matéria a esfera tem. Não muda a oscilação.</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>Ângulo pequeno</translation>
    </message>
    <message>
        <source>Wide swing</source>
        <translation>Ângulo grande</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>resistência do ar</translation>
    </message>
    <message>
        <source>u is the velocity through the air</source>
        <translation>u é a velocidade em relação ao ar</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>topo</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>inversão</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>parede</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>raquete</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>repouso</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>etapa</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>pouso</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>parada</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fim</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>horizontal position</source>
        <translation>posição horizontal</translation>
    </message>
    <message>
        <source>height</source>
        <translation>altura</translation>
    </message>
    <message>
        <source>horizontal velocity</source>
        <translation>velocidade horizontal</translation>
    </message>
    <message>
        <source>vertical velocity</source>
        <translation>velocidade vertical</translation>
    </message>
    <message>
        <source>horizontal acceleration</source>
        <translation>aceleração horizontal</translation>
    </message>
    <message>
        <source>vertical acceleration</source>
        <translation>aceleração vertical</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>deslocamento</translation>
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
        <translation>distância</translation>
    </message>
</context>
<context>
    <name>FileChoices</name>
    <message>
        <source>Sheet</source>
        <translation>Planilha</translation>
    </message>
    <message>
        <source>The times run</source>
        <translation>Os tempos estão</translation>
    </message>
    <message>
        <source>down a column</source>
        <translation>em uma coluna</translation>
    </message>
    <message>
        <source>along a row</source>
        <translation>em uma linha</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Sinal decimal</translation>
    </message>
    <message>
        <source>Point: 1.250 is 1¼, and 1,250 is 1250</source>
        <translation>Ponto: 1.250 é 1¼, e 1,250 é 1250</translation>
    </message>
    <message>
        <source>Comma: 1,250 is 1¼, and 1.250 is 1250</source>
        <translation>Vírgula: 1,250 é 1¼, e 1.250 é 1250</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ensaios</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>The chosen columns</source>
        <translation>As colunas escolhidas</translation>
    </message>
    <message>
        <source>All together (%1)</source>
        <translation>Todos juntos (%1)</translation>
    </message>
    <message>
        <source>The first of %L1</source>
        <translation>O primeiro de %L1</translation>
    </message>
    <message>
        <source>The first %1 of %L2 together</source>
        <translation>Os %1 primeiros de %L2, juntos</translation>
    </message>
    <message>
        <source>Back to all the runs of the file</source>
        <translation>Voltar a todos os ensaios do arquivo</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1” já existe. Deseja substituí-lo?</translation>
    </message>
</context>
<context>
    <name>FitReport</name>
    <message>
        <source>%1, run %2</source>
        <translation>%1, ensaio %2</translation>
    </message>
    <message>
        <source>%1: %2 points from %3 s to %4 s</source>
        <translation>%1: %2 pontos de %3 s a %4 s</translation>
    </message>
    <message>
        <source>  position at the start   %1</source>
        <translation>  posição inicial         %1</translation>
    </message>
    <message>
        <source>  velocity at the start   %1</source>
        <translation>  velocidade inicial      %1</translation>
    </message>
    <message>
        <source>  acceleration            %1</source>
        <translation>  aceleração              %1</translation>
    </message>
    <message>
        <source>  rms residual            %1</source>
        <translation>  resíduo rms             %1</translation>
    </message>
    <message>
        <source>Column %1, timed by the rate: %2</source>
        <translation>Coluna %1, com tempos dados pela frequência. %2</translation>
    </message>
    <message>
        <source>Column %1, timed by column %2: %3</source>
        <translation>Coluna %1, com tempos da coluna %2. %3</translation>
    </message>
    <message>
        <source>Table: %1.</source>
        <translation>Tabela: %1.</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Kinetape shows motion on ticker tape and charts, and writes it as CSV.</source>
        <translation>O Kinetape mostra o movimento em uma fita de marcador de tempo e em gráficos, e o grava em CSV.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Uso:</translation>
    </message>
    <message>
        <source>SOURCE is a .kinetape lesson, or a model: %1</source>
        <translation>SOURCE é uma aula .kinetape ou um modelo: %1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Opções:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a file could not be read, understood or written, 2 a wrong call or value.</source>
        <translation>Código de saída: 0 concluído, 1 não foi possível ler, entender ou gravar um arquivo, 2 chamada ou valor incorreto.</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Exemplo:</translation>
    </message>
    <message>
        <source>List parameters, units, defaults, limits and presets.</source>
        <translation>Lista parâmetros, unidades, valores padrão, limites e predefinições.</translation>
    </message>
    <message>
        <source>Write each impact, turning point and the end, at its exact time.</source>
        <translation>Grava cada colisão, cada inversão de sentido e o fim, no instante exato.</translation>
    </message>
    <message>
        <source>Draw the stage, tape and charts as a .png, .svg or .pdf.</source>
        <translation>Desenha a cena, a fita e os gráficos em .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>Print a tape to measure, a table, grids and questions, with an answer key.</source>
        <translation>Imprime uma fita para medir, uma tabela, quadriculados e questões, com gabarito.</translation>
    </message>
    <message>
        <source>Fit a parabola to measured positions. COLUMN is a name, or a place counted from 1.</source>
        <translation>Ajusta uma parábola às posições medidas. COLUMN é um nome ou um número, contado a partir de 1.</translation>
    </message>
    <message>
        <source>Here --rate gives the times for a bare list of positions.</source>
        <translation>Aqui, --rate fornece os tempos para uma lista só de posições.</translation>
    </message>
    <message>
        <source>Start playing at once.</source>
        <translation>Começa a reproduzir imediatamente.</translation>
    </message>
    <message>
        <source>Start again at the end.</source>
        <translation>Recomeça ao chegar ao fim.</translation>
    </message>
    <message>
        <source>Fill the screen, for a projector.</source>
        <translation>Ocupa a tela inteira, para um projetor.</translation>
    </message>
    <message>
        <source>Open a game: %1.</source>
        <translation>Abre um jogo: %1.</translation>
    </message>
    <message>
        <source>Choose the language, for any command: %1.</source>
        <translation>Escolhe o idioma, em qualquer comando: %1.</translation>
    </message>
    <message>
        <source>Rows for each second, from 0.01 to 1000000. The default is 50.</source>
        <translation>Linhas por segundo, de 0,01 a 1000000. O padrão é 50.</translation>
    </message>
    <message>
        <source>Write 1,5 for 1.5, with semicolons between cells.</source>
        <translation>Escreve 1,5 em vez de 1.5, com ponto e vírgula entre as células.</translation>
    </message>
    <message>
        <source>The moment to draw. The default is the end.</source>
        <translation>O instante a desenhar. O padrão é o fim.</translation>
    </message>
    <message>
        <source>In pixels, each from 100 to 8000. The default is 1600x900.</source>
        <translation>Em pixels, cada lado de 100 a 8000. O padrão é 1600x900.</translation>
    </message>
    <message>
        <source>How many worksheets, each with its own numbers, up to 200.</source>
        <translation>Quantas folhas de atividades, cada uma com seus números, até 200.</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers. The default is 1.</source>
        <translation>A mesma semente gera os mesmos números. O padrão é 1.</translation>
    </message>
    <message>
        <source>a4, the default, or letter.</source>
        <translation>a4 (o padrão) ou letter.</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>Grava em FILE em vez da saída padrão.</translation>
    </message>
    <message>
        <source>Open the window. Here SOURCE may also be a table of measurements to import.</source>
        <translation>Abre a janela. Aqui, SOURCE também pode ser uma tabela de medidas a importar.</translation>
    </message>
    <message>
        <source>Write the state of the body at even times, or at each measured point.</source>
        <translation>Grava o estado do corpo em intervalos de tempo iguais, ou em cada ponto medido.</translation>
    </message>
    <message>
        <source>DATA is a text table, an .xlsx or .ods workbook, or a Tracker or Logger Pro project.</source>
        <translation>DATA é uma tabela de texto, uma planilha .xlsx ou .ods, ou um projeto do Tracker ou do Logger Pro.</translation>
    </message>
    <message>
        <source>Change a parameter, as in speed=20,5, speed=72km/h or speed=50/3.6.</source>
        <translation>Altera um parâmetro, por exemplo speed=20,5, speed=72km/h ou speed=50/3.6.</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Run %1</source>
        <translation>Ensaio %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Coluna %1</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, ensaio %2</translation>
    </message>
    <message>
        <source>Times are counted from the first point of a run.</source>
        <translation>Os tempos são contados a partir do primeiro ponto de cada ensaio.</translation>
    </message>
    <message>
        <source>Where points share a time, the body is drawn at their mean.</source>
        <translation>Quando vários pontos têm o mesmo tempo, o corpo é desenhado na posição média deles.</translation>
    </message>
    <message>
        <source>The table is laid out in rows, and is shown turned.</source>
        <translation>A tabela está organizada em linhas e aparece girada.</translation>
    </message>
    <message>
        <source>The first run is fitted, and the others are kept beside it.</source>
        <translation>O primeiro ensaio é ajustado, e os outros ficam guardados ao lado dele.</translation>
    </message>
    <message>
        <source>To bring in more at once, first remove some of the runs that you have kept.</source>
        <translation>Para importar mais de uma só vez, remova antes alguns dos ensaios guardados.</translation>
    </message>
    <message>
        <source>And so on for the others.</source>
        <translation>E assim por diante para as outras.</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>Moving about</source>
        <translation>Navegação</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>Nos jogos</translation>
    </message>
    <message>
        <source>Start, serve or jump</source>
        <translation>Começar, sacar ou saltar</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>Pausar ou continuar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause, and then leave</source>
        <translation>Pausar e depois sair</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Ir para o controle seguinte ou o anterior</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>Escolher um modelo</translation>
    </message>
    <message>
        <source>Step a number, change how much time a chart shows, or scroll the tape</source>
        <translation>Aumentar ou diminuir um número, mudar quanto tempo o gráfico mostra ou rolar a fita</translation>
    </message>
    <message>
        <source>Shift and an arrow</source>
        <translation>Shift e uma seta</translation>
    </message>
    <message>
        <source>Pan the stage</source>
        <translation>Mover a cena</translation>
    </message>
    <message>
        <source>On the stage, put an end of the ruler where the body is</source>
        <translation>Na cena, pôr uma ponta da régua onde o corpo está</translation>
    </message>
    <message>
        <source>Arrows and Enter</source>
        <translation>Setas e Enter</translation>
    </message>
    <message>
        <source>On the sketch pad, move the pen and draw to it</source>
        <translation>Na área de esboço, mover a caneta e traçar até ela</translation>
    </message>
    <message>
        <source>Take back what was typed, or stop presenting</source>
        <translation>Desfazer o que foi digitado ou sair da apresentação</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on a keyboard</comment>
        <translation>Tecla</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>Controlar</translation>
    </message>
    <message>
        <source>Move the red paddle</source>
        <translation>Mover a raquete vermelha</translation>
    </message>
    <message>
        <source>Put the ball back in the centre</source>
        <translation>Recolocar a bola no centro</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>On the timeline, move by a hundredth of the run</source>
        <translation>Na linha do tempo, mover um centésimo do ensaio</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Equal gaps on a tape</source>
        <translation>Trechos iguais na fita</translation>
    </message>
    <message>
        <source>Recognise steady motion from its dots.</source>
        <translation>Reconhecer o movimento uniforme pelos pontos da fita.</translation>
    </message>
    <message>
        <source>• Play the run and watch the gaps on the tape.
• Double the velocity. What happens to the gaps?
• Change the ticker timer. Does the ball move any differently?</source>
        <translation>• Reproduza o ensaio e observe os trechos entre os pontos da fita.
• Dobre a velocidade. O que acontece com os trechos?
• Altere o marcador de tempo. O movimento da bola muda?</translation>
    </message>
    <message>
        <source>The ball rolls at {v}, and the timer runs at {ticker_rate}. How long is each gap?</source>
        <translation>A bola rola a {v}, e o marcador de tempo funciona a {ticker_rate}. Quanto mede cada trecho?</translation>
    </message>
    <message>
        <source>When does it reach the wall, {length} away?</source>
        <translation>Em que instante ela chega à parede, a {length} de distância?</translation>
    </message>
    <message>
        <source>At {v}, how long is each gap?</source>
        <translation>A {v}, quanto mede cada trecho?</translation>
    </message>
    <message>
        <source>How can you tell from a tape alone that the velocity was steady?</source>
        <translation>Olhando só a fita, como você sabe que a velocidade era constante?</translation>
    </message>
    <message>
        <source>Growing gaps</source>
        <translation>Trechos cada vez maiores</translation>
    </message>
    <message>
        <source>See a steady acceleration add the same length to every gap.</source>
        <translation>Ver que, com aceleração constante, o aumento de um trecho para o seguinte é sempre o mesmo.</translation>
    </message>
    <message>
        <source>• Play up to the first wall, then point at the dots to read their gaps.
• Subtract each gap from the next one.
• Press Measure… to stand the gaps side by side.</source>
        <translation>• Reproduza até a primeira parede e aponte para os pontos para ler quanto mede cada trecho.
• Subtraia cada trecho do seguinte.
• Clique em Medir… para pôr os trechos lado a lado.</translation>
    </message>
    <message>
        <source>The ball starts at {v0} and gains {a}. The timer runs at {ticker_rate}. How long is the first gap?</source>
        <translation>A bola parte a {v0}, com aceleração de {a}. O marcador de tempo funciona a {ticker_rate}. Quanto mede o primeiro trecho?</translation>
    </message>
    <message>
        <source>How long is the fifth gap?</source>
        <translation>Quanto mede o quinto trecho?</translation>
    </message>
    <message>
        <source>What is the velocity after 1.5 s?</source>
        <translation>Qual é a velocidade após 1,5 s?</translation>
    </message>
    <message>
        <source>Why do the gaps shrink on the way back, although the acceleration has not changed?</source>
        <translation>Por que os trechos diminuem na volta, se a aceleração não mudou?</translation>
    </message>
    <message>
        <source>Negative velocity, negative acceleration</source>
        <translation>Velocidade negativa, aceleração negativa</translation>
    </message>
    <message>
        <source>Tell which way something moves from which way its velocity changes.</source>
        <translation>Perceber que o sentido do movimento e o sentido da aceleração são coisas diferentes.</translation>
    </message>
    <message>
        <source>• Step through the run, watching the two arrows.
• Find a moment when they point the same way, and one when they do not.
• Make a run that has a negative velocity and is slowing down.</source>
        <translation>• Avance o ensaio passo a passo, observando os dois vetores.
• Ache um instante em que eles têm o mesmo sentido e outro em que têm sentidos opostos.
• Monte um ensaio em que a velocidade seja negativa e a bola vá ficando mais lenta.</translation>
    </message>
    <message>
        <source>The ball starts at {v0} with an acceleration of {a}. When does it turn back?</source>
        <translation>A bola parte a {v0}, com aceleração de {a}. Em que instante ela inverte o sentido?</translation>
    </message>
    <message>
        <source>What is its velocity after 5 s? Mind the sign.</source>
        <translation>Qual é a velocidade dela após 5 s? Atenção ao sinal.</translation>
    </message>
    <message>
        <source>What is its acceleration at the moment when it turns?</source>
        <translation>Qual é a aceleração dela no instante da inversão?</translation>
    </message>
    <message>
        <source>Does a negative acceleration always mean slowing down? Explain.</source>
        <translation>Aceleração negativa sempre significa ficar mais lento? Explique.</translation>
    </message>
    <message>
        <source>Distance and displacement</source>
        <translation>Distância e deslocamento</translation>
    </message>
    <message>
        <source>Tell how far you walked from how far you got.</source>
        <translation>Perceber a diferença entre quanto você andou e quanto se afastou do ponto de partida.</translation>
    </message>
    <message>
        <source>• Play the walk and compare the two readouts.
• Then drag the blue markers on the velocity chart to measure its area.
• Drag a corner of the graph so that the walk ends where it began.</source>
        <translation>• Reproduza a caminhada e compare as duas leituras.
• Depois, arraste as marcas azuis no gráfico de velocidade para medir a área.
• Arraste um vértice do gráfico para que a caminhada termine onde começou.</translation>
    </message>
    <message>
        <source>You walk, wait and walk back: {stages}. What distance do you cover?</source>
        <translation>Você anda, espera e volta: {stages}. Qual é a distância percorrida?</translation>
    </message>
    <message>
        <source>What is your displacement at the end?</source>
        <translation>Qual é o seu deslocamento no final?</translation>
    </message>
    <message>
        <source>What is your average speed over the whole walk?</source>
        <translation>Qual é a sua rapidez média (distância percorrida ÷ tempo) na caminhada toda?</translation>
    </message>
    <message>
        <source>What is your average velocity?</source>
        <translation>Qual é a sua velocidade média (deslocamento ÷ tempo)?</translation>
    </message>
    <message>
        <source>Reaction time and braking</source>
        <translation>Tempo de reação e frenagem</translation>
    </message>
    <message>
        <source>Find out why twice the speed needs much more than twice the road.</source>
        <translation>Descobrir por que, com o dobro da rapidez, é preciso muito mais que o dobro de pista para parar.</translation>
    </message>
    <message>
        <source>• Play the run. Where on the tape does the driver start to brake?
• Keep the run, then double the start velocity.
• Try a tired driver, with a reaction time of 1.5 s.</source>
        <translation>• Reproduza o ensaio. Em que ponto da fita o motorista começa a frear?
• Clique em Guardar ensaio e dobre a velocidade inicial.
• Teste um motorista cansado, com tempo de reação de 1,5 s.</translation>
    </message>
    <message>
        <source>A car travels at {v0}, and its driver takes {delay} to react. How far does it go in that time?</source>
        <translation>Um carro anda a {v0}, e o motorista leva {delay} para reagir. Que distância o carro percorre nesse tempo?</translation>
    </message>
    <message>
        <source>The brakes give {a}. What is the braking distance?</source>
        <translation>Os freios produzem uma aceleração de {a}. Qual é a distância de frenagem?</translation>
    </message>
    <message>
        <source>What is the braking distance from {v0}?</source>
        <translation>Qual é a distância de frenagem a {v0}?</translation>
    </message>
    <message>
        <source>Which part of the stopping distance grows faster with speed, and why?</source>
        <translation>Qual parte da distância de parada cresce mais com a rapidez? Por quê?</translation>
    </message>
    <message>
        <source>Free fall: measuring g</source>
        <translation>Queda livre: medindo g</translation>
    </message>
    <message>
        <source>Measure gravity from a tape, as in the laboratory.</source>
        <translation>Medir a aceleração da gravidade com uma fita, como no laboratório.</translation>
    </message>
    <message>
        <source>• This may not be the Earth, and the gravity slider is hidden.
• Play the fall, then press Measure… and read the positions.
• Work out the gaps, and from them the acceleration.</source>
        <translation>• Talvez aqui não seja a Terra, e o controle da gravidade está oculto.
• Reproduza a queda, clique em Medir… e leia as posições.
• Calcule os trechos e, com eles, a aceleração.</translation>
    </message>
    <message>
        <source>How far has the jumper fallen after 0.2 s?</source>
        <translation>Que distância o saltador caiu em 0,2 s?</translation>
    </message>
    <message>
        <source>How fast is the jumper falling at that moment?</source>
        <translation>Com que rapidez o saltador está caindo nesse instante?</translation>
    </message>
    <message>
        <source>How large is g here?</source>
        <translation>Quanto vale g aqui?</translation>
    </message>
    <message>
        <source>The top of a jump</source>
        <translation>O topo de um salto</translation>
    </message>
    <message>
        <source>Discover what is zero at the highest point, and what is not.</source>
        <translation>Descobrir o que é zero no ponto mais alto e o que não é.</translation>
    </message>
    <message>
        <source>• Press Page Down to stop exactly at the top. Which arrow is left?
• Compare the tape going up with the tape coming down.
• Press Predict and sketch the velocity.</source>
        <translation>• Aperte Page Down para parar bem no topo. Qual vetor sobra?
• Compare a fita da subida com a da descida.
• Clique em Prever e esboce o gráfico de velocidade.</translation>
    </message>
    <message>
        <source>The jumper takes off at {v0} under a gravity of {gravity}. When is the top reached?</source>
        <translation>O saltador sai do chão a {v0}, sob uma gravidade de {gravity}. Em que instante ele chega ao topo?</translation>
    </message>
    <message>
        <source>What is the velocity there?</source>
        <translation>Qual é a velocidade nesse ponto?</translation>
    </message>
    <message>
        <source>What is the acceleration there? Up is positive.</source>
        <translation>Qual é a aceleração nesse ponto? O sentido positivo é para cima.</translation>
    </message>
    <message>
        <source>How high is the top?</source>
        <translation>Qual é a altura máxima?</translation>
    </message>
    <message>
        <source>Dropped against thrown level</source>
        <translation>Queda livre e lançamento horizontal</translation>
    </message>
    <message>
        <source>See that moving sideways does not change how something falls.</source>
        <translation>Ver que o movimento horizontal não altera a queda de um corpo.</translation>
    </message>
    <message>
        <source>• Play both balls and compare the heights of their dots.
• Throw faster. Which ball lands first now?
• Switch the tape between horizontal and vertical.</source>
        <translation>• Reproduza o movimento das duas bolas e compare as alturas dos pontos.
• Lance com mais rapidez. E agora, qual bola chega primeiro ao chão?
• Alterne a fita entre Horizontal e Vertical.</translation>
    </message>
    <message>
        <source>A ball is dropped from {height} under a gravity of {gravity}. How long does it fall?</source>
        <translation>Uma bola é abandonada de {height} de altura, sob uma gravidade de {gravity}. Qual é o tempo de queda?</translation>
    </message>
    <message>
        <source>Another is thrown level at {speed} from the same place. How long does that one fall?</source>
        <translation>Outra é lançada horizontalmente a {speed}, do mesmo lugar. Qual é o tempo de queda dela?</translation>
    </message>
    <message>
        <source>How far away does it land?</source>
        <translation>Qual é o alcance dessa bola?</translation>
    </message>
    <message>
        <source>Explain why the two times compare as they do.</source>
        <translation>Compare os dois tempos e explique o resultado.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Queda livre</translation>
    </message>
    <message>
        <source>30° against 60°</source>
        <translation>30° versus 60°</translation>
    </message>
    <message>
        <source>Find two angles that land in the same place.</source>
        <translation>Encontrar dois ângulos que dão o mesmo alcance.</translation>
    </message>
    <message>
        <source>• Play both throws. Which lands first? Which goes higher?
• Try other pairs of angles that add up to 90°.
• Which angle throws farthest?</source>
        <translation>• Reproduza os dois lançamentos. Qual bola cai primeiro? Qual sobe mais?
• Teste outros pares de ângulos que somam 90°.
• Qual ângulo dá o maior alcance?</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed} and {angle}. What is its range?</source>
        <translation>Uma bola é lançada a {speed}, com ângulo de {angle}. Qual é o alcance?</translation>
    </message>
    <message>
        <source>What is the range at {angle}?</source>
        <translation>Qual é o alcance com {angle}?</translation>
    </message>
    <message>
        <source>How long does that throw stay in the air?</source>
        <translation>Qual é o tempo de voo nesse lançamento?</translation>
    </message>
    <message>
        <source>A goalkeeper wants the ball to arrive quickly. Which angle is better, and why?</source>
        <translation>Um goleiro quer que a bola chegue logo. Qual ângulo é melhor? Por quê?</translation>
    </message>
    <message>
        <source>Moon against Earth</source>
        <translation>Lua versus Terra</translation>
    </message>
    <message>
        <source>See how the same jump changes when gravity does.</source>
        <translation>Ver como o mesmo salto muda quando a gravidade muda.</translation>
    </message>
    <message>
        <source>• Play the jump on the Moon beside the one on Earth.
• Compare the slopes of the two velocity graphs.
• Try Mars and Jupiter.</source>
        <translation>• Reproduza o salto na Lua ao lado do salto na Terra.
• Compare as inclinações dos dois gráficos de velocidade.
• Teste Marte e Júpiter.</translation>
    </message>
    <message>
        <source>You take off at {v0} on Earth, where g is {gravity}. How high do you rise?</source>
        <translation>Você salta a {v0} na Terra, onde g vale {gravity}. Que altura você atinge?</translation>
    </message>
    <message>
        <source>How high do you rise on the Moon, where g is {gravity}?</source>
        <translation>Que altura você atinge na Lua, onde g vale {gravity}?</translation>
    </message>
    <message>
        <source>How long does the jump on the Moon last?</source>
        <translation>Quanto tempo dura o salto na Lua?</translation>
    </message>
    <message>
        <source>At what speed do you land on the Moon?</source>
        <translation>Com que rapidez você volta ao chão na Lua?</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>Uma bola quicando</translation>
    </message>
    <message>
        <source>Follow the velocity and the energy from bounce to bounce.</source>
        <translation>Acompanhar a velocidade e a energia de um rebote para o outro.</translation>
    </message>
    <message>
        <source>• Step from event to event with Page Down.
• Watch the total energy. When does it change?
• Set the restitution to 1, then to 0.5.</source>
        <translation>• Avance de evento em evento com Page Down.
• Observe a energia total. Quando ela muda?
• Mude a restituição para 1 e depois para 0,5.</translation>
    </message>
    <message>
        <source>A ball is dropped from {y0}. When does it first hit the floor?</source>
        <translation>Uma bola é abandonada de {y0} de altura. Em que instante ela bate no chão pela primeira vez?</translation>
    </message>
    <message>
        <source>It keeps {restitution} of its speed. How fast does it leave the floor?</source>
        <translation>Ela fica com {restitution} da rapidez que tinha. Com que rapidez ela sai do chão?</translation>
    </message>
    <message>
        <source>How high does it then rise?</source>
        <translation>Que altura ela atinge em seguida?</translation>
    </message>
    <message>
        <source>Where does the lost energy go?</source>
        <translation>Para onde vai a energia perdida?</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>Pesado versus leve</translation>
    </message>
    <message>
        <source>Test whether heavy things fall faster, with air and without.</source>
        <translation>Testar se corpos pesados caem mais rápido, com ar e sem ar.</translation>
    </message>
    <message>
        <source>• Both balls are the same size. Play the drop: there is air.
• Set Air resistance to None and change the mass.
• Put the air back and drop from a lower height.</source>
        <translation>• As duas bolas têm o mesmo tamanho. Reproduza a queda: há ar.
• Em Resistência do ar, escolha Nenhuma e mude a massa.
• Ponha o ar de volta e solte de uma altura menor.</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take to fall {height}?</source>
        <translation>Sem ar, quanto tempo uma bola de {mass} leva para cair {height}?</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take?</source>
        <translation>Sem ar, quanto tempo leva uma bola de {mass}?</translation>
    </message>
    <message>
        <source>With air, how long does that light ball take? Time it on the stage.</source>
        <translation>Com ar, quanto tempo leva essa bola leve? Meça o tempo na cena.</translation>
    </message>
    <message>
        <source>Why does air matter more to the light ball?</source>
        <translation>Por que o ar afeta mais a bola leve?</translation>
    </message>
    <message>
        <source>Heavy, 4 kg</source>
        <translation>Pesada, 4 kg</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>Velocidade terminal</translation>
    </message>
    <message>
        <source>Watch the acceleration fade as drag grows to match the weight.</source>
        <translation>Ver a aceleração diminuir enquanto a resistência do ar cresce até igualar o peso.</translation>
    </message>
    <message>
        <source>• Play at 5× and watch the acceleration arrow.
• Open a parachute: set the diameter to 7 m.
• Double the mass. Does the terminal velocity double?</source>
        <translation>• Reproduza em 5× e observe o vetor aceleração.
• Abra um paraquedas: mude o diâmetro para 7 m.
• Dobre a massa. A velocidade terminal dobra?</translation>
    </message>
    <message>
        <source>A skydiver of {mass} steps out at {height}. What is the acceleration at the very start? Up is positive.</source>
        <translation>Um paraquedista de {mass} salta de {height} de altura. Qual é a aceleração logo no início? O sentido positivo é para cima.</translation>
    </message>
    <message>
        <source>What speed does the skydiver settle at?</source>
        <translation>Em que valor a rapidez do paraquedista se estabiliza?</translation>
    </message>
    <message>
        <source>What is the terminal velocity under a parachute {diameter} across?</source>
        <translation>Qual é a velocidade terminal com um paraquedas de {diameter} de diâmetro?</translation>
    </message>
    <message>
        <source>What can you say about the forces once the speed is steady?</source>
        <translation>O que você pode dizer sobre as forças quando a rapidez fica constante?</translation>
    </message>
    <message>
        <source>Why Pong speeds up</source>
        <translation>Por que o Pong acelera</translation>
    </message>
    <message>
        <source>See a small gain on every hit grow into a large one.</source>
        <translation>Ver um pequeno ganho a cada rebatida se tornar um ganho enorme.</translation>
    </message>
    <message>
        <source>• Play, and watch the steps in the velocity graph. Are they all the same height?
• Set the gain to 1, then to 1.3.
• Raise the speed cap. What happens to the time between hits?</source>
        <translation>• Reproduza e observe os degraus no gráfico de velocidade. Todos têm a mesma altura?
• Mude o ganho por rebatida para 1 e depois para 1,3.
• Aumente o limite de rapidez. O que acontece com o tempo entre as rebatidas?</translation>
    </message>
    <message>
        <source>The ball is served at {speed}, and each hit multiplies that by {gain}. How fast is it after the first hit?</source>
        <translation>A bola é sacada a {speed}, e cada rebatida multiplica esse valor por {gain}. Qual é a rapidez dela após a primeira rebatida?</translation>
    </message>
    <message>
        <source>It starts in the middle of a court {width} wide. When is that first hit?</source>
        <translation>Ela parte do meio de uma quadra de {width} de largura. Em que instante ocorre essa primeira rebatida?</translation>
    </message>
    <message>
        <source>How fast is it after 15 s?</source>
        <translation>Qual é a rapidez dela após 15 s?</translation>
    </message>
    <message>
        <source>Why does the game need a speed cap?</source>
        <translation>Por que o jogo precisa de um limite de rapidez?</translation>
    </message>
    <message>
        <source>Why a game’s jump falls short</source>
        <translation>Por que o salto do jogo é mais baixo</translation>
    </message>
    <message>
        <source>Compare true motion with a game that moves once a frame.</source>
        <translation>Comparar o movimento real com o de um jogo, que avança quadro a quadro.</translation>
    </message>
    <message>
        <source>• The square is a game’s jumper. Press Page Down to stop at the top, and compare the two.
• Lower the frame rate to 10 Hz, then raise it to 120 Hz.
• Look at the square’s velocity graph.</source>
        <translation>• O quadrado é o saltador de um jogo. Aperte Page Down para parar no topo e compare os dois.
• Reduza a taxa de quadros para 10 Hz e depois aumente para 120 Hz.
• Observe o gráfico de velocidade do quadrado.</translation>
    </message>
    <message>
        <source>A jumper takes off at {v0} under a gravity of {gravity}. Work out the height of the true top, to three decimals.</source>
        <translation>Um saltador sai do chão a {v0}, sob uma gravidade de {gravity}. Calcule a altura máxima real, com três casas decimais.</translation>
    </message>
    <message>
        <source>How high does the game’s jumper get, at {frame_rate}? Give three decimals.</source>
        <translation>Que altura o saltador do jogo atinge, a {frame_rate}? Use três casas decimais.</translation>
    </message>
    <message>
        <source>The game changes the velocity first and then moves. Why does that make it fall short?</source>
        <translation>O jogo primeiro muda a velocidade e só depois move o corpo. Por que isso deixa o salto mais baixo?</translation>
    </message>
    <message>
        <source>Look up the planets. Which has the nearest value of g?</source>
        <translation>Pesquise sobre os planetas. Qual tem o valor de g mais próximo?</translation>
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
        <translation>UNIDADE</translation>
    </message>
    <message>
        <source>DEFAULT</source>
        <translation>PADRÃO</translation>
    </message>
    <message>
        <source>ALLOWED</source>
        <translation>PERMITIDO</translation>
    </message>
    <message>
        <source>PRESET</source>
        <translation>PREDEFINIÇÃO</translation>
    </message>
    <message>
        <source>VALUES</source>
        <translation>VALORES</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>os valores padrão</translation>
    </message>
    <message>
        <source>up to 50 of SECONDS:ACCELERATION or SECONDS@VELOCITY</source>
        <translation>até 50 itens SEGUNDOS:ACELERAÇÃO ou SEGUNDOS@VELOCIDADE</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1; with %3, 0 to %2</source>
        <translation>%1; com %3, 0 a %2</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0 a %1</translation>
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
        <translation>Em %1: %2.</translation>
    </message>
    <message>
        <source>Over the run, %1 goes from %2 to %3, staying between %4 and %5.</source>
        <translation>Ao longo do ensaio, a grandeza %1 vai de %2 a %3, ficando entre %4 e %5.</translation>
    </message>
    <message>
        <source>■ The twin moves once a frame, as a game does.</source>
        <translation>■ O gêmeo se move quadro a quadro, como em um jogo.</translation>
    </message>
    <message>
        <source>■ The twin is now at %1 = %2.</source>
        <translation>■ O gêmeo está agora em %1 = %2.</translation>
    </message>
    <message>
        <source>■ The twin blows up: this drag needs a higher frame rate.</source>
        <translation>■ O gêmeo sai de controle: esta resistência do ar exige uma taxa de quadros maior.</translation>
    </message>
    <message>
        <source>■ The twin is up to %1 off.</source>
        <translation>■ O gêmeo erra em até %1.</translation>
    </message>
    <message>
        <source>It peaks at %1, not %2.</source>
        <translation>A altura máxima dele é %1, e não %2.</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>Atual: %1</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Ensaio %1: %2</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Desconhecido</translation>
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
        <translation>tempo (s)</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>1 dot in %1 shown</source>
        <translation>Exibindo 1 ponto a cada %1</translation>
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
        <translation>Área sob %1: deslocamento &lt;b&gt;%2&lt;/b&gt;, distância &lt;b&gt;%3&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</source>
        <translation>Área sob %1: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: %2, and %3 in impacts (%4): Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</source>
        <translation>Área sob %1: %2, e %3 em colisões (%4): Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</translation>
    </message>
    <message>
        <source>This chart is hidden, because it would give away a value that you are to find.</source>
        <translation>Este gráfico está oculto porque revelaria um valor que você deve calcular.</translation>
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
        <translation>Lançamentos ao alvo</translation>
    </message>
    <message>
        <source>Target at %1: %2</source>
        <translation>Alvo a %1: %2</translation>
    </message>
    <message>
        <source>Questions: %1 of %2 right</source>
        <translation>Questões certas: %1 de %2</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questões</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>%1 · not checked</source>
        <translation>%1 · sem correção</translation>
    </message>
    <message>
        <source>right</source>
        <translation>certa</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>errada</translation>
    </message>
    <message>
        <source>tries: %1</source>
        <translation>tentativas: %1</translation>
    </message>
    <message>
        <source>looked at the answer</source>
        <translation>consultou a resposta</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>Previsão: %1</translation>
    </message>
    <message>
        <source>Score %1%. %2</source>
        <translation>Pontuação: %1%. %2</translation>
    </message>
    <message>
        <source>Not yet played.</source>
        <translation>Ainda não reproduzida.</translation>
    </message>
    <message>
        <source>right for earlier values</source>
        <translation>certa para valores anteriores</translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message>
        <source>Uneven times</source>
        <translation>Intervalos de tempo desiguais</translation>
    </message>
    <message>
        <source>These methods need points at equal intervals. Use the fit in the main window instead.</source>
        <translation>Estes métodos exigem pontos em intervalos de tempo iguais. Use o ajuste na janela principal.</translation>
    </message>
    <message>
        <source>Too few dots</source>
        <translation>Poucos pontos</translation>
    </message>
    <message>
        <source>An acceleration needs two gaps, which take %1 dots. From the first counted dot, this strip has %2.</source>
        <translation>Para calcular a aceleração, são necessários dois trechos, ou seja, %1 pontos. A partir do primeiro ponto contado, esta tira tem %2.</translation>
    </message>
    <message>
        <source>Count fewer dots to a gap, start earlier, or choose a faster timer.</source>
        <translation>Conte menos pontos por trecho, comece antes ou escolha um marcador mais rápido.</translation>
    </message>
    <message>
        <source>Time for each gap</source>
        <translation>Tempo de cada trecho</translation>
    </message>
    <message>
        <source>By successive differences</source>
        <translation>Por diferenças sucessivas</translation>
    </message>
    <message>
        <source>By successive differences, without the middle gap</source>
        <translation>Por diferenças sucessivas, sem o trecho do meio</translation>
    </message>
    <message>
        <source>From the slope of the velocities at the dots</source>
        <translation>Pela inclinação da reta das velocidades nos pontos</translation>
    </message>
    <message>
        <source>A slope needs three gaps.</source>
        <translation>A inclinação exige três trechos.</translation>
    </message>
    <message>
        <source>Means: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s, &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</source>
        <translation>Médias: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s; &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</translation>
    </message>
    <message>
        <source>Positive is to the right.</source>
        <translation>Sentido positivo: para a direita.</translation>
    </message>
    <message>
        <source>Positive is to the left.</source>
        <translation>Sentido positivo: para a esquerda.</translation>
    </message>
    <message>
        <source>Positive is upwards.</source>
        <translation>Sentido positivo: para cima.</translation>
    </message>
    <message>
        <source>Positive is downwards.</source>
        <translation>Sentido positivo: para baixo.</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Valor real</translation>
    </message>
    <message>
        <source>True average (the acceleration changes)</source>
        <translation>Média real (a aceleração varia)</translation>
    </message>
</context>
<context>
    <name>WorksheetPdf</name>
    <message>
        <source>%1 · Version %2</source>
        <translation>%1 · Versão %2</translation>
    </message>
    <message>
        <source>%1 · Answer key · Seed %2</source>
        <translation>%1 · Gabarito · Semente %2</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Gabarito</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Nome: %1   Data: %2</translation>
    </message>
    <message>
        <source>Measure the numbered dots and fill in the table</source>
        <translation>Meça a posição dos pontos numerados e preencha a tabela</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questões</translation>
    </message>
    <message>
        <source>The set-up</source>
        <translation>A situação</translation>
    </message>
    <message>
        <source>Things to try in Kinetape</source>
        <translation>Para experimentar no Kinetape</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>para a direita</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>para a esquerda</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>para cima</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>para baixo</translation>
    </message>
    <message>
        <source>Ticker tape, true size</source>
        <translation>Fita em tamanho real</translation>
    </message>
    <message>
        <source>Ticker tape, scale 1 : %1 (1 cm on the paper is %1 cm of motion)</source>
        <translation>Fita na escala 1 : %1 (1 cm no papel equivale a %1 cm de movimento)</translation>
    </message>
    <message>
        <source>The body moved %1, and the timer made %2 dots a second.</source>
        <translation>O corpo se moveu %1, e o marcador de tempo fez %2 pontos por segundo.</translation>
    </message>
    <message>
        <source>Each strip carries on from the mark at the end of the one above.</source>
        <translation>Cada tira continua a partir da marca no fim da tira de cima.</translation>
    </message>
    <message>
        <source>This bar must measure 10 cm. If not, print again at actual size.</source>
        <translation>Esta barra deve medir 10 cm. Se não medir, imprima de novo em tamanho real.</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Ponto</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tempo (s)</translation>
    </message>
    <message>
        <source>On the paper (cm)</source>
        <translation>No papel (cm)</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>Posição (m)</translation>
    </message>
    <message>
        <source>Gap (m)</source>
        <translation>Trecho (m)</translation>
    </message>
    <message>
        <source>Velocity in gap (m/s)</source>
        <translation>Vel. no trecho (m/s)</translation>
    </message>
    <message>
        <source>Choose the scales and draw the graphs</source>
        <translation>Escolha as escalas e construa os gráficos</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Velocidade (m/s)</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versão %1</translation>
    </message>
    <message>
        <source>in words</source>
        <translation>discursiva</translation>
    </message>
    <message>
        <source>does not happen in this run</source>
        <translation>não ocorre neste ensaio</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswerEditor</name>
    <message>
        <source>Gap number</source>
        <translation>Número do trecho</translation>
    </message>
    <message>
        <source>In words, not marked</source>
        <translation>Discursiva, sem correção</translation>
    </message>
    <message>
        <source>A result or a parameter</source>
        <translation>Um resultado ou parâmetro</translation>
    </message>
    <message>
        <source>A result of the frame-by-frame twin</source>
        <translation>Um resultado do gêmeo quadro a quadro</translation>
    </message>
    <message>
        <source>A value at a time</source>
        <translation>Um valor em um instante</translation>
    </message>
    <message>
        <source>A value at an event</source>
        <translation>Um valor em um evento</translation>
    </message>
    <message>
        <source>The time when a value is reached</source>
        <translation>O instante em que um valor é atingido</translation>
    </message>
    <message>
        <source>A gap on the tape</source>
        <translation>Um trecho da fita</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Tipo de resposta</translation>
    </message>
    <message>
        <source>Subject of the answer</source>
        <translation>Grandeza da resposta</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Instante</translation>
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
        <translation>Resultados (após as questões)</translation>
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
        <translation>Movimento</translation>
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
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>Pontos por trecho</translation>
    </message>
    <message>
        <source>Dots skipped</source>
        <translation>Pontos pulados</translation>
    </message>
    <message>
        <source>Most gaps</source>
        <translation>Máx. de trechos</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Reading error</source>
        <translation>Erro de leitura</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>±%1 mm</source>
        <translation>±%1 mm</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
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
        <translation>Medidas</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>ponto</translation>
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
        <translation>posição
(%1)</translation>
    </message>
    <message>
        <source>gap
(%1)</source>
        <translation>trecho
(%1)</translation>
    </message>
    <message>
        <source>average
velocity
(%1)</source>
        <translation>velocidade
média
(%1)</translation>
    </message>
    <message>
        <source>velocity
at dot
(%1)</source>
        <translation>velocidade
no ponto
(%1)</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTape</name>
    <message>
        <source>Tape and ruler</source>
        <translation>Fita e régua</translation>
    </message>
    <message>
        <source>The table lists the counted dots. Up and Down zoom; Left and Right slide the tape.</source>
        <translation>A tabela lista os pontos contados. As setas para cima e para baixo mudam o zoom; as setas para os lados deslizam a fita.</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchWindow</name>
    <message>
        <source>Tape Bench</source>
        <translation>Bancada da fita</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Medidas</translation>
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
        <translation>Cortada em tiras</translation>
    </message>
    <message>
        <source>Click a dot to count from it. Scroll to zoom in to the millimetres.</source>
        <translation>Clique no ponto inicial da contagem. Role para ver os milímetros.</translation>
    </message>
    <message>
        <source>Tape bench</source>
        <translation>Bancada da fita</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Enquadrar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Resolução</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Ocultar respostas</translation>
    </message>
    <message>
        <source>Reveal answers</source>
        <translation>Mostrar respostas</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>Exportar a tabela</translation>
    </message>
    <message>
        <source>tape</source>
        <translation>fita</translation>
    </message>
    <message>
        <source>CSV with a decimal point (*.csv)</source>
        <translation>CSV com ponto decimal (*.csv)</translation>
    </message>
    <message>
        <source>CSV with a decimal comma (*.csv)</source>
        <translation>CSV com vírgula decimal (*.csv)</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartPane</name>
    <message>
        <source>Position Chart</source>
        <translation>Gráfico de posição</translation>
    </message>
    <message>
        <source>Velocity Chart</source>
        <translation>Gráfico de velocidade</translation>
    </message>
    <message>
        <source>Acceleration Chart</source>
        <translation>Gráfico de aceleração</translation>
    </message>
    <message>
        <source>Energy Chart</source>
        <translation>Gráfico de energia</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>Posição (m)</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>Velocidade (m/s)</translation>
    </message>
    <message>
        <source>Acceleration (m/s²)</source>
        <translation>Aceleração (m/s²)</translation>
    </message>
    <message>
        <source>Energy (J) of %1 kg</source>
        <translation>Energia (J) de %1 kg</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfico: %1</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>inclinação</translation>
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
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>kinetape::Commands</name>
    <message>
        <source>&amp;Velocity Arrow</source>
        <translation>V&amp;etor velocidade</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>&amp;Acceleration Arrow</source>
        <translation>Vetor &amp;aceleração</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>&amp;Components</source>
        <translation>&amp;Componentes</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>Tra&amp;jetória</translation>
    </message>
    <message>
        <source>Dots of A&amp;ll Passes</source>
        <translation>Pontos de todas as passa&amp;gens</translation>
    </message>
    <message>
        <source>P&amp;osition Chart</source>
        <translation>Gráfico de pos&amp;ição</translation>
    </message>
    <message>
        <source>Acc&amp;eleration Chart</source>
        <translation>Grá&amp;fico de aceleração</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>Rapide&amp;z</translation>
    </message>
    <message>
        <source>&amp;Displacement</source>
        <translation>&amp;Deslocamento</translation>
    </message>
    <message>
        <source>Dista&amp;nce</source>
        <translation>Distância perco&amp;rrida</translation>
    </message>
    <message>
        <source>Ener&amp;gy Chart</source>
        <translation>Gráfico de e&amp;nergia</translation>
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
        <translation>Ár&amp;ea</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Régua</translation>
    </message>
    <message>
        <source>Frame-by-Frame T&amp;win</source>
        <translation>&amp;Gêmeo quadro a quadro</translation>
    </message>
    <message>
        <source>Path &amp;without Air</source>
        <translation>Trajetória &amp;sem ar</translation>
    </message>
    <message>
        <source>&amp;Hide Answers</source>
        <translation>&amp;Ocultar respostas</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>Ocultar respostas</translation>
    </message>
    <message>
        <source>&amp;Import Measurements…</source>
        <translation>&amp;Importar medidas…</translation>
    </message>
    <message>
        <source>&amp;Paste Measurements…</source>
        <translation>Co&amp;lar medidas…</translation>
    </message>
    <message>
        <source>T&amp;ype In a Tape…</source>
        <translation>&amp;Digitar uma fita…</translation>
    </message>
    <message>
        <source>Fit the &amp;Measurements</source>
        <translation>&amp;Ajustar as medidas</translation>
    </message>
    <message>
        <source>&amp;New Lesson…</source>
        <translation>&amp;Nova aula…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Edit Lesson…</source>
        <translation>&amp;Editar aula…</translation>
    </message>
    <message>
        <source>&amp;Clear Answers and Sketches</source>
        <translation>&amp;Limpar respostas e esboços</translation>
    </message>
    <message>
        <source>Export &amp;My Work…</source>
        <translation>Exportar meu &amp;trabalho…</translation>
    </message>
    <message>
        <source>Export my work</source>
        <translation>Exportar meu trabalho</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Folha de atividades…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>Pre&amp;ver</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>A&amp;presentar</translation>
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
        <translation>Restaurar &amp;padrões</translation>
    </message>
    <message>
        <source>&amp;Keep This Run</source>
        <translation>&amp;Guardar ensaio</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Guardar ensaio</translation>
    </message>
    <message>
        <source>Remove &amp;All Kept Runs</source>
        <translation>Remover &amp;todos os ensaios guardados</translation>
    </message>
    <message>
        <source>Tape &amp;Bench…</source>
        <translation>&amp;Bancada da fita…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Medir…</translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation>&amp;Localizador</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tabela…</translation>
    </message>
    <message>
        <source>&amp;Fit the Whole Run</source>
        <translation>En&amp;quadrar o ensaio todo</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Enquadrar</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;mpliar</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Red&amp;uzir</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>Voltar ao &amp;início</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>Ir para o &amp;fim</translation>
    </message>
    <message>
        <source>One Dot &amp;Back</source>
        <translation>&amp;Voltar um ponto</translation>
    </message>
    <message>
        <source>One Dot &amp;On</source>
        <translation>&amp;Avançar um ponto</translation>
    </message>
    <message>
        <source>P&amp;revious Event</source>
        <translation>&amp;Evento anterior</translation>
    </message>
    <message>
        <source>&amp;Next Event</source>
        <translation>Pró&amp;ximo evento</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>Repe&amp;tir</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Re&amp;produzir</translation>
    </message>
    <message>
        <source>Keep this run to compare with the next</source>
        <translation>Guardar este ensaio para comparar com o próximo</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to keep another.</source>
        <translation>Já há dez ensaios guardados. Remova um para guardar outro.</translation>
    </message>
    <message>
        <source>C&amp;lose Lesson</source>
        <translation>&amp;Fechar aula</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>Fechar aula</translation>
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
        <translation>A do marcador (%1 Hz)</translation>
    </message>
    <message>
        <source>Another rate</source>
        <translation>Outra</translation>
    </message>
    <message>
        <source>Decimal point (1.5), commas between cells</source>
        <translation>Ponto decimal (1.5), vírgula entre as células</translation>
    </message>
    <message>
        <source>Decimal comma (1,5), semicolons between cells</source>
        <translation>Vírgula decimal (1,5), ponto e vírgula entre as células</translation>
    </message>
    <message>
        <source>This run and the kept runs on show</source>
        <translation>Este ensaio e os guardados visíveis</translation>
    </message>
    <message>
        <source>This run only</source>
        <translation>Só este ensaio</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>Frequência (Hz)</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>Progresso da exportação</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Arquivo</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ensaios</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Frequência</translation>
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
        <translation>Arquivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>The rate</source>
        <translation>A frequência</translation>
    </message>
    <message>
        <source>%L1 rows of time, position, velocity, acceleration, speed and distance.</source>
        <translation>Linhas de tempo, posição, velocidade, aceleração, rapidez e distância: %L1.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>A exportação foi cancelada.</translation>
    </message>
    <message>
        <source>The measured points</source>
        <translation>Os pontos medidos</translation>
    </message>
    <message>
        <source>The measured points, and %1 Hz for other runs</source>
        <translation>Os pontos medidos, e %1 Hz para os outros ensaios</translation>
    </message>
    <message>
        <source>Answers are hidden, so the rows stop at the playhead.</source>
        <translation>As respostas estão ocultas, por isso as linhas param no instante atual.</translation>
    </message>
    <message>
        <source>Cells that would give away what you are to find are left empty.</source>
        <translation>As células que revelariam o que você deve calcular ficam vazias.</translation>
    </message>
</context>
<context>
    <name>kinetape::FinderBar</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>When does</source>
        <translation>Quando a</translation>
    </message>
    <message>
        <source>reach</source>
        <comment>as in: When does height reach 5 m</comment>
        <translation>atinge</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Quantity to find</source>
        <translation>Grandeza a localizar</translation>
    </message>
    <message>
        <source>Times found</source>
        <translation>Instantes encontrados</translation>
    </message>
    <message>
        <source>Value to find</source>
        <translation>Valor a localizar</translation>
    </message>
    <message>
        <source>Answers are hidden.</source>
        <translation>As respostas estão ocultas.</translation>
    </message>
    <message>
        <source>Type a value.</source>
        <translation>Digite um valor.</translation>
    </message>
    <message>
        <source>Never, in this run.</source>
        <translation>Nunca, neste ensaio.</translation>
    </message>
    <message>
        <source>The first %L1 times:</source>
        <translation>As primeiras %L1 vezes:</translation>
    </message>
    <message>
        <source>Once:</source>
        <translation>Uma vez:</translation>
    </message>
    <message>
        <source>%L1 times:</source>
        <translation>%L1 vezes:</translation>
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
        <translation>Reta</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>O ajuste</translation>
    </message>
    <message>
        <source>Set the model to this fit</source>
        <translation>Aplicar o ajuste ao modelo</translation>
    </message>
    <message>
        <source>Residuals (mm)</source>
        <translation>Resíduos (mm)</translation>
    </message>
    <message>
        <source>This stretch has too few points. A parabola needs 4, and a straight line 3.</source>
        <translation>Este intervalo tem poucos pontos. Uma parábola precisa de 4, e uma reta, de 3.</translation>
    </message>
    <message>
        <source>%L1 points. At &lt;i&gt;t&lt;/i&gt; = %2 s:</source>
        <translation>%L1 pontos. Em &lt;i&gt;t&lt;/i&gt; = %2 s:</translation>
    </message>
    <message>
        <source>Correct the tape…</source>
        <translation>Corrigir a fita…</translation>
    </message>
    <message>
        <source>The run that is fitted</source>
        <translation>O ensaio ajustado</translation>
    </message>
</context>
<context>
    <name>kinetape::GameScreen</name>
    <message>
        <source>Study this run</source>
        <translation>Estudar este ensaio</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>Pausar (P)</translation>
    </message>
    <message>
        <source>Play (P)</source>
        <translation>Jogar (P)</translation>
    </message>
    <message>
        <source>Restart (R)</source>
        <translation>Reiniciar (R)</translation>
    </message>
    <message>
        <source>Ticker trail</source>
        <translation>Rastro de pontos</translation>
    </message>
    <message>
        <source>Velocity chart</source>
        <translation>Gráfico de velocidade</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>Começar (Espaço)</translation>
    </message>
    <message>
        <source>Play again (Enter)</source>
        <translation>Jogar de novo (Enter)</translation>
    </message>
    <message>
        <source>Go on (Space)</source>
        <translation>Continuar (Espaço)</translation>
    </message>
</context>
<context>
    <name>kinetape::HelpWindow</name>
    <message>
        <source>The manual is in English.</source>
        <translation>O manual está em inglês.</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Pesquisar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>Nada encontrado.</translation>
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
        <translation>As linhas da tabela</translation>
    </message>
</context>
<context>
    <name>kinetape::Importer</name>
    <message>
        <source>Import Measurements</source>
        <translation>Importar medidas</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tabela colada</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Lendo a tabela…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>Tabelas (%1);;Todos os arquivos (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::JourneyGraph</name>
    <message>
        <source>Velocity graph of the stages</source>
        <translation>Gráfico de velocidade das etapas</translation>
    </message>
    <message>
        <source>The fields below give each stage.</source>
        <translation>Os campos abaixo definem cada etapa.</translation>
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
        <translation>Todos os ensaios guardados</translation>
    </message>
    <message>
        <source>Run %1, hidden: %2</source>
        <translation>Ensaio %1, oculto: %2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Ensaio %1: %2</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Re&amp;nomear…</translation>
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
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>Renomear ensaio</translation>
    </message>
    <message>
        <source>Name (leave it empty to name the run by what differs)</source>
        <translation>Nome (deixe em branco para nomear o ensaio pelo que ele tem de diferente)</translation>
    </message>
</context>
<context>
    <name>kinetape::LegsEditor</name>
    <message>
        <source>Add a stage</source>
        <translation>Adicionar etapa</translation>
    </message>
    <message>
        <source>Stage %1: duration (s)</source>
        <translation>Etapa %1: duração (s)</translation>
    </message>
    <message>
        <source>Stage %1: velocity (m/s)</source>
        <translation>Etapa %1: velocidade (m/s)</translation>
    </message>
    <message>
        <source>Stage %1: acceleration (m/s²)</source>
        <translation>Etapa %1: aceleração (m/s²)</translation>
    </message>
    <message>
        <source>Give stage %1 an acceleration instead</source>
        <translation>Mudar a etapa %1 para aceleração constante</translation>
    </message>
    <message>
        <source>Give stage %1 a steady velocity instead</source>
        <translation>Mudar a etapa %1 para velocidade constante</translation>
    </message>
    <message>
        <source>Remove stage %1</source>
        <translation>Remover a etapa %1</translation>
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
        <translation>Instruções</translation>
    </message>
    <message>
        <source>What the student can change</source>
        <translation>O que o aluno pode mudar</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questões</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>Editar aula</translation>
    </message>
    <message>
        <source>Set the values, the kept runs and what is shown in the main window. Locks are lifted while this is open.</source>
        <translation>Defina os valores, os ensaios guardados e o que aparece na janela principal. Os bloqueios ficam suspensos enquanto este editor estiver aberto.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Livre</translation>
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
        <translation>Salvar seu trabalho em “%1”?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>Salvar seu trabalho?</translation>
    </message>
    <message>
        <source>Lessons and tables (*.kinetape %1);;All files (*)</source>
        <translation>Aulas e tabelas (*.kinetape %1);;Todos os arquivos (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonSaver</name>
    <message>
        <source>Lesson</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>Salvar aula</translation>
    </message>
    <message>
        <source>Kinetape lessons (*.kinetape)</source>
        <translation>Aulas do Kinetape (*.kinetape)</translation>
    </message>
    <message>
        <source>“%1” has changed since you opened or saved it. Somebody else’s work may be in it, and would be lost if you replace it.</source>
        <translation>“%1” mudou desde que você o abriu ou salvou. Ele pode conter o trabalho de outra pessoa, que será perdido se você o substituir.</translation>
    </message>
    <message>
        <source>Save Under Another Name…</source>
        <translation>Salvar com outro nome…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
</context>
<context>
    <name>kinetape::LiveChart</name>
    <message>
        <source>Chart: Velocity (m/s)</source>
        <translation>Gráfico: Velocidade (m/s)</translation>
    </message>
    <message>
        <source>m/s, over the last 6 s</source>
        <translation>m/s, nos últimos 6 s</translation>
    </message>
</context>
<context>
    <name>kinetape::MeasurementForm</name>
    <message>
        <source>Use these points</source>
        <translation>Usar estes pontos</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
</context>
<context>
    <name>kinetape::MenuBar</name>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;About Kinetape</source>
        <translation>&amp;Sobre o Kinetape</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>Save &amp;Picture</source>
        <translation>Salvar i&amp;magem</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>&amp;Copiar imagem</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Ferramentas</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reprodução</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Jogos</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>A&amp;brir recente</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Nenhum ainda</translation>
    </message>
    <message>
        <source>&amp;Whole Figure</source>
        <translation>&amp;Figura inteira</translation>
    </message>
    <message>
        <source>&amp;Stage</source>
        <translation>&amp;Cena</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>Au&amp;las</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>Seguir o &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>About Kinetape</source>
        <translation>Sobre o Kinetape</translation>
    </message>
    <message>
        <source>Kinetape %1

Motion, solved exactly and shown on ticker tape.

Made with Qt and Qt Charts, whose licence is the GNU GPL, version 3. The translations were written by a language model.</source>
        <translation>Kinetape %1

O movimento, calculado de forma exata e mostrado na fita de um marcador de tempo.

Feito com Qt e Qt Charts, cuja licença é a GNU GPL, versão 3. As traduções foram escritas por um modelo de linguagem.</translation>
    </message>
</context>
<context>
    <name>kinetape::Narrator</name>
    <message>
        <source>%1 at %2</source>
        <comment>an event and its time</comment>
        <translation>%1 em %2</translation>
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
        <translation>Lançamento %1: %2</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prever</translation>
    </message>
    <message>
        <source>Choose the launch that lands on the target.</source>
        <translation>Escolha o lançamento que acerta o alvo.</translation>
    </message>
    <message>
        <source>Watch the motion, then draw its graph.</source>
        <translation>Observe o movimento e depois desenhe o gráfico.</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>Novo alvo</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Lançar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>Ver a resposta</translation>
    </message>
    <message>
        <source>What to predict</source>
        <translation>O que prever</translation>
    </message>
    <message>
        <source>Hit a target</source>
        <translation>Acertar o alvo</translation>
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
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>Sair (Esc)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>&amp;Sliders</source>
        <translation>&amp;Controles</translation>
    </message>
    <message>
        <source>Ticker &amp;Tape</source>
        <translation>Fi&amp;ta</translation>
    </message>
    <message>
        <source>&amp;Questions and Results</source>
        <translation>&amp;Questões e resultados</translation>
    </message>
</context>
<context>
    <name>kinetape::PreviewRows</name>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>Situação</translation>
    </message>
</context>
<context>
    <name>kinetape::Printing</name>
    <message>
        <source>Save Picture</source>
        <translation>Salvar imagem</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Imagem PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>Desenho SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Documento PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Export My Work</source>
        <translation>Exportar meu trabalho</translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation>Salvar folha de atividades</translation>
    </message>
    <message>
        <source>%1 worksheet</source>
        <translation>%1 - folha de atividades</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionView</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>Questão %1 de %2</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Questão anterior</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Próxima questão</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Sua resposta</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Set up this run</source>
        <translation>Montar este ensaio</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar resposta</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>Neste ensaio, isso não acontece.</translation>
    </message>
    <message>
        <source>✓ Right: %1.</source>
        <translation>✓ Certo: %1.</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ Certo.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>A resposta é %1.</translation>
    </message>
    <message>
        <source>✗ Not yet. Try again.</source>
        <translation>✗ Ainda não. Tente de novo.</translation>
    </message>
    <message>
        <source>Right so far: %1 of %2</source>
        <translation>Acertos: %1 de %2</translation>
    </message>
    <message>
        <source>That was right for the earlier values.</source>
        <translation>Estava certo para os valores anteriores.</translation>
    </message>
    <message>
        <source>✗ Not yet. The question is about another run: press Set up this run.</source>
        <translation>✗ Ainda não. A questão é sobre outro ensaio: clique em Montar este ensaio.</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionsEditor</name>
    <message>
        <source>Add a question</source>
        <translation>Adicionar questão</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Questão</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>O enunciado</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questões</translation>
    </message>
    <message>
        <source>Keep its values when the sliders move</source>
        <translation>Manter os valores ao mover os controles</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Resposta: %1</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>Neste ensaio, isso não acontece.</translation>
    </message>
    <message>
        <source>Write %1 for those values with their units, so that each worksheet has its own.</source>
        <translation>Escreva %1 no lugar desses valores e de suas unidades, para que cada folha de atividades tenha os seus.</translation>
    </message>
</context>
<context>
    <name>kinetape::ReadoutRow</name>
    <message>
        <source>Readings</source>
        <translation>Leituras</translation>
    </message>
</context>
<context>
    <name>kinetape::Recovery</name>
    <message>
        <source>You left unsaved work on another computer. Open that work here?</source>
        <translation>Você deixou um trabalho sem salvar em outro computador. Abrir esse trabalho aqui?</translation>
    </message>
    <message>
        <source>You left unsaved work on “%1” on another computer. Open that work here?</source>
        <translation>Em outro computador, você deixou sem salvar seu trabalho em “%1”. Abrir esse trabalho aqui?</translation>
    </message>
    <message>
        <source>Kinetape closed before your work was saved. Open that work?</source>
        <translation>O Kinetape fechou antes que seu trabalho fosse salvo. Abrir esse trabalho?</translation>
    </message>
    <message>
        <source>Kinetape closed before your work on “%1” was saved. Open that work?</source>
        <translation>O Kinetape fechou antes que seu trabalho em “%1” fosse salvo. Abrir esse trabalho?</translation>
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
        <translation>%1 depois
(%2)</translation>
    </message>
</context>
<context>
    <name>kinetape::Sidebar</name>
    <message>
        <source>Lesson</source>
        <translation>Aula</translation>
    </message>
    <message>
        <source>Values and results</source>
        <translation>Valores e resultados</translation>
    </message>
</context>
<context>
    <name>kinetape::SketchPad</name>
    <message>
        <source>Sketch pad</source>
        <translation>Área de esboço</translation>
    </message>
    <message>
        <source>Arrows move the pen; Enter draws to it.</source>
        <translation>As setas movem a caneta; Enter traça até ela.</translation>
    </message>
    <message>
        <source>Drawn.</source>
        <translation>Traçado.</translation>
    </message>
    <message>
        <source>The pen is at %1 and %2.</source>
        <translation>A caneta está em %1 e %2.</translation>
    </message>
</context>
<context>
    <name>kinetape::StageSwitches</name>
    <message>
        <source>Arrows and path</source>
        <translation>Vetores e trajetória</translation>
    </message>
</context>
<context>
    <name>kinetape::StageView</name>
    <message>
        <source>Stage</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>The ruler reads %1.</source>
        <translation>A régua indica %1.</translation>
    </message>
</context>
<context>
    <name>kinetape::StripChart</name>
    <message>
        <source>Strips of tape, side by side</source>
        <translation>Tiras de fita, lado a lado</translation>
    </message>
    <message>
        <source>length (%1)</source>
        <translation>comprimento (%1)</translation>
    </message>
    <message>
        <source>t (s)</source>
        <translation>t (s)</translation>
    </message>
    <message>
        <source>velocity (%1)</source>
        <translation>velocidade (%1)</translation>
    </message>
    <message>
        <source>Each strip is as long as one gap in the table.</source>
        <translation>Cada tira tem o comprimento de um trecho da tabela.</translation>
    </message>
</context>
<context>
    <name>kinetape::TableWindow</name>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Table of the run</source>
        <translation>Tabela do ensaio</translation>
    </message>
    <message>
        <source>Ticker dots</source>
        <translation>Pontos da fita</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Eventos</translation>
    </message>
    <message>
        <source>Select several rows to copy only those.</source>
        <translation>Selecione várias linhas para copiar apenas essas.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Measured points</source>
        <translation>Pontos medidos</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeCard</name>
    <message>
        <source>Ticker tape</source>
        <translation>Fita</translation>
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
        <translation>um ponto a cada %1</translation>
    </message>
    <message>
        <source>measured points</source>
        <translation>pontos medidos</translation>
    </message>
    <message>
        <source>1 in %1 shown</source>
        <translation>exibindo 1 a cada %1</translation>
    </message>
    <message>
        <source>up is to the right</source>
        <translation>para cima = à direita</translation>
    </message>
    <message>
        <source>scroll for more strips</source>
        <translation>role para ver mais tiras</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeDialog</name>
    <message>
        <source>Type In a Tape</source>
        <translation>Digitar uma fita</translation>
    </message>
    <message>
        <source>The numbers are</source>
        <translation>Os números são</translation>
    </message>
    <message>
        <source>positions of the dots</source>
        <translation>posições dos pontos</translation>
    </message>
    <message>
        <source>gaps between the dots</source>
        <translation>trechos entre os pontos</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unidade</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>Pontos por trecho</translation>
    </message>
    <message>
        <source>Numbers from the tape</source>
        <translation>Números da fita</translation>
    </message>
    <message>
        <source>Type the numbers, with spaces or new lines between them.</source>
        <translation>Digite os números, separados por espaços ou um por linha.</translation>
    </message>
    <message>
        <source>Paper tape</source>
        <translation>Fita de papel</translation>
    </message>
    <message>
        <source>%1 dots, %2 s apart.</source>
        <translation>%1 pontos, um a cada %2 s.</translation>
    </message>
    <message>
        <source>Throw away the numbers that you typed?</source>
        <translation>Descartar os números que você digitou?</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeView</name>
    <message>
        <source>Ticker tape</source>
        <translation>Fita do marcador de tempo</translation>
    </message>
    <message>
        <source>Time: %1
Position: %2
%3</source>
        <translation>Tempo: %1
Posição: %2
%3</translation>
    </message>
    <message>
        <source>Gap from the dot before: %1</source>
        <translation>Trecho desde o ponto anterior: %1</translation>
    </message>
    <message>
        <source>First dot of this strip</source>
        <translation>Primeiro ponto desta tira</translation>
    </message>
</context>
<context>
    <name>kinetape::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Left and Right step by a dot, and Page Up and Page Down by an event.</source>
        <translation>As setas para os lados andam de ponto em ponto; Page Up e Page Down, de evento em evento.</translation>
    </message>
</context>
<context>
    <name>kinetape::TransportBar</name>
    <message>
        <source>Playback speed</source>
        <translation>Velocidade de reprodução</translation>
    </message>
</context>
<context>
    <name>kinetape::TwinBar</name>
    <message>
        <source>The twin</source>
        <translation>O gêmeo</translation>
    </message>
</context>
<context>
    <name>kinetape::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Folha de atividades</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versões</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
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
        <translation>Cada versão tem seus próprios números, e a mesma semente gera os mesmos números de novo. O gabarito vem no final.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Gabarito</translation>
    </message>
</context>
<context>
    <name>kinetape::Workspace</name>
    <message>
        <source>Space plays, Left and Right step, Tab moves on, and F1 opens the help.</source>
        <translation>Espaço reproduz, Esquerda e Direita avançam passo a passo, Tab muda de controle e F1 abre a ajuda.</translation>
    </message>
</context>
</TS>
