#pragma once

#include "models/document/document.h"

#include <QAbstractTableModel>

namespace benchloupe {

/// The runs as a table to type in: a row for each, and a column for the name, colour, price and each factor.
/// The document stays as it is until apply().
class RunsDraftModel : public QAbstractTableModel {
public:
    enum Column : int { Name, Colour, Price, FirstFactor };

    explicit RunsDraftModel(const View& view, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_cells.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_headings.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
    }
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    /// Lines go down from the first cell and tabs to the right. A single value fills all the cells.
    void paste(const QString& text, QModelIndexList cells);
    void replaceInNames(const QString& from, const QString& to);
    /// Returns its column.
    int addFactor(const QString& name);
    void renameFactor(int column, const QString& name);
    /// Why a factor cannot have that name, or nothing. `column` is its own, or -1.
    QString factorNameProblem(const QString& name, int column) const;
    /// Why the draft cannot be applied, or nothing.
    QString problem() const;
    /// One step of undo.
    void apply(Document& document) const;

private:
    /// Whether the factors came from the runs' names, and the new names give those that the draft wants. If
    /// the new names give none, they may go with the old names unless an arrangement uses them.
    bool factorsFollowFromNames(bool areInUse) const;

    std::shared_ptr<const ResultSet> m_source;
    QStringList m_headings;
    QList<QStringList> m_cells;
    QStringList m_headingsAsRead;
    QList<QStringList> m_cellsAsRead;
};

/// A number above zero, as the user's locale writes it or else with a decimal point. A currency sign may
/// stand beside it.
std::optional<double> typedPrice(QString text);
QString priceText(double price);

} // namespace benchloupe
