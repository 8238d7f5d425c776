#pragma once

#include "charts/article/shown_pins.h"
#include "charts/paint/chart_renderer.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace benchloupe {

class Document;

/// The document's pins, one per row. Each pin's Card is built on first use, and cached until the pin, the
/// results, the view options or the shared export settings change.
class ArticleModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Card {
        ShownPin shown;
        ChartSpec generated; ///< The pin's first chart, before the user's rewrites of its text.
        ChartSpec spec;

        QPixmap picture; ///< The thumbnail, which the pin list draws and caches here.
    };

    ArticleModel(Document& document, QObject* parent);

    /// Reloads the pins from the document, and keeps the cards that are still valid.
    void follow();
    Document& document() const { return m_document; }
    const Article& article() const { return m_article; }
    PinViews& views() { return m_views; }
    ChartRenderer& renderer() { return m_renderer; }
    Card& card(int row);
    /// A short warning for the pin's card, such as "changed since last export". Empty if there is none.
    QString warningOf(int row);

    /// Each of these edits is one step of undo, named `text`. Consecutive edits with the same `typedField`
    /// merge into one step, so that typing a title is undone as a whole.
    void change(const QString& text, const Article& article, const QString& typedField = {});
    void changeOptions(int row, const QString& text, const std::function<void(ViewOptions&)>& edit,
                       const QString& typedField = {});
    void changePin(int row, const QString& text, const std::function<void(Pin&)>& edit);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& parent, int from, int count, const QModelIndex& target,
                  int before) override;

signals:
    void followed();

private:
    Document& m_document;
    Article m_article;
    PinViews m_views;
    ChartRenderer m_renderer;
    QList<std::shared_ptr<Card>> m_cards;
};

} // namespace benchloupe
