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

    /// Pastes tab-separated text, starting at the top left of `cells`. A single value fills all of `cells`.
    void paste(const QString& text, QModelIndexList cells);
    void replaceInNames(const QString& from, const QString& to);
    /// Adds an empty column for a factor, and returns its index.
    int addFactor(const QString& name);
    void renameFactor(int column, const QString& name);
    /// A message saying why the name is not allowed, or empty. `column` is the factor's column, or -1 if new.
    QString factorNameProblem(const QString& name, int column) const;
    /// Why the draft cannot be applied, or nothing.
    QString problem() const;
    /// Applies the draft to the document as one undo step.
    void apply(Document& document) const;

private:
    /// Whether the factors can still be derived from the runs' names, and so need not be stored. They can if
    /// the new names give the draft's values, or if the user left the values alone. If the new names lose a
    /// factor, the values must be untouched and the factors not used by an arrangement (`areInUse`).
    bool factorsFollowFromNames(bool areInUse) const;

    std::shared_ptr<const ResultSet> m_source;
    QStringList m_headings;
    QList<QStringList> m_cells;
    QStringList m_headingsAsRead;
    QList<QStringList> m_cellsAsRead;
};

/// Parses a price above zero, in the user's locale or with a decimal point. A currency sign is ignored.
std::optional<double> typedPrice(QString text);
QString priceText(double price);

} // namespace benchloupe
