#include "app/commands/command.h"
#include "charts/export/chart_files.h"
#include "charts/export/export_job.h"
#include "charts/export/file_names.h"
#include "charts/export/saved_exports.h"
#include "charts/kinds/chart_texts.h"
#include "charts/report/report_files.h"
#include "models/analysis/options/option_table.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QDir>
#include <QElapsedTimer>
#include <QFileInfo>

#include <cmath>

namespace benchloupe {
namespace {

using ExportFlags = QMap<QString, QString>;

QStringList exportPresetWords() {
    QStringList words;
    for (const ExportPreset& preset : exportPresets) {
        words.append(preset.word);
    }
    return words;
}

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
    int preset = -1;
    takeExportChoice(preset, flags, "preset", exportPresetWords());
    if (preset >= 0) {
        exportPresets.at(preset).applyTo(settings);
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
    // The ending is more likely a mistake than a folder's name, unless the folder exists.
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

/// Flags apply over what each export has saved.
QList<OutputFile> plannedJobs(const OpenedFiles& opened, const Invocation& invocation) {
    const QString job = invocation.flags["job"];
    const bool isAll = job.compare("all", Qt::CaseInsensitive) == 0;
    QList<SavedExport> exports = savedExportsIn(opened.contents.exportSettings);
    QStringList names;
    std::ranges::transform(exports, std::back_inserter(names),
                           [](const SavedExport& saved) { return quoted(saved.name); });
    exports.removeIf([&](const SavedExport& saved) {
        return !isAll && saved.name.compare(job, Qt::CaseInsensitive) != 0;
    });
    if (exports.isEmpty()) {
        throw FileError(invocation.files.first(),
                        names.isEmpty() ? "It has no saved export. The window's Export dialog saves one."
                                        : "It has no saved export named " + quoted(job) + ". It has " +
                                              listed(names, 20) + '.');
    }
    const View& now = opened.view.whole();
    const QString file = invocation.files.first();
    const QDir beside = QFileInfo(file).absoluteDir();
    const QString out = invocation.flags.value("out");
    for (SavedExport& saved : exports) {
        // Version 1 of the format kept whole paths, which in a copy of the file lead to the original's
        // images.
        if (out.isEmpty() && QDir::isAbsolutePath(saved.folder) &&
            !(QDir::cleanPath(saved.folder) + '/').startsWith(beside.path() + '/') &&
            WrittenFiles(ownerOf(saved, file)).isEmpty()) {
            throw FileError(
                file,
                "The export " + quoted(saved.name) + " names the folder " + saved.folder +
                    ", which is not beside this file and may be another copy's. Name the folder with --out, "
                    "or save the file again in the window.");
        }
        ViewOptions options = optionsOf(saved, now);
        invocation.overrides(options);
        saved.view = savedForm(options);
        saved.runs.clear();
        saved.settings = withExportFlags(saved.settings, invocation.flags);
        saved.folder = out.isEmpty() ? QFileInfo(file).dir().filePath(saved.folder)
                       : isAll       ? QDir(out).filePath(fileSlug(saved.name))
                                     : out;
    }
    if (!invocation.flags.contains("include-hidden") && !untickedRunsShownBy(exports, now).isEmpty()) {
        throw FileError(
            file, "A saved export shows a run that is now unticked, so nothing was written. To leave it "
                  "out, add --hide-run RUN; to show it, add --include-hidden.");
    }
    return filesOf(exports, now, file);
}

void checkTypedTexts(const View& view, const Invocation& invocation) {
    ViewOptions typed;
    invocation.overrides(typed);
    for (const QString& pair : typed.chartTitles + typed.chartSubtitles + typed.captions) {
        if (std::ranges::none_of(overviewCharts(view) + galleryCharts(view) + detailCharts(view) +
                                     tableCharts(view),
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
    const bool isJob = invocation.flags.contains("job");
    if ((out.isEmpty() && !isJob) || out == u"-") {
        throw UsageError{
            "export needs --out DIR for images, or --out REPORT.pdf, .html or .md for a report."};
    }
    // Mistakes in the flags should not wait for a large file to be read.
    withExportFlags({}, invocation.flags, false);

    const OpenedFiles opened = openFiles(invocation, streams);
    const bool isReport = reportFormatOf(out) && !QFileInfo(out).isDir();
    if (isJob && isReport) {
        throw UsageError{"A saved export is a folder of images, so with --job, --out names a folder."};
    }
    if (!isJob) {
        checkTypedTexts(opened.view, invocation);
    }
    ExportSettings saved = exportSettingsFrom(opened.contents.exportSettings);
    if (isReport) {
        saved.charts = ChartSet::All;
    }
    const ExportSettings settings = withExportFlags(saved, invocation.flags);
    const QString title = opened.view.set->title;
    ExportJob job(isJob      ? plannedJobs(opened, invocation)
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
                     "results.xml --out charts --match Redis --theme dark"},
        .mainFlags = {"out", "format", "charts", "width", "theme", "overwrite"},
        .flags = {{"out", "PATH", "A folder for images, or a report that ends in .pdf, .html or .md."},
                  {"job", "NAME|all",
                   "Makes a saved export again, in its own folder unless --out names another."},
                  {"include-hidden", "", "Lets a saved export show a run that is now unticked."},
                  {"format", imageFormatWords.join('|'), "The kind of image. The default is png."},
                  {"charts", typedChartSetWords().join('|'),
                   "Which charts to export. The default is all that the window shows; tables are the result "
                   "and system tables, and details the bar charts of what it draws within other charts."},
                  {"preset", exportPresetWords().join('|'), "Sets size, scale and text size together."},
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
