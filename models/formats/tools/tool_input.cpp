#include "models/formats/tools/tool_input.h"

#include "models/combining/file_parts.h"
#include "models/combining/merging.h"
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

} // namespace

QList<Property> sortedByName(QList<Property> parameters) {
    std::ranges::stable_sort(parameters, {}, &Property::name);
    return parameters;
}

QList<Property> propertiesIn(const json_input::Json& object) {
    return listOf(json_input::membersOf(object), [](const auto& member) {
        return Property{QString::fromStdString(member.first), json_input::toText(member.second)};
    });
}

Metric costOfOneIteration(const QString& unit) {
    Metric metric = timeMetric(unit);
    metric.name = Unit::of(unit).isTime ? metric.name : unit;
    return metric;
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
        auto name = names.begin();
        for (const QString& result : results) {
            pairs.insert({result, *name++});
        }
        return pairs.size();
    };
    QStringList names(results.size());
    const qsizetype count = facets.isEmpty() ? 0 : std::ranges::max(facets, {}, &QStringList::size).size();
    for (qsizetype facet = 0; facet < count; ++facet) {
        QStringList longer = names;
        for (qsizetype at = 0; at < names.size(); ++at) {
            const QString value = facets[at].value(facet);
            longer[at] += (names[at].isEmpty() || value.isEmpty() ? "" : ", ") + value;
        }
        if (distinct(longer) > distinct(names)) {
            names = longer;
        }
    }
    return names;
}

Timestamp timeSince1970(std::optional<double> ticks, double ticksPerSecond) {
    const auto seconds = qint64(std::clamp(ticks.value_or(0) / ticksPerSecond, 0.0, 1e11));
    const QDateTime moment = QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::utc());
    return ticks ? Timestamp::parse(moment.toString(Qt::ISODate)) : Timestamp();
}

QRegularExpression linePattern(const char* pattern) {
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::MultilineOption);
}

std::optional<double> secondsIn(const QString& number, const QString& unit) {
    const std::optional<double> value = parseNumber(number);
    const std::optional<double> scale = unit == u"ps" ? 1e-12 : Unit::of(unit).seconds();
    return value && scale ? std::optional(*value * *scale) : std::nullopt;
}

void ToolResults::forEachLine(const QByteArray& text, const QRegularExpression& looksLikeResult,
                              const std::function<bool(const QString& line)>& read) {
    m_line = 0;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1) {
        end = text.indexOf('\n', start);
        m_isInOpenLine = end < 0;
        end = m_isInOpenLine ? text.size() : end;
        ++m_line;
        const QString line = tables::withoutEscapes(QString::fromUtf8(text.constData() + start, end - start));
        if (!read(line) && line.contains(looksLikeResult)) {
            m_isInOpenLine ? markCutShort() : unread(line, m_line);
        }
    }
}

void ToolResults::forEachEntry(const json_input::Json& entries,
                               const std::function<bool(const json_input::Json& entry)>& read) {
    for (const json_input::Json& entry : entries) {
        if (json_input::isWhole(entry) && entry != true && !read(entry)) {
            unread(QString::fromStdString(
                entry.dump(-1, ' ', false, json_input::Json::error_handler_t::replace)));
        }
    }
}

Result ToolResults::apartFromNamesakes(Result result, RunPosition run) {
    if (const int count = ++m_namesakes[QString::number(run) + result.title + resultIdentity(result)];
        count > 1) {
        noteAbout(NoteKind::Combined,
                  "Benchmarks that the file names alike were numbered in their order:", result.label());
        result.options = result.options.with({{}, '#' + QString::number(count)});
    }
    return result;
}

FileContents ToolResults::finishAs(const Format& format, const QList<json_input::Json>& documents) {
    QList<ResultSet> sets;
    for (const json_input::Json& document : documents) {
        sets.append(format.read({file(), QByteArray::fromStdString(document.dump())}).set);
    }
    if (sets.isEmpty()) {
        return finishFile();
    }
    FileContents contents{.set = sets.size() == 1 ? sets.first() : joinedDocuments(sets, file()),
                          .isPartial = m_isCutShort,
                          .isOpenEnded = isOpenEnded};
    if (m_isCutShort) {
        note(NoteKind::CutShort, cutShortNote);
    }
    contents.set.notes += finish().notes;
    return contents;
}

FileContents ToolResults::finishFile(bool isCutShort) {
    isCutShort = isCutShort || m_isCutShort;
    if (set().results.isEmpty()) {
        const auto unread = std::ranges::find(set().notes, NoteKind::Unread, &Note::kind);
        const Note first = unread == set().notes.end() ? Note() : *unread;
        throw FileError(file(),
                        isCutShort ? "It is cut short before its first whole benchmark."
                                   : ("It holds no benchmark with a value. " + first.sentence()).trimmed(),
                        first.line);
    }
    if (isCutShort) {
        note(NoteKind::CutShort, cutShortNote);
    }
    FileContents contents{.set = finish(), .isPartial = isCutShort, .isOpenEnded = isOpenEnded};
    if (!m_packageWord.isEmpty()) {
        showPackagesOfNamesakes({&contents.set}, m_packageWord);
    }
    return contents;
}

} // namespace benchloupe::tool_input
