#include "models/formats/pts/solver/splits.h"

#include "models/formats/pts/solver/axis.h"

#include <map>

namespace benchloupe::page {
namespace {

// Bounds on the longest bar, in steps of the axis. A bar can pass the last of the five labels.
constexpr double shortestLongestBar = 2.2;
constexpr double longestBar = 6.7;
constexpr int largestCount = 199;
constexpr qsizetype mostSplits = 100;
constexpr int mostSplitSteps = 20'000;
constexpr qsizetype mostPlaces = 200'000;

double largestOf(const QStringList& values) {
    double largest = 0;
    for (const QString& value : values) {
        largest = std::max(largest, value.toDouble());
    }
    return largest;
}

/// The ways to cut the figures, as a graph from each (bar, offset) to the offsets where that bar can end.
class Lattice {
public:
    Lattice(const JoinedValues& figures, const ValueFilter& accepts)
        : m_figures(figures), m_accepts(accepts) {
        const qsizetype dot = figures.text.lastIndexOf('.');
        m_decimals = dot < 0 ? 0 : figures.text.size() - dot - 1;
        if (!figures.startsWithCount) {
            m_starts.append(0);
        }
        for (qsizetype length = 1; figures.startsWithCount && length <= 3; ++length) {
            const int count = countBefore(length);
            if (count >= 2 && count <= largestCount && !figures.text.startsWith('0')) {
                m_starts.append(length);
            }
        }
        m_starts.removeIf([&](qsizetype start) { return !canFinish(0, start); });
    }

    Splits splits() {
        for (const qsizetype start : m_starts) {
            Split split{.count = countBefore(start)};
            collect(start, split);
        }
        m_splits.isComplete = m_splits.isComplete && qsizetype(m_ends.size()) < mostPlaces;
        return m_splits;
    }

    QList<QSet<QString>> values() const {
        QList<QSet<QString>> all(m_figures.most);
        for (const auto& [place, ends] : m_ends) {
            for (const qsizetype end : ends) {
                all[place.first].insert(valueBetween(place.second, end));
            }
        }
        return all;
    }

private:
    int countBefore(qsizetype offset) const { return m_figures.text.left(offset).toInt(); }
    QString valueBetween(qsizetype start, qsizetype end) const {
        return m_figures.text.mid(start, end - start).trimmed();
    }

    QList<qsizetype> endsFrom(qsizetype start) const {
        const QString& text = m_figures.text;
        if (m_figures.isSpaced) {
            const qsizetype space = text.indexOf(' ', start);
            return {space < 0 ? text.size() : space + 1};
        }
        if (m_decimals > 0) {
            const qsizetype dot = text.indexOf('.', start);
            const bool isNumber = dot > start && (text[start] != '0' || dot == start + 1);
            return isNumber ? QList<qsizetype>{dot + 1 + m_decimals} : QList<qsizetype>{};
        }
        QList<qsizetype> ends;
        for (qsizetype end = start + 1; text[start] != '0' && end <= std::min(text.size(), start + 18);
             ++end) {
            ends.append(end);
        }
        return ends;
    }

    bool canFinish(int bar, qsizetype start) {
        if (start >= m_figures.text.size() || bar == m_figures.most) {
            return start == m_figures.text.size() && bar >= m_figures.fewest;
        }
        if (const auto known = m_ends.find({bar, start}); known != m_ends.end()) {
            return !known->second.isEmpty();
        }
        if (qsizetype(m_ends.size()) >= mostPlaces) {
            return false;
        }
        QList<qsizetype> ends;
        for (const qsizetype end : endsFrom(start)) {
            const QString value = valueBetween(start, end);
            bool isNumber = false;
            if (value.toDouble(&isNumber) > longestBar * m_figures.step || !isNumber) {
                break;
            }
            if ((!m_accepts || m_accepts(bar, value)) && canFinish(bar + 1, end)) {
                ends.append(end);
            }
        }
        m_ends[{bar, start}] = ends;
        return !ends.isEmpty();
    }

    void collect(qsizetype start, Split& split) {
        if (++m_steps > mostSplitSteps || m_splits.found.size() >= mostSplits) {
            m_splits.isComplete = false;
            return;
        }
        if (start == m_figures.text.size()) {
            if (largestOf(split.values) >= shortestLongestBar * m_figures.step) {
                m_splits.found.append(split);
            }
            return;
        }
        for (const qsizetype end : m_ends.at({int(split.values.size()), start})) {
            split.values.append(valueBetween(start, end));
            collect(end, split);
            split.values.removeLast();
        }
    }

    const JoinedValues& m_figures;
    const ValueFilter& m_accepts;
    qsizetype m_decimals = 0;
    QList<qsizetype> m_starts;
    std::map<std::pair<int, qsizetype>, QList<qsizetype>> m_ends;
    Splits m_splits;
    int m_steps = 0;
};

} // namespace

Splits splitFigures(const JoinedValues& figures, const ValueFilter& accepts) {
    return Lattice(figures, accepts).splits();
}

QList<QSet<QString>> possibleValues(const JoinedValues& figures) {
    const ValueFilter any;
    return Lattice(figures, any).values();
}

QList<Split> bestFitting(const QList<Split>& splits, double step) {
    QList<Split> fitting = splits;
    fitting.removeIf([&](const Split& split) {
        // The axis was made for the value before it was rounded.
        const double largest = largestOf(split.values);
        const double slack = largest >= 10 ? 0.005 : largest * 0.001;
        return step < axisStepFor(largest - slack) * 0.9999 || step > axisStepFor(largest + slack) * 1.0001;
    });
    return fitting.isEmpty() ? splits : fitting;
}

} // namespace benchloupe::page
