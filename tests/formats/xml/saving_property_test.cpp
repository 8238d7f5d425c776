#include "models/formats/loader.h"
#include "models/formats/native/benchloupe_writer.h"
#include "models/formats/pts/xml/xml_writer.h"
#include "tests/support/same_set.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QXmlStreamReader>

#include <cmath>

using namespace benchloupe;

namespace {

/// Makes sets in which every field takes awkward values.
class AwkwardSetMaker {
public:
    explicit AwkwardSetMaker(quint32 seed) : m_random(seed) {}

    ResultSet make() {
        ResultSet set{"Title" + text(), text(), text(), text(), properties()};
        for (int count = 1 + below(4); set.runs.size() < count;) {
            const QString name = pick({"A", "A ", " ", "A #2", "\x01"}) + (below(2) == 0 ? text() : "");
            if (set.positionOfRun(name) < 0) {
                set.runs.append({RunId(90 - 3 * set.runs.size()),
                                 name,
                                 properties(),
                                 properties(),
                                 properties(),
                                 properties(),
                                 text(),
                                 text(),
                                 {pick({"", "2020-05", "2020-05-12", "2020-05-12 10:11:12"}),
                                  below(2) == 0 ? std::optional(900 * below(9)) : std::nullopt},
                                 text(),
                                 text(),
                                 maybe(1 + below(900) / 8.0),
                                 maybe(std::abs(number())),
                                 pick({"", "#12abEF"})});
            }
        }
        for (int count = 1 + below(6); set.results.size() < count;) {
            Result result = !set.results.isEmpty() && below(4) == 0 ? set.results.last() : heading();
            result.id = ResultId(50 - 2 * set.results.size());
            result.parent =
                !set.results.isEmpty() && below(3) == 0 ? std::optional(set.results.last().id) : std::nullopt;
            for (const RunPosition run : set.runs.indexes()) {
                result.measurements.set(run, measurement());
            }
            set.results.append(result);
        }
        set.logs = {{set.runs.last().id, set.results.last().id, text(), text()}};
        set.notes = {{NoteKind(below(10)), "Note" + text(), QStringList(below(7), text()), text(), below(3)}};
        return set;
    }

private:
    int below(int bound) { return m_random.bounded(bound); }
    QString pick(const QStringList& choices) { return choices[below(int(choices.size()))]; }
    std::optional<double> maybe(double value) { return below(2) == 0 ? std::optional(value) : std::nullopt; }

    QString text() {
        static const QStringList pieces = {"a",
                                           "Seconds",
                                           " ",
                                           ", ",
                                           ": ",
                                           "\n",
                                           "\r\n",
                                           "\t",
                                           "\u00a0",
                                           "é",
                                           "𝄞",
                                           "&amp;",
                                           "&",
                                           "]]>",
                                           "?>",
                                           "--",
                                           "\\",
                                           "\x1b[1m",
                                           "NaN",
                                           QChar(0xffff),
                                           QChar(0),
                                           "</Result>",
                                           "=1+1 <img src=x> | \"q\"",
                                           "\"test-run-times\":\"1:2\""};
        QString joined;
        for (int count = below(4); count > 0; --count) {
            joined += pick(pieces);
        }
        return joined;
    }

    double number() {
        const double digits = below(2) == 0 ? below(100'000) / 100.0 : m_random.generateDouble();
        return (below(5) == 0 ? -digits : digits) * (below(3) == 0 ? std::pow(10, below(80) - 40) : 1);
    }

    QList<double> numbers() {
        QList<double> list(below(4));
        std::generate(list.begin(), list.end(), [this] { return number(); });
        return list;
    }

    QList<Property> properties() {
        QList<Property> list(below(3));
        std::generate(list.begin(), list.end(), [this] {
            return Property{pick({"OS", "Notes", "LastModified", text()}), text()};
        });
        return list;
    }

    Result heading() {
        const auto direction = Direction(below(4));
        return {{},
                text(),
                text(),
                text(),
                text(),
                text(),
                below(2) == 0 ? Options::fromText(text()) : Options({{"expr", "a - " + text()}}),
                {text(), pick({"Seconds", text()}), direction, isDirected(direction) && below(2) == 0,
                 below(2) == 0 ? std::optional(MetricRole(below(4))) : std::nullopt},
                ResultKind(below(4)),
                pick({"", "", "BAR_GRAPH", "PIE_CHART", "SCATTER_PLOT", "MULTI_PASS_FAIL", "IMAGE_COMPARISON",
                      text()}),
                text()};
    }

    Measured measured() {
        Measured one{
            .value = number(),
            .more = Measured::More{maybe(number()), maybe(number()),
                                   QList<Repeat>(2 * below(2), {number(), numbers(), maybe(1), below(9)})}};
        one.decimals = below(2) == 0 ? std::optional(below(6)) : std::nullopt;
        one.setSamples(numbers());
        if (below(3) == 0) {
            one.standardError = maybe(std::abs(number()));
            one.count = below(20);
        }
        return one;
    }

    Measurement measurement() {
        if (below(6) == 0) {
            return {};
        }
        const QList<Outcome> outcomes = {
            measured(),  measured(), Failed{text()}, Series{numbers()}, Series{{3, 4}, {0, 0.5}},
            Text{text()}};
        return {outcomes[below(6)], numbers(),
                Remarks{{text(), text(), text()}, text(), pick({"", R"({"x":[1,{"y":"<é>"}]})"})}};
    }

    QRandomGenerator m_random;
};

} // namespace

class SavingPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void benchloupeFilesReadBackUnchanged() {
        for (quint32 seed = 1; seed <= 100; ++seed) {
            const ResultSet set = AwkwardSetMaker(seed).make();
            COMPARE_SETS(loadBytes(toBenchloupe({set}), "saved").set, set);
        }
    }

    void compositesAreWellFormedAndReadBackUnchanged() {
        for (quint32 seed = 1; seed <= 150; ++seed) {
            const ResultSet set = AwkwardSetMaker(seed).make();
            const QByteArray xml = toPtsXml(set);
            QXmlStreamReader strict(xml);
            while (!strict.atEnd()) {
                strict.readNext();
            }
            QVERIFY2(!strict.hasError(), qPrintable(strict.errorString()));
            COMPARE_SETS(loadBytes(xml, "saved").set, testing::asInComposite(set));
        }
    }
};

BENCHLOUPE_TEST(SavingPropertyTest)
#include "saving_property_test.moc"
