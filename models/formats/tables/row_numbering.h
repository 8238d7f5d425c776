#pragma once

#include "models/results/index.h"

#include <QHash>

#include <vector>

namespace benchloupe::tables {

/// As numberOf(), for a key in each of a million rows. Most repeat the key above them, or follow it as they
/// did the first time, and both are found without a search.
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
