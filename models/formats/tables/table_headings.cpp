#include "models/formats/tables/table_headings.h"

#include "models/formats/tables/name_words.h"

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
             "function,method,game,games,application,app,program,command,algorithm,task,testfall,prueba"},
            {Hint::Name, "name,title,label,item,metric,measure,measurement,model,description"},
            {Hint::Run,
             "run,runs,run name,run id,run label,system,systems,system name,machine,host,hostname,server,"
             "config,configuration,setup,variant,build,branch,commit,revision,platform,environment,env,"
             "implementation,impl,compiler,kernel,os,cpu,gpu,device,hardware,instance,engine,library,"
             "framework,backend,database,tool,language,candidate,subject,contender,lauf"},
            {Hint::Version, "version,test version,app version,program version"},
            {Hint::Options, "options,option,arguments,args,parameters,params,settings,subtest,sub test"},
            {Hint::Parameter,
             "threads,thread count,workers,clients,connections,concurrency,cores,jobs,procs,size,"
             "input,input size,batch,batch size,block size,queue depth,resolution,mode,level,"
             "preset,quality,dataset,param,parameter"},
            {Hint::Unit, "unit,units,scale,uom,time unit,unit of measure,einheit,unité,unidad"},
            {Hint::Better,
             "better,direction,proportion,better is,is better,which is better,better direction,goal,"
             "polarity,higher is better,lower is better,higher better,lower better,hib,lib,besser"},
            {Hint::Status, "status,state"},
            {Hint::Value,
             "value,values,result,results,mean,average,avg,median,reading,sample value,wert,valeur,valor"},
            {Hint::Metric,
             "time,times,score,duration,elapsed,elapsed time,runtime,run time,real time,wall time,"
             "cpu time,user time,execution time,exec time,mean time,avg time,average time,latency,"
             "throughput,bandwidth,speed,rate,performance,memory,mem,peak memory,memory usage,rss,"
             "max rss,power,energy"},
            {Hint::Error, "se,sem,s e,stderr,std err,std error,standard error"},
            {Hint::Deviation, "sd,std,stdev,stddev,std dev,st dev,standard deviation,sigma"},
            {Hint::Count, "n,count,samples,sample count,sample size,trials,repeats,repetitions,reps"},
            {Hint::Derived,
             "change,diff,difference,delta,δ,ratio,speedup,speed up,improvement,gain,relative,pct,"
             "percent,%,min,max,minimum,maximum,p,q,p value,verdict,winner,rank,error,err,"
             "score error,ci,cv,variance,range,geomean,total,sum"},
            {Hint::Repeat,
             "iteration,iterations,iter,rep,repeat,repetition,replicate,trial,sample,round,attempt,"
             "frame,frame number,frame index,pass,seed,index,id,no,nr,#,row,run number,run no,run #"},
            {Hint::Date, "date,timestamp,time stamp,datetime,day,datum"},
            {Hint::Price, "price,msrp,street price,launch price,preis,prix"},
            {Hint::Remark, "note,notes,comment,comments,remark,remarks,annotation"},
            {Hint::Foreign,
             "age,port,salary,qty,quantity,amount,population,year,zip,phone,email,lat,lon,latitude,"
             "longitude,height,weight,revenue,sales,balance,stock count,grade,income,cost"},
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

} // namespace

QString headingWords(const QString& text) {
    static const QRegularExpression breaks(R"([_.:?*-]+|(?<=\p{Ll})(?=\p{Lu}))");
    return text.normalized(QString::NormalizationForm_KC).replace(breaks, " ").toLower().simplified();
}

Hint hintOfWords(const QString& words) {
    static const QRegularExpression derived(
        R"(^(?:% ?.*|(?:.* )?vs .*|(?:pct|percent|rel|relative|abs) (?:change|diff|difference|delta|improvement|gain)|)"
        R"((?:change|diff|difference|delta|δ|ratio|speedup|improvement|gain|score error|ci) ?(?:[(%].*|x|pct|percent|vs .*))$)");
    if (const auto known = hintsOfWords().constFind(words); known != hintsOfWords().constEnd()) {
        return *known;
    }
    return derived.match(words).hasMatch() ? Hint::Derived
           : words.startsWith("param ")    ? Hint::Parameter
                                           : Hint::Unknown;
}

Heading readHeading(const QString& text) {
    static const QRegularExpression lastWord(R"(^(.{1,60}?)(,|[ _]in)?[ _]([^ _]+|\w+_per_\w+)$)");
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
    heading.words = headingWords(heading.label.name);
    heading.hint = hintOfWords(heading.words);
    if (heading.hint != Hint::Unknown || !heading.label.unit.isEmpty()) {
        return heading;
    }
    const auto match = lastWord.match(heading.label.name);
    const QString ending = match.captured(3).replace('_', ' ');
    const QString before = headingWords(match.captured(1));
    // "Model S" and "256 MB" are names.
    const Hint hint = hintOfWords(before);
    const bool isSetApart =
        (hint >= Hint::Value && hint <= Hint::Derived) || match.captured(2) == u"," || namesMeasure(before) ||
        (text.contains('_') && ending.size() > 1 && !before.isEmpty() && !before.back().isDigit());
    const QString spaced = QString(heading.label.name).replace('_', ' ');
    const bool isAllUnit = isUnitText(spaced) && spaced.size() > 1;
    if (isUnitText(ending) && isSetApart && (!isAllUnit || namesMeasure(before))) {
        heading.label.name = match.captured(1);
        heading.label.unit = ending;
        heading.words = before;
        heading.hint = hint;
        if (hint != Hint::Unknown && hint < Hint::Parameter) {
            heading.label.name = text; // "benchmark_score" is a score.
            heading.hint = Hint::Value;
        }
    } else if (isAllUnit) {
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
        R"(^(?:(?:grand |sub ?)?totals?|sum|summe|gesamt|average|avg|mean|median|overall|geo\.? ?mean|)"
        R"((?:geometric|harmonic|arithmetic) mean(?: of .*)?)(?: \(.*\))?[:.]?$)",
        QRegularExpression::CaseInsensitiveOption);
    return total.match(text).hasMatch();
}

bool isOwnHeader(const Row& row) {
    return row.cells.mid(0, 5).join(',').compare("test,version,options,unit,better", Qt::CaseInsensitive) ==
               0 &&
           row.at(6).compare(row.at(5) + " SE", Qt::CaseInsensitive) == 0;
}

} // namespace benchloupe::tables
