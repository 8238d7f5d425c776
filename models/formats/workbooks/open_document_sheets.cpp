#include "models/formats/cells/unit_words.h"
#include "models/formats/workbooks/sheet_writer.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace benchloupe::tables {
namespace {

struct ParagraphText : pugi::xml_tree_walker {
    QString text;
    bool for_each(pugi::xml_node& node) override {
        const std::string_view name = node.name();
        text += name == "s" || name == "tab" || name == "line-break" ? " " : node.value();
        return true;
    }
};

QString shownText(const pugi::xml_node& cell) {
    ParagraphText paragraphs;
    for (pugi::xml_node paragraph : cell.children("p")) {
        paragraph.traverse(paragraphs);
        paragraphs.text += ' ';
    }
    return paragraphs.text.trimmed();
}

QString textOfOpenCell(const pugi::xml_node& cell) {
    static const QRegularExpression duration(R"(^P(?:(\d+)D)?T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?$)");
    const std::string_view type = cell.attribute("office:value-type").value();
    const double number = QByteArray(cell.attribute("office:value").value()).toDouble();
    // LibreOffice marks a formula's error only in this attribute.
    if (std::string_view(cell.attribute("calcext:value-type").value()) != "error") {
        if (type == "float" || type == "currency") {
            // The displayed text may have a unit: "950 ms". If the format scales the value down (950000 shown
            // as "950 ms"), the unit belongs to the displayed digits, so use those.
            static const QRegularExpression withUnit(R"(^(-?\d++)([\d.,\s]*+)(\D.*)$)");
            const QRegularExpressionMatch shown = withUnit.match(withoutEscapes(shownText(cell)));
            if (!isUnitText(shown.captured(3))) {
                return cellNumberText(number);
            }
            const QString digits = (shown.captured(1) + shown.captured(2)).trimmed();
            const bool isScaled = std::abs(number) > 10 * std::pow(10, digits.size());
            return (isScaled ? digits : cellNumberText(number)) + ' ' + shown.captured(3);
        }
        if (type == "percentage") {
            return cellNumberText(number * 100) + '%';
        }
        if (type == "date") {
            return QString(cell.attribute("office:date-value").value()).replace('T', ' ');
        }
        if (const auto time = duration.match(cell.attribute("office:time-value").value()); time.hasMatch()) {
            const auto part = [&](int index) { return time.captured(index).toDouble(); };
            return cellNumberText(((part(1) * 24 + part(2)) * 60 + part(3)) * 60 + part(4)) + " s";
        }
    }
    return shownText(cell);
}

/// Whether a row or column is hidden. Its visibility is then "collapse" or "filter".
bool isHiddenInSheet(const pugi::xml_node& node) {
    return std::string_view(node.attribute("table:visibility").as_string("visible")) != "visible";
}

/// Writes a row element and advances `line`. ODS stores equal cells and rows once, with a count. Empty ones
/// are not expanded, as the rest of a sheet is a million empty rows.
void putRow(const pugi::xml_node& row, qint64& line, SheetWriter& writer) {
    struct Stretch {
        qint64 column;
        int count;
        QString text;
        bool isText;
    };
    QList<Stretch> stretches;
    qint64 column = 0;
    for (const pugi::xml_node cell : row.children()) {
        const int count = cell.type() == pugi::node_element
                              ? std::max(cell.attribute("table:number-columns-repeated").as_int(1), 1)
                              : 0;
        if (const QString text = withoutEscapes(textOfOpenCell(cell)).simplified(); !text.isEmpty()) {
            stretches.append(
                {column, count, text,
                 std::string_view(cell.attribute("office:value-type").as_string("string")) == "string"});
            if (const int spanned = cell.attribute("table:number-rows-spanned").as_int(1); spanned > 1) {
                writer.merge(line + 1, column, line + spanned);
            }
        }
        column += count;
    }
    const int rows = std::max(row.attribute("table:number-rows-repeated").as_int(1), 1);
    if (isHiddenInSheet(row)) {
        writer.hideRows(line + 1, line + rows);
    }
    for (qint64 repeat = 1; repeat <= rows && !stretches.isEmpty(); ++repeat) {
        for (const Stretch& stretch : std::as_const(stretches)) {
            for (int offset = 0; offset < stretch.count; ++offset) {
                writer.put(line + repeat, stretch.column + offset, stretch.text, stretch.isText);
            }
        }
    }
    line += rows;
}

/// Visits every row and column of a sheet. They may be nested in groups, to any depth.
struct RowWalker : pugi::xml_tree_walker {
    explicit RowWalker(SheetWriter& sheetWriter) : writer(sheetWriter) {}
    bool for_each(pugi::xml_node& node) override {
        if (std::string_view(node.name()) == "table-row") {
            putRow(node, line, writer);
        } else if (std::string_view(node.name()) == "table-column") {
            const qint64 first = std::exchange(
                column, column + std::max(node.attribute("table:number-columns-repeated").as_int(1), 1));
            if (isHiddenInSheet(node)) {
                writer.hideColumns(first, column - 1);
            }
        }
        return true;
    }
    SheetWriter& writer;
    qint64 line = 0;
    qint64 column = 0;
};

} // namespace

QList<Grid> openDocumentSheets(const WorkbookParts& parts) {
    const pugi::xml_document content = parts.parsed("content.xml");
    QSet<QString> hiddenStyles;
    for (const pugi::xml_node style :
         content.document_element().child("automatic-styles").children("style")) {
        if (!style.child("table-properties").attribute("table:display").as_bool(true)) {
            hiddenStyles.insert(style.attribute("style:name").value());
        }
    }
    SheetWriter writer(parts.file);
    for (pugi::xml_node sheet :
         content.document_element().child("body").child("spreadsheet").children("table")) {
        if (!hiddenStyles.contains(sheet.attribute("table:style-name").value())) {
            writer.startSheet(sheet.attribute("table:name").value());
            RowWalker rows(writer);
            sheet.traverse(rows);
        }
    }
    return writer.finish(parts.decimal);
}

} // namespace benchloupe::tables
