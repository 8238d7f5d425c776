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
    : QAbstractTableModel(parent), m_source(view.source), m_headings({"Name", "Colour", "Price"}) {
    for (const Run& run : view.source->runs) {
        const double price = view.options.prices.value(run.name, run.cost.value_or(0));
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
        for (int column = Name; column < columnCount(); column = std::max<int>(column + 1, FirstFactor)) {
            setData(index(row, column), QString(m_cells[row][column]).replace(from, to));
        }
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

bool RunsDraftModel::factorsFollowFromNames(bool areInUse) const {
    if (std::ranges::any_of(m_source->runs, [](const Run& run) { return !run.factors.isEmpty(); }) ||
        m_headings != m_headingsAsRead) {
        return false;
    }
    ResultSet renamed{.runs = m_source->runs};
    bool areUntouched = true;
    for (const RunPosition run : renamed.runs.indexes()) {
        renamed.runs[run].name = m_cells[run][Name];
        areUntouched = areUntouched && m_cells[run].mid(FirstFactor) == m_cellsAsRead[run].mid(FirstFactor);
    }
    const Factors factors(renamed);
    QList<QStringList> values(m_cells.size());
    for (const QString& heading : m_headings.mid(FirstFactor)) {
        const Factor* factor = factors.named(heading);
        if (factor == nullptr) {
            return areUntouched && !areInUse;
        }
        for (int row = 0; row < values.size(); ++row) {
            values[row].append(factor->valueAt(row));
        }
    }
    return areUntouched || std::ranges::equal(values, m_cells, {}, {}, [](const QStringList& cells) {
               return cells.mid(FirstFactor);
           });
}

void RunsDraftModel::apply(Document& document) const {
    // Stored factors no longer follow the runs' names, so store them only if necessary.
    const bool writesFactors = !factorsFollowFromNames(!arrangeAlike(document.options(), {}));
    ViewOptions options = document.options();
    Edit edit{"Edit runs", Edit::Kind::ChangeRuns};
    QVariantList changes;
    for (const RunPosition row : m_source->runs.indexes()) {
        const QStringList& cells = m_cells[row];
        const QStringList& read = m_cellsAsRead[row];
        QVariantMap change;
        for (const auto& [column, key] : {std::pair{Name, "name"}, {Colour, "colour"}}) {
            if (cells[column] != read[column]) {
                change[key] = column == Colour ? cells[column].toLower() : cells[column];
            }
        }
        // Prices are set under the run's old name. The document updates the options when it renames the run.
        if (cells[Price] != read[Price] && cells[Price].isEmpty()) {
            options.prices.remove(read[Name]);
            change["clearsPrice"] = true;
        } else if (cells[Price] != read[Price]) {
            options.prices.insert(read[Name], *typedPrice(cells[Price]));
        }
        if (writesFactors && (m_source->runs[row].factors.isEmpty() || m_headings != m_headingsAsRead ||
                              cells.mid(FirstFactor) != read.mid(FirstFactor))) {
            QVariantList factors;
            for (qsizetype column = FirstFactor; column < cells.size(); ++column) {
                factors.append(QStringList{m_headings[column], cells[column]});
            }
            change["factors"] = factors;
        }
        if (!change.isEmpty()) {
            edit.runs.append(m_source->runs[row].keys);
            changes.append(change);
        }
    }
    edit.values["runs"] = changes;
    for (qsizetype column = FirstFactor; column < m_headingsAsRead.size(); ++column) {
        options = withFactorRenamed(options, m_headingsAsRead[column], m_headings[column]);
    }
    document.edit(edit, [&](ViewOptions& changed) { changed = options; });
}

} // namespace benchloupe
