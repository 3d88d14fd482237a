#pragma once

#include "ui/widgets/ItemView.h"

namespace culprit {

class PopulationModel;

/// A generation, with the passes that were added and the individuals that do not pass tinted.
class PopulationView : public TableView {
    Q_OBJECT

public:
    explicit PopulationView(PopulationModel& model);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitToFont();
};

} // namespace culprit
