#include "models/analysis/options/option_forms.h"

#include "models/analysis/options/view_options.h"

#include <QRegularExpression>

#include "models/analysis/options/value_options.h"
#include "models/results/timestamp.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

namespace benchloupe {

QString formOfCurrency(const QString& text) {
    return text.size() <= 8 ? "" : "takes a sign or a code, such as € or CHF";
}

QString formOfLabels(const QString& text) {
    const auto isKnown = [](const QString& word) { return word == u"none" || barLabelWords.contains(word); };
    return std::ranges::all_of(termsOf(text), isKnown) ? QString()
                                                       : "takes none, or some of " + barLabelWords.join(',');
}

QString formOfColour(const QString& text) {
    static const QRegularExpression colour("^#[0-9a-fA-F]{6}$");
    return !termsOf(keyOfPair(text)).isEmpty() && valueOfPair(text).contains(colour)
               ? ""
               : "takes terms and a colour, such as Radeon=#d43d3d";
}

QString formOfChartText(const QString& text) {
    return !termsOf(keyOfPair(text)).isEmpty() && text.contains('=')
               ? ""
               : "takes terms and a text, such as 'Redis=Redis gains most'. The term * is every chart";
}

QString formOfLine(const QString& text) {
    return !termsOf(keyOfPair(text)).isEmpty() && parseNumber(valueOfPair(text).section(':', 0, 0))
               ? ""
               : "takes terms, a number and perhaps a label, such as '*=60:60 FPS'";
}

QString formOfRunText(const QString& text) {
    return !keyOfPair(text).isEmpty() && !valueOfPair(text).isEmpty()
               ? ""
               : "takes the name of a run, an equals sign and a text";
}

QString formOfRewrite(const QString& text) {
    return !keyOfPair(text).isEmpty() && text.contains('=')
               ? ""
               : "takes a text of the chart and what is to replace it, such as Average=Durchschnitt";
}

QString formOfLimit(const QString& text) {
    return text.isEmpty() || parseNumber(text) > 0.0 ? "" : "takes a number above zero, such as 50";
}

QString formOfDate(const QString& text) {
    return text.isEmpty() || Timestamp::parse(text).moment().isValid() ? ""
                                                                       : "takes a date such as 2026-09-30";
}

QString formOfRunCount(const QString& text) {
    return text.isEmpty() || text.toInt() >= 2 ? "" : "takes a number of runs, from 2 up";
}

QString formOfStatistic(const QString& text) {
    return text.isEmpty() || text == u"mean" || quantileOfStatistic(text)
               ? ""
               : "takes mean, median, min, max or a percentile such as p99";
}

QString formOfFormula(const QString& text) {
    return text.size() > 2 * Formula::longestText
               ? "takes a formula of at most " + counted(Formula::longestText, "character")
           : Formula::parse(text) ? ""
                                  : "takes a name, perhaps a unit and higher or lower, and a formula, such "
                                    "as 'speed,MB/s,higher=bytes / time / 1e6'";
}

QString formOfSetting(const QString& text) {
    return text.isEmpty() || (!keyOfPair(text).isEmpty() && !valueOfPair(text).isEmpty())
               ? ""
               : "takes a factor and one of its values, such as threads=1";
}

QString formOfPlot(const QString& text) {
    return PlotRequest::parse(text)
               ? ""
               : "takes what to show and against what, such as y=time,x=level,series=tool";
}

QString formOfSet(const QString& text) {
    return !keyOfPair(text).isEmpty() && !termsOf(valueOfPair(text)).isEmpty()
               ? ""
               : "takes a name and terms, such as Rendering=Blender,POV-Ray";
}

} // namespace benchloupe
