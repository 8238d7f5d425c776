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

/// One file's bytes. Its text, JSON and rows are computed on first use and cached, since every format in turn
/// inspects the same source.
class Source {
public:
    /// Reads another file, given its path relative to this file's folder. Returns nothing if it does not
    /// exist.
    using SiblingReader = std::function<std::optional<QByteArray>(const QString& path)>;

    Source(QString name, QByteArray bytes, QString encoding = {})
        : m_name(std::move(name)), m_bytes(std::move(bytes)), m_encoding(std::move(encoding)) {}

    /// The file's name as notes and errors show it.
    const QString& name() const { return m_name; }
    const QByteArray& bytes() const { return m_bytes; }
    /// Valid UTF-8 with "\n" line ends and no byte-order mark or CI timestamps, however it was saved. Empty
    /// for a binary file.
    const QByteArray& text() const;
    /// The encoding that the user named, or empty.
    const QString& encoding() const { return m_encoding; }
    /// The first line with bytes that did not decode. 0 if there is none, or if text() has not been called.
    int firstUndecodableLine() const { return m_text ? m_text->firstBadLine : 0; }
    /// A sentence that tells the user what to do about undecodable bytes.
    QString encodingAdvice() const;
    /// The first JSON document. Its root is null unless the text starts with { or [.
    const json_input::Parsed& json() const;
    /// The JSON document that follows this one in the same file, as after `cat a.json b.json`.
    std::optional<Source> nextDocument() const;
    /// Enough rows to recognize a format by. tables::splitTable() gives them all.
    const QList<tables::Row>& firstRows() const;
    /// The first and last 32 KiB without colour escapes, for recognising a report. The end is included
    /// because build output can precede the report.
    const QString& ends() const;
    std::optional<Source> sibling(const QString& path) const;

    SiblingReader readSibling;
    bool wasFound = false;    ///< In a folder or an archive, and not given by name.
    bool isOfHistory = false; ///< The user asked to read the files as a history.
    FrameChoices frames;
    /// How to read the file's tables. `remembered` applies only if there are no `choices`.
    tables::TableChoices choices;
    tables::RememberedChoices remembered;
    QList<std::shared_ptr<const recipes::Recipe>> recipes; ///< The user's own recipes.

    /// If set, a slow reader calls this with the share done, from 0 to 1. It throws to cancel the load.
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
