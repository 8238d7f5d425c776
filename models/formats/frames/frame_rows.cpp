#include "models/formats/frames/frame_rows.h"

#include "models/files/file_error.h"
#include "models/results/index.h"
#include "models/text/number_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace benchloupe {

namespace {

void splitCells(std::string_view line, char delimiter, size_t most, std::vector<std::string_view>& cells) {
    cells.clear();
    for (size_t at = 0; at <= line.size() && cells.size() < most;) {
        const bool isQuoted = at < line.size() && line[at] == '"';
        const size_t end =
            std::min(line.find(delimiter, isQuoted ? line.find('"', at + 1) : at), line.size());
        std::string_view cell = line.substr(at, end - at);
        while (!cell.empty() && (cell.front() == ' ' || cell.front() == '"')) {
            cell.remove_prefix(1);
        }
        while (!cell.empty() && (cell.back() == ' ' || cell.back() == '"')) {
            cell.remove_suffix(1);
        }
        cells.push_back(cell);
        at = end + 1;
    }
}

} // namespace

FrameRows::FrameRows(const Source& source, const QStringList& needed)
    : m_source(source), m_rest(source.text().constData(), size_t(source.text().size())) {
    constexpr int mostLinesAbove = 60;
    constexpr size_t longestLine = 1 << 14;
    QList<std::string_view> above;
    while (!m_rest.empty() && m_line < mostLinesAbove && !hasHeadings()) {
        const std::string_view line = takeLine().substr(0, longestLine);
        if (QLatin1String(line.data(), qsizetype(line.size()))
                .contains(needed.first(), Qt::CaseInsensitive)) {
            m_delimiter = std::ranges::max({',', ';', '\t', '|'}, {},
                                           [&](char one) { return std::ranges::count(line, one); });
            const QStringList cells = textsOf(line);
            if (std::ranges::all_of(
                    needed, [&](const QString& name) { return cells.contains(name, Qt::CaseInsensitive); })) {
                m_headings = cells;
            }
        }
        above.append(line);
    }
    for (qsizetype at = 0; hasHeadings() && at + 1 < above.size(); ++at) {
        m_preamble.append(textsOf(above[at]));
    }
}

void FrameRows::assumeHeadings(const QStringList& headings) {
    m_wanted = size_t(m_headings.size());
    m_preamble.append(std::exchange(m_headings, headings));
    if (next()) {
        m_preamble.append(texts());
    }
    m_row = {};
}

std::string_view FrameRows::takeLine() {
    const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
    m_rest.remove_prefix(std::min(line.size() + 1, m_rest.size()));
    ++m_line;
    return line;
}

QStringList FrameRows::textsOf(std::string_view line) const {
    std::vector<std::string_view> cells;
    splitCells(line, m_delimiter, line.size() + 1, cells);
    return listOf(cells, [](std::string_view cell) { return QString::fromUtf8(cell); });
}

int FrameRows::column(const QStringList& names) {
    for (const QString& name : names) {
        const auto found = std::ranges::find_if(std::as_const(m_headings), [&](const QString& heading) {
            return heading.compare(name, Qt::CaseInsensitive) == 0;
        });
        if (found != m_headings.cend()) {
            m_wanted = std::max(m_wanted, size_t(found - m_headings.cbegin()) + 1);
            return int(found - m_headings.cbegin());
        }
    }
    return -1;
}

bool FrameRows::next() {
    while (!m_rest.empty()) {
        const std::string_view previous = std::exchange(m_row, takeLine());
        if (m_rest.empty() && !m_source.text().endsWith('\n') &&
            std::ranges::count(m_row, m_delimiter) < std::ranges::count(previous, m_delimiter)) {
            m_isCutShort = true;
            return false;
        }
        if (m_line % 65'536 == 0 && m_source.progress) {
            m_source.progress(1 - double(m_rest.size()) / double(m_source.text().size()));
        }
        splitCells(m_row, m_delimiter, m_wanted, m_cells);
        if (!std::ranges::all_of(m_cells, &std::string_view::empty)) {
            // Check the second row, as the first may also describe the machine, in text with commas.
            if (++m_rowCount == 2) {
                refuseIfTooWide();
            }
            return true;
        }
    }
    return false;
}

void FrameRows::refuseIfTooWide() const {
    const QStringList cells = texts().mid(m_headings.size());
    if (m_delimiter == ',' && std::ranges::count_if(cells, [](const QString& cell) {
                                  return parseNumber(cell).has_value();
                              }) >= 2) {
        throw FileError(m_source.name(),
                        "Its rows have more cells than its headings, as when commas mark both decimals and "
                        "columns. Record it with LC_NUMERIC=C, or with a point as the decimal mark.",
                        m_line);
    }
}

std::optional<double> FrameRows::number(int column) const {
    const std::string_view written = cell(column);
    if (const std::optional<double> number = parseNumber(written);
        number || written.find(',') == std::string_view::npos) {
        return number;
    }
    // A comma is always a decimal mark here: "16,667" is 16.667 ms, not 16 seconds.
    std::string pointed(written);
    std::ranges::replace(pointed, ',', '.');
    return parseNumber(std::string_view(pointed));
}

QString FrameRows::text(const QString& heading) const {
    const QString found = texts().value(m_headings.indexOf(
        QRegularExpression(QRegularExpression::escape(heading), QRegularExpression::CaseInsensitiveOption)));
    return found == u"NA" || found == u"-" ? QString() : found;
}

} // namespace benchloupe
