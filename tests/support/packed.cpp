#include "tests/support/packed.h"

#include <archive.h>
#include <archive_entry.h>

namespace benchloupe::testing {

QByteArray packed(const QMap<QString, QByteArray>& files, const char* format, const char* filter) {
    QByteArray bytes(1 << 20, '\0');
    size_t used = 0;
    archive* writer = archive_write_new();
    archive_write_set_format_by_name(writer, format);
    if (filter != nullptr) {
        archive_write_add_filter_by_name(writer, filter);
    }
    archive_write_open_memory(writer, bytes.data(), size_t(bytes.size()), &used);
    for (auto file = files.begin(); file != files.end(); ++file) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, qUtf8Printable(file.key()));
        archive_entry_set_filetype(entry, AE_IFREG);
        if (file->startsWith("link to ")) {
            archive_entry_set_hardlink(entry, file->mid(8).constData());
        } else {
            archive_entry_set_size(entry, file->size());
        }
        archive_write_header(writer, entry);
        archive_write_data(writer, file->constData(), size_t(file->size()));
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.left(qsizetype(used));
}

} // namespace benchloupe::testing
