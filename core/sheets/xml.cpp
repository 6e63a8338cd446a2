#include "core/sheets/xml.h"

#include "core/sheets/sheet.h"

#include <expat.h>

#include <charconv>
#include <memory>

namespace kinetape {
namespace {

constexpr int maxXmlDepth = 200;
constexpr XML_Index maxTagBytes = 1'000'000;

std::string_view withoutPrefix(std::string_view name)
{
    return name.substr(name.rfind(':') + 1);
}

/// An exception must not pass through Expat's C code, so it is stored here and thrown again afterwards.
struct XmlParseState {
    static void guarded(void* data, const auto& work)
    {
        auto& reading = *static_cast<XmlParseState*>(data);
        try {
            if (!reading.thrown)
                work(reading);
        } catch (...) {
            reading.thrown = std::current_exception();
            XML_StopParser(reading.parser, XML_FALSE);
        }
    }

    static void start(void* data, const char* name, const char** attributes)
    {
        guarded(data, [=](XmlParseState& reading) {
            if (++reading.depth > maxXmlDepth)
                throw damagedFile();
            reading.handler.start({withoutPrefix(name), attributes});
        });
    }

    static void text(void* data, const char* part, int size)
    {
        guarded(data, [=](XmlParseState& reading) { reading.handler.text({part, static_cast<std::size_t>(size)}); });
    }

    static void end(void* data, const char* name)
    {
        guarded(data, [=](XmlParseState& reading) {
            --reading.depth;
            reading.handler.end(withoutPrefix(name));
        });
    }

    /// No workbook or project has a DOCTYPE, and its entities could expand to fill the memory.
    static void refuseDoctype(void* data, const char*, const char*, const char*, int)
    {
        guarded(data, [](XmlParseState&) { throw damagedFile(); });
    }

    XmlHandler& handler;
    XML_Parser parser;
    int depth = 0;
    std::exception_ptr thrown;
};

} // namespace

std::string_view XmlElement::attribute(std::string_view wanted) const
{
    for (const char** pair = attributes; *pair; pair += 2) {
        if (withoutPrefix(pair[0]) == wanted)
            return pair[1];
    }
    return {};
}

std::size_t XmlElement::count(std::string_view wanted, std::size_t fallback) const
{
    const std::string_view digits = attribute(wanted);
    std::uint32_t value = 0;
    return std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc() ? value : fallback;
}

XmlSource partsOf(std::string_view document)
{
    return [document]() mutable {
        const std::string_view part = document.substr(0, 1 << 16);
        document.remove_prefix(part.size());
        return part;
    };
}

void readXml(const XmlSource& source, XmlHandler& handler, const Checkpoint& checkpoint)
{
    const std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser(XML_ParserCreate(nullptr), XML_ParserFree);
    XmlParseState reading{handler, parser.get()};
    XML_SetUserData(parser.get(), &reading);
    XML_SetElementHandler(parser.get(), XmlParseState::start, XmlParseState::end);
    XML_SetCharacterDataHandler(parser.get(), XmlParseState::text);
    XML_SetStartDoctypeDeclHandler(parser.get(), XmlParseState::refuseDoctype);
    XML_Index given = 0;
    XML_Index understood = 0;
    for (bool isLast = false; !isLast;) {
        const std::string_view part = source();
        isLast = part.empty();
        given += static_cast<XML_Index>(part.size());
        const XML_Status status = XML_Parse(parser.get(), part.data(), static_cast<int>(part.size()), isLast);
        understood = std::max(understood, XML_GetCurrentByteIndex(parser.get()));
        if (reading.thrown)
            std::rethrow_exception(reading.thrown);
        if (status != XML_STATUS_OK || given - understood > maxTagBytes)
            throw damagedFile();
        if (checkpoint)
            checkpoint();
    }
}

} // namespace kinetape
