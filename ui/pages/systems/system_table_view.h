#pragma once

#include "ui/widgets/fitted_rows_view.h"

namespace benchloupe {

class SystemTableModel;

/// Wraps long values, and marks the words that differ.
class SystemTableView : public FittedRowsView {
    Q_OBJECT

public:
    SystemTableView(SystemTableModel& model, QWidget* parent);

protected:
    void fitColumns(int width) override;

private:
    const SystemTableModel& m_model;
};

} // namespace benchloupe
