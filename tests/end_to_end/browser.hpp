#pragma once

#include <end_to_end/desktop.hpp>

#include <string>

namespace lipout {

/// Headless Chromium at the size of a phone, driven by WebDriver.
class Browser {
public:
    Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    void open(const std::string& url) const;

    /// What the body of a function returns.
    Json run(const std::string& script) const;

    /// Waits for an element that the XPath finds and that takes a click in its middle.
    testing::AssertionResult tap(const std::string& xpath) const;

    testing::AssertionResult shows(const std::string& words) const;

private:
    Json ask(const std::string& path, const Json& body) const;

    Process driver_;
    int port_ = 0;
    std::string session_ = "/session";
};

}  // namespace lipout
