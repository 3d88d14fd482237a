// The CLibrary's functions that allocate and free memory.
#include "interpreter/CLibrary.h"

namespace culprit::interpreter {

Scalar CLibrary::allocate(std::uint64_t size, std::uint64_t alignment, bool isZeroed) {
    constexpr std::uint64_t usualAlignment = 16;
    if (!isPowerOf2_64(alignment) || alignment > llvm::Value::MaximumAlignment)
        unclear();
    if (m_mayBeNull && m_choices.allocationFails())
        return Scalar::of(m_resultWidth, 0);
    Scalar pointer = m_memory.allocate(Object::Kind::Heap, size, Align(std::max(alignment, usualAlignment)),
                                       m_resultWidth);
    if (isZeroed)
        m_memory.fill(pointer, size, Byte::of(0));
    return pointer;
}

Scalar CLibrary::reallocate(const Scalar& old, std::uint64_t size, std::uint64_t alignment) {
    // A null result for no bytes may or may not mean that the old memory is gone.
    m_mayBeNull &= size > 0;
    Scalar pointer = allocate(size, alignment);
    if (pointer.bits.isZero())
        return pointer;
    if (const auto place = m_memory.find(old, 0))
        m_memory.copy(pointer, old, std::min(size, m_memory(place->object).size - place->offset), true);
    release(old);
    return pointer;
}

void CLibrary::release(const Scalar& pointer) {
    if (exactBits(pointer, Message::tr("a freed pointer")).isZero())
        return;
    const auto place = m_memory.find(pointer, 0);
    if (!place || !m_memory.isAlive(place->object))
        undefined(Message::tr("memory is freed twice, or was never allocated"));
    const Object& object = m_memory(place->object);
    if ((object.kind != Object::Kind::Heap && object.kind != Object::Kind::Input) || object.readOnly ||
        place->offset != object.anchor)
        undefined(Message::tr("freed memory is not the start of an allocation"));
    if (!m_memory.permissions().mayFree({place->object, pointer.origin.grant}))
        undefined(Message::tr("memory is freed in spite of nofree"));
    m_memory.permissions().check({pointer.origin, place->object, 0, 0, true}, object);
    m_memory.setAlive(place->object, false);
}

CLibrary::Result CLibrary::allocation(StringRef name) {
    if (name.starts_with("_Znw") || name.starts_with("_Zna")) {
        m_mayBeNull &= name.contains("nothrow");
        return allocate(number(0), name.contains("align_val") ? number(1) : 1);
    }
    if (name == "free" || name.starts_with("_Zdl") || name.starts_with("_Zda")) {
        release(argument(0));
        return Scalar();
    }
    if (name == "malloc")
        return allocate(number(0), 1);
    if (name == "calloc")
        return allocate(SaturatingMultiply(number(0), number(1)), 1, true);
    if (name == "aligned_alloc" || name == "memalign")
        return allocate(number(1), number(0));
    if (name == "realloc")
        return reallocate(argument(0), number(1), 1);
    if (name != "strdup" && name != "strndup")
        return std::nullopt;
    const std::string copy = text(argument(0), name == "strdup" ? UINT64_MAX : number(1)) + '\0';
    Scalar pointer = allocate(copy.size(), 1);
    if (!pointer.bits.isZero())
        writeText(pointer, copy);
    return pointer;
}

Value CLibrary::callAllocator(const CallBase& call, ArrayRef<Value> arguments, const Shape& result) {
    begin(arguments, result, mayReturnNull(call));
    const auto is = [&](AllocFnKind kind) {
        return (call.getFnAttr(Attribute::AllocKind).getAllocKind() & kind) != AllocFnKind::Unknown;
    };
    const auto position = [&](Attribute::AttrKind kind) {
        unsigned index = 0;
        while (index < call.arg_size() && !call.paramHasAttr(index, kind))
            ++index;
        return index;
    };
    const unsigned old = position(Attribute::AllocatedPointer);
    if (is(AllocFnKind::Free) && old < call.arg_size() && result.lanes.empty()) {
        release(argument(old));
        return {};
    }
    const Attribute sized = call.getFnAttr(Attribute::AllocSize);
    if (!sized.isValid() || !result.type->isPointerTy() ||
        !(is(AllocFnKind::Realloc) ? old < call.arg_size()
                                   : is(AllocFnKind::Uninitialized | AllocFnKind::Zeroed)))
        unsupported(Message::tr("an allocator that says too little of itself"));
    const auto [each, count] = sized.getAllocSizeArgs();
    const std::uint64_t size = SaturatingMultiply(number(each), count ? number(*count) : 1);
    const unsigned aligned = position(Attribute::AllocAlign);
    const std::uint64_t alignment =
        std::max(aligned < call.arg_size() ? number(aligned) : 1, call.getRetAlign().valueOrOne().value());
    return {is(AllocFnKind::Realloc) ? reallocate(argument(old), size, alignment)
                                     : allocate(size, alignment, is(AllocFnKind::Zeroed))};
}

} // namespace culprit::interpreter
