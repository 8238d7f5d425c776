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

    /// By element name, each text that was altered to suit XML or PTS. The original is restored only if the
    /// element still reads as `written`, so that a later edit of the file wins.
    QMap<QString, Original> originals;
    /// By element name, the properties that parsing the element's text would not reproduce.
    QMap<QString, QList<Property>> properties;

    QString credit;
    QList<Note> notes;
    QString colour;
    std::optional<double> statedDuration;
    bool directionIsInferred = false;
    /// Take the Proportion element as it is, and do not infer a direction.
    bool directionIsFinal = false;
    /// As json_parts::putMeaning() writes it.
    json_input::Json meaning;

    /// The instruction's JSON, or empty if there are no extras.
    QByteArray toJson() const;
    /// The inverse of toJson(). Invalid parts are ignored.
    static Extras fromJson(const QByteArray& json);

    void restore(ResultSet& set) const;
    void restore(Run& run) const;
    void restore(Result& result) const;
};

/// Replaces each "<" that could open a tag with "‹". PTS strips tags from system names but not from the
/// entries that refer to them, so a run named "a<b>" would lose its values.
QString withoutTags(QString text);

/// The text of a Hardware or Software element.
QString componentsText(const QList<Property>& components);

} // namespace benchloupe::pts_xml
