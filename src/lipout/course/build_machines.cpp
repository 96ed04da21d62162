#include <lipout/course/builders.hpp>

#include <lipout/core/units.hpp>
#include <lipout/mesh/extrusion.hpp>
#include <lipout/mesh/normals.hpp>
#include <lipout/mesh/primitives.hpp>
#include <lipout/shapes/polygon.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace lipout {

namespace {

constexpr Color timber_color = rgb(0x8A5A3C);

/// A moving obstacle one unit in size, on the origin, for a ball that travels along -Z.
struct Machine {
    Mesh frame;     ///< What stands still.
    Mesh works;     ///< What moves and hits the ball.
    Mesh platform;  ///< What moves and carries the ball, flush with the floor.
    Movement movement;
};

void bolt_on(Mesh& mesh, Mesh more, Color color) {
    mesh = add(std::move(mesh), painted(std::move(more), color));
}

/// A shape whose y is up, between two places along Z.
Mesh upright_plate(std::vector<Vec2> outline, double back, double front) {
    for (Vec2& corner : outline) {
        corner.y = -corner.y;
    }
    const Shape shape = rewound({std::move(outline)});
    return stood_upright(extrude({&shape, 1}, back, front));
}

Machine windmill(Color color) {
    constexpr double half_door = 0.11;
    constexpr double front = 0.3;
    constexpr double plinth = 0.24;
    constexpr double hub = 0.72;
    Machine mill{.movement = {.pivot = hub * up, .axis = {0.0, 0.0, 1.0}}};

    std::vector<Vec2> gable{{half_door, -0.02}, {0.5, -0.02}, {0.5, 0.12},   {0.3, plinth},
                            {-0.3, plinth},     {-0.5, 0.12}, {-0.5, -0.02}, {-half_door, -0.02}};
    for (int step = 0; step <= 10; ++step) {
        gable.push_back(Vec2{0.0, 0.07} + turned({-half_door, 0.0}, -pi * step / 10.0));
    }
    bolt_on(mill.frame, upright_plate(gable, -front, front), blend(color, trim_color, 0.12));
    const auto faceted = [](const Mesh& mesh, double foot) {
        return translate(rotate(with_creased_normals(mesh, 0.0), up, pi / 8.0), foot * up);
    };
    bolt_on(mill.frame, faceted(truncated_cone(0.29, 0.19, 0.56, 8), plinth), trim_color);
    bolt_on(mill.frame, faceted(cone(0.25, 0.26, 8), plinth + 0.56), shaded(color, 0.2));
    bolt_on(mill.frame, box_between({-0.045, 0.36, 0.0}, {0.045, 0.48, 0.25}), rgb(0x3E5A70));

    // The sails pass too close to the door for a ball to get behind them.
    Mesh sail =
        painted(box_between({-0.012, -hub + 0.01, front + 0.005}, {0.012, 0.0, front + 0.04}),
                timber_color);
    for (int slat = 0; slat < 5; ++slat) {
        const Vec2 ends = Vec2{slat, slat + 1} * 0.11 - hub + 0.005;
        const Vec2 half = 0.04 - 0.1 * ends;
        bolt_on(sail,
                upright_plate(
                    {{-half.x, ends.x}, {half.x, ends.x}, {half.y, ends.y}, {-half.y, ends.y}},
                    front + 0.008, front + 0.03),
                slat % 2 == 0 ? rgb(0xFFD23F) : rgb(0xFFFFFF));
    }
    for (int turn = 0; turn < 4; ++turn) {
        mill.works = add(std::move(mill.works), rotate(sail, {0.0, 0.0, 1.0}, pi / 2.0 * turn));
    }
    bolt_on(mill.works, stood_upright(cylinder(0.04, front + 0.06)), timber_color);
    mill.works = translate(std::move(mill.works), hub * up);
    return mill;
}

Machine sliding_gate(Color color, double size) {
    constexpr double half_width = 0.2;
    constexpr double lintel = 0.26;
    constexpr int stripes = 5;
    // It stops short of the sides by more than a ball, which it would otherwise squeeze.
    const double travel = 0.5 - half_width - std::min(0.06 / size, 0.15);
    Machine gate{.movement = {.slide = {travel, 0.0, 0.0}}};
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const Vec2 ends = (Vec2{stripe, stripe + 1} * (2.0 / stripes) - 1.0) * half_width;
        bolt_on(gate.works, box_between({ends.x, -0.01, -0.03}, {ends.y, lintel, 0.03}),
                stripe % 2 == 0 ? color : rgb(0xFFFFFF));
    }
    for (const double post : {-0.56, 0.5}) {
        bolt_on(gate.frame, box_between({post, -0.02, -0.04}, {post + 0.06, lintel, 0.04}),
                trim_color);
    }
    bolt_on(gate.frame, box_between({-0.58, lintel, -0.05}, {0.58, lintel + 0.04, 0.05}),
            shaded(color, 0.2));
    return gate;
}

Machine turntable(Color color) {
    constexpr int corners = 48;
    constexpr int per_wedge = 4;
    Machine table{.movement = {.axis = up}};
    const std::vector<Vec2> rim = regular_polygon({}, 0.5, corners);
    for (int i = 0; i < corners; ++i) {
        Mesh sliver;
        add_face(sliver, {Vec3{}, at_height(rim[(i + 1) % corners], 0.0), at_height(rim[i], 0.0)});
        bolt_on(table.platform, sliver, (i / per_wedge) % 2 == 0 ? color : trim_color);
    }
    for (int vane = 0; vane < 3; ++vane) {
        bolt_on(table.works,
                rotate(box_between({0.0, -0.01, -0.012}, {0.3, 0.06, 0.012}), up,
                       2.0 * pi * vane / 3.0),
                rgb(0xFFD23F));
    }
    bolt_on(table.works, cylinder(0.05, 0.09), shaded(color, 0.2));
    return table;
}

Machine machine_of(const MovingObstacle& obstacle) {
    switch (obstacle.kind) {
        case MovingObstacle::Kind::gate:
            return sliding_gate(obstacle.color, obstacle.size);
        case MovingObstacle::Kind::turntable:
            return turntable(obstacle.color);
        default:
            return windmill(obstacle.color);
    }
}

}  // namespace

BuiltPart build_part(const MovingObstacle& obstacle, const Floors& floors) {
    const Machine machine = machine_of(obstacle);
    const GroundPoint floor =
        floor_of(floors, obstacle.spot)
            .value_or(GroundPoint{.position = at_height(obstacle.spot.position, 0.0)});
    const bool lies_in_floor = !machine.platform.indices.empty() && floor.normal.y > 0.5;
    const Mat4 placing =
        stood_at(floor.position, obstacle.heading, lies_in_floor ? floor.normal : up) *
        Mat4{Mat3{obstacle.size}};
    const Movement movement{.pivot = placing * Vec4{machine.movement.pivot, 1.0},
                            .axis = Mat3{placing} * machine.movement.axis,
                            .slide = Mat3{placing} * machine.movement.slide,
                            .period = obstacle.period,
                            .phase = obstacle.phase};
    const Mesh works = transform(machine.works, placing);
    const Mesh platform = transform(machine.platform, placing);
    const TriangleLists lists(std::vector{painted_piece(works, SurfaceId::wood),
                                          painted_piece(platform, SurfaceId::carpet)});
    constexpr double drawn_lift = 0.003;  // Or the floor would show through the platform.
    BuiltPart built{
        .moving = MovingPiece{
            painted_piece(add(works, translate(platform, drawn_lift * up)), SurfaceId::wood),
            {lists.vertices, lists.indices, lists.surfaces, movement}}};
    built.fit(transform(machine.frame, placing), SurfaceId::wood);
    return built;
}

}  // namespace lipout
