#pragma once

#include "charts/kinds/chart_ref.h"
#include "models/document/document.h"

class QAction;
class QMenu;
class QWidget;

namespace benchloupe {

class ResultPages;

/// Pinning charts, changing a pin's view in the other tabs, and exporting the article.
class ArticleCommands : public QObject {
    Q_OBJECT

public:
    ArticleCommands(Document& document, ResultPages& pages, QWidget* window);

    QAction* add = nullptr;
    QAction* exportAll = nullptr;
    QMenu* houseStyle = nullptr;
    /// Update stores the tabs' view in the pin that is being changed, and Cancel does not. Both then restore
    /// the view that the window had before.
    QAction* update = nullptr;
    QAction* cancel = nullptr;

    /// The name of the pin whose view is being changed in the other tabs. Empty if there is none.
    QString changingPin() const { return m_change ? m_change->name : QString(); }

signals:
    void statusMessage(const QString& message);
    void changingPinChanged();

private:
    struct ViewChange {
        QString key; ///< The pin's Article::keyOf().
        QString name;
        TiedOptions before;
    };

    QList<ChartRef> chartsToPin() const;
    void addCharts();
    void startViewChange(int row);
    void endViewChange(bool updatesPin);
    void updateActions();

    Document& m_document;
    ResultPages& m_pages;
    std::optional<ViewChange> m_change;
};

} // namespace benchloupe
