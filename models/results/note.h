#pragma once

#include <QStringList>

#include <cstdint>

namespace benchloupe {

/// Code that acts on a note goes by its kind, never by its words.
enum class NoteKind : std::uint8_t {
    Other,
    CutShort,        ///< A file ends early.
    LeftOut,         ///< Something in a file was set aside, for the reason that the note gives.
    Assumed,         ///< A file left something open, and the likeliest reading was taken.
    Combined,        ///< Runs or results were renamed, converted, pooled or kept apart.
    VersionsApart,   ///< Results would match but for their versions.
    NothingInCommon, ///< The runs share no result.
    Conditions,      ///< How the figures were taken limits what they show.
    NotCompared,     ///< The analysis had to pass over something.
    Selected,        ///< The results were picked by their outcome.
    Unread,          ///< A line, a column, a table or a file that may hold results was not read.
    Averaged,        ///< An arrangement averaged values that the user did not declare to be repeats.
    Misleading,      ///< The figures are right, and would be misunderstood without this.
    Undecodable,     ///< A file is not in the encoding that it was read in.
    Grouped,         ///< How the files of folders became runs.
    Unmatched,       ///< Files hold the same results, but could not be paired up for comparison.
    Edited,          ///< The user typed a value in place of the file's.
};

/// Something that the user should know about how a file was read or analysed.
struct Note {
    NoteKind kind = NoteKind::Other;
    QString statement;    ///< A whole sentence, or the words that lead up to the subjects.
    QStringList subjects; ///< The runs, results or files that the statement is about.
    QString file;         ///< The file's name, where the note is about one.
    int line = 0;         ///< From 1; 0 when there is none.
    int times = 1;        ///< How many notes gatheredNotes() merged into this one.
    QString run;          ///< For a note about one of a file's several runs, that run's name in the file.

    QString sentence() const;
    /// "file:line: sentence"
    QString toString() const;
    bool operator==(const Note&) const = default;
};

/// Appends a note about the subjects, unless there are none.
void noteSubjects(QList<Note>& notes, NoteKind kind, const QString& statement, const QStringList& subjects);

/// A note that a line, a row or an entry looks like a result but could not be read.
Note unreadNote(const QString& text, const QString& file, int line);
/// The texts that an Unread note quotes, without quotation marks. If it quotes none, its statement.
QStringList unreadTexts(const Note& note);
/// Whether the user's --exclude terms cover an Unread note: each of its texts contains one of the terms.
bool isExcused(const Note& note, const QStringList& terms);

/// Merges notes that have the same statement, joining their files and subjects. The order is kept.
QList<Note> gatheredNotes(const QList<Note>& notes);

} // namespace benchloupe
