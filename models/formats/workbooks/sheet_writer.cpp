#include "models/formats/workbooks/sheet_writer.h"

#include "models/files/file_error.h"
#include "models/formats/cells/unit_words.h"
#include "models/results/limits.h"
#include "models/text/phrases.h"

#include <cstring>

namespace benchloupe::tables {
namespace {

struct PrefixRemover : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        if (const char* colon = std::strchr(node.name(), ':')) {
            node.set_name(std::string(colon + 1).c_str());
        }
        return true;
    }
};

} // namespace

pugi::xml_document WorkbookParts::parsed(const QString& path) const {
    pugi::xml_document document;
    const auto member = std::ranges::find(members, path, &loading::Member::path);
    if (member != members.end()) {
        const QByteArray bytes = member->read(limits::unpackedBytes);
        if (!document.load_buffer(bytes.constData(), size_t(bytes.size()),
                                  pugi::parse_default | pugi::parse_ws_pcdata)) {
            throw FileError(file, "The workbook is damaged or needs a password, as its part " + path +
                                      " cannot be read.");
        }
        PrefixRemover remover;
        document.traverse(remover);
    }
    return document;
}

void SheetWriter::startSheet(const QString& name) {
    m_sheets.append({.table = {.delimiter = '\t'}, .sheet = name.isEmpty() ? "Sheet" : name});
    m_hiddenRows = {};
    m_hiddenColumns.clear();
    m_rowsLeftOut.clear();
    m_columnsLeftOut.clear();
    m_mergedTo.clear();
    m_mergedUnits.clear();
}

void SheetWriter::store(qint64 line, qint64 column, const QString& text) {
    const QString cell = withoutEscapes(text).simplified();
    QList<Row>& rows = m_sheets.last().table.rows;
    if (cell.isEmpty() || column < 0) {
        return;
    }
    m_cells += std::max<qint64>(
        column + 1 - (!rows.isEmpty() && rows.last().line == line ? rows.last().width() : 0), 1);
    if (m_cells > limits::workbookCells) {
        throw FileError(m_file, "It has more than " + counted(limits::workbookCells, "cell") +
                                    ", which is Benchloupe's limit.");
    }
    if (line >= m_hiddenRows.first && line <= m_hiddenRows.second) {
        m_sheets.last().hiddenRows = (m_rowsLeftOut << line).size();
        return;
    }
    if (const auto range = m_hiddenColumns.lowerBound(column);
        range != m_hiddenColumns.end() && *range <= column) {
        m_sheets.last().hiddenColumns = (m_columnsLeftOut << column).size();
        return;
    }
    if (rows.isEmpty() || rows.last().line != line) {
        rows.append(Row{.line = int(std::clamp<qint64>(line, 1, std::numeric_limits<int>::max() - 1))});
        m_mergedUnits.removeIf([&](const auto& unit) { return unit.value().first < line; });
        for (const auto& [place, unit] : QMap(m_mergedUnits).asKeyValueRange()) {
            if (rows.last().line == line) {
                store(line, place, unit.second);
            }
        }
    }
    if (const qint64 last = m_mergedTo.value({line, column}); last > line && isUnitText(cell)) {
        m_mergedUnits.insert(column, {last, cell});
    }
    Row& row = rows.last();
    row.writtenWidth = std::max(row.width(), int(column) + 1);
    row.cells.resize(row.writtenWidth);
    row.cells[column] = cell;
}

void SheetWriter::put(qint64 line, qint64 column, const QString& text, bool isText) {
    store(line, column, text);
    const QList<Row>& rows = m_sheets.last().table.rows;
    const std::optional<CellNumber> number = isText ? readCellNumber(text, DecimalMark::Comma) : std::nullopt;
    if (number && (number->suffix.isEmpty() || isUnitText(number->suffix)) && !rows.isEmpty() &&
        rows.last().line == line && !rows.last().at(int(column)).isEmpty()) {
        m_marks.add(text, int(line));
        m_typedNumbers.append({m_sheets.size() - 1, rows.size() - 1, column});
    }
}

QList<Grid> SheetWriter::finish(std::optional<DecimalMark> mark) {
    // put() receives numbers with a decimal point, so convert the numbers stored as text to match.
    const bool hasCommas = mark.value_or(m_marks.decision('\t').mark) == DecimalMark::Comma;
    for (const auto& [sheet, row, column] : hasCommas ? m_typedNumbers : QList<std::array<qsizetype, 3>>()) {
        QString& cell = m_sheets[sheet].table.rows[row].cells[column];
        const CellNumber number = readCellNumber(cell, DecimalMark::Comma).value_or(CellNumber());
        cell = (cellNumberText(number.measured.value) + ' ' + number.suffix).trimmed();
    }
    m_sheets.removeIf([](const Grid& grid) { return grid.table.rows.isEmpty(); });
    return std::move(m_sheets);
}

QString cellNumberText(double value) {
    return QString::number(value, 'g', 15);
}

} // namespace benchloupe::tables
