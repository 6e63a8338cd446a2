#include "core/tables/vocabulary.h"

#include "core/text/lexicon.h"

namespace kinetape {
namespace {

struct TermEntry {
    Term term;
    const char* spellings;
};

constexpr Term nameTerm(ColumnKind holds, std::optional<Axis> axis = {})
{
    return {Term::Part::Name, holds, axis};
}

constexpr Term symbolTerm(ColumnKind holds, std::optional<Axis> axis = {})
{
    return {Term::Part::Symbol, holds, axis};
}

constexpr Term modifierTerm(Qualifiers qualifiers, std::optional<Axis> axis = {})
{
    return {Term::Part::Modifier, ColumnKind::Unknown, axis, qualifiers};
}

constexpr auto vocabulary = std::to_array<TermEntry>({
    {nameTerm(ColumnKind::Time),
     "time times timestamp* timer tempo tempos tempi temps tiempo tiempos zeit zeiten zeitpunkt "
     "zeitstempel fallzeit* laufzeit* fahrzeit* messzeit* uhrzeit instant* istante duration "
     "stopwatch stoppuhr duree dauer durata clock date datetime tijd czas время 时间 時間 时刻 時刻"},
    {symbolTerm(ColumnKind::Time), "t"},
    {{Term::Part::Symbol, ColumnKind::Time, {}, Qualifier::Mean}, "tm tmean tavg tmoy tmed"},
    {nameTerm(ColumnKind::Position),
     "pos position* posizion* posicion* posicao posicoes positie ort weg wege displacement* "
     "spostament* spazio espacio espaco desplazamiento* deplacement* deslocamento* 位置 位移 変位"},
    {symbolTerm(ColumnKind::Position), "s"},
    {nameTerm(ColumnKind::Position, Axis::Y),
     "height* altitud* altezz* quota altura* hauteur* hohe hohen hoehe fallhohe* fallhoehe* hoogte elevation depth "
     "ordonnee 高 高さ 高度"},
    {nameTerm(ColumnKind::Position, Axis::X), "abscisse ascissa"},
    {symbolTerm(ColumnKind::Position, Axis::X), "x xpos posx"},
    {symbolTerm(ColumnKind::Position, Axis::Y), "y ypos posy z h"},
    {nameTerm(ColumnKind::Distance),
     "dist distance* distanz* distanci* abstand* entfernung* strecke* fallstrecke* fallweg "
     "wegstrecke* afstand range 距离 距離 路程"},
    {symbolTerm(ColumnKind::Distance), "d r"},
    {nameTerm(ColumnKind::Velocity), "vel veloc* speed* vitesse* geschw* rapidez snelheid 速度 速さ 速率"},
    {symbolTerm(ColumnKind::Velocity), "v"},
    {symbolTerm(ColumnKind::Velocity, Axis::X), "vx"},
    {symbolTerm(ColumnKind::Velocity, Axis::Y), "vy vz"},
    {nameTerm(ColumnKind::Other),
     "acc accel* gravity acel* beschl* angle* angul* angol* winkel* theta omega gyro* rotation* pressure pressione "
     "pression "
     "presion pressao luftdruck druck force* forza fuerza forca kraft energ* momentum impuls* temp temperat* humidity "
     "magnet* volt* spannung tension* current strom* latitude longitude 加速度 角 角度 角速度 压 圧 力 温度"},
    {symbolTerm(ColumnKind::Other), "a ax ay az p f θ ω α φ"},

    {{Term::Part::Thing, ColumnKind::Counter},
     "frame frames fotogram* image bild quadro index number num numero nummer nr no n i # dot dots point punkt punto "
     "ponto reading sample row id 帧 フレーム コマ 番号 序号"},
    {{Term::Part::Thing, ColumnKind::RunLabel, {}, Qualifier::Trial},
     "trial* run attempt try test repeat drop set series versuch* messung lauf durchgang essai prova ensayo ensaio "
     "intento tentativ* prueba misura medida mesure object objekt body ball cart car trolley 回目 次 试验 試行"},
    {{Term::Part::Thing, ColumnKind::Other}, "mass masse massa masa weight"},

    {modifierTerm({}, Axis::X), "horizontal* orizzontal* waagerecht* 水平"},
    {modifierTerm({}, Axis::Y), "vertical* vertikal* senkrecht* 竖直 鉛直 垂直"},
    {modifierTerm(Qualifier::Mean | Qualifier::Summary),
     "mean means average* avg ave av mittel* mittlere* durchschnitt* media medio medi moyen* moy prom promedio ø ⌀ < ⟨ "
     "平均 平均值"},
    {modifierTerm(Qualifier::Total | Qualifier::Summary),
     "total totals totale totali totaux sum summe gesamt* somme somma suma soma 合计 合計 总 总计 総"},
    {modifierTerm(Qualifier::Total), "cumul* acumul* accumul* kumul* elapsed overall 累计 累計 累積"},
    {{Term::Part::Name, ColumnKind::Time, {}, Qualifier::Total}, "gesamtzeit"},
    {modifierTerm(Qualifier::Step),
     "δ delta dt dx dy ds change variation variazion* variacion variacao anderung diff "
     "differen* diferen* split lap interval* gap gaps step between strip zwischen* 间隔 間隔 差 "
     "each per previous last during segment* section* abschnitt* teilzeit* teilstreck* vorig* vorherig* chaque "
     "precedent* troncon* cada tramo* trecho* anterior parcial* parzial* ogni tratto 每 区间 区間"},
    {modifierTerm(Qualifier::Derived | Qualifier::Summary),
     "err error* errore errori erreur* erro fehler* uncert* incert* unsicher* sd std stdev stddev deviation* "
     "abweichung* standardabw* σ sigma variance median slope gradient intercept 误差 誤差"},
    {modifierTerm(Qualifier::Derived),
     "xerr yerr terr unc u ± ^ √ * squared square quadrat* quadrad* cuadrad* carre sqrt root ln log residual* fit "
     "fitted "
     "predicted theor* teoric* model expected diam* durchmesser radius raggio rayon width breite period periode "
     "periodo "
     "wavelength amplitude accuracy precision 平方"},
    {modifierTerm(Qualifier::Summary), "max maximum min minimum count"},
    {{Term::Part::UnitIntro}, "in en em unit units einheit* unite unita unidad* 单位 単位"},
});

const Lexicon& headingLexicon()
{
    static const Lexicon lexicon(vocabulary);
    return lexicon;
}

bool isIdeographic(QChar letter)
{
    return letter.unicode() >= 0x3000 && letter != QChar::ReplacementCharacter;
}

bool isInWord(QChar letter)
{
    return letter.isLetter() || letter == QChar::ReplacementCharacter;
}

bool continuesToken(QStringView token, QChar next)
{
    const QChar last = token.back();
    if (last.isDigit() || (last == u'.' && token.size() > 1))
        return next.isDigit() || (next == u'.' && last != u'.');
    const bool isCamelCaseBreak = last.isLower() && next.isUpper() && token.size() >= 3;
    return isInWord(last) && isInWord(next) && !isCamelCaseBreak && last.toLower() != u'δ'
        && isIdeographic(last) == isIdeographic(next);
}

} // namespace

const Term* termFor(const QString& word)
{
    // In capitals these letters name bodies or columns far more often than quantities.
    const bool isLetteredBody = word.size() == 1 && QStringView(u"ADFINRU").contains(word.front());
    const auto entry = isLetteredBody ? std::nullopt : headingLexicon().find(word);
    return entry ? &vocabulary.at(*entry).term : nullptr;
}

QList<QStringView> tokensOf(const QString& text)
{
    QList<QStringView> tokens;
    for (QStringView rest = text; !rest.isEmpty();) {
        qsizetype size = 1;
        while (size < rest.size() && continuesToken(rest.first(size), rest[size]))
            ++size;
        if (isIdeographic(rest.front()))
            size = headingLexicon().firstWordSize(rest.first(size).toString());
        if (!rest.front().isSpace() && !QStringView(u"_{}\"'$\\").contains(rest.front()))
            tokens += rest.first(size);
        rest = rest.sliced(size);
    }
    return tokens;
}

} // namespace kinetape
