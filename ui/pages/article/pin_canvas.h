#pragma once

#include "charts/paint/chart_renderer.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace benchloupe {

class ArticleModel;

/// The very images that a pin is exported as, fitted to the width. A click on any text edits it in place.
class PinCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PinCanvas(ArticleModel& model);

    /// -1 for none.
    int row() const { return m_row; }
    void showPin(int row);
    /// Opens the field on a text of the chart, which may have been removed.
    void editWords(const QString& key);
    /// Gives the document what has been typed, and closes the field.
    void finishEditing();
    /// Where a text is drawn. Empty if it is not.
    QRect placeOf(const QString& key) const;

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
    void showTyped();
    void setWords(const QString& key, const std::optional<QString>& text, const QString& typedField = {});
    void openField(const PlacedLabel& words);
    void markWords(const QRectF& words);
    /// One image at the size at which it is shown, and its top left corner.
    std::pair<ChartLayout, QPointF> imageAt(qsizetype index, int width) const;
    std::optional<PlacedLabel> findWords(
        const std::function<std::optional<PlacedLabel>(const ChartLayout&, const QPointF& corner)>& find)
        const;
    std::optional<PlacedLabel> wordsAt(const QPointF& point) const;
    /// The many charts of a job cannot share their words.
    bool isEditable() const;

    ArticleModel& m_model;
    int m_row = -1;
    QList<ChartLayout> m_images;
    RenderOptions m_options;
    QRectF m_marked;
    QLineEdit* m_field;
    QString m_key;                ///< Of the text in the field. Empty while that is closed.
    QStringList m_rewritesBefore; ///< For Escape.
    QTimer m_pause; ///< The document hears of typing only in pauses, as it has more to do than to redraw.
};

} // namespace benchloupe
