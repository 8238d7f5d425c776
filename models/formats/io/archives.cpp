#include "models/formats/io/archives.h"

#include "models/files/file_error.h"
#include "models/formats/io/decoding.h"
#include "models/system/system.h"

#include <QStringList>

#include <QDir>
#include <QHash>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <memory>

namespace benchloupe::loading {
namespace {

/// What each member costs besides its content, which bounds an archive of empty files too.
constexpr qint64 memberOverhead = 4096;

using ArchiveReader = std::unique_ptr<archive, decltype(&archive_read_free)>;

FileError damagedArchive(const QString& name, archive* reader) {
    const QString cause = QString::fromUtf8(archive_error_string(reader)).trimmed();
    return {name, "The archive is damaged or cut short" + (cause.isEmpty() ? "." : " (" + cause + ").")};
}

/// Opens the bytes as an archive. The caller must check archive_errno().
ArchiveReader openArchive(QByteArrayView bytes) {
    ArchiveReader reader(archive_read_new(), &archive_read_free);
    // Enable the formats one by one: libarchive's "all" would run external programs for the rarer ones.
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_filter_zstd, archive_read_support_format_zip, archive_read_support_format_7zip,
          archive_read_support_format_tar, archive_read_support_format_raw}) {
        support(reader.get());
    }
    archive_read_open_memory(reader.get(), bytes.constData(), size_t(bytes.size()));
    return reader;
}

QString memberPath(const char* inUtf8, const char* asStored) {
    QStringList parts = QString::fromUtf8(inUtf8 != nullptr ? inUtf8 : asStored)
                            .replace('\\', '/')
                            .split('/', Qt::SkipEmptyParts);
    parts.removeIf([](const QString& part) { return part == "." || part == ".."; });
    return parts.isEmpty() ? "unnamed" : parts.join('/');
}

} // namespace

bool isArchive(QByteArrayView bytes) {
    // Zeros would pass for the end of a tar archive.
    if (bytes.isEmpty() || bytes.startsWith('\0')) {
        return false;
    }
    const ArchiveReader reader = openArchive(bytes.first(std::min<qsizetype>(bytes.size(), headBytes)));
    archive_entry* entry = nullptr;
    return archive_errno(reader.get()) != 0 || archive_filter_count(reader.get()) > 1 ||
           archive_read_next_header(reader.get(), &entry) != ARCHIVE_OK ||
           archive_format(reader.get()) != ARCHIVE_FORMAT_RAW;
}

void Unpacker::spend(qint64 bytes, const QString& name) {
    if (bytes > m_allowance) {
        throw FileError(name, QString("It unpacks to more than %1 GiB, which is Benchloupe's limit.")
                                  .arg(limits::unpackedBytes >> 30));
    }
    m_allowance -= std::max<qint64>(bytes, 0);
    m_heartbeat();
}

QList<Member> Unpacker::unpack(const QByteArray& bytes, const QString& name) {
    // libarchive converts members' names to the thread's locale, and drops any that it cannot convert.
    const auto inUtf8 = usingUtf8Names();
    const ArchiveReader reader = openArchive(bytes);
    if (archive_errno(reader.get()) != 0) {
        throw damagedArchive(name, reader.get());
    }
    QList<Member> members;
    QHash<QString, QByteArray> contents;
    // Each link's path and its target's. Targets are only looked up in `contents`, so none leads to the disk.
    QList<std::pair<QString, QString>> links;
    QByteArray block(1 << 18, Qt::Uninitialized);
    for (archive_entry* entry = nullptr;;) {
        const int status = archive_read_next_header(reader.get(), &entry);
        if (status == ARCHIVE_EOF) {
            break;
        }
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            throw damagedArchive(name, reader.get());
        }
        if (archive_entry_is_encrypted(entry) != 0) {
            throw FileError(name, "The archive needs a password. Unpack it and open its folder.");
        }
        const bool isLoneFile = archive_format(reader.get()) == ARCHIVE_FORMAT_RAW;
        if (isLoneFile && archive_filter_count(reader.get()) < 2) {
            throw damagedArchive(name, reader.get());
        }
        // The stated size gives a quick refusal, but it may be absent or false, so the content counts too.
        const qint64 stated = std::max<qint64>(archive_entry_size(entry), 0);
        spend(memberOverhead, name);
        spend(stated, name);
        QByteArray content;
        bool isWanted = archive_entry_filetype(entry) == AE_IFREG;
        for (qint64 total = 0; isWanted || !isLoneFile;) {
            const qint64 got = archive_read_data(reader.get(), block.data(), size_t(block.size()));
            if (got < 0) {
                throw damagedArchive(name, reader.get());
            }
            if (got == 0) {
                break;
            }
            total += got;
            spend(std::min(got, total - stated), name);
            if (isWanted) {
                content.append(block.constData(), got);
                isWanted = content.size() < headBytes || isArchive(content) || !looksBinary(content);
            }
        }
        const QString path = memberPath(archive_entry_pathname_utf8(entry), archive_entry_pathname(entry));
        // Of several hard links to one file, tar stores the content with the first. The others only name it.
        if (archive_entry_hardlink(entry) != nullptr && content.isEmpty()) {
            links.append(
                {path, memberPath(archive_entry_hardlink_utf8(entry), archive_entry_hardlink(entry))});
        } else if (const char* target = archive_entry_symlink(entry)) {
            links.append({path, QDir::cleanPath(path + "/../" + QString::fromUtf8(target))});
        } else if (archive_entry_filetype(entry) == AE_IFREG) {
            contents.insert(path, content);
            members.append(
                {isLoneFile ? QString() : path, [content](qint64 most) { return content.left(most); }});
        }
    }
    for (const auto& [path, target] : std::as_const(links)) {
        if (const QByteArray content = contents.value(target); contents.contains(target)) {
            spend(content.size(), name);
            members.append({path, [content](qint64 most) { return content.left(most); }});
        }
    }
    return members;
}

} // namespace benchloupe::loading
