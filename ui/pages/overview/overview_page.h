#pragma once

#include "charts/kinds/overview.h"
#include "charts/paint/chart_renderer.h"
#include "models/document/background_job.h"
#include "ui/pages/parts/result_page.h"

class QCheckBox;
class QScrollArea;
class QVBoxLayout;

namespace benchloupe {

class ChartWidget;
class EmptyNotice;
class HeadlineBlock;
class PairChooser;
class TextLabel;

/// The headline above the summary charts.
class OverviewPage : public ResultPage {
    Q_OBJECT

public:
    OverviewPage(Document& document, QWidget* parent);

    void forgetPlace() override;
    QList<ChartRef> selectedCharts() const override;
    std::optional<ChartRef> currentChart() const override;
    void copy() override;

signals:
    void systemsRequested();
    void samplesRequested(RowIndex row);
    void moreRunsRequested();

protected:
    void showView(const View& view) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The widgets for one kind of chart. A long chart is cut to about `most` rows until the user asks for
    /// more.
    struct Slot {
        const ChartKind* kind = nullptr;
        std::optional<ChartRef> ref;
        ChartWidget* chart = nullptr;
        TextLabel* more = nullptr;
        int most = 0;
    };

    void addSlot(const ChartKind* kind, QVBoxLayout& column);
    void showOverview(const View& view, const Overview& overview);
    void fillSlot(Slot& slot, const View& view, const ChartSpec& spec);
    const Slot* focusedSlot() const;
    void follow(const ChartTarget& target);
    void showMenu(const ChartWidget& chart, const QPoint& position);

    ChartRenderer m_renderer;
    BackgroundJob m_work;
    QScrollArea* m_scroller;
    HeadlineBlock* m_headline = nullptr;
    QList<Slot> m_slots;
    PairChooser* m_pair = nullptr;
    QCheckBox* m_smallLeads = nullptr;
    EmptyNotice* m_notice = nullptr;
    TextLabel* m_description = nullptr;
    TextLabel* m_credit = nullptr;
};

} // namespace benchloupe
