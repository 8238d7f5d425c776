#include "tests/support/testing.h"

#include "charts/layout/typeface.h"
#include "models/system/system.h"

#include <QApplication>

#include <map>

namespace benchloupe::testing {
namespace {

/// A cross-compiled path has no drive, so it gets that of the first working folder.
const QString checkout = QFileInfo(BENCHLOUPE_SOURCE_DIR).absoluteFilePath();

std::map<QString, std::function<std::unique_ptr<QObject>()>>& registeredTests() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

} // namespace

QString sourceFile(const QString& name) {
    return checkout + '/' + name;
}

QString fixture(const QString& name) {
    return sourceFile("tests/fixtures/" + name);
}

QString sharedFile(const QString& name) {
    return QDir::cleanPath(sourceFile("../shared/" + name));
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("cannot read %s", qPrintable(path));
    }
    return file.readAll();
}

QString writeFile(const QString& path, const QByteArray& contents) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()) {
        qFatal("cannot write %s", qPrintable(path));
    }
    return path;
}

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make) {
    const QString name = QString(file).section("/tests/", -1).section('.', 0, 0);
    return registeredTests().emplace(name, std::move(make)).second;
}

} // namespace benchloupe::testing

/// Hides every font but the two that Benchloupe's package depends on, so that no others change a layout.
void useOnlyOwnFonts(const QString& settingsFile) {
    benchloupe::testing::writeFile(settingsFile, R"(<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <selectfont>
    <acceptfont>
      <pattern><patelt name="family"><string>Inter</string></patelt></pattern>
      <pattern><patelt name="family"><string>DejaVu Sans</string></patelt></pattern>
    </acceptfont>
    <rejectfont><pattern/></rejectfont>
  </selectfont>
</fontconfig>)");
    qputenv("FONTCONFIG_FILE", settingsFile.toUtf8());
}

int main(int argc, char** argv) {
    using namespace benchloupe::testing;
    // A scratch home keeps the user's settings and saved results out of the tests.
    const QTemporaryDir home;
    for (const char* folder : {"HOME", "USERPROFILE", "XDG_RUNTIME_DIR"}) {
        qputenv(folder, home.path().toUtf8());
    }
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "APPDATA", "LOCALAPPDATA"}) {
        qputenv(folder, home.filePath(folder).toUtf8());
    }
    benchloupe::useUtf8Streams();
    benchloupe::keepSettingsInFiles();
    useOnlyOwnFonts(home.filePath("fonts.conf"));
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("BENCHLOUPE_TEST_PLATFORM", "offscreen").toUtf8());
    // On Windows Qt Test would print only to a debugger, unless it has a console.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    // Qt Test would attach a debugger to a crashed test, which can hang.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    const QApplication application(argc, argv);
    benchloupe::useBundledFonts();
    QApplication::setOrganizationName("benchloupe");
    QApplication::setApplicationName("benchloupe");

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.value(1).endsWith("_test") ? arguments.takeAt(1) : QString();
    constexpr int skipped = 77;
    int failures = 0;
    int ran = 0;
    for (const auto& [name, make] : registeredTests()) {
        if (!wanted.isEmpty() && wanted != name) {
            continue;
        }
        if (name.startsWith("samples/") && !QFileInfo::exists(sharedFile("samples"))) {
            qInfo("Skipped %s: there is no folder of real samples at %s", qPrintable(name),
                  qPrintable(sharedFile("samples")));
            if (wanted == name) {
                return skipped;
            }
        } else {
            failures += QTest::qExec(make().get(), arguments);
            ++ran;
        }
    }
    return failures == 0 && ran > 0 ? 0 : 1;
}
