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
    Averaged,        ///< An arrangement made repeats of what the user did not call so.
    Misleading,      ///< The figures are right, and would be misunderstood without this.
    Undecodable,     ///< A file is not in the encoding that it was read in.
    Grouped,         ///< How the files of folders became runs.
    Unmatched,       ///< Files hold the same results, and it is not known which to compare with which.
    Edited,          ///< The user typed a value in place of the file's.
};

/// Something that the user should know about how a file was read or analysed.
struct Note {
    NoteKind kind = NoteKind::Other;
    QString statement;    ///< A whole sentence, or the words that lead up to the subjects.
    QStringList subjects; ///< The runs, results or files that it is true of.
    QString file;         ///< The file's name, where the note is about one.
    int line = 0;         ///< From 1; 0 when there is none.
    int times = 1;        ///< How many notes it stands for, once those that repeat are gathered.
    QString run; ///< As its file names it, where the note is about one of the several runs of a file.

    QString sentence() const;
    /// "file:line: sentence"
    QString toString() const;
    bool operator==(const Note&) const = default;
};

/// Of a line, a row or an entry that looks like a result.
Note unreadNote(const QString& text, const QString& file, int line);
/// What an unread note is about, as it stands in the file if that is known.
QStringList unreadTexts(const Note& note);
/// Whether the note is of something unread that has one of these case-folded terms in each of its texts.
bool isExcused(const Note& note, const QStringList& terms);

/// The notes in order, with those that differ only in their file, line or subjects said once.
QList<Note> gatheredNotes(const QList<Note>& notes);

} // namespace benchloupe
