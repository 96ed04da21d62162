#include <lipout/view/paint.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace lipout {
namespace {

Vec4 channels_of(Color color) {
    return Vec4{color.red, color.green, color.blue, color.alpha} / 255.0;
}

Vec4 sample_bilinear(const Image& texture, Vec2 uv) {
    const Vec2 place = clamp(uv, 0.0, 1.0) * Vec2{texture.columns(), texture.rows()} - 0.5;
    const glm::ivec2 first{floor(place)};
    const Vec2 share = place - Vec2{first};
    const auto along_row = [&](int row) {
        return mix(channels_of(texture.clamped(first.x, row)),
                   channels_of(texture.clamped(first.x + 1, row)), share.x);
    };
    return mix(along_row(first.y), along_row(first.y + 1), share.y);
}

/// Porter and Duff's "over", for straight alpha.
void blend_over(Vec4 source, Color& pixel) {
    if (source.a <= 0.0) {
        return;
    }
    const Vec4 below = channels_of(pixel);
    const double alpha = source.a + below.a * (1.0 - source.a);
    const Vec4 blended{mix(Vec3{below}, Vec3{source}, source.a / alpha), alpha};
    const glm::vec<4, std::uint8_t> bytes{clamp(blended, 0.0, 1.0) * 255.0 + 0.5};
    pixel = {bytes.r, bytes.g, bytes.b, bytes.a};
}

/// Where an edge crosses a row. Both triangles that share the edge get the same bits.
double crossing_at(Vec2 top, Vec2 bottom, double y) {
    return top.x + (bottom.x - top.x) * (y - top.y) / (bottom.y - top.y);
}

/// The first pixel whose centre is not before `position`, within [0, count].
int first_pixel_from(double position, int count) {
    return static_cast<int>(std::clamp(std::ceil(position - 0.5), 0.0, 1.0 * count));
}

void paint_triangle(std::array<CanvasVertex, 3> corners, const Image* texture, Image& image) {
    std::ranges::sort(corners, {}, [](const CanvasVertex& vertex) { return vertex.position.y; });
    const Vec2 a{corners[0].position};
    const Vec2 b{corners[1].position};
    const Vec2 c{corners[2].position};
    const double twice_area = cross_2d(b - a, c - a);
    if (twice_area == 0.0) {
        return;
    }
    const glm::dmat3x4 colors{channels_of(corners[0].color), channels_of(corners[1].color),
                              channels_of(corners[2].color)};
    const glm::dmat3x2 uvs{Vec2{corners[0].uv}, Vec2{corners[1].uv}, Vec2{corners[2].uv}};

    const int end_row = first_pixel_from(c.y, image.rows());
    for (int row = first_pixel_from(a.y, image.rows()); row < end_row; ++row) {
        const double y = row + 0.5;
        const double long_side = crossing_at(a, c, y);
        const double short_side = y < b.y ? crossing_at(a, b, y) : crossing_at(b, c, y);
        const int first = first_pixel_from(std::min(long_side, short_side), image.columns());
        const int end = first_pixel_from(std::max(long_side, short_side), image.columns());
        for (int column = first; column < end; ++column) {
            const Vec2 from_a = Vec2{column + 0.5, y} - a;
            const double of_b = cross_2d(from_a, c - a) / twice_area;
            const double of_c = cross_2d(b - a, from_a) / twice_area;
            const Vec3 weights{1.0 - of_b - of_c, of_b, of_c};
            const Vec4 texel = texture ? sample_bilinear(*texture, uvs * weights) : Vec4{1.0};
            blend_over(colors * weights * texel, image(column, row));
        }
    }
}

}  // namespace

Image paint(const Canvas& canvas, Image backdrop) {
    for (const CanvasBatch& batch : canvas.batches()) {
        const std::vector<CanvasVertex>& vertices = batch.vertices;
        for (std::size_t i = 0; i < vertices.size(); i += 3) {
            paint_triangle({vertices[i], vertices[i + 1], vertices[i + 2]}, batch.texture.get(),
                           backdrop);
        }
    }
    return backdrop;
}

}  // namespace lipout
