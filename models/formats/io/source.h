#pragma once

#include "models/formats/io/decoding.h"
#include "models/formats/io/delimited_text.h"
#include "models/formats/io/json_input.h"
#include "models/formats/io/table_choices.h"

#include <functional>
#include <memory>
#include <optional>

namespace benchloupe {

namespace recipes {
struct Recipe;
}

/// How to read a frame capture.
struct FrameChoices {
    QString process; ///< The name or id of the program. Empty for the one with the most frames.
    bool areDisplayed = false;
};

/// One file's bytes. The other forms are worked out when a reader first asks, and then kept, so that trying
/// one format after another costs nothing twice.
class Source {
public:
    /// The bytes of a file, given by its path from this one's folder. Nothing if there is none.
    using SiblingReader = std::function<std::optional<QByteArray>(const QString& path)>;

    Source(QString name, QByteArray bytes, QString encoding = {})
        : m_name(std::move(name)), m_bytes(std::move(bytes)), m_encoding(std::move(encoding)) {}

    /// As it appears in notes and errors.
    const QString& name() const { return m_name; }
    const QByteArray& bytes() const { return m_bytes; }
    /// Valid UTF-8 with "\n" line ends and no byte-order mark, however it was saved. Empty for a binary file.
    const QByteArray& text() const;
    /// As the user named it, or empty.
    const QString& encoding() const { return m_encoding; }
    /// Of the text, or 0 if all of it decoded.
    int firstUndecodableLine() const { return m_text ? m_text->firstBadLine : 0; }
    /// A sentence for a file that has such a line.
    QString encodingAdvice() const;
    /// Its root is null unless the text starts as JSON does. After a fault, it holds what came before.
    const json_input::Parsed& json() const;
    /// The JSON document that follows this one in the same file, as after `cat a.json b.json`.
    std::optional<Source> nextDocument() const;
    /// Enough rows to recognize a format by. tables::splitTable() gives them all.
    const QList<tables::Row>& firstRows() const;
    /// The first and last lines without colours, to recognize a report by. A build's output can come before
    /// it.
    const QString& ends() const;
    std::optional<Source> sibling(const QString& path) const;

    SiblingReader readSibling;
    bool wasFound = false;    ///< In a folder or an archive, and not given by name.
    bool isOfHistory = false; ///< The user asked for one.
    FrameChoices frames;
    /// How to read its tables. The remembered choices hold only where there are no others.
    tables::TableChoices choices;
    tables::RememberedChoices remembered;
    QList<std::shared_ptr<const recipes::Recipe>> recipes; ///< The user's.

    /// If set, a slow reader tells it the share that is done, from 0 to 1. It throws to cancel the load.
    std::function<void(double done)> progress;

private:
    QString m_name;
    QByteArray m_bytes;
    QString m_encoding;
    mutable std::optional<loading::DecodedText> m_text;
    mutable std::optional<QString> m_ends;
    mutable std::optional<json_input::Parsed> m_json;
    mutable std::optional<QList<tables::Row>> m_firstRows;
};

} // namespace benchloupe
