#include "ui/window/window_parts.h"

#include "charts/spec/chart_theme.h"
#include "models/analysis/view/factor_offers.h"
#include "models/analysis/view/option_availability.h"
#include "models/document/grouping.h"
#include "models/text/phrases.h"
#include "ui/actions/commands.h"
#include "ui/theme/colours.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QPainter>
#include <QToolButton>

namespace benchloupe {
namespace {

class NoticeBar : public QWidget {
public:
    NoticeBar(const Commands& commands, DocumentLoader& loader)
        : m_commands(commands), m_document(commands.options.document()), m_text(plainParagraph({})),
          m_button(buttonFor(makeAction(this, {}, [this] {
              hide();
              m_remedy->trigger();
          }))) {
        setObjectName("notice");
        m_button->setObjectName("remedy");
        auto* row = newLayout<QHBoxLayout>(this, {.margins = {16, 6, 10, 7}});
        row->addWidget(m_text, 1);
        row->addWidget(m_button);
        row->addWidget(buttonFor(makeAction(this, "Dismiss", [this] { hide(); })));
        hide();

        connect(&m_document, &Document::opened, this, &NoticeBar::offerOnOpening);
        connect(&m_document, &Document::saved, this, &QWidget::hide);
        connect(commands.results.matchVersions, &QAction::triggered, this, &QWidget::hide);
        connect(&m_document, &Document::runsAdded, this, &NoticeBar::offerOnAdding);
        connect(&m_document, &Document::reloaded, this, &QWidget::hide);
        connect(&m_document, &Document::reloaded, this, &NoticeBar::offerUnread);
        connect(&m_document, &Document::editsLost, this, [this](const QStringList& problems) {
            offer(counted(problems.size(), "edit") + " could not be made again. " +
                  problems.mid(0, 3).join(' '));
        });
        connect(&loader, &DocumentLoader::reloadOffered, this,
                [this](const QString& reason) { offer(reason, m_commands.files.reload); });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const QColor amber(0xe0a030);
        painter.fillRect(rect(), blended(palette().color(QPalette::Base), amber, 0.18));
        painter.fillRect(0, height() - 1, width(), 1, Colours(palette()).hairline);
    }

private:
    void offerOnOpening() {
        hide();
        offerVersions();
        const View& view = m_document.view();
        const bool isSaved = !m_document.savePath().isEmpty();
        // Do not report unknown names in a saved file: its view may name a run that the user has since
        // removed.
        if (const QString problem = isSaved ? QString() : unknownNameProblem(view); !problem.isEmpty()) {
            offer(problem);
        }
        offerUnread();
        if (isHidden() && !isSaved && view.source->runs.size() == 1 && comparedFactor(view) != nullptr) {
            offer("This file has one run, so it is compared by " + quoted(comparedFactor(view)->label()) +
                      ". Compare by offers the other factors.",
                  m_commands.view.showAsRead);
        }
    }

    void offerOnAdding() {
        const View& view = m_document.view();
        if (const QString problem = whyNotArranged(view, *m_document.edits().toUndo()->data);
            !problem.isEmpty()) {
            offer(problem, view.arranged->hasOwnRuns ? m_commands.view.showAsRead : nullptr);
        }
        offerVersions();
        offerUnread();
    }

    void offerVersions() {
        // Different versions only meet when several files are merged, so skip the costly search otherwise.
        if ((m_document.sources().size() > 1 || m_document.sourcePaths().size() > 1) &&
            (m_document.savePath().isEmpty() || m_document.isModified())) {
            m_commands.results.updateMatchVersions();
            if (m_commands.results.matchVersions->isEnabled()) {
                offer("Some results differ only in the version of the program, so they are not compared.",
                      m_commands.results.matchVersions);
            }
        }
    }

    void offerUnread() {
        const ReadingCommands& reading = m_commands.reading;
        const QList<Note>& notes = m_document.view().source->notes;
        QList<Note> unread = notes;
        unread.removeIf([&](const Note& note) {
            return (note.kind != NoteKind::Unread && note.kind != NoteKind::Unmatched) ||
                   isExcused(note, termsOf(m_document.options().exclude));
        });
        if (!unread.isEmpty() && m_document.savePath().isEmpty()) {
            const Note& first = unread.first();
            QAction* remedy = first.file.isEmpty() ? reading.chooseFiles : reading.changeReading;
            // Cut a long note off before its list of names, which would push the results down.
            constexpr qsizetype longest = 240;
            const QString whole = first.toString();
            const qsizetype list = whole.indexOf(": ", located(first.file, first.line, {}).size());
            const QString more = unread.size() > 1
                                     ? " The notes have " + QString::number(unread.size() - 1) + " more."
                                     : QString();
            offer((whole.size() > longest && list > 0 ? whole.left(list) + ". The notes name them." : whole) +
                      more,
                  remedy->isEnabled() ? remedy : nullptr);
        }
        if (const auto note = std::ranges::find(notes, NoteKind::Undecodable, &Note::kind);
            note != notes.end()) {
            offer(located(note->file, note->line,
                          "This file is not in the encoding that it was read in, so names and units may be "
                          "misread."),
                  reading.chooseEncoding->isVisible() ? reading.chooseEncoding : nullptr);
        }
    }

    void offer(const QString& text, QAction* remedy = nullptr) {
        m_text->display(text);
        m_remedy = remedy;
        m_button->setHidden(remedy == nullptr);
        if (remedy != nullptr) {
            m_button->defaultAction()->setIconText(remedy->iconText());
            m_button->defaultAction()->setToolTip(remedy->toolTip());
        }
        show();
    }

    const Commands m_commands;
    const Document& m_document;
    TextLabel* m_text;
    QToolButton* m_button;
    QAction* m_remedy = nullptr;
};

} // namespace

QWidget* makeNoticeBar(const Commands& commands, DocumentLoader& loader) {
    return new NoticeBar(commands, loader);
}

} // namespace benchloupe
