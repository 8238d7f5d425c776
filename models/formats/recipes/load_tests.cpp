#include "models/formats/recipes/load_tests.h"

#include "models/text/phrases.h"

#include <cmath>

#include <QCryptographicHash>

namespace benchloupe::recipes {
namespace {

bool hasTooManyFailures(const LoadTest& test) {
    constexpr double mostShare = 0.01;
    return test.failed > 0.0 && test.total && *test.failed > *test.total * mostShare;
}

/// A short hash that tells apart names whose difference cannot be shown, such as /search?q=a and /search?q=b.
/// It is the same in every file, so results line up. Passwords are not hashed, or a guess could be confirmed.
QString checksumOf(QString name) {
    static const QRegularExpression credentials = anyCasePattern(
        R"(://[^/\s]*@|(?:(?:pass|pwd|secret|token|session)\w*|[?&_](?:sid|key|apikey|sig|signature|auth|pin|otp))=[^&\s]*| -p\S+| --pass\w* \S+)");
    return QCryptographicHash::hash(name.remove(credentials).toUtf8(), QCryptographicHash::Sha256)
        .toHex()
        .left(6);
}

void addTest(tool_input::ToolResults& results, const LoadTest& test, const Result& workload) {
    const RunPosition run = results.run({});
    const auto add = [&](const Metric& metric, const Outcome& outcome) {
        Result result = workload;
        result.options = test.hasOneMetric ? workload.options : workload.options.with({{}, metric.name});
        result.metric = metric;
        results.add(result, run, {outcome}, test.line);
    };
    const QString cause = !test.error.isEmpty()      ? withoutSecrets(test.error).left(200)
                          : hasTooManyFailures(test) ? failureWords(test)
                                                     : QString();
    for (const LoadTest::Figure& figure : test.figures) {
        if (!cause.isEmpty()) {
            add(figure.metric,
                Failed{cause + (figure.measured ? "; it measured " + figureWords(figure) : QString()),
                       test.error.isEmpty() ? std::min(*test.failed / *test.total, 1.0) : 1});
        } else if (figure.measured) {
            add(figure.metric, *figure.measured);
        }
    }
    if (test.failed) {
        // Info only: a few more failures in a million requests are not a regression, and too many fail the
        // other figures anyway.
        add({"failed requests", "requests", Direction::Lower, false, MetricRole::Info},
            Measured{std::round(*test.failed), 0});
    }
}

} // namespace

QString withoutSecrets(QString text) {
    static const QList<std::pair<QRegularExpression, QString>> secrets = {
        {QRegularExpression(R"((?<=://)[^/\s]*@)"), ""},
        {QRegularExpression(R"(\?(?=[^\s?]*[=&])[^\s'"]*|(?<=[\w/])\?\w[^\s'"]*|#\w+=[^\s'"]*)"), ""},
        {QRegularExpression(
             R"((\b(?:mysql|mariadb|sshpass)\S*(?: .*?)? -p|\bredis-\S+(?: .*?)? -a | (?:-u|--user) [^\s:]+:|\bsshpass -p )(?=\S)\S+)"),
         R"(\1…)"},
        {anyCasePattern(R"(;\w*sess\w*=[^\s/'"]*)"), ""},
        {anyCasePattern(R"(\b(bearer|basic)\s+(?=\S*[\d=])[^\s'"]+)"), R"(\1 …)"},
        {anyCasePattern(
             R"(((?:token|secret|passw(?:or)?d|pwd|api[-_]?key|authorization|cookie)(?:=|: ?|/(?=\S*\d))|--[\w-]*(?:token|secret|password|key) )[^\s/'"]+)"),
         R"(\1…)"},
        {QRegularExpression(
             R"(\beyJ[\w.-]{12,}|(?<![\w-])(?=[a-zA-Z_-]*\d)(?=[\w-]*[a-zA-Z]\d+[a-zA-Z]+\d+[a-zA-Z]+\d)[\w-]{24,})"),
         "…"}};
    text.truncate(1000);
    for (const auto& [secret, replacement] : secrets) {
        text.replace(secret, replacement);
    }
    return text.simplified();
}

QString failureWords(const LoadTest& test) {
    const double failed = test.failed.value_or(0);
    const double total = test.total.value_or(0);
    const QString requests = counted(qRound64(std::clamp(total, 0.0, 1e15)), "request");
    // A connection can fail without ever making a request.
    return failed > total ? counted(qRound64(std::min(failed, 1e15)), "error") + " in " + requests
                          : displayNumber(failed, 0) + " of " + requests + " failed (" +
                                QString::number(total > 0 ? 100 * failed / total : 0, 'f', 2) + "%)";
}

QString figureWords(const LoadTest::Figure& figure) {
    return (displayNumber(figure.measured.value_or(Measured()).value) + ' ' + figure.metric.unit).trimmed();
}

void addLoadTests(tool_input::ToolResults& results, const QList<LoadTest>& tests) {
    const auto fullName = [](const LoadTest& test) -> QString {
        return (test.title + ' ' + Options(test.options).text()).simplified();
    };
    const auto cleanOptions = [](const LoadTest& test) {
        return listOf(test.options, [](const Property& option) {
            return Property{option.name, withoutSecrets(option.value)};
        });
    };
    const auto cleanName = [&](const LoadTest& test) -> QString {
        return withoutSecrets(test.title) + '\n' + Options(cleanOptions(test)).text();
    };
    QHash<QString, QSet<QString>> variants;
    for (const LoadTest& test : tests) {
        variants[cleanName(test)].insert(checksumOf(fullName(test)));
    }
    results.setPackageWord("Variant");
    for (const LoadTest& test : tests) {
        const QString title = withoutSecrets(test.title);
        // A query always counts. An id in a path may differ from file to file, so it only tells namesakes
        // apart.
        const bool needsChecksum =
            fullName(test).count('?') > cleanName(test).count('?') || variants[cleanName(test)].size() > 1;
        addTest(results, test,
                {.title = title.isEmpty() ? "Benchmark" : title,
                 .name = needsChecksum ? title : QString(),
                 .arguments = needsChecksum ? checksumOf(fullName(test)) : QString(),
                 .options = Options(cleanOptions(test))});
    }
}

} // namespace benchloupe::recipes
