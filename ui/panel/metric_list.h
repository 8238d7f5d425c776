#pragma once

#include <QWidget>

#include <QList>
class QCheckBox;
class QComboBox;

namespace benchloupe {

class Document;

/// The file's metrics, each with a tick that shows it and a role that can be changed.
class MetricList : public QWidget {
public:
    explicit MetricList(Document& document, QWidget* parent = nullptr);

private:
    void addRow();
    void followView();

    Document& m_document;
    QList<std::pair<QCheckBox*, QComboBox*>> m_rows;
};

} // namespace benchloupe
