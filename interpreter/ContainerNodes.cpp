#include "interpreter/ContainerNodes.h"

namespace culprit::interpreter {

namespace {

/// In words from the start of a node.
enum Field : std::uint8_t { Next = 0, Previous = 1, Parent = 1, Left = 2, Right = 3 };

/// Trees are never balanced, which no caller can tell. Only the header is red.
class ContainerNodes {
public:
    ContainerNodes(Memory& memory, const Shape& pointer) : m_memory(memory), m_pointer(pointer) {}

    void hook(const Scalar& node, const Scalar& next) {
        const Scalar previous = get(next, Previous);
        set(node, Next, next);
        set(node, Previous, previous);
        set(previous, Next, node);
        set(next, Previous, node);
    }

    void unhook(const Scalar& node) {
        set(get(node, Previous), Next, get(node, Next));
        set(get(node, Next), Previous, get(node, Previous));
    }

    void insert(Field side, const Scalar& node, const Scalar& parent, const Scalar& header) {
        m_memory.fill(node, (Right + 1) * m_pointer.storeSize, Byte::of(0));
        m_memory.fill(node, 1, Byte::of(1));
        set(node, Parent, parent);
        set(parent, side, node);
        if (isSame(parent, header)) {
            set(header, Parent, node);
            set(header, Right, node);
        } else if (isSame(parent, get(header, side))) {
            set(header, side, node);
        }
    }

    Scalar erase(const Scalar& node, const Scalar& header) {
        for (const Field side : {Left, Right})
            if (isSame(get(header, side), node))
                set(header, side, neighbour(node, opposite(side)));
        Scalar heir = get(node, Left);
        if (const Scalar right = get(node, Right); !isNull(right)) {
            adopt(outermost(right, Left), Left, heir);
            heir = right;
        }
        const Scalar parent = get(node, Parent);
        adopt(parent, isSame(parent, header) ? Parent : isSame(get(parent, Left), node) ? Left : Right, heir);
        return node;
    }

    Scalar neighbour(Scalar node, Field side) {
        if (isHeader(node))
            return get(node, Right);
        if (const Scalar child = get(node, side); !isNull(child))
            return outermost(child, opposite(side));
        for (;;) {
            Scalar parent = get(node, Parent);
            if (isHeader(parent) || !isSame(get(parent, side), node))
                return parent;
            node = parent;
        }
    }

private:
    static Field opposite(Field side) { return side == Left ? Right : Left; }
    static bool isNull(const Scalar& node) { return exactBits(node, Message::tr("a link")).isZero(); }
    static bool isSame(const Scalar& one, const Scalar& other) {
        return exactBits(one, Message::tr("a link")) == exactBits(other, Message::tr("a link"));
    }

    bool isHeader(const Scalar& node) { return isNull(m_memory.read(node, 1).front().scalar()); }

    Scalar get(const Scalar& node, Field field) {
        return m_memory.load(advanced(node, field * m_pointer.storeSize), m_pointer, {}).front();
    }

    void set(const Scalar& node, Field field, const Scalar& value) {
        m_memory.store(advanced(node, field * m_pointer.storeSize), {value}, m_pointer, {});
    }

    void adopt(const Scalar& parent, Field field, const Scalar& child) {
        set(parent, field, child);
        if (!isNull(child))
            set(child, Parent, parent);
    }

    Scalar outermost(Scalar node, Field side) {
        while (!isNull(get(node, side)))
            node = get(node, side);
        return node;
    }

    Memory& m_memory;
    const Shape& m_pointer;
};

} // namespace

std::optional<Value> linkNodes(const CallBase& call, StringRef name, ArrayRef<Value> arguments,
                               Memory& memory, Shapes& shapes) {
    LLVMContext& context = call.getContext();
    Type* pointer = PointerType::get(context, 0);
    Type* nothing = Type::getVoidTy(context);
    const auto is = [&](const char* prefix, Type* result, ArrayRef<Type*> parameters) {
        return name.starts_with(prefix) &&
               call.getFunctionType() == FunctionType::get(result, parameters, false);
    };
    ContainerNodes nodes(memory, shapes.of(pointer));
    if (is("_ZSt18_Rb_tree_increment", pointer, pointer) || is("_ZSt18_Rb_tree_decrement", pointer, pointer))
        return Value{nodes.neighbour(arguments[0][0], name.contains("increment") ? Right : Left)};
    if (is("_ZSt28_Rb_tree_rebalance_for_erase", pointer, {pointer, pointer}))
        return Value{nodes.erase(arguments[0][0], arguments[1][0])};
    if (is("_ZSt29_Rb_tree_insert_and_rebalance", nothing,
           {Type::getInt1Ty(context), pointer, pointer, pointer}))
        nodes.insert(exactBits(arguments[0][0], Message::tr("a side")).isOne() ? Left : Right,
                     arguments[1][0], arguments[2][0], arguments[3][0]);
    else if (is("_ZNSt8__detail15_List_node_base7_M_hook", nothing, {pointer, pointer}))
        nodes.hook(arguments[0][0], arguments[1][0]);
    else if (is("_ZNSt8__detail15_List_node_base9_M_unhook", nothing, pointer))
        nodes.unhook(arguments[0][0]);
    else
        return std::nullopt;
    return Value();
}

} // namespace culprit::interpreter
