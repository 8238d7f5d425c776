#include "models/wording/group_headline.h"

#include "models/text/number_text.h"
#include "models/text/phrases.h"
#include "models/wording/view_words.h"

#include <cmath>

namespace benchloupe {
namespace {

QString groupsTitle(const QString& subject, const QString& baseline, const QList<Ratio>& ratios,
                    const QString& unit) {
    int ahead = 0;
    int behind = 0;
    for (const Ratio& ratio : ratios) {
        if (!ratio.interval) {
            const auto [least, most] =
                std::minmax_element(ratios.begin(), ratios.end(), [](const Ratio& left, const Ratio& right) {
                    return left.ratio < right.ratio;
                });
            return subject + " measured " + changeIntervalText({least->ratio, most->ratio}) + " against " +
                   baseline + " in " + counted(ratios.size(), unit);
        }
        ahead += ratio.interval->low > 1 ? 1 : 0;
        behind += ratio.interval->high < 1 ? 1 : 0;
    }
    const auto share = [&](int count) {
        if (count == 2 && ratios.size() == 2) {
            return QString("both " + unit + 's');
        }
        return QString((count < ratios.size() ? QString::number(count) + " of " : "all ") +
                       counted(ratios.size(), unit));
    };
    if (ahead + behind == 0) {
        return "No clear difference between " + subject + " and " + baseline + " in any " + unit;
    }
    const QString verb = unit == u"group" ? " is clearly " : " are clearly ";
    return ahead == 0 ? subject + verb + "behind " + baseline + " in " + share(behind)
                      : subject + verb + "ahead of " + baseline + " in " + share(ahead) +
                            (behind > 0 ? ", and behind in " + QString::number(behind) : QString());
}

/// How the groups' means depend on the choice of tests.
void describeGroupVotes(Headline& headline, const View& view, const GeomeanBasis& basis,
                        const QList<RunIndex>& compared, const QStringList& names) {
    const bool isByTest = view.options.weight == Weight::Test;
    const GeomeanBasis other(view, view.rows, isByTest ? Weight::Result : Weight::Test);
    QStringList reweighted;
    QString without;
    double largestMove = 0;
    for (qsizetype index = 0; index < compared.size(); ++index) {
        const RunIndex run = compared[index];
        const RunIndex baseline = view.runs[run].baseline;
        reweighted.append(names[index] + ' ' + displayChange(other.ratio(run, baseline).change()));
        const auto influence = basis.mostInfluentialTest(run, baseline);
        const double move =
            influence ? std::abs(std::log(influence->ratioWithout / view.geomean->ratios[run]->ratio)) : 0;
        if (move > largestMove) {
            largestMove = move;
            without = "Without " + influence->test + ": " + names[index] + ' ' +
                      displayChange(influence->ratioWithout - 1) + '.';
        }
    }
    if (basis.testCount() > 1 && basis.testCount() < basis.size()) {
        headline.details.append("With one vote per " + QString(isByTest ? "result: " : "test: ") +
                                reweighted.join(", ") + '.');
    }
    if (!without.isEmpty()) {
        headline.details.append(without);
    }
}

} // namespace

void describeGroups(Headline& headline, const View& view, const GeomeanBasis& basis,
                    const QList<RunIndex>& compared) {
    QStringList variants;
    QList<Ratio> ratios;
    for (const RunIndex run : compared) {
        variants.append(view.runs[run].variant);
        ratios.append(*view.geomean->ratios[run]);
    }
    variants.removeDuplicates();
    headline.isByGroup = true;
    const bool isOneVariant = variants.size() == 1;
    headline.title = groupsTitle(isOneVariant ? variants.first() : listed(variants, 3), view.baselineName(),
                                 ratios, isOneVariant ? "group" : "comparison");
    headline.details.append(meanWords(view, int(view.geomean->positions.size())) + ", within each group.");
    constexpr int mostListed = 8;
    if (compared.size() > mostListed) {
        return;
    }
    QStringList names;
    for (int index = 0; index < compared.size(); ++index) {
        const ViewRun& run = view.runs[compared[index]];
        const Ratio& ratio = ratios[index];
        names.append(isOneVariant ? run.group : run.name);
        headline.details.append(names.last() + ' ' + displayChange(ratio.change()) +
                                (!ratio.interval ? QString()
                                                 : (index == 0 ? " (95% interval " : " (") +
                                                       changeIntervalText(*ratio.interval) + ')') +
                                '.');
    }
    describeGroupVotes(headline, view, basis, compared, names);
}

} // namespace benchloupe
