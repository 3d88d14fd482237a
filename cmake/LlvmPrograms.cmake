# For the folders whose code is compiled against LLVM. It runs in processes of its own, and uses no Qt.
find_package(LLVM 19.1 REQUIRED CONFIG HINTS /usr/lib/llvm-19/lib/cmake/llvm)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS})

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CULPRIT_PRIVATE_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
set(llvm_headers <llvm/ADT/APFloat.h> <llvm/IR/IRBuilder.h> <llvm/IR/IntrinsicInst.h> <llvm/IR/Module.h>
                 <llvm/Support/JSON.h>)
