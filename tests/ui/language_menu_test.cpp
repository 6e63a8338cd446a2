// Changing the language in the running window, and how each language fits a small screen.
#include "core/files/lesson_file.h"
#include "tests/support/learner.h"
#include "ui/games/game_screen.h"
#include "ui/motion/charts/chart_view.h"
#include "ui/window/preferences.h"

#include <QComboBox>

namespace kinetape {

class LanguageMenuTest : public QObject {
    Q_OBJECT

    static bool isClipped(const QWidget& widget)
    {
        if (const auto* label = qobject_cast<const QLabel*>(&widget))
            return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                     : label->sizeHint().width() > label->width();
        const bool hasText = qobject_cast<const QAbstractButton*>(&widget) || qobject_cast<const QComboBox*>(&widget);
        return hasText && widget.minimumSizeHint().width() > widget.width();
    }

    /// Whatever is too small for its text, or sticks out sideways from what holds it.
    static QStringList clippedIn(const QWidget& window)
    {
        QStringList clipped;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            const bool sticksOut = widget->geometry().right() > widget->parentWidget()->width() && !widget->isWindow();
            if (widget->isVisible() && !widget->size().isEmpty() && (isClipped(*widget) || sticksOut))
                clipped +=
                    QString(widget->metaObject()->className()) + ": " + widget->property("text").toString().right(60);
        }
        if (window.width() > 1024 || window.height() > 600)
            clipped += window.windowTitle() + " is too large";
        return clipped;
    }

private slots:
    void cleanup() { preferLanguage("en"); }

    void theRunAndTheLessonGoOnInTheNewLanguage()
    {
        Learner learner("uniform");
        learner.choose("Lessons", "Dropped against");
        learner.enter("Launch speed", "4.5");
        Learner::press(Qt::Key_Space);
        learner.wait(0.5);
        learner.choose("Language", "Deutsch");

        QVERIFY(learner.session.playback.isPlaying());
        QCOMPARE(learner.time(), 0.5);
        QCOMPARE(learner.value("speed"), 4.5);
        QVERIFY(!learner.window.files().hasUnsavedWork());
        VERIFY_CONTAINS(learner.labels(), "Frage 1");
        QVERIFY(!learner.labels().contains("Dropped"));
        QCOMPARE(QMessageBox(QMessageBox::NoIcon, {}, {}, QMessageBox::Cancel).buttons().front()->text(), "Abbrechen");
        QCOMPARE(preferredLanguage().code, "de");

        Learner::press(Qt::Key_Z, Qt::ControlModifier); // to a lesson that was English at the time
        QCOMPARE(learner.value("speed"), 3);
        QVERIFY(!learner.labels().contains("Dropped"));
        preferLanguage("en");
        Learner::settle();
        VERIFY_CONTAINS(learner.labels(), "Dropped against thrown level");
    }

    void aGameGoesOnInTheNewLanguage()
    {
        Learner learner("uniform");
        Learner::press(Qt::Key_End);
        learner.choose("Games", "Runner");
        learner.choose("Language", "Deutsch");
        VERIFY_CONTAINS(labelsIn(learner.find<GameScreen>()), "Leertaste");
    }

    void theChartsAreLabelledAsIfTheyHadStartedInIt()
    {
        Learner learner("jump");
        learner.choose("Language", "Deutsch");
        Learner fresh("jump");
        const auto ticksOf = [](const Learner& each) {
            return each.find<ChartView>().grab().copy(0, 0, 40, 120).toImage();
        };
        QCOMPARE(ticksOf(learner), ticksOf(fresh));
    }

    void whatATeacherWroteIsNeverTranslated()
    {
        Learner learner("uniform");
        learner.choose("Lessons", "Dropped against");
        learner.session.document.edit([](Lesson& lesson) { lesson.assignment.title = "Monday"; });
        learner.choose("Language", "Italiano");
        QCOMPARE(learner.session.document.lesson().assignment.title, "Monday");
    }

    void nothingIsClippedOnASmallScreen_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language& language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void nothingIsClippedOnASmallScreen()
    {
        QFETCH(QString, code);
        preferLanguage(code);
        Learner learner("uniform", {1024, 600});
        QStringList clipped;
        const auto look = [&] {
            for (int depth = 0; depth < 4; ++depth) // a new size takes a round to pass each level of layouts
                Learner::settle();
            clipped += clippedIn(QApplication::activeWindow() ? *QApplication::activeWindow() : learner.window);
        };
        for (const Model& model : catalogue()) {
            learner.session.document.selectModel(model);
            for (const Preset& preset : model.presets) {
                learner.session.document.applyPreset(preset);
                look();
            }
        }
        for (const QString& path : builtInLessons()) {
            learner.open(path);
            look();
        }
        for (const Qt::Key key : {Qt::Key_F, Qt::Key_D, Qt::Key_M, Qt::Key_T, Qt::Key_E}) {
            learner.focusWindow();
            Learner::press(key, Qt::ControlModifier);
            look();
            for (QDialog* dialog : learner.window.findChildren<QDialog*>())
                dialog->close();
        }
        for (const GameKind& game : games()) {
            learner.window.openGame(game);
            look();
        }
        clipped.removeDuplicates();
        QVERIFY2(clipped.isEmpty(), qPrintable(clipped.join('\n')));
    }
};

KINETAPE_SUITE(LanguageMenuTest)

} // namespace kinetape

#include "language_menu_test.moc"
