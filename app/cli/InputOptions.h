#pragma once

#include "app/cli/Options.h"
#include "core/support/ScratchFolder.h"

namespace culprit::cli {

/// The command line of `localize` or `reduce`: an input, the command's own options, and ARGS after `--`.
class InputOptions : public Options {
public:
    InputOptions(const QString& command, const QString& purpose, const QList<QCommandLineOption>& own,
                 const QStringList& arguments);

    /// Reads standard input if INPUT is `-`. The request is good for as long as this object lives.
    Request request();

private:
    QStringList m_compilerArguments;
    std::optional<ScratchFolder> m_scratch;
};

} // namespace culprit::cli
