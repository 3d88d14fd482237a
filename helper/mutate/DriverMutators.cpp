// Most inputs are straight-line code, which loop passes and vectorizers ignore until it is put to work.
#include "helper/mutate/IrEditing.h"
#include "helper/mutate/Mutators.h"

#include <llvm/Transforms/Utils/Cloning.h>

namespace culprit::helper {

namespace {

/// Where the body's first argument comes from. The others are always elements of arrays.
enum class Feed { Element, Invariant, Index, LastResult };
constexpr std::array feeds{Feed::Element, Feed::Invariant, Feed::Index, Feed::LastResult};

bool canBeDriven(const Function& function) {
    const auto isStorable = [](Type* type) {
        return type->isVoidTy() || (isData(type) && !type->isScalableTy());
    };
    return !function.isDeclaration() && signatureIsFree(function) && !function.isVarArg() &&
           !function.arg_empty() && !function.getSubprogram() && !function.hasPersonalityFn() &&
           all_of(function.getFunctionType()->subtypes(), isStorable);
}

bool suits(const Function& function, Feed feed) {
    Type* first = function.getArg(0)->getType();
    return feed == Feed::Index        ? first->isIntegerTy()
           : feed == Feed::LastResult ? isConvertible(function.getReturnType(), first)
                                      : true;
}

/// A function that takes the place of the body. Its parameters are a count, an array for the results, the
/// body's first argument, and an array for each argument.
class Driver {
public:
    Driver(Function& body, Feed feed) : builder(body.getContext()), m_body(body), m_feed(feed) {
        SmallVector<Type*> parameters{builder.getInt64Ty(), builder.getPtrTy(), body.getArg(0)->getType()};
        for (const Argument& argument : body.args())
            parameters.push_back(argument.getType()->isPointerTy() ? argument.getType() : builder.getPtrTy());
        m_function = Function::Create(FunctionType::get(body.getReturnType(), parameters, /*isVarArg=*/false),
                                      GlobalValue::ExternalLinkage, "", body.getParent());
        m_function->addParamAttr(1, Attribute::NoAlias);
        for (const Attribute attribute : body.getAttributes().getFnAttrs())
            if (attribute.isStringAttribute())
                m_function->addFnAttr(attribute);
        builder.SetInsertPoint(addBlock("entry"));
    }

    BasicBlock* addBlock(StringRef name) { return BasicBlock::Create(m_body.getContext(), name, m_function); }
    [[nodiscard]] Value* count() const { return m_function->getArg(0); }
    [[nodiscard]] Value* start() const { return m_function->getArg(2); }

    /// Calls the body, and returns what the next call takes as `carried`.
    Value* step(Value* index, Value* carried) {
        SmallVector<Value*> arguments;
        for (const Argument& parameter : m_body.args()) {
            Type* type = parameter.getType();
            Value* array = m_function->getArg(3 + parameter.getArgNo());
            const Feed feed = arguments.empty() ? m_feed : Feed::Element;
            if (feed == Feed::Index)
                arguments.push_back(convert(builder, *index, type, /*isSigned=*/false));
            else if (feed != Feed::Element)
                arguments.push_back(carried);
            else if (type->isPointerTy())
                arguments.push_back(builder.CreateInBoundsGEP(builder.getInt32Ty(), array, index));
            else
                arguments.push_back(builder.CreateLoad(type, builder.CreateInBoundsGEP(type, array, index)));
        }
        CallInst* call = m_calls.emplace_back(builder.CreateCall(&m_body, arguments));
        if (m_feed == Feed::LastResult)
            return convert(builder, *call, carried->getType(), /*isSigned=*/false);
        if (!call->getType()->isVoidTy())
            builder.CreateStore(call,
                                builder.CreateInBoundsGEP(call->getType(), m_function->getArg(1), index));
        return carried;
    }

    bool finish() {
        builder.CreateRet(m_body.getReturnType()->isVoidTy() ? nullptr : m_calls.back());
        for (CallInst* call : m_calls)
            if (InlineFunctionInfo info; !InlineFunction(*call, info).isSuccess())
                return false;
        m_function->takeName(&m_body);
        m_body.eraseFromParent();
        return true;
    }

    IRBuilder<> builder;

private:
    Function& m_body;
    Feed m_feed;
    Function* m_function;
    SmallVector<CallInst*> m_calls;
};

} // namespace

void putInLoop(Function& function, Edits& edits) {
    if (!canBeDriven(function))
        return;
    for (const Feed feed : feeds)
        // No rounds stand for a number that is not known.
        for (const unsigned rounds : {0, 0, 3, 17})
            if (suits(function, feed))
                edits.offer([&function, feed, rounds] {
                    Driver driver(function, feed);
                    IRBuilder<>& builder = driver.builder;
                    BasicBlock* entry = builder.GetInsertBlock();
                    BasicBlock* loop = driver.addBlock("loop");
                    BasicBlock* exit = driver.addBlock("exit");
                    builder.CreateBr(loop);
                    builder.SetInsertPoint(loop);
                    PHINode* index = builder.CreatePHI(builder.getInt64Ty(), 2, "index");
                    index->addIncoming(builder.getInt64(0), entry);
                    if (feed == Feed::LastResult) {
                        PHINode* carried = builder.CreatePHI(driver.start()->getType(), 2, "carried");
                        carried->addIncoming(driver.start(), entry);
                        carried->addIncoming(driver.step(index, carried), loop);
                    } else {
                        driver.step(index, driver.start());
                    }
                    Value* next = builder.CreateNUWAdd(index, builder.getInt64(1), "next");
                    index->addIncoming(next, loop);
                    Value* end = rounds == 0 ? driver.count() : builder.getInt64(rounds);
                    builder.CreateCondBr(builder.CreateICmpULT(next, end), loop, exit);
                    builder.SetInsertPoint(exit);
                    return driver.finish() ? Message::tr("in a loop") : Message();
                });
}

void putSideBySide(Function& function, Edits& edits) {
    if (!canBeDriven(function) || function.size() != 1)
        return;
    for (const Feed feed : feeds)
        for (const unsigned copies : {2, 4})
            if (suits(function, feed))
                edits.offer([&function, feed, copies] {
                    Driver driver(function, feed);
                    Value* carried = driver.start();
                    for (const unsigned index : seq(copies))
                        carried = driver.step(driver.builder.getInt64(index), carried);
                    return driver.finish() ? Message::tr("repeated side by side") : Message();
                });
}

} // namespace culprit::helper
