#include "ui/window/status_bar.h"

#include "models/document/document_loader.h"
#include "models/text/phrases.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

#include <QAction>
#include <QProgressBar>
#include <QToolButton>

namespace benchloupe {
namespace {

constexpr int messageMs = 6000;
/// Progress appears only after this delay, because most loads end before it could be read.
constexpr int progressDelayMs = 250;

QString shownOfAll(qsizetype shown, qsizetype all, const QString& noun) {
    return QLocale(QLocale::English).toString(shown) + " of " + counted(all, noun);
}

} // namespace

StatusBar::StatusBar(Document& document, DocumentLoader& loader, QAction* showNotes, QWidget* parent)
    : QStatusBar(parent), m_document(document), m_counts(new LineLabel), m_notes(new QToolButton),
      m_message(new LineLabel({}, Tone::Muted)), m_title(new LineLabel({}, Tone::Muted)) {
    setSizeGripEnabled(false);
    m_counts->setObjectName("counts");
    m_counts->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    m_notes->setObjectName("notes");
    m_notes->setToolTip("List what you should know about how the files were read and analysed");
    m_notes->setFocusPolicy(Qt::TabFocus);
    connect(m_notes, &QToolButton::clicked, showNotes, &QAction::trigger);
    m_message->setObjectName("message");
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_title->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* content = new QWidget;
    auto* row = newLayout<QHBoxLayout>(content, {.margins = {11, 0, 9, 0}, .spacing = 12});
    row->addStrut(m_notes->sizeHint().height());
    row->addWidget(m_counts);
    row->addWidget(m_notes);
    row->addWidget(m_message, 1);
    row->addWidget(makeProgress(loader));
    row->addWidget(m_title);
    addPermanentWidget(content, 1);

    // `content` fills the bar and leaves no room for showMessage(), which announce() uses. Show those
    // messages in m_message instead.
    connect(this, &QStatusBar::messageChanged, this, [this](const QString& message) {
        if (!message.isEmpty()) {
            tell(message);
        }
    });
    m_messageTime.setSingleShot(true);
    connect(&m_messageTime, &QTimer::timeout, m_message, &QLabel::clear);
    connect(&document, &Document::viewChanged, this, &StatusBar::followView);
    connect(&document, &Document::opened, m_message, &QLabel::clear);
    connect(&document, &Document::reloaded, this, [this] { tell("Reloaded from disk"); });
    followView();
}

void StatusBar::tell(const QString& message) {
    m_message->setText(message.simplified());
    m_messageTime.start(messageMs);
}

QWidget* StatusBar::makeProgress(DocumentLoader& loader) {
    auto* progress = new QWidget;
    auto* what = new LineLabel;
    auto* bar = new QProgressBar;
    bar->setAccessibleName("Progress of reading");
    bar->setTextVisible(false);
    bar->setFixedSize(140, 10);
    auto* cancel = new QToolButton;
    cancel->setObjectName("cancel-loading");
    cancel->setText("Cancel");
    cancel->setShortcut(Qt::Key_Escape);
    auto* row = newLayout<QHBoxLayout>(progress);
    row->addWidget(what);
    row->addWidget(bar);
    row->addWidget(cancel);
    progress->hide();

    m_progressDelay.setSingleShot(true);
    connect(&m_progressDelay, &QTimer::timeout, progress, &QWidget::show);
    connect(cancel, &QToolButton::clicked, &loader, &DocumentLoader::cancel);
    const auto begin = [this, &loader, what, bar] {
        what->setText(asShortLine(loader.activity(), 50));
        bar->setRange(0, 0);
        m_progressDelay.start(progressDelayMs);
    };
    connect(&loader, &DocumentLoader::started, this, begin);
    if (loader.isLoading()) {
        begin();
    }
    connect(&loader, &DocumentLoader::progressed, bar, [bar](double done) {
        bar->setRange(0, done > 0 ? 100 : 0);
        bar->setValue(int(done * 100));
    });
    connect(&loader, &DocumentLoader::ended, this, [this, progress] {
        m_progressDelay.stop();
        progress->hide();
    });
    return progress;
}

void StatusBar::followView() {
    const View& view = m_document.view();
    const QString runs = view.runs.size() == view.allRuns.size()
                             ? counted(view.runs.size(), "run")
                             : shownOfAll(view.runs.size(), view.allRuns.size(), "run");
    m_counts->setText(m_document.isOpen()
                          ? shownOfAll(view.rows.size(), view.set->results.size(), "result") + " · " + runs
                          : QString());
    m_notes->setText(counted(view.notes.size(), "note"));
    m_notes->setHidden(view.notes.isEmpty());
    m_title->setText(asShortLine(m_document.title(), 60));
}

} // namespace benchloupe
