#pragma once

#include <lipout/view/paint.hpp>

namespace lipout {

inline Image on_black(const Canvas& canvas, int columns = 100, int rows = 100) {
    return paint(canvas, Image{columns, rows, rgb(0x000000)});
}

/// How many whole white pixels the light in a picture adds up to.
inline double ink_of(const Image& image) {
    double ink = 0.0;
    for (const Color pixel : image.cells()) {
        ink += pixel.red / 255.0;
    }
    return ink;
}

}  // namespace lipout
