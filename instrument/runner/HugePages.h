#pragma once

namespace culprit::runner {

/// Moves the program's code and constants into anonymous huge pages. A fork inherits those, whereas it has to
/// fault in again every page that comes from the file, which is a third of a short run.
void moveImageToHugePages();

} // namespace culprit::runner
