#include "models/analysis/options/option_table.h"
#include "models/output/view_json.h"
#include "tests/charts/chart_testing.h"
#include "tests/support/testing.h"

#include <QBuffer>

namespace benchloupe::testing {

/// A view takes over what it shares with the one before. That must never show.
class ViewReuseTest : public QObject {
    Q_OBJECT

    static QByteArray printed(const View& view) {
        QBuffer json;
        json.open(QIODevice::WriteOnly);
        writeJson(view, json);
        return json.data();
    }

    static ViewOptions anyOptions(const View& view, std::mt19937& random) {
        ViewOptions options = randomOptions(*view.source, random);
        const auto oneIn = [&](unsigned count) { return random() % count == 0; };
        const auto factor = [&] { return view.factors->all[qsizetype(random() % view.factors->all.size())]; };
        for (QString* use : {&options.compareBy, &options.groupBy, &options.repeatBy}) {
            *use = oneIn(2) ? factor().name : QString();
        }
        const Factor kept = factor();
        options.kept = oneIn(2) ? QStringList{kept.name + '=' + kept.values.value(0)} : QStringList();
        options.hiddenRuns = oneIn(3) ? view.source->runNames() : options.hiddenRuns;
        options.comparedRun = view.runs.isEmpty() ? QString() : view.runs.last().name;
        options.invertHiding = oneIn(3);
        options.hideNoisy = oneIn(3);
        options.hideUnclear = oneIn(3);
        options.noisyPercent = oneIn(2) ? 6 : 1;
        options.marginPercent = oneIn(2) ? 2 : 40;
        options.onlyVerdict = VerdictFilter(random() % 3);
        options.weight = Weight(random() % 3);
        return options;
    }

private slots:
    void givesWhatAFreshViewDoes() {
        const int seeds = std::max(qEnvironmentVariableIntValue("BENCHLOUPE_SEEDS"), 30);
        for (int seed = 0; seed < seeds; ++seed) {
            std::mt19937 random(seed);
            View view = derive(awkwardSet(random));
            for (int step = 0; step < 60; ++step) {
                QVariantMap saved = savedForm(view.options);
                const QVariantMap other = savedForm(anyOptions(view, random));
                const QStringList keys = saved.keys() + other.keys();
                const QString& key = keys[qsizetype(random() % keys.size())];
                saved.remove(key);
                if (other.contains(key)) {
                    saved.insert(key, other[key]);
                }
                view = derive(view.source, optionsFromSaved(saved), &view);
                QVERIFY2(printed(view) == printed(derive(view.source, view.options)),
                         qPrintable(QString("seed %1, step %2, %3").arg(seed).arg(step).arg(key)));
            }
        }
    }

    void showsRunsAgainThatWereAllHiddenWhenArranged() {
        ResultSet set = made::set({"old", "new"});
        addResult(set, "Read", "Size: 4", {published(10, 1, 3), published(20, 1, 3)});
        addResult(set, "Read", "Size: 8", {published(30, 1, 3), published(40, 1, 3)});
        const View hidden = derive(set, {.hiddenRuns = {"old", "new"}, .compareBy = "size"});
        const View shown = derive(hidden.source, {.compareBy = "size"}, &hidden);
        QCOMPARE(shown.set->runNames(), QStringList({"4", "8"}));
    }
};

BENCHLOUPE_TEST(ViewReuseTest)

} // namespace benchloupe::testing

#include "view_reuse_test.moc"
