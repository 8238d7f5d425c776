#include "ui/pages/article/article_model.h"

#include "charts/article/pin_edits.h"
#include "charts/kinds/own_words.h"
#include "charts/kinds/run_bars.h"
#include "models/document/document.h"

namespace benchloupe {

ArticleModel::ArticleModel(Document& document, QObject* parent)
    : QAbstractListModel(parent), m_document(document) {}

void ArticleModel::follow() {
    const Article article = Article::of(m_document.exportSettings());
    const View& now = m_document.view();
    const bool areKept = now.source == m_views.now().source && now.options == m_views.now().options &&
                         article.shared == m_article.shared;
    QList<std::shared_ptr<Card>> cards;
    for (const Pin& pin : article.pins) {
        cards.append(areKept ? m_cards.value(m_article.pins.indexOf(pin)) : nullptr);
    }
    const bool isReset = cards.size() != m_cards.size();
    if (isReset) {
        beginResetModel();
    }
    m_views.follow(now);
    m_article = article;
    m_cards = cards;
    if (isReset) {
        endResetModel();
    } else if (!cards.isEmpty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
    emit followed();
}

ArticleModel::Card& ArticleModel::card(int row) {
    if (!m_cards[row]) {
        Card made{m_views.show(m_article, m_article.pins[row])};
        View view = made.shown.view;
        view.options.rewrites.clear();
        made.generated =
            made.shown.charts.isEmpty()
                ? messageChart("The comparison no longer has this chart. Change the view, or remove it.")
                : buildChart(view, made.shown.charts.first());
        made.spec = withOwnWords(made.generated, made.shown.view.options.rewrites);

        m_cards[row] = std::make_shared<Card>(std::move(made));
    }
    return *m_cards[row];
}

QString ArticleModel::warningOf(int row) {
    const Pin& pin = m_article.pins[row];
    const ShownPin& shown = card(row).shown;
    const QVariant exported = m_article.exportedFigures.value(Article::keyOf(pin));
    return shown.charts.isEmpty()                              ? "its chart is gone"
           : needsRereading(pin, shown)                        ? "read its numbers again"
           : exported.isValid() && exported != shown.figures() ? "changed since last export"
                                                               : "";
}

void ArticleModel::change(const QString& text, const Article& article, const QString& typedField) {
    m_document.editExportSettings(text, article.savedInto(m_document.exportSettings()), {}, typedField);
}

void ArticleModel::changeOptions(int row, const QString& text, const std::function<void(ViewOptions&)>& edit,
                                 const QString& typedField) {
    change(text, withOptionsChanged(m_article, row, m_views, edit), typedField);
}

void ArticleModel::changePin(int row, const QString& text, const std::function<void(Pin&)>& edit) {
    Article article = m_article;
    edit(article.pins[row]);
    change(text, article);
}

int ArticleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_cards.size());
}

QVariant ArticleModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole || !index.isValid()) {
        return {};
    }
    const Pin& pin = m_article.pins[index.row()];
    return pin.fileName.isEmpty() ? pin.job : pin.fileName + '.' + imageFormatWords[int(pin.settings.format)];
}

Qt::ItemFlags ArticleModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) |
           (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

bool ArticleModel::moveRows(const QModelIndex& parent, int from, int count, const QModelIndex& target,
                            int before) {
    if (count != 1 || before < 0 || before > rowCount() ||
        !beginMoveRows(parent, from, from, target, before)) {
        return false;
    }
    const int to = before > from ? before - 1 : before;
    m_article.pins.move(from, to);
    m_cards.move(from, to);
    endMoveRows();
    change("Move chart", m_article);
    return true;
}

} // namespace benchloupe
