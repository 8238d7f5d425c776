#pragma once

#include "charts/kinds/chart_ref.h"
#include "ui/actions/command_group.h"

class QMenu;

namespace benchloupe {

/// Pinning charts, changing a pin's view in the other tabs, and exporting the article.
class ArticleCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit ArticleCommands(const CommandTargets& targets);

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

    std::optional<ViewChange> m_change;
};

} // namespace benchloupe
