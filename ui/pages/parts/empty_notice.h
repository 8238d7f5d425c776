#pragma once

#include <QWidget>

class QPushButton;

namespace benchloupe {

class Document;
class TextLabel;

/// Says why a view is empty, with a button that clears the filters or shows all runs. It is hidden while the
/// view has results and runs.
class EmptyNotice : public QWidget {
    Q_OBJECT

public:
    EmptyNotice(Document& document, QWidget* parent);

    void refresh();

private:
    Document& m_document;
    TextLabel* m_reason;
    QPushButton* m_remedy;
};

} // namespace benchloupe
