#pragma once

#include <QHash>
#include <QLabel>

#include <cstdint>

namespace benchloupe {

enum class Tone : std::uint8_t { Plain, Title, Muted, Footnote, Warning };

/// Wrapped text that is never taken for HTML, and that is hidden while it is empty.
class TextLabel : public QLabel {
    Q_OBJECT

public:
    explicit TextLabel(Tone tone, const QString& objectName = {}, QWidget* parent = nullptr);

    void display(const QString& plainText) { displayWithLink(plainText, {}); }
    /// Shows the text, followed by a link that emits linkActivated(target).
    void displayWithLink(const QString& plainText, const QString& linkText, const QString& target = "#");

    /// Shows the text, with the first occurrence of `words` in it as a link.
    void displayLinking(const QString& plainText, const QString& words);
    int heightForWidth(int width) const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void showParts(const QString& before, const QString& linkText, const QString& after);
    void applyColours();

    Tone m_tone;
    QString m_text;
    QString m_linkText;
    QString m_target;
    QString m_after; ///< What follows the link.

    /// Caches heightForWidth(). Layouts call it often, and QLabel lays the text out again each time.
    mutable QHash<int, int> m_heights;
};

/// One line of plain text, shortened to the room that it gets. The tooltip then has all of it.
class LineLabel : public QLabel {
public:
    explicit LineLabel(const QString& text = {}, Tone tone = Tone::Plain, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone;
};

/// Bold, and `scale` times the size of the text around it.
LineLabel* boldLine(const QString& text, double scale = 1);
TextLabel* plainParagraph(const QString& text);

} // namespace benchloupe
