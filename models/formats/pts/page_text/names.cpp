#include "models/formats/pts/page_text/names.h"

#include "models/formats/pts/page/page_words.h"

#include <QRegularExpression>

#include <functional>
#include <utility>

namespace benchloupe::page {
namespace {

constexpr qsizetype longestName = 128;
constexpr int mostNameSteps = 60'000;

void extendBackwards(QStringView text, const QStringList& names, bool mayRepeat, QStringList& tail,
                     QList<NameSequence>& found, int& steps) {
    while (!text.isEmpty() && text.back().isSpace()) {
        text.chop(1);
    }
    if (!tail.isEmpty()) {
        found.append({text.size(), tail});
    }
    for (const QString& name : names) {
        if (steps < 2'000 && !name.isEmpty() && text.endsWith(name) && (mayRepeat || !tail.contains(name))) {
            ++steps;
            tail.prepend(name);
            extendBackwards(text.chopped(name.size()), names, mayRepeat, tail, found, steps);
            tail.removeFirst();
        }
    }
}

/// Looks for the ways to cut a text into distinct names. Stops at a second way, which means ambiguity.
class NameSearch {
public:
    using Allows = std::function<bool(qsizetype start, qsizetype end)>;

    NameSearch(const QString& text, int count, const QStringList& others)
        : m_text(text), m_count(count), m_others(others) {}

    /// The split whose pieces all satisfy `allows`. Empty unless there is exactly one.
    QStringList only(const Allows& allows) {
        m_ends = QList<QList<qsizetype>>(m_text.size());
        m_fewest = QList<qsizetype>(m_text.size() + 1, m_count + 1);
        m_fewest.last() = 0;
        for (qsizetype start = m_text.size() - 1; start >= 0; --start) {
            for (qsizetype end = start + 1; end <= std::min(m_text.size(), start + longestName); ++end) {
                if (m_fewest[end] < m_count && m_text[end - 1] != ' ' && allows(start, end)) {
                    m_ends[start].append(end);
                    m_fewest[start] = std::min(m_fewest[start], m_fewest[end] + 1);
                }
            }
        }
        m_found.clear();
        m_steps = 0;
        QStringList pieces;
        search(0, pieces);
        return m_found.size() == 1 && m_steps < mostNameSteps ? m_found.first() : QStringList();
    }

    QStringList onlyAt(const QList<qsizetype>& cuts) {
        const QSet<qsizetype> allowed(cuts.begin(), cuts.end());
        return only([&](qsizetype start, qsizetype) { return start == 0 || allowed.contains(start); });
    }

private:
    void search(qsizetype start, QStringList& pieces) {
        if (++m_steps >= mostNameSteps || m_found.size() > 1 || pieces.size() + m_fewest[start] > m_count) {
            return;
        }
        if (start == m_text.size()) {
            const auto explains = [&](const QString& other) {
                m_steps += m_count;
                const QList<NameSequence> ways = namesAtEnd(other, pieces);
                return !ways.isEmpty() && ways.first().start == 0;
            };
            if (pieces.size() == m_count && !m_found.contains(pieces) &&
                std::ranges::all_of(m_others, explains)) {
                m_found.append(pieces);
            }
            return;
        }
        for (const qsizetype end : m_ends[start]) {
            const QString piece = m_text.mid(start, end - start).trimmed();
            if (!piece.isEmpty() && !pieces.contains(piece)) {
                pieces.append(piece);
                search(end, pieces);
                pieces.removeLast();
            }
        }
    }

    const QString& m_text;
    int m_count;
    const QStringList& m_others;
    QList<QList<qsizetype>> m_ends;
    QList<qsizetype> m_fewest; ///< For each offset, the fewest pieces that cover the rest.
    QList<QStringList> m_found;
    int m_steps = 0;
};

/// The offsets at which the start of the text recurs, as "GCC 1" does in "GCC 10GCC 11".
QList<qsizetype> prefixRecurrences(const QString& text, int count, Spacing spacing) {
    // One letter will do if numbers follow it: "r1r2".
    const qsizetype shortest = text.size() > 1 && text[0].isLetter() && text[1].isDigit() ? 1 : 2;
    for (qsizetype length = std::min(text.size() / 2, longestName); length >= shortest; --length) {
        QList<qsizetype> cuts;
        const QString opening = text.left(length);
        if (length == 2 && opening[0].isLower() && opening[1].isLower()) {
            break; // Two lower-case letters can recur by chance.
        }
        for (qsizetype at = text.indexOf(opening, length); at > 0; at = text.indexOf(opening, at + length)) {
            const QChar before = text[at - 1];
            if (spacing == Spacing::None ? before.isLetterOrNumber() || before == ')' : before == ' ') {
                cuts.append(before == ' ' ? at - 1 : at);
            }
        }
        if (cuts.size() >= count - 1) {
            return cuts;
        }
    }
    return {};
}

/// The offsets after each occurrence of the text's last four characters, as in "c6g.largec7g.large".
QList<qsizetype> earlierEndings(const QString& text) {
    const QString ending = text.right(4);
    QList<qsizetype> cuts;
    for (qsizetype at = text.indexOf(ending); at >= 0; at = text.indexOf(ending, at + ending.size())) {
        cuts.append(at + ending.size());
    }
    return cuts;
}

/// The start of each word, if the text consists only of common run names, as "beforeafter" does.
QList<qsizetype> usualWordStarts(const QString& text) {
    static const QRegularExpression word(
        "baseline|base|before|after|patched|unpatched|patch|default|stock|vanilla|tuned|optimized|old|new|"
        "native|host|guest|docker|enabled|disabled|performance|powersave|schedutil|ondemand|conservative|"
        "ext[234]|xfs|btrfs|f2fs|zfs|bcachefs|gcc|clang|master|mainline|main|ubuntu|debian|fedora|windows");
    QList<qsizetype> starts;
    for (qsizetype at = 0; at < text.size();) {
        const QRegularExpressionMatch match = matchAt(word, text, at);
        if (!match.hasMatch()) {
            return {};
        }
        starts.append(std::exchange(at, match.capturedEnd()));
    }
    return starts;
}

/// Sets of offsets at which the spelling suggests a cut, most reliable first.
QList<QList<qsizetype>> likelyCuts(const QString& text, int count, Spacing spacing) {
    if (spacing == Spacing::None) {
        return {prefixRecurrences(text, count, spacing), seamsIn(text, false), seamsIn(text, true),
                earlierEndings(text), usualWordStarts(text)};
    }
    QList<qsizetype> spaces;
    QList<qsizetype> afterNumbers;
    for (qsizetype at = text.indexOf(' '); at > 0 && at + 1 < text.size(); at = text.indexOf(' ', at + 1)) {
        spaces.append(at);
        const QString word = text.left(at).section(' ', -1);
        if (std::ranges::any_of(word, [](QChar one) { return one.isDigit(); }) && text[at + 1].isLetter()) {
            afterNumbers.append(at);
        }
    }
    return {spaces, prefixRecurrences(text, count, spacing), afterNumbers};
}

FoundNames findNamesAgreeingWith(const QString& text, int count, const QStringList& others,
                                 const NameClues& clues) {
    NameSearch search(text, count, others);
    QStringList names = search.only([&](qsizetype start, qsizetype end) {
        return !clues.mentioned.isEmpty() && clues.mentioned.contains(text.mid(start, end - start).trimmed());
    });
    if (names.isEmpty()) {
        QStringList reordered = others;
        reordered.removeIf([&](const QString& other) { return other.size() != text.size(); });
        names = search.only([&](qsizetype start, qsizetype end) {
            const QStringView piece = QStringView(text).mid(start, end - start).trimmed();
            return std::ranges::all_of(reordered,
                                       [&](const QString& other) { return other.contains(piece); });
        });
    }
    if (!names.isEmpty()) {
        return {names, false};
    }
    for (const QList<qsizetype>& cuts : likelyCuts(text, count, clues.spacing)) {
        if (names = search.onlyAt(cuts); !names.isEmpty()) {
            return {names, true};
        }
    }
    return {};
}

} // namespace

QList<NameSequence> namesAtEnd(QStringView text, const QStringList& names, bool mayRepeat) {
    QList<NameSequence> found;
    QStringList tail;
    int steps = 0;
    extendBackwards(text, names, mayRepeat, tail, found, steps);
    std::ranges::stable_sort(found, {}, &NameSequence::start);
    return found;
}

QStringList splitIntoNames(const QString& text, const QStringList& names) {
    const QList<NameSequence> ways = namesAtEnd(text, names);
    return std::ranges::count(ways, 0, &NameSequence::start) == 1 ? ways.first().names : QStringList();
}

FoundNames findNames(const QString& text, int count, const QStringList& others, const NameClues& clues) {
    if (count < 1 || text.size() < count || text.size() > std::min<qsizetype>(count * longestName, 8'000)) {
        return {};
    }
    FoundNames found = findNamesAgreeingWith(text, count, others, clues);
    // Another chart may name a run that this text lacks, so retry with only the `others` of equal length.
    QStringList reordered = others;
    if (reordered.removeIf([&](const QString& other) { return other.size() != text.size(); }) > 0 &&
        found.names.isEmpty()) {
        found = findNamesAgreeingWith(text, count, reordered, clues);
    }
    return found.names.isEmpty() && !reordered.isEmpty() ? findNamesAgreeingWith(text, count, {}, clues)
                                                         : found;
}

QList<qsizetype> seamsIn(const QString& text, bool onlyClearOnes) {
    static const QRegularExpression clear(
        R"((?<=[a-z)])[A-Z]|(?<=[A-Z0-9])[A-Z](?=[a-z])|(?<=\d)[A-Z](?=[A-Z]{2}(?![a-z]))|(?<=\))\w)");
    static const QRegularExpression any(clear.pattern() + R"(|(?<=\d)[A-Z])");
    static const QRegularExpression oneWord(
        "GeForce|(?:Free|Net|Ghost|Hardened|DragonFly|Open)BSD|DragonFly|Open(?:CL|GL|MP|JDK|ZFS|SSL)|"
        "openSUSE|(?:mac|Cent|Steam|Cachy|Chrome|True|Endeavour)OS|AlmaLinux|NVMe|PCIe|\\d[GM]Hz|"
        "\\d[GMT]B|MacBook|ThinkPad|VirtualBox|VMware|GraalVM|OptiX");
    QList<qsizetype> seams;
    for (const QRegularExpressionMatch& match : (onlyClearOnes ? clear : any).globalMatch(text)) {
        seams.append(match.capturedStart());
    }
    for (const QRegularExpressionMatch& word : oneWord.globalMatch(text)) {
        seams.removeIf([&](qsizetype at) { return at > word.capturedStart() && at < word.capturedEnd(); });
        // A name such as "openSUSE" begins with no capital.
        const qsizetype start = word.capturedStart();
        if (start > 0 && text[start].isLower() && text[start - 1].isLetterOrNumber()) {
            seams.insert(std::ranges::lower_bound(seams, start) - seams.begin(), start);
        }
    }
    return seams;
}

} // namespace benchloupe::page
