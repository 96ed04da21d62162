#pragma once

#include <concepts>
#include <memory>
#include <utility>

namespace lipout {

/// A large value that never changes, or nothing. Copies share it, and it compares by value.
template <typename T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}
    template <std::convertible_to<std::shared_ptr<const T>> Pointer>
    Shared(Pointer value) : value_(std::move(value)) {}

    explicit operator bool() const { return value_ != nullptr; }
    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    [[nodiscard]] const std::shared_ptr<const T>& pointer() const { return value_; }

    bool operator==(const Shared& other) const {
        return value_ == other.value_ || (value_ && other.value_ && *value_ == *other.value_);
    }

private:
    std::shared_ptr<const T> value_;
};

}  // namespace lipout
