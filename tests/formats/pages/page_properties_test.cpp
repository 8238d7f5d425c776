#include "models/formats/io/source.h"
#include "models/formats/pts/page_text/text_reader.h"
#include "models/formats/registry.h"
#include "tests/formats/pages/page_writer.h"
#include "tests/support/messages.h"
#include "tests/support/testing.h"
using namespace benchloupe;
using namespace benchloupe::testing;

namespace {

std::optional<ResultSet> readOrRefuse(const QString& text) {
    try {
        return page::readPageText(text, "page.txt").set;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

QString faultIn(const Measured& read, const MadeBar& made, const ResultSet& set) {
    const QString value = QString::number(read.value, 'f', *read.decimals);
    if (value != made.shown && value != made.stored) {
        return value + " is not " + made.stored;
    }
    const bool isRight = read.standardError
                             ? *read.standardError == made.error.toDouble() && read.count == made.count
                             : made.error.isEmpty() || hasNoteWith(set, "standard error");
    return isRight ? QString() : "the SE or N of " + value + " is wrong";
}

/// What is wrong with the results that were read, or nothing.
QString faultIn(const ResultSet& set, const MadePage& page) {
    for (const Result& result : set.results) {
        const auto chart = std::ranges::find(page.charts, result.options.text(), &MadeChart::description);
        if (chart == page.charts.end() || chart->title != result.title || chart->version != result.version ||
            !chart->unit.startsWith(result.metric.unit + ',')) {
            return "there is no " + result.label() + " of version " + result.version;
        }
        if (std::ranges::count_if(result.measurements, &Measurement::succeeded) != chart->bars.size()) {
            return result.label() + " has another number of bars";
        }
        // Runs whose names could only be guessed or numbered keep their figures together all the same.
        const bool areNamesInDoubt = hasNoteWith(set, "The names of the runs");
        for (const MadeBar& bar : chart->bars) {
            const RunPosition run = set.positionOfRun(bar.run);
            const Measured* read = run < 0 ? nullptr : result.measurements[run].measured();
            if (read == nullptr && !(run < 0 && areNamesInDoubt)) {
                return bar.run + " is not in " + result.label();
            }
            if (const QString fault = read == nullptr ? QString() : faultIn(*read, bar, set);
                !fault.isEmpty()) {
                return fault;
            }
        }
    }
    return {};
}

int pageSeeds(int usual) {
    return std::max(usual, qEnvironmentVariableIntValue("BENCHLOUPE_SEEDS"));
}

} // namespace

class PagePropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void aPageReadsBackExactlyOrWithANote() {
        qsizetype readable = 0;
        qsizetype read = 0;
        for (int seed = 0; seed < pageSeeds(300); ++seed) {
            std::mt19937 random(seed);
            const MadePage page = makePage(random);
            const std::optional<ResultSet> set = readOrRefuse(writePage(page));
            const QString fault = set ? faultIn(*set, page) : QString();
            QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
            QVERIFY2(!set || set->results.size() == page.charts.size() || hasNoteWith(*set, "left out"),
                     qPrintable(QString::number(seed)));
            if (page.hasTable) {
                readable += std::ranges::count(page.charts, true, &MadeChart::isInTable);
                read += set && set->runNames() == page.runs ? set->results.size() : 0;
            }
        }
        QVERIFY2(read >= readable * 97 / 100, qPrintable(QString("%1 of %2").arg(read).arg(readable)));
    }

    void aCutPageGivesOnlyWholeCharts() {
        int opened = 0;
        for (int seed = 0; seed < pageSeeds(300); ++seed) {
            std::mt19937 random(seed);
            const MadePage page = makePage(random);
            const QString text = writePage(page);
            if (const auto set =
                    readOrRefuse(text.left(text.size() - qsizetype(random() % (text.size() * 2 / 3))))) {
                const QString fault = faultIn(*set, page);
                QVERIFY2(fault.isEmpty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault)));
                // A last chart that the table does not list leaves no trace.
                const bool lacksRows =
                    std::ranges::any_of(page.charts.mid(set->results.size()), &MadeChart::isInTable);
                QVERIFY2(!lacksRows || !set->notes.isEmpty(), qPrintable(QString::number(seed)));
                ++opened;
            }
        }
        QVERIFY(opened > 150);
    }

    void aLongGroupedPageWithChartsMissingKeepsItsRuns() {
        for (int seed = 0, pages = 0; pages < 3; ++seed) {
            std::mt19937 random(seed);
            MadePage page = makePage(random, 120);
            if (!page.isGrouped || !page.hasTable || !page.between.isEmpty() || page.charts.size() < 60) {
                continue;
            }
            ++pages;
            const QString text = writePage(page);
            const ResultSet set = readOrRefuse(text.left(text.size() * 3 / 4)).value_or(ResultSet());
            QCOMPARE(faultIn(set, page), "");
            QVERIFY2(set.results.size() > page.charts.size() / 2, qPrintable(QString::number(seed)));
        }
    }

    void mutatedInputIsReadOrRefused() {
        const QList<QByteArray> scraps = {"0",
                                          ".",
                                          " ",
                                          "\n",
                                          "1. ",
                                          "SE +/- 1.00, N = ",
                                          "<",
                                          "\"",
                                          "-",
                                          "Min: 1",
                                          "OpenBenchmarking.org",
                                          "246810",
                                          ": ",
                                          "<text>",
                                          "</g>",
                                          "MinAvgMax"};
        const QList<QByteArray> files = {contentsOf(fixture("pages/export.html")),
                                         contentsOf(fixture("pages/export.txt")),
                                         contentsOf(fixture("pages/site.txt"))};
        for (int seed = 0; seed < pageSeeds(400); ++seed) {
            std::mt19937 random(seed);
            QByteArray text = seed % 2 == 0 ? writePage(makePage(random, 4)).toUtf8() : files[seed / 2 % 3];
            for (int change = 0; change <= seed % 5; ++change) {
                const auto at = qsizetype(random() % text.size());
                const auto length = qsizetype(random() % (seed % 3 == 0 ? 60 : 3));
                text.replace(at, std::min(length, text.size() - at),
                             scraps[qsizetype(random() % scraps.size())]);
            }
            try {
                const ResultSet set = readSource({"page", text}).set;
                QVERIFY(!set.results.isEmpty());
                QVERIFY(set.results.first().measurements.runs().value(0) < set.runs.size());
            } catch (const FileError& error) {
                QVERIFY(error.message().startsWith("page"));
            }
        }
    }

    void figuresWithCountlessSplitsAreGivenUp() {
        MadePage page{.isFromSite = true, .hasTable = false};
        page.charts.append({"Demo", "1.0", "Test: Mixed", "Ops, More Is Better"});
        for (int run = 0; run < 80; ++run) {
            page.runs.append("Run " + QString::number(run));
            const QString value = run % 2 == 0 ? "111111" : "111";
            page.charts[0].bars.append({page.runs.last(), value, value});
        }
        QVERIFY(!readOrRefuse(writePage(page)));
    }
};

BENCHLOUPE_TEST(PagePropertiesTest)
#include "page_properties_test.moc"
