#include "ui/pages/article/pin_canvas.h"

#include "charts/export/chart_artist.h"
#include "charts/kinds/own_words.h"
#include "ui/pages/article/article_model.h"
#include "ui/pages/article/article_parts.h"
#include "ui/theme/colours.h"

#include <QLineEdit>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace benchloupe {
namespace {

constexpr int canvasMargin = 20;
constexpr qsizetype mostImagesShown = 4;

} // namespace

PinCanvas::PinCanvas(ArticleModel& model) : m_model(model), m_field(new QLineEdit(this)) {
    constexpr int pauseMilliseconds = 400;
    setObjectName("pinCanvas");
    setMouseTracking(true);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    m_field->setObjectName("words");
    m_field->setAccessibleName("Text of the chart");
    m_field->hide();
    m_field->installEventFilter(this);
    m_commitTimer.setSingleShot(true);
    m_commitTimer.setInterval(pauseMilliseconds);
    connect(m_field, &QLineEdit::textEdited, this, [this] {
        layOut(typedChart());
        m_commitTimer.start();
    });
    connect(m_field, &QLineEdit::editingFinished, this, &PinCanvas::finishEditing);
    connect(&m_commitTimer, &QTimer::timeout, this,
            [this] { setWords(m_key, m_field->text(), QString::number(m_row) + m_key); });
}

void PinCanvas::showPin(int row) {
    if (row != m_row) {
        finishEditing();
    }
    m_row = row;
    m_images.clear();
    m_marked = {};
    if (row >= 0) {
        const ArticleModel::Card& card = m_model.card(row);
        m_options = renderOptionsFor(card.shown.settings);
        m_options.tellsFiguresApart = true;
        layOut(m_commitTimer.isActive() ? typedChart() : card.spec);
        setAccessibleName("Chart: " + card.spec.title);
        setAccessibleDescription(altText(card.spec));
    }
    emit pinShown();
}

void PinCanvas::layOut(const ChartSpec& spec) {
    const ExportSettings& settings = m_model.card(m_row).shown.settings;
    ChartTheme theme = themeFor(settings);
    theme.background = theme.paper();
    const int before = heightForWidth(width());
    m_images =
        m_model.renderer()
            .images(cappedChart(spec, rowsOfLikeSize(spec, 600)), canvasFor(settings), theme, m_options)
            .mid(0, mostImagesShown);
    if (heightForWidth(width()) != before) {
        updateGeometry();
    }
    update();
}

ChartSpec PinCanvas::typedChart() const {
    const ArticleModel::Card& card = m_model.card(m_row);
    return withOwnWords(card.generated,
                        withRewrite(card.shown.view.options.rewrites, m_key, m_field->text()));
}

void PinCanvas::setWords(const QString& key, const std::optional<QString>& text, const QString& typedField) {
    if (m_row >= 0 && m_row < m_model.rowCount()) {
        m_model.changeOptions(
            m_row, "Edit text",
            [&](ViewOptions& options) { options.rewrites = withRewrite(options.rewrites, key, text); },
            typedField);
    }
}

void PinCanvas::finishEditing() {
    const QString key = std::exchange(m_key, {});
    const bool isPending = m_commitTimer.isActive();
    m_commitTimer.stop();
    m_field->hide();
    if (isPending) {
        setWords(key, m_field->text(), QString::number(m_row) + key);
    }
}

bool PinCanvas::isEditable() const {
    return m_row >= 0 && m_model.card(m_row).shown.charts.size() == 1;
}

void PinCanvas::editWords(const QString& key) {
    if (!isEditable()) {
        return;
    }
    finishEditing();
    const auto [image, corner] = imageAt(key == chart_part::footnote ? m_images.size() - 1 : 0, width());
    const double line = 18 * image.scale;
    const double top = key == chart_part::footnote ? image.size.height() - 1.6 * line
                       : key == chart_part::title  ? line
                                                   : 2.2 * line;
    openField(wordsOfKey(key).value_or(
        PlacedLabel{key, QRectF(corner + QPointF(line, top), QSizeF(0, line)), line}));
}

void PinCanvas::openField(const PlacedLabel& words) {
    constexpr double textHeightOfLine = 0.77;
    const ArticleModel::Card& card = m_model.card(m_row);
    m_key = words.text;
    m_rewritesBefore = card.shown.view.options.rewrites;
    QFont look = font();
    look.setPixelSize(std::max(11, qRound(words.lineHeight * textHeightOfLine)));
    look.setBold(m_key == chart_part::title);
    m_field->setFont(look);
    const auto [image, corner] = imageAt(0, width());
    const int right = int(corner.x() + image.size.width()) - 8;
    const int wanted = m_key.startsWith('@') ? right - int(words.rect.left()) + 5
                                             : std::max(int(words.rect.width()) + 60, 180);
    const int height = m_field->sizeHint().height();
    m_field->setGeometry(std::min(int(words.rect.left()) - 5, right - wanted),
                         int(words.rect.top() + words.lineHeight / 2) - height / 2, wanted, height);
    m_field->setText(wordsOf(card.spec, m_key));
    m_field->selectAll();
    m_field->show();
    m_field->setFocus();
    markWords({});
}

std::pair<ChartLayout, QPointF> PinCanvas::imageAt(qsizetype index, int width) const {
    constexpr double largestZoom = 1.25;
    const double zoom =
        std::min(largestZoom, std::max(width - 2 * canvasMargin, 1) / m_images[index].size.width());
    double top = canvasMargin;
    for (qsizetype above = 0; above < index; ++above) {
        top += std::ceil(m_images[above].size.height() * zoom) + canvasMargin;
    }
    ChartLayout image = m_images[index];
    image.scale *= zoom;
    image.size *= zoom;
    return {image, QPointF(std::floor((width - image.size.width()) / 2), top)};
}

int PinCanvas::heightForWidth(int width) const {
    if (m_images.isEmpty()) {
        return 0;
    }
    const auto [last, corner] = imageAt(m_images.size() - 1, width);
    return int(corner.y() + last.size.height()) + 10;
}

std::optional<PlacedLabel> PinCanvas::findWords(
    const std::function<std::optional<PlacedLabel>(const ChartLayout&, const QPointF&)>& find) const {
    for (qsizetype index = 0; index < m_images.size() && isEditable(); ++index) {
        const auto [image, corner] = imageAt(index, width());
        if (std::optional<PlacedLabel> words = find(image, corner)) {
            words->rect.translate(corner);
            return words;
        }
    }
    return std::nullopt;
}

std::optional<PlacedLabel> PinCanvas::wordsAt(const QPointF& point) const {
    return findWords(
        [&](const ChartLayout& image, const QPointF& corner) { return image.wordsAt(point - corner); });
}

std::optional<PlacedLabel> PinCanvas::wordsOfKey(const QString& key) const {
    return findWords([&](const ChartLayout& image, const QPointF&) { return image.wordsOfKey(key); });
}

void PinCanvas::markWords(const QRectF& words) {
    if (std::exchange(m_marked, words) != words) {
        setCursor(words.isEmpty() ? Qt::ArrowCursor : Qt::IBeamCursor);
        update();
    }
}

bool PinCanvas::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        m_commitTimer.stop();
        const QString field = QString::number(m_row) + m_key;
        finishEditing();
        m_model.changeOptions(
            m_row, "Edit text", [&](ViewOptions& options) { options.rewrites = m_rewritesBefore; }, field);
        showPin(m_row);
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

void PinCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setClipRect(event->rect());
    const Colours colours(palette());
    for (qsizetype index = 0; index < m_images.size(); ++index) {
        if (const auto [image, corner] = imageAt(index, width());
            QRectF(corner, image.size).adjusted(-1, -1, 1, 1).intersects(event->rect())) {
            painter.fillRect(QRectF(corner, image.size).adjusted(-1, -1, 1, 1), colours.hairline);
            m_model.renderer().paint(painter, image, corner);
        }
    }
    if (!m_marked.isEmpty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours.accent, 1, Qt::DashLine));
        painter.drawRoundedRect(m_marked.adjusted(-4, -2, 4, 2), 4, 4);
    }
}

void PinCanvas::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width() && !m_key.isEmpty() && !placeOf(m_key).isEmpty()) {
        m_field->move(placeOf(m_key).left() - 5, m_field->y());
    }
}

void PinCanvas::mouseMoveEvent(QMouseEvent* event) {
    markWords(wordsAt(event->position()).value_or(PlacedLabel()).rect);
}

void PinCanvas::leaveEvent(QEvent* /*event*/) {
    markWords({});
}

void PinCanvas::mousePressEvent(QMouseEvent* event) {
    finishEditing();
    if (const auto words = wordsAt(event->position()); words && event->button() == Qt::LeftButton) {
        openField(*words);
    }
}

void PinCanvas::contextMenuEvent(QContextMenuEvent* event) {
    if (!isEditable()) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(this, &PinCanvas::pinShown, menu, &QMenu::close);
    if (const auto words = wordsAt(event->pos())) {
        menu->addAction("&Remove this text", this, [this, key = words->text] { setWords(key, QString()); });
        menu->addAction("Restore the &generated text", this,
                        [this, key = words->text] { setWords(key, std::nullopt); });
        menu->addSeparator();
    }
    const ArticleModel::Card& card = m_model.card(m_row);
    for (qsizetype index = 0; index < m_images.size(); ++index) {
        const auto [image, corner] = imageAt(index, width());
        if (const RunIndex run = image.targetAt(corner, event->pos()).run;
            run >= 0 && takesLines(card.spec)) {
            menu->addAction("Add a &callout…", this, [this, name = card.shown.view.runs[run].name] {
                addCallout(m_model, m_row, name, this);
            });
        }
    }
    menu->addAction("Add a &line…", this, [this] { addReferenceLine(m_model, m_row, this); })
        ->setEnabled(takesLines(card.spec));
    menu->popup(event->globalPos());
}

} // namespace benchloupe
