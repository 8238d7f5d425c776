#pragma once

#include "models/analysis/view/view.h"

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
    SidePanel(OptionControls& controls, RunCommands& runs, QAction* resetView, QWidget* parent = nullptr);

    void focusRuns();
    /// The usual width, or more for the sake of long run names.
    int neededWidth() const;
    QSize sizeHint() const override;

private:
    void addRuns(RunCommands& runs);
    void addMetrics();
    void addFactors();
    void addFilters();
    void addStatisticsAndCharts();
    void addFolds();
    void addHeading(const QString& text, QWidget* beside = nullptr);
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
    QSet<QString> m_placed; ///< The options that have a control outside More.
};

} // namespace benchloupe
