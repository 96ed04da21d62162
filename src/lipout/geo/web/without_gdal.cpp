#include <lipout/geo/geo.hpp>

#include <lipout/core/error.hpp>

namespace lipout {

const Geo& geo(std::string_view file) {
    fail(file,
         "the browser cannot read this; Lipout for Windows or Linux can, and can save it "
         "as a course that opens here");
}

}  // namespace lipout
