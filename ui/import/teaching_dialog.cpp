#include "ui/import/import_dialogs.h"

#include "charts/kinds/chart_ref.h"
#include "models/document/taught_recipes.h"
#include "models/formats/recipes/blocks.h"
#include "models/formats/recipes/recipe_reader.h"
#include "models/formats/recipes/teaching.h"
#include "models/text/phrases.h"
#include "ui/chart_views/chart_widget.h"
#include "ui/dialogs/prompts.h"
#include "ui/theme/colours.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPlainTextEdit>
#include <QPushButton>

namespace benchloupe {
namespace {

using recipes::Mark;

/// Only this many bytes are shown. The start of a long log is enough to show its format.
constexpr qsizetype mostTextShown = 200'000;

class TeachingDialog : public PromptDialog {
public:
    TeachingDialog(const QString& file, const QByteArray& bytes, QWidget* parent)
        : PromptDialog("Show me the numbers", Buttons::OkCancel, parent), m_file(file),
          m_text(recipes::plainTextOf(Source(file, bytes.left(mostTextShown)))) {
        content().addWidget(
            plainParagraph("Click each number that you want to compare, the main one first. If the file has "
                           "several tests, click a test's name or a setting too."));
        m_view->setObjectName("taughtText");
        m_view->setAccessibleName("The file's text. Space marks what is at the cursor");
        m_view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        m_view->setPlainText(m_text);
        m_view->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
        m_view->setLineWrapMode(QPlainTextEdit::NoWrap);
        m_view->setMinimumHeight(fontMetrics().height() * 18);
        m_view->installEventFilter(this);
        m_view->viewport()->installEventFilter(this);
        m_chart->setFixedWidth(430);
        auto* top = new QHBoxLayout;
        top->addWidget(m_view, 1);
        top->addWidget(m_chart, 0, Qt::AlignTop);
        content().addLayout(top, 1);
        content().addLayout(m_rows);
        content().addWidget(m_outcome);
        m_name->setAccessibleName("Name of the tool");
        m_name->setPlaceholderText("Name of the tool");
        m_name->setText(
            m_text.simplified().section(' ', 0, 0).remove(QRegularExpression(R"([^\p{L}-])")).left(30));
        connect(m_name, &QLineEdit::textChanged, this, [this] { preview(); });
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(new LineLabel("Tool:"));
        bottom->addWidget(m_name, 1);
        content().addLayout(bottom);
        buttons().button(QDialogButtonBox::Ok)->setText("Save and open");
        preview();
    }
    ~TeachingDialog() override { delete m_chart; }
    Q_DISABLE_COPY_MOVE(TeachingDialog)

    QString name() const {
        return m_name->text().trimmed().isEmpty() ? "Benchmark" : m_name->text().trimmed();
    }
    QByteArray recipe() const { return recipes::recipeOf(m_text, name(), m_marks.values()); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonRelease && watched == m_view->viewport()) {
            addMark(m_view->cursorForPosition(static_cast<QMouseEvent*>(event)->pos()).position());
        } else if (event->type() == QEvent::KeyPress && watched == m_view &&
                   static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
            addMark(m_view->textCursor().position());
            return true;
        }
        return PromptDialog::eventFilter(watched, event);
    }

private:
    void addMark(qsizetype place) {
        constexpr qsizetype mostMarks = 10;
        const std::optional<Mark> mark = recipes::markAt(m_text, place);
        const auto takesIt = [&](const Mark& other) {
            return recipes::matchesOf(m_text, other, m_marks.values())
                .contains(std::pair(mark->start, mark->length));
        };
        if (mark && m_marks.size() < mostMarks && std::ranges::none_of(m_marks, takesIt)) {
            m_marks.insert(++m_lastKey, *mark);
            addRow(m_lastKey);
            preview();
        }
    }

    void addRow(int key) {
        const Mark mark = m_marks[key];
        auto* line = new QWidget;
        auto* row = newLayout<QHBoxLayout>(line, {.spacing = 6});
        auto* value = boldLine(m_text.mid(mark.start, mark.length));
        value->setFixedWidth(110);
        auto* kind = new QComboBox;
        auto* name = new QLineEdit(mark.name);
        auto* unit = new QLineEdit(mark.unit);
        auto* better = new QComboBox;
        QPushButton* remove = dialogButton("Remove", [=, this] {
            m_marks.remove(key);
            line->deleteLater();
            preview();
        });
        kind->addItems({"is a figure", "is a setting", "names the test"});
        kind->setCurrentIndex(int(mark.kind));
        better->addItems({"Which way is better?", "Higher is better", "Lower is better"});
        better->setCurrentIndex(isDirected(mark.direction) ? int(mark.direction) : 0);
        name->setPlaceholderText("Name");
        unit->setPlaceholderText("Unit");
        row->addWidget(value);
        for (const auto& [widget, spoken] : {std::pair<QWidget*, const char*>{kind, "Kind"},
                                             {name, "Name"},
                                             {unit, "Unit"},
                                             {better, "Better"},
                                             {remove, "Remove"}}) {
            widget->setAccessibleName(spoken + (" of " + value->text()));
            row->addWidget(widget);
        }
        const auto take = [=, this] {
            m_marks[key] = {mark.start,
                            mark.length,
                            Mark::Kind(kind->currentIndex()),
                            name->text().trimmed(),
                            unit->text().trimmed(),
                            Direction(better->currentIndex())};
            name->setEnabled(m_marks[key].kind != Mark::Kind::Test);
            unit->setEnabled(m_marks[key].kind == Mark::Kind::Figure);
            better->setEnabled(unit->isEnabled());
            preview();
        };
        connect(kind, &QComboBox::currentIndexChanged, this, take);
        connect(better, &QComboBox::currentIndexChanged, this, take);
        connect(name, &QLineEdit::textChanged, this, take);
        connect(unit, &QLineEdit::textChanged, this, take);
        m_rows->addWidget(line);
        take();
    }

    void highlightMatches() {
        constexpr qsizetype mostHighlighted = 500;
        QList<QTextEdit::ExtraSelection> selections;
        const Colours colours(palette());
        for (const Mark& mark : std::as_const(m_marks)) {
            for (const auto& [start, length] :
                 recipes::matchesOf(m_text, mark, m_marks.values()).mid(0, mostHighlighted)) {
                QTextEdit::ExtraSelection& selection =
                    selections.emplace_back(QTextEdit::ExtraSelection{m_view->textCursor(), {}});
                selection.cursor.setPosition(int(start));
                selection.cursor.setPosition(int(start + length), QTextCursor::KeepAnchor);
                selection.format.setBackground(colours.theme.tint(
                    mark.kind == Mark::Kind::Figure ? colours.accent : colours.warning, 0.3));
            }
        }
        m_view->setExtraSelections(selections);
    }

    QString problem() const {
        QStringList names;
        for (const Mark& mark : m_marks) {
            if (mark.kind == Mark::Kind::Figure &&
                (mark.name.isEmpty() || names.contains(mark.name) || !isDirected(mark.direction))) {
                return isDirected(mark.direction)
                           ? "Give each figure a name of its own."
                           : "Say which way is better for each figure, or that the number is a setting.";
            }
            names += mark.kind == Mark::Kind::Figure ? QStringList{mark.name} : QStringList();
        }
        return names.isEmpty() ? "No number has been clicked yet." : "";
    }

    void preview() {
        highlightMatches();
        m_chart->hide();
        m_outcome->display({});
        setProblem(problem());
        try {
            if (problem().isEmpty()) {
                ResultSet set = recipes::readByRecipe(Source(m_file, m_text.toUtf8()),
                                                      *recipes::parseRecipe(recipe(), m_file))
                                    .set;
                set.runs.first().name = QFileInfo(m_file).completeBaseName();
                const View view = derive(set, {.style = ChartStyle::Clean});
                m_chart->setChart(view, buildChart(view, {.row = 0}));
                m_chart->show();
                m_outcome->display(counted(set.results.size(), "result") + ": " +
                                   listed(listOf(set.results.mid(0, 5), &Result::label), 4) + ". " +
                                   set.notes.value(0).sentence());
            }
        } catch (const FileError& error) {
            setProblem(error.cause());
        }
    }

    QString m_file;
    QString m_text;
    QMap<int, Mark> m_marks; ///< In the order of the clicks.
    int m_lastKey = 0;
    ChartRenderer m_renderer;
    QPlainTextEdit* m_view = new QPlainTextEdit;
    ChartWidget* m_chart = new ChartWidget(m_renderer, this);
    QVBoxLayout* m_rows = new QVBoxLayout;
    TextLabel* m_outcome = new TextLabel(Tone::Muted, "taughtResults");
    QLineEdit* m_name = new QLineEdit;
};

} // namespace

void askToBeShownTheNumbers(QWidget* parent, const QString& file, const QByteArray& bytes,
                            const std::function<void()>& saved) {
    auto* dialog = new TeachingDialog(file, bytes, parent);
    dialog->present(140, [=] {
        try {
            announce(parent, "The recipe is kept as " +
                                 QDir::toNativeSeparators(keepRecipe(dialog->name(), dialog->recipe())));
            saved();
        } catch (const FileError& error) {
            showProblem(parent, "The recipe could not be saved.", error.message());
        }
    });
}

} // namespace benchloupe
