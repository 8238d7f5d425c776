#include "tests/charts/chart_testing.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace benchloupe::testing {
namespace {

class Dice {
public:
    explicit Dice(std::mt19937& random) : m_random(random) {}

    int below(qsizetype count) { return int(m_random() % quint32(count)); }
    bool oneIn(int count) { return below(count) == 0; }
    double share() { return below(10'000) / 10'000.0; }
    template <typename Item>
    Item oneOf(const QList<Item>& items) {
        return items[below(items.size())];
    }

    QString name() {
        return oneOf<QString>(
            {"A", "gcc 12", "Linux 6.7-rc2 + mitigations=off", "<b>&amp; \"x\" %1", "Größe 東京",
             "AMD Ryzen Threadripper PRO 7995WX 96-Cores with eight channels of DDR5-5200 RAM",
             QString(80, u'W'), "two\nlines"});
    }

private:
    std::mt19937& m_random;
};

Measurement awkwardMeasurement(Dice& dice, ResultKind kind, double size) {
    if (dice.oneIn(14)) {
        return {};
    }
    if (dice.oneIn(14)) {
        return {.outcome = Failed{
                    dice.oneIn(3) ? QString() : "The test quit with a non-zero exit status. " + dice.name()}};
    }
    if (kind == ResultKind::PassFail || kind == ResultKind::Other) {
        return {.outcome = Text{dice.oneOf<QString>(
                    {"PASS,FAIL,PASS", "PASS", "FAIL", dice.name(), QString(900, u'i')})}};
    }
    const double value = size * dice.oneOf<double>({1, 1, 1, 1.01, 1.3, 1.3, 2, 2, 9000, 0, -1});
    const double noise = dice.oneOf<double>({0, 0.002, 0.05, 1.5});
    QList<double> points(kind == ResultKind::Series ? dice.oneOf<int>({1, 2, 30, 1500})
                                                    : dice.oneOf<int>({1, 2, 3, 15}));
    for (double& point : points) {
        point = value * (1 + noise * dice.share());
    }
    Measurement measurement = kind == ResultKind::Series ? made::series(points)
                              : dice.oneIn(4)            ? published(value, std::abs(value) * noise, 3)
                                                         : made::samples(points);
    if (auto* measured = std::get_if<Measured>(&measurement.outcome); measured != nullptr && dice.oneIn(5)) {
        measured->more.edit().minimum = value / 2;
        measured->more.edit().maximum = value * 2;
    }
    if (dice.oneIn(5)) {
        measurement.remarks.edit().build = {"CC", dice.oneOf<QString>({"gcc", "clang"}),
                                            "-O3 -march=native " + dice.name()};
        measurement.remarks.edit().footnote = dice.name();
    }
    return measurement;
}

} // namespace

Measurement published(double value, double error, int count) {
    return made::bare(value, error, count, 2);
}

Result& addResult(ResultSet& set, const QString& title, const QString& description,
                  const QList<Measurement>& measurements) {
    const bool isSeries = std::any_of(measurements.begin(), measurements.end(),
                                      [](const Measurement& one) { return one.series(); });
    set.results.append(Result{.id = ResultId(set.results.size()),
                              .title = title,
                              .options = Options::fromText(description),
                              .metric = {.unit = "MB/s", .direction = Direction::Higher},
                              .kind = isSeries ? ResultKind::Series : ResultKind::Bar,
                              .measurements = measurements});
    return set.results.last();
}

ResultSet awkwardSet(std::mt19937& random) {
    Dice dice(random);
    const int runs = dice.oneOf<int>({1, 2, 2, 3, 4, 4, 6, 9, 42});
    const int variants = dice.oneIn(3) ? dice.oneOf<int>({2, 3, 6}) : 0;
    const QString stem = dice.name();
    QStringList names;
    for (int run = 0; run < runs; ++run) {
        names.append(variants > 0 ? stem + QString(" %1: v%2 ").arg(run / variants).arg(run % variants) + stem
                                  : dice.name() + u' ' + QString::number(run));
    }
    ResultSet set = made::set(names);
    for (int test = 0, tests = 1 + dice.below(3); test < tests; ++test) {
        const QString title = dice.name();
        const QString unit = dice.oneOf<QString>({"MB/s", "Seconds", "Watts", "a,b,c", ""});
        const auto kind = dice.oneOf<ResultKind>({ResultKind::Bar, ResultKind::Bar, ResultKind::Bar,
                                                  ResultKind::Bar, ResultKind::Series, ResultKind::Series,
                                                  ResultKind::PassFail, ResultKind::Other});
        const auto direction = dice.oneOf<Direction>(
            {Direction::Higher, Direction::Higher, Direction::Lower, Direction::Unstated});
        const double size = dice.oneOf<double>({0.00041, 1, 383.71, 13'699'098'738, 1e-200, 1e200});
        const bool isNumeric = dice.oneIn(2);
        for (int option = 0, options = 1 + dice.below(3); option < options; ++option) {
            QList<Measurement> measurements(runs);
            std::generate(measurements.begin(), measurements.end(),
                          [&] { return awkwardMeasurement(dice, kind, size); });
            const QString value = isNumeric ? QString::number(1 << (5 * option)) : dice.name();
            Result& result = addResult(set, title, "Threads: " + value, measurements);
            result.version = "1.0";
            result.metric.unit = unit;
            result.kind = kind;
            result.metric.direction = direction;
            result.annotation = dice.oneIn(6) ? dice.name() : QString();
        }
    }
    return set;
}

ViewOptions randomOptions(const ResultSet& set, std::mt19937& random) {
    Dice dice(random);
    ViewOptions options;
    for (bool* flag : {&options.normalize, &options.geomean, &options.suiteGeomeans, &options.harmonicMeans,
                       &options.wins, &options.notable, &options.removeOutliers, &options.perWatt,
                       &options.confidenceCharts, &options.lineGraphs, &options.scalar, &options.vertical,
                       &options.condense, &options.logAxis, &options.reverseRuns, &options.reverseResults}) {
        *flag = dice.oneIn(3);
    }
    options.hideIncomplete = dice.oneIn(10);
    options.hideLittleChange = dice.oneIn(10);
    options.normalizeTo = NormalizeTo(dice.below(3));
    options.whiskers = Whiskers(dice.below(4));
    options.runOrder = RunOrder(dice.below(4));
    options.grouping = dice.oneIn(3) ? Grouping(dice.below(4)) : Grouping::Auto;
    const QStringList names = set.runNames();
    options.baseline = dice.oneIn(2) ? dice.oneOf(names) : QString();
    options.highlightedRuns = dice.oneIn(3) ? QStringList{dice.oneOf(names)} : QStringList();
    options.hiddenRuns = dice.oneIn(4) ? QStringList{dice.oneOf(names)} : QStringList();
    if (dice.oneIn(5)) {
        options.prices.insert(dice.oneOf(names), 499);
    }
    return options;
}

ChartSpec chartOfKind(const View& view, const ChartKind* kind) {
    for (const ChartRef& ref : galleryCharts(view) + overviewCharts(view)) {
        if (ref.kind == kind) {
            return buildChart(view, ref);
        }
    }
    qFatal("the view has no chart of kind %s", kind->key);
}

QString drawnText(ChartRenderer& renderer, const ChartSpec& spec, int width) {
    QStringList texts;
    for (const PlacedLabel& label : renderer.layOut(spec, width, ChartTheme::light()).labels()) {
        texts.append(label.text);
    }
    return texts.join(u' ');
}

QString labelProblem(QList<PlacedLabel> labels, const QRectF& rect) {
    static const QRegularExpression noNumber("\\b(nan|inf)\\b", QRegularExpression::CaseInsensitiveOption);
    for (const PlacedLabel& label : std::as_const(labels)) {
        if (!std::isfinite(label.rect.x() + label.rect.y()) || !rect.contains(label.rect)) {
            return u'“' + label.text + "” is cut off";
        }
        if (label.text.contains(noNumber)) {
            return u'“' + label.text + "” is not a number";
        }
    }
    std::sort(labels.begin(), labels.end(),
              [](const PlacedLabel& a, const PlacedLabel& b) { return a.rect.top() < b.rect.top(); });
    for (auto one = labels.cbegin(); one != labels.cend(); ++one) {
        const QRectF inner = one->rect.adjusted(0.01, 0.01, -0.01, -0.01);
        for (auto other = one + 1; other != labels.cend() && other->rect.top() < inner.bottom(); ++other) {
            if (inner.intersects(other->rect)) {
                return u'“' + one->text + "” overlaps “" + other->text + u'”';
            }
        }
    }
    return {};
}

} // namespace benchloupe::testing
