include(LlvmPrograms)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(culprit-interpreter STATIC ${sources})
target_link_libraries(culprit-interpreter PUBLIC LLVM)
target_precompile_headers(culprit-interpreter PRIVATE ${llvm_headers})
