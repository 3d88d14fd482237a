# Only the parsers are compiled again with sanitizers. Whatever else they call comes from the library.
set(parsers
    export/Export export/Formats export/Html export/Lit export/Markdown export/Tables
    input/OptArguments input/Pipeline input/Sequence
    report/Claim report/FloatLiterals report/Listings report/OtherLanguages report/ReportCommands
    report/ReportedProgram report/ReportText report/Respelling report/TargetHints
    investigation/Conclusion investigation/SequenceJson investigation/SnapshotFromJson investigation/SnapshotJson
    model/RunLog store/Cause store/RequestJson store/RunCoding
    support/BitSet support/Compression support/PlainText support/ShellWords
    toolchain/PassCatalog toolchain/ProbeMap toolchain/RunResult)
list(TRANSFORM parsers REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/\\1.cpp")

add_executable(ParserFuzzer ParserFuzzer.cpp Targets.cpp ${parsers})
target_link_libraries(ParserFuzzer PRIVATE culprit_core)
target_precompile_headers(ParserFuzzer PRIVATE <QtCore>)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(ParserFuzzer PRIVATE ${sanitizers} -O1 -gline-tables-only -UNDEBUG -D_GLIBCXX_ASSERTIONS)
target_link_options(ParserFuzzer PRIVATE ${sanitizers})
