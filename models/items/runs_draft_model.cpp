#include "models/items/runs_draft_model.h"

#include "models/text/number_text.h"
#include "models/text/phrases.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace benchloupe {

std::optional<double> typedPrice(QString text) {
    static const QRegularExpression currency(R"(\p{Sc})");
    text = text.remove(currency).trimmed();
    bool isLocal = false;
    const double local = QLocale().toDouble(text, &isLocal);
    const std::optional<double> price = isLocal ? local : parseNumber(text);
    return price && std::isfinite(*price) && *price > 0 ? price : std::nullopt;
}

QString priceText(double price) {
    return exactNumber(price).replace('.', QLocale().decimalPoint());
}

RunsDraftModel::RunsDraftModel(const View& view, QObject* parent)
    : QAbstractTableModel(parent), m_headings({"Name", "Colour", "Price"}) {
    for (const Run& run : view.source->runs) {
        const double price = view.options.prices.value(run.name, run.cost.value_or(0));
        m_ids.append(run.id);
        m_cells.append({run.name, run.colour, price > 0 ? priceText(price) : QString()});
    }
    for (const Factor& factor : view.factors->all) {
        if (factor.kind == Factor::Kind::Design) {
            m_headings.append(factor.name);
            for (int row = 0; row < m_cells.size(); ++row) {
                m_cells[row].append(factor.valueAt(row));
            }
        }
    }
    m_headingsAsRead = m_headings;
    m_cellsAsRead = m_cells;
}

QVariant RunsDraftModel::data(const QModelIndex& index, int role) const {
    return index.isValid() && (role == Qt::DisplayRole || role == Qt::EditRole)
               ? m_cells[index.row()][index.column()]
               : QVariant();
}

QVariant RunsDraftModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

bool RunsDraftModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::EditRole) {
        return false;
    }
    m_cells[index.row()][index.column()] = value.toString().simplified();
    emit dataChanged(index, index);
    return true;
}

void RunsDraftModel::paste(const QString& text, QModelIndexList cells) {
    QStringList lines = QString(text).remove('\r').split('\n');
    if (lines.size() > 1 && lines.last().isEmpty()) {
        lines.removeLast();
    }
    std::ranges::sort(cells, std::less());
    if (lines.size() == 1 && !lines[0].contains('\t')) {
        for (const QModelIndex& cell : std::as_const(cells)) {
            setData(cell, lines[0]);
        }
        return;
    }
    for (int down = 0; down < lines.size() && !cells.isEmpty(); ++down) {
        const QStringList values = lines[down].split('\t');
        for (int across = 0; across < values.size(); ++across) {
            setData(index(cells[0].row() + down, cells[0].column() + across), values[across]);
        }
    }
}

void RunsDraftModel::replaceInNames(const QString& from, const QString& to) {
    for (int row = 0; row < m_cells.size() && !from.isEmpty(); ++row) {
        setData(index(row, Name), QString(m_cells[row][Name]).replace(from, to));
    }
}

int RunsDraftModel::addFactor(const QString& name) {
    beginInsertColumns({}, columnCount(), columnCount());
    m_headings.append(name.simplified());
    for (QStringList& cells : m_cells) {
        cells.emplaceBack();
    }
    endInsertColumns();
    return columnCount() - 1;
}

void RunsDraftModel::renameFactor(int column, const QString& name) {
    m_headings[column] = name.simplified();
    emit headerDataChanged(Qt::Horizontal, column, column);
}

QString RunsDraftModel::factorNameProblem(const QString& name, int column) const {
    QStringList taken = m_headings + QStringList{"run", "test"};
    taken.removeOne(m_headings.value(column));
    return name.trimmed().isEmpty() || name.contains('=') ? "A factor needs a name, without “=”."
           : taken.contains(name.simplified(), Qt::CaseInsensitive) ? "That name is taken."
                                                                    : "";
}

QString RunsDraftModel::problem() const {
    static const QRegularExpression colour("^(?:#[0-9a-fA-F]{6})?$");
    QSet<QString> names;
    for (const QStringList& cells : m_cells) {
        if (cells[Name].isEmpty() || names.contains(cells[Name])) {
            return cells[Name].isEmpty() ? "A run needs a name."
                                         : "Two runs are named " + quoted(cells[Name]) + '.';
        }
        names.insert(cells[Name]);
        if (!cells[Colour].contains(colour)) {
            return "The colour of " + quoted(cells[Name]) + " must be like #2f6fb7, or empty.";
        }
        if (!cells[Price].isEmpty() && !typedPrice(cells[Price])) {
            return "The price of " + quoted(cells[Name]) + " must be a number above zero.";
        }
    }
    return {};
}

void RunsDraftModel::apply(Document& document) const {
    if (m_cells == m_cellsAsRead && m_headings == m_headingsAsRead) {
        return;
    }
    const ViewOptions before = document.options();
    ViewOptions after = before;
    bool keepsFactors = m_headings == m_headingsAsRead;
    for (qsizetype row = 0; row < m_cells.size(); ++row) {
        const QStringList& read = m_cellsAsRead[row];
        // Factors that come from the names are written down before the names change.
        keepsFactors = keepsFactors && m_cells[row].mid(FirstFactor) == read.mid(FirstFactor) &&
                       m_cells[row][Name] == read[Name];
        // The options follow a renamed run afterwards.
        if (m_cells[row][Price] != read[Price]) {
            after.prices.insert(read[Name], typedPrice(m_cells[row][Price]).value_or(0));
        }
    }
    after.prices.removeIf([](const auto& price) { return price.value() <= 0; });
    for (qsizetype column = FirstFactor; column < m_headingsAsRead.size(); ++column) {
        after = withFactorRenamed(after, m_headingsAsRead[column], m_headings[column]);
    }
    const auto change = [ids = m_ids, cells = m_cells, headings = m_headings, keepsFactors](ResultSet set) {
        for (Run& run : set.runs) {
            const QStringList own = cells.value(ids.indexOf(run.id));
            if (own.isEmpty()) {
                continue;
            }
            run.isNamedByPath = run.isNamedByPath && run.name == own[Name];
            run.name = own[Name];
            run.colour = own[Colour].toLower();
            run.cost = own[Price].isEmpty() ? std::nullopt : run.cost;
            run.factors = keepsFactors ? run.factors : QList<Property>();
            for (qsizetype column = FirstFactor; column < own.size() && !keepsFactors; ++column) {
                if (!own[column].isEmpty()) {
                    run.factors.append({headings[column], own[column]});
                }
            }
        }
        return set;
    };
    const auto setting = [](const ViewOptions& like) -> OptionChange {
        return [like](ViewOptions& options) {
            options = withArrangementOf(options, like);
            options.prices = like.prices;
        };
    };
    document.editWithOptions("Edit runs", change, setting(after), setting(before));
}

} // namespace benchloupe
