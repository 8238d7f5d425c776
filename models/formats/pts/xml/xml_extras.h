#pragma once

#include "models/formats/io/json_input.h"
#include "models/results/result_set.h"

#include <QMap>

namespace benchloupe::pts_xml {

/// What PTS has no place for in a Generated, System or Result element. It is saved inside the element, as
/// JSON in a <?benchloupe ... ?> instruction, which every other reader passes over.
// NOLINTNEXTLINE(bugprone-exception-escape): the null JSON value cannot throw.
struct Extras {
    struct Original {
        QString written;
        QString text;
    };

    /// By element: a text that had to be altered to suit XML or PTS. It holds only while the element is
    /// as it was written, so that a later edit of the file wins.
    QMap<QString, Original> originals;
    /// By element: properties that its text alone would not give back.
    QMap<QString, QList<Property>> properties;

    QString credit;
    QList<Note> notes;
    QString colour;
    std::optional<double> statedDuration;
    bool directionIsInferred = false;
    /// The Proportion holds as it stands, and nothing is inferred.
    bool directionIsFinal = false;
    /// As json_parts::putMeaning() writes it.
    json_input::Json meaning;

    /// Empty if there is nothing to say.
    QByteArray toJson() const;
    /// What is not valid counts as absent.
    static Extras fromJson(const QByteArray& json);

    void restore(ResultSet& set) const;
    void restore(Run& run) const;
    void restore(Result& result) const;
};

/// PTS deletes whatever looks like a tag from the heading and the systems, but not from the entries that
/// name a system, which then lose their values.
QString withoutTags(QString text);

/// The text of a Hardware or Software element.
QString componentsText(const QList<Property>& components);

} // namespace benchloupe::pts_xml
