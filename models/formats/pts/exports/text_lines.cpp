// Splits a text export that still has its lines.

#include "models/formats/cells/unit_words.h"
#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/pts/exports/text_blocks.h"
#include "models/results/components.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace benchloupe::pts_text {
namespace {

struct HeadingLine {
    QString text;
    int number = 0;
    int blanksBefore = 0;
};

const QRegularExpression directionEnding(QString(patterns::direction) + '$');

bool isHardwareLine(const QString& text) {
    static const QRegularExpression start("^(?:Processor|Motherboard|Chipset|Memory|Disk|Graphics): ");
    return start.match(text).hasMatch();
}

bool isSoftwareLine(const QString& text) {
    return text.contains(": ") && isSoftwareComponent(text.section(':', 0, 0));
}

class LineSplitter {
public:
    TextExport split(const QString& text) {
        const QStringList lines = text.split('\n');
        int blanks = 0;
        for (qsizetype at = 0; at < lines.size(); ++at) {
            const QString line = lines[at].trimmed();
            // A bar can wrap onto a line of its own.
            if (line.count('=') + (line.startsWith('|') ? 1 : 0) == line.size() || line.startsWith("```")) {
                blanks += line.isEmpty() ? 1 : 0;
                continue;
            }
            readLine({line, int(at + 1), std::exchange(blanks, 0)}, at + 1 == lines.size());
        }
        const bool endsOpen = !lines.last().trimmed().isEmpty();
        if (!m_pending.isEmpty() && !endsOpen && directionEnding.match(m_pending.last().text).hasMatch()) {
            startBlock();
        }
        m_export.isCutShort = endsOpen && !m_pending.isEmpty();
        return std::move(m_export);
    }

private:
    void readLine(const HeadingLine& line, bool isOpen) {
        if (readSystemLine(line)) {
            return;
        }
        std::optional<TextRow> row = rowIn(line, isOpen);
        const bool afterUnit =
            !m_pending.isEmpty() && directionEnding.match(m_pending.last().text).hasMatch();
        if (afterUnit && !row) {
            // A result in which every run failed has no rows.
            startBlock();
        }
        if (!row) {
            m_pending.append(line);
            return;
        }
        if (m_pending.size() == 1 && m_pending[0].blanksBefore == 0 && !afterUnit &&
            !m_export.blocks.isEmpty()) {
            leaveOut(m_pending.takeFirst());
        }
        if (!m_pending.isEmpty()) {
            startBlock();
        }
        if (m_export.blocks.isEmpty()) {
            leaveOut(line);
        } else if (!row->value.isEmpty()) {
            m_export.blocks.last().rows.append(*row);
        }
    }

    bool readSystemLine(const HeadingLine& line) {
        const bool isHardware = isHardwareLine(line.text);
        if (!isHardware && !isSoftwareLine(line.text)) {
            return false;
        }
        if (!m_pending.isEmpty() && m_pending.last().text.endsWith(':')) {
            const QString name = m_pending.takeLast().text.chopped(1).trimmed();
            m_startsNextExport = !m_export.blocks.isEmpty();
            if (m_startsNextExport) {
                m_pending.clear(); // Drop the next export's title and description.
            }
            takePreamble(m_pending.size());
            m_export.systems.append({.name = name});
            m_systemNames.insert(name);
        } else if (!m_pending.isEmpty() || m_export.systems.isEmpty() ||
                   (!m_export.blocks.isEmpty() && !m_startsNextExport)) {
            return false;
        }
        (isHardware ? m_export.systems.last().hardware : m_export.systems.last().software) = line.text;
        return true;
    }

    /// Parses a row such as "name ..... 58.85 |====". If the line has no line end (`isOpen`) it may be
    /// truncated, and is accepted only if the "|" shows that the number is complete.
    std::optional<TextRow> rowIn(const HeadingLine& line, bool isOpen) const {
        static const QRegularExpression dotted(
            QString(R"( [.…]++(?: ++(?:((?:(?! \.+ )[^|]){1,60}?) *+\|=*+|(%1)%2|(%3)))?$)")
                .arg(patterns::series, patterns::boxPlot, patterns::word));
        static const QRegularExpression old(R"(: (-?[\d.]++)$)");
        const auto match = dotted.match(line.text);
        if (match.hasMatch() && (!isOpen || match.hasCaptured(1))) {
            const QString run = line.text.left(match.capturedStart()).trimmed();
            const QString value = match.captured(1) + match.captured(2) + match.captured(3);
            if (!value.isEmpty() || m_systemNames.contains(run)) {
                return TextRow{run, value, line.number};
            }
        }
        // The bar may have been trimmed, or have wrapped onto the next line.
        static const QRegularExpression bare(R"( [.…]++ ++(\d++(?:\.\d++)?)$)");
        if (const auto number = bare.match(line.text); number.hasMatch() && !isOpen) {
            return TextRow{line.text.left(number.capturedStart()).trimmed(), number.captured(1), line.number};
        }
        // Until 2014 a row was "name: value".
        const auto oldMatch = old.match(line.text);
        if (oldMatch.hasMatch() && !isOpen &&
            m_systemNames.contains(line.text.left(oldMatch.capturedStart()))) {
            return TextRow{line.text.left(oldMatch.capturedStart()), oldMatch.captured(1), line.number};
        }
        return std::nullopt;
    }

    void leaveOut(const HeadingLine& line) {
        static const QRegularExpression looksLikeRow(R"(\d\s*+\|=|\. \d[\d.]*+\s*+\|)");
        if (line.text.contains(looksLikeRow)) {
            m_export.notes.append(unreadNote(line.text, {}, line.number));
            return;
        }
        m_export.notes.append({.kind = NoteKind::LeftOut,
                               .statement = "This line is not part of a result and was left out.",
                               .line = line.number});
    }

    /// The lines before the first system or result are the title and the description.
    void takePreamble(qsizetype count) {
        static const QRegularExpression prompt(
            R"(^.*\([Yy]/[Nn]\): ?|^\[NOTICE\].*|^.*phoronix-test-suite result-file-to-text.*)");
        QStringList lines;
        for (HeadingLine line : m_pending.first(count)) {
            if (!m_export.systems.isEmpty() || !m_export.blocks.isEmpty()) {
                leaveOut(line);
            } else if (!line.text.remove(prompt).isEmpty()) {
                lines.append(line.text);
            }
        }
        if (!lines.isEmpty()) {
            m_export.title = lines.takeFirst();
            m_export.description = lines.join('\n');
        }
        m_pending.remove(0, count);
    }

    /// Starts a block from the pending lines. A heading has up to three lines, of which only the first is
    /// required: "Redis 7.0.4", "Test: GET", "Requests Per Second > Higher Is Better".
    void startBlock() {
        qsizetype first = std::max<qsizetype>(0, m_pending.size() - 3);
        if (first + 2 < m_pending.size() &&
            m_pending[first + 1].blanksBefore > m_pending[first + 2].blanksBefore &&
            m_pending[first + 1].blanksBefore >= std::max(2, m_pending[first].blanksBefore)) {
            ++first;
        }
        takePreamble(first);
        Result heading;
        const HeadingLine last = m_pending.last();
        if (const auto match = directionEnding.match(last.text); match.hasMatch()) {
            heading.metric.direction = match.captured(1) == u"Higher" ? Direction::Higher : Direction::Lower;
            heading.metric.unit = m_pending.takeLast().text.left(match.capturedStart()).trimmed();
        } else if (m_pending.size() == 3 ||
                   (m_pending.size() == 2 && (last.blanksBefore > 0 || tables::isUnitText(last.text)))) {
            heading.metric.unit = m_pending.takeLast().text;
        }
        pts_exports::setTitleAndVersion(heading,
                                        m_pending.isEmpty() ? heading.metric.unit : m_pending[0].text);
        heading.options = Options::fromText(m_pending.value(1).text);
        m_export.blocks.append({heading, {}, std::exchange(m_startsNextExport, false)});
        m_pending.clear();
    }

    TextExport m_export;
    QList<HeadingLine> m_pending; ///< Lines whose meaning depends on what follows.
    QSet<QString> m_systemNames;
    bool m_startsNextExport = false;
};

} // namespace

TextExport splitLines(const QString& text) {
    return LineSplitter().split(text);
}

} // namespace benchloupe::pts_text
