# Public headers fix these paths (docs/library.md), but the files need no more than `text` does.
lipout_extend_module(text
    COMPONENTS encoding fields file_version json json_fields plain_text records unit_names
    PUBLIC nlohmann_json::nlohmann_json
    PRIVATE PkgConfig::icu)
