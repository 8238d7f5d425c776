#include "ui/window/window_parts.h"

#include "ui/actions/file_commands.h"
#include "ui/theme/colours.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QWidget>

namespace benchloupe {
namespace {

void paintDropZone(QPainter& painter, const QPalette& palette, const QRect& area, const QString& text,
                   bool isAimedAt) {
    const QColor accent = palette.color(QPalette::Active, QPalette::Highlight);
    painter.setPen(isAimedAt ? QPen(accent, 2) : QPen(Colours(palette).quiet, 1, Qt::DashLine));
    painter.setBrush(isAimedAt ? Colours(palette).selection : palette.color(QPalette::Base));
    painter.drawRoundedRect(area, 10, 10);
    painter.setPen(isAimedAt ? palette.color(QPalette::Text) : Colours(palette).quiet);
    painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, text);
}

class DropOverlay : public QWidget {
public:
    DropOverlay(const Document& document, FileCommands& files, QWidget* window)
        : QWidget(window), m_document(document), m_files(files) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        hide();
        window->setAcceptDrops(true);
        window->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::DragLeave) {
            hide();
        }
        auto* drag = dynamic_cast<QDropEvent*>(event);
        // Ignore drags from this program: a chart that is being dragged out starts over this window.
        if (drag == nullptr || drag->source() != nullptr || !FileCommands::canTake(*drag->mimeData())) {
            return false;
        }
        m_isAddition = m_document.isOpen() && drag->position().x() > parentWidget()->width() / 2.0;
        // Always copy. After a move, the other program would delete the original.
        drag->setDropAction(Qt::CopyAction);
        drag->accept();
        if (event->type() == QEvent::Drop) {
            hide();
            m_files.take(*drag->mimeData(), m_isAddition);
        } else {
            setGeometry(parentWidget()->rect());
            raise();
            show();
            update();
        }
        return true;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(0.94);
        painter.fillRect(rect(), palette().window());
        QFont large = font();
        large.setPointSizeF(QFontInfo(large).pointSizeF() * 1.7);
        painter.setFont(large);
        const QRect area = rect().adjusted(32, 32, -32, -32);
        if (m_document.isOpen()) {
            const int half = area.width() / 2 + 8;
            paintDropZone(painter, palette(), area.adjusted(0, 0, -half, 0), "Open", !m_isAddition);
            paintDropZone(painter, palette(), area.adjusted(half, 0, 0, 0), "Add to this comparison",
                          m_isAddition);
        } else {
            paintDropZone(painter, palette(), area, "Open", true);
        }
    }

private:
    const Document& m_document;
    FileCommands& m_files;
    bool m_isAddition = false;
};

} // namespace

void addDropOverlay(const Document& document, FileCommands& files, QWidget* window) {
    new DropOverlay(document, files, window);
}

} // namespace benchloupe
