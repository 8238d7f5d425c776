#include "models/formats/cells/unit_words.h"
#include "models/formats/workbooks/sheet_writer.h"

#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QSet>
#include <QTimeZone>

namespace benchloupe::tables {
namespace {

enum class NumberStyle : std::uint8_t { Plain, Percent, Date, Duration };

/// Classifies a number format by its id or its code. The built-in ids are in ECMA-376 part 1, 18.8.30.
NumberStyle styleOfFormat(int id, QString code) {
    static const QRegularExpression literal(R"("[^"]*"|\\.|[_*].|\[(?![hms]+\])[^\]]*\]|general)");
    code = code.toLower().remove(literal);
    if (id == 9 || id == 10 || code.contains('%')) {
        return NumberStyle::Percent;
    }
    if ((id >= 14 && id <= 17) || id == 22 || code.contains('y') || code.contains('d')) {
        return NumberStyle::Date;
    }
    return (id >= 18 && id <= 21) || (id >= 45 && id <= 47) || code.contains('h') || code.contains('s')
               ? NumberStyle::Duration
               : NumberStyle::Plain;
}

/// What an Excel number format says about a value. Text after the digits may be a unit, as in 0.0 "ms". Each
/// comma before that text divides the displayed value by a thousand.
struct NumberFormat {
    NumberStyle style = NumberStyle::Plain;
    QString unit;
    double divisor = 1;
};

NumberFormat formatOf(int id, const QString& code) {
    static const QRegularExpression ending(R"re((?:[0#?]|General)(,*+)((?:"[^"]*+"|\\.|_.| )++)$)re");
    static const QRegularExpression marks(R"(_.|["\\])");
    const QRegularExpressionMatch match = ending.match(code.section(';', 0, 0));
    const QString unit = match.captured(2).remove(marks).trimmed();
    return {styleOfFormat(id, code), isUnitText(unit) ? unit : QString(),
            isUnitText(unit) ? std::pow(1000.0, match.capturedLength(1)) : 1};
}

QList<NumberFormat> numberStyles(const pugi::xml_node& styles) {
    QHash<int, QString> codes;
    for (const pugi::xml_node format : styles.child("numFmts").children("numFmt")) {
        codes.insert(format.attribute("numFmtId").as_int(), format.attribute("formatCode").value());
    }
    QList<NumberFormat> found;
    for (const pugi::xml_node style : styles.child("cellXfs").children("xf")) {
        const int id = style.attribute("numFmtId").as_int();
        found.append(formatOf(id, codes.value(id)));
    }
    return found;
}

/// Decodes ECMA-376's ST_Xstring escapes: "_x000D_" is a character that XML cannot hold, and "_x005F_x" is a
/// literal "_x".
QString unescaped(QString text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QRegularExpressionMatch match;
    for (qsizetype at = text.indexOf("_x"); at >= 0 && (at = text.indexOf(escape, at, &match)) >= 0; ++at) {
        text.replace(at, match.capturedLength(), QChar(match.captured(1).toUShort(nullptr, 16)));
    }
    return text;
}

QString richText(const pugi::xml_node& item) {
    QString text = item.child_value("t");
    for (const pugi::xml_node run : item.children("r")) {
        text += run.child_value("t");
    }
    return unescaped(text);
}

/// The column of a cell reference, counted from 0: 27 for "AB12". -1 if it has no letters.
qint64 columnOfReference(std::string_view reference) {
    qint64 number = 0;
    for (const char letter : reference.substr(0, 3)) {
        number = letter >= 'A' && letter <= 'Z' ? number * 26 + letter - 'A' + 1 : number;
    }
    return number - 1;
}

struct ExcelCells {
    QStringList strings;
    QList<NumberFormat> styles;
    QDate epoch;

    QString textOf(const pugi::xml_node& cell) const {
        constexpr double secondsPerDay = 86'400;
        const std::string_view type = cell.attribute("t").as_string("n");
        const pugi::xml_text value = cell.child("v").text();
        if (type == "inlineStr") {
            return richText(cell.child("is"));
        }
        if (*value.get() == '\0') {
            return cell.child("f").empty() || type == "str" ? QString() : "a formula without a stored value";
        }
        if (type != "n") {
            return type == "s"   ? strings.value(value.as_int())
                   : type == "b" ? (value.as_bool() ? "TRUE" : "FALSE")
                                 : unescaped(value.get());
        }
        const double number = QByteArray(value.get()).toDouble();
        const NumberFormat format = styles.value(cell.attribute("s").as_int());
        switch (format.style) {
        case NumberStyle::Percent:
            return cellNumberText(number * 100) + '%';
        case NumberStyle::Duration:
            return QString::number(number * secondsPerDay, 'g', 10) + " s";
        case NumberStyle::Date:
            return epoch.startOfDay(QTimeZone::utc())
                .addSecs(qRound64(std::clamp(number, 0.0, 3e6) * secondsPerDay))
                .toString(number == std::floor(number) ? "yyyy-MM-dd" : "yyyy-MM-dd HH:mm:ss");
        default:
            return (cellNumberText(number / format.divisor) + ' ' + format.unit).trimmed();
        }
    }
};

} // namespace

QList<Grid> excelSheets(const WorkbookParts& parts) {
    const pugi::xml_document book = parts.parsed("xl/workbook.xml");
    const pugi::xml_document links = parts.parsed("xl/_rels/workbook.xml.rels");
    const pugi::xml_document strings = parts.parsed("xl/sharedStrings.xml");
    const bool startsIn1904 = book.document_element().child("workbookPr").attribute("date1904").as_bool();
    ExcelCells cells{.styles = numberStyles(parts.parsed("xl/styles.xml").document_element()),
                     .epoch = startsIn1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30)};
    for (const pugi::xml_node item : strings.document_element().children("si")) {
        cells.strings.append(richText(item));
    }
    SheetWriter writer(parts.file);
    QSet<QString> seen;
    for (const pugi::xml_node sheet : book.document_element().child("sheets").children("sheet")) {
        const pugi::xml_attribute id = sheet.find_attribute(
            [](pugi::xml_attribute one) { return std::string_view(one.name()).ends_with(":id"); });
        const QString target =
            links.document_element().find_child_by_attribute("Id", id.value()).attribute("Target").value();
        if (std::string_view(sheet.attribute("state").as_string("visible")) != "visible" ||
            seen.contains(target)) {
            continue;
        }
        seen.insert(target);
        writer.startSheet(sheet.attribute("name").value());
        const pugi::xml_document part =
            parts.parsed(QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target));
        for (const pugi::xml_node range : part.document_element().child("cols").children("col")) {
            if (range.attribute("hidden").as_bool()) {
                writer.hideColumns(range.attribute("min").as_int() - 1LL,
                                   range.attribute("max").as_int() - 1LL);
            }
        }
        for (const pugi::xml_node range : part.document_element().child("mergeCells").children("mergeCell")) {
            static const QRegularExpression corners(R"(^([A-Z]++)(\d++):[A-Z]++(\d++)$)");
            const QRegularExpressionMatch match = corners.match(range.attribute("ref").value());
            writer.merge(match.captured(2).toInt(), columnOfReference(match.captured(1).toStdString()),
                         match.captured(3).toInt());
        }
        qint64 line = 0;
        for (const pugi::xml_node row : part.document_element().child("sheetData").children("row")) {
            line = std::max<qint64>(row.attribute("r").as_int(), line + 1);
            if (row.attribute("hidden").as_bool()) {
                writer.hideRows(line, line);
            }
            qint64 column = -1;
            for (const pugi::xml_node cell : row.children("c")) {
                column = std::max(columnOfReference(cell.attribute("r").value()), column + 1);
                const bool isText = std::string_view(cell.attribute("t").as_string("n")) != "n";
                writer.put(line, column, cells.textOf(cell), isText);
            }
        }
    }
    return writer.finish(parts.decimal);
}

} // namespace benchloupe::tables
