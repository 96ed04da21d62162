# A script that lays out the web version in SITE, from the page in SOURCE, the program in ENGINE and
# the notices of Emscripten's TOOLCHAIN.
file(REMOVE_RECURSE ${SITE})
file(GLOB page_files ${SOURCE}/assets/web/*.css ${SOURCE}/assets/web/*.js)
file(COPY ${page_files} ${SOURCE}/assets/lipout.svg ${ENGINE}/engine.js DESTINATION ${SITE})

# The page unpacks it, for a plain host would send it as it is.
execute_process(COMMAND gzip -9nc ${ENGINE}/engine.wasm OUTPUT_FILE ${SITE}/engine.wasm.gz
    COMMAND_ERROR_IS_FATAL ANY)

include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)
lipout_notices(of_debian ${SOURCE}/docs/licences.md)
file(READ ${SOURCE}/docs/licences.md notices)
foreach(notice IN LISTS of_debian ITEMS ${TOOLCHAIN}/LICENSE
        ${TOOLCHAIN}/system/lib/libc/musl/COPYRIGHT ${TOOLCHAIN}/system/lib/libcxx/LICENSE.TXT
        # Debian's notices refer to these.
        /usr/share/common-licenses/Apache-2.0 /usr/share/common-licenses/LGPL-2.1)
    file(READ ${notice} text)
    string(REGEX MATCH "[^/]+/[^/]+$" name ${notice})
    string(APPEND notices "\n\n======== ${name} ========\n\n${text}")
endforeach()
file(WRITE ${SITE}/licences.txt "${notices}")
file(GLOB own_licence ${SOURCE}/LICENSE*)
file(COPY ${own_licence} DESTINATION ${SITE})

file(SIZE ${SITE}/engine.wasm.gz ENGINE_BYTES)
file(SHA256 ${SITE}/engine.wasm.gz hash)
string(SUBSTRING ${hash} 0 12 ENGINE_HASH)
configure_file(${SOURCE}/assets/web/index.html ${SITE}/index.html @ONLY)
