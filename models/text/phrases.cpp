#include "models/text/phrases.h"

#include "models/text/number_text.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace benchloupe {
namespace {

bool isAsciiDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

/// The digits at `position` without leading zeros; moves past them.
QStringView takeDigits(const QString& text, qsizetype& position) {
    while (position + 1 < text.size() && text[position] == u'0' && isAsciiDigit(text[position + 1])) {
        ++position;
    }
    const qsizetype start = position;
    while (position < text.size() && isAsciiDigit(text[position])) {
        ++position;
    }
    return QStringView(text).sliced(start, position - start);
}

} // namespace

QString counted(qint64 count, const QString& singular, const QString& plural) {
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    return english.toString(count) + ' ' +
           (count == 1         ? singular
            : plural.isEmpty() ? singular + 's'
                               : plural);
}

QString listed(const QStringList& items, int most) {
    if (items.size() > most) {
        return items.mid(0, most).join(", ") + " and " + displayNumber(double(items.size() - most)) + " more";
    }
    return items.size() < 2 ? items.value(0)
                            : items.mid(0, items.size() - 1).join(", ") + " and " + items.last();
}

QString quoted(const QString& name) {
    return u'“' + name + u'”';
}

QString located(const QString& file, int line, const QString& sentence) {
    return file.isEmpty() ? sentence
                          : file + (line > 0 ? ':' + QString::number(line) : QString()) + ": " + sentence;
}

QStringList termsOf(const QString& text) {
    QStringList terms;
    for (const QString& term : text.toCaseFolded().split(',')) {
        if (!term.trimmed().isEmpty()) {
            terms.append(term.trimmed());
        }
    }
    return terms;
}

qsizetype distinctCount(const QStringList& texts) {
    return QSet<QString>(texts.begin(), texts.end()).size();
}

QString shortDigest(const QString& text, int length) {
    return QString::fromLatin1(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex().left(length));
}

QString wholeWordPattern(const QString& word) {
    return R"((?<![\p{L}\d]))" + QRegularExpression::escape(word) + R"((?![\p{L}\d]))";
}

QRegularExpression anyCasePattern(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

bool naturalLess(const QString& left, const QString& right) {
    qsizetype atLeft = 0;
    qsizetype atRight = 0;
    while (atLeft < left.size() && atRight < right.size()) {
        if (isAsciiDigit(left[atLeft]) && isAsciiDigit(right[atRight])) {
            const QStringView one = takeDigits(left, atLeft);
            const QStringView other = takeDigits(right, atRight);
            if (one != other) {
                return one.size() != other.size() ? one.size() < other.size() : one < other;
            }
            continue;
        }
        const QChar one = left[atLeft++].toCaseFolded();
        const QChar other = right[atRight++].toCaseFolded();
        if (one != other) {
            return one < other;
        }
    }
    return atLeft == left.size() && atRight < right.size();
}

QStringList withoutSharedStart(QStringList names) {
    constexpr qsizetype shortestWorthCutting = 12;
    if (names.size() < 2) {
        return names;
    }
    qsizetype shared = names[0].size();
    for (const QString& name : std::as_const(names)) {
        const qsizetype same = std::ranges::mismatch(name, names.at(0)).in1 - name.begin();
        shared = std::min({shared, same, name.size() - 1});
    }
    while (shared > 0 && !QStringView(u" /:_").contains(names[0][shared - 1])) {
        --shared;
    }
    if (shared >= shortestWorthCutting) {
        for (QString& name : names) {
            name.replace(0, shared, u'…');
        }
    }
    return names;
}

QString shellText(const QStringList& words) {
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    QStringList written;
    for (QString word : words) {
        written.append(word.contains(plain) ? word : '\'' + word.replace('\'', "'\\''") + '\'');
    }
    return written.join(' ');
}

} // namespace benchloupe
