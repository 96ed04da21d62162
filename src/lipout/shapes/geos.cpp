#include <lipout/shapes/geos.hpp>

#include <lipout/core/error.hpp>

#include <utility>

namespace lipout {
namespace {

static_assert(sizeof(Vec2) == 2 * sizeof(double), "GEOS reads a list of points as plain numbers");

/// For a GEOS function that takes the geometries over.
std::vector<GEOSGeometry*> released(std::vector<Geos::Geometry> geometries) {
    std::vector<GEOSGeometry*> pointers;
    pointers.reserve(geometries.size());
    for (Geos::Geometry& geometry : geometries) {
        pointers.push_back(geometry.release());
    }
    return pointers;
}

}  // namespace

Geos::Geos() : context_(GEOS_init_r()) {
    const auto remember = [](const char* message, void* complaint) {
        *static_cast<std::string*>(complaint) = message;
    };
    GEOSContext_setErrorMessageHandler_r(context_, remember, &complaint_);
}

Geos::~Geos() {
    GEOS_finish_r(context_);
}

Geos::Geometry Geos::polygons(std::span<const Shape> shapes) const {
    std::vector<Geometry> parts;
    for (const Shape& shape : shapes) {
        if (shape.outer.size() >= 3) {
            parts.push_back(polygon(shape));
        }
    }
    return collection(GEOS_MULTIPOLYGON, std::move(parts));
}

Geos::Geometry Geos::line(std::span<const Vec2> points) const {
    return make(GEOSGeom_createLineString_r, sequence(points));
}

Geos::Geometry Geos::region(std::span<const Shape> shapes) const {
    const auto destroy = [this](GEOSMakeValidParams* params) {
        GEOSMakeValidParams_destroy_r(context_, params);
    };
    const std::unique_ptr<GEOSMakeValidParams, decltype(destroy)> params{
        GEOSMakeValidParams_create_r(context_), destroy};
    GEOSMakeValidParams_setMethod_r(context_, params.get(), GEOS_MAKE_VALID_STRUCTURE);
    GEOSMakeValidParams_setKeepCollapsed_r(context_, params.get(), 0);

    Geometry all = polygons(shapes);
    if (is_valid(all)) {
        return all;
    }
    return make(GEOSMakeValidWithParams_r, all.get(), params.get());
}

bool Geos::is_valid(const Geometry& geometry) const {
    return GEOSisValid_r(context_, geometry.get()) == 1;
}

Shapes Geos::shapes_of(const Geometry& geometry) const {
    Shapes shapes;
    collect(geometry.get(), shapes);
    return shapes;
}

std::vector<Vec2> Geos::points_of(const GEOSGeometry* line) const {
    std::vector<Vec2> points(GEOSGeomGetNumPoints_r(context_, line));
    if (!points.empty()) {
        GEOSCoordSeq_copyToBuffer_r(context_, GEOSGeom_getCoordSeq_r(context_, line),
                                    &points.front().x, 0, 0);
    }
    return points;
}

Geos::Geometry Geos::own(GEOSGeometry* geometry) const {
    if (geometry == nullptr) {
        fail("geometry", "{}", complaint_);
    }
    return Geometry{geometry, Destroy{context_}};
}

GEOSCoordSequence* Geos::sequence(std::span<const Vec2> points) const {
    return GEOSCoordSeq_copyFromBuffer_r(context_, &points.front().x,
                                         static_cast<unsigned>(points.size()), 0, 0);
}

Geos::Geometry Geos::polygon(const Shape& shape) const {
    std::vector<Geometry> rings;
    for (const std::span<const Vec2> ring : rings_of(shape)) {
        if (ring.size() >= 3) {
            std::vector<Vec2> closed(ring.begin(), ring.end());
            closed.push_back(ring.front());
            rings.push_back(make(GEOSGeom_createLinearRing_r, sequence(closed)));
        }
    }
    std::vector<GEOSGeometry*> pointers = released(std::move(rings));
    return make(GEOSGeom_createPolygon_r, pointers.front(), pointers.data() + 1,
                static_cast<unsigned>(pointers.size() - 1));
}

Geos::Geometry Geos::collection(int type, std::vector<Geometry> parts) const {
    std::vector<GEOSGeometry*> pointers = released(std::move(parts));
    return make(GEOSGeom_createCollection_r, type, pointers.data(),
                static_cast<unsigned>(pointers.size()));
}

std::vector<Vec2> Geos::corners_of(const GEOSGeometry* ring) const {
    std::vector<Vec2> corners = points_of(ring);
    corners.resize(corners.empty() ? 0 : corners.size() - 1);
    return corners;
}

void Geos::collect(const GEOSGeometry* geometry, Shapes& shapes) const {
    const int type = GEOSGeomTypeId_r(context_, geometry);
    if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        const int count = GEOSGetNumGeometries_r(context_, geometry);
        for (int i = 0; i < count; ++i) {
            collect(GEOSGetGeometryN_r(context_, geometry, i), shapes);
        }
    } else if (type == GEOS_POLYGON && GEOSisEmpty_r(context_, geometry) == 0) {
        Shape shape{corners_of(GEOSGetExteriorRing_r(context_, geometry)), {}};
        const int count = GEOSGetNumInteriorRings_r(context_, geometry);
        for (int i = 0; i < count; ++i) {
            shape.holes.push_back(corners_of(GEOSGetInteriorRingN_r(context_, geometry, i)));
        }
        shapes.push_back(rewound(std::move(shape)));
    }
}

}  // namespace lipout
