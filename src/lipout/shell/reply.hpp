#pragma once

#include <lipout/core/error.hpp>

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

namespace lipout {

// The one way that an answer comes back. A request says where, and the host hands over a `Reply`:
//     ReadFile{path, {receiver_, [this](const std::string& bytes) { return open(bytes); }}}
// Replies come in any later tick and in any order, whichever screen or panel is on top.

struct Request;
using Requests = std::vector<Request>;

/// An answer that is ready. The game calls it, and makes a notice of any `Error` that it throws.
using Reply = std::function<Requests()>;

/// Many of the game's own files need not exist, so this failure is never shown unasked.
class MissingFileError : public Error {
public:
    using Error::Error;
};

/// What some work gave, or what it threw.
template <typename Value>
class Result {
public:
    explicit Result(const std::function<Value()>& work) {
        try {
            value_ = work();
        } catch (const Error&) {
            problem_ = std::current_exception();
        } catch (const std::bad_alloc&) {
            problem_ = std::make_exception_ptr(Error("there is not enough memory for this"));
        } catch (const std::exception& problem) {
            problem_ = std::make_exception_ptr(Error(problem.what()));
        }
    }

    [[nodiscard]] bool failed() const { return !value_; }

    /// Throws what the work threw, as an `Error`.
    Value& get() {
        if (!value_) {
            std::rethrow_exception(problem_);
        }
        return *value_;
    }

private:
    std::optional<Value> value_;
    std::exception_ptr problem_;
};

/// A member of whoever asks. Replies to it are dropped once it has gone, so they may use `this`.
class Receiver {
public:
    Receiver() = default;
    Receiver(const Receiver&) = delete;
    Receiver& operator=(const Receiver&) = delete;

    /// Drops the replies to all that has been asked so far.
    void cancel() { awaited_ = std::make_shared<int>(0); }

    [[nodiscard]] bool is_waiting() const { return *awaited_ > 0; }

private:
    template <typename Value>
    friend class ReplyTo;

    std::shared_ptr<int> awaited_ = std::make_shared<int>(0);
};

/// Where the answer to a request goes. With nobody there, a failure still becomes a notice.
template <typename Value>
class ReplyTo {
public:
    ReplyTo() = default;

    /// `then` takes the `Value`, or the `Result` if it must hear of a failure too.
    template <typename Then>
    ReplyTo(Receiver& receiver, Then then) : awaited_(receiver.awaited_) {
        ++*receiver.awaited_;
        if constexpr (std::is_invocable_v<Then, Result<Value>>) {
            then_ = std::move(then);
        } else {
            then_ = [then = std::move(then)](Result<Value> result) {
                return then(std::move(result.get()));
            };
        }
    }

    /// On any thread.
    [[nodiscard]] Reply operator()(Result<Value> result) const {
        return [to = *this, result = std::move(result)]() mutable {
            if (const std::shared_ptr<int> awaited = to.awaited_.lock()) {
                --*awaited;
                return to.then_(std::move(result));
            }
            try {
                result.get();
            } catch (const MissingFileError&) {
                // Nobody is left to miss it.
            }
            return typename decltype(then_)::result_type{};
        };
    }

private:
    std::weak_ptr<int> awaited_;
    std::function<Requests(Result<Value>)> then_;
};

}  // namespace lipout
