#include "ui/text/EnginePhrases.h"

#include <QtGlobal>

namespace culprit {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): long phrases are split across lines
constinit const std::initializer_list<const char*> verdictPhrases{
    // Sentences that quote a run, which any phrase with `on line` would fit
    QT_TRANSLATE_NOOP("Engine", "Unoptimized, the program %1; as the command builds it, it %2."),
    QT_TRANSLATE_NOOP("Engine", "At this level the program %1; at `-O0` it %2."),
    QT_TRANSLATE_NOOP("Engine",
                      "Unoptimized, the program %1 with one instruction selector, but %2 with another."),
    QT_TRANSLATE_NOOP("Engine", "The optimized IR behaves well, except with LLVM's simplest code generator: "
                                "the program %1 unoptimized, but %2 there."),
    // The program is at fault
    QT_TRANSLATE_NOOP("Engine",
                      "The program has undefined behaviour, so the optimizer may change what it does: %1."),
    QT_TRANSLATE_NOOP("Engine", "it uses memory that is uninitialized, or was given back (%1)"),
    QT_TRANSLATE_NOOP("Engine", "it uses memory that is uninitialized, or was given back"),
    QT_TRANSLATE_NOOP("Engine", "it writes to memory that is read-only or not its own (%1)"),
    QT_TRANSLATE_NOOP("Engine", "it calls a function through a pointer of another type (%1)"),
    QT_TRANSLATE_NOOP("Engine", "it calls a function with a type that is not the function's own"),
    QT_TRANSLATE_NOOP("Engine", "The program's output changes when its objects are moved in memory."),
    QT_TRANSLATE_NOOP("Engine", "It depends on their addresses, or reads something that it never set."),
    QT_TRANSLATE_NOOP("Engine",
                      "The program was given no arguments and empty input, which may be why it goes wrong."),
    QT_TRANSLATE_NOOP("Engine", "The program aborts whether or not it is optimized."),
    QT_TRANSLATE_NOOP("Engine", "Make it run to its end."),
    QT_TRANSLATE_NOOP("Engine", "Make it build at that level too."),
    QT_TRANSLATE_NOOP("Engine", "has defined behaviour in the program's own run"),
    QT_TRANSLATE_NOOP("Engine", "`%1` gets poison or divides by zero"),
    QT_TRANSLATE_NOOP("Engine", "AddressSanitizer reports %1"),
    QT_TRANSLATE_NOOP("Engine", "The program has undefined behaviour: %1 (%2)."),
    QT_TRANSLATE_NOOP("Engine", "The program has undefined behaviour: %1."),
    QT_TRANSLATE_NOOP("Engine", "one of its assumptions is false"),
    QT_TRANSLATE_NOOP("Engine", "a variadic function reads an argument that was not passed as that type"),
    QT_TRANSLATE_NOOP(
        "Engine",
        "it breaks the strict aliasing rule, by reading memory as another type than was last stored there"),
    QT_TRANSLATE_NOOP("Engine", "Use `memcpy`, or compile with `-fno-strict-aliasing`."),
    QT_TRANSLATE_NOOP(
        "Engine", "it changes memory that it reaches both through a `restrict` pointer and in another way"),
    QT_TRANSLATE_NOOP("Engine",
                      "The program is not deterministic: it depends on the time or on chance (%1)."),
    QT_TRANSLATE_NOOP("Engine", "The program is not deterministic: it depends on the time or on chance."),
    QT_TRANSLATE_NOOP("Engine", "The program depends on %1 (%2)."),
    QT_TRANSLATE_NOOP("Engine", "The program depends on %1."),
    QT_TRANSLATE_NOOP("Engine", "the addresses of its objects, which are unspecified"),
    QT_TRANSLATE_NOOP("Engine", "an unspecified result of a library call"),
    QT_TRANSLATE_NOOP("Engine", "Of a comparison such as `strcmp` only the sign is specified, and of a test "
                                "such as `isdigit` only whether it is zero."),
    QT_TRANSLATE_NOOP("Engine", "an allocation failing"),
    QT_TRANSLATE_NOOP("Engine", "The optimizer may elide an allocation, which then succeeds."),
    QT_TRANSLATE_NOOP("Engine", "calls of its own `operator new` or `operator delete`"),
    QT_TRANSLATE_NOOP("Engine", "The optimizer may elide an allocation, and those calls with it."),
    QT_TRANSLATE_NOOP("Engine", "a builtin whose answer changes with optimization"),
    QT_TRANSLATE_NOOP(
        "Engine", "Such are `__builtin_constant_p`, `__builtin_object_size` and the addresses of frames."),
    QT_TRANSLATE_NOOP("Engine", "the floating-point environment"),
    QT_TRANSLATE_NOOP(
        "Engine",
        "The optimizer ignores rounding modes and exception flags without `#pragma STDC FENV_ACCESS ON`."),
    QT_TRANSLATE_NOOP("Engine", "the sign or the bits of a NaN, or on the zero that `fmin` or `fmax` picks"),
    QT_TRANSLATE_NOOP("Engine", "Those are unspecified."),
    QT_TRANSLATE_NOOP("Engine", "whether a multiplication and an addition are fused"),
    QT_TRANSLATE_NOOP("Engine", "`-ffp-contract=off` forbids that."),
    QT_TRANSLATE_NOOP("Engine", "the last digits of a math function's result"),
    QT_TRANSLATE_NOOP("Engine", "Those are unspecified, and the optimizer may compute them in another way."),
    QT_TRANSLATE_NOOP("Engine", "floating-point results that fast-math lets the optimizer change"),
    QT_TRANSLATE_NOOP("Engine", "Without fast-math it behaves the same."),
    QT_TRANSLATE_NOOP("Engine", "a variable that it changes between `setjmp` and `longjmp`"),
    QT_TRANSLATE_NOOP("Engine", "Its value is indeterminate unless it is `volatile`."),
    QT_TRANSLATE_NOOP("Engine", "effects of a function that it declares `pure`, `const` or `malloc`"),
    QT_TRANSLATE_NOOP("Engine", "a loop without side effects that does not end"),
    QT_TRANSLATE_NOOP("Engine",
                      "The optimizer may assume that such a loop ends, unless given `-fno-finite-loops`."),
    QT_TRANSLATE_NOOP("Engine", "the macro `%1`, which changes with the level"),
    // Undecided
    QT_TRANSLATE_NOOP("Engine", "Culprit could not tell."),
    QT_TRANSLATE_NOOP("Engine", "The check for %1 did not finish: under it, the program %2."),
    QT_TRANSLATE_NOOP("Engine", "undefined behaviour"),
    QT_TRANSLATE_NOOP("Engine", "unspecified behaviour"),
    QT_TRANSLATE_NOOP("Engine", "uninitialized memory"),
    QT_TRANSLATE_NOOP("Engine", "aliasing"),
    QT_TRANSLATE_NOOP("Engine", "Make the program smaller or quicker."),
    QT_TRANSLATE_NOOP("Engine", "With no arguments and empty input, the program does little and %1."),
    QT_TRANSLATE_NOOP("Engine", "Put the input that shows the bug into the program itself."),
    QT_TRANSLATE_NOOP("Engine", "Even unoptimized, the program %1."),
    QT_TRANSLATE_NOOP(
        "Engine",
        "Cut it down to one that runs to its end on this machine, or judge it with `--oracle script:PATH`."),
    QT_TRANSLATE_NOOP("Engine", "The back end may be wrong even at `-O0`: try that level."),
    QT_TRANSLATE_NOOP(
        "Engine",
        "The difference is there before any pass runs, so it comes from clang's front end or from a header."),
    QT_TRANSLATE_NOOP("Engine", "Compare what `clang -E` prints at the two levels."),
    QT_TRANSLATE_NOOP("Engine", "The optimized program %1."),
    QT_TRANSLATE_NOOP("Engine", "Judge it with `--oracle script:PATH`."),
    QT_TRANSLATE_NOOP(
        "Engine",
        "The program behaves the same without the passes that run in the linker, which were not tried."),
    QT_TRANSLATE_NOOP("Engine", "Give the linker's IR, from `-Wl,--save-temps`, with `-passes=lto<O2>`."),
    QT_TRANSLATE_NOOP("Engine", "Give that IR to `--tool llc` with `-O0`."),
    QT_TRANSLATE_NOOP(
        "Engine", "This processor may lack an instruction: try on one that has all that the command allows."),
    QT_TRANSLATE_NOOP("Engine", "Its inline assembly may have wrong constraints, which no check covers."),
    QT_TRANSLATE_NOOP("Engine", "Try without it."),
    QT_TRANSLATE_NOOP("Engine", "The machine code is right if the IR loses its flags and metadata, so either "
                                "a pass added a false one or the back end misuses one."),
    QT_TRANSLATE_NOOP("Engine", "Reduce the program to one without the C++ library."),
    QT_TRANSLATE_NOOP("Engine",
                      "Code generation finishes, but without a `main` its machine code cannot be run."),
    QT_TRANSLATE_NOOP("Engine",
                      "Add one that shows the wrong result, or use `--oracle crash` if the bug is a crash."),
    QT_TRANSLATE_NOOP("Engine",
                      "The optimizer finishes, and no input was found on which the result differs."),
    QT_TRANSLATE_NOOP("Engine",
                      "Add a `main` that shows the wrong result, or judge it with `--oracle script:PATH`."),
    QT_TRANSLATE_NOOP("Engine", "The script finds the bug even where no pass has run."),
    QT_TRANSLATE_NOOP("Engine", "It must exit with 0 only if the second file is wrong."),
    QT_TRANSLATE_NOOP("Engine", "Mend the script."),
    // LLVM is at fault, or may be
    QT_TRANSLATE_NOOP("Engine", "The fault lies in clang's front end, which Culprit does not rank."),
    QT_TRANSLATE_NOOP("Engine", "The fault lies in LLVM's back end, which Culprit does not rank."),
    QT_TRANSLATE_NOOP("Engine",
                      "The optimizer fails inside clang but not inside opt, so there is nothing to rank by."),
    QT_TRANSLATE_NOOP("Engine", "The behaviour changes at this step, but the change was not shown to be "
                                "illegal, so the program may be at fault."),
    QT_TRANSLATE_NOOP("Engine", "The bug does not need fast-math, so that was taken out of the IR."),
    QT_TRANSLATE_NOOP("Engine", "Part of the output is unspecified, and was not compared."),
    QT_TRANSLATE_NOOP(
        "Engine",
        "Running the program showed no difference, so this bug was found by trying inputs on its functions."),
    // Only in investigations that an earlier Culprit saved
    QT_TRANSLATE_NOOP("Engine", "The result is right without type-based alias analysis."),
    QT_TRANSLATE_NOOP("Engine", "Before blaming LLVM, make sure that the program does not break the strict "
                                "aliasing rule: no sanitizer checks that."),
    QT_TRANSLATE_NOOP("Engine", "The program is not deterministic."),
    QT_TRANSLATE_NOOP("Engine", "Unoptimized, it %1 in one run, but %2 in another."),
    QT_TRANSLATE_NOOP("Engine",
                      "It may depend on uninitialized memory, addresses, the time or random numbers."),
    QT_TRANSLATE_NOOP("Engine", "If it depends on fused multiply-add, add `-ffp-contract=off`."),
    QT_TRANSLATE_NOOP("Engine",
                      "The optimizer finishes, but clang's back end then %1, so the fault lies there."),
    QT_TRANSLATE_NOOP("Engine", "does not"),
    QT_TRANSLATE_NOOP("Engine", "fails"),
    QT_TRANSLATE_NOOP("Engine", "The difference is there before any pass runs, so it comes from clang's "
                                "front end or from a macro such as `__OPTIMIZE__`."),
    QT_TRANSLATE_NOOP("Engine", "At `-O0` the program %1; at this level it %2."),
    QT_TRANSLATE_NOOP("Engine", "Unoptimized, the program %1; as clang builds it, it %2."),
    QT_TRANSLATE_NOOP(
        "Engine",
        "The optimizer introduces undefined behaviour that shows only in optimized machine code: %1."),
    QT_TRANSLATE_NOOP("Engine", "The optimized IR behaves well but its machine code does not, so the fault "
                                "probably lies in the back end."),
    QT_TRANSLATE_NOOP("Engine", "no input was found on which the result differs"),
    QT_TRANSLATE_NOOP(
        "Engine", "Unless a reason is given here, the bug is newer than this LLVM or already fixed in it."),
    QT_TRANSLATE_NOOP("Engine", "clang's front end does not finish on %1."),
    QT_TRANSLATE_NOOP("Engine", "clang's front end runs out of memory on %1."),
    QT_TRANSLATE_NOOP("Engine", "clang's front end crashes on %1."),
    QT_TRANSLATE_NOOP("Engine", "The optimizer never starts."),
    QT_TRANSLATE_NOOP("Engine", "At `-O0` the program %1."),
};
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace culprit
