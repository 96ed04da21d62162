#include <lipout/maps/osm_xml.hpp>

#include <lipout/core/error.hpp>
#include <lipout/formats/text/encoding.hpp>
#include <lipout/maps/osm_elements.hpp>
#include <lipout/text/lines.hpp>
#include <lipout/text/numbers.hpp>

#include <expat.h>

#include <exception>
#include <memory>
#include <utility>

namespace lipout {
namespace {

/// Empty if it is not there. `attributes` holds names and values by turns, and then null.
std::string_view xml_attribute(const char** attributes, std::string_view name) {
    for (; *attributes != nullptr; attributes += 2) {
        if (attributes[0] == name) {
            return attributes[1];
        }
    }
    return "";
}

/// Streams the file, so that no tree of it is ever held.
class OsmXmlReader {
public:
    explicit OsmXmlReader(std::string_view file) : file_(file), elements_(file) {
        XML_SetUserData(parser_.get(), this);
        XML_SetElementHandler(parser_.get(), call<&OsmXmlReader::open>, call<&OsmXmlReader::close>);
        XML_SetCharacterDataHandler(parser_.get(), call<&OsmXmlReader::add_text>);
    }
    OsmXmlReader(const OsmXmlReader&) = delete;
    OsmXmlReader& operator=(const OsmXmlReader&) = delete;

    Map read(std::string_view bytes, const Progress& progress) && {
        constexpr std::size_t piece = 1 << 18;
        TextDecoder decoder;
        std::string text;
        bool started = false;
        for (std::size_t done = 0; done < bytes.size(); done += piece) {
            report_progress(progress, reading_map,
                            static_cast<double>(done) / static_cast<double>(bytes.size()));
            decoder.decode(bytes.substr(done, piece), text);
            if (!std::exchange(started, true)) {
                text.erase(0, text.find('<'));  // XML allows nothing before its declaration.
            }
            feed(std::exchange(text, {}), false);
        }
        decoder.finish(text);
        feed(text, true);
        return std::move(elements_).finish();
    }

private:
    /// Exceptions must not pass through the C of expat.
    template <auto Member, typename... Values>
    static void call(void* self, Values... values) {
        auto& reader = *static_cast<OsmXmlReader*>(self);
        try {
            if (!reader.thrown_) {
                (reader.*Member)(values...);
            }
        } catch (...) {
            reader.thrown_ = std::current_exception();
            XML_StopParser(reader.parser_.get(), XML_FALSE);
        }
    }

    void feed(const std::string& text, bool last) {
        if (XML_Parse(parser_.get(), text.data(), static_cast<int>(text.size()), last ? 1 : 0) ==
            XML_STATUS_OK) {
            return;
        }
        if (thrown_) {
            std::rethrow_exception(thrown_);
        }
        if (last) {
            fail(where(), "is cut off before </osm>");
        }
        fail(where(), "is not valid XML: {}", XML_ErrorString(XML_GetErrorCode(parser_.get())));
    }

    void open(const char* label, const char** attributes) {
        const std::string_view name = label;
        if (++depth_ > deepest_map_xml) {
            fail(where(), "XML is nested more than {} levels deep, which is the limit",
                 deepest_map_xml);
        }
        if (depth_ == 1 && name != "osm") {
            fail(where(), "starts with <{}>, but OSM XML starts with <osm>", excerpt(name));
        }
        if (depth_ == 2) {
            const std::optional<OsmElement::Type> type = OsmElement::type_named(name);
            const bool deleted = xml_attribute(attributes, "action") == "delete" ||
                                 xml_attribute(attributes, "visible") == "false";
            if (type && !deleted) {
                element_ = {.type = *type,
                            .id = parse_integer(xml_attribute(attributes, "id")).value_or(0),
                            .place = place_in(attributes)};
            } else if (name == "remark") {
                remark_.emplace();
            }
        } else if (element_) {
            add_child(*element_, name, attributes);
        }
    }

    void add_child(OsmElement& element, std::string_view name, const char** attributes) const {
        const auto reference = [&] { return parse_integer(xml_attribute(attributes, "ref")); };
        if (name == "tag") {
            element.tags.emplace_back(xml_attribute(attributes, "k"),
                                      xml_attribute(attributes, "v"));
        } else if (name == "member" && xml_attribute(attributes, "type") == "way") {
            element.members.push_back(
                {reference().value_or(0), xml_attribute(attributes, "role") == "inner"});
        } else if (name == "center") {
            element.place = place_in(attributes);
        } else if (name == "nd") {
            if (const std::optional<Vec2> place = place_in(attributes)) {
                (element.members.empty() ? element.line.points : element.members.back().points)
                    .push_back(*place);
            }
            if (const std::optional<long long> node = reference();
                node && element.members.empty()) {
                element.line.nodes.push_back(*node);
            }
        }
    }

    void close(const char* /*label*/) {
        if (--depth_ == 1 && element_) {
            elements_.add(std::move(*element_));
            element_.reset();
        } else if (remark_) {
            elements_.add_remark(*remark_);
            remark_.reset();
        }
    }

    void add_text(const char* text, int size) {
        if (remark_) {
            remark_->append(text, size);
        }
    }

    std::optional<Vec2> place_in(const char** attributes) const {
        const std::string_view latitude = xml_attribute(attributes, "lat");
        if (latitude.empty()) {
            return std::nullopt;
        }
        const Vec2 place{parse_number(xml_attribute(attributes, "lon")).value_or(NAN),
                         parse_number(latitude).value_or(NAN)};
        if (!is_on_globe(place)) {
            refuse_point(place, where());
        }
        return place;
    }

    [[nodiscard]] std::string where() const {
        return at_line(file_, XML_GetCurrentLineNumber(parser_.get()));
    }

    std::string_view file_;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> parser_{XML_ParserCreate("UTF-8"),
                                                                         XML_ParserFree};
    std::exception_ptr thrown_;
    int depth_ = 0;
    std::optional<OsmElement> element_;
    std::optional<std::string> remark_;
    OsmElements elements_;
};

}  // namespace

Map parse_osm_xml(const SourceFile& file, const Progress& progress) {
    return OsmXmlReader(file.name).read(file.bytes, progress);
}

}  // namespace lipout
