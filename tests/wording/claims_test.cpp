#include "charts/kinds/chart_ref.h"
#include "models/output/result_table.h"
#include "models/output/terminal.h"
#include "models/output/view_json.h"
#include "tests/support/made_sets.h"
#include "tests/support/testing.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe {

namespace {

const QString runPattern = "(?:G\\d: )?(?:base|R\\d+x)";

/// Sets of 2 to 40 runs, with groups, resources, failures, missing error data and every kind of baseline.
View randomView(QRandomGenerator& random) {
    const int groups = random.bounded(4) == 0 ? random.bounded(2, 5) : 1;
    const int each = random.bounded(3) == 0 ? 2 : random.bounded(2, 40 / groups + 1);
    const int named = random.bounded(2) == 0 ? random.bounded(each) : -1;
    const double reach = QList{0.0, 0.02, 0.3, 3.0}[random.bounded(4)];
    const double noise = QList{0.0, 0.002, 0.05}[random.bounded(3)];
    QStringList names;
    QList<double> speeds;
    for (int run = 0; run < groups * each; ++run) {
        names.append((groups > 1 ? QString("G%1: ").arg(run / each) : QString()) +
                     (run % each == named ? QString("base") : QString("R%1x").arg(run % each)));
        speeds.append(run >= each ? speeds[run % each] * (1 + random.bounded(0.05))
                                  : std::exp(random.bounded(reach + 1e-9)));
    }
    QList<Result> results;
    for (int test = random.bounded(1, 9); test > 0; --test) {
        const bool isTime = random.bounded(2) == 0;
        QList<Measurement> measurements;
        for (const double speed : std::as_const(speeds)) {
            const double value = (isTime ? 500 / speed : 500 * speed) * (1 + random.bounded(noise + 1e-4));
            measurements.append(test > 2 && random.bounded(60) == 0 ? made::failed()
                                : noise == 0
                                    ? made::value(value)
                                    : made::samples({value * (1 - noise), value, value * (1 + noise)}));
        }
        const QString title = QString("Test%1").arg(test);
        results.append(isTime ? made::time(title, measurements) : made::rate(title, measurements));
        if (isTime && test > 1 && random.bounded(3) == 0) {
            results.last().metric = {
                .name = "power", .unit = "W", .direction = Direction::Lower, .role = MetricRole::Cost};
        }
    }
    ResultSet set = made::set(names, results);
    for (Run& run : set.runs) {
        run.software = {{"Kernel", random.bounded(2 * int(names.size())) == 0 ? "6.9" : "6.8"}};
    }
    const auto sometimes = [&] {
        return random.bounded(4) == 0 ? names[random.bounded(names.size())] : QString();
    };
    ViewOptions options;
    options.baseline = sometimes().section(": ", -1);
    options.comparedRun = sometimes();
    options.highlightedRuns = sometimes().split('\n', Qt::SkipEmptyParts);
    options.grouping = groups > 1 ? Grouping::Prefix : Grouping::Off;
    return derive(set, options);
}

/// Checks what a view says against its JSON, with none of the code that words it.
class Checker {
public:
    explicit Checker(const View& view) : m_view(view) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        writeJson(view, buffer);
        m_json = QJsonDocument::fromJson(buffer.data());
        for (const auto& run : m_json["runs"].toArray()) {
            m_runs.insert(run.toObject().value("name").toString(), run.toObject());
        }
        const QJsonArray results = m_json["results"].toArray();
        for (const auto& result : results) {
            m_results.append(result.toObject());
        }
    }

    QStringList problems;
    int figuresChecked = 0;

    void checkAll() {
        for (const QString& clause : m_json["headline"]["title"].toString().split("; ")) {
            checkClause(clause);
        }
        for (const auto& finding : m_json["headline"]["findings"].toArray()) {
            checkFinding(finding.toObject().value("text").toString());
        }
        checkRanking();
        checkTable();
        checkText();
    }

private:
    void expect(bool isTrue, const QString& claim) {
        ++figuresChecked;
        if (!isTrue) {
            problems.append(claim);
        }
    }

    double ratioOf(const QString& run) const { return m_json["geomean"]["values"][run]["ratio"].toDouble(); }

    /// The ratios of a run, or of a variant in every group.
    QList<double> ratiosOf(const QString& name) const {
        QList<double> ratios;
        for (auto run = m_runs.cbegin(); run != m_runs.cend(); ++run) {
            if (run.key() == name || run.key().endsWith(": " + name)) {
                ratios.append(ratioOf(run.key()));
            }
        }
        return ratios;
    }

    /// Whether "4.4", "%" and "behind" are that ratio of performance, to the last printed digit.
    static bool reads(const QString& digits, const QString& sign, const QString& way, double ratio) {
        const bool isGood = way.contains(QRegularExpression("^(ahead|faster|better|less|lower)"));
        const bool isOfValue = way.contains(QRegularExpression("time|^lower|higher"));
        const double exact =
            sign == u"×" ? std::max(ratio, 1 / ratio) : 100 * std::abs((isOfValue ? 1 / ratio : ratio) - 1);
        const double slack = 0.51 * std::pow(10.0, -double(digits.section('.', 1).size()));
        return std::abs(QString(digits).remove(',').toDouble() - exact) <= slack && isGood == (ratio >= 1) &&
               (sign == u"×" || (ratio >= 0.5 && ratio <= 2));
    }

    /// Each figure in the text must be one of the ratios.
    void checkGaps(const QString& text, const QList<double>& ratios) {
        static const QRegularExpression gap(
            "([\\d,.]+)([%×])(?=(?: to [\\d,.]+[%×])? (ahead|behind|faster|slower|better|worse|more "
            "time|less time|lower|higher))");

        for (const QRegularExpressionMatch& match : gap.globalMatch(text)) {
            expect(std::ranges::any_of(ratios,
                                       [&](double ratio) {
                                           return reads(match.captured(1), match.captured(2),
                                                        match.captured(3), ratio);
                                       }),
                   text);
        }
    }

    void checkClause(const QString& clause) {
        const QString subject = QRegularExpression("^" + runPattern).match(clause).captured();
        const QStringList names = m_runs.keys();
        if (clause.startsWith("Every run")) {
            expect(std::ranges::all_of(
                       names, [&](const QString& run) { return std::abs(ratioOf(run) - 1) <= 0.0201; }),
                   clause);
        }
        if (const auto field = QRegularExpression("(?:of|among) (\\d+) runs").match(clause);
            field.hasMatch()) {
            expect(field.captured(1).toInt() == names.size(), clause);
        }
        if (subject.isEmpty() || !m_json["geomean"].isObject()) {
            return;
        }
        const QList<double> ratios = ratiosOf(subject);
        checkGaps(clause, ratios);
        if (clause.contains(" within 2% of ")) {
            expect(std::ranges::all_of(ratios, [](double ratio) { return std::abs(ratio - 1) <= 0.0201; }),
                   clause);
        }
        const QString place =
            QRegularExpression("(?:is|ranks) (first|second|third|last)").match(clause).captured(1);
        for (const QString& run : place.isEmpty() ? QStringList() : names) {
            if (run == subject || run.endsWith(": " + subject)) {
                const auto rivals = [&](bool areAhead) {
                    return std::ranges::count_if(names, [&](const QString& other) {
                        return m_runs[other]["group"] == m_runs[run]["group"] && other != run &&
                               (ratioOf(other) > ratioOf(run)) == areAhead;
                    });
                };
                expect(place == u"last"
                           ? rivals(false) == 0
                           : rivals(true) == QStringList{"first", "second", "third"}.indexOf(place),
                       clause);
            }
        }
    }

    int total(const QString& verdict, const QString& onlyRun) const {
        int count = 0;
        for (auto run = m_runs.cbegin(); run != m_runs.cend(); ++run) {
            count += onlyRun.isEmpty() || run.key() == onlyRun
                         ? run.value()["performance_verdicts"][verdict].toInt()
                         : 0;
        }
        return count;
    }

    void checkFinding(const QString& text) {
        static const QRegularExpression change(
            "^(G\\d: )?(Test\\d)(?: \\(power\\))? (?:is|takes) ([\\d,.]+)([%×]) (\\w+).*? with (" +
            runPattern + ")(?: than with | as with |(?= \\())");
        const QRegularExpressionMatch match = change.match(text);
        if (!match.hasMatch()) {
            return;
        }
        const QString run = match.captured(1) + match.captured(6);
        const QJsonObject result = *std::ranges::find(
            m_results, match.captured(2), [](const QJsonObject& one) { return one["title"].toString(); });
        const double ratio = result["values"][run]["value"].toDouble() /
                             result["values"][m_runs[run]["baseline"].toString()]["value"].toDouble();
        const double printed = match.captured(3).remove(',').toDouble();
        expect(match.captured(4) == u"×" ? std::abs(printed - ratio) <= 0.051
                                         : std::abs(printed - 100 * std::abs(ratio - 1)) <= 0.051 &&
                                               (ratio < 1) == match.captured(5).startsWith('l'),
               text);
        if (const auto count = QRegularExpression("of (\\d+) (gains|losses)( across)?").match(text);
            count.hasMatch() && !text.contains("(power)")) {
            expect(count.captured(1).toInt() == total(count.captured(2) == u"gains" ? "better" : "worse",
                                                      count.captured(3).isEmpty() ? run : QString()),
                   text);
        }
    }

    void checkRanking() {
        if (m_view.isAboutOnePair() || !m_view.geomean) {
            return;
        }
        const ChartSpec chart = buildChart(m_view, overviewCharts(m_view).first());
        QString labels;
        for (const Bar& bar : std::get<BarPlot>(chart.plot).bars) {
            const QString run = m_view.runs[bar.target.run].name;
            labels += ' ' + bar.valueText;
            checkGaps(bar.valueText, {ratioOf(run)});
            for (const auto& count :
                 QRegularExpression("(\\d+) (better|worse|same|unclear)").globalMatch(bar.detail)) {
                expect(count.captured(1).toInt() == total(count.captured(2), run), run + ": " + bar.detail);
            }
        }
        expect(!labels.contains('%') || !labels.contains(u'×'), "two notations in" + labels);
        const QString title = m_json["headline"]["title"].toString().section(", though", 0, 0);
        for (const auto& figure : QRegularExpression(" \\d+\\.\\d+[%×]").globalMatch(title)) {
            expect(labels.contains(figure.captured()), "the chart lacks a figure of: " + title);
        }
    }

    void checkTable() {
        const QList<TableColumn> columns = tableColumnsOf(m_view);
        for (const RowIndex row : m_view.rows.indexes()) {
            const QList<TableCell> cells = resultCells(m_view, columns, row);
            const QJsonValue values = m_results[row].value("values");
            for (qsizetype at = 0; at < columns.size(); ++at) {
                if (columns[at].kind != TableColumn::Kind::Change || cells[at].text.isEmpty()) {
                    continue;
                }
                const QString run = m_view.runs[columns[at].run].name;
                const double change = values[run]["value"].toDouble() /
                                          values[m_runs[run]["baseline"].toString()]["value"].toDouble() -
                                      1;
                const double printed = cells[at].text.chopped(1).replace(u'−', '-').toDouble();
                expect(std::abs(values[run]["value_change"].toDouble() - change) < 1e-9,
                       "value_change of " + run);
                expect(std::abs(printed - (cells[at].text.endsWith('%') ? 100 * change : change + 1)) <=
                           0.051,
                       cells[at].text);
            }
        }
    }

    void checkText() {
        const QString text = terminalReport(m_view);
        for (const QString& line : text.split('\n')) {
            expect(line.size() <= 100, line);
        }
        const bool areAlike = std::ranges::all_of(m_runs, [&](const QJsonObject& run) {
            const bool isLeftOut =
                m_view.isAboutOnePair() && run["name"] != m_view.runs[m_view.comparedRun].name;
            return isLeftOut || run["software"] == m_runs[run["baseline"].toString()]["software"];
        });
        expect(text.simplified().contains("the systems are the same", Qt::CaseInsensitive) == areAlike,
               "what differs");
    }

    const View& m_view;
    QJsonDocument m_json;
    QMap<QString, QJsonObject> m_runs;
    QList<QJsonObject> m_results;
};

} // namespace

class ClaimsTest : public QObject {
    Q_OBJECT

private slots:
    void everyNumberAndClaimFollowsFromTheJson() {
        int checked = 0;
        for (quint32 seed = 1; seed <= 300; ++seed) {
            QRandomGenerator random(seed);
            const View view = randomView(random);
            Checker checker(view);
            checker.checkAll();
            QVERIFY2(checker.problems.isEmpty(),
                     qPrintable(QString("seed %1: ").arg(seed) + checker.problems.value(0)));
            checked += checker.figuresChecked;
        }
        QVERIFY(checked > 10'000);
    }
};

BENCHLOUPE_TEST(ClaimsTest)

} // namespace benchloupe

#include "claims_test.moc"
