#pragma once

#include <lipout/context/context.hpp>

#include <functional>

namespace lipout {

/// Keeps the context's profiles and their file in step.
class ProfileStore {
public:
    explicit ProfileStore(Context& context) : context_(context) {}

    /// Reads the file, and then calls `then`. With no file, the first profile takes over the rounds
    /// that are saved.
    Request load(std::function<Requests()> then);

    Requests change(const ChangeProfiles& request);

private:
    Requests adopt_rounds();
    Requests adopt_next(Listing files);

    Context& context_;
    std::function<Requests()> then_;
    bool is_stored_ = false;
    bool may_write_ = true;
    Receiver receiver_;
};

/// Does nothing if the profile has gone.
[[nodiscard]] Request change_profile(int id, std::function<void(Profile&)> change);

}  // namespace lipout
