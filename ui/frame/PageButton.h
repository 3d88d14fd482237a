#pragma once

#include "ui/frame/Page.h"

#include <QToolButton>

namespace culprit {

/// A page's sign and name in the rail, with a dot while the page is at work.
class PageButton : public QToolButton {
public:
    PageButton(Page page, QAction* action);

    void setBusy(bool busy);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QFont captionFont() const;

    Page m_page;
    bool m_isBusy = false;
};

} // namespace culprit
