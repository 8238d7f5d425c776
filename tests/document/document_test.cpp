#include "models/document/document_loader.h"
#include "models/items/run_list_model.h"
#include "models/items/runs_draft_model.h"
#include "models/results/frames.h"
#include "tests/support/command_run.h"
#include "tests/support/loaded_document.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

namespace benchloupe::testing {

class DocumentTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }

    QString writeGo(const QString& name, int time) const {
        return writeFile(path(name), "BenchmarkAlpha 1 " + QByteArray::number(time) +
                                         " ns/op\nBenchmarkBeta 1 7 ns/op\n");
    }

    /// A PresentMon log of these frame times, in milliseconds.
    void writeCapture(const QString& name, const QList<int>& frames) const {
        QByteArray text = "Application,ProcessID,SwapChainAddress,MsBetweenPresents\n";
        std::ranges::for_each(frames,
                              [&](int time) { text += "game.exe,1,0x1," + QByteArray::number(time) + '\n'; });
        writeFile(path(name), text);
    }

    static QList<double> framesOf(const Document& document) {
        return document.set().results.last().measurements[0].series()->points;
    }

    static QList<int> coloursOf(const Document& document) {
        QList<int> colours;
        std::ranges::transform(document.view().runs, std::back_inserter(colours), &ViewRun::colourSlot);
        return colours;
    }

private slots:
    void init() { m_folder.emplace(); }

    void undoTakesBackAnEditThatTheViewDoesNotShowYet() {
        QList<Result> results;
        for (int index = 0; index < 11'000; ++index) {
            results.append(made::rate(QString::number(index), made::values({1, 2})));
        }
        Document document;
        document.setContents({.set = made::set({"a", "b"}, results)});
        const auto remove = [&](int id) {
            document.edit(Edit{"Remove", Edit::Kind::RemoveResults}.of(document.view(), QList{ResultId(id)}));
        };
        remove(0);
        document.settle();
        {
            const BusyThreads busy;
            remove(1);
            QVERIFY(!document.isSettled() && document.isModified());
            document.undo();
        }
        document.settle();
        QCOMPARE(document.set().results.first().title, "1");
        document.redo();
        document.settle();
        QCOMPARE(document.set().results.first().title, "2");
    }

    void aCorrectedValueKeepsItsUnit() {
        writeFile(path("a.csv"), "Test,Unit,old,new\nParse,ms,100,90\n");
        LoadedDocument loaded(path("a.csv"));
        loaded.document.edit(editOfValue(loaded.document.view(), 0, 1, "70").value_or(Edit()));
        writeFile(path("a.csv"), "Test,Unit,old,new\nParse,s,0.1,0.09\n");
        loaded.reload();
        QCOMPARE(loaded.document.view().measurement(0, 1).measured()->value, 0.07);

        loaded.save(path("a.xml"));
        QCOMPARE(runProgram({"show", path("a.xml"), "--format", "json"})
                     .json()["results"][0]["values"]["new"]["edited_from"]
                     .toString(),
                 "0.09");
    }

    void anAddedRunFollowsARenamedTest() {
        LoadedDocument loaded(writeGo("old.txt", 5));
        loaded.document.edit({"Rename test", Edit::Kind::RenameTest, {{"from", "Alpha"}, {"to", "First"}}});
        loaded.save(path("work.benchloupe"));
        LoadedDocument again(path("work.benchloupe"));
        again.loader.add({writeGo("new.txt", 6)});
        again.settle();
        QCOMPARE(listOf(again.document.set().results, &Result::title), (QStringList{"First", "Beta"}));
        QCOMPARE(again.document.view().measurement(0, 1).measured()->value, 6.0);
    }

    void aRemovedRunLeavesNoTrace() {
        for (const QString name : {"alpha", "beta", "gamma"}) {
            writeFile(path("runs/" + name + ".csv"),
                      "Test,Time (s)\nParse," + QByteArray::number(name.size()) + "\nSort,7\n");
        }
        LoadedDocument loaded(path("runs"));
        loaded.document.edit(
            Edit{"Remove", Edit::Kind::RemoveRuns}.of(loaded.document.view(), QList{loaded.idOf("gamma")}));
        loaded.save(path("two.xml"));
        QVERIFY(contentsOf(path("two.xml")).contains("alpha and beta"));
        QVERIFY(!contentsOf(path("two.xml")).contains("gamma"));
    }

    void undoKeepsFewSetsAndReachesAll() {
        Document document;
        document.setContents({made::set({"a"}, {made::rate("T", made::values({1}))})});
        for (int step = 1; step <= 50; ++step) {
            document.edit({"Retitle", Edit::Kind::Retitle, {{"title", QString::number(step)}}});
        }
        QCOMPARE(document.edits().keptSets(), 5);
        for (int step = 0; step < 43; ++step) {
            document.undo();
        }
        QCOMPARE(document.title(), "7");
    }

    void undoingOneTickLeavesALaterOne() {
        Document document;
        document.setContents({made::set({"a", "b", "c"}, {made::rate("T", made::values({1, 2, 3}))})});
        document.edit({"Leave out run"}, [](ViewOptions& options) { options.hiddenRuns = {"b"}; });
        document.setOptions(withRunShown(document.options(), "c", false));
        document.undo();
        QCOMPARE(document.options().hiddenRuns, QStringList{"c"});
    }

    void ticksNamesAndColoursStayWhenANewFileRenamesTheRuns() {
        for (const char* run : {"new", "main", "secret"}) {
            writeGo(QString("all/%1/out.txt").arg(run), 100);
        }
        LoadedDocument one(path("all"));
        one.document.setOptions({.hiddenRuns = {"secret"}, .prices = {{"main", 5}}});
        one.rename("new", "Tuned");
        const QList<int> colours = coloursOf(one.document);
        writeGo("all/new/again.txt", 90);
        one.reload();
        QCOMPARE(one.shownRuns(), (QStringList{"main/out", "new/again", "Tuned"}));
        QCOMPARE(one.document.options().prices.keys(), QStringList{"main/out"});
        QCOMPARE(one.document.view().baselineName(), "main/out");
        QCOMPARE((QList{coloursOf(one.document)[0], coloursOf(one.document)[2]}), colours);
    }

    void anEditWhoseRunIsGoneIsReportedAndWaits() {
        writeGo("all/a.txt", 100);
        writeGo("all/b.txt", 110);
        writeGo("all/c.txt", 120);
        LoadedDocument one(path("all"));
        one.rename("b", "Mine");
        const QSignalSpy lost(&one.document, &Document::editsLost);
        QFile::remove(path("all/b.txt"));
        one.reload();
        QCOMPARE(one.shownRuns(), (QStringList{"a", "c"}));
        QCOMPARE(lost.value(0).value(0).toStringList(),
                 QStringList{"Rename run: The files no longer have 1 run that it was about."});
        writeGo("all/b.txt", 111);
        one.reload();
        QCOMPARE(one.shownRuns(), (QStringList{"a", "Mine", "c"}));
    }

    void aFileThatReplacesAHiddenOneIsHiddenToo() {
        writeFile(path("all/monday.csv"), "Test,Unit,Old,Secret\nX,ms,1,2\n");
        LoadedDocument one(path("all"));
        one.document.setOptions({.hiddenRuns = {"Secret"}});
        QFile::rename(path("all/monday.csv"), path("all/tuesday.csv"));
        one.reload();
        QCOMPARE(one.shownRuns(), QStringList{"Old"});
    }

    void aTrimStaysOnItsFrames() {
        writeCapture("c/game_2026-01-02_10-00-00.csv", {10, 11, 500, 12});
        writeCapture("c/game_2026-01-03_10-00-00.csv", {13, 14});
        LoadedDocument one(path("c"));
        one.document.edit(editOfFrames(one.document.view(), one.document.set().results.last().id, {RunId(0)},
                                       {0.1, 0.525}));
        QCOMPARE(framesOf(one.document), (QList<double>{10, 11, 12, 13, 14}));
        one.save(path("work.benchloupe"));

        writeCapture("c/game_2026-01-01_10-00-00.csv", {200, 21, 22});
        LoadedDocument later(path("work.benchloupe"));
        later.reload();
        QCOMPARE(framesOf(later.document), (QList<double>{200, 21, 22, 10, 11, 12, 13, 14}));
        QVERIFY(later.document.isModified());

        const QSignalSpy lost(&later.document, &Document::editsLost);
        writeCapture("c/game_2026-01-02_10-00-00.csv", {30, 31, 32, 33});
        later.reload();
        QCOMPARE(framesOf(later.document).size(), 9);
        QCOMPARE(lost.size(), 1);
    }

    void aSavedFileFindsItsSourcesWhereTheyMovedTogether() {
        writeGo("first/results/old.txt", 100);
        writeGo("first/results/embargoed.txt", 50);
        writeGo("first/results/new.txt", 90);
        LoadedDocument one(path("first/results"));
        one.document.edit({"Retitle", Edit::Kind::Retitle, {{"title", "Review"}}});
        one.document.edit(
            Edit{"Remove run", Edit::Kind::RemoveRuns}.of(one.document.view(), QList{one.idOf("embargoed")}));
        one.loader.addBytes("BenchmarkAlpha 1 80 ns/op\n", "pasted");
        one.settle();
        one.save(path("first/work.benchloupe"));
        const QByteArray saved = contentsOf(path("first/work.benchloupe"));
        QVERIFY(!saved.contains(m_folder->path().toUtf8()));
        QVERIFY(!saved.mid(saved.indexOf("provenance")).contains("embargoed"));

        QDir().rename(path("first"), path("second"));
        writeGo("second/results/newer.txt", 70);
        LoadedDocument later(path("second/work.benchloupe"));
        QCOMPARE(later.shownRuns(), (QStringList{"new", "old", "pasted"}));
        later.reload();
        QCOMPARE(later.shownRuns(), (QStringList{"new", "newer", "old", "pasted"}));
        QCOMPARE(later.document.title(), "Review");
    }

    void workThatIsSavedAmongItsSourcesIsNoneOfThem() {
        writeCapture("c/game_2026-01-02_10-00-00.csv", {10, 500, 12});
        LoadedDocument one(path("c"));
        one.document.edit(editOfFrames(one.document.view(), one.document.set().results.last().id, {RunId(0)},
                                       {0.1, 0.515}));
        one.save(path("c/draft.benchloupe"));
        one.save(path("c/work.benchloupe"));
        one.reload();
        QCOMPARE(one.document.set().runs.size(), 1);
        one.save(path("c/work.benchloupe"));
    }

    void aRetestKeepsItsFiguresWhenItsFileIsReused() {
        LoadedDocument one(writeFile(path("t.csv"), "Test,Unit,A,B\nX,ms,1,2\n"));
        const ResultSet retest = loadBytes("Test,Unit,A\nX,ms,5\n", "retest.csv").set;
        one.document.edit(Edit{.text = "Replace",
                               .kind = Edit::Kind::ReplaceRun,
                               .data = std::make_shared<const ResultSet>(retest)}
                              .of(one.document.view(), QList{one.idOf("A")}));
        one.save(path("work.benchloupe"));
        writeFile(path("t.csv"), "Test,Unit,B,A\nX,ms,3,1\n");
        LoadedDocument later(path("work.benchloupe"));
        later.reload();
        QCOMPARE(later.document.set()
                     .results[0]
                     .measurements[later.document.set().positionOfRun("A")]
                     .measured()
                     ->value,
                 5);
    }

    void renamingRunsKeepsColoursAndRenamesTheirFactors() {
        Document document;
        document.setContents({made::set({"KPTI: ext4", "KPTI: xfs", "No KPTI: ext4", "No KPTI: xfs"},
                                        {made::rate("T", made::values({1, 2, 3, 4}))})});
        document.setOptions({.grouping = Grouping::Suffix});
        const QList<int> colours = coloursOf(document);
        RunsDraftModel draft(document.view());
        draft.replaceInNames("No KPTI", "Off");
        draft.replaceInNames("KPTI", "On");
        draft.apply(document);
        QCOMPARE(coloursOf(document), colours);
        QCOMPARE(document.view().baselineName(), "Off");
        QCOMPARE(document.view().factors->named("prefix")->values, (QStringList{"On", "Off"}));
    }

    void aHiddenValueOfAFactorStaysHiddenUnderANewName() {
        Document document;
        document.setContents({made::set({"Red: 4K", "Red: HD", "Secret: 4K", "Secret: HD"},
                                        {made::rate("T", made::values({1, 2, 3, 4}))})});
        document.setOptions({.hiddenRuns = {"Secret"}, .compareBy = "prefix", .kept = {"suffix=4K"}});
        RunsDraftModel draft(document.view());
        draft.replaceInNames("Secret", "Green");
        draft.replaceInNames("4K", "2160p");
        draft.apply(document);
        QCOMPARE(document.options().hiddenRuns, QStringList{"Green"});
        QCOMPARE(document.options().kept, QStringList{"suffix=2160p"});
    }

    void aSecondWindowTakesTheWholeOfWhatTheFirstSaved() {
        const QString file = path("work.benchloupe");
        LoadedDocument first(writeFile(path("t.csv"), "Test,Unit,A,B,C\nX,ms,1,2,3\nY,ms,4,5,6\n"));
        first.save(file);
        LoadedDocument second(file);
        first.document.setOptions({.hiddenRuns = {"C"}, .sets = {"Mine=X"}});
        first.save(file);
        QTRY_COMPARE(second.document.options().sets, QStringList{"Mine=X"});
        QVERIFY(!second.document.isModified());
        second.document.edit(
            Edit{"Remove", Edit::Kind::RemoveResults}.of(second.document.view(), QList{ResultId(1)}));
        second.save(file);
        const QJsonDocument shown = runProgram({"show", file, "--format", "json"}).json();
        QCOMPARE(shown["runs"].toArray().size(), 2);
        QCOMPARE(shown["results"].toArray().size(), 1);
        QCOMPARE(shown["sets"][0]["title"].toString(), "Mine");
    }

    void aSaveThatAnotherOvertakesWritesNothing() {
        const QString file = path("work.benchloupe");
        LoadedDocument one(writeFile(path("t.csv"), "Test,Unit,A,B\nX,ms,1,2\n"));
        const BackgroundJob::Work save = one.document.savingTo(file, [] {});
        writeFile(file, "theirs");
        QVERIFY_THROWS_EXCEPTION(FileError, save([](double) { return true; }));
        QCOMPARE(contentsOf(file), "theirs");
    }
};

BENCHLOUPE_TEST(DocumentTest)

} // namespace benchloupe::testing

#include "document_test.moc"
