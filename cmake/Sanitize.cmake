# LIPOUT_SANITIZE and LIPOUT_FUZZ apply to everything that is built, for a sanitizer sees only the
# code that was compiled for it.
if(LIPOUT_SANITIZE)
    add_compile_options(-fsanitize=${LIPOUT_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${LIPOUT_SANITIZE})
endif()
if(LIPOUT_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
