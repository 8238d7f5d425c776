#pragma once

#include "models/results/result_set.h"

#include <QDialog>

#include <memory>

class QComboBox;
class QLineEdit;
class QListView;
class QPlainTextEdit;

namespace benchloupe {

class Document;
class LogListModel;
class TextLabel;

/// Reads the logs of a result folder. Another run opens at the same log and line, for comparing them.
class LogViewer : public QDialog {
    Q_OBJECT

public:
    LogViewer(std::shared_ptr<const ResultSet> set, QWidget* parent);

private:
    void showRun();
    void find(bool skipsPresentMatch);

    std::shared_ptr<const ResultSet> m_set;
    LogListModel* m_model;
    QComboBox* m_runs;
    QListView* m_logs;
    QLineEdit* m_search;
    TextLabel* m_searchOutcome;
    QPlainTextEdit* m_text;
};

/// Opens a viewer beside the window, which closes with the document.
void showLogs(const Document& document, QWidget* parent);

} // namespace benchloupe
