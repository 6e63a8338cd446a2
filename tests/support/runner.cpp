#include "tests/support/runner.h"

#include "core/text/language.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>

namespace kinetape {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

QtMessageHandler qtTestHandler = nullptr;

/// Fails the running test on a warning that it has not announced with QTest::ignoreMessage(QtWarningMsg, …).
/// A critical message is passed on as a warning, because Qt Test fails only on those.
void failOnWarnings(QtMsgType type, const QMessageLogContext& context, const QString& message)
{
    if (type != QtWarningMsg && type != QtCriticalMsg) {
        qtTestHandler(type, context, message);
    } else if (!message.startsWith("This plugin does not support ")) { // from the offscreen platform
        QTest::failOnWarning(QRegularExpression(".*"));
        qtTestHandler(QtWarningMsg, context, message);
    }
}

} // namespace

bool enlistSuite(const char* file, std::function<std::unique_ptr<QObject>()> make)
{
    return suites().emplace(QString(file).section('/', -1).section('.', 0, 0), std::move(make)).second;
}

} // namespace kinetape

/// kinetape_tests SUITE [Qt Test's arguments]
int main(int argc, char* argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("QT_QPA_PLATFORMTHEME", "none");
    qputenv("QTEST_FUNCTION_TIMEOUT", "3600000"); // as long as ctest allows, for the long random runs
    qputenv("RC_PARAMS", qEnvironmentVariable("RC_PARAMS", "seed=1 max_success=300").toUtf8());
    QApplication::setDesktopSettingsAware(false);
    const QApplication application(argc, argv);
    kinetape::setLanguage(kinetape::Language::named("en"));

    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    QApplication::setOrganizationName("Kinetape tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    kinetape::MainWindow::prepareApplication();

    const auto suite = kinetape::suites().find(QApplication::arguments().value(1));
    if (suite == kinetape::suites().end()) {
        qCritical("Name a suite, such as reference_test.");
        return 2;
    }
    // These are the steps of QTest::qExec. The first installs Qt Test's message handler, and ours goes in front of it.
    const std::unique_ptr<QObject> tests = suite->second();
    QTest::qInit(tests.get(), argc - 1, argv + 1);
    kinetape::qtTestHandler = qInstallMessageHandler(kinetape::failOnWarnings);
    const int failures = QTest::qRun();
    QTest::qCleanup();
    return failures;
}
