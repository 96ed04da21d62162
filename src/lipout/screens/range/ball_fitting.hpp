#pragma once

#include <lipout/formats/tables/calibration.hpp>
#include <lipout/screens/range/range_tee.hpp>
#include <lipout/shell/menu.hpp>

#include <string>

namespace lipout {

inline constexpr const char* shot_table_extensions = ".csv .tsv .txt .xlsx";

/// Fits the player's ball to the distances in a launch monitor's export, and offers it.
class BallFitting {
public:
    BallFitting(const Context& context, RangeTee& tee) : context_(context), tee_(tee) {}

    Requests choose_file();

private:
    Requests fit(const std::string& bytes, const std::string& name);
    MenuPage offer(const Calibration& found);

    const Context& context_;
    RangeTee& tee_;
    Receiver receiver_;
};

}  // namespace lipout
