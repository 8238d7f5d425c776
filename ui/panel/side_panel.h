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

/// The panel of runs and view options. Common options are always shown, and rarer ones are in folds.
class SidePanel : public QScrollArea {
public:
    struct Actions {
        QAction* resetView;
        QAction* addToArticle;
    };

    SidePanel(OptionControls& controls, RunCommands& runs, Actions actions, QWidget* parent = nullptr);

    void focusRuns();
    /// The panel's usual width, or more if long run names need it.
    int neededWidth() const;
    QSize sizeHint() const override;

private:
    void addRuns(RunCommands& runs);
    void addMetrics();
    void addFactors();
    void addFilters();
    void addStatisticsAndCharts(QAction* addToArticle);
    void addFolds();
    /// Starts a section. Rows added afterwards belong to it, and the heading is visible while any of them is.
    void addHeading(const QString& text);
    void addRow(const ViewOption& option, QWidget* first, QWidget* second = nullptr);
    void addSwitch(bool ViewOptions::*field, const QString& label, QWidget* beside = nullptr);
    QWidget* makeSuites();
    QWidget* makeMore(const QList<const ViewOption*>& folded);
    bool isFolded(const ViewOption& option) const;
    /// Calls `refresh` now, and after each change of the view.
    void onView(const std::function<void(const View&)>& refresh);

    OptionControls& m_controls;
    Document& m_document;
    QVBoxLayout* m_column = nullptr;
    RunList* m_runList = nullptr;
    QWidget* m_heading = nullptr;
    QHash<QWidget*, QList<const ViewOption*>> m_sections; ///< Each heading's options.
    QSet<QString> m_placed;                               ///< The options that have a control outside More.
};

} // namespace benchloupe
