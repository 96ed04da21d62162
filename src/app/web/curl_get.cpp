#include <app/web/curl_get.hpp>

#include <app/web/trust.hpp>

#include <curl/curl.h>

#include <array>
#include <cstdlib>
#include <exception>
#include <memory>
#include <new>
#include <utility>

namespace lipout {
namespace {

/// What libcurl's callbacks share. Nothing may be thrown through them.
struct CurlTransfer {
    const HttpRequest& request;
    const TransferProgress& progress;
    std::string body;
    bool is_too_large = false;
    std::exception_ptr thrown;
};

/// It gets the body once that is unpacked, so a small file that swells meets the limit too.
std::size_t take_body(char* bytes, std::size_t /*one*/, std::size_t count, void* shared) {
    CurlTransfer& transfer = *static_cast<CurlTransfer*>(shared);
    transfer.is_too_large = transfer.body.size() + count > transfer.request.most_bytes;
    try {
        transfer.body.append(bytes, transfer.is_too_large ? 0 : count);
    } catch (const std::bad_alloc&) {
        transfer.thrown = std::current_exception();
    }
    return transfer.is_too_large || transfer.thrown ? 0 : count;
}

int tell_progress(void* shared, curl_off_t /*expected*/, curl_off_t /*received*/,
                  curl_off_t /*to_send*/, curl_off_t /*sent*/) {
    CurlTransfer& transfer = *static_cast<CurlTransfer*>(shared);
    try {
        transfer.progress(transfer.body.size());
        return 0;
    } catch (...) {
        transfer.thrown = std::current_exception();
        return 1;
    }
}

/// The user's own list, and this computer, which a proxy would take for itself.
std::string hosts_without_proxy() {
    const char* own = std::getenv("no_proxy");
    own = own != nullptr ? own : std::getenv("NO_PROXY");
    const std::string list = own != nullptr ? own : "";
    return list == "*" ? list : "localhost,127.0.0.1,::1," + list;
}

void set_up_transfer(CURL* curl, CurlTransfer& transfer, const std::string& user_agent) {
    constexpr long connect_seconds = 15;
    const HttpRequest& request = transfer.request;
    curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_USERAGENT, user_agent.c_str());
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "gzip");
    curl_easy_setopt(curl, CURLOPT_NOPROXY, hosts_without_proxy().c_str());
#ifdef LIPOUT_CURL_HAS_NO_ROOTS
    const curl_ssl_ctx_callback trust = [](CURL* /*curl*/, void* context, void* /*unused*/) {
        trust_as_the_system_does(static_cast<SSL_CTX*>(context));
        return CURLE_OK;
    };
    curl_easy_setopt(curl, CURLOPT_SSL_CTX_FUNCTION, trust);
#endif
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, connect_seconds);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(1000.0 * request.most_seconds));
    curl_easy_setopt(curl, CURLOPT_MAXFILESIZE_LARGE, static_cast<curl_off_t>(request.most_bytes));
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(curl, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(curl, CURLOPT_XFERINFOFUNCTION, tell_progress);
    curl_easy_setopt(curl, CURLOPT_XFERINFODATA, &transfer);
}

HttpResponse::Outcome outcome_of(CURL* curl, CURLcode code) {
    using Outcome = HttpResponse::Outcome;
    long bytes_sent = 0;
    curl_easy_getinfo(curl, CURLINFO_REQUEST_SIZE, &bytes_sent);
    switch (code) {
        case CURLE_PEER_FAILED_VERIFICATION:
        case CURLE_SSL_CACERT_BADFILE:
            return Outcome::untrusted;
        case CURLE_FILESIZE_EXCEEDED:
            return Outcome::too_large;
        case CURLE_OPERATION_TIMEDOUT:
            return bytes_sent > 0 ? Outcome::too_slow : Outcome::unreachable;
        default:
            return bytes_sent > 0 ? Outcome::cut_off : Outcome::unreachable;
    }
}

}  // namespace

HttpResponse curl_get(const HttpRequest& request, const std::string& user_agent,
                      const TransferProgress& progress) {
    static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    std::array<char, CURL_ERROR_SIZE> complaint{};
    CurlTransfer transfer{request, progress};
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl(
        started == CURLE_OK ? curl_easy_init() : nullptr, curl_easy_cleanup);
    if (!curl) {
        return {.outcome = HttpResponse::Outcome::unreachable, .detail = "libcurl cannot start"};
    }
    set_up_transfer(curl.get(), transfer, user_agent);
    curl_easy_setopt(curl.get(), CURLOPT_ERRORBUFFER, complaint.data());
    const CURLcode code = curl_easy_perform(curl.get());
    if (transfer.thrown) {
        std::rethrow_exception(transfer.thrown);
    }
    if (code != CURLE_OK) {
        return {.outcome = transfer.is_too_large ? HttpResponse::Outcome::too_large
                                                 : outcome_of(curl.get(), code),
                .detail = complaint.front() != '\0' ? complaint.data() : curl_easy_strerror(code)};
    }
    long status = 0;
    curl_off_t retry_after = 0;
    const char* location = nullptr;
    curl_easy_getinfo(curl.get(), CURLINFO_RESPONSE_CODE, &status);
    curl_easy_getinfo(curl.get(), CURLINFO_RETRY_AFTER, &retry_after);
    curl_easy_getinfo(curl.get(), CURLINFO_REDIRECT_URL, &location);
    return {.status = static_cast<int>(status),
            .body = std::move(transfer.body),
            .retry_after = static_cast<double>(retry_after),
            .location = location != nullptr ? location : ""};
}

extern "C" const WebPlugin lipout_web{curl_get};

const WebPlugin& web_plugin(std::string_view /*host*/) {
    return lipout_web;
}

}  // namespace lipout
