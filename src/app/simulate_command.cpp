#include <app/commands.hpp>
#include <app/console.hpp>
#include <app/progress_line.hpp>
#include <app/table_shots.hpp>
#include <lipout/core/pipeline.hpp>
#include <lipout/os/input_file.hpp>
#include <lipout/text/delimited.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace lipout {
namespace {

constexpr std::size_t rows_per_block = 512;

struct ReadBlock {
    std::vector<Record> rows;
    std::optional<double> share_read;
};

struct PrintedBlock {
    std::string csv;
    std::size_t shots = 0;
    std::optional<double> share_read;
    Remarks remarks;
    std::vector<std::string> problems;
    bool has_errors = false;
};

PrintedBlock play_block(const ReadBlock& read, const TableLayout& layout,
                        const Conditions& conditions) {
    PrintedBlock block{.share_read = read.share_read};
    const std::vector<TableShot> shots = parse_shots(layout, read.rows, block.remarks);
    const std::vector<ShotRow> rows = play_shots(shots, conditions);
    block.shots = shots.size();
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const TableShot& shot = shots[index];
        if (shot.playable()) {
            append_row(rows[index], conditions.units, block.csv);
        } else {
            const bool error = shot.status == RowStatus::error;
            append_empty_row(error ? "error" : "missing", block.csv);
            block.problems.push_back(shot.problem);
            block.has_errors = block.has_errors || error;
        }
        if (layout.names_clubs()) {
            block.csv += ',';
            append_text_cell(shot.club, block.csv);
        } else if (!shot.club.empty()) {
            block.remarks.add(Remark::late_club, shot.line);
        }
        block.csv += '\n';
    }
    return block;
}

int run_simulate(const Arguments& arguments) {
    const int threads = read_threads(arguments);
    InputFile input(*arguments.text("FILE"));
    const Conditions conditions = read_conditions(arguments);
    ShotTable table([&] { return input.read(); }, input.name(),
                    read_unit_hints(arguments, conditions));
    const TableLayout& layout = table.layout();
    std::ranges::for_each(assumptions_of(layout, Concern::launches), report);
    print(row_header(conditions.units) + (layout.names_clubs() ? ",club\n" : "\n"));

    int status = 0;
    std::size_t shots = 0;
    Remarks remarks;
    ProgressLine progress;
    const auto take = [&] {
        ReadBlock block{table.next_rows(rows_per_block), input.share_read()};
        return block.rows.empty() ? std::nullopt : std::optional(std::move(block));
    };
    const auto work = [&](const ReadBlock& block) { return play_block(block, layout, conditions); };
    const auto give = [&](const PrintedBlock& block) {
        std::ranges::for_each(block.problems, report);
        print(block.csv);
        status = block.has_errors ? 1 : status;
        shots += block.shots;
        remarks.add(block.remarks);
        if (!results_are_on_screen()) {
            progress.show(shots, block.share_read);
        }
    };
    Pipeline<ReadBlock, PrintedBlock>::run(threads, {take, work, give});
    std::ranges::for_each(remarks.lines(input.name()), report);
    return status;
}

}  // namespace

Command simulate_command() {
    return {.name = "simulate",
            .summary = "Hit every shot of a table and print a row for each",
            .options = with_table_options({}),
            .run = run_simulate,
            .examples = {"lipout simulate shots.csv --wind 10 --wind-from 90 > results.csv"}};
}

}  // namespace lipout
