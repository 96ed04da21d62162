#pragma once

#include <lipout/render/changes.hpp>
#include <lipout/render/model.hpp>
#include <lipout/render/texture.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>

namespace lipout {

/// The GPU's copies of meshes and images. Each is made when first asked for, and lasts for as
/// long as someone else holds the original.
class Uploads {
public:
    /// Call before each frame, since a new value may have taken the address of one that is gone.
    void free_unheld() {
        const auto unheld = [](const auto& entry) { return entry.second.original.expired(); };
        std::erase_if(meshes_, unheld);
        std::erase_if(images_, unheld);
    }

    /// Uploads nothing, so that what is never in view never reaches the GPU.
    [[nodiscard]] const Box3& bounds(const std::shared_ptr<const Mesh>& mesh) {
        return known(mesh).bounds;
    }

    /// The same for equal meshes.
    [[nodiscard]] std::size_t fingerprint_of(const std::shared_ptr<const Mesh>& mesh) {
        return known(mesh).fingerprint;
    }

    [[nodiscard]] const Model& model(const std::shared_ptr<const Mesh>& mesh) {
        std::optional<Model>& model = known(mesh).model;
        return model ? *model : model.emplace(*mesh);
    }

    [[nodiscard]] const Texture& texture(const std::shared_ptr<const Image>& image) {
        auto found = images_.find(image.get());
        if (found == images_.end()) {
            found = images_.emplace(image.get(), KnownImage{image, Texture{*image}}).first;
        }
        return found->second.texture;
    }

private:
    struct KnownMesh {
        std::weak_ptr<const Mesh> original;
        Box3 bounds;
        std::size_t fingerprint = 0;
        std::optional<Model> model;
    };
    struct KnownImage {
        std::weak_ptr<const Image> original;
        Texture texture;
    };

    KnownMesh& known(const std::shared_ptr<const Mesh>& mesh) {
        const auto [entry, is_new] = meshes_.try_emplace(mesh.get());
        if (is_new) {
            entry->second = {mesh, bounds_of(*mesh),
                             fingerprint(fingerprint_of_all<Vertex>(mesh->vertices),
                                         fingerprint_of_all<std::uint32_t>(mesh->indices))};
        }
        return entry->second;
    }

    std::unordered_map<const Mesh*, KnownMesh> meshes_;
    std::unordered_map<const Image*, KnownImage> images_;
};

}  // namespace lipout
