#include "models/formats/pts/page/heading.h"

#include "models/formats/pts/page/page_words.h"

namespace benchloupe::page {
namespace {

constexpr qsizetype longestVersion = 48;
constexpr qsizetype openingLength = 7;

qsizetype sharedLength(QStringView left, QStringView right) {
    return std::mismatch(left.begin(), left.end(), right.begin(), right.end()).first - left.begin();
}

struct TitleMatch {
    qsizetype start = 0;
    qsizetype length = 0;
    bool isWhole = false; ///< The match ends at a line end, or at a word end if the text has no lines.
};

TitleMatch findTitle(const QString& lead, const QString& head, QChar boundary) {
    const QString plainLead = withoutBreaks(lead);
    TitleMatch whole;
    TitleMatch glued;
    for (qsizetype start = 0; start < lead.size(); ++start) {
        if (start > 0 && lead[start - 1] != boundary) {
            continue;
        }
        const qsizetype shared = sharedLength(QStringView(plainLead).mid(start), head);
        const qsizetype end =
            boundary == '\n' ? lead.indexOf('\n', start) : lead.lastIndexOf(' ', start + shared);
        const bool endsInsideWord = start + shared == lead.size() || !lead[start + shared].isSpace();
        if (end > start && end - start <= shared && end - start >= whole.length) {
            whole = {start, end - start, true};
        }
        // HTML whose tags were stripped has the headings and the chart on one line: "RedisTest: GET...".
        if (shared >= 2 && endsInsideWord && !lead[start + shared - 1].isSpace() && boundary == '\n' &&
            lead.indexOf('\n', start) < 0) {
            glued = {start, shared, false};
        }
    }
    return glued.length > whole.length ? glued : whole;
}

/// `rest` is the text after the title's heading, and begins with the description ("Test: GET"). Finds where
/// the head repeats that description. The version is whatever lies between the title and that place.
void matchDescription(const QString& rest, const QString& head, bool isGlued, PageHeading& heading) {
    const QString plainRest = withoutBreaks(rest);
    const qsizetype first = heading.title.size();
    const qsizetype last = QStringView(head).mid(first).startsWith(' ') ? first + longestVersion : first;
    qsizetype longest = 0;
    qsizetype place = 0;
    for (qsizetype at = first; at <= last && at < head.size(); ++at) {
        qsizetype shared = sharedLength(plainRest, QStringView(head).mid(at));
        if (!isGlued && shared < rest.size()) {
            shared = rest.lastIndexOf(rest.contains('\n') ? '\n' : ' ', shared);
        }
        if (shared > longest) {
            longest = shared;
            place = at;
        }
    }
    if (longest > 0 && (longest >= 3 || longest >= rest.trimmed().size())) {
        heading.version = head.mid(first, place - first).trimmed();
        heading.description = plainRest.left(longest).trimmed();
        heading.labelsStart = place + longest;
        heading.legend = rest.mid(longest).trimmed();
    }
}

/// Guesses where the description starts in "Redis 5.0.5Test: GET": at a capital that is joined to the
/// previous word and precedes the first colon.
qsizetype descriptionStart(const QString& text, bool followsVersion) {
    static const QRegularExpression word(R"((?<=[a-z0-9)+])[A-Z](?=[a-z])|(?<=[A-Z]{2})[A-Z](?=[a-z]+: ))");
    static const QRegularExpression capital(R"((?<=[a-z0-9)])[A-Z](?=[A-Z0-9.]))");
    static const QRegularExpression afterNumber(R"(\d[.-]\d+[a-z]?\K[A-Z](?!C\d|[A-Z][a-z]))");
    static const QRegularExpression date(R"(^ \d{4}-\d\d-\d\d(?=\d))");
    if (const QRegularExpressionMatch match = date.match(text); match.hasMatch()) {
        return match.capturedEnd();
    }
    const QString before = text.left(text.contains(": ") ? text.indexOf(": ") + 2 : text.size());
    if (const qsizetype at = before.indexOf(afterNumber); at >= 0) {
        return at;
    }
    for (const QRegularExpression* pattern : {&word, &capital}) {
        const qsizetype at = followsVersion ? before.indexOf(*pattern) : before.lastIndexOf(*pattern);
        if (at >= 0) {
            return at;
        }
    }
    // If spaces separate the items, take the version and the first option's name to be one word each.
    const qsizetype space = followsVersion        ? text.indexOf(' ', 1)
                            : text.contains(": ") ? text.lastIndexOf(' ', text.indexOf(": "))
                                                  : -1;
    return space >= 0 ? space : text.size();
}

} // namespace

PageHeading matchHeading(const QString& lead, const QString& head, const QString& previousTitle) {
    const QString plainHead = withoutBreaks(head);
    TitleMatch match = findTitle(lead, plainHead, '\n');
    const bool hasLines = match.length > 0;
    match = hasLines ? match : findTitle(withoutBreaks(lead), plainHead, ' ');
    PageHeading heading;
    // The site puts one heading above all the charts of a test, so a chart may continue the previous title.
    const bool continues = !previousTitle.isEmpty() && plainHead.startsWith(previousTitle);
    if (match.length == 0 ||
        (continues && !(hasLines && match.isWhole) && match.length < previousTitle.size())) {
        heading.title = continues ? previousTitle : QString();
        return heading;
    }
    const QString rest = lead.mid(match.start + match.length + (match.isWhole ? 1 : 0));
    const bool meetsVersion = QStringView(plainHead).mid(match.length).startsWith(' ');
    if (hasLines ? !match.isWhole && !meetsVersion : plainHead.left(match.length).contains(": ")) {
        // With no version between them, title and description match as one: "PingSize: 64".
        Result caption;
        splitCaption(plainHead.left(match.length), {}, caption);
        return {caption.title, caption.version, caption.options.text(), match.length, rest.trimmed()};
    }
    heading.title = plainHead.left(match.length);
    if (!withoutBreaks(rest).contains(" test page")) {
        matchDescription(rest, plainHead, !match.isWhole, heading);
    }
    return heading;
}

void splitCaption(const QString& caption, const QString& title, Result& result) {
    static const QRegularExpression lastWordIsVersion(R"( [vr]?\d\S*$)");
    const QString plain = withoutBreaks(caption);
    qsizetype start = title.size();
    if (caption.indexOf('\n', start) >= 0) {
        start = caption.indexOf('\n', start);
    } else if (title.isEmpty()) {
        start = descriptionStart(plain, false);
    } else if (plain.mid(start).startsWith(' ')) {
        start += descriptionStart(plain.mid(start), true);
    }
    const QString named = plain.left(start).trimmed();
    const qsizetype version = title.isEmpty() ? named.indexOf(lastWordIsVersion) : title.size();
    result.title = version < 0 ? named : named.left(version);
    result.version = version < 0 ? QString() : named.mid(version).trimmed();
    result.options = Options::fromText(plain.mid(start).trimmed());
}

void splitSpacedCaption(const QString& caption, const QString& title, Result& result) {
    static const QRegularExpression version(R"((?: \S*\d[^\s:]*(?= |$))?)");
    QString marked = caption;
    if (!title.isEmpty() && caption.size() > title.size()) {
        marked.insert(std::max(matchAt(version, caption, title.size()).capturedEnd(), title.size()), '\n');
    }
    splitCaption(marked, title, result);
}

QSet<QString> optionOpenings(const QString& tableText) {
    QSet<QString> openings;
    for (qsizetype at = tableText.indexOf(": "); at >= 0; at = tableText.indexOf(": ", at + 1)) {
        openings.insert(tableText.mid(at + 2, openingLength));
    }
    return openings;
}

void mendVersion(const QSet<QString>& openings, Result& result) {
    // The table's labels omit option names ("Test: "), so they help only with a description that has none.
    if (result.options.text().contains(": ") ||
        openings.contains(result.options.text().left(openingLength))) {
        return;
    }
    const QString both = (result.version + ' ' + result.options.text()).trimmed();
    for (qsizetype start = 1; start < result.version.size(); ++start) {
        if (both.size() >= start + openingLength && openings.contains(both.mid(start, openingLength))) {
            result.version = both.left(start).trimmed();
            result.options = Options::fromText(both.mid(start).trimmed());
            return;
        }
    }
}

} // namespace benchloupe::page
