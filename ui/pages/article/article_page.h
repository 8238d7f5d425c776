#pragma once

#include "ui/pages/parts/result_page.h"

class QListView;

namespace benchloupe {

class ArticleModel;
class PinCanvas;

/// The pins of the article on the left, the image of one in the middle, and its controls on the right.
class ArticlePage : public ResultPage {
    Q_OBJECT

public:
    ArticlePage(Document& document, QWidget* parent);

    /// Selects the pin in `row`, now or when the tab is next shown.
    void choosePin(int row);
    /// Commits any text that is being typed on the canvas to the document.
    void finishEditing();
    void forgetPlace() override { m_row = 0; }
    void copy() override;

signals:
    void viewChangeRequested(int row);

protected:
    void showView(const View& view) override;

private:
    QWidget* makeListColumn();
    QWidget* makeImageColumn();
    void addListActions();

    ArticleModel* m_model;
    QListView* m_list;
    PinCanvas* m_canvas;
    int m_row = 0;
};

} // namespace benchloupe
