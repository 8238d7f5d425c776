#pragma once

#include "ui/widgets/fitted_rows_view.h"

namespace benchloupe {

class SystemTableModel;

/// The table of the Systems tab. It wraps long values, and highlights the words that differ between runs.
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
