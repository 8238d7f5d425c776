#include "models/formats/pts/solver/axis.h"

#include <cmath>

namespace benchloupe::page {
namespace {

constexpr int labelCount = 5;
constexpr int longestLabel = 12;

QString axisLabel(qint64 digits, int decimals) {
    QString text = QString::number(digits).rightJustified(decimals + 1, '0');
    if (decimals > 0) {
        text.insert(text.size() - decimals, '.');
        while (text.endsWith('0')) {
            text.chop(1);
        }
        text.chop(text.endsWith('.') ? 1 : 0);
    }
    return text;
}

/// The axis whose first label is `digits` with that many decimals, if the text has it at `start`: 25 with 1
/// decimal matches "2.557.51012.5".
std::optional<Axis> axisWithStep(QStringView text, qsizetype start, qint64 digits, int decimals) {
    Axis axis{.start = start, .end = start};
    QString suffix;
    for (int index = 1; index <= labelCount; ++index) {
        const QString label = axisLabel(digits * index, decimals) + suffix;
        if (!text.mid(axis.end).startsWith(label)) {
            return std::nullopt;
        }
        axis.end += label.size();
        if (index == 1 && (text.mid(axis.end).startsWith('K') || text.mid(axis.end).startsWith('M'))) {
            suffix = text[axis.end++];
        }
        const bool isSpaced = text.mid(axis.end).startsWith(' ');
        axis.isSpaced = index == 1 ? isSpaced : axis.isSpaced;
        if (index < labelCount && isSpaced != axis.isSpaced) {
            return std::nullopt;
        }
        axis.end += index < labelCount && isSpaced ? 1 : 0;
    }
    const double scale = suffix == "M" ? 1e6 : suffix == "K" ? 1e3 : 1;
    axis.step = double(digits) / std::pow(10, decimals) * scale;
    return axis;
}

std::optional<Axis> axisAt(QStringView text, qsizetype start) {
    qint64 digits = 0;
    int decimals = -1;
    for (qsizetype at = start; at < text.size() && at < start + longestLabel; ++at) {
        const char16_t character = text[at].unicode();
        if (character == '.' && decimals < 0 && at > start) {
            decimals = 0;
            continue;
        }
        if (character < '0' || character > '9') {
            break;
        }
        digits = digits * 10 + (character - '0');
        decimals += decimals >= 0 ? 1 : 0;
        if (const auto axis =
                digits > 0 ? axisWithStep(text, start, digits, std::max(decimals, 0)) : std::nullopt) {
            return axis;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Axis> findAxis(const QString& plain) {
    const qsizetype firstError = plain.indexOf("SE +/- ");
    std::optional<Axis> found;
    for (qsizetype start = 0; start < plain.size(); ++start) {
        // Runs named 1 to 5 also look like an axis, so keep looking: a later match wins if it overlaps or
        // directly follows this one, or comes before the first "SE +/-".
        if (found && (start > std::max(found->end + 1, firstError))) {
            break;
        }
        if (const auto axis = axisAt(plain, start); axis && (!found || axis->end > found->end)) {
            found = axis;
        }
    }
    return found;
}

double axisStepFor(double largest) {
    if (largest < 6) {
        return std::round(0.225 * largest * 1e4) / 1e4;
    }
    const double top = (std::floor(std::round(1.285 * largest) / 6) + 1) * 6;
    const double grain = std::pow(10, std::floor(std::log10(top)) - 1);
    return std::round(top / 6 / grain) * grain;
}

} // namespace benchloupe::page
