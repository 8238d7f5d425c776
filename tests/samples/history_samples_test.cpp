#include "models/statistics/course.h"
#include "models/statistics/newest_run.h"
#include "tests/support/testing.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <cmath>

namespace benchloupe {
namespace {

using namespace testing;

QJsonArray historyFigures(const QString& name) {
    return QJsonDocument::fromJson(contentsOf(sharedFile("expected/history/" + name))).array();
}

QList<double> logarithmsOf(const QJsonArray& values, double sign) {
    QList<double> logarithms;
    for (const auto& value : values) {
        logarithms.append(value.toDouble() > 0 ? sign * std::log(value.toDouble()) : NAN);
    }
    return logarithms;
}

} // namespace

class HistorySamplesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!QFileInfo::exists(sharedFile("expected/history"))) {
            QSKIP("The expected figures are not here.");
        }
    }

    void stepsAreThoseOfTheMethod() {
        const QJsonArray expected = historyFigures("steps-expected.json");
        qsizetype at = 0;
        for (const auto& one : historyFigures("steps-injected.json")) {
            const QList<Step> steps =
                findSteps(logarithmsOf(one.toObject()["values"].toArray(), 1), {std::log(1.02)});
            const QJsonArray wanted = expected[at++]["steps"].toArray();
            QVERIFY2(steps.size() == wanted.size(), qPrintable(QString::number(at)));
            for (qsizetype step = 0; step < steps.size(); ++step) {
                QCOMPARE((QList{steps[step].index, steps[step].first, steps[step].last}),
                         (QList<qsizetype>{wanted[step][0].toInt(), wanted[step][1].toInt(),
                                           wanted[step][2].toInt()}));
                COMPARE_NEAR(steps[step].size, wanted[step][3].toDouble(), 1e-6);
            }
        }
        QVERIFY(at > 500);
    }

    void driftsAndEpisodesCostNoSteps() {
        // A hit is within five runs of an injected step.
        const auto scoreOf = [](const std::function<QList<Step>(const QList<double>&)>& stepsOf) {
            double hits = 0;
            qsizetype all = 0;
            for (const auto& one : historyFigures("steps-injected.json")) {
                QList<Step> found = stepsOf(logarithmsOf(one.toObject()["values"].toArray(), 1));
                const QJsonArray injected = one.toObject()["steps"].toArray();
                all += found.size() + injected.size();
                for (const auto& place : injected) {
                    const auto hit = std::ranges::find_if(
                        found, [&](const Step& step) { return std::abs(step.index - place.toInt()) <= 5; });
                    if (hit != found.end()) {
                        found.erase(hit);
                        ++hits;
                    }
                }
            }
            return 2 * hits / double(all);
        };
        const StepRules rules{std::log(1.02)};
        const double before = scoreOf([&](const QList<double>& series) { return findSteps(series, rules); });
        const double after =
            scoreOf([&](const QList<double>& series) { return courseOf(series, rules).steps; });
        qInfo("F1 %.4f of steps alone, and %.4f with drifts and episodes", before, after);
        QVERIFY(after >= before);
    }

    void theGateGivesTheMethodsVerdicts() {
        for (const auto& entry : historyFigures("gate.json")) {
            const QJsonObject project = entry.toObject();
            for (const auto& item : project["cases"].toArray()) {
                const QJsonObject gated = item.toObject();
                const int first = gated["first_run"].toInt();
                QList<QList<double>> series;
                for (const auto& result : gated["results"].toArray()) {
                    series.append(logarithmsOf(project["values"][result.toInt()].toArray(),
                                               project["better"] == "lower" ? 1 : -1)
                                      .mid(first, gated["newest_run"].toInt() - first + 1));
                }
                QString initials;
                for (const NewestRun& newest : judgeNewestRun(series, {std::log(1.02)})) {
                    initials += gateVerdictWords[int(newest.verdict)].front();
                }
                QCOMPARE(initials, gated["verdicts"].toString());
            }
        }
    }
};

BENCHLOUPE_TEST(HistorySamplesTest)

} // namespace benchloupe

#include "history_samples_test.moc"
