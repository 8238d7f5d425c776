#include "models/formats/recipes/teaching.h"

#include "models/formats/io/json_input.h"
#include "models/units/unit.h"

#include <QRegularExpression>

namespace benchloupe::recipes {
namespace {

using json_input::Json;

/// Matches a number that is not part of a word, unlike the 99 of "p99".
const QString taughtNumber =
    QStringLiteral(R"((?<![\p{L}\d_.])-?\d(?:[\d,]*\d)?(?:\.\d+)?(?:[eE][+-]?\d+)?)");

struct LineAround {
    QString before;
    QString after;
};

LineAround lineAround(const QString& text, const Mark& mark) {
    const qsizetype first = mark.start == 0 ? 0 : text.lastIndexOf('\n', mark.start - 1) + 1;
    const qsizetype end = mark.start + mark.length;
    return {text.mid(first, mark.start - first), text.mid(end, (text + '\n').indexOf('\n', end) - end)};
}

/// A pattern that matches `words` with any spacing, and with any number in place of each number.
QString looselyMatching(const QString& words) {
    static const QRegularExpression part("(" + taughtNumber + R"()|([ \t]+)|(.))");
    QString pattern;
    for (const QRegularExpressionMatch& match : part.globalMatch(words)) {
        const QString letter = match.captured(3);
        pattern += match.hasCaptured(1)                            ? R"(-?[\d.,]+)"
                   : match.hasCaptured(2)                          ? R"([ \t]*)"
                   : QString(R"(\^$.|?*+()[]{})").contains(letter) ? '\\' + letter
                                                                   : letter;
    }
    return pattern;
}

/// The label at the end of `before`: the words since the last number or comma, such as "p99=" in
/// "avg=1ms, p99=".
QString labelBefore(const QString& before) {
    static const QRegularExpression label(
        R"((?:^|[,;|(]|(?<![\p{L}\d_.])\d[\d.,]*(?:\p{L}[\p{L}/]*|%)?[ \t])[ \t]*((?:[\p{L}_][^\s,;|]*[ \t]*|\d+(?:\.\d+)?(?:th|%)[^\s,;|]*[ \t]*|[^\s\p{L}\d,;|][ \t]*){1,4})$)");
    static const QRegularExpression lastWords(R"(((?:\p{L}\S*[ \t]*){1,2}[^\p{L}\d]*)$)");
    const QString near = before.right(200);
    const QString words = label.match(near).captured(1);
    static const QRegularExpression announces(R"(\p{L}|%)");
    return words.contains(announces)      ? words
           : near.trimmed().endsWith(',') ? QString()
                                          : lastWords.match(near).captured(1);
}

QString unitAfter(const QString& after) {
    static const QRegularExpression unit(R"(^[ \t]?(%|[\p{L}][\p{L}/]*)(?![\w=:]))");
    return unit.match(after).captured(1);
}

bool isScalable(const QString& unit) {
    return Unit::of(unit).seconds() || Unit::of(unit).family == Unit::of("MB").family;
}

/// A pattern that finds the mark by its surroundings, and captures it as the group `value`. If the label
/// before it is itself a mark, such as a test's name, any word matches there.
QString patternOf(const QString& text, const Mark& mark, const QList<Mark>& others) {
    static const QString anyWord = QChar(QChar::ObjectReplacementCharacter);
    auto [before, after] = lineAround(text, mark);
    const QString label = labelBefore(before);
    const auto name = std::ranges::find_if(others, [&, start = mark.start - label.size()](const Mark& other) {
        return other.kind != Mark::Kind::Figure && other.start < mark.start &&
               other.start + other.length > start;
    });
    const bool followsName = name != others.end() && mark.start - name->start <= before.size();
    if (followsName) {
        before.replace(before.size() - (mark.start - name->start), name->length, anyWord);
    }
    const QString unit = unitAfter(after);
    static const QRegularExpression nextWord(R"(^[^\p{L}\d]*(?:\p{L}+|\d+)|^.*)");
    const QString own = mark.kind == Mark::Kind::Figure ? taughtNumber.mid(taughtNumber.indexOf('-'))
                                                        : R"([^\s,;]*[^\s,;:.])";
    // A label is matched with its digits, as "p99" must not match "p50". With neither label nor unit, the
    // line must match from its start.
    static const QRegularExpression spaces(R"((?:\\[ \t])+)");
    const QString lead =
        followsName
            ? R"(^[ \t]*)" + looselyMatching(before.trimmed()).replace(anyWord, R"(\S+?)") + R"([ \t]*)"
        : !label.isEmpty()
            ? R"((?<![\w.]))" + QRegularExpression::escape(label).replace(spaces, R"([ \t]*)") + R"([ \t]*)"
        : !unit.isEmpty() && !before.trimmed().isEmpty()
            ? QString(R"((?<![\w.]))")
            : R"(^[ \t]*)" + looselyMatching(before.trimmed()) + R"([ \t]*)";
    const QString tail = mark.kind == Mark::Kind::Figure && isScalable(unit) && !label.isEmpty()
                             ? R"([ \t]?(?<unit>\p{L}+))"
                         : label.isEmpty() ? looselyMatching(nextWord.match(after).captured())
                                           : QString();
    return lead + "(?<value>" + own + ')' + tail;
}

} // namespace

std::optional<Mark> markAt(const QString& text, qsizetype place) {
    static const QRegularExpression number(taughtNumber);
    static const QRegularExpression word(R"([^\s,;=]*[^\s,;:.=])");
    static const QRegularExpression edges(R"(^[^\p{L}\d]+|[^\p{L}\d%]+$)");
    const qsizetype first = place <= 0 ? 0 : text.lastIndexOf('\n', place - 1) + 1;
    const QString line = text.mid(first).section('\n', 0, 0);
    for (const QRegularExpression* kind : {&number, &word}) {
        for (const QRegularExpressionMatch& match : kind->globalMatch(line)) {
            if (match.capturedStart() <= place - first && place - first <= match.capturedEnd()) {
                Mark mark{first + match.capturedStart(), match.capturedLength(),
                          kind == &number ? Mark::Kind::Figure : Mark::Kind::Test};
                const auto [before, after] = lineAround(text, mark);
                mark.unit = kind == &number ? unitAfter(after) : QString();
                mark.name = labelBefore(before).remove(edges).simplified();
                mark.name = mark.name.isEmpty() ? mark.unit : mark.name;
                mark.direction = Unit::of(mark.unit).direction;
                return mark;
            }
        }
    }
    return std::nullopt;
}

QList<std::pair<qsizetype, qsizetype>> matchesOf(const QString& text, const Mark& mark,
                                                 const QList<Mark>& others) {
    QList<std::pair<qsizetype, qsizetype>> places;
    const QRegularExpression pattern(patternOf(text, mark, others), QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        places.append({match.capturedStart(u"value"), match.capturedLength(u"value")});
    }
    return places;
}

QByteArray recipeOf(const QString& text, const QString& name, const QList<Mark>& marks) {
    Json recipe = {
        {"format", "benchloupe-recipe"}, {"version", 1}, {"name", name.toStdString()}, {"recognise", ""}};
    QString recognise = R"(\A)";
    const auto countOf = [&](const Mark& mark) { return matchesOf(text, mark, marks).size(); };
    const auto withoutGroups = [&](const Mark& mark) -> QString {
        return patternOf(text, mark, marks).replace("(?<value>", "(?:").replace("(?<unit>", "(?:");
    };
    // Each block starts at the line of the mark that matches earliest in the text. A name or setting that
    // matches only once is a heading above the blocks, so a mark that repeats is preferred to it.
    const auto firstMatch = [&](const Mark& mark) { return matchesOf(text, mark, marks).value(0).first; };
    const auto opening = std::ranges::min_element(marks, {}, firstMatch);
    if (std::ranges::any_of(marks, [](const Mark& mark) { return mark.kind != Mark::Kind::Figure; })) {
        const bool isHeading = opening->kind != Mark::Kind::Figure && countOf(*opening) == 1;
        const auto start = std::ranges::min_element(marks, {}, [&](const Mark& mark) {
            return std::pair(isHeading && countOf(mark) == 1, firstMatch(mark));
        });
        recipe["block"] = QString("^(?=.*?" + withoutGroups(*start) + ')').toStdString();
    }
    for (const Mark& mark : marks) {
        const Json find = patternOf(text, mark, marks).toStdString();
        const bool isAbove =
            recipe.contains("block") && countOf(mark) == 1 &&
            std::ranges::any_of(marks, [&](const Mark& other) { return countOf(other) > 1; });
        if (mark.kind == Mark::Kind::Test && !isAbove) {
            recipe["test"] = find;
        } else if (mark.kind != Mark::Kind::Figure) {
            recipe["options"].push_back(
                {{"name", mark.name.toStdString()}, {isAbove ? "above" : "find", find}});
        } else {
            Json metric = {
                {"name", mark.name.toStdString()}, {"find", find}, {"unit", mark.unit.toStdString()}};
            if (isDirected(mark.direction)) {
                metric["better"] = mark.direction == Direction::Higher ? "higher" : "lower";
            }
            // The first figure decides the winner, and the others explain it.
            metric["role"] = recipe.contains("metrics") ? "detail" : "performance";
            recipe["metrics"].push_back(metric);
            recognise += R"((?=[\s\S]*?)" + withoutGroups(mark) + ')';
        }
    }
    recipe["recognise"] = recognise.toStdString();
    return QByteArray::fromStdString(recipe.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

} // namespace benchloupe::recipes
