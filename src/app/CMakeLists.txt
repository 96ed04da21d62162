find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(CURL 7.85 REQUIRED)
find_package(OpenSSL 3 REQUIRED)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

# An object, which the program, its plug-in and the tests can each take.
add_library(lipout_curl OBJECT web/curl_get.cpp)
target_include_directories(lipout_curl PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(lipout_curl PRIVATE CURL::libcurl lipout_warnings)

# Beast is slow to compile, so all that uses it is one unity file, and little is asked of it.
add_library(lipout_sockets STATIC web/web_channel.cpp web/web_server.cpp)
target_compile_options(lipout_sockets PRIVATE -O0)
target_include_directories(lipout_sockets PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(lipout_sockets PUBLIC lipout::net PRIVATE lipout::os Boost::headers OpenSSL::SSL lipout_warnings)

# What the commands share, and the handler of the game's requests, which tests link too.
add_library(lipout_host STATIC
    command.cpp console.cpp course_rating.cpp disk_source.cpp monitor_server.cpp open_course.cpp
    net/round_files.cpp net/round_server.cpp net/round_site.cpp net/web_version.cpp
    play/connections.cpp secrets.cpp
    play/course_loader.cpp play/course_rater.cpp play/desktop_services.cpp
    play/monitor_link.cpp play/remote_link.cpp
    play/request_handler.cpp stored_profiles.cpp web/web_transport.cpp)
set_property(SOURCE web/web_transport.cpp PROPERTY COMPILE_DEFINITIONS
    LIPOUT_VERSION="${PROJECT_VERSION}")
set(remote_files index.html remote.css remote.js)
list(TRANSFORM remote_files PREPEND ${PROJECT_SOURCE_DIR}/assets/remote/)
lipout_embed(lipout_host remote_files ${remote_files})
set(watch_files watch.css watch.html watch.js)
list(TRANSFORM watch_files PREPEND ${PROJECT_SOURCE_DIR}/assets/watch/)
lipout_embed(lipout_host watch_files ${watch_files})
target_include_directories(lipout_host PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(lipout_host
    PUBLIC lipout::architect lipout::fetch lipout::game lipout::os lipout_sockets
    PRIVATE PkgConfig::qrcodegen lipout_warnings)

add_executable(lipout
    autoplay_command.cpp calibrate_command.cpp club_wait.cpp command_line.cpp commands.cpp
    compare_command.cpp conditions.cpp design_command.cpp drop_command.cpp help/completion_command.cpp help/help.cpp
    help/manual_command.cpp import_command.cpp import_place.cpp inspect_command.cpp inspection.cpp
    list_command.cpp look_options.cpp
    program.cpp outline_command.cpp output_files.cpp play/first_drive.cpp play/windowed.cpp
    play_command.cpp plots/plots.cpp progress_line.cpp replay_command.cpp
    rod_command.cpp round_command.cpp round_options.cpp round_report.cpp serve_command.cpp
    shot_command.cpp simulate_command.cpp stats_command.cpp table_shots.cpp trial_report.cpp)
target_sources(lipout PRIVATE
    host_command.cpp input_lines.cpp join_command.cpp net/headless_guest.cpp)
target_link_libraries(lipout PRIVATE CLI11::CLI11 lipout_host lipout_warnings)
if(LIPOUT_GRAPHICS)
    # The commands that need OpenGL or a window.
    target_sources(lipout PRIVATE
        pictures.cpp play/game_loop.cpp render_command.cpp)
    target_link_libraries(lipout PRIVATE lipout::render lipout::window)
endif()

if(WIN32)
    include(windows/Program.cmake)
else()
    include(posix/Program.cmake)
endif()

target_compile_definitions(lipout PRIVATE LIPOUT_GRAPHICS=$<BOOL:${LIPOUT_GRAPHICS}>)
set_source_files_properties(help/help.cpp PROPERTIES
    COMPILE_DEFINITIONS LIPOUT_VERSION="${PROJECT_VERSION}")
set_target_properties(lipout PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
