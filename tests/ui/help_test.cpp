// The manual, the list of keys and the parameters' tooltips.
#include "tests/support/learner.h"
#include "ui/window/help/help_window.h"
#include "ui/window/help/manual_view.h"

#include <QListWidget>
#include <QTextBlock>
#include <QToolTip>

namespace kinetape {

class HelpTest : public QObject {
    Q_OBJECT

private slots:
    void theManualOpensAndIsSearchedAcrossItsPages()
    {
        const Learner learner;
        Learner::press(Qt::Key_F1);
        const auto& help = learner.dialog<HelpWindow>();
        const auto& page = findIn<ManualView>(help);
        QVERIFY(page.toPlainText().startsWith("The window"));
        learner.enter("Search", "coefficient of friction");
        QCOMPARE(findIn<QListWidget>(help).currentItem()->text(), "The games");
        QCOMPARE(page.textCursor().selectedText(), "coefficient of friction");
        learner.enter("Search", "zzz");
        VERIFY_CONTAINS(labelsIn(help), "Not found.");
    }

    void everyLinkInTheManualLeadsToItsHeading()
    {
        const Learner learner;
        Learner::press(Qt::Key_F1);
        auto& contents = findIn<QListWidget>(learner.dialog<HelpWindow>());
        auto& page = learner.find<ManualView>();
        int links = 0;
        for (int row = 1; row < contents.count(); ++row) {
            contents.setCurrentRow(row);
            for (const auto& match : QRegularExpression("href=.([a-z.#-]+)").globalMatch(page.toHtml())) {
                const QUrl link(match.captured(1));
                contents.setCurrentRow(link.path().isEmpty() ? row : 0);
                emit page.anchorClicked(link);
                QVERIFY2(contents.currentRow() > 0, qPrintable(link.toString()));
                if (link.hasFragment())
                    QCOMPARE(page.textCursor().block().text().toLower().replace(' ', '-'), link.fragment());
                ++links;
            }
        }
        QCOMPARE_GT(links, 8);
    }

    void theListOfKeysHasEveryShortcut()
    {
        const Learner learner;
        Learner::press(Qt::Key_F1, Qt::ShiftModifier);
        const QString page = findIn<ManualView>(learner.dialog<HelpWindow>()).toPlainText();
        VERIFY_CONTAINS(page, "Ctrl+K\nKeep This Run");
        for (const QAction* action : learner.window.actions()) {
            if (!action->text().isEmpty())
                VERIFY_CONTAINS(page, action->shortcut().toString(QKeySequence::NativeText));
        }
    }

    void everyParameterSaysWhatItMeans()
    {
        std::vector<Parameter> all;
        for (const Model& model : catalogue())
            all.insert(all.end(), model.parameters.begin(), model.parameters.end());
        for (const GameKind& game : games())
            all.insert(all.end(), game.parameters.begin(), game.parameters.end());
        for (const Parameter& parameter : all)
            QVERIFY2(QString(parameter.meaning).endsWith('.'), parameter.label);

        const Learner learner("jump");
        auto& slider = learner.find<QSlider>("Gravity");
        QHelpEvent rest(QEvent::ToolTip, {5, 5}, slider.mapToGlobal(QPoint(5, 5)));
        QApplication::sendEvent(&slider, &rest);
        VERIFY_CONTAINS(QToolTip::text(), "How much speed a falling body gains in each second.");
        VERIFY_CONTAINS(QToolTip::text(), "1000 m/s²");
    }
};

KINETAPE_SUITE(HelpTest)

} // namespace kinetape

#include "help_test.moc"
