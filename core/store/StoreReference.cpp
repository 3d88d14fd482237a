#include "core/store/StoreReference.h"

#include "core/store/Store.h"

namespace culprit {

SavedInvestigation load(const StoreReference& reference) {
    if (!QFile::exists(reference.storePath))
        throw InputError(Message::tr("There is no file %1.").arg(reference.storePath));
    Store store(reference.storePath, Store::Access::Read);
    return store.load(reference.id ? *reference.id : store.latest());
}

} // namespace culprit
