// Answers each line of JSON on standard input with one line of JSON.
#include "helper/CommandError.h"
#include "helper/Commands.h"

#include <iostream>

namespace culprit::helper {
namespace {

json::Object serve(const std::string& line) {
    static const std::map<StringRef, Command*> commands{
        {"describe", describeModule}, {"refine", refine},     {"interpret", interpret},
        {"execute", execute},         {"mutate", mutate},     {"shrink", shrink},
        {"extract", extract},         {"scramble", scramble}, {"embed", embed},
        {"profile", profile},         {"prune", prune},       {"audit", audit},
        {"restrain", restrain},       {"link", link}};
    try {
        const json::Value parsed = orThrow(json::parse(line));
        const json::Object* request = parsed.getAsObject();
        const auto command = commands.find(request ? request->getString("command").value_or("") : "");
        if (command == commands.end())
            throw std::runtime_error("unknown command");
        return command->second(*request);
    } catch (const std::exception&) {
        return json::Object{{"error", currentErrorMessage()}};
    }
}

} // namespace
} // namespace culprit::helper

int main() {
    std::ios::sync_with_stdio(false);
    for (std::string line; std::getline(std::cin, line);) {
        llvm::outs() << llvm::json::Value(culprit::helper::serve(line)) << '\n';
        llvm::outs().flush();
    }
}
