#include <lipout/career/tour.hpp>

#include <lipout/core/units.hpp>

namespace lipout {

std::span<const Tier> tiers() {
    // Birds, so that no golfer has a person's name.
    static constexpr auto table = std::to_array<Tier>({
        {"Club Tour",
         "middle",
         0.0,
         12.0,
         9.0,
         {"Goldcrest", "Nuthatch", "Bullfinch", "Redstart", "Blackcap", "Siskin", "Chaffinch",
          "Skylark", "Waxwing", "Fieldfare", "Linnet", "Dunnock", "Wagtail", "Pipit", "Stonechat",
          "Treecreeper", "Chiffchaff", "Jackdaw", "Cuckoo"}},
        {"County Tour",
         "back",
         -3.0,
         5.0,
         10.0,
         {"Avocet", "Curlew", "Godwit", "Greenshank", "Whimbrel", "Lapwing", "Dunlin", "Sanderling",
          "Turnstone", "Redshank", "Plover", "Dotterel", "Snipe", "Sandpiper", "Oystercatcher",
          "Phalarope", "Spoonbill", "Bittern", "Moorhen"}},
        {"National Tour",
         "back",
         -7.0,
         1.0,
         11.0,
         {"Gannet", "Fulmar", "Shearwater", "Petrel", "Skua", "Kittiwake", "Razorbill", "Guillemot",
          "Cormorant", "Puffin", "Eider", "Scoter", "Goldeneye", "Merganser", "Shelduck", "Pintail",
          "Wigeon", "Grebe", "Pelican"}},
        {"World Tour",
         "back",
         -10.0,
         -6.0,
         12.0,
         {"Gyrfalcon", "Condor", "Goshawk", "Osprey", "Lammergeier", "Harrier", "Kestrel", "Saker",
          "Lanner", "Sparrowhawk", "Red Kite", "Caracara", "Bateleur", "Buzzard", "Snowy Owl",
          "Shikra", "Tawny Owl", "Barn Owl", "Vulture"}},
    });
    return table;
}

double field_handicap(const Tier& tier, int golfer) {
    constexpr int levels = 5;
    const int level = golfer * levels / field_size;
    return tier.best_handicap + (tier.worst_handicap - tier.best_handicap) * level / (levels - 1);
}

std::span<const TourEvent> tour_events() {
    static const EventRound shore{"links", {0, 1, 2, 3, 4}};
    static const EventRound woods{"links", {5, 6, 7, 8}};
    static const EventRound all_nine{"links", {0, 1, 2, 3, 4, 5, 6, 7, 8}};
    static const std::vector<TourEvent> table{
        {.name = "Shoreline Open",
         .summary = "The first five holes of the links, to easy pins.",
         .rounds = {shore},
         .conditions = {.pins = Pins::easy}},
        {.name = "Four Corners",
         .summary = "One hole on each of four courses.",
         .rounds = {{"meadow", {0}}, {"glen", {0}}, {"dunes", {0}}, {"island", {0}}},
         .goes_straight_on = true},
        {.name = "Woodland Trophy",
         .summary = "Two rounds of the last four holes, with a cut.",
         .rounds = {woods, woods},
         .has_cut = true},
        {.name = "Gale Cup",
         .summary = "Nine holes in a strong wind.",
         .rounds = {all_nine},
         .conditions = {.wind_speed = 18.0 * unit::mph}},
        {.name = "Championship",
         .summary = "Two rounds of nine, with a cut and double points.",
         .rounds = {all_nine, all_nine},
         .has_cut = true,
         .weight = 2},
    };
    return table;
}

int first_round_of(int event) {
    int rounds = 0;
    for (const TourEvent& earlier : tour_events().first(event)) {
        rounds += static_cast<int>(earlier.rounds.size());
    }
    return rounds;
}

int event_of_round(int round) {
    int event = 0;
    while (first_round_of(event + 1) <= round) {
        ++event;
    }
    return event;
}

}  // namespace lipout
