#include "app/command_line.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/view/filters.h"
#include "tests/support/command_run.h"
#include "tests/support/export_samples.h"
#include "tests/support/made_sets.h"
#include "tests/support/saved_file.h"
#include "tests/support/testing.h"
#include "tests/support/unix_only.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <filesystem>
#include <fstream>

namespace benchloupe {

class LeaksTest : public QObject {
    Q_OBJECT

    static QString markOfRun(int run) { return "zqrun" + QString(QChar('a' + run)); }
    static QString markOfResult(int result) { return "zqtest" + QString(QChar('a' + result)); }

    /// Each run and result has a marker of its own in every field. The heading, the notes and the first run's
    /// remarks quote the runs', and each filter has some result to hide.
    static ResultSet markedSet() {
        const Measurement noisy = made::samples({100, 150, 200});
        ResultSet set = made::set({"a", "b", "c"},
                                  {made::rate("", {made::steady(100), made::steady(150), made::steady(200)}),
                                   made::rate("", {made::steady(100), made::steady(70), made::steady(50)}),
                                   made::rate("", {made::steady(100), made::steady(100), made::steady(100)}),
                                   made::rate("", {noisy, noisy, noisy}),
                                   made::rate("", {made::steady(100), made::failed(), made::failed()})});
        for (Result& result : set.results) {
            const QString mark = markOfResult(int(result.id));
            result.identifier = result.title = result.version = result.name = result.arguments =
                result.annotation = result.metric.name = mark;
            result.metric.unit = mark + "/s";
            result.metric.role = MetricRole::Performance;
            result.options = Options({{"Size", mark}});
            for (const RunPosition run : set.runs.indexes()) {
                const QString both = mark + ' ' + markOfRun(run);
                Measurement measurement = result.measurements[run];
                measurement.remarks =
                    Remarks{{both, both, both}, both + ' ' + markOfRun(2), "{\"" + both + "\": 1}"};
                measurement.outcome =
                    measurement.succeeded() ? measurement.outcome : Failed{both + ' ' + markOfRun(2)};
                result.measurements.set(run, measurement);
                set.logs.append({set.runs[run].id, result.id, both, both + ' ' + markOfRun(2)});
            }
        }
        const QString all = markOfRun(0) + ", " + markOfRun(1) + " and " + markOfRun(2);
        for (Run& run : set.runs) {
            const QString mark = markOfRun(int(run.id));
            const QList<Property> facts = {{"Processor", mark + "-cpu @ 3GHz"}, {mark, mark}};
            run = {run.id,        mark,           facts,  facts, facts, {{"Card", mark}},
                   "Like " + all, mark + "-user", {mark}, mark,  mark};
        }
        set.title = set.description = set.credit = set.referenceId = all;
        set.metadata = {{"Notes", all}};
        set.notes = {
            {NoteKind::LeftOut, "“" + all + "” is not a number.", {}, all, 3},
            {NoteKind::Conditions, "There is one fork for", {markOfResult(0), markOfResult(4)}, all}};
        return set;
    }

    /// Every way to give the option that could hide something here.
    static QList<QStringList> usesOf(const ViewOption& option) {
        const QString flag = "--" + option.name;
        if (std::holds_alternative<bool ViewOptions::*>(option.field)) {
            return {{flag}, {flag, "--hide-run", markOfRun(0), "--hide-run", markOfRun(1)}};
        }
        const auto* choice = std::get_if<OptionChoice>(&option.field);
        QList<QStringList> uses;
        for (const QString& value : choice != nullptr ? choice->words
                                    : option.valueName == u"FACTOR"
                                        ? QStringList{"Card", "Size"}

                                        : QStringList{markOfRun(2), markOfResult(1), "Mine",
                                                      "Card=" + markOfRun(0), "Size=" + markOfResult(0)}) {
            uses.append({flag, value});
        }
        return option.name == u"where" ? QList<QStringList>{{flag, markOfRun(1), "--beats", markOfRun(0)}}
                                       : uses;
    }

    static QStringList marksHiddenBy(const QStringList& flags, ViewOptions options) {
        try {
            parseArguments(flags).overrides(options);
        } catch (const UsageError&) {
            return {};
        }
        const View view = derive(markedSet(), options);
        QList<ResultId> results;
        std::ranges::for_each(view.allRows(), [&](RowIndex row) { results.append(view.result(row).id); });
        QStringList marks;
        for (const Run& run : view.source->runs) {
            marks += view.shownSourceRuns().contains(run.id) ? QStringList() : QStringList{run.name};
        }
        for (const Result& result : view.source->results) {
            marks += view.sourcesOf(results).contains(result.id) ? QStringList() : QStringList{result.title};
        }
        return marks;
    }

    /// Every format of every command, with files written below `out`.
    static QList<QStringList> everyOutput(const QString& out) {
        QList<QStringList> commands = {
            {"convert", "--out", out + "a.xml"},
            {"convert", "--out", out + "a.benchloupe"},
            {"export", "--out", out + "r.html"},
            {"export", "--out", out + "r.pdf"},
            {"export", "--out", out + "r.md", "--format", "svg"},
            {"export", "--out", out + "png", "--scale", "0.5", "--charts", "summaries"},
            {"export", "--out", out + "tables", "--format", "svg", "--charts", "tables"},
            {"export", "--out", out + "job", "--job", "all"}};
        for (const Command& command : commandTable()) {
            const auto format = std::ranges::find(command.flags, "format", &Flag::name);
            for (const QString& word : command.draws || format == command.flags.end()
                                           ? QStringList()
                                           : format->valueName.split('|')) {
                commands.append({command.name, "--format", word});
            }
        }
        return commands;
    }

    static QByteArray everythingIn(const QString& folder) {
        QByteArray all;
        for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            all += files.next().toUtf8();
            all += testing::contentsOf(files.filePath()).replace('\0', ""); // A PDF's metadata is UTF-16.
        }
        return all;
    }

private slots:
    /// It tries every row of the option table, and takes from the view what that hides.
    void noOutputHoldsWhatAnyOptionHides() {
        const QTemporaryDir folder;
        const QString in = folder.filePath("in.benchloupe");
        const ViewOptions saved{.highlightedRuns = {markOfRun(2)},
                                .prices = {{markOfRun(1), 4}, {markOfRun(2), 5}},
                                .sets = {"Mine=" + markOfResult(0)}};
        saveFile(in, {markedSet(), savedForm(saved), testing::settingsWithJob("all", "all")});
        QRandomGenerator random(2);
        QSet<QStringList> tried;
        QSet<QString> optionsThatHid;
        QList<QStringList> uses = {{"--hide-run", markOfRun(2), "--compare-by", "Size"},
                                   {"--hide-run", markOfRun(2), "--compare-by", "Card"}};
        std::ranges::for_each(optionTable(), [&](const ViewOption& option) {
            // What has nothing to be relative to is left out, and named. It is no secret.
            uses += option.name == u"relative-to" ? QList<QStringList>() : usesOf(option);
        });
        for (QStringList flags : std::as_const(uses)) {
            const QStringList marks = marksHiddenBy(flags, saved);
            // A switch that hides nothing by itself has been tried beside hidden runs once, which is enough.
            const bool isNew = !marks.isEmpty() && (flags.size() < 5 || flags.first() == u"--invert-hiding" ||
                                                    !tried.contains(marks));
            if (!isNew) {
                continue;
            }
            tried.insert(marks);
            optionsThatHid.insert(flags.first().mid(2));
            for (const char* flag :
                 {"--geomean", "--wins", "--normalize", "--condense", "--notable", "--confidence-charts",
                  "--harmonic-means", "--suite-geomeans", "--detailed-systems", "--detailed-table"}) {
                flags += random.bounded(2) == 0 ? QStringList{flag} : QStringList();
            }
            const QTemporaryDir out;
            QByteArray written;
            for (const QStringList& command : everyOutput(out.path() + '/')) {
                written += testing::runProgram(command + flags + QStringList{in}).out.toUtf8();
            }
            written += everythingIn(out.path());
            for (const QString& mark : std::as_const(marks)) {
                const qsizetype found = written.indexOf(mark.toUtf8());
                QVERIFY2(found < 0, flags.join(' ').toUtf8() + ": " +
                                        written.mid(std::max<qsizetype>(found - 200, 0), 300));
            }
        }
        for (const Filter& filter : filterTable()) {
            QVERIFY2(optionsThatHid.contains(filter.options.first()),
                     "markedSet() needs a result for this filter to hide");
        }
    }

    void notesOnStandardErrorKeepWhatIsHiddenByName() {
        const QTemporaryDir folder;
        saveFile(folder.filePath("in.benchloupe"), {markedSet()});
        const testing::CommandRun run =
            testing::runProgram({"show", folder.filePath("in.benchloupe"), "--hide-run", markOfRun(2),
                                 "--hide-metric", markOfResult(4)});
        QVERIFY2(!run.err.contains(markOfRun(2)) && !run.err.contains(markOfResult(4)), qPrintable(run.err));
        QVERIFY(run.out.contains("1 run hidden") &&
                run.err.contains("that name something hidden are left out"));
    }

    void suitesAreThoseOfTheShownTests() {
        const QTemporaryDir folder;
        ResultSet set = made::set({"a"}, QList<Result>(4, made::rate("T", made::values({1}))));
        for (Result& result : set.results) {
            result.title = QStringList{"x264", "x265", "redis", "sqlite"}[int(result.id)];
            result.identifier = "pts/" + result.title + "-1.0.0";
        }
        saveFile(folder.filePath("in.benchloupe"), {set});
        const QStringList command = {"show", folder.filePath("in.benchloupe"), "--format", "json"};
        QVERIFY(testing::runProgram(command).out.contains("Database"));
        const QString matching = testing::runProgram(command + QStringList{"--match", "x26"}).out;
        QVERIFY(matching.contains("Encoding") && !matching.contains("Database"));
    }

    void aRenamedRunStaysHidden() {
        const QTemporaryDir folder;
        saveFile(folder.filePath("in.benchloupe"),
                 {made::set({"old", "new", "new secret"}, {made::rate("T", made::values({1, 2, 3}))}),
                  savedForm(ViewOptions{.hiddenRuns = {"new secret"}})});
        const QString out =
            testing::runProgram({"show", folder.filePath("in.benchloupe"), "--rename", "new=next"}).out;
        QVERIFY(out.contains("next") && !out.contains("secret"));
    }

    void anUntickedRunStaysHiddenBesideAnotherFile() {
        const QTemporaryDir folder;
        const QString other = testing::writeFile(folder.filePath("more.csv"), "Test,Unit,added\nT,FPS,4\n");
        for (const ViewOptions& options :
             {ViewOptions{.hiddenRuns = {"secret"}}, {.hiddenRuns = {"old"}, .invertHiding = true}}) {
            saveFile(
                folder.filePath("in.benchloupe"),
                {made::set({"old", "secret"}, {made::rate("T", made::values({1, 2}))}), savedForm(options)});
            const QString out = testing::runProgram({"show", folder.filePath("in.benchloupe"), other}).out;
            QVERIFY2(out.contains("added") && out.contains("old") && !out.contains("secret"),
                     qPrintable(out));
        }
    }

    void theTitleOfMergedFilesLosesTheHiddenOnes() {
        const QTemporaryDir folder;
        QStringList command = {"show", "--hide-run", "c"};
        for (const auto& [file, run] : {std::pair{"one.csv", "a"}, {"two.csv", "b"}, {"secret.csv", "c"}}) {
            command.append(testing::writeFile(folder.filePath(file), QByteArray("Secret plan of ") + run +
                                                                         "\n\nTest,Unit," + run +
                                                                         "\nX,ms,1\n"));
        }
        QVERIFY(testing::runProgram(command).out.startsWith("a and b\n"));
        QVERIFY(testing::runProgram(command + QStringList{"--title", "Review"}).out.startsWith("Review\n"));
    }

    void reportsLeaveOutPersonalDetailsUnlessAsked() {
        const QTemporaryDir folder;
        ResultSet set = made::set({"/home/quokka/bin/old", "new"},
                                  {made::rate("T", made::values({1, 2}), "File: /Users/quokka/in.txt")});
        set.runs[0].user = "quokka";
        set.runs[0].details = {{"host_name", "wombat-7"}, {"executable", "C:\\Users\\quokka\\b.exe"}};
        set.description = "Run by quokka on wombat-7";
        saveFile(folder.filePath("in.benchloupe"), {set});
        const auto report = [&](const QString& name, const QStringList& flags) {
            testing::runProgram(
                QStringList{"export", folder.filePath("in.benchloupe"), "--out", folder.filePath(name)} +
                flags);
            return testing::contentsOf(folder.filePath(name));
        };
        const QByteArray plain = report("plain.html", {});
        QVERIFY(plain.contains("~/bin/old") && !plain.contains("quokka") && !plain.contains("wombat"));
        QVERIFY(report("personal.html", {"--personal-details"}).contains("wombat-7"));
    }

    void textFromAFileStaysInert() {
        const QTemporaryDir folder;
        saveFile(folder.filePath("in.benchloupe"),
                 {made::set({"@octocat #12 https://x.example", QString("\x1b]0;a\x07") + QChar(0x9b)},
                            {made::rate("T", made::values({1, 2}))})});
        for (const char* format : {"text", "markdown", "csv", "json"}) {
            const QString out =
                testing::runProgram({"show", folder.filePath("in.benchloupe"), "--format", format}).out;
            QVERIFY2(out.contains("octocat") && !out.contains(QRegularExpression(R"([\x1b\x07\x{9b}])")),
                     format);
            QVERIFY(format != QString("markdown") || !out.contains(QRegularExpression("@o|#1|://")));
        }
    }

    void aSourceFoundInAFolderIsNotOverwritten() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("in.benchloupe");
        saveFile(path, {made::set({"a"}, {made::rate("T", made::values({1}))})});
        QVERIFY(
            testing::runProgram({"convert", folder.path(), "--out", path}).err.contains("never overwritten"));
    }

    void aNameThatIsNotUtf8IsNotPassedOverInSilence() {
        SKIP_ON_WINDOWS("Windows keeps names in UTF-16.")

        const QTemporaryDir folder;
        testing::writeFile(folder.filePath("a.txt"), "BenchmarkA 1 1 ns/op\n");
        std::ofstream(folder.path().toStdString() + "/sp\xe4t.txt") << "BenchmarkA 1 2 ns/op\n";
        QVERIFY(testing::runProgram({"show", folder.path()}).err.contains("not UTF-8"));
        std::filesystem::remove_all(folder.path().toStdString());
    }
};

BENCHLOUPE_TEST(LeaksTest)

} // namespace benchloupe

#include "leaks_test.moc"
