#include "models/items/history_table_model.h"

#include "models/analysis/summaries/history_gate.h"
#include "models/items/item_roles.h"
#include "models/text/phrases.h"
#include "models/wording/history_words.h"
#include "models/wording/view_words.h"

#include <cmath>

namespace benchloupe {

void HistoryTableModel::show(const View& view, Scope scope, const HistoryEvent* event) {
    beginResetModel();
    m_view = view;
    m_lines.clear();
    m_losses.clear();
    for (const NewestLoss& loss : view.history ? lossesOfNewestRun(view) : QList<NewestLoss>()) {
        static const QStringList words = {"failed", "fell to zero", "rose from zero", "missing"};
        m_losses.insert(view.factsOf(loss.row).workload, words[int(loss.kind)]);
    }
    m_isOfEvent = scope == Scope::OfEvent && event != nullptr;
    const auto lineOf = [](RowIndex row, const ResultHistory& history) {
        HistoryEvent::Member line{row, -1};
        for (const Step& change : history.steps + history.drifts + history.episodes) {
            if (std::abs(change.size) > std::abs(line.size)) {
                line = {row, history.steps.indexOf(change), change.size};
            }
        }
        return line;
    };
    if (m_isOfEvent) {
        m_lines = event->members;
        for (HistoryEvent::Member& line : m_lines) {
            line.step = event->kind == HistoryEvent::Kind::Step ? line.step : -1;
        }
    } else if (view.history) {
        for (const RowIndex row : scope == Scope::All ? view.allRows() : countedInHistory(view)) {
            const ResultHistory& history = historyOfRow(view, row);
            if (scope == Scope::All          ? !history.points.isEmpty()
                : scope == Scope::StillWorse ? isStillWorse(view, row)
                                             : history.changeCount() > 0) {
                m_lines.append(lineOf(row, history));
            }
        }
        std::ranges::stable_sort(m_lines, std::greater(), [&](const HistoryEvent::Member& line) {
            const ResultHistory& history = historyOfRow(view, line.row);
            return std::tuple(
                !lossAt(line.row).isEmpty(), std::max(history.newest.verdict, GateVerdict::Pass),
                view.factsOf(line.row).role != MetricRole::Detail, history.loss(), history.changeCount());
        });
    }
    m_names = withoutSharedStart(
        listOf(m_lines, [&](const HistoryEvent::Member& line) { return resultWords(view, line.row); }));
    if (view.history && view.options.geomean) {
        m_names.prepend("Geometric mean");
        m_mean = meanHistoryOf(view).series;
        m_lines.prepend(lineOf(-1, m_mean));
    }
    endResetModel();
}

QString HistoryTableModel::lossAt(RowIndex row) const {
    return row >= 0 && historyOfRow(m_view, row).newest.verdict == GateVerdict::Untested
               ? m_losses.value(m_view.factsOf(row).workload)
               : QString();
}

std::optional<double> HistoryTableModel::sizeAt(const QModelIndex& index) const {
    const ResultHistory& history = historyAt(index.row());
    if (index.column() == StepSize && m_lines[index.row()].size != 0) {
        return m_lines[index.row()].size;
    }
    if (index.column() == Still && history.loss() > m_view.history->rules().margin) {
        return history.loss();
    }
    return index.column() == Newest && history.newest.verdict >= GateVerdict::Suspect
               ? std::optional(history.newest.deviation)
               : std::nullopt;
}

QVariant HistoryTableModel::data(const QModelIndex& index, int role) const {
    const RowIndex row = rowAt(index.row());
    const ResultHistory& history = historyAt(index.row());
    const std::optional<double> size = sizeAt(index);
    const QString loss = index.column() == Newest ? lossAt(row) : QString();
    if (index.column() == Name && (role == Qt::DisplayRole || role == sortRole || role == Qt::ToolTipRole)) {
        const QString& name = m_names[index.row()];
        return role == Qt::ToolTipRole ? toolTipOf({row < 0 ? name : resultWords(m_view, row)}) : name;
    }
    if (role == Qt::DisplayRole && index.column() == Newest) {
        return row < 0 || !loss.isEmpty() ? loss : gateVerdictWords[int(history.newest.verdict)];
    }
    if (role == verdictRole && !loss.isEmpty()) {
        return int(Verdict::Worse);
    }
    if (role == Qt::DisplayRole && size) {
        return markedSizeWords(m_view, row, *size);
    }
    if (role == sortRole) {
        return index.column() == Points ? double(history.changeCount())
               : index.column() == Newest
                   ? double(loss.isEmpty() ? history.newest.verdict : GateVerdict::Regression)
                   : size.value_or(0);
    }
    if (role == verdictRole && size) {
        return int(*size > 0 ? Verdict::Worse : Verdict::Better);
    }
    if (role == valuesRole && index.column() == Points) {
        QList<double> values = history.points;
        if (row < 0 || m_view.options.normalize || m_view.result(row).metric.direction == Direction::Higher) {
            std::ranges::transform(values, values.begin(), std::negate());
        }
        return QVariant::fromValue(values);
    }
    return {};
}

QVariant HistoryTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList headings = {"Result", "History", m_isOfEvent ? "This change" : "Largest change",
                                  "Against its best", "Newest run"};
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? QVariant(headings.value(section))
                                                                    : QVariant();
}

} // namespace benchloupe
