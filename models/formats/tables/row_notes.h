#pragma once

#include "models/results/result_set_builder.h"
#include "models/text/phrases.h"

namespace benchloupe::tables {

/// Notes about single rows and cells. A long table could have thousands, so only the first are spelled out.
class RowNotes {
public:
    explicit RowNotes(ResultSetBuilder& builder) : m_builder(builder) {}

    void add(const QString& text, int line, NoteKind kind = NoteKind::Assumed) {
        if (++m_count <= mostSpelledOut) {
            m_builder.note(kind, text, line);
        }
    }

    void countTheRest() {
        if (m_count > mostSpelledOut) {
            m_builder.note(NoteKind::LeftOut,
                           "The table has " + counted(m_count - mostSpelledOut, "more such place") + ".");
        }
    }

private:
    static constexpr int mostSpelledOut = 20;

    ResultSetBuilder& m_builder;
    int m_count = 0;
};

} // namespace benchloupe::tables
