#pragma once

#include <QSharedData>

namespace benchloupe {

/// Fields that most values lack. They cost one pointer until they are set, and copies share them.
template <typename Fields>
class Rare {
public:
    Rare() = default;
    Rare(Fields fields) : m_box(fields == Fields() ? nullptr : new Box{{}, std::move(fields)}) {}

    const Fields& operator*() const {
        static const Fields none;
        return m_box ? m_box->fields : none;
    }
    const Fields* operator->() const { return &**this; }
    Fields& edit() {
        if (!m_box) {
            m_box = new Box;
        }
        return m_box->fields;
    }
    bool operator==(const Rare& other) const { return m_box == other.m_box || **this == *other; }

private:
    struct Box : QSharedData {
        Fields fields;
    };
    QSharedDataPointer<Box> m_box;
};

} // namespace benchloupe
