#include "models/formats/pts/xml/xml_vocabulary.h"

#include <QCryptographicHash>

#include <algorithm>

namespace benchloupe::pts_xml {

ResultKind kindOfDisplayFormat(const QString& displayFormat) {
    static const QHash<QString, ResultKind> kinds = {
        {"LINE_GRAPH", ResultKind::Series},          {"FILLED_LINE_GRAPH", ResultKind::Series},
        {"HORIZONTAL_BOX_PLOT", ResultKind::Series}, {"SCATTER_PLOT", ResultKind::Series},
        {"PASS_FAIL", ResultKind::PassFail},         {"MULTI_PASS_FAIL", ResultKind::PassFail},
        {"IMAGE_COMPARISON", ResultKind::Other},     {"NO_RESULT", ResultKind::Other}};
    return kinds.value(displayFormat.toUpper(), ResultKind::Bar);
}

QString usualDisplayFormat(const Result& result) {
    const auto hasSeveralWords = [](const Measurement& one) {
        return one.text() != nullptr && one.text()->text.contains(',');
    };
    switch (result.kind) {
    case ResultKind::Bar:
        return "BAR_GRAPH";
    case ResultKind::Series:
        return "LINE_GRAPH";
    case ResultKind::PassFail:
        return std::any_of(result.measurements.begin(), result.measurements.end(), hasSeveralWords)
                   ? "MULTI_PASS_FAIL"
                   : "PASS_FAIL";
    case ResultKind::Other:
        break;
    }
    return {};
}

void clearUsualDisplayFormats(ResultSet& set) {
    for (Result& result : set.results) {
        if (result.displayFormat == usualDisplayFormat(result)) {
            result.displayFormat.clear();
        }
    }
}

Direction directionOfProportion(const QString& proportion) {
    const QString word = proportion.toUpper();
    return word == u"HIB" ? Direction::Higher : word == u"LIB" ? Direction::Lower : Direction::Unstated;
}

bool isPieChart(const Result& result) {
    return result.displayFormat == "PIE_CHART";
}

QString resultKey(Result result) {
    // PTS cuts an identifier at its last dot, whether or not a version ends there.
    if (!result.identifier.isEmpty()) {
        result.title = result.identifier.left(result.identifier.lastIndexOf('.'));
        result.identifier.clear();
    }
    return QString::fromLatin1(
        QCryptographicHash::hash(resultIdentity(result).toUtf8(), QCryptographicHash::Sha1).toHex());
}

} // namespace benchloupe::pts_xml
