#include "ui/widgets/UserInput.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace culprit {
namespace {

constexpr auto excludedProperty = "excludedFromUserInput";

/// Each is a row's number and then those of its ancestors.
using RowPaths = QList<QList<int>>;

RowPaths selectedRows(const QAbstractItemView* view) {
    RowPaths paths;
    for (const QItemSelectionRange& range : view->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row) {
            paths.append(QList<int>{row});
            for (QModelIndex parent = range.parent(); parent.isValid(); parent = parent.parent())
                paths.last() += parent.row();
        }
    return paths;
}

void selectRows(QAbstractItemView* view, const RowPaths& paths) {
    const QAbstractItemModel* model = view->model();
    // Some views get their rows from another thread, or only once they are shown.
    auto* waiting = new QObject(view);
    const auto select = [=] {
        if (model->rowCount() == 0)
            return;
        view->clearSelection();
        for (const QList<int>& path : paths) {
            QModelIndex index;
            for (auto row = path.rbegin(); row != path.rend(); ++row)
                index = model->index(*row, 0, index);
            view->selectionModel()->setCurrentIndex(index,
                                                    QItemSelectionModel::Select | QItemSelectionModel::Rows);
        }
        waiting->deleteLater();
    };
    QObject::connect(model, &QAbstractItemModel::modelReset, waiting, select, Qt::QueuedConnection);
    QObject::connect(model, &QAbstractItemModel::layoutChanged, waiting, select, Qt::QueuedConnection);
    QObject::connect(model, &QAbstractItemModel::rowsInserted, waiting, select, Qt::QueuedConnection);
    select();
}

QStringList itemsOf(const QListWidget* list) {
    QStringList items;
    for (int row = 0; row < list->count(); ++row)
        items += list->item(row)->text();
    return items;
}

} // namespace

void UserInput::exclude(QWidget& widget) {
    widget.setProperty(excludedProperty, true);
}

template <typename Object, typename Get, typename Set>
void UserInput::keep(const QWidget& page, Get get, Set set) {
    for (const Object* old : page.findChildren<Object*>()) {
        const QString name = old->objectName();
        if (name.isEmpty() || name.startsWith("qt_") || old->property(excludedProperty).toBool())
            continue;
        m_steps.push_back([name, get, set, value = std::invoke(get, old)](QWidget& newPage) {
            if (auto* object = newPage.findChild<Object*>(name); object && std::invoke(get, object) != value)
                std::invoke(set, object, value);
        });
    }
}

UserInput::UserInput(const QWidget& page) {
    // A choice may reset fields, and fields decide which rows there are.
    keep<QComboBox>(page, &QComboBox::currentIndex, &QComboBox::setCurrentIndex);
    keep<QTabBar>(page, &QTabBar::currentIndex, &QTabBar::setCurrentIndex);
    keep<QAction>(page, &QAction::isChecked, &QAction::setChecked);
    keep<QCheckBox>(page, &QCheckBox::isChecked, &QCheckBox::setChecked);
    keep<QLineEdit>(page, &QLineEdit::text, &QLineEdit::setText);
    keep<QPlainTextEdit>(page, &QPlainTextEdit::toPlainText, &QPlainTextEdit::setPlainText);
    keep<QSpinBox>(page, &QSpinBox::value, &QSpinBox::setValue);
    keep<QDoubleSpinBox>(page, &QDoubleSpinBox::value, &QDoubleSpinBox::setValue);
    keep<QSlider>(page, &QSlider::value, &QSlider::setValue);
    keep<QAbstractScrollArea>(page, &QWidget::font, &QWidget::setFont);
    keep<QListWidget>(page, itemsOf, [](QListWidget* list, const QStringList& items) {
        while (list->count() > 0)
            delete list->takeItem(0);
        list->addItems(items);
    });
    keep<QHeaderView>(
        page,
        [](const QHeaderView* header) {
            return std::pair(header->sortIndicatorSection(), header->sortIndicatorOrder());
        },
        [](QHeaderView* header, const auto& sorting) {
            header->setSortIndicator(sorting.first, sorting.second);
        });
    keep<QAbstractItemView>(page, selectedRows, selectRows);
}

void UserInput::restore(QWidget& page) const {
    for (const auto& step : m_steps)
        step(page);
}

} // namespace culprit
