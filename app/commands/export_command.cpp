#include "app/commands/command.h"
#include "charts/article/article_files.h"
#include "charts/article/pin_edits.h"
#include "charts/export/chart_files.h"
#include "charts/export/export_job.h"
#include "charts/export/file_names.h"
#include "charts/kinds/own_words.h"
#include "charts/report/report_files.h"
#include "models/analysis/options/option_table.h"
#include "models/analysis/view/published_view.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFileInfo>

#include <cmath>

namespace benchloupe {
namespace {

using ExportFlags = QMap<QString, QString>;

QStringList typedChartSetWords() {
    return chartSetWords.mid(0, int(ChartSet::Chosen));
}

template <typename Choice>
void takeExportChoice(Choice& choice, const ExportFlags& flags, const QString& name,
                      const QStringList& words) {
    if (!flags.contains(name)) {
        return;
    }
    const qsizetype index = words.indexOf(flags[name].toLower());
    if (index < 0) {
        throw UsageError{
            QString("--%1 takes %2 or %3, not %4.")
                .arg(name, words.first(words.size() - 1).join(", "), words.last(), quoted(flags[name]))};
    }
    choice = Choice(index);
}

template <typename Number>
void takeExportNumber(Number& number, const ExportFlags& flags, const QString& name, Number least,
                      Number most) {
    if (!flags.contains(name)) {
        return;
    }
    constexpr bool isWhole = std::is_integral_v<Number>;
    const std::optional<double> value = parseNumber(flags[name]);
    if (!value || *value < least || *value > most || (isWhole && *value != std::floor(*value))) {
        throw UsageError{QString("--%1 takes a %2 from %3 to %4, not %5.")
                             .arg(name, isWhole ? "whole number" : "number", exactNumber(least),
                                  exactNumber(most), quoted(flags[name]))};
    }
    number = Number(*value);
}

ExportSettings withExportFlags(ExportSettings settings, const ExportFlags& flags, bool isFinal = true) {
    const QList<ExportPreset> presets = presetsOf(settings.house);
    int preset = -1;
    // --preset is checked only in the final pass, because it may name a canvas of the file's house style.
    takeExportChoice(preset, isFinal ? flags : ExportFlags(), "preset", listOf(presets, &ExportPreset::word));
    if (preset >= 0) {
        applyPreset(settings, presets.at(preset));
    }
    takeExportChoice(settings.format, flags, "format", imageFormatWords);
    takeExportChoice(settings.theme, flags, "theme", exportThemeWords);
    takeExportChoice(settings.charts, flags, "charts", typedChartSetWords());
    takeExportNumber(settings.width, flags, "width", ExportSettings::minimumWidth,
                     ExportSettings::maximumWidth);
    takeExportNumber(settings.scale, flags, "scale", ExportSettings::minimumScale,
                     ExportSettings::maximumScale);
    takeExportNumber(settings.textScale, flags, "text-scale", ExportSettings::minimumTextScale,
                     ExportSettings::maximumTextScale);
    takeExportNumber(settings.height, flags, "height", ExportSettings::minimumHeight,
                     ExportSettings::tallestImage);
    if (flags.contains("height") && settings.format == ImageFormat::Png &&
        settings.height * settings.scale > ExportSettings::tallestImage &&
        (flags.contains("scale") || isFinal)) {
        throw UsageError{
            QString("No image may be taller than 8,000 pixels, and --height %1 at a scale of %2 would be.")
                .arg(settings.height)
                .arg(settings.scale)};
    }
    settings.credit = flags.value("credit", settings.credit);
    settings.keepsPersonalDetails = flags.contains("personal-details");
    if (flags.contains("logo")) {
        settings.logo = flags["logo"].isEmpty() ? QByteArray() : readLogo(flags["logo"]);
    }
    return settings;
}

QList<OutputFile> plannedImages(const View& view, const ExportSettings& settings, const QString& out,
                                const Streams& streams) {
    if (view.rows.isEmpty() || view.runs.isEmpty()) {
        throw FileError(out, view.runs.isEmpty()
                                 ? "Nothing was exported, because every run is hidden."
                                 : "Nothing was exported, because the filters leave no result.");
    }
    const QList<ChartRef> charts = chartsToExport(view, settings);
    if (settings.charts == ChartSet::Chosen) {
        streams.tell(QString("note: The file chooses %1%2. For every chart, add --charts all.")
                         .arg(counted(settings.chosenCharts.size(), "chart"),
                              charts.size() < settings.chosenCharts.size()
                                  ? QString(", of which this view has %1").arg(charts.size())
                                  : QString()));
    }
    if (charts.isEmpty()) {
        throw FileError(out, "Nothing was exported, because this view has none of those charts.");
    }
    // --out chart.png is more likely a mistake than the name of a folder, unless that folder exists.
    const QFileInfo target(out);
    const QString ending = target.isDir() ? QString() : target.suffix().toLower();
    if (imageFormatWords.contains(ending)) {
        throw UsageError{
            "--out names a folder for the images, not an image. To export fewer charts, add --match TERMS "
            "and --charts results."};
    }
    static const QStringList otherFormats = {"benchloupe", "csv",  "doc",  "docx", "eps",  "gif",
                                             "jpeg",       "jpg",  "json", "odt",  "pptx", "tex",
                                             "txt",        "webp", "xlsx", "xml",  "zip"};
    if (otherFormats.contains(ending)) {
        throw UsageError{"--out names a folder for images, or a .pdf, .html or .md report, not a ." +
                         target.suffix() +
                         " file. For the figures, see benchloupe show and benchloupe convert."};
    }
    return chartFiles(view, charts, settings, out);
}

HouseStyle houseStyleNamed(const QString& name) {
    for (const HouseStyle& style : QFileInfo(name).isFile() ? QList<HouseStyle>() : builtInHouseStyles()) {
        if (style.name.compare(name, Qt::CaseInsensitive) == 0) {
            return style;
        }
    }
    return name.isEmpty() ? HouseStyle() : readHouseStyle(name);
}

/// Only the pins of the job that --job names, if it names one.
Article chosenPins(Article article, const Invocation& invocation) {
    const QString job = invocation.flags.value("job", "all");
    QStringList jobs = listOf(article.pins, &Pin::job);
    jobs.removeAll(QString());
    jobs.removeDuplicates();
    article.pins.removeIf([&](const Pin& pin) {
        return job.compare("all", Qt::CaseInsensitive) != 0 &&
               (pin.job.isEmpty() || pin.job.compare(job, Qt::CaseInsensitive) != 0);
    });
    if (article.pins.isEmpty()) {
        throw FileError(invocation.files.first(),
                        !jobs.isEmpty() ? "It has no saved export named " + quoted(job) + ". It has " +
                                              listed(listOf(jobs, quoted), 20) + '.'
                        : invocation.flags.contains("job")
                            ? "It has no saved export of that name. For its pinned charts, use --article."
                            : "It has no article. In the window, Add to article pins a chart.");
    }
    return article;
}

Article withFolders(Article article, const Invocation& invocation) {
    const QString file = invocation.files.first();
    const QString out = invocation.flags.value("out");
    const bool isAll = invocation.flags.value("job", "all").compare("all", Qt::CaseInsensitive) == 0;
    for (Pin& pin : article.pins) {
        if (out.isEmpty() && pin.folder.isEmpty() && article.folder.isEmpty()) {
            throw UsageError{"The article has not been exported yet, so name its folder with --out."};
        }
        // Version 1 of the format saved absolute folders. In a copy of the file, those would point at the
        // original's images.
        if (out.isEmpty() && QDir::isAbsolutePath(pin.folder) &&
            !(QDir::cleanPath(pin.folder) + '/').startsWith(QFileInfo(file).absoluteDir().path() + '/') &&
            WrittenFiles(ownerOf(article, pin, file)).isEmpty()) {
            throw FileError(
                file,
                "The export " + quoted(pin.job) + " names the folder " + pin.folder +
                    ", which is not beside this file and may be another copy's. Name the folder with --out, "
                    "or save the file again in the window.");
        }
        pin.folder = pin.folder.isEmpty() ? QString()
                     : out.isEmpty()      ? QFileInfo(file).dir().filePath(pin.folder)
                     : isAll              ? QDir(out).filePath(fileSlug(pin.job))
                                          : out;
    }
    article.folder = out.isEmpty() ? QFileInfo(file).dir().filePath(article.folder) : out;
    return article;
}

/// The files to write for --article or --job. Command-line flags override each pin's saved settings.
QList<OutputFile> plannedArticle(Article article, const View& now, const Invocation& invocation,
                                 bool isReport, const Streams& streams) {
    const QString file = invocation.files.first();
    article = withFolders(chosenPins(article, invocation), invocation);
    PinViews views(now);
    for (Pin& pin : article.pins) {
        ViewOptions options = views.optionsOf(pin);
        // A pin with invertHiding lists the runs that it shows, so --hide-run must remove names from that
        // list instead of adding them.
        ViewOptions typed;
        invocation.overrides(typed);
        const QStringList shownRuns = options.invertHiding ? options.hiddenRuns : QStringList();
        invocation.overrides(options);
        if (!shownRuns.isEmpty() && !typed.invertHiding) {
            options.hiddenRuns = shownRuns;
            options.hiddenRuns.removeIf([&](const QString& run) {
                return typed.hiddenRuns.contains(run) || typed.hiddenRuns.contains(run.section(": ", -1));
            });
        }
        pin.view =
            savedForm(views.withoutWordsNaming(pin, withoutMisplacedLines(options, views.optionsOf(pin)),
                                               typed.invertHiding ? QStringList() : typed.hiddenRuns));
        pin.runs.clear();
        pin.settings = withExportFlags(article.settingsOf(pin), invocation.flags);
    }
    article.shared = withExportFlags(article.shared, invocation.flags);
    if (!invocation.flags.contains("include-hidden") && !views.untickedRunsShownBy(article).isEmpty()) {
        throw FileError(
            file, "A pinned chart shows or names a run that is now unticked, so nothing was written. To "
                  "leave it out, add --hide-run RUN; to show it, add --include-hidden.");
    }
    const QList<ShownPin> shown = shownPinsOf(article, views);
    if (const QString advice = rereadingSentence(article, shown); !advice.isEmpty()) {
        streams.tell("note: " + advice);
    }
    return isReport ? reportFiles(reportOfPins(now, now.set->title, article.shared, article, shown),
                                  invocation.flags["out"])
                    : filesOf(article, shown, file);
}

void checkTypedTexts(const View& view, const Invocation& invocation) {
    ViewOptions typed;
    invocation.overrides(typed);
    for (const QString& pair :
         typed.chartTitles + typed.chartSubtitles + typed.captions + typed.footnotes + typed.lines) {
        if (std::ranges::none_of(overviewCharts(view) + galleryCharts(view) + detailCharts(view) +
                                     tableCharts(view) + exploreCharts(view),
                                 [&](const ChartRef& chart) { return isTextFor(pair, view, chart); }) &&
            !view.rows.isEmpty()) {
            throw FileError({},
                            "No shown chart has " + quoted(keyOfPair(pair)) + " in its title or options.");
        }
    }
}

void runWithProgress(ExportJob& job, const Streams& streams) {
    constexpr int quietMilliseconds = 250;
    QElapsedTimer clock;
    clock.start();
    const ExportJob::State state = job.run([&](double done) {
        if (clock.elapsed() > quietMilliseconds) {
            streams.showProgress(
                QString(job.isComparing() ? "Comparing: %1%" : "Exporting: %1%").arg(int(done * 100)));
            clock.restart();
        }
    });
    streams.showProgress({});
    if (state == ExportJob::State::NeedsConsent) {
        const qsizetype more = job.conflicts().size() - 1;
        throw FileError(
            job.conflicts().first(),
            more == 0
                ? "It exists with other content, so nothing was written. To replace it, add --overwrite."
                : QString("It and %1 exist with other content, so nothing was written. To replace "
                          "them, add --overwrite.")
                      .arg(counted(more, "more file")));
    }
}

ExitStatus runExport(const Invocation& invocation, const Streams& streams) {
    const QString out = invocation.flags.value("out");
    const bool isJob = invocation.flags.contains("job") || invocation.flags.contains("article");
    if ((out.isEmpty() && !isJob) || out == u"-") {
        throw UsageError{
            "export needs --out DIR for images, or --out REPORT.pdf, .html or .md for a report."};
    }
    // Validates the flags first, so that a mistake is reported before a large file is read.
    withExportFlags({}, invocation.flags, false);

    const std::optional<HouseStyle> house =
        invocation.flags.contains("house-style")
            ? std::optional(houseStyleNamed(invocation.flags["house-style"]))
            : std::nullopt;

    OpenedFiles opened = openFiles(invocation, streams);
    const bool isReport = reportFormatOf(out) && !QFileInfo(out).isDir();
    if (invocation.flags.contains("job") && isReport) {
        throw UsageError{"A saved export is a folder of images, so with --job, --out names a folder."};
    }
    if (!isJob) {
        checkTypedTexts(opened.view, invocation);
    }
    Article article = Article::of(opened.contents.exportSettings);
    if (house) {
        const View whole = opened.view.whole();
        ViewOptions options = withHouseOptions(whole.options, article.shared.house, *house);
        invocation.overrides(options);
        opened.view = publishedView(derive(whole.source, options, &whole));
        article = withHouseStyle(article, *house);
    }
    ExportSettings saved = article.shared;
    saved.charts = isReport ? ChartSet::All : saved.charts;
    const ExportSettings settings = withExportFlags(saved, invocation.flags);
    const QString title = opened.view.set->title;
    ExportJob job(isJob      ? plannedArticle(article, opened.view.whole(), invocation, isReport, streams)
                  : isReport ? reportFiles(reportOf(opened.view, title, settings), out)
                             : plannedImages(opened.view, settings, out, streams),
                  opened.contents.sources,
                  invocation.flags.contains("overwrite") ? ExportJob::Existing::Replace
                                                         : ExportJob::Existing::Ask);
    runWithProgress(job, streams);
    for (const QString& remark : job.remarksOnEarlierFiles(untickedRuns(opened.view.whole()))) {
        streams.tell("note: " + remark);
    }
    for (const OutputFile& file : job.files()) {
        streams.out.write(QFile::encodeName(file.path) + '\n');
    }
    return Done;
}

} // namespace

Command exportCommand() {
    return {
        .name = "export",
        .usage = "FILE... --out DIR|REPORT",
        .summary = "Writes one image per chart, or a report, and lists the files.",
        .examples = {"results.xml --out charts", "results.xml --out report.pdf",
                     "results.xml --out charts --match Redis --theme dark", "review.benchloupe --article"},
        .mainFlags = {"out", "format", "charts", "width", "theme", "overwrite"},
        .flags = {{"out", "PATH", "A folder for images, or a report that ends in .pdf, .html or .md."},
                  {"article", "",
                   "Writes a saved file's pinned charts and a draft, into their own folder unless --out "
                   "names another or a report."},
                  {"job", "NAME|all", "Writes only the pinned charts of a saved export of that name."},
                  {"include-hidden", "", "Lets a pinned chart show a run that is now unticked."},
                  {"house-style", "FILE",
                   "Takes the font, colours, logo, credit and canvas from a house style's file, or from "
                   "Magazine, Night or Journal."},
                  {"format", imageFormatWords.join('|'), "The kind of image. The default is png."},
                  {"charts", typedChartSetWords().join('|'),
                   "Which charts to export. The default is all that the window shows; tables are the result "
                   "and system tables, and details the bar charts of what it draws within other charts."},
                  {"preset", listOf(presetsOf(), &ExportPreset::word).join('|'),
                   "Sets size, scale and text size together."},
                  {"width", "PX", "The width of a chart before scaling. The default is 800."},
                  {"height", "PX",
                   "A fixed height before scaling. What does not fit goes on in further images."},
                  {"scale", "N", "Pixels of a PNG for each pixel of width. The default is 2."},
                  {"text-scale", "N", "Enlarges text and marks within the same width. The default is 1."},
                  {"theme", exportThemeWords.join('|'), "The colours. The default is light."},
                  {"credit", "TEXT", "A line at the foot of each chart or page."},
                  {"logo", "IMAGE", "A PNG, JPEG or SVG image for the top right corner."},
                  {"personal-details", "", "Keeps home folders, user names and host names in a report."},
                  {"overwrite", "", "Replaces files that exist with other content."}},
        .draws = true,
        .run = runExport};
}

} // namespace benchloupe
