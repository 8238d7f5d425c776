#pragma once

#include <QSharedData>

namespace benchloupe {

/// Holds a struct of fields that are rarely set. It costs one pointer until a field is set, and is
/// copy-on-write.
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
