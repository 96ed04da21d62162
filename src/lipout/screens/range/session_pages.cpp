#include <lipout/screens/range/session_pages.hpp>

#include <lipout/formats/text/encoding.hpp>
#include <lipout/play/progress.hpp>
#include <lipout/shell/menu.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr std::size_t rows_a_page = 100;

std::string session_title(const PracticeSession& session) {
    return session.date.value_or("No date") + " · " +
           (session.place.empty() ? "Range" : excerpt(session.place, 24));
}

std::string figures_text(const ShotReport& report, Units units) {
    const std::array<std::string, 7> ids{"ball_speed", "launch", "spin", "club_speed",
                                         "attack",     "face",   "path"};
    std::string text;
    for (const Tile& tile : tiles_of(report, ids, units)) {
        if (tile.value != "–") {
            text += fmt::format("{}{} {}", text.empty() ? "" : " · ", tile.label, tile.reading());
        }
    }
    return text;
}

/// Its pages are made from all of a player's shots, so they are made again only after a change.
class SessionPages : public std::enable_shared_from_this<SessionPages> {
public:
    SessionPages(const Context& context, RangeTee& tee) : context_(context), tee_(tee) {}

    /// The pages and their rows refer to this object, which each open panel keeps alive.
    Request open(std::function<MenuPage()> make) {
        const auto made = std::make_shared<std::pair<int, MenuPage>>(-1, MenuPage{});
        return open_menu([self = shared_from_this(), made, make = std::move(make)] {
            if (std::exchange(made->first, self->changes_) != self->changes_) {
                made->second = make();
            }
            return made->second;
        });
    }

    MenuPage sessions(std::size_t first) {
        const std::vector<PracticeSession> all = sessions_of(shots());
        MenuPage page{.title = "Sessions",
                      .text = all.empty() ? "Hit some shots, and they will show here." : ""};
        for (std::size_t index = first; index < std::min(all.size(), first + rows_a_page);
             ++index) {
            page.items.push_back(
                leading_to(session_title(all[index]),
                           [this, session = all[index]] { return shots_of(session, 0); }));
            page.items.back().value = count_text(all[index].shots, "shot");
        }
        if (first + rows_a_page < all.size()) {
            page.items.push_back(
                leading_to("Earlier…", [this, first] { return sessions(first + rows_a_page); }));
        }
        page.items.push_back(closing_item("Back"));
        return page;
    }

private:
    [[nodiscard]] const std::vector<PracticeShot>& shots() const {
        return tee_.book.practice().shots;
    }

    Widget leading_to(std::string label, std::function<MenuPage()> make) {
        return {std::move(label), [this, make = std::move(make)] { return Requests{open(make)}; }};
    }

    Widget changing(std::string label, std::function<void()> change) {
        return closing_item(std::move(label), [this, change = std::move(change)] {
            change();
            ++changes_;
            tee_.review_book();
            return tee_.book.save();
        });
    }

    MenuPage shots_of(const PracticeSession& session, std::size_t skipped) {
        const Units units = context_.settings.units;
        const auto is_its = [session](const PracticeShot& shot) { return session.holds(shot); };
        std::size_t number = std::ranges::count_if(shots(), is_its);
        const std::size_t last = number - std::min(number, skipped);
        MenuPage page{
            .title = session_title(session),
            .text = count_text(number, "shot") + ", the latest first, with carry and side."};
        page.items.push_back(
            leading_to("Means for each club…", [this, session] { return means(session); }));
        for (auto shot = shots().rbegin();
             shot != shots().rend() && last - std::min(last, number) < rows_a_page; ++shot) {
            if (!is_its(*shot) || number-- > last) {
                continue;
            }
            const ShotReport report{shot->launch,
                                    traced(*shot, flight_of(*shot, tee_.presenter.course())).row,
                                    shot->club_data};
            const std::vector<Tile> tiles =
                tiles_of(report, std::array<std::string, 2>{"carry", "side"}, units);
            const std::string label = fmt::format("{}. {}{}", number + 1, shot->club,
                                                  shot->is_misread ? " (not counted)" : "");
            page.items.push_back(leading_to(label, [this, label, report, one = *shot] {
                return shot_page(label, report, one);
            }));
            page.items.back().value = fmt::format("{} {} · {} {}", tiles[0].value, tiles[0].unit,
                                                  tiles[1].value, tiles[1].unit);
            page.items.back().detail = figures_text(report, units);
        }
        if (number > 0) {
            page.items.push_back(leading_to("Earlier…", [this, session, skipped] {
                return shots_of(session, skipped + rows_a_page);
            }));
        }
        page.items.push_back(leading_to("Remove the whole session…", [this, is_its] {
            return MenuPage{"Remove the session?",
                            "This cannot be undone.",
                            {closing_item("Keep it"), changing("Remove it", [this, is_its] {
                                 tee_.book.forget_if(is_its);
                             })}};
        }));
        page.items.push_back(closing_item("Back"));
        return page;
    }

    MenuPage shot_page(const std::string& title, const ShotReport& report,
                       const PracticeShot& shot) {
        const auto recount = [this, id = shot.id] {
            tee_.book.amend(id, [](PracticeShot& kept) { kept.is_misread = !kept.is_misread; });
        };
        const auto remove = [this, id = shot.id] {
            tee_.book.forget_if([id](const PracticeShot& kept) { return kept.id == id; });
        };
        return {title,
                figures_text(report, context_.settings.units),
                {closing_item("Back"),
                 changing(shot.is_misread ? "Count it after all" : "Keep it, but do not count it",
                          recount),
                 changing("Remove it", remove)}};
    }

    MenuPage means(const PracticeSession& session) {
        const Units units = context_.settings.units;
        const std::vector<ClubRecord> records =
            club_records(shots(), tee_.book.practice().weather,
                         [&session](const PracticeShot& shot) { return session.holds(shot); });
        MenuPage page{.title = session_title(session),
                      .text = "The mean carry and total of each club's full swings, in still air."};
        for (const ClubRecord& record : records) {
            const ClubMeans mean = means_of(record, shots());
            page.items.push_back(
                closing_item(fmt::format("{} ({})", record.club, record.launches.size()), nullptr,
                             distance_figure(record.carry, units).text() + " · " +
                                 distance_figure(record.total, units).text()));
            page.items.back().detail = figures_text({mean.launch, std::nullopt, mean.club}, units);
        }
        page.items.push_back(closing_item("Back"));
        return page;
    }

    const Context& context_;
    RangeTee& tee_;
    int changes_ = 0;
};

}  // namespace

Request open_sessions(const Context& context, RangeTee& tee) {
    const auto pages = std::make_shared<SessionPages>(context, tee);
    return pages->open([pages = pages.get()] { return pages->sessions(0); });
}

}  // namespace lipout
