#include "models/formats/pts/exports/export_headings.h"

#include "models/results/components.h"
#include "models/text/phrases.h"

#include <QFile>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe::pts_exports {
namespace {

constexpr qsizetype longestTitle = 64;

const QSet<QString>& knownTitles() {
    static const QSet<QString> titles = [] {
        QFile file(":/titles/test-titles.txt");
        file.open(QIODevice::ReadOnly | QIODevice::Text);
        QStringList lines = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
        lines.removeIf([](const QString& line) { return line.startsWith('#'); });
        return QSet<QString>(lines.begin(), lines.end());
    }();
    return titles;
}

} // namespace

bool isGeneratedSummary(const Result& result) {
    static const QRegularExpression title = anyCasePattern(
        "^(?:(?:Geometric|Harmonic) Mean Of |Number Of (?:First|Last) Place|Meta Performance Per )");
    static const QRegularExpression options("^Performance (?:/ Cost|Per (?:Core|Thread|Clock|Memory|RAM))");
    return result.title.contains(title) || result.options.text().contains(options) ||
           result.metric.unit == u"Geometric Mean";
}

QString knownTitleAt(QStringView text) {
    for (qsizetype end = std::min(text.size(), longestTitle); end > 0; --end) {
        if ((end == text.size() || text[end] == u' ') && knownTitles().contains(text.first(end).toString())) {
            return text.first(end).toString();
        }
    }
    return {};
}

bool isVersionWord(QStringView word) {
    static const QRegularExpression version(
        R"(^(?!\d+(?:[DKkp]|[KMG]B|-[Bb]it)$)(?:[vrb]?\d[\w.+~-]*|(?=[a-f]*\d)[0-9a-f]{7,40})$)");
    return version.match(word.toString()).hasMatch();
}

void setTitleAndVersion(Result& result, const QString& text) {
    static const QRegularExpression stage("^(?:Alpha|Beta|RC|Git|SVN)$",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString heading = text.trimmed();
    const auto splitAt = [&](qsizetype at) {
        result.title = heading.left(at).trimmed();
        result.version = heading.mid(at).trimmed();
    };
    const QString known = knownTitleAt(heading);
    if (!known.isEmpty() &&
        (known == heading || isVersionWord(heading.mid(known.size() + 1).section(' ', 0, 0)))) {
        splitAt(known.size());
        return;
    }
    const QStringList words = heading.split(' ');
    for (qsizetype at = std::max<qsizetype>(1, words.size() - 3); at < words.size(); ++at) {
        if (isVersionWord(words[at]) && (at == words.size() - 1 || stage.match(words[at + 1]).hasMatch())) {
            splitAt(words.first(at).join(' ').size());
            return;
        }
    }
    // Before PTS 10.8.4 the sample CSV had no space before the version: "Redis7.0.4".
    for (qsizetype end = std::min(heading.size() - 1, longestTitle); end > 0; --end) {
        if (heading[end].isDigit() && knownTitles().contains(heading.left(end))) {
            splitAt(end);
            return;
        }
    }
    splitAt(heading.size());
}

std::pair<QString, QString> splitAtOptions(const QString& label) {
    // Accept an en dash from a word processor, and a dash at the very end, where the options are empty.
    static const QRegularExpression dash(" [-–](?: |$)");
    const auto match = dash.match(label, knownTitleAt(label).size());
    if (!match.hasMatch()) {
        return {label.trimmed(), {}};
    }
    return {label.left(match.capturedStart()).trimmed(), label.mid(match.capturedEnd()).trimmed()};
}

bool isSeriesHeading(const Result& result) {
    static const QRegularExpression words("(?: Monitor|System Monitoring|Total Frame Time|^Frame time)$");
    return words.match(result.options.text()).hasMatch();
}

void addComponent(const Property& component, Run& run) {
    QList<Property>& components = isSoftwareComponent(component.name) ? run.software : run.hardware;
    if (propertyValue(components, component.name).isEmpty()) {
        components.append(component);
    }
}

std::optional<ResultPosition> ExportedResults::add(Result result) {
    if (result.identifier.isEmpty() && isGeneratedSummary(result)) {
        m_summaries.append(result.label());
        return std::nullopt;
    }
    result.options = Options::fromText(QString(result.options.text()).replace(" – ", " - "));
    // An export names a sensor's readings alike for all results of a test. They belong to the result above,
    // which must tell them apart, as another file may have other results or another order.
    if (result.kind == ResultKind::Bar) {
        m_latestOptions.insert(result.title, result.options.text());
    } else if (result.kind == ResultKind::Series && result.arguments.isEmpty()) {
        result.arguments = m_latestOptions.value(result.title);
    }
    const int times = ++m_timesSeen[result.title + resultIdentity(result)];
    if (times > 1) {
        result.arguments += '#' + QString::number(times);
    }
    if (times == 2 && result.kind == ResultKind::Bar) {
        m_alike.append(result.label());
    }
    return m_builder.result(std::move(result));
}

void ExportedResults::finish() {
    if (!m_summaries.isEmpty()) {
        m_builder.note(NoteKind::LeftOut, "What PTS calculated from the other results was left out: " +
                                              listed(m_summaries) + ".");
    }
    if (!m_alike.isEmpty()) {
        m_builder.note(NoteKind::Combined,
                       "The export gives several results the same name, and they were kept apart: " +
                           listed(m_alike) + ".");
    }
}

void noteCutShort(ResultSetBuilder& builder, int line) {
    builder.note(NoteKind::CutShort, "The file seems to be cut short here. Only its whole entries were read.",
                 line);
}

} // namespace benchloupe::pts_exports
