// The export of `phoronix-test-suite result-file-to-text` and of the viewer's "View As Text".

#include "models/formats/cells/table_numbers.h"
#include "models/formats/io/format.h"
#include "models/formats/io/source.h"
#include "models/formats/pts/exports/export_headings.h"
#include "models/formats/pts/exports/text_blocks.h"
#include "models/results/components.h"
#include "models/text/phrases.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchloupe::pts_text {
namespace {

/// Whether the text is what PTS prints while it runs tests. Any results in such a log are provisional.
bool isConsoleLog(const QString& text) {
    static const QRegularExpression progress(
        R"(^[ \t]*+(?:Started Run \d+ @|Estimated Trial Run Count:|Expected Trial Run Count:|)"
        R"(Average: [\d.]++ [^\n]*+\n\s*+(?:Deviation|Minimum|Samples): |Comparison (?:of|to) [\d,]++ OpenBenchmarking))",
        QRegularExpression::MultilineOption);
    return progress.match(text).hasMatch();
}

/// The text without terminal escapes, and without the ">" that quotes lines in a mail or comment.
QString cleanedText(const QByteArray& bytes) {
    static const QRegularExpression quoteMarks("^(?:> ?)+", QRegularExpression::MultilineOption);
    return tables::withoutEscapes(QString::fromUtf8(bytes)).remove(quoteMarks);
}

bool recognizesText(const Source& source) {
    static const QRegularExpression marks(
        QString(R"( [.…]++\s++(?:[\d.,]++\s*+\|(?:=|$)|MIN: )|%1|: *+\n\s*+Processor: [^\n]*+\n\s*+OS: )")
            .arg(patterns::direction),
        QRegularExpression::MultilineOption);
    static const QRegularExpression rowOrSystem(R"( [.…]++\s|Processor: )");
    const QString start = cleanedText(source.text().left(qsizetype(2) << 20));
    // A plain table may say which way is better in the same words.
    return (marks.match(start).hasMatch() && rowOrSystem.match(start).hasMatch()) || isConsoleLog(start);
}

/// Whether the line breaks were lost: true if over a fifth of the row ends have more text on the same line.
bool hasLostLineBreaks(const QString& text) {
    static const QRegularExpression rowEnd(R"((?:\d ?+\|=*+|Is Better)[ \t]*+(\n|$)?)");
    qsizetype balance = 0;
    for (const auto& match : rowEnd.globalMatch(text)) {
        balance += match.hasCaptured(1) ? (match.capturedEnd() < text.size() ? -1 : 0) : 4;
    }
    return balance > 0;
}

std::optional<Outcome> outcomeOf(const QString& value) {
    static const QRegularExpression series(R"(^MIN: ?(\S+)[ /]+AVG: ?(\S+)[ /]+MAX: ?(\S+))");
    const auto numberIn = [](const QString& text) {
        return tables::readBareNumber(text, tables::DecimalMark::Point);
    };
    if (const auto match = series.match(value); match.hasMatch()) {
        std::optional<Measured> mean = numberIn(match.captured(2));
        const std::optional<Measured> minimum = numberIn(match.captured(1));
        const std::optional<Measured> maximum = numberIn(match.captured(3));
        if (!mean || !minimum || !maximum) {
            return std::nullopt;
        }
        mean->setExtremes(minimum->value, maximum->value);
        return *mean;
    }
    if (value.startsWith("PASS") || value.startsWith("FAIL")) {
        return Text{value};
    }
    const std::optional<Measured> number = numberIn(value);
    return number ? std::optional<Outcome>(*number) : std::nullopt;
}

ResultKind kindOfRow(const TextRow& row) {
    return row.value.startsWith("MIN:")                                   ? ResultKind::Series
           : row.value.startsWith("PASS") || row.value.startsWith("FAIL") ? ResultKind::PassFail
                                                                          : ResultKind::Bar;
}

void addSystems(const TextExport& parts, ResultSetBuilder& builder) {
    QStringList rowNames;
    for (const TextBlock& block : parts.blocks) {
        for (const TextRow& row : block.rows) {
            rowNames.append(row.run);
        }
    }
    rowNames.removeDuplicates();
    const bool isShared = parts.systems.size() == 1 && !rowNames.contains(parts.systems[0].name);
    if (isShared) {
        builder.note(NoteKind::Assumed, "The only system, " + quoted(parts.systems[0].name) +
                                            ", is not one of the runs. It was taken to describe them all.");
    }
    for (const TextSystem& system : parts.systems) {
        for (const QString& name : isShared ? rowNames : QStringList{system.name}) {
            Run& run = builder.runAt(builder.run(name));
            run.hardware = parseComponents(system.hardware);
            run.software = parseComponents(system.software);
        }
    }
}

void addBlocks(const TextExport& parts, ResultSetBuilder& builder) {
    pts_exports::ExportedResults results(builder);
    for (const TextBlock& block : parts.blocks) {
        if (block.startsNextExport) {
            results.startNextExport();
        }
        Result result = block.heading;
        const ResultKind kind = kindOfRow(block.rows.value(0));
        result.kind = kind;
        const std::optional<ResultPosition> position = results.add(std::move(result));
        for (const TextRow& row : position ? block.rows : QList<TextRow>()) {
            const std::optional<Outcome> outcome = outcomeOf(row.value);
            if (outcome && (kindOfRow(row) == kind ||
                            (kind == ResultKind::Series && kindOfRow(row) == ResultKind::Bar))) {
                builder.add(*position, builder.run(row.run), {*outcome}, row.line);
            } else {
                builder.note(NoteKind::Unread,
                             "The value " + quoted(row.value) + " of " + quoted(row.run) + " in " +
                                 block.heading.label() + " could not be read and was left out.",
                             row.line);
            }
        }
    }
    results.finish();
}

/// Whether the text seems cut between rows: it lacks the final blank line, and its last result has fewer rows
/// than the result before.
bool stopsBetweenRows(const TextExport& parts, const QString& text) {
    const qsizetype count = parts.blocks.size();
    const qsizetype expected = count > 1 ? parts.blocks[count - 2].rows.size() : parts.systems.size();
    return !text.endsWith("\n\n") && parts.blocks.last().rows.size() < expected &&
           !(parts.blocks.last().rows.isEmpty() && text.endsWith('\n'));
}

/// Whether the text seems cut inside its last "|====" bar, which is too short for its value when compared
/// with the bar before.
bool stopsInBar(const TextExport& parts, const QString& text) {
    static const QRegularExpression bar(R"(([\d.]++) *+\|(=*+))");
    QList<QRegularExpressionMatch> bars;
    for (const auto& match : bar.globalMatch(text.right(2'000))) {
        bars.append(match);
    }
    if (bars.size() < 2 || bars.last().capturedEnd() < std::min<qsizetype>(text.size(), 2'000)) {
        return false;
    }
    const QRegularExpressionMatch last = bars.takeLast();
    const auto before = double(bars.last().capturedLength(2));
    // A result's only bar fills its line whatever its value, so expect at least 3/4 of the bar before.
    const bool isAlone = parts.blocks.last().rows.size() < 2;
    const double ratio = isAlone ? 0.75 : last.captured(1).toDouble() / bars.last().captured(1).toDouble();
    return double(last.capturedLength(2)) < (before - 1) * ratio - 1;
}

FileContents readText(const Source& source) {
    const QString text = cleanedText(source.text());
    if (isConsoleLog(text)) {
        throw FileError(
            source.name(),
            "It is a console log of the Phoronix Test Suite, not a saved result. Open the result's "
            "composite.xml, in ~/.phoronix-test-suite/test-results/, or the output of "
            "“phoronix-test-suite result-file-to-text”.");
    }
    const TextExport parts = hasLostLineBreaks(text) ? splitFlowed(text) : splitLines(text);
    if (std::ranges::all_of(parts.blocks, [](const TextBlock& block) { return block.rows.isEmpty(); })) {
        throw FileError(source.name(), "This text export of the Phoronix Test Suite holds no values.");
    }
    ResultSetBuilder builder(source.name());
    builder.set().title = parts.title;
    builder.set().description = parts.description;
    for (const Note& note : parts.notes) {
        builder.note(note.kind, note.statement, note.line);
    }
    addSystems(parts, builder);
    addBlocks(parts, builder);
    const bool isPartial = parts.isCutShort || stopsBetweenRows(parts, text) || stopsInBar(parts, text);
    if (isPartial) {
        pts_exports::noteCutShort(builder, int(text.count('\n') + 1));
    }
    return {.set = builder.finish(), .isPartial = isPartial};
}

} // namespace

extern const Format format = {"PTS text export", "*.txt", recognizesText, readText};

} // namespace benchloupe::pts_text
