<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ColumnChoices</name>
    <message>
        <source>Column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>列 %1：%2</translation>
    </message>
    <message>
        <source>Pixels in one metre</source>
        <translation>1 m のピクセル数</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>時刻の列</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>時間の単位</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Horizontal, x</source>
        <translation>水平方向 x</translation>
    </message>
    <message>
        <source>Vertical, y</source>
        <translation>鉛直方向 y</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>%1 の単位</translation>
    </message>
    <message>
        <source>Origin of %1</source>
        <translation>%1 の原点</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>%1 を反転</translation>
    </message>
    <message>
        <source>zero at</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>None: a timer</source>
        <translation>なし：タイマー</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Choose its unit, or type how long one is, as in 1/30 s.</source>
        <translation>単位を選ぶか、1/30 s のように、1にあたる時間を入力してください。</translation>
    </message>
    <message>
        <source>Choose its unit, or type how much one is, as in 0.75 m.</source>
        <translation>単位を選ぶか、0.75 m のように、1にあたる大きさを入力してください。</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 The options here are: %2.</source>
        <translation>%1 ここで使えるオプション：%2。</translation>
    </message>
    <message>
        <source>“%1” is one word too many. Each value needs its own --set, as in --set speed=20 --set angle=30.</source>
        <translation>「%1」が余分です。--set speed=20 --set angle=30 のように、値ごとに --set を付けてください。</translation>
    </message>
    <message>
        <source>Name a .kinetape lesson, or a model: %1.</source>
        <translation>レッスン（.kinetape）か、次のモデルを指定してください：%1。</translation>
    </message>
    <message>
        <source>Name the file to write, with -o FILE.</source>
        <translation>書き出すファイルを -o FILE で指定してください。</translation>
    </message>
    <message>
        <source>Name the file of measurements to fit.</source>
        <translation>近似する測定値のファイルを指定してください。</translation>
    </message>
    <message>
        <source>--from %1 contradicts --to %2, which is earlier.</source>
        <translation>--from %1 と --to %2 の順序が逆です。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be one of: %3.</source>
        <translation>%1 に「%2」は使えません。次から選んでください：%3。</translation>
    </message>
    <message>
        <source>Cannot fit “%1”: %2</source>
        <translation>「%1」を近似できません：%2</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so seconds were assumed.</source>
        <translation>列 %1 の単位がわからないため、秒とみなしました。</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so metres were assumed.</source>
        <translation>列 %1 の単位がわからないため、メートルとみなしました。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a model. The commands are: %2. The models are: %3.</source>
        <translation>「%1」というコマンドやモデルはありません。コマンド：%2。モデル：%3。</translation>
    </message>
    <message>
        <source>--size cannot be “%1”. Write WIDTHxHEIGHT, as in 1600x900.</source>
        <translation>--size に「%1」は使えません。1600x900 のように、幅x高さの形で書いてください。</translation>
    </message>
    <message>
        <source>--game cannot be used with --present or --play.</source>
        <translation>--game は --present や --play と同時に使えません。</translation>
    </message>
    <message>
        <source>--set cannot be used with a table of measurements.</source>
        <translation>--set は測定値の表には使えません。</translation>
    </message>
    <message>
        <source>“%1” must end in .pdf.</source>
        <translation>「%1」の末尾は .pdf にしてください。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 で %1</translation>
    </message>
    <message>
        <source>A rate of %1 Hz would give %2 rows, and the limit is 50 million. Lower the rate or shorten the duration.</source>
        <translation>%1 Hz では%2行になり、上限の5000万行を超えます。頻度を下げるか、時間を短くしてください。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>これはフォルダーです。</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 は引用符で囲んだ文字列にしてください。</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 は true か false にしてください。</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 は [ ] で囲んだリストにしてください。</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 は { } で囲んだオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys here are: %2.</source>
        <translation>「%1」というキーはありません。ここで使えるキー：%2。</translation>
    </message>
    <message>
        <source>%1 must be a number or text in quotes.</source>
        <translation>%1 は数値か、引用符で囲んだ文字列にしてください。</translation>
    </message>
    <message>
        <source>It is larger than the limit of 500 MB.</source>
        <translation>上限の 500 MB を超えています。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>「%1」を開けません：%2</translation>
    </message>
    <message>
        <source>The lesson would be larger than the limit of 500 MB. Remove some of its text.</source>
        <translation>レッスンが上限の 500 MB を超えてしまいます。文章を減らしてください。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>中身が空です。</translation>
    </message>
    <message>
        <source>It is damaged, or is not JSON saved as UTF-8: %1, near line %2.</source>
        <translation>壊れているか、UTF-8 で保存された JSON ではありません：%1（%2行目付近）。</translation>
    </message>
    <message>
        <source>It has %1 kept runs, and the limit is 10.</source>
        <translation>残した実験が%1件あり、上限の10件を超えています。</translation>
    </message>
    <message>
        <source>%1 must have 121 entries, each a number or null.</source>
        <translation>%1 には、数値か null の要素が121個必要です。</translation>
    </message>
    <message>
        <source>It has format %1, from a newer Kinetape. This one reads up to format %2.</source>
        <translation>新しい Kinetape の形式 %1 で保存されています。この Kinetape で読めるのは形式 %2 までです。</translation>
    </message>
    <message>
        <source>It is not a lesson: it has no “%1” key.</source>
        <translation>「%1」キーがないため、レッスンではありません。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>「%1」に書き込めません：%2。</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>標準出力</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 が壊れています。</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>ラリー</translation>
    </message>
    <message>
        <source>Red wins, %1 to %2.</source>
        <translation>%1対%2で赤の勝ち！</translation>
    </message>
    <message>
        <source>Blue wins, %1 to %2.</source>
        <translation>%1対%2で青の勝ち！</translation>
    </message>
    <message>
        <source>Space serves towards the marker</source>
        <translation>スペースキーで目印の方へサーブ</translation>
    </message>
    <message>
        <source>Pong for two</source>
        <translation>2人でポン</translation>
    </message>
    <message>
        <source>Red moves with W and S, and blue with the mouse or the Up and Down keys. Space serves towards the circling marker, and C puts the ball back in the centre.
The first to 7 wins.</source>
        <translation>赤は W と S キー、青はマウスか ↑ ↓ キーで動かします。スペースキーで、回っている目印の方へサーブします。C キーでボールが中央に戻ります。
先に7点取ったほうが勝ちです。</translation>
    </message>
    <message>
        <source>Longest rally</source>
        <translation>最長ラリー</translation>
    </message>
    <message>
        <source>Serve speed</source>
        <translation>サーブの速さ</translation>
    </message>
    <message>
        <source>How fast the ball sets off.</source>
        <translation>ボールが動き出すときの速さです。</translation>
    </message>
    <message>
        <source>Gain per hit</source>
        <translation>1打ごとの倍率</translation>
    </message>
    <message>
        <source>Each hit multiplies the speed by this: above 1 it grows, and below 1 it shrinks.</source>
        <translation>打つたびに、速さにこの数をかけます。1より大きいと速くなり、小さいと遅くなります。</translation>
    </message>
    <message>
        <source>Speed cap</source>
        <translation>速さの上限</translation>
    </message>
    <message>
        <source>No hit makes the ball faster than this along x or y.</source>
        <translation>何度打っても、x 方向、y 方向の速さはこの値を超えません。</translation>
    </message>
    <message>
        <source>Paddle speed</source>
        <translation>パドルの速さ</translation>
    </message>
    <message>
        <source>The fastest that either paddle can move.</source>
        <translation>どちらのパドルも、この速さまで動かせます。</translation>
    </message>
    <message>
        <source>Paddle length</source>
        <translation>パドルの長さ</translation>
    </message>
    <message>
        <source>A longer paddle makes the ball easier to hit.</source>
        <translation>パドルが長いほど、ボールを打ちやすくなります。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>通過した床</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>あなたの得点：%1</translation>
    </message>
    <message>
        <source>FallDown</source>
        <translation>フォールダウン</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高得点</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>How much speed a falling body gains in each second.</source>
        <translation>落下する物体の速さが、1秒間に増える量です。</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>反発係数</translation>
    </message>
    <message>
        <source>The share of its speed into a wall that the ball gets back: 1 is a perfect bounce, and 0 is none.</source>
        <translation>壁に向かう速さのうち、はね返った後に残る割合です。1なら同じ速さではね返り、0ならはね返りません。</translation>
    </message>
    <message>
        <source>Red line’s speed</source>
        <translation>赤い線の速さ</translation>
    </message>
    <message>
        <source>How fast the red line comes down at the first level.</source>
        <translation>最初のレベルで赤い線が下りてくる速さです。</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <translation>「%1」というゲームはありません。ゲーム：%2。</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Click or press Space to serve</source>
        <translation>クリックかスペースキーでサーブ</translation>
    </message>
    <message>
        <source>Pong against the computer</source>
        <translation>コンピューターとポン</translation>
    </message>
    <message>
        <source>Move the blue paddle with the mouse, a finger or the Left and Right keys. Click or press Space to serve.
A hit off the middle of the paddle steers the ball.</source>
        <translation>青いパドルをマウス、指、または ← → キーで動かします。クリックかスペースキーでサーブします。
パドルの中心からずらして打つと、ボールの向きが変わります。</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>向きの変わりやすさ</translation>
    </message>
    <message>
        <source>How much sideways velocity a hit adds for each metre that it is off the middle of the paddle.</source>
        <translation>打つ位置がパドルの中心から 1 m ずれるごとに加わる、横向きの速度です。</translation>
    </message>
    <message>
        <source>Computer’s top speed</source>
        <translation>相手の速さの上限</translation>
    </message>
    <message>
        <source>The fastest that the computer can move its paddle.</source>
        <translation>コンピューターは、この速さまでパドルを動かせます。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>ランナー</translation>
    </message>
    <message>
        <source>Jump with Space, the Up key or a click. Stay down for the birds.
A hit costs energy, and running out of energy costs a life.</source>
        <translation>スペースキー、↑ キー、またはクリックでジャンプします。鳥が来たら、跳ばずにやり過ごしましょう。
ぶつかると体力が減り、体力がなくなるとライフが1つ減ります。</translation>
    </message>
    <message>
        <source>Take-off velocity</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>The velocity on leaving the ground. Positive is upwards.</source>
        <translation>地面を離れるときの速度です。上向きが正です。</translation>
    </message>
    <message>
        <source>The answer “%1” is not understood. Write the id of a result or a parameter, or a form such as “vy at 1.5”, “t at apex”, “t when y = 5”, “gap 3” or “twin highest_point”.</source>
        <translation>答えの指定「%1」を読み取れません。結果かパラメーターの ID を書くか、「vy at 1.5」「t at apex」「t when y = 5」「gap 3」「twin highest_point」のような形で書いてください。</translation>
    </message>
    <message>
        <source>A hit!</source>
        <translation>命中！</translation>
    </message>
    <message>
        <source>%1 m short.</source>
        <translation>%1 m 手前でした。</translation>
    </message>
    <message>
        <source>%1 m too far.</source>
        <translation>%1 m 飛びすぎました。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
    <message>
        <source>That is more scribble than graph. Draw one line, from left to right.</source>
        <translation>これではグラフになりません。左から右へ、1本の線でかきましょう。</translation>
    </message>
    <message>
        <source>Part of the graph is missing. Draw all the way across.</source>
        <translation>グラフの一部が足りません。端から端までかきましょう。</translation>
    </message>
    <message>
        <source>The right shape, but the true values are larger.</source>
        <translation>形は合っていますが、正しい値はもっと大きくなります。</translation>
    </message>
    <message>
        <source>The right shape, but the true values are smaller.</source>
        <translation>形は合っていますが、正しい値はもっと小さくなります。</translation>
    </message>
    <message>
        <source>That is the shape.</source>
        <translation>その形で正解です。</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is below zero.</source>
        <translation>符号が違います。%1 s のあたりで、正しいグラフは0より下にあります。</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is above zero.</source>
        <translation>符号が違います。%1 s のあたりで、正しいグラフは0より上にあります。</translation>
    </message>
    <message>
        <source>You missed a sudden jump at %1 s.</source>
        <translation>%1 s で値が急に変わるのを見落としています。</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is level.</source>
        <translation>傾きが違います。%1 s のあたりで、正しいグラフは水平です。</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is steeper.</source>
        <translation>傾きが違います。%1 s のあたりで、正しいグラフはもっと急です。</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is less steep.</source>
        <translation>傾きが違います。%1 s のあたりで、正しいグラフはもっとゆるやかです。</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is rising.</source>
        <translation>傾きが違います。%1 s のあたりで、正しいグラフは右上がりです。</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is falling.</source>
        <translation>傾きが違います。%1 s のあたりで、正しいグラフは右下がりです。</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is lower than yours.</source>
        <translation>%1 s のあたりで、正しいグラフはかいた線より下にあります。</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is higher than yours.</source>
        <translation>%1 s のあたりで、正しいグラフはかいた線より上にあります。</translation>
    </message>
    <message>
        <source>What is the average velocity from dot 0 to dot %1?</source>
        <translation>打点0から打点%1までの平均の速度はいくらですか。</translation>
    </message>
    <message>
        <source>Use the gaps up to dot %1 to find the acceleration along the tape.</source>
        <translation>打点%1までの間隔を使って、テープに沿った向きの加速度を求めましょう。</translation>
    </message>
    <message>
        <source>How do the gaps show that the acceleration is not steady?</source>
        <translation>加速度が一定でないことは、間隔のどんなところからわかりますか。</translation>
    </message>
    <message>
        <source>This run makes no tape worth measuring: the body must move a millimetre or more, one way, for at least 0.02 s.</source>
        <translation>この実験では、測定できるテープになりません。物体が 0.02 s 以上の間、同じ向きに 1 mm 以上動く必要があります。</translation>
    </message>
    <message>
        <source>Only %1 different versions of this run could be made. Ask for fewer, or give the body a velocity, an acceleration or a height that is not zero.</source>
        <translation>この実験から作れるパターンは%1通りだけです。パターン数を減らすか、物体の速度、加速度、高さのどれかを0以外にしてください。</translation>
    </message>
    <message>
        <source>Thinking distance</source>
        <translation>空走距離</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>制動距離</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>停止距離</translation>
    </message>
    <message>
        <source>Final velocity</source>
        <translation>最後の速度</translation>
    </message>
    <message>
        <source>While reacting, until an impact</source>
        <translation>反応するまで（衝突前）</translation>
    </message>
    <message>
        <source>After reacting, until an impact</source>
        <translation>反応した後（衝突前）</translation>
    </message>
    <message>
        <source>While reacting</source>
        <translation>反応するまで</translation>
    </message>
    <message>
        <source>After reacting</source>
        <translation>反応した後</translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation>等加速度</translation>
    </message>
    <message>
        <source>Velocity changes at a steady rate.</source>
        <translation>等加速度直線運動。速度が一定の割合で変わります。</translation>
    </message>
    <message>
        <source>Start velocity</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>The velocity at time zero. Negative is to the left.</source>
        <translation>時刻0での速度です。左向きが負です。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>How much the velocity changes in each second.</source>
        <translation>1秒あたりの速度の変化です。</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>反応時間</translation>
    </message>
    <message>
        <source>How long it is before the acceleration begins.</source>
        <translation>加速度が生じるまでの時間です。</translation>
    </message>
    <message>
        <source>At zero speed</source>
        <translation>速さが0になったら</translation>
    </message>
    <message>
        <source>What a body does once it has slowed to a halt: go back, like a ball on a slope, or stay, like a car.</source>
        <translation>減速して速さが0になった後、斜面のボールのように折り返すか、自動車のように停止するかを選びます。</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>折り返し</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>From rest</source>
        <translation>静止から出発</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>だんだん速く</translation>
    </message>
    <message>
        <source>Slowing and turning back</source>
        <translation>減速して折り返す</translation>
    </message>
    <message>
        <source>Braking car</source>
        <translation>自動車のブレーキ</translation>
    </message>
    <message>
        <source>Between walls</source>
        <translation>壁の間を往復</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>空気抵抗</translation>
    </message>
    <message>
        <source>Whether the air holds the body back, with a force that grows with its speed (linear) or with its speed squared (quadratic).</source>
        <translation>空気が物体の運動をさまたげるかどうかを選びます。抵抗力は、速さに比例するか、速さの2乗に比例します。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>速さに比例</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>2乗に比例</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>How much matter the body has. It changes the flight only if there is air.</source>
        <translation>物体そのものの量です。空気があるときだけ、飛び方に影響します。</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>抵抗の比例定数</translation>
    </message>
    <message>
        <source>The air’s force, in newtons, for each metre per second of speed.</source>
        <translation>速さ 1 m/s あたりの空気の抵抗力（単位はニュートン）です。</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>How wide the body is. A wider one meets more air.</source>
        <translation>物体の幅です。大きいほど多くの空気に当たります。</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>抗力係数</translation>
    </message>
    <message>
        <source>How much the body’s shape hinders the air. A smooth ball has about 0.5.</source>
        <translation>物体の形による、空気抵抗の受けやすさです。なめらかな球では約0.5です。</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>空気の密度</translation>
    </message>
    <message>
        <source>The mass of a cubic metre of the air. At sea level it is about 1.2 kg.</source>
        <translation>空気 1 m³ あたりの質量です。海面の高さでは約 1.2 kg です。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>The velocity of the air. Positive blows to the right.</source>
        <translation>空気の速度です。右向きが正です。</translation>
    </message>
    <message>
        <source>Stops bouncing at</source>
        <translation>はね返りが終わる時刻</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>はね返り</translation>
    </message>
    <message>
        <source>Each wall sends it back.</source>
        <translation>壁に当たるたびに、はね返ります。</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>初速度 x</translation>
    </message>
    <message>
        <source>The horizontal velocity at the start. Positive is to the right.</source>
        <translation>初めの水平方向の速度です。右向きが正です。</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>初速度 y</translation>
    </message>
    <message>
        <source>The vertical velocity at the start. Positive is upwards.</source>
        <translation>初めの鉛直方向の速度です。上向きが正です。</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <translation>加速度 x</translation>
    </message>
    <message>
        <source>How much the horizontal velocity changes in each second.</source>
        <translation>水平方向の速度の、1秒あたりの変化です。</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <translation>加速度 y</translation>
    </message>
    <message>
        <source>How much the vertical velocity changes in each second. Gravity on Earth is −9.81 m/s².</source>
        <translation>鉛直方向の速度の、1秒あたりの変化です。地球の重力では −9.81 m/s² です。</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>初めの位置 x</translation>
    </message>
    <message>
        <source>How far from the left wall the body starts.</source>
        <translation>左の壁から出発点までの距離です。</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>初めの位置 y</translation>
    </message>
    <message>
        <source>How high above the ground the body starts.</source>
        <translation>地面から出発点までの高さです。</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>箱の幅</translation>
    </message>
    <message>
        <source>The distance between the left and right walls.</source>
        <translation>左右の壁の間の距離です。</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>箱の高さ</translation>
    </message>
    <message>
        <source>The distance from the floor to the ceiling.</source>
        <translation>床から天井までの距離です。</translation>
    </message>
    <message>
        <source>Between two walls</source>
        <translation>2つの壁の間</translation>
    </message>
    <message>
        <source>Dropped ball</source>
        <translation>ボールを落とす</translation>
    </message>
    <message>
        <source>Thrown in a box</source>
        <translation>箱の中で投げる</translation>
    </message>
    <message>
        <source>Accelerating in a box</source>
        <translation>箱の中で加速</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>「%1」というモデルはありません。モデル：%2。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The direction at the start: 0° is level and to the right, and 90° is straight up.</source>
        <translation>初めに進む向きです。0° は水平右向き、90° は真上です。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>How long the motion is followed.</source>
        <translation>運動を調べる時間の長さです。</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>衝突回数</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>移動距離</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>最後の速さ</translation>
    </message>
    <message>
        <source>Until the first impact</source>
        <translation>最初の衝突まで</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>火星</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>木星</translation>
    </message>
    <message>
        <source>Longest duration</source>
        <translation>時間の上限</translation>
    </message>
    <message>
        <source>The run ends after this long if the body has not landed.</source>
        <translation>物体が着地していなくても、この時間がたつと実験を終えます。</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>滞空時間</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>最高点の高さ</translation>
    </message>
    <message>
        <source>Landing speed</source>
        <translation>着地の速さ</translation>
    </message>
    <message>
        <source>Average velocity</source>
        <translation>平均の速度</translation>
    </message>
    <message>
        <source>Average speed</source>
        <translation>平均の速さ</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>区間%1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>区間</translation>
    </message>
    <message>
        <source>The parts of the trip. Each lasts a time, with a steady acceleration (a) or a steady velocity (v).</source>
        <translation>運動を区切った部分です。それぞれ決めた時間だけ、一定の加速度（a）か一定の速度（v）で進みます。</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>区間運動</translation>
    </message>
    <message>
        <source>A trip in stages. Drag the graph’s corners.</source>
        <translation>区間ごとに変わる運動。グラフの角をドラッグできます。</translation>
    </message>
    <message>
        <source>Between two stops</source>
        <translation>駅から駅まで</translation>
    </message>
    <message>
        <source>Walk and return</source>
        <translation>歩いて戻る</translation>
    </message>
    <message>
        <source>Vertical jump</source>
        <translation>鉛直投げ上げ</translation>
    </message>
    <message>
        <source>Gravity pulls all the way, even at the top.</source>
        <translation>最高点でも、重力はずっとはたらいています。</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Throw up</source>
        <translation>真上に投げる</translation>
    </message>
    <message>
        <source>Drop from a tower</source>
        <translation>塔から自由落下</translation>
    </message>
    <message>
        <source>The jumper is on the ground and not going up. Raise the take-off velocity or the height.</source>
        <translation>地面にいて、上向きに動いていません。初速度か高さを大きくしてください。</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>自分の測定値</translation>
    </message>
    <message>
        <source>Drag across the position chart to choose what is fitted.</source>
        <translation>位置のグラフ上をドラッグして、近似する範囲を選びます。</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, in time order, and this has %1.</source>
        <translation>実験には時刻順に並んだ点が3つ以上必要ですが、%1点しかありません。</translation>
    </message>
    <message>
        <source>A position is over a million kilometres. Check the column and its unit.</source>
        <translation>100万 km を超える位置があります。列と単位を確認してください。</translation>
    </message>
    <message>
        <source>The points span %1 s, and a run must last from 0.001 s to 3600 s. Check the unit of time.</source>
        <translation>測定した時間は %1 s ですが、実験の長さは 0.001 s から 3600 s までです。時間の単位を確認してください。</translation>
    </message>
    <message>
        <source>This run passes the limit of 1,000,000 events after %1 s. Shorten the duration, or make the impacts less frequent.</source>
        <translation>この実験は、%1 s でイベント数が上限の100万回を超えます。時間を短くするか、衝突が少なくなるようにしてください。</translation>
    </message>
    <message>
        <source>Pong bounce</source>
        <translation>ポンの反射</translation>
    </message>
    <message>
        <source>Every hit multiplies the velocity.</source>
        <translation>打つたびに、速度に同じ倍率がかかります。</translation>
    </message>
    <message>
        <source>Court width</source>
        <translation>コートの幅</translation>
    </message>
    <message>
        <source>The distance between the two paddles.</source>
        <translation>2つのパドルの間の距離です。</translation>
    </message>
    <message>
        <source>Court height</source>
        <translation>コートの高さ</translation>
    </message>
    <message>
        <source>The distance between the top and bottom walls.</source>
        <translation>上下の壁の間の距離です。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>速さ一定</translation>
    </message>
    <message>
        <source>Up to the cap</source>
        <translation>上限まで加速</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>初速</translation>
    </message>
    <message>
        <source>How fast the body is moving as it is thrown.</source>
        <translation>投げ出すときの物体の速さです。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>水平到達距離</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>終端速度</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>放物運動</translation>
    </message>
    <message>
        <source>Thrown, then left to gravity and the air.</source>
        <translation>水平投射や斜方投射。重力と空気抵抗だけを受けます。</translation>
    </message>
    <message>
        <source>Level throw</source>
        <translation>水平投射</translation>
    </message>
    <message>
        <source>Off a cliff</source>
        <translation>がけから斜方投射</translation>
    </message>
    <message>
        <source>45°</source>
        <translation>45°</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>無重力</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>野球ボール</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>卓球ボール</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>スカイダイバー</translation>
    </message>
    <message>
        <source>It is on the ground and not going up, so it lands at once. Launch it upwards or raise the height.</source>
        <translation>地面にあって上向きに動いていないため、すぐに着地します。上向きに投げるか、高さを大きくしてください。</translation>
    </message>
    <message>
        <source>At the playhead</source>
        <translation>再生位置での式</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>自分のゲーム</translation>
    </message>
    <message>
        <source>What you just played, ready for every instrument. Choose a model above to leave it.</source>
        <translation>今プレイしたゲームを、どのツールでも調べられます。終えるには、上でモデルを選びます。</translation>
    </message>
    <message>
        <source>In stages, “%1” is neither SECONDS:ACCELERATION nor SECONDS@VELOCITY. Commas part the stages, so decimals take a point, as in 4:2.5,3@0.</source>
        <translation>区間の「%1」が、秒数:加速度 の形でも 秒数@速度 の形でもありません。4:2.5,3@0 のように、区間はコンマで区切り、小数点にはピリオドを使います。</translation>
    </message>
    <message>
        <source>There are %1 stages, and the limit is 50.</source>
        <translation>区間が%1個あり、上限の50個を超えています。</translation>
    </message>
    <message>
        <source>Stage %1 cannot have %2. It must be from %3 to %4.</source>
        <translation>区間%1に %2 は使えません。%3 から %4 までにしてください。</translation>
    </message>
    <message>
        <source>The stages last %1 s together, and the limit is 3600 s.</source>
        <translation>区間の合計時間が %1 s で、上限の 3600 s を超えています。</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>初めの位置</translation>
    </message>
    <message>
        <source>Where the body is at time zero. Negative is to the left of the origin.</source>
        <translation>時刻0での物体の位置です。原点より左が負です。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>What happens at the two ends of the track.</source>
        <translation>コースの両端でどうなるかを選びます。</translation>
    </message>
    <message>
        <source>Track length</source>
        <translation>コースの長さ</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>変位</translation>
    </message>
    <message>
        <source>Reaches a wall at</source>
        <translation>壁に着く時刻</translation>
    </message>
    <message>
        <source>It starts at a wall and moves into it, so it stops at once. Move the start or reverse the velocity.</source>
        <translation>壁の位置から壁に向かって動くため、すぐに停止します。初めの位置を変えるか、速度を逆向きにしてください。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>等速運動</translation>
    </message>
    <message>
        <source>Equal distances in equal times.</source>
        <translation>等速直線運動。同じ時間に同じ距離を進みます。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How far the body moves in each second. Negative is to the left.</source>
        <translation>1秒間に位置がどれだけ変わるかを表します。左向きが負です。</translation>
    </message>
    <message>
        <source>Free run</source>
        <translation>壁なし</translation>
    </message>
    <message>
        <source>Stop at the wall</source>
        <translation>壁で停止</translation>
    </message>
    <message>
        <source>Moving backwards</source>
        <translation>逆向きに進む</translation>
    </message>
    <message>
        <source>“%1” has no value. Write ID=VALUE, as in duration=5.</source>
        <translation>「%1」に値がありません。duration=5 のように、ID=値 の形で書いてください。</translation>
    </message>
    <message>
        <source>%1 has no parameter “%2”. Its parameters are: %3.</source>
        <translation>%1 に「%2」というパラメーターはありません。パラメーター：%3。</translation>
    </message>
    <message>
        <source>A recorded game or a measurement cannot be changed.</source>
        <translation>記録したゲームや測定値は変更できません。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a number from %3 to %4.</source>
        <translation>%1 に「%2」は使えません。%3 から %4 までの数にしてください。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a whole number from %3 to %4.</source>
        <translation>%1 に「%2」は使えません。%3 から %4 までの整数にしてください。</translation>
    </message>
    <message>
        <source>%1 = %2 contradicts %3 = %4: %1 must be from 0 to %3.</source>
        <translation>%1 = %2 は %3 = %4 と合いません。%1 は 0 から %3 までにしてください。</translation>
    </message>
    <message>
        <source>No column of numbers is called “%1”. The columns are: %2.</source>
        <translation>「%1」という数値の列はありません。列：%2。</translation>
    </message>
    <message>
        <source>Several columns are called “%1”, so give its number. The columns are: %2.</source>
        <translation>「%1」という列が複数あるため、番号で指定してください。列：%2。</translation>
    </message>
    <message>
        <source>It is a picture, a video or a PDF. Export the measured numbers as CSV instead.</source>
        <translation>これは画像、動画、または PDF です。測定した数値を CSV で書き出してください。</translation>
    </message>
    <message>
        <source>It is another program’s own project file. Export the data from that program as CSV or text.</source>
        <translation>これは別のソフト専用のプロジェクトファイルです。そのソフトから、データを CSV かテキストで書き出してください。</translation>
    </message>
    <message>
        <source>It is not text. Export the table as CSV.</source>
        <translation>テキストではありません。表を CSV で書き出してください。</translation>
    </message>
    <message>
        <source>It has no rows of numbers. A table needs a column of times and a column of positions.</source>
        <translation>数値の行がありません。表には時刻の列と位置の列が必要です。</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you are translating into, in that language.</extracomment>
        <translation>日本語</translation>
    </message>
    <message>
        <source>There is no language “%1”. The languages are: %2.</source>
        <translation>「%1」という言語はありません。言語：%2。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>始点</translation>
    </message>
    <message>
        <source>The time of the first marker on the charts.</source>
        <translation>グラフ上の1つ目の目印の時刻です。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>終点</translation>
    </message>
    <message>
        <source>The time of the second marker on the charts.</source>
        <translation>グラフ上の2つ目の目印の時刻です。</translation>
    </message>
    <message>
        <source>Ticker timer</source>
        <translation>記録タイマー</translation>
    </message>
    <message>
        <source>How many dots the timer makes in each second.</source>
        <translation>記録タイマーが1秒間に打点する回数です。</translation>
    </message>
    <message>
        <source>Your work could not be recovered after a crash, so save it often. %1</source>
        <translation>異常終了すると作業内容を復元できないため、こまめに保存してください。%1</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>How far a reply may be from the answer and still be right.</source>
        <translation>答えからどれだけずれていても正解にするかを決めます。</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to make room for the measurements.</source>
        <translation>実験をすでに10件残しています。測定値を入れるには、1件削除してください。</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>「%1」を読み込めません：%2</translation>
    </message>
    <message>
        <source>Target at</source>
        <translation>的までの距離</translation>
    </message>
    <message>
        <source>How far from the launch the target lies.</source>
        <translation>投げる位置から的までの距離です。</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg or .pdf.</source>
        <translation>「%1」の末尾は .png、.svg、.pdf のどれかにしてください。</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>How many steps the twin takes in each second. More steps make a smaller error.</source>
        <translation>分身が1秒間に動く回数です。多いほど誤差が小さくなります。</translation>
    </message>
    <message>
        <source>This choice holds until Kinetape closes. It cannot be remembered, because “%1” cannot be written.</source>
        <translation>「%1」に書き込めないため、この設定は保存できません。Kinetape を閉じるまでは有効です。</translation>
    </message>
    <message>
        <source>Kinetape’s settings were damaged, so it has gone back to the usual ones. Your lessons are not affected. The old settings are in “%1”.</source>
        <translation>Kinetape の設定が壊れていたため、初期設定に戻しました。レッスンに影響はありません。元の設定は「%1」にあります。</translation>
    </message>
    <message>
        <source>Imagine a tape of the horizontal motion at %1, from the start.</source>
        <translation>水平方向の運動を、初めから %1 で記録したテープを考えましょう。</translation>
    </message>
    <message>
        <source>Imagine a tape of the vertical motion at %1, from the start.</source>
        <translation>鉛直方向の運動を、初めから %1 で記録したテープを考えましょう。</translation>
    </message>
    <message>
        <source>This lesson does not let “%1” be changed.</source>
        <translation>このレッスンでは「%1」を変更できません。</translation>
    </message>
    <message>
        <source>“%1” is the file being read, so it is not replaced. Choose another name.</source>
        <translation>「%1」は読み込み元のファイルなので、置き換えません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>--%1 contradicts --%2. Give one or the other.</source>
        <translation>--%1 と --%2 は同時に使えません。どちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>Choose one with --sheet, or take every one with --sheet all.</source>
        <translation>--sheet で1つ選ぶか、--sheet all ですべてを選んでください。</translation>
    </message>
    <message>
        <source>Say which with --layout columns or --layout rows.</source>
        <translation>--layout columns か --layout rows で、どちらかを指定してください。</translation>
    </message>
    <message>
        <source>Give the file’s decimal mark with --decimal-point or --decimal-comma.</source>
        <translation>ファイルの小数点を --decimal-point か --decimal-comma で指定してください。</translation>
    </message>
    <message>
        <source>Name the time with --time, or give a timer’s rate with --rate.</source>
        <translation>時刻の列を --time で指定するか、タイマーの頻度を --rate で指定してください。</translation>
    </message>
    <message>
        <source>Name one with --position.</source>
        <translation>--position で1つ指定してください。</translation>
    </message>
    <message>
        <source>Give the unit with --time-unit, as in ms, min or &quot;1/30 s&quot;.</source>
        <translation>ms、min、&quot;1/30 s&quot; のように、単位を --time-unit で指定してください。</translation>
    </message>
    <message>
        <source>Give the unit with --unit, as in cm or &quot;0.57 cm&quot;.</source>
        <translation>cm や &quot;0.57 cm&quot; のように、単位を --unit で指定してください。</translation>
    </message>
    <message>
        <source>There are too few points: a fit needs 4, at different times, and the longest run has %1. %2</source>
        <translation>点が足りません。近似には時刻の違う4点が必要ですが、いちばん長い実験でも%1点です。%2</translation>
    </message>
    <message>
        <source>It has more than 5000 questions, which is the limit.</source>
        <translation>問題の数が上限の5000問を超えています。</translation>
    </message>
    <message>
        <source>Your measurements came from “%1”, so it is not replaced. Choose another name.</source>
        <translation>「%1」は測定値の読み込み元なので、置き換えません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>“%1” is a lesson, so it is not replaced. Choose another name.</source>
        <translation>「%1」はレッスンなので、置き換えません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 What it held before is now in “%2”.</source>
        <translation>%1 元の内容は「%2」にあります。</translation>
    </message>
    <message>
        <source>Push the ball with the Left and Right keys, or by pressing on either half.
Drop through the gaps before the red line catches you. A floor scores 1 and a coin 2.</source>
        <translation>← → キーを押すか、画面の左右どちらかを押してボールを動かします。
赤い線に追いつかれる前に、すき間から下へ落ちましょう。床は1点、コインは2点です。</translation>
    </message>
    <message>
        <source>This run has so many events that at most %1 versions can be made. Shorten its duration, or ask for fewer.</source>
        <translation>この実験はイベントが多いため、作れるパターンは%1通りまでです。時間を短くするか、パターン数を減らしてください。</translation>
    </message>
    <message>
        <source>A velocity is faster than light. Check the column and its unit.</source>
        <translation>光の速さを超える速度があります。列と単位を確認してください。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation>%1 に「%2」は使えません。%3</translation>
    </message>
    <message>
        <source>A line is longer than the limit of 2 MB.</source>
        <translation>上限の 2 MB を超える長さの行があります。</translation>
    </message>
    <message>
        <source>It is an old .xls workbook, or has a password. Save it as .xlsx or CSV without one, or copy its cells and paste them.</source>
        <translation>古い .xls 形式のブックか、パスワード付きのブックです。パスワードなしの .xlsx か CSV で保存するか、セルをコピーして貼り付けてください。</translation>
    </message>
    <message>
        <source>It is an archive, but not an .xlsx or .ods workbook. Unpack it, or export the table as CSV.</source>
        <translation>これは圧縮ファイルで、.xlsx や .ods のブックではありません。展開するか、表を CSV で書き出してください。</translation>
    </message>
    <message>
        <source>It spreads over far more cells than it fills. Copy the measurements to a new file.</source>
        <translation>表の範囲が広すぎて、ほとんどが空のセルです。測定値を新しいファイルにコピーしてください。</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Save it again from the program that made it.</source>
        <translation>壊れているか、途中で切れています。作ったソフトで保存し直してください。</translation>
    </message>
    <message>
        <source>Its contents are larger than the limit of 200 MB. Export fewer rows or columns.</source>
        <translation>中身が上限の 200 MB を超えています。行か列を減らして書き出してください。</translation>
    </message>
    <message>
        <source>A row has more than %1 cells, which is the limit.</source>
        <translation>セルの数が上限の%1個を超える行があります。</translation>
    </message>
    <message>
        <source>This Tracker project has no point mass with marked positions.</source>
        <translation>この Tracker のプロジェクトには、位置を記録した質点がありません。</translation>
    </message>
    <message>
        <source>Column %1 has “%2”, which is neither a number nor a time such as 14:05:09.5.</source>
        <translation>列 %1 の「%2」は、数値でも、14:05:09.5 のような時刻でもありません。</translation>
    </message>
    <message>
        <source>No column is clearly the time. The columns are: %1.</source>
        <translation>どの列が時刻かわかりません。列：%1。</translation>
    </message>
    <message>
        <source>No column is clearly a position. The columns are: %1.</source>
        <translation>どの列が位置かわかりません。列：%1。</translation>
    </message>
    <message>
        <source>Any of these columns might be the time: %1.</source>
        <translation>時刻かもしれない列が複数あります：%1。</translation>
    </message>
    <message>
        <source>Column %1 cannot be both the time and the position.</source>
        <translation>列 %1 を時刻と位置の両方には使えません。</translation>
    </message>
    <message>
        <source>It has too many cells. Export fewer rows or columns.</source>
        <translation>セルが多すぎます。行か列を減らして書き出してください。</translation>
    </message>
    <message>
        <source>used</source>
        <extracomment>This and the next texts say what became of a row of an imported table.</extracomment>
        <translation>使用</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>a note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>a total or a mean</source>
        <translation>合計や平均</translation>
    </message>
    <message>
        <source>too many cells</source>
        <translation>セルが多すぎる</translation>
    </message>
    <message>
        <source>another table</source>
        <translation>別の表</translation>
    </message>
    <message>
        <source>another run</source>
        <translation>別の実験</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>値が足りない</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>数値ではない</translation>
    </message>
    <message>
        <source>time out of order</source>
        <translation>時刻の順序が違う</translation>
    </message>
    <message>
        <source>too short a run</source>
        <translation>実験が短すぎる</translation>
    </message>
    <message>
        <source>outside the chosen times</source>
        <translation>選んだ時間の範囲外</translation>
    </message>
    <message>
        <source>%1 columns used, %2 skipped.</source>
        <translation>%1列を使用、%2列を除外。</translation>
    </message>
    <message>
        <source>%1 rows used, %2 skipped.</source>
        <translation>%1行を使用、%2行を除外。</translation>
    </message>
    <message>
        <source>Row %1: %2.</source>
        <translation>行 %1：%2。</translation>
    </message>
    <message>
        <source>Rows %1: %2.</source>
        <translation>行 %1：%2。</translation>
    </message>
    <message>
        <source>Column %1: %2.</source>
        <translation>列 %1：%2。</translation>
    </message>
    <message>
        <source>Columns %1: %2.</source>
        <translation>列 %1：%2。</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be a decimal or thousands.</source>
        <translation>列 %1 の「%2」は、小数とも、3けたごとに区切った数とも読めます。</translation>
    </message>
    <message>
        <source>The unit of column %1 cannot be read, because the file is not saved as UTF-8.</source>
        <translation>ファイルが UTF-8 で保存されていないため、列 %1 の単位を読み取れません。</translation>
    </message>
    <message>
        <source>The unit of column %1, “%2”, is not understood.</source>
        <translation>列 %1 の単位「%2」がわかりません。</translation>
    </message>
    <message>
        <source>Column %1 is in “%2”, and the file does not say how much one of those is.</source>
        <translation>列 %1 の単位は「%2」ですが、その大きさがファイルに書かれていません。</translation>
    </message>
    <message>
        <source>Column %1 has no unit of its own, and the file mentions %2.</source>
        <translation>列 %1 には単位がありませんが、ファイルのほかの場所に %2 と書かれています。</translation>
    </message>
    <message>
        <source>Because of “%1”, it is not clear how column %2 is written. Write all of it in one unit, or as times such as 2027-01-31 14:05:09.5.</source>
        <translation>「%1」があるため、列 %2 の書き方がわかりません。すべて同じ単位で書くか、2027-01-31 14:05:09.5 のような時刻で書いてください。</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so %2 were assumed.</source>
        <translation>列 %1 の単位がわからないため、%2 とみなしました。</translation>
    </message>
    <message>
        <source>Column %1 was taken to be in %2, as a title or note says.</source>
        <translation>タイトルやメモに合わせて、列 %1 の単位を %2 とみなしました。</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be minutes and seconds (min), or hours and minutes (h).</source>
        <translation>列 %1 の「%2」は、分と秒（min）とも、時間と分（h）とも読めます。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of %2. Write one such as %3.</source>
        <translation>「%1」は%2の単位ではありません。%3 などの単位を書いてください。</translation>
    </message>
    <message>
        <source>Column %1 has no unit, and its large whole numbers might be seconds or milliseconds.</source>
        <translation>列 %1 には単位がなく、大きな整数が秒なのかミリ秒なのかわかりません。</translation>
    </message>
    <message>
        <source>from row %1</source>
        <translation>%1行目から</translation>
    </message>
    <message>
        <source>No sheet is called “%1”. There are: %2.</source>
        <translation>「%1」というシートはありません。シート：%2。</translation>
    </message>
    <message>
        <source>It has several tables of measurements: %1.</source>
        <translation>測定値の表が複数あります：%1。</translation>
    </message>
    <message>
        <source>It has more than %1 tables with different headings. Copy the measurements to a new file.</source>
        <translation>見出しの違う表が%1個を超えています。測定値を新しいファイルにコピーしてください。</translation>
    </message>
    <message>
        <source>Its times might run down a column, or along a row.</source>
        <translation>時刻が縦（列）に並んでいるのか、横（行）に並んでいるのかわかりません。</translation>
    </message>
    <message>
        <source>Its rows have more cells than its heading, so its commas may be decimal commas. If so, export it with semicolons or tabs.</source>
        <translation>見出しより各行のセルが多いため、コンマが小数点かもしれません。その場合は、セミコロンかタブで区切って書き出してください。</translation>
    </message>
    <message>
        <source>No column is chosen for the position.</source>
        <translation>位置の列が選ばれていません。</translation>
    </message>
    <message>
        <source>Column %1 goes up and down, so it may not be the time since the start.</source>
        <translation>列 %1 は値が増えたり減ったりするため、開始からの時間ではないかもしれません。</translation>
    </message>
    <message>
        <source>Column %1 holds velocities, so positions were worked out from 0.</source>
        <translation>列 %1 は速度なので、初めの位置を0として位置を計算しました。</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this number has no unit.</source>
        <translation>「%1」は%2の単位ですが、この数値には単位を付けません。</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this needs one like %3.</source>
        <translation>「%1」は%2の単位ですが、ここでは %3 のような単位が必要です。</translation>
    </message>
    <message>
        <source>length</source>
        <extracomment>This and the next names of quantities complete “… is a unit of %2”.</extracomment>
        <translation>長さ</translation>
    </message>
    <message>
        <source>time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>質量</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>周波数</translation>
    </message>
    <message>
        <source>force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>エネルギー</translation>
    </message>
    <message>
        <source>density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>別の量</translation>
    </message>
    <message>
        <source>Give the number of pixels in one metre.</source>
        <translation>1 m のピクセル数を入力してください。</translation>
    </message>
    <message>
        <source>Give the timer’s rate: how many rows there are to a second.</source>
        <translation>タイマーの頻度（1秒あたりの行数）を入力してください。</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, at different times. %1</source>
        <translation>実験には、時刻の違う点が3つ以上必要です。%1</translation>
    </message>
    <message>
        <source>It has more than 5 million points, which is the limit in the window.</source>
        <translation>点の数が、ウィンドウで扱える上限の500万点を超えています。</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>メモリーが足りません。</translation>
    </message>
    <message>
        <source>Column %1 seems to be counted from the row before, and not from the start. If so, add a column of running totals.</source>
        <translation>列 %1 は、初めからではなく前の行から測った値のようです。その場合は、累計の列を加えてください。</translation>
    </message>
    <message>
        <source>Column %1 is an average, so it may not be the velocity at each time.</source>
        <translation>列 %1 は平均なので、各時刻の速度ではないかもしれません。</translation>
    </message>
    <message>
        <source>Column %1 was read as hours, minutes and seconds. If it ends in hundredths, add (mm:ss:cc) to its heading.</source>
        <translation>列 %1 は時・分・秒として読みました。最後が100分の1秒なら、見出しに (mm:ss:cc) を加えてください。</translation>
    </message>
    <message>
        <source>Columns %1 and %2 are parts of one value. Add them up in one column.</source>
        <translation>列 %1 と列 %2 は1つの値を分けたものです。合計して1つの列にしてください。</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>到達しない</translation>
    </message>
    <message>
        <source>Misfit to run %1 (rms)</source>
        <translation>実験%1とのずれ (rms)</translation>
    </message>
    <message>
        <source>Meets run %1 at</source>
        <translation>実験%1と出会う時刻</translation>
    </message>
    <message>
        <source>without air</source>
        <translation>空気なし</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>Trolley 1</source>
        <translation>台車1</translation>
    </message>
    <message>
        <source>Trolley 2</source>
        <translation>台車2</translation>
    </message>
    <message>
        <source>normal force</source>
        <translation>垂直抗力</translation>
    </message>
    <message>
        <source>Before the collision</source>
        <translation>衝突前</translation>
    </message>
    <message>
        <source>After the collision</source>
        <translation>衝突後</translation>
    </message>
    <message>
        <source>How much matter the trolley has, with its load.</source>
        <translation>のせたおもりをふくめた、台車そのものの量です。</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>衝突</translation>
    </message>
    <message>
        <source>Two trolleys meet, and their total momentum stays the same.</source>
        <translation>2台の台車が衝突しても、運動量の和は変わりません。</translation>
    </message>
    <message>
        <source>Mass 1</source>
        <translation>質量1</translation>
    </message>
    <message>
        <source>Velocity 1</source>
        <translation>速度1</translation>
    </message>
    <message>
        <source>Mass 2</source>
        <translation>質量2</translation>
    </message>
    <message>
        <source>Velocity 2</source>
        <translation>速度2</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>The gap between the trolleys at the start.</source>
        <translation>初めの台車どうしの間隔です。</translation>
    </message>
    <message>
        <source>The share of their closing speed at which the trolleys part: 1 is a perfect bounce, and at 0 they stick.</source>
        <translation>台車どうしが近づく速さに対する、遠ざかる速さの割合です。1なら同じ速さで遠ざかり、0ならくっつきます。</translation>
    </message>
    <message>
        <source>Plunger energy</source>
        <translation>ばねのエネルギー</translation>
    </message>
    <message>
        <source>The energy of a spring that is let go as the trolleys touch.</source>
        <translation>台車どうしがふれたときに放たれる、ばねのエネルギーです。</translation>
    </message>
    <message>
        <source>Sticking</source>
        <translation>合体</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation>はね返り</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>分裂</translation>
    </message>
    <message>
        <source>Velocity 1 afterwards</source>
        <translation>衝突後の速度1</translation>
    </message>
    <message>
        <source>Velocity 2 afterwards</source>
        <translation>衝突後の速度2</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>運動量の和</translation>
    </message>
    <message>
        <source>Kinetic energy lost</source>
        <translation>失われた運動エネルギー</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>張力</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Period for small swings</source>
        <translation>小さい振れでの周期</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>振り子</translation>
    </message>
    <message>
        <source>A bob swings to and fro on a string.</source>
        <translation>糸につるしたおもりが、左右に振れます。</translation>
    </message>
    <message>
        <source>How far from hanging straight down the bob is let go. Positive is to the right.</source>
        <translation>おもりをはなすときの、真下からの角度です。右側が正です。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>The distance from the pivot to the middle of the bob.</source>
        <translation>支点からおもりの中心までの距離です。</translation>
    </message>
    <message>
        <source>How much matter the bob has. It does not change the swing.</source>
        <translation>おもりそのものの量です。振れ方には影響しません。</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>小さい振れ</translation>
    </message>
    <message>
        <source>Wide swing</source>
        <translation>大きい振れ</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>空気抵抗</translation>
    </message>
    <message>
        <source>u is the velocity through the air</source>
        <translation>u は空気に対する速度</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>折り返し</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>パドル</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>区間</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>着地</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>end</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>horizontal position</source>
        <translation>水平位置</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>horizontal velocity</source>
        <translation>水平速度</translation>
    </message>
    <message>
        <source>vertical velocity</source>
        <translation>鉛直速度</translation>
    </message>
    <message>
        <source>horizontal acceleration</source>
        <translation>水平加速度</translation>
    </message>
    <message>
        <source>vertical acceleration</source>
        <translation>鉛直加速度</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>変位</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>運動</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>移動距離</translation>
    </message>
</context>
<context>
    <name>FileChoices</name>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>The times run</source>
        <translation>時刻の並び方</translation>
    </message>
    <message>
        <source>down a column</source>
        <translation>縦（列）</translation>
    </message>
    <message>
        <source>along a row</source>
        <translation>横（行）</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Point: 1.250 is 1¼, and 1,250 is 1250</source>
        <translation>ピリオド：1.250 は 1¼、1,250 は 1250</translation>
    </message>
    <message>
        <source>Comma: 1,250 is 1¼, and 1.250 is 1250</source>
        <translation>コンマ：1,250 は 1¼、1.250 は 1250</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>The chosen columns</source>
        <translation>選んだ列</translation>
    </message>
    <message>
        <source>All together (%1)</source>
        <translation>すべてまとめて（%1件）</translation>
    </message>
    <message>
        <source>The first of %L1</source>
        <translation>%L1件中の最初の1件</translation>
    </message>
    <message>
        <source>The first %1 of %L2 together</source>
        <translation>%L2件中の最初の%1件をまとめて</translation>
    </message>
    <message>
        <source>Back to all the runs of the file</source>
        <translation>ファイルのすべての実験に戻る</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>「%1」はすでにあります。置き換えますか？</translation>
    </message>
</context>
<context>
    <name>FitReport</name>
    <message>
        <source>%1, run %2</source>
        <translation>%1、実験%2</translation>
    </message>
    <message>
        <source>%1: %2 points from %3 s to %4 s</source>
        <translation>%1：%3 s から %4 s までの%2点</translation>
    </message>
    <message>
        <source>  position at the start   %1</source>
        <translation>  初めの位置              %1</translation>
    </message>
    <message>
        <source>  velocity at the start   %1</source>
        <translation>  初速度                  %1</translation>
    </message>
    <message>
        <source>  acceleration            %1</source>
        <translation>  加速度                  %1</translation>
    </message>
    <message>
        <source>  rms residual            %1</source>
        <translation>  残差 (rms)              %1</translation>
    </message>
    <message>
        <source>Column %1, timed by the rate: %2</source>
        <translation>列 %1（時刻は頻度から計算）：%2</translation>
    </message>
    <message>
        <source>Column %1, timed by column %2: %3</source>
        <translation>列 %1（時刻は列 %2）：%3</translation>
    </message>
    <message>
        <source>Table: %1.</source>
        <translation>表：%1。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Kinetape shows motion on ticker tape and charts, and writes it as CSV.</source>
        <translation>Kinetape は運動を記録テープとグラフで表示し、CSV に書き出します。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>使い方：</translation>
    </message>
    <message>
        <source>SOURCE is a .kinetape lesson, or a model: %1</source>
        <translation>SOURCE はレッスン（.kinetape）か、次のモデルです：%1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション：</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a file could not be read, understood or written, 2 a wrong call or value.</source>
        <translation>終了ステータス：0 は正常終了、1 はファイルの読み込み・解釈・書き込みの失敗、2 は呼び出し方か値の誤り。</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>例：</translation>
    </message>
    <message>
        <source>List parameters, units, defaults, limits and presets.</source>
        <translation>パラメーター、単位、初期値、範囲、プリセットを一覧表示します。</translation>
    </message>
    <message>
        <source>Write each impact, turning point and the end, at its exact time.</source>
        <translation>衝突、折り返し、終了を、正確な時刻とともに書き出します。</translation>
    </message>
    <message>
        <source>Draw the stage, tape and charts as a .png, .svg or .pdf.</source>
        <translation>ステージ、テープ、グラフを .png、.svg、.pdf に描きます。</translation>
    </message>
    <message>
        <source>Print a tape to measure, a table, grids and questions, with an answer key.</source>
        <translation>測定用のテープ、表、方眼、問題を、解答付きで出力します。</translation>
    </message>
    <message>
        <source>Fit a parabola to measured positions. COLUMN is a name, or a place counted from 1.</source>
        <translation>測定した位置を放物線で近似します。COLUMN は列の名前か、1から数えた番号です。</translation>
    </message>
    <message>
        <source>Here --rate gives the times for a bare list of positions.</source>
        <translation>ここでは --rate で、位置だけのリストに時刻を付けます。</translation>
    </message>
    <message>
        <source>Start playing at once.</source>
        <translation>すぐに再生を始めます。</translation>
    </message>
    <message>
        <source>Start again at the end.</source>
        <translation>最後まで進んだら、くり返します。</translation>
    </message>
    <message>
        <source>Fill the screen, for a projector.</source>
        <translation>プロジェクター用に全画面で表示します。</translation>
    </message>
    <message>
        <source>Open a game: %1.</source>
        <translation>ゲームを開きます：%1。</translation>
    </message>
    <message>
        <source>Choose the language, for any command: %1.</source>
        <translation>言語を選びます（全コマンド共通）：%1。</translation>
    </message>
    <message>
        <source>Rows for each second, from 0.01 to 1000000. The default is 50.</source>
        <translation>1秒あたりの行数（0.01 から 1000000 まで）。初期値は 50 です。</translation>
    </message>
    <message>
        <source>Write 1,5 for 1.5, with semicolons between cells.</source>
        <translation>1.5 を 1,5 と書き、セルをセミコロンで区切ります。</translation>
    </message>
    <message>
        <source>The moment to draw. The default is the end.</source>
        <translation>描く時刻。省略すると最後の時刻です。</translation>
    </message>
    <message>
        <source>In pixels, each from 100 to 8000. The default is 1600x900.</source>
        <translation>ピクセル数（縦横とも 100 から 8000 まで）。初期値は 1600x900 です。</translation>
    </message>
    <message>
        <source>How many worksheets, each with its own numbers, up to 200.</source>
        <translation>数値の違うワークシートのパターン数（200 まで）。</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers. The default is 1.</source>
        <translation>シード値が同じなら、同じ数値になります。初期値は 1 です。</translation>
    </message>
    <message>
        <source>a4, the default, or letter.</source>
        <translation>a4（初期値）または letter。</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>標準出力ではなく FILE に書き出します。</translation>
    </message>
    <message>
        <source>Open the window. Here SOURCE may also be a table of measurements to import.</source>
        <translation>ウィンドウを開きます。SOURCE には、読み込む測定値の表も指定できます。</translation>
    </message>
    <message>
        <source>Write the state of the body at even times, or at each measured point.</source>
        <translation>物体の状態を、一定の時間ごと、または測定した点ごとに書き出します。</translation>
    </message>
    <message>
        <source>DATA is a text table, an .xlsx or .ods workbook, or a Tracker or Logger Pro project.</source>
        <translation>DATA はテキストの表、.xlsx か .ods のブック、または Tracker か Logger Pro のプロジェクトです。</translation>
    </message>
    <message>
        <source>Change a parameter, as in speed=20,5, speed=72km/h or speed=50/3.6.</source>
        <translation>speed=20,5、speed=72km/h、speed=50/3.6 のように、パラメーターを変えます。</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Run %1</source>
        <translation>実験%1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1、実験%2</translation>
    </message>
    <message>
        <source>Times are counted from the first point of a run.</source>
        <translation>時刻は、実験の最初の点から数えます。</translation>
    </message>
    <message>
        <source>Where points share a time, the body is drawn at their mean.</source>
        <translation>同じ時刻の点が複数あるときは、その平均の位置に物体を描きます。</translation>
    </message>
    <message>
        <source>The table is laid out in rows, and is shown turned.</source>
        <translation>横に並んだ表なので、行と列を入れかえて表示しています。</translation>
    </message>
    <message>
        <source>The first run is fitted, and the others are kept beside it.</source>
        <translation>最初の実験を近似し、ほかの実験もいっしょに残します。</translation>
    </message>
    <message>
        <source>To bring in more at once, first remove some of the runs that you have kept.</source>
        <translation>一度にもっと読み込むには、先に、残した実験をいくつか削除してください。</translation>
    </message>
    <message>
        <source>And so on for the others.</source>
        <translation>ほかも同様です。</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>ショートカットキー</translation>
    </message>
    <message>
        <source>Moving about</source>
        <translation>画面の操作</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>ゲーム中</translation>
    </message>
    <message>
        <source>Start, serve or jump</source>
        <translation>スタート、サーブ、ジャンプ</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>一時停止、続ける</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Pause, and then leave</source>
        <translation>一時停止（もう一度押すとやめる）</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>次または前の項目へ移る</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>モデルを選ぶ</translation>
    </message>
    <message>
        <source>Step a number, change how much time a chart shows, or scroll the tape</source>
        <translation>数値の増減、グラフの時間幅の変更、テープのスクロール</translation>
    </message>
    <message>
        <source>Shift and an arrow</source>
        <translation>Shift と矢印キー</translation>
    </message>
    <message>
        <source>Pan the stage</source>
        <translation>ステージの表示範囲を動かす</translation>
    </message>
    <message>
        <source>On the stage, put an end of the ruler where the body is</source>
        <translation>ステージで、ものさしの端を物体の位置に合わせる</translation>
    </message>
    <message>
        <source>Arrows and Enter</source>
        <translation>矢印キーと Enter</translation>
    </message>
    <message>
        <source>On the sketch pad, move the pen and draw to it</source>
        <translation>スケッチ欄でペンを動かし、そこまで線を引く</translation>
    </message>
    <message>
        <source>Take back what was typed, or stop presenting</source>
        <translation>入力を取り消す、またはプレゼンを終える</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on a keyboard</comment>
        <translation>キー</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>操作する</translation>
    </message>
    <message>
        <source>Move the red paddle</source>
        <translation>赤いパドルを動かす</translation>
    </message>
    <message>
        <source>Put the ball back in the centre</source>
        <translation>ボールを中央に戻す</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度プレイする</translation>
    </message>
    <message>
        <source>On the timeline, move by a hundredth of the run</source>
        <translation>タイムラインで、実験の100分の1ずつ動かす</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Equal gaps on a tape</source>
        <translation>等間隔の打点</translation>
    </message>
    <message>
        <source>Recognise steady motion from its dots.</source>
        <translation>打点のようすから、等速直線運動を見分けましょう。</translation>
    </message>
    <message>
        <source>• Play the run and watch the gaps on the tape.
• Double the velocity. What happens to the gaps?
• Change the ticker timer. Does the ball move any differently?</source>
        <translation>• 再生して、記録テープの打点の間隔を見ましょう。
• 速度を2倍にすると、間隔はどうなりますか。
• 記録タイマーの値を変えると、ボールの動きは変わりますか。</translation>
    </message>
    <message>
        <source>The ball rolls at {v}, and the timer runs at {ticker_rate}. How long is each gap?</source>
        <translation>ボールが {v} で転がり、記録タイマーは {ticker_rate} で打点します。打点の間隔はいくらですか。</translation>
    </message>
    <message>
        <source>When does it reach the wall, {length} away?</source>
        <translation>{length} 先の壁に着くのは何秒後ですか。</translation>
    </message>
    <message>
        <source>At {v}, how long is each gap?</source>
        <translation>{v} のとき、打点の間隔はいくらですか。</translation>
    </message>
    <message>
        <source>How can you tell from a tape alone that the velocity was steady?</source>
        <translation>テープだけを見て速度が一定だったとわかるのは、なぜですか。</translation>
    </message>
    <message>
        <source>Growing gaps</source>
        <translation>広がる打点の間隔</translation>
    </message>
    <message>
        <source>See a steady acceleration add the same length to every gap.</source>
        <translation>等加速度直線運動では、間隔が同じ長さずつ増えることを確かめましょう。</translation>
    </message>
    <message>
        <source>• Play up to the first wall, then point at the dots to read their gaps.
• Subtract each gap from the next one.
• Press Measure… to stand the gaps side by side.</source>
        <translation>• 最初の壁まで再生し、打点にポインターを合わせて間隔を読みましょう。
• となり合う間隔の差を求めましょう。
• 「測定…」を押して、間隔ごとに切ったテープを並べましょう。</translation>
    </message>
    <message>
        <source>The ball starts at {v0} and gains {a}. The timer runs at {ticker_rate}. How long is the first gap?</source>
        <translation>ボールが初速度 {v0}、加速度 {a} で進み、記録タイマーは {ticker_rate} で打点します。最初の間隔はいくらですか。</translation>
    </message>
    <message>
        <source>How long is the fifth gap?</source>
        <translation>5番目の間隔はいくらですか。</translation>
    </message>
    <message>
        <source>What is the velocity after 1.5 s?</source>
        <translation>1.5 s 後の速度はいくらですか。</translation>
    </message>
    <message>
        <source>Why do the gaps shrink on the way back, although the acceleration has not changed?</source>
        <translation>加速度は変わらないのに、戻るときに間隔がせまくなっていくのはなぜですか。</translation>
    </message>
    <message>
        <source>Negative velocity, negative acceleration</source>
        <translation>負の速度と負の加速度</translation>
    </message>
    <message>
        <source>Tell which way something moves from which way its velocity changes.</source>
        <translation>物体が動く向きと、速度が変化する向きを区別しましょう。</translation>
    </message>
    <message>
        <source>• Step through the run, watching the two arrows.
• Find a moment when they point the same way, and one when they do not.
• Make a run that has a negative velocity and is slowing down.</source>
        <translation>• 2本の矢印を見ながら、少しずつ進めましょう。
• 矢印が同じ向きになるときと、そうでないときを見つけましょう。
• 速度が負で、だんだん遅くなる実験を作りましょう。</translation>
    </message>
    <message>
        <source>The ball starts at {v0} with an acceleration of {a}. When does it turn back?</source>
        <translation>ボールが初速度 {v0}、加速度 {a} で進みます。折り返すのは何秒後ですか。</translation>
    </message>
    <message>
        <source>What is its velocity after 5 s? Mind the sign.</source>
        <translation>5 s 後の速度はいくらですか。符号に注意しましょう。</translation>
    </message>
    <message>
        <source>What is its acceleration at the moment when it turns?</source>
        <translation>折り返す瞬間の加速度はいくらですか。</translation>
    </message>
    <message>
        <source>Does a negative acceleration always mean slowing down? Explain.</source>
        <translation>加速度が負なら、必ず遅くなっていくといえますか。説明しましょう。</translation>
    </message>
    <message>
        <source>Distance and displacement</source>
        <translation>移動距離と変位</translation>
    </message>
    <message>
        <source>Tell how far you walked from how far you got.</source>
        <translation>歩いた道のりと、位置の変化を区別しましょう。</translation>
    </message>
    <message>
        <source>• Play the walk and compare the two readouts.
• Then drag the blue markers on the velocity chart to measure its area.
• Drag a corner of the graph so that the walk ends where it began.</source>
        <translation>• 再生して、移動距離と変位の値を比べましょう。
• 次に、速度のグラフの青い目印をドラッグして、面積を測りましょう。
• グラフの角をドラッグして、最後に出発点へ戻るようにしましょう。</translation>
    </message>
    <message>
        <source>You walk, wait and walk back: {stages}. What distance do you cover?</source>
        <translation>歩いて、立ち止まり、歩いて戻ります（{stages}）。移動距離はいくらですか。</translation>
    </message>
    <message>
        <source>What is your displacement at the end?</source>
        <translation>最後の時点での変位はいくらですか。</translation>
    </message>
    <message>
        <source>What is your average speed over the whole walk?</source>
        <translation>全体の平均の速さはいくらですか。</translation>
    </message>
    <message>
        <source>What is your average velocity?</source>
        <translation>平均の速度はいくらですか。</translation>
    </message>
    <message>
        <source>Reaction time and braking</source>
        <translation>反応時間とブレーキ</translation>
    </message>
    <message>
        <source>Find out why twice the speed needs much more than twice the road.</source>
        <translation>速さが2倍になると、停止距離が2倍よりずっと長くなる理由を考えましょう。</translation>
    </message>
    <message>
        <source>• Play the run. Where on the tape does the driver start to brake?
• Keep the run, then double the start velocity.
• Try a tired driver, with a reaction time of 1.5 s.</source>
        <translation>• 再生しましょう。運転手がブレーキをかけ始めたのは、テープのどこですか。
• 「この実験を残す」を押してから、初速度を2倍にしましょう。
• 反応時間を 1.5 s にして、疲れた運転手の場合を試しましょう。</translation>
    </message>
    <message>
        <source>A car travels at {v0}, and its driver takes {delay} to react. How far does it go in that time?</source>
        <translation>自動車が {v0} で走っていて、運転手が反応するまでに {delay} かかります。その間に進む距離（空走距離）はいくらですか。</translation>
    </message>
    <message>
        <source>The brakes give {a}. What is the braking distance?</source>
        <translation>ブレーキによる加速度は {a} です。制動距離はいくらですか。</translation>
    </message>
    <message>
        <source>What is the braking distance from {v0}?</source>
        <translation>{v0} で走っていたときの制動距離はいくらですか。</translation>
    </message>
    <message>
        <source>Which part of the stopping distance grows faster with speed, and why?</source>
        <translation>速さが大きくなるとき、より急に増えるのは空走距離と制動距離のどちらですか。それはなぜですか。</translation>
    </message>
    <message>
        <source>Free fall: measuring g</source>
        <translation>自由落下：g の測定</translation>
    </message>
    <message>
        <source>Measure gravity from a tape, as in the laboratory.</source>
        <translation>実験室と同じように、記録テープから重力加速度を求めましょう。</translation>
    </message>
    <message>
        <source>• This may not be the Earth, and the gravity slider is hidden.
• Play the fall, then press Measure… and read the positions.
• Work out the gaps, and from them the acceleration.</source>
        <translation>• ここは地球とは限りません。重力加速度のスライダーは隠されています。
• 落下を再生し、「測定…」を押して位置を読みましょう。
• 間隔を計算し、そこから加速度を求めましょう。</translation>
    </message>
    <message>
        <source>How far has the jumper fallen after 0.2 s?</source>
        <translation>この人は 0.2 s 後までにどれだけ落下しますか。</translation>
    </message>
    <message>
        <source>How fast is the jumper falling at that moment?</source>
        <translation>そのときの落下の速さはいくらですか。</translation>
    </message>
    <message>
        <source>How large is g here?</source>
        <translation>ここでの g の大きさはいくらですか。</translation>
    </message>
    <message>
        <source>The top of a jump</source>
        <translation>ジャンプの最高点</translation>
    </message>
    <message>
        <source>Discover what is zero at the highest point, and what is not.</source>
        <translation>最高点で0になる量と、0にならない量を見つけましょう。</translation>
    </message>
    <message>
        <source>• Press Page Down to stop exactly at the top. Which arrow is left?
• Compare the tape going up with the tape coming down.
• Press Predict and sketch the velocity.</source>
        <translation>• Page Down キーを押して、ちょうど最高点で止めましょう。残っている矢印はどちらですか。
• 上がるときと下がるときのテープを比べましょう。
• 「予想」を押して、速度のグラフをかきましょう。</translation>
    </message>
    <message>
        <source>The jumper takes off at {v0} under a gravity of {gravity}. When is the top reached?</source>
        <translation>重力加速度 {gravity} の場所で、初速度 {v0} で跳び上がります。最高点に達するのは何秒後ですか。</translation>
    </message>
    <message>
        <source>What is the velocity there?</source>
        <translation>最高点での速度はいくらですか。</translation>
    </message>
    <message>
        <source>What is the acceleration there? Up is positive.</source>
        <translation>最高点での加速度はいくらですか。上向きを正とします。</translation>
    </message>
    <message>
        <source>How high is the top?</source>
        <translation>最高点の高さはいくらですか。</translation>
    </message>
    <message>
        <source>Dropped against thrown level</source>
        <translation>自由落下と水平投射</translation>
    </message>
    <message>
        <source>See that moving sideways does not change how something falls.</source>
        <translation>横に動いていても、落ち方は変わらないことを確かめましょう。</translation>
    </message>
    <message>
        <source>• Play both balls and compare the heights of their dots.
• Throw faster. Which ball lands first now?
• Switch the tape between horizontal and vertical.</source>
        <translation>• 再生して、2つのボールの打点の高さを比べましょう。
• もっと速く投げると、どちらが先に着地しますか。
• テープの「水平」と「鉛直」を切り替えてみましょう。</translation>
    </message>
    <message>
        <source>A ball is dropped from {height} under a gravity of {gravity}. How long does it fall?</source>
        <translation>重力加速度 {gravity} の場所で、高さ {height} からボールを静かに落とします。着地までの時間はいくらですか。</translation>
    </message>
    <message>
        <source>Another is thrown level at {speed} from the same place. How long does that one fall?</source>
        <translation>同じ位置から、別のボールを {speed} で水平に投げます。着地までの時間はいくらですか。</translation>
    </message>
    <message>
        <source>How far away does it land?</source>
        <translation>そのボールの水平到達距離はいくらですか。</translation>
    </message>
    <message>
        <source>Explain why the two times compare as they do.</source>
        <translation>2つの時間を比べ、そうなる理由を説明しましょう。</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>自由落下</translation>
    </message>
    <message>
        <source>30° against 60°</source>
        <translation>30° と 60° の斜方投射</translation>
    </message>
    <message>
        <source>Find two angles that land in the same place.</source>
        <translation>同じ場所に着地する2つの角度を見つけましょう。</translation>
    </message>
    <message>
        <source>• Play both throws. Which lands first? Which goes higher?
• Try other pairs of angles that add up to 90°.
• Which angle throws farthest?</source>
        <translation>• 2つの斜方投射を再生しましょう。先に着地するのはどちらですか。高く上がるのはどちらですか。
• 合計が 90° になる、ほかの角度の組も試しましょう。
• いちばん遠くまで飛ぶのは何度のときですか。</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed} and {angle}. What is its range?</source>
        <translation>ボールを初速 {speed}、角度 {angle} で投げます。水平到達距離はいくらですか。</translation>
    </message>
    <message>
        <source>What is the range at {angle}?</source>
        <translation>角度が {angle} のとき、水平到達距離はいくらですか。</translation>
    </message>
    <message>
        <source>How long does that throw stay in the air?</source>
        <translation>そのときの滞空時間はいくらですか。</translation>
    </message>
    <message>
        <source>A goalkeeper wants the ball to arrive quickly. Which angle is better, and why?</source>
        <translation>ゴールキーパーがボールを早く届けたいとき、どちらの角度がよいですか。それはなぜですか。</translation>
    </message>
    <message>
        <source>Moon against Earth</source>
        <translation>月と地球</translation>
    </message>
    <message>
        <source>See how the same jump changes when gravity does.</source>
        <translation>重力加速度が変わると、同じジャンプがどう変わるかを調べましょう。</translation>
    </message>
    <message>
        <source>• Play the jump on the Moon beside the one on Earth.
• Compare the slopes of the two velocity graphs.
• Try Mars and Jupiter.</source>
        <translation>• 月でのジャンプと地球でのジャンプを、並べて再生しましょう。
• 2つの速度のグラフの傾きを比べましょう。
• 火星や木星でも試しましょう。</translation>
    </message>
    <message>
        <source>You take off at {v0} on Earth, where g is {gravity}. How high do you rise?</source>
        <translation>g が {gravity} の地球で、初速度 {v0} で跳び上がります。最高点の高さはいくらですか。</translation>
    </message>
    <message>
        <source>How high do you rise on the Moon, where g is {gravity}?</source>
        <translation>g が {gravity} の月では、最高点の高さはいくらですか。</translation>
    </message>
    <message>
        <source>How long does the jump on the Moon last?</source>
        <translation>月でのジャンプの滞空時間はいくらですか。</translation>
    </message>
    <message>
        <source>At what speed do you land on the Moon?</source>
        <translation>月で着地するときの速さはいくらですか。</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>はね返るボール</translation>
    </message>
    <message>
        <source>Follow the velocity and the energy from bounce to bounce.</source>
        <translation>はね返るたびに、速度とエネルギーがどう変わるかを調べましょう。</translation>
    </message>
    <message>
        <source>• Step from event to event with Page Down.
• Watch the total energy. When does it change?
• Set the restitution to 1, then to 0.5.</source>
        <translation>• Page Down キーで、イベントごとに進めましょう。
• エネルギーの合計（力学的エネルギー）を見ましょう。変わるのはいつですか。
• 反発係数を1に、次に0.5にしてみましょう。</translation>
    </message>
    <message>
        <source>A ball is dropped from {y0}. When does it first hit the floor?</source>
        <translation>高さ {y0} からボールを静かに落とします。初めて床に当たるのは何秒後ですか。</translation>
    </message>
    <message>
        <source>It keeps {restitution} of its speed. How fast does it leave the floor?</source>
        <translation>はね返ると、速さは {restitution} 倍になります。床を離れるときの速さはいくらですか。</translation>
    </message>
    <message>
        <source>How high does it then rise?</source>
        <translation>その後、どの高さまで上がりますか。</translation>
    </message>
    <message>
        <source>Where does the lost energy go?</source>
        <translation>失われたエネルギーはどこへ行きますか。</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>重い物体と軽い物体</translation>
    </message>
    <message>
        <source>Test whether heavy things fall faster, with air and without.</source>
        <translation>重いものほど速く落ちるのか、空気があるときとないときで調べましょう。</translation>
    </message>
    <message>
        <source>• Both balls are the same size. Play the drop: there is air.
• Set Air resistance to None and change the mass.
• Put the air back and drop from a lower height.</source>
        <translation>• 2つのボールは同じ大きさです。空気がある状態で再生しましょう。
• 空気抵抗を「なし」にして、質量を変えましょう。
• 空気抵抗を元に戻し、もっと低いところから落としましょう。</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take to fall {height}?</source>
        <translation>空気がないとき、質量 {mass} のボールが高さ {height} から落下するのにかかる時間はいくらですか。</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take?</source>
        <translation>空気がないとき、質量 {mass} のボールなら何秒かかりますか。</translation>
    </message>
    <message>
        <source>With air, how long does that light ball take? Time it on the stage.</source>
        <translation>空気があるとき、その軽いボールは何秒かかりますか。ステージで測りましょう。</translation>
    </message>
    <message>
        <source>Why does air matter more to the light ball?</source>
        <translation>軽いボールのほうが空気の影響を大きく受けるのはなぜですか。</translation>
    </message>
    <message>
        <source>Heavy, 4 kg</source>
        <translation>重いボール、4 kg</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>終端速度</translation>
    </message>
    <message>
        <source>Watch the acceleration fade as drag grows to match the weight.</source>
        <translation>空気抵抗が大きくなって重力とつり合うにつれ、加速度が0に近づくようすを見ましょう。</translation>
    </message>
    <message>
        <source>• Play at 5× and watch the acceleration arrow.
• Open a parachute: set the diameter to 7 m.
• Double the mass. Does the terminal velocity double?</source>
        <translation>• 5× で再生して、加速度の矢印を見ましょう。
• 直径を 7 m にして、パラシュートを開きましょう。
• 質量を2倍にすると、終端速度も2倍になりますか。</translation>
    </message>
    <message>
        <source>A skydiver of {mass} steps out at {height}. What is the acceleration at the very start? Up is positive.</source>
        <translation>質量 {mass} のスカイダイバーが、高さ {height} から飛び降ります。落ち始めた瞬間の加速度はいくらですか。上向きを正とします。</translation>
    </message>
    <message>
        <source>What speed does the skydiver settle at?</source>
        <translation>やがて一定になったときの速さはいくらですか。</translation>
    </message>
    <message>
        <source>What is the terminal velocity under a parachute {diameter} across?</source>
        <translation>直径 {diameter} のパラシュートを開いたときの終端速度はいくらですか。</translation>
    </message>
    <message>
        <source>What can you say about the forces once the speed is steady?</source>
        <translation>速さが一定になったとき、はたらいている力についてどんなことがいえますか。</translation>
    </message>
    <message>
        <source>Why Pong speeds up</source>
        <translation>ポンが速くなるわけ</translation>
    </message>
    <message>
        <source>See a small gain on every hit grow into a large one.</source>
        <translation>1打ごとの小さな増加が、やがて大きな増加になるようすを見ましょう。</translation>
    </message>
    <message>
        <source>• Play, and watch the steps in the velocity graph. Are they all the same height?
• Set the gain to 1, then to 1.3.
• Raise the speed cap. What happens to the time between hits?</source>
        <translation>• 再生して、速度のグラフの段差を見ましょう。どれも同じ高さですか。
• 「1打ごとの倍率」を1に、次に1.3にしてみましょう。
• 「速さの上限」を上げると、打ってから次に打つまでの時間はどうなりますか。</translation>
    </message>
    <message>
        <source>The ball is served at {speed}, and each hit multiplies that by {gain}. How fast is it after the first hit?</source>
        <translation>ボールを {speed} でサーブし、打つたびに速さが {gain} 倍になります。1回目に打った後の速さはいくらですか。</translation>
    </message>
    <message>
        <source>It starts in the middle of a court {width} wide. When is that first hit?</source>
        <translation>ボールは幅 {width} のコートの中央から出発します。1回目に打つのは何秒後ですか。</translation>
    </message>
    <message>
        <source>How fast is it after 15 s?</source>
        <translation>15 s 後の速さはいくらですか。</translation>
    </message>
    <message>
        <source>Why does the game need a speed cap?</source>
        <translation>このゲームに速さの上限が必要なのはなぜですか。</translation>
    </message>
    <message>
        <source>Why a game’s jump falls short</source>
        <translation>ゲームのジャンプが低くなるわけ</translation>
    </message>
    <message>
        <source>Compare true motion with a game that moves once a frame.</source>
        <translation>本当の運動と、1フレームごとに動くゲームの運動を比べましょう。</translation>
    </message>
    <message>
        <source>• The square is a game’s jumper. Press Page Down to stop at the top, and compare the two.
• Lower the frame rate to 10 Hz, then raise it to 120 Hz.
• Look at the square’s velocity graph.</source>
        <translation>• 四角はゲームのキャラクターです。Page Down キーを押して最高点で止め、2つを比べましょう。
• フレームレートを 10 Hz に下げ、次に 120 Hz に上げましょう。
• 四角の速度のグラフを見ましょう。</translation>
    </message>
    <message>
        <source>A jumper takes off at {v0} under a gravity of {gravity}. Work out the height of the true top, to three decimals.</source>
        <translation>重力加速度 {gravity} の場所で、初速度 {v0} で跳び上がります。本当の最高点の高さを、小数第3位まで求めましょう。</translation>
    </message>
    <message>
        <source>How high does the game’s jumper get, at {frame_rate}? Give three decimals.</source>
        <translation>{frame_rate} のとき、ゲームのキャラクターはどの高さまで上がりますか。小数第3位まで答えましょう。</translation>
    </message>
    <message>
        <source>The game changes the velocity first and then moves. Why does that make it fall short?</source>
        <translation>ゲームでは、先に速度を変えてから位置を動かします。すると最高点が低くなるのはなぜですか。</translation>
    </message>
    <message>
        <source>Look up the planets. Which has the nearest value of g?</source>
        <translation>惑星について調べましょう。g の値がいちばん近いのはどれですか。</translation>
    </message>
</context>
<context>
    <name>ModelListing</name>
    <message>
        <source>%1: %2. %3

</source>
        <translation>%1：%2。%3

</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>MEANING</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>UNIT</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>DEFAULT</source>
        <translation>初期値</translation>
    </message>
    <message>
        <source>ALLOWED</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>PRESET</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>VALUES</source>
        <translation>値</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>初期値のまま</translation>
    </message>
    <message>
        <source>up to 50 of SECONDS:ACCELERATION or SECONDS@VELOCITY</source>
        <translation>秒数:加速度 または 秒数@速度 を50個まで</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>%1; with %3, 0 to %2</source>
        <translation>%1（%3 があるときは 0〜%2）</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0〜%1</translation>
    </message>
    <message>
        <source>; %1 %2</source>
        <translation>、%1 %2</translation>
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
        <translation>時刻 %1：%2。</translation>
    </message>
    <message>
        <source>Over the run, %1 goes from %2 to %3, staying between %4 and %5.</source>
        <translation>この実験で、%1は %2 から %3 に変わります。最小は %4、最大は %5 です。</translation>
    </message>
    <message>
        <source>■ The twin moves once a frame, as a game does.</source>
        <translation>■ 分身はゲームと同じように、1フレームごとに動きます。</translation>
    </message>
    <message>
        <source>■ The twin is now at %1 = %2.</source>
        <translation>■ 分身の今の位置は %1 = %2 です。</translation>
    </message>
    <message>
        <source>■ The twin blows up: this drag needs a higher frame rate.</source>
        <translation>■ 分身の計算が発散します。この空気抵抗では、フレームレートを上げる必要があります。</translation>
    </message>
    <message>
        <source>■ The twin is up to %1 off.</source>
        <translation>■ 分身のずれは最大 %1 です。</translation>
    </message>
    <message>
        <source>It peaks at %1, not %2.</source>
        <translation>最高点は %2 ではなく %1 です。</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>現在：%1</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>実験%1：%2</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>ドライブ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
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
        <translation>時間 (s)</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>1 dot in %1 shown</source>
        <translation>%1打点ごとに表示</translation>
    </message>
</context>
<context>
    <name>ToolNotes</name>
    <message>
        <source>Chord: Δ%1 / Δ&lt;i&gt;t&lt;/i&gt; = %2 / %3 = &lt;b&gt;%4&lt;/b&gt;</source>
        <translation>割線：Δ%1 / Δ&lt;i&gt;t&lt;/i&gt; = %2 / %3 = &lt;b&gt;%4&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: displacement &lt;b&gt;%2&lt;/b&gt;, distance &lt;b&gt;%3&lt;/b&gt;</source>
        <translation>%1 のグラフの面積：変位 &lt;b&gt;%2&lt;/b&gt;、移動距離 &lt;b&gt;%3&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</source>
        <translation>%1 のグラフの面積：Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: %2, and %3 in impacts (%4): Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</source>
        <translation>%1 のグラフの面積 %2 と、衝突%4回分の %3：Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</translation>
    </message>
    <message>
        <source>This chart is hidden, because it would give away a value that you are to find.</source>
        <translation>求める値がわかってしまうため、このグラフは隠されています。</translation>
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
        <translation>名前：%1</translation>
    </message>
    <message>
        <source>Throws at a target</source>
        <translation>的当ての記録</translation>
    </message>
    <message>
        <source>Target at %1: %2</source>
        <translation>%1 先の的：%2</translation>
    </message>
    <message>
        <source>Questions: %1 of %2 right</source>
        <translation>問題：%2問中%1問正解</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未解答</translation>
    </message>
    <message>
        <source>%1 · not checked</source>
        <translation>%1 · 答え合わせ前</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>tries: %1</source>
        <translation>解答回数：%1</translation>
    </message>
    <message>
        <source>looked at the answer</source>
        <translation>答えを見た</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>予想：%1</translation>
    </message>
    <message>
        <source>Score %1%. %2</source>
        <translation>得点 %1%。%2</translation>
    </message>
    <message>
        <source>Not yet played.</source>
        <translation>まだ再生していません。</translation>
    </message>
    <message>
        <source>right for earlier values</source>
        <translation>前の値では正解</translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message>
        <source>Uneven times</source>
        <translation>時間間隔が一定ではありません</translation>
    </message>
    <message>
        <source>These methods need points at equal intervals. Use the fit in the main window instead.</source>
        <translation>この求め方には、一定の時間ごとの点が必要です。メインウィンドウの近似を使ってください。</translation>
    </message>
    <message>
        <source>Too few dots</source>
        <translation>打点が足りません</translation>
    </message>
    <message>
        <source>An acceleration needs two gaps, which take %1 dots. From the first counted dot, this strip has %2.</source>
        <translation>加速度を求めるには間隔が2つ、つまり打点が%1個必要です。このテープ片には、基準点から数えて%2個しかありません。</translation>
    </message>
    <message>
        <source>Count fewer dots to a gap, start earlier, or choose a faster timer.</source>
        <translation>間隔の打点数を減らすか、もっと前から数えるか、タイマーを速くしてください。</translation>
    </message>
    <message>
        <source>Time for each gap</source>
        <translation>1間隔の時間</translation>
    </message>
    <message>
        <source>By successive differences</source>
        <translation>間隔の差から求める</translation>
    </message>
    <message>
        <source>By successive differences, without the middle gap</source>
        <translation>間隔の差から求める（中央の間隔を除く）</translation>
    </message>
    <message>
        <source>From the slope of the velocities at the dots</source>
        <translation>各打点での速度のグラフの傾きから求める</translation>
    </message>
    <message>
        <source>A slope needs three gaps.</source>
        <translation>傾きを求めるには、間隔が3つ必要です。</translation>
    </message>
    <message>
        <source>Means: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s, &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</source>
        <translation>平均：&lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s、&lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</translation>
    </message>
    <message>
        <source>Positive is to the right.</source>
        <translation>右向きを正とします。</translation>
    </message>
    <message>
        <source>Positive is to the left.</source>
        <translation>左向きを正とします。</translation>
    </message>
    <message>
        <source>Positive is upwards.</source>
        <translation>上向きを正とします。</translation>
    </message>
    <message>
        <source>Positive is downwards.</source>
        <translation>下向きを正とします。</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>真の値</translation>
    </message>
    <message>
        <source>True average (the acceleration changes)</source>
        <translation>真の平均値（加速度は変化します）</translation>
    </message>
</context>
<context>
    <name>WorksheetPdf</name>
    <message>
        <source>%1 · Version %2</source>
        <translation>%1 · パターン%2</translation>
    </message>
    <message>
        <source>%1 · Answer key · Seed %2</source>
        <translation>%1 · 解答 · シード値 %2</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>名前：%1   日付：%2</translation>
    </message>
    <message>
        <source>Measure the numbered dots and fill in the table</source>
        <translation>番号の付いた打点を測り、表を完成させましょう</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>The set-up</source>
        <translation>実験の条件</translation>
    </message>
    <message>
        <source>Things to try in Kinetape</source>
        <translation>Kinetape でやってみよう</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>右向き</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>左向き</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>上向き</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>下向き</translation>
    </message>
    <message>
        <source>Ticker tape, true size</source>
        <translation>記録テープ（実物大）</translation>
    </message>
    <message>
        <source>Ticker tape, scale 1 : %1 (1 cm on the paper is %1 cm of motion)</source>
        <translation>記録テープ（縮尺 1 : %1、紙の上の 1 cm は実際の %1 cm）</translation>
    </message>
    <message>
        <source>The body moved %1, and the timer made %2 dots a second.</source>
        <translation>物体は%1に動き、記録タイマーは1秒間に%2回打点しました。</translation>
    </message>
    <message>
        <source>Each strip carries on from the mark at the end of the one above.</source>
        <translation>それぞれのテープ片は、すぐ上のテープ片の端にある印から続いています。</translation>
    </message>
    <message>
        <source>This bar must measure 10 cm. If not, print again at actual size.</source>
        <translation>この線の長さが 10 cm でないときは、「実際のサイズ」で印刷し直してください。</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>打点</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>時間 (s)</translation>
    </message>
    <message>
        <source>On the paper (cm)</source>
        <translation>紙の上 (cm)</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>位置 (m)</translation>
    </message>
    <message>
        <source>Gap (m)</source>
        <translation>間隔 (m)</translation>
    </message>
    <message>
        <source>Velocity in gap (m/s)</source>
        <translation>平均の速度 (m/s)</translation>
    </message>
    <message>
        <source>Choose the scales and draw the graphs</source>
        <translation>目盛りを決めて、グラフをかきましょう</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>速度 (m/s)</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>パターン%1</translation>
    </message>
    <message>
        <source>in words</source>
        <translation>記述式</translation>
    </message>
    <message>
        <source>does not happen in this run</source>
        <translation>この実験では起こらない</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswerEditor</name>
    <message>
        <source>Gap number</source>
        <translation>間隔の番号</translation>
    </message>
    <message>
        <source>In words, not marked</source>
        <translation>記述式（採点なし）</translation>
    </message>
    <message>
        <source>A result or a parameter</source>
        <translation>結果またはパラメーター</translation>
    </message>
    <message>
        <source>A result of the frame-by-frame twin</source>
        <translation>コマ送りの分身の結果</translation>
    </message>
    <message>
        <source>A value at a time</source>
        <translation>ある時刻での値</translation>
    </message>
    <message>
        <source>A value at an event</source>
        <translation>イベントでの値</translation>
    </message>
    <message>
        <source>The time when a value is reached</source>
        <translation>ある値になる時刻</translation>
    </message>
    <message>
        <source>A gap on the tape</source>
        <translation>テープの打点の間隔</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>答えの種類</translation>
    </message>
    <message>
        <source>Subject of the answer</source>
        <translation>答えさせる量</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswersPanel</name>
    <message>
        <source>Results (after the questions)</source>
        <translation>結果（解答後に表示）</translation>
    </message>
    <message>
        <source>Results (hidden)</source>
        <translation>結果（非表示）</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchControls</name>
    <message>
        <source>Motion</source>
        <translation>運動の方向</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>鉛直</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>テープ片</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>間隔の打点数</translation>
    </message>
    <message>
        <source>Dots skipped</source>
        <translation>除く打点数</translation>
    </message>
    <message>
        <source>Most gaps</source>
        <translation>最大間隔数</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Reading error</source>
        <translation>読み取り誤差</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>±%1 mm</source>
        <translation>±%1 mm</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード値</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>物体</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTable</name>
    <message>
        <source>Measurements</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>打点</translation>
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
        <translation>位置
(%1)</translation>
    </message>
    <message>
        <source>gap
(%1)</source>
        <translation>間隔
(%1)</translation>
    </message>
    <message>
        <source>average
velocity
(%1)</source>
        <translation>平均の
速度
(%1)</translation>
    </message>
    <message>
        <source>velocity
at dot
(%1)</source>
        <translation>打点での
速度
(%1)</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTape</name>
    <message>
        <source>Tape and ruler</source>
        <translation>テープとものさし</translation>
    </message>
    <message>
        <source>The table lists the counted dots. Up and Down zoom; Left and Right slide the tape.</source>
        <translation>数えた打点は表に並びます。↑ ↓ キーで拡大・縮小し、← → キーでテープを動かします。</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchWindow</name>
    <message>
        <source>Tape Bench</source>
        <translation>テープ測定台</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Cut into strips</source>
        <translation>切って並べたテープ</translation>
    </message>
    <message>
        <source>Click a dot to count from it. Scroll to zoom in to the millimetres.</source>
        <translation>打点をクリックすると基準点になります。スクロールで mm まで拡大できます。</translation>
    </message>
    <message>
        <source>Tape bench</source>
        <translation>テープ測定台</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体表示</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>求め方</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>答えを隠す</translation>
    </message>
    <message>
        <source>Reveal answers</source>
        <translation>答えを表示</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>表を書き出す</translation>
    </message>
    <message>
        <source>tape</source>
        <translation>テープ</translation>
    </message>
    <message>
        <source>CSV with a decimal point (*.csv)</source>
        <translation>小数点がピリオドの CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV with a decimal comma (*.csv)</source>
        <translation>小数点がコンマの CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartPane</name>
    <message>
        <source>Position Chart</source>
        <translation>位置のグラフ</translation>
    </message>
    <message>
        <source>Velocity Chart</source>
        <translation>速度のグラフ</translation>
    </message>
    <message>
        <source>Acceleration Chart</source>
        <translation>加速度のグラフ</translation>
    </message>
    <message>
        <source>Energy Chart</source>
        <translation>エネルギーのグラフ</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>位置 (m)</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>速度 (m/s)</translation>
    </message>
    <message>
        <source>Acceleration (m/s²)</source>
        <translation>加速度 (m/s²)</translation>
    </message>
    <message>
        <source>Energy (J) of %1 kg</source>
        <translation>%1 kg のエネルギー (J)</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>グラフ：%1</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>傾き</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartsCard</name>
    <message>
        <source>Time (s)</source>
        <translation>時間 (s)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
</context>
<context>
    <name>kinetape::Commands</name>
    <message>
        <source>&amp;Velocity Arrow</source>
        <translation>速度の矢印(&amp;V)</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>&amp;Acceleration Arrow</source>
        <translation>加速度の矢印(&amp;A)</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>&amp;Components</source>
        <translation>成分(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>軌跡(&amp;P)</translation>
    </message>
    <message>
        <source>Dots of A&amp;ll Passes</source>
        <translation>すべての往復の打点(&amp;L)</translation>
    </message>
    <message>
        <source>P&amp;osition Chart</source>
        <translation>位置のグラフ(&amp;O)</translation>
    </message>
    <message>
        <source>Acc&amp;eleration Chart</source>
        <translation>加速度のグラフ(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速さ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Displacement</source>
        <translation>変位(&amp;X)</translation>
    </message>
    <message>
        <source>Dista&amp;nce</source>
        <translation>移動距離(&amp;N)</translation>
    </message>
    <message>
        <source>Ener&amp;gy Chart</source>
        <translation>エネルギーのグラフ(&amp;G)</translation>
    </message>
    <message>
        <source>Tan&amp;gent</source>
        <translation>接線(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Chord</source>
        <translation>割線(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Area</source>
        <translation>面積(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>ものさし(&amp;R)</translation>
    </message>
    <message>
        <source>Frame-by-Frame T&amp;win</source>
        <translation>コマ送りの分身(&amp;W)</translation>
    </message>
    <message>
        <source>Path &amp;without Air</source>
        <translation>空気なしの軌跡(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Hide Answers</source>
        <translation>答えを隠す(&amp;H)</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>答えを隠す</translation>
    </message>
    <message>
        <source>&amp;Import Measurements…</source>
        <translation>測定値を読み込む(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Paste Measurements…</source>
        <translation>測定値を貼り付ける(&amp;P)…</translation>
    </message>
    <message>
        <source>T&amp;ype In a Tape…</source>
        <translation>テープの値を入力(&amp;Y)…</translation>
    </message>
    <message>
        <source>Fit the &amp;Measurements</source>
        <translation>測定値を近似(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Lesson…</source>
        <translation>新しいレッスン(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit Lesson…</source>
        <translation>レッスンを編集(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Clear Answers and Sketches</source>
        <translation>解答とスケッチを消去(&amp;C)</translation>
    </message>
    <message>
        <source>Export &amp;My Work…</source>
        <translation>学習記録を書き出す(&amp;M)…</translation>
    </message>
    <message>
        <source>Export my work</source>
        <translation>学習記録を書き出す</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>ワークシート(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>やり直す(&amp;D)</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>予想(&amp;D)</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>プレゼン(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSV 書き出し(&amp;E)…</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>CSV 書き出し</translation>
    </message>
    <message>
        <source>&amp;Restore Defaults</source>
        <translation>初期値に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep This Run</source>
        <translation>この実験を残す(&amp;K)</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>この実験を残す</translation>
    </message>
    <message>
        <source>Remove &amp;All Kept Runs</source>
        <translation>残した実験をすべて削除(&amp;A)</translation>
    </message>
    <message>
        <source>Tape &amp;Bench…</source>
        <translation>テープ測定台(&amp;B)…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>測定…</translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation>時刻を探す(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>表(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Fit the Whole Run</source>
        <translation>実験の全体を表示(&amp;F)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全体表示</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>縮小(&amp;U)</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>最初に戻る(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>最後に進む(&amp;E)</translation>
    </message>
    <message>
        <source>One Dot &amp;Back</source>
        <translation>1打点戻る(&amp;B)</translation>
    </message>
    <message>
        <source>One Dot &amp;On</source>
        <translation>1打点進む(&amp;O)</translation>
    </message>
    <message>
        <source>P&amp;revious Event</source>
        <translation>前のイベント(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Event</source>
        <translation>次のイベント(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>くり返し(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>ショートカットキー(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>Keep this run to compare with the next</source>
        <translation>この実験を残して、次の実験と比べます</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to keep another.</source>
        <translation>実験をすでに10件残しています。さらに残すには、1件削除してください。</translation>
    </message>
    <message>
        <source>C&amp;lose Lesson</source>
        <translation>レッスンを閉じる(&amp;L)</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>レッスンを閉じる</translation>
    </message>
</context>
<context>
    <name>kinetape::ExportDialog</name>
    <message>
        <source>Export CSV</source>
        <translation>CSV 書き出し</translation>
    </message>
    <message>
        <source>The ticker’s (%1 Hz)</source>
        <translation>記録タイマーと同じ（%1 Hz）</translation>
    </message>
    <message>
        <source>Another rate</source>
        <translation>別の頻度</translation>
    </message>
    <message>
        <source>Decimal point (1.5), commas between cells</source>
        <translation>小数点はピリオド（1.5）、区切りはコンマ</translation>
    </message>
    <message>
        <source>Decimal comma (1,5), semicolons between cells</source>
        <translation>小数点はコンマ（1,5）、区切りはセミコロン</translation>
    </message>
    <message>
        <source>This run and the kept runs on show</source>
        <translation>この実験と、表示中の残した実験</translation>
    </message>
    <message>
        <source>This run only</source>
        <translation>この実験のみ</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>頻度 (Hz)</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>書き出しの進行状況</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数値の形式</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出す</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV ファイル (*.csv)</translation>
    </message>
    <message>
        <source>The rate</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>%L1 rows of time, position, velocity, acceleration, speed and distance.</source>
        <translation>時刻、位置、速度、加速度、速さ、移動距離を%L1行書き出します。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>書き出しを中止しました。</translation>
    </message>
    <message>
        <source>The measured points</source>
        <translation>測定した点</translation>
    </message>
    <message>
        <source>The measured points, and %1 Hz for other runs</source>
        <translation>測定した点（ほかの実験は %1 Hz）</translation>
    </message>
    <message>
        <source>Answers are hidden, so the rows stop at the playhead.</source>
        <translation>答えが隠されているため、再生位置までの行を書き出します。</translation>
    </message>
    <message>
        <source>Cells that would give away what you are to find are left empty.</source>
        <translation>求める値がわかってしまうセルは、空になります。</translation>
    </message>
</context>
<context>
    <name>kinetape::FinderBar</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1〜%2</translation>
    </message>
    <message>
        <source>When does</source>
        <translation>時刻を探す：</translation>
    </message>
    <message>
        <source>reach</source>
        <comment>as in: When does height reach 5 m</comment>
        <translation>＝</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Quantity to find</source>
        <translation>探す量</translation>
    </message>
    <message>
        <source>Times found</source>
        <translation>見つかった時刻</translation>
    </message>
    <message>
        <source>Value to find</source>
        <translation>探す値</translation>
    </message>
    <message>
        <source>Answers are hidden.</source>
        <translation>答えは隠されています。</translation>
    </message>
    <message>
        <source>Type a value.</source>
        <translation>値を入力してください。</translation>
    </message>
    <message>
        <source>Never, in this run.</source>
        <translation>この実験では、その値になりません。</translation>
    </message>
    <message>
        <source>The first %L1 times:</source>
        <translation>最初の%L1回：</translation>
    </message>
    <message>
        <source>Once:</source>
        <translation>1回：</translation>
    </message>
    <message>
        <source>%L1 times:</source>
        <translation>%L1回：</translation>
    </message>
</context>
<context>
    <name>kinetape::FitPanel</name>
    <message>
        <source>Parabola</source>
        <translation>放物線</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>近似の結果</translation>
    </message>
    <message>
        <source>Set the model to this fit</source>
        <translation>この近似をモデルに設定</translation>
    </message>
    <message>
        <source>Residuals (mm)</source>
        <translation>残差 (mm)</translation>
    </message>
    <message>
        <source>This stretch has too few points. A parabola needs 4, and a straight line 3.</source>
        <translation>この範囲では点が足りません。放物線には4点、直線には3点が必要です。</translation>
    </message>
    <message>
        <source>%L1 points. At &lt;i&gt;t&lt;/i&gt; = %2 s:</source>
        <translation>%L1点。&lt;i&gt;t&lt;/i&gt; = %2 s のとき：</translation>
    </message>
    <message>
        <source>Correct the tape…</source>
        <translation>テープの値を修正…</translation>
    </message>
    <message>
        <source>The run that is fitted</source>
        <translation>近似する実験</translation>
    </message>
</context>
<context>
    <name>kinetape::GameScreen</name>
    <message>
        <source>Study this run</source>
        <translation>この動きを調べる</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>一時停止 (P)</translation>
    </message>
    <message>
        <source>Play (P)</source>
        <translation>プレイ (P)</translation>
    </message>
    <message>
        <source>Restart (R)</source>
        <translation>最初から (R)</translation>
    </message>
    <message>
        <source>Ticker trail</source>
        <translation>打点の跡</translation>
    </message>
    <message>
        <source>Velocity chart</source>
        <translation>速度のグラフ</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>スタート (スペース)</translation>
    </message>
    <message>
        <source>Play again (Enter)</source>
        <translation>もう一度 (Enter)</translation>
    </message>
    <message>
        <source>Go on (Space)</source>
        <translation>続ける (スペース)</translation>
    </message>
</context>
<context>
    <name>kinetape::HelpWindow</name>
    <message>
        <source>The manual is in English.</source>
        <translation>マニュアルは英語です。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>見つかりません。</translation>
    </message>
</context>
<context>
    <name>kinetape::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 の読み込み</translation>
    </message>
    <message>
        <source>The rows of the table</source>
        <translation>表の行</translation>
    </message>
</context>
<context>
    <name>kinetape::Importer</name>
    <message>
        <source>Import Measurements</source>
        <translation>測定値の読み込み</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>貼り付けた表</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>表を読み込んでいます…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>表 (%1);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::JourneyGraph</name>
    <message>
        <source>Velocity graph of the stages</source>
        <translation>各区間の速度のグラフ</translation>
    </message>
    <message>
        <source>The fields below give each stage.</source>
        <translation>各区間の値は、下の入力欄にあります。</translation>
    </message>
</context>
<context>
    <name>kinetape::KeptBar</name>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>All kept runs</source>
        <translation>残した実験すべて</translation>
    </message>
    <message>
        <source>Run %1, hidden: %2</source>
        <translation>実験%1（非表示）：%2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>実験%1：%2</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>名前を変更(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隠す(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>実験の名前を変更</translation>
    </message>
    <message>
        <source>Name (leave it empty to name the run by what differs)</source>
        <translation>名前（空欄にすると、ほかの実験と違う値が名前になります）</translation>
    </message>
</context>
<context>
    <name>kinetape::LegsEditor</name>
    <message>
        <source>Add a stage</source>
        <translation>区間を追加</translation>
    </message>
    <message>
        <source>Stage %1: duration (s)</source>
        <translation>区間%1：時間 (s)</translation>
    </message>
    <message>
        <source>Stage %1: velocity (m/s)</source>
        <translation>区間%1：速度 (m/s)</translation>
    </message>
    <message>
        <source>Stage %1: acceleration (m/s²)</source>
        <translation>区間%1：加速度 (m/s²)</translation>
    </message>
    <message>
        <source>Give stage %1 an acceleration instead</source>
        <translation>区間%1を加速度で指定する</translation>
    </message>
    <message>
        <source>Give stage %1 a steady velocity instead</source>
        <translation>区間%1を一定の速度で指定する</translation>
    </message>
    <message>
        <source>Remove stage %1</source>
        <translation>区間%1を削除</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonEditor</name>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>ねらい</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>What the student can change</source>
        <translation>生徒が変更できる項目</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>レッスンを編集</translation>
    </message>
    <message>
        <source>Set the values, the kept runs and what is shown in the main window. Locks are lifted while this is open.</source>
        <translation>値、残す実験、表示する内容は、メインウィンドウで設定します。この画面を開いている間は、ロックが解除されます。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>変更可</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>非表示</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonFiles</name>
    <message>
        <source>Save your work on “%1”?</source>
        <translation>「%1」の作業内容を保存しますか？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>作業内容を保存しますか？</translation>
    </message>
    <message>
        <source>Lessons and tables (*.kinetape %1);;All files (*)</source>
        <translation>レッスンと表 (*.kinetape %1);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonSaver</name>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>レッスンを保存</translation>
    </message>
    <message>
        <source>Kinetape lessons (*.kinetape)</source>
        <translation>Kinetape のレッスン (*.kinetape)</translation>
    </message>
    <message>
        <source>“%1” has changed since you opened or saved it. Somebody else’s work may be in it, and would be lost if you replace it.</source>
        <translation>「%1」は、開いた後か保存した後に変更されています。ほかの人の作業内容が入っているかもしれず、置き換えるとそれは失われます。</translation>
    </message>
    <message>
        <source>Save Under Another Name…</source>
        <translation>別の名前で保存…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
</context>
<context>
    <name>kinetape::LiveChart</name>
    <message>
        <source>Chart: Velocity (m/s)</source>
        <translation>グラフ：速度 (m/s)</translation>
    </message>
    <message>
        <source>m/s, over the last 6 s</source>
        <translation>m/s（直近 6 s）</translation>
    </message>
</context>
<context>
    <name>kinetape::MeasurementForm</name>
    <message>
        <source>Use these points</source>
        <translation>この点を使う</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
</context>
<context>
    <name>kinetape::MenuBar</name>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;About Kinetape</source>
        <translation>Kinetape について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Save &amp;Picture</source>
        <translation>画像を保存(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>画像をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>&amp;Whole Figure</source>
        <translation>図の全体(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Stage</source>
        <translation>ステージ(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>言語(&amp;A)</translation>
    </message>
    <message>
        <source>About Kinetape</source>
        <translation>Kinetape について</translation>
    </message>
    <message>
        <source>Kinetape %1

Motion, solved exactly and shown on ticker tape.

Made with Qt and Qt Charts, whose licence is the GNU GPL, version 3. The translations were written by a language model.</source>
        <translation>Kinetape %1

運動を厳密に解いて、記録テープで表します。

Qt と Qt Charts（ライセンスは GNU GPL バージョン 3）を使用しています。翻訳は言語モデルによるものです。</translation>
    </message>
</context>
<context>
    <name>kinetape::Narrator</name>
    <message>
        <source>%1 at %2</source>
        <comment>an event and its time</comment>
        <translation>%2 で%1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>an event and the state then</comment>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>kinetape::ParameterRow</name>
    <message>
        <source>%1 (locked)</source>
        <translation>%1（ロック中）</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>%1 から %2 まで。</translation>
    </message>
</context>
<context>
    <name>kinetape::PredictCard</name>
    <message>
        <source>Throw %1: %2</source>
        <translation>%1投目：%2</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>予想</translation>
    </message>
    <message>
        <source>Choose the launch that lands on the target.</source>
        <translation>的に当たる投げ方を選びましょう。</translation>
    </message>
    <message>
        <source>Watch the motion, then draw its graph.</source>
        <translation>運動を見て、グラフをかきましょう。</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>新しい的</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>投げる</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>答えを再生</translation>
    </message>
    <message>
        <source>What to predict</source>
        <translation>予想する内容</translation>
    </message>
    <message>
        <source>Hit a target</source>
        <translation>的当て</translation>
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
        <translation>表示</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>終了 (Esc)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>モデル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Sliders</source>
        <translation>スライダー(&amp;S)</translation>
    </message>
    <message>
        <source>Ticker &amp;Tape</source>
        <translation>記録テープ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Questions and Results</source>
        <translation>問題と結果(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>kinetape::PreviewRows</name>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Taken as</source>
        <translation>扱い</translation>
    </message>
</context>
<context>
    <name>kinetape::Printing</name>
    <message>
        <source>Save Picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 画像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 画像 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文書 (*.pdf)</translation>
    </message>
    <message>
        <source>Export My Work</source>
        <translation>学習記録を書き出す</translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation>ワークシートを保存</translation>
    </message>
    <message>
        <source>%1 worksheet</source>
        <translation>%1 ワークシート</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionView</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>問%1（全%2問）</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>前の問題</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>次の問題</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>あなたの答え</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>Set up this run</source>
        <translation>この実験を準備</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>とばす</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>この実験では、それは起こりません。</translation>
    </message>
    <message>
        <source>✓ Right: %1.</source>
        <translation>✓ 正解：%1。</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ 正解です。</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答えは %1 です。</translation>
    </message>
    <message>
        <source>✗ Not yet. Try again.</source>
        <translation>✗ 違います。もう一度考えましょう。</translation>
    </message>
    <message>
        <source>Right so far: %1 of %2</source>
        <translation>正解：%2問中%1問</translation>
    </message>
    <message>
        <source>That was right for the earlier values.</source>
        <translation>前の値では正解でした。</translation>
    </message>
    <message>
        <source>✗ Not yet. The question is about another run: press Set up this run.</source>
        <translation>✗ まだ違います。この問題は別の実験についてです。「この実験を準備」を押しましょう。</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionsEditor</name>
    <message>
        <source>Add a question</source>
        <translation>問題を追加</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>問題文</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Keep its values when the sliders move</source>
        <translation>スライダーを動かしても値を変えない</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答え：%1</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>この実験では、それは起こりません。</translation>
    </message>
    <message>
        <source>Write %1 for those values with their units, so that each worksheet has its own.</source>
        <translation>値と単位の代わりに %1 と書くと、ワークシートごとに違う数値が入ります。</translation>
    </message>
</context>
<context>
    <name>kinetape::ReadoutRow</name>
    <message>
        <source>Readings</source>
        <translation>現在の値</translation>
    </message>
</context>
<context>
    <name>kinetape::Recovery</name>
    <message>
        <source>You left unsaved work on another computer. Open that work here?</source>
        <translation>別のコンピューターに、保存していない作業内容が残っています。ここで開きますか？</translation>
    </message>
    <message>
        <source>You left unsaved work on “%1” on another computer. Open that work here?</source>
        <translation>別のコンピューターに、保存していない「%1」の作業内容が残っています。ここで開きますか？</translation>
    </message>
    <message>
        <source>Kinetape closed before your work was saved. Open that work?</source>
        <translation>作業内容を保存する前に Kinetape が終了しました。その作業内容を開きますか？</translation>
    </message>
    <message>
        <source>Kinetape closed before your work on “%1” was saved. Open that work?</source>
        <translation>「%1」の作業内容を保存する前に Kinetape が終了しました。その作業内容を開きますか？</translation>
    </message>
</context>
<context>
    <name>kinetape::RunRows</name>
    <message>
        <source>event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>%1 before
(%2)</source>
        <translation>直前の %1
(%2)</translation>
    </message>
    <message>
        <source>%1 after
(%2)</source>
        <translation>直後の %1
(%2)</translation>
    </message>
</context>
<context>
    <name>kinetape::Sidebar</name>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Values and results</source>
        <translation>値と結果</translation>
    </message>
</context>
<context>
    <name>kinetape::SketchPad</name>
    <message>
        <source>Sketch pad</source>
        <translation>スケッチ欄</translation>
    </message>
    <message>
        <source>Arrows move the pen; Enter draws to it.</source>
        <translation>矢印キーでペンを動かし、Enter でそこまで線を引きます。</translation>
    </message>
    <message>
        <source>Drawn.</source>
        <translation>線を引きました。</translation>
    </message>
    <message>
        <source>The pen is at %1 and %2.</source>
        <translation>ペンの位置は %1、%2 です。</translation>
    </message>
</context>
<context>
    <name>kinetape::StageSwitches</name>
    <message>
        <source>Arrows and path</source>
        <translation>矢印と軌跡</translation>
    </message>
</context>
<context>
    <name>kinetape::StageView</name>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>The ruler reads %1.</source>
        <translation>ものさしの読みは %1 です。</translation>
    </message>
</context>
<context>
    <name>kinetape::StripChart</name>
    <message>
        <source>Strips of tape, side by side</source>
        <translation>切って並べたテープ</translation>
    </message>
    <message>
        <source>length (%1)</source>
        <translation>長さ (%1)</translation>
    </message>
    <message>
        <source>t (s)</source>
        <translation>t (s)</translation>
    </message>
    <message>
        <source>velocity (%1)</source>
        <translation>速度 (%1)</translation>
    </message>
    <message>
        <source>Each strip is as long as one gap in the table.</source>
        <translation>それぞれのテープ片の長さは、表の間隔1つ分です。</translation>
    </message>
</context>
<context>
    <name>kinetape::TableWindow</name>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Table of the run</source>
        <translation>実験の表</translation>
    </message>
    <message>
        <source>Ticker dots</source>
        <translation>打点</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Select several rows to copy only those.</source>
        <translation>複数の行を選ぶと、その行だけをコピーできます。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Measured points</source>
        <translation>測定した点</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeCard</name>
    <message>
        <source>Ticker tape</source>
        <translation>記録テープ</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>鉛直</translation>
    </message>
    <message>
        <source>a dot every %1</source>
        <translation>%1 ごとに打点</translation>
    </message>
    <message>
        <source>measured points</source>
        <translation>測定した点</translation>
    </message>
    <message>
        <source>1 in %1 shown</source>
        <translation>%1打点ごとに表示</translation>
    </message>
    <message>
        <source>up is to the right</source>
        <translation>テープの右が上向き</translation>
    </message>
    <message>
        <source>scroll for more strips</source>
        <translation>続きはスクロール</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeDialog</name>
    <message>
        <source>Type In a Tape</source>
        <translation>テープの値を入力</translation>
    </message>
    <message>
        <source>The numbers are</source>
        <translation>入力する値</translation>
    </message>
    <message>
        <source>positions of the dots</source>
        <translation>打点の位置</translation>
    </message>
    <message>
        <source>gaps between the dots</source>
        <translation>打点の間隔</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>タイマー</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>間隔の打点数</translation>
    </message>
    <message>
        <source>Numbers from the tape</source>
        <translation>テープから読んだ値</translation>
    </message>
    <message>
        <source>Type the numbers, with spaces or new lines between them.</source>
        <translation>数値を半角で入力し、スペースか改行で区切ってください。</translation>
    </message>
    <message>
        <source>Paper tape</source>
        <translation>紙テープ</translation>
    </message>
    <message>
        <source>%1 dots, %2 s apart.</source>
        <translation>%2 s ごとの打点が%1個。</translation>
    </message>
    <message>
        <source>Throw away the numbers that you typed?</source>
        <translation>入力した数値を捨てますか？</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeView</name>
    <message>
        <source>Ticker tape</source>
        <translation>記録テープ</translation>
    </message>
    <message>
        <source>Time: %1
Position: %2
%3</source>
        <translation>時刻：%1
位置：%2
%3</translation>
    </message>
    <message>
        <source>Gap from the dot before: %1</source>
        <translation>前の打点との間隔：%1</translation>
    </message>
    <message>
        <source>First dot of this strip</source>
        <translation>このテープ片の最初の打点</translation>
    </message>
</context>
<context>
    <name>kinetape::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Left and Right step by a dot, and Page Up and Page Down by an event.</source>
        <translation>← → キーで1打点ずつ、Page Up と Page Down でイベントごとに移動します。</translation>
    </message>
</context>
<context>
    <name>kinetape::TransportBar</name>
    <message>
        <source>Playback speed</source>
        <translation>再生速度</translation>
    </message>
</context>
<context>
    <name>kinetape::TwinBar</name>
    <message>
        <source>The twin</source>
        <translation>分身</translation>
    </message>
</context>
<context>
    <name>kinetape::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>ワークシート</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>パターン数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード値</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>用紙</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>レター</translation>
    </message>
    <message>
        <source>Each version has its own numbers, and the same seed gives the same ones again. The answer key comes last.</source>
        <translation>パターンごとに数値が変わります。シード値が同じなら、同じ数値をもう一度作れます。解答は最後に付きます。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>解答</translation>
    </message>
</context>
<context>
    <name>kinetape::Workspace</name>
    <message>
        <source>Space plays, Left and Right step, Tab moves on, and F1 opens the help.</source>
        <translation>スペースで再生、左右キーでコマ送り、Tab で次の項目へ、F1 でヘルプを開きます。</translation>
    </message>
</context>
</TS>
