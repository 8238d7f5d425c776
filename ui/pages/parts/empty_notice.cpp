#include "ui/pages/parts/empty_notice.h"

#include "models/analysis/view/filters.h"
#include "models/document/document.h"
#include "models/text/phrases.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QPushButton>

namespace benchloupe {
namespace {

bool filtersHideAll(const View& view) {
    return !view.runs.isEmpty() && withoutFilters(view.options) != view.options;
}

} // namespace

EmptyNotice::EmptyNotice(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_reason(new TextLabel(Tone::Muted, "emptyReason", this)),
      m_remedy(new QPushButton(this)) {
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_reason->setAlignment(Qt::AlignCenter);
    m_remedy->setObjectName("emptyRemedy");
    auto* layout = newLayout<QVBoxLayout>(this, {.margins = {24, 40, 24, 40}, .spacing = 12});
    layout->addStretch(2);
    layout->addWidget(m_reason);
    layout->addWidget(m_remedy, 0, Qt::AlignHCenter);
    layout->addStretch(3);
    connect(m_remedy, &QPushButton::clicked, this, [this] {
        ViewOptions options = m_document.options();
        if (filtersHideAll(m_document.view())) {
            options = withoutFilters(options);
        } else {
            options.hiddenRuns.clear();
            options.invertHiding = false;
        }
        m_document.setOptions(options);
    });
    hide();
}

void EmptyNotice::refresh() {
    const View& view = m_document.view();
    setVisible(view.rows.isEmpty() || view.runs.isEmpty());
    const qsizetype total = view.set->results.size();
    m_remedy->setText(filtersHideAll(view) ? "Clear filters" : "Show all runs");
    m_remedy->setVisible(total > 0 && (filtersHideAll(view) || view.runs.size() < view.allRuns.size()));
    if (total == 0) {
        m_reason->display("This comparison has no results.");
    } else if (view.runs.isEmpty()) {
        m_reason->display("Every run is hidden.");
    } else if (filtersHideAll(view)) {
        m_reason->display(total == 1 ? "The filters hide the only result."
                                     : "The filters hide all " + counted(total, "result") + '.');
    } else {
        m_reason->display("The visible runs have no results.");
    }
}

} // namespace benchloupe
