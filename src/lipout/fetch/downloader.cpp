#include <lipout/fetch/downloader.hpp>

#include <lipout/fetch/url.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/text/strings.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

namespace lipout {
namespace {

struct DownloadFault {
    std::string words;      ///< A whole message, which starts with the host.
    bool may_pass = false;  ///< So another try is worth it.
};

bool is_not_found(const HttpResponse& response) {
    return response.outcome == HttpResponse::Outcome::answered &&
           (response.status == 404 || response.status == 204);
}

/// Whether a redirect stays with the server that was chosen, and keeps its encryption.
bool may_follow(std::string_view from, std::string_view to) {
    const auto is_secure = [](std::string_view url) { return lowercase(url).starts_with("https"); };
    return host_of(to) == host_of(from) && (is_secure(to) || !is_secure(from));
}

HttpResponse get_following(Transport& transport, HttpRequest request,
                           const TransferProgress& progress) {
    constexpr int most_redirects = 3;
    HttpResponse response = transport.get(request, progress);
    for (int count = 0; count < most_redirects && may_follow(request.url, response.location);
         ++count) {
        request.url = response.location;
        response = transport.get(request, progress);
    }
    return response;
}

DownloadFault status_fault(const HttpResponse& response) {
    const int status = response.status;
    if (!response.location.empty()) {
        return {fmt::format("redirects to {}, which is not followed; give that address instead",
                            excerpt(response.location.substr(0, response.location.find('?')), 80))};
    }
    if (status == 429) {
        return {"has had too many requests (status 429)", true};
    }
    if (status == 408 || (status >= 502 && status <= 504)) {
        return {fmt::format("is too busy to answer (status {})", status), true};
    }
    const std::string gist = gist_of(response.body);
    return {fmt::format("answered with status {}{}{}", status, gist.empty() ? "" : ": ", gist),
            status == 500};
}

/// Of a response that is not a whole body with status 200. Its words follow the host's name.
DownloadFault response_fault(const HttpResponse& response, const Download& wanted) {
    using Outcome = HttpResponse::Outcome;
    switch (response.outcome) {
        case Outcome::answered:
            break;
        case Outcome::unreachable:
            return {fmt::format("cannot be reached; check the network and the address ({})",
                                response.detail)};
        case Outcome::untrusted:
            return {fmt::format(
                "has a certificate that cannot be trusted, so nothing was asked of it ({})",
                response.detail)};
        case Outcome::cut_off:
            return {fmt::format("sent a reply that was cut off ({})", response.detail), true};
        case Outcome::too_large:
            return {fmt::format("sent a reply larger than the limit of {} MB for {}",
                                wanted.request.most_bytes >> 20, wanted.what)};
        case Outcome::too_slow:
            return {fmt::format("did not send {} within the limit of {:g} s", wanted.what,
                                wanted.request.most_seconds)};
    }
    return status_fault(response);
}

std::optional<DownloadFault> reading_fault(const BodyReader& read, std::string_view body) {
    try {
        read(body);
        return std::nullopt;
    } catch (const Error& problem) {
        return DownloadFault{problem.what(), true};
    }
}

std::optional<DownloadFault> fault_in(const HttpResponse& response, const Download& wanted,
                                      const BodyReader& read) {
    if (response.outcome == HttpResponse::Outcome::answered && response.status == 200) {
        return reading_fault(read, response.body);
    }
    DownloadFault fault = response_fault(response, wanted);
    fault.words = host_of(wanted.request.url) + ' ' + fault.words;
    return fault;
}

void wait_to_retry(Transport& transport, double seconds, std::string_view host,
                   const Progress& progress) {
    constexpr double slice = 0.125;  // Seconds between chances to cancel.
    const std::string stage =
        fmt::format("{} could not answer; trying again in {:.0f} s", host, seconds);
    for (auto slices = static_cast<int>(std::ceil(seconds / slice)); slices > 0; --slices) {
        report_progress(progress, stage, 0.0);
        transport.sleep(slice);
    }
}

}  // namespace

bool download(Transport& transport, const Download& wanted, const BodyReader& read,
              const Progress& progress) {
    const std::string& url = wanted.request.url;
    if (const std::optional<std::string> kept = transport.cached(url, wanted.most_age)) {
        if (kept->empty() ? wanted.may_be_missing : !reading_fault(read, *kept)) {
            return !kept->empty();
        }
    }
    const std::string host = host_of(url);
    const std::string stage = fmt::format("Asking {} for {}", host, wanted.what);
    const TransferProgress transfer = [&](std::size_t bytes) {
        // Few servers say how much will come, so the share only draws near the whole.
        constexpr double usual_bytes = 500'000.0;
        report_progress(progress, stage,
                        1.0 - 1.0 / (1.0 + static_cast<double>(bytes) / usual_bytes));
    };
    for (int attempt = 1;; ++attempt) {
        transfer(0);
        const HttpResponse response = get_following(transport, wanted.request, transfer);
        if (wanted.may_be_missing && is_not_found(response)) {
            return false;
        }
        const std::optional<DownloadFault> fault = fault_in(response, wanted, read);
        if (!fault) {
            transport.store(url, response.body);
            return true;
        }
        const double wait = std::max(response.retry_after, std::exp2(attempt));
        if (!fault->may_pass) {
            throw DownloadError(fault->words);
        }
        if (wait > longest_retry_wait) {
            throw DownloadError(fmt::format("{}; it asks to be left for {:.0f} minutes",
                                            fault->words, std::ceil(wait / 60.0)));
        }
        if (attempt == most_download_attempts) {
            throw DownloadError(
                fmt::format("{}; it was asked {} times, so try later", fault->words, attempt));
        }
        wait_to_retry(transport, wait, host, progress);
    }
}

void note_missing(Transport& transport, const std::string& url) {
    transport.store(url, "");
}

std::string gist_of(std::string_view body) {
    std::string text;
    bool is_in_tag = false;
    for (const char each : body.substr(0, 4096)) {
        is_in_tag = is_in_tag || each == '<';
        const bool is_gap = is_in_tag || static_cast<unsigned char>(each) <= ' ';
        if (!is_gap || !text.ends_with(' ')) {
            text += is_gap ? ' ' : each;
        }
        is_in_tag = is_in_tag && each != '>';
    }
    return excerpt(trim(text), 100);
}

}  // namespace lipout
