# Only the parsers are compiled again with sanitizers. Whatever else they call comes from the library.
set(parsers
    export/Export export/Html export/Lit export/Markdown export/Sharing export/Tables export/WriteUp
    input/OptArguments input/Pipeline input/Sequence
    json/RequestJson json/SequenceJson json/SignatureJson json/SnapshotFromJson json/SnapshotJson
    model/Conclusion model/RunLog model/SameBug
    report/Claim report/FloatLiterals report/Listings report/OtherLanguages report/ReportCommands
    report/ReportedProgram report/ReportText report/Respelling report/TargetHints
    store/RunCoding
    support/BitSet support/Compression support/Message support/MessageJson support/PlainText support/ShellWords
    toolchain/PassCatalog toolchain/ProbeMap toolchain/RunResult)
list(TRANSFORM parsers REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/core/\\1.cpp")

add_executable(ParserFuzzer ParserFuzzer.cpp Targets.cpp ${parsers})
set_target_properties(ParserFuzzer PROPERTIES UNITY_BUILD OFF)
target_link_libraries(ParserFuzzer PRIVATE culprit_core)
# These copies come first, and stand in for those in the layers.
target_link_options(ParserFuzzer PRIVATE -Wl,--allow-multiple-definition)
target_precompile_headers(ParserFuzzer PRIVATE <QtCore>)
set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(ParserFuzzer PRIVATE ${sanitizers} -O1 -gline-tables-only -UNDEBUG -D_GLIBCXX_ASSERTIONS)
target_link_options(ParserFuzzer PRIVATE ${sanitizers})
