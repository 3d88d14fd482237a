#pragma once

#include "interpreter/Memory.h"

namespace culprit::interpreter {

/// The C library's memory, string and output functions.
class CLibrary {
public:
    CLibrary(Memory& memory, Choices& choices) : m_memory(memory), m_choices(choices) {}

    /// Also takes the names of the `mem*` intrinsics, without their prefix. A function that is not modelled
    /// is unsupported, since the optimizer knows what it does.
    Value call(StringRef name, ArrayRef<Value> arguments, const Shape& result, bool mayBeNull = true);
    /// A function that only its `allockind` describes.
    Value callAllocator(const CallBase& call, ArrayRef<Value> arguments, const Shape& result);

    [[nodiscard]] const std::string& output() const { return m_output; }

private:
    using Result = std::optional<Scalar>;

    // Allocation.cpp
    Result allocation(StringRef name);
    Scalar allocate(std::uint64_t size, std::uint64_t alignment, bool isZeroed = false);
    Scalar reallocate(const Scalar& old, std::uint64_t size, std::uint64_t alignment);
    void release(const Scalar& pointer);

    // CLibrary.cpp
    void begin(ArrayRef<Value> arguments, const Shape& result, bool mayBeNull);
    Result block(StringRef name);
    Result search(StringRef name);
    Result string(StringRef name);
    Result arithmetic(StringRef name);
    Result print(StringRef name);

    [[nodiscard]] const Scalar& argument(std::size_t index) const;
    [[nodiscard]] std::uint64_t number(std::size_t index) const;
    std::uint8_t character(const Scalar& pointer, std::uint64_t offset);
    std::string text(const Scalar& pointer, std::uint64_t limit = UINT64_MAX);
    void writeText(const Scalar& pointer, StringRef characters);
    Scalar withSignOf(int difference);
    Scalar compare(std::uint64_t limit, bool stopsAtZero);
    std::string format(std::size_t formatIndex);
    std::string formatOne(std::string specification, StringRef length, char conversion, std::size_t index);

    Memory& m_memory;
    Choices& m_choices;
    std::string m_output;
    /// Of the call in progress.
    ArrayRef<Value> m_arguments;
    unsigned m_resultWidth = 0;
    bool m_mayBeNull = true;
};

} // namespace culprit::interpreter
