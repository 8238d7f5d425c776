#include "models/formats/io/format.h"
#include "models/formats/io/json_input.h"
#include "models/formats/io/source.h"
#include "models/formats/pts/xml/xml_extras.h"
#include "models/formats/pts/xml/xml_section.h"
#include "models/formats/pts/xml/xml_vocabulary.h"
#include "models/results/result_set_builder.h"
#include "models/text/phrases.h"
#include "models/threads/in_parallel.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace benchloupe::pts_xml {
namespace {

/// Small enough that a section's tree stays in the processor's cache.
constexpr size_t sectionBytes = size_t(1) << 19;
/// A fault that repeats in every entry gets this many notes, and then a count.
constexpr int mostEntryNotes = 100;

/// Joins sections, in their order, into a result set.
class Assembler {
public:
    explicit Assembler(const QString& file) : m_builder(file) {}

    int nextLine() const { return m_firstLine; }

    void add(XmlSection section) {
        if (section.heading && !m_hasHeading) {
            m_hasHeading = true;
            for (const Field<ResultSet>& field : setFields) {
                field.text.set(m_builder.set(), field.text.get(*section.heading));
            }
            m_builder.set().metadata = section.heading->metadata;
            m_setExtras = parseExtras(section.headingExtras);
        }
        for (const XmlSection::SystemElement& system : std::as_const(section.systems)) {
            addSystem(system, section);
        }
        for (XmlSection::ResultElement& result : section.results) {
            addResult(result);
        }
        for (const Note& note : std::as_const(section.notes)) {
            if (++m_entryNotes <= mostEntryNotes) {
                m_builder.note(note.kind, note.statement, m_firstLine + note.line);
            }
        }
        m_firstLine += section.lineCount;
        m_isCutShort = section.isCutShort;
    }

    FileContents finish() {
        if (m_entryNotes > mostEntryNotes) {
            m_builder.note(NoteKind::LeftOut, "The file has " +
                                                  counted(m_entryNotes - mostEntryNotes, "more fault") +
                                                  " of these kinds.");
        }
        if (m_isCutShort) {
            m_builder.note(NoteKind::CutShort, "The file is cut short. Only its whole entries were read.",
                           m_firstLine);
        }
        noteRunsWithoutSystem();
        linkParents();
        FileContents contents{.set = m_builder.finish(), .isPartial = m_isCutShort};
        clearUsualDisplayFormats(contents.set);
        restoreExtras(m_setExtras, contents.set);
        for (const auto& [position, extras] : m_runExtras) {
            restoreExtras(extras, contents.set.runs[position]);
        }
        for (const auto& [position, extras] : m_resultExtras) {
            restoreExtras(extras, contents.set.results[position]);
        }
        return contents;
    }

private:
    /// The runs that a System describes. In the old layout "a,b" means two runs, unless an entry is named
    /// "a,b".
    static QStringList namesOf(const XmlSection::SystemElement& system, const XmlSection& section) {
        const QString& name = system.run.name;
        const auto hasEntry = [&](const XmlSection::ResultElement& result) {
            return std::ranges::count(result.entries, name, &XmlSection::Entry::run) > 0;
        };
        if (!system.isOldLayout || !name.contains(',') || std::ranges::any_of(section.results, hasEntry)) {
            return {name};
        }
        return name.split(',', Qt::SkipEmptyParts);
    }

    void addSystem(const XmlSection::SystemElement& system, const XmlSection& section) {
        for (const QString& name : namesOf(system, section)) {
            const RunPosition position = m_builder.run(name.trimmed());
            Run& run = m_builder.runAt(position);
            if (!m_described.contains(position)) {
                m_described.insert(position);
                run = system.run;
                run.id = RunId(int(position));
                run.name = name.trimmed();
                if (!system.extras.isEmpty()) {
                    m_runExtras[position] = parseExtras(system.extras);
                }
            } else if (run.hardware != system.run.hardware || run.software != system.run.software) {
                m_builder.note(NoteKind::Combined,
                               "Two different systems are named " + quoted(run.name) +
                                   ". The file does not tell their entries apart, so they are one run, "
                                   "with the description of the first.",
                               m_firstLine + system.line);
            }
        }
    }

    void addResult(XmlSection::ResultElement& element) {
        const qsizetype count = m_builder.set().results.size();
        ResultPosition position = m_builder.result(element.result);
        if (m_builder.resultAt(position).kind != element.result.kind) {
            position = m_builder.appendResult(element.result);
        }
        if (position < count) {
            m_builder.note(NoteKind::Combined,
                           element.result.label() + " is in the file twice, and was read as one result.",
                           m_firstLine + element.line);
            QString& annotation = m_builder.resultAt(position).annotation;
            if (!annotation.contains(element.result.annotation)) {
                annotation = (annotation + '\n' + element.result.annotation).trimmed();
            }
        } else {
            keepExtras(position, element);
        }
        if (!element.parentKey.isEmpty()) {
            m_parentKeys.append({position, element.parentKey});
        }
        for (XmlSection::Entry& entry : element.entries) {
            m_builder.add(position, m_builder.run(entry.run), std::move(entry.measurement),
                          m_firstLine + entry.line);
        }
    }

    void keepExtras(ResultPosition position, const XmlSection::ResultElement& element) {
        const json_input::Json extras = parseExtras(element.extras);
        if (isDirectionFinal(extras) ? element.result.metric.direction == Direction::Unstated
                                     : isPieChart(element.result)) {
            m_builder.resultAt(position).metric.direction = Direction::Neither;
        }
        if (!element.extras.isEmpty()) {
            m_resultExtras[position] = extras;
        }
    }

    void noteRunsWithoutSystem() {
        QStringList names;
        for (const Run& run : std::as_const(m_builder.set().runs)) {
            if (!m_described.contains(int(run.id)) && !run.name.isEmpty()) {
                names.append(quoted(run.name));
            }
        }
        if (!names.isEmpty()) {
            m_builder.note(NoteKind::Assumed, "The file has entries for " + listed(names) +
                                                  ", but does not describe " +
                                                  (names.size() == 1 ? "that system." : "those systems."));
        }
    }

    void linkParents() {
        if (m_parentKeys.isEmpty()) {
            return;
        }
        QHash<QString, ResultId> ids;
        for (const Result& result : std::as_const(m_builder.set().results)) {
            ids.insert(resultKey(result), result.id);
        }
        for (const auto& [position, key] : std::as_const(m_parentKeys)) {
            if (const auto parent = ids.constFind(key);
                parent != ids.constEnd() && *parent != ResultId(int(position))) {
                m_builder.resultAt(position).parent = *parent;
            }
        }
    }

    ResultSetBuilder m_builder;
    QSet<int> m_described;
    QList<std::pair<ResultPosition, QString>> m_parentKeys;
    json_input::Json m_setExtras;
    std::map<RunPosition, json_input::Json> m_runExtras;
    std::map<ResultPosition, json_input::Json> m_resultExtras;

    int m_firstLine = 1;
    int m_entryNotes = 0;
    bool m_hasHeading = false;
    bool m_isCutShort = false;
};

std::vector<std::string_view> splitAfterResults(std::string_view text) {
    constexpr std::string_view resultEnd = "</Result>";
    std::vector<std::string_view> sections;
    for (size_t at = 0; (at = text.find(resultEnd, sectionBytes)) != std::string_view::npos;) {
        sections.push_back(text.substr(0, at + resultEnd.size()));
        text.remove_prefix(sections.back().size());
    }
    sections.push_back(text);
    return sections;
}

/// Parses the sections in parallel and joins them. Nothing if a section before the last is invalid on its
/// own.
std::optional<FileContents> readSections(const Source& source,
                                         const std::vector<std::string_view>& sections) {
    Assembler assembler(source.name());
    const auto parse = [&](size_t at) {
        return parseSection(sections[at], at == 0, at + 1 == sections.size());
    };
    const auto assemble = [&](XmlSection section, size_t at) {
        if (!section.error.isEmpty() && at + 1 < sections.size()) {
            return false;
        }
        if (!section.error.isEmpty()) {
            throw FileError(source.name(), section.error,
                            section.errorLine ? assembler.nextLine() + *section.errorLine : 0);
        }
        assembler.add(std::move(section));
        if (source.progress) {
            source.progress(double(at + 1) / double(sections.size()));
        }
        return true;
    };
    return makeInOrder(sections.size(), parse, assemble) ? std::optional(assembler.finish()) : std::nullopt;
}

/// Whether the root element is PTS's, after any declaration, comments and document type.
bool recognizesComposite(const Source& source) {
    const std::string_view text(source.text().constData(), size_t(source.text().size()));
    for (size_t at = text.find_first_not_of(" \t\n"); at < text.size() && text[at] == '<';) {
        const std::string_view rest = text.substr(at);
        if (!rest.starts_with("<?") && !rest.starts_with("<!")) {
            return rest.starts_with("<PhoronixTestSuite");
        }
        const bool hasSubset = rest.starts_with("<!DOCTYPE") &&
                               rest.substr(0, rest.find('>')).find('[') != std::string_view::npos;
        const char* end = rest.starts_with("<!--") ? "-->"
                          : rest.starts_with("<?") ? "?>"
                          : hasSubset              ? "]"
                                                   : ">";
        at = text.find('<', text.find(end, at + 2));
    }
    return false;
}

FileContents readComposite(const Source& source) {
    const std::string_view text(source.text().constData(), size_t(source.text().size()));
    // A split inside a comment or CDATA spoils its section, and the file is then parsed in one piece.
    std::optional<FileContents> contents = readSections(source, splitAfterResults(text));
    return contents ? std::move(*contents) : *readSections(source, {text});
}

} // namespace

extern const Format format = {"Phoronix Test Suite result", "*.xml", recognizesComposite, readComposite};

} // namespace benchloupe::pts_xml
