#include "models/formats/tools/tool_input.h"

#include "models/formats/io/delimited_text.h"
#include "models/units/unit.h"

#include <QDateTime>
#include <QSet>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

namespace benchloupe::tool_input {
namespace {

constexpr const char* cutShortNote = "The file is cut short, so only its whole entries were read.";

void showPackagesOfNamesakes(QList<Result>& results, const QString& word) {
    QHash<QString, QString> latestPackage;
    QSet<QString> namesakes;
    for (const Result& result : std::as_const(results)) {
        const QString label = result.label();
        if (latestPackage.value(label, result.arguments) != result.arguments) {
            namesakes.insert(label);
        }
        latestPackage.insert(label, result.arguments);
    }
    for (Result& result : results) {
        if (!namesakes.isEmpty() && namesakes.contains(result.label()) && !result.arguments.isEmpty()) {
            result.options = result.options.with({word, result.arguments});
        }
    }
}

} // namespace

QList<Property> sortedByName(QList<Property> parameters) {
    std::ranges::stable_sort(parameters, {}, &Property::name);
    return parameters;
}

Measured fromSummary(double mean, std::optional<double> deviation, std::optional<double> count) {
    Measured measured{.value = mean, .count = int(std::clamp(count.value_or(0), 0.0, 1e9))};
    if (measured.count >= 2 && deviation && *deviation >= 0) {
        measured.standardError = *deviation / std::sqrt(measured.count);
    } else if (measured.count == 0 && deviation > 0) {
        measured.more.edit().deviation = deviation;
    }
    return measured;
}

QStringList runNamesFrom(const QStringList& results, const QList<QStringList>& facets) {
    const auto distinct = [&](const QStringList& names) {
        QSet<std::pair<QString, QString>> pairs;
        for (qsizetype at = 0; at < results.size() && at < names.size(); ++at) {
            pairs.insert({results[at], names[at]});
        }
        return pairs.size();
    };
    QStringList names(results.size());
    for (const QStringList& facet : facets) {
        QStringList longer = names;
        for (qsizetype at = 0; at < names.size(); ++at) {
            longer[at] += (names[at].isEmpty() || facet[at].isEmpty() ? "" : ", ") + facet[at];
        }
        if (distinct(longer) > distinct(names)) {
            names = longer;
        }
    }
    return names;
}

Timestamp timeSince1970(double seconds) {
    return Timestamp::parse(
        QDateTime::fromSecsSinceEpoch(qint64(std::clamp(seconds, 0.0, 1e11)), QTimeZone::utc())
            .toString(Qt::ISODate));
}

QStringList consoleLines(const Source& source) {
    return tables::withoutEscapes(QString::fromUtf8(source.text())).split('\n');
}

QRegularExpression linePattern(const char* pattern) {
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::MultilineOption);
}

std::optional<double> secondsIn(const QString& number, const QString& unit) {
    const std::optional<double> value = parseNumber(number);
    const std::optional<double> scale = unit == u"ps" ? 1e-12 : Unit::of(unit).seconds();
    return value && scale ? std::optional(*value * *scale) : std::nullopt;
}

FileContents readAsJson(const Format& format, const Source& source, const json_input::Json& json,
                        bool isCutShort) {
    FileContents contents = format.read({source.name(), QByteArray::fromStdString(json.dump())});
    if (isCutShort) {
        contents.isPartial = true;
        contents.set.notes.append({NoteKind::CutShort, cutShortNote, {}, source.name()});
    }
    return contents;
}

FileContents ToolResults::finishFile(bool isCutShort) {
    if (set().results.isEmpty()) {
        throw FileError(file(), isCutShort ? "It is cut short before its first whole benchmark."
                                           : "It holds no benchmark with a value.");
    }
    if (isCutShort) {
        note(NoteKind::CutShort, cutShortNote);
    }
    FileContents contents{.set = finish(), .isPartial = isCutShort};
    if (!m_packageWord.isEmpty()) {
        showPackagesOfNamesakes(contents.set.results, m_packageWord);
    }
    return contents;
}

} // namespace benchloupe::tool_input
