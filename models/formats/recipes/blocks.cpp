#include "models/formats/recipes/blocks.h"

#include "models/files/file_error.h"

namespace benchloupe::recipes {
namespace {

using json_input::Json;

/// The match's group `value`, or else the whole match.
QString valueOfMatch(const QRegularExpressionMatch& match) {
    return match.hasCaptured(u"value") ? match.captured(u"value") : match.captured();
}

std::optional<Found> accepted(const Place::Spot& spot, Found found) {
    if (!spot.matches.isEmpty()) {
        const QRegularExpressionMatch part = spot.matches.firstIn(found.text);
        if (!part.hasMatch()) {
            return std::nullopt;
        }
        found.text = part.hasCaptured(u"value") ? part.captured(u"value") : found.text;
    }
    found.text = spot.text.isEmpty() ? found.text.trimmed() : spot.text;
    return found;
}

const Json& childOf(const Json& parent, QString step) {
    static const Json none;
    bool isIndex = false;
    const uint index = step.toUInt(&isIndex);
    if (parent.is_array()) {
        return isIndex && index < parent.size() ? parent[index] : none;
    }
    return json_input::member(parent, step.replace("~1", "/").replace("~0", "~").toStdString().c_str());
}

QString textAtPointer(QList<const Json*> path, const QString& pointer) {
    for (const QString& step : pointer.split('/', Qt::SkipEmptyParts)) {
        step != u".." ? path.append(&childOf(*path.last(), step))
                      : path.resize(std::max<qsizetype>(path.size() - 1, 1));
    }
    return path.last()->is_primitive() ? json_input::toText(*path.last()) : QString();
}

void gatherValues(QList<Block>& blocks, const QList<const Json*>& path, const QStringList& steps) {
    if (steps.isEmpty()) {
        // Skip a truncated value: its count of failures may be in the missing part.
        blocks += path.last()->is_null() || !json_input::isWhole(*path.last()) ? QList<Block>()
                                                                               : QList<Block>{{.path = path}};
    } else if (steps.first() != u"*") {
        gatherValues(blocks, path + QList{&childOf(*path.last(), steps.first())}, steps.mid(1));
    } else if (path.last()->is_structured()) {
        for (const Json& child : *path.last()) {
            gatherValues(blocks, path + QList{&child}, steps.mid(1));
        }
    }
}

QList<Block> rowsOf(const Source& source, const Recipe& recipe) {
    const tables::Table table = tables::splitTable(source.text());
    QList<Block> blocks;
    QStringList headings;
    for (const tables::Row& row : table.rows) {
        // A title may stand above the headings, and a file that was appended to has them again.
        if (recipe.recognise.firstIn(row.cells.join(table.delimiter)).hasMatch() &&
            (headings.isEmpty() || row.cells.first().toLower() == headings.first())) {
            headings = row.cells.join('\n').toLower().split('\n');
        } else if (!headings.isEmpty() && row.width() > 1) {
            Block& block = blocks.emplace_back(Block{row.line, row.cells.join('\t')});
            for (int column = 0; column < row.width(); ++column) {
                block.cells.insert(headings.value(column), row.at(column));
                block.cells.insert('#' + QString::number(column + 1), row.at(column));
            }
        }
    }
    return blocks;
}

} // namespace

QList<Found> Block::findAll(const Place& place) const {
    QList<Found> all;
    for (qsizetype at = 0; at < place.spots.size() && all.isEmpty(); ++at) {
        const Place::Spot& spot = place.spots[at];
        if (find({{spot.unless.begin(), spot.unless.end()}})) {
            continue;
        }
        for (const QRegularExpressionMatch& match :
             spot.pattern.isEmpty() ? QList<QRegularExpressionMatch>() : spot.pattern.allIn(text)) {
            if (const std::optional<Found> found = accepted(spot, {valueOfMatch(match), match})) {
                all.append(*found);
            }
        }
        const QString value = !spot.pattern.isEmpty() ? QString()
                              : path.isEmpty()        ? cells.value(spot.path.toLower())
                                                      : textAtPointer(path, spot.path);
        if (const std::optional<Found> found = value.isEmpty() ? std::nullopt : accepted(spot, {value})) {
            all.append(*found);
        }
    }
    return all;
}

std::optional<Found> Block::find(const Place& place) const {
    const QList<Found> all = findAll(place);
    return all.isEmpty() ? std::nullopt : std::optional(all.first());
}

QString plainTextOf(const Source& source) {
    constexpr qsizetype largestText = 64 << 20;
    constexpr qsizetype longestLine = 2000;
    if (source.text().size() > largestText) {
        throw FileError(source.name(), "It has more than 64 MB of text, which is the limit for a recipe.");
    }
    const QString whole = tables::withoutEscapes(QString::fromUtf8(source.text()));
    QString text;
    for (const QStringView line : QStringView(whole).tokenize(u'\n')) {
        text += line.left(line.size() > longestLine && line[longestLine].isLowSurrogate() ? longestLine - 1
                                                                                          : longestLine);
        text += '\n';
    }
    return text;
}

QList<Block> blocksOf(const Source& source, const Recipe& recipe, const QString& text) {
    QList<Block> blocks;
    if (recipe.syntax == Recipe::Syntax::Json) {
        gatherValues(blocks, {&source.json().root}, recipe.each.split('/', Qt::SkipEmptyParts).mid(0, 32));
        return blocks;
    }
    if (recipe.syntax == Recipe::Syntax::Table || recipe.block.isEmpty()) {
        return recipe.syntax == Recipe::Syntax::Table ? rowsOf(source, recipe) : QList<Block>{{1, text}};
    }
    const QList<QRegularExpressionMatch> starts = recipe.block.allIn(text);
    int line = 1;
    for (qsizetype at = 0, counted = 0; at < starts.size(); ++at) {
        const qsizetype from = starts[at].capturedStart();
        line += int(QStringView(text).mid(counted, from - counted).count(u'\n'));
        counted = from;
        blocks.append(
            {line,
             text.mid(from, (at + 1 < starts.size() ? starts[at + 1].capturedStart() : text.size()) - from),
             starts[at]});
    }
    return blocks;
}

} // namespace benchloupe::recipes
