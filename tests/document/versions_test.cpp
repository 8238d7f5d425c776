#include "charts/article/article_files.h"
#include "charts/export/chart_files.h"
#include "charts/export/file_names.h"
#include "tests/support/loaded_document.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace benchloupe::testing {

/// The files that these tests read are frozen: each is as a release wrote it.
class VersionsTest : public QObject {
    Q_OBJECT

    static void checkVersion1(const Document& document, const QString& folder) {
        const ViewOptions expected{.baseline = "Blue",
                                   .hiddenRuns = {"Renamed prototype"},
                                   .prices = {{"Blue", 300}, {"Red", 200}},
                                   .style = ChartStyle::Clean,
                                   .colours = {"Red=#aa0000"},
                                   .chartTitles = {"Racer=Fast cars"},
                                   .sets = {"Games=Racer"},
                                   .addedSteps = {"Blue=*"},
                                   .stepNotes = {"Blue=New driver"}};
        QVERIFY(document.options() == expected && !document.isModified());
        const View& view = document.view();
        QCOMPARE(chartNames(view, chartsToExport(view, exportSettingsFrom(document.exportSettings()))),
                 (QStringList{"racer", "builder"}));
        const Pin web = Article::of(document.exportSettings()).pins.value(0);
        QCOMPARE(web.folder, folder + "/web");
        QCOMPARE(web.settings.width, 640);
        QCOMPARE(PinViews(view).optionsOf(web).hiddenRuns, QStringList{"Renamed prototype"});
        QCOMPARE(chartNames(view, chartsToExport(view, web.settings)), QStringList{"racer"});
        QCOMPARE(document.state().readings[QDir(folder).absoluteFilePath("/data/cards.csv")].toStringList(),
                 (QStringList{"--decimal", "comma"}));
        QCOMPARE(view.set->notes.first().kind, NoteKind::NothingInCommon);
        QCOMPARE(view.set->results.last().measurements[0].series()->more->trimmedSeconds, 1.5);
    }

private slots:
    void version1OpensWholeAndStaysSoOnceSaved() {
        const QTemporaryDir folder;
        const QString path = writeFile(folder.filePath("a.benchloupe"),
                                       contentsOf(fixture("benchloupe/version-1-settings.benchloupe")));
        LoadedDocument first(path);
        checkVersion1(first.document, folder.path());
        first.save(path);
        QVERIFY(contentsOf(path).contains(R"("version": 2)"));
        checkVersion1(LoadedDocument(path).document, folder.path());
    }

    void version2GivesTheSameFromItsSourcesAndEdits() {
        LoadedDocument one(fixture("benchloupe/version-2.benchloupe"));
        for (int reading = 0; reading < 2; ++reading) {
            QCOMPARE(one.document.title(), "Cards");
            QCOMPARE(one.document.set().runNames(), (QStringList{"Blue", "Red", "Green", "Grey"}));
            QCOMPARE(one.shownRuns(), (QStringList{"Blue", "Red", "Grey"}));
            QCOMPARE(one.document.set().results.first().annotation, "At night.");
            QCOMPARE(PinViews(one.document.view())
                         .optionsOf(Article::of(one.document.exportSettings()).pins.value(0))
                         .hiddenRuns,
                     QStringList{"Green"});
            QVERIFY(one.document.edits().problems().isEmpty() && !one.document.isModified());
            one.reload();
        }
    }
};

BENCHLOUPE_TEST(VersionsTest)

} // namespace benchloupe::testing

#include "versions_test.moc"
