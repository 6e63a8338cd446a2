<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
        <translation>每米像素数</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>时间列</translation>
    </message>
    <message>
        <source>Unit of time</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>打点频率</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Horizontal, x</source>
        <translation>水平 x</translation>
    </message>
    <message>
        <source>Vertical, y</source>
        <translation>竖直 y</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>%1 的单位</translation>
    </message>
    <message>
        <source>Origin of %1</source>
        <translation>%1 的原点</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Flip %1</source>
        <translation>将%1 反向</translation>
    </message>
    <message>
        <source>zero at</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>None: a timer</source>
        <translation>无：按打点频率</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Choose its unit, or type how long one is, as in 1/30 s.</source>
        <translation>请选择单位，或输入一个单位有多长时间，例如 1/30 s。</translation>
    </message>
    <message>
        <source>Choose its unit, or type how much one is, as in 0.75 m.</source>
        <translation>请选择单位，或输入一个单位有多大，例如 0.75 m。</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 The options here are: %2.</source>
        <translation>%1 此处可用的选项有：%2。</translation>
    </message>
    <message>
        <source>“%1” is one word too many. Each value needs its own --set, as in --set speed=20 --set angle=30.</source>
        <translation>“%1”是多余的。每个值都要单独写一个 --set，例如 --set speed=20 --set angle=30。</translation>
    </message>
    <message>
        <source>Name a .kinetape lesson, or a model: %1.</source>
        <translation>请指定一个 .kinetape 课程文件，或一个模型：%1。</translation>
    </message>
    <message>
        <source>Name the file to write, with -o FILE.</source>
        <translation>请用 -o FILE 指定要写入的文件。</translation>
    </message>
    <message>
        <source>Name the file of measurements to fit.</source>
        <translation>请指定要拟合的测量数据文件。</translation>
    </message>
    <message>
        <source>--from %1 contradicts --to %2, which is earlier.</source>
        <translation>--from %1 与 --to %2 冲突：结束时刻早于开始时刻。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be one of: %3.</source>
        <translation>%1 不能是“%2”，必须是下列之一：%3。</translation>
    </message>
    <message>
        <source>Cannot fit “%1”: %2</source>
        <translation>无法拟合“%1”：%2</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so seconds were assumed.</source>
        <translation>列 %1 的单位未知，已按秒处理。</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so metres were assumed.</source>
        <translation>列 %1 的单位未知，已按米处理。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a model. The commands are: %2. The models are: %3.</source>
        <translation>“%1”既不是命令，也不是模型。命令有：%2。模型有：%3。</translation>
    </message>
    <message>
        <source>--size cannot be “%1”. Write WIDTHxHEIGHT, as in 1600x900.</source>
        <translation>--size 不能是“%1”。请按 WIDTHxHEIGHT（宽和高）的格式书写，例如 1600x900。</translation>
    </message>
    <message>
        <source>--game cannot be used with --present or --play.</source>
        <translation>--game 不能与 --present 或 --play 同时使用。</translation>
    </message>
    <message>
        <source>--set cannot be used with a table of measurements.</source>
        <translation>--set 不能用于测量数据表。</translation>
    </message>
    <message>
        <source>“%1” must end in .pdf.</source>
        <translation>“%1”必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 持续 %1</translation>
    </message>
    <message>
        <source>A rate of %1 Hz would give %2 rows, and the limit is 50 million. Lower the rate or shorten the duration.</source>
        <translation>频率为 %1 Hz 时将有 %2 行，而上限是 5000 万行。请降低频率或缩短时长。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>%1 must be text in quotes.</source>
        <translation>%1 必须是带引号的文本。</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 必须是 true 或 false。</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 必须是用 [ ] 括起的列表。</translation>
    </message>
    <message>
        <source>%1 must be an object in { }.</source>
        <translation>%1 必须是用 { } 括起的对象。</translation>
    </message>
    <message>
        <source>The key “%1” is unknown. The keys here are: %2.</source>
        <translation>无法识别键“%1”。此处可用的键有：%2。</translation>
    </message>
    <message>
        <source>%1 must be a number or text in quotes.</source>
        <translation>%1 必须是数字或带引号的文本。</translation>
    </message>
    <message>
        <source>It is larger than the limit of 500 MB.</source>
        <translation>文件超过了 500 MB 的上限。</translation>
    </message>
    <message>
        <source>Cannot open “%1”: %2</source>
        <translation>无法打开“%1”：%2</translation>
    </message>
    <message>
        <source>The lesson would be larger than the limit of 500 MB. Remove some of its text.</source>
        <translation>课程将超过 500 MB 的上限。请删去部分文字。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>It is damaged, or is not JSON saved as UTF-8: %1, near line %2.</source>
        <translation>文件已损坏，或不是以 UTF-8 保存的 JSON：%1，在第 %2 行附近。</translation>
    </message>
    <message>
        <source>It has %1 kept runs, and the limit is 10.</source>
        <translation>文件中保留了 %1 次运动，而上限是 10 次。</translation>
    </message>
    <message>
        <source>%1 must have 121 entries, each a number or null.</source>
        <translation>%1 必须有 121 项，每项为数字或 null。</translation>
    </message>
    <message>
        <source>It has format %1, from a newer Kinetape. This one reads up to format %2.</source>
        <translation>文件的格式版本为 %1，来自较新的 Kinetape。本程序最高支持格式版本 %2。</translation>
    </message>
    <message>
        <source>It is not a lesson: it has no “%1” key.</source>
        <translation>这不是课程文件：缺少“%1”键。</translation>
    </message>
    <message>
        <source>Cannot write “%1”: %2.</source>
        <translation>无法写入“%1”：%2。</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红方</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝方</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>连续击球</translation>
    </message>
    <message>
        <source>Red wins, %1 to %2.</source>
        <translation>红方以 %1 比 %2 获胜。</translation>
    </message>
    <message>
        <source>Blue wins, %1 to %2.</source>
        <translation>蓝方以 %1 比 %2 获胜。</translation>
    </message>
    <message>
        <source>Space serves towards the marker</source>
        <translation>按空格键朝标记发球</translation>
    </message>
    <message>
        <source>Pong for two</source>
        <translation>双人乒乓</translation>
    </message>
    <message>
        <source>Red moves with W and S, and blue with the mouse or the Up and Down keys. Space serves towards the circling marker, and C puts the ball back in the centre.
The first to 7 wins.</source>
        <translation>红方用 W、S 键移动，蓝方用鼠标或上、下方向键移动。按空格键朝转动的标记发球，按 C 键把球放回中央。
先得 7 分者获胜。</translation>
    </message>
    <message>
        <source>Longest rally</source>
        <translation>最多连续击球</translation>
    </message>
    <message>
        <source>Serve speed</source>
        <translation>发球速率</translation>
    </message>
    <message>
        <source>How fast the ball sets off.</source>
        <translation>球发出时的快慢。</translation>
    </message>
    <message>
        <source>Gain per hit</source>
        <translation>击球倍率</translation>
    </message>
    <message>
        <source>Each hit multiplies the speed by this: above 1 it grows, and below 1 it shrinks.</source>
        <translation>每击一次球，速率就乘以这个数：大于 1 时变快，小于 1 时变慢。</translation>
    </message>
    <message>
        <source>Speed cap</source>
        <translation>速率上限</translation>
    </message>
    <message>
        <source>No hit makes the ball faster than this along x or y.</source>
        <translation>击球后，球沿 x 或 y 方向的速率都不会超过这个值。</translation>
    </message>
    <message>
        <source>Paddle speed</source>
        <translation>球拍速率</translation>
    </message>
    <message>
        <source>The fastest that either paddle can move.</source>
        <translation>双方球拍移动的最大速率。</translation>
    </message>
    <message>
        <source>Paddle length</source>
        <translation>球拍长度</translation>
    </message>
    <message>
        <source>A longer paddle makes the ball easier to hit.</source>
        <translation>球拍越长，越容易击中球。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Your score: %1</source>
        <translation>你的得分：%1</translation>
    </message>
    <message>
        <source>FallDown</source>
        <translation>小球下落</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>How much speed a falling body gains in each second.</source>
        <translation>下落的物体每秒增加多少速率。</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>The share of its speed into a wall that the ball gets back: 1 is a perfect bounce, and 0 is none.</source>
        <translation>球弹离墙壁与撞向墙壁的速率之比：1 表示以原速率弹回，0 表示不反弹。</translation>
    </message>
    <message>
        <source>Red line’s speed</source>
        <translation>红线速率</translation>
    </message>
    <message>
        <source>How fast the red line comes down at the first level.</source>
        <translation>第一关中红线下降的快慢。</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <translation>没有名为“%1”的游戏。游戏有：%2。</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Click or press Space to serve</source>
        <translation>单击或按空格键发球</translation>
    </message>
    <message>
        <source>Pong against the computer</source>
        <translation>人机乒乓</translation>
    </message>
    <message>
        <source>Move the blue paddle with the mouse, a finger or the Left and Right keys. Click or press Space to serve.
A hit off the middle of the paddle steers the ball.</source>
        <translation>用鼠标、手指或左、右方向键移动蓝色球拍。单击或按空格键发球。
击球点偏离球拍中心，就能改变球的方向。</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>变向力度</translation>
    </message>
    <message>
        <source>How much sideways velocity a hit adds for each metre that it is off the middle of the paddle.</source>
        <translation>击球点每偏离球拍中心 1 米，球的横向速度增加多少。</translation>
    </message>
    <message>
        <source>Computer’s top speed</source>
        <translation>电脑最大速率</translation>
    </message>
    <message>
        <source>The fastest that the computer can move its paddle.</source>
        <translation>电脑移动球拍的最大速率。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>体力</translation>
    </message>
    <message>
        <source>Runner</source>
        <translation>跑酷</translation>
    </message>
    <message>
        <source>Jump with Space, the Up key or a click. Stay down for the birds.
A hit costs energy, and running out of energy costs a life.</source>
        <translation>按空格键、上方向键或单击来起跳。遇到飞鸟时不要跳。
被撞会损失体力，体力耗尽就失去一条生命。</translation>
    </message>
    <message>
        <source>Take-off velocity</source>
        <translation>起跳速度</translation>
    </message>
    <message>
        <source>The velocity on leaving the ground. Positive is upwards.</source>
        <translation>离开地面时的速度，向上为正。</translation>
    </message>
    <message>
        <source>The answer “%1” is not understood. Write the id of a result or a parameter, or a form such as “vy at 1.5”, “t at apex”, “t when y = 5”, “gap 3” or “twin highest_point”.</source>
        <translation>无法理解答案“%1”。请写某个结果或参数的 id，或采用“vy at 1.5”“t at apex”“t when y = 5”“gap 3”“twin highest_point”这样的形式。</translation>
    </message>
    <message>
        <source>A hit!</source>
        <translation>命中！</translation>
    </message>
    <message>
        <source>%1 m short.</source>
        <translation>近了 %1 m。</translation>
    </message>
    <message>
        <source>%1 m too far.</source>
        <translation>远了 %1 m。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>That is more scribble than graph. Draw one line, from left to right.</source>
        <translation>这更像涂鸦，不像图线。请从左到右画一条线。</translation>
    </message>
    <message>
        <source>Part of the graph is missing. Draw all the way across.</source>
        <translation>图线缺了一部分。请从头画到尾。</translation>
    </message>
    <message>
        <source>The right shape, but the true values are larger.</source>
        <translation>形状对了，但真实的数值更大。</translation>
    </message>
    <message>
        <source>The right shape, but the true values are smaller.</source>
        <translation>形状对了，但真实的数值更小。</translation>
    </message>
    <message>
        <source>That is the shape.</source>
        <translation>就是这个形状。</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is below zero.</source>
        <translation>正负不对：在 %1 s 附近，真实图线在横轴下方。</translation>
    </message>
    <message>
        <source>The sign is wrong: around %1 s the true graph is above zero.</source>
        <translation>正负不对：在 %1 s 附近，真实图线在横轴上方。</translation>
    </message>
    <message>
        <source>You missed a sudden jump at %1 s.</source>
        <translation>你漏掉了 %1 s 时的一次突变。</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is level.</source>
        <translation>斜率不对：在 %1 s 附近，真实图线是水平的。</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is steeper.</source>
        <translation>斜率不对：在 %1 s 附近，真实图线更陡。</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is less steep.</source>
        <translation>斜率不对：在 %1 s 附近，真实图线更平缓。</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is rising.</source>
        <translation>斜率不对：在 %1 s 附近，真实图线在上升。</translation>
    </message>
    <message>
        <source>The slope is wrong: around %1 s the true graph is falling.</source>
        <translation>斜率不对：在 %1 s 附近，真实图线在下降。</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is lower than yours.</source>
        <translation>在 %1 s 附近，真实图线比你画的低。</translation>
    </message>
    <message>
        <source>Around %1 s the true graph is higher than yours.</source>
        <translation>在 %1 s 附近，真实图线比你画的高。</translation>
    </message>
    <message>
        <source>What is the average velocity from dot 0 to dot %1?</source>
        <translation>从计数点 0 到计数点 %1 的平均速度是多少？</translation>
    </message>
    <message>
        <source>Use the gaps up to dot %1 to find the acceleration along the tape.</source>
        <translation>利用计数点 0 到 %1 之间的各个间距，求沿纸带方向的加速度。</translation>
    </message>
    <message>
        <source>How do the gaps show that the acceleration is not steady?</source>
        <translation>怎样从间距看出加速度不是恒定的？</translation>
    </message>
    <message>
        <source>This run makes no tape worth measuring: the body must move a millimetre or more, one way, for at least 0.02 s.</source>
        <translation>本次运动打不出可供测量的纸带：物体必须朝同一方向运动至少 0.02 s，且移动不少于 1 毫米。</translation>
    </message>
    <message>
        <source>Only %1 different versions of this run could be made. Ask for fewer, or give the body a velocity, an acceleration or a height that is not zero.</source>
        <translation>本次运动只能生成 %1 个不同的版本。请减少版本数，或给物体设定不为零的速度、加速度或高度。</translation>
    </message>
    <message>
        <source>Thinking distance</source>
        <translation>反应距离</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>刹车距离</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>停车距离</translation>
    </message>
    <message>
        <source>Final velocity</source>
        <translation>末速度</translation>
    </message>
    <message>
        <source>While reacting, until an impact</source>
        <translation>反应时间内（碰撞前）</translation>
    </message>
    <message>
        <source>After reacting, until an impact</source>
        <translation>反应时间后（碰撞前）</translation>
    </message>
    <message>
        <source>While reacting</source>
        <translation>反应时间内</translation>
    </message>
    <message>
        <source>After reacting</source>
        <translation>反应时间后</translation>
    </message>
    <message>
        <source>Accelerated</source>
        <translation>匀变速运动</translation>
    </message>
    <message>
        <source>Velocity changes at a steady rate.</source>
        <translation>匀变速直线运动：速度均匀变化。</translation>
    </message>
    <message>
        <source>Start velocity</source>
        <translation>初速度</translation>
    </message>
    <message>
        <source>The velocity at time zero. Negative is to the left.</source>
        <translation>零时刻的速度，向左为负。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>How much the velocity changes in each second.</source>
        <translation>速度每秒变化多少。</translation>
    </message>
    <message>
        <source>Reaction time</source>
        <translation>反应时间</translation>
    </message>
    <message>
        <source>How long it is before the acceleration begins.</source>
        <translation>经过多长时间才开始有加速度。</translation>
    </message>
    <message>
        <source>At zero speed</source>
        <translation>速度减到零后</translation>
    </message>
    <message>
        <source>What a body does once it has slowed to a halt: go back, like a ball on a slope, or stay, like a car.</source>
        <translation>物体减速到零后会怎样：像斜面上的小球那样折返，还是像汽车那样停止。</translation>
    </message>
    <message>
        <source>Turn back</source>
        <translation>折返</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>From rest</source>
        <translation>从静止开始</translation>
    </message>
    <message>
        <source>Speeding up</source>
        <translation>匀加速</translation>
    </message>
    <message>
        <source>Slowing and turning back</source>
        <translation>减速后折返</translation>
    </message>
    <message>
        <source>Braking car</source>
        <translation>汽车刹车</translation>
    </message>
    <message>
        <source>Between walls</source>
        <translation>两墙之间</translation>
    </message>
    <message>
        <source>Air resistance</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>Whether the air holds the body back, with a force that grows with its speed (linear) or with its speed squared (quadratic).</source>
        <translation>空气是否阻碍物体的运动：阻力可以与速率成正比（一次方），也可以与速率的平方成正比（二次方）。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>一次方</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>二次方</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>How much matter the body has. It changes the flight only if there is air.</source>
        <translation>物体所含物质的多少。只有存在空气阻力时，质量才会影响运动。</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼系数</translation>
    </message>
    <message>
        <source>The air’s force, in newtons, for each metre per second of speed.</source>
        <translation>速率每增加 1 米每秒，空气阻力增加多少牛。</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>How wide the body is. A wider one meets more air.</source>
        <translation>物体的宽度。物体越宽，迎面遇到的空气越多。</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>风阻系数</translation>
    </message>
    <message>
        <source>How much the body’s shape hinders the air. A smooth ball has about 0.5.</source>
        <translation>物体的形状对气流的阻碍程度。光滑的球约为 0.5。</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>空气密度</translation>
    </message>
    <message>
        <source>The mass of a cubic metre of the air. At sea level it is about 1.2 kg.</source>
        <translation>每立方米空气的质量，在海平面处约为 1.2 kg。</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风速</translation>
    </message>
    <message>
        <source>The velocity of the air. Positive blows to the right.</source>
        <translation>空气的速度，向右吹为正。</translation>
    </message>
    <message>
        <source>Stops bouncing at</source>
        <translation>停止反弹的时刻</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Each wall sends it back.</source>
        <translation>每次撞墙都会弹回。</translation>
    </message>
    <message>
        <source>Velocity x</source>
        <translation>水平初速度</translation>
    </message>
    <message>
        <source>The horizontal velocity at the start. Positive is to the right.</source>
        <translation>开始时水平方向的速度，向右为正。</translation>
    </message>
    <message>
        <source>Velocity y</source>
        <translation>竖直初速度</translation>
    </message>
    <message>
        <source>The vertical velocity at the start. Positive is upwards.</source>
        <translation>开始时竖直方向的速度，向上为正。</translation>
    </message>
    <message>
        <source>Acceleration x</source>
        <translation>水平加速度</translation>
    </message>
    <message>
        <source>How much the horizontal velocity changes in each second.</source>
        <translation>水平速度每秒变化多少。</translation>
    </message>
    <message>
        <source>Acceleration y</source>
        <translation>竖直加速度</translation>
    </message>
    <message>
        <source>How much the vertical velocity changes in each second. Gravity on Earth is −9.81 m/s².</source>
        <translation>竖直速度每秒变化多少。地球上的重力加速度为 −9.81 m/s²。</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>初位置 x</translation>
    </message>
    <message>
        <source>How far from the left wall the body starts.</source>
        <translation>开始时物体到左墙的距离。</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>初位置 y</translation>
    </message>
    <message>
        <source>How high above the ground the body starts.</source>
        <translation>开始时物体离地面的高度。</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>箱子宽度</translation>
    </message>
    <message>
        <source>The distance between the left and right walls.</source>
        <translation>左右两墙之间的距离。</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>箱子高度</translation>
    </message>
    <message>
        <source>The distance from the floor to the ceiling.</source>
        <translation>箱底到箱顶的距离。</translation>
    </message>
    <message>
        <source>Between two walls</source>
        <translation>两墙之间往返</translation>
    </message>
    <message>
        <source>Dropped ball</source>
        <translation>小球落地反弹</translation>
    </message>
    <message>
        <source>Thrown in a box</source>
        <translation>箱中抛球</translation>
    </message>
    <message>
        <source>Accelerating in a box</source>
        <translation>箱中加速</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are: %2.</source>
        <translation>没有名为“%1”的模型。模型有：%2。</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>The direction at the start: 0° is level and to the right, and 90° is straight up.</source>
        <translation>初速度的方向：0° 为水平向右，90° 为竖直向上。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long the motion is followed.</source>
        <translation>观察运动的时间有多长。</translation>
    </message>
    <message>
        <source>Impacts</source>
        <translation>碰撞次数</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>路程</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>末速率</translation>
    </message>
    <message>
        <source>Until the first impact</source>
        <translation>第一次碰撞前</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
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
        <translation>最大时长</translation>
    </message>
    <message>
        <source>The run ends after this long if the body has not landed.</source>
        <translation>如果物体一直没有落地，运动就在这段时间后结束。</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>飞行时间</translation>
    </message>
    <message>
        <source>Highest point</source>
        <translation>最大高度</translation>
    </message>
    <message>
        <source>Landing speed</source>
        <translation>落地速率</translation>
    </message>
    <message>
        <source>Average velocity</source>
        <translation>平均速度</translation>
    </message>
    <message>
        <source>Average speed</source>
        <translation>平均速率</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>阶段 %1</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>The parts of the trip. Each lasts a time, with a steady acceleration (a) or a steady velocity (v).</source>
        <translation>全程的各个部分。每个阶段持续一段时间，其间加速度（a）或速度（v）保持不变。</translation>
    </message>
    <message>
        <source>Journey</source>
        <translation>分段运动</translation>
    </message>
    <message>
        <source>A trip in stages. Drag the graph’s corners.</source>
        <translation>分阶段的运动。可拖动图线的折点。</translation>
    </message>
    <message>
        <source>Between two stops</source>
        <translation>两站之间</translation>
    </message>
    <message>
        <source>Walk and return</source>
        <translation>步行往返</translation>
    </message>
    <message>
        <source>Vertical jump</source>
        <translation>竖直跳跃</translation>
    </message>
    <message>
        <source>Gravity pulls all the way, even at the top.</source>
        <translation>重力始终存在，在最高点也一样。</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>Throw up</source>
        <translation>竖直上抛</translation>
    </message>
    <message>
        <source>Drop from a tower</source>
        <translation>塔顶自由落体</translation>
    </message>
    <message>
        <source>The jumper is on the ground and not going up. Raise the take-off velocity or the height.</source>
        <translation>跳跃者在地面上，又没有向上运动。请增大起跳速度或高度。</translation>
    </message>
    <message>
        <source>Your measurements</source>
        <translation>你的测量数据</translation>
    </message>
    <message>
        <source>Drag across the position chart to choose what is fitted.</source>
        <translation>在位置图像上拖动，选择要拟合的范围。</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, in time order, and this has %1.</source>
        <translation>一次运动至少需要 3 个按时间排序的点，而这里只有 %1 个。</translation>
    </message>
    <message>
        <source>A position is over a million kilometres. Check the column and its unit.</source>
        <translation>有一个位置超过了一百万千米。请检查该列及其单位。</translation>
    </message>
    <message>
        <source>The points span %1 s, and a run must last from 0.001 s to 3600 s. Check the unit of time.</source>
        <translation>这些点的时间跨度为 %1 s，而一次运动的时长必须在 0.001 s 到 3600 s 之间。请检查时间单位。</translation>
    </message>
    <message>
        <source>This run passes the limit of 1,000,000 events after %1 s. Shorten the duration, or make the impacts less frequent.</source>
        <translation>本次运动在 %1 s 后超过了 1000000 个事件的上限。请缩短时长，或让碰撞不那么频繁。</translation>
    </message>
    <message>
        <source>Pong bounce</source>
        <translation>乒乓反弹</translation>
    </message>
    <message>
        <source>Every hit multiplies the velocity.</source>
        <translation>每次击球，速度都乘以同一倍率。</translation>
    </message>
    <message>
        <source>Court width</source>
        <translation>场地宽度</translation>
    </message>
    <message>
        <source>The distance between the two paddles.</source>
        <translation>两个球拍之间的距离。</translation>
    </message>
    <message>
        <source>Court height</source>
        <translation>场地高度</translation>
    </message>
    <message>
        <source>The distance between the top and bottom walls.</source>
        <translation>上下两墙之间的距离。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>速率不变</translation>
    </message>
    <message>
        <source>Up to the cap</source>
        <translation>加速到上限</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>抛出速率</translation>
    </message>
    <message>
        <source>How fast the body is moving as it is thrown.</source>
        <translation>物体被抛出时的快慢。</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>水平射程</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>收尾速度</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>抛体运动</translation>
    </message>
    <message>
        <source>Thrown, then left to gravity and the air.</source>
        <translation>抛出后只受重力和空气的作用。</translation>
    </message>
    <message>
        <source>Level throw</source>
        <translation>平抛运动</translation>
    </message>
    <message>
        <source>Off a cliff</source>
        <translation>崖顶斜抛</translation>
    </message>
    <message>
        <source>45°</source>
        <translation>45°</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>无重力</translation>
    </message>
    <message>
        <source>Baseball</source>
        <translation>棒球</translation>
    </message>
    <message>
        <source>Table-tennis ball</source>
        <translation>乒乓球</translation>
    </message>
    <message>
        <source>Skydiver</source>
        <translation>跳伞运动员</translation>
    </message>
    <message>
        <source>It is on the ground and not going up, so it lands at once. Launch it upwards or raise the height.</source>
        <translation>物体在地面上，又没有向上运动，所以立刻落地。请向上抛出，或增大高度。</translation>
    </message>
    <message>
        <source>At the playhead</source>
        <translation>当前时刻</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>你的游戏</translation>
    </message>
    <message>
        <source>What you just played, ready for every instrument. Choose a model above to leave it.</source>
        <translation>你刚玩的这一局，可用各种工具研究。在上方选择一个模型即可退出。</translation>
    </message>
    <message>
        <source>In stages, “%1” is neither SECONDS:ACCELERATION nor SECONDS@VELOCITY. Commas part the stages, so decimals take a point, as in 4:2.5,3@0.</source>
        <translation>stages 中的“%1”既不是 SECONDS:ACCELERATION（秒数:加速度），也不是 SECONDS@VELOCITY（秒数@速度）。各阶段用英文逗号分隔，小数用小数点，例如 4:2.5,3@0。</translation>
    </message>
    <message>
        <source>There are %1 stages, and the limit is 50.</source>
        <translation>共有 %1 个阶段，而上限是 50 个。</translation>
    </message>
    <message>
        <source>Stage %1 cannot have %2. It must be from %3 to %4.</source>
        <translation>阶段 %1 不能取 %2，取值必须在 %3 到 %4 之间。</translation>
    </message>
    <message>
        <source>The stages last %1 s together, and the limit is 3600 s.</source>
        <translation>各阶段共持续 %1 s，而上限是 3600 s。</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>初位置</translation>
    </message>
    <message>
        <source>Where the body is at time zero. Negative is to the left of the origin.</source>
        <translation>零时刻物体的位置，在原点左侧为负。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>What happens at the two ends of the track.</source>
        <translation>物体到达轨道两端时会怎样。</translation>
    </message>
    <message>
        <source>Track length</source>
        <translation>轨道长度</translation>
    </message>
    <message>
        <source>Displacement</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Reaches a wall at</source>
        <translation>撞墙时刻</translation>
    </message>
    <message>
        <source>It starts at a wall and moves into it, so it stops at once. Move the start or reverse the velocity.</source>
        <translation>物体从墙边出发又朝墙运动，所以立刻停止。请改变初位置，或使速度反向。</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>匀速运动</translation>
    </message>
    <message>
        <source>Equal distances in equal times.</source>
        <translation>匀速直线运动：相等时间内位移相等。</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>How far the body moves in each second. Negative is to the left.</source>
        <translation>物体每秒的位移，向左为负。</translation>
    </message>
    <message>
        <source>Free run</source>
        <translation>无墙阻挡</translation>
    </message>
    <message>
        <source>Stop at the wall</source>
        <translation>撞墙停止</translation>
    </message>
    <message>
        <source>Moving backwards</source>
        <translation>反向运动</translation>
    </message>
    <message>
        <source>“%1” has no value. Write ID=VALUE, as in duration=5.</source>
        <translation>“%1”没有值。请按 ID=VALUE 的格式书写，例如 duration=5。</translation>
    </message>
    <message>
        <source>%1 has no parameter “%2”. Its parameters are: %3.</source>
        <translation>%1 没有参数“%2”。它的参数有：%3。</translation>
    </message>
    <message>
        <source>A recorded game or a measurement cannot be changed.</source>
        <translation>游戏记录和测量数据不能修改。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a number from %3 to %4.</source>
        <translation>%1 不能是“%2”，必须是 %3 到 %4 之间的数。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It must be a whole number from %3 to %4.</source>
        <translation>%1 不能是“%2”，必须是 %3 到 %4 之间的整数。</translation>
    </message>
    <message>
        <source>%1 = %2 contradicts %3 = %4: %1 must be from 0 to %3.</source>
        <translation>%1 = %2 与 %3 = %4 冲突：%1 必须在 0 到 %3 之间。</translation>
    </message>
    <message>
        <source>No column of numbers is called “%1”. The columns are: %2.</source>
        <translation>没有名为“%1”的数值列。现有的列：%2。</translation>
    </message>
    <message>
        <source>Several columns are called “%1”, so give its number. The columns are: %2.</source>
        <translation>有多列都名为“%1”，请给出列号。现有的列：%2。</translation>
    </message>
    <message>
        <source>It is a picture, a video or a PDF. Export the measured numbers as CSV instead.</source>
        <translation>这是图片、视频或 PDF。请将测得的数据导出为 CSV。</translation>
    </message>
    <message>
        <source>It is another program’s own project file. Export the data from that program as CSV or text.</source>
        <translation>这是其他程序的项目文件。请在该程序中将数据导出为 CSV 或文本。</translation>
    </message>
    <message>
        <source>It is not text. Export the table as CSV.</source>
        <translation>这不是文本文件。请将表格导出为 CSV。</translation>
    </message>
    <message>
        <source>It has no rows of numbers. A table needs a column of times and a column of positions.</source>
        <translation>其中没有数据行。表格需要有一列时间和一列位置。</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>The name of the language that you are translating into, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>There is no language “%1”. The languages are: %2.</source>
        <translation>没有“%1”这种语言。可用的语言有：%2。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>The time of the first marker on the charts.</source>
        <translation>图像上第一个标记的时刻。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The time of the second marker on the charts.</source>
        <translation>图像上第二个标记的时刻。</translation>
    </message>
    <message>
        <source>Ticker timer</source>
        <translation>打点计时器</translation>
    </message>
    <message>
        <source>How many dots the timer makes in each second.</source>
        <translation>打点计时器每秒打多少个点。</translation>
    </message>
    <message>
        <source>Your work could not be recovered after a crash, so save it often. %1</source>
        <translation>如果程序崩溃，你的作业将无法恢复，请经常保存。%1</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>允许误差</translation>
    </message>
    <message>
        <source>How far a reply may be from the answer and still be right.</source>
        <translation>回答与答案相差多少以内仍算正确。</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to make room for the measurements.</source>
        <translation>已保留 10 次运动。请移除一次，给测量数据留出位置。</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2</source>
        <translation>无法读取“%1”：%2</translation>
    </message>
    <message>
        <source>Target at</source>
        <translation>目标距离</translation>
    </message>
    <message>
        <source>How far from the launch the target lies.</source>
        <translation>目标离抛出点有多远。</translation>
    </message>
    <message>
        <source>“%1” must end in .png, .svg or .pdf.</source>
        <translation>“%1”必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>How many steps the twin takes in each second. More steps make a smaller error.</source>
        <translation>替身每秒计算多少步。步数越多，误差越小。</translation>
    </message>
    <message>
        <source>This choice holds until Kinetape closes. It cannot be remembered, because “%1” cannot be written.</source>
        <translation>由于无法写入“%1”，这项选择不能保存，只在 Kinetape 关闭前有效。</translation>
    </message>
    <message>
        <source>Kinetape’s settings were damaged, so it has gone back to the usual ones. Your lessons are not affected. The old settings are in “%1”.</source>
        <translation>Kinetape 的设置已损坏，现已恢复为默认设置。你的课程不受影响。原来的设置在“%1”中。</translation>
    </message>
    <message>
        <source>Imagine a tape of the horizontal motion at %1, from the start.</source>
        <translation>设想一条从头开始、以 %1 记录水平运动的纸带。</translation>
    </message>
    <message>
        <source>Imagine a tape of the vertical motion at %1, from the start.</source>
        <translation>设想一条从头开始、以 %1 记录竖直运动的纸带。</translation>
    </message>
    <message>
        <source>This lesson does not let “%1” be changed.</source>
        <translation>本课程不允许更改“%1”。</translation>
    </message>
    <message>
        <source>“%1” is the file being read, so it is not replaced. Choose another name.</source>
        <translation>“%1”是正在读取的文件，不能替换。请换一个名称。</translation>
    </message>
    <message>
        <source>--%1 contradicts --%2. Give one or the other.</source>
        <translation>--%1 与 --%2 冲突。请只用其中一个。</translation>
    </message>
    <message>
        <source>Choose one with --sheet, or take every one with --sheet all.</source>
        <translation>请用 --sheet 选择一个，或用 --sheet all 选择全部。</translation>
    </message>
    <message>
        <source>Say which with --layout columns or --layout rows.</source>
        <translation>请用 --layout columns 或 --layout rows 指明是哪一种。</translation>
    </message>
    <message>
        <source>Give the file’s decimal mark with --decimal-point or --decimal-comma.</source>
        <translation>请用 --decimal-point 或 --decimal-comma 指明文件所用的小数点。</translation>
    </message>
    <message>
        <source>Name the time with --time, or give a timer’s rate with --rate.</source>
        <translation>请用 --time 指定时间列，或用 --rate 给出打点频率。</translation>
    </message>
    <message>
        <source>Name one with --position.</source>
        <translation>请用 --position 指定一列。</translation>
    </message>
    <message>
        <source>Give the unit with --time-unit, as in ms, min or &quot;1/30 s&quot;.</source>
        <translation>请用 --time-unit 给出单位，例如 ms、min 或 &quot;1/30 s&quot;。</translation>
    </message>
    <message>
        <source>Give the unit with --unit, as in cm or &quot;0.57 cm&quot;.</source>
        <translation>请用 --unit 给出单位，例如 cm 或 &quot;0.57 cm&quot;。</translation>
    </message>
    <message>
        <source>There are too few points: a fit needs 4, at different times, and the longest run has %1. %2</source>
        <translation>点数太少：拟合需要 4 个不同时刻的点，而最长的一次运动只有 %1 个。%2</translation>
    </message>
    <message>
        <source>It has more than 5000 questions, which is the limit.</source>
        <translation>文件中的问题超过了 5000 道的上限。</translation>
    </message>
    <message>
        <source>Your measurements came from “%1”, so it is not replaced. Choose another name.</source>
        <translation>你的测量数据来自“%1”，不能替换这个文件。请换一个名称。</translation>
    </message>
    <message>
        <source>“%1” is a lesson, so it is not replaced. Choose another name.</source>
        <translation>“%1”是课程文件，不能替换。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 What it held before is now in “%2”.</source>
        <translation>%1 原来的内容现在在“%2”中。</translation>
    </message>
    <message>
        <source>Push the ball with the Left and Right keys, or by pressing on either half.
Drop through the gaps before the red line catches you. A floor scores 1 and a coin 2.</source>
        <translation>用左、右方向键推动小球，也可以按住画面的左、右半边。
赶在红线追上你之前从缺口落下。每下一层得 1 分，每枚金币得 2 分。</translation>
    </message>
    <message>
        <source>This run has so many events that at most %1 versions can be made. Shorten its duration, or ask for fewer.</source>
        <translation>本次运动的事件太多，最多只能生成 %1 个版本。请缩短时长，或减少版本数。</translation>
    </message>
    <message>
        <source>A velocity is faster than light. Check the column and its unit.</source>
        <translation>有一个速度超过了光速。请检查该列及其单位。</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. %3</source>
        <translation>%1 不能是“%2”。%3</translation>
    </message>
    <message>
        <source>A line is longer than the limit of 2 MB.</source>
        <translation>有一行的长度超过了 2 MB 的上限。</translation>
    </message>
    <message>
        <source>It is an old .xls workbook, or has a password. Save it as .xlsx or CSV without one, or copy its cells and paste them.</source>
        <translation>这是旧的 .xls 工作簿，或设有密码。请另存为不带密码的 .xlsx 或 CSV，或复制单元格后粘贴。</translation>
    </message>
    <message>
        <source>It is an archive, but not an .xlsx or .ods workbook. Unpack it, or export the table as CSV.</source>
        <translation>这是压缩包，不是 .xlsx 或 .ods 工作簿。请先解压，或将表格导出为 CSV。</translation>
    </message>
    <message>
        <source>It spreads over far more cells than it fills. Copy the measurements to a new file.</source>
        <translation>表格的范围太大，其中大多是空单元格。请把测量数据复制到新文件中。</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Save it again from the program that made it.</source>
        <translation>文件已损坏或不完整。请用生成它的程序重新保存。</translation>
    </message>
    <message>
        <source>Its contents are larger than the limit of 200 MB. Export fewer rows or columns.</source>
        <translation>文件内容超过了 200 MB 的上限。请少导出一些行或列。</translation>
    </message>
    <message>
        <source>A row has more than %1 cells, which is the limit.</source>
        <translation>有一行的单元格超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>This Tracker project has no point mass with marked positions.</source>
        <translation>这个 Tracker 项目中没有已标记位置的质点。</translation>
    </message>
    <message>
        <source>Column %1 has “%2”, which is neither a number nor a time such as 14:05:09.5.</source>
        <translation>列 %1 中的“%2”既不是数字，也不是 14:05:09.5 这样的时间。</translation>
    </message>
    <message>
        <source>No column is clearly the time. The columns are: %1.</source>
        <translation>无法确定哪一列是时间。现有的列：%1。</translation>
    </message>
    <message>
        <source>No column is clearly a position. The columns are: %1.</source>
        <translation>无法确定哪一列是位置。现有的列：%1。</translation>
    </message>
    <message>
        <source>Any of these columns might be the time: %1.</source>
        <translation>这些列都可能是时间：%1。</translation>
    </message>
    <message>
        <source>Column %1 cannot be both the time and the position.</source>
        <translation>列 %1 不能既是时间又是位置。</translation>
    </message>
    <message>
        <source>It has too many cells. Export fewer rows or columns.</source>
        <translation>单元格太多。请少导出一些行或列。</translation>
    </message>
    <message>
        <source>used</source>
        <extracomment>This and the next texts say what became of a row of an imported table.</extracomment>
        <translation>已使用</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>a note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>a total or a mean</source>
        <translation>合计或平均值</translation>
    </message>
    <message>
        <source>too many cells</source>
        <translation>单元格太多</translation>
    </message>
    <message>
        <source>another table</source>
        <translation>另一个表格</translation>
    </message>
    <message>
        <source>another run</source>
        <translation>另一次运动</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>缺少数值</translation>
    </message>
    <message>
        <source>not a number</source>
        <translation>不是数字</translation>
    </message>
    <message>
        <source>time out of order</source>
        <translation>时间顺序不对</translation>
    </message>
    <message>
        <source>too short a run</source>
        <translation>运动太短</translation>
    </message>
    <message>
        <source>outside the chosen times</source>
        <translation>不在所选时间内</translation>
    </message>
    <message>
        <source>%1 columns used, %2 skipped.</source>
        <translation>使用 %1 列，跳过 %2 列。</translation>
    </message>
    <message>
        <source>%1 rows used, %2 skipped.</source>
        <translation>使用 %1 行，跳过 %2 行。</translation>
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
        <translation>列 %1 中的“%2”可能是小数，也可能是带千位分隔符的数。</translation>
    </message>
    <message>
        <source>The unit of column %1 cannot be read, because the file is not saved as UTF-8.</source>
        <translation>文件不是以 UTF-8 保存的，因此无法读取列 %1 的单位。</translation>
    </message>
    <message>
        <source>The unit of column %1, “%2”, is not understood.</source>
        <translation>无法识别列 %1 的单位“%2”。</translation>
    </message>
    <message>
        <source>Column %1 is in “%2”, and the file does not say how much one of those is.</source>
        <translation>列 %1 的单位是“%2”，但文件没有说明这个单位有多大。</translation>
    </message>
    <message>
        <source>Column %1 has no unit of its own, and the file mentions %2.</source>
        <translation>列 %1 没有标明单位，而文件中提到了 %2。</translation>
    </message>
    <message>
        <source>Because of “%1”, it is not clear how column %2 is written. Write all of it in one unit, or as times such as 2027-01-31 14:05:09.5.</source>
        <translation>由于有“%1”，无法确定列 %2 的写法。请整列使用同一单位，或都写成 2027-01-31 14:05:09.5 这样的时间。</translation>
    </message>
    <message>
        <source>Column %1 has no known unit, so %2 were assumed.</source>
        <translation>列 %1 的单位未知，已按 %2 处理。</translation>
    </message>
    <message>
        <source>Column %1 was taken to be in %2, as a title or note says.</source>
        <translation>根据标题或备注，列 %1 的单位已按 %2 处理。</translation>
    </message>
    <message>
        <source>In column %1, “%2” might be minutes and seconds (min), or hours and minutes (h).</source>
        <translation>列 %1 中的“%2”可能是分和秒 (min)，也可能是时和分 (h)。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of %2. Write one such as %3.</source>
        <translation>“%1”不是%2的单位。请写 %3 这样的单位。</translation>
    </message>
    <message>
        <source>Column %1 has no unit, and its large whole numbers might be seconds or milliseconds.</source>
        <translation>列 %1 没有单位，其中较大的整数可能是秒，也可能是毫秒。</translation>
    </message>
    <message>
        <source>from row %1</source>
        <translation>从第 %1 行起</translation>
    </message>
    <message>
        <source>No sheet is called “%1”. There are: %2.</source>
        <translation>没有名为“%1”的工作表。现有的工作表：%2。</translation>
    </message>
    <message>
        <source>It has several tables of measurements: %1.</source>
        <translation>文件中有多个测量数据表：%1。</translation>
    </message>
    <message>
        <source>It has more than %1 tables with different headings. Copy the measurements to a new file.</source>
        <translation>文件中表头不同的表格超过了 %1 个。请把测量数据复制到新文件中。</translation>
    </message>
    <message>
        <source>Its times might run down a column, or along a row.</source>
        <translation>时间可能按列竖排，也可能按行横排。</translation>
    </message>
    <message>
        <source>Its rows have more cells than its heading, so its commas may be decimal commas. If so, export it with semicolons or tabs.</source>
        <translation>各行的单元格比表头多，其中的逗号可能是小数点。如果是这样，请改用分号或制表符分隔后导出。</translation>
    </message>
    <message>
        <source>No column is chosen for the position.</source>
        <translation>还没有选择位置列。</translation>
    </message>
    <message>
        <source>Column %1 goes up and down, so it may not be the time since the start.</source>
        <translation>列 %1 的数值时增时减，可能不是从开始算起的时间。</translation>
    </message>
    <message>
        <source>Column %1 holds velocities, so positions were worked out from 0.</source>
        <translation>列 %1 是速度，因此已从 0 开始推算位置。</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this number has no unit.</source>
        <translation>“%1”是%2的单位，但这个数没有单位。</translation>
    </message>
    <message>
        <source>“%1” is a unit of %2, but this needs one like %3.</source>
        <translation>“%1”是%2的单位，但这里需要 %3 这样的单位。</translation>
    </message>
    <message>
        <source>length</source>
        <extracomment>This and the next names of quantities complete “… is a unit of %2”.</extracomment>
        <translation>长度</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>其他物理量</translation>
    </message>
    <message>
        <source>Give the number of pixels in one metre.</source>
        <translation>请给出 1 米对应的像素数。</translation>
    </message>
    <message>
        <source>Give the timer’s rate: how many rows there are to a second.</source>
        <translation>请给出打点频率，即每秒有多少行。</translation>
    </message>
    <message>
        <source>A run needs at least 3 points, at different times. %1</source>
        <translation>一次运动至少需要 3 个不同时刻的点。%1</translation>
    </message>
    <message>
        <source>It has more than 5 million points, which is the limit in the window.</source>
        <translation>点数超过了窗口中 500 万个的上限。</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Column %1 seems to be counted from the row before, and not from the start. If so, add a column of running totals.</source>
        <translation>列 %1 似乎是从上一行算起，而不是从起点算起。如果是这样，请添加一列累计值。</translation>
    </message>
    <message>
        <source>Column %1 is an average, so it may not be the velocity at each time.</source>
        <translation>列 %1 是平均值，可能不是各时刻的速度。</translation>
    </message>
    <message>
        <source>Column %1 was read as hours, minutes and seconds. If it ends in hundredths, add (mm:ss:cc) to its heading.</source>
        <translation>列 %1 已按时、分、秒读取。如果最后一部分是百分之一秒，请在表头加上 (mm:ss:cc)。</translation>
    </message>
    <message>
        <source>Columns %1 and %2 are parts of one value. Add them up in one column.</source>
        <translation>列 %1 和列 %2 是同一个值的两部分。请把它们合成一列。</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>未达到</translation>
    </message>
    <message>
        <source>Misfit to run %1 (rms)</source>
        <translation>与运动 %1 的均方根偏差</translation>
    </message>
    <message>
        <source>Meets run %1 at</source>
        <translation>与运动 %1 相遇于</translation>
    </message>
    <message>
        <source>without air</source>
        <translation>无空气</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Trolley 1</source>
        <translation>小车 1</translation>
    </message>
    <message>
        <source>Trolley 2</source>
        <translation>小车 2</translation>
    </message>
    <message>
        <source>normal force</source>
        <translation>支持力</translation>
    </message>
    <message>
        <source>Before the collision</source>
        <translation>碰撞前</translation>
    </message>
    <message>
        <source>After the collision</source>
        <translation>碰撞后</translation>
    </message>
    <message>
        <source>How much matter the trolley has, with its load.</source>
        <translation>小车连同所载重物所含物质的多少。</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Two trolleys meet, and their total momentum stays the same.</source>
        <translation>两辆小车相碰，总动量保持不变。</translation>
    </message>
    <message>
        <source>Mass 1</source>
        <translation>质量 1</translation>
    </message>
    <message>
        <source>Velocity 1</source>
        <translation>速度 1</translation>
    </message>
    <message>
        <source>Mass 2</source>
        <translation>质量 2</translation>
    </message>
    <message>
        <source>Velocity 2</source>
        <translation>速度 2</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>The gap between the trolleys at the start.</source>
        <translation>开始时两辆小车之间的距离。</translation>
    </message>
    <message>
        <source>The share of their closing speed at which the trolleys part: 1 is a perfect bounce, and at 0 they stick.</source>
        <translation>两车分离与接近的速率之比：1 表示以同样的速率弹开，0 表示粘在一起。</translation>
    </message>
    <message>
        <source>Plunger energy</source>
        <translation>弹簧能量</translation>
    </message>
    <message>
        <source>The energy of a spring that is let go as the trolleys touch.</source>
        <translation>两车接触时弹开的弹簧所储存的能量。</translation>
    </message>
    <message>
        <source>Sticking</source>
        <translation>粘连</translation>
    </message>
    <message>
        <source>Bouncing</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Explosion</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>Velocity 1 afterwards</source>
        <translation>碰后速度 1</translation>
    </message>
    <message>
        <source>Velocity 2 afterwards</source>
        <translation>碰后速度 2</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>总动量</translation>
    </message>
    <message>
        <source>Kinetic energy lost</source>
        <translation>动能损失</translation>
    </message>
    <message>
        <source>tension</source>
        <translation>拉力</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Period for small swings</source>
        <translation>小角度摆动周期</translation>
    </message>
    <message>
        <source>Pendulum</source>
        <translation>单摆</translation>
    </message>
    <message>
        <source>A bob swings to and fro on a string.</source>
        <translation>摆球在细线下来回摆动。</translation>
    </message>
    <message>
        <source>How far from hanging straight down the bob is let go. Positive is to the right.</source>
        <translation>释放摆球时，摆线偏离竖直方向的角度，向右为正。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>摆长</translation>
    </message>
    <message>
        <source>The distance from the pivot to the middle of the bob.</source>
        <translation>悬点到摆球中心的距离。</translation>
    </message>
    <message>
        <source>How much matter the bob has. It does not change the swing.</source>
        <translation>摆球所含物质的多少。质量不影响摆动。</translation>
    </message>
    <message>
        <source>Small swing</source>
        <translation>小幅摆动</translation>
    </message>
    <message>
        <source>Wide swing</source>
        <translation>大幅摆动</translation>
    </message>
    <message>
        <source>drag</source>
        <translation>空气阻力</translation>
    </message>
    <message>
        <source>u is the velocity through the air</source>
        <translation>u 是物体相对于空气的速度</translation>
    </message>
    <message>
        <source>apex</source>
        <translation>最高点</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>折返</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>撞墙</translation>
    </message>
    <message>
        <source>paddle</source>
        <translation>击球</translation>
    </message>
    <message>
        <source>rest</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>新阶段</translation>
    </message>
    <message>
        <source>landing</source>
        <translation>落地</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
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
        <translation>高度</translation>
    </message>
    <message>
        <source>horizontal velocity</source>
        <translation>水平速度</translation>
    </message>
    <message>
        <source>vertical velocity</source>
        <translation>竖直速度</translation>
    </message>
    <message>
        <source>horizontal acceleration</source>
        <translation>水平加速度</translation>
    </message>
    <message>
        <source>vertical acceleration</source>
        <translation>竖直加速度</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>total</source>
        <translation>机械能</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>路程</translation>
    </message>
</context>
<context>
    <name>FileChoices</name>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The times run</source>
        <translation>时间排列</translation>
    </message>
    <message>
        <source>down a column</source>
        <translation>按列竖排</translation>
    </message>
    <message>
        <source>along a row</source>
        <translation>按行横排</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Point: 1.250 is 1¼, and 1,250 is 1250</source>
        <translation>句点：1.250 是 1¼，1,250 是 1250</translation>
    </message>
    <message>
        <source>Comma: 1,250 is 1¼, and 1.250 is 1250</source>
        <translation>逗号：1,250 是 1¼，1.250 是 1250</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The chosen columns</source>
        <translation>所选的列</translation>
    </message>
    <message>
        <source>All together (%1)</source>
        <translation>全部一起（%1 次）</translation>
    </message>
    <message>
        <source>The first of %L1</source>
        <translation>%L1 次中的第一次</translation>
    </message>
    <message>
        <source>The first %1 of %L2 together</source>
        <translation>%L2 次中的前 %1 次一起</translation>
    </message>
    <message>
        <source>Back to all the runs of the file</source>
        <translation>返回文件中的所有运动</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” already exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
</context>
<context>
    <name>FitReport</name>
    <message>
        <source>%1, run %2</source>
        <translation>%1，运动 %2</translation>
    </message>
    <message>
        <source>%1: %2 points from %3 s to %4 s</source>
        <translation>%1：从 %3 s 到 %4 s，共 %2 个点</translation>
    </message>
    <message>
        <source>  position at the start   %1</source>
        <translation>  初位置                  %1</translation>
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
        <translation>  均方根残差              %1</translation>
    </message>
    <message>
        <source>Column %1, timed by the rate: %2</source>
        <translation>列 %1（时间由频率给出）：%2</translation>
    </message>
    <message>
        <source>Column %1, timed by column %2: %3</source>
        <translation>列 %1（时间由列 %2 给出）：%3</translation>
    </message>
    <message>
        <source>Table: %1.</source>
        <translation>表格：%1。</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Kinetape shows motion on ticker tape and charts, and writes it as CSV.</source>
        <translation>Kinetape 用打点纸带和图像展示运动，并可将其输出为 CSV。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>SOURCE is a .kinetape lesson, or a model: %1</source>
        <translation>SOURCE 是 .kinetape 课程文件，或一个模型：%1</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 a file could not be read, understood or written, 2 a wrong call or value.</source>
        <translation>退出状态：0 表示完成，1 表示文件无法读取、解析或写入，2 表示调用方式或取值有误。</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>List parameters, units, defaults, limits and presets.</source>
        <translation>列出参数、单位、默认值、取值范围和预设。</translation>
    </message>
    <message>
        <source>Write each impact, turning point and the end, at its exact time.</source>
        <translation>输出每次碰撞、折返以及结束的精确时刻和状态。</translation>
    </message>
    <message>
        <source>Draw the stage, tape and charts as a .png, .svg or .pdf.</source>
        <translation>将场景、纸带和图像绘制为 .png、.svg 或 .pdf。</translation>
    </message>
    <message>
        <source>Print a tape to measure, a table, grids and questions, with an answer key.</source>
        <translation>打印待测纸带、表格、坐标纸和问题，并附参考答案。</translation>
    </message>
    <message>
        <source>Fit a parabola to measured positions. COLUMN is a name, or a place counted from 1.</source>
        <translation>用抛物线拟合测得的位置。COLUMN 是列名，或从 1 数起的列号。</translation>
    </message>
    <message>
        <source>Here --rate gives the times for a bare list of positions.</source>
        <translation>如果只有位置数据，可在此用 --rate 确定时间。</translation>
    </message>
    <message>
        <source>Start playing at once.</source>
        <translation>立即开始播放。</translation>
    </message>
    <message>
        <source>Start again at the end.</source>
        <translation>结束后从头播放。</translation>
    </message>
    <message>
        <source>Fill the screen, for a projector.</source>
        <translation>全屏显示，用于投影。</translation>
    </message>
    <message>
        <source>Open a game: %1.</source>
        <translation>打开游戏：%1。</translation>
    </message>
    <message>
        <source>Choose the language, for any command: %1.</source>
        <translation>选择语言，适用于所有命令：%1。</translation>
    </message>
    <message>
        <source>Rows for each second, from 0.01 to 1000000. The default is 50.</source>
        <translation>每秒的行数，从 0.01 到 1000000，默认为 50。</translation>
    </message>
    <message>
        <source>Write 1,5 for 1.5, with semicolons between cells.</source>
        <translation>将 1.5 写作 1,5，单元格之间用分号分隔。</translation>
    </message>
    <message>
        <source>The moment to draw. The default is the end.</source>
        <translation>要绘制的时刻，默认为结束时刻。</translation>
    </message>
    <message>
        <source>In pixels, each from 100 to 8000. The default is 1600x900.</source>
        <translation>单位为像素，宽和高均为 100 到 8000，默认为 1600x900。</translation>
    </message>
    <message>
        <source>How many worksheets, each with its own numbers, up to 200.</source>
        <translation>练习单的版本数，各版本数据不同，最多 200 个。</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers. The default is 1.</source>
        <translation>随机种子相同，数据就相同。默认为 1。</translation>
    </message>
    <message>
        <source>a4, the default, or letter.</source>
        <translation>a4（默认）或 letter。</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>写入 FILE，而不是标准输出。</translation>
    </message>
    <message>
        <source>Open the window. Here SOURCE may also be a table of measurements to import.</source>
        <translation>打开窗口。此时 SOURCE 也可以是要导入的测量数据表。</translation>
    </message>
    <message>
        <source>Write the state of the body at even times, or at each measured point.</source>
        <translation>按相等的时间间隔，或在每个实测点，输出物体的状态。</translation>
    </message>
    <message>
        <source>DATA is a text table, an .xlsx or .ods workbook, or a Tracker or Logger Pro project.</source>
        <translation>DATA 是文本表格、.xlsx 或 .ods 工作簿，或 Tracker、Logger Pro 的项目文件。</translation>
    </message>
    <message>
        <source>Change a parameter, as in speed=20,5, speed=72km/h or speed=50/3.6.</source>
        <translation>修改参数，例如 speed=20,5、speed=72km/h 或 speed=50/3.6。</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Run %1</source>
        <translation>运动 %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>列 %1</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1，运动 %2</translation>
    </message>
    <message>
        <source>Times are counted from the first point of a run.</source>
        <translation>时间从每次运动的第一个点算起。</translation>
    </message>
    <message>
        <source>Where points share a time, the body is drawn at their mean.</source>
        <translation>几个点的时刻相同时，物体画在它们的平均位置。</translation>
    </message>
    <message>
        <source>The table is laid out in rows, and is shown turned.</source>
        <translation>表格是按行横排的，显示时已将行列互换。</translation>
    </message>
    <message>
        <source>The first run is fitted, and the others are kept beside it.</source>
        <translation>拟合第一次运动，其余的一并保留。</translation>
    </message>
    <message>
        <source>To bring in more at once, first remove some of the runs that you have kept.</source>
        <translation>要一次导入更多，请先移除一些已保留的运动。</translation>
    </message>
    <message>
        <source>And so on for the others.</source>
        <translation>其余依此类推。</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Moving about</source>
        <translation>移动与切换</translation>
    </message>
    <message>
        <source>In a game</source>
        <translation>游戏中</translation>
    </message>
    <message>
        <source>Start, serve or jump</source>
        <translation>开始、发球或起跳</translation>
    </message>
    <message>
        <source>Pause or go on</source>
        <translation>暂停或继续</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Pause, and then leave</source>
        <translation>暂停，再按则退出</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>转到下一个或上一个控件</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Step a number, change how much time a chart shows, or scroll the tape</source>
        <translation>增减数值、改变图像的时间跨度或滚动纸带</translation>
    </message>
    <message>
        <source>Shift and an arrow</source>
        <translation>Shift 加方向键</translation>
    </message>
    <message>
        <source>Pan the stage</source>
        <translation>平移场景</translation>
    </message>
    <message>
        <source>On the stage, put an end of the ruler where the body is</source>
        <translation>在场景中，把刻度尺的一端移到物体处</translation>
    </message>
    <message>
        <source>Arrows and Enter</source>
        <translation>方向键和 Enter</translation>
    </message>
    <message>
        <source>On the sketch pad, move the pen and draw to it</source>
        <translation>在画板上移动画笔并连线</translation>
    </message>
    <message>
        <source>Take back what was typed, or stop presenting</source>
        <translation>撤销输入，或退出演示</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on a keyboard</comment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Steer</source>
        <translation>控制方向</translation>
    </message>
    <message>
        <source>Move the red paddle</source>
        <translation>移动红色球拍</translation>
    </message>
    <message>
        <source>Put the ball back in the centre</source>
        <translation>把球放回中央</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>On the timeline, move by a hundredth of the run</source>
        <translation>在时间轴上，移动整个运动的百分之一</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Equal gaps on a tape</source>
        <translation>间距相等的纸带</translation>
    </message>
    <message>
        <source>Recognise steady motion from its dots.</source>
        <translation>根据点迹识别匀速直线运动。</translation>
    </message>
    <message>
        <source>• Play the run and watch the gaps on the tape.
• Double the velocity. What happens to the gaps?
• Change the ticker timer. Does the ball move any differently?</source>
        <translation>• 播放运动，观察纸带上点的间距。
• 把速度加倍，间距怎样变化？
• 改变打点计时器的频率，小球的运动有变化吗？</translation>
    </message>
    <message>
        <source>The ball rolls at {v}, and the timer runs at {ticker_rate}. How long is each gap?</source>
        <translation>小球以 {v} 的速度滚动，打点频率为 {ticker_rate}。相邻两点的间距是多少？</translation>
    </message>
    <message>
        <source>When does it reach the wall, {length} away?</source>
        <translation>小球何时到达 {length} 远处的墙壁？</translation>
    </message>
    <message>
        <source>At {v}, how long is each gap?</source>
        <translation>速度为 {v} 时，相邻两点的间距是多少？</translation>
    </message>
    <message>
        <source>How can you tell from a tape alone that the velocity was steady?</source>
        <translation>只看纸带，怎样判断速度保持不变？</translation>
    </message>
    <message>
        <source>Growing gaps</source>
        <translation>越来越大的间距</translation>
    </message>
    <message>
        <source>See a steady acceleration add the same length to every gap.</source>
        <translation>观察加速度恒定时，相邻两个间距之差都相等。</translation>
    </message>
    <message>
        <source>• Play up to the first wall, then point at the dots to read their gaps.
• Subtract each gap from the next one.
• Press Measure… to stand the gaps side by side.</source>
        <translation>• 播放到第一次撞墙，再把鼠标指向各点，读出间距。
• 用后一个间距减去前一个间距。
• 点击“测量…”，把各个间距并排竖起来比较。</translation>
    </message>
    <message>
        <source>The ball starts at {v0} and gains {a}. The timer runs at {ticker_rate}. How long is the first gap?</source>
        <translation>小球的初速度为 {v0}，加速度为 {a}，打点频率为 {ticker_rate}。第 1 个间距是多少？</translation>
    </message>
    <message>
        <source>How long is the fifth gap?</source>
        <translation>第 5 个间距是多少？</translation>
    </message>
    <message>
        <source>What is the velocity after 1.5 s?</source>
        <translation>1.5 s 末的速度是多少？</translation>
    </message>
    <message>
        <source>Why do the gaps shrink on the way back, although the acceleration has not changed?</source>
        <translation>加速度没有变，为什么返回时间距却越来越小？</translation>
    </message>
    <message>
        <source>Negative velocity, negative acceleration</source>
        <translation>负速度与负加速度</translation>
    </message>
    <message>
        <source>Tell which way something moves from which way its velocity changes.</source>
        <translation>区分运动的方向和速度变化的方向。</translation>
    </message>
    <message>
        <source>• Step through the run, watching the two arrows.
• Find a moment when they point the same way, and one when they do not.
• Make a run that has a negative velocity and is slowing down.</source>
        <translation>• 逐点播放运动，观察两个箭头。
• 找出它们方向相同的一个时刻，再找出方向相反的一个时刻。
• 设计一次速度为负且正在减速的运动。</translation>
    </message>
    <message>
        <source>The ball starts at {v0} with an acceleration of {a}. When does it turn back?</source>
        <translation>小球的初速度为 {v0}，加速度为 {a}。它何时折返？</translation>
    </message>
    <message>
        <source>What is its velocity after 5 s? Mind the sign.</source>
        <translation>它在 5 s 末的速度是多少？注意正负号。</translation>
    </message>
    <message>
        <source>What is its acceleration at the moment when it turns?</source>
        <translation>它在折返瞬间的加速度是多少？</translation>
    </message>
    <message>
        <source>Does a negative acceleration always mean slowing down? Explain.</source>
        <translation>加速度为负，物体就一定在减速吗？请说明理由。</translation>
    </message>
    <message>
        <source>Distance and displacement</source>
        <translation>路程与位移</translation>
    </message>
    <message>
        <source>Tell how far you walked from how far you got.</source>
        <translation>区分“走了多少路”和“离起点多远”。</translation>
    </message>
    <message>
        <source>• Play the walk and compare the two readouts.
• Then drag the blue markers on the velocity chart to measure its area.
• Drag a corner of the graph so that the walk ends where it began.</source>
        <translation>• 播放步行过程，比较两个读数。
• 再拖动速度图像上的蓝色标记，测量图线与时间轴围成的面积。
• 拖动图线的折点，使步行者最后回到出发点。</translation>
    </message>
    <message>
        <source>You walk, wait and walk back: {stages}. What distance do you cover?</source>
        <translation>你先向前走，停一会儿，再往回走：{stages}。你通过的路程是多少？</translation>
    </message>
    <message>
        <source>What is your displacement at the end?</source>
        <translation>你全程的位移是多少？</translation>
    </message>
    <message>
        <source>What is your average speed over the whole walk?</source>
        <translation>你全程的平均速率是多少？</translation>
    </message>
    <message>
        <source>What is your average velocity?</source>
        <translation>你全程的平均速度是多少？</translation>
    </message>
    <message>
        <source>Reaction time and braking</source>
        <translation>反应时间与刹车</translation>
    </message>
    <message>
        <source>Find out why twice the speed needs much more than twice the road.</source>
        <translation>探究为什么车速加倍，停车距离却远不止加倍。</translation>
    </message>
    <message>
        <source>• Play the run. Where on the tape does the driver start to brake?
• Keep the run, then double the start velocity.
• Try a tired driver, with a reaction time of 1.5 s.</source>
        <translation>• 播放运动。从纸带上看，司机在哪里开始刹车？
• 点击“保留本次运动”，再把初速度加倍。
• 试试疲劳驾驶的情形：把反应时间设为 1.5 s。</translation>
    </message>
    <message>
        <source>A car travels at {v0}, and its driver takes {delay} to react. How far does it go in that time?</source>
        <translation>汽车以 {v0} 的速度行驶，司机的反应时间为 {delay}。汽车在这段时间内前进多远？</translation>
    </message>
    <message>
        <source>The brakes give {a}. What is the braking distance?</source>
        <translation>刹车时的加速度为 {a}。刹车距离是多少？</translation>
    </message>
    <message>
        <source>What is the braking distance from {v0}?</source>
        <translation>初速度为 {v0} 时，刹车距离是多少？</translation>
    </message>
    <message>
        <source>Which part of the stopping distance grows faster with speed, and why?</source>
        <translation>车速增大时，停车距离中的哪一部分增加得更快？为什么？</translation>
    </message>
    <message>
        <source>Free fall: measuring g</source>
        <translation>自由落体：测量 g</translation>
    </message>
    <message>
        <source>Measure gravity from a tape, as in the laboratory.</source>
        <translation>像在实验室里一样，用纸带测量重力加速度。</translation>
    </message>
    <message>
        <source>• This may not be the Earth, and the gravity slider is hidden.
• Play the fall, then press Measure… and read the positions.
• Work out the gaps, and from them the acceleration.</source>
        <translation>• 这里不一定是地球，重力加速度的滑块已隐藏。
• 播放下落过程，再点击“测量…”，读出各计数点的位置。
• 算出各个间距，再用逐差法求加速度。</translation>
    </message>
    <message>
        <source>How far has the jumper fallen after 0.2 s?</source>
        <translation>跳跃者在前 0.2 s 内下落了多远？</translation>
    </message>
    <message>
        <source>How fast is the jumper falling at that moment?</source>
        <translation>此时跳跃者的速率是多少？</translation>
    </message>
    <message>
        <source>How large is g here?</source>
        <translation>这里的 g 是多大？</translation>
    </message>
    <message>
        <source>The top of a jump</source>
        <translation>跳跃的最高点</translation>
    </message>
    <message>
        <source>Discover what is zero at the highest point, and what is not.</source>
        <translation>探究在最高点哪些量为零，哪些量不为零。</translation>
    </message>
    <message>
        <source>• Press Page Down to stop exactly at the top. Which arrow is left?
• Compare the tape going up with the tape coming down.
• Press Predict and sketch the velocity.</source>
        <translation>• 按 Page Down 键，恰好停在最高点。还剩下哪个箭头？
• 比较上升和下降时的纸带。
• 点击“预测”，画出速度图像。</translation>
    </message>
    <message>
        <source>The jumper takes off at {v0} under a gravity of {gravity}. When is the top reached?</source>
        <translation>跳跃者以 {v0} 的速度起跳，重力加速度为 {gravity}。何时到达最高点？</translation>
    </message>
    <message>
        <source>What is the velocity there?</source>
        <translation>在最高点的速度是多少？</translation>
    </message>
    <message>
        <source>What is the acceleration there? Up is positive.</source>
        <translation>在最高点的加速度是多少？取向上为正方向。</translation>
    </message>
    <message>
        <source>How high is the top?</source>
        <translation>最高点有多高？</translation>
    </message>
    <message>
        <source>Dropped against thrown level</source>
        <translation>自由落体与平抛运动</translation>
    </message>
    <message>
        <source>See that moving sideways does not change how something falls.</source>
        <translation>认识水平方向的运动不影响物体的下落。</translation>
    </message>
    <message>
        <source>• Play both balls and compare the heights of their dots.
• Throw faster. Which ball lands first now?
• Switch the tape between horizontal and vertical.</source>
        <translation>• 播放两个小球的运动，比较它们各点的高度。
• 增大抛出速率，现在哪个球先落地？
• 在“水平”和“竖直”之间切换纸带。</translation>
    </message>
    <message>
        <source>A ball is dropped from {height} under a gravity of {gravity}. How long does it fall?</source>
        <translation>小球从 {height} 高处自由下落，重力加速度为 {gravity}。下落时间是多少？</translation>
    </message>
    <message>
        <source>Another is thrown level at {speed} from the same place. How long does that one fall?</source>
        <translation>另一个小球从同一位置以 {speed} 的速率水平抛出。它的下落时间是多少？</translation>
    </message>
    <message>
        <source>How far away does it land?</source>
        <translation>它的落地点与抛出点的水平距离是多少？</translation>
    </message>
    <message>
        <source>Explain why the two times compare as they do.</source>
        <translation>比较这两个时间，并解释原因。</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>自由落体</translation>
    </message>
    <message>
        <source>30° against 60°</source>
        <translation>30° 与 60°</translation>
    </message>
    <message>
        <source>Find two angles that land in the same place.</source>
        <translation>找出落地点相同的两个抛射角。</translation>
    </message>
    <message>
        <source>• Play both throws. Which lands first? Which goes higher?
• Try other pairs of angles that add up to 90°.
• Which angle throws farthest?</source>
        <translation>• 播放两次抛球。哪个先落地？哪个飞得更高？
• 试试其他相加等于 90° 的两个角度。
• 哪个角度抛得最远？</translation>
    </message>
    <message>
        <source>A ball is thrown at {speed} and {angle}. What is its range?</source>
        <translation>小球以 {speed} 的速率、{angle} 的角度抛出。它的水平射程是多少？</translation>
    </message>
    <message>
        <source>What is the range at {angle}?</source>
        <translation>角度为 {angle} 时，水平射程是多少？</translation>
    </message>
    <message>
        <source>How long does that throw stay in the air?</source>
        <translation>这一次小球在空中飞行多长时间？</translation>
    </message>
    <message>
        <source>A goalkeeper wants the ball to arrive quickly. Which angle is better, and why?</source>
        <translation>守门员想让球尽快到达，选哪个角度更好？为什么？</translation>
    </message>
    <message>
        <source>Moon against Earth</source>
        <translation>月球与地球</translation>
    </message>
    <message>
        <source>See how the same jump changes when gravity does.</source>
        <translation>观察重力加速度不同时，同样的起跳会有什么不同。</translation>
    </message>
    <message>
        <source>• Play the jump on the Moon beside the one on Earth.
• Compare the slopes of the two velocity graphs.
• Try Mars and Jupiter.</source>
        <translation>• 同时播放月球上和地球上的跳跃。
• 比较两条速度图线的斜率。
• 再试试火星和木星。</translation>
    </message>
    <message>
        <source>You take off at {v0} on Earth, where g is {gravity}. How high do you rise?</source>
        <translation>地球上 g 为 {gravity}，你以 {v0} 的速度起跳，能上升多高？</translation>
    </message>
    <message>
        <source>How high do you rise on the Moon, where g is {gravity}?</source>
        <translation>月球上 g 为 {gravity}，你能上升多高？</translation>
    </message>
    <message>
        <source>How long does the jump on the Moon last?</source>
        <translation>在月球上，从起跳到落地要多长时间？</translation>
    </message>
    <message>
        <source>At what speed do you land on the Moon?</source>
        <translation>在月球上，你的落地速率是多少？</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>A bouncing ball</source>
        <translation>弹跳的小球</translation>
    </message>
    <message>
        <source>Follow the velocity and the energy from bounce to bounce.</source>
        <translation>观察速度和能量在一次次反弹中怎样变化。</translation>
    </message>
    <message>
        <source>• Step from event to event with Page Down.
• Watch the total energy. When does it change?
• Set the restitution to 1, then to 0.5.</source>
        <translation>• 按 Page Down 键，逐个查看事件。
• 观察机械能，它在什么时候改变？
• 把恢复系数设为 1，再设为 0.5。</translation>
    </message>
    <message>
        <source>A ball is dropped from {y0}. When does it first hit the floor?</source>
        <translation>小球从 {y0} 高处自由下落，何时第一次着地？</translation>
    </message>
    <message>
        <source>It keeps {restitution} of its speed. How fast does it leave the floor?</source>
        <translation>反弹后的速率是反弹前的 {restitution} 倍。小球离开地面时的速率是多少？</translation>
    </message>
    <message>
        <source>How high does it then rise?</source>
        <translation>此后它能上升多高？</translation>
    </message>
    <message>
        <source>Where does the lost energy go?</source>
        <translation>损失的机械能到哪里去了？</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>重球与轻球</translation>
    </message>
    <message>
        <source>Test whether heavy things fall faster, with air and without.</source>
        <translation>分别在有空气和没有空气时，检验重的物体是否下落得更快。</translation>
    </message>
    <message>
        <source>• Both balls are the same size. Play the drop: there is air.
• Set Air resistance to None and change the mass.
• Put the air back and drop from a lower height.</source>
        <translation>• 两球大小相同。播放下落过程，此时有空气。
• 把“空气阻力”设为“无”，再改变质量。
• 恢复空气阻力，让球从较低处落下。</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take to fall {height}?</source>
        <translation>没有空气时，质量为 {mass} 的球下落 {height} 需要多长时间？</translation>
    </message>
    <message>
        <source>With no air, how long does a ball of {mass} take?</source>
        <translation>没有空气时，质量为 {mass} 的球需要多长时间？</translation>
    </message>
    <message>
        <source>With air, how long does that light ball take? Time it on the stage.</source>
        <translation>有空气时，这个轻球需要多长时间？请在场景中计时。</translation>
    </message>
    <message>
        <source>Why does air matter more to the light ball?</source>
        <translation>为什么空气对轻球的影响更大？</translation>
    </message>
    <message>
        <source>Heavy, 4 kg</source>
        <translation>重球，4 kg</translation>
    </message>
    <message>
        <source>Terminal velocity</source>
        <translation>收尾速度</translation>
    </message>
    <message>
        <source>Watch the acceleration fade as drag grows to match the weight.</source>
        <translation>观察阻力逐渐增大到与重力相等时，加速度怎样减小到零。</translation>
    </message>
    <message>
        <source>• Play at 5× and watch the acceleration arrow.
• Open a parachute: set the diameter to 7 m.
• Double the mass. Does the terminal velocity double?</source>
        <translation>• 以 5× 的倍速播放，观察加速度箭头。
• 打开降落伞：把直径设为 7 m。
• 把质量加倍，收尾速度也加倍吗？</translation>
    </message>
    <message>
        <source>A skydiver of {mass} steps out at {height}. What is the acceleration at the very start? Up is positive.</source>
        <translation>质量为 {mass} 的跳伞运动员从 {height} 高处跳下。刚跳下时的加速度是多少？取向上为正方向。</translation>
    </message>
    <message>
        <source>What speed does the skydiver settle at?</source>
        <translation>运动员的速率最终稳定在多少？</translation>
    </message>
    <message>
        <source>What is the terminal velocity under a parachute {diameter} across?</source>
        <translation>打开直径为 {diameter} 的降落伞后，收尾速度是多大？</translation>
    </message>
    <message>
        <source>What can you say about the forces once the speed is steady?</source>
        <translation>速率稳定后，运动员的受力有什么特点？</translation>
    </message>
    <message>
        <source>Why Pong speeds up</source>
        <translation>乒乓游戏为何越打越快</translation>
    </message>
    <message>
        <source>See a small gain on every hit grow into a large one.</source>
        <translation>观察每次击球只加快一点，最后却会快很多。</translation>
    </message>
    <message>
        <source>• Play, and watch the steps in the velocity graph. Are they all the same height?
• Set the gain to 1, then to 1.3.
• Raise the speed cap. What happens to the time between hits?</source>
        <translation>• 播放运动，观察速度图像中的台阶。它们都一样高吗？
• 把击球倍率设为 1，再设为 1.3。
• 提高速率上限，两次击球的时间间隔怎样变化？</translation>
    </message>
    <message>
        <source>The ball is served at {speed}, and each hit multiplies that by {gain}. How fast is it after the first hit?</source>
        <translation>发球速率为 {speed}，每击一次球，速率就乘以 {gain}。第一次击球后，球的速率是多少？</translation>
    </message>
    <message>
        <source>It starts in the middle of a court {width} wide. When is that first hit?</source>
        <translation>场地宽 {width}，球从正中出发。第一次击球发生在何时？</translation>
    </message>
    <message>
        <source>How fast is it after 15 s?</source>
        <translation>15 s 末球的速率是多少？</translation>
    </message>
    <message>
        <source>Why does the game need a speed cap?</source>
        <translation>这个游戏为什么需要速率上限？</translation>
    </message>
    <message>
        <source>Why a game’s jump falls short</source>
        <translation>游戏里为何跳得偏低</translation>
    </message>
    <message>
        <source>Compare true motion with a game that moves once a frame.</source>
        <translation>比较真实的运动和游戏中每帧移动一次的运动。</translation>
    </message>
    <message>
        <source>• The square is a game’s jumper. Press Page Down to stop at the top, and compare the two.
• Lower the frame rate to 10 Hz, then raise it to 120 Hz.
• Look at the square’s velocity graph.</source>
        <translation>• 方块是游戏里的跳跃者。按 Page Down 键停在最高点，比较两者。
• 把帧率降到 10 Hz，再提高到 120 Hz。
• 看看方块的速度图像。</translation>
    </message>
    <message>
        <source>A jumper takes off at {v0} under a gravity of {gravity}. Work out the height of the true top, to three decimals.</source>
        <translation>跳跃者以 {v0} 的速度起跳，重力加速度为 {gravity}。求真实的最大高度，保留三位小数。</translation>
    </message>
    <message>
        <source>How high does the game’s jumper get, at {frame_rate}? Give three decimals.</source>
        <translation>帧率为 {frame_rate} 时，游戏里的跳跃者能跳多高？保留三位小数。</translation>
    </message>
    <message>
        <source>The game changes the velocity first and then moves. Why does that make it fall short?</source>
        <translation>游戏先改变速度，再移动位置。为什么这样会跳得偏低？</translation>
    </message>
    <message>
        <source>Look up the planets. Which has the nearest value of g?</source>
        <translation>查一查各行星的资料，哪一颗的 g 值最接近？</translation>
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
        <translation>含义</translation>
    </message>
    <message>
        <source>UNIT</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>DEFAULT</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>ALLOWED</source>
        <translation>取值范围</translation>
    </message>
    <message>
        <source>PRESET</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>VALUES</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>up to 50 of SECONDS:ACCELERATION or SECONDS@VELOCITY</source>
        <translation>SECONDS:ACCELERATION 或 SECONDS@VELOCITY，最多 50 项</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>%1; with %3, 0 to %2</source>
        <translation>%1；启用 %3 时为 0 到 %2</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0 到 %1</translation>
    </message>
    <message>
        <source>; %1 %2</source>
        <translation>；%1 %2</translation>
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
        <translation>%1 时：%2。</translation>
    </message>
    <message>
        <source>Over the run, %1 goes from %2 to %3, staying between %4 and %5.</source>
        <translation>整个运动中，%1从 %2 变到 %3，始终在 %4 到 %5 之间。</translation>
    </message>
    <message>
        <source>■ The twin moves once a frame, as a game does.</source>
        <translation>■ 替身像游戏里那样，每帧移动一次。</translation>
    </message>
    <message>
        <source>■ The twin is now at %1 = %2.</source>
        <translation>■ 替身现在位于 %1 = %2。</translation>
    </message>
    <message>
        <source>■ The twin blows up: this drag needs a higher frame rate.</source>
        <translation>■ 替身的计算失控了：这么大的阻力需要更高的帧率。</translation>
    </message>
    <message>
        <source>■ The twin is up to %1 off.</source>
        <translation>■ 替身的最大偏差为 %1。</translation>
    </message>
    <message>
        <source>It peaks at %1, not %2.</source>
        <translation>它的最大高度是 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运动 %1：%2</translation>
    </message>
</context>
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>%1 (Δx %2, Δy %3)</source>
        <translation>%1（Δx %2，Δy %3）</translation>
    </message>
</context>
<context>
    <name>Sketch</name>
    <message>
        <source>time (s)</source>
        <translation>时间 (s)</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>1 dot in %1 shown</source>
        <translation>每 %1 个点显示 1 个</translation>
    </message>
</context>
<context>
    <name>ToolNotes</name>
    <message>
        <source>Chord: Δ%1 / Δ&lt;i&gt;t&lt;/i&gt; = %2 / %3 = &lt;b&gt;%4&lt;/b&gt;</source>
        <translation>割线：Δ%1 / Δ&lt;i&gt;t&lt;/i&gt; = %2 / %3 = &lt;b&gt;%4&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: displacement &lt;b&gt;%2&lt;/b&gt;, distance &lt;b&gt;%3&lt;/b&gt;</source>
        <translation>%1 图线下的面积：位移 &lt;b&gt;%2&lt;/b&gt;，路程 &lt;b&gt;%3&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</source>
        <translation>%1 图线下的面积：Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%2&lt;/b&gt;</translation>
    </message>
    <message>
        <source>Area under %1: %2, and %3 in impacts (%4): Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</source>
        <translation>%1 图线下的面积为 %2，%4 次碰撞贡献 %3：Δ&lt;i&gt;v&lt;/i&gt; = &lt;b&gt;%5&lt;/b&gt;</translation>
    </message>
    <message>
        <source>This chart is hidden, because it would give away a value that you are to find.</source>
        <translation>此图像已隐藏，因为它会透露你要求出的值。</translation>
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
        <translation>姓名：%1</translation>
    </message>
    <message>
        <source>Throws at a target</source>
        <translation>抛球打靶</translation>
    </message>
    <message>
        <source>Target at %1: %2</source>
        <translation>目标距离 %1：%2</translation>
    </message>
    <message>
        <source>Questions: %1 of %2 right</source>
        <translation>问题：共 %2 题，答对 %1 题</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>%1 · not checked</source>
        <translation>%1 · 未检查</translation>
    </message>
    <message>
        <source>right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>tries: %1</source>
        <translation>尝试次数：%1</translation>
    </message>
    <message>
        <source>looked at the answer</source>
        <translation>看过答案</translation>
    </message>
    <message>
        <source>Prediction: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>Score %1%. %2</source>
        <translation>得分 %1%。%2</translation>
    </message>
    <message>
        <source>Not yet played.</source>
        <translation>尚未播放。</translation>
    </message>
    <message>
        <source>right for earlier values</source>
        <translation>对先前的数值正确</translation>
    </message>
</context>
<context>
    <name>Working</name>
    <message>
        <source>Uneven times</source>
        <translation>时间间隔不相等</translation>
    </message>
    <message>
        <source>These methods need points at equal intervals. Use the fit in the main window instead.</source>
        <translation>这些方法要求各点的时间间隔相等。请改用主窗口中的拟合。</translation>
    </message>
    <message>
        <source>Too few dots</source>
        <translation>点数太少</translation>
    </message>
    <message>
        <source>An acceleration needs two gaps, which take %1 dots. From the first counted dot, this strip has %2.</source>
        <translation>求加速度需要两个间距，共 %1 个点。从第一个计数点起，这段纸带只有 %2 个点。</translation>
    </message>
    <message>
        <source>Count fewer dots to a gap, start earlier, or choose a faster timer.</source>
        <translation>请把计数点取得密一些、从更早的点开始，或提高打点频率。</translation>
    </message>
    <message>
        <source>Time for each gap</source>
        <translation>相邻计数点的时间间隔</translation>
    </message>
    <message>
        <source>By successive differences</source>
        <translation>逐差法</translation>
    </message>
    <message>
        <source>By successive differences, without the middle gap</source>
        <translation>逐差法（舍去正中的间距）</translation>
    </message>
    <message>
        <source>From the slope of the velocities at the dots</source>
        <translation>由各计数点的 v-t 图线斜率求</translation>
    </message>
    <message>
        <source>A slope needs three gaps.</source>
        <translation>求斜率需要三个间距。</translation>
    </message>
    <message>
        <source>Means: &lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s, &lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</source>
        <translation>平均值：&lt;i&gt;t&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %1 s，&lt;i&gt;v&lt;/i&gt;&lt;sub&gt;m&lt;/sub&gt; = %2</translation>
    </message>
    <message>
        <source>Positive is to the right.</source>
        <translation>取向右为正方向。</translation>
    </message>
    <message>
        <source>Positive is to the left.</source>
        <translation>取向左为正方向。</translation>
    </message>
    <message>
        <source>Positive is upwards.</source>
        <translation>取向上为正方向。</translation>
    </message>
    <message>
        <source>Positive is downwards.</source>
        <translation>取向下为正方向。</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>真实值</translation>
    </message>
    <message>
        <source>True average (the acceleration changes)</source>
        <translation>真实平均值（加速度在变化）</translation>
    </message>
</context>
<context>
    <name>WorksheetPdf</name>
    <message>
        <source>%1 · Version %2</source>
        <translation>%1 · 版本 %2</translation>
    </message>
    <message>
        <source>%1 · Answer key · Seed %2</source>
        <translation>%1 · 参考答案 · 随机种子 %2</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>姓名：%1   日期：%2</translation>
    </message>
    <message>
        <source>Measure the numbered dots and fill in the table</source>
        <translation>测量标有序号的计数点，并填写表格</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The set-up</source>
        <translation>实验条件</translation>
    </message>
    <message>
        <source>Things to try in Kinetape</source>
        <translation>在 Kinetape 中试一试</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Ticker tape, true size</source>
        <translation>纸带（实际大小）</translation>
    </message>
    <message>
        <source>Ticker tape, scale 1 : %1 (1 cm on the paper is %1 cm of motion)</source>
        <translation>纸带，比例 1 : %1（纸上 1 cm 表示实际的 %1 cm）</translation>
    </message>
    <message>
        <source>The body moved %1, and the timer made %2 dots a second.</source>
        <translation>物体%1运动，打点计时器每秒打 %2 个点。</translation>
    </message>
    <message>
        <source>Each strip carries on from the mark at the end of the one above.</source>
        <translation>每段纸带都从上一段末端的标记处接续。</translation>
    </message>
    <message>
        <source>This bar must measure 10 cm. If not, print again at actual size.</source>
        <translation>这条线段应长 10 cm，否则请按实际大小重新打印。</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>计数点</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>On the paper (cm)</source>
        <translation>纸上读数 (cm)</translation>
    </message>
    <message>
        <source>Position (m)</source>
        <translation>位置 (m)</translation>
    </message>
    <message>
        <source>Gap (m)</source>
        <translation>间距 (m)</translation>
    </message>
    <message>
        <source>Velocity in gap (m/s)</source>
        <translation>平均速度 (m/s)</translation>
    </message>
    <message>
        <source>Choose the scales and draw the graphs</source>
        <translation>选择合适的标度，画出图像</translation>
    </message>
    <message>
        <source>Velocity (m/s)</source>
        <translation>速度 (m/s)</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>in words</source>
        <translation>用文字作答</translation>
    </message>
    <message>
        <source>does not happen in this run</source>
        <translation>本次运动中不会发生</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswerEditor</name>
    <message>
        <source>Gap number</source>
        <translation>间距序号</translation>
    </message>
    <message>
        <source>In words, not marked</source>
        <translation>文字作答，不评分</translation>
    </message>
    <message>
        <source>A result or a parameter</source>
        <translation>结果或参数</translation>
    </message>
    <message>
        <source>A result of the frame-by-frame twin</source>
        <translation>逐帧替身的结果</translation>
    </message>
    <message>
        <source>A value at a time</source>
        <translation>某时刻的值</translation>
    </message>
    <message>
        <source>A value at an event</source>
        <translation>某事件发生时的值</translation>
    </message>
    <message>
        <source>The time when a value is reached</source>
        <translation>达到某个值的时刻</translation>
    </message>
    <message>
        <source>A gap on the tape</source>
        <translation>纸带上的间距</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>答案类型</translation>
    </message>
    <message>
        <source>Subject of the answer</source>
        <translation>所求的量</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
</context>
<context>
    <name>kinetape::AnswersPanel</name>
    <message>
        <source>Results (after the questions)</source>
        <translation>结果（答题后显示）</translation>
    </message>
    <message>
        <source>Results (hidden)</source>
        <translation>结果（已隐藏）</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchControls</name>
    <message>
        <source>Motion</source>
        <translation>运动方向</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>竖直</translation>
    </message>
    <message>
        <source>Strip</source>
        <translation>纸带段</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>打点频率</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>每几点取计数点</translation>
    </message>
    <message>
        <source>Dots skipped</source>
        <translation>跳过点数</translation>
    </message>
    <message>
        <source>Most gaps</source>
        <translation>最多间距数</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Reading error</source>
        <translation>读数误差</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>±%1 mm</source>
        <translation>±%1 mm</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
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
        <translation>测量数据</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>计数点</translation>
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
        <translation>间距
(%1)</translation>
    </message>
    <message>
        <source>average
velocity
(%1)</source>
        <translation>平均
速度
(%1)</translation>
    </message>
    <message>
        <source>velocity
at dot
(%1)</source>
        <translation>计数点
速度
(%1)</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchTape</name>
    <message>
        <source>Tape and ruler</source>
        <translation>纸带和刻度尺</translation>
    </message>
    <message>
        <source>The table lists the counted dots. Up and Down zoom; Left and Right slide the tape.</source>
        <translation>表格列出了各计数点。上、下方向键用于缩放，左、右方向键用于移动纸带。</translation>
    </message>
</context>
<context>
    <name>kinetape::BenchWindow</name>
    <message>
        <source>Tape Bench</source>
        <translation>纸带测量台</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>测量数据</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Cut into strips</source>
        <translation>剪贴纸带</translation>
    </message>
    <message>
        <source>Click a dot to count from it. Scroll to zoom in to the millimetres.</source>
        <translation>单击一个点，从它开始计数。滚动滚轮可放大到毫米刻度。</translation>
    </message>
    <message>
        <source>Tape bench</source>
        <translation>纸带测量台</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Reveal answers</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>tape</source>
        <translation>纸带</translation>
    </message>
    <message>
        <source>CSV with a decimal point (*.csv)</source>
        <translation>CSV，小数点为句点 (*.csv)</translation>
    </message>
    <message>
        <source>CSV with a decimal comma (*.csv)</source>
        <translation>CSV，小数点为逗号 (*.csv)</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartPane</name>
    <message>
        <source>Position Chart</source>
        <translation>位置图像</translation>
    </message>
    <message>
        <source>Velocity Chart</source>
        <translation>速度图像</translation>
    </message>
    <message>
        <source>Acceleration Chart</source>
        <translation>加速度图像</translation>
    </message>
    <message>
        <source>Energy Chart</source>
        <translation>能量图像</translation>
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
        <translation>%1 kg 物体的能量 (J)</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>图像：%1</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>斜率</translation>
    </message>
</context>
<context>
    <name>kinetape::ChartsCard</name>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
</context>
<context>
    <name>kinetape::Commands</name>
    <message>
        <source>&amp;Velocity Arrow</source>
        <translation>速度箭头(&amp;V)</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>&amp;Acceleration Arrow</source>
        <translation>加速度箭头(&amp;A)</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>&amp;Components</source>
        <translation>分量(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>轨迹(&amp;P)</translation>
    </message>
    <message>
        <source>Dots of A&amp;ll Passes</source>
        <translation>所有往返的点迹(&amp;L)</translation>
    </message>
    <message>
        <source>P&amp;osition Chart</source>
        <translation>位置图像(&amp;O)</translation>
    </message>
    <message>
        <source>Acc&amp;eleration Chart</source>
        <translation>加速度图像(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速率(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Displacement</source>
        <translation>位移(&amp;D)</translation>
    </message>
    <message>
        <source>Dista&amp;nce</source>
        <translation>路程(&amp;N)</translation>
    </message>
    <message>
        <source>Ener&amp;gy Chart</source>
        <translation>能量图像(&amp;G)</translation>
    </message>
    <message>
        <source>Tan&amp;gent</source>
        <translation>切线(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Chord</source>
        <translation>割线(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Area</source>
        <translation>面积(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>刻度尺(&amp;R)</translation>
    </message>
    <message>
        <source>Frame-by-Frame T&amp;win</source>
        <translation>逐帧替身(&amp;W)</translation>
    </message>
    <message>
        <source>Path &amp;without Air</source>
        <translation>无空气轨迹(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Hide Answers</source>
        <translation>隐藏答案(&amp;H)</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>&amp;Import Measurements…</source>
        <translation>导入测量数据(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Paste Measurements…</source>
        <translation>粘贴测量数据(&amp;P)…</translation>
    </message>
    <message>
        <source>T&amp;ype In a Tape…</source>
        <translation>输入纸带数据(&amp;Y)…</translation>
    </message>
    <message>
        <source>Fit the &amp;Measurements</source>
        <translation>拟合测量数据(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Lesson…</source>
        <translation>新建课程(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Edit Lesson…</source>
        <translation>编辑课程(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Clear Answers and Sketches</source>
        <translation>清除作答和草图(&amp;C)</translation>
    </message>
    <message>
        <source>Export &amp;My Work…</source>
        <translation>导出我的作业(&amp;M)…</translation>
    </message>
    <message>
        <source>Export my work</source>
        <translation>导出我的作业</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>练习单(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>预测(&amp;Y)</translation>
    </message>
    <message>
        <source>P&amp;resent</source>
        <translation>演示(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>导出 CSV(&amp;E)…</translation>
    </message>
    <message>
        <source>Export CSV</source>
        <translation>导出 CSV</translation>
    </message>
    <message>
        <source>&amp;Restore Defaults</source>
        <translation>恢复默认值(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep This Run</source>
        <translation>保留本次运动(&amp;K)</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>保留本次运动</translation>
    </message>
    <message>
        <source>Remove &amp;All Kept Runs</source>
        <translation>移除所有保留的运动(&amp;A)</translation>
    </message>
    <message>
        <source>Tape &amp;Bench…</source>
        <translation>纸带测量台(&amp;B)…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>测量…</translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation>查找时刻(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>数据表(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Fit the Whole Run</source>
        <translation>显示整个运动(&amp;F)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Back to the &amp;Start</source>
        <translation>回到开头(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>One Dot &amp;Back</source>
        <translation>上一个点(&amp;B)</translation>
    </message>
    <message>
        <source>One Dot &amp;On</source>
        <translation>下一个点(&amp;O)</translation>
    </message>
    <message>
        <source>P&amp;revious Event</source>
        <translation>上一个事件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next Event</source>
        <translation>下一个事件(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Loop</source>
        <translation>循环(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Keep this run to compare with the next</source>
        <translation>保留本次运动，以便与下一次比较</translation>
    </message>
    <message>
        <source>Ten runs are kept. Remove one to keep another.</source>
        <translation>已保留 10 次运动。请先移除一次，再保留新的。</translation>
    </message>
    <message>
        <source>C&amp;lose Lesson</source>
        <translation>关闭课程(&amp;L)</translation>
    </message>
    <message>
        <source>Close lesson</source>
        <translation>关闭课程</translation>
    </message>
</context>
<context>
    <name>kinetape::ExportDialog</name>
    <message>
        <source>Export CSV</source>
        <translation>导出 CSV</translation>
    </message>
    <message>
        <source>The ticker’s (%1 Hz)</source>
        <translation>打点频率 (%1 Hz)</translation>
    </message>
    <message>
        <source>Another rate</source>
        <translation>其他频率</translation>
    </message>
    <message>
        <source>Decimal point (1.5), commas between cells</source>
        <translation>小数点为句点 (1.5)，单元格用逗号分隔</translation>
    </message>
    <message>
        <source>Decimal comma (1,5), semicolons between cells</source>
        <translation>小数点为逗号 (1,5)，单元格用分号分隔</translation>
    </message>
    <message>
        <source>This run and the kept runs on show</source>
        <translation>本次运动和显示中的保留运动</translation>
    </message>
    <message>
        <source>This run only</source>
        <translation>仅本次运动</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Rate (Hz)</source>
        <translation>频率 (Hz)</translation>
    </message>
    <message>
        <source>Export progress</source>
        <translation>导出进度</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字格式</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>The rate</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>%L1 rows of time, position, velocity, acceleration, speed and distance.</source>
        <translation>共 %L1 行，包含时间、位置、速度、加速度、速率和路程。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>已取消导出。</translation>
    </message>
    <message>
        <source>The measured points</source>
        <translation>实测点</translation>
    </message>
    <message>
        <source>The measured points, and %1 Hz for other runs</source>
        <translation>实测点，其他运动用 %1 Hz</translation>
    </message>
    <message>
        <source>Answers are hidden, so the rows stop at the playhead.</source>
        <translation>答案已隐藏，因此数据行只到当前时刻为止。</translation>
    </message>
    <message>
        <source>Cells that would give away what you are to find are left empty.</source>
        <translation>会透露待求值的单元格将留空。</translation>
    </message>
</context>
<context>
    <name>kinetape::FinderBar</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>When does</source>
        <translation>何时</translation>
    </message>
    <message>
        <source>reach</source>
        <comment>as in: When does height reach 5 m</comment>
        <translation>达到</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Quantity to find</source>
        <translation>要查找的物理量</translation>
    </message>
    <message>
        <source>Times found</source>
        <translation>找到的时刻</translation>
    </message>
    <message>
        <source>Value to find</source>
        <translation>要查找的值</translation>
    </message>
    <message>
        <source>Answers are hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>Type a value.</source>
        <translation>请输入数值。</translation>
    </message>
    <message>
        <source>Never, in this run.</source>
        <translation>本次运动中从未达到。</translation>
    </message>
    <message>
        <source>The first %L1 times:</source>
        <translation>前 %L1 次：</translation>
    </message>
    <message>
        <source>Once:</source>
        <translation>共 1 次：</translation>
    </message>
    <message>
        <source>%L1 times:</source>
        <translation>共 %L1 次：</translation>
    </message>
</context>
<context>
    <name>kinetape::FitPanel</name>
    <message>
        <source>Parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>拟合结果</translation>
    </message>
    <message>
        <source>Set the model to this fit</source>
        <translation>按拟合结果设置模型</translation>
    </message>
    <message>
        <source>Residuals (mm)</source>
        <translation>残差 (mm)</translation>
    </message>
    <message>
        <source>This stretch has too few points. A parabola needs 4, and a straight line 3.</source>
        <translation>这一段的点数太少。抛物线需要 4 个点，直线需要 3 个。</translation>
    </message>
    <message>
        <source>%L1 points. At &lt;i&gt;t&lt;/i&gt; = %2 s:</source>
        <translation>共 %L1 个点。&lt;i&gt;t&lt;/i&gt; = %2 s 时：</translation>
    </message>
    <message>
        <source>Correct the tape…</source>
        <translation>修改纸带数据…</translation>
    </message>
    <message>
        <source>The run that is fitted</source>
        <translation>要拟合的运动</translation>
    </message>
</context>
<context>
    <name>kinetape::GameScreen</name>
    <message>
        <source>Study this run</source>
        <translation>研究本次运动</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Pause (P)</source>
        <translation>暂停 (P)</translation>
    </message>
    <message>
        <source>Play (P)</source>
        <translation>继续 (P)</translation>
    </message>
    <message>
        <source>Restart (R)</source>
        <translation>重新开始 (R)</translation>
    </message>
    <message>
        <source>Ticker trail</source>
        <translation>点迹</translation>
    </message>
    <message>
        <source>Velocity chart</source>
        <translation>速度图像</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Start (Space)</source>
        <translation>开始 (空格)</translation>
    </message>
    <message>
        <source>Play again (Enter)</source>
        <translation>再玩一次 (Enter)</translation>
    </message>
    <message>
        <source>Go on (Space)</source>
        <translation>继续 (空格)</translation>
    </message>
</context>
<context>
    <name>kinetape::HelpWindow</name>
    <message>
        <source>The manual is in English.</source>
        <translation>使用手册为英文。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not found.</source>
        <translation>未找到。</translation>
    </message>
</context>
<context>
    <name>kinetape::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>The rows of the table</source>
        <translation>表格的各行</translation>
    </message>
</context>
<context>
    <name>kinetape::Importer</name>
    <message>
        <source>Import Measurements</source>
        <translation>导入测量数据</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>粘贴的表格</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Tables (%1);;All files (*)</source>
        <translation>表格 (%1);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::JourneyGraph</name>
    <message>
        <source>Velocity graph of the stages</source>
        <translation>各阶段的速度图像</translation>
    </message>
    <message>
        <source>The fields below give each stage.</source>
        <translation>下方的输入框给出了各个阶段。</translation>
    </message>
</context>
<context>
    <name>kinetape::KeptBar</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All kept runs</source>
        <translation>所有保留的运动</translation>
    </message>
    <message>
        <source>Run %1, hidden: %2</source>
        <translation>运动 %1（已隐藏）：%2</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运动 %1：%2</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>隐藏(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Rename Run</source>
        <translation>重命名运动</translation>
    </message>
    <message>
        <source>Name (leave it empty to name the run by what differs)</source>
        <translation>名称（留空则按不同之处自动命名）</translation>
    </message>
</context>
<context>
    <name>kinetape::LegsEditor</name>
    <message>
        <source>Add a stage</source>
        <translation>添加阶段</translation>
    </message>
    <message>
        <source>Stage %1: duration (s)</source>
        <translation>阶段 %1：时长 (s)</translation>
    </message>
    <message>
        <source>Stage %1: velocity (m/s)</source>
        <translation>阶段 %1：速度 (m/s)</translation>
    </message>
    <message>
        <source>Stage %1: acceleration (m/s²)</source>
        <translation>阶段 %1：加速度 (m/s²)</translation>
    </message>
    <message>
        <source>Give stage %1 an acceleration instead</source>
        <translation>将阶段 %1 改为给定加速度</translation>
    </message>
    <message>
        <source>Give stage %1 a steady velocity instead</source>
        <translation>将阶段 %1 改为匀速</translation>
    </message>
    <message>
        <source>Remove stage %1</source>
        <translation>移除阶段 %1</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonEditor</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>学习目标</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>操作步骤</translation>
    </message>
    <message>
        <source>What the student can change</source>
        <translation>学生可以更改的内容</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Edit Lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>Set the values, the kept runs and what is shown in the main window. Locks are lifted while this is open.</source>
        <translation>请在主窗口中设置数值、保留的运动和显示的内容。编辑期间，锁定暂时解除。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>可更改</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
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
        <translation>要保存“%1”的作业吗？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>要保存你的作业吗？</translation>
    </message>
    <message>
        <source>Lessons and tables (*.kinetape %1);;All files (*)</source>
        <translation>课程和表格 (*.kinetape %1);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonPanel</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
</context>
<context>
    <name>kinetape::LessonSaver</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Save Lesson</source>
        <translation>保存课程</translation>
    </message>
    <message>
        <source>Kinetape lessons (*.kinetape)</source>
        <translation>Kinetape 课程 (*.kinetape)</translation>
    </message>
    <message>
        <source>“%1” has changed since you opened or saved it. Somebody else’s work may be in it, and would be lost if you replace it.</source>
        <translation>“%1”在你打开或保存之后被改动过。里面可能有别人的作业，替换后就会丢失。</translation>
    </message>
    <message>
        <source>Save Under Another Name…</source>
        <translation>换个名称保存…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>kinetape::LiveChart</name>
    <message>
        <source>Chart: Velocity (m/s)</source>
        <translation>图像：速度 (m/s)</translation>
    </message>
    <message>
        <source>m/s, over the last 6 s</source>
        <translation>m/s，最近 6 s</translation>
    </message>
</context>
<context>
    <name>kinetape::MeasurementForm</name>
    <message>
        <source>Use these points</source>
        <translation>使用这些点</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
</context>
<context>
    <name>kinetape::MenuBar</name>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;About Kinetape</source>
        <translation>关于 Kinetape(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Save &amp;Picture</source>
        <translation>保存图片(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>&amp;Whole Figure</source>
        <translation>整幅图(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Stage</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
    <message>
        <source>About Kinetape</source>
        <translation>关于 Kinetape</translation>
    </message>
    <message>
        <source>Kinetape %1

Motion, solved exactly and shown on ticker tape.

Made with Qt and Qt Charts, whose licence is the GNU GPL, version 3. The translations were written by a language model.</source>
        <translation>Kinetape %1

精确求解运动，并用打点纸带呈现。

使用 Qt 和 Qt Charts 制作，其许可证为 GNU GPL 第 3 版。译文由语言模型撰写。</translation>
    </message>
</context>
<context>
    <name>kinetape::Narrator</name>
    <message>
        <source>%1 at %2</source>
        <comment>an event and its time</comment>
        <translation>%2 时：%1</translation>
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
        <translation>%1（已锁定）</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>范围：%1 到 %2。</translation>
    </message>
</context>
<context>
    <name>kinetape::PredictCard</name>
    <message>
        <source>Throw %1: %2</source>
        <translation>第 %1 次：%2</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Choose the launch that lands on the target.</source>
        <translation>调整抛出方式，使物体落在目标上。</translation>
    </message>
    <message>
        <source>Watch the motion, then draw its graph.</source>
        <translation>先观察运动，再画出它的图像。</translation>
    </message>
    <message>
        <source>New target</source>
        <translation>新目标</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>抛出</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Play the answer</source>
        <translation>播放答案</translation>
    </message>
    <message>
        <source>What to predict</source>
        <translation>预测的内容</translation>
    </message>
    <message>
        <source>Hit a target</source>
        <translation>抛球打靶</translation>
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
        <translation>显示</translation>
    </message>
    <message>
        <source>Leave (Esc)</source>
        <translation>退出 (Esc)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Sliders</source>
        <translation>滑块(&amp;I)</translation>
    </message>
    <message>
        <source>Ticker &amp;Tape</source>
        <translation>纸带(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Questions and Results</source>
        <translation>问题和结果(&amp;Q)</translation>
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
        <translation>识别为</translation>
    </message>
</context>
<context>
    <name>kinetape::Printing</name>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Export My Work</source>
        <translation>导出我的作业</translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation>保存练习单</translation>
    </message>
    <message>
        <source>%1 worksheet</source>
        <translation>%1 练习单</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionView</name>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>上一题</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Set up this run</source>
        <translation>按本题设置</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>本次运动中不会发生这种情况。</translation>
    </message>
    <message>
        <source>✓ Right: %1.</source>
        <translation>✓ 正确：%1。</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ 正确。</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答案是 %1。</translation>
    </message>
    <message>
        <source>✗ Not yet. Try again.</source>
        <translation>✗ 还不对，再试一次。</translation>
    </message>
    <message>
        <source>Right so far: %1 of %2</source>
        <translation>已答对：%1 题，共 %2 题</translation>
    </message>
    <message>
        <source>That was right for the earlier values.</source>
        <translation>对于先前的数值，这是正确的。</translation>
    </message>
    <message>
        <source>✗ Not yet. The question is about another run: press Set up this run.</source>
        <translation>✗ 还不对。本题问的不是当前的运动，请点击“按本题设置”。</translation>
    </message>
</context>
<context>
    <name>kinetape::QuestionsEditor</name>
    <message>
        <source>Add a question</source>
        <translation>添加问题</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>题目内容</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Keep its values when the sliders move</source>
        <translation>移动滑块时保持本题的数值不变</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>In this run, that does not happen.</source>
        <translation>本次运动中不会发生这种情况。</translation>
    </message>
    <message>
        <source>Write %1 for those values with their units, so that each worksheet has its own.</source>
        <translation>请用 %1 代替这些数值及其单位，使每份练习单都有自己的数据。</translation>
    </message>
</context>
<context>
    <name>kinetape::ReadoutRow</name>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
</context>
<context>
    <name>kinetape::Recovery</name>
    <message>
        <source>You left unsaved work on another computer. Open that work here?</source>
        <translation>你在另一台电脑上有尚未保存的作业。要在这里打开吗？</translation>
    </message>
    <message>
        <source>You left unsaved work on “%1” on another computer. Open that work here?</source>
        <translation>你在另一台电脑上有尚未保存的“%1”的作业。要在这里打开吗？</translation>
    </message>
    <message>
        <source>Kinetape closed before your work was saved. Open that work?</source>
        <translation>Kinetape 上次关闭时，你的作业尚未保存。要打开这份作业吗？</translation>
    </message>
    <message>
        <source>Kinetape closed before your work on “%1” was saved. Open that work?</source>
        <translation>Kinetape 上次关闭时，“%1”的作业尚未保存。要打开这份作业吗？</translation>
    </message>
</context>
<context>
    <name>kinetape::RunRows</name>
    <message>
        <source>event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>%1 before
(%2)</source>
        <translation>%1（前）
(%2)</translation>
    </message>
    <message>
        <source>%1 after
(%2)</source>
        <translation>%1（后）
(%2)</translation>
    </message>
</context>
<context>
    <name>kinetape::Sidebar</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Values and results</source>
        <translation>数值与结果</translation>
    </message>
</context>
<context>
    <name>kinetape::SketchPad</name>
    <message>
        <source>Sketch pad</source>
        <translation>画板</translation>
    </message>
    <message>
        <source>Arrows move the pen; Enter draws to it.</source>
        <translation>用方向键移动画笔，按 Enter 键连线。</translation>
    </message>
    <message>
        <source>Drawn.</source>
        <translation>已画好。</translation>
    </message>
    <message>
        <source>The pen is at %1 and %2.</source>
        <translation>画笔位于 %1、%2 处。</translation>
    </message>
</context>
<context>
    <name>kinetape::StageSwitches</name>
    <message>
        <source>Arrows and path</source>
        <translation>箭头和轨迹</translation>
    </message>
</context>
<context>
    <name>kinetape::StageView</name>
    <message>
        <source>Stage</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The ruler reads %1.</source>
        <translation>刻度尺的读数为 %1。</translation>
    </message>
</context>
<context>
    <name>kinetape::StripChart</name>
    <message>
        <source>Strips of tape, side by side</source>
        <translation>并排贴好的纸带段</translation>
    </message>
    <message>
        <source>length (%1)</source>
        <translation>长度 (%1)</translation>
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
        <translation>每段纸带的长度等于表中的一个间距。</translation>
    </message>
</context>
<context>
    <name>kinetape::TableWindow</name>
    <message>
        <source>Table</source>
        <translation>数据表</translation>
    </message>
    <message>
        <source>Table of the run</source>
        <translation>本次运动的数据表</translation>
    </message>
    <message>
        <source>Ticker dots</source>
        <translation>计时点</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Select several rows to copy only those.</source>
        <translation>选中多行，可只复制这些行。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Measured points</source>
        <translation>实测点</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeCard</name>
    <message>
        <source>Ticker tape</source>
        <translation>纸带</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>竖直</translation>
    </message>
    <message>
        <source>a dot every %1</source>
        <translation>每 %1 打一个点</translation>
    </message>
    <message>
        <source>measured points</source>
        <translation>实测点</translation>
    </message>
    <message>
        <source>1 in %1 shown</source>
        <translation>每 %1 个点显示 1 个</translation>
    </message>
    <message>
        <source>up is to the right</source>
        <translation>向右表示向上</translation>
    </message>
    <message>
        <source>scroll for more strips</source>
        <translation>滚动查看更多纸带段</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeDialog</name>
    <message>
        <source>Type In a Tape</source>
        <translation>输入纸带数据</translation>
    </message>
    <message>
        <source>The numbers are</source>
        <translation>输入的是</translation>
    </message>
    <message>
        <source>positions of the dots</source>
        <translation>各计数点的位置</translation>
    </message>
    <message>
        <source>gaps between the dots</source>
        <translation>相邻计数点的间距</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>打点频率</translation>
    </message>
    <message>
        <source>Dots per gap</source>
        <translation>每几点取计数点</translation>
    </message>
    <message>
        <source>Numbers from the tape</source>
        <translation>纸带上的数据</translation>
    </message>
    <message>
        <source>Type the numbers, with spaces or new lines between them.</source>
        <translation>请输入数据，用空格或换行分隔。</translation>
    </message>
    <message>
        <source>Paper tape</source>
        <translation>纸带</translation>
    </message>
    <message>
        <source>%1 dots, %2 s apart.</source>
        <translation>共 %1 个计数点，时间间隔为 %2 s。</translation>
    </message>
    <message>
        <source>Throw away the numbers that you typed?</source>
        <translation>要放弃你输入的数据吗？</translation>
    </message>
</context>
<context>
    <name>kinetape::TapeView</name>
    <message>
        <source>Ticker tape</source>
        <translation>纸带</translation>
    </message>
    <message>
        <source>Time: %1
Position: %2
%3</source>
        <translation>时间：%1
位置：%2
%3</translation>
    </message>
    <message>
        <source>Gap from the dot before: %1</source>
        <translation>与前一点的间距：%1</translation>
    </message>
    <message>
        <source>First dot of this strip</source>
        <translation>这段纸带的第一个点</translation>
    </message>
</context>
<context>
    <name>kinetape::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Left and Right step by a dot, and Page Up and Page Down by an event.</source>
        <translation>左、右方向键逐点移动，Page Up 和 Page Down 键逐个事件移动。</translation>
    </message>
</context>
<context>
    <name>kinetape::TransportBar</name>
    <message>
        <source>Playback speed</source>
        <translation>播放倍速</translation>
    </message>
</context>
<context>
    <name>kinetape::TwinBar</name>
    <message>
        <source>The twin</source>
        <translation>替身</translation>
    </message>
</context>
<context>
    <name>kinetape::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>练习单</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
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
        <translation>每个版本的数据各不相同；使用相同的随机种子可再次得到相同的数据。参考答案附在最后。</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
</context>
<context>
    <name>kinetape::Workspace</name>
    <message>
        <source>Space plays, Left and Right step, Tab moves on, and F1 opens the help.</source>
        <translation>空格键播放，左右键逐点移动，Tab 键切换控件，F1 键打开帮助。</translation>
    </message>
</context>
</TS>
