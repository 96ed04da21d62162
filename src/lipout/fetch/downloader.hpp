#pragma once

// Asks a server politely, and keeps only what proved good:
//
//     download(transport, {request, "the map", day}, [&](auto body) { map = parse(body); },
//     progress);

#include <lipout/core/error.hpp>
#include <lipout/core/progress.hpp>
#include <lipout/fetch/transport.hpp>

#include <functional>
#include <string_view>

namespace lipout {

inline constexpr int most_download_attempts = 4;
inline constexpr double longest_retry_wait = 60.0;  ///< Seconds. A server that wants more is left.
inline constexpr double seconds_a_day = 86'400.0;

/// A server did not give what was asked of it.
class DownloadError : public Error {
public:
    using Error::Error;
};

struct Download {
    HttpRequest request;
    std::string_view what;  ///< For people, such as "the map".
    double most_age = 0.0;  ///< Seconds for which the cache will do.
    bool may_be_missing = false;
};

/// Takes a body, or throws an `Error` that says what is wrong with it.
using BodyReader = std::function<void(std::string_view body)>;

/// Hands `read` a body from the cache, or else from the server. A busy server, a broken transfer or
/// a body that `read` refuses is tried again, after a wait that doubles. Redirects are followed on
/// the same host only. Returns false for a thing that may be missing, and is. Throws
/// `DownloadError`, or what `progress` throws.
bool download(Transport& transport, const Download& wanted, const BodyReader& read,
              const Progress& progress);

/// Makes the cache remember that a thing which may be missing is.
void note_missing(Transport& transport, const std::string& url);

/// What a reply says in words, without its markup, fit for a one-line message.
[[nodiscard]] std::string gist_of(std::string_view body);

}  // namespace lipout
