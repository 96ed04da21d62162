#include <end_to_end/browser.hpp>

#include <support/web_client.hpp>

#include <unistd.h>

#include <string>
#include <string_view>

namespace lipout {

Browser::Browser() : driver_({"chromedriver", "--port=0"}) {
    const std::string_view before = "started successfully on port ";
    if (!eventually([&] {
            return driver_.out().find(before) != std::string::npos && driver_.out().ends_with('\n');
        })) {
        throw std::runtime_error("chromedriver did not start: " + driver_.err());
    }
    port_ = std::stoi(driver_.out().substr(driver_.out().find(before) + before.size()));

    Json flags{"--headless",
               "--disable-gpu",
               "--disable-quic",
               "--no-first-run",
               "--disable-background-networking",
               "--disable-component-update",
               "--disable-sync",
               "--disable-dev-shm-usage",
               "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"};
    if (::geteuid() == 0) {
        flags.push_back("--no-sandbox");
    }
    Json request;
    Json& options = request["capabilities"]["alwaysMatch"]["goog:chromeOptions"];
    options["args"] = flags;
    options["mobileEmulation"]["deviceMetrics"] = {
        {"width", 360}, {"height", 640}, {"pixelRatio", 2}};
    const Json answer = ask("", request);
    if (!answer.contains("sessionId")) {
        throw std::runtime_error("Chromium did not start: " + answer.dump());
    }
    session_ += '/' + answer["sessionId"].get<std::string>();
}

Browser::~Browser() {
    web_request(port_, "DELETE", session_);
}

Json Browser::ask(const std::string& path, const Json& body) const {
    return Json::parse(web_request(port_, "POST", session_ + path, body.dump()).body).at("value");
}

void Browser::open(const std::string& url) const {
    ask("/url", {{"url", url}});
}

Json Browser::run(const std::string& script) const {
    return ask("/execute/sync", {{"script", script}, {"args", Json::array()}});
}

testing::AssertionResult Browser::tap(const std::string& xpath) const {
    Json answer;
    const auto is_tapped = [&] {
        answer = ask("/element", {{"using", "xpath"}, {"value", xpath}});
        answer =
            answer.contains("error")
                ? answer
                : ask("/element/" + answer.front().get<std::string>() + "/click", Json::object());
        return answer.is_null();
    };
    return eventually(is_tapped) ? testing::AssertionSuccess()
                                 : testing::AssertionFailure() << answer.dump();
}

testing::AssertionResult Browser::shows(const std::string& words) const {
    std::string text;
    const auto is_shown = [&] {
        text = run("return document.body.innerText");
        return text.find(words) != std::string::npos;
    };
    return eventually(is_shown) ? testing::AssertionSuccess() : testing::AssertionFailure() << text;
}

}  // namespace lipout
