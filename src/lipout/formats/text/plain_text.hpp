#pragma once

#include <string>
#include <string_view>

// One spelling for what Unicode can write in several ways. Both take UTF-8.

namespace lipout {

/// With full-width characters, odd spaces, − and signs such as ℃ in their usual forms (NFKC), and
/// without characters of no width.
[[nodiscard]] std::string plain_forms(std::string_view text);

/// Only the letters and digits, small and without accents: "Std. Dév." gives "stddev".
[[nodiscard]] std::string bare_letters(std::string_view text);

}  // namespace lipout
