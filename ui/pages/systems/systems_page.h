#pragma once

#include "ui/pages/parts/result_page.h"

class QCheckBox;
class QLineEdit;
class QPushButton;

namespace benchloupe {

class EmptyNotice;
class SystemTableModel;
class SystemTableView;
class TextLabel;

class SystemsPage : public ResultPage {
    Q_OBJECT

public:
    SystemsPage(Document& document, QWidget* parent);

    /// Copies the selected lines, or all lines if none is selected.
    void copy() override;
    std::optional<ChartRef> currentChart() const override {
        return ChartRef{.kind = &chart_kind::systemTable};
    }

protected:
    void showView(const View& view) override;

private:
    QWidget* makePublicRow();
    void showMenu(const QPoint& position);

    TextLabel* m_fairness;
    QCheckBox* m_detailed;
    QPushButton* m_logs;
    SystemTableModel* m_model;
    SystemTableView* m_table;
    EmptyNotice* m_notice;
    TextLabel* m_publicLink = nullptr;
    QLineEdit* m_command = nullptr;
    QWidget* m_publicRow = nullptr;
};

} // namespace benchloupe
