#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace lipout {

/// One GET, by http or https.
struct HttpRequest {
    std::string url;
    std::size_t most_bytes = 0;  ///< Of the body, once it is unpacked.
    double most_seconds = 0.0;   ///< From first to last.
};

struct HttpResponse {
    enum class Outcome : std::uint8_t {
        answered,     ///< In full, with any status. Redirects are not followed.
        unreachable,  ///< There is no network, no such host, or no server on it.
        untrusted,    ///< Its certificate failed the check.
        cut_off,
        too_large,
        too_slow,
    };

    Outcome outcome = Outcome::answered;
    int status = 200;
    std::string body;
    double retry_after = 0.0;  ///< Seconds that the server asks for.
    std::string location;      ///< The whole URL that a redirect leads to.
    std::string detail;        ///< Why there is no answer, in the words of whoever tried.
};

/// Told the bytes so far, about once a second at least. It cancels the transfer by throwing.
using TransferProgress = std::function<void(std::size_t bytes)>;

/// The network, the clock and the cache: all that fetching needs of the world. The executable has
/// the real one. It is used by one thread at a time.
class Transport {
public:
    virtual ~Transport() = default;

    [[nodiscard]] virtual HttpResponse get(const HttpRequest& request,
                                           const TransferProgress& progress) = 0;
    virtual void sleep(double seconds) = 0;

    /// What was stored for this URL at most so many seconds ago.
    [[nodiscard]] virtual std::optional<std::string> cached(const std::string& url,
                                                            double most_age) = 0;

    /// A cache that cannot be written is no error.
    virtual void store(const std::string& url, std::string_view body) = 0;
};

}  // namespace lipout
