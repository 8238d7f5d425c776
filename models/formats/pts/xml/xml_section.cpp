#include "models/formats/pts/xml/xml_section.h"

#include "models/formats/io/json_input.h"
#include "models/formats/pts/xml/xml_entry.h"
#include "models/formats/pts/xml/xml_vocabulary.h"
#include "models/results/components.h"
#include "models/results/limits.h"
#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QDateTime>
#include <QLocale>

#include <pugixml.hpp>

#include <algorithm>
#include <deque>

namespace benchloupe::pts_xml {
namespace {

constexpr std::string_view rootStart = "<PhoronixTestSuite>";
constexpr std::string_view rootEnd = "</PhoronixTestSuite>";

bool isNestedTooDeep(pugi::xml_node root) {
    struct Walker : pugi::xml_tree_walker {
        bool for_each(pugi::xml_node& /*node*/) override { return depth() < limits::nesting; }
    } walker;
    return !root.traverse(walker);
}

/// Appends all text within a node. With parse_embed_pcdata, an element's first text is its own value().
void appendAllText(pugi::xml_node node, std::string& text) {
    text += node.type() == pugi::node_pi ? "" : node.value();
    for (const pugi::xml_node child : node.children()) {
        appendAllText(child, text);
    }
}

/// The text up to the end of its last complete entry, result or system, so that no truncated number is read.
std::string_view wholePartOf(std::string_view text) {
    size_t length = 0;
    for (const std::string_view tag : {"</Entry>", "</Result>", "</Benchmark>", "</System>"}) {
        const size_t at = text.rfind(tag);
        length = at == std::string_view::npos ? length : std::max(length, at + tag.size());
    }
    return text.substr(0, length);
}

/// Escapes each "<" that cannot start a tag, as in a hand-edited description that says "<5%".
std::string withBareLessThanEscaped(std::string_view text) {
    std::string mended;
    for (size_t at = 0; (at = text.find('<')) != std::string_view::npos;) {
        const std::string_view rest = text.substr(at);
        const bool isBare = rest.substr(1, 1).find_first_of(" =-.0123456789") == 0;
        const size_t length = rest.starts_with("<![CDATA[") ? std::min(rest.find("]]>"), rest.size()) : 1;
        mended.append(text.substr(0, at)).append(isBare ? "&lt;" : rest.substr(0, length));
        text.remove_prefix(at + length);
    }
    return mended.append(text);
}

/// Converts "August 5, 2009 03:07 PM" to "2009-08-05 15:07:00". Other text is returned unchanged.
QString presentTimestamp(const QString& old) {
    const QDate date = QLocale::c().toDate(old.section(' ', 0, 2), "MMMM d, yyyy");
    const QTime time = QLocale::c().toTime(old.section(' ', 3), "h:mm AP");
    return date.isValid() && time.isValid() ? date.toString(Qt::ISODate) + time.toString(" HH:mm:ss") : old;
}

class SectionParser {
public:
    XmlSection parse(std::string_view text, bool isFirst, bool isLast) {
        // XML that was copied from a web page has no-break spaces, which would hide components and numbers.
        if (text.find('\xa0') != std::string_view::npos) {
            text = m_mended =
                QByteArray(text.data(), qsizetype(text.size())).replace("\u00a0", " ").toStdString();
        }
        m_text = text;
        m_shift = isFirst ? 0 : rootStart.size();
        pugi::xml_parse_result outcome = load(text, !isLast);
        if (!outcome) {
            m_mended = withBareLessThanEscaped(text);
            text = m_text = m_mended;
            outcome = load(text, !isLast);
        }
        if (!outcome && isLast && isCutShort(outcome)) {
            m_section.isCutShort = true;
            // Parse the complete part again. Its unclosed elements make this parse fail too, but only at the
            // very end.
            load(wholePartOf(text), false);
        } else if (!outcome) {
            m_section.error =
                QString("The XML is not valid here (%1).").arg(QString(outcome.description()).toLower());
            m_section.errorLine = lineAt(outcome.offset);
            return std::move(m_section);
        }
        const pugi::xml_node root = m_document.child("PhoronixTestSuite");
        if (isNestedTooDeep(root)) {
            m_section.error = QString("Its XML is nested more than %1 deep, which is Benchloupe's limit.")
                                  .arg(limits::nesting);
        } else if (const pugi::xml_node second = root.next_sibling("PhoronixTestSuite")) {
            m_section.error = "A second result file starts here. Open the two as separate files.";
            m_section.errorLine = lineOf(second);
        } else {
            readRoot(root);
        }
        m_section.lineCount = lineAt(std::ptrdiff_t(text.size() + m_shift));
        return std::move(m_section);
    }

private:
    pugi::xml_parse_result load(std::string_view text, bool needsEnd) {
        m_document.reset();
        m_buffer.reserve(text.size() + rootStart.size() + rootEnd.size() + 1);
        m_buffer.assign(rootStart.substr(0, m_shift))
            .append(text)
            .append(needsEnd ? rootEnd : "")
            .append("\n");
        // pugixml expands no declared entity and loads nothing from outside.
        constexpr unsigned options =
            pugi::parse_cdata | pugi::parse_escapes | pugi::parse_pi | pugi::parse_embed_pcdata;
        const pugi::xml_parse_result outcome =
            m_document.load_buffer_inplace(m_buffer.data(), m_buffer.size(), options, pugi::encoding_utf8);
        if (outcome.status == pugi::status_out_of_memory) {
            throw std::bad_alloc();
        }
        return outcome;
    }

    /// Whether the parse failed through truncation: the root is not closed, and the error lies after the last
    /// complete entry.
    bool isCutShort(const pugi::xml_parse_result& outcome) const {
        return m_text.rfind(rootEnd) == std::string_view::npos &&
               size_t(outcome.offset) + 1 >= wholePartOf(m_text).size() + m_shift;
    }

    /// The line at a buffer offset. Counting resumes from the previous call, so offsets must not decrease.
    int lineAt(std::ptrdiff_t offset) {
        const auto place = size_t(
            std::clamp<std::ptrdiff_t>(offset - std::ptrdiff_t(m_shift), 0, std::ptrdiff_t(m_text.size())));
        const std::string_view before = m_text.substr(0, place);
        for (size_t at = before.find('\n', m_counted); at != std::string_view::npos;
             at = before.find('\n', at + 1)) {
            ++m_line;
        }
        m_counted = std::max(m_counted, place);
        return m_line;
    }

    int lineOf(pugi::xml_node node) { return lineAt(node.offset_debug()); }

    std::string_view viewOf(pugi::xml_node element) {
        std::string_view text = element.value();
        if (element.first_child()) {
            appendAllText(element, m_joinedTexts.emplace_back());
            text = m_joinedTexts.back();
        }
        if (!text.empty() && text.front() > ' ' && text.back() > ' ') {
            return text;
        }
        const QByteArrayView trimmed = QByteArrayView(text.data(), qsizetype(text.size())).trimmed();
        return {trimmed.data(), size_t(trimmed.size())};
    }

    /// The element's text. Equal texts share one string.
    QString textOf(pugi::xml_node element) {
        const std::string_view view = viewOf(element);
        const auto [place, isNew] = m_strings.try_emplace(view);
        if (isNew) {
            place->second = xmlSafe(QString::fromUtf8(view.data(), qsizetype(view.size())));
        }
        return place->second;
    }

    template <typename Owner, size_t count>
    Owner fieldsOf(pugi::xml_node element, const std::array<Field<Owner>, count>& fields, bool isOldLayout) {
        Owner owner;
        for (const Field<Owner>& field : fields) {
            field.text.set(owner, textOf(element.child(isOldLayout ? field.oldElement : field.element)));
        }
        return owner;
    }

    static QByteArray extrasOf(pugi::xml_node element) { return element.child("benchloupe").value(); }

    void readRoot(pugi::xml_node root) {
        for (const pugi::xml_node element : root.children()) {
            const std::string_view name = element.name();
            if (name == "Result" || name == "Benchmark") {
                readResult(element, name == "Benchmark");
            } else if (name == "System") {
                readSystem(element);
            } else if ((name == "Generated" || name == "Suite") && !m_section.heading) {
                readHeading(element);
            } else if (name == "TestProfile" || name == "TestInformation") {
                refuse("a test profile, which tells the Phoronix Test Suite how to run a test");
            } else if (name == "SuiteInformation") {
                refuse("a test suite, which tells the Phoronix Test Suite which tests to run");
            } else if (name == "Downloads" || name == "Options") {
                refuse("a settings file of the Phoronix Test Suite");
            }
        }
        if (!m_section.results.empty()) {
            m_section.error.clear();
        }
    }

    void refuse(const QString& what) {
        m_section.error =
            "It is " + what + ", and holds no results. Open the composite.xml of a saved result.";
    }

    void noteFault(const QString& sentence, int line) {
        m_section.notes.append({.kind = NoteKind::LeftOut, .statement = sentence, .line = line});
    }

    void readHeading(pugi::xml_node element) {
        m_section.heading = fieldsOf(element, setFields, false);
        m_section.headingExtras = extrasOf(element);
        for (const char* name : metadataElements) {
            addProperty(m_section.heading->metadata, name, textOf(element.child(name)));
        }
    }

    void readSystem(pugi::xml_node element) {
        const bool isOld = element.child("AssociatedIdentifiers") && !element.child("Identifier");
        const int line = lineOf(element);
        Run run = fieldsOf(element, runFields, isOld);
        run.time.text = isOld ? presentTimestamp(run.time.text) : run.time.text;
        run.hardware = parseComponents(textOf(element.child("Hardware")));
        run.software = parseComponents(textOf(element.child("Software")));
        if (const auto cost = parseNumber(viewOf(element.child("CostValueForComparison"))); cost > 0.0) {
            run.cost = cost;
        }
        if (!readDetails(viewOf(element.child("JSON")), run.details)) {
            noteFault("The JSON of " + quoted(run.name) +
                          " is not valid, so its system details were left out.",
                      line);
        }
        m_section.systems.append({run, isOld, extrasOf(element), line});
    }

    static bool readDetails(std::string_view json, QList<Property>& details) {
        if (json.empty()) {
            return true;
        }
        const json_input::Parsed parsed = json_input::parse(QByteArray(json.data(), qsizetype(json.size())));
        if (!parsed.isSound() || !parsed.root.is_object()) {
            return parsed.isSound() && parsed.root.empty();
        }
        for (const auto& [key, value] : parsed.root.get_ref<const json_input::Json::object_t&>()) {
            details.append({QString::fromStdString(key), value.is_structured()
                                                             ? QString::fromStdString(value.dump())
                                                             : json_input::toText(value)});
        }
        return true;
    }

    void readResult(pugi::xml_node element, bool isOld) {
        XmlSection::ResultElement read{.result = fieldsOf(element, resultFields, isOld),
                                       .parentKey = textOf(element.child("Parent")),
                                       .extras = extrasOf(element),
                                       .line = lineOf(element)};
        read.result.metric.direction = directionOfProportion(textOf(element.child("Proportion")));
        read.result.kind = kindOfDisplayFormat(read.result.displayFormat);
        const pugi::xml_node holder = isOld ? element.child("Results") : element;
        for (const pugi::xml_node data : holder.children(isOld ? "Group" : "Data")) {
            read.entries.reserve(m_section.results.empty() ? 0 : m_section.results.back().entries.size());
            for (const pugi::xml_node entry : data.children("Entry")) {
                readEntry(entry, read);
            }
        }
        m_section.results.push_back(std::move(read));
    }

    void readEntry(pugi::xml_node element, XmlSection::ResultElement& owner) {
        // The children are usually in the order asked for, so each search starts after the previous match.
        pugi::xml_node last;
        const auto child = [&](const char* name) {
            const pugi::xml_node next = last.next_sibling(name);
            return last = next ? next : element.child(name);
        };
        QString run = textOf(child("Identifier"));
        const EntryText text = {viewOf(child("Value")), viewOf(child("RawString")), viewOf(child("JSON"))};
        QStringList problems;
        owner.entries.push_back(
            {std::move(run), m_entries.read(text, owner.result.kind, problems), lineOf(element)});
        const XmlSection::Entry& entry = owner.entries.back();
        for (const QString& problem : std::as_const(problems)) {
            noteFault("For " + quoted(entry.run) + " in " + owner.result.label() + ", " + problem + ".",
                      entry.line);
        }
    }

    std::string_view m_text;
    size_t m_shift = 0; ///< Length of the root tag prepended to the text in m_buffer.
    size_t m_counted = 0;
    int m_line = 0;
    std::string m_mended;
    std::string m_buffer;
    pugi::xml_document m_document;
    std::deque<std::string> m_joinedTexts;
    std::unordered_map<std::string_view, QString> m_strings;
    EntryReader m_entries;
    XmlSection m_section;
};

} // namespace

XmlSection parseSection(std::string_view text, bool isFirst, bool isLast) {
    return SectionParser().parse(text, isFirst, isLast);
}

} // namespace benchloupe::pts_xml
