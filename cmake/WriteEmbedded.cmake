# The build step of lipout_embed: writes FILES into OUTPUT as string literals.
set(rows "")
foreach(path IN LISTS FILES)
    cmake_path(GET path FILENAME name)
    file(SIZE ${path} size)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND rows "        {\"${name}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <lipout/core/embedded.hpp>

namespace lipout {
std::span<const EmbeddedFile> ${FUNCTION}() {
    static constexpr EmbeddedFile files[] = {
${rows}    };
    return files;
}
}
")
