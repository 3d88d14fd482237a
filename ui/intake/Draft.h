#pragma once

#include "core/model/SavedInvestigation.h"
#include "core/toolchain/ToolchainSpec.h"

#include <QObject>

namespace culprit {

/// What the next search will be asked. It sees that nothing meant for one input is used on another.
class Draft : public QObject {
    Q_OBJECT

public:
    /// With a title and no path, it stands for the input that is stored in the session's investigation.
    [[nodiscard]] const Request& request() const { return m_request; }
    [[nodiscard]] bool hasInput() const { return !m_request.inputName().isEmpty(); }
    [[nodiscard]] const ToolchainSpec& toolchain() const { return m_toolchain; }

    /// As it is typed. A report brings its own arguments, so the last search's are dropped for it.
    void editInput(const QString& path);
    void editArguments(const QStringList& arguments);
    /// Takes the tool, the method, the oracle, the seed and the budget.
    void editOptions(const Request& options);
    void setToolchain(const ToolchainSpec& toolchain);

    /// Another input, with the user's own options. The tool goes with the arguments.
    void replaceInput(const QString& path, const QStringList& arguments, const QString& title = {},
                      std::optional<ToolKind> tool = std::nullopt);
    /// Its arguments and options may be somebody else's, so they go when its input does.
    void showSaved(const SavedInvestigation& investigation);
    /// Where the stored input has been written.
    void locateSaved(const QString& path);
    void noteSearched() { m_argumentsWereUsed = true; }

signals:
    void changed();
    void toolchainChanged(const culprit::ToolchainSpec& toolchain);

private:
    void takeOptions(const Request& options);
    void leaveInput();
    void forgetCommand();

    Request m_request;
    ToolchainSpec m_toolchain;
    /// Put aside while a saved investigation's are shown.
    std::optional<Request> m_ownOptions;
    bool m_argumentsWereUsed = false;
};

} // namespace culprit
