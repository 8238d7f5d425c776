#pragma once

#include "models/output/terminal.h"
#include "models/text/number_text.h"

#include <string>

namespace benchloupe {

/// Builds CSV or tab-separated lines. It writes bytes directly, since a file can have over a million numbers.
class CellWriter {
public:
    explicit CellWriter(char separator) : m_separator(separator) {}

    void text(const QString& text) {
        // Remove control characters: the output may go to a terminal, which would act on escape sequences.
        QByteArray cell = terminalText(text, u"\n\t").toUtf8();
        // A spreadsheet runs a cell that starts with = + - or @ as a formula, even after white space.
        if (const QByteArray trimmed = cell.trimmed();
            !trimmed.isEmpty() && QByteArrayView("=+-@").contains(trimmed.front())) {
            cell.prepend('\'');
        }
        // Spreadsheets disagree on quoted tabs and line breaks in pasted text, so those become spaces.
        if (m_separator == '\t') {
            cell = cell.replace('\t', ' ').replace('\n', ' ').replace('\r', ' ');
        }
        const bool needsQuotes = m_separator == '\t' ? cell.startsWith('"')
                                                     : std::any_of(cell.cbegin(), cell.cend(), [](char one) {
                                                           return QByteArrayView(",;\"\t\n\r").contains(one);
                                                       });
        m_bytes += (needsQuotes ? '"' + cell.replace("\"", "\"\"") + '"' : cell).toStdString();
        m_bytes += m_separator;
    }

    void number(std::optional<double> value) {
        if (value) {
            appendExactNumber(m_bytes, *value);
        }
        m_bytes += m_separator;
    }

    void word(const QString& word) {
        for (const QChar one : word) {
            m_bytes += one.toLatin1();
        }
        m_bytes += m_separator;
    }

    void blanks(int count) { m_bytes.append(size_t(count), m_separator); }
    void endLine() { m_bytes.back() = '\n'; }
    QByteArray bytes() const { return QByteArray::fromStdString(m_bytes); }

private:
    char m_separator;
    std::string m_bytes;
};

} // namespace benchloupe
