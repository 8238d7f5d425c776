#include "ui/pages/overview/pair_chooser.h"

#include "models/document/document.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QWheelEvent>

namespace benchloupe {
namespace {

/// One that the page scrolls past, instead of taking the wheel and changing the comparison.
class ScrollPastComboBox : public QComboBox {
public:
    ScrollPastComboBox(const QString& name, const QString& spokenName, QWidget* parent) : QComboBox(parent) {
        setObjectName(name);
        setAccessibleName(spokenName);
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToContents);
        setMinimumWidth(100);
        setMaxVisibleItems(20);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

PairChooser::PairChooser(Document& document, QWidget* parent)
    : QWidget(parent), m_compared(new ScrollPastComboBox("comparedRun", "Compared run", this)),
      m_baseline(new ScrollPastComboBox("pairBaseline", "Baseline", this)) {
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(new QLabel("Compare", this));
    layout->addWidget(m_compared);
    layout->addWidget(new QLabel("with", this));
    layout->addWidget(m_baseline);
    layout->addStretch();
    connect(m_compared, &QComboBox::activated, this, [this, &document] {
        document.changeOptions(
            [this](ViewOptions& options) { options.comparedRun = m_compared->currentData().toString(); });
    });
    connect(m_baseline, &QComboBox::activated, this, [this, &document] {
        document.changeOptions(
            [this](ViewOptions& options) { options.baseline = m_baseline->currentText(); });
    });
}

void PairChooser::showView(const View& view) {
    const bool hasChoice = view.runs.size() > 2 && view.comparedRun >= 0 && !view.rows.isEmpty();
    setVisible(hasChoice);
    if (!hasChoice) {
        return;
    }
    const bool isChosen = view.runNamed(view.options.comparedRun) == view.comparedRun;
    const QString compared = view.runs[view.comparedRun].name;
    m_compared->clear();
    m_compared->addItem(isChosen ? "The furthest from the baseline" : compared + " (the furthest)",
                        QString());
    QStringList baselines;
    for (const ViewRun& run : view.runs) {
        if (run.isCompared()) {
            m_compared->addItem(run.name, run.name);
        }
        baselines.append(run.variant);
    }
    m_compared->setCurrentIndex(isChosen ? m_compared->findData(compared) : 0);
    baselines.removeDuplicates();
    m_baseline->clear();
    m_baseline->addItems(baselines);
    m_baseline->setCurrentIndex(int(baselines.indexOf(view.baselineName())));
}

} // namespace benchloupe
