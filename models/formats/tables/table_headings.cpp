#include "models/formats/tables/table_headings.h"

#include "models/formats/cells/other_languages.h"
#include "models/formats/tables/name_words.h"
#include "models/results/index.h"
#include "models/text/phrases.h"
#include "models/units/unit.h"

#include <QHash>
#include <QRegularExpression>

namespace benchloupe::tables {
namespace {

const QHash<QString, Hint>& hintsOfWords() {
    static const QHash<QString, Hint> hints = [] {
        const QList<std::pair<Hint, QString>> lists = {
            {Hint::Test,
             "test,tests,test name,testname,test case,testcase,test id,test title,benchmark,benchmarks,"
             "benchmark name,bench,workload,workloads,workload name,case,scenario,query,operation,"
             "function,method,game,games,application,app,program,command,algorithm,task"},
            {Hint::Name, "name,title,label,item,metric,measure,measurement,model,description"},
            {Hint::Run,
             "run,runs,run name,run id,run label,system,systems,system name,machine,host,hostname,server,"
             "config,configuration,setup,variant,build,branch,commit,revision,platform,environment,env,"
             "implementation,impl,compiler,kernel,os,cpu,gpu,device,hardware,instance,engine,library,"
             "framework,backend,database,tool,language,candidate,subject,contender"},
            {Hint::Version, "version,test version,app version,program version"},
            {Hint::Options, "options,option,arguments,args,parameters,params,settings,subtest,sub test"},
            {Hint::Parameter,
             "threads,thread count,workers,clients,connections,concurrency,cores,jobs,procs,size,"
             "input,input size,batch,batch size,block size,queue depth,resolution,mode,level,"
             "preset,quality,param,parameter"},
            {Hint::Unit, "unit,units,scale,uom,time unit,unit of measure"},
            {Hint::Better,
             "better,direction,proportion,better is,is better,which is better,better direction,goal,"
             "polarity,higher is better,lower is better,higher better,lower better,hib"},
            {Hint::Status, "status,state"},
            {Hint::Value, "value,values,result,results,mean,average,avg,median,reading,sample value"},
            {Hint::Metric,
             "time,times,score,duration,elapsed,elapsed time,runtime,run time,real time,wall time,"
             "cpu time,user time,execution time,exec time,mean time,avg time,average time,latency,"
             "throughput,bandwidth,speed,rate,performance,memory,mem,peak memory,memory usage,rss,"
             "max rss,power,energy"},
            {Hint::Error, "se,sem,s e,stderr,std err,std error,standard error"},
            {Hint::Deviation, "sd,std,stdev,stddev,std dev,st dev,standard deviation,sigma"},
            {Hint::Count,
             "n,count,cnt,samples,sample count,sample size,trials,repeats,repetitions,reps,iterations,iters,"
             "n runs,num runs,n trials,num trials"},
            {Hint::Derived,
             "change,diff,difference,delta,δ,ratio,speedup,speed up,improvement,gain,relative,pct,"
             "percent,%,p,q,p value,verdict,winner,rank,error,err,"
             "score error,ci,cv,variance,range,spread,budget"},
            {Hint::Summary, "min,max,minimum,maximum,fastest,slowest,best,worst,geomean,total,sum"},
            {Hint::Repeat,
             "iteration,iter,step,rep,repeat,repetition,replicate,trial,sample,round,attempt,"
             "frame,frame number,frame index,pass,seed,index,id,no,nr,#,row,run number,run no,run #,"
             "trial number,trial id,run index,run idx,unnamed 0"},
            {Hint::Date, "date,timestamp,time stamp,datetime,day"},
            {Hint::Price, "price,msrp,street price,launch price"},
            {Hint::Remark, "note,notes,comment,comments,remark,remarks,annotation"},
            {Hint::Specification, "age,port,salary,year,latitude,longitude,weight"},
        };
        QHash<QString, Hint> all;
        for (const auto& [hint, words] : lists) {
            for (const QString& word : words.split(',')) {
                all.insert(word, hint);
            }
        }
        return all;
    }();
    return hints;
}

/// Rewrites a unit within a heading so that it comes last, after an underscore.
QString withUnitSetOff(QString name) {
    static const QList<std::pair<QRegularExpression, QString>> rewrites = {
        // "RowsPerSec", "readMBs", "timeMs", "msTime" and "ms_serial".
        {QRegularExpression(R"((?<=\p{Ll})PerSec(?:ond)?$)"), "/s"},
        {QRegularExpression(R"((?<=\p{Ll}{2})([KMG]i?B)s$)"), R"(_\1/s)"},
        {QRegularExpression(R"((?<=\p{Ll}{2})(?:In)?([MNU]s|Sec(?:ond)?s?|[KMG]i?B(?:ps)?|Bytes)$)"),
         R"(_\1)"},
        {QRegularExpression(R"(^([mnu]s)(?|(\p{Lu}\p{Ll}+)|_(?!p[aeo]r_|pro_|op$|iter$)(\p{L}\w*))$)"),
         R"(\2_\1)"},
        // "parse_ms_median".
        {QRegularExpression(R"((?<!_per)(_[mnu]?s|_sec)(_(?:median|mean|avg|min|max|std|p\d+))$)"),
         R"(\2\1)"},
        // "ns_op" and "ops_sec". A throughput is no time, so "throughput_images_s" is a rate too.
        {anyCasePattern(
             R"((?<![a-z])(?:([mnu]s|bytes|b|allocs)_(op|iter)|([kmg]i?b|[kmg]?(?:fl)?ops?|reqs?|tokens?|m?tok|m?pix|img|msgs?|rows|items|files|frames)_(s|sec))$)"),
         R"(\1\3/\2\4)"},
        {anyCasePattern(R"(((?:throughput|bandwidth|speed|rate)_(?!per_)\p{L}+)_(s|sec)$)"), R"(\1/\2)"}};
    for (const auto& [pattern, replacement] : rewrites) {
        name.replace(pattern, replacement);
    }
    return name;
}

/// Whether the last word of a heading is its unit, given that it can be one. It is in "Old ms", "old_s" and
/// "Time S", but "Model S" and "256 MB" are names.
bool isUnitOfName(const QString& name, const QString& divider, const QString& ending) {
    // "Million ops/s" is a unit as a whole.
    static const QRegularExpression startOfUnit(
        R"(/|(?:^| )(?:[kmg]|thousands?|[mb]illions?|mega|giga|per)$| (?:par|por|pro)$)");
    static const QRegularExpression endingNumber(R"(\b\d+$)");
    // Nothing is counted in millions of ms or per ms, so "gb_m_us" and "sort_par_ms" are times.
    const bool isSurelyUnit = divider == u"_" && QStringList{"ms", "us", "ns"}.contains(ending) &&
                              !name.endsWith(u"per") && !name.contains('/');
    const Hint hint = hintOfWords(name);
    const QString lastWord = name.section(' ', -1);
    // "CPU MHz" stays whole, as it is a figure from a data sheet.
    if (name.isEmpty() || (name.contains(startOfUnit) && !isSurelyUnit) ||
        (divider == u" " && ending.endsWith("hz", Qt::CaseInsensitive))) {
        return false;
    }
    if ((hint >= Hint::Value && hint <= Hint::Derived) || divider.startsWith(',') || namesMeasure(name) ||
        (divider == u"_" && (onlyQualifies(lastWord) || isRepeatWord(name.section(' ', 0, 0))))) {
        return true;
    }
    // After something that is counted, as in "images_s" and "frame_s", the "s" may mean "per second".
    if (ending == u"s") {
        return !lastWord.endsWith('s') && !isUnitText("ms/" + lastWord) && !name.contains(endingNumber);
    }
    return ending.size() > 1 && !name.contains(endingNumber) &&
           (divider == u"_" || ending.size() <= 3 || ending.contains('/') || Unit::of(ending).isRate ||
            Unit::of(ending).isTime);
}

} // namespace

QString headingWords(const QString& text) {
    static const QRegularExpression breaks(
        R"([_.:?*-]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu}{2})(?=\p{Lu}\p{Ll}{2}))");
    const QString words =
        text.normalized(QString::NormalizationForm_KC).replace(breaks, " ").toLower().simplified();
    return listOf(words.split(' '), inEnglish).join(' ');
}

Hint hintOfWords(const QString& words) {
    static const QRegularExpression derived(
        R"(^(?:% ?.*|.*, (?:second figure|remark)|(?:.* )?vs .*|(?:pct|percent|rel|relative|abs) (?:change|diff|difference|delta|improvement|gain)|)"
        R"((?:change|diff|difference|delta|δ|ratio|speedup|improvement|gain|score error|ci) ?(?:[(%].*|x|pct|percent|vs .*))$)");
    if (const auto known = hintsOfWords().constFind(words); known != hintsOfWords().constEnd()) {
        return *known;
    }
    return derived.match(words).hasMatch() ? Hint::Derived
           : words.startsWith("param ")    ? Hint::Parameter
                                           : Hint::Unknown;
}

Heading readHeading(const QString& text) {
    static const QRegularExpression lastWord(
        R"(^(.{1,60}?)((?:,|[ _]in)?[ _])([^ _]+(?:[ _]per[ _]\p{L}+)?)$)");
    static const QRegularExpression plusMinus(
        R"((?:, ?mean)? ?(?:±|\+/-) ?(?:(sem?|std ?err(?:or)?)|sd|σ|std?\.? ?(?:dev)?)(?!\w))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression emptied(R"( ?\((?:mean)?\))", QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch spread = plusMinus.match(text);
    Heading heading{
        .text = text,
        .label = splitLabel(spread.hasMatch() ? QString(text).remove(plusMinus).remove(emptied) : text)};
    heading.plusMinus = !spread.hasMatch()             ? Hint::Unknown
                        : spread.capturedLength(1) > 0 ? Hint::Error
                                                       : Hint::Deviation;
    // Scripts call a time "t", as in "t_best".
    if (text.startsWith("t_", Qt::CaseInsensitive)) {
        heading.label.name.replace(0, 1, "time");
    }
    heading.words = headingWords(heading.label.name);
    heading.hint = hintOfWords(heading.words);
    // "Index" and "Step" number the rows, but with a unit, as in "Index (s)", they head measurements.
    if (heading.hint == Hint::Repeat && !heading.label.unit.isEmpty()) {
        heading.hint = Hint::Unknown;
    }
    if (heading.hint != Hint::Unknown || !heading.label.unit.isEmpty()) {
        return heading;
    }
    const QString setOff = withUnitSetOff(heading.label.name);
    const auto match = lastWord.match(setOff);
    const QString ending = match.captured(3).replace('_', ' ');
    const QString before = headingWords(match.captured(1));
    const Hint hint = hintOfWords(before);
    const QString spaced = QString(setOff).replace('_', ' ');
    if (isUnitText(ending) && isUnitOfName(before, match.captured(2), ending)) {
        heading.label.name = match.captured(1);
        heading.label.unit = ending;
        heading.words = before;
        heading.hint = hint;
        if (hint == Hint::Repeat || (hint != Hint::Unknown && hint < Hint::Parameter)) {
            // "setup" or "benchmark" alone would be a column of names, as are all hints before Parameter, and
            // "round" would number the rows. With a unit after it, as in "setup_ms", the column holds values.
            heading.label.name = hint == Hint::Test || hint == Hint::Repeat ? text : heading.label.name;
            heading.hint = Hint::Value;
        }
    } else if (isUnitText(spaced) && spaced.size() > 1) {
        heading.label = {.unit = spaced, .direction = heading.label.direction};
        heading.hint = Hint::Value;
    }
    return heading;
}

bool isRepeatWord(const QString& text) {
    const QString words = headingWords(text);
    return words == u"run" || words == u"r" || hintOfWords(words) == Hint::Repeat;
}

bool isTotalLabel(const QString& text) {
    static const QRegularExpression total(
        R"(^(?:(?:grand |sub ?)?totals?|sum|summe|gesamt|avg|overall|geo\.? ?mean|)"
        R"((?:(?:geometric |harmonic |arithmetic )?mean|median|averages?)(?: of .*)?)(?: \(.*\))?[:.]?$)",
        QRegularExpression::CaseInsensitiveOption);
    return total.match(text).hasMatch();
}

QString placeholderHeading(int number) {
    return QString("Column (%1)").arg(number);
}

bool isPlaceholderHeading(const QString& text) {
    return text == placeholderHeading(text.section('(', 1).section(')', 0, 0).toInt());
}

bool isOwnHeader(const Row& row) {
    return row.cells.mid(0, 5).join(',').compare("test,version,options,unit,better", Qt::CaseInsensitive) ==
               0 &&
           row.at(6).compare(row.at(5) + " SE", Qt::CaseInsensitive) == 0;
}

} // namespace benchloupe::tables
