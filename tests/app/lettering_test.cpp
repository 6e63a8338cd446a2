// Anybody's text is drawn rightly, and can be copied out again, on the screen and in pictures.
#include "tests/support/pdf.h"
#include "tests/support/program.h"
#include "tests/support/runs.h"
#include "ui/look/shaping.h"

#include <QGlyphRun>
#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTextLayout>
#include <QXmlStreamReader>

namespace kinetape {

class LetteringTest : public QObject {
    Q_OBJECT

    static QList<quint32> glyphsOf(const QString& text)
    {
        QTextLayout layout(text, withShapingFor(text, QFont()));
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        return layout.glyphRuns().value(0).glyphIndexes();
    }

    /// Of a lesson with this text, written as in JSON, for its title and for the name of a kept run.
    QString make(const QString& command, const QString& text, const QString& name) const
    {
        const QString lesson = m_folder.filePath("text.kinetape");
        plant(lesson,
              QString(R"({"format": 1, "model": "jump", "title": "%1", "kept": [{"name": "%1"}]})").arg(text).toUtf8());
        runProgram(QString(R"(%1 "%2" -o "%3")").arg(command, lesson, m_folder.filePath(name)));
        return m_folder.filePath(name);
    }

    static QImage pictureOf(const QByteArray& svg)
    {
        QImage picture(1600, 900, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        QSvgRenderer(svg).render(&painter);
        return picture;
    }

    QTemporaryDir m_folder;

private slots:
    void arabicJoins()
    {
        const QList<quint32> joined = glyphsOf("ببب");
        QCOMPARE(QSet(joined.begin(), joined.end()).size(), 3);
    }

    void textIsCopiedFromAPdfAsItWasTyped()
    {
        for (const QString text : {"a->b (A) 12:30 3x4 office", "محمد", "น้ำที่ปู่", "直線運動「速さ」"}) {
            if (glyphsOf(text).contains(0))
                continue; // no typeface here has it
            for (const char* command : {"worksheet", "render"})
                VERIFY_CONTAINS(pagesOf(make(command, text, "text.pdf")).front().remove(' '),
                                QString(text).remove(' '));
        }
    }

    void anSvgIsWellFormedWhateverTheText()
    {
        const QByteArray svg =
            contentsOf(make("render", R"(a\u000bb\u0000c\u001bd\ufffee\uffff\ud800 ]]> &)", "a.svg"));
        QXmlStreamReader xml(svg);
        while (!xml.atEnd())
            xml.readNext();
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        VERIFY_CONTAINS(svg, "]]&gt; &amp;");
    }

    void anSvgLooksTheSameWithoutItsTypeface()
    {
        const QByteArray svg = contentsOf(make("render", "Wide words", "b.svg"));
        const QImage picture = pictureOf(svg);
        QVERIFY(svg.contains("Inter"));
        QVERIFY(pictureOf(QByteArray(svg).replace("Inter", "DejaVu Sans")) == picture);
        QVERIFY(pictureOf(contentsOf(make("render", "Other words", "c.svg"))) != picture);
    }
};

KINETAPE_SUITE(LetteringTest)

} // namespace kinetape

#include "lettering_test.moc"
