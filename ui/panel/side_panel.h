#pragma once

#include "models/analysis/view/view.h"

#include <QHash>
#include <QScrollArea>
#include <QSet>

#include <functional>

class QVBoxLayout;

namespace benchloupe {

class Document;
class OptionControls;
class RunCommands;
class RunList;
struct ViewOption;

/// Runs and view options: the common ones in sight, and all the others of the option table folded away.
class SidePanel : public QScrollArea {
public:
    struct Actions {
        QAction* resetView;
        QAction* addToArticle;
    };

    SidePanel(OptionControls& controls, RunCommands& runs, Actions actions, QWidget* parent = nullptr);

    void focusRuns();
    /// The usual width, or more for the sake of long run names.
    int neededWidth() const;
    QSize sizeHint() const override;

private:
    void addRuns(RunCommands& runs);
    void addMetrics();
    void addFactors();
    void addFilters();
    void addStatisticsAndCharts(QAction* addToArticle);
    void addFolds();
    /// The rows that follow belong to it, and it is shown while any of them is.
    void addHeading(const QString& text);
    void addRow(const ViewOption& option, QWidget* first, QWidget* second = nullptr);
    void addSwitch(bool ViewOptions::*field, const QString& label, QWidget* beside = nullptr);
    QWidget* makeSuites();
    QWidget* makeMore();
    bool isFolded(const ViewOption& option) const;
    /// Runs now, and after each change of the view.
    void onView(const std::function<void(const View&)>& refresh);

    OptionControls& m_controls;
    Document& m_document;
    QVBoxLayout* m_column = nullptr;
    RunList* m_runList = nullptr;
    QWidget* m_heading = nullptr;
    QHash<QWidget*, QList<const ViewOption*>> m_sections; ///< By their headings.
    QSet<QString> m_placed;                               ///< The options that have a control outside More.
};

} // namespace benchloupe
