#include <app/play/connections.hpp>
#include <app/play/monitor_link.hpp>
#include <app/play/remote_link.hpp>
#include <app/play/request_handler.hpp>
#include <app/web/web_transport.hpp>

#include <optional>

namespace lipout {
namespace {

class DesktopServices : public HostServices {
public:
    DesktopServices(const HostOptions& options, Executor& executor)
        : executor_(executor),
          link_({options.bind, options.listen, options.connect}, executor),
          remote_(options.bind, options.remote, executor),
          bind_(options.bind) {}

    Reply run(const RunJob& job) override {
        WebTransport transport(downloads_folder());
        return job.work(transport);
    }

    std::shared_ptr<Connection> connect(const Meeting& meeting) override {
        return connect_to(meeting, bind_, executor_);
    }

    void tell(const TellMonitor& request) override { link_.tell(request); }
    void switch_remote(bool on) override { remote_.turn(on); }
    void show(const ShowOnRemote& view) override { remote_.show(view); }

    void poll(const Settings& settings, FromHost& host) override {
        link_.poll(settings, host);
        remote_.poll(host);
    }

private:
    Executor& executor_;
    MonitorLink link_;
    RemoteLink remote_;
    std::optional<std::string> bind_;
};

}  // namespace

std::unique_ptr<HostServices> desktop_services(const HostOptions& options, Executor& executor) {
    return std::make_unique<DesktopServices>(options, executor);
}

}  // namespace lipout
