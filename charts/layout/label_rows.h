#pragma once

#include <QList>
#include <QRectF>

#include <algorithm>
#include <optional>

namespace benchloupe {

/// The rows of labels above a history. A label takes the lowest row in which it touches no other.
class LabelRows {
public:
    LabelRows(int count, double height) : m_count(count), m_height(height) {}

    /// Reserves room for a label. Returns its y, measured from the top of the highest row, or nothing if no
    /// row has room.
    std::optional<double> place(double left, double width) {
        for (int row = m_count - 1; row >= 0; --row) {
            const QRectF room(left - 5, row * m_height, width + 10, m_height - 1);
            if (std::ranges::none_of(m_taken, [&](const QRectF& other) { return other.intersects(room); })) {
                m_taken.append(room);
                return room.top();
            }
        }
        return std::nullopt;
    }

private:
    int m_count;
    double m_height;
    QList<QRectF> m_taken;
};

} // namespace benchloupe
