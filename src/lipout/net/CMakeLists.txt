lipout_add_module(net
    COMPONENTS board course_tag event_feed journal judge link messages removal round_guest
               round_host seating shared_round
    HEADERS channel.hpp message_fields.hpp
    PUBLIC lipout::protocol lipout::saves
    PRIVATE MbedTLS::mbedcrypto)
target_compile_definitions(lipout_net PRIVATE LIPOUT_VERSION="${PROJECT_VERSION}")
