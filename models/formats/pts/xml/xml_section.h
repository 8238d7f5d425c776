#pragma once

#include "models/results/result_set.h"

#include <string_view>
#include <vector>

namespace benchloupe::pts_xml {

/// The elements of one section of composite.xml, as plain values. Sections are parsed in parallel, and each
/// one's XML tree is freed straight after. Lines count from 0 at the start of the section.
struct XmlSection {
    struct Entry {
        QString run;
        Measurement measurement;
        int line = 0;
    };
    struct ResultElement {
        Result result;
        QString parentKey;
        std::vector<Entry> entries;
        QByteArray extras; ///< See xml_extras.h.
        int line = 0;
    };
    struct SystemElement {
        Run run;
        bool isOldLayout = false; ///< PTS 1 or 2: the name may list several runs, with commas.
        QByteArray extras;
        int line = 0;
    };

    std::optional<ResultSet> heading;
    QByteArray headingExtras;
    QList<SystemElement> systems;
    std::vector<ResultElement> results;
    QList<Note> notes;
    int lineCount = 0;
    bool isCutShort = false;
    /// Why the section cannot be read, as a whole sentence.
    QString error;
    std::optional<int> errorLine;
};

/// Parses one section. `text` runs from the start of the file or the end of a result, to the end of a result
/// or of the file. Errors are returned in the section; only std::bad_alloc is thrown.
XmlSection parseSection(std::string_view text, bool isFirst, bool isLast);

} // namespace benchloupe::pts_xml
