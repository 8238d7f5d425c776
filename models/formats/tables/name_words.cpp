#include "models/formats/tables/name_words.h"

#include "models/results/index.h"
#include "models/units/unit.h"
#include "models/units/unit_meaning.h"

#include <QRegularExpression>

namespace benchloupe::tables {

namespace {

/// Matches any of the alternatives as whole words, also in the plural.
QRegularExpression anyWord(const QString& alternatives) {
    return QRegularExpression(R"((?<![\p{L}\d])(?:)" + alternatives + R"()s?(?![\p{L}]))");
}

const QString measureWords =
    "time|latency|latencies|duration|elapsed|runtime|delay|jitter|ttft|throughput|"
    "bandwidth|speed|rate|perf|score|mark|result|"
    "accuracy|psnr|ssim|recall|rmse|efficiency|utili[sz]ation|usage|memory|mem|rss|heap(?! "
    "sort)|alloc|allocation|"
    "allocated|power|energy|temp|temperature|"
    "error|failure|fault|switches|misses|comparison|swap|instruction|cycle|tick|hop|byte|["
    "kmgt]?(?:fps|iops|tps|qps|rps|flop|mips|ops)|"
    R"(compression ratio|[\d. ]+% ?low)";
const QString detailWords =
    R"(p\d[\d ]*|\d[\d ]*(?:th|%|pct)|percentile|median|q\d\d?|min|max|minimum|maximum|low|user|sys|system|cpu|tail|worst|best)";
const QString operationWords =
    "read|write|(?:de|en)cod(?:e|ing)|(?:de)?comp(?:ress\\p{L}*)?|(?:de)?seriali[sz](?"
    ":e|ation)|(?:un)?pack|(?:un)?marshal|(?:en|de)crypt(?:ion)?|"
    "insert(?:ion)?|delet(?:e|ion)|update|select|remove|lookup|search|find|get|"
    "set|put|scan|iterate|query|create|copy|add|push|pop|extract|erase|append|"
    "contains|(?:en|de)queue|(?:in|de)crease|"
    "build|compile|compilation|link|load|save|parse|parsing|render|train(?:ing)?|"
    "inference|predict|fit|forward|backward|"
    "init|setup|startup|boot|install|upload|download|send|receive|sign|prove|verify|"
    "prefill|generation|(?:pre|post)? "
    "?process(?:ing)?|enc|dec|keygen|ingest|import|export|transfer|compute|kernel|^list$|^show$";

} // namespace

Hint hintOfLabelWords(const QString& words) {
    static const QList<std::pair<Hint, QRegularExpression>> lists = {
        {Hint::Version, anyWord("version")},
        {Hint::Remark, anyWord("note|comment|remark")},
        {Hint::Repeat, anyWord("uuid|guid|unique id")},
        {Hint::Test, anyWord("test|benchmark|workload|query|game|operation|op|task|layer|file|image|scene|"
                             "data|dataset|input|corpus|problem|endpoint|stage|phase|suite|category|case|"
                             "filename|repo|repository|matrix|graph|video|url|page|prompt|expression|pattern|"
                             "circuit|trace|component|distribution|map|net|view|fn|analysis|shape")},
        {Hint::Run,
         anyWord("system|machine|computer|host|server|device|board|phone|laptop|cpu|gpu|processor|"
                 "chip|soc|card|drive|ssd|disk|"
                 "config|configuration|variant|implementation|impl|compiler|runtime|interpreter|"
                 "language|lang|engine|library|lib|package|crate|framework|"
                 "backend|format|structure|architecture|database|db|tool\\w*|codec|encoder|"
                 "decoder|compressor|parser|seriali[sz]"
                 "er|allocator|solver|driver|browser|"
                 "file "
                 "?system|fs|distro|provider|vendor|product|approach|strategy|technique|solution|"
                 "scheduler|protocol|mechanism|scheme|bundler|router|client|governor|instance|"
                 "platform|branch|commit|renderer|reader|evaluator|optimi[sz]er|builder|executor|api")}};
    // The last keyword decides: "test machine" heads runs, and "gpu workload" tests. A heading of four words
    // or more, such as "CPU use while testing", is a phrase and gives no hint.
    if (words.count(' ') > 2) {
        return Hint::Unknown;
    }
    Hint hint = hintOfNumberWords(words) == Hint::Parameter ? Hint::Parameter : Hint::Unknown;
    qsizetype end = 0;
    for (const auto& [suggested, pattern] : lists) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(words)) {
            hint = match.capturedEnd() > end ? suggested : hint;
            end = std::max(end, match.capturedEnd());
        }
    }
    return hint;
}

Hint hintOfNumberWords(const QString& words) {
    static const QRegularExpression derived = anyWord(
        "speed "
        "?up|^ratio|relative|vs|improvement|faster|slower|slowdown|^less|reduction|saving|saved$|"
        "overhead "
        "(?:pct|percent)|normali[sz]ed|margin|^(?:overall "
        ")?rank(?:ing)?$|^(?:\\w+ )?place$|ap+rox error|(?<!memory |mem |rss |heap )(?:diff|change|delta)$");
    static const QRegularExpression deviation = anyWord("std ?dev|stdev|deviation");
    static const QRegularExpression specification =
        anyWord("^v?ram$|^(?:cpu |base |boost )?(?:[mg]hz|freq|frequency|clock ?(?:speed)?)$|^\\p{L}+ "
                "cores$|^tdp|version$|(?<!last )year$|^cu$|#$");
    static const QRegularExpression parameter =
        anyWord("^n(?= )|^num|^number "
                "of|size|length|len|depth|width|thread|worker|rank|node|client|process(?:es)?|batch|item|"
                "element|row|record|step|dim|dimension|context|count|height|connection|concurrency");
    if (words.contains(derived)) {
        return Hint::Derived;
    }
    if (words.contains(deviation)) {
        return Hint::Deviation;
    }
    if (words.contains(specification)) {
        return Hint::Specification;
    }
    // "8 threads" is one value of a parameter, so its column holds results and not the parameter.
    return namesMeasure(words)                               ? Hint::Metric
           : words.contains(parameter) && !isSizeName(words) ? Hint::Parameter
                                                             : Hint::Unknown;
}

bool namesMeasure(const QString& words) {
    static const QRegularExpression measure =
        anyWord(measureWords + R"(|^(?:avg|mean|average|median|q[13]|p\d\d+)(?= |$))");
    return words.contains(measure);
}

bool onlyQualifies(const QString& words) {
    static const QRegularExpression qualifier =
        anyWord(measureWords + '|' + detailWords + '|' + operationWords +
                "|avg|mean|average|total|peak|wall|clock|real|exec|execution|run|response|frame|first|per|"
                "cold|warm|seq|sequential|random|single|multi|core|thread|idle|free|used");
    return QString(words).remove(qualifier).trimmed().isEmpty();
}

bool mayHeadEither(const QString& words) {
    static const QRegularExpression either(
        "^(?:algorithm|algo|method|scenario|program|command|model)s?(?: name)?$");
    return words.contains(either);
}

bool isUsualRunName(const QString& words) {
    static const QRegularExpression name(
        R"(\b(?:baseline|base|old|new|before|after|^on$|^off$|patched|vanilla|original|optimi[sz]ed|candidate|previous|current|ours|naive|main|master|run ?\d+|v\d+)\b)");
    return words.contains(name);
}

bool soundsLikeRun(const QString& words) {
    static const QRegularExpression name = anyWord(
        R"(intel|amd|ryzen|epyc|xeon|nvidia|[rg]tx|radeon|apple|raspberry|arm|x86|cpu|gpu|cuda|opencl|vulkan|gcc|clang|msvc|llvm|linux|windows|macos|ubuntu|debian|)"
        R"(docker|native|vm|python|pypy|rust|golang|java|node|deno|bun|ruby|php|julia|c\+\+|c#|^c$|^go$|numpy|torch|pytorch|tensorflow|)"
        "chrome|firefox|safari|postgres(?:ql)?|mysql|sqlite|redis|mongo(?:db)?|ext4|xfs|btrfs|zfs|serial|"
        "parallel|openmp|omp|mpi|^par$|^seq$|^sequential$|simd|scalar");
    return isUsualRunName(words) || words.contains(name);
}

bool soundsLikeWorkload(const QString& words) {
    static const QRegularExpression name = anyWord(
        "small|medium|large|tiny|huge|easy|hard|random|(?:in|de)creasing|(?:a|de)scending|uniform|skewed|"
        "sorted|reversed?|single|multi|dataset");
    return words.contains(name) || namesOperation(words) || isSizeName(words);
}

bool namesOperation(const QString& words) {
    static const QRegularExpression name =
        anyWord(operationWords + R"(|test|bench(?:mark)?|^bm|^p\d\d+|total|warm ?up)");
    return words.contains(name) || namesMeasure(words);
}

bool shareOperation(const QStringList& names) {
    static const QRegularExpression operation = anyWord(operationWords);
    const QString first = operation.match(headingWords(names.value(0))).captured();
    const auto hasOperation = [&](const QString& name) {
        return headingWords(name).split(' ').contains(first);
    };
    return !first.isEmpty() && std::ranges::count_if(names, hasOperation) * 4 >= names.size() * 3;
}

bool comparesFigures(const QString& words) {
    static const QRegularExpression comparison =
        anyWord("speed ?up|ratio|relative|vs|improvement|faster|slowdown");
    return words.contains(comparison);
}

bool namesAmountOfData(const QString& words) {
    static const QRegularExpression amount = anyWord("size|length|len");
    return words.contains(amount);
}

bool namesColumnOfMetrics(const QString& words) {
    return QStringList{"metric", "metrics", "measure", "measurement"}.contains(words);
}

std::optional<ColumnRole> roleInManual(const QString& words) {
    static const QHash<QString, ColumnRole> roles = {
        {"test", ColumnRole::Test},      {"benchmark", ColumnRole::Test}, {"workload", ColumnRole::Test},
        {"game", ColumnRole::Test},      {"run", ColumnRole::Run},        {"system", ColumnRole::Run},
        {"config", ColumnRole::Run},     {"gpu", ColumnRole::Run},        {"library", ColumnRole::Run},
        {"threads", ColumnRole::Option}, {"size", ColumnRole::Option},    {"mode", ColumnRole::Option}};
    return roles.contains(words) ? std::optional(roles[words]) : std::nullopt;
}

bool isSizeName(const QString& text) {
    static const QRegularExpression size(
        R"(^(?:\p{L}+ ?= ?)?\d[\d,]*(?:x\d+)?(?: ?(?:[kmgptw]|[kmg]?i?b(?: \+ .*)?|thread|core|item|row|element|\p{L}{3,}s))?$)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(size);
}

Metric metricCalled(const QString& name, const QString& unit) {
    static const QRegularExpression detail = anyWord(detailWords);
    static const QRegularExpression cost =
        anyWord("memory|mem|rss|heap|resident|alloc|allocation|allocated|size|power|energy|temp|temperature|"
                "error|failure|fault|timeout|switches|misses|comparison|swap|hop");
    static const QRegularExpression noCost =
        anyWord("free|available|saved|score|index|mark|efficiency|limit|total memory");
    const QString words = headingWords(name);
    const Unit measured = Unit::of(unit);
    Metric metric{name, unit};
    const bool isCost = words.contains(cost) && !words.contains(noCost) && !measured.isTime &&
                        !measured.isRate && measured.direction != Direction::Higher;
    // Without a unit, the name may give the direction, unless it is one letter: "h" may be height or hours.
    if (measured.direction == Direction::Unstated &&
        (isCost || (unit.isEmpty() && words.size() > 1) || words == u"throughput")) {
        metric.direction = isCost ? Direction::Lower : directionOfUnit(words);
        metric.isDirectionInferred = metric.hasDirection();
    }
    if (isCost) {
        metric.role = MetricRole::Cost;
    } else if (words.contains(detail) && onlyQualifies(words) &&
               (metric.hasDirection() || isDirected(measured.direction)) && !namesCost(unit)) {
        metric.role = MetricRole::Detail;
    }
    return metric;
}

bool namesCommits(const QString& heading) {
    static const QRegularExpression commit(R"((?<![a-z])(?:commit|revision|sha)(?![a-z]))",
                                           QRegularExpression::CaseInsensitiveOption);
    return heading.contains(commit);
}

QString statisticIn(const QString& words) {
    static const QRegularExpression statistic = anyWord(R"(mean|avg|average|median|min|max|p\d\d|q\d)");
    return statistic.match(words).captured();
}

bool areFileNames(const QStringList& names) {
    // A program may be named like a file: "Node.js", "llama.cpp".
    static const QRegularExpression file(
        R"(^\S+\.(?!(?:js|net|c|cpp|py|rs|jl|go|sh|gguf|onnx|exe)$)[a-z][a-z\d]{1,3}$)");
    return !names.isEmpty() && names.filter(file).size() * 5 >= names.size() * 4;
}

bool shareLastWord(const QStringList& names) {
    const QStringList endings = listOf(names, [](const QString& name) {
        return headingWords(name).contains(' ') ? headingWords(name).section(' ', -1) : QString();
    });
    return std::ranges::any_of(
        endings, [&](const QString& one) { return !one.isEmpty() && endings.count(one) * 2 > names.size(); });
}

bool namesLimit(const QString& words) {
    static const QRegularExpression limit =
        anyWord("limit$|budget$|threshold$|^timeout$|^interval$|^target ");
    return words.contains(limit);
}

bool mayNameInput(const QString& words) {
    static const QRegularExpression input =
        anyWord("^(?:total )?ops$|^duration|^load$|target|offered|limit|timeout");
    return words.contains(input);
}

} // namespace benchloupe::tables
