#pragma once

#include <QWidget>

namespace culprit {

/// What the user has typed, ticked, sorted and selected in a page, to be put back into a new page of its
/// class. Widgets and actions are matched by their object names, and those without one are left out.
class UserInput {
public:
    /// For a widget that gets all this from an object that outlives it.
    static void exclude(QWidget& widget);

    explicit UserInput(const QWidget& page);
    void restore(QWidget& page) const;

private:
    template <typename Object, typename Get, typename Set>
    void keep(const QWidget& page, Get get, Set set);

    std::vector<std::function<void(QWidget&)>> m_steps;
};

} // namespace culprit
