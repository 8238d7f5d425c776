#include "models/formats/pts/page/details.h"

#include <QRegularExpression>

namespace benchloupe::page {
namespace {

struct DetailKey {
    const char* heading;
    const char* opening; ///< Empty to match any other text under this heading.
    const char* key;
};

constexpr DetailKey detailKeys[] = {
    {"Processor", "Scaling Governor: ", "cpu-scaling-governor"},
    {"Processor", "Platform Profile: ", "platform-profile"},
    {"Processor", "CPU Microcode: ", "cpu-microcode"},
    {"Processor", "Thermald ", "cpu-thermald"},
    {"Processor", "SMT (threads per core): ", "cpu-smt"},
    {"Processor", "", "cpu-pm"},
    {"Graphics", "BAR1 / Visible vRAM Size: ", "bar1-visible-vram"},
    {"Graphics", "vBIOS Version: ", "vbios-version"},
    {"Graphics", "", "graphics-2d-acceleration"},
    {"OpenCL", "GPU Compute Cores: ", "graphics-compute-cores"},
};

void setDetail(const QString& key, const QString& value, Run& run) {
    const auto known = std::ranges::find(run.details, key, &Property::name);
    if (known == run.details.end()) {
        run.details.append({key, value});
    } else if (!known->value.contains(value)) {
        known->value += " - " + value;
    }
}

void addDetailPiece(const QString& heading, const QString& piece, Run& run) {
    if (heading == "Kernel") {
        setDetail(piece.startsWith("Transparent Huge Pages") ? "kernel-extra-details" : "kernel-parameters",
                  piece, run);
        return;
    }
    for (const DetailKey& row : detailKeys) {
        if (heading == row.heading && piece.startsWith(row.opening)) {
            setDetail(row.key, piece.mid(QString(row.opening).size()), run);
            return;
        }
    }
    setDetail(heading.toLower(), piece, run);
}

/// The runs named in an entry's prefix ("one, two: "), and the length of that prefix.
std::pair<QStringList, qsizetype> ownersOf(QStringView entry, const QStringList& runs) {
    QStringList owners;
    for (qsizetype at = 0; owners.size() < runs.size();) {
        QString owner;
        for (const QString& run : runs) {
            const QStringView next = entry.mid(at + run.size(), 2);
            if (entry.mid(at).startsWith(run) && (next == u": " || next == u", ") &&
                run.size() > owner.size()) {
                owner = run;
            }
        }
        if (owner.isEmpty()) {
            break;
        }
        owners.append(owner);
        at += owner.size() + 2;
        if (entry[at - 2] == ':') {
            return {owners, at};
        }
    }
    return {};
}

void readEntries(const QString& heading, const QString& text, Page& page) {
    const QStringList runs = page.runNames();
    for (qsizetype start = 0; start < text.size();) {
        const auto [owners, length] = ownersOf(QStringView(text).mid(start), runs);
        qsizetype end = owners.isEmpty() ? -1 : text.indexOf("- ", start + length);
        while (end >= 0 && ownersOf(QStringView(text).mid(end + 2), runs).first.isEmpty()) {
            end = text.indexOf("- ", end + 2);
        }
        end = end < 0 ? text.size() : end;
        for (const QString& run : owners.isEmpty() ? runs : owners) {
            addDetail(heading, text.mid(start + length, end - start - length).trimmed(), page.run(run));
        }
        start = end + 2;
    }
}

} // namespace

void addDetail(const QString& heading, const QString& text, Run& run) {
    if (text.isEmpty()) {
        return;
    }
    if (heading == "System") {
        run.notes = text;
    } else if (heading == "Compiler") {
        setDetail("compiler-configuration", text, run);
    } else if (heading == "Environment") {
        setDetail("environment-variables", text, run);
    } else if (heading == "Disk" && text.contains(" / ")) {
        setDetail("disk-scheduler", text.section(" / ", 0, 0), run);
        setDetail("disk-mount-options", text.section(" / ", 1, 1), run);
        if (const QString more = text.section(" / ", 2); !more.isEmpty()) {
            setDetail("disk-details", more, run);
        }
    } else if (QStringList{"Kernel", "Processor", "Graphics", "OpenCL"}.contains(heading)) {
        for (const QString& piece : text.split(" - ").mid(0, 32)) {
            addDetailPiece(heading, piece, run);
        }
    } else {
        setDetail(heading.toLower().replace(' ', '-'), text, run);
    }
}

void readDetails(const QString& text, Page& page) {
    static const QRegularExpression heading(R"((OpenCL|Graphics Oc|[A-Z][a-z]+) Details ?- )");
    for (QRegularExpressionMatchIterator headings = heading.globalMatch(text); headings.hasNext();) {
        const QRegularExpressionMatch match = headings.next();
        const qsizetype end = headings.hasNext() ? headings.peekNext().capturedStart() : text.size();
        readEntries(match.captured(1), text.mid(match.capturedEnd(), end - match.capturedEnd()), page);
    }
}

} // namespace benchloupe::page
