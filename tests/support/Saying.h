#pragma once

#include "core/model/SavedInvestigation.h"

namespace culprit {

/// An investigation with this in every field that holds text.
inline SavedInvestigation saying(const QString& text) {
    const Message message = Message::verbatim(text);
    const std::vector<Suspect> suspects{{text, text}, {"llvm/" + text}};
    const Job job{text.toUtf8(), {text}};
    return {.request = {"source.c", {text}},
            .input = job.input,
            .snapshot = {.message = message,
                         .notes = {message},
                         .llvmVersion = text,
                         .failure =
                             Failure{.signature = {.detail = text}, .pass = " ", .unit = text, .log = text},
                         .compilation = job,
                         .reproducer = job,
                         .ranking = std::make_shared<const Ranking>(Ranking{suspects, suspects, suspects}),
                         .excerpts = {{text, text, 1, text}}}};
}

} // namespace culprit
