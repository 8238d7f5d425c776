#include "models/formats/pts/page/component_forms.h"

#include "models/results/index.h"

#include <QRegularExpression>

#include <vector>

namespace benchloupe::page {
namespace {

/// Regular expressions for how a component's value usually begins and ends. Empty if there is no usual form.
struct ComponentForm {
    const char* name;
    const char* opening;
    const char* closing;
};

constexpr ComponentForm componentForms[] = {
    {"Processor",
     R"((\d x )?(Intel (Core|Xeon|Atom|Celeron|Pentium|0000)|AMD (Ryzen|EPYC|FX|Athlon|Opteron|Phenom|A\d|Eng)|ARMv\d|Ampere|Apple M|POWER\d|SiFive|Loongson|[A-Z][a-z]+ \w+ @ \d))",
     R"((Cores?|Threads?)\)|\dGHz)"},
    {"Motherboard",
     "ASUS|ASRock|MSI|Gigabyte|GIGABYTE|Dell|HP|LENOVO|Lenovo|Supermicro|TYAN|Amazon "
     "EC2|QEMU|Google|Microsoft|"
     "Raspberry|Acer|Framework|System76|Quanta",
     R"(BIOS\))"},
    {"Chipset",
     R"(Intel (Device|Xeon E|Sky|Ice|Comet|Cannon|Tiger|Alder|Raptor|440|\d)|AMD (Starship|Family|Device|17h|Renoir|Raven))",
     R"(Device [0-9a-f]{4}|Registers|Matisse|Complex|17h|PMC|DRAM|PCH|SRAM|/Xeon|IEH)"},
    {"Memory", R"(([12468]|12|16|24|32) x (\d+ ?)?[GM]B|[1-9]\d{0,3}GB(?! )|[1-9]\d{2,6}MB)",
     R"(\d[GM]B|MT/s)"},
    {"Disk",
     R"((\d x )?(16|32|64|120|128|240|250|256|275|280|480|500|512|525|800|960|1000|1024|1920|2000|2048|3841|4001|8002)GB \w|Samsung SSD|Western Digital)",
     R"(\d[GT]B|Store|Disk)"},
    {"Graphics",
     "NVIDIA|ASPEED|llvmpipe|LLVMpipe|Matrox|mgag200|astdrmfb|Sapphire|XFX|eVGA|Zotac|AMD Radeon|"
     "(MSI|ASUS|Gigabyte) (AMD|NVIDIA|Intel)|Intel (U?HD|Iris|Xe |Arc)",
     R"(\d[GM]B|MHz\)|Family|ASPEED|llvmpipe)"},
    {"Audio", R"(Realtek ALC|Conexant|Cirrus|AMD \w+( \d+)? HDMI|NVIDIA \w+ HD)", R"(Audio|ALC\d{3,4})"},
    {"Monitor", R"(DELL |ASUS [MVP][A-Z]\d|LG |Acer |BenQ|V[AE]\d{3})", ""},
    {"Network",
     R"((\d x )?(Intel (I\d|X\d|82\d|Wi|Conn|Ethernet|Dual)|Realtek (RTL|Device)|Broadcom|Aquantia|Mellanox|Qualcomm|MEDIATEK|Amazon Elastic|Red Hat Virtio))",
     "Connection|PCIe|GbE|Ethernet"},
    {"OS",
     "Ubuntu|Debian|Fedora|CentOS|Arch |Clear Linux|openSUSE|SUSE|Red Hat Ent|Rocky|AlmaLinux|Manjaro|Linux "
     "?Mint|"
     "Pop |Gentoo|FreeBSD|macOS|Microsoft Windows|Amazon Linux|Oracle|EndeavourOS|NixOS|Alpine",
     R"( \d\d\.(04|10)|rolling|testing)"},
    {"Kernel", R"([2-7]\.\d{1,2}\.\d{1,3}[-+. ]|10\.0[ .])",
     R"(\((x86_64|aarch64|i686|ppc64le|armv7l|arm64|riscv64)\)( 20\d{6})?)"},
    {"Desktop", "GNOME|KDE|Xfce|MATE|Cinnamon|Unity|LXQt|LXDE|Budgie|COSMIC", ""},
    {"Display Server", "X Server|Wayland", "Wayland"},
    {"Display Driver", R"(modesetting|NVIDIA \d{3}\.|amdgpu|nouveau|intel \d|radeon \d|fglrx)",
     "nouveau|NVIDIA"},
    {"OpenGL", R"([1-4]\.\d (Mesa|Core)|4\.[56]\.0)", R"(Mesa \d\d\.\d\.\d(-devel)?|\d\))"},
    {"OpenCL", R"(OpenCL \d)", ""},
    {"Vulkan", R"(1\.[0-4]\.\d{1,3}(?![.\d]))", ""},
    {"Compiler", R"((GCC|Clang|ICC|CUDA|LLVM) \d)", R"(\d\.\d\.\d( 20\d{6})?)"},
    {"File-System", "ext[234]|xfs|btrfs|f2fs|zfs|NTFS|APFS|overlayfs|tmpfs|bcachefs|nilfs2|ufs",
     "ext[234]|xfs|btrfs|f2fs|zfs|NTFS|APFS|overlayfs|tmpfs|bcachefs|nilfs2|ufs"},
    {"Screen Resolution",
     R"((640|800|1024|1280|1366|1440|1600|1680|1920|2560|2880|3440|3840|5120|7680)x\d{3})",
     R"(x(480|600|720|768|800|900|1024|1050|1080|1200|1440|1600|1800|2160|2400))"},
    {"System Layer", "KVM|VMware|[Dd]ocker|amazon|Xen|microsoft|wsl|WSL|[Oo]racle|qemu|google|lxc", ""},
    {"NPU", "", ""},
};

// Scores for a cut between two values; the cuts with the highest total win. A seam is a line break, or a
// change of case or between digits and letters, as before "Ubuntu" in "ext4Ubuntu".
constexpr int forOpening = 4;
constexpr int forClosing = 3;
constexpr int forSeam = 2;
constexpr int forRowDue = 1;
constexpr int forSkippedRow = -2;
constexpr int forLaterRun = -5;
constexpr int forIgnoredLine = -8;
constexpr int impossible = -1'000'000;

/// For each offset, whether a match of the pattern ends there (if `ends`) or begins there (if not).
std::vector<bool> placesOf(const QString& pattern, const QString& text, bool ends) {
    std::vector<bool> places(std::size_t(text.size()) + 1);
    if (!pattern.isEmpty()) {
        const QRegularExpression expression(ends ? pattern : "(?=" + pattern + ")");
        for (const QRegularExpressionMatch& match : expression.globalMatch(text)) {
            places[std::size_t(match.capturedEnd())] = true;
        }
    }
    return places;
}

/// The best-scoring cuts so far that end in one state. A state is the row of the value being read, in the
/// first run or in a later one.
struct Cutting {
    int score = impossible;
    QList<std::pair<qsizetype, qsizetype>> starts; ///< Offset and row of each value.
};

class ComponentSplitter {
public:
    ComponentSplitter(const QString& text, const QStringList& rows)
        : m_rows(std::size_t(rows.size())), m_monitorRow(std::size_t(rows.indexOf("Monitor"))),
          m_best(2 * m_rows) {
        for (const QString& row : rows) {
            const auto* form = std::ranges::find_if(
                componentForms, [&](const ComponentForm& known) { return row == known.name; });
            m_opens.push_back(placesOf(form->opening, text, false));
            m_closes.push_back(placesOf(form->closing, text, true));
        }
        m_best[0] = {0, {{0, 0}}};
    }

    /// Considers a cut where one value ends at `end` and the next begins at `start`, after any white space.
    void offerCut(std::size_t end, std::size_t start, bool isSeam, bool isCertain) {
        std::vector<Cutting> next = m_best;
        for (Cutting& uncut : next) {
            uncut.score += isCertain ? forIgnoredLine : 0;
        }
        // States below m_rows are the rows of the first run; the rest are the rows of any later run.
        for (std::size_t from = 0; from < m_best.size(); ++from) {
            const bool closes = m_closes[from % m_rows][end];
            for (std::size_t row = 0; row < m_rows && m_best[from].score > impossible; ++row) {
                const bool opens = m_opens[row][start];
                if (!opens && !closes && !isSeam) {
                    continue;
                }
                const int score = m_best[from].score + (opens ? forOpening : 0) + (closes ? forClosing : 0) +
                                  (isSeam ? forSeam : 0);
                const auto offer = [&](std::size_t state, int total) {
                    if (total > next[state].score) {
                        next[state] = {total, m_best[from].starts};
                        next[state].starts.append({qsizetype(start), qsizetype(row)});
                    }
                };
                if (from < row) {
                    offer(row, score + forRowDue + forSkippedRow * int(row - from - 1));
                }
                // A later run's value needs a known opening, except for a monitor, whose names have no usual
                // form.
                if (opens || (row == m_monitorRow && isSeam)) {
                    offer(m_rows + row, score + forLaterRun + rowsMissedAfter(from) + (opens ? 0 : 1));
                }
            }
        }
        m_best = std::move(next);
    }

    Cutting best() const {
        Cutting found;
        for (std::size_t state = 0; state < m_best.size(); ++state) {
            if (const int score = m_best[state].score + rowsMissedAfter(state); score > found.score) {
                found = {score, m_best[state].starts};
            }
        }
        return found;
    }

private:
    int rowsMissedAfter(std::size_t state) const {
        return state < m_rows ? forSkippedRow * int(m_rows - state - 1) : 0;
    }

    std::size_t m_rows;
    std::size_t m_monitorRow;
    std::vector<std::vector<bool>> m_opens;
    std::vector<std::vector<bool>> m_closes;
    std::vector<Cutting> m_best;
};

} // namespace

QStringList componentNames() {
    return listOf(componentForms, [](const ComponentForm& form) { return QString(form.name); });
}

QList<ComponentCell> splitComponents(const QString& text, const QStringList& rows, bool isSpaced) {
    const std::vector<bool> seams = placesOf(
        R"((?<=[a-z)])[A-Z]|(?<=\d)[A-Z](?![A-Z]?(\W|[A-Z][a-z]))|(?<=[A-Z])[A-Z][a-z]|(?<=[a-z]{2}|[A-Z]{4}|GB|\))\d)",
        text, false);
    const bool hasLines = isSpaced && text.contains('\n');
    ComponentSplitter splitter(text, rows);
    for (qsizetype at = 1; at + 1 < text.size(); ++at) {
        const auto place = std::size_t(at);
        if (isSpaced && text[at] == (hasLines ? '\n' : ' ')) {
            splitter.offerCut(place, place + 1, hasLines, hasLines);
        } else if (!isSpaced && text[at].isLetterOrNumber() &&
                   (text[at - 1].isLetterOrNumber() || text[at - 1] == ')')) {
            splitter.offerCut(place, place, seams[place], false);
        }
    }
    const Cutting best = splitter.best();
    QList<ComponentCell> cells;
    for (qsizetype index = 0; index < best.starts.size(); ++index) {
        const auto [start, row] = best.starts[index];
        const qsizetype end = index + 1 < best.starts.size() ? best.starts[index + 1].first : text.size();
        cells.append({row, text.mid(start, end - start).simplified()});
    }
    return cells;
}

qsizetype findProcessor(const QString& text) {
    static const QRegularExpression opening(componentForms[0].opening);
    const qsizetype cores = text.indexOf(" Cores");
    const qsizetype last = cores < 0 ? -1 : text.lastIndexOf(opening, cores);
    return last >= 4 && text.mid(last - 3, 3) == " x " ? last - 4 : last;
}

} // namespace benchloupe::page
