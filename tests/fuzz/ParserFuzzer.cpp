// Usage: ParserFuzzer --target=NAME [libFuzzer's options] FOLDER. The folder gets the seeds, and keeps what
// libFuzzer finds.
#include "tests/fuzz/Targets.h"

#include <QDir>

#include <iostream>

namespace {

// libFuzzer's callback takes no context.
bool (*check)(const QByteArray&) = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const QDir folder((*arguments)[*count - 1]);
    QByteArrayList names;
    for (const culprit::fuzz::Target& target : culprit::fuzz::targets()) {
        names += target.name;
        if (*count < 2 || (*arguments)[1] != "--target=" + names.back())
            continue;
        check = target.check;
        for (const QByteArray& seed : target.seeds)
            if (QFile file(folder.filePath("seed-" + QString::number(qHash(seed))));
                file.open(QFile::WriteOnly))
                file.write(seed);
        return 0;
    }
    std::cerr << "Usage: ParserFuzzer --target=" << names.join('|').toStdString() << " [OPTIONS] FOLDER\n";
    std::_Exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    check(QByteArray(bytes, static_cast<qsizetype>(size)));
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
