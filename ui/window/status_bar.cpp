#include "ui/window/status_bar.h"

#include "models/document/document_loader.h"
#include "models/text/phrases.h"
#include "models/wording/view_words.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/plain_text.h"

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

QWidget* makeReadingProgress(DocumentLoader& loader) {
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

    auto* delay = new QTimer(progress);
    delay->setSingleShot(true);
    QObject::connect(delay, &QTimer::timeout, progress, &QWidget::show);
    QObject::connect(cancel, &QToolButton::clicked, &loader, &DocumentLoader::cancel);
    const auto begin = [delay, &loader, what, bar] {
        what->setText(asShortLine(loader.activity(), 50));
        bar->setRange(0, 0);
        delay->start(progressDelayMs);
    };
    QObject::connect(&loader, &DocumentLoader::started, progress, begin);
    if (loader.isLoading()) {
        begin();
    }
    QObject::connect(&loader, &DocumentLoader::progressed, bar, [bar](double done) {
        bar->setRange(0, done > 0 ? 100 : 0);
        bar->setValue(int(done * 100));
    });
    QObject::connect(&loader, &DocumentLoader::ended, progress, [delay, progress] {
        delay->stop();
        progress->hide();
    });
    return progress;
}

} // namespace

StatusBar::StatusBar(Document& document, DocumentLoader& loader, QAction* showNotes)
    : m_message(new LineLabel({}, Tone::Muted)) {
    setSizeGripEnabled(false);
    auto* counts = new LineLabel;
    counts->setObjectName("counts");
    counts->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* notes = new QToolButton;
    notes->setObjectName("notes");
    notes->setToolTip("List what you should know about how the files were read and analysed");
    notes->setFocusPolicy(Qt::TabFocus);
    connect(notes, &QToolButton::clicked, showNotes, &QAction::trigger);
    m_message->setObjectName("message");
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* title = new LineLabel({}, Tone::Muted);
    title->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* content = new QWidget;
    auto* row = newLayout<QHBoxLayout>(content, {.margins = {11, 0, 9, 0}, .spacing = 12});
    row->addStrut(notes->sizeHint().height());
    row->addWidget(counts);
    row->addWidget(notes);
    row->addWidget(m_message, 1);
    row->addWidget(makeReadingProgress(loader));
    row->addWidget(title);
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
    connect(&document, &Document::opened, m_message, &QLabel::clear);
    connect(&document, &Document::reloaded, this, [this] { tell("Reloaded from disk"); });
    nowAndOn(&document, &Document::viewChanged, this, [=, &document] {
        const View& view = document.view();
        const QString runs = view.runs.size() == view.allRuns.size()
                                 ? counted(view.runs.size(), "run")
                                 : shownOfAll(view.runs.size(), view.allRuns.size(), "run");
        counts->setText(document.isOpen() ? resultCountWords(view) + " · " + runs : QString());
        notes->setText(counted(view.notes.size(), "note"));
        notes->setHidden(view.notes.isEmpty());
        title->setText(asShortLine(document.title(), 60));
    });
}

void StatusBar::tell(const QString& message) {
    m_message->setText(message.simplified());
    m_messageTime.start(messageMs);
}

} // namespace benchloupe
