#include "models/formats/tables/table_headings.h"

#include <QHash>
#include <QRegularExpression>

namespace benchloupe::tables {
namespace {

const QHash<QString, Role>& rolesOfWords() {
    static const QHash<QString, Role> roles = [] {
        const QList<std::pair<Role, QString>> lists = {
            {Role::Test,
             "test,tests,test name,testname,test case,testcase,test id,test title,benchmark,benchmarks,"
             "benchmark name,bench,workload,workloads,workload name,case,scenario,query,operation,"
             "function,method,game,games,application,app,program,command,algorithm,task,testfall,prueba"},
            {Role::Name, "name,title,label,item,metric,measure,measurement,model,description"},
            {Role::Run,
             "run,runs,run name,run id,run label,system,systems,system name,machine,host,hostname,server,"
             "config,configuration,setup,variant,build,branch,commit,revision,platform,environment,env,"
             "implementation,impl,compiler,kernel,os,cpu,gpu,device,hardware,instance,engine,library,"
             "framework,backend,database,tool,language,candidate,subject,contender,lauf"},
            {Role::Version, "version,test version,app version,program version"},
            {Role::Options, "options,option,arguments,args,parameters,params,settings,subtest,sub test"},
            {Role::Parameter,
             "threads,thread count,workers,clients,connections,concurrency,cores,jobs,procs,size,"
             "input,input size,batch,batch size,block size,queue depth,resolution,mode,level,"
             "preset,quality,dataset,param,parameter"},
            {Role::Unit, "unit,units,scale,uom,time unit,unit of measure,einheit,unité,unidad"},
            {Role::Better,
             "better,direction,proportion,better is,is better,which is better,better direction,goal,"
             "polarity,higher is better,lower is better,higher better,lower better,hib,lib,besser"},
            {Role::Status, "status,state"},
            {Role::Value,
             "value,values,result,results,mean,average,avg,median,reading,sample value,wert,valeur,valor"},
            {Role::Metric,
             "time,times,score,duration,elapsed,elapsed time,runtime,run time,real time,wall time,"
             "cpu time,user time,execution time,exec time,mean time,avg time,average time,latency,"
             "throughput,bandwidth,speed,rate,performance,memory,mem,peak memory,memory usage,rss,"
             "max rss,power,energy"},
            {Role::Error, "se,sem,s e,stderr,std err,std error,standard error"},
            {Role::Deviation, "sd,std,stdev,stddev,std dev,st dev,standard deviation,sigma"},
            {Role::Count, "n,count,samples,sample count,sample size,trials,repeats,repetitions,reps"},
            {Role::Derived,
             "change,diff,difference,delta,δ,ratio,speedup,speed up,improvement,gain,relative,pct,"
             "percent,%,min,max,minimum,maximum,p,q,p value,verdict,winner,rank,error,err,"
             "score error,ci,cv,variance,range,geomean,total,sum"},
            {Role::Repeat,
             "iteration,iterations,iter,rep,repeat,repetition,replicate,trial,sample,round,attempt,"
             "frame,frame number,frame index,pass,seed,index,id,no,nr,#,row,date,timestamp,time "
             "stamp,datetime,run number,run no,run #"},
            {Role::Remark, "note,notes,comment,comments,remark,remarks,annotation"},
            {Role::Foreign,
             "age,price,salary,qty,quantity,amount,population,year,zip,phone,email,lat,lon,latitude,"
             "longitude,height,weight,revenue,sales,balance,stock count,grade,income,cost"},
        };
        QHash<QString, Role> all;
        for (const auto& [role, words] : lists) {
            for (const QString& word : words.split(',')) {
                all.insert(word, role);
            }
        }
        return all;
    }();
    return roles;
}

} // namespace

QString headingWords(const QString& text) {
    static const QRegularExpression breaks(R"([_.:?*-]+|(?<=\p{Ll})(?=\p{Lu}))");
    return text.normalized(QString::NormalizationForm_KC).replace(breaks, " ").toLower().simplified();
}

Role roleOfWords(const QString& words) {
    static const QRegularExpression derived(
        R"(^(?:% ?.*|(?:.* )?vs .*|(?:pct|percent|rel|relative|abs) (?:change|diff|difference|delta|improvement|gain)|)"
        R"((?:change|diff|difference|delta|δ|ratio|speedup|improvement|gain|score error|ci) ?(?:[(%].*|x|pct|percent|vs .*))$)");
    if (const auto known = rolesOfWords().constFind(words); known != rolesOfWords().constEnd()) {
        return *known;
    }
    return derived.match(words).hasMatch() ? Role::Derived
           : words.startsWith("param ")    ? Role::Parameter
                                           : Role::Unknown;
}

Heading readHeading(const QString& text) {
    static const QRegularExpression lastWord(R"(^(.{1,60}?)(?:[ _]in)?[ _]([^ _]+)$)");
    Heading heading{.text = text, .label = splitLabel(text)};
    heading.words = headingWords(heading.label.name);
    heading.role = roleOfWords(heading.words);
    if (heading.role != Role::Unknown || !heading.label.unit.isEmpty()) {
        return heading;
    }
    if (const QString spaced = QString(heading.label.name).replace('_', ' ');
        isUnitText(spaced) && spaced.size() > 1) {
        heading.label = {.unit = spaced, .direction = heading.label.direction};
        heading.role = Role::Value;
    } else if (const auto match = lastWord.match(heading.label.name);
               match.hasMatch() && isUnitText(match.captured(2))) {
        // "Model S" and "256 MB" are names.
        const Role role = roleOfWords(headingWords(match.captured(1)));
        const bool isMeasure = role >= Role::Value && role <= Role::Derived;
        if (isMeasure ||
            (text.contains('_') && match.capturedLength(2) > 1 && !match.captured(1).back().isDigit())) {
            heading.label.name = match.captured(1);
            heading.label.unit = match.captured(2);
            heading.words = headingWords(heading.label.name);
            heading.role = role;
        }
    }
    return heading;
}

bool isRepeatWord(const QString& text) {
    const QString words = headingWords(text);
    return words == u"run" || words == u"r" || roleOfWords(words) == Role::Repeat;
}

bool isTotalLabel(const QString& text) {
    static const QRegularExpression total(
        R"(^(?:(?:grand |sub ?)?totals?|sum|summe|gesamt|average|avg|mean|median|overall|geo\.? ?mean|)"
        R"((?:geometric|harmonic|arithmetic) mean(?: of .*)?)(?: \(.*\))?[:.]?$)",
        QRegularExpression::CaseInsensitiveOption);
    return total.match(text).hasMatch();
}

bool isUsualRunName(const QString& words) {
    static const QRegularExpression name(
        R"(\b(?:baseline|base|old|new|before|after|patched|vanilla|optimi[sz]ed|candidate|main|master|run ?\d+|v\d+)\b)");
    return name.match(words).hasMatch();
}

bool isOwnHeader(const Row& row) {
    return row.cells.mid(0, 5).join(',').compare("test,version,options,unit,better", Qt::CaseInsensitive) ==
               0 &&
           row.at(6).compare(row.at(5) + " SE", Qt::CaseInsensitive) == 0;
}

} // namespace benchloupe::tables
