#pragma once

#include "models/results/result_set_builder.h"
#include "models/text/phrases.h"

namespace benchloupe::tables {

/// Collects notes about single rows and cells. A long table could have thousands, so only the first few are
/// spelled out and the rest are counted.
class RowNotes {
public:
    explicit RowNotes(ResultSetBuilder& builder) : m_builder(builder) {}

    void add(const QString& text, int line, NoteKind kind = NoteKind::Assumed) {
        if (kind == NoteKind::Unread ? ++m_unreadCount <= mostUnread : ++m_count <= mostSpelledOut) {
            m_builder.note(kind, text, line);
            m_builder.set().notes.last().run = kind == NoteKind::Unread ? run : QString();
        }
    }

    void countTheRest() {
        if (const int rest = std::max(m_count - mostSpelledOut, 0) + std::max(m_unreadCount - mostUnread, 0);
            rest > 0) {
            m_builder.note(m_unreadCount > mostUnread ? NoteKind::Unread : NoteKind::LeftOut,
                           "The table has " + counted(rest, "more such place") + ".");
        }
    }

    QString run; ///< The run whose cell is being read. Notes of unread cells are attributed to it.

private:
    static constexpr int mostSpelledOut = 20;
    static constexpr int mostUnread = 20;

    ResultSetBuilder& m_builder;
    int m_count = 0;
    int m_unreadCount = 0;
};

} // namespace benchloupe::tables
