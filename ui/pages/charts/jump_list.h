#pragma once

#include "models/items/jump_list_model.h"

#include <QListView>
#include <QSet>

namespace benchloupe {

/// The list of tests beside the gallery. It highlights the test that is scrolled into view, and emits
/// jumpRequested() when the user picks one.
class JumpList : public QListView {
    Q_OBJECT

public:
    explicit JumpList(QWidget* parent);

    /// One title per chart.
    void setTitles(const QStringList& titles, const JumpListModel::OptionsOfChart& optionsOf);
    /// Highlights the chart's test without emitting jumpRequested().
    void follow(int chart);

    /// Draws a bar beside the tests of the selected charts, if more than one chart is selected.
    void markSelected(const QList<int>& charts);
    bool isMarked(int row) const { return m_marked.contains(row); }

    /// The width at which none of the first 60 entries is shortened.
    int neededWidth() const;

signals:
    void jumpRequested(int chart);
    /// A click with Ctrl adds these charts to the selection, or takes them out.
    void toggleRequested(const QList<int>& charts);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void jumpTo(int chart);

    JumpListModel m_model;
    QSet<int> m_marked;
    bool m_isSyncing = false;
};

} // namespace benchloupe
