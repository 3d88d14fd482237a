#include "instrument/runner/ProbeListing.h"

#include "instrument/runner/Recorder.h"

#include <llvm/ADT/StringMap.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/Support/raw_ostream.h>

#include <cstring>
#include <memory>

namespace culprit::runner {
namespace {

/// Drops template arguments, and everything from the first parameter list on. What follows one is a lambda or
/// a local class, which thereby folds into its function.
std::string outermostFunction(llvm::StringRef name) {
    std::string result;
    for (int nesting = 0; !name.empty();) {
        if (name.consume_front("(anonymous namespace)::"))
            continue;
        if (nesting == 0 && (result.empty() || result.back() == ':') && name.starts_with("operator")) {
            const std::size_t symbolStart = std::strlen("operator");
            const bool isCall = name.substr(symbolStart).starts_with("()");
            return result + name.substr(0, isCall ? symbolStart + 2 : name.find('(')).str();
        }
        const char next = name.front();
        name = name.drop_front();
        if (nesting == 0 && (next == '(' || next == '['))
            break;
        // A function template's name, as a lambda's context, starts with its return type.
        if (nesting == 0 && next == ' ')
            result.clear();
        else if (next == '<' || next == '>')
            nesting += next == '<' ? 1 : -1;
        else if (nesting == 0)
            result += next;
    }
    return result;
}

/// As people write it: "GVNPass::processLoad", but "llvm::simplifyCall" for a free function.
std::string displayName(const char* mangled) {
    llvm::ItaniumPartialDemangler demangler;
    if (demangler.partialDemangle(mangled) || !demangler.isFunction())
        return mangled;
    const std::unique_ptr<char, decltype(&std::free)> full(demangler.getFunctionName(nullptr, nullptr),
                                                           std::free);
    const std::string name = outermostFunction(full.get());
    llvm::StringRef shorter = name;
    return shorter.consume_front("llvm::") && shorter.contains("::") ? shorter.str() : name;
}

template <typename Value>
void writeRaw(const Value& value) {
    llvm::outs().write(reinterpret_cast<const char*>(&value), sizeof value);
}

} // namespace

void listProbes() {
    writeRaw(protocol::ListingHeader{static_cast<std::uint32_t>(allSites().size())});
    llvm::StringMap<std::uint32_t> numbers;
    std::string functions;
    std::uint32_t function = 0;
    for (const probes::Site& site : allSites()) {
        if (site.kind == probes::SiteKind::Entry) {
            const llvm::StringRef path = site.origin;
            const std::string line = path.str() + '\t' + displayName(path.end() + 1) + '\n';
            const auto [entry, isNew] = numbers.try_emplace(line, numbers.size());
            if (isNew)
                functions += line;
            function = entry->second;
        }
        writeRaw(protocol::ListedProbe{function, site.line, site.kind});
    }
    llvm::outs() << functions;
}

} // namespace culprit::runner
