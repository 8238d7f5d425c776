#pragma once

#include "charts/article/shown_pins.h"
#include "charts/paint/chart_renderer.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace benchloupe {

class Document;

/// A document's pins, a row each. A pin is worked out when it is first asked for, and again only once it or
/// the results change.
class ArticleModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Card {
        ShownPin shown;
        ChartSpec generated; ///< Its first chart, before its words are rewritten.
        ChartSpec spec;
        QString figures;
        QPixmap picture; ///< Made by the list.
    };

    ArticleModel(Document& document, QObject* parent);

    /// Takes what the document now has.
    void follow();
    Document& document() const { return m_document; }
    const Article& article() const { return m_article; }
    PinViews& views() { return m_views; }
    ChartRenderer& renderer() { return m_renderer; }
    Card& card(int row);
    /// What a reader of the list should know of the pin, in a few words, or nothing.
    QString warningOf(int row);

    /// Each is one step of undo. Changes in a row that name the same field are one.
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
