// Splits a text export whose line breaks were lost or moved. The dots and the bar still mark each value;
// what lies between two values is a run's name, or a heading and then a run's name.

#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/pts/exports/flowed_headings.h"
#include "models/formats/pts/exports/text_blocks.h"
#include "models/results/components.h"
#include "models/text/phrases.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe::pts_text {
namespace {

constexpr qsizetype longestRunName = 160;

struct Stretch {
    QString before;      ///< The text since the previous value.
    qsizetype width = 0; ///< Length of the run name plus its dots, which is equal for all rows of a result.
    QString value;
};

const QRegularExpression directionWordsPattern(patterns::direction);
const QRegularExpression systemStart(R"(: (?=Processor: ))");

/// The end of the last "Is Better", or 0.
qsizetype endOfHeadings(const QString& text) {
    qsizetype end = 0;
    for (const auto& match : directionWordsPattern.globalMatch(text)) {
        end = match.capturedEnd();
    }
    return end;
}

class FlowedSplitter {
public:
    TextExport split(const QString& text) {
        static const QRegularExpression glued(R"(Is Better\S)");
        m_isGlued = glued.match(text).hasMatch();
        // A number at the very end may be cut, unless white space follows it.
        findStretches(text.simplified() + (text.back().isSpace() ? " " : ""));
        findRunNames();
        bool hasHeading = false;
        for (qsizetype at = 0; at < m_stretches.size(); ++at) {
            const Stretch& stretch = m_stretches[at];
            const qsizetype headingsEnd = endOfHeadings(stretch.before);
            const QString run =
                headingsEnd > 0 ? stretch.before.mid(headingsEnd).trimmed() : runNameAtEnd(stretch.before);
            const QString headings = stretch.before.chopped(run.size()).trimmed();
            if (run.isEmpty()) {
                hasHeading = false;
                m_export.notes.append(
                    {NoteKind::Unread, "The values after " + quoted(stretch.before.right(60)) +
                                           " were left out, as it is not clear whose they are."});
            } else if (!headings.isEmpty()) {
                addHeadings(at == 0 ? takeSystems(headings) : headings);
                hasHeading = !m_export.blocks.isEmpty();
            }
            if (hasHeading) {
                m_export.blocks.last().rows.append({run, stretch.value});
            }
        }
        const qsizetype headingsEnd = endOfHeadings(m_tail);
        m_export.isCutShort = headingsEnd < m_tail.size();
        if (!m_export.isCutShort && !m_stretches.isEmpty()) {
            addHeadings(m_tail);
        }
        m_export.notes.append(
            {NoteKind::Assumed,
             "The text has lost its line breaks, so where each title, option and unit ends was "
             "inferred. The values are not in doubt."});
        return std::move(m_export);
    }

private:
    void findStretches(const QString& text) {
        static const QRegularExpression value(
            QString(R"( ([.…]++) (?:([^ |]{1,60}+) ?\|=*+(?: =++)*+|(%1)(?= )%2|(%3)(?= )))")
                .arg(patterns::series, patterns::boxPlot, patterns::word));
        qsizetype end = 0;
        for (const auto& match : value.globalMatch(text)) {
            const QString before = text.mid(end, match.capturedStart() - end).trimmed();
            m_stretches.append(
                {before,
                 before.mid(endOfHeadings(before)).trimmed().toUtf8().size() + match.capturedLength(1),
                 match.captured(2) + match.captured(3) + match.captured(4)});
            end = match.capturedEnd();
        }
        m_tail = text.mid(end).remove("```").trimmed();
    }

    void findRunNames() {
        for (qsizetype at = 0; at < m_stretches.size(); ++at) {
            const Stretch& stretch = m_stretches[at];
            const qsizetype headingsEnd = endOfHeadings(stretch.before);
            const auto isAsWideAs = [&](qsizetype other) {
                return other >= 0 && other < m_stretches.size() && m_stretches[other].width == stretch.width;
            };
            // Text as wide as a neighbouring row is a run name, unless it starts with a test title: with only
            // one run, two headings can have equal lengths.
            if (headingsEnd > 0 ||
                (at > 0 && (isAsWideAs(at - 1) || isAsWideAs(at + 1)) &&
                 stretch.before.size() <= longestRunName && !startsWithTitle(stretch.before))) {
                m_names.insert(stretch.before.mid(headingsEnd).trimmed());
            }
        }
        // The list of systems ("NAME: Processor: ...") gives the names that equal widths did not reveal.
        const QString preamble = m_stretches.value(0).before;
        QSet<QString> endings;
        for (const auto& match : systemStart.globalMatch(preamble)) {
            for (const QString& ending : endingsOf(QStringView(preamble).first(match.capturedStart()))) {
                endings.insert(ending);
            }
        }
        for (const Stretch& stretch : std::as_const(m_stretches)) {
            if (endings.contains(stretch.before)) {
                m_names.insert(stretch.before);
            } else if (runNameAtEnd(stretch.before).isEmpty()) {
                const QStringList own = endingsOf(stretch.before);
                const auto shared = std::find_if(own.begin(), own.end(),
                                                 [&](const QString& one) { return endings.contains(one); });
                if (shared != own.end()) {
                    m_names.insert(*shared);
                }
            }
        }
    }

    static bool startsWithTitle(const QString& text) {
        const QString title = pts_exports::knownTitleAt(text);
        return !title.isEmpty() && text.count(' ') > title.count(' ') + 2;
    }

    /// The endings that could be a run's name, longest first.
    QStringList endingsOf(QStringView text) const {
        QStringList endings;
        for (qsizetype at = std::max<qsizetype>(0, text.size() - longestRunName); at < text.size(); ++at) {
            if (at == 0 || text[at - 1] == u' ' || (m_isGlued && text[at] != u' ')) {
                endings.append(text.sliced(at).toString());
            }
        }
        return endings;
    }

    QString runNameAtEnd(const QString& text) const {
        if (m_names.contains(text)) {
            return text;
        }
        for (const QString& ending : endingsOf(text)) {
            if (m_names.contains(ending)) {
                return ending;
            }
        }
        return {};
    }

    /// Where the last component's value ends and a run's name or a heading begins: before "Redis" in
    /// "File-System: ext4 Redis 7.0.4".
    qsizetype endOfComponents(const QString& text, bool beforeHeading) const {
        static const QRegularExpression item(
            R"((?:^|, | (?=OS))(Processor|Motherboard|Chipset|Memory|Disk|Graphics|Audio|Monitor|Network|OS|Kernel|)"
            R"(Desktop|Display Server|Display Driver|OpenGL|OpenCL|Vulkan|Compiler|File-System|)"
            R"(Screen Resolution|System Layer): (\d+x\d+|[^ ,]+))");
        QRegularExpressionMatch last;
        for (const auto& match : item.globalMatch(text.left(text.indexOf(directionWordsPattern)))) {
            last = match;
        }
        if (!last.hasMatch() || last.captured(1) == u"Screen Resolution" ||
            last.captured(1) == u"File-System") {
            return std::max<qsizetype>(0, last.capturedEnd());
        }
        if (m_export.systems.size() > 1) {
            const QString before = propertyValue(
                parseComponents(m_export.systems.at(m_export.systems.size() - 2).software), last.captured(1));
            if (!before.isEmpty() &&
                QStringView(text).sliced(last.capturedStart(2)).startsWith(QString(before + ' '))) {
                return last.capturedStart(2) + before.size();
            }
        }
        for (qsizetype at = last.capturedEnd(); beforeHeading && at >= 0 && at < last.capturedEnd() + 60;
             at = text.indexOf(' ', at + 1)) {
            if (at < text.size() && !pts_exports::knownTitleAt(QStringView(text).sliced(at + 1)).isEmpty()) {
                return at;
            }
        }
        return last.capturedEnd();
    }

    void setComponents(const QString& text) {
        const qsizetype software = text.indexOf(" OS: ");
        m_export.systems.last().hardware = text.left(software).trimmed();
        m_export.systems.last().software = software < 0 ? QString() : text.mid(software).trimmed();
    }

    /// Reads the title and the systems, and returns the headings that follow them.
    QString takeSystems(const QString& preamble) {
        const QStringList pieces = preamble.split(systemStart);
        for (qsizetype at = 0; at + 1 < pieces.size(); ++at) {
            const QString& piece = pieces[at];
            QString name = runNameAtEnd(piece);
            if (name.isEmpty()) {
                name = at == 0 ? piece.section(". ", -1) : piece.mid(endOfComponents(piece, false)).trimmed();
            }
            const QString before = piece.chopped(name.size()).trimmed();
            if (at == 0) {
                std::tie(m_export.title, m_export.description) =
                    splitFlowedTitle(before, pieces[1].section(": ", 1).section(',', 0, 0));
            } else {
                setComponents(before);
            }
            m_export.systems.append({.name = name});
        }
        if (m_export.systems.isEmpty()) {
            return preamble;
        }
        const qsizetype end = endOfComponents(pieces.last(), true);
        setComponents(pieces.last().left(end));
        return pieces.last().mid(end).trimmed();
    }

    Result headingIn(const QString& text) const {
        return splitFlowedHeading(m_isGlued ? withLostSpaces(text.trimmed()) : text.trimmed());
    }

    /// Adds a block for each heading in the text. There are several if a result has no rows, as every run
    /// failed.
    void addHeadings(const QString& text) {
        qsizetype start = 0;
        for (const auto& match : directionWordsPattern.globalMatch(text)) {
            Result heading = headingIn(text.mid(start, match.capturedStart() - start));
            heading.metric.direction = match.captured(1) == u"Higher" ? Direction::Higher : Direction::Lower;
            m_export.blocks.append({heading});
            start = match.capturedEnd();
        }
        if (start < text.size()) {
            m_export.blocks.append({headingIn(text.mid(start))});
        }
    }

    TextExport m_export;
    QList<Stretch> m_stretches;
    QString m_tail;
    QSet<QString> m_names;
    bool m_isGlued = false; ///< The line breaks were removed, not replaced by spaces.
};

} // namespace

TextExport splitFlowed(const QString& text) {
    return FlowedSplitter().split(text);
}

} // namespace benchloupe::pts_text
