#include <lipout/shell/work_file.hpp>

#include <lipout/shell/menu.hpp>

#include <filesystem>

namespace lipout {

WorkFile::WorkFile(WorkKind kind, std::function<WorkState()> state,
                   std::function<std::uint64_t()> revision, Christen christen)
    : kind_(std::move(kind)),
      state_(std::move(state)),
      revision_(std::move(revision)),
      christen_(std::move(christen)) {}

void WorkFile::start(std::string path, bool has_nothing_to_lose) {
    path_ = std::move(path);
    ++starts_;
    saved_revision_ = has_nothing_to_lose ? std::optional(revision_()) : std::nullopt;
}

Requests WorkFile::save(const std::function<Requests()>& then) {
    return path_.empty() ? save_as(then) : write_to(path_, then);
}

Requests WorkFile::save_as(const std::function<Requests()>& then) {
    const auto chosen = [this, then](const std::string& path) {
        if (christen_ && std::filesystem::path(path).stem() != name_to_offer()) {
            christen_(path);
        }
        return write_to(path, then);
    };
    const std::string folder =
        path_.empty() ? kind_.folder : std::filesystem::path(path_).parent_path().string();
    return {ChooseFile{
        "Save the " + kind_.noun, {naming_, chosen}, kind_.extension, name_to_offer(), folder}};
}

std::string WorkFile::name_to_offer() const {
    return path_.empty() ? state_().name : std::filesystem::path(path_).stem().string();
}

Requests WorkFile::before_discarding(const std::function<Requests()>& then) {
    if (!has_changes()) {
        return then();
    }
    return {
        ClosePanel{.all = true},
        open_page({.title = "Save your changes?",
                   .text = "The " + kind_.noun + " has changes that are not saved.",
                   .items = {closing_item("Save", [this, then] { return save(then); }),
                             closing_item("Discard the changes", then), closing_item("Go back")}})};
}

Requests WorkFile::write_to(const std::string& path, const std::function<Requests()>& then) {
    const auto finish = [this, path, then, start = starts_,
                         revision = revision_()](Result<Written> written) {
        Requests requests;
        if (!next_saves_.empty()) {
            requests = next_saves_.front()();
            next_saves_.pop_front();
        }
        return requests + or_notice([&] {
                   written.get();
                   if (start == starts_) {
                       path_ = path;
                       saved_revision_ = revision;
                   }
                   const Requests told{
                       Notice{"Saved " + std::filesystem::path(path).filename().string(), false,
                              true},
                       log_event("saved", "file", path)};
                   return told + (then && start == starts_ ? before_discarding(then) : Requests{});
               });
    };
    const auto write = [this, path, finish](Result<std::string> text) -> Requests {
        if (text.failed()) {
            return finish(Result<Written>([&text] { return text.get(), Written{}; }));
        }
        return {WriteFile{path, std::move(text.get()), kind_.version, {saving_, finish}, true}};
    };
    const auto begin = [this, write, text = state_().text] {
        return Requests{compute(saving_, text, write)};
    };
    if (saving_.is_waiting()) {
        next_saves_.emplace_back(begin);
        return {};
    }
    return begin();
}

}  // namespace lipout
