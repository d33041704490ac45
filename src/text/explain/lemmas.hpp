#pragma once
// The lemmas' prose stands in docs/mathematics, between the comments "passage NAME" and "end".

#include "explain/page.hpp"

namespace snortlab::explain {

// CMakeLists.txt writes these two.
const char* manual_text();
const char* manual_version();

/// The lemmas that the page has cited, and those that they cite, with their terms and proofs.
void write_lemmas(Page& page);

}  // namespace snortlab::explain
