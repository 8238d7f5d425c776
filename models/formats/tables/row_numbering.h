#pragma once

#include "models/results/index.h"

#include <QHash>

#include <vector>

namespace benchloupe::tables {

/// Numbers keys from 0 in order of first appearance, like numberOf(), but faster on a million rows. A row's
/// key is usually that of the row above or the one numbered next, so those two are tried before the hash.
template <typename Key>
class RowNumbering {
public:
    int of(const Key& key) {
        for (const int likely : {m_latest, m_latest + 1}) {
            if (likely < count() && m_keys[likely] == key) {
                return m_latest = likely;
            }
        }
        m_latest = numberOf(m_numbers, key);
        if (m_latest == count()) {
            m_keys.push_back(key);
        }
        return m_latest;
    }

    int count() const { return int(m_keys.size()); }

private:
    QHash<Key, int> m_numbers;
    std::vector<Key> m_keys;
    int m_latest = 0;
};

} // namespace benchloupe::tables
