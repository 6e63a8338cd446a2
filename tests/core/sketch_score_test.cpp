// Sketches as students draw them, with an unsteady hand: right, nearly right and wrong.
#include "core/lessons/answer_rule.h"
#include "core/lessons/sketch_score.h"
#include "tests/support/runs.h"

namespace kinetape {

class SketchScoreTest : public QObject {
    Q_OBJECT

    /// The shape is a function of the part of the width, and NaN where nothing is drawn.
    static Verdict verdictOn(const QString& call, const char* quantity, const std::function<double(double)>& shape)
    {
        const SharedRun run = runOf(call);
        Prediction prediction{run->source, AnswerRule::read(quantity + QString(" at 0")).quantity};
        const SketchFrame frame(prediction.quantity, *run);
        for (std::size_t column = 0; column < prediction.sketch.size(); ++column) {
            const double part = frame.timeOf(column) / frame.seconds;
            const double tremor =
                frame.values.range.size() * (0.008 * std::sin(19 * part) + 0.003 * std::sin(97 * part));
            if (!std::isnan(shape(part)))
                prediction.sketch.at(column) = shape(part) + tremor;
        }
        return judge(prediction, *run);
    }

    const QString m_jump = "jump v0=10 gravity=10";
    const QString m_wall = "uniform walls=bounce length=4";
    const QString m_cart = "accelerated v0=0 a=2";

private slots:
    void theRightShapeScoresHigh()
    {
        QCOMPARE_GE(verdictOn(m_jump, "vy", [](double p) { return 10 - 20 * p; }).score, 97);
        QCOMPARE_GE(verdictOn(m_jump, "y", [](double p) { return 5 * std::sin(3.14 * p); }).score, 85);
        QCOMPARE_GE(verdictOn(m_jump, "ay", [](double) { return -9; }).score, 95);
        QCOMPARE_GE(verdictOn(m_wall, "vx", [](double p) { return p < 0.52 ? 1 : -1; }).score, 90);
        QCOMPARE_GE(verdictOn(m_wall, "ax", [](double) { return 0; }).score, 95);
        QCOMPARE_GE(verdictOn(m_cart, "x", [](double p) { return 15 * p * p; }).score, 95);
    }

    void aMisjudgedSizeCostsLittle()
    {
        const Verdict verdict = verdictOn(m_jump, "vy", [](double p) { return 6 - 12 * p; });
        QVERIFY(verdict.score > 70 && verdict.score < 90);
        VERIFY_CONTAINS(verdict.remark.translated(), "true values are larger");
    }

    void aWrongIdeaScoresNearZeroAndIsNamed()
    {
        const std::vector<std::pair<Verdict, QString>> cases{
            {verdictOn(m_jump, "vy", [](double p) { return 20 * p - 10; }), "sign is wrong"},
            {verdictOn(m_jump, "vy", [](double p) { return std::abs(10 - 20 * p); }), "below zero"},
            {verdictOn(m_jump, "vy", [](double p) { return 40 * p * (1 - p); }), "sign is wrong"},
            {verdictOn(m_jump, "vy", [](double) { return 0; }), "falling"},
            {verdictOn(m_jump, "ay", [](double p) { return -10 * std::abs(1 - 2 * p); }), "level"},
            {verdictOn(m_cart, "vx", [](double) { return 4; }), "rising"},
            {verdictOn(m_cart, "x", [](double p) { return 16 * p; }), "slope is wrong"},
            {verdictOn(m_wall, "vx", [](double p) { return 1 - 2 * p; }), "missed a sudden jump at 4 s"},
            {verdictOn(m_wall, "ax", [](double) { return 0.5; }), "lower than yours"},
            {verdictOn(m_jump, "vy", [](double p) { return 10 - 20 * p + 5 * std::sin(70 * p); }), "scribble"},
            {verdictOn(m_jump, "vy", [](double p) { return p < 0.2 ? 10 - 20 * p : std::nan(""); }), "missing"},
        };
        for (const auto& [verdict, remark] : cases) {
            VERIFY_CONTAINS(verdict.remark.translated(), remark);
            QVERIFY2(verdict.score <= 15, qPrintable(remark + ' ' + QString::number(verdict.score)));
        }
    }
};

KINETAPE_SUITE(SketchScoreTest)

} // namespace kinetape

#include "sketch_score_test.moc"
