#pragma once

#include "charts/paint/chart_renderer.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace benchloupe {

class ArticleModel;

/// Shows the images that a pin exports, scaled to the widget's width. A click on any text edits it in place.
class PinCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PinCanvas(ArticleModel& model);

    /// The row of the shown pin, or -1.
    int row() const { return m_row; }
    void showPin(int row);
    /// Opens the edit field on the text with this key, such as chart_part::title. If the chart does not draw
    /// that text, the field opens where the text would usually be.
    void editWords(const QString& key);
    /// Gives the document what has been typed, and closes the field.
    void finishEditing();
    /// The rectangle in which the text with this key is drawn. Empty if it is not drawn.
    QRect placeOf(const QString& key) const { return wordsOfKey(key).value_or(PlacedLabel()).rect.toRect(); }

    int heightForWidth(int width) const override;

signals:
    void pinShown();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void layOut(const ChartSpec& spec);
    ChartSpec typedChart() const;
    void setWords(const QString& key, const std::optional<QString>& text, const QString& typedField = {});
    void openField(const PlacedLabel& words);
    void markWords(const QRectF& words);
    /// One image scaled for a widget of this width, and its top left corner.
    std::pair<ChartLayout, QPointF> imageAt(qsizetype index, int width) const;
    std::optional<PlacedLabel> findWords(
        const std::function<std::optional<PlacedLabel>(const ChartLayout&, const QPointF& corner)>& find)
        const;
    std::optional<PlacedLabel> wordsAt(const QPointF& point) const;
    std::optional<PlacedLabel> wordsOfKey(const QString& key) const;
    /// Text can be edited only if the pin has exactly one chart. A pin made from a saved export may have
    /// many.
    bool isEditable() const;

    ArticleModel& m_model;
    int m_row = -1;
    QList<ChartLayout> m_images;
    RenderOptions m_options;
    QRectF m_marked;
    QLineEdit* m_field;
    QString m_key; ///< The key of the text that is being edited. Empty while the field is closed.
    QStringList m_rewritesBefore; ///< What Escape restores.
    /// Commits typed text to the document after a pause. Each key press only redraws, which is much cheaper.
    QTimer m_commitTimer;
};

} // namespace benchloupe
