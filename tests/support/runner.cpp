#include "tests/support/runner.h"

#include "core/text/language.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

namespace kinetape {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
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
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // the offscreen platform warns of every resize
    qputenv("QTEST_FUNCTION_TIMEOUT", "3600000");         // as long as ctest allows, for the long random runs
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

    const QStringList arguments = QApplication::arguments().mid(1);
    const auto suite = kinetape::suites().find(arguments.value(0));
    if (suite == kinetape::suites().end()) {
        qCritical("Name a suite, such as reference_test.");
        return 2;
    }
    return QTest::qExec(suite->second().get(), arguments);
}
