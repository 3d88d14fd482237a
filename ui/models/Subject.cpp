#include "ui/models/Subject.h"

#include "ui/models/Wording.h"

namespace culprit {

const Suspect* Subject::findIn(const Ranking& ranking) const {
    const auto& list = line > 0 ? ranking.lines : (function.isEmpty() ? ranking.files : ranking.functions);
    const auto found = std::ranges::find_if(list, [this](const Suspect& suspect) {
        return (line == 0 || suspect.line == line) && suspect.function == function && suspect.path == path;
    });
    return found == list.end() ? nullptr : &*found;
}

Annotation Subject::annotationIn(const std::vector<Annotation>& annotations) const {
    const auto found = std::ranges::find(annotations, *this, of);
    return found == annotations.end() ? Annotation{path, function, line} : *found;
}

bool Subject::isRuledOut(const std::vector<Annotation>& annotations) const {
    return std::ranges::any_of(annotations, [this](const Annotation& said) {
        return said.ruledOut && (said.line == 0 || said.line == line) && said.path == path &&
               (said.function.isEmpty() || said.function == function);
    });
}

QString Subject::shortName() const {
    if (line > 0)
        return shortPlace(path, line);
    return function.isEmpty() ? path.section('/', -1) : function;
}

const Suspect* bestFunction(const Ranking& ranking, const std::vector<Annotation>& annotations) {
    const auto found = std::ranges::find_if(ranking.functions, [&](const Suspect& function) {
        return !Subject{function.path, function.function}.isRuledOut(annotations);
    });
    return found == ranking.functions.end() ? nullptr : &*found;
}

} // namespace culprit
