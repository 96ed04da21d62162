#include <lipout/context/profile_store.hpp>

#include <lipout/saves/profiles_file.hpp>
#include <lipout/shell/stored.hpp>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace lipout {

Request ProfileStore::load(std::function<Requests()> then) {
    then_ = std::move(then);
    const std::string path = profiles_path(context_.folders.data);
    const auto parse = [this, path](const std::string& bytes) {
        context_.profiles = parse_profiles(bytes, path);
        is_stored_ = true;
    };
    return read_stored(receiver_, path, quietly(parse), [this](bool may_write) {
        may_write_ = may_write;
        return is_stored_ || !may_write ? then_() : adopt_rounds();
    });
}

Requests ProfileStore::adopt_rounds() {
    const auto take = [this](Result<Listing> listing) {
        Listing files = listing.failed() ? Listing{} : listing.get();
        std::erase_if(files, [](const ListedFile& file) { return !file.name.ends_with(".json"); });
        std::ranges::sort(files, std::greater{}, &ListedFile::name);
        return adopt_next(std::move(files));
    };
    return {ListFolder{context_.rounds_folder(), {receiver_, take}}};
}

/// From the back of the list.
Requests ProfileStore::adopt_next(Listing files) {
    if (files.empty()) {
        const Requests saving =
            context_.profiles == Profiles{} ? Requests{} : change({[](Profiles&) {}});
        return saving + then_();
    }
    const std::string name = files.back().name;
    files.pop_back();
    const auto take = [this, name, files = std::move(files)](Result<std::string> file) {
        try {
            adopt_round(context_.profiles, parse_round(file.get(), name), name);
        } catch (const Error&) {
            // The list of saved rounds tells of it.
        }
        return adopt_next(files);
    };
    return {ReadFile{context_.rounds_folder() + '/' + name, {receiver_, take}, largest_round_file}};
}

Requests ProfileStore::change(const ChangeProfiles& request) {
    request.change(context_.profiles);
    if (!may_write_) {
        return {};
    }
    const std::string path = profiles_path(context_.folders.data);
    const auto change_file = [path, ours = context_.profiles,
                              request](const std::optional<std::string>& present) {
        if (!present) {
            return profiles_text(ours);
        }
        Profiles stored = parse_profiles(*present, path);
        request.change(stored);
        return profiles_text(std::move(stored));
    };
    return {ChangeFile{path, change_file}};
}

Request change_profile(int id, std::function<void(Profile&)> change) {
    return ChangeProfiles{[id, change = std::move(change)](Profiles& profiles) {
        if (const auto found = std::ranges::find(profiles.all, id, &Profile::id);
            found != profiles.all.end()) {
            change(*found);
        }
    }};
}

}  // namespace lipout
