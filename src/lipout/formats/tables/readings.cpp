#include <lipout/formats/tables/readings.hpp>

#include <lipout/formats/tables/vocabulary.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/formats/text/plain_text.hpp>
#include <lipout/text/delimited.hpp>
#include <lipout/text/numbers.hpp>
#include <lipout/text/strings.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace lipout {
namespace {

constexpr std::string_view numerals = "0123456789";

/// A number as its cell has it, but with its sign made plain.
struct Quantity {
    double number = 0.0;
    const NamedUnit* unit = nullptr;
};

bool is_sideways(Field field) {
    return field == Field::direction || field == Field::spin_axis || field == Field::side_spin ||
           field == Field::side || field == Field::total_side || field == Field::wind_from ||
           field == Field::wind_to;
}

constexpr std::string_view left_words =
    "l left links g gauche i izq izquierda s sx sinistra e esq esquerda v vänster 左 좌 ←";
constexpr std::string_view right_words =
    "r right rechts d droite der derecha dx destra dir direita h höger 右 우 →";

/// The sign that a word beside a number gives it.
std::optional<double> sign_of(std::string_view tag, Field field) {
    if (tag == "()" || tag == "-") {
        return -1.0;  // As accountants write it.
    }
    if (is_sideways(field)) {
        if (is_among(tag, left_words)) {
            return -1.0;
        }
        return is_among(tag, right_words) ? std::optional(1.0) : std::nullopt;
    }
    const bool backspin = field == Field::spin || field == Field::back_spin;
    return backspin && is_among(tag, "t top") ? std::optional(-1.0) : std::nullopt;
}

/// Takes the longest name of a unit off the front of `text`, if it starts with one.
const NamedUnit* take_unit(std::string_view& text, Dimension dimension) {
    for (std::size_t size = std::min<std::size_t>(text.size(), 12); size > 0; --size) {
        if (const NamedUnit* unit = find_unit(dimension, text.substr(0, size))) {
            text = trim(text.substr(size));
            return unit;
        }
    }
    return nullptr;
}

/// Where a wind comes from that is given in words, such as "Headwind", "L-R", "von links" or
/// "3 o'clock", in degrees.
std::optional<double> wind_from_words(std::string_view cell) {
    const std::string letters = bare_letters(cell);
    if (is_among(letters, "rl rtol righttoleft rightleft fromright fromtheright vonrechts")) {
        return 90.0;
    }
    if (is_among(letters, "lr ltor lefttoright leftright fromleft fromtheleft vonlinks")) {
        return -90.0;
    }
    if (const std::size_t end = letters.find_first_not_of(numerals);
        end != std::string::npos && is_among(letters.substr(end), "oclock uhr")) {
        const std::optional<double> hour = parse_number(letters.substr(0, end));
        return hour ? std::optional(30.0 * *hour) : std::nullopt;
    }
    const Meanings meanings = meanings_in(cell).value_or(Meanings{}) & ~meanings_of("wind");
    if (meanings == meanings_of("head")) {
        return 0.0;
    }
    return meanings == meanings_of("tail") ? std::optional(180.0) : std::nullopt;
}

/// A number with a tag before or after it, and perhaps a unit of its own.
std::optional<Quantity> tagged_quantity(std::string_view cell, Field field, const Column& column,
                                        std::string_view group_marks) {
    if (const auto from = field == Field::wind_from ? wind_from_words(cell) : std::nullopt) {
        return Quantity{*from, &known_unit("°")};
    }
    const std::size_t first = cell.find_first_of("0123456789+-.,");
    const std::size_t end = cell.find_last_of(numerals) + 1;
    const std::optional<double> number =
        first < end ? cell_number(cell.substr(first, end - first), group_marks) : std::nullopt;
    if (!number) {
        return std::nullopt;
    }
    std::string_view after = trim(cell.substr(end));
    const NamedUnit* unit = take_unit(after, column.unit->dimension);
    Quantity quantity{*number, unit != nullptr ? unit : column.unit};
    const std::string tag = std::string(trim(cell.substr(0, first))).append(after);
    if (tag.empty() || tag == "*" || tag == "~") {  // Those two mark an estimate.
        quantity.number *= column.left_is_positive ? -1.0 : 1.0;
        return quantity;
    }
    const std::optional<double> sign = sign_of(tag, field);
    quantity.number = std::copysign(quantity.number, sign.value_or(1.0));
    return sign ? std::optional(quantity) : std::nullopt;
}

/// How a row writes its numbers, going by those whose mark cannot stand for thousands.
struct NumberStyle {
    std::optional<char> decimal_mark;
    bool has_thousandths = false;
};

NumberStyle number_style_of(const TableLayout& layout, std::span<const std::string_view> cells) {
    NumberStyle style;
    for (const FieldInfo& info : all_fields()) {
        const std::optional<Column>& column = layout.columns[info.field];
        const std::string_view cell =
            column && column->index < cells.size() ? cells[column->index] : "";
        const std::size_t mark = cell.find_last_of(".,");
        if (mark == std::string_view::npos) {
            continue;
        }
        const std::size_t decimals =
            std::min(cell.find_first_not_of(numerals, mark + 1), cell.size()) - mark - 1;
        if (decimals > 0 && (decimals != 3 || info.most < 1000.0)) {
            style = {style.decimal_mark.value_or(cell[mark]),
                     style.has_thousandths || decimals > 2};
        }
    }
    return style;
}

/// The marks that make "2,545" thousands. Spin, altitude and hectopascals seldom have thousandths.
std::string_view group_marks_for(const FieldInfo& info, const Column& column, NumberStyle style) {
    const std::string_view unit = column.unit->symbol;
    const bool is_of_pressure = info.field == Field::air_pressure;
    if (info.most < 1000.0 || unit == "km" || (is_of_pressure && column.unit->size > 100.0)) {
        return "";
    }
    const bool is_fast_spin = unit == "rpm" && info.field != Field::side_spin;
    if (style.decimal_mark && (style.has_thousandths || !is_fast_spin)) {
        return style.decimal_mark == '.' ? "," : ".";
    }
    return unit == "rpm" || info.field == Field::altitude || is_of_pressure ? ".," : "";
}

/// Some monitors write 2²⁴ - 1 for what they did not measure, and a spreadsheet may round that.
bool is_placeholder(double number, const FieldInfo& info) {
    constexpr double placeholder = 16'777'215.0;
    return info.most < placeholder && std::abs(std::abs(number) / placeholder - 1.0) < 0.002;
}

/// Sets `value` unless the cell is blank, or returns what is wrong with it.
std::string read_cell(std::string_view cell, const FieldInfo& info, const Column& column,
                      std::string_view group_marks, std::optional<double>& value) {
    const std::optional<double> plain = cell_number(cell, group_marks);
    const std::optional<Quantity> quantity =
        plain ? Quantity{column.left_is_positive ? 0.0 - *plain : *plain, column.unit}
              : tagged_quantity(plain_forms(cell), info.field, column, group_marks);
    if (quantity ? is_placeholder(quantity->number, info) : is_blank(cell)) {
        return {};
    }
    if (!quantity) {
        return fmt::format("{} is \"{}\", but must be a finite number", info.words, excerpt(cell));
    }
    const double si = quantity->unit->to_si(quantity->number);
    if (!info.allows(si)) {
        return fmt::format("{} is {}, but must lie between {} and {}", info.words,
                           quantity->unit->written(quantity->number), info.unit.written(info.least),
                           info.unit.written(info.most));
    }
    value = si;
    return {};
}

/// Finds the air in a sentence such as "no wind at 1135 ft altitude, 77 °F" or "wind 10 mph from
/// 90°".
void read_air_sentence(std::string_view sentence, Readings& readings) {
    Meanings named;
    std::string_view words = sentence;
    for (std::string_view word = take_word(words); !word.empty(); word = take_word(words)) {
        named |= meanings_in(word).value_or(Meanings{});
    }
    static const Meanings height = meanings_of("altitude elevation height");
    static const Meanings wind = meanings_of("wind");
    static const Meanings from = meanings_of("wind from");
    std::vector fields{Field::temperature, Field::humidity};
    if ((named & height).any()) {
        fields.push_back(Field::altitude);
    }
    if ((named & from) == from) {
        fields.push_back(Field::wind_from);
    }
    if ((named & wind).any()) {
        fields.push_back(Field::wind_speed);
    }
    for (std::string_view word = take_word(sentence); !word.empty(); word = take_word(sentence)) {
        const std::size_t end = word.find_last_of(numerals) + 1;
        const std::optional<double> number = cell_number(word.substr(0, end), ",");
        std::string_view following = sentence;
        std::string_view name = end < word.size() ? word.substr(end) : take_word(following);
        name = name.substr(0, name.find_first_of(",;."));
        for (const Field field : fields) {
            const NamedUnit* unit =
                number ? find_unit(info_of(field).unit.dimension, name) : nullptr;
            if (unit != nullptr && info_of(field).allows(unit->to_si(*number))) {
                readings.values[field] = unit->to_si(*number);
            }
        }
    }
}

/// Takes the direction off the end of a wind such as "15 mph R-L".
std::string_view without_wind_words(std::string_view cell, Readings& readings) {
    std::string_view rest = cell;
    while (!take_word(rest).empty() && !rest.empty()) {
        if (const std::optional<double> from = wind_from_words(rest)) {
            readings.values[Field::wind_from] = *from * unit::degree;
            return cell.substr(0, cell.size() - rest.size());
        }
    }
    return cell;
}

}  // namespace

Readings readings_of(const TableLayout& layout, std::span<const std::string_view> cells) {
    Readings readings;
    if (layout.conditions_column && *layout.conditions_column < cells.size()) {
        read_air_sentence(cells[*layout.conditions_column], readings);
    }
    const NumberStyle style = number_style_of(layout, cells);
    for (const FieldInfo& info : all_fields()) {
        const std::optional<Column>& column = layout.columns[info.field];
        if (!column) {
            continue;
        }
        std::string fault;
        if (column->index < cells.size()) {
            const std::string_view cell = info.field == Field::wind_speed
                                              ? without_wind_words(cells[column->index], readings)
                                              : cells[column->index];
            fault = read_cell(cell, info, *column, group_marks_for(info, *column, style),
                              readings.values[info.field]);
        } else if (is_input(info.field)) {
            fault = fmt::format("the row ends before its {}", info.words);
        }
        if ((info.field == Field::wind_from || info.field == Field::wind_to) && !fault.empty()) {
            readings.values[Field::wind_speed].reset();  // Calm is a better guess than any one way.
        }
        std::string& first = is_input(info.field) ? readings.fault : readings.extra_fault;
        if (first.empty()) {
            first = std::move(fault);
        }
    }
    return readings;
}

const NamedUnit* unit_in_cell(std::string_view cell, Dimension dimension) {
    const std::string plain = plain_forms(cell);
    const std::size_t end = plain.find_last_of(numerals) + 1;
    std::string_view after = trim(std::string_view(plain).substr(end));
    const NamedUnit* unit = take_unit(after, dimension);
    const bool is_quantity = cell_number(std::string_view(plain).substr(0, end)) &&
                             (after.empty() || sign_of(after, Field::side));
    return is_quantity ? unit : nullptr;
}

bool is_blank(std::string_view cell) {
    return cell.find_first_not_of("-. ") == std::string_view::npos ||
           is_among(cell, "– — ? na n/a n.a. #n/a #nv null none");
}

}  // namespace lipout
