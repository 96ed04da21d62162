#include <app/play/remote_link.hpp>

#include <app/console.hpp>
#include <app/play/service.hpp>
#include <app/secrets.hpp>
#include <app/web/web_server.hpp>
#include <lipout/core/embedded.hpp>
#include <lipout/formats/images/image.hpp>
#include <lipout/os/network.hpp>
#include <lipout/os/tcp_hub.hpp>

#include <fmt/format.h>
#include <qrcodegen.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace lipout {

std::span<const EmbeddedFile> remote_files();

namespace {

Grid<std::uint8_t> qr_code_of(const std::string& text) {
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    Grid<std::uint8_t> modules(code.getSize(), code.getSize());
    for (int row = 0; row < code.getSize(); ++row) {
        for (int column = 0; column < code.getSize(); ++column) {
            modules(column, row) = code.getModule(column, row) ? 1 : 0;
        }
    }
    return modules;
}

}  // namespace

class RemoteLink::Site {
public:
    struct Mail {
        std::vector<std::string> commands;
        bool was_visited = false;
    };

    Site(const HostAndPort& place, Executor& executor)
        : server_(place, [this](const WebRequest& request) { return answer(request); }),
          port_(server_.port()),
          service_(executor, [this](double seconds) {
              server_.serve(seconds);
              return true;
          }) {}

    [[nodiscard]] std::string url(const std::string& host) const {
        return "http://" + HostAndPort{host, port_}.text() + root_;
    }

    void show(const ShowOnRemote& view) {
        const std::scoped_lock lock(mutex_);
        view_ = view;
    }

    /// A command may take the game some milliseconds, so it is given one in every few ticks.
    Mail take_mail() {
        constexpr int ticks_a_command = 6;
        service_.poll();
        const std::scoped_lock lock(mutex_);
        Mail mail{.was_visited = was_visited_};
        if (++ticks_waited_ >= ticks_a_command && !commands_.empty()) {
            mail.commands.push_back(std::move(commands_.front()));
            commands_.erase(commands_.begin());
            ticks_waited_ = 0;
        }
        return mail;
    }

private:
    WebResponse answer(const WebRequest& request) {
        if (!starts_with_secret(request.path, root_)) {
            return {.status = 404, .body = "Scan the code that Lipout shows under Phone remote.\n"};
        }
        const std::string name = request.path.substr(root_.size());
        if (request.is_post) {
            return name == "command" ? queue(request.body) : WebResponse{.status = 405};
        }
        if (name == "state") {
            return {.type = "application/json", .body = view().json};
        }
        if (const auto map = name == "map.png" ? view().map : nullptr) {
            if (map != std::exchange(encoded_map_, map)) {
                map_png_ = encode_png(*map);
            }
            return {.type = "image/png", .body = map_png_};
        }
        const auto file = [](std::string_view type, std::string_view which) {
            return WebResponse{.type = type,
                               .body = std::string(embedded_bytes(remote_files(), which))};
        };
        return name.empty()           ? file("text/html; charset=utf-8", "index.html")
               : name == "remote.css" ? file("text/css", name)
               : name == "remote.js"  ? file("text/javascript; charset=utf-8", name)
                                      : WebResponse{.status = 404};
    }

    ShowOnRemote view() {
        const std::scoped_lock lock(mutex_);
        was_visited_ = true;
        return view_;
    }

    WebResponse queue(const std::string& command) {
        constexpr std::size_t most_waiting = 8;
        const std::scoped_lock lock(mutex_);
        if (commands_.size() == most_waiting) {
            return {.status = 429};
        }
        commands_.push_back(command);
        return {.status = 202};
    }

    const std::string root_ = '/' + new_secret() + '/';
    WebServer server_;
    const int port_;
    std::shared_ptr<const Image> encoded_map_;
    std::string map_png_;
    std::int64_t ticks_waited_ = 0;

    std::mutex mutex_;  ///< Guards the next three.
    ShowOnRemote view_{"{}"};
    std::vector<std::string> commands_;
    bool was_visited_ = false;

    Service service_;
};

RemoteLink::RemoteLink(std::optional<std::string> bind, std::optional<int> port, Executor& executor)
    : executor_(executor), bind_(std::move(bind)), port_(port.value_or(0)) {
    if (port) {
        open(bind_.value_or(std::string(loopback_address)));
        report("the remote is at " + status_.url);
    }
}

RemoteLink::~RemoteLink() = default;

void RemoteLink::open(const std::string& address) {
    site_ = std::make_unique<Site>(HostAndPort{address, port_}, executor_);
    const bool is_everywhere = address == "0.0.0.0" || address == "::";
    const std::string host =
        is_everywhere ? local_network_address().value_or(std::string(loopback_address)) : address;
    status_ = {.url = site_->url(host),
               .is_local = host.starts_with("127.") || host == "::1" || host == "localhost"};
    status_.code = std::make_shared<const Grid<std::uint8_t>>(qr_code_of(status_.url));
}

void RemoteLink::turn(bool on) {
    site_.reset();
    status_ = {};
    if (!on) {
        return;
    }
    const std::optional<std::string> address = bind_ ? bind_ : local_network_address();
    if (!address) {
        fail(
            "Phone remote",
            "this computer is on no local network; join the phone's, or start with --bind ADDRESS");
    }
    open(*address);
}

void RemoteLink::show(const ShowOnRemote& view) {
    if (site_) {
        site_->show(view);
    }
}

void RemoteLink::poll(FromHost& host) {
    Site::Mail mail = site_ ? site_->take_mail() : Site::Mail{};
    status_.was_visited = mail.was_visited;
    host.remote = status_;
    host.remote_commands = std::move(mail.commands);
}

}  // namespace lipout
