#include "ui/session/Errands.h"

#include "ui/text/EngineText.h"

namespace culprit {

Errands::Errands() {
    m_thread.setMaxThreadCount(1);
}

void Errands::run(const Work& work, const std::function<void(const QString&)>& fail) {
    m_thread.start([this, work, fail] {
        try {
            QMetaObject::invokeMethod(this, work());
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(this,
                                      [fail, message = QString(error.what())] { fail(translated(message)); });
        }
    });
}

} // namespace culprit
