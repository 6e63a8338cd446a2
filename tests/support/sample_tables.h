// Tables as programs and people write them, each with what `fitsIn` should make of it.
#pragma once

#include "tests/support/tables.h"

namespace kinetape {

using SampleTables = std::vector<std::pair<QByteArray, QString>>;

inline SampleTables tablesOfPrograms()
{
    return {
        {parabolaRows("t(s):T,d(m):X"), "d(m):6:-4"},
        {parabolaRows("T,X"), "2:6:-4"},
        {parabolaRows("  T   X", ','), "2:6:-4"},
        {"# t (s)  x (cm)\n" + parabolaRows("T cm"), "x (cm):6:-4"},
        {"\xEF\xBB\xBFMy throw, 3 May\r\n\r\nRate;30\r\nTEMPO (s);Posizione [cm]\r\n" + parabolaRows("T;cm\r", ','),
         "Posizione [cm]:6:-4"},
        {"Pointages Avim\xE9"
         "ca\nt\tx\n(s)\t(m)\n"
             + parabolaRows("T\tX", ',', 'E'),
         "x:6:-4"},
        {"t (s);H\xF6he (cm)\n" + parabolaRows("T;cm"), "2:6:-4"},
        {"\"t,y\"\n" + parabolaRows("\"T,X\""), "y:6:-4"},
        {"t,x\n" + parabolaRows(R"("T","X")", ','), "x:6:-4"},
        {"Frame;Zeit in ms;y / cm;v in m/s\n" + parabolaRows("F;ms;cm;7"), "y / cm:6:-4"},
        {"height_cm,time_ms\n" + parabolaRows("cm,ms"), "height_cm:6:-4"},
        {"Vernier Format 2\nrun.cmbl 2/1/2027\nLatest\nTime\tPosition\tVelocity\nt\tx\tv\ns\tcm\tm/s\n\n"
             + parabolaRows("T\tcm\t3"),
         "Position:6:-4"},
        {"Data Set 1:Time(s),Data Set 1:Position(m),Data Set 2:Time(s),Data Set 2:Position(m)\n"
             + parabolaRows("T,X,F,X"),
         "Data Set 1:Position(m):6:-4 Data Set 2:Position(m):6:-0.25"},
        {"Date and Time,Time (s) Run #1,Position (m) Run #1,Angle (rad) Run #1\n"
             + parabolaRows("01/02/2027 10:00,T,X,1"),
         "Position (m) Run #1:6:-4"},
        {"mass A\nt\tx\tv_{x}\tθ_{r}\tr\tpixelx\tstep\t\n" + parabolaRows("T\tX\t\t1\t2\t3\tF\t9"), "x:6:-4"},
        {"时间/s,位移/cm,速度\n" + parabolaRows("T,cm,1"), "位移/cm:6:-4"},
        {"時刻（ms）,高さ（m）\n" + parabolaRows("ms,X"), "高さ（m）:6:-4"},
        {"Tiempo;Posición;Aceleración\n" + parabolaRows("T;X;1"), "Posición:6:-4"},
        {"temps;hauteur;vitesse\ns;cm;m.s-1\n" + parabolaRows("T;cm;1"), "hauteur:6:-4"},
        {"Tempo (s),Distância (m),Pressão (hPa)\n" + parabolaRows("T,X,1013"), "Distância (m):6:-4"},
        {"t (s),t² (s²),Time squared,x (m),Change in position (m)\n" + parabolaRows("T,F,F,X,F"), "x (m):6:-4"},
        {"Release time (s),Height (cm)\n0.5,12\n\nTime (s),Position (m)\n" + parabolaRows("T,X"), "Position (m):6:-4"},
        {"t (10^-3 s),x [×10⁻² m]\n" + parabolaRows("ms,cm"), "x [×10⁻² m]:6:-4"},
        {"t (1/4 s),x (0.01 m)\n" + parabolaRows("F,cm"), "x (0.01 m):6:-4"},
        {"Time (s),Position (cm),\n,x,y\n" + parabolaRows("T,cm,cm"), "Position (cm) x:6:-4 Position (cm) y:6:-4"},
        {",Position (cm),\nTime,Trial 1,Trial 2\n" + parabolaRows("T,cm,cm"),
         "Position (cm) Trial 1:6:-4 Position (cm) Trial 2:6:-4"},
        {",t,x\n" + parabolaRows(",T,X") + "Total,2.64,3.46\n", "x:6:-4"},
        {"Dot,t,x\n" + parabolaRows("F,T,X") + "Total,2.64,3.46\n", "x:6:-4"},
        {"Tempo (milissegundos);Altura h (centímetros)\n" + parabolaRows("ms;cm"), "Altura h (centímetros):6:-4"},
        {"timeMs,distanceCm\n" + parabolaRows("ms,cm"), "distanceCm:6:-4"},
        {"Zeit;Höhe h in cm\n" + parabolaRows("T;cm"), "Höhe h in cm:6:-4"},
        {"t;x\n" + parabolaRows("T s;X m", ','), "x:6:-4"},
        {"t,x\n" + parabolaRows("T,X").replace("0", "０").replace(".", "．"), "x:6:-4"},
        {"t (ms);x\n" + parabolaRows("ms;X").replace("1000", "1\u202f000"), "x:6:-4"},
        {"t,x\n5,-50\n4,-32\n3,-18\n2,-8\n1,-2\n0,0\n", "x:6:-4"},
        {",100,200\n" + parabolaRows("T,X,cm"), "2:6:-4 3:6:-400"},
        {"t,100,200\n" + parabolaRows("T,X,cm"), "2:6:-4 3:6:-400"},
        {"t,x\n" + parabolaRows("T,X") + "1.5,NaN\n1.75,#DIV/0!\n2,\n,\nmean,0.9\n", "x:6:-4"},
        {"t,x\n" + parabolaRows("T,X") + "\nRun 2\nt,x\n" + parabolaRows("T,cm"), "x:6:-4 x:6:-400"},
    };
}

inline SampleTables tablesWithOddRows()
{
    const QByteArray later = "0.75,1.375\n1,1\n1.25,0.375\n";
    return {
        {"t,x\n" + parabolaRows("T,X") + "\nslope,intercept\n3,-1.25\n", "x:6:-4"},
        {"t (s),x (cm)\n" + QByteArray("# a remark\n").repeated(20) + parabolaRows("T,cm"), "x (cm):6:-4"},
        {"t,x\n" + QByteArray("0,0\n1,1\n2,4\n").repeated(10), ""},
        {"t,x\n0,missed\n0.25,1.375\n0.5,1.5\n" + later, "x:5:-4"},
        {"0,1\noops\n0.25,1.375\n0.5,1.5\n" + later, "2:6:-4"},
        {"t,x,note\n0,1,\"\n0.25,1.375,\"\n0.5,1.5,\"wood\n" + later, "x:6:-4"},
        {"t,note,x\n0,a,1\n0.25,\",1.375\n0.5,12\" ramp,1.5\n1,\"two\nlines\",1\n", "x:4:-4"},
        {"\"Time\n(s)\",\"Distance\r\n(cm)\"\n" + parabolaRows("T,cm"), "Distance (cm):6:-4"},
        {"t,x\n0,1\n0.25,1.375\n5,1.5\n" + later, "x:5:-4"},
        {"t,x\n0,1\n0.25,1.375\n0.05,1.5\n" + later, "x:4:-4"},
        {"t,x\n0,1\n0.25,1.375\n0.5,1,5\n" + later, "x:5:-4"},
        {"t,x\n" + parabolaRows("T,X") + "3.75,6.625\n", "x:6:-4"},
        {"Punkt;Zeit;Weg\n" + parabolaRows("P;T;X", ',') + "Summe;3,8;7\nMittelwert;0,6;1,1\n", "Weg:6:-4"},
        {"t,x,\n0,1,\n0.25,1.375,\n0.5,1.5,max\n" + later + "9,9,Total\n", "x:6:-4"},
        {"t,x,,,\n0,1,,,\n0.25,1.375,,,\n0.5,1.5,,Mean,3\n" + later, "x:6:-4"},
        {"t,x\n1,1\n0.25,1.375\n1.25,0.375\n0,1\n0.75,1.375\n0.5,1.5\n", "x:6:-4"},
        {"t,x\n" + parabolaRows("T,X", ',', 'E') + "1,5,0\n", "x:6:-4"},
        {"m (g),t,x\n" + parabolaRows("\",T,X"), "x:6:-4"},
        {"t,x\n" + parabolaRows("T,X") + "\nMass (g),Force (N)\n50,0.49\n100,0.98\n150,1.47\n200,1.96\n", "x:6:-4"},
        {"Dot,t,x\nUncertainty,0.01,0.005\n" + parabolaRows("F,T,X"), "x:6:-4"},
        {"Name,t,x\n" + parabolaRows("Max,T,X"), "x:6:-4"},
        {"t (s)\t\tx (cm)\n" + parabolaRows("T\tcm"), "x (cm):6:-4"},
        {"t (s)   x (mm)\n0   0\n1   1 000\n2   4 000\n3   9 000\n", "x (mm):4:2"},
        {"10:00:00.000 -> t (ms),x\n" + parabolaRows("10:00:0F.000 -> ms,X"), "x:6:-4"},
        {parabolaRows("t=T d=X"), "d:6:-4"},
        {"Mass,0.5\nRamp (cm),120\nt,x\n" + parabolaRows("T,X"), "x:6:-4"},
        {"| t | x |\n|---|---|\n" + parabolaRows("| T | X |"), "x:6:-4"},
        {parabolaRows("Distance: X Time: T"), "Distance:6:-4"},
        {"t      x      v\n0             2\n0.25   1.375  1\n0.5           0\n0.75   1.375  -1\n1      1      -2\n1.25 "
         "  0.375\n",
         "x:4:-4"},
    };
}

inline SampleTables tablesWithUnits()
{
    return {
        {"t / s ± 0.01 s,d / cm (±1 mm)\n" + parabolaRows("T,cm"), "d / cm (±1 mm):6:-4"},
        {"t,d (±0.1 cm)\n" + parabolaRows("T,cm"), "d (±0.1 cm):6:-4"},
        {"t,x\n0.8,64 cm\n0.9,81 cm\n1.1,1 m 21 cm\n1.2,1 m 44 cm\n", "x:4:2"},
        {"Distances in cm\n" + QByteArray("A remark\n").repeated(20) + "t,x\n" + parabolaRows("T,cm"), "x:6:-4"},
        {"t,x,,all distances in cm\n" + parabolaRows("T,cm"), "x:6:-4"},
        {"t,x\n" + parabolaRows("T,cm").replace("150\n", "150,,distances in cm\n"), "x:6:-4"},
        {"t,x\n" + parabolaRows("T,X") + "Trial 2 (distances in cm)\n" + parabolaRows("T,cm"),
         "from row 2: x:6:-4 from row 9: x:6:-4"},
        {"Distance (s),Time (t)\n" + parabolaRows("X,T"), "Distance (s):6:-4"},
        {"t/s,v/(m·s⁻¹)\n" + parabolaRows("T,V"), "v/(m·s⁻¹):6:-4"},
        {"Temps en s Position en cm\n" + parabolaRows("T cm"), "Position en cm:6:-4"},
        {"Time,Unit,Distance,Unit\n0,ms,0,cm\n1000,ms,100,cm\n2,s,4,m\n3,s,9,m\n", "Distance:4:2"},
        {"t,x\n0 ms, 0 cm\n1000 ms, 100 cm\n2000 ms, 400 cm\n3000 ms, 900 cm\n", "x:4:2"},
        {"Run 1 (in cm)\nt,x\n" + parabolaRows("T,cm"), "x:6:-4"},
        {"Ball diameter in mm: 25\nt,x\n" + parabolaRows("T,X"), "x:6:-4"},
        {"t;s\ns;cm\n" + parabolaRows("T;cm"), "s:6:-4"},
        {"t in ms\ts in cm\n" + parabolaRows("ms\tcm"), "s in cm:6:-4"},
        {"Time / s ± 0.01,Height h / cm ± 0.1\n" + parabolaRows("T,cm"), "Height h / cm ± 0.1:6:-4"},
        {"Time (s) Distance travelled (cm)\n" + parabolaRows("T cm"), "Distance travelled (cm):6:-4"},
        {"Distances in cm, times in ms\nt,x\n" + parabolaRows("ms,cm"), "x:6:-4"},
        {"t,x\n" + parabolaRows("T,cm") + "All distances are in centimetres.\n", "x:6:-4"},
        {"A 2 m ramp, drop height: 120 cm\nt,x\n" + parabolaRows("T,X"), "x:6:-4"},
        {"t (1/4ths of a second),x (x10^-2 m)\n" + parabolaRows("F,cm"), "x (x10^-2 m):6:-4"},
        {"t,x\n0,100 cm\n0.25,1375 mm\n0.5,1.5 m\n1,1 m\n", "x:4:-4"},
        {"t,x\n0,(1 ± 0.1) m\n0.25,1.375 +/- 0.1 m\n0.5,15×10⁻¹ m\n1,1 m ± 2 mm\n", "x:4:-4"},
        {"t\tx (mm)\n0\t1,000.0\n0.25\t1,375\n0.5\t1,500\n1\t1,000\n", "x (mm):4:-4"},
        {"t;x\n0;1,000\n0,25;1,375\n0,5;1,500\n1;1,000\n", "x:4:-4"},
        {"t,x\n1700000000000,0\n1700000001000,1\n1700000002000,4\n1700000003000,9\n", "x:4:2"},
    };
}

inline SampleTables tablesOfSeveralColumns()
{
    return {
        {"t (s),s (m),2s (m)\n" + parabolaRows("T,X,F"), "s (m):6:-4"},
        {"t,Average velocity,Final velocity\n" + parabolaRows("T,F,V"), "Final velocity:6:-4"},
        {"Books,x,t\n1,1,1\n3,1,0.5\n1,4,2\n3,4,1\n1,9,3\n3,9,1.5\n1,16,4\n3,16,2\n", "x, Books 1:4:2 x, Books 3:4:8"},
        {"x (m),t1 (s),t2 (s)\n" + parabolaRows("X,T,F"), "x (m), t1 (s):6:-4 x (m), t2 (s):6:-0.25"},
        {"x (m),t1 (ms),t2 (ms),Mean\n" + parabolaRows("X,F,F,ms"), "x (m):6:-4"},
        {"Distance (m),Time (ms),,,\n,1,2,3,Average\n" + parabolaRows("X,F,F,F,ms"), "Distance (m):6:-4"},
        {"Distance (m),Trial 1,Trial 2,Mean\n" + parabolaRows("X,F,F,T"), "Distance (m):6:-4"},
        {"t,x1 (cm),x2 (cm),mean x (cm),sd (cm)\n" + parabolaRows("T,F,F,cm,F"), "mean x (cm):6:-4"},
        {"t,x (m),Δx (m),σx (m),x fit (m),Ramp height (m)\n" + parabolaRows("T,X,F,F,F,3"), "x (m):6:-4"},
        {"x,y,dist m,dist acumulada m,tempo,tempo acumulado\n" + parabolaRows("F,F,F,X,0.25,T"),
         "dist acumulada m:6:-4"},
        {"Ball;;;Cart;;\nt;x;y;t;x;y\n" + parabolaRows("T;X;F;F;X;T"),
         "Ball x:6:-4 Ball y:6:0 Cart x:6:-0.25 Cart y:6:0"},
        {"t,cart,x\n" + parabolaRows("T,A,X\nT,B,cm"), "x, cart A:6:-4 x, cart B:6:-400"},
        {"Run,t,x\n" + parabolaRows("1,T,X") + parabolaRows("2,1F,X"), "x:6:-4 x:6:-0.25"},
        {"s (m),u(s) (m),t1 (s),t2 (s),<t> (s)\n" + parabolaRows("X,F,F,F,T"), "s (m):6:-4"},
        {"t (ms),t (s),x\n" + parabolaRows("ms,T,X"), "x:6:-4"},
        {"Point;M0;M1;M2;M3\nt (s);0;1;2;3\ny (m);0;1;4;9\n", "y (m):4:2"},
        {"t,x (m)\n" + parabolaRows("T,X") + "x (cm),t\n" + parabolaRows("cm,T"),
         "from row 2: x (m):6:-4 from row 9: x (cm):6:-4"},
        {"t,x\n0,0\n1,1\n2,4\n3,9\nt,x\n4,16\n5,25\n6,36\n7,49\n", "x:8:2"},
        {",time,height\n" + parabolaRows("F,T,X"), "height:6:-4"},
        {"t (s),v (cm/s)\n" + parabolaRows("T,V"), "v (cm/s):6:-0.04"},
        {"t (s),speed (km/h)\n0,0\n1,3.6\n3,10.8\n4,14.4\n", "speed (km/h):4:1"},
        {"Ramp\nTime,s,0,0.25,0.5,1\nDistance,cm,100,137.5,150,100\n", "Distance:4:-4"},
        {"0,1,2,3,4\n0,1,4,9,16\n", "2:5:2"},
    };
}

inline SampleTables tablesWithClocks()
{
    return {
        {"t (mm:ss:cc),x\n00:58:50,0\n00:59:25,9\n01:00:00,36\n01:00:75,81\n", "x:4:32"},
        {"t,x\n23:59:58,0\n23:59:59,1\n00:00:00,4\n00:00:01,9\n", "x:4:2"},
        {"t,x\n59:58.0,0\n59:59.0,1\n00:00.0,4\n00:01.0,9\n", "x:4:2"},
        {"t,x\n58.0,0\n59.0,1\n1:00,4\n1:01,9\n", "x:4:2"},
        {"t,x\n11:59:58 AM,0\n11:59:59 AM,1\n12:00:00 PM,4\n12:00:01 PM,9\n", "x:4:2"},
        {"t,x\n2026-12-31 "
         "23:59:59+00:00,0\n2027-01-01T01:00:00+01:00,1\n2027-01-01T00:00:01Z,4\n2026-12-31T19:00:02-0500,9\n",
         "x:4:2"},
        {"t;x\n01.02.2027 10:00:00,0;0\n01.02.2027 10:00:00,5;1\n01.02.2027 10:00:01,0;4\n01.02.2027 10:00:01,5;9\n",
         "x:4:8"},
        {"t,x\n12:59:58,0\n12:59:59,1\n1:00:00,4\n1:00:01,9\n", "x:4:2"},
        {"t,x\n10時59分58秒,0\n10h59min59s,1\n11:00:00,4\n11時0分1秒,9\n", "x:4:2"},
        {"t,x\n0'58'',0\n0 min 59 s,1\n1'0'',4\n1分1秒,9\n", "x:4:2"},
        {"t (h:mm),x\n0:00,0\n0:01,3600\n0:02,14400\n0:03,32400\n", "x:4:2"},
        {"10:00:00.000 -> 0\n10:00:01.000 -> 1\n10:00:02.000 -> 4\n10:00:03.000 -> 9\n", "3:4:2"},
    };
}

inline SampleTables allSampleTables()
{
    SampleTables all;
    for (const SampleTables& some :
         {tablesOfPrograms(), tablesWithOddRows(), tablesWithUnits(), tablesOfSeveralColumns(), tablesWithClocks()})
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

} // namespace kinetape
