#include <app/net/round_server.hpp>

#include <lipout/os/files.hpp>
#include <lipout/os/network.hpp>
#include <lipout/os/tcp_hub.hpp>

#include <fmt/core.h>

#include <filesystem>
#include <system_error>
#include <utility>

namespace lipout {
namespace {

bool is_any_address(const std::string& address) {
    return address == "0.0.0.0" || address == "::";
}

}  // namespace

RoundServer::RoundServer(HostedCourse course, const Journal& journal, std::string journal_path,
                         bool is_new, Save save)
    : address_(journal.settings.address),
      journal_path_(std::move(journal_path)),
      save_(std::move(save)),
      site_(journal.settings.code, course.shared.baked),
      host_(std::move(course), journal),
      server_(
          {address_, journal.settings.port},
          [this](const WebRequest& request) { return site_.answer(request); }, this,
          longest_guest_message) {
    const std::string shown = is_any_address(address_)
                                  ? local_network_address().value_or(std::string(loopback_address))
                                  : address_;
    link_ = {.server = {shown, server_.port()}, .path = '/' + journal.settings.code};
    if (is_new) {
        HostSettings settings = journal.settings;
        settings.port = server_.port();
        write_file(journal_path_, journal_header(std::move(settings)));
        std::error_code unsupported;  // It holds the code.
        std::filesystem::permissions(
            journal_path_, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write,
            unsupported);
    }
    if (save_ && host_.round() != nullptr) {
        save_(*host_.round());
    }
}

std::vector<std::string> RoundServer::serve(double seconds) {
    server_.serve(seconds);
    HostMail mail = host_.update(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count());
    if (!mail.journal.empty()) {
        append_lines(journal_path_, "", mail.journal);
        if (save_) {
            save_(*host_.round());
        }
    }
    for (Letter& letter : mail.letters) {
        server_.send(letter.guest, std::move(letter.text));
        if (letter.is_last) {
            server_.hang_up(letter.guest);
        }
    }
    return std::move(mail.events);
}

void RoundServer::end(const std::string& reason, double seconds) {
    const auto until = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    do {
        host_.close(reason);
        serve(0.01);
    } while (server_.socket_count() > 0 && std::chrono::steady_clock::now() < until);
    std::error_code already_gone;
    std::filesystem::remove(journal_path_, already_gone);
}

std::string RoundServer::reach() const {
    if (address_.starts_with("127.") || address_ == "::1" || address_ == "localhost") {
        return "Only this computer can reach it.";
    }
    return fmt::format("Anyone who has the link and can reach {} can join or watch.",
                       is_any_address(address_) ? "this computer, on any of its networks,"
                                                : address_ + ", as all on its network can,");
}

}  // namespace lipout
