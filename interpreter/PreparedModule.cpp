#include "interpreter/PreparedModule.h"

#include "interpreter/Describe.h"
#include "interpreter/Evaluator.h"

#include <llvm/IR/CFG.h>
#include <llvm/Support/xxhash.h>

#include <set>

namespace culprit::interpreter {

namespace {

bool loopHasProperty(const Instruction& instruction, StringRef property) {
    const MDNode* loop = instruction.getMetadata(LLVMContext::MD_loop);
    return loop && any_of(loop->operands(), [&](const MDOperand& operand) {
               const auto* node = dyn_cast_or_null<MDNode>(operand.get());
               return node && node->getNumOperands() > 0 && node->getOperand(0).equalsStr(property);
           });
}

bool makesAliasClaim(const Instruction& instruction) {
    return instruction.getAAMetadata() || instruction.hasMetadata(LLVMContext::MD_invariant_load) ||
           instruction.hasMetadata(LLVMContext::MD_invariant_group) ||
           instruction.hasMetadata(LLVMContext::MD_access_group);
}

bool hasLoopWith(const Function& function, StringRef property) {
    return any_of(function, [&](const BasicBlock& block) { return loopHasProperty(block.back(), property); });
}

/// A request to vectorize a loop allows reordering its sums. One made on the command line only shows in the
/// result.
bool mayReorderSums(const Function& function, const Module& target) {
    if (hasLoopWith(function, "llvm.loop.vectorize.enable") ||
        hasLoopWith(function, "llvm.loop.vectorize.width"))
        return true;
    const auto* optimized = dyn_cast_or_null<Function>(counterpart(function, target));
    return optimized && hasLoopWith(*optimized, "llvm.loop.isvectorized") &&
           any_of(instructions(optimized), [](const Instruction& instruction) {
               return is_contained({Intrinsic::vector_reduce_fadd, Intrinsic::vector_reduce_fmul},
                                   intrinsicOf(instruction));
           });
}

/// The fast-math flags that a function's attributes and loop hints grant to all of it.
FastMathFlags grantedFlags(const Function& function, const Module& target) {
    const auto has = [&](StringRef name) {
        return function.getFnAttribute(name).getValueAsString() == "true";
    };
    FastMathFlags flags;
    flags.setNoNaNs(has("no-nans-fp-math"));
    flags.setNoInfs(has("no-infs-fp-math"));
    flags.setNoSignedZeros(has("no-signed-zeros-fp-math") || has("unsafe-fp-math"));
    flags.setAllowReassoc(has("unsafe-fp-math") || mayReorderSums(function, target));
    return flags;
}

/// Each direct call's caller and attributes, and whether its result is used.
std::multiset<std::string> callsOf(const Function& callee) {
    std::multiset<std::string> calls;
    for (const User* user : callee.users())
        if (const auto* call = dyn_cast<CallBase>(user); call && call->getCalledOperand() == &callee)
            calls.insert((call->getFunction()->getName() + (call->use_empty() ? " " : "=") +
                          textOf(call->getAttributes()))
                             .str());
    return calls;
}

/// Whether the optimizer shows no sign of having used what it knows about a declared function.
bool leavesCallsAlone(ModulePair modules, StringRef callee) {
    const Function* before = modules.source.getFunction(callee);
    const Function* after = modules.target.getFunction(callee);
    // A call may be folded in the very step that inlines it.
    const auto isInlined = [&](const Function& function) {
        const GlobalObject* later = counterpart(function, modules.target);
        return !function.isDeclaration() && function.getNumUses() != (later ? later->getNumUses() : 0);
    };
    return before && after && before->getNumUses() == after->getNumUses() &&
           none_of(modules.source, isInlined) &&
           textOf(before->getAttributes()) == textOf(after->getAttributes()) &&
           callsOf(*before) == callsOf(*after);
}

} // namespace

PreparedModule::PreparedModule(ModulePair modules, Role role, unsigned vscale, bool omitsWeakSymbols)
    : m_modules(modules), m_role(role), m_module(role == Role::Target ? modules.target : modules.source),
      m_shapes(m_module.getDataLayout(), vscale), m_globals(layOutGlobals(modules, m_module, m_shapes)),
      m_images(m_globals.size()), m_omitsWeakSymbols(omitsWeakSymbols) {
    for (const auto& [index, object] : enumerate(m_globals))
        m_globalIds[object.global] = firstGlobal + static_cast<ObjectId>(index);
}

PreparedFunction& PreparedModule::code(const Function& function) {
    if (const auto known = m_code.find(&function); known != m_code.end())
        return known->second;
    if (m_role == Role::Target)
        requireKnownCallees(function);
    PreparedFunction& code = m_code[&function];
    DenseMap<const llvm::Value*, int> slots;
    int count = 0;
    for (const BasicBlock& block : function) {
        slots[&block] = count;
        for (const Instruction& instruction : block)
            slots[&instruction] = count++;
    }
    code.steps.reserve(count);
    for (const Argument& argument : function.args())
        slots[&argument] = count++;
    const FastMathFlags granted = grantedFlags(function, m_modules.target);
    for (const Instruction& instruction : instructions(function)) {
        const StringRef library = libraryFunction(instruction);
        Step step{&instruction, m_stepCount++, operationOf(instruction, library), library, {}, {}};
        if (m_role == Role::Source)
            step.operation.fastMath |= granted;
        else if (granted.noSignedZeros())
            step.operation.fastMath.setNoSignedZeros(false);
        // LLVM takes C's functions to ignore the sign of zero.
        if (m_role == Role::Source && (library.starts_with("fmin") || library.starts_with("fmax")))
            step.operation.fastMath.setNoSignedZeros();
        for (const llvm::Value* operand : instruction.operand_values())
            step.operands.push_back({operand, isa<Instruction, Argument>(operand) ? slots[operand] : -1});
        if (const auto* phi = dyn_cast<PHINode>(&instruction))
            for (const BasicBlock* block : phi->blocks())
                step.blocks.push_back(slots[block]);
        else if (instruction.isTerminator())
            for (const BasicBlock* block : successors(&instruction))
                step.blocks.push_back(slots[block]);
        step.closesLoopThatMustProgress = loopHasProperty(instruction, "llvm.loop.mustprogress");
        code.hasLoopThatMustProgress |= step.closesLoopThatMustProgress;
        code.hasAliasClaims |= makesAliasClaim(instruction);
        code.readsVariableArguments |= isa<VAStartInst>(instruction);
        code.steps.push_back(std::move(step));
    }
    return code;
}

std::vector<const Function*> PreparedModule::entered() const {
    std::vector<const Function*> functions;
    for (const Function& function : m_module)
        if (const auto known = m_code.find(&function); known != m_code.end() && known->second.wasEntered)
            functions.push_back(&function);
    return functions;
}

void PreparedModule::forgetEntered() {
    for (auto& [function, code] : m_code)
        code.wasEntered = false;
}

void PreparedModule::requireKnownCallees(const Function& function) {
    // A direct call of a function that has lost its definition only matters if it is reached.
    const auto wasDefined = [&](const Function& callee) {
        const GlobalObject* original = counterpart(callee, m_modules.source);
        return original && !original->isDeclaration();
    };
    for (const Instruction& instruction : instructions(function))
        for (const Use& operand : instruction.operands())
            if (const auto* callee = dyn_cast<Function>(operand);
                callee && !(isa<CallBase>(instruction) && cast<CallBase>(instruction).isCallee(&operand) &&
                            wasDefined(*callee)))
                requireKnown(*callee);
}

void PreparedModule::requireKnown(const Function& callee) {
    if (m_role != Role::Target || !callee.isDeclaration() || callee.isIntrinsic() ||
        m_known.contains(&callee))
        return;
    if (!isLibrary(callee))
        requireKnownToSource(callee, m_modules.source);
    m_known.insert(&callee);
}

bool PreparedModule::isUntouched(const Function& callee) {
    const auto [entry, isNew] = m_untouched.try_emplace(&callee);
    if (isNew)
        entry->second = leavesCallsAlone(m_modules, callee.getName());
    return entry->second;
}

bool PreparedModule::isLibrary(const Function& function) {
    if (!function.isDeclaration() || function.isIntrinsic())
        return false;
    if (!m_library)
        m_library.emplace(Triple(m_module.getTargetTriple()));
    LibFunc known{};
    // Passes that make such calls do not always give them the prototype that the table expects.
    return m_library->getLibFunc(function, known) || function.getName() == "memset_pattern16";
}

StringRef PreparedModule::libraryFunction(const Instruction& instruction) {
    const Function* callee = calleeOf(instruction);
    return callee && !cast<CallBase>(instruction).isNoBuiltin() && isLibrary(*callee) ? callee->getName()
                                                                                      : StringRef();
}

const Value& PreparedModule::constant(const llvm::Value& value) {
    if (const auto known = m_constants.find(&value); known != m_constants.end())
        return known->second;
    return m_constants.emplace(&value, evaluate(value)).first->second;
}

Value PreparedModule::evaluate(const llvm::Value& value) {
    if (const auto* global = dyn_cast<GlobalValue>(&value);
        global && m_omitsWeakSymbols && global->hasExternalWeakLinkage() && global->getAddressSpace() == 0)
        return {Scalar::of(m_shapes.layout().getPointerSizeInBits(), 0)};
    const Shape& shape = m_shapes.of(value.getType());
    if (isa<PoisonValue>(value))
        return shape.poison();
    if (isa<UndefValue>(value))
        return shape.undef();
    if (isa<ConstantAggregateZero, ConstantPointerNull>(value))
        return shape.zero();
    if (const auto* integer = dyn_cast<ConstantInt>(&value))
        return Value(shape.lanes.size(), Scalar::of(integer->getValue()));
    if (const auto* number = dyn_cast<ConstantFP>(&value))
        return Value(shape.lanes.size(), Scalar::of(number->getValue().bitcastToAPInt()));
    if (const auto* wrapper = dyn_cast<MetadataAsValue>(&value))
        if (const auto* text = dyn_cast<MDString>(wrapper->getMetadata()))
            return {Scalar::of(shape.lanes[0].width, xxh3_64bits(text->getString()))};
    if (const auto* alias = dyn_cast<GlobalAlias>(&value))
        return constant(*alias->getAliasee());
    if (const auto* variable = dyn_cast<GlobalVariable>(&value);
        variable && m_role == Role::Target && !variable->hasDefinitiveInitializer())
        requireKnownToSource(*variable, m_modules.source);
    if (const ObjectId id = m_globalIds.lookup(&value); id != noObject && !isa<GlobalIFunc>(value))
        return {Scalar::of(shape.lanes[0].width, m_globals[id - firstGlobal].address, {id})};
    if (isa<ConstantAggregate, ConstantDataSequential>(value)) {
        Value lanes;
        for (unsigned index = 0; const Constant* element = cast<Constant>(value).getAggregateElement(index);
             ++index)
            lanes.append(constant(*element));
        return lanes;
    }
    const auto* expression = dyn_cast<ConstantExpr>(&value);
    if (!expression)
        unsupported(Message::tr("the constant %1").arg(printed(value)));
    SmallVector<const Value*> arguments;
    for (const llvm::Value* operand : expression->operand_values())
        arguments.push_back(&constant(*operand));
    Choices choices(m_role);
    const auto objects = [&](ObjectId id) -> const Object& { return m_globals[id - firstGlobal]; };
    return Evaluator(m_shapes, choices, objects)
        .evaluate(*expression, operationOf(*expression), shape, arguments);
}

ArrayRef<Byte> PreparedModule::image(ObjectId global) {
    std::vector<Byte>& image = m_images[global - firstGlobal];
    if (image.empty()) {
        constexpr std::uint64_t maxSize = 1 << 22;
        const Object& object = m_globals[global - firstGlobal];
        if (object.size > maxSize)
            unsupported(Message::tr("an initializer of several megabytes"));
        std::vector<Byte> bytes(object.size, Byte::undef());
        paint(*cast<GlobalVariable>(object.global)->getInitializer(), bytes);
        image = std::move(bytes);
    }
    return image;
}

void PreparedModule::paint(const Constant& value, MutableArrayRef<Byte> bytes) {
    Type* type = value.getType();
    if (!type->isAggregateType()) {
        const Shape& shape = m_shapes.of(type);
        encode(constant(value), shape, isBigEndian(), bytes.take_front(shape.storeSize));
        return;
    }
    // Padding is emitted as zero, and the optimizer folds loads of it accordingly, though it need not.
    if (!isa<UndefValue>(value) && (m_role != Role::Source || value.isNullValue()))
        std::ranges::fill(bytes.take_front(m_shapes.allocSize(type)), Byte::of(0));
    // An array may have billions of elements that take no room.
    if (value.isNullValue() || m_shapes.allocSize(type) == 0)
        return;
    for (unsigned index = 0; const Constant* element = value.getAggregateElement(index); ++index)
        paint(*element,
              bytes.drop_front(type->isStructTy() ? m_shapes.fieldOffset(cast<StructType>(type), index)
                                                  : index * m_shapes.allocSize(element->getType())));
}

} // namespace culprit::interpreter
