#pragma once

#include <QWidget>

class QCheckBox;
class QVBoxLayout;

namespace benchloupe {

class Document;
class OptionControls;

/// A tick for each value of the main factors, and the rarer uses of a factor.
class FactorList : public QWidget {
public:
    explicit FactorList(OptionControls& controls, QWidget* parent = nullptr);

private:
    void followView();

    Document& m_document;
    QVBoxLayout* m_ticks;
    QList<QStringList> m_listed; ///< Each factor's name, then its values.
    QList<QCheckBox*> m_boxes;
};

} // namespace benchloupe
