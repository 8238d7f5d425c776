#include "models/formats/loader.h"
#include "models/results/frames.h"
#include "tests/formats/tools/tool_testing.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

namespace benchloupe {
namespace {

using namespace testing;

QList<double> allFiguresOf(const ResultSet& set) {
    QList<double> figures;
    for (const LowRule rule : {LowRule::Average, LowRule::Percentile, LowRule::Time}) {
        for (const Result& result : withLowRule(set, rule).results) {
            for (const Measurement& one : result.measurements) {
                if (const Measured* measured = one.measured()) {
                    figures << measured->value << measured->count << measured->standardError.value_or(0)
                            << measured->standardDeviation().value_or(measured->more->deviation.value_or(0));
                } else if (one.series() != nullptr) {
                    figures << double(one.series()->points.size());
                }
            }
        }
    }
    return figures;
}

} // namespace

class MoreToolsSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!QFileInfo::exists(sharedFile("expected/more-tools.json"))) {
            QSKIP("The samples are not here.");
        }
    }

    void everyExpectedFigureIsRead() {
        static const QRegularExpression unread(
            "^(?:unread-tools|afterburner|workbooks|criterion)/|[sS]ummary");
        static const QRegularExpression otherFigure(
            "tool's summary|longest|P99 frame|time from|first "
            "row|^sampled rows|streams|displayed|half-width|^entries|commits");
        const QJsonObject expected =
            QJsonDocument::fromJson(contentsOf(sharedFile("expected/more-tools.json"))).object();
        int compared = 0;
        for (const QString& path : expected.keys()) {
            const QList<double> figures = path.contains(unread)
                                              ? QList<double>()
                                              : allFiguresOf(loadFiles({sharedFile("samples/" + path)}).set);
            for (const auto& item : figures.isEmpty() ? QJsonArray() : expected[path].toArray()) {
                const QJsonObject figure = item.toObject();
                const double value = figure["value"].toDouble();
                const double tolerance = std::max(0.002, figure["tolerance"].toDouble()) * value;
                if (!figure["what"].toString().contains(otherFigure)) {
                    ++compared;
                    QVERIFY2(std::ranges::any_of(
                                 figures, [&](double one) { return std::abs(one - value) <= tolerance; }),
                             qPrintable(path + ": " + figure["what"].toString()));
                }
            }
        }
        QVERIFY(compared > 250);
    }

    void threeCapturesAreThreeSamples() {
        QCOMPARE(measuredAt(loadFiles({sharedFile("samples/mangohud/0.8.2-three-repeats")}).set, 0).count, 3);
    }

    void otherToolsAreReadOrRefusedByName() {
        for (QDirIterator files(sharedFile("samples/unread-tools"), QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            const QString refusal = fileErrorOf([&] { loadFiles({path}); });
            QVERIFY2(refusal.isEmpty() || refusal.contains("It is the "), qPrintable(path));
        }
    }
};

BENCHLOUPE_TEST(MoreToolsSamplesTest)

} // namespace benchloupe

#include "more_tools_samples_test.moc"
