#include <lipout/shapes/sprite.hpp>

#include <lipout/core/error.hpp>
#include <lipout/shapes/clipping.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace lipout {
namespace {

using Pixel = glm::ivec2;

/// Follows the boundaries between solid and clear pixels, with the solid ones to the
/// `perpendicular` of the way it goes.
class Tracer {
public:
    Tracer(const Image& image, int least_alpha, double neck, std::string_view name)
        : image_(image), least_alpha_(least_alpha), neck_(neck) {
        for (int row = 0; row < image.rows(); ++row) {
            row_starts_.push_back(crossings_.size());
            bool inside = false;
            for (int column = 0; column <= image.columns(); ++column) {
                if (is_solid({column, row}) != inside) {
                    inside = !inside;
                    crossings_.push_back({column});
                }
            }
            if (crossings_.size() > most_sprite_edges) {
                fail(name, "is too speckled to outline: its rows cross an edge over {} times",
                     most_sprite_edges);
            }
        }
        row_starts_.push_back(crossings_.size());
    }

    /// In reading order, a shape is first met on the way into it and a hole on the way out.
    [[nodiscard]] Shapes trace() {
        Shapes shapes;
        for (int row = 0; row < image_.rows(); ++row) {
            for (std::size_t i = row_starts_[row]; i < row_starts_[row + 1]; i += 2) {
                const Crossing& way_in = crossings_[i];
                const Crossing& way_out = crossings_[i + 1];
                if (way_in.shape == untraced) {
                    const int shape = static_cast<int>(shapes.size());
                    shapes.push_back({follow({way_in.column, row}, {0, -1}, shape), {}});
                }
                if (way_out.shape == untraced) {
                    shapes[way_in.shape].holes.push_back(
                        follow({way_out.column, row + 1}, {0, 1}, way_in.shape));
                }
            }
        }
        return shapes;
    }

    /// How far the traced rings lie from the edges of the pixels, at most.
    [[nodiscard]] double strayed() const { return strayed_; }

private:
    static constexpr int untraced = -1;

    /// A place where a row goes into or out of the solid.
    struct Crossing {
        int column = 0;
        int shape = untraced;
    };

    [[nodiscard]] bool is_solid(Pixel pixel) const {
        return image_.contains(pixel.x, pixel.y) && image_(pixel.x, pixel.y).alpha >= least_alpha_;
    }

    void claim(int column, int row, int shape) {
        const std::span<Crossing> of_row = std::span{crossings_}.subspan(
            row_starts_[row], row_starts_[row + 1] - row_starts_[row]);
        std::ranges::lower_bound(of_row, column, {}, &Crossing::column)->shape = shape;
    }

    /// The ring that arrives at the pixel corner `start` along `first_heading`.
    std::vector<Vec2> follow(Pixel start, Pixel first_heading, int shape) {
        std::vector<Vec2> ring;
        Pixel corner = start;
        Pixel heading = first_heading;
        do {
            const Pixel inwards{-heading.y, heading.x};
            const bool solid_inside = is_solid(corner + (heading + inwards - 1) / 2);
            const bool solid_outside = is_solid(corner + (heading - inwards - 1) / 2);
            const Pixel turned = solid_outside ? -inwards : solid_inside ? heading : inwards;
            if (solid_outside && !solid_inside && neck_ > 0.0) {
                ring.push_back(Vec2{corner} - neck_ * Vec2{heading});
                ring.push_back(Vec2{corner} + neck_ * Vec2{turned});
                strayed_ = neck_;
            } else if (turned != heading) {
                ring.emplace_back(corner);
            }
            heading = turned;
            if (heading.x == 0) {
                claim(corner.x, std::min(corner.y, corner.y + heading.y), shape);
            }
            corner += heading;
        } while (corner != start || heading != first_heading);
        return ring;
    }

    const Image& image_;
    int least_alpha_;
    double neck_;  ///< How much is cut off a clear pixel's corner where two solid ones meet.
    double strayed_ = 0.0;
    std::vector<Crossing> crossings_;
    std::vector<std::size_t> row_starts_;
};

Color commonest_on_border(const Image& image) {
    std::map<std::tuple<int, int, int>, int> counts;
    Color commonest;
    int most = 0;
    const auto count = [&](Color color) {
        if (const int seen = ++counts[{color.red, color.green, color.blue}]; seen > most) {
            most = seen;
            commonest = color;
        }
    };
    for (int column = 0; column < image.columns(); ++column) {
        count(image(column, 0));
        count(image(column, image.rows() - 1));
    }
    for (int row = 0; row < image.rows(); ++row) {
        count(image(0, row));
        count(image(image.columns() - 1, row));
    }
    return commonest;
}

}  // namespace

Shapes sprite_outline(const Image& image, const SpriteOptions& options, std::string_view name) {
    if (image.cells().empty()) {
        fail(name, "is empty, but a picture of at least one pixel was expected");
    }
    if (std::max(image.columns(), image.rows()) > most_sprite_pixels_a_side) {
        fail(name, "is {} by {} pixels, but the limit is {} a side", image.columns(), image.rows(),
             most_sprite_pixels_a_side);
    }
    const double neck = options.tolerance > 0.0 ? std::min(options.tolerance / 2.0, 0.1) : 0.0;
    Tracer tracer{image, options.least_alpha, neck, name};
    Shapes shapes = tracer.trace();
    if (shapes.empty()) {
        fail(name, "is wholly clear: no pixel has an alpha of {} or more (the most is {})",
             options.least_alpha, int{std::ranges::max(image.cells(), {}, &Color::alpha).alpha});
    }
    return options.tolerance > 0.0
               ? simplified(std::move(shapes), options.tolerance - tracer.strayed())
               : shapes;
}

Image without_background(Image image) {
    if (image.cells().empty()) {
        return image;
    }
    constexpr int noise = 24;  // Of 255 in any channel: more than JPEG adds to a plain colour.
    const Color background = commonest_on_border(image);
    for (Color& pixel : image.cells()) {
        if (std::abs(pixel.red - background.red) <= noise &&
            std::abs(pixel.green - background.green) <= noise &&
            std::abs(pixel.blue - background.blue) <= noise) {
            pixel.alpha = 0;
        }
    }
    return image;
}

}  // namespace lipout
