#include "models/analysis/options/option_table.h"
#include "models/analysis/view/named_sets.h"
#include "models/document/document.h"
#include "models/text/phrases.h"
#include "ui/dialogs/edit_dialogs.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QVBoxLayout>

#include <limits>

namespace benchloupe {
namespace {

class PairsDialog : public PromptDialog {
public:
    PairsDialog(Document& document, const ViewOption& option, const QString& suggestion, QWidget* parent)
        : PromptDialog(option.label, document, parent), m_document(document), m_option(option),
          m_field(std::get<QStringList ViewOptions::*>(option.field)) {
        content().addWidget(
            plainParagraph(option.help + " Separate terms with commas. To remove a row, empty it."));
        content().addLayout(m_grid);
        content().addStretch(1);
        static const QHash<QString, QStringList> headings = {{"set", {"Name", "Terms"}},
                                                             {"colour", {"Terms", "Colour, as #d43d3d"}},
                                                             {"line", {"Terms", "Value:label"}},
                                                             {"callout", {"Run", "Text"}},
                                                             {"rewrite", {"Text", "New text"}}};
        m_headings = headings.value(option.name, {"Terms", "Text"});
        m_grid->addWidget(boldLine(m_headings[0]), 0, 0);
        m_grid->addWidget(boldLine(m_headings[1]), 0, 1);
        m_grid->setColumnStretch(0, 1);
        m_grid->setColumnStretch(1, 2);
        for (const QString& pair : document.options().*m_field) {
            addRow(keyOfPair(pair), valueOfPair(pair));
        }
        addRow({}, suggestion);
        m_rows.last().key->setFocus();
        check();
        connect(this, &QDialog::accepted, &document, [this] { m_document.setOptions(typed().first); });
    }

private:
    struct Row {
        QLineEdit* key;
        QLineEdit* value;
        QLabel* count;
    };

    void addRow(const QString& key, const QString& value) {
        const Row row{new QLineEdit(key), new QLineEdit, new LineLabel({}, Tone::Muted)};
        // The terms that name thousands of selected results exceed QLineEdit's default length limit.
        row.value->setMaxLength(std::numeric_limits<int>::max());
        row.value->setText(value);
        const int place = m_grid->rowCount();
        row.count->setMinimumWidth(
            m_field == &ViewOptions::sets ? fontMetrics().horizontalAdvance("9,999 results") : 0);
        m_grid->addWidget(row.count, place, 2);
        for (QLineEdit* field : {row.key, row.value}) {
            const int column = field == row.key ? 0 : 1;
            m_grid->addWidget(field, place, column);
            field->setAccessibleName(QString("%1, row %2").arg(m_headings[column]).arg(place));
            field->setCursorPosition(0);
            connect(field, &QLineEdit::textChanged, this, &PairsDialog::check);
        }
        if (!m_rows.isEmpty()) {
            setTabOrder(m_rows.last().value, row.key);
        }
        setTabOrder(row.key, row.value);
        m_rows.append(row);
    }

    /// The document's options with the typed rows applied, and the first problem (empty if there is none).
    std::pair<ViewOptions, QString> typed() const {
        ViewOptions options = m_document.options();
        (options.*m_field).clear();
        for (const Row& row : m_rows) {
            const QString pair = row.key->text().trimmed() + '=' + row.value->text().trimmed();
            if (row.key->text().contains('=')) {
                return {options, m_headings[0] + " cannot hold an equals sign."};
            }
            if (pair.size() > 1 && !applyOption(options, m_option, pair).isEmpty()) {
                return {options, "Each row " + m_option.formOf(pair) + '.'};
            }
        }
        return {options, {}};
    }

    void check() {
        if (!(m_rows.last().key->text() + m_rows.last().value->text()).isEmpty()) {
            addRow({}, {});
        }
        setProblem(typed().second);
        const View& view = m_document.view();
        for (const Row& row : m_field == &ViewOptions::sets ? m_rows : QList<Row>()) {
            row.count->setText(
                row.value->text().isEmpty()
                    ? QString()
                    : counted(membersAmong(view, {{}, row.value->text()}, view.voters).size(), "result"));
        }
    }

    Document& m_document;
    const ViewOption& m_option;
    QStringList ViewOptions::*m_field;
    QGridLayout* m_grid = new QGridLayout;
    QStringList m_headings;
    QList<Row> m_rows;
};

} // namespace

void editPairs(Document& document, const ViewOption& option, QWidget* parent, const QString& suggestion) {
    (new PairsDialog(document, option, suggestion, parent))->present(85);
}

} // namespace benchloupe
