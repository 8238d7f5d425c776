#include "models/formats/workbooks/workbook.h"

#include "models/formats/io/archives.h"
#include "models/formats/workbooks/sheet_writer.h"

namespace benchloupe::tables {
namespace {

bool isExcel(const QList<loading::Member>& members) {
    return std::ranges::count(members, QString("xl/workbook.xml"), &loading::Member::path) > 0;
}

} // namespace

bool isWorkbook(const QList<loading::Member>& members) {
    return isExcel(members) || std::ranges::any_of(members, [](const loading::Member& member) {
               return member.path == u"mimetype" && member.read(100).contains("spreadsheet");
           });
}

bool isWorkbook(const QByteArray& bytes) {
    return bytes.startsWith("PK\3\4") && (bytes.contains("xl/workbook.xml") || bytes.contains("content.xml"));
}

QList<Grid> sheetsOf(const Source& source) {
    const QList<loading::Member> members = loading::Unpacker([&] {
                                               if (source.progress) {
                                                   source.progress(0);
                                               }
                                           }).unpack(source.bytes(), source.name());
    const WorkbookParts parts{members, source.name(), source.choices.decimal};
    return isExcel(members) ? excelSheets(parts) : openDocumentSheets(parts);
}

} // namespace benchloupe::tables
