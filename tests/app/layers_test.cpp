#include "tests/support/testing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace benchloupe {
namespace {

/// A folder may include itself and those before it.
const QStringList folderOrder = QString(R"(
    models/system models/threads models/statistics models/text models/files models/units models/results models/combining
    models/formats/io models/formats/cells models/formats/workbooks models/formats/native models/formats/pts/xml
    models/formats/pts/exports models/formats/tables models/formats/tables/guess models/formats/tables/reading
    models/formats/pts/page models/formats/pts/solver
    models/formats/pts/page_text models/formats/pts/html models/formats/frames
    models/formats/tools models/formats/recipes models/formats/loading
    models/formats
    models/analysis/options models/analysis/facts models/analysis/factors models/analysis/values models/analysis/history
    models/analysis/view models/analysis/summaries models/analysis/explore
    models/wording models/output models/document models/items
    charts/spec charts/kinds charts/layout charts/paint charts/export charts/article charts/report
    ui/theme ui/widgets ui/chart_views ui/dialogs ui/import ui/export ui/pages/parts ui/pages/overview ui/pages/charts
    ui/pages/explore ui/pages/article ui/pages/table ui/pages/systems ui/pages/history ui/pages ui/actions ui/panel ui/window
    app/commands app)")
                                    .simplified()
                                    .split(' ');

/// The first may not include the second, although it comes later: what is worked out or drawn does not
/// depend on the format that it came from, and a command needs no window.
const QList<std::pair<QString, QString>> keptApart = {{"models/analysis", "models/formats"},
                                                      {"models/wording", "models/formats"},
                                                      {"models/output", "models/formats"},
                                                      {"charts", "models/formats"},
                                                      {"charts", "models/document"},
                                                      {"charts", "models/items"},
                                                      {"app/commands", "ui"}};

QString folderOf(const QString& path) {
    return path.section('/', 0, -2);
}

QStringList productSources() {
    QStringList paths;
    for (const char* top : {"app", "charts", "models", "ui"}) {
        for (QDirIterator files(testing::sourceFile(top), {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            paths.append(QDir(testing::sourceFile(".")).relativeFilePath(files.next()));
        }
    }
    return paths;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void includesRunOnlyDownward() {
        static const QRegularExpression include("^#include \"([^\"]+[.]h)\"",
                                                QRegularExpression::MultilineOption);
        QStringList upward;
        int checked = 0;
        for (const QString& path : productSources()) {
            QVERIFY2(folderOrder.contains(folderOf(path)), qPrintable(path + " is in no layer"));
            const QString text = testing::contentsOf(testing::sourceFile(path));
            for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                const QString header = match.captured(1);
                const auto isBarred = [&](const auto& pair) {
                    return path.startsWith(pair.first) && header.startsWith(pair.second);
                };
                if (!folderOrder.first(folderOrder.indexOf(folderOf(path)) + 1).contains(folderOf(header)) ||
                    std::ranges::any_of(keptApart, isBarred)) {
                    upward.append(path + " includes " + header);
                }
                ++checked;
            }
        }
        QVERIFY2(upward.isEmpty(), qPrintable(upward.join('\n')));
        QVERIFY(checked > 100);
    }

    void everyFolderSaysWhatItIsFor() {
        for (const QString& folder : folderOrder) {
            QVERIFY2(QFile::exists(testing::sourceFile(folder + "/README.md")), qPrintable(folder));
        }
    }
};

BENCHLOUPE_TEST(LayersTest)

} // namespace benchloupe

#include "layers_test.moc"
