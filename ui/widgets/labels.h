#pragma once

#include <QHash>
#include <QLabel>

#include <cstdint>

namespace benchloupe {

/// Wrapped text that is never taken for HTML, and that is hidden while it is empty.
class TextLabel : public QLabel {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Plain, Title, Muted, Footnote, Warning };

    TextLabel(Tone tone, const QString& objectName, QWidget* parent);

    void display(const QString& plainText);
    /// The text, then a link that emits linkActivated() with the target.
    void displayWithLink(const QString& plainText, const QString& linkText, const QString& target = "#");

    int heightForWidth(int width) const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void applyColours();

    Tone m_tone;
    QString m_text;
    QString m_linkText;
    QString m_target;
    /// A layout asks many times over, and QLabel sets the text anew for each answer.
    mutable QHash<int, int> m_heights;
};

} // namespace benchloupe
