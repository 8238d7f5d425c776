#pragma once

#include "models/analysis/view/view.h"

namespace benchloupe {

/// The currency of a view's prices: the user's, or else the file's, or else the dollar.
class Currency {
public:
    explicit Currency(const View& view);

    /// "dollar", "CHF"
    QString name() const;
    /// "dollars", "CHF"
    QString plural() const;
    /// "$1,999", "CHF 49.90"
    QString amountText(double amount) const;

private:
    QString m_sign;
};

} // namespace benchloupe
